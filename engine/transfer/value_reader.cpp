#include "engine/transfer/value_reader.h"

#include "engine/formats/csv_reader.h"
#include "engine/keys/csv_spellings.h"
#include "engine/keys/spellings.h"
#include "engine/model/numbers.h"
#include "engine/model/strings.h"
#include "engine/model/utf8.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace rl {
namespace {

using keys::DateOrder;

/// Trimmed, and with ASCII for full-width digits and special spaces. It may point into `buffer`.
std::string_view plainWord(std::string_view text, std::string &buffer) {
    if (std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; }))
        return trimmed(text);
    buffer = QString::fromUtf8(text).normalized(QString::NormalizationForm_KC).replace(u'\u2212', u'-').toStdString();
    return trimmed(buffer);
}

/// Without a plus sign and the marks between thousands, and with a point for a decimal comma.
std::string plainNumber(std::string_view text, char decimalMark) {
    static const QRegularExpression ambiguous(R"(^[-+]?[1-9]\d{0,2}([,.])\d{3}$)");
    static const QRegularExpression grouped(
        R"(^([-+]?)([1-9]\d{0,2}([,. '])\d{3}(?:\3\d{3})*|\d*)(?:(?!\3)[.,](\d+))?([eE][-+]?\d+)?$)");
    QString written = QString::fromUtf8(text);
    if (const QString mark = ambiguous.match(written).captured(1); !mark.isEmpty()) {
        if (mark == "," && decimalMark == 0) {
            throw Error(Code::InvalidArgument,
                        "'%1' is ambiguous: its comma may mark thousands or decimals. Save the number without a mark "
                        "between thousands, and with a decimal point.",
                        text);
        }
        return written.remove('+').replace(mark, decimalMark == 0 || mark[0] == decimalMark ? "." : "").toStdString();
    }
    const QRegularExpressionMatch match = grouped.match(written);
    if (!match.hasMatch())
        return std::string(text);
    const QString whole = match.captured(2).removeIf([](QChar character) { return !character.isDigit(); });
    const QString fraction = match.capturedLength(4) > 0 ? '.' + match.captured(4) : QString();
    return (match.captured(1).remove('+') + whole + fraction + match.captured(5)).toStdString();
}

Bytes readFraction(std::string_view text, ValueType type, char decimalMark) {
    const bool plain = decimalMark != ',' && text.find_first_not_of("0123456789.-eE") == std::string_view::npos &&
                       text.find('.') == text.rfind('.');
    return plain ? encodeValue(text, type) : encodeValue(plainNumber(text, decimalMark), type);
}

bool readBoolean(std::string_view text) {
    const std::string word = lowerAscii(text);
    const auto isAmong = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::find(words, word) != words.end();
    };
    if (isAmong({"true", "t", "yes", "y", "1", "是"}))
        return true;
    if (isAmong({"false", "f", "no", "n", "0", "否"}))
        return false;
    throw Error(Code::InvalidArgument, "'%1' is neither true nor false.", excerpt(text));
}

/// A date such as 03/05/2021 needs an order that it does not prove itself.
void requireDateOrder(std::string_view text) {
    if (keys::dateOrderOf(text) == DateOrder::Unknown) {
        throw Error(Code::InvalidArgument,
                    "The date '%1' is ambiguous. Say whether the day or the month comes first (--dates).",
                    excerpt(text));
    }
}

} // namespace

void ColumnHabits::learn(std::string_view text, ValueType type) {
    if (type == ValueType::Time && dates == DateOrder::Unknown)
        dates = keys::dateOrderOf(text).value_or(DateOrder::Unknown);
    // Three digits after a mark may be thousands.
    const std::size_t mark = text.find_last_not_of("0123456789");
    if (isNumber(type) && decimalMark == 0 && mark != std::string_view::npos && text.size() - mark != 4 &&
        text.size() - mark > 1 && (text[mark] == '.' || text[mark] == ','))
        decimalMark = text[mark];
}

std::string typeKeywords() {
    std::string list;
    for (int type = 0; type < valueTypeCount; ++type)
        list += (type > 0 ? ", " : "") + std::string(typeKeyword(static_cast<ValueType>(type)));
    return list;
}

ValueType parseValueType(std::string_view name) {
    using enum ValueType;
    const std::string lower = lowerAscii(trimmed(name));
    for (int type = 0; type < valueTypeCount; ++type) {
        if (lower == lowerAscii(typeKeyword(static_cast<ValueType>(type))))
            return static_cast<ValueType>(type);
    }
    const std::pair<std::string_view, ValueType> others[] = {{"string", Text}, {"short", Int16},     {"int", Int32},
                                                             {"long", Int64},  {"decimal", Decimal}, {"bool", Boolean}};
    for (const auto &[other, type] : others) {
        if (lower == other)
            return type;
    }
    throw Error(Code::InvalidArgument, "There is no type '%1' (--types). The types are: %2.", excerpt(name),
                typeKeywords());
}

ValueReader::ValueReader(TimeSpelling times) : m_times(std::move(times)) {
    const QByteArray name = QByteArray::fromStdString(m_times.zone);
    if (name.isEmpty() || (name.contains('/') && QTimeZone::isTimeZoneIdAvailable(name))) {
        m_zone = std::make_shared<QTimeZone>(name.isEmpty() ? QTimeZone::systemTimeZone() : QTimeZone(name));
        return;
    }
    try {
        m_utcOffset = keys::readUtcOffset(m_times.zone);
    } catch (const Error &) {
        throw Error(Code::InvalidArgument,
                    "There is no time zone '%1' (--time-zone). Write it as UTC, +08:00 or Asia/Shanghai.",
                    excerpt(m_times.zone));
    }
}

void ValueReader::read(std::string_view text, ValueType type, ColumnHabits habits, Bytes &value) const {
    std::string buffer;
    const std::string_view word = isStoredAsText(type) ? text : plainWord(text, buffer);
    switch (type) {
    case ValueType::Text:
    case ValueType::Json:
        value = text;
        break;
    case ValueType::Escaped:
    case ValueType::Hex:
        value = encodeValue(text, type);
        break;
    case ValueType::Int16:
    case ValueType::Int32:
    case ValueType::Int64:
        value = parseNumber<std::int64_t>(word) ? encodeValue(word, type)
                                                : encodeValue(std::to_string(keys::readInteger(word)), type);
        break;
    case ValueType::Float:
    case ValueType::Double:
    case ValueType::Decimal:
        value = readFraction(word, type, habits.decimalMark);
        break;
    case ValueType::Boolean:
        value.assign(1, readBoolean(word) ? '\xFF' : '\0');
        break;
    case ValueType::Time:
        value = encodeInt64(readTime(word, habits.dates, m_times.milliseconds.value_or(false)));
        break;
    }
}

Timestamp ValueReader::readTimestamp(std::string_view text, ColumnHabits habits) const {
    std::string buffer;
    const Timestamp time = readTime(plainWord(text, buffer), habits.dates, m_times.milliseconds.value_or(true));
    if (time < 0)
        throw Error(Code::InvalidArgument, "'%1' is before 1970, which a cell cannot be.", excerpt(text));
    if (time == latestTimestamp)
        throw Error(Code::InvalidArgument, "%1 is too large.", text);
    return time;
}

Timestamp ValueReader::readTime(std::string_view text, DateOrder dates, bool milliseconds) const {
    const auto number = parseNumber<std::int64_t>(text);
    if (number && milliseconds)
        return *number;
    if (keys::isRoundedNumber(text)) {
        throw Error(Code::InvalidArgument,
                    "'%1' looks like a long number that a spreadsheet has rounded. Save that column as text.", text);
    }
    if (number && text.size() < 8) {
        throw Error(Code::InvalidArgument,
                    "%1 is too short for a time. If it counts milliseconds or versions, say so (--time-unit ms). If it "
                    "is a spreadsheet's count of days, format that column as a date.",
                    text);
    }
    if (m_times.dates != DateOrder::Unknown)
        dates = m_times.dates;
    Timestamp time = 0;
    try {
        time = keys::readTime(text, m_utcOffset, dates).first;
    } catch (const Error &) {
        if (dates == DateOrder::Unknown)
            requireDateOrder(text);
        throw;
    }
    // Text that names its zone gives the same time under any other offset.
    if (!m_zone || keys::readTime(text, 1, dates).first == time)
        return time;
    const auto offsetAt = [&](Timestamp moment) {
        return 1000 * Timestamp{m_zone->offsetFromUtc(QDateTime::fromMSecsSinceEpoch(moment, QTimeZone::utc()))};
    };
    return time - offsetAt(time - offsetAt(time));
}

} // namespace rl
