#include "engine/formats/meta_record.h"

#include "engine/hfile/format.h"

#include <openssl/evp.h>

namespace rl {
namespace {

using hfile::ByteReader;

/// The record is this mark and a protocol buffer.
constexpr BytesView mark = "PBUF";
enum RegionField : std::uint64_t { Id = 1, Table, StartKey, EndKey, Offline, Split };
enum TableField : std::uint64_t { Namespace = 1, Qualifier };

Bytes varint(std::uint64_t value) {
    Bytes bytes;
    hfile::appendVarint(bytes, value);
    return bytes;
}

Bytes numberField(std::uint64_t field, std::uint64_t value) {
    return varint(field << 3) + varint(value);
}

Bytes bytesField(std::uint64_t field, const Bytes &value) {
    return varint(field << 3 | 2) + varint(value.size()) + value;
}

/// By number. Empty when the message is broken.
std::map<std::uint64_t, ByteReader::Field> fieldsOf(BytesView message) {
    std::map<std::uint64_t, ByteReader::Field> fields;
    ByteReader reader(message);
    while (reader.remaining() > 0 && !reader.failed()) {
        const ByteReader::Field field = reader.field();
        fields[field.number] = field;
    }
    if (reader.failed())
        fields.clear();
    return fields;
}

} // namespace

Bytes MetaRecord::encode() const {
    return Bytes(mark) + numberField(Id, static_cast<std::uint64_t>(region.id)) +
           bytesField(Table, bytesField(Namespace, region.table.space) + bytesField(Qualifier, region.table.name)) +
           bytesField(StartKey, region.range.start) + bytesField(EndKey, region.range.end) +
           numberField(Offline, offline) + numberField(Split, split);
}

std::optional<MetaRecord> MetaRecord::decode(BytesView bytes) {
    auto fields = fieldsOf(bytes.starts_with(mark) ? bytes.substr(mark.size()) : BytesView());
    auto table = fieldsOf(fields[Table].bytes);
    if (table.empty())
        return std::nullopt;
    MetaRecord record{{.table = {Bytes(table[Namespace].bytes), Bytes(table[Qualifier].bytes)},
                       .range = {Bytes(fields[StartKey].bytes), Bytes(fields[EndKey].bytes)},
                       .id = static_cast<std::int64_t>(fields[Id].value)},
                      fields[Offline].value != 0,
                      fields[Split].value != 0};
    RegionInfo &region = record.region;
    const Bytes name = region.table.toString() + ',' + region.range.start + ',' + std::to_string(region.id);
    char digest[EVP_MAX_MD_SIZE];
    std::size_t size = 0;
    EVP_Q_digest(nullptr, "MD5", nullptr, name.data(), name.size(), reinterpret_cast<unsigned char *>(digest), &size);
    region.encodedName = toHex({digest, size});
    return record;
}

} // namespace rl
