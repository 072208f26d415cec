roster-pcs = Personnages joueurs
roster-npcs = PNJ
roster-templates = Vos modèles
roster-archived = Archives
roster-new-pc = Personnage
roster-new-npc = PNJ
roster-empty-gm = La table est vide. Créez un personnage, ajoutez des PNJ tout prêts, ou invitez vos joueurs : ils peuvent créer le leur.
roster-empty-player = Vous n’avez pas encore de personnage. Créez-le ici, ou demandez au MJ de vous en confier un.
roster-create = Créer et remplir la fiche
roster-model = Modèle
roster-house-templates = Modèles maison
roster-house-hint = Modèle maison : le livre ne donne pas de PNJ.
roster-blank = Fiche vierge
roster-count = Nombre
roster-place = Poser sur la carte
roster-visible = Montrer aux joueurs
roster-visible-later = Visibles quand vous montrerez la scène
roster-add-npcs = Ajouter { $count } PNJ
roster-sheet = Ouvrir la fiche : { $name }
roster-use = Utiliser
roster-copy = Copier en PNJ…
roster-save-template = En faire un modèle
roster-template-saved = « { $name } » est maintenant dans vos modèles.
roster-reveal = Montrer aux joueurs
roster-reveal-name = Faire connaître { $name } aux joueurs
roster-reveal-prepared = Le pion de { $name } est sur « { $scene } », que les joueurs ne voient pas. Leur faire connaître ce personnage dès maintenant ?
roster-conceal = Cacher aux joueurs
roster-token-visible = Son pion est encore visible : cachez-le aussi dans votre table virtuelle.
roster-open-figures = Dévoiler ses chiffres
roster-close-figures = Masquer ses chiffres
roster-archive = Archiver
roster-archive-dead = { $count ->
    [one] Archiver le PNJ mort
   *[other] Archiver les { $count } PNJ morts
}
roster-restore = Remettre en jeu
