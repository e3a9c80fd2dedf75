#include "engine/hfile/writer.h"
#include "engine/model/cluster_options.h"
#include "engine/tuning/measure.h"
#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/widgets.h"
#include "views/common/workspace.h"
#include "views/family/evidence.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPainter>

#include <cmath>

namespace rl {
namespace {

using tuning::Measurement;

struct Comparison {
    std::optional<Measurement> present;  ///< Nothing when RegionLens cannot write its codec.
    std::optional<Measurement> proposed; ///< Nothing when it is the same.
    std::optional<double> scale;
};

/// Two bars for each figure: the present settings above, the proposed below.
class BarChart : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(rl::MeasurePage)
public:
    struct Figure {
        QString name;
        std::array<std::optional<double>, 2> values;
        std::function<QString(double)> format;
        bool moreIsBetter = false;
        double noise = 0.005; ///< A smaller change is none.

        QString change() const {
            if (!values[0] || !values[1])
                return {};
            if (std::abs(*values[1] - *values[0]) <= noise * *values[0] || format(*values[0]) == format(*values[1]))
                return tr("same");
            if (*values[0] == 0)
                return tr("new");
            const double ratio = *values[1] / *values[0];
            return ratio >= 2 ? tr("%1×").arg(ratio, 0, 'f', ratio < 10 ? 1 : 0)
                              : (ratio > 1 ? "+" : "−") + formatPercent(std::abs(ratio - 1));
        }
    };

    void setFigures(std::vector<Figure> figures) {
        m_figures = std::move(figures);
        QStringList lines;
        for (const Figure &figure : m_figures) {
            QStringList parts;
            for (const auto &value : figure.values) {
                if (value)
                    parts << figure.format(*value);
            }
            lines << labelled(figure.name, parts.join(" → "));
        }
        setAccessibleDescription(lines.join('\n'));
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override {
        constexpr int nameWidth = 170, valueWidth = 76, changeWidth = 56, barHeight = 10, legendHeight = 22;
        const Colors &colors = Theme::colors();
        const QColor fills[] = {blend(colors.dim, colors.base, 0.35), colors.accent};
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(Theme::font(12));
        int x = nameWidth;
        for (const int side : {0, 1}) {
            if (m_figures.empty() || !m_figures.front().values[side])
                continue;
            const QString name = side == 0 ? tr("Present") : tr("Proposed");
            painter.fillRect(QRect(x, 4, barHeight, barHeight), fills[side]);
            painter.setPen(colors.dim);
            painter.drawText(QRect(x + 16, 0, 120, 18), Qt::AlignVCenter, name);
            x += 36 + painter.fontMetrics().horizontalAdvance(name);
        }
        const int step = std::min(46, (height() - legendHeight) / std::max(1, static_cast<int>(m_figures.size())));
        const double room = width() - nameWidth - valueWidth - changeWidth;
        for (int top = legendHeight; const Figure &figure : m_figures) {
            painter.fillRect(QRect(0, top, width(), 1), colors.line);
            painter.setFont(Theme::font());
            painter.setPen(colors.text);
            painter.drawText(QRect(0, top, nameWidth - grid::gap, step), Qt::AlignVCenter, figure.name);
            const double most = std::max({figure.values[0].value_or(0), figure.values[1].value_or(0), 1e-9});
            const bool both = figure.values[0] && figure.values[1];
            painter.setFont(Theme::font(11));
            for (const int side : {0, 1}) {
                if (!figure.values[side])
                    continue;
                const double middle = top + step / 2.0 + (both ? side * 14 - 7 : 0);
                const QRectF bar(nameWidth, middle - barHeight / 2.0, std::max(1.5, room * *figure.values[side] / most),
                                 barHeight);
                painter.fillRect(bar, fills[side]);
                painter.drawText(QRectF(bar.right() + 6, middle - 8, valueWidth, 16), Qt::AlignVCenter,
                                 figure.format(*figure.values[side]));
            }
            const QString change = figure.change();
            painter.setFont(Theme::font(13, QFont::DemiBold));
            painter.setPen(change == tr("same")                                           ? colors.dim
                           : (figure.values[1] > figure.values[0]) == figure.moreIsBetter ? colors.good
                                                                                          : colors.warn);
            painter.drawText(QRect(0, top, width(), step), Qt::AlignVCenter | Qt::AlignRight, change);
            top += step;
        }
    }

private:
    std::vector<Figure> m_figures;
};

class MeasurePage : public EvidencePage {
    Q_DECLARE_TR_FUNCTIONS(rl::MeasurePage)
public:
    explicit MeasurePage(TuningEvidence *evidence)
        : EvidencePage(evidence, {tr("Measure the settings on this table's cells"),
                                  tr("Reads about 8 MB from across the regions, and writes it as store files in memory "
                                     "under the present and the proposed settings."),
                                  tr("Measure"), "measure"}),
          m_headline(heading({})), m_projection(paragraph()),
          m_chart(named(new BarChart, "measurements", tr("Measurements"))) {
        m_projection->setObjectName("projection");
        QLabel *method = paragraph(tr("Bars are for the sample as one file. Gets ask for one column and find no data "
                                      "block in the cache. Speeds are this computer's, with no disk or network."),
                                   Tone::Dim);
        method->setFont(Theme::font(12));
        body()->addWidget(m_headline);
        body()->addWidget(m_projection);
        body()->addWidget(m_chart, 1);
        body()->addWidget(method);
    }

private:
    Request work() override {
        if (m_measured != evidence().sample())
            m_last = {};
        const auto measure = [sample = evidence().sample(), table = evidence().stored(),
                              proposed = evidence().proposed().value(),
                              onCluster = evidence().workspace()->profile().isCluster(),
                              scale = m_last.scale](Connection &, const Task &task) {
            const tuning::Bench bench(*sample, onCluster, task);
            const FamilyDescriptor *present = table.family(proposed.name);
            Comparison comparison{.scale = scale ? scale : bench.scale(table)};
            if (present &&
                !whyNotWritable("COMPRESSION", onCluster ? compactedCodec(*present) : present->get("COMPRESSION")))
                comparison.present = bench.measure(*present);
            if (!comparison.present || proposed != *present)
                comparison.proposed = bench.measure(proposed);
            return comparison;
        };
        m_measured = evidence().sample();
        return evidence().workspace()->read(
            this, measure,
            [this](Comparison comparison) {
                m_last = std::move(comparison);
                showChart();
                showProjection();
                showBody();
            },
            [this](const Error &error) { fail(error); });
    }

    static QString size(double bytes) { return formatSize(static_cast<std::uint64_t>(bytes)); }

    void showChart() {
        const auto both = [this](auto Measurement::*field) {
            const auto of = [field](const std::optional<Measurement> &side) {
                return side ? std::optional(static_cast<double>((*side).*field)) : std::nullopt;
            };
            return std::array{of(m_last.present), of(m_last.proposed)};
        };
        const auto blocks = [](double count) {
            return count > 0 && count < 0.01 ? QString("<0.01") : QString::number(count, 'f', 2);
        };
        constexpr double timingNoise = 0.1;
        m_chart->setFigures({{tr("Size on disk"), both(&Measurement::fileBytes), size},
                             {tr("Index memory"), both(&Measurement::indexBytes), size},
                             {tr("Bloom filter memory"), both(&Measurement::bloomBytes), size},
                             {tr("Blocks read for a hit"), both(&Measurement::hitBlocks), blocks, false, 0.02},
                             {tr("Bytes read for a hit"), both(&Measurement::hitBytes), size},
                             {tr("Blocks read for a miss"), both(&Measurement::missBlocks), blocks},
                             {tr("Gets a second"), both(&Measurement::getsPerSecond), formatCompact, true, timingNoise},
                             {tr("Cells scanned a second"), both(&Measurement::scannedCellsPerSecond), formatCompact,
                              true, timingNoise}});
    }

    void showProjection() {
        const auto &[present, proposed, scale] = m_last;
        if (!present || !proposed) {
            m_headline->setText(present ? tr("Change a setting to compare it with these")
                                        : tr("The present codec cannot be measured here"));
        } else {
            const double ratio = static_cast<double>(proposed->fileBytes) / static_cast<double>(present->fileBytes);
            m_headline->setText(std::abs(ratio - 1) < 0.005 ? tr("The files would keep their size")
                                : ratio < 1 ? tr("The files would be %1 smaller").arg(formatPercent(1 - ratio))
                                            : tr("The files would be %1% larger").arg(std::lround(100 * (ratio - 1))));
        }
        if (!scale)
            return m_projection->setText(
                present
                    ? tr("Too little of the table is in store files to project its size. Flush it, and sample again.")
                    : tr("So there is no projection for the whole table."));
        const auto disk = [&](const Measurement &side) {
            return size(*m_last.scale * static_cast<double>(side.fileBytes));
        };
        const auto memory = [&](const Measurement &side) {
            return size(*m_last.scale * static_cast<double>(side.indexBytes + side.bloomBytes));
        };
        const Measurement &shown = proposed ? *proposed : *present;
        m_projection->setText(
            present && proposed
                ? tr("In the whole table, this family would take about %1 on disk instead of %2, and %3 of index and "
                     "Bloom "
                     "filters instead of %4.")
                      .arg(disk(shown), disk(*present), memory(shown), memory(*present))
                : tr("In the whole table, this family comes to about %1 on disk, and %2 of index and Bloom filters.")
                      .arg(disk(shown), memory(shown)));
    }

    QLabel *m_headline;
    QLabel *m_projection;
    BarChart *m_chart;
    std::shared_ptr<const tuning::TableSample> m_measured;
    Comparison m_last;
};

} // namespace

EvidencePage *makeMeasurePage(TuningEvidence *evidence) {
    return new MeasurePage(evidence);
}

} // namespace rl
