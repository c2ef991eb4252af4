// The dialogs that put the lab on paper. Each returns what to tell the user, or nothing if it wrote no file.
#pragma once

#include "app/lab/LabPage.h"

namespace graze {

/// `baseName` is a path without an ending.
QString askToExportFigure(LabPage& lab, const QString& baseName);
QString askToPrintWorksheet(QWidget* parent, const QString& folder);

} // namespace graze
