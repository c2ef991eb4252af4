#include "editor/inspector/ActionMenu.h"

#include "core/io/Translate.h"
#include "editor/inspector/ConditionEditor.h"
#include "editor/widgets/Widgets.h"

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

void ActionMenu::addChanges(QMenu& menu, Document& document, Place owner)
{
    const auto becomeNew = [&document, owner](const Formula& condition) {
        document.editAndSelect(tr("Add Action"), [&](Profile& profile) {
            const Place successor = addSuccessor(profile, owner.index);
            addChange(profile, owner, successor.index, condition);
            return successor;
        });
    };
    menu.addMenu(freshMenu(&menu,
                           [&document, owner, becomeNew](QMenu& conditions) {
                               addConditions(conditions, document.profile(), owner, becomeNew);
                           }))
        ->setText(tr("Become another body whe&n"));
    QAction* existing =
        menu.addMenu(freshMenu(&menu, [&document, owner](QMenu& bodies) { addBodies(bodies, document, owner); }));
    existing->setText(tr("Become an e&xisting body"));
    QObject::connect(&menu, &QMenu::aboutToShow, existing,
                     [&document, existing] { existing->setEnabled(document.profile().bodies.size() > 1); });
}

void ActionMenu::addBodies(QMenu& menu, Document& document, Place owner)
{
    const std::vector<Body>& bodies = document.profile().bodies;
    for (const bool hasItsRole : {true, false}) {
        menu.addSeparator();
        for (std::size_t body = 0; body < bodies.size(); ++body) {
            if (body == owner.index || (bodies[body].role == bodies[owner.index].role) != hasItsRole)
                continue;
            const auto become = [&document, owner, body](const std::optional<Value>& condition) {
                document.editAndSelect(tr("Add Action"),
                                       [&](Profile& profile) { return addChange(profile, owner, body, condition); });
            };
            menu.addMenu(freshMenu(&menu,
                                   [&document, owner, become](QMenu& causes) {
                                       causes.addAction(tr("After a while"), &causes,
                                                        [become] { become(std::nullopt); });
                                       causes.addSeparator();
                                       addConditions(causes, document.profile(), owner, become);
                                   }))
                ->setText(shown(bodies[body].name).replace('&', "&&"));
        }
    }
}

} // namespace graze
