#include "core/marking/Caps.h"

#include "core/lab/ScriptError.h"

#include <QProcess>

#ifdef Q_OS_WIN
#include <windows.h>
#else
#include <sys/resource.h>
#endif

namespace graze {

#ifdef Q_OS_WIN

Caps::Caps(QProcess&, double seconds) : m_job(CreateJobObjectW(nullptr, nullptr), CloseHandle)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_JOB_TIME | JOB_OBJECT_LIMIT_JOB_MEMORY |
                                              JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.BasicLimitInformation.PerJobUserTimeLimit.QuadPart = static_cast<LONGLONG>(seconds * 1e7);
    limits.JobMemoryLimit = SIZE_T{scriptLimits::megabytes} << 20U;
    if (!SetInformationJobObject(m_job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits))
        m_job.reset();
}

bool Caps::hold(const QProcess& process) const
{
    const std::shared_ptr<void> child(
        OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(process.processId())),
        CloseHandle);
    return AssignProcessToJobObject(m_job.get(), child.get());
}

#else

Caps::Caps(QProcess& process, double seconds)
{
    process.setChildProcessModifier([seconds] {
        const auto cap = [](auto resource, rlim_t most) {
            const rlimit limit{most, most};
            setrlimit(resource, &limit); // It fails only if the user's own limit is lower.
        };
        cap(RLIMIT_CPU, static_cast<rlim_t>(std::ceil(seconds)));
        cap(RLIMIT_AS, rlim_t{scriptLimits::megabytes} << 20U);
        cap(RLIMIT_CORE, 0);
    });
}

bool Caps::hold(const QProcess&) const // NOLINT(readability-convert-member-functions-to-static)
{
    return true;
}

#endif

} // namespace graze
