#include "engine/profiles/phoenix_gate.h"

#include "engine/phoenix/catalogue.h"

namespace rl {
namespace {

constexpr std::chrono::seconds trustedFor{10};
/// A table that was plain before does not wait longer for a catalogue whose server is away.
constexpr std::chrono::seconds longestRecheck{1};

} // namespace

void PhoenixGate::admitEdit(Connection &inner, const TableName &table, const Call &call) {
    std::unique_lock lock(m_mutex);
    const Call::Time now = Call::Time::clock::now();
    const auto known = m_plainUntil.find(table);
    const bool wasPlain = known != m_plainUntil.end();
    if (m_allowed.contains(table) || (wasPlain && now < known->second))
        return;
    lock.unlock();

    Call asking = call;
    asking.origin = Origin::Browsing;
    if (wasPlain)
        asking.deadline = now + longestRecheck;
    bool refused = false;
    try {
        refused = phoenix::belongsToPhoenix(inner, table, asking);
    } catch (const Error &) {
        if (!wasPlain)
            throw;
    }

    lock.lock();
    if (!refused) {
        m_plainUntil[table] = Call::Time::clock::now() + trustedFor;
        return;
    }
    m_plainUntil.erase(table);
    if (m_watcher)
        m_watcher(table);
    throw Error(Code::PhoenixTable,
                "%1 is a Phoenix table. Change it through Phoenix, which maintains its indexes and its catalogue. To "
                "change it directly all the same, agree when the window asks, or start the program with "
                "--override-phoenix.",
                table.toString());
}

void PhoenixGate::admitReshaping(Connection &inner, const TableName &table, const Call &call) {
    for (const FamilyDescriptor &family : inner.describeTable(table, call).families) {
        if (family.name.starts_with(phoenix::localFamilyPrefix)) {
            throw Error(Code::Unsupported,
                        "%1 has a local index of Phoenix. Splitting or merging its regions can abort the region "
                        "servers, as it does with Phoenix 5.2.1 on HBase 2.6.4. If your releases are known to "
                        "manage it, start the program with --override-phoenix.",
                        table.toString());
        }
    }
}

void PhoenixGate::allow(const TableName &table) {
    const std::lock_guard lock(m_mutex);
    m_allowed.insert(table);
}

void PhoenixGate::watch(Watcher watcher) {
    const std::lock_guard lock(m_mutex);
    m_watcher = std::move(watcher);
}

} // namespace rl
