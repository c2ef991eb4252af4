// Gives a gamepad other buttons, and sets its stick's dead zone.
#pragma once

#include "app/play/PadBindings.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QSlider;

namespace graze {

class PadDialog : public QDialog {
    Q_OBJECT

public:
    explicit PadDialog(QWidget* parent);

    Gamepads pads;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class StickView;

    void follow(const PadState& state);
    void refresh();

    PadBindings m_bindings = PadBindings::saved();
    std::optional<PadJob> m_listening;
    std::map<PadJob, QPushButton*> m_buttons;
    QLabel* m_status;
    QSlider* m_deadZone;
    QLabel* m_percent;
    StickView* m_stick;
};

} // namespace graze
