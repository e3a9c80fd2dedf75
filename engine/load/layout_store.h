#pragma once

#include "engine/load/load_matrix.h"
#include "engine/sqlite/database.h"

namespace rl {

/// The `layouts` of a load history. Most are stored as their difference from a whole one, so that a move in a large
/// table costs a few bytes. Call it within a transaction.
class LayoutStore {
public:
    using Layout = std::shared_ptr<const RegionLayout>;

    explicit LayoutStore(sqlite::Database &database) : m_database(database) {}

    /// The same object for as long as anyone holds it.
    Layout load(std::int64_t id);
    /// Of a table's layout as it is now. Cheap while that stays the same object.
    std::int64_t idOfCurrent(const std::string &table, const Layout &layout);
    std::int64_t save(const std::string &table, const RegionLayout &layout);
    void dropUnused();
    /// After a rollback, whose ids will be given out again.
    void forget();

private:
    struct Current {
        Layout layout;
        std::int64_t id = 0;
    };
    std::int64_t insert(const std::string &table, std::int64_t base, BytesView blob);

    sqlite::Database &m_database;
    std::map<std::string, Current> m_current;
    std::map<std::int64_t, std::weak_ptr<const RegionLayout>> m_loaded;
    std::size_t m_sweepAt = 0; ///< The size of m_loaded at which its dead entries go.
    Layout m_base;             ///< The last one used, which the next layout probably shares.
};

} // namespace rl
