// Short ways to make profiles and worlds in tests, and to look into them. In JSON text, single quotes stand for
// double ones.
#pragma once

#include "core/io/Documents.h"
#include "core/io/Translate.h"

namespace graze::test {

/// The text of a profile, from the members of its top object without `version`.
QByteArray profileText(const QByteArray& members);

/// Aborts if the profile has errors.
Profile profileOf(const QByteArray& members);

/// The members of a profile in which a clip at (240, 160) runs the emitter `e`, which fires the body `b`.
QByteArray patternText(const QByteArray& emitter, const QByteArray& body = {}, const QByteArray& more = {});

/// Between them, these use every feature: the first those of patterns, and the second those of stages too.
Profile kitchenSink();
Profile stageSink();

inline const RunOptions invincible{.invincibleUntil = never};

/// `world` after that many more steps with the keys held.
World after(World world, Step steps, Keys keys = {});

/// The steps, among the next ones, in which anything is fired.
std::vector<Step> firingSteps(World world, Step steps, Keys keys = {});

/// With its gaps closed.
Group groupOf(const World& world, std::string_view body);

/// Of the live bodies with that name, oldest first.
std::vector<Vec2> positionsOf(const World& world, std::string_view body = "b");

/// In pixels per second.
std::vector<Vec2> velocitiesOf(const World& world, std::string_view body = "b");

/// The vector of that heading and length, by the standard library's trigonometry.
Vec2 polar(double heading, double length);

/// The path of a file in tests/data.
QString dataPath(const QString& name);

/// Empty if the file cannot be read.
QByteArray contentsOf(const QString& path);

/// Aborts if the file cannot be written.
void putFile(const QString& path, const QByteArray& bytes);

/// One line for each problem, as the command line reports it for a file called `f`.
QString reportOf(const Problems& problems);

template <class T>
QString reportOf(const Result<T>& result)
{
    return result ? QString() : reportOf(result.error());
}

} // namespace graze::test
