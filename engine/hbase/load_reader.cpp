#include "engine/hbase/load_reader.h"

#include "engine/hbase/admin.pb.h"
#include "engine/net/waiting.h"

#include <algorithm>

namespace rl::hbase {
namespace {

constexpr std::size_t serversAtOnce = 128;
constexpr std::uint32_t minorBit = 1, majorBit = 2;

/// A region's full name without the encoded name at its end.
BytesView stemOf(BytesView name) {
    const std::size_t digits = encodedPart(name).size();
    return name.substr(0, digits == 0 ? name.size() : name.size() - digits - 2);
}

/// A replica's id is followed by its number.
bool isReplica(BytesView stem) {
    return stem.find('_', stem.rfind(',')) != BytesView::npos;
}

RegionLoad loadOf(const pb::RegionLoad &load, RegionInfo region) {
    const Bytes &name = load.region().name();
    region.encodedName = name.ends_with('.') ? encodedPart(name) : "1588230740"; // Only hbase:meta has none.
    return {.region = std::move(region),
            .reads = load.reads(),
            .writes = load.writes(),
            .filteredReads = load.filtered_reads(),
            .memStoreBytes = std::uint64_t{load.mem_store_mib()} << 20,
            .storeFileBytes = std::uint64_t{load.store_file_mib()} << 20,
            .storeFiles = load.store_files(),
            .locality = load.locality(),
            .compacting =
                load.has_compaction() ? load.compaction() != 0 : load.cells_compacted() < load.cells_to_compact(),
            .compactingMinor = (load.compaction() & minorBit) != 0,
            .compactingMajor = (load.compaction() & majorBit) != 0};
}

/// By table and key. A region that moves between the answers of two servers is in both, and is kept once.
std::vector<RegionLoad> inOrder(std::vector<std::vector<RegionLoad>> byServer) {
    std::vector<RegionLoad *> order;
    for (std::vector<RegionLoad> &loads : byServer) {
        for (RegionLoad &load : loads)
            order.push_back(&load);
    }
    const auto place = [](const RegionLoad *load) { return std::tie(load->region.table, load->region.range.start); };
    std::ranges::sort(order, {}, place);
    std::vector<RegionLoad> all;
    all.reserve(order.size());
    for (RegionLoad *load : order) {
        if (all.empty() || place(&all.back()) != place(load))
            all.push_back(std::move(*load));
    }
    return all;
}

} // namespace

std::vector<RegionLoad> LoadReader::read(const std::vector<ServerName> &servers, const std::optional<TableName> &table,
                                         const Call &call) {
    std::vector<std::vector<RegionLoad>> loads(servers.size());
    std::vector<std::optional<Failure>> failures(servers.size());
    const auto ask = [&](std::chrono::milliseconds patience, bool again) {
        forEachAtOnce(servers.size(), serversAtOnce, [&](std::size_t index) {
            if (again && (!failures[index] || failures[index]->code() != Code::Timeout))
                return;
            try {
                loads[index] = readServer(servers[index], table, within(call, patience));
                failures[index].reset();
            } catch (const Failure &failure) {
                // A server that the profile cannot reach at all would be missing for good.
                if (failure.remedy == Remedy::None)
                    throw;
                failures[index] = failure;
            }
        });
        return static_cast<std::size_t>(std::ranges::count_if(failures, &std::optional<Failure>::has_value));
    };
    // A hung server must not hold up the sample of a whole cluster. When most are late, it is the network.
    const std::chrono::milliseconds timeout = m_session.options().timeout;
    std::size_t silent = ask(table ? timeout / 2 : timeout / 5, false);
    if (!table && silent * 2 > servers.size())
        silent = ask(timeout / 2, true);
    if (silent > 0 && silent == servers.size())
        throw Failure(failures.front().value());

    std::unique_lock lock(m_mutex);
    std::erase_if(m_regions, [&](const auto &entry) { return !std::ranges::binary_search(servers, entry.first); });
    lock.unlock();
    return inOrder(std::move(loads));
}

std::vector<RegionLoad> LoadReader::readServer(const ServerName &server, const std::optional<TableName> &table,
                                               const Call &call) {
    std::unique_lock lock(m_mutex);
    std::shared_ptr<const Regions> regions = m_regions[server];
    lock.unlock();

    const std::shared_ptr<Channel> channel = m_session.channel(server.endpoint, Service::Admin, call);
    const auto askForRegions = [&] { return channel->send({"GetOnlineRegion", pb::Empty()}, call); };
    const auto learn = [&](Channel::Pending &listing) {
        pb::Regions online;
        listing.wait(online, call);
        Regions fresh;
        for (const pb::Region &each : online.regions()) {
            RegionInfo region = decode(each);
            region.server = server.toString();
            fresh[region.table.toString() + ',' + region.range.start + ',' + std::to_string(region.id)] = region;
        }
        regions = std::make_shared<const Regions>(std::move(fresh));
        const std::lock_guard again(m_mutex);
        m_regions[server] = regions;
    };

    // The first time, both questions share one round trip.
    const std::unique_ptr<Channel::Pending> firstListing = regions ? nullptr : askForRegions();
    pb::Tables request;
    if (table)
        *request.add_tables() = encode(*table);
    pb::RegionLoads reply;
    channel->ask({"GetRegionLoad", request}, reply, call);
    if (firstListing)
        learn(*firstListing);

    std::vector<RegionLoad> loads;
    loads.reserve(static_cast<std::size_t>(reply.loads_size()));
    bool relearned = false;
    for (const pb::RegionLoad &load : reply.loads()) {
        const Bytes stem(stemOf(load.region().name()));
        if (isReplica(stem) || (!table && stem.starts_with("hbase:")))
            continue;
        if (!regions->contains(stem) && !std::exchange(relearned, true))
            learn(*askForRegions());
        if (const auto found = regions->find(stem); found != regions->end())
            loads.push_back(loadOf(load, found->second));
    }
    return loads;
}

} // namespace rl::hbase
