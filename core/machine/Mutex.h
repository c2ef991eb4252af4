// A mutex, or nothing where there is only one thread.
#pragma once

#include <mutex>

namespace graze {

#ifdef __wasi__
struct Mutex {
    void lock() {}
    void unlock() {}
};
#else
using Mutex = std::mutex;
#endif

} // namespace graze
