#include "editor/inspector/ActionMenu.h"

#include <QMenu>

namespace graze {

QMenu* ActionMenu::make(QWidget* parent, const std::function<void(Behaviour)>& add)
{
    auto* menu = new QMenu(parent);
    const std::initializer_list<std::pair<Behaviour, QString>> choices{{Behaviour::Stop, tr("&Stop")},
                                                                       {Behaviour::Go, tr("&Change speed")},
                                                                       {Behaviour::Turn, tr("&Turn")},
                                                                       {Behaviour::FacePlayer, tr("Face the &player")},
                                                                       {Behaviour::Home, tr("&Home in")},
                                                                       {Behaviour::Accelerate, tr("&Accelerate")},
                                                                       {Behaviour::Split, tr("Sp&lit")},
                                                                       {Behaviour::Fire, tr("&Fire while flying")},
                                                                       {Behaviour::Vanish, tr("&Vanish")},
                                                                       {Behaviour::Follow, tr("F&ollow a path")},
                                                                       {Behaviour::MoveTo, tr("&Move to a place")},
                                                                       {Behaviour::Wander, tr("&Wander about")}};
    for (const auto& choice : choices)
        menu->addAction(choice.second, menu, [add, behaviour = choice.first] { add(behaviour); });
    return menu;
}

} // namespace graze
