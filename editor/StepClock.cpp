#include "editor/StepClock.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QScreen>

#include <cmath>

namespace graze {
namespace {

/// Steps that are still owed after this much work in one tick are dropped, so that the window keeps answering.
constexpr int workMilliseconds = 40;

} // namespace

StepClock::StepClock()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const double seconds = static_cast<double>(m_sinceTick.nsecsElapsed()) / 1e9;
        m_sinceTick.start();
        advance(seconds);
    });
}

void StepClock::start()
{
    if (isRunning())
        return;
    const QScreen* screen = QGuiApplication::primaryScreen();
    m_timer.start(static_cast<int>(1000 / std::clamp(screen ? screen->refreshRate() : 60, 60.0, 240.0)));
    m_sinceTick.start();
}

void StepClock::advance(double seconds)
{
    m_owed += std::min(seconds, longestCatchUp) * m_rate;
    const QDeadlineTimer deadline(workMilliseconds);
    while (m_owed >= 1 && isRunning()) {
        m_owed = deadline.hasExpired() ? std::fmod(m_owed, 1) : m_owed - 1;
        Q_EMIT stepDue();
    }
    Q_EMIT frameDue();
}

} // namespace graze
