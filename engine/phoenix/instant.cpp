#include "engine/phoenix/instant.h"
#include "engine/model/millis.h"
#include "engine/model/numbers.h"

#include <algorithm>

namespace rl::phoenix {
namespace {

/// Julian day numbers.
constexpr std::int64_t epochDay = 2'440'588;
constexpr std::int64_t firstGregorianDay = 2'299'161;

struct Date {
    std::int64_t year = 0;
    std::int64_t month = 1;
    std::int64_t day = 1;
    auto operator<=>(const Date &) const = default;
};

// Both count years from March of 4801 BC, so that a leap day ends its year.
std::int64_t dayOf(const Date &date) {
    const std::int64_t year = date.year + (date.month < 3 ? 4799 : 4800);
    const std::int64_t julian =
        date.day + (153 * ((date.month + 9) % 12) + 2) / 5 + 365 * year + floorDivide(year, 4) - 32083;
    return date < Date{1582, 10, 15} ? julian : julian - floorDivide(year, 100) + floorDivide(year, 400) + 38;
}

Date dateOf(std::int64_t day) {
    const bool gregorian = day >= firstGregorianDay;
    const std::int64_t centuries = gregorian ? (4 * (day + 32044) + 3) / 146097 : 0;
    const std::int64_t rest = gregorian ? day + 32044 - 146097 * centuries / 4 : day + 32082;
    const std::int64_t years = floorDivide(4 * rest + 3, 1461);
    const std::int64_t inYear = rest - floorDivide(1461 * years, 4);
    const std::int64_t month = (5 * inYear + 2) / 153;
    return {100 * centuries + years - 4800 + month / 10, (month + 2) % 12 + 1, inYear - (153 * month + 2) / 5 + 1};
}

void appendDigits(std::string &out, std::int64_t number, std::size_t width) {
    const std::string digits = std::to_string(number);
    out.append(width - std::min(width, digits.size()), '0').append(digits);
}

/// Takes text off the front, and remembers whether something expected was missing.
struct Reader {
    std::string_view rest;
    bool failed = false;

    bool accept(char mark) {
        const bool found = rest.starts_with(mark);
        rest.remove_prefix(found ? 1 : 0);
        return found;
    }
    bool seesDigit() const { return !rest.empty() && rest[0] >= '0' && rest[0] <= '9'; }
    std::int64_t number(int mostDigits, std::int64_t max) {
        std::int64_t value = 0;
        failed |= !seesDigit();
        for (; mostDigits > 0 && seesDigit(); --mostDigits, rest.remove_prefix(1))
            value = value * 10 + (rest[0] - '0');
        failed |= value > max;
        return value;
    }
    std::int64_t nanosOfSecond() {
        std::int64_t nanos = 0;
        failed |= !seesDigit();
        for (std::int64_t unit = 100'000'000; unit > 0 && seesDigit(); unit /= 10)
            nanos += unit * number(1, 9);
        return nanos;
    }
    std::int64_t zoneMinutes() {
        const bool west = accept('-');
        if (!west && !accept('+')) {
            accept('Z');
            return 0;
        }
        std::int64_t minutes = number(2, 23) * 60;
        if (accept(':') || seesDigit())
            minutes += number(2, 59);
        return west ? -minutes : minutes;
    }
};

} // namespace

std::string formatInstant(Instant instant) {
    const Date date = dateOf(floorDivide(instant.millis, rl::millis::day) + epochDay);
    const std::int64_t inDay = (instant.millis % rl::millis::day + rl::millis::day) % rl::millis::day;
    std::string text;
    text.reserve(32);
    text += date.year < 0 ? "-" : "";
    appendDigits(text, std::abs(date.year), 4);
    appendDigits(text += '-', date.month, 2);
    appendDigits(text += '-', date.day, 2);
    appendDigits(text += ' ', inDay / 3'600'000, 2);
    appendDigits(text += ':', inDay / 60'000 % 60, 2);
    appendDigits(text += ':', inDay / 1000 % 60, 2);
    appendDigits(text += '.', inDay % 1000, 3);
    if (instant.nanos > 0) {
        appendDigits(text, instant.nanos, 6);
        text.resize(text.find_last_not_of('0') + 1);
    }
    return text;
}

std::optional<Instant> parseInstant(std::string_view text) {
    Reader in{text};
    const bool beforeZero = in.accept('-');
    Date date{in.number(9, 292'278'994) * (beforeZero ? -1 : 1)};
    if (in.accept('-')) {
        date.month = in.number(2, 12);
        date.day = in.accept('-') ? in.number(2, 31) : 1;
    }
    std::int64_t seconds = 0;
    std::int64_t nanos = 0;
    if (in.accept(' ') || in.accept('T')) {
        seconds = in.number(2, 23) * 3600;
        if (in.accept(':')) {
            seconds += in.number(2, 59) * 60;
            if (in.accept(':')) {
                seconds += in.number(2, 59);
                nanos = in.accept('.') ? in.nanosOfSecond() : 0;
            }
        }
        seconds -= in.zoneMinutes() * 60;
    }
    const std::int64_t day = dayOf(date);
    Instant instant{0, static_cast<std::int32_t>(nanos % 1'000'000)};
    // Whole seconds, rounded toward zero, fit whenever the milliseconds do.
    seconds += (day - epochDay) * 86'400 + (beforeZero ? 1 : 0);
    if (in.failed || !in.rest.empty() || dateOf(day) != date ||
        __builtin_mul_overflow(seconds, 1000, &instant.millis) ||
        __builtin_add_overflow(instant.millis, nanos / 1'000'000 - (beforeZero ? 1000 : 0), &instant.millis))
        return std::nullopt;
    return instant;
}

} // namespace rl::phoenix
