tools-name = Name
tools-more = More actions: { $name }
tools-mixed = Varies
tools-target = Target:
tools-hidden = Hidden

## Turns

turns-none = No fight is under way.
turns-none-gm = No fight is under way. One click brings in every character whom the players can see.
turns-start = Start the fight
turns-share = One initiative for the copies of an NPC
turns-standing = { $count } standing
turns-choose = Choose who fights…
turns-selection = With the selection…
turns-no-selection = First select some tokens on the map.
turns-all-hidden = Every NPC is hidden from the players: check who fights. They stay hidden until you show them.
turns-dice-hint = Type in an initiative die rolled by hand, or leave its box empty.
turns-die = Initiative die (d{ $sides }): { $name }
turns-nobody-left = There is nobody to add.
turns-accept-start = Start the fight ({ $count })
turns-accept-join = Bring in ({ $count })
turns-accept-round = Start the next round
turns-round = Round { $round }
turns-order = Turn order
turns-initiative = Initiative
turns-yours = Your turn, { $name }!
turns-theirs = { $name }
turns-waiting = Waiting for the GM
turns-hidden-acting = Hidden: the players read “Waiting for the GM”.
turns-played = has played
turns-yet-to-play = yet to play
turns-act = Attack with { $name }
turns-next = Next turn
turns-next-key = Shortcut: the N key
turns-end-mine = End my turn
turns-second = 2nd action
turns-skipped = skipped
turns-join = Join late…
turns-next-round = Next round
turns-typed-round = Round with real dice…
turns-end = End the fight
turns-give = Give them the turn
turns-earlier = Earlier
turns-later = Later
turns-leave = Leave the fight
turns-move = Move { $name }: drag, or up and down arrows
turns-moved = Place { $place } of { $count }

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
