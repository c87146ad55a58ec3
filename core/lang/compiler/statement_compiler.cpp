#include "lang/compiler/statement_compiler.h"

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
    if (!assignment.op) {
        assign(expressions_->place(assignment.target, indexesMayChange), assignment.value);
        return;
    }
    const Place target = expressions_->scalarPlace(assignment.target, indexesMayChange);
    store(*emitter_, target, expressions_->combine(target, *assignment.op, assignment.value));
}

void StatementCompiler::assign(const Place& target, const syntax::Expression& source) {
    if (source.kind == syntax::Expression::Kind::List) {
        assignList(target, source);
    } else if (isScalar(target.type)) {
        store(*emitter_, target, expressions_->valueOfType(target.type, source));
    } else {
        copy(*emitter_, target, expressions_->placeToCopy(target.type, source));
    }
}

void StatementCompiler::assignList(const Place& target, const syntax::Expression& list,
                                   std::size_t dimension) {
    const std::vector<Type>& types = emitter_->program().types;
    const Type& type = types[target.type];
    // An array takes a list for each row, or all its elements in one list.
    const bool hasRows = dimension + 1 < type.dimensions.size() &&
                         list.operands.front().kind == syntax::Expression::Kind::List;
    std::uint32_t elements = 1;
    for (std::size_t i = dimension; i < type.dimensions.size(); ++i)
        elements *= type.dimensions[i].count;
    std::size_t room = type.isArray() ? elements : type.fields.size();
    if (hasRows) room = type.dimensions[dimension].count;

    for (std::uint32_t i = 0; i < list.operands.size(); ++i) {
        const syntax::Expression& item = list.operands[i];
        const bool isList = item.kind == syntax::Expression::Kind::List;
        if (i == room || (hasRows && !isList)) {
            const std::string hint = i < room ? "Each row needs braces, as the first has."
                                              : "There is room for " + std::to_string(room) +
                                                    " here, and the list has " +
                                                    std::to_string(list.operands.size()) + ".";
            emitter_->fault(
                {Error::Syntax, room == 0 ? "Only an array or a record takes a list." : hint},
                item.name.at);
            return;
        }
        Place part = target;
        if (hasRows) {
            const std::uint32_t rowLength = elements / type.dimensions[dimension].count;
            part.offset = part.offset + (types[type.element].size * (i * rowLength));
            assignList(part, item, dimension + 1);
            continue;
        }
        part.type = type.isArray() ? type.element : type.fields[i].type;
        part.offset =
            part.offset + (type.isArray() ? types[part.type].size * i : type.fields[i].offset);
        assign(part, item);
    }
}

void StatementCompiler::compile(const syntax::Adjust& adjustment) {
    const Value amount = emitter_->constant(adjustment.amount);
    for (const syntax::Expression& target : adjustment.targets) {
        const Place place = expressions_->scalarPlace(target);
        if (!isNumeric(place.type)) {
            expressions_->mismatch(kNumberType, place.type, target.name.at);
            return;
        }
        const Location at = target.name.at;
        const TypeId precision = isWide(place.type) ? kDoubleType : kNumberType;
        const Value sum =
            expressions_->calculate(Op::Add, load(*emitter_, place), amount, precision, at);
        store(*emitter_, place, expressions_->convert(sum, place.type, at));
    }
}

void StatementCompiler::compile(const syntax::Swap& swap) {
    const Place first = expressions_->place(swap.first, true);
    const Place second = expressions_->place(swap.second, true);
    const Location at = swap.second.name.at;
    if (isScalar(first.type) && isScalar(second.type)) {
        const Value kept = emitter_->snapshot(load(*emitter_, first));
        store(*emitter_, first, expressions_->convert(load(*emitter_, second), first.type, at));
        store(*emitter_, second, expressions_->convert(kept, second.type, at));
    } else if (first.type == second.type) {
        exchange(*emitter_, first, second);
    } else {
        expressions_->mismatch(first.type, second.type, at);
    }
}

void StatementCompiler::compile(const syntax::Print& print) {
    using Kind = syntax::Print::Part::Kind;
    emitter_->effects().changesState = true;
    if (print.quotedComment) {
        emitter_->warn("This prints an empty line",
                       R"(A string stands in "double quotes", as ' starts a comment.)",
                       *print.quotedComment);
    }
    for (const auto& [kind, expression] : print.parts) {
        if (kind == Kind::Zone) {
            emitter_->emit(Op::PrintZone);
        } else if (kind == Kind::Value) {
            const Value value = expressions_->shown(expression);
            emitter_->emit(value.type == kStringType ? Op::PrintString : Op::PrintNumber,
                           value.index, 0, 0, value.type);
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
    const Place place = expressions_->scalarPlace(target);
    const Value item = emitter_->temporary(place.type);
    Instruction& instruction = emitter_->program().code[delivery];
    instruction.a = item.index;
    instruction.d = place.type;
    store(*emitter_, place, item);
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
                isNumeric(symbol->type)) {
                // READ rounds it, and a plain variable must then get the constant's plain value.
                const double own = emitter_->numberOf({symbol->type, symbol->address.numbers});
                entry.number = toNumber(symbol->exactValue) == own ? symbol->exactValue : own;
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

void warnIfBackward(Emitter& emitter, const syntax::ForHeader& header) {
    using Kind = syntax::Expression::Kind;
    if (header.step || header.first.kind != Kind::Number || header.limit.kind != Kind::Number ||
        header.first.number <= header.limit.number) {
        return;
    }
    emitter.warn("This FOR starts past its end", "To count down, add STEP -1.",
                 header.limit.name.at);
}

}  // namespace nova
