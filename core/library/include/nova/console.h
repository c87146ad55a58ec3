#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Nova Console as a library, with no window and no sound device. This is its only public header.
/// Code that compiles against `v1` will compile against every later release.
///
///     nova::v1::Loaded loaded = nova::v1::loadFile("game.bas");
///     if (!loaded.console) return fail(loaded.report);
///     loaded.console->step({.buttons = nova::v1::button::kStart});
///     show(loaded.console->picture());
///
/// Text is UTF-8. Errors are values: only a lack of memory throws. One object is for one thread at
/// a time, but its copies may be used on others.
namespace nova::v1 {

inline constexpr int kFramesPerSecond = 60;

/// The bits of PAD(0) and PAD(2).
namespace button {
inline constexpr std::uint32_t kUp = 1;
inline constexpr std::uint32_t kLeft = 2;
inline constexpr std::uint32_t kDown = 4;
inline constexpr std::uint32_t kRight = 8;
inline constexpr std::uint32_t kA = 16;
inline constexpr std::uint32_t kB = 32;
inline constexpr std::uint32_t kStart = 64;
}  // namespace button

/// A mouse over the picture, or a finger on it.
struct Pointer {
    /// In the pixels of Console::picture(). A place outside it is taken as the nearest inside.
    int x = 0;
    int y = 0;
    bool isDown = false;
};

/// All that the players do in one frame.
struct Input {
    /// Held, as on a gamepad.
    std::uint32_t buttons = 0;
    /// Typed since the last frame, with "\n" for Enter.
    std::string typed = {};
    /// Nothing while no finger is down and no mouse is over the picture.
    std::optional<Pointer> pointer = {};
    /// Held on the second controller, for PAD(2). They type no keys.
    std::uint32_t secondButtons = 0;
};

/// What a program keeps between runs, with STORE and RECALL.
using StoredNumbers = std::map<std::string, float>;
/// The same for STORE and RECALL$, in UTF-8. An empty string is one that is no longer kept.
using StoredStrings = std::map<std::string, std::string>;

struct Options {
    /// The first seed of RND.
    std::uint32_t seed = 1;
    /// About 100 statements a frame, for programs timed by delay loops.
    bool originalSpeed = false;
    StoredNumbers stored = {};
    StoredStrings storedStrings = {};
};

/// Rows from the top, four bytes a pixel: red, green, blue, and an alpha of 255.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

enum class Status : std::uint8_t {
    Running,
    AwaitingLine,  // at an INPUT, or at the Ready prompt of a save that has one
    Ended,         // by END or STOP. Frames can go on, and so does the music
    Failed,        // by a BASIC error
};

/// The whole machine, as a value: a copy is a second, independent console. The same program,
/// options and inputs give the same frames on every platform. One that has been moved from can only
/// be assigned to or destroyed.
class Console {
public:
    struct State;
    /// For the load functions below, which are the way to get one.
    explicit Console(std::unique_ptr<State> state);

    Console(const Console& other);
    Console(Console&& other) noexcept;
    Console& operator=(const Console& other);
    Console& operator=(Console&& other) noexcept;
    ~Console();

    /// What KEYNAME$ gives from the next frame on, in the order of the buttons' bits: up to 12
    /// characters each, or none for a button with no key. A save does not hold them.
    void setKeyNames(const std::array<std::string, 7>& names);
    /// The same for the second player's keys, which KEYNAME$(button$, 2) gives.
    void setSecondKeyNames(const std::array<std::string, 7>& names);
    /// Advances one frame.
    void step(const Input& input = {});

    /// How many frames have run since power-on.
    [[nodiscard]] std::uint32_t frame() const;
    [[nodiscard]] Status status() const;
    /// 2 while the program asks for a second controller. While it is 1, a host should give the
    /// buttons of all its devices to the first.
    [[nodiscard]] int controllers() const;
    /// The error that stopped the program, as a compiler would report it. Empty if there is none.
    [[nodiscard]] std::string error() const;

    /// What the last frame printed, with "\n" for line ends.
    [[nodiscard]] std::string printed() const;
    /// What the last frame stored, for the host to keep and give back in a later run's Options.
    [[nodiscard]] StoredNumbers stored() const;
    [[nodiscard]] StoredStrings storedStrings() const;
    /// The screen, without its border. Its size changes when the program calls SCREEN.
    [[nodiscard]] Picture picture() const;
    /// What the program's probes read, as JSON: the same as a line of `nova run --trace`.
    [[nodiscard]] std::string probes() const;
    /// The bytes of a save, source and all, which `nova`, the browser and later releases can open.
    [[nodiscard]] std::string save() const;

private:
    friend class Synth;

    std::unique_ptr<State> state_;
};

/// Makes a console's sound. Going without one changes nothing that a program computes.
class Synth {
public:
    /// A rate outside 8,000 to 192,000 is taken as the nearer of those.
    explicit Synth(int sampleRate);

    Synth(const Synth&) = delete;
    Synth(Synth&& other) noexcept;
    Synth& operator=(const Synth&) = delete;
    Synth& operator=(Synth&& other) noexcept;
    ~Synth();

    /// The frame that `console` has just run, as mono samples from -1 to 1. Call it after each
    /// step. After a jump to any frame but the next, what was sounding is forgotten.
    [[nodiscard]] std::vector<float> render(const Console& console);

private:
    struct State;

    std::unique_ptr<State> state_;
};

struct Loaded {
    /// Empty if the program cannot start.
    std::optional<Console> console;
    /// Errors and warnings for the user, in whole lines. Never empty if `console` is.
    std::string report;
};

/// Gives the bytes of a file that a program INCLUDEs, or nothing if there is no such file.
using FileReader = std::function<std::optional<std::string>(const std::string& path)>;

/// Compiles a program of either source form. It reads no file, except through `readInclude`.
[[nodiscard]] Loaded loadText(std::string_view source, const Options& options = {},
                              const FileReader& readInclude = {});
/// Compiles a program's file, and those that it includes.
[[nodiscard]] Loaded loadFile(const std::string& path, const Options& options = {});
/// Opens the bytes of a save. Damaged ones are refused.
[[nodiscard]] Loaded loadSave(std::string_view bytes);

}  // namespace nova::v1
