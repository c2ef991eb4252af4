#include "editor/widgets/FileDialog.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QSplitter>
#include <QTreeView>

namespace graze {

FileDialog::FileDialog(QWidget* parent, const QString& title, const QString& start, const QString& filter)
    : QFileDialog(parent, title, start, filter)
{
    auto* files = findChild<QTreeView*>();
    if (!files)
        return;
    const int letter = fontMetrics().horizontalAdvance('x'); // A Chinese font's average is twice that.
    const QString date = QLocale::system().toString(QDateTime::currentDateTime(), QLocale::ShortFormat);
    int column = 0;
    for (const int width : {36 * letter, 13 * letter, 18 * letter, fontMetrics().horizontalAdvance(date) + 3 * letter})
        files->setColumnWidth(column++, width);
    resize(130 * letter, 30 * fontMetrics().height());
    if (auto* panes = findChild<QSplitter*>())
        panes->setSizes({22 * letter, 108 * letter});
}

QString FileDialog::ask()
{
    return exec() == Accepted ? selectedFiles().value(0) : QString();
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggested, const QString& filter,
                    const QStringList& endings)
{
    for (QString path = suggested;;) {
        FileDialog dialog(parent, title, path, filter);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(endings.front());
        QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& chosen) {
            const auto named = std::ranges::find_if(
                endings, [&](const QString& ending) { return chosen.contains("*." + ending + ')'); });
            dialog.setDefaultSuffix(named == endings.end() ? endings.front() : *named);
        });
        path = dialog.ask();
        if (path.isEmpty() || std::ranges::any_of(endings, [&](const QString& ending) {
                return path.endsWith('.' + ending, Qt::CaseInsensitive);
            }))
            return path;
        path += '.' + dialog.defaultSuffix(); // Qt takes the 2 of "v1.2" for an ending.
        if (!QFileInfo::exists(path))         // Otherwise the dialog has yet to ask about replacing it.
            return path;
    }
}

QString fileNameFor(const QString& title)
{
    constexpr int longest = 60; // File systems take 255 bytes, and a Chinese character is three.
    const QStringList words =
        title.left(longest).toLower().split(QRegularExpression("[^\\p{L}\\p{M}\\p{N}]+"), Qt::SkipEmptyParts);
    return words.isEmpty() ? FileDialog::tr("untitled") : words.join('-');
}

} // namespace graze
