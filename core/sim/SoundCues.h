// Which of a profile's sounds a step calls for. The rules never read them, and they are not in the hash.
#pragma once

#include "core/profile/Profile.h"

namespace graze {

struct Event;
struct World;

/// A sound that is to be played, once however many things in the step called for it.
struct SoundCue {
    std::size_t sound = 0;
    std::size_t count = 0; ///< Of those things.
    Vec2 position;         ///< The mean of their places.
};

/// A profile's sound fields as indices. Its lists are empty if the profile has no sounds.
struct SoundPlan {
    using Index = std::optional<std::size_t>;

    struct OfBody {
        Index damage;
        Index kill;
        Index collect;
        std::vector<Index> phases{};
    };

    explicit SoundPlan(const Profile& profile);

    Index hit;
    Index graze;
    Index bomb;
    Index music;
    std::vector<OfBody> bodies;
    std::vector<Index> emitters;
    std::vector<std::pair<std::size_t, std::size_t>> musicChanges; ///< Each has a clip and its sound.
};

/// The sound that is the music by now: that of the last clip that has changed it, or else the profile's.
SoundPlan::Index currentMusic(const World& world);

namespace engine {

void cueEvent(World& world, const Event& event);
void cueVolley(World& world, std::size_t emitter, Vec2 position);
void cuePhase(World& world, std::size_t kind, std::size_t phase, Vec2 position);

} // namespace engine
} // namespace graze
