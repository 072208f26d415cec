tools-name = Nom
tools-more = Autres actions : { $name }
tools-mixed = Selon chacun
tools-target = Prendre pour cible :
tools-hidden = Hors de vue

## The turn bar

turns-round = Round { $round }
turns-yours = À vous de jouer, { $name } !
turns-theirs = { $name }
turns-waiting = En attente du MJ
turns-hidden-acting = Caché : les joueurs lisent « En attente du MJ ».
turns-act = Attaquer avec { $name }
turns-next = Tour suivant
turns-next-key = Raccourci : touche N
turns-end-mine = Finir mon tour

## Settings

settings-title = Réglages
settings-name = Nom de la table
settings-save = Enregistrer les réglages
settings-saved = Réglages enregistrés.

## Asked rolls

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

## Link

link-label = Votre lien d’invitation
link-hint = Les joueurs le reçoivent du MJ, qui crée le sien sur la page du pont, avec « Lien de MJ ».
link-join = Rejoindre la table
link-not-one = Ce n’est pas un lien d’invitation. Il commence par http:// ou https://, et finit par # suivi d’un code.
link-incomplete = Le code de ce lien, après le #, manque ou est abîmé. Copiez le lien en entier depuis le message d’origine.
