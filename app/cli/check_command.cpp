#include "app/cli/check_command.h"

#include "engine/embedded/store_check.h"
#include "engine/platform/terminal.h"

#include <filesystem>
#include <iostream>

namespace rl::cli {
namespace {

void showProgress(std::size_t done, std::size_t files) {
    if (platform::isTerminal(platform::standardError))
        std::cerr << '\r' << Text("File %1 of %2", done, files).translated() << (done == files ? "\r\x1B[K" : "")
                  << std::flush;
}

ExitStatus check(const Where &where) {
    const Profile profile = profileAt(where);
    const auto *store = std::get_if<EmbeddedStore>(&profile.backEnd);
    if (!store) {
        throw UsageError(Code::InvalidArgument, "check verifies an embedded store, and %1 is none. Use --data DIR.",
                         profile.name);
    }
    if (std::error_code ignored;
        !std::filesystem::exists(store->directory, ignored) || std::filesystem::is_empty(store->directory, ignored)) {
        openConnection(profile);
        tell(Text("There was no store in %1, so an empty one was made.", store->directory));
    }

    const StoreCheck result = checkStore(store->directory, interruptibleCall(), showProgress);
    summarise(Text("Tables: %1\nRegions: %2\nSnapshots: %3\nStore files: %4\nCells in sound files: %5\n"
                   "Log segments: %6\nLog records to replay: %7",
                   result.tables, result.regions, result.snapshots, result.files, result.cells, result.logs,
                   result.unflushedRecords));
    if (result.leftovers > 0)
        summarise(Text("Files left by interrupted work: %1", result.leftovers));
    for (const Text &problem : result.problems)
        summarise(problem);
    if (!result.problems.empty()) {
        throw Error(Code::Damaged, "The store %1 is damaged. %2", store->directory, result.problems.front());
    }
    summarise(Text("OK: the store %1 is sound.", store->directory));
    return Success;
}

} // namespace

Subcommand checkCommand() {
    return {"check", Text("Verify an embedded store: its catalogue, store files and logs"), {}, check};
}

} // namespace rl::cli
