#include "tests/hbase/support/mock_cluster.h"

#include "engine/hbase/admin.pb.h"
#include "engine/hbase/health.pb.h"
#include "engine/hbase/messages.h"

namespace rl::test {
namespace {

using std::chrono::steady_clock;

constexpr std::uint64_t startCode = 1700000000000;
constexpr std::uint32_t taskWaiting = 1;

/// The same on every run, and unlike from one number to the next.
std::uint32_t scattered(std::size_t number, std::uint32_t below) {
    return static_cast<std::uint32_t>((number * 0x9E3779B97F4A7C15 >> 40) % below);
}

std::string padded(std::size_t number, std::size_t digits) {
    const std::string text = std::to_string(number);
    return std::string(digits - text.size(), '0') + text;
}

TableName tableName(std::size_t number) {
    return {"default", "table_" + std::to_string(number)};
}

double secondsSince(Call::Time time) {
    return std::chrono::duration<double>(steady_clock::now() - time).count();
}

void name(pb::Server &server, const Endpoint &endpoint) {
    server.set_host(endpoint.host);
    server.set_port(endpoint.port);
    server.set_start_code(startCode);
}

/// The rows of hbase:meta that say that each table is enabled.
pb::ScanReply tableStates(std::size_t tables) {
    std::set<Bytes> rows;
    for (std::size_t table = 0; table < tables; ++table)
        rows.insert(tableName(table).toString());
    pb::ScanReply reply;
    for (const Bytes &row : rows) {
        pb::Result::Cell &cell = *reply.add_results()->add_cells();
        cell.set_row(row);
        cell.set_family("table");
        cell.set_qualifier("state");
        cell.set_type(static_cast<std::uint32_t>(CellType::Put));
    }
    reply.set_more(false);
    return reply;
}

pb::SlowCalls logOf(const std::vector<SlowCall> &calls) {
    pb::SlowCalls log;
    for (const SlowCall &call : calls) {
        pb::SlowCalls::Entry &entry = *log.add_entries();
        entry.set_started(call.started);
        entry.set_queued_ms(static_cast<std::int32_t>(call.queued));
        entry.set_processed_ms(static_cast<std::int32_t>(call.processed));
        entry.set_response_bytes(static_cast<std::int64_t>(call.responseBytes));
        entry.set_method(call.method);
        entry.set_user(call.user);
        entry.set_client(call.client);
        entry.set_region(call.region);
        entry.set_request(call.request);
    }
    return log;
}

void answerProbe(const Asked &asked, const MockCluster::Condition &condition) {
    if (condition.queueFull)
        return asked.raise("org.apache.hadoop.hbase.CallQueueTooBigException", "Call queue is full");
    if (condition.denies)
        return asked.raise("org.apache.hadoop.hbase.security.AccessDeniedException", "Insufficient permissions", true);
    pb::ProbeReply reply;
    if (!condition.old) {
        pb::ProbeReply::Metric &wait = *reply.mutable_metrics()->add_metrics();
        wait.set_name("RPC_SCAN_QUEUE_WAIT_TIME");
        wait.set_value(condition.queueWait);
    }
    asked.answer(reply);
}

void refuse(const Asked &asked) {
    asked.raise("org.apache.hadoop.hbase.DoNotRetryIOException",
                "java.lang.UnsupportedOperationException: Unknown method " + asked.method, true);
}

} // namespace

MockCluster::MockCluster(const Shape &shape)
    : m_shape(shape), m_conditions(shape.servers),
      m_master([this](const Asked &asked) { answerAsMaster(asked); }, shape.roundTrip) {
    for (std::size_t server = 0; server < shape.servers; ++server)
        m_servers.emplace_back([this, server](const Asked &asked) { answerAsServer(asked, server); }, shape.roundTrip);
    const auto border = [&](std::size_t index) {
        return index % shape.regionsPerTable == 0 ? Bytes() : "user" + padded(index % shape.regionsPerTable, 6);
    };
    for (std::size_t number = 0; number < shape.tables * shape.regionsPerTable; ++number) {
        m_regions.push_back({.info = {tableName(number / shape.regionsPerTable),
                                      {border(number), border(number + 1)},
                                      startCode,
                                      padded(number, 32),
                                      serverName(number % shape.servers)},
                             .writes = 2.0 + scattered(number, 8),
                             .since = m_started});
    }
}

ClusterOptions MockCluster::options(std::chrono::milliseconds timeout) const {
    return {.registry = {m_master.endpoint()}, .timeout = timeout};
}

std::string MockCluster::serverName(std::size_t server) const {
    return hbase::ServerName{m_servers.at(server).endpoint(), startCode}.toString();
}

void MockCluster::set(std::size_t server, Condition condition) {
    const std::lock_guard lock(m_mutex);
    m_conditions.at(server) = std::move(condition);
}

void MockCluster::setWrites(std::size_t region, double rate) {
    const std::lock_guard lock(m_mutex);
    Region &changed = m_regions.at(region);
    changed.written += changed.writes * secondsSince(changed.since);
    changed.since = steady_clock::now();
    changed.writes = rate;
}

std::size_t MockCluster::calls(const std::string &method) const {
    const std::lock_guard lock(m_mutex);
    return m_calls.contains(method) ? m_calls.at(method) : 0;
}

MockCluster::Condition MockCluster::meet(const Asked &asked, std::optional<std::size_t> server) {
    const std::lock_guard lock(m_mutex);
    ++m_calls[asked.method];
    return server ? m_conditions[*server] : Condition();
}

void MockCluster::describe(std::size_t number, pb::RegionLoad &load) const {
    const std::lock_guard lock(m_mutex);
    const Region &region = m_regions[number];
    *load.mutable_region() = hbase::fullName(region.info.name());
    load.set_reads(static_cast<std::uint64_t>((3 + scattered(number + 1, 10)) * secondsSince(m_started)));
    load.set_writes(static_cast<std::uint64_t>(region.written + region.writes * secondsSince(region.since)));
    load.set_store_files(1 + scattered(number, 6));
    load.set_store_file_mib(200 + scattered(number + 2, 100) * scattered(number + 3, 90));
    load.set_mem_store_mib(scattered(number, 100));
    load.set_locality(number % m_shape.servers == 1 ? 0.5F : 1.0F);
    load.set_compaction(number % 97 == 4 ? 1 : 0);
    // As many bytes as HBase spends on the fields that RegionLens does not read.
    constexpr char otherBytes = 80;
    load.mutable_unknown_fields()->assign({'\xA2', '\x06', otherBytes}).append(otherBytes, 'x');
}

void MockCluster::describeServers(pb::StatusReply &reply, bool withLoads) const {
    std::unique_lock lock(m_mutex);
    const std::vector<Condition> conditions = m_conditions;
    lock.unlock();
    pb::StatusReply::Status &status = *reply.mutable_status();
    const auto addInTransition = [&](std::size_t number) {
        pb::StatusReply::Transition &transition = *status.add_in_transition();
        *transition.mutable_name() = hbase::fullName(region(number).name());
        *transition.mutable_state()->mutable_region() = hbase::encode(region(number));
    };
    for (std::size_t server = 0; server < m_shape.servers; ++server) {
        const Condition &condition = conditions[server];
        if (condition.dead) {
            name(*status.add_dead(), m_servers[server].endpoint());
            for (std::size_t number = server; number < m_regions.size(); number += m_shape.servers)
                addInTransition(number);
            continue;
        }
        if (condition.moving)
            addInTransition(server);
        name(*status.add_names(), m_servers[server].endpoint());
        if (!withLoads)
            continue;
        pb::StatusReply::Live &live = *status.add_live();
        name(*live.mutable_server(), m_servers[server].endpoint());
        live.mutable_load()->set_max_heap_mib(32768);
        live.mutable_load()->set_used_heap_mib(9000 + scattered(server, 12000));
        for (std::size_t number = server; number < m_regions.size(); number += m_shape.servers)
            describe(number, *live.mutable_load()->add_regions());
        for (std::uint32_t handler = 0; handler <= condition.busy && handler < handlers && !condition.old; ++handler) {
            pb::StatusReply::Task &task = *live.mutable_load()->add_tasks();
            task.set_description("RpcServer.default.FPBQ.Fifo.handler=" + std::to_string(handlers - 1 - handler) +
                                 ",queue=0");
            task.set_state(handler < condition.busy ? 0 : taskWaiting);
        }
    }
}

void MockCluster::answerAsMaster(const Asked &asked) {
    meet(asked, std::nullopt);
    if (asked.method == "GetClusterStatus") {
        pb::StatusRequest request;
        request.ParseFromString(asked.body);
        pb::StatusReply reply;
        reply.mutable_status()->mutable_version()->set_text("2.6.4");
        reply.mutable_status()->set_balancer_on(true);
        name(*reply.mutable_status()->mutable_master(), m_master.endpoint());
        describeServers(reply, std::ranges::count(request.parts(), pb::StatusRequest::LIVE_SERVERS) > 0);
        asked.answer(reply);
    } else if (asked.method == "GetTableNames") {
        pb::Tables names;
        for (std::size_t table = 0; table < m_shape.tables; ++table)
            *names.add_tables() = hbase::encode(tableName(table));
        asked.answer(names);
    } else if (asked.method == "ListNamespaceDescriptors") {
        pb::Namespaces spaces;
        for (const char *space : {"default", "hbase"})
            spaces.add_namespaces()->set_name(space);
        asked.answer(spaces);
    } else if (asked.method == "Scan") {
        asked.answer(tableStates(m_shape.tables));
    } else if (asked.method == "getProcedureResult") {
        asked.answer(pb::Empty());
    } else {
        refuse(asked);
    }
}

void MockCluster::answerAsServer(const Asked &asked, std::size_t server) {
    const Condition condition = meet(asked, server);
    if (condition.hung || condition.dead)
        return;
    if (asked.method == "GetRegionLoad") {
        pb::Tables wanted;
        wanted.ParseFromString(asked.body);
        pb::RegionLoads loads;
        for (std::size_t number = server; number < m_regions.size(); number += m_shape.servers) {
            if (wanted.tables().empty() || hbase::decode(wanted.tables(0)) == region(number).table)
                describe(number, *loads.add_loads());
        }
        asked.answer(loads);
    } else if (asked.method == "GetOnlineRegion") {
        pb::Regions online;
        for (std::size_t number = server; number < m_regions.size(); number += m_shape.servers)
            *online.add_regions() = hbase::encode(region(number));
        asked.answer(online);
    } else if (asked.method == "Scan") {
        answerProbe(asked, condition);
    } else if (asked.method == "GetSlowLogResponses" && !condition.old) {
        asked.answer(logOf(condition.slowCalls));
    } else {
        refuse(asked);
    }
}

} // namespace rl::test
