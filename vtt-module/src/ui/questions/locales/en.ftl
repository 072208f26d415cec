requests-player = { $kind ->
    [defence] Defend yourself!
    [opposition] Someone opposes you
    [confirmation] Go on with the attack?
    [roll] { $count ->
        [one] The GM asks you for a roll
       *[other] The GM asks you for { $count } rolls
    }
   *[several] { $count } rolls are waiting for you
}
requests-gm = { $kind ->
    [defence] Waiting for the defence
    [confirmation] Go on with the attack?
   *[other] { $count ->
        [one] Waiting for 1 roll
       *[other] Waiting for { $count } rolls
    }
}
requests-private = in private
requests-blind = blind
requests-against = { $first } against { $second }
requests-their-odds = { $name }: { $chance }
requests-own-test = Test to oppose
requests-roll = Roll
requests-roll-all = Roll them all
requests-decline = Decline
requests-cancel = Cancel the request to { $name }
requests-lapsed = { $count ->
    [one] No longer takes place: { $title }
   *[other] { $count } rolls that were waiting no longer take place.
}
