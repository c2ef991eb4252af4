// Whole files in and out, within the size limit.
#pragma once

#include "core/profile/Problem.h"

#include <QByteArray>
#include <QString>

namespace graze {

Result<QByteArray> readFile(const QString& path);

/// Replaces the file in one step: after a failure, the old one is as it was.
Result<void> writeFile(const QString& path, const QByteArray& bytes);

} // namespace graze
