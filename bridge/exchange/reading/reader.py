"""Any file of sheets in, characters and remarks out; or a refusal that says why not."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile

from msgspec.structs import replace

from bridge.exchange.document import Record, read_document
from bridge.exchange.reading.cuts import Block, Starts, blocks_of
from bridge.exchange.reading.found import Findings, Found, Line, Place, Role, Source
from bridge.exchange.reading.labels import KIND_HEADING, Phrase, phrases
from bridge.exchange.reading.ledger import Ledger
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.lines import text_lines, text_of, workbook_lines
from bridge.exchange.reading.sections import Sections
from bridge.exchange.reading.sheet_builder import SheetBuilder
from bridge.exchange.reading.tables import read_tables
from bridge.exchange.record_values import record_values
from bridge.protocol import limits
from bridge.protocol.exchange import Remark, SourceLine
from rules.core.errors import RefusalError

# It may have been copied with the fence that a chat or a forum put around it.
_JSON = re.compile(r'\s*+(?:(?:```\w*|\[code\]|//[^\n]*)\s*+){0,9}(?=(?:\[\s*)?\{\s*["}])')
_WORD, _PLURAL = re.compile(r"[^\W\d]{3,}"), re.compile(r"(?i)\w+s\b|the |liste ")


def read(file: bytes, games: list[Lexicon], *, gm: bool = True, starts: Starts = None) -> Findings:
    if len(file) > limits.FILE_BYTES:
        raise RefusalError("file_too_large", kilobytes=limits.FILE_BYTES // 1024)
    if file.startswith(b"PK\x03\x04"):
        lines = workbook_lines(file)
    elif start := _JSON.match(text := text_of(file)):
        inside = text[start.end() :].rstrip().removesuffix("```").removesuffix("[/code]")
        return _from_json("\n" * start[0].count("\n") + inside, games)
    else:
        lines = text_lines(text, lambda cell: any(each.score(cell) for each in games))
    words = {word for line in lines for word in _WORD.findall(line.text)}
    by_game = {
        game: phrases(game, read_tables(game, list(_whole_secrets(game, lines))))
        for game in games
        if any(map(game.score, words))
    }
    game = _game_of(games, by_game)
    return _characters(game, lines, list(blocks_of(game, by_game[game], starts)), gm=gm)


def _game_of(games: list[Lexicon], by_game: dict[Lexicon, list[Phrase]]) -> Lexicon:
    """The game whose scores a file gives most of. Refuses a file that has none, or two games'."""
    counts = {game: len({p.score for p in found if p.score}) for game, found in by_game.items()}
    if any(counts.values()):
        *others, best = sorted((game for game in counts if counts[game]), key=counts.__getitem__)
        if any(counts[game] in (counts[best], len(game.notation.scores)) for game in others):
            raise RefusalError("file_which_game")
        return best
    only = games[0]
    if len(games) > 1 or not only.notation.scores:
        code = "file_no_sheet" if len(games) > 1 else "file_json_only"
        raise RefusalError(code, game=only.game.label)
    score = only.fields[only.notation.scores[0]].label
    raise RefusalError("file_no_sheet_of", game=only.game.label, score=score)


def _whole_secrets(lexicon: Lexicon, lines: list[Line]) -> Iterator[Line]:
    """A secret part that has every score in it is read as sheets, which will be NPCs'."""
    for role, group in groupby(lines, lambda line: line.role):
        run = list(group)
        words = (word for line in run for word in _WORD.findall(line.text)) if role else ()
        whole = set(map(lexicon.score, words)) >= set(lexicon.notation.scores)
        yield from (replace(n, role=None, cells=(*map(str, n.cells),)) if whole else n for n in run)


def _characters(lexicon: Lexicon, lines: list[Line], blocks: list[Block], *, gm: bool) -> Findings:
    """A line outside every sheet is skipped, unless it is a secret or goes on from the only one."""
    own = [each for each in blocks if each.is_sheet]
    if len(own) > limits.IMPORTED:
        raise RefusalError("file_crowded", limit=limits.IMPORTED)
    named = {p.value: block for block in own for p in block.phrases if p.names}
    heading, last, skipped = None, None, Ledger()
    for block in blocks:
        filled = [p for p in block.phrases if p.text and (p.meanings or not p.line.rule)]
        if block.is_sheet:
            block.heading, last = heading, block
            top = takewhile(lambda p: not p.score, filled)
            heading = next((p for p in top if KIND_HEADING in p.meanings), heading)
        elif last and len(own) == 1 and filled and filled[0].meanings and not filled[0].names:
            last.phrases += block.phrases
        else:
            for phrase, place in ((each, each.line.place) for each in filled):
                owner = next((named[cell] for cell in phrase.line.cells if cell in named), last)
                if KIND_HEADING in phrase.meanings:
                    heading = phrase
                elif phrase.line.role is Role.SECRET:
                    (owner or own[0]).phrases.append(phrase)
                elif phrase.line.role is not Role.HEADING:
                    skipped.remark(Source(place, place.text), "reading-skipped", "@lines")
    characters = tuple(_character(lexicon, lines, each, gm=gm) for each in own)
    starts = tuple(b.span.start for a, b in pairwise(blocks) if a.span and b.span)
    return Findings(lexicon.game, characters, skipped.remarks(), starts)


def _character(lexicon: Lexicon, lines: list[Line], block: Block, *, gm: bool) -> Found:
    """One block's character, with its lines as the preview shows them."""
    own = [*(lines[at].place for at in block.span), *(p.line.place for p in block.phrases)]
    places = [each for each in dict.fromkeys(own) if each.text.strip()] or own
    core = next((each.line.place for each in block.phrases if each.score), places[0])
    builder = SheetBuilder(lexicon, places[0], gm=gm)
    Sections(lexicon, builder).read(block.phrases)
    _infer_kind(builder, block, core)
    ledger = builder.ledger
    if unsure := [lines[at].place for at in block.unsure if lines[at].text]:
        source = Source(unsure[0], unsure[0].text)
        ledger.remark(source, "reading-either-sheet", "@lines", count=len(unsure) - 1)
    if elsewhere := [place for place in places if place.tab != core.tab and ledger.uses[place]]:
        ledger.remark(Source(elsewhere[0], elsewhere[0].tab), "reading-other-tab", "@lines")
    found, shown = builder.finish(), []
    for place in places:
        position = place.position if place.position in block.span else None
        uses, in_doubt = tuple(ledger.uses[place]), place.position in block.unsure
        shown.append(SourceLine(place.number, place.text, uses, position, in_doubt))
    return replace(found, lines=tuple(shown))


def _infer_kind(builder: SheetBuilder, block: Block, core: Place) -> None:
    """A hidden sheet is an NPC's. One that does not say its kind takes it from a heading above."""
    above = None if "@kind" in builder.ledger.sources else block.heading
    if core.hidden:
        builder.add(KIND_HEADING, Source(core, ""), "pnj", "reading-kind-hidden")
    elif above and above.line.place.tab != core.tab:
        builder.add(KIND_HEADING, above.source, "pnj", "reading-kind-tab")
    elif above:
        # Above a typed sheet, "PNJ" may be said of that one alone.
        sure = not block.span or above.line.rule or _PLURAL.match(above.text)
        builder.add(KIND_HEADING, above.source, doubt="" if sure else "reading-kind-above")


def _from_json(text: str, lexicons: Sequence[Lexicon]) -> Findings:
    document = read_document(text)
    lexicon = next((each for each in lexicons if each.game.id == document.game), None)
    if lexicon is None:
        raise RefusalError("file_other_game", game=document.game[: limits.NAME_LENGTH])
    if not 0 < (count := len(document.characters)) <= limits.IMPORTED:
        raise RefusalError("file_crowded" if count else "file_empty", limit=limits.IMPORTED)
    return Findings(lexicon.game, tuple(_checked(each, lexicon) for each in document.characters))


def _checked(record: Record, lexicon: Lexicon) -> Found:
    values, doubts = record_values(lexicon.game, lexicon.settings, record)
    remarks = tuple(Remark(None, text, field=id_) for id_, text in doubts.items())
    return Found(
        record.name,
        values,
        record.kind,
        record.gm_notes,
        remarks,
        public_name=record.public_name,
        public_description=record.public_description,
    )
