// An order for places, so that they can be sorted and looked up.
#pragma once

#include "core/profile/Place.h"

#include <set>

namespace graze {

/// Parts of one kind stand together, in the order of the file.
struct PlaceOrder {
    bool operator()(const Place& a, const Place& b) const
    {
        return std::tie(a.part, a.index, a.phase, a.action) < std::tie(b.part, b.index, b.phase, b.action);
    }
};

using PlaceSet = std::set<Place, PlaceOrder>;

} // namespace graze
