#include "editor/canvas/CanvasTools.h"

#include "core/profile/Campaign.h"
#include "editor/canvas/DesignView.h"
#include "editor/widgets/Widgets.h"

#include <QAction>

namespace graze {
namespace {

QAction* makeTool(DesignView& view, const ActionSpec& spec, DesignView::Tool tool)
{
    QAction* action =
        makeToggle(&view, spec, false, [&view, tool](bool on) { view.setTool(on ? tool : DesignView::Tool::Select); });
    QObject::connect(&view, &DesignView::toolChanged, action,
                     [&view, action, tool] { action->setChecked(view.tool() == tool); });
    confineShortcut(action, {&view});
    return action;
}

} // namespace

QList<QAction*> makeCanvasTools(DesignView& view, Document& document)
{
    const QList<QAction*> tools{
        makeTool(view, {"putOnGround", DesignView::tr("P&ut on the Ground"), "ground", {Qt::Key_N}},
                 DesignView::Tool::PutOnGround),
        makeTool(view, {"drawWalls", DesignView::tr("&Draw Walls"), "wall", {Qt::Key_W}}, DesignView::Tool::DrawWall),
        makeAction(&view, {"wallsAround", DesignView::tr("Walls Around t&he Canvas")},
                   [&document] { document.editAndSelectParts(DesignView::tr("Add Walls"), addWallsAroundCanvas); })};
    QObject::connect(&document, &Document::replaced, &view, [&document, tools] {
        for (QAction* tool : tools)
            tool->setEnabled(!isCampaign(document.profile()));
    });
    return tools;
}

} // namespace graze
