#include "engine/model/key_ranges.h"
#include "tests/support/test_case.h"

#include <algorithm>
#include <random>

using namespace rl;

class KeyRangesTest : public QObject {
    Q_OBJECT
private slots:
    void unionsAndIntersectionsHoldTheRightKeys() {
        const std::vector<Bytes> keys{"", Bytes(1, '\0'), "a", "aa", "b", "c", "\xFF"};
        std::mt19937 random(1);
        const auto someRanges = [&] {
            std::vector<KeyRange> ranges(random() % 4);
            for (KeyRange &range : ranges) {
                const std::size_t start = random() % keys.size();
                range = {keys[start], keys[(start + 1 + random() % (keys.size() - start)) % keys.size()]};
            }
            return ranges;
        };
        for (int round = 0; round < 500; ++round) {
            const std::vector<KeyRange> a = someRanges(), b = someRanges();
            const std::vector<KeyRange> both = intersectionOf(unionOf(a), unionOf(b));
            QVERIFY(std::ranges::is_sorted(both, {}, &KeyRange::start));
            for (const Bytes &key : keys) {
                const auto holds = [&](const KeyRange &range) { return range.contains(key); };
                const bool inA = std::ranges::any_of(a, holds);
                QCOMPARE(std::ranges::count_if(unionOf(a), holds), inA ? 1 : 0);
                QCOMPARE(std::ranges::count_if(both, holds), inA && std::ranges::any_of(b, holds) ? 1 : 0);
            }
        }
    }
};

RL_TEST(KeyRangesTest);
#include "key_ranges_test.moc"
