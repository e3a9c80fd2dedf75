#include "app/cli/bulk_load_command.h"

#include "app/cli/bulk_arguments.h"
#include "app/cli/import_output.h"
#include "app/cli/progress_line.h"
#include "engine/transfer/hfile_folder.h"

namespace rl::cli {
namespace {

/// The arguments as they were typed.
struct Typed {
    std::string table, folder;
    bool noCreate = false;
    BulkArguments bulk;
};

void printReport(const FolderLoad &load, const FolderLoad::Report &report) {
    if (report.createdTable)
        summarise(creationText(*report.createdTable));
    for (const Text &warning : report.outcome.warnings)
        tell(warning);
    if (!report.outcome.error) {
        summarise(Text("Files loaded: %1\nFiles split: %2\nCells: %3", load.folder->files.size(), report.splitFiles,
                       load.folder->cells()));
    }
    std::cout.flush();
}

ExitStatus runBulkLoad(const Where &where, const Typed &typed) {
    const Profile profile = profileAt(where);
    FolderLoad load{.table = checkUsage([&] { return TableName::parse(typed.table); }),
                    .destination = typed.bulk.destination(profile),
                    .create = !typed.noCreate};
    const Call call = interruptibleCall();
    load.folder = std::make_shared<HFileFolder>(HFileFolder::read(typed.folder, call));
    for (const Text &note : load.folder->notes)
        tell(note);

    const std::shared_ptr<Connection> connection = openConnection(profile, call);
    if (profile.isCluster()) {
        tell(
            Text("Loading %1 MB into %2 on %3", (load.folder->bytes() >> 20) + 1, load.table.toString(), profile.name));
    }
    ProgressLine line;
    const FolderLoad::Report report =
        load.run(*connection, call, [&](FolderLoad::Step step, std::uint64_t done, std::uint64_t total) {
            line.show(step == FolderLoad::Step::Checking ? Text("Checking the files") : Text("Loading the files"), done,
                      total);
        });
    line.clear();
    printReport(load, report);
    if (report.outcome.error)
        throw Error(*report.outcome.error);
    return Success;
}

} // namespace

Subcommand bulkLoadCommand() {
    const auto typed = std::make_shared<Typed>();
    std::vector<Argument> arguments{
        {"TABLE", "", Text("The table; it is created if it is missing"), &typed->table},
        {"FOLDER", "", Text("HFiles, as FOLDER/family/file; they are left as they are"), &typed->folder},
        {"--no-create", "", Text("A missing table is an error"), &typed->noCreate},
    };
    typed->bulk.addTo(arguments, false);
    return {"bulk-load", Text("Load a folder of HFiles into a table"), std::move(arguments),
            [typed](const Where &where) { return runBulkLoad(where, *typed); }};
}

} // namespace rl::cli
