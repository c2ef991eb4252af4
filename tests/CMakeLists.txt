set(CMAKE_AUTOMOC ON)
string(REPLACE -O3 -Og CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}") # The tests' own code is quicker to run than to build.

# Each *Test.cpp under a folder is a program of its own; the folder's other sources are shared among them.
function(graze_tests folder)
    file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    file(GLOB_RECURSE support CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER support EXCLUDE REGEX "Test\\.cpp$")
    add_library(${folder}_support STATIC ${support})
    target_link_libraries(${folder}_support PUBLIC Qt6::Test ${ARGN})
    target_compile_definitions(${folder}_support PUBLIC GRAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
        GRAZE_BIN_DIR="${PROJECT_BINARY_DIR}/bin")
    target_precompile_headers(${folder}_support PRIVATE <QTest> ${PROJECT_SOURCE_DIR}/tests/core/support/Fixtures.h)
    add_custom_target(${folder}_tests)
    foreach(source ${tests})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${folder}_support)
        target_precompile_headers(${name} REUSE_FROM ${folder}_support)
        add_dependencies(${folder}_tests ${name})
        add_test(NAME ${folder}/${name} COMMAND ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 300
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1;LANGUAGE=en")
    endforeach()
endfunction()

graze_tests(core graze_draw Qt6::Svg GIF::GIF)
if(NOT GRAZE_CORE_ONLY)
    graze_tests(cli core_support)
    add_dependencies(cli_support graze-cli graze)
    graze_tests(app core_support graze_app)
    graze_tests(editor app_support)
endif()

find_program(JSONSCHEMA jsonschema PATHS /usr/bin NO_DEFAULT_PATH)
if(JSONSCHEMA AND NOT GRAZE_CORE_ONLY)
    set(shipped ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB profiles CONFIGURE_DEPENDS ${shipped}/profiles/*.json ${shipped}/gallery/*.json data/kitchen-sink.json)
    list(TRANSFORM profiles PREPEND --instance=)
    add_test(NAME schema/accepts COMMAND ${JSONSCHEMA} ${profiles} ${shipped}/schema/profile.schema.json)
    add_test(NAME schema/refuses COMMAND ${JSONSCHEMA} --instance=${shipped}/lessons/02-two-circles.json
        ${shipped}/schema/profile.schema.json)
    set_tests_properties(schema/refuses PROPERTIES PASS_REGULAR_EXPRESSION "Additional properties are not allowed")
endif()

if(NOT GRAZE_CORE_ONLY) # These wait for the analysis, which runs only on an idle core.
    set_tests_properties(editor/FairnessTest app/PaceTest PROPERTIES RUN_SERIAL TRUE)

    # Between them, these start every kind of thread that the program has.
    set(threaded core/MachineTest core/CrowdTest app/PlayTest app/SafetyTest app/StudentScriptTest
        editor/BulletMlPaneTest editor/FairnessTest editor/TimelineTest)
    set_tests_properties(${threaded} PROPERTIES LABELS threads)
    list(TRANSFORM threaded REPLACE ".*/" "")
    add_custom_target(threaded_tests DEPENDS ${threaded})
endif()
