#include "tests/engine/hfile/sample_file.h"
#include "tests/support/test_case.h"

#include <thread>

using namespace rl;
using namespace rl::test;

namespace {

/// Seeks, steps and looks back at random. Returns what first differed from the model, or nothing.
std::string wander(const HFileReader &reader, const Cells &cells, unsigned seed, int rounds) {
    std::mt19937 random(seed);
    std::unique_ptr<CellCursor> cursor;
    auto expected = cells.end();
    for (int round = 0; round < rounds; ++round) {
        if (!cursor || random() % 3 == 0)
            cursor = reader.cursor({.fill = random() % 4 != 0, .inMemory = random() % 8 == 0});
        CellKey key = randomKey(random);
        if (random() % 2 == 0) { // Near the cursor, on either side.
            for (auto steps = random() % 4; steps > 0 && expected != cells.begin(); --steps)
                --expected;
            for (auto steps = random() % 8; steps > 0 && expected != cells.end(); --steps)
                ++expected;
            if (expected != cells.end())
                key = expected->first;
        }
        const CellKey rowStart{key.row, {}, latestTimestamp, CellType::Maximum};
        const std::string where = " at " + escapeBytes(key.row) + " in round " + std::to_string(round);
        if (random() % 4 == 0) {
            const auto after = cells.lower_bound(rowStart);
            const auto before = after == cells.begin() ? std::nullopt : std::optional(std::prev(after)->first.row);
            if (cursor->rowBefore(key.row) != before)
                return "rowBefore" + where;
        }
        if (random() % 3 == 0)
            key = rowStart;
        cursor->seek(key.view());
        expected = cells.lower_bound(key);
        for (auto steps = random() % (random() % 10 == 0 ? 300 : 6); steps > 0; --steps) {
            const CellView *cell = cursor->next();
            if (expected == cells.end()) {
                if (cell)
                    return "a cell past the end" + where;
                continue;
            }
            if (!cell || compareInFamily(*cell, expected->first.view()) != 0 || cell->value != expected->second)
                return "next" + where;
            ++expected;
        }
    }
    return {};
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithAMap_data() {
        QTest::addColumn<int>("cellCount");
        QTest::addColumn<int>("blockSize");
        QTest::addColumn<int>("indexBlockSize");
        QTest::addColumn<QString>("compression");
        QTest::addColumn<int>("cacheBytes");
        QTest::addColumn<int>("levels");
        QTest::newRow("no cells") << 0 << 65536 << 131072 << "NONE" << 0 << 1;
        QTest::newRow("no cells, GZ") << 0 << 65536 << 131072 << "GZ" << 0 << 1;
        QTest::newRow("one cell") << 1 << 65536 << 131072 << "NONE" << 100000 << 1;
        QTest::newRow("large blocks, all cached") << 12000 << 65536 << 131072 << "NONE" << 9000000 << 1;
        QTest::newRow("large blocks, few cached") << 12000 << 65536 << 131072 << "NONE" << 300000 << 1;
        QTest::newRow("large blocks, only pieces cached") << 12000 << 65536 << 131072 << "NONE" << 40000 << 1;
        QTest::newRow("large blocks, two levels") << 12000 << 32768 << 400 << "NONE" << 200000 << 2;
        QTest::newRow("two levels, no cache") << 4000 << 1024 << 4096 << "NONE" << 0 << 2;
        QTest::newRow("three levels") << 4000 << 1024 << 512 << "NONE" << 50000 << 3;
        QTest::newRow("three levels, GZ") << 4000 << 1024 << 512 << "GZ" << 50000 << 3;
        QTest::newRow("a block for each cell") << 1000 << 1 << 1 << "NONE" << 50000 << 4;
    }

    void agreesWithAMap() {
        QFETCH(int, cellCount);
        QFETCH(int, blockSize);
        QFETCH(int, indexBlockSize);
        QFETCH(QString, compression);
        QFETCH(int, cacheBytes);
        QFETCH(int, levels);
        std::mt19937 random(static_cast<unsigned>(cellCount + blockSize));
        const Cells cells = randomCells(random, cellCount);
        const SampleFile file(cells, {.blockSize = static_cast<std::size_t>(blockSize),
                                      .compression = compression.toStdString(),
                                      .indexBlockSize = static_cast<std::size_t>(indexBlockSize),
                                      .bloomChunkSize = 256});
        const auto reader = file.open(cacheBytes > 0 ? std::make_shared<BlockCache>(cacheBytes) : nullptr);
        QCOMPARE(reader->info().indexLevels, levels);
        QCOMPARE(reader->info().cellCount, cells.size());
        reader->verify();
        QVERIFY(readCells(*reader) == cells);
        QCOMPARE(wander(*reader, cells, 1, 5000).c_str(), "");
        for (const auto &[key, value] : cells)
            QVERIFY(reader->mayContainColumns(key.row, {}));
        QVERIFY(reader->cursor({})->rowBefore({}) ==
                (cells.empty() ? std::nullopt : std::optional(cells.rbegin()->first.row)));
    }

    void everyEncodingAgreesWithAMap() {
        std::mt19937 random(3);
        Cells cells = randomCells(random, 3000);
        for (const Timestamp time : {latestTimestamp, Timestamp{-1}, std::numeric_limits<Timestamp>::min()})
            cells[{"extreme times", "q", time}] = "same";
        cells[{Bytes(300, 'r'), "q"}] = cells[{Bytes(300, 'r') + 's', ""}] = Bytes(200, 'v');
        for (std::size_t index = 0; const char *encoding : encodingNames) {
            for (const bool extras : {false, true}) {
                const SampleFile file(cells, {.blockSize = 16384,
                                              .compression = extras ? codecNames[index++] : "NONE",
                                              .encoding = encoding,
                                              .tags = extras,
                                              .sequences = extras});
                const auto reader = file.open(std::make_shared<BlockCache>(200000));
                reader->verify();
                QVERIFY2(readCells(*reader) == cells, encoding);
                QCOMPARE(wander(*reader, cells, 1, 1000).c_str(), "");
            }
        }
    }

    void threadsShareAReader() {
        std::mt19937 random(7);
        const Cells cells = randomCells(random, 10000);
        const SampleFile file(cells, {.blockSize = 32768, .indexBlockSize = 512});
        const auto reader = file.open(std::make_shared<BlockCache>(200000));
        std::array<std::string, 4> faults;
        {
            std::vector<std::jthread> threads;
            for (std::size_t index = 0; index < faults.size(); ++index)
                threads.emplace_back([&, index] { faults[index] = wander(*reader, cells, index, 3000); });
        }
        for (const std::string &fault : faults)
            QCOMPARE(fault.c_str(), "");
    }

    void holdsTheLargestKeysAndValues() {
        const Cells cells{{{"a", "q"}, Bytes(maxCellBytes, 'v')},
                          {{Bytes(maxRowKeyBytes, 'b'), Bytes(70000, 'q')}, Bytes(70000, 'w')},
                          {{Bytes(maxRowKeyBytes - 1, 'b') + 'c', ""}, ""}};
        for (std::size_t index = 0; const char *compression : codecNames) {
            const auto reader =
                SampleFile(cells, {.compression = compression, .encoding = encodingNames[index++]}).open();
            reader->verify();
            QVERIFY(readCells(*reader) == cells);
        }
    }

    void equalKeysStayInOneBlock() {
        const SampleFile file;
        HFileWriter writer(file.file(), {.blockSize = 1});
        writer.append(CellKey{"a"}.view());
        for (const char *value : {"1", "2", "3"})
            writer.append(CellKey{"b"}.view(value));
        writer.finish(0, false, 0);
        QCOMPARE(file.open()->info().dataBlocks, 2U);
        const auto cursor = file.open()->cursor({}); // It outlives our hold on the reader.
        cursor->seek(CellKey{"b"}.view());
        for (const char *value : {"1", "2", "3"})
            QCOMPARE(cursor->next()->value, value);
    }

    void equalKeysStayInOnePiece() {
        const SampleFile file;
        HFileWriter writer(file.file(), {});
        for (int index = 0; index < 100; ++index)
            writer.append(CellKey{"b"}.view(numberedRow(index) + Bytes(500, 'v')));
        writer.finish(0, false, 0);
        const auto reader = file.open(std::make_shared<BlockCache>(20000));
        for (int round = 0; round < 2; ++round) {
            const auto cursor = reader->cursor({});
            cursor->seek(CellKey{"b"}.view());
            QVERIFY(cursor->next()->value.starts_with(numberedRow(0)));
        }
    }

    void describesItself() {
        const SampleFile file;
        HFileWriter writer(file.file(), {.compression = "GZ"});
        writer.append(CellKey{"a", "", 20, CellType::DeleteFamilyVersion}.view());
        writer.append(CellKey{"a", "q", 30}.view("x"));
        writer.append(CellKey{"b", "q", 90, CellType::Delete}.view());
        writer.finish(300, true, 12345);
        QCOMPARE(writer.cellCount(), 3U);
        QCOMPARE(writer.bytesWritten(), file.file().size());

        const HFileInfo info = file.open()->info();
        QCOMPARE(info.firstRow, "a");
        QCOMPARE(info.lastRow, "b");
        QCOMPARE(info.fileBytes, file.file().size());
        QCOMPARE(info.deleteFamilyCount, 1U);
        QCOMPARE(info.minTimestamp, 20);
        QCOMPARE(info.maxTimestamp, 90);
        QCOMPARE(info.earliestPut, 30);
        QVERIFY(info.majorCompaction);
        QCOMPARE(info.compression, "GZ");
        QCOMPARE(info.bloom, "ROW");
        QCOMPARE(info.maxSequence, 300U);
        QCOMPARE(info.created, 12345);

        for (const CellType type : {CellType::DeleteColumn, CellType::DeleteFamily})
            QCOMPARE(SampleFile(Cells{{{"a", "", 50, type}, ""}}).open()->info().minTimestamp, 0);
    }

    void refusesWhatItCannotWrite() {
        const SampleFile file;
        HFileWriter writer(file.file(), {});
        writer.append(CellKey{"b", "q", 5}.view());
        RL_VERIFY_ERROR(Code::InvalidArgument, "in order", writer.append(CellKey{"a", "q", 5}.view()));
        RL_VERIFY_ERROR(Code::InvalidArgument, "in order", writer.append(CellKey{"b", "q", 6}.view()));
        RL_VERIFY_ERROR(Code::InvalidArgument, "one family", writer.append({"c", "g", "q", 5, CellType::Put}));
        RL_VERIFY_ERROR(Code::InvalidArgument, "too large", writer.append(CellKey{Bytes(32768, 'c')}.view()));
        RL_VERIFY_ERROR(Code::InvalidArgument, "tags", writer.append(CellKey{"c"}.view(), "not tags"));
        QCOMPARE(writer.cellCount(), 1U);

        const FamilyDescriptor family("f");
        RL_VERIFY_ERROR(Code::Unsupported, "LZO", HFileOptions::of(family.with("COMPRESSION", "LZO")));
        RL_VERIFY_ERROR(Code::Unsupported, "PREFIX_TREE", HFileWriter(file.file(), {.encoding = "PREFIX_TREE"}));
        RL_VERIFY_ERROR(Code::InvalidArgument, bloomPrefixKey,
                        HFileOptions::of(family.with("BLOOMFILTER", "ROWPREFIX_FIXED_LENGTH")));
        const auto options =
            HFileOptions::of(family.with("COMPRESSION", "gz").with("BLOCKSIZE", "8KB").with("BLOOMFILTER", "NONE"));
        QCOMPARE(options.compression, "GZ");
        QCOMPARE(options.blockSize, 8192U);
        QCOMPARE(options.bloom, "NONE");
    }

    void halvesAndMeasuresARange() {
        const auto reader = SampleFile(numberedCells(10000), {.blockSize = 1024, .indexBlockSize = 512}).open();
        const auto isNear = [&](const KeyRange &range, int row) {
            const auto middle = reader->midRow(range);
            return middle && *middle > numberedRow(row - 30) && *middle < numberedRow(row + 30);
        };
        QVERIFY(isNear({}, 5000));
        QVERIFY(isNear({numberedRow(6000), {}}, 8000));
        QVERIFY(isNear({numberedRow(1000), numberedRow(2000)}, 1500));
        QVERIFY(!reader->midRow({numberedRow(1001), numberedRow(1002)}));
        QVERIFY(!reader->midRow({"x", {}}));

        const std::uint64_t all = reader->info().fileBytes;
        QCOMPARE(reader->bytesIn({}), all);
        QCOMPARE(std::lround(100.0 * reader->bytesIn({numberedRow(1000), numberedRow(3500)}) / all), 25);
        QVERIFY(reader->bytesIn({numberedRow(1001), numberedRow(1002)}) > 0);
        QCOMPARE(reader->bytesIn({"x", {}}), 0U);
        QCOMPARE(reader->bytesIn({{}, numberedRow(0)}), 0U);
    }

    void oneRowHasNoMiddle() {
        Cells cells;
        for (int column = 0; column < 500; ++column)
            cells[{"wide", numberedRow(column)}] = "value";
        QVERIFY(!SampleFile(cells, {.blockSize = 1024}).open()->midRow({}));
    }
};

RL_TEST(RoundTripTest);
#include "round_trip_test.moc"
