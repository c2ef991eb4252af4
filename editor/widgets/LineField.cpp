#include "editor/widgets/LineField.h"

#include "core/io/Translate.h"
#include "editor/widgets/Widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QStyle>

namespace graze {

LineField::LineField(const QString& accessibleName, Enter enter, Unit unit)
    : m_enter(std::move(enter)), m_unit(shown(symbolOf(unit)))
{
    setAccessibleName(accessibleName);
    setMaxLength(static_cast<int>(limits::fileBytes));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setTextMargins(0, 0, m_unit.isEmpty() ? 0 : fontMetrics().horizontalAdvance(m_unit), 0);
    connect(this, &QLineEdit::editingFinished, this, &LineField::finish);
}

void LineField::display(const QString& text)
{
    // Refused text goes once the user has moved on to change something else.
    if (std::exchange(m_displayed, text) != text || (property("invalid").toBool() && !hasFocus()))
        revert();
}

void LineField::finish()
{
    if (!isModified())
        return;
    setModified(false);
    if (!isDirty() || m_enter(text()))
        revert();
    else
        setInvalid(true);
}

void LineField::revert()
{
    setText(m_displayed);
    setToolTip(m_displayed.size() > 16 ? plainTip(m_displayed.left(limits::formulaLength)) : QString());
    if (!hasFocus())
        setCursorPosition(0);
    if (property("invalid").toBool()) {
        setInvalid(false);
        Q_EMIT reverted();
    }
}

void LineField::setInvalid(bool invalid)
{
    setProperty("invalid", invalid);
    style()->polish(this);
}

bool LineField::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // With nothing typed, undo and redo belong to the document; with something typed, Esc belongs here.
        auto* key = static_cast<QKeyEvent*>(event);
        if (!isDirty() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
            return false;
        if (isDirty() && key->key() == Qt::Key_Escape) {
            key->accept();
            return true;
        }
    }
    const bool handled = QLineEdit::event(event);
    if (event->type() == QEvent::FocusOut && !hasSelectedText() &&
        static_cast<QFocusEvent*>(event)->reason() < Qt::ActiveWindowFocusReason)
        setCursorPosition(0); // A long text shows its beginning.
    return handled;
}

void LineField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && isDirty()) {
        revert();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        finish();
        Q_EMIT stepped((event->key() == Qt::Key_Up ? 1 : -1) *
                       (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        finish(); // And no further: Enter in a field must not close its dialog.
        selectAll();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void LineField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    const int room = width() - textMargins().right() - 2 * spacing::normal;
    const bool cut = !hasFocus() && fontMetrics().horizontalAdvance(text()) > room;
    const QRect end(room - spacing::tight, 2, width() - room, height() - 4);
    if (cut) // Or the unit would read as the rest of the text.
        painter.fillRect(end, currentTheme().field);
    painter.setPen(currentTheme().muted);
    if (cut)
        painter.drawText(end, Qt::AlignVCenter, "…");
    painter.drawText(rect().adjusted(0, 0, -spacing::tight - 1, 0), Qt::AlignRight | Qt::AlignVCenter, m_unit);
}

tl::expected<double, QString> parseNumber(const QString& text, Unit unit)
{
    // NFKC turns the wide digits of East Asian keyboards into plain ones.
    const auto plain = [](const QString& typed) {
        return typed.normalized(QString::NormalizationForm_KC).replace(u'−', u'-').trimmed();
    };
    QString digits = plain(text);
    if (const QString symbol = plain(shown(symbolOf(unit))); digits.endsWith(symbol))
        digits.chop(symbol.size());
    if (QRegularExpression("^[-+]?[1-9][0-9]{0,2},[0-9]{3}\\s*$").match(digits).hasMatch()) {
        return tl::unexpected(
            LineField::tr("%1 could mean %2 or %3; type the one you mean")
                .arg(digits.trimmed(), digits.trimmed().remove(','), digits.trimmed().replace(',', '.')));
    }
    bool isNumber = false;
    const double number = digits.replace(',', '.').toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        return tl::unexpected(LineField::tr("this field takes a number"));
    return number;
}

LineField::Enter asNumber(Unit unit, std::function<bool(double)> set, std::function<bool(const QString&)> complain)
{
    return [unit, set = std::move(set), complain = std::move(complain)](const QString& text) {
        const tl::expected<double, QString> number = parseNumber(text, unit);
        return number ? set(*number) : complain(number.error());
    };
}

QString numberString(double number)
{
    return shown(numberText(number));
}

double stepOf(Unit unit)
{
    return unit == Unit::Seconds || unit == Unit::Fraction ? 0.01 : 1;
}

} // namespace graze
