#include "app/cli/export_commands.h"

#include "app/cli/progress_line.h"
#include "app/cli/record_command.h"
#include "app/cli/row_arguments.h"
#include "engine/profiles/settings_path.h"
#include "engine/transfer/export_job.h"
#include "engine/transfer/table_types.h"

#include <QStringList>

namespace rl::cli {
namespace {

/// The arguments as they were typed.
struct Typed {
    std::string table;
    std::optional<std::string> format, output, types;
    bool spreadsheet = false, noCreate = false, framedZstd = false, resume = false;
    RowArguments rows;
};

ExportFormat formatOf(const Typed &typed) {
    if (!typed.format)
        return formatOfName(typed.output.value_or("")).value_or(ExportFormat::Csv);
    const auto found =
        std::ranges::find(exportFormatWords, QString::fromStdString(*typed.format).toLower().toStdString());
    if (found == exportFormatWords.end())
        throw Error(Code::InvalidArgument, "--format takes csv, tsv, jsonl, shell or hfile, not '%1'.",
                    displayBytes(*typed.format));
    return static_cast<ExportFormat>(found - exportFormatWords.begin());
}

std::map<Column, ValueType> typesOf(const std::string &list) {
    QStringList known;
    for (int type = 0; type < valueTypeCount; ++type)
        known << typeKeyword(static_cast<ValueType>(type));
    std::map<Column, ValueType> types;
    for (const std::string &entry : listEntries(list)) {
        const std::size_t equals = entry.rfind('=');
        const Column column = Column::parse(unescapeBytes(entry.substr(0, equals)));
        const auto type =
            std::ranges::find_if(known, [word = QString::fromStdString(entry.substr(equals + 1))](const QString &each) {
                return each.compare(word, Qt::CaseInsensitive) == 0;
            });
        if (!column.qualifier || type == known.end()) {
            throw Error(Code::InvalidArgument,
                        "--types takes auto or family:qualifier=TYPE, not '%1'. The types are %2.", displayBytes(entry),
                        known.join(", ").toStdString());
        }
        types[column] = static_cast<ValueType>(type - known.begin());
    }
    return types;
}

ExportOptions optionsOf(const Typed &typed, const Profile &profile) {
    ExportOptions options{.table = TableName::parse(typed.table),
                          .format = formatOf(typed),
                          .output = typed.output.value_or("-"),
                          .spreadsheet = typed.spreadsheet,
                          .createsTable = !typed.noCreate,
                          .framedZstd = typed.framedZstd,
                          .limits = typed.rows.limits(profile.isCluster()),
                          .where = whereArguments(profile),
                          .resume = typed.resume};
    options.choice = typed.rows.choice(profile, options.table);
    if (options.output.empty())
        throw Error(Code::InvalidArgument, "--output needs a path, or - for standard output.");
    if (!options.isTabular() && (typed.spreadsheet || typed.types))
        throw Error(Code::InvalidArgument, "--spreadsheet and --types are for CSV and TSV.");
    if (options.isTabular() && options.choice.versions != allVersions && options.choice.versions > 1)
        throw Error(Code::InvalidArgument, "CSV and TSV hold the newest version alone. For more, use --format jsonl.");
    if (typed.noCreate && options.format != ExportFormat::Shell)
        throw Error(Code::InvalidArgument, "--no-create is for --format shell.");
    if (typed.framedZstd && options.format != ExportFormat::HFiles)
        throw Error(Code::InvalidArgument, "--framed-zstd is for --format hfile.");
    if (options.output == "-" && (typed.resume || options.format == ExportFormat::HFiles))
        throw Error(Code::InvalidArgument, "%1 needs --output.", typed.resume ? "--resume" : "--format hfile");
    checkEnding(options);
    if (typed.types == "auto")
        options.types = readTableTypes(tableSettingsPath(profile), options.table);
    else if (typed.types)
        options.types = typesOf(*typed.types);
    return options;
}

ExitStatus exportTable(const Where &where, const Typed &typed) {
    const Profile profile = profileAt(where);
    const ExportOptions options = checkUsage([&] { return optionsOf(typed, profile); });
    const Call call = interruptibleCall();
    const std::shared_ptr<Connection> connection = openRecorded(profile, call);
    if (profile.isCluster()) {
        announce(Text("Exporting %1 from %2", options.table.toString(), profile.name),
                 estimateWalk(*connection, options.table, options.choice.rows(), call), options.limits);
    }
    ProgressLine line;
    const ExportReport report = runExport(*connection, options, call, [&line](const ExportProgress &progress) {
        if (progress.written)
            line.show(Text("Writing"), static_cast<std::uint64_t>(100 * *progress.written), 100);
        else
            line.show(Text("Read %1", progressWords(progress.reading)));
    });
    line.clear();
    if (report.keptRows > 0) {
        tell(Text("The export ended early, and wrote no %1. The %2 rows read so far are kept in %3.\nTo go on, "
                  "run it again with --resume",
                  options.output, report.keptRows, options.unfinishedPath()));
    }
    if (report.error)
        throw Error(*report.error);
    for (const Text &note : report.notes)
        tell(note);
    if (!isStream(options.output))
        summarise(Text("Rows: %1\nCells: %2", report.rows, report.cells));
    return Success;
}

ExitStatus countRows(const Where &where, const Typed &typed) {
    const Profile profile = profileAt(where);
    const TableName table = checkUsage([&] { return TableName::parse(typed.table); });
    const RowSet rows = typed.rows.choice(profile, table).keysAlone();
    const WalkLimits limits = typed.rows.limits(profile.isCluster());
    Call call = interruptibleCall();
    const std::shared_ptr<Connection> connection = openRecorded(profile, call);
    call.origin = Origin::Browsing;
    if (profile.isCluster())
        announce(Text("Counting %1 on %2", table.toString(), profile.name),
                 estimateWalk(*connection, table, rows, call), limits);
    call.persistent = true;
    RowWalk walk(table, rows);
    try {
        ProgressLine line;
        walk.run(*connection, limits, call,
                 [&line](const WalkProgress &progress) { line.show(progressWords(progress)); });
    } catch (const Error &) {
        if (const RowWalk::Frontier frontier = walk.frontier(); frontier.rows > 0) {
            tell(Text("The count ended early. To go on, run it again with --start %1 and add %2",
                      keyArgument(frontier.key), frontier.rows));
        }
        throw;
    }
    std::cout << walk.progress().rows << '\n';
    return Success;
}

} // namespace

Subcommand countCommand() {
    const auto typed = std::make_shared<Typed>();
    std::vector<Argument> arguments{{"TABLE", "", Text("The table"), &typed->table}};
    typed->rows.declare(arguments, RowArguments::Queries);
    return {"count", Text("Count a table's rows, several regions at once"), std::move(arguments),
            [typed](const Where &where) { return countRows(where, *typed); }};
}

Subcommand exportCommand() {
    const auto typed = std::make_shared<Typed>();
    std::vector<Argument> arguments{
        {"TABLE", "", Text("The table"), &typed->table},
        {"--format", "FORMAT", Text("csv, tsv, jsonl, shell or hfile; by default as the output's name ends, else csv"),
         &typed->format},
        {"--output", "PATH", Text("A file, or for hfile a folder; by default standard output"), &typed->output},
        {"--spreadsheet", "", Text("CSV for Excel: with a byte order mark, and no cell that runs as a formula"),
         &typed->spreadsheet},
        {"--types", "LIST",
         Text("In CSV and TSV, write these columns as numbers or times: f:n=int64,f:at=time, or auto"), &typed->types},
        {"--no-create", "", Text("The shell script only puts, into a table that exists"), &typed->noCreate},
        {"--framed-zstd", "", Text("Write ZSTD for HBase's own codec, not for Hadoop's"), &typed->framedZstd},
        {"--resume", "", Text("Go on with an export to the same path that ended early"), &typed->resume},
    };
    typed->rows.declare(arguments, RowArguments::Queries | RowArguments::Cells);
    return {"export", Text("Write a table as CSV, TSV, JSON Lines, a shell script or HFiles"), std::move(arguments),
            [typed](const Where &where) { return exportTable(where, *typed); }};
}

} // namespace rl::cli
