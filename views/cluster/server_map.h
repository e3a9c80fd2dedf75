#pragma once

#include "views/cluster/tile_layout.h"
#include "views/paint/heat_scale.h"

#include <QAbstractScrollArea>

class QVariantAnimation;

namespace rl {

/// Servers as cards, and their regions as tiles by size and heat. A tile is dragged to another card to move its region.
/// Left and Right go through the tiles, Up and Down through the servers; H finds the hottest region, M moves the chosen
/// one, and Enter browses it.
class ServerMap final : public QAbstractScrollArea {
    Q_OBJECT
public:
    struct Options {
        Metric metric = Metric::Requests;
        std::optional<TableName> table;
        bool large = false;
    };

    explicit ServerMap(QWidget *parent = nullptr);

    /// During a drag it waits for the drop. Regions that have changed their server fly there.
    void setState(std::shared_ptr<const ClusterState> state);
    void setOptions(Options options);
    /// Why no region may be moved; empty while they may.
    void setImmovable(const QString &reason) { m_immovable = reason; }

    const ClusterState &state() const { return *m_state; }
    const HeatScale &scale() const { return m_scale; }
    /// Whether the option `large` would change anything.
    bool isCrowded() const;
    /// In the viewport. Empty for what is not shown.
    QRect serverRect(const std::string &server) const;
    QRect regionRect(const std::string &encodedName) const;

    /// Scrolls there. Otherwise the choice follows a region from server to server.
    void chooseServer(const std::string &server);
    /// Null for none. They live until the next chosenChanged().
    const ServerRow *chosenServer() const;
    const RegionRow *chosenRegion() const;

signals:
    /// Also after each new state.
    void chosenChanged();
    /// These are about what is chosen. An empty server leaves the choice to the user.
    void moveWanted(const std::string &server);
    void browseWanted();
    void menuWanted(const QPoint &globalPosition);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void timerEvent(QTimerEvent *event) override;

private:
    using Spot = TileLayout::Spot;
    struct Drag {
        QPoint from;
        QPoint at;           ///< Both in the viewport.
        int scrollTimer = 0; ///< Not zero once the pointer has gone far enough.
    };

    QPoint scrolled() const;
    std::optional<Spot> spotAt(QPoint inViewport) const;
    const RegionRow &regionAt(const Spot &spot) const;
    void layOut();
    void fitScale();
    void startFlights(const ClusterState &before, const TileLayout &was);
    void choose(std::optional<Spot> spot, bool reveal);
    std::optional<Spot> stepped(int key) const;
    std::optional<Spot> hottest() const;
    void hover(std::optional<Spot> spot);
    bool isDragging() const { return m_drag && m_drag->scrollTimer != 0; }
    std::optional<std::size_t> dropTarget() const;
    void endDrag();
    QString describe(const Spot &spot) const;

    // In server_map_paint.cpp.
    void paintCard(QPainter &painter, std::size_t index) const;
    void paintHeader(QPainter &painter, std::size_t index) const;
    void paintTile(QPainter &painter, const QRect &rect, const RegionRow &row) const;
    void paintMarks(QPainter &painter) const;
    void paintDragged(QPainter &painter) const;

    std::shared_ptr<const ClusterState> m_state = std::make_shared<const ClusterState>();
    std::shared_ptr<const ClusterState> m_waiting;
    Options m_options;
    TileLayout m_layout;
    HeatScale m_scale;
    QString m_immovable;

    std::string m_server; ///< These two outlast a state, and m_chosen is where they are in this one.
    std::string m_region;
    std::optional<Spot> m_chosen;
    std::optional<Spot> m_hovered;
    std::optional<Drag> m_drag;
    std::map<std::string, QRect> m_flights; ///< Where each region set out from, by encoded name.
    QVariantAnimation *m_flying;
};

} // namespace rl
