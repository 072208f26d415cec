cl-game = Clans of Scotland
cl-demo = The ford of the Standing Stones

## The sheet

cl-section-characteristics = Characteristics
cl-section-scores = Secondary scores
cl-section-combat = Combat
cl-section-untrained-knowledge = Other knowledge
cl-section-untrained-combat = Other combat aptitudes
cl-section-untrained-skill = Other skills
cl-section-untrained-social = Other social aptitudes
cl-section-talents = Talents
cl-section-potions = Healing potions
cl-section-belongings = Money and possessions
cl-section-level = Level
cl-section-identity = Identity
cl-section-state = State and upkeep
cl-section-creation = Creation and advancement
cl-physique = Physique
cl-physique-hint = Strength, stamina and agility. Used by Combat aptitudes.
cl-mental = Mental
cl-mental-hint = Reasoning and strength of mind. Used by Knowledge aptitudes.
cl-perception = Perception
cl-perception-hint = Senses and instinct. Used by Skill aptitudes.
cl-presence = Presence
cl-presence-hint = Charisma and bearing. Used by Social aptitudes.
cl-life = Life
cl-max-life = Max. life
cl-max-life-hint = Physique × 3
cl-impact = Impact
cl-impact-hint = Bare-handed damage: Physique ÷ 2, rounded up
cl-defence = Defence
cl-defence-hint = Physique + protection
cl-initiative = Initiative
cl-initiative-hint = (Physique + Perception) ÷ 2, rounded down
cl-will = Will
cl-will-hint = Equal to Mental
cl-protection = Protection
cl-protection-hint = Adds to Defence; it does not reduce damage.
cl-cash = Cash (pounds)
cl-cash-hint = What the character has today.
cl-income = Monthly income
cl-income-hint = Equal to starting cash, paid every 30 days.
cl-next-income =
    Next payment in { $days } { $days ->
        [one] day
       *[other] days
    }
cl-pounds = Pounds
cl-gift-money = Money
cl-gift-potion = Potion
cl-sum =
    { $pounds } { $pounds ->
        [one] pound
       *[other] pounds
    }
cl-give-money-title =
    Gives { $pounds } { $pounds ->
        [one] pound
       *[other] pounds
    }
cl-hand-potion-title = Hands over a 1d{ $sides } potion
cl-verdict-received = Received
cl-gift-before = Before
cl-gift-given = given
cl-gift-received = received
cl-possessions = Possessions
cl-clan = Clan or group
cl-clan-hint = Its customs are known for free.
cl-native-language = Native language
cl-native-language-hint = It is spoken for free.
cl-language-english = English
cl-language-scottish-gaelic = Scottish Gaelic
cl-language-irish-gaelic = Irish Gaelic
cl-language-manx-gaelic = Manx Gaelic
cl-druid = Druid
cl-druid-hint = Gives access to Magic and Runes.
cl-description = Description
cl-notes = Notes
cl-bandaged = First aid received
cl-bandaged-hint = One success only for the same wounds.
cl-operated = Operated on
cl-operated-hint = 2 life per day of rest, until healed or wounded again.
cl-knockout-immune = Cannot be knocked out
cl-knockout-immune-hint = Neither by a stun nor by Big Brute.

## Creation and levels

cl-level = Level
cl-level-hint = It follows from game points.
cl-game-points = Game points
cl-game-points-hint = Awarded by the GM.
cl-next-level = Level { $level } at { $points } points
cl-level-reached = Level { $level } reached
cl-points-before = So far
cl-points-awarded = Awarded
cl-award-title =
    +{ $points } { $points ->
        [one] game point
       *[other] game points
    }
cl-award-party-title =
    +{ $points } { $points ->
        [one] game point
       *[other] game points
    } for the whole party
cl-free-build = Free build (NPC)
cl-free-build-hint = No budgets and no creation advice.
cl-budget-characteristic-points = Characteristic points
cl-budget-aptitude-points = Aptitude points
cl-budget-reinforcements = Reinforced traits
cl-budget-talents = Talents
cl-step = To do ({ $number })
cl-step-characteristic-points =
    { $count ->
        [one] Add 1 point to a characteristic.
       *[other] Share out { $count } characteristic points.
    }
cl-step-aptitude-points =
    { $count ->
        [one] Add 1 rank to an aptitude.
       *[other] Share out { $count } aptitude points, one per rank.
    }
cl-step-reinforcements =
    { $count ->
        [one] Reinforce a learnt aptitude.
       *[other] Reinforce { $count } learnt aptitudes.
    }
cl-step-talents =
    { $count ->
        [one] Choose a talent.
       *[other] Choose { $count } talents.
    }
cl-step-origins = Fill in the clan and the native language.
cl-step-cash = Roll starting cash.
cl-starting-cash = Starting cash
cl-roll-cash = Roll starting cash
cl-cash-rolled = Starting cash rolled
cl-cash-rolled-hint = It is rolled only once.
cl-starting-cash-note = 100 + 20 × { $face } = { $pounds } pounds, and as much every month
cl-warning-overspent = { $what }: { $spent }, with { $allowed } allowed at this level.
cl-warning-range = { $what } is outside the advised range, { $lowest } to { $highest } (house value).
cl-warning-raised-too-soon = A trait rises to +3 only with the pick gained at level 3, 5 or 7.
cl-warning-literacy = Reading and writing starts with the native language.
cl-warning-speciality = { $aptitude }: name the speciality.
cl-warning-twice = { $aptitude } is listed more than once: only the best line counts.
cl-warning-talent-twice = { $talent } is held twice: the second talent should be another one.
cl-warning-druids-only = { $aptitude } is for druids only.
cl-warning-reinforced-unlearnt = { $aptitude }: the reinforcement counts only from rank 1.
cl-warning-weapon-gone = The weapon in hand does not exist at this table: the character fights bare-handed.

## Aptitudes

cl-aptitudes = Aptitudes
cl-aptitude = Aptitude
cl-add-aptitude = Add an aptitude
cl-rank = Rank
cl-speciality = Speciality
cl-with-speciality = { $aptitude } ({ $speciality })
cl-other-speciality = other
cl-speciality-none = not needed
cl-speciality-language = Which language?
cl-speciality-literacy = Which language?
cl-speciality-science = Botany…
cl-speciality-craft = Tanning…
cl-speciality-driving = Motorbike…
cl-speciality-art = Music…
cl-speciality-contact = Who?
cl-speciality-customs = Which clan?
cl-reinforcement = Reinforcement
cl-reinforcement-none = —
cl-reinforcement-once = +2
cl-reinforcement-twice = +3
cl-druids-only = Druids only
cl-family-knowledge = Knowledge (Mental)
cl-family-combat = Combat (Physique)
cl-family-skill = Skill (Perception)
cl-family-social = Social (Presence)
cl-aptitude-architecture = Architecture
cl-aptitude-cartography = Cartography
cl-aptitude-animal-lore = Animal lore
cl-aptitude-surgery = Surgery
cl-aptitude-druidism = Druidism
cl-aptitude-occultism = Occultism and religion
cl-aptitude-herbalism = Herbalism
cl-aptitude-history = History
cl-aptitude-geography = Geography
cl-aptitude-stewardship = Stewardship
cl-aptitude-language = Language
cl-aptitude-literacy = Reading and writing
cl-aptitude-law = Law
cl-aptitude-magic = Magic
cl-aptitude-medicine = Medicine
cl-aptitude-mechanics = Mechanics
cl-aptitude-myths = Myths and legends
cl-aptitude-potions = Potions and remedies
cl-aptitude-poisons = Poisons
cl-aptitude-great-penitence = Religion of the Great Penitence
cl-aptitude-runes = Runes
cl-aptitude-science = Science
cl-aptitude-brawl = Brawl
cl-aptitude-blades = Blades
cl-aptitude-thrown-weapons = Thrown weapons
cl-aptitude-missile-weapons = Missile weapons
cl-aptitude-light-firearms = Light firearms
cl-aptitude-shoulder-firearms = Shoulder firearms
cl-aptitude-heavy-weapons = Heavy weapons
cl-aptitude-dodge = Dodge
cl-aptitude-acrobatics = Acrobatics
cl-aptitude-craft = Craft
cl-aptitude-fast-talk = Fast talk
cl-aptitude-riding = Riding
cl-aptitude-hunting = Hunting
cl-aptitude-driving = Driving
cl-aptitude-forgery = Forgery
cl-aptitude-running = Running
cl-aptitude-lockpicking = Lockpicking
cl-aptitude-stealth = Stealth
cl-aptitude-climbing = Climbing
cl-aptitude-shadowing = Shadowing
cl-aptitude-swimming = Swimming
cl-aptitude-sailing = Sailing
cl-aptitude-orientation = Orientation
cl-aptitude-tracking = Tracking
cl-aptitude-first-aid = First aid
cl-aptitude-animal-care = Animal care
cl-aptitude-survival = Survival
cl-aptitude-art = Art
cl-aptitude-singing = Singing
cl-aptitude-contact = Contact
cl-aptitude-acting = Acting
cl-aptitude-storytelling = Storytelling
cl-aptitude-cooking = Cooking
cl-aptitude-dancing = Dancing
cl-aptitude-disguise = Disguise
cl-aptitude-oratory = Oratory
cl-aptitude-empathy = Empathy
cl-aptitude-intimidation = Intimidation
cl-aptitude-gambling = Gambling
cl-aptitude-negotiation = Negotiation
cl-aptitude-inquiry = Inquiry
cl-aptitude-persuasion = Persuasion
cl-aptitude-customs = Customs

## Tests

cl-action-aptitude = Aptitude test
cl-action-characteristic = Characteristic test
cl-test-title = Test: { $what }
cl-na = Action level (NA)
cl-na-short = NA
cl-na-note = NA { $na } · { $band }
cl-na-pitiful = Pitiful
cl-na-amateur = Amateur
cl-na-professional = Professional
cl-na-specialist = Specialist
cl-na-expert = Expert
cl-na-luminary = Luminary
cl-na-genius = Genius
cl-nd = Difficulty (ND)
cl-nd-short = ND
cl-nd-natural = Natural
cl-nd-easy = Easy
cl-nd-awkward = Awkward
cl-nd-hard = Hard
cl-nd-extreme = Extreme
cl-nd-incredible = Incredible
cl-nd-natural-examples = Light a fire with dry wood, name the neighbouring clans, greet a pedlar.
cl-nd-easy-examples = Follow tracks in mud, vault a low wall, get a bed for the night.
cl-nd-awkward-examples = Ford a torrent, restart an old engine, sweet-talk a guard.
cl-nd-hard-examples = Scale a wet cliff, make out a burnt map, calm a mob.
cl-nd-extreme-examples = Swim an icy loch, walk unnoticed through a horde, reconcile two clans.
cl-nd-incredible-examples = Cut a rope with an arrow at a hundred paces, find the cause of the plague, turn an army back with a speech.
cl-asked-difficulty = ND { $nd } ({ $band })
cl-modifier = Modifier
cl-modifier-hint = Added to the NA.
cl-roll = Roll
cl-threshold = Threshold
cl-base = Base
cl-table-edge = Edge of the table
cl-equal-fails = At this table, equalling the threshold fails.
cl-automatic = Automatic success
cl-chance-success = Success
cl-chance-won = Wins
cl-verdict-success = Success
cl-verdict-failure = Failure
cl-verdict-level-up = Level up!
cl-verdict-awarded = Points received

## Combat

cl-action-attack = Attack
cl-action-grenade = Throw an explosive
cl-weapon = Weapon in hand
cl-weapon-bare-hands = Bare hands
cl-weapon-knife = Knife
cl-weapon-sword = Sword
cl-weapon-bow = Bow
cl-weapon-pistol = Pistol
cl-weapon-rifle = Rifle
cl-weapon-machine-gun = Machine gun
cl-weapon-grenade = Grenade
cl-weapon-throwing-knife = Throwing knife
cl-weapon-unnamed = Unnamed weapon
cl-weapon-note = NA { $na } · damage { $damage } (house value)
cl-fists-note = NA { $na } · damage { $damage }
cl-explosive = Explosive
cl-manoeuvre = Manoeuvre
cl-manoeuvre-hint = Stun: Brawl against Defence. Charge: +2 damage, but a miss leaves you exposed. Disarm: ND + 4.
cl-manoeuvre-strike = Strike or shoot
cl-manoeuvre-stun = Stun
cl-manoeuvre-charge = Charge
cl-manoeuvre-disarm = Disarm
cl-strike-title = Attack: { $weapon }
cl-stun-title = Stun: { $weapon }
cl-charge-title = Charge: { $weapon }
cl-disarm-title = Disarm: { $weapon }
cl-grenade-title = Explosive: { $weapon }
cl-explosion-unseen = Explosion
cl-own-weapons-hint = Claws, fangs and hooves are Brawl: Impact is added, and they cannot be disarmed.
cl-attack-roll = Attack roll
cl-lower-kept = Better die: { $face }
cl-exposed-target = Exposed target
cl-damage = Damage
cl-damage-roll = Damage dice
cl-charge = Charge
cl-knockout = Knock-out
cl-distance = Distance (metres)
cl-surprise = Surprise
cl-surprise-none = No surprise
cl-surprise-surprising = Surprising
cl-surprise-surprised = Surprised
cl-chance-lands = Land
cl-chance-knocked-out = Knock out
cl-chance-down = Bring down
cl-verdict-miss = Miss
cl-verdict-failed-charge = Failed charge: left exposed
cl-verdict-hit = Hit
cl-verdict-down = Down!
cl-verdict-knocked-out = Knocked out!
cl-verdict-unshaken = The blow lands, to no effect
cl-verdict-disarmed = The weapon lands { $metres } m away

## Talents

cl-talent = Talent
cl-second-talent = Second talent
cl-talent-spent = Uses spent (talent)
cl-talent-spent-hint = One use is earned for every 50 game points.
cl-second-talent-spent = Uses spent (second talent)
cl-second-talent-spent-hint = One at level 5, then in step with the first talent.
cl-talent-none = None
cl-talent-unexpected-friend = Unexpected Friend
cl-talent-unexpected-friend-hint = When all seems lost, someone comes to the rescue.
cl-talent-baraka = Baraka
cl-talent-baraka-hint = Passes a test of a learnt aptitude, outside Combat.
cl-talent-beginners-luck = Beginner’s Luck
cl-talent-beginners-luck-hint = An aptitude not learnt counts as rank 3.
cl-talent-unerring-fighter = Unerring Fighter
cl-talent-unerring-fighter-hint = Attacks with two d20 and keeps the better.
cl-talent-big-brute = Big Brute
cl-talent-big-brute-hint = Doubles the damage, and knocks out three times in ten.
cl-talent-oracle = Oracle
cl-talent-oracle-hint = The GM gives a clue or answers a question.
cl-talent-windfall = Windfall
cl-talent-windfall-hint = A venture pays 500 pounds.
cl-talent-repel-infection = Repel Infection
cl-talent-repel-infection-hint = Resists a zombie’s bite without a roll.
cl-talent-note =
    { $effect } { $left ->
        [0] No use left.
        [one] 1 use left.
       *[other] { $left } uses left.
    }
cl-talent-spent-note =
    { $left ->
        [0] Last use spent
       *[other] One use spent, { $left } left
    }
cl-talent-choice = { $talent } (×{ $left })
cl-talent-offer = Use { $talent }
cl-talent-title = Talent: { $talent }
cl-use-talent = Use a talent
cl-verdict-unexpected-friend = Unexpected help is coming: the GM says what it is
cl-verdict-oracle = The GM owes a clue or an answer
cl-verdict-windfall = { $pounds } pounds received

## Healing and time

cl-action-first-aid = Give first aid
cl-action-surgery = Operate
cl-action-brew = Brew a potion
cl-action-resist-bite = Resist the bite
cl-resist-bite = Resist the bite
cl-potion = 1d{ $sides } potion
cl-brew-title = Brew a 1d{ $sides } potion
cl-brew-offer = Brew 1d{ $sides } (ND { $nd })
cl-drink-potion = Drink a potion
cl-drink-potion-title = Drink a 1d{ $sides } potion
cl-give-potion = Give a potion
cl-give-potion-title = Give a 1d{ $sides } potion
cl-verdict-bandaged = Wounds dressed: +{ $life } life
cl-verdict-operated = Operation successful: +{ $life } life
cl-verdict-dressed = Wounds dressed
cl-verdict-surgery = Surgery succeeded
cl-verdict-brewed = The potion is ready
cl-verdict-spoilt = Potion spoilt, ingredients lost
cl-verdict-drunk = The potion takes effect
cl-verdict-resisted = The infection is fought off
cl-verdict-infected = The infection takes hold
cl-activity = Activity
cl-activity-hint = A day of rest restores 1 life; 2 under close care or after surgery.
cl-activity-active = Active
cl-activity-rest = Resting
cl-activity-care = Under close care
cl-no-healing = Does not heal: surgery comes first
cl-income-paid = Income: +{ $pounds } pounds, making { $cash } in all
cl-chance-on-feet = Back to 1 life or more
cl-chance-fully-healed = Fully healed

## Conditions, and what the GM decides

cl-condition-dead = Dead
cl-condition-down = Down
cl-condition-knocked-out = Knocked out
cl-condition-bleeding = Bleeding
cl-condition-needs-surgery = Needs surgery
cl-condition-infected = Infected
cl-condition-bitten = Bitten
cl-condition-exposed = Exposed
cl-action-award-points = Award game points
cl-action-award-party = Reward the whole party
cl-mark = Change a condition
cl-mark-title = Change of condition
cl-mark-bleeding = Mark as bleeding
cl-mark-bitten = Mark as bitten
cl-mark-needs-surgery = Mark as needing surgery
cl-unmark-bleeding = Stop the bleeding
cl-unmark-bitten = Clear the bite
cl-unmark-infected = Cure the infection
cl-unmark-needs-surgery = Clear the need for surgery
cl-wake = Wake
cl-wake-title = Comes round
cl-declare-death = Declare death
cl-declare-death-title = Breathes their last
cl-spare = Spare
cl-spare-title = Escapes death

## Settings and templates

cl-section-rulings = Rulings
cl-section-difficulties = Difficulties (ND)
cl-equal-succeeds = A d20 equal to the threshold succeeds
cl-equal-succeeds-hint = The book leaves this case open.
cl-weapons = Weapons
cl-weapons-hint = Damage is a number, or dice such as 1d6+2. Impact is added for blades. Until it is “known to all”, a player sees a weapon only if their character has it.
cl-add-weapon = Add a weapon
cl-weapon-name = Name
cl-throwing-knife-damage = Throwing knife’s damage
cl-throwing-knife-damage-hint = Impact is added. Leave it blank to remove this weapon.
cl-with-impact = Impact at range
cl-with-impact-hint = Impact is added to the damage, as for a throwing knife.
cl-lowest-characteristic = Advised characteristic, at least
cl-highest-characteristic = Advised characteristic, at most
cl-template-zombie = Zombie
cl-template-zombie-runner = Zombie runner
cl-template-zombie-hulk = Zombie hulk
cl-template-soldier = Soldier
cl-template-officer = Officer
cl-template-warrior = Clan warrior
cl-template-hunter = Clan hunter
cl-template-druid = Druid

## Refusals

error-cl-own-target = A character cannot attack themselves: choose another target.
error-cl-unknown-weapon = There is no weapon “{ $weapon }” at this table.
error-cl-no-explosive = There is no such explosive at this table: the GM can add it in the settings.
error-cl-nothing-to-disarm = The target’s hands are empty: there is nothing to knock away.
error-cl-druids-only = { $aptitude } is for druids only.
error-cl-no-talent-named = Say which talent to use.
error-cl-talent-unsuited = { $talent } does not apply to this action.
error-cl-talent-not-owned = This character does not have { $talent }.
error-cl-talent-used-up = { $talent } has no use left: it gains one every 50 game points.
error-cl-baraka-unsuited = Baraka works only for a learnt aptitude, outside Combat.
error-cl-already-learnt = { $aptitude }: Beginner’s Luck works only for an aptitude not learnt.
error-cl-brute-unsuited = Big Brute cannot be used to stun or disarm.
error-cl-patient-dead = No treatment brings back the dead.
error-cl-nothing-to-heal = This character has no wound to treat.
error-cl-already-bandaged = These wounds have already had first aid.
error-cl-already-operated = These wounds have already been operated on.
error-cl-no-potion = This character has no 1d{ $sides } potion.
error-cl-not-enough-money = This character’s purse is too light. In pounds, it holds { $cash }.
error-cl-one-potion-a-day = One healing potion a day: wait until tomorrow.
error-cl-cash-already-rolled = Starting cash has been rolled already. To allow another roll, the GM sets the income to 0 and unticks “Starting cash rolled” on the sheet.
error-cl-already-so = That is already so: nothing has changed.
error-cl-damage-too-large = “{ $expression }” is too much for a weapon: its dice may total { $dice } at most, and its bonus { $constant }.
error-cl-not-a-weapon-aptitude = { $weapon }: choose one of the six weapon aptitudes.
error-cl-melee-explosive = { $weapon }: an explosive is thrown or fired, so choose an aptitude other than Blades.

## Forecast

cl-tactic = No manoeuvre, talent or potion is used. Only the GM declares a death: the risk given is that of going down.
cl-tactic-ambush = Ambush: +2 to initiative for the side that surprises, −2 for the other.
cl-risk-down = Down
