// The base of every text editor of more than one line.
#pragma once

#include <QMimeData>
#include <QPlainTextEdit>

namespace graze {

class TextBox : public QPlainTextEdit {
protected:
    // Qt 6.4 crashes on a paste from an empty clipboard or selection, whose data may be null.
    void insertFromMimeData(const QMimeData* source) override
    {
        if (source && source->hasText())
            QPlainTextEdit::insertFromMimeData(source);
    }
};

} // namespace graze
