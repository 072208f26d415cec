"""Edits made by hand to a character or to one of its gauges."""

from collections.abc import Iterator

from msgspec import UNSET
from msgspec.structs import replace

from bridge.protocol.base import Kind
from bridge.protocol.cards import Edit, SheetCard, Who
from bridge.protocol.commands.characters import AdjustGauge, EditCharacter, ForgetPerson, SetGauge
from bridge.table.commands.fights import with_someone_acting
from bridge.table.commands.sheets import edited_sheet, new_warnings, sheet_form
from bridge.table.context import Context, Decision
from bridge.table.edits import describe
from bridge.table.state import Character
from bridge.table.values import fields_of, labels_of, require_unchanged
from rules.core.errors import RefusalError
from rules.core.status import GaugeKind
from rules.core.text import Text, say, verbatim

_OWN_TEXTS = {
    "name": say("log-name"),
    "public_name": say("field-public-name"),
    "public_description": say("field-public-description"),
    "gm_notes": say("log-gm-notes"),
}
"""What `replaces` may name besides the sheet's fields, with the label of each."""
_GIVEN = (*_OWN_TEXTS, "portrait", "kind", "archived", "revealed", "open")


def edit(context: Context, command: EditCharacter) -> Decision:
    before = context.character(command.character)
    fields = fields_of(sheet_form(context, before, before.sheet))
    replaces = dict(command.replaces)
    for name, label in _OWN_TEXTS.items():
        if name in replaces and replaces.pop(name) != getattr(before, name):
            raise RefusalError("stale_value", field=label)
    require_unchanged(before.sheet, replaces, labels_of(fields))
    if isinstance(command.portrait, str):
        context.require_image(command.portrait)
    given = {name: value for name in _GIVEN if (value := getattr(command, name)) is not UNSET}
    after = replace(before, sheet=edited_sheet(context, before, command.values), **given)
    after = replace(after, name=after.name.strip(), public_name=after.public_name.strip())
    if after == before:
        return Decision()
    fields |= fields_of(sheet_form(context, before, after.sheet))
    edits = (
        *_describe_own(before, after),
        *describe(fields, before.sheet, after.sheet),
    )
    warnings = new_warnings(context, before, after.sheet)
    actor = Who(command.character, after.name)
    for_players = after.sheet != before.sheet or any(not each.gm_only for each in edits)
    characters = context.state.characters | {command.character: after}
    decision = Decision(
        state=replace(context.state, characters=characters),
        card=context.card(
            SheetCard, say("log-edited"), actor=actor, edits=edits, warnings=warnings
        ),
        gm_only=not for_players or _is_gm_preparation(context, after),
    )
    return decision if after.in_play else with_someone_acting(context, decision)


def forget_person(context: Context, command: ForgetPerson) -> Decision:
    people = context.table.people.copy()
    return Decision(people=people if people.pop(command.character, None) else None)


def set_gauge(context: Context, command: SetGauge) -> Decision:
    kind, value = _gauge(context, command)
    if command.replaces not in (None, value):
        raise RefusalError("stale_value", field=kind.label)
    return _with_gauge(context, command, command.value, say("log-gauge-set", gauge=kind.label))


def adjust_gauge(context: Context, command: AdjustGauge) -> Decision:
    kind, value = _gauge(context, command)
    title = say("log-gauge-raised" if command.by > 0 else "log-gauge-lowered", gauge=kind.label)
    return _with_gauge(context, command, value + command.by, title) if command.by else Decision()


def _gauge(context: Context, command: SetGauge | AdjustGauge) -> tuple[GaugeKind, int]:
    """The gauge that a command names, and its present value."""
    gauges = context.table.statuses[command.character].gauges
    for kind, gauge in zip(context.game.gauges, gauges, strict=True):
        if kind.id == command.gauge:
            return kind, gauge.value
    raise RefusalError("unknown_gauge", gauge=command.gauge)


def _with_gauge(
    context: Context, command: SetGauge | AdjustGauge, value: int, title: Text
) -> Decision:
    character = context.character(command.character)
    sheet = context.game.set_gauge(character.sheet, command.gauge, value)
    if sheet == character.sheet:
        return Decision()
    return Decision(
        state=context.state.with_sheets({command.character: sheet}),
        card=context.card(SheetCard, title, actor=context.who(command.character)),
        gm_only=_is_gm_preparation(context, character),
    )


def _is_gm_preparation(context: Context, character: Character) -> bool:
    return context.audience.gm and character.kind is not Kind.PC


def _describe_own(before: Character, after: Character) -> Iterator[Edit]:
    if before.name != after.name:
        yield Edit(say("log-name"), verbatim(before.name), verbatim(after.name))
    if before.public_name != after.public_name:
        old, new = (verbatim(each.public_name or "—") for each in (before, after))
        yield Edit(_OWN_TEXTS["public_name"], old, new, gm_only=True)
    if before.public_description != after.public_description:
        yield Edit(_OWN_TEXTS["public_description"])
    if before.portrait != after.portrait:
        yield Edit(say("log-portrait"))
    if before.kind != after.kind:
        old, new = say(f"log-kind-{before.kind}"), say(f"log-kind-{after.kind}")
        yield Edit(say("log-gm-kind"), old, new, gm_only=True)
    if before.gm_notes != after.gm_notes:
        yield Edit(say("log-gm-notes"), gm_only=True)
    for flag in ("archived", "revealed", "open"):
        if (value := getattr(after, flag)) != getattr(before, flag):
            yield Edit(say(f"log-gm-{flag}-{'on' if value else 'off'}"), gm_only=True)
