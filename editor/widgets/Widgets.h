// Small widgets and actions made the same way everywhere. Whatever they show is plain text, never markup.
#pragma once

#include "editor/widgets/Style.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QSlider>
#include <QToolButton>

namespace graze {

/// `role` picks a look in resources/style.qss.
QLabel* plainLabel(const QString& text, const char* role = "");

/// With a tooltip and an accessible name of `name`.
QToolButton* iconButton(const QString& iconName, const QString& name);

/// A tooltip that shows `text` as it is, wrapped.
QString plainTip(const QString& text);

/// A drop-down that the wheel scrolls past instead of changing.
class Combo : public QComboBox {
public:
    explicit Combo(const QString& accessibleName);

protected:
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// Likewise.
class Slider : public QSlider {
public:
    Slider() : QSlider(Qt::Horizontal) {}

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// One line of plain text that takes the room it is given. What does not fit is in its tooltip.
class CutLabel : public QLabel {
public:
    CutLabel();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// A row or a column with no margins.
QBoxLayout* box(QBoxLayout::Direction direction, QWidget* parent = nullptr, int gap = spacing::tight);
inline QBoxLayout* row(QWidget* parent = nullptr, int gap = spacing::tight)
{
    return box(QBoxLayout::LeftToRight, parent, gap);
}
inline QBoxLayout* column(QWidget* parent = nullptr, int gap = spacing::tight)
{
    return box(QBoxLayout::TopToBottom, parent, gap);
}

struct ActionSpec {
    const char* name; ///< Its object name, which does not change with the language.
    QString text;
    QString icon{};
    QList<QKeySequence> keys{};
};

/// Its tooltip names its shortcut.
QAction* makeAction(QObject* owner, const ActionSpec& spec, std::function<void()> run);
QAction* makeToggle(QObject* owner, const ActionSpec& spec, bool on, std::function<void(bool)> set);

/// Makes the shortcut work only while one of the widgets has the focus, so that it does not swallow typing.
void confineShortcut(QAction* action, std::initializer_list<QWidget*> widgets);

/// Enters what has been typed into the focused field, as leaving it would.
void finishTyping();

/// A message box that takes its text literally.
class PlainMessage : public QMessageBox {
public:
    PlainMessage(QWidget* parent, const QString& title, const QString& text, StandardButtons buttons,
                 const QString& iconName = "why");
};

/// A message that reads on after a file's name, made to stand alone.
QString capitalised(const QString& message);

void showError(QWidget* parent, const QString& what, const QString& why);

} // namespace graze
