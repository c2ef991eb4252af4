// Colours for BulletML: elements, attributes, variables and comments.
#pragma once

#include <QSyntaxHighlighter>

namespace graze {

class XmlHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace graze
