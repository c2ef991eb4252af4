// The Your Test panel: its editor, its languages, and marking a folder.
#include "app/lab/LabPage.h"
#include "app/lab/MarkDialog.h"
#include "core/io/BuiltIn.h"
#include "core/marking/Sandbox.h"
#include "tests/app/support/Driver.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>

namespace your_test_test {

using namespace graze;
using namespace graze::test;

class Desk : public Driver {
public:
    Desk()
    {
        trigger("teachMode");
        lab().document.open({});
        for (QTabWidget* tabs : lab().findChildren<QTabWidget*>())
            tabs->setCurrentWidget(lab().findChild<QPushButton*>("runScript")->parentWidget());
        activate();
    }

    LabPage& lab() { return *workspace().lab; }
    const Scene& scene() { return lab().document.scene(); }

    QPlainTextEdit& choosePython()
    {
        child<QComboBox>(lab(), "Language of your test").setFocus();
        press(Qt::Key_Down);
        auto& code = child<QPlainTextEdit>(lab(), "Your test in Python");
        code.setFocus();
        return code;
    }
};

class YourTestTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pythonIsTypedWithIndentsAndRun()
    {
        Desk app;
        QPlainTextEdit& code = app.choosePython();
        VERIFY_SAYS(code.toPlainText(), {"def hit(a, b):", "# b: a circle"});
        app.trigger("lightTheme");
        app.trigger("lightTheme");
        QVERIFY(!app.lab().document.isModified());
        code.selectAll();
        for (const char* line : {"def hit(a, b):", "if b.r > 0:", "print(b.type)"}) {
            QTest::keyClicks(&code, line);
            press(Qt::Key_Return);
        }
        press(Qt::Key_Backspace);
        QTest::keyClicks(&code, "return True");
        QCOMPARE(app.scene().script, "def hit(a, b):\n    if b.r > 0:\n        print(b.type)\n    return True");
        QCOMPARE(app.scene().language, ScriptLanguage::Python);

        click(child(app.lab(), "runScript"));
        const auto& result = child<QLabel>(app.lab(), "scriptResult");
        await([&] { return result.text() != "Running…"; });
        VERIFY_SAYS(result.text(), {"Mark: 0 of 100", "Calls everything a hit", "near miss"});
        QCOMPARE(child<QPlainTextEdit>(app.lab(), "What your test printed").toPlainText(), "circle");
    }

    void tabIndentsWithoutTrappingTheKeyboard()
    {
        Desk app;
        QPlainTextEdit& code = app.choosePython();
        press(Qt::Key_Tab);
        QVERIFY(!code.hasFocus());
        code.setFocus();
        code.setPlainText("a\nb");
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_Tab);
        press(Qt::Key_Tab);
        press(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(code.toPlainText(), "    a\n    b");
        press(Qt::Key_Escape);
        press(Qt::Key_Tab);
        QVERIFY(!code.hasFocus());
    }

    void aFolderIsMarkedAndEarlierResultsAreKept()
    {
        const QString folder = scratchPath("class");
        QVERIFY(QDir().mkpath(folder + "/Marks"));
        putFile(folder + "/Marks/marks.csv", "the teacher's notes");
        putFile(folder + "/ann.py", "def hit(a, b): return False");
        putFile(folder + "/bo.js", "function (");
        putFile(folder + "/cy.zip", "");
        Desk app;
        app.willChooseFile(folder);
        if (!canConfine())
            app.willAnswer("Run Anyway");
        QStringList seen;
        QTimer watch;
        watch.callOnTimeout([&] {
            auto* dialog = qobject_cast<MarkDialog*>(QApplication::activeModalWidget());
            if (!dialog || !child<QLabel>(*dialog, "markStatus").text().contains("marks.csv"))
                return;
            for (QTreeWidgetItemIterator row(&child<QTreeWidget>(*dialog)); *row; ++row)
                seen << (*row)->text(0) + ' ' + (*row)->text(1) + ' ' + (*row)->text(2);
            seen << child<QLabel>(*dialog, "leftOut").text() << child<QLabel>(*dialog, "markStatus").text();
            dialog->reject();
        });
        watch.start(20);
        click(child(app.lab(), "markFolderButton"));
        VERIFY_SAYS(seen.join('\n'),
                    {"ann.py 0 Never finds a hit\nbo.js 0 Line 1: SyntaxError", "cy.zip", "yourself (1)"});
        QCOMPARE(QDir(folder + "/Marks 2").entryList(QDir::Files),
                 QStringList({"ann.py.html", "bo.js.html", "marks.csv"}));
        QCOMPARE(contentsOf(folder + "/Marks/marks.csv"), "the teacher's notes");
    }

    void creditForASlipIsTheTeachersChoice()
    {
        const QString folder = scratchPath("lenient");
        QVERIFY(QDir().mkpath(folder));
        putFile(folder + "/ann.py",
                "def hit(a, b)\n    return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (a.r + b.r) ** 2");
        Desk app;
        MarkDialog dialog(&app.window(), loadBuiltInScene(":/lessons/02-two-circles.json"), folder,
                          findSubmissions({folder}));
        dialog.show();
        auto& credit = child<QSpinBox>(dialog);
        for (const auto& [results, mark] : {std::pair("Marks", "0"), {"Marks 2", "80"}}) {
            await([&] { return credit.isEnabled(); });
            QCOMPARE(child<QTreeWidget>(dialog).topLevelItem(0)->text(1), mark);
            VERIFY_SAYS(contentsOf(folder + '/' + results + "/marks.csv"),
                        {QString("\"ann.py\",%1,").arg(mark), "Line 1 lacks"});
            credit.setValue(80);
            click(child(dialog, "Apply"));
        }
    }
};

GRAZE_SUITE(YourTestTest);

} // namespace your_test_test

#include "YourTestTest.moc"
