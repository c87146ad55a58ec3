#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <string>

namespace nova {

/// What the player's key for each button is called, in console text. Every frame's input has them
/// and they seldom change, so copies share one list.
class KeyNames {
public:
    /// In the order of the buttons' bits. A button with no key has an empty name.
    using List = std::array<std::string, 7>;
    /// Programs lay out their prompts for this.
    static constexpr std::size_t kLongest = 12;

    /// The keys that a player starts with.
    KeyNames() = default;
    /// Leaves out control codes, and cuts a name that is too long.
    explicit KeyNames(List names);

    [[nodiscard]] const List& list() const;

    bool operator==(const KeyNames& other) const { return list() == other.list(); }

private:
    std::shared_ptr<const List> chosen_;
};

}  // namespace nova
