backups-title = Sauvegardes
backups-of = Sauvegardes de { $name }
backups-export = Télécharger la table
backups-export-hint = Un seul fichier, avec la carte, les fiches et tout le journal, mais sans les liens.
backups-automatic = Sauvegardes automatiques
backups-none = Aucune pour l’instant. Le pont en fait une toutes les vingt minutes de jeu, et quand il s’arrête.
backups-restore = Restaurer
backups-restore-named = Restaurer la sauvegarde du { $date }
backups-confirm = Ramener « { $name } » au { $date } ? Son état actuel est d’abord sauvegardé, et les liens des joueurs restent valables.
backups-restored = « { $name } » est revenue au { $date }.
backups-import = Restaurer une table depuis un fichier
backups-importing = Restauration en cours…
backups-imported = La table est restaurée, en bas de la liste. Ses joueurs ont besoin de nouveaux liens.
backups-copy-of = restaurée le { $date }
backups-before-restore = juste avant une restauration
backups-numbered = { $when } (n° { $number })
backups-missing-images = { $count ->
    [one] Une image manque
   *[other] { $count } images manquent
} dans cette sauvegarde, ou dans son dossier « backups/images ». Tout le reste est revenu : renvoyez les cartes et les portraits absents.

copy-title = Copie de secours
copy-none = Le pont peut tenir à jour une copie de toutes vos tables dans un second dossier : un cloud, une clé USB.
copy-offered = Votre campagne a commencé, et elle n’existe que sur cet ordinateur. Choisissez un dossier de cloud ou une clé USB : le pont y tiendra à jour une copie de toutes vos tables.
copy-choose = Choisir un dossier
copy-decline = Non merci
copy-last = Dernière copie le { $date }.
copy-never = Aucune copie pour l’instant.
copy-copying = Copie en cours…
copy-away = Ce dossier est introuvable. Rebranchez la clé ou relancez le cloud : la copie reprendra toute seule.
copy-now = Copier maintenant
copy-change = Changer de dossier
copy-stop = Ne plus copier
copy-stop-confirm = Ne plus tenir cette copie à jour ? Ce qu’elle contient déjà reste dans son dossier.
copy-restore = Retrouver mes tables

folder-title-keep = Où garder la copie ?
folder-about-keep = Le pont y crée un dossier « Nocturne Bridge », et ne touche à rien d’autre. Vos secrets de MJ y seront : choisissez un dossier que vos joueurs ne voient pas.
folder-accept-keep = Garder la copie dans « { $name } »
folder-same-disk = Ce dossier est sur le même disque que vos campagnes : la copie ne lui survivra que si un cloud le synchronise.
folder-busy-keep = Un instant…
folder-title-restore = Retrouver mes tables
folder-about-restore = Ouvrez le dossier où votre ancien ordinateur gardait sa copie de secours. Les tables qui sont déjà ici ne changent pas.
folder-accept-restore = { $count ->
    [0] Aucune table à ramener de ce dossier
    [one] Ramener cette table
   *[other] Ramener ces { $count } tables
}
folder-busy-restore = Restauration en cours…
folder-restored = { $count ->
    [one] La table est revenue. Ses
   *[other] { $count } tables sont revenues. Leurs
} joueurs ont besoin de nouveaux liens.
folder-places = Emplacements
folder-home = Dossier personnel
folder-up = Dossier parent
folder-path = Chemin du dossier
folder-open = Ouvrir
folder-within = Sous-dossiers
folder-empty = Aucun sous-dossier.
folder-more = Il y en a d’autres : écrivez le chemin de celui que vous cherchez.
folder-tables = Tables copiées dans ce dossier
folder-present = déjà sur ce pont
