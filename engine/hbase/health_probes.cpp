#include "engine/hbase/health_probes.h"

#include "engine/hbase/health.pb.h"
#include "engine/model/health.h"
#include "engine/net/waiting.h"

#include <algorithm>
#include <charconv>

namespace rl::hbase {
namespace {

using std::chrono::steady_clock;

constexpr std::size_t callsAtOnce = 256;
constexpr std::uint32_t mostSlowCalls = 25;
constexpr std::size_t longestRequest = 2000;
/// Servers report to the master every three seconds.
constexpr std::chrono::seconds reportLife{2};
constexpr std::uint32_t taskRunning = 0;

double millisecondsSince(Call::Time start) {
    return std::chrono::duration<double, std::milli>(steady_clock::now() - start).count();
}

/// 9 for "RpcServer.default.FPBQ.Fifo.handler=9,queue=0,port=16020".
std::uint16_t handlerNumber(std::string_view description) {
    description.remove_prefix(description.find('=') + 1);
    std::uint16_t number = 0;
    std::from_chars(description.begin(), description.end(), number);
    return number;
}

bool saysQueueFull(const Failure &failure) {
    const std::string_view words = failure.what();
    return words.find("CallQueueTooBig") != words.npos || words.find("CallDropped") != words.npos;
}

/// It waits in the queue of the application's calls, and then touches nothing: no file holds a cell of its empty time
/// range, and a region counts only the rows that it returns.
pb::Probe probeOf(const Bytes &region) {
    pb::Probe probe;
    *probe.mutable_region() = fullName(region);
    probe.mutable_scan()->mutable_times()->set_min(0);
    probe.mutable_scan()->mutable_times()->set_max(0);
    probe.mutable_scan()->set_cache_blocks(false);
    probe.set_most_results(0);
    probe.set_close(true);
    probe.set_wants_metrics(true);
    return probe;
}

} // namespace

void HealthProbes::note(const pb::StatusReply &report) {
    std::vector<Target> targets;
    for (const auto &live : report.status().live()) {
        Target &target = targets.emplace_back(Target{ServerName::of(live.server())});
        // System tables, administration and replication have handlers of their own. A handler is listed from its first
        // call on, and those with the highest numbers get calls first.
        std::uint32_t listed = 0;
        for (const auto &task : live.load().tasks()) {
            if (task.description().starts_with("RpcServer.default.")) {
                target.handlers = std::max({target.handlers, ++listed, handlerNumber(task.description()) + 1U});
                target.busyHandlers += task.state() == taskRunning ? 1 : 0;
            }
        }
        for (const pb::RegionLoad &load : live.load().regions()) {
            if (const Bytes &name = load.region().name(); !name.starts_with("hbase:"))
                target.regions.try_emplace(name.substr(0, name.find(',')), name);
        }
    }
    std::ranges::sort(targets, {}, [](const Target &target) { return target.server.toString(); });
    const std::lock_guard lock(m_mutex);
    m_targets = std::move(targets);
    m_noted = steady_clock::now();
}

std::vector<HealthProbes::Target> HealthProbes::targets(const Call &call) {
    std::unique_lock lock(m_mutex);
    if (!m_noted || steady_clock::now() - *m_noted > reportLife) {
        lock.unlock();
        pb::StatusRequest request;
        request.add_parts(pb::StatusRequest::LIVE_SERVERS);
        note(Master(m_session).read<pb::StatusReply>("GetClusterStatus", request, call));
        lock.lock();
    }
    return m_targets;
}

std::vector<ServerHealth> HealthProbes::ask(const Call &call) {
    const std::vector<Target> all = targets(call);
    std::vector<ServerHealth> health(all.size());
    std::vector<std::optional<double>> adminTimes(all.size());
    // A server's two calls use different sockets and fill different fields.
    forEachAtOnce(2 * all.size(), callsAtOnce, [&](std::size_t number) {
        const std::size_t index = number / 2;
        const Call share = within(call, m_session.options().timeout / 5);
        if (number % 2 == 0)
            probe(all[index], health[index], share);
        else
            adminTimes[index] = readSlowCalls(all[index], health[index], share);
    });
    Call{call.stop}.check();

    for (std::size_t index = 0; ServerHealth & each : health) {
        const Target &target = all[index];
        each.name = target.server.toString();
        if (target.handlers > 0) {
            each.handlers = target.handlers;
            each.busyHandlers = target.busyHandlers;
        }
        // With no region to probe, the call for the log is the only sign of life.
        if (!each.replyTime && !each.error && !each.queueFull) {
            each.replyTime = adminTimes[index];
            if (!each.replyTime)
                each.error = each.slowCallsError;
        }
        ++index;
    }
    return health;
}

void HealthProbes::probe(const Target &target, ServerHealth &health, const Call &call) {
    std::unique_lock lock(m_mutex);
    const auto chosen =
        std::ranges::find_if(target.regions, [&](const auto &entry) { return !m_deniedTables.contains(entry.first); });
    lock.unlock();
    if (chosen == target.regions.end())
        return;
    std::optional<Call::Time> sent;
    try {
        const std::shared_ptr<Channel> channel = m_session.channel(target.server.endpoint, Service::Client, call);
        sent = steady_clock::now();
        pb::ProbeReply reply;
        channel->ask({"Scan", probeOf(chosen->second)}, reply, call);
        health.replyTime = millisecondsSince(*sent);
        for (const auto &metric : reply.metrics().metrics()) {
            if (metric.name() == "RPC_SCAN_QUEUE_WAIT_TIME")
                health.queueWait = static_cast<double>(metric.value());
        }
    } catch (const Failure &failure) {
        if (saysQueueFull(failure)) {
            health.queueFull = true;
        } else if (!sent || failure.remedy == Remedy::Reconnect || failure.code() == Code::Timeout) {
            health.error = failure;
        } else {
            // A refusal has waited in the same queue.
            health.replyTime = millisecondsSince(*sent);
            lock.lock();
            if (failure.code() == Code::Denied)
                m_deniedTables.insert(chosen->first);
        }
    }
}

/// Gives the time to the answer, if one came.
std::optional<double> HealthProbes::readSlowCalls(const Target &target, ServerHealth &health, const Call &call) {
    std::optional<Call::Time> sent;
    try {
        const std::shared_ptr<Channel> channel = m_session.channel(target.server.endpoint, Service::Admin, call);
        pb::SlowCallsRequest request;
        request.set_most(mostSlowCalls);
        pb::SlowCalls reply;
        sent = steady_clock::now();
        channel->ask({"GetSlowLogResponses", request}, reply, call);
        for (const auto &entry : reply.entries()) {
            health.slowCalls.push_back({entry.started(), entry.queued_ms(), entry.processed_ms(),
                                        static_cast<std::uint64_t>(std::max<std::int64_t>(0, entry.response_bytes())),
                                        entry.method(), entry.user(), entry.client(), entry.region(),
                                        entry.request().substr(0, longestRequest)});
        }
        std::ranges::stable_sort(health.slowCalls, std::greater(), &SlowCall::started);
    } catch (const Failure &failure) {
        health.slowCallsError = failure.code() == Code::Unsupported
                                    ? Error(Code::Unsupported, "HBase has a slow-call log from version 2.3 on.")
                                    : Error(failure);
        if (!sent || failure.remedy != Remedy::None)
            return std::nullopt;
    }
    return millisecondsSince(*sent);
}

} // namespace rl::hbase
