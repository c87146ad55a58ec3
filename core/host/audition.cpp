#include "host/audition.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>
#include <variant>

#include "lang/extension.h"
#include "lang/limits.h"
#include "lang/syntax/structured_lexer.h"
#include "lang/vm/source_terms.h"

namespace nova::host {
namespace {

constexpr int kStartUpFrames = 30;
/// In units of Vm::effort(), for the start-up and for each call. It keeps the page alive.
constexpr std::int64_t kMostEffort = 4'000'000;
/// Longer than the gaps within an effect.
constexpr int kQuietFramesAtEnd = 20;
constexpr int kLongestEffectFrames = 255;
constexpr int kLongestLeadIn = 10 * Audition::kLongestFrames;

/// A parameter that is passed by reference stands for nothing outside a call.
std::optional<std::string> findReference(const Routine& routine, std::string_view text) {
    for (const Token& token : lexStructured(text, {}).tokens) {
        const auto local = routine.locals.find(token.text);
        if (token.kind == Token::Kind::Name && local != routine.locals.end() &&
            local->second.kind == Symbol::Kind::Reference) {
            return "It needs " + local->second.name + ", which has a value only while " +
                   routine.name + " is running.";
        }
    }
    return std::nullopt;
}

int lengthOfMusic(audio::Sound sound) {
    sound.musicLoop(false);
    static_cast<void>(sound.musicPlay());
    int frames = 0;
    for (; sound.playing() && frames < kLongestLeadIn; ++frames) {
        sound.endFrame();
        sound.beginFrame();
    }
    return frames;
}

}  // namespace

Audition::Audition(const Program& program, std::span<const Step> steps, int sampleRate)
    : vm_(extend(program, steps), 1), synth_(sampleRate) {
    run(Role::Value);
    if (!has(Role::Tune) && !has(Role::Effect) && !has(Role::Command) && !directLine_) {
        frames_ = kLongestFrames;
        return;
    }
    run(Role::Fallback);
    startUp();
    hush();
    run(Role::Setting);
    if (has(Role::Tune)) startTune();
    run(Role::Effect);
    run(Role::Command);
    if (directLine_) vm_.startAt(*directLine_);
}

std::shared_ptr<const Program> Audition::extend(const Program& program,
                                                std::span<const Step> steps) {
    auto extended = std::make_shared<Program>(program);
    if (steps.size() > kMostSteps) {
        problem_ = "It has more than " + std::to_string(kMostSteps) + " statements.";
        return extended;
    }
    std::map<std::pair<std::string_view, std::uint32_t>, CodeIndex> lineStarts;
    for (const StatementInfo& statement : std::span(program.statements).subspan(1)) {
        lineStarts.try_emplace({program.files[statement.at.file].name(), statement.at.line},
                               statement.start);
    }
    for (const Step& step : steps) {
        if (step.role == Role::Command && program.form == SourceForm::Numbered) {
            directLine_ = appendDirectLine(*extended, step.text);
            continue;
        }
        const auto start = lineStarts.find({step.file, step.line});
        std::optional<std::uint32_t> routine;
        if (start != lineStarts.end()) routine = routineAt(program, start->second);
        Query query;
        if (routine) query.problem = findReference(program.routines[*routine], step.text);
        if (!query.problem) {
            query = step.role == Role::Value ? appendQuery(*extended, step.text, routine)
                                             : appendEdit(*extended, step.text, routine);
        }
        steps_.push_back({step.role, std::move(query)});
    }
    return extended;
}

bool Audition::has(Role role) const {
    return std::ranges::find(steps_, role, &Compiled::role) != steps_.end();
}

void Audition::run(Role role) {
    const bool mayFail = role == Role::Fallback || role == Role::Setting || role == Role::Ensemble;
    for (const Compiled& step : steps_) {
        if (step.role != role || problem_) continue;
        const Vm::Answer answer = vm_.evaluate(step.query, devices_);
        const Fault* fault = std::get_if<Fault>(&answer);
        if (role == Role::Value) values_.push_back(numberIn(answer).value_or(0));
        effort_ += vm_.queryEffort();
        if (effort_ > kMostEffort) problem_ = "It takes too long to work out.";
        if (fault != nullptr && !mayFail) problem_ = fault->hint;
    }
}

void Audition::runProgram() {
    vm_.grant(limits::kFrameBudget);
    vm_.run(devices_);
    effort_ += vm_.effort();
}

void Audition::startUp() {
    for (int frame = 0; frame < kStartUpFrames && effort_ < kMostEffort; ++frame) {
        runProgram();
        devices_.endFrame();
        devices_.beginFrame({});
    }
    effort_ = 0;
}

/// Ends all that is sounding, and keeps the instruments, the volumes and the tempo.
void Audition::hush() {
    audio::Sound& sound = devices_.sound;
    sound.musicStop();
    sound.musicClear();
    sound.musicLoop(false);
    for (int voice = 0; voice < audio::kSidVoices; ++voice) {
        const int control = audio::Registers::voiceBase(voice) + audio::reg::kControl;
        sound.poke(audio::Sound::kSidAddress + control, 0);
    }
    skipFrames(kLongestEffectFrames);
}

void Audition::startTune() {
    audio::Sound& sound = devices_.sound;
    if (has(Role::Ensemble)) {
        // Any voice can set the tempo of all, as its music begins.
        run(Role::Ensemble);
        static_cast<void>(sound.musicPlay());
        skipFrames(1);
        hush();
    }
    run(Role::LeadIn);
    const int leadIn = lengthOfMusic(sound);
    run(Role::Tune);
    static_cast<void>(sound.musicPlay());
    skipFrames(leadIn - 1);  // the frame in which it ends is that of the next note
}

void Audition::skipFrames(int count) {
    for (int frame = 0; frame < count; ++frame) {
        devices_.sound.endFrame();
        devices_.sound.beginFrame();
    }
}

std::vector<float> Audition::render(int frames) {
    std::vector<float> samples;
    effort_ = 0;
    for (; frames > 0 && frames_ < kLongestFrames && quietFrames_ < kQuietFramesAtEnd; --frames) {
        if (directLine_ && vm_.state() == Vm::State::Running) runProgram();
        if (directLine_ && vm_.fault()) problem_ = vm_.fault()->hint;
        run(Role::EachFrame);
        if (problem_) break;
        devices_.endFrame();
        if (frames_++ == 0) synth_.restart(devices_.sound);
        synth_.renderFrame(devices_.sound, samples);
        quietFrames_ = isSounding() ? 0 : quietFrames_ + 1;
        devices_.beginFrame({});
    }
    return samples;
}

bool Audition::isSounding() const {
    for (int voice = 1; voice <= audio::kSidVoices; ++voice) {
        if (synth_.envelopeLevel(voice) > 0) return true;
    }
    return devices_.sound.playing() || (directLine_ && vm_.state() == Vm::State::Running);
}

}  // namespace nova::host
