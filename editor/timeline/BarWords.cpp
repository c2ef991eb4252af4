#include "editor/timeline/BarWords.h"

#include "core/authoring/Dialogue.h"
#include "core/io/Translate.h"
#include "core/profile/Interactions.h"
#include "editor/document/PartNames.h"

namespace graze {

QString BarWords::timeText(double seconds)
{
    return tr("%1 s").arg(shown(numberText(std::round(seconds * 100) / 100)));
}

QString BarWords::name() const
{
    return (bar.kind == Bar::Kind::Action  ? actionName()
            : bar.kind == Bar::Kind::Group ? shown(*profile.timeline[bar.place().index].group)
                                           : nameOf(profile, bar.place()))
        .simplified();
}

QString BarWords::detail() const
{
    return (bar.kind == Bar::Kind::Action  ? actionDetail()
            : bar.kind == Bar::Kind::Group ? tr("clips: %L1").arg(bar.places.size())
                                           : clipDetail())
        .simplified();
}

QString BarWords::period() const
{
    return tr("every %1 s").arg(valueWords(*partAt<Action>(profile, bar.place()).every));
}

QString BarWords::tip() const
{
    const QString what = tr("%1, %2").arg(name(), detail());
    return bar.kind == Bar::Kind::Group ? tr("%1. Double-click to fold or unfold it; F2 renames it.").arg(what) : what;
}

QString BarWords::clipDetail() const
{
    const Clip& clip = profile.timeline[bar.place().index];
    QString text = clip.after ? tr("%1 after “%2”").arg(timeText(clip.start), shown(*clip.after))
                   : clip.duration || isDialogue(clip)
                       ? tr("%1 to %2").arg(timeText(bar.seconds.min), timeText(bar.seconds.max))
                       : tr("from %1").arg(timeText(clip.start));
    if (clip.scroll)
        text = tr("%1, %2").arg(tr("ground to %L1 px/s").arg(*clip.scroll), text);
    if (clip.path && clip.name) // One with no name is called after its path.
        text = tr("%1, on “%2”").arg(text, shown(*clip.path));
    if (clip.mirror)
        text = tr("%1, mirrored").arg(text);
    if (clip.announce && (clip.name || clip.emitter))
        text = tr("%1  “%2”").arg(text, shown(*clip.announce));
    if (clip.music && (clip.name || clip.emitter || clip.announce || clip.scroll || !clip.say.empty()))
        text = tr("%1, music “%2”").arg(text, shown(*clip.music));
    if (!clip.say.empty())
        text = tr("%1, lines: %L2").arg(text).arg(clip.say.size());
    return text;
}

QString BarWords::actionName() const
{
    for (const Field& field : fieldsOf(Part::Action)) {
        const FieldValue value = field.get(profile, bar.place());
        if (!field.access.exclusive || std::holds_alternative<std::monostate>(value))
            continue;
        const QString unit = field.unit == Unit::None ? QString() : shown(symbolOf(field.unit));
        const QString amount = std::visit(
            Overloaded{[&](const Value& number) -> QString {
                           return valueWords(number) + (unit.startsWith(u'°') ? "" : " ") + unit;
                       },
                       [](const ValuePair& pair) -> QString { return valueWords(pair.x) + ", " + valueWords(pair.y); },
                       [](const std::string& part) { return shown(part); },
                       [](const TowardPlayer&) { return tr("the player"); }, [](const auto&) { return QString(); }},
            value);
        return shown(field.label) + ' ' + amount;
    }
    return {};
}

QString BarWords::actionDetail() const
{
    const Action& action = partAt<Action>(profile, bar.place());
    const auto timeOf = [](const Value& time) { return tr("%1 s").arg(valueWords(time)); };
    QString text = action.when ? tr("when %1, from %2").arg(valueWords(*action.when), timeOf(action.at))
                               : tr("at %1").arg(timeOf(action.at));
    if (action.over != Value(0.0) && durationOf(action) != Duration::Instant)
        text = tr("%1, over %2").arg(text, timeOf(action.over));
    if (action.every)
        text = tr("%1, %2").arg(text, period());
    return text;
}

} // namespace graze
