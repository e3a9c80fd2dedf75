#include "views/hfile/listing.h"

#include "engine/model/utf8.h"
#include "views/common/format.h"
#include "views/common/theme.h"

namespace rl {
namespace {

using Place = HFileInspector::Place;

QString shortened(BytesView bytes) {
    constexpr std::size_t mostBytes = 1000;
    if (bytes.size() <= mostBytes)
        return formatBytes(bytes);
    return Listing::tr("%1… (%2 in all)").arg(formatBytes(wholeCharacters(bytes, mostBytes)), formatSize(bytes.size()));
}

QString count(std::uint64_t number) {
    return formatCount(static_cast<std::int64_t>(number));
}

class PageReader {
public:
    PageReader(const HFileInspector &file, Listing &page, Place from) : m_file(file), m_page(page), m_from(from) {}

    void cells() {
        m_page.titles = {Listing::tr("Row"), Listing::tr("Column"), Listing::tr("Timestamp"), Listing::tr("Type"),
                         Listing::tr("Value")};
        m_file.cells(m_from, [&](const HFileInspector::StoredCell &cell) {
            QStringList fields{shortened(cell.row), formatBytes(cell.family) + ':' + shortened(cell.qualifier),
                               formatTimestamp(cell.timestamp), formatBytes(cellTypeName(cell.type)),
                               shortened(cell.value)};
            if (cell.sequence || !cell.tags.empty()) {
                fields << (cell.sequence ? QString::number(*cell.sequence) : QString());
                if (!cell.tags.empty())
                    fields << QString::fromStdString(HFileInspector::describeTags(cell.tags).substr(0, 1000));
                if (m_page.titles.size() < fields.size())
                    m_page.titles = (m_page.titles.mid(0, 5) << Listing::tr("Sequence id") << Listing::tr("Tags"))
                                        .mid(0, fields.size());
            }
            return add(cell.place, {fields});
        });
    }

    void blocks() {
        m_page.titles = {Listing::tr("Offset"), Listing::tr("Kind"), Listing::tr("Bytes"),
                         Listing::tr("Payload before compression")};
        m_file.blocks(m_from.block, [&](const HFileInspector::BlockEntry &block) {
            return add({block.offset},
                       {{count(block.offset), toQString(block.kind), count(block.bytes), count(block.rawBytes)},
                        cellsOf(block)});
        });
    }

    void index() {
        m_page.titles = {Listing::tr("Level"), Listing::tr("Points to"), Listing::tr("Offset"), Listing::tr("Bytes"),
                         Listing::tr("Key")};
        m_file.index([&](const HFileInspector::IndexEntry &entry) {
            return isBefore() || addCounted({QStringList{count(entry.level)} + fieldsOf(entry), cellsOf(entry.target)});
        });
    }

    void bloom() {
        m_page.titles = {Listing::tr("Filter"), Listing::tr("Offset"), Listing::tr("Bytes"), Listing::tr("First key")};
        m_file.bloomChunks(
            [&](const HFileInspector::IndexEntry &entry) { return isBefore() || addCounted({fieldsOf(entry)}); });
    }

    void metadata() {
        m_page.titles = {Listing::tr("Part"), Listing::tr("Name"), Listing::tr("Value")};
        for (const HFileInspector::Section &section : m_file.metadata()) {
            for (const HFileInspector::Fact &fact : section.facts) {
                if (!isBefore() &&
                    !addCounted({{toQString(section.title), toQString(fact.name), Listing::textOf(fact)}}))
                    return;
            }
        }
    }

private:
    static std::optional<std::uint64_t> cellsOf(const HFileInspector::BlockEntry &block) {
        return block.holdsCells ? std::optional(block.offset) : std::nullopt;
    }
    static QStringList fieldsOf(const HFileInspector::IndexEntry &entry) {
        return {toQString(entry.target.kind), count(entry.target.offset), count(entry.target.bytes),
                shortened(unescapeBytes(entry.firstKey))};
    }

    bool add(Place place, Listing::Line line) {
        if (m_page.lines.size() == Listing::mostLines)
            m_page.next = place;
        else
            m_page.lines.push_back(std::move(line));
        return !m_page.next;
    }
    bool isBefore() { return m_passed++ < m_from.cell; }
    bool addCounted(Listing::Line line) { return add({0, m_passed - 1}, std::move(line)); }

    const HFileInspector &m_file;
    Listing &m_page;
    Place m_from;
    std::uint64_t m_passed = 0;
};

} // namespace

Listing Listing::read(const HFileInspector &file, Part part, Place from) {
    constexpr void (PageReader::*parts[])() = {&PageReader::cells, &PageReader::blocks, &PageReader::index,
                                               &PageReader::bloom, &PageReader::metadata};
    Listing page;
    try {
        (PageReader(file, page, from).*parts[part])();
    } catch (const Error &error) {
        page.damage = error;
    }
    return page;
}

QString Listing::textOf(const HFileInspector::Fact &fact) {
    using Unit = HFileInspector::Fact::Unit;
    const QString text = QString::fromStdString(fact.value);
    switch (fact.unit) {
    case Unit::Count:
        return count(text.toULongLong());
    case Unit::Size:
        return formatSize(text.toULongLong());
    case Unit::Time:
        return formatTimestamp(text.toLongLong());
    case Unit::None:
        break;
    }
    return shortened(unescapeBytes(fact.value));
}

void ListingModel::setListing(Listing listing) {
    beginResetModel();
    m_listing = std::move(listing);
    endResetModel();
}

int ListingModel::rowCount(const QModelIndex &parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_listing.lines.size());
}

int ListingModel::columnCount(const QModelIndex &parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_listing.titles.size());
}

QVariant ListingModel::data(const QModelIndex &index, int role) const {
    if (!index.isValid())
        return {};
    const QString text = m_listing.lines[static_cast<std::size_t>(index.row())].fields.value(index.column());
    if (role == Qt::DisplayRole)
        return text;
    if (role == Qt::ToolTipRole)
        return plainToolTip(text);
    return role == Qt::FontRole ? QVariant(Theme::monoFont()) : QVariant();
}

QVariant ListingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_listing.titles.value(section) : QVariant();
}

} // namespace rl
