#include "engine/keys/tallies.h"

#include "engine/keys/stored_records.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace rl::keys {
namespace {

constexpr std::size_t hashesInMemory = 8192;
constexpr std::uint64_t probesOfQuery = 15;
constexpr std::uint64_t rangesInMemory = 300'000;

} // namespace

Router::Router(std::vector<Bytes> borders) : m_borders(std::move(borders)) {
    std::ranges::sort(m_borders);
    m_borders.erase(std::unique(m_borders.begin(), m_borders.end()), m_borders.end());
    if (!m_borders.empty()) {
        const Bytes &first = m_borders.front();
        m_prefix.assign(first.begin(), std::ranges::mismatch(first, m_borders.back()).in1);
    }
    for (const Bytes &border : m_borders)
        m_heads.push_back(headOf(border));
}

Router::Head Router::headOf(BytesView key) const {
    char padded[sizeof(Head)]{};
    const char *head = key.data() + m_prefix.size();
    if (key.size() < m_prefix.size() + sizeof padded) {
        key.copy(padded, sizeof padded, m_prefix.size());
        head = padded;
    }
    return Head{loadBigEndian<std::uint64_t>(head)} << 64 | loadBigEndian<std::uint64_t>(head + 8);
}

std::size_t Router::cellOf(BytesView key) const {
    if (m_borders.empty())
        return 0;
    if (!m_prefix.empty() && !key.starts_with(m_prefix))
        return key < m_prefix ? 0 : m_borders.size();
    // Hashed keys defeat the branch predictor, so this search has no branch that depends on them.
    const Head head = headOf(key);
    std::size_t first = 0;
    for (std::size_t count = m_heads.size(); count > 1; count -= count / 2)
        first += static_cast<std::size_t>(m_heads[first + count / 2 - 1] < head) * (count / 2);
    first += m_heads[first] < head ? 1 : 0;
    if (first == m_heads.size() || m_heads[first] != head)
        return first;
    const auto begin = m_borders.begin() + static_cast<std::ptrdiff_t>(first);
    std::ptrdiff_t tied = 1;
    while (first + tied < m_heads.size() && m_heads[first + tied] == head)
        tied *= 2;
    return std::upper_bound(begin, begin + std::min(tied, m_borders.end() - begin), key) - m_borders.begin();
}

void RepeatCounter::add(BytesView key) {
    const std::uint64_t value = hash(key);
    Pile &pile = m_piles[value >> 56];
    if (pile.hashes.size() == hashesInMemory) {
        pile.spilled.push_back(m_spool.add(pile.hashes.data(), hashesInMemory * sizeof value));
        pile.hashes.clear();
    }
    pile.hashes.push_back(value);
}

RepeatCounter::Result RepeatCounter::count(const Call &call) const {
    struct Slot {
        std::uint64_t hash = 0;
        std::uint64_t count = 0;
    };
    Result result;
    std::uint64_t most = 1;
    // One key that comes millions of times swells its pile, but adds only one hash that differs.
    std::size_t usual = 0;
    for (const Pile &pile : m_piles)
        usual += pile.hashes.size() + pile.spilled.size() * hashesInMemory;
    usual /= m_piles.size();
    std::vector<Slot> table(std::bit_ceil(3 * usual + 256));
    std::size_t used = 0;
    const auto slotOf = [&](std::uint64_t value) -> Slot & {
        std::size_t at = value & (table.size() - 1);
        while (table[at].count > 0 && table[at].hash != value)
            at = (at + 1) & (table.size() - 1);
        return table[at];
    };
    const auto enter = [&](const std::vector<std::uint64_t> &hashes) {
        for (const std::uint64_t value : hashes) {
            Slot &slot = slotOf(value);
            slot.hash = value;
            if (++slot.count > most) {
                most = slot.count;
                result.mostRepeatedHash = value;
            }
            if (slot.count > 1) {
                ++result.duplicates;
            } else if (++used > table.size() / 4 * 3) {
                for (const Slot &old : std::exchange(table, std::vector<Slot>(2 * table.size()))) {
                    if (old.count > 0)
                        slotOf(old.hash) = old;
                }
            }
        }
    };
    std::vector<std::uint64_t> buffer(hashesInMemory);
    for (const Pile &pile : m_piles) {
        call.check();
        std::ranges::fill(table, Slot());
        used = 0;
        for (const Spool::Block &block : pile.spilled) {
            m_spool.read(block, buffer.data());
            enter(buffer);
        }
        enter(pile.hashes);
    }
    return result;
}

QueryMeter::QueryMeter(const Recipe &recipe, const Records &records, const std::vector<Bytes> &splits)
    : m_queries(recipe.design().queries) {
    // A plan can have a range for each bucket.
    std::uint64_t ranges = 1;
    for (const KeyPart &part : recipe.design().key)
        ranges = std::max<std::uint64_t>(ranges, part.isBucket() ? part.buckets * m_queries.size() : 0);
    const auto some = thinned(records, std::clamp<std::uint64_t>(rangesInMemory / ranges, 1, probesOfQuery));
    const auto reader = some->reader();
    for (const Query &query : m_queries) {
        std::vector<std::size_t> fields;
        for (const Term &term : query.terms)
            fields.push_back(*recipe.design().fieldIndex(term.field));
        for (std::uint64_t index = 0; index < some->size; ++index) {
            Plan plan(recipe, criteriaAround(recipe.design(), query, reader->at(index)));
            const std::size_t regions = plan.regionsTouched(splits);
            m_probes.push_back({std::move(plan), regions, fields});
        }
    }
}

std::vector<Bytes> QueryMeter::borders() const {
    std::vector<Bytes> borders;
    for (const Probe &probe : m_probes) {
        for (const KeyRange &range : probe.plan.ranges())
            borders.insert(borders.end(), {range.start, range.end});
    }
    std::erase(borders, Bytes());
    return borders;
}

void QueryMeter::useRouter(const Router &router) {
    m_probesOfCell.assign(router.cells(), {});
    for (std::uint32_t probe = 0; probe < m_probes.size(); ++probe) {
        for (const KeyRange &range : m_probes[probe].plan.ranges()) {
            const std::size_t end = range.end.empty() ? router.cells() : router.cellOf(range.end);
            for (std::size_t cell = router.cellOf(range.start); cell < end; ++cell)
                m_probesOfCell[cell].push_back(probe);
        }
    }
}

void QueryMeter::add(const Record &record, std::size_t cell) {
    for (const std::uint32_t index : m_probesOfCell[cell]) {
        Probe &probe = m_probes[index];
        // A query asks for a range of numbers, or for one text.
        const auto meets = [&](std::size_t field) {
            const Bounds &bounds = probe.plan.criteria()[field];
            const Value &value = record[field];
            return value.number >= bounds.low->number && value.number <= bounds.high->number &&
                   value.text == bounds.low->text;
        };
        probe.returned += std::ranges::all_of(probe.fields, meets) ? 1 : 0;
    }
}

std::vector<QueryCost> QueryMeter::costs(const std::vector<std::uint64_t> &rows) const {
    std::vector<std::uint64_t> read(m_probes.size());
    for (std::size_t cell = 0; cell < rows.size(); ++cell) {
        for (const std::uint32_t probe : m_probesOfCell[cell])
            read[probe] += rows[cell];
    }
    std::vector<QueryCost> costs;
    for (const Query &query : m_queries) {
        const std::size_t count = m_probes.size() / m_queries.size();
        const std::size_t first = costs.size() * count;
        QueryCost cost{.name = query.name};
        std::vector<std::tuple<Access, std::size_t, std::size_t>> shapes;
        for (std::size_t index = first; index < first + count; ++index) {
            const Probe &probe = m_probes[index];
            shapes.emplace_back(probe.plan.access(), probe.plan.ranges().size(), probe.regions);
            cost.rowsRead += static_cast<double>(read[index]);
            cost.rowsReturned += static_cast<double>(probe.returned);
        }
        std::ranges::sort(shapes);
        std::tie(cost.access, cost.requests, cost.regions) = shapes[count / 2];
        cost.rowsRead /= static_cast<double>(count);
        cost.rowsReturned /= static_cast<double>(count);
        costs.push_back(std::move(cost));
    }
    return costs;
}

} // namespace rl::keys
