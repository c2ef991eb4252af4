#include "app/lab/WordsPanel.h"

#include "core/draw/LabPainter.h"
#include "core/io/Translate.h"
#include "core/lab/LabWords.h"
#include "editor/widgets/Widgets.h"

namespace graze {

WordsPanel::WordsPanel(LabDocument& document) : m_document(document)
{
    setAccessibleName(shown(labWords::working));
    connect(&document, &LabDocument::refreshed, this, [this] {
        setAccessibleDescription(labWordsText(m_document.seen().explanation));
        update();
    });
}

void WordsPanel::setTextSize(double pixels)
{
    m_textSize = pixels;
    setFixedHeight(qRound(pixels * 11.4)); // A fixed height keeps the picture still while the words change.
    update();
}

void WordsPanel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintLabWords(painter, rect().adjusted(spacing::normal, spacing::tight, -spacing::normal, 0),
                  m_document.seen().explanation, {currentTheme(), m_textSize});
}

} // namespace graze
