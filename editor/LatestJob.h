// Work off the interface's thread of which only the newest request matters.
#pragma once

#include <QThreadPool>

#include <atomic>
#include <memory>

namespace graze {

class LatestJob : public QObject {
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
        QObject* m_owner = nullptr;
        std::shared_ptr<std::atomic<bool>> m_superseded = std::make_shared<std::atomic<bool>>(false);
    };

    explicit LatestJob(QThread::Priority priority = QThread::InheritPriority)
    {
        m_pool.setMaxThreadCount(1);
        m_pool.setThreadPriority(priority);
    }

    /// Waits for the running job to notice. Declare it after the members that its jobs use.
    ~LatestJob() override;

    /// Jobs run one at a time; one that has not begun when the next arrives never runs.
    void start(std::function<void(const Context&)> work);
    void cancel();

private:
    Context m_current;
    QThreadPool m_pool;
};

} // namespace graze
