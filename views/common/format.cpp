#include "views/common/format.h"

#include "views/paint/heat_words.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>

#include <array>
#include <cmath>

namespace rl {
namespace {

class Units {
    Q_DECLARE_TR_FUNCTIONS(Units)
};

/// One decimal below ten, none above, and never a trailing ".0".
QString brief(double number) {
    return QString::number(std::abs(number) < 10 ? std::round(number * 10) / 10 : std::round(number), 'g', 15);
}

QString localTime(Timestamp milliseconds, const char *format) {
    constexpr Timestamp endOfYear9999 = 253402214400000;
    if (milliseconds < 0 || milliseconds >= endOfYear9999)
        return QString::number(milliseconds);
    return QDateTime::fromMSecsSinceEpoch(milliseconds).toString(QLatin1String(format));
}

} // namespace

QString toQString(const Text &text) {
    return QString::fromStdString(text.translated());
}

QString toQString(const Error &error) {
    return toQString(error.text());
}

QString toQString(const TableName &table) {
    return QString::fromStdString(table.toString());
}

QString formatBytes(BytesView bytes) {
    return QString::fromStdString(displayBytes(bytes));
}

Bytes parseBytes(const QString &text) {
    return unescapeBytes(text.toStdString());
}

QString formatCount(std::int64_t count) {
    static const QLocale grouped(QLocale::English, QLocale::UnitedStates);
    return grouped.toString(static_cast<qlonglong>(count));
}

QString formatCompact(double number) {
    const ShortNumber shortened(number);
    return brief(shortened.number) + shortened.unit;
}

QString formatPercent(double share) {
    if (share > 0 && share < 0.001)
        return QStringLiteral("<0.1%");
    if (share >= 0.995 && share < 0.99999) // Only the whole is 100%, give or take the rounding of a sum.
        return QStringLiteral(">99%");
    return brief(share * 100) + '%';
}

QString formatSize(std::uint64_t bytes) {
    static constexpr std::array suffixes{" B", " KB", " MB", " GB", " TB", " PB"};
    auto size = static_cast<double>(bytes);
    std::size_t unit = 0;
    for (; size >= 1023.5 && unit + 1 < suffixes.size(); ++unit)
        size /= 1024;
    return brief(size) + suffixes[unit];
}

QString formatDuration(std::int64_t milliseconds) {
    if (milliseconds < 1000)
        return Units::tr("%1 ms").arg(milliseconds);
    if (milliseconds < 59500)
        return Units::tr("%1 s").arg(brief(static_cast<double>(milliseconds) / 1000));
    const std::int64_t seconds = milliseconds / 1000 + (milliseconds % 1000 >= 500);
    const auto pair = [](const QString &large, std::int64_t many, const QString &small, std::int64_t rest) {
        return large.arg(many) + (rest > 0 ? ' ' + small.arg(rest) : QString());
    };
    if (seconds < 3600)
        return pair(Units::tr("%1 min"), seconds / 60, Units::tr("%1 s"), seconds % 60);
    if (seconds < 86400)
        return pair(Units::tr("%1 h"), seconds / 3600, Units::tr("%1 min"), seconds / 60 % 60);
    return pair(Units::tr("%1 d"), seconds / 86400, Units::tr("%1 h"), seconds / 3600 % 24);
}

QString formatTimestamp(Timestamp milliseconds) {
    return localTime(milliseconds, "yyyy-MM-dd HH:mm:ss.zzz");
}

QString formatTimeOfDay(Timestamp milliseconds) {
    return localTime(milliseconds, "HH:mm:ss");
}

QString plainToolTip(const QString &text) {
    constexpr qsizetype longest = 1000;
    constexpr qsizetype longestUnwrapped = 80;
    if (text.isEmpty())
        return {};
    const QString shown = text.size() > longest ? text.left(longest) + QChar(u'…') : text;
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(QLatin1String(shown.size() > longestUnwrapped ? "pre-wrap" : "pre"), shown.toHtmlEscaped());
}

QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

} // namespace rl
