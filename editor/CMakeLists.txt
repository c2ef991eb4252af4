set(CMAKE_AUTOMOC ON)

graze_layer(editor ".;fields;hitbox;design;analysis" PUBLIC graze_draw Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(graze_editor PRIVATE <QApplication> <QWidget> <QPainter> <QBoxLayout> <QKeyEvent> <QAction>
    <variant> <set> <tl/expected.hpp>)
