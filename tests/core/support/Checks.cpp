#include "tests/core/support/Checks.h"

namespace graze::test {
namespace {

QByteArray textOf(double number)
{
    return QByteArray::number(number, 'g', QLocale::FloatingPointShortest);
}

QByteArray textOf(Vec2 point)
{
    return '(' + textOf(point.x) + ", " + textOf(point.y) + ')';
}

QByteArray textOf(std::int64_t number)
{
    return QByteArray::number(static_cast<qint64>(number));
}

template <class T>
QByteArray textOf(const std::vector<T>& list)
{
    QByteArrayList items;
    for (const T& item : list)
        items << textOf(item);
    return '[' + items.join(", ") + ']';
}

template <class T>
QByteArray unless(bool same, const T& actual, const T& expected)
{
    return same ? QByteArray() : "found " + textOf(actual) + ", expected " + textOf(expected);
}

} // namespace

QByteArray mismatch(double actual, double expected, double tolerance)
{
    return unless(std::abs(actual - expected) <= tolerance, actual, expected);
}

QByteArray mismatch(Vec2 actual, Vec2 expected, double tolerance)
{
    return unless(length(actual - expected) <= tolerance, actual, expected);
}

QByteArray mismatch(const std::vector<Vec2>& actual, const std::vector<Vec2>& expected, double tolerance)
{
    const auto isNear = [&](Vec2 a, Vec2 b) { return length(a - b) <= tolerance; };
    return unless(std::ranges::equal(actual, expected, isNear), actual, expected);
}

QByteArray mismatch(const std::vector<std::int64_t>& actual, const std::vector<std::int64_t>& expected)
{
    return unless(actual == expected, actual, expected);
}

QByteArray missing(const QString& text, const QStringList& parts)
{
    for (const QString& part : parts) {
        if (!text.contains(part))
            return QString("no <%1> in <%2>").arg(part, text.left(500)).toUtf8();
    }
    return {};
}

} // namespace graze::test
