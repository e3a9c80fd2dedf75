#pragma once

#include "engine/keys/values.h"
#include "engine/model/connection.h"

namespace rl::keys {

/// Work done and work in all, in any unit. It is called on the working thread, and may be empty.
using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;

/// A design's data, in arrival order. It never changes, holds little in memory, and any thread may read it.
class Records {
public:
    /// Gives records by their index. One thread at a time; it must not outlive its Records.
    class Reader {
    public:
        virtual ~Reader() = default;
        /// Valid until the next call. It is quickest when indexes ascend. Throws Error: Io.
        virtual const Record &at(std::uint64_t index) = 0;
    };

    virtual ~Records() = default;
    virtual std::unique_ptr<Reader> reader() const = 0;

    std::uint64_t size = 0;
    /// A time field that never goes back, and so says when each record arrives.
    std::optional<std::size_t> clock;
    /// What was decided for the user, such as a title that was skipped.
    std::vector<Text> notes;
};

/// What a source needs besides the design.
struct SourceAccess {
    std::string folder; ///< Where a relative path starts.
    /// Opens the connection of Source::profile, which may be empty. Only a Table source calls it.
    std::function<std::shared_ptr<Connection>(const std::string &profile)> connect;
};

/// Reads a file or samples a table once; generated data costs nothing here. Blocks. Throws Error: InvalidArgument,
/// naming the line or row, for a value that cannot be read, and when there are no records; what files and connections
/// throw.
std::shared_ptr<const Records> openRecords(const Design &design, const SourceAccess &access, const Call &call,
                                           const Progress &progress = {});
/// Whether records that were opened for one design serve the other.
bool sameData(const Design &one, const Design &other);

/// The fields that a source offers: a CSV file's columns, with the types that their values suggest; a table's key, time
/// and the columns of its first rows; the key of a file of keys. Blocks, and throws as openRecords() does.
std::vector<Field> discoverFields(const Source &source, const SourceAccess &access, const Call &call);

/// A live table as it is: its keys, sampled, with its splits and servers. Blocks; throws as the connection does.
Design designOfTable(Connection &connection, const TableName &table, const std::string &profile, const Call &call);

} // namespace rl::keys
