#include "core/lab/Reveal.h"

#include "core/lab/Travel.h"

namespace graze {
namespace {

/// The sweep's layer would show the first contact, so the step is drawn as arrows from a faint copy of B.
void addBareStep(const Scene& scene, Revealed& into)
{
    const std::vector<Leg> legs = legsOf(scene, scene.second().position);
    LabShape before = scene.second();
    before.position = legs.front().positionAt(legs.front().from);
    turnTo(before, before.angle + (scene.legs.empty() ? 0 : scene.legs.front().fromAngle));
    into.scene.shapes.push_back(std::move(before));
    for (const Leg& leg : legs)
        into.explanation.marks.push_back({Mark::Kind::Arrow, leg.positionAt(leg.from), leg.positionAt(leg.to), Ink::B});
}

/// The sweep's listing is chosen only where the sweep finds a hit, so the choice would tell.
Explanation withoutSweep(Scene scene, const Explanation& explanation)
{
    const bool sweeps = scene.topic == Topic::Pair && scene.hasStep() && std::exchange(scene.swept, false);
    return sweeps ? explain(scene) : explanation;
}

} // namespace

std::size_t revealSteps(const Explanation& explanation)
{
    return explanation.formula.size() + 1;
}

Revealed revealed(const Scene& scene, const Explanation& explanation, std::size_t steps)
{
    if (steps >= revealSteps(explanation))
        return {scene, explanation};

    // Only what is named here is let through, so a new layer or a new part of an explanation starts out hidden.
    Revealed part{scene, {}, false};
    std::erase_if(part.scene.layers, [](LabLayer layer) { return layer != LabLayer::Boxes; });
    Explanation& told = part.explanation;
    told.verdict = {translate("Lab", "What do you predict?")};
    told.why = explanation.prediction;
    told.formula.assign(explanation.formula.begin(), explanation.formula.begin() + static_cast<std::ptrdiff_t>(steps));
    Explanation standing = withoutSweep(scene, explanation);
    told.code = standing.code;
    told.arguments = std::move(standing.arguments);
    told.stages = explanation.stages;
    told.stage = explanation.stage;
    told.stageName = scene.topic == Topic::Gjk
                         ? Message{translate("Lab", "Round %1/%2"), {std::to_string(told.stage + 1), "?"}}
                     : hasVerdict(scene.topic) ? Message{translate("Lab", "?")}
                                               : explanation.stageName;

    std::set<Ink> inks;
    for (const Line& line : told.formula) {
        for (const Term& term : line.terms)
            inks.insert(term.ink);
    }
    inks.erase(Ink::Plain); // Of results, such as the push.
    std::ranges::copy_if(explanation.marks, std::back_inserter(told.marks),
                         [&](const Mark& mark) { return mark.isGiven || inks.contains(mark.ink); });
    if (scene.topic == Topic::Pair && scene.hasStep() && scene.shows(LabLayer::Sweep))
        addBareStep(scene, part);
    return part;
}

} // namespace graze
