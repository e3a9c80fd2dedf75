#include "tests/engine/embedded/rearranging.h"
#include "tests/engine/embedded/table_model.h"
#include "tests/support/local_store.h"
#include "tests/support/test_case.h"

#include <random>

namespace rl::test {
namespace {

const Bytes families[] = {"all", "few", "ttl", "min"};
const Bytes qualifiers[] = {"", "a", "ab", Bytes(1, '\0'), "\xff"};

TableDescriptor descriptor() {
    const auto family = [](const char *name) { return FamilyDescriptor(name).with("BLOCKSIZE", "1024"); };
    FamilyDescriptor prefixed =
        family("ttl").with("BLOOMFILTER", "ROWPREFIX_FIXED_LENGTH").with("DATA_BLOCK_ENCODING", "DIFF");
    prefixed.configuration["RowPrefixBloomFilter.prefix_length"] = "2";
    return TableDescriptor({.name = "t"},
                           {family("all")
                                .with("VERSIONS", "2147483647")
                                .with("BLOOMFILTER", "ROWCOL")
                                .with("DATA_BLOCK_ENCODING", "FAST_DIFF")
                                .with("COMPRESSION", "LZ4"),
                            family("few").with("VERSIONS", "2").with("COMPRESSION", "GZ").with("BLOOMFILTER", "NONE"),
                            prefixed.with("VERSIONS", "3").with("TTL", "2").with("BLOCKCACHE", "false"),
                            family("min").with("VERSIONS", "3").with("TTL", "2").with("MIN_VERSIONS", "1")});
}

/// Does the same to the engine and to the model, and reads both.
class Run {
public:
    Run(unsigned seed, bool automatic)
        : m_random(seed), m_store({.clock = m_clock,
                                   .memStoreBytes = 256 << 10,
                                   .blockCacheBytes = 256 << 10,
                                   .flushBytes = 24 << 10,
                                   .splitBytes = 48 << 10,
                                   .logSegmentBytes = 8 << 10,
                                   .logBytes = 32 << 10,
                                   .automatic = automatic}) {
        m_store->createTable(descriptor(), {"a", "\x80"}, {});
    }

    void step() {
        m_clock->advance(below(8));
        const unsigned choice = below(1000);
        if (choice < 520)
            writeBatch();
        else if (choice < 600)
            readAndWrite();
        else if (choice < 820)
            compareGet();
        else if (choice < 950)
            compareScan(randomScan());
        else
            reorganise();
    }

    void compareScan(const Scan &scan) { compare(m_store.rows(m_table, scan), m_model.scan(scan, m_clock->now())); }
    std::size_t regionCount() const { return m_store->regions(m_table, {}).size(); }

private:
    unsigned below(std::size_t count) { return static_cast<unsigned>(m_random() % count); }
    template <std::size_t Size>
    const Bytes &pick(const Bytes (&choices)[Size]) {
        return choices[below(Size)];
    }
    Timestamp randomTime() { return m_clock->now() - 3000 + below(3100); }
    Timestamp writeTime() { return below(2) ? latestTimestamp : randomTime(); }

    Bytes randomKey() {
        Bytes key;
        for (unsigned length = 1 + below(3); length > 0; --length)
            key += "\0a\x7f\x80\xff"[below(5)];
        return key;
    }

    Mutation randomMutation() {
        Mutation mutation(randomKey());
        mutation.durability = below(50) ? Durability::SyncWal : static_cast<Durability>(below(5));
        for (unsigned count = 1 + below(4); count > 0; --count) {
            const unsigned kind = below(100);
            if (kind < 84)
                mutation.put(pick(families), pick(qualifiers), Bytes(below(60), static_cast<char>(below(256))),
                             writeTime());
            else if (kind < 91)
                mutation.deleteVersion("all", pick(qualifiers), below(2) ? latestTimestamp : storedTime(mutation.row));
            else if (kind < 93)
                mutation.deleteFamilyVersion("all", storedTime(mutation.row));
            else if (kind < 97)
                mutation.deleteColumn(pick(families), pick(qualifiers), writeTime());
            else
                mutation.deleteFamily(kind < 99 ? pick(families) : "", writeTime());
        }
        return mutation;
    }

    Timestamp storedTime(const Bytes &key) {
        const Row row = m_model.get(key, {.columns = {{"all"}}, .maxVersions = allVersions}, m_clock->now());
        return row.cells.empty() ? randomTime() : row.cells[below(row.cells.size())].timestamp;
    }

    void writeBatch() {
        std::vector<Mutation> mutations;
        for (unsigned count = 1 + below(6); count > 0; --count) {
            Mutation mutation = randomMutation();
            if (!mutations.empty() && below(4) == 0)
                mutation.row = mutations.back().row;
            if (!m_model.stable(mutation, m_clock->now()))
                continue;
            m_model.apply(mutation, m_clock->now());
            mutations.push_back(std::move(mutation));
        }
        for (const WriteResult &result : m_store->batch(m_table, mutations, {}))
            QVERIFY2(!result.error, result.error ? result.error->what() : "");
    }

    void readAndWrite() {
        const Timestamp now = m_clock->now();
        const Bytes key = randomKey();
        const bool counts = below(2);
        const Bytes qualifier = counts ? "counter" : pick(qualifiers);
        const Row row = m_model.get(key, {.columns = {{"few", qualifier}}}, now);
        const Cell stored =
            row.cells.empty() ? Cell{.timestamp = 0, .value = counts ? encodeInt64(0) : ""} : row.cells[0];
        const bool conditional = !counts && below(2);
        const Bytes value = counts ? encodeInt64(decodeInt64(stored.value) - 7) : stored.value + "+";
        Mutation expected(key);
        expected.put("few", qualifier, value, std::max(now, stored.timestamp + (conditional ? 0 : 1)));
        if (!m_model.stable(expected, now))
            return;
        if (conditional) {
            const auto put = Mutation(key).put("few", qualifier, value);
            QVERIFY(!m_store->checkAndMutate(m_table, {"few", qualifier, value}, put, {}));
            QVERIFY(m_store->checkAndMutate(m_table, {"few", qualifier, stored.value}, put, {}));
        } else {
            const Row result = counts ? m_store->increment(m_table, {key, {{"few", qualifier, -7}}}, {})
                                      : m_store->append(m_table, {key, {{"few", qualifier, "+"}}}, {});
            compare({result}, {{key, expected.cells}});
        }
        m_model.apply(expected, now);
    }

    /// Time ranges keep to the families where they cannot uncover a surplus version. Single columns leave out "min",
    /// where HBase counts them differently.
    void select(Selection &selection) {
        selection.maxVersions = below(2) ? allVersions : static_cast<int>(1 + below(3));
        if (below(5) == 0) {
            selection.columns = {{"all"}};
            selection.timeRange.min = randomTime();
            selection.timeRange.max = selection.timeRange.min + below(2000);
            return;
        }
        for (unsigned count = below(2) * below(5); count > 0; --count) {
            const Bytes &family = pick(families);
            selection.columns.push_back(family == "min" || below(4) == 0 ? Column{family}
                                                                         : Column{family, pick(qualifiers)});
        }
    }

    Scan randomScan() {
        Scan scan;
        select(scan);
        scan.reversed = below(2);
        scan.startRow = below(5) ? randomKey() : "";
        scan.stopRow = below(5) ? randomKey() : "";
        scan.includeStart = below(4);
        scan.includeStop = !below(4);
        scan.limit = below(8) ? 1 + below(12) : 0;
        scan.batchBytes = 1 << below(14);
        if (!scan.startRow.empty() && below(4) == 0)
            scan.afterColumn = Column{pick(families), pick(qualifiers)};
        return scan;
    }

    void compareGet() {
        Get get(randomKey());
        select(get);
        compare({m_store->get(m_table, get, {})}, {m_model.get(get.row, get, m_clock->now())});
    }

    void reorganise() {
        const unsigned choice = below(36);
        if (choice >= 34) {
            restoreFromSnapshot();
        } else if (choice >= 23) {
            const auto refusal = errorOf([&] { rearrange(*m_store, m_table, m_random); });
            QVERIFY2(!refusal || refusal->code() == Code::NotFound, refusal ? refusal->what() : "");
        } else if (choice < 9) {
            m_store->flush(m_table, {}, {});
        } else if (choice < 14) {
            m_store->compact(m_table, {}, choice < 11, {});
        } else if (choice < 19) {
            const auto refusal = errorOf([&] { m_store->split(m_table, {}, randomKey(), {}); });
            QVERIFY(!refusal || refusal->code() == Code::InvalidArgument);
        } else if (choice < 20) {
            m_store->disableTable(m_table, {});
            m_store->enableTable(m_table, {});
        } else {
            m_store.reopen();
        }
    }

    void restoreFromSnapshot() {
        m_store->takeSnapshot("s", m_table, {});
        m_store->mutate(m_table, randomMutation(), {});
        m_store->compact(m_table, {}, true, {});
        m_store->disableTable(m_table, {});
        m_store.reopen();
        m_store->restoreSnapshot("s", {});
        m_store->deleteSnapshot("s", {});
        m_store->enableTable(m_table, {});
    }

    static void compare(const std::vector<Row> &actual, const std::vector<Row> &expected) {
        if (actual != expected)
            QFAIL(("The engine gave\n" + listing(actual) + "and the model\n" + listing(expected)).c_str());
    }

    std::mt19937 m_random;
    std::shared_ptr<ManualClock> m_clock = std::make_shared<ManualClock>(1'700'000'000'000);
    LocalStore m_store;
    TableName m_table = descriptor().name;
    TableModel m_model{descriptor()};
};

} // namespace

class RandomOperationsTest : public QObject {
    Q_OBJECT
private slots:
    /// REGIONLENS_SEEDS raises the count of seeds for a long run.
    void engineAgreesWithModel_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(4, qEnvironmentVariableIntValue("REGIONLENS_SEEDS")); ++seed)
            QTest::addRow("seed %d, %s", seed, seed % 2 ? "on request" : "in the background") << seed;
    }

    void engineAgreesWithModel() {
        QFETCH(int, seed);
        Run run(static_cast<unsigned>(seed), seed % 2 == 0);
        for (int step = 0; step < 3000; ++step) {
            run.step();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("at step %1").arg(step)));
        }
        Scan everything;
        everything.maxVersions = allVersions;
        run.compareScan(everything);
        QVERIFY(run.regionCount() > 3);
    }
};

RL_TEST(RandomOperationsTest);

} // namespace rl::test

#include "random_operations_test.moc"
