group-next-crosshair = They attack together: use the button, or a target’s crosshair.
group-next-target = They attack together: use the button, or click a target.
group-next-test = Each makes their own roll, and one entry sums them up.
group-too-many = At most { $limit } characters can act together: select fewer.
group-tests = One test for all
group-nearest = Each its nearest foe
group-attack = Attack together
group-roll = Make the { $count } rolls
group-attacks = { $count ->
        [0] if another falls
        [one] { $count } attack
       *[other] { $count } attacks
    }
group-mean = mean damage { $mean }
group-no-odds = Too many cases to work out the odds

quick-towards = { $roll } to { $name }
actions-unknown-cell = This map’s cells measure “{ $cell }”, which is no known length: each counts as { $metres } m. Give its grid in m, ft or yd.
action-reason = Reason
give-title = Give
give-giver = From
give-recipient = To
give-what = What
give-gm = GM (treasure, reward)
give-choose = Choose…
give-no-sheet = Someone who has no sheet
harm-title = Damage or healing
harm-example = a fall, fire, poison, a trap…
harm-party = The whole party
harm-accept =
    { $count ->
        [0] Apply
        [one] Apply to 1 character
       *[other] Apply to { $count } characters
    }

ui-real-dice-blank = Type the faces. Lines left blank are rolled for you.
ui-real-dice-confirm = Confirm
ui-real-die = { $name }: d{ $sides } no. { $number }
