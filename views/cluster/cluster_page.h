#pragma once

#include "views/cluster/cluster_state.h"
#include "views/common/view.h"

namespace rl {

class Banner;
class ClusterFeed;
class RegionGrid;
class Workspace;

/// A page of the Cluster tab. It is given each new state while it is visible.
class ClusterPage : public View {
    Q_OBJECT
public:
    explicit ClusterPage(ClusterFeed *feed);
    void refresh() override;

signals:
    void browseRequested(const rl::TableName &table, const rl::KeyRange &keys);

protected:
    void showEvent(QShowEvent *event) override;
    /// Shows state().
    virtual void showState() = 0;

    const ClusterState &state() const { return *m_state; }
    const std::shared_ptr<const ClusterState> &sharedState() const { return m_state; }
    Workspace *workspace() const;
    bool onCluster() const;
    /// For the outcome of an action.
    Banner *banner() const { return m_banner; }
    /// That banner and the one for the feed's problems, for the page to lay out.
    QWidget *notices() const { return m_notices; }

private:
    void follow();

    ClusterFeed *m_feed;
    std::shared_ptr<const ClusterState> m_state;
    QWidget *m_notices;
    Banner *m_problem;
    Banner *m_banner;
    QString m_shownProblem;
};

/// The regions of all tables.
class AllRegionsPage final : public ClusterPage {
    Q_OBJECT
public:
    explicit AllRegionsPage(ClusterFeed *feed);

private:
    void showState() override;

    RegionGrid *m_grid;
};

} // namespace rl
