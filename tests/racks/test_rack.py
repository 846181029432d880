import pytest

from wordgraph.racks.rack import subtract


def words(plays):
    return [play.word for play in plays]


def test_add(make):
    assert sorted(words(make("AA AD ADD DAD BAD").racks.plays("ADD"))) == ["ad", "add", "dad"]


def test_subtraction_stops_at_zero():
    assert subtract("bbbfffff", "bbbfffzzz") == "ff"


def test_each_word_is_listed_once(english):
    found = words(english.racks.plays("america"))
    assert [found.count(word) for word in ("are", "area", "arm")] == [1, 1, 1]


@pytest.mark.parametrize(
    ("rack", "count"),
    [("retains", 256), ("retain?", 1408), ("retai??", 5057), ("abcdefghijklmno", 1800)],
)
def test_counts_on_enable(enable, rack, count):
    scores = [play.score for play in enable.racks.plays(rack)]
    assert len(scores) == count
    assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize("blank", "?_.")
def test_blanks_score_nothing_and_are_named(cli, make, blank):
    make("quiz zip")
    found = cli("rack", f"QUI{blank}P", "--json").json["words"]
    assert [(w["word"], w["score"], w["blanks"]) for w in found] == [
        ("quiz", 12, "z"),
        ("zip", 4, "z"),
    ]


def test_nothing_and_nonsense(cli, make):
    make("cat")
    nothing = cli("rack", "xyz", "--json")
    assert (nothing.status, nothing.json["words"]) == (1, [])
    assert cli("rack", "ab3").refused("'3'")
    assert cli("rack", "").refused("empty")
    assert cli("rack", "?" * 101).refused("limit")
