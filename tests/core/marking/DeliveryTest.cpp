// From what a class hands in to whose work it is, and what a gradebook keeps of the teacher's. No code is run here.
#include "core/format/Text.h"
#include "core/io/BuiltIn.h"
#include "core/marking/desktop/ClassMarking.h"
#include "core/marking/desktop/FeedbackPage.h"
#include "core/marking/desktop/GradebookJson.h"
#include "core/marking/desktop/HandedInText.h"
#include "core/marking/desktop/MarkTable.h"
#include "core/marking/desktop/Zip.h"
#include "core/marking/grading/Homework.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QTemporaryDir>

namespace delivery_test {

using namespace graze;
using namespace graze::test;

namespace {

const QByteArray code = "def hit(a, b):\n    return False\n";

QByteArray zipOf(const std::vector<ZipMember>& members)
{
    return zipped(members).value();
}

Gradebook bookFor(std::size_t exercises)
{
    Gradebook book;
    const std::vector<Assignment> all = exercisesIn(scenesOf(allLessons()));
    book.exercises = {all[1], all[2], all[4]};
    book.exercises.resize(exercises);
    return book;
}

/// What was left out and why, or else why the zip was refused.
QString hand(Gradebook& book, const QByteArray& zip)
{
    const QTemporaryDir folder;
    putFile(folder.filePath("class.zip"), zip);
    const auto gathered = gatherFiles({folder.filePath("class.zip")});
    if (!gathered)
        return "refused: " + whatIsWrong(gathered.error().problems.front());
    QStringList lines;
    for (const Unread& each : deliver(book, *gathered).unread)
        lines << shown(each.file.file + ": " + each.file.why);
    return QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size() == 1 ? lines.join('\n')
                                                                                              : "unpacked";
}

void gradeAll(Gradebook& book)
{
    for (Submission& each : book.submissions) {
        each.work.exercise = 0;
        each.work.grade = Grade();
        each.work.grade->answers = "0";
    }
}

} // namespace

class DeliveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFileFindsItsStudent_data()
    {
        QTest::addColumn<int>("exercises");
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("students");
        const auto row = [](const char* name, int exercises, const char* files, const char* students) {
            QTest::newRow(name) << exercises << files << students;
        };
        row("Moodle's folders", 3,
            "Ann de Wit_12_assignsubmission_file/a.py|Ann de Wit_12_assignsubmission_file_/p/b.py",
            "Ann de Wit|Ann de Wit");
        row("Moodle, flat", 1, "Group 1-Bo_7_assignsubmission_file_hit.py", "Group 1-Bo");
        row("namesakes", 1, "Li Na_1_assignsubmission_file/a.py|Li Na_2_assignsubmission_file/a.py", "Li Na|Li Na (2)");
        row("Canvas", 3, "leeann_1204_88_hit.py|leeann_LATE_1204_99_hit-1.py|wubo_33_10_my_hit.py",
            "leeann|leeann|wubo");
        row("folders", 3, "hw/Ann/circles.py|hw/Ann/src/boxes.py|hw/Bo/hit.py", "Ann|Ann|Bo");
        row("one late folder", 3, "Ann/circles.py|Ann/boxes.py", "Ann|Ann");
        row("folders by exercise", 3, "two-boxes/ann.py|two-circles/ann.py|two-circles/bo.py", "ann|ann|bo");
        row("loose", 3, "Ann Lee - Circles v2.py|ann_lee_ex2.py|BoWu_1.py|hit - Cy.py", "Ann Lee|Ann Lee|BoWu|Cy");
        row("numbered", 3, "student_1.py|student_2.py|student_30.py", "student_1|student_2|student_30");
        row("two classes", 1, "9a/w.py|9a/x.py|9a/y.py|9a/z.py|9b/s/hit.py|9b/t/hit.py|9b/u/hit.py|9b/k/hit.py",
            "w|x|y|z|k|s|t|u");
    }

    void eachFileFindsItsStudent()
    {
        QFETCH(int, exercises);
        QFETCH(QString, files);
        QFETCH(QString, students);
        std::vector<ZipMember> members;
        for (const QString& file : files.split('|'))
            members.push_back({file.toStdString(), code});
        Gradebook book = bookFor(exercises);
        QCOMPARE(hand(book, zipOf(members)), "");
        QStringList found;
        for (const Submission& each : book.submissions)
            found << shown(each.student);
        QCOMPARE(found.join('|'), students);
    }

    void codeIsFoundInWebPagesAndPlainText()
    {
        Gradebook book = bookFor(1);
        const QString leftOut = hand(
            book, zipOf({{"Al/page.html",
                          "<p>hit(\n<SCRIPT src=p5.js></SCRIPT><script>\nconst hit = (a, b) => a.x < b.x\n</script>"},
                         {"Bo_2_assignsubmission_onlinetext/onlinetext.html",
                          "<p>def hit(a, b):<br>&nbsp; &nbsp;return a.x &lt; b.x</p>"},
                         {"Cy/hit", code},
                         {"Cy/z.docx",
                          zipOf({{"word/document.xml", "<w:d xmlns:w='w'><w:p><w:t>def hit(a, "
                                                       "b):</w:t></w:p><w:p><w:tab/><w:t>pass</w:t></w:p></w:d>"}})},
                         {"Di/index.html", "<p>A game</p>"}}));
        QCOMPARE(leftOut, "Di/index.html: Graze found no answer in Python, JavaScript or Java in it");
        QCOMPARE(book.submissions.at(0).work.program,
                 (Program{ScriptLanguage::JavaScript, "\n;\nconst hit = (a, b) => a.x < b.x\n"}));
        QCOMPARE(book.submissions.at(1).work.program,
                 (Program{ScriptLanguage::Python, "def hit(a, b):\n   return a.x < b.x"}));
        QCOMPARE(book.submissions.at(2).work.program.language, ScriptLanguage::Python);
        QCOMPARE(book.submissions.at(3).work.program.code, "def hit(a, b):\n\tpass\n");
    }

    void evenOneWordIsReadInItsEncoding()
    {
        const auto check = [](const char* encoding, const std::string& start, const std::string& words) {
            const std::string text = code.toStdString() + "# " + words;
            const std::string bytes = converted(start + text, "UTF-8", encoding).value().text;
            QCOMPARE(shown(handedInText("hit.py", QByteArray::fromStdString(bytes))), shown(text));
        };
        for (const char* words : {"点", "张鑫", "x和y", "if x：pass", "碰撞检测", "判斷兩個圓是否相交"})
            check("GBK", "", words);
        for (const char* words : {"Zoë's", "don’t", "Größe", "interseção", "vérifie", "d² = 90°", "«é» à", "René"})
            check("windows-1252", "", words);
        check("UTF-8", "", "Zoë 圆");
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"})
            check(encoding, "\uFEFF", "Zoë 圆");
    }

    void pseudocodeIsAnAnswerAndANoteIsNot()
    {
        Gradebook book = bookFor(1);
        const QString leftOut = hand(
            book, zipOf({{"Al/idea.txt", "IF x is between left and right\nAND y is between top and bottom THEN hit"},
                         {"Bo/note.txt", "If I get my laptop back, I will do it right away."}}));
        QCOMPARE(leftOut, "Bo/note.txt: Graze found no answer in Python, JavaScript or Java in it");
        QVERIFY(book.submissions.size() == 1 && !book.submissions[0].isSetAside);
    }

    void starterCodeIsNeverHandedInAndAnothersFileIsToReview()
    {
        Gradebook book = bookFor(1);
        const Program answer{ScriptLanguage::Python, "def hit(a, b): return a.x < b.x"};
        Homework work{"Zoë Ng"};
        work.keep({book.exercises[0].name, answer});
        work.keep(
            {book.exercises[0].name, {ScriptLanguage::JavaScript, "function hit(a,  b) { // ?\nreturn false; }"}});
        const Homework handIn = work.toHandIn({}, book.exercises);
        QCOMPARE(handIn.answers.at(0).program, answer);
        const QByteArray file = QByteArray::fromStdString(jsonLine(homeworkJson(handIn)));
        QCOMPARE(hand(book, zipOf({{"Kyle Roy_1_assignsubmission_file/a.json", file},
                                   {"NG Zoe_2_assignsubmission_file/a.json", file}})),
                 "");
        const MarkTable table(book);
        QVERIFY(table.rows.at(0).cells[0].needsReview && !table.rows.at(1).cells[0].needsReview);
    }

    void aProjectGivesOnlyItsAnswer()
    {
        Gradebook book = bookFor(1);
        const QByteArray project = zipOf({{"game/hit.py", "from maths_kit import gap\n" + code},
                                          {"game/maths_kit.py", "def gap(a, b): return 1"},
                                          {"game/main.py", "import hit\ndef draw(a, b): pass"},
                                          {"game/.venv/lib/x.py", code},
                                          {"game/env/lib/site-packages/y.py", code},
                                          {"game\\libraries\\p5.js", code},
                                          {"../../ship.png", "?"}});
        QCOMPARE(hand(book, zipOf({{"Ann_1_assignsubmission_file/game.zip", project},
                                   {"Bo_2_assignsubmission_file/hw.docx", "?"}})),
                 "Bo_2_assignsubmission_file/hw.docx: Graze found no answer in Python, JavaScript or Java in it\n"
                 "Ann_1_assignsubmission_file/game.zip/../../ship.png: Graze does not read this kind of file");
        QVERIFY(book.submissions.size() == 2 && !book.submissions[0].isSetAside && book.submissions[1].isSetAside);
        QVERIFY(book.submissions[0].work.program.neighbours.contains("maths_kit"));
        const MarkRow bo = MarkTable(book).rows.at(1);
        QVERIFY(bo.student.name == "Bo" && bo.cells[0].needsReview && bo.total() == 0);
    }

    void aNotebookGivesEachOfItsVersions()
    {
        Gradebook book = bookFor(3);
        hand(book,
             zipOf({{"Ann.ipynb", R"({"cells": [{"cell_type": "code", "source": ["%pip install x\n", "import math"]},
            {"cell_type": "markdown", "source": "It is def hit"}, {"cell_type": "code", "source": "def hit(a, b): return 1"},
            {"cell_type": "code", "source": ["def hit(a, b):\n", "  return 2"]}]})"}}));
        QCOMPARE(book.submissions.size(), 2U);
        QCOMPARE(shown(book.submissions[1].work.program.code).simplified(),
                 "# %pip install x import math def hit(a, b): return 2");
    }

    void aZipPastALimitCostsOnlyItself()
    {
        QByteArray deep = zipOf({{"hit.py", code}});
        for (int depth = 0; depth < 3; ++depth)
            deep = zipOf({{"in.zip", deep}});
        const QByteArray blank(1'000'000, ' ');
        std::vector<ZipMember> many;
        many.reserve(40);
        for (int index = 0; index < 40; ++index)
            many.push_back({std::to_string(index) + ".py", blank});
        Gradebook book = bookFor(1);
        VERIFY_SAYS(hand(book, zipOf({{"deep.zip", deep},
                                      {"wide.zip", zipOf(many)},
                                      {"long.py", blank + blank},
                                      {"cut.zip", deep.left(50)},
                                      {"ann.py", code}})),
                    {"deep.zip/in.zip/in.zip: zips are nested here beyond the limit of 3",
                     "wide.zip: it holds over 32 MB", "long.py: it is over the limit of 1 MB",
                     "cut.zip: it is damaged"});
        QCOMPARE(book.submissions.size(), 1U);
        VERIFY_SAYS(hand(book, "PK"), {"refused: it is damaged"});

        QByteArray boastful = zipOf({{"a.png", "1"}, {"b.png", "2"}});
        for (qsizetype at = 0; (at = boastful.indexOf("PK\1\2", at)) >= 0; at += 4)
            boastful[at + 27] = '\xf0'; // The highest byte of its unpacked size.
        VERIFY_SAYS(hand(book, boastful), {"refused: unpacked, it would be over the limit of 4096 MB"});
    }

    void theTeachersWorkSurvivesLateWorkAndSaving()
    {
        const auto fileOf = [](const std::string& student) { return student + "_assignsubmission_file/hit.py"; };
        Gradebook book = bookFor(1);
        hand(book, zipOf({{fileOf("Ann_1"), code}, {fileOf("Bo_2"), code}, {fileOf("Cy_3"), code}}));
        gradeAll(book);
        MarkTable table(book);
        QVERIFY(table.groups.size() == 1 && table.countToReview() == 3);
        reviewGroup(book, table.groups[0], {40, "All of you."});
        reviewCell(book, table.rows[0], 0, {55, "Ann."});
        reviewCell(book, table.rows[1], 0, {60});
        place(book, 2, "Di", 0);
        book = parseGradebook(gradebookText(book)).value();

        hand(book, zipOf({{fileOf("Ann_1"), code},
                          {fileOf("Bo_2"), code + "# new"},
                          {fileOf("Cy_3"), code},
                          {fileOf("Ed_4"), code}}));
        QCOMPARE(std::ranges::count_if(book.submissions, [](const Submission& each) { return !each.work.grade; }), 2);
        gradeAll(book);
        QStringList seen;
        for (const MarkRow& row : MarkTable(book).rows)
            seen << QString("%1 %2%3")
                        .arg(shown(row.student.name))
                        .arg(row.cells[0].mark.value_or(-1))
                        .arg(row.cells[0].needsReview ? "?" : "");
        QCOMPARE(seen.join(", "), "Ann 55, Bo 60?, Cy -1, Di 40, Ed 40");
        QCOMPARE(MarkTable(book).rows[0].cells[0].comment, "All of you.\nAnn.");
    }

    void anOldDownloadDoesNotUndoAResubmission()
    {
        for (const std::size_t exercises : {1, 3}) {
            Gradebook book = bookFor(exercises);
            for (const QByteArray& text : {code, code + "# second", code + "# third", code, code + "# second"}) {
                hand(book, zipOf({{"Ann_1_assignsubmission_file/hit.py", text}}));
                gradeAll(book);
            }
            QCOMPARE(book.submissions.size(), 3);
            QVERIFY(
                std::ranges::max(book.submissions, {}, &Submission::delivery).work.program.code.ends_with("# third"));
        }
    }

    void feedbackTellsWhatTheTeacherSaidOfEarlierCode()
    {
        Gradebook book = bookFor(1);
        const auto handIn = [&](const QByteArray& text) {
            hand(book, zipOf({{"Ann_1_assignsubmission_file/hit.py", text}}));
            gradeAll(book);
        };
        const auto review = [&](const Review& given) {
            reviewCell(book, MarkTable(book).rows[0], 0, given);
            book = parseGradebook(gradebookText(book)).value();
        };
        const auto page = [&] { return QString(FeedbackPages(book).ofStudent(MarkTable(book).rows[0])); };
        handIn(code);
        review({30, "Unfinished."});
        QVERIFY(!page().contains("newest"));

        handIn(code + "# new");
        book.submissions.back().work.grade->methodMark = marks::full;
        VERIFY_SAYS(page(), {"Mark: 30", "set this mark before your newest code", "wrote this before",
                             "in your newest code</h3>\n<p>Right in every case."});
        review({100, "Unfinished."});
        QVERIFY(!page().contains("set this mark before") && page().contains("wrote this before"));
        QCOMPARE(page().count("Unfinished."), 1);
        review({100, "Finished."});
        QVERIFY(!page().contains("newest"));
    }

    void feedbackExplainsGrazesMarkOnlyWhileThatCounts()
    {
        for (const char* mistake : {"", "slipAndDetail", "severalTypos", "slow"}) {
            Gradebook book = bookFor(1);
            hand(book, zipOf({{"ann.py", code}}));
            gradeAll(book);
            Grade& grade = *book.submissions[0].work.grade;
            grade.answers.clear();
            grade.methodMark = 30;
            grade.mistake = mistake;
            const auto explainsMark = [&](const Review& review) {
                reviewCell(book, MarkTable(book).rows[0], 0, review);
                return FeedbackPages(book).ofStudent(MarkTable(book).rows[0]).contains("Graze's mark");
            };
            QVERIFY(explainsMark({{}, "Only a comment."}) && !explainsMark({45}));
        }
    }

    void storedMarksOpenWhole()
    {
        const QByteArray stored = contentsOf(dataPath("stored/marks.json"));
        const Gradebook book = parseGradebook(stored.toStdString()).value();
        QCOMPARE(QByteArray::fromStdString(gradebookText(book)), stored);
        QVERIFY(MarkTable(book).rows.at(0).cells.at(0).mark == 55 && book.submissions.at(0).work.grade->map);
    }
};

GRAZE_SUITE(DeliveryTest);

} // namespace delivery_test

#include "DeliveryTest.moc"
