#include "app/lab/RevealActions.h"

#include "app/lab/LessonPanel.h"
#include "app/storage/Settings.h"
#include "core/io/Translate.h"
#include "core/lab/LabWords.h"
#include "editor/widgets/Widgets.h"

namespace graze {

RevealActions::RevealActions(LabDocument& document, LessonPanel& lesson, QWidget& figure)
    : QObject(&figure), m_document(document), m_lesson(lesson)
{
    predict = makeToggle(this, {"predict", shown(labWords::predict), "hidden", {Qt::Key_P}}, isOn(Option::Predict),
                         [this](bool on) {
                             saveOption(Option::Predict, on);
                             m_document.read([&](Reading& reading) { reading.setPredicting(on); });
                             hideAll();
                         });
    predict->setToolTip(tr("Hide the verdict and the working until the class has predicted (P)"));
    reveal = makeAction(this, {"reveal", shown(labWords::reveal), "shown", {Qt::Key_R}}, [this] { revealNext(); });
    reveal->setToolTip(tr("Show the next line of the working, then the verdict, then the answer (R)"));
    hideAgain =
        makeAction(this, {"hideAgain", shown(labWords::hideAgain), "restart", {Qt::Key_H}}, [this] { hideAll(); });
    for (QAction* action : {predict, reveal, hideAgain}) {
        action->setAutoRepeat(false);
        confineShortcut(action, {&figure});
    }
    const auto refresh = [this] {
        reveal->setEnabled(m_document.reading().isPredicting() &&
                           (!m_document.seen().isWhole || m_lesson.hidesAnswer()));
        hideAgain->setEnabled(m_document.reading().isPredicting() &&
                              (m_document.reading().stepsRevealed() > 0 || m_lesson.showsAnswer()));
    };
    connect(&document, &LabDocument::refreshed, this, refresh);
    connect(&lesson, &LessonPanel::answerToggled, this, refresh);
    document.read([&](Reading& reading) { reading.setPredicting(predict->isChecked()); });
}

bool RevealActions::revealNext()
{
    if (!m_document.seen().isWhole)
        m_document.read([&](Reading& reading) { reading.revealStep(); });
    else if (m_lesson.hidesAnswer())
        m_lesson.setAnswerShown(true);
    else
        return false;
    return true;
}

bool RevealActions::hideAll()
{
    if (!m_document.reading().isPredicting() || (m_document.reading().stepsRevealed() == 0 && !m_lesson.showsAnswer()))
        return false;
    m_lesson.setAnswerShown(false);
    m_document.read([&](Reading& reading) { reading.setPredicting(true); });
    return true;
}

} // namespace graze
