"""A table as one file: out of one bridge, and into another."""

import base64
import io
import json
import random
import zipfile

import pytest
from msgspec.structs import replace

from bridge.client import BridgeError, connect
from bridge.protocol.links import Link
from bridge.store.statements import digest
from tests.support.campaign import local_bridge, play_campaign
from tests.support.party import comparable, invite, send


async def export(bridge, table):
    status, content = await bridge.http("GET", f"tables/{table}/export")
    assert status == 200
    return content


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def zipped(members, method=zipfile.ZIP_STORED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as file:
        for name, content in members.items():
            if content is not None:
                file.writestr(name, content)
    return buffer.getvalue()


async def test_a_table_moves_whole_to_another_bridge(bridge, campaign, tmp_path_factory):
    async with connect(bridge.link(campaign.table)) as gm:
        await send(gm, "roll", expression="1d6", secrecy="blind")
        await send(gm, "undo", entry=campaign.cards[-1])
        await send(gm, "edit_character", character=gm.table.characters[0].id, gm_notes="Traître")
        before = gm.table
    content = await export(bridge, campaign.table)

    async with local_bridge(tmp_path_factory.mktemp("elsewhere")) as other:
        status, reply = await other.http("POST", "tables", content)
        assert status == 201
        async with connect(other.link(reply["table"])) as gm:
            assert comparable(gm.table) == replace(
                comparable(before),
                table=replace(before.table, id=reply["table"]),
                seats=tuple(replace(seat, links=0) for seat in before.seats),
            )
            sheet = await send(gm, "get_sheet", character=before.characters[0].id)
            assert sheet.gm_notes == "Traître"
            await send(gm, "redo", entry=campaign.cards[-1])
        for image in (before.board.scenes[0].map.image, before.characters[0].portrait):
            here = await bridge.http("GET", f"tables/{campaign.table}/images/{image}")
            assert here[0] == 200
            assert await other.http("GET", f"tables/{reply['table']}/images/{image}") == here


async def test_a_restored_file_is_a_new_table_that_old_links_do_not_open(bridge, campaign):
    _, reply = await bridge.http("POST", "tables", await export(bridge, campaign.table))
    async with bridge.seat(campaign.player) as anne:
        assert anne.table.table.id == campaign.table != reply["table"]


async def test_no_secret_is_in_an_export_or_a_backup_even_hashed(bridge, campaign):
    async with connect(bridge.link(campaign.table)) as gm:
        links = [campaign.player, bridge.link(), await invite(gm, "Co-GM", role="gm")]
    await bridge.back_up()
    files = [path.read_bytes() for path in campaign.folder.rglob("*.nocturne")]
    files.append(await export(bridge, campaign.table))
    everything = b"".join(part for file in files for part in (file, *unzipped(file).values()))
    assert b"Co-GM" in everything
    for secret in (Link.parse(link).secret for link in links):
        hashed = digest(secret)
        for form in (secret.encode(), hashed, hashed.hex().encode(), base64.b64encode(hashed)):
            assert form not in everything


@pytest.fixture(scope="module")
async def shared(tmp_path_factory):
    campaign = await play_campaign(tmp_path_factory.mktemp("data"))
    async with local_bridge(campaign.folder) as bridge:
        yield bridge, await export(bridge, campaign.table)


async def refusal_of(bridge, content):
    """Its code, having checked that nothing was written."""
    log = bridge.hub.store.folder / "campaigns.sqlite3-wal"
    before = bridge.hub.store.read.tables(), sorted(log.parent.iterdir()), log.read_bytes()
    status, reply = await bridge.http("POST", "tables", io.BytesIO(content))
    assert status == 400
    assert not reply["message"].startswith("error-")
    assert (bridge.hub.store.read.tables(), sorted(log.parent.iterdir())) == before[:2]
    assert log.read_bytes().startswith(before[2])
    return reply["code"]


def changed(name, change):
    return lambda file: zipped((members := unzipped(file)) | {name: change(members.get(name))})


def edited(change):
    def edit(source):
        change(contents := json.loads(source))
        return json.dumps(contents)

    return changed("table.json", edit)


def first(mapping):
    return next(iter(mapping.values()))


def a_character(contents):
    return first(contents["state"]["characters"])


def with_a_script_for_a_map(file):
    name = f"images/{json.loads(unzipped(file)['table.json'])['scenes']['builtin']['map']['image']}"
    return changed(name, lambda _: b"<svg onload='alert(1)'/>")(file)


BAD = {
    "empty": lambda file: b"",
    "noise": lambda file: random.Random(0).randbytes(5000),
    "cut short": lambda file: file[: len(file) // 2],
    "a wrong byte": lambda file: file[:200] + bytes([file[200] ^ 1]) + file[201:],
    "another zip": lambda file: zipped({"holiday.txt": b"Sun"}),
    "an odd compression": lambda file: zipped(unzipped(file), zipfile.ZIP_LZMA),
    "no journal": changed("journal.jsonl", lambda _: None),
    "half an entry": changed("journal.jsonl", lambda journal: journal[:-20]),
    "entries twice": changed("journal.jsonl", lambda journal: journal * 2),
    "not JSON": changed("table.json", lambda _: b"\xff\xfe"),
    "endless nesting": changed("table.json", lambda _: b'{"state":' + b"[" * 100_000),
    "no format": edited(lambda c: c.pop("format")),
    "format zero": edited(lambda c: c.update(format=0)),
    "no name": edited(lambda c: c.update(name=" ")),
    "another game's sheets": edited(lambda c: c.update(game="clans")),
    "no sheet": edited(lambda c: a_character(c).update(sheet=None)),
    "the end of time": edited(lambda c: c["state"].update(clock=10**15)),
    "before time": edited(lambda c: c["state"].update(clock=-1)),
    "an owner's role": edited(lambda c: first(c["seats"]).update(role="owner")),
    "an owner's seat": edited(lambda c: c["seats"].update(owner=first(c["seats"]))),
    "a map without width": edited(lambda c: c["scenes"]["builtin"]["map"].update(columns=0)),
    "an unknown scene on show": edited(lambda c: c["whereabouts"].update(shown="nowhere")),
    "an archived scene on show": edited(lambda c: first(c["scenes"]).update(archived=True)),
    "a scene without width": edited(lambda c: c["scenes"].update(other={"map": {"columns": 0}})),
    "a token beyond the board": edited(lambda c: first(c["tokens"]).update(x=1e300)),
}


@pytest.mark.parametrize("fault", BAD)
async def test_a_damaged_or_absurd_file_is_refused_and_changes_nothing(shared, fault):
    bridge, file = shared
    assert await refusal_of(bridge, BAD[fault](file)) == "bad_table_file"


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (edited(lambda c: c.update(format=99, state="anything")), "table_file_too_new"),
        (edited(lambda c: c.update(game="chess")), "unknown_game"),
        (with_a_script_for_a_map, "not_an_image"),
    ],
)
async def test_other_refusals_name_their_cause(shared, spoil, code):
    bridge, file = shared
    assert await refusal_of(bridge, spoil(file)) == code


async def test_a_file_that_unpacks_to_too_much_is_refused(shared, monkeypatch):
    bridge, file = shared
    monkeypatch.setattr("bridge.store.table_file._UNPACKED_BYTES", 10_000_000)
    bomb = zipped(unzipped(file) | {"padding": bytes(10_000_000)}, zipfile.ZIP_DEFLATED)
    assert await refusal_of(bridge, bomb) == "bad_table_file"


@pytest.mark.parametrize(
    "change", [[[], 1, 2], [["clock", "x"], 1, 2], [["fight"], 1, {"round": "n/a"}]]
)
async def test_an_entry_with_absurd_values_cannot_be_undone(shared, change):
    bridge, file = shared
    line = json.loads(unzipped(file)["journal.jsonl"].splitlines()[-1])
    line["entry"]["changes"] = [change]
    absurd = changed("journal.jsonl", lambda _: json.dumps(line))(file)
    _, reply = await bridge.http("POST", "tables", io.BytesIO(absurd))
    async with connect(bridge.link(reply["table"])) as gm:
        with pytest.raises(BridgeError) as caught:
            await send(gm, "undo", entry=line["entry"]["id"])
    assert caught.value.code == "out_of_order"


def as_notepad_saves(text):
    return b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n") + b"\r\n"


REPACKED = {
    "in a folder": lambda file: zipped({f"Ma table/{n}": c for n, c in unzipped(file).items()}),
    "by a file manager": lambda file: zipped(
        unzipped(file) | {"images/": b"", "images/.DS_Store": b"\0", "images/Thumbs.db": b"\0"}
    ),
    "contents from Notepad": changed("table.json", as_notepad_saves),
    "journal from Notepad": changed("journal.jsonl", as_notepad_saves),
}


@pytest.mark.parametrize("how", REPACKED)
async def test_a_file_that_was_unpacked_and_packed_again_gives_the_same_table(shared, how):
    bridge, file = shared
    status, reply = await bridge.http("POST", "tables", io.BytesIO(REPACKED[how](file)))
    assert status == 201
    assert unzipped(await export(bridge, reply["table"])) == unzipped(file)
