#include "engine/profiles/profile_file.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/test_case.h"

#include <QDir>
#include <QTemporaryDir>

#include <thread>

using namespace rl;

namespace {

Profile lab(const std::string &name = "Lab") {
    return {.name = name, .colour = "#2563eb", .readOnly = true, .backEnd = EmbeddedStore{"/srv/lab"}};
}

const QByteArray handWritten = R"(# Ask before you touch these.
version: 1
editor: {tabs: 2}
profiles:
- name: Lab # the small one
  directory: /srv/lab
  owner:
    team: "007"
    tags: [a, b]

# A kind from a later release.
- name: Orbit
  kind: satellite
  dishes:
  - north
  - south
  read_only: yes
footer: kept
)";

} // namespace

class ProfileFileTest : public QObject {
    Q_OBJECT

    QString m_path = QString::fromStdString(ProfileFile::defaultPath());
    ProfileFile m_file;

private slots:
    void init() {
        QDir().mkpath(QString::fromStdString(configDirectory()));
        QFile::remove(m_path);
    }

    void aFailedWriteKeepsTheFile() {
        test::writeFile(m_path, handWritten);
        RL_VERIFY_ERROR(Code::Io, "Cannot write", const test::FileSizeLimit limit(1000);
                        m_file.add(lab(std::string(2000, 'x'))));
        QCOMPARE(test::readFile(m_path), handWritten);
    }

    void localNeedsNoFile() {
        QCOMPARE(m_file.load(), std::vector{localProfile()});
        const std::string store = qgetenv("XDG_DATA_HOME").toStdString() + "/regionlens/stores/local";
        QCOMPARE(locationOf(resolveProfile({})), store);
        QCOMPARE(loadHistoryPath(localProfile()), store + "/load.db");
        QVERIFY(!QFile::exists(m_path));
    }

    void anyNameComesBack() {
        std::vector expected{localProfile()};
        for (const char *name : {"null", "007", "生产: #1", "- x", "a \"b\" \\c", "~", "true", "😀"}) {
            m_file.add(lab(name));
            expected.push_back(lab(name));
        }
        QCOMPARE(m_file.load(), expected);
        for (std::size_t index = 1; index < expected.size(); ++index)
            m_file.remove(expected[index].name);
        QCOMPARE(test::readFile(m_path), "version: 1\nprofiles:\n");
    }

    void aChangeTouchesOnlyItsLines() {
        test::writeFile(m_path, handWritten);
        const auto loaded = m_file.load();
        QCOMPARE(loaded.at(2), (Profile{.name = "Orbit", .readOnly = true, .backEnd = UnknownBackEnd{"satellite"}}));
        Profile changed = loaded[2];
        changed.name = "Moon";
        changed.colour = "#112233";
        m_file.update(loaded[2], changed);
        m_file.add(lab("Other"));
        QCOMPARE(m_file.load().back(), lab("Other"));
        m_file.remove("Other");
        QByteArray expected = handWritten;
        expected.replace("Orbit", "\"Moon\"").replace("yes\n", "yes\n  colour: \"#112233\"\n");
        QCOMPARE(test::readFile(m_path), expected);
    }

    void editsMadeSinceLoadingStay() {
        test::writeFile(m_path, "profiles:\n  - name: Lab\n    directory: /a\n");
        const Profile before = m_file.load().at(1);
        test::writeFile(m_path, "profiles:\n  - {name: New, directory: /n, x: 1}\n  - name: Lab\n    directory: /b\n");
        Profile after = before;
        after.readOnly = true;
        m_file.update(before, after);
        after.backEnd = EmbeddedStore{"/b"};
        QCOMPARE(m_file.load().at(1).name, "New");
        QCOMPARE(m_file.load().at(2), after);
        QVERIFY(test::readFile(m_path).contains("x: 1"));

        test::writeFile(m_path, "");
        RL_VERIFY_ERROR(Code::NotFound, "Lab", m_file.update(before, after));
    }

    void everyLayoutTakesANewProfile_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("only a comment") << QByteArray("# mine");
        QTest::newRow("empty list") << QByteArray("---\nprofiles: []\nx: 1\n");
        QTest::newRow("JSON") << QByteArray(R"({"profiles": [{"name": "A", "directory": "/a"}]})");
        QTest::newRow("Notepad") << QByteArray("\xEF\xBB\xBFprofiles:\r\n  - name: A\r\n    directory: a");
        QTest::newRow("dash alone") << QByteArray("profiles:\n    -\n        name: A\n        directory: ~/a\n");
    }
    void everyLayoutTakesANewProfile() {
        QFETCH(QByteArray, text);
        test::writeFile(m_path, text);
        auto expected = m_file.load();
        expected.push_back(lab());
        m_file.add(lab());
        QCOMPARE(m_file.load(), expected);
        QVERIFY(test::readFile(m_path).contains("version: 1"));
    }

    void aBrokenFileIsNamedAndLeftAlone_data() {
        QTest::addColumn<QByteArray>("tail");
        QTest::addColumn<QString>("words");
        QTest::newRow("syntax") << QByteArray("    a: b: c\n") << "line 4: This is not valid YAML";
        QTest::newRow("flag") << QByteArray("    read_only: maybe\n") << "line 4: read_only must be";
        QTest::newRow("misspelt flag") << QByteArray("    readOnly: true\n") << "line 4: Write readOnly as";
        QTest::newRow("repeated key") << QByteArray("    name: B\n") << "line 4: The key name";
        QTest::newRow("bare colour") << QByteArray("    colour: #ff0000\n") << "line 4: colour needs one value";
        QTest::newRow("bad colour") << QByteArray("    colour: mauve\n") << "line 4: The colour mauve";
        QTest::newRow("no directory") << QByteArray("  - name: B\n") << "line 4: The profile B needs";
        QTest::newRow("repeated name") << QByteArray("  - {name: A, directory: /b}\n") << "line 4: There is already";
        QTest::newRow("two documents") << QByteArray("---\nx: 1\n") << "line 4: The file must hold one";
        QTest::newRow("not UTF-8") << QByteArray("# \xC9\xFA\n") << "line 4: This is not UTF-8";
    }
    void aBrokenFileIsNamedAndLeftAlone() {
        QFETCH(QByteArray, tail);
        QFETCH(QString, words);
        const QByteArray text = "profiles:\n  - name: A\n    directory: /a\n" + tail;
        test::writeFile(m_path, text);
        RL_VERIFY_ERROR(Code::Damaged, words.toStdString(), m_file.load());
        RL_VERIFY_ERROR(Code::Damaged, "profiles.yaml", m_file.add(lab()));
        QCOMPARE(test::readFile(m_path), text);
    }

    void aNewerFormatIsRefusedUntouched() {
        test::writeFile(m_path, "version: 2\nprofiles: 7\n");
        RL_VERIFY_ERROR(Code::NewerFormat, "version 2", m_file.load());
        RL_VERIFY_ERROR(Code::NewerFormat, "version 2", m_file.add(lab()));
        QCOMPARE(test::readFile(m_path), "version: 2\nprofiles: 7\n");
    }

    void localCanChangeButNotGo() {
        m_file.add(lab());
        Profile guarded = localProfile();
        guarded.readOnly = true;
        m_file.update(localProfile(), guarded);
        QCOMPARE(m_file.load(), (std::vector{guarded, lab()}));
        RL_VERIFY_ERROR(Code::InvalidArgument, "renamed", m_file.update(guarded, lab("X")));
        RL_VERIFY_ERROR(Code::InvalidArgument, "removed", m_file.remove("Local"));
        RL_VERIFY_ERROR(Code::AlreadyExists, "Local", m_file.update(lab(), lab("Local")));
        RL_VERIFY_ERROR(Code::AlreadyExists, "Lab", m_file.add(lab()));
    }

    void writersDoNotLoseEachOther() {
        {
            std::vector<std::jthread> writers;
            for (const char *name : {"a", "b", "c"})
                writers.emplace_back([name] { ProfileFile().add(lab(name)); });
        }
        QCOMPARE(m_file.load().size(), 4U);
    }

    void whereFlagsLeadThereAndBack() {
        using Arguments = std::vector<std::string>;
        m_file.add(lab());
        QCOMPARE(resolveProfile({.profile = "Lab"}), lab());
        QCOMPARE(whereArguments(lab()), (Arguments{"--profile", "Lab"}));
        QCOMPARE(whereArguments(localProfile()), Arguments{});
        const Profile folder = resolveProfile({.data = "x/../Lab/"});
        QCOMPARE(folder.name, "Lab");
        QCOMPARE(whereArguments(folder), (Arguments{"--data", QDir::currentPath().toStdString() + "/Lab"}));
        RL_VERIFY_ERROR(Code::NotFound, "Local, Lab", resolveProfile({.profile = "lap"}));
        RL_VERIFY_ERROR(Code::InvalidArgument, "not both", resolveProfile({.profile = "Lab", .data = "x"}));
        RL_VERIFY_ERROR(Code::InvalidArgument, "--data", resolveProfile({.data = ""}));
    }
};

RL_TEST(ProfileFileTest);
#include "profile_file_test.moc"
