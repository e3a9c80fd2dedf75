#include "engine/sql/restriction.h"

#include <algorithm>
#include <cmath>

namespace rl::sql {
namespace {

using phoenix::Bound;
using phoenix::Group;
using phoenix::Value;

using Limits = std::numeric_limits<std::int64_t>;
static_assert(std::numeric_limits<long double>::digits >= 64, "It must hold each int64 exactly.");

std::optional<long double> numberOf(const Value &value) {
    if (const auto *integer = std::get_if<std::int64_t>(&value))
        return *integer;
    if (const auto *real = std::get_if<double>(&value))
        return *real;
    return std::nullopt;
}

bool isComparable(const Value &value, Group group) {
    if (phoenix::isNull(value))
        return true;
    return group <= Group::Real ? numberOf(value).has_value() : value.index() == static_cast<std::size_t>(group) + 1;
}

/// Nothing when no value of the group can equal it.
std::optional<Value> equalIn(Group group, Value value) {
    const auto number = numberOf(value);
    if (!number)
        return value;
    if (group == Group::Real)
        return static_cast<double>(*number);
    if (*number != std::floor(*number) || *number < Limits::min() || *number > Limits::max())
        return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

/// Nothing when no value of the group lies on its side.
std::optional<Bound> boundIn(Group group, Bound bound, bool isLow) {
    const auto number = numberOf(bound.value);
    if (!number)
        return bound;
    if (group == Group::Real)
        return Bound{static_cast<double>(*number), bound.inclusive || static_cast<double>(*number) != *number};
    long double edge = isLow ? std::ceil(*number) : std::floor(*number);
    if (edge == *number && !bound.inclusive)
        edge += isLow ? 1 : -1;
    if (isLow ? edge > Limits::max() : edge < Limits::min())
        return std::nullopt;
    return Bound{static_cast<std::int64_t>(std::clamp<long double>(edge, Limits::min(), Limits::max()))};
}

bool admits(const Restriction &restriction, const Value &value) {
    const auto &[oneOf, low, high] = restriction;
    if (oneOf)
        return std::ranges::binary_search(*oneOf, value, std::less<>());
    if (phoenix::isNull(value))
        return restriction.isOpen();
    return (!low || (low->inclusive ? value >= low->value : value > low->value)) &&
           (!high || (high->inclusive ? value <= high->value : value < high->value));
}

void keepOnly(Restriction &restriction, std::vector<Value> values) {
    std::erase_if(values, [&](const Value &value) { return !admits(restriction, value); });
    std::ranges::sort(values, std::less<>());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    restriction = {.oneOf = std::move(values)};
}

void tighten(Restriction &restriction, Bound bound, bool isLow) {
    Restriction half;
    (isLow ? half.low : half.high) = bound;
    if (restriction.oneOf) {
        std::erase_if(*restriction.oneOf, [&](const Value &value) { return !admits(half, value); });
        return;
    }
    if (auto &old = isLow ? restriction.low : restriction.high; !old || !admits(half, old->value))
        old = std::move(bound);
    if (restriction.low && restriction.high && restriction.low->value >= restriction.high->value)
        keepOnly(restriction, {restriction.low->value});
}

} // namespace

void narrow(Restriction &restriction, const phoenix::Type &type, Relation relation, std::vector<Value> values) {
    const Group group = type.group();
    if (!std::ranges::all_of(values, [&](const Value &value) { return isComparable(value, group); }))
        return;
    if (relation != Relation::Is)
        std::erase_if(values, phoenix::isNull);
    if (relation == Relation::Equal || relation == Relation::Is || values.empty()) {
        std::vector<Value> equal;
        for (Value &value : values) {
            if (auto own = equalIn(group, std::move(value)))
                equal.push_back(std::move(*own));
        }
        return keepOnly(restriction, std::move(equal));
    }
    const bool isLow = relation == Relation::Greater || relation == Relation::GreaterOrEqual;
    // Keys compare these padded, so a value there may equal a bound that it is beyond.
    const bool inclusive = relation == Relation::GreaterOrEqual || relation == Relation::LessOrEqual ||
                           type.kind == phoenix::Kind::Char || type.kind == phoenix::Kind::Binary;
    if (auto bound = boundIn(group, {std::move(values.front()), inclusive}, isLow))
        tighten(restriction, std::move(*bound), isLow);
    else
        keepOnly(restriction, {});
}

Restriction hullOf(const Restriction &restriction) {
    if (!restriction.oneOf)
        return restriction;
    if (restriction.oneOf->empty() || phoenix::isNull(restriction.oneOf->front()))
        return {};
    return {.low = Bound{restriction.oneOf->front()}, .high = Bound{restriction.oneOf->back()}};
}

bool isSame(const Restriction &a, const Restriction &b) {
    const auto same = [](const std::optional<Bound> &one, const std::optional<Bound> &other) {
        return one && other ? one->value == other->value && one->inclusive == other->inclusive : !one && !other;
    };
    return a.oneOf == b.oneOf && same(a.low, b.low) && same(a.high, b.high);
}

} // namespace rl::sql
