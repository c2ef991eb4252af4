#include "editor/inspector/ConstantSliders.h"

#include "core/authoring/Nudging.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/Widgets.h"

namespace graze {
namespace {

constexpr std::size_t mostSliders = 48;

/// From 0 to about thrice the number, or both ways for a negative one, in 30 to 300 round steps.
void fitScale(QSlider& slider, double& notch, double number)
{
    const double top = number == 0 ? 10 : std::min(3 * std::abs(number), limits::magnitude);
    notch = std::max(1e-6, std::pow(10, std::floor(std::log10(top / 30))));
    if (number == std::round(number) && std::abs(number) >= 5) // Most likely a count.
        notch = std::max(notch, 1.0);
    const int steps = qRound(top / notch);
    slider.setRange(number < 0 ? -steps : 0, steps);
    slider.setPageStep(std::max(1, steps / 10));
}

} // namespace

ConstantSliders::ConstantSliders(Document& document) : m_document(document)
{
    setProperty("role", "rule");
    column(this)->setContentsMargins(0, spacing::tight, spacing::tight, 0);
    layout()->addWidget(plainLabel(tr("All constants"), "title"));
}

void ConstantSliders::addLine()
{
    const Place place{Part::Constant, m_lines.size()};
    const Line& line = m_lines.emplace_back(Line{new QWidget, new CutLabel, new Slider, plainLabel({})});
    line.name->setFixedWidth(92);
    line.value->setFixedWidth(56);
    line.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout* across = row(line.frame);
    across->addWidget(line.name);
    across->addWidget(line.slider, 1);
    across->addWidget(line.value);
    line.name->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    layout()->addWidget(line.frame);
    connect(line.slider, &QSlider::sliderPressed, &m_document, &Document::beginGesture);
    connect(line.slider, &QSlider::sliderReleased, this, [this] {
        m_document.endGesture();
        refresh();
    });
    connect(line.slider, &QSlider::valueChanged, this, [this, place](int at) {
        if (exists(m_document.profile(), place))
            m_document.set(place, fieldOf(Part::Constant, "value"), Value(tidy(at * m_lines[place.index].notch)));
    });
}

void ConstantSliders::refresh()
{
    const std::vector<Constant>& constants = m_document.profile().constants;
    while (m_lines.size() < std::min(constants.size(), mostSliders))
        addLine();
    bool hasAny = false;
    for (std::size_t k = 0; k < m_lines.size(); ++k) {
        Line& line = m_lines[k];
        const double* number = k < constants.size() ? std::get_if<double>(&constants[k].value) : nullptr;
        line.frame->setVisible(number);
        if (!number)
            continue;
        hasAny = true;
        const QSignalBlocker quiet(line.slider);
        // The scale holds still under the mouse, and grows when its end has been reached.
        const bool fits = line.notch > 0 && *number >= line.slider->minimum() * line.notch &&
                          *number < line.slider->maximum() * line.notch;
        if (!fits && !line.slider->isSliderDown())
            fitScale(*line.slider, line.notch, *number);
        line.slider->setValue(qRound(*number / line.notch));
        line.name->setText(nameOf(m_document.profile(), {Part::Constant, k}));
        line.slider->setAccessibleName(line.name->text());
        line.value->setText(numberString(*number));
    }
    setVisible(hasAny);
}

} // namespace graze
