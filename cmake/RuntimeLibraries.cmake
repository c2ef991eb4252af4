# What the runtime is built from. Each may be linked into a closed game; core/api/NOTICE.md has their licences.

add_library(graze_headers INTERFACE)
target_compile_definitions(graze_headers INTERFACE BOOST_MP_STANDALONE)
foreach(header nlohmann/json.hpp tl/expected.hpp boost/multiprecision/cpp_int.hpp)
    string(REGEX MATCH "^[a-z]+" library ${header})
    find_path(GRAZE_${library}_INCLUDE_DIR ${header} PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(folder ${GRAZE_${library}_INCLUDE_DIR})
    if(CMAKE_CROSSCOMPILING) # The rest of that folder is for another platform.
        file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
        file(CREATE_LINK ${folder}/${library} ${PROJECT_BINARY_DIR}/headers/${library} SYMBOLIC)
        set(folder ${PROJECT_BINARY_DIR}/headers)
    endif()
    target_include_directories(graze_headers SYSTEM INTERFACE ${folder})
endforeach()

if(WIN32) # Its code pages do the job.
    add_library(Iconv::Iconv INTERFACE IMPORTED)
else()
    find_package(Iconv REQUIRED)
endif()

if(GRAZE_SOURCES)
    add_library(graze_pugixml STATIC ${GRAZE_SOURCES}/pugixml/src/pugixml.cpp)
    target_include_directories(graze_pugixml SYSTEM PUBLIC ${GRAZE_SOURCES}/pugixml/src)
    target_compile_definitions(graze_pugixml PUBLIC PUGIXML_NO_XPATH PUGIXML_NO_STL PUGIXML_NO_EXCEPTIONS)
    target_compile_options(graze_pugixml PRIVATE -w)
    add_library(pugixml::pugixml ALIAS graze_pugixml)
    if(NOT WASI) # Highway has no vectors of doubles there.
        add_library(graze_highway STATIC ${GRAZE_SOURCES}/highway/hwy/targets.cc ${GRAZE_SOURCES}/highway/hwy/per_target.cc)
        file(GLOB later ${GRAZE_SOURCES}/highway/hwy/abort.cc) # From version 1.2 on.
        target_sources(graze_highway PRIVATE ${later})
        target_include_directories(graze_highway SYSTEM PUBLIC ${GRAZE_SOURCES}/highway)
        target_compile_definitions(graze_highway PUBLIC HWY_STATIC_DEFINE)
        target_compile_options(graze_highway PRIVATE -w)
        add_library(hwy::hwy ALIAS graze_highway)
    endif()
else()
    find_package(pugixml 1.11 REQUIRED)
    find_package(hwy 1.0 QUIET)
endif()

# The runtime alone keeps to the thread that calls it, and does without vector code if Highway is not there.
if(NOT GRAZE_SCOPE STREQUAL runtime)
    if(NOT TARGET hwy::hwy)
        find_package(hwy 1.0 REQUIRED)
    endif()
    find_package(TBB 2021 REQUIRED)
endif()
if(TARGET hwy::hwy)
    # Vector code is built for AVX2, SSE4, NEON and one lane: the sets that have a fixed width and are common.
    set(unbuilt HWY_AVX3_DL HWY_AVX3 HWY_SSSE3 HWY_SVE HWY_SVE2 HWY_SVE_256 HWY_SVE2_128 HWY_RVV)
    list(JOIN unbuilt "|" unbuilt)
    add_compile_definitions(GRAZE_VECTOR_CODE "HWY_DISABLED_TARGETS=(${unbuilt})")
endif()
