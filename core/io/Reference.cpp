#include "core/io/Reference.h"

#include "core/format/FieldJson.h"
#include "core/io/Translate.h"

#include <QCoreApplication>

namespace graze {
namespace {

class Page {
    Q_DECLARE_TR_FUNCTIONS(Reference)

public:
    static QString whole()
    {
        QString page =
            tr("# Profile reference\n\nEvery field of a profile, as `graze-cli fields` prints it from the field table. "
               "A field that is left out takes its default. A dot in a key stands for nesting: `origin.shape` is "
               "`\"origin\": {\"shape\": …}`. [Formats](formats.md) explains values, hitboxes and the step.\n");
        for (const PartInfo& info : partTable)
            page += section(info.part, whereToFind(info));
        return page;
    }

private:
    static QString whereToFind(const PartInfo& info)
    {
        const std::map<Part, QString> special{
            {Part::Game, tr("At the top of the file, beside `version` (required, 1) and the parts below.")},
            {Part::Constant,
             tr("Each entry of `constants` is a name with its value: `\"constants\": {\"pace\": 120}`.")},
            {Part::Variable,
             tr("Each entry of `variables` is a name with its value at the start: `\"variables\": {\"chain\": 0}`.")},
            {Part::Layer, tr("Each item of the list `canvas.layers`, the farthest first.")},
            {Part::Title, tr("Each item of the list `rules.titles`, with either `seconds` or `score`.")},
            {Part::Action, tr("Each item of a body's or a phase's list `actions`, with exactly one of the fields "
                              "marked \"one of\".")},
            {Part::Stage, tr("Each item of the list `stages` is the path of a profile, or a whole profile. A file with "
                             "stages has `\"format\": \"campaign\"`.")},
            {Part::Screen, tr("The entries `title`, `ending` and `credits` of `screens`.")},
            {Part::Ship, tr("Each entry of `ships`, under its name. A ship also takes every field of the player, and "
                            "what it leaves out is the player's.")},
            {Part::Line, tr("Each item of a clip's list `say`.")},
            {Part::Phase, tr("Each item of a body's list `phases`, beside its own `actions`.")}};
        if (special.contains(info.part))
            return special.at(info.part);
        const QString usual = info.naming == Naming::AsKey ? tr("Each entry of `%1`, under its name.")
                              : info.isList()              ? tr("Each item of the list `%1`.")
                                                           : tr("Under `%1`.");
        return usual.arg(shown(childPath(infoOf(info.parent).key, info.key)));
    }

    static QString section(Part part, const QString& where)
    {
        QString text = QString("\n## %1\n\n%2\n\n%3\n|---|---|---|---|\n")
                           .arg(shown(labelOf(part)), where, tr("| Key | Takes | Default | Meaning |"));
        const std::size_t inherited = part == Part::Ship ? fieldsOf(Part::Player).size() : 0;
        for (const Field& field : fieldsOf(part).first(fieldsOf(part).size() - inherited))
            text += QString("| `%1` | %2 | %3 | %4 |\n")
                        .arg(shown(std::string(field.key)), takes(field), defaultText(part, field), shown(field.help));
        return text;
    }

    static QString defaultText(Part part, const Field& field)
    {
        if (field.access.exclusive)
            return tr("one of");
        if (field.required && field.type != FieldType::Words)
            return tr("required");
        if (field.isOptional())
            return shown(field.leftOut);
        return '`' + shown(jsonLine(fieldJson(field, defaultOf(part, field)))).trimmed() + '`';
    }

    static QString takes(const Field& field)
    {
        const QString words = '`' + shown(listed(keysOf(field.words))).replace(", ", "`, `") + '`';
        // In the order of FieldType.
        const std::array kinds{tr("true or false"),
                               tr("true"),
                               tr("number"),
                               tr("whole number"),
                               tr("text"),
                               tr("text or number"),
                               tr("a body's name"),
                               tr("an emitter's name"),
                               tr("a path's name"),
                               tr("a clip's name"),
                               tr("a picture's name"),
                               tr("a sound's name"),
                               tr("a tag's name"),
                               words,
                               tr("list of %1").arg(words),
                               tr("colour"),
                               tr("list of colours"),
                               tr("value"),
                               tr("[value, value]"),
                               tr("value or `player`"),
                               tr("hitbox"),
                               tr("`data:` URL"),
                               tr("`data:` URL"),
                               tr("[sheet](formats.md#sheets)"),
                               tr("[width, height]"),
                               tr("list of [x, y]"),
                               tr("XML as text"),
                               tr("list of %1 and variables' names").arg(words),
                               tr("{variable: value, …}"),
                               tr("text"),
                               tr("path"),
                               tr("list of paths"),
                               tr("`data:` URL")};
        QStringList parts{kinds[static_cast<std::size_t>(field.type)]};
        if (const QString unit = shown(symbolOf(field.unit)); !unit.isEmpty())
            parts << unit;
        const QString least = shown(numberText(field.allowed.min));
        if (field.allowed.max != anyNumber.max)
            parts << tr("%1 to %2").arg(least, shown(numberText(field.allowed.max)));
        else if (field.allowed.min != anyNumber.min)
            parts << tr("from %1").arg(least);
        return parts.join(", ");
    }
};

} // namespace

QString referencePage()
{
    return Page::whole();
}

} // namespace graze
