// One call of graze-cli: its arguments, its output and its exit code.
#pragma once

#include "core/profile/Fields.h"
#include "core/profile/Problem.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace graze::cli {

enum class Exit { Done = 0, BadFile = 1, WrongCall = 2 };

/// Thrown to end the program once the reason has been printed.
struct Quit {
    Exit code;
};

class Call {
    Q_DECLARE_TR_FUNCTIONS(Cli)

public:
    enum class Files { None, One, Many };

    /// `arguments` starts with the program's name and lacks the command's.
    Call(QString command, QString summary, QStringList arguments);

    /// Also answers `--help`.
    void parse(Files files, const QList<QCommandLineOption>& options);

    QStringList files() const { return m_parser.positionalArguments(); }
    QString file() const { return files().front(); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }
    QString required(const QString& option) const;
    std::optional<double> number(const QString& option, Interval allowed) const;
    std::optional<std::int64_t> whole(const QString& option, Interval allowed) const;

    [[noreturn]] void refuse(const QString& reason) const;

private:
    QString m_command;
    QString m_summary;
    QStringList m_arguments;
    QCommandLineParser m_parser;
};

/// To standard output, at once.
void print(const QByteArray& bytes);

/// A line to standard error.
void say(const QString& line);

void report(const QString& file, const Problems& problems);

/// The result's value; or its problems are reported and the program ends.
template <class T>
T orQuit(const QString& file, Result<T> result)
{
    if (!result) {
        report(file, result.error());
        throw Quit{Exit::BadFile};
    }
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

void check(Call& call);
void simulate(Call& call);
void replay(Call& call);
void collide(Call& call);
void solve(Call& call);
void rate(Call& call);
void tune(Call& call);
void tabulate(Call& call);
void render(Call& call);
void exportPage(Call& call);
void mark(Call& call);
void review(Call& call);
void convert(Call& call);
void pack(Call& call);
void fields(Call& call);
void schema(Call& call);

} // namespace graze::cli
