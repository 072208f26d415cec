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
