#include "views/paint/heat_grid.h"

#include "views/paint/heat_words.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace rl {
namespace {

constexpr int valueShades = 255 - HeatGrid::Zero;

std::vector<HeatTable> recordedAndSorted(std::vector<HeatTable> tables) {
    std::erase_if(tables, [](const HeatTable &table) { return !table.matrix || table.matrix->rows() == 0; });
    std::ranges::stable_sort(tables, {}, [](const HeatTable &table) { return table.name.toString(); });
    return tables;
}

HeatUnit unitOf(const HeatOptions &options) {
    if (!isRate(options.metric))
        return options.metric == Metric::StoreFiles ? HeatUnit::Files : HeatUnit::Bytes;
    return options.time == HeatTime::Clock ? HeatUnit::PerSecond : HeatUnit::Records;
}

const std::vector<float> &seriesOf(const Rates &rates, bool peak) {
    return peak && !rates.peak.empty() ? rates.peak : rates.mean;
}

float factorOf(const HeatOptions &options, const LoadColumn &column) {
    return unitOf(options) == HeatUnit::Records ? static_cast<float>(column.recorded) / 1000 : 1;
}

std::uint8_t brightestOf(const std::uint8_t *from, const std::uint8_t *end) {
    HeatGrid::Block lanes{};
    for (HeatGrid::Block next; from + sizeof next <= end; from += sizeof next) {
        std::memcpy(&next, from, sizeof next);
        lanes = lanes > next ? lanes : next;
    }
    const auto bytes = std::bit_cast<std::array<std::uint8_t, sizeof lanes>>(lanes);
    return std::max(std::ranges::max(bytes), from < end ? *std::max_element(from, end) : std::uint8_t{});
}

/// Finds a value's shade by its exponent and first eight binary digits, which spares a logarithm for each cell.
class Shader {
public:
    explicit Shader(const HeatScale &scale) : m_shades(indexOf(static_cast<float>(scale.top)) + 1) {
        constexpr double faint = 1e-6; // Of the top: no scale tells smaller values apart.
        const auto shadeOf = [&](double value) {
            return static_cast<std::uint8_t>(HeatGrid::Zero + std::lround(scale.position(value) * valueShades));
        };
        std::ranges::fill(m_shades, shadeOf(scale.top * faint));
        for (std::uint32_t index = indexOf(static_cast<float>(scale.top * faint)); index < m_shades.size(); ++index)
            m_shades[index] = shadeOf(std::bit_cast<float>(index << dropped));
    }

    std::uint8_t operator()(float value) const {
        if (value > 0)
            return m_shades[std::min<std::size_t>(indexOf(value), m_shades.size() - 1)];
        return isKnown(value) ? HeatGrid::Zero : HeatGrid::NoData;
    }

private:
    static constexpr int dropped = 15;
    static std::uint32_t indexOf(float value) { return std::bit_cast<std::uint32_t>(value) >> dropped; }

    std::vector<std::uint8_t> m_shades;
};

} // namespace

HeatGrid::HeatGrid(std::vector<HeatTable> tables, const HeatOptions &options, const Call &call)
    : m_axis(tables.empty() || !tables.front().matrix ? TimeAxis() : tables.front().matrix->axis()),
      m_tables(recordedAndSorted(std::move(tables))), m_options(options), m_rows(m_tables, options.byServer, call) {
    if (!m_tables.empty())
        m_axis = m_tables.front().matrix->axis();
    const double typical = addUp(call);
    m_scale = options.scale.value_or(
        HeatScale::fitting(unitOf(options), options.logarithmic, typical, isKnown(m_highest) ? m_highest : 0));
    shade(call);

    if (options.marks) {
        m_marks = findMarks(m_tables, m_rows, call);
        m_outlines = findOutlines(m_tables, m_rows, options.metric);
    }
    m_markKinds.resize(m_axis.columns);
    for (const HeatMark &mark : m_marks)
        m_markKinds[mark.column] |= 1 << static_cast<int>(mark.kind);
    m_borders = findBorders(m_tables, m_rows, call);

    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const QString label = keyLabel(m_rows.keys(row).start);
        const auto wide = std::ranges::count_if(label, [](QChar letter) { return letter.unicode() >= 0x2e80; });
        m_longestKey = std::max(m_longestKey, static_cast<int>(label.size() + wide));
    }
}

bool HeatGrid::isEstimate() const {
    return std::ranges::any_of(m_tables, [](const HeatTable &table) { return table.inside != nullptr; });
}

const std::array<QRgb, 256> &HeatGrid::palette() {
    static const std::array<QRgb, 256> colors = [] {
        std::array<QRgb, 256> list{qRgb(0x1b, 0x1e, 0x25), 0};
        for (int shade = 0; shade <= valueShades; ++shade)
            list[Zero + static_cast<std::size_t>(shade)] = inferno(static_cast<double>(shade) / valueShades);
        return list;
    }();
    return colors;
}

std::span<const float> HeatGrid::valuesOf(std::size_t table, std::size_t index, bool peak,
                                          std::vector<float> &room) const {
    const LoadColumn &column = drawnMatrix(m_tables[table]).columns()[index];
    const std::vector<float> &values = seriesOf(column.of(m_options.metric), peak);
    const float factor = factorOf(m_options, column);
    if (values.empty() || (m_options.metric != Metric::Requests && factor == 1))
        return values;
    room = values;
    if (m_options.metric == Metric::Requests)
        std::ranges::transform(room, seriesOf(column.writes, peak), room.begin(), std::plus<>());
    for (float &value : room)
        value *= factor;
    return room;
}

float HeatGrid::value(const HeatCell &cell, bool peak) const {
    const LoadColumn &column = drawnMatrix(m_tables[cell.table]).columns()[cell.column];
    const std::vector<float> &values = seriesOf(column.of(m_options.metric), peak);
    if (values.empty())
        return noData;
    const float writes = m_options.metric == Metric::Requests ? seriesOf(column.writes, peak)[cell.region] : 0;
    return (values[cell.region] + writes) * factorOf(m_options, column);
}

double HeatGrid::totalIn(RowSpan span, std::size_t column) const {
    double total = noData;
    for (std::uint32_t row = span.first; row < span.end;) {
        const std::optional<HeatCell> cell = m_rows.cellAt(row, column);
        const RowSpan own = cell ? m_rows.of(*cell) : RowSpan{row, row + 1};
        const std::uint32_t end = std::min(own.end, span.end);
        if (const double mean = cell ? value(*cell, false) : noData; isKnown(mean))
            total = (isKnown(total) ? total : 0) + mean * (end - row) / (own.end - own.first);
        row = end;
    }
    return total;
}

double HeatGrid::addUp(const Call &call) {
    constexpr std::size_t forMedian = 128;
    constexpr float usualPeak = 3; // Times the mean. A higher one is a burst, however many regions have had one.
    const std::size_t stride = m_rows.size() / forMedian + 1;
    m_columnTotals.assign(m_axis.columns, noData);
    m_rowMeans.assign(m_rows.size(), 0);
    std::vector<float> room;
    std::vector<float> peakRoom;
    std::vector<float> samples;
    double typical = 0;
    double time = 0;
    float highest = -1;
    for (std::size_t column = 0; column < m_axis.columns; ++column) {
        call.check();
        samples.clear();
        double recorded = 0;
        for (std::size_t table = 0; table < m_tables.size(); ++table) {
            const LoadMatrix &matrix = drawnMatrix(m_tables[table]);
            const auto weight = static_cast<double>(matrix.columns()[column].recorded);
            const RowSpan *spans = matrix.spans(column).data();
            const std::uint32_t *firsts = m_rows.firstRows(table, column).data();
            const std::span<const float> means = valuesOf(table, column, false, room);
            double total = 0;
            bool known = false;
            for (std::size_t region = 0; region < means.size(); ++region) {
                if (!isKnown(means[region]))
                    continue;
                known = true;
                total += means[region];
                const std::uint32_t height = spans[region].end - spans[region].first;
                const double part = height == 1 ? means[region] * weight : means[region] * weight / height;
                for (std::uint32_t row = 0; row < height; ++row)
                    m_rowMeans[firsts[region] + row] += part;
            }
            if (!known)
                continue;
            recorded = std::max(recorded, weight);
            m_columnTotals[column] = total + (isKnown(m_columnTotals[column]) ? m_columnTotals[column] : 0);

            const std::span<const float> shown = m_options.peaks ? valuesOf(table, column, true, peakRoom) : means;
            for (const float value : shown)
                highest = std::max(highest, value);
            // An idle table says nothing of what is usual.
            for (std::size_t region = (table + column) % stride; total > 0 && region < shown.size(); region += stride) {
                if (isKnown(shown[region]))
                    samples.push_back(std::min(shown[region], usualPeak * means[region]));
            }
        }
        time += recorded;
        if (samples.size() > (stride > 1 ? 8 : 0)) {
            const auto median = samples.begin() + (std::ssize(samples) - 1) / 2;
            std::ranges::nth_element(samples, median);
            typical = std::max<double>(typical, *median);
        }
    }

    m_highest = highest < 0 ? noData : highest;
    const double all = std::accumulate(m_rowMeans.begin(), m_rowMeans.end(), 0.0);
    m_groupShares.assign(m_rows.groups().size(), 0);
    for (std::size_t row = 0; all > 0 && row < m_rows.size(); ++row) {
        m_groupShares[m_rows[row].group] += m_rowMeans[row] / all;
        m_rowMeans[row] /= time;
    }
    return typical;
}

void HeatGrid::shade(const Call &call) {
    m_stride = (m_axis.columns + sizeof(Block) - 1) / sizeof(Block) * sizeof(Block);
    m_shades.resize(m_rows.size() * m_stride);
    const Shader shadeOf(m_scale);
    std::vector<float> room;
    std::vector<std::uint8_t> line(m_rows.size());
    for (std::size_t column = 0; column < m_axis.columns; ++column) {
        call.check();
        // A row of a server stays empty while the keys are known to be on another one.
        for (std::size_t row = 0; row < line.size(); ++row) {
            const bool recorded = m_rows.byServer() && m_tables[m_rows[row].table].matrix->columns()[column].layout;
            line[row] = recorded ? Elsewhere : NoData;
        }
        for (std::size_t table = 0; table < m_tables.size(); ++table) {
            const std::vector<RowSpan> &spans = drawnMatrix(m_tables[table]).spans(column);
            const std::uint32_t *firsts = m_rows.firstRows(table, column).data();
            const std::span<const float> values = valuesOf(table, column, m_options.peaks, room);
            for (std::size_t region = 0; region < spans.size(); ++region) {
                const std::uint8_t shade = shadeOf(values.empty() ? noData : values[region]);
                const std::uint32_t height = spans[region].end - spans[region].first;
                line[firsts[region]] = shade;
                if (height > 1)
                    std::fill_n(line.data() + firsts[region], height, shade);
            }
        }
        for (std::size_t row = 0; row < line.size(); ++row)
            m_shades[row * m_stride + column] = line[row];
    }
}

const LoadRegion &HeatGrid::regionOf(const HeatCell &cell) const {
    return (*drawnMatrix(m_tables[cell.table]).columns()[cell.column].layout)[cell.region];
}

const LoadRegion &HeatGrid::wholeRegionOf(const HeatCell &cell) const {
    const RegionLayout &layout = *m_tables[cell.table].matrix->columns()[cell.column].layout;
    const Bytes &key = regionOf(cell).range.start;
    return *(std::ranges::partition_point(layout, [&](const LoadRegion &region) { return region.range.start <= key; }) -
             1);
}

std::optional<HeatCell> HeatGrid::hottestIn(RowSpan span, std::size_t first, std::size_t end) const {
    // Values that share the brightest shade are compared, but only so many: an even load has millions.
    constexpr std::size_t mostCompared = 4096;
    std::uint8_t brightest = Elsewhere;
    std::vector<std::size_t> rows; // That have that shade.
    for (std::size_t row = span.first; row < span.end; ++row) {
        const std::uint8_t own = brightestOf(shades(row) + first, shades(row) + end);
        if (own > brightest)
            rows.clear();
        brightest = std::max(brightest, own);
        if (own == brightest)
            rows.push_back(row);
    }
    std::optional<HeatCell> found;
    std::size_t compared = 0;
    for (std::size_t column = end; column-- > first && compared < mostCompared;) {
        for (const std::size_t row : rows) {
            if (shades(row)[column] != brightest)
                continue;
            ++compared;
            const std::optional<HeatCell> cell = m_rows.cellAt(row, column);
            if (cell && (!found || value(*cell) > value(*found)))
                found = cell;
        }
    }
    return found;
}

} // namespace rl
