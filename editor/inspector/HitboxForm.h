// The inspector's editor of a hitbox: a preview beside its shape and size, and the way to the large editor.
#pragma once

#include "editor/inspector/Binding.h"

#include <QWidget>

namespace graze {

class HitboxForm : public QWidget {
    Q_OBJECT

public:
    explicit HitboxForm(Binding& binding);
};

} // namespace graze
