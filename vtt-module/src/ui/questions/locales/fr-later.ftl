ask-open = Demander un jet…
ask-nobody = Il n’y a pas encore de personnage joueur à qui demander un jet.
ask-test = Jet demandé
ask-everyone = Tout le monde
ask-untrained = absent de sa fiche
ask-secrecy = Qui voit le résultat
ask-secrecy-usual = Comme d’habitude pour ce jet
ask-secrecy-public = Tout le monde
ask-secrecy-private = Le joueur et vous
ask-secrecy-blind = Vous seulement (à l’aveugle)
ask-send = { $count ->
    [one] Demander le jet
   *[other] Demander { $count } jets
}
