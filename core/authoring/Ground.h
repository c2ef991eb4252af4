// Puts bodies on the scrolling ground. The designer says where one stands now, and its clip's time and place follow.
#pragma once

#include "core/profile/Wording.h"
#include "core/sim/World.h"

namespace graze {

/// A body on the ground that a clip has fired, with what is needed to stand it somewhere else.
struct GroundGrip {
    std::size_t clip = 0;
    Vec2 at;
    Vec2 velocity; ///< Its own, in pixels per step. It is taken to be steady.
    Bounds extent; ///< Around its centre.
    Step born = 1;
    Step now = 1;
    std::vector<Step> firstSteps; ///< Of all clips in that run.
    std::vector<double> scrolled; ///< How far the ground had gone after each step up to `now`.
};

/// None unless that body is on the ground and comes straight from a clip.
std::optional<GroundGrip> groundGripOf(const World& world, std::size_t kind, std::size_t i);

/// Changes the start and the place of the clip, so that the body enters from outside the canvas and stands at `target`
/// at the grip's time. If the ground has not come that far since the clip could start, it starts on the canvas.
void standAt(Profile& profile, const GroundGrip& grip, Vec2 target);

/// The body that `addOnGround` puts down: the one that the selection stands for if that is on the ground, or else the
/// one that was put there last.
std::optional<std::size_t> groundBodyFor(const Profile& profile, Place selection);

/// Adds a clip whose one body stands at `target` after step `now` of the run of `world`. Without a `body`, a turret
/// that aims at the player is made. A profile with no scroll gets one.
Place addOnGround(Profile& profile, const World& world, Step now, std::optional<std::size_t> body, Vec2 target,
                  Translator translator);

} // namespace graze
