#pragma once

#include "engine/formats/csv_reader.h"
#include "engine/model/descriptors.h"
#include "engine/model/value_codec.h"

#include <functional>
#include <memory>

namespace rl {

/// The top of a source, as an import would read it.
struct ImportPreview {
    static constexpr std::size_t maxRecords = 1000;
    static constexpr std::size_t maxBytes = 1 << 20;

    enum class Format {
        Csv,
        JsonLines, ///< Plain objects. Their keys are the names, and later records may bring more.
        Rows,      ///< JSON Lines as an export writes them: the one field is the line, and no mapping applies.
        Query,     ///< The rows of a relational database. Reports say "row" for "line".
    };

    Format format = Format::Csv;
    /// One for each column. Of a CSV file: trimmed; empty where the header has none; empty columns at the right are
    /// left off.
    std::vector<std::string> names;
    /// What the source itself knows of each column's type; it may be shorter than `names`. The wizard offers these,
    /// and `--types auto` takes them. Without either, values stay text.
    std::vector<std::optional<ValueType>> types;
    std::size_t keyColumn = 0;         ///< The key, unless the user chooses another.
    std::vector<SourceRecord> records; ///< The first ones, until either limit above is reached.
    bool isWhole = false;              ///< There are no others.
    bool keepsOrder = true; ///< Another read gives the records in the same order, so an import can go on from a line.
    std::optional<std::int64_t> estimatedRecords; ///< In the whole source. Nothing when unknown, as for a pipe.
    std::optional<std::int64_t> estimatedBytes;   ///< Likewise; unpacked.
    std::vector<Text> notes;                      ///< What was decided for the user, such as a title that was skipped.

    bool isPacked = false; ///< A gzip file.

    // An export's table, unless its first line is missing.
    std::optional<TableDescriptor> schema;
    std::vector<Bytes> splits;

    // The rest concerns CSV alone.
    Separator separator;
    std::optional<SourceRecord> header;
    std::size_t widestRecord = 0; ///< For RecordMapper.

    bool hasNames() const { return format != Format::Csv || header; }
};

/// Records to import, read once from start to end in bounded memory. One thread at a time, not always the same.
/// Opening it reads the preview.
class RecordSource {
public:
    /// Gets a record, and the share of the work that is done, from 0 to 1.
    using Visitor = std::function<void(const SourceRecord &, double share)>;

    virtual ~RecordSource() = default;

    virtual const ImportPreview &preview() const = 0;
    /// Gives each record, those of the preview too, with rising lines. False at the end. Throws Error, also what
    /// Call::check() throws; the records that were given before are sound.
    virtual bool next(SourceRecord &record, const Call &call) = 0;
    /// The preview's names, followed by those that later records have brought.
    virtual const std::vector<std::string> &names() const { return preview().names; }
    /// What next() has passed over that may have been data.
    virtual std::optional<Text> skipped() const { return std::nullopt; }
    /// How far next() has come, from 0 to 1. Nothing when unknown.
    virtual std::optional<double> share() const = 0;

    /// Shows records from all parts of the source, in its order, without disturbing next(): all of them, or some
    /// thousands spread evenly. False when the source can be read only once. An import then judges the keys by the
    /// preview, and suggests splits only if that is whole.
    virtual bool sample(const Visitor &, const Call &) { return false; }
};

/// Where records come from when it is not a file. It never changes, and any thread may use it.
class SourceOrigin {
public:
    virtual ~SourceOrigin() = default;

    /// Blocks. Each call starts from the first record. Throws Error.
    virtual std::unique_ptr<RecordSource> open(const Call &call) const = 0;
    /// For messages, in a file's place: "orders on db1". Never holds a password.
    virtual std::string label() const = 0;
    /// What the wizard proposes to call a new table. It may be empty.
    virtual std::string name() const = 0;
    /// The words that follow `regionlens-cli import TABLE`, unquoted, for the activity log. Never a password.
    virtual std::vector<std::string> arguments() const = 0;
};

} // namespace rl
