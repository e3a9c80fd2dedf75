#include "engine/hfile/writer.h"
#include "tests/views/support/gui.h"
#include "views/hfile/hfile_view.h"

#include <QAbstractItemModelTester>
#include <QProcess>
#include <QTableView>

using namespace rl;
using namespace rl::test;

namespace {

Bytes rowKey(int number) {
    return "user#" + std::to_string(100000 + 2 * number);
}

struct Viewer {
    explicit Viewer(const QString &path) : view(path) { show(&view, {1030, 620}); }

    QAbstractItemModel *model() { return view.findChild<QTableView *>("fileListing")->model(); }
    QString line(int row) {
        QStringList fields;
        for (int column = 0; column < model()->columnCount(); ++column)
            fields << model()->index(row, column).data().toString();
        return fields.join('|');
    }
    bool startsWith(const QString &text) {
        return waitFor([&] { return line(0).startsWith(text); });
    }
    bool says(const QString &words) {
        return waitFor([&] { return bannerText(&view).contains(words); });
    }

    HFileView view;
};

} // namespace

class HFileViewTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("文件");

    /// Its exit status, then what it printed.
    static QString cli(const QStringList &arguments) {
        QProcess process;
        process.start(programPath("regionlens-cli"), QStringList{"hfile"} + arguments);
        process.waitForFinished(-1);
        return QString::number(process.exitCode()) + '\n' + process.readAllStandardOutput() +
               process.readAllStandardError();
    }

private slots:
    void initTestCase() {
        Theme::instance().apply(Theme::Mode::Light);
        const auto file = FileSystem::system()->open(m_path.toStdString(), OpenMode::Replace);
        HFileWriter writer(*file, {.blockSize = 128,
                                   .compression = "ZSTD",
                                   .encoding = "FAST_DIFF",
                                   .framedZstd = true,
                                   .tags = true,
                                   .sequences = true,
                                   .indexBlockSize = 4096,
                                   .bloomChunkSize = 256});
        writer.append({"a\tb", "f", "", 7, CellType::DeleteFamily});
        for (int row = 0; row < 2000; ++row)
            writer.append({rowKey(row), "f", "name", 1700000000000 + row, CellType::Put, "<b>北京</b>"},
                          row % 2 ? "" : BytesView("\0\3Fok", 5), 300);
        writer.finish(300, true, 1700000100000);
    }

    void pagesThroughCellsAndGoesToARow() {
        Viewer ui(m_path);
        const QAbstractItemModelTester tester(ui.model());
        QVERIFY(ui.startsWith("a\\x09b|f:|"));
        QCOMPARE(ui.model()->rowCount(), 500);
        QVERIFY2(ui.line(1).endsWith("|Put|<b>北京</b>|300|70:ok"), qPrintable(ui.line(1)));
        QVERIFY(visibleText(&ui.view).contains("ZSTD (framed)"));
        screenshot(&ui.view, "hfile");
        click(&ui.view, "nextPage");
        QVERIFY(ui.startsWith(rowKey(499).c_str()));
        click(&ui.view, "previousPage");
        QVERIFY(ui.startsWith("a\\x09b"));
        type(&ui.view, "fileRow", "user#103901\n");
        QVERIFY(ui.startsWith("user#103902"));
        QCOMPARE(ui.model()->rowCount(), 49);
        QVERIFY(!child(&ui.view, "nextPage")->isEnabled());
        type(&ui.view, "fileRow", "z\n");
        QVERIFY(ui.says("ends before"));
    }

    void showsEveryOtherPart() {
        Viewer ui(m_path);
        choose(&ui.view, "fileParts", "Blocks");
        QVERIFY(ui.startsWith("0|Encoded data|"));
        choose(&ui.view, "fileParts", "Index");
        QVERIFY(ui.startsWith("1|Leaf index|"));
        screenshot(&ui.view, "hfile-index");
        click(&ui.view, "nextPage");
        QVERIFY(ui.startsWith("2|Data|"));
        const QString key = ui.line(3).section('|', -1);
        doubleClickItem(child<QTableView>(&ui.view, "fileListing"), ui.model()->index(3, 0));
        QVERIFY(ui.startsWith("user#"));
        QVERIFY(ui.line(0) >= key && ui.line(0).left(9) == key.left(9));

        choose(&ui.view, "fileParts", "Bloom filter");
        QVERIFY(ui.startsWith("ROW|"));
        type(&ui.view, "fileRow", "user#100002\n");
        QVERIFY(ui.says("passes it"));
        type(&ui.view, "fileRow", "user#100003\n");
        QVERIFY(ui.says("rules it out"));
        choose(&ui.view, "fileParts", "Metadata");
        QVERIFY(ui.startsWith("Overview|Cells|2,001"));
        click(&ui.view, "verifyFile");
        QVERIFY(ui.says("The file is whole"));
        screenshot(&ui.view, "hfile-metadata");
    }

    void namesDamageAndOtherFiles() {
        const QString path = m_folder.filePath("damaged");
        QByteArray content = readFile(m_path);
        content[5000] = static_cast<char>(~content[5000]);
        writeFile(path, content);
        Viewer ui(path);
        QVERIFY(ui.says("is damaged"));
        QVERIFY(ui.model()->rowCount() > 10);
        QVERIFY(cli({path, "--cells"}).startsWith("1\na\\x09b"));

        writeFile(path, "row,value\n");
        ui.view.refresh();
        QVERIFY(ui.says("is not an HFile"));
        screenshot(&ui.view, "hfile-other");
        QCOMPARE(cli({path}), "1\nregionlens-cli: " + path + " is not an HFile.\n");
        QVERIFY(cli({m_folder.path()}).startsWith("1\n") && cli({path + "x"}).startsWith("1\n") &&
                cli({}).startsWith("2\n"));
    }

    void theCommandLinePrintsTheSame() {
        const QStringList lines = cli({m_path, "--cells"}).split('\n');
        QCOMPARE(lines.size(), 2003);
        QCOMPARE(lines.mid(0, 3),
                 (QStringList{"0", "a\\x09b\tf:\t7\tDeleteFamily\t",
                              "user#100000\tf:name\t1700000000000\tPut\t<b>\\xE5\\x8C\\x97\\xE4\\xBA\\xAC</b>"}));
        const QString all = cli({m_path});
        for (const char *part :
             {"\nCells\t2001\n", "\nBlock encoding\tFAST_DIFF\n", "\nMAX_SEQ_ID_KEY\t300\n", "\nKeys\t2001\n",
              "\n0\tEncoded data\t", "\n2\tData\t0\t", "\nFamily markers\t", "</b>\t300\t70:ok\n"})
            QVERIFY2(all.contains(part), part);
    }
};

RL_TEST(HFileViewTest);
#include "hfile_view_test.moc"
