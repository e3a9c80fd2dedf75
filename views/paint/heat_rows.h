#pragma once

#include "engine/model/call.h"
#include "views/paint/heat_source.h"

#include <tuple>

namespace rl {

using RowSpan = LoadMatrix::RowSpan;

/// The matrix that a table is drawn from.
inline const LoadMatrix &drawnMatrix(const HeatTable &table) {
    return table.inside ? *table.inside : *table.matrix;
}

/// A region, or a piece of one, in one column of a table's drawn matrix.
struct HeatCell {
    std::size_t table = 0;
    std::size_t column = 0;
    std::size_t region = 0;
    bool operator==(const HeatCell &) const = default;
};

/// The rows of a heatmap, from top to bottom: table after table in key order, or the same within each server.
/// A server has a row for each key range that it ever held, so a region that moves goes on in another row.
class HeatRows {
public:
    struct Row {
        std::uint32_t group = 0;
        std::uint32_t table = 0;
        std::uint32_t row = 0; ///< Of that table's drawn matrix.
        /// 0 where a group begins, 1 where a table does, else 2 and the bytes shared with the key above.
        std::uint32_t depth = 0;
    };
    /// A server, or else a table.
    struct Group {
        QString name;
        RowSpan rows;
    };
    /// Names a row in a way that holds from one reading to the next. Rows are sorted by it.
    struct Name {
        QString server;
        std::string table;
        Bytes key;
    };

    /// The tables are sorted by name, have rows, and outlive this.
    HeatRows(const std::vector<HeatTable> &tables, bool byServer, const Call &call);

    std::size_t size() const { return m_rows.size(); }
    const Row &operator[](std::size_t row) const { return m_rows[row]; }
    const std::vector<Group> &groups() const { return m_groups; }
    bool byServer() const { return m_byServer; }
    /// Whether the groups have names worth showing.
    bool grouped() const { return m_byServer || m_groups.size() > 1; }
    KeyRange keys(std::size_t row) const;

    /// The first row of each region of a table's column.
    const std::vector<std::uint32_t> &firstRows(std::size_t table, std::size_t column) const {
        return m_placements[m_placementOf[table][column]];
    }
    RowSpan of(const HeatCell &cell) const;
    /// The rows that hold any of these keys: one span, or one for each server that has some.
    std::vector<RowSpan> of(std::size_t table, const KeyRange &keys) const;
    /// The same for a region's keys on its own server.
    RowSpan of(std::size_t table, const LoadRegion &region) const;
    /// None where nothing was recorded, or the keys were on another server.
    std::optional<HeatCell> cellAt(std::size_t row, std::size_t column) const;

    Name nameOf(std::size_t row) const;
    /// The row that holds the key, or else the nearest.
    std::size_t find(const Name &name) const;

private:
    void placeByKey();
    void placeByServer(const Call &call);
    RowSpan within(std::uint32_t group, std::size_t table, RowSpan matrixRows) const;

    const std::vector<HeatTable> &m_tables;
    bool m_byServer;
    std::vector<Row> m_rows;
    std::vector<Group> m_groups;
    std::vector<std::vector<std::uint32_t>> m_placements; ///< One for each run of columns with one layout.
    std::vector<std::vector<std::size_t>> m_placementOf;  ///< By table and column.
};

} // namespace rl
