tools-name = Name
tools-more = More actions: { $name }
tools-mixed = Varies
tools-target = Target:
tools-hidden = Hidden

## The turn bar

turns-round = Round { $round }
turns-yours = Your turn, { $name }!
turns-theirs = { $name }
turns-waiting = Waiting for the GM
turns-hidden-acting = Hidden: the players read “Waiting for the GM”.
turns-act = Attack with { $name }
turns-next = Next turn
turns-next-key = Shortcut: the N key
turns-end-mine = End my turn

## Settings

settings-title = Settings
settings-name = Table name
settings-save = Save the settings
settings-saved = Settings saved.

## Asked rolls

requests-player = { $count ->
    [one] The GM asks you for a roll
   *[other] The GM asks you for { $count } rolls
}
requests-gm = { $count ->
    [one] Waiting for 1 roll
   *[other] Waiting for { $count } rolls
}
requests-private = in private
requests-blind = blind
requests-roll = Roll
requests-roll-all = Roll them all
requests-type = Type in real dice for { $name }
requests-cancel = Cancel the request to { $name }

## Link

link-label = Your invitation link
link-hint = Players get theirs from the GM, who creates their own on the bridge’s page, with “GM link”.
link-join = Join the table
link-not-one = This is not an invitation link. One starts with http:// or https://, and ends with # and a code.
link-incomplete = This link’s code, after the #, is missing or damaged. Copy the whole link from the original message.
