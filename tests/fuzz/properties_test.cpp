// The fuzz targets without libFuzzer: on seeded mutations of their seeds.
// NOVA_SEED and NOVA_ROUNDS make it a longer run, and --subcase=NAME chooses one target.

#include <doctest/doctest.h>

#include <random>

#include "fuzz/targets/target.h"
#include "support/environment.h"

namespace nova::fuzz {
namespace {

class Mutator {
public:
    explicit Mutator(const Target& target)
        : seeds_(target.seeds()), dictionary_(target.dictionary()) {}

    std::string next() {
        std::string input = anyOf(seeds_);
        for (std::size_t changes = below(3); changes > 0; --changes) change(input);
        return input;
    }

private:
    /// The engine gives the same numbers everywhere, which the standard distributions do not.
    std::size_t below(std::size_t limit) { return random_() % limit; }
    const std::string& anyOf(const Texts& texts) { return texts[below(texts.size())]; }

    void change(std::string& input) {
        const std::size_t at = below(input.size() + 1);
        const std::string& word = anyOf(dictionary_);
        const std::string& other = anyOf(seeds_);
        const std::size_t length = 1 + below(16);
        switch (below(5)) {
            case 0: input.erase(at, length); break;
            case 1: input.insert(at, word); break;
            case 2: input.replace(at, word.size(), word); break;
            case 3: input.insert(at, other, below(other.size() + 1), length); break;
            default: input.replace(at, 1, 1, static_cast<char>(below(256)));
        }
    }

    Texts seeds_;
    Texts dictionary_;
    std::mt19937 random_{static_cast<std::uint32_t>(test::fromEnvironment("NOVA_SEED", 1))};
};

TEST_CASE("mutated inputs break no promise") {
    for (const Target* target : kTargets) {
        SUBCASE(std::string(target->name).c_str()) {
            Mutator mutator(*target);
            for (int i = 0; i < test::fromEnvironment("NOVA_ROUNDS", target->inputsInTests); ++i) {
                const std::string input = mutator.next();
                INFO("input ", i, ": ", input);
                CHECK_NOTHROW(target->run(input, i % 2 == 0 ? Care::Thorough : Care::Quick));
            }
        }
    }
}

}  // namespace
}  // namespace nova::fuzz
