#include "app/lab/LessonPanel.h"

#include "app/lab/SceneText.h"
#include "core/draw/DrawingPainter.h"
#include "core/io/Translate.h"
#include "core/lab/LabWords.h"
#include "editor/widgets/Widgets.h"

#include <QEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace graze {
namespace {

constexpr double titleScale = 1.3;

} // namespace

LessonPanel::LessonPanel(LabDocument& document)
    : m_document(document), m_title(plainLabel({})), m_text(plainLabel({})), m_question(plainLabel({})),
      m_answer(plainLabel({}, "answer")), m_reveal(new QPushButton(shown(labWords::showAnswer)))
{
    auto* page = new QWidget;
    QBoxLayout* reading = column(page, spacing::normal);
    reading->setContentsMargins(spacing::normal, 0, spacing::normal, 0);
    for (QLabel* label : {m_title, m_text, m_question, m_answer}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        reading->addWidget(label);
    }
    m_answer->setObjectName("answer");
    m_reveal->setObjectName("showAnswer");
    reading->addWidget(m_reveal, 0, Qt::AlignLeft);
    reading->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    addWidget(scroll);

    auto* form = new QWidget;
    QBoxLayout* writing = column(form);
    writing->setContentsMargins(spacing::normal, 0, spacing::normal, 0);
    const auto addBox = [&](std::string Scene::*member, const QString& name, int share) {
        auto* box = new SceneText(document, member, name);
        box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        box->setMinimumHeight(30);
        writing->addWidget(box, share);
    };
    addBox(&Scene::title, tr("Title"), 1);
    addBox(&Scene::text, tr("Text"), 5);
    addBox(&Scene::question, tr("Question"), 2);
    addBox(&Scene::answer, tr("Answer"), 2);
    addWidget(form);

    connect(m_reveal, &QPushButton::clicked, this, [this] { setAnswerShown(true); });
    connect(&document, &BaseDocument::replaced, this, [this] { m_answerShown = false; });
    connect(&document, &LabDocument::refreshed, this, &LessonPanel::refresh);
}

void LessonPanel::setWriting(bool writing)
{
    setCurrentIndex(writing ? 1 : 0);
    if (writing)
        currentWidget()->findChild<SceneText*>()->setFocus();
}

bool LessonPanel::hidesAnswer() const
{
    return !m_answerShown && !m_document.scene().answer.empty();
}

void LessonPanel::setAnswerShown(bool shown)
{
    m_answerShown = shown;
    refresh();
    Q_EMIT answerToggled();
}

void LessonPanel::setTextSize(double pixels)
{
    m_textSize = pixels;
    fitText();
}

void LessonPanel::refresh()
{
    const Scene& scene = m_document.scene();
    const bool blank = scene.title.empty() && scene.text.empty() && scene.question.empty();
    const std::array words{shown(scene.title),
                           blank ? tr("Drag the shapes. The pencil above lets you write a lesson for them.")
                                 : shown(scene.text),
                           shown(scene.question), shown(scene.answer)};
    for (std::size_t index = 0; QLabel * label : {m_title, m_text, m_question, m_answer})
        label->setVisible(!words[index++].isEmpty() && (label != m_answer || m_answerShown));
    m_reveal->setVisible(hidesAnswer() && m_document.seen().isWhole);
    if (std::exchange(m_words, words) != words)
        fitText();
}

void LessonPanel::resizeEvent(QResizeEvent*)
{
    fitText();
}

void LessonPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange) // Another style sheet takes the labels' fonts away.
        QTimer::singleShot(0, this, &LessonPanel::fitText);
    QStackedWidget::changeEvent(event);
}

void LessonPanel::fitText()
{
    // A little smaller if that avoids scrolling; the answer counts even while hidden, so revealing moves nothing.
    for (int size = qRound(m_textSize); size >= m_textSize * 0.8; --size) {
        int needed = 0;
        for (std::size_t index = 0; QLabel * label : {m_title, m_text, m_question, m_answer}) {
            label->setFont(sizedFont(qRound(size * (label == m_title ? titleScale : 1)),
                                     label == m_title || label == m_question ? QFont::Bold : QFont::Normal));
            const QString words = QString(m_words[index++]).replace(" − ", "\u00a0−\u00a0"); // "A − B" is one term.
            label->setText(withLongWordsBreakable(words, label->font(), width() - 4 * spacing::normal));
            needed += label->heightForWidth(width() - 2 * spacing::normal) + spacing::normal;
        }
        m_reveal->setFont(sizedFont(size));
        if (needed <= height())
            break;
    }
}

} // namespace graze
