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
