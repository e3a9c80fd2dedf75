#pragma once

#include "views/heatmap/load_feed.h"

class QAction;
class QComboBox;
class QHBoxLayout;
class QPushButton;

namespace rl {

class HeatLegend;
class MarksLegend;
class SegmentedControl;

/// What stands above and below a live heatmap: what to show and when; the legends, the scale and the zoom.
class HeatmapControls : public QObject {
    Q_OBJECT
public:
    /// The actions go to `view`, where the command palette finds them. `whyNotInside` is empty where keys are sampled.
    HeatmapControls(QWidget *view, const QString &whyNotInside);

    QWidget *top() const { return m_top; }
    QWidget *bottom() const { return m_bottom; }
    /// Beside the export button.
    void addTool(QWidget *tool);

    /// Its span, step, options and cuts.
    LoadQuery query() const;
    /// Until the user chooses, a young history gets the shortest window, and a table of one region is shown from
    /// inside. True when that changed the query.
    bool fitTo(const LoadPicture &picture);
    /// Takes a window short enough to watch a change in.
    void showRecent();

    void showLegends(const HeatGrid &grid);
    void showState(bool paused, bool zoomed);

    QAction *pause;
    QAction *zoomIn;
    QAction *zoomOut;
    QAction *zoomReset;
    QAction *exportPng;
    QAction *exportCsv;

signals:
    void queryChanged();
    /// Also when it is the one that is shown.
    void windowChosen();

private:
    QAction *add(const char *objectName, const QString &text, const QString &iconName = {});
    void makeTop();
    void makeBottom();

    QWidget *m_view;
    QWidget *m_top;
    QWidget *m_bottom;
    QHBoxLayout *m_row = nullptr;
    QComboBox *m_metric;
    QComboBox *m_order;
    QComboBox *m_window;
    QPushButton *m_pause;
    HeatLegend *m_legend;
    MarksLegend *m_marksLegend;
    SegmentedControl *m_scale;
    SegmentedControl *m_fusion;
    QAction *m_marks;
    bool m_windowChosen = false;
    Timestamp m_youngSpan = std::numeric_limits<Timestamp>::max(); ///< So that the first samples fill the map.
    bool m_orderChosen = false;
};

} // namespace rl
