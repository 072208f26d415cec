"""The confrontation table: an action level (NA) against a difficulty level (ND), then a d20."""

from rules.clans.settings import Settings
from rules.clans.training import na_band
from rules.clans.words import word
from rules.core.fields import Preset
from rules.core.outcome import Line, Reveals, Term, add_up
from rules.core.text import Text

D20 = 20
EVEN, LOWEST, HIGHEST = 10, 1, 19

# *Difficulté.* Ruling: the figure that each of the book's bands proposes.
_PROPOSED = {"natural": 2, "easy": 5, "awkward": 9, "hard": 12, "extreme": 15, "incredible": 19}
ND_BANDS = tuple(
    Preset(nd, word("nd", band), word("nd", band, "examples")) for band, nd in _PROPOSED.items()
)
_BAND_TOPS = {"natural": 3, "easy": 7, "awkward": 10, "hard": 13, "extreme": 17}
USUAL_ND = 9


def threshold(na: int, nd: int) -> int:
    """*Table de seuil*: this formula gives every one of its cells."""
    return max(LOWEST, min(HIGHEST, EVEN + na - nd))


def nd_band(nd: int) -> Text:
    return word("nd", next((band for band, top in _BAND_TOPS.items() if nd <= top), "incredible"))


def succeeds(face: int, limit: int, settings: Settings) -> bool:
    """*Comment savoir si vous réussissez votre action ?* Ruling: by default, a tie succeeds."""
    return face <= limit if settings.equal_succeeds else face < limit


def na_line(terms: tuple[Term, ...]) -> Line:
    na = add_up(terms)
    return Line("na", word("na"), Reveals.ACTOR, terms=terms, total=na, note=na_band(na))


def threshold_terms(na: int, nd: int) -> tuple[Term, ...]:
    """Terms that add up to the threshold, also where the table's edge holds it."""
    terms = (Term(word("base"), EVEN), Term(word("na-short"), na), Term(word("nd-short"), -nd))
    edge = threshold(na, nd) - add_up(terms)
    return (*terms, Term(word("table-edge"), edge)) if edge else terms


def tie_note(face: int, limit: int, settings: Settings) -> Text | None:
    return word("equal-fails") if face == limit and not settings.equal_succeeds else None
