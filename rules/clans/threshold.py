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
ND_BANDS = (
    Preset(2, word("nd-natural")),
    Preset(5, word("nd-easy")),
    Preset(9, word("nd-awkward")),
    Preset(12, word("nd-hard")),
    Preset(15, word("nd-extreme")),
    Preset(19, word("nd-incredible")),
)
USUAL_ND = 9


def threshold(na: int, nd: int) -> int:
    """*Table de seuil*: this formula gives every one of its cells."""
    return max(LOWEST, min(HIGHEST, EVEN + na - nd))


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
