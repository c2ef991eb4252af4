// What a `Session` shows: its world, and the card for its state and its controls.
#include "core/play/Session.h"

#include "core/play/GameFlow.h"
#include "core/play/PlayWords.h"
#include "core/profile/Stage.h"
#include "core/render/HudFigures.h"

namespace graze {
namespace {

using render::Card;
using render::Typesetter;

/// Every level's card has the same lines, so that picking one does not move the buttons.
void listRecords(Card& card, const Profile& profile, const std::map<double, Records>& all, const Typesetter& typesetter)
{
    const auto own = all.find(profile.rank);
    const auto list = [&](Text label, double Records::*record, auto format) {
        if (std::ranges::none_of(all, [&](const auto& best) { return best.second.*record > 0; }))
            return;
        const bool isSet = own != all.end();
        card.lines.push_back({typesetter.words(label), isSet ? (typesetter.*format)(own->second.*record) : "–", isSet});
    };
    if (!profile.player.weapon) // Where shooting is the point, lasting longer is no record.
        list(translate("Card", "Best time"), &Records::seconds, &Typesetter::seconds);
    list(translate("Card", "Best score"), &Records::score, &Typesetter::score);
}

Text touchHint(RunState state)
{
    return state == RunState::Ready    ? translate("Card", "Tap to start, then drag anywhere to move")
           : state == RunState::Paused ? translate("Card", "Tap to resume")
                                       : translate("Card", "Tap to play again");
}

std::vector<Card::Hint> padHints(const Session& session, const Card& card, const Controls& controls,
                                 const Typesetter& typesetter)
{
    std::vector<Card::Hint> all;
    const auto hint = [&](std::initializer_list<PadJob> jobs, Text meaning) {
        Card::Hint& added = all.emplace_back(Card::Hint{{}, typesetter.words(meaning)});
        std::ranges::transform(jobs, std::back_inserter(added.keys), controls.padCaps);
    };
    const Profile& profile = session.world().profile();
    if (!card.choices.empty())
        hint({PadJob::Left, PadJob::Right}, translate("Card", "Pick a level"));
    if (!card.ships.empty())
        hint({PadJob::Up, PadJob::Down}, translate("Card", "Pick a ship"));
    switch (session.state()) {
    case RunState::Ready:
        all.push_back({{typesetter.words(translate("Card", "Stick"))}, typesetter.words(translate("Card", "Move"))});
        if (profile.player.weapon)
            hint({PadJob::Fire}, playWords::fire);
        if (hasBombs(profile))
            hint({PadJob::Bomb}, playWords::bomb);
        hint({PadJob::Focus}, translate("Card", "Move slowly"));
        hint({PadJob::Pause}, playWords::pause);
        all.push_back(
            {{}, typesetter.words(Message{translate("Card", "Press %1 to start"), {controls.padCaps(PadJob::Fire)}})});
        break;
    case RunState::Paused:
        hint({PadJob::Pause}, translate("Card", "Resume"));
        hint({PadJob::Restart}, translate("Card", "Restart"));
        break;
    case RunState::Over:
        hint({PadJob::Pause},
             session.isWatching() ? translate("Card", "Watch again") : translate("Card", "Play again"));
        if (session.isWatching())
            hint({PadJob::Fire}, translate("Card", "Play it yourself"));
        if (!controls.keyCaps.ghost.empty() && !session.world().stopped)
            hint({PadJob::Race}, translate("Card", "Race this run's ghost"));
        break;
    case RunState::Running:
        break;
    }
    return all;
}

} // namespace

std::optional<Card> Session::plainCard(const render::KeyCaps& caps, bool hasFocus) const
{
    using render::RunOrigin;
    switch (m_state) {
    case State::Ready:
        return readyCard(world(), hasFocus, caps, m_typesetter);
    case State::Paused:
        return pausedCard(hasFocus, caps, m_typesetter);
    case State::Over: {
        const RunOrigin origin = isWatching() ? RunOrigin::Watched
                                 : isGuided() ? RunOrigin::Guided
                                 : isTrial()  ? RunOrigin::Tried
                                              : RunOrigin::Played;
        return resultCard(world(), origin, m_counts ? std::optional(recordsBefore().value_or(Records{})) : std::nullopt,
                          caps, m_typesetter);
    }
    case State::Running:
        break;
    }
    if ((isCatchingUp() && world().step == 0) || isLoading())
        return Card{m_typesetter.words(translate("Card", "One moment…"))};
    if (isGuided())
        return Card{.title = {},
                    .hints = {{{}, m_typesetter.words(translate("Card", "Watching the route: steer to take over"))}}};
    return std::nullopt;
}

Card Session::offers() const
{
    render::KeyCaps caps;
    caps.game = [](Key) { return std::string(); };
    return m_flow ? Card() : plainCard(caps, true).value_or(Card());
}

std::optional<Menu> Session::menu(const Controls& controls) const
{
    return showsMenu() ? std::optional(m_flow->menu(controls)) : std::nullopt;
}

std::optional<Card> Session::card(const Controls& controls) const
{
    if (showsMenu())
        return m_flow->menu(controls).card();
    std::optional<Card> made = plainCard(controls.keyCaps, controls.hasFocus);
    if (m_state == State::Running)
        return made;
    if (m_state == State::Ready)
        listRecords(*made, world().profile(), recordsOfLevels(), m_typesetter);
    if (controls.device == Controls::Device::Pad)
        made->hints = padHints(*this, *made, controls, m_typesetter);
    else if (controls.device == Controls::Device::Touch)
        made->hints = {{{}, m_typesetter.words(touchHint(m_state))}};
    if (m_state == State::Ready && controls.mouseSteers && controls.hasFocus)
        made->hints.push_back(
            {{}, m_typesetter.words(translate("Card", "Or press on the canvas to start, and hold to steer"))});
    if (m_state == State::Ready && controls.isEditing)
        return Card{.title = {}, .hints = {made->hints.back()}};
    return made;
}

void Session::draw(render::Renderer& renderer, Overlays overlays, const Controls& controls)
{
    overlays.hud = m_state != State::Ready; // The waiting game has no score or time of the player's.
    overlays.ghost = m_state != State::Ready ? ghost() : std::span<const Vec2>();
    overlays.hitboxes = overlays.hitboxes && !(m_platform && m_platform->isRelease());
    if (!m_flow || (m_state != State::Ready && !isLoading()))
        renderer.addWorld(moment(), overlays);
    if (m_flow && !isLoading())
        m_flow->draw(renderer, controls, overlays.calm, needsTicks() ? m_pace.stepsAgo() / afterglowRate : 0);
    const render::GameTypesetter own(m_typesetter, world().profile());
    const std::optional<Bounds> panel =
        render::screenLayoutOf(world().profile(), renderer.screen().pixels.vector()).panel;
    if (panel && !m_flow && !overlays.hud)
        renderer.addOnCanvas(own.inItsFont(render::waitingPanelDrawing(world(), own, *panel)), moment());
    m_shownCard = {};
    const std::optional<Card> shown = showsMenu() ? std::nullopt : card(controls);
    if (!shown)
        return;
    const Bounds screen = renderer.screen().box();
    render::CardRoom room = render::cardRoom(m_state, world(), screen, renderer.canvas());
    room.largestScale = std::max(1.0, screen.size().y / 800); // A card grows with a projector.
    if (m_state == State::Ready && controls.isEditing)
        room.share = 0.7;
    m_shownCard = layOutCard(*shown, room, own);
    renderer.add(own.inItsFont(m_shownCard.drawing));
}

} // namespace graze
