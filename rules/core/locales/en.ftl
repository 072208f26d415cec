verbatim = { $value }

band-unhurt = Unhurt
band-hurt = Lightly wounded
band-wounded = Badly wounded
band-critical = Critical
band-out = Out of action
gauge-full = beyond the maximum
life-regained = Life restored
weapons-carried = Carried
weapons-other = Other weapons
weapons-secret = Secret weapons
weapon-common = Known to all
carried-weapons = Weapons carried
own-weapons = Own attacks and weapons
own-weapons-add = Add an attack
fixed-life = Set maximum life
fixed-life-hint = Blank: the rules’ own, { $life }.
attack-unseen = Attack

gift-item = Object
gift-weapon = Weapon
gift-to = Their name
gift-title = Gives: { $what }
gift-from-gm = Gift: { $what }
gift-loot = Loot: { $what }
gift-title-to = { $gift } → { $to }
gift-received = Received

harm = Damage
harm-amount = Number or dice
harm-bonus = bonus
harm-hurt = Wounded
harm-unhurt = Unharmed
heal = Healing
heal-healed = Healed
heal-unchanged = No effect

opposed = Opposed test
opposed-title = { $test } against { $against }
opposed-test = Rolls
opposed-against = Against
opposed-won = Opponent beaten
opposed-gives-way = Gives way
opposed-holds-out = Prevails
opposed-draw = Draw
opposed-lost = The opponent wins

tactic-plain = On their turn, each fighter attacks a standing enemy, picked at random.
tactic-no-ambush = In this game, an ambush gives no advantage.

error-unknown-dice = This action rolls no dice for “{ $purpose }”.
error-bad-faces =
    { $label }: { $count ->
        [one] type one face
       *[other] type { $count } faces
    } from 1 to { $sides }.
error-expression-too-long = A roll takes at most { $limit } characters.
error-bad-expression = “{ $expression }” is not a dice roll. Write something like 2d6+3.
error-ambiguous-expression = In “{ $expression }”, “{ $words }” might change the sum. Write the dice in figures, then the reason after #: 2d6+3 # search the desk.
error-unknown-test = “{ $test }” is not a test of this game.
error-own-opponent = An opposed test is made against someone else.
error-opponent-down = This opponent is in no state to oppose. Make a plain test.
error-absurd-expression = “{ $expression }” is out of bounds: 1 to { $dice } dice, 2 to { $sides } sides, and a bonus of at most { $constant }.
error-one-recipient = Choose who gets this gift: either a character, or the name of someone who has no sheet.
error-gift-to-oneself = Choose another character to receive this gift.
error-gift-too-large = The recipient cannot carry any more.
error-item-needed = Name the object to give.
error-item-not-carried = “{ $item }” is not among what this character carries. Pick from their list, or add it to their sheet.
error-weapon-not-carried = That weapon cannot be given: pick one from the list.
error-amount-needed = Give a number of points, or dice such as 2d6.
error-bad-amount = “{ $expression }” must be able to make at least 1 point, and no more than { $limit }.
error-healing-the-dead = No healing brings back the dead. The GM can spare them first.
