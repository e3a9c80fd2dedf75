#include "views/common/findings_pane.h"

#include "views/common/format.h"
#include "views/common/heatmap_widget.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScrollArea>

namespace rl {
namespace {

constexpr std::size_t mostServers = 6;
constexpr std::size_t mostRegions = 4;

/// The time of a column; empty for "now", which is the last two columns of a live map, if they are short.
QString timeOf(const LoadMatrix &matrix, std::size_t column, bool live) {
    constexpr Timestamp longestNow = 10'000;
    if (live && column + 2 >= matrix.columns().size() && matrix.axis().step <= longestNow)
        return {};
    return formatMoment(matrix.axis().beginOf(column));
}

QString severityName(Severity severity) {
    return severity == Severity::Critical  ? FindingsPane::tr("Critical")
           : severity == Severity::Warning ? FindingsPane::tr("Warning")
                                           : FindingsPane::tr("Note");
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

/// One finding, or the reason why there is none.
class FindingCard : public Card {
public:
    explicit FindingCard(FindingsPane *pane)
        : m_severity(heading({}, 12)), m_title(heading({}, 14)), m_message(paragraph()),
          m_fix(paragraph({}, Tone::Dim)), m_place(new QWidget), m_placeTitle(dimLabel()), m_region(monoLabel()),
          m_figures(paragraph()), m_show(button("showOnMap", FindingsPane::tr("Show on the map"))) {
        setObjectName("finding");
        m_title->setObjectName("findingTitle");
        m_title->setWordWrap(true);
        m_region->setObjectName("hotRegion");
        m_region->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_region->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_placeTitle->setFont(Theme::font(12));
        m_figures->setFont(Theme::font(12));

        auto *place = new QVBoxLayout(m_place);
        place->setContentsMargins(0, grid::tiny, 0, 0);
        place->setSpacing(grid::tiny);
        place->addWidget(divider());
        place->addSpacing(grid::tiny);
        for (QLabel *label : {m_placeTitle, m_region, m_figures})
            place->addWidget(label);
        place->addSpacing(grid::tiny);
        place->addWidget(m_show, 0, Qt::AlignLeft);
        for (QWidget *part : std::initializer_list<QWidget *>{m_severity, m_title, m_message, m_fix, m_place})
            body()->addWidget(part);
        connect(m_show, &QPushButton::clicked, pane, [this, pane] { emit pane->cellWanted(m_key, m_time); });
    }

    void showFinding(const Finding &finding, const LoadMatrix &matrix, bool live) {
        showWords(toneOf(finding.severity), severityName(finding.severity), toQString(finding.title),
                  toQString(finding.message), toQString(finding.fix));
        m_key = finding.region.range.start;
        m_time = matrix.axis().beginOf(finding.column);
        const QString when = timeOf(matrix, finding.column, live);
        m_placeTitle->setText(when.isEmpty() ? FindingsPane::tr("Hot region")
                                             : FindingsPane::tr("Hot region at %1").arg(when));
        showRange(finding.region.range);
        const QString server = formatServer(finding.region.server);
        const QString rate = formatRate(finding.rate, finding.metric);
        m_figures->setText(server.isEmpty() ? rate : FindingsPane::tr("%1 on %2").arg(rate, server));
    }

    void showWords(Tone tone, const QString &severity, const QString &title, const QString &message,
                   const QString &fix = {}) {
        setTone(m_severity, tone);
        m_severity->setText(QChar(u'●') + (' ' + severity));
        m_title->setText(title);
        m_message->setText(message);
        m_fix->setText(fix);
        m_fix->setVisible(!fix.isEmpty());
        m_place->setVisible(!fix.isEmpty());
    }

private:
    /// A range that is too long for one line takes two.
    void showRange(const KeyRange &range) {
        constexpr int room = 220;
        const QString whole = formatKeyRange(range);
        const QFontMetrics metrics = m_region->fontMetrics();
        const auto fitted = [&](const QString &text) { return metrics.elidedText(text, Qt::ElideMiddle, room); };
        m_region->setText(metrics.horizontalAdvance(whole) <= room
                              ? whole
                              : fitted(formatRangeStart(range)) + '\n' + fitted("… " + formatRangeEnd(range)));
        m_region->setToolTip(plainToolTip(whole));
    }

    QLabel *m_severity;
    QLabel *m_title;
    QLabel *m_message;
    QLabel *m_fix;
    QWidget *m_place;
    QLabel *m_placeTitle;
    QLabel *m_region;
    QLabel *m_figures;
    QPushButton *m_show;
    Bytes m_key;
    Timestamp m_time = 0;
};

FindingsPane::FindingsPane(QWidget *parent)
    : SidePanel(parent), m_cards{new FindingCard(this), new FindingCard(this)}, m_shares(new QWidget),
      m_serversTitle(heading({}, 13)),
      m_servers(named(new ShareBars(Theme::font(12)), "serverShares", tr("Load by server"))),
      m_regionsTitle(heading({}, 13)),
      m_regions(named(new ShareBars(Theme::monoFont(11)), "regionShares", tr("Busiest regions, by start key"))) {
    named(this, "findings", tr("Findings"));
    m_serversTitle->setWordWrap(true);
    m_regionsTitle->setWordWrap(true);
    auto *shares = new QVBoxLayout(m_shares);
    shares->setContentsMargins(0, grid::gap, 0, 0);
    shares->setSpacing(grid::tiny);
    shares->addWidget(m_serversTitle);
    shares->addWidget(m_servers);
    shares->addSpacing(grid::inset);
    shares->addWidget(m_regionsTitle);
    shares->addWidget(m_regions);

    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(grid::margin - 1, grid::margin, grid::margin, grid::margin);
    column->setSpacing(grid::inset);
    column->addWidget(heading(tr("Findings")));
    for (FindingCard *card : m_cards)
        column->addWidget(card);
    column->addWidget(m_shares);
    column->addStretch();
    m_column = column;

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
    showLoad(std::make_shared<LoadMatrix>(), {}, Metric::Requests);
}

void FindingsPane::addSection(QWidget *section) {
    m_column->insertWidget(m_column->indexOf(m_shares), section);
}

void FindingsPane::setTable(Workspace *workspace, const TableName &table) {
    m_workspace = workspace;
    m_table = table;
}

void FindingsPane::showLoad(std::shared_ptr<const LoadMatrix> matrix, const Diagnosis &diagnosis, Metric metric) {
    const std::vector<Finding> &findings = diagnosis.findings;
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->setVisible(index == 0 || index < findings.size());
        if (index < findings.size())
            m_cards[index]->showFinding(findings[index], *matrix, m_live);
    }
    if (diagnosis.idle) {
        m_cards.front()->showWords(Tone::Dim, tr("Quiet"), tr("No hotspot"),
                                   tr("A table is judged once it gets %1 reads or writes a second.").arg(idleRate));
    } else if (findings.empty()) {
        m_cards.front()->showWords(Tone::Good, tr("Healthy"), tr("No hotspot"),
                                   tr("No region keeps taking much more than its share of the reads or writes."));
    }
    showShares(*matrix, metric, findings);
}

void FindingsPane::showShares(const LoadMatrix &matrix, Metric metric, const std::vector<Finding> &findings) {
    const std::vector<LoadColumn> &columns = matrix.columns();
    const auto busy = std::find_if(columns.rbegin(), columns.rend(),
                                   [&](const LoadColumn &column) { return column.total(metric) > 0; });
    m_shares->setVisible(busy != columns.rend());
    if (busy == columns.rend())
        return;
    const auto index = static_cast<std::size_t>(columns.rend() - busy - 1);
    const QString time = timeOf(matrix, index, m_live);
    const QString when = time.isEmpty() ? tr("now") : time;
    m_serversTitle->setText((metric == Metric::Reads    ? tr("Reads by server, %1")
                             : metric == Metric::Writes ? tr("Writes by server, %1")
                                                        : tr("Requests by server, %1"))
                                .arg(when));
    m_regionsTitle->setText(tr("Busiest regions, %1").arg(when));

    const double total = busy->total(metric);
    std::map<std::string, ShareBars::Entry> byServer;
    std::vector<std::pair<double, std::size_t>> ranking;
    const auto isHot = [&](const LoadRegion &region) {
        return std::ranges::any_of(findings, [&](const Finding &finding) {
            return finding.severity > Severity::Info && finding.column == index && finding.region == region &&
                   (metric == Metric::Requests || metric == finding.metric);
        });
    };
    for (std::size_t region = 0; region < busy->regions(); ++region) {
        ShareBars::Entry &server = byServer[(*busy->layout)[region].server];
        if (const double share = busy->rate(metric, region) / total; share > 0) {
            server.share += share;
            server.hot = server.hot || isHot((*busy->layout)[region]);
            ranking.emplace_back(-share, region);
        }
    }

    std::vector<ShareBars::Entry> servers;
    for (const auto &[name, entry] : byServer)
        servers.push_back({formatServer(name), entry.share, entry.hot});
    // A few servers keep their places; of many, the busiest are shown.
    if (servers.size() > mostServers) {
        std::ranges::stable_sort(servers, std::greater<>(), &ShareBars::Entry::share);
        servers.resize(mostServers);
    }
    m_servers->setEntries(std::move(servers));

    std::ranges::sort(ranking);
    ranking.resize(std::min(ranking.size(), mostRegions));
    std::vector<ShareBars::Entry> regions;
    for (const auto &[negated, place] : ranking) {
        const LoadRegion &region = (*busy->layout)[place];
        regions.push_back({formatRangeStart(region.range), -negated, isHot(region)});
    }
    m_regions->setEntries(std::move(regions));
}

} // namespace rl
