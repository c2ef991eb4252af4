#include "core/io/TextFile.h"

namespace graze {
namespace {

bool endsLine(std::string_view text, std::size_t at)
{
    return text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n"));
}

} // namespace

std::size_t startOfLine(std::string_view utf8, std::size_t line)
{
    std::size_t at = 0;
    for (; line > 1 && at < utf8.size(); ++at)
        line -= endsLine(utf8, at) ? 1 : 0;
    return at;
}

TextPosition positionIn(std::string_view utf8, std::size_t offset)
{
    TextPosition position;
    for (std::size_t at = 0; at < std::min(offset, utf8.size()); ++at) {
        if (endsLine(utf8, at))
            position = {position.line + 1, 1};
        else if (!continuesCharacter(utf8[at]))
            ++position.column;
    }
    return position;
}

std::size_t lineOfBadBytes(const QByteArray& bytes, QStringDecoder decoder)
{
    // What stands in for a bad byte differs from one encoding to the next, so each line is asked about by itself.
    QString good;
    for (const char* line = bytes.begin(); line != bytes.end();) {
        const char* end = std::find_if(line, bytes.end() - 1, [](char c) { return c == '\n' || c == '\r'; }) + 1;
        const QString text = decoder(QByteArrayView(line, end));
        if (decoder.hasError()) {
            good += text.startsWith('\n') ? "\n" : ""; // In UTF-16, the rest of the line before.
            break;
        }
        good += text;
        line = end;
    }
    return positionIn(good.toStdString(), std::string::npos).line;
}

} // namespace graze
