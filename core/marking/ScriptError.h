// What went wrong in a student's code, in words that say what to do about it.
#pragma once

#include "core/lab/Scene.h"

#include <QJsonObject>
#include <QString>

namespace graze {

struct ScriptError {
    QString message;
    std::optional<int> line{};
    QString output{}; ///< What it had printed, if the error ended the run.

    /// The message, after its line if it has one.
    QString text() const;
};

/// From a fault as Runner.h describes it. None of that is trusted, since the student's code ran in the same process.
ScriptError scriptErrorOf(const QJsonObject& fault, const QString& code, ScriptLanguage language);

/// `returned` is the value as the language writes it.
ScriptError wrongResult(const QString& returned, ScriptLanguage language);

} // namespace graze
