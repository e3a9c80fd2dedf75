#include "engine/keys/java_text.h"

#include <QString>
#include <QStringList>

#include <algorithm>
#include <array>

namespace rl::keys::java {
namespace {

/// A class file holds no string of more than 65,535 bytes.
constexpr qsizetype longestLiteral = 16'000;

constexpr std::string_view reservedWords =
    "abstract assert boolean break byte case catch char class const continue default do double else enum extends false "
    "final finally float for goto if implements import instanceof int interface long native new null package private "
    "protected public record return short static strictfp super switch synchronized this throw throws transient true "
    "try var void volatile while yield clone equals finalize getClass hashCode notify notifyAll toString wait "
    "Fields String Long Math Integer Object System StringBuilder SuppressWarnings AssertionError "
    "IllegalArgumentException Override TABLE ZONE KEY";

constexpr std::array imports{"java.io.IOException",
                             "java.nio.charset.StandardCharsets",
                             "java.time.Instant",
                             "java.time.LocalDateTime",
                             "java.time.ZoneOffset",
                             "java.time.format.DateTimeFormatter",
                             "java.time.temporal.ChronoUnit",
                             "java.util.ArrayList",
                             "java.util.Arrays",
                             "java.util.List",
                             "java.util.Locale",
                             "java.util.Objects",
                             "java.util.concurrent.ThreadLocalRandom",
                             "java.util.function.LongUnaryOperator",
                             "java.util.function.Predicate",
                             "java.util.regex.Matcher",
                             "java.util.regex.Pattern",
                             "org.apache.hadoop.hbase.TableName",
                             "org.apache.hadoop.hbase.client.Admin",
                             "org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder",
                             "org.apache.hadoop.hbase.client.Get",
                             "org.apache.hadoop.hbase.client.Put",
                             "org.apache.hadoop.hbase.client.Result",
                             "org.apache.hadoop.hbase.client.ResultScanner",
                             "org.apache.hadoop.hbase.client.Scan",
                             "org.apache.hadoop.hbase.client.Table",
                             "org.apache.hadoop.hbase.client.TableDescriptorBuilder",
                             "org.apache.hadoop.hbase.util.ByteArrayHashKey",
                             "org.apache.hadoop.hbase.util.Bytes",
                             "org.apache.hadoop.hbase.util.MD5Hash",
                             "org.apache.hadoop.hbase.util.MurmurHash",
                             "org.apache.hadoop.hbase.util.MurmurHash3"};

struct Helper {
    std::string_view name;
    std::string_view source;
};

/// Each calls only later ones.
constexpr Helper helpers[]{
    {"scanAll", R"(
    private static List<Fields> scanAll(Table table, List<byte[][]> ranges, Predicate<Fields> wanted) throws IOException {
        List<Result> rows = new ArrayList<>();
        for (byte[][] range : ranges) {
            try (ResultScanner scanner = table.getScanner(new Scan().withStartRow(range[0]).withStopRow(range[1]))) {
                for (Result row = scanner.next(); row != null; row = scanner.next())
                    keepIf(row, wanted, rows);
            }
        }
        return inOrder(rows);
    }
)"},
    {"getAll", R"(
    private static List<Fields> getAll(Table table, List<byte[][]> ranges, Predicate<Fields> wanted) throws IOException {
        List<Get> gets = new ArrayList<>();
        for (byte[][] range : ranges)
            gets.add(new Get(range[0]));
        List<Result> rows = new ArrayList<>();
        for (Result row : table.get(gets))
            keepIf(row, wanted, rows);
        return inOrder(rows);
    }
)"},
    {"keepIf", R"(
    private static void keepIf(Result row, Predicate<Fields> wanted, List<Result> rows) {
        Fields fields = read(row);
        if (fields != null && wanted.test(fields))
            rows.add(row);
    }
)"},
    {"inOrder", R"(
    private static List<Fields> inOrder(List<Result> rows) {
        rows.sort((a, b) -> Bytes.compareTo(withoutSpread(a.getRow()), withoutSpread(b.getRow())));
        List<Fields> found = new ArrayList<>();
        for (Result row : rows)
            found.add(read(row));
        return found;
    }
)"},
    {"within", R"(
    private static boolean within(Long value, long[] bounds) {
        return value != null && value >= bounds[0] && value <= bounds[1];
    }
)"},
    {"saltEach", R"(
    /** Puts Phoenix's salt before each range: its own for a single key, else every one. */
    private static List<byte[][]> saltEach(List<byte[][]> ranges, int buckets, boolean singleKeys) {
        List<byte[][]> all = new ArrayList<>();
        for (byte[][] range : ranges) {
            for (int bucket = 0; bucket < buckets; bucket++) {
                byte[] salt = {(byte) bucket};
                if (!singleKeys || salt[0] == phoenixSalt(range[0], buckets)[0])
                    all.add(new byte[][] {concat(salt, range[0]), range[1].length == 0 ? after(salt) : concat(salt, range[1])});
            }
        }
        return all;
    }
)"},
    {"phoenixSalt", R"(
    private static byte[] phoenixSalt(byte[] rest, int buckets) {
        return new byte[] {(byte) Math.abs(Arrays.hashCode(rest) % buckets)};
    }
)"},
    {"joined", R"(
    /** Sorted, with no row in two of them. An empty stop row is the table's end. */
    private static List<byte[][]> joined(List<byte[][]> ranges) {
        ranges.sort((a, b) -> Bytes.compareTo(a[0], b[0]));
        List<byte[][]> apart = new ArrayList<>();
        for (byte[][] range : ranges) {
            byte[][] last = apart.isEmpty() ? null : apart.get(apart.size() - 1);
            if (last == null || (last[1].length > 0 && Bytes.compareTo(range[0], last[1]) >= 0))
                apart.add(range);
            else if (last[1].length > 0 && (range[1].length == 0 || Bytes.compareTo(range[1], last[1]) > 0))
                last[1] = range[1];
        }
        return apart;
    }
)"},
    {"after", R"(
    /** The first key after all that start so. */
    private static byte[] after(byte[] prefix) {
        int size = prefix.length;
        while (size > 0 && prefix[size - 1] == (byte) 0xFF)
            size--;
        byte[] stop = Arrays.copyOf(prefix, size);
        if (size > 0)
            stop[size - 1]++;
        return stop;
    }
)"},
    {"pieces", R"(
    /** Cuts the bounds, both included, after each number that endOf gives. */
    private static List<long[]> pieces(long[] bounds, LongUnaryOperator endOf) {
        List<long[]> all = new ArrayList<>();
        for (long first = bounds[0];;) {
            long last = Math.min(endOf.applyAsLong(first), bounds[1]);
            all.add(new long[] {first, last});
            if (last == bounds[1])
                return all;
            first = last + 1;
        }
    }
)"},
    {"period", R"(
    /** The first and last millisecond of the year, month, day, ... around a time. */
    private static long[] period(long time, ChronoUnit unit) {
        LocalDateTime start = local(time).truncatedTo(unit.isDateBased() ? ChronoUnit.DAYS : unit);
        if (unit == ChronoUnit.YEARS)
            start = start.withDayOfYear(1);
        else if (unit == ChronoUnit.MONTHS)
            start = start.withDayOfMonth(1);
        return new long[] {millis(start), millis(start.plus(1, unit)) - 1};
    }
)"},
    {"timeCell", R"(
    private static byte[] timeCell(long time) {
        String text = local(time).format(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT));
        return Bytes.toBytes(text.endsWith(".000") ? text.substring(0, text.length() - 4) : text);
    }
)"},
    {"timeOfCell", R"(
    private static long timeOfCell(byte[] cell) {
        String text = Bytes.toString(cell).trim();
        return text.matches("\\d+") ? Long.parseLong(text) : millis(LocalDateTime.parse(text.replace(' ', 'T')));
    }
)"},
    {"local", R"(
    private static LocalDateTime local(long time) {
        return LocalDateTime.ofInstant(Instant.ofEpochMilli(time), ZONE);
    }
)"},
    {"millis", R"(
    private static long millis(LocalDateTime time) {
        return time.toInstant(ZONE).toEpochMilli();
    }
)"},
    {"concat", R"(
    private static byte[] concat(byte[]... parts) {
        byte[] all = {};
        for (byte[] part : parts)
            all = Bytes.add(all, part);
        return all;
    }
)"},
    {"decimal", R"(
    private static byte[] decimal(long number, int digits) {
        return Bytes.toBytes(String.format(Locale.ROOT, "%0" + digits + "d", number));
    }
)"},
    {"padded", R"(
    private static byte[] padded(byte[] value, int width, int pad, boolean right) {
        if (value.length > width)
            throw new IllegalArgumentException(Bytes.toStringBinary(value) + " is wider than " + width + " bytes");
        byte[] all = new byte[width];
        Arrays.fill(all, (byte) pad);
        System.arraycopy(value, 0, all, right ? 0 : width - value.length, value.length);
        return all;
    }
)"},
    {"unpadded", R"(
    private static byte[] unpadded(byte[] value, int pad, boolean right) {
        int from = 0, to = value.length;
        while (!right && from < to && value[from] == pad)
            from++;
        while (right && from < to && value[to - 1] == pad)
            to--;
        return Arrays.copyOfRange(value, from, to);
    }
)"},
    {"reversedText", R"(
    private static byte[] reversedText(byte[] text) {
        return Bytes.toBytes(new StringBuilder(Bytes.toString(text)).reverse().toString());
    }
)"},
    {"reversedBytes", R"(
    private static byte[] reversedBytes(byte[] value) {
        byte[] turned = new byte[value.length];
        for (int at = 0; at < value.length; at++)
            turned[at] = value[value.length - 1 - at];
        return turned;
    }
)"},
    {"cutText", R"(
    private static String cutText(String text, int start, int length) {
        int[] points = text.codePoints().toArray();
        int from = Math.min(points.length, Math.max(0, start < 0 ? points.length + start : start));
        return new String(points, from, length == 0 ? points.length - from : Math.min(length, points.length - from));
    }
)"},
    {"cutBytes", R"(
    private static byte[] cutBytes(byte[] value, int start, int length) {
        int from = Math.min(value.length, Math.max(0, start < 0 ? value.length + start : start));
        return Arrays.copyOfRange(value, from, length == 0 ? value.length : Math.min(from + length, value.length));
    }
)"},
    {"bigEndian", R"(
    private static byte[] bigEndian(long number, int size) {
        byte[] value = Bytes.tail(Bytes.toBytes(number), size);
        if (signed(value) != number)
            throw new IllegalArgumentException(number + " does not fit " + size + " bytes");
        return value;
    }
)"},
    {"signed", R"(
    private static long signed(byte[] value) {
        return Bytes.toLong(Bytes.padTail(value, 8 - value.length)) >> (64 - 8 * value.length);
    }
)"},
    {"group", R"(
    private static byte[] group(Matcher parts, int part) {
        return parts.group(part).getBytes(StandardCharsets.ISO_8859_1);
    }
)"},
    {"digits", R"(
    private static int digits(byte[] text, int at, int count) {
        return Integer.parseInt(Bytes.toString(text, at, count));
    }
)"},
    {"murmur", R"(
    private static int murmur(byte[] value, int seed) {
        return MurmurHash.getInstance().hash(new ByteArrayHashKey(value, 0, value.length), seed);
    }
)"},
    {"murmur3", R"(
    private static int murmur3(byte[] value, int seed) {
        return MurmurHash3.getInstance().hash(new ByteArrayHashKey(value, 0, value.length), seed);
    }
)"},
    {"md5", R"(
    private static byte[] md5(byte[] value) {
        return Bytes.fromHex(MD5Hash.getMD5AsHex(value));
    }
)"},
    {"checkKey", R"(
    /** In the expected hex, dots stand for a random salt. */
    private static void checkKey(Fields fields, String expected) {
        String found = Bytes.toHex(key(fields));
        if (!found.matches(expected))
            throw new AssertionError("Expected the key " + expected + ", but built " + found);
    }
)"},
    {"checkValue", R"(
    private static void checkValue(Object found, Object expected) {
        if (!Objects.deepEquals(found, expected))
            throw new AssertionError("Expected to parse " + expected + ", but found " + found);
    }
)"},
};

bool isWordCharacter(char character) {
    return (character >= '0' && character <= '9') || ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
}

bool hasWord(std::string_view code, std::string_view word) {
    for (std::size_t at = code.find(word); at != code.npos; at = code.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !isWordCharacter(code[at - 1])) &&
            (word.ends_with('(') || end == code.size() || !isWordCharacter(code[end])))
            return true;
    }
    return false;
}

std::string_view simpleName(std::string_view path) {
    return path.substr(path.rfind('.') + 1);
}

/// Java replaces these before it reads anything else, so none may stand for a line end, a quote or a backslash.
std::string unicodeEscape(char16_t unit) {
    return "\\u" + QString::number(0x10000 + unit, 16).mid(1).toStdString();
}

} // namespace

std::string string(std::string_view text) {
    std::string literal = "\"";
    qsizetype count = 0;
    // fromUtf8() would drop a byte order mark at the start.
    for (const QChar character : QString::fromStdString(' ' + std::string(text)).mid(1)) {
        const char16_t unit = character.unicode();
        if (++count % longestLiteral == 0)
            literal += count == longestLiteral ? "\".concat(\"" : "\").concat(\"";
        if (unit == '"' || unit == '\\')
            literal += {'\\', static_cast<char>(unit)};
        else if (unit < 0x20)
            literal += '\\' + QString::number(01000 + unit, 8).mid(1).toStdString();
        else
            literal += unit < 0x7F ? std::string(1, static_cast<char>(unit)) : unicodeEscape(unit);
    }
    return literal + (count >= longestLiteral ? "\")" : "\"");
}

std::string bytes(BytesView bytes) {
    const std::string escaped = escapeBytes(bytes);
    return (escaped == bytes ? "Bytes.toBytes(" : "Bytes.toBytesBinary(") + string(escaped) + ')';
}

std::string remark(std::string_view text) {
    std::string safe;
    for (const QChar character : QString::fromUtf8(text.data(), std::ssize(text)).left(200)) {
        const char16_t unit = character.unicode();
        if (unit >= 0xA0)
            safe += unicodeEscape(unit);
        else
            safe += unit < 0x20 || unit >= 0x7F || QStringView(u"\\*@<>&").contains(character)
                        ? ' '
                        : static_cast<char>(unit);
    }
    return safe;
}

std::string camelCase(std::string_view text) {
    std::string name;
    bool startsWord = false;
    const bool shouted =
        std::ranges::none_of(text, [](char character) { return character >= 'a' && character <= 'z'; });
    for (const char character : text.substr(0, 60)) {
        const bool letter = isWordCharacter(character) && character > '9';
        if (!isWordCharacter(character) || (name.empty() && !letter)) {
            startsWord = character != '\'';
            continue;
        }
        if (letter && startsWord && !name.empty())
            name += static_cast<char>(character & ~0x20);
        else
            name += letter && (name.empty() || shouted) ? static_cast<char>(character | 0x20) : character;
        startsWord = false;
    }
    return name;
}

Names::Names() {
    for (const QString &word : QString::fromLatin1(reservedWords.data(), std::ssize(reservedWords)).split(' '))
        m_taken.insert(word.toStdString());
    for (const std::string_view path : imports)
        m_taken.emplace(simpleName(path));
    for (const Helper &helper : helpers)
        m_taken.emplace(helper.name);
}

std::string Names::take(const std::string &wanted, const std::string &fallback) {
    const std::string &stem = wanted.empty() ? fallback : wanted;
    std::string name = stem;
    for (int number = 2; !m_taken.insert(name).second; ++number)
        name = stem + std::to_string(number);
    return name;
}

std::string helpersFor(std::string_view code) {
    std::string source;
    for (const Helper &helper : helpers) {
        if (const std::string call = std::string(helper.name) + '('; hasWord(code, call) || hasWord(source, call))
            source += helper.source;
    }
    return source;
}

std::string importsFor(std::string_view code) {
    std::string lines;
    for (const std::string_view path : imports) {
        if (hasWord(code, simpleName(path)))
            lines += "import " + std::string(path) + ";\n";
    }
    return lines;
}

} // namespace rl::keys::java
