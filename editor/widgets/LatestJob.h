// Work off the interface's thread of which only the newest request matters.
#pragma once

#include <QThread>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <thread>

namespace graze {

// All that passes between the threads goes under a standard mutex, since ThreadSanitizer cannot see Qt's own locks.
class LatestJob : public QObject {
    Q_OBJECT

public:
    class Context {
    public:
        /// A newer job waits, or this one was cancelled: it should end soon.
        bool isSuperseded() const { return *m_superseded; }

        /// Runs `deliver` on the interface's thread, unless the job is superseded by then.
        void post(std::function<void()> deliver) const;

        /// Runs it even so, for a result that is better than none.
        void postAnyway(std::function<void()> deliver) const;

    private:
        friend LatestJob;
        LatestJob* m_owner = nullptr;
        std::shared_ptr<std::atomic<bool>> m_superseded = std::make_shared<std::atomic<bool>>(false);
    };

    /// Jobs with a priority of their own keep to their one thread.
    explicit LatestJob(QThread::Priority priority = QThread::InheritPriority);

    /// Waits for the running job to notice. Declare it after the members that its jobs use.
    ~LatestJob() override;

    /// Jobs run one at a time; one that has not begun when the next arrives never runs.
    void start(std::function<void(const Context&)> work);
    void cancel();

    /// False if a job is still running, or waiting to, after that time.
    bool wait(std::chrono::milliseconds longest = std::chrono::hours(24));

Q_SIGNALS:
    void ranOutOfMemory(); ///< The newest job ended for that reason.
    void posted(QPrivateSignal);

private:
    void serve();
    void deliverNext();

    QThread::Priority m_priority;
    Context m_current;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::function<void()> m_waiting;
    bool m_working = false;
    bool m_ending = false;
    std::deque<std::function<void()>> m_deliveries;
    std::thread m_thread;
};

} // namespace graze
