// export, count, copy, verify and compare.
#include "engine/profiles/profile.h"
#include "tests/support/random_table.h"
#include "tests/support/test_case.h"

#include <QDir>
#include <QRegularExpression>

#include <csignal>

using namespace rl;
using namespace rl::test;

class ExportCommandsTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QString out;
        QString err;
    };

    const TableName m_table{"ns", "t"};
    std::optional<QTemporaryDir> m_folder;
    std::vector<Row> m_rows;

    std::shared_ptr<Connection> open(const QString &store) const {
        return openConnection(resolveProfile({.data = m_folder->filePath(store).toStdString()}));
    }
    void fill(int rows, bool binary) {
        const auto store = open("a");
        store->createNamespace({"ns"}, {});
        createRandomTable(*store, m_table, rows, binary);
        m_rows = everyCell(*store, m_table);
    }
    /// With `interrupt`, it gets Ctrl-C once it has shown progress.
    Outcome run(const QString &arguments, bool interrupt = false) const {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.start(programPath("regionlens-cli"), QProcess::splitCommand(arguments));
        process.closeWriteChannel();
        process.setReadChannel(QProcess::StandardError);
        if (interrupt && process.waitForReadyRead(120'000))
            kill(static_cast<pid_t>(process.processId()), SIGINT);
        const bool exited = process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }
    QString failureOf(const QString &arguments) const {
        const Outcome outcome = run(arguments);
        return outcome.status == 0 ? QString() : outcome.out.right(300) + outcome.err + '.';
    }

private slots:
    void init() { m_folder.emplace(); }

    void everyCellComesBack_data() {
        QTest::addColumn<QString>("there");
        QTest::addColumn<QString>("back");
        QTest::newRow("JSON Lines") << "--output t.jsonl"
                                    << "import ns:t t.jsonl";
        QTest::newRow("by another ending") << "--output t.NDJSON"
                                           << "import ns:t t.NDJSON";
        QTest::newRow("shell") << "--format shell --output t.txt"
                               << "shell t.txt";
        QTest::newRow("HFiles") << "--format hfile --output t/"
                                << "bulk-load ns:t t";
    }

    void everyCellComesBack() {
        QFETCH(QString, there);
        QFETCH(QString, back);
        fill(150, true);
        open("b")->createNamespace({"ns"}, {});
        QCOMPARE(failureOf("--data a export ns:t " + there), "");
        QCOMPARE(failureOf("--data b " + back), "");
        QVERIFY(everyCell(*open("b"), m_table) == m_rows);
    }

    void zstdIsFramedOnRequest() {
        writeFile(m_folder->filePath("t.rb"),
                  "create 't', {NAME => 'f', COMPRESSION => 'ZSTD'}\nput 't', 'r', 'f:q', 'v'\n");
        QCOMPARE(failureOf("--data a shell t.rb"), "");
        for (const QString flag : {"", "--framed-zstd"}) {
            QCOMPARE(failureOf("--data a export t --format hfile --output out" + flag + ' ' + flag), "");
            const QString file =
                QDir(m_folder->filePath("out" + flag + "/f")).entryInfoList(QDir::Files).at(0).filePath();
            QCOMPARE(run("hfile " + file).out.contains("ZSTD (framed)"), !flag.isEmpty());
        }
    }

    void textComesBackFromCsvAndTsv() {
        fill(300, false);
        const auto newest = [](Connection &connection, const TableName &table) {
            std::vector<Row> rows = connection.scan(table, {}, {})->readAll({});
            for (Row &row : rows) {
                for (Cell &cell : row.cells)
                    cell.timestamp = 0;
            }
            return rows;
        };
        for (const QString format : {"csv", "tsv"}) {
            const Outcome outcome = run("--data a export ns:t --format " + format);
            QCOMPARE(outcome.err, "");
            writeFile(m_folder->filePath("t.txt"), outcome.out.toUtf8());
            QCOMPARE(failureOf("--data a import " + format + " t.txt"), "");
            const auto store = open("a");
            QVERIFY(newest(*store, {.name = format.toStdString()}) == newest(*store, m_table));
        }
    }

    void importedTypesCanBeExported() {
        writeFile(m_folder->filePath("t.csv"), "id,n\n1,258\n");
        QCOMPARE(failureOf("--data a import t t.csv --types n=int32"), "");
        QCOMPARE(run("--data a export t --types auto").out, ":key,cf:n\n1,258\n");
    }

    void countsAndGoesOn() {
        fill(1500, true);
        const auto within = std::ranges::count_if(m_rows, [](const Row &row) { return row.key.starts_with('3'); });
        QCOMPARE(run("--data a count ns:t --prefix 3").out.toInt(), within);
        QCOMPARE(run("--data a count ns:t --filter \"PrefixFilter('3')\"").out.toInt(), within);
        const Outcome stopped = run("--data a count ns:t --rate 8 --regions 1", true);
        QCOMPARE(stopped.status, 1);
        const auto advice = QRegularExpression(R"(--start '?(.*?)'? and add (\d+))").match(stopped.err);
        QVERIFY2(advice.hasMatch(), qPrintable(stopped.err));
        const Bytes from = unescapeBytes(advice.captured(1).replace("'\\''", "'").toStdString());
        QCOMPARE(advice.captured(2).toInt(),
                 std::ranges::count_if(m_rows, [&](const Row &row) { return row.key < from; }));
    }

    void copiesVerifiesAndCompares() {
        fill(100, true);
        const Outcome copied = run("--data a copy ns:t --to-data b");
        QVERIFY2(copied.out.startsWith(QString("Created table ns:t\nRows copied: %1\n").arg(m_rows.size())) &&
                     copied.out.endsWith("Regions verified: 5\nRegions that differ: 0\n"),
                 qPrintable(copied.out + copied.err));
        QVERIFY(failureOf("--data a copy ns:t --to-data b").contains("--merge"));
        QCOMPARE(failureOf("--data a copy ns:t part --to-data ./a/ --rows-per-region 2"), "");
        QCOMPARE(run("--data a count part").out, "10\n");

        writeFile(m_folder->filePath("change.rb"),
                  "put 'ns:t', '45', 'f:a', 'v'\nalter 'ns:t', NAME => 'g', TTL => 2000000000\n");
        QCOMPARE(failureOf("--data a shell change.rb"), "");
        const Outcome verified = run("--data a verify ns:t --to-data b");
        QVERIFY2(verified.status == 1 && verified.out.contains("Differs ['4', '5')"), qPrintable(verified.out));
        const Outcome compared = run("--data a compare ns:t --to-data b");
        QVERIFY2(compared.out.endsWith("\nalter 'ns:t', {NAME => 'g', TTL => 2000000000}\n"), qPrintable(compared.out));
        writeFile(m_folder->filePath("alter.rb"), compared.out.toUtf8());
        QCOMPARE(failureOf("--data b shell alter.rb"), "");
        QCOMPARE(run("--data a compare ns:t --to-data b").out, "# The schemas are the same.\n");
    }

    void anOutputIsTheOneThatWasNamed() {
        fill(3, false);
        const auto inShell = [this](const QString &rest) {
            QProcess shell;
            shell.setWorkingDirectory(m_folder->path());
            shell.start("bash", {"-c", "\"$0\" --data a export ns:t --output " + rest, programPath("regionlens-cli")});
            return shell.waitForFinished(120'000) ? shell.exitCode() : -1;
        };
        // GBK, as a terminal in that encoding would give it.
        QCOMPARE(inShell(R"($'\xb6\xa9.csv')"), 1);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList());
        const QByteArray rows = run("--data a export ns:t").out.toUtf8();
        for (const char *stream : {"/dev/fd/3 3>>log", "/dev/stderr 2>>log"}) {
            writeFile(m_folder->filePath("log"), "kept\n");
            QCOMPARE(inShell(stream), 0);
            const QByteArray log = readFile(m_folder->filePath("log"));
            QVERIFY2(log.startsWith("kept\n") && log.contains(rows), log);
        }
    }

    void wrongUsageIsRefused() {
        for (const char *arguments :
             {"export t --format xml", "export t --format hfile", "export t --resume", "export t --sample 5",
              "export t --format jsonl --spreadsheet", "export t --types f:a=long", "export t --versions 3",
              "count t --start b --stop a", "count t --filter Prefix", "count t --regions 0", "copy t",
              "export t --output t.jsonl.gz", "export t --format csv --output t.xlsx", "copy t u --keep-key f:a",
              "copy t --to-data a --to-profile b", "export t --framed-zstd"})
            QVERIFY2(run(QString("--data c ") + arguments).status == 2, arguments);
        QVERIFY(!QFileInfo::exists(m_folder->filePath("c")));
        QCOMPARE(run("--data c export t --output t.csv").status, 1);
        QVERIFY(!QFileInfo::exists(m_folder->filePath("t.csv")));
    }
};

RL_TEST(ExportCommandsTest);
#include "export_commands_test.moc"
