#pragma once

#include "views/paint/heat_picture.h"
#include "views/paint/heat_words.h"
#include "views/paint/heat_zoom.h"

#include <QWidget>

namespace rl {

/// Shows a HeatGrid, with zoom, and the figures of the cell under the mouse or the keyboard's cursor.
/// docs/heatmaps.md lists its keys and gestures.
class HeatmapWidget : public QWidget {
    Q_OBJECT
public:
    explicit HeatmapWidget(QWidget *parent = nullptr);

    /// The zoom and the cursor stay on their keys and time. With no grid, or one without rows, only the notice is
    /// shown.
    void setGrid(std::shared_ptr<const HeatGrid> grid);
    const std::shared_ptr<const HeatGrid> &grid() const { return m_grid; }
    /// A message over the middle of the map; empty for none.
    void setNotice(const QString &title, const QString &hint = {});
    QString notice() const { return m_noticeTitle; }
    /// Names the finding with this evidence, and makes it stand out. When it is empty, that is the gravest.
    void chooseEvidence(std::vector<Evidence> evidence);
    const HeatOutline *chosenOutline() const;

    const HeatZoom &zoom() const { return m_zoom; }
    /// Changes the zoom, repaints, and tells of it.
    void changeZoom(const std::function<void(HeatZoom &)> &change);
    /// About the cursor, or else the middle.
    void zoomBy(double factor);

    /// Takes the focus, and puts the cursor on the region of the first table that holds this key at this time.
    void pointAt(const Bytes &key, Timestamp time);
    /// The lines of the card that is showing.
    QStringList figures() const;
    /// None while there is nothing to draw. It is valid until the next setGrid().
    std::optional<HeatPicture> picture() const;

    QSize sizeHint() const override { return {640, 400}; }
    QSize minimumSizeHint() const override { return {260, 160}; }

signals:
    void zoomChanged();
    /// It was clicked, or chosen with Enter or the menu key.
    void cellChosen(const rl::HeatCell &cell, QPoint globalPosition);
    void browseWanted(const rl::HeatCell &cell);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    struct Cursor {
        HeatRows::Name row;
        Timestamp time = 0;
    };
    /// What is pointed at. There is no cell where nothing was recorded.
    struct Spot {
        HeatPicture::Patch patch;
        std::optional<HeatCell> cell;
    };
    struct Drag {
        enum class Kind { Box, Pan, PanRows, PanTime };
        Kind kind = Kind::Box;
        QPoint from;
        QPoint last;
        bool begun = false; ///< Until the mouse has gone far enough, it is a click.
    };

    bool hasRows() const { return m_grid && m_grid->rows().size() > 0; }
    std::optional<Spot> spot() const;
    std::optional<Spot> spotAt(QPoint point) const;
    Spot spotOf(const Cursor &cursor) const;
    HeatViewport extentOf(const Spot &spot) const;
    Cursor cursorAt(std::size_t row, std::size_t column) const;
    Cursor hottest() const;
    /// The box that is being drawn, by mouse or keys, out to whole cells.
    std::optional<HeatViewport> box() const;
    void setKeyCursor(std::optional<Cursor> cursor);
    void moveCursor(std::ptrdiff_t columns, std::ptrdiff_t regions, bool selecting);
    bool moveByKey(const QKeyEvent &event);
    void pan(double ofHeight, double ofWidth);
    void choose(const std::optional<Spot> &spot, std::optional<QPoint> point);

    std::shared_ptr<const HeatGrid> m_grid;
    HeatZoom m_zoom;
    std::vector<Evidence> m_evidence;
    std::optional<QPoint> m_mouse;
    std::optional<Drag> m_drag;
    std::optional<Cursor> m_cursor;
    std::optional<Cursor> m_anchor; ///< Where Shift and the arrows began a box.
    QString m_noticeTitle;
    QString m_noticeHint;
};

/// The colours of a HeatScale with their values.
class HeatLegend : public QWidget {
    Q_OBJECT
public:
    explicit HeatLegend(QWidget *parent = nullptr);
    void setScale(const HeatScale &scale);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    HeatScale m_scale;
};

/// In the current theme.
HeatStyle themedHeatStyle();

/// The key, or "(start)" and "(end)" for the table's edges.
QString formatRangeStart(const KeyRange &range);
QString formatRangeEnd(const KeyRange &range);
/// "2025-03-04 … 2025-03-05"
QString formatKeyRange(const KeyRange &range);
/// "10:02:11", after the date unless that is today.
QString formatMoment(Timestamp time);
/// "4,310 writes/s", "0.4 reads/s", "12 MB in store files"
QString formatRate(double rate, Metric metric);

} // namespace rl
