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


def test_only_the_three_newest_wordlist_copies_are_kept(store, make, write, db):
    make(["x" * 20])
    steps = zip("dbacdb", ["d", "db", "dba", "bac", "acd", "cdb"], strict=True)
    for length, (name, kept) in enumerate(steps, 1):
        assert store.wordlist(write(name * length, f"{name}.txt")).export()
        rows = sql(db, "SELECT substr(word, 1, 1) FROM word_list ORDER BY length")
        assert "".join(letter for (letter,) in rows) == kept + "x"
    assert store.wordlist(write("e", "d.txt")).export() == ["e"]  # Its own old copy makes room.
    assert len(sql(db, "SELECT * FROM word_list")) == 4


def test_a_letter_leaves_with_its_last_word(make, store):
    make("cat zap").drop("zap")
    assert store.info().letters == "act"


def test_an_added_word_is_an_answer_only_where_all_are(make):
    for answers, expected in [(None, ("cat", "dog")), (["cat"], ("cat",))]:
        (words := make("cat", answers=answers)).add("dog")
        assert words.wordle.filter(length=3).answers == expected
