// A seeded slice of `./dev soak fuzz`, without its guidance and sanitizers.
#include "tests/fuzz/targets.h"
#include "tests/support/test_case.h"

#include <random>

namespace rl::test {
namespace {

Bytes mutated(Bytes input, std::mt19937 &random) {
    for (auto changes = 1 + random() % 3; changes > 0 && !input.empty(); --changes) {
        const std::size_t at = random() % input.size();
        const auto kind = random() % 8;
        if (kind == 0)
            input.erase(at, 1 + random() % 8);
        else if (kind == 1)
            input.insert(at, input.substr(random() % input.size(), 1 + random() % 8));
        else if (kind < 4)
            input[at] = "\x00\x01\x7F\x80\xFF"[random() % 5];
        else
            input[at] = static_cast<char>(input[at] ^ (1 << random() % 8));
    }
    return input;
}

} // namespace

class ParsersTest : public QObject {
    Q_OBJECT
private slots:
    void changedInputIsReadOrRefused_data() {
        QTest::addColumn<int>("rounds");
        QTest::newRow("filter") << 3000;
        QTest::newRow("hfile") << 6000;
        QTest::newRow("log") << 3000;
        QTest::newRow("rpc") << 300;
    }

    void changedInputIsReadOrRefused() {
        QFETCH(int, rounds);
        const FuzzTarget &target = fuzzTargets().at(QTest::currentDataTag());
        const std::vector<Bytes> seeds = target.seeds();
        for (const Bytes &seed : seeds)
            QVERIFY2(target.feed(seed), displayBytes(seed.substr(0, 100)).c_str());
        std::mt19937 random(1);
        int refused = 0;
        for (int round = 0; round < rounds; ++round)
            refused += !target.feed(mutated(seeds[random() % seeds.size()], random));
        QVERIFY2(refused > 0 && refused < rounds, qPrintable(QString::number(refused)));
    }
};

RL_TEST(ParsersTest);

} // namespace rl::test

#include "parsers_test.moc"
