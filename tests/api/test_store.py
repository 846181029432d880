import pytest

import wordgraph
from tests.support import sql


def test_a_name_is_not_overwritten_by_accident(cli, write):
    assert (
        cli("import", write("cat"), "--json").json.items() >= {"name": "words", "words": 1}.items()
    )
    assert cli("import", write("dog")).refused("--replace")
    assert cli("import", write("dog"), "--name", "english").refused("--replace")
    assert cli("dict", "export", "words").lines == ["cat"]
    assert cli("import", write("dog"), "--replace").status == 0
    assert cli("dict", "export", "words").lines == ["dog"]


def test_the_default_is_chosen_and_survives_a_replacement(cli, write, db):
    cli("import", write("cat"))
    cli("dict", "use", "words")
    cli("import", write("act"), "--replace")
    assert cli("rack", "tac").lines == ["act\t5"]
    assert cli("dict", "list").lines == ["words\t1"]
    assert cli("dict", "path").lines == [str(db)]


def test_a_wordlist_is_reused_until_it_changes(store, write, db):
    file = write("cat")
    assert store.wordlist(file).export() == ["cat"]
    stamps = sql(db, "SELECT stamp FROM dictionaries")
    assert wordgraph.Store(db).wordlist(file).export() == ["cat"]
    assert sql(db, "SELECT stamp FROM dictionaries") == stamps
    write("dog")
    assert store.wordlist(file).export() == ["dog"]
    assert store.dictionaries() == []


def test_a_warm_dictionary_notices_changes(store, write, db):
    store.import_files(write("cat\ncot\ndot"))
    warm = store.dictionary("words")
    assert warm.chains.best("cat", "dot").words == ("cat", "cot", "dot")
    wordgraph.Store(db).import_files(write("cat\ndat\ndot"), replace=True)
    assert warm.chains.best("cat", "dot").words == ("cat", "dat", "dot")
    db.unlink()
    with pytest.raises(wordgraph.StoreError, match="no dictionary named 'words'"):
        warm.export()
