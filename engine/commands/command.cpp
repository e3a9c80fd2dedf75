#include "engine/commands/command.h"

#include "engine/commands/differences.h"
#include "engine/commands/row_pace.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace rl {
namespace {

void applyChanges(const Settings &before, const Settings &after, Settings &target) {
    applyDifferences(attributeDifferences(before, after), target.attributes);
    applyDifferences(differences(before.configuration, after.configuration), target.configuration);
}

struct Runner {
    Connection &connection;
    const Call &call;

    /// As in HBase's shell, a table that already is so is no error.
    void setEnabled(const TableName &table, bool enabled) const {
        try {
            if (enabled)
                connection.enableTable(table, call);
            else
                connection.disableTable(table, call);
        } catch (const Error &error) {
            if (error.code() != Code::WrongState ||
                std::ranges::count(connection.tables(call), TableSummary{table, enabled}) == 0)
                throw;
        }
    }

    void write(const TableName &table, const Mutation &mutation) const {
        const RowPace pace(table, mutation.row);
        connection.mutate(table, mutation, call);
    }

    void operator()(const command::CreateTable &create) const {
        connection.createTable(create.table, create.splits.keys(), call);
    }

    void operator()(const command::AlterTable &alter) const {
        const TableDescriptor current = connection.describeTable(alter.after.name, call);
        TableDescriptor table = current;
        applyChanges(alter.before, alter.after, table);
        std::erase_if(table.families, [&](const FamilyDescriptor &family) {
            return alter.before.family(family.name) && !alter.after.family(family.name);
        });
        for (const FamilyDescriptor &after : alter.after.families) {
            const FamilyDescriptor *before = alter.before.family(after.name);
            if (before && *before == after)
                continue;
            if (!table.family(after.name)) {
                if (before)
                    throw Error(Code::NotFound, "Table %1 no longer has the family %2.", table.name.toString(),
                                displayBytes(after.name));
                table.families.emplace_back(after.name);
            }
            applyChanges(before ? *before : FamilyDescriptor(), after, *table.family(after.name));
        }
        if (table != current)
            connection.alterTable(table, call);
    }

    void operator()(const command::EnableTable &enable) const { setEnabled(enable.table, true); }
    void operator()(const command::DisableTable &disable) const { setEnabled(disable.table, false); }

    void operator()(const command::TruncateTable &truncate) const {
        setEnabled(truncate.table, false);
        connection.truncateTable(truncate.table, truncate.keepSplits, call);
    }

    void operator()(const command::DropTable &drop) const {
        if (drop.disableFirst)
            setEnabled(drop.table, false);
        connection.dropTable(drop.table, call);
    }

    void operator()(const command::CreateNamespace &create) const { connection.createNamespace(create.space, call); }

    void operator()(const command::AlterNamespace &alter) const {
        auto spaces = connection.namespaces(call);
        const auto space = std::ranges::find(spaces, alter.after.name, &NamespaceDescriptor::name);
        if (space == spaces.end())
            throw Error(Code::NotFound, "There is no namespace %1.", displayBytes(alter.after.name));
        applyDifferences(differences(alter.before.configuration, alter.after.configuration), space->configuration);
        connection.alterNamespace(*space, call);
    }

    void operator()(const command::DropNamespace &drop) const { connection.dropNamespace(drop.name, call); }
    void operator()(const command::Put &put) const { write(put.table, put.mutation()); }
    void operator()(const command::Delete &remove) const { write(remove.table, remove.mutation()); }

    void write(const TableName &table, std::span<const Mutation> mutations) const {
        std::deque<RowPace> paces;
        for (const Mutation &mutation : mutations)
            paces.emplace_back(table, mutation.row);
        for (const WriteResult &result : connection.batch(table, mutations, call)) {
            if (result.error)
                throw Error(*result.error);
        }
    }

    void operator()(const command::DeleteByPrefix &remove) const {
        Scan rows;
        rows.narrowToPrefix(remove.each.row);
        rows.cacheBlocks = false;
        const auto scanner = connection.scan(remove.each.table, rows, call);
        command::Delete each = remove.each;
        each.row.clear();
        std::vector<Mutation> mutations;
        for (bool done = false; !done;) {
            const ScanBatch batch = scanner->nextBatch(call);
            done = batch.done;
            for (const Row &row : batch.rows) {
                // A wide row comes in several batches.
                if (std::exchange(each.row, row.key) != row.key)
                    mutations.push_back(each.mutation());
                if (mutations.size() >= remove.batchRows)
                    write(each.table, std::exchange(mutations, {}));
            }
        }
        if (!mutations.empty())
            write(each.table, mutations);
    }

    void operator()(const command::Append &append) const {
        const RowPace pace(append.table, append.row);
        connection.append(append.table, {append.row, {{append.family, append.qualifier, append.suffix}}}, call);
    }

    void operator()(const command::Increment &add) const {
        const RowPace pace(add.table, add.row);
        connection.increment(add.table, {add.row, {{add.family, add.qualifier, add.amount}}}, call);
    }

    void operator()(const command::Flush &flush) const {
        if (flush.family.empty())
            connection.flush(flush.table, flush.region, call);
        else
            connection.flushFamily(flush.table, flush.region, flush.family, call);
    }

    void operator()(const command::Split &split) const { connection.split(split.table, split.region, split.at, call); }

    void operator()(const command::Compact &compact) const {
        if (compact.family.empty())
            connection.compact(compact.table, compact.region, compact.major, call);
        else
            connection.compactFamily(compact.table, compact.region, compact.family, compact.major, call);
    }

    void operator()(const command::Merge &merge) const {
        connection.merge(merge.table, merge.first, merge.second, call);
    }
    void operator()(const command::Move &move) const { connection.move(move.table, move.region, move.server, call); }
    void operator()(const command::Balance &) const { connection.balance(call); }
    void operator()(const command::SwitchBalancer &balancer) const { connection.switchBalancer(balancer.on, call); }
    void operator()(const command::TakeSnapshot &take) const { connection.takeSnapshot(take.name, take.table, call); }
    void operator()(const command::CloneSnapshot &clone) const {
        connection.cloneSnapshot(clone.name, clone.table, call);
    }

    void operator()(const command::RestoreSnapshot &restore) const {
        if (restore.disableFirst) {
            // Fail while the table still serves, if the snapshot is gone.
            if (std::ranges::count(connection.snapshots(call), restore.name, &SnapshotInfo::name) == 0)
                throw Error(Code::NotFound, "There is no snapshot %1.", displayBytes(restore.name));
            setEnabled(restore.table, false);
        }
        connection.restoreSnapshot(restore.name, call);
        if (restore.disableFirst)
            setEnabled(restore.table, true);
    }

    void operator()(const command::DeleteSnapshot &remove) const { connection.deleteSnapshot(remove.name, call); }
    void operator()(const command::Comment &) const {}
};

} // namespace

Mutation command::Put::mutation() const {
    Mutation mutation(row);
    mutation.put(family, qualifier, value, timestamp);
    return mutation;
}

Mutation command::Delete::mutation() const {
    // To a Mutation, no family means every family.
    if (kind != Kind::Row)
        validateFamilyName(family);
    Mutation mutation(row);
    switch (kind) {
    case Kind::Version:
        return mutation.deleteVersion(family, qualifier, timestamp);
    case Kind::Column:
        return mutation.deleteColumn(family, qualifier, timestamp);
    case Kind::FamilyVersion:
        return mutation.deleteFamilyVersion(family, timestamp);
    case Kind::Family:
        return mutation.deleteFamily(family, timestamp);
    case Kind::Row:
        break;
    }
    return mutation.deleteRow(timestamp);
}

void run(const Command &command, Connection &connection, const Call &call) {
    std::visit(Runner{connection, call}, command);
}

} // namespace rl
