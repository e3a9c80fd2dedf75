#include "engine/keys/recipe.h"

#include "engine/keys/hashes.h"
#include "engine/keys/part_codec.h"
#include "engine/model/mutation.h"

#include <algorithm>

namespace rl::keys {
namespace {

using Kind = KeyPart::Kind;

/// The keys that a recipe can make, or some more: one choice from each slot, and then perhaps anything.
class KeyShapes {
public:
    explicit KeyShapes(const std::vector<PartCodec> &codecs) {
        m_open = !std::ranges::all_of(codecs, [this](const PartCodec &codec) { return add(codec); });
    }

    /// The first of them that is not before `target`.
    std::optional<Bytes> ceiling(BytesView target, std::size_t slot = 0) const {
        if (slot == m_slots.size())
            return m_open || target.empty() ? std::optional(Bytes(target)) : std::nullopt;
        const std::vector<Bytes> &choices = m_slots[slot];
        std::optional<Bytes> best;
        const auto consider = [&](const Bytes &choice, BytesView rest) {
            if (const auto tail = ceiling(rest, slot + 1); tail && (!best || choice + *tail < *best))
                best = choice + *tail;
        };
        // Choices differ in length by one byte at most, for a minus sign.
        const std::size_t shortest = choices.back().size();
        for (std::size_t size = shortest; size <= std::min(shortest + 1, target.size()); ++size) {
            if (std::ranges::binary_search(choices, target.substr(0, size)))
                consider(Bytes(target.substr(0, size)), target.substr(size));
        }
        const auto above = std::upper_bound(choices.begin(), choices.end(), target);
        for (auto choice = above; choice != choices.end() && choice->starts_with(*above); ++choice)
            consider(*choice, {});
        return best;
    }

private:
    void addEach(std::string_view characters, std::size_t times) {
        std::vector<Bytes> choices;
        for (const char character : characters)
            choices.emplace_back(1, character);
        m_slots.insert(m_slots.end(), times, choices);
    }

    void addTime(const TimePattern &pattern) {
        std::size_t at = 0;
        for (const TimePattern::Token &token : pattern.tokens()) {
            if (token.at > at)
                m_slots.push_back({pattern.blank().substr(at, token.at - at)});
            at = token.at + token.digits;
            if (token.unit == Year || token.unit == Millisecond) {
                addEach("0123456789", token.digits);
                continue;
            }
            constexpr Civil highest{0, 12, 31, 23, 59, 59, 0};
            std::vector<Bytes> &choices = m_slots.emplace_back();
            for (int number = civilEpoch[token.unit]; number <= highest[token.unit]; ++number)
                choices.push_back(std::to_string(100 + number).substr(1));
        }
        if (at < pattern.blank().size())
            m_slots.push_back({pattern.blank().substr(at)});
    }

    /// False when anything may follow what it added.
    bool add(const PartCodec &codec) {
        const KeyPart &part = codec.part;
        if (m_slots.size() > 100)
            return false;
        if (part.kind == Kind::Literal) {
            m_slots.push_back({part.literal});
        } else if (part.isBucket()) {
            m_slots.push_back(codec.labels());
        } else if (part.kind == Kind::Hash) {
            if (part.binary)
                return false;
            addEach("0123456789abcdef", codec.longest);
        } else if (part.kind == Kind::ReversedTime && !part.binary) {
            addEach("0123456789", codec.longest);
        } else if (part.kind == Kind::Integer || part.kind == Kind::ReversedTime || !codec.showsField()) {
            return false;
        } else if (codec.inputs[0].pattern && part.kind != Kind::Reversed && !codec.isPadded()) {
            addTime(*codec.inputs[0].pattern);
        } else {
            const bool decimal = codec.inputs[0].isNumber() && (!codec.isPadded() || part.pad == '0');
            if (decimal)
                addEach("-0123456789", std::max<std::size_t>(codec.shortest, 1));
            return decimal && codec.isPadded();
        }
        return true;
    }

    std::vector<std::vector<Bytes>> m_slots; ///< Each is sorted.
    bool m_open = false;
};

bool holdsWhole(const std::vector<PartCodec> &codecs, std::size_t field) {
    if (std::ranges::count_if(codecs, [](const PartCodec &codec) { return codec.shortest != codec.longest; }) > 1)
        return false;
    bool shortYear = false;
    for (const PartCodec &codec : codecs) {
        if (!codec.showsField() || codec.inputs[0].index != field)
            continue;
        const InputCodec &input = codec.inputs[0];
        // Text may itself start or end with its padding.
        if (!input.pattern && (input.isNumber() ? input.divisor == 1 : !codec.isPadded()))
            return true;
        for (const TimePattern::Token &token :
             input.pattern ? input.pattern->tokens() : std::vector<TimePattern::Token>())
            shortYear = shortYear || (token.unit == Year && token.digits == 2);
    }
    return !shortYear && shownUnit(codecs, field) == Millisecond;
}

} // namespace

struct Recipe::Compiled {
    Design design;
    std::vector<PartCodec> codecs;
    std::vector<bool> held;

    void finish(Bytes &key) const {
        if (const KeyPart &first = design.key.front(); first.kind == Kind::PhoenixSalt)
            key[0] = phoenixSalt(BytesView(key).substr(1), first.buckets);
        if (key.empty() || key.size() > maxRowKeyBytes)
            validateRowKey(key);
    }
};

Recipe::Recipe(const Design &design) {
    validateRecipe(design);
    Compiled compiled{.design = design};
    for (const KeyPart &part : design.key)
        compiled.codecs.emplace_back(part, design);
    for (std::size_t field = 0; field < design.fields.size(); ++field)
        compiled.held.push_back(holdsWhole(compiled.codecs, field));
    m_compiled = std::make_shared<const Compiled>(std::move(compiled));
}

const Design &Recipe::design() const {
    return m_compiled->design;
}

const std::vector<PartCodec> &Recipe::codecs() const {
    return m_compiled->codecs;
}

void Recipe::build(const Record &record, std::uint64_t serial, Bytes &key) const {
    key.clear();
    for (const PartCodec &codec : codecs())
        codec.append(record, serial, key);
    m_compiled->finish(key);
}

BuiltKey Recipe::explain(const Record &record, std::uint64_t serial) const {
    BuiltKey built;
    for (const PartCodec &codec : codecs()) {
        const std::size_t start = built.key.size();
        codec.append(record, serial, built.key);
        built.spans.push_back({start, built.key.size() - start});
    }
    m_compiled->finish(built.key);
    return built;
}

bool Recipe::uses(std::size_t field) const {
    return std::ranges::any_of(codecs(), [&](const PartCodec &codec) {
        return std::ranges::any_of(codec.inputs, [&](const InputCodec &input) { return input.index == field; });
    });
}

bool Recipe::holds(std::size_t field) const {
    return m_compiled->held[field];
}

std::optional<ParsedKey> Recipe::parse(BytesView key) const {
    auto spans = cutKey(codecs(), key);
    if (!spans)
        return std::nullopt;
    ParsedKey parsed{.spans = std::move(*spans)};
    for (std::size_t part = 0; part < codecs().size(); ++part)
        parsed.texts.push_back(codecs()[part].display(parsed.spans[part].of(key)));
    for (std::size_t field = 0; field < design().fields.size(); ++field)
        parsed.values.push_back(shownBounds(codecs(), field, key, parsed.spans).low);
    return parsed;
}

BytesView Recipe::withoutSpread(BytesView key) const {
    std::size_t bytes = 0;
    std::size_t lead = 0;
    bool varies = false;
    for (; lead < codecs().size() && !codecs()[lead].part.showsInput(); ++lead) {
        bytes += codecs()[lead].shortest;
        varies = varies || codecs()[lead].shortest != codecs()[lead].longest;
    }
    if (lead == codecs().size() || bytes > key.size())
        return key;
    const auto spans = varies ? cutKey(codecs(), key) : std::nullopt;
    return key.substr(spans ? (*spans)[lead].start : bytes);
}

std::vector<Bytes> Recipe::bucketPrefixes() const {
    Bytes literals;
    for (const PartCodec &codec : codecs()) {
        if (codec.part.kind == Kind::Literal) {
            literals += codec.part.literal;
            continue;
        }
        std::vector<Bytes> prefixes;
        for (const Bytes &label : codec.labels())
            prefixes.push_back(literals + label);
        return prefixes;
    }
    return {};
}

std::vector<bool> Recipe::reachable(const std::vector<Bytes> &splits) const {
    const KeyShapes shapes(codecs());
    std::vector<bool> reached;
    for (std::size_t region = 0; region <= splits.size(); ++region) {
        const auto first = shapes.ceiling(region == 0 ? BytesView() : splits[region - 1]);
        reached.push_back(first && (region == splits.size() || *first < splits[region]));
    }
    return reached;
}

} // namespace rl::keys
