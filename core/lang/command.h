#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/bytecode.h"
#include "lang/fault.h"

namespace nova {

class Call;

/// One row of a command table: all that the compiler, the VM and the reference know of a command.
///
/// `syntax` is what follows the name. A value is written name:type, with the types of
/// Parameter::Type. Words in capitals stand for themselves, the list may stop at each "[", and
/// "..." repeats the last value. Rows with the same name are alternative forms.
struct Command {
    enum class Kind : std::uint8_t {
        Statement,
        WaitingStatement,  // may end the frame, so no FUNCTION may use it
        PureFunction,      // depends on its arguments alone, so it can be worked out at load
        ReadingFunction,
        ChangingFunction,  // changes the machine, so no probe may use it
    };

    Kind kind;
    std::string_view name;  // a function whose name ends in $ gives a string
    std::string_view syntax;
    std::string_view help;
    void (*run)(Call&);
    Op inlined = Op::Nothing;  // an instruction that does the same as `run`, faster

    [[nodiscard]] bool isFunction() const { return kind >= Kind::PureFunction; }
};

/// The commands of one device or subject.
struct CommandGroup {
    std::string_view title;
    std::span<const Command> commands;
};

struct Parameter {
    enum class Type : std::uint8_t {
        Number,
        Real,      // a number that keeps its digits if it is wide
        Byte,      // 0 to 255
        Word,      // 0 to 65535
        Signed,    // 16 bits, with or without a sign
        Wrapping,  // any number, of which the low 16 bits count
        String,
        Switch,   // ON or OFF, passed as 1 or 0
        Keyword,  // `name` itself, which is not passed
    };

    Type type;
    std::string_view name;
    bool mayStopBefore = false;
};

/// A command with its syntax taken apart.
struct CommandForm {
    /// What one argument may be: from `lowest` up to but not including `end`.
    struct Range {
        std::size_t first;  // among the arguments that reach the handler
        std::size_t count;  // 1, unless it repeats
        std::string_view name;
        float lowest;
        float end;
    };

    const Command* command;
    std::vector<Parameter> parameters;
    std::vector<Range> ranges;  // of the whole-number arguments
    bool repeatsLast = false;
    bool givesString = false;

    /// As a manual writes it: "COLOR text[,background]".
    [[nodiscard]] std::string usage() const;
};

/// Whether any of a command's forms has a parameter of that type at `index`.
[[nodiscard]] bool hasParameter(std::span<const CommandForm> forms, std::size_t index,
                                Parameter::Type type);

/// The commands that a program may use.
class Vocabulary {
public:
    /// The language's own functions, and those of `devices`. The tables must outlive it.
    explicit Vocabulary(std::span<const CommandGroup> devices = {});

    [[nodiscard]] const std::vector<CommandGroup>& groups() const { return groups_; }
    /// Sorted by name.
    [[nodiscard]] const std::vector<CommandForm>& forms() const { return forms_; }
    /// The forms of the command with this name in capitals, if any.
    [[nodiscard]] std::span<const CommandForm> find(std::string_view name) const;
    /// The words that may stand among that command's arguments, such as PLAY after MUSIC.
    [[nodiscard]] std::vector<std::string_view> keywordsOf(std::string_view name) const;

private:
    std::vector<CommandGroup> groups_;
    std::vector<CommandForm> forms_;
};

}  // namespace nova
