#include "app/cli/copy_commands.h"

#include "app/cli/progress_line.h"
#include "app/cli/record_command.h"
#include "app/cli/row_arguments.h"
#include "engine/keys/design_file.h"
#include "engine/profiles/settings_path.h"
#include "engine/transfer/copy_job.h"

#include <QFileInfo>

namespace rl::cli {
namespace {

using Mode = CopyJob::Mode;

/// The arguments as they were typed.
struct Typed {
    std::string table;
    std::optional<std::string> target, design, oldDesign, keepKey, fromKey;
    Where to;
    bool merge = false, noSplits = false, noVerify = false;
    RowArguments rows;
};

/// Both ends of a command.
struct Ends {
    Profile sourceProfile;
    Profile targetProfile;
    TableEnd source;
    TableEnd target;

    Ends(const Where &where, const Typed &typed) : sourceProfile(profileAt(where)), targetProfile(sourceProfile) {
        if (typed.to.profile || !typed.to.isListed()) {
            Where to = typed.to;
            to.overridePhoenix = where.overridePhoenix;
            targetProfile = profileAt(to);
        } else if (!typed.target) {
            throw UsageError(Code::InvalidArgument,
                             "Name the target: a second table, or a connection with --to-profile, --to-data, "
                             "--to-zookeeper or --to-registry.");
        }
        source = endOf(sourceProfile, typed.table);
        target = endOf(targetProfile, typed.target.value_or(typed.table));
    }

    /// A store can be opened only once. The source is only read, so the target's profile decides on that.
    std::pair<std::shared_ptr<Connection>, std::shared_ptr<Connection>> open(const Call &call) const {
        const auto folder = [](const Profile &profile) {
            return QFileInfo(QString::fromStdString(locationOf(profile))).canonicalFilePath();
        };
        const bool sameStore = !sourceProfile.isCluster() && !targetProfile.isCluster() &&
                               !folder(sourceProfile).isEmpty() && folder(sourceProfile) == folder(targetProfile);
        if (sameStore || sourceProfile.backEnd == targetProfile.backEnd) {
            const std::shared_ptr<Connection> both = openRecorded(targetProfile, call);
            return {both, both};
        }
        return {openRecorded(sourceProfile, call), openRecorded(targetProfile, call)};
    }

    static TableEnd endOf(const Profile &profile, const std::string &table) {
        return {checkUsage([&] { return TableName::parse(table); }), profile.isCluster(), whereArguments(profile),
                tableSettingsPath(profile)};
    }
};

CopyOptions optionsOf(const Typed &typed, const Ends &ends) {
    if (!typed.design && (typed.oldDesign || typed.keepKey))
        throw UsageError(Code::InvalidArgument, "--old-design and --keep-key go with --design.");
    if (typed.design && typed.fromKey && typed.noVerify) {
        throw UsageError(Code::InvalidArgument,
                         "Leave out --no-verify: only the verification finds new keys that both runs have given.");
    }
    CopyOptions options{.source = ends.source,
                        .target = ends.target,
                        .choice = typed.rows.choice(ends.sourceProfile, ends.source.table),
                        .limits = typed.rows.limits(ends.source.isCluster || ends.target.isCluster),
                        .merges = typed.merge,
                        .keepsSplits = !typed.noSplits,
                        .verifies = !typed.noVerify,
                        .fromKey = unescapeBytes(typed.fromKey.value_or(""))};
    if (typed.keepKey)
        options.keyColumn = checkUsage([&] { return parseKeyColumn(unescapeBytes(*typed.keepKey)); });
    if (typed.design)
        options.design.emplace(keys::loadDesign(*typed.design));
    if (typed.oldDesign)
        options.oldDesign.emplace(keys::loadDesign(*typed.oldDesign));
    return options;
}

void printRegions(const CopyReport &report, bool all) {
    const auto sum = [](const RowSum &each) {
        Bytes checksum;
        appendBigEndian(checksum, each.checksum);
        return Text("%1 rows, %2 cells, checksum %3", each.rows, each.cells, toHex(checksum));
    };
    for (const RegionCheck &region : report.regions) {
        const std::string range =
            "['" + displayBytes(region.range.start) + "', '" + displayBytes(region.range.end) + "')";
        if (!region.matches())
            summarise(Text("Differs %1: source %2; target %3", range, sum(region.source), sum(region.target)));
        else if (all)
            summarise(Text("Same %1: %2", range, sum(region.source)));
    }
    summarise(Text("Regions verified: %1\nRegions that differ: %2", report.regions.size(), report.regionsThatDiffer()));
}

void printReport(const CopyReport &report, const CopyOptions &options, Mode mode) {
    for (const Text &note : report.notes)
        tell(note);
    if (!report.commands.empty() && std::holds_alternative<command::CreateTable>(report.commands.back()))
        summarise(Text("Created table %1", options.target.table.toString()));
    if (mode == Mode::Copy)
        summarise(Text("Rows copied: %1\nCells copied: %2", report.copied.rows, report.copied.cells));
    if (options.design)
        summarise(Text("Rows left out: %1", report.leftOut));
    if (!report.regions.empty())
        printRegions(report, mode == Mode::VerifyOnly);
    if (!report.error || mode != Mode::Copy)
        return;
    const Code code = report.error->code();
    if (report.copied.rows == 0 && (code == Code::ReadOnly || code == Code::PhoenixTable))
        return;
    if (!report.resumeKey) {
        summarise(
            Text("All rows were copied, but the verification ended early. To repeat it, use the command verify."));
    } else if (*report.resumeKey <= options.choice.keys.start) {
        summarise(
            Text("The copy ended early, and some rows may have been written. To go on, run it again with --merge"));
    } else {
        summarise(Text("The copy ended early. All rows before this key were copied, and perhaps some later ones.\n"
                       "To go on, run it again with --from-key %1",
                       keyArgument(*report.resumeKey)));
    }
}

ExitStatus copyTable(const Where &where, const Typed &typed, Mode mode) {
    const Ends ends(where, typed);
    const CopyOptions options = optionsOf(typed, ends);
    const Call call = interruptibleCall();
    const auto [source, target] = ends.open(call);
    ProgressLine line;
    bool begun = false;
    CopyJob::Observer observer;
    observer.planned = [&](const CopyPlan &plan) {
        if (options.source.isCluster || options.target.isCluster) {
            const Text from("%1 on %2", options.source.table.toString(), ends.sourceProfile.name);
            const Text to("%1 on %2", options.target.table.toString(), ends.targetProfile.name);
            announce(mode == Mode::Copy ? Text("Copying %1, target %2", from, to)
                                        : Text("Verifying %1, target %2", from, to),
                     plan.estimate, options.limits);
        }
        for (const Text &note : mode == Mode::Copy ? plan.notes : std::vector<Text>())
            tell(note);
    };
    observer.progress = [&](CopyJob::Stage stage, const WalkProgress &progress) {
        const Text done = progressWords(progress);
        const Text stages[] = {Text("Copied %1", done), Text("Verifying the source: %1", done),
                               Text("Verifying the target: %1", done)};
        line.show(stages[static_cast<int>(stage)]);
    };
    observer.begun = [&begun] { begun = true; };
    observer.leftOut = [&line](const RowLeftOut &row) {
        line.clear();
        tell(Text("Row %1: Left out. %2", displayBytes(row.key), row.reason));
    };
    const CopyReport report = CopyJob(options, mode).run(*source, *target, call, observer);
    line.clear();
    if (begun)
        printReport(report, options, mode);
    std::cout.flush(); // Closing a store can take a while, and a second Ctrl-C must not lose the report.
    if (report.error)
        throw Error(*report.error);
    return report.leftOut > 0 || report.regionsThatDiffer() > 0 ? Failure : Success;
}

/// All but the alter is a comment, so that the output runs as a script.
ExitStatus printComparison(const Where &where, const Typed &typed) {
    const Ends ends(where, typed);
    const Call call = interruptibleCall();
    const auto [source, target] = ends.open(call);
    const SchemaComparison comparison = compareTables(*source, ends.source.table, *target, ends.target.table, call);
    const auto comment = [](const std::string &text) { std::cout << shellText(command::Comment{text}) << '\n'; };
    for (const SchemaDifference &each : comparison.differences) {
        comment((each.family.empty() ? "Table" : "Family " + each.family) +
                (each.setting.empty() ? std::string(": only in the ") + (each.source ? "source" : "target")
                                      : ", " + each.setting + ": " + each.source.value_or("not set") +
                                            " in the source, " + each.target.value_or("not set") + " in the target"));
    }
    if (comparison.differences.empty())
        comment("The schemas are the same.");
    std::ranges::for_each(comparison.notes, comment, &Text::english);
    if (const std::string alter = shellText(comparison.alter); !alter.empty())
        std::cout << alter << '\n';
    return Success;
}

std::vector<Argument> endArguments(Typed &typed) {
    return {
        {"TABLE", "", Text("The source"), &typed.table},
        {"TARGET", "", Text("The target table; by default it has the same name"), &typed.target},
        {"--to-profile", "NAME", Text("The target's connection; by default that of the source"), &typed.to.profile},
        {"--to-data", "DIR", Text("The same, as an embedded store"), &typed.to.data},
        {"--to-zookeeper", "HOST[:PORT],...", Text("The same, as a cluster's ZooKeeper quorum"), &typed.to.zookeeper},
        {"--to-registry", "HOST[:PORT],...", Text("The same, as a cluster's masters"), &typed.to.registry},
    };
}

Subcommand rowsCommand(const char *name, const Text &summary, Mode mode) {
    const auto typed = std::make_shared<Typed>();
    std::vector<Argument> arguments = endArguments(*typed);
    arguments.insert(arguments.end(),
                     {{"--design", "FILE", Text("The target's keys are built by this design"), &typed->design},
                      {"--old-design", "FILE", Text("The design of the source's keys; by default the attached one"),
                       &typed->oldDesign},
                      {"--keep-key", "COLUMN", Text("With --design, this column holds the old key"), &typed->keepKey}});
    if (mode == Mode::Copy) {
        arguments.insert(
            arguments.end(),
            {{"--merge", "", Text("Copy also into a table that holds rows"), &typed->merge},
             {"--no-splits", "", Text("A new table gets one region"), &typed->noSplits},
             {"--no-verify", "", Text("Do not read the copy back"), &typed->noVerify},
             {"--from-key", "KEY", Text("Go on from this key after a copy that ended early"), &typed->fromKey}});
    }
    typed->rows.declare(arguments, RowArguments::Cells);
    return {name, summary, std::move(arguments),
            [typed, mode](const Where &where) { return copyTable(where, *typed, mode); }};
}

} // namespace

Subcommand compareCommand() {
    const auto typed = std::make_shared<Typed>();
    return {"compare", Text("Compare two tables' schemas, and print the alter that makes the target like the source"),
            endArguments(*typed), [typed](const Where &where) { return printComparison(where, *typed); }};
}

Subcommand copyCommand() {
    return rowsCommand("copy", Text("Copy a table, a key range or a sample, also to another connection"), Mode::Copy);
}

Subcommand verifyCommand() {
    return rowsCommand("verify", Text("Compare two tables' rows, by counts and checksums for each region"),
                       Mode::VerifyOnly);
}

} // namespace rl::cli
