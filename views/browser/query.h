#pragma once

#include "engine/model/filter.h"
#include "engine/model/scan.h"

namespace rl {
class FieldQuery;
}

namespace rl::browser {

/// Which lines the grid lists. A line is a row, unless `openRow` is set: then it is one cell of that row, and of the
/// other fields only `time` counts.
struct Query {
    KeyRange keys;
    bool reversed = false;
    std::optional<Bytes> openRow;
    std::vector<Bytes> keyList;  ///< Sorted, distinct and within `keys`. Empty means all of those.
    std::vector<Column> columns; ///< Empty means all.
    TimeRange time;
    /// A list of SingleColumnValue filters, which see their columns whatever `columns` and `filter` leave out.
    std::shared_ptr<const Filter> conditions;
    std::shared_ptr<const Filter> filter;
    /// What is asked of the fields of the table's design. With it, `keys` and `keyList` are empty.
    std::shared_ptr<const FieldQuery> fields;

    static Query ofKey(const Bytes &key) { return {{key, keyAfter(key)}}; }
    bool isOneKey() const { return !openRow && !keys.start.empty() && keys.end == keyAfter(keys.start); }
    bool isWholeTable() const { return !openRow && keys == KeyRange() && !isSelective(); }
    /// Whether it leaves out some of the cells within `keys`.
    bool isSelective() const {
        return !keyList.empty() || !columns.empty() || time != TimeRange() || conditions || filter || fields;
    }
    bool admitsKey(const Bytes &key) const;
    /// The order of its lines.
    bool isBefore(const Bytes &a, const Bytes &b) const;
    /// False for a column that is not asked for. One that a condition tests may be read all the same.
    bool showsColumn(const Column &column) const;
    /// Those that it names, in `columns` or in a condition.
    std::vector<Bytes> families() const;

    enum class Need { Cells, Keys };
    /// The rows of these scans, one after the other, are the query's rows in its order. For Need::Keys the values are
    /// left on the server. Add no filter to them. With `fields` they are its lanes, and give other rows too.
    std::vector<Scan> scans(Need need = Need::Cells) const;
    /// What each of those reads of a row, with no bounds.
    Scan selection(Need need = Need::Cells) const;
    /// Whether a scan gives the same rows when it is cut into pieces at any keys. Else run it whole, from its start.
    bool isDivisible() const;
    /// Whether it is divisible, and also gives the same rows in the other direction.
    bool isReversible() const;

    bool operator==(const Query &) const = default;
};

} // namespace rl::browser
