#include "engine/embedded/store_indexer.h"

#include "engine/embedded/index_builder.h"
#include "engine/phoenix/stored_table.h"

#include <random>

namespace rl {
namespace {

using phoenix::IndexDef;
using phoenix::IndexState;

/// For steps that only tidy up: their failure leaves nothing wrong, and must not hide the first one.
void tryTo(const std::function<void()> &step) {
    try {
        step();
    } catch (const Error &) {
        // The next start, or ALTER INDEX, goes on from there.
    }
}

IndexDef &named(std::vector<IndexDef> &indexes, const std::string &name, const TableName &table) {
    const auto found = std::ranges::find(indexes, name, [](const IndexDef &index) { return index.name.name; });
    if (found == indexes.end())
        throw Error(Code::NotFound, "The table %1 has no index %2.", table.toString(), name);
    return *found;
}

void checkIndexable(const TableDescriptor &table) {
    for (const FamilyDescriptor &family : table.families) {
        if (FamilySchema(family).keepDeleted != KeepDeleted::No) {
            throw Error(Code::Unsupported,
                        "A table with indexes cannot have KEEP_DELETED_CELLS, as family %1 of %2 does: a compaction "
                        "may bring such cells back, unknown to the indexes.",
                        displayBytes(family.name), table.name.toString());
        }
    }
}

/// Makes the families of an index last as long as the data.
void fitLifetime(TableDescriptor &storage, const TableDescriptor &data) {
    const std::string ttl = std::to_string(indexTtlOf(data));
    const bool own = storage.name != data.name;
    for (FamilyDescriptor &family : storage.families) {
        if (own || family.name.starts_with(phoenix::localFamilyPrefix))
            family = family.with("TTL", ttl).with("MIN_VERSIONS", "0").with("KEEP_DELETED_CELLS", "FALSE");
    }
}

/// What decides, besides writes, which cells a reader sees.
auto lifetimesOf(const TableDescriptor &table) {
    std::map<Bytes, std::array<std::int64_t, 3>> lifetimes;
    for (const FamilyDescriptor &family : table.families)
        lifetimes[family.name] = {family.number("TTL"), family.number("MIN_VERSIONS"), family.number("VERSIONS")};
    return lifetimes;
}

void markNewBuild(TableDescriptor &storage, const IndexDef &index) {
    storage.family(index.emptyFamily)->attributes[phoenix::buildAttribute(index)] =
        std::to_string(std::random_device()());
}

void throwFirst(const std::vector<Text> &warnings) {
    if (!warnings.empty())
        throw Error(Code::WrongState, warnings.front());
}

} // namespace

StoreIndexer::StoreIndexer(Master &master, IndexedWriter &writer, bool automatic) : m_master(master), m_writer(writer) {
    bool unfinished = false;
    for (const auto &table : m_master.tables()) {
        if (!table->indexed)
            continue;
        tryTo([&] {
            if (const std::string data = table->schema->descriptor.get(phoenix::indexOfAttribute); !data.empty())
                dropOrphans(TableName::parse(data));
            unfinished |= std::ranges::count(indexesOf(table->name()), IndexState::Building, &IndexDef::state) > 0;
        });
    }
    if (unfinished && automatic)
        m_resumer = std::jthread([this](const std::stop_token &stop) { resumeBuilds({.stop = stop}); });
}

void StoreIndexer::resumeBuilds(const Call &call) {
    for (const auto &table : m_master.tables()) {
        const TableName &name = table->name();
        tryTo([&] {
            const Turn turn = turnFor(name, call);
            for (const IndexDef &index : indexesOf(name)) {
                try {
                    if (index.state == IndexState::Building)
                        refill(name, index.name.name, {}, call);
                } catch (const Error &) {
                    setState(name, index.name.name, IndexState::Disabled, call); // Not if the store is closing.
                }
            }
        });
    }
}

StoreIndexer::Turn StoreIndexer::turnFor(const TableName &table, const Call &call) {
    refuseIndexTable(m_master.table(table)->schema->descriptor);
    return Master::waitFor(m_writer.upkeepOf(table).changes, call);
}

std::vector<IndexDef> StoreIndexer::indexesOf(const TableName &table) const {
    const auto current = m_master.table(table);
    auto definition = current->indexed ? phoenix::storedDefinition(current->schema->descriptor) : std::nullopt;
    return definition ? std::move(definition->indexes) : std::vector<IndexDef>();
}

IndexDef StoreIndexer::indexNamed(const TableName &table, const std::string &name) const {
    std::vector<IndexDef> indexes = indexesOf(table);
    return named(indexes, name, table);
}

void StoreIndexer::save(const TableName &table, const Edit &edit, const Call &call) {
    TableDescriptor descriptor = m_master.table(table)->schema->descriptor;
    auto definition = phoenix::storedDefinition(descriptor);
    if (!definition)
        throw Error(Code::NotFound, "The table %1 was not made by CREATE TABLE.", table.toString());
    edit(definition->indexes, descriptor);
    phoenix::storeDefinition(*definition, descriptor);
    fitLifetime(descriptor, descriptor);
    m_master.alterTable(descriptor, call);
}

void StoreIndexer::setState(const TableName &table, const std::string &name, IndexState state, const Call &call) {
    const RowGate::Lock lock(m_writer.upkeepOf(table).gate, call);
    save(
        table, [&](auto &indexes, auto &) { named(indexes, name, table).state = state; }, call);
}

void StoreIndexer::refill(const TableName &table, const std::string &name, const Report &report, const Call &call) {
    const IndexDef index = indexNamed(table, name);
    const TableDescriptor data = m_master.table(table)->schema->descriptor;
    checkIndexable(data);
    {
        const RowGate::Lock lock(m_writer.upkeepOf(table).gate, call);
        const auto restart = [&](auto &indexes, TableDescriptor &descriptor) {
            named(indexes, name, table).state = IndexState::Building;
            if (index.isLocal())
                markNewBuild(descriptor, index);
        };
        save(table, restart, call);
        if (index.isLocal()) {
            m_master.emptyLocalIndex(table, index.id, call);
            for (const auto current = m_master.table(table); const auto &region : current->regions)
                checkLocalKeysFit(index, region->range());
        } else {
            TableDescriptor storage = m_master.table(index.table)->schema->descriptor;
            fitLifetime(storage, data);
            markNewBuild(storage, index);
            m_master.emptyTable(storage, call);
        }
    }
    fillIndex(m_master, m_writer, table, name, report, call);
    // All at once, as the regions may be splitting. The data table is flushed by the change of state.
    if (!index.isLocal())
        m_master.alterTable(m_master.table(index.table)->schema->descriptor, call);
    setState(table, name, IndexState::Active, call);
}

void StoreIndexer::create(const NewIndex &request, const Report &report, const Call &call) {
    const TableName &table = request.data.name;
    const Turn turn = turnFor(table, call);
    const TableDescriptor data = m_master.enabledTable(table)->schema->descriptor;
    const auto definition = phoenix::storedDefinition(request.data);
    if (!definition || definition->indexes.size() != 1 ||
        withIndexesOf(data, nullptr).get(phoenix::definitionAttribute) !=
            withIndexesOf(request.data, nullptr).get(phoenix::definitionAttribute))
        throw Error(Code::WrongState, "The table %1 has been replaced meanwhile.", table.toString());
    checkIndexable(data);
    if (const std::lock_guard lock(m_loadsMutex); m_loads[table].use_count() > 1)
        throw Error(Code::WrongState, "A bulk load into table %1 is running. Create the index after it.",
                    table.toString());
    IndexDef index = definition->indexes.front();
    const std::string name = index.name.name;
    index.state = IndexState::Disabled;
    index.id = index.isLocal() ? std::numeric_limits<std::int16_t>::min() : std::int16_t{0};
    for (const IndexDef &other : indexesOf(table)) {
        if (other.name.name == name)
            throw Error(Code::AlreadyExists, "The table %1 already has an index %2.", table.toString(), name);
        if (other.isLocal() && index.isLocal())
            index.id = std::max(index.id, static_cast<std::int16_t>(other.id + 1));
    }
    if (!index.isLocal()) {
        TableDescriptor storage = request.storage;
        storage.attributes[std::string(phoenix::indexOfAttribute)] = table.toString();
        m_master.createTable(storage, request.splits, call);
    }
    try {
        const auto add = [&](auto &indexes, TableDescriptor &descriptor) {
            indexes.push_back(index);
            for (const FamilyDescriptor &family : request.storage.families) {
                if (index.isLocal() && !descriptor.family(family.name))
                    descriptor.families.push_back(family);
            }
        };
        save(table, add, call); // Writers pass over a disabled index, so they need not be held.
        refill(table, name, report, call);
    } catch (...) {
        tryTo([&] { remove(table, name, {}); });
        tryTo([&] { dropOrphans(table); });
        throw;
    }
}

void StoreIndexer::rebuild(const TableName &table, const std::string &index, const Report &report, const Call &call) {
    const Turn turn = turnFor(table, call);
    try {
        refill(table, index, report, call);
    } catch (...) {
        tryTo([&] {
            if (indexNamed(table, index).state == IndexState::Building)
                setState(table, index, IndexState::Disabled, {});
        });
        throw;
    }
}

void StoreIndexer::disable(const TableName &table, const std::string &index, const Call &call) {
    const Turn turn = turnFor(table, call);
    setState(table, index, IndexState::Disabled, call);
}

void StoreIndexer::drop(const TableName &table, const std::string &index, const Call &call) {
    const Turn turn = turnFor(table, call);
    remove(table, index, call);
}

void StoreIndexer::remove(const TableName &table, const std::string &name, const Call &call) {
    const IndexDef index = indexNamed(table, name);
    {
        const RowGate::Lock lock(m_writer.upkeepOf(table).gate, call);
        const auto erase = [&](std::vector<IndexDef> &indexes, TableDescriptor &descriptor) {
            std::erase_if(indexes, [&](const IndexDef &each) { return each.name.name == name; });
            if (index.isLocal())
                descriptor.family(index.emptyFamily)->attributes.erase(phoenix::buildAttribute(index));
            if (std::ranges::none_of(indexes, &IndexDef::isLocal)) {
                std::erase_if(descriptor.families, [](const FamilyDescriptor &family) {
                    return family.name.starts_with(phoenix::localFamilyPrefix);
                });
            }
        };
        save(table, erase, call);
    }
    if (!index.isLocal())
        dropOrphans(table);
    else if (std::ranges::any_of(indexesOf(table), &IndexDef::isLocal))
        m_master.emptyLocalIndex(table, index.id, {});
}

void StoreIndexer::dropOrphans(const TableName &table) {
    const auto tables = m_master.tables();
    const bool exists = std::ranges::count(tables, table, &Table::name) > 0;
    const std::vector<IndexDef> indexes = exists ? indexesOf(table) : std::vector<IndexDef>();
    for (const auto &each : tables) {
        if (!each->indexed || each->schema->descriptor.get(phoenix::indexOfAttribute) != table.toString() ||
            std::ranges::count(indexes, each->name(), &IndexDef::table) > 0)
            continue;
        if (each->enabled)
            m_master.setEnabled(each->name(), false, {});
        m_master.dropTable(each->name(), {});
    }
}

std::vector<Text> StoreIndexer::rebuildAfter(const TableName &table, const std::function<void()> &change,
                                             const Call &call) {
    const std::vector<IndexDef> before = indexesOf(table);
    const auto saveIndexes = [&](const Edit &edit, const Call &with) {
        if (before.empty())
            return;
        const RowGate::Lock lock(m_writer.upkeepOf(table).gate, with);
        save(table, edit, with);
    };
    const auto suspend = [](std::vector<IndexDef> &indexes, auto &) {
        for (IndexDef &index : indexes)
            index.state = index.state == IndexState::Active ? IndexState::Building : index.state;
    };
    saveIndexes(suspend, call);
    try {
        change();
    } catch (const Error &error) {
        if (error.code() != Code::OutcomeUnknown)
            tryTo([&] { saveIndexes([&](auto &indexes, auto &) { indexes = before; }, {}); });
        throw;
    }
    if (!before.empty())
        tryTo([&] { dropOrphans(table); });
    std::vector<Text> warnings;
    for (const IndexDef &index : indexesOf(table)) {
        try {
            if (index.state != IndexState::Disabled)
                refill(table, index.name.name, {}, call);
        } catch (const Error &error) {
            tryTo([&] { setState(table, index.name.name, IndexState::Disabled, {}); });
            warnings.emplace_back("The table %1 was changed, but its index %2 could not follow, and is not used until "
                                  "ALTER INDEX rebuilds it. %3",
                                  table.toString(), index.name.name, error);
        }
    }
    return warnings;
}

void StoreIndexer::createTable(const TableDescriptor &table, const std::vector<Bytes> &splits, const Call &call) {
    phoenix::checkDefinition(table);
    m_master.createTable(withIndexesOf(table, nullptr), splits, call);
}

void StoreIndexer::alterTable(const TableDescriptor &table, const Call &call) {
    if (const TableDescriptor old = m_master.table(table.name)->schema->descriptor;
        old.attributes.contains(phoenix::indexOfAttribute)) {
        const std::string data = old.get(phoenix::indexOfAttribute);
        const Turn turn = turnFor(TableName::parse(data), call);
        const TableDescriptor current = m_master.table(table.name)->schema->descriptor;
        if (lifetimesOf(table) != lifetimesOf(current) || table.flag("READONLY") ||
            table.get(phoenix::indexOfAttribute) != data)
            refuseIndexTable(current);
        checkIndexable(table);
        return m_master.alterTable(table, call);
    }
    phoenix::checkDefinition(table);
    const Turn turn = turnFor(table.name, call);
    const auto alter = [&] {
        const auto old = m_master.table(table.name);
        TableDescriptor next = withIndexesOf(table, &old->schema->descriptor);
        if (!old->indexed)
            return next;
        if (!takesPartInIndexing(next)) {
            throw Error(Code::WrongState, "The indexes of table %1 rest on its SQL definition. Drop them first.",
                        table.name.toString());
        }
        fitLifetime(next, next);
        checkIndexable(next);
        return next;
    };
    const auto commit = [&] { m_master.alterTable(alter(), call); };
    if (const auto old = m_master.table(table.name);
        old->indexed && lifetimesOf(alter()) != lifetimesOf(old->schema->descriptor))
        throwFirst(rebuildAfter(table.name, commit, call));
    else
        commit();
}

void StoreIndexer::disableTable(const TableName &table, const Call &call) {
    refuseIndexTable(m_master.table(table)->schema->descriptor);
    m_master.setEnabled(table, false, call);
}

void StoreIndexer::truncateTable(const TableName &table, bool keepSplits, const Call &call) {
    const Turn turn = turnFor(table, call);
    throwFirst(rebuildAfter(
        table, [&] { m_master.truncateTable(table, keepSplits, call); }, call));
}

void StoreIndexer::dropTable(const TableName &table, const Call &call) {
    const Turn turn = turnFor(table, call);
    const RowGate::Lock lock(m_writer.upkeepOf(table).gate, call);
    m_master.dropTable(table, call);
    tryTo([&] { dropOrphans(table); });
}

void StoreIndexer::restoreSnapshot(const std::string &name, const Call &call) {
    const auto restore = [&] { m_master.restoreSnapshot(name, call); };
    for (const SnapshotInfo &snapshot : m_master.snapshots()) {
        if (snapshot.name == name && std::ranges::count(m_master.tables(), snapshot.table, &Table::name) > 0) {
            const Turn turn = turnFor(snapshot.table, call);
            return throwFirst(rebuildAfter(snapshot.table, restore, call));
        }
    }
    restore();
}

BulkOutcome StoreIndexer::bulkLoad(const BulkLoad &load, const std::function<BulkOutcome()> &adopt, const Call &call) {
    Turn turn = turnFor(load.table, call);
    if (!m_master.table(load.table)->indexed || (load.files.empty() && !load.write)) {
        // Other changes need not wait for this load, but create() must know of it.
        std::shared_ptr<int> running;
        {
            const std::lock_guard lock(m_loadsMutex);
            std::shared_ptr<int> &token = m_loads[load.table];
            running = token = token ? token : std::make_shared<int>();
        }
        turn.unlock();
        return adopt();
    }
    BulkOutcome outcome;
    for (Text &warning : rebuildAfter(
             load.table, [&] { outcome = adopt(); }, call))
        outcome.warnings.push_back(std::move(warning));
    return outcome;
}

} // namespace rl
