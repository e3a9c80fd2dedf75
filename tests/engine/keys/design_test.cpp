#include "engine/keys/design_file.h"
#include "engine/keys/spellings.h"
#include "engine/keys/values.h"
#include "tests/engine/keys/random_designs.h"
#include "tests/support/test_case.h"

#include <QTemporaryDir>

using namespace rl;
using namespace rl::keys;
using namespace rl::test;

class DesignTest : public QObject {
    Q_OBJECT

private slots:
    void everyDesignSurvivesItsText() {
        std::vector<Design> designs;
        for (const SampleDesign &sample : sampleDesigns())
            designs.push_back(sampleDesign(sample.id));
        QCOMPARE(designs.size(), 7U);
        RandomDesigns random(2);
        for (int count = 0; count < 200; ++count)
            designs.push_back(random.design());
        Design awkward = sampleDesign("calls");
        awkward.name = "null";
        awkward.notes = "两行: \"a\" # b\n\t- c ";
        awkward.renameField("phone", "电话, {号码}");
        awkward.family = "f 1";
        awkward.grow = true;
        awkward.placement = Placement::OneServer;
        awkward.fields[0].dates = DateOrder::DayFirst;
        awkward.fields[2].generator = {.kind = Generator::Kind::Zipf, .exponent = 0.99, .values = {"~", "a: b", ""}};
        awkward.source = {.kind = Source::Kind::Csv, .path = "a b.csv", .encoding = "GB18030", .separator = "\\t"};
        for (const SplitPlan &splits :
             {SplitPlan{ListedSplits{{"~", "\xFF\\x41", " ", "成", "null", "\"\xFF"}}},
              SplitPlan{AlgorithmSplits{SplitAlgorithm::Uniform, 5}}, SplitPlan{RangeSplits{"a", "\xF0", 9}}}) {
            awkward.splits = splits;
            designs.push_back(awkward);
        }
        for (const Design &design : designs)
            QVERIFY2(parseDesign(designText(design)) == design, designText(design).c_str());
    }

    void aFaultNamesItsLine_data() {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *rest, const char *words) { QTest::newRow(words) << rest << words; };
        row("  - text: fone", "line 5: There is no field 'fone'. The fields are: phone, time.");
        row("  - phone", "line 5: A part of the key is one of");
        row("  - {text: phone, widht: 3}", "line 5: 'widht' is no setting of this part. Did you mean 'width'?");
        row("  - {text: phone, width: wide}", "line 5: 'wide' is not a whole number.");
        row("  - {text: phone, width: 99999999999}", "line 5: 99999999999 is too large");
        row("  - {time: time, format: YYYYMM}", "line 5: The time format 'YYYYMM' has 'YYYY'");
        row("  - {bucket: phone}", "line 5: 'buckets' is missing");
        row("  - {bucket: phone, buckets: 300, width: 2}", "line 5: The bucket 299 does not fit");
        row("  - {hash: phone, using: sha1}", "line 5: 'using' cannot be 'sha1'. Choose from: java,");
        row("  - phoenix_salt: 4", "Phoenix's salt must be the first part");
        row("  - literal: #", "line 5: 'literal' has no value");
        row("  - literal: \"\\xFF\"", "line 5: Put bytes such as \\xFF between single quotes");
        row("  - text: [phone", "This is not valid YAML");
        row("splits: [b, a, b]", "line 5: ");
        row("splits: {first: a, last: b}", "line 5:");
        row("splits: {algorithm: HexStringSplit, regions: 2000000000}", "line 5");
        row("servers: 3\nservers: 4", "line 6: 'servers' is given twice.");
        row("servers: -1", "line 5: 'servers' must be from 0");
        row("table: a b", "a.yaml, line 5");
        row("time_zone: Asia/Shanghai", "line 5: 'Asia/Shanghai' is not a fixed offset");
        row("data: {records: 1000000000}", "line 5: 'records' must be from 1 to 100000000");
        row("volume: {row_size: 2 kg}", "line 5: '2 kg' is not a whole number with one of these units");
        row("queries:\n  - {name: q, where: {phone: day}}", "line 6: 'phone' is not a time");
        row("---\nservers: 3", "line 5: A second YAML document");
        row("querys: []", "Did you mean 'queries'?");
    }
    void aFaultNamesItsLine() {
        QFETCH(QString, rest);
        QFETCH(QString, words);
        const std::string head = "version: 1\nfields: [phone, {name: time, type: time}]\nkey:\n  - text: phone\n";
        RL_VERIFY_ERROR(Code::InvalidArgument, words.toStdString(), parseDesign(head + rest.toStdString(), "a.yaml"));
    }

    void anEmptySectionCountsAsLeftOut() {
        const std::string least = "version: 1\nfields: [{name: id, generate: phone}]\nkey: [{text: id}]\n";
        QVERIFY(parseDesign(least + "notes:\ndata:\nsplits:\n# - a\nvolume: ~\nqueries:\n") == parseDesign(least));
    }

    void commentsAreToldFromValues() {
        const QTemporaryDir folder;
        const auto finds = [&](const QByteArray &rest) {
            writeFile(folder.filePath("a"),
                      "version: 1\nfields: [{name: id, generate: phone}]\nkey:\n- text: id\n" + rest);
            return hasComments(folder.filePath("a").toStdString());
        };
        QVERIFY(!finds("- literal: '#'\nnotes: |\n  # A title\n  order#1\n"));
        QVERIFY(finds("- literal: '#' # A separator\n"));
        QVERIFY(finds("# servers: 3\n"));
        QVERIFY(!hasComments(folder.filePath("missing").toStdString()));
    }

    void whatIsNoDesignIsRefused() {
        for (const std::string &text :
             {std::string(), std::string("a,b\n1,2"), std::string("- 1"), std::string("key: []"),
              std::string("\xFF\xFE"), std::string(100'000, '['), std::string(maxDesignBytes + 1, ' ')})
            RL_VERIFY_ERROR(Code::InvalidArgument, "a.yaml", parseDesign(text, "a.yaml"));
    }

    void aNewerFileIsRefusedUntouched() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("a.yaml").toStdString();
        RL_VERIFY_ERROR(Code::NotFound, "a.yaml", loadDesign(path));
        Design design = sampleDesign("sensors");
        saveDesign(path, design);
        design.key.clear();
        RL_VERIFY_ERROR(Code::InvalidArgument, "at least one part", saveDesign(path, design));
        QVERIFY(loadDesign(path) == sampleDesign("sensors"));

        const QByteArray newer = "shape: new\nversion: 2\n";
        writeFile(path.c_str(), newer);
        RL_VERIFY_ERROR(Code::NewerFormat, "later release", loadDesign(path));
        RL_VERIFY_ERROR(Code::NewerFormat, "later release", saveDesign(path, sampleDesign("calls")));
        QCOMPARE(readFile(path.c_str()), newer);
    }

    void timesHaveManySpellings() {
        for (const char *text : {"2021-03-25 19:41:00",
                                 " 2021-03-25T19:41 ",
                                 "2021/3/25 19:41",
                                 "2021.03.25 19-41-00",
                                 "2021-03-25T11:41:00.000Z",
                                 "2021-03-25 06:41:00-05:00",
                                 "2021-03-25 12:41:00 +0100",
                                 "2021-03-25 11:41 UTC",
                                 "20210325194100",
                                 "202103251941",
                                 "20210325T194100",
                                 "20210325 19:41",
                                 "2021年3月25日 19时41分00秒",
                                 "2021/3/25 下午7:41:00",
                                 "25.03.2021 19:41",
                                 "25/03/2021 19:41",
                                 "3/25/2021 7:41:00 PM",
                                 "25 Mar 2021 19:41",
                                 "25-MAR-21 19.41.00",
                                 "March 25th, 2021 at 7:41 pm",
                                 "Thu Mar 25 11:41:00 GMT 2021",
                                 "Thu, 25 Mar 2021 19:41:00 +0800",
                                 "1616672460",
                                 "1616672460000",
                                 "1616672460000000"})
            QVERIFY2(readTime(text, 480).first == 1'616'672'460'000, text);
        QCOMPARE(readTime("12:05 am 1 Jan 1970", 0).first, 5 * millis::minute);
        QCOMPARE(readTime("3/5/21", 0, DateOrder::MonthFirst).first, readTime("2021-03-05", 0).first);
        for (const char *text : {"", "soon", "2021-02-29", "2021-03-25 24:00", "2021-13", "44260",
                                 "2021-03-25 19:41 CST", "2021-03-25 1:2:3:4"})
            RL_VERIFY_ERROR(Code::InvalidArgument, "is not a time", readTime(text, 0));
        for (const char *text : {"03/05/2021", "21/03/25"})
            RL_VERIFY_ERROR(Code::InvalidArgument, "ambiguous", readTime(text, 0));
    }

    void aTimeStandsForAllThatItLeavesOpen() {
        const auto last = [](const char *text) {
            return valueText(*parseBounds(text, FieldType::Time, 480).high, FieldType::Time, 480);
        };
        QCOMPARE(last("2020"), "2020-12-31 23:59:59.999");
        QCOMPARE(last("2020-02"), "2020-02-29 23:59:59.999");
        QCOMPARE(last("202002"), "2020-02-29 23:59:59.999");
        QCOMPARE(last("2020-02-03 04:05"), "2020-02-03 04:05:59.999");
        QCOMPARE(last("2020-02-03 04:05:06.7"), "2020-02-03 04:05:06.700");
    }

    void numbersHaveSeveralSpellings() {
        for (const char *text : {"12345", " +12345 ", "12,345", "12 345", "12_345", "12345.0", "12345,00", "12,345.00"})
            QCOMPARE(readInteger(text), 12345);
        for (const char *text : {"", "-", "12.5", "12.000", "1,23", "12a"})
            RL_VERIFY_ERROR(Code::InvalidArgument, "not a whole number", readInteger(text));
        RL_VERIFY_ERROR(Code::InvalidArgument, "lost digits", readInteger("1.2E+10"));
        RL_VERIFY_ERROR(Code::InvalidArgument, "too large", readInteger("9223372036854775808"));
    }
};

RL_TEST(DesignTest);
#include "design_test.moc"
