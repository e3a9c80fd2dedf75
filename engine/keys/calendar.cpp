#include "engine/keys/calendar.h"

#include "engine/model/error.h"

#include <algorithm>
#include <chrono>
#include <cstring>

namespace rl::keys {
namespace {

namespace chrono = std::chrono;

struct Letters {
    std::string_view text;
    Unit unit;
};
constexpr std::array<Letters, 8> knownLetters{{{"yyyy", Year},
                                               {"yy", Year},
                                               {"MM", Month},
                                               {"dd", Day},
                                               {"HH", Hour},
                                               {"mm", Minute},
                                               {"ss", Second},
                                               {"SSS", Millisecond}}};

constexpr auto twoDigits = [] {
    std::array<std::array<char, 2>, 100> table{};
    for (std::size_t number = 0; number < table.size(); ++number)
        table[number] = {static_cast<char>('0' + number / 10), static_cast<char>('0' + number % 10)};
    return table;
}();

bool isLetter(char character) {
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

Timestamp startOf(chrono::year_month month) {
    return chrono::sys_days(month / 1).time_since_epoch().count() * millis::day;
}

} // namespace

Civil civilOf(Timestamp time) {
    const std::int64_t days = floorDivide(time, millis::day);
    // Records come in the order of time, so most fall on the day of the one before.
    thread_local std::int64_t lastDays = 0;
    thread_local chrono::year_month_day date = chrono::year(1970) / 1 / 1;
    if (days != lastDays) {
        lastDays = days;
        date = chrono::sys_days(chrono::days(days));
    }
    const auto rest = static_cast<int>(time - days * millis::day);
    return {static_cast<int>(date.year()),
            static_cast<int>(static_cast<unsigned>(date.month())),
            static_cast<int>(static_cast<unsigned>(date.day())),
            rest / 3'600'000,
            rest / 60'000 % 60,
            rest / 1000 % 60,
            rest % 1000};
}

std::optional<Timestamp> timeOf(const Civil &civil) {
    constexpr Civil highest{9999, 12, 31, 23, 59, 59, 999};
    for (std::size_t unit = Year; unit <= Millisecond; ++unit) {
        if (civil[unit] < (unit <= Day ? 1 : 0) || civil[unit] > highest[unit])
            return std::nullopt;
    }
    const chrono::year_month_day date = chrono::year(civil[Year]) / civil[Month] / civil[Day];
    if (!date.ok())
        return std::nullopt;
    const int rest = ((civil[Hour] * 60 + civil[Minute]) * 60 + civil[Second]) * 1000 + civil[Millisecond];
    return chrono::sys_days(date).time_since_epoch().count() * millis::day + rest;
}

Period periodAround(Timestamp time, Unit unit) {
    if (unit <= Month) {
        const Civil civil = civilOf(time);
        const chrono::year_month month = chrono::year(civil[Year]) / (unit == Year ? 1 : civil[Month]);
        return {startOf(month), startOf(month + chrono::months(unit == Year ? 12 : 1)) - 1};
    }
    constexpr std::array<std::int64_t, 5> lengths{millis::day, 60 * millis::minute, millis::minute, 1000, 1};
    const std::int64_t length = lengths[unit - Day];
    const Timestamp first = floorDivide(time, length) * length;
    return {first, first + length - 1};
}

TimePattern::TimePattern(std::string_view pattern) {
    bool quoted = false;
    for (std::size_t at = 0; at < pattern.size();) {
        if (pattern.substr(at).starts_with("''")) {
            m_blank += '\'';
            at += 2;
        } else if (pattern[at] == '\'') {
            quoted = !quoted;
            ++at;
        } else if (quoted || !isLetter(pattern[at])) {
            m_blank += pattern[at++];
        } else {
            const std::string_view run = pattern.substr(at, pattern.find_first_not_of(pattern[at], at) - at);
            const auto known = std::ranges::find(knownLetters, run, &Letters::text);
            if (known == knownLetters.end()) {
                throw Error(Code::InvalidArgument,
                            "The time format '%1' has '%2'. Use yyyy, yy, MM, dd, HH, mm, ss and SSS, and put other "
                            "letters in single quotes.",
                            pattern, run);
            }
            m_tokens.push_back({known->unit, m_blank.size(), run.size()});
            m_finest = std::max(m_finest, known->unit);
            m_blank.append(run.size(), '0');
            at += run.size();
        }
    }
    if (quoted)
        throw Error(Code::InvalidArgument, "The time format '%1' has a quote that is not closed.", pattern);
    if (m_tokens.empty())
        throw Error(Code::InvalidArgument, "The time format '%1' shows no part of a time. Try yyyyMMdd.", pattern);
}

bool TimePattern::ascendsOver(Timestamp first, Timestamp last) const {
    const Token &top = m_tokens.front();
    for (std::size_t index = 0; index < m_tokens.size(); ++index) {
        if (m_tokens[index].unit != top.unit + index)
            return false;
    }
    if (top.unit == Year)
        return top.digits == 4 || civilOf(first)[Year] / 100 == civilOf(last)[Year] / 100;
    return last <= periodAround(first, static_cast<Unit>(top.unit - 1)).last;
}

void TimePattern::append(Timestamp time, Bytes &out) const {
    const Civil civil = civilOf(time);
    out += m_blank;
    char *text = out.data() + out.size() - m_blank.size();
    for (const Token &token : m_tokens) {
        const auto number = static_cast<unsigned>(civil[token.unit]);
        char *const first = text + token.at;
        std::memcpy(first + token.digits - 2, twoDigits[number % 100].data(), 2);
        if (token.digits > 2)
            first[token.digits - 3] = twoDigits[number / 100][1];
        if (token.digits > 3)
            first[0] = twoDigits[number / 100][0];
    }
}

bool TimePattern::read(BytesView text, Civil &civil) const {
    if (text.size() != m_blank.size())
        return false;
    Bytes blanked(text);
    for (const Token &token : m_tokens) {
        int number = 0;
        for (std::size_t at = token.at; at < token.at + token.digits; ++at) {
            if (text[at] < '0' || text[at] > '9')
                return false;
            number = number * 10 + (text[at] - '0');
            blanked[at] = '0';
        }
        civil[token.unit] = token.unit == Year && token.digits == 2 ? 2000 + number : number;
    }
    return blanked == m_blank;
}

} // namespace rl::keys
