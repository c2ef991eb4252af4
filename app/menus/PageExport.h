// File › Export Web Page.
#pragma once

#include "app/menus/FileActions.h"

namespace graze {

/// Asks what the page is to hold and where it goes. Returns a notice for the status bar, or nothing.
QString askToExportPage(QWidget* window, Workspace& workspace, const FileActions& files);

} // namespace graze
