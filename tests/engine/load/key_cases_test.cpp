#include "engine/load/key_patterns.h"
#include "engine/load/report.h"
#include "engine/load/suggested_splits.h"
#include "engine/model/splits.h"
#include "tests/engine/load/samples.h"
#include "tests/support/test_case.h"

#include <QCryptographicHash>
#include <QJsonArray>

#include <random>
#include <set>

using namespace rl;
using namespace rl::test;

namespace {

using Kind = FindingKind;
using Keys = std::vector<Bytes>;
using Random = std::mt19937_64;

Keys keysOf(std::size_t count, const std::function<Bytes(std::size_t)> &key) {
    Keys keys;
    for (std::size_t index = 0; index < count; ++index)
        keys.push_back(key(index));
    return keys;
}

Bytes padded(std::size_t number, std::size_t digits) {
    const Bytes text = std::to_string(number);
    return Bytes(digits - std::min(digits, text.size()), '0') + text;
}

Bytes md5(const Bytes &text) {
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Md5).toHex().toStdString();
}

Bytes randomHex(Random &random) {
    return toHex(encodeInt64(static_cast<std::int64_t>(random())));
}

Bytes int32(std::int32_t value) {
    Bytes bytes;
    appendBigEndian(bytes, value);
    return bytes;
}

Bytes oneByte(std::size_t value) {
    return {static_cast<char>(value)};
}

Keys splitsBy(SplitAlgorithm algorithm, std::size_t regions) {
    return SplitPlan{AlgorithmSplits{algorithm, static_cast<std::int64_t>(regions)}}.keys();
}

Keys hex(std::size_t regions) {
    return splitsBy(SplitAlgorithm::HexString, regions);
}

/// The borders between buckets 0 to `buckets` - 1.
Keys bucketSplits(std::size_t buckets, std::size_t digits) {
    return keysOf(buckets - 1, [&](std::size_t index) { return padded(index + 1, digits); });
}

Keys quantiles(Keys keys, std::size_t regions) {
    std::ranges::sort(keys);
    return keysOf(regions - 1, [&](std::size_t index) { return keys[keys.size() * (index + 1) / regions]; });
}

struct Servers {
    std::size_t count = 0;
    std::size_t used = count;
};

/// Routes the keys, in 60 columns. With `bursts`, one column in ten gets most of them.
Diagnosis predict(const Keys &keys, const Keys &splits, Servers servers = {}, bool bursts = false) {
    constexpr std::size_t columns = 60;
    RegionLayout regions = *layoutOf(splits);
    DiagnosisContext context{.servers =
                                 keysOf(servers.count, [](std::size_t index) { return "s" + padded(index, 2); })};
    for (std::size_t region = 0; region < regions.size(); ++region)
        regions[region].server = servers.count > 0 ? context.servers[region % servers.used] : "";
    const auto layout = std::make_shared<const RegionLayout>(std::move(regions));

    std::vector<std::vector<float>> counts(columns, std::vector<float>(layout->size()));
    SimulatedKeys known{.keys = keys, .records = keys.size()};
    std::set<BytesView> seen;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const std::size_t step = index * 600 / keys.size();
        const std::size_t column = bursts ? step / 100 * 10 + std::min<std::size_t>(step % 100, 9) : step / 10;
        ++counts[column][verdict::regionOf(*layout, keys[index])];
        known.longestKey = std::max(known.longestKey, keys[index].size());
        if (!seen.insert(keys[index]).second) {
            ++known.duplicates;
            known.mostRepeated = keys[index];
        }
    }
    known.distinctRecords = false;
    context.simulated = known;
    std::vector<LoadColumn> samples;
    for (std::size_t column = 0; column < columns; ++column)
        samples.push_back(writesIn(static_cast<Timestamp>(column), layout, counts[column]));
    return diagnose({{firstSample, 1000, columns}, samples}, context);
}

/// The kinds above Info, in the order of the alphabet.
QString faultsOf(const Diagnosis &diagnosis) {
    std::set<std::string_view> kinds;
    for (const Finding &finding : diagnosis.findings) {
        if (finding.severity > Severity::Info)
            kinds.insert(nameOf(finding.kind));
    }
    std::string text;
    for (const std::string_view kind : kinds)
        text.append(text.empty() ? "" : " ").append(kind);
    return QString::fromStdString(text);
}

Finding findingOf(const Diagnosis &diagnosis, Kind kind) {
    const auto found = std::ranges::find(diagnosis.findings, kind, &Finding::kind);
    return found == diagnosis.findings.end() ? Finding() : *found;
}

bool says(const Text &text, std::string_view words) {
    return text.english().find(words) != std::string::npos;
}

/// A stream of keys with splits for it, made for a number of keys and of regions.
struct Shape {
    const char *name;
    const char *fault; ///< One of the kinds that it must get; empty when it is healthy.
    std::function<std::pair<Keys, Keys>(std::size_t count, std::size_t regions, Random &)> make;
};

constexpr std::size_t epoch = 1'700'000'000;

std::vector<Shape> healthyShapes() {
    const auto withHex = [](auto key) {
        return [key](std::size_t count, std::size_t regions, Random &random) {
            return std::pair(keysOf(count, [&](std::size_t index) { return key(index, count, random); }), hex(regions));
        };
    };
    const auto withBuckets = [](auto key) {
        return [key](std::size_t count, std::size_t regions, Random &random) {
            return std::pair(keysOf(count, [&](std::size_t index) { return key(index, regions, random); }),
                             bucketSplits(regions, 3));
        };
    };
    return {
        {"hashed", "", withHex([](auto, auto, Random &random) { return randomHex(random); })},
        {"hashed users who return", "", withHex([](std::size_t index, std::size_t count, Random &random) {
             return md5(std::to_string(random() % (count * 4))).substr(0, 8) + padded(epoch + index, 10);
         })},
        {"random salt, then a counter", "", withBuckets([](std::size_t index, std::size_t buckets, Random &random) {
             return padded(random() % buckets, 3) + '|' + padded(epoch + index, 10);
         })},
        {"salt in turn, then a counter", "", withBuckets([](std::size_t index, std::size_t buckets, Random &) {
             return padded(index % buckets, 3) + padded(epoch + index, 10);
         })},
        {"salt, then a reversed time", "", withBuckets([](std::size_t index, std::size_t buckets, Random &random) {
             return padded(random() % buckets, 3) + padded(epoch - index, 10);
         })},
        {"one bucket a quarter larger", "", withBuckets([](std::size_t index, std::size_t buckets, Random &random) {
             return padded(random() % (buckets * 4 + 1) % buckets, 3) + padded(index, 10);
         })},
        {"reversed counter", "",
         [](std::size_t count, std::size_t regions, Random &) {
             const Keys keys = keysOf(count, [](std::size_t index) {
                 const Bytes number = padded(epoch + index, 10);
                 return Bytes(number.rbegin(), number.rend());
             });
             return std::pair(keys, splitsBy(SplitAlgorithm::DecimalString, regions));
         }},
        {"sensors that report in turn", "",
         [](std::size_t count, std::size_t regions, Random &) {
             const std::size_t sensors = regions * std::max<std::size_t>(count / 20 / regions, 1);
             const Keys keys = keysOf(
                 count, [&](std::size_t index) { return padded(index % sensors, 5) + padded(index / sensors, 8); });
             return std::pair(keys, keysOf(regions - 1, [&](std::size_t index) {
                                  return padded((index + 1) * sensors / regions, 5);
                              }));
         }},
        {"a prefix that the splits have too", "",
         [](std::size_t count, std::size_t regions, Random &random) {
             Keys splits = hex(regions);
             for (Bytes &split : splits)
                 split.insert(0, "user_");
             return std::pair(keysOf(count, [&](std::size_t) { return "user_" + randomHex(random); }), splits);
         }},
    };
}

std::vector<Shape> faultyShapes() {
    const auto withHex = [](auto key) {
        return [key](std::size_t count, std::size_t regions, Random &random) {
            return std::pair(keysOf(count, [&](std::size_t index) { return key(index, count, random); }), hex(regions));
        };
    };
    const auto splitEvenly = [](auto key) {
        return [key](std::size_t count, std::size_t regions, Random &random) {
            const Keys keys = keysOf(count, [&](std::size_t index) { return key(index, count, random); });
            return std::pair(keys, quantiles(keys, regions));
        };
    };
    const auto counter = [](std::size_t index, auto, Random &) { return padded(epoch + index, 10); };
    const auto reversedTime = [](std::size_t index, auto, Random &random) {
        return encodeInt64(std::numeric_limits<std::int64_t>::max() - static_cast<std::int64_t>(epoch + index / 3)) +
               randomHex(random);
    };
    const auto twoStreams = [](std::size_t index, auto, Random &random) {
        return (random() % 2 != 0 ? "a-click-" : "b-order-") + padded(epoch + index, 10);
    };
    return {
        {"counter", "sequential", withHex(counter)},
        {"counter, split to fit", "sequential", splitEvenly(counter)},
        {"reversed time", "sequential", withHex(reversedTime)},
        {"reversed time, split to fit", "sequential", splitEvenly(reversedTime)},
        {"late arrivals", "sequential", withHex([](std::size_t index, std::size_t count, Random &random) {
             return padded(epoch + index - random() % (count / 30), 10) + randomHex(random);
         })},
        {"unpadded counter", "sequential",
         withHex([](std::size_t index, auto, Random &) { return "row" + std::to_string(index); })},
        {"two streams", "sequential", withHex(twoStreams)},
        {"two streams, split to fit", "sequential", splitEvenly(twoStreams)},
        {"hashed period", "moving-hotspot", withHex([](std::size_t index, std::size_t count, Random &random) {
             return md5(std::to_string(index * 10 / count)).substr(0, 4) + randomHex(random);
         })},
        {"decimal keys, hex splits", "split-mismatch",
         withHex([](auto, auto, Random &random) { return padded(random() % 500'000'000, 9); })},
        {"prefix", "constant-prefix", withHex([](auto, auto, Random &random) { return "user_" + randomHex(random); })},
        {"one tenant", "skewed-ranges",
         withHex([](auto, auto, Random &random) { return (random() % 2 != 0 ? "7acme" : "") + randomHex(random); })},
        {"one row", "hot-row",
         withHex([](auto, auto, Random &random) { return random() % 10 < 3 ? "counter" : randomHex(random); })},
    };
}

} // namespace

/// Streams of keys and their verdicts. The cases are model-labelled.
class KeyCasesTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t many = 24'000;
    Random m_random;

private slots:
    void init() { m_random.seed(1); }

    void hexKeysUnderByteSplits() {
        const Diagnosis diagnosis =
            predict(keysOf(many, [](std::size_t index) { return md5(std::to_string(index)).substr(0, 16); }),
                    SplitPlan{RangeSplits{"0000000000000000", "ffffffffffffffff", 10}}.keys());
        QCOMPARE(faultsOf(diagnosis), "split-mismatch");
        QCOMPARE(diagnosis.suggestedSplits, hex(10));
        QVERIFY(says(diagnosis.findings[0].fix, "HexStringSplit into 10"));
        QVERIFY(says(diagnosis.findings[0].message, "7 of the 10"));
        QCOMPARE(diagnosis.findings[0].evidence.size(), 3U);
        for (const auto &[region, share] : {std::pair(1, 0.44), {2, 0.19}, {8, 0.38}})
            QVERIFY(std::abs(diagnosis.regions[region].share - share) < 0.015);
    }

    void aCounterBelowAllSplits() {
        const Diagnosis diagnosis =
            predict(keysOf(many, [](std::size_t index) { return std::to_string(48'000'000 + index); }),
                    SplitPlan{RangeSplits{"aaaaaa", "zzzzzz", 100}}.keys());
        QCOMPARE(faultsOf(diagnosis), "sequential split-mismatch");
        QCOMPARE(diagnosis.regions[0].share, 1.0);
        QVERIFY(says(findingOf(diagnosis, Kind::SplitMismatch).fix, "New splits alone are no cure"));
        QVERIFY(says(findingOf(diagnosis, Kind::Sequential).fix, "Splitting won't help"));
        QVERIFY(diagnosisText(diagnosis).find("Suggested splits") == std::string::npos);
    }

    void aRegionADay() {
        const auto day = [](std::size_t index) { return std::to_string(20250301 + index); };
        for (const std::size_t count : {std::size_t{300}, many}) {
            const Diagnosis diagnosis = predict(
                keysOf(count, [&](std::size_t index) { return day(index * 10 / count) + '_' + randomHex(m_random); }),
                keysOf(9, [&](std::size_t index) { return day(index + 1); }));
            QCOMPARE(faultsOf(diagnosis), "moving-hotspot");
            QCOMPARE(diagnosis.findings[0].evidence.size(), 10U);
            QVERIFY(std::abs(diagnosis.regions[4].share - 0.1) < 0.001);
        }
    }

    void aSaltThatIsAddedNotPrepended() {
        const Diagnosis diagnosis =
            predict(keysOf(many, [](std::size_t index) { return std::to_string(epoch + index + index % 5); }),
                    {"1", "2", "3", "4"});
        QCOMPARE(diagnosis.findings[0].kind, Kind::Sequential);
        QCOMPARE(diagnosis.findings[0].severity, Severity::Critical);
        QCOMPARE(diagnosis.regions[1].share, 1.0);
    }

    void aSaltByteWithoutSplits() {
        for (const std::size_t metrics : {1, 5}) {
            const Keys keys = keysOf(many, [&](std::size_t index) {
                return oneByte(m_random() % 4) + oneByte(1 + m_random() % metrics) + padded(index / 500, 6) +
                       randomHex(m_random);
            });
            const Diagnosis whole = predict(keys, {});
            QCOMPARE(faultsOf(whole), "too-few-regions");
            QCOMPARE(whole.suggestedSplits, (Keys{"\x01", "\x02", "\x03"}));
            QVERIFY(says(whole.findings[0].fix, R"(\x01 \x02 \x03)"));
            const Diagnosis uniform = predict(keys, splitsBy(SplitAlgorithm::Uniform, 5));
            QCOMPARE(faultsOf(uniform), "split-mismatch");
            QCOMPARE(uniform.suggestedSplits, whole.suggestedSplits);
            QCOMPARE(faultsOf(predict(keys, whole.suggestedSplits)), "");
        }
    }

    void aTypeByteInFront() {
        const Keys labels = hex(21);
        const Keys keys =
            keysOf(many, [&](std::size_t index) { return '4' + labels[m_random() % 20] + padded(index, 8); });
        const Diagnosis diagnosis = predict(keys, hex(20));
        QCOMPARE(diagnosis.findings[0].kind, Kind::ConstantPrefix);
        QVERIFY(says(diagnosis.findings[0].message, "begin with 4,"));
        QCOMPARE(std::ranges::count(diagnosis.regions, 0.0, &RegionShare::share), 18);
        QCOMPARE(faultsOf(predict(keys, diagnosis.suggestedSplits)), "");
    }

    void aSignedSaltOfThePeriod() {
        for (const std::size_t period : {50, 200, 750}) {
            std::int32_t salt = 0;
            const Keys keys = keysOf(many, [&](std::size_t index) {
                salt = index % period == 0 ? static_cast<std::int16_t>(m_random()) % 1000 : salt;
                return int32(salt) + padded(index % 50, 4) + padded(index, 8);
            });
            const Keys splits = keysOf(9, [](std::size_t index) { return int32(static_cast<int>(index + 1) * 100); });
            QCOMPARE(faultsOf(predict(keys, splits)), "moving-hotspot skewed-ranges");
        }
    }

    void aSaltThatCountsThePeriods() {
        const Keys keys = keysOf(many, [](std::size_t index) { return padded(index / 400 % 8, 1) + padded(index, 8); });
        QCOMPARE(faultsOf(predict(keys, bucketSplits(8, 1))), "moving-hotspot");
    }

    void batchesAndSessionsAreNoSequence() {
        for (const std::size_t batch : {20, 50}) {
            const Keys keys =
                keysOf(8000, [&](std::size_t index) { return padded(index / batch % 16, 2) + '_' + padded(index, 8); });
            QVERIFY(!faultsOf(predict(keys, bucketSplits(16, 2))).contains("sequential"));
        }
        const Keys sessions =
            keysOf(many, [](std::size_t index) { return md5(std::to_string(index / 100)) + padded(index, 8); });
        QVERIFY(!faultsOf(predict(sessions, hex(16))).contains("sequential"));
        const Keys twice =
            keysOf(many, [](std::size_t index) { return padded(2 * index % many, 6) + padded(index, 6); });
        QCOMPARE(faultsOf(predict(twice, quantiles(twice, 16))), "sequential");
    }

    void theZeroOfABucketIsNoPrefix() {
        const Keys keys = keysOf(many, [](std::size_t index) { return padded(index % 4, 2) + '_' + padded(index, 8); });
        QCOMPARE(faultsOf(predict(keys, bucketSplits(16, 2))), "split-mismatch");
    }

    void allRegionsOnOneServer() {
        const Keys keys = keysOf(many, [&](std::size_t) { return randomHex(m_random); });
        const Diagnosis diagnosis = predict(keys, hex(488), {10, 1});
        QCOMPARE(diagnosis.findings.size(), 1U);
        QCOMPARE(faultsOf(diagnosis), "server-imbalance");
        QVERIFY(!diagnosis.findings[0].keyAtFault && !says(diagnosis.findings[0].fix, "key"));
        QCOMPARE(faultsOf(predict(keys, hex(488), {10})), "");
        QCOMPARE(faultsOf(predict(keys, hex(488))), "");
        QCOMPARE(faultsOf(predict(keys, hex(4), {3})), "");
        QCOMPARE(faultsOf(predict(keys, hex(3), {20})), "too-few-regions");
    }

    void oneRowInFortyPercent() {
        const Keys keys =
            keysOf(many, [&](std::size_t) { return m_random() % 10 < 4 ? md5("star") : randomHex(m_random); });
        const Diagnosis diagnosis = predict(keys, hex(16));
        QCOMPARE(faultsOf(diagnosis), "hot-row");
        QCOMPARE(diagnosis.findings[0].rows, Keys{md5("star")});
        QVERIFY(std::abs(diagnosis.findings[0].usualShare - 0.44) < 0.015);
        QCOMPARE(faultsOf(predict(keys, hex(64))), "hot-row");
    }

    void unevenButHealthySplits() {
        QCOMPARE(
            faultsOf(predict(keysOf(many, [](std::size_t index) { return md5("http://a/" + std::to_string(index)); }),
                             {"3", "6", "9", "d"})),
            "");
    }

    void aJavaHashInFront() {
        const Keys keys = keysOf(many, [&](std::size_t) {
            const Bytes key = randomHex(m_random);
            std::uint32_t hash = 0;
            for (const char letter : key)
                hash = hash * 31 + static_cast<unsigned char>(letter);
            return padded(static_cast<std::size_t>(std::abs(static_cast<std::int32_t>(hash) % 100)), 2) + ':' + key;
        });
        const Diagnosis diagnosis = predict(keys, bucketSplits(100, 2));
        QVERIFY(diagnosis.findings.empty());
        QCOMPARE(diagnosis.suggestedSplits, bucketSplits(100, 2));
    }

    void phoenixSalt() {
        const Keys keys = keysOf(many, [](std::size_t index) {
            const Bytes key = encodeInt64(static_cast<std::int64_t>(index));
            std::uint32_t hash = 1;
            for (const char byte : key)
                hash = hash * 31 + static_cast<std::uint32_t>(static_cast<signed char>(byte));
            return oneByte(static_cast<std::size_t>(std::abs(static_cast<std::int32_t>(hash) % 20))) + key;
        });
        const Keys splits = keysOf(19, [](std::size_t index) { return oneByte(index + 1); });
        const Diagnosis diagnosis = predict(keys, splits);
        QVERIFY(diagnosis.findings.empty());
        QCOMPARE(diagnosis.suggestedSplits, splits);
    }

    void oneRegionTooManyIsANote() {
        const Keys keys =
            keysOf(many, [&](std::size_t index) { return padded(1 + m_random() % 300, 3) + '_' + padded(index, 8); });
        const Diagnosis diagnosis =
            predict(keys, keysOf(300, [](std::size_t index) { return padded(index + 1, 3) + '|'; }));
        QCOMPARE(faultsOf(diagnosis), "");
        QCOMPARE(diagnosis.findings.at(0).title.english(), "One region stays empty");
        QCOMPARE(diagnosis.findings[0].evidence.at(0).range.start, "300|");
    }

    void aMildSkewIsAWarning() {
        // The remainder of 12 values by 10 doubles two buckets.
        const Keys keys =
            keysOf(many, [&](std::size_t) { return padded(m_random() % 12 % 10, 1) + randomHex(m_random); });
        const Diagnosis diagnosis = predict(keys, bucketSplits(10, 1));
        QCOMPARE(faultsOf(diagnosis), "skewed-ranges");
        QCOMPARE(diagnosis.severity(), Severity::Warning);
        QCOMPARE(faultsOf(predict(keys, diagnosis.suggestedSplits)), "");
    }

    void aTenantIsNamed() {
        const Keys keys =
            keysOf(many, [&](std::size_t) { return (m_random() % 2 != 0 ? "7acme|" : "") + randomHex(m_random); });
        QVERIFY(says(findingOf(predict(keys, hex(16)), Kind::HotRange).message, "begin with 7acme|"));
    }

    void aTenantInTimeOrderIsOfferedNoSplits() {
        for (const std::size_t tenants : {1, 2}) {
            const Keys keys = keysOf(many, [&](std::size_t index) {
                const Bytes tenant = m_random() % tenants == 0 ? "7acme|" : "cbeta|";
                return m_random() % 2 != 0 ? tenant + padded(index, 8) + randomHex(m_random) : randomHex(m_random);
            });
            const Diagnosis diagnosis = predict(keys, hex(256));
            QVERIFY(diagnosis.severity() > Severity::Info);
            for (const Finding &finding : diagnosis.findings)
                QVERIFY2(finding.splits.empty() && says(finding.fix, "won't help"), finding.fix.english().c_str());
        }
    }

    void aTenantWhoseSourcesTakeTurnsMayBeSplit() {
        const Keys keys = keysOf(many, [&](std::size_t index) {
            return index % 2 == 0 ? "7acme|" + padded(index / 2 % 500, 4) + padded(index, 8) : randomHex(m_random);
        });
        const Keys splits = findingOf(predict(keys, hex(16)), Kind::HotRange).splits;
        QVERIFY(!splits.empty());
        QCOMPARE(faultsOf(predict(keys, splits)), "");
    }

    void tooFewBucketsAreNoConstantPrefix() {
        const Keys keys = keysOf(many, [&](std::size_t index) { return padded(m_random() % 4, 2) + padded(index, 8); });
        QCOMPARE(faultsOf(predict(keys, bucketSplits(32, 2))), "split-mismatch");
    }

    void longAndRepeatedKeys() {
        const Keys keys = keysOf(2000, [&](std::size_t) { return randomHex(m_random) + Bytes(85, 'x'); });
        QCOMPARE(faultsOf(predict(keys, hex(4))), "long-keys");
        const auto withDuplicates = [&](std::uint64_t duplicates, bool distinct) {
            const SimulatedKeys known{{}, 100'000, duplicates, "twice", distinct, longKeyBytes, 20};
            return diagnose(matrixOf(4, 10, [](auto, auto) { return 2500; }), {.simulated = known});
        };
        QCOMPARE(faultsOf(withDuplicates(900, true)), "duplicate-keys");
        QVERIFY(says(withDuplicates(900, true).findings[0].message, "900 of the 100000"));
        QCOMPARE(withDuplicates(900, false).severity(), Severity::Info);
        QVERIFY(withDuplicates(0, true).findings.empty());
    }

    void aHandfulOfKeysDoesNoHarm() {
        for (const Keys &keys : {Keys{"a"}, Keys{"", ""}, Keys{"a", "b", "c"}, Keys(200, "same")}) {
            QCOMPARE(predict(keys, hex(4)).regions.size(), 4U);
            QCOMPARE(predict(keys, {}).regions.at(0).share, 1.0);
        }
        QVERIFY(predict({}, hex(4)).findings.empty());
    }

    void healthyStreamsStayHealthyAndFaultyOnesAreCaught() {
        QStringList wrong;
        const auto check = [&](const Shape &shape, std::size_t count, std::size_t regions, unsigned seed) {
            Random random(seed);
            const auto [keys, splits] = shape.make(count, regions, random);
            const QString faults = faultsOf(predict(keys, splits, {}, seed % 3 == 0));
            if (*shape.fault == '\0' ? !faults.isEmpty() : !faults.contains(shape.fault))
                wrong << QString("%1, %2 keys, %3 regions, seed %4: %5")
                             .arg(shape.name)
                             .arg(count)
                             .arg(regions)
                             .arg(seed)
                             .arg(faults);
        };
        const int rounds = std::max(qEnvironmentVariableIntValue("REGIONLENS_ROUNDS"), 1);
        unsigned seed = 0;
        for (int round = 0; round < rounds; ++round) {
            for (const std::size_t count : {300, 1000, 5000}) {
                for (const Shape &shape : healthyShapes()) {
                    // A single round is a climbing key.
                    const bool inTurn = std::string_view(shape.name).find("in turn") != std::string_view::npos;
                    for (const std::size_t regions : {2, 5, 16, 100, 500})
                        check(shape, count, inTurn ? std::min(regions, count / 20) : regions, ++seed);
                }
                for (const Shape &shape : faultyShapes()) {
                    for (const std::size_t regions : {8, 16, 40})
                        check(shape, count, regions, ++seed);
                }
            }
        }
        for (const QString &line : wrong)
            qWarning("%s", qPrintable(line));
        QVERIFY(wrong.isEmpty());
    }

    void suggestedSplitsAreShortAndEven() {
        const Keys words = keysOf(many, [&](std::size_t) {
            return "customer/" + oneByte('a' + m_random() % 26 * (m_random() % 26) / 25) + randomHex(m_random);
        });
        for (const std::size_t regions : {2, 7, 50}) {
            const Keys splits = suggestSplits(words, regions);
            QCOMPARE(splits.size(), regions - 1);
            QVERIFY(std::ranges::max(splits, {}, &Bytes::size).size() <= 12);
            for (const RegionShare &each : predict(words, splits).regions)
                QVERIFY(std::abs(each.share * static_cast<double>(regions) - 1) < 0.14);
        }
        const Keys salted =
            keysOf(many, [&](std::size_t index) { return padded(m_random() % 12, 2) + '-' + padded(index, 8); });
        QCOMPARE(suggestSplits(salted, 0), bucketSplits(12, 2));
        QCOMPARE(suggestSplits(salted, 16), bucketSplits(12, 2));
        QCOMPARE(suggestSplits(salted, 4), (Keys{"03", "06", "09"}));
        QCOMPARE(suggestSplits(keysOf(400, [&](std::size_t) { return randomHex(m_random); }), 0), hex(16));
        QVERIFY(suggestSplits(Keys(50, "same"), 4).empty());
        QCOMPARE(suggestSplits(Keys{"a", "ab"}, 9), Keys{"ab"});
    }

    void theJsonHasItsFixedNames() {
        const Keys keys = keysOf(2000, [&](std::size_t) { return oneByte(m_random() % 4) + randomHex(m_random); });
        const QJsonObject json = diagnosisJson(predict(keys, {"\xF0"}));
        QCOMPARE(json["regions"][0].toObject(), (QJsonObject{{"start", ""}, {"end", R"(\xF0)"}, {"share", 1}}));
        QCOMPARE(json["findings"][0]["kind"], "split-mismatch");
        QCOMPARE(json["findings"][0]["severity"], "warning");
        QVERIFY(json["findings"][0]["message"].toString().startsWith("No key reaches 1 of the 2 regions"));
        QVERIFY(json["findings"][0]["fix"].toString().startsWith("Split the table"));
        QCOMPARE(json["suggested_splits"].toArray(), QJsonArray{R"(\x02)"});
    }
};

RL_TEST(KeyCasesTest);
#include "key_cases_test.moc"
