// All live bodies of a world, oldest first whatever their kind.
#pragma once

#include "core/sim/World.h"

#include <ranges>

namespace graze {

/// Calls `visit(kind, first, end)` for stretches of slots that, gaps apart, hold every body of those kinds once and in
/// order of birth.
template <class Kinds, class Visit>
void forEachStretchByAge(const World& world, const Kinds& kinds, Visit visit)
{
    struct Next {
        std::uint64_t serial;
        std::size_t kind;
        std::size_t slot;

        bool operator<(const Next& other) const { return serial > other.serial; }
    };
    std::vector<Next> heap;
    const auto offer = [&](std::size_t kind, std::size_t slot) {
        if (slot == world.groups[kind].slotCount())
            return;
        heap.push_back({world.groups[kind].tags[slot].serial, kind, slot});
        std::push_heap(heap.begin(), heap.end());
    };
    for (const std::size_t kind : kinds)
        offer(kind, world.groups[kind].oldest());
    while (!heap.empty()) {
        std::pop_heap(heap.begin(), heap.end());
        const Next next = heap.back();
        heap.pop_back();
        const std::vector<Tag>& tags = world.groups[next.kind].tags;
        std::size_t end = heap.empty() ? tags.size() : next.slot + 1;
        while (end < tags.size() && tags[end].serial < heap.front().serial)
            ++end;
        visit(next.kind, next.slot, end);
        offer(next.kind, end);
    }
}

template <class Visit>
void forEachStretchByAge(const World& world, Visit visit)
{
    forEachStretchByAge(world, std::views::iota(std::size_t{0}, world.groups.size()), visit);
}

} // namespace graze
