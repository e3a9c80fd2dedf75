#include "engine/hfile/bloom.h"
#include "tests/engine/hfile/sample_file.h"
#include "tests/support/test_case.h"

using namespace rl;
using namespace rl::test;

class BloomTest : public QObject {
    Q_OBJECT

private slots:
    void hashesAsHBaseDoes() {
        QCOMPARE(hfile::murmurHash("row1", 0), 0x09444512U);
        QCOMPARE(hfile::murmurHash("row1", 0x09444512), 0xA1BE7502U);
        QCOMPARE(hfile::murmurHash("row1\xFF", 0), 0x9A29BFCEU);
        QCOMPARE(hfile::murmurHash("row1\xFF", 0x9A29BFCE), 0x8951096FU);
    }

    void passesEveryRowAndFewOthers_data() {
        QTest::addColumn<int>("chunkBytes");
        QTest::newRow("one folded chunk") << 131072;
        QTest::newRow("many chunks") << 1024;
    }

    void passesEveryRowAndFewOthers() {
        QFETCH(int, chunkBytes);
        constexpr int rows = 20000;
        const SampleFile file(numberedCells(rows, 1, 2), {.bloomChunkSize = static_cast<std::size_t>(chunkBytes)});
        const auto reader = file.open(std::make_shared<BlockCache>(1 << 20));
        int falseHits = 0;
        for (int index = 0; index < rows; ++index) {
            QVERIFY(reader->mayContainColumns(numberedRow(2 * index), {}));
            falseHits += reader->mayContainColumns(numberedRow(2 * index + 1), {});
        }
        QVERIFY2(falseHits < rows * 15 / 1000, std::to_string(falseHits).c_str());
    }

    void tellsColumnsApartAndHeedsFamilyMarkers() {
        Cells cells = numberedCells(2000, 1);
        cells[{numberedRow(7), "", 5, CellType::DeleteFamily}] = "";
        const auto reader = SampleFile(cells, {.bloom = "ROWCOL", .bloomChunkSize = 256}).open();
        const std::vector<Bytes> absent{"other"};
        const std::vector<Bytes> both{"other", "q"};
        int falseHits = 0;
        for (int row = 0; row < 2000; ++row) {
            QVERIFY(reader->mayContainColumns(numberedRow(row), {}) &&
                    reader->mayContainColumns(numberedRow(row), both));
            falseHits += reader->mayContainColumns(numberedRow(row), absent);
        }
        QVERIFY2(falseHits < 40, std::to_string(falseHits).c_str());
        QVERIFY(reader->mayContainColumns(numberedRow(7), absent) && reader->mayDeleteFamily(numberedRow(7)));
    }

    void aPrefixFilterServesGetsAndScansWithinOnePrefix() {
        Cells cells = numberedCells(1000, 1, 20);
        cells[{"s", "q"}] = "shorter than the prefix";
        const auto reader = SampleFile(cells, {.bloom = "ROWPREFIX_FIXED_LENGTH", .bloomPrefix = 9}).open();
        QVERIFY(reader->mayContainColumns("s", {}));
        int falseHits = 0;
        for (int row = 0; row < 20000; row += 20) {
            const Bytes present = numberedRow(row).substr(0, 9);
            const Bytes absent = numberedRow(row + 10).substr(0, 9);
            QVERIFY(reader->mayContainColumns(numberedRow(row), {}));
            QVERIFY(reader->mayContainPrefixOf({present, stopKeyForPrefix(present)}));
            QVERIFY(reader->mayContainPrefixOf({absent, {}}) &&
                    reader->mayContainPrefixOf({absent, numberedRow(row + 21)}));
            falseHits += reader->mayContainPrefixOf({absent, stopKeyForPrefix(absent)}) +
                         reader->mayContainColumns(absent + '5', {});
        }
        QVERIFY2(falseHits < 50, std::to_string(falseHits).c_str());
    }

    void withoutAFilterOnlyTheEdgesPrune() {
        const auto reader = SampleFile(numberedCells(100, 1, 2), {.bloom = "NONE"}).open();
        QCOMPARE(reader->info().bloom, "NONE");
        for (int row = 0; row <= 198; ++row)
            QVERIFY(reader->mayContainColumns(numberedRow(row), {}));
        QVERIFY(!reader->mayContainColumns("a", {}));
        QVERIFY(!reader->mayContainColumns(numberedRow(199), {}));
    }

    void knowsTheRowsWithFamilyMarkers() {
        Cells cells = numberedCells(1000, 1);
        QVERIFY(!SampleFile(cells).open()->mayDeleteFamily(numberedRow(0)));
        for (int row = 0; row < 1000; row += 10)
            cells[{numberedRow(row), "", 5, row % 20 ? CellType::DeleteFamily : CellType::DeleteFamilyVersion}] = "";
        const auto reader = SampleFile(cells, {.bloom = "NONE"}).open();
        int hits = 0;
        for (int row = 0; row < 1000; ++row) {
            hits += reader->mayDeleteFamily(numberedRow(row));
            QVERIFY(row % 10 != 0 || reader->mayDeleteFamily(numberedRow(row)));
        }
        QVERIFY(hits < 130);
    }
};

RL_TEST(BloomTest);
#include "bloom_test.moc"
