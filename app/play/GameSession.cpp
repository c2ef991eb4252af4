#include "app/play/GameSession.h"

#include "core/analysis/Question.h"
#include "core/io/Translate.h"
#include "core/sim/Forecast.h"

#include <QRandomGenerator>

namespace graze {
namespace {

/// The waiting game starts over after this long, so that an edit never has much to catch up on.
constexpr double waitingSeconds = 30;
constexpr double afterglowSeconds = 1;
constexpr double afterglowRate = 60;

std::uint64_t seedFor(const Profile& profile)
{
    return profile.seed.value_or(QRandomGenerator::global()->bounded(1, 1'000'000'000));
}

/// Time to find one's bearings after taking over in the middle of a pattern.
Step shieldUntil(Step step, const Profile& profile)
{
    return step == 0 ? 0 : step + stepsIn(1, profile.rules.stepRate);
}

Keys keysToward(const World& world, Vec2 target)
{
    const Stage& stage = *world.stage;
    const Vec2 way = stage.playerRange.nearest(target) - world.player;
    Keys keys =
        std::ranges::min(movesOf(stage, true), {}, [&](Keys move) { return length(way - strideOf(stage, move)); });
    keys.add(Key::Fire);
    return keys;
}

} // namespace

GameSession::GameSession()
{
    connect(&m_clock, &StepClock::stepDue, this, &GameSession::stepOnce);
    connect(&m_clock, &StepClock::frameDue, this, &GameSession::frameChanged);
    connect(&m_job, &LatestJob::ranOutOfMemory, this, [this] {
        m_pending.reset();
        m_counts = false;
        setState(State::Over);
        Q_EMIT noticed(shown(outOfMemory()));
    });
}

Frame GameSession::frame() const
{
    const bool still = m_state == State::Over || m_pending || !world().isRunning();
    return {world(), still ? 0 : m_clock.stepsAgo(), m_secondsAfter};
}

void GameSession::load(Profile profile)
{
    m_profile = std::move(profile);
    m_trial.reset();
    m_ghost.clear();
    m_script.reset();
    begin({.seed = seedFor(m_profile), .invincibleUntil = never}, State::Ready);
}

void GameSession::startTrial(Profile profile, const Trial& trial)
{
    load(std::move(profile));
    m_trial = trial;
    restart();
}

void GameSession::watch(const Replay& replay)
{
    load(replay.profile);
    m_script = replay;
    restart();
}

void GameSession::race(const Replay& replay)
{
    load(replay.profile);
    m_raced = replay.options;
    const World start(replay.profile, replay.options);
    m_ghost = {start.player};
    for (const Keys keys : replay.inputs)
        m_ghost.push_back(start.stage->playerRange.nearest(m_ghost.back() + strideOf(*start.stage, keys)));
    m_raced.invincibleUntil = 0;
    begin({.seed = m_raced.seed, .rank = m_raced.rank, .fixedRandom = m_raced.fixedRandom, .invincibleUntil = never},
          State::Ready);
}

void GameSession::begin(const RunOptions& options, State state)
{
    m_job.cancel();
    m_recording = std::make_shared<Recording>(m_profile, options);
    m_guided = false;
    m_stale = false;
    m_pending.reset();
    m_undone.clear();
    m_counts =
        state == State::Running && !m_trial && !m_script && m_speed == 1 && options == RunOptions{.seed = options.seed};
    m_clock.settle();
    setState(state);
}

void GameSession::restart()
{
    if (m_script) {
        begin(m_script->options, State::Running);
    } else if (!m_ghost.empty()) {
        begin(m_raced, State::Running);
    } else if (m_trial) {
        RunOptions options = m_trial->options;
        options.invincibleUntil = shieldUntil(m_trial->from, m_profile);
        begin(options, State::Running);
        m_guided = m_trial->guided;
        catchUp(options, m_trial->keys.first(m_trial->from));
    } else {
        begin({.seed = seedFor(m_profile)}, State::Running);
    }
}

void GameSession::play()
{
    if (m_state == State::Ready && m_ghost.empty()) // With the seed that was on show.
        begin({.seed = m_profile.seed.value_or(world().stage->options.seed)}, State::Running);
    else if (m_state == State::Over || m_state == State::Ready)
        restart();
    else
        setState(State::Running);
}

void GameSession::pause()
{
    if (m_state == State::Running)
        setState(State::Paused);
}

void GameSession::setSpeed(double speed)
{
    m_speed = speed;
    m_counts = m_counts && (speed == 1 || m_state == State::Over);
    setState(m_state);
}

Keys GameSession::nextKeys()
{
    Keys pressed = m_keys.sample();
    if (m_target)
        pressed = keysToward(world(), *m_target);
    if (!m_guided)
        return pressed;
    const Step done = std::ssize(inputs());
    if (pressed == Keys{} && done < m_trial->keys.routeLength())
        return m_trial->keys.after(done);
    m_guided = false;
    if (pressed == Keys{}) {
        pause();
        Q_EMIT noticed(tr("The route ends here. P plays on from it."));
    }
    Q_EMIT stateChanged();
    return pressed;
}

void GameSession::holdStill()
{
    if (m_state == State::Ready)
        play();
    m_counts = false;
    m_clock.settle();
    setState(State::Paused);
}

void GameSession::stepForward()
{
    if (m_state == State::Over)
        return;
    holdStill();
    if (m_script && inputs().size() == m_script->inputs.size())
        return;
    Keys keys = m_script ? m_script->inputs[inputs().size()] : nextKeys();
    if (!m_undone.empty()) {
        keys = m_undone.back();
        m_undone.pop_back();
    }
    if (m_pending) {
        m_pending->push_back(keys);
        return catchUp(world().stage->options, *m_pending);
    }
    stepWith(keys);
    Q_EMIT frameChanged();
}

void GameSession::stepBack()
{
    if (inputs().empty() || (world().stage->options.invincibleUntil == never && !m_script))
        return;
    holdStill();
    std::vector<Keys> fewer = inputs();
    m_undone.push_back(fewer.back());
    fewer.pop_back();
    catchUp(world().stage->options, std::move(fewer));
}

void GameSession::setActive(bool active)
{
    m_active = active;
    if (!active)
        pause();
    setState(m_state);
    if (active && m_stale)
        update(m_profile);
}

void GameSession::update(Profile profile)
{
    // Pinning the seed that is in play changes nothing about the run.
    Profile unpinned = profile;
    unpinned.seed = m_profile.seed;
    RunOptions options = world().stage->options;
    const bool same = !m_stale && unpinned == m_profile && profile.seed.value_or(options.seed) == options.seed;
    m_profile = std::move(profile);
    if (same)
        return;
    m_ghost.clear();
    m_guided = false;
    if (m_trial)
        m_trial->guided = false; // The route was for another profile.
    m_counts = false;
    m_script.reset();
    m_stale = !m_active;
    if (m_stale)
        return;
    // At another step rate the recorded keys would mean other times, and a waiting game that stopped has no keys.
    if (m_profile.rules.stepRate != world().profile().rules.stepRate ||
        (m_state == State::Over && options.invincibleUntil == never))
        return load(m_profile);
    options.seed = m_profile.seed.value_or(options.seed);
    catchUp(options, inputs(), Past::Protected);
}

void GameSession::catchUp(const RunOptions& options, std::vector<Keys> inputs, Past past)
{
    m_pending = inputs;
    const auto livesLost = [](const World& run) { return run.profile().rules.lives - run.lives; };
    const bool protects = past == Past::Protected && m_state != State::Over;
    m_job.start([=, this, profile = m_profile, inputs = std::move(inputs),
                 lostSoFar = livesLost(world())](const LatestJob::Context& job) {
        const auto rerun = [&](const RunOptions& with) {
            auto recording = std::make_shared<Recording>(profile, with);
            for (auto keys = inputs.begin(); keys != inputs.end() && !job.isSuperseded(); ++keys)
                recording->step(*keys);
            return recording;
        };
        std::shared_ptr<Recording> recording = rerun(options);
        // An edit must not hurt the player in the past.
        if (protects && (recording->world().outcome == Outcome::Lost || livesLost(recording->world()) > lostSoFar)) {
            RunOptions shielded = options;
            shielded.invincibleUntil = shieldUntil(std::ssize(inputs), profile);
            recording = rerun(shielded);
        }
        job.post([this, recording] {
            // A finished game that an edit makes end otherwise is no longer the one that was played.
            if (m_state == State::Over && (recording->world().isRunning() || recording->world().step != world().step))
                return load(m_profile);
            m_recording = recording;
            m_pending.reset();
            setState(m_state);
            settleState();
        });
    });
    Q_EMIT stateChanged();
}

void GameSession::stepOnce()
{
    if (m_state == State::Over) {
        m_secondsAfter += 1 / afterglowRate;
        if (m_secondsAfter >= afterglowSeconds)
            m_clock.stop();
        return;
    }
    if (m_pending)
        return;
    if (!m_script)
        stepWith(m_state == State::Ready ? Keys{} : nextKeys());
    else if (world().step < std::ssize(m_script->inputs))
        stepWith(m_script->inputs[world().step]);
    else
        settleState();
}

void GameSession::stepWith(Keys keys)
{
    if (!nextStepIsHeavy(world())) {
        m_recording->step(keys);
        return settleState();
    }
    m_pending = m_recording->inputs();
    m_pending->push_back(keys);
    m_job.start([this, keys, before = m_recording](const LatestJob::Context& job) {
        const auto stepped = std::make_shared<Recording>(*before);
        stepped->step(keys);
        job.post([this, stepped] {
            m_recording = stepped;
            m_pending.reset();
            settleState();
            Q_EMIT frameChanged();
        });
    });
}

void GameSession::checkAgainstScript()
{
    if (m_recording->hashes() != m_script->hashes || hashOf(world()) != m_script->finalHash)
        Q_EMIT noticed(tr("This replay came out differently from its recording."));
}

void GameSession::settleState()
{
    if (m_state == State::Ready) {
        if (world().stopped)
            setState(State::Over);
        else if (!world().isRunning() || world().seconds() >= waitingSeconds)
            begin(RunOptions(world().stage->options), State::Ready);
        return;
    }
    if (m_state == State::Over || (world().isRunning() && !(m_script && world().step == std::ssize(m_script->inputs))))
        return;
    if (m_script)
        checkAgainstScript();
    m_counts = m_counts && !world().stopped;
    if (m_counts) {
        m_bestBefore = bestOf(world().profile());
        if (const Result<void> kept = recordResult(*m_recording); !kept)
            Q_EMIT noticed(tr("The replay of this record was not kept: %1").arg(shown(kept.error().front())));
    }
    setState(State::Over);
}

void GameSession::setState(State state)
{
    m_state = state;
    if (state != State::Over)
        m_secondsAfter = 0;
    if (state == State::Running)
        m_undone.clear();
    m_clock.setStepsPerSecond(state == State::Over ? afterglowRate : world().stage->stepRate * m_speed);
    if (m_active && state != State::Paused)
        m_clock.start();
    else
        m_clock.stop();
    Q_EMIT stateChanged();
    Q_EMIT frameChanged();
}

} // namespace graze
