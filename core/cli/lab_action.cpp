#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

#include "cli/actions.h"
#include "cli/files.h"
#include "cli/lab_entrants.h"
#include "cli/lab_text.h"
#include "cli/output.h"
#include "lab/autoplayer.h"
#include "lab/report.h"

namespace nova::cli {
namespace {

/// Calls `work` on that many threads, and waits for them all.
void runJobs([[maybe_unused]] std::uint32_t count, const std::function<void()>& work) {
    std::vector<std::thread> others;
#ifndef __EMSCRIPTEN__  // which is built without threads
    while (others.size() + 1 < count) others.emplace_back(work);
#endif
    work();
    for (std::thread& other : others) other.join();
}

/// Plays every seed for each entrant. Threads take the seeds in turn, and each result has a place
/// of its own, so their number changes nothing.
class Trial {
public:
    Trial(const std::vector<NamedEntrant>& entrants, const LabOptions& flags)
        : entrants_(entrants), flags_(flags) {
        for (const NamedEntrant& named : entrants)
            sides_.push_back({.name = named.name, .games = std::vector<lab::Game>(flags.games)});
    }

    /// False if a replay could not be written.
    [[nodiscard]] bool play() {
        const std::uint32_t cores = std::max(1U, std::thread::hardware_concurrency());
        runJobs(std::min(flags_.jobs > 0 ? flags_.jobs : cores, flags_.games), [this] { work(); });
        if (showsProgress_) writeTo(stderr, "\r\x1B[K");
        return !hasFailed_;
    }

    [[nodiscard]] const std::vector<lab::Side>& sides() const { return sides_; }

private:
    void work() {
        const lab::Terms terms{
            .level = static_cast<int>(flags_.level),
            .mostFrames = flags_.frames > 0 ? flags_.frames : lab::Terms::kUsualFrames};
        std::vector<lab::Autoplayer> players;
        players.reserve(entrants_.size());
        for (const NamedEntrant& named : entrants_) players.emplace_back(named.entrant, terms);

        for (std::uint32_t index = next_++; index < flags_.games && !hasFailed_; index = next_++) {
            for (std::size_t side = 0; side < players.size(); ++side) {
                lab::Game& game = sides_[side].games[index];
                game = players[side].play(flags_.seed + index);
                if (flags_.replays.empty()) continue;
                const std::string name = (side == 0 ? "seed-" : "against-seed-") +
                                         std::to_string(game.seed) + ".novareplay";
                writeReplay(name, players[side].replay(game.seed, game.frames));
            }
            noteProgress();
        }
    }

    void writeReplay(const std::string& name, const std::string& bytes) {
        const std::scoped_lock lock(writing_);
        if (hasFailed_) return;
        Output file(flags_.replays + "/" + name);
        const bool isOpen = file.open();
        if (isOpen) file.write(bytes);
        hasFailed_ = !isOpen || !file.close() || !file.publish();
    }

    void noteProgress() {
        if (!showsProgress_) return;
        const std::scoped_lock lock(writing_);
        writeTo(stderr, "\r" + std::to_string(++finished_) + " of " + std::to_string(flags_.games));
    }

    const std::vector<NamedEntrant>& entrants_;
    const LabOptions& flags_;
    const bool showsProgress_ = isatty(STDERR_FILENO) == 1;
    std::vector<lab::Side> sides_;
    std::atomic<std::uint32_t> next_ = 0;
    std::atomic<bool> hasFailed_ = false;
    std::mutex writing_;
    std::uint32_t finished_ = 0;
};

bool wouldWriteOverSource(const std::string& output, const std::vector<NamedEntrant>& entrants) {
    for (const NamedEntrant& named : entrants) {
        const auto same = std::ranges::find_if(
            named.files, [&](const std::string& file) { return isSameFile(output, file); });
        if (same == named.files.end()) continue;
        complain(output + " would write over " + *same + ". Choose another name.");
        return true;
    }
    return false;
}

bool makeFolder(const std::string& path) {
    std::error_code failure;
    std::filesystem::create_directories(path, failure);
    if (failure) complain("cannot make the folder " + path + ": " + failure.message());
    return !failure;
}

}  // namespace

int measureProgram(const Options& options, const std::string& gamesFolder) {
    const LabOptions& flags = options.lab;
    const auto found = findEntrants(options, gamesFolder);
    if (const int* status = std::get_if<int>(&found)) return *status;
    const auto& entrants = std::get<std::vector<NamedEntrant>>(found);

    // What cannot be written is found out before the games are played.
    if (wouldWriteOverSource(flags.json, entrants)) return kWrongCall;
    if (!flags.replays.empty() && !makeFolder(flags.replays)) return kWrongCall;
    std::optional<Output> json;
    if (!flags.json.empty() && !json.emplace(flags.json).open()) return kWrongCall;

    Trial trial(entrants, flags);
    if (!trial.play()) return kWrongCall;
    const debug::Reading report = lab::reportOn(trial.sides(), static_cast<int>(flags.level));
    if (json) {
        json->write(report.toJson() + "\n");
        if (!json->close() || !json->publish()) return kWrongCall;
    }
    Output out;
    if (flags.json != "/dev/stdout") out.write(textOfReport(report));
    if (!out.close()) return kWrongCall;
    const std::string errors = textOfErrors(report);
    writeTo(stderr, errors);
    return errors.empty() ? kSuccess : kBasicError;
}

}  // namespace nova::cli
