#include "engine/keys/spellings.h"

#include "engine/formats/csv_reader.h"
#include "engine/model/strings.h"
#include "engine/model/utf8.h"

#include <algorithm>
#include <charconv>

namespace rl::keys {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                  "may",       "june",     "july",     "august",
                                                  "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> weekdays{"monday", "tuesday",  "wednesday", "thursday",
                                                   "friday", "saturday", "sunday"};

bool take(std::string_view &text, std::string_view start) {
    const bool found = text.starts_with(start);
    text.remove_prefix(found ? start.size() : 0);
    return found;
}

bool takeAny(std::string_view &text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return take(text, start); });
}

std::string_view takeRun(std::string_view &text, std::string_view of) {
    const std::string_view run = text.substr(0, text.find_first_not_of(of));
    text.remove_prefix(run.size());
    return run;
}

/// Of up to 18 digits.
std::int64_t numberOf(std::string_view run) {
    std::int64_t number = 0;
    std::from_chars(run.data(), run.data() + run.size(), number);
    return number;
}

/// "+8", "-0530" or "+08:00", in minutes.
std::optional<int> takeOffset(std::string_view &text) {
    const int sign = text.starts_with('-') ? -1 : 1;
    if (!takeAny(text, {"+", "-"}))
        return std::nullopt;
    std::string_view hours = takeRun(text, digits);
    std::string_view minutes;
    if (hours.size() == 4) {
        minutes = hours.substr(2);
        hours.remove_suffix(2);
    } else if (take(text, ":")) {
        minutes = takeRun(text, digits);
    }
    if (hours.empty() || hours.size() > 2 || minutes.size() > 2 || numberOf(minutes) > 59)
        return std::nullopt;
    const auto offset = static_cast<int>(numberOf(hours) * 60 + numberOf(minutes));
    return offset > 18 * 60 ? std::nullopt : std::optional(sign * offset);
}

/// A written time, taken apart.
struct Pieces {
    std::vector<std::string_view> date;
    std::vector<std::string_view> clock;
    std::string_view fraction;
    int namedMonth = 0;
    bool dotted = false; ///< As in 5.3.2021, where the day always comes first.
    std::optional<bool> afternoon;
    std::optional<int> offset;

    bool hasDate() const { return date.size() + (namedMonth > 0 ? 1 : 0) >= 3; }
    bool hasYearLast() const { return namedMonth == 0 && date.size() == 3 && date[0].size() <= 2; }
};

void cutInto(std::vector<std::string_view> &list, std::string_view &run, std::initializer_list<std::size_t> sizes) {
    for (const std::size_t size : sizes) {
        if (run.size() >= size) {
            list.push_back(run.substr(0, size));
            run.remove_prefix(size);
        }
    }
}

bool takeClock(std::string_view run, std::string_view &text, Pieces &pieces) {
    if (run.size() <= 2) {
        pieces.clock.push_back(run);
        // Hyphens join a clock only in threes, since one alone starts an offset.
        const std::string_view joint = text.size() > 3 && text[0] == '-' && text[3] == '-' ? "-" : ":";
        while (pieces.clock.size() < 3 && takeAny(text, {joint, ".", "时", "点", "分"})) {
            if (const std::string_view next = takeRun(text, digits); !next.empty())
                pieces.clock.push_back(next);
        }
    } else {
        cutInto(pieces.clock, run, {2, 2, 2});
        pieces.fraction = run;
        if (!run.empty())
            return pieces.clock.size() == 3 && run.size() == 3;
    }
    if (pieces.clock.size() == 3 && takeAny(text, {".", ","}))
        pieces.fraction = takeRun(text, digits);
    take(text, "秒");
    return true;
}

bool takeNumber(std::string_view &text, Pieces &pieces) {
    std::string_view run = takeRun(text, digits);
    if (pieces.date.empty() && run.size() >= 6) {
        cutInto(pieces.date, run, {4, 2, 2});
        return run.empty() || (run.size() >= 2 && takeClock(run, text, pieces));
    }
    if (pieces.clock.empty() && (pieces.hasDate() || (text.starts_with(':') && run.size() <= 2)))
        return takeClock(run, text, pieces);
    if (pieces.hasDate() || run.size() > 4)
        return false;
    pieces.date.push_back(run);
    pieces.dotted = pieces.dotted || (pieces.date.size() == 1 && text.starts_with('.'));
    return true;
}

bool takeWord(std::string_view &text, Pieces &pieces) {
    const std::string_view word = takeRun(text, letters);
    const auto isShortFor = [&](std::string_view name) { return word.size() >= 3 && name.starts_with(word); };
    if (const auto month = std::ranges::find_if(months, isShortFor); month != months.end())
        pieces.namedMonth = static_cast<int>(month - months.begin()) + 1;
    else if (word == "am" || word == "pm")
        pieces.afternoon = word == "pm";
    else if (word == "z" || word == "utc" || word == "gmt")
        pieces.offset = 0;
    else
        return word == "t" || word == "at" || word == "st" || word == "nd" || word == "rd" || word == "th" ||
               std::ranges::any_of(weekdays, isShortFor);
    return true;
}

std::optional<Pieces> piecesOf(std::string_view text) {
    Pieces pieces;
    while (!text.empty()) {
        bool good = true;
        if (digits.find(text[0]) != std::string_view::npos)
            good = takeNumber(text, pieces);
        else if (letters.find(text[0]) != std::string_view::npos)
            good = takeWord(text, pieces);
        else if (!pieces.clock.empty() && (text[0] == '+' || text[0] == '-'))
            good = (pieces.offset = takeOffset(text)).has_value();
        else if (take(text, "上午"))
            pieces.afternoon = false;
        else if (take(text, "下午"))
            pieces.afternoon = true;
        else
            good = takeAny(text, {" ", "-", "/", ".", ",", "_", ":", "年", "月", "日", "\u00A0", "\u202F"});
        if (!good)
            return std::nullopt;
    }
    return pieces;
}

DateOrder provenOrder(const Pieces &pieces) {
    if (pieces.date[2].size() != 4)
        return DateOrder::Unknown;
    if (pieces.dotted || numberOf(pieces.date[0]) > 12)
        return DateOrder::DayFirst;
    return numberOf(pieces.date[1]) > 12 ? DateOrder::MonthFirst : DateOrder::Unknown;
}

/// The year, then the month and the day as far as they are given. Empty when the pieces are no date.
std::vector<std::int64_t> dateOf(const Pieces &pieces, DateOrder order, std::string_view text) {
    const auto &date = pieces.date;
    const auto year = [](std::string_view run) { return numberOf(run) + (run.size() == 2 ? 2000 : 0); };
    if (date.empty())
        return {};
    if (pieces.hasYearLast()) {
        if (date[2].size() != 4 && (date[2].size() != 2 || order == DateOrder::Unknown)) {
            throw Error(Code::InvalidArgument,
                        "The date '%1' is ambiguous: its year has no four digits. Write it as 2021-03-05, or give the "
                        "field 'dates: day-first' or 'dates: month-first'.",
                        excerpt(text));
        }
        if (order == DateOrder::Unknown)
            order = provenOrder(pieces);
        if (order == DateOrder::Unknown && numberOf(date[0]) != numberOf(date[1])) {
            throw Error(Code::InvalidArgument,
                        "The date '%1' is ambiguous: the day or the month may come first. Write it as 2021-03-05, or "
                        "give the field 'dates: day-first' or 'dates: month-first'.",
                        excerpt(text));
        }
        const bool dayFirst = order == DateOrder::DayFirst;
        return {year(date[2]), numberOf(date[dayFirst ? 1 : 0]), numberOf(date[dayFirst ? 0 : 1])};
    }
    if (pieces.namedMonth > 0 && date.size() == 2 && date[0].size() <= 2 && date[1].size() % 2 == 0)
        return {year(date[1]), pieces.namedMonth, numberOf(date[0])};
    if (date[0].size() != 4 || (pieces.namedMonth > 0 && date.size() > 2))
        return {};
    std::vector<std::int64_t> numbers(date.size());
    std::ranges::transform(date, numbers.begin(), numberOf);
    if (pieces.namedMonth > 0)
        numbers.insert(numbers.begin() + 1, pieces.namedMonth);
    return numbers;
}

std::optional<Period> periodOf(const Pieces &pieces, int utcOffset, DateOrder order, std::string_view text) {
    std::vector<std::int64_t> numbers = dateOf(pieces, order, text);
    if (numbers.empty() || (numbers.size() < 3 && !pieces.clock.empty()))
        return std::nullopt;
    for (const std::string_view run : pieces.clock)
        numbers.push_back(run.size() <= 2 ? numberOf(run) : -1);
    if (!pieces.fraction.empty())
        numbers.push_back(numberOf((std::string(pieces.fraction) + "00").substr(0, 3)));
    Civil civil = civilEpoch;
    std::ranges::transform(numbers, civil.begin(), [](std::int64_t number) { return static_cast<int>(number); });
    if (pieces.afternoon && civil[Hour] <= 12)
        civil[Hour] = civil[Hour] % 12 + (*pieces.afternoon ? 12 : 0);
    const auto local = timeOf(civil);
    if (!local)
        return std::nullopt;
    const Timestamp shift = pieces.offset.value_or(utcOffset) * millis::minute;
    return Period{*local - shift, periodAround(*local, static_cast<Unit>(numbers.size() - 1)).last - shift};
}

/// Seconds, milliseconds, microseconds or nanoseconds since 1970, told apart by their length.
std::optional<Period> epochPeriod(std::string_view text) {
    const std::string_view whole = takeRun(text, digits);
    const std::string_view fraction = take(text, ".") ? takeRun(text, digits) : "";
    if (!text.empty())
        return std::nullopt;
    // Ten or twelve digits from 19.. or 20.. may also be yyyyMMddHH or yyyyMMddHHmm, and are taken for those.
    if ((whole.size() == 10 || whole.size() == 12) && fraction.empty() &&
        (whole.starts_with("19") || whole.starts_with("20")))
        return std::nullopt;
    if (whole.size() == 9 || whole.size() == 10) {
        const Timestamp time = numberOf(whole) * 1000 + numberOf((std::string(fraction) + "000").substr(0, 3));
        return Period{time, time + (fraction.empty() ? 999 : 0)};
    }
    if (whole.size() != 12 && whole.size() != 13 && whole.size() != 16 && whole.size() != 19)
        return std::nullopt;
    const Timestamp time = numberOf(whole.substr(0, 13));
    return Period{time, time};
}

} // namespace

std::int64_t readInteger(std::string_view text) {
    std::string_view rest = trimmed(text);
    std::string plain = take(rest, "-") ? "-" : "";
    if (plain.empty())
        take(rest, "+");
    plain += takeRun(rest, digits);
    while (!rest.empty() && !plain.empty()) {
        std::string_view ahead = rest;
        const bool grouped = takeAny(ahead, {",", "_", " ", "'", "\u00A0", "\u202F"});
        const std::string_view group = takeRun(ahead, digits);
        if (!grouped || group.size() != 3)
            break;
        plain += group;
        rest = ahead;
    }
    // A spreadsheet adds ".0" or ",00". Three zeros may be a thousand.
    if (rest.size() != 4 && takeAny(rest, {".0", ",0"}))
        takeRun(rest, "0");
    std::int64_t number = 0;
    const auto result = std::from_chars(plain.data(), plain.data() + plain.size(), number);
    if (result.ec == std::errc::result_out_of_range)
        throw Error(Code::InvalidArgument, "%1 is too large for a whole number of 64 bits.", excerpt(text));
    if (lowerAscii(rest).find("e+") != std::string::npos) {
        throw Error(Code::InvalidArgument,
                    "'%1' has an exponent, so it may have lost digits. Save it as a plain number.", excerpt(text));
    }
    if (result.ec != std::errc() || !rest.empty())
        throw Error(Code::InvalidArgument, "'%1' is not a whole number.", excerpt(text));
    return number;
}

Period readTime(std::string_view text, int utcOffset, DateOrder order) {
    const std::string lower = lowerAscii(trimmed(text));
    std::optional<Period> period = epochPeriod(lower);
    if (const auto pieces = period ? std::nullopt : piecesOf(lower))
        period = periodOf(*pieces, utcOffset, order, text);
    if (!period && std::min(lower.find_first_not_of(digits), lower.size()) == 5) {
        throw Error(Code::InvalidArgument,
                    "'%1' is not a time. If it is a spreadsheet's count of days, format that column as a date.",
                    excerpt(text));
    }
    if (!period || period->first < earliestTime || period->first > latestTime) {
        throw Error(Code::InvalidArgument,
                    "'%1' is not a time. Write it as 2021-03-05 19:41:00, or as seconds or milliseconds since 1970.",
                    excerpt(text));
    }
    return {period->first, std::min(period->last, latestTime)};
}

std::optional<DateOrder> dateOrderOf(std::string_view text) {
    const std::string lower = lowerAscii(trimmed(text));
    const auto pieces = piecesOf(lower);
    return pieces && pieces->hasYearLast() ? std::optional(provenOrder(*pieces)) : std::nullopt;
}

int readUtcOffset(std::string_view text) {
    const std::string lower = lowerAscii(trimmed(text));
    std::string_view rest = lower;
    const auto offset = takeAny(rest, {"utc", "gmt", "z"}) && rest.empty() ? 0 : takeOffset(rest);
    if (!offset || !rest.empty())
        throw Error(Code::InvalidArgument, "'%1' is not a fixed offset from UTC, such as +08:00.", excerpt(text));
    return *offset;
}

std::string utcOffsetText(int minutes) {
    Bytes text = minutes < 0 ? "-" : "+";
    TimePattern("HH:mm").append(std::abs(minutes) * millis::minute, text);
    return text;
}

} // namespace rl::keys
