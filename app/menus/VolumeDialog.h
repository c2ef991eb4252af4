// Two sliders, for effects and for music. Each plays a sample as it moves.
#pragma once

#include <QDialog>

namespace graze {

class Soundtrack;

class VolumeDialog : public QDialog {
    Q_OBJECT

public:
    VolumeDialog(Soundtrack& soundtrack, QWidget* parent);
};

} // namespace graze
