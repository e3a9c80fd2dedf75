#include "engine/hbase/cluster_connection.h"

#include "engine/model/clock.h"

#include <algorithm>

namespace rl::hbase {
namespace {

using Pairs = google::protobuf::RepeatedPtrField<pb::Pair>;

void fill(Pairs *pairs, const Properties &properties) {
    for (const auto &[key, value] : properties) {
        pb::Pair &pair = *pairs->Add();
        pair.set_key(key);
        pair.set_value(value);
    }
}

Properties propertiesOf(const Pairs &pairs) {
    Properties properties;
    for (const pb::Pair &pair : pairs)
        properties[pair.key()] = pair.value();
    return properties;
}

pb::Namespace namespaceOf(const NamespaceDescriptor &space) {
    validateNamespaceName(space.name);
    pb::Namespace message;
    message.set_name(space.name);
    fill(message.mutable_configuration(), space.configuration);
    return message;
}

Bytes schemaOf(const TableDescriptor &table) {
    table.validate();
    pb::Schema schema;
    *schema.mutable_table() = encode(table.name);
    fill(schema.mutable_attributes(), table.attributes);
    fill(schema.mutable_configuration(), table.configuration);
    for (const FamilyDescriptor &family : table.families) {
        pb::Schema::Family &message = *schema.add_families();
        message.set_name(family.name);
        fill(message.mutable_attributes(), family.attributes);
        fill(message.mutable_configuration(), family.configuration);
    }
    return schema.SerializeAsString();
}

TableDescriptor descriptorOf(const pb::Schema &schema) {
    TableDescriptor table(decode(schema.table()));
    table.attributes = propertiesOf(schema.attributes());
    table.configuration = propertiesOf(schema.configuration());
    for (const pb::Schema::Family &message : schema.families()) {
        FamilyDescriptor &family = table.families.emplace_back(message.name());
        family.attributes = propertiesOf(message.attributes());
        family.configuration = propertiesOf(message.configuration());
    }
    std::ranges::sort(table.families, {}, &FamilyDescriptor::name);
    return table;
}

pb::Order snapshotOrder(const std::string &name, const TableName &table) {
    pb::Snapshot snapshot;
    snapshot.set_name(name);
    snapshot.set_table(table.toString());
    return orderAbout(snapshot);
}

} // namespace

std::vector<NamespaceDescriptor> ClusterConnection::namespaces(const Call &call) {
    const auto reply = m_master.read<pb::Namespaces>("ListNamespaceDescriptors", pb::Empty(), call);
    std::map<std::string, Properties> spaces;
    for (const pb::Namespace &space : reply.namespaces())
        spaces[space.name()] = propertiesOf(space.configuration());
    // HBase shows a namespace's descriptor only to its administrators, though others may read its tables.
    if (!spaces.contains("hbase")) {
        const auto names = m_master.read<pb::Tables>("GetTableNames", pb::Empty(), call);
        for (const pb::Table &table : names.tables())
            spaces.try_emplace(table.space());
    }
    std::vector<NamespaceDescriptor> sorted;
    for (const auto &[name, configuration] : spaces)
        sorted.push_back({name, configuration});
    return sorted;
}

void ClusterConnection::createNamespace(const NamespaceDescriptor &space, const Call &call) {
    m_master.perform("CreateNamespace", orderAbout(namespaceOf(space)), call);
}

void ClusterConnection::alterNamespace(const NamespaceDescriptor &space, const Call &call) {
    m_master.perform("ModifyNamespace", orderAbout(namespaceOf(space)), call);
}

void ClusterConnection::dropNamespace(const std::string &name, const Call &call) {
    pb::Order order;
    order.set_subject(name);
    m_master.perform("DeleteNamespace", order, call);
}

std::vector<TableSummary> ClusterConnection::tables(const Call &call) {
    const auto names = m_master.read<pb::Tables>("GetTableNames", pb::Empty(), call);
    const auto states = m_locator.states(std::nullopt, call);
    std::vector<TableSummary> tables;
    for (const pb::Table &message : names.tables()) {
        const TableName name = decode(message);
        if (const auto state = states.find(name.toString()); state != states.end())
            tables.push_back({name, state->second});
    }
    std::ranges::sort(tables, {}, &TableSummary::name);
    return tables;
}

bool ClusterConnection::isEnabled(const TableName &table, const Call &call) {
    if (table == metaTableName())
        return true;
    const auto states = m_locator.states(table, call);
    if (states.empty())
        throw noSuchTable(table);
    return states.begin()->second;
}

void ClusterConnection::requireDisabled(const TableName &table, const Call &call) {
    if (isEnabled(table, call))
        throw Error(Code::WrongState, "Table %1 is enabled. Disable it first.", table.toString());
}

TableDescriptor ClusterConnection::describeTable(const TableName &table, const Call &call) {
    pb::Tables request;
    *request.add_tables() = encode(table);
    const auto reply = m_master.read<pb::Schemas>("GetTableDescriptors", request, call);
    if (reply.schemas().empty())
        throw noSuchTable(table);
    return descriptorOf(reply.schemas(0));
}

void ClusterConnection::createTable(const TableDescriptor &table, const std::vector<Bytes> &splits, const Call &call) {
    pb::DetailedOrder order;
    order.set_subject(schemaOf(table));
    for (const Bytes &split : sortedSplits(splits))
        order.add_details(split);
    m_master.perform("CreateTable", order, call);
    m_locator.forget(table.name);
}

void ClusterConnection::alterTable(const TableDescriptor &table, const Call &call) {
    pb::DetailedOrder order;
    order.set_subject(encode(table.name).SerializeAsString());
    order.add_details(schemaOf(table));
    isEnabled(table.name, call);
    m_master.perform("ModifyTable", order, call);
}

void ClusterConnection::enableTable(const TableName &table, const Call &call) {
    if (isEnabled(table, call))
        throw Error(Code::WrongState, "Table %1 is already enabled.", table.toString());
    m_master.perform("EnableTable", orderAbout(encode(table)), call);
    m_locator.forget(table);
}

void ClusterConnection::disableTable(const TableName &table, const Call &call) {
    if (!isEnabled(table, call))
        throw Error(Code::WrongState, "Table %1 is already disabled.", table.toString());
    m_master.perform("DisableTable", orderAbout(encode(table)), call);
    m_locator.forget(table);
}

void ClusterConnection::truncateTable(const TableName &table, bool keepSplits, const Call &call) {
    requireDisabled(table, call);
    pb::TruncateOrder order;
    *order.mutable_table() = encode(table);
    order.set_keep_splits(keepSplits);
    m_master.perform("truncateTable", order, call);
    m_locator.forget(table);
}

void ClusterConnection::dropTable(const TableName &table, const Call &call) {
    requireDisabled(table, call);
    m_master.perform("DeleteTable", orderAbout(encode(table)), call);
    m_locator.forget(table);
}

std::vector<SnapshotInfo> ClusterConnection::snapshots(const Call &call) {
    const auto reply = m_master.read<pb::Snapshots>("GetCompletedSnapshots", pb::Empty(), call);
    std::vector<SnapshotInfo> snapshots;
    for (const pb::Snapshot &snapshot : reply.snapshots())
        snapshots.push_back({snapshot.name(), TableName::parse(snapshot.table()), snapshot.created()});
    std::ranges::sort(snapshots, {}, &SnapshotInfo::name);
    return snapshots;
}

SnapshotInfo ClusterConnection::findSnapshot(const std::string &name, const Call &call) {
    const std::vector<SnapshotInfo> all = snapshots(call);
    const auto found = std::ranges::find(all, name, &SnapshotInfo::name);
    if (found == all.end())
        throw Error(Code::NotFound, "There is no snapshot %1.", displayBytes(name));
    return *found;
}

void ClusterConnection::takeSnapshot(const std::string &name, const TableName &table, const Call &call) {
    validateSnapshotName(name);
    isEnabled(table, call);
    const pb::Order question = snapshotOrder(name, table);
    pb::Order order = question;
    order.set_nonce_group(m_session.nonceGroup());
    order.set_nonce(m_session.newNonce());
    pb::SnapshotStarted started;
    m_master.change("Snapshot", order, started, call);
    if (!started.has_procedure())
        return m_master.poll([&] { return m_master.read<pb::Answer>("IsSnapshotDone", question, call).yes(); }, call);
    pb::Procedure procedure;
    procedure.set_id(started.procedure());
    m_master.await(procedure, call);
}

void ClusterConnection::cloneSnapshot(const std::string &name, const TableName &newTable, const Call &call) {
    findSnapshot(name, call);
    // The same request would overwrite a table that exists.
    if (newTable == metaTableName() || !m_locator.states(newTable, call).empty())
        throw Error(Code::AlreadyExists, "Table %1 already exists.", newTable.toString());
    m_master.perform("RestoreSnapshot", snapshotOrder(name, newTable), call);
    m_locator.forget(newTable);
}

void ClusterConnection::restoreSnapshot(const std::string &name, const Call &call) {
    const TableName table = findSnapshot(name, call).table;
    if (m_locator.states(table, call).empty())
        return cloneSnapshot(name, table, call);
    requireDisabled(table, call);
    // A restore that fails can leave the table half old and half new.
    const std::string failsafe = "hbase-failsafe-" + std::to_string(Clock::system()->now());
    takeSnapshot(failsafe, table, call);
    try {
        m_master.perform("RestoreSnapshot", snapshotOrder(name, table), call);
    } catch (const Error &error) {
        throw Error(error.code(), "%1 The snapshot %2 holds the table as it was before.", error, failsafe);
    }
    m_locator.forget(table);
    try {
        deleteSnapshot(failsafe, call);
    } catch (const Error &) {
        // The restore has succeeded. The spare snapshot shows in the list.
    }
}

void ClusterConnection::deleteSnapshot(const std::string &name, const Call &call) {
    pb::Empty reply;
    m_master.change("DeleteSnapshot", snapshotOrder(name, findSnapshot(name, call).table), reply, call);
}

} // namespace rl::hbase
