#include "editor/LatestJob.h"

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
    QMetaObject::invokeMethod(m_owner, std::move(deliver), Qt::QueuedConnection);
}

LatestJob::~LatestJob()
{
    cancel();
    m_pool.waitForDone();
}

void LatestJob::start(std::function<void(const Context&)> work)
{
    cancel();
    m_current = {};
    m_current.m_owner = this;
    m_pool.start([context = m_current, work = std::move(work)] { work(context); });
}

void LatestJob::cancel()
{
    *m_current.m_superseded = true;
    m_pool.clear();
}

} // namespace graze
