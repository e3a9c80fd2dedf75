#include "engine/sql/index_route.h"

#include "engine/phoenix/expression.h"
#include "engine/phoenix/index_rows.h"
#include "engine/phoenix/stored_table.h"
#include "engine/sql/index_hits.h"
#include "engine/sql/restriction.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace rl::sql {
namespace {

using phoenix::IndexDef;
using phoenix::Value;

/// Where an index has one of the query's columns.
struct Place {
    enum class Kind { Lacking, Key, Included, Computed };
    Kind kind = Kind::Lacking;
    std::size_t at = 0; ///< In IndexDef::keys, IndexDef::included or PhoenixTable::expressions.
};

std::vector<Place> placesIn(const PhoenixTable &table, const IndexDef &index) {
    std::vector<Place> places(table.definition.columns.size());
    for (std::size_t at = 0; at < table.expressions.size(); ++at)
        places.push_back({Place::Kind::Computed, at});
    for (std::size_t at = 0; at < index.included.size(); ++at)
        places[static_cast<std::size_t>(index.included[at].column)] = {Place::Kind::Included, at};
    for (std::size_t at = 0; at < index.keys.size(); ++at)
        places[static_cast<std::size_t>(table.columnOf(index.keys[at]))] = {Place::Kind::Key, at};
    return places;
}

/// The columns that the question uses, with the inputs of those expressions that the index does not hold.
std::vector<bool> columnsNeeded(const PhoenixTable &table, const std::vector<Place> &places, const Question &question) {
    std::vector<bool> needed = question.used;
    for (std::size_t column = 0; column < places.size(); ++column) {
        if (!needed[column] || places[column].kind != Place::Kind::Computed)
            continue;
        for (const int input : table.expressions[places[column].at].inputs)
            needed[static_cast<std::size_t>(input)] = true;
    }
    return needed;
}

/// Java before 19 does not always print a DOUBLE's shortest digits, and Phoenix's keys follow it. So on a cluster the
/// search takes in the neighbouring numbers.
void widen(Restriction &restriction) {
    restriction = hullOf(restriction);
    const auto move = [](std::optional<phoenix::Bound> &bound, double towards) {
        if (const double *number = bound ? std::get_if<double>(&bound->value) : nullptr)
            bound = phoenix::Bound{*number == 0 ? 0.0 : std::nextafter(*number, towards)};
    };
    move(restriction.low, -HUGE_VAL);
    move(restriction.high, HUGE_VAL);
}

class IndexRoute final : public Route {
public:
    IndexRoute(const PhoenixTable &table, const IndexDef &definition, const Question &question)
        : m_table(table), m_index(definition), m_question(question),
          m_places(placesIn(table, definition)), m_search{definition.layout(), {}} {
        for (const phoenix::IndexKey &key : m_index.keys) {
            const bool nullable =
                key.column < 0 || table.definition.columns[static_cast<std::size_t>(key.column)].nullable;
            m_search.parts.push_back({table.columnOf(key), key.type, nullable});
        }
        fit = m_search.fit(question);
        index = m_index.name.toString();
        localIndex = m_index.isLocal();
        fetchesData = columnsLacking(table, m_index, question) > 0;
    }

    std::unique_ptr<Cursor> open(const Restrictions &restrictions, Context &context,
                                 Footprint &footprint) const override;

private:
    class Reader;

    const phoenix::IndexRows &rows() const {
        if (!m_rows)
            m_rows.emplace(m_table.definition, m_index);
        return *m_rows;
    }

    /// Whether the table has the index as the statement was planned with it.
    bool isAsPlanned(Context &context) const {
        const TableName &name = m_table.definition.table;
        context.connection.scan(name, {}, context.call); // A disabled table gives no rows through its index either.
        const auto current = phoenix::storedDefinition(context.connection.describeTable(name, context.call));
        return current && std::ranges::any_of(current->indexes, [&](const IndexDef &each) {
                   return each.state == phoenix::IndexState::Active &&
                          std::tie(each.table, each.id, each.saltBuckets, each.keys, each.included) ==
                              std::tie(m_index.table, m_index.id, m_index.saltBuckets, m_index.keys, m_index.included);
               });
    }

    /// On the embedded engine: throws if the index has been emptied since the first call, or was not whole then.
    void confirm(Context &context) const {
        if (context.onCluster)
            return;
        const TableDescriptor storage = context.connection.describeTable(m_index.table, context.call);
        const FamilyDescriptor *family = storage.family(m_index.emptyFamily);
        const std::string build = family ? family->get(phoenix::buildAttribute(m_index)) : std::string();
        if (m_build ? build != *m_build : !isAsPlanned(context)) {
            throw Error(Code::WrongState,
                        "The index %1 was dropped or rebuilt while it was being read. Run the statement again.", index);
        }
        m_build = build;
    }

    const PhoenixTable &m_table;
    const IndexDef &m_index;
    Question m_question;
    std::vector<Place> m_places;
    KeySearch m_search;
    mutable std::optional<phoenix::IndexRows> m_rows;
    mutable std::optional<std::string> m_build;
};

class IndexRoute::Reader final : public Cursor {
public:
    /// The sweep's first cell is the empty one. `cells` has the sweep's place for each included column that is needed.
    Reader(const IndexRoute &route, Sweep sweep, std::vector<std::size_t> cells, Context &context)
        : hits(
              route.m_index, std::move(sweep), [&] { route.confirm(context); }, context),
          m_route(route), m_table(route.m_table.definition), m_cells(std::move(cells)), m_context(context),
          m_parts(route.m_index.keys.size()) {}

    bool next() override {
        while (hits.next()) {
            m_split = false;
            m_data.reset();
            const bool verified = isVerified();
            if ((verified && !m_route.fetchesData) || fetch(verified))
                return true;
        }
        return false;
    }

    BytesView key() override {
        m_key = m_route.rows().dataKeyOf(hits.key());
        return m_key;
    }

    Datum column(int index) override {
        const auto column = static_cast<std::size_t>(index);
        const Place &place = m_route.m_places[column];
        try {
            if (place.kind == Place::Kind::Key) {
                const phoenix::IndexKey &key = m_route.m_index.keys[place.at];
                if (key.stored == phoenix::KeyField{key.type})
                    return datumOfEncoded(part(place.at), key.type, m_buffer);
            } else if (const auto cell = place.kind == Place::Kind::Computed ? std::nullopt : cellOf(column)) {
                return datumOfEncoded(*cell, m_table.columns[column].type, m_buffer);
            }
            m_value = valueOf(column);
            return datumOf(m_value, m_buffer);
        } catch (const Error &error) {
            if (error.code() != Code::Damaged)
                throw;
            throw Error(Code::Damaged, "The row %1 of table %2 cannot be read. %3", displayBytes(key()),
                        m_table.name.toString(), error);
        }
    }

    IndexHits hits;

private:
    bool isVerified() const {
        if (m_route.localIndex)
            return hits.cell(0) != phoenix::unverifiedValue;
        return hits.cell(0) == phoenix::verifiedValue && m_route.m_index.kind != phoenix::IndexKind::Uncovered;
    }

    /// False if the data has no such row, or one that belongs elsewhere in the index.
    bool fetch(bool verified) {
        Get get(m_route.rows().dataKeyOf(hits.key()));
        for (Bytes &family : m_table.families())
            get.columns.push_back({std::move(family), std::nullopt});
        m_data = m_context.connection.get(m_table.table, get, m_context.call);
        if (m_data->cells.empty())
            return false;
        if (m_context.onRows)
            m_context.onRows(1);
        // Phoenix's word for its own expressions is taken. Here a row may have changed since its index was read.
        return (verified && m_context.onCluster) || isKeyOfHit(m_route.rows().entryOf(*m_data).key);
    }

    /// By value, as one DOUBLE may have two spellings.
    bool isKeyOfHit(BytesView key) {
        if (key == hits.key())
            return true;
        const std::vector<Value> values = m_route.m_search.layout.decode(key);
        for (std::size_t at = 0; const phoenix::IndexKey &each : m_route.m_index.keys) {
            if (phoenix::fromIndexKey(values[at], each.type, each.stored.type) != keyValue(at))
                return false;
            ++at;
        }
        return true;
    }

    Value keyValue(std::size_t at) {
        const phoenix::IndexKey &key = m_route.m_index.keys[at];
        return phoenix::fromIndexKey(m_route.m_search.layout.decodePart(at, part(at)), key.type, key.stored.type);
    }

    BytesView part(std::size_t at) {
        if (!std::exchange(m_split, true))
            m_route.m_search.layout.split(hits.key(), m_parts);
        return m_parts[at];
    }

    std::optional<BytesView> cellOf(std::size_t column) const {
        if (!m_data)
            return hits.cell(m_cells[m_route.m_places[column].at]);
        const Cell *cell = m_data->find(m_table.columns[column].family, m_table.columns[column].qualifier);
        return cell ? std::optional<BytesView>(cell->value) : std::nullopt;
    }

    Value storedValueOf(std::size_t column) {
        if (const Place &place = m_route.m_places[column]; place.kind == Place::Kind::Key)
            return keyValue(place.at);
        const std::optional<BytesView> cell = cellOf(column);
        return cell ? phoenix::decode(*cell, m_table.columns[column].type) : m_table.columns[column].defaultValue;
    }

    Value valueOf(std::size_t column) {
        const Place &place = m_route.m_places[column];
        if (place.kind != Place::Kind::Computed)
            return storedValueOf(column);
        const PhoenixTable::Computed &computed = m_route.m_table.expressions[place.at];
        std::vector<Value> row(m_table.columns.size());
        for (const int input : computed.inputs)
            row[static_cast<std::size_t>(input)] = storedValueOf(static_cast<std::size_t>(input));
        return computed.expression->evaluate(row);
    }

    const IndexRoute &m_route;
    const phoenix::TableDef &m_table;
    std::vector<std::size_t> m_cells;
    Context &m_context;
    std::vector<BytesView> m_parts;
    bool m_split = false;
    std::optional<Row> m_data; ///< The data's row, if it was fetched.
    Bytes m_key;
    Value m_value;
    std::string m_buffer;
};

std::unique_ptr<Cursor> IndexRoute::open(const Restrictions &restrictions, Context &context,
                                         Footprint &footprint) const {
    Sweep sweep{.table = m_index.table, .cells = {{m_index.emptyFamily, m_index.emptyQualifier}}};
    const std::vector<bool> needed = columnsNeeded(m_table, m_places, m_question);
    std::vector<std::size_t> cells;
    for (const phoenix::IncludedColumn &included : m_index.included) {
        cells.push_back(sweep.cells.size());
        if (!fetchesData && needed[static_cast<std::size_t>(included.column)])
            sweep.cells.push_back({included.family, included.qualifier});
    }
    sweep.presence = sweep.cells;
    Restrictions searched = restrictions;
    for (const phoenix::IndexKey &key : m_index.keys) {
        if (context.onCluster && key.type.group() == phoenix::Group::Real && key.type != key.stored.type)
            widen(searched[static_cast<std::size_t>(m_table.columnOf(key))]);
    }
    const Step::Access access = m_search.aim(sweep, m_question, fit, searched);
    auto reader = std::make_unique<Reader>(*this, std::move(sweep), std::move(cells), context);
    footprint = reader->hits.footprint(access);
    return reader;
}

} // namespace

int columnsLacking(const PhoenixTable &table, const IndexDef &index, const Question &question) {
    const std::vector<Place> places = placesIn(table, index);
    const std::vector<bool> needed = columnsNeeded(table, places, question);
    int lacking = 0;
    for (std::size_t column = 0; column < places.size(); ++column)
        lacking += needed[column] && places[column].kind == Place::Kind::Lacking;
    return lacking;
}

std::unique_ptr<Route> indexRoute(const PhoenixTable &table, const IndexDef &index, const Question &question) {
    return std::make_unique<IndexRoute>(table, index, question);
}

} // namespace rl::sql
