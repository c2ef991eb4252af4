#include "editor/inspector/HitboxFields.h"

#include "core/authoring/Nudging.h"
#include "core/authoring/Reshape.h"
#include "core/io/Translate.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/ScrubLabel.h"
#include "editor/widgets/Widgets.h"

#include <QPushButton>

namespace graze {
namespace {

constexpr double nudge = 0.5;

} // namespace

HitboxFields::HitboxFields(Binding& binding, Detail detail)
    : HitboxFields({binding.label(), binding.document, [&binding] { return std::get<Hitbox>(binding.effective()); },
                    [&binding](const Hitbox& changed) { return binding.set(changed); },
                    [&binding](const QString& why) { return binding.complain(why); },
                    [this, &binding](const std::function<void()>& show) { binding.follow(this, show); }},
                   detail)
{
    addPartChoice(binding, detail);
}

Hitbox HitboxFields::hitbox() const
{
    return partOf(m_slot.get(), m_parts ? static_cast<std::size_t>(m_parts->currentIndex()) : 0);
}

bool HitboxFields::setHitbox(const Hitbox& part)
{
    return m_slot.set(withPart(m_slot.get(), m_parts ? static_cast<std::size_t>(m_parts->currentIndex()) : 0, part));
}

void HitboxFields::showPart(std::size_t part)
{
    m_parts->setCurrentIndex(static_cast<int>(part));
    Q_EMIT m_parts->activated(m_parts->currentIndex());
}

void HitboxFields::addPartChoice(Binding& binding, Detail detail)
{
    m_parts = new Combo(tr("Part"));
    auto* add = new QPushButton(tr("Add Part"));
    add->setObjectName("addPart");
    add->setAutoDefault(false);
    QToolButton* remove = iconButton("remove", tr("Remove this part"));
    QBoxLayout* line = row();
    m_lines->insertLayout(0, line);
    line->addWidget(m_parts, 1);
    line->addWidget(add);
    line->addWidget(remove);
    connect(m_parts, &QComboBox::activated, &binding, &Binding::changed);
    connect(add, &QPushButton::clicked, this, [this] {
        if (m_slot.set(withPartCopied(m_slot.get(), static_cast<std::size_t>(m_parts->currentIndex()))))
            showPart(partsOf(m_slot.get()).size() - 1);
    });
    connect(remove, &QToolButton::clicked, this,
            [this] { m_slot.set(withoutPart(m_slot.get(), static_cast<std::size_t>(m_parts->currentIndex()))); });
    m_slot.follow([=, this] {
        const std::size_t count = partsOf(m_slot.get()).size();
        while (m_parts->count() > static_cast<int>(count))
            m_parts->removeItem(m_parts->count() - 1);
        while (m_parts->count() < static_cast<int>(count))
            m_parts->addItem(tr("Part %1").arg(m_parts->count() + 1));
        m_parts->setVisible(count > 1);
        remove->setVisible(count > 1 && detail == Detail::Everything);
        add->setVisible(detail == Detail::Everything);
        add->setEnabled(count < limits::hitboxParts);
    });
}

HitboxFields::HitboxFields(Slot slot, Detail detail) : m_slot(std::move(slot)), m_lines(column(this))
{
    auto* type = new Combo(tr("%1 shape").arg(m_slot.label));
    for (const Word& word : convexTypes())
        type->addItem(shown(word.label));
    m_lines->addWidget(type);
    setFocusProxy(type);
    connect(type, &QComboBox::activated, this,
            [this](int index) { setHitbox(converted(hitbox(), static_cast<Hitbox::Type>(index))); });
    m_slot.follow([this, type] { type->setCurrentIndex(static_cast<int>(hitbox().type())); });

    for (const auto& side : {std::pair(tr("Width"), &Vec2::x), std::pair(tr("Height"), &Vec2::y)}) {
        double Vec2::*axis = side.second;
        addLine(side.first, {{side.first,
                              [axis](const Hitbox& h) {
                                  return h.type() == Hitbox::Type::Circle ? std::nullopt
                                                                          : std::optional(coreSize(h).*axis);
                              },
                              [axis](const Hitbox& h, double length) {
                                  Vec2 size = coreSize(h);
                                  size.*axis = length;
                                  return stretched(h, size);
                              },
                              0}});
    }
    addLine(tr("Radius"),
            {{tr("Radius"), [](const Hitbox& h) { return h.radius() ? std::optional(*h.radius()) : std::nullopt; },
              [](Hitbox h, double radius) {
                  *h.radius() = radius;
                  return h;
              },
              0}});
    if (detail == Detail::SizeOnly)
        return;

    // `find` gives the point of a hitbox that a line edits, or null.
    const auto addPoint = [this](const QString& label, const std::function<Vec2*(Hitbox&)>& find) {
        const auto along = [&](const QString& name, double Vec2::*axis) {
            return Number{name, [=](Hitbox h) { return find(h) ? std::optional(find(h)->*axis) : std::nullopt; },
                          [=](Hitbox h, double number) {
                              find(h)->*axis = number;
                              return h;
                          }};
        };
        addLine(label, {along(tr("%1 x").arg(label), &Vec2::x), along(tr("%1 y").arg(label), &Vec2::y)});
    };
    addPoint(tr("Offset"), [](Hitbox& h) { return &h.offset; });
    addCornerButtons();
    for (std::size_t i = 0; i < Shape::maxPoints; ++i)
        addPoint(tr("Point %1").arg(i + 1),
                 [i](Hitbox& h) { return i < h.points().size() ? &h.points()[i] : nullptr; });
    m_lines->addStretch();
}

void HitboxFields::addCornerButtons()
{
    auto* add = new QPushButton(tr("Add Point"));
    auto* remove = new QPushButton(tr("Remove Last"));
    QBoxLayout* line = row();
    m_lines->addLayout(line);
    for (QPushButton* button : {add, remove}) {
        button->setAutoDefault(false);
        line->addWidget(button);
    }
    connect(add, &QPushButton::clicked, this,
            [this] { setHitbox(withPointAfter(hitbox(), hitbox().points().size() - 1)); });
    connect(remove, &QPushButton::clicked, this,
            [this] { setHitbox(withoutPoint(hitbox(), hitbox().points().size() - 1)); });
    m_slot.follow([=, this] {
        const std::size_t count = hitbox().points().size();
        add->setVisible(count >= 3);
        remove->setVisible(count >= 3);
        add->setEnabled(count < Shape::maxPoints);
        remove->setEnabled(count > 3);
    });
}

void HitboxFields::addLine(const QString& label, const std::vector<Number>& numbers)
{
    auto* line = new QWidget;
    m_lines->addWidget(line);
    auto* name = new ScrubLabel(label);
    name->setMinimumWidth(labelWidth);
    row(line)->addWidget(name);
    for (const Number& number : numbers)
        line->layout()->addWidget(makeEdit(number));
    const Number& first = numbers.front();
    m_slot.follow([=, this] { line->setVisible(first.get(hitbox()).has_value()); });
    if (numbers.size() > 1)
        return;
    name->setPixelsPerStep(4);
    connect(name, &ScrubLabel::scrubStarted, this, [this] {
        m_scrubStart = hitbox();
        m_slot.document.beginGesture();
    });
    connect(name, &ScrubLabel::scrubbed, this, [=, this](int steps) {
        setHitbox(first.with(m_scrubStart, std::max(first.least, tidy(*first.get(m_scrubStart) + steps * nudge))));
    });
    connect(name, &ScrubLabel::scrubFinished, &m_slot.document, &BaseDocument::endGesture);
}

QWidget* HitboxFields::makeEdit(const Number& number)
{
    const auto set = [=, this](double value) {
        if (const std::optional<Message> fault = faultOf(value, {number.least, anyNumber.max}))
            return m_slot.complain(shown(*fault));
        return !number.get(hitbox()) || setHitbox(number.with(hitbox(), value));
    };
    auto* edit = new LineField(number.name, asNumber(Unit::Pixels, set, m_slot.complain), Unit::Pixels);
    connect(edit, &LineField::stepped, this,
            [=, this](int steps) { set(std::max(number.least, tidy(*number.get(hitbox()) + steps * nudge))); });
    m_slot.follow([=, this] { edit->display(numberString(number.get(hitbox()).value_or(0))); });
    return edit;
}

} // namespace graze
