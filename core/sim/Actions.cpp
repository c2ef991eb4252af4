// A body's actions have their values drawn at its birth; ActionKernel.cpp runs them.
#include "core/sim/Phases.h"

namespace graze::phases {

void drawActions(const Draws& draws, std::size_t kind, Group& group, std::size_t i)
{
    const double rate = draws.world.stage->stepRate;
    const std::vector<Action>& actions = draws.world.profile().bodies[kind].actions;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const Action& action = actions[index];
        const Draws draw{draws.world,
                         {Part::Action, kind, index},
                         mix(mix(draws.key, FieldKey("actions").key), index),
                         draws.variables};
        const double over = draw(action.over, "over");
        const Step start = draws.world.step + 1 + draw.steps(action.at, "at");
        Step length = draws.world.stage->steps(over);
        double amount = 0;
        double second = 0;
        const Step openEnded = over > 0 ? std::max<Step>(length, 1) : never;
        std::visit(Overloaded{[&](const Action::Speed& speed) { amount = draw(speed.value, "speed") / rate; },
                              [&](const Action::Turn& turn) { amount = draw(turn.value, "turn"); },
                              [&](const Action::Face& face) {
                                  if (const Value* angle = std::get_if<Value>(&face.value))
                                      amount = draw(*angle, "face");
                              },
                              [&](const Action::Home& home) {
                                  amount = draw(home.value, "home") / rate;
                                  length = openEnded;
                              },
                              [&](const Action::Accelerate& by) {
                                  amount = draw(by.value.x, "accelerate") / (rate * rate);
                                  second = draw(by.value.y, {"accelerate", 1}) / (rate * rate);
                                  length = openEnded;
                              },
                              [&](const Action::Emit&) { length = openEnded; }, [](const Action::Vanish&) {}},
                   action.effect);
        group.column(index, ActionQuantity::Start)[i] = static_cast<double>(start);
        group.column(index, ActionQuantity::Length)[i] = static_cast<double>(length);
        group.column(index, ActionQuantity::Amount)[i] = amount;
        group.column(index, ActionQuantity::Second)[i] = second;
    }
}

} // namespace graze::phases
