"""`nocturne serve` for someone who has no terminal: first and second starts, and typing slips."""

import asyncio
import socket
import webbrowser
from contextlib import closing

import pytest
from click.testing import CliRunner

from bridge.cli import second_start
from bridge.cli.main import main
from bridge.client import connect
from bridge.store.database import FILE_NAME, lock_folder
from tests.support.command import contents, refusal
from tests.support.party import send
from tests.support.process import BridgeProcess


@pytest.fixture
def opened(monkeypatch):
    links = []
    monkeypatch.setattr(webbrowser, "open", links.append)
    return links


@pytest.fixture(autouse=True)
def no_signals(monkeypatch):
    """The command runs in this process, and not always in its main thread."""
    monkeypatch.setattr("bridge.cli.serve.stop_event", asyncio.Event)


def serve(*options, language="fr_FR"):
    return CliRunner().invoke(main, ["serve", *map(str, options)], env={"LC_ALL": language})


async def test_the_demo_outlasts_a_failed_first_start_and_speaks_each_readers_language(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refusal(tmp_path, "--demo-if-new", "--port", str(taken.getsockname()[1]))
    with BridgeProcess(tmp_path, "--demo-if-new") as bridge:
        for language, name in (
            ("en", "The bridge at Saint-Aubin"),
            ("fr", "Le pont de Saint-Aubin"),
        ):
            async with (
                connect(bridge.link, language=language) as gm,
                connect(bridge.lobby_link, language=language) as owner,
            ):
                await send(gm, "edit_settings", page="table", values={"players_type_dice": True})
                assert gm.table.table.name == owner.lobby.tables[0].name == name
        async with connect(bridge.link, language="en") as gm:
            await send(gm, "rename_table", name="Le maquis")
            assert gm.table.table.name == "Le maquis"
        assert bridge.restart().demo_table is None


async def test_a_second_start_opens_the_running_bridges_page(tmp_path, opened, monkeypatch):
    with BridgeProcess(tmp_path, "--demo") as bridge:
        before = contents(tmp_path)
        second = await asyncio.to_thread(serve, "--data", tmp_path)
        assert contents(tmp_path) == before
        assert second.exit_code == 0
        assert "tourne déjà" in second.stdout
        (link,) = opened
        assert link == bridge.lobby_link
        async with connect(link) as owner:
            assert owner.lobby.tables

        monkeypatch.setattr(second_start, "__version__", "99.0.0")
        update = await asyncio.to_thread(serve, "--data", tmp_path)
        assert (update.exit_code, opened) == (1, [link])
        assert "tourne encore" in update.stderr


def test_a_folder_held_by_a_bridge_that_is_not_here_is_left_untouched(
    tmp_path, opened, monkeypatch
):
    monkeypatch.setattr(second_start, "STARTING_SECONDS", 0.3)
    folder = tmp_path / "shared"
    with (
        BridgeProcess(tmp_path / "other") as other,
        closing(lock_folder(folder)),
        second_start.posted(folder, second_start.Notice(other.address, "an-earlier-start")),
    ):
        assert "Un autre pont utilise déjà" in serve("--data", folder).stderr
    assert (opened, (folder / FILE_NAME).exists()) == ([], False)


def test_a_tilde_between_quotes_is_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    with BridgeProcess("~/Mes campagnes"):
        assert (tmp_path / "Mes campagnes" / FILE_NAME).exists()


@pytest.mark.parametrize(
    ("options", "french", "english"),
    [
        (["--data", "Mes", "campagnes"], "entre guillemets", "between quotes"),
        (["--prot", "1"], "--prot n’existe pas", "no option --prot"),
        (["--port", "huit"], "La valeur de --port", "The value of --port"),
        (["--data"], "La valeur de --data", "The value of --data"),
    ],
)
def test_a_usage_error_is_one_sentence_in_the_users_language(options, french, english):
    for language, words in (("fr_FR", french), ("en_GB", english)):
        result = serve(*options, language=language)
        assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
        assert words in result.stderr
