#include "editor/outline/Outline.h"

#include "core/authoring/Families.h"
#include "core/io/Translate.h"
#include "editor/document/ProjectActions.h"
#include "editor/outline/FileSwitcher.h"
#include "editor/outline/OutlineTree.h"
#include "editor/widgets/Widgets.h"

#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTimer>
#include <QToolBar>

namespace graze {

Outline::Outline(Document& document, PartActions& actions)
    : m_document(document), m_search(new QLineEdit), m_tree(new OutlineTree(document, actions))
{
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    QToolButton* add = iconButton("add", tr("Add an emitter, a wave, a boss or another part"));
    add->setText(tr("Add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setMenu(actions.addMenu);
    add->setPopupMode(QToolButton::InstantPopup);
    bar->addWidget(add);
    bar->addActions({actions.duplicate, actions.rename, actions.remove});
    column(this, 0)->addWidget(bar);
    m_search->setPlaceholderText(tr("Search the parts"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    QBoxLayout* inset = column(new QWidget);
    inset->setContentsMargins(spacing::tight, 0, spacing::tight, spacing::tight);
    inset->addWidget(new FileSwitcher(document));
    inset->addWidget(m_search);
    layout()->addWidget(inset->parentWidget());
    layout()->addWidget(m_tree);
    m_tree->setAccessibleName(tr("Outline"));
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);

    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &Outline::takeSelection);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& words) { m_tree->filter(words.trimmed()); });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        QTreeWidgetItemIterator found(m_tree, QTreeWidgetItemIterator::NotHidden | QTreeWidgetItemIterator::Selectable);
        while (*found && !(*found)->text(0).contains(m_search->text().trimmed(), Qt::CaseInsensitive))
            ++found;
        m_document.selectParts(OutlineTree::partsOf(*found));
        m_tree->setFocus();
    });
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item) {
        if (const std::vector<Place> parts = OutlineTree::partsOf(item);
            !parts.empty() && parts.front().part == Part::Stage)
            QTimer::singleShot(0, this, &Outline::enter); // That replaces the item.
        else if (item->flags().testFlag(Qt::ItemIsEditable))
            m_tree->editItem(item, 0);
        else
            item->setExpanded(!item->isExpanded());
    });
    confineShortcut(
        makeAction(this, {"editPart", tr("Edit"), {}, {Qt::Key_Return, Qt::Key_Enter}}, [this] { enter(); }), {m_tree});
    connect(m_tree, &QTreeWidget::itemChanged, this, &Outline::finishRenaming);
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this, &actions](QPoint at) {
        QMenu menu(this);
        actions.fill(menu);
        menu.exec(m_tree->viewport()->mapToGlobal(at));
    });
    connect(&document, &Document::changed, this, &Outline::refresh);
    connect(&document, &Document::replaced, this, [this] {
        m_search->clear();
        m_tree->forgetFolding();
        refresh();
    });
    connect(&document, &Document::selectionChanged, this, &Outline::showSelection);
    refresh();
}

void Outline::enter()
{
    if (const Place place = m_document.selection(); place.part == Part::Stage)
        goToFile(m_document, m_document.project().files.front().stages[place.index], this);
    else
        Q_EMIT entered();
}

void Outline::refresh()
{
    {
        const QScopedValueRollback refreshing(m_refreshing, true);
        m_tree->showRows(outlineRowsOf(m_document));
    }
    std::vector<Place> marked = markedParts();
    std::vector<Place> selected = m_document.selectedParts();
    std::ranges::transform(selected, selected.begin(), ownerOf);
    if (PlaceSet(marked.begin(), marked.end()) != PlaceSet(selected.begin(), selected.end()))
        showSelection();
}

std::vector<Place> Outline::markedParts() const
{
    std::vector<Place> marked;
    for (const QTreeWidgetItem* item : m_tree->selectedItems()) {
        const std::vector<Place> parts = OutlineTree::partsOf(item);
        marked.insert(item == m_tree->currentItem() ? marked.begin() : marked.end(), parts.begin(), parts.end());
    }
    return marked;
}

void Outline::takeSelection()
{
    if (m_refreshing)
        return;
    const std::vector<Place> marked = markedParts();
    const QScopedValueRollback taking(m_isTakingSelection, true);
    m_document.selectParts(marked);
    if (marked.empty() && m_tree->currentItem() && m_tree->currentItem()->flags().testFlag(Qt::ItemIsSelectable))
        QTimer::singleShot(0, this, &Outline::showSelection); // Something is always selected.
}

std::vector<QTreeWidgetItem*> Outline::itemsToSelect() const
{
    std::map<const QTreeWidgetItem*, int> counts;
    std::vector<QTreeWidgetItem*> items;
    for (const Place place : m_document.selectedParts()) {
        QTreeWidgetItem* item = m_tree->itemOf(ownerOf(place));
        items.push_back(item ? item : m_tree->itemOf({})); // A campaign lists no parts that it only includes.
        ++counts[items.back()->parent()];
    }
    for (QTreeWidgetItem*& item : items) {
        QTreeWidgetItem* group = item->parent();
        if (group && OutlineTree::rowOf(group).kind == OutlineRow::Kind::Group &&
            counts[group] == group->childCount() && (items.size() > 1 || group->isSelected()))
            item = group;
    }
    return items;
}

void Outline::showSelection()
{
    if (m_isTakingSelection)
        return;
    const QScopedValueRollback refreshing(m_refreshing, true);
    const std::vector<QTreeWidgetItem*> items = itemsToSelect();
    if (items.front()->isHidden())
        m_search->clear(); // What was added or picked elsewhere must not stay out of sight.
    m_tree->setCurrentItem(items.front(), 0, QItemSelectionModel::NoUpdate);
    m_tree->scrollToItem(items.front());
    QItemSelection rows;
    for (const QTreeWidgetItem* item : std::set(items.begin(), items.end()))
        rows.select(m_tree->indexFromItem(item), m_tree->indexFromItem(item));
    m_tree->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

std::optional<Place> Outline::partUnder(QPoint global) const
{
    const std::vector<Place> parts = OutlineTree::partsOf(m_tree->itemAt(m_tree->viewport()->mapFromGlobal(global)));
    return parts.empty() ? std::nullopt : std::optional(parts.front());
}

void Outline::startSearching()
{
    m_search->setFocus();
    m_search->selectAll();
}

void Outline::startRenaming()
{
    showSelection();
    m_tree->setFocus();
    m_tree->editItem(m_tree->currentItem(), 0);
}

void Outline::finishRenaming(QTreeWidgetItem* item)
{
    if (m_refreshing || item->text(0) == OutlineTree::rowOf(item).text)
        return;
    const std::vector<Place> parts = OutlineTree::partsOf(item);
    const std::string name = item->text(0).trimmed().toStdString();
    const auto renameGroup = [&](Profile& profile) {
        for (const Place clip : parts)
            profile.timeline[clip.index].group = name.empty() ? std::nullopt : std::optional(name);
    };
    const Document::Refusal refusal = OutlineTree::rowOf(item).kind == OutlineRow::Kind::Group
                                          ? m_document.edit(tr("Rename"), renameGroup)
                                          : renamePart(m_document, parts.front(), item->text(0));
    refresh();
    if (refusal)
        showError(this, tr("The name was not changed."), capitalised(shown(refusal->message)));
}

Document::Refusal renamePart(Document& document, Place place, const QString& name)
{
    return document.edit(Outline::tr("Rename"),
                         [&](Profile& profile) { renameWithEntrance(profile, place, name.trimmed().toStdString()); });
}

} // namespace graze
