#pragma once

#include "engine/model/descriptors.h"
#include "views/common/jobs.h"
#include "views/common/view.h"

class QLabel;
class QPushButton;

namespace rl {

class Banner;
class DemoSide;
class HeatLegend;
class LoadFeed;
class Workspace;

namespace demo {
struct Tables;
}

/// Writes made-up calls into a table keyed by time and a salted one, and shows both heatmaps side by side.
/// It starts as soon as the workspace is open, and stops when it is destroyed. It refuses a cluster and a read-only
/// profile.
class DemoView : public View {
    Q_OBJECT
public:
    explicit DemoView(Workspace *workspace, QWidget *parent = nullptr);

    /// Does nothing while it runs.
    void start();
    void stop();

    /// Why the demo cannot run there; empty when it can.
    static QString whyNot(const Workspace &workspace);

signals:
    /// The user wants that table's own heatmap, with its findings.
    void heatmapRequested(const rl::TableName &table);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void layOut();
    void prepare();
    void write(const demo::Tables &tables);
    void end(const std::optional<Error> &error);
    void showState();
    void showLoad();

    Workspace *m_workspace;
    LoadFeed *m_feed;
    HeatLegend *m_legend;
    QPushButton *m_toggle;
    Banner *m_banner;
    DemoSide *m_byTime = nullptr;
    DemoSide *m_salted = nullptr;
    Request m_writing;
    bool m_wanted = false; ///< From Start until Stop or the end of the run.
    bool m_busy = false;   ///< Tables are being made, or calls written.
    bool m_stopping = false;
    std::vector<TableName> m_tables;
    std::int64_t m_written = 0;
};

} // namespace rl
