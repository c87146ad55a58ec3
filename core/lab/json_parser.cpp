// The only file that includes the JSON library, which is slow to compile.

#include <cstdint>
#include <nlohmann/json.hpp>

#include "lab/json.h"

namespace nova::lab {
namespace {

using Json = nlohmann::json;

/// Builds a tree from what the parser meets. To give false is to stop it.
class TreeBuilder final : public nlohmann::json_sax<Json> {
public:
    bool null() override { return add({}); }
    bool boolean(bool) override {
        return refuse("Write 1 or 0, since true and false are not used.");
    }
    bool number_integer(std::int64_t value) override { return addNumber(value); }
    bool number_unsigned(std::uint64_t value) override { return addNumber(value); }
    bool number_float(double value, const std::string&) override { return addNumber(value); }
    bool string(std::string& value) override { return add(Reading::ofText(std::move(value))); }
    bool binary(Json::binary_t&) override { return false; }  // text has none
    bool start_object(std::size_t) override { return open(Reading::Kind::Object); }
    bool start_array(std::size_t) override { return open(Reading::Kind::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(std::string& name) override {
        name_ = std::move(name);
        return true;
    }
    bool parse_error(std::size_t position, const std::string&, const Json::exception&) override {
        return refuse("This is not JSON. It goes wrong at byte " + std::to_string(position) + ".");
    }

    [[nodiscard]] std::variant<Reading, std::string> takeResult() {
        if (!problem_.empty()) return std::move(problem_);
        return std::move(open_.front().items.front());
    }

private:
    bool addNumber(auto value) { return add(Reading::ofNumber(static_cast<double>(value))); }

    bool add(Reading value) {
        value.name = std::exchange(name_, {});
        open_.back().items.push_back(std::move(value));
        return true;
    }

    bool open(Reading::Kind kind) {
        if (open_.size() > kDeepestJson)
            return refuse("This is nested more than " + std::to_string(kDeepestJson) + " deep.");
        open_.push_back({.kind = kind, .name = std::exchange(name_, {})});
        return true;
    }

    bool close() {
        Reading whole = std::move(open_.back());
        open_.pop_back();
        open_.back().items.push_back(std::move(whole));
        return true;
    }

    bool refuse(std::string problem) {
        problem_ = std::move(problem);
        return false;
    }

    std::vector<Reading> open_{1};  // the first is to hold the whole
    std::string name_;              // of the member whose value comes next
    std::string problem_;
};

}  // namespace

std::variant<Reading, std::string> parseJson(std::string_view text) {
    TreeBuilder builder;
    Json::sax_parse(text, &builder);
    return builder.takeResult();
}

}  // namespace nova::lab
