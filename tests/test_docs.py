"""The manual's examples are run. `pytest tests/test_docs.py --refresh-docs` rewrites them."""

import doctest
import re
import shutil

import pytest

import wordgraph
from tests.support import ROOT, in_terminal, sql
from wordgraph.cli.app import root

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(kind):
    return re.compile(rf"(?<=^```{kind}\n).*?(?=^```$)", re.MULTILINE | re.DOTALL)


def pages_with(kind):
    pages = [page for page in PAGES if blocks(kind).search(page.read_text("utf-8"))]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def workplace(db, english_db, monkeypatch):
    shutil.copy(english_db, db)
    monkeypatch.chdir(db.parent)


@pages_with("console")
def test_terminal_examples(page, workplace, request):
    def rerun(block):
        commands = re.findall(r"^\$ (.*)$", block[0], re.MULTILINE)
        return "".join(f"$ {line}\n{in_terminal(line)}" for line in commands)

    written = page.read_text("utf-8")
    fresh = blocks("console").sub(rerun, written)
    if request.config.getoption("--refresh-docs"):
        page.write_text(fresh, "utf-8")
    else:
        assert fresh == written


@pages_with("pycon")
def test_python_examples(page, workplace):
    source = "\n".join(blocks("pycon").findall(page.read_text("utf-8")))
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, None, None)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted and not results.failed


@pages_with("sql")
def test_sql_examples(page, english_db):
    """Each query ends with a comment that gives its first row."""
    for block in blocks("sql").findall(page.read_text("utf-8")):
        query, first_row = block.split("-- first row: ")
        assert "|".join(map(str, sql(english_db, query)[0])) == first_row.strip()


def commands(group=None, prefix=""):
    group = group or root()
    for name in group.list_commands(None):
        found = group.get_command(None, name)
        if hasattr(found, "list_commands"):
            yield from commands(found, f"{prefix}{name} ")
        else:
            yield prefix + name, found


def test_every_command_and_option_is_documented():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    missing = [name for name, _ in commands() if name not in manual]
    options = {p.opts[0] for _, found in commands() for p in found.params if p.opts[0][0] == "-"}
    assert missing + [option for option in options if option not in manual] == []


def test_every_python_name_is_documented():
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    assert [name for name in wordgraph.__all__ if name not in page] == []
    assert all(hasattr(wordgraph, name) for name in wordgraph.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\w\w`?\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
