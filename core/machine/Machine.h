// What the processor offers beyond plain code: vector instructions and more cores. Neither ever changes a result.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace graze {

/// Calls `work` with each number below `parts`, on as many cores as are idle, and returns when all are done.
void inParallel(std::size_t parts, const std::function<void(std::size_t)>& work);

/// While one exists, `inParallel` on this thread uses no other. A thread of low priority needs that: a worker that it
/// started would keep its priority for good, and its work would compete with the game's on those that it did not.
class SingleThreaded {
public:
    SingleThreaded();
    ~SingleThreaded();
    SingleThreaded(const SingleThreaded&) = delete;
    SingleThreaded& operator=(const SingleThreaded&) = delete;

private:
    bool m_before;
};

/// A set of instructions for which the program has code.
struct VectorUnit {
    std::int64_t target = 0;
    std::string_view name;
};

/// Those that this processor has, from the one in use down to plain code.
std::vector<VectorUnit> vectorUnits();

/// While one exists, the whole program keeps to that unit and, if asked, to one core: for comparing the paths.
class MachineLimit {
public:
    enum class Cores { One, All };

    MachineLimit(VectorUnit unit, Cores cores);
    ~MachineLimit();
    MachineLimit(const MachineLimit&) = delete;
    MachineLimit& operator=(const MachineLimit&) = delete;
};

} // namespace graze
