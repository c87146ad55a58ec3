#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <string>

namespace nova {

/// What each player's key for each button is called, in console text. Every frame's input has them
/// and they seldom change, so copies share their lists.
class KeyNames {
public:
    /// In the order of the buttons' bits. A button with no key has an empty name.
    using List = std::array<std::string, 7>;
    /// Programs lay out their prompts for this.
    static constexpr std::size_t kLongest = 12;

    /// The keys that the players start with.
    KeyNames() = default;
    /// Leaves out control codes, and cuts a name that is too long.
    KeyNames(List first, List second);
    /// With the second player's usual keys.
    explicit KeyNames(List first);

    [[nodiscard]] const List& list() const { return lists()[0]; }
    [[nodiscard]] const List& secondList() const { return lists()[1]; }

    bool operator==(const KeyNames& other) const {
        return chosen_ == other.chosen_ || lists() == other.lists();
    }

private:
    using Lists = std::array<List, 2>;

    [[nodiscard]] const Lists& lists() const;

    std::shared_ptr<const Lists> chosen_;
};

}  // namespace nova
