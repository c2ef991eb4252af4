// B's step in a scene: where it goes, how it turns, and when it first meets A.
#pragma once

#include "core/lab/Scene.h"

namespace graze {

/// The step that ends with B at `position`, in order. A straight move is one leg.
std::vector<Leg> legsOf(const Scene& scene, Vec2 position);

/// B at a time of one of those legs.
Shape shapeOn(const Scene& scene, const Leg& leg, double t);

struct StepContact {
    Leg leg;
    double time = 0; ///< From -1 to 0.
};

/// The first, on the step that ends with B at `position`.
std::optional<StepContact> contactInStep(const Scene& scene, Vec2 position, HitRule rule);

/// Gives B the step of a game's hit: legs that count from B's position, with a first contact at that time.
void setStep(Scene& scene, std::span<const Leg> legs, double contact);

} // namespace graze
