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
    std::optional<Place> target() const;
    void refresh();
    void choose(int row);
    Place addNew(Profile& profile) const;

    Binding& m_binding;
    Part m_part;
    int m_firstName; ///< The row of the first part.
    QString m_offer; ///< Empty if there can be no new one.
    QComboBox* m_combo;
    QToolButton* m_go;
    QStringList m_items;
};

} // namespace graze
