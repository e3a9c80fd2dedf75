#include "engine/sql/designed_key.h"

#include "engine/keys/hashes.h"
#include "engine/keys/part_codec.h"
#include "engine/keys/plan.h"
#include "engine/sql/restriction.h"

#include <algorithm>
#include <utility>

namespace rl::sql {
namespace {

using keys::FieldType;
using keys::InputCodec;
using keys::PartCodec;
using PartKind = keys::KeyPart::Kind;

/// More combinations of IN lists are read as the range from their least value to their greatest.
constexpr std::size_t maxPlans = 4096;
constexpr std::size_t maxRanges = 100'000;
constexpr std::size_t maxLanes = 1024;

bool isTime(Timestamp time) {
    return time >= keys::earliestTime && time <= keys::latestTime;
}

bool isSalt(const PartCodec &codec) {
    return codec.part.kind == PartKind::RandomSalt || codec.part.kind == PartKind::PhoenixSalt;
}

template <typename Test>
bool allFields(const PartCodec &codec, const Test &test) {
    return !isSalt(codec) && std::ranges::all_of(codec.inputs, [&](const InputCodec &input) {
        return !input.index || test(*input.index);
    });
}

} // namespace

DesignedKey::DesignedKey(const PlainTable &table, keys::Recipe recipe)
    : m_recipe(std::move(recipe)), m_columns(m_recipe.design().fields.size(), -1),
      m_shift(m_recipe.design().utcOffset * millis::minute) {
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (table.columns[column].form == PlainColumn::Form::KeyField)
            m_columns[table.columns[column].field] = static_cast<int>(column);
    }
}

std::optional<Bytes> DesignedKey::bytesOf(std::size_t part, const keys::Record &record) const {
    try {
        Bytes bytes;
        m_recipe.codecs()[part].append(record, 0, bytes);
        return bytes;
    } catch (const Error &) {
        return std::nullopt;
    }
}

bool DesignedKey::complete(Fields &fields, BytesView key) const {
    const std::vector<PartCodec> &codecs = m_recipe.codecs();
    const auto spans = keys::cutKey(codecs, key);
    const keys::KeyPart &first = codecs.front().part;
    if (!spans ||
        (first.kind == PartKind::PhoenixSalt && key.front() != keys::phoenixSalt(key.substr(1), first.buckets)))
        return false;
    keys::Record record(fields.size());
    for (std::size_t field = 0; field < fields.size(); ++field) {
        std::optional<keys::Value> &value = fields[field];
        if (!value && m_columns[field] >= 0)
            value = keys::shownBounds(codecs, field, key, *spans).low;
        if (value && typeOf(field) == FieldType::Time && !isTime(value->number))
            return false;
        if (value)
            record[field] = *value;
    }
    const auto agrees = [&](std::size_t part, BytesView bytes) {
        return !allFields(codecs[part], [&](std::size_t field) { return fields[field].has_value(); }) ||
               bytesOf(part, record) == bytes;
    };
    for (std::size_t part = 0; part < codecs.size(); ++part) {
        // With two parts of varying width, the cells may tell of another way to cut the key.
        if (!agrees(part, (*spans)[part].of(key)))
            return keys::cutKey(codecs, key, agrees).has_value();
    }
    return true;
}

std::optional<keys::Value> DesignedKey::valueOfCell(BytesView cell, std::size_t field) const {
    auto value = keys::valueOfCell(cell, m_recipe.design().fields[field], m_recipe.design().utcOffset);
    return value && typeOf(field) == FieldType::Time && !isTime(value->number) ? std::nullopt : value;
}

Datum DesignedKey::datumOf(const keys::Value &value, std::size_t field, std::string &buffer) const {
    if (typeOf(field) == FieldType::Integer)
        return Datum::ofInteger(value.number);
    if (typeOf(field) == FieldType::Time)
        return sql::datumOf(phoenix::Instant{value.number + m_shift}, buffer);
    if (value.text.empty())
        return {};
    return typeOf(field) == FieldType::Text ? Datum::ofText(value.text) : Datum::ofBlob(value.text);
}

bool DesignedKey::isConstant(std::size_t part, const Question &question) const {
    return allFields(m_recipe.codecs()[part], [&](std::size_t field) {
        return question.constant[m_columns[field]] && question.notNull[m_columns[field]];
    });
}

std::optional<DesignedKey::SortedPart> DesignedKey::sortedPart(const Question &question) const {
    std::vector<Ordering> order = question.order;
    std::erase_if(order, [&](const Ordering &term) { return question.constant[term.column]; });
    // Otherwise rows that have no fields would match, wherever they lie.
    const bool onlyDesigned =
        std::ranges::any_of(m_columns, [&](int column) { return column >= 0 && question.notNull[column]; });
    if (order.size() != 1 || !onlyDesigned)
        return std::nullopt;
    const std::vector<PartCodec> &codecs = m_recipe.codecs();
    std::size_t part = 0;
    for (std::size_t lanes = 1; part < codecs.size() && (isConstant(part, question) || codecs[part].part.isBucket());
         ++part) {
        lanes *= isConstant(part, question) ? 1 : codecs[part].labels().size();
        if (lanes > maxLanes || (!isConstant(part, question) && codecs[part].shortest != codecs[part].longest))
            return std::nullopt;
    }
    if (part == codecs.size() || !codecs[part].showsField() || codecs[part].isPadded())
        return std::nullopt;
    const PartCodec &codec = codecs[part];
    const InputCodec &input = codec.inputs.front();
    const PartKind kind = codec.part.kind;
    if (!input.index || m_columns[*input.index] != order.front().column || kind == PartKind::Reversed ||
        input.divisor != 1)
        return std::nullopt;
    SortedPart sorted{.part = part, .column = order.front().column, .descending = kind == PartKind::ReversedTime};
    if (input.pattern) {
        if (!input.pattern->ascendsOver(keys::earliestTime, keys::latestTime) || input.pattern->finest() < keys::Second)
            return std::nullopt;
        sorted.tieBytes = input.pattern->finest() == keys::Second ? codec.longest : 0;
    } else if (kind == PartKind::Text && (input.isNumber() || part + 1 < codecs.size())) {
        return std::nullopt;
    }
    return sorted;
}

Fit DesignedKey::fit(const Question &question) const {
    Fit result;
    const auto known = [&](std::size_t field) { return question.known[m_columns[field]] != Known::Nothing; };
    const auto exact = [&](std::size_t field) { return question.known[m_columns[field]] > Known::Range; };
    for (const PartCodec &codec : m_recipe.codecs()) {
        if (codec.part.kind == PartKind::Literal || (codec.part.isBucket() && !allFields(codec, exact)))
            continue;
        if (!allFields(codec, codec.part.showsInput() ? std::function(known) : std::function(exact)))
            return result;
        ++result.boundColumns;
        result.endsInRange = !allFields(codec, exact);
        if (result.endsInRange)
            return result;
    }
    result.pointLookup = result.boundColumns > 0;
    return result;
}

keys::Bounds DesignedKey::boundsOf(const Restriction &restriction, std::size_t field) const {
    const auto edge = [&](const std::optional<phoenix::Bound> &bound, bool isLow) -> std::optional<keys::Value> {
        if (!bound)
            return std::nullopt;
        if (typeOf(field) == FieldType::Integer)
            return keys::Value{.number = std::get<std::int64_t>(bound->value)};
        if (typeOf(field) == FieldType::Text)
            return keys::Value{.text = std::get<std::string>(bound->value)};
        if (typeOf(field) == FieldType::Binary)
            return keys::Value{.text = std::get<phoenix::Binary>(bound->value).bytes};
        const auto &time = std::get<phoenix::Instant>(bound->value);
        Timestamp millis = std::clamp(time.millis, keys::earliestTime + m_shift, keys::latestTime + m_shift) - m_shift;
        if (!bound->inclusive && millis + m_shift == time.millis && (isLow || time.nanos == 0))
            millis += isLow ? 1 : -1;
        return keys::Value{.number = millis};
    };
    return {edge(restriction.low, true), edge(restriction.high, false)};
}

std::vector<KeyRange> DesignedKey::find(const Restrictions &restrictions, Step::Access &access) const {
    keys::Criteria hull(m_columns.size());
    std::vector<keys::Criteria> all{hull};
    for (std::size_t field = 0; field < m_columns.size(); ++field) {
        if (m_columns[field] < 0)
            continue;
        const Restriction &restriction = restrictions[m_columns[field]];
        hull[field] = boundsOf(hullOf(restriction), field);
        Alternatives alternatives{hull[field]};
        if (restriction.oneOf && !hull[field].isOpen() && all.size() * restriction.oneOf->size() <= maxPlans) {
            alternatives.clear();
            for (const phoenix::Value &value : *restriction.oneOf)
                alternatives.push_back(boundsOf({.low = phoenix::Bound{value}, .high = phoenix::Bound{value}}, field));
        }
        for (const keys::Criteria &criteria : std::exchange(all, {})) {
            for (const keys::Bounds &bounds : alternatives)
                all.emplace_back(criteria)[field] = bounds;
        }
    }

    access = Step::Access::Nothing;
    std::vector<KeyRange> ranges;
    const auto add = [&](keys::Criteria criteria) {
        const keys::Plan plan(m_recipe, std::move(criteria));
        ranges.insert(ranges.end(), plan.ranges().begin(), plan.ranges().end());
        const bool fansOut = std::ranges::count(plan.steps(), keys::Plan::Step::AllBuckets) > 0;
        access = std::max(access, plan.access() == keys::Access::FullScan ? Step::Access::FullScan
                                  : fansOut                               ? Step::Access::FanOut
                                  : plan.access() == keys::Access::Get    ? Step::Access::PointLookup
                                                                          : Step::Access::RangeScan);
    };
    for (keys::Criteria &criteria : all) {
        add(std::move(criteria));
        if (ranges.size() > maxRanges) {
            ranges.clear();
            add(hull);
            break;
        }
    }
    return unionOf(std::move(ranges));
}

std::vector<std::vector<Stretch>> DesignedKey::cut(const std::vector<KeyRange> &ranges, const SortedPart &sorted,
                                                   const Restrictions &restrictions) const {
    DesignedKey::Fields exact(m_columns.size());
    keys::Record record(m_columns.size());
    for (std::size_t field = 0; field < m_columns.size(); ++field) {
        const keys::Bounds bounds =
            m_columns[field] < 0 ? keys::Bounds() : boundsOf(hullOf(restrictions[m_columns[field]]), field);
        if (bounds.isExact())
            record[field] = (exact[field] = bounds.low).value_or(keys::Value());
    }
    std::vector<Bytes> starts(1);
    for (std::size_t part = 0; part < sorted.part; ++part) {
        const PartCodec &codec = m_recipe.codecs()[part];
        std::vector<Bytes> choices;
        if (!allFields(codec, [&](std::size_t field) { return exact[field].has_value(); }))
            choices = codec.labels();
        else if (auto bytes = bytesOf(part, record))
            choices.push_back(std::move(*bytes));
        for (const Bytes &start : std::exchange(starts, {})) {
            for (const Bytes &choice : choices)
                starts.push_back(start + choice);
        }
    }
    // In two's complement, negative numbers lie after the others.
    const bool isSigned = m_recipe.codecs()[sorted.part].part.kind == PartKind::Integer;
    std::vector<std::vector<KeyRange>> lanes(isSigned ? 2 : 1);
    for (const Bytes &start : starts) {
        lanes.front().push_back({isSigned ? start + '\x80' : start, stopKeyForPrefix(start)});
        if (isSigned)
            lanes.back().push_back({start, start + '\x80'});
    }
    std::vector<std::vector<Stretch>> lists;
    for (const std::vector<KeyRange> &each : lanes) {
        std::vector<Stretch> &list = lists.emplace_back();
        for (KeyRange &range : intersectionOf(ranges, each))
            list.push_back({std::move(range), starts.front().size()});
    }
    return lists;
}

} // namespace rl::sql
