#include "editor/inspector/ChildMenu.h"

#include "core/authoring/ChildPresets.h"
#include "core/io/Translate.h"
#include "editor/widgets/Style.h"

#include <QMenu>
#include <QPushButton>

namespace graze {

QPushButton* ChildMenu::makeButton(Document& document, Place owner)
{
    auto* button = new QPushButton(icon("add"), tr("Add Child"));
    button->setObjectName("addChild");
    auto* menu = new QMenu(button);
    const std::initializer_list<std::pair<Children, QString>> choices{
        {Children::One, tr("&One")},     {Children::Pair, tr("Mirrored &pair")}, {Children::Ring, tr("Orbiting &ring")},
        {Children::Chain, tr("&Chain")}, {Children::Turret, tr("&Turret")},      {Children::Laser, tr("&Laser")}};
    for (const auto& choice : choices) {
        menu->addAction(choice.second, menu, [&document, owner, children = choice.first] {
            document.editAndSelect(tr("Add Child"), [&](Profile& profile) {
                return addChildren(profile, owner, children, inUsersLanguage);
            });
        });
    }
    button->setMenu(menu);
    return button;
}

} // namespace graze
