#include "engine/load/layout_store.h"

#include "engine/load/history_codec.h"

namespace rl {

LayoutStore::Layout LayoutStore::load(std::int64_t id) {
    if (Layout known = m_loaded[id].lock())
        return known;
    // A layout that is missing, or whose base is not whole, reads as an empty blob, which is damage.
    const auto decode = [this](std::int64_t wanted, std::int64_t base, const RegionLayout &regions) {
        sqlite::Rows row = m_database.query("SELECT regions FROM layouts WHERE id = ? AND base = ?", wanted, base);
        Layout layout = std::make_shared<const RegionLayout>(
            decodeLayout(row.next() ? row.bytes(0) : Bytes(), regions, m_database.path()));
        m_loaded[wanted] = layout;
        return layout;
    };
    if (m_loaded.size() > m_sweepAt) {
        std::erase_if(m_loaded, [](const auto &entry) { return entry.second.expired(); });
        m_sweepAt = 2 * m_loaded.size() + 100;
    }
    const std::int64_t base = m_database.integer("SELECT base FROM layouts WHERE id = ?", id);
    if (base == 0)
        return m_base = decode(id, 0, {});
    m_base = m_loaded[base].lock();
    if (!m_base)
        m_base = decode(base, 0, {});
    return decode(id, base, *m_base);
}

std::int64_t LayoutStore::idOfCurrent(const std::string &table, const Layout &layout) {
    Current &current = m_current[table];
    if (current.layout != layout) {
        current = {layout, save(table, *layout)};
        m_loaded[current.id] = layout;
    }
    return current.id;
}

std::int64_t LayoutStore::save(const std::string &table, const RegionLayout &layout) {
    const std::int64_t base =
        m_database.integer("SELECT max(id) FROM layouts WHERE table_name = ? AND base = 0", table);
    if (base != 0) {
        const Layout regions = load(base);
        if (*regions == layout)
            return base;
        // Differences grow until the next whole layout. This bound keeps the sum of both kinds small.
        if (const EncodedLayout difference = encodeLayout(layout, *regions);
            difference.spelt * difference.spelt <= 4 * layout.size())
            return insert(table, base, difference.blob);
    }
    return insert(table, 0, encodeLayout(layout, {}).blob);
}

std::int64_t LayoutStore::insert(const std::string &table, std::int64_t base, BytesView blob) {
    if (const std::int64_t same =
            m_database.integer("SELECT id FROM layouts WHERE table_name = ? AND base = ? AND regions = ?", table, base,
                               sqlite::Blob{blob}))
        return same;
    m_database.run("INSERT INTO layouts (table_name, base, regions) VALUES (?, ?, ?)", table, base, sqlite::Blob{blob});
    return m_database.integer("SELECT last_insert_rowid()");
}

void LayoutStore::dropUnused() {
    m_database.run("WITH used AS MATERIALIZED (SELECT DISTINCT layout FROM samples) DELETE FROM layouts "
                   "WHERE id NOT IN used AND id NOT IN (SELECT base FROM layouts WHERE id IN used)");
    std::erase_if(m_current, [this](const auto &entry) {
        return m_database.integer("SELECT count(*) FROM layouts WHERE id = ?", entry.second.id) == 0;
    });
}

void LayoutStore::forget() {
    m_current.clear();
    m_loaded.clear();
}

} // namespace rl
