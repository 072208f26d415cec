"""The recap: what it tells of an evening, in what order, and which evening."""

import pytest
from msgspec.structs import replace

from tests.support.table import MemoryTable

HOUR = 3600 * 1000


@pytest.fixture
def table():
    table = MemoryTable("soleil_nocturne")
    table.hour = 0
    table.env = replace(table.env, now=lambda: table.hour * HOUR + len(table.journal.entries))
    table.alice, table.bruno = table.create("Hélène", strength=10), table.create("Bruno")
    table.anne = table.seat("Anne", table.alice)
    table.guards = table.send("create_character", name="Garde", kind="npc", count=3).created
    for guard in table.guards:
        table.send("edit_character", character=guard, revealed=True)
    return table


def export(table, **fields):
    return table.send("get_log_export", format="markdown", recap=True, **{"public": True} | fields)


def story(table, **fields):
    lines = export(table, **fields).content.replace("\xa0", " ").splitlines()
    return [line for line in lines if line][2:]


def strike(table, actor, target, *, hit):
    """An attack that leaves its target on its feet."""
    options, dice = {"no_defence": True}, {"attack": [1 if hit else 10]}
    table.send("act", actor=actor, action="attack", targets=[target], options=options, dice=dice)


def harm(table, victim, damage, **fields):
    options = {"damage": damage, "soak": False}
    table.send("act", action="harm", targets=[victim], options=options, **fields)


def test_the_evening_is_told_in_the_order_in_which_players_learnt_it(table):
    cellar, slip = (table.send("create_scene", name=name).created[0] for name in ("Cave", "Oups"))
    [letter] = table.send("save_document", title="Lettre").created
    secret = table.send("post_note", text="Le patron ment", to=[]).entry
    table.send("post_note", text="Jamais su", to=[table.anne])
    for scene in (cellar, slip, cellar):
        table.send("show_scene", scene=scene)
    table.send("post_note", by=table.anne, text="J’entre.")
    table.send("act", actor=table.alice, action="will", dice={"check": [1]})
    table.send("roll", by=table.anne, expression="2d6 fouiller")
    total = table.last.entry.card.lines[0].total
    table.send("edit_character", character=table.alice, values={"notes": "x"})
    table.send("show_document", document=letter)
    table.send("act", action="give_item", targets=[table.alice], options={"item": "une clé"})
    table.send("undo", entry=table.send("post_note", text="Retirée").entry)
    table.send("reveal", entry=secret)
    table.send("advance_clock", minutes=60)
    assert story(table) == [
        "## Cave",
        "**Anne** · J’entre.",
        f"- **Anne** · fouiller (2d6) · **{total}**",
        "- *Document : Lettre*",
        "- Hélène reçoit : une clé",
        "**MJ** · Le patron ment",
        "- *Le temps passe : 1 heure*",
    ]
    assert "**MJ** · *en secret* · Jamais su" in story(table, public=False)


def test_deaths_that_all_saw_are_told_without_their_secret_cause(table):
    lurker = table.create("Rôdeur", "npc")
    table.send("edit_character", character=table.guards[1], public_name="Un passant")
    table.send("set_gauge", character=table.guards[0], gauge="life", value=-99)
    for victim in (table.guards[1], lurker):
        harm(table, victim, 99, secrecy="blind", label="poison")
    assert story(table) == ["- Garde 1 (sans vie)", "- Un passant (sans vie)"]


def test_a_fight_takes_a_few_lines(table):
    first, second, _ = table.guards
    table.send("start_fight")
    for guard in table.guards:
        strike(table, guard, table.bruno, hit=False)
    strike(table, table.bruno, first, hit=False)
    table.send("next_round")
    while not table.table.statuses[first].down:
        strike(table, table.alice, first, hit=True)
    blows = sum(each.action == "attack" for each in table.snapshot().log if hasattr(each, "action"))
    table.send("set_gauge", character=first, gauge="life", value=-99)
    table.send("set_gauge", character=second, gauge="life", value=-99)
    life = table.gauges(table.bruno)["life"]
    table.send("adjust_gauge", character=table.bruno, gauge="life", by=-1)
    table.send(
        "act", actor=first, action="give_item", targets=[table.bruno], options={"item": "Or"}
    )
    table.send("end_fight")
    head, hits, *rest = story(table)
    assert head.startswith("**Combat** · ")
    assert head.endswith(" contre Garde × 3, en 2 rounds")
    assert hits == (
        f"- Coups au but : Bruno 0 sur 1, Hélène {blows - 4} sur {blows - 4},"
        " leurs adversaires 0 sur 3."
    )
    assert rest == [
        "- Hélène terrasse Garde 1 (sans vie).",
        "- Garde 2 tombe (sans vie).",
        f"- À la fin : Bruno (Vie {life} → {life - 1}) ; Hélène sans une égratignure.",
        "- Bruno trouve sur Garde 1 : Or",
    ]


def test_blows_without_a_turn_order_make_a_fight_until_the_story_moves_on(table):
    lurker = table.create("Rôdeur", "npc")
    strike(table, table.alice, table.guards[0], hit=False)
    table.send("post_note", text="Plus tard", heading=True)
    strike(table, lurker, table.bruno, hit=False)
    assert [line for line in story(table, language="en") if line[0] != "-"] == [
        "**Fight** · Hélène against Garde 1",
        "## Plus tard",
        "**Fight** · Bruno against Someone",
    ]


def test_what_is_done_between_evenings_makes_no_evening(table):
    table.send("post_note", text="Première")
    table.hour = 7 * 24
    table.send("post_note", text="Seconde")
    table.hour += 12
    table.send("edit_character", by=table.anne, character=table.alice, values={"notes": "x"})
    table.send("roll", by=table.anne, expression="d6")
    table.send("show_document", document=table.send("save_document", title="Résumé").created[0])
    assert story(table) == ["**MJ** · Seconde"]
    assert story(table, before=export(table).earlier) == ["**MJ** · Première"]
