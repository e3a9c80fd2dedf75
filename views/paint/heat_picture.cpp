#include "views/paint/heat_picture.h"

#include "views/paint/heat_words.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <cstring>
#include <set>

namespace rl {
namespace {

constexpr int thinnestRow = 3;
constexpr int thinnestColumn = 2;
constexpr int gap = 6;
constexpr int laneHeight = 12;
constexpr int totalsWidth = 44;
constexpr int timesHeight = 24;
constexpr int labelHeight = 16;
constexpr int timeSpacing = 76;
constexpr int shareWidth = 32;

using Block = HeatGrid::Block;

Extent columnsIn(const HeatGrid &grid, const Extent &time) {
    const auto begin = static_cast<double>(grid.axis().begin);
    const auto step = static_cast<double>(grid.axis().step);
    return {(time.begin - begin) / step, (time.end - begin) / step};
}

/// Keeps in `brightest`, for each of its columns from `from` on, the higher shade.
void brighten(std::vector<std::uint8_t> &brightest, const std::uint8_t *from) {
    std::uint8_t *into = brightest.data();
    for (const std::uint8_t *end = into + brightest.size(); into != end; into += sizeof(Block), from += sizeof(Block)) {
        Block one;
        Block other;
        std::memcpy(&one, into, sizeof one);
        std::memcpy(&other, from, sizeof other);
        one = one > other ? one : other;
        std::memcpy(into, &one, sizeof one);
    }
}

/// Each band in the colour of its brightest cell.
void paintCells(QPainter &painter, const HeatGrid &grid, const Bands &rows, const Bands &columns, const QRect &plot) {
    const std::array<QRgb, 256> &palette = HeatGrid::palette();
    const std::size_t firstColumn = columns.firstItem(columns.first()) / sizeof(Block) * sizeof(Block);
    const std::size_t blocks = (columns.firstItem(columns.end()) - firstColumn + sizeof(Block) - 1) / sizeof(Block);
    std::vector<std::pair<std::size_t, int>> edges; // A band's first column in `brightest`, and its first pixel.
    for (std::size_t band = columns.first(); band <= columns.end(); ++band)
        edges.emplace_back(columns.firstItem(band) - firstColumn,
                           std::clamp(columns.edge(band) - plot.left(), 0, plot.width()));

    QImage cells(plot.size(), QImage::Format_ARGB32_Premultiplied);
    std::vector<std::uint8_t> brightest;
    std::vector<QRgb> line(static_cast<std::size_t>(plot.width()), palette[HeatGrid::Elsewhere]);
    bool hatched = false;
    int y = 0;
    for (std::size_t band = rows.first(); band < rows.end(); ++band) {
        brightest.assign(blocks * sizeof(Block), HeatGrid::Elsewhere);
        for (std::size_t row = rows.firstItem(band); row < rows.firstItem(band + 1); ++row)
            brighten(brightest, grid.shades(row) + firstColumn);
        for (auto edge = edges.begin(); edge + 1 < edges.end(); ++edge) {
            const std::uint8_t shade =
                *std::max_element(brightest.data() + edge->first, brightest.data() + edge[1].first);
            hatched = hatched || shade == HeatGrid::NoData;
            std::fill(line.data() + edge->second, line.data() + edge[1].second, palette[shade]);
        }
        const int end =
            band + 1 == rows.end() ? plot.height() : std::min(rows.edge(band + 1) - plot.top(), plot.height());
        for (; y < end; ++y)
            std::ranges::copy(line, reinterpret_cast<QRgb *>(cells.scanLine(y)));
    }
    if (hatched)
        paintNoData(painter, plot);
    else
        cells.reinterpretAsFormat(QImage::Format_RGB32);
    painter.drawImage(plot.topLeft(), cells);
}

QSize chipSize(const QFont &font, const QString &text) {
    return {QFontMetrics(font).horizontalAdvance(text) + 2 * gap + 2, labelHeight + 2};
}

/// Words on the map.
void paintChip(QPainter &painter, const QRect &box, const QString &text, const QColor &color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(QColor(0x0b, 0x10, 0x18));
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width() - gap));
    painter.restore();
}

QFont emphasised(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

/// The thickness of a bar in a band that wide, with a gap to the next where there is room.
int barThickness(double band) {
    return static_cast<int>(band - 1 - std::floor(band / 6));
}

} // namespace

HeatPicture::HeatPicture(const HeatGrid &grid, const HeatViewport &view, HeatStyle style, QSize size,
                         const HeatOutline *chosen)
    : m_grid(grid), m_view(view), m_style(std::move(style)), m_chosen(chosen) {
    // The margin depends on all keys, not on those in view, so that the map stays put while it is panned.
    constexpr int leastLetters = 7;
    constexpr int mostLetters = 19;
    int keysWidth = qCeil(QFontMetricsF(m_style.keyFont).horizontalAdvance('0') *
                          std::clamp(grid.longestKey(), leastLetters, mostLetters));
    if (grid.rows().grouped()) {
        const QString &name = std::ranges::max_element(grid.rows().groups(), {}, [](const auto &group) {
                                  return group.name.size();
                              })->name;
        keysWidth =
            std::max(keysWidth, QFontMetrics(emphasised(m_style.font)).horizontalAdvance(name) + shareWidth + gap);
    }
    const int left = std::clamp(keysWidth, 54, std::max(std::min(size.width() / 4, 200), 54)) + 2 * gap;
    const int top = std::clamp(size.height() / 14, 18, 36) + laneHeight;
    m_plot = {left, top, std::max(size.width() - left - gap - totalsWidth, 1),
              std::max(size.height() - top - timesHeight, 1)};
    m_rows = Bands(grid.rows().size(), view.rows, top, m_plot.height(), thinnestRow);
    m_columns = Bands(grid.axis().columns, columnsIn(grid, view.time), left, m_plot.width(), thinnestColumn);
}

const HeatOutline *HeatPicture::usualChoice(const HeatGrid &grid) {
    const std::vector<HeatOutline> &outlines = grid.outlines();
    return outlines.empty() || outlines.front().finding->severity == Severity::Info ? nullptr : &outlines.front();
}

int HeatPicture::xOf(double time) const {
    return m_columns.pixelOf(columnsIn(m_grid, {time, time}).begin);
}

QRect HeatPicture::rectOf(RowSpan rows, std::size_t column) const {
    const std::size_t band = m_columns.bandOf(column);
    return {QPoint(m_columns.edge(band), m_rows.edge(m_rows.bandOf(rows.first))),
            QPoint(m_columns.edge(band + 1) - 1, m_rows.edge(m_rows.bandOf(rows.end - 1) + 1) - 1)};
}

QRect HeatPicture::rectOf(const HeatViewport &part) const {
    return {QPoint(xOf(part.time.begin), m_rows.pixelOf(part.rows.begin)),
            QPoint(xOf(part.time.end) - 1, m_rows.pixelOf(part.rows.end) - 1)};
}

QRect HeatPicture::rectOf(const HeatOutline::Box &box) const {
    QRect rect = rectOf(box.rows, 0);
    rect.setLeft(xOf(static_cast<double>(box.begin)));
    rect.setRight(std::max(xOf(static_cast<double>(box.end)) - 1, rect.left() + thinnestColumn - 1));
    return rect;
}

std::optional<HeatPicture::Patch> HeatPicture::patchAt(QPoint point) const {
    const std::optional<std::size_t> x = m_columns.bandAt(point.x());
    const std::optional<std::size_t> y = m_rows.bandAt(point.y());
    if (!m_plot.contains(point) || !x || !y)
        return std::nullopt;
    return Patch{
        {static_cast<std::uint32_t>(m_rows.firstItem(*y)), static_cast<std::uint32_t>(m_rows.firstItem(*y + 1))},
        m_columns.firstItem(*x),
        m_columns.firstItem(*x + 1)};
}

std::vector<RowLabel> HeatPicture::rowLabels() const {
    const bool isHot = m_chosen && m_chosen->hotRows.first < m_chosen->hotRows.end;
    const int letters =
        static_cast<int>((m_plot.left() - 2 * gap) / QFontMetricsF(m_style.keyFont).horizontalAdvance('0'));
    return labelRows(m_grid, m_rows, m_plot.top(), m_plot.bottom(), letters,
                     isHot ? std::optional<std::size_t>(m_chosen->hotRows.first) : std::nullopt);
}

void HeatPicture::paint(QPainter &painter) const {
    painter.save();
    painter.setFont(m_style.font);
    paintTimes(painter);
    paintColumnTotals(painter);
    paintRowTotals(painter);
    paintMarkLane(painter);
    paintKeys(painter);

    painter.setClipRect(m_plot, Qt::IntersectClip);
    paintCells(painter, m_grid, m_rows, m_columns, m_plot);
    paintBorders(painter);
    painter.setFont(m_style.font);
    paintLongestGap(painter);
    painter.setFont(emphasised(m_style.font));
    paintCure(painter);
    painter.setClipRect(m_plot.adjusted(-gap, -gap, gap, gap));
    paintOutlines(painter);
    paintMarks(painter);
    painter.restore();
}

void HeatPicture::paintBorders(QPainter &painter) const {
    // Where regions are tall, a faint line tells one from the next.
    constexpr int tall = 9;
    const auto inView = [&](const HeatBorder &border) {
        return border.row > m_view.rows.begin && border.row < m_view.rows.end;
    };
    if (m_grid.isEstimate() ? std::ranges::count_if(m_grid.borders(), inView) * tall < m_plot.height()
                            : m_rows.pixelsPerItem() >= tall) {
        const QColor color = m_grid.isEstimate() ? QColor(215, 210, 235, 110) : QColor(120, 110, 150, 44);
        for (const HeatBorder &border : m_grid.borders()) {
            const int left = m_columns.pixelOf(border.first);
            if (inView(border))
                painter.fillRect(left, m_rows.edge(m_rows.bandOf(border.row)), m_columns.pixelOf(border.end) - left, 1,
                                 color);
        }
    }
    // A line between groups must hide no band, so thin groups get none.
    const std::vector<HeatRows::Group> &groups = m_grid.rows().groups();
    const auto isTall = [&](RowSpan rows) { return (rows.end - rows.first) * m_rows.pixelsPerItem() >= tall; };
    for (std::size_t group = 1; group < groups.size(); ++group) {
        if (isTall(groups[group].rows) || isTall(groups[group - 1].rows))
            painter.fillRect(m_plot.left(), m_rows.edge(m_rows.bandOf(groups[group].rows.first)), m_plot.width(), 1,
                             QColor(205, 210, 225, 150));
    }
}

void HeatPicture::paintLongestGap(QPainter &painter) const {
    // Away from the hotspot, whose name may reach over the gap.
    const bool low = m_chosen && 2.0 * m_chosen->hotRows.first < m_view.rows.begin + m_view.rows.end;
    const int top = m_plot.top() + (low ? m_plot.height() * 2 / 3 : 0);
    QRect longest;
    int left = std::max(m_plot.left(), m_columns.pixelOf(0));
    for (std::size_t column = m_columns.firstItem(m_columns.first()); column < m_columns.firstItem(m_columns.end());
         ++column) {
        const int right = std::min(m_columns.pixelOf(static_cast<double>(column + 1)), m_plot.right());
        if (isKnown(m_grid.columnTotals()[column]))
            left = right;
        else if (right - left > longest.width())
            longest = {left, top, right - left, m_plot.height() / 3};
    }
    const QString text =
        m_grid.options().time == HeatTime::Clock ? HeatWords::tr("Not recorded") : HeatWords::tr("No records");
    painter.setPen(QColor(0xa9, 0xb1, 0xbd));
    if (painter.fontMetrics().horizontalAdvance(text) + 8 * gap < longest.width())
        painter.drawText(longest, Qt::AlignCenter, text);
}

void HeatPicture::paintMarks(QPainter &painter) const {
    // A crowd of marks would hide the load: compactions give way first, and the lane above still has them all.
    constexpr std::size_t most = 80;
    const std::vector<HeatMark> &marks = m_grid.marks();
    const auto from = std::ranges::lower_bound(marks, m_columns.firstItem(m_columns.first()), {}, &HeatMark::column);
    const auto to = std::ranges::lower_bound(marks, m_columns.firstItem(m_columns.end()), {}, &HeatMark::column);
    std::array<std::vector<const HeatMark *>, 2> lists;
    for (auto mark = from; mark != to; ++mark) {
        std::vector<const HeatMark *> &list = lists[mark->kind == HeatMark::Kind::Compaction ? 0 : 1];
        if (list.size() <= most && mark->rows.end > m_view.rows.begin && mark->rows.first < m_view.rows.end)
            list.push_back(&*mark);
    }
    for (const std::vector<const HeatMark *> &list : lists) {
        for (std::size_t index = 0; list.size() <= most && index < list.size(); ++index) {
            const HeatMark &mark = *list[index];
            const QRectF cell = rectOf(mark.rows, mark.column);
            QPointF at(mark.kind == HeatMark::Kind::Compaction ? cell.center().x() : cell.left(), cell.center().y());
            if (mark.kind == HeatMark::Kind::Split)
                at.setY(mark.cut == mark.rows.first ? cell.top() : cell.bottom());
            paintMark(painter, mark.kind, at, Qt::white, QColor(0, 0, 0, 200));
        }
    }
}

void HeatPicture::paintMarkLane(QPainter &painter) const {
    constexpr int width = 10;
    // A rarer kind takes its place first.
    std::set<int> taken;
    for (int kind = 0; kind <= static_cast<int>(HeatMark::Kind::Compaction); ++kind) {
        for (std::size_t column = 0; column < m_grid.axis().columns; ++column) {
            if ((m_grid.markKinds()[column] >> kind & 1) == 0)
                continue;
            const int x = m_columns.edge(m_columns.bandOf(column));
            const auto near = taken.lower_bound(x - width + 1);
            if (x < m_plot.left() || x > m_plot.right() || (near != taken.end() && *near < x + width))
                continue;
            taken.insert(x);
            paintMark(painter, static_cast<HeatMark::Kind>(kind), QPointF(x, m_plot.top() - laneHeight / 2.0 + 0.5),
                      m_style.dim, m_style.background);
        }
    }
}

void HeatPicture::paintOutlines(QPainter &painter) const {
    QRect named;
    QRegion evidence;
    for (const HeatOutline &outline : m_grid.outlines()) {
        const bool chosen = &outline == m_chosen;
        if (!chosen && outline.finding->severity == Severity::Info)
            continue;
        // The line runs around the cells, so that it hides none, and boxes that touch get one line.
        QRegion cells;
        for (const HeatOutline::Box &box : outline.boxes) {
            const QRect rect = rectOf(box) & m_plot;
            if (rect.isEmpty())
                continue;
            cells += rect.adjusted(-1, -1, 1, 1);
            if (chosen && (named.isEmpty() || rect.right() > named.right()))
                named = rect;
        }
        const int width = chosen ? 2 : 1;
        evidence += cells;
        QRegion around;
        for (const QRect &rect : cells)
            around += rect.adjusted(-width, -width, width, width);
        for (const QRect &rect : around - cells)
            painter.fillRect(rect, QColor(outlineColor));
    }
    if (named.isEmpty() || m_plot.width() < 320)
        return;
    const QString title = HeatWords::of(m_chosen->finding->title);
    const QSize size = chipSize(painter.font(), title).boundedTo(m_plot.size());
    const int flush = std::max(named.right() - size.width(), m_plot.left());
    const int level = named.center().y() - size.height() / 2;
    // The first place beside the newest box that hides no evidence, or else the last.
    QRect chip;
    for (const QPoint corner :
         {QPoint(flush, named.bottom() + gap + 1), QPoint(flush, named.top() - gap - size.height()),
          QPoint(named.left() - gap - size.width(), level), QPoint(named.right() + gap, level),
          QPoint(flush - gap, std::min(named.top() + gap, m_plot.bottom() - size.height()))}) {
        chip = {corner, size};
        if (m_plot.contains(chip) && !evidence.intersects(chip))
            break;
    }
    paintChip(painter, chip, title, outlineColor);
}

void HeatPicture::paintCure(QPainter &painter) const {
    QRect corner = m_plot.adjusted(gap, gap, -gap, -gap);
    if (m_grid.isEstimate()) {
        const QString text = HeatWords::tr("Estimated from sampled keys");
        paintChip(painter, {corner.topLeft(), chipSize(painter.font(), text)}, text, QColor(255, 255, 255, 215));
    }
    if (!m_grid.options().cure)
        return;
    const int x =
        std::min(xOf(static_cast<double>(*m_grid.options().cure)), xOf(static_cast<double>(m_grid.axis().end())) - 1);
    if (x < m_plot.left() || x > m_plot.right() || *m_grid.options().cure > m_grid.axis().end() + m_grid.axis().step)
        return;
    painter.fillRect(x - 1, m_plot.top(), 3, m_plot.height(), QColor(0, 0, 0, 120));
    painter.fillRect(x, m_plot.top(), 1, m_plot.height(), Qt::white);
    QRect before({}, chipSize(painter.font(), HeatWords::tr("Before")));
    QRect after({}, chipSize(painter.font(), HeatWords::tr("After")));
    before.moveBottomRight({x - gap, corner.bottom()});
    after.moveBottomLeft({x + gap, corner.bottom()});
    if (m_plot.contains(before))
        paintChip(painter, before, HeatWords::tr("Before"), Qt::white);
    if (m_plot.contains(after))
        paintChip(painter, after, HeatWords::tr("After"), Qt::white);
}

void HeatPicture::paintKeys(QPainter &painter) const {
    for (const RowLabel &label : rowLabels()) {
        QRect box(0, label.y - labelHeight / 2, m_plot.left() - 2 * gap + 2, labelHeight);
        const bool isGroup = label.kind == RowLabel::Kind::Group;
        const bool isHot = label.kind == RowLabel::Kind::HotKey;
        if (isGroup) {
            const double percent = m_grid.groupShares()[m_grid.rows()[label.row].group] * 100;
            painter.setFont(m_style.font);
            painter.setPen(m_style.dim);
            painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter,
                             percent > 0 && percent < 1 ? QStringLiteral("<1%")
                                                        : QString::number(percent, 'f', 0) + '%');
            box.setRight(box.right() - shareWidth);
        } else {
            painter.fillRect(m_plot.left() - gap + 1, label.y, gap - 2, 1, isHot ? m_style.hot : m_style.bar);
        }
        painter.setFont(isGroup                               ? emphasised(m_style.font)
                        : label.kind == RowLabel::Kind::Table ? m_style.font
                                                              : m_style.keyFont);
        painter.setPen(isGroup ? m_style.text : isHot ? m_style.hot : m_style.dim);
        painter.drawText(box, (isGroup ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(label.text, Qt::ElideMiddle, box.width()));
    }
}

void HeatPicture::paintTimes(QPainter &painter) const {
    painter.setPen(m_style.dim);
    for (const TimeLabel &label : labelTimes(m_grid, m_view.time, m_plot.width() / timeSpacing)) {
        const int x = xOf(label.time);
        painter.fillRect(std::min(x, m_plot.right()), m_plot.bottom() + 2, 1, gap - 2, m_style.bar);
        painter.drawText(QRect(x - timeSpacing / 2, m_plot.bottom() + gap + 2, timeSpacing, labelHeight),
                         Qt::AlignCenter, label.text);
    }
}

RowSpan HeatPicture::totalledRows() const {
    constexpr std::size_t mostCells = 40'000; // More would slow a drag.
    const std::size_t first = m_rows.firstItem(m_rows.first());
    const std::size_t end = m_rows.firstItem(m_rows.end());
    const std::size_t columns = m_columns.firstItem(m_columns.end()) - m_columns.firstItem(m_columns.first());
    if ((end - first) * columns > mostCells)
        return {0, static_cast<std::uint32_t>(m_grid.rows().size())};
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end)};
}

void HeatPicture::paintColumnTotals(QPainter &painter) const {
    const int height = m_plot.top() - laneHeight;
    const RowSpan rows = totalledRows();
    const bool ofAll = rows.end - rows.first == m_grid.rows().size();
    std::vector<double> totals(m_columns.end() - m_columns.first());
    for (std::size_t column = m_columns.firstItem(m_columns.first()); column < m_columns.firstItem(m_columns.end());
         ++column) {
        double &total = totals[m_columns.bandOf(column) - m_columns.first()];
        total = std::max(total, ofAll ? m_grid.columnTotals()[column] : m_grid.totalIn(rows, column));
    }
    painter.fillRect(m_plot.left(), height, m_plot.width(), 1, m_style.line);
    const double top = totals.empty() ? 0 : *std::ranges::max_element(totals);
    if (top == 0)
        return;
    painter.setPen(m_style.dim);
    painter.drawText(QRect(0, 0, m_plot.left() - 2 * gap + 2, labelHeight), Qt::AlignRight | Qt::AlignTop,
                     m_grid.scale().labelWithUnit(top));
    if (m_view.rows != HeatViewport::whole(m_grid).rows && height >= labelHeight + laneHeight)
        painter.drawText(QRect(0, labelHeight, m_plot.left() - 2 * gap + 2, labelHeight), Qt::AlignRight | Qt::AlignTop,
                         ofAll ? HeatWords::tr("all rows") : HeatWords::tr("in view"));
    const int thickness = barThickness(m_columns.pixelsPerItem());
    for (std::size_t band = m_columns.first(); band < m_columns.end(); ++band) {
        const int bar = qCeil(totals[band - m_columns.first()] / top * height);
        const int left = m_columns.edge(band);
        const QRect rect(left, height - bar, thickness < 3 ? m_columns.edge(band + 1) - left : thickness, bar);
        if (bar > 0)
            painter.fillRect(rect & QRect(m_plot.left(), 0, m_plot.width(), height), m_style.bar);
    }
}

void HeatPicture::paintRowTotals(QPainter &painter) const {
    constexpr int thickest = 16;
    const double *means = m_grid.rowMeans().data();
    const auto highestIn = [&](std::size_t first, std::size_t end) {
        return *std::max_element(means + m_rows.firstItem(first), means + m_rows.firstItem(end));
    };
    const double top = highestIn(m_rows.first(), m_rows.end());
    if (top == 0)
        return;
    const QRect area(m_plot.right() + 1 + gap, m_plot.top(), totalsWidth, m_plot.height());
    painter.setPen(m_style.dim);
    painter.drawText(QRect(area.left() - gap, area.top() - labelHeight - 2, totalsWidth + gap, labelHeight),
                     Qt::AlignRight | Qt::AlignVCenter,
                     m_grid.scale().unit == HeatUnit::PerSecond ? m_grid.scale().labelWithUnit(top)
                                                                : m_grid.scale().label(top));
    const int wanted = std::min(barThickness(m_rows.pixelsPerItem()), thickest);
    for (std::size_t band = m_rows.first(); band < m_rows.end(); ++band) {
        const int room = m_rows.edge(band + 1) - m_rows.edge(band);
        const int thickness = wanted < 3 ? room : wanted;
        const bool isHot = m_chosen && m_chosen->hotRows.first < m_rows.firstItem(band + 1) &&
                           m_chosen->hotRows.end > m_rows.firstItem(band);
        const QRect bar(area.left(), m_rows.edge(band) + (room - thickness) / 2,
                        std::max(qCeil(highestIn(band, band + 1) / top * totalsWidth), 1), thickness);
        painter.fillRect(bar & area, isHot ? m_style.hot : m_style.bar);
    }
}

QImage heatThumbnail(const HeatGrid &grid, QSize size) {
    QImage image(size.expandedTo({1, 1}), QImage::Format_RGB32);
    QPainter painter(&image);
    const HeatViewport all = HeatViewport::whole(grid);
    if (grid.rows().size() == 0)
        paintNoData(painter, image.rect());
    else
        paintCells(painter, grid, Bands(grid.rows().size(), all.rows, 0, image.height(), thinnestColumn),
                   Bands(grid.axis().columns, columnsIn(grid, all.time), 0, image.width(), 1), image.rect());
    painter.end();
    return image;
}

} // namespace rl
