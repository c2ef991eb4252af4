// Holds the scene's script, a student's `hit(a, b)`, against the exact test. The caller puts the questions to a runner.
#pragma once

#include "core/lab/SlipSearch.h"

namespace graze {

struct ScriptReport {
    Marking marking;
    std::optional<ErrorMap> map;     ///< Of the failure if there is one, else of the scene. None if that took too long.
    std::string output;              ///< What it prints as it loads, and for the pair of that map.
    std::vector<ScriptError> errors; ///< Those that did not end the run, the gravest first.

    /// The counts of wrong answers and the known mistake, as sentences.
    std::string summary(Translator translator) const;
    /// All that Your Test says, with the failing case in the picture.
    std::string feedback(Translator translator) const;
    std::optional<int> faultyLine() const;
};

using ScriptResult = tl::expected<ScriptReport, ScriptError>;

class Grading {
public:
    /// Without any of `casesFor(scene)`, it only maps the scene. They must outlast it.
    Grading(const Scene& scene, std::span<const TestCase> cases, Translator translator);

    const ScriptQuestion& question() const { return m_question; }
    /// Of that question. If there is no result yet, there is another question.
    std::optional<ScriptResult> take(tl::expected<Replies, ScriptError> replies);

private:
    void ask(Scene scene, std::vector<TestPair> pairs);
    std::optional<ScriptResult> seekSlip(ScriptResult result);
    std::optional<ScriptResult> goOnSeeking();
    ScriptReport finish();

    Scene m_scene;
    std::span<const TestCase> m_cases;
    Translator m_translator;
    ScriptQuestion m_question;
    std::optional<Replies> m_toCases;
    ScriptReport m_report;
    std::optional<SlipSearch> m_search; ///< Once all else is in `m_result`.
    ScriptResult m_result;
};

/// Why no test can be written for the scene's pair, if so.
std::optional<Text> whyUntestable(const Scene& scene);

/// A function to start from, with comments that name the fields of the scene's pair.
std::string starterScript(const Scene& scene, ScriptLanguage language, Translator translator);

} // namespace graze
