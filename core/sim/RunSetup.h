// Everything about a run that never changes: the profile, the options, and what is worked out from them once.
#pragma once

#include "core/geometry/Hull.h"
#include "core/profile/Interactions.h"
#include "core/sim/SoundCues.h"
#include "core/sim/Walls.h"

#include <functional>
#include <limits>

namespace graze {

/// A step's number, from 1, or a length of time in steps.
using Step = std::int64_t;
constexpr Step never = std::numeric_limits<Step>::max() / 4;

/// What the player brings to a stage from the one before.
struct CarryOver {
    double score = 0;
    int lives = 0; ///< With 0, as after a stage with endless lives, the stage gives its own.
    int bombs = 0;
    double power = 0;
    std::int64_t grazes = 0;
    std::map<std::string, double> variables{}; ///< By their names in lower case, with those that a stage lacks.
    /// The formulas of the triggers whose condition held. So a life for 5,000 points is not given anew in each stage.
    std::vector<std::string> conditions{};
    int continuesUsed = 0;
    Step steps = 0; ///< Of all earlier stages.

    bool operator==(const CarryOver&) const = default;
};

/// With the profile and the keys, these decide a run.
struct RunOptions {
    std::uint64_t seed = 1;
    std::optional<double> rank{};        ///< Overrides the profile's.
    std::optional<double> fixedRandom{}; ///< Stands in for every sample, from 0 to 1.
    Step invincibleUntil = 0;            ///< Nothing touches the player up to and including this step.
    std::optional<Vec2> playerStart{};   ///< Overrides the profile's.
    ConstantValues constants{};          ///< Likewise.
    std::optional<Step> takeOver{};      ///< The player is shielded for a second after this step.
    std::size_t stage = 0;               ///< Of a campaign, from 0.
    std::optional<std::string> ship{};   ///< Without one, it is the first.
    std::optional<CarryOver> carried{};

    bool operator==(const RunOptions&) const = default;
};

/// Stands for a clip's index where the player or a host started the chain.
constexpr std::uint32_t noClip = 0xffff'ffff;

/// A convex part of a hitbox, around its body's centre.
struct Piece {
    Shape shape;
    bool turns = false;  ///< It depends on the body's orientation.
    bool swings = false; ///< It turns, and is more than a disc around the centre.
};

struct RunSetup {
    struct ActionPlan {
        const Action* action = nullptr;
        Place place;
        std::optional<std::size_t> emitter{}; ///< Of an `emit`.
        std::shared_ptr<const Curve> curve{}; ///< Of a `follow`.
        std::optional<std::size_t> becomes{};
        bool waits = false;          ///< Its values are sampled when it starts, since it has a `when` or reads the run.
        bool takesClipsPath = false; ///< It is the `follow` that goes along the path of the clip that fired the body.
    };

    struct PhasePlan {
        std::size_t firstAction = 0; ///< In the body's plan.
        std::size_t endAction = 0;
        std::optional<std::size_t> onEnd{};
    };

    struct BodyPlan {
        RoleRules role;
        std::vector<Piece> pieces;
        std::vector<Piece> mirroredPieces; ///< Empty unless a clip mirrors, and that changes them.
        Bounds core;                       ///< Around the corners of `shape()`.
        double reach = 0;
        bool inPieces = false;  ///< It is not just `shape()`: it has more pieces, mirrored ones or a tail.
        bool turns = false;     ///< Any of its pieces does.
        bool swings = false;    ///< Likewise.
        bool winds = false;     ///< Its flight in a step may be more than one straight move.
        bool steered = false;   ///< It needs more state than a position and a velocity.
        bool repeats = false;   ///< One of its actions has an `every`, or waits.
        bool remembers = false; ///< It needs a `Memory`.
        bool seeks = false;     ///< What it does, or fires, depends on the player.
        bool carried =
            false; ///< Something adds to its own motion or turns it: a parent, the ground, an orbit or a target.
        bool bonded = false;           ///< It needs a `Bond`.
        bool tilts = false;            ///< It is turned by its parent or toward its target, and not by its heading.
        bool changesInto = false;      ///< Another kind can become this one.
        bool movesItself = false;      ///< An action that the profile gives it, or one of its phases, moves it.
        bool keepsFormerKinds = false; ///< A trigger names a kind that can become this one.
        bool mayBeParent = false;
        bool leadsToEnemies = false; ///< It is one, or can fire or turn into one, however indirectly.
        bool meetsWalls = false;
        bool bounces = false; ///< At the border or at walls.
        Bounds surelyInside;  ///< While its centre is in here, it has not left.
        Step life = never;
        Step warmup = 0;
        Step tail = 0;
        std::optional<std::size_t> onDeath;
        std::optional<std::size_t> cancelInto;
        std::size_t ownActions = 0;      ///< With a `follow` that is added for clips with a path, if it has none.
        std::size_t firstInherited = 0;  ///< From here on, its actions are the motion of bodies that can become it.
        std::vector<std::size_t> orbits; ///< Which of its actions are.
        std::vector<ActionPlan> actions; ///< The body's own, those of each phase, and then the inherited ones.
        std::vector<PhasePlan> phases;
        std::vector<std::size_t> starts;     ///< Every emitter that one of these bodies can start.
        std::vector<std::size_t> successors; ///< Every kind that one can become, or be cancelled into.

        const Shape& shape() const { return pieces.front().shape; }
        /// What a new body, and each of its steps, costs against the limit.
        std::uint64_t commands() const { return actions.size() + static_cast<std::uint64_t>(tail); }
    };

    struct EmitterPlan {
        std::size_t body = 0;
        std::uint64_t salt = 0;
        bool isPool = false;
        std::size_t variants = 0;   ///< How many it picks among; 0 if it picks none.
        bool readsPlayer = false;   ///< In a formula.
        bool bringsEnemies = false; ///< It fires enemies, or bodies that lead to some.
        bool firesWaves = false;    ///< It fires enemies, and the profile asks what becomes of waves.
        std::shared_ptr<const Curve> origin{};
        bool isOriginClosed = false;
    };

    struct ClipPlan {
        std::optional<std::size_t> emitter;
        Step delay = 0; ///< From the start of the run, or from when the awaited clip is cleared.
        Step duration = never;
        bool waits = false;
        bool mirrored = false;
        bool readsPlayer = false; ///< In a formula.
        bool isAwaited = false;   ///< By other clips, or by the rules.
        std::vector<std::uint32_t> followers{};
        std::shared_ptr<const Curve> path{};
    };

    struct TriggerPlan {
        std::optional<std::size_t> body{};
        std::optional<std::size_t> emitter{};
        std::vector<std::optional<std::size_t>> sets{}; ///< The variable of each assignment, or none for the rank.
        std::vector<std::uint32_t> kinds{};             ///< That of `body`, and all that such a body can become.
    };

    /// `checked` must have no errors. It is copied only if it has stages, ships, constants or variables.
    RunSetup(std::shared_ptr<const Profile> checked, RunOptions runOptions);

    Step steps(double seconds) const { return stepsIn(seconds, profile.rules.stepRate); }
    double seconds(Step count) const { return static_cast<double>(count) / stepRate; }
    bool isMirrored(std::uint32_t clip) const { return anyMirrored && clip != noClip && clips[clip].mirrored; }
    /// A homing body that has flown through the player has it straight behind, and rounding decides which way the body
    /// turns back. Mirror images round differently, so in a profile with a mirror a turn this close to half a turn, in
    /// degrees, counts as exactly half a turn.
    double halfTurnTolerance() const { return anyMirrored ? 1e-6 : 0; }
    /// For each kind of body, whether it has the trait or can fire or turn into, however indirectly, a body that has.
    std::vector<bool> kindsLeadingTo(const std::function<bool(const BodyPlan&)>& hasTrait) const;
    /// The convex parts of the player's hitbox.
    void setPlayerShapes(std::vector<Shape> shapes);

    std::shared_ptr<const Profile> game;          ///< As it was given, with all its stages and ships.
    std::uint64_t gameSeed;                       ///< Likewise. A stage of a campaign may pin another.
    std::shared_ptr<const Profile> sharedProfile; ///< The stage that is run, whose player is the chosen ship.
    const Profile& profile = *sharedProfile;
    RunOptions options;
    PlayerInfluence influence{profile};
    double stepRate;
    double rank;
    HitRule hitRule;
    std::vector<Shape> playerShapes;
    Hull playerHull{Shape()}; ///< Around all of them.
    Bounds playerRange;       ///< Where the player's centre can be.
    std::optional<std::size_t> weapon;
    std::optional<std::size_t> bomb;
    std::optional<std::size_t> playersOptions;
    std::optional<std::size_t> clipToClear;
    bool anyMirrored = false;
    bool setsRank = false; ///< A trigger does.
    std::vector<BodyPlan> bodies;
    std::vector<std::uint32_t> phasedKinds;
    std::vector<std::uint32_t> itemKinds;
    std::vector<std::uint32_t> carriedKinds;
    std::vector<std::uint32_t> bondedKinds;
    std::vector<std::uint32_t> huntingKinds; ///< Their target is the nearest enemy.
    std::vector<std::uint32_t> spawnerKinds; ///< They are no enemies, but can bring some.
    std::vector<EmitterPlan> emitters;
    std::vector<ClipPlan> clips;
    std::vector<std::uint32_t> clipsByStart; ///< Of those that wait for no other.
    std::vector<std::uint32_t> scrollingClips;
    std::vector<std::uint32_t> speakingClips;
    std::vector<TriggerPlan> triggers;
    Walls walls{profile.walls};
    SoundPlan sounds{profile};
};

} // namespace graze
