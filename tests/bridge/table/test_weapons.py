"""A weapon that the GM adds is secret, until a player's character has it or it is made common."""

import msgspec
import pytest

from bridge.games import GAMES
from bridge.table.commands.undo import ConflictError
from rules.core.errors import RefusalError
from rules.core.weapons import has_weapon
from tests.support.table import MemoryTable

NAME = "Claymore runique"


class Armed(MemoryTable):
    def __init__(self, game):
        super().__init__(game)
        self.hero, self.friend = self.create("Moïra"), self.create("Duncan")
        self.monster = self.create("Nuckelavee", "npc")
        self.player, self.other = self.seat("Anne", self.hero), self.seat("Paul", self.friend)
        self.weapon = self.add_weapon(NAME)

    def set_weapons(self, weapons):
        return self.send("edit_settings", page="rules", values={"weapons": weapons})

    def weapons(self):
        return list(msgspec.to_builtins(self.table.state.rules.weapons))

    def add_weapon(self, name):
        self.set_weapons([*self.weapons(), {"name": name, "damage": "9"}])
        return self.weapons()[-1]["id"]

    def menu(self, seat, character):
        [weapon, *_] = self.send("get_sheet", by=seat, character=character).form.actions[0].options
        return [each.value for each in weapon.choices]

    def attack(self, seat, actor, target, **options):
        return self.send("act", by=seat, actor=actor, action="attack", targets=[target], **options)


@pytest.fixture(params=GAMES)
def table(request):
    return Armed(request.param)


def tells(message, word=NAME):
    return word.encode() in msgspec.json.encode(message)


def refusal(send):
    with pytest.raises(RefusalError) as caught:
        send()
    return caught.value.code


def test_a_new_weapon_is_the_gms_alone(table):
    assert table.update(table.player) is None
    assert table.weapon in table.menu("owner", table.hero)
    assert not tells(table.send("get_sheet", by=table.player, character=table.hero))


def test_a_player_who_guesses_its_id_or_its_name_learns_nothing(table):
    own = {"by": table.player, "character": table.hero}
    for attempt in (
        lambda id_: table.attack(table.player, table.hero, table.friend, options={"weapon": id_}),
        lambda id_: table.send("edit_character", values={"weapon": id_}, **own),
        lambda id_: table.send("edit_character", values={"carried_weapons": [id_]}, **own),
        lambda id_: table.send("get_sheet", draft={"weapon": id_}, **own),
    ):
        codes = {refusal(lambda: attempt(id_)) for id_ in (table.weapon, "nothing")}  # noqa: B023
        assert len(codes) == 1
    field = "possessions" if table.table.game.id == "clans" else "possessions_carried"
    table.send("edit_character", values={field: NAME}, **own)
    assert table.weapon not in table.menu(table.player, table.hero)


def test_whoever_is_given_it_has_it_first_in_their_menu_and_keeps_it(table):
    gift = table.send(
        "act", action="give_weapon", targets=[table.hero], options={"weapon": table.weapon}
    )
    assert tells(table.card(gift, table.player).title)
    assert set(table.menu(table.player, table.hero)[:2]) == {table.weapon, "bare_hands"}
    assert table.weapon not in table.menu(table.other, table.friend)
    table.send("undo", entry=gift.entry)
    assert table.weapon not in table.menu(table.player, table.hero)

    table.send("edit_character", character=table.hero, values={"weapon": table.weapon})
    table.attack(table.player, table.hero, table.friend, options={"weapon": "bare_hands"})
    assert table.weapon in table.menu(table.player, table.hero)


def test_a_weapon_that_is_made_common_reaches_every_menu(table):
    table.set_weapons([each | {"common": True} for each in table.weapons()])
    assert table.update(table.other).table
    assert table.weapon in table.menu(table.other, table.friend)


def test_only_an_attacker_who_is_seen_has_its_weapon_named(table):
    strike = {"options": {"weapon": table.weapon}}
    unseen = table.attack("owner", table.monster, table.hero, **strike)
    assert table.card(unseen, table.player).title.key == "attack-unseen"
    assert tells(table.card(unseen))
    exported = table.send("get_log_export", by=table.player, format="markdown")
    assert not tells([table.snapshot(table.player), exported])
    table.send("edit_character", character=table.monster, revealed=True)
    assert tells(table.card(table.attack("owner", table.monster, table.friend), table.player))


def test_a_defender_is_not_told_a_hidden_attackers_weapon():
    table = Armed("soleil_nocturne")
    table.send("edit_settings", page="table", values={"players_defend": True})
    table.attack("owner", table.monster, table.hero, options={"weapon": table.weapon})
    [question] = table.snapshot(table.player).requests
    assert not tells([question, table.send("get_asked_roll", by=table.player, request=question.id)])


def imported(table, content, seat="owner"):
    """The character that a file gives, and the points to check."""
    [found] = table.send("get_reading", by=seat, content=content.encode()).characters
    newcomer = {"name": found.name, "kind": found.kind or "pc", "values": found.values}
    [id_] = table.send("import_characters", by=seat, characters=[newcomer]).created
    return table.table.state.characters[id_].sheet, found


def exported(table, character, format_="json"):
    return table.send("get_sheet_export", character=character, format=format_).content


def test_an_exported_sheet_carries_its_weapons_to_a_table_that_has_others(table):
    hooves = table.add_weapon("Sabots")
    values = {"weapon": hooves, "carried_weapons": [table.weapon, "rifle"], "fixed_life": 60}
    table.send("edit_character", character=table.monster, values=values)
    content, elsewhere = exported(table, table.monster), Armed(table.table.game.id)
    elsewhere.add_weapon("Cuillère")
    sheet, found = imported(elsewhere, content)
    assert [(each.id, each.name, each.damage) for each in sheet.own_weapons] == [
        (sheet.weapon, "Sabots", "9")
    ]
    assert (set(sheet.carried_weapons), found.remarks) == ({elsewhere.weapon, "rifle"}, ())
    assert tells(found.own_fields, "Sabots")
    at_home, _ = imported(table, content)
    assert (at_home.weapon, at_home.own_weapons, at_home.fixed_life) == (hooves, (), 60)
    assert imported(table, exported(table, table.monster, "bbcode"))[0].fixed_life == 60


def test_a_file_that_only_gives_a_weapons_id_is_a_point_to_check(table):
    characters = [{"name": "Spectre", "sheet": {"weapon": table.weapon}}]
    game = table.table.game.id
    content = {"format": "nocturne-sheets", "version": 1, "game": game, "characters": characters}
    for seat, key in (("owner", "reading-foreign"), (table.player, "reading-lacking")):
        sheet, found = imported(table, msgspec.json.encode(content).decode(), seat)
        assert sheet.weapon == "bare_hands"
        assert [each.text.key for each in found.remarks if each.field == "weapon"] == [key]


def test_a_players_import_neither_finds_nor_forges_a_secret_weapon(table):
    table.send("edit_character", character=table.friend, values={"weapon": table.weapon})
    content = exported(table, table.friend)
    sheet, found = imported(table, content, table.player)
    assert (sheet.weapon, sheet.own_weapons) == ("bare_hands", ())
    assert tells(found.remarks, "own-weapons")
    assert not tells(table.send("get_reading", by=table.player, content=content.encode()))


def test_a_gift_is_not_undone_from_under_the_attack_that_took_it_in_hand(table):
    table.send("edit_character", character=table.monster, values={"weapon": table.weapon})
    options = {"weapon": table.weapon}
    gift = table.send(
        "act", actor=table.monster, action="give_weapon", targets=[table.hero], options=options
    )
    table.attack(table.player, table.hero, table.friend, options=options)
    with pytest.raises(ConflictError):
        table.send("undo", entry=gift.entry)
    table.send("undo", entry=gift.entry, through=True)
    sheets = {id_: each.sheet for id_, each in table.table.state.characters.items()}
    assert [id_ for id_ in sheets if has_weapon(sheets[id_], table.weapon)] == [table.monster]
