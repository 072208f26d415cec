"""The sheet's aptitudes: those that are learnt, with their NA, and all the others."""

from rules.clans.aptitudes import CHARACTERISTIC_OF, TAKES_SPECIALITY, Aptitude, Family
from rules.clans.character import MAX_APTITUDES, MAX_SCORE, NAME_LENGTH, Sheet, Training
from rules.clans.forms.widgets import aptitude_choices
from rules.clans.training import free_aptitudes, is_barred, learnt, na_band, na_terms
from rules.clans.words import WORDS, phrase, word
from rules.core.fields import ChoiceField, FigureField, NumberField, RowsField, TextField
from rules.core.forms import Layout, Section
from rules.core.outcome import add_up
from rules.core.text import Text, verbatim

FREE_APTITUDE_FIELDS = {Aptitude.LANGUAGE: "native_language", Aptitude.CUSTOMS: "clan"}

_NEW = Training()
_ROWS = RowsField(
    id="aptitudes",
    label=word("aptitudes"),
    add_label=word("add-aptitude"),
    max_rows=MAX_APTITUDES,
    details=("speciality",),
    columns=(
        ChoiceField(
            id="aptitude",
            label=word("aptitude"),
            choices=aptitude_choices(Aptitude),
            default=_NEW.aptitude.value,
        ),
        TextField(id="speciality", label=word("speciality"), max_length=NAME_LENGTH),
        NumberField(id="rank", label=word("rank"), minimum=0, maximum=MAX_SCORE, default=_NEW.rank),
        WORDS.choice("reinforcement", _NEW.reinforcement),
    ),
)
LEARNT_SECTION = Section("aptitudes", word("aptitudes"), Layout.STACK, (_ROWS,))


def _na_note(sheet: Sheet, row: Training) -> Text:
    if is_barred(sheet, row.aptitude):
        return word("druids-only")
    na = add_up(na_terms(sheet, row.aptitude, learnt(sheet, row.aptitude, row.speciality)))
    return phrase("na-note", na=na, band=na_band(na))


def aptitude_notes(sheet: Sheet) -> dict[str, Text]:
    notes = {
        FREE_APTITUDE_FIELDS[row.aptitude]: _na_note(sheet, row) for row in free_aptitudes(sheet)
    }
    for index, row in enumerate(sheet.aptitudes):
        notes[f"aptitudes.{index}"] = _na_note(sheet, row)
        wanted = row.aptitude if row.aptitude in TAKES_SPECIALITY else "none"
        notes[f"aptitudes.{index}.speciality"] = word("speciality", wanted)
    return notes


def untrained(sheet: Sheet) -> list[Aptitude]:
    """Those with no line on the sheet, and those of which another speciality can be tried."""
    listed = {row.aptitude for row in sheet.aptitudes} - TAKES_SPECIALITY
    return [one for one in Aptitude if one not in listed and not is_barred(sheet, one)]


def untrained_id(family: Family) -> str:
    return f"untrained_{family}"


def untrained_section(sheet: Sheet, family: Family) -> Section:
    """A button for each of the family's other aptitudes, which all have the same NA."""
    na = verbatim(sheet.score(CHARACTERISTIC_OF[family]))
    figure = FigureField(id=f"{untrained_id(family)}_na", label=word("na-short"), value=na)
    label = word("section-untrained", family)
    return Section(untrained_id(family), label, Layout.GRID, (figure,), folded=True)
