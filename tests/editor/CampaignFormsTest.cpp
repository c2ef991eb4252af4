// The outline, the forms and the canvas of a game that has several files.
#include "core/authoring/Uses.h"
#include "editor/canvas/ScreenView.h"
#include "editor/inspector/Inspector.h"
#include "editor/outline/OutlineTree.h"
#include "tests/core/support/Pictures.h"
#include "tests/editor/support/Studio.h"

#include <QDialog>
#include <QTemporaryDir>

namespace campaign_forms_test {

using namespace graze;
using namespace graze::test;

namespace {

/// With a campaign of two stages on show. Both include a file that has the body `b` and a picture.
class GameStudio : public Studio {
public:
    GameStudio() : Studio(profileOf(""))
    {
        putFile(path("game.json"), profileText("'format': 'campaign', 'stages': ['one.json', 'two.json']"));
        putFile(path("one.json"), profileText("'name': 'Dusk', 'include': ['common.json'], 'bodies': {'own': {}}, "
                                              "'timeline': [{'say': [{'text': 'Go', 'picture': 'face'}]}]"));
        putFile(path("two.json"), profileText("'name': 'Dawn', 'include': ['common.json']"));
        putFile(path("common.json"), profileText("'bodies': {'b': {}}, 'pictures': {'face': {'file': 'face.png'}}"));
        putFile(path("face.png"), fileOf(stripOf({Qt::red}, 8)));
        document().open(parseProject(contentsOf(path("game.json")), path("game.json")).value(), path("game.json"));
        settle();
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    void show(const QString& file)
    {
        pick(*child(window(), "fileSwitcher").parentWidget(), file);
        settle();
    }
    void selectNamed(Part part, std::string_view name) { select(placeNamed(profile(), part, name).value()); }

private:
    QTemporaryDir m_folder;
};

/// The rows on the outline's second level, each with its note.
QStringList listedIn(const Document& document, Part part)
{
    QStringList texts;
    for (const OutlineRow& heading : outlineRowsOf(document)) {
        for (const OutlineRow& row : heading.place.part == part ? heading.rows : std::vector<OutlineRow>())
            texts << (row.text + ' ' + row.note).trimmed();
    }
    return texts;
}

QStringList shownFields(Studio& app)
{
    QStringList keys;
    for (const FieldRow* row : child<Inspector>(app.window()).findChildren<FieldRow*>()) {
        if (row->isVisible())
            keys << row->objectName();
    }
    return keys;
}

} // namespace

class CampaignFormsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewLevelIsForAllStagesAndANewStageKeepsTheScroll()
    {
        GameStudio app;
        app.show("2. Dawn");
        app.trigger("addLevel");
        QCOMPARE(app.document().game()->stages[0].profile->levels.size(), 1U);
        app.document().edit("Scroll", [](Profile& stage) { stage.timeline.emplace_back().scroll = 60; });
        app.trigger("addStage");
        QVERIFY(app.document().game()->stages.at(2).profile->timeline.at(0).scroll == 60);
    }

    void reloadKeepsAPictureThatWasRepaintedInTheProject()
    {
        GameStudio app;
        putFile(app.path("old.png"), fileOf(stripOf({Qt::blue}, 8)));
        QFile old(app.path("old.png"));
        QVERIFY(old.open(QIODevice::Append) &&
                old.setFileTime(QDate(2020, 1, 1).startOfDay(), QFile::FileModificationTime));
        app.show("1. Dusk");
        app.document().edit("Source", [](Profile& stage) { stage.pictures[0].source = "old.png"; });
        app.selectNamed(Part::Picture, "face");
        click(child(app.window(), "reloadPicture"));
        QVERIFY(app.profile().pictures[0].file == "face.png");
    }

    void dialogueAfterTheLastClipEndsTheStage()
    {
        Studio app(profileOf("'rules': {'clear': 'end'}, 'timeline': [{'name': 'end', 'announce': 'a', 'start': 4}, "
                             "{'start': 1, 'say': [{'text': 'b'}]}]"));
        app.select({Part::Clip, 1});
        app.pick(app.row("after"), "end");
        QCOMPARE(app.profile().timeline[1].start, 0);
        QVERIFY(app.profile().rules.clear != "end" && app.profile().rules.clear == app.profile().timeline[1].name);
    }

    void oneFileShowsNothingOfProjects()
    {
        Studio app("");
        app.select({Part::Game});
        QVERIFY(!app.window().findChild<QWidget*>("fileSwitcher")->isVisible());
        QVERIFY(child<Inspector>(app.window()).findChild<FieldRow*>("include")->isHidden());
        QVERIFY(!app.window().findChild<ScreenView*>()->isVisible());
    }

    void addingAStageToOneFileMakesAProject()
    {
        const QTemporaryDir folder;
        Studio app("");
        QTimer::singleShot(0, [&] {
            auto& dialog = *qobject_cast<QDialog*>(QApplication::activeModalWidget());
            dialog.findChildren<QLineEdit*>().first()->setText(folder.filePath("solo"));
            dialog.accept();
        });
        app.trigger("addStage");
        QCOMPARE(app.document().game()->stages.size(), 2U);
        QCOMPARE(app.profile().name, "Stage 2");
    }

    void aCampaignOffersOnlyWhatItCanHave()
    {
        GameStudio app;
        QCOMPARE(shownFields(app).join(' '), "name description seed continues hud.place font.data");
        QVERIFY(!app.window().findChild<QAction*>("addEmitter")->isVisible());
        QVERIFY(!app.window().findChild<QWidget*>("timelineDock")->isVisible());
        app.show("1. Dusk");
        QVERIFY(app.window().findChild<QAction*>("addEmitter")->isVisible());
        QVERIFY(app.window().findChild<QWidget*>("timelineDock")->isVisible());
        QVERIFY(!static_cast<OutlineTree&>(child<QTreeWidget>(app.window(), "Outline"))
                     .itemOf({Part::Canvas})
                     ->font(0)
                     .bold());
    }

    void stagesAreAddedReorderedOpenedAndRemoved()
    {
        GameStudio app;
        click(child(app.window(), "addStageButton"));
        QCOMPARE(app.profile().name, "Stage 3");
        app.show("The whole game");
        app.select({Part::Stage, 1});
        app.trigger("moveUp");
        app.select({Part::Stage, 2});
        app.trigger("remove");
        QCOMPARE(listedIn(app.document(), Part::Stage), (QStringList{"1. Dawn", "2. Dusk"}));
        app.select({Part::Stage, 1});
        press(Qt::Key_Return);
        QCOMPARE(app.profile().name, "Dusk");
    }

    void aPartIsSharedFromItsForm()
    {
        GameStudio app;
        app.show("1. Dusk");
        QVERIFY(listedIn(app.document(), Part::Body).contains("own"));
        app.selectNamed(Part::Body, "own");
        click(child(app.window(), "share"));
        app.show("2. Dawn");
        QVERIFY(listedIn(app.document(), Part::Body).contains("own common"));
    }

    void aShipThatIsAddedToOneStageIsInAll()
    {
        GameStudio app;
        app.show("2. Dawn");
        app.trigger("addShip");
        app.show("1. Dusk");
        QCOMPARE(listedIn(app.document(), Part::Ship), (QStringList{"Standard common", "Heavy common"}));
    }

    void aFileIsIncludedAndDropped()
    {
        GameStudio app;
        putFile(app.path("more.json"), profileText("'bodies': {'extra': {}}"));
        app.show("2. Dawn");
        app.willChooseFile(app.path("more.json"));
        click(child(app.row("include"), "include"));
        QVERIFY(listedIn(app.document(), Part::Body).contains("extra more"));
        app.activate();
        click(child(app.row("include"), "Stop including more.json"));
        QCOMPARE(listedIn(app.document(), Part::Body), QStringList{"b common"});
    }

    void aPictureIsRelinked()
    {
        GameStudio app;
        putFile(app.path("other.png"), fileOf(stripOf({Qt::blue}, 8)));
        app.show("1. Dusk");
        app.select({Part::Picture});
        app.willChooseFile(app.path("other.png"));
        click(child(app.row("file"), "relinkFile"));
        QCOMPARE(app.profile().pictures.at(0).file, "other.png");
    }

    void pastingSharesAPictureThatIsInAFile()
    {
        GameStudio app;
        app.show("1. Dusk");
        app.select({Part::Clip});
        app.trigger("copy");
        app.show("2. Dawn");
        app.trigger("paste");
        QCOMPARE(app.profile().timeline.at(0).say.at(0).picture, "face");
        QCOMPARE(app.profile().pictures.size(), 1U);
    }

    void aScreenGoesToTheCampaignAndShowsAtOnce()
    {
        GameStudio app;
        app.show("1. Dusk");
        app.trigger("addEnding");
        QCOMPARE(app.document().game()->screens.size(), 1U);
        putFile(app.path("sky.png"), fileOf(stripOf({Qt::blue}, 8)));
        app.willChooseFile(app.path("sky.png"));
        app.pick(app.row("picture"), "Import a picture");
        auto& view = child<ScreenView>(app.window());
        await([&] {
            const QColor seen = view.viewport()->grab().toImage().pixelColor(view.viewPoint({3, 3}).toPoint());
            return seen.blue() > 100 && seen.red() < 30;
        });
    }

    void aFontIsChosenAndGivenUp()
    {
        Studio app(profileOf(""));
        putFile(scratchPath("no.ttf"), "no font");
        for (const QString& path : {scratchPath("no.ttf"), dataPath("fonts/squares.ttf")}) {
            QVERIFY(!app.profile().font);
            app.willChooseFile(path);
            app.pick(app.row("font.data"), "Choose a font");
            QCOMPARE(complaintIn(app.row("font.data")).isEmpty(), app.profile().font.has_value());
        }
        QVERIFY(parseProfile(app.document().bytes()).value().font);
        app.pick(app.row("font.data"), "the system's");
        QVERIFY(!app.profile().font);
    }
};

GRAZE_SUITE(CampaignFormsTest);

} // namespace campaign_forms_test

#include "CampaignFormsTest.moc"
