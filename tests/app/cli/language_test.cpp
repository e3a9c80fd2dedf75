#include "engine/formats/terminal_text.h"
#include "tests/support/test_case.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace rl;

class LanguageTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QString out;
        QString err;
    };

    static constexpr const char *chinese = "LANG=zh_CN.UTF-8";
    std::optional<QTemporaryDir> m_folder;

    /// With no locale but these settings.
    Outcome run(const QString &settings, const QString &line, const QByteArray &input = {},
                const QString &program = "regionlens-cli") const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_CTYPE", "LANG"})
            environment.remove(name);
        for (const QString &setting : settings.split(' ', Qt::SkipEmptyParts))
            environment.insert(setting.section('=', 0, 0), setting.section('=', 1));
        environment.insert("XDG_DATA_HOME", m_folder->path());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.start(test::programPath(program), line.split(' '));
        process.write(input);
        process.closeWriteChannel();
        const bool exited = process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    static bool hasChinese(const QString &text) { return text.contains(QRegularExpression(R"(\p{Han})")); }
    /// The first three English words in a row.
    static QString englishIn(const QString &text) {
        return QRegularExpression(R"((?<![\w-])[A-Za-z][a-z]+ [a-z]+ [a-z]+\b)").match(text).captured();
    }

private slots:
    void init() {
        m_folder.emplace();
        QByteArray keys;
        for (int number = 100'000; number < 105'000; ++number)
            keys += QByteArray::number(number) + '\n';
        test::writeFile(m_folder->filePath("keys"), keys);
        test::writeFile(m_folder->filePath("splits"), "101000\n102000\n103000\n104000\n");
        test::writeFile(m_folder->filePath("t.csv"), "id,f:a\n1,x\n2,y\n");
    }

    void theLocaleChooses_data() {
        QTest::addColumn<bool>("isChinese");
        for (const char *settings :
             {chinese, "LANG=zh_CN.utf8", "LANG=zh_SG.UTF-8", "LANGUAGE=zh", "LANGUAGE=zh-Hans",
              "LANGUAGE=fr:zh_CN:en LANG=en_US.UTF-8", "LC_MESSAGES=zh_CN.UTF-8 LANG=C.UTF-8",
              "LC_ALL=zh_CN.UTF-8 LC_MESSAGES=en_US.UTF-8", "LANGUAGE= LC_ALL= LANG=zh_CN.UTF-8"})
            QTest::newRow(settings) << true;
        for (const char *settings :
             {"LANG=", "LANG=de_DE.UTF-8", "LANG=zh_TW.UTF-8", "LANG=zh_CN.GBK",
              "LANGUAGE=en_GB:zh_CN LANG=zh_CN.UTF-8", "LC_ALL=C LANGUAGE=zh_CN LANG=zh_CN.UTF-8",
              "LC_MESSAGES=en_US.UTF-8 LANG=zh_CN.UTF-8"})
            QTest::newRow(settings) << false;
    }
    void theLocaleChooses() {
        QFETCH(bool, isChinese);
        const Outcome outcome = run(QTest::currentDataTag(), "hfile missing");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.startsWith("regionlens-cli: ") && outcome.err.count('\n') == 1, qPrintable(outcome.err));
        QCOMPARE(hasChinese(outcome.err), isChinese);
        QCOMPARE(hasChinese(run(QTest::currentDataTag(), "--help", {}, "regionlens").out), isChinese);
    }

    void theFlagOutranksTheLocale() {
        QVERIFY(hasChinese(run("LC_ALL=C", "--language zh_CN hfile missing").err));
        QVERIFY(hasChinese(run("", "import --help --language=ZH-cn").out));
        QVERIFY(hasChinese(run(chinese, "--language system hfile missing").err));
        QVERIFY(!hasChinese(run(chinese, "hfile missing --language en").err));
        const Outcome refused = run("", "--language klingon check");
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.err.contains("system, en or zh_CN, not 'klingon'"));
    }

    void allHelpIsChinese() {
        QStringList lines{"--help"};
        const QRegularExpression command("^  ([a-z][a-z-]*) ", QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch &match : command.globalMatch(run("", "--help").out))
            lines << match.captured(1) + " --help";
        QVERIFY(lines.contains("import --help"));
        for (const QString &line : lines) {
            const QString help = run(chinese, line).out;
            QVERIFY2(help.contains("用法") && !help.contains("Options"), qPrintable(help));
            QCOMPARE(englishIn(help), "");
        }
    }

    void errorsAreChineseThroughAndThrough_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<int>("status");
        for (const char *line : {"export", "export t --format", "export t --format csv --format tsv", "exprot"})
            QTest::newRow(line) << QByteArray() << 2;
        QTest::newRow("shell") << QByteArray("scan 'missing'\n") << 1;
        QTest::newRow("shell /dev/stdin") << QByteArray("scan 'open\n") << 1;
        QTest::newRow("sql") << QByteArray("SELECT * FROM missing;") << 1;
        QTest::newRow("import t -") << QByteArray("id,\"f:a\n") << 1;
        QTest::newRow("import t - --format jsonl") << QByteArray("{oops\n") << 1;
        QTest::newRow("simulate input") << QByteArray("version: 1\nfields: [{name: f, colour: red}]\n") << 1;
    }
    void errorsAreChineseThroughAndThrough() {
        QFETCH(QByteArray, input);
        QFETCH(int, status);
        test::writeFile(m_folder->filePath("input"), input);
        const Outcome outcome = run(chinese, QTest::currentDataTag(), input);
        QCOMPARE(outcome.status, status);
        QVERIFY2(hasChinese(outcome.err.section('\n', 0, 0)) && englishIn(outcome.err).isEmpty(),
                 qPrintable(outcome.err));
    }

    void theWindowsArgumentsAreRefusedInChinese() {
        for (const char *line : {"--colour", "--table", "missing.hfile"}) {
            const Outcome outcome = run(chinese, line, {}, "regionlens");
            QCOMPARE(outcome.status, 2);
            QVERIFY2(hasChinese(outcome.err.section('\n', 0, 0)), qPrintable(outcome.err));
        }
    }

    void aReportIsChineseAndFitsTheTerminal() {
        const QString report = run("", "--language zh_CN analyze --keys keys --splits splits").out;
        QVERIFY2(report.contains("CRITICAL sequential：") && report.contains("建议："), qPrintable(report));
        QCOMPARE(englishIn(report), "");
        for (const QString &line : report.split('\n'))
            QVERIFY2(terminalWidth(line.toStdString()) <= 102, qPrintable(line));
        const QStringList table = report.mid(report.indexOf(QRegularExpression("\n +占比")) + 1).split('\n');
        const auto columnOf = [](const QString &line, const char *word) {
            return terminalWidth(line.left(line.indexOf(word)).toStdString());
        };
        QCOMPARE(columnOf(table.at(0), "结束键"), columnOf(table.at(1), "101000"));
    }

    void linesBreakBeforeAChineseCharacterOrAtASpace() {
        using Lines = std::vector<std::string_view>;
        QCOMPARE(wrapLines("加盐，再（预分区）", 4), (Lines{"加", "盐，", "再（预", "分", "区）"}));
        QCOMPARE(wrapLines("a hot-row key 热点", 5), (Lines{"a", "hot-row", "key", "热点"}));
    }

    void whatProgramsReadIsTheSame() {
        const std::pair<const char *, QByteArray> jobs[] = {
            {"import t t.csv", {}},
            {"shell", "create 'u', {NAME => 'f', VERSIONS => 2}\nlist\ncount 't'\ndescribe 'u'\nexists 'v'\n"},
            {"shell", "begin; scan 'missing'; rescue => error; puts error.message; end\n"},
            {"sql --format json", "EXPLAIN SELECT * FROM t;"},
            {"sql", "SELECT * FROM t;"},
            {"export t", {}},
            {"count t", {}},
            {"copy t v", {}},
            {"compare t u", {}},
            {"analyze --keys keys --splits splits --json", {}},
            {"analyze --keys keys --splits splits", {}},
        };
        for (const auto &[line, input] : jobs) {
            static const QRegularExpression timing("Took .*|checksum \\w+");
            Outcome english = run("", QString("--data en ") + line, input);
            Outcome other = run(chinese, QString("--data zh ") + line, input);
            QVERIFY2(english.status == 0 && other.status == 0 && !english.out.isEmpty(),
                     qPrintable(line + english.err));
            QCOMPARE(other.out.remove(timing), english.out.remove(timing));
        }
        QVERIFY(!hasChinese(run("", "--language zh_CN analyze --keys keys --json").out));
    }

    void aSummaryInAPipeIsChineseOnRequest() {
        QVERIFY(run("", "--language zh_CN import t t.csv").out.contains("已写入记录：2\n"));
    }
};

RL_TEST(LanguageTest);
#include "language_test.moc"
