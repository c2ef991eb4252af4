// The sort that WebAssembly uses, against the standard one.
#include "core/base/Sorting.h"
#include "core/base/Random.h"
#include "tests/core/support/Checks.h"

namespace sorting_test {

using namespace graze;

class SortingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sortingByIndexKeepsTheOrderOfEqualKeys()
    {
        using Entry = std::pair<std::uint64_t, std::size_t>;
        for (std::size_t size = 0; size < 200; ++size) {
            std::vector<Entry> found(size);
            for (std::size_t i = 0; i < size; ++i)
                found[i] = {mix(size, i) % 9, i};
            std::vector<Entry> expected = found;
            std::ranges::sort(expected);
            sortByIndex(
                size, [&](std::size_t a, std::size_t b) { return found[a].first < found[b].first; },
                [&](std::size_t a, std::size_t b) { std::swap(found[a], found[b]); });
            QVERIFY(found == expected);
        }
    }
};

GRAZE_SUITE(SortingTest);

} // namespace sorting_test

#include "SortingTest.moc"
