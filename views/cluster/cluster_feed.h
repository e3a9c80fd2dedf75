#pragma once

#include "views/cluster/cluster_state.h"
#include "views/common/jobs.h"

class QWidget;

namespace rl {

struct LoadSample;
class Workspace;

/// Keeps a ClusterState fresh from the recorder's samples, the master and the servers. It asks nothing while no page
/// that follows it is visible, and no slow answer holds up another.
class ClusterFeed : public QObject {
    Q_OBJECT
public:
    /// The workspace is open.
    ClusterFeed(Workspace *workspace, QObject *parent);

    Workspace *workspace() const { return m_workspace; }
    void addFollower(QWidget *page) { m_followers.append(page); }
    /// Never null.
    const std::shared_ptr<const ClusterState> &state() const { return m_state; }
    /// Why a part of the state is missing or old; empty when none is.
    QString problem() const;
    /// Reads regions and servers now, without waiting for the next sample.
    void refresh();

signals:
    void changed();

private:
    void step();
    void readLoads();
    void readStatus();
    void readHealth();
    void assemble();
    void setError(std::optional<Error> &slot, std::optional<Error> error);

    Workspace *m_workspace;
    QList<QPointer<QWidget>> m_followers;
    std::shared_ptr<const ClusterState> m_state = std::make_shared<const ClusterState>();

    std::shared_ptr<const LoadSample> m_sample;
    std::shared_ptr<const std::vector<RegionLoad>> m_loads;
    Timestamp m_loadsTime = 0;
    ServerFacts m_facts;
    std::optional<Error> m_sampleError;
    std::optional<Error> m_statusError;
    bool m_outdated = false;
    bool m_loadsWanted = false;
    Call::Time m_statusDue;

    Request m_readingLoads;
    Request m_readingStatus;
    Request m_readingHealth;
    Request m_assembling;
};

} // namespace rl
