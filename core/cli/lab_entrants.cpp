#include "cli/lab_entrants.h"

#include <filesystem>
#include <optional>
#include <set>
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
    [[nodiscard]] std::string findBot(std::string name) const {
        for (const std::string& folder : botFolders()) name = findProgram(name, folder);
        return name;
    }

    /// The names that findBot() knows, with commas between.
    [[nodiscard]] std::string listBots() const {
        std::set<std::string> names;
        for (const std::string& folder : botFolders()) {
            for (std::string& name : programsIn(folder)) names.insert(std::move(name));
        }
        std::string list;
        for (const std::string& name : names) list.append(list.empty() ? "" : ", ").append(name);
        return list;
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
    [[nodiscard]] std::vector<std::string> botFolders() const {
        const std::string beside = fs::path(asWritten_.botFile()).parent_path();
        if (beside.empty()) return {gamesFolder_ + "/bots"};
        return {beside, gamesFolder_ + "/bots"};
    }

    Text main_;
    std::string gamesFolder_;
    lab::Entrant asWritten_;
};

/// Complains if it cannot play, or is to take a bot and cannot. Gives the exit code.
int check(const NamedEntrant& named, bool isToTakeBot = false) {
    const Compilation& compiled = named.entrant.compilation();
    if (!compiled.program) return reportFailure(compiled);
    std::optional<std::string> refusal = named.entrant.refusal();
    if (!refusal && isToTakeBot) refusal = named.entrant.refusalOfBots();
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
        if (!version.takesBots()) return check(version.enter(flags.bot, std::nullopt), true);
        bot = read(version.findBot(flags.bot));
        if (!bot) {
            const std::string known = version.listBots();
            if (!known.empty()) complain("These bots can be chosen by name: " + known + ".");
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
