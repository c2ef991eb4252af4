// An emitter's BulletML. Each keystroke that leaves it valid reaches the document; other text waits, with its errors.
#pragma once

#include "editor/inspector/Binding.h"
#include "editor/widgets/FocusWatch.h"

#include <QWidget>

class QListWidget;

namespace graze {

class CodeEdit;

class ScriptEditor : public QWidget {
    Q_OBJECT

public:
    explicit ScriptEditor(Binding& binding);

private:
    const Emitter& emitter() const;
    void follow();
    void apply();
    void list(const Problems& problems);
    void saveOut();

    Binding& m_binding;
    CodeEdit* m_edit;
    QListWidget* m_problems;
    std::optional<Script> m_shown; ///< The document's, as last seen.
    std::string m_shownFor;        ///< The emitter's name, since another can come to its place.
    QString m_typed;
    int m_gesture = 0;
    FocusWatch m_focusWatch{[this](QWidget*) { m_gesture = 0; }};
};

} // namespace graze
