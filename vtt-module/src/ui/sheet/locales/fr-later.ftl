markers = Marqueurs
marker-prone = À plat ventre
marker-captured = En captivité
marker-alerted = En alerte
marker-other = Autre marqueur
marker-add = Poser
marker-hide = Cacher aux joueurs ceux que je pose

portraits-number = Portrait { $number }
portraits-upload = Envoyer une image…
portraits-none = Sans portrait
public-name = Nom public
public-name-hint = Vide, les joueurs lisent le vrai nom
public-description = Description, lue par les joueurs
