"""An NPC's short form, its set life and its own attacks; and templates."""

import pytest

from bridge.games import GAMES
from bridge.table.values import fields_of
from rules.core.errors import RefusalError
from tests.support.table import MemoryTable

HOOVES = {
    "clans": {"name": "Sabots", "aptitude": "brawl", "damage": "20"},
    "soleil_nocturne": {"name": "Sabots", "kind": "bare_hands", "damage": "40"},
}


@pytest.fixture(params=GAMES)
def table(request):
    table = MemoryTable(request.param)
    table.hero, table.monster = table.create("Moïra"), table.create("Nuckelavee", "npc")
    table.hooves = HOOVES[request.param]
    return table


def edit(table, character, **values):
    table.send("edit_character", character=character, values=values)


def test_an_npcs_form_is_short_and_has_no_budget_or_income(table):
    form = table.send("get_sheet", character=table.monster).form
    assert [each.id for each in form.sections if not each.folded][:3] == [
        "characteristics",
        "combat",
        "attacks",
    ]
    assert sum(not each.folded for each in form.sections) == 4
    assert (form.budgets, form.warnings) == ((), ())
    assert not fields_of(form).keys() & {"income", "creation_method", "free_build"}
    assert table.send("get_sheet", character=table.hero).form.budgets


def test_a_set_life_changes_nothing_else_and_is_the_gms_to_set(table):
    def figures():
        fields = fields_of(table.send("get_sheet", character=table.monster).form).values()
        return {f.id: f.value for f in fields if hasattr(f, "value") and f.id != "max_life"}

    gauges, derived = table.gauges(table.monster), figures()
    edit(table, table.monster, fixed_life=60, life_lost=2)
    assert (table.gauges(table.monster), figures()) == (gauges | {"life": 58}, derived)
    edit(table, table.monster, fixed_life=None, life_lost=0)
    assert table.gauges(table.monster) == gauges
    with pytest.raises(RefusalError, match="bad_number"):
        edit(table, table.monster, fixed_life=0)
    seat = table.seat("Anne", table.hero)
    for values in ({"fixed_life": 60}, {"own_weapons": [table.hooves]}):
        with pytest.raises(RefusalError, match="gm_field"):
            table.send("edit_character", by=seat, character=table.hero, values=values)


def test_its_own_attack_is_offered_by_name_and_serves_its_plain_attack(table):
    def mean_damage():
        attempt = {"actor": table.monster, "action": "attack", "targets": [table.hero]}
        return table.send("get_previews", attempts=[attempt]).previews[0].odds[0].mean_damage.value

    bare = mean_damage()
    edit(table, table.monster, own_weapons=[table.hooves])
    offers = table.send("get_sheet", character=table.monster).form.offers
    [offer] = [each for each in offers if each.action == "attack" and each.preset]
    assert offer.label.args == {"value": "Sabots"}
    assert mean_damage() > 3 * bare
    strike = {"action": "attack", "targets": [table.monster], "options": offer.preset}
    with pytest.raises(RefusalError, match="weapon"):
        table.send("act", actor=table.hero, **strike)
    with pytest.raises(RefusalError, match="bad_expression"):
        edit(table, table.monster, own_weapons=[table.hooves | {"damage": "fort"}])
    edit(table, table.monster, own_weapons=[])
    assert mean_damage() == bare
    assert not table.send("get_sheet", character=table.monster).form.warnings


def test_hooves_cannot_be_disarmed():
    table = MemoryTable("clans")
    monster = table.create("Nuckelavee", "npc", own_weapons=[HOOVES["clans"]])
    disarm = {"action": "attack", "targets": [monster], "options": {"manoeuvre": "disarm"}}
    with pytest.raises(RefusalError, match="cl_nothing_to_disarm"):
        table.send("act", actor=table.create("Moïra"), **disarm)


def test_saving_a_template_again_updates_it_and_it_offers_no_roll(table):
    def save(character):
        name = table.character(character).name
        return table.send("create_character", kind="template", name=name, copy_of=character)

    [template] = save(table.monster).created
    copying = {"kind": "npc", "name": "Nuckelavee", "copy_of": template}
    [copy] = table.send("create_character", **copying).created
    edit(table, copy, fixed_life=60, life_lost=5)
    again = save(copy)
    assert again.created == (template,)
    assert [each.name for each in table.snapshot().characters if each.kind == "template"] == [
        "Nuckelavee"
    ]
    assert table.gauges(template)["life"] == 60
    form = table.send("get_sheet", character=template).form
    assert (form.offers, form.actions) == ((), ())
    table.send("undo", entry=again.entry)
    assert table.gauges(template) == table.gauges(table.monster)
    assert table.character(save(table.create("Agent 47", "npc")).created[0]).name == "Agent 47"
