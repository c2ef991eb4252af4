set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_subdirectory(web)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(graze-cli ${cli_sources})
target_link_libraries(graze-cli PRIVATE graze_marking graze_web)
graze_batch(graze-cli 16)
graze_keep_apart_on_windows(cli/Main.cpp)

set(CMAKE_AUTOMOC ON)
graze_layer(app "app;app/play;app/lab;app/menus;app/storage" PUBLIC graze_editor graze_marking graze_web)

target_compile_definitions(graze_app PRIVATE GRAZE_MANUAL_FROM_BIN="$<IF:$<PLATFORM_ID:Windows>,docs,../share/doc/graze>")

add_executable(graze WIN32 main/Main.cpp)
target_link_libraries(graze PRIVATE graze_app)
foreach(program graze graze-cli)
    target_compile_definitions(${program} PRIVATE GRAZE_VERSION="${PROJECT_VERSION}")
endforeach()

if(TARGET Qt6::Qml)
    add_executable(graze-js js/Main.cpp)
    set_target_properties(graze-js PROPERTIES AUTOMOC OFF)
    qt_add_resources(graze-js js_runner PREFIX / BASE ../core/marking FILES ../core/marking/runner.js)
    target_link_libraries(graze-js PRIVATE Qt6::Qml)
    if(GRAZE_SANITIZE OR GRAZE_SANITIZE_THREADS) # A sanitizer cannot start within a student's cap on memory.
        target_compile_options(graze-js PRIVATE -fno-sanitize=all)
        target_link_options(graze-js PRIVATE -fno-sanitize=all)
    endif()
    add_dependencies(graze graze-js)
    add_dependencies(graze-cli graze-js)
endif()
