#include "engine/model/short_bytes.h"
#include "tests/support/test_case.h"

#include <numeric>

using namespace rl;

namespace {

constexpr std::size_t longest = 40;

Bytes distinctBytes(std::size_t size) {
    Bytes bytes(size, '\0');
    std::iota(bytes.begin(), bytes.end(), 'A');
    return bytes;
}

} // namespace

class ShortBytesTest : public QObject {
    Q_OBJECT
private slots:
    void everyByteOfEverySizeIsCompared() {
        for (std::size_t size = 0; size <= longest; ++size) {
            const Bytes bytes = distinctBytes(size);
            QVERIFY(sameBytes(bytes, distinctBytes(size)));
            QVERIFY(!sameBytes(bytes, bytes + '\0'));
            for (std::size_t at = 0; at < size; ++at) {
                Bytes other = bytes;
                other[at] = '\xFF';
                QVERIFY(!sameBytes(bytes, other));
            }
        }
    }

    void aCopyTouchesNothingAroundIt() {
        for (std::size_t size = 0; size <= longest; ++size) {
            Bytes room(size + 2, '.');
            copyBytes(room.data() + 1, distinctBytes(size));
            QCOMPARE(room, '.' + distinctBytes(size) + '.');
        }
    }

    void heldBytesGrowAndShrink() {
        HeldBytes held;
        for (const std::size_t size : {3, 40, 0, 17, 1, 41}) {
            held.assign(distinctBytes(size));
            QCOMPARE(Bytes(held.view()), distinctBytes(size));
        }
    }
};

RL_TEST(ShortBytesTest);
#include "short_bytes_test.moc"
