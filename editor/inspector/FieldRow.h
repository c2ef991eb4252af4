// One line of a form: a field's label, its editor, a button that resets it, and room for a complaint.
#pragma once

#include "editor/inspector/Binding.h"

#include <QWidget>

class QToolButton;

namespace graze {

class ScrubLabel;

class FieldRow : public QWidget {
    Q_OBJECT

public:
    FieldRow(Document& document, Place place, const Field& field);

    Binding& binding() { return m_binding; }
    QString help() const;

    /// Shows the document's value, or hides the row if the field does not apply.
    void refresh();

private:
    FieldValue defaultValue() const;

    Binding m_binding;
    ScrubLabel* m_label;
    QToolButton* m_reset;
    QToolButton* m_unify;
    FieldValue m_scrubStart;
};

} // namespace graze
