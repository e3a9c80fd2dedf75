#include "views/common/findings_pane.h"

#include "engine/load/cure.h"
#include "engine/load/report.h"
#include "engine/load/server_context.h"
#include "engine/model/clock.h"
#include "views/common/cures.h"
#include "views/common/finding_card.h"
#include "views/common/format.h"
#include "views/common/heatmap_widget.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QScrollArea>

namespace rl {
namespace {

constexpr std::size_t mostServers = 6;
constexpr std::size_t mostRegions = 4;
constexpr std::chrono::seconds serverInterval{15};

/// The time of a column; empty for "now", which is the last two columns of a live map, if they are short.
QString timeOf(const LoadMatrix &matrix, std::size_t column, bool live) {
    constexpr Timestamp longestNow = 10'000;
    if (live && column + 2 >= matrix.columns().size() && matrix.axis().step <= longestNow)
        return {};
    return formatMoment(matrix.axis().beginOf(column));
}

auto identityOf(const Finding &finding) {
    return std::tuple(finding.kind, finding.metric, finding.past);
}

} // namespace

Tone toneOf(Severity severity) {
    return severity == Severity::Critical ? Tone::Bad : severity == Severity::Warning ? Tone::Warn : Tone::Accent;
}

/// Names with their shares of the load, as bars.
class ShareBars : public QWidget {
public:
    struct Entry {
        QString name;
        double share = 0;
        bool hot = false;
    };

    explicit ShareBars(const QFont &nameFont) : m_nameFont(nameFont) {}

    void setEntries(std::vector<Entry> entries) {
        m_entries = std::move(entries);
        QStringList lines;
        for (const Entry &entry : m_entries)
            lines << entry.name + ": " + formatPercent(entry.share);
        setAccessibleDescription(lines.join('\n'));
        setFixedHeight(static_cast<int>(m_entries.size()) * rowHeight);
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override {
        constexpr int percentWidth = 44;
        constexpr int thickness = 10;
        const Colors &colors = Theme::colors();
        const QFontMetrics metrics(m_nameFont);
        int nameWidth = width() / 4;
        for (const Entry &entry : m_entries)
            nameWidth = std::max(nameWidth, std::min(metrics.horizontalAdvance(entry.name) + 2, width() / 2));
        const int longest = width() - nameWidth - grid::gap - percentWidth;

        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QRect row(0, 0, width(), rowHeight);
        for (const Entry &entry : m_entries) {
            painter.setFont(m_nameFont);
            painter.setPen(colors.dim);
            painter.drawText(row, Qt::AlignVCenter | Qt::TextSingleLine,
                             metrics.elidedText(entry.name, Qt::ElideMiddle, nameWidth));
            painter.setFont(Theme::font(12));
            painter.setPen(colors.text);
            painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, formatPercent(entry.share));
            painter.setPen(Qt::NoPen);
            painter.setBrush(entry.hot ? colors.bad : blend(colors.line, colors.dim, 0.6));
            painter.drawRoundedRect(QRect(nameWidth + grid::gap, row.top() + (rowHeight - thickness) / 2,
                                          std::max(qRound(entry.share * longest), 2), thickness),
                                    2, 2);
            row.translate(0, rowHeight);
        }
    }

private:
    static constexpr int rowHeight = 24;

    QFont m_nameFont;
    std::vector<Entry> m_entries;
};

FindingsPane::FindingsPane(QWidget *parent)
    : SidePanel(parent), m_cardColumn(new QVBoxLayout),
      m_copy(iconButton("copyReport", "copy", tr("Copy a report for a ticket"))), m_banner(new Banner),
      m_outcomeCard(new FindingCard), m_calm(new FindingCard), m_shares(new QWidget), m_serversTitle(heading({}, 13)),
      m_servers(named(new ShareBars(Theme::font(12)), "serverShares", tr("Load by server"))),
      m_regionsTitle(heading({}, 13)),
      m_regions(named(new ShareBars(Theme::monoFont(11)), "regionShares", tr("Busiest regions, by start key"))) {
    named(this, "findings", tr("Findings"));
    m_outcomeCard->setObjectName("cureOutcome");
    m_serversTitle->setWordWrap(true);
    m_regionsTitle->setWordWrap(true);
    auto *shares = new QVBoxLayout(m_shares);
    shares->setContentsMargins({});
    shares->setSpacing(grid::tiny);
    for (QLabel *title : {m_serversTitle, m_regionsTitle})
        title->setContentsMargins(0, grid::gap, 0, 0);
    shares->addWidget(m_serversTitle);
    shares->addWidget(m_servers);
    shares->addWidget(m_regionsTitle);
    shares->addWidget(m_regions);

    auto *title = new QHBoxLayout;
    title->addWidget(heading(tr("Findings")), 1);
    title->addWidget(m_copy);
    m_cardColumn->setSpacing(grid::inset);
    m_cardColumn->addWidget(m_outcomeCard);
    m_cardColumn->addWidget(m_calm);
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(grid::margin - 1, grid::inset, grid::margin, grid::margin);
    column->setSpacing(grid::inset);
    column->addLayout(title);
    column->addWidget(m_banner);
    column->addLayout(m_cardColumn);
    column->addWidget(m_shares);
    column->addStretch();

    auto *scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    content->setAutoFillBackground(false);
    scroll->viewport()->setAutoFillBackground(false);
    body()->setContentsMargins(1, 0, 0, 0);
    body()->addWidget(scroll);
    connect(m_copy, &QToolButton::clicked, this, &FindingsPane::copyReport);
    showLoad(std::make_shared<LoadMatrix>(), {}, Metric::Requests);
}

void FindingsPane::setTable(Workspace *workspace, const TableName &table) {
    m_workspace = workspace;
    m_table = table;
    startTimer(serverInterval);
    connect(workspace, &Workspace::stateChanged, this, &FindingsPane::askServers);
    showCards();
}

void FindingsPane::showEvent(QShowEvent *) {
    askServers();
}

void FindingsPane::timerEvent(QTimerEvent *) {
    askServers();
}

void FindingsPane::askServers() {
    if (!m_workspace || m_workspace->state() != Workspace::State::Open || !isVisible() || m_asking.isRunning())
        return;
    // Without an answer, the regions are judged alone.
    m_asking = m_workspace->read(
        this, readServerContext, [this](DiagnosisContext context) { m_context = std::move(context); },
        [this](const Error &) { m_context = {}; });
}

void FindingsPane::showLoad(std::shared_ptr<const LoadMatrix> matrix, const Diagnosis &diagnosis, Metric metric) {
    m_matrix = std::move(matrix);
    m_diagnosis = diagnosis;
    m_copy->setEnabled(!diagnosis.regions.empty());
    showCards();
    showShares(isRate(metric) ? metric : Metric::Requests);
}

FindingCard *FindingsPane::addCard() {
    const std::size_t index = m_cards.size();
    auto *card = m_cards.emplace_back(new FindingCard);
    m_cardColumn->addWidget(card);
    const auto finding = [this, index]() -> const Finding & { return m_diagnosis.findings.at(index); };
    connect(card, &FindingCard::openWanted, this, [this, index] { choose(index); });
    connect(card, &FindingCard::mapWanted, this, [this, index, finding] {
        choose(index);
        const std::vector<Evidence> &boxes = finding().evidence;
        const auto own = std::ranges::find(boxes, finding().region.range, &Evidence::range);
        emit cellWanted((own == boxes.end() ? boxes.front() : *own).range.start,
                        m_matrix->axis().beginOf(finding().column));
    });
    connect(card, &FindingCard::browseWanted, this, [this, finding] {
        const std::vector<Bytes> &rows = finding().rows;
        emit browseWanted(rows.empty() ? finding().region.range : KeyRange{rows.front(), keyAfter(rows.front())});
    });
    connect(card, &FindingCard::cureWanted, this, [this, finding] { offerCure(finding()); });
    connect(card, &FindingCard::splitsWanted, this,
            [this, finding] { emit splitsWanted(std::vector(finding().splits)); });
    connect(card, &FindingCard::keyLabWanted, this, &FindingsPane::keyLabWanted);
    return card;
}

void FindingsPane::choose(std::size_t index) {
    m_chosen = identityOf(m_diagnosis.findings.at(index));
    showCards();
}

void FindingsPane::showCards() {
    const std::vector<Finding> &findings = m_diagnosis.findings;
    const bool calm = m_diagnosis.severity() == Severity::Info;
    auto chosen =
        std::ranges::find_if(findings, [&](const Finding &finding) { return identityOf(finding) == m_chosen; });
    if (chosen == findings.end() && !calm)
        chosen = findings.begin();

    while (m_cards.size() < findings.size())
        addCard();
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->setVisible(index < findings.size());
        if (index >= findings.size())
            continue;
        const Finding &finding = findings[index];
        m_cards[index]->showFinding(finding,
                                    {.open = chosen != findings.end() && &finding == &*chosen,
                                     .liveTable = m_workspace != nullptr,
                                     .mayCure = hasSettled(),
                                     .time = m_workspace ? timeOf(*m_matrix, finding.column, m_live) : QString()});
    }
    m_calm->setVisible(calm);
    if (!m_diagnosis.idle)
        m_calm->showWords(Tone::Good, tr("Healthy"), tr("No hotspot"),
                          m_workspace ? tr("No region or server takes enough of the load to hold the others up.")
                                      : tr("The writes spread over the regions, at each moment and overall."));
    else if (m_workspace)
        m_calm->showWords(Tone::Dim, tr("Quiet"), tr("No hotspot"),
                          tr("A table is judged once it gets %1 reads or writes a second.").arg(idleRate));
    else
        m_calm->showWords(Tone::Dim, tr("Quiet"), tr("No keys yet"), tr("A design is judged once it has data."));
    showOutcome();

    std::vector<Evidence> evidence = chosen == findings.end() ? std::vector<Evidence>() : chosen->evidence;
    if (evidence != m_evidence) {
        m_evidence = std::move(evidence);
        emit evidenceChanged();
    }
}

void FindingsPane::offerCure(const Finding &finding) {
    const auto started = [this, action = toQString(finding.cure.action)] {
        m_outcome = Outcome{action, Clock::system()->now()};
        m_banner->clear();
        showCards();
    };
    const auto done = [this] {
        Outcome &outcome = m_outcome.value();
        outcome.ended = Clock::system()->now();
        m_chosen.reset();
        showCards();
        emit cureRan(outcome.began, outcome.action);
    };
    const auto failed = [this](const Error &error) {
        m_outcome.reset();
        m_banner->showError(error);
        showCards();
    };
    confirmCure(m_workspace, m_table, finding.cure, regionsOf(m_diagnosis), this, {started, done, failed});
}

bool FindingsPane::hasSettled() const {
    const std::optional<std::size_t> last = m_matrix->lastRecorded();
    return !m_outcome || (m_outcome->ended != 0 && last && m_matrix->columns()[*last].end > m_outcome->ended);
}

void FindingsPane::showOutcome() {
    m_outcomeCard->setVisible(!hasSettled());
    if (m_outcome && m_outcome->ended == 0)
        m_outcomeCard->showWords(Tone::Accent, tr("Running"), m_outcome->action,
                                 tr("Its progress and Stop are in the status line."));
    else if (m_outcome)
        m_outcomeCard->showWords(Tone::Accent, tr("Done"), m_outcome->action, tr("Waiting for the next sample."));
}

void FindingsPane::copyReport() {
    std::string report = diagnosisText(m_diagnosis, m_workspace ? std::optional(m_table) : std::nullopt);
    if (m_workspace)
        report.insert(
            0, reportHeading(Text("%1 on %2", m_table.toString(), m_workspace->name().toStdString()).translated(),
                             m_matrix->axis().begin, m_matrix->axis().end()));
    QGuiApplication::clipboard()->setText(QString::fromStdString(report));
    m_banner->showMessage(Banner::Kind::Success, tr("The report is on the clipboard."));
}

void FindingsPane::showShares(Metric metric) {
    const std::vector<LoadColumn> &columns = m_matrix->columns();
    const auto busy = std::find_if(columns.rbegin(), columns.rend(),
                                   [&](const LoadColumn &column) { return column.total(metric) > 0; });
    m_shares->setVisible(busy != columns.rend());
    if (busy == columns.rend())
        return;

    // A table shows its newest load, and a prediction all of it.
    std::vector<std::pair<const LoadRegion *, double>> shares;
    const auto index = static_cast<std::size_t>(columns.rend() - busy - 1);
    QString when = tr("overall");
    if (m_workspace) {
        const QString time = timeOf(*m_matrix, index, m_live);
        when = time.isEmpty() ? tr("now") : time;
        const double total = busy->total(metric);
        for (std::size_t region = 0; region < busy->regions(); ++region) {
            const double rate = busy->rate(metric, region);
            shares.emplace_back(&(*busy->layout)[region], isKnown(rate) ? rate / total : 0);
        }
    } else {
        for (const RegionShare &each : m_diagnosis.regions)
            shares.emplace_back(&each.region, each.share);
    }
    m_serversTitle->setText((metric == Metric::Reads           ? tr("Reads by server, %1")
                             : metric == Metric::Writes        ? tr("Writes by server, %1")
                             : metric == Metric::FilteredReads ? tr("Filtered reads by server, %1")
                                                               : tr("Requests by server, %1"))
                                .arg(when));
    m_regionsTitle->setText(tr("Busiest regions, %1").arg(when));

    const auto blames = [&](const auto &matches) {
        return std::ranges::any_of(m_diagnosis.findings, [&](const Finding &finding) {
            const bool ofMetric =
                metric == Metric::Requests || finding.metric == Metric::Requests || metric == finding.metric;
            return finding.severity > Severity::Info && finding.kind != FindingKind::SplitMismatch && ofMetric &&
                   finding.share > 0 && matches(finding.region);
        });
    };
    std::map<std::string, double> byServer;
    for (const std::string &server : m_context.servers)
        byServer[server];
    for (const auto &[region, share] : shares)
        byServer[region->server] += share;
    byServer.erase("");
    std::vector<ShareBars::Entry> servers;
    servers.reserve(byServer.size());
    for (const auto &[name, share] : byServer) {
        const bool loaded = share * static_cast<double>(byServer.size()) > 1.2;
        servers.push_back(
            {formatServer(name), share, loaded && blames([&](const LoadRegion &hot) { return hot.server == name; })});
    }
    // A few servers keep their places; of many, the busiest are shown.
    if (servers.size() > mostServers) {
        std::ranges::stable_sort(servers, std::greater<>(), &ShareBars::Entry::share);
        servers.resize(mostServers);
    }
    m_serversTitle->setVisible(!servers.empty());
    m_servers->setEntries(std::move(servers));

    const auto end = shares.begin() + static_cast<std::ptrdiff_t>(std::min(shares.size(), mostRegions));
    std::ranges::partial_sort(shares, end, {}, [](const auto &each) { return std::pair(-each.second, each.first); });
    std::vector<ShareBars::Entry> regions;
    for (const auto &[region, share] : std::span(shares.begin(), end)) {
        if (share > 0)
            regions.push_back({formatRangeStart(region->range), share,
                               blames([&](const LoadRegion &hot) { return hot == *region; })});
    }
    m_regions->setEntries(std::move(regions));
}

} // namespace rl
