#include "tests/support/local_store.h"
#include "tests/support/test_case.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <random>

using namespace rl;

namespace {

QByteArray md5(const QByteArray &text) {
    return QCryptographicHash::hash(text, QCryptographicHash::Md5).toHex();
}

QByteArray lines(int count, const std::function<QByteArray(int)> &line) {
    QByteArray text;
    for (int index = 0; index < count; ++index)
        text += line(index) + '\n';
    return text;
}

QByteArray int32(int number) {
    return escapeBytes(encodeInt64(number).substr(4)).c_str();
}

QByteArray hexSplits(int regions) {
    return lines(regions - 1, [=](int index) {
        return QByteArray::number((Q_INT64_C(1) << 32) / regions * (index + 1), 16).rightJustified(8, '0');
    });
}

/// Those above "info".
QStringList kindsOf(const QJsonObject &json) {
    QStringList kinds;
    for (const QJsonValue finding : json["findings"].toArray()) {
        if (finding["severity"] != "info")
            kinds += finding["kind"].toString();
    }
    return kinds;
}

double shareOf(const QJsonObject &json, int region) {
    return json["regions"][region]["share"].toDouble(-1);
}

} // namespace

/// The situations are rebuilt from public reports of row keys that went wrong. Their verdicts are model-labelled.
class DesignCommandsTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QByteArray out;
        QString err;
    };

    QTemporaryDir m_folder;
    std::mt19937 m_random;

    Outcome run(const QString &arguments) const {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(test::programPath("regionlens-cli"), QProcess::splitCommand(arguments));
        const bool exited = process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }
    void write(const QString &name, const QByteArray &content) const {
        test::writeFile(m_folder.filePath(name), content);
    }
    QJsonObject analyze(const std::function<QByteArray(int)> &key, const QByteArray &splits,
                        const QString &more = {}) const {
        write("keys", lines(50'000, key));
        write("splits", splits);
        return QJsonDocument::fromJson(
                   run("analyze --keys keys --json " + (splits.isEmpty() ? more : more + " --splits splits")).out)
            .object();
    }
    QJsonObject simulate(const QByteArray &design) const {
        write("a.yaml", "version: 1\n" + design);
        return QJsonDocument::fromJson(run("simulate a.yaml --json").out).object();
    }

private slots:
    void hexKeysUnderSplitsOfAllBytes() {
        const QJsonObject json =
            simulate("fields: [{name: i, generate: sequence}]\nkey: [{hash: i, using: md5, width: 16}]\n"
                     "splits: {start: '0000000000000000', end: ffffffffffffffff, regions: 10}");
        QVERIFY(std::abs(shareOf(json, 1) - 0.44) < 0.01 && std::abs(shareOf(json, 2) - 0.19) < 0.01 &&
                std::abs(shareOf(json, 8) - 0.38) < 0.01);
        QCOMPARE(json["unused_regions"], 7);
        QCOMPARE(json["regions"][4]["reachable"], false);
        QVERIFY(kindsOf(json).contains("split-mismatch"));
        QCOMPARE(json["suggested_splits"].toVariant().toStringList().join('\n') + '\n', hexSplits(10));
    }

    void aCounterUnderSplitsOfLetters() {
        const QJsonObject json = simulate("fields: [{name: i, generate: sequence, from: 48000000}]\nkey: [text: i]\n"
                                          "splits: {start: aaaaaa, end: zzzzzz, regions: 100}");
        QCOMPARE(shareOf(json, 0), 1);
        QVERIFY(kindsOf(json).contains("split-mismatch") && kindsOf(json).contains("sequential"));
    }

    void aRegionForEachDay() {
        const auto day = [](int index) { return QByteArray::number(20210301 + index); };
        const QJsonObject json = analyze([&](int index) { return day(index / 5000) + '_' + md5(int32(index)).left(8); },
                                         lines(9, [&](int index) { return day(index + 1); }));
        QCOMPARE(shareOf(json, 4), 0.1);
        QCOMPARE(json["busiest_share"], 1);
        QVERIFY(kindsOf(json).contains("moving-hotspot"));
    }

    void aSaltThatIsAdded() {
        const QJsonObject json =
            analyze([](int index) { return QByteArray::number(1'600'000'000 + index + index % 5); }, "1\n2\n3\n4\n");
        QCOMPARE(shareOf(json, 1), 1);
        QVERIFY(kindsOf(json).contains("sequential"));
    }

    void saltWithoutSplits() {
        const auto key = [&](int index) {
            return "\\x0" + QByteArray::number(uint(m_random() % 4)) + "cpu" + int32(index / 5000) +
                   md5(int32(index)).left(8);
        };
        for (const char *splits : {"", "33333333\nffffffff\n\\x99\\x99\n\\xCC\\xCC\n"}) {
            const QJsonObject json = analyze(key, splits);
            QCOMPARE(shareOf(json, 0), 1);
            QVERIFY(kindsOf(json).contains(*splits ? "split-mismatch" : "too-few-regions"));
            QCOMPARE(json["suggested_splits"], (QJsonArray{"\\x01", "\\x02", "\\x03"}));
        }
    }

    void aConstantTypeByte() {
        const QJsonObject json = analyze(
            [&](int index) { return '4' + md5(int32(static_cast<int>(m_random() % 20))).left(6) + md5(int32(index)); },
            hexSplits(20));
        QCOMPARE(json["unused_regions"], 18);
        QVERIFY(kindsOf(json).contains("constant-prefix"));
    }

    void aSignedHashOfThePeriod() {
        const QJsonObject json = simulate(
            "fields:\n  - {name: time, type: time, generate: clock, from: 2021-01-01, to: 2021-01-02}\n"
            "  - {name: entity, generate: uniform, to: 50}\nkey:\n"
            "  - {bucket: [{field: time, divide: 900000}], buckets: 1000, using: md5, remainder: signed, binary: true, "
            "width: 4}\n"
            "  - text: entity\n  - integer: time\nsplits: ['" +
            lines(9, [](int index) { return int32(100 * (index + 1)); }).chopped(1).replace('\n', "', '") + "']");
        QVERIFY(shareOf(json, 9) > 0.4);
        QVERIFY(kindsOf(json).contains("moving-hotspot") && kindsOf(json).contains("skewed-ranges"));
    }

    void allRegionsOnOneServer() {
        const QByteArray design = "fields: [{name: i, generate: sequence}]\nkey: [{hash: i, using: md5}]\n"
                                  "splits: {algorithm: HexStringSplit, regions: 488}\nservers: 10\n";
        QCOMPARE(kindsOf(simulate(design + "placement: one-server")), QStringList{"server-imbalance"});
        QCOMPARE(kindsOf(simulate(design)), QStringList());
    }

    void oneKeyTakesMuch() {
        const QJsonObject json =
            analyze([&](int index) { return md5(int32(m_random() % 10 < 4 ? -1 : index)); }, hexSplits(16));
        QVERIFY(kindsOf(json).contains("hot-row"));
        QVERIFY(std::abs(shareOf(json, md5(int32(-1)).left(1).toInt(nullptr, 16)) - 0.44) < 0.01);
    }

    void healthyKeys() {
        QJsonObject json = analyze([](int index) { return md5("/page/" + QByteArray::number(index)); }, "3\n6\n9\nd\n");
        QVERIFY(std::abs(shareOf(json, 3) - 0.25) < 0.01);
        QCOMPARE(kindsOf(json), QStringList());
        json = simulate("fields: [{name: k, generate: uuid}]\nkey: [{bucket: k, buckets: 100}, literal: ':', text: k]\n"
                        "splits: {first: '01', last: '99'}");
        QVERIFY(std::abs(shareOf(json, 99) - 0.01) < 0.002);
        QCOMPARE(kindsOf(json), QStringList());
        json = simulate(
            "fields: [{name: n, type: integer, generate: sequence}]\nkey: [phoenix_salt: 20, integer: n]\nsplits: ['" +
            lines(19, [](int index) { return int32(index + 1).right(4); }).chopped(1).replace('\n', "', '") + "']");
        QVERIFY(std::abs(json["busiest_share"].toDouble() - 0.05) < 0.01);
        QCOMPARE(kindsOf(json), QStringList());
    }

    void serversAreJudgedOnlyWhenGiven() {
        const auto key = [](int index) { return md5(int32(index)); };
        QVERIFY(!kindsOf(analyze(key, hexSplits(4))).contains("too-few-regions"));
        QVERIFY(!kindsOf(analyze(key, hexSplits(4), "--servers 20")).isEmpty());
    }

    void aKeyFileMayBeUntidy() {
        write("keys", "\xEF\xBB\xBF"
                      "a\r\n\r\nb \\xff\r\n成都");
        write("splits", "b\r\n\r\n");
        const Outcome outcome = run("analyze --keys keys --splits splits");
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.out.startsWith("Records: 3\nRegions: 2\n") && outcome.out.contains("Key bytes: 1 to 6"),
                 outcome.out);
    }

    void whatMayBeASlipGetsANote() {
        write("keys", "a\nb \nc \n");
        write("splits", "");
        Outcome outcome = run("analyze --keys keys --splits splits");
        QVERIFY2(outcome.status == 0 && outcome.err.contains("part of its key (first on line 2)") &&
                     outcome.err.contains("no split keys"),
                 qPrintable(outcome.err));
        write("a.csv", "id\n13800000001\n1.38E+10\n1.39E+10\n");
        write("a.yaml", "version: 1\ndata: {csv: a.csv}\nfields: [id]\nkey: [text: id]");
        outcome = run("simulate a.yaml");
        QVERIFY2(outcome.status == 0 && outcome.err.count("rounded") == 1 && outcome.err.contains("Line 3"),
                 qPrintable(outcome.err));
    }

    void anImportBuildsTheKeysThatWereSimulated() {
        write("a.csv", "User ID,Call Minutes,note\n ann ,1, x\nbob,2,y\n1.38E+10,3,z\n");
        write("a.yaml", "version: 1\ndata: {csv: a.csv}\nfields: [user_id, {name: callMinutes, type: integer}]\n"
                        "key: [literal: '<', text: user_id, literal: '>']");
        QVERIFY(run("simulate a.yaml").out.contains("Key bytes: 5 to 10"));
        const Outcome outcome = run("--data imported import t a.csv --design a.yaml");
        QVERIFY2(outcome.status == 1 && outcome.err.contains("line 4") && outcome.err.contains("rounded"),
                 qPrintable(outcome.err));
        write("scan.rb", "scan 't'\n");
        const QByteArray rows = run("--data imported shell scan.rb").out;
        QVERIFY2(rows.contains("<ann> column=c:callMinutes") && rows.contains("value= x") && rows.contains("2 row(s)"),
                 rows);
    }

    void aSampleGivesItsQueriesAndAPicture() {
        const QString samples = QDir(test::programPath("test-sources")).canonicalPath() + "/../resources/designs/";
        const Outcome outcome = run("simulate \"" + samples + "orders-salted.yaml\" --png map.png");
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.out.contains("Orders in an hour: 16 scans, 16 regions, 1.0 rows read"), outcome.out);
        QVERIFY(test::readFile(m_folder.filePath("map.png")).startsWith("\x89PNG"));
    }

    void dataComesFromBesideTheDesignOrFromATable() {
        QDir(m_folder.path()).mkdir("in");
        write("in/a.csv", "id\na\nb\n");
        write("in/a.yaml", "version: 1\ndata: {csv: a.csv}\nfields: [id]\nkey: [text: id]");
        QVERIFY(run("simulate in/a.yaml").out.startsWith("Records: 2\n"));
        test::LocalStore store;
        store.put(store.createTable("t"), "row", "f:id", "x");
        store.close();
        write("a.yaml", "version: 1\nfamily: f\ndata: {table: t}\nfields: [id]\nkey: [text: id]");
        QVERIFY(run(QString("simulate a.yaml --data ") + store.path().c_str()).out.startsWith("Records: 1\n"));
    }

    void faultsGiveTheirStatus() {
        write("empty", "\n");
        write("twice", "a\na\n");
        write("gbk", "a\n\xB3\xC9\n");
        write("a.yaml", "version: 1\nfields: [a]\nkey: [text: b]");
        for (const auto &[arguments, status, words] :
             {std::tuple("analyze", 2, "--keys"),
              {"analyze --keys twice --servers 0", 2, "--servers"},
              {"analyze --keys absent", 1, "absent"},
              {"analyze --keys empty", 1, "no records"},
              {"analyze --keys gbk", 1, "line 2: This is not a key in UTF-8 text. Save"},
              {"analyze --keys twice --splits twice", 1, "lines 1"},
              {"simulate a.yaml --json", 1, "a.yaml, line 3"}}) {
            const Outcome outcome = run(arguments);
            QVERIFY2(outcome.status == status && outcome.err.contains(words) && outcome.out.isEmpty(),
                     qPrintable(outcome.err));
        }
    }
};

RL_TEST(DesignCommandsTest);
#include "design_commands_test.moc"
