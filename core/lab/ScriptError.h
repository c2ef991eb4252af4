// What went wrong in a student's code, in words that say what to do about it.
#pragma once

#include "core/format/Json.h"
#include "core/lab/Slips.h"

namespace graze {

/// What a student's code may use.
namespace scriptLimits {
constexpr double seconds = 4; ///< Of the processor's time. On a busy machine, or asleep, it may take thrice that.
constexpr int megabytes = 512;
constexpr std::size_t printed = 4000; ///< Characters, while it loads and again in its first call.
} // namespace scriptLimits

struct ScriptError {
    std::string message;
    std::optional<int> line{};
    std::string output{};       ///< What it had printed, if the error ended the run.
    bool isInTheCode = false;   ///< Rather than a limit that it broke, or a runner that is missing.
    std::optional<Slip> slip{}; ///< The one that keeps it from running and being right.

    /// The message, after its line if it has one.
    std::string text(Translator translator) const;
};

/// From a fault as Replies.h describes it. None of that is trusted, since the student's code ran in the same process.
ScriptError scriptErrorOf(const Json& fault, const Scene& scene, Translator translator);

/// `returned` is the value as the language writes it.
ScriptError wrongResult(const std::string& returned, ScriptLanguage language, Translator translator);

ScriptError lackOfHit(const Scene& scene, Translator translator);

/// If the script has `^ 2`, which is no error in either language.
std::optional<ScriptError> caretForPower(const Scene& scene, Translator translator);

constexpr Text ranTooLong =
    translate("StudentTest", "It ran too long and was stopped. Is there a loop that never ends?");

} // namespace graze
