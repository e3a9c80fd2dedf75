#include "engine/transfer/field_query.h"

#include "engine/keys/design_file.h"
#include "engine/model/filter_parser.h"
#include "engine/transfer/row_walk.h"
#include "tests/conformance/both_back_ends.h"

#include <random>

using namespace rl;
using namespace rl::test;

namespace {

enum Field { Time, User, Amount };

constexpr Timestamp start = 1'609'459'200'000, day = 86'400'000; // 2021-01-01

keys::Recipe recipeOf(const std::string &key) {
    return keys::Recipe(
        keys::parseDesign("version: 1\nfamily: f\nfields:\n"
                          "  - {name: time, type: time, generate: clock, from: 2021-01-01, to: 2022-01-01}\n"
                          "  - {name: user, generate: phone, count: 6}\n"
                          "  - {name: amount, type: integer, generate: uniform, from: 1, to: 9}\nkey: " +
                          key));
}

struct Sale {
    keys::Record record;
    Bytes key;
};

/// Some share their time, and some rows are wider than a batch, with the amount as their last cell.
std::vector<Sale> fill(Connection &db, const TableName &table, const keys::Recipe &recipe, std::mt19937 &random) {
    std::vector<Sale> sales;
    std::vector<Row> rows{{"0 of another shape", {{"f", "amount", 1, CellType::Put, "5"}}}};
    for (int index = 0; index < 240; ++index) {
        const keys::Record record{{.number = start + index / 3 * 2 * day},
                                  {.text = "u" + std::to_string(index % 3 + random() % 2 * 3)},
                                  {.number = static_cast<std::int64_t>(random() % 20) - 5}};
        Row &row = rows.emplace_back(recipe.explain(record, index).key);
        for (int column = 0; column < (index % 40 == 0 ? 12 : 1); ++column)
            row.cells.push_back(
                {"f", "a" + std::to_string(10 + column), 1, CellType::Put, Bytes(index % 40 == 0 ? 20'000 : 1, 'x')});
        row.cells.push_back({"f", "amount", 1, CellType::Put, std::to_string(record[Amount].number)});
        sales.push_back({record, row.key});
    }
    putRows(db, table, rows);
    return sales;
}

keys::Criteria criteriaOf(std::mt19937 &random) {
    keys::Criteria criteria(3);
    const Timestamp from = start + static_cast<Timestamp>(random() % 80) * 2 * day;
    if (const auto kind = random() % 4; kind > 0)
        criteria[Time] = {keys::Value{.number = from}, keys::Value{.number = kind == 1 ? from : from + 90 * day}};
    if (random() % 3 > 0)
        criteria[User] = keys::Bounds::exactly({.text = "u" + std::to_string(random() % 6)});
    if (random() % 3 == 0)
        criteria[Amount].low = keys::Value{.number = 3};
    return criteria;
}

} // namespace

/// The expected rows come from the records, without the plan.
class FieldQueryTest : public BothBackEnds {
    Q_OBJECT
private slots:
    void lanesAreMergedCountedAndSummed_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<bool>("byTime");
        const QString time = "{time: time, format: yyyyMMddHHmmssSSS}, {text: user}]";
        QTest::newRow("bucket") << "[{bucket: [user, {field: time, format: yyyyMM}], buckets: 40}, {literal: _}, " +
                                       time
                                << true;
        QTest::newRow("random salt") << "[{literal: v1}, {random_salt: 5, binary: true}, " + time << true;
        QTest::newRow("hash") << "[{hash: [user], width: 4}, " + time << false;
        QTest::newRow("no spread") << "[" + time << true;
    }
    void lanesAreMergedCountedAndSummed() {
        QFETCH(QString, key);
        QFETCH(bool, byTime);
        const keys::Recipe recipe = recipeOf(key.toStdString());
        const TableName table = create({FamilyDescriptor("f")}, {"2", "v1\2"});
        std::mt19937 random(7);
        std::vector<Sale> sales = fill(*db, table, recipe, random);
        std::ranges::sort(sales,
                          [&](const Sale &a, const Sale &b) { return byTime ? a.record < b.record : a.key < b.key; });
        std::map<Bytes, Row> stored;
        for (const Row &row : rows(table))
            stored[row.key] = row;

        std::size_t found = 0;
        for (int round = 0; round < 14; ++round) {
            const keys::Criteria criteria = criteriaOf(random);
            const auto query = std::make_shared<FieldQuery>(keys::Plan(recipe, criteria));
            std::vector<Row> expected;
            std::int64_t sum = 0;
            for (const auto &[record, rowKey] : sales) {
                if (std::ranges::equal(criteria, record, &keys::Bounds::contains)) {
                    expected.push_back(stored.at(rowKey));
                    sum += record[Amount].number;
                }
            }
            found += expected.size();

            RowSet all{.fields = query};
            for (const FieldQuery::Lane &lane : query->lanes()) {
                all.scans.emplace_back().startRow = lane.keys.start;
                all.scans.back().stopRow = lane.keys.end;
            }
            RowWalk walk(table, all, Summand{{"f", "amount"}});
            walk.run(*db, {.regionsAtOnce = 2}, {});
            QCOMPARE(walk.progress().rows, std::ssize(expected));
            QCOMPARE(walk.sum().text(), std::to_string(sum));

            Scan scan;
            scan.batchBytes = round % 2 == 0 ? 300 : 1 << 20;
            scan.reversed = random() % 2 == 0;
            if (scan.reversed)
                std::ranges::reverse(expected);
            if (!expected.empty() && random() % 2 == 0) {
                const auto from = expected.begin() + static_cast<int>(random() % expected.size());
                scan.startRow = from->key;
                scan.includeStart = random() % 2 == 0;
                expected.erase(expected.begin(), scan.includeStart ? from : std::next(from));
            }
            const std::vector<Row> merged = query->scan(*db, table, scan)->readAll({});
            QCOMPARE(keysOf(merged), keysOf(expected));
            QVERIFY(merged == expected);

            // The amount is judged although the filter keeps it back.
            scan.filter = parseFilter("FirstKeyOnlyFilter() AND KeyOnlyFilter()", FilterEscapes::Hex);
            if (round % 6 == 0)
                QCOMPARE(keysOf(query->scan(*db, table, scan)->readAll({})), keysOf(expected));
        }
        QVERIFY(found > 200);

        std::stop_source stop;
        const FieldQuery everything(keys::Plan(recipe, keys::Criteria(3)));
        Scan small;
        small.batchBytes = 300;
        const auto scanner = everything.scan(*db, table, small);
        QVERIFY(!scanner->nextBatch({.stop = stop.get_token()}).done);
        stop.request_stop();
        RL_VERIFY_ERROR(Code::Stopped, "", scanner->readAll({.stop = stop.get_token()}));
    }
};

RL_TEST(FieldQueryTest);
#include "field_query_test.moc"
