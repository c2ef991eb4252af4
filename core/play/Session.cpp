#include "core/play/Session.h"

#include "core/play/Forecast.h"
#include "core/play/GameFlow.h"
#include "core/profile/Campaign.h"
#include "core/sim/Steering.h"

namespace graze {
namespace {

constexpr double afterglowSeconds = 1;
/// A waiting game starts anew after this, so that an edit never has much to catch up on.
constexpr double waitingSeconds = 30;

/// Time to find one's bearings after taking over in the middle of a pattern.
Step shieldUntil(Step step, const Profile& profile)
{
    return step == 0 ? 0 : step + stepsIn(1, profile.rules.stepRate);
}

bool haveSameStepRates(const Profile& one, const Profile& other, std::size_t lastStage)
{
    for (std::size_t stage = 0; stage <= lastStage; ++stage) {
        if (stage >= stageCountOf(one) || stageAt(one, stage).rules.stepRate != stageAt(other, stage).rules.stepRate)
            return false;
    }
    return true;
}

} // namespace

bool hasScreens(const Profile& game)
{
    return isCampaign(game) || !game.screens.empty() || game.continues > 0;
}

Session::Session(const render::Typesetter& typesetter) : m_typesetter(typesetter) {}

Session::~Session() = default;

GameFlow* Session::shownFlow() const
{
    return m_flow && m_flow->showsMenu() ? m_flow.get() : nullptr;
}

Moment Session::moment() const
{
    const bool moves = (m_state == State::Running || m_state == State::Ready) && !m_pending && world().isRunning();
    return {showsMenu() ? lastStepped() : world(), moves && !showsMenu() ? m_pace.stepsAgo() : 0, m_secondsAfter};
}

bool Session::needsTicks() const
{
    return isActive() &&
           (showsMenu() ? !m_flow->isPaused() : m_state != State::Paused && m_secondsAfter < afterglowSeconds);
}

bool Session::isLoading() const
{
    return m_flow && m_state == State::Running && !m_platform->hasLoaded(world().setup->options.stage);
}

void Session::startJob(const Job& job)
{
    job([] { return false; })();
}

void Session::abandon(const Message& why)
{
    m_pending.reset();
    m_counts = false;
    setState(State::Over);
    notify(why);
}

std::span<const Vec2> Session::ghost() const
{
    const Racing* racing = std::get_if<Racing>(&m_mode);
    const std::size_t stage = racing ? world().setup->options.stage - racing->options.stage : 0;
    return racing && stage < racing->ghosts.size() ? racing->ghosts[stage] : std::span<const Vec2>();
}

RunOptions Session::freshOptions()
{
    return {.seed = m_profile->seed.value_or(1 + static_cast<std::uint64_t>(chance() * 999'999'999)),
            .rank = m_rank,
            .ship = m_ship};
}

void Session::wait(RunOptions options)
{
    options.invincibleUntil = never;
    begin(options, State::Ready);
}

void Session::load(Shared profile)
{
    m_profile = std::move(profile);
    dropScreens();
    if (m_platform && (hasScreens(*m_profile) || m_platform->isRelease()))
        m_flow = std::make_unique<GameFlow>(*this, *m_platform, m_typesetter);
    if (m_flow || !indexOf(m_profile->ships, m_ship.value_or("")))
        m_ship.reset();
    leaveRun();
}

void Session::dropScreens()
{
    if (showsMenu())
        m_platform->playMusic(m_profile, std::nullopt);
    m_flow.reset();
    m_rank.reset();
}

void Session::leaveRun()
{
    m_mode = Playing{};
    wait(freshOptions());
}

void Session::choose(std::optional<double> rank, std::optional<std::string> ship)
{
    m_rank = rank;
    m_ship = std::move(ship);
}

void Session::start(const std::optional<Practice>& practice)
{
    m_mode = practice ? Mode(*practice) : Playing{};
    beginAnew();
}

void Session::startTrial(Shared profile, const Trial& trial)
{
    dropScreens();
    m_profile = std::move(profile);
    m_mode = Trying{trial};
    restart();
}

void Session::watch(const Replay& replay)
{
    dropScreens();
    m_profile = std::make_shared<const Profile>(replay.profile);
    watchKept(replay, 0);
}

void Session::watchKept(Replay replay, std::size_t from)
{
    m_mode = std::move(replay);
    m_watchedFrom = from;
    beginAnew();
}

void Session::race(const Replay& replay)
{
    dropScreens();
    m_profile = std::make_shared<const Profile>(replay.profile);
    World run(m_profile, replay.options);
    Racing racing{replay.options, {{run.player}}};
    for (const Keys keys : replay.inputs) {
        std::vector<Vec2>& ghost = racing.ghosts.back();
        ghost.push_back(playerAfter(*run.setup, ghost.back(), strideOf(*run.setup, keys)));
        // Only playing a stage shows when it ends.
        if (run.setup->options.stage + 1 < stageCountOf(*m_profile) && stepGame(run, keys))
            racing.ghosts.push_back({run.player});
    }
    racing.options.invincibleUntil = 0;
    m_mode = racing;
    wait(racing.options);
}

void Session::begin(const RunOptions& options, State state)
{
    cancelJob();
    m_recording = std::make_shared<Recording>(World(m_profile, options));
    if (isStale())
        m_presence = Presence::Away;
    m_pending.reset();
    m_undone.clear();
    m_counts = state == State::Running && !isTrial() && !isWatching() && !practice() && m_speed == 1 &&
               options == RunOptions{.seed = options.seed, .rank = m_rank, .ship = options.ship};
    if (m_counts && !m_flow)
        lookUpRecords();
    if (!m_targetFires)
        m_target.reset();
    if (m_state == State::Running)
        changed(Change::Silence);
    m_pace.settle();
    setState(state);
}

void Session::restart()
{
    if (m_flow && m_state == State::Ready)
        return m_flow->startAtOnce();
    if (m_flow && m_state == State::Running)
        m_flow->keepRun();
    beginAnew();
}

void Session::beginAnew()
{
    std::visit(Overloaded{[this](Playing) { begin(freshOptions(), State::Running); },
                          [this](const Practice& practice) { prepare(practice); },
                          [this](const Replay& replay) {
                              begin(replay.options, State::Running);
                              if (m_watchedFrom > 0)
                                  catchUp(replay.options,
                                          {replay.inputs.begin(),
                                           replay.inputs.begin() + static_cast<std::ptrdiff_t>(m_watchedFrom)});
                          },
                          [this](const Racing& racing) { begin(racing.options, State::Running); },
                          [this](Trying& trying) {
                              RunOptions options = trying.trial.options;
                              options.invincibleUntil = shieldUntil(trying.trial.from, *m_profile);
                              trying.followsRoute = trying.trial.guided;
                              begin(options, State::Running);
                              catchUp(options, trying.trial.keys.first(trying.trial.from));
                          }},
               m_mode);
}

void Session::prepare(const Practice& practice)
{
    RunOptions options = freshOptions();
    options.stage = practice.checkpoint.stage;
    begin(options, State::Running);
    m_pending.emplace();
    startJob([this, practice, options, profile = m_profile](const std::function<bool()>& isSuperseded) {
        return [this, recording = std::make_shared<Recording>(practice.start(profile, options, isSuperseded))] {
            m_recording = recording;
            m_pending.reset();
            setState(m_state);
        };
    });
}

void Session::play()
{
    if (showsMenu() && !m_flow->isPaused())
        pressKeys({Key::Fire});
    else if (m_state == State::Ready && std::holds_alternative<Playing>(m_mode)) // It keeps the seed on show.
        begin({.seed = m_profile->seed.value_or(world().setup->gameSeed), .ship = m_ship}, State::Running);
    else if (m_state == State::Over || m_state == State::Ready)
        restart();
    else
        resume();
}

void Session::resume()
{
    m_ignoresBomb = showsMenu();
    setState(State::Running);
}

void Session::pause()
{
    if (m_state == State::Running)
        setState(State::Paused);
}

void Session::setSpeed(double speed)
{
    m_speed = speed;
    if (speed != 1 && m_state != State::Over)
        m_counts = false;
    setState(m_state);
}

Keys Session::nextKeys()
{
    const Keys pressed = playersKeys();
    if (!isGuided())
        return pressed;
    Trying& trying = std::get<Trying>(m_mode);
    const Step done = std::ssize(inputs());
    if (pressed == Keys{} && done < trying.trial.keys.routeLength())
        return trying.trial.keys.after(done);
    trying.followsRoute = false;
    if (pressed == Keys{}) {
        pause();
        notify({translate("Session", "The route ends here. P plays on from it.")});
    }
    changed(Change::Status);
    return pressed;
}

void Session::holdStill()
{
    if (m_state == State::Ready)
        play();
    m_counts = false;
    m_isStepping = true;
    setState(State::Paused);
}

void Session::stepForward()
{
    if (m_state == State::Over || (m_flow && m_state == State::Ready) || (m_pending && practice()))
        return;
    holdStill();
    if (replayHasEnded())
        return;
    Keys keys = isWatching() ? watched()->inputs[inputs().size()] : nextKeys();
    if (!m_undone.empty()) {
        keys = m_undone.back();
        m_undone.pop_back();
    }
    if (m_pending) {
        m_pending->push_back(keys);
        return catchUp(m_recording->options(), *m_pending);
    }
    stepWith(keys);
    changed(Change::Picture);
}

void Session::stepBack()
{
    if (inputs().empty() || (world().setup->options.invincibleUntil == never && !isWatching()))
        return;
    holdStill();
    std::vector<Keys> fewer = inputs();
    m_undone.push_back(fewer.back());
    fewer.pop_back();
    catchUp(m_recording->options(), std::move(fewer));
}

void Session::setActive(bool active)
{
    const bool wasStale = isStale();
    m_presence = active ? Presence::Shown : wasStale ? Presence::AwayAndEdited : Presence::Away;
    if (!active)
        pause();
    setState(m_state);
    if (active && wasStale)
        followEdit();
}

void Session::update(Shared profile)
{
    // Pinning the seed that is in play changes nothing about the run.
    const auto differsOnlyInSeed = [&] {
        Profile unpinned = *profile;
        unpinned.seed = m_profile->seed;
        return unpinned == *m_profile;
    };
    const std::uint64_t seed = m_recording->options().seed;
    const bool same = profile->seed.value_or(seed) == seed &&
                      (profile->seed == m_profile->seed ? *profile == *m_profile : differsOnlyInSeed());
    const bool keepsScreens = !m_platform || m_platform->isRelease() || hasScreens(*profile) == hasScreens(*m_profile);
    m_profile = std::move(profile);
    if (same)
        return;
    if ((!keepsScreens && !isTrial()) || (practice() && !exists(*m_profile, practice()->checkpoint)))
        return load(m_profile);
    if (!indexOf(firstStageOf(*m_profile).ships, m_ship.value_or("")))
        m_ship.reset();
    // A route, a replay or a ghost was for the profile as it was.
    if (Trying* trying = std::get_if<Trying>(&m_mode))
        trying->followsRoute = trying->trial.guided = false;
    else if (!practice())
        m_mode = Playing{};
    m_counts = false;
    if (m_flow)
        m_flow->followEdit();
    if (m_presence == Presence::Shown)
        followEdit();
    else
        m_presence = Presence::AwayAndEdited;
}

void Session::followEdit()
{
    if (m_flow && m_state == State::Ready)
        return leaveRun();
    if (m_pending && practice() && m_pending->empty())
        return restart();
    RunOptions options = m_recording->options();
    // At another step rate the recorded keys would mean other times, and a waiting game that stopped has no keys.
    if (!haveSameStepRates(*m_profile, *world().setup->game, world().setup->options.stage) ||
        (m_state == State::Over && options.invincibleUntil == never))
        return load(m_profile);
    options.seed = m_profile->seed.value_or(options.seed);
    catchUp(options, inputs(), Past::Protected);
}

void Session::catchUp(const RunOptions& options, std::vector<Keys> inputs, Past past)
{
    m_pending = inputs;
    const auto livesLost = [](const World& run) {
        return std::pair(run.continuesUsed, run.profile().rules.lives - run.lives);
    };
    const bool protects = past == Past::Protected && m_state != State::Over;
    changed(Change::Status);
    startJob([=, this, profile = m_profile, inputs = std::move(inputs),
              lostSoFar = livesLost(world())](const std::function<bool()>& isSuperseded) {
        const auto rerun = [&](const RunOptions& with) {
            auto recording = std::make_shared<Recording>(World(profile, with));
            for (auto keys = inputs.begin(); keys != inputs.end() && !isSuperseded(); ++keys)
                recording->step(*keys);
            return recording;
        };
        std::shared_ptr<Recording> recording = rerun(options);
        // An edit must not hurt the player in the past.
        if (protects && (recording->world().outcome == Outcome::Lost || livesLost(recording->world()) > lostSoFar)) {
            RunOptions shielded = options;
            shielded.invincibleUntil = shieldUntil(std::ssize(inputs), *profile);
            recording = rerun(shielded);
        }
        return [this, recording, past] {
            // A finished game that an edit makes end otherwise is no longer the one that was played.
            if (m_state == State::Over &&
                (recording->world().isRunning() || stepsOfGame(recording->world()) != stepsOfGame(world())))
                return load(m_profile);
            m_recording = recording;
            m_pending.reset();
            setState(m_state);
            // A trial may begin with a phase, and its sound.
            if (past == Past::AsItComes && m_state == State::Running && !recording->justWon())
                changed(Change::Played);
            settleState();
        };
    });
}

void Session::stepOnce()
{
    if (GameFlow* flow = shownFlow()) {
        m_secondsAfter = std::min(m_secondsAfter + 1 / afterglowRate, m_state == State::Ready ? 0 : afterglowSeconds);
        if (flow->tick(1 / afterglowRate))
            announce();
        return;
    }
    if (m_state == State::Over) {
        m_secondsAfter += 1 / afterglowRate;
        if (m_secondsAfter >= afterglowSeconds)
            changed(Change::Status);
        return;
    }
    if (m_pending || isLoading())
        return;
    if (!isWatching())
        stepWith(m_state == State::Ready ? Keys{} : nextKeys());
    else if (!replayHasEnded())
        stepWith(watched()->inputs[inputs().size()]);
    else
        settleState();
}

void Session::stepWith(Keys keys)
{
    if (const Trying* trying = std::get_if<Trying>(&m_mode);
        trying && trying->trial.guided && !trying->followsRoute && !m_recording->options().takeOver) {
        RunOptions options = m_recording->options();
        options.takeOver = std::ssize(inputs());
        std::vector<Keys> played = inputs();
        played.push_back(keys);
        return catchUp(options, std::move(played));
    }
    if (!nextStepIsHeavy(world())) {
        m_recording->step(keys);
        return finishStep();
    }
    m_pending = m_recording->inputs();
    m_pending->push_back(keys);
    startJob([this, keys, before = m_recording](const std::function<bool()>&) {
        const auto stepped = std::make_shared<Recording>(*before);
        stepped->step(keys);
        return [this, stepped] {
            m_recording = stepped;
            m_pending.reset();
            finishStep();
            changed(Change::Picture);
        };
    });
}

void Session::finishStep()
{
    if (m_state == State::Running)
        changed(Change::Played);
    settleState();
}

void Session::settleState()
{
    if (m_state == State::Ready && !world().stopped) {
        if (!world().isRunning() || m_recording->justWon() || world().seconds() >= waitingSeconds)
            wait(m_recording->options());
        return;
    }
    const bool isPlayed = m_flow && std::holds_alternative<Playing>(m_mode);
    const bool goesOn = world().isRunning() || (canContinue(world()) && (isPlayed || isWatching()));
    if (m_state != State::Over && (!goesOn || replayHasEnded() || (practice() && practice()->isDoneIn(*m_recording))))
        giveUp();
    else if (isPlayed && m_state == State::Running && (m_recording->justWon() || !world().isRunning()))
        pause();
    else if (m_recording->justWon()) // The next stage may have another step rate.
        setState(m_state);
    else if (m_flow)
        m_flow->follow();
}

void Session::giveUp()
{
    if (isWatching() &&
        ((!m_flow && m_recording->hashes() != watched()->hashes) || hashOf(world()) != watched()->finalHash))
        notify({translate("Session", "This replay came out differently from its recording.")});
    m_counts = m_counts && !world().stopped;
    if (m_counts && !m_flow)
        submitRun();
    setState(State::Over);
}

void Session::setState(State state)
{
    const State before = std::exchange(m_state, state);
    const bool hasEnded = state == State::Over || (m_flow && state == State::Paused && !lastStepped().isRunning());
    if (!hasEnded)
        m_secondsAfter = 0;
    if (state == State::Running)
        m_undone.clear();
    if (state == State::Paused) // Play then goes on from the picture that is on show.
        m_pace.settle();
    else
        m_isStepping = false;
    if (before == State::Running && state != State::Running)
        changed(hasEnded ? Change::MusicEnd : Change::Silence);
    if (m_flow)
        m_flow->follow();
    m_pace.setStepsPerSecond(state == State::Over || showsMenu() ? afterglowRate : world().setup->stepRate * m_speed);
    announce();
}

void Session::announce()
{
    changed(Change::Status);
    changed(Change::Picture);
}

} // namespace graze
