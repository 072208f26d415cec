markers = Marqueurs
marker-prone = À plat ventre
marker-captured = En captivité
marker-alerted = En alerte
marker-other = Autre marqueur
marker-add = Poser
marker-hide = Cacher aux joueurs ceux que je pose
