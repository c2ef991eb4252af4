// From a student's answers to a mark, the name of the mistake, the smallest failing case and a map of the failures.
// Running the student's code is the caller's job. docs/marking.md states the rule.
#pragma once

#include "core/lab/Cases.h"
#include "core/lab/Flaws.h"
#include "core/lab/Slips.h"

namespace graze {

/// Each is the character that a runner writes for it.
enum class Answer : char {
    Miss = '0',
    Hit = '1',
    Nothing = 'n', ///< The function ended without a `return`. That counts as a miss.
    Fault = '!'    ///< It threw, or returned something else. That is always wrong.
};

bool saysHit(Answer answer, bool right);

namespace marks {
constexpr int full = 100;
constexpr int withoutReturn = 95; ///< The most for a function that sometimes returns nothing.
constexpr int borderSlip = 90;    ///< The least for a test that is wrong only where the shapes touch.
constexpr int oneSlip = 65;       ///< The least for a right method with one slip, or without a special case.
constexpr int wrongMethod = 60;   ///< Any other wrong answer gives less than this.
constexpr int wrongOnTheMap = 79; ///< Right in every case, and wrong elsewhere.
} // namespace marks

struct GroupScore {
    CaseGroup group = CaseGroup::WellApart;
    std::size_t right = 0;
    std::size_t total = 0;
};

struct Marking {
    int mark = 0;
    std::vector<GroupScore> groups; ///< Those that have cases, in order.
    std::size_t falseHits = 0;
    std::size_t missedHits = 0;
    std::size_t faults = 0;
    std::optional<Word> mistake;  ///< A known one that gives these answers, or nearly.
    std::optional<Slip> slip;     ///< The one that keeps it from being right.
    std::optional<Scene> failure; ///< The smallest case that it gets wrong.
};

/// By the answers alone, before any mistake is recognised. There must be one for each case.
int markOfAnswers(std::span<const TestCase> cases, std::span<const Answer> answers);

/// There must be an answer for each of the scene's cases.
Marking markAnswers(const Scene& scene, std::span<const TestCase> cases, std::span<const Answer> answers);

/// For a test that gave those answers, and is right once that slip is mended.
void countSlip(Marking& marking, std::span<const TestCase> cases, std::span<const Answer> answers, Slip slip);

/// The scene's pair with B in each cell of a map of the view.
std::vector<TestPair> mapPairs(const Scene& scene);

/// There must be an answer for each of those.
ErrorMap mapOfAnswers(const Scene& scene, std::span<const Answer> answers);

/// A fault that only the map of `mapped` shows is still one of method: it lowers the mark and becomes the failure.
void countMap(Marking& marking, const Scene& mapped, const ErrorMap& map);

} // namespace graze
