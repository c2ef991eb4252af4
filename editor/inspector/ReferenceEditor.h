// The editor of a field that names another part: a list of those, the offer of a new one, and a way to go there.
#pragma once

#include "editor/inspector/Binding.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace graze {

class ReferenceEditor : public QWidget {
    Q_OBJECT

public:
    explicit ReferenceEditor(Binding& binding);

private:
    /// A new part for the field to name.
    struct Offer {
        QString label;
        std::function<Place(Profile&)> add;
    };

    std::vector<Offer> offers() const;
    std::optional<Place> target() const;
    void refer(Profile& profile, const std::string& name) const;
    void refresh();
    void choose(int row);
    void addNew(const Offer& offer);

    Binding& m_binding;
    Part m_part;
    int m_firstName; ///< The row of the first part.

    QComboBox* m_combo;
    QToolButton* m_go;
    QStringList m_items;
};

} // namespace graze
