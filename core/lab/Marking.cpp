#include "core/lab/Marking.h"

#include "core/authoring/Nudging.h"
#include "core/lab/Mistakes.h"
#include "core/lab/ShapeDice.h"

#include <map>

namespace graze {
namespace {

bool saysHit(Answer answer, bool right)
{
    return answer == Answer::Fault ? !right : answer == Answer::Hit;
}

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

int markByTheRule(std::span<const TestCase> cases, const std::vector<bool>& said)
{
    // A point can only touch a segment, so there touching is the whole of the method.
    const bool canOverlap =
        std::ranges::any_of(cases, [](const TestCase& each) { return each.hit && each.group != CaseGroup::Touching; });
    Tallies ofHits;
    Tallies ofMisses;
    Tallies ofBorder;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const TestCase& each = cases[i];
        const bool isBorder = canOverlap && each.group == CaseGroup::Touching;
        tally(isBorder ? ofBorder : each.hit ? ofHits : ofMisses, each.group, said[i] == each.hit);
    }
    const double method = meanShare(ofHits) * meanShare(ofMisses);
    const double border = meanShare(ofBorder);
    constexpr double borderInMethod = 5;
    return static_cast<int>(method == 1 ? marks::borderSlip + (marks::full - marks::borderSlip) * border
                                        : method * (marks::wrongMethod - borderInMethod * (1 - border)));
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
    marking.mark = markByTheRule(cases, said);
    if (smallest) {
        marking.failure = sceneShowing(scene, smallest->pair);
        if (marking.faults == 0)
            marking.mistake = mistakeBehind(scene, cases, said);
    }
    if (marking.mark > marks::withoutReturn && std::ranges::count(answers, Answer::Nothing) > 0) {
        marking.mark = marks::withoutReturn;
        marking.mistake = {"noReturn", translate("Marking", "Returns nothing for a miss")};
    }
    return marking;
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
    if (wrong == map.cells.end() || marking.mark < marks::wrongMethod)
        return;
    marking.mark = marks::wrongMethod - 1;
    marking.mistake = {"map", translate("Marking", "Wrong where the map is shaded")};
    marking.failure = sceneWith(mapped, withBAt(pairOf(mapped), map.centreOf(wrong - map.cells.begin())));
}

} // namespace graze
