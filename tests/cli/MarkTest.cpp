// graze-cli mark, on files as a class hands them in.
#include "core/marking/Sandbox.h"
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
        QCOMPARE(lines[1].keys(), QStringList({"error", "file", "mark"}));
        QCOMPARE(lines[4].keys(), QStringList({"file", "groups", "mark"}));
    }

    void oneSlipIsFoundAndCostsLessThanAWrongMethod()
    {
        const QByteArray rightScript =
            "function hit(a, b) {\n  const dx = b.x - Math.max(a.x, Math.min(b.x, a.x + a.w));\n"
            "  const dy = b.y - Math.max(a.y, Math.min(b.y, a.y + a.h));\n"
            "  return (dx ** 2) + (dy ** 2) <= (b.r ** 2);\n}\n";
        struct Row {
            QString file;
            QByteArray right;
            QByteArray written;
            QString slip;
            bool runs;
        };
        const std::vector<Row> rows{{"1.py", "a.y + a.h", "a.y + a.w", "3: a.w, a.h", true},
                                    {"2.py", "b.x - x", "b.x + x", "4: +, -", true},
                                    {"3.js", "**", "^", "4: ^, **", true},
                                    {"4.js", "(dy **", "(dx **", "4: dx, dy", true},
                                    {"5.js", "b.r", "b.radius", "4: b.radius, b.r", true},
                                    {"6.py", "b):", "b)", "1: , :", false},
                                    {"7.py", "hit", "collide", "1: collide, hit", false},
                                    {"8.js", "Math.", "", "2: max, Math.max", false}};
        const Classwork work;
        for (const Row& row : rows)
            work.put("class/" + row.file,
                     QByteArray(row.file.endsWith("py") ? rightPython : rightScript).replace(row.right, row.written));
        work.put("class/9.py",
                 "def hit(a, b):\n    x = max(a.x, min(b.x, a.x + a.w))\n"
                 "    y = max(a.y, min(b.y, a.y + a.h))\n    return abs(b.x - x) + abs(b.y - y) <= b.r\n");
        work.put("class/10.py", QByteArray(rightPython).replace("a.h", "a.w").replace("b):", "b)"));
        const QList<QJsonObject> strict = linesOf(work.mark({"class"}));
        const QList<QJsonObject> lenient =
            linesOf(work.run({"--trust", "circle-and-box", "class", "--credit", "80", "-o", "out"}));
        for (int i = 0; const Row& row : rows) {
            const QJsonValue slip = strict[i]["slip"];
            QCOMPARE(QString("%1: %2, %3")
                         .arg(slip["line"].toInt())
                         .arg(slip["written"].toString(), slip["meant"].toString()),
                     row.slip);
            QCOMPARE(strict[i]["mark"] == 0 && strict[i].contains("error"), !row.runs);
            QCOMPARE_GT(lenient[i]["mark"].toInt(), lenient[8]["mark"].toInt());
            QCOMPARE_LT(lenient[i++]["mark"].toInt(), 90);
        }
        QVERIFY(!lenient[8].contains("slip") && !lenient[9].contains("slip") && lenient[9]["mark"] == 0);
        for (const char* file : {"out/marks.csv", "out/1.py.html"})
            VERIFY_SAYS(contentsOf(work.path(file)), {"Line 3 has “a.w” where it needs “a.h”."});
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
        VERIFY_SAYS(contentsOf(work.path("班/out/李 明 - 作业.PY.html")), {"100 of 100", "data:image/png"});
        const Run again = work.mark({"班"});
        QCOMPARE(again.out, run.out);
        QCOMPARE(again.err, run.err);
    }

    void studentsTextStaysText()
    {
        const Classwork work;
        work.put("=1+1.js", "console.log('<b>'); throw '@SUM(\"x\")\\n<i>%3';");
        work.put("a/b.py", "def hit(a, b): return True");
        work.put("a - b.py", "def hit(a, b): return False");
        QCOMPARE(work.mark({"=1+1.js", "a/b.py", "a - b.py", "-o", "out"}).code, 0);
        const QByteArray csv = contentsOf(work.path("out/marks.csv"));
        QVERIFY(csv.startsWith("\xef\xbb\xbf\"File\",\"Mark\""));
        VERIFY_SAYS(csv, {R"("'=1+1.js",0,"","'@SUM(""x"") <i>%3",)"});
        const QString page = contentsOf(work.path("out/=1+1.js.html"));
        QVERIFY(page.contains("&lt;b&gt;") && page.contains("&lt;i&gt;%3") && !page.contains("<b>") &&
                !page.contains("<i>"));
        VERIFY_SAYS(contentsOf(work.path("out/a - b.py.html")), {"smallest failing case", "This is a miss"});
        VERIFY_SAYS(contentsOf(work.path("out/a - b.py (2).html")), {"This is a hit"});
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
