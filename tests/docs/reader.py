"""Follows a page's code blocks as a reader would. docs/developing.md lists the kinds of block."""

import json
import os
import re
import subprocess
from pathlib import Path

from pages import ROOT, Block, Mistake, Page
from references import BUILD, check_command_lines

HERE = Path(__file__).resolve().parent
ADDRESS = re.compile(r"""(?:--(?:to-)?(?:zookeeper|registry)[ =]+|\w://(?:\w+@)?)([^\s/]*)""")


class Reader:
    """Has an empty home in `folder`. `examples` maps patterns of example names, such as hosts, to the test's own."""

    def __init__(self, folder: Path, examples: dict[str, str], variables: dict[str, str]) -> None:
        self.home = folder
        self.examples = examples
        self.environment = {
            **{name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")},
            "PATH": f"{HERE / 'bin'}:{BUILD / 'bin'}:{os.environ['PATH']}",
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "LC_ALL": "C.UTF-8",
            "TZ": "UTC",
            "QT_QPA_PLATFORM": "offscreen",
            "REGIONLENS_BUILD": str(BUILD),
            **variables,
        }
        (folder / "resources").symlink_to(ROOT / "resources")
        (folder / "build").mkdir()
        (folder / "build/bin").symlink_to(BUILD / "bin")

    def follow(self, page: Page) -> None:
        """Runs given/PAGE.sh, which makes what the page assumes, and then the blocks in their order."""
        given = HERE / "given" / (page.path.name.split(".")[0] + ".sh")
        if given.exists():
            self.run(given.read_text(encoding="utf-8"))
        for block in page.blocks():
            try:
                self.take(block)
            except Mistake as mistake:
                raise Mistake(f"{page.path.name}:{block.line}: {mistake}") from None

    def take(self, block: Block) -> None:
        kind, _, file = block.kind.partition(" file=")
        if file:
            (self.home / file).write_text(block.text, encoding="utf-8")
        match kind:
            case "sh":
                self.run(block.text)
            case "console":
                self.compare(block.text)
            case "ruby":
                self.run("regionlens-cli shell", block.text)
            case "sql":
                self.run("regionlens-cli sql", block.text)
            case "yaml" if file:
                self.run(f"regionlens-cli simulate {file}")
            case "yaml profiles":
                # Opening Local reads the whole file, and connects to none of the others.
                save = "export XDG_CONFIG_HOME=~/example; install -D /dev/stdin ~/example/regionlens/profiles.yaml"
                self.run(f"{save}; regionlens-cli shell < /dev/null", self.on_loopback(block.text))
            case "json":
                self.parse(block.text.splitlines() if file.endswith(".jsonl") else [block.text])
            case "sh not-run":
                self.run("bash -n", block.text)
                check_command_lines(block.text)
            case "text usage":
                check_command_lines(block.text)
            case "text diagram":
                pass
            case _:
                raise Mistake(f"No test knows a block of the kind '{block.kind}'. See docs/developing.md.")

    def on_loopback(self, text: str) -> str:
        for example, name in self.examples.items():
            text = re.sub(example, name, text)
        for address in ADDRESS.findall(text):
            if not re.fullmatch(r"127\.0\.0\.1:\d+", address):
                raise Mistake(f"{address} is none of the example hosts, so the block was not run")
        return text

    def run(self, script: str, standard_input: str = "") -> str:
        """Gives the standard output. Every command must succeed."""
        done = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", "trap 'echo \"Failed: $BASH_COMMAND\" >&2' ERR\n" + self.on_loopback(script)],
            input=standard_input,
            cwd=self.home,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if done.returncode != 0:
            raise Mistake(f"Exit status {done.returncode}\n{done.stdout[-1000:]}{done.stderr[-2000:]}")
        return done.stdout

    def compare(self, transcript: str) -> None:
        before, *steps = re.split(r"(?m)^\$ ", transcript)
        if before or not steps:
            raise Mistake("A console block starts with '$ '")
        for step in steps:
            command, _, shown = step.partition("\n")
            if (printed := self.run(command)) != shown:
                raise Mistake(f"{command}\nprints\n{printed}and the page shows\n{shown}")

    @staticmethod
    def parse(documents: list[str]) -> None:
        try:
            for document in documents:
                json.loads(document)
        except json.JSONDecodeError as error:
            raise Mistake(f"No JSON: {error}") from None
