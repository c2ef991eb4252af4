#include "editor/inspector/TriggerPanel.h"

#include "core/authoring/TriggerEdits.h"
#include "core/io/Translate.h"
#include "core/profile/Interactions.h"
#include "editor/inspector/ConditionEditor.h"
#include "editor/widgets/Widgets.h"

#include <QMenu>
#include <QPushButton>

namespace graze {

TriggerPanel::TriggerPanel(Document& document, std::size_t trigger)
    : m_document(document), m_trigger(trigger), m_sentence(plainLabel({}))
{
    setProperty("role", "card");
    m_sentence->setObjectName("sentence");
    m_sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // A long name must not widen the form.
    m_sentence->setWordWrap(true);
    column(this)->addWidget(m_sentence);
    layout()->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::normal);
}

void TriggerPanel::refresh()
{
    m_sentence->setText(sentenceOf(m_document.profile().triggers[m_trigger]));
}

QString TriggerPanel::causeOf(const Trigger& trigger)
{
    const auto either = [&](const QString& ofAny, const QString& ofOne) {
        return trigger.body ? ofOne.arg(shown(*trigger.body)) : ofAny;
    };
    if (!trigger.on) {
        const QString condition = formulaText(trigger.when.value_or(0.0));
        return trigger.body ? tr("When %1 comes true for the oldest “%2”").arg(condition, shown(*trigger.body))
                            : tr("When %1 comes true").arg(condition);
    }
    switch (*trigger.on) {
    case Trigger::Event::Kill:
        return either(tr("When an enemy is shot down"), tr("When “%1” is shot down"));
    case Trigger::Event::Damage:
        return either(tr("When an enemy is damaged"), tr("When “%1” is damaged"));
    case Trigger::Event::Escape:
        return either(tr("When an enemy escapes"), tr("When “%1” escapes"));
    case Trigger::Event::Wave:
        return either(tr("When a whole wave is shot down"), tr("When a whole wave of “%1” is shot down"));
    case Trigger::Event::Collect:
        return either(tr("When an item is collected"), tr("When “%1” is collected"));
    case Trigger::Event::Graze:
        return either(tr("When the player grazes"), tr("When the player grazes “%1”"));
    case Trigger::Event::Hit:
        return either(tr("When the player is hit"), tr("When the player is hit by “%1”"));
    case Trigger::Event::Bomb:
        return tr("When a bomb goes off");
    case Trigger::Event::Step:
        break;
    }
    return either(tr("In every step"), tr("In every step, for each “%1”"));
}

QString TriggerPanel::sentenceOf(const Trigger& trigger)
{
    QStringList clauses{causeOf(trigger)};
    if (trigger.on && trigger.when)
        clauses << tr("and if %1").arg(formulaText(*trigger.when));
    const qsizetype causes = clauses.size();
    for (const VariableAssignment& each : trigger.set)
        clauses << tr("set %1 to %2").arg(shown(each.variable), formulaText(each.value));
    const auto addGift = [&](const Value& amount, const QString& one, const QString& several, const QString& taken) {
        const double* number = std::get_if<double>(&amount);
        if (number && *number < 0)
            clauses << taken.arg(formulaText(-*number));
        else if (!number || *number != 0)
            clauses << (amount == Value(1.0) ? one : several.arg(formulaText(amount)));
    };
    addGift(trigger.gives.score, tr("give a point"), tr("give %1 points"), tr("lower the score by %1"));
    addGift(trigger.gives.power, tr("give %1 power").arg(1), tr("give %1 power"), tr("lower the power by %1"));
    addGift(trigger.gives.lives, tr("give a life"), tr("give %1 lives"), tr("lower the lives by %1"));
    addGift(trigger.gives.bombs, tr("give a bomb"), tr("give %1 bombs"), tr("lower the bombs by %1"));
    if (trigger.emit)
        clauses << tr("fire “%1”").arg(shown(*trigger.emit));
    if (clauses.size() == causes)
        clauses << tr("do nothing yet");
    return tr("%1.").arg(clauses.join(tr(", ")));
}

QWidget* TriggerPanel::makeEventEditor(Binding& binding)
{
    auto* combo = new Combo(binding.label());
    for (const Word& word : binding.field.words)
        combo->addItem(shown(word.label));
    const int none = combo->count();
    combo->addItem(tr("A condition comes true"));
    connect(combo, &QComboBox::activated, &binding, [&binding, none](int index) {
        if (index != none)
            return static_cast<void>(binding.set(Choice{index}));
        const Field& when = fieldOf(Part::Trigger, "when");
        binding.document.edit(tr("Change %1").arg(binding.label()), [&](Profile& profile) {
            for (const Place place : binding.places()) {
                profile.triggers[place.index].on.reset();
                if (!profile.triggers[place.index].when)
                    setField(profile, place, when, when.suggest(profile, place));
            }
        });
    });
    binding.follow(combo, [&binding, combo, none] {
        combo->setCurrentIndex(binding.value() == FieldValue{} ? none : std::get<Choice>(binding.value()).index);
    });
    return combo;
}

QPushButton* TriggerPanel::makeAddButton(Document& document, Place subject)
{
    auto* button = new QPushButton(icon("add"), tr("Add Trigger"));
    button->setObjectName("addTriggerOn");
    button->setMenu(freshMenu(button, [&document, subject](QMenu& menu) {
        const auto offer = [&](const QString& words, std::optional<Trigger::Event> event) {
            menu.addAction(words, &menu, [&document, subject, event] {
                document.editAndSelect(tr("Add Trigger"),
                                       [&](Profile& profile) { return addTrigger(profile, event, subject); });
            });
        };
        const std::span<const Word> words = fieldOf(Part::Trigger, "on").words;
        for (std::size_t index = 0; index < words.size(); ++index) {
            const auto event = static_cast<Trigger::Event>(index);
            if (subject.part != Part::Body || canHappenTo(rulesOf(document.profile().bodies[subject.index]), event))
                offer(shown(words[index].label), event);
        }
        offer(tr("A condition comes true"), std::nullopt);
    }));
    return button;
}

} // namespace graze
