// An input that starts as a replay does is one, and has its checksum mended. In any other, the
// first byte picks a console to start from, and the rest is the unpacked block of inputs.

#include "console/save/save.h"
#include "debug/session.h"
#include "fuzz/targets/forgery.h"
#include "fuzz/targets/oracles.h"

namespace nova::fuzz {
namespace {

constexpr std::string_view kSignature = "NOVAPLAY";
constexpr int kTicks = 16;

/// Real replays: of the prompt, of an INPUT, and of a program that follows both controllers
/// and the pointer.
const Texts& recordings() {
    static const Texts kRecordings = [] {
        Texts all;
        for (const char* source :
             {"10 REM", "10 INPUT A,B$:PRINT A;B$:GOTO 10",
              "10 GET K$:CONTROLLERS 2:X=X+PAD(0)+PAD(1)+PAD(2)+POINTERX():STORE "
              "\"x\"+K$,X:VSYNC:GOTO 10"}) {
            debug::Session session(Console(compileProgram("a", source).program,
                                           {.speed = Speed::Original, .hasPrompt = true}));
            for (const Input& input :
                 std::vector<Input>{{.padButtons = button::kUp},
                                    {.keys = "20 ?1,A\r"},
                                    {.keyButtons = button::kA},
                                    {.swipeButtons = button::kLeft},
                                    {.keys = "\x03RUN\r"},
                                    {.pointer = Pointer{9, 9, true}},
                                    {.second = {.buttons = button::kB}},
                                    {.storedChanges = {{.name = "s", .text = "t"}}},
                                    {}}) {
                session.tick(input);
            }
            session.noteHelp(Help::BeforeFrame);
            session.setStoredNumbers({{"best", 7.0F}});
            session.tick({});
            all.push_back(save::writeReplay(session.timeline().replayUpTo(session.console())));
        }
        return all;
    }();
    return kRecordings;
}

std::string replayFrom(std::string_view input) {
    if (input.empty() || input.starts_with(kSignature)) return resealed(std::string(input));
    static const std::vector<Blocks> kStarts = [] {
        std::vector<Blocks> starts;
        for (const std::string& file : recordings()) starts.push_back(blocksOf(file));
        return starts;
    }();
    Blocks blocks = kStarts[static_cast<std::uint8_t>(input.front()) % kStarts.size()];
    blocks["PLAY"] = input.substr(1);
    return fileOf(kSignature, blocks);
}

/// What a session has played can be written down, read back and played again to the same end.
void expectRecordable(const debug::Session& session) {
    save::Loaded<save::Replay> again =
        save::readReplay(save::writeReplay(session.timeline().replayUpTo(session.console())));
    if (!again.value) throw BrokenPromise("A replay was refused: " + again.problem);
    auto& [console, recording] = *again.value;
    while (console.frame() < recording.lastFrame)
        console.step(recording.inputOf(console.frame() + 1));
    expect(recording.endsIn(console), "a replay ends as it was recorded");
}

void loadAndPlay(std::string_view input, Care care) {
    save::Loaded<save::Replay> loaded = save::readReplay(replayFrom(input));
    expect(loaded.value.has_value() == loaded.problem.empty(), "a refusal gives its reason");
    if (!loaded.value) return;
    loaded.value->start.setSpeed(Speed::Original);
    debug::Session session(std::move(*loaded.value));
    for (int tick = 0; tick < kTicks; ++tick) session.tick({});
    if (care == Care::Quick) return;

    expectRecordable(session);
    const Console end = session.console();
    for (const std::uint32_t frame : {end.frame() / 2, end.frame()}) {
        session.seek(frame);
        while (session.isWorking()) session.tick({});
    }
    expectSameState(session.console(), end, "rewinding and returning changes nothing");
}

Texts seeds() {
    Texts all = {recordings().front()};
    for (std::size_t i = 0; i < recordings().size(); ++i) {
        all.push_back(static_cast<char>(i) + blocksOf(recordings()[i])["PLAY"]);
    }
    return all;
}

}  // namespace

const Target kReplay = {"replay", loadAndPlay, seeds, [] { return kSave.dictionary(); }};

}  // namespace nova::fuzz
