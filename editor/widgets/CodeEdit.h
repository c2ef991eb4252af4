// A text pane for code, with line numbers, kept indentation and marks on faulty lines. The colours are
// those of a `QSyntaxHighlighter` on its document.
#pragma once

#include "editor/widgets/TextBox.h"

namespace graze {

class CodeEdit : public TextBox {
    Q_OBJECT

public:
    CodeEdit();

    /// Lines count from 1.
    void markLines(const QList<int>& lines);
    void goToLine(int line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOutGutter();
    void paintGutter();

    QWidget* m_gutter;
    QList<int> m_marked;
};

} // namespace graze
