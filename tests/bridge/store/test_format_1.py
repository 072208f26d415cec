"""Every version opens a campaign of format 1 whole. Never make `format_1/` again: mend the reader.

Its table files are exports of its two tables, so their JSON says what both must hold. A version may
add to what is there, and may not lose or change any of it.
"""

import json
import shutil
import zipfile
from pathlib import Path

import msgspec
import pytest
from fluent.runtime import FluentBundle, FluentResource

from bridge.client import connect
from bridge.protocol.links import Link
from bridge.protocol.messages import ClientMessage
from bridge.resources.files import catalogue
from tests.support.campaign import local_bridge
from tests.support.party import logged, roll, send

FIXTURES = Path(__file__).with_name("format_1")
EXPECTED = json.loads((FIXTURES / "expected.json").read_bytes())


class Stored:
    def __init__(self, game):
        self.game, self.expected = game, EXPECTED[game]
        self.file = FIXTURES / f"{game}.nocturne"
        with zipfile.ZipFile(self.file) as zipped:
            self.contents = json.loads(zipped.read("table.json"))
            self.journal = [json.loads(line) for line in zipped.read("journal.jsonl").splitlines()]
            names = [name for name in zipped.namelist() if name.startswith("images/")]
            self.images = {name: zipped.read(name) for name in names}
        self.cards = [
            migrated(line["entry"]["card"])
            | ({"undone": True} if line["undone"] else {})
            | ({"secrecy": "public"} if line["revealed"] else {})
            for line in self.journal
            if "card" in line["entry"]
        ]


@pytest.fixture(params=EXPECTED)
def stored(request):
    return Stored(request.param)


@pytest.fixture
async def bridge(tmp_path):
    shutil.copy(FIXTURES / "campaigns.sqlite3", tmp_path)
    async with local_bridge(tmp_path) as bridge:
        yield bridge


@pytest.fixture(params=["campaign", "table file"])
async def gm(request, bridge, stored):
    table = stored.expected["table"]
    if request.param == "table file":
        table = (await bridge.http("POST", "tables", stored.file.read_bytes()))[1]["table"]
    async with connect(bridge.link(table)) as gm:
        yield gm


def assert_holds(now, then, where="$"):
    """A struct is read by its fields, so that one at its default still counts."""
    if isinstance(then, dict):
        if isinstance(now, msgspec.Struct):
            config = now.__struct_config__
            now = msgspec.structs.asdict(now) | {config.tag_field: config.tag}
        for key, value in then.items():
            assert key in now, f"{where}.{key} is lost"
            assert_holds(now[key], value, f"{where}.{key}")
    elif isinstance(then, list):
        now = msgspec.to_builtins(now) if isinstance(now, msgspec.Struct) else now
        assert len(now) == len(then), where
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{where}[{index}]")
    else:
        assert msgspec.to_builtins(now) == then, where


def assert_state_holds(state, then):
    """Format 3 renamed a setting, and made an act and a question of each request for a roll."""
    then, settings = dict(then), dict(then["settings"])
    settings["players_set_target_options"] = settings.pop("players_choose_defence")
    assert not then.pop("attacks", None)
    if notebook := then.pop("gm_notes", ""):
        assert state.documents["notebook"].text == notebook
    requests = then.pop("requests")
    assert list(state.questions) == list(requests)
    for id_, old in requests.items():
        question = state.questions[id_]
        act = state.acts[question.act]
        assert_holds(act, {"secrecy": old["secrecy"], "label": old.get("label", ""), "asked": True})
        attempt = {"actor": old["character"], "action": old["action"], "options": old["options"]}
        assert_holds(act.attempts, [attempt])
        assert_holds(question, {"character": old["character"], "causes": [{"title": old["title"]}]})
    assert_holds(state, then | {"settings": settings}, "state")


def migrated(card):
    """What format 3 changed in a card: a note has its own subject, and a setting its new name.

    A hand-out's is that of a document.
    """
    if "image" in card.get("note", ()):
        title = {"key": "log-document", "args": {"title": card["title"]["args"]["value"]}}
        kept = {name: value for name, value in card.items() if name != "note"}
        return kept | {"subject": "document", "title": title, "to": card["note"]["to"]}
    card = json.loads(json.dumps(card).replace("choose-defence", "set-target-options"))
    return card | {"subject": "note"} if "note" in card else card


def assert_gauges(client, expected):
    now = {each.id: {g.id: g.value for g in each.gauges} for each in client.table.characters}
    assert now.keys() == expected.keys()
    assert_holds(now, expected)


def texts_in(value):
    if isinstance(value, dict):
        if "key" in value and value.keys() <= {"key", "args"}:
            yield value
        value = list(value.values())
    for each in value if isinstance(value, list | tuple) else ():
        yield from texts_in(each)


async def whole_log(client):
    log = await send(client, "get_log", limit=200)
    assert not log.more
    return log.cards


async def test_the_table_is_all_there(bridge, gm, stored):
    id_, contents = gm.table.table.id, stored.contents
    table = bridge.hub.room(id_).table
    assert_state_holds(table.state, contents["state"])
    for part in ("name", "tokens"):
        assert_holds(getattr(table, part), contents[part], part)
    assert_holds(table.scenes["builtin"].map, contents["map"], "map")
    assert table.map_images.keys() == {contents["map"]["image"]} - {None}
    for seat in contents["seats"].values():
        del seat["links"]
    assert_holds(table.seats, contents["seats"])
    assert_holds(await whole_log(gm), stored.cards)
    assert_gauges(gm, stored.expected["gauges"])
    assert gm.table.clock == stored.expected["clock"]
    assert len(stored.images) == 2
    for name, content in stored.images.items():
        assert await bridge.http("GET", f"tables/{id_}/{name}") == (200, content)


async def test_play_goes_on(gm, stored):
    for character in gm.table.characters:
        assert (await send(gm, "get_sheet", character=character.id)).values
    await send(gm, "answer_roll", request=gm.table.requests[0].id)
    await send(gm, "next_round")
    assert gm.table.fight.round == stored.contents["state"]["fight"]["round"] + 1


async def test_all_of_it_can_be_undone(gm, stored):
    for card in reversed(await whole_log(gm)):
        if not card.undone:
            await send(gm, "undo", entry=card.id)
    assert_gauges(gm, stored.expected["gauges_at_first"])
    assert gm.table.fight is None


@pytest.mark.parametrize("language", ["fr", "en"])
async def test_every_card_is_worded(bridge, stored, language):
    bundle = FluentBundle([language])
    bundle.add_resource(FluentResource(catalogue(language, stored.game)))
    async with connect(bridge.link(stored.expected["table"])) as gm:
        texts = list(texts_in(msgspec.to_builtins([await whole_log(gm), gm.table.requests])))
    assert len(texts) > len(stored.cards)
    for text in texts:
        assert bundle.has_message(text["key"]), text
        args = {name: "…" if type(v) is dict else v for name, v in text.get("args", {}).items()}
        words, errors = bundle.format_pattern(bundle.get_message(text["key"]).value, args)
        assert (bool(words), errors) == (True, []), text


async def test_a_players_link_admits_them_to_what_they_saw_and_no_more(bridge, stored):
    player = stored.expected["player"]
    async with connect(str(Link(bridge.address, player["secret"]))) as anne:
        assert [card.id for card in await whole_log(anne)] == player["cards"]
        assert len(player["cards"]) < len(stored.cards)
        assert sorted(each.id for each in anne.table.characters) == player["characters"]
        receipt = await anne.send(msgspec.convert(player["command"], ClientMessage))
        assert (receipt.repeat, receipt.entry) == (True, player["entry"])
        assert await roll(anne) == logged(anne)[-1]
    assert bridge.hub.address.url == "https://game.example.org/nocturne/"
