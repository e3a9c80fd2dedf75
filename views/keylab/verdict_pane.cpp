#include "views/keylab/verdict_pane.h"

#include "views/common/elided_label.h"
#include "views/common/findings_pane.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace rl::keylab {

QString accessOf(const keys::QueryCost &cost) {
    return toQString(keys::accessText(cost.access, cost.requests));
}

QString effortOf(const keys::QueryCost &cost) {
    const QString regions = cost.regions == 1
                                ? VerdictPane::tr("1 region")
                                : VerdictPane::tr("%1 regions").arg(formatCount(static_cast<qint64>(cost.regions)));
    return cost.readPerReturned() < 1.05
               ? VerdictPane::tr("%1 · no row read in vain").arg(regions)
               : VerdictPane::tr("%1 · %2 rows read per row").arg(regions, formatCompact(cost.readPerReturned()));
}

Tone toneOf(const keys::QueryCost &cost) {
    constexpr std::size_t manyRequests = 50;
    constexpr double muchWaste = 1000;
    if (cost.access == keys::Access::FullScan)
        return Tone::Bad;
    return cost.requests > manyRequests || cost.readPerReturned() > muchWaste ? Tone::Warn : Tone::Text;
}

VerdictPane::VerdictPane(Predictor *predictor)
    : Panel(Qt::LeftEdge), m_predictor(predictor), m_findings(new FindingsPane), m_reads(new QScrollArea),
      m_footer(new QHBoxLayout) {
    setObjectName("verdictPane");
    setFixedWidth(m_findings->sizeHint().width());
    // Without a prediction it would call the design healthy.
    QSizePolicy keepsItsPlace = m_findings->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_findings->setSizePolicy(keepsItsPlace);
    m_findings->hide();
    m_reads->setObjectName("reads");
    m_reads->setFrameShape(QFrame::NoFrame);
    m_reads->setFocusPolicy(Qt::NoFocus);
    m_reads->setWidgetResizable(true);
    m_reads->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_reads->viewport()->setAutoFillBackground(false);
    QPushButton *edit = button("editQueries", tr("Edit queries"), ButtonRole::Link);
    connect(edit, &QPushButton::clicked, this, &VerdictPane::queriesWanted);

    auto *lines = new QVBoxLayout(this);
    lines->setContentsMargins({});
    lines->setSpacing(0);
    lines->addWidget(m_findings, 1);
    lines->addWidget(divider());
    auto *lower = new QVBoxLayout;
    lines->addLayout(lower);
    lower->setContentsMargins(grid::margin, grid::tiny, grid::margin, grid::inset);
    lower->setSpacing(grid::tiny);
    auto *title = new QHBoxLayout;
    lower->addLayout(title);
    title->addWidget(heading(tr("Reads")), 1);
    title->addWidget(edit);
    lower->addWidget(m_reads);
    lower->addSpacing(grid::gap);
    lower->addLayout(m_footer);
    connect(predictor, &Predictor::changed, this, &VerdictPane::showPrediction);
}

void VerdictPane::showPrediction() {
    const auto &outcome = m_predictor->outcome();
    m_findings->setEnabled(!m_predictor->error());
    m_reads->setEnabled(!m_predictor->error());
    if (std::exchange(m_shown, outcome) == outcome)
        return;
    const keys::Prediction &prediction = outcome->prediction;
    m_findings->show();
    m_findings->showLoad(prediction.matrix, prediction.diagnosis, Metric::Writes);

    auto *card = new Card;
    card->body()->setContentsMargins(grid::inset, grid::gap + 2, grid::inset, grid::gap + 2);
    for (int index = 0; const keys::QueryCost &cost : prediction.queries) {
        auto *entry = new QVBoxLayout;
        card->body()->addLayout(entry);
        entry->setSpacing(1);
        auto *top = new QHBoxLayout;
        entry->addLayout(top);
        top->setSpacing(grid::gap);
        top->addWidget(new ElidedLabel(QString::fromStdString(cost.name)), 1);
        QLabel *access = heading(accessOf(cost), 13);
        access->setObjectName(QStringLiteral("queryAccess%1").arg(index++));
        setTone(access, toneOf(cost));
        top->addWidget(access);
        entry->addWidget(new ElidedLabel(effortOf(cost), Tone::Dim, 12));
    }
    if (prediction.queries.empty())
        card->body()->addWidget(paragraph(tr("Add the application's queries to see what each would cost."), Tone::Dim));
    m_reads->setWidget(card);
    card->setAutoFillBackground(false);
    fitReads();
}

void VerdictPane::fitReads() {
    const QWidget *card = m_reads->widget();
    const int wanted = !card                       ? 0
                       : card->hasHeightForWidth() ? card->heightForWidth(width() - 2 * grid::margin)
                                                   : card->sizeHint().height();
    m_reads->setFixedHeight(std::min(wanted, height() / 3));
}

} // namespace rl::keylab
