#include "core/marking/Sandbox.h"

#include "core/marking/Caps.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QLibraryInfo>
#include <QProcess>
#include <QStandardPaths>

namespace graze {
namespace {

/// If bubblewrap is killed before it has tied the program's life to its own, the program runs on to its cap.
constexpr double startingSeconds = 0.3;

QString bubblewrap()
{
    return QStandardPaths::findExecutable("bwrap");
}

ChildJob confined(ChildJob job)
{
    QStringList walls{"--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"};
    for (const QString& path : QStringList{"/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives",
                                           QLibraryInfo::path(QLibraryInfo::LibrariesPath)})
        walls << "--ro-bind-try" << path << path;
    for (const char* device : {"/dev/null", "/dev/urandom"})
        walls << "--dev-bind" << device << device;
    QString inside = job.program;
    if (!inside.startsWith("/usr/")) {
        inside = '/' + QFileInfo(job.program).fileName();
        walls << "--ro-bind" << job.program << inside;
    }
    job.arguments = walls + QStringList{"--remount-ro", "/", "--chdir", "/", inside} + job.arguments;
    job.program = bubblewrap();
    return job;
}

QProcessEnvironment bareEnvironment()
{
    QProcessEnvironment environment;
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("OPENBLAS_NUM_THREADS", "1"); // NumPy would spend the memory on threads.
    if (qEnvironmentVariableIsSet("SystemRoot"))     // Nothing starts on Windows without it.
        environment.insert("SystemRoot", qEnvironmentVariable("SystemRoot"));
    return environment;
}

ChildResult runAsItIs(const ChildJob& job)
{
    using enum ChildResult::End;
    QProcess process;
    process.setProcessEnvironment(bareEnvironment());
    const Caps caps(process, job.seconds);
    QElapsedTimer clock;
    clock.start();
    const auto seconds = [&] { return static_cast<double>(clock.elapsed()) / 1000; };
    process.start(job.program, job.arguments);
    if (!process.waitForStarted() || !caps.hold(process))
        return {NotStarted};
    process.write(job.input);
    process.closeWriteChannel();
    ChildResult result;
    while (process.state() != QProcess::NotRunning && result.end == Exited) {
        process.waitForFinished(10);
        result.out += process.readAllStandardOutput();
        result.err += process.readAllStandardError();
        if (result.out.size() + result.err.size() > ChildJob::mostOutput)
            result.end = TooMuchOutput;
        else if ((job.cancelled() && seconds() > startingSeconds) || seconds() > 3 * job.seconds)
            result.end = TooLong;
    }
    if (result.end != Exited) {
        process.kill();
        process.waitForFinished();
    } else if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        result.end = seconds() > 0.95 * job.seconds ? TooLong : Crashed; // The system's cap ends it with a signal.
    }
    return result;
}

} // namespace

bool canConfine()
{
    static const bool works =
        !bubblewrap().isEmpty() && runAsItIs(confined({"/usr/bin/env"})).end == ChildResult::End::Exited;
    return works;
}

QString whyUnconfined()
{
#ifdef Q_OS_LINUX
    const QString why =
        bubblewrap().isEmpty()
            ? QCoreApplication::translate("Sandbox", "Students' code cannot be confined, because bubblewrap is not "
                                                     "installed (sudo apt install bubblewrap).")
            : QCoreApplication::translate(
                  "Sandbox", "Students' code cannot be confined, because this system does not let bubblewrap work.");
#else
    const QString why = QCoreApplication::translate("Sandbox", "Students' code cannot be confined on this system.");
#endif
    return why + ' ' + QCoreApplication::translate("Sandbox", "It could read, change or send any of your files.");
}

ChildResult runChild(const ChildJob& job)
{
    return runAsItIs(canConfine() ? confined(job) : job);
}

} // namespace graze
