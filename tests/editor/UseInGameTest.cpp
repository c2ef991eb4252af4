// What a designer hands to a game: constants and variants, and lines of code that really run.
#include "editor/canvas/UseInGameDialog.h"
#include "tests/editor/support/Studio.h"

#include <QClipboard>
#include <QComboBox>
#include <QProcess>
#include <QTabBar>

namespace use_in_game_test {

using namespace graze;
using namespace graze::test;

const QString runtime = GRAZE_SOURCE_DIR "/build/runtime";

QString outputOf(const QString& command)
{
    QProcess shell;
    shell.setWorkingDirectory(scratchPath({}));
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start("env", {"R=" + runtime, "LD_LIBRARY_PATH=" + runtime + "/lib", "PYTHONPATH=" + runtime + "/python",
                        "sh", "-c", command});
    shell.waitForFinished(patience);
    return shell.readAll();
}

class UseInGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCopiedLinesRunWhateverTheNames_data()
    {
        QTest::addColumn<int>("tab");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("around");
        QTest::addColumn<QString>("command");
        QTest::newRow("Python") << 0 << "a.py"
                                << "%1\nfor _ in range(99): update(240, 300)"
                                << "/usr/bin/python3 a.py";
        QTest::newRow("JavaScript") << 1 << "a.mjs"
                                    << "import fs from 'fs'; const fetch = async (url) => new "
                                       "Response(fs.readFileSync(decodeURIComponent(url)));\n"
                                       "%1\nfor (let i = 0; i < 99; ++i) update(240, 300);"
                                    << "mkdir -p node_modules && ln -sfn \"$R/js\" node_modules/graze && node a.mjs";
        QTest::newRow("C#") << 2 << "a.cs"
                            << "%1\nclass P { static void Main() { var p = new Pattern(); for (int i = 0; i < 99; ++i) "
                               "p.Update(240, 300); } }"
                            << "mcs -warn:0 a.cs \"$R/csharp/Graze.cs\" && mono a.exe";
        QTest::newRow("C") << 3 << "a.c"
                           << "%1\nint main() { start(); for (int i = 0; i < 99; ++i) update(240, 300); }"
                           << "cc -std=c99 a.c -I\"$R/include\" -L\"$R/lib\" -lgraze && ./a.out";
        QTest::newRow("Lua")
            << 4 << "a.lua"
            << "local home = os.getenv('R') .. '/examples/love'\nlocal love = {filesystem = {getSource = function() "
               "return home end,"
               "read = function(name) return (io.open(name) or io.open(home .. '/' .. name)):read('*a') end}}\n"
               "%1\nfor _ = 1, 99 do update(240, 300) end"
            << "luajit a.lua";
    }

    void theCopiedLinesRunWhateverTheNames()
    {
        NOT_ON_WINDOWS("It needs a shell and every host.");
        QFETCH(int, tab);
        QFETCH(QString, file);
        QFETCH(QString, around);
        QFETCH(QString, command);
        Profile profile = profileOf(patternText({}));
        profile.timeline[0].emitter = profile.emitters[0].name = "弾 \"); %1 \\ \n\t1 ?\?/ \u2028\u00a0 */";
        Studio app(profile);
        app.trigger("useInGame");
        auto& dialog = child<UseInGameDialog>(app.window());
        app.willChooseFile(scratchPath(QString("it's #%1 弾.json").arg(tab)));
        click(child(dialog, "Save"));
        child<QTabBar>(dialog).setCurrentIndex(tab);
        for (const int what : {1, 0}) {
            QCOMPARE(child<QComboBox>(dialog).currentIndex(), what);
            click(child(dialog, "Copy the Code"));
            putFile(scratchPath(file), around.arg(QGuiApplication::clipboard()->text()).toUtf8());
            QCOMPARE(outputOf(command).remove(" b"), "hit\n"); // The first bullet reaches the ship in step 68.
            child<QComboBox>(dialog).setCurrentIndex(0);
        }
    }

    void aConstantIsAddedUsedAndRenamed()
    {
        Studio app(QByteArray("'volleys': 1"));
        app.trigger("addConstant");
        enter(app.field("value"), "30");
        app.select({Part::Emitter, 0});
        enter(app.field("speed"), "2*k");
        app.select({Part::Constant, 0});
        enter(child<QLineEdit>(app.window(), "name"), "pace");
        enter(app.field("value"), "40");
        app.settle();
        QCOMPARE(std::get<Formula>(app.profile().emitters[0].speed).text(), "2*pace");
        COMPARE_NEAR(velocitiesOf(app.world()), {{0, 80}});
        app.trigger("remove");
        VERIFY_SAYS(app.takeError(), {"no constant \"pace\""});
    }

    void variantsAreTypedAsColours()
    {
        Studio app(QByteArray("'count': 2, 'volleys': 1"));
        app.select({Part::Body, 0});
        enter(app.field("look.colors"), "red, 00f");
        app.select({Part::Emitter, 0});
        enter(app.field("variant"), "i");
        app.settle();
        QVERIFY(colorOf(app.profile().bodies[0], app.world().groups[0].tags.at(1).variant) == rgb(0x0000ff));
    }

    void aViewThatConnectedFirstStillFindsThePreviewUpToDate()
    {
        Document document;
        const Preview* preview = nullptr;
        int heard = 0;
        for (const auto signal : {&Document::changed, &Document::replaced})
            connect(&document, signal, this,
                    [&] { heard += preview->start().profile() == document.profile() ? 1 : 0; });
        const Preview later(document);
        preview = &later;
        document.reset(kitchenSink());
        document.set({}, fieldOf(Part::Game, "rank"), 0.9);
        QCOMPARE(heard, 2);
    }
};

GRAZE_SUITE(UseInGameTest);

} // namespace use_in_game_test

#include "UseInGameTest.moc"
