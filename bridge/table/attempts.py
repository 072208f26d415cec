"""An action that someone means to do, checked and ready to be rolled or previewed."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bridge.protocol.base import Kind, Values
from bridge.protocol.commands.play import Act, Area, JointAct
from bridge.table.context import AnyAction, Context
from bridge.table.turn_order import is_living
from bridge.table.values import read
from rules.core.action import Person, Situation
from rules.core.dice import Throw, TypedDice
from rules.core.errors import RefusalError
from rules.core.forms import Targets


class Plan(Struct, frozen=True):
    action: AnyAction
    scene: Situation[Any, Any]
    options: Any

    def all_throws(self) -> tuple[Throw, ...]:
        return self.action.throws(self.scene, self.options) if self.action.throws else ()

    def throws(self, context: Context) -> tuple[Throw, ...]:
        """The dice that this seat may type in: a player's own, or all of them for the GM."""
        # An attack that has waited also holds its defenders' faces, checked as they came.
        if context.audience.gm or context.defences is not None:
            return self.all_throws()
        if not context.rights.type_dice:
            return ()
        return tuple(
            throw
            for throw in self.all_throws()
            if throw.target is None
            or self.scene.targets[throw.target].id in context.audience.characters
        )

    def against(self, target: str) -> Situation[Any, Any]:
        """The scene with this target alone, or with none if it is not one."""
        return replace(self.scene, targets=tuple(t for t in self.scene.targets if t.id == target))


def checked_plan(context: Context, act: Act | JointAct) -> Plan:
    """The plan of an act that is not rolled at once, with its typed faces checked already."""
    planned = plan(context, context.action(act.action), act.actor, act.targets, act.options)
    TypedDice(act.dice, planned.throws(context), context.env.dice)
    return planned


def plan(
    context: Context,
    action: AnyAction,
    actor: str,
    targets: tuple[str, ...],
    options: Values,
    area: Area | None = None,
) -> Plan:
    """An action that is aimed at an `area` needs no target."""
    targets = tuple(dict.fromkeys(targets))
    if action.targets is Targets.NONE:
        if targets and not action.optional_target:
            raise RefusalError("no_target_wanted")
    elif not targets and not (area and action.targets is Targets.MANY):
        raise RefusalError("target_needed")
    if action.targets is not Targets.MANY and len(targets) > 1:
        raise RefusalError("one_target_only")
    if action.whole_party:
        targets = _party(context)
    defences = context.defences or {}
    scene = Situation(
        Person(actor, context.in_play(actor).sheet),
        tuple([Person(id_, context.in_play(id_).sheet, defences.get(id_)) for id_ in targets]),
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
