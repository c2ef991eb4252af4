# WebAssembly is compiled for size, but for the code that runs for every body in every step, or for every sprite or pixel.

# Further arguments are names of files in core/LAYER.
function(graze_for_speed layer)
    list(TRANSFORM ARGN REPLACE ".+" ${PROJECT_SOURCE_DIR}/core/${layer}/\\0.cpp)
    set_source_files_properties(${ARGN} TARGET_DIRECTORY graze_${layer} PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

graze_for_speed(sim Actions Motion NarrowPhase Columns Group simd/WasmMoveKernel)
graze_for_speed(render BodySprites Contour Effects FrameBuilder Pixels Primitives Rasteriser Renderer ShapeCache)
graze_for_speed(api SpriteCalls ReadingCalls)
set(cold RunSetup.cpp SoundCues.cpp Replay.cpp Keys.cpp Clips.cpp Phases.cpp Checksum.cpp) # Little of these runs in a step.
list(TRANSFORM cold PREPEND ${PROJECT_SOURCE_DIR}/core/sim/)
set_source_files_properties(${cold} TARGET_DIRECTORY graze_sim PROPERTIES COMPILE_OPTIONS -Oz SKIP_UNITY_BUILD_INCLUSION ON)
foreach(warm geometry sim raster stb_image webp) # These still inline small functions, such as the arithmetic of points.
    target_compile_options(graze_${warm} PRIVATE -Os)
endforeach()
