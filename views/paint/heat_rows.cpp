#include "views/paint/heat_rows.h"

#include "views/paint/heat_words.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace rl {
namespace {

/// The first index below `count` that is not `before`.
template <typename Before>
std::uint32_t firstNot(std::size_t count, const Before &before) {
    std::size_t low = 0;
    while (low < count) {
        const std::size_t middle = (low + count) / 2;
        if (before(middle))
            low = middle + 1;
        else
            count = middle;
    }
    return static_cast<std::uint32_t>(low);
}

RowSpan matrixRowsOf(const LoadMatrix &matrix, const KeyRange &keys) {
    const auto startsBy = [&](std::size_t row) { return matrix.rowRange(row).start <= keys.start; };
    const auto startsWithin = [&](std::size_t row) {
        return keys.end.empty() || matrix.rowRange(row).start < keys.end;
    };
    return {firstNot(matrix.rows(), startsBy) - 1, firstNot(matrix.rows(), startsWithin)};
}

/// "server-2" comes before "server-10".
struct ServerOrder {
    bool operator()(const QString &one, const QString &other) const {
        return one.size() != other.size() ? one.size() < other.size() : one < other;
    }
};

/// Calls `visit(table, column)` for the first of each run of columns with one layout.
template <typename Visit>
void forEachLayout(const std::vector<HeatTable> &tables, const Visit &visit) {
    for (std::uint32_t table = 0; table < tables.size(); ++table) {
        const std::vector<LoadColumn> &columns = drawnMatrix(tables[table]).columns();
        for (std::size_t column = 0; column < columns.size(); ++column) {
            if (column == 0 || columns[column].layout != columns[column - 1].layout)
                visit(table, column);
        }
    }
}

} // namespace

HeatRows::HeatRows(const std::vector<HeatTable> &tables, bool byServer, const Call &call)
    : m_tables(tables), m_byServer(byServer) {
    if (byServer)
        placeByServer(call);
    else
        placeByKey();

    std::size_t placements = 0;
    for (const HeatTable &table : tables) {
        const std::vector<LoadColumn> &columns = drawnMatrix(table).columns();
        std::vector<std::size_t> &placementOf = m_placementOf.emplace_back();
        for (std::size_t column = 0; column < columns.size(); ++column) {
            placements += column == 0 || columns[column].layout != columns[column - 1].layout ? 1 : 0;
            placementOf.push_back(placements - 1);
        }
    }

    Bytes above;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        Row &row = m_rows[index];
        Bytes key = keys(index).start;
        const auto shared = static_cast<std::uint32_t>(std::ranges::mismatch(key, above).in1 - key.begin());
        if (index != m_groups[row.group].rows.first)
            row.depth = m_rows[index - 1].table != row.table ? 1 : 2 + shared;
        above = std::move(key);
    }
}

void HeatRows::placeByKey() {
    for (std::uint32_t table = 0; table < m_tables.size(); ++table) {
        const auto first = static_cast<std::uint32_t>(m_rows.size());
        for (std::uint32_t row = 0; row < drawnMatrix(m_tables[table]).rows(); ++row)
            m_rows.push_back({table, table, row});
        m_groups.push_back({QString::fromStdString(m_tables[table].name.toString()),
                            {first, static_cast<std::uint32_t>(m_rows.size())}});
    }
    forEachLayout(m_tables, [&](std::uint32_t table, std::size_t column) {
        std::vector<std::uint32_t> &firsts = m_placements.emplace_back();
        for (const RowSpan span : drawnMatrix(m_tables[table]).spans(column))
            firsts.push_back(m_groups[table].rows.first + span.first);
    });
}

void HeatRows::placeByServer(const Call &call) {
    // A server that restarts keeps its number. The placements hold these numbers until the rows are known.
    std::map<QString, std::uint32_t, ServerOrder> numbers;
    std::unordered_map<std::string_view, std::uint32_t> numberOf;
    std::vector<std::vector<Row>> held;
    std::vector<std::vector<std::uint32_t>> holders; // Of each row of the table at hand.
    forEachLayout(m_tables, [&](std::uint32_t table, std::size_t column) {
        call.check();
        const LoadMatrix &matrix = drawnMatrix(m_tables[table]);
        if (column == 0)
            holders.assign(matrix.rows(), {});
        std::vector<std::uint32_t> &servers = m_placements.emplace_back();
        for (const RowSpan span : matrix.spans(column)) {
            const std::string &server = (*matrix.columns()[column].layout)[servers.size()].server;
            const auto [known, isNew] = numberOf.try_emplace(server);
            if (isNew) {
                known->second = numbers.try_emplace(formatServer(server), numbers.size()).first->second;
                held.resize(numbers.size());
            }
            servers.push_back(known->second);
            for (std::uint32_t row = span.first; row < span.end; ++row) {
                if (std::ranges::count(holders[row], known->second) == 0) {
                    holders[row].push_back(known->second);
                    held[known->second].push_back({0, table, row});
                }
            }
        }
    });

    std::vector<std::uint32_t> groupOf(numbers.size());
    for (const auto &[name, number] : numbers) {
        groupOf[number] = static_cast<std::uint32_t>(m_groups.size());
        const auto first = static_cast<std::uint32_t>(m_rows.size());
        std::ranges::sort(held[number], {}, [](const Row &row) { return std::pair(row.table, row.row); });
        for (const Row &row : held[number])
            m_rows.push_back({groupOf[number], row.table, row.row});
        m_groups.push_back({name, {first, static_cast<std::uint32_t>(m_rows.size())}});
    }

    auto placement = m_placements.begin();
    forEachLayout(m_tables, [&](std::uint32_t table, std::size_t column) {
        call.check();
        const std::vector<RowSpan> &spans = drawnMatrix(m_tables[table]).spans(column);
        for (std::size_t region = 0; region < spans.size(); ++region)
            (*placement)[region] = within(groupOf[(*placement)[region]], table, spans[region]).first;
        ++placement;
    });
}

KeyRange HeatRows::keys(std::size_t row) const {
    return drawnMatrix(m_tables[m_rows[row].table]).rowRange(m_rows[row].row);
}

RowSpan HeatRows::within(std::uint32_t group, std::size_t table, RowSpan matrixRows) const {
    const RowSpan all = m_groups[group].rows;
    const auto rowOf = [&](std::uint32_t matrixRow) {
        return all.first + firstNot(all.end - all.first, [&](std::size_t index) {
                   const Row &row = m_rows[all.first + index];
                   return row.table != table ? row.table < table : row.row < matrixRow;
               });
    };
    return {rowOf(matrixRows.first), rowOf(matrixRows.end)};
}

RowSpan HeatRows::of(const HeatCell &cell) const {
    const RowSpan span = drawnMatrix(m_tables[cell.table]).spans(cell.column)[cell.region];
    const std::uint32_t first = firstRows(cell.table, cell.column)[cell.region];
    return {first, first + span.end - span.first};
}

std::vector<RowSpan> HeatRows::of(std::size_t table, const KeyRange &keys) const {
    const RowSpan matrixRows = matrixRowsOf(drawnMatrix(m_tables[table]), keys);
    std::vector<RowSpan> spans;
    for (std::uint32_t group = 0; group < m_groups.size(); ++group) {
        if (const RowSpan span = within(group, table, matrixRows); span.first < span.end)
            spans.push_back(span);
    }
    return spans;
}

RowSpan HeatRows::of(std::size_t table, const LoadRegion &region) const {
    const std::size_t group =
        m_byServer ? static_cast<std::size_t>(std::ranges::find(m_groups, formatServer(region.server), &Group::name) -
                                              m_groups.begin())
                   : table;
    if (group == m_groups.size())
        return {};
    return within(static_cast<std::uint32_t>(group), table, matrixRowsOf(drawnMatrix(m_tables[table]), region.range));
}

std::optional<HeatCell> HeatRows::cellAt(std::size_t row, std::size_t column) const {
    const Row &place = m_rows[row];
    const std::optional<std::size_t> region = drawnMatrix(m_tables[place.table]).regionAt(column, place.row);
    if (!region)
        return std::nullopt;
    const HeatCell cell{place.table, column, *region};
    const RowSpan span = of(cell);
    return span.first <= row && row < span.end ? std::optional(cell) : std::nullopt;
}

HeatRows::Name HeatRows::nameOf(std::size_t row) const {
    return {m_byServer ? m_groups[m_rows[row].group].name : QString(), m_tables[m_rows[row].table].name.toString(),
            keys(row).start};
}

std::size_t HeatRows::find(const Name &name) const {
    const std::uint32_t after = firstNot(size(), [&](std::size_t row) {
        const Name own = nameOf(row);
        if (own.server != name.server)
            return ServerOrder()(own.server, name.server);
        return std::tie(own.table, own.key) <= std::tie(name.table, name.key);
    });
    return after == 0 ? 0 : after - 1;
}

} // namespace rl
