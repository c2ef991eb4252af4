// Many test classes in one program, whose first argument names the one to run. The rest are Qt Test's.
#pragma once

#include <QObject>

#include <memory>

namespace graze::test {

struct Suite {
    Suite(const char* name, std::unique_ptr<QObject> (*make)());
};

/// What the program does in place of a suite when a test starts it again with that option. True is success.
struct Accomplice {
    Accomplice(const char* option, bool (*act)(const QStringList& arguments));
};

/// After the application object has been made.
int runSuite(int argc, char** argv);

} // namespace graze::test

#define GRAZE_SUITE(Class)                                                                                             \
    const graze::test::Suite suite(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })
