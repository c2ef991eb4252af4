// The editor of a condition: its formula, and a menu of usual ones that fills the formula in.
#pragma once

#include "editor/inspector/ValueEditor.h"

class QMenu;

namespace graze {

class ConditionEditor : public QWidget {
    Q_OBJECT

public:
    explicit ConditionEditor(Binding& binding);

private:
    void fillMenu(QMenu& menu);
    /// Leaves its last number selected, so that typing replaces that.
    void fillIn(const QString& text);
    bool enter(const QString& text);

    Binding& m_binding;
    ValueEditor::Slot m_slot;
    LineField* m_line;
    QAction* m_open;
};

/// Appends the usual conditions for that place.
void addConditions(QMenu& menu, const Profile& profile, Place place, const std::function<void(const Formula&)>& choose);

/// A menu that `fill` fills anew each time it opens.
QMenu* freshMenu(QWidget* parent, const std::function<void(QMenu&)>& fill);

} // namespace graze
