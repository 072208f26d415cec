sn-game = Soleil Nocturne
sn-demo = The bridge at Saint-Aubin

## Characteristics and gauges

sn-characteristic = Characteristic
sn-intelligence = Intelligence
sn-knowledge = Knowledge
sn-strength = Strength
sn-resistance = Resistance
sn-dexterity = Dexterity
sn-charisma = Charisma
sn-courage = Courage
sn-hint-intelligence = Reasoning and adapting.
sn-hint-knowledge = All that one has learnt.
sn-hint-strength = Lifting, pushing, striking.
sn-hint-resistance = Holding out, in body and mind.
sn-hint-dexterity = Deftness and agility; used to hit and to dodge.
sn-hint-charisma = Pleasing and persuading.
sn-hint-courage = Facing danger, rather than freezing or fleeing.
sn-life = Life
sn-fatigue = Fatigue
sn-will = Will
sn-composure = Composure

## Conditions

sn-condition-none = None
sn-condition-dead = Dead
sn-condition-dying = Dying
sn-time-left = { $minutes } min left
sn-condition-unconscious = Unconscious
sn-condition-knocked-out = Knocked out
sn-condition-asleep = Asleep
sn-condition-madness = Passing madness
sn-condition-catatonia = Catatonia
sn-condition-flight = Headlong flight
sn-condition-recklessness = Reckless acts
sn-condition-no-will = Will broken
sn-condition-no-composure = Nerves gone
sn-condition-stimulated = On a stimulant
sn-condition-in-cover = In cover
sn-stabilised = Stabilised
sn-knocked-out = Knocked out
sn-asleep = Asleep from fatigue
sn-will-effect = Effect at 0 will
sn-composure-effect = Effect at 0 composure
sn-effect = Effect

## Sheet

sn-section-characteristics = Characteristics
sn-section-skills = Skills
sn-section-combat = Combat
sn-section-creation = Creation
sn-section-possessions = Possessions
sn-section-civil-status = Civil status
sn-section-descriptions = Descriptions
sn-section-notes = Notes
sn-section-state = Conditions
sn-birth-date = Date of birth
sn-sex = Sex
sn-nationality = Nationality
sn-profession = Profession
sn-religion = Religion
sn-address = Address
sn-physical-description = Physical description
sn-hint-physical-description = Looks, clothes, habits: what people soon notice.
sn-moral-description = Moral description
sn-hint-moral-description = Beliefs, commitments, views on the Occupation.
sn-possessions-carried = Carried
sn-hint-possessions-carried = What a search would find.
sn-possessions-elsewhere = Elsewhere
sn-hint-possessions-elsewhere = Money, home, land, businesses, shares.
sn-notes = Notes
sn-hint-notes = Family, contacts, quirks, notes from play.

## Skills

sn-skill = Skill
sn-add-skill = Add a skill
sn-level = Level
sn-professional = Trade
sn-level-1 = Competence
sn-level-2 = Experience
sn-level-3 = Mastery
sn-level-4 = Expertise
sn-level-5 = Genius
sn-note-languages =
    { $level } · { $count ->
        [one] one language
       *[other] { $count } languages
    } besides their own
sn-note-use = { $level } · in combat: { $use }
sn-use = In combat
sn-hint-use = What the skill adds to in a fight. Common names are recognised by themselves.
sn-use-by-name = By its name
sn-use-none = No effect
sn-use-brawl = Bare hands
sn-use-martial-arts = Martial arts
sn-use-close-combat = Close combat
sn-use-blades = Blades
sn-use-handguns = Handguns
sn-use-heavy-weapons = Heavy weapons
sn-use-firearms = Firearms
sn-use-explosives = Explosives
sn-use-weapons = Blades and firearms
sn-use-dodge = Dodge
sn-use-parry = Parry
sn-suggested-firearms = Firearms
sn-suggested-dodge = Dodge
sn-suggested-close-combat = Close combat
sn-suggested-blades = Blades
sn-suggested-martial-arts = Martial arts
sn-suggested-parry = Parry
sn-suggested-explosives = Explosives
sn-suggested-hunting = Hunting
sn-suggested-languages = Languages
sn-suggested-medicine = Medicine
sn-suggested-stealth = Stealth
sn-suggested-driving = Driving
sn-suggested-mechanics = Mechanics
sn-suggested-radio = Radio
sn-suggested-forgery = Forgery
sn-suggested-persuasion = Persuasion

## Creation

sn-method = Method
sn-method-points = 31 points
sn-method-points-and-die = 28 points + 1d6
sn-method-dice = 7d8 + 1d6
sn-method-forum = 35 points (forum)
sn-method-free = Free, with no budget
sn-creation-pool = Points rolled
sn-base = Base
sn-rolled-again = 24 or less: everything is rolled again.
sn-budget-characteristic-points = Characteristic points
sn-budget-skills = Skills
sn-budget-skill-points = Skill points
sn-warning-score = { $name }: the book goes from 1 to 10.
sn-warning-level = { $name }: the book goes from level 1 to level 5.
sn-warning-twice = { $name } is listed more than once: each row has its own roll.
sn-warning-budget = { $name }: { $spent }, where creation allows { $allowed }.
sn-warning-rerolled = The characteristic points have been rolled { $count } times.
sn-creation-rolls = Rolls made
sn-hint-creation-rolls = The GM sets this back to 1 to accept a new roll.
sn-warning-pool = The characteristic points are still to be rolled, under “Creation”.
sn-warning-professional = Beyond the Knowledge score, one skill must be the character’s trade: tick it.
sn-warning-weapon = This sheet’s weapon is no longer on the table’s list: the character fights bare-handed.

## Tests

sn-roll = Roll
sn-difficulty = Difficulty
sn-hint-difficulty = From +50 to −50 on a d100; scaled down on a d10 or a d20 (house value).
sn-difficulty-very-easy = Very easy
sn-difficulty-easy = Easy
sn-difficulty-standard = Standard
sn-difficulty-hard = Hard
sn-difficulty-very-hard = Very hard
sn-difficulty-impossible = Impossible
sn-modifier = Modifier
sn-hint-modifier = Added to the score as it is, whatever the die.
sn-no-effort = No effort
sn-hint-no-effort = This test costs no fatigue.
sn-using = Other characteristics
sn-hint-using = For a skill roll: these replace its usual characteristic.
sn-list = { $first } and { $next }
sn-average-of = Average of { $names }
sn-sum-of = Sum of { $names }
sn-tenfold = { $name } ({ $value } × 10)
sn-success = Success
sn-failure = Failure
sn-failed-will = Backs out of the attempt, and loses heart.
sn-failed-composure = Cracks, and may tell all.
sn-failed-courage = Freezes, or runs.
sn-asked-difficulty = Difficulty: { $level }
sn-asked-difficulty-modified = Difficulty: { $level }, { $modifier }
sn-other-skill = Another skill
sn-opposing-roll = Opposing roll
sn-margins = Margins, on the scale of a d10
sn-margins-note = { $own } against { $theirs } (house rule)
sn-reaction-hostile = Hostile
sn-reaction-wary = Wary
sn-reaction-listening = Listening
sn-reaction-welcoming = Welcoming
sn-reaction-devoted = Devoted
sn-reaction-friend = Confidant, even friend

## Combat

sn-weapon = Weapon
sn-weapon-bare-hands = Bare hands
sn-weapon-martial-arts = Martial arts
sn-weapon-small-blade = Small blade
sn-weapon-large-blade = Large blade
sn-weapon-handgun = Handgun
sn-weapon-rifle = Rifle
sn-weapon-submachine-gun = Submachine gun
sn-weapon-explosive = Explosive
sn-best-skill = Best suited
sn-no-skill = None
sn-to-hit = To hit
sn-hint-to-hit = On a d10: Dexterity + skill + the weapon’s bonus.
sn-dodge = Dodge
sn-hint-dodge = On a d10: Dexterity + skill + cover.
sn-parry = Parry
sn-defence = Defence
sn-defence-best = Best
sn-defence-dodge = Dodge
sn-defence-parry = Parry
sn-defence-tiring = 1 fatigue a roll
sn-defence-restful = No defence roll, no fatigue
sn-defend-dodge = Dodge
sn-defend-parry = Parry
sn-defend-none = Take the blow
sn-no-defence = No defence
sn-hint-no-defence = The target, surprised or bound, does not dodge.
sn-cover = Cover
sn-hint-cover = A bonus to dodging, until the fight ends.
sn-hint-cover-option = The target’s bonus to dodge. Blank: the one on its sheet.
sn-cover-0 = In the open
sn-cover-1 = Light
sn-cover-2 = Good
sn-cover-4 = Dug in
sn-cover-offer = Cover: { $cover }
sn-protection = Protection
sn-hint-protection = Taken off the damage of each blow.
sn-damage = Damage
sn-hint-damage = Before protection and soak.
sn-half-damage = Half damage
sn-half-strength = Half Strength
sn-half-martial = Half of Strength + martial art
sn-soak = Soak
sn-net-damage = Damage taken
sn-blow-miss = Miss
sn-blow-dodged = Dodged
sn-blow-graze = Graze
sn-blow-hit = Hit
sn-explosion-unseen = Explosion
sn-harm-soak = Protection and soak
sn-hint-harm-soak = Untick it for poison or drowning.
sn-hint-own-weapons = Fangs and claws are of the kind “Bare hands”: half of Strength is added.
sn-note-attack = To hit { $hit } · damage { $damage }
sn-initiative = Initiative
sn-hint-initiative = (Dexterity + Courage) ÷ 2, plus a d10 each round.
sn-second-action = Above 10: a second action, at half the total.

## Odds

sn-chance-success = Success
sn-chance-won = Wins
sn-chance-draw = Draw
sn-chance-lost = Loses
sn-chance-not-hostile = Not hostile
sn-chance-lands = Lands
sn-chance-knocked-out = Knocked out
sn-chance-dying = Dying
sn-chance-dead = Dead
sn-chance-good-pool = 31 points or more

## Actions, and the log’s titles

sn-action-attack = Attack
sn-action-explosion = Throw an explosive
sn-action-treat = Treat the dying
sn-action-characteristic = Characteristic roll
sn-action-skill = Skill roll
sn-action-reaction = Reaction roll
sn-action-will = Will roll
sn-action-composure = Composure roll
sn-action-creation-roll = Roll the points
sn-action-stabilise = Stabilise
sn-action-spare = Spare
sn-action-wake = Wake
sn-action-knock-out = Knock out
sn-action-take-cover = Change cover
sn-action-will-effect = Pick the effect at 0 will
sn-action-composure-effect = Pick the effect at 0 composure
sn-action-stimulant = Give a stimulant
sn-stimulant = Stimulant
sn-stimulant-gain = Fatigue gained
sn-stimulant-minutes = Duration, in minutes
sn-stimulant-crash = Fatigue lost afterwards
sn-title-attack = Attack: { $weapon }
sn-title-explosion = Area attack: { $weapon }
sn-title-intelligence = Intelligence roll
sn-title-knowledge = Knowledge roll
sn-title-strength = Strength roll
sn-title-resistance = Resistance roll
sn-title-dexterity = Dexterity roll
sn-title-charisma = Charisma roll
sn-title-courage = Courage roll
sn-title-skill = Skill: { $skill }
sn-title-treat = Emergency care
sn-title-creation-roll = Roll for characteristic points
sn-title-stabilise = Stabilised
sn-title-spare = Spared from death
sn-title-wake = Comes round
sn-title-knock-out = Knocked out
sn-title-take-cover = Changes cover
sn-title-will-effect = Will gives way
sn-title-composure-effect = Nerves give way
sn-title-stimulant = Takes a stimulant

## Passing time

sn-activity = Activity
sn-activity-active = Active
sn-activity-resting = Resting
sn-care = Care
sn-hint-care = Stabilises at once, and gives back 2 life a day instead of 1.
sn-support = Support
sn-hint-support = Psychological support gives back 1 will a week.

## Settings

sn-section-rulings = Readings of the book
sn-section-weapons = Weapons
sn-section-house = House values
sn-equal-succeeds = A die equal to the score succeeds
sn-several-characteristics = A skill with several characteristics
sn-hint-several-characteristics = The sum follows the letter of the book, but gives a novice 90%.
sn-several-characteristics-average = Their average
sn-several-characteristics-sum = Their sum
sn-knockout = Knock-out in one blow
sn-hint-knockout = By the letter of the book, 5 damage fells someone whom 6 leaves standing.
sn-knockout-at-least = Damage of at least Courage
sn-knockout-exactly = Damage of exactly Courage
sn-knockout-off = Never
sn-effort = Fatigue from effort
sn-hint-effort = One point a roll. Physical rolls are those of Strength, Dexterity and Resistance.
sn-effort-all = Attacks, dodges and physical rolls
sn-effort-no-dodge = Attacks and physical rolls
sn-effort-off = None
sn-d10-difficulty-divisor = Difficulty divisor on a d10
sn-hint-d10-difficulty-divisor = With 10, “Easy” (+30) gives +3.
sn-d20-difficulty-divisor = Difficulty divisor on a d20
sn-hint-d20-difficulty-divisor = With 5, “Easy” (+30) gives +6.
sn-least-rest-gain = Least fatigue gained in an hour of rest
sn-hint-least-rest-gain = Without this floor, a Resistance of 1 never recovers.
sn-hint-weapons = Damage is written like 2d6+1. In close combat, half of Strength is added to it. Until it is “known to all”, a player sees a weapon only if their character has it.
sn-add-weapon = Add a weapon
sn-to-hit-bonus = Bonus to hit
sn-note-house-weapon = House value: the book gives heavy weapons +2 or +3.
sn-kind = Class
sn-kind-bare-hands = Bare hands
sn-kind-martial-arts = Martial arts
sn-kind-blade = Blade
sn-kind-handgun = Handgun
sn-kind-heavy = Heavy weapon
sn-kind-explosive = Explosive

## NPC templates

sn-template-soldier = German soldier
sn-template-sergeant = German sergeant
sn-template-officer = German officer
sn-template-gestapo-agent = Gestapo agent
sn-template-militiaman = Militiaman
sn-template-gendarme = Gendarme
sn-template-maquisard = Maquis fighter
sn-template-civilian = Civilian

## Refusals

error-actor-dead = This character is dead. The GM can spare them.
error-cannot-parry = A shot or a blast cannot be parried: choose the dodge.
error-explosive-needed = This takes a weapon of the “Explosive” class, among those in the table’s settings.
error-weapon-not-listed = The weapon “{ $weapon }” is not on the table’s list. Choose another.
error-excessive-damage = { $weapon }: the damage dice and bonus cannot exceed { $limit } in all.
error-skill-needed = Name the skill to test.
error-skill-not-on-sheet = The skill “{ $skill }” is not on this sheet.
error-no-such-gauge = Soleil Nocturne has no “{ $gauge }” gauge.
error-nothing-to-roll = This creation method rolls no dice. Choose another under “Creation”.
error-not-dying = Only a dying character can be stabilised.
error-not-dead = This character is alive, and needs no sparing.
error-cannot-wake = Only a character who is asleep or knocked out, with at least 1 life, can be woken.
error-already-senseless = This character is already senseless.
error-gauge-not-empty = { $gauge }: the effect is picked only once the gauge is at 0.
error-too-many-doses = No more than { $limit } stimulants at a time.

## Forecast

sn-tactic = Targets dodge or parry, with the cover on their sheet. Fatigue counts: a long fight may end in sleep. Anyone left dying will die without care.
sn-tactic-ambush = Ambush (house rule): the ambushers each attack once before initiative, at targets who cannot defend.
sn-risk-down = Down
