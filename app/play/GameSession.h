// The game being played: its recording, its clock, and whether it is waiting, running, paused or over.
//
// An edit does not patch the running world. The recorded keys are played again under the new profile, so the change
// shows in every body at once and the run stays a valid replay.
#pragma once

#include "app/keeping/Records.h"
#include "app/play/KeyState.h"
#include "core/draw/Frame.h"
#include "core/sim/KeyPlan.h"
#include "core/sim/Replay.h"
#include "editor/LatestJob.h"
#include "editor/StepClock.h"

namespace graze {

class GameSession : public QObject {
    Q_OBJECT

public:
    enum class State {
        Ready, ///< Waits for a first key, while the pattern runs harmlessly behind the instructions.
        Running,
        Paused,
        Over
    };

    /// A run that takes over from the design view's stand-in.
    struct Trial {
        RunOptions options;
        KeyPlan keys;
        Step from = 0;
        bool guided = false; ///< The plan's route goes on playing until the user steers.
    };

    GameSession();

    void load(Profile profile);
    void update(Profile profile);
    void startTrial(Profile profile, const Trial& trial);
    void watch(const Replay& replay);

    /// Plays the replay's game, with its player alongside as a ghost.
    void race(const Replay& replay);

    /// The player heads for that point as fast as its keys allow, and fires; the keys are what is recorded.
    void steerTo(std::optional<Vec2> target) { m_target = target; }

    /// While inactive, nothing runs, and edits wait until it is active again.
    void setActive(bool active);

    /// Starts, resumes or, after the end, restarts.
    void play();
    void pause();
    void restart();

    /// Below 1, slow motion.
    void setSpeed(double speed);

    /// Pauses, and goes one step on or back. Steps taken back are taken again with the same keys, until play resumes.
    void stepForward();
    void stepBack();

    State state() const { return m_state; }
    bool isTrial() const { return m_trial.has_value(); }
    bool isGuided() const { return m_guided; }
    bool isWatching() const { return m_script.has_value(); }
    const std::optional<Replay>& watched() const { return m_script; }
    bool isStale() const { return m_stale; }

    /// Where the ghost is after each step; empty outside a race.
    const std::vector<Vec2>& ghost() const { return m_ghost; }
    bool isCatchingUp() const { return m_pending.has_value(); }
    const Recording& recording() const { return *m_recording; }
    const World& world() const { return m_recording->world(); }
    Frame frame() const;
    KeyState& keys() { return m_keys; }
    StepClock& clock() { return m_clock; }

    /// Whether this run counts for the record, and the record as it stood before.
    bool counts() const { return m_counts; }
    const std::optional<Best>& bestBefore() const { return m_bestBefore; }

Q_SIGNALS:
    void frameChanged();
    void stateChanged();
    void noticed(const QString& text);

private:
    void begin(const RunOptions& options, State state);
    enum class Past { AsItComes, Protected };
    void catchUp(const RunOptions& options, std::vector<Keys> inputs, Past past = Past::AsItComes);
    const std::vector<Keys>& inputs() const { return m_pending ? *m_pending : m_recording->inputs(); }
    Keys nextKeys();
    void holdStill();
    void stepOnce();
    void stepWith(Keys keys);
    void checkAgainstScript();
    void settleState();
    void setState(State state);

    Profile m_profile;
    /// Shared with a job that makes a heavy step on a copy of it.
    std::shared_ptr<Recording> m_recording = std::make_shared<Recording>(Profile(), RunOptions());
    State m_state = State::Ready;
    std::optional<Trial> m_trial;
    std::optional<Replay> m_script;
    std::vector<Vec2> m_ghost;
    RunOptions m_raced;
    std::optional<Vec2> m_target;
    std::optional<Best> m_bestBefore;
    bool m_active = false;
    bool m_stale = false;
    bool m_guided = false;
    std::optional<std::vector<Keys>> m_pending; ///< The keys that are being played again.
    std::vector<Keys> m_undone;                 ///< The next step's keys last.
    double m_speed = 1;
    bool m_counts = false;
    double m_secondsAfter = 0;
    KeyState m_keys;
    StepClock m_clock;
    LatestJob m_job;
};

} // namespace graze
