#pragma once

#include "engine/keys/key_histogram.h"

#include <QWidget>

#include <memory>
#include <optional>

namespace rl {

/// Sorted split keys laid over a sample of row keys. Boundary n ends region n. An edit searches the sample once.
class SampledSplits {
public:
    SampledSplits() = default;
    SampledSplits(std::shared_ptr<const keys::KeyHistogram> sample, std::vector<Bytes> keys);

    /// Null for none; there are no keys then.
    const std::shared_ptr<const keys::KeyHistogram> &sample() const { return m_sample; }
    const std::vector<Bytes> &keys() const { return m_keys; }
    /// On the sample's axis, one for each key.
    const std::vector<double> &positions() const { return m_positions; }
    int regions() const { return static_cast<int>(m_keys.size()) + 1; }
    /// Of the sample, from 0 to 1.
    double share(int region) const;
    double busiestShare() const;
    int emptyRegions() const;

    /// Gives the new boundary's index; nothing for a key that is empty or there already.
    std::optional<int> insert(Bytes key);
    void erase(int boundary);

private:
    std::size_t rankOf(const Bytes &key) const;

    std::shared_ptr<const keys::KeyHistogram> m_sample;
    std::vector<Bytes> m_keys;
    std::vector<double> m_positions;
    std::vector<std::size_t> m_ranks; ///< How many of the sample's keys lie before each.
};

/// Draws where a sample's keys lie, with the region boundaries as pins to drag, add and remove.
/// Left and Right choose a boundary, and with Shift move it; Insert adds one, Delete removes it; plus and minus zoom.
class SplitHistogram : public QWidget {
    Q_OBJECT
public:
    explicit SplitHistogram(QWidget *parent = nullptr);

    /// During a drag the boundaries stay as the user holds them.
    void setContent(std::shared_ptr<const keys::KeyHistogram> sample, const std::vector<Bytes> &keys);
    /// Regions to flag, in order, until the boundaries change.
    void setUnreachable(std::vector<int> regions);
    const SampledSplits &splits() const { return m_splits; }
    /// Chooses the boundary that ends the region, or for the last region starts it, and brings it into view.
    void showRegion(int region);
    /// -1 for none.
    int currentBoundary() const { return m_current; }

    /// Where a position on the sample's axis is drawn, and back.
    double xOf(double position) const;
    double positionAt(double x) const;
    /// Shows 1 / `factor` of what is shown now.
    void zoom(double factor);
    bool isZoomed() const { return m_span < 1; }

signals:
    /// splits() differ from before, also in the middle of a drag.
    void moved();
    /// The user has finished a change.
    void edited();
    void regionClicked(int region);
    void zoomed();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Grip { None, Boundary, Axis, Overview };

    QRectF plot() const;
    int regionAt(double position) const;
    /// -1 when none is near.
    int boundaryNear(double x) const;
    Bytes keyAt(double x) const;
    QString describe(int region) const;

    void setView(double from, double span);
    void zoomAround(double position, double factor);
    void frame();
    void choose(int boundary);
    bool moveCurrent(Bytes key);
    void nudge(int direction);
    void add(Bytes key);
    void addBesideCurrent();
    void removeCurrent();

    void paintBars(QPainter &painter) const;
    void paintShares(QPainter &painter) const;
    void paintPins(QPainter &painter) const;
    void paintCurrent(QPainter &painter) const;
    void paintOverview(QPainter &painter) const;

    SampledSplits m_splits;
    std::vector<int> m_unreachable;
    double m_from = 0;
    double m_span = 1;
    bool m_viewChosen = false; ///< The user has zoomed, panned or edited, so new boundaries leave the view alone.
    int m_current = -1;
    Grip m_grip = Grip::None;
    double m_gripX = 0;
    Bytes m_gripKey;
    bool m_dragged = false;
};

} // namespace rl
