// What the outline and the timeline call a part.
#include "editor/document/PartNames.h"

#include "core/io/Translate.h"
#include "core/profile/Campaign.h"
#include "editor/document/Document.h"

#include <QCoreApplication>

namespace graze {
namespace {

class PartNames {
    Q_DECLARE_TR_FUNCTIONS(PartNames)

public:
    static QString of(const Clip& clip)
    {
        if (clip.name || (clip.emitter && !clip.path))
            return shown(clip.name ? *clip.name : *clip.emitter);
        if (clip.emitter)
            return tr("%1 on %2").arg(shown(*clip.emitter), shown(*clip.path));
        if (clip.announce)
            return shown(*clip.announce);
        if (!clip.say.empty())
            return of(clip.say.front());
        if (!clip.scroll)
            return tr("Music: %1").arg(shown(clip.music.value_or("")));
        return *clip.scroll == 0 ? tr("Scroll stops") : tr("Scroll at %1 px/s").arg(valueWords(*clip.scroll));
    }

    static QString of(const DialogueLine& line)
    {
        constexpr qsizetype longest = 80;
        const QString text = shown(line.text).left(longest).simplified();
        return line.speaker.empty() ? tr("“%1”").arg(text) : tr("%1: “%2”").arg(shown(line.speaker), text);
    }

    static QString of(const GameScreen& screen)
    {
        return screen.name == "title" ? tr("Title screen") : screen.name == "ending" ? tr("Ending") : tr("Credits");
    }

    /// As a short sentence: "drone killed: chain = chain + 1, score +100".
    static QString of(const Trigger& trigger)
    {
        QStringList effects;
        for (const VariableAssignment& each : trigger.set)
            effects << shown(each.variable) + " = " + valueWords(each.value);
        const Trigger::Gives& gives = trigger.gives;
        for (const auto& [amount, words] : {std::pair(&gives.score, tr("score %1")),
                                            {&gives.power, tr("power %1")},
                                            {&gives.lives, tr("lives %1")},
                                            {&gives.bombs, tr("bombs %1")}}) {
            if (const QString text = valueWords(*amount); *amount != Value(0.0))
                effects << words.arg(text.startsWith('-') ? text : '+' + text);
        }
        if (trigger.emit)
            effects << tr("fire %1").arg(shown(*trigger.emit));
        return tr("%1: %2").arg(causeOf(trigger), effects.isEmpty() ? tr("nothing") : effects.join(tr(", ")));
    }

private:
    static QString causeOf(const Trigger& trigger)
    {
        if (!trigger.on)
            return trigger.when ? tr("When %1").arg(valueWords(*trigger.when)) : tr("Never");
        QString event = eventOf(*trigger.on);
        if (trigger.body && trigger.on != Trigger::Event::Bomb)
            event = tr("%1 (%2)").arg(event, shown(*trigger.body));
        return trigger.when ? tr("%1 if %2").arg(event, valueWords(*trigger.when)) : event;
    }

    static QString eventOf(Trigger::Event event)
    {
        switch (event) {
        case Trigger::Event::Kill:
            return tr("On kill");
        case Trigger::Event::Damage:
            return tr("On damage");
        case Trigger::Event::Escape:
            return tr("On escape");
        case Trigger::Event::Wave:
            return tr("On whole wave");
        case Trigger::Event::Collect:
            return tr("On collect");
        case Trigger::Event::Graze:
            return tr("On graze");
        case Trigger::Event::Hit:
            return tr("On hit");
        case Trigger::Event::Bomb:
            return tr("On bomb");
        case Trigger::Event::Step:
            break;
        }
        return tr("Every step");
    }
};

} // namespace

QString valueWords(const Value& value)
{
    return shown(
        std::visit(Overloaded{[](double number) { return numberText(number); },
                              [](const Range& range) { return numberText(range.min) + ".." + numberText(range.max); },
                              [](const Formula& formula) { return formula.text(); }},
                   value));
}

QString nameOf(const Profile& profile, Place place)
{
    if (place.part == Part::Clip)
        return PartNames::of(profile.timeline[place.index]);
    if (place.part == Part::Line)
        return PartNames::of(partAt<DialogueLine>(profile, place));
    if (place.part == Part::Stage) {
        const std::string& name = stageAt(profile, place.index).name;
        const std::string words = name.empty() ? profile.stages[place.index].file.value_or("") : name;
        return PartNames::tr("%1. %2")
            .arg(place.index + 1)
            .arg(words.empty() ? shown(labelOf(Part::Stage)) : shown(words));
    }
    if (place.part == Part::Screen)
        return PartNames::of(profile.screens[place.index]);
    if (place.part == Part::Trigger)
        return PartNames::of(profile.triggers[place.index]);
    if (place.part == Part::Wall)
        return Document::tr("Wall %1").arg(place.index + 1);
    if (place.part == Part::Phase) {
        const std::optional<std::string>& name = partAt<Phase>(profile, place).name;
        return name ? shown(*name) : Document::tr("Phase %1").arg(*place.phase + 1);
    }
    if (place.part == Part::Layer) {
        const BackgroundLayer& layer = partAt<BackgroundLayer>(profile, place);
        return layer.picture
                   ? shown(*layer.picture)
                   : shown(fieldOf(Part::Layer, "pattern").words[static_cast<std::size_t>(layer.pattern)].label);
    }
    return isNamed(place.part) ? shown(nameAt(profile, place)) : shown(labelOf(place.part));
}

} // namespace graze
