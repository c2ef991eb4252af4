#include "app/menus/KeysDialog.h"

#include "editor/widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace graze {

KeysDialog::KeysDialog(std::function<bool(int)> isTaken, QWidget* parent)
    : QDialog(parent), m_isTaken(std::move(isTaken)), m_complaint(plainLabel({}, "error"))
{
    setWindowTitle(tr("Game Keys"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QFormLayout(this);
    form->addRow(plainLabel(tr("Click a key, then press its replacement. The arrows move too."), "muted"));
    for (const Key key : gameKeys) {
        QPushButton* button = m_buttons[key] = new QPushButton;
        button->setAccessibleName(purposeOf(key));
        button->setAutoDefault(false);
        button->installEventFilter(this);
        form->addRow(plainLabel(purposeOf(key)), button);
        connect(button, &QPushButton::clicked, this, [this, key, button] {
            button->setFocus();
            m_listening = key;
            refresh();
        });
    }
    form->addRow(m_complaint);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    form->addRow(buttons);
    buttons->button(QDialogButtonBox::RestoreDefaults)->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        resetBindings();
        m_listening.reset();
        refresh();
    });
    refresh();
}

bool KeysDialog::eventFilter(QObject*, QEvent* event)
{
    if (!m_listening || event->type() != QEvent::KeyPress)
        return false;
    const auto& pressed = static_cast<const QKeyEvent&>(*event);
    if (pressed.key() != Qt::Key_Escape && (isReserved(pressed) || m_isTaken(pressed.key()))) {
        m_complaint->setText(tr("That key has another job. Press another, or Esc."));
        return true;
    }
    const std::optional<Key> holder = gameKeyOf(pressed);
    const bool hadKey = holder && !keyNameOf(*holder).isEmpty();
    if (pressed.key() != Qt::Key_Escape)
        rebind(*m_listening, pressed);
    m_listening.reset();
    refresh();
    if (hadKey && keyNameOf(*holder).isEmpty())
        m_complaint->setText(tr("“%1” has lost its key. Give it another.").arg(purposeOf(*holder)));
    return true;
}

void KeysDialog::refresh()
{
    m_complaint->clear();
    for (const auto& [key, button] : m_buttons) {
        const QString name = keyNameOf(key).replace('&', "&&");
        button->setText(m_listening == key ? tr("Press a key…") : name.isEmpty() ? tr("None") : name);
    }
}

} // namespace graze
