// The button that gives a body, a phase or the player ready-made children.
#pragma once

#include "editor/document/Document.h"

#include <QCoreApplication>

class QPushButton;

namespace graze {

struct ChildMenu {
    Q_DECLARE_TR_FUNCTIONS(graze::Form)

public:
    static QPushButton* makeButton(Document& document, Place owner);
};

} // namespace graze
