#include "engine/model/millis.h"
#include "engine/model/utf8.h"
#include "engine/phoenix/functions.h"
#include "engine/phoenix/icu_support.h"
#include "engine/phoenix/tokens.h"

#include <unicode/gregocal.h>
#include <unicode/smpdtfmt.h>

namespace rl::phoenix::builtin {
namespace {

using Rounding = Decimal::Rounding;

/// ICU counts milliseconds in a double.
constexpr std::int64_t farthestMillis = 1LL << 53;

std::int64_t millisAt(Arguments given, std::size_t place) {
    const std::int64_t millis = std::get<Instant>(given[place]).millis;
    if (millis <= -farthestMillis || millis >= farthestMillis)
        throw Error(Code::InvalidArgument, "A time of %1 milliseconds lies beyond the calendar.", millis);
    return millis;
}

/// In GMT, with the weeks of ISO 8601.
icu::Calendar &calendarAt(std::int64_t millis) {
    UErrorCode status = U_ZERO_ERROR;
    thread_local icu::GregorianCalendar calendar(*icu::TimeZone::getGMT(), icu::Locale::getUK(), status);
    calendar.setTime(static_cast<double>(millis), status);
    return calendar;
}

template <UCalendarDateFields Field, int Added = 0>
Value field(Arguments given) {
    UErrorCode status = U_ZERO_ERROR;
    return std::int64_t{calendarAt(millisAt(given, 0)).get(Field, status) + Added};
}

/// Monday is 1.
Value dayOfWeek(Arguments given) {
    return (std::get<std::int64_t>(field<UCAL_DAY_OF_WEEK>(given)) + 5) % 7 + 1;
}

const icu::TimeZone &zoneNamed(std::string_view name) {
    return cached(name, [name] {
        std::unique_ptr<icu::TimeZone> zone(upperCase(name) == "LOCAL" ? icu::TimeZone::createDefault()
                                                                       : icu::TimeZone::createTimeZone(wide(name)));
        if (*zone == icu::TimeZone::getUnknown())
            throw Error(Code::InvalidArgument, "“%1” is not a time zone such as Asia/Shanghai or GMT+8.",
                        excerpt(name));
        return zone;
    });
}

std::int64_t offsetOf(std::string_view zone, std::int64_t millis, bool local = false) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t standard = 0;
    std::int32_t summer = 0;
    zoneNamed(zone).getOffset(static_cast<double>(millis), static_cast<UBool>(local), standard, summer, status);
    return standard + summer;
}

icu::SimpleDateFormat &timeFormat(std::string_view pattern) {
    return cached(pattern, [pattern] {
        bool quoted = false;
        for (const char letter : pattern) {
            quoted = quoted != (letter == '\'');
            const bool isLetter = (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z';
            if (!quoted && isLetter && std::string_view("GyYMLwWDdFEaHkKhmsSzZX").find(letter) == pattern.npos)
                throw Error(Code::InvalidArgument, "“%1” is not a time pattern such as yyyy-MM-dd HH:mm:ss.",
                            excerpt(pattern));
        }
        UErrorCode status = U_ZERO_ERROR;
        auto format = std::make_unique<icu::SimpleDateFormat>(wide(pattern), icu::Locale::getUS(), status);
        if (U_FAILURE(status))
            throw Error(Code::Internal, "ICU cannot format times: %1.", u_errorName(status));
        return format;
    });
}

Value timeToText(Arguments given) {
    icu::SimpleDateFormat &format = timeFormat(textAt(given, 1, "yyyy-MM-dd HH:mm:ss.SSS"));
    format.setTimeZone(*icu::TimeZone::getGMT());
    icu::UnicodeString text;
    return narrow(format.format(static_cast<double>(millisAt(given, 0)), text));
}

Value textToTime(Arguments given) {
    if (given.size() == 1)
        return coerce(given[0], {Kind::Date});
    icu::SimpleDateFormat &format = timeFormat(textAt(given, 1));
    format.setTimeZone(zoneNamed(textAt(given, 2, "GMT")));
    icu::ParsePosition position;
    const double millis = format.parse(wide(textAt(given, 0)), position);
    if (position.getIndex() == 0) {
        throw Error(Code::InvalidArgument, "“%1” does not fit the time pattern %2.", excerpt(textAt(given, 0)),
                    excerpt(textAt(given, 1)));
    }
    return Instant{static_cast<std::int64_t>(millis)};
}

struct Period {
    std::int64_t start;
    std::int64_t end;
};

Period evenPeriod(std::int64_t millis, std::int64_t length, std::int64_t origin = 0) {
    const std::int64_t start = millis - ((millis - origin) % length + length) % length;
    return {start, start + length};
}

Period periodAround(std::int64_t millis, const std::string &unit, std::int64_t count) {
    static const std::map<std::string, std::int64_t> lengths{
        {"MILLISECOND", 1}, {"SECOND", 1000}, {"MINUTE", 60'000}, {"HOUR", 3'600'000}, {"DAY", rl::millis::day}};
    if (count < 1 || count > INT32_MAX)
        throw Error(Code::InvalidArgument, "A time cannot be rounded to %1 units.", count);
    if (const auto found = lengths.find(unit); found != lengths.end())
        return evenPeriod(millis, found->second * count);
    if (unit == "WEEK")
        return evenPeriod(millis, 7 * rl::millis::day, 4 * rl::millis::day); // The first Monday of 1970.
    if (unit != "MONTH" && unit != "YEAR") {
        throw Error(Code::InvalidArgument,
                    "“%1” is not one of YEAR, MONTH, WEEK, DAY, HOUR, MINUTE, SECOND and MILLISECOND.", excerpt(unit));
    }
    UErrorCode status = U_ZERO_ERROR;
    icu::Calendar &calendar = calendarAt(evenPeriod(millis, rl::millis::day).start);
    calendar.set(unit == "YEAR" ? UCAL_DAY_OF_YEAR : UCAL_DATE, 1);
    const auto start = static_cast<std::int64_t>(calendar.getTime(status));
    calendar.add(unit == "YEAR" ? UCAL_YEAR : UCAL_MONTH, 1, status);
    return {start, static_cast<std::int64_t>(calendar.getTime(status))};
}

template <Rounding Way>
Value roundTime(Arguments given) {
    const std::int64_t millis = millisAt(given, 0);
    const std::int32_t nanos = std::get<Instant>(given[0]).nanos;
    const Period period = periodAround(millis, upperCase(textAt(given, 1, "MILLISECOND")), integerAt(given, 2, 1));
    const bool up = Way == Rounding::Ceiling
                        ? millis > period.start || nanos > 0
                        : Way == Rounding::HalfUp &&
                              2 * (millis - period.start) + (nanos >= 500'000 ? 1 : 0) >= period.end - period.start;
    return Instant{up ? period.end : period.start};
}

Decimal exactMillis(const Value &time) {
    return std::get<Decimal>(castValue(time, {Kind::Timestamp}, {Kind::Decimal}));
}

template <int Places>
Value addDays(Arguments given) {
    const Decimal added =
        (std::get<Decimal>(given[1]) * Decimal(rl::millis::day)).rounded(Places, Rounding::TowardZero);
    return castValue(exactMillis(given[0]) + added, {Kind::Decimal}, {Kind::Timestamp});
}

Value daysBetween(Arguments given) {
    return (exactMillis(given[0]) - exactMillis(given[1])) / Decimal(rl::millis::day);
}

Value convertZone(Arguments given) {
    const std::int64_t millis = millisAt(given, 0);
    const std::int64_t universal = millis - offsetOf(textAt(given, 1), millis, true);
    return Instant{universal + offsetOf(textAt(given, 2), universal)};
}

} // namespace

std::vector<Function> timeFunctions() {
    using A = Arguments;
    return {
        {"_LATER_DATE", "td", Kind::Date, addDays<0>},
        {"_LATER_TIMESTAMP", "td", Kind::Timestamp, addDays<6>},
        {"_DAYS", "tt", Kind::Decimal, daysBetween},
        {"TO_DATE", "s|ss", Kind::Date, textToTime},
        {"TO_TIME", "s|ss", Kind::Time, textToTime},
        {"TO_TIMESTAMP", "s|ss", Kind::Timestamp, textToTime},
        {"TO_CHAR", "t|s", Kind::Varchar, timeToText},
        {"TO_NUMBER", "t", Kind::Decimal, [](A a) -> Value { return Decimal(std::get<Instant>(a[0]).millis); }},
        {"YEAR", "t", Kind::Integer, field<UCAL_YEAR>},
        {"MONTH", "t", Kind::Integer, field<UCAL_MONTH, 1>},
        {"WEEK", "t", Kind::Integer, field<UCAL_WEEK_OF_YEAR>},
        {"DAYOFYEAR", "t", Kind::Integer, field<UCAL_DAY_OF_YEAR>},
        {"DAYOFMONTH", "t", Kind::Integer, field<UCAL_DATE>},
        {"DAYOFWEEK", "t", Kind::Integer, dayOfWeek},
        {"HOUR", "t", Kind::Integer, field<UCAL_HOUR_OF_DAY>},
        {"MINUTE", "t", Kind::Integer, field<UCAL_MINUTE>},
        {"SECOND", "t", Kind::Integer, field<UCAL_SECOND>},
        {"ROUND", "t|si", Kind::Date, roundTime<Rounding::HalfUp>},
        {"FLOOR", "t|si", Kind::Date, roundTime<Rounding::Floor>},
        {"TRUNC", "t|si", Kind::Date, roundTime<Rounding::Floor>},
        {"CEIL", "t|si", Kind::Date, roundTime<Rounding::Ceiling>},
        {"CONVERT_TZ", "tss", Kind::Date, convertZone},
        {"TIMEZONE_OFFSET", "st", Kind::Integer,
         [](A a) -> Value { return offsetOf(textAt(a, 0), millisAt(a, 1)) / 60'000; }},
    };
}

} // namespace rl::phoenix::builtin
