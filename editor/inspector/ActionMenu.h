// The menu of ready-made actions, which the inspector and the timeline both offer.
#pragma once

#include "core/authoring/Behaviours.h"

#include <QCoreApplication>

#include <functional>

class QMenu;

namespace graze {

class Document;

struct ActionMenu {
    Q_DECLARE_TR_FUNCTIONS(graze::Form)

public:
    static QMenu* make(QWidget* parent, const std::function<void(Behaviour)>& add);
    /// Adds the submenus that turn a body or a phase's boss into a new body on a condition, or into an existing one.
    static void addChanges(QMenu& menu, Document& document, Place owner);

private:
    static void addBodies(QMenu& menu, Document& document, Place owner);
};

} // namespace graze
