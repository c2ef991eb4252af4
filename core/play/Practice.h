// Practice of one stage, or of one phase of a boss.
#pragma once

#include "core/sim/Replay.h"

namespace graze {

struct Checkpoint {
    struct BossPhase {
        std::size_t kind = 0;
        std::size_t index = 0;

        bool operator==(const BossPhase&) const = default;
    };

    std::size_t stage = 0;
    std::optional<BossPhase> phase{}; ///< Without one, it is the start of the stage.

    bool operator==(const Checkpoint&) const = default;
};

/// The world's stage, and the phase that its HUD shows.
Checkpoint checkpointOf(const World& world);
bool exists(const Profile& game, const Checkpoint& checkpoint);

struct Practice {
    Checkpoint checkpoint;
    double power = 0;

    /// A run that stands at the checkpoint, with the stage's lives and the ship's bombs. An invincible player shoots
    /// its way to a phase. If it cannot get there, the run is at the start of the stage.
    Recording start(const std::shared_ptr<const Profile>& game, RunOptions options,
                    const std::function<bool()>& isSuperseded) const;
    /// Whether the stage is won or the phase has ended.
    bool isDoneIn(const Recording& run) const;
};

} // namespace graze
