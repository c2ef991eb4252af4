// What the inspector says and offers about triggers.
#pragma once

#include "editor/inspector/Binding.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace graze {

/// Shows a trigger as a sentence.
class TriggerPanel : public QFrame {
    Q_OBJECT

public:
    TriggerPanel(Document& document, std::size_t trigger);

    void refresh();

    static QString sentenceOf(const Trigger& trigger);
    /// The editor of a trigger's event, which may also be none.
    static QWidget* makeEventEditor(Binding& binding);
    /// Its menu lists the events that suit the subject, which the new trigger is about if it is a body or a variable.
    static QPushButton* makeAddButton(Document& document, Place subject);

private:
    static QString causeOf(const Trigger& trigger);

    Document& m_document;
    std::size_t m_trigger;
    QLabel* m_sentence;
};

} // namespace graze
