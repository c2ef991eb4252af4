// A class's files: finding them, and marking each without regard to the others.
#pragma once

#include "core/marking/Runner.h"

#include <QStringList>

namespace graze {

struct Submission {
    QString path;
    QString name; ///< The path from the folder that all the submissions share.
};

struct HandedIn {
    std::vector<Submission> submissions;
    QStringList leftOut; ///< What the folders hold besides, such as archives and links. Not what is hidden.
};

/// Every file that is named counts, in that order. A folder stands for the Python and JavaScript anywhere below it.
HandedIn findSubmissions(const QStringList& paths);

/// By the name's ending, also under the .txt that Notepad adds.
std::optional<ScriptLanguage> languageOfFile(const QString& path);

struct MarkedWork {
    Submission submission;
    QString code;
    ScriptResult report;
    int credit = 0; ///< The mark if one slip keeps it from running.

    int mark() const;
    const std::optional<Slip>& slip() const { return report ? report->marking.slip : report.error().slip; }

    /// Whether the mark is low for a reason that Graze cannot name.
    bool needsReading() const;

    /// Each is empty if there is none.
    QString mistake() const;
    QString mend() const;
    QString error() const;
};

/// The commonest mistake, and how many files need reading; empty if there is nothing to say.
QString classSummary(std::span<const MarkedWork> works);

/// Marks several at a time, and hands them to `deliver` in order, on the calling thread. Blocks until all are done or
/// it is cancelled. The scene must be testable.
void markSubmissions(const Scene& scene, std::span<const Submission> submissions, const ScriptSetup& setup,
                     const std::function<void(const MarkedWork&)>& deliver);

} // namespace graze
