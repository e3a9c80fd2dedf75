#include "engine/embedded/store_check.h"
#include "engine/sqlite/database.h"
#include "tests/support/local_store.h"
#include "tests/support/test_case.h"

#include <QDirIterator>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <set>

namespace rl::test {
namespace {

const TableName table{.name = "t"};

using Files = std::map<QString, QByteArray>;

/// By their paths within the folder.
Files filesIn(const std::string &folder) {
    const QDir root(QString::fromStdString(folder));
    Files files;
    for (QDirIterator entry(root.path(), QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
        const QString path = entry.next();
        files[root.relativeFilePath(path)] = readFile(path);
    }
    return files;
}

/// A store as a crash left it: some rows in a store file, the rest in the log.
struct CrashedStore {
    CrashedStore() {
        store.createTable("t", {FamilyDescriptor("f").with("VERSIONS", "3")});
        for (int row = 0; row < 6; ++row) {
            store.put(table, std::to_string(row), "f:q", "value", 1);
            if (row == 2)
                store->flush(table, {}, {});
        }
        rows = store.rows(table);
        files = filesIn(store.path());
        store.close();
    }

    QString nameEndingIn(const QString &suffix) const {
        return std::ranges::find_if(files, [&](const auto &file) { return file.first.endsWith(suffix); })->first;
    }

    void restore(const Files &wanted) {
        store.close();
        std::filesystem::remove_all(store.path());
        for (const auto &[name, content] : wanted) {
            const QFileInfo file(QString::fromStdString(store.path()) + '/' + name);
            QDir().mkpath(file.path());
            writeFile(file.filePath(), content);
        }
    }

    LocalStore store;
    std::vector<Row> rows;
    Files files;
};

} // namespace

class OpeningTest : public QObject {
    Q_OBJECT
private slots:
    void aSecondProcessIsToldWhoHoldsTheStore() {
        LocalStore store;
        store.close();
        int opened[2];
        QCOMPARE(::pipe(opened), 0);
        const pid_t child = ::fork();
        if (child == 0) {
            if (!errorOf([&] { store.reopen(); }) && ::write(opened[1], "!", 1) == 1)
                ::pause();
            ::_exit(1);
        }
        ::close(opened[1]);
        char signal = 0;
        const bool held = ::read(opened[0], &signal, 1) == 1;
        const auto refusal = errorOf([&] { store.reopen(); });
        ::close(opened[0]);
        ::kill(child, SIGKILL);
        ::waitpid(child, nullptr, 0);
        QVERIFY(held && refusal && refusal->code() == Code::Locked);
        QVERIFY2(QString(refusal->what()).contains(QString("embedded_tests (pid %1 ").arg(child)), refusal->what());
        store.reopen();
    }

    void aFlippedBitIsReportedOrHarmless_data() {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<int>("stride");
        QTest::newRow("log") << ".log" << 3;
        QTest::newRow("store file") << ".hfile" << 61;
        QTest::newRow("catalogue header") << "catalogue.db" << 1;
        QTest::newRow("catalogue") << "catalogue.db" << 1021;
    }

    void aFlippedBitIsReportedOrHarmless() {
        QFETCH(QString, suffix);
        QFETCH(int, stride);
        CrashedStore crashed;
        const QString name = crashed.nameEndingIn(suffix);
        int reported = 0;
        for (qsizetype at = 0; at < std::min<qsizetype>(crashed.files[name].size(), 100 * stride); at += stride) {
            Files damaged = crashed.files;
            damaged[name][at] = static_cast<char>(damaged[name][at] ^ (1 << at % 8));
            crashed.restore(damaged);
            const StoreCheck check = checkStore(crashed.store.path());
            std::vector<Row> rows;
            const auto error = errorOf([&] {
                crashed.store.reopen();
                rows = crashed.store.rows(table);
            });
            const QString outcome = QString("byte %1: %2").arg(at).arg(error ? error->what() : "wrong rows");
            QVERIFY2(error ? error->code() == Code::Damaged && outcome.contains(name) : rows == crashed.rows,
                     qPrintable(outcome));
            QVERIFY2(!error || !check.problems.empty(), qPrintable("check missed " + outcome));
            reported += error.has_value();
        }
        QVERIFY(reported > 10);
    }

    void aMissingOrEmptiedFileIsReported() {
        CrashedStore crashed;
        for (const QString &name : {QString("catalogue.db"), crashed.nameEndingIn(".hfile")}) {
            for (const qsizetype kept : {-1, 0, 100, 4096}) {
                Files damaged = crashed.files;
                damaged[name].truncate(kept);
                if (kept < 0)
                    damaged.erase(name);
                crashed.restore(damaged);
                RL_VERIFY_ERROR(Code::Damaged, name.toStdString(), crashed.store.reopen(); crashed.store.rows(table));
                crashed.store.close();
                QVERIFY(kept < 0 || filesIn(crashed.store.path()).contains(crashed.nameEndingIn(".hfile")));
            }
        }
    }

    void anOlderCatalogueCostsNoFile_data() {
        QTest::addColumn<QString>("since");
        for (const char *since : {"flush", "compaction", "new table in the log", "compaction in the same run"})
            QTest::newRow(since) << since;
    }

    void anOlderCatalogueCostsNoFile() {
        QFETCH(QString, since);
        CrashedStore crashed;
        LocalStore &store = crashed.store;
        store.reopen();
        if (since.endsWith("same run"))
            store->compact(table, {}, true, {});
        const QByteArray older = filesIn(store.path()).at("catalogue.db");
        if (since.startsWith("new table"))
            store.put(store.createTable("later"), "r", "f:q", "v");
        else if (since == "flush")
            store.put(table, "r", "f:q", "v"), store->flush(table, {}, {});
        else
            store->compact(table, {}, true, {});
        Files mixed = filesIn(store.path());
        mixed["catalogue.db"] = older;
        crashed.restore(mixed);

        RL_VERIFY_ERROR(Code::Damaged, since.endsWith("same run") ? "is missing" : "is older than", store.reopen(),
                        store.rows(table));
        store.close();
        Files after = filesIn(store.path());
        after["LOCK"] = mixed["LOCK"];
        QVERIFY(after == mixed);
    }

    void noFileTakesTheNameOfAnEarlierOne() {
        CrashedStore crashed;
        std::set<QString> names{crashed.nameEndingIn(".hfile")};
        for (std::size_t run = 1; run <= 4; ++run) {
            if (run % 2)
                crashed.restore(crashed.files);
            crashed.store.reopen();
            crashed.store->disableTable(table, {});
            crashed.store->truncateTable(table, false, {});
            crashed.store.put(table, "r", "f:q", "v");
            crashed.store.close();
            names.insert("files/" + filesIn(crashed.store.path() + "/files").begin()->first);
            QCOMPARE(names.size(), run + 1);
        }
    }

    void aDamagedStoreFileSpoilsOnlyItsOwnRegion() {
        LocalStore store;
        store.createTable("t", {FamilyDescriptor("f")}, {"m"});
        store.put(table, "a", "f:q", "low");
        store.put(table, "z", "f:q", "high");
        store.close();
        const std::string folder = store.path() + "/files/";
        writeFile(QString::fromStdString(folder + FileSystem::system()->list(folder).at(0)), "nonsense");
        store.reopen();
        RL_VERIFY_ERROR(Code::Damaged, ".hfile", store.value(table, "a", "f:q"));
        RL_VERIFY_ERROR(Code::Damaged, ".hfile", store->compact(table, {}, true, {}));
        QCOMPARE(store.value(table, "z", "f:q"), "high");
    }

    void aNewerStoreIsRefusedUntouched() {
        CrashedStore crashed;
        crashed.restore(crashed.files);
        sqlite::Database(crashed.store.path() + "/catalogue.db", FileSystem::system())
            .execute("PRAGMA user_version = 2");
        const Files before = filesIn(crashed.store.path());
        RL_VERIFY_ERROR(Code::NewerFormat, "format 2", crashed.store.reopen());
        QVERIFY(filesIn(crashed.store.path()) == before);
    }

    void aPathThatCannotBeAStoreIsNamed() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("file"), "text");
        RL_VERIFY_ERROR(Code::Io, "file", openEmbedded(folder.filePath("file").toStdString()));
        QCOMPARE(readFile(folder.filePath("file")), "text");
    }
};

RL_TEST(OpeningTest);

} // namespace rl::test

#include "opening_test.moc"
