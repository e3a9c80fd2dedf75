#include "engine/hfile/format.h"
#include "engine/hfile/inspector.h"
#include "tests/engine/hfile/sample_file.h"
#include "tests/support/local_store.h"
#include "tests/support/test_case.h"

#include <QDir>
#include <QProcess>

using namespace rl;
using namespace rl::test;

namespace {

struct Case {
    std::string name;
    std::size_t cellCount;
    HFileOptions options;
    const char *checksum = "CRC32C"; ///< Of HBase's copy.
    std::size_t largeValue = 0;
};

std::vector<Case> makeCases() {
    std::vector<Case> cases{
        {"defaults", 6000, {}},
        {"two levels", 4000, {.blockSize = 1024, .indexBlockSize = 4096}},
        {"three levels, GZ", 4000, {.blockSize = 1024, .compression = "GZ", .indexBlockSize = 512}},
        {"many Bloom chunks", 4000, {.blockSize = 8192, .bloomChunkSize = 256}},
        {"many ROWCOL chunks", 2000, {.blockSize = 8192, .bloom = "ROWCOL", .bloomChunkSize = 1024}},
        {"CRC32", 2000, {}, "CRC32"},
    };
    for (const char *encoding : encodingNames) {
        cases.push_back({std::string("sequence ids, ") + encoding, 1000, {.encoding = encoding, .sequences = true}});
        cases.push_back(
            {std::string("a full tag dictionary, ") + encoding, 1000, {.encoding = encoding, .tags = true}});
        cases.push_back({std::string("uncompressed tags, ") + encoding,
                         500,
                         {.blockSize = 8192, .encoding = encoding, .tags = true, .compressTags = false}});
    }
    for (const std::string codec : {"NONE", "GZ", "SNAPPY", "LZ4", "ZSTD", "ZSTD framed"}) {
        HFileOptions options{.blockSize = 4096,
                             .compression = codec.substr(0, codec.find(' ')),
                             .bloomPrefix = 3,
                             .framedZstd = codec.ends_with("framed")};
        cases.push_back({codec + ", no cells", 0, options});
        cases.push_back({codec + ", a block of several chunks", 3, options, "CRC32C", 600000});
        for (const char *encoding : encodingNames) {
            for (const char *bloom : bloomNames) {
                for (const bool tags : {false, true}) {
                    options.encoding = encoding;
                    options.bloom = bloom;
                    options.tags = options.sequences = tags;
                    cases.push_back({codec + ", " + encoding + ", " + bloom + (tags ? ", tags" : ""), 300, options});
                }
            }
        }
    }
    return cases;
}

const std::vector<Case> &readableCases() {
    static const std::vector<Case> cases = makeCases();
    return cases;
}

Cells cellsOf(const Case &sample) {
    std::mt19937 random(static_cast<unsigned>(sample.cellCount + sample.name.size()));
    Cells cells = randomCells(random, sample.cellCount);
    while (sample.largeValue > 0 && cells.begin()->second.size() < sample.largeValue)
        cells.begin()->second += numberedRow(static_cast<int>(random() % 1000));
    return cells;
}

void writeRandomCells(const LocalStore &store, const TableName &table, std::mt19937 &random, std::size_t count) {
    std::vector<Mutation> mutations;
    for (const auto &[key, value] : randomCells(random, count)) {
        Cell cell = Cell::of(key.view(key.type == CellType::Put ? BytesView(value) : BytesView()));
        if (key.type == CellType::DeleteFamily || key.type == CellType::DeleteFamilyVersion)
            cell.qualifier.clear();
        mutations.emplace_back(key.row).cells.push_back(cell);
    }
    for (const WriteResult &result : store->batch(table, mutations, {})) {
        if (result.error)
            throw Error(*result.error);
    }
}

Cells storedCells(const LocalStore &store, const TableName &table) {
    Scan scan;
    scan.raw = true;
    scan.maxVersions = allVersions;
    Cells cells;
    for (const Row &row : store.rows(table, scan)) {
        for (const Cell &cell : row.cells)
            cells[{row.key, cell.qualifier, cell.timestamp, cell.type}] = cell.value;
    }
    return cells;
}

/// A table's files at one moment, and what a raw scan then gave.
struct Moment {
    QString name;
    std::vector<std::size_t> files; ///< Oldest first.
    std::size_t expectedFiles;
    Cells cells;
};

/// Its standard output, or nothing when it fails.
std::optional<QString> run(const QString &program, const QStringList &arguments) {
    QProcess process;
    process.start(program, arguments);
    if (process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    qWarning().noquote() << program << process.errorString() << process.readAllStandardError().right(4000);
    return std::nullopt;
}

} // namespace

/// HBase's own reader checks our files, and its own writer copies them for us to read.
class RealHBaseTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QStringList m_jobs; ///< The arguments of HFilePeer.java.
    std::vector<Moment> m_moments;

    /// HBase takes only hexadecimal names.
    QString pathOf(std::size_t index, bool copy) const {
        return m_folder.filePath((copy ? "c" : "a") + QString::number(index));
    }
    std::shared_ptr<HFileReader> open(std::size_t index, bool copy) const {
        return HFileReader::open(FileSystem::system()->open(pathOf(index, copy).toStdString(), OpenMode::Read),
                                 std::make_shared<BlockCache>(50000));
    }

    /// Gives the file its index.
    std::size_t enlist(const QString &path, const HFileOptions &options, const char *checksum = "CRC32C") {
        const auto index = static_cast<std::size_t>(m_jobs.size());
        writeFile(pathOf(index, false), readFile(path));
        m_jobs << QStringList{pathOf(index, false),
                              pathOf(index, true),
                              QString::number(options.blockSize),
                              QString::number(options.indexBlockSize),
                              options.bloom.c_str(),
                              checksum,
                              options.framedZstd ? "framed" : "bare"}
                      .join(',');
        return index;
    }

    void enlistEngineFiles(const QString &name, const FamilyDescriptor &family) {
        const LocalStore store({.automatic = false});
        const TableName table = store.createTable("t", {family.with("VERSIONS", "100")});
        const auto keep = [&](const char *step, std::size_t expectedFiles) {
            Moment moment{name + ", " + step, {}, expectedFiles, storedCells(store, table)};
            const QDir folder(QString::fromStdString(store.path() + "/files"));
            for (const QString &file : folder.entryList(QDir::Files, QDir::Name))
                moment.files.push_back(enlist(folder.filePath(file), HFileOptions::of(family)));
            m_moments.push_back(std::move(moment));
        };
        std::mt19937 random(1);
        for (const std::size_t count : {4000, 300, 300, 300}) {
            writeRandomCells(store, table, random, count);
            store->flush(table, {}, {});
        }
        keep("flushed", 4);
        store->compact(table, {}, false, {});
        keep("minor compaction", 2);
        store->compact(table, {}, true, {});
        keep("major compaction", 1);
        store->split(table, {}, "aaa", {});
        store->compact(table, {}, true, {});
        keep("split", 2);
    }

private slots:
    void initTestCase() {
        for (const Case &sample : readableCases())
            enlist(SampleFile(cellsOf(sample), sample.options).path().c_str(), sample.options, sample.checksum);
        const FamilyDescriptor family("f");
        enlistEngineFiles("defaults", family);
        enlistEngineFiles("SNAPPY, FAST_DIFF, ROWCOL, small blocks", family.with("COMPRESSION", "SNAPPY")
                                                                         .with("DATA_BLOCK_ENCODING", "FAST_DIFF")
                                                                         .with("BLOOMFILTER", "ROWCOL")
                                                                         .with("BLOCKSIZE", "1024"));
        enlistEngineFiles("no Bloom filter, deleted cells kept",
                          family.with("BLOOMFILTER", "NONE").with("KEEP_DELETED_CELLS", "TRUE"));

        const auto jars = run(programPath("test-sources/hbase/cluster"), {"jars"});
        QVERIFY(jars);
        const QStringList java{"-XX:TieredStopAtLevel=1",
                               "-XX:+UseSerialGC",
                               "--add-opens=java.base/java.nio=ALL-UNNAMED",
                               "-cp",
                               *jars + "/*",
                               programPath("test-sources/engine/hfile/HFilePeer.java")};
        QVERIFY(run("java", java + m_jobs));
    }

    void hbaseReadsWhatTheEngineStored_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < m_moments.size(); ++index)
            QTest::newRow(qPrintable(m_moments[index].name)) << index;
    }

    void hbaseReadsWhatTheEngineStored() {
        QFETCH(std::size_t, index);
        const Moment &moment = m_moments[index];
        QCOMPARE(moment.files.size(), moment.expectedFiles);
        Cells seenByHBase;
        for (const std::size_t file : moment.files) {
            const auto ours = open(file, false);
            const auto copy = open(file, true);
            for (const auto &[key, value] : readCells(*copy))
                seenByHBase[key] = value;
            QCOMPARE(copy->info().maxSequence, ours->info().maxSequence);
            QCOMPARE(copy->info().majorCompaction, ours->info().majorCompaction);
        }
        QVERIFY(moment.cells.size() > 100);
        QVERIFY(seenByHBase == moment.cells);
    }

    void readsHBasesCopy_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < readableCases().size(); ++index)
            QTest::newRow(readableCases()[index].name.c_str()) << index;
    }

    void readsHBasesCopy() {
        QFETCH(std::size_t, index);
        const Case &sample = readableCases()[index];
        const Cells cells = cellsOf(sample);
        const auto copy = open(index, true);
        copy->verify();
        QVERIFY(readCells(*copy) == cells);
        for (const auto &[key, value] : cells) {
            const auto cursor = copy->cursor({});
            cursor->seek(key.view());
            const CellView *cell = cursor->next();
            QVERIFY(cell && compareInFamily(*cell, key.view()) == 0 && cell->value == value);
            QVERIFY(copy->mayContainColumns(key.row, {&key.qualifier, 1}));
        }

        const HFileInfo ours = open(index, false)->info();
        const HFileInfo &theirs = copy->info();
        QCOMPARE(ours.firstRow, theirs.firstRow);
        QCOMPARE(ours.lastRow, theirs.lastRow);
        QCOMPARE(ours.minTimestamp, theirs.minTimestamp);
        QCOMPARE(ours.maxTimestamp, theirs.maxTimestamp);
        QCOMPARE(ours.earliestPut, theirs.earliestPut);
        QCOMPARE(ours.deleteFamilyCount, theirs.deleteFamilyCount);
        QCOMPARE(ours.indexLevels, theirs.indexLevels);
        QCOMPARE(ours.compression, theirs.compression);
        QCOMPARE(ours.encoding, theirs.encoding);
        QCOMPARE(ours.bloom, theirs.bloom);
        // HBase's file info has a few keys more, which count only in files as small as these.
        const double excess = std::abs(static_cast<double>(ours.fileBytes) - static_cast<double>(theirs.fileBytes));
        QVERIFY2(excess < 0.02 * static_cast<double>(theirs.fileBytes) + 300, std::to_string(excess).c_str());

        std::size_t number = 0;
        bool extrasAgree = true;
        HFileInspector(pathOf(index, true).toStdString()).cells({}, [&](const HFileInspector::StoredCell &cell) {
            extrasAgree = cell.tags == (sample.options.tags ? tagsOfCell(number) : "") &&
                          cell.sequence.value_or(0) == (sample.options.sequences ? sequenceOfCell(number) : 0);
            ++number;
            return extrasAgree;
        });
        QVERIFY2(extrasAgree && number == cells.size(), std::to_string(number).c_str());
        // Without a codec there is one right answer, to the byte.
        if (ours.compression == "NONE" && sample.checksum == std::string("CRC32C") && !cells.empty()) {
            const QByteArray first = readFile(pathOf(index, false));
            const auto size = static_cast<qsizetype>(hfile::BlockHeader::parse(first.data()).value().blockSize());
            QVERIFY(first.left(size) == readFile(pathOf(index, true)).left(size));
        }
    }
};

RL_TEST(RealHBaseTest);
#include "real_hbase_test.moc"
