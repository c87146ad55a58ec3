#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "console/devices.h"
#include "console/save/archive.h"
#include "lang/diagnostic.h"
#include "lang/source/listing.h"
#include "lang/vm/vm.h"

namespace nova {

/// The Ready prompt: it keeps the program in memory, and acts on each line entered.
class Prompt {
public:
    /// What messages call a program that was typed in.
    static constexpr const char* kFileName = "program";

    /// Starts with the lines of a numbered program, which `vm` is taken to hold.
    explicit Prompt(const Program& program);

    static void greet(Vm& vm, Devices& devices);
    /// Says "Ready", once the VM has stopped.
    void announce(Vm& vm, Devices& devices);

    /// Stores a numbered line, or starts any other.
    void enter(std::string_view line, Vm& vm, Devices& devices);

    struct Merged {
        std::size_t lines = 0;
        std::optional<Diagnostic> problem;
    };
    /// Stores the lines of a pasted listing, or none of them if it gives an error.
    Merged merge(const SourceFile& pasted);
    static void confirmPaste(std::size_t lines, Vm& vm, Devices& devices);

    [[nodiscard]] const std::shared_ptr<const Listing>& listing() const { return listing_; }

    void serialize(save::Archive& archive);

private:
    /// False if the program would be too large.
    bool replaceListing(Listing listing);

    std::shared_ptr<const Listing> listing_;  // shared, so that copying a console stays cheap
    bool isCompiled_ = true;
};

}  // namespace nova
