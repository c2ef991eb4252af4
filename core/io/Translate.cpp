#include "core/io/Translate.h"

#include <QCoreApplication>

namespace graze {

QString shown(Text text)
{
    return text.empty() ? QString() : QCoreApplication::translate(text.context, text.source);
}

QString shown(const Message& message)
{
    const QString pattern = shown(message.text);
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number < 1 || number > std::ssize(message.arguments)) {
            text += pattern[at];
            continue;
        }
        text += std::visit([](const auto& argument) { return shown(argument); }, message.arguments[number - 1]);
        ++at;
    }
    return message.column == 0
               ? text
               : QCoreApplication::translate("Formula", "column %1: %2").arg(QString::number(message.column), text);
}

QString whatIsWrong(const Problem& problem)
{
    QString text = shown(problem.message);
    if (!problem.expression.empty())
        text = QCoreApplication::translate("Problem", "in %1, %2").arg(shown(inQuotes(problem.expression)), text);
    if (problem.scriptLine)
        text = QCoreApplication::translate("Problem", "line %1 of the BulletML: %2")
                   .arg(QString::number(*problem.scriptLine), text);
    return text;
}

QString shown(const Problem& problem)
{
    if (problem.position) {
        return QCoreApplication::translate("Problem", "Line %1, column %2: %3")
            .arg(QString::number(problem.position->line), QString::number(problem.position->column),
                 whatIsWrong(problem));
    }
    return problem.path.empty()
               ? whatIsWrong(problem)
               : QCoreApplication::translate("Problem", "%1: %2").arg(shown(problem.path), whatIsWrong(problem));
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
