"""The check of the catalogues passes on a small sound tree, and fails on each kind of fault that is put into it."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOL = Path(__file__).parents[2] / "packaging/translations/main.py"
ENGINE = "engine/store/region.cpp"
VIEW = "views/table/page.cpp"
CATALOGUE = "resources/translations/engine_store_zh_CN.ts"
CHINESE = {"There is no table %1 in %2.": "%2 中没有表 %1。", "Drop the <b>table</b>": "删除<b>表</b>"}


class FaultsTest(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.append("resources/translations/english.txt", "")
        self.append(ENGINE, 'void f() { throw Error(Code::NotFound, "There is no table %1 " "in %2.", a, b); }')
        self.append(VIEW, 'class Page { Q_OBJECT void f() { tr("Drop the <b>table</b>"); } };')
        missing = [line.split(" ", 1) for line in self.tool("--missing").stdout.splitlines() if line[0] != "#"]
        self.append("new.txt", "\n".join(f"{key} {CHINESE[source]}" for key, source in missing))
        self.assertEqual(self.tool("--fill", str(self.root / "new.txt")).returncode, 0)
        self.assertSound()

    def tool(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-B", str(TOOL), "--root", str(self.root), *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)

    def append(self, name: str, line: str) -> None:
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        with (self.root / name).open("a", encoding="utf-8") as file:
            print(line, file=file)

    def replace(self, name: str, old: str, new: str) -> None:
        (self.root / name).write_text((self.root / name).read_text("utf-8").replace(old, new), "utf-8")

    def assertSound(self) -> None:
        result = self.tool("--check")
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def assertFaults(self, *words: str) -> None:
        result = self.tool("--check")
        self.assertEqual(result.returncode, 1)
        for each in words:
            self.assertIn(each, result.stderr)

    def test_a_new_text_is_untranslated_also_once_the_catalogues_list_it(self) -> None:
        self.append(ENGINE, 'Text a("Flushing"); Error g() { return {code, "It is full."}; }')
        self.append(VIEW, 'void Page::g() { tr("Split"); }')
        for _ in range(2):
            self.assertFaults("untranslated", "Flushing", "It is full.", "Split")
            self.tool()

    def test_a_changed_text_leaves_a_stale_one(self) -> None:
        self.replace(ENGINE, "no table", "no such table")
        self.assertFaults("stale", "untranslated")

    def test_a_lost_placeholder(self) -> None:
        self.replace(CATALOGUE, "%2 中", "")
        self.assertFaults("the placeholders differ")

    def test_lost_markup(self) -> None:
        self.replace("resources/translations/views_table_zh_CN.ts", "&lt;b&gt;表&lt;/b&gt;", "表")
        self.assertFaults("the tags differ")

    def test_english_given_as_the_translation(self) -> None:
        self.replace(CATALOGUE, "%2 中没有表 %1。", "There is no table %1 in %2.")
        self.assertFaults("still English")

    def test_a_class_whose_words_qt_would_not_find(self) -> None:
        self.replace(VIEW, "Q_OBJECT", "")
        self.assertFaults("Q_OBJECT")

    def test_prose_that_passes_no_translator(self) -> None:
        self.append(VIEW, 'void g() { label->setText("No rows yet"); show("Loading " + a + " into " + b); }')
        self.append(ENGINE, 'Text g() { return Text("%1", mine ? "source" : name); }')
        self.assertFaults("'No rows yet'", "'Loading '", "' into '", "'source'")

    def test_the_english_of_an_error_unless_it_is_listed(self) -> None:
        self.append(ENGINE, "void g() { show(error->what()); }")
        self.assertFaults(f"{ENGINE}:2: english() and what()")
        self.append("resources/translations/english.txt", "engine/store/* english()")
        self.assertSound()
