#include "core/machine/Machine.h"

#include <hwy/highway.h>
#include <oneapi/tbb/parallel_for.h>

#include <atomic>
#include <utility>

#ifdef GRAZE_SANITIZE_THREADS
#include <sanitizer/tsan_interface.h>
#endif

namespace graze {
namespace {

std::atomic<bool> keepsToOneCore = false;
thread_local bool keepsToThisThread = false;

// ThreadSanitizer cannot see into oneTBB, so this file is built without it and tells it the order of things.
#ifdef GRAZE_SANITIZE_THREADS
void releases(void* mark)
{
    __tsan_release(mark);
}
void acquires(void* mark)
{
    __tsan_acquire(mark);
}
#else
void releases(void*) {}
void acquires(void*) {}
#endif

} // namespace

SingleThreaded::SingleThreaded() : m_before(std::exchange(keepsToThisThread, true)) {}

SingleThreaded::~SingleThreaded()
{
    keepsToThisThread = m_before;
}

void inParallel(std::size_t parts, const std::function<void(std::size_t)>& work)
{
    if (parts > 1 && !keepsToOneCore && !keepsToThisThread) {
        // Each core gets the same parts every time, which keeps its cache warm. With the even parts first and then the
        // odd ones, two cores share a run of costly neighbours.
        const std::size_t evens = (parts + 1) / 2;
        char begun = 0;
        char done = 0;
        const auto dealt = [&](std::size_t k) {
            acquires(&begun);
            work(k < evens ? 2 * k : 2 * (k - evens) + 1);
            releases(&done);
        };
        releases(&begun);
        tbb::parallel_for(std::size_t{0}, parts, dealt, tbb::static_partitioner());
        return acquires(&done);
    }
    for (std::size_t part = 0; part < parts; ++part)
        work(part);
}

std::vector<VectorUnit> vectorUnits()
{
    std::vector<VectorUnit> units;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
        units.push_back({target, hwy::TargetName(target)});
    return units;
}

MachineLimit::MachineLimit(VectorUnit unit, Cores cores)
{
    hwy::SetSupportedTargetsForTest(unit.target);
    keepsToOneCore = cores == Cores::One;
}

MachineLimit::~MachineLimit()
{
    hwy::SetSupportedTargetsForTest(0);
    keepsToOneCore = false;
}

} // namespace graze
