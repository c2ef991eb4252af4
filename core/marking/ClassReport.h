// What the teacher gets: a line of JSON for each file, or a folder with marks.csv and a page for each student.
#pragma once

#include "core/marking/Submissions.h"
#include "core/profile/Problem.h"

namespace graze {

/// As `graze-cli mark` prints it.
QByteArray markLine(const MarkedWork& work);

/// The name of each work's page. No two are the same, even where letter case does not count.
QStringList pageNames(std::span<const MarkedWork> works);

struct ReportFault {
    QString path;
    Problems problems;
};

/// Makes the folder if need be, and replaces files of the same names. Stops early if `cancelled`.
tl::expected<void, ReportFault> writeClassReport(
    const Scene& scene, std::span<const MarkedWork> works, const QString& folder,
    const std::function<bool()>& cancelled = [] { return false; });

} // namespace graze
