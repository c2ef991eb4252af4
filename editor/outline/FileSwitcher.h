// The drop-down over the outline that shows another file of the project. It is hidden while there is only one.
#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/Widgets.h"

namespace graze {

class FileSwitcher : public Combo {
    Q_OBJECT

public:
    explicit FileSwitcher(Document& document);

private:
    void refresh();

    Document& m_document;
};

} // namespace graze
