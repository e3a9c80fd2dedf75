#include "engine/settings/table_settings.h"

#include "tests/support/file_size_limit.h"
#include "tests/support/test_case.h"

#include <QTemporaryDir>

using namespace rl;
using namespace rl::test;
using namespace std::string_literals;

class TableSettingsTest : public QObject {
    Q_OBJECT
private slots:
    void formatOneOpensAndKeepsWhatItDoesNotKnow() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("settings.json");
        writeFile(file, QByteArray("{'version': 1, 'later': 7, 'tables': {'ns:t': {'note': 'calls.yaml',"
                                   "'types': {'f:\\\\x00\\\\xFF:': 'int64', 'f:': 'uuid'}}}}")
                            .replace('\'', '"'));
        const std::string path = file.toStdString();
        const TableName table = TableName::parse("ns:t"), other = TableName::parse("t");
        saveColumnTypes(path, table, {{{"g", "中\\x41"}, "hex"}});
        saveColumnTypes(path, other, {{{"f", ""}, "text"}});
        QVERIFY(readColumnTypes(path, table) ==
                (ColumnTypes{{{"f", ""}, "uuid"}, {{"f", "\0\xFF:"s}, "int64"}, {{"g", "中\\x41"}, "hex"}}));
        QVERIFY(readColumnTypes(path, other) == (ColumnTypes{{{"f", ""}, "text"}}));
        QVERIFY(readFile(file).contains("calls.yaml") && readFile(file).contains("later"));
    }

    void aFailedWriteKeepsTheFile() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("settings.json").toStdString();
        const TableName table = TableName::parse("t");
        saveAttachedDesign(path, table, "kept");
        RL_VERIFY_ERROR(Code::Io, "Cannot write", const FileSizeLimit limit(1000);
                        saveAttachedDesign(path, table, std::string(2000, 'x')));
        QCOMPARE(readAttachedDesign(path, table), "kept");
    }

    void aLayoutComesBackBesideTheTypes() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("settings.json").toStdString();
        const TableName table = TableName::parse("t");
        const TableLayout layout{{{"key", 200}}, {{"g", "\0:"s}, {"f", ""}}, {{"f", "中"}}, true, 340};
        saveColumnTypes(path, table, {{{"f", "a"}, "hex"}});
        QVERIFY(readTableLayout(path, table) == TableLayout());
        saveTableLayout(path, table, layout);
        QVERIFY(readTableLayout(path, table) == layout);
        QCOMPARE(readColumnTypes(path, table).size(), 1);
    }

    void aDesignIsAttachedToOneTableUntilItIsDetached() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("settings.json").toStdString();
        const TableName table = TableName::parse("t");
        const std::string yaml = "version: 1\nname: \"通话\"\n";
        saveColumnTypes(path, table, {{{"f", "a"}, "hex"}});
        saveAttachedDesign(path, table, yaml);
        QCOMPARE(readAttachedDesign(path, table), yaml);
        QCOMPARE(readAttachedDesign(path, TableName::parse("other")), "");
        saveAttachedDesign(path, table, {});
        QCOMPARE(readAttachedDesign(path, table), "");
        QCOMPARE(readColumnTypes(path, table).size(), 1);
    }

    void aMissingFileHoldsNothingAndIsMade() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("new/settings.json").toStdString();
        const TableName table = TableName::parse("t");
        QVERIFY(readColumnTypes(path, table).empty());
        saveColumnTypes(path, table, {{{"f", "a"}, "hex"}});
        QCOMPARE(readColumnTypes(path, table).size(), 1);
    }

    void aNewerOrDamagedFileIsLeftAlone() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("settings.json");
        for (const auto &[content, code] :
             {std::pair{"{\"version\": 2}", Code::NewerFormat}, {"{\"version\": 1, \"tab", Code::Damaged}}) {
            writeFile(file, content);
            const auto error = errorOf([&] { saveColumnTypes(file.toStdString(), TableName::parse("t"), {}); });
            QVERIFY(error && error->code() == code);
            QCOMPARE(readFile(file), content);
        }
    }
};

RL_TEST(TableSettingsTest);
#include "table_settings_test.moc"
