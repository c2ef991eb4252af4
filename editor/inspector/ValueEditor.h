// The editor of a value: a number, a range with its slider, or a formula, and a menu to switch between them.
#pragma once

#include "editor/inspector/Binding.h"

#include <QWidget>

class QToolButton;

namespace graze {

class LineField;
class RangeSlider;

class ValueEditor : public QWidget {
    Q_OBJECT

public:
    /// The value that is edited, which may be part of the field's. Empty is an optional value left out.
    struct Slot {
        std::function<std::optional<Value>()> get;
        std::function<bool(const std::optional<Value>&)> set;
    };

    ValueEditor(Binding& binding, const QString& name, Slot slot, const QString& leftOut = {});

    /// The whole value of the field.
    static Slot slotOf(Binding& binding);

private:
    void refresh();
    bool enter(const QString& text);
    LineField* makeEnd(const QString& name, double Range::*end);
    void switchTo(std::size_t form);
    void openFormula();
    void openCurve();
    Value effective() const;

    Binding& m_binding;
    Slot m_slot;
    bool m_mayBeLeftOut;
    LineField* m_single;
    LineField* m_low;
    QWidget* m_to;
    LineField* m_high;
    QToolButton* m_form;
    RangeSlider* m_slider;
};

/// The value as a formula would say it.
QString formulaText(const Value& value);

/// A number, a range or a formula, as people type them into that field. The error is for the user.
tl::expected<Value, QString> parseValue(const QString& text, const Binding& binding);

} // namespace graze
