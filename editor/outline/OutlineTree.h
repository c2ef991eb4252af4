// The outline's tree widget: it shows rows, remembers which are folded, and lets parts be dragged within their list.
#pragma once

#include "editor/document/PartActions.h"
#include "editor/outline/OutlineRows.h"

#include <QTreeWidget>

namespace graze {

class OutlineTree : public QTreeWidget {
public:
    /// An item with the row that it shows now, less the rows under that.
    struct Item : QTreeWidgetItem {
        OutlineRow row;
    };

    OutlineTree(const Document& document, PartActions& actions);

    /// Items are kept where they can be, so that the view stays where it is.
    void showRows(std::vector<OutlineRow> rows);
    /// Every row is folded again as it starts out, from the next `showRows` on.
    void forgetFolding();
    /// Shows only the rows whose text has these words, and those around them, unfolded. With none it shows all, except
    /// an empty heading that few profiles need.
    void filter(const QString& words);

    /// The item of a part that can be selected.
    /// Null if the part has no row.
    Item* itemOf(Place place) const { return m_items.contains(place) ? m_items.at(place) : nullptr; }
    static const OutlineRow& rowOf(const QTreeWidgetItem* item) { return static_cast<const Item*>(item)->row; }
    /// The part of a row, or the clips of a group.
    static std::vector<Place> partsOf(const QTreeWidgetItem* item);

protected:
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where dragged parts would go: before that position of their list.
    struct Gap {
        std::size_t position = 0;
        QLine line;
    };

    void showRows(QTreeWidgetItem& parent, std::vector<OutlineRow>& rows);
    /// Hides and folds the item and those under it, and says whether it shows.
    bool sift(QTreeWidgetItem& item, bool isInFoundGroup);
    void noteFolding(const QTreeWidgetItem* item);
    std::optional<Gap> gapAt(QPoint point) const;

    PartActions& m_actions;
    std::map<Place, Item*, PlaceOrder> m_items;
    std::map<QString, bool> m_isFolded; ///< For each row that has had rows under it.
    QString m_words;
    bool m_isFolding = false;
    std::optional<Gap> m_gap;
};

} // namespace graze
