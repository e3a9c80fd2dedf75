// The key lab's files: records read from them, and designs saved in them.
#include "engine/keys/design_file.h"
#include "tests/app/key_lab_driver.h"

#include <QDir>

using namespace rl;
using namespace rl::test;

class KeyLabFilesTest : public QObject {
    Q_OBJECT
private slots:
    void aCsvFileGivesFieldsAndMovesWithItsDesign() {
        const Home home;
        QDir().mkpath(home.path("one"));
        writeFile(home.path("one/visits.csv"),
                  "time;page\n2024-03-01 10:00:00;/a\n2024-03-01 10:00:05;/b\n2024-03-01 10:00:09;/a\n");
        const Window window;
        const Lab lab = newDesign(window);
        lab.dragPart(1, 0);
        lab.turnTo("Data");
        choose(lab.view, "sourceKind", "CSV file");
        type(lab.view, "sourcePath", home.path("none.csv") + '\n');
        QVERIFY(window.says("none.csv"));
        QCOMPARE(lab.design().source.kind, keys::Source::Kind::Generated);
        click(lab.view, "chooseSource");
        pickFile(home.path("one/visits.csv"));
        QVERIFY(window.says("Undo brings them back"));
        QCOMPARE(lab.prediction().records, 3U);
        QCOMPARE(lab.parts(), "time");
        screenshot(window.get(), "lab-csv");

        click(lab.view, "save");
        pickFile(home.path("one/visits"));
        QVERIFY(waitFor([&] { return window.tabs() == QStringList{"visits.yaml"}; }));
        window.press("Ctrl+W");
        QVERIFY(QDir().rename(home.path("one"), home.path("two")));
        window.press("Ctrl+O");
        pickFile(home.path("two/visits.yaml"));
        const Lab moved(window);
        QCOMPARE(moved.sampleKey(), "20240301100000000");

        QVERIFY(QFile::remove(home.path("two/visits.csv")));
        window.press("F5");
        QVERIFY(window.says("visits.csv"));
        writeFile(home.path("two/visits.csv"), "time,page\n2024-03-02,/c\n");
        click(child(moved.view, "problemBanner"), "bannerAction");
        QCOMPARE(moved.prediction().records, 1U);
    }

    void aFileOfKeysIsJudged() {
        const Home home;
        QByteArray lines;
        for (int number = 0; number < 3000; ++number)
            lines += QByteArray::number(48'000'000 + number) + QByteArray(100, 'x') + '\n';
        writeFile(home.path("keys.txt"), lines);
        const Window window;
        const Lab lab = newDesign(window);
        lab.turnTo("Data");
        choose(lab.view, "sourceKind", "File of keys");
        type(lab.view, "sourcePath", " file://" + home.path("keys.txt") + '\n');
        QVERIFY(waitFor([&] { return lab.parts() == "key"; }));
        QCOMPARE(lab.prediction().diagnosis.severity(), Severity::Critical);
        lab.turnTo("Compare");
        QCOMPARE(lab.label("length0"), "108 bytes, over 100");
        screenshot(window.get(), "lab-alone");
    }

    void unsavedDesignsAreNeverDroppedWithoutAsking() {
        const Home home;
        const Window window;
        const Lab lab = newDesign(window);
        QCOMPARE(window.tabs(), QStringList{"New design •"});
        QVERIFY(!window.get()->close());
        QVERIFY(visibleText(opened<ConfirmDialog>()).contains("New design"));
        click(opened<ConfirmDialog>(), "cancel");

        window.press("Ctrl+W");
        click(opened<ConfirmDialog>(), "saveAndClose");
        pickFile("/proc/design.yaml");
        QVERIFY(window.says("was not saved"));
        const std::string text = keys::designText(lab.design());
        window.press("Ctrl+W");
        click(opened<ConfirmDialog>(), "saveAndClose");
        pickFile(home.path("设计.yaml"));
        QVERIFY(waitFor([&] { return window.tabs().isEmpty(); }));
        QCOMPARE(keys::designText(keys::loadDesign(home.path("设计.yaml").toStdString())), text);
    }

    void commentsAreNotDroppedWithoutAsking() {
        const Home home;
        const QString path = home.path("remarked.yaml");
        const QByteArray text =
            "# Agreed with billing\n" + QByteArray::fromStdString(keys::designText(keylab::starterDesign()));
        writeFile(path, text);
        const Window window({.file = path.toStdString()});
        const Lab lab(window);
        lab.dragPart(1, 0);
        window.press("Ctrl+S");
        screenshot(opened<ConfirmDialog>(), "lab-comments");
        click(opened<ConfirmDialog>(), "cancel");
        QCOMPARE(readFile(path), text);
        QCOMPARE(window.tabs(), QStringList{"remarked.yaml •"});

        window.press("Ctrl+S");
        click(opened<ConfirmDialog>(), "saveElsewhere");
        pickFile(home.path("other.yaml"));
        QVERIFY(waitFor([&] { return window.tabs() == QStringList{"other.yaml"}; }));
        QCOMPARE(readFile(path), text);

        writeFile(home.path("other.yaml"), text);
        window.press("Ctrl+S");
        confirm();
        QVERIFY(waitFor([&] { return !readFile(home.path("other.yaml")).contains('#'); }));
    }

    void tabsAndDraftsComeBack() {
        const Home home;
        const std::string path = home.path("kept.yaml").toStdString();
        keys::saveDesign(path, keylab::starterDesign());
        {
            // It ends as in a crash: nobody is asked.
            const Window window({.file = path});
            Lab(window).dragPart(1, 0);
            newDesign(window);
        }
        {
            const Window window({.file = path});
            QVERIFY(waitFor([&] { return window.tabs() == QStringList{"kept.yaml •", "New design •"}; }));
            QCOMPARE(Lab(window).parts(), "user time");
            window.get()->close();
            confirm();
        }
        const Window window;
        QCOMPARE(Lab(window).parts(), "time user");
        QCOMPARE(window.tabs(), QStringList{"kept.yaml"});
    }

    void aBadFileSaysWhyAndStaysAsItIs() {
        const Home home;
        writeFile(home.path("new.yaml"), "version: 99\n");
        const Window window({.file = home.path("new.yaml").toStdString()});
        QVERIFY(window.says("new.yaml"));
        QVERIFY(waitFor([&] { return window.tabs().isEmpty(); }));
        QCOMPARE(readFile(home.path("new.yaml")), "version: 99\n");
    }
};

RL_TEST(KeyLabFilesTest);
#include "key_lab_files_test.moc"
