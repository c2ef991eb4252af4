// Colours for Python and JavaScript: keywords, numbers, strings and comments.
#pragma once

#include "core/lab/Scene.h"

#include <QSyntaxHighlighter>

namespace graze {

class ScriptHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setLanguage(ScriptLanguage language);

protected:
    void highlightBlock(const QString& text) override;

private:
    ScriptLanguage m_language = ScriptLanguage::JavaScript;
};

} // namespace graze
