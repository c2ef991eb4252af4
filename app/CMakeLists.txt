set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(graze-cli ${cli_sources})
target_link_libraries(graze-cli PRIVATE graze_draw)

set(CMAKE_AUTOMOC ON)
graze_layer(app ".;play;lab;desk;keeping" PUBLIC graze_editor PRIVATE Qt6::Qml)
target_precompile_headers(graze_app PRIVATE <QApplication> <QWidget> <QPainter> <QKeyEvent> <QAction> <variant>)

add_executable(graze WIN32 main/Main.cpp)
target_link_libraries(graze PRIVATE graze_app)
foreach(program graze graze-cli)
    target_compile_definitions(${program} PRIVATE GRAZE_VERSION="${PROJECT_VERSION}")
endforeach()
