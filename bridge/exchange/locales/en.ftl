## Reading

reading-at-line = Line { $line }: { $text }
reading-kept = “{ $text }” goes to { $notes }.
reading-more =
    { $count ->
        [one] And one more remark.
       *[other] And { $count } more remarks.
    }
reading-missing = { $what } is missing from this sheet, and will be { $value }.
reading-nameless = This sheet has no name. Add a “Name” column, or a line “Name: …”.
reading-twice = “{ $text }” contradicts line { $line }, which is kept, and goes to { $notes }.
reading-bad-number = “{ $text }” goes to { $notes }: it takes a whole number from { $low } to { $high }.
reading-first-number = “{ $text }” is read as { $value }; the whole line goes to { $notes }.
reading-bad-choice = “{ $text }” is not one of the choices, and goes to { $notes }.
reading-partly = “{ $text }” is only partly understood; the whole text goes to { $notes }.
reading-too-long = “{ $text }” is over { $limit } characters, and goes to { $notes }.
reading-differs = “{ $text }” goes to { $notes }: the rules give { $value }.
reading-no-level = “{ $text }” has no level, and takes level { $level }.
reading-assumed = “{ $text }”: { $what } not given, { $value } is assumed.
reading-not-a-row = “{ $text }” goes to { $notes }, for want of a known name or a level.
reading-too-many-rows = The list is full: “{ $text }” goes to { $notes }.
reading-extra-cell = “{ $text }” is outside the columns, and goes to { $notes }. A separator too many may have shifted the row.
reading-skipped = “{ $text }” is not a character: this line is skipped.
reading-unusual = “{ $text }”: { $value } is kept, but the rules go from { $low } to { $high }.
reading-numbered = “{ $text }” is read as level { $value }, but that may only be its place in the list.
reading-unheaded = “{ $text }” is taken for a skill, though it is not in their list.
reading-in-text = “{ $text }” looks like a skill, but stays in the text where it is written.
reading-title = “{ $text }” is taken for the name, but another line could be.
reading-notes = the notes
reading-gm-notes = the GM’s notes
reading-date = “{ $text }” goes to { $notes }: the spreadsheet made a date of this figure, as it does of 11/9.
reading-two-ways = “{ $text }” is read as { $value }, but may mean { $other }: the count of points does not settle it.
reading-by-budget = “{ $text }” is a total: by the count of points, the level is { $value }.
reading-working = “{ $text }” is read as level { $value }, but these figures can be read otherwise; they go to { $notes }.
reading-deduced = “{ $text }”: it takes { $value } more to add up, and that value is kept.
reading-shifted = “{ $text }”: one figure is left over and another is missing, so the values may be shifted.
reading-text-ends = “{ $text }” may go on from the text above it. In doubt, this passage goes to { $notes }.
reading-either-sheet =
    { $count ->
        [0] “{ $text }” may belong to the neighbouring sheet.
        [one] “{ $text }” and one more line may belong to the neighbouring sheet.
       *[other] “{ $text }” and { $count } more lines may belong to the neighbouring sheet.
    }
reading-other-tab = The tab “{ $text }” is read as part of this sheet, but may not be about it.
reading-kind-unknown = “{ $text }” says neither PC nor NPC, and goes to { $notes }. In doubt, this will be an NPC.
reading-in-secret = “{ $text }” is under a heading of the GM’s, and so goes to { $notes } rather than to the sheet.
reading-kind-twice = “{ $text }” is kept, but another line says otherwise of PC or NPC.
reading-kind-hidden = This sheet is hidden, or for the GM alone: in doubt, it will be an NPC.
reading-kind-above = “{ $text }”, written above another sheet, is applied to this one too.
reading-kind-tab = “{ $text }” is about another tab, and this one says neither PC nor NPC: in doubt, this will be an NPC.
reading-foreign = { $what }: the file does not say what “{ $text }” was at its table, so it becomes “{ $value }”.
reading-lacking = { $what }: this table has no “{ $text }”, so it becomes “{ $value }”.
reading-score = { $label } { $value }
reading-gauges = Gauges and upkeep
reading-withheld = { $what }: for the GM to set, so left out.
reading-withheld-line = “{ $text }” is for the GM to set, and goes to the notes.
log-withheld = Left for the GM to set: { $what }

error-file-too-large = This file is over { $kilobytes } kB: cut it into several.
error-file-too-long = This file is over { $limit } lines: cut it into several.
error-file-crowded = This file has more than { $limit } characters: cut it into several.
error-file-empty = This file is empty.
error-file-is-document = This file is a formatted document or an old workbook: copy its text, or save it as .xlsx, .ods or CSV.
error-file-huge-workbook = This workbook is too large: copy only the characters’ cells into a new one.
error-file-damaged-workbook = This workbook is damaged or cut short: open it in your spreadsheet program, and save it again.
error-file-json-only = For { $game }, only sheets that were exported as JSON can be imported.
error-file-not-text = This file is not readable text: it should be a typed sheet, a CSV file or Nocturne Bridge’s JSON.
error-file-no-sheet = There is no sheet in this file: it takes lines such as “Strength: 5”, or a table with a column for each characteristic.
error-file-no-sheet-of = There is no { $game } sheet here: it takes lines such as “{ $score }: 5”, or a table with a column for each characteristic.
error-file-which-game = This file suits several games: say which with --game.
error-file-other-game = This file is for another game ({ $game }).
error-file-bad-row = The table cannot be read from line { $line } on: a quotation mark is not closed, or there are too many columns.
error-file-wordy = Sheet at line { $line }: “{ $field }” would be over { $limit } characters, so remove some text.
error-file-bad-json = This JSON file is damaged or cut short at line { $line }.
error-file-foreign-json = This JSON file does not come from Nocturne Bridge.
error-file-too-new = This file comes from a later version: update Nocturne Bridge.
error-file-bad-value = This JSON file holds an impossible value ({ $detail }).

## Export

export-pair = { $label }: { $value }
export-bracketed = { $text } ({ $more })
export-gauges = Gauges
export-file-sheet = sheet
export-file-log-gm = log GM
export-file-log-players = log players
export-file-log-own = log
export-gm = GM
export-file-recap-gm = recap GM
export-file-recap-players = recap players
export-file-recap-own = recap
export-version-gm = The GM’s version
export-version-players = The players’ version
export-version-own = Personal version
export-date = { $year }-{ $month }-{ $day }
export-empty-log = Nothing has happened yet.
export-someone = Someone
export-secret = in secret
export-under = under { $score }
export-success = success
export-failure = failure
export-margin = margin { $margin }
export-damage = { $count } damage
export-ended = end of “{ $state }”
