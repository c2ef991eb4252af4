find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Qml GLOBAL)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(graze-cli ${cli_sources})
target_link_libraries(graze-cli PRIVATE graze_draw)
graze_batch(graze-cli 16)

set(CMAKE_AUTOMOC ON)
graze_layer(app "app;app/play;app/lab;app/menus;app/storage" PUBLIC graze_editor PRIVATE Qt6::Qml)

add_executable(graze WIN32 main/Main.cpp)
target_link_libraries(graze PRIVATE graze_app)
foreach(program graze graze-cli)
    target_compile_definitions(${program} PRIVATE GRAZE_VERSION="${PROJECT_VERSION}")
endforeach()
