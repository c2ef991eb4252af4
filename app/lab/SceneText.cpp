#include "app/lab/SceneText.h"

#include "core/io/Translate.h"

namespace graze {

SceneText::SceneText(LabDocument& document, std::string Scene::*member, const QString& name) : m_document(document)
{
    setAccessibleName(name);
    setPlaceholderText(name);
    setTabChangesFocus(true);
    connect(this, &QPlainTextEdit::textChanged, this, [this, member] {
        m_shown = toPlainText().toStdString();
        m_document.edit(tr("Type"), [&](Scene& scene) { scene.*member = m_shown; });
    });
    connect(&document, &LabDocument::refreshed, this, [this, member] {
        if (m_shown != m_document.scene().*member) {
            m_shown = m_document.scene().*member;
            const QSignalBlocker showing(this); // The box changes some characters, and showing must not edit.
            setPlainText(shown(m_shown));
        }
    });
}

void SceneText::focusInEvent(QFocusEvent* event)
{
    m_document.beginGesture();
    QPlainTextEdit::focusInEvent(event);
}

void SceneText::focusOutEvent(QFocusEvent* event)
{
    m_document.endGesture();
    QPlainTextEdit::focusOutEvent(event);
}

} // namespace graze
