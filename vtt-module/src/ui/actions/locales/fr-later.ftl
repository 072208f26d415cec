group-next-crosshair = Ils attaquent ensemble : par le bouton, ou par le viseur d’une cible.
group-next-target = Ils attaquent ensemble : par le bouton, ou d’un clic sur une cible.
group-next-test = Chacun fait son jet, et une seule entrée les résume.
group-too-many = { $limit } personnages au plus peuvent agir ensemble : sélectionnez-en moins.
group-tests = Un jet pour tous
group-nearest = Chacun son ennemi le plus proche
group-attack = Attaquer ensemble
group-roll = Lancer les { $count } jets
group-attacks = { $count ->
        [0] si un autre tombe
        [one] { $count } attaque
       *[other] { $count } attaques
    }
group-mean = dégâts moy. { $mean }
group-no-odds = Trop de cas pour calculer les chances

quick-towards = { $roll } face à { $name }
actions-unknown-cell = Les cases de cette carte mesurent « { $cell } », une longueur inconnue : chacune compte pour { $metres } m. Réglez sa grille en m, ft ou yd.
action-reason = Motif
give-title = Donner
give-giver = De
give-recipient = À
give-what = Quoi
give-gm = MJ (trésor, récompense)
give-choose = Choisir…
give-no-sheet = Quelqu’un qui n’a pas de fiche
harm-title = Dégâts ou soins
harm-example = chute, feu, poison, piège…
harm-party = Tout le groupe
harm-accept =
    { $count ->
        [0] Appliquer
        [one] Appliquer à 1 personnage
       *[other] Appliquer à { $count } personnages
    }

ui-real-dice-blank = Saisissez les faces. Les lignes laissées vides seront lancées pour vous.
ui-real-dice-confirm = Valider
ui-real-die = { $name } : d{ $sides } nº { $number }
