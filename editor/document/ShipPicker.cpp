#include "editor/document/ShipPicker.h"

#include "core/profile/Campaign.h"
#include "editor/widgets/Widgets.h"

namespace graze {

ShipPicker::ShipPicker(Document& document, QWidget* parent) : QMenu(tr("S&hip"), parent), m_document(document)
{
    menuAction()->setObjectName("ship");
    menuAction()->setIcon(graze::icon("player"));
    menuAction()->setToolTip(tr("The ship that is played and previewed"));
    connect(this, &QMenu::aboutToShow, this, &ShipPicker::list);
    for (const auto change :
         std::initializer_list<void (Document::*)()>{&Document::changed, &Document::replaced, &Document::shipChanged})
        connect(&document, change, this, &ShipPicker::refresh);
    refresh();
}

void ShipPicker::setAvailable(bool available)
{
    m_isAvailable = available;
    refresh();
}

QString ShipPicker::nameOfShip(std::size_t ship, qsizetype longest) const
{
    return nameOf(firstStageOf(m_document.profile()), {Part::Ship, ship}).simplified().left(longest).replace('&', "&&");
}

void ShipPicker::list()
{
    clear();
    for (std::size_t ship = 0; ship < firstStageOf(m_document.profile()).ships.size(); ++ship) {
        addAction(makeToggle(this, {"pickShip", nameOfShip(ship, 60)}, m_document.ship() == ship, [this, ship](bool) {
            if (m_document.selection().part == Part::Ship) // Or the next edit would pick that one again.
                m_document.select({Part::Ship, ship});
            m_document.setShip(ship);
        }));
    }
}

void ShipPicker::refresh()
{
    const std::optional<std::size_t> ship = m_document.ship();
    menuAction()->setVisible(m_isAvailable && ship);
    menuAction()->setIconText(ship ? nameOfShip(*ship, 10) : QString());
}

} // namespace graze
