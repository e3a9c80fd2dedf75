#pragma once

#include "views/common/view.h"
#include "views/paint/heat_marks.h"

class QStackedWidget;

namespace rl {

class Banner;
class EmptyState;
class FindingsPane;
class HeatmapControls;
class HeatmapWidget;
class LoadFeed;
class RegionActions;
class Workspace;
struct LoadPicture;

/// A live heatmap; that of one table has its findings beside it. It reads the history only while it is visible.
class HeatmapView : public View {
    Q_OBJECT
public:
    /// Without a table it shows all tables of the connection.
    HeatmapView(Workspace *workspace, std::optional<TableName> table, QWidget *parent = nullptr);

    void refresh() override;

signals:
    void browseRequested(const rl::TableName &table, const rl::KeyRange &keys);
    void keyLabRequested();
    void loadRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct RunCure {
        Timestamp time = 0;
        QString action;
        std::optional<LoadSpread> before; ///< It is kept once that time has left the map.
        bool shown = false;
    };
    enum class Format { Png, Csv };

    void layOut();
    void connectControls();
    void connectFindings();
    bool isPaused() const;
    void setPaused(bool paused);
    void watch();
    void followZoom();
    void showLoad();
    void showNoSamples();
    void showNotice(const LoadPicture &picture);
    void showCure(const LoadPicture &picture);
    void showRecording();
    void showMenu(const HeatCell &cell, QPoint position);
    void chooseFile(Format format);

    Workspace *m_workspace;
    std::optional<TableName> m_table;
    LoadFeed *m_feed;
    HeatmapControls *m_controls;
    Banner *m_problem;
    Banner *m_outcome;
    Banner *m_cureNote;
    QStackedWidget *m_pages;
    HeatmapWidget *m_map;
    EmptyState *m_empty;
    RegionActions *m_regionActions;
    FindingsPane *m_findings = nullptr;
    std::optional<RunCure> m_cure;
    std::pair<double, double> m_watchedTime; ///< Zeros while the time is not held.
    bool m_watchedRows = false;
};

} // namespace rl
