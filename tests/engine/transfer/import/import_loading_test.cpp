#include "engine/commands/describe.h"
#include "engine/transfer/file_source.h"
#include "tests/engine/transfer/import/importing.h"

#include <QDir>
#include <QStringEncoder>

#include <random>

using namespace rl;
using namespace rl::test;

namespace {

QByteArray csvOf(int count, const std::function<QByteArray(int)> &keyOf, const QByteArray &value = "v") {
    QByteArray content = "id,v\n";
    for (int record = 0; record < count; ++record)
        content += keyOf(record) + ',' + value + '\n';
    return content;
}

QByteArray ascending(int record) {
    return QByteArray::number(1000000 + record);
}

QByteArray scattered(int record) {
    return QByteArray::number(std::mt19937(record)() % 9000000 + 1000000);
}

KeyAdvice adviceOn(const Importing &in, const QByteArray &content, const ImportOptions &given = {}) {
    const ImportOptions options = in.optionsFor(content, given);
    const auto source = openSource(options, {});
    const auto existing = describeIfPresent(*in.store, in.table, {});
    const TableDescriptor *table = existing ? &*existing : nullptr;
    return adviseOnKeys(*in.store, source->preview(), source.get(), options,
                        planImport(source->preview(), options, table), table, {});
}

QString kindsOf(const KeyAdvice &advice) {
    QStringList kinds;
    for (const Finding &finding : advice.hotspots)
        kinds += QString::fromUtf8(nameOf(finding.kind));
    return kinds.join(' ');
}

} // namespace

class ImportLoadingTest : public QObject {
    Q_OBJECT

private slots:
    void splitsComeFromTheWholeFile_data() {
        QTest::addColumn<QString>("form");
        for (const char *form : {"CSV", "line breaks in quotes", "JSON Lines", "gzip", "UTF-16"})
            QTest::newRow(form) << form;
    }
    void splitsComeFromTheWholeFile() {
        QFETCH(QString, form);
        const Importing in;
        constexpr int records = 110000;
        QByteArray content = csvOf(records, ascending,
                                   form.startsWith("line") ? "\"a\nzzz,b\nand some more of the text, to fill it\""
                                                           : QByteArray(40, 'v'));
        if (form == "JSON Lines")
            content = ("{\"id\":" + content.mid(5).replace(",", ",\"v\":\"").replace("\n", "\"}\n{\"id\":")).chopped(6);
        if (form == "gzip")
            content = in.gzipped(content);
        if (form == "UTF-16")
            content = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(content));
        const KeyAdvice advice = adviceOn(in, content, {.csv = {.encoding = form == "UTF-16" ? "UTF-16" : "UTF-8"}});
        std::vector<Bytes> borders = advice.splits.keys();
        QCOMPARE(borders.size(), 3U);
        for (std::size_t border = 0; border < borders.size(); ++border) {
            borders[border].resize(7, '0');
            const double share = (std::stod(borders[border]) - 1000000) / records;
            QVERIFY2(std::abs(share - 0.25 * static_cast<double>(border + 1)) < 0.06, borders[border].c_str());
        }
        QCOMPARE(kindsOf(advice), "sequential");
    }

    void aSmallFileGetsOneRegionUnlessAsked() {
        const Importing in;
        const QByteArray content = csvOf(3000, scattered);
        QVERIFY(adviceOn(in, content).splits.keys().empty());
        const ImportReport report = in.load(content, {.regions = 6});
        QVERIFY(report.hotspots.empty());
        const std::vector<RegionInfo> regions = in.store->regions(in.table, {});
        QCOMPARE(regions.size(), 6U);
        const std::vector<Row> rows = in.store.rows(in.table);
        for (const RegionInfo &region : regions)
            QVERIFY(std::ranges::count_if(rows, [&](const Row &row) { return region.range.contains(row.key); }) > 350);
    }

    void hotspotsAreToldBeforeAnythingChanges() {
        const Importing in;
        QString told;
        const auto planned = [&](const KeyAdvice &advice, bool isNew, const std::vector<Text> &) {
            told = isNew && in.store->tables({}).empty() ? kindsOf(advice) : "too late";
        };
        QCOMPARE(in.load(csvOf(3000, ascending), {}, {}, {.planned = planned}).written, 3000);
        QCOMPARE(told, "sequential");
        QCOMPARE(kindsOf(adviceOn(in, csvOf(3000, ascending), {.checksKeys = false})), "");
        QCOMPARE(kindsOf(adviceOn(in, csvOf(50, ascending))), "");
        QCOMPARE(kindsOf(adviceOn(in, csvOf(3000, scattered))), "");
        QCOMPARE(kindsOf(adviceOn(in, csvOf(3000, [](int n) { return scattered(n % 2 ? n : 0); }))), "hot-row");
        QVERIFY(kindsOf(adviceOn(in, csvOf(120000, ascending))).endsWith("too-few-regions"));
    }

    void keysAreJudgedAgainstTheTablesSplits() {
        const Importing in;
        in.store.createTable("t", {FamilyDescriptor("f")}, {"3", "5", "8"});
        QCOMPARE(kindsOf(adviceOn(in, csvOf(3000, scattered))), "");
        QVERIFY(
            kindsOf(adviceOn(in, csvOf(3000, [](int n) { return "user" + scattered(n); }))).contains("split-mismatch"));
    }

    void aBulkLoadGivesTheSameTableAndReport() {
        std::mt19937 random(7);
        QByteArray content = "id,a,g:b\n";
        for (int record = 0; record < 6000; ++record) {
            const QByteArray key = random() % 100 ? QByteArray::number(random() % 2500) : "";
            content += key + ',' + QByteArray::number(record) + ',' + (random() % 3 ? "x" + key : "") + '\n';
        }
        const Importing puts, bulk;
        const ImportReport expected = puts.load(content, {.skipEmpty = true});
        const ImportReport report = bulk.load(content, {.skipEmpty = true, .regions = 5, .bulk = BulkDestination()});
        QVERIFY(!report.error && report.files == 10);
        QCOMPARE(bulk.cells(), puts.cells());
        QCOMPARE(report.records, 6000);
        QCOMPARE(report.written, expected.written);
        QCOMPARE(report.rows, expected.rows);
        QCOMPARE(report.repeatedKeys(), expected.repeatedKeys());
        QCOMPARE(problemsOf(report), problemsOf(expected));
        QCOMPARE(report.cells, bulk.cells().count('='));
    }

    void aBulkLoadThatEndsEarlyLoadsNothing() {
        const Importing in;
        ImportReport report = in.load(csvOf(5000, ascending) + "k,\xFF\n", {.bulk = BulkDestination()});
        QCOMPARE(report.error.value().code(), Code::Damaged);
        QCOMPARE(report.failed, 5000);
        QCOMPARE(report.whatWasWritten().english(), "No record was written.");

        std::stop_source stop;
        const auto stopAtOnce = [&](const ImportReport &soFar, const ImportProgress &) {
            if (soFar.records > 0)
                stop.request_stop();
        };
        report = in.load(csvOf(9000, ascending), {.bulk = BulkDestination()}, {.stop = stop.get_token()}, {stopAtOnce});
        QCOMPARE(report.error.value().code(), Code::Stopped);
        QCOMPARE(report.resumeLine, 0);
        QCOMPARE(in.cells(), "");
    }

    void filesThatAreOnlyWrittenNeedNoTable() {
        const Importing in;
        const QString output = in.folder.filePath("out");
        const ImportReport report =
            in.load(csvOf(3000, scattered), {.regions = 3, .bulk = BulkDestination{.output = output.toStdString()}});
        QVERIFY(!report.error && !report.changedTable && in.store->tables({}).empty());
        QCOMPARE(report.files, 3);
        QCOMPARE(QDir(output + "/cf").entryList(QDir::Files).size(), 3);
    }
};

RL_TEST(ImportLoadingTest);
#include "import_loading_test.moc"
