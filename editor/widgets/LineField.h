// A line of text that stands for a value. Showing a value never changes it; only typing and then Enter or leaving does.
#pragma once

#include "core/profile/Fields.h"

#include <QLineEdit>

namespace graze {

class LineField : public QLineEdit {
    Q_OBJECT

public:
    /// Takes the typed text and says whether it was good. Text that was not stays, marked, until Esc.
    using Enter = std::function<bool(const QString&)>;

    LineField(const QString& accessibleName, Enter enter, Unit unit = Unit::None);

    /// What is being typed gives way only if this differs from what was displayed before.
    void display(const QString& text);

    /// Drops what has been typed.
    void revert();

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {44, QLineEdit::sizeHint().height()}; }

Q_SIGNALS:
    /// By the up and down keys; ten steps with Shift.
    void stepped(int steps);
    void reverted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void finish();
    void setInvalid(bool invalid);
    bool isDirty() const { return text() != m_displayed; }

    Enter m_enter;
    QString m_unit;
    QString m_displayed;
};

/// A number as people type it in any locale: a point or a comma for decimals, and perhaps the unit after it.
/// The error is for the user.
tl::expected<double, QString> parseNumber(const QString& text, Unit unit = Unit::None);

/// Gives typed text to `set` as a number, or tells `complain` why it is none. Both return whether the text was good.
LineField::Enter asNumber(Unit unit, std::function<bool(double)> set, std::function<bool(const QString&)> complain);

QString numberString(double number);

/// How much one key press, or a few pixels of dragging, changes a number of this unit.
double stepOf(Unit unit);

} // namespace graze
