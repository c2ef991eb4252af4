#include "editor/fairness/FigureTable.h"

#include "core/draw/Painting.h"
#include "editor/widgets/Widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace graze {

FigureTable::FigureTable(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setProperty("role", "figures");
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setIconSize({14, 14});
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + spacing::tight);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setFont(sizedFont(11));
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    connect(this, &QTableWidget::cellClicked, this, &FigureTable::picked);
}

void FigureTable::shape(const QStringList& headings, int rows)
{
    setColumnCount(static_cast<int>(headings.size()));
    setRowCount(rows);
    setHorizontalHeaderLabels(headings);
    for (int column = 0; column < columnCount(); ++column)
        horizontalHeaderItem(column)->setTextAlignment(Qt::AlignVCenter |
                                                       (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
    fit();
}

void FigureTable::fit()
{
    constexpr int narrowestName = 84;
    int left = viewport()->width();
    for (int column = 1; column < columnCount(); ++column) {
        setColumnWidth(column, std::clamp(horizontalHeader()->sectionSizeHint(column), 52, 110));
        left -= columnWidth(column);
    }
    setColumnWidth(0, std::max(left, narrowestName));
    setHorizontalScrollBarPolicy(left < narrowestName ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(horizontalHeader()->sizeHint().height() + rowCount() * verticalHeader()->defaultSectionSize() +
                   2 * frameWidth() + (left < narrowestName ? horizontalScrollBar()->sizeHint().height() : 0));
}

QTableWidgetItem& FigureTable::put(int row, int column, const QString& text, const QString& tip)
{
    if (!item(row, column))
        setItem(row, column, new QTableWidgetItem);
    QTableWidgetItem& cell = *item(row, column);
    cell.setText(text);
    cell.setToolTip(plainTip(tip.isEmpty() ? text : tip));
    cell.setData(Qt::AccessibleDescriptionRole, tip);
    cell.setTextAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
    return cell;
}

void FigureTable::keyPressEvent(QKeyEvent* event)
{
    if (currentItem() &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space))
        Q_EMIT picked(currentRow(), currentColumn());
    else
        QTableWidget::keyPressEvent(event);
}

void FigureTable::resizeEvent(QResizeEvent* event)
{
    QTableWidget::resizeEvent(event);
    fit();
}

} // namespace graze
