// Ordinary slips and odd surroundings lose nothing: an empty clipboard, a drag that asks to move, a stale lock.
#include "app/storage/Recovery.h"
#include "app/storage/Settings.h"
#include "core/authoring/Edits.h"
#include "core/format/BulletMl.h"
#include "core/io/BuiltIn.h"
#include "editor/outline/Outline.h"
#include "editor/outline/ProblemList.h"
#include "editor/widgets/TextBox.h"
#include "editor/widgets/Waiting.h"
#include "tests/app/support/Driver.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QPushButton>

namespace safety_test {

using namespace graze;
using namespace graze::test;

namespace {

constexpr Place first{Part::Emitter, 0};
constexpr Place second{Part::Emitter, 1};

Profile twinScripts()
{
    Profile profile = profileAround(starterScript());
    duplicate(profile, first);
    return profile;
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTextEditorTakesAnEmptyPaste()
    {
        struct Paster : QPlainTextEdit {
            using QPlainTextEdit::insertFromMimeData;
        };
        Driver app(twinScripts());
        const QList editors = app.window().findChildren<QPlainTextEdit*>();
        QVERIFY(editors.size() >= 3 && app.window().findChildren<QTextEdit*>().isEmpty());
        for (QPlainTextEdit* editor : editors) {
            const QString before = editor->toPlainText();
            (editor->*&Paster::insertFromMimeData)(nullptr); // As X11 delivers it, and the offscreen platform does not.
            QCOMPARE(editor->toPlainText(), before);
        }
    }

    void eachEmitterKeepsItsOwnUnfinishedText()
    {
        Driver app(twinScripts());
        const auto pane = [&]() -> QPlainTextEdit& { return child<QPlainTextEdit>(app.window()); };
        for (const Place place : {first, second}) {
            app.select(place);
            QVERIFY(pane().toPlainText().contains("<bulletml"));
            pane().setPlainText("<unfinished " + QString::number(place.index));
        }
        QVERIFY(!renamePart(app.document(), first, "renamed"));
        app.select(first);
        QCOMPARE(pane().toPlainText(), "<unfinished 0");
        app.document().edit({}, [](Profile& profile) { remove(profile, first); });
        app.settle();
        QVERIFY(app.document().drafts() == (BaseDocument::Drafts{{0, "<unfinished 1"}}));
        QCOMPARE(pane().toPlainText(), "<unfinished 1");
        app.document().undoStack().setIndex(0);
        QVERIFY(app.document().drafts() == (BaseDocument::Drafts{{0, "<unfinished 0"}, {1, "<unfinished 1"}}));
    }

    void aDropIsNeverAMove()
    {
        Driver app;
        putFile(scratchPath("dropped.json"), profileText("'name': 'dropped'"));
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(scratchPath("dropped.json"))});
        const Qt::DropActions both = Qt::CopyAction | Qt::MoveAction;
        QDragEnterEvent enters({4, 4}, both, &file, Qt::LeftButton, Qt::ShiftModifier);
        QDragMoveEvent moves({4, 4}, both, &file, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drops({4, 4}, both, &file, Qt::LeftButton, Qt::ShiftModifier);
        for (QDropEvent* event : std::initializer_list<QDropEvent*>{&enters, &moves, &drops}) {
            QCOMPARE(event->proposedAction(), Qt::MoveAction);
            QApplication::sendEvent(&app.window(), event);
            QVERIFY(event->isAccepted() && event->dropAction() == Qt::CopyAction);
        }
        await([&] { return app.profile().name == "dropped"; });
    }

    void aCopyWhoseOwnerIsGoneIsOfferedWhateverItsLockSays()
    {
        Driver app;
        Document document;
        Recovery recovery(document);
        document.edit({}, [](Profile& profile) { profile.name = "mine"; });
        QVERIFY(recovery.keep());
        QVERIFY(Recovery::orphans().empty());
        const QDir folder = dataFolder("recovery");
        const QByteArray copy = contentsOf(folder.entryInfoList({"*.json"}).front().filePath());
        for (const QByteArray lock : {"", "1\ngraze\nanother-host\nanother-machine\n\n"}) {
            putFile(folder.filePath("left.json"), copy);
            putFile(folder.filePath("left.json.lock"), lock);
            const std::vector<Recovery::Orphan> orphans = Recovery::orphans();
            QVERIFY(orphans.size() == 1 && orphans[0].title == "mine");
            orphans[0].discard();
        }
    }

    void savingAsksOnceBeforeItDropsComments()
    {
        Driver app;
        const QString path = scratchPath("noted.json");
        putFile(path, "// Mine\n" + profileText({}));
        app.window().files().open(path);
        app.willAnswer("Cancel");
        app.trigger("save");
        QVERIFY(contentsOf(path).startsWith("// Mine"));
        app.willAnswer("Save Over It");
        app.trigger("save");
        app.trigger("save");
        QCOMPARE(contentsOf(path), profileBytes({}));
    }

    void theEditThatPassesTheFileLimitSaysSo()
    {
        Driver app(Profile{});
        app.document().edit({}, [](Profile& profile) {
            profile.player.look.image =
                Image{{std::make_shared<const std::string>("data:image/png;base64," + std::string(16 << 20, 'A'))}};
        });
        QString error;
        await([&] { return !(error = app.takeError()).isEmpty(); });
        VERIFY_SAYS(error, {"cannot be saved", "Pictures and sounds take"});
        const ProblemList& list = *app.window().findChild<ProblemList*>();
        QCOMPARE(list.problems().at(0).key, "look.image");
        app.document().undoStack().undo();
        await([&] { return list.problems().empty() || list.problems()[0].key != "look.image"; });
    }

    void longWorkCanBeCancelled()
    {
        Driver app;
        QTimer user;
        user.callOnTimeout([] {
            if (const QWidget* dialog = QApplication::activeModalWidget())
                click(child<QPushButton>(*dialog));
        });
        user.start(10);
        const auto ended = std::make_shared<std::atomic<bool>>(false);
        QVERIFY(!runWithDialog(&app.window(), "Waiting", [ended](const Progress& progress) {
            while (progress(0))
                QThread::msleep(1);
            *ended = true;
        }));
        await([&] { return ended->load(); });
    }

    void aJobThatRunsOutOfMemorySaysSo()
    {
        Driver app;
        QVERIFY(!runWithDialog(&app.window(), "Opening", [](const Progress&) { throw std::bad_alloc(); }));
        VERIFY_SAYS(app.takeError(), {"Opening", "memory"});
    }
};

GRAZE_SUITE(SafetyTest);

} // namespace safety_test

#include "SafetyTest.moc"
