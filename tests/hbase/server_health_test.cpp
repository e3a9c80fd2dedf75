// What real region servers tell of their health.
#include "engine/model/health.h"
#include "tests/hbase/support/test_cluster.h"

using namespace rl;
using namespace rl::test;

class ServerHealthTest : public QObject {
    Q_OBJECT

    ServerHealth healthOf(const std::string &server) const {
        const std::vector<ServerHealth> all = m_db->serverHealth({});
        const auto found = std::ranges::find(all, server, &ServerHealth::name);
        return found == all.end() ? ServerHealth() : *found;
    }

    TestCluster m_cluster;
    std::shared_ptr<Connection> m_db = m_cluster.connect();

private slots:
    void probesMeasureTheQueueAndCountAsNoRead() {
        // It sorts first, so it is the table that is probed.
        const TableName table{"default", freshName("0probed")};
        m_db->createTable(TableDescriptor(table, {FamilyDescriptor("f")}), {}, {});
        putRows(*m_db, table, numberedRows(3, 1));
        const std::string server = m_db->regions(table, {}).at(0).server;
        int probes = 0;
        waitUntil("the master's report has held the table", [&] {
            QTest::qSleep(400);
            const ServerHealth health = healthOf(server);
            probes += health.replyTime && !health.error ? 1 : 0;
            return probes == 10;
        });
        QCOMPARE(healthOf(server).queueWait.has_value(), m_cluster.atLeast(2, 6));
        const RegionLoad load = m_db->regionLoads(table, {}).at(0);
        QVERIFY(load.reads == 0 && load.filteredReads == 0);
        m_db->disableTable(table, {});
        m_db->dropTable(table, {});
    }

    void aSlowScanKeepsAHandlerBusyAndStaysInTheLog() {
        const TableName table = createFreshTable(*m_db);
        const RegionInfo region = m_db->regions(table, {}).at(0);
        const auto logged = [&] {
            const std::vector<SlowCall> calls = healthOf(region.server).slowCalls;
            const auto found = std::ranges::find(calls, region.name(), &SlowCall::region);
            return found == calls.end() ? std::nullopt : std::optional(*found);
        };
        if (!m_cluster.atLeast(2, 3)) {
            QVERIFY(healthOf(region.server).slowCallsError.has_value());
            return;
        }
        {
            const SlowScans scans(m_db, table);
            waitUntil("a scan is logged", [&] { return logged().has_value(); });
            if (m_cluster.atLeast(2, 5))
                waitUntil("a handler is busy", [&] { return healthOf(region.server).busyHandlers > 0U; });
        }
        const SlowCall call = logged().value();
        QVERIFY(call.method == "Scan" && call.processed >= 1000 && call.client.starts_with("127.0.0.1:"));
        QVERIFY(!call.user.empty() && !call.request.empty() && call.started > region.id);
        if (m_cluster.atLeast(2, 5)) {
            const std::uint32_t handlers = healthOf(region.server).handlers.value_or(0);
            QVERIFY2(handlers > 1 && handlers <= 10, qPrintable(QString::number(handlers)));
            waitUntil("the handlers rest", [&] { return healthOf(region.server).busyHandlers == 0U; });
        }
    }
};

RL_TEST(ServerHealthTest);
#include "server_health_test.moc"
