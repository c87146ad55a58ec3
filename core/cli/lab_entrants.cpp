#include "cli/lab_entrants.h"

#include <filesystem>
#include <optional>
#include <utility>

#include "cli/decoding.h"
#include "cli/files.h"
#include "cli/installed_games.h"
#include "cli/loading.h"

namespace nova::cli {
namespace {

namespace fs = std::filesystem;

/// A game without a bot's file plays with its own demo player, which answers to this.
constexpr std::string_view kOwnPlayer = "demo";

struct Text {
    std::string file;
    std::string text;
};

std::optional<Text> read(const std::string& file) {
    const std::optional<std::string> bytes = readFileOrComplain(file);
    if (!bytes) return std::nullopt;
    return Text{.file = file, .text = decodeFile(*bytes)};
}

/// A game's main file, read once, since it may be a pipe.
class Version {
public:
    Version(Text main, std::string gamesFolder)
        : main_(std::move(main)),
          gamesFolder_(std::move(gamesFolder)),
          asWritten_(main_.file, main_.text, readText) {}

    /// A file of that name, or else a bot beside the game's own, or else an installed one.
    [[nodiscard]] std::string findBot(const std::string& name) const {
        const std::string beside = fs::path(asWritten_.botFile()).parent_path();
        const std::string found = beside.empty() ? name : findProgram(name, beside);
        return findProgram(found, gamesFolder_ + "/bots");
    }

    [[nodiscard]] bool takesBots() const { return !asWritten_.botFile().empty(); }

    [[nodiscard]] bool isOwnPlayer(const std::string& bot) const {
        return bot.empty() || (bot == kOwnPlayer && !takesBots());
    }

    [[nodiscard]] std::string nameOfOwnPlayer() const {
        const std::string& file = asWritten_.botFile();
        return file.empty() ? std::string(kOwnPlayer) : fs::path(file).stem().string();
    }

    [[nodiscard]] NamedEntrant enter(std::string name, const std::optional<Text>& bot) const {
        NamedEntrant named{.name = std::move(name), .entrant = asWritten_, .files = {main_.file}};
        if (bot) {
            named.entrant = {main_.file, main_.text, readText, lab::Bot{bot->file, bot->text}};
            named.files.push_back(bot->file);
        }
        if (const auto& program = named.entrant.compilation().program) {
            for (const SourceFile& file : program->files) named.files.push_back(file.name());
        }
        return named;
    }

private:
    Text main_;
    std::string gamesFolder_;
    lab::Entrant asWritten_;
};

int check(const NamedEntrant& named) {
    const Compilation& compiled = named.entrant.compilation();
    if (!compiled.program) return reportFailure(compiled);
    const std::optional<std::string> refusal = named.entrant.refusal();
    if (refusal) complain(named.files.front() + ": " + *refusal);
    return refusal ? kWrongCall : kSuccess;
}

}  // namespace

std::variant<std::vector<NamedEntrant>, int> findEntrants(const Options& options,
                                                          const std::string& gamesFolder) {
    const LabOptions& flags = options.lab;
    const std::optional<Text> main = read(options.program);
    if (!main) return kWrongCall;
    const Version version(*main, gamesFolder);

    std::optional<Text> bot;
    if (!version.isOwnPlayer(flags.bot)) {
        if (!version.takesBots()) {
            const int status = check(version.enter(flags.bot, Text{.file = flags.bot}));
            if (status != kSuccess) return status;
        }
        bot = read(version.findBot(flags.bot));
        if (!bot) {
            complain("The bundled bots are greedy, demo and expert.");
            return kWrongCall;
        }
        if (!lab::isBot(bot->text)) {
            complain(bot->file + " is not a bot, since it has no FUNCTION BotWay.");
            return kWrongCall;
        }
    }
    std::vector<NamedEntrant> entrants;
    entrants.push_back(version.enter(bot ? flags.bot : version.nameOfOwnPlayer(), bot));
    if (const int status = check(entrants.front())) return status;
    if (flags.against.empty()) return entrants;

    const std::optional<Text> other =
        read(findProgram(version.findBot(flags.against), gamesFolder));
    if (!other) return kWrongCall;
    const bool isBot = lab::isBot(other->text);
    if (isBot) {
        entrants.push_back(version.enter(flags.against, other));
    } else {
        entrants.front().name = options.program;
        entrants.push_back(Version(*other, gamesFolder).enter(other->file, bot));
    }
    const int status = check(entrants.back());
    if (status == kSuccess) return entrants;
    if (!isBot) complain(other->file + " was taken for a game, since it has no FUNCTION BotWay.");
    return status;
}

}  // namespace nova::cli
