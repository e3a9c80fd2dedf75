#include "tests/views/support/gui.h"
#include "views/common/format.h"
#include "views/table/create_table_dialog.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>

using namespace rl;
using namespace rl::test;

namespace {

struct Rig {
    explicit Rig(bool readOnly = false) : local(readOnly), dialog(local.workspace(), "default") {
        QObject::connect(&dialog, &CreateTableDialog::created, [this](const TableName &table) { created = table; });
        show(&dialog);
    }

    QString command() { return child<CommandBox>(&dialog, "createCommand")->command(); }

    bool create() {
        click(&dialog, "create");
        return waitFor([this] { return created.has_value(); });
    }

    QStringList splits() {
        QStringList keys;
        for (const RegionInfo &region : local.connection().regions(created.value(), {}))
            keys << formatBytes(region.range.start);
        return keys.mid(1);
    }

    TestWorkspace local;
    CreateTableDialog dialog;
    std::optional<TableName> created;
};

} // namespace

class CreateTableTest : public QObject {
    Q_OBJECT
private slots:
    void aNameAndEnterAreEnough() {
        Rig rig;
        screenshot(&rig.dialog, "create-table-empty");
        QCOMPARE(QApplication::focusWidget(), child(&rig.dialog, "tableName"));
        type(&rig.dialog, "tableName", "订单\n");
        QTRY_VERIFY(rig.created);
        QVERIFY(!rig.dialog.isVisible());
        QCOMPARE(rig.splits(), QStringList());
        QCOMPARE(rig.local->activity().trimmed(), "create '订单', 'cf'");
    }

    void theCallsTable() {
        Rig rig;
        type(&rig.dialog, "tableName", "calls");
        type(&rig.dialog, "familyName", "c");
        type(&rig.dialog, "VERSIONS", "5");
        type(&rig.dialog, "MIN_VERSIONS", "2");
        choose(&rig.dialog, "TTL", "1 day");
        choose(&rig.dialog, "splitWay", "Pattern");
        type(&rig.dialog, "patternLast", "300|");
        const QString expected = "create 'calls', {NAME => 'c', VERSIONS => 5, TTL => 86400, MIN_VERSIONS => 2}, "
                                 "SPLITS => (1..300).map { |i| '%03d|' % i }";
        QTRY_COMPARE(rig.command(), expected);
        screenshot(&rig.dialog, "create-table");
        click(&rig.dialog, "copyCommand");
        QCOMPARE(QGuiApplication::clipboard()->text(), expected);

        QVERIFY(rig.create());
        const QStringList splits = rig.splits();
        QCOMPARE(splits.size(), 300);
        QCOMPARE(splits.first(), "001|");
        QCOMPARE(splits.last(), "300|");
        const FamilyDescriptor family = rig.local.connection().describeTable(*rig.created, {}).families.at(0);
        QVERIFY(family.name == "c");
        QCOMPARE(family.number("VERSIONS"), 5);
        QCOMPARE(family.number("MIN_VERSIONS"), 2);
        QCOMPARE(family.number("TTL"), 86400);
    }

    void algorithms_data() {
        QTest::addColumn<QStringList>("splits");
        const QString zeros = QString("\\x00").repeated(7);
        QTest::newRow("HexStringSplit") << QStringList{"40000000", "80000000", "c0000000"};
        QTest::newRow("DecimalStringSplit") << QStringList{"25000000", "50000000", "75000000"};
        QTest::newRow("UniformSplit") << QStringList{"@" + zeros, "\\x80" + zeros, "\\xC0" + zeros};
    }
    void algorithms() {
        QFETCH(QStringList, splits);
        const QString algorithm = QTest::currentDataTag();
        Rig rig;
        type(&rig.dialog, "tableName", "t");
        choose(&rig.dialog, "splitWay", "Algorithm");
        choose(&rig.dialog, "splitAlgorithm", algorithm);
        type(&rig.dialog, "algorithmRegions", "4");
        QTRY_COMPARE(rig.command(), "create 't', 'cf', {NUMREGIONS => 4, SPLITALGO => '" + algorithm + "'}");
        screenshot(&rig.dialog, "create-table-" + algorithm);
        QVERIFY(rig.create());
        QCOMPARE(rig.splits(), splits);
    }

    void startEndAndCount() {
        Rig rig;
        type(&rig.dialog, "tableName", "t");
        choose(&rig.dialog, "splitWay", "Range");
        type(&rig.dialog, "rangeStart", "a");
        type(&rig.dialog, "rangeEnd", "g");
        type(&rig.dialog, "rangeRegions", "5");
        QVERIFY(rig.create());
        QCOMPARE(rig.splits(), (QStringList{"a", "c", "e", "g"}));
    }

    void typedBytesAreSpeltForTheRealShell() {
        Rig rig;
        type(&rig.dialog, "tableName", "t");
        type(&rig.dialog, "splitKeys", "\\x80\n京\nit's");
        QTRY_COMPARE(rig.command(), "create 't', 'cf', SPLITS => ['it\\x27s', '\\x80', '\\xE4\\xBA\\xAC']");
        QVERIFY(rig.create());
        QCOMPARE(rig.splits(), (QStringList{"it's", "\\x80", "京"}));
    }

    void createWaitsForAFileThatIsStillBeingRead() {
        Rig rig;
        writeFile(rig.local.path("splits.txt"), "\xEF\xBB\xBFzz\r\n\r\nmm\r\n");
        type(&rig.dialog, "tableName", "t");
        choose(&rig.dialog, "splitWay", "File");
        type(&rig.dialog, "splitFile", rig.local.path("splits.txt") + '\n');
        QTRY_VERIFY(rig.created);
        QCOMPARE(rig.splits(), (QStringList{"mm", "zz"}));
    }

    void familiesKeepTheirOwnSettings() {
        Rig rig;
        type(&rig.dialog, "tableName", "shop:orders");
        QVERIFY(bannerText(&rig.dialog).contains("namespace shop is new"));
        choose(&rig.dialog, "COMPRESSION", "GZ");
        click(&rig.dialog, "addFamily");
        type(&rig.dialog, "familyName", "gone");
        click(&rig.dialog, "deleteFamily");
        click(&rig.dialog, "addFamily");
        type(&rig.dialog, "familyName", "hot");
        click(&rig.dialog, "IN_MEMORY");
        QTRY_COMPARE(rig.command(), "create_namespace 'shop'\ncreate 'shop:orders', {NAME => 'cf', COMPRESSION => "
                                    "'GZ'}, {NAME => 'hot', IN_MEMORY => true}");
        QVERIFY(rig.create());
        const TableDescriptor table = rig.local.connection().describeTable({"shop", "orders"}, {});
        QCOMPARE(table.families.size(), 2U);
        QVERIFY(table.family("cf")->get("COMPRESSION") == "GZ" && !table.family("cf")->flag("IN_MEMORY"));
        QVERIFY(table.family("hot")->get("COMPRESSION") == "NONE" && table.family("hot")->flag("IN_MEMORY"));
    }

    void eachErrorStandsBesideItsCauseAndCreatesNothing() {
        Rig rig;
        rig.local.createTable("taken");
        const auto refused = [&](const QString &banner, const QString &words) {
            click(&rig.dialog, "create");
            const bool said = waitFor([&] { return child<Banner>(&rig.dialog, banner)->text().contains(words); });
            rig.local.settle();
            return said && !rig.created && rig.command().startsWith('#');
        };
        QVERIFY(refused("nameBanner", "Give the table a name"));
        type(&rig.dialog, "tableName", "my table");
        QVERIFY(refused("nameBanner", "'my table' cannot be"));
        type(&rig.dialog, "tableName", "taken");
        QVERIFY(refused("nameBanner", "already"));
        type(&rig.dialog, "tableName", "t");

        type(&rig.dialog, "familyName", "a:b");
        QVERIFY(refused("familyBanner", "'a:b' cannot be"));
        type(&rig.dialog, "familyName", "a");
        type(&rig.dialog, "splitKeys", "2000\n1000\n2000\n3000");
        QVERIFY(refused("splitBanner", "2000 is repeated"));
        child<Banner>(&rig.dialog, "splitBanner")->clear();
        QVERIFY(refused("splitBanner", "2000 is repeated"));

        type(&rig.dialog, "tableName", "taken");
        type(&rig.dialog, "MIN_VERSIONS", "3");
        screenshot(&rig.dialog, "create-table-errors");
        QVERIFY(rig.dialog.width() <= 1280 && rig.dialog.height() <= 680);
        QCOMPARE(rig.local.connection().tables({}).size(), 1U);
    }

    void aRefusalByTheStoreKeepsTheInput() {
        Rig rig;
        type(&rig.dialog, "tableName", "t");
        type(&rig.dialog, "splitKeys", "m");
        rig.local.connection().createTable(TableDescriptor({.name = "t"}, {FamilyDescriptor("f")}), {}, {});
        click(&rig.dialog, "create");
        QTRY_VERIFY(rig.dialog.banner()->text().contains("exists"));
        type(&rig.dialog, "tableName", "u");
        QVERIFY(rig.create());
        QCOMPARE(rig.splits(), QStringList{"m"});
    }

    void readOnlyGivesTheCommandAlone() {
        Rig rig(true);
        type(&rig.dialog, "tableName", "t\n");
        QTRY_COMPARE(rig.command(), "create 't', 'cf'");
        QVERIFY(!child(&rig.dialog, "create")->isEnabled());
        QVERIFY(bannerText(&rig.dialog).contains("read-only"));
        QVERIFY(rig.local.connection().tables({}).empty());
    }

    void tabFollowsThePage() {
        Rig rig;
        type(&rig.dialog, "tableName", "t");
        QTRY_COMPARE(rig.command(), "create 't', 'cf'");
        QStringList stops;
        while (stops.size() < 30 && !stops.contains("create")) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            stops << QApplication::focusWidget()->objectName();
            const auto *spoken = QAccessible::queryAccessibleInterface(QApplication::focusWidget());
            QVERIFY2(!spoken->text(QAccessible::Name).isEmpty(), qPrintable(stops.join(' ')));
        }
        QCOMPARE(stops.join(' '),
                 "familyTabs addFamily familyName VERSIONS TTL MIN_VERSIONS COMPRESSION DATA_BLOCK_ENCODING "
                 "BLOOMFILTER BLOCKSIZE BLOCKCACHE IN_MEMORY chooseSample splitWay splitKeys splitRegions copyCommand "
                 "cancel "
                 "create");
    }
};

RL_TEST(CreateTableTest);
#include "create_table_test.moc"
