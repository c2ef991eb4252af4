// Predict and reveal: the switch, and the steps through the working and the verdict to the lesson's answer.
#pragma once

#include "app/lab/LabDocument.h"

class QAction;

namespace graze {

class LessonPanel;

class RevealActions : public QObject {
    Q_OBJECT

public:
    /// The keys work while `figure` has the focus.
    RevealActions(LabDocument& document, LessonPanel& lesson, QWidget& figure);

    QAction* predict;
    QAction* reveal;
    QAction* hideAgain;

    /// False if there was nothing left to show.
    bool revealNext();

    /// False if there was nothing to hide, or the class is not predicting.
    bool hideAll();

private:
    LabDocument& m_document;
    LessonPanel& m_lesson;
};

} // namespace graze
