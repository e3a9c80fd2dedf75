"""What the manual names exists, and what exists is in the manual."""

import re
import unittest

from pages import ROOT, manual
from references import FLAG, check_references, cli_commands, help_of


class ReferencesTest(unittest.TestCase):
    def test_links_paths_commands_and_flags_exist(self):
        for page in manual():
            with self.subTest(page.path.name):
                check_references(page)

    def test_the_readme_links_every_page(self):
        readme = (ROOT / "README.md").read_text()
        pages = [str(page.path.relative_to(ROOT)) for page in manual()]
        self.assertEqual([page for page in pages if f"({page})" not in readme], ["README.md"])

    def test_every_command_is_listed(self):
        listed = re.findall(r"(?m)^\| `([a-z-]+)", (ROOT / "docs/window.md").read_text())
        self.assertIn("shell", cli_commands())
        self.assertEqual(set(cli_commands()) - set(listed), set())

    def test_every_flag_is_described(self):
        helps = [help_of("regionlens"), help_of("regionlens-cli")]
        helps += [help_of("regionlens-cli", command) for command in cli_commands()]
        described = re.findall(FLAG, "".join(page.text for page in manual()))
        self.assertEqual(set(re.findall(FLAG, "".join(helps))) - set(described), set())
