// The document in its window: saving, opening, and adding, renaming, removing and copying its parts.
#include "editor/inspector/Inspector.h"
#include "editor/widgets/Widgets.h"
#include "tests/app/support/Driver.h"

#include <QClipboard>
#include <QDockWidget>

namespace document_test {

using namespace graze;
using namespace graze::test;

namespace {

Profile twoEmitters()
{
    return profileOf("'bodies': {'b': {}}, 'emitters': {'first': {'body': 'b'}, 'second': {'body': 'b'}},"
                     "'timeline': [{'emitter': 'first'}, {'emitter': 'second'}]");
}

/// Opens a new file of `twoEmitters` and returns its path.
QString openFile(Driver& app)
{
    QString path = scratchPath(QString(QTest::currentTestFunction()) + ".json");
    putFile(path, profileBytes(twoEmitters()));
    app.window().files().open(path);
    return path;
}

Emitter savedEmitter(const QString& path)
{
    return loadProfile(path).value().emitters.front();
}

QLineEdit& nameField(Driver& app)
{
    return child<QLineEdit>(child<Inspector>(app.window()), "name");
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void modifiedMarkFollowsEditsUndoAndSaves()
    {
        Driver app;
        openFile(app);
        QVERIFY(!app.window().isWindowModified());
        enter(app.field("count"), "7");
        QVERIFY(app.window().isWindowModified());
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!app.window().isWindowModified());
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.window().isWindowModified());
    }

    void closingAsksAboutUnsavedChanges_data()
    {
        QTest::addColumn<bool>("closes");
        QTest::addColumn<double>("countOnDisk");
        QTest::newRow("Save") << true << 7.0;
        QTest::newRow("Discard") << true << 1.0;
        QTest::newRow("Cancel") << false << 1.0;
    }

    void closingAsksAboutUnsavedChanges()
    {
        QFETCH(bool, closes);
        QFETCH(double, countOnDisk);
        Driver app;
        const QString path = openFile(app);
        type(app.field("count"), "7");
        app.willAnswer(QTest::currentDataTag());
        QCOMPARE(app.window().close(), closes);
        QVERIFY(savedEmitter(path).count == Value(countOnDisk));
    }

    void quitClosesEveryWindowOrNone()
    {
        Driver app;
        openFile(app);
        type(app.field("count"), "7");
        finishTyping();
        std::array<MainWindow, 2> others;
        for (MainWindow& other : others)
            other.show();
        for (const QString answer : {"Cancel", "Discard"}) {
            app.willAnswer(answer);
            others[0].findChild<QAction*>("quit")->trigger();
            for (const MainWindow* window : {&app.window(), &others.front(), &others.back()})
                QCOMPARE(window->isVisible(), answer == "Cancel");
        }
    }

    void aNewPatternBringsUpTheInspector()
    {
        Driver app(twoEmitters());
        child<QDockWidget>(app.window(), "difficultyDock").raise();
        app.settle();
        QVERIFY(!child<QDockWidget>(app.window(), "inspectorDock").widget()->isEnabled());
        app.trigger("new");
        app.settle();
        QVERIFY(!child<QDockWidget>(app.window(), "difficultyDock").widget()->isEnabled());
    }

    void cancellingTheFileNameKeepsTheWork()
    {
        Driver app(twoEmitters());
        enter(app.field("count"), "7");
        app.willAnswer("Save");
        app.willAnswer("Cancel");
        app.trigger("new");
        QVERIFY(app.profile().emitters[0].count == Value(7.0));
    }

    void failedOpenLeavesEverything()
    {
        Driver app;
        const QString path = openFile(app);
        enter(app.field("count"), "7");
        putFile(scratchPath("broken.json"), "{\n  \"version\": 1,,\n}");
        app.willChooseFile(scratchPath("broken.json"));
        app.trigger("open");
        VERIFY_SAYS(app.takeError(), {"broken.json", "not opened", "2"});
        QCOMPARE(app.document().path(), path);
        QVERIFY(app.profile().emitters[0].count == Value(7.0));
        QCOMPARE(app.undoSteps(), 1);
    }

    void failedSaveKeepsTheWindowOpenAndModified()
    {
        Driver app;
        const QString path = openFile(app);
        enter(app.field("count"), "7");
        QVERIFY(QFile::remove(path) && QDir().mkdir(path)); // Permissions would not stop root.
        app.willAnswer("Save");
        QVERIFY(!app.window().close());
        VERIFY_SAYS(app.takeError(), {"not saved"});
        QVERIFY(app.window().isWindowModified());
        QVERIFY(app.profile().emitters[0].count == Value(7.0));
    }

    void saveTakesWhatIsBeingTyped()
    {
        Driver app;
        const QString path = openFile(app);
        type(app.field("count"), "7");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(savedEmitter(path).count == Value(7.0));
    }

    void saveTakesANameBeingTypedInTheOutline()
    {
        Driver app;
        const QString path = openFile(app);
        press(Qt::Key_F2);
        QTest::keyClicks(&child<QLineEdit>(child(app.window(), "Outline")), "ring");
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(savedEmitter(path).name, "ring");
        press(Qt::Key_Return);
        app.settle();
        QCOMPARE(app.profile().emitters[0].name, "ring");
    }

    void typedTextStaysWithItsPartWhenAnotherIsSelected()
    {
        Driver app(twoEmitters());
        type(app.field("count"), "7");
        app.select({Part::Emitter, 1});
        type(app.field("count"), "8");
        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.profile().emitters.size(), 3U);
        QVERIFY(app.profile().emitters[0].count == Value(7.0));
        QVERIFY(app.profile().emitters[1].count == Value(8.0));
        QVERIFY(app.profile().emitters[2].count == Value(16.0));
    }

    void typedTextDoesNotLandInAPartThatUndoBringsBack()
    {
        Driver app(twoEmitters());
        app.trigger("remove");
        app.select({Part::Emitter, 0});
        type(app.field("count"), "7");
        click(child(app.window(), "Undo Remove"));
        press(Qt::Key_Return);
        const std::optional<std::size_t> first = indexOf(app.profile().emitters, "first");
        QVERIFY(!first || app.profile().emitters[*first].count == Value(1.0));
    }

    void partsAreAddedDuplicatedAndRemoved()
    {
        Driver app(twoEmitters());
        const auto counts = [&] {
            const Profile& profile = app.profile();
            return QList{profile.bodies.size(), profile.emitters.size(), profile.timeline.size()};
        };
        using Counts = QList<std::size_t>;
        press(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(counts(), (Counts{2, 2, 2}));
        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(counts(), (Counts{2, 3, 3}));
        press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(counts(), (Counts{2, 3, 5}));

        app.select({Part::Body, 1});
        app.willAnswer("Cancel");
        app.trigger("remove");
        QCOMPARE(counts(), (Counts{2, 3, 5}));
        app.willAnswer("Remove");
        app.trigger("remove");
        QVERIFY(app.profile() == twoEmitters());
        QCOMPARE(app.undoSteps(), 5);
    }

    void renamingUpdatesReferencesAndRefusesATakenName()
    {
        Driver app(twoEmitters());
        app.select({Part::Body, 0});
        press(Qt::Key_F2);
        enter(child<QLineEdit>(child(app.window(), "Outline")), "pellet");
        app.settle();
        QCOMPARE(app.profile().emitters[1].body, "pellet");
        app.select({Part::Emitter, 0});
        enter(nameField(app), "second");
        VERIFY_SAYS(complaintIn(app.window()), {"second"});
        QCOMPARE(app.profile().timeline[0].emitter.value(), "first");
        enter(nameField(app), "ring");
        QCOMPARE(app.profile().timeline[0].emitter.value(), "ring");
    }

    void markupInANameStaysText()
    {
        const QString name = "<b>%2</b>";
        Driver app(twoEmitters());
        app.select({Part::Body, 0});
        enter(nameField(app), name);
        QString question;
        QTimer::singleShot(0, &app, [&] {
            const auto& box = child<QMessageBox>(app.window());
            question = box.textFormat() == Qt::PlainText ? box.text() : "markup";
            app.willAnswer("Cancel");
        });
        app.trigger("remove");
        VERIFY_SAYS(question, {name, "(first, second)"});
    }

    void emitterIsCopiedToAnotherWindowWithItsBody()
    {
        Driver source(profileOf(patternText("'count': 9", "'spin': 45")));
        source.select({Part::Emitter, 0});
        press(Qt::Key_C, Qt::ControlModifier);
        Driver target(twoEmitters());
        target.select({Part::Game});
        press(Qt::Key_V, Qt::ControlModifier);
        const Profile& profile = target.profile();
        QCOMPARE(profile.emitters.size(), 3U);
        QCOMPARE(profile.bodies.size(), 2U);
        QVERIFY(profile.emitters[2].count == Value(9.0));
        QCOMPARE(profile.emitters[2].body, profile.bodies[1].name);
        QCOMPARE(profile.bodies[1].spin, 45);
        QCOMPARE(profile.bodies[0].spin, 0);
        QCOMPARE(source.undoSteps(), 0);
    }

    void pastingOtherTextExplainsAndChangesNothing()
    {
        Driver app(twoEmitters());
        QGuiApplication::clipboard()->setText("milk, eggs");
        app.trigger("paste");
        VERIFY_SAYS(app.takeError(), {"clipboard"});
        QCOMPARE(app.undoSteps(), 0);
    }
};

GRAZE_SUITE(DocumentTest);

} // namespace document_test

#include "DocumentTest.moc"
