#include "lang/command.h"

#include <algorithm>
#include <array>
#include <utility>

#include "lang/builtins/builtins.h"
#include "lang/limits.h"
#include "lang/syntax/reserved_words.h"
#include "lang/text.h"

namespace nova {
namespace {

Parameter parseParameter(std::string_view text) {
    using Type = Parameter::Type;
    constexpr std::array<std::pair<std::string_view, Type>, 7> kTypes = {{
        {"number", Type::Number},
        {"real", Type::Real},
        {"byte", Type::Byte},
        {"word", Type::Word},
        {"signed", Type::Signed},
        {"wrapping", Type::Wrapping},
        {"string", Type::String},
    }};
    const std::string_view name = takeUntil(text, ':');
    for (const auto& [spelling, type] : kTypes) {
        if (spelling == text) return {.type = type, .name = name};
    }
    return {.type = name == "ON|OFF" ? Type::Switch : Type::Keyword, .name = name};
}

void noteRange(CommandForm& form, std::size_t argument, const Parameter& parameter) {
    using enum Parameter::Type;
    if (parameter.type != Byte && parameter.type != Word && parameter.type != Signed) return;
    form.ranges.push_back({.first = argument,
                           .count = 1,
                           .name = parameter.name,
                           .lowest = parameter.type == Signed ? -32768.0F : 0.0F,
                           .end = parameter.type == Byte ? 256.0F : 65536.0F});
}

CommandForm parseForm(const Command& command) {
    CommandForm form{.command = &command, .givesString = command.name.ends_with('$')};
    std::size_t arguments = 0;
    std::string_view rest = command.syntax;
    // A leading comma stands for a first argument that is left out.
    if (rest.starts_with(',')) form.parameters.push_back(parseParameter(""));
    bool mayStop = false;
    while (!rest.empty()) {
        const std::size_t length = std::min(rest.find_first_of(" ,[]()"), rest.size());
        const std::string_view word = rest.substr(0, length);
        if (word.empty()) {
            mayStop = mayStop || rest.starts_with('[');
        } else if (word == "...") {
            form.repeatsLast = true;
            if (!form.ranges.empty() && form.ranges.back().first + 1 == arguments) {
                form.ranges.back().count = limits::kLineTokens;
            }
        } else {
            Parameter& parameter = form.parameters.emplace_back(parseParameter(word));
            parameter.mayStopBefore = std::exchange(mayStop, false);
            if (parameter.type != Parameter::Type::Keyword) noteRange(form, arguments++, parameter);
        }
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return form;
}

std::string_view nameOf(const CommandForm& form) {
    return form.command->name;
}

}  // namespace

std::string CommandForm::usage() const {
    std::string arguments;
    for (std::string_view rest = command->syntax; !rest.empty();) {
        arguments += takeUntil(rest, ':');
        rest.remove_prefix(skipWhile(rest, 0, isLetter));
    }
    std::string name(command->name);
    // Without its brackets, a function whose name is not reserved could be a variable.
    const bool isBare = words::isReserved(name) || words::contains(words::kBareFunctions, name);
    if (arguments.empty() && (isBare || !command->isFunction())) return name;
    return command->isFunction() ? name + "(" + arguments + ")" : name + " " + arguments;
}

bool hasParameter(std::span<const CommandForm> forms, std::size_t index, Parameter::Type type) {
    return std::ranges::any_of(forms, [=](const CommandForm& form) {
        const std::size_t at =
            form.repeatsLast ? std::min(index, form.parameters.size() - 1) : index;
        return at < form.parameters.size() && form.parameters[at].type == type;
    });
}

Vocabulary::Vocabulary(std::span<const CommandGroup> devices)
    : groups_{numberFunctions(), stringFunctions(), printerCommands(), dataCommands()} {
    groups_.insert(groups_.end(), devices.begin(), devices.end());
    for (const CommandGroup& group : groups_) {
        for (const Command& command : group.commands) {
            forms_.insert(std::ranges::upper_bound(forms_, command.name, {}, nameOf),
                          parseForm(command));
        }
    }
}

std::span<const CommandForm> Vocabulary::find(std::string_view name) const {
    return {std::ranges::lower_bound(forms_, name, {}, nameOf),
            std::ranges::upper_bound(forms_, name, {}, nameOf)};
}

std::vector<std::string_view> Vocabulary::keywordsOf(std::string_view name) const {
    std::vector<std::string_view> words;
    for (const CommandForm& form : find(name)) {
        for (const Parameter& parameter : form.parameters) {
            if (parameter.type == Parameter::Type::Switch) {
                words.insert(words.end(), {"ON", "OFF"});
            } else if (parameter.type == Parameter::Type::Keyword && !parameter.name.empty()) {
                words.push_back(parameter.name);
            }
        }
    }
    return words;
}

}  // namespace nova
