import json
import random
from collections import Counter

import pytest

from tests.support import in_terminal, sql
from wordgraph.letters.alphabet import Alphabet

TAMIL = "வணக்கம் வணக்கல் பணக்கல் கல் பல் மரம் பால் கால் கம்"


@pytest.mark.parametrize(
    ("language", "entry", "found_by", "not_by"),
    [
        ("pt", "limão", "limao", "lima"),
        ("ru", "ёжный", "ежный", "ежныи"),
        ("uk", "ї́жа", "їжа", "іжа"),
        ("he", "שָׁלוֹם", "שלומ", "שלו"),
        ("nl", "ĳsbeer", "IJSBEER", "ysbeer"),
        ("ca", "col·legí", "collegi", "colegi"),
        ("cs", "žák", "ŽÁK", "zak"),
        ("ta", "கொடி", "க\u0bc6\u0bbeடி", "கடி"),
    ],
)
def test_rules(make, language, entry, found_by, not_by):
    words = make([entry], language=language)
    assert found_by in words and not_by not in words
    assert [play.word for play in words.racks.plays(found_by)] == words.export()


def test_a_language_without_rules_gets_a_notice(cli, write):
    assert "no rules" in cli("import", write("jambo"), "--language", "sw").err
    assert cli("import", write("mãe", "pt.txt"), "--language", "pt").err == ""


def test_a_stored_dictionary_keeps_its_rules(make, db):
    words = make("limão")  # As the first release stored Portuguese, to which it gave no rules.
    sql(db, "DROP TRIGGER by_hand_change_dictionary")
    sql(db, "UPDATE dictionaries SET alphabet = ?, stamp = 'old'", json.dumps({"language": "pt"}))
    assert "limão" in words and "limao" not in words


def test_german_nouns_are_not_names(make, db):
    make("Haus gehen laufen", language="de")
    assert sql(db, "SELECT commonness FROM word_list WHERE word = 'haus'") == [(None,)]
    assert " M [A] S [S][E]" in in_terminal("wordgraph wordle score hause maße -d made0")


@pytest.mark.parametrize(
    ("language", "letters"),
    [("ta", "வ ண க் க ம்"), ("hi", "न म स्ते"), ("hi", "हिं दी"), ("bn", "বাং লা"), ("ml", "മ ല യാ ളം")],
)
def test_a_letter_is_a_grapheme_cluster(make, language, letters):
    word = letters.replace(" ", "")
    words = make([word], language=language)
    assert words.letters(word) == tuple(letters.split())
    assert words.lengths() == {len(letters.split()): 1}


def test_every_puzzle_counts_clusters_and_shows_text(make, cli):
    name = make(TAMIL, language="ta").name
    assert cli("chain", "வணக்கம்", "பணக்கல்").lines == ["வணக்கம் வணக்கல் பணக்கல்"]
    assert cli("wordle", "filter", "வணக்கல்:22220").lines == ["வணக்கம்"]
    assert cli("wordle", "score", "வணக்கம்", "கம்வணக்", "-d", name, "--notation", "digits").lines == [
        "11111"
    ]
    assert [row.split("\t")[0] for row in cli("rack", "ல் க ப").lines] == ["கல்", "பல்"]
    assert cli("match", "?ல்").lines == ["கல்", "கால்", "பல்", "பால்"]
    for line in [
        "chain கல் பால் --all", "chain கல் மல்", "graph check கல் பால்", "graph neighbors கல்",
        "rack வணக்க?மல்", "word கல்", "word ல்", "anagram கல்பல்", "bee வணக்கம்ல்ப -c க",
        "bee வணக்கம்ல்ப -c க --hints", "wordle filter வணக்கல்:22220 --regex", "dict info",
        "wordle suggest", "wordle optimal", "wordle review வணக்கம் பணக்கல்", "judge கல் மல்",
    ]:  # fmt: skip
        for result in (cli(*line.split()), cli(*line.split(), "--json")):
            assert result.status < 2 or "not in the dictionary" in result.err, result
            assert max(result.out + result.err) < "\U000f0000" and "\\U" not in result.err, line
    shown = in_terminal("printf 'chain கல் பல்\nrack கல்?\nwordle play\nவணக்கல்' | wordgraph shell")
    assert "க → ப" in shown and "[க்]" in shown and max(shown) < "\U000f0000"


def test_the_views_and_edits_count_clusters_too(make, db):
    chance, letters = random.Random(1), ["क", "ते", "स्ते", "ति", "त"]
    pool = sorted({tuple(chance.choices(letters, k=chance.randint(1, 3))) for _ in range(60)})
    texts = ["".join(word) for word in pool]
    edited = make([*texts[10:], "मा"], language="hi")
    edited.add(texts[:10])
    edited.drop("मा")
    make(texts, language="hi")
    for table in ("words", "buckets"):
        first, second = (
            sql(db, f"SELECT * FROM {table} WHERE dictionary_id = {n}") for n in (1, 2)
        )
        assert [row[1:] for row in first] == [row[1:] for row in second]
    assert len(sql(db, "SELECT DISTINCT letters FROM dictionaries")) == 1
    tallies = sql(db, "SELECT word, letter, count FROM letter_tallies WHERE dictionary = 'made0'")
    assert sorted(tallies) == sorted(
        ("".join(w), *pair) for w in pool for pair in Counter(w).items()
    )
    assert ("क_", "कत") in sql(db, "SELECT pattern, word FROM wildcard_buckets")


def test_many_languages_have_rules():
    codes = "ar bg bn ca cs cy da de el es fi fr he hi hu it nl no pl pt ro ru sv ta tr uk"
    assert all(Alphabet.of(code).has_rules for code in codes.split())
