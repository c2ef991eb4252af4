file(GLOB module_sources CONFIGURE_DEPENDS module/*.cpp)

if(NOT WASI)
    graze_layer(web app/web PUBLIC graze_marking)
    include(GNUInstallDirs)
    file(RELATIVE_PATH data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/graze)
    target_compile_definitions(graze_web PRIVATE GRAZE_DATA_FROM_BIN="${data}")
    if(GRAZE_PAGE) # The link leads nowhere until the page is built, so it keeps clear of a copy beside the programs.
        cmake_path(SET built NORMALIZE ${PROJECT_BINARY_DIR}/bin/${data})
        file(MAKE_DIRECTORY ${built})
        cmake_path(REPLACE_FILENAME GRAZE_PAGE graze-extras.zip OUTPUT_VARIABLE extras)
        file(CREATE_LINK ${GRAZE_PAGE} ${built}/graze-page.json SYMBOLIC RESULT may_fail) # As on Windows.
        file(CREATE_LINK ${extras} ${built}/graze-extras.zip SYMBOLIC RESULT may_fail)
        install(FILES ${GRAZE_PAGE} ${extras} DESTINATION ${CMAKE_INSTALL_DATADIR}/graze OPTIONAL)
    endif()

    add_library(graze_module OBJECT EXCLUDE_FROM_ALL ${module_sources} autograder/Autograder.cpp) # Here only the linter reads them.
    target_link_libraries(graze_module PRIVATE graze_raster graze_grading graze_sound)
    graze_batch(graze_module 16)
    return()
endif()

graze_check_includes(app/web/module)
list(FILTER module_sources EXCLUDE REGEX "/Page\\.cpp$")
add_library(graze_page STATIC ${module_sources})
target_link_libraries(graze_page PUBLIC graze_raster graze_grading graze_sound)
graze_batch(graze_page 16)
set(reactor -mexec-model=reactor --no-wasm-opt
    LINKER:--export=malloc,--export=free,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576)
foreach(module game lab)
    add_executable(graze_${module}_module module/Page.cpp ${PROJECT_SOURCE_DIR}/core/api/js/Platform.cpp)
    set_target_properties(graze_${module}_module PROPERTIES OUTPUT_NAME ${module}.wasm)
    target_link_libraries(graze_${module}_module PRIVATE graze_page)
    target_link_options(graze_${module}_module PRIVATE ${reactor} LINKER:--export=ask,--export=playOn)
endforeach()
target_compile_definitions(graze_lab_module PRIVATE GRAZE_LAB_ONLY)
set(modules graze_page graze_game_module graze_lab_module)
add_executable(graze_autograder autograder/Autograder.cpp module/Catalogue.cpp ${PROJECT_SOURCE_DIR}/core/api/js/Platform.cpp)
set_target_properties(graze_autograder PROPERTIES OUTPUT_NAME autograder.wasm)
target_link_libraries(graze_autograder PRIVATE graze_grading)
target_link_options(graze_autograder PRIVATE ${reactor} LINKER:--export=grade)
foreach(counting_steps ${modules} graze_play graze_authoring graze_lab graze_grading) # Nothing that fits in memory has 2^31 steps or cells.
    target_compile_options(${counting_steps} PRIVATE -Wno-shorten-64-to-32)
endforeach()

set(assemble ${PROJECT_SOURCE_DIR}/tools/assemble_page.py)
set(page ${PROJECT_BINARY_DIR}/graze-page.json)
file(GLOB page_sources CONFIGURE_DEPENDS page/* autograder/* ${PROJECT_SOURCE_DIR}/core/marking/runners/*
    ${PROJECT_SOURCE_DIR}/core/api/js/encodings.mts)
find_package(Python3 REQUIRED)
add_custom_command(OUTPUT ${page} ${PROJECT_BINARY_DIR}/graze-extras.zip
    COMMAND Python3::Interpreter ${assemble} $<TARGET_FILE:graze_game_module> $<TARGET_FILE:graze_lab_module>
        $<TARGET_FILE:graze_autograder> ${GRAZE_ENGINES} ${page}
    DEPENDS ${assemble} ${PROJECT_SOURCE_DIR}/tools/licences.py ${modules} graze_autograder ${page_sources}
        ${PROJECT_SOURCE_DIR}/resources/icons/icons.svg
        ${PROJECT_SOURCE_DIR}/translations/graze_zh_CN.ts)
add_custom_target(page ALL DEPENDS ${page})
