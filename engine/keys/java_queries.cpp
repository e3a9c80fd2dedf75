// The exported class's queries. Each takes the steps that the planner chose for a usual question, as nested loops.
#include "engine/keys/java_class.h"
#include "engine/keys/plan.h"

#include <algorithm>
#include <map>

namespace rl::keys::java {
namespace {

using Kind = KeyPart::Kind;

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();

std::string unitOf(int unit) {
    constexpr std::array names{"YEARS", "MONTHS", "DAYS", "HOURS", "MINUTES", "SECONDS", "MILLIS"};
    return std::string("ChronoUnit.") + names[unit];
}

/// The values of a field that fit all its parts.
Period domainOf(const Recipe &recipe, std::size_t field) {
    Period domain{-largest - 1, largest};
    for (const PartCodec &codec : recipe.codecs()) {
        if (!codec.showsField() || codec.inputs[0].index != field || !codec.inputs[0].isNumber())
            continue;
        const auto width = static_cast<std::size_t>(codec.part.width);
        Period fits{codec.part.kind == Kind::ReversedTime ? 0 : -largest - 1, largest};
        if (codec.part.kind == Kind::Integer)
            fits = {fits.first >> (64 - 8 * width), fits.last >> (64 - 8 * width)};
        else if (codec.isPadded() && width < 19)
            fits = {-std::stoll('0' + std::string(width - 1, '9')), std::stoll(std::string(width, '9'))};
        const std::int64_t divisor = codec.inputs[0].divisor;
        if (fits.first > -largest / divisor)
            domain.first = std::max(domain.first, fits.first * divisor);
        if (fits.last < largest / divisor)
            domain.last = std::min(domain.last, (fits.last + 1) * divisor - 1);
    }
    return domain;
}

} // namespace

/// Writes the body of the method that gives a query's ranges.
class ClassWriter::RangesWriter {
public:
    RangesWriter(const ClassWriter &owner, Names names) : m_owner(owner), m_names(std::move(names)) {}

    void exactly(std::size_t field) { line(fill("r.%1 = %1;", m_owner.m_fields[field])); }

    /// `bounds` is an expression of the type long[].
    void between(std::size_t field, const std::string &bounds) {
        const std::string name = m_bounds[field] = m_names.take(m_owner.m_fields[field] + "Bounds");
        line(fill("long[] %1 = %2;", name, bounds));
        const Period domain = domainOf(m_owner.m_recipe, field);
        if (domain.first > -largest - 1)
            line(fill("%1[0] = Math.max(%1[0], %2L);", name, domain.first));
        if (domain.last < largest)
            line(fill("%1[1] = Math.min(%1[1], %2L);", name, domain.last));
        line(fill("if (%1[0] > %1[1])", name));
        line("    return ranges;");
    }

    std::string follow(const Plan &plan) {
        const std::vector<PartCodec> &codecs = m_owner.m_recipe.codecs();
        const bool salted = !plan.steps().empty() && codecs[0].part.kind == Kind::PhoenixSalt;
        for (std::size_t part = salted ? 1 : 0; part < plan.steps().size(); ++part) {
            if (plan.steps()[part] == Plan::Step::Known)
                known(part);
            else if (plan.steps()[part] == Plan::Step::AllBuckets)
                allBuckets(codecs[part]);
        }
        const std::string prefix = m_names.take("prefix");
        line(fill("byte[] %1 = concat(%2);", prefix, m_pending));
        const std::string wholePrefix = fill("ranges.add(new byte[][] {%1, after(%1)});", prefix);
        if (plan.access() == Access::Get)
            line(fill("ranges.add(new byte[][] {%1, Bytes.padTail(%1, 1)});", prefix));
        else if (!plan.steps().empty() && plan.steps().back() == Plan::Step::Between)
            stretch(plan.steps().size() - 1, prefix, wholePrefix);
        else
            line(wholePrefix);
        while (m_depth > 0)
            close();
        line(salted ? fill("return joined(saltEach(ranges, %1, %2));", codecs[0].part.buckets,
                           plan.access() == Access::Get ? "true" : "false")
                    : "return joined(ranges);");
        return m_code;
    }

private:
    void line(const std::string &text) { m_code += std::string(8 + 4 * m_depth, ' ') + text + '\n'; }
    void open(const std::string &head) {
        line(head + " {");
        ++m_depth;
    }
    void close() {
        --m_depth;
        line("}");
    }
    void append(const std::string &bytes) { m_pending += (m_pending.empty() ? "" : ", ") + bytes; }

    /// A part keeps its bytes within a piece, so all can be built inside the innermost loop.
    void known(std::size_t part) {
        for (const InputCodec &input : m_owner.m_recipe.codecs()[part].inputs) {
            if (!input.index || !m_bounds.contains(*input.index))
                continue;
            const std::string &field = m_owner.m_fields[*input.index];
            const std::string end = input.pattern ? fill("period(n, %1)[1]", unitOf(input.pattern->finest()))
                                    : input.divisor == 1
                                        ? "n"
                                        : fill("n - Math.floorMod(n, %1L) + %2L", input.divisor, input.divisor - 1);
            const std::string piece = m_names.take(field + "Piece");
            open(fill("for (long[] %1 : pieces(%2, n -> %3))", piece, m_bounds[*input.index], end));
            line(fill("r.%1 = %2[0];", field, piece));
            m_bounds[*input.index] = piece;
        }
        append(m_owner.callOf(part));
    }

    void allBuckets(const PartCodec &codec) {
        const KeyPart &part = codec.part;
        const std::string bucket = m_names.take("bucket");
        const bool negative = part.kind == Kind::Bucket && part.remainder == Remainder::Signed;
        open(fill("for (int %1 = %2; %1 < %3; %1++)", bucket, negative ? 1 - part.buckets : 0, part.buckets));
        append(m_owner.labelOf(codec, bucket));
    }

    /// When the part keeps the order of these bounds. Empty for always.
    static std::string orderTest(const PartCodec &codec, const std::string &bounds, const std::string &first,
                                 const std::string &last) {
        const InputCodec &input = codec.inputs[0];
        if (input.pattern) {
            const TimePattern::Token &top = input.pattern->tokens()[0];
            if (top.unit != Year)
                return fill("%1[1] <= period(%1[0], %2)[1]", bounds, unitOf(top.unit - 1));
            return top.digits == 4 ? "" : fill("local(%1[0]).getYear() / 100 == local(%1[1]).getYear() / 100", bounds);
        }
        if (codec.part.kind == Kind::ReversedTime)
            return "";
        return fill("%1[0] >= 0", bounds) +
               (codec.part.width == 0 ? fill(" && %1.length == %2.length", first, last) : "");
    }

    void stretch(std::size_t part, const std::string &prefix, const std::string &wholePrefix) {
        const PartCodec &codec = m_owner.m_recipe.codecs()[part];
        const std::size_t field = *codec.inputs[0].index;
        const std::string bounds = m_bounds.at(field);
        const std::array ends{m_names.take("first"), m_names.take("last")};
        for (std::size_t end = 0; end < 2; ++end) {
            line(fill("r.%1 = %2[%3];", m_owner.m_fields[field], bounds,
                      codec.part.kind == Kind::ReversedTime ? 1 - end : end));
            line(fill("byte[] %1 = concat(%2, %3);", ends[end], prefix, m_owner.callOf(part)));
        }
        const std::string add = fill("ranges.add(new byte[][] {%1, after(%2)});", ends[0], ends[1]);
        const std::string test = orderTest(codec, bounds, ends[0], ends[1]);
        if (test.empty())
            return line(add);
        for (const std::string &text : {fill("if (%1)", test), "    " + add, std::string("else"), "    " + wholePrefix})
            line(text);
    }

    const ClassWriter &m_owner;
    Names m_names;
    std::map<std::size_t, std::string> m_bounds; ///< The narrowest so far, for each field that has a range.
    std::string m_pending;                       ///< The prefix's parts.
    std::string m_code;
    std::size_t m_depth = 0;
};

std::string ClassWriter::queryMethods(const Query &query, const Record &example) {
    Names names = m_variables;
    std::string parameters;
    std::string arguments;
    const auto parameter = [&](const std::string &type, const std::string &name) {
        parameters += (parameters.empty() ? "" : ", ") + type + ' ' + name;
        arguments += (arguments.empty() ? "" : ", ") + name;
        return name;
    };
    std::string test;
    std::string hints;
    Criteria criteria = criteriaAround(m_design, query, example);
    std::vector<std::pair<std::size_t, std::string>> asked;
    for (const Term &term : query.terms) {
        const std::size_t field = *m_design.fieldIndex(term.field);
        const std::string &name = m_fields[field];
        std::string bounds;
        if (term.match == Term::Match::Range) {
            const std::string from = parameter("long", names.take(name + "From"));
            bounds = fill("new long[] {%1, %2}", from, parameter("long", names.take(name + "To")));
            hints += fill(" Both ends of the range of %1 are included.", name);
        } else if (parameter(typeOf(field), name); term.match != Term::Match::Equal) {
            const int unit = static_cast<int>(Term::Match::Year) - static_cast<int>(term.match);
            bounds = fill("period(%1, %2)", name, unitOf(unit));
            hints += fill(" Any %1 within the period will do.", name);
        }
        test += test.empty() ? "" : " && ";
        test += bounds.empty() ? fill("Objects.deepEquals(r.%1, %1)", name) : fill("within(r.%1, %2)", name, bounds);
        asked.emplace_back(field, bounds);
    }
    RangesWriter writer(*this, names);
    for (const auto &[field, bounds] : asked)
        bounds.empty() ? writer.exactly(field) : writer.between(field, bounds);

    const Plan plan(m_recipe, std::move(criteria));
    const std::string name = m_methods.take(camelCase(query.name), "query");
    const std::string ranges = m_methods.take(name + "Ranges");
    const std::string call = fill("%1(table, %2(%3),\n                r -> %4)",
                                  plan.access() == Access::Get ? "getAll" : "scanAll", ranges, arguments, test);
    return fill(R"(
    /** %1: %2.%3 */
    public static List<Fields> %4(Table table, %5) throws IOException {
        return %6;
    }

    /** The start and stop row of each request. */
    public static List<byte[][]> %7(%5) {
        List<byte[][]> ranges = new ArrayList<>();
        Fields r = new Fields();
%8    }
)",
                remark(query.name), accessText(plan.access(), plan.ranges().size()).english(), hints, name, parameters,
                call, ranges, writer.follow(plan));
}

} // namespace rl::keys::java
