// A hitbox as a shape menu and numbers, for typing and for the keyboard.
#pragma once

#include "editor/fields/Binding.h"

#include <QWidget>

class QBoxLayout;

namespace graze {

class HitboxFields : public QWidget {
    Q_OBJECT

public:
    enum class Detail { SizeOnly, Everything };

    HitboxFields(Binding& binding, Detail detail);

private:
    /// One number of the hitbox; `get` is empty when this shape has none such.
    struct Number {
        QString name;
        std::function<std::optional<double>(const Hitbox&)> get;
        std::function<Hitbox(Hitbox, double)> with;
        double least = anyNumber.min;
    };

    Hitbox hitbox() const { return std::get<Hitbox>(m_binding.effective()); }
    void addLine(const QString& label, const std::vector<Number>& numbers);
    QWidget* makeEdit(const Number& number);
    void addCornerButtons();

    Binding& m_binding;
    QBoxLayout* m_lines;
    Hitbox m_scrubStart;
};

} // namespace graze
