#include "lab/request.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "lang/source/charset.h"
#include "lang/text.h"

namespace nova::lab {
namespace {

using Kind = Reading::Kind;
using Verb = Request::Verb;
/// What a member's value should have been. Empty if it was.
using Wanted = std::string;

/// In the order of Verb.
constexpr std::array<std::string_view, 6> kVerbNames = {"reset", "step",    "read",
                                                        "copy",  "restore", "forget"};

constexpr unsigned of(auto... verbs) {
    return ((1U << static_cast<unsigned>(verbs)) | ...);
}

std::string listed(const auto& names) {
    std::string text;
    for (const std::string_view name : names) text.append(text.empty() ? "" : ", ").append(name);
    std::ranges::transform(text, text.begin(), toLower);
    return text;
}

bool isListOfText(const Reading& value) {
    return value.kind == Kind::List && std::ranges::all_of(value.items, [](const Reading& item) {
               return item.kind == Kind::Text;
           });
}

Wanted readWhole(const Reading& value, std::uint32_t least, std::uint32_t most,
                 std::uint32_t& whole) {
    if (value.kind != Kind::Number || value.number != std::floor(value.number) ||
        value.number < least || value.number > most) {
        return "a whole number from " + std::to_string(least) + " to " + std::to_string(most);
    }
    whole = static_cast<std::uint32_t>(value.number);
    return {};
}

Wanted readButtons(const Reading& value, std::uint8_t& buttons) {
    bool isGood = isListOfText(value);
    for (const Reading& item : value.items) {
        const auto known = std::ranges::find(button::kNames, upperCased(item.text));
        isGood = isGood && known != button::kNames.end();
        if (isGood) buttons |= 1U << (known - button::kNames.begin());
    }
    return isGood ? "" : "a list of any of these names: " + listed(button::kNames);
}

Wanted readKeys(const Reading& value, Request& request) {
    std::string& keys = request.input.keys = toConsoleText(value.text);
    std::ranges::replace(keys, '\n', key::kEnter);
    if (value.kind == Kind::Text && keys.size() <= Request::kMostKeys) return {};
    return "a string of " + std::to_string(Request::kMostKeys) + " characters at most";
}

Wanted readStored(const Reading& value, Request& request) {
    ConsoleOptions& options = request.options;
    bool isGood = value.kind == Kind::Object;
    for (const Reading& item : value.items) {
        isGood = isGood && (item.kind == Kind::Number || item.kind == Kind::Text);
        if (item.kind == Kind::Number) options.stored[item.name] = item.number;
        if (!item.text.empty()) options.storedStrings[item.name] = item.text;
    }
    isGood = isGood && Storage::storable(options.stored) == options.stored &&
             Storage::storableStrings(options.storedStrings) == options.storedStrings;
    return isGood ? "" : "an object of numbers and strings that STORE could have kept";
}

Wanted readProbes(const Reading& value, Request& request) {
    if (!isListOfText(value) || value.items.size() > Request::kMostChosen) {
        return "a list of up to " + std::to_string(Request::kMostChosen) +
               " paths, such as \"values.score\"";
    }
    Choice& choice = request.probes.emplace();
    for (const Reading& item : value.items) {
        std::string_view rest = item.text;
        ProbePath& path = choice.emplace_back();
        do {
            path.emplace_back(takeUntil(rest, '.'));
        } while (!rest.empty());
    }
    return {};
}

struct MemberRule {
    std::string_view name;
    unsigned verbs;  // that take it, as bits
    Wanted (*read)(const Reading& value, Request& request);
};

constexpr std::uint32_t kLargest = 0xFFFF'FFFF;

constexpr auto kMembers = std::to_array<MemberRule>({
    {"seed", of(Verb::Reset),
     [](const Reading& value, Request& to) {
         return readWhole(value, 0, kLargest, to.options.seed);
     }},
    {"stored", of(Verb::Reset), readStored},
    {"buttons", of(Verb::Step),
     [](const Reading& value, Request& to) { return readButtons(value, to.input.padButtons); }},
    {"buttons2", of(Verb::Step),
     [](const Reading& value, Request& to) { return readButtons(value, to.input.second.buttons); }},
    {"keys", of(Verb::Step), readKeys},
    {"frames", of(Verb::Step),
     [](const Reading& value, Request& to) {
         return readWhole(value, 1, Request::kMostFrames, to.frames);
     }},
    {"copy", of(Verb::Restore, Verb::Forget),
     [](const Reading& value, Request& to) { return readWhole(value, 1, kLargest, to.copy); }},
    {"probes", of(Verb::Reset, Verb::Step, Verb::Read, Verb::Restore), readProbes},
});

std::string refusalOfMember(const std::string& name, Verb verb) {
    std::vector<std::string_view> names;
    for (const MemberRule& rule : kMembers) {
        if (rule.verbs & of(verb)) names.push_back(rule.name);
    }
    return std::string(kVerbNames[static_cast<std::size_t>(verb)]) + " takes no \"" + name + "\"." +
           (names.empty() ? "" : " It takes these: " + listed(names) + ".");
}

}  // namespace

std::variant<Request, std::string> parseRequest(std::string_view line) {
    std::variant<Reading, std::string> parsed = parseJson(line);
    if (auto* problem = std::get_if<std::string>(&parsed)) return std::move(*problem);
    const Reading& object = std::get<Reading>(parsed);
    const auto verb = std::ranges::find(kVerbNames, object["do"].text);
    if (verb == kVerbNames.end())
        return "A request is an object whose \"do\" is one of these: " + listed(kVerbNames) + ".";

    Request request{.verb = static_cast<Verb>(verb - kVerbNames.begin())};
    for (const Reading& member : object.items) {
        if (member.name == "do") continue;
        const auto rule = std::ranges::find(kMembers, member.name, &MemberRule::name);
        if (rule == kMembers.end() || !(rule->verbs & of(request.verb)))
            return refusalOfMember(member.name, request.verb);
        const Wanted wanted = rule->read(member, request);
        if (!wanted.empty()) return '"' + member.name + "\" must be " + wanted + ".";
    }
    if ((request.verb == Verb::Restore || request.verb == Verb::Forget) && request.copy == 0)
        return std::string(*verb) + " needs \"copy\": the number that a copy was given.";
    return request;
}

}  // namespace nova::lab
