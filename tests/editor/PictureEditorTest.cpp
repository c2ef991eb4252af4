// Pictures, styles and background layers, with mouse and keys.
#include "core/authoring/Merging.h"
#include "tests/core/support/Pictures.h"
#include "tests/editor/support/Studio.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>

namespace picture_editor_test {

using namespace graze;
using namespace graze::test;

namespace {

QString writeSheet(const QList<QColor>& colors)
{
    QByteArrayList frames;
    for (int i = 0; i < colors.size(); ++i)
        frames << R"({"frame": {"y": 0, "w": 8, "h": 8, "x": )" + QByteArray::number(8 * i) + "}}";
    putFile(scratchPath("boss.png"), fileOf(stripOf(colors, 8)));
    putFile(
        scratchPath("boss.json"),
        R"({"meta": {"frameTags": [{"name": "hurt", "from": 0, "to": 0}, {"name": "Idle", "from": 1, "to": 1}]}, "frames": [)" +
            frames.join(',') + "]}");
    return scratchPath("boss.json");
}

QPoint inWindow(Studio& app, Vec2 point)
{
    return app.canvas().viewport()->mapTo(&app.window(), app.canvas().viewPoint(point).toPoint());
}

QColor colorAt(Studio& app, Vec2 point)
{
    app.settle();
    return app.canvas().viewport()->grab().toImage().pixelColor(app.canvas().viewPoint(point).toPoint());
}

void drop(Studio& app, const QString& path, QPoint at)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent fall(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    const int before = app.undoSteps();
    QApplication::sendEvent(&app.window(), &enter);
    QApplication::sendEvent(&app.window(), &fall);
    await([&] { return app.undoSteps() > before; });
}

} // namespace

class PictureEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSheetDroppedOnABodyIsItsLookAndCanBeReloaded()
    {
        Studio app("'volleys': 1, 'speed': 100", "'hitbox': {'type': 'circle', 'r': 20}");
        app.scrubTo(2);
        const Vec2 body = app.world().groups[0].position(0);
        drop(app, writeSheet({Qt::red, Qt::green}), inWindow(app, body));
        QCOMPARE(app.undoSteps(), 1);
        QVERIFY(app.profile().bodies[0].look.size == Vec2({40, 40}));
        const Vec2 corner = body + Vec2{17, 17};
        await([&] { return colorAt(app, corner) == Qt::green; });
        app.pick(app.row("look.tag"), "hurt");
        QCOMPARE(colorAt(app, corner), Qt::red);

        writeSheet({Qt::blue, Qt::green, Qt::white});
        app.select({Part::Picture});
        click(child(app.window(), "reloadPicture"));
        QCOMPARE(app.profile().pictures.size(), 1U);
        await([&] { return colorAt(app, corner) == Qt::blue; });
    }

    void onePictureIsStoredOnceAndGoesWithItsBody()
    {
        Studio app("");
        putFile(scratchPath("strip.png"), fileOf(stripOf({Qt::red, Qt::green, Qt::blue}, 30)));
        for (const Place place : {Place{Part::Body}, Place{Part::Player}}) {
            app.select(place);
            app.willChooseFile(scratchPath("strip.png"));
            app.pick(app.row("look.picture"), "Import a picture…");
        }
        QCOMPARE(profileBytes(app.profile()).count("base64"), 1);
        app.select({Part::Picture});
        enter(app.field("columns"), "3");
        QVERIFY(!app.profile().player.look.size); // It is drawn at the frame's own size.

        Profile other;
        merge(other, extract(app.profile(), {{Part::Body}}));
        QVERIFY(other.pictures == app.profile().pictures);
        app.trigger("remove");
        QVERIFY(!app.profile().player.look.picture && !app.profile().bodies[0].look.picture);
    }

    void everySelectedBodyGetsTheImportedPicture()
    {
        Studio app(profileOf("'bodies': {'a': {}, 'b': {}, 'c': {}, 'd': {}}"));
        app.select({Part::Body, 1});
        app.document().selectParts({{Part::Body, 1}, {Part::Body, 0}, {Part::Body, 3}});
        app.willChooseFile(writeSheet({Qt::red, Qt::green}));
        app.pick(app.row("look.picture"), "Import a picture…");
        for (const Body& body : app.profile().bodies)
            QCOMPARE(body.look.picture.has_value(), body.name != "c");
        QCOMPARE(app.undoSteps(), 1);
        QCOMPARE(app.document().selectedParts().size(), 3U);
    }

    void aGuessAboutTagsIsShown()
    {
        Studio app("");
        app.willChooseFile(writeSheet({Qt::red}));
        app.trigger("addPicture");
        VERIFY_SAYS(app.takeError(), {"was imported", "boss.json", "does not say which"});
        QCOMPARE(app.profile().pictures.size(), 1U);
    }

    void aFileThatIsNoPictureChangesNothing()
    {
        Studio app("");
        putFile(scratchPath("notes.png"), "hello");
        app.willChooseFile(scratchPath("notes.png"));
        app.trigger("addPicture");
        VERIFY_SAYS(app.takeError(), {"notes.png", "not a PNG"});
        QCOMPARE(app.undoSteps(), 0);
    }

    void layersAreAddedAndReordered()
    {
        Studio app("");
        const QColor bare = colorAt(app, {100, 400});
        app.trigger("addLayer");
        app.trigger("addLayer");
        QVERIFY(colorAt(app, {100, 400}) != bare || colorAt(app, {400, 300}) != bare);
        click(child(app.window(), "Move the layer farther back"));
        QCOMPARE(app.profile().canvas.layers[1].pattern, BackgroundLayer::Pattern::Nebula);
        QVERIFY(app.document().selection() == Place{Part::Layer});
        app.select({Part::Body});
        app.pick(app.row("look.style"), "Kunai");
        QCOMPARE(app.profile().bodies[0].look.style, LookStyle::Kunai);
    }
};

GRAZE_SUITE(PictureEditorTest);

} // namespace picture_editor_test

#include "PictureEditorTest.moc"
