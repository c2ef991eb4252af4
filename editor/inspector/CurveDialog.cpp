#include "editor/inspector/CurveDialog.h"

#include "core/authoring/Nudging.h"
#include "core/io/Translate.h"
#include "editor/inspector/CurveGraph.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/Widgets.h"

#include <QDialogButtonBox>

namespace graze {

CurveDialog::CurveDialog(Binding& binding, const QString& name, ValueEditor::Slot slot, const Value& value,
                         QWidget* parent)
    : QDialog(parent), m_binding(binding), m_slot(std::move(slot)), m_before(binding.document.snapshot()),
      m_axes(curveAxesOf(*m_before, binding.place, binding.field)), m_over(new Combo(tr("Over"))),
      m_graph(new CurveGraph), m_complaint(plainLabel({}, "error"))
{
    setWindowTitle(tr("Curve for %1").arg(name));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(640, 440);
    const std::optional<ValueCurve> drawn = curveIn(value);
    const auto isDrawnOver = [&](const CurveAxis& each) {
        return drawn && lowerCase(each.name) == lowerCase(drawn->over);
    };
    if (drawn && std::ranges::none_of(m_axes, isDrawnOver))
        m_axes.push_back({drawn->over, {}});
    for (const CurveAxis& each : m_axes) {
        m_over->addItem(each.meaning.text.empty() ? shown(each.name) : shown(each.meaning));
        if (isDrawnOver(each))
            m_over->setCurrentIndex(m_over->count() - 1);
    }
    QToolButton* add = iconButton("add", tr("Add a point after this one"));
    QToolButton* remove = iconButton("remove", tr("Remove this point"));
    QLabel* hint = plainLabel(tr("Drag a point, click to add one, or right-click to remove it. Space chooses the next "
                                 "point, and the arrow keys move it."),
                              "muted");
    hint->setWordWrap(true);
    m_complaint->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* lines = new QVBoxLayout(this);
    QBoxLayout* top = row(nullptr, spacing::normal);
    QBoxLayout* bottom = row(nullptr, spacing::normal);
    lines->addLayout(top);
    top->addWidget(plainLabel(tr("Over")));
    top->addWidget(m_over, 5);
    top->addSpacing(spacing::wide);
    top->addWidget(plainLabel(tr("At")));
    top->addWidget(makeCoordinate(tr("At"), Unit::None, &Vec2::x), 1);
    top->addWidget(plainLabel(name));
    top->addWidget(makeCoordinate(name, binding.field.unit, &Vec2::y), 2);
    top->addWidget(add);
    top->addWidget(remove);
    lines->addWidget(m_graph, 1);
    lines->addWidget(hint);
    lines->addLayout(bottom);
    bottom->addWidget(m_complaint, 1);
    bottom->addWidget(buttons);

    connect(m_over, &QComboBox::activated, this, &CurveDialog::changeAxis);
    connect(m_graph, &CurveGraph::edited, this, &CurveDialog::apply);
    connect(m_graph, &CurveGraph::chose, remove, [this, remove] { remove->setEnabled(m_graph->points().size() > 1); });
    connect(add, &QToolButton::clicked, m_graph, &CurveGraph::addPoint);
    connect(remove, &QToolButton::clicked, m_graph, &CurveGraph::removeChosen);
    connect(buttons, &QDialogButtonBox::rejected, this, &CurveDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        finishTyping();
        apply();
        if (m_complaint->text().isEmpty())
            accept();
    });
    const double level = std::clamp(tidy(typical(value)), binding.field.allowed.min, binding.field.allowed.max);
    display(drawn ? drawn->points : std::vector<Vec2>{{0, level}, {axis().end, level}});
    m_graph->setFocus();
}

const CurveAxis& CurveDialog::axis() const
{
    return m_axes[static_cast<std::size_t>(m_over->currentIndex())];
}

void CurveDialog::display(std::vector<Vec2> points)
{
    m_end = axis().end;
    m_graph->display(std::move(points),
                     {m_end, axis().isBounded ? Interval{0, m_end} : notNegative, m_binding.field.allowed,
                      std::min(200 * stepOf(m_binding.field.unit), m_binding.field.allowed.max)});
}

QWidget* CurveDialog::makeCoordinate(const QString& name, Unit unit, double Vec2::*coordinate)
{
    const auto chosen = [this] { return m_graph->points()[m_graph->chosen()]; };
    const auto set = [=, this](double number) {
        Vec2 point = chosen();
        point.*coordinate = number;
        m_graph->moveChosen(point);
        return true;
    };
    const auto complain = [this](const QString& why) {
        m_complaint->setText(why);
        return false;
    };
    auto* field = new LineField(name, asNumber(unit, set, complain), unit);
    field->setMinimumWidth(64);
    connect(m_graph, &CurveGraph::chose, field, [=] { field->display(numberString(chosen().*coordinate)); });
    return field;
}

void CurveDialog::changeAxis()
{
    std::vector<Vec2> points = m_graph->points();
    const double scale = axis().end / std::max({m_end, points.back().x, 1e-3});
    for (Vec2& point : points)
        point.x = tidy(point.x * scale);
    display(std::move(points));
    apply();
}

void CurveDialog::apply()
{
    const ValueCurve curve{axis().name, m_graph->points()};
    const tl::expected<Value, QString> value = parseValue(shown(formulaTextOf(curve)), m_binding);
    m_complaint->setText(value ? QString() : value.error());
    if (!value)
        return;
    Document& document = m_binding.document;
    const auto refusal = connect(&m_binding, &Binding::complained, m_complaint, &QLabel::setText);
    m_gesture = document.resumeGesture(m_gesture);
    if (m_slot.set(*value))
        document.edit(windowTitle(),
                      [&](Profile& profile) { keepToCurve(profile, m_binding.place, m_binding.field, curve); });
    document.endGesture();
    disconnect(refusal);
}

void CurveDialog::reject()
{
    if (m_gesture != 0) {
        m_binding.document.resumeGesture(m_gesture);
        m_binding.document.edit(windowTitle(), [&](Profile& profile) { profile = *m_before; });
        m_binding.document.endGesture();
    }
    QDialog::reject();
}

} // namespace graze
