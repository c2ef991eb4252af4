// The commands that put things on the design view's canvas.
#pragma once

#include <QList>

class QAction;

namespace graze {

class DesignView;
class Document;

/// The two tools, and then the command that walls the canvas in. The view owns them.
QList<QAction*> makeCanvasTools(DesignView& view, Document& document);

} // namespace graze
