sn-game = Soleil Nocturne
sn-demo = Le pont de Saint-Aubin

## Caractéristiques et indicateurs

sn-characteristic = Caractéristique
sn-intelligence = Intelligence
sn-knowledge = Savoir
sn-strength = Force
sn-resistance = Résistance
sn-dexterity = Habileté
sn-charisma = Charisme
sn-courage = Courage
sn-hint-intelligence = Raisonner, s’adapter.
sn-hint-knowledge = Tout ce que l’on a appris.
sn-hint-strength = Soulever, pousser, frapper.
sn-hint-resistance = Tenir bon, de corps et d’esprit.
sn-hint-dexterity = Adresse et souplesse ; sert à toucher et à esquiver.
sn-hint-charisma = Plaire et convaincre.
sn-hint-courage = Faire face, plutôt que se figer ou fuir.
sn-life = Vie
sn-fatigue = Fatigue
sn-will = Volonté
sn-composure = Maîtrise de soi

## États

sn-condition-none = Aucun
sn-condition-dead = Sans vie
sn-condition-dying = À l’agonie
sn-time-left = encore { $minutes } min
sn-condition-unconscious = Sans connaissance
sn-condition-knocked-out = K.-O.
sn-condition-asleep = Dort
sn-condition-madness = Démence passagère
sn-condition-catatonia = Catatonie
sn-condition-flight = Fuite éperdue
sn-condition-recklessness = Actes inconsidérés
sn-condition-no-will = Volonté brisée
sn-condition-no-composure = À bout de nerfs
sn-condition-stimulated = Sous stimulant
sn-condition-in-cover = À couvert
sn-stabilised = État stabilisé
sn-knocked-out = K.-O.
sn-asleep = Dort d’épuisement
sn-will-effect = Effet à 0 en volonté
sn-composure-effect = Effet à 0 en maîtrise de soi
sn-effect = Effet

## Fiche

sn-section-characteristics = Caractéristiques
sn-section-skills = Compétences
sn-section-combat = Combat
sn-section-creation = Création
sn-section-possessions = Possessions
sn-section-civil-status = État civil
sn-section-descriptions = Descriptions
sn-section-notes = Notes diverses
sn-section-state = États
sn-birth-date = Date de naissance
sn-sex = Sexe
sn-nationality = Nationalité
sn-profession = Profession
sn-religion = Religion
sn-address = Adresse
sn-physical-description = Description physique
sn-hint-physical-description = Allure, vêtements, manies : ce que l’on remarque vite.
sn-moral-description = Description morale
sn-hint-moral-description = Convictions, engagements, regard sur l’Occupation.
sn-possessions-carried = Sur soi
sn-hint-possessions-carried = Ce qu’une fouille trouverait.
sn-possessions-elsewhere = Ailleurs
sn-hint-possessions-elsewhere = Argent, logement, terres, affaires, titres.
sn-notes = Notes
sn-hint-notes = Famille, relations, particularités, notes de partie.

## Compétences

sn-skill = Compétence
sn-add-skill = Ajouter une compétence
sn-level = Niveau
sn-professional = Métier
sn-level-1 = Compétence
sn-level-2 = Expérience
sn-level-3 = Maîtrise
sn-level-4 = Expertise
sn-level-5 = Génie
sn-note-languages =
    { $level } · { $count ->
        [one] une langue
       *[other] { $count } langues
    } en plus de la sienne
sn-note-use = { $level } · en combat : { $use }
sn-use = En combat
sn-hint-use = Ce à quoi la compétence s’ajoute en combat. Les noms courants sont reconnus d’office.
sn-use-by-name = Selon le nom
sn-use-none = Sans effet
sn-use-brawl = Mains nues
sn-use-martial-arts = Arts martiaux
sn-use-close-combat = Corps à corps
sn-use-blades = Armes blanches
sn-use-handguns = Armes de poing
sn-use-heavy-weapons = Armes lourdes
sn-use-firearms = Armes à feu
sn-use-explosives = Explosifs
sn-use-weapons = Armes blanches et à feu
sn-use-dodge = Esquive
sn-use-parry = Parade
sn-suggested-firearms = Armes à feu
sn-suggested-dodge = Esquive
sn-suggested-close-combat = Corps à corps
sn-suggested-blades = Armes blanches
sn-suggested-martial-arts = Arts martiaux
sn-suggested-parry = Parade
sn-suggested-explosives = Explosifs
sn-suggested-hunting = Chasse
sn-suggested-languages = Langues
sn-suggested-medicine = Médecine
sn-suggested-stealth = Discrétion
sn-suggested-driving = Conduite
sn-suggested-mechanics = Mécanique
sn-suggested-radio = Radio
sn-suggested-forgery = Faux papiers
sn-suggested-persuasion = Persuasion

## Création

sn-method = Méthode
sn-method-points = 31 points
sn-method-points-and-die = 28 points + 1d6
sn-method-dice = 7d8 + 1d6
sn-method-forum = 35 points (forum)
sn-method-free = Libre, sans budget
sn-creation-pool = Points tirés
sn-base = Base
sn-rolled-again = 24 ou moins : on relance tout.
sn-budget-characteristic-points = Points de caractéristique
sn-budget-skills = Compétences
sn-budget-skill-points = Points de compétence
sn-warning-score = { $name } : le livre va de 1 à 10.
sn-warning-level = { $name } : le livre va du niveau 1 au niveau 5.
sn-warning-twice = { $name } figure plusieurs fois : chaque ligne a son propre jet.
sn-warning-budget = { $name } : { $spent }, pour un maximum de { $allowed } à la création.
sn-warning-rerolled = Les points de caractéristique ont été tirés { $count } fois.
sn-creation-rolls = Tirages faits
sn-hint-creation-rolls = Le MJ remet ce compte à 1 pour accepter un nouveau tirage.
sn-warning-pool = Il reste à tirer les points de caractéristique, sous « Création ».
sn-warning-professional = Au-delà du score de Savoir, une compétence doit être celle du métier : cochez-la.
sn-warning-weapon = L’arme de cette fiche n’est plus dans la liste de la table : le personnage se bat à mains nues.

## Jets

sn-roll = Jet
sn-difficulty = Difficulté
sn-hint-difficulty = De +50 à −50 sur un d100 ; réduite en proportion sur un d10 ou un d20 (valeur maison).
sn-difficulty-very-easy = Très facile
sn-difficulty-easy = Facile
sn-difficulty-standard = Standard
sn-difficulty-hard = Difficile
sn-difficulty-very-hard = Très difficile
sn-difficulty-impossible = Impossible
sn-modifier = Modificateur
sn-hint-modifier = S’ajoute tel quel au score, quel que soit le dé.
sn-no-effort = Sans effort
sn-hint-no-effort = Ce jet ne coûte pas de point de fatigue.
sn-using = Autres caractéristiques
sn-hint-using = Pour un jet de compétence : remplacent sa caractéristique habituelle.
sn-list = { $first } et { $next }
sn-average-of = { $names }, en moyenne
sn-sum-of = { $names }, au total
sn-tenfold = { $name } ({ $value } × 10)
sn-success = Réussite
sn-failure = Échec
sn-failed-will = Renonce à ce qui était prévu, et se décourage.
sn-failed-composure = Craque, et risque de tout avouer.
sn-failed-courage = Se fige, ou prend la fuite.
sn-asked-difficulty = Difficulté : { $level }
sn-asked-difficulty-modified = Difficulté : { $level }, { $modifier }
sn-other-skill = Autre compétence
sn-opposing-roll = Jet adverse
sn-margins = Marges, ramenées au d10
sn-margins-note = { $own } contre { $theirs } (règle maison)
sn-reaction-hostile = Hostilité
sn-reaction-wary = Méfiance
sn-reaction-listening = À l’écoute
sn-reaction-welcoming = Bon accueil
sn-reaction-devoted = Dévouement
sn-reaction-friend = Confiance, voire amitié

## Combat

sn-weapon = Arme
sn-weapon-bare-hands = Mains nues
sn-weapon-martial-arts = Arts martiaux
sn-weapon-small-blade = Petite arme blanche
sn-weapon-large-blade = Grande arme blanche
sn-weapon-handgun = Arme de poing
sn-weapon-rifle = Fusil
sn-weapon-submachine-gun = Pistolet-mitrailleur
sn-weapon-explosive = Explosif
sn-best-skill = La mieux adaptée
sn-no-skill = Aucune
sn-to-hit = Toucher
sn-hint-to-hit = Sur un d10 : Habileté + compétence + bonus de l’arme.
sn-dodge = Esquive
sn-hint-dodge = Sur un d10 : Habileté + compétence + abri.
sn-parry = Parade
sn-defence = Défense
sn-defence-best = La meilleure
sn-defence-dodge = Esquive
sn-defence-parry = Parade
sn-defence-tiring = 1 de fatigue par jet
sn-defence-restful = Ni jet de défense, ni fatigue
sn-defend-dodge = Esquiver
sn-defend-parry = Parer
sn-defend-none = Encaisser
sn-no-defence = Sans défense
sn-hint-no-defence = La cible, surprise ou entravée, n’esquive pas.
sn-cover = Abri
sn-hint-cover = Bonus d’esquive, jusqu’à la fin du combat.
sn-hint-cover-option = Bonus d’esquive de la cible. Vide : celui de sa fiche.
sn-cover-0 = À découvert
sn-cover-1 = Léger
sn-cover-2 = Solide
sn-cover-4 = Retranchement
sn-cover-offer = Abri : { $cover }
sn-protection = Protection
sn-hint-protection = Retirée des dégâts de chaque coup.
sn-damage = Dégâts
sn-hint-damage = Avant protection et encaissement.
sn-half-damage = Moitié des dégâts
sn-half-strength = Moitié de la Force
sn-half-martial = Moitié de Force + art martial
sn-soak = Encaissement
sn-net-damage = Dégâts subis
sn-blow-miss = Raté
sn-blow-dodged = Coup évité
sn-blow-graze = Coup à demi évité
sn-blow-hit = Coup au but
sn-explosion-unseen = Explosion
sn-harm-soak = Protection et encaissement
sn-hint-harm-soak = À décocher pour un poison ou une noyade.
sn-hint-own-weapons = Crocs et griffes sont de la catégorie « Mains nues » : la moitié de la Force s’y ajoute.
sn-note-attack = Toucher { $hit } · dégâts { $damage }
sn-initiative = Initiative
sn-hint-initiative = (Habileté + Courage) ÷ 2, plus un d10 à chaque round.
sn-second-action = Plus de 10 : une seconde action, à la moitié du total.

## Chances

sn-chance-success = Réussite
sn-chance-won = L’emporte
sn-chance-draw = Égalité
sn-chance-lost = Perd
sn-chance-not-hostile = Pas d’hostilité
sn-chance-lands = Touche
sn-chance-knocked-out = K.-O.
sn-chance-dying = Agonie
sn-chance-dead = Décès
sn-chance-good-pool = 31 points ou plus

## Actions, et titres du journal

sn-action-attack = Attaquer
sn-action-explosion = Lancer un explosif
sn-action-treat = Soigner un mourant
sn-action-characteristic = Jet de caractéristique
sn-action-skill = Jet de compétence
sn-action-reaction = Jet de réaction
sn-action-will = Jet de volonté
sn-action-composure = Jet de maîtrise de soi
sn-action-creation-roll = Tirer les points
sn-action-stabilise = Stabiliser
sn-action-spare = Épargner
sn-action-wake = Réveiller
sn-action-knock-out = Mettre K.-O.
sn-action-take-cover = Changer d’abri
sn-action-will-effect = Choisir l’effet à 0 en volonté
sn-action-composure-effect = Choisir l’effet à 0 en maîtrise de soi
sn-action-stimulant = Donner un stimulant
sn-stimulant = Stimulant
sn-stimulant-gain = Points de fatigue rendus
sn-stimulant-minutes = Durée, en minutes
sn-stimulant-crash = Points de fatigue perdus ensuite
sn-title-attack = Attaque : { $weapon }
sn-title-explosion = Attaque de zone : { $weapon }
sn-title-intelligence = Jet d’intelligence
sn-title-knowledge = Jet de savoir
sn-title-strength = Jet de force
sn-title-resistance = Jet de résistance
sn-title-dexterity = Jet d’habileté
sn-title-charisma = Jet de charisme
sn-title-courage = Jet de courage
sn-title-skill = Compétence : { $skill }
sn-title-treat = Soins d’urgence
sn-title-creation-roll = Tirage des points de caractéristique
sn-title-stabilise = État stabilisé
sn-title-spare = Échappe à la mort
sn-title-wake = Revient à soi
sn-title-knock-out = Tombe K.-O.
sn-title-take-cover = Change d’abri
sn-title-will-effect = La volonté cède
sn-title-composure-effect = Les nerfs lâchent
sn-title-stimulant = Prend un stimulant

## Temps qui passe

sn-activity = Activité
sn-activity-active = En activité
sn-activity-resting = Au repos
sn-care = Soins
sn-hint-care = Stabilisent aussitôt, et rendent 2 points de vie par jour au lieu de 1.
sn-support = Soutien
sn-hint-support = Un soutien psychologique rend 1 point de volonté par semaine.

## Réglages

sn-section-rulings = Lectures du livre
sn-section-weapons = Armes
sn-section-house = Valeurs maison
sn-equal-succeeds = Un dé égal au score réussit
sn-several-characteristics = Compétence sur plusieurs caractéristiques
sn-hint-several-characteristics = La somme suit la lettre du livre, mais donne 90 % à qui débute.
sn-several-characteristics-average = Leur moyenne
sn-several-characteristics-sum = Leur somme
sn-knockout = K.-O. en un coup
sn-hint-knockout = À la lettre du livre, 5 dégâts assomment quelqu’un que 6 laissent debout.
sn-knockout-at-least = Dégâts au moins égaux au Courage
sn-knockout-exactly = Dégâts exactement égaux au Courage
sn-knockout-off = Jamais
sn-effort = Fatigue due à l’effort
sn-hint-effort = Un point par jet. Les jets physiques sont ceux de Force, d’Habileté et de Résistance.
sn-effort-all = Attaques, esquives et jets physiques
sn-effort-no-dodge = Attaques et jets physiques
sn-effort-off = Aucune
sn-d10-difficulty-divisor = Diviseur de la difficulté sur un d10
sn-hint-d10-difficulty-divisor = Avec 10, « Facile » (+30) donne +3.
sn-d20-difficulty-divisor = Diviseur de la difficulté sur un d20
sn-hint-d20-difficulty-divisor = Avec 5, « Facile » (+30) donne +6.
sn-least-rest-gain = Points de fatigue rendus par heure de repos, au moins
sn-hint-least-rest-gain = Sans ce minimum, une Résistance de 1 ne récupère jamais.
sn-hint-weapons = Les dégâts s’écrivent comme 2d6+1. Au corps à corps, la moitié de la Force s’y ajoute. Tant qu’elle n’est pas « connue de tous », un joueur ne voit une arme que si son personnage l’a.
sn-add-weapon = Ajouter une arme
sn-to-hit-bonus = Bonus au toucher
sn-note-house-weapon = Valeur maison : le livre donne +2 ou +3 aux armes lourdes.
sn-kind = Catégorie
sn-kind-bare-hands = Mains nues
sn-kind-martial-arts = Arts martiaux
sn-kind-blade = Arme blanche
sn-kind-handgun = Arme de poing
sn-kind-heavy = Arme lourde
sn-kind-explosive = Explosif

## Modèles de PNJ

sn-template-soldier = Soldat allemand
sn-template-sergeant = Sous-officier allemand
sn-template-officer = Officier allemand
sn-template-gestapo-agent = Agent de la Gestapo
sn-template-militiaman = Milicien
sn-template-gendarme = Gendarme
sn-template-maquisard = Maquisard
sn-template-civilian = Civil

## Refus

error-actor-dead = Ce personnage est mort. Le MJ peut l’épargner.
error-cannot-parry = Un tir ou une explosion ne se pare pas : choisissez l’esquive.
error-explosive-needed = Il faut une arme de la catégorie « Explosif », parmi celles des réglages de la table.
error-weapon-not-listed = L’arme « { $weapon } » n’est pas dans la liste de la table. Choisissez-en une autre.
error-excessive-damage = { $weapon } : les dés et le bonus de dégâts ne peuvent dépasser { $limit } en tout.
error-skill-needed = Indiquez la compétence à tester.
error-skill-not-on-sheet = La compétence « { $skill } » n’est pas sur cette fiche.
error-no-such-gauge = Soleil Nocturne n’a pas de jauge « { $gauge } ».
error-nothing-to-roll = Cette méthode de création ne lance aucun dé. Choisissez-en une autre sous « Création ».
error-not-dying = Seul un personnage à l’agonie peut être stabilisé.
error-not-dead = Ce personnage est en vie : il n’y a pas à l’épargner.
error-cannot-wake = On ne réveille qu’un personnage endormi ou K.-O., avec au moins 1 point de vie.
error-already-senseless = Ce personnage a déjà perdu connaissance.
error-gauge-not-empty = { $gauge } : l’effet ne se choisit qu’une fois la jauge à 0.
error-too-many-doses = Pas plus de { $limit } stimulants à la fois.

## Prévision

sn-tactic = Les cibles esquivent ou parent, avec l’abri de leur fiche. La fatigue compte : un long combat peut finir dans le sommeil. Qui reste à l’agonie mourra faute de soins.
sn-tactic-ambush = Embuscade (règle maison) : le camp embusqué attaque une fois avant l’initiative, sur des cibles sans défense.
sn-risk-down = À terre
