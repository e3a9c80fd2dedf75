#include "engine/load/cure.h"
#include "engine/load/report.h"
#include "tests/engine/load/samples.h"
#include "tests/support/test_case.h"

#include <QJsonArray>

#include <random>

using namespace rl;
using namespace rl::test;

class DiagnosisTest : public QObject {
    Q_OBJECT

    /// Poisson noise around the given means.
    static Diagnosis diagnoseNoisy(std::size_t regions, const std::function<double(std::size_t, std::size_t)> &mean,
                                   unsigned seed = 1) {
        std::mt19937 random(seed);
        return diagnose(matrixOf(regions, 40, [&](std::size_t second, std::size_t region) {
            const double rate = mean(second, region);
            return rate > 0 ? static_cast<float>(std::poisson_distribution<int>(rate)(random)) : 0;
        }));
    }

    /// Numbered regions on "s0", "s1" and so on, in turn.
    static std::shared_ptr<const RegionLayout> spreadLayout(std::size_t regions, std::size_t servers) {
        RegionLayout layout = *numberedLayout(regions);
        for (std::size_t region = 0; region < regions; ++region) {
            layout[region].server = "s" + std::to_string(region % servers);
            layout[region].encodedName = "r" + std::to_string(region);
        }
        return std::make_shared<const RegionLayout>(std::move(layout));
    }

    static LoadMatrix matrixFrom(std::size_t seconds, const std::function<LoadColumn(Timestamp)> &sample) {
        std::vector<LoadColumn> samples;
        for (std::size_t second = 0; second < seconds; ++second)
            samples.push_back(sample(static_cast<Timestamp>(second)));
        return {{firstSample, 1000, seconds}, samples};
    }

    static LoadMatrix steady(const std::shared_ptr<const RegionLayout> &layout, const std::vector<float> &writes) {
        return matrixFrom(10, [&](Timestamp second) { return writesIn(second, layout, writes); });
    }

    static bool says(const Text &text, std::string_view words) {
        return text.english().find(words) != std::string::npos;
    }

private slots:
    void anEvenLoadHasNoFinding() {
        unsigned seed = 0;
        for (const std::size_t regions : {2, 3, 5, 16, 100, 1000}) {
            for (const double total : {25.0, 100.0, 2000.0, 100000.0}) {
                const Diagnosis diagnosis = diagnoseNoisy(
                    regions, [&](auto, auto) { return total / static_cast<double>(regions); }, ++seed);
                QVERIFY(!diagnosis.idle);
                QVERIFY2(diagnosis.findings.empty(), qPrintable(QString("%1 regions, %2/s").arg(regions).arg(total)));
            }
        }
    }

    void slightlyUnevenSplitsAreHealthy() {
        QVERIFY(diagnoseNoisy(5, [](auto, auto region) { return region == 3 ? 2500 : 1900; }).findings.empty());
    }

    void aTrickleIsNotJudged() {
        const Diagnosis diagnosis = diagnoseNoisy(10, [](auto, auto region) { return region == 3 ? 4 : 0; });
        QVERIFY(diagnosis.idle);
        QVERIFY(diagnosis.findings.empty());
        QVERIFY(diagnose({}).idle);
    }

    void namesTheHotRegion_data() {
        QTest::addColumn<int>("regions");
        QTest::addColumn<double>("others");
        QTest::newRow("of two") << 2 << 50.0;
        QTest::newRow("44% among sixteen") << 16 << 170.0;
        QTest::newRow("17% among a thousand") << 1000 << 10.0;
    }
    void namesTheHotRegion() {
        QFETCH(int, regions);
        QFETCH(double, others);
        const Diagnosis diagnosis = diagnoseNoisy(static_cast<std::size_t>(regions),
                                                  [&](auto, auto region) { return region == 1 ? 2000 : others; });
        QCOMPARE(diagnosis.findings.size(), 1U);
        const Finding &finding = diagnosis.findings.front();
        QCOMPARE(finding.kind, FindingKind::HotRange);
        QCOMPARE(finding.region.range.start, "10001");
        QVERIFY(finding.severity > Severity::Info);
        QVERIFY(std::abs(finding.share - 2000 / (2000 + others * (regions - 1))) < 0.03);
    }

    void aFreshHotspotCountsButABlipDoesNot() {
        const auto hotFrom = [](std::size_t first, std::size_t end) {
            return diagnoseNoisy(8, [=](auto second, auto region) {
                return region == 5 && second >= first && second < end ? 3000 : 100;
            });
        };
        QCOMPARE(hotFrom(36, 40).findings.size(), 1U);
        QVERIFY(hotFrom(10, 12).findings.empty());
    }

    void tellsPatternsApart() {
        const auto only = [](const std::function<std::size_t(std::size_t)> &hot) {
            return diagnoseNoisy(12, [&](auto second, auto region) { return region == hot(second) ? 2000 : 2; })
                .findings.at(0);
        };
        const Finding climbing = only([](auto second) { return (second / 4 + 6) % 12; });
        QCOMPARE(climbing.kind, FindingKind::Sequential);
        QCOMPARE(climbing.severity, Severity::Critical);
        QCOMPARE(climbing.title.english(), "Writes climb through the keys");
        QCOMPARE(climbing.region.range.start, "10003");
        QCOMPARE(only([](auto second) { return 11 - second / 4; }).title.english(), "Writes descend through the keys");
        QCOMPARE(only([](auto second) { return second / 4 * 7 % 12; }).kind, FindingKind::MovingHotspot);

        const Diagnosis few = diagnoseNoisy(20, [](auto, auto region) { return region == 4 || region == 5 ? 900 : 0; });
        QCOMPARE(few.findings.at(0).kind, FindingKind::SkewedRanges);
        QCOMPARE(few.findings.at(0).message.english(), "2 of the 20 regions take 100% of the writes.");
        QCOMPARE(diagnoseNoisy(1, [](auto, auto) { return 900; }).findings.at(0).kind, FindingKind::TooFewRegions);
    }

    void hotReadsShowBeneathEvenWrites() {
        LoadColumn sample = writesIn(0, numberedLayout(4), {5000, 5000, 5000, 5000});
        sample.reads.mean = {0, 0, 800, 0};
        const Diagnosis diagnosis = diagnose({{firstSample, 1000, 1}, {sample}});
        QCOMPARE(diagnosis.findings.size(), 1U);
        QCOMPARE(diagnosis.findings.front().metric, Metric::Reads);
        QCOMPARE(diagnosis.findings.front().region.range.start, "10002");
    }

    void aSplitThatCuredItEndsTheFinding() {
        std::vector<LoadColumn> samples;
        const auto whole = layoutOf({});
        const auto halves = layoutOf({"m"});
        for (int second = 0; second < 30; ++second)
            samples.push_back(second < 25 ? writesIn(second, whole, {1000}) : writesIn(second, halves, {500, 500}));
        const Diagnosis diagnosis = diagnose({{firstSample, 1000, 30}, samples});
        QCOMPARE(diagnosis.severity(), Severity::Info);
        QVERIFY(diagnosis.findings.at(0).past);
        QVERIFY(diagnosis.findings[0].cure.steps.empty());
        QCOMPARE(diagnosis.findings[0].evidence.at(0).end, firstSample + 25'000);
    }

    void aHotspotThatCooledIsPastButOneThatPausedIsNot() {
        const auto then = [](double rate) {
            return diagnoseNoisy(8, [=](auto second, auto region) {
                return second >= 30 ? rate : region == 5 ? 3000 : 100;
            });
        };
        QVERIFY(then(100).findings.at(0).past);
        QCOMPARE(then(100).severity(), Severity::Info);
        QCOMPARE(then(0).severity(), Severity::Critical);
    }

    void aTrickleThatPassesTheLimitByChanceIsIdle() {
        QVERIFY(diagnoseNoisy(10, [](auto, auto region) { return region == 3 ? 17 : 0; }).idle);
        QVERIFY(diagnoseNoisy(10, [](auto second, auto region) { return second == 7 && region == 3 ? 300 : 0; }).idle);
    }

    void countersAloneSayPossiblyOneRow() {
        std::vector<float> writes(16, 375);
        writes[6] = 4375;
        const Diagnosis diagnosis = diagnose(steady(spreadLayout(16, 4), writes));
        QCOMPARE(diagnosis.findings.size(), 1U);
        const Finding &finding = diagnosis.findings[0];
        QCOMPARE(finding.kind, FindingKind::HotRange);
        QVERIFY(says(finding.fix, "possibly one row"));
        QCOMPARE(finding.evidence, (std::vector<Evidence>{{{"10006", "10007"}, firstSample, firstSample + 10'000}}));
        QCOMPARE(cureText(finding.cure, TableName::parse("t"), regionsOf(diagnosis)),
                 "split 'r6'\n# move the new region at 10006 to s0");
        QVERIFY(diagnosis.suggestedSplits.empty());

        writes[11] = writes[6];
        const Finding two = diagnose(steady(spreadLayout(16, 4), writes)).findings.at(0);
        QCOMPARE(two.kind, FindingKind::SkewedRanges);
        QVERIFY(says(two.fix, "possibly one row"));
    }

    void aSplitThatDidNotHelpIsNotOfferedAgain() {
        const std::array layouts{layoutOf({"b", "d", "f"}), layoutOf({"b", "d", "f", "m"}),
                                 layoutOf({"b", "d", "f", "m", "t"})};
        const auto upTo = [&](std::size_t seconds) {
            return diagnose(matrixFrom(seconds,
                                       [&](Timestamp second) {
                                           const auto &layout = layouts[static_cast<std::size_t>(second / 10)];
                                           std::vector<float> writes(layout->size(), 10);
                                           writes.back() = second % 10 == 0 ? noData : 2000;
                                           return writesIn(second, layout, writes);
                                       }))
                .findings.at(0);
        };
        QVERIFY(!upTo(10).cure.steps.empty());
        QCOMPARE(upTo(11).kind, FindingKind::HotRange);
        QVERIFY(upTo(11).cure.steps.empty());
        QVERIFY(says(upTo(20).fix, "A split left nearly all"));
        QVERIFY(upTo(20).cure.steps.empty());
        QCOMPARE(upTo(30).kind, FindingKind::Sequential);
    }

    void saltedBucketsAmongOldRegionsAreHealthy() {
        std::vector<float> writes(200);
        for (std::size_t bucket = 0; bucket < 20; ++bucket)
            writes[bucket * 10 + 9] = 1000;
        QCOMPARE(diagnose(steady(spreadLayout(200, 7), writes)).severity(), Severity::Info);
    }

    void emptyNeighboursMayBeMerged() {
        const Diagnosis diagnosis = diagnose(matrixFrom(10, [](Timestamp second) {
            static const auto layout = spreadLayout(8, 2);
            LoadColumn sample = writesIn(second, layout, {0, 0, 0, 900, 900, 0, 0, 0});
            sample.storeFiles.mean = {0, 0, 0, 1, 1, 1, 0, 0};
            sample.memStoreSize.mean.resize(8);
            return sample;
        }));
        const auto empty = std::ranges::find(diagnosis.findings, FindingKind::SplitMismatch, &Finding::kind);
        QVERIFY(empty != diagnosis.findings.end());
        QCOMPARE(cureText(empty->cure, TableName::parse("t"), regionsOf(diagnosis)),
                 "merge_region 'r0', 'r1'\nmerge_region 'r6', 'r7'");
    }

    // As after two blind splits of a Zipf load.
    void aMoveIsOfferedThatSparesAFifthOfTheLoad() {
        const Diagnosis diagnosis = diagnose(steady(spreadLayout(3, 2), {670, 120, 210}));
        const auto crowded = std::ranges::find(diagnosis.findings, FindingKind::ServerImbalance, &Finding::kind);
        QVERIFY(crowded != diagnosis.findings.end());
        QCOMPARE(cureText(crowded->cure, TableName::parse("t"), regionsOf(diagnosis)), "move 'r2', 's1'");
    }

    void aCrowdedServerGetsMovesOrTheBalancer() {
        const DiagnosisContext context{.servers = {"s0", "s1", "s2"}};
        const Diagnosis few = diagnose(steady(spreadLayout(3, 1), {500, 500, 500}), context);
        QCOMPARE(few.findings.at(0).kind, FindingKind::ServerImbalance);
        QCOMPARE(cureText(few.findings[0].cure, TableName::parse("t"), regionsOf(few)),
                 "move 'r0', 's1'\nmove 'r1', 's2'");
        const Diagnosis many = diagnose(steady(spreadLayout(488, 1), std::vector<float>(488, 20)), context);
        QCOMPARE(many.findings.size(), 1U);
        QCOMPARE(many.findings[0].cure.steps, std::vector<CureStep>{{CureStep::Kind::Balance}});

        const auto crowded = spreadLayout(3, 1);
        const auto spread = spreadLayout(3, 3);
        const LoadMatrix cured = matrixFrom(30, [&](Timestamp second) {
            return writesIn(second, second < 28 ? crowded : spread, {500, 500, 500});
        });
        QVERIFY(diagnose(cured, context).findings.empty());
    }

    void aSickServerIsToldFromAHotKey_data() {
        QTest::addColumn<ServerHealth>("health");
        QTest::addColumn<QString>("symptom");
        const SlowCall slow{.started = firstSample, .processed = 4000};
        const SlowCall old{.started = firstSample - 3'600'000, .processed = 4000};
        QTest::newRow("handlers") << ServerHealth{.handlers = 30, .busyHandlers = 29} << "29 of its 30 handlers";
        QTest::newRow("queue") << ServerHealth{.queueWait = 800} << "wait 800 ms";
        QTest::newRow("full queue") << ServerHealth{.queueFull = true} << "queue is full";
        QTest::newRow("reply") << ServerHealth{.replyTime = 2000} << "answers in 2000 ms, the others in 150 ms";
        QTest::newRow("slow calls") << ServerHealth{.slowCalls = {slow, slow, slow}} << "3 slow calls";
        QTest::newRow("old slow calls") << ServerHealth{.slowCalls = {old, old, old}} << "";
        QTest::newRow("far away") << ServerHealth{.handlers = 30, .busyHandlers = 3, .replyTime = 170} << "";
        QTest::newRow("refuses us") << ServerHealth{.error = Error(Code::Denied, "No right.")} << "";
    }
    void aSickServerIsToldFromAHotKey() {
        QFETCH(ServerHealth, health);
        QFETCH(QString, symptom);
        health.name = "s1";
        const DiagnosisContext context{
            .health = {{.name = "s0", .replyTime = 150}, health, {.name = "s2", .replyTime = 150}}};
        const auto layout = spreadLayout(6, 3);
        const auto kinds = [&](const std::vector<float> &writes) {
            QStringList names;
            for (const Finding &finding : diagnose(steady(layout, writes), context).findings)
                names << nameOf(finding.kind).data();
            for (const TableFinding &each :
                 rankLoad({{TableName::parse("t"), writesIn(9, layout, writes)}}, context).findings)
                names << nameOf(each.finding.kind).data();
            return names.join(' ');
        };
        const std::vector<float> even(6, 300);
        QCOMPARE(kinds(even), symptom.isEmpty() ? "" : "slow-server slow-server");
        QCOMPARE(kinds({300, 9000, 300, 300, 300, 300}), "hot-range hot-range");
        QVERIFY(symptom.isEmpty() ||
                says(diagnose(steady(layout, even), context).findings[0].title, symptom.toStdString()));
    }

    void aCostlyScanDoesNotLookIdle() {
        const Diagnosis diagnosis = diagnose(matrixFrom(10, [](Timestamp second) {
            static const auto layout = numberedLayout(4);
            LoadColumn sample = writesIn(second, layout, {0, 0, 0, 0});
            sample.filteredReads.mean = {0, 90'000, 0, 0};
            return sample;
        }));
        QVERIFY(!diagnosis.idle);
        QCOMPARE(diagnosis.findings.at(0).metric, Metric::FilteredReads);
    }

    void ranksAllTablesAndReports() {
        const auto layout = spreadLayout(4, 2);
        const Ranking ranking = rankLoad({{TableName::parse("calm"), writesIn(0, layout, {250, 250, 250, noData})},
                                          {TableName::parse("shop:orders"), writesIn(0, layout, {0, 4000, 0, 250})}},
                                         {.servers = {"s0", "s1", "s2"}, .health = {{"s1", 30, 4, 1.5}}}, 2);
        QCOMPARE(ranking.servers.size(), 3U);
        QCOMPARE(ranking.servers[0].name, "s1");
        QCOMPARE(ranking.servers[0].share, 0.9);
        QCOMPARE(ranking.servers[0].hottest->region.encodedName, "r1");
        QCOMPARE(ranking.regions.size(), 2U);
        QCOMPARE(ranking.findings.at(0).table, TableName::parse("shop:orders"));

        const QString report = QString::fromStdString(rankingText(ranking, "prod")).simplified();
        for (const char *part :
             {"Load of prod 2027-01-15 08:00:00 to 2027-01-15 08:00:01 UTC", "CRITICAL hot-range in shop:orders",
              "s1 90.0% 0 4500 0 4 0 4/30 1.5 ms", "shop:orders 10001 10002 80.0% 0 4000 0 s1"})
            QVERIFY2(report.contains(part), qPrintable(report));
        const QJsonObject json = rankingJson(ranking);
        QCOMPARE(json["regions"][0]["table"], "shop:orders");
        QCOMPARE(json["findings"][0]["kind"], "hot-range");
        QCOMPARE(json["servers"].toArray().size(), 3);
    }
};

RL_TEST(DiagnosisTest);
#include "diagnosis_test.moc"
