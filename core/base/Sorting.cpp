#include "core/base/Sorting.h"

#include <numeric>
#include <utility>
#include <vector>

namespace graze {

void sortByIndex(std::size_t size, const std::function<bool(std::size_t, std::size_t)>& isLess,
                 const std::function<void(std::size_t, std::size_t)>& swap)
{
    std::vector<std::size_t> sources(size);
    std::iota(sources.begin(), sources.end(), 0);
    std::ranges::stable_sort(sources, std::cref(isLess));
    // The element at `start` is handed along its cycle, and each swap puts another element in its place.
    for (std::size_t start = 0; start < size; ++start) {
        std::size_t at = start;
        for (; sources[at] != start; at = std::exchange(sources[at], at))
            swap(at, sources[at]);
        sources[at] = at;
    }
}

} // namespace graze
