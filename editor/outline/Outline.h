// The tree of a profile's parts, with a search, and buttons to add, duplicate, rename and remove them.
#pragma once

#include "editor/document/PartActions.h"

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace graze {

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
    void refresh();
    void refreshGroup(Part part, std::size_t count);
    void refreshPhases(QTreeWidgetItem& item, std::size_t body);
    void filter();
    void takeSelection();
    void showSelection();
    void finishRenaming(QTreeWidgetItem* item);
    QTreeWidgetItem* itemAt(Place place) const;

    Document& m_document;
    QLineEdit* m_search;
    QTreeWidget* m_tree;
    std::map<Part, QTreeWidgetItem*> m_topItems; ///< A single part, or the group of all of its kind.
    bool m_refreshing = false;
    bool m_isFiltered = false;
    bool m_isTakingSelection = false;
};

Document::Refusal renamePart(Document& document, Place place, const QString& name);

} // namespace graze
