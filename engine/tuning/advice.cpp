#include "engine/tuning/advice.h"

#include "engine/load/load_recorder.h"
#include "engine/model/millis.h"

#include <algorithm>
#include <set>

namespace rl::tuning {
namespace {

using Kind = Advice::Kind;

constexpr std::size_t mostFamilies = 3;
constexpr std::size_t mostColumns = 30;
constexpr std::size_t shortNameBytes = 4;
constexpr std::uint64_t unequalFactor = 20;
constexpr Timestamp leastIdleTime = 10 * millis::minute;

/// Qualifiers that hold data, such as times, seldom recur, and cannot be shared out among families.
std::optional<Advice> manyColumns(const FamilyDescriptor &family, const FamilySample &sample) {
    std::map<BytesView, std::size_t> rowsWith;
    std::uint64_t writes = 0;
    std::uint64_t columns = 0;
    for (const Row &row : sample.rows) {
        std::set<Timestamp> times;
        for (const Cell &cell : row.cells) {
            if (&cell != row.cells.data() && (&cell - 1)->qualifier == cell.qualifier)
                continue;
            ++rowsWith[cell.qualifier];
            ++columns;
            times.insert(cell.timestamp);
        }
        writes += times.size();
    }
    const auto recurring = static_cast<std::size_t>(std::ranges::count_if(
        rowsWith, [&](const auto &entry) { return entry.second > 1 && entry.second * 20 >= sample.rows.size(); }));
    if (recurring <= mostColumns)
        return std::nullopt;
    const std::uint64_t together = columns / writes;
    return Advice{Kind::ManyColumns, Text("Family %1 has %2 columns", displayBytes(family.name), recurring),
                  2 * together < recurring
                      ? Text("A write sets about %1 of them at a time, so they may not be read together either. A read "
                             "of a few still fetches the blocks of all. Move those that are seldom read to a second "
                             "family.",
                             together)
                      : Text("They are written together, and HBase does not record which are read. If most reads want "
                             "only a few, move the others to a second family: a read fetches the blocks of all."),
                  family.name};
}

std::optional<Advice> longName(const FamilyDescriptor &family, const FamilySample &sample) {
    if (family.name.size() <= shortNameBytes || sample.cells == 0)
        return std::nullopt;
    const std::uint64_t percent = 100 * (family.name.size() - 1) * sample.cells / sample.bytes;
    if (percent < 3)
        return std::nullopt;
    const bool storedOnce = family.get("DATA_BLOCK_ENCODING").ends_with("DIFF");
    return Advice{Kind::LongName, Text("The name %1 is long", displayBytes(family.name)),
                  storedOnce ? Text("A name of one letter would save %1% of its cells' bytes in the log, the MemStores "
                                    "and on the network. Its files already store it once a block. A family cannot be "
                                    "renamed, so keep this for the next table.",
                                    percent)
                             : Text("It is stored with every cell: a name of one letter would save %1% of their bytes. "
                                    "A family cannot be renamed, but FAST_DIFF stores the name once a block.",
                                    percent),
                  family.name, storedOnce ? Properties() : Properties{{"DATA_BLOCK_ENCODING", "FAST_DIFF"}}};
}

std::optional<Advice> muchSmaller(const FamilyDescriptor &family, const TableSample &sample) {
    const auto largest =
        std::ranges::max_element(sample.families, {}, [](const auto &entry) { return entry.second.bytes; });
    const std::uint64_t bytes = sample.of(family.name).bytes;
    if (bytes == 0 || largest->second.bytes < unequalFactor * bytes)
        return std::nullopt;
    return Advice{Kind::UnequalFamilies,
                  Text("Family %1 is %2 times the size of %3", displayBytes(largest->first),
                       largest->second.bytes / bytes, displayBytes(family.name)),
                  Text("Regions split by the large one, so %1 lies in many small files and a scan of it visits every "
                       "region. Give it a table of its own or, if both are read together, make them one family.",
                       displayBytes(family.name)),
                  family.name};
}

std::optional<Advice> idleCache(const FamilyDescriptor &family, Timestamp unreadFor) {
    if (unreadFor < leastIdleTime || !family.flag("BLOCKCACHE"))
        return std::nullopt;
    const Timestamp minutes = unreadFor / millis::minute;
    return Advice{Kind::IdleCache,
                  Text("Family %1 is cached but never read", displayBytes(family.name)),
                  minutes < 120 ? Text("The table had no read in the %1 minutes recorded. With its cache off, a rare "
                                       "scan cannot push out the blocks of tables that are in use.",
                                       minutes)
                                : Text("The table had no read in the %1 hours recorded. With its cache off, a rare "
                                       "scan cannot push out the blocks of tables that are in use.",
                                       minutes / 60),
                  family.name,
                  {{"BLOCKCACHE", "false"}, {"IN_MEMORY", "false"}}};
}

Properties fileSettings(const char *codec, const char *encoding, int blockKilobytes, const char *bloom, bool cached) {
    return {{"COMPRESSION", codec},
            {"DATA_BLOCK_ENCODING", encoding},
            {"BLOCKSIZE", std::to_string(blockKilobytes << 10)},
            {"BLOOMFILTER", bloom},
            {"BLOCKCACHE", cached ? "true" : "false"}};
}

} // namespace

std::span<const Preset> presets() {
    static const Preset all[] = {
        {Text("Time series"), Text("Scans of neighbouring keys: large blocks, shortened keys and no Bloom filter."),
         fileSettings("LZ4", "FAST_DIFF", 128, "NONE", true)},
        {Text("Point look-ups"), Text("Gets of single rows: small blocks with an index of rows, and a Bloom filter."),
         fileSettings("LZ4", "ROW_INDEX_V1", 16, "ROW", true)},
        {Text("Archive"), Text("Seldom read: the smallest files, kept out of the block cache."),
         fileSettings("ZSTD", "FAST_DIFF", 256, "ROW", false)},
        {Text("HBase's defaults"), Text("No compression or encoding, blocks of 64 KB and a Bloom filter of rows."),
         fileSettings("NONE", "NONE", 64, "ROW", true)},
    };
    return all;
}

Timestamp unreadFor(LoadRecorder &recorder, const TableName &table, Timestamp now, const Call &call) {
    const LoadMatrix load = recorder.read(table, TimeAxis::endingAt(now, millis::day, 8), call);
    Timestamp recorded = 0;
    for (const LoadColumn &column : load.columns()) {
        const double reads = column.total(Metric::Reads);
        if (reads > 0 || column.total(Metric::FilteredReads) > 0)
            return 0;
        recorded += isKnown(reads) ? column.recorded : 0;
    }
    return recorded;
}

std::vector<Advice> advise(const TableDescriptor &table, const TableSample &sample, Timestamp unreadFor) {
    std::vector<Advice> all;
    if (table.families.size() > mostFamilies) {
        all.push_back({Kind::ManyFamilies, Text("The table has %1 families", table.families.size()),
                       Text("Each has a MemStore and files of its own in every region, so more than three bring small "
                            "flushes and many compactions. Join those that are read together.")});
    }
    for (const FamilyDescriptor &family : table.families) {
        const FamilySample &cells = sample.of(family.name);
        for (const auto &advice : {manyColumns(family, cells), longName(family, cells), muchSmaller(family, sample),
                                   idleCache(family, unreadFor)}) {
            if (advice)
                all.push_back(*advice);
        }
    }
    return all;
}

} // namespace rl::tuning
