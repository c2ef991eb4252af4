#include "core/lab/Mistakes.h"

#include "core/lab/Flaws.h"

namespace graze {
namespace {

struct Suspect {
    Word word;
    std::function<bool(const TestCase&)> says;
    bool isSlip = false;
};

LabShape centredOnItsCorner(LabShape shape)
{
    if (const auto* box = std::get_if<Hitbox::Box>(&shape.hitbox.form))
        shape.position = shape.position - Vec2{box->w, box->h} / 2;
    return shape;
}

/// The verdict of a test that raises the distance and the radius to these powers before it compares them.
auto comparing(int ofDistance, int ofRadius)
{
    return [=](const TestCase& each) {
        const Shape a = each.pair.a.shape();
        const Shape b = each.pair.b.shape();
        const double reach = a.radius() + b.radius();
        const double distance = std::max(0.0, separation(a, b).distance + reach);
        return std::pow(distance, ofDistance) <= std::pow(reach, ofRadius);
    };
}

/// Of two that give the same answers for these shapes, the earlier is the plainer account.
std::vector<Suspect> suspectsFor(const Scene& scene)
{
    std::vector<Suspect> suspects{
        {{"neverHits", translate("Marking", "Never finds a hit")}, [](const TestCase&) { return false; }},
        {{"alwaysHits", translate("Marking", "Calls everything a hit")}, [](const TestCase&) { return true; }},
        {{"opposite", translate("Marking", "True and false are swapped")},
         [](const TestCase& each) { return !each.hit; },
         true},
        {{"boxCentre", translate("Marking", "Takes a box's corner for its centre")},
         [&](const TestCase& each) {
             return rightAnswer(scene,
                                {centredOnItsCorner(each.pair.a), centredOnItsCorner(each.pair.b), each.pair.move});
         },
         true}};
    for (std::size_t index = 0; index < flawWords().size(); ++index) {
        const auto flaw = static_cast<Flaw>(index);
        suspects.insert(flaw == Flaw::NoSweep ? suspects.begin() : suspects.end(),
                        {flawWords()[index], [&scene, flaw](const TestCase& each) {
                             return flawedHit(flaw, sceneWith(scene, each.pair), each.pair.b.position);
                         }});
    }
    suspects.push_back(
        {{"unsquared", translate("Marking", "Squares the distance but not the radius")}, comparing(2, 1), true});
    suspects.push_back(
        {{"oversquared", translate("Marking", "Squares the radius but not the distance")}, comparing(1, 2), true});
    return suspects;
}

/// Of the cases off the border that either gets wrong, the share that both do.
double likeness(const Suspect& suspect, std::span<const TestCase> cases, const std::vector<bool>& said)
{
    double both = 0;
    double either = 0;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (cases[i].group == CaseGroup::Touching)
            continue;
        const bool suspectErrs = suspect.says(cases[i]) != cases[i].hit;
        const bool studentErrs = said[i] != cases[i].hit;
        both += suspectErrs && studentErrs ? 1 : 0;
        either += suspectErrs || studentErrs ? 1 : 0;
    }
    return either == 0 ? 0 : both / either;
}

} // namespace

std::optional<Mistake> mistakeBehind(const Scene& scene, std::span<const TestCase> cases, const std::vector<bool>& said)
{
    bool errsOffTheBorder = false;
    for (std::size_t i = 0; i < cases.size(); ++i)
        errsOffTheBorder = errsOffTheBorder || (said[i] != cases[i].hit && cases[i].group != CaseGroup::Touching);
    if (!errsOffTheBorder) {
        return Mistake{{"border", scene.touchingHits ? translate("Marking", "Touching is taken for a miss")
                                                     : translate("Marking", "Touching is taken for a hit")}};
    }
    Scene bare; // Without the texts, which would be copied for every case.
    std::optional<Mistake> likeliest;
    double best = 0.9;
    for (const bool touchingHits : {scene.touchingHits, !scene.touchingHits}) { // A wrong method may have a slip too.
        bare.touchingHits = touchingHits;
        for (const Suspect& suspect : suspectsFor(bare)) {
            if (const double match = likeness(suspect, cases, said); match > best) {
                best = match;
                likeliest = {suspect.word, suspect.isSlip && match == 1};
            }
        }
    }
    return likeliest;
}

} // namespace graze
