#include "editor/inspector/ParagraphsEditor.h"

#include "editor/widgets/Style.h"

#include <QAbstractTextDocumentLayout>

namespace graze {

ParagraphsEditor::ParagraphsEditor(Binding& binding) : m_binding(binding)
{
    setAccessibleName(binding.label());
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QPlainTextEdit::textChanged, this, &ParagraphsEditor::apply);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ParagraphsEditor::fitHeight);
    binding.follow(this, [this] { follow(); });
    fitHeight();
}

void ParagraphsEditor::follow()
{
    const std::string text = std::get<std::string>(m_binding.value());
    if (std::exchange(m_shown, text) == text)
        return;
    const QSignalBlocker quiet(this);
    setPlainText(QString::fromStdString(text));
}

void ParagraphsEditor::apply()
{
    const std::string typed = toPlainText().toStdString();
    if (std::exchange(m_shown, typed) == typed)
        return;
    m_gesture = m_binding.document.resumeGesture(m_gesture);
    m_binding.set(typed);
    m_binding.document.endGesture();
}

void ParagraphsEditor::fitHeight()
{
    const int lines = std::clamp(qRound(document()->size().height()), 2, 12); // A plain text's height is in lines.
    const double lineHeight = std::ceil(QFontMetricsF(font()).lineSpacing()) + 1;
    setFixedHeight(qRound(lines * lineHeight + 2 * document()->documentMargin()) + spacing::tight);
}

bool ParagraphsEditor::event(QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        m_gesture = 0;
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) // They are the document's.
        return false;
    return TextBox::event(event);
}

} // namespace graze
