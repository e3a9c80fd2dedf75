#include "views/cluster/cluster_feed.h"

#include "engine/load/load_recorder.h"
#include "views/common/format.h"
#include "views/common/workspace.h"

#include <QTimer>
#include <QWidget>

namespace rl {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

constexpr milliseconds stepInterval{50};
/// The master's report is large. The rest is many times as long as it took, so a slow master is asked less often.
constexpr int restFactor = 10;
constexpr milliseconds longestRest{60000};

} // namespace

ClusterFeed::ClusterFeed(Workspace *workspace, QObject *parent) : QObject(parent), m_workspace(workspace) {
    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &ClusterFeed::step);
    timer->start(stepInterval);
    connect(workspace, &Workspace::regionsChanged, this, &ClusterFeed::refresh);
    connect(workspace, &Workspace::tablesChanged, this, &ClusterFeed::refresh);
}

void ClusterFeed::refresh() {
    m_loadsWanted = true;
    m_readingStatus.cancel();
    m_statusDue = {};
}

QString ClusterFeed::problem() const {
    // The window itself says that a cluster has stopped answering.
    if (m_sampleError && m_loads && m_workspace->silence())
        return tr("These figures are from %1.").arg(formatTimeOfDay(m_loadsTime));
    if (m_sampleError && m_loads)
        return tr("These figures are from %1. %2").arg(formatTimeOfDay(m_loadsTime), toQString(*m_sampleError));
    if (m_sampleError)
        return tr("The load could not be read. %1").arg(toQString(*m_sampleError));
    return m_statusError ? tr("The state of the servers could not be read. %1").arg(toQString(*m_statusError))
                         : QString();
}

void ClusterFeed::setError(std::optional<Error> &slot, std::optional<Error> error) {
    m_outdated |= slot.has_value() != error.has_value();
    slot = std::move(error);
}

void ClusterFeed::step() {
    if (std::ranges::none_of(m_followers, [](const QPointer<QWidget> &page) { return page && page->isVisible(); }))
        return;
    const LoadRecorder &recorder = *m_workspace->recorder();
    setError(m_sampleError, recorder.status().sampleError);
    if (auto sample = recorder.latest(); sample != m_sample) {
        m_sample = std::move(sample);
        m_outdated = true;
        if (m_sample->time > m_loadsTime) {
            m_loads = {m_sample, &m_sample->loads};
            m_loadsTime = m_sample->time;
        }
    }
    if (m_loadsWanted && !m_readingLoads.isRunning())
        readLoads();
    if (steady_clock::now() >= m_statusDue && !m_readingStatus.isRunning())
        readStatus();
    if (m_outdated && !m_assembling.isRunning())
        assemble();
}

void ClusterFeed::readLoads() {
    m_loadsWanted = false;
    // A failure would be the next sample's too, which is the one to tell.
    m_readingLoads = m_workspace->read(
        this, [](Connection &connection, const Task &task) { return connection.regionLoads(std::nullopt, task); },
        [this, started = Clock::system()->now()](std::vector<RegionLoad> loads) {
            m_loads = std::make_shared<const std::vector<RegionLoad>>(std::move(loads));
            m_loadsTime = started;
            m_outdated = true;
        },
        {});
}

void ClusterFeed::readStatus() {
    const auto rest = [this, started = steady_clock::now()] {
        const auto took = std::chrono::ceil<milliseconds>(steady_clock::now() - started);
        m_statusDue =
            steady_clock::now() + std::clamp(took * restFactor, m_workspace->recorder()->interval(), longestRest);
    };
    const auto done = [this, rest](ClusterStatus status) {
        rest();
        std::map<std::string, Timestamp> since;
        const Timestamp now = Clock::system()->now();
        m_facts.longestTransition = 0;
        for (const RegionInfo &region : status.regionsInTransition) {
            const auto seen = m_facts.inTransitionSince.find(region.encodedName);
            const Timestamp first = seen == m_facts.inTransitionSince.end() ? now : seen->second;
            since[region.encodedName] = first;
            m_facts.longestTransition = std::max(m_facts.longestTransition, now - first);
        }
        m_facts.inTransitionSince = std::move(since);
        m_facts.status = std::move(status);
        m_outdated = true;
        setError(m_statusError, std::nullopt);
        if (!m_readingHealth.isRunning())
            readHealth();
    };
    m_readingStatus = m_workspace->read(
        this, [](Connection &connection, const Task &task) { return connection.status(task); }, done,
        [this, rest](const Error &error) {
            rest();
            setError(m_statusError, error);
        });
}

void ClusterFeed::readHealth() {
    m_readingHealth = m_workspace->read(
        this, [](Connection &connection, const Task &task) { return connection.serverHealth(task); },
        [this](std::vector<ServerHealth> health) {
            m_facts.health = std::move(health);
            m_outdated = true;
        },
        [this](const Error &error) { setError(m_statusError, error); });
}

void ClusterFeed::assemble() {
    m_outdated = false;
    const auto work = [facts = m_facts, loads = m_loads, recorder = m_workspace->recorder(),
                       onCluster = m_workspace->profile().isCluster()](Connection &, const Task &) {
        return std::make_shared<const ClusterState>(
            assembleState(facts, loads.get(), currentLoad(*recorder), onCluster, Clock::system()->now()));
    };
    m_assembling = m_workspace->read(
        this, work,
        [this](std::shared_ptr<const ClusterState> state) {
            m_state = std::move(state);
            emit changed();
        },
        [this](const Error &error) { m_statusError = error; });
}

} // namespace rl
