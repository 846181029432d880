"""No output option overwrites an input or a store, and none leaves half a file."""

import os
import resource
import shutil
import subprocess

import pytest

from tests.support import command, process

WRITERS = {
    ".json": "wordle optimal --length 3 --tree",
    ".svg": "chain cat cot --draw",
    ".dot": "graph export",
}
every_writer = pytest.mark.parametrize(("suffix", "line"), WRITERS.items())


@every_writer
@pytest.mark.parametrize("link", [None, os.symlink, os.link])
@pytest.mark.parametrize("victim", ["store", "other store", "word list"])
def test_what_is_needed_is_not_overwritten(cli, write, tmp_path, suffix, line, link, victim):
    files = {name: tmp_path / f"{name}{suffix}" for name in ("store", "other store")}
    files["word list"] = write("cat\ncot\n", f"list{suffix}")
    asking = "--db", files["store"], *line.split()
    cli("--db", files["store"], "rack", "cat", "--wordlist", files["word list"])
    shutil.copy(files["store"], files["other store"])
    target, before = files[victim], files[victim].read_bytes()
    if link:
        link(files[victim], target := tmp_path / f"link{suffix}")
    assert cli(*asking, target, "--wordlist", files["word list"]).refused("would be lost")
    assert files[victim].read_bytes() == before


def test_nor_is_a_stores_journal_or_a_shells_script(make, cli, db, write):
    make("cat cot")
    assert cli(*WRITERS[".json"].split(), f"{db}-journal").refused("the store beside it")
    script = write(f"{WRITERS['.json']} {db.parent / 'script.txt'}\n", "script.txt")
    with script.open() as stdin:
        assert process(db, "shell", stdin=stdin).refused("this command reads it")
    assert script.read_text().startswith("wordle")


@pytest.mark.parametrize("suffix", [".json", ".dot"])
def test_a_full_disk_leaves_the_old_file(make, db, write, tmp_path, suffix):
    make("cat cot cut bat hat")
    old = write("old", f"out{suffix}")
    before = sorted(tmp_path.iterdir())

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

    assert process(db, *WRITERS[suffix].split(), old, preexec_fn=small_disk).refused("written")
    assert (old.read_text(), sorted(tmp_path.iterdir())) == ("old", before)


@every_writer
def test_a_replaced_file_keeps_its_permissions(make, cli, write, suffix, line):
    make("cat cot")
    (old := write("old", f"out{suffix}")).chmod(0o600)
    assert cli(*line.split(), old).status == 0
    assert "cat" in old.read_text() and old.stat().st_mode & 0o777 == 0o600


def test_standard_output_is_written_to_and_not_replaced(make, db, write):
    make("cat cot")
    with (log := write("earlier\n", "log")).open("a") as stdout:
        subprocess.run(command(db, *WRITERS[".json"].split(), "/dev/stdout"), stdout=stdout)
    assert log.read_text().startswith("earlier\ncat\n")
