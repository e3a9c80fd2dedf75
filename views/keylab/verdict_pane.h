#pragma once

#include "views/common/widgets.h"
#include "views/keylab/predictor.h"

class QScrollArea;

namespace rl {
class FindingsPane;
}

namespace rl::keylab {

/// Beside the lab's pages: the findings about writes, and beneath them the cost of each query. Each scrolls by itself,
/// so that neither can push the other out of sight.
class VerdictPane : public Panel {
    Q_OBJECT
public:
    explicit VerdictPane(Predictor *predictor);

    FindingsPane *findings() const { return m_findings; }
    /// For the buttons at its foot.
    QHBoxLayout *footer() const { return m_footer; }

signals:
    void queriesWanted();

protected:
    void resizeEvent(QResizeEvent *) override { fitReads(); }

private:
    void showPrediction();
    void fitReads();

    Predictor *m_predictor;
    FindingsPane *m_findings;
    QScrollArea *m_reads;
    QHBoxLayout *m_footer;
    std::shared_ptr<const Outcome> m_shown;
};

/// "12 scans"
QString accessOf(const keys::QueryCost &cost);
/// "12 regions · 33 rows read per row"
QString effortOf(const keys::QueryCost &cost);
Tone toneOf(const keys::QueryCost &cost);

} // namespace rl::keylab
