#include "engine/transfer/mapping.h"

#include "engine/keys/csv_spellings.h"
#include "engine/keys/recipe.h"
#include "engine/model/descriptors.h"
#include "engine/model/strings.h"

#include <QString>

#include <algorithm>
#include <map>
#include <set>

namespace rl {
namespace {

using Role = ColumnTarget::Role;

ColumnTarget parseTarget(std::string_view entry, const std::optional<Bytes> &family) {
    if (entry.empty() || entry == "-")
        return {};
    if (entry == rowKeyWord)
        return {Role::Key};
    if (entry == timestampWord)
        return {Role::Timestamp};
    if (const std::size_t colon = entry.find(':'); colon != std::string_view::npos)
        return {Role::Cell, unescapeBytes(entry.substr(0, colon)), unescapeBytes(entry.substr(colon + 1))};
    if (entry.starts_with("HBASE_")) {
        throw Error(Code::InvalidArgument,
                    "%1 is not supported in the list of columns. It takes HBASE_ROW_KEY, HBASE_TS_KEY and "
                    "family:qualifier.",
                    displayBytes(entry));
    }
    return family ? ColumnTarget{Role::Cell, *family, unescapeBytes(entry)}
                  : ColumnTarget{Role::Cell, unescapeBytes(entry)};
}

void validateFields(const Mapping &mapping, const keys::Recipe &recipe) {
    if (std::ranges::count(mapping, Role::Key, &ColumnTarget::role) > 0)
        throw Error(Code::InvalidArgument, "The design builds the row key, so no column can be HBASE_ROW_KEY.");
    const std::vector<keys::Field> &fields = recipe.design().fields;
    for (std::size_t field = 0; field < fields.size(); ++field) {
        const auto count = std::ranges::count_if(
            mapping, [&](const ColumnTarget &target) { return target.role == Role::Field && target.field == field; });
        if (count > 1) {
            throw Error(Code::InvalidArgument,
                        "Several columns would be the field '%1'. Leave all but one out (--columns).",
                        displayBytes(fields[field].name));
        }
        if (count == 0 && recipe.uses(field)) {
            throw Error(
                Code::InvalidArgument,
                "The design's key needs the field '%1', and no column has that name. Give one that name (--columns).",
                displayBytes(fields[field].name));
        }
    }
}

} // namespace

bool sameName(const std::string &written, const std::string &name) {
    return QString::fromStdString(written).trimmed().compare(QString::fromStdString(name), Qt::CaseInsensitive) == 0;
}

std::string spellName(BytesView name) {
    std::string spelling;
    const std::string text = displayBytes(name);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool atEdge = at == 0 || at + 1 == text.size();
        spelling += text[at] == ',' ? "\\x2C" : text[at] == ' ' && atEdge ? "\\x20" : text.substr(at, 1);
    }
    return spelling;
}

std::optional<ColumnTarget> ColumnTarget::ofField(const keys::Recipe &recipe, std::string_view name) {
    const keys::Design &design = recipe.design();
    const auto isName = [wanted = QString::fromUtf8(name)](const std::string &other) {
        return !other.empty() && wanted.compare(QString::fromStdString(other), Qt::CaseInsensitive) == 0;
    };
    std::optional<std::size_t> found = design.fieldIndex(name);
    bool holdsAll = true;
    for (std::size_t index = 0; index < design.fields.size(); ++index) {
        const keys::Field &field = design.fields[index];
        if (!found && (isName(field.name) || isName(field.column) || isName(design.columnOf(field).name())))
            found = index;
        holdsAll = holdsAll && recipe.holds(index);
    }
    // A name with a family is a column's, in which each character counts.
    const QString simple = name.find(':') == std::string_view::npos ? keys::simplifiedName(name) : QString();
    for (std::size_t index = 0; index < design.fields.size() && !found && !simple.isEmpty(); ++index) {
        const keys::Field &field = design.fields[index];
        if (simple == keys::simplifiedName(field.name) || simple == keys::simplifiedName(field.column))
            found = index;
    }
    if (!found)
        return std::nullopt;
    ColumnTarget target{
        .role = Role::Field, .fieldName = design.fields[*found].name, .field = *found, .inKey = recipe.uses(*found)};
    // The same cells as keys::rowOf() gives.
    if (holdsAll ? *found == 0 : !recipe.holds(*found)) {
        const Column column = design.columnOf(design.fields[*found]);
        target.family = column.family;
        target.qualifier = column.qualifier.value_or("");
    }
    return target;
}

std::string ColumnTarget::spelling() const {
    if (role == Role::Field)
        return spellName(fieldName);
    if (role == Role::Cell)
        return spellName(family) + ':' + spellName(qualifier);
    return std::string(role == Role::Key ? rowKeyWord : role == Role::Timestamp ? timestampWord : "-");
}

Mapping parseMapping(std::string_view list, const std::optional<Bytes> &family, const keys::Recipe *recipe) {
    Mapping mapping;
    for (const std::string_view entry : commaSeparated(list)) {
        const auto field = recipe ? ColumnTarget::ofField(*recipe, unescapeBytes(entry)) : std::nullopt;
        mapping.push_back(field ? *field : parseTarget(entry, recipe && !family ? recipe->design().family : family));
    }
    validateMapping(mapping, recipe);
    return mapping;
}

std::string spellMapping(const Mapping &mapping) {
    return joined(mapping, ",", &ColumnTarget::spelling);
}

void validateMapping(const Mapping &mapping, const keys::Recipe *recipe) {
    const auto count = [&](Role role) { return std::ranges::count(mapping, role, &ColumnTarget::role); };
    if (recipe)
        validateFields(mapping, *recipe);
    else if (count(Role::Key) != 1)
        throw Error(Code::InvalidArgument, "Exactly one column must be the row key (HBASE_ROW_KEY).");
    if (count(Role::Timestamp) > 1)
        throw Error(Code::InvalidArgument, "Only one column can be the timestamp (HBASE_TS_KEY).");
    if (std::ranges::none_of(mapping, &ColumnTarget::writesCell))
        throw Error(Code::InvalidArgument, "A row needs at least one column besides its key.");
    std::map<std::string, std::size_t> seen;
    for (std::size_t column = 0; column < mapping.size(); ++column) {
        const ColumnTarget &target = mapping[column];
        if (!target.writesCell())
            continue;
        validateFamilyName(target.family);
        const Bytes name = target.family + ':' + target.qualifier;
        if (const auto [first, isNew] = seen.emplace(name, column); !isNew) {
            throw Error(Code::InvalidArgument,
                        "Columns %1 and %2 would both be written to %3. Rename one or leave it out (--columns).",
                        first->second + 1, column + 1, displayBytes(name));
        }
    }
}

std::vector<Bytes> familiesOf(const Mapping &mapping) {
    std::set<Bytes> families;
    for (const ColumnTarget &target : mapping) {
        if (target.writesCell())
            families.insert(target.family);
    }
    return {families.begin(), families.end()};
}

} // namespace rl
