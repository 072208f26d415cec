"""Attacks that wait for their defenders, at a table that asks for it.

Nothing is rolled until each connected player whose character is attacked has chosen a defence. Each
is asked by a roll request, so the GM can answer for them or withdraw the attack.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from bridge.protocol.base import Faces, Role, Secrecy
from bridge.protocol.cards import Subject
from bridge.protocol.commands.play import Act, ActTogether, AnswerRoll, JointAct
from bridge.protocol.queries import Defences, DefenceView, GetDefences
from bridge.table.attempts import Plan, checked_plan
from bridge.table.audience import OWNER, audience_of
from bridge.table.commands import acting, together
from bridge.table.context import Context, Decision
from bridge.table.state import RollRequest, State, WaitingAttack
from bridge.table.view.sight import Sight, sight_of
from rules.core.action import DefenceChoice
from rules.core.dice import Throw, TypedDice, numbered
from rules.core.errors import RefusalError
from rules.core.odds import Odds
from rules.core.text import Text, say

Attack = Act | ActTogether


def act(context: Context, command: Act) -> Decision:
    return _announce(context, command) or acting.act(context, command)


def act_together(context: Context, command: ActTogether) -> Decision:
    return _announce(context, command) or together.act_together(context, command)


def get_defences(context: Context, query: GetDefences) -> Defences:
    """A defender's choices. The attack's own odds come only with the attacker's figures."""
    request = context.state.requests[query.request]
    if request.attack is None:
        return Defences(id=query.id, choices=())
    defender = request.character
    plans = _plans(context, context.state.attacks[request.attack])
    against = [each for each in plans.values() if _choices([each], defender)]

    def odds(choice: DefenceChoice) -> Odds | None:
        first, *others = against
        known = sight_of(context.table, context.audience, first.scene.actor.id) >= Sight.FIGURES
        if others or not known or first.action.odds is None:
            return None
        alone = first.against(defender)
        chosen = replace(alone.targets[0], defence=choice.id)
        return first.action.odds(replace(alone, targets=(chosen,)), first.options)

    choices = (
        DefenceView(c.id, c.label, c.hint, c.chance, odds(c)) for c in _choices(against, defender)
    )
    return Defences(id=query.id, choices=tuple(choices))


def answer(context: Context, command: AnswerRoll, attack_id: str) -> Decision:
    """Takes one defender's choice and dice. With the last of them, the attack is rolled."""
    state = context.state
    request, attack = state.requests[command.request], state.attacks[attack_id]
    defender, plans = request.character, _plans(context, attack)
    choices = {choice.id: choice for choice in _choices(list(plans.values()), defender)}
    if command.defence and choices and command.defence not in choices:
        raise RefusalError("unknown_defence")
    TypedDice(command.dice, request.throws, context.env.dice)
    chosen = choices.get(command.defence or "")
    attack = replace(
        attack,
        command=_with_faces(attack.command, plans, defender, command.dice),
        defences=attack.defences | ({defender: chosen.id} if chosen else {}),
    )
    requests = {id_: each for id_, each in state.requests.items() if id_ != command.request}
    if not any(
        e.attack == attack_id and e.character in state.characters for e in requests.values()
    ):
        return _roll(context.with_state(without_attack(state, attack_id)), attack, request)
    title = say("log-defence-chosen", defence=chosen.label) if chosen else say("log-defence-ready")
    return Decision(
        state=replace(state, requests=requests, attacks=state.attacks | {attack_id: attack}),
        card=context.card(Subject.REQUEST, title, actor=context.who(defender)),
    )


def without_attack(state: State, attack: str) -> State:
    return replace(
        state,
        requests={id_: each for id_, each in state.requests.items() if each.attack != attack},
        attacks={id_: each for id_, each in state.attacks.items() if id_ != attack},
    )


def _announce(context: Context, command: Attack) -> Decision | None:
    """Asks the defenders, if any has a say. A secret attack asks nobody: it would not be one."""
    if not context.state.settings.players_defend:
        return None
    acts, state = _acts(command), context.state
    defenders = _connected_targets(context, acts)
    if not defenders:
        return None
    plans = dict(enumerate(together.check(context, acts)))
    if together.secrecy_of(context, acts, command.secrecy) is not Secrecy.PUBLIC:
        return None
    attack_id, asked = context.env.new_id(), {}
    for defender in defenders:
        against = [each for each in plans.values() if _choices([each], defender)]
        if against:
            asked[context.env.new_id()] = RollRequest(
                character=defender,
                action=against[0].action.id,
                options={},
                secrecy=Secrecy.PUBLIC,
                title=say("log-defend", attack=_title(against)),
                throws=tuple(own for _, _, own in _own_throws(acts, plans, defender)),
                attack=attack_id,
                attackers=tuple(each.scene.actor.id for each in against),
            )
    if not asked:
        return None
    attack = WaitingAttack(command, context.audience.seat, together.falls(context, acts))
    state = replace(state.with_requests(asked), attacks=state.attacks | {attack_id: attack})
    title = say("log-attack-announced", attack=_title(list(plans.values())))
    actor = context.who(command.actor) if isinstance(command, Act) else None
    card = context.card(Subject.REQUEST, title, actor=actor)
    return Decision(state=state, card=card, gm_only=context.audience.gm, created=tuple(asked))


def _roll(context: Context, attack: WaitingAttack, request: RollRequest) -> Decision:
    """Rolls what is left of an attack: the table has played on while it waited."""
    command, plans = attack.command, _plans(context, attack)
    attacker = _as_attacker(context, attack)
    # The cause of a refusal is the attacker's business, and must not hold the defender up.
    with suppress(RefusalError):
        if isinstance(command, ActTogether) and plans:
            acts = [command.acts[index] for index in plans]
            decision = together.roll_in_order(attacker, acts, Secrecy.PUBLIC, attack.falls)
            return acting.labelled(decision, command.label)
        if (
            isinstance(command, Act)
            and plans
            and not together.obstacle(context, plans[0], attack.falls)
        ):
            return acting.act(attacker, command)
    actor = (
        context.who(request.character) if request.character in context.state.characters else None
    )
    card = context.card(Subject.REQUEST, say("log-attack-lapsed"), actor=actor)
    return Decision(state=context.state, card=card)


def _acts(command: Attack) -> Sequence[Act | JointAct]:
    return command.acts if isinstance(command, ActTogether) else (command,)


def _as_attacker(context: Context, attack: WaitingAttack) -> Context:
    audience = audience_of(context.table, attack.seat) or OWNER
    return replace(context, audience=audience, defences=attack.defences)


def _plans(context: Context, attack: WaitingAttack) -> dict[int, Plan]:
    """By index, the acts of a waiting attack that can still be done."""
    attacker, plans = _as_attacker(context, attack), {}
    for index, each in enumerate(_acts(attack.command)):
        with suppress(RefusalError):
            plans[index] = checked_plan(attacker, each)
    return plans


def _connected_targets(context: Context, acts: Sequence[Act | JointAct]) -> list[str]:
    played = {
        character
        for id_, seat in context.table.seats.items()
        if seat.role is Role.PLAYER and id_ in context.online
        for character in seat.characters
    }
    return list(dict.fromkeys(id_ for each in acts for id_ in each.targets if id_ in played))


def _choices(plans: Sequence[Plan], defender: str) -> list[DefenceChoice]:
    """What a character can do against any of these acts. One choice serves for all of them."""
    found: dict[str, DefenceChoice] = {}
    for each in plans:
        scene = each.against(defender)
        if scene.targets and each.action.defences:
            for choice in each.action.defences(scene, each.options):
                found.setdefault(choice.id, choice)
    return list(found.values())


def _title(plans: Sequence[Plan]) -> Text:
    first, *others = plans
    if others:
        return say("log-attacks-together", count=len(plans))
    return first.action.title(first.scene, first.options)


def _own_throws(
    acts: Sequence[Act | JointAct], plans: dict[int, Plan], defender: str
) -> Iterator[tuple[int, str, Throw]]:
    """A defender's dice: each one's act, its purpose there, and the throw as its player is asked.

    The throws are numbered afresh, since their numbers in the attack count hidden characters.
    """
    against = {index: each for index, each in plans.items() if each.against(defender).targets}
    for rank, (index, each) in enumerate(against.items()):
        for throw in each.all_throws():
            own = throw.target is not None and each.scene.targets[throw.target].id == defender
            if own and throw.purpose not in acts[index].dice:
                label = throw.label
                if len(against) > 1:
                    label = say("log-for-attack", label=label, number=rank + 1)
                purpose = numbered(throw.purpose.partition(".")[0], rank)
                yield index, throw.purpose, Throw(purpose, label, throw.count, throw.sides)


def _with_faces(command: Attack, plans: dict[int, Plan], defender: str, faces: Faces) -> Attack:
    """The command with the faces that a defender typed added to its acts."""
    dice = [each.dice for each in _acts(command)]
    for index, purpose, own in _own_throws(_acts(command), plans, defender):
        if own.purpose in faces:
            dice[index] = dice[index] | {purpose: faces[own.purpose]}
    if isinstance(command, Act):
        return replace(command, dice=dice[0])
    acts = (replace(each, dice=typed) for each, typed in zip(command.acts, dice, strict=True))
    return replace(command, acts=tuple(acts))
