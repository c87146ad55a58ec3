#include "host/host.h"

#include <algorithm>
#include <utility>

#include "audio/synth.h"
#include "console/save/checksum.h"
#include "console/save/save.h"
#include "lang/source/charset.h"

namespace nova::host {
namespace {

/// For the scopes, while there is no speaker to choose one.
constexpr int kMeteringSampleRate = 48'000;
constexpr double kSlowMotionRate = 0.5;
constexpr const char* kLessonName = "lesson";

/// The rate at which to render a frame's sound, or 0 for silence. In slow motion a frame must last
/// longer, so it gets more samples and sounds lower, as a slowed tape does.
int renderingRate(int speakerRate, double framesPerTick) {
    const double rate = speakerRate / framesPerTick;
    return framesPerTick <= 1 && rate <= audio::Synth::kMaxSampleRate ? static_cast<int>(rate) : 0;
}

bool isShare(double share) {
    return share >= 0 && share <= 1;
}

std::uint16_t pixelAt(double share, int extent) {
    const double last = extent - 1;
    return static_cast<std::uint16_t>(share > 0 ? std::min(share * extent, last) : 0);
}

std::optional<Pointer> onScreen(const PagePointer& pointer, const video::Screen& screen) {
    if (!pointer.isPressed && !(isShare(pointer.across) && isShare(pointer.down)))
        return std::nullopt;
    return Pointer{.x = pixelAt(pointer.across, screen.width),
                   .y = pixelAt(pointer.down, screen.height),
                   .isDown = pointer.isPressed};
}

}  // namespace

Compilation Setup::compile() const {
    const FileReader readFile = [&](const std::string& path) -> std::optional<std::string> {
        const auto file = files.find(path);
        if (file == files.end()) return std::nullopt;
        return file->second;
    };
    return compileProgram(mainFile, readFile(mainFile).value_or(""), readFile);
}

std::optional<BootRefusal> Host::boot(Setup setup) {
    if (setup.lesson != 0) setup.options.stored[kLessonName] = setup.lesson;

    if (setup.files.contains(setup.mainFile)) {
        Compilation compiled = setup.compile();
        if (!compiled.program) {
            return BootRefusal{compiled.diagnostics.front(), std::move(compiled.missingFiles)};
        }
        replaceSession(
            std::make_unique<debug::Session>(Console(std::move(compiled.program), setup.options)));
    } else {
        replaceSession(std::make_unique<debug::Session>(Console(setup.options)));
    }
    lesson_ = setup.lesson;
    return std::nullopt;
}

std::optional<std::string> Host::open(std::string_view bytes, bool isHelped) {
    StoredNumbers stored = session_->storedNumbers();
    StoredStrings strings = session_->storedStrings();
    if (lesson_ != 0) stored.erase(kLessonName);
    if (save::kindOf(bytes) == save::FileKind::Replay) {
        save::Loaded<save::Replay> replay = save::readReplay(bytes);
        if (!replay.value) return replay.problem;
        replaceSession(std::make_unique<debug::Session>(std::move(*replay.value)));
    } else {
        save::Loaded<Console> saved = save::readSave(bytes);
        if (!saved.value) return saved.problem;
        replaceSession(std::make_unique<debug::Session>(std::move(*saved.value)));
    }
    if (isHelped) session_->noteHelp(Help::BeforeFrame);
    // A lesson goes on only in a state that was saved during it.
    if (console().storage().recall(kLessonName) != lesson_) lesson_ = 0;
    setStoredNumbers(std::move(stored));
    setStoredStrings(std::move(strings));
    return std::nullopt;
}

std::string Host::save() const {
    // A copy of the console takes time, and is needed only in the middle of a frame.
    return session_->isMidFrame() ? save::writeSave(session_->settledConsole())
                                  : save::writeSave(console());
}

std::string Host::saveToContinue() const {
    if (!session_->trouble() && !inquest_ && !escapeTry_) return save();
    const auto kept = std::make_unique<Console>(session_->soundConsole());
    // Help reaches a console with the next frame's input, and no frame has run since.
    if (inquest_ || (escapeTry_ && session_->isHelped())) kept->noteHelp();
    return save::writeSave(*kept);
}

std::string Host::replay() const {
    return save::writeReplay(session_->timeline().replayUpTo(session_->settledConsole()));
}

void Host::setStoredNumbers(StoredNumbers numbers) {
    if (lesson_ != 0) numbers[kLessonName] = lesson_;
    session_->setStoredNumbers(std::move(numbers));
}

/// Breakpoints and watches outlive a restart, even with edited code, but not a change of program.
void Host::replaceSession(std::unique_ptr<debug::Session> session) {
    const Program& before = *session_->code();
    const Program& now = *session->code();
    const bool isSameProgram = before.form == now.form && !before.files.empty() &&
                               !now.files.empty() &&
                               before.files.front().name() == now.files.front().name();
    if (isSameProgram) {
        session->breakpoints() = std::move(session_->breakpoints());
        session->breakpoints().follow(before, now);
        shelvedBreakpoints_.follow(before, now);
    } else {
        shelvedBreakpoints_ = {};
    }
    session_ = std::move(session);
    startFrame_ = console().frame();
    rewind_.reset();
    inquest_.reset();
    escapeTry_.reset();
    knownDeathFrame_ = 0;
    newFault_.reset();
    warnings_ = {};
    sound_.forgetConsole();
    meters_ = {};
}

void Host::setKeyNames(KeyNames::List first, KeyNames::List second) {
    for (std::string& name : first) name = toConsoleText(name);
    for (std::string& name : second) name = toConsoleText(name);
    keyNames_ = KeyNames(std::move(first), std::move(second));
}

Input Host::withPointerAndKeyNames(Input input) const {
    input.keyNames = keyNames_;
    if (pointer_) input.pointer = onScreen(*pointer_, console().video().screen());
    return input;
}

void Host::tick(const Input& input, int speakerRate) {
    inquest_.reset();
    if (escapeTry_) followEscapeTry(input);
    if (rewind_) {
        sound_.clearSamples();
        rewind_->tick(*session_);
        return;
    }
    // A retake ends in a pause, which only the debugger can show.
    if (!isDebugging_ && session_->isRetaking()) session_->takeOver();
    const int sampleRate = renderingRate(speakerRate, session_->rate());
    const bool hadFault = console().fault().has_value();
    const bool isMetering = isDebugging_ && isMetering_;
    const std::uint32_t frame = console().frame();
    const auto render = [&] {
        if (sampleRate <= 0 && !isMetering) return;
        const audio::Synth& synth = sound_.render(
            console(), sampleRate > 0 ? sampleRate : kMeteringSampleRate, session_->jumpCount());
        if (isMetering) meters_.record(console().vm().spent(), synth);
    };
    sound_.clearSamples();
    const bool wasPaused = session_->isPaused();
    session_->tick(withPointerAndKeyNames(input), [&](const Console&) { render(); });
    const bool hasMoved = console().frame() != frame;
    if (wasPaused && hasMoved) render();
    if (wasPaused || sampleRate == 0) sound_.clearSamples();
    if (auto lostSwap = session_->takeLostSwap()) newFault_ = std::move(lostSwap);
    if (auto fault = session_->takeFault()) newFault_ = std::move(fault);
    // A seek can come to an old error again.
    if (!hadFault && console().fault()) newFault_ = console().fault();
}

bool Host::stepFrame(const Input& input) {
    const double rate = session_->rate();
    session_->setRate(1);
    if (isDebugging_ || escapeTryStage() == EscapeTryStage::Waiting) session_->play();
    session_->noteHelp(Help::DuringFrame);
    tick(input, 0);
    while (session_->isMidFrame() && !session_->isPaused()) tick({}, 0);
    const bool goesOn = !session_->isPaused();
    if (isDebugging_) session_->pause();
    session_->setRate(rate);
    return goesOn;
}

void Host::toggleSlowMotion() {
    session_->setRate(session_->rate() < 1 ? 1 : kSlowMotionRate);
}

void Host::paste(std::string_view text) {
    session_->change([&](Console& console) { newFault_ = console.paste(text); });
}

debug::SwapReport Host::swapCode(const Compilation& compiled) {
    if (!compiled.program || compiled.hasErrors()) return {.refusal = "The code has a fault."};
    const std::shared_ptr<const Program> before = session_->code();
    debug::SwapReport report = session_->swapCode(compiled.program);
    if (!report.refusal) shelvedBreakpoints_.follow(*before, *compiled.program);
    return report;
}

void Host::setSpeed(Speed speed) {
    session_->change([&](Console& console) { console.setSpeed(speed); });
}

void Host::setRewinding(bool isRewinding) {
    if (isRewinding && !rewind_) {
        rewind_.emplace(*session_, !isDebugging_ || !session_->isPaused());
    } else if (!isRewinding && rewind_) {
        rewind_->finish(*session_);
        rewind_.reset();
    }
}

void Host::setDebugging(bool isDebugging) {
    if (std::exchange(isDebugging_, isDebugging) == isDebugging) return;
    std::swap(session_->breakpoints(), shelvedBreakpoints_);
    if (isDebugging) return;
    session_->setRate(1);
    session_->play();
}

std::optional<Diagnostic> Host::takeFault() {
    return std::exchange(newFault_, std::nullopt);
}

std::vector<StoreRequest> Host::takeStoreRequests() {
    std::vector<StoreRequest> requests = session_->takeStoreRequests();
    if (lesson_ != 0) requests.clear();
    return requests;
}

std::uint32_t Host::codeStamp() {
    HeldSource source = HeldSource::of(*session_);
    if (source == stampedSource_) return codeStamp_;
    codeStamp_ = 0;
    for (const SourceFile& file : source.files())
        codeStamp_ = (codeStamp_ * 31) + save::crc32(file.text());
    stampedSource_ = std::move(source);
    return codeStamp_;
}

}  // namespace nova::host
