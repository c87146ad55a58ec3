#include "audio/score.h"

#include <algorithm>

namespace nova::audio {
namespace {

bool takesLength(Op op) {
    return op == Op::Note || op == Op::Rest || op == Op::Tie || op == Op::Arpeggio ||
           op == Op::Length;
}

}  // namespace

MusicResult Score::append(std::string_view more) {
    if (more.empty()) return {MusicError::EmptyText};
    const std::size_t oldSize = text().size();
    if (more.size() > kMaxMusicCharacters - oldSize) return {MusicError::TooLong};

    if (text_.use_count() != 1) text_ = std::make_shared<std::string>(text());
    text_->append(more);

    const std::size_t size = text_->size();
    Checker settled = settled_;
    MusicError error = settled.check(*text_, size - std::min(size, MmlReader::kLongestCommand));
    Checker whole = settled;
    if (error == MusicError::None) error = whole.check(*text_, size);
    if (error != MusicError::None) {
        text_->resize(oldSize);
        if (oldSize == 0) text_.reset();
        return {error, more.size()};
    }

    const auto added =
        static_cast<std::size_t>(whole.commands - std::min(whole.commands, commands_));
    settled_ = settled;
    commands_ = whole.commands;
    return {MusicError::None, more.size() + added, whole.junkEnd > oldSize};
}

MusicError Score::Checker::check(std::string_view text, std::size_t end) {
    while (reader.position() < end) {
        const Command command = reader.read(text);
        if (command.isJunk) junkEnd = reader.position();
        const MusicError error = count(command);
        if (error != MusicError::None) return error;
    }
    return MusicError::None;
}

MusicError Score::Checker::count(const Command& command) {
    if (takesLength(command.op) && command.number == 0) return MusicError::ZeroLength;
    if (command.op == Op::RepeatOpen) {
        if (depth == kMaxRepeatDepth) return MusicError::NestedTooDeep;
        commandsBeforeRepeat[depth++] = static_cast<std::uint32_t>(commands);
    } else if (command.op == Op::RepeatClose) {
        // A part repeated 0 times counts once, since it is written out before it is dropped.
        const int copies = std::max(command.number - 1, 0);
        if (depth > 0) commands += (commands - commandsBeforeRepeat[--depth]) * copies;
    } else if (command.op != Op::Skip) {
        ++commands;
    }
    return commands > kMaxMusicCommands ? MusicError::ExpandsTooFar : MusicError::None;
}

}  // namespace nova::audio
