#include "views/common/heatmap_widget.h"

#include "views/common/format.h"
#include "views/common/theme.h"

#include <QDateTime>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace rl {
namespace {

constexpr int lineHeight = 20;
constexpr int widestCard = 420;

HeatStyle themedStyle() {
    const Colors &colors = Theme::colors();
    return {.noData = colors.panel,
            .line = blend(colors.panel, colors.line, 0.7),
            .bar = blend(colors.line, colors.dim, 0.35),
            .dim = colors.dim,
            .marked = colors.bad,
            .font = Theme::font(11),
            .keyFont = Theme::monoFont(11)};
}

void paintBox(QPainter &painter, const QRect &box) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 40));
    painter.drawRoundedRect(QRectF(box).adjusted(-1, 1, 1, 2), grid::gap, grid::gap);
    painter.setPen(Theme::colors().line);
    painter.setBrush(Theme::colors().dark ? Theme::colors().panel : Theme::colors().base);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), grid::radius + 1, grid::radius + 1);
}

QString formatPeriod(const LoadColumn &column) {
    const QString text = formatMoment(column.begin);
    return column.end - column.begin > 1000 ? text + QChar(u'–') + formatTimeOfDay(column.end) : text;
}

QString formatRateNumber(double rate) {
    if (rate > 0 && rate < 0.05)
        return QStringLiteral("<0.1");
    return rate < 10 ? formatCompact(rate) : formatCount(std::llround(rate));
}

/// With the peak, where a mean over several samples hides one.
QString withPeak(const Rates &rates, std::size_t region, Metric metric) {
    const QString mean = formatRate(rates.mean[region], metric);
    if (rates.peakOf(region) <= rates.mean[region] * 1.25)
        return mean;
    return HeatmapWidget::tr("%1, peak %2").arg(mean, formatRateNumber(rates.peakOf(region)));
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
    const QString pattern = metric == Metric::Reads    ? HeatmapWidget::tr("%1 reads/s")
                            : metric == Metric::Writes ? HeatmapWidget::tr("%1 writes/s")
                                                       : HeatmapWidget::tr("%1 requests/s");
    return pattern.arg(formatRateNumber(rate));
}

QString formatServer(const std::string &server) {
    return QString::fromStdString(server).section(',', 0, 1).replace(',', ':');
}

HeatmapWidget::HeatmapWidget(QWidget *parent) : QWidget(parent) {
    setObjectName("heatmap");
    setAccessibleName(tr("Heatmap of load by region and time"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&Theme::instance(), &Theme::changed, this, [this] { m_picture.reset(); });
}

void HeatmapWidget::setGrid(const std::shared_ptr<const HeatGrid> &grid) {
    if (!grid || grid->tables().empty())
        return setContent({});
    setContent({grid->tables().front().matrix, grid->options().metric, grid->scale()});
}

void HeatmapWidget::setContent(HeatPicture::Content content) {
    m_content = std::move(content);
    m_picture.reset();
    update();
}

void HeatmapWidget::setNotice(const QString &title, const QString &hint) {
    m_noticeTitle = title;
    m_noticeHint = hint;
    if (!m_cursor)
        setAccessibleDescription(QString(title + '\n' + hint).trimmed());
    update();
}

const HeatPicture *HeatmapWidget::picture() const {
    if (!m_picture && m_content.matrix && m_content.matrix->rows() > 0)
        m_picture.emplace(m_content, themedStyle(), size());
    return m_picture ? &*m_picture : nullptr;
}

void HeatmapWidget::pointAt(const Bytes &key, Timestamp time) {
    setFocus();
    setKeyCursor(Cursor{key, time});
}

void HeatmapWidget::setKeyCursor(std::optional<Cursor> cursor) {
    m_cursor = std::move(cursor);
    m_mouse.reset();
    setAccessibleDescription(figures().join('\n'));
    update();
}

std::size_t HeatmapWidget::rowOf(const Bytes &key) const {
    std::size_t row = 0;
    while (!m_content.matrix->rowRange(row).contains(key))
        ++row;
    return row;
}

HeatmapWidget::Spot HeatmapWidget::spotOf(const Cursor &cursor) const {
    const TimeAxis &axis = m_content.matrix->axis();
    const Timestamp time = std::clamp(cursor.time, axis.begin, axis.end() - 1);
    const auto column = static_cast<std::size_t>((time - axis.begin) / axis.step);
    const auto row = static_cast<std::uint32_t>(rowOf(cursor.key));
    const std::optional<std::size_t> region = m_content.matrix->regionAt(column, row);
    const auto span = region ? m_content.matrix->spans(column)[*region] : LoadMatrix::RowSpan{row, row + 1};
    return {column, region, picture()->rectOf(column, span)};
}

std::optional<HeatmapWidget::Spot> HeatmapWidget::spot() const {
    const HeatPicture *drawn = picture();
    if (drawn && m_mouse && drawn->plot().contains(*m_mouse)) {
        if (const std::optional<HeatCell> cell = drawn->cellAt(*m_mouse))
            return Spot{cell->column, cell->region, drawn->rectOf(*cell)};
        return Spot{drawn->columnAt(*m_mouse), std::nullopt, QRect(*m_mouse, QSize())};
    }
    return drawn && m_cursor ? std::optional(spotOf(*m_cursor)) : std::nullopt;
}

QStringList HeatmapWidget::figures() const {
    const std::optional<Spot> at = spot();
    if (!at)
        return {};
    const LoadColumn &column = m_content.matrix->columns()[at->column];
    if (!at->region)
        return {tr("No data"), tr("Nothing was recorded here."), formatPeriod(column)};

    const std::size_t index = *at->region;
    const LoadRegion &region = (*column.layout)[index];
    const Metric metric = m_content.metric;
    const double rate = column.rate(metric, index);
    QStringList lines{formatKeyRange(region.range)};
    if (!isKnown(rate)) {
        lines << tr("No data") << tr("The region split, moved or was reopened.");
    } else {
        const QString amount = metric == Metric::Requests
                                   ? formatRate(rate, metric)
                                   : withPeak(metric == Metric::Reads ? column.reads : column.writes, index, metric);
        lines << (rate > 0 ? tr("%1 · %2 of table").arg(amount, formatPercent(rate / column.total(metric))) : amount);
        if (metric == Metric::Requests && rate > 0)
            lines << withPeak(column.reads, index, Metric::Reads) + " · " +
                         withPeak(column.writes, index, Metric::Writes);
    }
    const QString server = formatServer(region.server);
    return lines << (server.isEmpty() ? formatPeriod(column) : server + " · " + formatPeriod(column));
}

HeatmapWidget::Cursor HeatmapWidget::cursorOn(HeatCell cell) const {
    const LoadColumn &column = m_content.matrix->columns()[cell.column];
    return {(*column.layout)[cell.region].range.start, column.begin};
}

HeatmapWidget::Cursor HeatmapWidget::hottest() const {
    const std::vector<LoadColumn> &columns = m_content.matrix->columns();
    HeatCell found{*m_content.matrix->lastRecorded(), 0};
    float highest = 0;
    for (std::size_t column = columns.size(); column-- > 0;) {
        for (std::size_t region = 0; region < columns[column].regions(); ++region) {
            if (const float rate = columns[column].rate(m_content.metric, region); rate > highest) {
                highest = rate;
                found = {column, region};
            }
        }
    }
    return cursorOn(found);
}

HeatmapWidget::Cursor HeatmapWidget::moved(Cursor cursor, std::ptrdiff_t columns, std::ptrdiff_t regions) const {
    const LoadMatrix &matrix = *m_content.matrix;
    const auto shifted = [](std::size_t index, std::ptrdiff_t by, std::size_t count) {
        return static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(index) + by, 0,
                                                                   static_cast<std::ptrdiff_t>(count) - 1));
    };
    const Spot from = spotOf(cursor);
    if (regions != 0 && from.region)
        return cursorOn({from.column, shifted(*from.region, regions, matrix.columns()[from.column].regions())});
    if (regions != 0)
        cursor.key = matrix.rowRange(shifted(rowOf(cursor.key), regions, matrix.rows())).start;
    cursor.time = matrix.axis().beginOf(shifted(from.column, columns, matrix.columns().size()));
    return cursor;
}

void HeatmapWidget::keyPressEvent(QKeyEvent *event) {
    if (!picture() || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return QWidget::keyPressEvent(event);
    const auto width = std::ssize(m_content.matrix->columns());
    const auto page = std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(m_content.matrix->rows() / 10), 5);
    const auto move = [this](std::ptrdiff_t columns, std::ptrdiff_t regions) {
        setKeyCursor(moved(m_cursor ? *m_cursor : hottest(), columns, regions));
    };
    switch (event->key()) {
    case Qt::Key_Left:
        return move(-1, 0);
    case Qt::Key_Right:
        return move(1, 0);
    case Qt::Key_Home:
        return move(-width, 0);
    case Qt::Key_End:
        return move(width, 0);
    case Qt::Key_Up:
        return move(0, -1);
    case Qt::Key_Down:
        return move(0, 1);
    case Qt::Key_PageUp:
        return move(0, -page);
    case Qt::Key_PageDown:
        return move(0, page);
    case Qt::Key_H:
        return setKeyCursor(hottest());
    case Qt::Key_Escape:
        return setKeyCursor(std::nullopt);
    default:
        return QWidget::keyPressEvent(event);
    }
}

void HeatmapWidget::focusInEvent(QFocusEvent *event) {
    if (picture() && (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason))
        setKeyCursor(hottest());
}

void HeatmapWidget::focusOutEvent(QFocusEvent *event) {
    if (event->reason() != Qt::ActiveWindowFocusReason)
        setKeyCursor(std::nullopt);
}

void HeatmapWidget::mouseMoveEvent(QMouseEvent *event) {
    m_mouse = event->position().toPoint();
    update();
}

void HeatmapWidget::mousePressEvent(QMouseEvent *event) {
    const std::optional<HeatCell> cell = picture() ? picture()->cellAt(event->position().toPoint()) : std::nullopt;
    setKeyCursor(cell ? std::optional(cursorOn(*cell)) : std::nullopt);
}

void HeatmapWidget::leaveEvent(QEvent *) {
    m_mouse.reset();
    update();
}

void HeatmapWidget::resizeEvent(QResizeEvent *) {
    m_picture.reset();
}

void HeatmapWidget::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    if (picture())
        picture()->paint(painter);
    if (!m_noticeTitle.isEmpty())
        paintNotice(painter);
    if (const std::optional<Spot> at = spot()) {
        if (!at->rect.isEmpty()) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setBrush(Qt::NoBrush);
            painter.setPen(QColor(0, 0, 0, 170));
            painter.drawRoundedRect(QRectF(at->rect).adjusted(-1.5, -1.5, 1.5, 1.5), 2, 2);
            painter.setPen(Qt::white);
            painter.drawRoundedRect(QRectF(at->rect).adjusted(-0.5, -0.5, 0.5, 0.5), 1, 1);
        }
        paintCard(painter, *at);
    }
}

void HeatmapWidget::paintCard(QPainter &painter, const Spot &spot) const {
    const QStringList lines = figures();
    const qsizetype headline = spot.region ? 1 : 0;
    const auto fontOf = [&](qsizetype line) {
        return line < headline ? Theme::monoFont()
                               : Theme::font(12, line == headline ? QFont::DemiBold : QFont::Normal);
    };
    int textWidth = 0;
    for (qsizetype line = 0; line < lines.size(); ++line)
        textWidth = std::max(textWidth, QFontMetrics(fontOf(line)).horizontalAdvance(lines[line]) + 2);
    textWidth = std::min({textWidth, widestCard, width() - 3 * grid::inset});

    QRect box(0, 0, textWidth + 2 * grid::inset, static_cast<int>(lines.size()) * lineHeight + 2 * grid::gap);
    const int y = m_mouse && picture()->plot().contains(*m_mouse) ? m_mouse->y() : spot.rect.center().y();
    box.moveBottomLeft({spot.rect.right() + grid::inset, y - grid::inset});
    if (box.right() > width() - 2)
        box.moveLeft(std::max(spot.rect.left() - grid::inset - box.width(), 2));
    if (box.top() < 2)
        box.moveTop(std::min(y + grid::margin, height() - box.height() - 2));

    paintBox(painter, box);
    for (qsizetype line = 0; line < lines.size(); ++line) {
        painter.setFont(fontOf(line));
        painter.setPen(line <= headline ? Theme::colors().text : Theme::colors().dim);
        const QRect place(box.left() + grid::inset, box.top() + grid::gap + static_cast<int>(line) * lineHeight,
                          textWidth, lineHeight);
        painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(lines[line], Qt::ElideMiddle, textWidth));
    }
}

void HeatmapWidget::paintNotice(QPainter &painter) const {
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRect area = picture() ? picture()->plot() : rect();
    const QFont titleFont = Theme::font(13, QFont::DemiBold);
    const QRect room(0, 0, std::min(340, width() - 3 * grid::margin), 0);
    const QRect title = QFontMetrics(titleFont).boundingRect(room, flags, m_noticeTitle);
    const QRect hint = QFontMetrics(Theme::font()).boundingRect(room, flags, m_noticeHint);
    const int hintHeight = m_noticeHint.isEmpty() ? 0 : hint.height() + grid::tiny;

    QRect text(0, 0, std::max(title.width(), hint.width()) + 2, title.height() + hintHeight);
    text.moveCenter(area.center());
    if (picture())
        paintBox(painter, text.adjusted(-grid::margin, -grid::inset, grid::margin, grid::inset));
    painter.setFont(titleFont);
    painter.setPen(Theme::colors().text);
    painter.drawText(text, flags, m_noticeTitle);
    painter.setFont(Theme::font());
    painter.setPen(Theme::colors().dim);
    painter.drawText(text.adjusted(0, title.height() + grid::tiny, 0, 0), flags, m_noticeHint);
}

HeatLegend::HeatLegend(QWidget *parent) : QWidget(parent) {
    setObjectName("heatLegend");
    setAccessibleName(tr("Colour scale"));
    setToolTip(plainToolTip(tr("Rows a second in one region. The scale leaves room above an even load, so only a "
                               "hotspot gets the brightest colours.")));
    setFixedSize(240, grid::control);
    setScale({});
}

void HeatLegend::setScale(const HeatScale &scale) {
    m_scale = scale;
    setAccessibleDescription(tr("From 0 to %1 rows a second").arg(formatRateNumber(scale.top)));
    update();
}

void HeatLegend::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    paintHeatLegend(painter, rect(), m_scale, themedStyle());
}

} // namespace rl
