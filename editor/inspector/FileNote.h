// Says, over the form of a project's part, which file the part is in, and leads there or offers to share it.
#pragma once

#include "editor/document/Document.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace graze {

class FileNote : public QWidget {
    Q_OBJECT

public:
    FileNote(Document& document, Place place);

    void refresh();

private:
    std::size_t holder() const;

    Document& m_document;
    Place m_place;
    QLabel* m_note;
    QToolButton* m_go;
    QToolButton* m_share;
};

} // namespace graze
