"""Several acts in one command."""

import itertools
from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from bridge.games import GAMES
from bridge.protocol import limits
from bridge.protocol.cards import Who
from tests.support.skirmish import refused
from tests.support.table import MemoryTable

HIT, MISS = {"attack": [1]}, {"attack": [20]}


class Horde(MemoryTable):
    """Five zombies in plain sight, who deal 3 a hit, and two heroes with 7 life left."""

    def __init__(self):
        super().__init__("clans")
        self.ailsa, self.duncan = self.heroes = self.create("Ailsa"), self.create("Duncan")
        self.anne = self.seat("Anne", self.ailsa)
        self.zombies = self.send(
            "create_character", name="Zombie", kind="npc", template="zombie", count=5
        ).created
        for zombie in self.zombies:
            self.send("edit_character", character=zombie, revealed=True)
        for hero in self.heroes:
            self.send("set_gauge", character=hero, gauge="life", value=7)

    def bite(self, *dice, **more):
        acts = [
            {"actor": zombie, "action": "attack", "targets": [self.ailsa], "dice": faces, **more}
            for zombie, faces in zip(self.zombies, dice, strict=False)
        ]
        return self.send("act_together", acts=acts)

    def listen(self, *faces, **more):
        test = {"action": "characteristic", "options": {"characteristic": "perception"}}
        acts = [
            {"actor": zombie, "dice": {"check": [face]}, **test}
            for zombie, face in zip(self.zombies, faces, strict=False)
        ]
        return self.send("act_together", acts=acts, **more)

    def life(self):
        return [self.gauges(hero)["life"] for hero in self.heroes]


@pytest.fixture
def horde():
    return Horde()


def verdicts(card):
    return [(act.verdict or act.results[0].verdict).id for act in card.acts]


@pytest.mark.parametrize("game", GAMES)
def test_acts_together_give_what_they_give_one_by_one(game):
    apart, joint = (MemoryTable(game, demo=True, seed=3) for _ in range(2))
    cast = list(apart.table.state.characters)
    acts = [{"actor": cast[4 + n], "action": "attack", "targets": [cast[n]]} for n in range(4)]
    cards = [apart.card(apart.send("act", **act)) for act in acts]
    card = joint.card(joint.send("act_together", acts=acts))

    assert joint.table.state == apart.table.state
    assert [(a.actor, a.lines, a.results) for a in card.acts] == [
        (each.actor, each.lines, each.results) for each in cards
    ]


def test_one_card_sums_up_and_one_undo_takes_it_back(horde):
    before, entries = horde.table.state, len(horde.journal.entries)
    receipt = horde.bite(HIT, MISS, HIT)
    [result] = horde.card(receipt).results

    assert len(horde.journal.entries) == entries + 1
    assert (result.verdict.text.args, result.damage) == ({"passed": 2, "count": 3}, 6)
    assert horde.life() == [1, 7]
    horde.send("undo", entry=receipt.entry)
    assert horde.table.state == before


def test_a_victim_who_falls_is_not_attacked_again(horde):
    card = horde.card(horde.bite(*[HIT] * 5))

    assert verdicts(card) == ["hit", "hit", "down", "not_rolled", "not_rolled"]
    assert horde.life() == [-2, 7]


def test_the_rest_turn_to_the_first_fallback_who_stands(horde):
    horde.bite(*[HIT] * 5, fallbacks=[horde.ailsa, horde.duncan])
    assert horde.life() == [-2, 1]


def test_the_gm_may_set_a_horde_on_someone_who_was_already_down(horde):
    horde.send("set_gauge", character=horde.ailsa, gauge="life", value=0)
    horde.bite(HIT, HIT)
    assert horde.life() == [-6, 7]


def test_an_attacker_who_falls_does_not_strike(table):
    table.send("set_gauge", character=table.guard, gauge="fatigue", value=1)
    miss = {"actor": table.guard, "action": "attack", "targets": [table.alice]}
    receipt = table.send("act_together", acts=[miss | {"dice": {"attack": [10]}}, miss])
    assert verdicts(table.card(receipt)) == ["miss", "not_rolled"]


@pytest.mark.parametrize(
    ("code", "mistake"),
    [
        ("unknown_character", {"actor": "nobody"}),
        ("unknown_character", {"fallbacks": ["nobody"]}),
        ("bad_faces", {"dice": {"attack": [21]}}),
        ("bad_value", {"options": {"manoeuvre": "waltz"}}),
    ],
)
def test_a_mistake_refuses_all_even_in_an_act_that_would_not_be_rolled(horde, code, mistake):
    act = {"actor": horde.zombies[0], "action": "attack", "targets": [horde.ailsa], "dice": HIT}
    with refused(code):
        horde.send("act_together", acts=[act, act, act, act | mistake])
    assert horde.life() == [7, 7]


def test_the_targets_of_all_the_acts_are_limited(horde):
    blast = {"actor": horde.ailsa, "action": "grenade", "targets": horde.zombies}
    with refused("too_many_targets"):
        horde.send("act_together", acts=[blast] * (limits.JOINT_TARGETS // 5 + 1))


def test_a_test_taken_together_counts_its_successes(horde):
    card = horde.card(horde.listen(1, 20, 20, 1, 20))

    assert verdicts(card) == ["success", "failure", "failure", "success", "failure"]
    assert card.verdict.text.args == {"passed": 2, "count": 5}


def test_a_player_counts_no_hidden_npc_and_reads_no_figure(horde):
    horde.send("edit_character", character=horde.zombies[0], revealed=False)
    card = horde.card(horde.listen(1, 20, 1), horde.anne)

    assert card.verdict.text.args == {"passed": 1, "count": 2}
    assert card.title.args["count"] == 2
    assert not any(act.lines for act in card.acts)
    assert horde.card(horde.listen(1), horde.anne) is None
    assert horde.card(horde.listen(1, 1, secrecy="private"), horde.anne) is None


def test_a_hidden_attacker_is_someone_and_nobody_if_it_does_not_strike(horde):
    for zombie in (horde.zombies[0], horde.zombies[3]):
        horde.send("edit_character", character=zombie, revealed=False)
    card = horde.card(horde.bite(*[HIT] * 4), horde.anne)

    assert [act.actor.name for act in card.acts] == [None, "Zombie 2", "Zombie 3"]
    assert card.acts[0].actor == Who(None, None)


def test_the_exported_log_tells_each_act(horde):
    horde.bite(HIT, MISS)
    text = horde.send("get_log_export", format="markdown", language="fr").content

    assert "1 coup sur 2" in text
    assert "Zombie 2 · " in text


def test_the_odds_of_a_horde_are_those_of_every_way_that_it_can_go(horde):
    attempts = [
        {"actor": id_, "action": "attack", "targets": [horde.ailsa]} for id_ in horde.zombies
    ]
    [[odds]] = [p.odds for p in horde.send("get_previews", attempts=attempts[:1]).previews]
    lands = Fraction(odds.chances[0].probability.exact)
    start, losses = horde.table, Counter()
    for dice in itertools.product([HIT, MISS], repeat=5):
        horde.bite(*dice)
        losses[7 - horde.life()[0]] += lands ** dice.count(HIT) * (1 - lands) ** dice.count(MISS)
        horde.table = start
    [victim] = horde.send("get_joint_odds", attempts=attempts).victims

    assert [(each.id, each.probability.exact) for each in victim.odds.chances] == [
        ("down", str(losses[9]))
    ]
    assert {each.amount: each.probability for each in victim.odds.damage} == pytest.approx(losses)


def test_the_odds_reach_everyone_whom_the_horde_may_turn_to(horde):
    attempts = [
        {"actor": id_, "action": "attack", "targets": [horde.ailsa], "fallbacks": [horde.duncan]}
        for id_ in horde.zombies
    ]
    [[odds]] = [p.odds for p in horde.send("get_previews", attempts=attempts[:1]).previews]
    lands = Fraction(odds.chances[0].probability.exact)
    start, losses = horde.table, [Counter(), Counter()]
    for dice in itertools.product([HIT, MISS], repeat=5):
        horde.bite(*dice, fallbacks=[horde.duncan])
        for own, life in zip(losses, horde.life(), strict=True):
            own[7 - life] += lands ** dice.count(HIT) * (1 - lands) ** dice.count(MISS)
        horde.table = start
    victims = horde.send("get_joint_odds", attempts=attempts).victims

    assert [(each.target, each.aimed) for each in victims] == [(horde.ailsa, 5), (horde.duncan, 0)]
    for victim, expected in zip(victims, losses, strict=True):
        assert {d.amount: d.probability for d in victim.odds.damage} == pytest.approx(expected)
        mean = sum(loss * chance for loss, chance in expected.items())
        assert victim.odds.mean_damage.exact == str(mean)
    assert len(horde.send("get_joint_odds", attempts=attempts[:3]).victims) == 1


def test_a_dozen_attackers_on_a_party_have_their_odds():
    table = MemoryTable("soleil_nocturne", demo=True)
    cast = table.table.state.characters
    party = [id_ for id_, each in cast.items() if each.kind == "pc"]
    copies = {"name": "Soldat", "kind": "npc", "copy_of": list(cast)[4], "count": 12}
    soldiers = table.send("create_character", **copies).created
    shot = {"action": "attack", "targets": party[:1], "fallbacks": party[1:]}
    victims = table.send("get_joint_odds", attempts=[shot | {"actor": s} for s in soldiers]).victims
    assert [each.target for each in victims if each.odds] == party


def nearest(table, *actors, by="owner"):
    attempts = [{"actor": id_, "action": "attack", "nearest_foe": True} for id_ in actors]
    previews = table.send("get_previews", by=by, attempts=attempts).previews
    return [each.refusal.key if each.refusal else each.targets[0] for each in previews]


def test_the_nearest_foe_is_one_who_stands_in_plain_view(table):
    table.send("place_token", character=table.basile, x=9, y=1)
    assert nearest(table, table.guard) == [table.alice]
    table.send("hide_token", token=table.tokens[table.alice], hidden=True)
    assert nearest(table, table.guard) == [table.basile]
    table.send("act", actor=table.basile, action="knock_out")
    assert nearest(table, table.guard) == ["error-no-foe"]


def test_in_a_fight_the_nearest_foe_is_a_fighter(table):
    table.send("place_token", character=table.basile, x=9, y=1)
    table.send("start_fight", fighters=[{"character": table.guard}, {"character": table.basile}])
    assert nearest(table, table.guard) == [table.basile]


def test_a_player_is_never_led_to_a_hidden_fighter(table):
    table.send("move_token", token=table.tokens[table.guard], x=9, y=1)
    fighters = [{"character": id_} for id_ in (table.alice, table.guard, table.sniper)]
    table.send("start_fight", fighters=fighters)
    assert nearest(table, table.alice, by=table.anne) == [table.guard]


def test_without_tokens_a_horde_is_shared_out_evenly(horde):
    assert nearest(horde, *horde.zombies) == [*horde.heroes, *horde.heroes, horde.ailsa]


def test_one_attempt_gives_the_same_card_in_both_spellings(horde):
    start, shot = horde.table, {"actor": horde.zombies[0], "action": "attack", "dice": HIT}
    alone = horde.card(horde.send("act", targets=[horde.ailsa], **shot))
    horde.table = start
    joint = horde.card(horde.bite(HIT))
    assert replace(joint, id=alone.id, at=alone.at) == alone


def test_the_odds_count_the_victim_who_falls_asleep_from_dodging(table):
    """Each shot is on target 8 times in 10, and does no harm."""
    table.send("edit_character", character=table.alice, values={"protection": 20})
    table.send("set_gauge", character=table.alice, gauge="fatigue", value=2)
    shot = {"action": "attack", "targets": [table.alice]}
    attempts = [shot | {"actor": table.guard}, shot | {"actor": table.sniper}]
    [victim] = table.send("get_joint_odds", attempts=attempts).victims
    assert victim.odds.chances[0].probability.exact == "16/25"


def test_odds_with_too_many_cases_are_left_out(table):
    tough = {"resistance": 30, "courage": 30}
    table.send("edit_character", character=table.alice, values=tough)
    shot = {"actor": table.guard, "action": "attack", "targets": [table.alice]}
    attempts = [shot | {"options": {"weapon": "rifle", "modifier": n}} for n in range(50)]
    [victim] = table.send("get_joint_odds", attempts=attempts).victims
    assert victim.odds is None


@pytest.mark.parametrize("game", GAMES)
def test_a_weapon_stays_in_hand_only_for_one_who_attacks_alone(game):
    table = MemoryTable(game)
    first, second, victim = (table.create(name) for name in ("Anne", "Paul", "Luc"))

    def weapon_field(id_):
        actions = table.send("get_sheet", character=id_).form.actions
        return next(each for each in actions if each.id == "attack").options[0]

    usual = weapon_field(first).default
    other = next(each.value for each in weapon_field(first).choices if each.value != usual)
    attack = {"action": "attack", "targets": [victim], "options": {"weapon": other}}
    table.send("act_together", acts=[{"actor": id_, **attack} for id_ in (first, second)])
    assert [weapon_field(id_).default for id_ in (first, second)] == [usual, usual]
    table.send("act_together", acts=[{"actor": first, **attack}])
    assert weapon_field(first).default == other
