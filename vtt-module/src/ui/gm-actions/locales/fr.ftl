markers = Marqueurs
marker-prone = À plat ventre
marker-captured = En captivité
marker-alerted = En alerte
marker-other = Autre marqueur
marker-add = Poser
marker-hide = Cacher aux joueurs ceux que je pose

apply-roll = Appliquer en dégâts ou en soins…
apply-roll-to = À qui ?
apply-damage = Dégâts −{ $total }
apply-healing = Soins +{ $total }
apply-roll-no-effect = Ce personnage a déjà toute sa vie.
quick-towards = { $roll } face à { $name }
