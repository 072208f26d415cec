import itertools

from bridge.hub.randomness import real_environment


def test_each_of_the_systems_numbers_is_used_once_and_faces_share_them_equally(monkeypatch):
    numbers = itertools.count()
    monkeypatch.setattr("secrets.randbelow", lambda sides: next(numbers) % sides)
    monkeypatch.setattr("secrets.token_hex", lambda size: f"{next(numbers):0{2 * size}x}")
    env = real_environment(journal=None)
    faces = [die.face for die in env.dice.roll("any", 600, 6)]
    assert sorted(faces) == sorted([1, 2, 3, 4, 5, 6] * 100)
    assert env.new_id() == f"{600:016x}"
