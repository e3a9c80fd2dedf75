#include "views/paint/heat_export.h"

#include "engine/formats/output_file.h"
#include "views/paint/heat_png.h"
#include "views/paint/heat_words.h"

#include <QDateTime>
#include <QPainter>

#include <QBuffer>
#include <charconv>
#include <numeric>

namespace rl {
namespace {

QString subtitleOf(const HeatGrid &grid, const HeatViewport &view) {
    const HeatOptions &options = grid.options();
    QStringList parts{HeatWords::of(options.metric)};
    if (options.peaks)
        parts << HeatWords::tr("peaks");
    parts << (options.byServer ? HeatWords::tr("by server") : HeatWords::tr("by key"));
    if (options.time == HeatTime::Arrival)
        parts << HeatWords::tr("in the order of arrival");
    else if (grid.axis().columns > 0)
        parts << formatPeriod(grid, view.time, true);
    if (options.time == HeatTime::Clock && grid.axis().columns > 0)
        parts.last() += ' ' + QDateTime::fromMSecsSinceEpoch(grid.axis().end()).timeZoneAbbreviation();
    return parts.join(" · ");
}

/// A spreadsheet would run "=1" and turn "007" into a number, but leaves alone what begins with an apostrophe.
std::string textField(const std::string &text, bool always) {
    if (text.empty())
        return text;
    std::string field = always || std::isalpha(static_cast<unsigned char>(text.front())) == 0 ? "\"'" : "\"";
    for (const char letter : text)
        field.append(letter == '"' ? 2 : 1, letter);
    return field + '"';
}

void appendNumber(std::string &line, float value) {
    std::array<char, 64> digits{};
    line += ',';
    if (isKnown(value))
        line.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed).ptr);
}

std::string valueName(const HeatGrid &grid) {
    static constexpr std::array names{"requests",   "reads",          "writes",     "filtered_reads",
                                      "size_bytes", "memstore_bytes", "store_files"};
    return std::string(grid.isEstimate() ? "estimated_" : "") + names[static_cast<std::size_t>(grid.options().metric)] +
           (grid.scale().unit == HeatUnit::PerSecond ? "_per_second" : "");
}

std::string isoTime(Timestamp time) {
    return QDateTime::fromMSecsSinceEpoch(time).toUTC().toString(Qt::ISODate).toStdString();
}

} // namespace

void exportHeatPng(const QString &path, const QString &title, const HeatGrid &grid, const HeatViewport &view,
                   const HeatStyle &style) {
    constexpr QSize size(1200, 720);
    constexpr int sharpness = 2;
    constexpr int margin = 24;
    constexpr int legendWidth = 280;
    constexpr int header = 84;
    const QRect map(margin, header, size.width() - 2 * margin, size.height() - header - margin / 2);
    const QRect legend(map.right() - legendWidth, margin - 4, legendWidth, 30);
    const int wordsWidth = legend.left() - 2 * margin;

    QImage image(size * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(style.background);
    QPainter painter(&image);
    const auto write = [&](const QString &text, int baseline, int pixels, QFont::Weight weight, const QColor &color) {
        QFont font = style.font;
        font.setPixelSize(pixels);
        font.setWeight(weight);
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(margin, baseline, painter.fontMetrics().elidedText(text, Qt::ElideMiddle, wordsWidth));
    };
    write(title, margin + 14, 18, QFont::DemiBold, style.text);
    write(subtitleOf(grid, view), margin + 36, 13, QFont::Normal, style.dim);
    paintHeatLegend(painter, legend, grid.scale(), style);
    paintMarksLegend(painter, legend.translated(0, 28),
                     std::accumulate(grid.markKinds().begin(), grid.markKinds().end(), 0U, std::bit_or<>()), style);
    if (grid.rows().size() == 0) {
        paintNoData(painter, map);
        painter.setPen(Qt::white);
        painter.drawText(map, Qt::AlignCenter, HeatWords::tr("Not recorded"));
    } else {
        painter.translate(map.topLeft());
        HeatPicture(grid, view, style, map.size(), HeatPicture::usualChoice(grid)).paint(painter);
    }
    painter.end();

    QBuffer png;
    if (!png.open(QIODevice::WriteOnly) || !image.save(&png, "PNG"))
        throw std::bad_alloc();
    saveFile(path.toStdString(), png.data().toStdString());
}

void writeHeatPng(const std::string &path, const std::string &title, std::vector<HeatTable> tables,
                  const HeatOptions &options) {
    const HeatGrid grid(std::move(tables), options);
    exportHeatPng(QString::fromStdString(path), QString::fromStdString(title), grid, HeatViewport::whole(grid),
                  HeatStyle::light());
}

void exportHeatCsv(const QString &path, const HeatGrid &grid, const HeatViewport &view, const Call &call,
                   const std::function<void(std::int64_t, std::int64_t)> &progress) {
    OutputFile file(path.toStdString());
    file.write("begin,end,table,start_key,end_key,region,server," + valueName(grid) + ",peak\n");

    const TimeAxis &axis = grid.axis();
    const auto firstRow = static_cast<std::size_t>(view.rows.begin);
    const auto endRow = std::min(static_cast<std::size_t>(std::ceil(view.rows.end)), grid.rows().size());
    std::vector<std::pair<const LoadRegion *, std::string>> named(endRow); // What each row said last.
    for (std::size_t column = 0; column < axis.columns; ++column) {
        call.check();
        if (static_cast<double>(axis.beginOf(column + 1)) <= view.time.begin ||
            static_cast<double>(axis.beginOf(column)) >= view.time.end)
            continue;
        const std::string period = isoTime(axis.beginOf(column)) + ',' + isoTime(axis.beginOf(column + 1));
        std::string text;
        for (std::size_t row = firstRow; row < endRow; ++row) {
            const std::optional<HeatCell> cell = grid.rows().cellAt(row, column);
            if (!cell)
                continue;
            auto &[region, fields] = named[row];
            if (region != &grid.regionOf(*cell)) {
                region = &grid.regionOf(*cell);
                fields = ',' + textField(grid.tables()[cell->table].name.toString(), false) + ',' +
                         textField(escapeBytes(region->range.start), true) + ',' +
                         textField(escapeBytes(region->range.end), true) + ',' +
                         textField(escapeBytes(region->encodedName), true) + ',' +
                         textField(escapeBytes(region->server), false);
            }
            text.append(period).append(fields);
            appendNumber(text, grid.value(*cell, false));
            appendNumber(text, grid.value(*cell, true));
            text += '\n';
            row = grid.rows().of(*cell).end - 1;
        }
        file.write(text);
        if (progress)
            progress(static_cast<std::int64_t>(column + 1), static_cast<std::int64_t>(axis.columns));
    }
    file.commit();
}

} // namespace rl
