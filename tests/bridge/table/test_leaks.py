"""Two tables that differ only in their secrets must give each player the very same bytes.

In the second table the NPCs have other scores, names, notes and dice, there are more hidden NPCs,
hidden tokens move, someone waits under the fog, the GM prepares other scenes and rooms, and the GM
and another player roll and write in secret.
A step is kept only if it gives the same results, bands and order in both, which players may know.
"""

import itertools
import random

import msgspec
import pytest
from msgspec.structs import replace

from bridge.games import GAMES
from bridge.protocol.cards import parts_of, results_of, verdict_of
from bridge.table.audience import audience_of
from bridge.table.view.images import may_see_image
from rules.core.dice import Die
from rules.core.errors import RefusalError
from rules.core.fields import NumberField
from rules.core.forms import Layout
from tests.support.evening import some_action
from tests.support.table import MemoryTable

STEP_MS = 4 * 3600 * 1000
"""Long enough that a secret entry could join two evenings of the exported log."""
VAULT = {"x": 0, "y": 13, "width": 3, "height": 3}
"""A room that stays under the fog."""


class SplitDice:
    """The faces of `secret` purposes depend on `variant`; the others on the step alone."""

    def __init__(self, step, secret=(), variant=0):
        self.step, self.secret, self.variant = step, secret, variant

    def roll(self, purpose, count, sides):
        rng = random.Random(f"{self.step} {purpose} {self.variant * (purpose in self.secret)}")
        return tuple(Die(sides, rng.randint(1, sides)) for _ in range(count))


def verdicts(card):
    found = [verdict_of(card), *(each.verdict for each in results_of(card))]
    return [each and each.id for each in found]


class Twins:
    def __init__(self, game, seed):
        self.rng = random.Random(seed)
        self.plain, self.other = self.both = [MemoryTable(game, demo=True) for _ in range(2)]
        characters = self.plain.table.state.characters
        self.pcs = [id_ for id_, each in characters.items() if each.kind == "pc"]
        self.npcs = [id_ for id_ in characters if id_ not in self.pcs]
        [self.schemer] = {table.seat("Chloé", self.pcs[2]) for table in self.both}
        [self.seat] = {table.seat("Anne", self.pcs[0]) for table in self.both}
        [onlooker] = {table.seat("Basile", self.pcs[1]) for table in self.both}
        self.players = [self.seat, onlooker, "public"]
        [self.street] = {table.send("create_scene", name="Rue").created[0] for table in self.both}
        for table in self.both:
            table.send("edit_settings", page="table", values={"players_defend": seed % 2 == 1})
        self.step = 0
        self.entries = []
        self.secret_entries = []
        for npc in self.npcs:
            self.vary_scores(npc)
        for table in self.both:
            table.send("edit_character", character=self.npcs[0], public_name="Un passant")
        self.other.send("edit_character", character=self.npcs[0], name="Kessler (Gestapo)")
        self.lurker = self.other.create("Rôdeur", "npc")
        token = self.other.send("place_token", character=self.lurker, x=0, y=0, hidden=True)
        self.lurker_token = token.created[0]
        [self.hideout] = self.other.send("create_scene", name="Planque").created
        self.other.journal.images["plan"] = 1
        self.letter = list(self.plain.table.state.documents)[-1]
        [self.clue] = self.other.send("save_document", title="Indice", image="plan").created
        for table in self.both:
            table.journal.images["village"] = 2 / 3
            table.send("set_map", image="village")
            table.send("set_fog", covered=True, **VAULT)
        self.captive = self.other.create("Captif", "npc")
        [self.captive_token] = self.other.send(
            "place_token", character=self.captive, x=1, y=14
        ).created

    def vary_scores(self, npc):
        sections = self.other.send("get_sheet", character=npc).form.sections
        scores = next(each for each in sections if each.layout is Layout.SCORES).fields
        sheet = self.other.table.state.characters[npc].sheet
        values = {
            field.id: max(1, getattr(sheet, field.id) + self.rng.choice([-1, 1, 2]))
            for field in scores
            if isinstance(field, NumberField)
        }
        self.other.send("edit_character", character=npc, values=values, gm_notes="Secret")

    def scheme(self):
        """Something that happens only at the second table, of which no word may get out."""
        npc = self.rng.choice(self.npcs)
        attack = self.other.table.game.attack
        weapons = msgspec.to_builtins([*self.other.table.state.rules.weapons, {"name": "Indice"}])
        type_, fields = self.rng.choice(
            [
                ("roll", {"expression": "d100", "secrecy": "blind", "actor": npc}),
                ("roll", {"expression": "d100", "secrecy": "private"}),
                ("roll", {"expression": "d100", "secrecy": "private", "by": self.schemer}),
                ("act", {"actor": self.lurker, "action": attack, "targets": [self.lurker]}),
                ("move_token", {"token": self.lurker_token, "x": self.step, "y": 1}),
                ("edit_character", {"character": self.pcs[0], "gm_notes": str(self.step)}),
                ("edit_character", {"character": self.lurker, "open": self.step % 2 == 0}),
                (
                    "set_marker",
                    {
                        "character": self.pcs[0],
                        "text": "Suivi",
                        "gm_only": True,
                        "present": self.step % 3 > 0,
                    },
                ),
                ("edit_character", {"character": self.lurker, "public_name": str(self.step)}),
                (
                    "edit_character",
                    {"character": self.lurker, "public_description": str(self.step)},
                ),
                ("set_marker", {"character": self.lurker, "text": str(self.step % 5)}),
                ("adjust_gauge", {"character": self.lurker, "gauge": "life", "by": -1}),
                ("post_note", {"text": "Indice secret", "to": []}),
                ("post_note", {"text": "Indice", "to": [self.schemer]}),
                ("post_note", {"text": "Indice pour le MJ", "to": [], "by": self.schemer}),
                ("save_document", {"title": f"Indice {self.step}", "image": "plan"}),
                ("save_document", {"document": self.clue, "text": f"Indice {self.step}"}),
                ("show_document", {"document": self.clue, "to": [self.schemer]}),
                ("move_document", {"document": self.clue, "before": self.letter}),
                ("roll", {"expression": "d100", "to": [self.schemer]}),
                ("edit_settings", {"page": "rules", "values": {"weapons": weapons}}),
                ("act", {"action": "harm", "targets": [self.lurker], "options": {"damage": 1}}),
                ("act", {"action": "give_item", "targets": [npc], "options": {"item": "Indice"}}),
                ("create_character", {"name": "Embuscade", "kind": "npc", "count": 2}),
                ("undo", {"entry": (self.secret_entries or ["none"])[-1]}),
            ]
        )
        receipt = self.run(self.other, "secret", SplitDice(self.step), type_, fields)
        if not isinstance(receipt, tuple):
            self.secret_entries += filter(None, [receipt.entry])
            sent = self.other.broadcast()
            assert sent["owner"] or receipt.entry is None
            assert not any(sent[seat] for seat in self.players)

    def prepare(self):
        """Work at the second table on a scene that is never shown, or under the fog."""
        closet = {"x": self.step % 3, "y": 13 + self.step % 2, "width": 1, "height": 1}
        cast, scene = [self.lurker, *self.pcs, *self.npcs], {"scene": self.hideout}
        type_, fields = self.rng.choice(
            [
                ("create_scene", {"name": "Cave"}),
                ("set_fog", scene | {"covered": self.step % 2 == 0}),
                ("set_fog", {"scene": "builtin", "covered": True, **closet}),
                ("move_token", {"token": self.captive_token, "x": closet["x"], "y": closet["y"]}),
                ("resize_token", {"token": self.captive_token, "size": 1 + self.step % 3}),
                ("edit_scene", {"scene": "builtin", "arrival": {"x": self.step, "y": 1}}),
                ("edit_scene", scene | {"name": str(self.step), "archived": self.step % 2 == 0}),
                ("set_map", scene | {"image": "plan", "columns": self.step}),
                ("place_token", scene | {"character": self.lurker, "x": 9, "y": 9}),
                ("place_token", scene | {"character": self.rng.choice(cast), "x": 30, "y": 30}),
            ]
        )
        assert not isinstance(self.run(self.other, "scene", None, type_, fields), tuple)
        sent = self.other.broadcast()
        assert not any(sent[seat] for seat in self.players)

    def some_step(self):
        if waiting := list(self.plain.table.state.questions):
            return "answer_roll", {"request": waiting[0]}
        cast = self.pcs + self.npcs
        actor = self.rng.choice([self.pcs[0], self.pcs[0], *self.npcs[:2], self.npcs[-1]])
        action = some_action(self.rng, self.plain, actor, cast)
        horde = [some_action(self.rng, self.plain, npc, cast) for npc in self.npcs[-3:]]
        opposed = {"actor": self.pcs[0], "action": "opposed", "targets": self.npcs[:1]}
        opposed["options"] = {}
        # Initiative dice are typed, so that only the NPC's differ between the tables.
        fighters = [{"character": self.pcs[0], "face": 5}, {"character": self.npcs[0]}]
        return self.rng.choice(
            [
                *[("act", action | {"by": self.seat if actor == self.pcs[0] else "owner"})] * 9,
                *[("act_together", {"acts": horde})] * 2,
                ("act", opposed | {"by": self.seat}),
                ("ask_roll", {"characters": self.pcs[:2], "action": "characteristic"}),
                ("undo", {"entry": (self.entries or ["none"])[-1]}),
                ("advance_clock", {"minutes": 60}),
                ("act", {"action": "harm", "targets": [actor], "options": {"damage": "1d2"}}),
                ("post_note", {"text": "Indice", "to": [self.seat] if self.step % 2 else None}),
                ("adjust_gauge", {"character": actor, "gauge": "life", "by": -1}),
                ("set_marker", {"character": actor, "text": "En alerte"}),
                ("start_fight", {"fighters": fighters}),
                ("show_scene", {"scene": self.street if self.step % 4 == 0 else "builtin"}),
                ("show_document", {"document": self.letter, "to": [self.seat]}),
                ("withdraw_document", {"document": self.letter}),
                (
                    "set_fog",
                    {"covered": self.step % 3 == 0, "x": 17, "y": 0, "width": 7, "height": 9},
                ),
                ("post_note", {"text": "Halte", "actor": self.npcs[0]}),
                ("next_turn", {}),
                ("end_fight", {}),
            ]
        )

    def npc_dice(self, type_, fields):
        if type_ == "act_together":
            # One act's purposes are also another's, where a player may be the one to throw.
            secret = [self.npc_dice("act", act) for act in fields["acts"]]
            return set.intersection(*secret)
        if type_ == "act" and "actor" not in fields:
            return {"damage", "soak"} if fields["targets"][0] in self.npcs else set()
        if type_ != "act":
            return {"initiative"} if type_ == "start_fight" else set()
        attempt = {key: fields[key] for key in ("actor", "action", "targets", "options")}
        [preview] = self.plain.send("get_previews", attempts=[attempt]).previews
        throwers = {None: fields["actor"]} | dict(enumerate(fields["targets"]))
        return {throw.purpose for throw in preview.throws if throwers[throw.target] in self.npcs}

    def run(self, table, label, dice, type_, fields):
        numbers = itertools.count()
        table.env = replace(
            table.env,
            dice=dice,
            new_id=lambda: f"{label}-{self.step}-{next(numbers)}",
            now=lambda: self.step * STEP_MS,
        )
        try:
            return table.send(type_, **fields)
        except RefusalError as refusal:
            return refusal.code, refusal.text

    def fair_play(self, table, reply):
        """What players may know, read from the GM's side so that no filter has a hand in it."""
        if isinstance(reply, tuple):
            return reply[0]
        snapshot, card = table.snapshot(), table.last.entry and table.last.entry.card
        showing = {kind.id for kind in table.table.game.conditions if kind.visible}
        return (
            card and [verdicts(each) for each in (card, *parts_of(card))],
            [table.table.state.characters[id_].sheet for id_ in self.pcs],
            [
                (each.band, showing.intersection(each.conditions))
                for each in snapshot.characters
                if each.id in self.npcs
            ],
            snapshot.fight and [snapshot.fight.current, *(t.id for t in snapshot.fight.turns)],
        )

    def play(self):
        """One step at both tables, with dice that make it look alike; or at neither."""
        self.step += 1
        self.scheme()
        self.prepare()
        type_, fields = self.some_step()
        secret = self.npc_dice(type_, fields)
        saved = [(table.table, dict(table.journal.entries)) for table in self.both]

        def rewind(index):
            table = self.both[index]
            table.table, table.journal.entries = saved[index][0], dict(saved[index][1])

        first = self.run(self.plain, "open", SplitDice(self.step), type_, fields)
        for variant in range(1, 30):
            dice = SplitDice(self.step, secret, variant)
            second = self.run(self.other, "open", dice, type_, fields)
            if self.fair_play(self.plain, first) == self.fair_play(self.other, second):
                if not isinstance(first, tuple) and first.entry:
                    self.entries.append(first.entry)
                return [
                    [self.received(table, reply, fields.get("by"), seat) for seat in self.players]
                    for table, reply in zip(self.both, (first, second), strict=True)
                ]
            rewind(1)
        rewind(0)
        return None

    def received(self, table, reply, sender, seat):
        attack = table.table.game.attack
        attempts = [
            {"actor": self.pcs[0], "action": action, "targets": [id_]}
            for action in (attack, "opposed")
            for id_ in (*self.npcs, self.lurker)
        ]
        probes = [
            ("get_previews", {"attempts": attempts}),
            ("get_sheet", {"character": self.pcs[0]}),
            ("get_sheet", {"character": self.lurker}),
            ("get_sheet", {"character": self.captive}),
            *[("get_asked_roll", {"request": id_}) for id_ in table.table.state.questions],
            ("get_log", {"limit": 5}),
            ("get_documents", {}),
            ("get_sheet", {"character": self.npcs[0]}),
            ("get_matches", {"words": "kessler"}),
            ("get_matches", {"words": "indice", "limit": 2}),
            ("get_matches", {"character": self.lurker}),
            ("get_log_export", {"format": "bbcode", "recap": True}),
            ("get_log_export", {"format": "markdown"}),
            ("get_sheet_export", {"character": self.pcs[0], "format": "json"}),
            ("get_sheet_export", {"character": self.lurker, "format": "json"}),
            ("get_log", {"before": (self.secret_entries or ["none"])[-1]}),
            ("get_cards", {"entries": self.secret_entries[-20:] + self.entries[-3:]}),
            ("move_token", {"token": self.lurker_token, "x": 0, "y": 0}),
        ]
        return msgspec.to_builtins(
            [
                reply if sender == seat else None,
                None if isinstance(reply, tuple) else table.broadcast()[seat][:],
                table.snapshot(seat),
                may_see_image(table.table, audience_of(table.table, seat), table.journal, "plan"),
                *(self.run(table, "probe", None, t, f | {"by": seat}) for t, f in probes),
            ]
        )


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_secrets_make_no_difference_to_what_a_player_receives(game, seed):
    twins = Twins(game, seed)
    for _ in range(60):
        if pair := twins.play():
            assert pair[0] == pair[1]
    assert len(twins.entries) > 15
    assert len(twins.secret_entries) > 15
    assert twins.plain.snapshot().characters[4:10] != twins.other.snapshot().characters[4:10]
