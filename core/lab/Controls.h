// What the lab's switches, sliders and keys do to a scene.
#pragma once

#include "core/lab/Scene.h"

namespace graze {

void switchLayer(Scene& scene, LabLayer layer, bool on);
/// With the layer that shows why it fails. None is the exact test.
void pickFlaw(Scene& scene, std::optional<Flaw> flaw);

/// The exact test, and then those of `flawsOf(topic)`.
std::vector<Message> testNames(Topic topic);
/// The scene's place among those.
std::size_t chosenTest(const Scene& scene);
/// Touching hits, and then touching misses.
std::span<const Text> touchingNames();

/// A slider.
struct Dial {
    Text name;
    Text reading; ///< With the value as %1.
    Interval range;
    std::vector<Topic> topics;
    int (*get)(const Scene&) = nullptr;
    void (*set)(Scene&, int) = nullptr;

    bool suits(Topic topic) const { return std::ranges::count(topics, topic) > 0; }
};

std::span<const Dial> dials();

/// They take the place of the layers.
bool hasDials(Topic topic);

enum class Nudge { Up, Right, Down, Left, TurnLeft, TurnRight, Shrink, Grow };

void nudge(Scene& scene, std::size_t shape, Nudge how, bool finely);

/// The scene without what no map of a test depends on.
Scene essenceOf(Scene scene);

/// Takes away what a student's function is not told of.
void clearForOwnTest(Scene& scene);
/// The shapes, the view and the step of `from`, under the texts of `scene`.
void showFigureOf(const Scene& from, Scene& scene);

namespace labWords {
constexpr Text keys = translate(
    "Lab", "Arrows move the selected shape, Q and E turn it, plus and minus resize it, and Space selects the other.");
constexpr Text noTouchingPlace = translate("Lab", "No exactly touching place was found. Turned shapes have very few.");
constexpr Text writeATest = translate("Lab", "Write hit(a, b) for the pair in the picture, then press Run.");
constexpr Text leavingTheEditor = translate("Lab", "Tab indents. To leave, press Esc and then Tab.");
constexpr Text decidingLine = translate("Lab", "The marked line decides.");
} // namespace labWords

} // namespace graze
