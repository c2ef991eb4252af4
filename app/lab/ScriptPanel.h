// "Your test": the student's code, Run, what it printed, and the mark or the error.
#pragma once

#include "app/lab/Shader.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace graze {

class Combo;
class ScriptEdit;

class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    ScriptPanel(LabDocument& document, Shader& shader);

    /// "Mark a Folder…", which is named `markFolder`.
    QAction* markAction() const { return m_mark; }

private:
    QBoxLayout* makeButtons();
    void chooseLanguage(ScriptLanguage language);
    void followScene();
    void run();
    void showFeedback();

    LabDocument& m_document;
    Shader& m_shader;
    Shading::Feedback m_feedback; ///< As it is shown.
    ScriptEdit* m_code;
    QPlainTextEdit* m_output;
    QLabel* m_result;
    Combo* m_language;
    QPushButton* m_clear;
    QAction* m_mark;
    bool m_cameWithCode = false; ///< The scene did, and the user has not yet agreed to run that unconfined.
};

} // namespace graze
