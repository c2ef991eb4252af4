#include "editor/inspector/PointsEditor.h"

#include "core/authoring/Nudging.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/Widgets.h"

namespace graze {

PointsEditor::PointsEditor(Binding& binding) : m_binding(binding), m_which(new Combo(tr("Point")))
{
    QToolButton* add = iconButton("add", tr("Add a point after this one"));
    QToolButton* remove = iconButton("remove", tr("Remove this point"));
    binding.follow(this, [this, remove] {
        const auto count = static_cast<int>(points().size());
        while (m_which->count() > count)
            m_which->removeItem(count);
        while (m_which->count() < count)
            m_which->addItem(tr("Point %1").arg(m_which->count() + 1));
        remove->setEnabled(count > 2);
    });
    QBoxLayout* lines = column(this);
    QBoxLayout* top = row();
    QBoxLayout* numbers = row();
    lines->addLayout(top);
    lines->addLayout(numbers);
    top->addWidget(m_which, 1);
    top->addWidget(add);
    top->addWidget(remove);
    numbers->addWidget(makeEdit(tr("Point x"), &Vec2::x));
    numbers->addWidget(makeEdit(tr("Point y"), &Vec2::y));
    setFocusProxy(m_which);
    connect(m_which, &QComboBox::activated, &binding, &Binding::changed);
    connect(add, &QToolButton::clicked, this, &PointsEditor::addPoint);
    connect(remove, &QToolButton::clicked, this, &PointsEditor::removePoint);
}

std::size_t PointsEditor::chosen() const
{
    return std::min(static_cast<std::size_t>(std::max(0, m_which->currentIndex())), points().size() - 1);
}

QWidget* PointsEditor::makeEdit(const QString& name, double Vec2::*axis)
{
    const auto set = [this, axis](double number) {
        std::vector<Vec2> changed = points();
        changed[chosen()].*axis = number;
        return m_binding.set(changed);
    };
    auto* edit =
        new LineField(name, asNumber(Unit::Pixels, set, [this](const QString& why) { return m_binding.complain(why); }),
                      Unit::Pixels);
    connect(edit, &LineField::stepped, this, [=, this](int steps) { set(tidy(points()[chosen()].*axis + steps)); });
    m_binding.follow(edit, [=, this] { edit->display(numberString(points()[chosen()].*axis)); });
    return edit;
}

void PointsEditor::addPoint()
{
    std::vector<Vec2> changed = points();
    const std::size_t at = chosen();
    const Vec2 added = at + 1 < changed.size() ? (changed[at] + changed[at + 1]) / 2
                                               : changed[at] + (changed[at] - changed[at - 1]) / 2;
    changed.insert(changed.begin() + static_cast<std::ptrdiff_t>(at) + 1, snapped(added, 0.01));
    if (!m_binding.set(changed))
        return;
    m_which->setCurrentIndex(static_cast<int>(at) + 1);
    Q_EMIT m_binding.changed();
}

void PointsEditor::removePoint()
{
    std::vector<Vec2> changed = points();
    changed.erase(changed.begin() + static_cast<std::ptrdiff_t>(chosen()));
    m_binding.set(changed);
}

} // namespace graze
