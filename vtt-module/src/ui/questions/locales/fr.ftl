requests-player = { $kind ->
    [defence] Défendez-vous !
    [opposition] On s’oppose à vous
    [confirmation] Poursuivre l’attaque ?
    [roll] { $count ->
        [one] Le MJ vous demande un jet
       *[other] Le MJ vous demande { $count } jets
    }
   *[several] { $count } jets vous attendent
}
requests-gm = { $kind ->
    [defence] En attente de la défense
    [confirmation] Poursuivre l’attaque ?
   *[other] { $count ->
        [one] 1 jet attendu
       *[other] { $count } jets attendus
    }
}
requests-private = en privé
requests-blind = à l’aveugle
requests-against = { $first } contre { $second }
requests-their-odds = { $name } : { $chance }
requests-own-test = Jet à opposer
requests-roll = Lancer
requests-roll-all = Tout lancer
requests-decline = Refuser
requests-cancel = Annuler la demande à { $name }
requests-lapsed = { $count ->
    [one] N’a plus lieu : { $title }
   *[other] { $count } jets attendus n’ont plus lieu.
}
