// Courses as values and as files.
#include "core/io/BuiltIn.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QDir>

namespace course_test {

using namespace graze;
using namespace graze::test;

LabCourse storedCourse()
{
    return std::get<LabCourse>(loadStored(dataPath("stored/course.graze.json")).value());
}

QString faultIn(const QByteArray& members)
{
    return reportOf(parseStored(QByteArray("{'format': 'course', 'version': 1, " + members + '}').replace('\'', '"')));
}

class CourseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVersionOneFileOpens()
    {
        const LabCourse course = storedCourse();
        QCOMPARE(course.title, "Year 10, 第一周");
        QCOMPARE(course.lessons.size(), 3U);
        QVERIFY(sceneOf(course, 0) == loadBuiltInScene(builtInLessons().filter("-two-circles.").at(0)));
        QCOMPARE(sceneOf(course, 1).title, "Crates");
        QCOMPARE(sceneOf(course, 1).second().hitbox.type(), Hitbox::Type::Box);
        QCOMPARE(sceneOf(course, 2).answer, "It only touches.");
    }

    void anyCourseReadsBackAsItWas()
    {
        Chance chance(17);
        const LabCourse all = allLessons();
        for (std::size_t round = 0; round < 20; ++round) {
            LabCourse course{round % 2 == 0 ? "" : "<b>\"%1\"", {}, round % 3 != 0};
            while (course.lessons.size() < round) {
                const std::size_t index = chance.below(all.lessons.size());
                const std::array<Lesson, 3> forms{all.lessons[index], sceneOf(all, index),
                                                  BuiltInLesson{builtInLessonNames()[index], "圆\n"}};
                course.lessons.push_back(forms.at(chance.below(forms.size())));
            }
            QVERIFY(std::get<LabCourse>(parseStored(savableBytes(course).value()).value()) == course);
        }
    }

    void everyBuiltInCourseIsShippedAndNamesLessonsThatExist()
    {
        QCOMPARE(builtInCourses().size(), QDir(":/courses").count());
        for (const QString& path : builtInCourses())
            QCOMPARE(reportOf(loadStored(path)), "");
        const std::vector<std::string>& names = builtInLessonNames();
        QCOMPARE(std::set(names.begin(), names.end()).size(), names.size());
    }

    void aFaultIsNamedWithItsPlace()
    {
        VERIFY_SAYS(faultIn("'lessons': ['two-boxes', '02-two-circles']"),
                    {"lessons[1]", "nearest is \"two-circles\""});
        VERIFY_SAYS(faultIn("'lessons': [2]"), {"lessons[0]", "a lesson's name"});
        VERIFY_SAYS(faultIn("'lessons': [{'lesson': 'two-boxes', 'titel': ''}]"), {"lessons[0].titel", "title"});
        VERIFY_SAYS(faultIn("'lessons': [{'format': 'scene', 'version': 1, 'shapes': []}]"),
                    {"lessons[0].shapes", "two shapes"});
        VERIFY_SAYS(faultIn("'title': 'T'"), {"lessons", "required"});
        VERIFY_SAYS(faultIn("'lessons': [" + QByteArray("'two-boxes',").repeated(201) + ']'), {"200"});
        VERIFY_SAYS(reportOf(parseStored(R"({"format": "course", "version": 2, "lessons": []})")), {"newer Graze"});
        VERIFY_SAYS(reportOf(parseProfile(storedBytes(storedCourse()))), {"a course, not a profile"});
        VERIFY_SAYS(reportOf(savableBytes(LabCourse{std::string(1001, 'x'), {}})), {"title", "1000"});
    }

    void theStudentsCopyHoldsNoAnswerAndNoCode()
    {
        LabCourse course = storedCourse();
        std::get<Scene>(course.lessons[2]).script = "solution";
        const QByteArray bytes = storedBytes(withoutAnswers(course));
        QVERIFY(!bytes.contains("only touches") && !bytes.contains("solution"));
        const LabCourse copy = std::get<LabCourse>(parseStored(bytes).value());
        for (std::size_t index = 0; index < course.lessons.size(); ++index) {
            QVERIFY(sceneOf(copy, index).answer.empty() && !sceneOf(course, index).answer.empty());
            QCOMPARE(sceneOf(copy, index).question, sceneOf(course, index).question);
        }
    }

    void aMovedLessonLeavesTheOthersInOrder()
    {
        const LabCourse all = allLessons();
        for (std::size_t from = 0; from < 4; ++from) {
            for (std::size_t to = 0; to < 4; ++to) {
                LabCourse moved = all;
                moveLesson(moved, from, to);
                QVERIFY(findLesson(moved, all.lessons[from], from) == to);
                std::vector<Lesson> others = all.lessons;
                std::erase(others, all.lessons[from]);
                std::erase(moved.lessons, all.lessons[from]);
                QVERIFY(moved.lessons == others);
            }
        }
    }
};

GRAZE_SUITE(CourseTest);

} // namespace course_test

#include "CourseTest.moc"
