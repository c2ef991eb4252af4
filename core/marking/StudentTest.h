// Runs the scene's script, a student's `hit(a, b)`, against the exact test.
#pragma once

#include "core/marking/Runner.h"

namespace graze {

struct ScriptReport {
    Marking marking;
    std::optional<ErrorMap> map;     ///< Of the failure if there is one, else of the scene. None if that took too long.
    QString output;                  ///< What it prints as it loads, and for the pair of that map.
    std::vector<ScriptError> errors; ///< Those that did not end the run, the gravest first.

    /// The counts of wrong answers and the known mistake, as sentences.
    QString summary() const;
};

enum class ScriptTask { Grade, MapOnly };

/// Blocks; call it off the interface's thread. Unless `canConfine()`, ask before running someone else's code.
tl::expected<ScriptReport, ScriptError> runStudentTest(const Scene& scene, ScriptTask task,
                                                       const ScriptSetup& setup = {});

/// The same as `Grade`, with `casesFor(scene)` at hand.
tl::expected<ScriptReport, ScriptError> gradeScript(const Scene& scene, std::span<const TestCase> cases,
                                                    const ScriptSetup& setup);

/// Why no test can be written for the scene's pair, if so.
std::optional<QString> whyUntestable(const Scene& scene);

/// A function to start from, with comments that name the fields of the scene's pair.
QString starterScript(const Scene& scene, ScriptLanguage language);

} // namespace graze
