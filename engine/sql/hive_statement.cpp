#include "engine/sql/hive_statement.h"

#include "engine/keys/spellings.h"
#include "engine/model/strings.h"
#include "engine/phoenix/table.h"

#include <algorithm>

namespace rl::sql {
namespace {

using Form = PlainColumn::Form;
using phoenix::Group;
using phoenix::Kind;
using phoenix::SourceError;
using phoenix::Token;
using phoenix::TokenCursor;

constexpr std::size_t maxColumns = 1000;

/// Hive takes text in double quotes too.
Token readText(TokenCursor &statement) {
    if (statement.peek().kind != Token::Kind::String && statement.peek().kind != Token::Kind::QuotedName)
        statement.failExpecting("'...'");
    return statement.next();
}

phoenix::Type readHiveType(TokenCursor &statement) {
    static constexpr std::pair<std::string_view, Kind> kinds[] = {
        {"STRING", Kind::Varchar},     {"VARCHAR", Kind::Varchar},
        {"CHAR", Kind::Varchar},       {"TINYINT", Kind::Tinyint},
        {"SMALLINT", Kind::Smallint},  {"INT", Kind::Integer},
        {"INTEGER", Kind::Integer},    {"BIGINT", Kind::Bigint},
        {"FLOAT", Kind::Float},        {"DOUBLE PRECISION", Kind::Double},
        {"DOUBLE", Kind::Double},      {"DECIMAL", Kind::Decimal},
        {"NUMERIC", Kind::Decimal},    {"BOOLEAN", Kind::Boolean},
        {"BINARY", Kind::Varbinary},   {"DATE", Kind::Date},
        {"TIMESTAMP", Kind::Timestamp}};
    for (const auto &[words, kind] : kinds) {
        if (!statement.accept(words))
            continue;
        // What is stored is read whole, whatever length or scale is declared.
        if (statement.accept("(")) {
            do
                statement.integer();
            while (statement.accept(","));
            statement.expect(")");
        }
        return {kind};
    }
    for (const char *nested : {"MAP", "ARRAY", "STRUCT", "UNIONTYPE"}) {
        if (statement.sees(nested))
            statement.fail(Text("Hive's type %1 is not supported. Map each cell to a column.", nested),
                           Code::Unsupported);
    }
    statement.failExpecting("STRING, INT, BIGINT, DOUBLE, DECIMAL, BOOLEAN, BINARY, DATE, TIMESTAMP");
}

std::vector<PlainColumn> readColumns(TokenCursor &statement) {
    std::vector<PlainColumn> columns;
    statement.expect("(");
    do {
        if (!statement.peek().isName())
            statement.name();
        std::string name = lowerAscii(statement.peek().text);
        if (std::ranges::count(columns, name, &PlainColumn::name) > 0)
            statement.fail(Text("The column %1 is there twice.", name));
        if (columns.size() == maxColumns)
            statement.fail(Text("A table can have at most %1 columns.", maxColumns));
        statement.next();
        columns.push_back({.name = std::move(name), .type = readHiveType(statement)});
        if (statement.accept("COMMENT"))
            readText(statement);
    } while (statement.accept(","));
    statement.expect(")");
    return columns;
}

using HiveProperties = std::map<std::string, Token>;

HiveProperties readClauses(TokenCursor &statement) {
    HiveProperties properties;
    while (!statement.atEnd()) {
        if (statement.accept("COMMENT") || statement.accept("ROW FORMAT SERDE")) {
            readText(statement);
        } else if (statement.accept("STORED BY")) {
            if (const Token handler = readText(statement); !handler.text.ends_with("HBaseStorageHandler"))
                throw SourceError(handler.span, Text("Only HBaseStorageHandler is supported."), Code::Unsupported);
        } else if (statement.accept("WITH SERDEPROPERTIES") || statement.accept("TBLPROPERTIES")) {
            statement.expect("(");
            do {
                const std::string key = lowerAscii(readText(statement).text);
                statement.expect("=");
                properties[key] = readText(statement);
            } while (statement.accept(","));
            statement.expect(")");
        } else {
            statement.failExpecting("STORED BY, WITH SERDEPROPERTIES, TBLPROPERTIES");
        }
    }
    return properties;
}

/// Hive takes any start of "binary" and "string", and "-" for the table's default.
bool isBinaryStorage(const std::string &word, bool byDefault) {
    if (word == "-")
        return byDefault;
    const bool binary = std::string_view("binary").starts_with(word);
    if (word.empty() || (!binary && !std::string_view("string").starts_with(word)))
        throw Error(Code::InvalidArgument, "The storage type “%1” is neither b nor s.", displayBytes(word));
    return binary;
}

void mapColumn(PlainColumn &column, const std::string &entry, bool binaryByDefault) {
    const std::size_t mark = entry.find('#');
    const std::string target = entry.substr(0, mark);
    const bool binary =
        mark == std::string::npos ? binaryByDefault : isBinaryStorage(entry.substr(mark + 1), binaryByDefault);
    const Group group = column.type.group();
    // Hive keeps decimals and times as text, whatever the mapping says.
    if (group != Group::Text && group != Group::Binary)
        column.form = binary && group != Group::Decimal && group != Group::Time ? Form::Java : Form::Spelled;
    if (target == ":key")
        return;
    if (target == ":timestamp" || target.ends_with(':') || target.ends_with(".*"))
        throw Error(Code::Unsupported, "The mapping “%1” is not supported. Map each column to :key or to one cell.",
                    displayBytes(target));
    const Column cell = Column::parse(target);
    if (cell.family.empty() || !cell.qualifier)
        throw Error(Code::InvalidArgument, "“%1” is neither :key nor family:qualifier.", displayBytes(target));
    column.cell = cell;
}

void mapColumns(PlainTable &table, const std::string &mapping, bool binaryByDefault) {
    const std::vector<std::string_view> listed = commaSeparated(mapping, whiteSpace);
    std::vector<std::string> entries(listed.begin(), listed.end());
    const auto keys = std::ranges::count_if(
        entries, [](const std::string &entry) { return entry.substr(0, entry.find('#')) == ":key"; });
    if (keys > 1)
        throw Error(Code::InvalidArgument, "Only one column can be :key.");
    if (keys == 0)
        entries.insert(entries.begin(), ":key");
    if (entries.size() != table.columns.size()) {
        throw Error(Code::InvalidArgument, "The table has %1 columns, but its mapping has %2, counting the key.",
                    table.columns.size(), entries.size());
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        PlainColumn &column = table.columns[index];
        mapColumn(column, entries[index], binaryByDefault);
        if (column.cell)
            table.presence.push_back(*column.cell);
    }
}

/// Runs `use` on a property's value, and points its errors at that value.
template <typename Use>
void withProperty(const HiveProperties &properties, const std::string &key, const Use &use) {
    const auto found = properties.find(key);
    if (found == properties.end())
        return;
    try {
        use(found->second);
    } catch (const Error &error) {
        throw SourceError(error, found->second.span);
    }
}

} // namespace

HiveStatement HiveStatement::read(TokenCursor &statement) {
    HiveStatement hive;
    statement.expect("CREATE EXTERNAL TABLE");
    hive.ifNotExists = statement.accept("IF NOT EXISTS");
    hive.name = statement.qualifiedName();
    PlainTable &table = hive.table;
    table.name = lowerAscii(phoenix::SqlName{hive.name.schema, hive.name.name}.toString());
    table.table.name = table.name.starts_with("default.") ? lowerAscii(hive.name.name) : table.name;
    table.columns = readColumns(statement);

    const HiveProperties properties = readClauses(statement);
    const std::string mappingKey = "hbase.columns.mapping";
    if (!properties.contains(mappingKey))
        statement.failExpecting("WITH SERDEPROPERTIES ('hbase.columns.mapping' = ':key,...')");
    bool binary = false;
    withProperty(properties, "hbase.table.name",
                 [&](const Token &value) { table.table = TableName::parse(value.text); });
    withProperty(properties, "hbase.table.default.storage.type",
                 [&](const Token &value) { binary = isBinaryStorage(value.text, false); });
    withProperty(properties, mappingKey, [&](const Token &value) {
        hive.mapping = value.span;
        mapColumns(table, value.text, binary);
    });
    return hive;
}

} // namespace rl::sql
