#include "app/web/module/Viewer.h"

#include "app/web/module/Words.h"
#include "core/profile/Campaign.h"

#include <chrono>

namespace graze::web {
namespace {

constexpr std::size_t snapshotBudget = 64 << 20;

Track::KeepGoing forMilliseconds(int milliseconds)
{
    using Clock = std::chrono::steady_clock;
    return [end = Clock::now() + std::chrono::milliseconds(milliseconds)](const World&) { return Clock::now() < end; };
}

RunOptions aroundStandIn(const Profile& game, RunOptions options)
{
    options.seed = game.seed.value_or(1);
    options.invincibleUntil = never;
    return options;
}

} // namespace

Viewer::Viewer(Stage& stage, World start, std::vector<Keys> inputs, Step length)
    : m_stage(stage), m_world(std::move(start)), m_inputs(std::move(inputs)), m_scout(m_world), m_length(length)
{
    addTrack(m_world);
}

Viewer::Viewer(Stage& stage, const Replay& replay)
    : Viewer(stage, World(stage.profile, replay.options), replay.inputs, std::ssize(replay.inputs))
{
    m_isReplay = true;
}

Viewer::Viewer(Stage& stage, const std::shared_ptr<const Profile>& game, RunOptions options, double seconds)
    : Viewer(stage, World(game, aroundStandIn(*game, std::move(options))), {}, 0)
{
    m_length = m_world.setup->steps(std::min(seconds, longestPreviewSeconds));
}

bool Viewer::goesOn(const World& world) const
{
    const bool hasNextStage = world.setup->options.stage + 1 < stageCountOf(*world.setup->game);
    return world.isRunning() || (m_isReplay && (canContinue(world) || (world.outcome == Outcome::Won && hasNextStage)));
}

void Viewer::addTrack(const World& start)
{
    const Profile& game = *start.setup->game;
    const auto keys =
        std::make_shared<const std::vector<Keys>>(m_inputs.begin() + (stepOf(start) - start.step), m_inputs.end());
    m_tracks.try_emplace(stepOf(start), start, KeyPlan({}, keys),
                         snapshotBudget / (m_inputs.empty() ? 1 : stageCountOf(game) + std::min(game.continues, 9)));
}

void Viewer::advance(World& world, Step target, const Track::KeepGoing& keepGoing)
{
    while (true) {
        trackAt(stepOf(world)).advance(world, target - (stepOf(world) - world.step), keepGoing);
        if (world.isRunning() || stepOf(world) >= target || !goesOn(world))
            return;
        stepGame(world, m_inputs[stepOf(world)]); // After a win, this only begins the next stage.
        addTrack(world);
    }
}

void Viewer::setPlaying(bool playing)
{
    if (playing && m_playhead >= m_length)
        seek(0);
    m_playing = playing;
    m_pace.settle();
    m_stage.speaker.silence();
}

void Viewer::setSpeed(double speed)
{
    m_speed = speed;
    m_stage.speaker.silence();
}

void Viewer::seek(Step step)
{
    m_playhead = std::clamp<Step>(step, 0, m_length);
    const Track::KeepGoing keepGoing = forMilliseconds(30);
    Track& track = trackAt(m_playhead);
    const World first = track.seek(0);
    m_world = track.seek(m_playhead - (stepOf(first) - first.step), keepGoing);
    advance(m_world, m_playhead, keepGoing);
    m_stage.speaker.silence();
}

void Viewer::scout()
{
    advance(*m_scout, m_length, forMilliseconds(4));
    const RunSetup& setup = *m_world.setup;
    if (!goesOn(*m_scout))
        m_length = stepOf(*m_scout);
    else if (!m_isReplay)
        m_length = std::clamp(trackAt(0).schedule().horizon(setup), m_length,
                              stepsIn(longestPreviewSeconds, setup.profile.rules.stepRate));
    m_playhead = std::min(m_playhead, m_length);
    if (stepOf(*m_scout) >= m_length)
        m_scout.reset();
}

bool Viewer::stepOnce()
{
    if (m_playhead >= m_length || !goesOn(m_world)) {
        m_stage.speaker.stopMusic();
        m_playing = !m_isReplay && !m_world.stopped;
        if (m_playing)
            seek(0);
        return false;
    }
    advance(m_world, ++m_playhead);
    if (m_speed == 1)
        m_stage.speaker.hear(m_world);
    return true;
}

void Viewer::tick(double seconds)
{
    if (stepOf(m_world) < m_playhead && goesOn(m_world))
        return advance(m_world, m_playhead, forMilliseconds(30));
    m_pace.setStepsPerSecond(m_world.setup->stepRate * m_speed);
    const std::size_t scene = m_world.setup->options.stage + 1;
    host::showScene(scene, true);
    if (m_playing && host::hasScene(scene))
        m_pace.tick(seconds);
    if (m_scout)
        scout();
}

void Viewer::show(const FrameRequest& request)
{
    const Moment moment{m_world, m_playing && m_world.isRunning() ? m_pace.stepsAgo() : 0};
    m_stage.show(request, m_world.profile(), m_playing ? &m_pace : nullptr,
                 [&](render::Renderer& renderer) { renderer.addWorld(moment, request.overlays); });
}

/// How a replay came out, while its last step is on show.
std::string Viewer::ending() const
{
    if (!m_isReplay || m_world.stopped || (goesOn(m_world) && stepOf(m_world) < m_length))
        return {};
    return inPagesLanguage(m_world.outcome == Outcome::Won    ? translate("Card", "You Win")
                           : m_world.outcome == Outcome::Lost ? translate("Card", "Game Over")
                                                              : translate("Card", "End of the Replay"));
}

Json Viewer::status() const
{
    return {{"step", m_playhead},
            {"length", m_length},
            {"time", typesetter().seconds(m_world.setup->seconds(stepOf(m_world)))},
            {"ending", ending()},
            {"isPlaying", m_playing},
            {"isStill",
             !m_playing && !m_scout && !m_stage.isUnfinished() && (stepOf(m_world) == m_playhead || !goesOn(m_world))},
            {"canExplain", m_world.lastHit.has_value()},
            {"notice", m_world.stopped ? worded(*m_world.stopped, inPagesLanguage) : ""}};
}

} // namespace graze::web
