// The open course. There always is one: at first, that of all the built-in lessons.
#pragma once

#include "editor/document/BaseDocument.h"

namespace graze {

class CourseDocument : public BaseDocument {
    Q_OBJECT

public:
    CourseDocument() { openBuiltIn({}); }

    const LabCourse& course() const { return m_course; }
    QString title() const override;
    Stored content() const override { return m_course; }
    bool accepts(const Stored& content) const override { return std::holds_alternative<LabCourse>(content); }

    void open(LabCourse course, const QString& path = {});

    /// One of `builtInCourses`, or all lessons for an empty text.
    void openBuiltIn(const QString& resource);

    /// Which of those it is, until it has been changed or saved.
    std::optional<QString> builtIn() const { return path().isEmpty() && !isModified() ? m_resource : std::nullopt; }

    void edit(const QString& label, const std::function<void(LabCourse&)>& change);

protected:
    void replaceBy(const Stored& content, const QString& path) override { open(std::get<LabCourse>(content), path); }
    void editInto(const QString& label, const Stored& content) override
    {
        edit(label, [&](LabCourse& course) { course = std::get<LabCourse>(content); });
    }

private:
    LabCourse m_course;
    std::optional<QString> m_resource;
};

/// Each lesson's title on one line, for a list.
QStringList lessonTitles(const LabCourse& course);

} // namespace graze
