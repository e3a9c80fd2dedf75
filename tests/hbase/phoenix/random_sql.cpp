// docs/developing.md lists what these statements leave out because Phoenix itself gets it wrong.
#include "tests/hbase/phoenix/random_sql.h"

namespace rl::test {

const std::vector<RandomSql::Type> &RandomSql::types() {
    const auto whole = [](const char *name, const char *values) {
        return Type{name, QString(values).split(' '), true, true};
    };
    const auto times = [](const QString &name, const QStringList &texts) {
        Type type{name};
        for (const QString &text : texts)
            type.values << QString("%1 '%2'").arg(name.section('_', -1), text);
        return type;
    };
    static const QStringList late{"1970-01-01 00:00:00", "2021-03-04 05:06:07.089", "2021-03-04 05:06:07.090",
                                  "2038-12-31 23:59:59"};
    static const QStringList all = late + QStringList{"1969-12-31 23:59:59.999", "1500-02-03 00:00:00"};
    static const QStringList nanos{"2021-03-04 05:06:07.089000001", "2021-03-04 05:06:07.089999999"};
    static const std::vector<Type> known{
        {"VARCHAR", {"'a'", "'ab'", "'a b'", "'b'", "'B'", "'é'", "'中文'", "'it''s'"}, false},
        {"VARCHAR(3)", {"'a'", "'abc'", "'z'", "'电话号'"}, false},
        {"CHAR(3)", {"'a'", "'ab'", "'abc'", "'Z'", "'a c'"}},
        whole("TINYINT", "-128 -1 0 1 127"),
        whole("SMALLINT", "-32768 -256 0 255 32767"),
        whole("INTEGER", "-2147483648 -1 0 1 256 2147483647"),
        whole("BIGINT", "-9007199254740993 -1 0 9007199254740992 9007199254740993"),
        whole("UNSIGNED_TINYINT", "0 1 127"),
        whole("UNSIGNED_SMALLINT", "0 255 256 32767"),
        whole("UNSIGNED_INT", "0 1 65536 2147483647"),
        whole("UNSIGNED_LONG", "0 7 9007199254740993"),
        {"FLOAT", {"-2.5", "0", "0.125", "1", "1048576.5"}},
        {"DOUBLE", {"-1234.5", "-0.1", "0", "0.1", "3", "123456789.125"}},
        {"UNSIGNED_FLOAT", {"0.0", "0.75", "100.5"}},
        {"UNSIGNED_DOUBLE", {"0.0", "0.3", "4096.5"}},
        {"DECIMAL",
         {"-100", "-1.5", "-0.001", "0", "0.5", "1", "10", "1.000000000000000000001", "12345678901234.567890123",
          "-99999999999999.99"},
         false,
         true},
        {"DECIMAL(6,2)", {"-1.23", "0", "1.2", "1.23", "9999.99"}, false, true},
        {"BOOLEAN", {"TRUE", "FALSE"}},
        times("DATE", all),
        times("TIME", all),
        times("TIMESTAMP", all + nanos),
        times("UNSIGNED_DATE", late),
        times("UNSIGNED_TIME", late),
        times("UNSIGNED_TIMESTAMP", late + nanos),
        {"BINARY(2)", {"X'0001'", "X'6100'", "X'FF00'", "X'FFFF'"}},
        {"VARBINARY", {"X'00'", "X'61'", "X'6100'", "X'FF01'"}, false},
    };
    return known;
}

RandomSql::RandomSql(unsigned seed, QString schema) : m_random(seed), m_schema(std::move(schema)) {
    // Successive seeds go through all the types, in keys and in cells.
    const auto typeAt = [&](unsigned turn) { return &types()[oneIn(5) ? below(2) : turn * 7 % types().size()]; };
    const unsigned keys = 1 + below(4);
    for (unsigned at = 0; at < keys; ++at) {
        const Type *type = typeAt(seed * 3 + at);
        if (type->name == "VARBINARY" && at + 1 < keys)
            type = types().data();
        m_key.push_back(
            {QString("K%1").arg(at), type, type->name != "VARBINARY" && type->name != "BOOLEAN" && oneIn(2)});
    }
    for (unsigned at = 0; at < 7; ++at)
        m_cells.push_back(
            {pick(QStringList{"", "", "F.", "\"g\"."}) + QString("V%1").arg(at), typeAt(seed * 7 + at + 11)});
}

QString RandomSql::namesOf(const std::vector<Column> &columns) {
    QStringList names;
    for (const Column &column : columns)
        names << column.name;
    return names.join(", ");
}

QString RandomSql::keyOrder(bool reversed) const {
    QStringList terms;
    for (const Column &column : m_key)
        terms << column.name + (column.descending != reversed ? " DESC" : "");
    return terms.join(", ");
}

QString RandomSql::createTable() {
    QStringList columns;
    for (const Column &column : m_key)
        columns << column.name + ' ' + column.type->name + (column.type->isFixed ? " NOT NULL" : "");
    for (const Column &column : m_cells) {
        const bool hasDefault = (column.type->name == "VARCHAR" || column.type->name == "INTEGER") && oneIn(3);
        columns << column.name + ' ' + column.type->name + (hasDefault ? " DEFAULT " + literal(column) : "");
    }
    QStringList options{QString("COLUMN_ENCODED_BYTES = %1").arg(below(5))};
    if (oneIn(2))
        options << QString("SALT_BUCKETS = %1").arg(2 + below(3));
    if (oneIn(4))
        options << "DEFAULT_COLUMN_FAMILY = 'd'";
    if (oneIn(4))
        options << "COMPRESSION = 'GZ'"
                << "VERSIONS = 2";
    const QString splits = oneIn(4) ? pick(QStringList{" SPLIT ON ('b')", " SPLIT ON (0, 10)"}) : "";
    return QString("CREATE TABLE %1 (%2 CONSTRAINT pk PRIMARY KEY (%3)) %4%5")
        .arg(table(), columns.join(", "), keyOrder(false), options.join(", "), splits);
}

QString RandomSql::indexOn(const QString &name, bool local) {
    std::vector<Column> columns = m_cells;
    std::shuffle(columns.begin(), columns.end(), m_random);
    QStringList keys;
    QStringList included;
    const int wanted = 1 + below(2);
    for (const Column &column : columns) {
        if (keys.size() < wanted && !column.type->name.contains("BINARY")) {
            const bool upper = column.type->name == "VARCHAR" && oneIn(3);
            keys << (upper ? "UPPER(" + column.name + ')' : column.name) + (oneIn(3) ? " DESC" : "");
            m_indexed.push_back(column);
        } else if (oneIn(3)) {
            included << column.name;
        }
    }
    return QString("CREATE %1INDEX %2 ON %3 (%4)").arg(local ? "LOCAL " : "", name, table(), keys.join(", ")) +
           (included.empty() ? "" : " INCLUDE (" + included.join(", ") + ')');
}

QStringList RandomSql::createIndexes() {
    return {indexOn("G", false), indexOn("L", true)};
}

QString RandomSql::write() {
    if (oneIn(15))
        return QString("DELETE FROM %1 WHERE %2 AND %3").arg(table(), comparison(m_key[0]), comparison(pick(m_cells)));
    if (oneIn(15)) {
        const Column target = pick(m_cells);
        const QString value = literal(target);
        return QString("UPSERT INTO %1 (%2, %3) SELECT /*+ NO_INDEX */ %2, %4 FROM %1 WHERE %5")
            .arg(table(), namesOf(m_key), target.name, value, condition());
    }
    std::vector<Column> columns = m_key;
    QStringList values;
    for (const Column &column : m_key)
        values << (!column.type->isFixed && m_key.size() > 1 && oneIn(5) ? "NULL" : literal(column));
    for (const Column &column : m_cells) {
        if (oneIn(4))
            continue;
        columns.push_back(column);
        values << (oneIn(6) ? "NULL" : literal(column));
    }
    return QString("UPSERT INTO %1 (%2) VALUES (%3)").arg(table(), namesOf(columns), values.join(", "));
}

QString RandomSql::comparison(const Column &column) {
    const QString first = literal(column);
    const QString second = literal(column);
    switch (below(8)) {
    case 0:
        return column.name + (oneIn(2) ? " IS NULL" : " IS NOT NULL");
    case 1:
        return QString("%1 IN (%2, %3)").arg(column.name, first, second);
    case 2:
        return QString("%1 BETWEEN %2 AND %3").arg(column.name, first, second);
    default:
        const QString op = pick(QStringList{"=", "=", "<>", "<", "<=", ">", ">="});
        const bool atEdge = first == column.type->values.front() || first == column.type->values.back();
        return QString("%1 %2 %3").arg(column.name, atEdge && (op == "<" || op == ">") ? op + '=' : op, first);
    }
}

QString RandomSql::condition() {
    if (oneIn(3))
        return comparison(pick(m_indexed.empty() || oneIn(3) ? m_cells : m_indexed));
    QStringList terms;
    const int bound = below(std::ssize(m_key));
    for (int at = 0; at < bound && oneIn(2); ++at)
        terms << m_key[at].name + " = " + literal(m_key[at]);
    terms << comparison(m_key[terms.size()]);
    if (oneIn(4))
        terms << comparison(pick(m_cells));
    return terms.join(" AND ");
}

QString RandomSql::query() {
    const QString from = " FROM " + table() + (oneIn(8) ? "" : " WHERE " + condition());
    const Column column = pick(oneIn(2) ? m_indexed : m_cells);
    switch (below(5)) {
    case 0:
        return QString("SELECT COUNT(*), COUNT(%1)%2")
                   .arg(column.name, column.type->isExact ? ", SUM(%1), MAX(%1)" : "")
                   .replace("%1", column.name) +
               from;
    case 1:
        return QString("SELECT %1, COUNT(*)%2 GROUP BY %1 ORDER BY %1").arg(column.name, from);
    case 2:
        return QString("SELECT %1, %2%3 ORDER BY %1, %4").arg(column.name, namesOf(m_key), from, keyOrder(false));
    default:
        const QString order = keyOrder(oneIn(3));
        return "SELECT *" + from + " ORDER BY " + order + (oneIn(3) ? " LIMIT 3" : "");
    }
}

} // namespace rl::test
