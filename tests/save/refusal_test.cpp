#include <random>

#include "console/save/checksum.h"
#include "console/save/packing.h"
#include "console/save/program_blocks.h"
#include "fuzz/targets/forgery.h"
#include "lang/extension.h"
#include "lang/limits.h"
#include "save/fixtures.h"

namespace nova::test {
namespace {

const std::vector<std::string> kSources = {
    "10 DEF FNA(X)=X:DIM A(3),B$(1):MUSIC 1,\"{CEG}1\":MUSIC PLAY:FOR I=1 TO 9:DO:GOSUB 20:LOOP\n"
    "20 INPUT A(I),B$:PRINT FNA(1):RETURN",
    "TYPE P\nx, s$\nEND TYPE\nDIM a(2) AS P\nS a(1), 2\nSUB S(q AS P, n)\nDIM b AS P\nFOR i = 1 TO "
    "3\n"
    "IF n THEN S b, n - 1\nVSYNC: q.x = F(): q.s$ = \"a\"\nNEXT\nEND SUB\nFUNCTION F()\nRETURN "
    "1\nEND FUNCTION",
};

std::string saveOf(const std::string& source) {
    Machine machine(source);
    machine.run(2);
    return save::writeSave(machine.console());
}

std::string problemOf(const std::string& bytes) {
    const save::Loaded<Console> result = save::readSave(bytes);
    REQUIRE_FALSE(result.value.has_value());
    return result.problem;
}

std::string withBlocks(const std::string& file, const auto& change) {
    fuzz::Blocks blocks = fuzz::blocksOf(file);
    change(blocks);
    return fuzz::fileOf(file.substr(0, 8), blocks);
}

TEST_CASE("a foreign, cut, damaged or newer file is refused with its cause") {
    const std::string good = saveOf(kSources[0]);
    CHECK(problemOf("") == "This is not a Nova Console save.");
    CHECK(problemOf("10 PRINT 1") == "This is not a Nova Console save.");
    CHECK(problemOf(save::writeReplay({.start = Console()})) == "This is a replay, not a save.");
    CHECK(save::readReplay(good).problem == "This is a save, not a replay.");
    for (std::size_t length = 8; length < good.size(); length += 7) {
        REQUIRE(problemOf(good.substr(0, length)).starts_with("This save is cut short"));
    }
    for (std::size_t at = 16; at < good.size(); at += 7) {
        std::string flipped = good;
        flipped[at] = static_cast<char>(flipped[at] ^ 4);
        REQUIRE(problemOf(flipped) == "This save is damaged: its checksum is wrong.");
    }
    std::string newer = good;
    newer[8] = 2;
    CHECK(problemOf(newer).starts_with("This save is from a newer Nova Console"));
    CHECK(problemOf(withBlocks(good, [](auto& blocks) { blocks.erase("SOUN"); })) ==
          "This save is damaged: its sound cannot be read.");
}

TEST_CASE("a file of over 64 MB is refused for its size") {
    std::string file =
        "NOVASAVE" + fuzz::word(save::kFormatVersion) + fuzz::word(save::kMostBytes + 1);
    file.resize(save::kMostBytes);
    CHECK(save::readSave(file).problem.starts_with("This save is cut short"));
    file += '\0';
    CHECK(save::readSave(file).problem == "A save may have 64 MB at most.");
}

TEST_CASE("unknown blocks, and extra bytes at a block's end, are skipped") {
    const std::string good = saveOf(kSources[1]);
    const std::string extended = withBlocks(good, [](auto& blocks) {
        blocks["NEW!"] = "from a later release";
        blocks["VIDE"] += "more";
    });
    CHECK(save::writeSave(loaded(extended)) == good);
}

TEST_CASE("a file cannot claim more blocks, strings or keys than a console could have") {
    const auto withUnknownBlocks = [](std::size_t total) {
        return withBlocks(saveOf("END"), [&](auto& blocks) {
            while (blocks.size() < total) blocks[fuzz::word(blocks.size())];
        });
    };
    CHECK(save::readSave(withUnknownBlocks(256)).value.has_value());
    CHECK(problemOf(withUnknownBlocks(257)) == "This save is damaged: it has too many blocks.");

    const auto fits = [](std::size_t arrays) {
        const Snapshot::Variable full{.strings = std::vector<std::string>(limits::kStringCells)};
        Snapshot written{.frames = {{.variables = std::vector(arrays, full)}}};
        save::Archive writer;
        save::serializeSnapshot(writer, written);
        save::Archive reader(writer.written());
        Snapshot read;
        save::serializeSnapshot(reader, read);
        return reader.isGood();
    };
    CHECK(fits(3));
    CHECK_FALSE(fits(4));

    const auto takes = [](std::size_t keys) {
        save::Replay replay{.start = Console()};
        replay.recording.inputs.add(1, {.keys = std::string(keys, 'A')});
        return save::readReplay(save::writeReplay(replay)).value.has_value();
    };
    CHECK(takes(0x10000));
    CHECK_FALSE(takes(0x10001));
}

TEST_CASE("a save holds 250,000 bytes of lines that were typed at the prompt, and no more") {
    const auto takes = [](std::size_t bytes) {
        auto program = std::make_shared<Program>(*compileProgram("a", "10 END").program);
        std::vector<std::string_view> lines(bytes / 10, "PRINT 1234");
        lines.resize(lines.size() + (bytes % 10), "?");
        appendDirectLines(*program, lines);
        return save::readSave(save::writeSave(Console(program))).value.has_value();
    };
    CHECK(takes(250'000));
    CHECK_FALSE(takes(250'001));
}

TEST_CASE("a save with a good checksum and any contents is refused, or loads and runs") {
    std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed): the test must repeat
    int refused = 0;
    constexpr int kRounds = 600;
    for (int round = 0; round < kRounds; ++round) {
        static const std::vector<std::string> kSaves = {saveOf(kSources[0]), saveOf(kSources[1])};
        const std::string bytes = withBlocks(kSaves[round % 2], [&](auto& blocks) {
            const std::vector<std::string> tags = {"VARS", "VARS", "VARS", "SRCE",
                                                   "SOUN", "CONS", "VIDE"};
            std::string& block = blocks[tags[random() % tags.size()]];
            const std::size_t at = random() % std::min<std::size_t>(block.size(), 1200);
            block[at] = static_cast<char>(random() % 3 == 0 ? random() : random() % 12);
        });
        save::Loaded<Console> result = save::readSave(bytes);
        if (!result.value) {
            REQUIRE(result.problem.starts_with("This save is damaged"));
            ++refused;
            continue;
        }
        const std::uint32_t before = result.value->frame();
        for (int i = 0; i < 12; ++i) result.value->step({.keys = "1\r"});
        REQUIRE(result.value->frame() == before + 12);
    }
    CHECK(refused > kRounds / 4);
    CHECK(refused < kRounds);
}

TEST_CASE("packing gives back any bytes, and unpacking keeps to its limit") {
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test must repeat
    for (const unsigned alphabet : {1U, 2U, 256U}) {
        for (const std::size_t length : {0U, 1U, 4U, 128U, 129U, 70'000U, 600'000U}) {
            std::string bytes;
            while (bytes.size() < length) bytes += static_cast<char>(random() % alphabet);
            std::string packed;
            save::appendPacked(packed, bytes);
            REQUIRE(save::unpack(packed, length) == bytes);
            if (length > 0) REQUIRE_FALSE(save::unpack(packed, length - 1).has_value());
        }
    }
    CHECK_FALSE(save::unpack(std::string("\x80\x01\x00", 3), 99).has_value());
    CHECK(save::crc32("123456789") == 0xCBF43926);
}

}  // namespace
}  // namespace nova::test
