// The cards, worked with a gamepad.
#include "core/picture/Card.h"
#include "core/picture/PlayWords.h"
#include "core/profile/Stage.h"
#include "core/sim/Steering.h"

namespace graze::picture {

std::vector<Card::Hint> padHints(RunState state, const Profile& profile, Offers offers,
                                 const std::function<std::string(PadJob)>& cap, const Typesetter& typesetter)
{
    std::vector<Card::Hint> all;
    const auto hint = [&](std::initializer_list<PadJob> jobs, Text meaning) {
        Card::Hint& added = all.emplace_back(Card::Hint{{}, typesetter.words(meaning)});
        std::ranges::transform(jobs, std::back_inserter(added.keys), cap);
    };
    if (offers.levels)
        hint({PadJob::Left, PadJob::Right}, translate("Card", "Pick a level"));
    switch (state) {
    case RunState::Ready:
        all.push_back({{typesetter.words(translate("Card", "Stick"))}, typesetter.words(translate("Card", "Move"))});
        if (profile.player.weapon)
            hint({PadJob::Fire}, playWords::fire);
        if (hasBombs(profile))
            hint({PadJob::Bomb}, playWords::bomb);
        hint({PadJob::Focus}, translate("Card", "Move slowly"));
        hint({PadJob::Pause}, playWords::pause);
        all.push_back({{}, typesetter.words(Message{translate("Card", "Press %1 to start"), {cap(PadJob::Fire)}})});
        break;
    case RunState::Paused:
        hint({PadJob::Pause}, translate("Card", "Resume"));
        hint({PadJob::Restart}, translate("Card", "Restart"));
        break;
    case RunState::Over:
        hint({PadJob::Pause}, offers.ownTurn ? translate("Card", "Watch again") : translate("Card", "Play again"));
        if (offers.ownTurn)
            hint({PadJob::Fire}, translate("Card", "Play it yourself"));
        if (offers.ghost)
            hint({PadJob::Race}, translate("Card", "Race this run's ghost"));
        break;
    case RunState::Running:
        break;
    }
    return all;
}

PadWish padWish(RunState state, bool isInAfterglow, Offers offers, Keys fresh,
                const std::function<bool(PadJob)>& pressed)
{
    const bool isReady = state == RunState::Ready;
    // Whoever has just lost is still dodging and firing, so the result card lets a moment pass first.
    const bool listens = !isInAfterglow;
    if (pressed(PadJob::Restart))
        return PadWish::Restart;
    if (pressed(PadJob::Race) && !isReady)
        return PadWish::Race;
    if (listens && offers.levels && fresh.has(Key::Left) != fresh.has(Key::Right))
        return fresh.has(Key::Right) ? PadWish::NextLevel : PadWish::PreviousLevel;
    if (listens && state == RunState::Over && offers.ownTurn && fresh.has(Key::Fire))
        return PadWish::OwnTurn;
    const bool plays =
        pressed(PadJob::Pause) || (listens && fresh.has(Key::Fire)) || (isReady && !offers.levels && steers(fresh));
    return plays ? PadWish::Play : PadWish::Nothing;
}

std::size_t Card::choiceAfter(int by) const
{
    return chosen ? (*chosen + choices.size() + by) % choices.size() : 0;
}

} // namespace graze::picture
