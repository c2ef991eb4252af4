#include "editor/widgets/InputRules.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>

namespace graze {
namespace {

bool isTextField(QObject* object)
{
    return qobject_cast<QLineEdit*>(object) || qobject_cast<QPlainTextEdit*>(object) ||
           qobject_cast<QPlainTextEdit*>(object->parent());
}

class InputRules : public QObject {
public:
    explicit InputRules(QWidget& window) : QObject(&window), m_window(window) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride)
            return settlesShortcut(qobject_cast<QWidget*>(watched), *static_cast<QKeyEvent*>(event));
        if (event->type() == QEvent::DragEnter && isTextField(watched) &&
            static_cast<QDragEnterEvent*>(event)->mimeData()->urls().value(0).isLocalFile()) {
            event->ignore(); // So it is offered to the parent.
            return true;
        }
        return false;
    }

private:
    bool settlesShortcut(const QWidget* target, QKeyEvent& key) const
    {
        const bool withControl = key.modifiers().testFlag(Qt::ControlModifier);
        if (qobject_cast<QMenu*>(QApplication::activePopupWidget()) && !withControl) {
            key.accept();
            return true;
        }
        const bool isLetter = key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z;
        const bool editsText = isLetter && QLatin1String("ACVXYZ").contains(QChar(key.key()));
        return withControl && isLetter && !editsText && m_window.isAncestorOf(target);
    }

    QWidget& m_window;
};

} // namespace

void acceptAsCopy(QDropEvent& event)
{
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(event.dropAction() == Qt::CopyAction);
}

void applyInputRules(QWidget& window)
{
    qApp->installEventFilter(new InputRules(window));
}

} // namespace graze
