#include "app/cli/row_arguments.h"

#include "engine/formats/csv_reader.h"
#include "engine/keys/design_file.h"
#include "engine/model/filter_parser.h"
#include "engine/profiles/settings_path.h"
#include "engine/settings/table_settings.h"
#include "engine/transfer/command_line.h"
#include "engine/transfer/field_query.h"

#include <QString>

namespace rl::cli {
namespace {

std::int64_t numberOf(const char *flag, const std::string &text, std::int64_t least, std::int64_t most) {
    bool isNumber = false;
    const std::int64_t number = QString::fromStdString(text).toLongLong(&isNumber);
    if (!isNumber || number < least || number > most) {
        throw UsageError(Code::InvalidArgument, "%1 takes a whole number from %2 to %3, not '%4'.", flag, least, most,
                         displayBytes(text));
    }
    return number;
}

double shareOf(const std::string &text) {
    const double percent = text.ends_with('%') ? QString::fromStdString(text).chopped(1).toDouble() : 0;
    if (!(percent > 0 && percent <= 100)) {
        throw UsageError(Code::InvalidArgument,
                         "--sample takes a share such as 1% or 0.5%, not '%1'. For a number of rows, use "
                         "--rows-per-region.",
                         displayBytes(text));
    }
    return percent / 100;
}

Bytes keyOf(const std::optional<std::string> &text) {
    Bytes key = unescapeBytes(text.value_or(""));
    if (!key.empty())
        validateRowKey(key);
    return key;
}

std::vector<Column> columnsOf(const std::optional<std::string> &list) {
    std::vector<Column> columns;
    for (const std::string &entry : list ? listEntries(*list) : std::vector<std::string>())
        validateFamilyName(columns.emplace_back(Column::parse(unescapeBytes(entry))).family);
    return columns;
}

std::shared_ptr<const FieldQuery> queryOf(const std::vector<std::string> &terms, const Profile &profile,
                                          const TableName &table) {
    const std::string yaml = readAttachedDesign(tableSettingsPath(profile), table);
    if (yaml.empty())
        throw Error(Code::NotFound, "--field needs a key design, and none is attached to %1.", table.toString());
    const keys::Design design = keys::parseDesign(yaml, Text("The attached design"));
    keys::Criteria criteria(design.fields.size());
    for (const std::string &term : terms) {
        const std::size_t equals = term.find('=');
        const auto field = design.fieldIndex(trimmed(std::string_view(term).substr(0, equals)));
        if (equals == std::string::npos || !field) {
            throw Error(Code::InvalidArgument,
                        "--field takes NAME=VALUE, with a field of the table's design, not '%1'.", displayBytes(term));
        }
        criteria[*field] = parseFieldBounds(term.substr(equals + 1), design.fields[*field].type, design.utcOffset);
    }
    return std::make_shared<FieldQuery>(keys::Plan(keys::Recipe(design), std::move(criteria)));
}

} // namespace

void RowArguments::declare(std::vector<Argument> &arguments, int extras) {
    const auto add = [&](bool wanted, std::initializer_list<Argument> more) {
        if (wanted)
            arguments.insert(arguments.end(), more);
    };
    add(true, {{"--start", "KEY", Text("The first key, in \\xNN form"), &m_start},
               {"--stop", "KEY", Text("The key before which to stop"), &m_stop},
               {"--prefix", "KEY", Text("Only keys that start so"), &m_prefix},
               {"--columns", "LIST", Text("Families and columns, as f,g:a; by default all"), &m_columns},
               {"--since", "TIME", Text("Only cells from then on: milliseconds, or a local date and time"), &m_since},
               {"--before", "TIME", Text("Only cells before then"), &m_before}});
    add(extras & Queries,
        {{"--key", "KEY", Text("Only this key; may be repeated"), &m_keys},
         {"--field", "NAME=VALUE", Text("By a field of the attached design; VALUE may be 'a .. b'; may be repeated"),
          &m_fields},
         {"--filter", "TEXT", Text("In HBase's filter language"), &m_filter},
         {"--filter-columns", "LIST", Text("Read beside --columns, only for the filter to see"), &m_filterColumns}});
    add(extras & Cells, {{"--versions", "N", Text("At most N versions of a column; by default all"), &m_versions},
                         {"--sample", "P%", Text("That share of the rows, chosen by their keys' hashes"), &m_sample},
                         {"--rows-per-region", "N", Text("Only the first N rows of each region"), &m_rowsPerRegion}});
    add(true, {{"--rate", "N", Text("At most N rows a second: by default 10000 on a cluster; 0 for no limit"), &m_rate},
               {"--regions", "N", Text("Regions to read at once; by default 4"), &m_regions}});
}

KeyRange RowArguments::keys() const {
    KeyRange range{keyOf(m_start), keyOf(m_stop)};
    if (!range.end.empty() && range.end <= range.start)
        throw Error(Code::InvalidArgument, "The range is empty: --stop must come after --start.");
    const Bytes prefix = keyOf(m_prefix);
    const Bytes end = stopKeyForPrefix(prefix);
    range.start = std::max(range.start, prefix);
    if (range.end.empty() || (!end.empty() && end < range.end))
        range.end = end;
    return range;
}

RowChoice RowArguments::choice(const Profile &profile, const TableName &table) const {
    return checkUsage([&] {
        RowChoice choice{.keys = keys(), .columns = columnsOf(m_columns), .filterColumns = columnsOf(m_filterColumns)};
        for (const std::string &key : m_keys)
            validateRowKey(choice.keyList.emplace_back(unescapeBytes(key)));
        std::ranges::sort(choice.keyList);
        choice.keyList.erase(std::unique(choice.keyList.begin(), choice.keyList.end()), choice.keyList.end());
        if (m_filter)
            choice.filter = parseFilter(*m_filter, FilterEscapes::Hex);
        if (!m_fields.empty() && (!m_keys.empty() || (choice.filter && choice.filter->remembersRows())))
            throw Error(Code::InvalidArgument, "--field goes neither with --key nor with a filter that counts rows.");
        if (!m_fields.empty())
            choice.fields = queryOf(m_fields, profile, table);
        if (m_since)
            choice.time.min = decodeInt64(encodeValue(*m_since, ValueType::Time));
        if (m_before)
            choice.time.max = decodeInt64(encodeValue(*m_before, ValueType::Time));
        Selection{.timeRange = choice.time}.validate();
        if (m_versions)
            choice.versions = static_cast<int>(numberOf("--versions", *m_versions, 1, allVersions));
        if (m_sample)
            choice.share = shareOf(*m_sample);
        if (m_rowsPerRegion)
            choice.rowsPerRegion = numberOf("--rows-per-region", *m_rowsPerRegion, 1, 1'000'000'000);
        return choice;
    });
}

WalkLimits RowArguments::limits(bool onCluster) const {
    WalkLimits limits = usualLimits(onCluster);
    if (m_rate)
        limits.rowsPerSecond = numberOf("--rate", *m_rate, 0, 1'000'000'000);
    if (m_regions)
        limits.regionsAtOnce = static_cast<int>(numberOf("--regions", *m_regions, 1, 16));
    return limits;
}

std::vector<std::string> listEntries(const std::string &list) {
    std::vector<std::string> entries;
    for (const QByteArray &entry : QByteArray::fromStdString(list).split(','))
        entries.push_back(entry.trimmed().toStdString());
    return entries;
}

void announce(const Text &job, const WalkEstimate &estimate, const WalkLimits &limits) {
    Text line("%1: %2", job, estimate.regions == 1 ? Text("1 region") : Text("%1 regions", estimate.regions));
    if (estimate.bytes)
        line = Text("%1, up to about %2 MB", line, (*estimate.bytes >> 20) + 1);
    if (limits.rowsPerSecond > 0)
        line = Text("%1, at most %2 rows a second (--rate)", line, limits.rowsPerSecond);
    tell(line);
}

Text progressWords(const WalkProgress &progress) {
    return Text("%1 rows, %2 of %3 regions done", progress.rows, progress.regionsDone, progress.regions);
}

std::string keyArgument(const Bytes &key) {
    const std::string line = commandLine({}, RowChoice{{key}}.arguments());
    return line.substr(line.find(' ', line.find("--")) + 1);
}

} // namespace rl::cli
