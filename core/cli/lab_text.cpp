#include "cli/lab_text.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "lab/json.h"
#include "lab/report.h"

namespace nova::cli {
namespace {

using debug::Reading;

std::string figure(const Reading& number) {
    return lab::figure(number.number);
}

std::string games(double count) {
    return lab::figure(count) + (count == 1 ? " game" : " games");
}

/// As it would be given to --seed.
std::string seedText(const Reading& seed) {
    return std::to_string(static_cast<std::uint32_t>(seed.number));
}

/// A row of the table, with the first `most` of a list. Nothing for an empty list.
std::string row(std::string title, const Reading& list, std::size_t most, const auto& describe) {
    if (list.items.empty()) return {};
    for (std::size_t i = 0; i < std::min(most, list.items.size()); ++i)
        title += (i == 0 ? "" : ", ") + describe(list.items[i]);
    return "  " + title + (list.items.size() > most ? ", ...\n" : "\n");
}

std::string textOfSide(const Reading& side) {
    const Reading& summary = side["summary"];
    const Reading& score = summary["score"];
    const auto share = [](const Reading& part, const Reading& whole) {
        return lab::figure(100 * part.number / whole.number) + "%";
    };
    std::string text = side["name"].text + ": " + games(summary["games"].number) + ", " +
                       figure(summary["distinct"]) + " distinct\n";
    text += "  Mean score   " + figure(score["mean"]);
    if (summary["games"].number > 1) {
        text += " (95% interval: " + figure(score["low"]) + " to " + figure(score["high"]) + ")\n" +
                "  Spread       sd " + figure(score["sd"]) + ", lowest " + figure(score["min"]) +
                ", median " + figure(score["median"]) + ", highest " + figure(score["max"]);
    }
    text += "\n" + row("Reached      ", summary["survival"], 12, [&](const Reading& level) {
                const bool isFirst = &level == summary["survival"].items.data();
                return (isFirst ? "level " : "") + figure(level["level"]) + ": " +
                       share(level["games"], summary["games"]);
            });
    text += row("Caught by    ", summary["catches"], 8, [&](const Reading& catcher) {
        return catcher["label"].text + " " + share(catcher["deaths"], summary["deaths"]);
    });
    text += row("Died most at ", summary["mazes"].at(0)["places"], 4, [](const Reading& place) {
        const Reading& tile = place["tile"];
        return figure(tile.at(0)) + "," + figure(tile.at(1)) + " (" + figure(place["deaths"]) + ")";
    });
    const Reading& ended = summary["ended"];
    if (ended["frames"].number > 0)
        text += "  Cut short    " + games(ended["frames"].number) + ", at the limit of --frames\n";
    if (ended["error"].number > 0)
        text +=
            "  Failed       " + games(ended["error"].number) + ", counted at the score reached\n";
    return text;
}

}  // namespace

std::string textOfReport(const Reading& report) {
    if (!report.has("against")) return textOfSide(report);
    return textOfSide(report) + "\n" + textOfSide(report["against"]) + "\n" +
           report["difference"]["words"].text + "\n";
}

std::string textOfErrors(const Reading& report) {
    std::string text;
    for (const Reading* side : {&report, &report["against"]}) {
        for (const Reading& error : (*side)["summary"]["errors"].items) {
            const std::vector<Reading>& seeds = error["seeds"].items;
            text += lab::diagnosticFrom(error).report() + "    It ended " +
                    games(static_cast<double>(seeds.size())) + " of " + (*side)["name"].text +
                    (seeds.size() == 1 ? ", with the seed " : ", first with the seed ") +
                    seedText(seeds.front()) + ".\n";
        }
    }
    return text;
}

}  // namespace nova::cli
