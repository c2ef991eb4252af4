// Asks a student's `hit(a, b)` about pairs of shapes, in a child process: runner.py for Python, graze-js for
// JavaScript.
//
// A runner reads a line {"code", "room"} and then a `pairLine` for each call. What the code prints while it loads, and
// in its first call, goes to standard error, up to `room` characters each. Standard output is the runner's alone. At
// the end it gets {"answers", "loading", "calling", "doubt"}: a character of `Answer` for each pair, or none if there
// is no function, and three optional faults {"kind", "text", "line", "name", "names"}. The kinds are syntax, thrown,
// result, name, field, memory and input.
#pragma once

#include "core/lab/Marking.h"
#include "core/marking/ScriptError.h"

namespace graze {

/// Full paths; empty for one that is not installed.
struct Interpreters {
    QString python;
    QString javaScript;

    static Interpreters installed();

    /// How to get it, if it is missing.
    std::optional<QString> lackOf(ScriptLanguage language) const;
};

struct ScriptSetup {
    std::function<bool()> cancelled = [] { return false; };
    double seconds = 4;
    Interpreters interpreters = Interpreters::installed();
};

struct Replies {
    std::vector<Answer> answers;
    QString output;
    std::optional<ScriptError> loading; ///< Outside any call. The function was defined all the same.
    std::optional<ScriptError> calling; ///< The first behind an `Answer::Fault`.
    std::optional<ScriptError> doubt;   ///< No error in that language, but a likely cause of wrong answers.
};

/// Runs the scene's script. Blocks; see `runChild`. There must be a pair at least.
tl::expected<Replies, ScriptError> askScript(const Scene& scene, std::span<const TestPair> pairs,
                                             const ScriptSetup& setup);

} // namespace graze
