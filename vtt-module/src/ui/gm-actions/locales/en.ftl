markers = Markers
marker-prone = Prone
marker-captured = Captured
marker-alerted = Alerted
marker-other = Another marker
marker-add = Set
marker-hide = Hide those that I set from the players

apply-roll = Apply as damage or healing…
apply-roll-to = To whom?
apply-damage = Damage −{ $total }
apply-healing = Healing +{ $total }
apply-roll-no-effect = This character is already at full life.
quick-towards = { $roll } to { $name }

ask-open = Ask for a roll…
ask-nobody = There is no player character to ask for a roll yet.
ask-test = Roll to ask for
ask-everyone = Everyone
ask-untrained = not on their sheet
ask-secrecy = Who sees the result
ask-secrecy-usual = As usual for this roll
ask-secrecy-public = Everyone
ask-secrecy-private = The player and you
ask-secrecy-blind = Only you (blind)
ask-send = { $count ->
    [one] Ask for the roll
   *[other] Ask for { $count } rolls
}
