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
