// Comparisons that Qt Test lacks. Each failure shows both sides.
#pragma once

#include "core/geometry/Vec2.h"
#include "tests/core/support/Suites.h"

#include <QTest>

#include <vector>

namespace graze::test {

// Each of these describes the mismatch, or returns nothing if there is none.
QByteArray mismatch(double actual, double expected, double tolerance = 1e-9);
QByteArray mismatch(Vec2 actual, Vec2 expected, double tolerance = 1e-9);
QByteArray mismatch(const std::vector<Vec2>& actual, const std::vector<Vec2>& expected, double tolerance = 1e-9);
QByteArray mismatch(const std::vector<std::int64_t>& actual, const std::vector<std::int64_t>& expected);
QByteArray missing(const QString& text, const QStringList& parts);

} // namespace graze::test

#define GRAZE_VERIFY_SILENT(call, source)                                                                              \
    do {                                                                                                               \
        const QByteArray complaint = call;                                                                             \
        if (!QTest::qVerify(complaint.isEmpty(), source, complaint.constData(), __FILE__, __LINE__))                   \
            return;                                                                                                    \
    } while (false)

/// (actual, expected[, tolerance]), for numbers, points, and lists of points or steps.
#define COMPARE_NEAR(...) GRAZE_VERIFY_SILENT(graze::test::mismatch(__VA_ARGS__), #__VA_ARGS__)

/// (text, {part, …})
#define VERIFY_SAYS(...) GRAZE_VERIFY_SILENT(graze::test::missing(__VA_ARGS__), #__VA_ARGS__)

/// Skips the rest of a test that needs what Windows lacks.
#ifdef Q_OS_WIN
#define NOT_ON_WINDOWS(why) QSKIP(why)
#else
#define NOT_ON_WINDOWS(why) static_cast<void>(0)
#endif
