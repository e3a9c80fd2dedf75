#include "engine/transfer/rolling_compaction.h"

#include "engine/transfer/rate_limit.h"

#include <algorithm>

namespace rl {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr std::chrono::milliseconds shortestRest = 500ms;
/// It rests at least this many times as long as a look at the regions took.
constexpr int restFactor = 4;
/// How long a request may lie in a server's queue, and a region may be unserved, before it is given up on.
constexpr auto patience = 1min;
/// A larger region cannot be rewritten between two looks.
constexpr std::uint64_t quickBytes = 64 << 20;

struct Running {
    std::string region;
    steady_clock::time_point since;
    std::uint32_t files = 0;
    std::uint64_t bytes = 0;
    bool seen = false;
};

class Roller {
public:
    Roller(Connection &connection, const CompactionPlan &plan, const Call &call, CompactionReport &report)
        : m_connection(connection), m_plan(plan), m_call(call), m_report(report), m_rate(plan.bytesPerSecond),
          m_families(connection.describeTable(plan.table, call).families.size()) {}

    void run(const std::function<void(std::size_t, std::size_t)> &progress) {
        for (;;) {
            const auto started = steady_clock::now();
            const std::vector<RegionLoad> loads = m_connection.regionLoads(m_plan.table, m_call);
            const auto took = std::chrono::duration_cast<std::chrono::milliseconds>(steady_clock::now() - started);
            std::erase_if(m_running, [&](Running &running) { return hasEnded(running, loads); });
            while (goesOn() && m_running.size() < m_plan.regionsAtOnce && m_rate.timeOwed() == 0ms &&
                   requestNext(loads)) {
            }
            const auto passed = static_cast<std::size_t>(std::ranges::count_if(loads, [&](const RegionLoad &load) {
                return !m_report.resumeKey || load.region.range.start < *m_report.resumeKey;
            }));
            m_report.regionsLeft = loads.size() - passed;
            if (progress)
                progress(passed - std::min(passed, m_running.size()), loads.size());
            if (!goesOn() && m_running.empty())
                return;
            m_call.pause(std::max({shortestRest, took * restFactor, m_running.empty() ? m_rate.timeOwed() : 0ms}));
        }
    }

private:
    bool goesOn() const { return m_report.resumeKey && (!m_plan.trial || m_report.requested.empty()); }

    /// A server reports a compaction that runs, but neither one that waits nor one that has ended.
    bool hasEnded(Running &running, const std::vector<RegionLoad> &loads) const {
        const auto load = std::ranges::find(loads, running.region, [](auto &each) { return each.region.encodedName; });
        if (load == loads.end())
            return true;
        running.seen |= load->compacting;
        const bool rewritten =
            load->storeFiles < running.files ||
            (load->storeFiles <= m_families && (load->storeFileBytes != running.bytes || running.bytes <= quickBytes));
        if (load->compacting || !(running.seen || rewritten || steady_clock::now() - running.since > patience))
            return false;
        m_report.bytesBefore += running.bytes;
        m_report.bytesAfter += load->storeFileBytes;
        return true;
    }

    /// False while no server has the next region, as during a split or a move.
    bool requestNext(const std::vector<RegionLoad> &loads) {
        const Bytes key = *m_report.resumeKey;
        const auto load = std::ranges::find_if(loads, [&](auto &each) { return each.region.range.contains(key); });
        if (load == loads.end()) {
            if (steady_clock::now() - m_missingSince.value_or(steady_clock::now()) > patience || loads.empty())
                throw Error(Code::WrongState, "No server has the region of %1 that holds the key '%2'.",
                            m_plan.table.toString(), displayBytes(key));
            m_missingSince = m_missingSince.value_or(steady_clock::now());
            return false;
        }
        m_missingSince.reset();
        if (load->storeFiles > 0) {
            m_connection.compact(m_plan.table, load->region.encodedName, true, m_call);
            m_report.requested.push_back(load->region.encodedName);
            m_running.push_back(
                {load->region.encodedName, steady_clock::now(), load->storeFiles, load->storeFileBytes, m_plan.blocks});
            m_rate.spend(load->storeFileBytes);
        }
        const Bytes &end = load->region.range.end;
        m_report.resumeKey = end.empty() ? std::nullopt : std::optional(end);
        return true;
    }

    Connection &m_connection;
    const CompactionPlan &m_plan;
    const Call &m_call;
    CompactionReport &m_report;
    RateLimit m_rate;
    std::size_t m_families;
    std::vector<Running> m_running;
    std::optional<steady_clock::time_point> m_missingSince;
};

} // namespace

CompactionReport compactByRegion(Connection &connection, const CompactionPlan &plan, const Call &call,
                                 const std::function<void(std::size_t, std::size_t)> &progress) {
    CompactionReport report{.resumeKey = plan.from};
    try {
        Roller(connection, plan, call, report).run(progress);
    } catch (const Error &error) {
        report.error = error;
    }
    return report;
}

} // namespace rl
