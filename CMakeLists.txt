cmake_minimum_required(VERSION 3.25)
project(Graze VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

option(GRAZE_CORE_ONLY "Build only the core libraries and their tests" OFF)
option(GRAZE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(GRAZE_LINT "Run clang-tidy on every file and treat warnings as errors" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Test)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# A fused multiply-add rounds differently, so a replay would depend on the processor.
if(MSVC)
    add_compile_options(/W4 /fp:strict /utf-8)
else()
    add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow -Wconversion
        -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual)
endif()
if(GRAZE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(GRAZE_LINT)
    find_program(CLANG_TIDY NAMES clang-tidy-16 clang-tidy REQUIRED)
    set(CMAKE_CXX_CLANG_TIDY ${CLANG_TIDY} --quiet)
    # Qt's generated sources are not ours to lint; clang-tidy insists on one check.
    file(WRITE ${PROJECT_BINARY_DIR}/.clang-tidy "Checks: '-*,misc-unused-alias-decls'\n")
    set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()
add_compile_definitions(QT_NO_KEYWORDS)

# One layer: a static library of the files in a folder. It links only the layers that it may use.
function(graze_layer name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(graze_${name} STATIC ${sources})
    target_include_directories(graze_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(graze_${name} ${ARGN})
endfunction()

add_subdirectory(core)
if(NOT GRAZE_CORE_ONLY)
    add_subdirectory(editor)
    add_subdirectory(app)
endif()

enable_testing()
add_subdirectory(tests)
