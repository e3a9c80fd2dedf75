#include "views/common/heatmap_card.h"

#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/theme.h"

#include <QDateTime>
#include <QPainter>

#include <algorithm>

namespace rl {
namespace {

constexpr int lineHeight = 20;
constexpr int widestCard = 440;

void paintBox(QPainter &painter, const QRect &box) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 40));
    painter.drawRoundedRect(QRectF(box).adjusted(-1, 1, 1, 2), grid::gap, grid::gap);
    painter.setPen(Theme::colors().line);
    painter.setBrush(Theme::colors().dark ? Theme::colors().panel : Theme::colors().base);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), grid::radius + 1, grid::radius + 1);
}

QString formatNumber(double value, Metric metric) {
    if (metric == Metric::Size || metric == Metric::MemStoreSize)
        return formatSize(static_cast<std::uint64_t>(value));
    if (value > 0 && value < 0.05)
        return QStringLiteral("<0.1");
    return value < 10 ? formatCompact(value) : formatCount(std::llround(value));
}

/// With the peak, where a mean over several samples hides one.
QString amountOf(const HeatGrid &map, const HeatCell &cell) {
    const Metric metric = map.options().metric;
    const double mean = map.value(cell, false);
    const double peak = map.value(cell, true);
    if (map.scale().unit == HeatUnit::Records)
        return std::llround(mean) == 1 ? HeatmapWidget::tr("1 row")
                                       : HeatmapWidget::tr("%1 rows").arg(formatCount(std::llround(mean)));
    if (map.options().peaks && peak > mean)
        return HeatmapWidget::tr("Peak %1, mean %2").arg(formatRate(peak, metric), formatNumber(mean, metric));
    if (peak > mean * 1.25)
        return HeatmapWidget::tr("%1, peak %2").arg(formatRate(mean, metric), formatNumber(peak, metric));
    return formatRate(mean, metric);
}

QString keysOf(const HeatGrid &map, std::size_t table, const KeyRange &range) {
    const QString keys = range.end == keyAfter(range.start) ? keyLabel(range.start) : formatKeyRange(range);
    return map.tables().size() > 1 ? toQString(map.tables()[table].name) + "  " + keys : keys;
}

QStringList eventsOf(const HeatGrid &map, const HeatCell &cell) {
    const RowSpan rows = map.rows().of(cell);
    QStringList events;
    for (const HeatMark &mark : std::ranges::equal_range(map.marks(), cell.column, {}, &HeatMark::column)) {
        const bool isSister = mark.kind == HeatMark::Kind::Split && map.rows()[mark.rows.first].table == cell.table &&
                              mark.former->range.contains(map.regionOf(cell).range.start);
        if (!isSister && (mark.rows.first >= rows.end || mark.rows.end <= rows.first))
            continue;
        events << (mark.kind == HeatMark::Kind::Split
                       ? HeatmapWidget::tr("Split from %1").arg(formatKeyRange(mark.former->range))
                   : mark.kind == HeatMark::Kind::Merge ? HeatmapWidget::tr("Merged from several regions")
                   : mark.kind == HeatMark::Kind::Move
                       ? HeatmapWidget::tr("Moved from %1").arg(formatServer(mark.former->server))
                       : HeatmapWidget::tr("Compacting"));
    }
    events.removeDuplicates();
    return events;
}

QString periodOf(const HeatGrid &map, std::size_t column) {
    return formatPeriod(
        map, {static_cast<double>(map.axis().beginOf(column)), static_cast<double>(map.axis().beginOf(column + 1))});
}

} // namespace

QString formatRangeStart(const KeyRange &range) {
    return range.start.empty() ? HeatmapWidget::tr("(start)") : keyLabel(range.start);
}

QString formatRangeEnd(const KeyRange &range) {
    return range.end.empty() ? HeatmapWidget::tr("(end)") : keyLabel(range.end);
}

QString formatKeyRange(const KeyRange &range) {
    return formatRangeStart(range) + " … " + formatRangeEnd(range);
}

QString formatMoment(Timestamp time) {
    const QDate date = QDateTime::fromMSecsSinceEpoch(time).date();
    return (date == QDate::currentDate() ? QString() : date.toString(Qt::ISODate) + ' ') + formatTimeOfDay(time);
}

QString formatRate(double rate, Metric metric) {
    if (metric == Metric::StoreFiles && rate == 1)
        return HeatmapWidget::tr("1 store file");
    const QStringList patterns{HeatmapWidget::tr("%1 requests/s"),     HeatmapWidget::tr("%1 reads/s"),
                               HeatmapWidget::tr("%1 writes/s"),       HeatmapWidget::tr("%1 filtered reads/s"),
                               HeatmapWidget::tr("%1 in store files"), HeatmapWidget::tr("%1 in MemStores"),
                               HeatmapWidget::tr("%1 store files")};
    return patterns[static_cast<int>(metric)].arg(formatNumber(rate, metric));
}

HeatCard HeatCard::of(const HeatGrid &map, const HeatPicture::Patch &patch, const std::optional<HeatCell> &cell) {
    if (!cell && map.shades(patch.rows.first)[patch.first] == HeatGrid::Elsewhere) {
        const HeatRows::Row &row = map.rows()[patch.rows.first];
        return {keysOf(map, row.table, map.rows().keys(patch.rows.first)),
                HeatmapWidget::tr("Not on %1 at this time").arg(map.rows().groups()[row.group].name),
                {periodOf(map, patch.first)}};
    }
    const LoadColumn *column = cell ? &drawnMatrix(map.tables()[cell->table]).columns()[cell->column] : nullptr;
    if (!column || column->recorded == 0)
        return {{},
                HeatmapWidget::tr("No data"),
                {HeatmapWidget::tr("Nothing was recorded here."), periodOf(map, patch.first)}};

    const LoadRegion &region = map.regionOf(*cell);
    const Metric metric = map.options().metric;
    const double mean = map.value(*cell, false);
    HeatCard card{keysOf(map, cell->table, region.range), HeatmapWidget::tr("No data")};
    if (isKnown(mean))
        card.headline = amountOf(map, *cell);
    else if (isRate(metric) && !column->of(metric).mean.empty())
        card.notes << HeatmapWidget::tr("Its counters started again: it split, moved or was reopened.");
    if (mean > 0) {
        card.headline = (map.tables().size() > 1 ? HeatmapWidget::tr("%1 · %2 of all tables")
                                                 : HeatmapWidget::tr("%1 · %2 of table"))
                            .arg(card.headline, formatPercent(mean / map.columnTotals()[cell->column]));
        if (metric == Metric::Requests && map.scale().unit == HeatUnit::PerSecond)
            card.notes << formatRate(column->rate(Metric::Reads, cell->region), Metric::Reads) + " · " +
                              formatRate(column->rate(Metric::Writes, cell->region), Metric::Writes);
    }
    if (const KeyRange &whole = map.wholeRegionOf(*cell).range; whole != region.range) {
        card.headline.prepend(isKnown(mean) ? "≈ " : "");
        card.notes << HeatmapWidget::tr("Estimated, within the region %1").arg(formatKeyRange(whole));
    }
    const RowSpan own = map.rows().of(*cell);
    if (patch.rows.first < own.first || patch.rows.end > own.end)
        card.notes << HeatmapWidget::tr("The highest of %1 ranges here. Zoom in to see each.")
                          .arg(patch.rows.end - patch.rows.first);
    card.notes << eventsOf(map, *cell);
    const QString server = formatServer(region.server);
    card.notes << (server.isEmpty() ? QString() : server + " · ") + periodOf(map, cell->column);
    return card;
}

HeatCard HeatCard::ofBox(const HeatGrid &map, const HeatViewport &box, const QString &hint) {
    const auto first = static_cast<std::size_t>(box.rows.begin);
    const auto last = static_cast<std::size_t>(box.rows.end) - 1;
    const HeatRows &rows = map.rows();
    const bool isOneRange = rows[first].group == rows[last].group && rows[first].table == rows[last].table;
    return {isOneRange ? keysOf(map, rows[first].table, {rows.keys(first).start, rows.keys(last).end}) : QString(),
            formatPeriod(map, box.time),
            {hint}};
}

QStringList HeatCard::lines() const {
    return (keys.isEmpty() ? QStringList{headline} : QStringList{keys, headline}) + notes;
}

void HeatCard::paint(QPainter &painter, const QRect &target, int y, const QRect &area) const {
    const QStringList texts = lines();
    const qsizetype bold = keys.isEmpty() ? 0 : 1;
    const auto fontOf = [&](qsizetype line) {
        return line < bold ? Theme::monoFont() : Theme::font(12, line == bold ? QFont::DemiBold : QFont::Normal);
    };
    int textWidth = 0;
    for (qsizetype line = 0; line < texts.size(); ++line)
        textWidth = std::max(textWidth, QFontMetrics(fontOf(line)).horizontalAdvance(texts[line]) + 2);
    textWidth = std::min({textWidth, widestCard, area.width() - 3 * grid::inset});

    QRect box(0, 0, textWidth + 2 * grid::inset, static_cast<int>(texts.size()) * lineHeight + 2 * grid::gap);
    box.moveBottomLeft({target.right() + grid::inset, y - grid::inset});
    if (box.right() > area.right() - 2)
        box.moveLeft(std::max(target.left() - grid::inset - box.width(), 2));
    if (box.top() < 2)
        box.moveTop(std::min(y + grid::margin, area.bottom() - box.height() - 2));

    paintBox(painter, box);
    for (qsizetype line = 0; line < texts.size(); ++line) {
        painter.setFont(fontOf(line));
        painter.setPen(line <= bold ? Theme::colors().text : Theme::colors().dim);
        const QRect place(box.left() + grid::inset, box.top() + grid::gap + static_cast<int>(line) * lineHeight,
                          textWidth, lineHeight);
        painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(texts[line], Qt::ElideMiddle, textWidth));
    }
}

void paintHeatNotice(QPainter &painter, const QRect &area, const QString &title, const QString &hint, bool onCard) {
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QFont titleFont = Theme::font(13, QFont::DemiBold);
    const QRect room(0, 0, std::clamp(area.width() - 3 * grid::margin, 160, 340), 0);
    const QRect titleBox = QFontMetrics(titleFont).boundingRect(room, flags, title);
    const QRect hintBox = QFontMetrics(Theme::font()).boundingRect(room, flags, hint);
    const int hintHeight = hint.isEmpty() ? 0 : hintBox.height() + grid::tiny;

    QRect text(0, 0, std::max(titleBox.width(), hintBox.width()) + 2, titleBox.height() + hintHeight);
    text.moveCenter(area.center());
    if (onCard)
        paintBox(painter, text.adjusted(-grid::margin, -grid::inset, grid::margin, grid::inset));
    painter.setFont(titleFont);
    painter.setPen(Theme::colors().text);
    painter.drawText(text, flags, title);
    painter.setFont(Theme::font());
    painter.setPen(Theme::colors().dim);
    painter.drawText(text.adjusted(0, titleBox.height() + grid::tiny, 0, 0), flags, hint);
}

} // namespace rl
