"""A table's name, what it allows its players, and its game's settings."""

import msgspec
from msgspec.structs import replace

from bridge.protocol.cards import SettingsCard
from bridge.protocol.commands.tables import EditSettings, RenameTable
from bridge.protocol.queries import GetHouseValues, GetSettings, HouseValues, Settings, SettingsPage
from bridge.table.context import Context, Decision
from bridge.table.edits import describe, worded
from bridge.table.state import TableSettings
from bridge.table.values import amend, fields_of, labels_of, require_unchanged
from rules.core.errors import RefusalError
from rules.core.fields import FlagField
from rules.core.forms import Form, Layout, Section
from rules.core.game import AnyGame
from rules.core.text import say


def _flag(name: str) -> FlagField:
    key = f"setting-{name.replace('_', '-')}"
    return FlagField(id=name, label=say(key), hint=say(f"{key}-hint"))


def _table_form(game: AnyGame) -> Form:
    """What the table allows its players. Defending is offered only in a game that has a defence."""
    defends = any(action.responses and not action.needs_consent for action in game.actions)
    names = (
        name for name in TableSettings.__struct_fields__ if defends or name != "players_defend"
    )
    return Form(
        (Section("players", say("setting-players"), Layout.STACK, tuple(map(_flag, names))),)
    )


def get_settings(context: Context, query: GetSettings) -> Settings:
    state = context.state
    pages = (
        SettingsPage("table", _table_form(context.game), msgspec.to_builtins(state.settings)),
        SettingsPage(
            "rules", context.game.settings_form(state.rules), msgspec.to_builtins(state.rules)
        ),
    )
    return Settings(id=query.id, pages=pages)


def get_house_values(context: Context, query: GetHouseValues) -> HouseValues:
    rules = context.state.rules
    values, fields = msgspec.to_builtins(rules), fields_of(context.game.settings_form(rules))
    texts = {id_: text for id_, field in fields.items() if (text := worded(field, values.get(id_)))}
    return HouseValues(id=query.id, values=texts)


def edit(context: Context, command: EditSettings) -> Decision:
    before, game = context.state, context.game
    if command.page == "table":
        fields = fields_of(_table_form(context.game))
        require_unchanged(before.settings, command.replaces, labels_of(fields))
        after = replace(before, settings=amend(before.settings, command.values))
        edits = describe(fields, before.settings, after.settings)
    else:
        fields = fields_of(game.settings_form(before.rules))
        require_unchanged(before.rules, command.replaces, labels_of(fields))
        rules = game.accept_settings(amend(before.rules, command.values, fields.values()))
        after = replace(before, rules=rules)
        edits = describe(fields, before.rules, rules)
    if after == before:
        return Decision()
    card = context.card(SettingsCard, say("log-settings"), edits=edits)
    return Decision(state=after, card=card, gm_only=True)


def rename(context: Context, command: RenameTable) -> Decision:
    if command.replaces not in (None, context.table.name):
        raise RefusalError("stale_value", field=say("log-name"))
    return Decision(name=command.name.strip())
