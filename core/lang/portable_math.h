#pragma once

/// Elementary functions built from + - * / alone, so that every platform gives the same bits.
/// They work in doubles, and are good to about 15 digits.
namespace nova::portable {

[[nodiscard]] double sin(double x);
[[nodiscard]] double cos(double x);
[[nodiscard]] double atan(double x);
[[nodiscard]] double exp(double x);
/// x must be positive.
[[nodiscard]] double log(double x);
/// A negative base needs a whole exponent, and a zero base one that is not negative.
[[nodiscard]] double pow(double base, double exponent);

}  // namespace nova::portable
