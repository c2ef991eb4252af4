#include "editor/inspector/ActionMenu.h"

#include <QMenu>

namespace graze {

QMenu* ActionMenu::make(QWidget* parent, const std::function<void(Behaviour)>& add)
{
    auto* menu = new QMenu(parent);
    using Choices = std::initializer_list<std::pair<Behaviour, QString>>;
    const auto addGroup = [&](Choices choices) {
        menu->addSeparator();
        for (const auto& choice : choices)
            menu->addAction(choice.second, menu, [add, behaviour = choice.first] { add(behaviour); });
    };
    addGroup({{Behaviour::Stop, tr("&Stop")},
              {Behaviour::Go, tr("&Change speed")},
              {Behaviour::Turn, tr("&Turn")},
              {Behaviour::FacePlayer, tr("Face the &player")},
              {Behaviour::Home, tr("&Home in")},
              {Behaviour::Accelerate, tr("&Accelerate")},
              {Behaviour::Scatter, tr("Scatt&er")}});
    addGroup({{Behaviour::Follow, tr("F&ollow a path")},
              {Behaviour::MoveTo, tr("&Move to a place")},
              {Behaviour::Wander, tr("&Wander about")},
              {Behaviour::Orbit, tr("O&rbit")},
              {Behaviour::Detach, tr("&Detach")}});
    addGroup({{Behaviour::Fire, tr("&Fire while flying")},
              {Behaviour::Split, tr("Sp&lit")},
              {Behaviour::Burst, tr("B&urst")},
              {Behaviour::Vanish, tr("&Vanish")},
              {Behaviour::Become, tr("&Become another body")}});
    return menu;
}

} // namespace graze
