#include "tests/views/browser/browsing.h"

#include "views/browser/grid_model.h"
#include "views/browser/value_dialog.h"

#include <QBuffer>
#include <QClipboard>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTextDocumentFragment>

#include <random>

using namespace rl;
using namespace rl::browser;
using namespace rl::test;
using namespace std::string_literals;

Q_DECLARE_METATYPE(ValueType)

class ValuesTest : public QObject {
    Q_OBJECT
private slots:
    void anyBytesRoundTrip() {
        const std::vector<Bytes> pieces{" ",        "\\",           "x",   "41",   "\n", "\t",   "\r", "中", "\xE4",
                                        "\xC2\xA0", "\xEF\xBB\xBF", "\0"s, "\xFF", "😀",  "\\x0A"};
        std::mt19937 random(3);
        for (int round = 0; round < 3000; ++round) {
            Bytes value;
            for (auto count = random() % 6; count > 0; --count)
                value += pieces[random() % pieces.size()];
            for (const ValueType type : {ValueType::Text, ValueType::Escaped, ValueType::Hex}) {
                QCOMPARE(toHex(parseValue(formatValue(value, type), type)), toHex(value));
                QCOMPARE(toHex(parseValue(formatLines(value, type), type)), toHex(value));
            }
        }
    }

    void typesAreLaidOutAsJavaDoes_data() {
        QTest::addColumn<ValueType>("type");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("hex");
        QTest::addColumn<QString>("refused");
        QTest::newRow("int16") << ValueType::Int16 << "-32768"
                               << "8000"
                               << "32768";
        QTest::newRow("int32") << ValueType::Int32 << "258"
                               << "00000102"
                               << "1.5";
        QTest::newRow("int64") << ValueType::Int64 << "9223372036854775807"
                               << "7fffffffffffffff"
                               << "1,000";
        QTest::newRow("float") << ValueType::Float << "0.1"
                               << "3dcccccd"
                               << "1e39";
        QTest::newRow("double") << ValueType::Double << "-2.5"
                                << "c004000000000000"
                                << "";
        QTest::newRow("decimal") << ValueType::Decimal << "19.90"
                                 << "0000000207c6"
                                 << "19,90";
        QTest::newRow("decimal with a sign byte") << ValueType::Decimal << "128"
                                                  << "000000000080"
                                                  << ".";
        QTest::newRow("negative decimal") << ValueType::Decimal << "-0.0128"
                                          << "0000000480"
                                          << "--1";
        QTest::newRow("decimal zero") << ValueType::Decimal << "0"
                                      << "0000000000"
                                      << "";
        QTest::newRow("long decimal") << ValueType::Decimal << "-18446744073709551616E3"
                                      << "fffffffdff0000000000000000"
                                      << "1E99999999999";
        QTest::newRow("boolean") << ValueType::Boolean << "true"
                                 << "ff"
                                 << "yes";
        QTest::newRow("hex") << ValueType::Hex << "00 FF"
                             << "00ff"
                             << "0FF";
        const qint64 moment = QDateTime({2021, 3, 5}, {10, 2, 11, 204}).toMSecsSinceEpoch();
        QTest::newRow("time") << ValueType::Time << "2021-03-05 10:02:11.204"
                              << QString::fromStdString(toHex(encodeInt64(moment))) << "2021-02-30";
    }
    void typesAreLaidOutAsJavaDoes() {
        QFETCH(ValueType, type);
        QFETCH(QString, text);
        QFETCH(QString, hex);
        QFETCH(QString, refused);
        const Bytes value = parseValue(' ' + text + ' ', type);
        QCOMPARE(QString::fromStdString(toHex(value)), hex);
        QCOMPARE(formatValue(value, type), text);
        RL_VERIFY_ERROR(Code::InvalidArgument, "", parseValue(refused, type));
    }

    void aTimeIsReadInEachUsualSpelling() {
        const qint64 local = QDateTime({2021, 3, 5}, {10, 2}).toMSecsSinceEpoch();
        for (const char *text : {"2021-03-05 10:02", "2021/3/5 10:02:00", "2021-03-05T10:02:00.0"})
            QCOMPARE(decodeInt64(parseValue(text, ValueType::Time)), local);
        for (const char *text : {"2021-03-05T10:02:11.5Z", "2021-03-05 18:02:11.500+08:00", "1614938531500"})
            QCOMPARE(decodeInt64(parseValue(text, ValueType::Time)), 1'614'938'531'500);
        for (const char *text : {"3/5/21", "21-03-05", "2021-03-05 25:00", "2021-03-05 10:02 PM", "2021-03-05 10"})
            RL_VERIFY_ERROR(Code::InvalidArgument, "neither a time", parseValue(text, ValueType::Time));
    }

    void aTypeIsSuggestedAndCanBeChosen() {
        Browsing ui;
        ui.put("r1", "f:count", encodeInt64(-100));
        ui.put("r1", "f:digits", "12345678");
        ui.put("r1", "f:price", parseValue("19.99", ValueType::Double));
        ui.put("r1", "f:seen", encodeInt64(1'614'938'531'204));
        ui.put("r1", "f:short", "\x00\x01"s);
        ui.put("r2", "f:short", "\x01\x02\x03");
        ui.put("r1", "f:x", parseValue("19.90", ValueType::Decimal));
        ui.put("r1", "f:y", parseValue("2.5", ValueType::Float));
        ui.put("r1", "f:z", "\xFF");
        ui.open();
        QStringList types;
        for (int section = 1; section <= 8; ++section)
            types << ui.grid->model()->headerData(section, Qt::Horizontal, GridModel::SubtitleRole).toString();
        QCOMPARE(types, (QStringList{"int64", "text", "double", "time", "bytes", "BigDecimal", "float", "boolean"}));
        QCOMPARE(ui.text("r1", "f:count"), "-100");

        ui.select("r2", "f:short");
        choose(ui.view.get(), "valueType", "int16");
        QCOMPARE(ui.text("r1", "f:short"), "1");
        QCOMPARE(ui.text("r2", "f:short"), R"(\x01\x02\x03)");
        VERIFY_HOLDS(ui.label("cellNote"), "not the width of int16");
        ui.query("Prefix", "r1");
        QCOMPARE(ui.text("r1", "f:short"), "1");

        ui.select("r1", "f:digits");
        choose(ui.view.get(), "valueType", "float");
        choose(ui.view.get(), "valueType", "hex");
        ui.view.reset();
        ui.store.settle();
        ui.open();
        QCOMPARE(ui.text("r1", "f:short"), "1");
        QCOMPARE(ui.text("r1", "f:digits"), "31 32 33 34 35 36 37 38");
    }

    void aNumberThatReadsAsTextIsOutvoted() {
        Browsing ui;
        for (const char *price : {"19.99", "5.25", "12.7", "100"})
            ui.put(price, "f:price", parseValue(price, ValueType::Double));
        ui.open();
        QCOMPARE(ui.text("12.7", "f:price") + ' ' + ui.text("5.25", "f:price"), "12.7 5.25");
    }

    void anEditThatBreaksJsonIsRefused() {
        Browsing ui;
        ui.put("r", "f:j", "[1]");
        ui.open();
        ui.edit("r", "f:j", "[1,");
        VERIFY_HOLDS(ui.banner(), "no JSON object or array");
        ui.press(Qt::Key_Escape);
        QCOMPARE(ui.view->unsavedWork(), "");
    }

    void markupStaysText() {
        const QString markup = "<b>bold</b><img src=x>";
        Browsing ui;
        ui.put(markup.toStdString(), "f:" + markup.toStdString(), markup.toStdString());
        ui.open();
        const auto shown = [](const QVariant &tip) {
            return QTextDocumentFragment::fromHtml(tip.toString()).toPlainText();
        };
        QCOMPARE(shown(ui.item(markup).data(Qt::ToolTipRole)), markup);
        QCOMPARE(shown(ui.item(markup, "f:" + markup).data(Qt::ToolTipRole)), markup);
        QCOMPARE(shown(ui.grid->model()->headerData(1, Qt::Horizontal, Qt::ToolTipRole)), "f:" + markup);
        QCOMPARE(shown(child(ui.view.get(), "cellValue")->toolTip()), markup);
        const auto *versions = child<QAbstractItemView>(ui.view.get(), "timeline")->model();
        VERIFY_HOLDS(shown(versions->index(0, 0).data(Qt::ToolTipRole)), markup);
        for (const QLabel *label : ui.view->findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void aSelectionIsCopiedInThreeForms() {
        const QString longValue(1000, 'y');
        Browsing ui;
        ui.put("r1", "f:a", "=1+1");
        ui.put("r1", "f:n", encodeInt64(-9'007'199'254'740'993));
        ui.put("r2", "f:a", "tab\there" + longValue.toStdString());
        ui.open();
        const auto copied = [&] {
            ui.settle();
            return QApplication::clipboard()->text();
        };
        ui.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(copied(), "=1+1");
        ui.press(Qt::Key_A, Qt::ControlModifier);
        ui.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(copied(), "r1\t\\x3D1+1\t-9007199254740993\nr2\ttab\\x09here" + longValue + '\t');

        ui.select("r1");
        clickAction(contextMenu(ui.grid, ui.item("r1")), "copyJson");
        QCOMPARE(copied(), "[\n  {\"cells\":{\"f:a\":\"=1+1\",\"f:n\":-9007199254740993},\"row\":\"r1\"}\n]");
        ui.select("r1", "f:a");
        ui.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(copied(), "put 't', 'r1', 'f:a', '=1+1'");
    }

    void jsonIsIndentedWithItsOrderAndDigits() {
        Browsing ui;
        ui.put("r", "f:j", "{\"z\":123456789012345678901234567890,\"a\":[ ],\"s\":\"\\\",{\\\\\",\"o\":{\"k\":[1,2]}}");
        ui.open();
        VERIFY_HOLDS(child<QPlainTextEdit>(ui.view.get(), "paneJson")->toPlainText(), "{\n  \"z\": 1234567890");
        screenshot(ui.view.get(), "browser-pane-json");
        click(ui.view.get(), "viewValue");
        auto *dialog = opened<ValueDialog>();
        QCOMPARE(child<QPlainTextEdit>(dialog, "valueJson")->toPlainText(), "{\n"
                                                                            "  \"z\": 123456789012345678901234567890,\n"
                                                                            "  \"a\": [],\n"
                                                                            "  \"s\": \"\\\",{\\\\\",\n"
                                                                            "  \"o\": {\n"
                                                                            "    \"k\": [\n"
                                                                            "      1,\n"
                                                                            "      2\n"
                                                                            "    ]\n"
                                                                            "  }\n"
                                                                            "}");
        screenshot(dialog, "browser-json");
    }

    void anImageIsShown() {
        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::magenta);
        QBuffer png;
        QVERIFY(image.save(&png, "png"));
        Browsing ui;
        ui.put("r", "f:i", png.data().toStdString());
        ui.open();
        ui.press(Qt::Key_F3);
        for (QWidget *box : {child(ui.view.get(), "paneImage"), child(opened<ValueDialog>(), "valueImage")}) {
            const QImage shown = box->grab().toImage();
            QCOMPARE(shown.pixelColor(shown.rect().center()), QColor(Qt::magenta));
        }
    }

    void aLargeValueIsDumpedAndSavedWhole() {
        const Bytes value = Bytes(9 << 20, '\xAB') + "end";
        Browsing ui;
        ui.put("r", "f:big", value);
        ui.open();
        ui.press(Qt::Key_F3);
        auto *dialog = opened<ValueDialog>();
        VERIFY_HOLDS(child<QPlainTextEdit>(dialog, "valueText")->toPlainText(), "The value goes on");
        choose(dialog, "valueForm", "Hex");
        const auto *dump = child<QAbstractItemView>(dialog, "valueHex")->model();
        QCOMPARE(dump->index(dump->rowCount() - 1, 0).data().toString().simplified(), "900000 65 6E 64 end");
        // Ctrl+C with no current line asks for this.
        QVERIFY(!dump->data({}).isValid());
        screenshot(dialog, "browser-hex");
        click(dialog, "saveValue");
        chooseFile(ui.store.path("saved"));
        ui.settle();
        QVERIFY(readFile(ui.store.path("saved")).toStdString() == value);
    }

    void callRecordsReadAsTheirTypes() {
        const char *cities[] = {"Chengdu", "Shenzhen", "Beijing", "成都"};
        const Timestamp now = QDateTime::currentMSecsSinceEpoch();
        const auto key = [](int n) {
            return QString::asprintf("017_2021-03-%02d %02d-%02d-00_13100000%03d", 5 + n / 4, 9 + n % 4 * 3,
                                     n * 17 % 60, n * 337 % 1000);
        };
        Browsing ui({FamilyDescriptor("c").with("VERSIONS", "5")});
        for (int n = 0; n < 40; ++n) {
            Mutation call(key(n).toStdString());
            call.put("c", "callee", std::to_string(13'900'000'100 + n * 53 % 800), now - 500)
                .put("c", "city", cities[n * 7 % 4], now - 500)
                .put("c", "minutes", encodeInt64(n * 29 % 60 + 1), now - 500);
            if (n % 3 > 0)
                call.put("c", "flags", Bytes{0, static_cast<char>(n % 4)}, now - 500);
            if (n == 2 || n == 9) {
                call.put("c", "minutes", encodeInt64(9), now - 211'000)
                    .put("c", "minutes", encodeInt64(4), now - 999'000);
                call.deleteColumn("c", "minutes", now - 980'000);
            }
            ui.write(call);
        }
        ui.open();
        ui.query("Prefix", "017_2021-03");
        ui.edit(key(6), "c:city", "Shenzhen");
        ui.select(key(2), "c:minutes");
        QCOMPARE(ui.label("cellValue"), "59");
        QCOMPARE(ui.label("cellHex"), "00 00 00 00 00 00 00 3B");
        QCOMPARE(ui.history().size(), 4);
        screenshot(ui.view.get(), "browser");
        screenshot(contextMenu(ui.grid, ui.item(key(2), "c:minutes")), "browser-menu");
    }
};

RL_TEST(ValuesTest);
#include "values_test.moc"
