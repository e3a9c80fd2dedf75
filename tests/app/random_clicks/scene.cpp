#include "tests/app/random_clicks/scene.h"

#include "engine/keys/design_file.h"
#include "engine/profiles/profile_file.h"
#include "engine/profiles/settings_path.h"
#include "engine/sql/session.h"
#include "engine/transfer/export_job.h"

#include <QAbstractSpinBox>
#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace rl::test {
namespace {

void write(const QString &name, const QByteArray &content) {
    QFile file(name);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("cannot write %s", qPrintable(name));
}

std::string here(const QString &name) {
    return QDir::current().filePath(name).toStdString();
}

void createOrders(Connection &connection) {
    const TableName orders{.name = "orders"};
    FamilyDescriptor versioned("f");
    versioned.set("VERSIONS", "5");
    connection.createTable(TableDescriptor(orders, {versioned, FamilyDescriptor("g")}), {"r2", "r5"}, {});
    for (Timestamp time = 1; time <= 2; ++time) {
        std::vector<Mutation> rows;
        rows.reserve(120);
        for (int row = 0; row < 120; ++row) {
            rows.emplace_back('r' + std::to_string(row) + (row % 7 == 0 ? Bytes("\0\xFF", 2) : ""))
                .put("f", "city", row % 2 == 0 ? "北京" : "<b>Oslo</b>", time)
                .put("f", "count", encodeInt64(row * time), time)
                .put("g", row % 3 == 0 ? "" : "json", R"({"a": [1, 2]})", time);
        }
        connection.batch(orders, rows, {});
        if (time == 1)
            connection.flush(orders, {}, {});
    }
    connection.takeSnapshot("before", orders, {});
    runExport(connection, {.table = orders, .format = ExportFormat::HFiles, .output = here("hfiles")}, {});
    runExport(connection, {.table = orders, .format = ExportFormat::JsonLines, .output = here("orders.jsonl")}, {});
    QFile::copy(QDirIterator("hfiles/f", QDir::Files).next(), "hfile");
}

const QStringList junk{"",
                       " ",
                       "0",
                       "-1",
                       "1e999",
                       "99999999999999999999",
                       "0.5",
                       "NaN",
                       "行键",
                       "😀",
                       "\\x00",
                       "\\xFF\\xFF",
                       "\\x",
                       "\\",
                       "%1 %n %s",
                       "<img src=x>",
                       "a&b",
                       "'",
                       "\"",
                       ",",
                       ":",
                       "*",
                       "(",
                       "[a-",
                       "a\nb",
                       "\u202Eabc",
                       QString(300, 'x')};
const QStringList words{"orders",
                        "empty",
                        "STAFF",
                        "made",
                        "shop:items",
                        "f",
                        "g",
                        "f:city",
                        "f:count",
                        "city",
                        "r1",
                        "r10",
                        "r5",
                        "r9",
                        "1",
                        "2",
                        "3",
                        "10",
                        "16",
                        "100",
                        "2021-01-02",
                        "2021-01-02 03:04:05",
                        "time",
                        "user",
                        "id",
                        "yyyyMMdd",
                        "r1\nr3\nr7",
                        "PrefixFilter('r1')",
                        "ValueFilter(=, 'substring:Oslo') OR KeyOnlyFilter()"};
const QStringList shellLines{"list",
                             "scan 'orders', LIMIT => 3",
                             "count 'orders'",
                             "put 'orders', 'r1', 'f:city', 'x'",
                             "deleteall 'orders', 'r1'",
                             "create 'made', 'f', SPLITS => ['m']",
                             "disable 'orders'",
                             "enable 'orders'",
                             "disable 'made'; drop 'made'",
                             "truncate 'orders'",
                             "alter 'orders', 'delete' => 'g'",
                             "split 'orders', 'r3'",
                             "major_compact 'orders'",
                             "describe 'empty'",
                             "sleep 1000",
                             "def open(",
                             "exit"};
const QStringList statements{"SELECT * FROM STAFF",
                             "SELECT NAME, COUNT(*) FROM STAFF GROUP BY NAME ORDER BY 2",
                             "UPSERT INTO STAFF VALUES (3, '王', 1.5)",
                             "DELETE FROM STAFF WHERE ID = 1",
                             "CREATE INDEX BY_NAME ON STAFF (NAME)",
                             "DROP TABLE STAFF",
                             "ALTER TABLE STAFF DROP COLUMN PAY",
                             "CREATE TABLE MADE (ID INTEGER PRIMARY KEY) SALT_BUCKETS = 2",
                             "SELECT * FROM \"orders\"",
                             "EXPLAIN SELECT * FROM STAFF WHERE ID > 1; SELECT 1 / 0",
                             "SELECT FROM"};

} // namespace

void buildScene() {
    const std::shared_ptr<Connection> connection = openConnection(localProfile());
    createOrders(*connection);
    connection->createTable(TableDescriptor({.name = "empty"}, {FamilyDescriptor("f")}), {}, {});
    connection->createNamespace({"shop"}, {});
    connection->createTable(TableDescriptor({"shop", "items"}, {FamilyDescriptor("f")}), {"\x80"}, {});
    const sql::Session session(connection, tableSettingsPath(localProfile()));
    for (const char *statement :
         {"CREATE TABLE STAFF (ID INTEGER PRIMARY KEY, NAME VARCHAR, PAY DECIMAL)",
          "UPSERT INTO STAFF VALUES (1, 'Ann', 2.5)", "UPSERT INTO STAFF VALUES (2, '李', NULL)"})
        session.run(statement, {}, {});

    const ProfileFile profiles;
    profiles.add({.name = "Guarded", .colour = "#c62f2f", .readOnly = true, .backEnd = EmbeddedStore{here("guarded")}});
    openConnection({.name = "Guarded", .backEnd = EmbeddedStore{here("guarded")}})
        ->createTable(TableDescriptor({.name = "orders"}, {FamilyDescriptor("f")}), {}, {});

    QByteArray csv = "id,user,time,city\n";
    for (int row = 0; row < 200; ++row)
        csv += QString("%1,u%2,2021-01-02 03:04:%3,北京\n").arg(row).arg(row % 9).arg(10 + row % 50).toUtf8();
    write("orders.csv", csv);
    write("keys.txt", "a\nm\n\\xF0\n");
    write("script.rb", shellLines.first(6).join('\n').toUtf8());
    write("nothing.csv", {});
    write("broken.yaml", "key: [\xFF");
    write("design.yaml", QByteArray::fromStdString(keys::designText(keys::sampleDesign("orders-salted"))));
}

QString somePath(Dice &dice, bool fresh) {
    static const QStringList existing{"orders.csv",  "orders.csv",  "orders.jsonl", "keys.txt",
                                      "script.rb",   "nothing.csv", "broken.yaml",  "design.yaml",
                                      "design.yaml", "hfile",       "hfiles"};
    static const QStringList missing{"new.csv", "new.yaml", "new.png", "new", "新", "nowhere/new.csv"};
    return QDir::current().filePath(dice.oneOf(dice.chance(fresh ? 85 : 5) ? missing : existing));
}

QString somethingToType(Dice &dice, const QWidget *field) {
    static const QRegularExpression ofPath("file|folder|path|output|design", QRegularExpression::CaseInsensitiveOption);
    const QString name = field->objectName();
    if (dice.chance(20))
        return dice.oneOf(junk);
    if (name == "confirmName")
        return field->accessibleName().section(' ', 1, 1);
    if (name == "consoleInput")
        return dice.oneOf(shellLines) + '\n';
    if (name == "sqlEditor")
        return dice.oneOf(statements);
    if (qobject_cast<const QAbstractSpinBox *>(field))
        return QString::number(dice.below(dice.chance(80) ? 12 : 500));
    return name.contains(ofPath) ? somePath(dice, name.contains("utput")) : dice.oneOf(words);
}

} // namespace rl::test
