#include "editor/Widgets.h"

#include <QApplication>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace graze {
namespace {

class MenuKeys : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto& key = static_cast<const QKeyEvent&>(*event);
        return key.modifiers() == Qt::ControlModifier &&
               (key.key() == Qt::Key_D || key.key() == Qt::Key_E || key.key() == Qt::Key_K);
    }
};

} // namespace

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

void keepMenuKeysFromTextFields(QWidget& window)
{
    auto* filter = new MenuKeys(&window);
    QObject::connect(qApp, &QApplication::focusChanged, filter, [filter, &window](QWidget*, QWidget* now) {
        if (window.isAncestorOf(now))
            now->installEventFilter(filter);
    });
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

void showError(QWidget* parent, const QString& what, const QString& why)
{
    // One text, because the informative one would be read as markup.
    auto* message = new PlainMessage(parent, QGuiApplication::applicationDisplayName(), what + "\n\n" + why,
                                     QMessageBox::Ok, "warning");
    message->setAttribute(Qt::WA_DeleteOnClose);
    message->open();
}

} // namespace graze
