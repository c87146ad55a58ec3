#include <array>
#include <bit>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>

#include "lang/fixtures.h"

namespace nova::test {
namespace {

TEST_CASE("a wide number gives Overflow past its range, on every way in") {
    for (const std::string statement :
         {"n = 2147483648", "n = 2147483647.5", "n = -2147483649", "n = top + 1", "INC top",
          "top *= 2", "list(0) = 3E9", "READ n: DATA 3E9", "Take 3E9", "n = Give()",
          "FOR n = top TO 3E9: NEXT", "PRINT top * top", "PRINT (top * 4) OR 1",
          "d = 1E308: d *= 10", "d = 1E39: plain = d", "plain = 1E39", "d = 1E20: PRINT d MOD 7",
          "d = EXP(710)"}) {
        const std::optional<Diagnostic> error = errorOf(
            "DIM n AS INTEGER, top AS LONG = 2147483647, list(1) AS LONG, d AS DOUBLE, plain\n" +
            statement +
            "\nSUB Take(x AS LONG): END SUB\nFUNCTION Give() AS LONG: RETURN 3E9: END FUNCTION");
        CHECK_MESSAGE((error && error->message.starts_with("Overflow")), statement);
    }
    CHECK(outputOf("DIM a AS LONG = 2147483647.4, b AS LONG = -2147483648.5: PRINT a; b") ==
          " 2147483647-2147483648\n");
}

TEST_CASE("a whole counter refuses a step that would never move it") {
    const std::string source = "DIM n AS INTEGER\nFOR n = 0 TO 1 STEP .25: NEXT";
    Mistake{source, "2:1 Function call Error in line 2", "steps of .25"}.check(errorOf(source));
}

TEST_CASE("wide numbers cost what plain ones do") {
    const auto costWith = [](const std::string& type) {
        Machine machine("TYPE Pair\na AS " + type + ", b(99) AS " + type +
                        "\nEND TYPE\nDIM p AS Pair, q AS Pair, n AS " + type +
                        "\nFOR n = 1 TO 9: p = q: INC p.a: Down 3: NEXT\n"
                        "SUB Down(k AS " +
                        type + ")\nDIM list(63) AS " + type +
                        "\nIF k > 0 THEN Down ABS(k - 1)\nEND SUB");
        machine.finish();
        return machine.console().vm().spent();
    };
    CHECK(costWith("LONG") == costWith("NUMBER"));
    CHECK(costWith("DOUBLE") == costWith("NUMBER"));
    CHECK_FALSE(errorOf("DIM all(1048575) AS DOUBLE"));
    CHECK(errorOf("DIM all(1048575) AS DOUBLE, more"));
}

TEST_CASE("a double is written and read as the C library does it") {
    std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed): every run is the same
    for (int i = 0; i < 3000; ++i) {
        const auto value = std::bit_cast<double>(random());
        if (!std::isfinite(value) || std::fabs(value) < 1e-290) continue;
        std::array<char, 40> expected{};
        REQUIRE(std::snprintf(expected.data(), expected.size(), "%.14e", value) > 0);
        const double rounded = std::strtod(expected.data(), nullptr);
        REQUIRE(std::strtod(formatNumber(value, 15).c_str(), nullptr) == rounded);
        REQUIRE(readTypedNumber(expected.data()).value == rounded);
        REQUIRE(readTypedNumber(formatNumber(value, 17)).value == value);
    }
}

TEST_CASE("RANDOMIZE gives the same numbers for one seed, and others for another") {
    const auto outputWith = [](std::uint32_t seed) {
        return Machine("10 X=RND(-1):RANDOMIZE TIMER:PRINT RND;RND", {.seed = seed}).finish();
    };
    CHECK(outputWith(7) == outputWith(7));
    CHECK(outputWith(7) != outputWith(8));
}

}  // namespace
}  // namespace nova::test
