// What Debian's libraries for WebAssembly expect to find and its C library lacks.
#include <cstdint>

extern "C" {

std::uintptr_t __stack_chk_guard = 0x5a17c0de;

// The only thread never ends.
int __cxa_thread_atexit(void (*)(void*), void*, void*)
{
    return 0;
}

[[noreturn]] void __stack_chk_fail()
{
    __builtin_trap();
}
}
