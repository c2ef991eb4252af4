// Runs a student's `function hit(a, b)` against the exact test. The engine has no access to files or anything else.
#pragma once

#include "core/lab/Flaws.h"

#include <QString>

namespace graze {

struct ScriptError {
    QString message;
    std::optional<int> line{};
};

struct ScriptReport {
    std::size_t cases = 0;
    std::size_t falseHits = 0;
    std::size_t missedHits = 0;
    std::optional<Scene> failure; ///< A plain case that it gets wrong, with whole numbers.
    ErrorMap map;                 ///< Of the failure if there is one, else of the scene.
};

enum class ScriptTask { Grade, MapOnly };

/// Blocks; call it off the interface's thread. The script is interrupted after `seconds`, or when `cancelled`, which is
/// called from yet another thread.
tl::expected<ScriptReport, ScriptError> runStudentTest(const Scene& scene, ScriptTask task,
                                                       const std::function<bool()>& cancelled, double seconds = 4);

/// A function to start from, with comments that name the fields of the scene's pair.
QString starterScript(const Scene& scene);

} // namespace graze
