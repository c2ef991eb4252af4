// Runs a student's `hit(a, b)` in a child process: runner.py for Python, and runner.js in graze-js or Node.js. Standard
// output is for the runner's reply, and standard error for what the code prints.
#pragma once

#include "core/lab/Grading.h"

#include <QString>

namespace graze {

/// Full paths; empty for one that is not installed.
struct Interpreters {
    QString python;
    QString javaScript;
    bool isNode = false; ///< Unlike graze-js, that has ways to files and the network.

    static Interpreters installed();

    /// How to get it, if it is missing.
    std::optional<QString> lackOf(ScriptLanguage language) const;
};

struct ScriptSetup {
    std::function<bool()> cancelled = [] { return false; };
    double seconds = scriptLimits::seconds;
    Interpreters interpreters = Interpreters::installed();
};

enum class ScriptTask { Grade, MapOnly };

/// Of the scene's script. Blocks; call it off the interface's thread. Unless `canConfine()`, ask before running someone
/// else's code.
ScriptResult runStudentTest(const Scene& scene, ScriptTask task, const ScriptSetup& setup = {});

/// The same as `Grade`, with `casesFor(scene)` at hand.
ScriptResult gradeScript(const Scene& scene, std::span<const TestCase> cases, const ScriptSetup& setup);

QString shown(const ScriptError& error);

} // namespace graze
