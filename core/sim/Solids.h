// For the engine alone: hits where one side is more than one convex shape. A compound is hit where any of its pieces
// is, and a tail wherever one of its links is, each by the same test as a body of that one shape.
#pragma once

#include "core/sim/Contacts.h"
#include "core/sim/Tails.h"

namespace graze::engine {

/// One convex part of the player or of a body, in this step.
struct Solid {
    Shape shape; ///< Around the end of its flight.
    Flight flight;
    std::size_t piece = 0;
    std::optional<Link> link{};
    bool grows = false; ///< The newest link, which the head draws during the step.
};

enum class Sweeping { Swept, Standing };

/// Around all that the body covers in the step. `findings` must be those that its move went into.
Bounds boundsOfSolids(const World& world, BodyRef body, const Group::Findings& findings);
/// Those that may meet `near`.
std::vector<Solid> solidsOf(const World& world, BodyRef body, const Group::Findings& findings, const Bounds& near,
                            Sweeping sweeping);
std::vector<Solid> playersSolids(const World& world, Sweeping sweeping);

struct Meeting {
    double time = 0;
    std::size_t a = 0; ///< Which of each side's solids.
    std::size_t b = 0;
};

/// Their first contact. Its work counts against the step's limit, on any core.
std::optional<Meeting> firstMeeting(const World& world, std::span<const Solid> a, std::span<const Solid> b,
                                    HitRule rule, int bits);

/// The solids of the player and of a body that are near enough for that rule.
struct NearPlayer {
    NearPlayer(const World& world, BodyRef body, const Group::Findings& findings, HitRule rule);

    std::vector<Solid> bodys;
    std::vector<Solid> players; ///< Empty if the body has none.
    Sweeping sweeping;

    /// A body that is not swept is met at the end of the step.
    std::optional<Meeting> meeting(const World& world, HitRule rule, int bits) const;
};

} // namespace graze::engine
