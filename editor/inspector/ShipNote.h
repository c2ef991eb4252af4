// Says, over the form of the player or a ship, how the two are related, and leads from one to the other.
#pragma once

#include "editor/document/Document.h"

#include <QWidget>

namespace graze {

class ShipNote : public QWidget {
    Q_OBJECT

public:
    ShipNote(Document& document, Place place);

    void refresh() { setVisible(!m_document.profile().ships.empty()); }

private:
    Document& m_document;
};

} // namespace graze
