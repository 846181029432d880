"""Words from tiles."""

from wordgraph.alphabet import tally
from wordgraph.api.lexicon import Facet, current
from wordgraph.racks.plays import Play, ordered, plays
from wordgraph.racks.rack import Rack
from wordgraph.racks.tiles import tile_set


class Racks(Facet):
    @current
    def plays(self, tiles: str) -> list[Play]:
        """Every word that the tiles make, best first. A blank is ?, _ or a dot."""
        lexicon = self._lexicon
        rack, values = Rack.parse(tiles, lexicon.alphabet), tile_set(None, lexicon.alphabet)
        if rack.ways(len(lexicon.edition.letters)) < 40_000:
            tallies = set(map(tally, rack.draws(lexicon.edition.letters)))
            words = lexicon.reader.words_with_tallies(tallies)
        else:
            words = lexicon.reader.words_using(rack.letters, rack.blanks, 1, rack.size)
        return ordered(plays(words, rack, [""], values, exact=False), "score", values)
