#include "engine/embedded/embedded.h"

#include "engine/embedded/bulk_adoption.h"
#include "engine/embedded/meta_table.h"
#include "engine/embedded/store_indexer.h"
#include "engine/embedded/store_inspector.h"
#include "engine/embedded/table_scanner.h"
#include "engine/embedded/table_writer.h"
#include "engine/formats/meta_record.h"
#include "engine/model/cluster_options.h"
#include "engine/model/health.h"
#include "engine/platform/account.h"

namespace rl {
namespace {

class Embedded final : public Connection, public std::enable_shared_from_this<Embedded> {
public:
    Embedded(const std::string &directory, const EmbeddedOptions &options) : m_servers(directory, options) {}

    std::optional<Text> whyNot(Capability) const override { return std::nullopt; }
    std::optional<Text> whyNotOption(std::string_view keyword, std::string_view value) const override {
        if (keyword == "REPLICATION_SCOPE" && value != "0")
            return Text("An embedded store has no replication peers.");
        if (keyword == "SPLIT_POLICY" && !value.ends_with(".ConstantSizeRegionSplitPolicy") &&
            !value.ends_with(".DisabledRegionSplitPolicy"))
            return Text("An embedded store splits by size alone, or not at all.");
        if (const Option *option = findOption(clusterFamilyOptions(), keyword); option && value != option->defaultValue)
            return Text("Only a cluster acts on this option.");
        return whyNotWritable(keyword, value);
    }

    std::vector<NamespaceDescriptor> namespaces(const Call &) override { return m_master.namespaces(); }
    void createNamespace(const NamespaceDescriptor &space, const Call &call) override {
        m_master.saveNamespace(space, true, call);
    }
    void alterNamespace(const NamespaceDescriptor &space, const Call &call) override {
        m_master.saveNamespace(space, false, call);
    }
    void dropNamespace(const std::string &name, const Call &call) override { m_master.dropNamespace(name, call); }

    std::vector<TableSummary> tables(const Call &) override {
        std::vector<TableSummary> summaries;
        for (const auto &table : m_master.tables())
            summaries.push_back({table->name(), table->enabled});
        return summaries;
    }
    TableDescriptor describeTable(const TableName &table, const Call &) override {
        return table == metaTableName() ? describeMeta() : m_master.table(table)->schema->descriptor;
    }
    void createTable(const TableDescriptor &table, const std::vector<Bytes> &splits, const Call &call) override {
        m_indexer.createTable(table, splits, call);
    }
    void alterTable(const TableDescriptor &table, const Call &call) override { m_indexer.alterTable(table, call); }
    void enableTable(const TableName &table, const Call &call) override { m_master.setEnabled(table, true, call); }
    void disableTable(const TableName &table, const Call &call) override { m_indexer.disableTable(table, call); }
    void truncateTable(const TableName &table, bool keepSplits, const Call &call) override {
        m_indexer.truncateTable(table, keepSplits, call);
    }
    void dropTable(const TableName &table, const Call &call) override { m_indexer.dropTable(table, call); }

    std::vector<RegionInfo> regions(const TableName &name, const Call &) override {
        const auto table = m_master.table(name);
        std::vector<RegionInfo> infos;
        for (const auto &region : table->regions)
            infos.push_back(m_servers.infoOf(*region, table->enabled));
        return infos;
    }

    std::vector<RegionLoad> regionLoads(const std::optional<TableName> &name, const Call &) override {
        std::vector<RegionLoad> loads;
        for (const auto &table : name ? std::vector{m_master.table(*name)} : m_master.tables()) {
            for (std::size_t index = 0; table->enabled && index < table->regions.size(); ++index)
                loads.push_back(loadOf(*table->regions[index]));
        }
        return loads;
    }

    ClusterStatus status(const Call &) override {
        ClusterStatus status{
            .version = "embedded", .master = "local", .balancerOn = m_master.balancerOn(), .user = m_user};
        for (int server = 0; server < m_servers.count(); ++server)
            status.servers.push_back({.name = Servers::name(server), .maxHeapBytes = m_servers.memStoreLimit()});
        for (const auto &table : m_master.tables()) {
            for (const auto &region : table->enabled ? table->regions : Regions()) {
                ServerStatus &server = status.servers[m_servers.serverOf(region->identity())];
                ++server.regions;
                server.usedHeapBytes += region->memStoreBytes();
                if (!m_servers.isLive(m_servers.serverOf(region->identity())))
                    status.regionsInTransition.push_back(m_servers.infoOf(*region, false));
            }
        }
        std::erase_if(status.servers, [&](const ServerStatus &server) {
            const bool dead = !m_servers.isLive(m_servers.named(server.name));
            if (dead)
                status.deadServers.push_back(server.name);
            return dead;
        });
        return status;
    }

    /// A call runs on its caller's thread, so there are no handlers and no queues to tell of.
    std::vector<ServerHealth> serverHealth(const Call &) override {
        std::vector<ServerHealth> health;
        for (const int server : m_servers.live())
            health.push_back({.name = Servers::name(server), .logBytes = m_servers.log(server).bytes()});
        return health;
    }

    void flush(const TableName &table, const std::string &region, const Call &call) override {
        m_master.flush(named(table, region), call);
    }

    /// A region has one place in the log for all of its families, so they are flushed together.
    void flushFamily(const TableName &table, const std::string &region, const Bytes &family,
                     const Call &call) override {
        m_master.enabledTable(table)->schema->indexOf(family);
        flush(table, region, call);
    }

    void compact(const TableName &table, const std::string &region, bool major, const Call &call) override {
        compactFamily(table, region, {}, major, call);
    }

    void compactFamily(const TableName &table, const std::string &region, const Bytes &family, bool major,
                       const Call &call) override {
        if (!family.empty())
            m_master.enabledTable(table)->schema->indexOf(family);
        for (Regions left = named(table, region); !left.empty();) {
            const auto next = std::move(left.back());
            left.pop_back();
            if (m_master.compact(*next, major, call, family))
                continue;
            for (const auto current = m_master.enabledTable(table); const auto &successor : current->regions) {
                if (overlap(next->range(), successor->range()))
                    left.push_back(successor);
            }
        }
    }

    void split(const TableName &table, const std::string &region, const Bytes &at, const Call &call) override {
        if (!m_master.enabledTable(table)->schema->splits)
            throw Error(Code::WrongState, "The table %1 does not split: its SPLIT_ENABLED is false.", table.toString());
        if (at.empty())
            return splitInTheMiddle(table, named(table, region), call);
        validateRowKey(at);
        for (bool done = false; !done;) {
            const auto holder = region.empty() ? m_master.enabledTable(table)->regionOf(at) : named(table, region)[0];
            if (!holder->range().contains(at))
                throw Error(Code::InvalidArgument, "The key %1 lies outside region %2.", displayBytes(at), region);
            if (holder->range().start == at) {
                throw Error(Code::InvalidArgument, "A region of table %1 already starts at %2.", table.toString(),
                            displayBytes(at));
            }
            done = m_master.split(holder, at, call);
        }
    }

    void merge(const TableName &table, const std::string &first, const std::string &second, const Call &call) override {
        m_master.merge(table, first, second, call);
    }
    void move(const TableName &table, const std::string &region, const std::string &server, const Call &call) override {
        m_master.move(table, region, server, call);
    }
    bool balance(const Call &call) override {
        const bool on = m_master.balancerOn();
        if (on)
            m_master.balance(call);
        return on;
    }
    bool switchBalancer(bool on, const Call &call) override { return m_master.switchBalancer(on, call); }
    void crashServer(const std::string &server, const std::function<void(const Text &)> &report,
                     const Call &call) override {
        m_master.crash(m_servers.named(server), report, call);
    }
    void startServer(const std::string &server, const Call &call) override {
        m_master.start(m_servers.named(server), call);
    }

    std::vector<SnapshotInfo> snapshots(const Call &) override { return m_master.snapshots(); }
    void takeSnapshot(const std::string &name, const TableName &table, const Call &call) override {
        m_master.takeSnapshot(name, table, call);
    }
    void cloneSnapshot(const std::string &name, const TableName &newTable, const Call &call) override {
        m_master.cloneSnapshot(name, newTable, call);
    }
    void restoreSnapshot(const std::string &name, const Call &call) override { m_indexer.restoreSnapshot(name, call); }
    void deleteSnapshot(const std::string &name, const Call &call) override { m_master.deleteSnapshot(name, call); }

    std::vector<KeySample> takeKeySamples(const Call &) override {
        std::vector<KeySample> samples;
        for (const auto &table : m_master.tables()) {
            KeySample sample{table->name(), table->keys->reads.take(), table->keys->writes.take()};
            if (!sample.reads.rows.empty() || !sample.writes.rows.empty())
                samples.push_back(std::move(sample));
        }
        return samples;
    }

    Inspector &inspector() override { return m_inspector; }
    Indexer &indexer() override { return m_indexer; }

    Row get(const TableName &name, const Get &get, const Call &call) override {
        call.check();
        validateRowKey(get.row);
        get.validate();
        if (name == metaTableName())
            return getFromMeta(*this, get, call);
        const auto table = m_master.enabledTable(name);
        Region &region = *table->regionOf(get.row);
        if (call.origin == Origin::Application) {
            ++region.reads;
            table->keys->reads.offer(get.row);
        }
        if (table->indexed && get.columns.empty()) {
            Get ofData = get;
            ofData.columns = dataFamiliesOf(table->schema->descriptor);
            return RegionScanner::get(region.snapshot(), ofData, call);
        }
        return RegionScanner::get(region.snapshot(), get, call);
    }

    std::unique_ptr<Scanner> scan(const TableName &table, const Scan &scan, const Call &call) override {
        call.check();
        if (table == metaTableName())
            return scanMeta(*this, scan, call);
        return std::make_unique<TableScanner>(std::shared_ptr<const Master>(shared_from_this(), &m_master), table,
                                              scan);
    }

    std::vector<WriteResult> batch(const TableName &table, std::span<const Mutation> mutations,
                                   const Call &call) override {
        return m_writer.batch(table, mutations, call);
    }
    bool checkAndMutate(const TableName &table, const Condition &condition, const Mutation &mutation,
                        const Call &call) override {
        return m_writer.checkAndMutate(table, condition, mutation, call);
    }
    Row increment(const TableName &table, const Increment &increment, const Call &call) override {
        return m_writer.increment(table, increment, call);
    }
    Row append(const TableName &table, const Append &append, const Call &call) override {
        return m_writer.append(table, append, call);
    }
    BulkOutcome bulkLoad(const BulkLoad &load, const Call &call) override {
        return m_indexer.bulkLoad(
            load, [&] { return rl::bulkLoad(m_master, m_servers, load, call); }, call);
    }

private:
    RegionLoad loadOf(const Region &region) const {
        RegionLoad load{.region = m_servers.infoOf(region, true),
                        .reads = region.reads,
                        .writes = region.writes,
                        .filteredReads = region.filteredReads,
                        .memStoreBytes = region.memStoreBytes(),
                        .compacting = region.compactions > 0,
                        .compactingMinor = region.compactions > region.majorCompactions,
                        .compactingMajor = region.majorCompactions > 0};
        for (const auto view = region.view(); const Store &store : view->stores) {
            load.storeFileBytes += store.fileBytes();
            load.storeFiles += static_cast<std::uint32_t>(store.files.size());
        }
        return load;
    }

    /// The region with that encoded name, or with none all of them.
    Regions named(const TableName &name, const std::string &encodedName) const {
        const auto table = m_master.enabledTable(name);
        return encodedName.empty() ? table->regions : Regions{table->regionNamed(encodedName)};
    }

    void splitInTheMiddle(const TableName &table, const Regions &regions, const Call &call) {
        m_master.flush(regions, call);
        bool any = false;
        for (const auto &region : regions) {
            if (const auto middle = region->view()->middleRow())
                any |= m_master.split(region, *middle, call);
        }
        if (!any) {
            throw Error(Code::WrongState,
                        "There is too little data in table %1 to find a middle. Give the key to split at.",
                        table.toString());
        }
    }

    const std::string m_user = platform::loginName() + " (auth:SIMPLE)";
    Servers m_servers;
    Master m_master{m_servers};
    Housekeeper m_housekeeper{m_master, m_servers};
    TableWriter m_writer{m_master, m_servers, m_housekeeper};
    StoreIndexer m_indexer{m_master, m_writer.indexed, m_servers.options.automatic};
    StoreInspector m_inspector{*this, m_master, m_servers, m_housekeeper};
};

} // namespace

std::shared_ptr<Connection> openEmbedded(const std::string &directory, const EmbeddedOptions &options) {
    if (directory.empty())
        throw Error(Code::InvalidArgument, "An embedded store needs a folder.");
    return std::make_shared<Embedded>(directory, options);
}

} // namespace rl
