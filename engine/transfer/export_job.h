#pragma once

#include "engine/model/value_codec.h"
#include "engine/transfer/row_choice.h"

namespace rl {

enum class ExportFormat { Csv, Tsv, JsonLines, Shell, HFiles };
/// The values of --format, in that order.
inline constexpr std::array<std::string_view, 5> exportFormatWords{"csv", "tsv", "jsonl", "shell", "hfile"};

/// The ending of a file's name in that format, such as ".csv". Empty for HFiles.
std::string_view endingOf(ExportFormat format);
/// By that ending, in any letter case. JSON Lines has also .ndjson and .json.
std::optional<ExportFormat> formatOfName(const std::string &path);
/// Whether the path is standard output, a pipe or a device. An export to it cannot be resumed.
bool isStream(const std::string &path);

struct ExportOptions {
    TableName table;
    RowChoice choice;
    ExportFormat format = ExportFormat::Csv;
    std::string output = "-"; ///< A file, or "-" for standard output. For HFiles, a folder that is missing or empty.
    bool spreadsheet = false; ///< Of CSV and TSV; see CsvWriter.
    std::map<Column, ValueType> types; ///< In CSV and TSV, these columns are written as the browser shows them.
    bool createsTable = true;          ///< A shell script starts with `create`.
    bool framedZstd = false;           ///< Of HFiles; see HFileOptions.
    WalkLimits limits;
    std::vector<std::string> where; ///< The flags that lead to the connection.
    bool resume = false;            ///< Goes on from unfinishedPath(), if that is there.

    /// CSV or TSV, which hold the newest version alone.
    bool isTabular() const { return format <= ExportFormat::Tsv; }
    /// Holds the rows that have been read, until the output is complete.
    std::string unfinishedPath() const;
    std::string commandLine() const;
};

/// Throws Error: InvalidArgument when the output's name promises what no export is, such as .gz or .xlsx.
void checkEnding(const ExportOptions &options);

struct ExportProgress {
    WalkProgress reading;
    std::optional<double> written; ///< From 0 to 1, once all rows have been read.
};

struct ExportReport {
    std::int64_t rows = 0;
    std::int64_t cells = 0;
    std::vector<Text> notes; ///< What the format could not keep.
    /// The export ended early. A file or folder of the output's name is then as it was before.
    std::optional<Error> error;
    /// It has left that many rows in unfinishedPath().
    std::int64_t keptRows = 0;
};

/// Blocks. The output is in key order. `observe` is called one call at a time, from any thread.
ExportReport runExport(Connection &connection, const ExportOptions &options, const Call &call,
                       const std::function<void(const ExportProgress &)> &observe = {});

/// The start of what runExport() would write, from a few rows. For HFiles, the folders and their settings.
/// Throws Error.
std::string previewExport(Connection &connection, const ExportOptions &options, const Call &call);

/// The first rows of the choice, from one scan after the other. A huge row is cut short. Throws Error.
std::vector<Row> firstRows(Connection &connection, const TableName &table, const RowChoice &choice, std::size_t count,
                           const Call &call);

} // namespace rl
