#include "editor/inspector/FormulaDialog.h"

#include "core/authoring/Nudging.h"
#include "core/authoring/Plot.h"
#include "core/draw/Painting.h"
#include "core/io/Translate.h"
#include "core/profile/Constants.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/Widgets.h"

#include <QCompleter>
#include <QDialogButtonBox>
#include <QEvent>
#include <QFontDatabase>
#include <QHeaderView>
#include <QPushButton>
#include <QTabBar>
#include <QTimer>
#include <QTreeWidget>

namespace graze {

FormulaDialog::FormulaDialog(Binding& binding, const QString& name, ValueEditor::Slot slot, const QString& text,
                             QWidget* parent)
    : QDialog(parent), m_binding(binding), m_slot(std::move(slot)), m_before(m_slot.get()), m_edit(new QLineEdit(text)),
      m_complaint(plainLabel({}, "error")), m_names(new QTreeWidget), m_over(new QTabBar), m_plot(new QWidget)
{
    setWindowTitle(tr("Formula for %1").arg(name));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(780, 400);
    m_edit->setAccessibleName(tr("Formula"));
    m_edit->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_edit->setMinimumHeight(34);
    m_complaint->setWordWrap(true);
    m_over->setAccessibleName(tr("Plot over"));
    m_over->setExpanding(false);
    m_over->setDrawBase(false);
    m_plot->setAccessibleName(tr("Plot"));
    m_plot->installEventFilter(this);
    listNames();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* lines = new QVBoxLayout(this);
    QBoxLayout* middle = row(nullptr, spacing::wide);
    QBoxLayout* right = column();
    lines->addWidget(m_edit);
    lines->addWidget(m_complaint);
    lines->addLayout(middle, 1);
    lines->addWidget(buttons);
    middle->addWidget(m_names, 1);
    middle->addLayout(right, 1);
    right->addWidget(m_over);
    right->addWidget(m_plot, 1);

    connect(m_edit, &QLineEdit::textChanged, this, &FormulaDialog::apply);
    connect(m_edit, &QLineEdit::textEdited, this, [this] {
        m_completer->setCompletionPrefix(typedName());
        if (typedName().isEmpty() || m_completer->completionCount() == 0 ||
            m_completer->currentCompletion() == typedName())
            return m_completer->popup()->hide();
        m_completer->complete(
            QRect(std::min(m_edit->fontMetrics().horizontalAdvance(m_edit->text().left(m_edit->cursorPosition())),
                           m_edit->width() - 180),
                  0, 180, m_edit->height()));
        m_complaint->clear(); // The name is not wrong, only unfinished.
        m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
    });
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &FormulaDialog::complete);
    connect(m_names, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        m_edit->insert(item->text(0));
        m_edit->setFocus();
    });
    connect(m_over, &QTabBar::currentChanged, this, &FormulaDialog::replot);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormulaDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (m_completer->popup()->isVisible())
            return;
        apply();
        if (m_complaint->text().isEmpty())
            accept();
    });
    m_edit->setFocus();
    QTimer::singleShot(0, m_edit, [this] { m_edit->deselect(); });
    replot();
}

void FormulaDialog::listNames()
{
    m_names->setAccessibleName(tr("Names in reach"));
    m_names->setColumnCount(2);
    m_names->setHeaderHidden(true);
    m_names->setRootIsDecorated(false);
    m_names->setFocusPolicy(Qt::NoFocus);
    m_names->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    QStringList names;
    const auto add = [&](const QString& name, const QString& meaning) {
        m_names->addTopLevelItem(new QTreeWidgetItem({(names << name).back(), meaning}));
    };
    const Formula* formula = m_before ? std::get_if<Formula>(&*m_before) : nullptr;
    for (const VariableInReach& each : variablesInReach(m_binding.place, m_binding.field)) {
        const QString name = shown(std::string(each.name));
        add(name, shown(each.meaning));
        if (name != "i" && name != "volley" && name != "t" && name != "rank")
            continue;
        m_axes.insert(m_axes.begin(), each.variable);
        m_over->insertTab(0, tr("over %1").arg(name));
        if (!formula || formula->reads(each.variable))
            m_over->setCurrentIndex(0);
    }
    const Profile& profile = *m_binding.document.played();
    const ConstantValues values = constantValuesOf(profile);
    for (const Constant& constant :
         std::span(profile.constants)
             .first(m_binding.place.part == Part::Constant ? m_binding.place.index : profile.constants.size()))
        add(shown(constant.name), tr("a constant, now %1").arg(numberString(values.at(lowerCase(constant.name)))));
    for (const Variable& variable :
         std::span(profile.variables).first(m_binding.place.part == Part::Constant ? 0 : profile.variables.size()))
        add(shown(variable.name), tr("a variable, at first %1").arg(numberString(variable.value)));
    for (const Formula::FunctionName& value : runValuesInReach(m_binding.place)) {
        const QString name = shown(std::string(value.name));
        if (!names.contains(name, Qt::CaseInsensitive)) // A constant or a variable of that name wins.
            add(name, shown(value.meaning).remove(QRegularExpression('^' + name + "[:：] ?")));
    }
    for (const Formula::FunctionName& function : Formula::functionNames())
        add(shown(std::string(function.name)) + '(', shown(function.meaning));
    names.sort(Qt::CaseInsensitive);
    m_completer = new QCompleter(names, this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setWidget(m_edit);
}

QString FormulaDialog::typedName() const
{
    static const QRegularExpression lastName(R"([A-Za-z_]\w*$)");
    return lastName.match(m_edit->text().left(m_edit->cursorPosition())).captured();
}

void FormulaDialog::complete(const QString& name)
{
    m_edit->setSelection(m_edit->cursorPosition() - static_cast<int>(typedName().size()),
                         static_cast<int>(typedName().size()));
    m_edit->insert(name);
    m_completer->popup()->hide();
}

void FormulaDialog::apply()
{
    const tl::expected<Value, QString> value = parseValue(m_edit->text(), m_binding);
    m_complaint->setText(value ? QString() : value.error());
    if (!value)
        return;
    const auto refusal = connect(&m_binding, &Binding::complained, m_complaint, &QLabel::setText);
    m_gesture = m_binding.document.resumeGesture(m_gesture);
    m_slot.set(*value);
    m_binding.document.endGesture();
    disconnect(refusal);
    replot();
}

void FormulaDialog::reject()
{
    m_binding.document.resumeGesture(m_gesture);
    m_slot.set(m_before);
    m_binding.document.endGesture();
    QDialog::reject();
}

void FormulaDialog::replot()
{
    const Profile& profile = *m_binding.document.played();
    std::optional<Value> value = m_slot.get();
    if (const Formula* formula = value ? std::get_if<Formula>(&*value) : nullptr)
        value = formula->withConstants(constantValuesOf(profile));
    m_plotted = value ? plotOf(profile, m_binding.place, *value, m_axes[m_over->currentIndex()]) : std::vector<Vec2>();
    m_plot->update();
}

bool FormulaDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_plot && event->type() == QEvent::Paint)
        paintPlot();
    return QDialog::eventFilter(watched, event);
}

void FormulaDialog::paintPlot()
{
    QPainter painter(m_plot);
    const Theme& theme = currentTheme();
    painter.fillRect(m_plot->rect(), theme.field);
    if (m_plotted.empty())
        return;
    const Bounds range = boundsOf(m_plotted);
    const QRectF area = QRectF(m_plot->rect()).adjusted(64, 14, -16, -26);
    const auto share = [](double at, double low, double high) { return high > low ? (at - low) / (high - low) : 0.5; };
    const auto pointOf = [&](Vec2 point) {
        return QPointF(area.left() + area.width() * share(point.x, range.min.x, range.max.x),
                       area.bottom() - area.height() * share(point.y, range.min.y, range.max.y));
    };
    const auto text = [](double number) { return QLocale().toString(number + 0.0, 'g', 4); };
    painter.setFont(sizedFont(11));
    for (const Vec2 end : {range.min, range.max}) {
        const QPointF at = pointOf(end);
        painter.fillRect(QRectF(area.left(), std::round(at.y()), area.width(), 1), theme.border);
        painter.setPen(theme.muted);
        painter.drawText(QRectF(0, at.y() - 10, area.left() - spacing::normal, 20), Qt::AlignRight | Qt::AlignVCenter,
                         text(end.y));
        painter.drawText(QRectF(at.x() - 30, area.bottom() + 6, 60, 20), Qt::AlignHCenter, text(end.x));
    }
    QPolygonF line;
    for (const Vec2 point : m_plotted)
        line << pointOf(point);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool hasDots = line.size() <= 64;
    painter.setPen(QPen(faded(theme.accent, hasDots ? 0.4 : 1), 1.5));
    painter.drawPolyline(line);
    painter.setPen(QPen(theme.accent, 5, Qt::SolidLine, Qt::RoundCap));
    if (hasDots)
        painter.drawPoints(line);
}

} // namespace graze
