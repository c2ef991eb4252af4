// The lab's scene, with its selection, the stage on show, its explanation, and how much of that a class may see.
#pragma once

#include "core/io/BuiltIn.h"
#include "core/lab/Reveal.h"
#include "editor/document/BaseDocument.h"

namespace graze {

class LabDocument : public BaseDocument {
    Q_OBJECT

public:
    const Scene& scene() const { return m_scene; }
    const Explanation& explanation() const { return m_explanation; }
    QString title() const override;
    Stored content() const override { return m_scene; }
    bool accepts(const Stored& content) const override { return std::holds_alternative<Scene>(content); }

    /// In a lesson or a scene from the game, moving things about is use and not work: only new text, code or shapes
    /// are worth a question.
    bool isModified() const override;
    /// Until another scene is opened, any change counts.
    void setMovingIsWork(bool isWork);
    /// The scene as it stands is safe elsewhere, so changes count from here.
    void markKept();

    void open(Scene scene, const QString& path = {});
    void borrow(Scene scene, std::optional<int> lesson = {});

    /// Goes on with the other's lesson in the present language. False if it has none, or its texts have been edited.
    bool continueLesson(const LabDocument& other, const LabCourse& course = allLessons());

    /// Its place in the open course.
    std::optional<int> lesson() const { return m_lesson; }
    void setLesson(std::optional<int> lesson);

    /// What the views show in place of the scene and its explanation.
    const Revealed& seen() const { return m_seen; }
    bool isPredicting() const { return m_predicting; }
    /// If so, all is hidden, as it is again with each new scene.
    void setPredicting(bool predicting);
    std::size_t stepsRevealed() const;
    void revealStep();

    void edit(const QString& label, const std::function<void(Scene&)>& change);
    void editSelected(const QString& label, const std::function<void(LabShape&)>& change);

    /// Always A or B: selecting another shape makes it B, or A if it is a part of a compound hitbox.
    std::size_t selection() const { return m_selectsA ? m_scene.a : m_scene.b; }
    const LabShape& selected() const { return m_scene.shapes[selection()]; }
    void select(std::size_t shape);

    /// Without one, the stage that decides is shown.
    std::optional<std::size_t> stage() const { return m_stage; }
    void stepStage(int by);
    void showDecidingStage();

Q_SIGNALS:
    /// After every change, including one of selection or stage, and a replacement.
    void refreshed();

protected:
    void replaceBy(const Stored& content, const QString& path) override { open(std::get<Scene>(content), path); }
    void editInto(const QString& label, const Stored& content) override
    {
        edit(label, [&](Scene& scene) { scene = std::get<Scene>(content); });
    }

    void announce() override;

private:
    void begin(Scene scene, const QString& path);
    void workOut();
    void refresh();

    Scene m_scene;
    std::optional<Scene> m_borrowed = m_scene;
    std::optional<int> m_lesson;
    bool m_selectsA = false;
    std::optional<std::size_t> m_stage;
    Explanation m_explanation = explain(m_scene);
    bool m_movingIsWork = false;
    bool m_predicting = false;
    std::size_t m_linesRevealed = 0;
    bool m_verdictRevealed = false; ///< Apart from the lines, whose number changes as shapes are dragged.
    Revealed m_seen{m_scene, m_explanation};
};

} // namespace graze
