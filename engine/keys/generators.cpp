#include "engine/keys/generators.h"

#include "engine/keys/calendar.h"
#include "engine/keys/hashes.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace rl::keys {
namespace {

using Kind = Generator::Kind;

constexpr std::array<std::uint64_t, 20> mobilePrefixes{130, 131, 132, 133, 135, 136, 137, 138, 139, 150,
                                                       151, 152, 155, 158, 159, 177, 180, 186, 188, 189};
constexpr std::uint64_t numbersPerPrefix = 100'000'000;
constexpr std::uint64_t mobileNumbers = mobilePrefixes.size() * numbersPerPrefix;

/// Different subscribers get different numbers, since the factor shares no divisor with their count.
std::int64_t mobileNumber(std::uint64_t subscriber) {
    const std::uint64_t place = (subscriber * 1'236'067'977 + 100'000'131) % mobileNumbers;
    return static_cast<std::int64_t>(mobilePrefixes[place / numbersPerPrefix] * numbersPerPrefix +
                                     place % numbersPerPrefix);
}

void makeUuid(std::uint64_t random, Bytes &text) {
    Bytes bytes;
    appendBigEndian(bytes, (random & ~std::uint64_t{0xF000}) | 0x4000);
    appendBigEndian(bytes, scramble(random) >> 2 | std::uint64_t{1} << 63);
    text = toHex(bytes);
    for (const std::size_t at : {8, 13, 18, 23})
        text.insert(at, 1, '-');
}

bool isClock(Kind kind) {
    return kind == Kind::Clock || kind == Kind::Bursts;
}

bool picksValues(const Generator &generator) {
    return (generator.kind == Kind::Uniform || generator.kind == Kind::Zipf) && !generator.values.empty();
}

std::optional<Text> faultOfClock(const Generator &generator) {
    if (generator.from >= generator.to || generator.from < earliestTime || generator.to > latestTime)
        return Text("Its clock needs a 'from' that is before its 'to'.");
    if (generator.step < 1)
        return Text("Its step must be at least 1 ms.");
    if (generator.kind == Kind::Clock)
        return std::nullopt;
    if (generator.bursts.size() > maxParts)
        return Text("It has more than %1 bursts.", maxParts);
    for (const Burst &burst : generator.bursts) {
        if (burst.from >= burst.to || burst.from < generator.from || burst.to > generator.to)
            return Text("Each burst must end after it starts, and lie within the clock's time.");
        if (!(burst.factor >= 0.001 && burst.factor <= 10'000))
            return Text("A burst's factor must be from 0.001 to 10000.");
    }
    return std::nullopt;
}

std::optional<Text> faultOf(const Generator &generator, FieldType type) {
    const Kind kind = generator.kind;
    if (isClock(kind))
        return type == FieldType::Time ? faultOfClock(generator) : Text("A clock needs the type 'time'.");
    if (kind == Kind::Uuid && isNumeric(type))
        return Text("A UUID needs the type 'text'.");
    if (generator.digits < 0 || generator.digits > 100)
        return Text("'digits' must be from 0 to 100.");
    if (kind == Kind::Zipf && !(generator.exponent >= 0 && generator.exponent <= 10))
        return Text("Its exponent must be from 0 to 10.");
    if (picksValues(generator))
        return std::nullopt;
    if (kind == Kind::Uniform && generator.from > generator.to)
        return Text("Its 'from' must not be above its 'to'.");
    if ((kind == Kind::Phone || kind == Kind::Zipf) &&
        (generator.count < 1 || generator.count > static_cast<std::int64_t>(mobileNumbers)))
        return Text("Its count must be from 1 to %1.", mobileNumbers);
    return std::nullopt;
}

} // namespace

// Hörmann and Derflinger's rejection-inversion: draw from the area under x^-exponent, round, and seldom try again.
Zipf::Zipf(std::uint64_t count, double exponent)
    : m_count(static_cast<double>(count)), m_exponent(exponent), m_firstArea(area(1.5) - 1),
      m_lastArea(area(m_count + 0.5)) {}

double Zipf::area(double x) const {
    const double power = 1 - m_exponent;
    return power == 0 ? std::log(x) : std::expm1(power * std::log(x)) / power;
}

double Zipf::inverseArea(double y) const {
    const double power = 1 - m_exponent;
    return std::exp(power == 0 ? y : std::log1p(std::max(power * y, -1.0)) / power);
}

std::uint64_t Zipf::rank(std::uint64_t random) const {
    for (;; random = scramble(random)) {
        const double y = m_firstArea + static_cast<double>(random >> 11) * 0x1p-53 * (m_lastArea - m_firstArea);
        const double x = inverseArea(y);
        const double rounded = std::clamp(std::round(x), 1.0, m_count);
        if (rounded <= x || y >= area(rounded + 0.5) - std::pow(rounded, -m_exponent))
            return static_cast<std::uint64_t>(rounded) - 1;
    }
}

void validateGenerator(const Field &field, int utcOffset) {
    if (const auto fault = faultOf(*field.generator, field.type))
        throw Error(Code::InvalidArgument, "The field '%1' cannot be generated. %2", field.name, *fault);
    if (picksValues(*field.generator)) {
        for (const std::string &value : field.generator->values)
            parseValue(value, field.type, utcOffset);
    }
}

ValueMaker::ValueMaker(const Field &field, const Design &design, std::uint64_t records)
    : m_generator(*field.generator), m_numeric(isNumeric(field.type)),
      m_seed(scramble(scramble(design.source.seed) + hashOf(HashKind::Murmur3, field.name))) {
    if (picksValues(m_generator)) {
        for (const std::string &value : m_generator.values)
            m_values.push_back(parseValue(value, field.type, design.utcOffset));
        m_generator.from = 0;
        m_generator.count = std::ssize(m_values);
        m_generator.to = m_generator.count - 1;
    }
    if (m_generator.kind == Kind::Zipf)
        m_zipf.emplace(m_generator.count, m_generator.exponent);
    if (isClock(m_generator.kind))
        planClock(records);
}

void ValueMaker::planClock(std::uint64_t records) {
    if (m_generator.kind == Kind::Clock)
        m_generator.bursts.clear();
    std::set<Timestamp> borders{m_generator.from, m_generator.to};
    for (const Burst &burst : m_generator.bursts)
        borders.insert({burst.from, burst.to});
    double weight = 0;
    for (auto border = borders.begin(); *border != m_generator.to; ++border) {
        // Of bursts that overlap, the last one counts.
        double factor = 1;
        for (const Burst &burst : m_generator.bursts)
            factor = *border >= burst.from && *border < burst.to ? burst.factor : factor;
        m_stretches.push_back({weight, *border, 1 / factor});
        weight += factor * static_cast<double>(*std::next(border) - *border);
    }
    const double weightOfRecord = weight / static_cast<double>(std::max<std::uint64_t>(records, 1));
    for (Stretch &stretch : m_stretches) {
        stretch.firstIndex /= weightOfRecord;
        stretch.gap *= weightOfRecord;
    }
}

std::int64_t ValueMaker::number(std::uint64_t index, std::uint64_t random) const {
    // Unsigned, so that a sum past the largest number wraps as Java's does.
    const auto from = static_cast<std::uint64_t>(m_generator.from);
    switch (m_generator.kind) {
    case Kind::Sequence:
        return static_cast<std::int64_t>(from + index * m_generator.step);
    case Kind::Phone:
        return mobileNumber(below(m_generator.count, random));
    case Kind::Zipf:
        return static_cast<std::int64_t>(from + m_zipf->rank(random));
    case Kind::Uniform: {
        const std::uint64_t count = m_generator.to - from + 1;
        return static_cast<std::int64_t>(from + (count == 0 ? random : below(count, random)));
    }
    default:
        break;
    }
    const auto place = static_cast<double>(index);
    const Stretch &stretch = *(std::ranges::upper_bound(m_stretches, place, {}, &Stretch::firstIndex) - 1);
    const Timestamp time = stretch.from + static_cast<Timestamp>((place - stretch.firstIndex) * stretch.gap);
    const Timestamp elapsed = std::min(time, m_generator.to - 1) - m_generator.from;
    return m_generator.from + (m_generator.step == 1 ? elapsed : elapsed - elapsed % m_generator.step);
}

void ValueMaker::make(std::uint64_t index, Value &value) const {
    const std::uint64_t random = scramble(m_seed + index * 0x9E3779B97F4A7C15);
    if (m_generator.kind == Kind::Uuid)
        return makeUuid(random, value.text);
    const std::int64_t made = number(index, random);
    if (!m_values.empty()) {
        value = m_values[made];
    } else if (m_numeric) {
        value.number = made;
    } else {
        char digits[20];
        const auto size = std::to_chars(digits, digits + sizeof digits, made).ptr - digits;
        value.text.clear();
        if (!m_generator.prefix.empty())
            value.text += m_generator.prefix;
        if (made >= 0 && size < m_generator.digits)
            value.text.append(m_generator.digits - size, '0');
        value.text.append(digits, size);
    }
}

} // namespace rl::keys
