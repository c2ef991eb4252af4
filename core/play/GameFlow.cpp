#include "core/play/GameFlow.h"

#include "core/play/MenuWords.h"
#include "core/profile/Campaign.h"
#include "core/profile/Stage.h"

namespace graze {

GameFlow::GameFlow(Session& session, Platform& platform, const render::Typesetter& typesetter)
    : m_session(session), m_platform(platform), m_typesetter(typesetter), m_painter(session.profile()),
      m_saved(platform), m_level(levelAt(firstStageOf(game()), firstStageOf(game()).rank).value_or(0))
{
}

const std::vector<Level>& GameFlow::levels() const
{
    return firstStageOf(game()).levels;
}

const std::vector<Ship>& GameFlow::ships() const
{
    return firstStageOf(game()).ships;
}

double GameFlow::rank() const
{
    return m_level < levels().size() ? levels()[m_level].rank : firstStageOf(game()).rank;
}

std::string_view GameFlow::screenName() const
{
    const Page shown = showsMenu() ? page() : Page::Title;
    return shown == Page::Ending    ? menuWords::endingScreen
           : shown == Page::Credits ? menuWords::creditsScreen
                                    : menuWords::titleScreen;
}

double GameFlow::secondsShown() const
{
    constexpr double moment = 0.8;
    const bool endsPlay = page() == Page::Tally || page() == Page::Continue || page() == Page::Result;
    return isPaused() ? moment : endsPlay ? m_seconds - moment : m_seconds;
}

bool GameFlow::isDeaf() const
{
    constexpr double secondsOfEnding = 0.8; // A second press on the tally must not skip it.
    return secondsShown() < (page() == Page::Ending ? secondsOfEnding : 0);
}

std::optional<GameFlow::Page> GameFlow::firstPage() const
{
    const World& world = m_session.world();
    switch (m_session.state()) {
    case RunState::Ready:
        return Page::Title;
    case RunState::Running:
        break;
    case RunState::Paused:
        if (m_session.isStepping())
            break;
        return !isPlayed()                       ? Page::Pause
               : m_session.recording().justWon() ? Page::Tally
               : canContinue(world)              ? Page::Continue
                                                 : Page::Pause;
    case RunState::Over:
        return isPlayed() && world.outcome == Outcome::Won ? Page::Tally : Page::Result;
    }
    return std::nullopt;
}

void GameFlow::follow()
{
    catchUpWithEdits();
    const Recording& run = m_session.recording();
    const World& world = run.world();
    if (m_session.state() != RunState::Ready && isPlayed()) {
        m_stageStarts.resize(world.setup->options.stage, run.inputs().size());
        if (world.continuesUsed == 0 && world.isRunning())
            m_beforeContinue.reset();
        if (const Checkpoint now = checkpointOf(world);
            std::exchange(m_checkpoint, now) != now && (now.phase || world.step <= 1))
            m_saved.reach(now, world.power);
    } else {
        m_checkpoint.reset();
    }
    if (const std::optional<Page> first = firstPage(); std::exchange(m_first, first) != first) {
        m_open.clear();
        if (first)
            open(*first);
        if (first && first != Page::Title)
            keepRun();
        if (first == Page::Continue)
            m_beforeContinue = entrySoFar();
        // The score is in the table at once, so it stays there if the game is closed during its ending.
        if (m_session.state() == RunState::Over)
            m_newEntry = m_session.counts() ? m_saved.enter(entrySoFar(), runSoFar()) : std::nullopt;
    }
    playMusic();
}

void GameFlow::catchUpWithEdits()
{
    if (m_session.isActive() && std::exchange(m_isStale, false)) {
        m_painter = ScreenPainter(m_session.profile());
        m_saved.reload();
    }
}

void GameFlow::followEdit()
{
    m_isStale = true;
    catchUpWithEdits();
    m_level = m_level < levels().size() ? m_level : 0;
    m_ship = m_ship < ships().size() ? m_ship : 0;
    if (m_toPractise && !exists(game(), *m_toPractise)) {
        m_toPractise.reset();
        m_first.reset();
        m_open.clear();
    }
    if (showsMenu())
        m_open.back().cursor = menu({}).cursor;
}

KeptRun GameFlow::runSoFar() const
{
    const Recording& run = m_session.recording();
    return {run.options(), run.inputs(), hashOf(run.world()), m_stageStarts};
}

double GameFlow::secondsOfRun() const
{
    const World& world = m_session.lastStepped();
    double seconds = world.seconds();
    // Stages may differ in their step rates.
    const std::size_t stages = std::min({m_stageStarts.size(), world.setup->options.stage, stageCountOf(game())});
    for (std::size_t stage = 0; stage < stages; ++stage)
        seconds += static_cast<double>(m_stageStarts[stage] - (stage == 0 ? 0 : m_stageStarts[stage - 1])) /
                   stageAt(game(), stage).rules.stepRate;
    return seconds;
}

ScoreEntry GameFlow::entrySoFar() const
{
    const World& world = m_session.world();
    const RunOptions& options = world.setup->options;
    const ScoreEntry now{.rank = m_session.recording().options().rank.value_or(rank()),
                         .score = world.score,
                         .seconds = secondsOfRun(),
                         .stage = options.stage,
                         .isCleared = world.outcome == Outcome::Won,
                         .ship = options.ship.value_or("")};
    return m_beforeContinue && m_beforeContinue->score > now.score ? *m_beforeContinue : now;
}

void GameFlow::keepRun()
{
    const Recording& run = m_session.recording();
    if (isPlayed() && m_session.hasRun() && !run.inputs().empty() && run.options().invincibleUntil == 0)
        m_saved.keep(SavedGame::lastRun, runSoFar());
}

void GameFlow::open(Page page, std::size_t cursor)
{
    m_open.push_back({page, cursor});
    turnedPage();
}

void GameFlow::close()
{
    m_open.pop_back();
    turnedPage();
}

void GameFlow::turnedPage()
{
    m_seconds = 0;
    m_shown = {};
    m_awaited.reset();
    m_isRunDamaged = false;
    if (m_first == Page::Title)
        m_saved.reload();
    if (page() == Page::Title)
        m_newEntry.reset();
    playMusic();
}

void GameFlow::playMusic()
{
    const bool isOnScreens = m_first == Page::Title && m_session.isActive();
    if (!std::exchange(m_playsMusic, isOnScreens) && !isOnScreens)
        return;
    std::optional<std::string> music;
    if (isOnScreens) { // Credits with no music of their own go on with the ending's.
        const GameScreen* own = screenNamed(game(), screenName());
        music =
            screenOf(game(), showsMenu() && page() == Page::Credits && !(own && own->music) ? menuWords::endingScreen
                                                                                            : screenName())
                .music;
    }
    m_platform.playMusic(m_session.profile(), music);
}

void GameFlow::click()
{
    if (const GameScreen* title = screenNamed(game(), menuWords::titleScreen); title && title->sound)
        m_platform.playEffect(m_session.profile(), *title->sound);
}

bool GameFlow::tick(double seconds)
{
    m_clock += seconds;
    if (page() == Page::Continue && !m_hasFocus && secondsShown() > 1)
        return false;
    const double before = std::floor(secondsShown());
    m_seconds += seconds;
    if (page() == Page::Continue && secondsShown() >= secondsToContinue)
        m_session.giveUp();
    else if (page() == Page::Credits && m_shown.hasRolledAway)
        close();
    else
        return page() == Page::Continue && std::floor(secondsShown()) != before;
    return true;
}

void GameFlow::draw(render::Renderer& renderer, const Controls& controls, bool calm, double secondsAgo)
{
    m_hasFocus = controls.hasFocus;
    const Profile& stage = m_session.world().profile();
    if (!showsMenu()) {
        if (m_session.state() == RunState::Running && !m_session.isCatchingUp())
            renderer.add(stageBanner(controls, renderer.canvas()(stage.canvas.bounds())));
        return;
    }
    const GameScreen screen = screenOf(game(), screenName());
    const Bounds area = ScreenPainter::areaIn(renderer, stage);
    if (m_first == Page::Title)
        m_painter.addBackground(renderer, screen, area, calm ? 0 : std::max(0.0, m_clock - secondsAgo));
    else
        renderer.add({render::Block{area, faded(darkRim, std::clamp(0.45 + secondsShown(), 0.0, 0.45)), true}});
    if (secondsShown() >= 0)
        m_shown = m_painter.addMenu(renderer, menu(controls), screen, area, std::max(0.0, secondsShown() - secondsAgo),
                                    calm, m_typesetter);
}

void GameFlow::moveCursor(const Menu& shown, int by)
{
    const auto count = std::ssize(shown.rows);
    std::size_t& cursor = m_open.back().cursor;
    cursor = shown.cursor;
    for (std::ptrdiff_t tries = 0; tries == 0 || (tries < count && !shown.rows[cursor].isEnabled); ++tries)
        cursor = static_cast<std::size_t>((static_cast<std::ptrdiff_t>(cursor) + by % count + count) % count);
    click();
}

void GameFlow::press(Keys keys)
{
    if (isDeaf())
        return;
    const Menu shown = menu({});
    const auto way = [&](Key less, Key more) {
        return static_cast<int>(keys.has(more)) - static_cast<int>(keys.has(less));
    };
    const int columns = static_cast<int>(std::max(shown.columns, m_shown.columns));
    if (keys.has(Key::Bomb) || (keys.has(Key::Fire) && (shown.rows.empty() || m_awaited)))
        back();
    else if (shown.rows.empty() || m_awaited)
        return;
    else if (keys.has(Key::Fire))
        obey(shown.rows[shown.cursor], 0);
    else if (const int down = way(Key::Up, Key::Down); down != 0)
        moveCursor(shown, down * columns);
    else if (const int across = way(Key::Left, Key::Right); across != 0 && columns > 1)
        moveCursor(shown, across);
    else if (across != 0 && shown.rows[shown.cursor].turns())
        obey(shown.rows[shown.cursor], across);
    else if (across != 0 && shown.rows.front().command == Menu::Command::TurnLevel)
        obey(shown.rows.front(), across);
}

bool GameFlow::pointAt(Vec2 point)
{
    using Effect = render::LaidOutMenu::Target::Effect;
    const render::LaidOutMenu::Target* target = m_shown.targetAt(point);
    if (!target || m_awaited || target->effect == Effect::Back || target->effect == Effect::Show)
        return false;
    return std::exchange(m_open.back().cursor, target->row) != target->row;
}

void GameFlow::pressAt(Vec2 point)
{
    using Effect = render::LaidOutMenu::Target::Effect;
    const render::LaidOutMenu::Target* target = m_shown.targetAt(point);
    if (isDeaf())
        return;
    if (m_awaited || (target && target->effect == Effect::Back))
        return void(back());
    const Menu shown = menu({});
    if (!target || target->row >= shown.rows.size())
        return;
    m_open.back().cursor = target->row;
    if (target->effect != Effect::Show)
        obey(shown.rows[target->row], target->effect == Effect::Choose ? 0 : target->effect == Effect::TurnUp ? 1 : -1);
}

bool GameFlow::type(char character)
{
    const char capital = character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
    const bool isSign = (capital >= 'A' && capital <= 'Z') || (capital >= '0' && capital <= '9');
    if (page() != Page::Initials || (!isSign && character != '\b'))
        return false;
    if (isSign && !m_hasTyped)
        m_initials.clear();
    m_hasTyped = true;
    if (!isSign || m_initials.size() == SavedGame::initialsLength)
        m_initials.resize(std::max<std::size_t>(m_initials.size(), 1) - 1);
    if (isSign)
        m_initials += capital;
    m_open.back().cursor = letterCount + 1;
    click();
    return true;
}

std::optional<PadJob> GameFlow::awaited(Controls::Device device) const
{
    return showsMenu() && page() == (device == Controls::Device::Pad ? Page::Buttons : Page::Keys) ? m_awaited
                                                                                                   : std::nullopt;
}

bool GameFlow::back()
{
    if (std::exchange(m_awaited, std::nullopt))
        return true;
    if (page() == Page::Initials) {
        const std::size_t cursor = m_open.back().cursor;
        type('\b');
        m_open.back().cursor = cursor == letterCount + 1 ? 0 : cursor;
    } else if (m_open.size() > 1) {
        click();
        close();
    } else if (isPaused()) {
        m_session.resume();
    } else {
        return page() != Page::Title;
    }
    return true;
}

void GameFlow::setOut(Page after)
{
    if (after != Page::Ships && after != Page::Levels && ships().size() > 1)
        return open(Page::Ships, m_ship);
    if (after != Page::Levels && levels().size() > 1)
        return open(Page::Levels, m_level);
    m_session.choose(levels().empty() ? std::nullopt : std::optional(rank()),
                     ships().empty() ? std::nullopt : std::optional(ships()[m_ship].name));
    m_session.start(m_toPractise ? std::optional(Practice{*m_toPractise, m_saved.powerAt(*m_toPractise).value_or(0)})
                                 : std::nullopt);
}

void GameFlow::startAtOnce()
{
    if (page() != Page::Title)
        return;
    m_toPractise.reset();
    setOut(Page::Levels);
}

void GameFlow::pickRun(std::size_t id)
{
    m_toWatch = m_saved.run(id);
    m_isRunDamaged = !m_toWatch;
    if (m_toWatch && m_toWatch->stageStarts.empty())
        watch(0);
    else if (m_toWatch)
        open(Page::ReplayStages);
}

void GameFlow::watch(std::size_t stage)
{
    m_stageStarts = m_toWatch->stageStarts;
    Replay replay;
    replay.options = m_toWatch->options;
    replay.inputs = m_toWatch->inputs;
    replay.finalHash = m_toWatch->finalHash;
    m_session.watchKept(std::move(replay), stage == 0 ? 0 : m_toWatch->stageStarts[stage - 1]);
}

void GameFlow::leave()
{
    const bool isOver = m_session.state() == RunState::Over;
    const bool isCleared = isOver && isPlayed() && m_session.world().outcome == Outcome::Won;
    const std::optional<std::size_t> entry = isOver ? m_newEntry : std::nullopt;
    const std::optional<Page> origin = m_session.isWatching() ? std::optional(Page::Replays)
                                       : m_session.practice() ? std::optional(Page::Stages)
                                                              : std::nullopt;
    const std::size_t stage = m_session.practice() ? m_session.practice()->checkpoint.stage : 0;
    m_session.leaveRun();
    // These show in the opposite order.
    if (origin)
        m_open.push_back({*origin, stage});
    if (entry) {
        m_initials = m_saved.lastInitials();
        m_hasTyped = false;
        m_open.push_back({Page::Scores});
        m_open.push_back({Page::Initials, m_initials.empty() ? 0 : letterCount + 1});
    }
    if (isCleared)
        m_open.insert(m_open.end(), {{Page::Credits}, {Page::Ending}});
    m_newEntry = entry;
    turnedPage();
}

void GameFlow::obey(const Menu::Row& row, int turn)
{
    using Command = Menu::Command;
    constexpr double notches = 10;
    if (!row.isEnabled)
        return;
    if (row.command != Command::Type && row.command != Command::Back)
        click();
    switch (row.command) {
    case Command::Open:
        return open(static_cast<Page>(row.item));
    case Command::Back:
        if (page() == Page::Initials && m_newEntry)
            m_saved.sign(*m_newEntry, m_initials);
        click();
        return close();
    case Command::Play:
        m_toPractise.reset();
        return setOut(Page::Title);
    case Command::PickShip:
        m_ship = row.item;
        return setOut(Page::Ships);
    case Command::PickLevel:
        m_level = row.item;
        return setOut(Page::Levels);
    case Command::TurnLevel:
        m_level = (m_level + (turn < 0 ? levels().size() - 1 : 1)) % levels().size();
        m_open.back().cursor = 0;
        return;
    case Command::PickStage:
        m_toPractise = {row.item};
        return std::ranges::any_of(m_saved.reached(),
                                   [&](const SavedGame::Reached& each) {
                                       return each.checkpoint.stage == row.item && each.checkpoint.phase;
                                   })
                   ? open(Page::Phases)
                   : setOut(Page::Stages);
    case Command::PickPhase:
        m_toPractise = row.item < m_saved.reached().size() ? m_saved.reached()[row.item].checkpoint
                                                           : Checkpoint{m_toPractise->stage};
        return setOut(Page::Phases);
    case Command::PickRun:
        return pickRun(row.item);
    case Command::WatchFrom:
        return watch(row.item);
    case Command::SetVolume: {
        const double now = std::round(*row.share * notches);
        const double next = turn == 0 && now == notches ? 0 : std::clamp(now + (turn < 0 ? -1 : 1), 0.0, notches);
        return m_platform.setVolume(static_cast<Platform::Channel>(row.item), next / notches);
    }
    case Command::Switch: {
        const auto which = static_cast<Platform::Switch>(row.item);
        return m_platform.turn(which, m_platform.isOn(which) != true);
    }
    case Command::Rebind:
        m_awaited = static_cast<PadJob>(row.item);
        return;
    case Command::ResetBindings:
        return page() == Page::Keys ? m_platform.resetKeys() : m_platform.resetButtons();
    case Command::Resume:
        return m_session.resume();
    case Command::Restart:
        return m_session.restart();
    case Command::GiveUp:
        return m_session.giveUp();
    case Command::Leave:
        return leave();
    case Command::Type: {
        const std::size_t cursor = m_open.back().cursor;
        type(static_cast<char>(row.item));
        if (m_initials.size() < SavedGame::initialsLength)
            m_open.back().cursor = cursor;
        return;
    }
    case Command::Quit:
        return m_platform.quit();
    }
}

} // namespace graze
