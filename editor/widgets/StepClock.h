// Turns elapsed time into fixed steps, so that speed depends on neither the monitor nor a stall.
#pragma once

#include "core/picture/Pace.h"

#include <QElapsedTimer>
#include <QTimer>

namespace graze {

class StepClock : public QObject {
    Q_OBJECT

public:
    StepClock();

    void setStepsPerSecond(double rate) { m_rate = rate; }

    /// Time that passes while the clock is stopped is not counted.
    void start();
    void stop() { m_timer.stop(); }
    bool isRunning() const { return m_timer.isActive(); }

    /// As in `Pace`.
    void settle() { m_owed.settle(); }
    double stepsAgo() const { return m_owed.stepsAgo(); }

    /// Accounts for that much game time.
    void advance(double seconds);

    /// What the timer does when that much real time has passed. Where the machine cannot keep up, each tick gets the
    /// same few steps, so the game slows instead of jumping.
    void tick(double seconds);

    /// Game time over real time, of late.
    double pace() const { return m_pace; }
    bool isSlowed() const { return isRunning() && m_slowed; }

    /// Of the last tick, in milliseconds.
    struct Timing {
        double interval = 0;
        double steps = 0;
    };
    Timing timing() const { return m_timing; }

Q_SIGNALS:
    void stepDue();
    void frameDue();

private:
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    double m_rate = 60;
    Pace m_owed;
    double m_secondsPerStep = 0; ///< Of work, of late.
    double m_pace = 1;
    bool m_wasLate = false;
    bool m_slowed = false;
    Timing m_timing;
};

} // namespace graze
