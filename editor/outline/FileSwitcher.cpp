#include "editor/outline/FileSwitcher.h"

#include "core/io/Translate.h"
#include "editor/document/ProjectActions.h"

namespace graze {

FileSwitcher::FileSwitcher(Document& document) : Combo(tr("File on show")), m_document(document)
{
    setObjectName("fileSwitcher");
    setMaxVisibleItems(20);
    // It is queued, or the Enter that picks a file would go on to the canvas, which gets the focus.
    connect(
        this, &QComboBox::activated, this,
        [this](int row) {
            goToFile(m_document, itemData(row).toULongLong(), this);
            refresh();
        },
        Qt::QueuedConnection);
    for (const auto change : {&Document::changed, &Document::replaced, &Document::saved})
        connect(&document, change, this, &FileSwitcher::refresh);
    QMetaObject::invokeMethod(this, &FileSwitcher::refresh, Qt::QueuedConnection); // Once it has a parent.
}

void FileSwitcher::refresh()
{
    const Project& project = m_document.project();
    const std::vector<std::size_t>& stages = project.files.front().stages;
    clear();
    const auto add = [&](std::size_t file, const char* picture, const QString& name) {
        const bool canBeShown =
            (isPlayed(project, file) ? project.files[file].profile : project.files[file].own) != nullptr;
        addItem(canBeShown ? icon(picture, &Theme::muted) : icon("warning", &Theme::warning), name.simplified(),
                QVariant::fromValue(qulonglong{file}));
        setItemData(count() - 1, plainTip(labelOfFile(project, file)), Qt::ToolTipRole);
    };
    add(0, "game", stages.empty() ? labelOfFile(project, 0) : tr("The whole game"));
    for (std::size_t k = 0; k < stages.size(); ++k) {
        const std::shared_ptr<const Profile>& own = project.files[stages[k]].own;
        add(stages[k], "canvas",
            tr("%1. %2").arg(k + 1).arg(own && !own->name.empty() ? shown(own->name)
                                                                  : labelOfFile(project, stages[k])));
    }
    for (const std::size_t file : usedFilesOf(project)) {
        if (!isPlayed(project, file))
            add(file, "layer", labelOfFile(project, file));
    }
    setCurrentIndex(findData(QVariant::fromValue(qulonglong{m_document.shownFile()})));
    setVisible(count() > 1);
}

} // namespace graze
