"""options.txt and the launchers' own arguments, as people type them."""

import pytest

from bridge.store.database import FILE_NAME
from launchers.options import CARRIED_OVER, arguments


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    return tmp_path


def read(folder, text, *given, encoding="utf-8"):
    (folder / "options.txt").write_bytes(text.encode(encoding))
    command, demo, *options = arguments(folder, list(given))
    assert (command, demo) == ("serve", "--demo-if-new")
    return options


def test_options_as_notepad_saves_them(folder):
    text = "# l'aide\r\n --host 0.0.0.0\r\n--data \"D:\\Jeux d'été\\\" --tls-cert C:\\l'an\\a.pem"
    assert read(folder, text, encoding="utf-8-sig") == [
        *("--host", "0.0.0.0", "--data", str(folder / "D:\\Jeux d'été\\")),
        *("--tls-cert", str(folder / "C:\\l'an\\a.pem")),
    ]
    with pytest.raises(SystemExit, match="UTF-8"):
        read(folder, text, encoding="cp1252")
    with pytest.raises(SystemExit, match="close its quotes"):
        read(folder, '--data "Mes campagnes')


@pytest.mark.parametrize(
    "typed",
    [
        '--data "Mes campagnes n#2"',
        "--data Mes campagnes n#2",
        "--data=Mes campagnes n#2",
        "--data “Mes campagnes n#2”",
        "--data « Mes campagnes n#2 »",
    ],
)
def test_a_relative_path_starts_beside_the_launchers(folder, typed):
    expected = ["--data", str(folder / "Mes campagnes n#2"), "--port", "1"]
    assert read(folder, f'{typed} --port 1 # le "bon') == expected


def test_the_command_line_is_read_the_same_way_and_has_the_last_word(folder):
    assert read(folder, "--port 1", "--port", "2", "--data", "Mes", "campagnes") == [
        *("--port", "1", "--port", "2", "--data", str(folder / "Mes campagnes"))
    ]


def test_campaigns_that_a_relative_path_left_in_the_home_folder_are_found(folder):
    (folder / "home/Parties").mkdir(parents=True)
    (folder / "home/Parties" / FILE_NAME).touch()
    assert read(folder, "--data Parties") == ["--data", str(folder / "home/Parties")]


@pytest.mark.parametrize("nested", [False, True])
def test_a_new_version_takes_the_options_of_the_last_one_once(folder, nested, capsys):
    def version(number, options):
        name = f"nocturne-bridge-{number}"
        made = folder / f"{name}-windows" / name if nested else folder / name
        made.mkdir(parents=True)
        (made / "options.txt").write_text(options, encoding="utf-8")
        return made

    version("0.9.0", "--port 1")
    last = version("0.10.0", "--port 2 --online # jeudi\n--data Mes campagnes n#2")
    version("0.11.0", "# Extracted, and never started.")
    version("2.0.0", "--port 3")
    new = version("1.0.0", "# --port 8745")
    taken = ["--port", "2", "--online", "--data", str(last / "Mes campagnes n#2")]
    assert arguments(new, ["--demo"])[2:] == [*taken, "--demo"]
    assert "do not delete it" in capsys.readouterr().out

    (last / "options.txt").write_text("--port 4", encoding="utf-8")
    assert arguments(new, [])[2:] == taken
    assert read(new, CARRIED_OVER) == []
