#include "editor/outline/Outline.h"

#include "core/authoring/Edits.h"
#include "core/io/Translate.h"
#include "editor/widgets/PartIcon.h"
#include "editor/widgets/Widgets.h"

#include <QCache>
#include <QHelpEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QToolBar>
#include <QToolTip>
#include <QTreeWidget>

namespace graze {
namespace {

constexpr int partRole = Qt::UserRole;
constexpr int noteRole = Qt::UserRole + 1;

std::optional<Place> placeOf(QTreeWidgetItem* item)
{
    if (!item || !item->flags().testFlag(Qt::ItemIsSelectable))
        return std::nullopt;
    QTreeWidgetItem* group = item->parent();
    if (group && group->parent())
        return phasePlace(placeOf(group)->index, static_cast<std::size_t>(group->indexOfChild(item)));
    return Place{static_cast<Part>((group ? group : item)->data(0, partRole).toInt()),
                 group ? static_cast<std::size_t>(group->indexOfChild(item)) : 0};
}

/// A name, with a note at the right. A long name is cut, so its tooltip has all of it.
///
/// A second column would do for the note, but Qt lays the whole tree out again for each row that spans both.
class Rows : public QStyledItemDelegate {
public:
    Rows(const Document& document, QTreeWidget& tree) : QStyledItemDelegate(&tree), m_document(document) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        if (index.parent().data(partRole) == static_cast<int>(Part::Body))
            row.icon = bodyIcon(static_cast<std::size_t>(index.row()), row.icon);
        const QStyle& style = *option.widget->style();
        const int room =
            style.subElementRect(QStyle::SE_ItemViewItemText, &row, option.widget).width() - noteWidth(option, index);
        row.text =
            row.fontMetrics.elidedText(row.text, Qt::ElideMiddle, room - spacing::normal); // Copies differ at the end.
        style.drawControl(QStyle::CE_ItemViewItem, &row, painter, option.widget);
        painter->setPen(currentTheme().muted);
        painter->drawText(option.rect.adjusted(0, 0, -spacing::normal, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(noteRole).toString());
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override
    {
        const bool isCut =
            index.isValid() && sizeHint(option, index).width() + noteWidth(option, index) > option.rect.width();
        QToolTip::showText(event->globalPos(), isCut ? plainTip(index.data().toString()) : QString(), view);
        return true;
    }

private:
    static constexpr int mostIconsKept = 200;

    struct Drawn {
        Appearance appearance;
        QIcon icon;
    };

    /// Drawn when it is first seen, since there may be thousands.
    QIcon bodyIcon(std::size_t body, const QIcon& meanwhile) const
    {
        if (body >= m_document.profile().bodies.size())
            return meanwhile;
        const Appearance appearance = appearanceOf(m_document.profile(), {Part::Body, body});
        if (const Drawn* drawn = m_drawn[body]; drawn && drawn->appearance == appearance)
            return drawn->icon;
        QIcon picture = iconOf(appearance);
        if (picture.isNull())
            return meanwhile;
        m_drawn.insert(body, new Drawn{appearance, picture});
        return picture;
    }

    static int noteWidth(const QStyleOptionViewItem& option, const QModelIndex& index)
    {
        const QString note = index.data(noteRole).toString();
        return note.isEmpty() ? 0 : option.fontMetrics.horizontalAdvance(note) + spacing::normal;
    }

    const Document& m_document;
    mutable QCache<std::size_t, Drawn> m_drawn{mostIconsKept};
};

} // namespace

Outline::Outline(Document& document, PartActions& actions)
    : m_document(document), m_search(new QLineEdit), m_tree(new QTreeWidget)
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
    QBoxLayout* inset = row(new QWidget);
    inset->setContentsMargins(spacing::tight, 0, spacing::tight, spacing::tight);
    inset->addWidget(m_search);
    layout()->addWidget(inset->parentWidget());
    layout()->addWidget(m_tree);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);

    m_tree->setAccessibleName(tr("Outline"));
    m_tree->setProperty("role", "panel");
    m_tree->setHeaderHidden(true);
    m_tree->setItemDelegate(new Rows(document, *m_tree));
    m_tree->setIndentation(spacing::wide + 2);
    m_tree->setUniformRowHeights(true);
    connect(&PictureStore::shared(), &PictureStore::decoded, m_tree->viewport(), qOverload<>(&QWidget::update));
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    QFont bold = font();
    bold.setBold(true);
    for (const Part part : allParts({Part::Game, Part::Canvas, Part::Rules, Part::Player, Part::Level, Part::Constant,
                                     Part::Path, Part::Emitter, Part::Body, Part::Clip, Part::Layer, Part::Picture})) {
        const PartInfo& info = infoOf(part);
        if (info.isList() && info.heading.empty())
            continue;
        auto* item = m_topItems[part] = new QTreeWidgetItem(m_tree, {shown(info.isList() ? info.heading : info.label)});
        item->setData(0, partRole, static_cast<int>(part));
        if (info.isList()) {
            item->setFont(0, bold);
            item->setFlags(Qt::ItemIsEnabled);
            item->setExpanded(true);
        } else {
            item->setIcon(0, iconOf(part));
        }
    }

    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &Outline::takeSelection);
    connect(m_search, &QLineEdit::textChanged, this, &Outline::filter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (const QTreeWidgetItemIterator first(m_tree, QTreeWidgetItemIterator::NotHidden |
                                                            QTreeWidgetItemIterator::Selectable);
            *first)
            m_document.select(*placeOf(*first));
        m_tree->setFocus();
    });
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item) {
        if (item->parent())
            startRenaming();
    });
    confineShortcut(
        makeAction(this, {"editPart", tr("Edit"), {}, {Qt::Key_Return, Qt::Key_Enter}}, [this] { Q_EMIT entered(); }),
        {m_tree});
    connect(m_tree, &QTreeWidget::itemChanged, this, &Outline::finishRenaming);
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this, &actions](QPoint at) {
        QMenu menu(this);
        actions.fill(menu);
        menu.exec(m_tree->viewport()->mapToGlobal(at));
    });
    connect(&document, &Document::changed, this, &Outline::refresh);
    connect(&document, &Document::replaced, this, [this] {
        m_search->clear();
        refresh();
    });
    connect(&document, &Document::selectionChanged, this, &Outline::showSelection);
    refresh();
}

void Outline::refresh()
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    for (const PartInfo& info : partTable) {
        if (!info.heading.empty())
            refreshGroup(info.part, countOf(m_document.profile(), info.part));
    }
    filter();
    m_tree->viewport()->update(); // For the bodies' icons.
    if (placeOf(m_tree->currentItem()) != m_document.selection())
        showSelection();
}

void Outline::refreshGroup(Part part, std::size_t count)
{
    QTreeWidgetItem* group = m_topItems[part];
    constexpr std::size_t mostTakenSingly = 8; // Qt lays the whole tree out again for each.
    if (static_cast<std::size_t>(group->childCount()) > count + mostTakenSingly)
        qDeleteAll(group->takeChildren());
    while (static_cast<std::size_t>(group->childCount()) > count)
        delete group->takeChild(group->childCount() - 1);
    const QIcon partIcon = iconOf(part);
    QList<QTreeWidgetItem*> added;
    for (std::size_t i = 0; i < count; ++i) {
        QTreeWidgetItem* item = itemAt({part, i});
        if (!item) {
            added << (item = new QTreeWidgetItem);
            item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, infoOf(part).naming != Naming::None));
            item->setIcon(0, partIcon);
        }
        item->setText(0, nameOf(m_document.profile(), {part, i}));
        if (part == Part::Clip) {
            const Clip& clip = m_document.profile().timeline[i];
            const QString when = clip.muted   ? tr("muted")
                                 : clip.after ? tr("waits")
                                              : tr("%1 s").arg(shown(numberText(std::round(clip.start * 10) / 10)));
            item->setData(0, noteRole, clip.mirror ? tr("mirrored, %1").arg(when) : when);
        }
    }
    group->addChildren(added);
    for (std::size_t i = 0; part == Part::Body && i < count; ++i)
        refreshPhases(*itemAt({part, i}), i);
}

void Outline::refreshPhases(QTreeWidgetItem& item, std::size_t body)
{
    const std::size_t count = m_document.profile().bodies[body].phases.size();
    while (static_cast<std::size_t>(item.childCount()) > count)
        delete item.takeChild(item.childCount() - 1);
    for (std::size_t phase = 0; phase < count; ++phase) {
        QTreeWidgetItem* child = item.child(static_cast<int>(phase));
        if (!child) {
            child = new QTreeWidgetItem;
            child->setFlags(child->flags() | Qt::ItemIsEditable);
            child->setIcon(0, iconOf(Part::Phase));
            item.addChild(child);
            item.setExpanded(true);
        }
        child->setText(0, nameOf(m_document.profile(), phasePlace(body, phase)));
    }
}

// A part shows if its name has the words, or one of its phases does. A group that few profiles need shows only if it
// has any.
void Outline::filter()
{
    const QString wanted = m_search->text().trimmed();
    const bool looksInside = std::exchange(m_isFiltered, !wanted.isEmpty()) || m_isFiltered;
    const std::function<bool(QTreeWidgetItem*)> show = [&](QTreeWidgetItem* item) {
        bool shown =
            item->flags().testFlag(Qt::ItemIsSelectable) && item->text(0).contains(wanted, Qt::CaseInsensitive);
        for (int k = 0; k < item->childCount(); ++k)
            shown = show(item->child(k)) || shown;
        item->setHidden(!shown);
        return shown;
    };
    for (const auto& [part, top] : m_topItems) {
        const bool isOptional = !top->flags().testFlag(Qt::ItemIsSelectable) && part != Part::Emitter &&
                                part != Part::Body && part != Part::Clip;
        if (looksInside)
            show(top);
        if (!m_isFiltered)
            top->setHidden(isOptional && top->childCount() == 0);
    }
}

void Outline::takeSelection()
{
    const std::optional<Place> current = m_refreshing ? std::nullopt : placeOf(m_tree->currentItem());
    if (!current)
        return;
    std::vector<Place> chosen;
    for (QTreeWidgetItem* item : m_tree->selectedItems())
        chosen.insert(item == m_tree->currentItem() ? chosen.begin() : chosen.end(), *placeOf(item));
    {
        const QScopedValueRollback taking(m_isTakingSelection, true);
        m_document.selectParts(chosen);
    }
    if (chosen.empty())
        QTimer::singleShot(0, this, &Outline::showSelection);
}

QTreeWidgetItem* Outline::itemAt(Place place) const
{
    if (place.part == Part::Phase)
        return itemAt({Part::Body, place.index})->child(static_cast<int>(*place.phase));
    QTreeWidgetItem* top = m_topItems.at(place.part);
    return top->flags().testFlag(Qt::ItemIsSelectable) ? top : top->child(static_cast<int>(place.index));
}

void Outline::showSelection()
{
    if (m_isTakingSelection)
        return;
    const QScopedValueRollback refreshing(m_refreshing, true);
    if (const QTreeWidgetItem* item = itemAt(m_document.selection()); item && item->isHidden())
        m_search->clear(); // What was added or picked elsewhere must not stay out of sight.
    m_tree->setCurrentItem(itemAt(m_document.selection()), 0, QItemSelectionModel::ClearAndSelect);
    QItemSelection others;
    for (const Place place : m_document.selectedParts()) {
        const QModelIndex row = m_tree->indexFromItem(itemAt(ownerOf(place)));
        others.select(row, row);
    }
    m_tree->selectionModel()->select(others, QItemSelectionModel::Select);
}

std::optional<Place> Outline::partUnder(QPoint global) const
{
    return placeOf(m_tree->itemAt(m_tree->viewport()->mapFromGlobal(global)));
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
    const std::optional<Place> place = m_refreshing ? std::nullopt : placeOf(item);
    if (!place)
        return;
    const Document::Refusal refusal = renamePart(m_document, *place, item->text(0));
    refresh();
    if (refusal)
        showError(this, tr("The name was not changed."), capitalised(shown(refusal->message)));
}

Document::Refusal renamePart(Document& document, Place place, const QString& name)
{
    return document.edit(Outline::tr("Rename"),
                         [&](Profile& profile) { rename(profile, place, name.trimmed().toStdString()); });
}

} // namespace graze
