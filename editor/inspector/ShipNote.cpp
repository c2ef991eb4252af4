#include "editor/inspector/ShipNote.h"

#include "editor/widgets/Widgets.h"

namespace graze {

ShipNote::ShipNote(Document& document, Place place) : m_document(document)
{
    const bool isShip = place.part == Part::Ship;
    QLabel* note = plainLabel(isShip ? tr("The fields in bold are this ship's own. The others follow the player.")
                                     : tr("Players fly one of the ships. Each ship has these values, except where it "
                                          "has its own."),
                              "muted");
    note->setWordWrap(true);
    QToolButton* go = iconButton("go", isShip ? tr("Edit the player") : tr("Edit the ship"));
    row(this)->addWidget(note, 1);
    layout()->addWidget(go);
    connect(go, &QToolButton::clicked, this, [this, isShip] {
        m_document.select(isShip ? Place{Part::Player} : Place{Part::Ship, m_document.ship().value_or(0)});
    });
}

} // namespace graze
