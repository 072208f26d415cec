floating-move = Déplacer le panneau : faites-le glisser, ou utilisez les flèches
floating-resize = Redimensionner le panneau : faites glisser ce coin, ou utilisez les flèches
floating-fold = Replier le panneau
floating-unfold = Déplier le panneau

link-label = Votre lien d’invitation
link-hint = Les joueurs le reçoivent du MJ, qui crée le sien sur la page du pont, avec « Lien de MJ ».
link-join = Rejoindre la table
link-not-one = Ce n’est pas un lien d’invitation. Il commence par http:// ou https://, et finit par # suivi d’un code.
link-incomplete = Le code de ce lien, après le #, manque ou est abîmé. Copiez le lien en entier depuis le message d’origine.
