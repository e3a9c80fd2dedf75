#include "engine/keys/design_file.h"
#include "engine/keys/generators.h"
#include "engine/keys/hashes.h"
#include "engine/keys/suggest.h"
#include "engine/keys/tallies.h"
#include "tests/support/test_case.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <set>

using namespace rl;
using namespace rl::keys;
using namespace rl::test;

namespace {

Prediction predict(const Design &design) {
    return simulate(design, *openRecords(design, {}, {}), {});
}

Design smaller(Design design, std::int64_t records) {
    design.source.records = records;
    return design;
}

std::vector<Record> allOf(const Records &records) {
    std::vector<Record> all;
    const auto reader = records.reader();
    for (std::uint64_t index = 0; index < records.size; ++index)
        all.push_back(reader->at(index));
    return all;
}

std::vector<Value> generated(const std::string &field, int records) {
    const Design design = parseDesign("version: 1\nkey: [text: f]\nfields: [{name: f, " + field + "}]");
    std::vector<Value> values;
    for (const Record &record : allOf(*openRecords(smaller(design, records), {}, {})))
        values.push_back(record[0]);
    return values;
}

QString accessesOf(const Prediction &prediction) {
    QStringList texts;
    for (const QueryCost &cost : prediction.queries)
        texts += QString::fromStdString(accessText(cost.access, cost.requests).english());
    return texts.join(", ");
}

bool finds(const Prediction &prediction, FindingKind kind) {
    return std::ranges::any_of(prediction.diagnosis.findings, [&](const Finding &finding) {
        return finding.kind == kind && finding.severity > Severity::Info;
    });
}

} // namespace

class SimulatorTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::shared_ptr<const Records> openCsv(const QByteArray &content) const {
        writeFile(m_folder.filePath("a.csv"), content);
        return openRecords(
            parseDesign("version: 1\ndata: {csv: a.csv}\nkey: [text: user_id]\n"
                        "fields: [user_id, {name: time, type: time}, {name: n, type: integer, column: Count}]"),
            {m_folder.path().toStdString()}, {});
    }

private slots:
    void generatorsMakeWhatTheySay() {
        const auto steps = generated("generate: sequence, from: 8, step: 2, prefix: u, digits: 3", 2);
        QCOMPARE(steps[0].text + steps[1].text, "u008u010");
        const auto clock = generated("type: time, generate: clock, from: 1970-01-01, to: 1970-01-02", 24);
        QCOMPARE(clock[23].number, 23 * 3'600'000);
        const auto bursts = generated("type: time, generate: bursts, from: 1970-01-01, to: 1970-01-04, "
                                      "bursts: [{from: 1970-01-02, to: 1970-01-03, factor: 8}]",
                                      1001);
        QVERIFY(std::ranges::is_sorted(bursts));
        QCOMPARE(std::ranges::count_if(bursts, [](const Value &time) { return time.number / 86'400'000 == 1; }), 800);
        const auto distinct = [](const std::vector<Value> &values) { return std::set(values.begin(), values.end()); };
        const auto phones = distinct(generated("generate: phone, count: 50", 2000));
        QCOMPARE(phones.size(), 50U);
        QVERIFY(QRegularExpression("^1[3-8]\\d{9}$").match(phones.begin()->text.c_str()).hasMatch());
        const auto uuids = distinct(generated("generate: uuid", 100));
        QCOMPARE(uuids.size(), 100U);
        for (const Value &uuid : uuids)
            QVERIFY(
                QRegularExpression("^\\w{8}-\\w{4}-4\\w{3}-[89ab]\\w{3}-\\w{12}$").match(uuid.text.c_str()).hasMatch());
        QVERIFY(distinct(generated("type: integer, generate: uniform, from: -1, to: 1", 100)) ==
                (std::set<Value>{{-1}, {0}, {1}}));
        const auto cities = generated("generate: zipf, values: [北京, 成都]", 3000);
        QVERIFY(std::abs(std::ranges::count(cities, "北京", &Value::text) - 2000) < 100);
    }

    void zipfFollowsItsLaw() {
        for (const double exponent : {0.0, 0.99, 1.0, 2.0}) {
            const Zipf zipf(20, exponent);
            std::vector<double> counts(20);
            for (std::uint64_t draw = 0; draw < 200'000; ++draw)
                ++counts.at(zipf.rank(scramble(draw)));
            double sum = 0;
            for (int rank = 1; rank <= 20; ++rank)
                sum += std::pow(rank, -exponent);
            for (int rank = 1; rank <= 20; ++rank) {
                const double expected = 200'000 * std::pow(rank, -exponent) / sum;
                QVERIFY(std::abs(counts[rank - 1] - expected) < 4 * std::sqrt(expected));
            }
        }
    }

    void aCsvFileAsPeopleSaveItGivesTheSameRecords() {
        const auto clean = openCsv("user_id,time,Count\n007,2021-03-05 19:41:00,1200\n成都,2021-03-25 00:00:00,3\n");
        QCOMPARE(clean->clock, 1U);
        const std::vector<Record> expected = allOf(*clean);
        QCOMPARE(expected[0][0].text, "007");
        for (const char *content :
             {"\xEF\xBB\xBF"
              "Calls of March;;\r\n\r\nUser ID;TIME;count;\r\n007;05.03.2021 19:41;1 "
              "200;\r\n;;;\r\n成都;25.03.2021;3;\r\n",
              "note\tcount\ttime\tuserId\nx\t1200.0\t3/5/2021 7:41 PM\t 007 \n\n\t3\t3/25/2021\t\"成都\"",
              "user_id,time,Count\n007,1614973260000,\"1,200\"\nuser_id,time,Count\n成都,2021年3月25日,3\n"})
            QVERIFY2(allOf(*openCsv(content)) == expected, content);
    }

    void aCsvFaultNamesItsCause() {
        RL_VERIFY_ERROR(Code::InvalidArgument, "line 1: The header has no column 'time'",
                        openCsv("user_id,when,Count\na,b,1\n"));
        RL_VERIFY_ERROR(Code::InvalidArgument, "line 3, column 'Count': 'x'",
                        openCsv("user_id,time,Count\na,2021,1\nb,2021,x\n"));
        RL_VERIFY_ERROR(Code::InvalidArgument, "ambiguous", openCsv("user_id,time,Count\na,03/05/2021,1\n"));
        RL_VERIFY_ERROR(Code::InvalidArgument, "line 2: It has 4 fields",
                        openCsv("user_id,time,Count\na,2021,1,200\n"));
        RL_VERIFY_ERROR(Code::InvalidArgument, "no records", openCsv("user_id,time,Count\n"));
    }

    void aLongFileIsReadInAnyOrder() {
        QByteArray content = "user_id,time,Count\n";
        for (int index = 0; index < 20'000; ++index)
            content += "u" + QByteArray::number(index) + (index < 19'999 ? ",02/03/2021," : ",13/01/2021,") +
                       QByteArray::number(index) + '\n';
        const auto records = openCsv(content);
        QVERIFY(!records->clock);
        const auto reader = records->reader();
        for (const int index : {19'999, 0, 0, 7, 12'345, 3}) {
            QCOMPARE(reader->at(index)[0].text, "u" + std::to_string(index));
            QCOMPARE(reader->at(index)[2].number, index);
        }
        QCOMPARE(valueText(reader->at(0)[1], FieldType::Time, 0), "2021-03-02 00:00:00");
    }

    void aCsvFileOffersItsFields() {
        writeFile(m_folder.filePath("b.csv"),
                  "Report\n\nphone,code,n,day,ts\n13100000131,007,5,2021-03-05,1614973260\n");
        std::vector<FieldType> types;
        for (const Field &field :
             discoverFields({.kind = Source::Kind::Csv, .path = "b.csv"}, {m_folder.path().toStdString()}, {}))
            types.push_back(field.type);
        using enum FieldType;
        QVERIFY(types == (std::vector{Text, Text, Integer, Time, Time}));
    }

    void theCallsSampleGivesWhatItPromises() {
        const Prediction calls = predict(sampleDesign("calls"));
        QCOMPARE(accessesOf(calls), "get, 1 scan, 1 scan, 12 scans");
        QCOMPARE(calls.queries[2].regions, 1U);
        QCOMPARE(calls.queries[3].regions, 12U);
        QCOMPARE(calls.queries[0].readPerReturned(), 1);
        QCOMPARE(calls.regions.size(), 301U);
        QCOMPARE(calls.unusedRegions, 1U);
        QCOMPARE(std::ranges::count(calls.regions, false, &PredictedRegion::reachable), 1);
        QVERIFY(calls.regions.back().range.start == "300|" && !calls.regions.back().reachable);
        QVERIFY(QRegularExpression("^\\d{3}_2021-01-01 00-00-00_1\\d{10}$")
                    .match(calls.examples[0].key.c_str())
                    .hasMatch());
        QVERIFY(calls.timed && calls.duplicates == 0 && calls.longestKey == 35 && calls.busiestShare < 0.01);
        QCOMPARE(calls.diagnosis.severity(), Severity::Info);
        QCOMPARE(calls.suggestedSplits.size(), 299U);
        QCOMPARE(calls.suggestedSplits.front() + calls.suggestedSplits.back(), "002300");
        QCOMPARE(accessesOf(predict(smaller(sampleDesign("calls-by-phone"), 50'000))), "get, 1 scan, 1 scan, 1 scan");
    }

    void theOtherSamplesShowTheirTrade() {
        for (const auto &[id, hot, accesses] : {std::tuple("orders-time-first", true, "get, full scan, 1 scan"),
                                                {"orders-time-reversed", true, "get, full scan, 1 scan"},
                                                {"orders-user-first", false, "get, 1 scan, full scan"},
                                                {"orders-salted", false, "get, full scan, 16 scans"},
                                                {"sensors", false, "1 scan, 1 scan, full scan"}}) {
            const Prediction prediction = predict(sampleDesign(id));
            QCOMPARE(accessesOf(prediction), accesses);
            QCOMPARE(prediction.unusedRegions, 0U);
            QVERIFY2(hot ? prediction.busiestShare > 0.95 : prediction.busiestShare < 0.11, id);
            QVERIFY2((prediction.diagnosis.severity() > Severity::Info) == hot, id);
        }
    }

    void figuresEqualThoseOfAPlainCount() {
        const Design design = parseDesign(R"(
version: 1
data: {records: 30000}
fields:
  - {name: kind, generate: uniform, values: [a, b]}
  - {name: user, generate: zipf, count: 5000}
key: [text: kind, literal: _common_, text: user]
splits: [a_common_1, a_common_10, a_common_2, b, 'b_common_1\x00', c]
queries: [{name: q, where: {user: equal}}, {name: r, where: {kind: equal}}])");
        const auto records = openRecords(design, {}, {});
        const Prediction prediction = simulate(design, *records, {});
        std::map<Bytes, std::uint64_t> counts;
        for (const Record &record : allOf(*records))
            ++counts[record[0].text + "_common_" + record[1].text];
        QCOMPARE(prediction.duplicates, 30'000 - counts.size());
        QCOMPARE(counts[prediction.mostRepeated], std::max(counts["a_common_1"], counts["b_common_1"]));
        QVERIFY(finds(prediction, FindingKind::DuplicateKeys));
        QCOMPARE(prediction.shortestKey, 10U);
        QCOMPARE(prediction.longestKey, 13U);
        for (std::size_t region = 0; region < prediction.regions.size(); ++region) {
            std::uint64_t expected = 0;
            for (const auto &[key, count] : counts)
                expected += prediction.regions[region].range.contains(key) ? count : 0;
            QCOMPARE(prediction.regions[region].writes, expected);
            double drawn = 0;
            for (const LoadColumn &column : prediction.matrix->columns())
                drawn += column.writes.mean[region] * static_cast<double>(column.recorded) / 1000;
            QCOMPARE(std::llround(drawn), static_cast<long long>(expected));
            QCOMPARE(prediction.histogram->share(prediction.regions[region].range), prediction.regions[region].share);
        }
        QCOMPARE(prediction.queries[0].rowsRead, 30'000);
        QCOMPARE(prediction.queries[0].regions, 7U);
        QCOMPARE(prediction.queries[1].readPerReturned(), 1);
    }

    void aHotspotThatOutrunsTheColumnsIsSeen() {
        Design design = parseDesign("version: 1\nfields: [{name: f, generate: sequence, digits: 6}]\nkey: [text: f]\n"
                                    "splits: {first: '0002', last: '0998', step: 2}");
        QVERIFY(predict(design).busiestShare > 0.9);
        design.key[0].inputs[0].start = -2;
        design.splits.way = NumberedSplits::between("01", "99");
        QVERIFY(predict(design).busiestShare < 0.02);
    }

    void repeatsAreCountedPastMemory() {
        RepeatCounter counter;
        for (std::int64_t index = 0; index < 2'400'000; ++index)
            counter.add(encodeInt64(index % 100 == 0 ? 7 : index % 2'300'000));
        const RepeatCounter::Result result = counter.count({});
        QCOMPARE(result.duplicates, 100'000U + 23'000);
        QCOMPARE(result.mostRepeatedHash, RepeatCounter::hash(encodeInt64(7)));
    }

    void longKeysAreReported() {
        const auto withWidth = [](int width) {
            return predict(parseDesign("version: 1\ndata: {records: 500}\nfields: [{name: f, generate: uuid}]\n"
                                       "key: [{text: f, width: " +
                                       std::to_string(width) + "}]"));
        };
        QVERIFY(!finds(withWidth(100), FindingKind::LongKeys) && finds(withWidth(101), FindingKind::LongKeys));
    }

    void regionsSplitAsTheyGrow() {
        for (const bool hashed : {true, false}) {
            Design design =
                parseDesign("version: 1\nfields: [{name: f, generate: sequence, digits: 6}]\nkey: [text: f]\n"
                            "grow: true\nservers: 3\nvolume: {row_size: 1 KB, region_size: 10 MB}");
            if (hashed)
                design.key[0] = {.kind = KeyPart::Kind::Hash, .inputs = {{"f"}}, .hash = HashKind::Md5};
            const Prediction prediction = predict(design);
            const auto &columns = prediction.matrix->columns();
            QCOMPARE(columns.front().regions(), 1U);
            QVERIFY(prediction.regions.size() >= 16 && prediction.regions.size() <= 20);
            QCOMPARE(columns.back().regions(), prediction.regions.size());
            for (const PredictedRegion &region : prediction.regions)
                QVERIFY(region.writes > 4500 && region.writes < 11'500);
            const double share = std::ranges::max(columns.back().writes.mean) / columns.back().total(Metric::Writes);
            QVERIFY(hashed ? share < 0.15 : share == 1);
        }
    }

    void aServerThatHoldsAllRegionsIsBlamedAndNotTheKey() {
        const Prediction prediction = predict(
            parseDesign("version: 1\nfields: [{name: f, generate: sequence}]\nkey: [{hash: f, using: md5}]\n"
                        "splits: {algorithm: HexStringSplit, regions: 488}\nservers: 10\nplacement: one-server"));
        QVERIFY(finds(prediction, FindingKind::ServerImbalance));
        QVERIFY(std::ranges::none_of(prediction.diagnosis.findings, &Finding::keyAtFault));
    }

    void aSimulationStopsAndNamesABadRecord() {
        Design design = parseDesign("version: 1\nfields: [{name: f, generate: sequence}]\nkey: [{text: f, width: 6}]");
        std::stop_source stop;
        const auto records = openRecords(design, {}, {});
        RL_VERIFY_ERROR(Code::Stopped, "", simulate(design, *records, {.stop = stop.get_token()}, [&](auto, auto) {
                            stop.request_stop();
                        }));
        design.key[0].width = 5;
        RL_VERIFY_ERROR(Code::InvalidArgument, "Record 100000: The f '100000' has 6 bytes", predict(design));
        QCOMPARE(predict(smaller(design, 1)).busiestShare, 1);
    }

    void theHistogramMapsKeysToItsAxisAndBack() {
        const Design design = smaller(sampleDesign("calls"), 30'000);
        const auto histogram = predict(design).histogram;
        QCOMPARE(histogram->position(""), 0);
        QCOMPARE(histogram->position("300|"), 1);
        QCOMPARE(histogram->position("150|"), histogram->position("151"));
        QVERIFY(std::abs(histogram->position("151") - 0.5) < 0.001);
        QCOMPARE(histogram->keyAt(0.5, 0.002), "151");
        QCOMPARE(histogram->keyAt(0.65, 0.02), "2");
        for (const double bar : histogram->bars(0, 1, 10))
            QVERIFY(std::abs(bar - 0.1) < 0.01);
        const std::vector<Bytes> splits = evenSplits(design, *histogram, 7);
        QCOMPARE(splits.size(), 6U);
        for (const Bytes &split : splits)
            QCOMPARE(split.size(), 3U);
        for (const double share : histogram->shares(splits))
            QVERIFY(std::abs(share - 1.0 / 7) < 0.005);
        const KeyHistogram one({"k", "k"});
        QCOMPARE(one.bars(0, 1, 2), (std::vector<double>{1, 0}));
        QCOMPARE(one.keyAt(0.5, 0.1), "k");
        QCOMPARE(KeyHistogram().shares({"a"}), (std::vector<double>{0, 0}));
    }

    void countsFollowFromTheVolume() {
        Design design = sampleDesign("calls");
        QCOMPARE(sizingOf(design).regions, 140U);
        QCOMPARE(sizingOf(design).buckets, (std::vector{10, 40, 140}));
        design.volume.retentionDays = 730;
        design.servers = 50;
        QCOMPARE(sizingOf(design).regions, 300U);
    }

    void suggestionsSpreadWritesAndServeTheQueries() {
        Design design = smaller(sampleDesign("orders-time-first"), 30'000);
        for (const char *asked : {"A user's orders", "Orders in an hour"}) {
            design.queries = sampleDesign("orders-time-first").queries;
            std::erase_if(design.queries, [&](const Query &query) { return query.name != asked; });
            const std::vector<Suggestion> suggestions = suggestDesigns(design, *openRecords(design, {}, {}), {});
            QVERIFY(suggestions.size() >= 3);
            const Suggestion &best = suggestions[0];
            QVERIFY2(best.writeCost < 1.5 && best.prediction.diagnosis.severity() == Severity::Info,
                     best.design.name.c_str());
            QCOMPARE(best.prediction.queries[0].access, Access::Scan);
            QCOMPARE(best.prediction.queries[0].readPerReturned(), 1);
            QCOMPARE(best.prediction.duplicates, 0U);
            QVERIFY(parseDesign(designText(best.design)) == best.design);
        }
    }
};

RL_TEST(SimulatorTest);
#include "simulator_test.moc"
