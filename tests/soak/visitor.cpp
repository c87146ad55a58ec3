#include "soak/visitor.h"

namespace nova::test {

Input Visitor::inputFor(Cabinet& game, const Scene& scene) {
    const Manner now = manner();
    ++frame_;
    if (now == Manner::Away) return {};
    if (now == Manner::Mashing) return mash(scene);
    const std::string lives = game.game() == Game::Nova ? "LV" : "lives";
    if (now == Manner::Marathon && game.get(lives) == 1) game.act(lives + "=2");
    return playWell(game, scene);
}

Visitor::Manner Visitor::manner() const {
    const int tenth = frame_ % roundFrames_ * 10 / roundFrames_;
    if (tenth < 1) return Manner::Bot;
    if (tenth < 6) return Manner::Marathon;
    return tenth < 9 ? Manner::Mashing : Manner::Away;
}

Input Visitor::playWell(Cabinet& game, const Scene& scene) {
    if (scene.isInMenu || scene.phase == "title" || scene.phase == "demo" ||
        scene.phase == "over") {
        return holding(below(30) == 0 ? button::kStart : 0);
    }
    if (scene.phase != "play") return {};
    // The games are the same for the same input, so without a slip each round would be too.
    const Input best = bot_.play(game);
    return below(200) == 0 ? holding(kWays.at(below(4))) : best;
}

Input Visitor::mash(const Scene& scene) {
    const auto anyDirection = [&] { return holding(kWays.at(below(4))).padButtons; };
    if (below(12) == 0) mashed_.padButtons = below(4) == 0 ? below(16) : anyDirection();
    if (below(12) == 0) mashed_.second.buttons = scene.isInMenu ? 0 : anyDirection();
    if (below(600) == 0) mashed_.preferences = below(4);
    Input input = mashed_;
    if (below(40) == 0) input.swipeButtons = anyDirection();
    // A, B and Start are rarer in play, or no practice would last.
    if (random_() % (scene.phase == "play" && !scene.isInMenu ? 300 : 60) == 0) {
        input.padButtons |= static_cast<std::uint8_t>(button::kA << below(3));
    }
    return input;
}

}  // namespace nova::test
