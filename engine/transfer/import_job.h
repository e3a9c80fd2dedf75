#pragma once

#include "engine/model/connection.h"
#include "engine/model/splits.h"
#include "engine/transfer/import_plan.h"
#include "engine/transfer/key_advice.h"

#include <functional>

namespace rl {

class ImportWriter;

/// A record that is not in the table, or may not be.
struct LineProblem {
    enum class Kind {
        Rejected, ///< The record is at fault. The import goes on.
        Failed,   ///< The table did not take it, which ends the import.
        Unknown,  ///< It was sent and no answer came, which ends the import.
    };

    std::int64_t line = 0;
    Kind kind = Kind::Rejected;
    Text reason;
};

/// What became of the records from `firstLine` to `lastLine`: each is written, rejected, failed or unknown.
/// No later one was sent. A bulk load that ends early has written none, unless the ranges say otherwise.
struct ImportReport {
    static constexpr std::size_t maxRejectionsKept = 10000;

    std::int64_t records = 0;
    std::int64_t written = 0;
    std::int64_t rejected = 0;
    std::int64_t failed = 0;
    std::int64_t unknown = 0;
    std::int64_t continued = 0; ///< Written lines of an export that only go on with a large row.
    std::int64_t cells = 0;
    /// The different keys among the written records; nothing if counting them failed.
    std::optional<std::int64_t> rows;
    std::int64_t firstLine = 0;
    std::int64_t lastLine = 0;
    bool countsRows = false; ///< Its lines are the rows of a query.
    /// In line order: the first rejected records, and all failed and unknown ones.
    std::vector<LineProblem> problems;

    std::optional<TableDescriptor> createdTable;
    SplitPlan createdSplits;
    bool changedTable = false;
    std::map<Column, ValueType> types; ///< For the caller to store as the table's column types.
    std::vector<Finding> hotspots;
    std::vector<Text> warnings;

    std::int64_t files = 0; ///< Of a bulk load.
    /// What a cluster took of a bulk load that ended early, and what it never answered.
    std::vector<KeyRange> loadedRanges, unknownRanges;

    std::optional<Error> error;  ///< Why the import ended early. The code is Stopped when the user asked.
    std::int64_t resumeLine = 0; ///< After an early end, the fromLine that writes all that is missing.

    /// Written records whose key an earlier one had.
    std::optional<std::int64_t> repeatedKeys() const {
        return rows ? std::optional(written - continued - *rows) : std::nullopt;
    }
    /// After an early end: exactly what is in the table.
    Text whatWasWritten() const;
};

struct ImportProgress {
    /// The last three are a bulk load's.
    enum class Step { CheckingKeys, Writing, Sorting, WritingFiles, Loading };

    Step step = Step::Writing;
    std::optional<double> share; ///< Of that step, from 0 to 1.
};

/// All are called on the importing thread, and any may be empty.
struct ImportObserver {
    /// After each batch.
    std::function<void(const ImportReport &soFar, const ImportProgress &)> progress;
    /// For every problem, in line order.
    std::function<void(const LineProblem &)> problem;
    /// Once, before anything changes.
    std::function<void(const KeyAdvice &, bool isNewTable, const std::vector<Text> &doubts)> planned;
};

/// One import of one source, in bounded memory. The last record of a key wins.
class ImportJob {
public:
    /// Opens the source and reads its top. Throws Error as openSource() does.
    ImportJob(ImportOptions options, const Call &call);

    const ImportPreview &preview() const { return m_source->preview(); }
    /// Spares run() the sampling, when the caller has done it for the same options.
    void useAdvice(KeyAdvice advice) { m_advice = std::move(advice); }

    /// Call it once. Creates the table if it is missing. Throws Error, as planImport() and the connection do, only
    /// while nothing has changed; a later failure or a stop is in the report.
    ImportReport run(Connection &connection, const Call &call, const ImportObserver &observer = {});

private:
    TableDescriptor makeTable(Connection *connection, const RecordMapper &mapper, const Call &call,
                              ImportReport &report) const;
    void feed(ImportWriter &writer, RecordMapper &mapper, const TableDescriptor &table, const Call &call);

    ImportOptions m_options;
    std::unique_ptr<RecordSource> m_source;
    std::optional<KeyAdvice> m_advice;
};

} // namespace rl
