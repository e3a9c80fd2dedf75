#include "engine/hfile/codec.h"
#include "engine/hfile/encoding.h"
#include "engine/hfile/inspector.h"
#include "tests/engine/hfile/sample_file.h"
#include "tests/support/test_case.h"

using namespace rl;
using namespace rl::test;

namespace {

constexpr std::size_t trailerBytes = hfile::Trailer::size;

/// Three index levels, several Bloom chunks and both filters, in a few thousand bytes.
HFileOptions intricate(const std::string &compression) {
    return {.blockSize = 100, .compression = compression, .indexBlockSize = 1, .bloomChunkSize = 1};
}

Cells fewCells() {
    Cells cells = numberedCells(120, 2);
    cells[{numberedRow(7), "", 5, CellType::DeleteFamily}] = "";
    return cells;
}

/// Reads as scans and gets do. False when any answer is wrong.
bool readsRight(const HFileReader &reader, const Cells &cells) {
    const auto cursor = reader.cursor({});
    for (const auto &[key, value] : cells) {
        cursor->seek(key.view());
        const CellView *cell = cursor->next();
        if (!cell || compareInFamily(*cell, key.view()) != 0 || cell->value != value ||
            !reader.mayContainColumns(key.row, {}))
            return false;
    }
    return readCells(reader) == cells && reader.mayDeleteFamily(numberedRow(7));
}

/// What is wrong with the reader's conduct on a file that may be damaged, or nothing.
std::string misconduct(const SampleFile &file, const Cells &cells, bool mustNotice) {
    const auto named = [&](const std::optional<Error> &error) {
        return error->code() == Code::Damaged && std::string(error->what()).find(file.path()) != std::string::npos;
    };
    bool right = true;
    if (const auto error = errorOf([&] { right = readsRight(*file.open(), cells); }); error && !named(error))
        return error->what();
    if (!right)
        return "wrong data";
    const auto error = errorOf([&] { file.open()->verify(); });
    if (error)
        return named(error) ? "" : error->what();
    return mustNotice ? "not noticed" : "";
}

/// Changes bytes of a file without compression, and gives their block the checksums to match.
void replaceUnderChecksum(const SampleFile &file, BytesView from, BytesView to) {
    const Bytes content = file.content();
    const std::size_t place = content.find(from);
    for (std::size_t start = 0;;) {
        const auto header = hfile::BlockHeader::parse(&content[start]).value();
        if (place < start + header.blockSize()) {
            const std::size_t payloadStart = start + hfile::BlockHeader::size;
            Bytes block;
            header.appendBlock(
                block, content.substr(payloadStart, header.storedSize).replace(place - payloadStart, to.size(), to));
            file.file().write(start, block);
            return;
        }
        start += header.blockSize();
    }
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void noticesEveryFlippedByte_data() {
        QTest::addColumn<QString>("compression");
        QTest::newRow("NONE") << "NONE";
        QTest::newRow("LZ4") << "LZ4";
    }

    void noticesEveryFlippedByte() {
        QFETCH(QString, compression);
        const Cells cells = fewCells();
        const SampleFile file(cells, intricate(compression.toStdString()));
        QCOMPARE(file.open()->info().indexLevels, 3U);
        QCOMPARE(misconduct(file, cells, true).c_str(), "not noticed");
        const Bytes good = file.content();
        for (std::size_t at = 0; at < good.size(); ++at) {
            file.file().write(at, Bytes(1, static_cast<char>(good[at] ^ (1 << at % 8))));
            const std::string fault = misconduct(file, cells, true);
            QVERIFY2(fault.empty(), (fault + " at byte " + std::to_string(at)).c_str());
            file.file().write(at, good.substr(at, 1));
        }
    }

    void survivesEveryFlippedTrailerBit_data() {
        QTest::addColumn<bool>("ours");
        QTest::newRow("with our checksum") << true;
        QTest::newRow("without one, as HBase writes it") << false;
    }

    void survivesEveryFlippedTrailerBit() {
        QFETCH(bool, ours);
        const Cells cells = fewCells();
        const SampleFile file(cells, intricate("NONE"));
        if (!ours)
            replaceUnderChecksum(file, "TRAILER_CRC32C", "UNKNOWN");
        const Bytes good = file.content();
        for (const auto &[start, end] : {std::pair(good.size() - trailerBytes, good.size() - trailerBytes + 120),
                                         std::pair(good.size() - 4, good.size())}) {
            for (std::size_t bit = start * 8; bit < end * 8; ++bit) {
                file.file().write(bit / 8, Bytes(1, static_cast<char>(good[bit / 8] ^ (1 << bit % 8))));
                const std::string fault = misconduct(file, cells, ours);
                QVERIFY2(fault.empty(), (fault + " at bit " + std::to_string(bit)).c_str());
                file.file().write(bit / 8, good.substr(bit / 8, 1));
            }
        }
    }

    /// A hostile file has the right checksums, so its bytes reach the decoders. The sanitizers watch this one.
    void decodersSurviveAnyBytes() {
        std::mt19937 random(5);
        const auto spoil = [&](Bytes bytes) {
            for (auto edits = 1 + random() % 3; edits > 0; --edits)
                bytes[random() % bytes.size()] = static_cast<char>(random() % 2 ? random() : 0 - random() % 2);
            return random() % 4 == 0 ? bytes.substr(0, random() % bytes.size()) : bytes;
        };
        const Cells cells = randomCells(random, 12);
        const auto firstPayload = [&](const HFileOptions &options) {
            const Bytes content = SampleFile(cells, options).content();
            return content.substr(hfile::BlockHeader::size,
                                  hfile::BlockHeader::parse(content.data()).value().storedSize);
        };
        for (const char *encoding : std::span(encodingNames).subspan(1)) {
            const hfile::CellFormat format{true, true, true, hfile::findEncoding(encoding).value()};
            const Bytes good = firstPayload({.encoding = encoding, .tags = true, .sequences = true});
            int refused = 0;
            for (int round = 0; round < 5000; ++round) {
                const Bytes bad = spoil(good);
                auto block = hfile::Block::make(hfile::BlockType::Data, bad.size());
                block->setPayload(0, bad.copy(block->room(), bad.size()));
                block = hfile::decodeCells(format, block);
                refused += !block;
                if (!block || format.encoding == hfile::Encoding::RowIndex)
                    continue;
                for (const char *at = block->payload().begin(); at != block->payload().end();)
                    QVERIFY((at = format.parse(at, block->payload().end()).end));
            }
            QVERIFY2(refused > 500 && refused < 5000, encoding);
        }
        const Bytes plain = firstPayload({});
        for (const char *name : {"GZ", "SNAPPY", "LZ4", "ZSTD", "framed"}) {
            const hfile::Codec &codec = hfile::findCodec(name) ? *hfile::findCodec(name) : hfile::framedZstd();
            Bytes good;
            codec.compress(plain, good);
            Bytes out(plain.size(), '\0');
            QVERIFY(codec.expand(good, out) && out == plain);
            QVERIFY(!codec.expand(good, std::span(out).first(out.size() - 1)));
            int refused = 0;
            for (int round = 0; round < 2000; ++round)
                refused += !codec.expand(spoil(good), out);
            QVERIFY2(refused > 400, name);
        }
    }

    void refusesABlockThatClaimsGigabytes() {
        const SampleFile file(numberedCells(3, 2), {.encoding = "FAST_DIFF"});
        replaceUnderChecksum(file, file.content().substr(hfile::BlockHeader::size, 6), Bytes("\0\4\x7F", 3));
        RL_VERIFY_ERROR(Code::Damaged, "byte 0 is malformed", readCells(*file.open()));
    }

    void theInspectorShowsWhatLiesAroundDamage() {
        const SampleFile file(numberedCells(2000), {});
        file.file().write(100000, "\xFF");
        const HFileInspector inspector(file.path());
        int cells = 0;
        const auto count = [&](const auto &) { return ++cells > 0; };
        RL_VERIFY_ERROR(Code::Damaged, "fails its checksum", inspector.cells({}, count));
        QVERIFY(cells > 400 && cells < 600);
        cells = 0;
        inspector.cells(inspector.placeOf(numberedRow(1500)).value(), count);
        QCOMPARE(cells, 500);

        file.setContent(file.content().substr(0, 5000));
        RL_VERIFY_ERROR(Code::Damaged, "cut short", HFileInspector{file.path()});
        for (const char *other : {"", "a,b\n", "PBUF\x0A"}) {
            file.setContent(other);
            RL_VERIFY_ERROR(Code::InvalidArgument, "is not an HFile", HFileInspector{file.path()});
        }
    }

    void noticesLostAndAddedBytes() {
        const Cells cells = fewCells();
        const SampleFile file(cells, intricate("NONE"));
        const Bytes good = file.content();
        for (std::size_t at = 0; at < good.size(); at += 97) {
            for (const Bytes &bad : {good.substr(0, at), good.substr(at + 1), good + Bytes(at + 1, '\0'),
                                     Bytes(good).replace(at, 512, Bytes(512, '\0'))}) {
                file.setContent(bad);
                QCOMPARE(misconduct(file, cells, bad != good).c_str(), "");
            }
        }
    }

    void noticesAFileCutWhileOpen() {
        const SampleFile file(numberedCells(2000), {});
        const auto reader = file.open();
        file.file().truncate(100000);
        RL_VERIFY_ERROR(Code::Damaged, file.path(), readCells(*reader));
    }

    void noticesABlockInAnothersPlace() {
        const Cells cells = numberedCells(120, 2);
        const SampleFile file(cells, {.blockSize = 100});
        const Bytes good = file.content();
        const std::size_t size = hfile::BlockHeader::parse(good.data()).value().blockSize();
        for (const auto &[from, to] : {std::pair(5, 9), std::pair(9, 5), std::pair(0, 1), std::pair(1, 0)}) {
            file.setContent(Bytes(good).replace(to * size, size, good, from * size, size));
            RL_VERIFY_ERROR(Code::Damaged, file.path(), readCells(*file.open()));
        }
    }

    void damageSpoilsOnlyItsBlock() {
        const SampleFile file(numberedCells(2000), {});
        file.file().write(100, "\xFF");
        const auto cursor = file.open(std::make_shared<BlockCache>(1 << 20))->cursor({});
        for (int attempt = 0; attempt < 2; ++attempt) {
            RL_VERIFY_ERROR(Code::Damaged, "byte 0 fails its checksum", cursor->seek(CellKey{numberedRow(3)}.view()));
            cursor->seek(CellKey{numberedRow(1500)}.view());
            QCOMPARE(cursor->next()->row, numberedRow(1500));
        }
    }

    void noticesDamageToAPieceOfABlockThatOncePassed() {
        const SampleFile file(numberedCells(2000), {});
        const auto reader = file.open(std::make_shared<BlockCache>(20000)); // Holds outlines, but no whole block.
        const auto get = [&](int row) {
            const auto cursor = reader->cursor({});
            cursor->seek(CellView::firstOnRow(numberedRow(row)));
            return Bytes(cursor->next()->row);
        };
        get(0);
        file.file().write(file.content().find(numberedRow(200)) + 50, "?");
        QCOMPARE(get(400), numberedRow(400));
        RL_VERIFY_ERROR(Code::Damaged, file.path(), get(200));
    }

    void verifyNoticesWhatChecksumsCannot() {
        using namespace std::string_literals;
        const std::pair<Bytes, Bytes> faults[] = {
            {numberedRow(50), numberedRow(40)},                                   // Cells out of order.
            {"\0\0\0\x18\0\0\0\x02"s, "\0\0\0\x18\x7F\0\0\x02"s},                 // A value beyond its block.
            {"TIMERANGE\x12\x10\0"s, "TIMERANGE\x12\x10\x01"s},                   // Cells older than the file says.
            {"COUNT\x12\x08\0\0\0\0\0\0\0\1"s, "COUNT\x12\x08\0\0\0\0\0\0\0\0"s}, // A marker that reads would skip.
        };
        for (const auto &[from, to] : faults) {
            const SampleFile file(fewCells(), {});
            replaceUnderChecksum(file, from, to);
            RL_VERIFY_ERROR(Code::Damaged, file.path(), file.open()->verify());
        }
    }

    void tellsAnOldFormatFromDamage() {
        const SampleFile file;
        file.setContent(Bytes(500, 'x') + "TRABLK\"$" + Bytes(203, '\0') + '\2');
        RL_VERIFY_ERROR(Code::Unsupported, "version 2", file.open());
    }
};

RL_TEST(DamageTest);
#include "damage_test.moc"
