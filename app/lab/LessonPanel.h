// The scene's title, text and question, to read or to write. The answer stays hidden until it is asked for.
#pragma once

#include "app/lab/LabDocument.h"

#include <QStackedWidget>

class QLabel;
class QPushButton;

namespace graze {

class LessonPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit LessonPanel(LabDocument& document);

    void setTextSize(double pixels);
    void setWriting(bool writing);
    bool hidesAnswer() const;
    bool showsAnswer() const { return m_answerShown && !m_document.scene().answer.empty(); }
    void setAnswerShown(bool shown);

Q_SIGNALS:
    void answerToggled();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void fitText();

    LabDocument& m_document;
    QLabel* m_title;
    QLabel* m_text;
    QLabel* m_question;
    QLabel* m_answer;
    QPushButton* m_reveal;
    std::array<QString, 4> m_words; ///< Of the four labels, without the breaks that long words get.
    double m_textSize = 15;
    bool m_answerShown = false;
};

} // namespace graze
