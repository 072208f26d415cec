from tests.support.skirmish import refused


def report(table, **hidden):
    tokens = [{"id": id_, "x": 0, "y": 0, "hidden": value} for id_, value in hidden.items()]
    table.send("report_tokens", scene="elsewhere", current=["elsewhere"], tokens=tokens)


def test_an_npc_appears_and_vanishes_with_its_token(table):
    token = table.tokens[table.sniper]
    table.send("hide_token", token=token, hidden=False)
    assert [each.name for each in table.update(table.anne).characters] == ["Tireur"]
    table.send("remove_token", token=token)
    assert table.update(table.anne).gone_characters == (table.sniper,)


def test_a_token_hidden_in_a_tabletop_outweighs_one_left_on_the_built_in_board(table):
    report(table, a=True)
    table.send("link_token", token="a", character=table.guard)
    assert table.character(table.guard, table.anne) is None


def test_a_token_gets_one_copy_however_often_it_is_asked_for(table):
    report(table, a=False)
    first = table.send("copy_to_token", token="a", copy_of=table.guard)
    second = table.send("copy_to_token", token="a", copy_of=table.guard)
    table.send("undo", entry=first.entry)
    third = table.send("copy_to_token", token="a", copy_of=table.guard)
    assert [len(each.created) for each in (first, second, third)] == [1, 0, 0]


def test_a_deleted_token_loses_no_character_and_finds_it_again(table):
    report(table, a=False)
    [copy] = table.send("copy_to_token", token="a", copy_of=table.guard).created
    report(table)
    assert table.character(copy).hidden
    report(table, a=False)
    assert [(each.id, each.character) for each in table.update(table.anne).tokens] == [("a", copy)]


def test_a_player_moves_only_their_own_token_and_moves_are_not_logged(table):
    moved = table.send("move_token", by=table.anne, token=table.tokens[table.alice], x=4, y=5)
    assert moved.entry is None
    assert [(token.x, token.y) for token in table.update(table.bruno).tokens] == [(4, 5)]
    with refused("not_your_character"):
        table.send("move_token", by=table.anne, token=table.tokens[table.guard], x=4, y=5)
    with refused("unknown_token"):
        table.send("move_token", by=table.anne, token=table.tokens[table.sniper], x=4, y=5)
