#include "engine/transfer/key_advice.h"

#include "engine/commands/describe.h"
#include "engine/keys/hashes.h"
#include "engine/keys/simulator.h"
#include "engine/keys/stored_records.h"
#include "engine/load/suggested_splits.h"

#include <algorithm>
#include <set>
#include <utility>

namespace rl {
namespace {

using Basis = KeyAdvice::Basis;

constexpr std::size_t mostKeys = 30'000;
constexpr std::size_t mostKeyBytes = 16 << 20;
constexpr std::int64_t bytesOfRegion = 512 << 20;
constexpr std::int64_t leastRecordsOfRegion = 25'000;
/// Whether the order of the keys is at fault shows only against several regions.
constexpr std::size_t trialRegions = 16;
constexpr std::size_t leastKeysOfRegion = 20;

/// Keeps each record by chance, and halves that chance whenever it is full.
class KeyLottery {
public:
    explicit KeyLottery(const RecordMapper &mapper) : m_mapper(mapper) {}

    void offer(const SourceRecord &record) {
        const std::uint64_t lot = keys::scramble(++m_offered);
        if (lot > m_highestLot || m_mapper.convert(record, m_row))
            return;
        for (const CellView &cell : m_row.cells) {
            if (!families.contains(cell.family))
                families.emplace(cell.family);
        }
        m_kept.emplace_back(lot, m_row.key);
        m_bytes += m_row.key.size();
        while (m_kept.size() > mostKeys || m_bytes > mostKeyBytes) {
            m_highestLot /= 2;
            std::erase_if(m_kept, [&](const auto &kept) { return kept.first > m_highestLot; });
            m_bytes = 0;
            for (const auto &kept : m_kept)
                m_bytes += kept.second.size();
        }
    }

    /// In the source's order.
    std::vector<Bytes> takeKeys() {
        std::vector<Bytes> keys;
        for (auto &kept : m_kept)
            keys.push_back(std::move(kept.second));
        return keys;
    }

    std::set<Bytes, std::less<>> families;

private:
    const RecordMapper &m_mapper;
    MappedRow m_row;
    std::vector<std::pair<std::uint64_t, Bytes>> m_kept;
    std::size_t m_bytes = 0;
    std::uint64_t m_offered = 0;
    std::uint64_t m_highestLot = UINT64_MAX;
};

bool isLarge(const ImportPreview &preview) {
    return preview.estimatedRecords >= KeyAdvice::largeRecords || preview.estimatedBytes >= KeyAdvice::largeBytes;
}

/// What the user may not read about a cluster only makes the advice poorer.
template <typename Read>
auto unlessDenied(const Read &read) -> decltype(read()) {
    try {
        return read();
    } catch (const Error &error) {
        if (error.code() != Code::Denied)
            throw;
        return {};
    }
}

std::size_t regionsFor(const ImportPreview &preview, Connection &connection, const Call &call) {
    const std::int64_t servers = unlessDenied([&] { return std::ssize(connection.status(call).servers); });
    const std::int64_t spread = std::min(2 * servers, preview.estimatedRecords.value_or(0) / leastRecordsOfRegion);
    return std::clamp<std::int64_t>(std::max(spread, preview.estimatedBytes.value_or(0) / bytesOfRegion + 1), 4,
                                    KeyAdvice::mostRegions);
}

std::vector<Finding> findingsOf(const std::vector<Bytes> &sample, std::vector<Bytes> splits, const Call &call) {
    const keys::Design design =
        keys::designOfKeys({.kind = keys::Source::Kind::Keys, .path = "-"}, {ListedSplits{std::move(splits)}});
    keys::StoredRecords records(design);
    for (const Bytes &key : sample)
        records.add({{.text = key}});
    records.finish();
    return keys::simulate(design, records, call).diagnosis.findings;
}

bool isOfOrder(const Finding &finding) {
    return finding.kind == FindingKind::Sequential || finding.kind == FindingKind::MovingHotspot;
}

std::vector<Finding> hotspotsOf(const std::vector<Bytes> &sample, const std::vector<Bytes> &splits, bool evenSample,
                                const ImportPreview &preview, const Call &call) {
    const bool judgesSplits = evenSample && !splits.empty() && sample.size() >= leastKeysOfRegion * splits.size();
    std::vector<Finding> findings =
        findingsOf(sample, judgesSplits ? splits : suggestSplits(sample, trialRegions), call);
    std::erase_if(findings, [&](const Finding &finding) {
        const bool ofSplits = finding.kind == FindingKind::SplitMismatch || finding.kind == FindingKind::HotRange ||
                              finding.kind == FindingKind::ConstantPrefix || finding.kind == FindingKind::SkewedRanges;
        // An export is sorted, whatever order its rows were written in.
        const bool counts = finding.kind == FindingKind::HotRow || (ofSplits && judgesSplits) ||
                            (isOfOrder(finding) && preview.format != ImportPreview::Format::Rows);
        return !counts || finding.severity == Severity::Info;
    });
    return findings;
}

/// A database's table and an export come sorted by their own key, however its values arose. Only whole numbers can
/// be taken for a counter.
bool orderProvesNothing(const ImportPreview &preview, const Mapping &mapping) {
    const bool sorted = preview.format == ImportPreview::Format::Query
                            ? preview.keepsOrder
                            : !preview.names.empty() && preview.names[0] == ":key";
    const auto key = std::ranges::find(mapping, ColumnTarget::Role::Key, &ColumnTarget::role);
    if (!sorted || (key != mapping.end() && std::cmp_not_equal(key - mapping.begin(), preview.keyColumn)))
        return false;
    const auto type = preview.keyColumn < preview.types.size() ? preview.types[preview.keyColumn] : std::nullopt;
    return type != ValueType::Int16 && type != ValueType::Int32 && type != ValueType::Int64;
}

/// Its severity tells callers that the keys are not blamed.
Finding sortedSourceFinding() {
    return {.kind = FindingKind::Sequential,
            .severity = Severity::Info,
            .title = Text("The rows come sorted"),
            .message = Text("The rows come sorted by key, so puts go to one region at a time; a bulk load does not "
                            "mind."),
            .fix = Text("Later writes make a hotspot only if the key begins with a time or a counter. Then use a key "
                        "design.")};
}

Finding oneRegionFinding(const TableName &table) {
    return {.kind = FindingKind::TooFewRegions,
            .severity = Severity::Warning,
            .title = Text("One region takes everything"),
            .message =
                Text("Table %1 has one region, so one server takes all of this until it splits.", table.toString()),
            .fix = Text("Split it first, or let the import create a table with splits from these keys.")};
}

} // namespace

Text KeyAdvice::describeSplits() const {
    const std::size_t regions = splits.keys().size() + 1;
    if (basis == Basis::Unseen)
        return Text("The new table gets one region, as this source's keys cannot be seen beforehand.");
    if (regions == 1)
        return Text("The new table gets one region.");
    if (basis == Basis::Design)
        return Text("The new table gets the design's %1 regions.", regions);
    if (basis == Basis::Export)
        return Text("The new table gets the exported table's %1 regions.", regions);
    return Text("The new table gets %1 regions, which share a sample of all the keys evenly.", regions);
}

Text KeyAdvice::meaningForBulk() {
    return Text("A bulk load does not mind the order of the keys, but later writes of the same kind would.");
}

KeyAdvice adviseOnKeys(Connection &connection, const ImportPreview &preview, RecordSource *source,
                       const ImportOptions &options, const RecordMapper &mapper, const TableDescriptor *table,
                       const Call &call, const std::function<void(double)> &progress) {
    KeyAdvice advice;
    if (options.regions > 0) {
        advice.basis = options.regions == 1 ? Basis::Asked : Basis::Keys;
    } else if (options.recipe) {
        advice = {options.recipe->design().splits, Basis::Design};
    } else if (preview.schema) {
        advice = {{ListedSplits{preview.splits}}, Basis::Export};
    } else if (isLarge(preview) || !preview.estimatedRecords) {
        advice.basis = Basis::Keys;
    }
    const bool cuts = !table && advice.basis == Basis::Keys;
    if (!cuts && !options.checksKeys && (table || !mapper.readsRows))
        return advice;

    KeyLottery sample(mapper);
    std::uint64_t seen = 0;
    const auto visit = [&](const SourceRecord &record, double share) {
        sample.offer(record);
        if (++seen % 1024 == 0 && progress)
            progress(share);
    };
    const bool sampled = !preview.isWhole && source->sample(visit, call);
    for (const SourceRecord &record : sampled ? std::span<const SourceRecord>() : preview.records)
        sample.offer(record);
    const bool evenSample = sampled || preview.isWhole;
    const std::vector<Bytes> keys = sample.takeKeys();
    advice.families.assign(sample.families.begin(), sample.families.end());

    if (cuts && !evenSample) {
        advice.basis = Basis::Unseen;
    } else if (cuts) {
        const std::size_t regions = options.regions > 0 ? options.regions : regionsFor(preview, connection, call);
        advice.splits.way = ListedSplits{suggestSplits(keys, regions)};
    }
    if (!options.checksKeys || keys.size() < KeyAdvice::leastKeysJudged)
        return advice;
    using Borders = std::optional<std::vector<Bytes>>;
    const Borders splits = table ? unlessDenied([&] { return Borders(regionBorders(connection, table->name, call)); })
                                 : advice.splits.keys();
    advice.hotspots = hotspotsOf(keys, splits.value_or(std::vector<Bytes>()), evenSample, preview, call);
    if (table && splits && splits->empty() && isLarge(preview))
        advice.hotspots.push_back(oneRegionFinding(table->name));
    if (orderProvesNothing(preview, mapper.mapping) && std::erase_if(advice.hotspots, isOfOrder) > 0)
        advice.hotspots.push_back(sortedSourceFinding());
    return advice;
}

} // namespace rl
