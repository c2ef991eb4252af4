// The editor of what a trigger sets: a variable and its new value for each, and a menu to add another.
#pragma once

#include "core/authoring/TriggerEdits.h"
#include "editor/inspector/Binding.h"

#include <QWidget>

class QBoxLayout;
class QMenu;

namespace graze {

/// It is made for as many assignments as there are. The form is built anew when that number changes.
class AssignmentsEditor : public QWidget {
    Q_OBJECT

public:
    explicit AssignmentsEditor(Binding& binding);

private:
    using Assignments = std::vector<VariableAssignment>;

    Assignments assignments() const { return std::get<Assignments>(m_binding.value()); }
    /// The variables and the rank, without those that are set by other assignments than `own`.
    QStringList freeNames(std::optional<std::size_t> own = {}) const;
    void addLines(std::size_t index, QBoxLayout& into);
    QMenu* usualChanges(std::size_t index);
    bool replace(std::size_t index, const VariableAssignment& assignment);
    void add(const std::string& variable, bool isNew);
    void askForName();

    Binding& m_binding;
    std::vector<Binding*> m_rows;
};

} // namespace graze
