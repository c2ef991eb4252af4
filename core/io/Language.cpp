#include "core/io/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace graze {
namespace {

/// Strings of Qt's own that its catalogue lacks, or spells in two ways. Ours is loaded last, so it wins.
[[maybe_unused]] constexpr std::array amended{QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder"),
                                              QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive"),
                                              QT_TRANSLATE_NOOP("QLineEdit", "&Undo"),
                                              QT_TRANSLATE_NOOP("QWidgetTextControl", "&Undo"),
                                              QT_TRANSLATE_NOOP("QUndoGroup", "Undo %1"),
                                              QT_TRANSLATE_NOOP("QFileSystemModel", "Size")};

} // namespace

void useLanguage(const QLocale& locale)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>("language"));
    const QStringList wanted = locale.uiLanguages();
    const auto first = std::ranges::find_if(
        wanted, [](const QString& name) { return name.startsWith("zh") || name.startsWith("en"); });
    if (first == wanted.end() || first->startsWith("en"))
        return;
    for (const QString& path :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm", QString(chineseTranslation)}) {
        auto* translator = new QTranslator(application);
        translator->setObjectName("language");
        if (translator->load(path))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace graze
