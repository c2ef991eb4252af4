// Where players were hit in a stretch, and by which emitters: the same summary for the models and for people.
#pragma once

#include "core/analysis/Rating.h"

#include <map>

namespace graze {

struct HitSummary {
    /// One hit, and the run to watch it in.
    struct Entry {
        std::size_t run = 0;
        LoggedHit hit;
    };
    struct Source {
        std::vector<Entry> hits;
        std::size_t bornOnPlayer = 0;
        std::size_t fromOffScreen = 0;
    };

    /// `profile` is the one that the run played.
    void add(std::size_t run, const RunLog& log, const Profile& profile, const Stretch& stretch);

    std::map<std::string, Source, std::less<>> byEmitter; ///< By name, which outlasts most edits.
    std::size_t hits = 0;
    double seconds = 0;
};

HitSummary summaryOf(const Rating& rating, const Stretch& stretch);

/// How thickly hits lie, in square cells over the canvas.
struct HeatMap {
    int columns = 0;
    int rows = 0;
    double cell = 1;
    std::vector<double> heat; ///< Row by row, from 0 to 1 at the hottest.
};

/// Of one emitter's hits, or of all.
HeatMap heatMapOf(const HitSummary& summary, const Canvas& canvas, const std::optional<std::string>& emitter = {});

} // namespace graze
