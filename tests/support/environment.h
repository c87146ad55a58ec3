#pragma once

#include <cstdlib>
#include <string>

namespace nova::test {

/// For the settings that turn a quick test into a long run.
inline int fromEnvironment(const char* name, int otherwise) {
    const char* text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): there is one thread
    return text == nullptr ? otherwise : std::stoi(text);
}

}  // namespace nova::test
