#include "app/menus/GameOptions.h"

#include "app/menus/KeysDialog.h"
#include "app/menus/PadDialog.h"
#include "app/play/PlayView.h"
#include "app/storage/Settings.h"
#include "editor/widgets/Widgets.h"

#include <QMenu>

namespace graze {

GameOptions::GameOptions(QMenu& menu, QWidget& window, PlayView& game) : QObject(&window)
{
    const auto addOption = [&](const ActionSpec& spec, Option option, const std::function<void(bool)>& apply) {
        apply(isOn(option));
        QAction* action = makeToggle(this, spec, isOn(option), [=](bool on) {
            saveOption(option, on);
            apply(on);
        });
        menu.addAction(action);
        connect(&menu, &QMenu::aboutToShow, action, [=] { // Another window may have changed it.
            action->setChecked(isOn(option));
            apply(isOn(option));
        });
    };
    loadBindings();
    addOption({"reduceFlashing", tr("Reduce &Flashing")}, Option::ReduceFlashing, [&window](bool on) {
        setCalm(on);
        window.update();
    });
    addOption({"wholeScale", tr("&Whole-Number Scale")}, Option::WholeScale,
              [&game](bool on) { game.setWholeScale(on); });
    menu.addSeparator();
    addOption({"mouseSteering", tr("Steer with the &Mouse")}, Option::MouseSteering,
              [&game](bool on) { game.setMouseSteering(on); });
    menu.addAction(makeAction(this, {"gameKeys", tr("Game &Keys…")}, [&window, &game] {
        auto* dialog = new KeysDialog([&game](int key) { return game.isCommand(key); }, &window);
        connect(dialog, &QDialog::finished, &game, &WorldView::refresh);
        dialog->open();
    }));
    menu.addAction(makeAction(this, {"gamepad", tr("&Gamepad…")}, [&window] { (new PadDialog(&window))->open(); }));
}

} // namespace graze
