#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lang/text.h"

namespace nova::test {

/// A fenced block of a Markdown page.
struct Block {
    std::string kind;       // the first word after the fence
    std::string attribute;  // the rest of that line
    std::string text;
    int line = 0;
    bool followsBlock = false;  // only blank lines part it from the block before
};

inline std::vector<Block> blocksOf(std::string_view page) {
    constexpr std::string_view kFence = "```";
    std::vector<Block> blocks;
    bool isInside = false;
    bool followsBlock = false;
    std::size_t indent = 0;  // of a block inside a list
    for (int number = 1; !page.empty(); ++number) {
        const std::string_view line = takeUntil(page, '\n');
        const bool isFence = trimmed(line).starts_with(kFence);
        if (isFence && !isInside) {
            indent = line.find(kFence);
            std::string_view words = trimmed(line).substr(kFence.size());
            const std::string kind(takeUntil(words, ' '));
            blocks.push_back({.kind = kind,
                              .attribute = std::string(words),
                              .line = number,
                              .followsBlock = followsBlock});
        } else if (isInside && !isFence) {
            if (line.size() > indent) blocks.back().text += line.substr(indent);
            blocks.back().text += '\n';
        }
        isInside = isInside != isFence;
        if (!trimmed(line).empty()) followsBlock = isFence;
    }
    return blocks;
}

}  // namespace nova::test
