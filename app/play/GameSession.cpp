#include "app/play/GameSession.h"

#include "core/draw/DrawingPainter.h"
#include "core/io/Translate.h"

#include <QRandomGenerator>

namespace graze {

GameSession::GameSession() : Session(typesetter())
{
    setPlatform(m_platform);
    connect(&m_records, &RecordKeeper::failedToStore, this,
            [this](const QString& why) { Q_EMIT noticed(tr("The game's progress was not saved: %1").arg(why)); });
    connect(&m_clock, &StepClock::frameDue, this, &GameSession::frameChanged);
    connect(&m_records, &RecordKeeper::failed, this,
            [this](const QString& why) { Q_EMIT noticed(tr("The replay of this record was not kept: %1").arg(why)); });
    connect(&m_job, &LatestJob::ranOutOfMemory, this, [this] { abandon(outOfMemory().message); });
}

void GameSession::changed(Change change)
{
    switch (change) {
    case Change::Status:
        m_clock.setRunning(needsTicks());
        return Q_EMIT stateChanged();
    case Change::Picture:
        return Q_EMIT frameChanged();
    case Change::Played:
        return Q_EMIT stepPlayed();
    case Change::Silence:
        return Q_EMIT silenced();
    case Change::MusicEnd:
        return Q_EMIT musicEnded();
    }
}

void GameSession::notify(const Message& notice)
{
    Q_EMIT noticed(shown(notice));
}

double GameSession::chance()
{
    return QRandomGenerator::global()->generateDouble();
}

void GameSession::startJob(const Job& job)
{
    m_job.start(
        [job](const LatestJob::Context& context) { context.post(job([&] { return context.isSuperseded(); })); });
}

} // namespace graze
