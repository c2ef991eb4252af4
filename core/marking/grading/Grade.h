// All that marking has found of one function, and the rule that turns its answers into a mark. docs/marking.md states
// that rule.
#pragma once

#include "core/lab/WrongTests.h"
#include "core/marking/grading/Cases.h"
#include "core/marking/grading/Fixes.h"
#include "core/marking/grading/ScriptError.h"

namespace graze {

namespace marks {
constexpr int full = 100;
constexpr int withoutReturn = 95; ///< The most for a function that returns nothing for a miss.
constexpr int border = 90;        ///< The least for one that is wrong only where the shapes touch.
constexpr int credit = 75; ///< For a right one that a typo keeps from running, unless the teacher says otherwise.
} // namespace marks

struct GroupScore {
    CaseGroup group = CaseGroup::WellApart;
    std::size_t right = 0;
    std::size_t total = 0;

    bool operator==(const GroupScore&) const = default;
};

struct Grade {
    ScriptLanguage language = ScriptLanguage::JavaScript;
    int methodMark = 0;           ///< What it earns once it runs.
    int typosToRun = 0;           ///< How many had to be fixed for that, leaving out its heading.
    bool hasWrongHeading = false; ///< It had to be renamed, or its two parameters had to be swapped.
    /// These two are of the code as it stands, and empty if that does not run.
    std::string answers;
    std::vector<GroupScore> groups;
    std::string mistake;             ///< A key of Mistakes.h, or empty.
    std::optional<Typo> typo;        ///< With this fixed and nothing else, it is right in every case.
    std::vector<ScriptError> errors; ///< The gravest first.
    std::optional<TestPair> failure; ///< The plainest case that it gets wrong.
    std::optional<ErrorMap> map;     ///< Of `figureOf` that case.
    std::string printed;             ///< As it loaded, and for that case or else the first.

    bool runs() const { return !answers.empty(); }
    /// It needs something that is not installed, so the mark of 0 says nothing about it.
    bool isUnmarked() const { return !runs() && !errors.empty() && errors.front().kind == ScriptError::Kind::Lacking; }
    /// `credit` is the share in 100 that is left by a typo that keeps it from running. Each further one costs half as
    /// much, and so does a wrong heading.
    int mark(int credit = marks::credit) const;
    /// Graze cannot show what is wrong with it, so someone should read it.
    bool needsReview() const;
};

/// For a wrong function that is a real attempt: up to 30, by how many of the shapes' fields it speaks of.
int markForAttempt(const Program& program, const Exercise& exercise);

/// There must be an answer for each case. A wrong method gets `forAttempt` at least.
Grade gradeOfAnswers(const TestCases& cases, std::string answers, int forAttempt = 0);

/// For a function that runs, and that gets `fixedMark` once one typo is fixed.
int markWithTypo(const TestCases& cases, std::string_view answers, int fixedMark);

} // namespace graze
