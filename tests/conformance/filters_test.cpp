#include "engine/model/filter_parser.h"
#include "engine/model/typed_comparator.h"
#include "engine/model/value_codec.h"
#include "tests/hbase/support/test_cluster.h"
#include "tests/support/local_store.h"
#include "tests/support/random_filters.h"

#include <bit>

using namespace rl;
using namespace rl::test;
using Operator = Comparator::Operator;

namespace {

bool holds(Operator op, std::partial_ordering order) {
    const bool answers[] = {std::is_lt(order),   std::is_lteq(order),
                            std::is_eq(order),   std::is_lt(order) || std::is_gt(order),
                            std::is_gteq(order), std::is_gt(order)};
    return answers[static_cast<int>(op)];
}

template <typename Number>
Bytes bytesOf(Number number) {
    auto bytes = std::bit_cast<std::array<char, sizeof(Number)>>(number);
    return {bytes.rbegin(), bytes.rend()};
}

Scan filtered(std::string_view filter) {
    Scan scan;
    scan.filter = parseFilter(filter, FilterEscapes::Hex);
    return scan;
}

/// As the form builds it.
Filter condition(const Bytes &column, Comparator comparator) {
    return {.kind = Filter::Kind::SingleColumnValue,
            .strings = {"f", column},
            .comparator = std::move(comparator),
            .flag = true,
            .secondFlag = true};
}

} // namespace

/// Real HBase decides what a filter gives.
class FiltersTest : public QObject {
    Q_OBJECT

    LocalStore m_store{{.automatic = false}};
    std::shared_ptr<Connection> m_cluster = TestCluster().connect();
    std::array<Connection *, 2> m_both{m_store.connection().get(), m_cluster.get()};

    TableName createOnBoth(const std::vector<FamilyDescriptor> &families, const std::vector<Bytes> &splits = {}) {
        TableName table = createFreshTable(*m_cluster, families, splits);
        m_store.createTable(table.toString(), families, splits);
        return table;
    }

    /// Stores the values in a column of their own, and tries each against each with every operator.
    template <typename Number>
    void checkNumbers(const TableName &table, const Bytes &column, const std::vector<std::pair<Bytes, Number>> &values,
                      Comparator (*comparator)(Operator, BytesView), const std::vector<Bytes> &others) {
        std::vector<Row> rows;
        for (const auto &value : values)
            rows.push_back(
                {numberedKey(static_cast<int>(rows.size())), {{"f", column, 1, CellType::Put, value.first}}});
        for (const Bytes &other : others)
            rows.push_back({numberedKey(static_cast<int>(rows.size())), {{"f", column, 1, CellType::Put, other}}});
        for (Connection *db : m_both) {
            putRows(*db, table, rows);
            for (std::size_t pair = 0; pair < values.size() * 6; ++pair) {
                const auto &[operand, number] = values[pair / 6];
                const auto op = static_cast<Operator>(pair % 6);
                std::vector<Row> expected;
                for (std::size_t index = 0; index < values.size(); ++index) {
                    if (holds(op, values[index].second <=> number))
                        expected.push_back(rows[index]);
                }
                Scan scan;
                scan.filter = std::make_shared<Filter>(condition(column, comparator(op, operand)));
                const QString what = QString::fromStdString(column + ' ' + escapeBytes(operand)) + " %1: %2";
                QCOMPARE(what.arg(pair % 6).arg(keysOf(scanAll(*db, table, scan))),
                         what.arg(pair % 6).arg(keysOf(expected)));
            }
        }
    }

    template <typename Number>
    void checkBinaryNumbers(const TableName &table, const Bytes &column) {
        using Limits = std::numeric_limits<Number>;
        std::vector<Number> numbers{Limits::lowest(), -256, -100, -1, 0, 5, 13, 255, 256, Limits::max()};
        std::vector<Bytes> others{"", "1", Bytes(sizeof(Number) + 1, '\1'), Bytes(sizeof(Number) - 1, '\0')};
        if constexpr (!Limits::is_integer) {
            numbers.insert(numbers.end(), {-Number(0), Limits::denorm_min(), Limits::infinity(), -Limits::infinity()});
            others.insert(others.end(), {bytesOf(Limits::quiet_NaN()), bytesOf(-Limits::quiet_NaN())});
        }
        std::vector<std::pair<Bytes, Number>> values;
        for (const Number number : numbers)
            values.emplace_back(bytesOf(number), number);
        checkNumbers(table, column, values, Limits::is_integer ? integerComparator : floatComparator, others);
    }

private slots:
    void randomFiltersGiveEqualResults() {
        const int rounds = std::max(1, qEnvironmentVariableIntValue("REGIONLENS_FILTER_ROUNDS"));
        for (int seed = 0; seed < rounds; ++seed) {
            RandomFilters random(seed);
            const TableName table = createOnBoth(RandomFilters::families(), {"b1", "c", "c\1", "d2"});
            const auto write = [&](int count) {
                const std::vector<Mutation> mutations = random.mutations(count, true);
                for (Connection *db : m_both) {
                    for (const WriteResult &result : db->batch(table, mutations, {}))
                        QVERIFY(!result.error);
                }
            };
            write(500);
            int fruitful = 0;
            constexpr int reads = 1200;
            for (int read = 0; read < reads; ++read) {
                if (read == reads / 2) {
                    for (Connection *db : m_both)
                        db->flush(table, {}, {});
                    write(200);
                }
                const std::string text = random.filter(random.below(4));
                Scan scan = filtered(text);
                scan.maxVersions = 1 + random.below(4);
                scan.reversed = random.below(3) == 0;
                scan.raw = random.below(6) == 0;
                if (random.below(4) == 0)
                    scan.timeRange = {random.below(3), 3 + random.below(5)};
                for (int more = random.below(8) - 4; more > 0; --more) {
                    Column &column = scan.columns.emplace_back(random.column());
                    if (scan.raw || random.below(3) == 0)
                        column.qualifier.reset();
                }
                if (random.below(3) == 0)
                    scan.startRow = random.key();
                if (random.below(6) == 0)
                    scan.stopRow = random.key();
                if (random.below(6) == 0)
                    scan.limit = 1 + random.below(5);
                // HBase forgets what this filter has counted, or not, depending on where a reply ends.
                if (random.below(6) == 0 && !scan.filter->contains(Filter::Kind::ColumnCountGet))
                    scan.batchBytes = 1 + random.below(2000);
                const bool isGet = !scan.raw && !scan.reversed && random.below(5) == 0;
                Get get(random.key());
                static_cast<Selection &>(get) = scan;

                QStringList results;
                for (Connection *db : m_both)
                    results << shown(isGet ? std::vector{db->get(table, get, {})} : scanAll(*db, table, scan));
                fruitful += results[1].contains('@');
                // Older releases must take every filter, but combine some in ways of their own.
                if (results[0] == results[1] || !TestCluster().atLeast(2, 6))
                    continue;
                std::string what = text + (isGet ? " get " + escapeBytes(get.row) : "") + (scan.raw ? " raw" : "") +
                                   (scan.reversed ? " reversed" : "") + " from " + escapeBytes(scan.startRow) + " to " +
                                   escapeBytes(scan.stopRow);
                for (const Column &column : scan.columns)
                    what += " [" + escapeBytes(column.name()) + ']';
                const QStringList ours = results[0].split("; "), theirs = results[1].split("; ");
                const auto row = std::ranges::mismatch(ours, theirs).in1 - ours.begin();
                qWarning("seed %d read %d: %s, %d versions, times %ld-%ld, batch %zu\nours:  %s\nHBase: %s", seed, read,
                         what.c_str(), scan.maxVersions, scan.timeRange.min, scan.timeRange.max, scan.batchBytes,
                         qPrintable(ours.value(row)), qPrintable(theirs.value(row)));
                QFAIL("The back ends differ.");
            }
            QVERIFY(fruitful > reads / 3);
            m_cluster->disableTable(table, {});
            m_cluster->dropTable(table, {});
        }
    }

    void typedComparatorsGoByTheNumber() {
        const TableName table = createOnBoth({FamilyDescriptor("f")});
        checkBinaryNumbers<std::int16_t>(table, "int16");
        checkBinaryNumbers<std::int32_t>(table, "int32");
        checkBinaryNumbers<std::int64_t>(table, "int64");
        checkBinaryNumbers<float>(table, "float");
        checkBinaryNumbers<double>(table, "double");
        std::vector<std::pair<Bytes, double>> texts;
        for (const char *text : {"5", "13", "-100", "0", "-0.0", "+13.", "013.00", "13.01", "13.1", "9.99", "99", "100",
                                 ".5", "0.05", "-.5", "-13", "-13.5", "-5", "130"})
            texts.emplace_back(text, QByteArray(text).toDouble());
        checkNumbers(table, "text", texts, decimalTextComparator, {"", ".", "-", "1e3", "1,000", "5 5", "x", "1.2.3"});
    }

    void bigDecimalsCompareByValueAndOtherBytesNeverMatch() {
        const TableName table = createOnBoth({FamilyDescriptor("f").with("VERSIONS", "3")});
        std::vector<std::pair<Bytes, long double>> numbers;
        for (const char *text : {"19.9", "19.90", "199E-1", "2E1", "5", "0", "0.000", "0E9", "-0.01", "-100", "-1E2",
                                 "-99.99", "128", "1E-300", "1E300", "9007199254740993", "9007199254740992"})
            numbers.emplace_back(encodeValue(text, ValueType::Decimal), std::strtold(text, nullptr));
        checkNumbers(table, "d", numbers, bigDecimalComparator,
                     {"", "ab", Bytes(4, '\0'), "19.90", Bytes(257, '\0'), Bytes(5, '\x80')});

        // Neither another condition of an "or" nor an older version may bring a short value to the comparator.
        const Bytes five = encodeValue("5", ValueType::Decimal);
        Scan scan;
        scan.maxVersions = 3;
        scan.filter = std::make_shared<Filter>(
            Filter{Filter::Kind::Or,
                   {condition("m", bigDecimalComparator(Operator::Equal, five)), condition("z", {.operand = "yes"})}});
        for (Connection *db : m_both) {
            db->mutate(table, Mutation("a").put("f", "m", five, 2).put("f", "m", "x", 1), {});
            db->mutate(table, Mutation("b").put("f", "m", "x", 2).put("f", "m", five, 1), {});
            db->mutate(table, Mutation("c").put("f", "m", "x", 2).put("f", "m", "", 1).put("f", "z", "yes"), {});
            QCOMPARE(keysOf(scanAll(*db, table, scan)), "a c");
        }
    }

    void countingSurvivesALostScanner() {
        const TableName table = createFreshTable(*m_cluster, {FamilyDescriptor("f")}, {numberedKey(20)});
        putRows(*m_cluster, table, numberedRows(40, 1));
        Scan scan = filtered("PageFilter(6)");
        const std::vector<Row> expected = scanAll(*m_cluster, table, scan);
        QCOMPARE(expected.size(), 12U);

        scan.batchBytes = 1;
        const auto scanner = m_cluster->scan(table, scan, {});
        std::vector<Row> rows = scanner->nextBatch({}).rows;
        QCOMPARE(rows.size(), 1U);
        const RegionInfo region = m_cluster->regions(table, {}).front();
        m_cluster->move(table, region.encodedName, {}, {});
        waitUntil("the move", [&] { return m_cluster->regions(table, {}).front().server != region.server; });
        std::ranges::move(scanner->readAll({}), std::back_inserter(rows));
        QCOMPARE(keysOf(rows), keysOf(expected));
    }
};

RL_TEST(FiltersTest);
#include "filters_test.moc"
