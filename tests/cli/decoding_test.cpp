#include "cli/sandbox.h"
#include "lang/limits.h"

namespace nova::test {
namespace {

std::string utf16(std::u16string_view text, bool isBigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        const auto high = static_cast<char>(unit >> 8);
        const auto low = static_cast<char>(unit);
        bytes += isBigEndian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

constexpr std::u16string_view kMarked = u"\uFEFFPRINT “Café” ' \U0001F47B\r\n\x1A";

TEST_CASE_FIXTURE(Sandbox, "a program and its includes may be in any encoding of the manual's") {
    for (const std::string& saved :
         {std::string("PRINT “Café”"), std::string("\uFEFFPRINT “Café”"), utf16(kMarked, false),
          utf16(kMarked, true), std::string("PRINT \"Caf\xE9\" ' \xE9"),
          std::string("PRINT\xA0\x93"
                      "Caf\xE9\x94")}) {
        INFO(saved);
        CHECK(run(saved).out == "Caf\x82\n");
        write("part.bas", saved);
        CHECK(run("INCLUDE \"part.bas\"").out == "Caf\x82\n");
    }
}

TEST_CASE_FIXTURE(Sandbox, "an input file and standard input are decoded as a program is") {
    write("keys", utf16(u"\uFEFF1 type é\\n\r\n", false));
    CHECK(run("10 INPUT A$:INPUT B$", "--input keys", "\xFC\n").out == "? \x82\n? \x81\n");
}

TEST_CASE_FIXTURE(Sandbox, "a file that cannot be decoded is refused with the cause") {
    const auto checkRefusal = [this](const std::string& saved, const char* cause) {
        const Result result = run(saved);
        CHECK(result.status == 2);
        CHECK_MESSAGE(result.error.find(cause) != std::string::npos, result.error);
    };
    checkRefusal(utf16(kMarked.substr(1), false), "has no byte-order mark");
    checkRefusal(utf16(kMarked, true) + "x", "UTF-16 that is damaged");
    checkRefusal("\uFEFFPRINT 1\nPRINT \"\xE9\"", "a byte in line 2 that is not UTF-8");
    checkRefusal(utf16(u"\uFEFF" + std::u16string(limits::kSourceBytes / 2, u'\n'), false), "4 MB");
}

}  // namespace
}  // namespace nova::test
