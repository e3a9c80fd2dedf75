#include "engine/keys/deploy.h"
#include "engine/keys/design_file.h"
#include "engine/keys/part_codec.h"
#include "tests/engine/keys/random_designs.h"
#include "tests/hbase/support/test_cluster.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace rl;
using namespace rl::keys;
using namespace rl::test;

namespace {

class ListedRecords final : public Records {
public:
    explicit ListedRecords(std::vector<Record> records) : all(std::move(records)) { size = all.size(); }

    std::unique_ptr<Reader> reader() const override {
        struct Listed final : Reader {
            explicit Listed(const std::vector<Record> &records) : all(records) {}
            const Record &at(std::uint64_t index) override { return all[index]; }
            const std::vector<Record> &all;
        };
        return std::make_unique<Listed>(all);
    }

    std::vector<Record> all;
};

QString hexOf(BytesView bytes) {
    return QString::fromStdString(toHex(bytes));
}

QString spelt(const std::optional<Value> &value, FieldType type) {
    return !value ? "null" : isNumeric(type) ? QString::number(value->number) : hexOf(value->text);
}

template <typename Values>
QString spelt(const Design &design, const Values &values) {
    QStringList words;
    for (std::size_t field = 0; field < values.size(); ++field)
        words += spelt(values[field], design.fields[field].type);
    return words.join('\t');
}

QString argumentsOf(const Design &design, const Query &query, const Record &record) {
    QStringList words;
    for (const Term &term : query.terms) {
        const std::size_t field = *design.fieldIndex(term.field);
        words += spelt(record[field], design.fields[field].type);
        if (term.match == Term::Match::Range)
            words += QString::number(record[field].number + term.span - 1);
    }
    return words.join('\t');
}

QString rangesOf(const Plan &plan) {
    QStringList ranges;
    for (const KeyRange &range : plan.ranges())
        ranges += hexOf(range.start) + '\t' + hexOf(range.end);
    return ranges.join(' ');
}

std::string output(const QString &program, const QStringList &arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(Code::Internal, "%1", process.readAllStandardError().right(4000).toStdString());
    return process.readAllStandardOutput().trimmed().toStdString();
}

} // namespace

/// Exported classes are compiled against HBase's jars and called, all in one run of Java.
class JavaExportTest : public QObject {
    Q_OBJECT

    struct Asked {
        QString group;
        QString call;
        std::function<bool(const QString &answer)> isRight;
        QString context;
    };

    QTemporaryDir m_folder;
    std::vector<Asked> m_asked;
    QStringList m_answers;
    Design m_calls;
    std::vector<Record> m_callRecords;
    QString m_class;
    QString m_context;

    void exportClass(const Design &design, const Records &records, const std::string &name) {
        m_class = QString::fromStdString(name);
        m_context = QString::fromStdString(designText(design));
        writeFile(m_folder.filePath(m_class + ".java"), javaSource(design, records, name).c_str());
        expect("test vectors", "main", "null");
    }
    void ask(const QString &group, const QString &call, std::function<bool(const QString &)> isRight,
             const QString &hint = {}) {
        m_asked.push_back({group, m_class + '\t' + call, std::move(isRight), m_context + hint});
    }
    void expect(const QString &group, const QString &call, const QString &answer) {
        ask(
            group, call, [answer](const QString &given) { return given == answer; }, "expected " + answer);
    }

    void askRandomDesign(RandomDesigns &random, int number) {
        const Recipe recipe(random.design());
        const Design &design = recipe.design();
        std::vector<Record> records(12);
        std::ranges::generate(records, [&] { return random.record(); });
        exportClass(design, ListedRecords(records), "Random" + std::to_string(number));
        const bool salted = std::ranges::count(design.key, KeyPart::Kind::RandomSalt, &KeyPart::kind) > 0;
        // A key with two parts of free length can be read in several ways.
        const bool isFixed = std::ranges::all_of(
            recipe.codecs(), [](const PartCodec &codec) { return codec.shortest == codec.longest; });
        for (const Record &record : records) {
            const Bytes key = recipe.explain(record, 0).key;
            // Any salt will do, and the plan for this very record has the key under each.
            const Plan plan(recipe, criteriaAround(design, design.queries[0], record));
            ask(
                "keys", "key\t" + spelt(design, record),
                [=](const QString &answer) {
                    const Bytes theirs = QByteArray::fromHex(answer.toLatin1()).toStdString();
                    return salted ? std::ranges::count(plan.ranges(), theirs, &KeyRange::start) == 1 : theirs == key;
                },
                "expected " + hexOf(key));
            if (recipe.holds(0) || recipe.holds(1) || recipe.holds(2) || recipe.holds(3) || isFixed)
                expect("parsing", "parse\t" + hexOf(key), spelt(design, recipe.parse(key)->values));
            const std::array methods{"allOfItRanges\t", "aPeriodRanges\t", "rangesRanges\t"};
            for (std::size_t query = 0; query < methods.size(); ++query) {
                // Ask about a time before the record's, so that it lies inside the ranges and not at their start.
                Record around = record;
                if (query == 2) {
                    around[1].number -= random.between(0, design.queries[2].terms[0].span - 1);
                    around[2].number -= random.between(0, design.queries[2].terms[1].span - 1);
                }
                ask(
                    "ranges", methods[query] + argumentsOf(design, design.queries[query], around),
                    [key](const QString &answer) {
                        return std::ranges::count_if(answer.split(' '), [&](const QString &range) {
                                   const auto end = [&](int index) {
                                       return QByteArray::fromHex(range.section('\t', index, index).toLatin1())
                                           .toStdString();
                                   };
                                   return !range.isEmpty() && KeyRange{end(0), end(1)}.contains(key);
                               }) == 1;
                    },
                    "expected to hold " + hexOf(key));
            }
        }
    }

    void askCalls() {
        m_calls = sampleDesign("calls");
        m_calls.table = freshName("java_calls");
        m_calls.source.records = 150;
        m_calls.fields[1].generator->count = 3;
        m_calls.splits.way = ListedSplits{{"100|", "2,\xFF\\"}};
        const auto records = openRecords(m_calls, {}, {});
        exportClass(m_calls, *records, "CallsKeys");
        expect("on a table", "createTable", "null");
        const auto reader = records->reader();
        for (std::uint64_t index = 0; index < records->size; ++index)
            expect("on a table", "put\t" + spelt(m_calls, m_callRecords.emplace_back(reader->at(index))), "written");
        const QStringList methods{"phoneAtAMoment", "phoneOnADay", "phoneInAMonth", "phoneInAYear"};
        for (int query = 0; query < 4; ++query) {
            const Criteria criteria = criteriaAround(m_calls, m_calls.queries[query], m_callRecords[70]);
            QStringList rows;
            for (const Record &record : m_callRecords) {
                if (std::ranges::equal(criteria, record, &Bounds::contains))
                    rows += spelt(m_calls, record);
            }
            const QString arguments = '\t' + argumentsOf(m_calls, m_calls.queries[query], m_callRecords[70]);
            expect("on a table", methods[query] + arguments, rows.join(' '));
            expect("ranges", methods[query] + "Ranges" + arguments, rangesOf(Plan(Recipe(m_calls), criteria)));
        }
    }

    void askAwkwardText() {
        const std::string code = "*/ \\u002a/ \"); System.exit(1); //\n\\u000a %1 成😀";
        Design design{.name = code,
                      .family = "a\"b",
                      .fields = {{.name = code}, {.name = "class"}, {.name = "电话"}, {.name = "r", .column = "g:\"q"}},
                      .key = {{.inputs = {{code}}}, KeyPart::ofLiteral(code), {.inputs = {{"电话"}}}},
                      .splits = {AlgorithmSplits{SplitAlgorithm::Uniform, 20'000}},
                      .queries = {{code, {{"class"}, {code}}}, {"key", {{"r"}}}, {"查询", {{"电话"}}}}};
        const Record record{{.text = code}, {.text = "b"}, {.text = Bytes(20'000, '\\')}, {}};
        exportClass(design, ListedRecords({record}), "Awkward");
        expect("keys", "key\t" + spelt(design, record), hexOf(Recipe(design).explain(record, 0).key));
        QStringList splits;
        for (const Bytes &key : design.splits.keys())
            splits += hexOf(key);
        expect("keys", "splits", splits.join('\t'));
    }

private slots:
    void initTestCase() {
        RandomDesigns random(3);
        for (int number = 0; number < 60; ++number)
            askRandomDesign(random, number);
        for (const SampleDesign &sample : sampleDesigns()) {
            const Design design = sampleDesign(sample.id);
            exportClass(design, *openRecords(design, {}, {}), javaClassName(design) + "Sample");
        }
        askAwkwardText();
        askCalls();

        QByteArray calls;
        for (const Asked &asked : m_asked)
            calls += asked.call.toLatin1() + '\n';
        writeFile(m_folder.filePath("calls"), calls);
        const Endpoint zookeeper = TestCluster().endpoint("zookeeper");
        const std::string jars = output(programPath("test-sources/hbase/cluster"), {"jars"});
        const auto error = errorOf([&] {
            output("java", {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "--add-opens=java.base/java.nio=ALL-UNNAMED",
                            "-cp", (jars + "/*").c_str(), programPath("test-sources/engine/keys/hbase/ExportPeer.java"),
                            m_folder.path(), QString("%1:%2").arg(zookeeper.host.c_str()).arg(zookeeper.port)});
        });
        QVERIFY2(!error, error ? error->what() : "");
        m_answers = QString::fromLatin1(readFile(m_folder.filePath("answers"))).split('\n');
        QCOMPARE(m_answers.size(), std::ssize(m_asked) + 1);
    }

    void javaAgreesWithUs_data() {
        QTest::addColumn<QString>("group");
        for (const char *group : {"test vectors", "keys", "parsing", "ranges", "on a table"})
            QTest::newRow(group) << group;
    }
    void javaAgreesWithUs() {
        QFETCH(QString, group);
        int count = 0;
        for (qsizetype index = 0; index < std::ssize(m_asked); ++index) {
            const Asked &asked = m_asked[index];
            if (asked.group != group)
                continue;
            QVERIFY2(asked.isRight(m_answers[index]),
                     qPrintable(asked.call + " gave " + m_answers[index].left(500) + '\n' + asked.context));
            ++count;
        }
        QVERIFY(count > 50);
    }

    void javaMadeTheTableAndRowsThatWeWould() {
        const auto connection = TestCluster().connect();
        const TableName table = tableNameOf(m_calls);
        QCOMPARE(connection->regions(table, {}).at(2).range.start, m_calls.splits.keys()[1]);
        const Recipe recipe(m_calls);
        for (const Record &record : std::span(m_callRecords).first(5)) {
            const Mutation ours = rowOf(recipe, record, 0);
            const Row theirs = connection->get(table, Get(ours.row), {});
            QCOMPARE(theirs.cells.size(), ours.cells.size());
            for (const Cell &cell : ours.cells)
                QCOMPARE(theirs.find(cell.family, cell.qualifier)->value, cell.value);
        }
    }

    void aBadClassNameIsRefused() {
        for (const char *name : {"", "1a", "class", "Bytes", "A {}"})
            RL_VERIFY_ERROR(Code::InvalidArgument, "cannot name",
                            javaSource(m_calls, ListedRecords(m_callRecords), name));
    }
};

RL_TEST(JavaExportTest);
#include "java_export_test.moc"
