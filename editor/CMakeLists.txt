find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg GLOBAL)
set(CMAKE_AUTOMOC ON)

find_package(SDL2 2.24 REQUIRED GLOBAL)

set(folders widgets devices document outline inspector fairness canvas timeline gallery)
list(TRANSFORM folders PREPEND editor/)
graze_layer(editor "${folders}" PUBLIC graze_draw Qt6::Widgets PRIVATE Qt6::Svg SDL2::SDL2)
