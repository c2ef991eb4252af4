#include "editor/inspector/AssignmentsEditor.h"

#include "core/authoring/ConstantEdits.h"
#include "core/authoring/Edits.h"
#include "core/io/Translate.h"
#include "editor/inspector/ConditionEditor.h"
#include "editor/widgets/Widgets.h"

#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>

namespace graze {

AssignmentsEditor::AssignmentsEditor(Binding& binding) : m_binding(binding)
{
    QBoxLayout* lines = column(this);
    for (std::size_t index = 0; index < assignments().size(); ++index)
        addLines(index, *lines);
    auto* more = new QPushButton(icon("add"), tr("Set a Variable"));
    more->setObjectName("addAssignment");
    more->setMenu(freshMenu(this, [this](QMenu& menu) {
        for (const QString& name : freeNames())
            menu.addAction(name, this, [this, name] { add(name.toStdString(), false); });
        menu.addSeparator();
        menu.addAction(icon("add"), tr("New variable…"), this, &AssignmentsEditor::askForName);
    }));
    lines->addWidget(more, 0, Qt::AlignLeft);
    if (!focusProxy())
        setFocusProxy(more);
}

QStringList AssignmentsEditor::freeNames(std::optional<std::size_t> own) const
{
    QStringList names;
    for (const Variable& variable : m_binding.document.profile().variables)
        names << shown(variable.name);
    names << "rank";
    const Assignments all = assignments();
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (index != own)
            names.removeIf(
                [&](const QString& name) { return lowerCase(name.toStdString()) == lowerCase(all[index].variable); });
    }
    return names;
}

void AssignmentsEditor::addLines(std::size_t index, QBoxLayout& into)
{
    // Each assignment has a binding of its own, so that a complaint shows under it.
    auto* binding = new Binding(m_binding.document, m_binding.place, m_binding.field, &m_binding);
    connect(&m_binding, &Binding::changed, binding, &Binding::changed);
    m_rows.push_back(binding);
    auto* variable = new Combo(tr("Variable %1").arg(index + 1));
    QToolButton* usual = iconButton("expanded", tr("Usual changes to variable %1").arg(index + 1));
    usual->setMenu(usualChanges(index));
    usual->setPopupMode(QToolButton::InstantPopup);
    QToolButton* remove = iconButton("remove", tr("Do not set variable %1").arg(index + 1));
    const auto get = [this, index]() -> std::optional<Value> {
        return index < assignments().size() ? std::optional(assignments()[index].value) : std::nullopt;
    };
    const auto set = [=, this](const std::optional<Value>& value) {
        return !get() || replace(index, {assignments()[index].variable, *value});
    };
    auto* value = new ValueEditor(*binding, tr("Value %1").arg(index + 1), {get, set});
    QBoxLayout* first = row();
    QBoxLayout* second = row();
    into.addLayout(first);
    into.addLayout(second);
    into.addWidget(makeComplaint(*binding, *value));
    into.addSpacing(spacing::tight);
    first->addWidget(variable, 1);
    first->addWidget(usual);
    first->addWidget(remove);
    second->addWidget(plainLabel(tr("to"), "muted"));
    second->addWidget(value, 1);
    if (index == 0)
        setFocusProxy(value);

    m_binding.follow(variable, [=, this] {
        variable->clear();
        variable->addItems(freeNames(index));
        variable->setCurrentIndex(variable->findText(shown(assignments()[index].variable), Qt::MatchFixedString));
    });
    connect(variable, &QComboBox::textActivated, this, [this, index](const QString& name) {
        // "a + 1" becomes "b + 1". Names have only letters, digits and _, so they need no escaping.
        const VariableAssignment old = assignments()[index];
        const QRegularExpression word("\\b" + shown(old.variable) + "\\b", QRegularExpression::CaseInsensitiveOption);
        replace(index, {name.toStdString(),
                        parseValue(formulaText(old.value).replace(word, name), m_binding).value_or(old.value)});
    });
    connect(remove, &QToolButton::clicked, this, [this, index] {
        Assignments left = assignments();
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(index));
        m_binding.set(left);
    });
}

QMenu* AssignmentsEditor::usualChanges(std::size_t index)
{
    return freshMenu(this, [this, index](QMenu& menu) {
        const std::string variable = assignments()[index].variable;
        const std::initializer_list<std::pair<VariableChange, QString>> changes{
            {VariableChange::Add, tr("Count up")},       {VariableChange::Subtract, tr("Count down")},
            {VariableChange::Reset, tr("Start over")},   {VariableChange::Rise, tr("Rise steadily")},
            {VariableChange::Fall, tr("Fall steadily")}, {VariableChange::NoteTime, tr("Note the time")}};
        for (const auto& [change, words] : changes) {
            const VariableAssignment usual = assignmentOf(m_binding.document.profile(), variable, change);
            menu.addAction(words + '\t' + formulaText(usual.value), this, [=, this] { replace(index, usual); });
        }
        menu.addSeparator();
        menu.addAction(tr("Run out after a pause"), this, [this, variable] {
            m_binding.document.editAndSelect(tr("Add Trigger"), [&](Profile& profile) {
                return addTimeout(profile, m_binding.place.index, variable);
            });
        });
    });
}

bool AssignmentsEditor::replace(std::size_t index, const VariableAssignment& assignment)
{
    Assignments changed = assignments();
    changed[index] = assignment;
    return m_rows[index]->set(changed);
}

void AssignmentsEditor::add(const std::string& variable, bool isNew)
{
    const Document::Refusal refusal = m_binding.document.edit(tr("Set a Variable"), [&](Profile& profile) {
        if (isNew)
            profile.variables.push_back({variable});
        for (const Place place : m_binding.places())
            addAssignment(profile, place.index, variable);
    });
    m_binding.complain(refusal ? shown(refusal->message) : QString());
}

void AssignmentsEditor::askForName()
{
    auto* question = new QInputDialog(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("New Variable"));
    question->setLabelText(tr("Its name in formulas:"));
    question->setTextValue(shown(freeName(m_binding.document.profile(), Part::Variable, "counter")));
    connect(question, &QInputDialog::textValueSelected, this, [this](const QString& typed) {
        const std::string name = typed.trimmed().toStdString();
        const Profile& profile = m_binding.document.profile();
        if (namesANumber(profile, name) || runValuesReadBy(profile).contains(lowerCase(name)))
            m_binding.complain(shown(Message{translate("Check", "the name %1 is taken"), {inQuotes(name)}}));
        else
            add(name, true);
    });
    question->open();
}

} // namespace graze
