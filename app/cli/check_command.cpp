#include "app/cli/check_command.h"

#include "engine/embedded/store_check.h"
#include "engine/platform/terminal.h"

#include <filesystem>
#include <iostream>

namespace rl::cli {
namespace {

void showProgress(std::size_t done, std::size_t files) {
    if (platform::isTerminal(platform::standardError))
        std::cerr << "\rFile " << done << " of " << files << (done == files ? "\r\x1B[K" : "") << std::flush;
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
        std::cerr << "There was no store in " << store->directory << ", so an empty one was made.\n";
    }

    const StoreCheck result = checkStore(store->directory, interruptibleCall(), showProgress);
    std::cout << "Tables: " << result.tables << "\nRegions: " << result.regions << "\nSnapshots: " << result.snapshots
              << "\nStore files: " << result.files << "\nCells in sound files: " << result.cells
              << "\nLog segments: " << result.logs << "\nLog records to replay: " << result.unflushedRecords << '\n';
    if (result.leftovers > 0)
        std::cout << "Files left by interrupted work: " << result.leftovers << '\n';
    for (const Text &problem : result.problems)
        std::cout << problem.english() << '\n';
    if (!result.problems.empty()) {
        throw Error(Code::Damaged, "The store %1 is damaged. %2", store->directory, result.problems.front().english());
    }
    std::cout << "OK: the store " << store->directory << " is sound.\n";
    return Success;
}

} // namespace

Subcommand checkCommand() {
    return {"check", "Verify an embedded store: its catalogue, store files and logs", {}, check};
}

} // namespace rl::cli
