#pragma once

#include "views/keylab/predictor.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace rl {
class HeatLegend;
class HeatmapWidget;
class SplitEditor;
} // namespace rl

namespace rl::keylab {

class PartRow;
class SampleKeys;

/// The key's parts, the splits and the predicted heatmap. An open part's settings take the place of the splits.
class KeyPage : public QWidget {
    Q_OBJECT
public:
    KeyPage(Document *document, Predictor *predictor);

    HeatmapWidget *heatmap() const { return m_map; }

signals:
    void suggestionsWanted();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void showDesign();
    void showPrediction();
    void showSampleKeys();

    Document *m_document;
    Predictor *m_predictor;
    QLabel *m_notes;
    PartRow *m_parts;
    SampleKeys *m_samples;
    SplitEditor *m_splits;
    QCheckBox *m_grow;
    HeatLegend *m_legend;
    HeatmapWidget *m_map;
    std::shared_ptr<const Outcome> m_shown;
    std::size_t m_usualRegions = 0;
};

/// A page's content with the usual margins, which scrolls when the window is too small for it.
QWidget *scrolled(QWidget *content);

} // namespace rl::keylab
