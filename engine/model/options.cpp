#include "engine/model/options.h"
#include "engine/model/strings.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <numeric>

namespace rl {
namespace {

constexpr std::int64_t maxInt = std::numeric_limits<std::int32_t>::max();
constexpr std::int64_t maxLong = std::numeric_limits<std::int64_t>::max();

struct Unit {
    OptionKind kind;
    std::string_view name;
    std::int64_t factor;
};
constexpr Unit units[] = {
    {OptionKind::Bytes, "B", 1},          {OptionKind::Bytes, "KB", 1LL << 10}, {OptionKind::Bytes, "MB", 1LL << 20},
    {OptionKind::Bytes, "GB", 1LL << 30}, {OptionKind::Bytes, "TB", 1LL << 40}, {OptionKind::Seconds, "SECOND", 1},
    {OptionKind::Seconds, "MINUTE", 60},  {OptionKind::Seconds, "HOUR", 3600},  {OptionKind::Seconds, "DAY", 86400},
};

/// Reads "86400", "1 DAY 2 HOURS" or "64KB". What `describe` adds in brackets repeats the figure and is ignored.
std::optional<std::int64_t> parseQuantity(std::string_view text, OptionKind kind) {
    text = text.substr(0, kind == OptionKind::Integer ? text.size() : text.find('('));
    const auto skipSpaces = [&] { text.remove_prefix(std::min(text.find_first_not_of(' '), text.size())); };
    std::optional<std::int64_t> total;
    for (skipSpaces(); !text.empty(); skipSpaces()) {
        std::int64_t number = 0;
        const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (failure != std::errc())
            return std::nullopt;
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
        skipSpaces();
        if (text.empty())
            return total ? std::nullopt : std::optional(number);
        const auto *unit = std::ranges::find_if(
            units, [&](const Unit &candidate) { return candidate.kind == kind && text.starts_with(candidate.name); });
        if (unit == std::end(units) || __builtin_mul_overflow(number, unit->factor, &number) ||
            __builtin_add_overflow(total.value_or(0), number, &number))
            return std::nullopt;
        total = number;
        text.remove_prefix(unit->name.size());
        if (text.starts_with('S'))
            text.remove_prefix(1);
    }
    return total;
}

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1), previous(b.size() + 1), current(b.size() + 1);
    std::iota(current.begin(), current.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(current);
        current[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            current[j] = std::min({previous[j] + 1, current[j - 1] + 1, previous[j - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                current[j] = std::min(current[j], older[j - 2] + 1);
        }
    }
    return current[b.size()];
}

/// One of HBase's classes by its short or full name, or any other by its full name.
std::string className(const Option &option, std::string_view value) {
    for (const std::string_view choice : option.choices) {
        if (upperAscii(choice).ends_with('.' + upperAscii(value)))
            return std::string(choice);
    }
    if (value.find('.') == std::string_view::npos)
        throw Error(Code::InvalidArgument, "%1 cannot be '%2'. Give a class's full name, such as %3.", option.keyword,
                    value, option.choices.front());
    return std::string(value);
}

} // namespace

std::string Option::normalize(std::string_view value) const {
    std::string word = upperAscii(value);
    if (kind == OptionKind::Boolean) {
        if (word != "TRUE" && word != "FALSE")
            throw Error(Code::InvalidArgument, "%1 must be true or false, not '%2'.", keyword, value);
        return word == "TRUE" ? "true" : "false";
    }
    if (kind == OptionKind::Choice) {
        if (std::ranges::find(choices, word) != choices.end())
            return word;
        if (keyword == "SPLIT_POLICY")
            return className(*this, value);
        throw Error(Code::InvalidArgument, "%1 cannot be '%2'. Choose one of %3.", keyword, value, joined(choices));
    }
    const auto number = kind == OptionKind::Seconds && word == "FOREVER" ? foreverSeconds : parseQuantity(word, kind);
    if (!number || *number < min || *number > max)
        throw Error(Code::InvalidArgument, "%1 must be a whole number from %2 to %3, not '%4'.", keyword, min, max,
                    value);
    return std::to_string(*number);
}

std::span<const Option> familyOptions() {
    using enum OptionKind;
    static const std::vector<std::string_view> codecs{"NONE", "GZ",    "SNAPPY", "LZ4",   "ZSTD",
                                                      "LZO",  "BZIP2", "LZMA",   "BROTLI"};
    // clang-format off
    static const Option options[] = {
        {"VERSIONS", Integer, "1", 1, maxInt, {}, Text("Versions kept"),
         Text("How many versions of each cell the family keeps.")},
        {"KEEP_DELETED_CELLS", Choice, "FALSE", 0, 0, {"FALSE", "TRUE", "TTL"}, Text("Keep deleted cells"),
         Text("Whether a read of an earlier time still finds cells that were deleted later.")},
        {"DATA_BLOCK_ENCODING", Choice, "NONE", 0, 0, {"NONE", "PREFIX", "DIFF", "FAST_DIFF", "ROW_INDEX_V1"},
         Text("Block encoding"), Text("How the keys within a block are shortened or indexed.")},
        {"TTL", Seconds, "2147483647", 1, foreverSeconds, {}, Text("Time to live"),
         Text("A version expires this long after its timestamp.")},
        {"MIN_VERSIONS", Integer, "0", 0, maxInt, {}, Text("Versions that outlive the TTL"),
         Text("How many of the newest versions stay even when they have expired.")},
        {"REPLICATION_SCOPE", Integer, "0", 0, 1, {}, Text("Replication scope"),
         Text("1 sends the family's edits to the cluster's replication peers.")},
        {"BLOOMFILTER", Choice, "ROW", 0, 0, {"NONE", "ROW", "ROWCOL", "ROWPREFIX_FIXED_LENGTH"}, Text("Bloom filter"),
         Text("Lets a get skip the store files that do not hold its row.")},
        {"IN_MEMORY", Boolean, "false", 0, 0, {}, Text("Favour in the cache"),
         Text("This family's blocks are the last to leave the block cache.")},
        {"COMPRESSION", Choice, "NONE", 0, 0, codecs, Text("Compression"),
         Text("Smaller store files, for some processor time on each block read or written.")},
        {"BLOCKCACHE", Boolean, "true", 0, 0, {}, Text("Block cache"),
         Text("Keeps the blocks that were read in memory for later reads.")},
        {"BLOCKSIZE", Bytes, "65536", 1024, 16 << 20, {}, Text("Block size"),
         Text("Small blocks suit gets; large blocks suit scans and compress better.")},
        // From here on they are clusterFamilyOptions().
        {"COMPRESSION_COMPACT", Choice, "", 0, 0, codecs, Text("Codec of compactions"),
         Text("Compactions write with this instead of COMPRESSION.")},
        {"COMPRESSION_COMPACT_MINOR", Choice, "", 0, 0, codecs, Text("Minor ones"),
         Text("The codec of minor compactions alone, from HBase 2.5.")},
        {"COMPRESSION_COMPACT_MAJOR", Choice, "", 0, 0, codecs, Text("Major ones"),
         Text("The codec of major compactions alone, from HBase 2.5.")},
        {"COMPRESS_TAGS", Boolean, "true", 0, 0, {}, Text("Compress tags"),
         Text("An encoded block stores a repeated tag once.")},
        {"CACHE_DATA_ON_WRITE", Boolean, "false", 0, 0, {}, Text("Cache new data"),
         Text("A flush puts its data blocks into the cache, for rows that are read soon.")},
        {"CACHE_INDEX_ON_WRITE", Boolean, "false", 0, 0, {}, Text("Cache new indexes"),
         Text("A new file's index blocks go into the cache as they are written.")},
        {"CACHE_BLOOMS_ON_WRITE", Boolean, "false", 0, 0, {}, Text("Cache new filters"),
         Text("A new file's Bloom filter goes into the cache as it is written.")},
        {"PREFETCH_BLOCKS_ON_OPEN", Boolean, "false", 0, 0, {}, Text("Prefetch"),
         Text("Reads each file into the cache when it is opened; the family should fit there.")},
        {"EVICT_BLOCKS_ON_CLOSE", Boolean, "false", 0, 0, {}, Text("Evict on close"),
         Text("A file's blocks leave the cache as soon as it is closed.")},
        {"IN_MEMORY_COMPACTION", Choice, "", 0, 0, {"NONE", "BASIC", "EAGER", "ADAPTIVE"}, Text("Packed MemStore"),
         Text("Flushes less often: BASIC packs the MemStore, and EAGER also drops surplus versions.")},
        {"IS_MOB", Boolean, "false", 0, 0, {}, Text("Large values apart"),
         Text("Keeps large values in MOB files, which compactions seldom rewrite.")},
        {"MOB_THRESHOLD", Bytes, "102400", 0, maxLong, {}, Text("A large value"),
         Text("With IS_MOB, a value of more than this goes into a MOB file.")},
        {"DFS_REPLICATION", Integer, "0", 0, 32767, {}, Text("Copies in HDFS"),
         Text("How many copies HDFS keeps of each new file; 0 leaves it to HDFS.")},
        {"STORAGE_POLICY", Choice, "", 0, 0,
         {"NONE", "HOT", "WARM", "COLD", "ONE_SSD", "ALL_SSD", "LAZY_PERSIST", "PROVIDED"}, Text("Kind of disk"),
         Text("The kind of disk on which HDFS places new files.")},
        {"NEW_VERSION_BEHAVIOR", Boolean, "false", 0, 0, {}, Text("Order of arrival"),
         Text("A delete hides only earlier writes, and a surplus version never comes back.")},
    };
    // clang-format on
    return options;
}

std::span<const Option> tableOptions() {
    using enum OptionKind;
    // clang-format off
    static const Option options[] = {
        {"MAX_FILESIZE", Bytes, "", 2 << 20, maxLong, {}, Text("Split size"),
         Text("A region splits when its store files outgrow this.")},
        {"MEMSTORE_FLUSHSIZE", Bytes, "", 1 << 20, maxLong, {}, Text("Flush size"),
         Text("A region writes its MemStores to store files when they outgrow this.")},
        {"DURABILITY", Choice, "USE_DEFAULT", 0, 0, {"USE_DEFAULT", "SKIP_WAL", "ASYNC_WAL", "SYNC_WAL", "FSYNC_WAL"},
         Text("Durability"), Text("How far a write has gone into the log when it is acknowledged.")},
        {"SPLIT_POLICY", Choice, "", 0, 0,
         {"org.apache.hadoop.hbase.regionserver.SteppingSplitPolicy",
          "org.apache.hadoop.hbase.regionserver.IncreasingToUpperBoundRegionSplitPolicy",
          "org.apache.hadoop.hbase.regionserver.ConstantSizeRegionSplitPolicy",
          "org.apache.hadoop.hbase.regionserver.BusyRegionSplitPolicy",
          "org.apache.hadoop.hbase.regionserver.DisabledRegionSplitPolicy"},
         Text("Split policy"), Text("When a region splits by itself: early while there are few, by size, by load or never.")},
        {"READONLY", Boolean, "false", 0, 0, {}, Text("Read-only"), Text("The table refuses writes.")},
        {"COMPACTION_ENABLED", Boolean, "true", 0, 0, {}, Text("Automatic compactions"),
         Text("Store files are merged in the background.")},
        {"SPLIT_ENABLED", Boolean, "true", 0, 0, {}, Text("Splits"), Text("Regions may split.")},
        {"MERGE_ENABLED", Boolean, "true", 0, 0, {}, Text("Merges"), Text("Regions may be merged.")},
    };
    // clang-format on
    return options;
}

const Option *findOption(std::span<const Option> options, std::string_view keyword) {
    const auto found = std::ranges::find(options, keyword, &Option::keyword);
    return found == options.end() ? nullptr : &*found;
}

std::optional<std::string> nearestWord(std::string_view word, std::span<const std::string> candidates) {
    const std::string wanted = upperAscii(word.substr(0, 256));
    std::optional<std::string> nearest;
    std::size_t best = std::max<std::size_t>(2, wanted.size() / 3) + 1;
    for (const std::string &candidate : candidates) {
        const std::size_t distance = editDistance(wanted, upperAscii(candidate));
        if (distance < best && distance < candidate.size()) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace rl
