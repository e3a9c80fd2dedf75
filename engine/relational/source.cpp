#include "engine/relational/source.h"

#include "engine/model/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace rl::relational {
namespace {

constexpr char keySeparator = '|';
/// A sample makes the server read the table once more, so a larger one goes without.
constexpr std::int64_t mostRowsSampled = 20'000'000, sampleRows = 5000;
constexpr std::size_t namesSuggested = 20;

Relation findRelation(const std::vector<Relation> &relations, const Extract &extract) {
    for (const bool exactly : {true, false}) {
        const auto matches = [&](const std::string &name) {
            return exactly ? name == extract.table : equalsIgnoringCase(name, extract.table);
        };
        std::vector<Relation> found;
        std::ranges::copy_if(relations, std::back_inserter(found), [&](const Relation &each) {
            return matches(each.shown()) || matches(each.schema + '.' + each.name);
        });
        if (found.size() == 1)
            return found.front();
    }
    if (relations.empty())
        throw Error(Code::NotFound, "The database %1 shows no tables.", extract.address.label());
    std::string names;
    for (std::size_t index = 0; index < std::min(relations.size(), namesSuggested); ++index)
        names += (index ? ", " : "") + displayBytes(relations[index].shown());
    throw Error(Code::NotFound, "The database %1 has no table %2. It has: %3.", extract.address.label(),
                displayBytes(extract.table), relations.size() > namesSuggested ? names + ", .." : names);
}

class QuerySource final : public RecordSource {
public:
    QuerySource(Extract extract, const Call &call) : m_extract(std::move(extract)), m_driver(connect(call)) {
        m_preview.format = ImportPreview::Format::Query;
        if (m_extract.table.empty())
            planQuery(call);
        else
            planTable(call);
        m_driver->start(m_select + m_order, call);
        readPreview(call);
    }

    const ImportPreview &preview() const override { return m_preview; }

    bool next(SourceRecord &record, const Call &call) override {
        if (std::cmp_less(m_given, m_preview.records.size())) {
            call.check();
            record = m_preview.records[static_cast<std::size_t>(m_given)];
        } else if (!m_driver || !read(*m_driver, record, m_given + 1, call)) {
            m_driver.reset();
            return false;
        }
        ++m_given;
        return true;
    }

    std::optional<double> share() const override {
        return m_preview.estimatedRecords ? std::optional(shareOf(m_given)) : std::nullopt;
    }

    bool sample(const Visitor &visit, const Call &call) override {
        const std::int64_t rows = m_preview.estimatedRecords.value_or(0);
        if (m_preview.isWhole) {
            for (const SourceRecord &record : m_preview.records)
                visit(record, shareOf(record.line));
            return true;
        }
        if (!m_isTable || rows == 0 || rows > mostRowsSampled)
            return false;
        const std::int64_t step = rows / sampleRows + 1;
        const std::unique_ptr<Driver> second = connect(call);
        second->start(m_select + " WHERE " + second->oneIn(step) + m_order, call);
        SourceRecord record;
        for (std::int64_t line = 1; read(*second, record, line, call); line += step)
            visit(record, shareOf(line));
        return true;
    }

private:
    std::unique_ptr<Driver> connect(const Call &call) const {
        return Driver::connect(m_extract.address, m_extract.password, call);
    }

    double shareOf(std::int64_t rows) const {
        const std::int64_t all = std::max({m_preview.estimatedRecords.value_or(0), rows, std::int64_t{1}});
        return static_cast<double>(rows) / static_cast<double>(all);
    }

    void addColumn(const ResultColumn &column) {
        m_preview.names.push_back(column.name);
        m_preview.types.push_back(column.type);
    }

    void planQuery(const Call &call) {
        m_select = m_extract.query;
        m_preview.keepsOrder = lowerAscii(m_select).find("order by") != std::string::npos;
        for (const ResultColumn &column : m_driver->describe(m_select, call)) {
            addColumn(column);
            if (column.rounded) {
                m_preview.notes.emplace_back("MySQL rounds the FLOAT column %1 to six digits. To get all of them, "
                                             "select it with + 0e0.",
                                             displayBytes(column.name));
            }
        }
        m_width = m_preview.names.size();
        m_preview.estimatedRecords = m_driver->estimate(m_select, nullptr, call);
    }

    void planTable(const Call &call) {
        const Relation relation = findRelation(m_driver->relations(call), m_extract);
        const std::string from = " FROM " + m_driver->identifier(relation);
        std::vector<ResultColumn> columns = m_driver->describe("SELECT *" + from, call);
        for (const std::string &name : m_driver->primaryKey(relation, call)) {
            const auto found = std::ranges::find(columns, name, &ResultColumn::name);
            m_key.push_back(static_cast<std::size_t>(found - columns.begin()));
            if (found == columns.end()) // MySQL's invisible columns.
                columns.push_back({name});
            m_order += (m_order.empty() ? " ORDER BY " : ", ") + m_driver->identifier(name);
        }
        for (const ResultColumn &column : columns) {
            if (column.rounded)
                m_widened.push_back(m_preview.names.size());
            m_select += (m_select.empty() ? "SELECT " : ", ") + m_driver->identifier(column.name) +
                        (column.rounded ? " + 0e0" : "");
            addColumn(column);
        }
        m_select += from;
        m_width = columns.size();
        m_preview.keepsOrder = !m_key.empty();
        m_isTable = !relation.isView;
        m_preview.estimatedRecords = m_driver->estimate(m_select, &relation, call);
        chooseKey(relation);
    }

    void chooseKey(const Relation &relation) {
        if (m_key.empty()) {
            m_preview.notes.emplace_back("%1 has no primary key. Rows that share a row key replace each other.",
                                         displayBytes(relation.shown()));
            return;
        }
        m_preview.keyColumn = m_key.front();
        if (m_key.size() == 1 || m_width >= m_extract.widest)
            return m_key.clear();
        std::string name;
        for (const std::size_t column : m_key)
            name += m_preview.names[column] + keySeparator;
        name.pop_back();
        m_preview.notes.emplace_back("The primary key has several columns. The last column, %1, joins them.",
                                     displayBytes(name));
        m_preview.keyColumn = m_width;
        addColumn({name});
    }

    void readPreview(const Call &call) {
        std::size_t bytes = 0;
        std::int64_t rows = 0;
        for (SourceRecord record;
             m_preview.records.size() < ImportPreview::maxRecords && bytes < ImportPreview::maxBytes; ++rows) {
            if (!read(*m_driver, record, rows + 1, call)) {
                m_driver.reset();
                m_preview.isWhole = true;
                break;
            }
            for (const std::string &field : record.fields)
                bytes += field.size();
            m_preview.records.push_back(record);
        }
        if (m_preview.isWhole)
            m_preview.estimatedRecords = rows;
        else if (m_preview.estimatedRecords < rows) // The server's statistics are out of date.
            m_preview.estimatedRecords.reset();
        if (m_preview.estimatedRecords && rows > 0)
            m_preview.estimatedBytes = static_cast<std::int64_t>(static_cast<double>(bytes) / shareOf(rows));
    }

    bool read(Driver &driver, SourceRecord &record, std::int64_t line, const Call &call) const {
        if (!driver.next(record, call))
            return false;
        if (record.fields.size() != m_width)
            throw Error(Code::WrongState, "The columns of %1 have just changed.", m_extract.address.label());
        record.line = record.lastLine = line;
        record.fault.reset();
        for (const std::size_t column : m_widened)
            narrow(record.fields[column]);
        if (!m_key.empty())
            joinKey(record);
        return true;
    }

    /// To the shortest text that gives the same 32 bits.
    static void narrow(std::string &number) {
        double wide = 0;
        if (std::from_chars(number.data(), number.data() + number.size(), wide).ec == std::errc())
            number = fmt::format("{}", static_cast<float>(wide));
    }

    /// Separators within a part are escaped, so that no two keys become one.
    void joinKey(SourceRecord &record) const {
        std::string key;
        FieldKind kind = FieldKind::Text;
        for (const std::size_t column : m_key) {
            for (const char c : record.fields[column])
                key.append(c == keySeparator || c == '\\' ? "\\" : "") += c;
            key += keySeparator;
            if (kind != FieldKind::Null && record.kinds[column] != FieldKind::Text)
                kind = record.kinds[column];
        }
        key.resize(kind == FieldKind::Null ? 0 : key.size() - 1);
        record.fields.push_back(std::move(key));
        record.kinds.push_back(kind);
    }

    const Extract m_extract;
    std::unique_ptr<Driver> m_driver; ///< Null after the last row.
    std::string m_select;
    std::string m_order;
    bool m_isTable = false;
    std::size_t m_width = 0;
    std::vector<std::size_t> m_key; ///< The columns to join, if any.
    std::vector<std::size_t> m_widened;
    ImportPreview m_preview;
    std::int64_t m_given = 0;
};

class QueryOrigin final : public SourceOrigin {
public:
    explicit QueryOrigin(Extract extract) : m_extract(std::move(extract)) {}

    std::unique_ptr<RecordSource> open(const Call &call) const override {
        return std::make_unique<QuerySource>(m_extract, call);
    }
    std::string label() const override {
        const std::string &table = m_extract.table;
        return table.empty() ? m_extract.address.label() : displayBytes(table) + " (" + m_extract.address.label() + ')';
    }
    std::string name() const override { return m_extract.table; }
    std::vector<std::string> arguments() const override {
        if (m_extract.table.empty())
            return {m_extract.address.url, "--query", m_extract.query};
        return {m_extract.address.url, "--source-table", m_extract.table};
    }

private:
    const Extract m_extract;
};

} // namespace

std::shared_ptr<const SourceOrigin> originOf(Extract extract) {
    return std::make_shared<QueryOrigin>(std::move(extract));
}

} // namespace rl::relational
