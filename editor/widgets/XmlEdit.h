// A text pane for XML, with line numbers, colours, kept indentation and marks on faulty lines.
#pragma once

#include "editor/widgets/TextBox.h"

namespace graze {

class XmlHighlighter;

class XmlEdit : public TextBox {
    Q_OBJECT

public:
    XmlEdit();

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
    XmlHighlighter* m_highlighter;
    QList<int> m_marked;
};

} // namespace graze
