#include "lang/compiler/statement_compiler.h"

#include <array>
#include <utility>

#include "lang/number.h"
#include "lang/text.h"

namespace nova {

void StatementCompiler::compile(const syntax::SimpleStatement& statement, Location at) {
    // DATA, like a comment, is never run and costs nothing.
    if (!std::holds_alternative<syntax::Data>(statement)) emitter_->beginStatement(at);
    std::visit([this](const auto& action) { compile(action); }, statement);
}

void StatementCompiler::compile(const syntax::Faulty& faulty) {
    emitter_->fault(faulty.fault, faulty.at);
}

void StatementCompiler::compile(const syntax::Assign& assignment) {
    const bool indexesMayChange = expressions_->callsRoutine(assignment.value);
    assign(expressions_->place(assignment.target, indexesMayChange), assignment.value);
}

void StatementCompiler::assign(const Place& target, const syntax::Expression& source) {
    if (isScalar(target.type)) {
        store(*emitter_, target, expressions_->valueOfType(target.type, source));
    } else {
        copy(*emitter_, target, expressions_->placeOfType(target.type, source));
    }
}

void StatementCompiler::compile(const syntax::Adjust& adjustment) {
    const Value amount = emitter_->constant(adjustment.amount);
    for (const syntax::Expression& target : adjustment.targets) {
        const Place place = expressions_->scalarPlace(target);
        if (place.type != kNumberType) {
            expressions_->mismatch(kNumberType, place.type, target.name.at);
            return;
        }
        const Value before = load(*emitter_, place);
        store(*emitter_, place,
              emitter_->compute(kNumberType, Op::Add, before.index, amount.index));
    }
}

void StatementCompiler::compile(const syntax::Swap& swap) {
    const Place first = expressions_->place(swap.first, true);
    const Place second = expressions_->place(swap.second, true);
    if (first.type == second.type) {
        exchange(*emitter_, first, second);
    } else {
        expressions_->mismatch(first.type, second.type, swap.second.name.at);
    }
}

void StatementCompiler::compile(const syntax::Print& print) {
    using Kind = syntax::Print::Part::Kind;
    emitter_->effects().changesState = true;
    for (const auto& [kind, expression] : print.parts) {
        if (kind == Kind::Zone) {
            emitter_->emit(Op::PrintZone);
        } else if (kind == Kind::Value) {
            const Value value = expressions_->value(expression);
            emitter_->emit(value.type == kStringType ? Op::PrintString : Op::PrintNumber,
                           value.index);
        } else {
            const Value count = expressions_->number(expression);
            emitter_->pointAt(expression.name.at);
            emitter_->emit(kind == Kind::Tab ? Op::PrintTab : Op::PrintSpaces, count.index);
        }
    }
    emitter_->emit(print.endsLine ? Op::PrintLineEnd : Op::Nothing);
}

void StatementCompiler::compile(const syntax::Input& input) {
    const StatementInfo statement = emitter_->program().statements.back();
    if (!statement.line) {
        emitter_->fault({Error::IllegalDirect, "INPUT works only in a program."}, statement.at);
    }
    emitter_->effects().waitsAt = statement.at;
    emitter_->emit(Op::BeginInput, emitter_->constant(input.prompt).index);
    for (const syntax::Expression& target : input.targets) receive(Op::InputItem, target);
    emitter_->emit(Op::EndInput);
}

void StatementCompiler::compile(const syntax::Get& get) {
    receive(Op::GetKey, get.target);
}

void StatementCompiler::compile(const syntax::Read& read) {
    for (const syntax::Expression& target : read.targets) receive(Op::Read, target);
}

void StatementCompiler::receive(Op source, const syntax::Expression& target) {
    emitter_->effects().changesState = true;
    // The item comes first, so that an INPUT never waits with an index half worked out. Its type
    // is known only once the target is compiled.
    emitter_->pointAt(target.name.at);
    const CodeIndex delivery = emitter_->emit(source);
    const std::array<Value, 2> items = {emitter_->temporary(kNumberType),
                                        emitter_->temporary(kStringType)};
    const Place place = expressions_->scalarPlace(target);
    Instruction& instruction = emitter_->program().code[delivery];
    instruction.a = items[place.type].index;
    instruction.d = place.type == kStringType ? 1 : 0;
    store(*emitter_, place, items[place.type]);
}

void StatementCompiler::compile(const syntax::Data& data) {
    std::size_t position = 0;
    do {
        const Location at = data.at.movedBy(skipWhile(data.items, position, isBlank));
        DataItem entry{.item = readItem(data.items, position), .at = at};
        entry.line = emitter_->lineOf(at).value_or(0);
        if (!entry.item.isQuoted) {
            const std::string folded = upperCased(trimmed(entry.item.text));
            const TypedNumber number = readTypedNumber(folded);
            const Symbol* symbol = emitter_->isStructured() ? names_->find(folded) : nullptr;
            if (symbol != nullptr && symbol->kind == Symbol::Kind::Constant &&
                symbol->type == kNumberType) {
                entry.number = emitter_->program().numbers[symbol->address.numbers];
            } else if (number.isWholeText) {
                entry.number = number.value;
            }
        }
        emitter_->program().data.push_back(std::move(entry));
        ++position;  // past the comma; a final one adds no item
    } while (skipWhile(data.items, position, isBlank) < data.items.size());
}

void StatementCompiler::compile(const syntax::Invoke& invocation) {
    expressions_->invoke(invocation);
}

void StatementCompiler::compile(syntax::End /*end*/) {
    emitter_->effects().changesState = true;
    emitter_->emit(Op::End);
}

void StatementCompiler::compile(syntax::Stop /*stop*/) {
    emitter_->effects().changesState = true;
    emitter_->emit(Op::Stop);
}

}  // namespace nova
