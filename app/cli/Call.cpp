#include "app/cli/Call.h"

#include "core/io/Translate.h"

#include <cstdio>

namespace graze::cli {

Call::Call(QString command, QString summary, QStringList arguments)
    : m_command(std::move(command)), m_summary(std::move(summary)), m_arguments(std::move(arguments))
{
}

void Call::parse(Files files, const QList<QCommandLineOption>& options)
{
    m_parser.setApplicationDescription(m_summary);
    m_parser.addOptions(options);
    m_parser.addOption({{"h", "help"}, tr("Show this help.")});
    if (files != Files::None)
        m_parser.addPositionalArgument("FILE", tr("The file to read."), files == Files::One ? "FILE" : "FILE…");
    if (!m_parser.parse(m_arguments))
        refuse(m_parser.errorText());
    if (has("help")) {
        const QString program = QCoreApplication::arguments().front();
        QString help = m_parser.helpText();
        print(help.replace(help.indexOf(program), program.size(), "graze-cli " + m_command).toUtf8());
        throw Quit{Exit::Done};
    }
    const qsizetype given = m_parser.positionalArguments().size();
    if (files != Files::None && given == 0)
        refuse(tr("Name a file."));
    if (const qsizetype most = files == Files::One ? 1 : 0; files != Files::Many && given > most)
        refuse(tr("Unexpected argument: %1").arg(m_parser.positionalArguments()[most]));
}

QString Call::required(const QString& option) const
{
    if (!has(option))
        refuse(tr("--%1 is required.").arg(option));
    return m_parser.value(option);
}

std::optional<double> Call::number(const QString& option, Interval allowed) const
{
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const double value = m_parser.value(option).toDouble(&isNumber);
    if (!isNumber || faultOf(value, allowed)) {
        refuse(
            tr("--%1 takes a number from %2 to %3, not \"%4\".")
                .arg(option, shown(numberText(allowed.min)), shown(numberText(allowed.max)), m_parser.value(option)));
    }
    return value;
}

std::optional<std::int64_t> Call::whole(const QString& option, Interval allowed) const
{
    const std::optional<double> value = number(option, allowed);
    if (value && *value != std::floor(*value))
        refuse(tr("--%1 takes a whole number, not \"%2\".").arg(option, m_parser.value(option)));
    return value ? std::optional(static_cast<std::int64_t>(*value)) : std::nullopt;
}

void Call::refuse(const QString& reason) const
{
    say(QString("graze-cli %1: %2").arg(m_command, reason));
    say(tr("See graze-cli %1 --help.").arg(m_command));
    throw Quit{Exit::WrongCall};
}

void print(const QByteArray& bytes)
{
    if (std::fwrite(bytes.constData(), 1, bytes.size(), stdout) != static_cast<std::size_t>(bytes.size()) ||
        std::fflush(stdout) != 0) {
        say(Call::tr("graze-cli: cannot write to standard output."));
        throw Quit{Exit::BadFile};
    }
}

void say(const QString& line)
{
    std::fputs((line + '\n').toUtf8().constData(), stderr);
}

void report(const QString& file, const Problems& problems)
{
    for (const Problem& problem : problems)
        say(reportLine(file, problem));
}

} // namespace graze::cli
