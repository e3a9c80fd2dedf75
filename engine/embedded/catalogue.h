#pragma once

#include "engine/model/cluster.h"
#include "engine/sqlite/database.h"
#include "engine/store/region.h"

namespace rl {

struct TableRecord {
    TableDescriptor descriptor;
    bool enabled = true;
};

/// A table as it stood. The catalogue holds it like a table, under a name that no table can have.
struct Snapshot {
    SnapshotInfo info;
    TableDescriptor descriptor;
    std::vector<RegionRecord> regions;

    static TableName holder(const std::string &name) { return {"", name}; }
};

/// The SQLite file that says which namespaces, tables, regions, snapshots and store files exist. One thread at a time.
class Catalogue {
public:
    struct Contents {
        std::map<std::string, NamespaceDescriptor> namespaces;
        std::map<TableName, TableRecord> tables;
        std::vector<RegionRecord> regions; ///< By table and key.
        std::map<std::string, Snapshot> snapshots;
        std::set<std::uint64_t> files; ///< That any of these refers to.
        std::optional<MemoryBudget> budget;
    };

    /// What is removed goes first. To change a region, remove its present record and save the new one.
    struct Change {
        std::optional<std::string> removedNamespace;
        std::optional<NamespaceDescriptor> savedNamespace;
        std::optional<TableName> removedTable;
        std::optional<TableRecord> savedTable;
        std::vector<RegionRecord> removedRegions;
        std::vector<RegionRecord> savedRegions;
        /// Each goes with the removal or saving of its holder and regions.
        std::optional<std::string> removedSnapshot;
        std::optional<SnapshotInfo> savedSnapshot;
        std::optional<bool> balancerOn;
        std::optional<MemoryBudget> budget;
    };

    /// `expected` says that the store has files, which a new catalogue would orphan.
    /// Throws Error: NewerFormat, having written nothing; Damaged.
    Catalogue(const std::shared_ptr<FileSystem> &fileSystem, const std::string &path, bool expected);

    /// Throws Error: Damaged, also when the pool has a file that was made after this catalogue was copied.
    Contents load(FilePool &pool);
    /// Reads every page. Throws Error: Damaged.
    void verify();
    [[noreturn]] void reportOlderThan(const std::string &what) const;
    /// Call it before the pool makes a file. Ids are recorded before use and never used twice, so a file from a backup
    /// cannot pass for another, and what a crash left behind can be told from what an old catalogue does not know.
    void reserveFileIds(FilePool &pool);
    std::int64_t lastRegionNumber() const { return m_lastRegion; }
    std::int64_t newRegionNumber() { return ++m_lastRegion; }
    /// All or nothing, and durable. Keeps the files' reference counts.
    void commit(const Change &change);
    /// Throws once a commit has failed in such a way that only reopening can tell its outcome. Any thread may ask.
    void checkUsable() const;
    /// Any thread may ask.
    bool balancerOn() const { return m_balancerOn; }

private:
    void create();
    std::optional<std::int64_t> setting(std::string_view name);
    void writeSetting(std::string_view name, std::int64_t value);
    void write(const Change &change);
    void writeTable(const TableRecord &table);
    void writeRegion(const RegionRecord &region);
    bool rolledBack();

    sqlite::Database m_database;
    std::int64_t m_commits = 0;
    std::int64_t m_lastRegion = 0;
    std::uint64_t m_lastFile = 0;
    bool m_filesReserved = false;
    std::atomic<bool> m_inDoubt = false;
    std::atomic<bool> m_balancerOn = true;
};

} // namespace rl
