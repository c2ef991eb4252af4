// graze-cli mark, on files as a class hands them in.
#include "core/marking/desktop/Sandbox.h"
#include "tests/cli/Run.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace mark_test {

using namespace graze;
using namespace graze::test;

namespace {

/// For a box and a circle.
const QByteArray rightPython = "def hit(a, b):\n    x = max(a.x, min(b.x, a.x + a.w))\n"
                               "    y = max(a.y, min(b.y, a.y + a.h))\n"
                               "    return ((b.x - x) ** 2 + (b.y - y) ** 2) ** 0.5 <= b.r\n";

class Classwork {
public:
    Classwork() { put("scene.json", sceneBytes({})); }

    QString path(const QString& name) const { return m_folder.filePath(name); }

    void put(const QString& name, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        putFile(path(name), bytes);
    }

    Run run(const QStringList& arguments) const { return runCli(m_folder.path(), QStringList{"mark"} + arguments); }
    Run mark(const QStringList& arguments) const { return run(QStringList{"--trust", "scene.json"} + arguments); }

private:
    QTemporaryDir m_folder;
};

QList<QJsonObject> linesOf(const Run& run)
{
    QList<QJsonObject> lines;
    for (const QByteArray& line : run.out.trimmed().split('\n'))
        lines << QJsonDocument::fromJson(line).object();
    return lines;
}

} // namespace

class MarkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFileGetsALineInOrderAndABadOneCostsOnlyItself()
    {
        const Classwork work;
        work.put("slip.py", QByteArray(rightPython).replace("<=", "<"));
        work.put("broken.js", "function hit( {");
        work.put("right.py", rightPython);
        work.put("essay.doc", rightPython);
        const Run run = work.mark({"slip.py", "broken.js", "absent.py", "essay.doc", "right.py"});
        QCOMPARE(run.code, 0);
        const QList<QJsonObject> lines = linesOf(run);
        QStringList marks;
        for (const QJsonObject& line : lines)
            marks << QString("%1 %2").arg(line["file"].toString()).arg(line["mark"].toInt(-1));
        QCOMPARE(marks.join(", "), "slip.py 90, broken.js 0, absent.py 0, essay.doc 0, right.py 100");
        QCOMPARE(lines[0]["groups"]["touching"][0], 0);
        QCOMPARE(lines[0]["groups"]["touching"][1], lines[4]["groups"]["touching"][0]);
        QCOMPARE(lines[1].keys(), QStringList({"alike", "error", "exercise", "file", "mark", "review", "student"}));
        QCOMPARE(lines[4].keys(), QStringList({"alike", "exercise", "file", "groups", "mark", "student"}));
    }

    void creditForATypoIsTheTeachersChoice()
    {
        const Classwork work;
        work.put("1.py", QByteArray(rightPython).replace("b):", "b)"));
        QCOMPARE(work.mark({"1.py"}).json()["mark"], 75);
        const QJsonObject line = work.run({"--trust", "circle-and-box", "1.py", "--credit", "0", "-o", "out"}).json();
        QVERIFY(line["mark"] == 0 && line["slip"] == QJsonObject({{"line", 1}, {"written", ""}, {"meant", ":"}}));
        for (const char* file : {"out/marks.csv", "out/1.py.html"})
            VERIFY_SAYS(contentsOf(work.path(file)), {"Line 1 lacks “:”."});
    }

    void oneLessonCanBeTakenFromACourse()
    {
        const Classwork work;
        work.put("1.py", rightPython);
        work.put("course.json", contentsOf(":/courses/one-lesson.json"));
        QCOMPARE(work.run({"--trust", "course.json", "1.py", "--exercise", "tunnelling"}).json()["mistake"], "noSweep");
        VERIFY_SAYS(work.run({"course.json", "1.py", "--exercise", "gjk"}).err, {"no exercise “gjk”", "two-circles"});
        VERIFY_SAYS(work.run({"a-ray", "1.py"}).err, {"no exercise"});
    }

    void aWeakerSecondTryStaysWithItsExercise()
    {
        const Classwork work;
        work.put("course.json", contentsOf(":/courses/one-week.json"));
        work.put("first/Uma_1_assignsubmission_file/circle_box.py", rightPython);
        work.put("late/Uma_1_assignsubmission_file/my_own_go.js",
                 "function hit(a, b) { return b.x + b.r >= a.x && b.x - b.r <= a.x + a.w; }");
        const QJsonValue exercise = work.run({"--trust", "course.json", "first", "-o", "out"}).json()["exercise"];
        QVERIFY(exercise.toString().contains("circle"));
        QCOMPARE(linesOf(work.run({"--trust", "course.json", "late", "-o", "out"})).last()["exercise"], exercise);
    }

    void aFolderIsTakenAsItComes()
    {
        const Classwork work;
        work.put("班/李 明/作业.PY", "\xef\xbb\xbf" + QByteArray(rightPython).replace("\n", "\r\n"));
        work.put("班/10.py", "\xba\xe1 = 1 # GBK\n" + rightPython);
        work.put("班/9.py.txt",
                 QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(QString(rightPython)));
        work.put("班/__MACOSX/._9.py", "?");
        work.put("班/late.zip", "?");
        const QString link = QSysInfo::kernelType() == "winnt" ? "link.py.lnk" : "link.py";
        QVERIFY(QFile::link(work.path("scene.json"), work.path("班/" + link)));
        const Run run = work.mark({"班", "-o", "班/out"});
        VERIFY_SAYS(run.err, {"late.zip: left out", link + ": left out"});
        VERIFY_SAYS(contentsOf(work.path("班/out/marks.csv")),
                    {"\r\n\"9.py.txt\",100,", "\r\n\"10.py\",100,", "\r\n\"李 明/作业.PY\",100,"});
        QCOMPARE(linesOf(run).size(), 3);
        QCOMPARE(linesOf(run)[0]["file"], "班/9.py.txt");
        VERIFY_SAYS(contentsOf(work.path("班/out/李 明 - 作业.PY.html")), {"100 of 100", "Right in every case"});
        const Run again = work.mark({"班"});
        QCOMPARE(again.out, run.out);
        QCOMPARE(again.err, run.err);
    }

    void studentsTextStaysText()
    {
        const Classwork work;
        work.put("=1+1.js", "console.log('<b>'); function hit() { throw '@SUM(\"x\")\\n<i>%3;=1+1;'; }");
        work.put("a/b.py", "def hit(a, b): return True");
        work.put("a - b.py", "def hit(a, b): return False");
        QCOMPARE(work.mark({"=1+1.js", "a/b.py", "a - b.py", "-o", "out"}).code, 0);
        const QByteArray csv = contentsOf(work.path("out/marks.csv"));
        QVERIFY(csv.startsWith("\xef\xbb\xbf\"File\",\"Mark\""));
        QVERIFY(csv.contains("\"'=1+1.js\",0,\"\",\"'@SUM(\"\"x\"\") <i>%3;'=1+1;\","));
        const QString page = contentsOf(work.path("out/=1+1.js.html"));
        QVERIFY(page.contains("&lt;b&gt;") && page.contains("&lt;i&gt;%3") && !page.contains("<b>") &&
                !page.contains("<i>"));
        VERIFY_SAYS(contentsOf(work.path("out/a - b.py.html")),
                    {"A case that it gets wrong", "right answer is a miss", "data:image/png"});
        VERIFY_SAYS(contentsOf(work.path("out/a - b.py (2).html")), {"right answer is a hit"});
    }

    void withoutBubblewrapItNeedsTrust()
    {

        const Classwork work;
        work.put("right.py", rightPython);
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        if (canConfine())
            qputenv("PATH", work.path("nowhere").toUtf8());
        const Run refused = work.run({"scene.json", "right.py"});
        QCOMPARE(refused.code, 2);
        QCOMPARE(refused.out, "");
        VERIFY_SAYS(refused.err, {"cannot be confined", "--trust"});
        QCOMPARE(work.mark({"right.py"}).json()["mark"], 100);
        work.put("none.js", "const hit = () => false;");
        QCOMPARE(work.run({"scene.json", "none.js"}).json()["mistake"], "neverHits");
    }

    void theTeachersOwnMistakesAreErrors()
    {
        const Classwork work;
        work.put("right.py", rightPython);
        work.put("game.json", profileBytes({}));
        work.put("empty/notes.txt", "");
        QCOMPARE(work.mark({}).code, 2);
        QCOMPARE(work.mark({"empty"}).code, 1);
        VERIFY_SAYS(work.run({"game.json", "right.py"}).err, {"not a lab scene"});
        const Run blocked = work.mark({"right.py", "-o", "game.json"});
        QCOMPARE(blocked.code, 1);
        QCOMPARE(blocked.json()["mark"], 100);
    }
};

GRAZE_SUITE(MarkTest);

} // namespace mark_test

#include "MarkTest.moc"
