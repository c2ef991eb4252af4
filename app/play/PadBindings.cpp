#include "app/play/PadBindings.h"

#include "core/io/Translate.h"
#include "core/play/PlayWords.h"

#include <QSettings>

namespace graze {
namespace {

struct PadRow {
    const char* setting;
    const char* usualButton;
};

/// In the order of `PadJob`.
constexpr std::array<PadRow, padJobs.size()> padRows{{{"gamepad/left", "dpleft"},
                                                      {"gamepad/right", "dpright"},
                                                      {"gamepad/up", "dpup"},
                                                      {"gamepad/down", "dpdown"},
                                                      {"gamepad/focus", "rightshoulder"},
                                                      {"gamepad/fire", "a"},
                                                      {"gamepad/bomb", "b"},
                                                      {"gamepad/pause", "start"},
                                                      {"gamepad/restart", "back"},
                                                      {"gamepad/race", "y"}}};
constexpr const char* deadZoneSetting = "gamepad/deadZone";

const PadRow& rowOf(PadJob job)
{
    return padRows[static_cast<std::size_t>(job)];
}

} // namespace

QString purposeOf(PadJob job)
{
    return shown(playWords::purposes[static_cast<std::size_t>(job)]);
}

PadBindings PadBindings::usual()
{
    PadBindings bindings;
    for (const PadJob job : padJobs)
        bindings.buttons[job] = *padButtonCalled(rowOf(job).usualButton);
    return bindings;
}

PadBindings PadBindings::saved()
{
    const QSettings settings;
    PadBindings bindings = usual();
    for (const PadJob job : padJobs) {
        if (const std::optional<PadButton> button = padButtonCalled(settings.value(rowOf(job).setting).toString()))
            bindings.rebind(job, *button);
    }
    if (const double zone = settings.value(deadZoneSetting).toDouble(); zone >= leastDeadZone && zone <= mostDeadZone)
        bindings.deadZone = zone;
    return bindings;
}

void PadBindings::save() const
{
    QSettings settings;
    for (const auto& [job, button] : buttons)
        settings.setValue(rowOf(job).setting, storedNameOf(button));
    settings.setValue(deadZoneSetting, deadZone);
}

void PadBindings::rebind(PadJob job, PadButton button)
{
    const PadButton old = buttons.at(job);
    for (auto& [other, theirs] : buttons)
        theirs = other == job ? button : theirs == button ? old : theirs;
}

PadInput PadBindings::inputOf(const PadState& state) const
{
    PadInput input{{}, {}, keysOfStick(state.stick, deadZone)};
    for (const auto& [job, button] : buttons) {
        if (state.held.contains(button))
            input.held.insert(job);
        if (state.pressed.contains(button))
            input.pressed.insert(job);
    }
    return input;
}

} // namespace graze
