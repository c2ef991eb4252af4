#include "editor/widgets/XmlHighlighter.h"

#include "editor/widgets/Style.h"

#include <QRegularExpression>

namespace graze {
namespace {

enum BlockState { Plain = -1, InComment = 1 };

/// Of a longer line only the start is coloured.
constexpr qsizetype longestLine = 4000;

} // namespace

void XmlHighlighter::highlightBlock(const QString& text)
{
    static const QRegularExpression token(R"re((<[/?!]?[\w:.-]*|[/?]?>)|([\w:.-]++(?==))|("[^"]*"|'[^']*')|(\$\w+))re");
    const Theme& theme = currentTheme();
    const std::array colors{theme.accent, theme.muted, theme.warning, theme.error};
    for (const QRegularExpressionMatch& match : token.globalMatch(text.left(longestLine)))
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  colors[match.lastCapturedIndex() - 1]);

    QTextCharFormat comment;
    comment.setForeground(theme.muted);
    comment.setFontItalic(true);
    setCurrentBlockState(Plain);
    for (qsizetype start = previousBlockState() == InComment ? 0 : text.indexOf("<!--"); start >= 0;) {
        const qsizetype close = text.indexOf("-->", start);
        const qsizetype end = close < 0 ? text.size() : close + 3;
        setFormat(static_cast<int>(start), static_cast<int>(end - start), comment);
        setCurrentBlockState(close < 0 ? InComment : Plain);
        start = close < 0 ? -1 : text.indexOf("<!--", end);
    }
}

} // namespace graze
