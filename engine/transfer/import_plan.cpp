#include "engine/transfer/import_plan.h"

#include "engine/keys/recipe.h"
#include "engine/model/strings.h"

#include <QString>

#include <algorithm>

namespace rl {
namespace {

using Role = ColumnTarget::Role;
using Format = ImportPreview::Format;

constexpr std::string_view wordCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

std::string listed(const std::vector<std::string> &names) {
    return joined(names, ", ", displayBytes);
}

std::string familyList(const TableDescriptor &table) {
    return listed(familyNames(table));
}

std::optional<std::size_t> findColumn(const std::vector<std::string> &names, const std::string &wanted) {
    auto found = std::ranges::find(names, wanted);
    if (found == names.end())
        found = std::ranges::find_if(names, [&](const std::string &name) { return sameName(wanted, name); });
    if (found != names.end())
        return found - names.begin();
    const std::size_t number = QString::fromStdString(wanted).toUInt();
    return number >= 1 && number <= names.size() ? std::optional(number - 1) : std::nullopt;
}

std::size_t requireColumn(const std::vector<std::string> &names, const std::string &wanted, const char *option) {
    if (const auto column = findColumn(names, wanted))
        return *column;
    throw Error(Code::InvalidArgument, "There is no column '%1' (%2). The columns are: %3.", displayBytes(wanted),
                option, listed(names));
}

std::size_t keyColumn(const ImportPreview &preview, const std::optional<std::string> &key) {
    if (key)
        return requireColumn(preview.names, *key, "--key");
    const auto marked = std::ranges::find(preview.names, rowKeyWord);
    return marked == preview.names.end() ? preview.keyColumn : marked - preview.names.begin();
}

ColumnTarget targetOf(const std::string &name, const ImportOptions &options, const TableDescriptor *table) {
    if (auto field = options.recipe ? ColumnTarget::ofField(*options.recipe, name) : std::nullopt)
        return std::move(*field);
    if (name.empty())
        return {Role::Unnamed};
    return targetForName(name, options.recipe && !options.family ? options.recipe->design().family : options.family,
                         table);
}

Mapping mappingFromNames(const ImportPreview &preview, const ImportOptions &options, const TableDescriptor *table) {
    if (!preview.hasNames())
        throw Error(Code::InvalidArgument, "A file with no header needs a list of columns (--columns).");
    if (preview.header && preview.names.size() < 2 && !options.recipe) {
        throw Error(Code::InvalidArgument,
                    "%1, line %2: The header has only one column, and a row needs a key and a value. Choose the file's "
                    "separator (--separator).",
                    options.path, preview.header->line);
    }
    const std::size_t none = preview.names.size();
    const std::size_t key = options.recipe ? none : keyColumn(preview, options.key);
    const std::size_t time = options.timestamp ? requireColumn(preview.names, *options.timestamp, "--timestamp") : none;
    if (time == key && time != none)
        throw Error(Code::InvalidArgument, "The row key cannot be the timestamp too (--key, --timestamp).");
    Mapping mapping;
    for (std::size_t column = 0; column < none; ++column) {
        mapping.push_back(column == key    ? ColumnTarget{Role::Key}
                          : column == time ? ColumnTarget{Role::Timestamp}
                                           : targetOf(preview.names[column], options, table));
        if (column == time && options.recipe && ColumnTarget::ofField(*options.recipe, preview.names[column])) {
            throw Error(Code::InvalidArgument, "A field of the design cannot be the timestamp too (--timestamp).");
        }
    }
    return mapping;
}

/// The keys of an object have no order that the user could be expected to know.
void requireSameOrder(const Mapping &mapping, const std::vector<std::string> &names) {
    bool fits = mapping.size() <= names.size();
    for (std::size_t column = 0; fits && column < mapping.size(); ++column) {
        const ColumnTarget &target = mapping[column];
        const std::size_t named =
            std::ranges::find(names, target.role == Role::Field ? target.fieldName : target.qualifier) - names.begin();
        fits = named == column || named == names.size() || (target.role != Role::Cell && target.role != Role::Field) ||
               (named < mapping.size() && mapping[named].role == Role::Skip);
    }
    if (!fits) {
        throw Error(Code::InvalidArgument,
                    "The list of columns (--columns) must follow the keys in the order of their first appearance: %1.",
                    listed(names));
    }
}

/// By the name in the source, its number, or its target. Of a JSON file, a name may also come later.
std::optional<std::size_t> typedColumn(const std::string &name, const std::vector<std::string> &names,
                                       const Mapping &mapping) {
    const auto first = [&](const auto &isIt) {
        const auto found = std::ranges::find_if(mapping, isIt);
        return found == mapping.end() ? std::nullopt : std::optional<std::size_t>(found - mapping.begin());
    };
    auto column = first([&](const ColumnTarget &target) { return unescapeBytes(target.spelling()) == name; });
    column = column ? column : findColumn(names, name);
    column = column ? column : first([&](const ColumnTarget &target) { return target.qualifier == name; });
    return column < mapping.size() ? column : std::nullopt;
}

void giveTypes(Mapping &mapping, std::size_t from, const std::vector<std::string> &names,
               const std::vector<std::optional<ValueType>> &known, const ImportOptions &options, bool mayComeLater) {
    for (std::size_t column = from; options.types.automatic && column < mapping.size(); ++column) {
        ColumnTarget &target = mapping[column];
        if (target.role != Role::Cell)
            continue;
        const auto stored = options.tableTypes.find({target.family, target.qualifier});
        // The browser's other types are ways to show text, not spellings of it.
        if (stored != options.tableTypes.end())
            target.type = isStoredAsText(stored->second) ? std::nullopt : std::optional(stored->second);
        else if (column < known.size())
            target.type = known[column];
    }
    for (const auto &[name, type] : options.types.named) {
        const auto column = typedColumn(name, names, mapping);
        if (!column && !mayComeLater) {
            throw Error(Code::InvalidArgument, "There is no column '%1' (--types). The columns are: %2.",
                        displayBytes(name), spellMapping(mapping));
        }
        if (!column || *column < from)
            continue;
        if (mapping[*column].role != Role::Cell && mapping[*column].role != Role::Key) {
            throw Error(Code::InvalidArgument, "Only the row key and plain cells take a type, and '%1' is neither.",
                        displayBytes(name));
        }
        mapping[*column].type = type;
    }
}

std::string_view fieldOf(const SourceRecord &record, std::size_t column) {
    return column < record.fields.size() ? trimmed(record.fields[column]) : std::string_view();
}

void requireFamily(const TableDescriptor *table, const Bytes &family) {
    if (table && !table->families.empty() && !table->family(family)) {
        throw Error(Code::NotFound, "Table %1 has no family %2. Add it, or choose from its families: %3.",
                    table->name.toString(), displayBytes(family), familyList(*table));
    }
}

RecordMapper planRows(const ImportOptions &options, const TableDescriptor *table) {
    if (options.columns || options.key || options.timestamp || options.family || options.recipe ||
        !options.types.named.empty()) {
        throw Error(Code::InvalidArgument,
                    "%1 is an export, whose rows name their keys, columns and timestamps themselves. Leave out the "
                    "options that would.",
                    options.path);
    }
    return {.readsRows = true, .families = table ? familyNames(*table) : std::vector<Bytes>()};
}

/// A wrong separator or list of columns would otherwise reject every line of a large file, one by one.
void requireOneGoodRecord(const ImportPreview &preview, const RecordMapper &mapper, const std::string &path) {
    std::optional<Text> firstReason;
    MappedRow row;
    for (const SourceRecord &record : preview.records) {
        const auto reason = mapper.convert(record, row);
        if (!reason)
            return;
        if (!firstReason)
            firstReason = reason;
    }
    // A few huge records can fill the preview, and say little about the rest.
    if (!firstReason || (!preview.isWhole && preview.records.size() < 100))
        return;
    if (preview.format == Format::Query) {
        throw Error(Code::InvalidArgument, "%1, row %2: %3 No other of the first rows can be imported either.", path,
                    preview.records[0].line, *firstReason);
    }
    if (preview.format != Format::Csv || mapper.fits(preview.records[0])) {
        throw Error(Code::InvalidArgument,
                    "%1, line %2: %3 No other record at the top of the file can be imported either.", path,
                    preview.records[0].line, *firstReason);
    }
    throw Error(Code::InvalidArgument,
                "%1, line %2: %3 No other record at the top of the file can be imported either. Check the "
                "separator, the columns and the lines to skip (--separator, --columns, --skip-lines).",
                path, preview.records[0].line, *firstReason);
}

} // namespace

std::vector<Bytes> familyNames(const TableDescriptor &table) {
    std::vector<Bytes> names;
    for (const FamilyDescriptor &family : table.families)
        names.push_back(family.name);
    return names;
}

ColumnTarget targetForName(std::string_view name, const std::optional<Bytes> &family, const TableDescriptor *table) {
    if (name == timestampWord)
        return {Role::Timestamp};
    if (const std::size_t colon = name.find(':'); colon != std::string_view::npos && colon > 0) {
        const Bytes prefix(name.substr(0, colon));
        const Bytes rest(name.substr(colon + 1));
        const bool known = prefix == family || (table && table->family(prefix));
        // "info:name" names a family; "Time: start" and "Ratio 1:2" don't.
        const bool plain = prefix.find_first_not_of(wordCharacters) == Bytes::npos && !rest.starts_with(' ');
        if (known || (plain && !family))
            return {Role::Cell, prefix, rest};
    }
    if (family || !table)
        return {Role::Cell, family.value_or(Bytes(defaultFamily)), Bytes(name)};
    if (table->families.empty()) {
        throw Error(Code::InvalidArgument,
                    "You may not see the families of %1. Name one for the column '%2' (--family).",
                    table->name.toString(), displayBytes(name));
    }
    if (table->families.size() != 1) {
        throw Error(Code::InvalidArgument, "Table %1 has the families %2. Choose one for the column '%3' (--family).",
                    table->name.toString(), familyList(*table), displayBytes(name));
    }
    return {Role::Cell, table->families[0].name, Bytes(name)};
}

RecordMapper mapperOf(const ImportPreview &preview, const ImportOptions &options, Mapping mapping) {
    const bool grows = preview.format == Format::JsonLines;
    giveTypes(mapping, 0, preview.names, preview.types, options, grows && !preview.isWhole);
    for (std::size_t column = 0; column < mapping.size(); ++column) {
        ColumnTarget &target = mapping[column];
        const std::optional<ValueType> type = target.role == Role::Timestamp ? ValueType::Time : target.type;
        for (std::size_t record = 0; type && record < preview.records.size(); ++record)
            target.habits.learn(fieldOf(preview.records[record], column), *type);
    }
    TimeSpelling times = options.times;
    if (options.timestamp && !times.milliseconds)
        times.milliseconds = false;
    return {.mapping = std::move(mapping),
            .widestRecord = preview.widestRecord,
            .fillShort = options.fillShort,
            .skipEmpty = options.skipEmpty,
            .recipe = options.recipe,
            .values = ValueReader(times),
            .grows = grows};
}

RecordMapper planImport(const ImportPreview &preview, const ImportOptions &options, const TableDescriptor *table) {
    RecordMapper mapper;
    if (preview.format == Format::Rows) {
        mapper = planRows(options, table);
    } else {
        Mapping mapping = options.columns ? *options.columns : mappingFromNames(preview, options, table);
        if (preview.format == Format::JsonLines && options.columns) {
            requireSameOrder(mapping, preview.names);
            while (mapping.size() < preview.names.size())
                mapping.push_back(targetOf(preview.names[mapping.size()], options, table));
        }
        validateMapping(mapping, options.recipe.get());
        for (const Bytes &family : familiesOf(mapping))
            requireFamily(table, family);
        mapper = mapperOf(preview, options, std::move(mapping));
    }
    if (options.fromLine == 0)
        requireOneGoodRecord(preview, mapper, options.path);
    return mapper;
}

void extendMapping(RecordMapper &mapper, const std::vector<std::string> &names, const ImportOptions &options,
                   const TableDescriptor &table) {
    Mapping &mapping = mapper.mapping;
    for (std::size_t column = mapping.size(); column < names.size(); ++column) {
        try {
            const ColumnTarget target = targetOf(names[column], options, &table);
            const auto clashes = [&](const ColumnTarget &other) {
                return target.writesCell() ? other.family == target.family && other.qualifier == target.qualifier
                                           : other.role == target.role && other.field == target.field;
            };
            if (target.role != Role::Unnamed && std::ranges::any_of(mapping, clashes))
                throw Error(Code::InvalidArgument, "Another column is written to %1 already.", target.spelling());
            if (target.writesCell())
                requireFamily(&table, target.family);
            mapping.push_back(target);
            giveTypes(mapping, column, names, {}, options, true);
        } catch (const Error &error) {
            mapping.resize(column);
            mapping.push_back({Role::Unnamed});
            mapper.refusals[column] = Text("Its key '%1' has no place: %2", displayBytes(names[column]), error);
        }
    }
}

std::vector<Text> doubtsAbout(const ImportPreview &preview, const ImportOptions &options, const RecordMapper &mapper,
                              const TableDescriptor *table) {
    std::vector<Text> doubts;
    if (mapper.grows && !options.key && !options.columns && mapper.mapping[0].role == Role::Key &&
        preview.names[0] != rowKeyWord) {
        doubts.emplace_back("The row key is '%1', which comes first in the first object (--key).",
                            displayBytes(preview.names[0]));
    }
    for (std::size_t column = 0; column < mapper.mapping.size() && !preview.records.empty(); ++column) {
        const ColumnTarget &target = mapper.mapping[column];
        const std::string_view first = fieldOf(preview.records[0], column);
        if (target.role == Role::Timestamp && !options.timestamp && !options.times.milliseconds &&
            (first.size() == 8 || first.size() == 10) && first.find_first_not_of("0123456789") == std::string::npos) {
            doubts.emplace_back(
                "The timestamp %1 is taken as milliseconds, which puts it in 1970. If it counts seconds "
                "or is a date, say so (--time-unit auto).",
                first);
        }
        const auto stored = options.tableTypes.find({target.family, target.qualifier});
        if (target.role == Role::Cell && !target.type && stored != options.tableTypes.end() &&
            !isStoredAsText(stored->second)) {
            doubts.emplace_back("The table shows %1 as %2, but it is imported as text (--types).", target.spelling(),
                                typeKeyword(stored->second));
        }
    }
    for (const auto &[name, type] : options.types.named) {
        if (!typedColumn(name, preview.names, mapper.mapping))
            doubts.emplace_back("No record at the top of the file has the key '%1' (--types).", displayBytes(name));
    }
    for (const FamilyDescriptor &theirs : preview.schema ? preview.schema->families : std::vector<FamilyDescriptor>()) {
        const FamilyDescriptor *ours = table ? table->family(theirs.name) : nullptr;
        if (ours && ours->number("VERSIONS") < theirs.number("VERSIONS")) {
            doubts.emplace_back(
                "The exported family %1 kept %2 versions, and this table keeps %3. Older ones are lost.",
                displayBytes(theirs.name), theirs.number("VERSIONS"), ours->number("VERSIONS"));
        }
    }
    return doubts;
}

} // namespace rl
