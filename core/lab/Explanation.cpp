#include "core/lab/Explanation.h"

#include "core/geometry/Working.h"
#include "core/lab/Topics.h"
#include "core/lab/Travel.h"
#include "core/lab/WrongTests.h"

#include <charconv>
#include <cstdio>

namespace graze {
namespace {

/// The way to the first contact as a share of the step: in pixels, or in degrees for a shape that only turns.
void showWayToContact(const Scene& scene, const StepContact& contact, Explanation& into)
{
    const bool onlyTurns = contact.leg.velocity == Vec2{};
    const double step = onlyTurns ? std::abs(contact.leg.turn) : length(contact.leg.velocity);
    const topics::Figures figures;
    const Line degrees = onlyTurns ? "°" : "";
    Line working =
        Line(translate("Lab", "To first contact"), Ink::Across) + " / " + Line(translate("Lab", "whole step"), Ink::B);
    double share = contact.time + 1;
    const std::vector<Leg> legs = legsOf(scene, scene.second().position);
    // When A stops at the border, B's pace as A sees it changes, and only the time tells the share.
    if (figures(step) > 0 && std::ranges::all_of(legs, [&](const Leg& leg) {
            return leg.to - leg.from < 1e-9 || std::abs(length(leg.velocity) - length(contact.leg.velocity)) < 1e-6;
        })) {
        working = working + " = " + figures.number(Ink::Across, share * step) + degrees + " / " +
                  figures.number(Ink::B, step) + degrees;
        share = figures(share * step) / figures(step);
    }
    into.formula = {into.formula.back(), working + figures.result(Ink::Plain, share) + "  ≤  1"};
    std::erase_if(into.marks, [](const Mark& mark) { return mark.ink == Ink::Across || mark.ink == Ink::Down; });
    for (const Leg& leg : legs) {
        if (leg.from <= contact.time && !onlyTurns)
            into.marks.push_back({Mark::Kind::Bar, leg.positionAt(leg.from),
                                  leg.positionAt(std::min(leg.to, contact.time)), Ink::Across});
    }
}

/// Each is B's place and angle at its start, and then at its end.
Argument::Rows rowsOfLegs(const Scene& scene)
{
    Argument::Rows rows;
    const double turns = turnsWithBody(scene.second().hitbox) ? 1 : 0;
    for (const Leg& leg : legsOf(scene, scene.second().position)) {
        const Vec2 from = leg.positionAt(leg.from);
        const Vec2 to = leg.positionAt(leg.to);
        rows.push_back(
            {from.x, from.y, turns * leg.orientationAt(leg.from), to.x, to.y, turns * leg.orientationAt(leg.to)});
    }
    return rows;
}

void addRuleNotes(const Scene& scene, const Working& working, Explanation& into)
{
    const Shape a = scene.first().shape();
    const Shape b = scene.second().shape();
    const bool standingHit = hits(a, b, scene.rule());
    if (scene.hitMargin != 0 && standingHit != hits(a, b, {0, scene.touchingHits})) {
        into.notes.push_back(
            {standingHit ? translate("Lab", "The hit margin of %1 bridges the gap of %2, so it counts as a hit.")
                         : translate("Lab", "The hit margin of %1 forgives this overlap of %2."),
             {shortNumber(scene.hitMargin), shortNumber(std::abs(working.separation.distance))}});
    } else if (relation(a, b, scene.hitMargin) == Relation::Touching) {
        into.notes.push_back({scene.touchingHits ? translate("Lab", "The rule here uses ≤, so touching is a hit.")
                                                 : translate("Lab", "The rule here uses <, so touching is a miss.")});
    }
    const std::optional<StepContact> met = contactInStep(scene, scene.second().position, scene.rule());
    if (!met || !scene.hasStep())
        return;
    const std::string share = shortNumber((met->time + 1) * 100, 0);
    if (standingHit && scene.shows(LabLayer::Sweep) && met->time == -1)
        into.notes.push_back({translate(
            "Lab", "B already met A a step ago. A game lets that pass while B is still harmless or A is shielded.")});
    else if (standingHit && scene.shows(LabLayer::Sweep))
        into.notes.push_back({translate("Lab", "The first contact came %1 % of the way through B's step."), {share}});
    if (standingHit)
        return;
    into.notes.push_back(
        {scene.swept
             ? translate("Lab", "But B's path met A, %1 % of the way through its step, and the sweep sees that.")
             : translate("Lab", "B's path met A, %1 % of the way through its step, but nothing tests the path."),
         {share}});
    if (scene.swept) { // Then the path is what decided, so it is what is worked out.
        showWayToContact(scene, *met, into);
        into.code = scene.legs.empty() ? "sweep" : "legs";
        into.decidingLine = "path";
        into.arguments = {{scene.first()}, {Argument::Moving{scene.second(), scene.move}}};
        if (!scene.legs.empty())
            into.arguments = {{scene.first()}, {LabShape{scene.second().hitbox}}, {rowsOfLegs(scene)}};
    }
}

void addLayers(const Scene& scene, const Working& working, Explanation& into)
{
    const Separation& found = working.separation;
    const std::string size = shortNumber(std::abs(found.distance), topics::decimalsFor(found.distance));
    if (scene.shows(LabLayer::Nearest)) {
        const Message::Argument label = found.relation == Relation::Overlapping ? "−" + size : size;
        into.marks.insert(into.marks.end(),
                          {{Mark::Kind::Segment, working.nearestA, working.nearestB, Ink::Plain, label},
                           {Mark::Kind::Dot, working.nearestA, {}, Ink::A},
                           {Mark::Kind::Dot, working.nearestB, {}, Ink::B}});
    }
    if (scene.shows(LabLayer::Push) && found.relation == Relation::Overlapping) {
        const Vec2 from = scene.second().position;
        into.marks.push_back({Mark::Kind::Arrow, from, from + found.push(), Ink::Plain, translate("Lab", "push")});
        into.notes.push_back({translate("Lab", "The shortest way out moves B by (%1, %2), which is %3 long."),
                              {shortNumber(found.push().x), shortNumber(found.push().y), size}});
    }
    if (scene.shows(LabLayer::Push) && !scene.flaw && scene.hitMargin == 0 && !scene.hasStep()) {
        into.code = "push";
        into.decidingLine = found.relation == Relation::Overlapping ? "least" : "gap";
        into.arguments = {{scene.first()}, {scene.second()}};
        into.prediction = {translate("Lab", "Must B be pushed out, and which way?")};
    }
    if (scene.shows(LabLayer::Boxes) && !scene.flaw && found.relation == Relation::Apart &&
        scene.first().shape().bounds().meets(scene.second().shape().bounds()))
        into.notes.push_back({translate("Lab", "The bounding boxes meet although the shapes do not.")});
}

/// The slope test has numbers worth showing; they take the place of the exact test's.
void showSlopes(const SlopeTest& test, Explanation& into)
{
    using topics::inked;
    const auto y = inked(Ink::B, "y") + " = " + inked(Ink::B, test.point.y);
    into.marks.clear();
    into.formula.clear();
    for (const std::size_t side : {0U, 1U}) {
        const Ink ink = side == 0 ? Ink::Across : Ink::Down;
        const std::string name = 'k' + std::to_string(side);
        const Vec2 along = test.corners[side + 1] - test.corners[0];
        into.marks.push_back(
            {Mark::Kind::Segment, test.corners[0] - along / 2, test.corners[0] + along * 1.5, ink, name});
        into.formula.push_back(inked(ink, name) + topics::Figures().result(ink, test.slope(side)) + "      " + y +
                               (test.point.y >= test.lineAt(side) ? " ≥ " : " < ") +
                               inked(ink, "y1 + " + name + "·(x − x1)") +
                               topics::Figures().result(ink, test.lineAt(side)));
    }
    into.marks.push_back(
        {Mark::Kind::Segment, test.corners[1], {test.corners[2].x, test.corners[1].y}, Ink::Measure, "y2"});
    into.formula.push_back(y + (test.point.y <= test.corners[1].y ? " ≤ " : " > ") + inked(Ink::Measure, "y2") + " = " +
                           inked(Ink::Measure, test.corners[1].y));
    if (into.code == "point") { // Its sentence speaks of cross products.
        constexpr std::array places{translate("Lab", "The point is outside the triangle."),
                                    translate("Lab", "The point is on the triangle's border."),
                                    translate("Lab", "The point is inside the triangle.")};
        into.why = {places[static_cast<std::size_t>(into.relation)]};
    }
    into.marks.insert(into.marks.end(), {{Mark::Kind::Dot, test.corners[0], {}, Ink::Plain},
                                         {Mark::Kind::Segment, test.corners[0], test.corners[0] + Vec2{0, 1e-3},
                                          Ink::Plain, "(x1, y1)"}});
    into.code = "slopes";
    into.arguments = {{test.corners[0]}, {test.corners[1]}, {test.corners[2]}, {test.point}};
    into.decidingLine = !(test.point.y >= test.lineAt(0))   ? "left"
                        : !(test.point.y >= test.lineAt(1)) ? "right"
                                                            : "base";
}

/// Likewise the test of the two bounding boxes.
void showBoxes(const Scene& scene, Explanation& into)
{
    Scene boxed = scene;
    boxed.hitMargin = 0;
    for (LabShape& shape : boxed.shapes) {
        const Bounds bounds = shape.shape().bounds();
        shape = {{Hitbox::Box{bounds.size().x, bounds.size().y}}, bounds.centre()};
    }
    Explanation ofBoxes;
    topics::explainTest(boxed, {}, ofBoxes);
    into.formula = ofBoxes.formula;
    into.formula.back() = Line(translate("Lab", "Bounding boxes")) + Line(translate("Lab", ": ")) + into.formula.back();
    into.marks = ofBoxes.marks;
    into.code = ofBoxes.code;
    into.arguments = ofBoxes.arguments;
    into.decidingLine = ofBoxes.decidingLine;
    into.stages = 0;
}

/// Of the pair's mistakes that have a working of their own. False if the mistake cannot be tried on it.
bool showMistakeOfPair(const Scene& scene, Mistake mistake, Explanation& into)
{
    const std::optional<SlopeTest> slopes = slopeTestOf(scene, scene.second().position);
    if (!suits(mistake, scene)) {
        into.notes.push_back(
            {mistake == Mistake::Slopes ? translate("Lab", "The slope test needs a triangle as A or B.")
             : mistake == Mistake::NoSweep
                 ? translate("Lab", "B stands still, so there is nothing to sweep. Give it a step.")
             : mistake == Mistake::EndlessLine ? translate("Lab", "This wrong test needs a segment or a capsule as A.")
                                               : translate("Lab", "This wrong test needs a box as A or B.")});
        return false;
    }
    if (mistake == Mistake::Slopes)
        showSlopes(*slopes, into);
    if (mistake == Mistake::BoundingBoxes && !scene.shows(LabLayer::Shadows))
        showBoxes(scene, into);
    return true;
}

void judgeMistake(const Scene& scene, Explanation& into)
{
    constexpr std::array sayings{translate("Lab", "“%1” is right here."),
                                 translate("Lab", "“%1” is wrong here: a false hit."),
                                 translate("Lab", "“%1” is wrong here: a missed hit.")};
    const Vec2 position = scene.second().position;
    const Agreement agreement =
        agreementOf(mistakenHit(*scene.flaw, scene, position), exactHit(scene.flaw, scene, position));
    if (agreement == Agreement::MissedHit && wasSeenBefore(scene, position))
        into.notes.push_back(
            {translate("Lab", "B met A a step ago, so even a test without a sweep has seen this hit.")});
    else
        into.notes.push_back({sayings[static_cast<std::size_t>(agreement)],
                              {mistakeWords()[static_cast<std::size_t>(*scene.flaw)].label}});
}

void explainPair(const Scene& scene, std::optional<std::size_t> stage, Explanation& into)
{
    const Shape a = scene.first().shape();
    const Shape b = scene.second().shape();
    const Working working = workingOf(a, b);
    topics::setRelation(into, working.separation.relation);
    into.hit = scene.swept ? contactInStep(scene, scene.second().position, scene.rule()).has_value()
                           : hits(a, b, scene.rule());
    topics::explainTest(scene, stage, into);
    addRuleNotes(scene, working, into);
    if (scene.flaw && showMistakeOfPair(scene, *scene.flaw, into))
        judgeMistake(scene, into);
    addLayers(scene, working, into);
}

} // namespace

Explanation explain(const Scene& scene, std::optional<std::size_t> stage)
{
    if (scene.flaw && std::ranges::count(mistakesOf(scene.topic), *scene.flaw) == 0) { // Left from another topic.
        Scene without = scene;
        without.flaw.reset();
        return explain(without, stage);
    }
    Explanation into;
    into.prediction = {translate("Lab", "Hit or no hit?")};
    switch (scene.topic) {
    case Topic::Pair:
        explainPair(scene, stage, into);
        return into;
    case Topic::Crowd:
        topics::explainCrowd(scene, into);
        break;
    case Topic::Aim:
        topics::explainAim(scene, into);
        break;
    case Topic::Pool:
        topics::explainPool(scene, stage, into);
        break;
    case Topic::Ray:
        topics::explainRay(scene, into);
        break;
    case Topic::Response:
        topics::explainResponse(scene, into);
        break;
    case Topic::Compound:
        topics::explainCompound(scene, into);
        break;
    case Topic::Masks:
        topics::explainMasks(scene, into);
        break;
    case Topic::BroadPhases:
        topics::explainBroadPhases(scene, stage, into);
        break;
    case Topic::Minkowski:
        topics::explainMinkowski(scene, into);
        break;
    case Topic::Gjk:
        topics::explainGjk(scene, stage, into);
        break;
    }
    if (scene.flaw && into.hit)
        judgeMistake(scene, into);
    return into;
}

std::string shortNumber(double number, int decimals)
{
    if (!std::isfinite(number))
        return std::isnan(number) ? "?" : number < 0 ? "−∞" : "∞";
    std::array<char, 400> digits{};
#ifdef __wasi__ // The tables of to_chars would be a tenth of a page. Elsewhere, printf follows the locale.
    std::snprintf(digits.data(), digits.size(), "%.*f", decimals, std::abs(number));
    std::string text = digits.data();
#else
    std::string text(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), std::abs(number),
                                                  std::chars_format::fixed, decimals)
                                        .ptr);
#endif
    while (text.find('.') != std::string::npos && (text.back() == '0' || text.back() == '.'))
        text.pop_back();
    return number < 0 && text != "0" ? "−" + text : text;
}

} // namespace graze
