#include "editor/widgets/CodeEdit.h"

#include "core/draw/Painting.h"
#include "editor/widgets/Style.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace graze {

CodeEdit::CodeEdit() : m_gutter(new QWidget(this))
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(12);
    setFont(font);
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setTabStopDistance(8 * QFontMetricsF(font).horizontalAdvance(' '));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEdit::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeEdit::markLines(const QList<int>& lines)
{
    m_marked = lines;
    QList<QTextEdit::ExtraSelection> marks;
    for (const int line : lines) {
        QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(std::min(line, blockCount()) - 1)),
                                       {}};
        mark.format.setBackground(faded(currentTheme().error, 0.2));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        marks << mark;
    }
    setExtraSelections(marks);
    m_gutter->update();
}

void CodeEdit::goToLine(int line)
{
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    centerCursor();
    setFocus();
}

void CodeEdit::layOutGutter()
{
    const int width =
        fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 2 * spacing::normal;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void CodeEdit::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        const QRectF cell(0, top, m_gutter->width() - spacing::tight, fontMetrics().height());
        const bool marked = m_marked.contains(block.blockNumber() + 1);
        if (marked)
            painter.fillRect(cell, currentTheme().error);
        painter.setPen(marked ? currentTheme().field : currentTheme().muted);
        painter.drawText(cell.adjusted(0, 0, -2, 0), Qt::AlignRight, QString::number(block.blockNumber() + 1));
    }
}

bool CodeEdit::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEdit::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    if (auto* highlighter = document()->findChild<QSyntaxHighlighter*>())
        highlighter->rehighlight();
}

void CodeEdit::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
}

void CodeEdit::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QPlainTextEdit::keyPressEvent(event);
    static const QRegularExpression indentation("^[ \t]*");
    insertPlainText('\n' +
                    indentation.match(textCursor().block().text().left(textCursor().positionInBlock())).captured());
    ensureCursorVisible();
}

} // namespace graze
