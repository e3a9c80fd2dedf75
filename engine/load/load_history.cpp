#include "engine/load/load_history.h"

#include "engine/load/fusion.h"
#include "engine/load/history_codec.h"
#include "engine/load/layout_store.h"
#include "engine/model/millis.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

namespace rl {
namespace {

using namespace millis;

struct Layer {
    Timestamp step; ///< Zero for samples as they were taken. Each step is a multiple of the one before.
    Timestamp span;
};
constexpr std::array<Layer, 5> layers{
    {{0, hour}, {10 * second, 3 * hour}, {minute, 25 * hour}, {10 * minute, 8 * day}, {hour, 35 * day}}};

/// No sample that was taken is longer than twice this.
constexpr Timestamp sampleReach = minute;
/// A pause in recording is fused over when it is at most this part of a step.
constexpr Timestamp gapsPerStep = 10;
/// What a row and its index entry take beside the blob.
constexpr std::size_t rowOverhead = 80;
/// The layouts of one reading hold at most about this many regions, at some 200 bytes each.
constexpr std::size_t regionsInReading = 500'000;

/// Samples are filed by time and not by table, so that appending many tables touches few pages.
constexpr const char *schema = R"(
    CREATE TABLE IF NOT EXISTS layouts (id INTEGER PRIMARY KEY AUTOINCREMENT, table_name TEXT NOT NULL,
        base INTEGER NOT NULL, regions BLOB NOT NULL);
    CREATE INDEX IF NOT EXISTS layouts_by_table ON layouts (table_name, base);
    CREATE TABLE IF NOT EXISTS moments (id INTEGER PRIMARY KEY AUTOINCREMENT, step INTEGER NOT NULL,
        middle INTEGER NOT NULL, begins INTEGER NOT NULL, ends INTEGER NOT NULL, bytes INTEGER NOT NULL);
    CREATE INDEX IF NOT EXISTS moments_by_time ON moments (step, middle);
    CREATE TABLE IF NOT EXISTS samples (moment INTEGER NOT NULL, table_name TEXT NOT NULL, begins INTEGER NOT NULL,
        ends INTEGER NOT NULL, recorded INTEGER NOT NULL, layout INTEGER NOT NULL, load BLOB NOT NULL,
        UNIQUE (moment, table_name));
    CREATE TABLE IF NOT EXISTS layers (step INTEGER PRIMARY KEY, fused_until INTEGER NOT NULL DEFAULT 0,
        forgotten_until INTEGER NOT NULL DEFAULT 0);
)";

/// The samples of all tables for one time, in one layer.
struct Moment {
    std::int64_t id = 0;
    Timestamp begin = 0;
    Timestamp end = 0;

    Timestamp middle() const { return begin + (end - begin) / 2; }
};

struct Stored {
    std::string table;
    const LoadColumn *sample = nullptr;
    std::int64_t layout = 0;
};

/// Gives all of them one layout, into which each of theirs fits.
void shareLayout(std::span<LoadColumn> samples) {
    std::shared_ptr<const RegionLayout> common = samples.back().layout;
    const RegionLayout *previous = common.get();
    for (const LoadColumn &sample : samples) {
        if (std::exchange(previous, sample.layout.get()) != sample.layout.get())
            common = commonLayout(std::move(common), *sample.layout);
    }
    std::shared_ptr<const RegionLayout> from;
    std::optional<Regrouping> regrouping;
    for (LoadColumn &sample : samples) {
        if (std::exchange(from, sample.layout) != sample.layout)
            regrouping.emplace(*sample.layout, common);
        sample = regrouping->apply(sample);
    }
}

} // namespace

class LoadHistory::Store {
public:
    Store(const std::string &path, std::uint64_t maxBytes);

    void append(const TableSamples &samples);
    std::vector<LoadColumn> read(const std::string &table, const TimeAxis &axis, const Call &call,
                                 const LoadExtras &extras);
    std::vector<TableName> tables();
    std::uint64_t usedBytes();

private:
    Timestamp fusedUntil(Timestamp step);
    /// Those of one layer whose middles lie in [from, to).
    std::vector<Moment> moments(Timestamp step, Timestamp from, Timestamp to);
    std::vector<Moment> momentsFor(const TimeAxis &axis);
    /// From a row that begins with begins, ends, recorded, layout and load.
    LoadColumn sampleOf(const sqlite::Rows &row, const LoadExtras &extras);

    void insert(Timestamp step, const Moment &time, const std::vector<Stored> &samples);
    void fuseLayers(Timestamp now);
    void fuse(Timestamp step, std::span<const Moment> parts);
    void forget(Timestamp step, Timestamp until);
    void trim();

    sqlite::Database m_database;
    LayoutStore m_layouts{m_database};
    std::uint64_t m_maxBytes;
};

LoadHistory::Store::Store(const std::string &path, std::uint64_t maxBytes) : m_database(path), m_maxBytes(maxBytes) {
    const int version = m_database.formatVersion(loadHistoryVersion);
    m_database.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 4194304");
    if (version == 0) {
        sqlite::Transaction transaction(m_database);
        m_database.execute(schema + ("PRAGMA user_version = " + std::to_string(loadHistoryVersion)));
        for (const Layer &layer : layers)
            m_database.run("INSERT OR IGNORE INTO layers (step) VALUES (?)", layer.step);
        transaction.commit();
    }
}

Timestamp LoadHistory::Store::fusedUntil(Timestamp step) {
    return m_database.integer("SELECT fused_until FROM layers WHERE step = ?", step);
}

std::vector<Moment> LoadHistory::Store::moments(Timestamp step, Timestamp from, Timestamp to) {
    std::vector<Moment> found;
    for (sqlite::Rows rows = m_database.query(
             "SELECT id, begins, ends FROM moments WHERE step = ? AND middle >= ? AND middle < ? ORDER BY middle", step,
             from, to);
         rows.next();)
        found.push_back({rows.integer(0), rows.integer(1), rows.integer(2)});
    return found;
}

LoadColumn LoadHistory::Store::sampleOf(const sqlite::Rows &row, const LoadExtras &extras) {
    LoadColumn sample{row.integer(0), row.integer(1), row.integer(2), m_layouts.load(row.integer(3))};
    decodeLoad(row.bytes(4), sample, extras, m_database.path());
    return sample;
}

void LoadHistory::Store::append(const TableSamples &samples) {
    if (samples.empty())
        return;
    try {
        sqlite::Transaction transaction(m_database);
        std::vector<Stored> stored;
        for (const auto &[name, sample] : samples) {
            std::string table = name.toString();
            const std::int64_t layout = m_layouts.idOfCurrent(table, sample.layout);
            stored.push_back({std::move(table), &sample, layout});
        }
        const LoadColumn &any = samples.begin()->second;
        insert(0, {.begin = any.begin, .end = any.end}, stored);
        fuseLayers(any.end);
        trim();
        transaction.commit();
    } catch (const std::exception &) {
        m_layouts.forget();
        throw;
    }
}

void LoadHistory::Store::insert(Timestamp step, const Moment &time, const std::vector<Stored> &samples) {
    m_database.run("INSERT INTO moments VALUES (NULL, ?, ?, ?, ?, 0)", step, time.middle(), time.begin, time.end);
    const std::int64_t moment = m_database.integer("SELECT last_insert_rowid()");
    std::size_t bytes = 0;
    for (const auto &[table, sample, layout] : samples) {
        const Bytes load = encodeLoad(*sample);
        bytes += load.size() + rowOverhead;
        m_database.run("INSERT INTO samples VALUES (?, ?, ?, ?, ?, ?, ?)", moment, table, sample->begin, sample->end,
                       sample->recorded, layout, sqlite::Blob{load});
    }
    m_database.run("UPDATE moments SET bytes = ? WHERE id = ?", bytes, moment);
}

void LoadHistory::Store::fuseLayers(Timestamp now) {
    for (std::size_t index = 1; index < layers.size(); ++index) {
        const Timestamp step = layers[index].step;
        const Timestamp from = fusedUntil(step);
        const Timestamp until = now - now % step;
        if (until == from)
            return;
        const std::vector<Moment> parts = moments(layers[index - 1].step, from, until);
        for (auto first = parts.begin(); first != parts.end();) {
            const auto last = std::adjacent_find(first, parts.end(), [&](const Moment &one, const Moment &next) {
                return one.middle() / step != next.middle() / step || next.begin - one.end > step / gapsPerStep;
            });
            const auto end = last == parts.end() ? last : last + 1;
            fuse(step, {first, end});
            first = end;
        }
        m_database.run("UPDATE layers SET fused_until = ? WHERE step = ?", until, step);
        forget(layers[index - 1].step, now - layers[index - 1].span);
    }
    forget(layers.back().step, now - layers.back().span);
    m_layouts.dropUnused();
}

void LoadHistory::Store::fuse(Timestamp step, std::span<const Moment> parts) {
    std::map<std::string, std::vector<LoadColumn>> samples;
    std::map<const RegionLayout *, std::int64_t> layoutIds;
    for (const Moment &part : parts) {
        for (sqlite::Rows rows = m_database.query(
                 "SELECT begins, ends, recorded, layout, load, table_name FROM samples WHERE moment = ?", part.id);
             rows.next();)
            layoutIds[samples[rows.bytes(5)].emplace_back(sampleOf(rows, {})).layout.get()] = rows.integer(3);
    }
    std::vector<LoadColumn> fused;
    fused.reserve(samples.size());
    std::vector<Stored> stored;
    for (const auto &[table, columns] : samples) {
        std::vector<const LoadColumn *> pointers;
        for (const LoadColumn &column : columns)
            pointers.push_back(&column);
        const LoadColumn &sample = fused.emplace_back(fuseColumns(pointers));
        const auto known = layoutIds.find(sample.layout.get());
        stored.push_back(
            {table, &sample, known != layoutIds.end() ? known->second : m_layouts.save(table, *sample.layout)});
    }
    insert(step, {.begin = parts.front().begin, .end = parts.back().end}, stored);
}

void LoadHistory::Store::forget(Timestamp step, Timestamp until) {
    const std::vector<Moment> old = moments(step, std::numeric_limits<Timestamp>::min(), until);
    for (const Moment &moment : old) {
        m_database.run("DELETE FROM samples WHERE moment = ?", moment.id);
        m_database.run("DELETE FROM moments WHERE id = ?", moment.id);
    }
    if (!old.empty())
        m_database.run("UPDATE layers SET forgotten_until = ? WHERE step = ?", old.back().middle() + 1, step);
}

void LoadHistory::Store::trim() {
    while (usedBytes() > m_maxBytes && m_database.integer("SELECT EXISTS (SELECT 1 FROM moments)") != 0) {
        // What the coarsest layer forgets is gone, so it may take as much as all the others together.
        const std::int64_t step =
            m_database.integer("SELECT step FROM moments GROUP BY step ORDER BY sum(bytes) / iif(step = ?, ?, 1) DESC",
                               layers.back().step, layers.size() - 1);
        forget(step, m_database.integer("SELECT middle + 1 FROM moments WHERE step = ?1 ORDER BY middle "
                                        "LIMIT 1 OFFSET (SELECT count(*) / 8 FROM moments WHERE step = ?1)",
                                        step));
        m_layouts.dropUnused();
    }
}

std::uint64_t LoadHistory::Store::usedBytes() {
    const std::int64_t pages = m_database.integer("PRAGMA page_count") - m_database.integer("PRAGMA freelist_count");
    return static_cast<std::uint64_t>(pages * m_database.integer("PRAGMA page_size"));
}

std::vector<Moment> LoadHistory::Store::momentsFor(const TimeAxis &axis) {
    std::vector<Moment> found;
    Timestamp from = std::numeric_limits<Timestamp>::min();
    for (std::size_t index = layers.size(); index-- > 0;) {
        const Timestamp step = layers[index].step;
        // Finer layers supply the time that this one has not fused yet and, if it is too coarse, all that they have.
        Timestamp until = step == 0 ? latestTimestamp : fusedUntil(step);
        if (step != 0 && axis.step % step != 0) {
            const Timestamp lacking =
                m_database.integer("SELECT forgotten_until FROM layers WHERE step = ?", layers[index - 1].step);
            until = std::min(until, (lacking + step - 1) / step * step);
        }
        const Timestamp reach = std::max(step, sampleReach);
        for (const Moment &moment :
             moments(step, std::max(from, axis.begin - reach), std::min(until, axis.end() + reach))) {
            if (moment.end > axis.begin && moment.begin < axis.end())
                found.push_back(moment);
        }
        from = std::max(from, until);
    }
    return found;
}

std::vector<LoadColumn> LoadHistory::Store::read(const std::string &table, const TimeAxis &axis, const Call &call,
                                                 const LoadExtras &extras) {
    const sqlite::Transaction snapshot(m_database, sqlite::Database::Access::Read);
    std::vector<std::pair<std::int64_t, std::int64_t>> rowsAndLayouts;
    std::size_t changes = 0;
    for (const Moment &moment : momentsFor(axis)) {
        sqlite::Rows row =
            m_database.query("SELECT rowid, layout FROM samples WHERE moment = ? AND table_name = ?", moment.id, table);
        if (!row.next())
            continue;
        changes += rowsAndLayouts.empty() || rowsAndLayouts.back().second != row.integer(1) ? 1 : 0;
        rowsAndLayouts.emplace_back(row.integer(0), row.integer(1));
    }

    // Where a large table changes all the time, neighbouring samples share a layout. The newest keeps its own.
    std::vector<LoadColumn> samples;
    samples.reserve(rowsAndLayouts.size());
    std::size_t shareFrom = 0;
    std::size_t layouts = 0;
    for (const auto &[rowId, layout] : rowsAndLayouts) {
        call.check();
        const bool changed = !samples.empty() && layout != rowsAndLayouts[samples.size() - 1].second;
        if (changed && ++layouts > changes * samples.back().regions() / regionsInReading) {
            if (layouts > 1)
                shareLayout(std::span(samples).subspan(shareFrom));
            shareFrom = samples.size();
            layouts = 0;
        }
        sqlite::Rows row =
            m_database.query("SELECT begins, ends, recorded, layout, load FROM samples WHERE rowid = ?", rowId);
        row.next();
        samples.push_back(sampleOf(row, extras));
    }
    return samples;
}

std::vector<TableName> LoadHistory::Store::tables() {
    std::set<TableName> names;
    for (sqlite::Rows rows = m_database.query("SELECT DISTINCT table_name FROM layouts"); rows.next();)
        names.insert(TableName::parse(rows.bytes(0)));
    return {names.begin(), names.end()};
}

LoadHistory::LoadHistory(const std::string &path, std::uint64_t maxBytes)
    : m_store(std::make_unique<Store>(path, maxBytes)) {}

LoadHistory::~LoadHistory() = default;

void LoadHistory::append(const TableSamples &samples) {
    m_store->append(samples);
}

std::vector<LoadColumn> LoadHistory::samples(const TableName &table, const TimeAxis &axis, const Call &call,
                                             const LoadExtras &extras) {
    return m_store->read(table.toString(), axis, call, extras);
}

LoadMatrix LoadHistory::read(const TableName &table, const TimeAxis &axis, const Call &call, const LoadExtras &extras) {
    return {axis, samples(table, axis, call, extras)};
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
