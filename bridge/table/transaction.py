"""All that one command changes, ready to be stored and then sent."""

from msgspec import Struct
from msgspec.structs import replace

from bridge.protocol.cards import Card, CardWithEffects, Who
from bridge.protocol.stream import Receipt
from bridge.table.acts.lapses import without_lapsed
from bridge.table.changes import Change, changed_keys, diff
from bridge.table.context import Context, Decision
from bridge.table.effects import effect_on
from bridge.table.journal import Entry, Logged
from bridge.table.people import with_people_met
from bridge.table.table import Table
from bridge.table.tabletop_fog import with_fog_applied
from bridge.table.turn_order import is_living, is_standing
from bridge.table.view.cards import characters_on
from bridge.table.view.names import public_names_of
from bridge.table.view.sight import access_changes


class Changed(Struct, frozen=True):
    """What a command changed, or changed the view of: all that its updates may hold."""

    characters: tuple[str, ...]
    access: tuple[str, ...]
    """Those of the characters of which some seat may now see more, or less."""
    tokens: tuple[str, ...]
    questions: tuple[str, ...]
    parts: tuple[str, ...]
    """The parts of a snapshot that are sent whole, by their names in `view.parts.VIEWS`."""


class Transaction(Struct, frozen=True, kw_only=True):
    before: Table
    after: Table
    changed: Changed
    seat: str
    receipt: Receipt
    entry: Entry | None
    answered: str | None
    """The question that the command answered."""
    revised: tuple[Logged, ...]
    """Earlier entries as they now stand."""
    invite: str | None
    revoke: str | None


def transaction_for(context: Context, command_id: str, decision: Decision) -> Transaction:
    """Applies a decision to a copy of the table. The caller stores it, then adopts `after`."""
    before = context.table
    given = {
        name: value
        for name in ("state", "name", "seats", "tokens", "scenes", "active_scenes", "people")
        if (value := getattr(decision, name)) is not None
    }
    after = with_fog_applied(replace(before, **given))
    if decision.scenes:
        after = after.with_map_images(context.env.journal.map_image)
    edited = changed_keys(before.state.characters, after.state.characters)
    tokens = changed_keys(before.tokens, after.tokens)
    after = after.derived_from(before, edited, tokens)
    after = with_people_met(before, after, edited, watched=context.watched)
    if decision.state and (after.state.acts or after.state.questions):
        after = replace(after, state=without_lapsed(before, after, context.env.new_id))
    revised, card = _revised(decision), decision.card
    if isinstance(card, CardWithEffects):
        card = _with_effects(card, before, after, edited)
    entry = None
    if card or revised:
        named = characters_on(card) if card else set()
        hidden = tuple(sorted(named - before.visible - after.visible))
        entry = _entry(context, decision, diff(before.state, after.state, edited), card, hidden)
        if public_names := public_names_of(after, named):
            entry = replace(entry, public_names=public_names)
    return Transaction(
        before=before,
        after=after,
        changed=_changed(before, after, edited, tokens),
        seat=context.audience.seat,
        receipt=Receipt(id=command_id, entry=entry.id if entry else None, created=decision.created),
        entry=entry,
        answered=decision.answers,
        revised=revised,
        invite=decision.invite,
        revoke=decision.revoke,
    )


def _changed(before: Table, after: Table, edited: list[str], tokens: list[str]) -> Changed:
    """Widens the edited characters and tokens to all whose view depends on them."""
    old, new = before.state, after.state
    access = access_changes(before, after, edited)
    if access:
        tokens = tokens + [id_ for id_, each in after.tokens.items() if each.character in access]
    if before.under_fog is not after.under_fog:
        tokens = tokens + [
            id_ for id_ in after.tokens if (id_ in before.under_fog) != (id_ in after.under_fog)
        ]
    if swapped := {before.active_scenes.shown} ^ {after.active_scenes.shown}:
        tokens = tokens + [id_ for id_, each in after.tokens.items() if each.scene in swapped]
    parts = {
        "table": before.name != after.name or old.settings != new.settings,
        "clock": old.clock != new.clock,
        "board": before.scenes is not after.scenes or before.active_scenes != after.active_scenes,
        "fight": access or old.fight is not new.fight or _fell_or_rose(before, after, edited),
        "seats": access or before.seats is not after.seats,
        "documents": old.documents is not new.documents,
        "people": before.people is not after.people or not after.people.keys().isdisjoint(access),
    }
    return Changed(
        characters=tuple(dict.fromkeys([*edited, *access])),
        access=tuple(access),
        tokens=tuple(dict.fromkeys(tokens)),
        questions=tuple(
            old.questions | new.questions if access else changed_keys(old.questions, new.questions)
        ),
        parts=tuple(name for name, changed in parts.items() if changed),
    )


def _fell_or_rose(before: Table, after: Table, edited: list[str]) -> bool:
    """Whether someone died, fell or came back during a fight, which bears on its order."""
    return after.state.fight is not None and any(
        check(before, id_) != check(after, id_)
        for id_ in edited
        for check in (is_living, is_standing)
    )


def _revised(decision: Decision) -> tuple[Logged, ...]:
    return (
        *[replace(logged, undone=True) for logged in decision.undoes],
        *[replace(logged, undone=False) for logged in decision.redoes],
        *[replace(logged, revealed=True) for logged in decision.reveals],
    )


def _with_effects(
    card: CardWithEffects, before: Table, after: Table, characters: list[str]
) -> Card:
    """The card with each character's change of gauges and conditions, beside any notes it has."""
    effects = {each.character.id: each for each in card.effects}
    for id_ in filter(before.statuses.__contains__, characters):
        who = Who(id_, after.state.characters[id_].name)
        if effect := effect_on(who, before.statuses[id_], after.statuses[id_]):
            effects[id_] = replace(effect, notes=effects[id_].notes) if id_ in effects else effect
    return replace(card, effects=tuple(effects.values()))


def _entry(
    context: Context,
    decision: Decision,
    changes: tuple[Change, ...],
    card: Card | None,
    hidden: tuple[str, ...],
) -> Entry:
    seat = context.audience.seat
    if card:
        return Entry(
            id=card.id,
            at=card.at,
            seat=seat,
            changes=changes,
            card=card,
            gm_only=decision.gm_only,
            hidden=hidden,
            act=decision.act,
        )
    return Entry(
        id=context.env.new_id(),
        at=context.env.now(),
        seat=seat,
        changes=changes,
        undoes=tuple(logged.entry.id for logged in decision.undoes),
        redoes=tuple(logged.entry.id for logged in decision.redoes),
        reveals=tuple(logged.entry.id for logged in decision.reveals),
    )
