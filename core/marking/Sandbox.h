// Runs a program with caps on time, memory and output, and on Linux out of reach of the network and the user's files.
#pragma once

#include "core/lab/ScriptError.h"

#include <QStringList>

#include <functional>

namespace graze {

/// Whether bubblewrap is installed and works here. It is tried once.
bool canConfine();

/// Why not, and what follows from that, for the user.
QString whyUnconfined();

struct ChildJob {
    static constexpr qsizetype mostOutput = 1 << 20;

    QString program; ///< A full path. When confined, it sees only itself, /usr and Qt's libraries.
    QStringList arguments{};
    QByteArray input{};
    double seconds = scriptLimits::seconds;
    std::function<bool()> cancelled = [] { return false; };
};

struct ChildResult {
    enum class End { Exited, NotStarted, TooLong, TooMuchOutput, Crashed };

    End end = End::Exited;
    QByteArray out{};
    QByteArray err{};
};

/// Blocks. The program is confined if `canConfine()`; whoever calls this must have the user's leave otherwise.
ChildResult runChild(const ChildJob& job);

} // namespace graze
