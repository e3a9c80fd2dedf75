// Tables that Phoenix has made: what is refused, what is guarded, and how the window shows them.
#include "engine/model/bulk_load.h"
#include "engine/phoenix/catalogue.h"
#include "engine/phoenix/rows.h"
#include "tests/hbase/phoenix/real_phoenix.h"
#include "tests/views/browser/browsing.h"

using namespace rl;
using namespace rl::test;

class PhoenixTablesTest : public QObject {
    Q_OBJECT

    void run(const QString &statement) { m_phoenix.run(QString(statement).replace("$", m_schema + '.')); }
    phoenix::SqlName named(const char *name) const { return {m_schema.toStdString(), name}; }
    TableName placeOf(const phoenix::SqlName &name) const {
        for (const phoenix::CatalogueEntry &entry : phoenix::listTables(*m_raw, {})) {
            if (entry.name == name)
                return entry.table;
        }
        throw Error(Code::NotFound, "%1 is not listed.", name.toString());
    }
    Profile profile() const { return {.name = "Lab", .backEnd = m_phoenix.cluster.options()}; }
    Answer ours(const QString &statement) const {
        return ask({m_raw, m_folder.filePath("settings").toStdString()},
                   QString(statement).replace("$", m_schema + '.'));
    }
    /// Runs regionlens-cli on the cluster. Empty when it succeeds.
    QString errorsOf(const QStringList &arguments) const {
        QProcess cli;
        cli.setWorkingDirectory(m_folder.path());
        cli.start(programPath("regionlens-cli"),
                  QStringList{"--zookeeper", m_phoenix.cluster.endpoint("zookeeper").toString().c_str()} + arguments);
        cli.waitForFinished(-1);
        return cli.exitCode() == 0 ? QString() : cli.readAllStandardError() + cli.readAllStandardOutput();
    }

private slots:
    void initTestCase() {
        m_schema = m_phoenix.freshSchema();
        run("CREATE TABLE $ORDERS (customer VARCHAR NOT NULL, id BIGINT NOT NULL, total DECIMAL(8,2), placed DATE "
            "CONSTRAINT pk PRIMARY KEY (customer, id DESC)) SALT_BUCKETS = 2");
        run("CREATE INDEX by_total ON $ORDERS (total)");
        run("CREATE LOCAL INDEX by_day ON $ORDERS (placed)");
        run("UPSERT INTO $ORDERS VALUES ('Ann', 7, 19.9, '2021-03-04')");
        m_orders = placeOf(named("ORDERS"));
    }

    void whatIsNotImplementedIsRefusedByName() {
        run("CREATE VIEW $V AS SELECT * FROM $ORDERS WHERE customer = 'Ann'");
        run("CREATE TABLE $A (k INTEGER PRIMARY KEY, tags VARCHAR ARRAY)");
        run("CREATE TABLE $M (t VARCHAR NOT NULL, k VARCHAR CONSTRAINT pk PRIMARY KEY (t, k)) MULTI_TENANT = true");
        run("CREATE IMMUTABLE TABLE $I (k INTEGER PRIMARY KEY, v VARCHAR)");
        for (const auto &[name, words] : std::map<QString, QString>{
                 {"V", "Phoenix view"}, {"A", "an array"}, {"M", "multi-tenant"}, {"I", "single-cell"}})
            VERIFY_HOLDS(ours("SELECT * FROM $" + name).error, words);

        Browsing ui(m_raw, placeOf(named("I")));
        ui.open();
        VERIFY_HOLDS(ui.banner(), "shown as they are stored");
    }

    void columnsThatWereAddedAndDroppedKeepTheirCells() {
        run("CREATE TABLE $CHANGED (k INTEGER PRIMARY KEY, a VARCHAR, b VARCHAR)");
        run("UPSERT INTO $CHANGED VALUES (1, 'gone', 'kept')");
        run("ALTER TABLE $CHANGED DROP COLUMN a");
        run("ALTER TABLE $CHANGED ADD f.a INTEGER, more VARCHAR PRIMARY KEY");
        run("UPSERT INTO $CHANGED VALUES (2, 'b', 5, 'key')");
        run("CREATE INDEX partial ON $CHANGED (b) WHERE k > 1");
        QCOMPARE(ours("SELECT * FROM $CHANGED").rows, (QStringList{"1\tkept\t\t", "2\tb\t5\tkey"}));
        QCOMPARE(ours("SELECT k FROM $CHANGED WHERE b = 'kept'").rows, QStringList{"1"});
        QCOMPARE(ours("SELECT table_type FROM system.catalog WHERE table_name = 'PARTIAL' AND index_type = 1 AND "
                      "table_schem = '" +
                      m_schema + "'")
                     .rows,
                 QStringList{"i"});
    }

    void anUnverifiedIndexRowIsCheckedAgainstTheData() {
        const phoenix::IndexDef index = *std::ranges::find(phoenix::findTable(*m_raw, named("ORDERS"), {})->indexes,
                                                           false, &phoenix::IndexDef::isLocal);
        const auto plant = [&](const char *total) {
            const std::vector<phoenix::Value> key{*phoenix::Decimal::parse(total), "Ann", std::int64_t{7}};
            m_raw->mutate(index.table,
                          Mutation(index.layout().encode(key)).put(index.emptyFamily, index.emptyQualifier, "\2"), {});
        };
        plant("5");
        plant("19.9");
        VERIFY_HOLDS(ours("EXPLAIN SELECT total FROM $ORDERS WHERE total > 1").rows.join(' '), "BY_TOTAL");
        QCOMPARE(ours("SELECT total FROM $ORDERS WHERE total > 1").rows, QStringList{"19.9"});
    }

    void indexesThatOnlyPhoenixMakesAreRead() {
        run("CREATE TABLE $ODD (k INTEGER PRIMARY KEY, d DOUBLE, n INTEGER)");
        run("CREATE INDEX by_d ON $ODD (d)");
        run("CREATE UNCOVERED INDEX by_n ON $ODD (n)");
        run("UPSERT INTO $ODD VALUES (1, 2e23, 5)"); // Java 17 keys it as 1.9999999999999998E23.
        run("UPSERT INTO $ODD VALUES (2, 0.5, 5)");
        run("UPSERT INTO $ODD (k, n) VALUES (1, 6)");
        VERIFY_HOLDS(ours("EXPLAIN SELECT k FROM $ODD WHERE d = 2e23").rows.join(' '), "BY_D");
        QCOMPARE(ours("SELECT k FROM $ODD WHERE d = 2e23").rows, QStringList{"1"});
        VERIFY_HOLDS(ours("EXPLAIN SELECT k FROM $ODD WHERE n = 5 AND d > 0").rows.join(' '), "BY_N");
        QCOMPARE(ours("SELECT k FROM $ODD WHERE n = 5 AND d > 0").rows, QStringList{"2"});
    }

    void sqlOnlyReads() {
        for (const char *statement :
             {"UPSERT INTO $ORDERS VALUES ('Bo', 1)", "DELETE FROM $ORDERS", "DROP TABLE $ORDERS",
              "CREATE TABLE $N (k DATE PRIMARY KEY)", "CREATE INDEX i ON $ORDERS (id)"})
            VERIFY_HOLDS(ours(statement).error, "maintains the indexes");
    }

    void rawChangesAreRefused() {
        const auto guarded = openConnection(profile());
        const Mutation put = Mutation("r").put("0", "q", "v");
        for (const TableName &table : {m_orders, placeOf(named("BY_TOTAL")), placeOf({"SYSTEM", "LOG"})}) {
            const std::vector<std::function<void()>> changes{
                [&] { guarded->mutate(table, put, {}); },
                [&] {
                    guarded->checkAndMutate(table, {"0", "q"}, put, {});
                },
                [&] {
                    guarded->increment(table, {"r", {{"0", "q"}}}, {});
                },
                [&] {
                    guarded->append(table, {"r", {{"0", "q", "v"}}}, {});
                },
                [&] { guarded->bulkLoad({table}, {}); },
                [&] { guarded->alterTable(guarded->describeTable(table, {}), {}); },
                [&] { guarded->disableTable(table, {}); },
                [&] { guarded->truncateTable(table, true, {}); },
                [&] { guarded->dropTable(table, {}); }};
            for (const auto &change : changes)
                RL_VERIFY_ERROR(Code::PhoenixTable, "maintains its indexes", change());
        }
        const std::string snapshot = freshName("before");
        guarded->takeSnapshot(snapshot, m_orders, {});
        RL_VERIFY_ERROR(Code::PhoenixTable, "Phoenix table", guarded->restoreSnapshot(snapshot, {}));

        // Applications write the tables that Phoenix only has a view of.
        const TableName plain = createFreshTable(*guarded, {FamilyDescriptor("0")});
        run(QString("CREATE VIEW \"%1\" (k VARCHAR PRIMARY KEY)").arg(plain.name.c_str()));
        guarded->mutate(plain, put, {});
        QCOMPARE(keysOf(scanAll(*guarded, plain)), "r");
    }

    void theCommandLineOverridesWithAFlag() {
        run("CREATE TABLE $NOTES (k VARCHAR PRIMARY KEY, v VARCHAR) COLUMN_ENCODED_BYTES = 0");
        const QString table = QString::fromStdString(placeOf(named("NOTES")).toString());
        writeFile(m_folder.filePath("put.rb"), QString("put '%1', 'a', '0:V', 'shell'\n").arg(table).toUtf8());
        writeFile(m_folder.filePath("rows.csv"), "k,V\nb,import\n");
        for (const QStringList &command :
             {QStringList{"shell", "put.rb"}, QStringList{"import", table, "rows.csv", "--family", "0"}}) {
            VERIFY_HOLDS(errorsOf(command), "--override-phoenix");
            QCOMPARE(errorsOf(command + QStringList{"--override-phoenix"}), "");
        }
        QCOMPARE(m_phoenix.ask("SELECT * FROM " + m_schema + ".NOTES").rows, (QStringList{"a\tshell", "b\timport"}));
    }

    void aCopyIntoATableIsGuarded() {
        run("CREATE TABLE $FROM_HERE (k VARCHAR PRIMARY KEY, v VARCHAR)");
        run("CREATE TABLE $TO_HERE (k VARCHAR PRIMARY KEY, v VARCHAR)");
        run("UPSERT INTO $FROM_HERE VALUES ('a', 'copied')");
        const TableName target = placeOf(named("TO_HERE"));
        const QStringList copy{"copy", placeOf(named("FROM_HERE")).toString().c_str(), target.toString().c_str()};
        VERIFY_HOLDS(errorsOf(copy), "--override-phoenix");
        QCOMPARE(keysOf(scanAll(*m_raw, target)), "");
        QCOMPARE(errorsOf(copy + QStringList{"--override-phoenix"}), "");
        QCOMPARE(m_phoenix.ask("SELECT * FROM " + m_schema + ".TO_HERE").rows, QStringList{"a\tcopied"});
    }

    void anIndexKeyHasItsColumnsType() {
        run("CREATE TABLE $DATED (k INTEGER PRIMARY KEY, day DATE)");
        run("CREATE INDEX by_date ON $DATED (day)");
        run("UPSERT INTO $DATED VALUES (1, '2021-03-04')");
        Browsing ui(m_raw, placeOf(named("BY_DATE")));
        ui.open();
        QCOMPARE(ui.grid->model()->index(0, 1).data(), "2021-03-04 00:00:00.000");
    }

    void theBrowserShowsTypesAndAsksBeforeItWrites() {
        const TestWorkspace theme;
        Workspace workspace(profile());
        workspace.open();
        QVERIFY(waitFor([&] { return workspace.state() == Workspace::State::Open; }));
        BrowserView view(&workspace, m_orders);
        show(&view, {1100, 500});
        const QAbstractItemModel *model = child<browser::GridView>(&view, "grid")->model();
        QVERIFY(waitFor([&] { return model->rowCount() == 2; }));
        const QModelIndex customer = model->match(model->index(0, 1), Qt::DisplayRole, "Ann").value(0);
        QVERIFY(model->index(1 - customer.row(), 1).data().toString().isEmpty());
        QCOMPARE(customer.siblingAtColumn(3).data(), "19.9");

        auto *grid = child<browser::GridView>(&view, "grid");
        clickItem(grid, customer.siblingAtColumn(4));
        QTest::keyClick(grid, Qt::Key_F2);
        type(&view, "cellEditor", "2022-01-02 03:04\n");
        click(&view, "apply");
        screenshot(opened<ConfirmDialog>(), "phoenix-override");
        VERIFY_HOLDS(bannerText(&view), "is a Phoenix table");
        confirm(QString::fromStdString(m_orders.toString()));
        click(&view, "apply");
        QVERIFY(waitFor([&] { return view.unsavedWork().isEmpty(); }));
        QCOMPARE(m_phoenix.ask("SELECT /*+ NO_INDEX */ placed FROM " + m_schema + ".ORDERS").rows,
                 QStringList{"2022-01-02 03:04:00.000"});
        RL_VERIFY_ERROR(Code::PhoenixTable, "BY_TOTAL",
                        workspace.connection()->disableTable(placeOf(named("BY_TOTAL")), {}));
    }

private:
    RealPhoenix m_phoenix;
    std::shared_ptr<Connection> m_raw = m_phoenix.cluster.connect();
    QTemporaryDir m_folder;
    QString m_schema;
    TableName m_orders;
};

RL_TEST(PhoenixTablesTest);
#include "tables_test.moc"
