// The JSON lines that the command line prints for a rating and for a tuning.
#pragma once

#include "core/analysis/SafeSpots.h"
#include "core/analysis/Tuning.h"

#include <QByteArray>

namespace graze {

/// The rating must have a figure for the stretch.
QByteArray ratingLine(const Rating& rating, const Stretch& stretch, const std::optional<SafeSpots>& safeSpots);

QByteArray tuningLine(const Tuning& tuning);

} // namespace graze
