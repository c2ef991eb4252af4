#include "core/io/Translate.h"

#include <QCoreApplication>

namespace graze {

std::string inUsersLanguage(Text text)
{
    return shown(text).toStdString();
}

QString languageTag()
{
    return QCoreApplication::translate("Language", "en", "The code of this language, for a web page");
}

QString shown(Text text)
{
    return text.empty() ? QString() : QCoreApplication::translate(text.context, text.source);
}

QString shown(const Message& message)
{
    return shown(worded(message, inUsersLanguage));
}

QString whatIsWrong(const Problem& problem)
{
    return shown(whatIsWrong(problem, inUsersLanguage));
}

QString shown(const Problem& problem)
{
    return shown(worded(problem, inUsersLanguage));
}

QString reportLine(const QString& file, const Problem& problem)
{
    QString line = file + ':';
    if (problem.position)
        line += QString("%1:%2:").arg(problem.position->line).arg(problem.position->column);
    else if (!problem.path.empty())
        line += ' ' + shown(problem.path) + ':';
    const QString message = whatIsWrong(problem);
    const bool warns = problem.severity == Problem::Severity::Warning;
    line += ' ' + (warns ? QCoreApplication::translate("Problem", "warning: %1").arg(message) : message);
    // A name from the file must not be able to break the line or steer the terminal.
    std::replace_if(
        line.begin(), line.end(), [](QChar c) { return c.category() == QChar::Other_Control; },
        QChar::ReplacementCharacter);
    return line;
}

} // namespace graze
