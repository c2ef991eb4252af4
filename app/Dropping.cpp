#include "app/Dropping.h"

#include "editor/canvas/DesignView.h"
#include "editor/document/PictureActions.h"
#include "editor/outline/Outline.h"

namespace graze {

std::optional<Place> pictureTakerAt(const Workspace& workspace, QPoint inWindow)
{
    const QWidget& window = *workspace.window();
    const QWidget* under = window.childAt(inWindow);
    const QWidget* canvas = workspace.designView->viewport();
    std::optional<Place> place;
    if (const auto* outline = window.findChild<Outline*>(); under && outline->isAncestorOf(under))
        place = outline->partUnder(window.mapToGlobal(inWindow));
    else if (under == canvas)
        place = workspace.designView->wearerAt(canvas->mapFrom(&window, inWindow));
    const bool isPointedAt = place.has_value();
    place = place.value_or(workspace.document.selection());
    if (place->part == Part::Phase)
        place = Place{Part::Body, place->index};
    // The last import may have left its picture selected; the next must not replace that.
    return takesPicture(*place) && (isPointedAt || place->part != Part::Picture) ? place : std::nullopt;
}

} // namespace graze
