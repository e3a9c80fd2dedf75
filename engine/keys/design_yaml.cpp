// A design as YAML text. The templates list settings for both the reader and the writer.
#include "engine/keys/design_file.h"
#include "engine/keys/spellings.h"
#include "engine/keys/yaml_settings.h"
#include "engine/model/connection.h"
#include "engine/model/utf8.h"

#include <algorithm>

namespace rl::keys {
namespace {

using namespace std::string_view_literals;
using Kind = KeyPart::Kind;

constexpr int formatVersion = 1;
constexpr std::size_t maxValues = 10'000;
constexpr auto required = std::nullopt;

// Each is in the order of its enum.
constexpr std::array typeWords{"text"sv, "integer"sv, "time"sv, "bytes"sv};
constexpr std::array dateWords{"detect"sv, "day-first"sv, "month-first"sv};
constexpr std::array generatorWords{"clock"sv, "bursts"sv, "sequence"sv, "phone"sv, "uuid"sv, "uniform"sv, "zipf"sv};
constexpr std::array partWords{"literal",       "text", "integer",     "time",         "reversed",
                               "reversed_time", "hash", "random_salt", "phoenix_salt", "bucket"};
constexpr std::array hashWords{"java"sv, "java-bytes"sv, "md5"sv, "murmur"sv, "murmur3"sv};
constexpr std::array remainderWords{"absolute"sv, "masked"sv, "floored"sv, "signed"sv};
constexpr std::array matchWords{"equal"sv, "minute"sv, "hour"sv, "day"sv, "month"sv, "year"sv};
constexpr std::array placementWords{"in-turn"sv, "in-blocks"sv, "one-server"sv};

template <typename Words, typename Choice>
std::string wordFor(const Words &words, Choice choice) {
    return std::string(words[static_cast<std::size_t>(choice)]);
}

Measure spanMeasure(FieldType type) {
    return type == FieldType::Time ? Measure::Duration : Measure::Count;
}

bool takesValues(const Generator &generator) {
    return generator.kind == Generator::Kind::Uniform || generator.kind == Generator::Kind::Zipf;
}

void headSettings(auto &io, auto &design) {
    io.text("name", design.name);
    io.text("notes", design.notes);
    io.text("table", design.table);
    io.bytes("family", design.family, "c");
}

void sourceSettings(auto &io, auto &source) {
    if (source.kind == Source::Kind::Csv) {
        io.text("encoding", source.encoding, "UTF-8");
        io.text("separator", source.separator);
    } else if (source.kind != Source::Kind::Keys) {
        if (source.kind == Source::Kind::Table)
            io.text("profile", source.profile);
        io.number("records", source.records, Source().records);
    }
    io.number("seed", source.seed, 1);
}

void fieldSettings(auto &io, auto &field) {
    io.text("name", field.name);
    io.choice("type", field.type, typeWords);
    io.text("column", field.column);
    if (isNumeric(field.type))
        io.flag("binary_cell", field.binaryCell);
    if (field.type == FieldType::Time)
        io.choice("dates", field.dates, dateWords);
}

void generatorSettings(auto &io, auto &generator, FieldType type) {
    using enum Generator::Kind;
    const auto kind = generator.kind;
    const bool time = type == FieldType::Time;
    const bool clock = kind == Clock || kind == Bursts;
    if (kind == Zipf)
        io.real("exponent", generator.exponent, 1);
    if (kind == Uuid || (takesValues(generator) && !generator.values.empty()))
        return;
    const Measure measure = time ? Measure::Time : Measure::Count;
    if (kind != Phone)
        io.number("from", generator.from, time ? required : std::optional(1), measure);
    if (clock || kind == Uniform)
        io.number("to", generator.to, required, measure);
    if (clock || kind == Sequence)
        io.number("step", generator.step, 1, spanMeasure(type));
    if (kind == Phone || kind == Zipf)
        io.number("count", generator.count, Generator().count);
    if (!isNumeric(type)) {
        io.text("prefix", generator.prefix);
        io.number("digits", generator.digits, 0);
    }
}

void burstSettings(auto &io, auto &burst) {
    io.number("from", burst.from, required, Measure::Time);
    io.number("to", burst.to, required, Measure::Time);
    io.real("factor", burst.factor, Burst().factor);
}

void inputSettings(auto &io, auto &input) {
    io.text("format", input.format);
    io.number("divide", input.divisor, 1);
    io.number("bytes", input.bytes, 0);
    io.number("start", input.start, 0);
    io.number("length", input.length, 0);
}

void partSettings(auto &io, auto &part) {
    const Kind kind = part.kind;
    const bool hashes = kind == Kind::Hash || kind == Kind::Bucket;
    if (kind == Kind::Bucket)
        io.number("buckets", part.buckets, required);
    if (hashes)
        io.choice("using", part.hash, hashWords);
    if (hashes && part.hash >= HashKind::Murmur)
        io.number("seed", part.seed, 0);
    if (kind == Kind::Bucket)
        io.choice("remainder", part.remainder, remainderWords);
    if (kind == Kind::Bucket || kind == Kind::RandomSalt)
        io.number("first", part.first, 0);
    if (kind != Kind::Literal && kind != Kind::Time && kind != Kind::ReversedTime && kind != Kind::PhoenixSalt)
        io.number("width", part.width, kind == Kind::Integer ? 8 : 0);
    if (hashes || kind == Kind::RandomSalt || kind == Kind::ReversedTime)
        io.flag("binary", part.binary);
    if (kind == Kind::Text || kind == Kind::Reversed)
        io.flag("pad_right", part.padRight);
}

void volumeSettings(auto &io, auto &volume) {
    const Volume usual;
    io.number("rows_per_day", volume.rowsPerDay, usual.rowsPerDay);
    io.number("retention_days", volume.retentionDays, usual.retentionDays);
    io.number("row_size", volume.rowBytes, usual.rowBytes, Measure::Size);
    io.number("region_size", volume.regionBytes, usual.regionBytes, Measure::Size);
}

void serverSettings(auto &io, auto &design) {
    io.flag("grow", design.grow);
    io.number("servers", design.servers, 0);
    io.choice("placement", design.placement, placementWords);
}

void numberedSettings(auto &io, auto &numbered) {
    io.bytes("prefix", numbered.prefix);
    io.number("from", numbered.first, required);
    io.number("to", numbered.last, required);
    io.number("step", numbered.step, 1);
    io.number("digits", numbered.digits, 1);
    io.bytes("suffix", numbered.suffix);
}

Source readSource(const YamlFile &file, const YAML::Node &node) {
    SettingsReader in(file, node, Text("the data"));
    Source source;
    for (const auto &[key, kind] :
         {std::pair("csv", Source::Kind::Csv), {"keys", Source::Kind::Keys}, {"table", Source::Kind::Table}}) {
        const auto place = in.take(key);
        if (place && source.kind != Source::Kind::Generated)
            file.fail(place->Mark(), Text("The data comes from one of 'csv', 'keys' and 'table'."));
        if (place) {
            source.kind = kind;
            (kind == Source::Kind::Table ? source.table : source.path) = file.scalar(*place, key);
        }
    }
    sourceSettings(in, source);
    in.finish();
    return source;
}

Field readField(const YamlFile &file, const YAML::Node &node) {
    if (node.IsScalar())
        return {.name = node.Scalar()};
    SettingsReader in(file, node, Text("this field"));
    Field field;
    fieldSettings(in, field);
    if (in.take("generate")) {
        Generator &generator = field.generator.emplace();
        in.choice("generate", generator.kind, generatorWords);
        if (generator.kind <= Generator::Kind::Bursts && field.type != FieldType::Time)
            file.fail(node.Mark(), Text("A clock needs 'type: time'."));
        if (const auto values = takesValues(generator) ? in.take("values") : std::nullopt) {
            for (const YAML::Node &value : file.list(*values, "values", maxValues))
                generator.values.push_back(file.scalar(value, "values"));
        }
        generatorSettings(in, generator, field.type);
        if (generator.kind == Generator::Kind::Bursts) {
            for (const YAML::Node &entry : file.list(in.require("bursts"), "bursts", maxParts)) {
                SettingsReader burst(file, entry, Text("this burst"));
                burstSettings(burst, generator.bursts.emplace_back());
                burst.finish();
            }
        }
    }
    in.finish();
    return field;
}

Input readInput(const YamlFile &file, const YAML::Node &node) {
    if (node.IsScalar())
        return {.field = node.Scalar()};
    SettingsReader in(file, node, Text("this input"));
    Input input;
    in.text("field", input.field);
    in.bytes("literal", input.literal);
    inputSettings(in, input);
    in.finish();
    return input;
}

KeyPart readPart(const YamlFile &file, const YAML::Node &node) {
    const auto isGiven = [&](const char *word) { return node.IsMap() && node[word].IsDefined(); };
    if (std::ranges::count_if(partWords, isGiven) != 1) {
        file.fail(node.Mark(),
                  Text("A part of the key is one of literal, text, integer, time, reversed, reversed_time, "
                       "hash, random_salt, phoenix_salt and bucket, as in '- text: phone'."));
    }
    SettingsReader in(file, node, Text("this part"));
    const auto word = std::ranges::find_if(partWords, isGiven);
    const YAML::Node subject = in.require(*word);
    KeyPart part{.kind = static_cast<Kind>(word - partWords.begin())};
    if (part.kind == Kind::Literal) {
        part.literal = file.bytes(subject, *word);
    } else if (part.showsInput()) {
        inputSettings(in, part.inputs.emplace_back(Input{.field = file.scalar(subject, *word)}));
    } else if (part.kind == Kind::RandomSalt || part.kind == Kind::PhoenixSalt) {
        in.number(*word, part.buckets, required);
    } else {
        for (const YAML::Node &input :
             subject.IsSequence() ? file.list(subject, *word, maxParts) : std::vector{subject})
            part.inputs.push_back(readInput(file, input));
    }
    part.width = part.kind == Kind::Integer ? 8 : 0;
    partSettings(in, part);
    if (const auto pad = part.kind == Kind::Text || part.kind == Kind::Reversed ? in.take("pad") : std::nullopt) {
        const Bytes bytes = file.bytes(*pad, "pad");
        if (bytes.size() != 1)
            file.fail(pad->Mark(), Text("'pad' is one byte, such as 0, ' ' or '\\x00'."));
        part.pad = bytes[0];
    }
    in.finish();
    return part;
}

SplitPlan readSplits(const YamlFile &file, const YAML::Node &node) {
    SplitPlan plan;
    if (!node.IsMap()) {
        ListedSplits &listed = plan.way.emplace<ListedSplits>();
        for (const YAML::Node &key : file.list(node, "splits", maxRegions))
            listed.keys.push_back(file.bytes(key, "splits"));
        return plan;
    }
    SettingsReader in(file, node, Text("these splits"));
    const auto key = [&](const char *name) { return file.bytes(in.require(name), name); };
    const auto regions = [&] { return file.number(in.require("regions"), "regions", Measure::Count); };
    if (node["algorithm"]) {
        const std::string name = file.scalar(in.require("algorithm"), "algorithm");
        plan.way = AlgorithmSplits{file.at(node, [&] { return parseSplitAlgorithm(name); }), regions()};
    } else if (node["start"] || node["end"]) {
        plan.way = RangeSplits{key("start"), key("end"), regions()};
    } else if (node["first"] || node["last"]) {
        const Bytes first = key("first");
        const Bytes last = key("last");
        std::int64_t step = 1;
        in.number("step", step, 1);
        plan.way = file.at(node, [&] { return NumberedSplits::between(first, last, step); });
    } else if (node["from"] || node["to"]) {
        numberedSettings(in, plan.way.emplace<NumberedSplits>());
    } else {
        file.fail(node.Mark(),
                  Text("Splits are a list of keys, or 'algorithm' and 'regions', or 'first' and 'last', or "
                       "'start', 'end' and 'regions'."));
    }
    in.finish();
    return plan;
}

Query readQuery(const YamlFile &file, const YAML::Node &node, const Design &design) {
    SettingsReader in(file, node, Text("this query"));
    Query query;
    in.text("name", query.name);
    const YAML::Node where = in.require("where");
    const SettingsReader terms(file, where, Text("the query's fields"));
    for (const auto &entry : where) {
        Term &term = query.terms.emplace_back(Term{.field = entry.first.Scalar()});
        if (!entry.second.IsMap()) {
            term.match = static_cast<Term::Match>(file.choice(entry.second, term.field, matchWords));
            continue;
        }
        const auto field = design.fieldIndex(term.field);
        SettingsReader range(file, entry.second, Text("this range"));
        term.match = Term::Match::Range;
        range.number("range", term.span, required, spanMeasure(field ? design.fields[*field].type : FieldType::Time));
        range.finish();
    }
    in.finish();
    return query;
}

Design readDesign(YamlFile &file, const YAML::Node &root) {
    constexpr std::array<std::string_view, 5> sections{"notes", "data", "splits", "volume", "queries"};
    SettingsReader in(file, root, Text("a design"), sections);
    const YAML::Node version = in.require("version");
    const std::int64_t number = file.number(version, "version", Measure::Count);
    if (number > formatVersion)
        throw Error(Code::NewerFormat, "%1 has version %2: it was written by a later release of RegionLens.",
                    file.origin, number);
    if (number < 1)
        file.fail(version.Mark(), Text("The version must be %1.", formatVersion));

    Design design;
    headSettings(in, design);
    if (const auto zone = in.take("time_zone")) {
        const std::string text = file.scalar(*zone, "time_zone");
        design.utcOffset = file.utcOffset = file.at(*zone, [&] { return readUtcOffset(text); });
    }
    const auto data = in.take("data");
    const auto splits = in.take("splits");
    const auto volume = in.take("volume");
    const auto queries = in.take("queries");
    serverSettings(in, design);
    in.take("fields");
    in.take("key");
    in.finish();

    for (const YAML::Node &node : file.list(in.require("fields"), "fields", maxParts)) {
        design.fields.push_back(readField(file, node));
        file.at(node, [&] { design.validate(design.fields.back()); });
    }
    for (const YAML::Node &node : file.list(in.require("key"), "key", maxParts)) {
        design.key.push_back(readPart(file, node));
        file.at(node, [&] { design.validate(design.key.back()); });
    }
    // The rest is added to a valid design one setting at a time, so that a fault is found on its own line.
    const Design head = design;
    const Design usual;
    std::tie(design.table, design.family, design.servers) = std::tie(usual.table, usual.family, usual.servers);
    const auto check = [&](const char *key) {
        if (const auto node = in.take(key))
            file.at(*node, [&] { design.validate(); });
    };
    check("key");
    design.table = head.table;
    check("table");
    design.family = head.family;
    check("family");
    design.servers = head.servers;
    check("servers");
    if (data)
        design.source = readSource(file, *data);
    check("data");
    if (volume) {
        SettingsReader settings(file, *volume, Text("the volume"));
        volumeSettings(settings, design.volume);
        settings.finish();
    }
    check("volume");
    if (splits)
        design.splits = readSplits(file, *splits);
    check("splits");
    for (const YAML::Node &node : queries ? file.list(*queries, "queries", maxParts) : std::vector<YAML::Node>()) {
        design.queries.push_back(readQuery(file, node, design));
        file.at(node, [&] { design.validate(design.queries.back()); });
    }
    return design;
}

/// A map on one line.
void writeLine(const SettingsWriter &io, const std::function<void()> &settings) {
    io.out << YAML::Flow << YAML::BeginMap;
    settings();
    io.out << YAML::EndMap;
}

void writeSource(const SettingsWriter &io, const Source &source) {
    if (source.kind == Source::Kind::Table)
        io.key("table") << source.table;
    else if (source.kind != Source::Kind::Generated)
        io.key(source.kind == Source::Kind::Csv ? "csv" : "keys") << source.path;
    sourceSettings(io, source);
}

void writeField(const SettingsWriter &io, const Field &field) {
    fieldSettings(io, field);
    if (!field.generator)
        return;
    const Generator &generator = *field.generator;
    io.key("generate") << wordFor(generatorWords, generator.kind);
    if (takesValues(generator) && !generator.values.empty())
        io.key("values") << generator.values;
    generatorSettings(io, generator, field.type);
    if (generator.kind != Generator::Kind::Bursts)
        return;
    io.key("bursts") << YAML::BeginSeq;
    for (const Burst &burst : generator.bursts)
        writeLine(io, [&] { burstSettings(io, burst); });
    io.out << YAML::EndSeq;
}

void writeInput(const SettingsWriter &io, const Input &input) {
    if (input == Input{.field = input.field}) {
        io.out << input.field;
        return;
    }
    writeLine(io, [&] {
        io.text("field", input.field);
        io.bytes("literal", input.literal);
        inputSettings(io, input);
    });
}

void writePart(const SettingsWriter &io, const KeyPart &part) {
    io.key(wordFor(partWords, part.kind));
    if (part.kind == Kind::Literal) {
        io.out << displayBytes(part.literal);
    } else if (part.showsInput()) {
        const Input input = part.inputs.empty() ? Input() : part.inputs[0];
        io.out << input.field;
        inputSettings(io, input);
    } else if (part.kind == Kind::RandomSalt || part.kind == Kind::PhoenixSalt) {
        io.out << std::to_string(part.buckets);
    } else {
        io.out << YAML::BeginSeq;
        for (const Input &input : part.inputs)
            writeInput(io, input);
        io.out << YAML::EndSeq;
    }
    partSettings(io, part);
    if (part.kind == Kind::Text || part.kind == Kind::Reversed)
        io.bytes("pad", Bytes(1, part.pad), "0");
}

void writeSplits(const SettingsWriter &io, const SplitPlan &plan) {
    io.key("splits");
    if (const auto *listed = std::get_if<ListedSplits>(&plan.way)) {
        io.out << (listed->keys.size() <= 16 ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
        for (const Bytes &key : listed->keys)
            io.out << displayBytes(key);
        io.out << YAML::EndSeq;
        return;
    }
    writeLine(io, [&] {
        if (const auto *algorithm = std::get_if<AlgorithmSplits>(&plan.way)) {
            io.key("algorithm") << std::string(splitAlgorithmName(algorithm->algorithm));
            io.number("regions", algorithm->regions, required);
        } else if (const auto *range = std::get_if<RangeSplits>(&plan.way)) {
            io.key("start") << displayBytes(range->start);
            io.key("end") << displayBytes(range->end);
            io.number("regions", range->regions, required);
        } else {
            numberedSettings(io, std::get<NumberedSplits>(plan.way));
        }
    });
}

void writeQuery(const SettingsWriter &io, const Query &query, const Design &design) {
    io.text("name", query.name);
    io.key("where");
    writeLine(io, [&] {
        for (const Term &term : query.terms) {
            io.key(term.field);
            const auto field = design.fieldIndex(term.field);
            const Measure measure = spanMeasure(field ? design.fields[*field].type : FieldType::Integer);
            if (term.match == Term::Match::Range)
                writeLine(io, [&] { io.number("range", term.span, required, measure); });
            else
                io.out << wordFor(matchWords, term.match);
        }
    });
}

template <typename Entry, typename Write>
void writeList(const SettingsWriter &io, const char *key, const std::vector<Entry> &entries, const Write &write) {
    if (entries.empty())
        return;
    io.key(key) << YAML::BeginSeq;
    for (const Entry &entry : entries)
        writeLine(io, [&] { write(io, entry); });
    io.out << YAML::EndSeq;
}

} // namespace

Design parseDesign(std::string_view yaml, const std::string &path) {
    return parseDesign(yaml, Text("%1", path));
}

Design parseDesign(std::string_view yaml, const Text &origin) {
    if (yaml.size() > maxDesignBytes)
        throw Error(Code::InvalidArgument, "%1 is too large for a design: the limit is %2 MB.", origin,
                    maxDesignBytes >> 20);
    if (!isUtf8Text(yaml))
        throw Error(Code::InvalidArgument, "%1 is not UTF-8 text. Save it with that encoding.", origin);
    yaml.remove_prefix(yaml.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    YamlFile file{yaml, origin};
    try {
        const YAML::Node root = YAML::Load(std::string(yaml));
        const std::size_t next = yaml.find("\n---", static_cast<std::size_t>(root.Mark().pos));
        if (next != std::string_view::npos && !YAML::Load(std::string(yaml.substr(next))).IsNull()) {
            YAML::Mark mark;
            mark.line = static_cast<int>(std::ranges::count(yaml.substr(0, next + 1), '\n'));
            file.fail(mark, Text("A second YAML document begins here. A file holds one design."));
        }
        return readDesign(file, root);
    } catch (const YAML::Exception &error) {
        file.fail(error.mark, Text("This is not valid YAML: %1. Indent with spaces, and put quotes around punctuation.",
                                   error.msg));
    }
}

std::string designText(const Design &design) {
    YAML::Emitter out;
    const SettingsWriter io{out, design.utcOffset};
    out << YAML::BeginMap;
    io.number("version", formatVersion, required);
    headSettings(io, design);
    io.text("time_zone", utcOffsetText(design.utcOffset), utcOffsetText(0));
    if (design.source != Source()) {
        io.key("data");
        writeLine(io, [&] { writeSource(io, design.source); });
    }
    writeList(io, "fields", design.fields, writeField);
    writeList(io, "key", design.key, writePart);
    if (design.splits != SplitPlan())
        writeSplits(io, design.splits);
    serverSettings(io, design);
    if (design.volume != Volume()) {
        io.key("volume");
        writeLine(io, [&] { volumeSettings(io, design.volume); });
    }
    writeList(io, "queries", design.queries,
              [&](const SettingsWriter &writer, const Query &query) { writeQuery(writer, query, design); });
    out << YAML::EndMap;
    return std::string(out.c_str(), out.size()) + '\n';
}

} // namespace rl::keys
