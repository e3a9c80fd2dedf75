#pragma once

#include "engine/commands/command.h"
#include "engine/keys/recipe.h"
#include "engine/keys/records.h"

// From a design to a table, and to the files that a team needs.
namespace rl::keys {

/// Design::table, or else a name made from the design's. Throws Error: InvalidArgument.
TableName tableNameOf(const Design &design);
/// With the design's splits and the families of its fields. run() creates it, and shellText() is the export.
command::CreateTable createCommand(const Design &design, const TableName &table);

/// The fields that the key does not hold, or the first field if it holds them all, since a row needs a cell.
std::vector<std::size_t> fieldsInCells(const Recipe &recipe);
/// The record's key, with those cells.
Mutation rowOf(const Recipe &recipe, const Record &record, std::uint64_t serial);

struct ReplayOptions {
    std::uint64_t from = 0;          ///< The first record to write, to go on after a stop.
    std::uint64_t rowsPerSecond = 0; ///< Zero means no limit.
};
/// Writes the records in their order, under the keys that simulate() gave them. `progress` gets the index up to which
/// all are written. Blocks; throws Error: Stopped, or that of the first write that fails.
void replay(const Design &design, const Records &records, Connection &connection, const TableName &table,
            const ReplayOptions &options, const Call &call, const Progress &progress = {});

/// One key a line in \xNN form, for SPLITS_FILE. Throws Error as SplitPlan::keys() does.
std::string splitsFileText(const Design &design);

/// "CallsKeys" for the table "calls".
std::string javaClassName(const Design &design);
/// A class for HBase's Java client that creates the table, builds and parses the key, and runs the queries. Its main()
/// checks test vectors that are taken from the records. Save it as `className`.java.
/// Throws Error: InvalidArgument for a bad design or class name.
std::string javaSource(const Design &design, const Records &records, const std::string &className);

} // namespace rl::keys
