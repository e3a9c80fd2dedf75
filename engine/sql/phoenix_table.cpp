#include "engine/sql/phoenix_table.h"

#include "engine/model/utf8.h"
#include "engine/phoenix/expression.h"
#include "engine/sql/restriction.h"

#include <algorithm>
#include <utility>

namespace rl::sql {
namespace {

using phoenix::ColumnDef;
using phoenix::TableDef;

/// The definition's columns that must be read, for themselves or for an expression.
std::vector<bool> neededColumns(const PhoenixTable &table, std::vector<bool> used) {
    const std::size_t count = table.definition.columns.size();
    for (std::size_t column = count; column < used.size(); ++column) {
        for (const int input : table.expressions[column - count].inputs)
            used[input] = used[input] || used[column];
    }
    used.resize(count);
    return used;
}

class DataCursor final : public Cursor {
public:
    /// `places` has, for each column, its field in the key or its place among the sweep's cells.
    DataCursor(const PhoenixTable &table, std::vector<std::size_t> places, Sweep sweep, Context &context)
        : m_table(table), m_layout(table.definition.layout()), m_places(std::move(places)),
          m_rows(std::move(sweep), context), m_parts(m_layout.fields.size()) {}

    bool next() override {
        m_isSplit = false;
        return m_rows.next();
    }
    BytesView key() override { return m_rows.key(); }

    Datum column(int index) override {
        if (static_cast<std::size_t>(index) >= m_places.size())
            return datumOf(compute(m_table.expressions[index - m_places.size()]), m_buffer);
        const ColumnDef &column = m_table.definition.columns[index];
        try {
            if (const auto bytes = column.descending ? std::nullopt : stored(index))
                return datumOfEncoded(*bytes, column.type, m_buffer);
            return datumOf(value(index), m_buffer);
        } catch (const Error &error) {
            throw Error(error.code(), "Row %1 of %2, column %3: %4", excerpt(key(), 200),
                        m_table.definition.name.toString(), column.name, error);
        }
    }

private:
    std::optional<BytesView> stored(int index) {
        if (!m_table.definition.columns[index].isKey())
            return m_rows.cell(m_places[index]);
        if (!std::exchange(m_isSplit, true))
            m_layout.split(m_rows.key(), m_parts);
        return m_parts[m_places[index]];
    }

    phoenix::Value value(int index) {
        const ColumnDef &column = m_table.definition.columns[index];
        const auto bytes = stored(index);
        if (!bytes)
            return column.defaultValue;
        return column.isKey() ? m_layout.decodePart(m_places[index], *bytes) : phoenix::decode(*bytes, column.type);
    }

    phoenix::Value compute(const PhoenixTable::Computed &computed) {
        m_inputs.resize(m_places.size());
        for (const int input : computed.inputs)
            m_inputs[input] = value(input);
        return computed.expression->evaluate(m_inputs);
    }

    const PhoenixTable &m_table;
    phoenix::KeyLayout m_layout;
    std::vector<std::size_t> m_places;
    RowStream m_rows;
    std::vector<BytesView> m_parts;
    bool m_isSplit = false;
    std::vector<phoenix::Value> m_inputs;
    std::string m_buffer;
};

/// Sets the sweep's table, cells and presence, and gives the places that a DataCursor takes.
std::vector<std::size_t> chooseCells(Sweep &sweep, const PhoenixTable &table, const std::vector<bool> &used,
                                     const Context &context) {
    const TableDef &definition = table.definition;
    const std::vector<bool> needed = neededColumns(table, used);
    std::vector<std::size_t> places(needed.size());
    for (std::size_t field = 0; field < definition.key.size(); ++field)
        places[definition.key[field]] = field;
    sweep.table = definition.table;
    sweep.cells.clear();
    sweep.presence.clear();
    for (std::size_t index = 0; index < needed.size(); ++index) {
        if (const ColumnDef &column = definition.columns[index]; needed[index] && !column.isKey()) {
            places[index] = sweep.cells.size();
            sweep.cells.push_back({column.family, column.qualifier});
        }
    }
    // Phoenix gives each row the empty cell. In an embedded store, a put from the shell makes a row without it.
    if (context.onCluster && !sweep.cells.empty()) {
        sweep.presence = sweep.cells;
        sweep.presence.push_back({definition.emptyFamily(), definition.emptyQualifier()});
    } else {
        for (Bytes &family : definition.families())
            sweep.presence.push_back({std::move(family)});
    }
    return places;
}

/// A cell's bytes sort as its values do, just as those of a key with one field.
std::vector<Comparator> comparatorsFor(const phoenix::Type &type, const Restriction &restriction) {
    const Restriction bounds = hullOf(restriction);
    const auto range =
        bounds.isOpen() ? std::nullopt : phoenix::KeyLayout{.fields = {{type}}}.rangeOf({}, bounds.low, bounds.high);
    std::vector<Comparator> comparators;
    if (range && !range->start.empty())
        comparators.push_back({.op = Comparator::Operator::GreaterOrEqual, .operand = range->start});
    if (range && !range->end.empty())
        comparators.push_back({.op = Comparator::Operator::Less, .operand = range->end});
    return comparators;
}

class DataRoute final : public Route {
public:
    DataRoute(const PhoenixTable &table, Question question) : m_table(table), m_question(std::move(question)) {
        m_search.layout = table.definition.layout();
        for (const int index : table.definition.key) {
            const ColumnDef &column = table.definition.columns[index];
            m_search.parts.push_back({index, column.type, column.nullable && table.definition.key.size() > 1});
        }
        fit = m_search.fit(m_question);
    }

    std::unique_ptr<Cursor> open(const Restrictions &restrictions, Context &context,
                                 Footprint &footprint) const override {
        Sweep sweep;
        std::vector<std::size_t> places = chooseCells(sweep, m_table, m_question.used, context);
        footprint = sweep.footprint(m_search.aim(sweep, m_question, fit, restrictions));
        bool needsCell = false;
        for (std::size_t column = 0; column < places.size(); ++column) {
            const ColumnDef &definition = m_table.definition.columns[column];
            if (definition.isKey() || !m_question.used[column] || !phoenix::isNull(definition.defaultValue))
                continue;
            needsCell = needsCell || m_question.notNull[column];
            const std::vector<Comparator> comparators = comparatorsFor(definition.type, restrictions[column]);
            for (const Comparator &comparator : comparators)
                sweep.tests.push_back({places[column], comparator});
            if (!comparators.empty())
                footprint.filtered.push_back(static_cast<int>(column));
        }
        if (needsCell)
            sweep.presence = sweep.cells;
        return std::make_unique<DataCursor>(m_table, std::move(places), std::move(sweep), context);
    }

private:
    const PhoenixTable &m_table;
    Question m_question;
    KeySearch m_search;
};

} // namespace

int PhoenixTable::columnOf(const phoenix::IndexKey &key) const {
    if (key.column >= 0)
        return key.column;
    const auto found = std::ranges::find(expressions, key.expression, &Computed::text);
    return static_cast<int>(std::ssize(definition.columns) + (found - expressions.begin()));
}

std::unique_ptr<Route> dataRoute(const PhoenixTable &table, const Question &question) {
    return std::make_unique<DataRoute>(table, question);
}

} // namespace rl::sql
