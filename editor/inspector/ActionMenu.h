// The menu of ready-made actions, which the inspector and the timeline both offer.
#pragma once

#include "core/authoring/Behaviours.h"

#include <QCoreApplication>

#include <functional>

class QMenu;

namespace graze {

struct ActionMenu {
    Q_DECLARE_TR_FUNCTIONS(graze::Form)

public:
    static QMenu* make(QWidget* parent, const std::function<void(Behaviour)>& add);
};

} // namespace graze
