#include "core/lab/Marking.h"

#include "core/authoring/Nudging.h"
#include "core/lab/Mistakes.h"
#include "core/lab/ShapeDice.h"

#include <map>

namespace graze {
namespace {

using Tallies = std::map<CaseGroup, GroupScore>;

void tally(Tallies& tallies, CaseGroup group, bool isRight)
{
    GroupScore& score = tallies.try_emplace(group, GroupScore{group}).first->second;
    score.right += isRight ? 1 : 0;
    ++score.total;
}

/// Each group counts the same, however many cases it has.
double meanShare(const Tallies& tallies)
{
    double sum = 0;
    for (const auto& [group, score] : tallies)
        sum += static_cast<double>(score.right) / static_cast<double>(score.total);
    return tallies.empty() ? 1 : sum / static_cast<double>(tallies.size());
}

/// Of the cases that are right.
struct Shares {
    double method = 1; ///< That of the hits times that of the misses, off the border.
    double border = 1;
    double degenerate = 1;
    bool isRightWhereOrdinary = true;
};

Shares sharesOf(std::span<const TestCase> cases, std::span<const Answer> answers)
{
    // A point can only touch a segment, so there touching is the whole of the method.
    const bool canOverlap =
        std::ranges::any_of(cases, [](const TestCase& each) { return each.hit && each.group != CaseGroup::Touching; });
    Tallies ofHits;
    Tallies ofMisses;
    Tallies ofBorder;
    Tallies ofDegenerate;
    bool isRightWhereOrdinary = true;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const TestCase& each = cases[i];
        const bool isRight = saysHit(answers[i], each.hit) == each.hit;
        const bool isBorder = canOverlap && each.group == CaseGroup::Touching;
        tally(isBorder ? ofBorder : each.hit ? ofHits : ofMisses, each.group, isRight);
        if (each.group == CaseGroup::Degenerate)
            tally(ofDegenerate, each.group, isRight);
        else if (!isBorder && !isRight)
            isRightWhereOrdinary = false;
    }
    return {meanShare(ofHits) * meanShare(ofMisses), meanShare(ofBorder), meanShare(ofDegenerate),
            isRightWhereOrdinary};
}

int markWithSlip(double share)
{
    constexpr double earned = 20;
    return static_cast<int>(marks::oneSlip + earned * share);
}

Bounds boundsOfBoth(const TestPair& pair)
{
    const Bounds end = pair.b.shape().bounds();
    return pair.a.shape().bounds().united(end).united(end.moved(-pair.move.value_or(Vec2{})));
}

/// Lower for a better example: a fault of method before one at the border, then ordinary, round and small.
auto awkwardnessOf(const TestCase& each)
{
    const Vec2 size = boundsOfBoth(each.pair).size();
    return std::tuple(each.group == CaseGroup::Touching, each.group == CaseGroup::Degenerate,
                      snapped(each.pair.b.position, ShapeDice::cell) != each.pair.b.position, size.x + size.y);
}

Scene sceneShowing(const Scene& scene, const TestPair& pair)
{
    Scene shown = sceneWith(scene, pair);
    const Bounds both = boundsOfBoth(pair);
    shown.view = caseView.united(both) == caseView
                     ? caseView
                     : caseView.moved(snapped(both.centre() - caseView.centre(), ShapeDice::cell));
    return shown;
}

ErrorMap blankMap(const Scene& scene)
{
    constexpr double columns = 160;
    const Vec2 size = scene.view.size();
    const double cell = largestComponent(size) / columns;
    ErrorMap map{scene.view.min, cell, static_cast<std::size_t>(std::ceil(size.x / cell)), {}};
    map.cells.resize(map.columns * static_cast<std::size_t>(std::ceil(size.y / cell)));
    return map;
}

TestPair withBAt(TestPair pair, Vec2 position)
{
    pair.b.position = position;
    return pair;
}

} // namespace

bool saysHit(Answer answer, bool right)
{
    return answer == Answer::Fault ? !right : answer == Answer::Hit;
}

int markOfAnswers(std::span<const TestCase> cases, std::span<const Answer> answers)
{
    constexpr double borderInMethod = 5;
    const Shares shares = sharesOf(cases, answers);
    if (shares.method == 1)
        return static_cast<int>(marks::borderSlip + (marks::full - marks::borderSlip) * shares.border);
    if (shares.isRightWhereOrdinary)
        return markWithSlip(shares.degenerate);
    return static_cast<int>(shares.method * (marks::wrongMethod - borderInMethod * (1 - shares.border)));
}

Marking markAnswers(const Scene& scene, std::span<const TestCase> cases, std::span<const Answer> answers)
{
    Marking marking;
    Tallies groups;
    std::vector<bool> said;
    const TestCase* smallest = nullptr;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const TestCase& each = cases[i];
        said.push_back(saysHit(answers[i], each.hit));
        tally(groups, each.group, said[i] == each.hit);
        if (said[i] == each.hit)
            continue;
        ++(answers[i] == Answer::Fault ? marking.faults : each.hit ? marking.missedHits : marking.falseHits);
        if (!smallest || awkwardnessOf(each) < awkwardnessOf(*smallest))
            smallest = &each;
    }
    for (const auto& [group, score] : groups)
        marking.groups.push_back(score);
    marking.mark = markOfAnswers(cases, answers);
    if (smallest) {
        marking.failure = sceneShowing(scene, smallest->pair);
        if (const auto mistake = marking.faults == 0 ? mistakeBehind(scene, cases, said) : std::nullopt) {
            marking.mistake = mistake->word;
            if (mistake->isSlip)
                marking.mark = std::max(marking.mark, markWithSlip(sharesOf(cases, answers).method));
        } else if (marking.mark >= marks::oneSlip) {
            marking.mistake = {"specialCase", translate("Marking", "Overlooks a special case")};
        }
    }
    if (marking.mark > marks::withoutReturn && std::ranges::count(answers, Answer::Nothing) > 0) {
        marking.mark = marks::withoutReturn;
        marking.mistake = {"noReturn", translate("Marking", "Returns nothing for a miss")};
    }
    return marking;
}

void countSlip(Marking& marking, std::span<const TestCase> cases, std::span<const Answer> answers, Slip slip)
{
    if (marking.mark < marks::oneSlip) // Any likeness to a wrong method was chance.
        marking.mistake = {"slip", translate("Marking", "One slip in a right method")};
    marking.mark = std::max(marking.mark, markWithSlip(sharesOf(cases, answers).method));
    marking.slip = std::move(slip);
}

std::vector<TestPair> mapPairs(const Scene& scene)
{
    const ErrorMap map = blankMap(scene);
    std::vector<TestPair> pairs(map.cells.size(), pairOf(scene));
    for (std::size_t i = 0; i < pairs.size(); ++i)
        pairs[i].b.position = map.centreOf(i);
    return pairs;
}

ErrorMap mapOfAnswers(const Scene& scene, std::span<const Answer> answers)
{
    ErrorMap map = blankMap(scene);
    const TestPair pair = pairOf(scene);
    for (std::size_t i = 0; i < map.cells.size(); ++i) {
        const bool right = rightAnswer(scene, withBAt(pair, map.centreOf(i)));
        map.cells[i] = agreementOf(saysHit(answers[i], right), right);
    }
    return map;
}

void countMap(Marking& marking, const Scene& mapped, const ErrorMap& map)
{
    const auto wrong = std::ranges::find_if(map.cells, [](Agreement cell) { return cell != Agreement::Agrees; });
    if (wrong == map.cells.end() || marking.mark < marks::borderSlip)
        return;
    marking.mark = marks::wrongOnTheMap;
    marking.mistake = {"map", translate("Marking", "Wrong where the map is shaded")};
    marking.failure = sceneWith(mapped, withBAt(pairOf(mapped), map.centreOf(wrong - map.cells.begin())));
}

} // namespace graze
