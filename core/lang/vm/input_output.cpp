// PRINT, INPUT, GET, READ and LIST.

#include <utility>

#include "lang/limits.h"
#include "lang/number.h"
#include "lang/source/charset.h"
#include "lang/vm/vm.h"

namespace nova {

void Vm::write(std::string_view text, Peripherals& peripherals) {
    budget_ -= peripherals.write(text);
}

MaybeFault Vm::print(const Instruction& instruction, Peripherals& peripherals) {
    if (budget_ < -limits::kFunctionOverdraft) {
        return Fault(Error::OutOfMemory,
                     "This prints far too much for one frame. Split it into several statements.");
    }
    Printer& printer = environment_.printer;
    switch (instruction.op) {
        case Op::PrintNumber: {
            const double value = numberAt(&numbers_[instruction.a], instruction.d);
            const bool isInFull = program_->form == SourceForm::Structured;
            write(
                printer.number(isInFull ? formatInFull(value, instruction.d) : formatNumber(value)),
                peripherals);
            break;
        }
        case Op::PrintString: write(printer.text(strings_[instruction.a]), peripherals); break;
        case Op::PrintZone: write(printer.nextZone(), peripherals); break;
        case Op::PrintLineEnd: write(printer.lineEnd(), peripherals); break;
        case Op::BeginInput:
            reply_ = {};
            write(printer.text(strings_[instruction.a]), peripherals);
            break;
        case Op::EndInput:
            if (!reply_.isBlank && (reply_.hasItem || reply_.position < reply_.line.size()))
                write(printer.text(" Extra ignored\r\n"), peripherals);
            reply_ = {};
            break;
        default: {
            const float value = numbers_[instruction.a];
            if (value < 0 || value >= 256)
                return rangeFault("TAB's or SPC's number", 0, 255, value);
            const auto count = static_cast<std::size_t>(value);
            write(instruction.op == Op::PrintTab ? printer.tab(count) : printer.spaces(count),
                  peripherals);
        }
    }
    return {};
}

void Vm::reply(std::string line, Peripherals& peripherals) {
    environment_.printer.column = 0;
    const bool isBlank = line.empty() && program_->form == SourceForm::Structured;
    if (line.empty() && reply_.isFirst && !isBlank) {
        interrupt(peripherals);
        return;
    }
    reply_ = {.line = std::move(line), .hasItem = true, .isFirst = false, .isBlank = isBlank};
    state_ = State::Running;
}

MaybeFault Vm::inputItem(const Instruction& instruction, Peripherals& peripherals) {
    if (!reply_.hasItem) {
        if (!reply_.isFirst) write(environment_.printer.text("?? "), peripherals);
        state_ = State::AwaitingLine;
        --next_;
        return {};
    }
    const Item item = readItem(reply_.line, reply_.position);
    const TypedNumber number = readTypedNumber(item.text);
    const bool wantsNumber = instruction.d != kStringType;
    if (item.hasJunk || (wantsNumber && (item.isQuoted || !number.isWholeText))) {
        write(environment_.printer.text(" Redo from start\r\n"), peripherals);
        next_ = statementOf(next_ - 1).start;
        return {};
    }
    // After a colon the rest is extra, and any further variable needs a new line.
    const bool atComma =
        reply_.position < reply_.line.size() && reply_.line[reply_.position] == ',';
    if (atComma) reply_.line.erase(0, std::exchange(reply_.position, 0) + 1);
    reply_.hasItem = atComma || reply_.isBlank;
    return deliver(instruction, item.text, number.value);
}

MaybeFault Vm::read(const Instruction& instruction, Peripherals& peripherals) {
    if (nextDataItem_ >= program_->data.size()) {
        return Fault(Error::OutOfData, "READ has used every DATA item. RESTORE starts them again.");
    }
    const DataItem& data = program_->data[nextDataItem_++];
    if (data.item.hasJunk) {
        failAt({Error::Syntax, "Something follows this item's closing quote."}, data.at, data.line,
               peripherals);
        return {};
    }
    if (instruction.d != kStringType && !data.number) {
        const StatementInfo& reader = statementOf(next_ - 1);
        failAt({Error::Syntax, "This item is not a number, but the READ" +
                                   program_->inLine(reader.at, reader.line) + " needs one."},
               data.at, data.line, peripherals);
        return {};
    }
    MaybeFault fault = deliver(instruction, data.item.text, data.number.value_or(0));
    // The numbered form names the READ's line, as the original does.
    if (!fault || program_->form == SourceForm::Numbered) return fault;
    failAt(*fault, data.at, data.line, peripherals);
    return {};
}

bool Vm::failInData(const Fault& fault, Call::DataPlace place, Peripherals& peripherals) {
    if (place.itemsBack == 0 || place.itemsBack > nextDataItem_) return false;
    const DataItem& data = program_->data[nextDataItem_ - place.itemsBack];
    Location at = data.at;
    if (place.character > 0) {
        const std::string before = toUtf8(data.item.text.substr(0, place.character - 1));
        at = at.movedBy(before.size() + (data.item.isQuoted ? 1 : 0));
    }
    failAt(fault, at, data.line, peripherals);
    return true;
}

MaybeFault Vm::deliver(const Instruction& instruction, const std::string& text, double number) {
    if (instruction.d == kStringType) {
        if (text.size() > limits::kStringBytes) return stringTooLongFault();
        strings_[instruction.a] = text;
        return {};
    }
    return storeNumber(&numbers_[instruction.a], instruction.d, number);
}

void Vm::getKey(const Instruction& instruction, Peripherals& peripherals) {
    const std::uint8_t key = peripherals.takeKey();
    if (key == 0) idle();
    if (instruction.d == kStringType) {
        strings_[instruction.a].assign(key == 0 ? 0 : 1, static_cast<char>(key));
    } else {
        putNumber(&numbers_[instruction.a], instruction.d, key);
    }
}

void Vm::list(const Instruction& instruction, Peripherals& peripherals) {
    Printer& printer = environment_.printer;
    write(printer.lineEnd(), peripherals);
    const auto& lines = program_->lines;
    for (auto line = lines.lower_bound(instruction.a);
         line != lines.end() && line->first <= instruction.b; ++line) {
        write(printer.text(std::to_string(line->first) + " " + line->second.listed + "\r\n"),
              peripherals);
    }
}

}  // namespace nova
