#include "engine/load/load_history.h"

#include "engine/load/history_codec.h"
#include "engine/sqlite/database.h"

#include <algorithm>
#include <array>

namespace rl {
namespace {

constexpr Timestamp second = 1000;
constexpr Timestamp minute = 60 * second;
constexpr Timestamp hour = 60 * minute;
constexpr Timestamp day = 24 * hour;

struct Layer {
    Timestamp step; ///< Zero for samples as they were taken. Each step is a multiple of the one before.
    Timestamp span;
};
constexpr std::array<Layer, 5> layers{
    {{0, hour}, {10 * second, 6 * hour}, {minute, 2 * day}, {10 * minute, 8 * day}, {hour, 35 * day}}};

/// A sample whose middle lies this far outside an axis cannot reach into it.
constexpr Timestamp sampleReach = minute;

constexpr const char *schema = R"(
    CREATE TABLE IF NOT EXISTS layouts (id INTEGER PRIMARY KEY AUTOINCREMENT, table_name TEXT NOT NULL,
        regions BLOB NOT NULL);
    CREATE INDEX IF NOT EXISTS layouts_by_table ON layouts (table_name);
    CREATE TABLE IF NOT EXISTS samples (step INTEGER NOT NULL, table_name TEXT NOT NULL, middle INTEGER NOT NULL,
        begins INTEGER NOT NULL, ends INTEGER NOT NULL, recorded INTEGER NOT NULL, layout INTEGER NOT NULL,
        rates BLOB NOT NULL, UNIQUE (step, table_name, middle));
    CREATE INDEX IF NOT EXISTS samples_by_age ON samples (step, middle, layout);
    CREATE TABLE IF NOT EXISTS layers (step INTEGER PRIMARY KEY, fused_until INTEGER NOT NULL);
)";

Timestamp middleOf(const LoadColumn &sample) {
    return sample.begin + (sample.end - sample.begin) / 2;
}

} // namespace

class LoadHistory::Store {
public:
    Store(const std::string &path, std::uint64_t maxBytes);

    void append(const TableSamples &samples);
    std::vector<LoadColumn> read(const std::string &table, const TimeAxis &axis, const Call &call);
    std::uint64_t usedBytes();
    std::vector<TableName> tables() {
        std::vector<TableName> names;
        for (sqlite::Rows rows = m_database.query("SELECT DISTINCT table_name FROM layouts"); rows.next();)
            names.push_back(TableName::parse(rows.bytes(0)));
        std::sort(names.begin(), names.end());
        return names;
    }

private:
    using Layouts = std::map<std::int64_t, std::shared_ptr<const RegionLayout>>;
    struct Stored {
        LoadColumn sample;
        std::int64_t layoutId = 0;
    };
    struct KnownLayout {
        std::shared_ptr<const RegionLayout> layout;
        std::int64_t id = 0;
    };

    std::int64_t layoutId(const std::string &table, const std::shared_ptr<const RegionLayout> &layout);
    void insert(Timestamp step, const std::string &table, const LoadColumn &sample, std::int64_t layout);
    /// The samples of one layer whose middles lie in [from, to).
    std::vector<Stored> select(Timestamp step, const std::string &table, Timestamp from, Timestamp to, Layouts &layouts,
                               const Call &call = {});
    Timestamp fusedUntil(Timestamp step);
    void fuse(Timestamp finer, Timestamp step, Timestamp from, Timestamp to);
    void expire(Timestamp now);
    void trim();
    void dropUnusedLayouts();

    sqlite::Database m_database;
    std::uint64_t m_maxBytes;
    std::map<std::string, KnownLayout> m_current;
};

LoadHistory::Store::Store(const std::string &path, std::uint64_t maxBytes) : m_database(path), m_maxBytes(maxBytes) {
    const int version = m_database.formatVersion(loadHistoryVersion);
    m_database.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 4194304");
    if (version == 0) {
        sqlite::Transaction transaction(m_database);
        m_database.execute(schema + ("PRAGMA user_version = " + std::to_string(loadHistoryVersion)));
        transaction.commit();
    }
}

void LoadHistory::Store::append(const TableSamples &samples) {
    if (samples.empty())
        return;
    const Timestamp now = samples.begin()->second.end;
    try {
        sqlite::Transaction transaction(m_database);
        for (const auto &[name, sample] : samples) {
            const std::string table = name.toString();
            insert(0, table, sample, layoutId(table, sample.layout));
        }
        for (std::size_t index = 1; index < layers.size(); ++index) {
            const Timestamp step = layers[index].step;
            const Timestamp from = fusedUntil(step);
            const Timestamp until = now - now % step;
            if (until == from)
                continue;
            fuse(layers[index - 1].step, step, from, until);
            m_database.run("INSERT OR REPLACE INTO layers VALUES (?, ?)", step, until);
            if (step == layers.back().step)
                expire(now);
        }
        trim();
        transaction.commit();
    } catch (const Error &) {
        m_current.clear();
        throw;
    }
}

std::int64_t LoadHistory::Store::layoutId(const std::string &table, const std::shared_ptr<const RegionLayout> &layout) {
    KnownLayout &known = m_current[table];
    if (known.layout != layout) {
        const Bytes regions = encodeLayout(*layout);
        known = {layout, m_database.integer("SELECT id FROM layouts WHERE table_name = ? AND regions = ?", table,
                                            sqlite::Blob{regions})};
        if (known.id == 0) {
            m_database.run("INSERT INTO layouts (table_name, regions) VALUES (?, ?)", table, sqlite::Blob{regions});
            known.id = m_database.integer("SELECT last_insert_rowid()");
        }
    }
    return known.id;
}

void LoadHistory::Store::insert(Timestamp step, const std::string &table, const LoadColumn &sample,
                                std::int64_t layout) {
    m_database.run("INSERT OR REPLACE INTO samples VALUES (?, ?, ?, ?, ?, ?, ?, ?)", step, table, middleOf(sample),
                   sample.begin, sample.end, sample.recorded, layout, sqlite::Blob{encodeRates(sample)});
}

std::vector<LoadHistory::Store::Stored> LoadHistory::Store::select(Timestamp step, const std::string &table,
                                                                   Timestamp from, Timestamp to, Layouts &layouts,
                                                                   const Call &call) {
    std::vector<Stored> found;
    sqlite::Rows rows = m_database.query("SELECT begins, ends, recorded, layout, rates FROM samples WHERE step = ? "
                                         "AND table_name = ? AND middle >= ? AND middle < ? ORDER BY middle",
                                         step, table, from, to);
    while (rows.next()) {
        call.check();
        const std::int64_t id = rows.integer(3);
        auto &layout = layouts[id];
        if (!layout) {
            sqlite::Rows stored = m_database.query("SELECT regions FROM layouts WHERE id = ?", id);
            const Bytes regions = stored.next() ? stored.bytes(0) : Bytes();
            layout = std::make_shared<const RegionLayout>(decodeLayout(regions, m_database.path()));
        }
        found.push_back({{rows.integer(0), rows.integer(1), rows.integer(2), layout}, id});
        decodeRates(rows.bytes(4), found.back().sample, m_database.path());
    }
    return found;
}

Timestamp LoadHistory::Store::fusedUntil(Timestamp step) {
    return m_database.integer("SELECT fused_until FROM layers WHERE step = ?", step);
}

void LoadHistory::Store::fuse(Timestamp finer, Timestamp step, Timestamp from, Timestamp to) {
    std::vector<std::string> tables;
    for (sqlite::Rows rows = m_database.query("SELECT DISTINCT table_name FROM samples INDEXED BY samples_by_age "
                                              "WHERE step = ? AND middle >= ? AND middle < ?",
                                              finer, from, to);
         rows.next();)
        tables.push_back(rows.bytes(0));

    for (const std::string &table : tables) {
        Layouts layouts;
        const std::vector<Stored> parts = select(finer, table, from, to, layouts);
        // Each run of one layout stays a sample of its own, so a region that split keeps the load that it had.
        std::vector<const LoadColumn *> run;
        for (auto part = parts.begin(); part != parts.end(); ++part) {
            run.push_back(&part->sample);
            const auto next = part + 1;
            if (next == parts.end() || next->layoutId != part->layoutId ||
                middleOf(next->sample) / step != middleOf(part->sample) / step) {
                insert(step, table, fuseColumns(run), part->layoutId);
                run.clear();
            }
        }
    }
}

void LoadHistory::Store::expire(Timestamp now) {
    for (const Layer &layer : layers)
        m_database.run("DELETE FROM samples WHERE step = ? AND middle < ?", layer.step, now - layer.span);
    dropUnusedLayouts();
}

void LoadHistory::Store::trim() {
    while (usedBytes() > m_maxBytes && m_database.integer("SELECT EXISTS (SELECT 1 FROM samples)") != 0) {
        // A row and its index entries take some hundred bytes beside the rates.
        const std::int64_t step =
            m_database.integer("SELECT step FROM samples GROUP BY step ORDER BY sum(length(rates) + 100) DESC LIMIT 1");
        m_database.run("DELETE FROM samples WHERE rowid IN (SELECT rowid FROM samples WHERE step = ?1 ORDER BY middle "
                       "LIMIT (SELECT count(*) / 4 + 1 FROM samples WHERE step = ?1))",
                       step);
        dropUnusedLayouts();
    }
}

void LoadHistory::Store::dropUnusedLayouts() {
    m_database.run("DELETE FROM layouts WHERE id NOT IN (SELECT layout FROM samples)");
    m_current.clear();
}

std::uint64_t LoadHistory::Store::usedBytes() {
    const std::int64_t pages = m_database.integer("PRAGMA page_count") - m_database.integer("PRAGMA freelist_count");
    return static_cast<std::uint64_t>(pages * m_database.integer("PRAGMA page_size"));
}

std::vector<LoadColumn> LoadHistory::Store::read(const std::string &table, const TimeAxis &axis, const Call &call) {
    const sqlite::Transaction snapshot(m_database, sqlite::Database::Access::Read);
    std::vector<LoadColumn> samples;
    Layouts layouts;
    Timestamp from = axis.begin - sampleReach;
    const Timestamp end = axis.end() + sampleReach;
    // Finer layers supply the time that a coarser one has not fused yet.
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        if (layer->step != 0 && axis.step % layer->step != 0)
            continue;
        const Timestamp until = layer->step == 0 ? end : std::min(end, fusedUntil(layer->step));
        for (Stored &stored : select(layer->step, table, from, until, layouts, call))
            samples.push_back(std::move(stored.sample));
        from = std::max(from, until);
    }
    return samples;
}

LoadHistory::LoadHistory(const std::string &path, std::uint64_t maxBytes)
    : m_store(std::make_unique<Store>(path, maxBytes)) {}

LoadHistory::~LoadHistory() = default;

void LoadHistory::append(const TableSamples &samples) {
    m_store->append(samples);
}

LoadMatrix LoadHistory::read(const TableName &table, const TimeAxis &axis, const Call &call, const LoadExtras &) {
    return {axis, m_store->read(table.toString(), axis, call)};
}

TableMatrices LoadHistory::readAll(const TimeAxis &axis, const Call &call, const LoadExtras &extras) {
    TableMatrices matrices;
    for (const TableName &table : tables()) {
        if (LoadMatrix matrix = read(table, axis, call, extras); matrix.rows() > 0)
            matrices.emplace(table, std::move(matrix));
    }
    return matrices;
}

std::vector<TableName> LoadHistory::tables() {
    return m_store->tables();
}

std::uint64_t LoadHistory::usedBytes() {
    return m_store->usedBytes();
}

} // namespace rl
