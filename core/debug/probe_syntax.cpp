#include "debug/probe_syntax.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "lang/limits.h"
#include "lang/text.h"

namespace nova::debug {
namespace {

/// Each kind of declaration, and the part of the reading that it fills.
constexpr auto kSections = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"VALUE", "values"},
    {"ACTOR", "actors"},
    {"TIMER", "timers"},
    {"COUNTER", "counters"},
    {"BOARD", "board"},
});

/// Where `wanted` first stands outside quotes and brackets, in any case, or the size of `text`.
std::size_t findOutermost(std::string_view text, std::string_view wanted) {
    bool isQuoted = false;
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"') isQuoted = !isQuoted;
        if (isQuoted) continue;
        depth += (text[i] == '(' ? 1 : 0) - (text[i] == ')' ? 1 : 0);
        if (depth == 0 && std::ranges::equal(text.substr(i, wanted.size()), wanted, {}, toUpper))
            return i;
    }
    return text.size();
}

/// Removes `word` and all that follows it from `text`, and returns what followed.
std::optional<std::string_view> cutClause(std::string_view& text, std::string_view word) {
    const std::size_t start = findOutermost(text, word);
    if (start == text.size()) return std::nullopt;
    const std::string_view clause = trimmed(text.substr(start + word.size()));
    text = text.substr(0, start);
    return clause;
}

std::vector<std::string> split(std::string_view text, std::string_view separator) {
    std::vector<std::string> parts;
    while (!trimmed(text).empty()) {
        const std::size_t end = findOutermost(text, separator);
        parts.emplace_back(trimmed(text.substr(0, end)));
        text.remove_prefix(std::min(end + separator.size(), text.size()));
    }
    return parts;
}

/// Takes `row$(1 TO n)` apart. Any other text is a list of expressions.
void readExpressions(std::string_view body, ProbeText& probe) {
    body = trimmed(body);
    probe.expressions = split(body, ",");
    const std::size_t open = body.find('(');
    if (probe.expressions.size() != 1 || open == std::string_view::npos || body.back() != ')')
        return;
    std::vector<std::string> ends = split(body.substr(open + 1, body.size() - open - 2), " TO ");
    if (ends.size() != 2 || body.find('"') < open) return;
    probe.array = trimmed(body.substr(0, open));
    probe.expressions = std::move(ends);
}

bool areNames(const std::vector<std::string>& words) {
    return !words.empty() && std::ranges::all_of(words, [](const std::string& word) {
        return !word.empty() &&
               std::ranges::all_of(word, [](char c) { return isAlphanumeric(c) || c == '_'; });
    });
}

std::size_t bytesOf(const std::vector<std::string>& words) {
    std::size_t bytes = words.size();
    for (const std::string& word : words) bytes += word.size();
    return bytes;
}

/// Puts the number of the thing being declared in place of each # outside quotes.
std::string withOrdinal(std::string_view text, std::size_t ordinal) {
    std::string result;
    bool isQuoted = false;
    for (const char c : text) {
        if (c == '"') isQuoted = !isQuoted;
        result += c == '#' && !isQuoted ? std::to_string(ordinal) : std::string(1, c);
    }
    return result;
}

class ProbeParser {
public:
    explicit ProbeParser(std::vector<ProbeProblem>& problems) : problems_(&problems) {}

    std::vector<ProbeText> parse(const std::vector<Annotation>& annotations) {
        // Lists of names come first, so that they can be declared anywhere.
        for (const bool wantsNames : {true, false}) {
            for (const auto& [text, at] : annotations) {
                std::string_view rest = text;
                const std::size_t length = skipWhile(rest, 0, isLetter);
                const std::string kind = upperCased(rest.substr(0, length));
                rest.remove_prefix(length);
                at_ = at;
                if ((kind == "NAMES") == wantsNames && !isFull()) parseLine(kind, rest);
            }
        }
        return std::move(probes_);
    }

private:
    void reject(std::string hint) {
        if (problems_->size() < limits::kDiagnostics)
            problems_->push_back({.hint = std::move(hint), .at = at_});
    }

    [[nodiscard]] bool isFull() const {
        return expressionCount_ > kMostProbeExpressions || bytes_ > kMostProbeBytes;
    }

    void count(std::size_t bytes) {
        bytes_ += bytes;
        if (!isFull()) return;
        reject("A program's probes can have " + std::to_string(kMostProbeExpressions) +
               " expressions and " + std::to_string(kMostProbeBytes) +
               " characters. This one and the rest are left out.");
    }

    void parseLine(const std::string& kind, std::string_view head) {
        const bool hasBody = head.find(':') != std::string_view::npos;
        std::string_view body = head;
        head = takeUntil(body, ':');
        if (kind == "NAMES") {
            count(body.size());
            nameLists_[upperCased(trimmed(head))] = split(body, ",");
            if (!hasBody) reject("Write @names list: first, second, ...");
        } else if (kind.empty()) {
            parseField(head, hasBody ? std::optional(body) : std::nullopt);
        } else if (openGroup(kind, head) && hasBody) {
            addToGroup({}, body);
        }
    }

    bool openGroup(const std::string& kind, std::string_view head) {
        group_.clear();
        const auto section =
            std::ranges::find(kSections, kind, [](const auto& entry) { return entry.first; });
        const std::vector<std::string> members = split(head, ",");
        if (section == kSections.end()) {
            reject("A probe starts with @value, @actor, @timer, @counter, @board or @names.");
        } else if (kind == "BOARD") {
            group_.push_back({std::string(section->second)});
        } else if (!areNames(members)) {
            reject("Give it a name of letters and digits, or several with commas between.");
        } else {
            for (const std::string& member : members)
                group_.push_back({std::string(section->second), member});
        }
        isGroupFaulty_ = group_.empty();
        return !isGroupFaulty_;
    }

    void parseField(std::string_view head, std::optional<std::string_view> body) {
        constexpr std::size_t kDeepest = 8;
        const std::vector<std::string> path = split(head, ".");
        if (isGroupFaulty_) return;
        if (group_.empty()) {
            reject("A field must follow an @actor, @timer, @counter, @value or @board.");
        } else if (!body || !areNames(path) || path.size() > kDeepest) {
            reject("Write a field as @ name: expression.");
        } else {
            addToGroup(path, *body);
        }
    }

    void addToGroup(const std::vector<std::string>& path, std::string_view body) {
        for (std::size_t ordinal = 0; ordinal < group_.size(); ++ordinal) {
            ProbeText probe{.path = group_[ordinal], .at = at_};
            probe.path.insert(probe.path.end(), path.begin(), path.end());
            if (!parseBody(" " + withOrdinal(body, ordinal), probe)) return;
            expressionCount_ += probe.expressions.size() + (probe.condition ? 1 : 0);
            count(body.size() + bytesOf(probe.path) + bytesOf(probe.names));
            if (isFull()) return;
            probes_.push_back(std::move(probe));
        }
    }

    bool parseBody(std::string_view body, ProbeText& probe) {
        if (const auto otherwise = cutClause(body, " ELSE ")) {
            probe.isNullOtherwise = upperCased(*otherwise) == "NULL";
            if (!probe.isNullOtherwise) {
                reject("Only NULL can follow ELSE.");
                return false;
            }
        }
        if (const auto condition = cutClause(body, " IF ")) probe.condition = *condition;
        if (const auto list = cutClause(body, " AS ")) {
            const auto found = nameLists_.find(upperCased(*list));
            if (found == nameLists_.end()) {
                reject("There is no @names " + std::string(*list) + ".");
                return false;
            }
            probe.names = found->second;
        }
        readExpressions(body, probe);
        if (probe.expressions.empty() && !probe.condition)
            reject("An expression must follow the colon.");
        return !probe.expressions.empty() || probe.condition;
    }

    std::vector<ProbeProblem>* problems_;
    std::map<std::string, std::vector<std::string>> nameLists_;
    std::vector<std::vector<std::string>> group_;  // the path of each thing being declared
    bool isGroupFaulty_ = false;
    std::vector<ProbeText> probes_;
    std::size_t expressionCount_ = 0;
    std::size_t bytes_ = 0;
    Location at_;
};

}  // namespace

std::vector<ProbeText> parseProbes(const std::vector<Annotation>& annotations,
                                   std::vector<ProbeProblem>& problems) {
    return ProbeParser(problems).parse(annotations);
}

}  // namespace nova::debug
