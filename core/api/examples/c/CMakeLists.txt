cmake_minimum_required(VERSION 3.25)
project(Still LANGUAGES C)

if(GRAZE_CHECKOUT) # Builds the runtime as a part of this project.
    include(FetchContent)
    FetchContent_Declare(Graze SOURCE_DIR ${GRAZE_CHECKOUT})
    FetchContent_MakeAvailable(Graze)
else() # Takes one that has been built, from CMAKE_PREFIX_PATH.
    find_package(Graze REQUIRED)
endif()

add_executable(still main.c)
target_link_libraries(still PRIVATE Graze::graze)
