## The GM's tools

board-empty = Préparez la table
board-empty-map = Choisissez une image avec « Carte », ou jouez sur la grille nue.
board-empty-characters = Créez des personnages dans le panneau, onglet « Personnages ».
board-empty-tokens = Posez les personnages sur la carte avec « Ajouter des pions ».
board-empty-players = Envoyez à chacun son lien, depuis l’onglet « Table ».
board-tokens = Ajouter des pions
board-everyone = Tout le monde
board-all-placed = Tous les personnages ont déjà leur pion. Créez-en d’autres dans l’onglet « Personnages ».
board-place-hidden = Cachés aux joueurs
board-place =
    { $count ->
        [0] Poser les pions
        [one] Poser le pion
       *[other] Poser les { $count } pions
    }
board-token-menu = Menu du pion choisi
board-box = Sélectionner plusieurs pions
board-box-hint = Sélectionner plusieurs pions : tracez un cadre autour d’eux. Raccourci : maintenez Maj.
board-hide = Cacher aux joueurs
board-show = Montrer aux joueurs
board-remove = Retirer de la carte
board-map = Carte
board-upload = Choisir une image
board-uploading = Envoi en cours…
board-upload-hint = PNG, JPEG, WebP ou GIF. Vous pouvez aussi la glisser sur le plateau.
board-replace-confirm = Remplacer la carte par cette image ?
board-columns = Cases en largeur
board-metres-per-cell = Mètres par case
board-grid = Grille, et pions alignés dessus
board-remove-image = Retirer l’image
board-remove-image-confirm = Retirer l’image de la carte ? Les pions restent en place.
board-ping-focus = Y amener la vue de tous
board-place-hint =
    { $count ->
        [one] Choisissez l’endroit où poser le pion.
       *[other] Choisissez l’endroit où poser les { $count } pions.
    }

## Fog

board-fog = Brouillard
fog-cover = Couvrir
fog-uncover = Découvrir
fog-cover-hint = Tracez un rectangle sur chaque pièce à cacher.
fog-uncover-hint = Tracez un rectangle, ou cliquez sur une zone préparée.
fog-cover-all = Tout couvrir
fog-uncover-all = Tout découvrir
fog-uncover-all-confirm = Montrer toute la carte aux joueurs, avec les PNJ qui sont sous le brouillard ?
fog-uncover-patch = Découvrir la zone { $number }
fog-undo = Annuler le dernier geste
fog-done = Terminé
board-covered = sous le brouillard
ui-step-set_fog = brouillard modifié
ui-step-restore_fog = brouillard modifié
ui-undo-fog-since = Quelqu’un a modifié ce brouillard depuis : il reste tel quel.

## The arrival point, and a token's size

board-arrival = Arrivée
board-arrival-move = Déplacer le point d’arrivée
board-arrival-hint = Choisissez l’endroit où arrivent les personnages joueurs.
board-empty-arrival = Cliquez sur le drapeau « Arrivée » pour choisir où les joueurs entrent.
board-size = Taille
board-size-cells = { $size ->
    [one] { $size } case
   *[other] { $size } cases
}
ui-step-resize_token = { $name }, taille du pion changée
