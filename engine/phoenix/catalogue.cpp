#include "engine/phoenix/catalogue.h"

#include "engine/phoenix/shown_table.h"
#include "engine/phoenix/stored_table.h"
#include "engine/phoenix/system_catalog.h"

#include <algorithm>

namespace rl::phoenix {
namespace {

/// Nothing when it does not exist, or the user may not see it.
std::optional<TableDescriptor> describe(Connection &connection, const TableName &table, const Call &call) {
    try {
        return connection.describeTable(table, call);
    } catch (const Error &error) {
        if (error.code() != Code::NotFound && error.code() != Code::Denied)
            throw;
        return std::nullopt;
    }
}

bool isValid(const TableName &table) {
    try {
        return TableName::parse(table.toString()) == table;
    } catch (const Error &) {
        return false;
    }
}

/// The HBase tables in which a name may lie.
std::vector<TableName> placesOf(const SqlName &name) {
    std::vector<TableName> places{{.name = name.toString()}};
    if (!name.schema.empty() && name.schema != "default")
        places.push_back({name.schema, name.name});
    std::erase_if(places, [](const TableName &table) { return !isValid(table); });
    return places;
}

bool hasPhoenixCoprocessor(const TableDescriptor &descriptor) {
    return std::ranges::any_of(descriptor.attributes, [](const auto &attribute) {
        return attribute.first.starts_with("coprocessor$") &&
               attribute.second.find("org.apache.phoenix.") != std::string::npos;
    });
}

bool hasPhoenixCoprocessor(Connection &connection, const TableName &table, const Call &call) {
    return hasPhoenixCoprocessor(describe(connection, table, call).value_or(TableDescriptor()));
}

/// A user who may not read the catalogue, or finds it disabled, can still work with plain tables.
bool isClosedCatalog(const Error &error) {
    return error.code() == Code::Denied || error.code() == Code::WrongState;
}

std::optional<TableDef> ownTableOf(const std::optional<TableDef> &data, const TableName &table) {
    if (!data)
        return std::nullopt;
    for (const IndexDef &index : data->indexes) {
        if (index.isLocal() || index.table != table)
            continue;
        if (index.keys.empty() && index.unusable)
            throw Error(Code::Unsupported, *index.unusable);
        return indexAsTable(*data, index);
    }
    return std::nullopt;
}

std::optional<TableDef> fromCatalog(SystemCatalog &catalog, const SqlName &name) {
    const std::vector<CatalogRow> rows = catalog.rowsOf(name);
    if (rows.empty())
        return std::nullopt;
    const CatalogRow &header = rows.front();
    if (!header.isIndex())
        return readTable(catalog, rows);
    if (!header.hasOwnTable()) {
        throw Error(Code::Unsupported, "%1 is an index with no table of its own. Query %2.", name.toString(),
                    header.dataTable().toString());
    }
    const std::vector<CatalogRow> data = catalog.rowsOf(header.dataTable());
    return data.empty() ? std::nullopt : ownTableOf(readTable(catalog, data), header.table());
}

/// On a cluster, this finds the copy of an embedded table.
std::optional<TableDef> fromDescriptor(Connection &connection, const TableName &table, const Call &call) {
    const std::optional<TableDescriptor> descriptor = describe(connection, table, call);
    if (!descriptor)
        return std::nullopt;
    if (isCluster(connection))
        return storedDefinition(withoutIndexes(*descriptor));
    const auto indexOf = descriptor->attributes.find(indexOfAttribute);
    if (indexOf == descriptor->attributes.end())
        return storedDefinition(*descriptor);
    const std::optional<TableDescriptor> data = describe(connection, TableName::parse(indexOf->second), call);
    return data ? ownTableOf(storedDefinition(*data), table) : std::nullopt;
}

/// `ask` looks in a cluster's catalogue for what would lie in one of those places.
template <typename Ask>
std::optional<TableDef> find(Connection &connection, const std::vector<TableName> &places, const Call &call, Ask ask) {
    try {
        SystemCatalog catalog(connection, call);
        if (std::optional<TableDef> table = isCluster(connection) ? ask(catalog) : std::nullopt)
            return table;
    } catch (const Error &error) {
        const auto needsCatalog = [&](const TableName &table) {
            return hasPhoenixCoprocessor(connection, table, call);
        };
        if (!isClosedCatalog(error) || std::ranges::any_of(places, needsCatalog))
            throw;
    }
    for (const TableName &place : places) {
        if (std::optional<TableDef> table = fromDescriptor(connection, place, call))
            return table;
    }
    return std::nullopt;
}

/// Nothing unless that is a global index's own table.
std::optional<TableDef> dataTableOf(Connection &connection, const TableName &table, const Call &call) {
    const Properties attributes = describe(connection, table, call).value_or(TableDescriptor()).attributes;
    std::vector<TableName> places;
    if (const auto indexOf = attributes.find(indexOfAttribute); indexOf != attributes.end())
        places.push_back(TableName::parse(indexOf->second));
    return find(connection, places, call, [&](SystemCatalog &catalog) {
        const std::optional<CatalogRow> header = catalog.headerOf(table);
        return header && header->isIndex() ? fromCatalog(catalog, header->dataTable()) : std::nullopt;
    });
}

std::vector<CatalogueEntry> listCluster(Connection &connection, const Call &call) {
    std::vector<CatalogRow> headers;
    try {
        headers = SystemCatalog(connection, call).headers();
    } catch (const Error &error) {
        if (!isClosedCatalog(error))
            throw;
    }
    std::map<SqlName, TableName> tables;
    for (const CatalogRow &header : headers)
        tables[header.owner] = header.table();
    std::vector<CatalogueEntry> entries;
    for (const CatalogRow &header : headers) {
        if (!header.hasOwnTable())
            continue;
        entries.push_back({header.owner, header.table()});
        if (const auto data = tables.find(header.dataTable()); header.isIndex() && data != tables.end())
            entries.back().indexOf = data->second;
    }
    return entries;
}

std::vector<CatalogueEntry> listEmbedded(Connection &connection, const Call &call) {
    std::vector<CatalogueEntry> entries;
    for (const TableSummary &table : connection.tables(call)) {
        const Properties attributes = describe(connection, table.name, call).value_or(TableDescriptor()).attributes;
        if (const auto indexOf = attributes.find(indexOfAttribute); indexOf != attributes.end())
            entries.push_back({SqlName::of(table.name), table.name, TableName::parse(indexOf->second)});
        else if (attributes.contains(definitionAttribute))
            entries.push_back({SqlName::of(table.name), table.name});
    }
    return entries;
}

} // namespace

bool isCluster(const Connection &connection) {
    return connection.whyNot(Capability::CrashServer).has_value();
}

void requireEmbedded(const Connection &connection) {
    if (isCluster(connection)) {
        throw Error(Code::Unsupported, "On a cluster, SQL only reads. Writing and defining tables there is Phoenix's "
                                       "job, since it maintains the indexes: send this statement to Phoenix.");
    }
}

std::optional<TableDef> findTable(Connection &connection, const SqlName &name, const Call &call) {
    return find(connection, placesOf(name), call, [&](SystemCatalog &catalog) { return fromCatalog(catalog, name); });
}

std::optional<TableDef> definitionOf(Connection &connection, const TableName &table, const Call &call) {
    return find(connection, {table}, call, [&](SystemCatalog &catalog) {
        const std::optional<CatalogRow> header = catalog.headerOf(table);
        return header ? fromCatalog(catalog, header->owner) : std::nullopt;
    });
}

std::optional<TableDef> definitionOf(Connection &connection, const TableDescriptor &descriptor, const Call &call) {
    const bool plain = !descriptor.families.empty() && !descriptor.attributes.contains(definitionAttribute) &&
                       !descriptor.attributes.contains(indexOfAttribute) && !hasPhoenixCoprocessor(descriptor);
    return plain ? std::nullopt : definitionOf(connection, descriptor.name, call);
}

std::vector<Type> declaredKeyTypes(Connection &connection, const TableDef &table, const Call &call) {
    std::vector<Type> types;
    for (const int column : table.key)
        types.push_back(table.columns[column].type);
    if (std::ranges::count(types, Kind::Decimal, &Type::kind) == 0)
        return types;
    const TableDef data = dataTableOf(connection, table.table, call).value_or(TableDef());
    const auto index = std::ranges::find(data.indexes, table.table, &IndexDef::table);
    if (index != data.indexes.end() && index->keys.size() == types.size())
        std::ranges::transform(index->keys, types.begin(), &IndexKey::type);
    return types;
}

bool belongsToPhoenix(Connection &cluster, const TableName &table, const Call &call) {
    // The indexes of a table's views share one HBase table, which the catalogue has no header for.
    constexpr std::string_view viewIndexes = "_IDX_";
    const TableName listed{table.space,
                           table.name.substr(table.name.starts_with(viewIndexes) ? viewIndexes.size() : 0)};
    try {
        return SystemCatalog(cluster, call).headerOf(listed).has_value();
    } catch (const Error &error) {
        if (!isClosedCatalog(error))
            throw;
        return hasPhoenixCoprocessor(cluster, table, call);
    }
}

std::vector<CatalogueEntry> listTables(Connection &connection, const Call &call) {
    std::vector<CatalogueEntry> entries =
        isCluster(connection) ? listCluster(connection, call) : listEmbedded(connection, call);
    std::ranges::sort(entries, {}, &CatalogueEntry::name);
    return entries;
}

} // namespace rl::phoenix
