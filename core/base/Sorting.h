// Every use of the standard sort is some kilobytes of code, so in WebAssembly all lists share one copy of it.
#pragma once

#include <algorithm>
#include <functional>
#include <span>

namespace graze {

/// Sorts a list of which it knows only the length, and how to compare and swap the elements at two indices.
void sortByIndex(std::size_t size, const std::function<bool(std::size_t, std::size_t)>& isLess,
                 const std::function<void(std::size_t, std::size_t)>& swap);

/// Puts the list in the rising order of its elements' keys. Those with equal keys keep their order.
void sortBy(auto&& list, auto keyOf)
{
    const std::span all(list);
    if (all.size() < 2)
        return;
#ifdef __wasi__
    sortByIndex(
        all.size(),
        [&](std::size_t a, std::size_t b) { return std::invoke(keyOf, all[a]) < std::invoke(keyOf, all[b]); },
        [&](std::size_t a, std::size_t b) { std::swap(all[a], all[b]); });
#else
    std::ranges::stable_sort(all, std::less(), keyOf);
#endif
}

} // namespace graze
