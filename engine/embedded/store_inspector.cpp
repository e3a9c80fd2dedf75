#include "engine/embedded/store_inspector.h"

#include "engine/store/tracer.h"

namespace rl {
namespace {

using Stage = TraceStep::Stage;

std::string nameOf(const std::string &path) {
    return path.substr(path.rfind('/') + 1);
}

FileReport reportOn(const FileRef &ref, const FilePool &pool) {
    FileReport report{pool.pathOf(ref.file->id()), ref.bytes, ref.partial, ref.sequence};
    try {
        const HFileInfo &info = ref.file->reader().info();
        report.cells = info.cellCount;
        report.firstRow = info.firstRow;
        report.lastRow = info.lastRow;
        report.newest = info.maxTimestamp;
        report.majorCompaction = info.majorCompaction;
        report.compression = info.compression;
        report.bloom = info.bloom;
    } catch (const Error &error) {
        report.error = error;
    }
    return report;
}

Text rangeOf(const KeyRange &range) {
    if (range.start.empty() && range.end.empty())
        return Text("It holds all keys.");
    if (range.start.empty())
        return Text("It holds the keys before %1.", displayBytes(range.end));
    if (range.end.empty())
        return Text("It holds the keys from %1 on.", displayBytes(range.start));
    return Text("It holds the keys from %1 to before %2.", displayBytes(range.start), displayBytes(range.end));
}

Text cellsRead(std::uint64_t cells) {
    return cells == 0 ? Text("Searched: it has nothing of this row.") : Text("Cells of this row read: %1.", cells);
}

TraceStep memStoreStep(const Tracer::Source &source) {
    const std::string family = displayBytes(source.family);
    return {Stage::MemStore,
            source.skip != Skip::No,
            source.flushing ? Text("MemStore of %1, being flushed", family) : Text("MemStore of %1", family),
            {source.skip == Skip::No ? cellsRead(source.cells) : Text("Skipped: it is empty.")}};
}

TraceStep fileStep(const Tracer::Source &source, const FilePool &pool, const Get &get) {
    const HFileInfo &info = source.file->reader().info();
    TraceStep step{Stage::File, source.skip != Skip::No,
                   Text("File %1 of %2", nameOf(pool.pathOf(source.file->id())), displayBytes(source.family))};
    switch (source.skip) {
    case Skip::OtherRows:
        step.facts.emplace_back("Skipped by key range: its rows run from %1 to %2.", displayBytes(info.firstRow),
                                displayBytes(info.lastRow));
        break;
    case Skip::TooOld:
        step.facts.emplace_back("Skipped by time range: its newest timestamp is %1, and the get starts at %2.",
                                info.maxTimestamp, get.timeRange.min);
        break;
    case Skip::Bloom:
        step.facts.emplace_back("Skipped by its %1 Bloom filter.", info.bloom);
        break;
    default:
        step.facts.push_back(cellsRead(source.cells));
        if (source.cells == 0 && info.bloom == "NONE")
            step.facts.emplace_back("A Bloom filter would most likely have spared this search.");
        else if (source.cells == 0)
            step.facts.emplace_back("Its %1 Bloom filter could not rule it out.", info.bloom);
    }
    if (source.cost.cacheHits > 0)
        step.facts.emplace_back("Blocks from the cache: %1.", source.cost.cacheHits);
    if (source.cost.diskReads > 0)
        step.facts.emplace_back("Reads from disk: %1, of %2 bytes.", source.cost.diskReads, source.cost.diskBytes);
    return step;
}

TraceStep cacheStep(const std::deque<Tracer::Source> &sources) {
    Tracer::Cost all;
    for (const Tracer::Source &source : sources) {
        all.cacheHits += source.cost.cacheHits;
        all.diskReads += source.cost.diskReads;
    }
    const bool unused = all.cacheHits + all.diskReads == 0;
    return {Stage::Cache,
            unused,
            Text("Block cache"),
            {unused               ? Text("No block was needed.")
             : all.diskReads == 0 ? Text("Blocks found: %1. Nothing was read from disk.", all.cacheHits)
                                  : Text("Blocks found: %1. Reads from disk: %2.", all.cacheHits, all.diskReads)}};
}

TraceStep resultStep(const Row &row, const std::deque<Tracer::Source> &sources) {
    std::uint64_t read = 0;
    for (const Tracer::Source &source : sources)
        read += source.cells;
    TraceStep step{Stage::Result, false, Text("Result"), {Text("Cells returned: %1.", row.cells.size())}};
    if (read > row.cells.size()) {
        step.facts.emplace_back("Cells read and left out: %1. They are markers, deleted, expired or older versions, "
                                "or were not asked for.",
                                read - row.cells.size());
    }
    return step;
}

std::vector<TraceStep> logSteps(const Tracer::Write &write, const std::string &server) {
    if (write.segment.empty()) {
        return {{Stage::Log,
                 true,
                 Text("Log of %1", server),
                 {Text("Skipped: the durability is SKIP_WAL, so a crash before the next flush loses this write.")}}};
    }
    const auto micros =
        std::chrono::duration_cast<std::chrono::microseconds>(write.syncTime.value_or(std::chrono::nanoseconds()));
    return {
        {Stage::Log,
         false,
         Text("Log of %1", server),
         {Text("Appended a record of %1 bytes to %2.", write.recordBytes, nameOf(write.segment)),
          Text("From here on the write outlives the process.")}},
        {Stage::Log,
         !write.syncTime,
         Text("Sync"),
         {write.syncTime ? Text("Waited %1 µs for the disk. The write outlives a power cut.", micros.count())
                         : Text("Skipped by the durability. A power cut before the next sync or flush loses it.")}}};
}

template <typename Work>
std::chrono::nanoseconds timeOf(const Work &work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::steady_clock::now() - start;
}

} // namespace

MemoryReport StoreInspector::memory() {
    const BlockCache::Stats cache = m_servers.pool.cache().stats();
    return {
        m_servers.budget(), m_servers.host.memStoreBytes, cache.bytes, cache.inMemoryBytes, cache.hits, cache.misses,
        cache.evictions,    m_housekeeper.stalls()};
}

void StoreInspector::setBudget(const MemoryBudget &budget, const Call &call) {
    using Limits = MemoryBudget;
    if (budget.bytes < Limits::leastBytes || budget.bytes > Limits::mostBytes) {
        throw Error(Code::InvalidArgument, "The memory budget must be from %1 MB to %2 MB, not %3 MB.",
                    Limits::leastBytes >> 20, Limits::mostBytes >> 20, budget.bytes >> 20);
    }
    if (budget.memStorePercent < Limits::leastPercent || budget.memStorePercent > Limits::mostPercent) {
        throw Error(Code::InvalidArgument, "The MemStores' share must be from %1% to %2%, not %3%.",
                    Limits::leastPercent, Limits::mostPercent, budget.memStorePercent);
    }
    m_master.saveBudget(budget, call);
    m_housekeeper.wakeFlusher();
}

RegionReport StoreInspector::region(const TableName &name, const Bytes &key, const Call &call) {
    const auto table = m_master.table(name);
    Region &region = *table->regionOf(key);
    const Region::Contents contents = region.contents();
    RegionReport report{m_servers.infoOf(region, table->enabled), contents.sequence, contents.flushedSequence};
    for (std::size_t index = 0; index < contents.view->stores.size(); ++index) {
        const Store &store = contents.view->stores[index];
        StoreReport &out = report.stores.emplace_back();
        out.family = table->schema->families[index].name;
        out.memStoreBytes = contents.activeBytes[index];
        for (const auto &frozen : store.frozen)
            out.flushingBytes += frozen->bytes();
        for (const FileRef &ref : store.files) {
            call.check();
            out.files.push_back(reportOn(ref, m_servers.pool));
        }
    }
    report.log = region.log().report(region.identity().number);
    return report;
}

std::vector<TraceStep> StoreInspector::route(const Table &table, const Region &region) const {
    return {{Stage::Catalogue,
             false,
             Text("Catalogue"),
             {Text("The key lies in region %1 of %2 of the table %3.", table.indexOf(region.range().start) + 1,
                   table.regions.size(), table.name().toString())}},
            {Stage::Region,
             false,
             Text("Region %1 on %2", region.identity().encodedName.substr(0, 8),
                  Servers::name(m_servers.serverOf(region.identity()))),
             {rangeOf(region.range())}}};
}

Trace StoreInspector::explainGet(const TableName &name, const Get &get, const Call &call) {
    const auto table = m_master.enabledTable(name);
    Trace trace{route(*table, *table->regionOf(get.row))};
    const Tracer tracer(get.row);
    trace.time = timeOf([&] { trace.row = m_store.get(name, get, call); });
    for (const Tracer::Source &source : tracer.sources)
        trace.steps.push_back(source.file ? fileStep(source, m_servers.pool, get) : memStoreStep(source));
    trace.steps.push_back(cacheStep(tracer.sources));
    trace.steps.push_back(resultStep(trace.row, tracer.sources));
    return trace;
}

Trace StoreInspector::explainPut(const TableName &name, const Mutation &put, const Call &call) {
    const Tracer tracer(put.row);
    Trace trace;
    const std::uint64_t stalls = m_housekeeper.stalls();
    trace.time = timeOf([&] { m_store.mutate(name, put, call); });
    const auto table = m_master.table(name);
    Region &region = *table->regionOf(put.row);
    trace.steps = route(*table, region);
    trace.steps.back().facts.emplace_back("It gave the write the sequence id %1.", tracer.write.sequence);
    if (m_housekeeper.stalls() > stalls)
        trace.steps.back().facts.emplace_back("The MemStores were full, so writes waited for a flush.");

    std::vector<TraceStep> log = logSteps(tracer.write, Servers::name(m_servers.serverOf(region.identity())));
    trace.steps.push_back(log.front());
    std::map<Bytes, std::size_t> cellsOf;
    trace.row.key = put.row;
    for (const Cell &cell : put.cells) {
        ++cellsOf[cell.family];
        trace.row.cells.push_back(cell);
        if (cell.timestamp == latestTimestamp)
            trace.row.cells.back().timestamp = tracer.write.time;
    }
    for (const auto &[family, cells] : cellsOf) {
        trace.steps.push_back(
            {Stage::MemStore, false, Text("MemStore of %1", displayBytes(family)), {Text("Cells added: %1.", cells)}});
    }
    trace.steps.insert(trace.steps.end(), log.begin() + 1, log.end());
    trace.steps.push_back({Stage::File,
                           true,
                           Text("Store files"),
                           {Text("Untouched. The region's MemStores hold %1 KB, and are flushed to new files at %2 MB.",
                                 region.memStoreBytes() >> 10, m_housekeeper.flushBytesOf(region) >> 20)}});
    trace.steps.push_back({Stage::Result, false, Text("Result"), {Text("Readers now see the write.")}});
    return trace;
}

} // namespace rl
