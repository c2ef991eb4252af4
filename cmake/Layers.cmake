# The layers of docs/architecture.md. They are declared from the bottom up, and a folder may include only itself and
# those that were declared before it.

function(graze_check_includes folder)
    set_property(GLOBAL APPEND PROPERTY graze_folders ${folder})
    get_property(allowed GLOBAL PROPERTY graze_folders)
    list(JOIN allowed "|" allowed)
    file(GLOB_RECURSE files ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    foreach(file ${files})
        file(STRINGS ${file} includes REGEX "^#include \"(core|editor|app|tests)/")
        list(FILTER includes EXCLUDE REGEX "\"(${allowed})/")
        if(includes)
            message(SEND_ERROR "${file} reaches above its layer: ${includes}")
        endif()
    endforeach()
endfunction()

# Compiles a target's files in batches of at most that many, which reads each header once for all of them.
function(graze_batch target size)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${size})
endfunction()

# For files that include windows.h, whose macros, such as `near`, would spoil the rest of a batch.
function(graze_keep_apart_on_windows)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
endfunction()

# The static library graze_NAME of the files in FOLDERS. Further arguments are those of target_link_libraries.
function(graze_layer name folders)
    add_library(graze_${name} STATIC)
    foreach(folder ${folders})
        graze_check_includes(${folder})
        file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
        target_sources(graze_${name} PRIVATE ${sources})
    endforeach()
    target_include_directories(graze_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(graze_${name} ${ARGN})
    graze_batch(graze_${name} 16)
endfunction()
