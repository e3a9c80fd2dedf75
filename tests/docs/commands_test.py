"""Runs the manual's code blocks on the built programs, the test HBase and the test databases."""

import os
import tempfile
import unittest
from pathlib import Path

from pages import manual
from reader import Reader
from references import BUILD

# The only tables that a page may make on a cluster. They are renamed, so that a kept cluster loses none of its own.
DROP_TABLES = """regionlens-cli --profile prod shell <<< "list('visits.*').each { |t| disable t; drop t }" """
PROFILES = "version: 1\nprofiles: [{name: prod, zookeeper: '%s', read_only: false, timeout: 120}]\n"


def addresses(folder):
    return dict(line.split("=", 1) for line in (Path(folder) / "address").read_text().splitlines())


class CommandsTest(unittest.TestCase):
    def follow(self, page, home):
        cluster = addresses(os.environ.get("REGIONLENS_CLUSTER", BUILD / "hbase"))
        databases = addresses(BUILD / "databases")
        examples = {
            r"\bvisits": "manual_visits",
            r"\bzk1(,zk\d)*(:2181)?": cluster["zookeeper"],
            r"\bmaster1(,master\d)*(:16000)?": cluster["master"].replace("localhost", "127.0.0.1"),
            r"(?<=postgresql://clerk@)db1": "127.0.0.1:" + databases["postgresql"],
            r"(?<=mysql://clerk@)db1": "127.0.0.1:" + databases["mysql"],
        }
        password = databases["password"]
        reader = Reader(home, examples, {"PGPASSWORD": password, "MYSQL_PWD": password, "MYSQL_TCP_PORT": databases["mysql"]})
        reader.run("install -D /dev/stdin .config/regionlens/profiles.yaml", PROFILES % cluster["zookeeper"])
        reader.run(DROP_TABLES)
        try:
            reader.follow(page)
        finally:
            reader.run(DROP_TABLES)

    def test_every_block_runs(self):
        for page in manual():
            if os.environ.get("REGIONLENS_PAGE", "") in page.path.name:
                with self.subTest(page.path.name), tempfile.TemporaryDirectory() as home:
                    self.follow(page, Path(home))
