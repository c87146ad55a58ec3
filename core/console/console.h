#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/devices.h"
#include "console/input.h"
#include "console/line_editor.h"
#include "console/prompt.h"
#include "console/vocabulary.h"
#include "lang/vm/vm.h"

namespace nova {

namespace save {
class ConsoleBlocks;
}  // namespace save

enum class Speed : std::uint8_t {
    Full,
    Original,  // about 100 statements a frame, for programs timed by delay loops
};

struct ConsoleOptions {
    std::uint32_t seed = 1;
    Speed speed = Speed::Full;
    StoredNumbers stored;
    StoredStrings storedStrings;
    /// Runs a numbered program as if from the Ready prompt: Escape breaks it, and the prompt
    /// appears when it stops. A structured program never has a prompt.
    bool hasPrompt = false;
};

/// The whole machine, as a plain value: a copy is a second, independent console. It reads no
/// clock, file or global, so the same program, options and inputs always give the same frames.
///
///     const Compilation compiled = compileProgram("game.bas", bytes);
///     Console console(compiled.program);  // if that is not null
///     console.step({.padButtons = button::kStart});
///     video::compose(console.video(), picture);
///     synth.renderFrame(console.sound(), samples);
class Console {
public:
    enum class Status : std::uint8_t {
        Running,
        AwaitingLine,  // at an INPUT
        Ready,         // at the prompt
        // Without a prompt, a program that stops stays so. Frames go on, and so does its music.
        Ended,
        Stopped,  // by STOP, or the numbered form's empty reply
        Failed,
    };

    /// Switches on with no program, at the Ready prompt.
    explicit Console(const ConsoleOptions& options = {});
    explicit Console(std::shared_ptr<const Program> program, const ConsoleOptions& options = {});

    /// Advances one frame.
    void step(const Input& input = {});

    /// Answers a waiting INPUT with a whole line of console text. Does nothing at other times.
    void reply(std::string_view line);
    /// Takes text in any encoding. At the prompt, a listing goes into the program at once. Other
    /// text is typed. Gives an error if nothing was taken, and perhaps a warning otherwise.
    std::optional<Diagnostic> paste(std::string_view bytes);
    void setSpeed(Speed speed) { speed_ = speed; }

    [[nodiscard]] Status status() const;
    /// The error that stopped the program. At the prompt, it lasts until another line is run.
    [[nodiscard]] const std::optional<Diagnostic>& fault() const { return vm_.fault(); }
    /// Whether the last frame raised fault(). At the prompt, one may follow another.
    [[nodiscard]] bool hasJustFailed() const { return hasJustStopped_ && fault(); }
    /// Whether the last frame ended or stopped the program, without an error. A command typed at
    /// the prompt is not the program.
    [[nodiscard]] bool hasJustEnded() const;
    /// How many frames have run. They count from 1.
    [[nodiscard]] std::uint32_t frame() const { return devices_.video.frame(); }
    [[nodiscard]] bool hasPrompt() const { return prompt_.has_value(); }
    /// True while an INPUT or the prompt holds text that has not been entered.
    [[nodiscard]] bool isMidLine() const { return editor_.isOpen() && !editor_.isEmpty(); }
    [[nodiscard]] bool hasQueuedKeys() const { return devices_.controls.hasKey(); }
    /// Whether a program is running that has any of the pointer's functions in it.
    [[nodiscard]] bool readsPointer() const;
    /// Whether the program has a command in it that help makes a difference to.
    [[nodiscard]] bool keepsHighScore() const;
    /// How many controllers the program asks for. A program that has stopped needs only one.
    [[nodiscard]] int controllers() const { return isBusy() ? devices_.controls.controllers() : 1; }
    /// The program in memory as a UTF-8 file; for a structured one, its main file.
    [[nodiscard]] std::string listing() const;
    /// The lines that the prompt holds, or null. A change to them gives another pointer.
    [[nodiscard]] std::shared_ptr<const Listing> promptLines() const {
        return prompt_ ? prompt_->listing() : nullptr;
    }

    /// What the last frame printed, in console text, with CR LF line ends.
    [[nodiscard]] const std::string& printed() const { return devices_.printed; }
    /// What the last frame asked the host to store.
    [[nodiscard]] const std::vector<StoreRequest>& storeRequests() const {
        return devices_.storage.requests();
    }
    [[nodiscard]] const Storage& storage() const { return devices_.storage; }
    [[nodiscard]] const video::Video& video() const { return devices_.video; }
    [[nodiscard]] const audio::Sound& sound() const { return devices_.sound; }
    [[nodiscard]] const Xram& xram() const { return devices_.xram; }
    [[nodiscard]] const Vm& vm() const { return vm_; }

    // For a debugger.

    /// step() in parts. Between these two, any number of statements can be run, while
    /// vm().canRun(), without changing how the frame turns out.
    void beginFrame(const Input& input);
    void finishFrame();
    void runStatement() { vm_.runStatement(devices_); }
    void runFor(std::int32_t statements) { vm_.runFor(statements, devices_); }

    /// For help that cannot wait for the next frame's input, such as an edit in mid-frame.
    void noteHelp() { devices_.storage.noteHelp(); }
    /// Goes on with a program that extends the running one (lang/extension.h).
    void adopt(std::shared_ptr<const Program> extended) { vm_.adopt(std::move(extended)); }
    /// Goes on with a VM that runs other code, in the same source form (lang/swap/swap.h).
    void replaceVm(Vm vm);
    [[nodiscard]] Vm::Answer evaluate(const Query& query) { return vm_.evaluate(query, devices_); }

private:
    friend class save::ConsoleBlocks;

    [[nodiscard]] bool isBusy() const;
    void acceptInput(Input input);
    void escape();
    void editLine();
    void openEditorIfWanted();

    Devices devices_;
    Vm vm_;
    Speed speed_;
    bool wasRunning_ = false;  // when this frame began
    bool wasBusy_ = false;     // at any time in this frame
    bool hasJustStopped_ = false;
    LineEditor editor_;
    std::optional<Prompt> prompt_;
    std::optional<std::string> pendingReply_;
};

}  // namespace nova
