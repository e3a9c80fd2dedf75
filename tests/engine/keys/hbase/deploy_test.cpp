#include "engine/keys/deploy.h"
#include "engine/keys/design_file.h"
#include "engine/keys/simulator.h"
#include "tests/hbase/support/test_cluster.h"
#include "tests/support/local_store.h"

#include <set>

using namespace rl;
using namespace rl::keys;
using namespace rl::test;

/// Each case runs on the embedded engine and on real HBase.
class DeployTest : public QObject {
    Q_OBJECT

    LocalStore m_store{{.automatic = false}};
    std::shared_ptr<Connection> m_cluster = TestCluster().connect();
    std::shared_ptr<Connection> m_connection;

    SourceAccess access() const {
        return {.connect = [this](const std::string &) { return m_connection; }};
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("onCluster");
        QTest::newRow("embedded") << false;
        QTest::newRow("hbase") << true;
    }
    void init() {
        QFETCH_GLOBAL(bool, onCluster);
        m_connection = onCluster ? m_cluster : m_store.connection();
    }

    void predictedCountsEqualTheRealOnes() {
        Design calls = sampleDesign("calls");
        calls.key[0].buckets = 8;
        calls.splits.way = NumberedSplits::between("001|", "008|");
        Design salted = sampleDesign("sensors");
        salted.key[0] = {.kind = KeyPart::Kind::RandomSalt, .binary = true, .buckets = 200};
        salted.splits.way = AlgorithmSplits{SplitAlgorithm::Uniform, 5};
        for (Design design : {calls, salted}) {
            design.source.records = 5000;
            const auto records = openRecords(design, {}, {});
            const TableName table{.name = freshName("replay")};
            run(createCommand(design, table), *m_connection, {});

            std::stop_source stop;
            ReplayOptions options;
            const auto stopEarly = [&](std::uint64_t done, std::uint64_t) {
                options.from = done;
                stop.request_stop();
            };
            RL_VERIFY_ERROR(Code::Stopped, "",
                            replay(design, *records, *m_connection, table, {}, {.stop = stop.get_token()}, stopEarly));
            replay(design, *records, *m_connection, table, options, {});

            const Prediction prediction = simulate(design, *records, {});
            const std::vector<RegionInfo> regions = m_connection->regions(table, {});
            QCOMPARE(regions.size(), prediction.regions.size());
            const std::vector<Row> rows = scanAll(*m_connection, table);
            for (std::size_t region = 0; region < regions.size(); ++region) {
                const KeyRange &range = regions[region].range;
                QVERIFY(range == prediction.regions[region].range);
                const std::uint64_t real =
                    std::ranges::count_if(rows, [&](const Row &row) { return range.contains(row.key); });
                QCOMPARE(real, prediction.regions[region].writes);
            }
            waitUntil("the regions' own counters to agree", [&] {
                return std::ranges::equal(m_connection->regionLoads(table, {}), prediction.regions, {},
                                          &RegionLoad::writes, &PredictedRegion::writes);
            });
        }
    }

    void aTableIsSampledInTheOrderOfItsTimestamps() {
        const TableName table =
            createFreshTable(*m_connection, {FamilyDescriptor("f")}, {numberedKey(1000), numberedKey(3000)});
        std::vector<Row> rows;
        for (int index = 0; index < 4000; ++index) {
            const Timestamp time = 1'000'000 - index;
            rows.push_back({numberedKey(index),
                            {{"f", "city", time, CellType::Put, Bytes(1200, 'a')},
                             {"f", "n", time, CellType::Put, encodeInt64(index)}}});
        }
        putRows(*m_connection, table, rows);

        Design design = designOfTable(*m_connection, table, "", {});
        QCOMPARE(design.splits.keys(), (std::vector{numberedKey(1000), numberedKey(3000)}));
        QVERIFY(design.servers > 0 && design.family == "f");
        const auto all = openRecords(design, access(), {});
        QCOMPARE(all->size, 4000U);
        QCOMPARE(all->clock, 1U);
        QCOMPARE(all->reader()->at(0)[0].text, numberedKey(3999));
        QCOMPARE(simulate(design, *all, {}).regions[1].writes, 2000U);

        // A cluster tells sizes in whole megabytes, and late.
        waitUntil("sizes", [&] {
            return std::ranges::all_of(m_connection->regionLoads(table, {}), [](const RegionLoad &load) {
                return load.memStoreBytes + load.storeFileBytes > 0;
            });
        });
        design.fields = discoverFields(design.source, access(), {});
        QVERIFY(design.fields.at(3) ==
                (Field{.name = "n", .type = FieldType::Integer, .column = "f:n", .binaryCell = true}));
        design.source.records = 100;
        const auto some = openRecords(design, access(), {});
        QCOMPARE(some->size, 100U);
        QCOMPARE(some->notes.size(), 1U);
        std::set<std::int64_t> numbers;
        std::set<std::int64_t> stretches;
        const auto reader = some->reader();
        for (std::uint64_t index = 0; index < some->size; ++index) {
            const Record &record = reader->at(index);
            QCOMPARE(record[0].text, numberedKey(static_cast<int>(record[3].number)));
            QVERIFY(numbers.empty() || record[3].number < *numbers.begin());
            numbers.insert(record[3].number);
            stretches.insert(record[3].number / 200);
        }
        QCOMPARE(stretches.size(), 20U);
    }

    void theExportsSpellTheSplits() {
        Design design = sampleDesign("calls");
        design.splits.way = ListedSplits{{"\xFF\n", " ", "a'b"}};
        QCOMPARE(splitsFileText(design), "\\x20\na'b\n\\xFF\\x0A\n");
        QCOMPARE(parseSplitList(splitsFileText(design)).keys, design.splits.keys());
        QVERIFY(shellText(createCommand(design, tableNameOf(design))).starts_with("create 'calls', "));
        design.table.clear();
        design.name = "My orders (2)";
        QCOMPARE(tableNameOf(design).name + javaClassName(design), "my_orders_2MyOrders2Keys");
    }
};

RL_TEST(DeployTest);
#include "deploy_test.moc"
