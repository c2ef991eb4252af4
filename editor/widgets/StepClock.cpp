#include "editor/widgets/StepClock.h"

#include <QGuiApplication>
#include <QScreen>

#include <cmath>

namespace graze {
namespace {

/// The steps of a tick are planned to take no longer than this.
constexpr double tickSeconds = 0.025;
/// When tick after tick comes later than this, each stands for just this much game time.
constexpr double lateSeconds = 0.05;

} // namespace

StepClock::StepClock()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const double seconds = static_cast<double>(m_sinceTick.nsecsElapsed()) / 1e9;
        m_sinceTick.start();
        tick(seconds);
    });
}

void StepClock::start()
{
    if (isRunning())
        return;
    const QScreen* screen = QGuiApplication::primaryScreen();
    m_timer.start(static_cast<int>(1000 / std::clamp(screen ? screen->refreshRate() : 60, 60.0, 240.0)));
    m_sinceTick.start();
    m_pace = 1;
    m_slowed = false;
}

void StepClock::tick(double seconds)
{
    const bool late = seconds > lateSeconds;
    const double affordable = std::max(1.0, std::floor(tickSeconds / std::max(m_secondsPerStep, 1e-9))) / m_rate;
    const double granted = std::min(late && m_wasLate ? lateSeconds : seconds, affordable);
    m_wasLate = late;
    m_pace += (granted / std::max(seconds, 1e-9) - m_pace) * std::min(seconds, 0.1) * 2;
    m_slowed = m_pace < (m_slowed ? 0.97 : 0.9);
    m_timing.interval = 1000 * seconds;
    advance(granted);
}

void StepClock::advance(double seconds)
{
    QElapsedTimer work;
    work.start();
    const auto milliseconds = [&] { return static_cast<double>(work.nsecsElapsed()) / 1e6; };
    const int steps = m_owed.advance(seconds, m_rate, milliseconds, [this] {
        if (isRunning())
            Q_EMIT stepDue();
        return isRunning();
    });
    m_timing.steps = milliseconds();
    if (steps > 0)
        m_secondsPerStep += (m_timing.steps / 1000 / steps - m_secondsPerStep) / 4;
    Q_EMIT frameDue();
}

} // namespace graze
