// The tree of a profile's parts, with a search, and buttons to add, duplicate, rename and remove them.
#pragma once

#include "editor/document/PartActions.h"

class QLineEdit;
class QTreeWidgetItem;

namespace graze {

class OutlineTree;

class Outline : public QWidget {
    Q_OBJECT

public:
    Outline(Document& document, PartActions& actions);

    void startRenaming();
    void startSearching();
    /// That of the row at this point of the screen.
    std::optional<Place> partUnder(QPoint global) const;

Q_SIGNALS:
    void entered(); ///< Enter was pressed on a part.

private:
    void enter();
    void refresh();
    void takeSelection();
    void showSelection();
    void finishRenaming(QTreeWidgetItem* item);
    /// The parts of the selected rows, that of the current row first.
    std::vector<Place> markedParts() const;
    /// The selected parts' items, with a group in the place of its clips if they all are selected.
    std::vector<QTreeWidgetItem*> itemsToSelect() const;

    Document& m_document;
    QLineEdit* m_search;
    OutlineTree* m_tree;
    bool m_refreshing = false;
    bool m_isTakingSelection = false;
};

Document::Refusal renamePart(Document& document, Place place, const QString& name);

} // namespace graze
