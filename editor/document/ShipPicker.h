// The menu that picks the ship which is played, previewed and checked. It is hidden while the profile has no ships.
#pragma once

#include "editor/document/Document.h"

#include <QMenu>

namespace graze {

class ShipPicker : public QMenu {
    Q_OBJECT

public:
    ShipPicker(Document& document, QWidget* parent);

    void setAvailable(bool available);

private:
    QString nameOfShip(std::size_t ship, qsizetype longest) const;
    void list();
    void refresh();

    Document& m_document;
    bool m_isAvailable = true;
};

} // namespace graze
