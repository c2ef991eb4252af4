// The JSON lines that the command line prints for a rating and for a tuning.
#pragma once

#include "core/analysis/SafeSpots.h"
#include "core/analysis/Tuning.h"

#include <QByteArray>

namespace graze {

/// The rating must have a figure for the stretch. `stage` counts from 0. If all the stages of a game were rated,
/// `ofStages` has their figures.
QByteArray ratingLine(const Rating& rating, const Stretch& stretch, const std::optional<SafeSpots>& safeSpots,
                      std::size_t stage = 0, std::span<const Difficulty> ofStages = {});

QByteArray tuningLine(const Tuning& tuning, std::size_t stage = 0);

} // namespace graze
