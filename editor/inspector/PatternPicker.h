// A row of buttons that each give an emitter a ready-made spawn pattern.
#pragma once

#include "editor/document/Document.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace graze {

class PatternPicker : public QWidget {
    Q_OBJECT

public:
    PatternPicker(Document& document, std::size_t emitter);

    /// Marks the pattern that the emitter's settings amount to.
    void refresh();

private:
    QMenu* moreChoices();
    void askForText();

    Document& m_document;
    std::size_t m_emitter;
    std::vector<QToolButton*> m_buttons; ///< In the order of `Pattern`.
};

} // namespace graze
