#include "tests/databases/support/test_database.h"

#include "engine/sqlite/database.h"

#include <QSettings>

namespace rl::test {

TestDatabase::TestDatabase(QString kindName) : kind(std::move(kindName)) {
    if (kind == "sqlite")
        run("PRAGMA user_version = 1");
}

void TestDatabase::addKinds() {
    QTest::addColumn<QString>("kind");
    for (const char *each : {"sqlite", "postgresql", "mysql"})
        QTest::newRow(each) << each;
}

QString TestDatabase::setting(const QString &key) {
    const QString file = programPath("../databases/address");
    if (!QFile::exists(file))
        qFatal("No databases are running. See docs/developing.md.");
    return QSettings(file, QSettings::IniFormat).value(key).toString();
}

std::string TestDatabase::url() const {
    if (kind == "sqlite")
        return m_folder.filePath("shop.db").toStdString();
    return (kind + "://clerk@localhost:" + setting(kind) + "/shop").toStdString();
}

relational::Extract TestDatabase::table(const std::string &name) const {
    return {relational::Address::parse(url()), setting("password").toStdString(), name};
}

relational::Extract TestDatabase::query(const std::string &sql) const {
    relational::Extract extract = table({});
    extract.query = sql;
    return extract;
}

QString TestDatabase::run(const std::string &sql) const {
    if (kind == "sqlite") {
        sqlite::Database(url()).execute(sql);
        return {};
    }
    QProcess client;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PGPASSWORD", setting("password"));
    environment.insert("PGCLIENTENCODING", "UTF8");
    environment.insert("MYSQL_PWD", setting("password"));
    client.setProcessEnvironment(environment);
    if (kind == "postgresql") {
        client.start("psql", {"-XqAt", "-v", "ON_ERROR_STOP=1", QString::fromStdString(url())});
    } else {
        client.start("mariadb",
                     {"--no-defaults", "-N", "-uclerk", "-h127.0.0.1", "-P" + setting(kind),
                      "--default-character-set=utf8mb4", "--init-command=SET sql_mode = ANSI_QUOTES", "shop"});
    }
    client.write(QByteArray::fromStdString(sql));
    client.closeWriteChannel();
    if (!client.waitForFinished(300000) || client.exitCode() != 0)
        throw Error(Code::Internal, "%1 failed: %2", sql, client.readAllStandardError().toStdString());
    return QString::fromUtf8(client.readAllStandardOutput()).trimmed();
}

std::string TestDatabase::numbers(std::int64_t count) const {
    const std::string last = std::to_string(count);
    if (kind == "sqlite")
        return "WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s WHERE n < " + last + ") SELECT n FROM s";
    return kind == "mysql" ? "SELECT seq AS n FROM seq_1_to_" + last : "SELECT generate_series(1, " + last + ") AS n";
}

} // namespace rl::test
