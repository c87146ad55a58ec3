// The part of ExpressionCompiler that calls commands, routines and DEF FN functions.

#include <algorithm>

#include "lang/compiler/costs.h"
#include "lang/compiler/expression_compiler.h"
#include "lang/compiler/linking.h"
#include "lang/limits.h"
#include "lang/syntax/reserved_words.h"
#include "lang/syntax/statement_parser.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

/// One argument of a command: a keyword, or a value.
struct Argument {
    std::optional<std::string_view> word;
    Value value;
};

enum class Fit : std::uint8_t { None, WrongType, Exact };

Fit fitOf(const CommandForm& form, std::span<const Argument> arguments) {
    const std::vector<Parameter>& parameters = form.parameters;
    if (arguments.size() > parameters.size() && !form.repeatsLast) return Fit::None;
    if (arguments.size() < parameters.size() && !parameters[arguments.size()].mayStopBefore) {
        return Fit::None;
    }
    Fit fit = Fit::Exact;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Parameter& parameter = parameters[std::min(i, parameters.size() - 1)];
        const auto& [word, value] = arguments[i];
        if (parameter.type == Parameter::Type::Keyword) {
            if (word != parameter.name) return Fit::None;
        } else if (parameter.type == Parameter::Type::Switch) {
            if (word != "ON" && word != "OFF") return Fit::None;
        } else if (word) {
            return Fit::None;
        } else if ((parameter.type == Parameter::Type::String) != (value.type == kStringType)) {
            fit = Fit::WrongType;
        }
    }
    return fit;
}

std::string usageOf(std::span<const CommandForm> forms) {
    std::string usage;
    for (const CommandForm& form : forms)
        usage += (usage.empty() ? "Write " : " or ") + form.usage();
    return usage + ".";
}

/// How many of the arguments come before the last call of a FUNCTION, which could change them.
std::size_t countBeforeLastCall(const ExpressionCompiler& compiler,
                                std::span<const syntax::Expression> arguments) {
    for (std::size_t i = arguments.size(); i-- > 1;) {
        if (compiler.callsRoutine(arguments[i])) return i;
    }
    return 0;
}

}  // namespace

bool ExpressionCompiler::callsRoutine(const Expression& expression) const {
    return routineNamed(expression) != nullptr || callsRoutine(expression.operands);
}

bool ExpressionCompiler::callsRoutine(std::span<const Expression> expressions) const {
    return emitter_->isStructured() &&
           std::ranges::any_of(expressions,
                               [this](const Expression& e) { return callsRoutine(e); });
}

const Symbol* ExpressionCompiler::routineNamed(const Expression& call) const {
    if (!emitter_->isStructured() || call.kind != Expression::Kind::Name) return nullptr;
    // Inside a function its bare name is the result, and with brackets it is a call.
    const Symbol* local = names_->findLocal(call.name.key);
    if (local != nullptr && !(call.hasBrackets && isScalar(local->type))) return nullptr;
    const Symbol* symbol = names_->findGlobal(call.name.key);
    return symbol != nullptr && symbol->kind == Symbol::Kind::Routine ? symbol : nullptr;
}

void ExpressionCompiler::invoke(const syntax::Invoke& statement) {
    const syntax::Name& name = statement.name;
    const Symbol* symbol = emitter_->isStructured() ? names_->findGlobal(name.key) : nullptr;
    if (symbol != nullptr && symbol->kind == Symbol::Kind::Routine) {
        callRoutine(*symbol, name, statement.arguments, false);
    } else if (!emitter_->program().vocabulary->find(name.key).empty()) {
        callCommand(name, statement.arguments, false);
    } else if (names_->find(name.key) != nullptr) {
        emitter_->fault({Error::Syntax, name.spelling + " is not a SUB. Is an \"=\" missing?"},
                        name.at);
    } else if (words::contains(words::kAbsentCommands, name.key)) {
        emitter_->fault(unsupportedFault(name.key), name.at);
    } else {
        names_->reportUnknown(name);
    }
}

Value ExpressionCompiler::callRoutine(const Symbol& symbol, const syntax::Name& name,
                                      std::span<const Expression> arguments, bool wantsResult) {
    const Routine& routine = emitter_->program().routines[symbol.index];
    const std::size_t count = routine.parameters.size();
    if (wantsResult) countTerms(1);
    if (routine.isFunction != wantsResult) {
        const char* const problem = wantsResult ? " is a SUB, which gives no value."
                                                : " is a FUNCTION, so use the value it gives.";
        emitter_->fault({Error::Syntax, routine.name + problem}, name.at);
    } else if (arguments.size() != count) {
        emitter_->fault({Error::Syntax, routine.name + " takes " + std::to_string(count) +
                                            (count == 1 ? " argument" : " arguments") + ", not " +
                                            std::to_string(arguments.size()) + "."},
                        name.at);
    }

    const std::size_t exposed = countBeforeLastCall(*this, arguments);
    std::vector<Register> operands;
    for (std::size_t i = 0; i < std::min(count, arguments.size()); ++i) {
        const auto [type, isByReference] = routine.parameters[i];
        if (isByReference) {
            passByReference(type, arguments[i], operands);
            continue;
        }
        const Value argument = valueOfType(type, arguments[i]);
        operands.push_back((i < exposed ? emitter_->snapshot(argument) : argument).index);
        if (isWide(type)) operands.push_back(operands.back() + 1);
    }
    emitter_->effects().calls.push_back({.routine = symbol.index, .at = name.at});
    emitter_->pointAt(name.at);
    if (routine.isFunction) operands.push_back(emitter_->constant(0).index);
    return emitCall(*emitter_, symbol.index, operands);
}

void ExpressionCompiler::passByReference(TypeId type, const Expression& argument,
                                         std::vector<Register>& operands) {
    const Location at = argument.name.at;
    if (isScalar(type) && argument.kind != Expression::Kind::Name &&
        argument.kind != Expression::Kind::Field) {
        emitter_->fault({Error::Syntax, "A BYREF parameter needs a variable, which it may change."},
                        at);
    }
    const Place found = anyPlace(argument);
    const Type& wanted = emitter_->program().types[type];
    if (found.type != type && !wanted.admits(emitter_->program().types[found.type]))
        mismatch(type, found.type, at);
    for (const TypeId part : {kNumberType, kStringType}) {
        if (wanted.size.of(part) > 0) operands.push_back(addressOf(*emitter_, found, part));
    }
    if (wanted.isOpenArray) operands.push_back(typeRegisterOf(*emitter_, found));
}

/// A real argument is given in the command's precision, and any other number as a plain one.
Value ExpressionCompiler::commandArgument(std::span<const CommandForm> forms, std::size_t index,
                                          const Expression& argument, TypeId& precision) {
    const Location at = argument.name.at;
    if (!hasParameter(forms, index, Parameter::Type::Real)) {
        Value found = value(argument);
        if (!isWide(found.type)) return found;
        if (hasParameter(forms, index, Parameter::Type::Wrapping))
            found = calculateWide(Op::Modulo, found, emitter_->constant(0x10000), kDoubleType, at);
        return convert(found, kNumberType, at);
    }
    if (forms.front().givesString && precision == kNumberType) {  // STR$ does as PRINT does
        const Value found = shown(argument);
        if (isWide(found.type)) precision = found.type;
        return found;
    }
    const Value found = value(argument, precision);
    return found.type == kStringType ? found : convert(found, precision, at);
}

Value ExpressionCompiler::callCommand(const syntax::Name& name,
                                      std::span<const Expression> arguments, bool wantsResult,
                                      TypeId precision) {
    const std::span<const CommandForm> forms = emitter_->program().vocabulary->find(name.key);
    if (!wantsResult || forms.front().givesString)
        precision = precisionOfArguments(forms, arguments);
    if (wantsResult) countTerms(costs::termsOfFunction(name.key));
    const std::size_t exposed = countBeforeLastCall(*this, arguments);
    std::vector<Argument> compiled;
    std::vector<Value> values;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (arguments[i].kind == Expression::Kind::Word) {
            const std::string& word = arguments[i].name.key;
            compiled.push_back({.word = word});
            if (word == "ON" || word == "OFF") {
                values.push_back(emitter_->constant(word == "ON" ? 1.0F : 0.0F));
            }
            continue;
        }
        Value argument = commandArgument(forms, i, arguments[i], precision);
        if (i < exposed) argument = emitter_->snapshot(argument);
        compiled.push_back({.value = argument});
        values.push_back(argument);
    }

    if (forms.front().command->isFunction() != wantsResult) {
        emitter_->fault({Error::Syntax, name.key + " is a function, so use the value it gives."},
                        name.at);
    }
    Fit best = Fit::None;
    for (const CommandForm& form : forms) {
        best = std::max(best, fitOf(form, compiled));
        if (best == Fit::Exact) return emitCommand(form, values, precision, name.at);
    }
    emitter_->fault({best == Fit::None ? Error::Syntax : Error::TypeMismatch, usageOf(forms)},
                    name.at);
    return standIn(typeOfName(name.key));
}

Value ExpressionCompiler::emitCommand(const CommandForm& form, std::span<const Value> values,
                                      TypeId precision, Location at) {
    Program& program = emitter_->program();
    const Command& command = *form.command;
    const TypeId type = form.givesString ? kStringType : precision;
    std::vector<Register> operands;
    operands.reserve(values.size());
    for (const Value& argument : values) operands.push_back(argument.index);

    if (command.kind == Command::Kind::PureFunction &&
        std::ranges::all_of(values, &Value::isConstant)) {
        std::string text;
        Call call({program.numbers.data(), program.strings.data(), operands, precision,
                   emitter_->isStructured()},
                  text, nullptr, nullptr);
        call.perform(form);
        if (const MaybeFault& fault = call.fault()) {
            cannotFold(*fault, at);
        } else {
            // Cost belongs to the source, so working it out early saves none.
            charge(static_cast<std::size_t>(call.cost()) +
                   (text.size() / limits::kBytesPerStatement));
            return type == kStringType ? emitter_->constant(text)
                                       : emitter_->constant(call.numberResult(), type);
        }
    }
    if (command.kind == Command::Kind::WaitingStatement) emitter_->effects().waitsAt = at;
    if (!command.isFunction() || command.kind == Command::Kind::ChangingFunction) {
        emitter_->effects().changesState = true;
    }
    emitter_->program().commandsUsed.insert(&command);
    emitter_->pointAt(at);
    if (command.inlined != Op::Nothing && !isWide(precision))
        return emitter_->compute(type, command.inlined, operands[0]);
    if (isWide(precision)) operands.push_back(precision);
    return emitter_->compute(
        type, isWide(precision) ? Op::WideCommand : Op::Command, emitter_->list(operands),
        static_cast<std::uint32_t>(values.size()),
        static_cast<std::uint32_t>(&form - program.vocabulary->forms().data()));
}

Value ExpressionCompiler::callFn(const Expression& call) {
    countTerms(1);
    const Symbol& function = names_->fn(call.name);
    if (function.type != kNumberType) return mismatch(kNumberType, function.type, call.name.at);
    const Value argument = number(call.operands[0]);
    emitter_->pointAt(call.name.at);
    return emitter_->compute(kNumberType, Op::CallFn, argument.index, 0, function.index);
}

}  // namespace nova
