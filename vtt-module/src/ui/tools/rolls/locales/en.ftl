defence-title-player = Defend yourself!
defence-title-gm = Waiting for the defence
defence-against = { $name } against { $attackers }
defence-chance = The chance that the roll succeeds. It must still beat the attacker’s margin.
defence-withdraw = Withdraw the attack on { $name }
