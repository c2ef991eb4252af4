// Asking for files, and suggesting their names.
#pragma once

#include <QFileDialog>

namespace graze {

/// The desktop's dialog, or else Qt's own with columns wide enough for what they hold.
class FileDialog : public QFileDialog {
    Q_OBJECT

public:
    FileDialog(QWidget* parent, const QString& title, const QString& start, const QString& filter = {});

    /// Empty if cancelled.
    QString ask();
};

/// Asks for a file to write. A name with none of the `endings` gets the chosen filter's, or else the first.
/// Empty if cancelled.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggested, const QString& filter,
                    const QStringList& endings);

/// The title's words in lower case, joined by hyphens.
QString fileNameFor(const QString& title);

} // namespace graze
