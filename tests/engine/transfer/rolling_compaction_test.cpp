#include "engine/transfer/rolling_compaction.h"
#include "tests/support/local_store.h"
#include "tests/support/test_case.h"

using namespace rl;

class RollingCompactionTest : public QObject {
    Q_OBJECT

    /// Four regions with two files each, but for the second, which is empty.
    void fill() {
        m_store.emplace();
        m_table = m_store->createTable("t", {FamilyDescriptor("f")}, {"b", "c", "d"});
        for (const char *column : {"f:x", "f:y"}) {
            for (const char *row : {"a", "c", "d"})
                m_store->put(m_table, row, column, "v");
            (*m_store)->flush(m_table, {}, {});
        }
    }
    QString files() const {
        QString counts;
        for (const RegionLoad &load : (*m_store)->regionLoads(m_table, {}))
            counts += QString::number(load.storeFiles);
        return counts;
    }
    /// Stops after its first round of requests.
    CompactionReport oneRound(const CompactionPlan &plan) const {
        std::stop_source stop;
        return compactByRegion(**m_store, plan, {.stop = stop.get_token()}, [&](auto...) { stop.request_stop(); });
    }

    std::optional<test::LocalStore> m_store;
    TableName m_table;

private slots:
    void init() { fill(); }

    void itKeepsToItsConcurrencyAndResumes() {
        const CompactionReport stopped = oneRound({m_table, 2});
        QCOMPARE(files(), "1012");
        QCOMPARE(stopped.requested.size(), 2U);
        QVERIFY(stopped.error.value().code() == Code::Stopped);
        const CompactionReport rest =
            compactByRegion(**m_store, {.table = m_table, .from = stopped.resumeKey.value()}, {});
        QVERIFY(!rest.error && !rest.resumeKey);
        QCOMPARE(rest.requested.size(), 1U);
        QCOMPARE(files(), "1011");
    }

    void aTrialEndsAfterOneRegionWithFiles() {
        const CompactionReport trial =
            compactByRegion(**m_store, {.table = m_table, .regionsAtOnce = 9, .from = "b", .trial = true}, {});
        QCOMPARE(files(), "2012");
        QVERIFY(!trial.error && trial.resumeKey == "d" && trial.regionsLeft == 1);
        QVERIFY(trial.bytesAfter > 0 && trial.bytesAfter < trial.bytesBefore);
    }

    void itKeepsToItsRate() {
        QCOMPARE(oneRound({.table = m_table, .regionsAtOnce = 9, .bytesPerSecond = 1}).resumeKey, "b");
        QCOMPARE(files(), "1022");
    }

    void aDisabledTableFailsAtOnce() {
        (*m_store)->disableTable(m_table, {});
        QVERIFY(compactByRegion(**m_store, {m_table}, {}).error.value().code() == Code::WrongState);
    }
};

RL_TEST(RollingCompactionTest);
#include "rolling_compaction_test.moc"
