import pytest
from msgspec.structs import replace

from rules.clans import GAME, creation
from rules.clans.character import Sheet
from tests.rules.clans.support import DEFAULTS, play, sheet

HEROES = [one.sheet for one in GAME.demo.characters if one.player]


def steps(character):
    return {
        step.key.removeprefix("cl-step-"): step.args and step.args["count"]
        for step in creation.steps_left(character)
    }


def warnings(character):
    found = creation.warnings(character, DEFAULTS)
    return [warning.key.removeprefix("cl-warning-") for warning in found]


def test_the_demos_heroes_spend_their_budgets_exactly():
    assert [(steps(hero), warnings(hero)) for hero in HEROES] == [({}, [])] * 4


def test_ready_made_npcs_are_not_held_to_budgets():
    for template in GAME.templates:
        assert (steps(template.sheet), warnings(template.sheet)) == ({}, [])


def test_a_blank_sheet_lists_what_is_left_to_do():
    assert steps(Sheet()) == {
        "aptitude-points": 40,
        "reinforcements": 2,
        "talents": 1,
        "origins": None,
        "cash": None,
    }


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        (49, {}),
        (50, {"characteristic-points": 1, "aptitude-points": 2}),
        (100, {"characteristic-points": 2, "aptitude-points": 4, "reinforcements": 1}),
        (
            250,
            {"characteristic-points": 4, "aptitude-points": 8, "reinforcements": 2, "talents": 1},
        ),
    ],
)
def test_game_points_open_a_guided_level_up(points, expected):
    outcome = play("award_points", HEROES[0], points=points)
    assert steps(outcome.sheets["actor"]) == expected
    assert (outcome.verdict is not None) == bool(expected)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"physique": 9}, ["overspent"]),
        ({"second_talent": "oracle", "talent": "baraka"}, ["overspent"]),
        ({"physique": 2}, ["range"]),
        ({"physique": 13, "mental": 3}, ["range"]),
        ({"physique": 13, "mental": 3, "game_points": 50}, []),
        ({"aptitudes": [{"reinforcement": "twice"}]}, ["raised-too-soon"]),
        ({"aptitudes": [{"reinforcement": "twice"}], "game_points": 100}, []),
        ({"aptitudes": [{"reinforcement": "once", "rank": 0}]}, ["reinforced-unlearnt"]),
        ({"aptitudes": [{"aptitude": "law"}, {"aptitude": "law"}]}, ["twice"]),
        ({"aptitudes": [{"aptitude": "art"}]}, ["speciality"]),
        ({"aptitudes": [{"aptitude": "runes"}]}, ["druids-only"]),
        (
            {
                "aptitudes": [{"aptitude": "literacy", "speciality": "Scots"}],
                "native_language": "Manx",
            },
            ["literacy"],
        ),
        ({"weapon": "deleted"}, ["weapon-gone"]),
    ],
)
def test_straying_from_the_book_is_warned_of(values, expected):
    assert warnings(sheet(**values)) == expected


def test_points_of_life_lost_stay_lost_when_physique_changes():
    before = sheet(life_lost=5, bandaged=True)
    after = GAME.accept_sheet(before, replace(before, physique=9), DEFAULTS)
    assert (after.life, after.max_life, after.bandaged) == (22, 27, True)


def test_an_aptitude_that_takes_no_speciality_does_not_inherit_one():
    english, noted = {"aptitude": "language", "speciality": "Anglais"}, {"speciality": "Lutte"}
    before = sheet(aptitudes=[english, noted])
    edited = sheet(aptitudes=[english | {"aptitude": "law"}, noted | {"rank": 3}])
    rows = GAME.accept_sheet(before, edited, DEFAULTS).aptitudes
    assert [row.speciality for row in rows] == ["", "Lutte"]


def test_a_talent_held_twice_is_warned_of():
    twice = sheet(talent="oracle", second_talent="oracle", free_build=True)
    assert warnings(twice) == ["talent-twice"]
    assert warnings(sheet(talent="oracle", second_talent="baraka", free_build=True)) == []


def test_a_settings_difficulty_is_not_explained_by_other_deeds():
    fields = [field for part in GAME.settings_form(DEFAULTS).sections for field in part.fields]
    presets = [preset for field in fields for preset in getattr(field, "presets", ())]
    assert presets
    assert not any(preset.hint for preset in presets)
