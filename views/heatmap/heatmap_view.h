#pragma once

#include "engine/load/load_matrix.h"
#include "engine/model/descriptors.h"
#include "views/common/view.h"

class QComboBox;
class QPushButton;
class QStackedWidget;

namespace rl {

class Banner;
class EmptyState;
class FindingsPane;
class HeatLegend;
class HeatmapWidget;
class LoadFeed;
class Workspace;

/// A table's live heatmap, with what it means beside it. It reads the history only while it is visible.
class HeatmapView : public View {
    Q_OBJECT
public:
    /// Without a table it shows all tables of the connection.
    HeatmapView(Workspace *workspace, std::optional<TableName> table, QWidget *parent = nullptr);

    void refresh() override;

signals:
    void browseRequested(const rl::TableName &table, const rl::KeyRange &keys);

private:
    QWidget *makeControls();
    Metric metric() const;
    void watch();
    void setPaused(bool paused);
    /// True when it chose another window.
    bool fitWindowToHistory(const LoadMatrix &matrix);
    void showLoad();
    void showNoSamples();
    void showNotice(const LoadMatrix &matrix);
    void showRecording();

    Workspace *m_workspace;
    TableName m_table;
    LoadFeed *m_feed;
    QComboBox *m_metric;
    QComboBox *m_window;
    QPushButton *m_pause;
    HeatLegend *m_legend;
    Banner *m_banner;
    QStackedWidget *m_pages;
    HeatmapWidget *m_map;
    EmptyState *m_empty;
    FindingsPane *m_findings;
    bool m_windowChosen = false;
};

} // namespace rl
