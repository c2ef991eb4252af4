// The large hitbox editor. Its changes go straight into the document.
#pragma once

#include "editor/inspector/Binding.h"

#include <QDialog>

namespace graze {

class HitboxDialog : public QDialog {
    Q_OBJECT

public:
    HitboxDialog(Binding& binding, QWidget* parent);

private:
    void addLookControls(Binding& binding, QLayout& side);
};

} // namespace graze
