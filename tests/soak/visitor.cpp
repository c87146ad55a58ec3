#include "soak/visitor.h"

namespace nova::test {

Input Masher::next(bool inPlay) {
    const auto anyDirection = [&] { return holding(kWays.at(below(4))).padButtons; };
    if (below(12) == 0) held_.padButtons = below(4) == 0 ? below(16) : anyDirection();
    if (below(12) == 0) held_.second.buttons = inPlay ? anyDirection() : 0;
    if (below(600) == 0) held_.preferences = below(4);
    Input input = held_;
    if (below(40) == 0) input.swipeButtons = anyDirection();
    const unsigned rarity = inPlay ? 300 : 60;
    if (below(rarity) == 0) input.padButtons |= static_cast<std::uint8_t>(button::kA << below(3));
    if (below(2 * rarity) == 0) input.pointer = {.x = below(224), .y = below(288), .isDown = true};
    return input;
}

Input Visitor::inputFor(Cabinet& game, const Scene& scene) {
    const Manner now = manner();
    ++frame_;
    if (now == Manner::Away) return {};
    if (now == Manner::Mashing) return masher_.next(scene.phase == "play" && !scene.isInMenu);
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
        return holding(masher_.below(30) == 0 ? button::kStart : 0);
    }
    if (scene.phase != "play") return {};
    // A direction would overrule the game's own bot.
    if (game.is(game.game() == Game::Nova ? "BOT" : "isAutoplay")) return {};
    // The games are the same for the same input, so without a slip each round would be too.
    const Input best = bot_.play(game);
    return masher_.below(200) == 0 ? holding(kWays.at(masher_.below(4))) : best;
}

}  // namespace nova::test
