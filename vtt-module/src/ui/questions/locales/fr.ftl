requests-player = { $count ->
    [one] Le MJ vous demande un jet
   *[other] Le MJ vous demande { $count } jets
}
requests-gm = { $count ->
    [one] 1 jet attendu
   *[other] { $count } jets attendus
}
requests-private = en privé
requests-blind = à l’aveugle
requests-roll = Lancer
requests-roll-all = Tout lancer
requests-type = Saisir des dés réels pour { $name }
requests-cancel = Annuler la demande à { $name }

defence-title-player = Défendez-vous !
defence-title-gm = En attente de la défense
defence-against = { $name } contre { $attackers }
defence-chance = Chances de réussir le jet. Il faut encore battre la marge de l’attaquant.
defence-withdraw = Retirer l’attaque contre { $name }
