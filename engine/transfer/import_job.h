#pragma once

#include "engine/model/connection.h"
#include "engine/model/splits.h"
#include "engine/transfer/import_plan.h"

#include <functional>

namespace rl {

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
/// No later one was sent.
struct ImportReport {
    static constexpr std::size_t maxRejectionsKept = 10000;

    std::int64_t records = 0;
    std::int64_t written = 0;
    std::int64_t rejected = 0;
    std::int64_t failed = 0;
    std::int64_t unknown = 0;
    std::int64_t cells = 0;
    /// The different keys among the written records; nothing if counting them failed.
    std::optional<std::int64_t> rows;
    std::int64_t firstLine = 0;
    std::int64_t lastLine = 0;
    /// In line order: the first rejected records, and all failed and unknown ones.
    std::vector<LineProblem> problems;

    std::optional<TableDescriptor> createdTable;
    SplitPlan createdSplits;
    std::optional<Error> error;  ///< Why the import ended early. The code is Stopped when the user asked.
    std::int64_t resumeLine = 0; ///< After an early end, the fromLine that writes all that is missing.

    /// Written records whose key an earlier one had.
    std::optional<std::int64_t> repeatedKeys() const { return rows ? std::optional(written - *rows) : std::nullopt; }
    /// After an early end: exactly what is in the table.
    Text whatWasWritten() const;
};

/// Both are called on the importing thread, and either may be empty.
struct ImportObserver {
    /// After each batch. The size of a pipe is zero.
    std::function<void(const ImportReport &soFar, std::int64_t bytesRead, std::int64_t fileBytes)> progress;
    /// For every problem, in line order.
    std::function<void(const LineProblem &)> problem;
};

/// One import of one file, in bounded memory. Records are written in the file's order, so the last of a key wins.
class ImportJob {
public:
    /// Opens the file and reads its top. Throws Error as CsvFile and previewOf() do.
    ImportJob(ImportOptions options, const Call &call);

    const ImportPreview &preview() const { return m_preview; }

    /// Call it once. Creates the table if it is missing. Throws Error, as planImport() and the connection do, only
    /// while nothing has changed; a later failure or a stop is in the report.
    ImportReport run(Connection &connection, const Call &call, const ImportObserver &observer = {});

private:
    ImportOptions m_options;
    CsvFile m_file;
    ImportPreview m_preview;
};

/// describeIfAllowed(), or nothing when there is no such table.
std::optional<TableDescriptor> describeIfPresent(Connection &connection, const TableName &table, const Call &call);

} // namespace rl
