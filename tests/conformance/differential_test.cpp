// Sends the same random operations to the embedded engine and to real HBase, and compares every result.
#include "tests/hbase/support/test_cluster.h"
#include "tests/support/local_store.h"

#include <random>

using namespace rl;
using namespace rl::test;
using namespace std::string_literals;

namespace {

/// Timestamps are either long expired in the families with a TTL, or this far ahead.
constexpr Timestamp future = 4'000'000'000'000;
const std::vector<Bytes> keys{"a", "a\0"s, "b", "m", "n", "\xFF"};
const std::vector<Bytes> qualifiers{"", "x", "y"};
/// HBase can loop for ever on a version or column marker with the empty qualifier; see docs/limits.md.
const std::vector<Bytes> deletedQualifiers{"x", "y"};
const std::vector<Bytes> splits{"m"};

TableDescriptor schema() {
    const auto versions = [](const char *name, const char *count) {
        return FamilyDescriptor(name).with("VERSIONS", count);
    };
    TableDescriptor table({"default", freshName("twin")},
                          {versions("one", "1"), versions("three", "3"),
                           versions("keep", "2").with("KEEP_DELETED_CELLS", "TRUE"),
                           versions("min", "3").with("TTL", "3600").with("MIN_VERSIONS", "1"),
                           versions("ttl", "2").with("TTL", "3600").with("KEEP_DELETED_CELLS", "TTL")});
    // COMPACTION_ENABLED would also stop the compactions that we ask for.
    table.configuration = {{"hbase.hstore.compaction.min", "1000"},
                           {"hbase.hstore.compaction.max", "1000"},
                           {"hbase.hstore.blockingStoreFiles", "1000"}};
    return table;
}

class Twins {
public:
    Twins(Connection &embedded, Connection &hbase, unsigned seed) : m_sides{&embedded, &hbase}, m_random(seed) {
        for (Connection *side : m_sides)
            side->createTable(m_table, splits, {});
    }

    /// Empty, or the first difference with what led to it.
    QString run(int rounds) {
        for (int round = 0; round < rounds && m_difference.isEmpty(); ++round) {
            // With two files or more in each store, the count of files shows when HBase's compaction has ended.
            for (int flushes = 2 + pick(2); flushes > 0; --flushes) {
                steps(40);
                flush();
            }
            steps(pick(2) * 20);
            compact();
        }
        steps(40);
        return m_difference;
    }

private:
    int pick(int count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }
    template <typename Item>
    const Item &pick(const std::vector<Item> &items) {
        return items[m_random() % items.size()];
    }
    Timestamp moment() { return (pick(3) == 0 ? future : 0) + 1 + pick(8); }

    void compare(const QString &label, const std::function<QString(Connection &)> &action) {
        if (!m_difference.isEmpty())
            return;
        const QString ours = action(*m_sides[0]), theirs = action(*m_sides[1]);
        if (ours == theirs)
            return;
        m_difference = label;
        for (const QString &line : m_history)
            qInfo().noquote() << line;
        qInfo().noquote() << label << "\nembedded:" << ours << "\nhbase:   " << theirs;
    }

    Mutation mutation(const Bytes &key) {
        Mutation made(key);
        for (int count = 1 + pick(3); count > 0; --count) {
            const Bytes &family = pick(m_table.families).name;
            // Markers in the future are rarer, or little would stay visible.
            const Timestamp upTo = pick(4) == 0 ? moment() : 1 + pick(8);
            const int kind = pick(40);
            if (kind < 30)
                made.put(family, pick(qualifiers), pick(8) == 0 ? "" : std::to_string(++m_values), moment());
            else if (kind < 34)
                made.deleteVersion(family, pick(deletedQualifiers), moment());
            else if (kind < 36)
                made.deleteColumn(family, pick(deletedQualifiers), upTo);
            else if (kind < 38)
                made.deleteFamilyVersion(family, moment());
            else if (kind < 39)
                made.deleteFamily(family, upTo);
            else
                made.deleteRow(1 + pick(4));
        }
        m_history += "write " + shown({{made.row, made.cells}});
        return made;
    }

    void write() {
        std::vector<Mutation> batch;
        for (int count = 1 + pick(4); count > 0; --count)
            batch.push_back(mutation(pick(keys)));
        compare("batch", [&](Connection &side) {
            QString errors;
            for (const WriteResult &result : side.batch(m_table.name, batch, {}))
                errors += result.error ? result.error->what() : "";
            return errors;
        });
    }

    void writeIf() {
        const Mutation change = mutation(pick(keys));
        const Condition condition{pick(m_table.families).name, pick(qualifiers),
                                  pick(3) == 0 ? "" : std::to_string(pick(m_values + 1)),
                                  static_cast<CompareOp>(pick(6))};
        const QString label =
            QString::asprintf("  only if '%s' op %d %s:%s", condition.value.c_str(), static_cast<int>(condition.op),
                              condition.family.c_str(), condition.qualifier.c_str());
        compare(label, [&](Connection &side) {
            const bool held = side.checkAndMutate(m_table.name, condition, change, {});
            if (&side == m_sides[1])
                m_history += label + (held ? ": held" : ": failed");
            return QString::number(held);
        });
    }

    void deleteNewest() {
        const Row row = m_sides[1]->get(m_table.name, Get(pick(keys)), {});
        if (row.cells.empty())
            return;
        const Cell &cell = pick(row.cells);
        if (cell.qualifier.empty())
            return;
        m_history += "delete newest " + shown({{row.key, {cell}}});
        for (Connection *side : m_sides)
            side->mutate(m_table.name, Mutation(row.key).deleteVersion(cell.family, cell.qualifier), {});
    }

    QString select(Selection &selection, bool wholeFamilies) {
        selection.maxVersions = pick(std::vector{1, 2, allVersions});
        if (pick(3) == 0) {
            const Timestamp a = moment(), b = moment();
            selection.timeRange = {pick(2) == 0 ? 0 : std::min(a, b), std::max(a, b)};
        }
        QString label = QString(" versions %1 times %2-%3")
                            .arg(selection.maxVersions)
                            .arg(selection.timeRange.min)
                            .arg(selection.timeRange.max);
        for (int count = pick(2) * (1 + pick(4)); count > 0; --count) {
            Column &column = selection.columns.emplace_back(Column{pick(m_table.families).name, std::nullopt});
            if (!wholeFamilies && pick(3) > 0)
                column.qualifier = pick(qualifiers);
            label += ' ' + QString::fromStdString(column.name());
        }
        return label;
    }

    void get() {
        Get get(pick(keys));
        compare("get " + keysOf({{get.row, {}}}) + select(get, false),
                [&](Connection &side) { return shown({side.get(m_table.name, get, {})}); });
    }

    void scan() {
        Scan scan;
        scan.raw = pick(3) == 0;
        scan.reversed = pick(3) == 0;
        scan.startRow = pick(2) == 0 ? "" : pick(keys);
        scan.stopRow = pick(2) == 0 ? "" : pick(keys);
        scan.includeStart = pick(2) == 0;
        scan.includeStop = pick(2) == 0;
        scan.limit = pick(std::vector{0U, 0U, 1U, 3U});
        scan.batchBytes = pick(std::vector{700U, 1U << 20});
        QString label =
            QString::asprintf("scan raw %d reversed %d from '%s' %d to '%s' %d limit %d", scan.raw, scan.reversed,
                              escapeBytes(scan.startRow).c_str(), scan.includeStart, escapeBytes(scan.stopRow).c_str(),
                              scan.includeStop, static_cast<int>(scan.limit));
        label += select(scan, scan.raw);
        compare(label, [&](Connection &side) { return shown(scanAll(side, m_table.name, scan)); });
    }

    void steps(int count) {
        for (; count > 0 && m_difference.isEmpty(); --count) {
            using Step = void (Twins::*)();
            (this->*pick(std::vector<Step>{&Twins::write, &Twins::write, &Twins::write, &Twins::writeIf,
                                           &Twins::deleteNewest, &Twins::get, &Twins::get, &Twins::scan, &Twins::scan,
                                           &Twins::scan}))();
        }
        compareAllCells();
    }

    void compareAllCells() {
        for (const FamilyDescriptor &family : m_table.families) {
            Scan all;
            all.raw = true;
            all.maxVersions = allVersions;
            all.columns = {{family.name, std::nullopt}};
            compare("all cells", [&](Connection &side) { return shown(scanAll(side, m_table.name, all)); });
        }
    }

    void flush() {
        m_history += "flush";
        for (Connection *side : m_sides) {
            for (const char *key : {"filler", "the filler"}) {
                Mutation filler(key);
                for (const FamilyDescriptor &family : m_table.families)
                    filler.put(family.name, "z", "", future + m_history.size());
                side->mutate(m_table.name, filler, {});
            }
            side->flush(m_table.name, {}, {});
        }
        compareAllCells();
    }

    void compact() {
        m_history += "major compaction";
        for (Connection *side : m_sides) {
            side->compact(m_table.name, {}, true, {});
            waitForStoreFiles(*side, m_table.name,
                              static_cast<std::uint32_t>((splits.size() + 1) * m_table.families.size()));
        }
        compareAllCells();
    }

    const std::array<Connection *, 2> m_sides;
    const TableDescriptor m_table = schema();
    std::mt19937 m_random;
    int m_values = 0;
    QStringList m_history;
    QString m_difference;
};

} // namespace

class DifferentialTest : public QObject {
    Q_OBJECT
private slots:
    void sameResults_data() {
        QTest::addColumn<int>("seed");
        const int seeds = std::max(qEnvironmentVariableIntValue("REGIONLENS_SEEDS"), 4);
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed%d", seed) << seed;
    }
    void sameResults() {
        QFETCH(int, seed);
        const LocalStore store({.automatic = false});
        const auto cluster = TestCluster().connect();
        QCOMPARE(Twins(*store, *cluster, static_cast<unsigned>(seed)).run(3), "");
    }
};

RL_TEST(DifferentialTest);
#include "differential_test.moc"
