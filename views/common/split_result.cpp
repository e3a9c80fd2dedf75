#include "views/common/split_result.h"

#include "views/common/format.h"
#include "views/common/split_histogram.h"
#include "views/common/split_strip.h"
#include "views/common/theme.h"

#include <QRegularExpression>

#include <algorithm>

namespace rl {
namespace {

/// Finds neighbours such as 100 and 20, or k10 and k9, whose numbers would have sorted the other way.
std::optional<Text> numberOrderNote(const std::vector<Bytes> &keys) {
    constexpr BytesView digits = "0123456789";
    for (std::size_t at = 1; at < keys.size(); ++at) {
        const BytesView first = keys[at - 1];
        const BytesView second = keys[at];
        if (first.size() <= second.size())
            continue;
        const auto common = static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
        const std::size_t start = first.substr(0, common).find_last_not_of(digits) + 1;
        const auto numberEnd = [&](BytesView key) {
            return std::min(key.find_first_not_of(digits, start), key.size());
        };
        if (numberEnd(second) > start && first.substr(numberEnd(first)) == second.substr(numberEnd(second))) {
            return Text("Keys sort as bytes, not as numbers: %1 comes before %2. Leading zeros keep numbers in order.",
                        shortKey(first).toStdString(), shortKey(second).toStdString());
        }
    }
    return std::nullopt;
}

std::optional<Text> hexLiteralNote(const std::vector<Bytes> &keys) {
    for (const Bytes &key : keys) {
        if (key.size() > 2 && key.starts_with("0x") && key.find_first_not_of("0123456789abcdefABCDEF", 2) == key.npos) {
            return Text("%1 is %2 characters of text, not a number. Write a byte as \\xNN.",
                        shortKey(key).toStdString(), key.size());
        }
    }
    return std::nullopt;
}

/// The share of all long strings of these digits that sort before the key.
double shareBefore(BytesView key, BytesView digits) {
    double share = 0, step = 1;
    for (const char byte : key) {
        step /= static_cast<double>(digits.size());
        const auto isLower = [&](char digit) { return static_cast<uchar>(digit) < static_cast<uchar>(byte); };
        share += step * static_cast<double>(std::ranges::count_if(digits, isLower));
        if (digits.find(byte) == digits.npos)
            break;
    }
    return share;
}

/// A range is divided by bytes, most of which are no digits.
std::optional<Text> emptyRegionsNote(const RangeSplits &range, const std::vector<Bytes> &keys) {
    const auto spells = [&](BytesView digits) {
        return (range.start + range.end).find_first_not_of(digits) == Bytes::npos;
    };
    const bool decimal = spells("0123456789");
    const BytesView digits = decimal ? "0123456789" : "0123456789abcdef";
    if (!spells(digits))
        return std::nullopt;
    // What all the keys share would only use up the precision.
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(range.start, range.end).in1 - range.start.begin());
    std::size_t empty = 0;
    double before = 0;
    for (std::size_t region = 0; region <= keys.size(); ++region) {
        const double upTo = region < keys.size() ? shareBefore(BytesView(keys[region]).substr(shared), digits) : 1;
        // The outer regions lie beyond the range, and are left with a key or two at its ends.
        empty += region == 0 || region == keys.size() ? upTo - before < 1e-9 : upTo == before;
        before = upTo;
    }
    if (empty <= 2)
        return std::nullopt;
    return decimal ? Text("With keys of decimal digits, %1 of the %2 regions stay empty. Try the algorithm "
                          "DecimalStringSplit.",
                          empty, keys.size() + 1)
                   : Text("With keys of hex digits, %1 of the %2 regions stay empty. Try the algorithm HexStringSplit.",
                          empty, keys.size() + 1);
}

} // namespace

SplitResult SplitResult::of(SplitPlan plan) {
    SplitResult result;
    result.keys = plan.keys();
    if (std::holds_alternative<ListedSplits>(plan.way) || std::holds_alternative<NumberedSplits>(plan.way)) {
        if (auto note = numberOrderNote(result.keys))
            result.notes.push_back(std::move(*note));
    }
    const auto *range = std::get_if<RangeSplits>(&plan.way);
    if (auto note = range ? emptyRegionsNote(*range, result.keys) : hexLiteralNote(result.keys))
        result.notes.push_back(std::move(*note));
    result.plan = std::move(plan);
    return result;
}

SplitResult SplitResult::of(SplitList list) {
    SplitResult result = of(SplitPlan{ListedSplits{std::move(list.keys)}});
    const std::vector<Text> notes = list.notes();
    result.notes.insert(result.notes.begin(), notes.begin(), notes.end());
    try {
        list.refuseRepeats();
    } catch (const Error &repeated) {
        result.error = repeated;
        result.repeats = std::move(list.repeats);
    }
    return result;
}

SplitResult SplitResult::withoutRepeats() const {
    return {.plan = plan, .keys = keys, .notes = notes};
}

std::vector<int> SplitResult::repeatedBoundaries() const {
    std::vector<int> boundaries;
    for (const SplitList::Repeat &repeat : repeats)
        boundaries.push_back(static_cast<int>(std::ranges::upper_bound(keys, repeat.key) - keys.begin()));
    return boundaries;
}

QString splitLines(const std::vector<Bytes> &keys) {
    std::string text;
    for (const Bytes &key : keys) {
        std::string line = displayBytes(key);
        if (line.ends_with(' '))
            line.replace(line.size() - 1, 1, "\\x20");
        if (line.starts_with(' '))
            line.replace(0, 1, "\\x20");
        text.append(text.empty() ? "" : "\n").append(line);
    }
    return QString::fromStdString(text);
}

std::vector<Bytes> splitAtCommas(BytesView line) {
    static const QRegularExpression brackets(R"(^\s*(?:SPLITS\s*=>\s*)?\[(.*)\]\s*$)");
    static const QRegularExpression item(R"re(\s*(?:'([^']*)'|"([^"]*)"|([^,\x{FF0C}]*?))\s*(?:[,\x{FF0C}]|$))re");
    QString text = formatBytes(line);
    if (const auto match = brackets.match(text); match.hasMatch())
        text = match.captured(1);
    std::vector<Bytes> keys;
    for (const QRegularExpressionMatch &match : item.globalMatch(text)) {
        if (const QString key = match.captured(match.lastCapturedIndex()); !key.isEmpty())
            keys.push_back(parseBytes(key));
    }
    return keys;
}

void SplitRegionModel::setResult(std::shared_ptr<const SplitResult> result) {
    beginResetModel();
    m_result = std::move(result);
    m_sampled = nullptr;
    m_rows = m_result->hasRegions() ? static_cast<int>(keys().size()) + 1 : 0;
    endResetModel();
}

void SplitRegionModel::setSampled(const SampledSplits *sampled) {
    m_sampled = sampled->sample() ? sampled : nullptr;
    if (m_sampled && m_sampled->regions() != m_rows) {
        beginResetModel();
        m_rows = m_sampled->regions();
        endResetModel();
    } else if (m_rows > 0) {
        emit dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
    }
}

const std::vector<Bytes> &SplitRegionModel::keys() const {
    return m_sampled ? m_sampled->keys() : m_result->keys;
}

int SplitRegionModel::rowCount(const QModelIndex &parent) const {
    return parent.isValid() ? 0 : m_rows;
}

QVariant SplitRegionModel::data(const QModelIndex &index, int role) const {
    if (!index.isValid())
        return {};
    const std::vector<Bytes> &keys = this->keys();
    if (index.column() == 3) {
        const bool known = role == Qt::DisplayRole && m_sampled && index.row() < m_sampled->regions();
        return known ? formatPercent(m_sampled->share(index.row())) : QVariant();
    }
    const int boundary = index.row() + index.column() - 1;
    const bool isKey = index.column() > 0 && boundary > 0 && boundary <= std::ssize(keys);
    const Bytes *key = isKey ? &keys[static_cast<std::size_t>(boundary) - 1] : nullptr;
    const bool repeated = key && std::ranges::binary_search(m_result->repeats, *key, {}, &SplitList::Repeat::key);
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == 0)
            return formatCount(index.row() + 1);
        return key ? shortKey(*key) : boundary == 0 ? tr("first row") : tr("last row");
    case Qt::ToolTipRole:
        return key ? plainToolTip(repeated ? tr("%1 is repeated").arg(shortKey(*key)) : shortKey(*key)) : QVariant();
    case Qt::FontRole:
        return key ? Theme::monoFont() : Theme::font(12);
    case Qt::ForegroundRole:
        return Theme::color(repeated ? Tone::Bad : key ? Tone::Text : Tone::Dim);
    default:
        return {};
    }
}

QVariant SplitRegionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Region"), tr("Start key"), tr("End key"), tr("Share")}.value(section);
}

} // namespace rl
