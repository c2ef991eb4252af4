// A path's points as numbers, one at a time, for typing and for the keyboard.
#pragma once

#include "editor/inspector/Binding.h"

#include <QWidget>

class QComboBox;

namespace graze {

class PointsEditor : public QWidget {
    Q_OBJECT

public:
    explicit PointsEditor(Binding& binding);

private:
    std::vector<Vec2> points() const { return std::get<std::vector<Vec2>>(m_binding.value()); }
    std::size_t chosen() const;
    QWidget* makeEdit(const QString& name, double Vec2::*axis);
    void addPoint();
    void removePoint();

    Binding& m_binding;
    QComboBox* m_which;
};

} // namespace graze
