#include "editor/widgets/Widgets.h"

#include <QApplication>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace graze {

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QToolButton* iconButton(const QString& iconName, const QString& name)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(plainTip(name));
    button->setAccessibleName(name);
    return button;
}

QString plainTip(const QString& text)
{
    constexpr int oneLine = 50;
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > oneLine ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

Combo::Combo(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(3);
    setMaxVisibleItems(16);
    setItemDelegate(new QStyledItemDelegate(this));              // The default one ignores the style sheet.
    qobject_cast<QListView*>(view())->setUniformItemSizes(true); // Or a long list measures every item.
}

void Combo::paintEvent(QPaintEvent*)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    const int room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width() -
                     (option.currentIcon.isNull() ? 0 : option.iconSize.width() + spacing::tight);
    option.currentText =
        fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : currentText(), Qt::ElideRight, room);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

CutLabel::CutLabel()
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

bool CutLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(fontMetrics().horizontalAdvance(text()) > contentsRect().width() ? plainTip(text()) : QString());
    return QLabel::event(event);
}

void CutLabel::paintEvent(QPaintEvent*)
{
    QPainter(this).drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

void Slider::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void Combo::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

QBoxLayout* box(QBoxLayout::Direction direction, QWidget* parent, int gap)
{
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    return layout;
}

QAction* makeAction(QObject* owner, const ActionSpec& spec, std::function<void()> run)
{
    auto* action = new QAction(spec.icon.isEmpty() ? QIcon() : icon(spec.icon), spec.text, owner);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.keys);
    // Qt leaves out a mnemonic's mark on a button, but not the bracketed letter that Chinese adds for it.
    action->setIconText(QAction(QString(spec.text).remove(QRegularExpression(R"(\(&\w\))"))).iconText());
    if (!spec.keys.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    if (run)
        QObject::connect(action, &QAction::triggered, owner, std::move(run));
    return action;
}

QAction* makeToggle(QObject* owner, const ActionSpec& spec, bool on, std::function<void(bool)> set)
{
    QAction* action = makeAction(owner, spec, {});
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false); // A tick says more than a pressed icon.
    QObject::connect(action, &QAction::triggered, owner, std::move(set));
    return action;
}

void confineShortcut(QAction* action, std::initializer_list<QWidget*> widgets)
{
    action->setShortcutContext(Qt::WidgetShortcut);
    for (QWidget* widget : widgets)
        widget->addAction(action);
}

void finishTyping()
{
    auto* edit = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (!edit || !edit->isModified())
        return;
    // An editor inside a list is a child of its viewport, and enters its text when it loses the focus.
    if (auto* list = qobject_cast<QAbstractItemView*>(edit->parentWidget()->parentWidget()))
        list->setFocus();
    else
        Q_EMIT edit->editingFinished();
}

PlainMessage::PlainMessage(QWidget* parent, const QString& title, const QString& text, StandardButtons buttons,
                           const QString& iconName)
    : QMessageBox(NoIcon, title, {}, buttons, parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    for (const auto& [which, label] : {std::pair(Save, QCoreApplication::translate("PlainMessage", "&Save")),
                                       {Discard, QCoreApplication::translate("PlainMessage", "&Discard")}}) {
        if (buttons.testFlag(which)) // Qt's own have no key.
            button(which)->setText(label);
    }
    setIconPixmap(graze::icon(iconName, &Theme::warning).pixmap(QSize(36, 36), devicePixelRatio()));
}

QString capitalised(const QString& message)
{
    return message.left(1).toUpper() + message.mid(1);
}

void showError(QWidget* parent, const QString& what, const QString& why)
{
    // One text, because the informative one would be read as markup.
    auto* message = new PlainMessage(parent, QGuiApplication::applicationDisplayName(), what + "\n\n" + why,
                                     QMessageBox::Ok, "warning");
    message->setAttribute(Qt::WA_DeleteOnClose);
    message->open();
}

} // namespace graze
