#include "engine/keys/deploy.h"
#include "engine/keys/design_file.h"
#include "engine/keys/hashes.h"
#include "tests/engine/keys/random_designs.h"
#include "tests/support/test_case.h"

using namespace rl;
using namespace rl::keys;
using namespace rl::test;

namespace {

Design designWith(const std::string &key, const std::string &more = {}) {
    return parseDesign("version: 1\nfields: [word, {name: number, type: integer}, {name: time, type: time}]\nkey: [" +
                       key + "]\n" + more);
}

Record recordOf(const Bytes &word, std::int64_t number, std::string_view time = "2021-03-05 19:41:00.250") {
    return {{.text = word}, {.number = number}, parseValue(time, FieldType::Time, 0)};
}

QString rangesText(const Plan &plan) {
    QStringList texts;
    for (const KeyRange &range : plan.ranges())
        texts += QString::fromStdString(escapeBytes(range.start) +
                                        (plan.access() == Access::Get ? "" : ".." + escapeBytes(range.end)));
    return texts.join(' ');
}

Row storedRow(const Recipe &recipe, const Record &record, std::uint64_t serial) {
    Mutation mutation = rowOf(recipe, record, serial);
    std::ranges::sort(mutation.cells, {}, &Cell::qualifier);
    return {mutation.row, mutation.cells};
}

} // namespace

class RecipeTest : public QObject {
    Q_OBJECT

private slots:
    // The export's test holds every hash against the real Java.
    void hashesGiveKnownValues() {
        QCOMPARE(hashOf(HashKind::Java, "hello"), 99162322);
        QCOMPARE(hashOf(HashKind::Java, "成都"), 31 * 0x6210 + 0x90FD);
        QCOMPARE(hashOf(HashKind::Java, "😀"), 31 * 0xD83D + 0xDE00);
        QCOMPARE(hashOf(HashKind::Java, "polygenelubricants"), std::numeric_limits<std::int32_t>::min());
        QCOMPARE(toHex(digestOf(HashKind::Md5, "abc")), "900150983cd24fb0d6963f7d28e17f72");
        QCOMPARE(toHex(digestOf(HashKind::Murmur3, "hello")), "248bfa47");
        QCOMPARE(phoenixSalt("abc", 8), 1);
        QCOMPARE(phoenixSalt(BytesView("\x80\0\0\1", 4), 8), 6);
        const std::int32_t least = std::numeric_limits<std::int32_t>::min();
        QCOMPARE(remainderOf(least, 100, Remainder::Absolute), 48);
        QCOMPARE(remainderOf(least, 100, Remainder::Masked), 0);
        QCOMPARE(remainderOf(least, 100, Remainder::Floored), 52);
        QCOMPARE(remainderOf(least, 100, Remainder::Signed), -48);
    }

    void partsGiveTheirBytes_data() {
        QTest::addColumn<QString>("parts");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char *parts, const char *word, const char *key, const char *shown) {
            QTest::newRow(parts) << parts << word << key << shown;
        };
        row("literal: 'a\\xFF'", "", "a\\xFF", "a\\xFF");
        row("text: word", "成都", "成都", "成都");
        row("{text: word, width: 4, pad: ' ', pad_right: true}", "ab", "ab  ", "ab");
        row("{text: word, start: -2}", "四川成都", "成都", "成都");
        row("{text: number, width: 5}", "", "-0042", "-42");
        row("{integer: number, width: 2}", "", "\\xFF\\xD6", "-42");
        row("{integer: time, divide: 3600000, width: 4}", "", "\\x00\\x06\\xD8[", "2021-03-05 19:00:00");
        row("{time: time, format: \"yyyyMMdd'T'HHmmss.SSS\"}", "", "20210305T194100.250", "20210305T194100.250");
        row("reversed: word", "a成😀", "😀成a", "a成😀");
        row("reversed_time: time", "", "9223370421881515557", "2021-03-05 19:41:00.250");
        row("{hash: word, using: md5, width: 5}", "abc", "90015", "90015");
        row("{hash: word, using: md5, width: 2, binary: true}", "abc", "\\x90\\x01", "9001");
        row("{bucket: word, buckets: 300, first: 1}", "hello", "023", "023");
        row("{bucket: word, buckets: 300, binary: true}", "hello", "\\x00\\x16", "22");
        row("{bucket: word, buckets: 100, remainder: signed}", "polygenelubricants", "-48", "-48");
        row("phoenix_salt: 8, text: word", "abc", "\\x01abc", "1");
    }
    void partsGiveTheirBytes() {
        QFETCH(QString, parts);
        QFETCH(QString, word);
        QFETCH(QString, key);
        QFETCH(QString, shown);
        const Recipe recipe(designWith(parts.toStdString()));
        const BuiltKey built = recipe.explain(recordOf(word.toStdString(), -42), 0);
        QCOMPARE(escapeBytes(built.key), escapeBytes(unescapeBytes(key.toStdString())));
        const ParsedKey parsed = recipe.parse(built.key).value();
        QVERIFY(parsed.spans == built.spans);
        QCOMPARE(parsed.texts[0], shown.toStdString());
    }

    void aValueThatDoesNotFitIsRefused() {
        const auto build = [](const char *parts, const Record &record) {
            Recipe(designWith(parts)).explain(record, 0);
        };
        RL_VERIFY_ERROR(Code::InvalidArgument, "width of 2", build("{text: word, width: 2}", recordOf("成", 0)));
        RL_VERIFY_ERROR(Code::InvalidArgument, "number 128", build("{integer: number, width: 1}", recordOf("", 128)));
        RL_VERIFY_ERROR(Code::InvalidArgument, "overflows", build("reversed_time: number", recordOf("", -1)));
        RL_VERIFY_ERROR(Code::InvalidArgument, "empty", build("text: word", recordOf("", 0)));
    }

    void aKeyParsesIntoItsFields() {
        const Recipe recipe(designWith("{bucket: word, buckets: 10}, {time: time, format: yyyyMMdd}, text: word, "
                                       "literal: _, {time: time, format: HHmm}",
                                       "time_zone: UTC+8"));
        const ParsedKey parsed = recipe.parse("320210306a_b_0341").value();
        QCOMPARE(parsed.values[0]->text, "a_b");
        QVERIFY(!parsed.values[1]);
        QCOMPARE(valueText(*parsed.values[2], FieldType::Time, 0), "2021-03-05 19:41:00");
        QCOMPARE(recipe.withoutSpread("320210306a_b_0341"), "20210306a_b_0341");
        QVERIFY(recipe.holds(0) && !recipe.holds(2) && recipe.uses(2) && !recipe.uses(1));
        for (const char *other : {"", "x20210306a_0341", "32021030xa_0341", "320210306a-0341"})
            QVERIFY2(!recipe.parse(other), other);
    }

    void regionsThatNoKeyReachesAreFound() {
        const auto reached = [](const char *parts, const std::vector<Bytes> &splits) {
            QString text;
            for (const bool region : Recipe(designWith(parts)).reachable(splits))
                text += region ? '+' : '-';
            return text;
        };
        QCOMPARE(reached("{bucket: word, buckets: 2, first: 1}, literal: _, text: word", {"1", "1|", "2_x", "2|"}),
                 "-+++-");
        QCOMPARE(reached("{hash: word, using: md5}", {"0", "9", ":", "a", "g"}), "-++-+-");
        QCOMPARE(reached("{time: time, format: MMdd}", {"0100", "0132", "02", "13"}), "-+-+-");
        QCOMPARE(reached("{random_salt: 4, binary: true}, text: word", {"\x01", "\x04", "3"}), "++--");
        QCOMPARE(reached("{bucket: word, buckets: 9, remainder: signed}", {"0"}), "++");
        QCOMPARE(reached("text: word", {"\x01", "zzz"}), "+++");
    }

    void plansNarrowTheSearch_data() {
        QTest::addColumn<QString>("parts");
        QTest::addColumn<QString>("asked"); // Word, number and time; two values make a range.
        QTest::addColumn<QString>("access");
        QTest::addColumn<QString>("ranges");
        const auto row = [](const char *name, const char *parts, const char *asked, const char *access,
                            const char *ranges) { QTest::newRow(name) << parts << asked << access << ranges; };
        row("whole key", "text: word, {text: number, width: 3}", "a|7|", "get", "a007");
        row("prefix", "text: word, literal: _, text: number", "a||", "1 scan", "a_..a`");
        row("second part alone", "text: word, text: number", "|7|", "full scan", "..");
        row("buckets alone", "random_salt: 4, text: word, text: number", "|7|", "full scan", "..");
        row("random salt", "random_salt: 2, text: word", "a||", "2 gets", "0a 1a");
        row("Phoenix, whole", "phoenix_salt: 8, text: word", "abc||", "get", "\\x01abc");
        row("Phoenix, prefix", "phoenix_salt: 2, text: word, text: number", "a||", "2 scans",
            "\\x00a..\\x00b \\x01a..\\x01b");
        row("across zero", "{integer: number, width: 1}", "|-2,3|", "2 scans", "\\x00..\\x04 \\xFE..");
        row("past the width", "{text: number, width: 2}", "|50,500|", "1 scan", "50..9:");
        row("too wide", "{text: number, width: 2}", "|500|", "0 gets", "");
        row("newest first", "reversed_time: number", "|7,8|", "1 scan", "9223372036854775799..9223372036854775801");
        row("a day each", "{time: time, format: yyyyMMdd}, text: word", "a||2021-02-28,2021-03-01", "2 gets",
            "20210228a 20210301a");
        row("day and hours", "{time: time, format: yyyyMMdd}, {time: time, format: HH}",
            "||2021-03-01 05:00,2021-03-01 07:00", "1 scan", "2021030105..2021030108");
        row("day first", "{time: time, format: ddMM}, text: word", "||2021-02-28,2021-03-01", "2 scans",
            "0103..0104 2802..2803");
        row("reversed range", "reversed: word", "a,b||", "full scan", "..");
        row("text range", "text: word, literal: _", "a,a1c||", "1 scan", "a..b");
    }
    void plansNarrowTheSearch() {
        QFETCH(QString, parts);
        QFETCH(QString, asked);
        QFETCH(QString, access);
        QFETCH(QString, ranges);
        const Design design = designWith(parts.toStdString());
        Criteria criteria;
        for (const QString &text : asked.split('|')) {
            const auto bounds = [&](const QString &end) {
                return parseBounds(end.toStdString(), design.fields[criteria.size()].type, 0);
            };
            criteria.push_back(text.isEmpty()
                                   ? Bounds()
                                   : Bounds{bounds(text.section(',', 0, 0)).low, bounds(text.section(',', -1)).high});
        }
        const Plan plan(Recipe(design), criteria);
        QCOMPARE(accessText(plan.access(), plan.ranges().size()).english(), access.toStdString());
        QCOMPARE(rangesText(plan), ranges);
    }

    void aRowWithoutCellsIsJudgedByItsKey() {
        const Recipe recipe(designWith("{hash: word, using: md5, width: 4}, {time: time, format: yyyyMMdd}"));
        Criteria criteria{Bounds::exactly({.text = "abc"}), {}, parseBounds("2021-03-05 10:00", FieldType::Time, 0)};
        const Plan plan(recipe, criteria);
        QCOMPARE(plan.columns().size(), 2U);
        QVERIFY(plan.matches({"900120210305"}));
        QVERIFY(!plan.matches({"900120210306"}) && !plan.matches({"900220210305"}) && !plan.matches({"other"}));
        QVERIFY(!plan.matches({"900120210305", {{"c", "time", 1, CellType::Put, "2021-03-05 11:00:00"}}}));
        criteria[1] = Bounds::exactly({.number = 1});
        QVERIFY(!Plan(recipe, criteria).matches({"900120210305"}));
    }

    void randomPlansFindExactlyTheRecordsAskedFor() {
        RandomDesigns random(1);
        int found = 0;
        for (int round = 0; round < 400; ++round) {
            const Recipe recipe(random.design());
            const std::string text = designText(recipe.design());
            std::vector<Record> records;
            std::vector<Row> rows;
            for (std::uint64_t index = 0; index < 40; ++index) {
                const Record &record = records.emplace_back(random.record());
                const Bytes &key = rows.emplace_back(storedRow(recipe, record, index)).key;
                const auto parsed = recipe.parse(key);
                QVERIFY2(parsed, text.c_str());
                for (std::size_t field = 0; field < record.size(); ++field)
                    QVERIFY2(!recipe.holds(field) || parsed->values[field] == record[field], text.c_str());
                QVERIFY2(recipe.reachable({key, keyAfter(key)})[1], text.c_str());
            }
            for (std::size_t question = 0; question < 20; ++question) {
                const Criteria criteria =
                    question % 2 == 0
                        ? random.criteria(records[question], records[question + 1])
                        : criteriaAround(recipe.design(), recipe.design().queries[question % 3], records[question]);
                const Plan plan(recipe, criteria);
                for (std::size_t index = 0; index < rows.size(); ++index) {
                    const bool wanted = std::ranges::equal(criteria, records[index], &Bounds::contains);
                    const auto reads = std::ranges::count_if(
                        plan.ranges(), [&](const KeyRange &range) { return range.contains(rows[index].key); });
                    QVERIFY2(reads <= 1 && (reads == 1 && plan.matches(rows[index])) == wanted,
                             (text + escapeBytes(rows[index].key) + (wanted ? " is lost" : " is returned")).c_str());
                    found += wanted ? 1 : 0;
                }
            }
        }
        QVERIFY(found > 8000);
    }
};

RL_TEST(RecipeTest);
#include "recipe_test.moc"
