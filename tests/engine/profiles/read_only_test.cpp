#include "engine/profiles/profile.h"
#include "engine/profiles/read_only.h"
#include "tests/support/local_store.h"
#include "tests/support/test_case.h"

using namespace rl;

class ReadOnlyTest : public QObject {
    Q_OBJECT

private slots:
    void readsPassAndEveryChangeIsRefused() {
        test::LocalStore store;
        const TableName table = store.createTable("t");
        store.put(table, "k", "f:a", "v");
        const std::vector<Row> before = store.rows(table);
        store.close();

        const auto connection =
            openConnection({.name = "Prod", .readOnly = true, .backEnd = EmbeddedStore{store.path()}});
        Connection &c = *connection;
        const TableDescriptor descriptor = c.describeTable(table, {});
        const Mutation write = Mutation("k").put("f", "a", "w");
        const std::vector<std::function<void()>> changes{
            [&] { c.createNamespace({"n"}, {}); },
            [&] { c.alterNamespace({"default"}, {}); },
            [&] { c.dropNamespace("n", {}); },
            [&] { c.createTable(TableDescriptor({.name = "u"}, descriptor.families), {}, {}); },
            [&] { c.alterTable(descriptor, {}); },
            [&] { c.enableTable(table, {}); },
            [&] { c.disableTable(table, {}); },
            [&] { c.truncateTable(table, true, {}); },
            [&] { c.dropTable(table, {}); },
            [&] { c.flush(table, {}, {}); },
            [&] { c.compact(table, {}, true, {}); },
            [&] { c.split(table, {}, "m", {}); },
            [&] { c.merge(table, "a", "b", {}); },
            [&] { c.move(table, "a", "b", {}); },
            [&] { c.balance({}); },
            [&] { c.switchBalancer(false, {}); },
            [&] { c.flushFamily(table, {}, "f", {}); },
            [&] { c.compactFamily(table, {}, "f", true, {}); },
            [&] { c.takeSnapshot("s", table, {}); },
            [&] { c.cloneSnapshot("s", table, {}); },
            [&] { c.restoreSnapshot("s", {}); },
            [&] { c.deleteSnapshot("s", {}); },
            [&] { c.crashServer("local-1", {}, {}); },
            [&] { c.startServer("local-1", {}); },
            [&] { c.mutate(table, write, {}); },
            [&] {
                c.checkAndMutate(table, {"f", "a", "v"}, write, {});
            },
            [&] {
                c.increment(table, {"k", {{"f", "n"}}}, {});
            },
            [&] {
                c.append(table, {"k", {{"f", "a", "x"}}}, {});
            },
        };
        for (const auto &change : changes)
            RL_VERIFY_ERROR(Code::ReadOnly, "Prod", change());
        QCOMPARE(c.scan(table, {}, {})->readAll({}), before);
        QCOMPARE(c.regions(table, {}).size(), 1U);
    }

    void anUnlockExpires() {
        const test::LocalStore store;
        const TableName table = store.createTable("t");
        const auto clock = std::make_shared<ManualClock>(1000);
        const auto unlock = std::make_shared<Unlock>(clock);
        const auto guarded = readOnlyConnection(store.connection(), "Prod", unlock);
        const auto put = [&](const char *value) { guarded->mutate(table, Mutation("k").put("f", "a", value), {}); };
        RL_VERIFY_ERROR(Code::ReadOnly, "unlock", put("early"));
        unlock->allowFor(std::chrono::seconds(60));
        clock->advance(59'999);
        put("in time");
        clock->advance(1);
        RL_VERIFY_ERROR(Code::ReadOnly, "Prod", put("late"));
        QCOMPARE(store.value(table, "k", "f:a"), "in time");
    }

    void anUnknownKindIsNamed() {
        RL_VERIFY_ERROR(Code::Unsupported, "satellite",
                        openConnection({.name = "Orbit", .backEnd = UnknownBackEnd{"satellite"}}));
    }
};

RL_TEST(ReadOnlyTest);
#include "read_only_test.moc"
