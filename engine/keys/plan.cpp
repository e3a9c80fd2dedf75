#include "engine/keys/plan.h"

#include "engine/keys/hashes.h"
#include "engine/keys/part_codec.h"
#include "engine/model/key_ranges.h"

#include <algorithm>

namespace rl::keys {
namespace {

using Kind = KeyPart::Kind;
using Step = Plan::Step;

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();

Bounds boundsOf(const Period &period) {
    return {Value{.number = period.first}, Value{.number = period.last}};
}

/// The part's bytes for the lowest values of the criteria. Nothing when those do not fit it.
std::optional<Bytes> bytesFor(const PartCodec &codec, const Criteria &criteria) {
    Record record;
    for (const Bounds &bounds : criteria)
        record.push_back(bounds.low.value_or(Value()));
    Bytes bytes;
    try {
        codec.append(record, 0, bytes);
    } catch (const Error &) {
        return std::nullopt;
    }
    return bytes;
}

/// Keys that start with anything from `first` to `last`.
struct Stretch {
    Bytes first;
    Bytes last;
};
/// Nothing when the part does not keep the order of those values.
using Stretches = std::optional<std::vector<Stretch>>;

Stretches textStretches(const PartCodec &codec, const Bounds &bounds) {
    if (codec.part.kind != Kind::Text || (codec.isPadded() && !codec.part.padRight))
        return std::nullopt;
    // A value that `high` starts with is followed by padding or by the next part, and may then sort after `high`.
    const Bytes low = bounds.low.value_or(Value()).text;
    const Bytes high = bounds.high.value_or(Value()).text;
    std::size_t size = 0;
    while (size < high.size() && high.compare(0, size, low) < 0)
        ++size;
    return {{{low, high.substr(0, size)}}};
}

Stretches timeStretches(const PartCodec &codec, const Bounds &bounds) {
    const InputCodec &input = codec.inputs[0];
    const Value first{.number = std::clamp(bounds.low ? bounds.low->number : earliestTime, earliestTime, latestTime)};
    const Value last{.number = std::clamp(bounds.high ? bounds.high->number : latestTime, earliestTime, latestTime)};
    if (codec.isPadded() || !input.pattern->ascendsOver(first.number + input.shift, last.number + input.shift))
        return std::nullopt;
    Stretch stretch;
    codec.appendValue(first, stretch.first);
    codec.appendValue(last, stretch.last);
    return {{stretch}};
}

Stretches numberStretches(const PartCodec &codec, const Bounds &bounds) {
    const KeyPart &part = codec.part;
    const std::int64_t low = bounds.low ? codec.inputs[0].number(*bounds.low) : -largest - 1;
    const std::int64_t high = bounds.high ? codec.inputs[0].number(*bounds.high) : largest;
    std::vector<Stretch> stretches;
    const auto add = [&](std::int64_t first, std::int64_t last) {
        if (first > last)
            return;
        Stretch &stretch = stretches.emplace_back();
        codec.appendNumber(part.kind == Kind::ReversedTime ? last : first, stretch.first);
        codec.appendNumber(part.kind == Kind::ReversedTime ? first : last, stretch.last);
    };
    std::int64_t most = largest;
    if (part.kind == Kind::Integer) {
        most >>= 64 - 8 * part.width;
        add(std::max(low, -most - 1), std::min<std::int64_t>(high, -1));
    } else if (part.kind == Kind::Text && codec.isPadded() && part.pad == '0') {
        most = part.width < 19 ? std::stoll(std::string(part.width, '9')) : largest;
        if (low < 0)
            stretches.push_back({"-", "-"});
    } else if (part.kind == Kind::Text) {
        // Numbers that are equally long sort as text does.
        if (codec.isPadded() || low < 0 || std::to_string(low).size() != std::to_string(high).size())
            return std::nullopt;
    }
    add(std::max<std::int64_t>(low, 0), std::min(high, most));
    return stretches;
}

Stretches stretchesOf(const PartCodec &codec, const Bounds &bounds) {
    const InputCodec &input = codec.inputs[0];
    if (input.isCut() || codec.part.kind == Kind::Reversed)
        return std::nullopt;
    if (input.pattern)
        return timeStretches(codec, bounds);
    return input.isNumber() ? numberStretches(codec, bounds) : textStretches(codec, bounds);
}

/// Follows the key's parts from the left for as long as the criteria narrow them.
class Planner {
public:
    Planner(const std::vector<PartCodec> &codecs, const Criteria &criteria)
        : m_codecs(codecs), m_criteria(criteria), m_branches{{{}, criteria}} {
        const bool salted = codecs[0].part.kind == Kind::PhoenixSalt;
        if (salted)
            steps.push_back(Step::AllBuckets);
        while (steps.size() < codecs.size() && ranges.empty() && advance()) {
        }
        const bool whole = steps.size() == codecs.size() && steps.back() != Step::Between;
        for (const Branch &branch : m_branches)
            ranges.push_back({branch.prefix, whole ? keyAfter(branch.prefix) : stopKeyForPrefix(branch.prefix)});
        access = whole ? Access::Get : m_narrowed ? Access::Scan : Access::FullScan;
        if (access == Access::FullScan) {
            ranges = {{}};
            steps.clear();
        } else if (salted) {
            addSalt(codecs[0]);
        }
    }

    Access access = Access::FullScan;
    std::vector<KeyRange> ranges;
    std::vector<Step> steps;

private:
    /// Keys that start with `prefix` can only match these narrower criteria.
    struct Branch {
        Bytes prefix;
        Criteria criteria;
    };
    using Branches = std::vector<Branch>;

    /// Phoenix's salt multiplies the scans later.
    std::size_t limit() const {
        const std::size_t salts = m_codecs[0].part.kind == Kind::PhoenixSalt ? m_codecs[0].labels().size() : 1;
        return std::max(maxRanges / salts, m_branches.size());
    }

    /// Cuts each branch into pieces in which the part has one value. Nothing when there would be more than `most`.
    std::optional<Branches> pieces(const PartCodec &codec, std::size_t most) const {
        Branches branches = m_branches;
        for (const InputCodec &input : codec.inputs) {
            Branches cut;
            for (Branch &branch : branches) {
                const Bounds bounds = input.index ? branch.criteria[*input.index] : Bounds::exactly({});
                if (bounds.isExact()) {
                    cut.push_back(std::move(branch));
                    continue;
                }
                if (!bounds.low || !bounds.high || !isNumeric(input.type))
                    return std::nullopt;
                for (Period piece{bounds.low->number, 0};; piece.first = piece.last + 1) {
                    if (cut.size() >= most)
                        return std::nullopt;
                    piece.last = std::clamp(input.sameAs(piece.first).last, piece.first, bounds.high->number);
                    cut.emplace_back(branch).criteria[*input.index] = boundsOf(piece);
                    if (piece.last == bounds.high->number)
                        break;
                }
            }
            branches = std::move(cut);
        }
        return branches;
    }

    bool follow(const PartCodec &codec, Branches branches) {
        m_branches.clear();
        for (Branch &branch : branches) {
            if (const auto bytes = bytesFor(codec, branch.criteria))
                m_branches.push_back({branch.prefix + *bytes, std::move(branch.criteria)});
        }
        m_narrowed = m_narrowed || codec.part.kind != Kind::Literal;
        steps.push_back(Step::Known);
        return true;
    }

    /// Whether the part after this one would narrow the search by another field.
    bool leadsOn(std::size_t part) const {
        const auto field = m_codecs[part].inputs[0].index;
        while (++part < m_codecs.size() && m_codecs[part].part.kind == Kind::Literal) {
        }
        if (part == m_codecs.size())
            return false;
        const auto asked = [&](const InputCodec &input) { return !input.index || !m_criteria[*input.index].isOpen(); };
        const auto other = [&](const InputCodec &input) { return input.index && input.index != field; };
        return std::ranges::all_of(m_codecs[part].inputs, asked) && std::ranges::any_of(m_codecs[part].inputs, other);
    }

    bool advanceByValue(const PartCodec &codec) {
        const std::size_t field = *codec.inputs[0].index;
        if (m_criteria[field].isOpen())
            return false;
        std::vector<KeyRange> between;
        bool ordered = true;
        for (const Branch &branch : m_branches) {
            const Stretches stretches = stretchesOf(codec, branch.criteria[field]);
            ordered = ordered && stretches;
            for (const Stretch &stretch : stretches.value_or(std::vector<Stretch>()))
                between.push_back({branch.prefix + stretch.first, stopKeyForPrefix(branch.prefix + stretch.last)});
        }
        if (auto cut = pieces(codec, !ordered || leadsOn(steps.size()) ? limit() : m_branches.size()))
            return follow(codec, std::move(*cut));
        if (ordered) {
            m_narrowed = true;
            m_branches.clear();
            ranges = std::move(between);
            steps.push_back(Step::Between);
        }
        return false;
    }

    bool advanceByBucket(const PartCodec &codec) {
        const std::size_t all = m_branches.size() * codec.labels().size();
        // With a phone and a year, each month's scan of one bucket reads less than the year's scans of all.
        const auto exact = [&](const InputCodec &input) { return input.index && m_criteria[*input.index].isExact(); };
        const auto coarse = [](const InputCodec &input) { return input.pattern || input.divisor > 1; };
        const bool selective = std::ranges::any_of(codec.inputs, exact) && std::ranges::any_of(codec.inputs, coarse);
        if (auto cut =
                codec.inputs.empty() ? std::nullopt : pieces(codec, selective ? limit() : std::min(all, limit())))
            return follow(codec, std::move(*cut));
        if (all > std::max(limit(), codec.labels().size()))
            return false;
        Branches branches;
        for (const Branch &branch : m_branches) {
            for (const Bytes &label : codec.labels())
                branches.push_back({branch.prefix + label, branch.criteria});
        }
        m_branches = std::move(branches);
        steps.push_back(Step::AllBuckets);
        return true;
    }

    bool advance() {
        const PartCodec &codec = m_codecs[steps.size()];
        if (codec.part.showsInput())
            return advanceByValue(codec);
        if (codec.part.isBucket())
            return advanceByBucket(codec);
        auto cut = pieces(codec, limit());
        return cut && follow(codec, std::move(*cut));
    }

    void addSalt(const PartCodec &salt) {
        std::vector<KeyRange> salted;
        for (const KeyRange &range : ranges) {
            if (access == Access::Get) {
                const char byte = phoenixSalt(range.start, salt.part.buckets);
                salted.push_back({byte + range.start, byte + range.end});
                continue;
            }
            for (const Bytes &label : salt.labels())
                salted.push_back(
                    {label + range.start, range.end.empty() ? stopKeyForPrefix(label) : label + range.end});
        }
        ranges = std::move(salted);
        if (access == Access::Get)
            steps[0] = Step::Known;
    }

    const std::vector<PartCodec> &m_codecs;
    const Criteria &m_criteria;
    Branches m_branches;
    bool m_narrowed = false;
};

bool overlap(const Bounds &one, const Bounds &other) {
    return !(one.low && other.high && *one.low > *other.high) && !(other.low && one.high && *other.low > *one.high);
}

/// The key shows a time only to the second, say, but the bounds lie on the borders of seconds.
bool isSettledByUnit(const Recipe &recipe, std::size_t field, const Bounds &bounds) {
    const auto unit = shownUnit(recipe.codecs(), field);
    const auto isBorder = [&](const Value &value, Timestamp Period::*end) {
        const Timestamp local = value.number + recipe.design().utcOffset * millis::minute;
        return periodAround(local, *unit).*end == local;
    };
    const auto isTime = [](const std::optional<Value> &value) {
        return !value || (value->number >= earliestTime && value->number <= latestTime);
    };
    return unit && isTime(bounds.low) && isTime(bounds.high) &&
           (!bounds.low || isBorder(*bounds.low, &Period::first)) &&
           (!bounds.high || isBorder(*bounds.high, &Period::last));
}

} // namespace

Criteria criteriaAround(const Design &design, const Query &query, const Record &record) {
    Criteria criteria(design.fields.size());
    for (const Term &term : query.terms) {
        const std::size_t field = design.fieldIndex(term.field).value();
        const std::int64_t number = record[field].number;
        if (term.match == Term::Match::Equal) {
            criteria[field] = Bounds::exactly(record[field]);
        } else if (term.match == Term::Match::Range) {
            criteria[field] = boundsOf({number, std::min(number, largest - (term.span - 1)) + (term.span - 1)});
        } else {
            const Timestamp shift = design.utcOffset * millis::minute;
            const auto unit = static_cast<Unit>(static_cast<int>(Term::Match::Year) - static_cast<int>(term.match));
            const Period local = periodAround(std::clamp(number, earliestTime, latestTime) + shift, unit);
            criteria[field] = boundsOf({local.first - shift, local.last - shift});
        }
    }
    return criteria;
}

Plan::Plan(Recipe recipe, Criteria criteria) : m_recipe(std::move(recipe)), m_criteria(std::move(criteria)) {
    if (m_criteria.size() != m_recipe.design().fields.size())
        throw Error(Code::InvalidArgument, "A query needs bounds for each field of its design.");
    if (!std::ranges::all_of(m_criteria, [](const Bounds &bounds) { return overlap(bounds, bounds); })) {
        m_access = Access::Scan;
    } else {
        Planner planner(m_recipe.codecs(), m_criteria);
        m_access = planner.access;
        m_steps = std::move(planner.steps);
        m_ranges = unionOf(std::move(planner.ranges));
    }
    std::erase_if(m_ranges, [this](const KeyRange &range) {
        return range.start.size() > maxRowKeyBytes || (m_access == Access::Get && range.start.empty());
    });

    for (const PartCodec &codec : m_recipe.codecs()) {
        const auto exact = [this](const InputCodec &input) {
            return !input.index || m_criteria[*input.index].isExact();
        };
        const bool known = !codec.inputs.empty() && std::ranges::all_of(codec.inputs, exact);
        m_knownBytes.push_back(known ? bytesFor(codec, m_criteria) : std::nullopt);
        if (known && !m_knownBytes.back())
            m_ranges.clear();
    }
    for (std::size_t field = 0; field < m_criteria.size(); ++field) {
        if (!m_criteria[field].isOpen() && !m_recipe.holds(field) &&
            !isSettledByUnit(m_recipe, field, m_criteria[field]))
            m_cellFields.push_back(field);
    }
}

std::size_t Plan::regionsTouched(const std::vector<Bytes> &splits) const {
    std::size_t count = 0;
    std::size_t next = 0;
    for (const KeyRange &range : m_ranges) {
        const std::size_t first = std::ranges::upper_bound(splits, range.start) - splits.begin();
        const std::size_t last =
            range.end.empty() ? splits.size() : std::ranges::lower_bound(splits, range.end) - splits.begin();
        count += last + 1 - std::max(first, next);
        next = last + 1;
    }
    return count;
}

std::vector<Column> Plan::columns() const {
    std::vector<Column> columns;
    columns.reserve(m_cellFields.size());
    for (const std::size_t field : m_cellFields)
        columns.push_back(m_recipe.design().columnOf(m_recipe.design().fields[field]));
    return columns;
}

bool Plan::matches(const Row &row) const {
    const std::vector<PartCodec> &codecs = m_recipe.codecs();
    const Design &design = m_recipe.design();
    const auto spans =
        m_ranges.empty() ? std::nullopt : cutKey(codecs, row.key, [&](std::size_t part, BytesView bytes) {
            return !m_knownBytes[part] || bytes == *m_knownBytes[part];
        });
    if (!spans)
        return false;
    for (std::size_t field = 0; field < m_criteria.size(); ++field) {
        const Bounds &wanted = m_criteria[field];
        if (wanted.isOpen())
            continue;
        if (std::ranges::binary_search(m_cellFields, field)) {
            const Column column = design.columnOf(design.fields[field]);
            const Cell *cell = row.find(column.family, *column.qualifier);
            if (const auto value =
                    cell ? valueOfCell(cell->value, design.fields[field], design.utcOffset) : std::nullopt) {
                if (!wanted.contains(*value))
                    return false;
                continue;
            }
        }
        // Equal bytes of the value, or of a hash of it, are the best evidence that a key can give.
        bool proven = false;
        for (std::size_t part = 0; part < codecs.size(); ++part) {
            const auto isWhole = [&](const InputCodec &input) {
                return input.index == field && !input.isCut() && !input.pattern && input.divisor == 1;
            };
            proven = proven || (m_knownBytes[part] && !codecs[part].part.isBucket() &&
                                std::ranges::any_of(codecs[part].inputs, isWhole));
        }
        if (proven)
            continue;
        if (const Bounds shown = shownBounds(codecs, field, row.key, *spans); shown.isOpen() || !overlap(shown, wanted))
            return false;
    }
    return true;
}

Text accessText(Access access, std::size_t requests) {
    if (access == Access::FullScan)
        return Text("full scan");
    if (access == Access::Get)
        return requests == 1 ? Text("get") : Text("%1 gets", requests);
    return requests == 1 ? Text("1 scan") : Text("%1 scans", requests);
}

} // namespace rl::keys
