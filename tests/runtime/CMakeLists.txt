# A project of a user's own, which test_hashes.py builds: the example, and one more program.
cmake_minimum_required(VERSION 3.25)
project(Hashes LANGUAGES C)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
add_subdirectory(../../core/api/examples/c example)
add_executable(hashes hashes.c)
target_link_libraries(hashes PRIVATE Graze::graze)
