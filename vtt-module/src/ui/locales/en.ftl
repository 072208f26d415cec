## Fields

ui-field-minus = { $label }: one less
ui-field-plus = { $label }: one more
ui-field-presets = { $label }: suggested values
ui-field-house = house
ui-field-house-hint = The book does not give this value.
ui-field-remove-row = Remove row { $number }

## Unsaved edits

draft-step = editing “{ $field }”
draft-discarding = discarding your changes
draft-settle-first = Something that you edited has changed at the table. Choose a value, then save.

## Common words

ui-cancel = Cancel
ui-reload = Part of the page could not be loaded. Reload it.
ui-close = Close
ui-save = Save
ui-edit = Edit
ui-yes = yes
ui-someone = Someone

## The panel

ui-tabs = Tabs
ui-tab-map = Map
ui-tab-log = Log
ui-tab-documents = Documents
ui-tab-sheet = Sheet
ui-tab-characters = Characters
ui-tab-characters-short = Cast
ui-tab-documents-short = Docs
ui-tab-fight = Fight
ui-tab-time = Time
ui-tab-table = Table
ui-mark-unread = Unread
ui-mark-unsaved = Unsaved changes
ui-mark-turn = Your turn
ui-status-online = Connected
ui-status-connecting = Connecting…
ui-status-offline = Offline.
ui-status-copy = The table is not open.
ui-status-copy-date = Copy of { $date }.
ui-status-reload = Reload
ui-print = Print
ui-sheet-unsent = Your changes are waiting for the bridge. The figures worked out from them will follow then.
ui-status-refused = Access refused.
ui-status-closed = Connection closed

## The action bar

ui-actions = Action bar
ui-action = Action
ui-attack-options = Weapon, options and other actions
ui-choose-target = { $name }: choose the target
ui-action-other = Other action…
ui-sheet = Sheet
ui-next-attacker = Click an attacker, then the crosshair on the target.
ui-next-own = Click your character, then the crosshair on the target.
ui-next-select = Select a character to act with.
ui-next-button = Choose an action, then its target.
ui-next-create = Create a character in the Characters tab.
ui-next-crosshair = Click the crosshair on a target.
ui-next-target = Click the target to roll.
ui-targets-then = After the target below, in turn: { $names }
ui-next-centre = Click the middle of the area: a character, or the ground.
ui-next-confirm = Check the victims, then confirm.
ui-target = Target
ui-victims = Victims
ui-victim-add = Add a victim
ui-victim-remove = Remove { $name }
ui-victims-selected = Use the selection
ui-radius = Radius (m)
ui-odds-point = Choose a target to see the odds.
ui-odds-secret = The odds against this target are the GM’s secret.
ui-odds-damage = Damage { $spread ->
        [0] { $most }
       *[other] { $least } to { $most }
    } · mean { $mean }
ui-secrecy = Who sees the roll
ui-secrecy-usual = Usual roll
ui-secrecy-public = Always public
ui-secrecy-private = Private roll
ui-secrecy-blind = GM only
ui-blind-hint = The dice stay secret, but a player sees at once any change to their gauges and conditions.
ui-round-opened = A new round has begun meanwhile. Undo it to use your dice.
ui-real-dice = Real dice
ui-real-dice-hint = Roll your own dice, and type their faces before each roll.
ui-label = Reason for the roll
ui-quick-rolls = Rolls
ui-next-opponent = Choose the opponent and both rolls, then confirm.
ui-sound-off = Turn off the sound for my turn and asked rolls
ui-sound-on = Turn on the sound for my turn and asked rolls
ui-request-waits = Kept on this device, and sent when the connection is back.
outbox-title = Not sent yet ({ $count })
outbox-text = “{ $text }”
outbox-sheet = { $name }’s sheet
outbox-change = A change to the table
outbox-sent = It left with no answer, and may have arrived.
outbox-withdraw = Withdraw
outbox-withdrawn = Withdrawn.

## The sheet

ui-sheet-closed = This sheet is not open to you.
ui-sheet-none = You have no character yet. Create yours, or ask the GM for one.
ui-sheet-none-gm = Select a token or a character to read its sheet.
ui-sheet-blank = Nothing yet.
ui-edit-section = Edit: { $section }
ui-kind-pc = Player character
ui-kind-npc = Non-player character
ui-kind-template = Template
ui-is-archived = archived
ui-is-hidden = hidden
ui-export = Export the sheet
ui-portrait = Change the portrait
ui-name = Name
ui-name-needed = Give the character a name before saving.
ui-next-roll = Options for the next roll
ui-give = Give…
ui-harm = Damage or healing…
ui-other-actions = Other actions
ui-more-options = More roll options
ui-points-left = Still to spend: { $list }.
ui-points-spend = Spend
ui-warnings = Warnings
ui-discarded = Changes discarded.
ui-resume = Get them back
ui-known-as = alias { $name }
ui-archive = Archive
ui-unarchive = Take out of the archive

## The log

ui-log-empty = The whole table’s rolls will appear here. Make the first from your sheet.
ui-log-empty-gm = The whole table’s rolls will appear here. To attack, pick an attacker, then the crosshair on the target.
ui-log-older = Show older entries
ui-log-latest = Latest entries
ui-latest-roll = Latest roll
ui-free-roll = Free roll
ui-roll = Roll
ui-die = d{ $sides }: { $face }
ui-line-under = under
ui-line-margin = margin { $margin }
ui-line-success = success
ui-line-failure = failure
ui-card-damage = { $damage } damage
ui-card-ended = no longer:
ui-card-undone = undone
ui-card-private = Private roll
ui-card-blind = For the GM only
ui-card-unseen = Revealing it would show the players nothing: they could not see who rolled.
ui-card-unseen-victim = Hidden in the blast. The players are not told.
ui-dice-typed = { $typed ->
        [one] typed die
       *[other] typed dice
    }
ui-card-acts = The { $count } rolls in detail
ui-ask-again = Ask again
ui-reveal = Reveal
ui-undo = Undo this
ui-redo = Redo this
ui-undo-through = Undo back to there

## Undo from the keyboard

ui-undo-done = Undone: { $what }
ui-redo-done = Redone: { $what }
ui-undo-nothing = Nothing of yours is left to undo on this page. The GM can undo any entry from its card.
ui-redo-nothing = There is nothing to redo.
ui-undo-impossible = Your last change cannot be undone.
ui-undo-ask-gm = Your last action is in the log, where only the GM can undo it.
ui-undo-moved-since = Someone has moved { $name } since, so your move is not undone.
ui-step-place_token = placing { $name }
ui-step-move_token = moving { $name }
ui-step-hide_token = hiding or showing { $name }
ui-step-remove_token = removing { $name } from the map
ui-step-show_scene = showing a scene
ui-step-edit_scene = changing a scene
ui-step-set_map = changing the map

## Shared controls

ui-more-actions = More actions: { $name }
ui-mixed = Varies
ui-take-target = Target:
ui-out-of-view = Hidden
ui-help = Help
ui-help-rule = Read the rule
