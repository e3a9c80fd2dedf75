#pragma once

#include "engine/model/bulk_load.h"
#include "engine/model/connection.h"

namespace rl {

class BulkFolder;
class CellSorter;

/// Where the files of a bulk load go. An embedded store needs none of this.
struct BulkDestination {
    std::string staging; ///< These three are BulkLoad's.
    std::string stagingOnServers;
    std::string scratch;
    std::string output;      ///< When set, the files are left in this folder for `completebulkload`, and not loaded.
    bool framedZstd = false; ///< See HFileOptions.

    /// The options of regionlens-cli that say the same, unquoted.
    std::vector<std::string> arguments() const;
    bool operator==(const BulkDestination &) const = default;
};

struct BulkProgress {
    enum class Step { Writing, Loading };
    Step step = Step::Writing;
    std::uint64_t done = 0;
    std::uint64_t total = 0;
};

struct BulkReport {
    std::int64_t rows = 0;  ///< Different keys. The calls of add(), less this, are the repeated keys.
    std::int64_t cells = 0; ///< In the files, so without those that a later one replaced.
    std::int64_t files = 0;
    std::int64_t fileBytes = 0;
    BulkOutcome outcome; ///< Check its error: a cluster may have taken some regions' files and not others.
};

/// Takes rows in any order, sorts them on disk in bounded memory, and loads them as HFiles. The table ends as if they
/// had been put one by one: of cells with one row, column and timestamp, the last wins. Cells without a timestamp get
/// the time at which the writer was made. Nothing reaches the table before finish(), and temporary files go with the
/// writer. One thread at a time.
class BulkWriter {
public:
    /// Checks the destination, so that a fault shows before the work. The table must exist, unless there is an
    /// `output`: then a missing one is cut at `splits`. A descriptor without families stands for any, with defaults.
    BulkWriter(Connection &connection, TableDescriptor table, BulkDestination destination, const Call &call,
               std::vector<Bytes> splits = {});
    ~BulkWriter();

    /// Copies some cells of one row: puts, or markers that name their family. Throws Error: InvalidArgument, and adds
    /// nothing, for what Mutation::validate() refuses; the writer may go on. After any other Error, discard it.
    void add(std::span<const CellView> cells);
    void add(const Mutation &write);

    /// Call it once. It throws only while nothing can have been loaded, or with OutcomeUnknown. `progress` is called
    /// on this thread.
    BulkReport finish(const Call &call, const std::function<void(const BulkProgress &)> &progress = {});

private:
    std::vector<Bytes> borders(const Call &call) const;

    Connection &m_connection;
    TableDescriptor m_table;
    BulkDestination m_destination;
    std::vector<Bytes> m_splits;
    std::unique_ptr<BulkFolder> m_output;
    std::unique_ptr<CellSorter> m_sorter;
    std::vector<CellView> m_cells;
};

/// A load of no files yet.
BulkLoad bulkLoadTo(const TableName &table, const BulkDestination &destination);

} // namespace rl
