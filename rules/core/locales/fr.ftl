verbatim = { $value }

band-unhurt = Indemne
band-hurt = Blessure légère
band-wounded = Blessure sérieuse
band-critical = État critique
band-out = Hors de combat
gauge-full = au-delà du maximum
life-regained = Vie rendue
weapons-carried = Sur soi
weapons-other = Autres armes
weapons-secret = Armes secrètes
weapon-common = Connue de tous
carried-weapons = Armes portées
own-weapons = Attaques et armes propres
own-weapons-add = Ajouter une attaque
fixed-life = Vie max. fixée
fixed-life-hint = Vide : celle des règles, { $life }.
attack-unseen = Attaque

gift-item = Objet
gift-weapon = Arme
gift-to = Son nom
gift-title = Donne : { $what }
gift-from-gm = Don : { $what }
gift-loot = Butin : { $what }
gift-title-to = { $gift } → { $to }
gift-received = Reçu

harm = Dégâts
harm-amount = Nombre ou dés
harm-bonus = bonus
harm-hurt = Blessure
harm-unhurt = Sans dommage
heal = Soins
heal-healed = Soins reçus
heal-unchanged = Sans effet

opposed = Test opposé
opposed-title = { $test } contre { $against }
opposed-test = Son jet
opposed-against = Contre
opposed-won = Adversaire battu
opposed-gives-way = A le dessous
opposed-holds-out = A le dessus
opposed-draw = Égalité
opposed-lost = L’adversaire l’emporte

tactic-plain = À son tour, chacun attaque un ennemi debout, pris au hasard.
tactic-no-ambush = Dans ce jeu, une embuscade ne donne aucun avantage.

error-unknown-dice = Cette action ne lance aucun dé pour « { $purpose } ».
error-bad-faces =
    { $label } : { $count ->
        [one] saisissez une face
       *[other] saisissez { $count } faces
    } entre 1 et { $sides }.
error-expression-too-long = Un jet tient en { $limit } caractères au plus.
error-bad-expression = « { $expression } » n’est pas un jet de dés. Écrivez par exemple 2d6+3.
error-ambiguous-expression = Dans « { $expression } », « { $words } » pourrait changer le calcul. Écrivez les dés en chiffres, puis le motif après # : 2d6+3 # fouiller le bureau.
error-unknown-test = « { $test } » ne désigne aucun test de ce jeu.
error-own-opponent = Un test opposé se fait contre quelqu’un d’autre.
error-opponent-down = Cet adversaire est hors d’état de s’opposer. Faites un test simple.
error-absurd-expression = « { $expression } » sort des limites : de 1 à { $dice } dés, de 2 à { $sides } faces, et un bonus de { $constant } au plus.
error-one-recipient = Choisissez qui reçoit ce don : un personnage, ou bien le nom de quelqu’un qui n’a pas de fiche.
error-gift-to-oneself = Choisissez un autre personnage pour recevoir ce don.
error-gift-too-large = Le destinataire ne peut pas en porter davantage.
error-item-needed = Indiquez l’objet à donner.
error-item-not-carried = « { $item } » n’est pas parmi ce que porte ce personnage. Choisissez dans sa liste, ou ajoutez-le à sa fiche.
error-weapon-not-carried = Cette arme n’est pas à donner : choisissez-en une dans la liste.
error-amount-needed = Indiquez un nombre de points, ou des dés comme 2d6.
error-bad-amount = « { $expression } » doit pouvoir faire au moins 1 point, et pas plus de { $limit }.
error-healing-the-dead = Aucun soin ne ramène les morts. Le MJ peut d’abord les épargner.
