#include "engine/profiles/profile.h"
#include "tests/support/test_case.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <filesystem>

using namespace rl;

/// The stores under stores/ were left by each released format, in the middle of work. They never change.
class CheckCommandTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QString out;
        QString err;
    };

    std::optional<QTemporaryDir> m_folder;

    QString store() const { return m_folder->filePath("store"); }
    static QString kept(const QString &name) {
        return QCoreApplication::applicationDirPath() + "/../kept-stores/" + name;
    }
    void copyStore(const QString &format) const {
        std::filesystem::copy(kept(format).toStdString(), store().toStdString(),
                              std::filesystem::copy_options::recursive);
    }
    Outcome run(const QStringList &arguments) const {
        QProcess process;
        process.start(test::programPath("regionlens-cli"), QStringList{"--data", store()} + arguments);
        process.closeWriteChannel();
        const bool exited = process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }
    QString firstFileIn(const QString &folder) const {
        return QDir(store() + '/' + folder).entryInfoList({"*.*"}, QDir::Files).at(0).filePath();
    }

private slots:
    void initTestCase() { qputenv("TZ", "UTC"); }
    void init() { m_folder.emplace(); }

    void aStoreOfEachReleasedFormatOpensWhole_data() {
        QTest::addColumn<QString>("format");
        for (const QString &format : QDir(kept({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(format)) << format;
    }

    void aStoreOfEachReleasedFormatOpensWhole() {
        QFETCH(QString, format);
        copyStore(format);
        const Outcome checked = run({"check"});
        QVERIFY2(checked.status == 0 && checked.out.contains("is sound"), qPrintable(checked.out + checked.err));
        QVERIFY2(!checked.out.contains("to replay: 0"), qPrintable(checked.out));
        QCOMPARE(run({"check"}).out, checked.out);

        const Outcome read = run({"shell", kept("read.rb")});
        QCOMPARE(read.err, "");
        const auto timeless = [](QString text) { return text.remove(QRegularExpression("Took .*\n")); };
        QCOMPARE(timeless(read.out), timeless(test::readFile(kept(format + ".out"))));
        QVERIFY(run({"check"}).out.contains("to replay: 0"));
    }

    void damageIsNamedAndLeftAlone_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("words");
        QTest::newRow("store file") << "files"
                                    << "That file holds rows of";
        QTest::newRow("log") << "logs"
                             << "is damaged at byte";
        QTest::newRow("catalogue") << "."
                                   << "catalogue.db";
    }

    void damageIsNamedAndLeftAlone() {
        QFETCH(QString, folder);
        QFETCH(QString, words);
        copyStore("1");
        const QString path = firstFileIn(folder);
        QByteArray bytes = test::readFile(path);
        bytes[folder == "." ? bytes.size() - 40 : 60] ^= 4;
        test::writeFile(path, bytes);
        const Outcome outcome = run({"check"});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.out.contains(words) && outcome.out.contains(QFileInfo(path).fileName()),
                 qPrintable(outcome.out));
        QVERIFY2(outcome.err.contains(QFileInfo(path).fileName()), qPrintable(outcome.err));
        QCOMPARE(test::readFile(path), bytes);
    }

    void aMissingFileIsNamed() {
        copyStore("1");
        const QString path = firstFileIn("files");
        QFile::remove(path);
        const Outcome outcome = run({"check"});
        QVERIFY2(outcome.status == 1 && outcome.out.contains(path + " is missing"), qPrintable(outcome.out));
    }

    void itSaysWhatIsNoStoreToCheck() {
        const Outcome absent = run({"check"});
        QVERIFY2(absent.status == 0 && absent.err.contains("There was no store"), qPrintable(absent.err));
        const auto holder = openConnection(resolveProfile({.data = store().toStdString()}));
        const Outcome held = run({"check"});
        QVERIFY2(held.status == 1 && held.err.contains("is in use by"), qPrintable(held.err));
    }
};

RL_TEST(CheckCommandTest);

#include "check_command_test.moc"
