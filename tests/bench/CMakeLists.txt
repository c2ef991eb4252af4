add_executable(graze-bench DesignBench.cpp)
target_link_libraries(graze-bench PRIVATE graze_editor)
set_target_properties(graze-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
