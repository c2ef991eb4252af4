#include "core/lab/Course.h"

namespace graze {

LabCourse withoutAnswers(LabCourse course)
{
    course.showsAnswers = false;
    for (Lesson& lesson : course.lessons) {
        if (Scene* scene = std::get_if<Scene>(&lesson))
            scene->answer = scene->script = {};
    }
    return course;
}

void moveLesson(LabCourse& course, std::size_t from, std::size_t to)
{
    const auto at = [&](std::size_t index) { return course.lessons.begin() + static_cast<std::ptrdiff_t>(index); };
    if (from < to)
        std::rotate(at(from), at(from + 1), at(to + 1));
    else
        std::rotate(at(to), at(from), at(from + 1));
}

std::optional<std::size_t> findLesson(const LabCourse& course, const Lesson& lesson, std::size_t near)
{
    const auto away = [near](std::size_t index) { return std::max(index, near) - std::min(index, near); };
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < course.lessons.size(); ++index) {
        if (course.lessons[index] == lesson && (!found || away(index) < away(*found)))
            found = index;
    }
    return found;
}

} // namespace graze
