// Runs the built graze-cli as a user's script would: in a folder, with no display.
#pragma once

#include <QJsonObject>
#include <QStringList>

namespace graze::test {

struct Run {
    int code = -1; ///< -1 if the program crashed or did not start.
    QByteArray out;
    QString err;

    QJsonObject json() const;
};

Run runCli(const QString& folder, const QStringList& arguments, const QByteArray& input = {});

} // namespace graze::test
