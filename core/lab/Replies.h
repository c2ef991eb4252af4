// What a runner is asked about a student's `hit(a, b)`, and what it replies: runner.py for Python, and runner.js for
// JavaScript, on the desktop and in a page.
//
// It reads a line {"code", "room"} and then a `pairLine` for each call. It passes on what the code prints while it
// loads, and in its first call, up to `room` characters each. At the end it replies {"answers", "loading", "calling",
// "doubt"}: a character of `Answer` for each pair, or none if there is no function, and three optional faults {"kind",
// "text", "line", "name", "names"}. The kinds are syntax, thrown, result, name, field, memory and input.
//
// If the first line also has "trials", a list of codes, it runs those in silence instead, and replies with just their
// answers, one code's after another.
#pragma once

#include "core/lab/Marking.h"
#include "core/lab/ScriptError.h"

namespace graze {

struct Replies {
    std::vector<Answer> answers;
    std::string output;
    std::optional<ScriptError> loading; ///< Outside any call. The function was defined all the same.
    std::optional<ScriptError> calling; ///< The first behind an `Answer::Fault`.
    std::optional<ScriptError> doubt;   ///< No error in that language, but a likely cause of wrong answers.
};

/// Of the scene's script.
struct ScriptQuestion {
    Scene scene;
    std::vector<TestPair> pairs;       ///< At least one.
    std::vector<std::string> trials{}; ///< To be asked in place of that script.

    std::string lines() const;
    tl::expected<Replies, ScriptError> read(std::string_view reply, std::string_view printed,
                                            Translator translator) const;
};

/// As much of what a runner passed on as is shown.
std::string shownOutput(std::string_view printed);

} // namespace graze
