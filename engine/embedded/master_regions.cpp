// Flushes, compactions, splits and merges.
#include "engine/embedded/master.h"
#include "engine/model/strings.h"

namespace rl {
namespace {

/// Gives a new region its share of each of a forebear's files. Nothing is copied.
void inherit(RegionRecord &heir, const RegionRecord &forebear) {
    heir.sequence = std::max(heir.sequence, forebear.sequence);
    heir.identity.created = std::max(heir.identity.created, forebear.identity.created + 1);
    for (const auto &[family, files] : forebear.files) {
        std::vector<FileRef> &shares = heir.files[family];
        for (const FileRef &ref : files) {
            const std::optional<KeyRange> range = overlap(ref.range, heir.identity.range);
            if (!range)
                continue;
            const HFileReader &reader = ref.file->reader();
            const bool whole = range->contains(reader.info().firstRow) && range->contains(reader.info().lastRow);
            if (const std::uint64_t bytes = whole ? reader.info().fileBytes : reader.bytesIn(*range))
                shares.push_back({ref.file, ref.sequence, *range, bytes, !whole});
        }
        std::ranges::stable_sort(shares, std::greater(), &FileRef::sequence);
    }
}

class CompactionCount {
public:
    CompactionCount(Region &region, bool major) : m_region(region), m_major(major ? 1 : 0) {
        ++m_region.compactions;
        m_region.majorCompactions += m_major;
    }
    ~CompactionCount() {
        m_region.majorCompactions -= m_major;
        --m_region.compactions;
    }
    CompactionCount(const CompactionCount &) = delete;
    CompactionCount &operator=(const CompactionCount &) = delete;

private:
    Region &m_region;
    int m_major;
};

} // namespace

RegionRecord Master::newRegion(const TableName &table, KeyRange range, std::optional<int> server) {
    const std::int64_t number = m_catalogue.newRegionNumber();
    const std::vector<int> live = m_servers.live();
    return {{number, table, std::move(range), m_servers.host.clock->now(), randomHex(16),
             server.value_or(live[static_cast<std::size_t>(number - 1) % live.size()])}};
}

void Master::writeMemStores(const Regions &regions, const Call &call) {
    Catalogue::Change change;
    Regions flushed;
    UnsyncedFiles unsynced;
    for (const auto &region : regions) {
        const auto frozen = region->freeze();
        if (!frozen)
            continue;
        m_catalogue.checkUsable();
        m_catalogue.reserveFileIds(m_servers.pool);
        flushed.push_back(region);
        RegionRecord &record = change.savedRegions.emplace_back(change.removedRegions.emplace_back(region->record()));
        record.sequence = frozen->sequence;
        for (std::size_t index = 0; const FamilySchema &family : region->schema().families) {
            const Rewrite rewrite{m_servers.pool,        family,   region->range(), m_servers.host.clock->now(),
                                  [&] { call.check(); }, &unsynced};
            std::vector<FileRef> &files = record.files[family.name];
            if (auto file = rewrite.flush(frozen->view->stores[index++], frozen->sequence))
                files.insert(files.begin(), std::move(*file));
        }
    }
    if (flushed.empty())
        return;
    unsynced.sync();
    m_servers.pool.syncNames();
    m_catalogue.commit(change);
    for (std::size_t index = 0; index < flushed.size(); ++index)
        flushed[index]->adopt(change.savedRegions[index]);
}

void Master::flush(const Regions &regions, const Call &call) {
    const Turn turn = waitFor(m_changeMutex, call);
    writeMemStores(regions, call);
}

void Master::retire(const Regions &regions, const Call &call, const std::function<void()> &replace,
                    Region::State afterwards) {
    const auto setState = [&](Region::State state) {
        for (const auto &region : regions)
            region->setState(state);
    };
    writeMemStores(regions, call); // The bulk of it, while writes go on.
    setState(Region::State::Paused);
    try {
        writeMemStores(regions, call);
        replace();
    } catch (...) {
        setState(Region::State::Open);
        throw;
    }
    setState(afterwards);
}

bool Master::compact(Region &region, bool major, const Call &call, BytesView only) {
    const CompactionCount count(region, major);
    const Turn compacting = waitFor(m_compactionMutex, call);
    const auto checkpoint = [&] {
        call.check();
        if (region.closed())
            throw Error(Code::WrongRegion, "The region %1 has closed.", region.identity().encodedName);
    };
    try {
        for (std::size_t index = 0; const FamilySchema &family : region.schema().families) {
            checkpoint();
            const Store store{.files = region.view()->stores[index++].files};
            const std::span<const FileRef> inputs = major ? store.files : store.filesToCompact();
            if (inputs.empty() || (!only.empty() && family.name != only))
                continue;
            Turn turn = waitFor(m_changeMutex, call);
            m_catalogue.reserveFileIds(m_servers.pool);
            turn.unlock();
            const Rewrite rewrite{m_servers.pool, family, region.range(), m_servers.host.clock->now(), checkpoint};
            const auto output = rewrite.compact(store, inputs);
            m_servers.pool.syncNames();

            turn = waitFor(m_changeMutex, call);
            checkpoint();
            RegionRecord record = region.record();
            // Flushes may have put newer files in front, but only compactions take any away.
            std::vector<FileRef> &files = record.files[family.name];
            const auto first = std::ranges::find(files, inputs.front().file, &FileRef::file);
            const auto place = files.erase(first, first + std::ssize(inputs));
            if (output)
                files.insert(place, *output);
            m_catalogue.commit({.removedRegions = {region.record()}, .savedRegions = {record}});
            region.adopt(record);
        }
    } catch (const Error &error) {
        if (error.code() != Code::WrongRegion)
            throw;
        return false;
    }
    return true;
}

bool Master::split(const std::shared_ptr<Region> &region, const Bytes &at, const Call &call) {
    const Turn turn = waitFor(m_changeMutex, call);
    if (region->closed())
        return false;
    const RegionIdentity &identity = region->identity();
    Table table = *enabledTable(identity.table);
    retire({region}, call, [&] {
        Catalogue::Change change{.removedRegions = {region->record()}};
        Regions daughters;
        for (const KeyRange &range : {KeyRange{identity.range.start, at}, KeyRange{at, identity.range.end}}) {
            RegionRecord &record = change.savedRegions.emplace_back(newRegion(identity.table, range, identity.server));
            inherit(record, change.removedRegions.front());
            rewriteLocalIndexes(record, {region}, call);
            daughters.push_back(m_servers.open(record, table.schema));
        }
        const auto place = table.regions.erase(std::ranges::find(table.regions, region));
        table.regions.insert(place, daughters.begin(), daughters.end());
        m_catalogue.commit(change);
        publish(std::move(table));
        for (RegionObserver *observer : m_servers.host.observers)
            observer->split(*region, *daughters[0], *daughters[1]);
    });
    return true;
}

void Master::merge(const TableName &name, const std::string &first, const std::string &second, const Call &call) {
    if (first.empty() || second.empty() || first == second)
        throw Error(Code::InvalidArgument, "A merge needs the names of two different regions.");
    const Turn turn = waitFor(m_changeMutex, call);
    Table table = *enabledTable(name);
    Regions parts{table.regionNamed(first), table.regionNamed(second)};
    std::ranges::sort(parts, {}, [](const auto &region) { return BytesView(region->range().start); });
    if (parts[0]->range().end != parts[1]->range().start)
        throw Error(Code::InvalidArgument, "Regions %1 and %2 are not neighbours.", first, second);
    if (!table.schema->merges)
        throw Error(Code::WrongState, "The table %1 does not merge: its MERGE_ENABLED is false.", name.toString());
    retire(parts, call, [&] {
        const std::vector<RegionRecord> records{parts[0]->record(), parts[1]->record()};
        RegionRecord record =
            newRegion(name, {parts[0]->range().start, parts[1]->range().end}, parts[0]->identity().server);
        for (const RegionRecord &part : records)
            inherit(record, part);
        rewriteLocalIndexes(record, parts, call);
        const auto merged = m_servers.open(record, table.schema);
        *table.regions.erase(std::ranges::find(table.regions, parts[0])) = merged;
        m_catalogue.commit({.removedRegions = records, .savedRegions = {record}});
        publish(std::move(table));
        for (RegionObserver *observer : m_servers.host.observers)
            observer->filesChanged(*merged);
    });
}

} // namespace rl
