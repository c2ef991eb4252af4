#pragma once

#include <cstdint>

namespace graze {

/// Which of a part's fields its file spelled out, one bit per row of its table, so that saving keeps a default that
/// the author chose to write. It never makes two profiles differ.
struct Stated {
    std::uint64_t rows = 0;

    bool operator==(const Stated&) const { return true; }
};

} // namespace graze
