log-pair = { $first }, { $second }
log-yes = yes
log-no = no
log-bonus = Bonus
log-while-down = Acts while down, by the GM’s decision
log-roll = Free roll: { $expression }
log-roll-asked =
    Roll asked for: { $roll }{ $count ->
        [one] {""}
       *[other] {" "}({ $count } characters)
    }
log-roll-cancelled = Request withdrawn: { $roll }
chance-down = Down
chance-dead = Death
log-nobody-in-sight = No victim in sight
log-together = Joint actions
log-attacks-together = Joint assault: { $count } attacks
log-same-together = { $title } × { $count }
log-hits =
    { $passed ->
        [0] No hit in { $count }
        [one] { $passed } hit in { $count }
       *[other] { $passed } hits in { $count }
    }
log-successes =
    { $passed ->
        [0] No success in { $count }
        [one] { $passed } success in { $count }
       *[other] { $passed } successes in { $count }
    }
log-actor-fell = Down before acting
log-target-fell = Target already down
log-defend = Defence · { $attack }
log-attack-announced = Declared · { $attack }
log-defence-chosen = Defence chosen: { $defence }
log-defence-ready = Defence ready
log-answered = Answer given
log-attack-rest = The rest of the announced attack
log-opposition-announced = Opposed test proposed · { $attack }
log-opposition-declined = Opposed test declined: { $roll }
log-for-attack = { $label }, attack { $number }
log-attack-lapsed = The announced attack no longer takes place
log-entry-by = { $title } ({ $name })
log-created =
    { $count ->
        [one] New character
       *[other] { $count } new characters
    }
log-template-updated =
    { $count ->
        [one] Template updated
       *[other] { $count } templates updated
    }
log-edited = Sheet edited
log-gauge-set = Gauge set: { $gauge }
log-gauge-raised = Gain: { $gauge }
log-gauge-lowered = Loss: { $gauge }
log-marker-set = Marker set: { $text }
log-marker-removed = Marker removed: { $text }
warning-would-die = Saving these values will kill this character.
warning-would-fall = Saving these values will bring this character down.
warning-would-revive = Saving these values will bring this character back to life.
log-name = Name
log-portrait = Portrait
log-kind-pc = Player character
log-kind-npc = NPC
log-kind-template = Template
log-gm-kind = Role
log-gm-notes = GM’s notes
log-gm-archived-on = Archived
log-gm-archived-off = Brought back from the archive
log-gm-revealed-on = Revealed to the players
log-gm-revealed-off = Visible only through its token
log-gm-open-on = Figures opened to the players
log-gm-open-off = Figures closed to the players
log-initiative = Initiative
log-plays-next = Plays after the current turn
log-shared =
    with { $count ->
        [one] { $count } copy
       *[other] { $count } copies
    }: shared initiative (house)
log-fight-started = The fight starts
log-fight-joined = Joining the fight
log-fight-left = Leaving the fight
log-fight-ended = The fight ends
log-round = Round { $round }
log-turn = The turn passes
log-turn-of = { $name }’s turn{ $others ->
        [0] {""}
       *[other] , with their group
    }
log-turn-ended-early = The next player has ended their turn already
log-turn-moved = Turn order changed
log-clock-advanced = Time passes: { $span }
log-clock-set = Date corrected
log-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
log-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
log-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
log-hand-out = Hand-out
log-scene = Scene: { $name }
log-document = Document: { $title }
log-document-gone = Document taken back by the GM
log-document-created = New document: { $title }
log-document-edited = Document edited: { $title }
log-document-withdrawn = Document taken back: { $title }
log-document-moved = Document moved: { $title }
log-document-deleted = Document deleted: { $title }
log-note-withdrawn = Note withdrawn
log-private-notes = The GM’s private notes changed
log-settings = Settings changed

setting-players = What the table allows its players
setting-players-type-dice = Type in their own dice
setting-players-type-dice-hint = For those who roll real dice at home.
setting-players-edit-gauges = Edit their gauges
setting-players-edit-gauges-hint = Every edit shows in the log.
setting-players-set-target-options = Choose their target’s defence
setting-players-set-target-options-hint = Otherwise the defender’s options are the GM’s.
setting-players-defend = Play their own defence
setting-players-defend-hint = An attack on a connected player waits for their click. The GM can always roll for them.
setting-open-figures = See the NPCs’ figures
setting-open-figures-hint = The gauges, rolls and odds of every visible NPC.

error-gm-only = Only the GM can do this.
error-onlooker = This view is only for watching. Open a player’s link to act.
error-not-your-character = { $name } is not your character. The GM can hand it to you.
error-not-your-turn = It is not your turn: only the GM can end it.
error-typed-dice-forbidden = At this table only the GM types dice in. The GM can allow it in the settings.
error-gauge-edits-forbidden = At this table only the GM edits gauges. The GM can allow it in the settings.
error-defence-forbidden = At this table the defender’s options are the GM’s.
error-gm-field = Only the GM can change “{ $field }”.
error-unknown-character = That character is not at this table, or no longer is.
error-not-in-play = { $name } is archived or is a template. Bring the character back, or copy it.
error-unknown-action = This game has no action “{ $action }”.
error-unknown-gauge = This game has no gauge “{ $gauge }”.
error-unknown-template = This game has no template “{ $template }”.
error-unknown-request = That roll is no longer asked for: it was made or withdrawn.
error-choice-not-offered = This choice is not, or no longer, open for this roll.
error-label-too-long = The reason for a roll takes at most { $limit } characters.
error-already-waiting = That very roll is waiting for an answer already.
error-no-foe = No foe is standing.
error-unknown-entry = That entry is not in the log.
error-unknown-token = That token is not on the map, or no longer is.
error-unknown-scene = This table has no such scene.
error-unknown-seat = That player’s seat does not exist, or no longer does.
error-unknown-document = That document no longer exists.
error-document-untitled = Give this document a title.
error-too-many-documents = A table has at most { $limit } documents. Delete one.
error-documents-full = The documents’ texts would be over { $megabytes } MB. Delete or shorten some: the longest is “{ $longest }”.
error-show-the-document = To give this document to everyone, show it from the Documents tab.
error-note-empty = This note is empty: write something first.
error-unknown-image = That image is not at this table. Upload it again.
error-unknown-turn = That turn is no longer in the order.
error-target-needed = Choose a target.
error-actor-needed = Name the character who does this action.
error-not-a-roll = No character does this action, so it cannot be asked of a player.
error-no-such-choice = { $field }: that choice is not on the list.
error-copy-other-game = That table is of another game: nothing can be taken from it.
error-demo-or-copy = A table starts from the demo or from another table, not from both.
error-no-such-templates = The other table does not have those templates, or no longer does.
error-actor-down = This character is down: until they are back up, only the GM can have them do that.
error-one-target-only = This action takes one target only.
error-no-target-wanted = This action takes no target.
error-bad-number = “{ $field }” takes a whole number from { $minimum } to { $maximum }.
error-bad-text = “{ $field }” takes a text of at most { $limit } characters.
error-bad-value = A value is not accepted ({ $detail }). Correct it, then try again.
limit-number-most = “{ $field }”: at most { $limit }.
limit-number-least = “{ $field }”: at least { $limit }.
limit-text-most = “{ $field }”: at most { $limit } characters.
limit-list-most = “{ $field }”: at most { $limit } items.
limit-blank = “{ $field }” cannot be left empty.
limit-choice = “{ $field }” takes one of the choices offered.
limit-date = “{ $field }” takes a date that exists, between the years 1 and 9999.
limit-clock = Time passes by { $years } years at most in one go. Advance it in several steps, or correct the date.
field-name = Name
field-public-name = Public name
field-public-description = Public description
field-title = Title
field-text = Text
field-image = Picture
field-gm-notes = GM’s notes
field-count = Number
field-minutes = Span in minutes
field-value = Value
field-date = Date
field-columns = Width in cells
field-metres-per-cell = Metres per cell
field-targets = Targets
field-characters = Characters
field-fighters = Fighters
field-tokens = Tokens
field-x = Horizontal position
field-y = Vertical position
error-stale-value = “{ $field }” has changed in the meantime. Look at its new value, then try again.
error-one-source = Give either a character to copy or a template.
error-name-needed = Give this character a name.
error-not-secret = That roll is not secret.
error-undo-too-old = This entry is more than { $limit } entries back, too far to undo or redo. Correct the sheet by hand instead.
error-not-undoable = That entry cannot be undone. To take back an undo, redo what it undid.
error-already-undone = That is already undone.
error-not-undone = There is nothing to redo there.
error-undo-conflict =
    “{ $entry }” has changed the same values since. You can undo back to here, { $others ->
        [0] that entry included.
       *[other] that entry and { $others } more included.
    }
error-redo-conflict =
    “{ $entry }” has changed the same values since. First undo { $others ->
        [0] that entry.
       *[other] that entry and { $others } more.
    }
error-out-of-order = The values are no longer those that this entry found. First redo the undone entries before it.
error-fight-in-progress = A fight is already on. End it, or have the newcomers join it.
error-no-fight = No fight is on.
error-no-fighters = There is nobody to fight. Choose at least one character.
error-already-fighting = { $name } is already in the fight.
error-not-fighting = That character is not in the fight.
error-turn-over = That turn is already over.
error-end-of-time = The calendar ends with the year 9999.
error-builtin-scene = The built-in table’s tokens cannot be reported by another tabletop.
error-scene-on-show = The players are looking at this scene. Show another before you archive it.
error-scene-archived = This scene is archived. Bring it back before you show it.
error-fog-rectangle = Give all four values of the rectangle (x, y, width, height), or the patch to uncover, or nothing for the whole map.
error-fog-overlaps = The fog’s rectangles must neither overlap nor be empty.
error-too-much-fog = A scene’s fog has at most { $limit } rectangles. Uncover or cover a broken-up part in one go.
error-too-much-table-fog = A table’s fog has at most { $limit } rectangles. Uncover the map of an old scene.
error-map-too-large-for-fog = This image is too large for fog: at most { $megapixels } million pixels, { $webp } as WebP, { $progressive } as a progressive JPEG. Choose it again under “Map”, which will convert it.
error-too-many-scenes = A table holds at most { $limit } scenes, archived ones included. Reuse an old one.
error-tabletop-token = That token belongs to another tabletop: change it there.
error-too-many-characters = A table holds at most { $limit } characters.
error-too-many-fighters = A fight holds at most { $limit } characters.
error-too-many-markers = A character has at most { $limit } markers. Remove one first.
error-too-many-tokens = A table holds at most { $limit } tokens. Remove some first.
error-too-many-seats = A table holds at most { $limit } seats. Remove some first.
error-too-many-requests = At most { $limit } of your rolls can be waiting for an answer. Have some answered or withdrawn first.
error-too-many-targets = Joint actions take { $limit } targets at most in all. Make them in several goes.
error-too-many-previews = Odds are worked out for at most { $limit } targets at a time.
error-too-many-own-characters = A player creates at most { $limit } characters. The GM can add more.
