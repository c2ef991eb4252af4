#include "editor/inspector/ConditionEditor.h"

#include "core/authoring/Conditions.h"
#include "core/io/Translate.h"
#include "editor/inspector/FormulaDialog.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/Widgets.h"

#include <QMenu>
#include <QRegularExpression>

namespace graze {

ConditionEditor::ConditionEditor(Binding& binding)
    : m_binding(binding), m_slot(ValueEditor::slotOf(binding)),
      m_line(new LineField(binding.label(), [this](const QString& text) { return enter(text); })),
      m_open(makeAction(this,
                        {"formulaEditor",
                         ValueEditor::tr("Formula &Editor…"),
                         {},
                         {Qt::ALT | Qt::Key_Return, Qt::ALT | Qt::Key_Enter}},
                        [this] {
                            const QString typed = m_line->text();
                            finishTyping();
                            m_line->revert();
                            (new FormulaDialog(m_binding, m_binding.label(), m_slot, typed, this))->open();
                        }))
{
    QToolButton* usual = iconButton("expanded", tr("%1: usual conditions").arg(binding.label()));
    usual->setMenu(freshMenu(this, [this](QMenu& menu) { fillMenu(menu); }));
    usual->setPopupMode(QToolButton::InstantPopup);
    row(this)->addWidget(m_line);
    layout()->addWidget(usual);
    setFocusProxy(m_line);
    confineShortcut(m_open, {m_line});
    m_line->setPlaceholderText(shown(binding.field.leftOut));
    binding.follow(this, [this] {
        const std::optional<Value> value = m_slot.get();
        m_line->display(value ? formulaText(*value) : QString());
    });
}

void ConditionEditor::fillMenu(QMenu& menu)
{
    finishTyping();
    const Profile& profile = m_binding.document.profile();
    addConditions(menu, profile, m_binding.place, [this](const Formula& chosen) { fillIn(shown(chosen.text())); });
    menu.addSeparator();
    if (const std::optional<Value> value = m_slot.get()) {
        const QString held = formulaText(*value);
        const bool hasOr = held.contains(QRegularExpression(R"(\bor\b)", QRegularExpression::CaseInsensitiveOption));
        for (const auto& [title, start] :
             {std::pair<QString, QString>(tr("&And"), (hasOr ? '(' + held + ')' : held) + " and "),
              {tr("&Or"), held + " or "}}) {
            addConditions(*menu.addMenu(title), profile, m_binding.place,
                          [this, first = start](const Formula& chosen) { fillIn(first + shown(chosen.text())); });
        }
    }
    menu.addAction(m_open);
}

void ConditionEditor::fillIn(const QString& text)
{
    if (!enter(text))
        return;
    m_line->setFocus();
    static const QRegularExpression lastNumber(R"(\b[\d.]+(?=\D*$))");
    if (const QRegularExpressionMatch number = lastNumber.match(m_line->text()); number.hasMatch())
        m_line->setSelection(static_cast<int>(number.capturedStart()), static_cast<int>(number.capturedLength()));
}

bool ConditionEditor::enter(const QString& text)
{
    if (text.trimmed().isEmpty())
        return m_slot.set(std::nullopt);
    const tl::expected<Value, QString> value = parseValue(text, m_binding);
    return value ? m_slot.set(*value) : m_binding.complain(value.error());
}

void addConditions(QMenu& menu, const Profile& profile, Place place, const std::function<void(const Formula&)>& choose)
{
    std::optional<UsualCondition::About> last;
    for (const UsualCondition& usual : usualConditions(profile, place)) {
        if (std::exchange(last, usual.about).value_or(usual.about) != usual.about)
            menu.addSeparator();
        menu.addAction(shown(usual.words) + '\t' + shown(usual.formula.text()), &menu,
                       [choose, formula = usual.formula] { choose(formula); });
    }
}

QMenu* freshMenu(QWidget* parent, const std::function<void(QMenu&)>& fill)
{
    auto* menu = new QMenu(parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
    return menu;
}

} // namespace graze
