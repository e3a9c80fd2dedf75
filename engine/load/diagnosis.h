#pragma once

#include "engine/load/load_matrix.h"
#include "engine/model/error.h"
#include "engine/model/health.h"

#include <span>

namespace rl {

enum class Severity { Info, Warning, Critical };
enum class FindingKind {
    TooFewRegions,
    SplitMismatch,
    ConstantPrefix,
    SkewedRanges,
    Sequential,
    MovingHotspot,
    HotRow,
    HotRange,
    ServerImbalance,
    SlowServer,
    DuplicateKeys,
    LongKeys,
};
/// As programs read them: "critical", "too-few-regions".
std::string_view nameOf(Severity severity);
std::string_view nameOf(FindingKind kind);

/// A box to outline on the map: these keys in the time [begin, end).
struct Evidence {
    KeyRange range;
    Timestamp begin = 0;
    Timestamp end = 0;
    bool operator==(const Evidence &) const = default;
};

/// One action of a cure. It names its region by a key, since an earlier step may make that region.
struct CureStep {
    enum class Kind {
        Split,         ///< At `key`.
        SplitInMiddle, ///< The region that starts at `key`, where the back end finds the middle of its data.
        Move,          ///< The region that starts at `key`, to `server`.
        Merge,         ///< The region that starts at `key`, and the next.
        Balance,
    };
    Kind kind = Kind::Split;
    Bytes key;
    std::string server;
    bool operator==(const CureStep &) const = default;
};

struct Cure {
    Text action;                 ///< For a button: "Split at the median".
    Text effect;                 ///< What it does, and what to expect.
    std::vector<CureStep> steps; ///< Empty where no action helps; the finding's `fix` then says so.
};

/// Something wrong with a table's load, keys or servers.
struct Finding {
    FindingKind kind = FindingKind::HotRange;
    Severity severity = Severity::Info;
    Metric metric = Metric::Writes; ///< Reads, Writes, FilteredReads, or Requests for a finding about servers.
    Text title;
    Text message;
    Text fix;
    double usualShare = 0; ///< What the busiest region of the moment took, over the time judged.

    /// The region most concerned, in the newest column that shows it. Only its server is set for a slow server, and
    /// nothing for a finding without evidence.
    LoadRegion region;
    std::size_t column = 0;
    double rate = 0;
    double share = 0; ///< Of the table's rate, from 0 to 1.

    std::vector<Evidence> evidence; ///< Empty for what has no place on the map, such as long keys.
    Cure cure;
    bool keyAtFault = false;   ///< Another row key would help.
    std::vector<Bytes> rows;   ///< Hot or repeated rows, the worst first.
    std::vector<Bytes> splits; ///< Better split keys for a new table, where those are the cure.
    bool past = false;         ///< It has ended. Its severity is then Info.
};

/// A region of the newest layout, with its part of all reads and writes in the time judged.
struct RegionShare {
    LoadRegion region;
    double share = 0;
};

struct Diagnosis {
    std::vector<Finding> findings; ///< The gravest first. A healthy or an idle table has none above Info.
    bool idle = true;              ///< There never was enough load to judge.
    std::vector<RegionShare> regions;
    std::vector<Bytes> suggestedSplits; ///< Empty where no keys are known.

    /// Of the gravest finding; Info without any.
    Severity severity() const { return findings.empty() ? Severity::Info : findings.front().severity; }
};

/// What only a simulation knows. In its matrix, a rate times the column's `recorded` seconds is a number of records.
struct SimulatedKeys {
    /// All keys, or an even sample of some 20,000 or more, in the order of arrival. When it is empty, the columns'
    /// keys are used.
    std::span<const Bytes> keys;
    std::uint64_t records = 0;
    std::uint64_t duplicates = 0; ///< Records whose key an earlier one had.
    Bytes mostRepeated;
    /// True when each key stands for a record of its own, which a repeated key overwrites. False for a list of
    /// requests, where a row may well come twice.
    bool distinctRecords = true;
    std::size_t longestKey = 0;
    double meanKey = 0;
};

/// What is known besides the matrix.
struct DiagnosisContext {
    /// All live servers, also those without a region of this table. When it is empty, those that the regions name.
    /// Regions that name no server give no finding about servers.
    std::vector<std::string> servers;
    std::vector<ServerHealth> health;
    /// With this, no table is idle, rates play no part, all of the time counts alike, and no cure has steps.
    std::optional<SimulatedKeys> simulated;
};

/// A table with fewer reads, or writes, a second than this is not judged.
inline constexpr double idleRate = 20;
/// Keys of more bytes than this are reported.
inline constexpr std::size_t longKeyBytes = 100;

/// Judges reads and writes apart. Of a live table, what ended before the matrix does is reported as past.
Diagnosis diagnose(const LoadMatrix &matrix, const DiagnosisContext &context = {});

} // namespace rl
