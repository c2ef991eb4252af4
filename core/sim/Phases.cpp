#include "core/sim/Phases.h"

#include "core/profile/Limits.h"

namespace graze::phases {

void stop(const World& world, Place place, std::string_view key, Text text, std::vector<Message::Argument> arguments)
{
    arguments.insert(arguments.begin(), std::to_string(world.step));
    throw Stop{problemAt(world.profile(), place, key, {text, std::move(arguments)})};
}

void spend(World& world, std::size_t commands, std::size_t emitter)
{
    world.commands += commands;
    if (world.commands > limits::commandsPerStep) {
        stop(world, {Part::Emitter, emitter}, {},
             translate("Run", "stopped in step %1: over the limit of %2 commands (volleys, new bodies and their "
                              "actions) in one step"),
             {std::to_string(limits::commandsPerStep)});
    }
}

Reckoning Draws::drawn(const Value& value, FieldKey field) const
{
    const Reckoning reckoning = reckon(value, variables, dice(field));
    const double number = reckoning.value;
    if (!std::isfinite(number))
        stop(world, place, field.text,
             translate("Run", "stopped in step %1: the formula gives no finite number, as after a division by zero"));
    if (std::abs(number) > limits::magnitude) {
        stop(world, place, field.text,
             translate("Run", "stopped in step %1: the formula gives %2, beyond the limit of ±%3"),
             {numberText(number), numberText(limits::magnitude)});
    }
    return reckoning;
}

} // namespace graze::phases
