// "Your test": the student's code, Run, and the score or the error.
#pragma once

#include "app/lab/Shading.h"

#include <QWidget>

class QLabel;

namespace graze {

class SceneText;

class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    ScriptPanel(LabDocument& document, Shading& shading);

private:
    void showReport(const ScriptReport& report);
    void showError(const ScriptError& error);
    void offerStarter();

    LabDocument& m_document;
    SceneText* m_code;
    QLabel* m_result;
};

} // namespace graze
