#include "editor/inspector/ValueEditor.h"

#include "core/authoring/Nudging.h"
#include "core/io/Translate.h"
#include "core/profile/Constants.h"
#include "editor/inspector/CurveDialog.h"
#include "editor/inspector/FormulaDialog.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/RangeSlider.h"
#include "editor/widgets/Widgets.h"

#include <QMenu>
#include <QRegularExpression>

namespace graze {
namespace {

/// In the order of `Value`'s alternatives.
constexpr std::array formIcons{"number", "range", "formula"};

Interval usualRange(const Field& field)
{
    Interval usual{0, 400};
    if (field.unit == Unit::Seconds || field.unit == Unit::Count)
        usual = {0, field.unit == Unit::Seconds ? 3.0 : 50.0};
    else if (field.unit != Unit::Speed)
        usual = field.unit == Unit::Pixels ? Interval{-240, 640} : Interval{-180, 360};
    return {std::max(usual.min, field.allowed.min), std::min(usual.max, field.allowed.max)};
}

/// The range that a value covers, or a modest one around it.
Range rangeAround(const Value& value, const Field& field)
{
    const auto drawn = [&](double draw) {
        const double number = evaluate(value, {}, {.fixed = draw});
        return std::clamp(std::isfinite(number) ? tidy(number) : 0, field.allowed.min, field.allowed.max);
    };
    const double low = drawn(0);
    const double high = drawn(1 - 1e-12);
    if (low != high)
        return {std::min(low, high), std::max(low, high)};
    const double step = stepOf(field.unit);
    const double half = field.unit == Unit::Degrees ? 15 : std::max(1.0, std::round(std::abs(low) / 4 / step)) * step;
    return {std::max(field.allowed.min, tidy(low - half)), std::min(field.allowed.max, tidy(low + half))};
}

} // namespace

QString formulaText(const Value& value)
{
    if (const Range* range = std::get_if<Range>(&value))
        return shown("rand(" + numberText(range->min) + ", " + numberText(range->max) + ")");
    const Formula* formula = std::get_if<Formula>(&value);
    return shown(formula ? formula->text() : numberText(std::get<double>(value)));
}

ValueEditor::Slot ValueEditor::slotOf(Binding& binding)
{
    const auto get = [&binding] {
        const FieldValue held = binding.value();
        const Value* value = std::get_if<Value>(&held);
        return value ? std::optional(*value) : std::nullopt;
    };
    const auto set = [&binding](const std::optional<Value>& value) {
        const bool isHeading = binding.field.type == FieldType::Heading;
        return binding.set(value ? FieldValue(*value) : isHeading ? FieldValue(TowardPlayer{}) : FieldValue{});
    };
    return {get, set};
}

ValueEditor::ValueEditor(Binding& binding, const QString& name, Slot slot, const QString& leftOut)
    : m_binding(binding), m_slot(std::move(slot)), m_mayBeLeftOut(!leftOut.isEmpty()),
      m_single(new LineField(
          name, [this](const QString& text) { return enter(text); }, binding.field.unit)),
      m_low(makeEnd(tr("%1, least").arg(name), &Range::min)), m_to(plainLabel(tr("to"), "muted")),
      m_high(makeEnd(tr("%1, most").arg(name), &Range::max)),
      m_form(iconButton("number", tr("%1: number, range or formula").arg(name))),
      m_slider(new RangeSlider(tr("%1 range").arg(name), usualRange(binding.field), stepOf(binding.field.unit)))
{
    QBoxLayout* lines = column(this, 2);
    QBoxLayout* line = row();
    lines->addLayout(line);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_single, m_low, m_to, m_high, m_form})
        line->addWidget(widget);
    line->setStretchFactor(m_low, 2);
    line->setStretchFactor(m_high, 3); // It carries the unit.
    lines->addWidget(m_slider);
    m_single->setPlaceholderText(leftOut);

    auto* menu = new QMenu(this);
    const std::array titles{tr("&Number"), tr("Random &range"), tr("&Formula")};
    for (std::size_t form = 0; form < titles.size(); ++form)
        menu->addAction(icon(formIcons[form]), titles[form], this, [this, form] { switchTo(form); });
    QAction* open = makeAction(
        this, {"formulaEditor", tr("Formula &Editor…"), {}, {Qt::ALT | Qt::Key_Return, Qt::ALT | Qt::Key_Enter}},
        [this] { openFormula(); });
    confineShortcut(open, {m_single, m_low, m_high});
    menu->addSeparator();
    menu->addAction(icon("path"), tr("&Curve…"), this, &ValueEditor::openCurve);
    menu->addAction(open);
    m_form->setMenu(menu);
    m_form->setPopupMode(QToolButton::InstantPopup);

    connect(m_single, &LineField::stepped, this,
            [this](int steps) { m_slot.set(shifted(effective(), steps * stepOf(m_binding.field.unit))); });
    connect(m_slider, &RangeSlider::dragStarted, &binding.document, &Document::beginGesture);
    connect(m_slider, &RangeSlider::dragFinished, &binding.document, &Document::endGesture);
    connect(m_slider, &RangeSlider::moved, this, [this](Range range) {
        m_slot.set(range.min == range.max && m_binding.field.unit == Unit::Speed ? Value(range.min) : Value(range));
    });
    binding.follow(this, [this] { refresh(); });
}

LineField* ValueEditor::makeEnd(const QString& name, double Range::*end)
{
    const auto setEnd = [this, end](double number) {
        Range range = std::get<Range>(effective());
        range.*end = number;
        if (range.min > range.max) // The other end is pushed along.
            range = {number, number};
        return m_slot.set(range);
    };
    const Unit unit = m_binding.field.unit;
    auto* field = new LineField(
        name,
        [=, this](const QString& text) {
            const tl::expected<double, QString> number = parseNumber(text, unit);
            return !std::holds_alternative<Range>(effective()) ||
                   (number ? setEnd(*number) : m_binding.complain(number.error()));
        },
        end == &Range::max ? unit : Unit::None);
    connect(field, &LineField::stepped, this,
            [=, this](int steps) { setEnd(tidy(std::get<Range>(effective()).*end + steps * stepOf(unit))); });
    return field;
}

Value ValueEditor::effective() const
{
    const FieldValue suggested = m_binding.effective();
    const Value* fallback = std::get_if<Value>(&suggested);
    return m_slot.get().value_or(fallback ? *fallback : 180.0);
}

void ValueEditor::refresh()
{
    const std::optional<Value> value = m_slot.get();
    const Range* range = value ? std::get_if<Range>(&*value) : nullptr;
    const double* number = value ? std::get_if<double>(&*value) : nullptr;
    const bool hadFocus = m_single->hasFocus() || m_low->hasFocus() || m_high->hasFocus();
    LineField* first = range ? m_low : m_single;
    if (first->isHidden()) {
        first->show();
        if (hadFocus)
            first->setFocus();
    }
    m_single->setVisible(!range);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_low, m_to, m_high})
        widget->setVisible(range);
    setFocusProxy(first);

    m_single->display(value && !range ? formulaText(*value) : QString());
    if (range) {
        m_low->display(numberString(range->min));
        m_high->display(numberString(range->max));
    }
    // A speed always has its slider: pulling the handles apart is the quickest way to a range.
    m_slider->setVisible(range || (number && m_binding.field.unit == Unit::Speed));
    m_slider->display(range ? *range : Range{number ? *number : 0, number ? *number : 0});
    m_form->setIcon(icon(!value            ? formIcons[0]
                         : curveIn(*value) ? "path"
                                           : formIcons[value->index()],
                         number || !value ? &Theme::muted : &Theme::accent));
}

bool ValueEditor::enter(const QString& text)
{
    if (m_mayBeLeftOut &&
        (text.trimmed().isEmpty() || text.trimmed().compare(m_single->placeholderText(), Qt::CaseInsensitive) == 0))
        return m_slot.set(std::nullopt);
    const tl::expected<Value, QString> value = parseValue(text, m_binding);
    return value ? m_slot.set(*value) : m_binding.complain(value.error());
}

tl::expected<Value, QString> parseValue(const QString& text, const Binding& binding)
{
    const Unit unit = binding.field.unit;
    const tl::expected<double, QString> number = parseNumber(text, unit);
    if (number)
        return *number;
    const QStringList ends =
        text.split(QRegularExpression("\\.\\.|" + QRegularExpression::escape(ValueEditor::tr("to"))));
    if (ends.size() == 2 && parseNumber(ends[0], unit) && parseNumber(ends[1], unit))
        return Range{*parseNumber(ends[0], unit), *parseNumber(ends[1], unit)};
    const tl::expected<Formula, Message> formula =
        Formula::parse(text.toStdString(), Formula::Dialect::Native, formulaNamesOf(binding.document.profile()));
    if (formula)
        return *formula;
    return tl::unexpected(parseNumber(QString(text).remove(','), unit) ? number.error() : shown(formula.error()));
}

void ValueEditor::openFormula()
{
    const QString typed =
        m_single->isVisible() && !m_single->text().isEmpty() ? m_single->text() : formulaText(effective());
    finishTyping();
    m_single->revert();
    (new FormulaDialog(m_binding, m_single->accessibleName(), m_slot, typed, this))->open();
}

void ValueEditor::openCurve()
{
    finishTyping();
    (new CurveDialog(m_binding, m_single->accessibleName(), m_slot, effective(), this))->open();
}

void ValueEditor::switchTo(std::size_t form)
{
    finishTyping();
    const Value value = effective();
    const Field& field = m_binding.field;
    const std::array<Value, 3> forms{std::clamp(tidy(typical(value)), field.allowed.min, field.allowed.max),
                                     rangeAround(value, field),
                                     value.index() == 2 ? value : *Formula::parse(formulaText(value).toStdString())};
    m_slot.set(value.index() == form ? value : forms[form]);
    focusProxy()->setFocus();
}

} // namespace graze
