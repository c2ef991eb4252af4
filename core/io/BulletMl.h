// BulletML between bytes, text and its compiled form. No DTD or external entity is ever fetched.
#pragma once

#include "core/profile/Problem.h"

#include <QByteArray>
#include <QString>

namespace graze {

/// Whether the bytes start as XML does, and so are no JSON.
bool looksLikeXml(const QByteArray& bytes);

/// By its ending.
bool isBulletMlName(const QString& path);

/// With its byte-order mark, which `QString::fromStdString` would drop.
QString textOf(const std::string& utf8);

/// Each problem has its position.
Result<Script> parseScript(const QString& text);

/// From a file's bytes, in the encoding that they mark or declare. The text keeps its byte-order mark and line ends.
Result<Script> readScript(const QByteArray& bytes);

/// The reverse: the same bytes, if the text has not been edited.
Result<QByteArray> scriptBytes(const Script& script);

/// A problem of `parseScript` as one of the profile's field that holds the text.
Problem asFieldProblem(Problem problem, std::string path);

/// The profile that a BulletML file opens as.
Profile profileAround(Script script);

/// What a new BulletML emitter starts with.
Script starterScript();

} // namespace graze
