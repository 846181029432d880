import json
import os
import subprocess

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from tests.support import command, in_terminal
from wordgraph.cli.app import root
from wordgraph.cli.prompt import CommandCompleter
from wordgraph.cli.session import Session


def test_each_line_gets_its_answer_and_a_bad_one_ends_nothing(cli, make):
    make("cat cot cog dog")
    script = "\ufeffchain cat dog\r\n\n# a comment\nchian\nrack 'x\nshell\nmatch #@g\nrack zzz\n"
    result = cli("shell", stdin=script)
    assert (result.status, result.lines) == (2, ["cat cot cog dog", "cog", "dog"])
    assert [line[:13] for line in result.err.splitlines()[:3]] == [
        f"Error: line {n}" for n in "456"
    ]
    assert cli("shell", stdin="rack zzz\nexit\nnonsense\n").status == 0


def test_a_program_can_converse_while_the_dictionary_changes(cli, make, db):
    name = make("cat cot cog dog").name
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    elsewhere = os.environ | {"WORDGRAPH_DB": str(db.with_name("other.db"))}
    with subprocess.Popen(command(db, "shell"), text=True, env=elsewhere, **pipes) as shell:

        def ask(line):
            print(line, "--json", file=shell.stdin, flush=True)
            return json.loads(shell.stdout.readline())

        assert ask("chain cat dog --count")["count"] == 1
        assert "not in the dictionary" in ask("chain cat dot")["error"]
        cli("dict", "add", name, "dot")
        assert ask("chain cat dog --count")["count"] == 2


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("ch", ["chain"]),
        ("wordle s", ["score", "suggest"]),
        ("chain cat dog --fa", ["--familiar"]),
        ("rack abc -d ", ["english", "made0"]),
        ("dict use m", ["made0"]),
        ("dict add made0 ", []),
    ],
)
def test_completion_at_the_prompt(make, typed, expected):
    make("cat")
    found = CommandCompleter(root(), Session()).get_completions(Document(typed), CompleteEvent())
    assert [completion.text for completion in found] == expected


def test_completion_in_bash(make):
    make("cat")
    line = (
        "COMP_WORDS='wordgraph rack -d m' COMP_CWORD=3 _WORDGRAPH_COMPLETE=complete_bash wordgraph"
    )
    assert in_terminal(line) == "made0\n"
