#include "app/menus/RunActions.h"

#include "app/lab/LabPage.h"
#include "app/lab/LabView.h"
#include "app/play/PlayView.h"
#include "core/io/Translate.h"
#include "core/play/PlayWords.h"
#include "editor/canvas/CanvasTools.h"
#include "editor/canvas/DesignView.h"
#include "editor/widgets/Widgets.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>

namespace graze {

using Mode = Workspace::Mode;

RunActions::RunActions(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    GameSession& session = workspace.session;
    PlayView* game = workspace.playView;
    DesignView* canvas = workspace.designView;

    modes = {makeToggle(this, {"playMode", shown(playWords::play), "game", {tr("Ctrl+1")}}, true,
                        [&workspace](bool) { workspace.setMode(Mode::Play); }),
             makeToggle(this, {"designMode", tr("&Design"), "design", {tr("Ctrl+2")}}, false,
                        [&workspace](bool) { workspace.setMode(Mode::Design); }),
             makeToggle(this, {"teachMode", tr("&Teach"), "teach", {tr("Ctrl+3")}}, false,
                        [&workspace](bool) { workspace.setMode(Mode::Teach); })};
    auto* oneMode = new QActionGroup(this);
    for (QAction* mode : modes)
        oneMode->addAction(mode);

    transport = {makeAction(this, {"pause", tr("&Pause or Resume"), "play", {Qt::Key_P}},
                            [&session, game] {
                                const bool running = session.state() == GameSession::State::Running;
                                game->setFocus();
                                running ? session.pause() : session.play();
                            }),
                 makeAction(this, {"restart", shown(playWords::restart), "restart", {Qt::Key_R}},
                            [&session, game] {
                                game->setFocus();
                                session.restart();
                            }),
                 makeAction(this, {"gameStepBack", shown(playWords::stepBack), "step-back", {Qt::Key_Comma}},
                            [&session] { session.stepBack(); }),
                 makeAction(this, {"gameStepForward", shown(playWords::stepOn), "step-forward", {Qt::Key_Period}},
                            [&session] { session.stepForward(); })};
    why =
        makeAction(this, {"why", shown(playWords::why), "why", {Qt::Key_Y}}, [&workspace] { workspace.explainHit(); });
    backToGame = makeAction(this, {"backToGame", shown(playWords::backToGame), "game"},
                            [&workspace] { workspace.setMode(Mode::Play); });
    wholeGame = makeAction(this, {"playWholeGame", tr("Play the Whole Ga&me"), "game", {tr("Ctrl+Shift+Return")}},
                           [&workspace] {
                               const Document& document = workspace.document;
                               workspace.setMode(Mode::Play);
                               workspace.session.load(document.shownFile() == 0 ? document.played() : document.game());
                           });
    makeSpeeds();
    makeLevels();
    insights = {makeToggle(this, {"velocities", tr("&Velocity Arrows"), {}, {Qt::Key_V}}, false,
                           [game, canvas](bool shown) {
                               game->setVelocitiesShown(shown);
                               canvas->setVelocitiesShown(shown);
                           }),
                makeToggle(this, {"broadPhase", tr("&Broad Phase"), {}, {Qt::Key_B}}, false,
                           [game](bool shown) { game->setBroadPhaseShown(shown); })};
    frameTimes =
        makeToggle(this, {"frameTimes", tr("Fra&me Times"), {}, {Qt::Key_F3}}, false, [game, canvas](bool shown) {
            game->setFrameTimesShown(shown);
            canvas->setFrameTimesShown(shown);
        });
    pinSeed = makeToggle(this, {"pinSeed", tr("Pin This &Seed"), "pin"}, false, [&workspace](bool pinned) {
        const FieldValue seed = static_cast<double>(workspace.world().setup->options.seed);
        workspace.document.set({Part::Game}, fieldOf(Part::Game, "seed"), pinned ? seed : FieldValue{});
    });
    hitboxes = makeToggle(this, {"hitboxes", shown(playWords::hitboxes), "hitbox", {Qt::Key_H}}, false,
                          [game, canvas](bool shown) {
                              game->setHitboxesShown(shown);
                              canvas->setHitboxesShown(shown);
                          });
    for (QAction* action : transport + insights + QList{hitboxes, why}) {
        action->setAutoRepeat(action->objectName().startsWith("gameStep"));
        action->setShortcutContext(Qt::WidgetShortcut);
        const Qt::Key key = action->shortcut()[0].key();
        if (spareKeyOf(key) != key)
            action->setShortcuts({key, spareKeyOf(key)});
        game->bind(key, action);
        game->bind(spareKeyOf(key), action);
    }

    guides = {makeToggle(this, {"trails", tr("Tr&ails"), "trails", {Qt::Key_T}}, true,
                         [canvas](bool shown) { canvas->setTrailsShown(shown); }),
              makeToggle(this, {"grid", tr("Snap to &Grid"), "grid", {Qt::Key_G}}, false,
                         [canvas](bool shown) { canvas->setGridShown(shown); })};
    for (QAction* action : guides + QList{hitboxes, insights.front()})
        confineShortcut(action, {canvas});
    tools = makeCanvasTools(*canvas, workspace.document);
    zooms = {
        makeAction(this, {"zoomOut", tr("Zoom &Out"), "zoom-out", {QKeySequence::ZoomOut}},
                   [canvas] { canvas->zoomBy(1 / 1.4); }),
        makeAction(this, {"zoomIn", tr("Zoom &In"), "zoom-in", {QKeySequence::ZoomIn, tr("Ctrl+=")}},
                   [canvas] { canvas->zoomBy(1.4); }),
        makeAction(this, {"zoomFit", tr("&Fit the Canvas"), "fit", {tr("Ctrl+0")}}, [canvas] { canvas->zoomToFit(); })};
    focusCanvas = makeAction(this, {"focusCanvas", tr("Go to the &Canvas"), {}, {Qt::Key_Escape}}, [this] {
        if (QWidget* popup = QApplication::activePopupWidget())
            return void(popup->close());
        if (m_workspace.lab->view->hasFocus() && backToGame->isVisible())
            backToGame->trigger();
        m_workspace.currentWidget()->setFocus();
    });

    connect(&workspace, &Workspace::modeChanged, this, &RunActions::refresh);
    connect(&session, &GameSession::frameChanged, why,
            [this, &session] { why->setEnabled(session.world().lastHit.has_value()); });
    connect(&session, &GameSession::stateChanged, this, &RunActions::refresh);
    for (const auto change : {&Document::changed, &Document::replaced})
        connect(&workspace.document, change, this, &RunActions::refresh);
    connect(&workspace.document, &Document::levelChanged, this, &RunActions::refresh);
    refresh();
}

void RunActions::makeSpeeds()
{
    auto* menu = new QMenu(shown(playWords::speed), &m_workspace);
    auto* oneSpeed = new QActionGroup(this);
    speed = menu->menuAction();
    speed->setObjectName("gameSpeed");
    speed->setToolTip(tr("Slow motion"));
    speed->setIconText(tr("%L1×").arg(1));
    for (const double factor : {1.0, 0.5, 0.25, 0.1}) {
        const QString name = tr("%L1×").arg(factor);
        menu->addAction(oneSpeed->addAction(makeToggle(this, {"speed", name}, factor == 1, [=, this](bool) {
            speed->setIconText(name);
            m_workspace.session.setSpeed(factor);
        })));
    }
}

void RunActions::makeLevels()
{
    auto* menu = new QMenu(tr("&Level"), &m_workspace);
    level = menu->menuAction();
    level->setObjectName("level");
    level->setIcon(icon("level"));
    level->setToolTip(tr("The level that is played and previewed"));
    compareLevels =
        makeToggle(this, {"compareLevels", tr("Levels Side b&y Side"), {}, {tr("Ctrl+L")}}, false, [this](bool on) {
            if (on)
                m_workspace.setMode(Mode::Design);
            refresh();
        });
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        Document& document = m_workspace.document;
        menu->clear();
        for (std::size_t index = 0; index < document.profile().levels.size(); ++index) {
            const QString name =
                nameOf(document.profile(), {Part::Level, index}).simplified().left(60).replace('&', "&&");
            menu->addAction(makeToggle(menu, {"pickLevel", name}, document.level() == index,
                                       [&document, index](bool) { document.setLevel(index); }));
        }
        menu->addSeparator();
        menu->addAction(compareLevels);
    });
    m_workspace.addAction(compareLevels);
}

void RunActions::refresh()
{
    const Mode mode = m_workspace.mode();
    const GameSession& session = m_workspace.session;
    const auto showIf = [](bool shown, const QList<QAction*>& actions) {
        for (QAction* action : actions)
            action->setVisible(shown);
    };
    modes[static_cast<int>(mode)]->setChecked(true);
    showIf(mode == Mode::Play, transport + QList{why, speed, insights.back()});
    showIf(mode == Mode::Design, guides + zooms + tools);
    showIf(mode != Mode::Teach, {hitboxes, pinSeed, frameTimes, insights.front()});
    showIf(mode == Mode::Teach && session.state() != GameSession::State::Ready, {backToGame});
    const Document& document = m_workspace.document;
    showIf(mode != Mode::Teach && hasScreens(*document.game()), {wholeGame});
    showIf(mode != Mode::Teach && !document.profile().levels.empty(), {level, compareLevels});
    level->setIconText(
        document.level()
            ? nameOf(document.profile(), {Part::Level, *document.level()}).simplified().left(16).replace('&', "&&")
            : tr("Level"));
    compareLevels->setChecked(compareLevels->isChecked() && !document.profile().levels.empty());
    m_workspace.designView->setLevelsCompared(compareLevels->isChecked());
    why->setEnabled(session.world().lastHit.has_value());
    transport.front()->setIcon(icon(m_workspace.session.state() == GameSession::State::Running ? "pause" : "play"));
    pinSeed->setChecked(m_workspace.document.profile().seed.has_value());
}

} // namespace graze
