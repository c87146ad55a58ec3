#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "lang/command.h"
#include "lang/fault.h"
#include "lang/vm/peripherals.h"
#include "lang/vm/printer.h"
#include "lang/vm/random.h"
#include "lang/wide_number.h"

namespace nova {

/// The part of a VM's state that commands may use.
struct Environment {
    Random random;
    std::uint64_t seed = 1;  // of the run, for RANDOMIZE
    Printer printer;
    std::uint32_t arrayNumbers = 0;  // elements in the numbered form's arrays
    std::uint32_t arrayStrings = 0;
};

/// One use of a command, as its handler sees it. Arguments already fit their declared types.
class Call {
public:
    /// What the VM does once the handler has returned.
    enum class Then : std::uint8_t { GoOn, Idle, Retry, EndFrame };

    struct Operands {
        const float* numbers;
        const std::string* strings;
        std::span<const Register> arguments;
        TypeId realType = kNumberType;  // of the arguments declared real, and of the result
        bool isStructured = false;
    };

    /// A place in the DATA that has been read. Both count from 1, and 0 names none.
    struct DataPlace {
        std::uint32_t itemsBack = 0;
        std::uint32_t character = 0;
    };

    /// A string result goes to `stringResult`. Pure functions need no environment or peripherals.
    Call(Operands operands, std::string& stringResult, Environment* environment,
         Peripherals* peripherals)
        : operands_(operands),
          stringResult_(&stringResult),
          environment_(environment),
          peripherals_(peripherals) {}

    /// Checks the arguments' ranges, and runs the handler if they are good.
    [[gnu::always_inline]] void perform(const CommandForm& form) {
        for (const CommandForm::Range& range : form.ranges) {
            if (range.first >= count()) break;
            const float value = number(range.first);
            if (value < range.lowest || value >= range.end || range.count != 1) [[unlikely]] {
                if (!checkRange(form, range)) return;
            }
        }
        form.command->run(*this);
    }

    [[nodiscard]] std::size_t count() const { return operands_.arguments.size(); }
    [[nodiscard]] float number(std::size_t index) const {
        return operands_.numbers[operands_.arguments[index]];
    }
    /// For a parameter of type real.
    [[nodiscard]] double real(std::size_t index) const {
        return numberAt(operands_.numbers + operands_.arguments[index], operands_.realType);
    }
    [[nodiscard]] TypeId realType() const { return operands_.realType; }
    [[nodiscard]] bool isStructured() const { return operands_.isStructured; }
    /// For a parameter of type byte, word, signed or switch.
    [[nodiscard]] int integer(std::size_t index) const { return static_cast<int>(number(index)); }
    [[nodiscard]] std::uint8_t byte(std::size_t index) const {
        return static_cast<std::uint8_t>(integer(index));
    }
    [[nodiscard]] std::uint8_t byteOr(std::size_t index, std::uint8_t omitted) const {
        return index < count() ? byte(index) : omitted;
    }
    /// The low 16 bits.
    [[nodiscard]] std::uint16_t word(std::size_t index) const;
    [[nodiscard]] std::string_view string(std::size_t index) const {
        return operands_.strings[operands_.arguments[index]];
    }

    [[nodiscard]] Environment& environment() const { return *environment_; }
    /// Those that the VM was given, which are the ones that this command's table was written for.
    template <typename Machine>
    [[nodiscard]] Machine& peripherals() const {
        return static_cast<Machine&>(*peripherals_);
    }

    void give(double value);
    /// The result may be one of the arguments, so this is the last use of them.
    void give(std::string_view text) { stringResult_->assign(text); }
    void fail(Error error, std::string hint) { fault_.emplace(error, std::move(hint)); }
    /// Has the fault reported there, and not at the statement.
    void blame(DataPlace place) { blamed_ = place; }
    /// For a slip that the original machine let pass, so that its programs must go on.
    void warn(std::string_view hint) { warning_ = hint; }
    /// Adds to the cost of the statement, for work that grows with size.
    void charge(std::int32_t statements) { cost_ += statements; }
    void then(Then next) { then_ = next; }
    /// For a reading function that changed the machine this once, such as a PEEK that took a key.
    void noteSideEffect() { hadSideEffect_ = true; }

    [[nodiscard]] std::string_view warning() const { return warning_; }
    [[nodiscard]] double numberResult() const { return numberResult_; }
    [[nodiscard]] const MaybeFault& fault() const { return fault_; }
    [[nodiscard]] DataPlace blamed() const { return blamed_; }
    [[nodiscard]] std::int32_t cost() const { return cost_; }
    [[nodiscard]] Then next() const { return then_; }
    [[nodiscard]] bool hadSideEffect() const { return hadSideEffect_; }
    /// Whether there is nothing for the VM to do but take the result and the cost.
    [[nodiscard]] bool isPlain() const {
        return !fault_ && warning_.empty() && then_ == Then::GoOn;
    }

private:
    /// Fails, and gives false, if an argument is outside the range.
    bool checkRange(const CommandForm& form, const CommandForm::Range& range);

    Operands operands_;
    std::string* stringResult_;
    Environment* environment_;
    Peripherals* peripherals_;
    double numberResult_ = 0;
    std::string_view warning_;  // a literal
    std::int32_t cost_ = 0;
    Then then_ = Then::GoOn;
    bool hadSideEffect_ = false;
    MaybeFault fault_;
    DataPlace blamed_;
};

/// The fault of an argument outside lowest..highest, whose fraction would be dropped.
[[nodiscard]] Fault rangeFault(std::string_view what, int lowest, int highest, float value);

}  // namespace nova
