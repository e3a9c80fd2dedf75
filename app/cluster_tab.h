#pragma once

#include "app/tabs.h"
#include "engine/model/cell.h"

namespace rl {

class ClusterFeed;

/// A connection as a whole: its overview, servers, regions and heatmap.
class ClusterTab final : public PagedTab {
    Q_OBJECT
public:
    enum Page { Overview, Servers, Regions, Heatmap };

    explicit ClusterTab(Workspace *workspace);

signals:
    void browseRequested(const rl::TableName &table, const rl::KeyRange &keys);
    void heatmapRequested(const rl::TableName &table);

private:
    View *makePageAt(int index) override;

    ClusterFeed *m_feed = nullptr;
};

} // namespace rl
