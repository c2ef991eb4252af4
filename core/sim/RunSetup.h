// Everything about a run that never changes: the profile, the options, and what is worked out from them once.
#pragma once

#include "core/geometry/Hull.h"
#include "core/profile/Interactions.h"

#include <limits>

namespace graze {

/// A step's number, from 1, or a length of time in steps.
using Step = std::int64_t;
constexpr Step never = std::numeric_limits<Step>::max() / 4;

/// With the profile and the keys, these decide a run.
struct RunOptions {
    std::uint64_t seed = 1;
    std::optional<double> rank{};        ///< Overrides the profile's.
    std::optional<double> fixedRandom{}; ///< Stands in for every draw, from 0 to 1.
    Step invincibleUntil = 0;            ///< Nothing touches the player up to and including this step.
    std::optional<Vec2> playerStart{};   ///< Overrides the profile's.
    ConstantValues constants{};          ///< Likewise.

    bool operator==(const RunOptions&) const = default;
};

struct RunSetup {
    struct BodyPlan {
        RoleRules role;
        Shape shape;
        Bounds core; ///< Around the corners of the shape.
        double reach = 0;
        bool turns = false;   ///< Its hitbox depends on its orientation.
        bool swings = false;  ///< It turns, and is more than a disc around its centre.
        bool winds = false;   ///< Its flight in a step may be more than one straight move.
        bool steered = false; ///< It needs more state than a position and a velocity.
        bool seeks = false;   ///< One of its actions looks where the player is.
        Bounds surelyInside;  ///< While its centre is in here, it has not left.
        Step life = never;
        Step warmup = 0;
        std::optional<std::size_t> onDeath;
        std::vector<std::size_t> emitterOfAction; ///< Meaningful for `emit` actions.
        std::vector<std::size_t> starts;          ///< Every emitter that one of these bodies can start.
    };

    struct EmitterPlan {
        std::size_t body = 0;
        std::uint64_t salt = 0;
        bool isPool = false;
        bool picksVariants = false;
    };

    struct ClipPlan {
        std::size_t emitter = 0;
        Step first = 1;
        Step end = never; ///< The first step in which it no longer runs.
    };

    /// `checked` must have no errors. It is copied only if it has constants.
    RunSetup(std::shared_ptr<const Profile> checked, RunOptions runOptions);

    Step steps(double seconds) const { return stepsIn(seconds, profile.rules.stepRate); }
    double seconds(Step count) const { return static_cast<double>(count) / stepRate; }

    std::shared_ptr<const Profile> sharedProfile;
    const Profile& profile = *sharedProfile;
    RunOptions options;
    double stepRate;
    double rank;
    HitRule hitRule;
    Shape playerShape;
    Hull playerHull{playerShape};
    Bounds playerRange; ///< Where the player's centre can be.
    std::optional<std::size_t> weapon;
    std::vector<BodyPlan> bodies;
    std::vector<EmitterPlan> emitters;
    std::vector<ClipPlan> clips;
    std::vector<std::uint32_t> clipsByStart;
};

} // namespace graze
