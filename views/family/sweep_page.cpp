#include "engine/tuning/measure.h"
#include "views/common/format.h"
#include "views/common/option_row.h"
#include "views/common/widgets.h"
#include "views/common/workspace.h"
#include "views/family/evidence.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QTableWidget>

#include <cmath>

namespace rl {
namespace {

using Candidate = tuning::Bench::Candidate;

constexpr int shareColumn = 5;
constexpr const char *sweptOptions[] = {"COMPRESSION", "DATA_BLOCK_ENCODING", "BLOCKSIZE"};

Properties sweptValues(const FamilyDescriptor &family) {
    Properties values;
    for (const char *keyword : sweptOptions)
        values[keyword] = family.get(keyword);
    for (const char *keyword : {"COMPRESSION_COMPACT", "COMPRESSION_COMPACT_MAJOR"}) {
        if (family.attributes.contains(keyword))
            values[keyword] = family.get(keyword);
    }
    return values;
}

/// Each candidate as a dot: its size to the right, its gets upward on a logarithmic scale.
class TradeOffChart : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(rl::SweepPage)
public:
    std::function<void(std::size_t)> picked;

    void setCandidates(std::vector<Candidate> candidates, std::optional<std::size_t> present) {
        m_candidates = std::move(candidates);
        m_present = present;
        const auto [slow, fast] = std::ranges::minmax(m_candidates, {}, &Candidate::getsPerSecond);
        m_low = std::log10(std::max(slow.getsPerSecond, 1.0)) - 0.1;
        m_high = std::log10(std::max(fast.getsPerSecond, 1.0)) + 0.1;
        m_widest = 1.04 * static_cast<double>(m_candidates.back().fileBytes);
    }
    void select(std::size_t candidate) {
        m_selected = candidate;
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override {
        if (m_candidates.empty())
            return;
        const Colors &colors = Theme::colors();
        const std::pair<const char *, QColor> codecs[] = {{"NONE", colors.dim},
                                                          {"LZ4", colors.accent},
                                                          {"SNAPPY", colors.good},
                                                          {"ZSTD", colors.bad},
                                                          {"GZ", colors.warn}};
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(Theme::font(11));
        paintAxes(painter);
        QPolygonF front;
        for (const Candidate &candidate : m_candidates) {
            if (candidate.unbeaten)
                front << pointOf(candidate);
        }
        painter.setPen(QPen(colors.dim, 1, Qt::DashLine));
        painter.drawPolyline(front);
        double x = width() - 290;
        for (const auto &[codec, colour] : codecs) {
            painter.setPen(colors.dim);
            painter.drawText(QPointF(x + 9, 12), codec);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawEllipse(QPointF(x + 1, 8), 4, 4);
            x += 26 + painter.fontMetrics().horizontalAdvance(codec);
            for (const Candidate &candidate : m_candidates) {
                if (candidate.family.get("COMPRESSION") != codec)
                    continue;
                painter.setOpacity(candidate.unbeaten ? 1 : 0.4);
                painter.drawEllipse(pointOf(candidate), candidate.unbeaten ? 4 : 3, candidate.unbeaten ? 4 : 3);
                painter.setOpacity(1);
            }
        }
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colors.text, 1.5));
        painter.drawEllipse(pointOf(m_candidates.at(m_selected)), 7.5, 7.5);
        if (m_present) {
            const QPointF point = pointOf(m_candidates[*m_present]);
            painter.drawRect(QRectF(point - QPointF(5, 5), QSizeF(10, 10)));
            const bool left = point.x() > plot().center().x();
            painter.drawText(QRectF(point.x() + (left ? -90 : 10), point.y() - 8, 80, 16),
                             Qt::AlignVCenter | (left ? Qt::AlignRight : Qt::AlignLeft), tr("Present"));
        }
    }

    void mousePressEvent(QMouseEvent *event) override {
        const auto distance = [&](const Candidate &each) {
            return (pointOf(each) - event->position()).manhattanLength();
        };
        const auto nearest = std::ranges::min_element(m_candidates, {}, distance);
        if (nearest != m_candidates.end() && distance(*nearest) < 24)
            picked(static_cast<std::size_t>(nearest - m_candidates.begin()));
    }

private:
    QRectF plot() const { return QRectF(rect()).adjusted(40, 22, -4, -20); }
    double yOf(double gets) const {
        return plot().bottom() - plot().height() * (std::log10(std::max(gets, 1.0)) - m_low) / (m_high - m_low);
    }
    QPointF pointOf(const Candidate &candidate) const {
        return {plot().left() + plot().width() * static_cast<double>(candidate.fileBytes) / m_widest,
                yOf(candidate.getsPerSecond)};
    }

    void paintAxes(QPainter &painter) const {
        const QRectF area = plot();
        for (int power = 0; power < 9; ++power) {
            for (const double gets : {std::pow(10, power), 3 * std::pow(10, power)}) {
                if (const double y = yOf(gets); y >= area.top() && y <= area.bottom()) {
                    painter.fillRect(QRectF(area.left(), y, area.width(), 1), Theme::colors().line);
                    painter.setPen(Theme::colors().dim);
                    painter.drawText(QRectF(0, y - 8, area.left() - 6, 16), Qt::AlignRight | Qt::AlignVCenter,
                                     formatCompact(gets));
                }
            }
        }
        painter.fillRect(QRectF(area.bottomLeft(), QSizeF(area.width(), 1)), Theme::colors().dim);
        painter.setPen(Theme::colors().dim);
        painter.drawText(QPointF(0, 12), tr("Gets a second, by size on disk"));
        for (const int quarter : {0, 1, 2, 3}) {
            const double x = area.left() + area.width() * quarter / 4;
            painter.fillRect(QRectF(x, area.bottom(), 1, 4), Theme::colors().dim);
            painter.drawText(QRectF(x - 40, area.bottom() + 4, 80, 16), Qt::AlignCenter,
                             formatSize(static_cast<std::uint64_t>(m_widest * quarter / 4)));
        }
    }

    std::vector<Candidate> m_candidates;
    std::optional<std::size_t> m_present;
    std::size_t m_selected = 0;
    double m_low = 0;
    double m_high = 1;
    double m_widest = 1;
};

class SweepPage : public EvidencePage {
    Q_DECLARE_TR_FUNCTIONS(rl::SweepPage)
public:
    explicit SweepPage(TuningEvidence *evidence)
        : EvidencePage(evidence, {tr("Find the best codec, encoding and block size"),
                                  tr("Samples the table, tries about 100 combinations on 1 MB of it, and shows what "
                                     "each gives up in speed for its size."),
                                  tr("Find best"), "findBest"}),
          m_chart(named(new TradeOffChart, "tradeOffs", tr("Gets a second, by size on disk"))),
          m_list(named(new QTableWidget(0, 8), "candidates", tr("Combinations"))) {
        styleTable(m_list);
        m_list->setHorizontalHeaderLabels(
            {{}, tr("Codec"), tr("Encoding"), tr("Block"), tr("Size"), tr("Of now"), tr("Gets/s"), tr("Scan/s")});
        m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_list->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_list->setSelectionMode(QAbstractItemView::SingleSelection);
        m_list->horizontalHeader()->setStretchLastSection(true);
        auto *frame = new Card;
        frame->body()->setContentsMargins(1, 2, 1, grid::radius);
        frame->body()->addWidget(m_list);
        frame->setFixedHeight(6 * grid::row + 14);
        QPushButton *use = button("useCandidate", tr("Use the selected settings"));
        QLabel *note = paragraph(tr("Sizes are of at most 1 MB of the sample. Up and left is better; no other beats "
                                    "those on the line at both."),
                                 Tone::Dim);
        note->setFont(Theme::font(12));
        auto *foot = new QHBoxLayout;
        foot->addWidget(note, 1);
        foot->addWidget(use);
        body()->addWidget(m_chart, 1);
        body()->addWidget(frame);
        body()->addLayout(foot);

        m_chart->picked = [this](std::size_t candidate) {
            m_list->selectRow(static_cast<int>(std::ranges::find(m_order, candidate) - m_order.begin()));
        };
        connect(m_list, &QTableWidget::currentCellChanged, this, [this](int row) {
            if (row >= 0)
                m_chart->select(m_order.at(static_cast<std::size_t>(row)));
        });
        connect(use, &QPushButton::clicked, this, &SweepPage::useSelected);
        connect(m_list, &QTableWidget::activated, this, &SweepPage::useSelected);
    }

private:
    Scope scope() const override { return Scope::Family; }

    Request work() override {
        // The present block size is among those tried, so that the present settings are too.
        FamilyDescriptor family = evidence().proposed().value();
        if (const FamilyDescriptor *stored = evidence().stored().family(family.name))
            family.attributes["BLOCKSIZE"] = stored->get("BLOCKSIZE");
        const auto sweep = [sample = evidence().sample(), family,
                            onCluster = evidence().workspace()->profile().isCluster()](Connection &, const Task &task) {
            return tuning::Bench(*sample, onCluster, task).sweep(family, [&](std::uint64_t done, std::uint64_t all) {
                task.progress(static_cast<std::int64_t>(done), static_cast<std::int64_t>(all));
            });
        };
        return evidence().workspace()->read(
            this, sweep, [this](tuning::Bench::Sweep result) { showSweep(std::move(result)); },
            [this](const Error &error) { fail(error); });
    }

    void showSweep(tuning::Bench::Sweep sweep) {
        m_list->setRowCount(0);
        m_order.clear();
        m_candidates = std::move(sweep.candidates);
        const FamilyDescriptor *stored = evidence().stored().family(m_candidates.front().family.name);
        m_present.reset();
        for (std::size_t index = 0; stored && index < m_candidates.size(); ++index) {
            if (sweptValues(m_candidates[index].family) == sweptValues(*stored))
                m_present = index;
        }
        m_chart->setCandidates(m_candidates, m_present);
        addLine(sweep.balanced, tr("Balanced"));
        addLine(0, tr("Smallest"));
        addLine(sweep.fastestGets, tr("Fastest gets"));
        addLine(sweep.fastestScans, tr("Fastest scans"));
        m_list->setColumnHidden(shareColumn, !m_present);
        if (m_present)
            addLine(*m_present, tr("Present"));
        for (std::size_t index = 0; index < m_candidates.size(); ++index) {
            if (std::ranges::count(m_order, index) == 0)
                addLine(index, {});
        }
        m_list->resizeColumnsToContents();
        m_list->selectRow(0);
        showBody(m_list);
    }

    void addLine(std::size_t index, const QString &title) {
        const Candidate &candidate = m_candidates[index];
        QStringList texts{title};
        for (const char *keyword : sweptOptions)
            texts << optionText(*findOption(familyOptions(), keyword), candidate.family.get(keyword));
        const double share = static_cast<double>(candidate.fileBytes) /
                             static_cast<double>(m_candidates[m_present.value_or(index)].fileBytes);
        texts << formatSize(candidate.fileBytes) << QStringLiteral("%1%").arg(std::lround(100 * share))
              << formatCompact(candidate.getsPerSecond) << formatCompact(candidate.scannedCellsPerSecond);
        const int row = m_list->rowCount();
        m_order.push_back(index);
        m_list->insertRow(row);
        for (int column = 0; column < texts.size(); ++column) {
            auto *item = new QTableWidgetItem(texts[column]);
            item->setFont(Theme::font(12, column == 0 ? QFont::DemiBold : QFont::Normal));
            m_list->setItem(row, column, item);
        }
    }

    void useSelected() {
        const FamilyDescriptor &family =
            m_candidates.at(m_order.at(static_cast<std::size_t>(m_list->currentRow()))).family;
        emit evidence().suggested(family.name, sweptValues(family));
    }

    TradeOffChart *m_chart;
    QTableWidget *m_list;
    std::vector<Candidate> m_candidates;
    std::optional<std::size_t> m_present;
    std::vector<std::size_t> m_order; ///< The candidate on each line.
};

} // namespace

EvidencePage *makeSweepPage(TuningEvidence *evidence) {
    return new SweepPage(evidence);
}

} // namespace rl
