// Asks for the name and the place of a project's folder.
#pragma once

#include <QString>

class QWidget;

namespace graze {

/// The path of a folder that is empty or does not exist yet. It is empty if the user cancels.
QString askForNewFolder(QWidget* window, const QString& title, const QString& explanation, const QString& suggested);

} // namespace graze
