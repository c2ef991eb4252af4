// The lab's shapes as typed numbers, with buttons to add and remove them, and the scene's other settings.
#pragma once

#include "app/lab/LabDocument.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace graze {

class ShapePanel : public QWidget {
    Q_OBJECT

public:
    explicit ShapePanel(LabDocument& document);

private:
    struct Number {
        QString name;
        std::function<double(const Scene&)> get;
        std::function<void(Scene&, double)> set;
        Unit unit = Unit::Pixels;
    };

    void addChooser();
    void addNumbers(const QString& label, const std::vector<Number>& numbers);
    void addSceneSettings();
    void follow(const std::function<void()>& show);
    bool complain(const QString& why);

    LabDocument& m_document;
    QBoxLayout* m_lines;
    QLabel* m_complaint;
};

} // namespace graze
