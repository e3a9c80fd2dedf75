#pragma once

#include "engine/load/diagnosis.h"
#include "views/common/jobs.h"
#include "views/common/widgets.h"

namespace rl {

class Banner;
class FindingCard;
class ShareBars;
class Workspace;

/// Beside a heatmap: what is wrong, where, and what to do; then the load by server and by region.
class FindingsPane : public SidePanel {
    Q_OBJECT
public:
    /// It explains a prediction, until setTable() is called.
    explicit FindingsPane(QWidget *parent = nullptr);

    /// Makes it the pane of a live table, which offers cures, "Browse rows", "Try in key lab" and a report.
    void setTable(Workspace *workspace, const TableName &table);
    /// For diagnose(): the live servers and their health. The pane keeps them fresh while it is visible.
    const DiagnosisContext &context() const { return m_context; }

    /// `metric` is that of the bars; for one that is no rate, they show requests.
    void showLoad(std::shared_ptr<const LoadMatrix> matrix, const Diagnosis &diagnosis, Metric metric);
    /// False while the map is paused: from the next showLoad() on, nothing is called "now".
    void setLive(bool live) { m_live = live; }
    /// Of the selected finding, to outline on the map. At first that is the gravest, unless it is a mere note.
    const std::vector<Evidence> &evidence() const { return m_evidence; }

signals:
    void evidenceChanged();
    /// The user wants to see the region that holds this key, at this time.
    void cellWanted(const rl::Bytes &key, rl::Timestamp time);
    void browseWanted(const rl::KeyRange &range);
    void keyLabWanted();
    /// Of a prediction: the user wants these split keys in the design.
    void splitsWanted(const std::vector<rl::Bytes> &splits);
    /// A cure has run. The map marks the time at which it began, so that before and after can be told.
    void cureRan(rl::Timestamp time, const QString &action);

protected:
    void showEvent(QShowEvent *event) override;
    void timerEvent(QTimerEvent *event) override;

private:
    /// A cure that was started here.
    struct Outcome {
        QString action;
        Timestamp began = 0;
        Timestamp ended = 0; ///< Zero while it runs.
    };

    FindingCard *addCard();
    void showCards();
    void choose(std::size_t index);
    void offerCure(const Finding &finding);
    void showOutcome();
    /// Whether a sample has been taken since the latest cure ended.
    bool hasSettled() const;
    void showShares(Metric metric);
    void askServers();
    void copyReport();

    std::vector<FindingCard *> m_cards;
    QVBoxLayout *m_cardColumn;
    QToolButton *m_copy;
    Banner *m_banner;
    FindingCard *m_outcomeCard;
    FindingCard *m_calm;
    QWidget *m_shares;
    QLabel *m_serversTitle;
    ShareBars *m_servers;
    QLabel *m_regionsTitle;
    ShareBars *m_regions;
    bool m_live = true;
    Workspace *m_workspace = nullptr;
    TableName m_table;
    DiagnosisContext m_context;
    Request m_asking;

    std::shared_ptr<const LoadMatrix> m_matrix;
    Diagnosis m_diagnosis;
    std::optional<std::tuple<FindingKind, Metric, bool>> m_chosen; ///< By the user; it outlasts new samples.
    std::vector<Evidence> m_evidence;
    std::optional<Outcome> m_outcome;
};

Tone toneOf(Severity severity);

} // namespace rl
