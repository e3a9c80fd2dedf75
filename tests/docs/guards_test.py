"""The tests of the manual fail on a page that is wrong."""

import tempfile
import unittest
from pathlib import Path

from pages import ROOT, Mistake, Page
from reader import Reader
from references import check_references


def block(kind, text):
    return f"```{kind}\n{text}\n```\n"


WRONG = [
    (block("sh", "regionlens-cli improt t t.csv"), "Exit status 2"),
    (block("sh", "regionlens-cli count absent | cat\ntrue"), "absent"),
    (block("sh", "regionlens --dmeo"), "Exit status 2"),
    (block("sh", "echo --zookeeper 127.0.0.2:1"), "none of the example hosts"),
    (block("console", "$ echo 'SELECT 6 * 7 AS n' | regionlens-cli sql --format csv\nN\n41"), "the page shows"),
    (block("ruby", "create 't', {NAME => 'f', VERSOINS => 2}"), "VERSOINS"),
    (block("sql", "SELECT * FROM absent;"), "Exit status 1"),
    (block("yaml file=d.yaml", "version: 1\nfields: [id]\nkey: [{txet: id}]"), "d.yaml"),
    (block("yaml profiles", "version: 1\nprofiles: [{name: a, directory: a, readOnly: true}]"), "readOnly"),
    (block("json", '{"version": 1,}'), "No JSON"),
    (block("sh not-run", "./dev tset"), "no command tset"),
    (block("sh not-run", "echo 'open"), "Exit status 2"),
    (block("text usage", "regionlens-cli [WHERE] sql [--jsno]"), "--jsno"),
    (block("", "true"), "No test knows"),
    (block("python", "pass"), "No test knows"),
    ("Run:\n\n    true\n", "in no fenced block"),
    ("```sh\ntrue\n", "in no fenced block"),
    ("![A picture](images/absent.png)", "no file"),
    ("[SQL](sql.md#absent)", "no heading"),
    ("See `engine/store/absent.cpp`.", "There is no"),
    ("See `absentName` in `engine/store/region.cpp`.", "has no absentName"),
    (block("text diagram", "Region::absentName   engine/store/region.cpp"), "has no Region::absentName"),
    ("Give `--absent`.", "--absent"),
    ("Choose **File > New tabel**.", "no label New tabel"),
]


class GuardsTest(unittest.TestCase):
    def check(self, text):
        page = Page(ROOT / "docs/example.md", text)
        check_references(page)
        with tempfile.TemporaryDirectory() as home:
            Reader(Path(home), {}, {}).follow(page)

    def test_a_right_page_passes(self):
        self.check(block("console", "$ echo 'SELECT 6 * 7 AS n' | regionlens-cli sql --format csv\nN\n42"))

    def test_each_kind_of_mistake_fails(self):
        for text, complaint in WRONG:
            with self.subTest(text), self.assertRaisesRegex(Mistake, complaint):
                self.check(text)
