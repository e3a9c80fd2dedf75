#include "engine/embedded/catalogue.h"

#include <random>

namespace rl {
namespace {

using sqlite::Blob;

/// Of the whole store: this file, the logs and the folder's layout.
constexpr int formatVersion = 1;

constexpr const char *schema = R"(
    CREATE TABLE counters (commits INTEGER NOT NULL, last_region INTEGER NOT NULL, last_file INTEGER NOT NULL);
    CREATE TABLE namespaces (name TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE namespace_settings (namespace TEXT, key BLOB, value BLOB, PRIMARY KEY (namespace, key)) WITHOUT ROWID;
    CREATE TABLE tables (namespace TEXT, name TEXT, enabled INTEGER, PRIMARY KEY (namespace, name)) WITHOUT ROWID;
    CREATE TABLE families (namespace TEXT, name TEXT, family BLOB, PRIMARY KEY (namespace, name, family)) WITHOUT ROWID;
    -- The table's own settings have an empty family.
    CREATE TABLE settings (namespace TEXT, name TEXT, family BLOB, is_configuration INTEGER, key BLOB, value BLOB,
                           PRIMARY KEY (namespace, name, family, is_configuration, key)) WITHOUT ROWID;
    CREATE TABLE regions (number INTEGER PRIMARY KEY, namespace TEXT, name TEXT, start_key BLOB, end_key BLOB,
                          created INTEGER, encoded_name TEXT, server INTEGER, sequence INTEGER);
    -- Age 0 is a store's newest file.
    CREATE TABLE store_files (region INTEGER, family BLOB, age INTEGER, file INTEGER, sequence INTEGER, start_key BLOB,
                              end_key BLOB, bytes INTEGER, is_partial INTEGER,
                              PRIMARY KEY (region, family, age)) WITHOUT ROWID;
    -- A snapshot's contents are those of the table with its name and an empty namespace.
    CREATE TABLE snapshots (snapshot TEXT PRIMARY KEY, namespace TEXT, name TEXT, created INTEGER) WITHOUT ROWID;
    INSERT INTO counters VALUES (0, 0, 0);
    INSERT INTO namespaces VALUES ('default'), ('hbase');
)";

[[noreturn]] void reportMissing(const std::string &path) {
    throw Error(Code::Damaged,
                "%1 is missing or empty, though the store has data. Restore the whole folder from a backup.", path);
}

const std::string &mustExist(FileSystem &fileSystem, const std::string &path, bool expected) {
    if (expected && !fileSystem.exists(path))
        reportMissing(path);
    return path;
}

void addReferences(const std::vector<RegionRecord> &regions, int count) {
    for (const RegionRecord &region : regions) {
        for (const auto &[family, files] : region.files) {
            for (const FileRef &ref : files)
                ref.file->addReferences(count);
        }
    }
}

std::uint64_t unsignedAt(const sqlite::Rows &rows, int column) {
    return static_cast<std::uint64_t>(rows.integer(column));
}

} // namespace

Catalogue::Catalogue(const std::shared_ptr<FileSystem> &fileSystem, const std::string &path, bool expected)
    : m_database(mustExist(*fileSystem, path, expected), fileSystem) {
    if (m_database.formatVersion(formatVersion) == 0) {
        if (expected)
            reportMissing(path);
        create();
    }
    m_commits = m_database.integer("SELECT commits FROM counters");
    m_lastRegion = m_database.integer("SELECT last_region FROM counters");
    m_lastFile = static_cast<std::uint64_t>(m_database.integer("SELECT last_file FROM counters"));
    m_balancerOn = setting("balancer").value_or(1) != 0;
}

// The table store_settings is made with its first row.
std::optional<std::int64_t> Catalogue::setting(std::string_view name) {
    if (m_database.integer("SELECT count(*) FROM sqlite_master WHERE name = 'store_settings'") == 0)
        return std::nullopt;
    auto rows = m_database.query("SELECT value FROM store_settings WHERE name = ?", name);
    return rows.next() ? std::optional(rows.integer(0)) : std::nullopt;
}

void Catalogue::writeSetting(std::string_view name, std::int64_t value) {
    m_database.execute(
        "CREATE TABLE IF NOT EXISTS store_settings (name TEXT PRIMARY KEY, value INTEGER) WITHOUT ROWID");
    m_database.run("INSERT OR REPLACE INTO store_settings VALUES (?, ?)", name, value);
}

void Catalogue::verify() {
    auto rows = m_database.query("PRAGMA integrity_check(1)");
    if (const Bytes verdict = rows.next() ? rows.bytes(0) : Bytes(); verdict != "ok")
        throw Error(Code::Damaged, "%1 is damaged: %2.", m_database.path(), displayBytes(verdict));
}

void Catalogue::reportOlderThan(const std::string &what) const {
    throw Error(Code::Damaged,
                "%1 is older than %2, so the store was left untouched. Restore the whole folder from one backup.",
                m_database.path(), what);
}

void Catalogue::reserveFileIds(FilePool &pool) {
    if (m_filesReserved)
        return;
    constexpr std::uint64_t idsOfARun = 1'000'000'000;
    // The random gap keeps apart the ids of two copies of a store, such as a restored backup and what it replaced.
    const std::uint64_t last = m_lastFile + std::random_device()() % idsOfARun;
    m_lastFile = last + idsOfARun;
    commit({});
    pool.setLastId(last);
    m_filesReserved = true;
}

void Catalogue::create() {
    sqlite::Transaction transaction(m_database);
    m_database.execute(schema + ("PRAGMA user_version = " + std::to_string(formatVersion)));
    transaction.commit();
}

Catalogue::Contents Catalogue::load(FilePool &pool) {
    Contents contents;
    const auto tableAt = [](const sqlite::Rows &rows) { return TableName{rows.bytes(0), rows.bytes(1)}; };
    const sqlite::Transaction transaction(m_database, sqlite::Database::Access::Read);

    if (const auto bytes = setting("memory_bytes"))
        contents.budget = {static_cast<std::uint64_t>(*bytes),
                           static_cast<int>(setting("memstore_percent").value_or(50))};
    for (auto rows = m_database.query("SELECT name FROM namespaces"); rows.next();)
        contents.namespaces[rows.bytes(0)].name = rows.bytes(0);
    for (auto rows = m_database.query("SELECT namespace, key, value FROM namespace_settings"); rows.next();)
        contents.namespaces.at(rows.bytes(0)).configuration[rows.bytes(1)] = rows.bytes(2);
    for (auto rows = m_database.query("SELECT namespace, name, enabled FROM tables"); rows.next();)
        contents.tables[tableAt(rows)] = {TableDescriptor(tableAt(rows)), rows.integer(2) != 0};
    for (auto rows = m_database.query("SELECT namespace, name, family FROM families"); rows.next();)
        contents.tables.at(tableAt(rows)).descriptor.families.emplace_back(rows.bytes(2));
    for (auto rows = m_database.query("SELECT namespace, name, family, is_configuration, key, value FROM settings");
         rows.next();) {
        TableDescriptor &table = contents.tables.at(tableAt(rows)).descriptor;
        Settings *family = table.family(rows.bytes(2));
        Settings &settings = family ? *family : table;
        (rows.integer(3) ? settings.configuration : settings.attributes)[rows.bytes(4)] = rows.bytes(5);
    }

    for (auto rows = m_database.query("SELECT namespace, name, snapshot, created FROM snapshots"); rows.next();) {
        const TableName holder = Snapshot::holder(rows.bytes(2));
        contents.snapshots[holder.name] = {{holder.name, tableAt(rows), rows.integer(3)},
                                           contents.tables.at(holder).descriptor};
        contents.tables.erase(holder);
    }

    std::map<std::uint64_t, std::shared_ptr<StoreFile>> files;
    for (auto rows = m_database.query("SELECT namespace, name, number, start_key, end_key, created, encoded_name, "
                                      "server, sequence FROM regions ORDER BY namespace, name, start_key");
         rows.next();) {
        auto &regions = rows.bytes(0).empty() ? contents.snapshots.at(rows.bytes(1)).regions : contents.regions;
        RegionRecord &region = regions.emplace_back();
        region.identity = {rows.integer(2), tableAt(rows), {rows.bytes(3), rows.bytes(4)},
                           rows.integer(5), rows.bytes(6), static_cast<int>(rows.integer(7))};
        region.sequence = unsignedAt(rows, 8);
        for (auto refs = m_database.query("SELECT family, file, sequence, start_key, end_key, bytes, is_partial "
                                          "FROM store_files WHERE region = ? ORDER BY family, age",
                                          region.identity.number);
             refs.next();) {
            auto &file = files[unsignedAt(refs, 1)];
            if (!file)
                file = std::make_shared<StoreFile>(pool, unsignedAt(refs, 1));
            file->addReferences(1);
            contents.files.insert(file->id());
            region.files[refs.bytes(0)].push_back(
                {file, unsignedAt(refs, 2), {refs.bytes(3), refs.bytes(4)}, unsignedAt(refs, 5), refs.integer(6) != 0});
        }
    }
    if (const auto onDisk = pool.list(); !onDisk.empty() && *onDisk.rbegin() > m_lastFile)
        reportOlderThan(pool.pathOf(*onDisk.rbegin()));
    return contents;
}

void Catalogue::writeTable(const TableRecord &table) {
    const TableName &name = table.descriptor.name;
    const auto writeSettings = [&](const Settings &settings, BytesView family) {
        for (const bool isConfiguration : {false, true}) {
            for (const auto &[key, value] : isConfiguration ? settings.configuration : settings.attributes) {
                m_database.run("INSERT INTO settings VALUES (?, ?, ?, ?, ?, ?)", name.space, name.name, Blob{family},
                               isConfiguration, Blob{key}, Blob{value});
            }
        }
    };
    m_database.run("INSERT INTO tables VALUES (?, ?, ?)", name.space, name.name, table.enabled);
    writeSettings(table.descriptor, {});
    for (const FamilyDescriptor &family : table.descriptor.families) {
        m_database.run("INSERT INTO families VALUES (?, ?, ?)", name.space, name.name, Blob{family.name});
        writeSettings(family, family.name);
    }
}

void Catalogue::writeRegion(const RegionRecord &region) {
    const RegionIdentity &identity = region.identity;
    m_database.run("INSERT INTO regions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", identity.number, identity.table.space,
                   identity.table.name, Blob{identity.range.start}, Blob{identity.range.end}, identity.created,
                   identity.encodedName, identity.server, region.sequence);
    for (const auto &[family, files] : region.files) {
        for (int age = 0; const FileRef &ref : files) {
            m_database.run("INSERT INTO store_files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", identity.number, Blob{family},
                           age++, ref.file->id(), ref.sequence, Blob{ref.range.start}, Blob{ref.range.end}, ref.bytes,
                           ref.partial);
        }
    }
}

void Catalogue::write(const Change &change) {
    if (const auto &name = change.removedNamespace) {
        m_database.run("DELETE FROM namespaces WHERE name = ?", *name);
        m_database.run("DELETE FROM namespace_settings WHERE namespace = ?", *name);
    }
    if (const auto &space = change.savedNamespace) {
        m_database.run("INSERT INTO namespaces VALUES (?)", space->name);
        for (const auto &[key, value] : space->configuration)
            m_database.run("INSERT INTO namespace_settings VALUES (?, ?, ?)", space->name, Blob{key}, Blob{value});
    }
    if (const auto &table = change.removedTable) {
        m_database.run("DELETE FROM tables WHERE namespace = ? AND name = ?", table->space, table->name);
        m_database.run("DELETE FROM families WHERE namespace = ? AND name = ?", table->space, table->name);
        m_database.run("DELETE FROM settings WHERE namespace = ? AND name = ?", table->space, table->name);
    }
    if (change.savedTable)
        writeTable(*change.savedTable);
    for (const RegionRecord &region : change.removedRegions) {
        m_database.run("DELETE FROM regions WHERE number = ?", region.identity.number);
        m_database.run("DELETE FROM store_files WHERE region = ?", region.identity.number);
    }
    for (const RegionRecord &region : change.savedRegions)
        writeRegion(region);
    if (const auto &name = change.removedSnapshot)
        m_database.run("DELETE FROM snapshots WHERE snapshot = ?", *name);
    if (const auto &info = change.savedSnapshot) {
        m_database.run("INSERT INTO snapshots VALUES (?, ?, ?, ?)", info->name, info->table.space, info->table.name,
                       info->created);
    }
    if (change.balancerOn)
        writeSetting("balancer", *change.balancerOn);
    if (change.budget) {
        writeSetting("memory_bytes", static_cast<std::int64_t>(change.budget->bytes));
        writeSetting("memstore_percent", change.budget->memStorePercent);
    }
    m_database.run("UPDATE counters SET commits = ?, last_region = ?, last_file = ?", m_commits + 1, m_lastRegion,
                   m_lastFile);
}

bool Catalogue::rolledBack() {
    try {
        return m_database.integer("SELECT commits FROM counters") == m_commits;
    } catch (const Error &) {
        return false;
    }
}

void Catalogue::commit(const Change &change) {
    checkUsable();
    bool committing = false;
    try {
        sqlite::Transaction transaction(m_database);
        write(change);
        committing = true;
        transaction.commit();
    } catch (const Error &error) {
        if (!committing || rolledBack())
            throw;
        addReferences(change.savedRegions, 1); // Either set of files may be the one that the next start needs.
        m_inDoubt = true;
        throw Error(Code::OutcomeUnknown, "The change may or may not have been saved. %1", error);
    }
    ++m_commits;
    m_balancerOn = change.balancerOn.value_or(m_balancerOn);
    addReferences(change.savedRegions, 1);
    addReferences(change.removedRegions, -1);
}

void Catalogue::checkUsable() const {
    if (m_inDoubt) {
        throw Error(Code::Io,
                    "The store takes no more changes, because writing %1 failed. Check the disk, then "
                    "open the store again.",
                    m_database.path());
    }
}

} // namespace rl
