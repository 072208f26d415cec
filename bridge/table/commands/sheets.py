"""A character's sheet, with what the seat may do from it."""

from typing import Any

import msgspec
from msgspec.structs import replace

from bridge.protocol.base import Kind, Values
from bridge.protocol.queries import GetGmActions, GetSheet, GmActions, Sheet
from bridge.table.context import Context
from bridge.table.state import Character
from bridge.table.values import amend, fields_of
from bridge.table.view.sight import known_rules
from rules.core.errors import RefusalError
from rules.core.fields import ChoiceField, ChoicesField, Field, FigureField, RowsField
from rules.core.forms import ActionForm, Form
from rules.core.text import Text, say


def get_sheet(context: Context, query: GetSheet) -> Sheet:
    character = context.character(query.character)
    sheet = edited_sheet(context, character, query.draft)
    form = sheet_form(context, character, sheet)
    form = replace(form, warnings=(*_fate(context, query.character, sheet), *form.warnings))
    if character.kind is Kind.TEMPLATE:
        form = replace(form, actions=(), offers=())
    gm = context.audience.gm
    return Sheet(
        id=query.id,
        character=query.character,
        form=form if gm else _for_player(context, form),
        values=msgspec.to_builtins(sheet),
        gm_notes=character.gm_notes if gm else None,
    )


def get_gm_actions(context: Context, query: GetGmActions) -> GmActions:
    return GmActions(id=query.id, actions=context.game.gm_actions(context.state.rules))


def sheet_form(context: Context, character: Character, sheet: Any) -> Form:
    """The form of a stored character, with this sheet in place of its own."""
    game, characters = context.game, context.state.characters
    own = (id_ for id_ in context.audience.characters if characters.get(id_) is character)
    form = game.sheet_form if character.kind is Kind.PC else game.npc_form or game.sheet_form
    return form(sheet, known_rules(context.table, context.audience, own))


def _fate(context: Context, character: str, draft: Any) -> tuple[Text, ...]:
    """A warning if saving a draft would kill or fell the character, or bring them back to life."""
    before, after = context.table.statuses[character], context.game.status(draft)
    if before.dead != after.dead:
        return (say("warning-would-die" if after.dead else "warning-would-revive"),)
    return (say("warning-would-fall"),) if after.down and not before.down else ()


def new_warnings(context: Context, before: Character, after: Any) -> tuple[Text, ...]:
    """For the GM's log: the warnings that a player's change has brought on a sheet."""
    if context.audience.gm:
        return ()
    old, new = (sheet_form(context, before, each) for each in (before.sheet, after))
    return tuple(warning for warning in new.warnings if warning not in old.warnings)


def sheet_fields(context: Context, sheet: Any) -> dict[str, Field]:
    """The fields of a player character who is not at the table yet."""
    return fields_of(context.game.sheet_form(sheet, known_rules(context.table, context.audience)))


def edited_sheet(context: Context, character: Character, values: Values) -> Any:
    """A character's sheet with these values, if the seat may set them."""
    sheet = character.sheet
    if not values:
        return sheet
    fields = fields_of(sheet_form(context, character, sheet))
    edited = amend(sheet, values, fields.values())
    if not context.audience.gm:
        for name in values:
            _require_player_field(fields.get(name), name, sheet, edited)
    return context.game.accept_sheet(sheet, edited, context.state.rules)


def may_set(field: Field | None, name: str, before: Any, after: Any) -> bool:
    """Whether a player may make this change to one attribute."""
    try:
        _require_player_field(field, name, before, after)
    except RefusalError:
        return False
    return True


def _require_player_field(field: Field | None, name: str, before: Any, after: Any) -> None:
    old, new = getattr(before, name), getattr(after, name)
    if old == new:
        return
    if field is None or field.gm_only or isinstance(field, FigureField):
        raise RefusalError("gm_field", field=field.label if field else name)
    if isinstance(field, ChoiceField | ChoicesField):
        # A secret weapon is refused just as one that does not exist.
        added = {new} if isinstance(field, ChoiceField) else set(new) - set(old)
        if not added <= {choice.value for choice in field.choices}:
            raise RefusalError("no_such_choice", field=field.label)
    if isinstance(field, RowsField):
        for column in (each for each in field.columns if each.gm_only):
            was, now = (
                sorted(v for row in rows if (v := getattr(row, column.id)) != column.default)
                for rows in (old, new)
            )
            if was != now:
                raise RefusalError("gm_field", field=column.label)


def _for_player(context: Context, form: Form) -> Form:
    barred = {action.id for action in context.game.actions if action.gm_only}
    return replace(
        form,
        actions=tuple(_own_options(context, a) for a in form.actions if a.id not in barred),
        offers=tuple(offer for offer in form.offers if offer.action not in barred),
    )


def _own_options(context: Context, form: ActionForm) -> ActionForm:
    action = context.game.action(form.id)
    barred = action.gm_options
    if not context.rights.choose_defence:
        barred |= action.defence_options
    return replace(form, options=tuple(each for each in form.options if each.id not in barred))
