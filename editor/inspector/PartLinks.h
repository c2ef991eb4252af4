// A list of other parts in a form, each a click away: what uses this part, or a boss and its phases.
#pragma once

#include "editor/document/Document.h"

#include <QFrame>

namespace graze {

class PartLinks : public QFrame {
    Q_OBJECT

public:
    enum class Show { Users, Phases };

    PartLinks(Document& document, Place place, Show show);

    /// It hides while the list is empty.
    void refresh();

private:
    std::vector<Place> places() const;

    Document& m_document;
    Place m_place;
    Show m_show;
    std::optional<std::vector<std::pair<Place, QString>>> m_listed;
};

} // namespace graze
