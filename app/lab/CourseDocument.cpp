#include "app/lab/CourseDocument.h"

#include "core/io/BuiltIn.h"
#include "core/io/Translate.h"

namespace graze {

QString CourseDocument::title() const
{
    return shown(m_course.title);
}

void CourseDocument::open(LabCourse course, const QString& path)
{
    m_resource.reset();
    m_course = std::move(course);
    startOver(path);
}

void CourseDocument::openBuiltIn(const QString& resource)
{
    m_resource = resource;
    m_course = resource.isEmpty() ? allLessons() : loadBuiltInCourse(resource);
    startOver({});
}

void CourseDocument::edit(const QString& label, const std::function<void(LabCourse&)>& change)
{
    LabCourse after = m_course;
    change(after);
    if (after == m_course)
        return;
    push<LabCourse>(label, m_course, std::move(after), [this](const LabCourse& course) {
        m_course = course;
        announceEdit();
    });
}

QStringList lessonTitles(const LabCourse& course)
{
    QStringList titles;
    for (std::size_t index = 0; index < course.lessons.size(); ++index) {
        const QString title = shown(sceneOf(course, index).title).simplified().left(120);
        titles << (title.isEmpty() ? CourseDocument::tr("Untitled") : title);
    }
    return titles;
}

} // namespace graze
