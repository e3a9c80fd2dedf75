#pragma once

#include "engine/keys/calendar.h"
#include "engine/keys/plan.h"

#include <random>

namespace rl::test {

/// Designs with every kind of part and setting, and awkward values that fit them all.
class RandomDesigns {
public:
    explicit RandomDesigns(unsigned seed) : m_random(seed) {}

    /// The kinds take turns at leading the key; the other parts are left to chance.
    keys::Design design() {
        using namespace keys;
        Design design{.name = "Random",
                      .utcOffset = pick({0, 480, -210}),
                      .fields = {{.name = "word"},
                                 {.name = "number", .type = FieldType::Integer, .binaryCell = chance()},
                                 {.name = "time", .type = FieldType::Time},
                                 {.name = "raw", .type = FieldType::Binary}}};
        const auto surely = static_cast<KeyPart::Kind>(m_made++ % 10);
        const int parts = pick({2, 3, 4});
        for (int index = 0; index < parts; ++index) {
            auto kind = index == 0 ? surely : static_cast<KeyPart::Kind>(m_random() % 10);
            kind = kind == KeyPart::Kind::PhoenixSalt && index > 0 ? KeyPart::Kind::Time : kind;
            design.key.push_back(part(kind));
            if (chance() || index + 1 == parts)
                design.key.push_back(KeyPart::ofLiteral(pick<Bytes>({"_", "\xFF", Bytes(1, '\0'), "\"\\u000a*/"})));
        }
        if (chance())
            design.key.push_back(part(KeyPart::Kind::Text));
        using enum Term::Match;
        design.queries = {
            {"All of it", {{"word"}, {"number"}, {"time"}, {"raw"}}},
            {"A period", {{"word"}, {"time", pick({Minute, Hour, Day, Month, Year})}}},
            {"Ranges", {{"number", Range, pick({3, 90})}, {"time", Range, pick<std::int64_t>({5, millis::day})}}}};
        return design;
    }

    keys::Record record() {
        constexpr Timestamp newYear = 1'609'459'200'000;
        const std::int64_t spread = pick<std::int64_t>({3, 4000, 2 * millis::day, 400 * millis::day});
        return {{.text = pick<Bytes>({"a", "ab", "ab1", "b", "007", "7", "成都", "é😀", "a_b", "x y"})},
                {.number = between(-20, 120)},
                {.number = newYear + between(-spread, spread)},
                {.text = pick<Bytes>({"\xFF", "\xFF\xFF", Bytes("\0\x80", 2), "\x80\x81\x82", "k"})}};
    }

    /// Each field is open, exact, or between the two records' values, perhaps with an open end.
    keys::Criteria criteria(const keys::Record &one, const keys::Record &other) {
        keys::Criteria criteria(one.size());
        for (std::size_t field = 0; field < one.size(); ++field) {
            const auto [low, high] = std::minmax(one[field], other[field]);
            criteria[field] = pick<keys::Bounds>({{},
                                                  {one[field], one[field]},
                                                  {one[field], one[field]},
                                                  {low, high},
                                                  {low, high},
                                                  {low, {}},
                                                  {{}, high}});
        }
        return criteria;
    }

    std::int64_t between(std::int64_t least, std::int64_t most) {
        return least + static_cast<std::int64_t>(m_random() % (most - least + 1));
    }

private:
    bool chance() { return m_random() % 2 == 0; }
    template <typename Choice>
    Choice pick(std::initializer_list<Choice> choices) {
        return choices.begin()[m_random() % choices.size()];
    }

    keys::Input time() {
        return {.field = "time",
                .format = pick({"yyyyMM", "yyyy-MM-dd HH-mm-ss", "yyyyMMdd'T'HHmmssSSS", "yyMMdd", "HH:mm",
                                "dd.MM.yyyy", "yyyy年MM月"})};
    }

    keys::Input input() {
        return pick<keys::Input>({{"word"},
                                  {"word"},
                                  {"number"},
                                  {"number"},
                                  {"time"},
                                  {"raw"},
                                  time(),
                                  {.field = "number", .divisor = 10},
                                  {.field = "time", .divisor = 900'000},
                                  {.field = pick({"word", "number", "raw"}), .start = pick({0, 1, -2}), .length = 2}});
    }

    keys::KeyPart part(keys::KeyPart::Kind kind) {
        using namespace keys;
        using enum KeyPart::Kind;
        KeyPart part{.kind = kind};
        if (kind == Literal) {
            part.literal = "v1";
        } else if (kind == Text || kind == Reversed) {
            part.inputs = {input()};
            part.width = pick({0, 0, 20});
            part.pad = pick({'0', '0', ' ', '\0'});
            part.padRight = part.pad != '0' && chance();
        } else if (kind == Integer) {
            part.inputs = {pick<Input>({{"number"}, {"number"}, {.field = "time", .divisor = 1000}})};
            part.width = part.inputs[0].field == "number" ? pick({1, 2, 4, 8}) : pick({4, 8});
        } else if (kind == Time) {
            part.inputs = {time()};
        } else if (kind == ReversedTime) {
            part.inputs = {{.field = "time", .divisor = pick({1, 1000})}};
        }
        if (kind == ReversedTime || kind == Hash || kind == RandomSalt || kind == Bucket)
            part.binary = chance();
        if (part.isBucket())
            part.buckets = pick({1, 4, 12});
        if (kind == RandomSalt || kind == Bucket)
            part.first = pick({0, 1, 250});
        if (kind == Bucket)
            part.remainder = static_cast<Remainder>(m_random() % 4);
        if (kind == Hash)
            part.width = pick({0, 3});
        if (kind != Hash && kind != Bucket)
            return part;
        part.hash = static_cast<HashKind>(m_hashes++ % 5);
        part.seed = part.hash >= HashKind::Murmur ? pick({0, -1, 42}) : 0;
        part.inputs = {input(), pick<Input>({{.literal = "都|"}, {.field = "number", .bytes = 4}, time()})};
        part.inputs.resize(pick({1, 2}));
        for (Input &input : part.inputs) {
            if (part.hash == HashKind::Java && (input.field == "raw" || input.bytes > 0))
                input = {"word"};
        }
        return part;
    }

    std::mt19937_64 m_random;
    int m_made = 0;
    int m_hashes = 0;
};

} // namespace rl::test
