#include "editor/outline/OutlineTree.h"

#include "editor/document/PartNames.h"
#include "editor/widgets/PartIcon.h"
#include "editor/widgets/Widgets.h"

#include <QCache>
#include <QDrag>
#include <QHelpEvent>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace graze {
namespace {

const QString draggedPartsType = "application/x-graze-outline-parts";

/// It tells a row from the others even after parts have come and gone.
QString foldingKey(const OutlineRow& row)
{
    return QString::number(static_cast<int>(row.kind)) + QString::number(static_cast<int>(row.place.part)) + ' ' +
           row.text;
}

void restyle(QTreeWidgetItem& item, const OutlineRow& row)
{
    const bool isHeading = row.kind == OutlineRow::Kind::Heading;
    const bool isGroup = row.kind == OutlineRow::Kind::Group;
    Qt::ItemFlags flags = Qt::ItemIsEnabled;
    flags.setFlag(Qt::ItemIsSelectable, !isHeading).setFlag(Qt::ItemIsDragEnabled, !isHeading);
    item.setFlags(flags.setFlag(Qt::ItemIsEditable, !isHeading && canBeRenamed(row.place.part)));
    QFont bold;
    bold.setBold(true);
    item.setData(0, Qt::FontRole, isHeading ? bold : QVariant()); // The item may have been of another kind.
    item.setIcon(0, isHeading ? QIcon() : isGroup ? icon("open", &Theme::muted) : iconOf(row.place.part));
}

/// A name, with a note at the right. A long name is cut, so its tooltip has all of it.
///
/// A second column would do for the note, but Qt lays the whole tree out again for each row that spans both.
class Rows : public QStyledItemDelegate {
public:
    Rows(const Document& document, QTreeWidget& tree) : QStyledItemDelegate(&tree), m_document(document), m_tree(tree)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        const OutlineRow& shownRow = rowAt(index);
        if (shownRow.kind == OutlineRow::Kind::Part &&
            (shownRow.place.part == Part::Body || shownRow.place.part == Part::Ship))
            row.icon = lookIcon(shownRow.place, row.icon);
        const QStyle& style = *option.widget->style();
        const int room =
            style.subElementRect(QStyle::SE_ItemViewItemText, &row, option.widget).width() - noteWidth(option, index);
        // Copies differ at the end of their names, but a sentence is read from its start.
        const Qt::TextElideMode cut =
            shownRow.place.part == Part::Trigger || row.text.endsWith(u'”') ? Qt::ElideRight : Qt::ElideMiddle;
        row.text = row.fontMetrics.elidedText(row.text, cut, room - spacing::normal);
        style.drawControl(QStyle::CE_ItemViewItem, &row, painter, option.widget);
        painter->setPen(currentTheme().muted);
        painter->drawText(option.rect.adjusted(0, 0, -spacing::normal, 0), Qt::AlignRight | Qt::AlignVCenter,
                          rowAt(index).note);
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
    QIcon lookIcon(Place place, const QIcon& meanwhile) const
    {
        if (!exists(m_document.profile(), place))
            return meanwhile;
        const Appearance appearance = appearanceOf(m_document.profile(), place);
        const std::pair key(static_cast<int>(place.part), place.index);
        if (const Drawn* drawn = m_drawn[key]; drawn && drawn->appearance == appearance)
            return drawn->icon;
        QIcon picture = iconOf(appearance);
        if (picture.isNull())
            return meanwhile;
        m_drawn.insert(key, new Drawn{appearance, picture});
        return picture;
    }

    const OutlineRow& rowAt(const QModelIndex& index) const { return OutlineTree::rowOf(m_tree.itemFromIndex(index)); }

    int noteWidth(const QStyleOptionViewItem& option, const QModelIndex& index) const
    {
        const QString& note = rowAt(index).note;
        return note.isEmpty() ? 0 : option.fontMetrics.horizontalAdvance(note) + spacing::normal;
    }

    const Document& m_document;
    const QTreeWidget& m_tree;
    mutable QCache<std::pair<int, std::size_t>, Drawn> m_drawn{mostIconsKept};
};

} // namespace

OutlineTree::OutlineTree(const Document& document, PartActions& actions) : m_actions(actions)
{
    setProperty("role", "panel");
    setHeaderHidden(true);
    setItemDelegate(new Rows(document, *this));
    setIndentation(spacing::wide + 2);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setExpandsOnDoubleClick(false);
    setDragDropMode(DragDrop);
    setDropIndicatorShown(false);
    connect(&PictureStore::shared(), &PictureStore::decoded, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QTreeWidget::itemExpanded, this, &OutlineTree::noteFolding);
    connect(this, &QTreeWidget::itemCollapsed, this, &OutlineTree::noteFolding);
}

void OutlineTree::showRows(std::vector<OutlineRow> rows)
{
    m_items.clear();
    showRows(*invisibleRootItem(), rows);
    filter(m_words);
    viewport()->update(); // For the notes and the bodies' icons.
}

void OutlineTree::showRows(QTreeWidgetItem& parent, std::vector<OutlineRow>& rows)
{
    constexpr int mostTakenSingly = 8; // Qt lays the whole tree out again for each.
    const int count = static_cast<int>(rows.size());
    if (parent.childCount() > count + mostTakenSingly)
        qDeleteAll(parent.takeChildren());
    while (parent.childCount() > count)
        delete parent.takeChild(parent.childCount() - 1);
    QList<QTreeWidgetItem*> added;
    for (int k = 0; k < count; ++k) {
        OutlineRow& row = rows[static_cast<std::size_t>(k)];
        auto* item = static_cast<Item*>(parent.child(k));
        const bool isNew = !item;
        if (isNew)
            added << (item = new Item);
        if (isNew || item->row.kind != row.kind || item->row.place.part != row.place.part)
            restyle(*item, row);
        std::vector<OutlineRow> inner = std::exchange(row.rows, {});
        item->row = std::move(row);
        item->setText(0, item->row.text);
        if (item->row.kind == OutlineRow::Kind::Part)
            m_items[item->row.place] = item;
        if (item->childCount() > 0 || !inner.empty())
            showRows(*item, inner);
    }
    if (!added.isEmpty())
        parent.addChildren(added);
}

void OutlineTree::forgetFolding()
{
    m_isFolded.clear();
}

void OutlineTree::noteFolding(const QTreeWidgetItem* item)
{
    if (!m_isFolding && m_words.isEmpty())
        m_isFolded[foldingKey(rowOf(item))] = !item->isExpanded();
}

void OutlineTree::filter(const QString& words)
{
    const QScopedValueRollback folding(m_isFolding, true);
    m_words = words;
    for (int k = 0; k < topLevelItemCount(); ++k)
        sift(*topLevelItem(k), false);
}

bool OutlineTree::sift(QTreeWidgetItem& item, bool isInFoundGroup)
{
    const OutlineRow& row = rowOf(&item);
    const Part part = row.place.part;
    bool isShown = row.kind != OutlineRow::Kind::Heading
                       ? isInFoundGroup || row.text.contains(m_words, Qt::CaseInsensitive)
                       : m_words.isEmpty() && (part == Part::Emitter || part == Part::Body || part == Part::Clip);
    const bool isFoundGroup = isShown && row.kind == OutlineRow::Kind::Group;
    for (int k = 0; k < item.childCount(); ++k)
        isShown = sift(*item.child(k), isFoundGroup) || isShown;
    if (item.isHidden() == isShown)
        item.setHidden(!isShown);
    if (item.childCount() > 0) {
        const bool isFolded = m_isFolded.try_emplace(foldingKey(row), row.startsFolded).first->second;
        if (const bool opens = !m_words.isEmpty() || !isFolded; item.isExpanded() != opens)
            item.setExpanded(opens);
    }
    return isShown;
}

std::vector<Place> OutlineTree::partsOf(const QTreeWidgetItem* item)
{
    std::vector<Place> places;
    if (item && rowOf(item).kind == OutlineRow::Kind::Part)
        places.push_back(rowOf(item).place);
    for (int k = 0; item && rowOf(item).kind == OutlineRow::Kind::Group && k < item->childCount(); ++k)
        places.push_back(rowOf(item->child(k)).place);
    return places;
}

std::optional<OutlineTree::Gap> OutlineTree::gapAt(QPoint point) const
{
    const QTreeWidgetItem* item = itemAt(point);
    if (!item || rowOf(item).kind != OutlineRow::Kind::Part || !m_actions.canMoveBeside(rowOf(item).place))
        return std::nullopt;
    const QRect rect = visualItemRect(item);
    const bool isBelow = point.y() > rect.center().y();
    const int y = isBelow ? rect.bottom() + 1 : rect.top();
    return Gap{positionOf(rowOf(item).place) + (isBelow ? 1 : 0), {rect.left(), y, rect.right(), y}};
}

// The profile is changed, and the rows follow; so Qt must not move or remove any items itself.
void OutlineTree::startDrag(Qt::DropActions)
{
    auto* drag = new QDrag(this);
    drag->setMimeData(new QMimeData);
    drag->mimeData()->setData(draggedPartsType, {});
    drag->exec(Qt::MoveAction);
}

void OutlineTree::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->source() == this); // Files go on to the window.
}

void OutlineTree::dragMoveEvent(QDragMoveEvent* event)
{
    QTreeWidget::dragMoveEvent(event); // It scrolls near the edges.
    m_gap = gapAt(event->position().toPoint());
    event->setAccepted(m_gap.has_value());
    viewport()->update();
}

void OutlineTree::dragLeaveEvent(QDragLeaveEvent* event)
{
    QTreeWidget::dragLeaveEvent(event);
    m_gap.reset();
    viewport()->update();
}

void OutlineTree::dropEvent(QDropEvent* event)
{
    stopAutoScroll();
    m_gap.reset();
    viewport()->update();
    if (const std::optional<Gap> gap = gapAt(event->position().toPoint()))
        m_actions.moveSelected(gap->position);
}

void OutlineTree::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (!m_gap)
        return;
    QPainter painter(viewport());
    painter.setPen(QPen(currentTheme().accent, 2));
    painter.drawLine(m_gap->line);
}

} // namespace graze
