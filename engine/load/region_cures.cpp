#include "engine/load/region_cures.h"

#include "engine/load/server_findings.h"
#include "engine/load/suggested_splits.h"
#include "engine/model/splits.h"
#include "engine/model/strings.h"

#include <algorithm>

namespace rl::verdict {
namespace {

constexpr std::size_t mostRegions = 4;
constexpr std::size_t mostParts = 8;
constexpr std::size_t leastKeysAPart = 15;
constexpr std::size_t mostMerges = 16;

/// A power of two, so that the median is among the cuts: the fewest parts that no longer stand out and can reach
/// every server.
std::size_t partsFor(double share, std::size_t regions, std::size_t servers, std::size_t keys) {
    std::size_t parts = 2;
    const auto enough = [&] {
        const std::size_t after = regions + parts - 1;
        return share * static_cast<double>(after) <= 1.3 * static_cast<double>(parts) && after >= servers;
    };
    while (parts < mostParts && keys >= 2 * parts * leastKeysAPart && !enough())
        parts *= 2;
    return parts;
}

} // namespace

Cure splitCure(const RegionLayout &layout, const Window &load, std::span<const std::size_t> regions,
               std::span<const std::vector<BytesView>> keys, const std::vector<std::string> &servers) {
    std::vector<std::size_t> chosen(regions.begin(), regions.end());
    std::ranges::stable_sort(chosen, std::greater<>(), [&](std::size_t region) { return load.counts[region]; });
    chosen.resize(std::min(chosen.size(), mostRegions));

    Placement placement(servers, layout, load.counts);
    std::vector<CureStep> steps;
    std::vector<CureStep> moves;
    bool blind = false;
    for (const std::size_t index : chosen) {
        const LoadRegion &region = layout[index];
        const double count = load.counts[index];
        std::vector<Bytes> cuts;
        if (keys[index].size() >= 2 * leastKeysAPart)
            cuts = suggestSplits(keys[index],
                                 partsFor(count / load.total, layout.size(), placement.servers(), keys[index].size()));
        std::erase_if(cuts, [&](const Bytes &cut) { return cut == region.range.start || !region.range.contains(cut); });
        for (const Bytes &cut : cuts)
            steps.push_back({CureStep::Kind::Split, cut});
        if (cuts.empty()) {
            blind = true;
            steps.push_back({CureStep::Kind::SplitInMiddle, region.range.start});
            cuts = {region.range.start};
        }
        // Daughters open where their parent was, so a split alone relieves no server.
        for (std::size_t part = 0; part < cuts.size() && !region.server.empty(); ++part) {
            const std::string &target = placement.shift(region.server, count / static_cast<double>(cuts.size() + 1));
            if (target != region.server)
                moves.push_back({CureStep::Kind::Move, cuts[part], target});
        }
    }

    const bool once = steps.size() == 1;
    Cure cure{.steps = std::move(steps)};
    cure.steps.insert(cure.steps.end(), moves.begin(), moves.end());
    if (blind) {
        cure.action = Text("Split in the middle");
        cure.effect = Text("Counters do not show where in a region the load lies, so it is cut in the middle of its "
                           "data. If one half then takes all, the cause is one row or a growing key. A region pauses "
                           "for a moment as it splits or moves.");
    } else {
        cure.action = once ? Text("Split at the median") : Text("Split by load");
        cure.effect = Text("The split keys come from a sample of the requests, so that each part takes as many. A "
                           "region pauses for a moment as it splits or moves.");
    }
    return cure;
}

Cure mergeCure(const RegionLayout &layout, std::span<const std::size_t> regions) {
    // Pairs only: HBase does not merge a merged region again until it has cleared its parents away.
    std::vector<CureStep> steps;
    for (std::size_t index = 0; index + 1 < regions.size() && steps.size() < mostMerges; ++index) {
        if (layout[regions[index]].range.end == layout[regions[index + 1]].range.start)
            steps.push_back({CureStep::Kind::Merge, layout[regions[index++]].range.start});
    }
    if (steps.empty())
        return {};
    return {Text("Merge cold neighbours"),
            Text("%1 regions without load become %2. No row is lost.", steps.size() * 2, steps.size()),
            std::move(steps)};
}

Text splitsAdvice(const std::vector<Bytes> &splits) {
    constexpr std::size_t mostListed = 7;
    const std::size_t regions = splits.size() + 1;
    if (splits.empty())
        return Text("Create the table with split keys that divide a sample of its keys evenly.");
    if (splits == SplitPlan{AlgorithmSplits{SplitAlgorithm::HexString, static_cast<std::int64_t>(regions)}}.keys())
        return Text("The keys are hexadecimal: split the table with HexStringSplit into %1 regions.", regions);
    if (splits.size() > mostListed)
        return Text("Split the table at the %1 suggested keys, from %2 to %3, which divide these keys evenly.",
                    splits.size(), displayBytes(splits.front()), displayBytes(splits.back()));
    return Text("Split the table where these keys divide evenly: %1", joined(splits, " ", displayBytes));
}

} // namespace rl::verdict
