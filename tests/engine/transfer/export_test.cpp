#include "engine/formats/row_dump.h"
#include "engine/model/filter_parser.h"
#include "engine/model/filter_text.h"
#include "engine/model/typed_comparator.h"
#include "engine/transfer/export_job.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/local_store.h"
#include "tests/support/random_table.h"
#include "tests/support/test_case.h"

#include <QDir>

using namespace rl;
using namespace rl::test;

class ExportTest : public QObject {
    Q_OBJECT

    const TableName m_table{.name = "t"};
    std::optional<LocalStore> m_store;
    std::optional<QTemporaryDir> m_folder;
    ExportOptions m_options;

    ExportReport run() const { return runExport(**m_store, m_options, {}); }
    /// Stops once that many rows have been read.
    ExportReport runUntil(std::int64_t rows) const {
        std::stop_source stop;
        return runExport(**m_store, m_options, {stop.get_token()}, [&](const ExportProgress &progress) {
            if (progress.reading.rows >= rows)
                stop.request_stop();
        });
    }
    QByteArray output() const { return readFile(m_folder->filePath("out")); }
    QString files() const {
        return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).join(' ');
    }
    std::vector<Row> dumped() const {
        std::vector<Row> rows;
        for (const QByteArray &line : output().trimmed().split('\n').mid(1)) {
            Row row = readDumpRow(line.toStdString());
            if (rows.empty() || rows.back().key != row.key)
                rows.push_back({row.key});
            std::ranges::move(row.cells, std::back_inserter(rows.back().cells));
        }
        return rows;
    }

private slots:
    void init() {
        m_store.emplace();
        m_folder.emplace();
        m_options = {.table = m_table,
                     .format = ExportFormat::JsonLines,
                     .output = m_folder->filePath("out").toStdString(),
                     .limits = {.regionsAtOnce = 4}};
    }

    void parallelRegionsComeInKeyOrder() {
        createRandomTable(**m_store, m_table, 3000, true);
        putHugeRow(**m_store, m_table, "3huge");
        for (const char *key : {"11", "12", "13", "14", "15", "16", "17", "6", "7", "70", "700"})
            (*m_store)->split(m_table, {}, key, {});
        const std::vector<Row> rows = everyCell(**m_store, m_table);
        for (const int regionsAtOnce : {1, 2, 16}) {
            m_options.limits.regionsAtOnce = regionsAtOnce;
            QCOMPARE(run().rows, std::ssize(rows));
            QVERIFY(dumped() == rows);
            QCOMPARE(files(), "out");
        }
    }

    void aHugeRowComesInBoundedParts() {
        m_store->createTable("t");
        putHugeRow(**m_store, m_table, "huge");
        std::size_t cells = 0, most = 0;
        RowWalk walk(m_table, RowChoice().rows());
        walk.read(**m_store, {}, {}, {}, [&](const RowBatch &batch, const Call &) {
            cells += batch.rows.at(0).cells.size();
            most = std::max(most, batch.rows[0].cells.size());
        });
        QCOMPARE(cells, 61);
        QVERIFY(most < 35);
        QCOMPARE(walk.progress().rows, 1);
        m_options.format = ExportFormat::Tsv;
        QCOMPARE(run().cells, 61);
        QVERIFY(output().count('\n') == 2 && output().count('\t') == 122 && output().endsWith("\tlast\n"));
    }

    void theHeaderNamesLateColumns() {
        m_store->createTable("t", {FamilyDescriptor("f").with("VERSIONS", "2")}, {"m"});
        m_store->put(m_table, "a", "f:b", "old", 1);
        m_store->put(m_table, "a", "f:b", "=中", 2);
        m_store->put(m_table, "a", "f:n", encodeInt64(-7));
        m_store->put(m_table, "z", "f:a", "");
        m_store->put(m_table, "z", "f:n", "n/a");
        m_options.format = ExportFormat::Csv;
        QVERIFY(run().notes.at(0).english().find("\\xNN form: 1.") != std::string::npos);
        QCOMPARE(output(), ":key,f:a,f:b,f:n\na,,=中,\\xFF\\xFF\\xFF\\xFF\\xFF\\xFF\\xFF\\xF9\nz,\"\",,n/a\n");
        m_options.spreadsheet = true;
        m_options.types = {{Column::parse("f:n"), ValueType::Int64}};
        QVERIFY(run().notes.at(0).english().find("do not fit") != std::string::npos);
        QCOMPARE(output(),
                 "\xEF\xBB\xBF\":key\",\"f:a\",\"f:b\",\"f:n\"\r\n\"a\",,\"'=中\",-7\r\n\"z\",\"\",,\"n/a\"\r\n");

        m_options = {m_table,
                     {.columns = {Column::parse("f:a"), Column::parse("f:none")},
                      .filterColumns = {Column::parse("f:n")},
                      .filter = parseFilter("SingleColumnValueFilter('f', 'n', =, 'binary:n/a')")},
                     ExportFormat::Csv,
                     m_options.output};
        run();
        QCOMPARE(output(), ":key,f:a,f:none\nz,\"\",\n");
    }

    void tooManyColumnsAreRefused() {
        m_store->createTable("t");
        Mutation wide("wide");
        for (int column = 0; column < 16'384; ++column)
            wide.put("f", std::to_string(column), "");
        (*m_store)->mutate(m_table, wide, {});
        m_options.format = ExportFormat::Csv;
        QVERIFY(QString(run().error.value().what()).contains("export as JSON Lines"));
        QCOMPARE(files(), "");
    }

    void aStopLeavesTheOldFileAndResumesAfterASplit() {
        createRandomTable(**m_store, m_table, 2000, true);
        putHugeRow(**m_store, m_table, "3huge");
        writeFile(m_folder->filePath("out"), "before");
        m_options.limits.regionsAtOnce = 1;
        const ExportReport stopped = runUntil(500);
        QCOMPARE(stopped.error.value().code(), Code::Stopped);
        QVERIFY(stopped.keptRows >= 500);
        QCOMPARE(output(), "before");
        QCOMPARE(files(), "out out.unfinished");

        // As a kill would leave it.
        QFile unfinished(m_folder->filePath("out.unfinished"));
        QVERIFY(unfinished.resize(unfinished.size() - 3));
        (*m_store)->split(m_table, {}, "35", {});
        const std::vector<Row> rows = everyCell(**m_store, m_table);
        m_store->put(m_table, rows[0].key, "g:later", "not read again");
        m_options.resume = true;
        m_options.choice.versions = 1;
        QVERIFY(QString(run().error.value().what()).contains("holds other rows"));
        m_options.choice.versions = allVersions;
        m_options.limits.regionsAtOnce = 3;
        QVERIFY(runUntil(1200).error);
        QCOMPARE(run().rows, std::ssize(rows));
        QVERIFY(dumped() == rows);
        QCOMPARE(files(), "out");
    }

    void aStopInsideAHugeRowRepeatsNoCell() {
        m_store->createTable("t");
        m_store->put(m_table, "a", "f:a", "first");
        putHugeRow(**m_store, m_table, "huge");
        std::stop_source stop;
        int batches = 0;
        QCOMPARE(runExport(**m_store, m_options, {stop.get_token()},
                           [&](const ExportProgress &) {
                               if (++batches == 7)
                                   stop.request_stop();
                           })
                     .keptRows,
                 1);
        m_options.resume = true;
        QCOMPARE(run().cells, 62);
        QVERIFY(dumped() == everyCell(**m_store, m_table));
    }

    void aFailedWriteLeavesNoHalfFile_data() {
        QTest::addColumn<int>("format");
        for (std::size_t format = 0; format < exportFormatWords.size(); ++format)
            QTest::newRow(exportFormatWords[format].data()) << static_cast<int>(format);
    }

    void aFailedWriteLeavesNoHalfFile() {
        QFETCH(int, format);
        m_options.format = static_cast<ExportFormat>(format);
        m_store->createTable("t");
        m_store->put(m_table, "a", "f:a", Bytes(3 << 20, 'x'));
        const ExportReport report = [&] {
            const FileSizeLimit limit(1 << 20);
            return run();
        }();
        QCOMPARE(report.error.value().code(), Code::Io);
        QCOMPARE(files(), "out.unfinished");
        m_options.resume = true;
        QCOMPARE(run().rows, 1);
        QCOMPARE(files(), "out");
    }

    void anotherFileIsNotTakenForUnfinished() {
        m_store->createTable("t");
        for (const auto &[content, code] : {std::pair("notes", Code::AlreadyExists),
                                            std::pair("RegionLens unfinished export 2 x\n", Code::NewerFormat)}) {
            writeFile(m_folder->filePath("out.unfinished"), content);
            QCOMPARE(run().error.value().code(), code);
            QCOMPARE(readFile(m_folder->filePath("out.unfinished")), content);
        }
    }

    void samplesAreRepeatable() {
        createRandomTable(**m_store, m_table, 2000, true);
        m_options.choice.share = 0.1;
        const std::int64_t rows = run().rows;
        QVERIFY(rows > 140 && rows < 260);
        const QByteArray first = output();
        run();
        QCOMPARE(output(), first);
        m_options.choice = {.rowsPerRegion = 7};
        QCOMPARE(run().rows, 35);
        QCOMPARE(firstRows(**m_store, m_table, m_options.choice, 10, {}).at(7),
                 everyCell(**m_store, m_table, {"2"}).at(0));
    }

    void aFilterHasItsText() {
        for (const char *text :
             {"PrefixFilter('a''\\xFF') AND (SKIP (ValueFilter(!=, 'binary:0') OR PageFilter(3))) AND "
              "FirstKeyOnlyFilter()",
              "SingleColumnValueFilter('f', 'q', >, 'bigdecimal:19.90', true, false) OR TimestampsFilter(1, 2)",
              "DependentColumnFilter('f', 'q', true) OR (WHILE RowFilter(=, 'regexstring:^a\\d'))"})
            QCOMPARE(filterText(*parseFilter(text, FilterEscapes::Hex)), text);
        for (const Comparator &comparator : {integerComparator(Comparator::Operator::Less, encodeInt64(-39)),
                                             decimalTextComparator(Comparator::Operator::Greater, "1.5")}) {
            const Filter filter{.kind = Filter::Kind::Value, .comparator = comparator};
            QVERIFY(*parseFilter(filterText(filter), FilterEscapes::Hex) == filter);
        }
        RL_VERIFY_ERROR(Code::InvalidArgument, "One of binary:", parseFilter("ValueFilter(=, 'byteregex:a')"));
    }
};

RL_TEST(ExportTest);
#include "export_test.moc"
