"""A fight in a few lines: who against whom, the hits, who fell to whom, and how the party ended."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bridge.exchange.writing.fates import Fates
from bridge.exchange.writing.story import Blow, Fight, blows_of
from bridge.exchange.writing.translator import Translator
from bridge.protocol.cards import Effect, GaugeMove, Who


class FightRecap:
    def __init__(self, translator: Translator, fight: Fight, party: frozenset[str]) -> None:
        """`party` holds the ids of the player characters."""
        self._say, self._fates, self._fight = translator.key, Fates(translator), fight
        self._game = translator.game
        self._blows = [blow for each in fight.moments for blow in blows_of(self._game, each.card)]
        fighters = fight.fighters.values()
        self._party = [who for who in fighters if who.id in party]
        enemies = _opponents(self._blows, {who.id for who in self._party}) - party
        friends = party | (_opponents(self._blows, enemies) - enemies)
        self._friends = [who for who in fighters if who.id in friends]
        self._foes = [who for who in fighters if who.id not in friends]

    def head(self) -> str:
        names = self._fates.names
        if self._friends and self._foes:
            sides = self._say("recap-against", first=names(self._friends), second=names(self._foes))
        else:
            sides = names(self._friends + self._foes)
        return self._say("recap-fight-sides", sides=sides, rounds=self._fight.rounds)

    def details(self) -> Iterator[str]:
        yield from self._hits()
        yield from self._falls()
        if self._party:
            yield self._say("recap-outcome", outcome=self._outcome())

    def _hits(self) -> Iterator[str]:
        """Each friend's hits, then those of all the foes."""
        foes = self._say("recap-foes") if self._friends else ""
        friends = {who.id for who in self._friends}
        tried, landed = Counter[str](), Counter[str]()
        for blow in sorted(self._blows, key=lambda each: each.attacker.id not in friends):
            name = self._fates.names([blow.attacker])
            side = name if blow.attacker.id in friends else foes or name
            tried[side] += 1
            landed[side] += blow.hit
        tallies = [
            self._say("recap-tally", name=name, hits=landed[name], count=count)
            for name, count in tried.items()
        ]
        if tallies:
            yield self._say("recap-hits", tallies=", ".join(tallies))

    def _falls(self) -> Iterator[str]:
        """Who fell, by whose blow and in what state. One who got up again still fell."""
        felled: dict[str | None, tuple[Who, Who | None, str]] = {}
        for moment in self._fight.moments:
            hits = [blow for blow in blows_of(self._game, moment.card) if blow.hit]
            striker = {blow.target.id: blow.attacker for blow in hits}
            for effect in moment.effects:
                victim = effect.character
                _, by, state = felled.get(victim.id, (victim, None, ""))
                if fall := self._fates.fall_of(effect):
                    felled[victim.id] = victim, striker.get(victim.id, by), fall
                elif state in effect.lost:
                    felled[victim.id] = victim, by, ""
        groups: dict[tuple[Who | None, str], list[Who]] = {}
        for victim, by, state in felled.values():
            groups.setdefault((by, state), []).append(victim)
        for (by, state), victims in groups.items():
            yield self._say(
                "recap-felled" if by else "recap-fell",
                name=self._fates.names([by]) if by else "",
                victims=self._fates.names(victims),
                count=len(victims),
                state=self._fates.condition(state) if state else self._say("recap-up-again"),
            )

    def _outcome(self) -> str:
        effects = [effect for moment in self._fight.moments for effect in moment.effects]
        told, unharmed = [], []
        for who in self._party:
            net = _net(who, [each for each in effects if each.character.id == who.id])
            if fate := self._fates.of(net):
                told.append(fate)
            else:
                unharmed.append(who)
        if unharmed:
            told.append(self._say("recap-unharmed", names=self._fates.names(unharmed)))
        return self._fates.joined(told)


def _opponents(blows: Iterable[Blow], side: set[str | None]) -> set[str | None]:
    """Those who struck at one of this side, or were struck at by one."""
    pairs = [(blow.attacker.id, blow.target.id) for blow in blows]
    return {other for pair in pairs for one, other in (pair, pair[::-1]) if one in side}


def _net(who: Who, effects: Iterable[Effect]) -> Effect:
    """One character's effects, as a single one."""
    moves: dict[str, GaugeMove] = {}
    gained: list[str] = []
    for effect in effects:
        for move in effect.gauges:
            moves[move.id] = GaugeMove(move.id, moves.get(move.id, move).before, move.after)
        gained = [id_ for id_ in gained if id_ not in effect.lost] + list(effect.gained)
    return Effect(who, tuple(moves.values()), tuple(gained))
