#include "app/menus/PadDialog.h"

#include "editor/widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace graze {

/// The stick within its dead zone. Its dot is hollow while it does nothing.
class PadDialog::StickView : public QWidget {
public:
    StickView() { setFixedSize(84, 84); }

    Vec2 stick;
    double deadZone = 0;

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme& theme = currentTheme();
        const double reach = width() / 2.0 - 6;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.setPen(theme.muted);
        painter.drawEllipse(QPointF(), reach, reach);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.border);
        painter.drawEllipse(QPointF(), reach * deadZone, reach * deadZone);
        const Vec2 dot = stick * (reach / std::max(1.0, length(stick)));
        painter.setPen(QPen(theme.accent, 1.5));
        painter.setBrush(keysOfStick(stick, deadZone) == Keys{} ? QBrush() : theme.accent);
        painter.drawEllipse(QPointF(dot.x, dot.y), 4, 4);
    }
};

PadDialog::PadDialog(QWidget* parent)
    : QDialog(parent), m_status(plainLabel({})), m_deadZone(new Slider), m_percent(plainLabel({})),
      m_stick(new StickView)
{
    setWindowTitle(tr("Gamepad"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QFormLayout(this);
    form->addRow(m_status);
    form->addRow(plainLabel(tr("Click a button, then press its replacement. The left stick moves too."), "muted"));
    for (const PadJob job : padJobs) {
        QPushButton* button = m_buttons[job] = new QPushButton;
        button->setAccessibleName(purposeOf(job));
        button->setAutoDefault(false);
        form->addRow(plainLabel(purposeOf(job)), button);
        connect(button, &QPushButton::clicked, this, [this, job] {
            m_listening = job;
            refresh();
        });
    }
    m_deadZone->setAccessibleName(tr("Dead zone"));
    m_deadZone->setToolTip(plainTip(tr("How far the stick must be tilted before the player moves")));
    m_deadZone->setRange(qRound(PadBindings::leastDeadZone * 100), qRound(PadBindings::mostDeadZone * 100));
    m_percent->setMinimumWidth(fontMetrics().horizontalAdvance("100 %"));
    QBoxLayout* zone = row(nullptr, spacing::normal);
    for (QWidget* each : std::initializer_list<QWidget*>{m_deadZone, m_percent, m_stick})
        zone->addWidget(each);
    QLabel* zoneLabel = plainLabel(m_deadZone->accessibleName());
    zoneLabel->setMinimumHeight(m_stick->height());
    form->addRow(zoneLabel, zone);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    form->addRow(buttons);
    buttons->button(QDialogButtonBox::RestoreDefaults)->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    refresh();

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        m_bindings = PadBindings::usual();
        m_bindings.save();
        m_listening.reset();
        refresh();
    });
    connect(m_deadZone, &QSlider::valueChanged, this, [this](int percent) {
        m_bindings.deadZone = percent / 100.0;
        m_bindings.save();
        refresh();
    });
    connect(&pads, &Gamepads::changed, this, &PadDialog::follow);
    connect(&pads, &Gamepads::pluggedIn, this, &PadDialog::refresh);
    connect(&pads, &Gamepads::unplugged, this, &PadDialog::refresh);
    pads.setListening(true);
}

void PadDialog::keyPressEvent(QKeyEvent* event)
{
    if (!m_listening || event->key() != Qt::Key_Escape)
        return QDialog::keyPressEvent(event);
    m_listening.reset();
    refresh();
}

void PadDialog::follow(const PadState& state)
{
    m_stick->stick = state.stick;
    if (m_listening && !state.pressed.empty()) {
        m_bindings.rebind(*std::exchange(m_listening, std::nullopt), *state.pressed.begin());
        m_bindings.save();
    }
    refresh();
}

void PadDialog::refresh()
{
    const QStringList names = pads.names();
    m_status->setText(names.isEmpty() ? tr("No gamepad is connected. Plug one in at any time.")
                                      : tr("Connected: %1").arg(names.join(", ")));
    if (names.isEmpty())
        m_listening.reset();
    for (const auto& [job, button] : m_buttons) {
        button->setEnabled(!names.isEmpty());
        button->setText(m_listening == job ? tr("Press a button…") : pads.capOf(m_bindings.buttons.at(job)));
    }
    const int percent = qRound(m_bindings.deadZone * 100);
    m_deadZone->setValue(percent);
    m_percent->setText(tr("%L1 %").arg(percent));
    m_stick->deadZone = m_bindings.deadZone;
    m_stick->update();
}

} // namespace graze
