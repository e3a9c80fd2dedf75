#pragma once

#include "engine/model/connection.h"
#include "engine/model/splits.h"

#include <variant>

/// The actions that change something, each as a plain value.
namespace rl::command {

struct CreateTable {
    TableDescriptor table;
    SplitPlan splits;
};

/// Only what differs between the two is spelt and applied, so a colleague's change to another setting survives. A
/// family that `after` lacks is deleted with its cells.
struct AlterTable {
    TableDescriptor before;
    TableDescriptor after;
};

struct EnableTable {
    TableName table;
};

struct DisableTable {
    TableName table;
};

/// Empties the table and keeps its splits. An enabled table is disabled first; it is enabled afterwards.
struct TruncateTable {
    TableName table;
    bool keepSplits = true;
};

struct DropTable {
    TableName table;
    bool disableFirst = false; ///< Set it for a table that is enabled.
};

struct CreateNamespace {
    NamespaceDescriptor space;
};

/// Only what differs is spelt and applied.
struct AlterNamespace {
    NamespaceDescriptor before;
    NamespaceDescriptor after;
};

struct DropNamespace {
    std::string name;
};

struct Put {
    TableName table;
    Bytes row;
    Bytes family;
    Bytes qualifier;
    Bytes value;
    Timestamp timestamp = latestTimestamp;

    Mutation mutation() const;
};

struct Delete {
    enum class Kind {
        Version,       ///< Of one column: the one at `timestamp`, by default the newest.
        Column,        ///< Its versions up to `timestamp`.
        FamilyVersion, ///< The version at `timestamp` of each column of the family.
        Family,        ///< Its cells up to `timestamp`.
        Row,           ///< Likewise.
    };

    TableName table;
    Bytes row;
    Kind kind = Kind::Row;
    Bytes family;
    Bytes qualifier;
    Timestamp timestamp = latestTimestamp;

    Mutation mutation() const;
};

/// Scans for the rows whose keys start with `each.row`, and deletes from each as `each` says.
struct DeleteByPrefix {
    Delete each;
    std::size_t batchRows = 100;
};

struct Append {
    TableName table;
    Bytes row;
    Bytes family;
    Bytes qualifier;
    Bytes suffix;
};

struct Increment {
    TableName table;
    Bytes row;
    Bytes family;
    Bytes qualifier;
    std::int64_t amount = 1;
};

/// Flush, Split and Compact act on the region with that encoded name, or with an empty name on the whole table.
struct Flush {
    TableName table;
    std::string region;
    Bytes family; ///< Empty for all.
};

struct Split {
    TableName table;
    std::string region;
    Bytes at; ///< Empty means in the middle.
};

struct Compact {
    TableName table;
    std::string region;
    bool major = false;
    Bytes family; ///< Empty for all.
};

/// Two neighbouring regions, by their encoded names.
struct Merge {
    TableName table;
    std::string first;
    std::string second;
};

struct Move {
    TableName table;
    std::string region;
    std::string server; ///< "host,port,startcode". Empty lets the master choose.
};

/// Asks the balancer to run once. It may decline, which is no error.
struct Balance {};

struct SwitchBalancer {
    bool on = true;
};

struct TakeSnapshot {
    TableName table;
    std::string name;
};

struct CloneSnapshot {
    std::string name;
    TableName table; ///< The new one.
};

struct RestoreSnapshot {
    std::string name;
    TableName table;           ///< The snapshot's own.
    bool disableFirst = false; ///< Set it for a table that is enabled; it is enabled again afterwards.
};

struct DeleteSnapshot {
    std::string name;
};

/// Stands for what the shell cannot express, such as an import. Running it does nothing.
struct Comment {
    std::string text;
};

} // namespace rl::command

namespace rl {

using Command =
    std::variant<command::CreateTable, command::AlterTable, command::EnableTable, command::DisableTable,
                 command::TruncateTable, command::DropTable, command::CreateNamespace, command::AlterNamespace,
                 command::DropNamespace, command::Put, command::Delete, command::DeleteByPrefix, command::Append,
                 command::Increment, command::Flush, command::Split, command::Compact, command::Merge, command::Move,
                 command::Balance, command::SwitchBalancer, command::TakeSnapshot, command::CloneSnapshot,
                 command::RestoreSnapshot, command::DeleteSnapshot, command::Comment>;

/// Statements that have the same effect in HBase's own shell and in ours: valid UTF-8, one a line, with no line end
/// after the last. Empty for an alteration that changes nothing. Throws Error: InvalidArgument for a bad SplitPlan, and
/// for a Delete that lacks its family.
std::string shellText(const Command &command);

/// Blocks, and throws Error as the connection does. Writes to one row are paced as RowPace describes.
void run(const Command &command, Connection &connection, const Call &call);

} // namespace rl
