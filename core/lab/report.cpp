#include "lab/report.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "lab/statistics.h"

namespace nova::lab {
namespace {

using Games = std::vector<Game>;

double counted(auto count) {
    return static_cast<double>(count);
}

/// Six decimals leave out the digits in which two platforms' sines and roots may differ.
double settled(double number) {
    return (std::round(number * 1e6) / 1e6) + 0.0;
}

Reading describeEstimate(const Estimate& found) {
    return objectOf({{"mean", settled(found.mean)},
                     {"sd", settled(found.sd)},
                     {"low", settled(found.low)},
                     {"high", settled(found.high)},
                     {"min", found.min},
                     {"median", found.median},
                     {"max", found.max}});
}

Reading estimateOf(const Games& games, auto member) {
    std::vector<double> sample;
    for (const Game& game : games) sample.push_back(game.*member);
    return describeEstimate(estimate(std::move(sample)));
}

/// Puts first those that have the most of `count`, and keeps the order of equals.
Reading ranked(Reading list, const char* count) {
    std::ranges::stable_sort(list.items, std::greater(),
                             [count](const Reading& item) { return item[count].number; });
    return list;
}

Reading endingsOf(const Games& games) {
    Reading counts;
    for (std::size_t i = 0; i < Game::kEndingNames.size(); ++i) {
        const auto count = std::ranges::count(games, static_cast<Game::Ending>(i), &Game::ending);
        counts.set(Game::kEndingNames[i], Reading::ofNumber(counted(count)));
    }
    return counts;
}

Reading survivalOf(const Games& games, int firstLevel) {
    Reading levels{.kind = Reading::Kind::List};
    for (int level = firstLevel;; ++level) {
        const auto reached =
            std::ranges::count_if(games, [level](const Game& game) { return game.level >= level; });
        if (reached == 0) return levels;
        levels.items.push_back(objectOf({{"level", counted(level)}, {"games", counted(reached)}}));
    }
}

Reading catchesOf(const Games& games) {
    std::map<std::pair<std::string, std::string>, std::size_t> counts;
    for (const Game& game : games) {
        for (const Death& death : game.deaths) {
            if (!death.caughtBy.empty()) ++counts[{death.caughtBy, death.label}];
        }
    }
    const auto describeCatcher = [](const auto& entry) {
        const auto& [names, count] = entry;
        return objectOf(
            {{"actor", names.first}, {"label", names.second}, {"deaths", counted(count)}});
    };
    return ranked(listOf(counts, describeCatcher), "deaths");
}

/// Each maze on which a game lost a life, and where.
Reading mazesOf(const Games& games) {
    struct Toll {
        const Maze* maze = nullptr;
        std::size_t deaths = 0;
        std::set<int> levels;
        std::map<Tile, std::size_t> places;
    };
    std::vector<Toll> tolls;  // in the order of their first deaths
    const auto byRows = [](const Maze* first, const Maze* second) { return *first < *second; };
    std::map<const Maze*, std::size_t, decltype(byRows)> indexes;
    for (const Game& game : games) {
        for (const Death& death : game.deaths) {
            if (!death.tile) continue;
            const auto [known, isNew] = indexes.try_emplace(death.maze.get(), tolls.size());
            if (isNew) tolls.push_back({.maze = death.maze.get()});
            Toll& toll = tolls[known->second];
            ++toll.deaths;
            ++toll.places[*death.tile];
            toll.levels.insert(death.level);
        }
    }
    std::ranges::stable_sort(tolls, std::greater(), &Toll::deaths);
    tolls.resize(std::min(tolls.size(), kMostMazes));

    const auto describePlace = [](const auto& place) {
        return objectOf({{"tile", describe(place.first)}, {"deaths", counted(place.second)}});
    };
    return listOf(tolls, [&](const Toll& toll) {
        return objectOf({{"deaths", counted(toll.deaths)},
                         {"levels", listOf(toll.levels, Reading::ofNumber)},
                         {"places", ranked(listOf(toll.places, describePlace), "deaths")},
                         {"map", describe(*toll.maze)}});
    });
}

/// One for each line that has ended a game, with the seeds of those games.
Reading errorsOf(const Games& games) {
    Reading errors{.kind = Reading::Kind::List};
    std::map<std::pair<std::string, std::uint32_t>, std::size_t> indexes;
    for (const Game& game : games) {
        if (!game.fault) continue;
        const auto [known, isNew] =
            indexes.try_emplace({game.fault->file, game.fault->line}, errors.items.size());
        if (isNew) errors.items.push_back(Reading::ofDiagnostic(*game.fault));
        Reading& seeds = errors.items[known->second].member("seeds");
        seeds.kind = Reading::Kind::List;
        seeds.items.push_back(Reading::ofNumber(game.seed));
    }
    return errors;
}

Reading summaryOf(const Games& games, int firstLevel) {
    std::set<std::uint32_t> courses;
    std::size_t deaths = 0;
    for (const Game& game : games) {
        courses.insert(game.fingerprint);
        deaths += game.deaths.size();
    }
    return objectOf({{"score", estimateOf(games, &Game::score)},
                     {"level", estimateOf(games, &Game::level)},
                     {"frames", estimateOf(games, &Game::frames)},
                     {"games", counted(games.size())},
                     {"distinct", counted(courses.size())},
                     {"ended", endingsOf(games)},
                     {"deaths", counted(deaths)},
                     {"survival", survivalOf(games, firstLevel)},
                     {"catches", catchesOf(games)},
                     {"mazes", mazesOf(games)},
                     {"errors", errorsOf(games)}});
}

Reading describeSide(const Side& side, int firstLevel) {
    return objectOf({{"name", side.name},
                     {"games", listOf(side.games, [](const Game& game) { return describe(game); })},
                     {"summary", summaryOf(side.games, firstLevel)}});
}

/// A verdict in one word, and in sentences.
std::pair<const char*, std::string> judge(const Side& first, const Side& second,
                                          const Estimate& gain, std::size_t distinctPairs) {
    if (gain.min == 0 && gain.max == 0)
        return {"same", first.name + " and " + second.name + " scored the same in every game."};
    std::string words = first.name + " scored " + figure(std::abs(gain.mean)) +
                        (gain.mean < 0 ? " less" : " more") + " than " + second.name;
    if (distinctPairs == 1)
        return {"unknown", words + ", but one distinct game cannot tell a difference from luck."};

    const double sign = gain.mean < 0 ? -1 : 1;
    const auto [low, high] = std::minmax({sign * gain.low, sign * gain.high});
    words += " on average (95% interval: " + figure(low) + " to " + figure(high) + "). ";
    const bool isNoise = low <= 0;
    words += isNoise ? "That is only noise: the interval includes 0, so either may be the better."
                     : "That is more than noise.";
    if (distinctPairs * 2 <= first.games.size()) {
        words += " Only " + figure(counted(distinctPairs)) +
                 " of the games were distinct, so the seeds test few situations.";
    }
    if (isNoise) return {"noise", words};
    return {gain.mean < 0 ? "lower" : "higher", words};
}

/// The first side less the second, seed by seed.
Reading differenceOf(const Side& first, const Side& second) {
    std::vector<double> gains;
    std::set<std::pair<std::uint32_t, std::uint32_t>> courses;
    for (std::size_t i = 0; i < first.games.size(); ++i) {
        gains.push_back(first.games[i].score - second.games[i].score);
        courses.emplace(first.games[i].fingerprint, second.games[i].fingerprint);
    }
    const Estimate gain = estimate(gains);
    const auto [verdict, words] = judge(first, second, gain, courses.size());
    const auto countIf = [&](auto test) { return counted(std::ranges::count_if(gains, test)); };
    return objectOf({{"score", describeEstimate(gain)},
                     {"higher", countIf([](double points) { return points > 0; })},
                     {"lower", countIf([](double points) { return points < 0; })},
                     {"verdict", std::string(verdict)},
                     {"words", words}});
}

}  // namespace

Reading reportOn(const std::vector<Side>& sides, int firstLevel) {
    Reading report = describeSide(sides.front(), firstLevel);
    if (sides.size() > 1) {
        report.set("against", describeSide(sides.back(), firstLevel));
        report.set("difference", differenceOf(sides.front(), sides.back()));
    }
    return report;
}

std::string figure(double number) {
    const std::int64_t tenths = std::llround(std::abs(number) * 10);
    const bool hasTenths = tenths < 1000 && tenths % 10 != 0;
    std::string text = std::to_string(hasTenths ? tenths / 10 : std::llround(std::abs(number)));
    for (auto at = std::ssize(text) - 3; at > 0; at -= 3) text.insert(text.begin() + at, ',');
    if (hasTenths) text += "." + std::to_string(tenths % 10);
    return number < 0 && tenths > 0 ? "-" + text : text;
}

}  // namespace nova::lab
