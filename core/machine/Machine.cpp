#include "core/machine/Machine.h"

#include <hwy/highway.h>
#include <oneapi/tbb/parallel_for.h>

#include <atomic>

namespace graze {
namespace {

std::atomic<bool> keepsToOneCore = false;

} // namespace

void inParallel(std::size_t parts, const std::function<void(std::size_t)>& work)
{
    if (parts > 1 && !keepsToOneCore) {
        // Each core gets the same parts every time, which keeps its cache warm. With the even parts first and then the
        // odd ones, two cores share a run of costly neighbours.
        const std::size_t evens = (parts + 1) / 2;
        const auto dealt = [&](std::size_t k) { work(k < evens ? 2 * k : 2 * (k - evens) + 1); };
        return tbb::parallel_for(std::size_t{0}, parts, dealt, tbb::static_partitioner());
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
