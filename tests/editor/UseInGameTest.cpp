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
        QTest::addColumn<QString>("saved");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("around");
        QTest::addColumn<QString>("command");
        const QString odd = "it's #%1 弾.json";
        QTest::newRow("Python, from another folder")
            << 0 << odd << "a.py"
            << "%1\nfor _ in range(99): update(240, 300)"
            << "mkdir -p elsewhere && cd elsewhere && /usr/bin/python3 ../a.py";

        const QString install = "mkdir -p node_modules && ln -sfn \"$R/js\" node_modules/graze && ";
        const QString play = "%1\nupdate(0, 0); loaded.then(() => { for (let i = 0; i < 99; ++i) update(240, 300); });";
        QTest::newRow("JavaScript")
            << 1 << odd << "a.mjs"
            << "import fs from 'fs'; const fetch = async (url) => new Response(fs.readFileSync(url));\n" + play
            << install + "node a.mjs";
        // Vite puts so small a file into the script, so Node can fetch it.
        QTest::newRow("Vite") << 1 << "it's 弾.json"
                              << "b.mjs" << play
                              << install +
                                     "echo 'export default {build: {rollupOptions: {input: \"b.mjs\", output: "
                                     "{entryFileNames: \"b.mjs\"}}}}' >vite.config.mjs && "
                                     "\"$R/../node/node_modules/.bin/vite\" build --logLevel error && node dist/b.mjs";

        QTest::newRow("C# beside Unity and MonoGame")
            << 2 << odd << "a.cs"
            << "using UnityEngine; using Microsoft.Xna.Framework; using Microsoft.Xna.Framework.Input;\n%1\n"
               "class P : Game { EventType type; Keys keys;"
               "static void Main() { var p = new Pattern(); for (int i = 0; i < 99; ++i) p.Update(240, 300); } }"
               "namespace UnityEngine { enum EventType {} }"
               "namespace Microsoft.Xna.Framework { class Game {} namespace Input { enum Keys {} } }"
            << "mcs -warn:0 a.cs \"$R/csharp/Graze.cs\" && mono a.exe";

        const QString withMain = "%1\nint main() { start(); for (int i = 0; i < 99; ++i) update(240, 300); }";
        const QString link = " -I\"$R/include\" -L\"$R/lib\" -lgraze && ./a.out";
        QTest::newRow("C") << 3 << odd << "a.c" << withMain << "cc -std=c99 a.c" + link;
        QTest::newRow("C++") << 3 << odd << "a.cpp" << withMain << "c++ a.cpp" + link;

        // Tables take the place of whatever the collector has freed, so a write there does not go unnoticed.
        const QString allocating = "%1\nfunction love.load() for _ = 1, 99 do collectgarbage() local junk = {}\n"
                                   "for k = 1, 3000 do junk[k] = {k} end update(240, 300) draw()\n"
                                   "for k = 1, 3000 do assert(junk[k][1] == k) end end love.event.quit() end";
        const QString gather =
            "rm -rf game* && mkdir game && cp main.lua *.json \"$R/include/graze.h\" \"$R/lib/libgraze.so\" game && "
            "echo 'function love.conf(t) t.window, t.modules.graphics, t.modules.audio = nil, false, false end"
            " function love.errorhandler(message) print(message) end' >game/conf.lua && "
            "export XDG_DATA_HOME=\"$PWD/data\" SDL_VIDEODRIVER=dummy LD_LIBRARY_PATH= && ";
        QTest::newRow("LÖVE") << 4 << odd << "main.lua" << allocating << gather + "love game";
        QTest::newRow("a .love file")
            << 4 << odd << "main.lua" << allocating
            << gather + "/usr/bin/python3 -c 'import shutil; shutil.make_archive(\"game\", \"zip\", \"game\")' && "
                        "rm -r game && mv game.zip game.love && love game.love";
    }

    void theCopiedLinesRunWhateverTheNames()
    {
        NOT_ON_WINDOWS("It needs a shell and every host.");
        QFETCH(int, tab);
        QFETCH(QString, saved);
        QFETCH(QString, file);
        QFETCH(QString, around);
        QFETCH(QString, command);
        Profile profile = profileOf(patternText({}));
        profile.timeline[0].emitter = profile.emitters[0].name = "弾 \"); %1 \\ \n\t1 ?\?/ \u2028\u00a0 */";
        Studio app(profile);
        app.trigger("useInGame");
        auto& dialog = child<UseInGameDialog>(app.window());
        QFile::remove(scratchPath(saved));
        app.willChooseFile(scratchPath(saved));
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
        VERIFY_SAYS(app.takeError(), {"Nothing was removed", "Speed: change this first"});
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
