graze_layer(machine machine PUBLIC hwy::hwy PRIVATE TBB::tbb)
# Vector code is built for AVX2, SSE4, NEON and plain instructions: the sets that have a fixed width and are common.
set(unbuilt HWY_AVX3_DL HWY_AVX3 HWY_SSSE3 HWY_SVE HWY_SVE2 HWY_SVE_256 HWY_SVE2_128 HWY_RVV)
list(JOIN unbuilt "|" unbuilt)
target_compile_definitions(graze_machine PUBLIC "HWY_DISABLED_TARGETS=(${unbuilt})")
if(GRAZE_SANITIZE_THREADS)
    target_compile_options(graze_machine PRIVATE -fno-sanitize=thread)
    target_compile_definitions(graze_machine PRIVATE GRAZE_SANITIZE_THREADS)
endif()
graze_layer(geometry geometry PRIVATE PkgConfig::GMP)
graze_layer(profile profile PUBLIC graze_geometry tl::expected)
graze_layer(sim sim PUBLIC graze_profile graze_machine)
graze_layer(analysis analysis PUBLIC graze_sim)
graze_layer(lab lab PUBLIC graze_profile)
graze_layer(io io PUBLIC graze_analysis graze_lab Qt6::Core nlohmann_json::nlohmann_json)
graze_layer(draw draw PUBLIC graze_io Qt6::Gui PRIVATE GIF::GIF)
# Highway includes each of these once for every set of instructions.
set_source_files_properties(sim/ActionKernel.cpp sim/MoveKernel.cpp draw/BlendKernel.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${resource_folder}/*.json ${resource_folder}/*.svg
    ${resource_folder}/*.qss ${resource_folder}/*.txt ${resource_folder}/*.xml)
qt_add_resources(graze_io resources PREFIX / BASE ${resource_folder} FILES ${resources})

set(translation ${CMAKE_CURRENT_BINARY_DIR}/graze_zh_CN.qm)
add_custom_command(OUTPUT ${translation} DEPENDS ${PROJECT_SOURCE_DIR}/translations/graze_zh_CN.ts
    COMMAND Qt6::lrelease -silent ${PROJECT_SOURCE_DIR}/translations/graze_zh_CN.ts -qm ${translation})
qt_add_resources(graze_io translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translation})

if(GRAZE_LINT)
    target_precompile_headers(graze_io PRIVATE <QCoreApplication> <nlohmann/json.hpp>)
    target_precompile_headers(graze_draw PRIVATE <QCoreApplication> <QPainter> <QPainterPath>)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang) # It warns of a deprecated call inside libstdc++ 12's own stable_sort.
    set_source_files_properties(analysis/Beam.cpp lab/Scene.cpp profile/ScriptCompiler.cpp sim/Motion.cpp
        sim/Scripts.cpp PROPERTIES COMPILE_OPTIONS -Wno-deprecated-declarations)
endif()
