#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "audio/synth.h"
#include "console/devices.h"
#include "lang/program.h"
#include "lang/vm/vm.h"

namespace nova::host {

/// Plays a few statements of a program on devices of its own, so that no game notices. The program
/// first runs for a moment in silence, which gives it its instruments, volume and tables.
class Audition {
public:
    /// Steps run in the order of their roles, and those of one role in the order given.
    enum class Role : std::uint8_t {
        Value,      // an expression of constants, for values()
        Fallback,   // before the program starts, in case it never comes to this itself
        Setting,    // after it has started. A fault in this or a fallback is passed over
        Ensemble,   // music of which only the tempo is wanted
        LeadIn,     // music that is skipped, but for its effect on what follows
        Tune,       // music that is then played
        Effect,     // a statement that makes a sound by itself
        Command,    // the same, but in a numbered program it is a whole line, as at the prompt
        EachFrame,  // a statement that keeps the sound going
    };

    struct Step {
        Role role = Role::Effect;
        std::string text;
        /// Where it stands, which tells whose local names it can use.
        std::string file = {};
        std::uint32_t line = 0;
    };

    static constexpr std::size_t kMostSteps = 1000;
    /// Two minutes. A sound that repeats ends then.
    static constexpr int kLongestFrames = 120 * audio::kFramesPerSecond;

    Audition(const Program& program, std::span<const Step> steps, int sampleRate);

    /// The sound of the next frames. There are fewer at its end, and then none.
    [[nodiscard]] std::vector<float> render(int frames);
    /// Why it has stopped early.
    [[nodiscard]] const std::optional<std::string>& problem() const { return problem_; }
    [[nodiscard]] const std::vector<double>& values() const { return values_; }

private:
    struct Compiled {
        Role role;
        Query query;
    };

    [[nodiscard]] std::shared_ptr<const Program> extend(const Program& program,
                                                        std::span<const Step> steps);
    [[nodiscard]] bool has(Role role) const;
    void run(Role role);
    void runProgram();
    void startUp();
    void hush();
    void startTune();
    void skipFrames(int count);
    [[nodiscard]] bool isSounding() const;

    std::vector<Compiled> steps_;
    std::optional<CodeIndex> directLine_;
    std::optional<std::string> problem_;
    std::vector<double> values_;
    Vm vm_;  // after those that extend() fills in
    Devices devices_{{}, {}};
    audio::Synth synth_;
    std::int64_t effort_ = 0;  // since the host last called
    int frames_ = 0;
    int quietFrames_ = 0;
};

}  // namespace nova::host
