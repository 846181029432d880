import random

from tests.support import random_words, sql


def contents(db, name):
    (dictionary_id,), *_ = sql(db, "SELECT id FROM dictionaries WHERE name = ?", name)
    return [
        sorted((row[1:] for row in sql(db, query, dictionary_id)), key=str)
        for query in (
            "SELECT * FROM words WHERE dictionary_id = ?",
            "SELECT * FROM buckets WHERE dictionary_id = ?",
            "SELECT id, words, letters FROM dictionaries WHERE id = ?",
        )
    ]


def test_edits_leave_what_a_fresh_import_would_make(make, db):
    chance, pool = random.Random(4), random_words(4, 150, "abéя", (1, 2, 3, 4))
    words = {word for word in pool if "я" not in word}
    edited = make(sorted(words), language="fr")
    for _ in range(8):
        added, dropped = chance.sample(pool, 8), chance.sample(pool, 5)
        edited.add(*added)
        edited.drop(*dropped)
        words = words.union(added).difference(dropped)
        assert contents(db, edited.name) == contents(db, make(sorted(words), language="fr").name)


def test_a_bad_word_stops_the_whole_edit(cli, make):
    name = make("cat").name
    assert cli("dict", "add", name, "dog", "c3po").refused("c3po")
    assert cli("dict", "drop", name, "cat").refused("dict remove")
    assert cli("dict", "drop", name, "emu").status == 1
    assert cli("dict", "add", name, "CAT", "Cot", "--json").json == {"added": ["cot"]}
    assert cli("dict", "export", name).lines == ["cat", "cot"]


def test_info_and_diff(cli, make):
    first, second = make("cat cot gold").name, make("cot dog").name
    assert cli("dict", "info", first, "--json").json["lengths"] == {"3": 2, "4": 1}
    assert cli("dict", "diff", first, second).lines == ["-cat", "-gold", "+dog"]


def test_removal_gives_space_back(cli, make, db):
    make("cat")
    small = db.stat().st_size
    name = make(random_words(1, 5000, "abcdefgh", (6,))).name
    assert db.stat().st_size > 4 * small
    assert cli("dict", "remove", name).refused("--yes")
    assert cli("dict", "remove", name, "--yes").status == 0
    assert db.stat().st_size == small


def test_wordlist_copies_do_not_pile_up(store, write, db):
    for number in range(8):
        assert store.wordlist(write("a" * (number + 1), f"{number % 6}.txt")).export()
    assert sql(db, "SELECT length FROM word_list ORDER BY 1") == [(6,), (7,), (8,)]


def test_a_letter_leaves_with_its_last_word(make, store):
    make("cat zap").drop("zap")
    assert store.info().letters == "act"
