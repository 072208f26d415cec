"""Sheets from a file: read for a first look, then accepted."""

from typing import Any

import msgspec
from msgspec.structs import replace

from bridge.exchange.outline import outline
from bridge.exchange.reading.found import Found
from bridge.exchange.reading.lexicon import lexicon_of
from bridge.exchange.reading.reader import read
from bridge.protocol import limits
from bridge.protocol.base import Kind, Values
from bridge.protocol.cards import Edit
from bridge.protocol.exchange import (
    Candidate,
    GetReading,
    ImportCharacters,
    Newcomer,
    Origin,
    Reading,
    Remark,
)
from bridge.table.commands.creating import add_characters
from bridge.table.commands.sheets import may_set, sheet_fields
from bridge.table.context import Context, Decision
from bridge.table.state import Character
from bridge.table.values import amend, fields_of
from bridge.table.view.sight import known_rules
from rules.core.errors import RefusalError
from rules.core.fields import ChoiceField, Field, FigureField, NumberField
from rules.core.game import notation_of
from rules.core.text import Text, say


def get_reading(context: Context, query: GetReading) -> Reading:
    gm, lexicon = context.audience.gm, lexicon_of(context.game, _known_rules(context))
    findings = read(query.content, [lexicon], gm=gm, starts=query.starts)
    sheet = notation_of(context.game).specimen if gm else context.game.sheet_type()
    fields = tuple(
        field
        for field in sheet_fields(context, sheet).values()
        if not isinstance(field, FigureField) and (gm or not field.gm_only)
    )
    return Reading(
        id=query.id,
        characters=tuple(_candidate(context, found) for found in findings.characters),
        remarks=findings.remarks,
        fields=fields,
        starts=findings.starts,
    )


def import_characters(context: Context, command: ImportCharacters) -> Decision:
    characters, withheld = [], []
    for newcomer in command.characters:
        character, labels = _character(context, newcomer)
        characters.append(character)
        withheld += [label for label in labels if label not in withheld]
    decision = add_characters(context, characters)
    edits = tuple(Edit(say("log-withheld", what=label)) for label in withheld)
    return replace(decision, card=decision.card and replace(decision.card, edits=edits))


def _character(context: Context, newcomer: Newcomer) -> tuple[Character, list[Text]]:
    """With the labels of what was left out."""
    withheld = _withheld(context, newcomer.values)
    values = {id_: value for id_, value in newcomer.values.items() if id_ not in withheld}
    character = Character(
        name=newcomer.name.strip(),
        public_description=newcomer.public_description,
        kind=Kind.PC,
        sheet=_sheet(context, values),
    )
    labels = list(withheld.values())
    if not context.audience.gm:
        labels += [say("reading-gauges")] if newcomer.gauges else []
        return character, labels + _reserved(newcomer.kind, newcomer.gm_notes)
    sheet = character.sheet
    for gauge, value in newcomer.gauges.items():
        if gauge not in {each.id for each in context.game.gauges}:
            raise RefusalError("bad_value", detail=gauge[: limits.DETAIL_LENGTH])
        sheet = context.game.set_gauge(sheet, gauge, value)
    character = replace(character, public_name=newcomer.public_name.strip())
    return replace(character, kind=newcomer.kind, gm_notes=newcomer.gm_notes, sheet=sheet), labels


def _sheet(context: Context, values: Values) -> Any:
    """A sheet arrives as it is: its wounds are not new ones."""
    game = context.game
    sheet = amend(
        game.sheet_type(), values, sheet_fields(context, notation_of(game).specimen).values()
    )
    return game.accept_sheet(sheet, sheet, context.state.rules)


def _reserved(kind: Kind | None, gm_notes: str) -> list[Text]:
    given = {"log-gm-kind": kind not in (None, Kind.PC), "log-gm-notes": bool(gm_notes)}
    return [say(key) for key, is_given in given.items() if is_given]


def _withheld(context: Context, values: Values) -> dict[str, Text]:
    """The values that this seat could not give a new character by hand, and their labels."""
    if context.audience.gm:
        return {}
    blank = context.game.sheet_type()
    game = context.game
    every = sheet_fields(context, notation_of(game).specimen)
    if game.npc_form:
        every = fields_of(game.npc_form(blank, _known_rules(context))) | every
    own, sheet = sheet_fields(context, blank), amend(blank, values, every.values())
    return {
        id_: every[id_].label if id_ in every else say("reading-gauges")
        for id_ in values
        if not may_set(own.get(id_), id_, blank, sheet)
    }


def _candidate(context: Context, found: Found) -> Candidate:
    game, gm = context.game, context.audience.gm
    found = found if gm else _permitted(context, found)
    sheet, notation = _sheet(context, found.values), notation_of(game)
    form = game.sheet_form(sheet, _known_rules(context))
    shared = lexicon_of(game, _known_rules(context)).fields
    told = [each for _, part in outline(game, form, msgspec.to_builtins(sheet)) for each in part]
    scores = (each.field for each in told if each.field.id in notation.scores)
    skills = (each for each in told if notation.listing and each.field.id == notation.listing.field)
    gauges = list(zip(game.gauges, game.status(sheet).gauges, strict=True))
    return Candidate(
        name=found.name,
        kind=found.kind,
        values=found.values,
        public_name=found.public_name if gm else "",
        public_description=found.public_description,
        gm_notes=found.gm_notes,
        summary=(
            *(
                say("reading-score", label=f.label, value=found.values.get(f.id, "?"))
                for f in scores
            ),
            *(text for each in skills for text in each.texts),
        ),
        remarks=found.remarks,
        origins={path: Origin(s.place.number, s.quoted) for path, s in found.sources.items()},
        lines=found.lines,
        own_fields=tuple(
            field
            for id_, field in fields_of(form).items()
            if isinstance(field, ChoiceField) and _values(field) - _values(shared.get(id_, field))
        ),
        gauges=tuple(
            NumberField(
                id=kind.id,
                label=kind.label,
                minimum=min(0, gauge.value),
                maximum=gauge.maximum,
                default=gauge.value,
            )
            for kind, gauge in gauges
            if gm
        ),
    )


def _known_rules(context: Context) -> Any:
    return known_rules(context.table, context.audience)


def _values(field: Field) -> set[str]:
    return {each.value for each in field.choices} if isinstance(field, ChoiceField) else set()


def _permitted(context: Context, found: Found) -> Found:
    """What a player may not set goes to their notes, for the GM to see."""
    withheld, notes = _withheld(context, found.values), notation_of(context.game).notes
    values = {id_: value for id_, value in found.values.items() if id_ not in withheld}
    moved = [*withheld, *(f"@{gauge.id}" for gauge in context.game.gauges)]
    moved += ["@kind"] if found.kind not in (None, Kind.PC) else []
    typed = {found.sources[path]: None for path in moved if notes and path in found.sources}
    kept = values.get(notes, "").split("\n")
    if added := [each.text for each in typed if each.text not in kept]:
        values[notes] = "\n".join([*kept, *added]).strip()
    labels = [label for id_, label in withheld.items() if found.sources.get(id_) not in typed]
    labels += _reserved(None if found.sources.get("@kind") in typed else found.kind, found.gm_notes)
    remarks = (
        *(each for each in found.remarks if each.field != "@kind"),
        *(Remark(s.place.number, say("reading-withheld-line", text=s.quoted)) for s in typed),
        *(
            Remark(None, say("reading-withheld", what=w))
            for w in {w.key: w for w in labels}.values()
        ),
    )
    lines = tuple(
        replace(line, fields=tuple({notes if f in moved else f: None for f in line.fields}))
        for line in found.lines
    )
    return replace(found, values=values, kind=None, gm_notes="", remarks=remarks, lines=lines)
