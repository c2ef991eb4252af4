// What the cards say.
#include "core/play/Card.h"
#include "core/format/Text.h"
#include "core/play/PlayWords.h"
#include "core/profile/Campaign.h"
#include "core/profile/Stage.h"

namespace graze::render {
namespace {

void offerChoices(Card& card, const World& world)
{
    constexpr std::size_t digitKeys = 9;
    const Profile& profile = firstStageOf(*world.setup->game);
    for (const Level& level : std::span(profile.levels).first(std::min(profile.levels.size(), digitKeys)))
        card.choices.push_back(level.name);
    card.chosen = levelAt(profile, world.setup->rank);
    if (profile.ships.size() < 2)
        return;
    for (const Ship& ship : profile.ships)
        card.ships.push_back(ship.name);
    card.chosenShip = indexOf(profile.ships, world.setup->options.ship.value_or("")).value_or(0);
    card.shipNote = profile.ships[card.chosenShip].description;
}

} // namespace

std::string phaseName(const Body& body, std::size_t phase, const Typesetter& typesetter)
{
    return body.phases[phase].name.value_or(
        typesetter.words(Message{translate("Card", "%1, phase %2"), {body.name, std::to_string(phase + 1)}}));
}

std::vector<Card::Line> phaseLines(const World& world, const Typesetter& typesetter)
{
    constexpr std::size_t mostLines = 10;
    std::vector<Card::Line> lines;
    for (const PhaseResult& result : world.phaseResults) {
        const Body& body = world.profile().bodies[result.kind];
        if ((!body.phases[result.phase].name && result.bonus == 0) ||
            result.ended <= world.setup->options.invincibleUntil)
            continue;
        const Message won{result.bonus == 0 ? translate("Card", "won") : translate("Card", "bonus +%1"),
                          {typesetter.score(result.bonus)}};
        const Message missed{result.bonus == 0 ? translate("Card", "missed") : translate("Card", "bonus missed")};
        lines.push_back(
            {phaseName(body, result.phase, typesetter), typesetter.words(result.isWon ? won : missed), result.isWon});
    }
    if (lines.size() > mostLines)
        lines.erase(lines.begin(), lines.end() - mostLines);
    return lines;
}

std::string Card::text() const
{
    std::vector<std::string> parts{title, subtitle};
    for (const Figure& figure : figures)
        parts.insert(parts.end(), {figure.label + ' ' + figure.value, figure.note});
    for (std::size_t k = 0; k < choices.size(); ++k)
        parts.push_back(std::to_string(k + 1) + ' ' + choices[k]);
    for (std::size_t k = 0; k < ships.size(); ++k)
        parts.push_back(std::to_string(choices.size() + k + 1) + ' ' + ships[k]);
    parts.push_back(shipNote);
    for (const Line& line : lines)
        parts.push_back(line.label + ' ' + line.value);
    for (const Hint& hint : hints)
        parts.push_back(joined({joined(hint.keys, " "), hint.meaning}, " "));
    return joined(parts, "\n");
}

Card readyCard(const World& world, bool hasFocus, const KeyCaps& caps, const Typesetter& typesetter)
{
    const Profile& profile = world.profile();
    Card card{profile.name.empty() ? typesetter.words(translate("Card", "Ready")) : profile.name, profile.description};
    offerChoices(card, world);
    const auto hint = [&](std::vector<std::string> keys, const Message& meaning) {
        card.hints.push_back({std::move(keys), typesetter.words(meaning)});
    };
    if (profile.player.moves == Player::Moves::Horizontal)
        hint({"←", "→"}, {translate("Card", "Move (or %1 and %2)"), {caps.game(Key::Left), caps.game(Key::Right)}});
    else
        hint({"←", "↑", "↓", "→"},
             {translate("Card", "Move (or %1)"),
              {joined({caps.game(Key::Up), caps.game(Key::Left), caps.game(Key::Down), caps.game(Key::Right)}, " ")}});
    if (profile.player.weapon)
        hint({caps.game(Key::Fire)}, {playWords::fire});
    if (hasBombs(profile))
        hint({caps.game(Key::Bomb)}, {playWords::bomb});
    hint({caps.game(Key::Focus)}, {translate("Card", "Move slowly")});
    hint({caps.pause, caps.restart}, {translate("Card", "Pause, restart")});
    hint({caps.hitboxes}, {translate("Card", "Show hitboxes")});
    hint({}, hasFocus ? Message{translate("Card", "Move or press %1 to start"), {caps.game(Key::Fire)}}
                      : Message{translate("Card", "Click here, then move to start")});
    return card;
}

Card pausedCard(bool hasFocus, const KeyCaps& caps, const Typesetter& typesetter)
{
    // No more than this, since a paused game is there to be looked at.
    return {.title = typesetter.words(translate("Card", "Paused")),
            .hints = {hasFocus ? Card::Hint{{caps.pause}, typesetter.words(translate("Card", "Resume"))}
                               : Card::Hint{{}, typesetter.words(translate("Card", "Click to resume"))}}};
}

Card resultCard(const World& world, RunOrigin origin, std::optional<Records> records, const KeyCaps& caps,
                const Typesetter& typesetter)
{
    const auto words = [&](Text text) { return typesetter.words(text); };
    if (world.stopped)
        return {words(translate("Card", "The game stopped")),
                worded(*world.stopped, typesetter.translator()),
                {},
                {{{caps.restart}, words(translate("Card", "Try again"))}}};

    Card card{words(world.outcome == Outcome::Won    ? translate("Card", "You Win")
                    : world.outcome == Outcome::Lost ? translate("Card", "Game Over")
                                                     : translate("Card", "End of the Replay"))};
    if (const Title* title = titleOf(world))
        card.subtitle = typesetter.words(Message{translate("Card", "Rank: %1"), {shownPartOf(title->title)}});
    const auto note = [&](double reached, double Records::*record, std::string (Typesetter::*format)(double) const) {
        if (!records || (reached <= 0 && (*records).*record == 0))
            return std::string();
        return reached > (*records).*record ? words(translate("Card", "New best!"))
                                            : typesetter.words(Message{translate("Card", "Best %1"),
                                                                       {(typesetter.*format)((*records).*record)}});
    };
    const auto shows = [&](std::string_view item) { return hudShows(world.profile(), item); };
    // Where shooting is the point, lasting longer is no record.
    const bool timeIsTheGoal = !world.profile().player.weapon;
    if (shows("time") || !shows("score"))
        card.figures.push_back(
            {words(translate("Card", "Time")), typesetter.seconds(world.seconds()),
             timeIsTheGoal ? note(world.seconds(), &Records::seconds, &Typesetter::seconds) : std::string()});
    if (shows("grazes"))
        card.figures.push_back(
            {words(translate("Card", "Near misses")), typesetter.number(static_cast<double>(world.grazes), 0), {}});
    if (shows("score") || world.score != 0)
        card.figures.push_back({words(translate("Card", "Score")), typesetter.score(world.score),
                                note(world.score, &Records::score, &Typesetter::score)});

    card.lines = phaseLines(world, typesetter);
    if (origin == RunOrigin::Played)
        offerChoices(card, world);
    const bool watched = origin == RunOrigin::Watched || origin == RunOrigin::Guided;
    card.hints.push_back(
        {{caps.restart}, words(watched ? translate("Card", "Watch again") : translate("Card", "Play again"))});
    if (world.outcome == Outcome::Lost && world.lastHit && !caps.why.empty())
        card.hints.push_back({{caps.why}, words(translate("Card", "Why was that a hit?"))});
    if (origin == RunOrigin::Watched)
        card.hints.push_back({{words(translate("Card", "Enter"))}, words(translate("Card", "Play it yourself"))});
    if (origin == RunOrigin::Tried || origin == RunOrigin::Guided)
        card.hints.push_back({{words(translate("Card", "Esc"))}, words(translate("Card", "Back to designing"))});
    else if (!caps.ghost.empty())
        card.hints.push_back({{caps.ghost}, words(translate("Card", "Race this run's ghost"))});
    return card;
}

} // namespace graze::render
