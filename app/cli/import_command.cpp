#include "app/cli/import_command.h"

#include "app/cli/bulk_arguments.h"
#include "app/cli/database_arguments.h"
#include "app/cli/import_output.h"
#include "app/cli/record_command.h"
#include "engine/keys/design_file.h"
#include "engine/keys/recipe.h"
#include "engine/model/numbers.h"
#include "engine/model/strings.h"
#include "engine/profiles/settings_path.h"
#include "engine/settings/table_settings.h"
#include "engine/transfer/row_choice.h"
#include "engine/transfer/table_types.h"

namespace rl::cli {
namespace {

/// The arguments as they were typed.
struct Typed {
    std::string table;
    std::optional<std::string> file, format, columns, separator, encoding, family, key, skipLines, fromLine, rate,
        design;
    std::optional<std::string> types, timestamp, timeZone, dates, timeUnit, regions;
    bool bulk = false, noKeyCheck = false;
    BulkArguments destination;
    DatabaseArguments database;
    bool header = false, noHeader = false, noQuotes = false, fill = false, skipEmpty = false, attachedDesign = false;
};

std::int64_t wholeNumber(const char *option, const std::string &text) {
    const std::int64_t count = parseNumber<std::int64_t>(text).value_or(-1);
    if (count < 0)
        throw Error(Code::InvalidArgument, "%1 takes a whole number, not '%2'.", option, displayBytes(text));
    return count;
}

std::shared_ptr<const keys::Recipe> recipeOf(const Typed &typed, const Profile &profile) {
    if (typed.design)
        return loadRecipe(*typed.design);
    if (!typed.attachedDesign)
        return nullptr;
    const std::string yaml = readAttachedDesign(tableSettingsPath(profile), TableName::parse(typed.table));
    if (yaml.empty())
        throw Error(Code::NotFound, "Table %1 has no attached design. Name a file with --design.",
                    displayBytes(typed.table));
    return std::make_shared<keys::Recipe>(keys::parseDesign(yaml, Text("The attached design")));
}

void checkDesignFlags(const Typed &typed) {
    if (typed.design && typed.attachedDesign)
        throw Error(Code::InvalidArgument, "Give either --design or --attached-design, not both.");
    if (typed.key && (typed.design || typed.attachedDesign))
        throw Error(Code::InvalidArgument, "Give either --key or a design, which builds the key from its fields.");
}

/// The index of what was typed among the choices.
std::size_t choice(const char *option, const std::string &text, std::initializer_list<std::string_view> choices) {
    for (const std::string_view &name : choices) {
        if (sameName(text, std::string(name)))
            return &name - choices.begin();
    }
    throw Error(Code::InvalidArgument, "%1 takes one of %2, not '%3'.", option, joined(choices), displayBytes(text));
}

void chooseSource(const Typed &typed, ImportOptions &options) {
    if (!typed.file)
        throw Error(Code::InvalidArgument, "FILE is required: the file to import, or - for standard input.");
    options.path = *typed.file;
    if (typed.format) {
        const std::size_t format = choice("--format", *typed.format, {"csv", "tsv", "jsonl"});
        options.format = format == 2 ? FileFormat::JsonLines : FileFormat::Csv;
        if (format == 1 && !options.csv.separator)
            options.csv.separator = {'\t'};
    }
    if (typed.database.apply(*typed.file))
        typed.database.choose(*typed.file, options);
}

void chooseValues(const Typed &typed, ImportOptions &options) {
    if (typed.timestamp && typed.columns)
        throw Error(Code::InvalidArgument, "Give either --timestamp or --columns, where HBASE_TS_KEY marks it.");
    options.timestamp = typed.timestamp;
    if (typed.types)
        options.types = TypeChoices::parse(*typed.types);
    options.times.zone = typed.timeZone.value_or("");
    if (typed.dates) {
        const bool dayFirst = choice("--dates", *typed.dates, {"day-first", "month-first"}) == 0;
        options.times.dates = dayFirst ? keys::DateOrder::DayFirst : keys::DateOrder::MonthFirst;
    }
    if (typed.timeUnit)
        options.times.milliseconds = choice("--time-unit", *typed.timeUnit, {"ms", "auto"}) == 0;
    if (typed.timeZone)
        const ValueReader knowsTheZone(options.times);
}

void chooseLoading(const Typed &typed, const Profile &profile, ImportOptions &options) {
    options.checksKeys = !typed.noKeyCheck;
    if (typed.regions) {
        options.regions = wholeNumber("--regions", *typed.regions);
        if (options.regions < 1 || options.regions > KeyAdvice::mostRegions)
            throw Error(Code::InvalidArgument, "--regions takes a number from 1 to %1.", KeyAdvice::mostRegions);
    }
    if (typed.rate)
        options.rate = wholeNumber("--rate", *typed.rate);
    if (typed.bulk || typed.destination.any())
        options.bulk = typed.destination.destination(profile);
    if (options.bulk && options.rate > 0)
        throw Error(Code::InvalidArgument, "Give either --rate or --bulk, which sends no records to the servers.");
    if (!typed.rate && !options.bulk)
        options.rate = usualLimits(profile.isCluster()).rowsPerSecond;
}

ImportOptions optionsOf(const Typed &typed, const Profile &profile, const std::shared_ptr<const keys::Recipe> &recipe) {
    if (typed.header && typed.noHeader)
        throw Error(Code::InvalidArgument, "Give either --header or --no-header, not both.");
    if (typed.key && typed.columns)
        throw Error(Code::InvalidArgument, "Give either --key or --columns, where HBASE_ROW_KEY marks the key.");
    if (typed.noHeader && !typed.columns)
        throw Error(Code::InvalidArgument, "A file with no header needs a list of columns (--columns).");

    ImportOptions options{.table = TableName::parse(typed.table),
                          .csv = {.quotes = !typed.noQuotes},
                          .key = typed.key,
                          .fillShort = typed.fill,
                          .skipEmpty = typed.skipEmpty,
                          .recipe = recipe,
                          .designPath = typed.design.value_or("")};
    if (typed.header || typed.noHeader)
        options.header = typed.header;
    if (typed.family) {
        options.family = unescapeBytes(*typed.family);
        validateFamilyName(*options.family);
    }
    if (typed.columns)
        options.columns = parseMapping(*typed.columns, options.family, recipe.get());
    if (typed.separator)
        options.csv.separator = Separator::parse(*typed.separator);
    if (typed.encoding) {
        validateEncoding(*typed.encoding);
        options.csv.encoding = *typed.encoding;
    }
    if (typed.skipLines)
        options.csv.skipLines = wholeNumber("--skip-lines", *typed.skipLines);
    if (typed.fromLine)
        options.fromLine = wholeNumber("--from-line", *typed.fromLine);
    chooseSource(typed, options);
    chooseValues(typed, options);
    chooseLoading(typed, profile, options);
    return options;
}

ExitStatus runImport(const Where &where, const Typed &typed) {
    checkUsage([&] { checkDesignFlags(typed); });
    const Profile profile = profileAt(where);
    const std::shared_ptr<const keys::Recipe> recipe = recipeOf(typed, profile);
    ImportOptions options = checkUsage([&] { return optionsOf(typed, profile, recipe); });
    const std::string settings = tableSettingsPath(profile);
    options.tableTypes = readTableTypes(settings, options.table);
    const Call call = interruptibleCall();
    ImportOutput output(options);
    ImportJob job = [&] {
        try {
            return ImportJob(options, call);
        } catch (const Error &error) {
            if (error.code() == Code::Damaged)
                tell(ImportReport().whatWasWritten());
            throw;
        }
    }();
    output.printPreview(job.preview());

    const std::shared_ptr<Connection> connection = openRecorded(profile, call);
    if (profile.isCluster())
        output.printEstimate(job.preview(), profile.name);
    const ImportReport report = job.run(*connection, call, output.observer());
    output.printReport(report);
    if (report.createdTable && recipe)
        saveAttachedDesign(settings, options.table, keys::designText(recipe->design()));
    saveTableTypes(settings, options.table, report.types);
    if (report.error)
        throw Error(*report.error);
    return report.rejected > 0 ? Failure : Success;
}

} // namespace

Subcommand importCommand() {
    const auto typed = std::make_shared<Typed>();
    std::vector<Argument> arguments{
        {"TABLE", "", Text("The table; it is created if it is missing"), &typed->table},
        {"FILE", "", Text("CSV, TSV or JSON Lines, gzipped or not; - for standard input; a database's URL"),
         &typed->file},
        {"--format", "NAME", Text("csv, tsv or jsonl; by default it is told from the file"), &typed->format},
        {"--columns", "LIST", Text("As HBASE_ROW_KEY,f:a,HBASE_TS_KEY; by default the header names them"),
         &typed->columns},
        {"--separator", "C", Text("One character, or \\t; by default it is found in the file"), &typed->separator},
        {"--encoding", "NAME", Text("UTF-8 by default; GB18030, Big5, UTF-16, Windows-1252..."), &typed->encoding},
        {"--family", "F", Text("For columns that name none; by default the table's only one"), &typed->family},
        {"--key", "COLUMN", Text("The key's name in the header, or its number; by default the first"), &typed->key},
        {"--types", "LIST", Text("As age=int32,f:price=double, or auto; by default values stay text"), &typed->types},
        {"--timestamp", "COLUMN", Text("The column whose dates or epoch times stamp the cells"), &typed->timestamp},
        {"--time-zone", "ZONE", Text("Of times that name none, as +08:00; by default this machine's"),
         &typed->timeZone},
        {"--dates", "ORDER", Text("day-first or month-first, for dates such as 03/05/2021"), &typed->dates},
        {"--time-unit", "UNIT", Text("Of times that are whole numbers: ms, or auto for by their length"),
         &typed->timeUnit},
        {"--design", "FILE", Text("Build the keys by this design, from the columns named as its fields"),
         &typed->design},
        {"--attached-design", "", Text("The same, by the design that is attached to the table"),
         &typed->attachedDesign},
        {"--header", "", Text("The file has a header, also with --columns"), &typed->header},
        {"--no-header", "", Text("Every line is data"), &typed->noHeader},
        {"--skip-lines", "N", Text("Lines to skip at the top; by default a title is found"), &typed->skipLines},
        {"--no-quotes", "", Text("Quotes are ordinary text, as for ImportTsv"), &typed->noQuotes},
        {"--fill", "", Text("Take the fields that a short line lacks as empty"), &typed->fill},
        {"--skip-empty", "", Text("Write no cell for an empty field"), &typed->skipEmpty},
        {"--regions", "N", Text("Of a new table, split by the file's keys; by default by its size"), &typed->regions},
        {"--no-key-check", "", Text("Do not sample the keys for hotspots first"), &typed->noKeyCheck},
        {"--rate", "N", Text("At most N records a second; by default 10000 on a cluster; 0 for no limit"),
         &typed->rate},
        {"--from-line", "N", Text("Go on from this line after an import that ended early"), &typed->fromLine},
        {"--bulk", "", Text("Sort on disk and load as HFiles, without the log"), &typed->bulk},
    };
    typed->database.addTo(arguments);
    typed->destination.addTo(arguments, true);
    return {"import", Text("Load CSV, TSV, JSON Lines or a database's rows into a table"), std::move(arguments),
            [typed](const Where &where) { return runImport(where, *typed); }};
}

} // namespace rl::cli
