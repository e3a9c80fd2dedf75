#include "engine/formats/row_dump.h"
#include "tests/engine/transfer/import/importing.h"

#include <random>

using namespace rl;
using namespace rl::test;

namespace {

/// Enough to pass the preview.
QByteArray manyObjects() {
    QByteArray content;
    for (int line = 0; line < 1200; ++line)
        content += R"({"id":"k)" + QByteArray::number(line) + R"(","a":1})" + '\n';
    return content;
}

QByteArray dumpOf(const std::optional<DumpHeader> &header, const std::vector<Row> &rows) {
    std::string text;
    if (header)
        appendDumpHeader(text, *header);
    for (const Row &row : rows)
        appendDumpRow(text, row);
    return QByteArray::fromStdString(text);
}

std::vector<Row> randomRows() {
    std::mt19937 random(11);
    const auto bytes = [&](std::size_t least) {
        Bytes made(least + random() % 12, '\0');
        std::ranges::generate(made, [&] { return static_cast<char>(random()); });
        return made;
    };
    std::map<Bytes, Row> rows;
    while (rows.size() < 1500) {
        Row row{bytes(1)};
        for (const char *family : {"f", "g"}) {
            const Bytes qualifier = bytes(0);
            for (auto version = static_cast<Timestamp>(random() % 3); version >= 0; --version)
                row.cells.push_back({family, qualifier, version << 61, CellType::Put, bytes(0)});
        }
        rows[row.key] = row;
    }
    std::vector<Row> sorted;
    for (const auto &[key, row] : rows)
        sorted.push_back(row);
    return sorted;
}

/// Gives the preview's records and no others.
class ListedSource final : public RecordSource {
public:
    explicit ListedSource(ImportPreview preview) : m_preview(std::move(preview)) {}
    const ImportPreview &preview() const override { return m_preview; }
    std::optional<double> share() const override { return std::nullopt; }
    bool next(SourceRecord &record, const Call &) override {
        if (m_next == m_preview.records.size())
            return false;
        record = m_preview.records[m_next++];
        return true;
    }

private:
    ImportPreview m_preview;
    std::size_t m_next = 0;
};

struct ListedOrigin final : SourceOrigin {
    ImportPreview preview;
    std::unique_ptr<RecordSource> open(const Call &) const override { return std::make_unique<ListedSource>(preview); }
    std::string label() const override { return "a list"; }
    std::string name() const override { return "list"; }
    std::vector<std::string> arguments() const override { return {"--list"}; }
};

} // namespace

class ImportFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void linesOfSpacesAreSkippedWithANote() {
        const Importing in;
        QVERIFY(in.load("id,a\n\n,\nk,1\n").warnings.empty());
        const ImportReport report = in.load("id,a\n\nk,1\n\" \",\" \"\n \n");
        QCOMPARE(in.cells(), "k cf:a=1");
        QCOMPARE(report.warnings.size(), 1U);
        QVERIFY(report.warnings[0].english().ends_with("skipped: 2, the first being line 4."));
    }

    void anExportsRowOfSpacesComesBack() {
        const Importing in;
        QVERIFY(in.load(":key,f:a\n , \n,\nk,1\n").warnings.empty());
        QCOMPARE(in.store.value(in.table, " ", "f:a"), " ");
    }

    void jsonLinesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("content");
        const QByteArray first = "{\"id\":\"007\",\"城市\":\"成都\",\"n\":1.50}", second = "{\"id\":8,\"n\":\"\"}";
        QTest::newRow("clean") << first + '\n' + second + '\n';
        QTest::newRow("Windows") << "\xEF\xBB\xBF\r\n" + first + "\r\n\r\n  " + second;
        QTest::newRow("an array") << "[\n " + first + ",\n " + second + "\n]\n";
        QTest::newRow("Python") << QByteArray("{\"id\": \"007\", \"\\u57ce\\u5e02\": \"\\u6210\\u90fd\", \"n\": 1.50}\n"
                                              "{\"n\": \"\", \"\\u57ce\\u5e02\": null, \"id\": 8}\n");
    }
    void jsonLinesAsPeopleSaveThem() {
        QFETCH(QByteArray, content);
        const Importing in;
        QCOMPARE(in.load(content).records, 2);
        QCOMPARE(in.cells(), "007 cf:n=1.50 cf:城市=成都 | 8 cf:n=");
    }

    void jsonValuesStayAsWritten() {
        const Importing in;
        const std::pair<const char *, Bytes> values[] = {{"123456789012345678901234567890", {}},
                                                         {"0.10000000000000000000001", {}},
                                                         {"-1.0E+2", {}},
                                                         {"-0", {}},
                                                         {"NaN", {}},
                                                         {"-Infinity", {}},
                                                         {"true", {}},
                                                         {"[]", {}},
                                                         {"{\"a\": [1.10, {\"b\":null}], \"c\":\"}\\u00e9\"}", {}},
                                                         {"\"a\\\"\\n\\u0000\\ud83d\\ude00\"", Bytes("a\"\n\0😀", 8)}};
        for (const auto &[json, text] : values) {
            QCOMPARE(problemsOf(in.load("{\"id\":\"k\",\"v\":" + QByteArray(json) + ",\"w\":0}")), "");
            QCOMPARE(in.store.value(in.table, "k", "cf:v"), text.empty() ? json : text);
        }
    }

    void aKeyMayFirstAppearLate() {
        const Importing in;
        const ImportReport report = in.load(manyObjects() + "{\"late\":\"7\",\"id\":\"z\"}\n{\"id\":\"y\",\"g:x\":1}\n"
                                                            "{\"id\":\"x\",\"cf:a\":1}\n{\"id\":\"w\",\"a\":2}\n",
                                            {.types = TypeChoices::parse("late=int16")});
        QVERIFY(in.cells().endsWith("| w cf:a=2 | z cf:late=\\x00\\x07"));
        QCOMPARE(report.types.at({"cf", "late"}), ValueType::Int16);
        QCOMPARE(report.rejected, 2);
        QVERIFY(problemsOf(report).contains("1202: Its key 'g:x' has no place: Table t has no family g"));
        QVERIFY(problemsOf(report).contains("1203: Its key 'cf:a' has no place: Another column"));
    }

    void badJsonLinesAreRejectedAndLeaveNoTrace() {
        const Importing in;
        const ImportReport report =
            in.load("{\"id\":1,\"a\":1}\n{\"id\":2,\"junk\":1,\n[1]\n{\"a\":1}\n{\"id\":3,\"a\":null}\n"
                    "{\"id\":4,\"a\":1} x\n{\"id\":5,\"a\":" +
                    QByteArray(100000, '[') + "}\n{\"id\":6,\"a\":6}");
        QCOMPARE(in.cells(), "1 cf:a=1 | 6 cf:a=6");
        for (const char *words : {"2: It is not valid JSON", "3: It is not a JSON object", "4: The row key is empty",
                                  "5: All its values", "6: It is not valid JSON", "7: It is nested"})
            QVERIFY2(problemsOf(report).contains(words), qPrintable(problemsOf(report)));
        RL_VERIFY_ERROR(Code::InvalidArgument, "jq -c", in.load("[\n {\n  \"id\": 1,\n  \"a\": 2\n }\n]\n"));
        RL_VERIFY_ERROR(Code::InvalidArgument, "jq -c", in.load("[{\"id\":1,\"a\":2},{\"id\":2,\"a\":3}]"));
    }

    void aListOfColumnsFollowsTheKeysOfJson() {
        const Importing in;
        const QByteArray content = "{\"a\":1,\"id\":\"k\",\"b\":2,\"c\":3}\n";
        RL_VERIFY_ERROR(Code::InvalidArgument, "a, id, b, c",
                        in.load(content, {.columns = parseMapping("f:b,HBASE_ROW_KEY,f:a")}));
        in.load(content, {.columns = parseMapping("f:x,HBASE_ROW_KEY,-"), .family = "f"});
        QCOMPARE(in.cells(), "k f:c=3 f:x=1");
    }

    void bracesInCsvAreNoJson() {
        const Importing in;
        in.load("{AB-12},x\n", {.columns = parseMapping("HBASE_ROW_KEY,f:a")});
        in.load("{\"a\":1}\t{\"b\":2}\n", {.columns = parseMapping("HBASE_ROW_KEY,f:a")});
        QCOMPARE(in.cells(), "{\"a\":1} f:a={\"b\":2} | {AB-12} f:a=x");
    }

    void anExportComesBackIdentical_data() {
        QTest::addColumn<bool>("withHeader");
        QTest::addColumn<bool>("bulk");
        QTest::newRow("puts") << true << false;
        QTest::newRow("bulk") << true << true;
        QTest::newRow("an extract without the first line") << false << false;
    }
    void anExportComesBackIdentical() {
        QFETCH(bool, withHeader);
        QFETCH(bool, bulk);
        const Importing in;
        const DumpHeader header{TableDescriptor({.name = "old"}, {FamilyDescriptor("f").with("VERSIONS", "3"),
                                                                  FamilyDescriptor("g").with("VERSIONS", "4")}),
                                {"\x80", "\xC0"}};
        const std::vector<Row> rows = randomRows();
        // As two exports joined, with a row that takes two lines.
        std::vector<Row> lines = rows;
        lines.push_back({rows.back().key, {rows.back().cells.back()}});
        lines[lines.size() - 2].cells.pop_back();
        const auto top = withHeader ? std::optional(header) : std::nullopt;
        const ImportReport report = in.load(in.gzipped(dumpOf(top, lines) + dumpOf(top, {})),
                                            {.bulk = bulk ? std::optional(BulkDestination()) : std::nullopt});
        QVERIFY(!report.error && report.hotspots.empty());
        QCOMPARE(report.rejected, 0);
        QCOMPARE(report.repeatedKeys(), 0);
        Scan scan;
        scan.maxVersions = allVersions;
        QVERIFY(in.store.rows(in.table, scan) == rows);
        QCOMPARE(in.store->regions(in.table, {}).size(), withHeader ? 3U : 1U);
    }

    void anExportMeetsAnotherSchema() {
        const Importing in;
        in.store.createTable("t");
        const QByteArray content =
            dumpOf(DumpHeader{TableDescriptor(in.table, {FamilyDescriptor("f").with("VERSIONS", "3")})},
                   {{"a", {{"f", "q", 1, CellType::Put, "v"}}}, {"b", {{"g", "q", 1, CellType::Put, "v"}}}});
        std::vector<Text> doubts;
        const auto planned = [&](const KeyAdvice &, bool, const std::vector<Text> &told) { doubts = told; };
        QCOMPARE(problemsOf(in.load(content, {}, {}, {.planned = planned})), "3: The table has no family g.");
        QVERIFY(doubts.at(0).english().ends_with("kept 3 versions, and this table keeps 1. Older ones are lost."));
        RL_VERIFY_ERROR(Code::InvalidArgument, "is an export", in.load(content, {.family = "f"}));
    }

    void anExportedCsvTellsNoCellFromAnEmptyOne() {
        const Importing in;
        in.load(":key,f:a,f:b\n1,,\"\"\n2,x,\n");
        QCOMPARE(in.cells(), "1 f:b= | 2 f:a=x");
    }

    void gzipIsKnownByItsContent() {
        const Importing in;
        const QByteArray members = in.gzipped("id,a\n1,\xB3") + in.gzipped("") + in.gzipped("\xC9\n2,y\n");
        QCOMPARE(in.load(members + QByteArray(512, '\0'), {.csv = {.encoding = "GB18030"}}).written, 2);
        QCOMPARE(in.cells(), "1 cf:a=成 | 2 cf:a=y");
    }

    void gzipThatIsCutShortSaysWhatWasWritten() {
        QByteArray content = "id,line\n";
        for (int line = 2; line < 9000; ++line)
            content += QByteArray::number(100000 + line) + ',' + QByteArray::number(line) + '\n';
        for (const int missing : {1, 8, 9, 2001, 9000}) {
            const Importing in;
            const ImportReport report = in.load(in.gzipped(content).chopped(missing));
            QVERIFY(QString(report.error.value().what()).contains("cut short"));
            const std::vector<Row> rows = in.store.rows(in.table);
            QCOMPARE(std::ssize(rows), report.written);
            QCOMPARE(rows.back().cells[0].value, std::to_string(report.lastLine));
        }
        const Importing in;
        RL_VERIFY_ERROR(Code::Damaged, "cut short", in.load(in.gzipped("id,a\n1,2\n").chopped(4)));
        RL_VERIFY_ERROR(Code::Damaged, "damaged gzip", in.load(in.gzipped("id,a\n1,2\n") + "junk"));
        QVERIFY(in.store->tables({}).empty());
        QByteArray flipped = in.gzipped(content);
        flipped[flipped.size() - 6] ^= 1;
        QVERIFY(QString(in.load(flipped).error.value().what()).contains("may be wrong too"));
    }

    void anotherSourceHasNullsAndBytes() {
        using enum FieldKind;
        const Importing in;
        const auto origin = std::make_shared<ListedOrigin>();
        origin->preview = {.format = ImportPreview::Format::Query,
                           .names = {"n", "id", "a"},
                           .types = {ValueType::Int16},
                           .keyColumn = 1,
                           .records = {{1, 1, {"5", "\xFF ", ""}, {}, {Text, Binary, Null}},
                                       {2, 2, {"ab", "k", ""}, {}, {Binary, Text, Text}}},
                           .isWhole = true};
        const ImportOptions options{.table = in.table, .origin = origin, .types = TypeChoices::parse("auto")};
        QVERIFY(ImportJob(options, {}).run(*in.store, {}).countsRows);
        QCOMPARE(in.cells(), "k cf:a= cf:n=ab | \\xFF  cf:n=\\x00\\x05");
        QCOMPARE(importCommandLine({}, options), "regionlens-cli import t --list --types auto");
    }
};

RL_TEST(ImportFormatsTest);
#include "import_formats_test.moc"
