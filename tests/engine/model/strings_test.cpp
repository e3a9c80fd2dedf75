#include "engine/model/numbers.h"
#include "engine/model/strings.h"
#include "engine/model/utf8.h"
#include "engine/model/value_codec.h"
#include "tests/support/test_case.h"

using namespace rl;

class StringsTest : public QObject {
    Q_OBJECT
private slots:
    void excerpt_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("shown");
        QTest::newRow("fits exactly") << QByteArray("a行") << QByteArray("a行");
        QTest::newRow("cut between characters") << QByteArray("a行键") << QByteArray("a行...");
        QTest::newRow("cut within a character") << QByteArray("行键") << QByteArray("行...");
        QTest::newRow("four bytes") << QByteArray("a😀") << QByteArray("a...");
        QTest::newRow("binary") << QByteArray(9, '\x80') << QByteArray("\\x80...");
    }
    void excerpt() {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, shown);
        QCOMPARE(rl::excerpt(bytes.toStdString(), 4), shown.toStdString());
    }

    void aLongChineseValueStaysTextInAMessage() {
        const std::string value = 'x' + QString("热点").repeated(100).toStdString();
        RL_VERIFY_ERROR(Code::InvalidArgument, "x热点热点", encodeValue(value, ValueType::Int32));
    }

    void emptyEntriesKeepTheirPlaces() { QCOMPARE(joined(commaSeparated(", a b\t,,c,"), "|"), "|a b||c|"); }

    void aNumberIsAllOfItsText() {
        QCOMPARE(parseNumber<std::int16_t>("-32768"), -32768);
        for (const char *text : {"", "32768", "1 ", " 1", "+1", "1.0"})
            QVERIFY2(!parseNumber<std::int16_t>(text), text);
    }
};

RL_TEST(StringsTest);
#include "strings_test.moc"
