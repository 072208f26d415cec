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
