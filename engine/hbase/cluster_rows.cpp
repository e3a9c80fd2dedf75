#include "engine/hbase/batch_writer.h"
#include "engine/hbase/cluster_connection.h"
#include "engine/hbase/cluster_scanner.h"
#include "engine/hbase/filter_message.h"

#include <algorithm>

namespace rl::hbase {

Row ClusterConnection::get(const TableName &table, const Get &get, const Call &call) {
    validateRowKey(get.row);
    get.validate();
    call.check();
    if (fearsPhantomRow(get)) {
        Scan one = Scan::ofRow(get.row);
        static_cast<Selection &>(one) = get;
        std::vector<Row> rows = scan(table, one, call)->readAll(call);
        return rows.empty() ? Row{get.row} : std::move(rows.front());
    }
    pb::GetRequest request;
    request.mutable_get()->set_row(get.row);
    encodeSelection(get, *request.mutable_get());
    setFilter(*request.mutable_get(), get.filter.get(), false);
    return Retries(m_session, call).run([&](const Call &now) {
        const LocationPtr location = m_locator.locate(table, get.row, Locator::At, now);
        *request.mutable_region() = fullName(location->name);
        pb::RowReply reply;
        const CellBlock block = m_locator.ask(*location, "Get", request, reply, now);
        Row row = decodeRow(get.row, reply.result(), block, location->server.endpoint.toString());
        if (location->isBrowsedBy(call))
            m_locator.ownReads().add(location->region, 1, get.filter && row.cells.empty() ? 1 : 0);
        return row;
    });
}

std::unique_ptr<Scanner> ClusterConnection::scan(const TableName &table, const Scan &scan, const Call &call) {
    scan.validate();
    call.check();
    return openScanner(m_locator, table, scan);
}

std::vector<WriteResult> ClusterConnection::batch(const TableName &table, std::span<const Mutation> mutations,
                                                  const Call &call) {
    return writeBatch(
        m_locator, table, mutations, [&](const Get &wanted) { return get(table, wanted, call); }, call);
}

void ClusterConnection::writeOnce(const TableName &table, const Bytes &row, bool hasNonce, const Call &call,
                                  const std::function<void(const Location &, const Call &)> &send) {
    call.check();
    std::optional<Failure> lost; // The first try that may have run,
    ServerName witness;          // and the only server that knows its nonce.
    try {
        Retries(m_session, call).run([&](const Call &now) {
            const LocationPtr location = m_locator.locate(table, row, Locator::At, now);
            if (lost && location->server != witness)
                throw Failure(*lost, Remedy::None);
            try {
                send(*location, now);
            } catch (Failure &failure) {
                if (failure.mayHaveRun && !lost) {
                    lost = failure;
                    witness = location->server;
                }
                // A server forgets the nonce of a request that it ended with an exception, though it may have written.
                if (lost && (!hasNonce || failure.remedy == Remedy::Guess))
                    failure.remedy = Remedy::None;
                throw;
            }
        });
    } catch (const Error &error) {
        if (lost)
            throw unknownOutcome(error);
        throw;
    }
}

bool ClusterConnection::checkAndMutate(const TableName &table, const Condition &condition, const Mutation &mutation,
                                       const Call &call) {
    mutation.validate();
    pb::MultiRequest request;
    *request.mutable_condition() = encode(condition, mutation.row);
    pb::MultiRequest::Group &group = *request.add_groups();
    group.set_atomic(true);
    addEdits(mutation, group);
    pb::MultiReply reply;
    writeOnce(table, mutation.row, false, call, [&](const Location &location, const Call &now) {
        *group.mutable_region() = fullName(location.name);
        m_locator.ask(location, "Multi", request, reply, now);
        const std::string peer = location.server.endpoint.toString();
        if (reply.groups_size() == 1 && reply.groups(0).has_thrown()) {
            const pb::Pair &thrown = reply.groups(0).thrown();
            const Failure failure = failureOf({thrown.key(), thrown.value()}, peer);
            m_locator.blame(location, failure);
            throw Failure(failure);
        }
        if (reply.groups_size() != 1 || !reply.has_condition_held())
            throw brokenReply(peer);
    });
    return reply.condition_held();
}

Row ClusterConnection::readAndWrite(const TableName &table, pb::Edit edit, const Call &call) {
    const Bytes key = edit.row();
    validateRowKey(key);
    if (edit.families().empty())
        throw Error(Code::InvalidArgument, "The write to row %1 has no columns.", displayBytes(key));
    edit.set_nonce(m_session.newNonce());
    pb::EditRequest request;
    *request.mutable_edit() = std::move(edit);
    request.set_nonce_group(m_session.nonceGroup());
    Row row;
    writeOnce(table, key, true, call, [&](const Location &location, const Call &now) {
        *request.mutable_region() = fullName(location.name);
        pb::RowReply reply;
        const CellBlock block = m_locator.ask(location, "Mutate", request, reply, now);
        row = decodeRow(key, reply.result(), block, location.server.endpoint.toString());
    });
    return row;
}

Row ClusterConnection::increment(const TableName &table, const Increment &increment, const Call &call) {
    return readAndWrite(table, encode(increment), call);
}

Row ClusterConnection::append(const TableName &table, const Append &append, const Call &call) {
    return readAndWrite(table, encode(append), call);
}

} // namespace rl::hbase
