// A temporary folder in which a test lays out a project. In JSON text, single quotes stand for double ones.
#pragma once

#include "tests/core/support/Fixtures.h"
#include "tests/core/support/Pictures.h"

#include <QTemporaryDir>

namespace graze::test {

class Folder {
public:
    /// The project's folder lies inside the temporary one, so that "../name" is outside it.
    QString path(const QString& name) const { return QDir::cleanPath(m_temporary.path() + "/game/" + name); }
    QByteArray contents(const QString& name) const { return contentsOf(path(name)); }

    QString put(const QString& name, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        putFile(path(name), bytes);
        return path(name);
    }

    QString profile(const QString& name, const QByteArray& members) const { return put(name, profileText(members)); }

    QString picture(const QString& name, QColor color, int side = 8) const
    {
        return put(name, fileOf(stripOf({color}, side)));
    }

    /// The campaign "game.json", whose stages "one.json" and "two.json" both run an emitter of "shared.json".
    QString twoStages() const
    {
        picture("art/shot.png", Qt::red);
        profile("shared.json", "'constants': {'pace': 100}, 'pictures': {'shot': {'file': 'art/shot.png'}}, "
                               "'bodies': {'b': {'look': {'picture': 'shot'}}}, "
                               "'emitters': {'e': {'body': 'b', 'speed': 'pace'}}");
        profile("one.json", "'include': ['shared.json'], 'rules': {'survive': 1}, 'timeline': [{'emitter': 'e'}]");
        profile("two.json", "'include': ['shared.json'], 'emitters': {'own': {'body': 'b', 'speed': '2 * pace'}}, "
                            "'timeline': [{'emitter': 'e'}, {'emitter': 'own'}]");
        return profile("game.json", "'format': 'campaign', 'stages': ['one.json', 'two.json']");
    }

private:
    QTemporaryDir m_temporary;
};

} // namespace graze::test
