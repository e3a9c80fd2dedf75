#include "views/paint/heat_axes.h"

#include "engine/model/millis.h"
#include "views/paint/heat_words.h"

#include <QDateTime>
#include <QLocale>

#include <algorithm>
#include <map>

namespace rl {
namespace {

constexpr int labelHeight = 16;
constexpr int keySpacing = 27;

using namespace millis;

/// Chooses the rows that get a label.
class LabelPlacer {
public:
    LabelPlacer(const HeatRows &rows, const Bands &bands, int top, int bottom)
        : m_rows(rows), m_bands(bands), m_top(top), m_bottom(bottom) {}

    int topOf(std::size_t row) const { return m_bands.edge(m_bands.bandOf(row)); }

    void add(RowLabel::Kind kind, std::size_t row, int y) {
        const auto near = m_labels.lower_bound(y - labelHeight + 1);
        if (y >= m_top && y <= m_bottom && (near == m_labels.end() || near->first >= y + labelHeight))
            m_labels[y] = {kind, row, y};
    }

    /// Labels the rows between these two whose keys differ soonest from those above, then the gaps that remain.
    void divide(std::size_t first, std::size_t end) {
        const auto room = static_cast<std::size_t>(std::ceil(keySpacing / m_bands.pixelsPerItem()));
        if (end < first + 2 * room || m_bands.pixelOf(static_cast<double>(end)) < m_top || topOf(first) > m_bottom)
            return;
        std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
        std::size_t count = 0;
        for (std::size_t row = first + room; row + room <= end; ++row) {
            count = m_rows[row].depth < least ? 1 : count + (m_rows[row].depth == least ? 1 : 0);
            least = std::min(least, m_rows[row].depth);
        }
        // Of too many, every second or fifth reads better than every third.
        const std::size_t crowding = (count * room + end - first - 2 * room) / (end - first - 2 * room + 1);
        const std::size_t every = count < 3 ? 1 : crowding <= 2 ? crowding : (crowding + 4) / 5 * 5;
        std::size_t from = first;
        std::size_t seen = 0;
        for (std::size_t row = first + 1; row + room <= end; ++row) {
            if (m_rows[row].depth > least || ++seen % std::min(every, count) != 0 || row < from + room)
                continue;
            add(least == 1 ? RowLabel::Kind::Table : RowLabel::Kind::Key, row, topOf(row));
            divide(from, row);
            from = row;
        }
        if (from > first)
            divide(from, end);
    }

    std::vector<RowLabel> result() const {
        std::vector<RowLabel> labels;
        for (const auto &[y, label] : m_labels)
            labels.push_back(label);
        return labels;
    }

private:
    const HeatRows &m_rows;
    const Bands &m_bands;
    int m_top;
    int m_bottom;
    std::map<int, RowLabel> m_labels;
};

/// Does not end inside a \xNN or a pair of surrogates.
qsizetype wholeLetters(const QString &text, qsizetype length) {
    if (length <= 0 || length >= text.size())
        return std::clamp<qsizetype>(length, 0, text.size());
    const qsizetype escape = text.lastIndexOf('\\', length - 1);
    return escape >= 0 && escape + 4 > length ? escape + 4 : length + (text[length].isLowSurrogate() ? 1 : 0);
}

/// `shared` is the most that it has in common with a neighbour.
QString prefixOf(const QString &key, qsizetype shared, qsizetype width) {
    constexpr qsizetype shortest = 8;
    const QChar dots(u'…');
    if (key.size() <= width)
        return key;
    qsizetype end = wholeLetters(key, std::max(shared + 1, std::min(shortest, width - 1)));
    qsizetype wordEnd = end;
    while (wordEnd < key.size() && key[wordEnd].isLetterOrNumber())
        ++wordEnd;
    end = wordEnd < width || wordEnd <= end + 3 ? wordEnd : end;
    const QString tail = end < key.size() ? QString(dots) : QString();
    if (end + tail.size() <= width)
        return key.left(end) + tail;
    const qsizetype from = wholeLetters(key, end + tail.size() + 1 - width);
    return dots + key.mid(from, end - from) + tail;
}

QDateTime momentOf(const HeatOptions &options, Timestamp time) {
    if (options.time == HeatTime::Clock)
        return QDateTime::fromMSecsSinceEpoch(time);
    return QDateTime::fromMSecsSinceEpoch(time + options.utcOffset * second).toUTC();
}

std::vector<TimeLabel> labelParts(const TimeAxis &axis, const Extent &time, int most) {
    const double percent = static_cast<double>(axis.end() - axis.begin) / 100;
    double step = 25;
    for (const double finer : {20.0, 10.0, 5.0, 2.0, 1.0, 0.5}) {
        if (time.length() / percent / finer < most)
            step = finer;
    }
    std::vector<TimeLabel> labels;
    for (int index = 0; index * step <= 100; ++index) {
        if (const double at = static_cast<double>(axis.begin) + index * step * percent;
            at >= time.begin && at <= time.end)
            labels.push_back({at, QString::number(index * step) + '%'});
    }
    return labels;
}

std::vector<TimeLabel> labelDays(const HeatOptions &options, const Extent &time, Timestamp needed) {
    constexpr Timestamp month = 30 * day;
    const int days = needed <= day ? 1 : needed <= 2 * day ? 2 : needed <= 7 * day ? 7 : needed <= 14 * day ? 14 : 0;
    const int wanted = static_cast<int>(std::min<Timestamp>(needed / month + 1, 1'000'000));
    const int months = wanted <= 3   ? wanted
                       : wanted <= 6 ? 6
                                     : 12 * static_cast<int>(std::ceil(roundUp(wanted / 12.0)));
    QDate date = momentOf(options, static_cast<Timestamp>(time.begin)).date();
    date = days > 0 ? date.addDays(-(date.toJulianDay() % days))
                    : QDate(date.year(), date.month(), 1).addMonths(-((date.year() * 12 + date.month() - 1) % months));
    std::vector<TimeLabel> labels;
    for (; date.isValid(); date = days > 0 ? date.addDays(days) : date.addMonths(months)) {
        const auto at = static_cast<double>(options.time == HeatTime::Clock
                                                ? date.startOfDay().toMSecsSinceEpoch()
                                                : QDate(1970, 1, 1).daysTo(date) * day - options.utcOffset * second);
        if (at > time.end)
            break;
        if (at >= time.begin)
            labels.push_back({at, date.toString(days > 0 ? "MM-dd" : months < 12 ? "yyyy-MM" : "yyyy")});
    }
    return labels;
}

} // namespace

Extent Extent::within(const Extent &limits) const {
    if (length() >= limits.length())
        return limits;
    const double from = std::max(std::min(begin, limits.end - length()), limits.begin);
    return {from, from + length()};
}

Extent Extent::resized(double wanted, double part) const {
    const double from = begin + (length() - wanted) * part;
    return {from, from + wanted};
}

HeatViewport HeatViewport::whole(const HeatGrid &grid) {
    return {{0, static_cast<double>(grid.rows().size())},
            {static_cast<double>(grid.axis().begin), static_cast<double>(grid.axis().end())}};
}

Bands::Bands(std::size_t items, Extent shown, int origin, int length, int thinnest)
    : m_items(items), m_scale(length / shown.length()) {
    m_zero = origin - shown.begin * m_scale;
    m_step = static_cast<std::size_t>(std::max(std::ceil(thinnest / m_scale - 1e-6), 1.0));
    m_count = std::max<std::size_t>(items / m_step, 1);
    const auto all = static_cast<double>(items);
    if (shown.end > 0 && shown.begin < all) {
        m_first = bandOf(static_cast<std::size_t>(std::max(shown.begin, 0.0)));
        m_end = bandOf(static_cast<std::size_t>(std::ceil(std::min(shown.end, all))) - 1) + 1;
    }
}

int Bands::pixelOf(double item) const {
    constexpr double far = 1e6;
    return static_cast<int>(std::lround(std::clamp(m_zero + item * m_scale, -far, far)));
}

std::optional<std::size_t> Bands::bandAt(int pixel) const {
    for (std::size_t band = m_first; band < m_end && edge(band) <= pixel; ++band) {
        if (pixel < edge(band + 1))
            return band;
    }
    return std::nullopt;
}

std::vector<RowLabel> labelRows(const HeatGrid &grid, const Bands &bands, int top, int bottom, int width,
                                std::optional<std::size_t> hotRow) {
    const HeatRows &rows = grid.rows();
    LabelPlacer placer(rows, bands, top, bottom);
    std::vector<std::size_t> groups;
    for (std::size_t group = 0; group < rows.groups().size(); ++group) {
        const RowSpan span = rows.groups()[group].rows;
        if (bands.pixelOf(span.end) > top && placer.topOf(span.first) < bottom)
            groups.push_back(group);
    }
    std::ranges::stable_sort(groups, std::greater<>(), [&](std::size_t group) { return grid.groupShares()[group]; });
    for (const std::size_t group : rows.grouped() ? groups : std::vector<std::size_t>()) {
        const RowSpan span = rows.groups()[group].rows;
        const int from = std::max(placer.topOf(span.first), top);
        const int height = std::min(bands.pixelOf(span.end), bottom) - from;
        placer.add(RowLabel::Kind::Group, span.first, from + std::min(height, labelHeight + 2) / 2);
    }
    if (hotRow)
        placer.add(RowLabel::Kind::HotKey, *hotRow, placer.topOf(*hotRow));
    if (!rows.grouped())
        placer.add(RowLabel::Kind::Key, 0, placer.topOf(0));
    for (const std::size_t group : groups)
        placer.divide(rows.groups()[group].rows.first, rows.groups()[group].rows.end);

    std::vector<RowLabel> labels = placer.result();
    QStringList keys;
    for (const RowLabel &label : labels)
        keys << keyLabel(rows.keys(label.row).start);
    const auto sharedWith = [&](qsizetype one, qsizetype other) {
        return std::ranges::mismatch(keys.at(one), keys.value(other)).in1 - keys.at(one).begin();
    };
    for (qsizetype index = 0; index < keys.size(); ++index) {
        RowLabel &label = labels[static_cast<std::size_t>(index)];
        // Within a server, keys mean nothing until their table is named.
        const RowLabel *above = index > 0 ? &label - 1 : nullptr;
        if (rows.byServer() && grid.tables().size() > 1 && label.kind == RowLabel::Kind::Key &&
            (!above || above->kind == RowLabel::Kind::Group || rows[above->row].table != rows[label.row].table))
            label.kind = RowLabel::Kind::Table;
        if (label.kind == RowLabel::Kind::Group)
            label.text = rows.groups()[rows[label.row].group].name;
        else if (label.kind == RowLabel::Kind::Table)
            label.text = QString::fromStdString(grid.tables()[rows[label.row].table].name.toString());
        else if (keys[index].isEmpty())
            label.text = HeatWords::tr("(start)");
        else
            label.text =
                prefixOf(keys[index], std::max(sharedWith(index, index - 1), sharedWith(index, index + 1)), width);
    }
    return labels;
}

std::vector<TimeLabel> labelTimes(const HeatGrid &grid, const Extent &time, int most) {
    static constexpr auto steps =
        std::to_array<Timestamp>({1,           10,          100,      second,     2 * second, 5 * second,  10 * second,
                                  15 * second, 30 * second, minute,   2 * minute, 5 * minute, 10 * minute, 15 * minute,
                                  30 * minute, hour,        2 * hour, 3 * hour,   6 * hour,   12 * hour});
    const HeatOptions &options = grid.options();
    if (options.time == HeatTime::Arrival)
        return labelParts(grid.axis(), time, most);
    const auto needed =
        std::max(static_cast<Timestamp>(time.length() / std::max(most, 1)), std::min(grid.axis().step, second));
    const auto *step = std::ranges::lower_bound(steps, needed);
    if (step == steps.end())
        return labelDays(options, time, needed);

    const auto end = static_cast<Timestamp>(time.end);
    const Timestamp offset =
        second * (options.time == HeatTime::Clock ? momentOf(options, end).offsetFromUtc() : options.utcOffset);
    const double first = std::ceil((time.begin + static_cast<double>(offset)) / static_cast<double>(*step));
    std::vector<TimeLabel> labels;
    for (Timestamp at = static_cast<Timestamp>(first) * *step - offset; at <= end; at += *step) {
        const QDateTime moment = momentOf(options, at);
        const bool isMidnight = *step >= minute && moment.time().msecsSinceStartOfDay() == 0;
        const char *format = isMidnight        ? "MM-dd"
                             : *step >= minute ? "HH:mm"
                             : *step >= second ? "HH:mm:ss"
                                               : "mm:ss.zzz";
        labels.push_back({static_cast<double>(at), moment.toString(format)});
    }
    return labels;
}

QString formatPeriod(const HeatGrid &grid, const Extent &time, bool withToday) {
    const HeatOptions &options = grid.options();
    if (options.time == HeatTime::Arrival) {
        const Extent all = HeatViewport::whole(grid).time;
        const auto percent = [&](double at) { return QString::number((at - all.begin) / all.length() * 100, 'g', 3); };
        return HeatWords::tr("%1–%2% of the way through the records").arg(percent(time.begin), percent(time.end));
    }
    const QDateTime from = momentOf(options, std::llround(time.begin));
    const QDateTime to = momentOf(options, std::llround(time.end));
    const QString clock = time.length() >= 10 * minute ? "HH:mm" : "HH:mm:ss";
    const bool dated = withToday || options.time != HeatTime::Clock || from.date() != QDate::currentDate();
    const QString begin = from.toString(dated ? "yyyy-MM-dd " + clock : clock);
    if (time.length() <= second)
        return begin;
    return to.date() == from.date() ? begin + QChar(u'–') + to.toString(clock)
                                    : begin + " – " + to.toString("yyyy-MM-dd " + clock);
}

} // namespace rl
