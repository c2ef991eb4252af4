// A hitbox as a shape menu and numbers, for typing and for the keyboard.
#pragma once

#include "editor/inspector/Binding.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;

namespace graze {

class HitboxFields : public QWidget {
    Q_OBJECT

public:
    enum class Detail { SizeOnly, Everything };

    static constexpr int labelWidth = 60;

    /// Wherever the hitbox lives.
    struct Slot {
        QString label;
        BaseDocument& document;
        std::function<Hitbox()> get;
        std::function<bool(const Hitbox&)> set;
        std::function<bool(const QString&)> complain;
        std::function<void(const std::function<void()>&)> follow; ///< Calls its argument now and after every change.
    };

    HitboxFields(Slot slot, Detail detail);
    /// It shows one part of a compound at a time.
    HitboxFields(Binding& binding, Detail detail);

    void showPart(std::size_t part);

private:
    /// One number of the hitbox; `get` is empty when this shape has none such.
    struct Number {
        QString name;
        std::function<std::optional<double>(const Hitbox&)> get;
        std::function<Hitbox(Hitbox, double)> with;
        double least = anyNumber.min;
    };

    /// The part on show.
    Hitbox hitbox() const;
    bool setHitbox(const Hitbox& part);
    void addPartChoice(Binding& binding, Detail detail);
    void addLine(const QString& label, const std::vector<Number>& numbers);
    QWidget* makeEdit(const Number& number);
    void addCornerButtons();

    Slot m_slot;
    QBoxLayout* m_lines;
    Hitbox m_scrubStart;
    QComboBox* m_parts = nullptr; ///< Null where there can be no compound.
};

} // namespace graze
