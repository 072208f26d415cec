owner-link-title = Votre lien
owner-link-hint = Il ouvre toutes vos tables, et reste le même à chaque lancement. Si quelqu’un d’autre a pu le voir, remplacez-le.
owner-link-replace = Remplacer mon lien
owner-link-confirm = Remplacer votre lien ? Cette page prend le nouveau ; partout ailleurs, l’ancien cesse aussitôt de fonctionner. Les liens des joueurs et les liens de MJ ne changent pas.
owner-link-replaced = Votre lien est remplacé. L’ancien n’ouvre plus rien.
