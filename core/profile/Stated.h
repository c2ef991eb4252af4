#pragma once

#include <cstdint>

namespace graze {

/// Where and how a part was written, so that saving can write it back the same way. It never makes two profiles
/// differ.
struct Stated {
    /// Which fields the file spelled out, with one bit for each row of the part's table. Saving keeps those even if
    /// they hold their defaults.
    std::uint64_t rows = 0;
    /// Which of a project's files the part was included from. It is 0 for a part of the profile's own.
    std::uint32_t includedFrom = 0;

    bool operator==(const Stated&) const { return true; }
};

} // namespace graze
