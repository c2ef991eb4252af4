#include "editor/inspector/Binding.h"

#include "core/authoring/Nudging.h"
#include "core/io/Translate.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/Widgets.h"

namespace graze {

QString Binding::label() const
{
    return shown(field.label);
}

FieldValue Binding::effective() const
{
    const FieldValue held = value();
    return held == FieldValue{} && field.suggest ? field.suggest(document.profile(), place) : held;
}

bool Binding::set(const FieldValue& value)
{
    if (m_retired)
        return true;
    const Document::Refusal refusal = document.set(place, field, value);
    complain(refusal ? shown(refusal->message) : QString());
    return !refusal;
}

void Binding::nudge(const FieldValue& from, int steps)
{
    const auto within = [&](double low, double high) {
        return std::clamp(steps * stepOf(field.unit), field.allowed.min - low, field.allowed.max - high);
    };
    if (const double* number = std::get_if<double>(&from)) {
        const double moved = *number + within(*number, *number);
        set(field.type == FieldType::Whole ? moved : tidy(moved));
    } else if (const Value* held = std::get_if<Value>(&from)) {
        set(shifted(*held, std::visit(Overloaded{[&](double constant) { return within(constant, constant); },
                                                 [&](const Range& range) { return within(range.min, range.max); },
                                                 [&](const Formula&) { return steps * stepOf(field.unit); }},
                                      *held)));
    }
}

bool Binding::complain(const QString& why)
{
    Q_EMIT complained(why);
    return false;
}

void Binding::follow(QObject* context, const std::function<void()>& show)
{
    connect(this, &Binding::changed, context, show);
    show();
}

void Binding::retire()
{
    m_retired = true;
    for (Binding* part : findChildren<Binding*>())
        part->m_retired = true;
}

QWidget* makeComplaint(Binding& binding, const QWidget& editor)
{
    QLabel* complaint = plainLabel({}, "error");
    complaint->setWordWrap(true);
    complaint->hide();
    QObject::connect(&binding, &Binding::complained, complaint, [complaint](const QString& why) {
        complaint->setText(why);
        complaint->setVisible(!why.isEmpty());
    });
    for (const LineField* edit : editor.findChildren<LineField*>())
        QObject::connect(edit, &LineField::reverted, complaint, &QWidget::hide);
    return complaint;
}

} // namespace graze
