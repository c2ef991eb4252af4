#include "editor/widgets/LatestJob.h"

#include "core/machine/Machine.h"

#include <optional>

namespace graze {

void LatestJob::Context::post(std::function<void()> deliver) const
{
    postAnyway([superseded = m_superseded, deliver = std::move(deliver)] {
        if (!*superseded)
            deliver();
    });
}

void LatestJob::Context::postAnyway(std::function<void()> deliver) const
{
    const std::lock_guard lock(m_owner->m_mutex);
    m_owner->m_deliveries.push_back(std::move(deliver));
    Q_EMIT m_owner->posted(QPrivateSignal());
}

LatestJob::LatestJob(QThread::Priority priority) : m_priority(priority)
{
    connect(this, &LatestJob::posted, this, &LatestJob::deliverNext, Qt::QueuedConnection);
}

LatestJob::~LatestJob()
{
    cancel();
    {
        const std::lock_guard lock(m_mutex);
        m_ending = true;
    }
    m_changed.notify_all();
    if (m_thread.joinable())
        m_thread.join();
}

void LatestJob::start(std::function<void(const Context&)> work)
{
    cancel();
    m_current = {};
    m_current.m_owner = this;
    {
        const std::lock_guard lock(m_mutex);
        m_waiting = [context = m_current, work = std::move(work)] {
            try {
                work(context);
            } catch (const std::bad_alloc&) {
                context.post([owner = context.m_owner] { Q_EMIT owner->ranOutOfMemory(); });
            }
        };
    }
    if (!m_thread.joinable())
        m_thread = std::thread(&LatestJob::serve, this);
    m_changed.notify_all();
}

void LatestJob::cancel()
{
    *m_current.m_superseded = true;
    const std::lock_guard lock(m_mutex);
    m_waiting = nullptr;
}

bool LatestJob::wait(std::chrono::milliseconds longest)
{
    std::unique_lock lock(m_mutex);
    return m_changed.wait_for(lock, longest, [this] { return !m_waiting && !m_working; });
}

void LatestJob::serve()
{
    std::optional<SingleThreaded> alone;
    if (m_priority != QThread::InheritPriority) {
        QThread::currentThread()->setPriority(m_priority);
        alone.emplace();
    }
    std::unique_lock lock(m_mutex);
    for (;;) {
        m_changed.wait(lock, [this] { return m_ending || m_waiting; });
        if (m_ending)
            return;
        std::function<void()> job = std::exchange(m_waiting, nullptr);
        m_working = true;
        lock.unlock();
        std::exchange(job, nullptr)();
        lock.lock();
        m_working = false;
        m_changed.notify_all();
    }
}

void LatestJob::deliverNext()
{
    std::unique_lock lock(m_mutex);
    const std::function<void()> deliver = std::move(m_deliveries.front());
    m_deliveries.pop_front();
    lock.unlock();
    deliver();
}

} // namespace graze
