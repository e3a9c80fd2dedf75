#include "engine/keys/suggest.h"

#include "engine/keys/part_codec.h"
#include "engine/keys/stored_records.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace rl::keys {
namespace {

using Kind = KeyPart::Kind;

constexpr int assumedServers = 4;
constexpr double mostRegions = 10'000;
constexpr std::uint64_t trialRecords = 12'000;
constexpr std::uint64_t keysForSplits = 65'536;
constexpr std::size_t leadingFields = 4;
constexpr std::size_t finalists = 5;
/// Starting a request takes about as long as reading this many rows.
constexpr double rowsOfRequest = 100;

int serversOf(const Design &design) {
    return design.servers > 0 ? design.servers : assumedServers;
}

/// A key to try, but for its number of buckets.
struct Shape {
    std::vector<KeyPart> parts;
    std::vector<Input> hashed; ///< Empty for no bucket.
};

/// The design's own part for a field, where one shows all that the key shows of it, else the usual one.
KeyPart plainPart(const Design &design, const Field &field) {
    const auto shows = [&](const KeyPart &part) { return part.showsInput() && part.inputs[0].field == field.name; };
    KeyPart usual{.kind = field.type == FieldType::Integer ? Kind::Integer
                          : field.type == FieldType::Time  ? Kind::Time
                                                           : Kind::Text,
                  .inputs = {{.field = field.name, .format = field.type == FieldType::Time ? "yyyyMMddHHmmssSSS" : ""}},
                  .width = field.type == FieldType::Integer ? 8 : 0};
    if (std::ranges::count_if(design.key, shows) != 1)
        return usual;
    KeyPart part = *std::ranges::find_if(design.key, shows);
    part.kind = part.kind == Kind::Reversed ? Kind::Text : part.kind;
    const Input &input = part.inputs[0];
    const bool ordered = input.format.empty() || TimePattern(input.format).ascendsOver(earliestTime, latestTime);
    return ordered && input.start == 0 && input.length == 0 && input.divisor == 1 ? part : usual;
}

KeyPart reversalOf(KeyPart part, FieldType type) {
    const Input input{.field = part.inputs[0].field};
    if (type == FieldType::Time)
        return part.kind == Kind::ReversedTime ? KeyPart{.inputs = {input}}
                                               : KeyPart{.kind = Kind::ReversedTime, .inputs = {input}};
    if (part.kind != Kind::Text)
        part = {.inputs = {input}};
    part.kind = Kind::Reversed;
    return part;
}

/// Those that the queries ask by, and then the others that the key has now: they keep it unique.
std::vector<const Field *> keyFields(const Design &design) {
    std::vector<const Field *> fields;
    const auto add = [&](const Field &field) {
        if (std::ranges::find(fields, &field) == fields.end())
            fields.push_back(&field);
    };
    for (const Query &query : design.queries) {
        for (const Term &term : query.terms)
            add(design.fields[*design.fieldIndex(term.field)]);
    }
    const Recipe recipe(design);
    for (std::size_t index = 0; index < design.fields.size(); ++index) {
        if (recipe.uses(index))
            add(design.fields[index]);
    }
    if (fields.empty())
        add(design.fields[0]);
    return fields;
}

/// One field; a field and the month, where months are asked for; and all fields.
std::vector<std::vector<Input>> bucketInputs(const Design &design, const std::vector<const Field *> &fields) {
    std::optional<Input> month;
    for (const Query &query : design.queries) {
        for (const Term &term : query.terms) {
            if (term.match == Term::Match::Month || term.match == Term::Match::Year)
                month = Input{.field = term.field, .format = "yyyyMM"};
        }
    }
    std::vector<std::vector<Input>> choices;
    std::vector<Input> all;
    for (const Field *field : fields) {
        all.push_back({.field = field->name});
        if (field->type == FieldType::Time || all.size() > leadingFields)
            continue;
        choices.push_back({all.back()});
        if (month)
            choices.push_back({all.back(), *month});
    }
    if (choices.empty() || all.size() > 1)
        choices.push_back(all);
    return choices;
}

/// Each choice of the first two fields: plain, with the first reversed, and behind each kind of bucket.
std::vector<Shape> shapesOf(const Design &design) {
    const std::vector<const Field *> fields = keyFields(design);
    const std::size_t leading = std::min(fields.size(), leadingFields);
    std::vector<Shape> shapes;
    for (std::size_t first = 0; first < leading; ++first) {
        for (std::size_t second = 0; second < leading; ++second) {
            if (second == first && leading > 1)
                continue;
            std::vector<KeyPart> parts{plainPart(design, *fields[first])};
            for (std::size_t index = 0; index < fields.size(); ++index) {
                if (index != first)
                    parts.insert(index == second ? parts.begin() + 1 : parts.end(), plainPart(design, *fields[index]));
            }
            shapes.push_back({parts});
            for (std::vector<Input> &inputs : bucketInputs(design, fields))
                shapes.push_back({parts, std::move(inputs)});
            parts[0] = reversalOf(parts[0], fields[first]->type);
            shapes.push_back({parts});
        }
    }
    return shapes;
}

Design designOf(const Design &given, const Shape &shape, int buckets) {
    Design design = given;
    design.notes.clear();
    design.name.clear();
    design.key.clear();
    if (!shape.hashed.empty()) {
        design.key.push_back(
            {.kind = Kind::Bucket, .inputs = shape.hashed, .hash = HashKind::Murmur3, .buckets = buckets});
        for (const Input &input : shape.hashed)
            design.name += (design.name.empty() ? "" : " + ") + (input.format.empty() ? input.field : "month");
        design.name = "hash(" + design.name + ") mod " + std::to_string(buckets);
    }
    for (const KeyPart &part : shape.parts) {
        if (!design.key.empty() && design.key.back().kind != Kind::Integer)
            design.key.push_back(KeyPart::ofLiteral("_"));
        design.key.push_back(part);
        const bool reversed = part.kind == Kind::Reversed || part.kind == Kind::ReversedTime;
        design.name += (design.name.empty() ? "" : ", ") +
                       (reversed ? Text("%1 reversed", part.title()).translated() : part.title());
    }
    return design;
}

SplitPlan splitsFor(const Design &design, const Records &records, std::size_t regions) {
    const Recipe recipe(design);
    if (const PartCodec &first = recipe.codecs()[0]; first.part.isBucket())
        return {NumberedSplits{.last = first.part.buckets - 1, .digits = first.part.width}};
    const auto some = thinned(records, keysForSplits);
    const auto reader = some->reader();
    std::vector<Bytes> keys(some->size);
    for (std::uint64_t index = 0; index < some->size; ++index)
        recipe.build(reader->at(index), index, keys[index]);
    return {ListedSplits{evenSplits(design, KeyHistogram(std::move(keys)), regions)}};
}

/// The busiest server's writes of each moment, over an even share. Regions are dealt out in turn.
double writeCostOf(const Prediction &prediction, int servers) {
    double busiest = 0;
    double all = 0;
    for (const LoadColumn &column : prediction.matrix->columns()) {
        std::vector<double> loads(servers);
        for (std::size_t region = 0; region < column.regions(); ++region)
            loads[region % loads.size()] += column.writes.mean[region] * static_cast<double>(column.recorded);
        busiest += std::ranges::max(loads);
        all += column.total(Metric::Writes) * static_cast<double>(column.recorded);
    }
    return std::max(busiest / all, prediction.busiestShare) * servers;
}

struct Trial {
    const Shape *shape;
    int buckets;
    Suggestion suggestion;
    double score = 0;
};

class Search {
public:
    Search(const Design &design, const Records &records, const Call &call, const Progress &progress)
        : m_design(design), m_records(records), m_call(call), m_progress(progress), m_sizing(sizingOf(design)),
          m_shapes(shapesOf(design)), m_sample(thinned(records, trialRecords)) {
        // In records simulated.
        m_total = (m_shapes.size() + finalists * m_sizing.buckets.size()) * m_sample->size + finalists * records.size;
    }

    std::vector<Suggestion> run() {
        std::vector<Trial> trials;
        const int usual = m_sizing.buckets[m_sizing.buckets.size() / 2];
        for (const Shape &shape : m_shapes)
            attempt(shape, usual, *m_sample, trials);
        for (const Trial &trial : best(trials)) {
            for (const int buckets : m_sizing.buckets) {
                if (buckets != usual && !trial.shape->hashed.empty())
                    attempt(*trial.shape, buckets, *m_sample, trials);
            }
        }
        std::vector<Trial> finals;
        for (const Trial &trial : best(trials))
            attempt(*trial.shape, trial.buckets, m_records, finals);
        if (finals.empty())
            throw Error(m_failure.value());
        std::vector<Suggestion> suggestions;
        for (Trial &trial : best(finals))
            suggestions.push_back(std::move(trial.suggestion));
        return suggestions;
    }

private:
    void attempt(const Shape &shape, int buckets, const Records &records, std::vector<Trial> &trials) {
        const bool isFinal = &records == &m_records;
        Suggestion suggestion{designOf(m_design, shape, buckets)};
        const auto report = [this](std::uint64_t done, std::uint64_t) {
            if (m_progress)
                m_progress(m_done + done, m_total);
        };
        try {
            // A hotspot shows only where each region gets a good number of records.
            const std::size_t regions = std::clamp<std::size_t>(records.size / 100, 2, m_sizing.regions);
            suggestion.design.grow = isFinal && m_design.grow;
            suggestion.design.splits = splitsFor(suggestion.design, records, regions);
            suggestion.prediction = simulate(suggestion.design, records, m_call, report);
        } catch (const Error &error) {
            // A time before 1970 cannot be reversed, say.
            if (error.code() != Code::InvalidArgument)
                throw;
            m_failure = error;
            return;
        }
        m_done += records.size;
        suggestion.writeCost = writeCostOf(suggestion.prediction, serversOf(m_design));
        if (!isFinal) {
            suggestion.prediction.matrix.reset();
            suggestion.prediction.histogram.reset();
        }
        trials.push_back({&shape, buckets, std::move(suggestion)});
    }

    double effortOf(const Prediction &prediction, std::size_t query) const {
        const QueryCost &cost = prediction.queries[query];
        // The record that a query is asked about is always read; the others stand for more than themselves.
        const double scale = static_cast<double>(m_records.size) / static_cast<double>(prediction.records);
        return rowsOfRequest * static_cast<double>(std::max(cost.requests, cost.regions)) + 1 +
               std::max(cost.rowsRead - 1, 0.0) * scale;
    }

    /// Scores the trials. Gives the best, but only one of those that lead with the same two things.
    std::vector<Trial> best(std::vector<Trial> &trials) const {
        const std::size_t queries = m_design.queries.size();
        std::vector<double> least(queries, std::numeric_limits<double>::max());
        for (const Trial &trial : trials) {
            for (std::size_t query = 0; query < queries; ++query)
                least[query] = std::min(least[query], effortOf(trial.suggestion.prediction, query));
        }
        for (Trial &trial : trials) {
            Suggestion &suggestion = trial.suggestion;
            const Prediction &prediction = suggestion.prediction;
            suggestion.readCost = 1;
            for (std::size_t query = 0; query < queries; ++query)
                suggestion.readCost *=
                    std::pow(effortOf(prediction, query) / least[query], 1 / static_cast<double>(queries));
            // A hotspot cannot be cured later, so it counts most. Having to split later, and length, count a little.
            const double lacking =
                trial.shape->hashed.empty() ? 1 : static_cast<double>(m_sizing.regions) / trial.buckets;
            trial.score = std::pow(suggestion.writeCost, 3) * suggestion.readCost * std::pow(lacking, 0.1) *
                          std::pow(prediction.meanKey, 0.1);
        }
        std::ranges::stable_sort(trials, {}, &Trial::score);
        std::vector<Trial> chosen;
        for (const Trial &trial : trials) {
            const auto isLike = [&](const Trial &other) {
                return other.shape->hashed == trial.shape->hashed && other.shape->parts[0] == trial.shape->parts[0];
            };
            if (chosen.size() < finalists && std::ranges::none_of(chosen, isLike))
                chosen.push_back(trial);
        }
        return chosen;
    }

    const Design &m_design;
    const Records &m_records;
    const Call &m_call;
    const Progress &m_progress;
    const Sizing m_sizing;
    const std::vector<Shape> m_shapes;
    const std::unique_ptr<Records> m_sample;
    std::uint64_t m_done = 0;
    std::uint64_t m_total = 0;
    std::optional<Error> m_failure;
};

} // namespace

Sizing sizingOf(const Design &design) {
    const Volume &volume = design.volume;
    const int servers = serversOf(design);
    const double bytes = static_cast<double>(volume.rowsPerDay) * static_cast<double>(volume.retentionDays) *
                         static_cast<double>(volume.rowBytes);
    const double needed =
        std::min(bytes / static_cast<double>(std::max<std::int64_t>(volume.regionBytes, 1)), mostRegions);
    const int each = std::max(2, static_cast<int>(std::ceil(needed / servers)));
    Sizing sizing{.regions = static_cast<std::size_t>(each) * servers};
    const std::set<int> counts{std::max(servers, 2), std::min(4, each) * servers, each * servers};
    sizing.buckets.assign(counts.begin(), counts.end());
    const auto gigabytes = static_cast<std::int64_t>(std::ceil(std::min(bytes / (1 << 30), 1e18)));
    sizing.reason =
        volume.rowsPerDay > 0
            ? Text("%1 rows a day for %2 days make %3 GB: %4 regions, %5 on each of %6 servers.", volume.rowsPerDay,
                   volume.retentionDays, gigabytes, sizing.regions, each, servers)
            : Text("No daily volume is stated: %1 regions, two on each of %2 servers.", sizing.regions, servers);
    return sizing;
}

std::vector<Suggestion> suggestDesigns(const Design &design, const Records &records, const Call &call,
                                       const Progress &progress) {
    design.validate();
    return Search(design, records, call, progress).run();
}

} // namespace rl::keys
