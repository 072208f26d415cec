"""New characters: blank, from a template, or copied."""

from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import Kind
from bridge.protocol.cards import SheetCard, Who
from bridge.protocol.commands.characters import CreateCharacter
from bridge.table.commands.sheets import edited_sheet, new_warnings
from bridge.table.context import Context, Decision
from bridge.table.copy_names import numbered_names, split_number
from bridge.table.state import Character, stem_of
from rules.core.errors import RefusalError
from rules.core.names import plain
from rules.core.text import say


def create(context: Context, command: CreateCharacter) -> Decision:
    model = _model(context, command)
    model = replace(model, sheet=edited_sheet(context, model, command.values))
    if command.kind is Kind.TEMPLATE and command.copy_of is not None and command.count == 1:
        return save_templates(
            context,
            [
                replace(
                    model,
                    name=_template_name(context, command),
                    public_name=stem_of(model.public_name),
                )
            ],
        )
    names = _names(context, command)
    public_names = _public_names(context, model, len(names))
    newcomers = [
        replace(model, name=name, public_name=public_name)
        for name, public_name in zip(names, public_names, strict=True)
    ]
    return add_characters(context, newcomers)


def save_templates(context: Context, templates: list[Character]) -> Decision:
    """Adds templates to the table. Each takes the place of any that has its name."""
    characters = context.state.characters
    listed = {plain(each.name): id_ for id_, each in characters.items() if each.is_template}
    saved = {listed.get(plain(each.name)) or context.env.new_id(): each for each in templates}
    _require_room(characters | saved)
    first = next(iter(saved))
    key = "log-template-updated" if saved.keys() <= characters.keys() else "log-created"
    card = context.card(SheetCard, say(key, count=len(saved)), actor=Who(first, saved[first].name))
    state = replace(context.state, characters=characters | saved)
    return Decision(state=state, card=card, gm_only=True, created=tuple(saved))


def add_characters(context: Context, newcomers: list[Character]) -> Decision:
    """Adds characters to the table. Those that a player makes go to that player's seat."""
    made = {context.env.new_id(): character for character in newcomers}
    characters = context.state.characters | made
    _require_room(characters)
    seats = None
    if not context.audience.gm:
        seat = context.table.seats[context.audience.seat]
        seat = replace(seat, characters=(*seat.characters, *made))
        if len(seat.characters) > limits.CHARACTERS_A_PLAYER:
            raise RefusalError("too_many_own_characters", limit=limits.CHARACTERS_A_PLAYER)
        seats = context.table.seats | {context.audience.seat: seat}
    first = next(iter(made))
    blank = context.game.sheet_type()
    warnings = tuple(
        text
        for each in newcomers
        for text in new_warnings(context, replace(each, sheet=blank), each.sheet)
    )
    title = say("log-created", count=len(made))
    return Decision(
        state=replace(context.state, characters=characters),
        card=context.card(SheetCard, title, actor=Who(first, made[first].name), warnings=warnings),
        gm_only=any(character.kind is not Kind.PC for character in newcomers),
        seats=seats,
        created=tuple(made),
    )


def _require_room(characters: dict[str, Character]) -> None:
    if len(characters) > limits.CHARACTERS:
        raise RefusalError("too_many_characters", limit=limits.CHARACTERS)


def _model(context: Context, command: CreateCharacter) -> Character:
    game = context.game
    if command.copy_of is not None and command.template is not None:
        raise RefusalError("one_source")
    if command.copy_of is not None:
        source = context.character(command.copy_of)
        return Character(
            name=command.name,
            kind=command.kind,
            sheet=game.fresh(source.sheet),
            portrait=source.portrait,
            public_name=source.public_name,
            public_description=source.public_description,
            gm_notes=source.gm_notes,
        )
    if command.template is None:
        return Character(name=command.name, kind=command.kind, sheet=game.sheet_type())
    for template in game.templates:
        if template.id == command.template:
            return Character(
                name=command.name,
                kind=command.kind,
                sheet=template.sheet,
                portrait=game.portrait_of(template),
            )
    raise RefusalError("unknown_template", template=command.template)


def _public_names(context: Context, model: Character, count: int) -> list[str]:
    """The public names of a model's copies, numbered so that players can tell them apart."""
    name, characters = model.public_name, context.state.characters.values()
    taken = {each.public_name for each in characters if each.kind is not Kind.TEMPLATE}
    if not name or model.kind is Kind.TEMPLATE or (count == 1 and name not in taken):
        return [name] * count
    return numbered_names(name, taken, count)


def _taken_names(context: Context) -> set[str]:
    """The archived keep their numbers: the log names them, and they may come back."""
    characters = context.state.characters.values()
    return {each.name for each in characters if each.kind is not Kind.TEMPLATE}


def _template_name(context: Context, command: CreateCharacter) -> str:
    """A template that is named after a copy leaves its number out."""
    name, taken = command.name.strip(), _taken_names(context)
    return split_number(name, taken)[0] if name in taken else name


def _names(context: Context, command: CreateCharacter) -> list[str]:
    name, taken = command.name.strip(), _taken_names(context)
    copied = (command.copy_of or command.template) and command.kind is not Kind.TEMPLATE
    if command.count == 1 and not (copied and name in taken):
        return [name]
    return numbered_names(name, taken, command.count)
