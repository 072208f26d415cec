"""What a character has learnt, and the action level (NA) that it gives."""

from collections.abc import Iterable

from rules.clans.aptitudes import CHARACTERISTIC_OF, DRUIDS_ONLY, TAKES_SPECIALITY, Aptitude
from rules.clans.character import BONUS, Sheet, Training
from rules.clans.words import phrase, word
from rules.core.names import plain
from rules.core.outcome import Term, unless_zero
from rules.core.text import Text

OTHER_SPECIALITY = "*"
"""Stands for any speciality that the character has not learnt."""

NA_BANDS = (
    (19, "genius"),
    (16, "luminary"),
    (13, "expert"),
    (10, "specialist"),
    (7, "professional"),
    (4, "amateur"),
)


def na_band(na: int) -> Text:
    return word("na", next((name for lowest, name in NA_BANDS if na >= lowest), "pitiful"))


def aptitude_label(aptitude: Aptitude, speciality: str = "") -> Text:
    name = word("aptitude", aptitude)
    if speciality and aptitude in TAKES_SPECIALITY:
        other = speciality == OTHER_SPECIALITY
        which = word("other-speciality") if other else speciality
        return phrase("with-speciality", aptitude=name, speciality=which)
    return name


def free_aptitudes(sheet: Sheet) -> list[Training]:
    """*Langue* and *Us et coutumes* of one's own people. Ruling: free, at rank 0, and learnt."""
    named = ((Aptitude.LANGUAGE, sheet.native_language), (Aptitude.CUSTOMS, sheet.clan))
    return [Training(aptitude, 0, speciality=name) for aptitude, name in named if plain(name)]


def is_learnt(sheet: Sheet, row: Training) -> bool:
    return row.rank > 0 or any(
        (free.aptitude, plain(free.speciality)) == (row.aptitude, plain(row.speciality))
        for free in free_aptitudes(sheet)
    )


def is_barred(sheet: Sheet, aptitude: Aptitude) -> bool:
    """*Réservé Druide.* Ruling: no talent gets round it."""
    return aptitude in DRUIDS_ONLY and not sheet.druid


def reinforced_rank(row: Training) -> int:
    return row.rank + BONUS[row.reinforcement]


def learnt(sheet: Sheet, aptitude: Aptitude, speciality: str = "") -> Training | None:
    """The line that a test uses. If it names no speciality, the best one serves."""
    rows = [row for row in sheet.aptitudes if row.aptitude is aptitude and is_learnt(sheet, row)]
    if aptitude in TAKES_SPECIALITY:
        if speciality == OTHER_SPECIALITY:
            return None
        rows += [row for row in free_aptitudes(sheet) if row.aptitude is aptitude]
        wanted = plain(speciality)
        named = [row for row in rows if plain(row.speciality) == wanted]
        if named or wanted:
            rows = named
    return max(rows, key=reinforced_rank, default=None)


def best(sheet: Sheet, aptitudes: Iterable[Aptitude]) -> Training | None:
    rows = (learnt(sheet, aptitude) for aptitude in aptitudes)
    return max((row for row in rows if row), key=reinforced_rank, default=None)


def training_terms(row: Training | None) -> tuple[Term, ...]:
    if row is None:
        return ()
    rank = Term(aptitude_label(row.aptitude, row.speciality), row.rank)
    return (rank, *unless_zero(word("reinforcement"), BONUS[row.reinforcement]))


def na_terms(sheet: Sheet, aptitude: Aptitude, row: Training | None) -> tuple[Term, ...]:
    """*Action*: characteristic + rank + reinforcement. Ruling: unlearnt, the first alone."""
    characteristic = CHARACTERISTIC_OF[aptitude.family]
    return (Term(word(characteristic), sheet.score(characteristic)), *training_terms(row))
