#pragma once

#include "views/paint/heat_grid.h"
#include "views/paint/heat_picture.h"

#include <QWidget>

namespace rl {

/// Shows a LoadMatrix, and the figures of the cell under the mouse or the keyboard's cursor.
/// Arrows move the cursor; Home, End, Page Up and Page Down move it far; H finds the hottest cell; Escape hides it.
class HeatmapWidget : public QWidget {
    Q_OBJECT
public:
    explicit HeatmapWidget(QWidget *parent = nullptr);

    /// The cursor stays on its key and time. With no matrix, or one without rows, only the notice is shown.
    void setGrid(const std::shared_ptr<const HeatGrid> &grid);
    void setContent(HeatPicture::Content content);
    const HeatPicture::Content &content() const { return m_content; }
    /// A message over the middle of the map; empty for none.
    void setNotice(const QString &title, const QString &hint = {});
    QString notice() const { return m_noticeTitle; }

    /// Takes the focus, and puts the cursor on the region that holds this key at this time.
    void pointAt(const Bytes &key, Timestamp time);
    /// The lines of the card that is showing.
    QStringList figures() const;
    /// Null while there is nothing to draw.
    const HeatPicture *picture() const;

    QSize sizeHint() const override { return {640, 400}; }
    QSize minimumSizeHint() const override { return {260, 160}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    struct Cursor {
        Bytes key;
        Timestamp time = 0;
    };
    /// What is pointed at. There is no region where nothing was recorded.
    struct Spot {
        std::size_t column = 0;
        std::optional<std::size_t> region;
        QRect rect;
    };

    std::optional<Spot> spot() const;
    Spot spotOf(const Cursor &cursor) const;
    std::size_t rowOf(const Bytes &key) const;
    Cursor cursorOn(HeatCell cell) const;
    Cursor hottest() const;
    Cursor moved(Cursor cursor, std::ptrdiff_t columns, std::ptrdiff_t regions) const;
    void setKeyCursor(std::optional<Cursor> cursor);
    void paintCard(QPainter &painter, const Spot &spot) const;
    void paintNotice(QPainter &painter) const;

    HeatPicture::Content m_content;
    mutable std::optional<HeatPicture> m_picture;
    std::optional<QPoint> m_mouse;
    std::optional<Cursor> m_cursor;
    QString m_noticeTitle;
    QString m_noticeHint;
};

/// The colours of a HeatScale with their rates.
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

/// The key, or "(start)" and "(end)" for the table's edges.
QString formatRangeStart(const KeyRange &range);
QString formatRangeEnd(const KeyRange &range);
/// "2025-03-04 … 2025-03-05"
QString formatKeyRange(const KeyRange &range);
/// "10:02:11", after the date unless that is today.
QString formatMoment(Timestamp time);
/// "4,310 writes/s", "0.4 reads/s"
QString formatRate(double rate, Metric metric);
/// "host:16020" for "host,16020,1700000000000".
QString formatServer(const std::string &server);

} // namespace rl
