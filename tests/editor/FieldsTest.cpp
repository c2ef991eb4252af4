// The inspector's fields, as they are shown, typed into and dragged.
#include "editor/inspector/Inspector.h"
#include "editor/widgets/RangeSlider.h"
#include "editor/widgets/ScrubLabel.h"
#include "tests/core/support/AnyEdit.h"
#include "tests/editor/support/Studio.h"

#include <QAccessible>
#include <QComboBox>
#include <QScopeGuard>
#include <QToolButton>

namespace fields_test {

using namespace graze;
using namespace graze::test;

namespace {

const Emitter& emitter(Driver& app)
{
    return app.profile().emitters.front();
}

QStringList unnamedControlsIn(const QWidget& window)
{
    QStringList unnamed;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() &&
            widget->accessibleName().isEmpty() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            unnamed << QString("%1 in %2")
                           .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className());
    }
    return unnamed;
}

} // namespace

class FieldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showingAValueNeverAltersIt()
    {
        Studio app("'interval': 0.125678, 'speed': 500");
        for (const auto& [key, text] : {std::pair("interval", "0.125678"), {"speed", "500"}}) {
            click(app.field(key));
            QCOMPARE(app.field(key).text(), text);
            press(Qt::Key_Return);
            press(Qt::Key_Tab);
        }
        QCOMPARE(app.undoSteps(), 0);
    }

    void wheelChangesNothing()
    {
        Studio app("");
        for (QWidget* widget : std::initializer_list<QWidget*>{&app.field("speed"), &child<QComboBox>(app.row("aim")),
                                                               &child<RangeSlider>(app.row("speed"))}) {
            turnWheel(*widget, {5, 5}, -1);
            widget->setFocus();
            turnWheel(*widget, {5, 5}, -1);
        }
        QCOMPARE(app.undoSteps(), 0);
    }

    void undoInAFocusedFieldUndoesTheDocument()
    {
        Studio app("'count': 3");
        enter(app.field("count"), "9");
        QVERIFY(app.field("count").hasFocus());
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(emitter(app).count == Value(3.0));
        QCOMPARE(app.field("count").text(), "3");
        press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(emitter(app).count == Value(9.0));
    }

    void commaAndPointAreBothDecimalInGerman()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::German));
        Studio app("");
        enter(app.field("interval"), "2,5");
        enter(app.field("speed"), "2.5");
        QVERIFY(emitter(app).interval == Value(2.5));
        QVERIFY(emitter(app).speed == Value(2.5));
        app.select({Part::Clip, 0});
        enter(app.field("start"), "2,5 s");
        enter(app.field("duration"), "2.5");
        QCOMPARE(app.profile().timeline[0].start, 2.5);
        QVERIFY(app.profile().timeline[0].duration == 2.5);
    }

    void badInputStaysAndIsExplainedUntilEscape()
    {
        struct Case {
            Part part;
            QString key;
            QString typed;
            QString explanation;
        };
        Studio app("");
        for (const Case& bad : {Case{Part::Canvas, "width", "wide", "number"},
                                {Part::Canvas, "width", "9000", "8192"},
                                {Part::Canvas, "width", "100.5", "whole"},
                                {Part::Canvas, "margin", "nan", "number"},
                                {Part::Canvas, "background", "#12", "colour"},
                                {Part::Emitter, "speed", "1,500", "1500"},
                                {Part::Emitter, "speed", "2 * * t", "column 5"},
                                {Part::Emitter, "spread", "400", "360"}}) {
            app.select({bad.part});
            const QString before = app.field(bad.key).text();
            enter(app.field(bad.key), bad.typed);
            QCOMPARE(app.field(bad.key).text(), bad.typed);
            VERIFY_SAYS(complaintIn(app.row(bad.key)), {bad.explanation});
            press(Qt::Key_Escape);
            QCOMPARE(app.field(bad.key).text(), before);
            QCOMPARE(complaintIn(app.row(bad.key)), "");
        }
        QCOMPARE(app.undoSteps(), 0);
    }

    void eachScrubOfALabelIsOneUndoStep()
    {
        Studio app("'speed': 100");
        auto& label = child<ScrubLabel>(app.row("speed"));
        drag(label, {10, 10}, {50, 10});
        QVERIFY(emitter(app).speed == Value(140.0));
        drag(label, {50, 10}, {46, 10}, Qt::ShiftModifier);
        QVERIFY(emitter(app).speed == Value(100.0));
        QCOMPARE(app.undoSteps(), 2);
    }

    void scrubStopsAtTheFieldsLimit()
    {
        Studio app("'spread': 350");
        drag(child<ScrubLabel>(app.row("spread")), {10, 10}, {90, 10});
        QVERIFY(emitter(app).spread == Value(360.0));
    }

    void resetRestoresTheDefault()
    {
        Studio app("'speed': '50 + t'");
        QWidget& reset = child(app.row("speed"), "Reset Speed to its default");
        click(reset);
        QVERIFY(emitter(app).speed == Value(120.0));
        QVERIFY(!reset.isVisible());
    }

    void valueSwitchesBetweenNumberRangeAndFormula()
    {
        Studio app("'speed': 100");
        QMenu* forms = child<QToolButton>(app.row("speed"), "Speed: number, range or formula").menu();
        app.choose(forms, "Random range");
        enter(child<QLineEdit>(app.row("speed"), "Speed, least"), "40");
        enter(child<QLineEdit>(app.row("speed"), "Speed, most"), "80");
        QVERIFY(emitter(app).speed == Value(Range{40, 80}));
        app.choose(forms, "Formula");
        QCOMPARE(app.field("speed").text(), "rand(40, 80)");
        app.choose(forms, "Number");
        QVERIFY(emitter(app).speed == Value(60.0));
    }

    void sliderWorksByKeyboard()
    {
        Studio app("'speed': {'min': 80, 'max': 140}");
        child<RangeSlider>(app.row("speed")).setFocus();
        press(Qt::Key_Right, Qt::ShiftModifier);
        press(Qt::Key_Space);
        press(Qt::Key_Left);
        QVERIFY(emitter(app).speed == Value(Range{79, 150}));
    }

    void everyFieldOfTheTableHasARow()
    {
        Driver app(withWholeGame(kitchenSink()));
        for (const Place place : placesIn(app.profile())) {
            app.document().select(place);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // The last form.
            const QList<FieldRow*> rows = child<Inspector>(app.window()).findChildren<FieldRow*>();
            for (const Field& field : fieldsOf(place.part)) {
                if (field.section == Section::Hidden || field.type == FieldType::Marker ||
                    field.type == FieldType::Files || !isShown(app.profile(), place, field))
                    continue;
                const auto isIt = [&](FieldRow* row) {
                    return row->binding().place == place && &row->binding().field == &field && !row->isHidden();
                };
                QVERIFY2(std::ranges::count_if(rows, isIt) == 1, pathOf(app.profile(), place, field.key).c_str());
            }
        }
        QCOMPARE(app.undoSteps(), 0);
    }

    void everyControlThatTabReachesHasAName()
    {
        Studio app(withWholeGame(kitchenSink()));
        for (const Part part : {Part::Game, Part::Canvas, Part::Rules, Part::Emitter, Part::Body, Part::Clip,
                                Part::Ship, Part::Screen, Part::Player}) {
            app.select({part});
            for (const FieldRow* row : child<Inspector>(app.window()).findChildren<FieldRow*>()) {
                if (!row->isHidden())
                    app.row(row->objectName());
            }
            QCOMPARE(unnamedControlsIn(app.window()).join(", "), "");
        }
        click(child(app.row("hitbox"), "editLarge"));
        app.trigger("exportAnimation");
        QCOMPARE(unnamedControlsIn(app.window()).join(", "), "");
    }
};

GRAZE_SUITE(FieldsTest);

} // namespace fields_test

#include "FieldsTest.moc"
