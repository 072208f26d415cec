"""Gauges adjusted by hand, free markers, and what the log and previews tell beside the gauges."""

import pytest

from bridge.protocol import limits
from bridge.protocol.views import Marker
from rules.core.errors import RefusalError
from tests.support.table import MemoryTable

DAY = 24 * 60


def seated(game, npc=None, **values):
    """A table, a player's character and seat, and an NPC in sight."""
    table = MemoryTable(game)
    hero, guard = table.create("Alice", **values), table.create("Garde", "npc", **npc or {})
    table.send("edit_character", character=guard, revealed=True)
    return table, hero, table.seat("Anne", hero), guard


def preview(table, seat, **attempt):
    return table.send("get_previews", by=seat, attempts=[attempt]).previews[0]


@pytest.mark.parametrize(("game", "full"), [("soleil_nocturne", 8), ("clans", 24)])
def test_adjustments_add_up_and_stop_at_the_maximum(game, full):
    table, hero, _, _ = seated(game)
    lives = []
    for by in (-3, -3, 2, 99):
        table.send("adjust_gauge", character=hero, gauge="life", by=by)
        lives.append(table.gauges(hero)["life"])
    assert lives == [full - 3, full - 6, full - 4, full]
    for by in (0, 1):
        assert table.send("adjust_gauge", character=hero, gauge="life", by=by).entry is None
    with pytest.raises(RefusalError, match="unknown_gauge"):
        table.send("adjust_gauge", character=hero, gauge="mana", by=1)


def test_the_time_left_to_the_dying_goes_with_their_gauges():
    table, hero, seat, guard = seated("soleil_nocturne")
    for character in (hero, guard):
        table.send("adjust_gauge", character=character, gauge="life", by=-9)
    table.send("advance_clock", minutes=2)
    [seen] = table.update(seat).characters
    assert (seen.id, seen.condition_notes["dying"].args) == (hero, {"minutes": 13})
    assert table.character(guard, seat).condition_notes == {}


def test_a_marker_is_public_or_the_gms():
    table, hero, seat, guard = seated("clans")
    table.send("set_marker", character=guard, text=" En  alerte ")
    table.send("set_marker", character=hero, text="Suivie", gm_only=True)
    assert table.update(seat) is None
    assert table.character(guard, seat).markers == (Marker("En alerte"),)
    assert table.character(hero).markers == (Marker("Suivie", gm_only=True),)
    table.send("set_marker", character=hero, text="SUIVIE", present=False)
    assert (table.update(seat), table.character(hero).markers) == (None, ())


def test_markers_that_differ_by_a_sign_or_a_picture_are_both_kept():
    table, hero, _, _ = seated("clans")
    texts = ["+2 dégâts", "-2 dégâts", "🔥 2", "☠️ 2", "Touche", "Touché"]
    for text in texts:
        table.send("set_marker", character=hero, text=text)
    table.send("set_marker", character=hero, text="-2 dégâts", present=False)
    assert [each.text for each in table.character(hero).markers] == texts[:1] + texts[2:]


def test_markers_are_neither_doubled_nor_without_limit():
    table, hero, _, _ = seated("clans")
    for number in range(limits.MARKERS):
        table.send("set_marker", character=hero, text=str(number))
    assert table.send("set_marker", character=hero, text="0").entry is None
    with pytest.raises(RefusalError, match="too_many_markers"):
        table.send("set_marker", character=hero, text="Un de trop")


def test_cover_ends_on_leaving_the_fight_and_for_all_when_it_ends():
    table = MemoryTable("soleil_nocturne")
    cast = leaver, stayer, _ = [table.create(name, cover=2) for name in "ABC"]

    def covers():
        return [table.table.state.characters[id_].sheet.cover for id_ in cast]

    table.send("start_fight", fighters=[{"character": leaver}, {"character": stayer}])
    table.send("leave_fight", character=leaver)
    assert covers() == [0, 2, 2]
    table.send("end_fight")
    assert covers() == [0, 0, 0]


def test_the_clock_tells_of_a_payment_and_of_surgery_needed():
    table, hero, seat, _ = seated(
        "clans", {"income": 90}, income=200, cash=5, life_lost=4, needs_surgery=True
    )
    assert table.send("get_clock_preview", minutes=60).prospects[0].notes == ()
    notes = table.send("get_clock_preview", minutes=60 * DAY).prospects[0].notes
    assert [(each.key, each.args) for each in notes] == [
        ("cl-no-healing", None),
        ("cl-income-paid", {"pounds": 400, "cash": 405}),
    ]
    receipt = table.send("advance_clock", minutes=60 * DAY)
    assert len(table.card(receipt).effects) == 2
    assert [(e.character.id, e.notes) for e in table.card(receipt, seat).effects] == [(hero, notes)]
    assert "+400 livres" in table.send("get_log_export", format="markdown").content


def test_a_payment_stands_beside_the_life_regained():
    table, *_ = seated("clans", income=200, life_lost=4)
    [effect] = table.card(table.send("advance_clock", minutes=30 * DAY)).effects
    assert (effect.gauges[0].after, effect.notes[0].key) == (24, "cl-income-paid")


@pytest.mark.parametrize(
    ("game", "lost", "draft", "warning"),
    [
        ("soleil_nocturne", 7, {"resistance": 1}, ["warning-would-die"]),
        ("soleil_nocturne", 7, {"intelligence": 3}, ["warning-would-fall"]),
        ("soleil_nocturne", 12, {"resistance": 5}, ["warning-would-revive"]),
        ("soleil_nocturne", 7, {"strength": 1}, []),
        ("clans", 20, {"physique": 6}, ["warning-would-fall"]),
    ],
)
def test_a_draft_warns_of_what_saving_it_would_do(game, lost, draft, warning):
    table, hero, seat, _ = seated(game, life_lost=lost)
    form = table.send("get_sheet", by=seat, character=hero, draft=draft).form
    assert [each.key for each in form.warnings] == warning


def test_the_gm_is_told_when_a_player_strays_from_the_creation_rules():
    table, hero, seat, _ = seated("soleil_nocturne")

    def warnings(receipt, reader="owner"):
        return [each.key for each in table.card(receipt, reader).warnings]

    created = table.send("create_character", by=seat, name="Hercule", values={"strength": 30})
    assert warnings(created) == ["sn-warning-score", "sn-warning-budget"]
    assert warnings(created, "public") == []
    edits = [{"strength": 9}, {"notes": "Rien"}]
    receipts = [table.send("edit_character", by=seat, character=hero, values=e) for e in edits]
    assert [warnings(each) for each in receipts] == [["sn-warning-budget"], []]


def test_only_odds_that_would_give_a_figure_away_are_called_secret():
    table, hero, seat, guard = seated("clans", {"life_lost": 2}, potions_d4=1, cash=10)
    friend = table.create("Basile", life_lost=2)

    def seen(action, target, **options):
        found = preview(table, seat, actor=hero, action=action, targets=[target], options=options)
        return bool(found.odds and found.odds[0]), found.secret, found.refusal and found.refusal.key

    assert seen("give_potion", friend) == (True, False, None)
    assert seen("first_aid", guard) == (True, False, None)
    assert seen("hand_potion", guard) == (False, False, None)
    assert seen("attack", guard) == (False, True, None)
    assert seen("give_money", guard, pounds=11) == (False, False, "error-cl-not-enough-money")


def test_a_test_asked_without_effort_costs_the_player_nothing():
    table, hero, seat, _ = seated("soleil_nocturne")
    options = {"characteristic": "strength", "no_effort": True}
    asked = table.send("ask_roll", characters=[hero], action="characteristic", options=options)
    table.send("answer_roll", by=seat, request=asked.created[0])
    assert table.gauges(hero)["fatigue"] == 8
    forms = table.send("get_sheet", by=seat, character=hero).form.actions
    assert "no_effort" not in {option.id for form in forms for option in form.options}
