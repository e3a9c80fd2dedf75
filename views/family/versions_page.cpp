#include "engine/model/millis.h"
#include "engine/model/utf8.h"
#include "engine/tuning/retention.h"
#include "views/common/format.h"
#include "views/common/widgets.h"
#include "views/common/workspace.h"
#include "views/family/evidence.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPainter>

#include <numeric>

namespace rl {
namespace {

using tuning::Fate;
using tuning::Timeline;

QString count(std::uint64_t number) {
    return formatCount(static_cast<std::int64_t>(number));
}

/// All sampled versions by age, and beneath them the versions of a few columns.
class TimelineChart : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(rl::VersionsPage)
public:
    void setTimeline(Timeline timeline) {
        m_timeline = std::move(timeline);
        QStringList parts;
        for (std::size_t fate = 0; fate < tuning::fateCount; ++fate)
            parts << legendOf(fate);
        setAccessibleDescription(parts.join('\n'));
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override {
        if (m_timeline.cells() == 0)
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(Theme::font(12));
        for (std::size_t fate = 0; fate < tuning::fateCount; ++fate) {
            const QPoint corner(static_cast<int>(fate / 2) * width() / 2, static_cast<int>(fate % 2) * 20);
            painter.fillRect(QRect(corner + QPoint(0, 4), QSize(10, 10)), colourOf(fate));
            painter.setPen(m_timeline.totals[fate] > 0 ? Theme::colors().text : Theme::colors().dim);
            painter.drawText(QRect(corner + QPoint(16, 0), QSize(width() / 2, 18)), Qt::AlignVCenter, legendOf(fate));
        }
        painter.setFont(Theme::font(11));
        paintScale(painter);
        paintBins(painter);
        paintLanes(painter);
        if (m_timeline.ttl) {
            const double x = xOf(*m_timeline.ttl);
            painter.setFont(Theme::font(11, QFont::DemiBold));
            painter.setPen(QPen(Theme::colors().text, 1, Qt::DashLine));
            painter.drawLine(QPointF(x, top - 4), QPointF(x, axis()));
            painter.drawText(QRectF(x - 30, top - 20, 60, 16), Qt::AlignCenter, "TTL");
        }
    }

private:
    static constexpr int labelWidth = 150;
    static constexpr int laneHeight = 24;
    static constexpr int top = 66;

    QString legendOf(std::size_t fate) const {
        const QString names[] = {tr("Kept: %1"), tr("Past the TTL, kept by MIN_VERSIONS: %1"),
                                 tr("Lost, beyond VERSIONS: %1"), tr("Lost, past the TTL: %1")};
        return names[fate].arg(count(m_timeline.totals[fate]));
    }
    static QColor colourOf(std::size_t fate) {
        const Colors &colors = Theme::colors();
        return std::array{colors.accent, colors.good, colors.warn, colors.bad}[fate];
    }

    double room() const { return width() - labelWidth - 6; }
    double xOf(Timestamp age) const { return labelWidth + room() * m_timeline.placeOf(age); }
    int axis() const { return height() - 20; }
    int lanesTop() const { return axis() - laneHeight * static_cast<int>(m_timeline.lanes.size()) - grid::tiny; }

    void paintScale(QPainter &painter) const {
        using namespace millis;
        constexpr Timestamp year = 365 * day;
        const std::pair<Timestamp, QString> ticks[] = {
            {1000, tr("1 s")},          {10'000, tr("10 s")},      {minute, tr("1 min")}, {10 * minute, tr("10 min")},
            {hour, tr("1 h")},          {6 * hour, tr("6 h")},     {day, tr("1 day")},    {7 * day, tr("7 days")},
            {30 * day, tr("30 days")},  {90 * day, tr("90 days")}, {year, tr("1 year")},  {10 * year, tr("10 years")},
            {50 * year, tr("50 years")}};
        painter.setPen(Theme::colors().dim);
        painter.drawText(QRect(0, axis() + 2, labelWidth, 16), Qt::AlignVCenter, tr("Age"));
        double last = width() + 100;
        for (const auto &[age, name] : ticks) {
            const double x = xOf(age);
            if (age < m_timeline.youngest || age > m_timeline.oldest || last - x < 52)
                continue;
            last = x;
            painter.fillRect(QRectF(x, top, 1, axis() - top + 3), Theme::colors().line);
            painter.drawText(QRectF(std::min(x - 26, width() - 46.0), axis() + 3, 52, 16), Qt::AlignCenter, name);
        }
        painter.fillRect(QRectF(labelWidth, axis(), room(), 1), Theme::colors().dim);
    }

    void paintBins(QPainter &painter) const {
        const double bottom = lanesTop() - grid::inset;
        std::uint64_t most = 1;
        for (const Timeline::Counts &bin : m_timeline.bins)
            most = std::max(most, std::reduce(bin.begin(), bin.end()));
        painter.setPen(Theme::colors().dim);
        painter.drawText(QRectF(0, top, labelWidth, bottom - top), Qt::AlignVCenter,
                         tr("All sampled versions,\nup to %1 a bar").arg(count(most)));
        const double step = room() / static_cast<double>(m_timeline.bins.size());
        for (double x = labelWidth; const Timeline::Counts &bin : m_timeline.bins) {
            double y = bottom;
            for (std::size_t fate = 0; fate < tuning::fateCount; ++fate) {
                if (bin[fate] == 0)
                    continue;
                const double tall =
                    std::max(1.5, (bottom - top) * static_cast<double>(bin[fate]) / static_cast<double>(most));
                y -= tall;
                painter.fillRect(QRectF(x + 0.5, y, step - 1, tall), colourOf(fate));
            }
            x += step;
        }
        painter.fillRect(QRectF(0, bottom, width(), 1), Theme::colors().line);
    }

    /// A version that is lost is hollow, so that colour is not the only sign.
    void paintLanes(QPainter &painter) const {
        painter.setFont(Theme::monoFont(11));
        for (double y = lanesTop() + laneHeight / 2.0; const Timeline::Lane &lane : m_timeline.lanes) {
            const QString name =
                formatBytes(wholeCharacters(lane.row, 200)) + ' ' + formatBytes(wholeCharacters(lane.qualifier, 200));
            painter.setPen(Theme::colors().text);
            painter.drawText(QRectF(0, y - 8, labelWidth, 16), Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(name, Qt::ElideMiddle, labelWidth - grid::gap));
            painter.fillRect(QRectF(labelWidth, y, room(), 1), Theme::colors().line);
            for (auto version = lane.versions.rbegin(); version != lane.versions.rend(); ++version) {
                const QColor colour = colourOf(static_cast<std::size_t>(version->fate));
                painter.setPen(QPen(colour, 1.5));
                painter.setBrush(tuning::Retention::keeps(version->fate) ? colour : Theme::colors().base);
                painter.drawEllipse(QPointF(xOf(version->age), y + 0.5), 4, 4);
            }
            y += laneHeight;
        }
    }

    Timeline m_timeline;
};

class VersionsPage : public EvidencePage {
    Q_DECLARE_TR_FUNCTIONS(rl::VersionsPage)
public:
    explicit VersionsPage(TuningEvidence *evidence)
        : EvidencePage(evidence,
                       {tr("Which versions stay"), tr("Shows what VERSIONS, MIN_VERSIONS and TTL keep of a sample.")}),
          m_headline(heading({})), m_detail(paragraph({}, Tone::Dim)),
          m_chart(named(new TimelineChart, "timeline", tr("Versions by age"))) {
        body()->addWidget(m_headline);
        body()->addWidget(m_detail);
        body()->addWidget(m_chart, 1);
    }

private:
    Request work() override {
        const auto judge = [sample = evidence().sample(), family = evidence().proposed().value()](Connection &,
                                                                                                  const Task &) {
            return Timeline::of(sample->of(family.name), family, sample->taken);
        };
        return evidence().workspace()->read(
            this, judge, [this](Timeline timeline) { showTimeline(std::move(timeline)); },
            [this](const Error &error) { fail(error); });
    }

    void showTimeline(Timeline timeline) {
        const QString share =
            formatPercent(static_cast<double>(timeline.lost()) / static_cast<double>(timeline.cells()));
        m_headline->setText(timeline.lost() == 0
                                ? tr("These settings keep all %1 sampled cells").arg(count(timeline.cells()))
                                : tr("These settings lose %1 of %2 sampled cells (%3)")
                                      .arg(count(timeline.lost()), count(timeline.cells()), share));
        setTone(m_headline, timeline.lost() == 0 ? Tone::Text : Tone::Bad);
        m_detail->setText(
            timeline.lost() == 0 ? tr("Change VERSIONS, MIN_VERSIONS or TTL to see what would go.")
            : timeline.rowsEmptied == 0
                ? tr("Every sampled row keeps a cell of this family.")
                : tr("%1 sampled rows would have no cell of this family left.").arg(count(timeline.rowsEmptied)));
        m_chart->setTimeline(std::move(timeline));
        showBody();
    }

    QLabel *m_headline;
    QLabel *m_detail;
    TimelineChart *m_chart;
};

} // namespace

EvidencePage *makeVersionsPage(TuningEvidence *evidence) {
    return new VersionsPage(evidence);
}

} // namespace rl
