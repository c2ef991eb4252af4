#include "app/RunActions.h"

#include "app/play/PlayView.h"
#include "editor/Widgets.h"
#include "editor/design/DesignView.h"

#include <QActionGroup>

namespace graze {

using Mode = Workspace::Mode;

RunActions::RunActions(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    GameSession& session = workspace.session;
    PlayView* game = workspace.playView;
    DesignView* canvas = workspace.designView;

    modes = {makeToggle(this, {"playMode", tr("&Play"), "game", {tr("Ctrl+1")}}, true,
                        [&workspace](bool) { workspace.setMode(Mode::Play); }),
             makeToggle(this, {"designMode", tr("&Design"), "design", {tr("Ctrl+2")}}, false,
                        [&workspace](bool) { workspace.setMode(Mode::Design); })};
    auto* oneMode = new QActionGroup(this);
    for (QAction* mode : modes)
        oneMode->addAction(mode);

    transport = {makeAction(this, {"pause", tr("&Pause or Resume"), "play", {Qt::Key_P}},
                            [&session, game] {
                                const bool running = session.state() == GameSession::State::Running;
                                game->setFocus();
                                running ? session.pause() : session.play();
                            }),
                 makeAction(this, {"restart", tr("&Restart"), "restart", {Qt::Key_R}}, [&session, game] {
                     game->setFocus();
                     session.restart();
                 })};
    pinSeed = makeToggle(this, {"pinSeed", tr("Pin This &Seed"), "pin"}, false, [&workspace](bool pinned) {
        const FieldValue seed = static_cast<double>(workspace.world().stage->options.seed);
        workspace.document.set({Part::Game}, fieldOf(Part::Game, "seed"), pinned ? seed : FieldValue{});
    });
    hitboxes =
        makeToggle(this, {"hitboxes", tr("&Hitboxes"), "hitbox", {Qt::Key_H}}, false, [game, canvas](bool shown) {
            game->setHitboxesShown(shown);
            canvas->setHitboxesShown(shown);
        });
    for (QAction* action : transport + QList{hitboxes}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        game->bind(action->shortcut()[0].key(), action);
    }

    guides = {makeToggle(this, {"trails", tr("&Trails"), "trails", {Qt::Key_T}}, true,
                         [canvas](bool shown) { canvas->setTrailsShown(shown); }),
              makeToggle(this, {"grid", tr("Snap to &Grid"), "grid", {Qt::Key_G}}, false,
                         [canvas](bool shown) { canvas->setGridShown(shown); })};
    for (QAction* action : guides + QList{hitboxes})
        confineShortcut(action, {canvas});
    zooms = {
        makeAction(this, {"zoomOut", tr("Zoom &Out"), "zoom-out", {QKeySequence::ZoomOut}},
                   [canvas] { canvas->zoomBy(1 / 1.4); }),
        makeAction(this, {"zoomIn", tr("Zoom &In"), "zoom-in", {QKeySequence::ZoomIn, tr("Ctrl+=")}},
                   [canvas] { canvas->zoomBy(1.4); }),
        makeAction(this, {"zoomFit", tr("&Fit the Canvas"), "fit", {tr("Ctrl+0")}}, [canvas] { canvas->zoomToFit(); })};
    focusCanvas = makeAction(this, {"focusCanvas", tr("Go to the &Canvas"), {}, {Qt::Key_Escape}},
                             [&workspace] { workspace.currentWidget()->setFocus(); });

    connect(&workspace, &Workspace::modeChanged, this, &RunActions::refresh);
    connect(&session, &GameSession::stateChanged, this, &RunActions::refresh);
    connect(&workspace.document, &Document::changed, this, &RunActions::refresh);
    refresh();
}

void RunActions::refresh()
{
    const bool playing = m_workspace.mode() == Mode::Play;
    modes[playing ? 0 : 1]->setChecked(true);
    for (QAction* action : transport)
        action->setVisible(playing);
    for (QAction* action : guides + zooms)
        action->setVisible(!playing);
    transport.front()->setIcon(icon(m_workspace.session.state() == GameSession::State::Running ? "pause" : "play"));
    pinSeed->setChecked(m_workspace.document.profile().seed.has_value());
}

} // namespace graze
