// "Your test": the student's code, Run, what it printed, and the mark or the error.
#pragma once

#include "app/lab/Shading.h"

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
    ScriptPanel(LabDocument& document, Shading& shading);

    /// "Mark a Folder…", which is named `markFolder`.
    QAction* markAction() const { return m_mark; }

private:
    QBoxLayout* makeButtons();
    void chooseLanguage(ScriptLanguage language);
    void followScene();
    void run();
    void reset();
    void showReport(const ScriptReport& report);
    void showError(const ScriptError& error);

    LabDocument& m_document;
    Shading& m_shading;
    ScriptEdit* m_code;
    QPlainTextEdit* m_output;
    QLabel* m_result;
    Combo* m_language;
    QPushButton* m_clear;
    QAction* m_mark;
    bool m_cameWithCode = false; ///< The scene did, and the user has not yet agreed to run that unconfined.
};

} // namespace graze
