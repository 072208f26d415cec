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

defence-title-player = Defend yourself!
defence-title-gm = Waiting for the defence
defence-against = { $name } against { $attackers }
defence-chance = The chance that the roll succeeds. It must still beat the attacker’s margin.
defence-withdraw = Withdraw the attack on { $name }
