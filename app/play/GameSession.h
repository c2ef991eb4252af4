// The window's `Session`: it adds a timer, the keyboard, a thread for long work, and the records on disk.
#pragma once

#include "app/play/DesktopPlatform.h"
#include "app/play/KeyState.h"
#include "editor/widgets/LatestJob.h"
#include "editor/widgets/StepClock.h"

namespace graze {

class GameSession : public QObject, public Session {
    Q_OBJECT

public:
    GameSession();

    KeyState& keys() { return m_keys; }
    StepClock& clock() { return m_clock; }
    RecordKeeper& records() { return m_records; }
    DesktopPlatform& platform() { return m_platform; }
    std::optional<Records> recordsBefore() const override
    {
        return counts() && !isWholeGame() ? m_recordsBefore.get() : std::nullopt;
    }

Q_SIGNALS:
    void frameChanged();
    void stateChanged();
    void stepPlayed(); ///< While it runs: not behind the start card, singly, or again after an edit.
    void silenced();
    void musicEnded();
    void noticed(const QString& text);
    void levelPicked(std::size_t level);
    void raceRequested();

private:
    void changed(Change change) override;
    void notify(const Message& notice) override;
    double chance() override;
    Keys sampleKeyboard() override { return m_keys.sample(); }
    void startJob(const Job& job) override;
    void cancelJob() override { m_job.cancel(); }
    void changeLevel(std::size_t level) override { Q_EMIT levelPicked(level); }
    void startRace() override { Q_EMIT raceRequested(); }
    void lookUpRecords() override { m_recordsBefore = m_records.lookUp(profile()); }
    void submitRun() override { m_records.submit(recording()); }

    KeyState m_keys;
    StepClock m_clock{pace()};
    RecordKeeper m_records;
    DesktopPlatform m_platform{*this, m_records};
    std::shared_future<std::optional<Records>> m_recordsBefore; ///< They are looked up while the run goes on.
    LatestJob m_job;
};

} // namespace graze
