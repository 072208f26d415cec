"""An action that someone means to do, checked and ready to be rolled or previewed."""

from typing import Any

from msgspec import Struct

from bridge.protocol.base import Kind, Values
from bridge.table.context import AnyAction, Context
from bridge.table.turn_order import is_living
from bridge.table.values import read
from rules.core.action import Person, Scene
from rules.core.dice import Throw
from rules.core.errors import RefusalError
from rules.core.forms import Targets


class Plan(Struct, frozen=True):
    action: AnyAction
    scene: Scene[Any, Any]
    options: Any

    def throws(self, context: Context) -> tuple[Throw, ...]:
        """The dice that this seat may type in: a player's own, or all of them for the GM."""
        if self.action.throws is None or not context.rights.type_dice:
            return ()
        return tuple(
            throw
            for throw in self.action.throws(self.scene, self.options)
            if context.audience.gm
            or throw.target is None
            or self.scene.targets[throw.target].id in context.audience.characters
        )


def plan(
    context: Context, action: AnyAction, actor: str, targets: tuple[str, ...], options: Values
) -> Plan:
    targets = tuple(dict.fromkeys(targets))
    if action.targets is Targets.NONE:
        if targets:
            raise RefusalError("no_target_wanted")
    elif not targets:
        raise RefusalError("target_needed")
    elif action.targets is Targets.ONE and len(targets) > 1:
        raise RefusalError("one_target_only")
    if action.whole_party:
        targets = _party(context)
    scene = Scene(
        Person(actor, context.in_play(actor).sheet),
        tuple([Person(id_, context.in_play(id_).sheet) for id_ in targets]),
        context.state.rules,
        context.state.clock,
    )
    if not context.audience.gm and acts_while_down(context, action, actor):
        raise RefusalError("actor_down")
    return Plan(action, scene, read(options, action.options))


def acts_while_down(context: Context, action: AnyAction, actor: str) -> bool:
    return action.standing and context.table.statuses[actor].down


def _party(context: Context) -> tuple[str, ...]:
    return tuple(
        id_
        for id_, character in context.state.characters.items()
        if character.kind is Kind.PC and is_living(context.table, id_)
    )
