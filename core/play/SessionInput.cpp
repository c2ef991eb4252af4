// What the keyboard, a gamepad, the mouse and a finger do to a `Session`.
#include "core/play/Session.h"

#include "core/play/GameFlow.h"
#include "core/profile/Campaign.h"
#include "core/sim/Steering.h"

namespace graze {
namespace {

Keys keysAmong(const std::set<PadJob>& jobs)
{
    Keys keys;
    for (const PadJob job : jobs) {
        if (job <= PadJob::Bomb)
            keys.add(static_cast<Key>(job));
    }
    return keys;
}

} // namespace

Keys Session::playersKeys()
{
    Keys keys = sampleKeyboard() | m_heldOnPad | std::exchange(m_tappedOnPad, {});
    m_ignoresBomb = m_ignoresBomb && keys.has(Key::Bomb);
    if (m_ignoresBomb)
        keys = *Keys::fromBits(keys.bits() & ~Keys{Key::Bomb}.bits());
    if (!m_target || steers(keys))
        return keys;
    return keys | keysToward(world(), *m_target, keys.has(Key::Focus)) | (m_targetFires ? Keys{Key::Fire} : Keys{});
}

void Session::steerTo(std::optional<Vec2> target)
{
    m_target = target;
    m_targetFires = true;
}

void Session::drag(std::optional<Vec2> by)
{
    m_targetFires = false;
    if (by && m_state == State::Running)
        m_target = world().setup->playerRange.nearest(m_target.value_or(world().player) + *by);
    else
        m_target.reset();
}

void Session::pressKeys(Keys keys)
{
    if (showsMenu() && keys != Keys{}) {
        m_flow->press(keys);
        announce();
    } else if (m_state == State::Ready && (steers(keys) || keys.has(Key::Fire))) {
        play();
    }
}

void Session::confirm()
{
    if (showsMenu())
        pressKeys({Key::Fire});
    else if (isWatching() && m_state == State::Over)
        load(m_profile);
    else
        play();
}

bool Session::back()
{
    if (m_flow && !showsMenu()) {
        m_isStepping = false;
        setState(State::Paused);
        return true;
    }
    if (!m_flow || !m_flow->back())
        return false;
    announce();
    return true;
}

bool Session::type(char character)
{
    if (!showsMenu() || !m_flow->type(character))
        return false;
    announce();
    return true;
}

void Session::pointAt(Vec2 point)
{
    if (showsMenu() && m_flow->pointAt(point))
        announce();
}

std::optional<Key> Session::awaitedKey() const
{
    const std::optional<PadJob> job = m_flow ? m_flow->awaited(Controls::Device::Keyboard) : std::nullopt;
    return job ? std::optional(static_cast<Key>(*job)) : std::nullopt;
}

std::optional<PadJob> Session::awaitedButton() const
{
    return m_flow ? m_flow->awaited(Controls::Device::Pad) : std::nullopt;
}

void Session::changeLevel(std::size_t level)
{
    const double rank = firstStageOf(*m_profile).levels[level].rank;
    load(std::make_shared<const Profile>(withEachStage(*m_profile, [&](Profile& stage) { stage.rank = rank; })));
}

void Session::pickShip(std::size_t ship)
{
    m_ship = firstStageOf(*m_profile).ships[ship].name;
    leaveRun();
}

void Session::pickLevel(std::size_t level)
{
    const render::Card offered = offers();
    if (level < offered.choices.size())
        changeLevel(level);
    else if (level - offered.choices.size() < offered.ships.size())
        pickShip(level - offered.choices.size());
}

void Session::pressAt(Vec2 point, bool starts)
{
    if (showsMenu()) {
        m_flow->pressAt(point);
        return announce();
    }
    if (m_flow && isWatching() && m_state == State::Running)
        return pause();
    if (starts && isInAfterglow()) // Whoever has just lost is still dodging.
        return;
    if (const std::optional<std::size_t> level = m_shownCard.choiceAt(point))
        pickLevel(*level);
    else if (m_state == State::Paused || (starts && m_state != State::Running))
        play();
}

bool Session::followPad(const PadInput& input, bool hasFocus)
{
    const Keys before = std::exchange(m_heldOnPad, keysAmong(input.held) | input.stick);
    // A stick that wanders from one direction into the next has still been pushed only once.
    const Keys fresh = keysAmong(input.pressed) | (steers(before) ? Keys{} : input.stick);
    if (m_state != State::Running && hasFocus)
        workCard(input, fresh);
    else if (input.pressed.contains(PadJob::Pause))
        pause();
    m_tappedOnPad = m_state == State::Running ? m_tappedOnPad | fresh : Keys{};
    return fresh != Keys{} || !input.pressed.empty();
}

void Session::workCard(const PadInput& input, Keys fresh)
{
    if (showsMenu())
        return input.pressed.contains(PadJob::Pause) ? play() : pressKeys(fresh);
    if (input.pressed.contains(PadJob::Restart))
        return restart();
    if (input.pressed.contains(PadJob::Race) && m_state != State::Ready)
        return startRace();
    if (input.pressed.contains(PadJob::Pause))
        return play();
    if (fresh == Keys{} || isInAfterglow()) // Whoever has just lost is still dodging and firing.
        return;
    const render::Card offered = offers();
    const std::size_t levels = offered.choices.size();
    const std::size_t ships = offered.ships.size();
    if (levels > 0 && fresh.has(Key::Left) != fresh.has(Key::Right)) {
        const std::optional<std::size_t> chosen = offered.chosen;
        changeLevel(chosen ? (*chosen + (fresh.has(Key::Right) ? 1 : levels - 1)) % levels : 0);
    } else if (ships > 0 && fresh.has(Key::Up) != fresh.has(Key::Down)) {
        pickShip((offered.chosenShip + (fresh.has(Key::Down) ? 1 : ships - 1)) % ships);
    } else if (fresh.has(Key::Fire)) {
        confirm();
    } else if (levels + ships == 0) {
        pressKeys(fresh);
    }
}

} // namespace graze
