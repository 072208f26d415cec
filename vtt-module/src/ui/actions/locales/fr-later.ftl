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
