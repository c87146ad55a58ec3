#include "host/fixtures.h"

namespace nova::test {
namespace {

TEST_CASE("the compiler's warnings come with the first frame, and only then") {
    TestHost host("10 SPEED=1:SPACE=2");
    CHECK(says(host.type(""),
               R"("warnings": [{"message": "SPACE is the same name as SPEED in line 10")"));
    CHECK_FALSE(says(host.type(""), "warnings"));
}

TEST_CASE("a typed listing's warnings come when RUN starts it") {
    TestHost host(host::Setup{});
    host.run(1);
    CHECK_FALSE(says(host.type("10 PRINT Q\rLIST\r"), "warnings"));
    CHECK(says(host.type("RUN\r"), "Q is read but never set in line 10"));
    CHECK_FALSE(says(host.type("RUN\r"), "warnings"));
    CHECK(says(host.type("20 END\rRUN\r"), "Q is read but never set"));
}

TEST_CASE("what a command ignores earns one warning, and the program goes on") {
    const std::vector<std::pair<std::string, std::string>> slips = {
        {"SPRITE 16, ON", "sprites are 0 to 15"},       {"SPRITE 16, 1, 1", "sprites are 0 to 15"},
        {"n = COLLISION(99)", "sprites are 0 to 15"},   {"SPRITEDATA 0, 16, 1", "rows of a shape"},
        {R"(MUSIC 0, "C")", "voices that sound"},       {"VOLUME 9, 7", "voices that sound"},
        {R"(MUSIC 1, "C D H")", "not music"},           {R"(MUSIC 1, "{C?E}4")", "not music"},
        {"SOUND 60, 1, 16", "instruments are 0 to 15"},
    };
    for (const auto& slip : slips) {
        const auto& [statement, hint] = slip;
        INFO(slip.first);
        TestHost host("DIM n\nDO\n" + statement + "\nVSYNC\nLOOP");
        CHECK(says(host.type(""), hint));
        host.run(30);
        host.rewind(10);
        CHECK_FALSE(says(host.type(""), "warnings"));
        CHECK_FALSE(host.console().fault());
    }
    TestHost sound(R"(SPRITE 15, ON: MUSIC 6, "t90 o4 [c#8. | r4]2 {ceg}4 @i3": MUSIC 6, "&c")");
    CHECK_FALSE(says(sound.type(""), "warnings"));
}

}  // namespace
}  // namespace nova::test
