#include "core/marking/ScriptError.h"

#include "core/io/Translate.h"
#include "core/marking/Sandbox.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace graze {
namespace {

class Hints {
    Q_DECLARE_TR_FUNCTIONS(StudentTest)

public:
    static QString atLine(int line, const QString& message)
    {
        return tr("Line %1: %2").arg(QString::number(line), message);
    }

    static QString ofResult(const QString& returned, ScriptLanguage language)
    {
        return (language == ScriptLanguage::Python ? tr("hit must return True or False, but it returned %1.")
                                                   : tr("hit must return true or false, but it returned %1."))
            .arg(returned);
    }

    static QString of(const QJsonObject& fault, const QString& line, ScriptLanguage language)
    {
        const QString kind = fault["kind"].toString();
        const QString text = fault["text"].toString().left(300);
        const QString name = fault["name"].toString().left(60);
        const QStringList names = fault["names"].toVariant().toStringList().mid(0, 2000);
        if (kind == "result")
            return ofResult(text, language);
        if (kind == "memory")
            return tr("It needed more than %1 MB of memory.").arg(ChildJob::mostMegabytes);
        if (kind == "input")
            return tr("It asks for input, but nobody is there to type. hit gets all that it needs as a and b.");
        if (kind == "field")
            return tr("%1 has no “%2”. It has: %3.").arg(text, name, names.join(", ").left(100));
        if (kind == "name")
            return (tr("“%1” is not defined.").arg(name) + ' ' + forName(name, names, language)).trimmed();
        static const QRegularExpression wide("[！-～、。“”‘’]");
        if (const QString sign = wide.match(line).captured(); kind == "syntax" && !sign.isEmpty())
            return tr("%1. The line has a “%2”: type it with an English keyboard.").arg(text, sign);
        return text;
    }

private:
    static QString forName(const QString& name, const QStringList& names, ScriptLanguage language)
    {
        if (language == ScriptLanguage::Python && name == "math")
            return tr("Write import math at the top.");
        const auto qualified =
            std::ranges::find_if(names, [&](const QString& each) { return each.endsWith('.' + name); });
        const QString meant = qualified != names.end() ? *qualified : misspelt(name, names);
        return meant.isEmpty() ? QString() : tr("Did you mean %1?").arg(meant);
    }

    /// The nearest name, if it is near enough for a slip of the fingers.
    static QString misspelt(const QString& name, const QStringList& names)
    {
        std::vector<std::string> alike;
        for (const QString& each : names) {
            const auto shared =
                std::ranges::count_if(name, [&](QChar letter) { return each.contains(letter, Qt::CaseInsensitive); });
            if (std::abs(each.size() - name.size()) <= 1 && shared > 0 && shared >= name.size() - 1)
                alike.push_back(each.toStdString());
        }
        return shown(std::string(nearestWord(name.toStdString(), {alike.begin(), alike.end()})));
    }
};

} // namespace

QString ScriptError::text() const
{
    return line ? Hints::atLine(*line, message) : message;
}

ScriptError scriptErrorOf(const QJsonObject& fault, const QString& code, ScriptLanguage language)
{
    const QStringList lines = code.split('\n');
    const int line = fault["line"].toInt();
    const bool isKnown = line >= 1 && line <= lines.size(); // Qt 6.12 gives any number when the stack overflows.
    return {Hints::of(fault, lines.value(isKnown ? line - 1 : -1), language),
            isKnown ? std::optional(line) : std::nullopt};
}

ScriptError wrongResult(const QString& returned, ScriptLanguage language)
{
    return {Hints::ofResult(returned, language)};
}

} // namespace graze
