#pragma once

#include "engine/phoenix/table.h"
#include "engine/sql/key_search.h"

namespace rl::phoenix {
class Expression;
}

namespace rl::sql {

/// A Phoenix table as one FROM names it. It outlives its routes.
/// A query's columns are the definition's, then the `expressions`.
struct PhoenixTable {
    /// What an active functional index holds. The query has this column wherever it has the same expression.
    struct Computed {
        std::string text; ///< As in IndexKey::expression.
        phoenix::Type type;
        std::shared_ptr<const phoenix::Expression> expression;
        std::vector<int> inputs; ///< The definition's columns that it reads.
    };

    phoenix::TableDef definition;
    std::vector<Computed> expressions;
    std::vector<std::string> hintedIndexes; ///< What INDEX hints name for it.
    bool noIndex = false;

    /// The query's column for a part of an index's key.
    int columnOf(const phoenix::IndexKey &key) const;
};

/// Reads the table's own rows.
std::unique_ptr<Route> dataRoute(const PhoenixTable &table, const Question &question);

} // namespace rl::sql
