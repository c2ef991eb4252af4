// The tree of a profile's parts, with buttons to add, duplicate, rename and remove them.
#pragma once

#include "editor/document/PartActions.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace graze {

class Outline : public QWidget {
    Q_OBJECT

public:
    Outline(Document& document, PartActions& actions);

    void startRenaming();

Q_SIGNALS:
    void entered(); ///< Enter was pressed on a part.

private:
    void refresh();
    void refreshGroup(Part part, std::size_t count);
    void showSelection();
    void finishRenaming(QTreeWidgetItem* item);
    QTreeWidgetItem* itemAt(Place place) const;

    Document& m_document;
    QTreeWidget* m_tree;
    std::map<Part, QTreeWidgetItem*> m_topItems; ///< A single part, or the group of all of its kind.
    bool m_refreshing = false;
};

/// Renames a body, an emitter or a clip.
Document::Refusal renamePart(Document& document, Place place, const QString& name);

} // namespace graze
