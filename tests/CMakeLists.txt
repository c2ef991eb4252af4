set(CMAKE_AUTOMOC ON)

# Each *Test.cpp under a folder is a program of its own; the folder's other sources are shared among them.
function(graze_tests folder)
    file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    file(GLOB_RECURSE support CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER support EXCLUDE REGEX "Test\\.cpp$")
    add_library(${folder}_support STATIC ${support})
    target_link_libraries(${folder}_support PUBLIC Qt6::Test ${ARGN})
    target_compile_definitions(${folder}_support PUBLIC GRAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
        GRAZE_BIN_DIR="${PROJECT_BINARY_DIR}/bin")
    target_precompile_headers(${folder}_support PRIVATE <QTest>)
    foreach(source ${tests})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${folder}_support)
        target_precompile_headers(${name} REUSE_FROM ${folder}_support)
        add_test(NAME ${folder}/${name} COMMAND ${name})
        set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 300)
    endforeach()
endfunction()

graze_tests(core graze_draw)
