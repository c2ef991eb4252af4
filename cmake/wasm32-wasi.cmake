# A toolchain for the runtime in WebAssembly, from Clang and Debian's wasi-libc. Exceptions do not link there.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(WASI TRUE)
find_program(CMAKE_CXX_COMPILER NAMES $ENV{GRAZE_WASM_CXX} clang++-$ENV{GRAZE_CLANG} clang++-22 clang++ REQUIRED)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi) # Clang suggests wasm32-wasip1, which finds no headers.
string(REGEX REPLACE "clang\\+\\+([^/]*)$" "clang\\1" CMAKE_C_COMPILER ${CMAKE_CXX_COMPILER}) # libwebp is in C.
set(CMAKE_C_COMPILER_TARGET ${CMAKE_CXX_COMPILER_TARGET})
set(CMAKE_C_FLAGS_INIT "-fno-stack-protector -Wno-deprecated")
set(CMAKE_CXX_FLAGS_INIT "-fno-exceptions -fno-rtti -fno-stack-protector -Wno-deprecated -DBOOST_NO_EXCEPTIONS -DBOOST_DISABLE_THREADS")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
