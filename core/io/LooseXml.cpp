#include "core/io/LooseXml.h"

namespace graze {
namespace {

/// Appends the tag that `rest` starts with, and gives its length.
qsizetype appendTag(QString& tight, QStringView rest)
{
    qsizetype at = 1;
    tight += '<';
    for (QChar last; at < rest.size() && rest[at] != '>' && rest[at] != '<'; ++at) {
        const QChar next = rest[at];
        if (last == '=' && (next == '"' || next == '\'')) {
            const qsizetype close = rest.indexOf(next, at + 1);
            const qsizetype end = close < 0 ? rest.size() : close + 1;
            tight += rest.sliced(at, end - at);
            tight += end < rest.size() && rest[end].isLetter() ? " " : "";
            at = end - 1;
        } else if (last == '=' && next.isLetterOrNumber()) {
            const auto ends = [](QChar c) { return c.isSpace() || c == '/' || c == '>' || c == '"' || c == '\''; };
            const qsizetype end = std::find_if(rest.begin() + at, rest.end(), ends) - rest.begin();
            tight.append('"').append(rest.sliced(at, end - at)).append('"');
            at = end - 1;
        } else {
            tight += next;
        }
        last = next.isSpace() ? last : next;
    }
    return at;
}

} // namespace

QString tightenedXml(const QString& text)
{
    QString tight;
    tight.reserve(text.size());
    for (QStringView rest = text; !rest.isEmpty();) {
        const auto through = [&](QStringView close, qsizetype from) {
            const qsizetype found = rest.indexOf(close, from);
            return found < 0 ? qsizetype{0} : found + close.size();
        };
        qsizetype length = 0;
        if (rest.startsWith(u"<!--") || (rest.startsWith(u"<?xml") && rest.size() > 5 && rest[5].isSpace())) {
            length = rest[1] == '!' ? through(u"-->", 4) : through(u">", 5);
            for (const QChar c : rest.first(length))
                tight += c == '\n' || c == '\r' ? c : QChar(' ');
        } else if (rest.size() > 1 && rest[0] == '<' && rest[1].isLetter()) {
            length = appendTag(tight, rest);
        } else {
            length = rest.startsWith(u"<![CDATA[") ? through(u"]]>", 9) : std::max<qsizetype>(through(u"<", 1) - 1, 0);
            tight += rest.first(length);
        }
        if (length == 0) // Something is never closed, and the parser will say what.
            return tight.append(rest);
        rest = rest.sliced(length);
    }
    return tight;
}

} // namespace graze
