cl-game = Clans d’Écosse
cl-demo = Le gué des Pierres levées

## The sheet

cl-section-characteristics = Caractéristiques
cl-section-scores = Scores secondaires
cl-section-combat = Combat
cl-section-untrained-knowledge = Autres connaissances
cl-section-untrained-combat = Autres aptitudes de combat
cl-section-untrained-skill = Autres habiletés
cl-section-untrained-social = Autres aptitudes sociales
cl-section-talents = Talents
cl-section-potions = Potions de soins
cl-section-belongings = Argent et possessions
cl-section-level = Niveau
cl-section-identity = Identité
cl-section-state = État et suivi
cl-section-creation = Création et progression
cl-physique = Physique
cl-physique-hint = Force, endurance et adresse. Sert aux aptitudes de Combat.
cl-mental = Mental
cl-mental-hint = Raisonnement et force d’âme. Sert aux aptitudes de Connaissance.
cl-perception = Perception
cl-perception-hint = Sens et instinct. Sert aux aptitudes d’Habileté.
cl-presence = Présence
cl-presence-hint = Charisme et allure. Sert aux aptitudes sociales.
cl-life = Vie
cl-max-life = Vie max.
cl-max-life-hint = Physique × 3
cl-impact = Impact
cl-impact-hint = Dégâts à mains nues : Physique ÷ 2, arrondi au supérieur
cl-defence = Défense
cl-defence-hint = Physique + protection
cl-initiative = Initiative
cl-initiative-hint = (Physique + Perception) ÷ 2, arrondi à l’inférieur
cl-will = Volonté
cl-will-hint = Égale au Mental
cl-protection = Protection
cl-protection-hint = S’ajoute à la Défense, sans réduire les dégâts.
cl-cash = Argent (livres)
cl-cash-hint = Ce que le personnage possède aujourd’hui.
cl-income = Revenu mensuel
cl-income-hint = Égal à l’argent de départ, versé tous les 30 jours.
cl-next-income =
    Prochain versement dans { $days } { $days ->
        [one] jour
       *[other] jours
    }
cl-pounds = Livres
cl-gift-money = Argent
cl-gift-potion = Potion
cl-sum =
    { $pounds } { $pounds ->
        [one] livre
       *[other] livres
    }
cl-give-money-title =
    Donne { $pounds } { $pounds ->
        [one] livre
       *[other] livres
    }
cl-hand-potion-title = Donne une potion 1d{ $sides }
cl-verdict-received = Reçu
cl-gift-before = Avant
cl-gift-given = don
cl-gift-received = don reçu
cl-possessions = Possessions
cl-clan = Clan ou groupe
cl-clan-hint = Ses us et coutumes sont connus d’office.
cl-native-language = Langue natale
cl-native-language-hint = Elle est parlée d’office.
cl-language-english = Anglais
cl-language-scottish-gaelic = Gaélique écossais
cl-language-irish-gaelic = Gaélique irlandais
cl-language-manx-gaelic = Gaélique mannois
cl-druid = Druide
cl-druid-hint = Donne accès à Magie et à Runique.
cl-description = Description
cl-notes = Notes
cl-bandaged = Premiers soins reçus
cl-bandaged-hint = Une seule réussite pour les mêmes blessures.
cl-operated = Opération réussie
cl-operated-hint = 2 PV par jour de repos, jusqu’à la guérison ou à une nouvelle blessure.
cl-knockout-immune = Impossible à assommer
cl-knockout-immune-hint = Ni par Assommer, ni par Grosse Brute.

## Creation and levels

cl-level = Niveau
cl-level-hint = Il découle des points de jeu.
cl-game-points = Points de jeu
cl-game-points-hint = Attribués par le MJ.
cl-next-level = Niveau { $level } à { $points } points
cl-level-reached = Niveau { $level } atteint
cl-points-before = Acquis
cl-points-awarded = Attribués
cl-award-title =
    +{ $points } { $points ->
        [one] point de jeu
       *[other] points de jeu
    }
cl-award-party-title =
    +{ $points } { $points ->
        [one] point de jeu
       *[other] points de jeu
    } pour tout le groupe
cl-free-build = Fiche libre (PNJ)
cl-free-build-hint = Sans budgets ni conseils de création.
cl-budget-characteristic-points = Points de caractéristique
cl-budget-aptitude-points = Points d’aptitude
cl-budget-reinforcements = Traits renforcés
cl-budget-talents = Talents
cl-step = À faire ({ $number })
cl-step-characteristic-points =
    { $count ->
        [one] Ajoutez 1 point à une caractéristique.
       *[other] Répartissez { $count } points de caractéristique.
    }
cl-step-aptitude-points =
    { $count ->
        [one] Ajoutez 1 rang à une aptitude.
       *[other] Répartissez { $count } points d’aptitude, un par rang.
    }
cl-step-reinforcements =
    { $count ->
        [one] Renforcez une aptitude apprise.
       *[other] Renforcez { $count } aptitudes apprises.
    }
cl-step-talents =
    { $count ->
        [one] Choisissez un talent.
       *[other] Choisissez { $count } talents.
    }
cl-step-origins = Indiquez le clan et la langue natale.
cl-step-cash = Tirez l’argent de départ.
cl-starting-cash = Argent de départ
cl-roll-cash = Tirer l’argent de départ
cl-cash-rolled = Argent de départ tiré
cl-cash-rolled-hint = Il ne se tire qu’une fois.
cl-starting-cash-note = 100 + 20 × { $face } = { $pounds } livres, puis autant chaque mois
cl-warning-overspent = { $what } : { $spent }, pour un maximum de { $allowed } à ce niveau.
cl-warning-range = { $what } sort de la fourchette conseillée, de { $lowest } à { $highest } (valeur maison).
cl-warning-raised-too-soon = Un trait ne passe à +3 qu’avec le choix gagné au niveau 3, 5 ou 7.
cl-warning-literacy = On apprend d’abord à lire et écrire sa langue natale.
cl-warning-speciality = { $aptitude } : précisez la spécialité.
cl-warning-twice = { $aptitude } figure plusieurs fois : seule la meilleure ligne compte.
cl-warning-talent-twice = { $talent } est pris deux fois : le second talent doit être un autre.
cl-warning-druids-only = { $aptitude } : cette aptitude est réservée aux druides.
cl-warning-reinforced-unlearnt = { $aptitude } : le renforcement ne compte qu’à partir du rang 1.
cl-warning-weapon-gone = L’arme en main n’existe pas à cette table : le personnage se bat à mains nues.

## Aptitudes

cl-aptitudes = Aptitudes
cl-aptitude = Aptitude
cl-add-aptitude = Ajouter une aptitude
cl-rank = Rang
cl-speciality = Spécialité
cl-with-speciality = { $aptitude } ({ $speciality })
cl-other-speciality = autre
cl-speciality-none = sans objet
cl-speciality-language = Quelle langue ?
cl-speciality-literacy = Quelle langue ?
cl-speciality-science = Botanique…
cl-speciality-craft = Tannerie…
cl-speciality-driving = Moto…
cl-speciality-art = Musique…
cl-speciality-contact = Qui ?
cl-speciality-customs = Quel clan ?
cl-reinforcement = Renforcement
cl-reinforcement-none = —
cl-reinforcement-once = +2
cl-reinforcement-twice = +3
cl-druids-only = Druides seulement
cl-family-knowledge = Connaissance (Mental)
cl-family-combat = Combat (Physique)
cl-family-skill = Habileté (Perception)
cl-family-social = Social (Présence)
cl-aptitude-architecture = Architecture
cl-aptitude-cartography = Cartographie
cl-aptitude-animal-lore = Connaissance des animaux
cl-aptitude-surgery = Chirurgie
cl-aptitude-druidism = Druidisme
cl-aptitude-occultism = Ésotérisme et religion
cl-aptitude-herbalism = Herboristerie
cl-aptitude-history = Histoire
cl-aptitude-geography = Géographie
cl-aptitude-stewardship = Intendance
cl-aptitude-language = Langue
cl-aptitude-literacy = Lire et écrire
cl-aptitude-law = Lois
cl-aptitude-magic = Magie
cl-aptitude-medicine = Médecine
cl-aptitude-mechanics = Mécanique
cl-aptitude-myths = Mythes et légendes
cl-aptitude-potions = Potions et médications
cl-aptitude-poisons = Poisons
cl-aptitude-great-penitence = Religion de la Grande Pénitence
cl-aptitude-runes = Runique
cl-aptitude-science = Science
cl-aptitude-brawl = Bagarre
cl-aptitude-blades = Armes blanches
cl-aptitude-thrown-weapons = Armes de jet
cl-aptitude-missile-weapons = Armes de trait
cl-aptitude-light-firearms = Armes à feu légères
cl-aptitude-shoulder-firearms = Armes à feu d’épaule
cl-aptitude-heavy-weapons = Armes lourdes
cl-aptitude-dodge = Esquive
cl-aptitude-acrobatics = Acrobatie
cl-aptitude-craft = Artisanat
cl-aptitude-fast-talk = Baratin
cl-aptitude-riding = Chevaucher
cl-aptitude-hunting = Chasse
cl-aptitude-driving = Conduite
cl-aptitude-forgery = Contrefaçon
cl-aptitude-running = Courir
cl-aptitude-lockpicking = Crochetage
cl-aptitude-stealth = Discrétion
cl-aptitude-climbing = Escalader
cl-aptitude-shadowing = Filature
cl-aptitude-swimming = Nager
cl-aptitude-sailing = Navigation
cl-aptitude-orientation = Orientation
cl-aptitude-tracking = Pistage
cl-aptitude-first-aid = Premier soin
cl-aptitude-animal-care = Soin des animaux
cl-aptitude-survival = Survie
cl-aptitude-art = Art
cl-aptitude-singing = Chant
cl-aptitude-contact = Contact
cl-aptitude-acting = Comédie
cl-aptitude-storytelling = Conte
cl-aptitude-cooking = Cuisine
cl-aptitude-dancing = Danse
cl-aptitude-disguise = Déguisement
cl-aptitude-oratory = Discours
cl-aptitude-empathy = Empathie
cl-aptitude-intimidation = Intimidation
cl-aptitude-gambling = Jeu
cl-aptitude-negotiation = Négociation
cl-aptitude-inquiry = Renseignement
cl-aptitude-persuasion = Persuasion
cl-aptitude-customs = Us et coutumes

## Tests

cl-action-aptitude = Test d’aptitude
cl-action-characteristic = Test de caractéristique
cl-test-title = Test : { $what }
cl-na = Niveau d’action (NA)
cl-na-short = NA
cl-na-note = NA { $na } · { $band }
cl-na-pitiful = Minable
cl-na-amateur = Amateur
cl-na-professional = Professionnel
cl-na-specialist = Spécialiste
cl-na-expert = Expert
cl-na-luminary = Sommité
cl-na-genius = Génie
cl-nd = Difficulté (ND)
cl-nd-short = ND
cl-nd-natural = Naturel
cl-nd-easy = Facile
cl-nd-awkward = Malaisé
cl-nd-hard = Difficile
cl-nd-extreme = Extrême
cl-nd-incredible = Incroyable
cl-nd-natural-examples = Allumer un feu au sec, nommer les clans voisins, saluer un marchand.
cl-nd-easy-examples = Suivre une piste dans la boue, enjamber un muret, obtenir un lit pour la nuit.
cl-nd-awkward-examples = Passer un torrent à gué, relancer un vieux moteur, amadouer un garde.
cl-nd-hard-examples = Gravir une falaise mouillée, déchiffrer une carte brûlée, calmer une foule.
cl-nd-extreme-examples = Traverser un loch glacé à la nage, passer inaperçu dans une horde, réconcilier deux clans.
cl-nd-incredible-examples = Couper une corde d’une flèche à cent pas, percer le secret de l’épidémie, faire reculer une armée d’un discours.
cl-asked-difficulty = ND { $nd } ({ $band })
cl-modifier = Modificateur
cl-modifier-hint = S’ajoute au NA.
cl-roll = Jet
cl-threshold = Seuil
cl-base = Base
cl-table-edge = Limite de la table
cl-equal-fails = À cette table, égaler le seuil est un échec.
cl-automatic = Réussite automatique
cl-chance-success = Réussite
cl-chance-won = L’emporte
cl-verdict-success = Réussite
cl-verdict-failure = Échec
cl-verdict-level-up = Nouveau niveau !
cl-verdict-awarded = Points reçus

## Combat

cl-action-attack = Attaquer
cl-action-grenade = Lancer un explosif
cl-weapon = Arme en main
cl-weapon-bare-hands = Mains nues
cl-weapon-knife = Couteau
cl-weapon-sword = Épée
cl-weapon-bow = Arc
cl-weapon-pistol = Pistolet
cl-weapon-rifle = Fusil
cl-weapon-machine-gun = Mitrailleuse
cl-weapon-grenade = Grenade
cl-weapon-throwing-knife = Couteau de lancer
cl-weapon-unnamed = Arme sans nom
cl-weapon-note = NA { $na } · dégâts { $damage } (valeur maison)
cl-fists-note = NA { $na } · dégâts { $damage }
cl-explosive = Explosif
cl-manoeuvre = Manœuvre
cl-manoeuvre-hint = Assommer : Bagarre contre la Défense. Charger : +2 aux dégâts, mais un échec ouvre la garde. Désarmer : ND + 4.
cl-manoeuvre-strike = Frapper ou tirer
cl-manoeuvre-stun = Assommer
cl-manoeuvre-charge = Charger
cl-manoeuvre-disarm = Désarmer
cl-strike-title = Attaque : { $weapon }
cl-stun-title = Assommer : { $weapon }
cl-charge-title = Charge : { $weapon }
cl-disarm-title = Désarmer : { $weapon }
cl-grenade-title = Explosif : { $weapon }
cl-explosion-unseen = Explosion
cl-own-weapons-hint = Griffes, crocs et sabots relèvent de Bagarre : l’Impact s’y ajoute, et on ne les désarme pas.
cl-attack-roll = Jet d’attaque
cl-lower-kept = Meilleur dé : { $face }
cl-exposed-target = Garde ouverte
cl-damage = Dégâts
cl-damage-roll = Dés de dégâts
cl-charge = Charge
cl-knockout = Mise K.-O.
cl-distance = Distance (mètres)
cl-surprise = Surprise
cl-surprise-none = Sans surprise
cl-surprise-surprising = Surprend
cl-surprise-surprised = Se fait surprendre
cl-chance-lands = Toucher
cl-chance-knocked-out = Mettre K.-O.
cl-chance-down = Mettre à terre
cl-verdict-miss = Raté
cl-verdict-failed-charge = Charge ratée : garde ouverte
cl-verdict-hit = Touché
cl-verdict-down = À terre !
cl-verdict-knocked-out = K.-O. !
cl-verdict-unshaken = Le coup porte, sans effet
cl-verdict-disarmed = L’arme tombe à { $metres } m

## Talents

cl-talent = Talent
cl-second-talent = Second talent
cl-talent-spent = Utilisations dépensées (talent)
cl-talent-spent-hint = Une utilisation est gagnée par tranche de 50 points de jeu.
cl-second-talent-spent = Utilisations dépensées (second talent)
cl-second-talent-spent-hint = Une au niveau 5, puis au rythme du premier talent.
cl-talent-none = Aucun
cl-talent-unexpected-friend = Ami imprévu
cl-talent-unexpected-friend-hint = Quand tout semble perdu, quelqu’un vient à la rescousse.
cl-talent-baraka = Baraka
cl-talent-baraka-hint = Réussit d’office le test d’une aptitude apprise, hors Combat.
cl-talent-beginners-luck = Chance du débutant
cl-talent-beginners-luck-hint = Une aptitude non apprise compte au rang 3.
cl-talent-unerring-fighter = Combattant infaillible
cl-talent-unerring-fighter-hint = Attaque avec deux d20 et garde le meilleur.
cl-talent-big-brute = Grosse Brute
cl-talent-big-brute-hint = Double les dégâts, et met K.-O. trois fois sur dix.
cl-talent-oracle = Oracle
cl-talent-oracle-hint = Le MJ livre un indice ou répond à une question.
cl-talent-windfall = Rentrée d’argent
cl-talent-windfall-hint = Une affaire rapporte 500 livres.
cl-talent-repel-infection = Repousser l’infection
cl-talent-repel-infection-hint = Résiste d’office à une morsure de zombie.
cl-talent-note =
    { $effect } { $left ->
        [0] Il ne reste aucune utilisation.
        [one] Il reste 1 utilisation.
       *[other] Il reste { $left } utilisations.
    }
cl-talent-spent-note =
    { $left ->
        [0] Dernière utilisation dépensée
       *[other] Une utilisation dépensée, il en reste { $left }
    }
cl-talent-choice = { $talent } (×{ $left })
cl-talent-offer = Utiliser { $talent }
cl-talent-title = Talent : { $talent }
cl-use-talent = Utiliser un talent
cl-verdict-unexpected-friend = Une aide inattendue arrive : au MJ de dire laquelle
cl-verdict-oracle = Au MJ de livrer un indice ou une réponse
cl-verdict-windfall = { $pounds } livres encaissées

## Healing and time

cl-action-first-aid = Donner les premiers soins
cl-action-surgery = Opérer
cl-action-brew = Préparer une potion
cl-action-resist-bite = Résister à la morsure
cl-resist-bite = Résister à la morsure
cl-potion = Potion 1d{ $sides }
cl-brew-title = Préparer une potion 1d{ $sides }
cl-brew-offer = Préparer 1d{ $sides } (ND { $nd })
cl-drink-potion = Boire une potion
cl-drink-potion-title = Boire une potion 1d{ $sides }
cl-give-potion = Faire boire une potion
cl-give-potion-title = Faire boire une potion 1d{ $sides }
cl-verdict-bandaged = Plaies pansées : +{ $life } PV
cl-verdict-operated = Opération réussie : +{ $life } PV
cl-verdict-dressed = Plaies pansées
cl-verdict-surgery = Opération réussie
cl-verdict-brewed = La potion est prête
cl-verdict-spoilt = Potion ratée, ingrédients perdus
cl-verdict-drunk = La potion fait effet
cl-verdict-resisted = L’infection est repoussée
cl-verdict-infected = L’infection s’installe
cl-activity = Activité
cl-activity-hint = Un jour de repos rend 1 PV ; 2 sous soins attentifs ou après une opération.
cl-activity-active = En activité
cl-activity-rest = Au repos
cl-activity-care = Sous soins attentifs
cl-no-healing = Ne guérit pas : il faut d’abord opérer
cl-income-paid = Revenu : +{ $pounds } livres, soit { $cash } en bourse
cl-chance-on-feet = Repasse à 1 PV ou plus
cl-chance-fully-healed = Guérison complète

## Conditions, and what the GM decides

cl-condition-dead = Sans vie
cl-condition-down = À terre
cl-condition-knocked-out = K.-O.
cl-condition-bleeding = Hémorragie
cl-condition-needs-surgery = À opérer
cl-condition-infected = Infection
cl-condition-bitten = Morsure
cl-condition-exposed = Garde ouverte
cl-action-award-points = Attribuer des points de jeu
cl-action-award-party = Récompenser tout le groupe
cl-mark = Changer un état
cl-mark-title = Changement d’état
cl-mark-bleeding = Noter une hémorragie
cl-mark-bitten = Noter une morsure
cl-mark-needs-surgery = Noter « à opérer »
cl-unmark-bleeding = Arrêter l’hémorragie
cl-unmark-bitten = Effacer la morsure
cl-unmark-infected = Guérir l’infection
cl-unmark-needs-surgery = Effacer « à opérer »
cl-wake = Ranimer
cl-wake-title = Reprend connaissance
cl-declare-death = Déclarer la mort
cl-declare-death-title = Rend son dernier souffle
cl-spare = Épargner
cl-spare-title = Échappe à la mort

## Settings and templates

cl-section-rulings = Arbitrages
cl-section-difficulties = Difficultés (ND)
cl-equal-succeeds = Un d20 égal au seuil réussit
cl-equal-succeeds-hint = Le livre ne tranche pas ce cas.
cl-weapons = Armes
cl-weapons-hint = Dégâts : un nombre, ou des dés comme 1d6+2. L’Impact s’y ajoute pour les armes blanches. Tant qu’elle n’est pas « connue de tous », un joueur ne voit une arme que si son personnage l’a.
cl-add-weapon = Ajouter une arme
cl-weapon-name = Nom
cl-throwing-knife-damage = Dégâts du couteau de lancer
cl-throwing-knife-damage-hint = L’Impact s’y ajoute. Laissez vide pour retirer cette arme.
cl-with-impact = Impact à distance
cl-with-impact-hint = L’Impact s’ajoute aux dégâts, comme pour un couteau de lancer.
cl-lowest-characteristic = Caractéristique conseillée, au moins
cl-highest-characteristic = Caractéristique conseillée, au plus
cl-template-zombie = Zombie
cl-template-zombie-runner = Zombie rôdeur
cl-template-zombie-hulk = Colosse zombie
cl-template-soldier = Soldat
cl-template-officer = Officier
cl-template-warrior = Guerrier de clan
cl-template-hunter = Chasseur de clan
cl-template-druid = Druide

## Refusals

error-cl-own-target = Un personnage ne peut pas s’attaquer lui-même : choisissez une autre cible.
error-cl-unknown-weapon = L’arme « { $weapon } » n’existe pas à cette table.
error-cl-no-explosive = Cet explosif n’existe pas à cette table : le MJ peut l’ajouter dans les réglages.
error-cl-nothing-to-disarm = La cible a les mains vides : il n’y a rien à lui arracher.
error-cl-druids-only = { $aptitude } : cette aptitude est réservée aux druides.
error-cl-no-talent-named = Précisez le talent à utiliser.
error-cl-talent-unsuited = Le talent { $talent } ne s’applique pas à cette action.
error-cl-talent-not-owned = Ce personnage n’a pas le talent { $talent }.
error-cl-talent-used-up = Le talent { $talent } est épuisé : il regagne une utilisation par tranche de 50 points de jeu.
error-cl-baraka-unsuited = Baraka ne vaut que pour une aptitude apprise, hors Combat.
error-cl-already-learnt = { $aptitude } : la Chance du débutant ne vaut que pour une aptitude non apprise.
error-cl-brute-unsuited = Grosse Brute ne sert ni à assommer ni à désarmer.
error-cl-patient-dead = Aucun soin ne ramène les morts.
error-cl-nothing-to-heal = Ce personnage n’a aucune blessure à soigner.
error-cl-already-bandaged = Ces blessures ont déjà reçu les premiers soins.
error-cl-already-operated = Ces blessures ont déjà été opérées.
error-cl-no-potion = Ce personnage n’a pas de potion 1d{ $sides }.
error-cl-not-enough-money = La bourse de ce personnage ne suffit pas. Elle contient, en livres : { $cash }.
error-cl-one-potion-a-day = Ce personnage a déjà bu une potion aujourd’hui : la suivante attendra demain.
error-cl-cash-already-rolled = L’argent de départ est déjà tiré. Pour un nouveau tirage, le MJ remet le revenu à 0 et décoche « Argent de départ tiré », sous « État et suivi ».
error-cl-already-so = C’est déjà fait : rien n’a changé.
error-cl-damage-too-large = « { $expression } » est trop fort pour une arme : ses dés peuvent totaliser { $dice } au plus, et son bonus { $constant }.
error-cl-not-a-weapon-aptitude = { $weapon } : choisissez l’une des six aptitudes d’armes.
error-cl-melee-explosive = { $weapon } : un explosif se lance ou se tire, choisissez une autre aptitude qu’Armes blanches.

## Forecast

cl-tactic = Ni manœuvre, ni talent, ni potion. Seul le MJ déclare une mort : le risque donné est celui de tomber.
cl-tactic-ambush = Embuscade : +2 à l’initiative pour qui surprend, −2 pour l’autre camp.
cl-risk-down = À terre
