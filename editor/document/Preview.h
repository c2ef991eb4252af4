// The run that the design view shows: the document played with an invincible stand-in, at a playhead that goes both
// ways. Short seeks happen at once; longer ones, and the run after an edit, happen on another thread.
#pragma once

#include "core/authoring/Track.h"
#include "core/authoring/Watch.h"
#include "core/render/Moment.h"
#include "editor/document/Document.h"
#include "editor/widgets/LatestJob.h"
#include "editor/widgets/StepClock.h"

#include <set>

namespace graze {

class Preview : public QObject {
    Q_OBJECT

public:
    explicit Preview(Document& document);

    /// While inactive it computes nothing.
    void setActive(bool active);

    /// The newest world; while `isBusy`, it may be of an earlier playhead or profile.
    const World& world() const { return *m_world; }
    Moment moment() const { return {*m_world, isPlaying() && !isBusy() ? m_pace.stepsAgo() : 0}; }
    const StepClock& clock() const { return m_clock; }
    const Track& track() const { return *m_track; }
    bool isBusy() const { return m_shownTicket != m_ticket; }

    /// While busy, the share of the way to the playhead.
    double progress() const;

    Step playhead() const { return m_playhead; }
    double seconds() const { return static_cast<double>(m_playhead) / m_stepRate; }
    int stepRate() const { return m_stepRate; }
    void seek(Step step);
    void seekSeconds(double seconds) { seek(stepsIn(seconds, m_stepRate)); }

    /// Of the last run that has been seen through. After an edit it may be of the profile before, but with as many
    /// clips.
    const Schedule& schedule() const { return m_schedule; }
    /// It changes whenever the schedule or the starts of the clips may have.
    int revision() const { return m_revision; }
    /// When a clip starts in this run, in seconds. If what it waits for is never cleared, it is at the timeline's end.
    struct ClipStart {
        double seconds = 0;
        bool comes = true;
    };
    ClipStart startOf(std::size_t clip) const { return m_starts[clip]; }
    /// That phase, if it is one, or else the one at the playhead or the next; null if the run has none.
    const Schedule::Span* phaseFor(Place selection) const;
    /// The planned seconds, or as many as its bosses and waiting clips take, and at least to the playhead.
    double length() const;

    bool isPlaying() const { return m_clock.isRunning(); }
    void setPlaying(bool playing);
    void setSpeed(double speed);

    /// In seconds.
    const std::optional<Range>& loop() const { return m_loop; }
    void setLoop(std::optional<Range> loop);

    Vec2 standIn() const { return m_start->player; }
    void setStandIn(Vec2 position);
    void setStandInFires(bool fires);
    bool standInFires() const { return m_held.has(Key::Fire); }

    /// The stand-in starts where the player does and follows these keys, until the next edit. With a
    /// replay's options, it is that run, hits and all, and the timeline ends with it. That run may have had `rules`
    /// other than the document's.
    void setRoute(std::vector<Keys> route, std::optional<RunOptions> ofReplay = {}, std::optional<Rules> rules = {});
    bool showsReplay() const { return m_route && m_replayOptions; }
    bool hasOwnRules() const { return showsReplay() && m_replayRules; }

    /// While any clip is soloed, only such clips run. It is not saved.
    const std::set<std::size_t>& soloed() const { return m_soloed; }
    void setSoloed(std::set<std::size_t> clips);

    /// The track has a probe for each of these, in this order. The choice is not saved.
    const std::vector<Watch>& watched() const { return m_watched; }
    void setWatched(const Watch& watch, bool watched);

    /// The run as it is previewed, before its first step.
    const World& start() const { return *m_start; }

Q_SIGNALS:
    void frameChanged();
    void stepPlayed();   ///< At normal speed: not by a seek, nor by the run after an edit.
    void interrupted();  ///< Such playing has stopped, or jumps.
    void stateChanged(); ///< The playhead, the loop, the solos, or how much of the track is known.

private:
    void forgetRoute();
    void restart();
    void rebuild();
    void compute();
    void takeSchedule(Schedule schedule);
    void placeClips();
    std::vector<Track::Probe> chooseWatches();
    void showSelectedPhase();
    void showSelectedDialogue();
    void showLine(Place line);
    void show(World world, int ticket);
    void playOneStep();
    void playHeavyStep();
    void announceStep();

    Document& m_document;
    bool m_active = false;
    bool m_seeksPhase = false; ///< One has been selected that the schedule does not have yet.
    int m_stepRate = 60;
    Step m_playhead = 0;
    double m_speed = 1;
    std::optional<Range> m_loop;
    std::optional<Vec2> m_standIn;
    Keys m_held;
    std::shared_ptr<const std::vector<Keys>> m_route;
    std::optional<RunOptions> m_replayOptions;
    std::optional<Rules> m_replayRules;
    std::set<std::size_t> m_soloed;
    std::map<Watch, bool> m_watchChoices; ///< Where the user has made one.
    std::vector<Watch> m_watched;
    int m_revision = 0;
    std::shared_ptr<const World> m_start = std::make_shared<const World>();
    Schedule m_schedule;
    std::vector<ClipStart> m_starts;
    double m_plannedSeconds = 0;
    double m_scheduledSeconds = 0;
    std::shared_ptr<World> m_world = std::make_shared<World>(); ///< A job may read it while `isBusy`.
    std::shared_ptr<Track> m_track = std::make_shared<Track>(m_start, m_held);
    int m_ticket = 0; ///< Counts requests, so that a late answer cannot replace a newer one.
    int m_shownTicket = 0;
    Pace m_pace{[this] {
        if (isPlaying())
            playOneStep();
        return isPlaying();
    }};
    StepClock m_clock{m_pace};
    QTimer m_progressTimer;
    LatestJob m_job;
};

} // namespace graze
