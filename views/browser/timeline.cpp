#include "views/browser/timeline.h"

#include "views/browser/history_words.h"
#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/widgets.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <cmath>

namespace rl::browser {
namespace {

using State = History::State;

constexpr int StateRole = Timeline::NotesRole + 1;
constexpr int DoomedRole = Timeline::NotesRole + 2;
constexpr int lineHeight = 17;
constexpr int textLeft = 28;

QColor dotColor(State state) {
    const Colors &colors = Theme::colors();
    switch (state) {
    case State::Current:
        return colors.accent;
    case State::Older:
        return colors.dim;
    case State::Marker:
        return colors.bad;
    default:
        return blend(colors.line, colors.dim, 0.2);
    }
}

class Delegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override {
        const auto notes = static_cast<int>(index.data(Timeline::NotesRole).toStringList().size());
        return {textLeft, (1 + notes) * lineHeight + grid::margin};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override {
        const Colors &colors = Theme::colors();
        const auto state = static_cast<State>(index.data(StateRole).toInt());
        const bool doomed = index.data(DoomedRole).toBool();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QRect box = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colors.accent) : QPen(Qt::NoPen));
        painter->setBrush(doomed ? colors.staged : selected ? colors.selected : colors.panel);
        painter->drawRoundedRect(QRectF(box).adjusted(0.5, 1.5, -0.5, -1.5), grid::radius, grid::radius);

        const QPoint dot(box.left() + 13, box.top() + grid::gap + lineHeight / 2);
        const int from = index.row() == 0 ? dot.y() : box.top();
        const int to = index.row() + 1 == index.model()->rowCount() ? dot.y() : box.bottom() + 1;
        painter->fillRect(dot.x() - 1, from, 2, to - from, colors.line);
        painter->setPen(Qt::NoPen);
        painter->setBrush(dotColor(state));
        painter->drawEllipse(dot, 5, 5);

        QRect line(box.left() + textLeft, box.top() + grid::gap, box.width() - textLeft - grid::tiny, lineHeight);
        const auto write = [&](const QString &text, const QFont &font, const QColor &color) {
            painter->setFont(font);
            painter->setPen(color);
            painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, lineHeight);
        };
        QFont font = state == State::Marker ? Theme::font() : Theme::monoFont(13);
        font.setStrikeOut(doomed);
        write(index.data().toString(), font, state <= State::Marker && !doomed ? colors.text : colors.dim);
        for (const QString &note : index.data(Timeline::NotesRole).toStringList())
            write(note, Theme::font(12), colors.dim);
        painter->restore();
    }
};

QStringList notesOf(const History::Entry &entry) {
    constexpr qsizetype fitsOneLine = 38;
    QStringList notes{HistoryWords::moment(entry.version.timestamp), HistoryWords::state(entry)};
    notes.removeAll(QString());
    if (notes.join(" · ").size() <= fitsOneLine)
        notes = {notes.join(" · ")};
    notes << HistoryWords::expiry(entry);
    notes.removeAll(QString());
    return notes;
}

} // namespace

Timeline::Timeline(QWidget *parent) : QListWidget(parent) {
    named(this, "timeline", tr("Versions of the cell"));
    setItemDelegate(new Delegate(this));
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    viewport()->setAutoFillBackground(false);
}

void Timeline::show(const History &history, ShownType type, const std::vector<Timestamp> &doomed) {
    const int wanted = static_cast<int>(history.entries.size());
    while (count() > wanted)
        delete takeItem(count() - 1);
    while (count() < wanted)
        addItem(QString());
    for (int row = 0; row < wanted; ++row) {
        const History::Entry &entry = history.entries[row];
        const Timestamp timestamp = entry.version.timestamp;
        const QString title = entry.isMarker()                       ? HistoryWords::markerName(entry.type)
                              : entry.version.size == 0              ? tr("(empty)")
                              : typeFor(entry.version, type) != type ? formatBriefly(entry.version, type)
                                                                     : formatVersion(entry.version, type);
        const QStringList notes = notesOf(entry);
        QListWidgetItem *line = item(row);
        line->setText(title);
        line->setData(NotesRole, notes);
        line->setData(Qt::AccessibleDescriptionRole, joinClauses(notes));
        line->setData(StateRole, static_cast<int>(entry.state));
        line->setData(DoomedRole, entry.isSeen() && std::ranges::count(doomed, timestamp) > 0);
        line->setToolTip(plainToolTip(title + '\n' + tr("Timestamp %1").arg(timestamp)));
    }
    scheduleDelayedItemsLayout();
    updateGeometry();
}

std::vector<std::size_t> Timeline::selection() const {
    std::vector<std::size_t> rows;
    for (const QModelIndex &index : selectedIndexes())
        rows.push_back(static_cast<std::size_t>(index.row()));
    std::ranges::sort(rows);
    return rows;
}

QSize Timeline::sizeHint() const {
    int height = 0;
    for (int row = 0; row < count(); ++row)
        height += sizeHintForRow(row);
    return {textLeft, height};
}

VersionPlot::VersionPlot(QWidget *parent) : QWidget(parent) {
    named(this, "versionPlot", tr("The value over time"));
    hide();
}

void VersionPlot::show(const History &history, ShownType type) {
    m_points.clear();
    double low = 0, high = 0;
    for (const History::Entry &entry : history.entries) {
        if (!entry.isSeen())
            continue;
        const QString text = formatVersion(entry.version, type);
        bool isNumeric = false;
        const double value = text.toDouble(&isNumeric);
        if (!isNumeric || !std::isfinite(value) || (!isNumber(type.plain) && type.plain != ValueType::Text))
            continue;
        if (m_points.empty() || value < low)
            std::tie(low, m_low) = std::pair(value, text);
        if (m_points.empty() || value > high)
            std::tie(high, m_high) = std::pair(value, text);
        m_points << QPointF(static_cast<double>(entry.version.timestamp), value);
    }
    const double first = m_points.empty() ? 0 : m_points.back().x();
    const double span = m_points.empty() ? 0 : m_points.front().x() - first;
    for (QPointF &point : m_points)
        point = {(point.x() - first) / span, high > low ? (point.y() / 2 - low / 2) / (high / 2 - low / 2) : 0.5};
    setAccessibleDescription(tr("From %1 to %2").arg(m_low, m_high));
    setVisible(m_points.size() >= 3 && span > 0);
    update();
}

void VersionPlot::paintEvent(QPaintEvent *) {
    const Colors &colors = Theme::colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(Theme::font(11));
    painter.setPen(colors.dim);
    const QFontMetrics metrics = painter.fontMetrics();
    const int labels = std::min(std::max(metrics.horizontalAdvance(m_low), metrics.horizontalAdvance(m_high)), 90);
    const QRect scale(0, 0, labels, height());
    painter.drawText(scale, Qt::AlignRight | Qt::AlignTop, metrics.elidedText(m_high, Qt::ElideRight, labels + 1));
    painter.drawText(scale, Qt::AlignRight | Qt::AlignBottom, metrics.elidedText(m_low, Qt::ElideRight, labels + 1));

    const QRectF area = QRectF(rect()).adjusted(labels + grid::gap, 7.5, -grid::tiny, -7.5);
    painter.setPen(colors.line);
    painter.drawLine(area.topLeft(), area.topRight());
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    QPolygonF line;
    for (const QPointF &point : m_points)
        line << QPointF(area.left() + point.x() * area.width(), area.bottom() - point.y() * area.height());
    painter.setPen(QPen(colors.accent, 1.5));
    // A cell keeps its value until the next version. The newest comes first.
    QPolygonF steps;
    for (const QPointF &point : line) {
        if (!steps.empty())
            steps << QPointF(steps.back().x(), point.y());
        steps << point;
    }
    painter.drawPolyline(steps);
    painter.setPen(QPen(colors.accent, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(line.size() <= 40 ? line : QPolygonF(line.first(1)));
}

} // namespace rl::browser
