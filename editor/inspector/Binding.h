// Ties the widgets of one field to the document.
#pragma once

#include "editor/document/Document.h"

namespace graze {

class Binding : public QObject {
    Q_OBJECT

public:
    Binding(Document& edited, Place at, const Field& row, QObject* parent)
        : QObject(parent), document(edited), place(at), field(row)
    {
    }

    Document& document;
    const Place place;
    const Field& field;

    QString label() const;
    /// Where an edit goes: with several parts selected, to all of them.
    std::vector<Place> places() const
    {
        return place == document.selection() ? document.editedTogether() : std::vector{place};
    }
    FieldValue value() const { return field.get(document.profile(), place); }

    /// The value; for an optional field that is left out, the one that it would start as.
    FieldValue effective() const;

    /// False, with a complaint, if the value is refused.
    bool set(const FieldValue& value);

    /// Sets a number or value to `from` plus some steps, within the field's limits.
    void nudge(const FieldValue& from, int steps);

    /// Shows why input was refused, and returns false.
    bool complain(const QString& why);

    /// Calls `show` now and after every change.
    void follow(QObject* context, const std::function<void()>& show);

    /// The form is going, and its place may no longer mean the same part: late input is dropped.
    void retire();

Q_SIGNALS:
    void changed();
    void complained(const QString& why); ///< Empty when there is no longer anything wrong.

private:
    bool m_retired = false;
};

/// The widget for the field's type.
QWidget* makeEditor(Binding& binding);
/// A line that shows the binding's complaints, until the input in `editor` is put right or taken back.
QWidget* makeComplaint(Binding& binding, const QWidget& editor);

} // namespace graze
