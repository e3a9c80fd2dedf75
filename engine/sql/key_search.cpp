#include "engine/sql/key_search.h"

#include "engine/sql/restriction.h"

#include <algorithm>

namespace rl::sql {
namespace {

using phoenix::Value;

/// The direction that gives the question's order, if one does.
std::optional<bool> reversalFor(const KeySearch &search, const Question &question) {
    std::optional<bool> reversed;
    std::size_t field = 0;
    for (const Ordering &term : question.order) {
        if (question.constant[term.column])
            continue;
        while (field < search.parts.size() && question.constant[search.parts[field].column])
            ++field;
        if (field == search.parts.size())
            break;
        const KeySearch::Part &part = search.parts[field];
        const bool descending = search.layout.fields[field++].descending;
        const bool notNull = question.notNull[part.column];
        // In a key, null comes first whatever the direction, -0.0 before 0.0, and NaN, which reads as null, last.
        // Inverted bytes of any length have no terminator that sorts after them all.
        const bool misleads =
            (descending && part.nullable && !notNull) ||
            (descending && search.layout.fields[field - 1].type.kind == phoenix::Kind::Varbinary) ||
            (part.type.group() == phoenix::Group::Real && (!notNull || &term != &question.order.back()));
        const bool against = term.descending != descending;
        if (part.column != term.column || misleads || reversed.value_or(against) != against)
            return std::nullopt;
        reversed = against;
    }
    return reversed;
}

/// Nothing for what the field cannot express, such as an infinity as a DECIMAL.
std::optional<Restriction> asStored(Restriction restriction, const phoenix::Type &type, const phoenix::Type &stored) {
    if (type == stored)
        return restriction;
    const auto convert = [&](Value &value) { value = phoenix::toIndexKey(value, type, stored); };
    try {
        if (restriction.oneOf)
            std::ranges::for_each(*restriction.oneOf, convert);
        if (restriction.low)
            convert(restriction.low->value);
        if (restriction.high)
            convert(restriction.high->value);
    } catch (const Error &) {
        return std::nullopt;
    }
    return restriction;
}

std::vector<std::vector<Value>> extended(const std::vector<std::vector<Value>> &starts,
                                         const std::vector<Value> &values) {
    std::vector<std::vector<Value>> longer;
    for (const std::vector<Value> &start : starts) {
        for (const Value &value : values)
            longer.emplace_back(start).push_back(value);
    }
    return longer;
}

} // namespace

Fit KeySearch::fit(const Question &question) const {
    Fit result;
    for (const Part &part : parts) {
        if (question.known[part.column] == Known::Nothing || result.endsInRange)
            break;
        ++result.boundColumns;
        result.endsInRange = question.known[part.column] == Known::Range;
    }
    result.pointLookup = result.boundColumns == std::ssize(parts) && !result.endsInRange;
    if (const auto reversed = question.order.empty() ? std::nullopt : reversalFor(*this, question)) {
        result.ordered = true;
        result.reversed = *reversed;
    }
    return result;
}

KeySearch::Found KeySearch::find(const Restrictions &restrictions) const {
    const std::size_t buckets = std::max(layout.saltBuckets, 1);
    std::vector<std::vector<Value>> starts(1);
    std::size_t equal = 0;
    Restriction bounds;
    for (; equal < parts.size(); ++equal) {
        const Restriction restriction =
            asStored(restrictions[parts[equal].column], parts[equal].type, layout.fields[equal].type)
                .value_or(Restriction());
        const std::size_t count = restriction.oneOf ? starts.size() * restriction.oneOf->size() : 0;
        if (!restriction.oneOf || (equal + 1 == parts.size() ? count : count * buckets) > maxRanges) {
            bounds = hullOf(restriction);
            break;
        }
        starts = extended(starts, *restriction.oneOf);
    }

    std::vector<KeyRange> ranges;
    for (const std::vector<Value> &start : starts) {
        if (equal == parts.size()) {
            if (const auto key = layout.keyOf(start))
                ranges.push_back({*key, keyAfter(*key)});
        } else if (const auto range = layout.rangeOf(start, bounds.low, bounds.high)) {
            std::ranges::move(layout.inBuckets(*range), std::back_inserter(ranges));
        }
    }

    Found found;
    for (KeyRange &range : unionOf(std::move(ranges)))
        found.stretches.push_back({std::move(range), layout.saltBuckets > 0 ? 1U : 0U});
    if (found.stretches.empty())
        found.access = Step::Access::Nothing;
    else if (equal == parts.size())
        found.access = Step::Access::PointLookup;
    else if (equal > 0 || !bounds.isOpen())
        found.access = buckets > 1 ? Step::Access::FanOut : Step::Access::RangeScan;
    return found;
}

Step::Access KeySearch::aim(Sweep &sweep, const Question &question, const Fit &fit,
                            const Restrictions &restrictions) const {
    Found found = find(restrictions);
    sweep.stretches = std::move(found.stretches);
    if (layout.saltBuckets > 1)
        sweep.order = fit.ordered ? Sweep::Order::Merged : Sweep::Order::Any;
    sweep.reversed = fit.reversed;
    sweep.limit = fit.ordered || question.order.empty() ? question.limit : 0;
    sweep.wholeTable = found.access == Step::Access::FullScan && sweep.limit == 0;
    return found.access;
}

} // namespace rl::sql
