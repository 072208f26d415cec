## Lecture

reading-at-line = Ligne { $line } : { $text }
reading-kept = « { $text } » va dans { $notes }.
reading-more =
    { $count ->
        [one] Et une autre remarque.
       *[other] Et { $count } autres remarques.
    }
reading-missing = { $what } manque à cette fiche, et vaudra { $value }.
reading-nameless = Cette fiche n’a pas de nom. Ajoutez une colonne « Nom », ou une ligne « Nom : … ».
reading-twice = « { $text } » contredit la ligne { $line }, qui est retenue, et va dans { $notes }.
reading-bad-number = « { $text } » va dans { $notes } : il faut un nombre entier de { $low } à { $high }.
reading-first-number = « { $text } » est lu comme { $value } ; la ligne entière va dans { $notes }.
reading-bad-choice = « { $text } » n’est pas parmi les choix possibles, et va dans { $notes }.
reading-partly = « { $text } » n’est compris qu’en partie ; le texte entier va dans { $notes }.
reading-too-long = « { $text } » dépasse { $limit } caractères, et va dans { $notes }.
reading-differs = « { $text } » va dans { $notes } : les règles donnent { $value }.
reading-no-level = « { $text } » n’a pas de niveau, et prend le niveau { $level }.
reading-assumed = « { $text } » : { $what } non précisée, { $value } est supposée.
reading-not-a-row = « { $text } » va dans { $notes }, faute d’un nom connu ou d’un niveau.
reading-too-many-rows = La liste est pleine : « { $text } » va dans { $notes }.
reading-extra-cell = « { $text } » est hors des colonnes, et va dans { $notes }. Un séparateur en trop a peut-être décalé la ligne.
reading-skipped = « { $text } » n’est pas un personnage : cette ligne est passée.
reading-unusual = « { $text } » : { $value } est retenu, mais les règles vont de { $low } à { $high }.
reading-numbered = « { $text } » est lu comme un niveau { $value }, mais ce n’est peut-être qu’un numéro d’ordre.
reading-unheaded = « { $text } » est pris pour une compétence, bien qu’il ne soit pas dans leur liste.
reading-in-text = « { $text } » ressemble à une compétence, mais reste dans le texte où il est écrit.
reading-title = « { $text } » est pris pour le nom, mais une autre ligne pourrait l’être.
reading-notes = les notes
reading-gm-notes = les notes du MJ
reading-date = « { $text } » va dans { $notes } : le tableur a changé ce nombre en date, comme il le fait de 11/9.
reading-two-ways = « { $text } » est lu comme { $value }, mais peut vouloir dire { $other } : le compte des points ne permet pas de trancher.
reading-by-budget = « { $text } » est un total : d’après le compte des points, le niveau est { $value }.
reading-working = « { $text } » est lu comme un niveau { $value }, mais ce calcul peut se lire autrement ; il va dans { $notes }.
reading-deduced = « { $text } » : il faut { $value } de plus pour que le compte y soit, et cette valeur est retenue.
reading-shifted = « { $text } » : un nombre est en trop et un autre manque, les valeurs sont peut-être décalées.
reading-text-ends = « { $text } » est peut-être la suite du texte qui précède. Dans le doute, ce passage va dans { $notes }.
reading-either-sheet =
    { $count ->
        [0] « { $text } » appartient peut-être à la fiche voisine.
        [one] « { $text } » et une autre ligne appartiennent peut-être à la fiche voisine.
       *[other] « { $text } » et { $count } autres lignes appartiennent peut-être à la fiche voisine.
    }
reading-other-tab = L’onglet « { $text } » est rattaché à cette fiche, mais ne la concerne peut-être pas.
reading-kind-unknown = « { $text } » ne dit ni PJ ni PNJ, et va dans { $notes }. Dans le doute, ce sera un PNJ.
reading-in-secret = « { $text } » est sous un titre réservé au MJ, et va donc dans { $notes } plutôt que sur la fiche.
reading-kind-twice = « { $text } » est retenu, mais une autre ligne dit autre chose entre PJ et PNJ.
reading-kind-hidden = Cette fiche est masquée ou réservée au MJ : dans le doute, ce sera un PNJ.
reading-kind-above = « { $text } », écrit au-dessus d’une autre fiche, est appliqué aussi à celle-ci.
reading-kind-tab = « { $text } » concerne un autre onglet, et celui-ci ne dit ni PJ ni PNJ : dans le doute, ce sera un PNJ.
reading-foreign = { $what } : le fichier ne dit pas ce qu’était « { $text } » à sa table, qui devient donc « { $value } ».
reading-lacking = { $what } : « { $text } » n’existe pas à cette table, et devient « { $value } ».
reading-score = { $label } { $value }
reading-gauges = Jauges et suivi
reading-withheld = { $what } : réservé au MJ, donc non repris.
reading-withheld-line = « { $text } » est réservé au MJ, et va dans les notes.
log-withheld = Non repris, car réservé au MJ : { $what }

error-file-too-large = Ce fichier dépasse { $kilobytes } ko : coupez-le en plusieurs.
error-file-too-long = Ce fichier dépasse { $limit } lignes : coupez-le en plusieurs.
error-file-crowded = Ce fichier a plus de { $limit } personnages : coupez-le en plusieurs.
error-file-empty = Ce fichier est vide.
error-file-is-document = Ce fichier est un document mis en page ou un ancien classeur : copiez son texte, ou enregistrez-le en .xlsx, .ods ou CSV.
error-file-huge-workbook = Ce classeur est trop grand : copiez les seules cases des personnages dans un classeur neuf.
error-file-damaged-workbook = Ce classeur est abîmé ou incomplet : ouvrez-le dans votre tableur, et enregistrez-le de nouveau.
error-file-json-only = Pour { $game }, seules les fiches exportées en JSON peuvent être importées.
error-file-not-text = Ce fichier n’est pas du texte lisible : il faut une fiche tapée, un CSV ou un JSON de Nocturne Bridge.
error-file-no-sheet = Aucune fiche dans ce fichier : il faut des lignes comme « Force : 5 », ou un tableau avec une colonne par caractéristique.
error-file-no-sheet-of = Aucune fiche de { $game } ici : il faut des lignes comme « { $score } : 5 », ou un tableau avec une colonne par caractéristique.
error-file-which-game = Ce fichier convient à plusieurs jeux : précisez lequel avec --game.
error-file-other-game = Ce fichier est celui d’un autre jeu ({ $game }).
error-file-bad-row = Le tableau est illisible à partir de la ligne { $line } : un guillemet n’est pas refermé, ou il y a trop de colonnes.
error-file-wordy = Fiche de la ligne { $line } : « { $field } » dépasserait { $limit } caractères, retirez du texte.
error-file-bad-json = Ce fichier JSON est abîmé ou incomplet à la ligne { $line }.
error-file-foreign-json = Ce fichier JSON ne vient pas de Nocturne Bridge.
error-file-too-new = Ce fichier vient d’une version plus récente : mettez Nocturne Bridge à jour.
error-file-bad-value = Ce fichier JSON contient une valeur impossible ({ $detail }).

## Export

export-pair = { $label } : { $value }
export-bracketed = { $text } ({ $more })
export-gauges = Jauges
export-file-sheet = fiche
export-file-log-gm = journal MJ
export-file-log-players = journal joueurs
export-file-log-own = journal
export-gm = MJ
export-file-recap-gm = résumé MJ
export-file-recap-players = résumé joueurs
export-file-recap-own = résumé
export-version-gm = Version du MJ
export-version-players = Version des joueurs
export-version-own = Version personnelle
export-date = { $day }/{ $month }/{ $year }
export-empty-log = Rien ne s’est encore passé.
export-someone = Quelqu’un
export-secret = en secret
export-under = sous { $score }
export-success = réussite
export-failure = échec
export-margin = marge { $margin }
export-damage =
    { $count ->
        [one] { $count } dégât
       *[other] { $count } dégâts
    }
export-ended = fin de « { $state } »
