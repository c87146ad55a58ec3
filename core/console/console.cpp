#include "console/console.h"

#include <algorithm>
#include <utility>

#include "console/commands/commands.h"
#include "lang/limits.h"
#include "lang/source/charset.h"
#include "lang/source/cleaning.h"
#include "lang/text.h"
#include "video/registers.h"

namespace nova {
namespace {

/// Undoes what a stopped program may have left in the way of typing.
void restoreLegibility(Devices& devices) {
    video::Video& video = devices.video;
    video.setMode(video::mode::kText);
    video.copper().switchOn(false);
    video.palette() = {};
    for (video::Sprite& sprite : video.sprites()) sprite.enabled = false;
    video.text().setFlags(0);
    video.text().setForeground(15);
    video.text().setBackground(0);
    for (video::Cell& cell : video.text().cells()) cell = {.character = cell.character};
    video.poke(video::reg::kBrightness, 15);
    video.poke(video::reg::kScrollX, 0);
    video.poke(video::reg::kScrollY, 0);
}

/// A note that was started with POKE would otherwise sound for ever.
void silence(audio::Sound& sound) {
    sound.musicStop();
    for (int voice = 0; voice < audio::kSidVoices; ++voice) {
        const int control = audio::Registers::voiceBase(voice) + audio::reg::kControl;
        sound.poke(audio::Sound::kSidAddress + control,
                   static_cast<std::uint8_t>(sound.registers()[control] & ~audio::kGate));
    }
}

/// A finished picture stays as it is, until someone types at a prompt that they cannot see.
void uncoverText(video::Video& video) {
    using namespace video::mode;
    if (video.mode() == kBitmap || video.mode() == kTiles) video.setMode(kTextOverBitmap);
}

}  // namespace

Console::Console(const ConsoleOptions& options)
    : devices_(options.stored, options.storedStrings),
      vm_(compileListing(SourceFile(Prompt::kFileName, ""), consoleVocabulary()), options.seed),
      speed_(options.speed),
      prompt_(*vm_.program()) {
    Prompt::greet(vm_, devices_);
}

Console::Console(std::shared_ptr<const Program> program, const ConsoleOptions& options)
    : devices_(options.stored, options.storedStrings),
      vm_(std::move(program), options.seed),
      speed_(options.speed) {
    if (options.hasPrompt && vm_.program()->form == SourceForm::Numbered) {
        prompt_.emplace(*vm_.program());
    }
}

void Console::step(const Input& input) {
    beginFrame(input);
    finishFrame();
}

void Console::beginFrame(const Input& input) {
    devices_.hasPrompt = hasPrompt();
    hasJustStopped_ = false;
    wasBusy_ = isBusy();
    acceptInput(input);
    editLine();
    wasBusy_ = wasBusy_ || isBusy();
    vm_.grant(speed_ == Speed::Full ? limits::kFrameBudget : limits::kOriginalFrameBudget);
}

void Console::finishFrame() {
    vm_.run(devices_);
    hasJustStopped_ = wasBusy_ && !isBusy();
    openEditorIfWanted();
    devices_.endFrame();
}

void Console::acceptInput(Input input) {
    const bool canBreak = prompt_ && devices_.ram.read()[Devices::kNoBreakAddress] == 0;
    const bool isEscaped = canBreak && std::erase(input.keys, key::kEscape) > 0;
    wasRunning_ = vm_.state() == Vm::State::Running;
    devices_.beginFrame(input);
    if (isEscaped) escape();
}

void Console::escape() {
    if (!isBusy()) {
        restoreLegibility(devices_);
        silence(devices_.sound);
        return;
    }
    pendingReply_.reset();
    editor_.close(devices_.video.text());
    vm_.interrupt(devices_);
}

/// Feeds keys to an INPUT or the prompt, until a line starts something.
void Console::editLine() {
    constexpr int kLinesPerFrame = 16;  // each one may copy the program
    for (int lines = 0; editor_.isOpen() && lines < kLinesPerFrame;) {
        std::optional<std::string> line;
        video::TextLayer& screen = devices_.video.text();
        if (const auto whole = std::exchange(pendingReply_, std::nullopt)) {
            editor_.close(screen);
            line = whole->substr(skipWhile(*whole, 0, isBlank));
            devices_.show(*line);
        } else if (devices_.controls.hasKey()) {
            if (!isBusy()) uncoverText(devices_.video);
            line = editor_.press(static_cast<char>(devices_.takeKey()), screen);
        } else {
            return;
        }
        if (!line) continue;

        ++lines;
        line->erase(0, skipWhile(*line, 0, isBlank));
        devices_.printed += *line;
        devices_.write(vm_.printer().lineEnd());
        if (vm_.state() == Vm::State::AwaitingLine) {
            vm_.reply(std::move(*line), devices_);
        } else {
            prompt_->enter(*line, vm_, devices_);
            if (!isBusy()) editor_.open(screen, LineEditor::Purpose::Command);
        }
    }
}

void Console::openEditorIfWanted() {
    if (editor_.isOpen()) return;
    if (vm_.state() == Vm::State::AwaitingLine) {
        editor_.open(devices_.video.text(), LineEditor::Purpose::Reply);
    } else if (prompt_ && !isBusy()) {
        // Arrows that a game left unread would walk onto old lines, for its Start key to enter.
        if (wasRunning_) devices_.controls.dropArrows();
        prompt_->announce(vm_, devices_);
        editor_.open(devices_.video.text(), LineEditor::Purpose::Command);
    }
}

void Console::reply(std::string_view line) {
    if (status() == Status::AwaitingLine) pendingReply_ = line;
}

std::optional<Diagnostic> Console::paste(std::string_view bytes) {
    const auto refusal = [](const char* hint) {
        return Diagnostic{.message = "This cannot be pasted", .hint = hint, .file = "pasted text"};
    };
    if (bytes.size() > limits::kSourceBytes) return refusal("It is larger than a program can be.");
    const std::optional<std::string> text = cleanText(bytes);
    if (!text) return refusal("It is binary data, not text.");

    const SourceFile pasted("pasted text", *text);
    if (status() == Status::Ready && text->find('\n') != std::string::npos && isNumbered(pasted)) {
        const auto [lines, problem] = prompt_->merge(pasted);
        if (problem && problem->severity == Severity::Error) return problem;
        video::TextLayer& screen = devices_.video.text();
        editor_.close(screen);
        if (!editor_.isEmpty()) devices_.write(vm_.printer().lineEnd());
        Prompt::confirmPaste(lines, vm_, devices_);
        editor_.open(screen, LineEditor::Purpose::Command);
        return problem;
    }
    std::string keys = toConsoleText(*text);
    std::ranges::replace(keys, '\n', key::kEnter);
    std::ranges::replace(keys, '\t', ' ');
    if (devices_.controls.type(keys)) return std::nullopt;
    return refusal("It is too long to be typed. Open it as a file.");
}

void Console::replaceVm(Vm vm) {
    vm_ = std::move(vm);
    if (prompt_) prompt_.emplace(*vm_.program());
}

bool Console::isBusy() const {
    return vm_.state() == Vm::State::Running || vm_.state() == Vm::State::AwaitingLine;
}

bool Console::hasJustEnded() const {
    if (!hasJustStopped_ || fault()) return false;
    if (!prompt_) return true;
    // A bare prompt starts by running an empty program, and each typed command is a further file.
    return !vm_.program()->files.front().text().empty() && vm_.statement().at.file == 0;
}

Console::Status Console::status() const {
    if (prompt_ && !isBusy()) return Status::Ready;
    switch (vm_.state()) {
        case Vm::State::Running: return Status::Running;
        case Vm::State::AwaitingLine: return Status::AwaitingLine;
        case Vm::State::Stopped: return Status::Stopped;
        case Vm::State::Failed: return Status::Failed;
        default: return Status::Ended;
    }
}

bool Console::readsPointer() const {
    const auto isUsed = [this](const Command& command) {
        return vm_.program()->commandsUsed.contains(&command);
    };
    return status() == Status::Running && std::ranges::any_of(pointerCommands().commands, isUsed);
}

bool Console::keepsHighScore() const {
    return vm_.program()->uses("STOREMAX") || vm_.program()->uses("GAMECOUNTS");
}

std::string Console::listing() const {
    return prompt_ ? prompt_->listing()->text() : vm_.program()->files.front().text();
}

}  // namespace nova
