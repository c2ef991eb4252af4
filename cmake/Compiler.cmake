# How every target is compiled.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT WASI)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # So that the linter can run moc with nothing built.

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    find_program(CCACHE ccache)
    if(CCACHE AND NOT MSVC) # With relative paths, the runtime's own build reuses what the program's has compiled.
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros
            CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
    endif()
endif()

# A fused multiply-add rounds differently, so a replay would depend on the processor.
if(MSVC)
    add_compile_options(/W4 /fp:strict /utf-8 /bigobj /Zc:preprocessor)
else()
    add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow -Wconversion
        -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Werror=switch)
endif()
if(WASI) # Size matters most there. WasmSpeed.cmake has the exceptions.
    add_compile_options(-Oz $<$<COMPILE_LANGUAGE:CXX>:-msimd128>)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    add_link_options($<IF:$<BOOL:${MSVC}>,LINKER:/STACK:8388608,LINKER:--stack=8388608>) # The limits on nesting assume it.
endif()
if(MINGW) # GCC does not align the stack for AVX there.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move,-mbig-obj>)
endif()
if(GRAZE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(GRAZE_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()
if(GRAZE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
add_compile_definitions(QT_NO_KEYWORDS)
