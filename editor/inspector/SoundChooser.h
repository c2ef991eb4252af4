// The editor of a field that names a sound: the profile's sounds, new ones from a preset or a file, and a Play button.
#pragma once

#include "editor/inspector/Binding.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace graze {

class SoundChooser : public QWidget {
    Q_OBJECT

public:
    explicit SoundChooser(Binding& binding);

private:
    std::optional<Place> target() const;
    void refresh();
    void choose(int row);
    void addNew(const std::function<Place(Profile&)>& add);
    void play();

    Binding& m_binding;
    QComboBox* m_combo;
    QToolButton* m_play;
    QToolButton* m_go;
    QStringList m_names; ///< The first stands for none.
};

} // namespace graze
