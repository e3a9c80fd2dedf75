#include "views/navigator/table_parts.h"

#include "engine/commands/describe.h"
#include "engine/phoenix/catalogue.h"
#include "engine/phoenix/shown_table.h"
#include "views/common/format.h"
#include "views/navigator/navigator_model.h"

namespace rl {
namespace {

TableParts::Detail detailOf(const phoenix::TableDef &table, int place) {
    const phoenix::ColumnDef &column = table.columns[place];
    const QString type = QString::fromStdString(column.type.toString()) + (column.descending ? " DESC" : "");
    QStringList lines{formatBytes(column.name) + ' ' + type + (column.nullable ? "" : " NOT NULL")};
    if (column.isKey()) {
        lines << NavigatorModel::tr("Part %1 of the row key")
                     .arg(std::ranges::find(table.key, place) - table.key.begin() + 1);
        if (table.saltBuckets > 0)
            lines << NavigatorModel::tr("The key starts with a salt byte, for %1 buckets").arg(table.saltBuckets);
    } else {
        lines << NavigatorModel::tr("In the cell %1").arg(formatBytes(column.family + ':' + column.qualifier));
    }
    if (!phoenix::isNull(column.defaultValue))
        lines << NavigatorModel::tr("Default: %1")
                     .arg(QString::fromStdString(formatValue(column.defaultValue, column.type)));
    return {shownName(table, column), column.isKey() ? "key" : "column", type, lines.join('\n')};
}

TableParts::Detail detailOf(const phoenix::TableDef &table, const phoenix::IndexDef &index) {
    const auto nameOf = [&](int place) { return formatBytes(shownName(table, table.columns[place])); };
    QStringList keys;
    for (const phoenix::IndexKey &key : index.keys)
        keys << (key.column < 0 ? formatBytes(key.expression) : nameOf(key.column)) +
                    (key.stored.descending ? " DESC" : "");
    QStringList included;
    for (const phoenix::IncludedColumn &each : index.included)
        included << nameOf(each.column);
    QStringList lines{formatBytes(index.name.name) + " (" + keys.join(", ") + ')' +
                      (included.isEmpty() ? "" : " INCLUDE (" + included.join(", ") + ')')};
    lines << (index.isLocal() ? NavigatorModel::tr(
                                    "A local index. It lies in its table's regions, so it opens the table's heatmap.")
                              : NavigatorModel::tr("A global index. Open it for its rows, regions and heatmap."));
    TableParts::Detail detail{index.name.name, "index",
                              index.isLocal() ? NavigatorModel::tr("local") : NavigatorModel::tr("index")};
    detail.warns = index.state != phoenix::IndexState::Active;
    if (index.state == phoenix::IndexState::Building) {
        detail.note = NavigatorModel::tr("building");
        lines << NavigatorModel::tr("Queries do not use it until it is built.");
    } else if (detail.warns) {
        detail.note = NavigatorModel::tr("disabled");
        lines << NavigatorModel::tr("Queries do not use it until ALTER INDEX rebuilds it.");
    }
    if (index.unusable)
        lines << toQString(*index.unusable);
    detail.isLocalIndex = index.isLocal();
    if (!index.isLocal())
        detail.table = index.table;
    detail.toolTip = lines.join('\n');
    return detail;
}

} // namespace

std::map<TableName, TableName> readIndexTables(Connection &connection, const Call &call) {
    std::map<TableName, TableName> tables;
    for (const phoenix::CatalogueEntry &entry : phoenix::listTables(connection, call)) {
        if (entry.indexOf)
            tables[entry.table] = *entry.indexOf;
    }
    return tables;
}

TableParts readTableParts(Connection &connection, const TableName &table, const Call &call) {
    TableParts parts;
    const TableDescriptor descriptor = describeIfAllowed(connection, table, call);
    for (const FamilyDescriptor &family : descriptor.families)
        parts.families.push_back(family.name);
    std::optional<phoenix::TableDef> definition;
    try {
        definition = phoenix::definitionOf(connection, descriptor, call);
    } catch (const Error &error) {
        call.check();
        parts.untyped = error;
    }
    for (int place = 0; definition && place < std::ssize(definition->columns); ++place)
        parts.details.push_back(detailOf(*definition, place));
    for (std::size_t each = 0; definition && each < definition->indexes.size(); ++each)
        parts.details.push_back(detailOf(*definition, definition->indexes[each]));
    return parts;
}

} // namespace rl
