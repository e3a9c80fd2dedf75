// Load and health of servers that are sick, old or forbidden.
#include "tests/hbase/support/mock_cluster.h"
#include "tests/support/test_case.h"

using namespace rl;
using namespace rl::test;
using namespace std::chrono_literals;

namespace {

ServerHealth healthOf(const std::vector<ServerHealth> &all, const std::string &name) {
    const auto found = std::ranges::find(all, name, &ServerHealth::name);
    return found == all.end() ? ServerHealth() : *found;
}

} // namespace

class HealthTest : public QObject {
    Q_OBJECT
private slots:
    void eachServerGivesWhatItCan() {
        MockCluster cluster({.servers = 4});
        cluster.set(0, {.busy = 29,
                        .queueWait = 840,
                        .slowCalls = {{.started = 1000, .method = "Get"},
                                      {2000, 5, 12000, 77, "Scan", "etl", "client:1", "t,,1.", Bytes(9000, 'x')}}});
        cluster.set(1, {.queueFull = true});
        cluster.set(2, {.old = true});
        cluster.set(3, {.dead = true});
        const std::vector<ServerHealth> all = openCluster(cluster.options())->serverHealth({});
        QCOMPARE(all.size(), 3U);

        const ServerHealth busy = healthOf(all, cluster.serverName(0));
        QVERIFY(busy.handlers == MockCluster::handlers && busy.busyHandlers == 29U && busy.queueWait == 840);
        QCOMPARE(busy.slowCalls.size(), 2U);
        const SlowCall &newest = busy.slowCalls[0];
        QVERIFY(newest.started == 2000 && newest.queued == 5 && newest.processed == 12000 && newest.user == "etl");
        QCOMPARE(newest.request.size(), 2000U);

        const ServerHealth full = healthOf(all, cluster.serverName(1));
        QVERIFY(full.queueFull && !full.error && !full.queueWait);

        const ServerHealth old = healthOf(all, cluster.serverName(2));
        QVERIFY(old.replyTime && !old.error && !old.handlers && !old.queueWait);
        QVERIFY(old.slowCallsError && old.slowCallsError->code() == Code::Unsupported);
        QCOMPARE(cluster.calls("ClearSlowLogsResponses"), 0U);
    }

    void aTableThatIsDeniedIsProbedOnce() {
        MockCluster cluster({.servers = 1, .tables = 2});
        cluster.set(0, {.denies = true});
        const auto db = openCluster(cluster.options());
        for (int round = 0; round < 4; ++round) {
            const ServerHealth health = db->serverHealth({}).at(0);
            QVERIFY(health.replyTime && health.handlers && !health.queueWait && !health.error);
        }
        QCOMPARE(cluster.calls("Scan"), 2U);
    }

    void aHungServerHidesNoOther() {
        MockCluster cluster({});
        cluster.set(0, {.hung = true});
        const auto db = openCluster(cluster.options(10s));
        const std::vector<ServerHealth> all = db->serverHealth({});
        const ServerHealth hung = healthOf(all, cluster.serverName(0));
        QVERIFY(hung.error && hung.error->code() == Code::Timeout && !hung.replyTime);
        for (const std::size_t server : {1U, 2U})
            QVERIFY(healthOf(all, cluster.serverName(server)).queueWait.has_value());
        QCOMPARE(db->regionLoads(std::nullopt, {}).size(), 8U);

        cluster.set(0, {});
        QVERIFY(!healthOf(db->serverHealth({}), cluster.serverName(0)).error);
        QCOMPARE(db->regionLoads(std::nullopt, {}).size(), 12U);
    }

    void loadsNeedNoMetaAndListRegionsOnce() {
        const MockCluster cluster({});
        const auto db = openCluster(cluster.options());
        db->regionLoads(std::nullopt, {});
        const std::vector<RegionLoad> loads = db->regionLoads(std::nullopt, {});
        QCOMPARE(loads.size(), 12U);
        for (std::size_t number = 0; number < loads.size(); ++number)
            QVERIFY(loads[number].region == cluster.region(number));
        QVERIFY(loads[4].compactingMinor && !loads[4].compactingMajor && !loads[5].compacting);
        QCOMPARE(cluster.calls("GetOnlineRegion"), 3U);
        QCOMPARE(cluster.calls("Scan"), 0U);
    }
};

RL_TEST(HealthTest);
#include "health_test.moc"
