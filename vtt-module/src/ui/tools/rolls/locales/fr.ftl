defence-title-player = Défendez-vous !
defence-title-gm = En attente de la défense
defence-against = { $name } contre { $attackers }
defence-chance = Chances de réussir le jet. Il faut encore battre la marge de l’attaquant.
defence-withdraw = Retirer l’attaque contre { $name }
