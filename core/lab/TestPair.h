// What a student's `hit(a, b)` is called with, and the answer that it is held to.
#pragma once

#include "core/lab/Scene.h"

namespace graze {

struct TestPair {
    LabShape a;
    LabShape b;
    std::optional<Vec2> move{}; ///< The straight step that brought B to where it is, if the test must sweep.

    bool operator==(const TestPair&) const = default;
};

inline bool sweeps(const Scene& scene)
{
    return scene.swept && scene.hasStep();
}

inline bool isConvexPair(const Scene& scene)
{
    return scene.first().hitbox.type() != Hitbox::Type::Compound &&
           scene.second().hitbox.type() != Hitbox::Type::Compound;
}

/// A step that bounced or turned counts as the straight way from its start.
TestPair pairOf(const Scene& scene);

/// The scene with that pair, and without what a student's test is not told of: a margin, a flaw or another topic.
Scene sceneWith(Scene scene, const TestPair& pair);

/// The exact answer. Only the scene's rule for touching counts.
bool rightAnswer(const Scene& scene, const TestPair& pair);

/// `[a, b]` as one line of JSON, with the shapes as `graze-cli collide` reads them and the step as `b.move`.
std::string pairLine(const TestPair& pair);

} // namespace graze
