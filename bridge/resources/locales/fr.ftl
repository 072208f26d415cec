cli-started =
    Nocturne Bridge est prêt. Voici votre lien ; il ouvre toutes vos tables, gardez-le pour vous :

    {"  "}{ $link }

    { $reach }
    Vos campagnes sont dans { $folder }
    Laissez cette fenêtre ouverte pendant la partie. Ctrl+C arrête le pont.
cli-reach-computer = Pour inviter quelqu’un, cliquez sur « Ouvrir aux joueurs », en haut de la page.
cli-reach-network = Votre réseau local peut joindre le pont à l’adresse { $address }
cli-reach-public = Les invitations utilisent l’adresse publique { $address }
cli-remark = { $name } · { $text }
cli-written = Fichier écrit : { $file }

error-port-in-use = Le port { $port } est déjà pris : fermez le programme qui l’utilise, ou choisissez-en un autre avec --port.
error-cannot-listen = Impossible d’écouter sur { $host }, port { $port } : vérifiez --host et --port.
error-folder-unwritable = Impossible d’écrire dans le dossier { $folder } : choisissez-en un autre avec --data.
error-folder-in-use = Un autre pont utilise déjà le dossier { $folder } : servez-vous de celui-là, ou arrêtez-le d’abord.
error-other-version-running = La version { $running } de Nocturne Bridge tourne encore, dans une autre fenêtre : fermez-la, puis relancez la { $version }.
error-file-unwritable = Impossible d’écrire dans le fichier { $file } : vérifiez les droits du dossier de données.
error-file-damaged = Le fichier { $file } est abîmé et a été laissé tel quel : pour repartir des sauvegardes, relancez le pont et acceptez sa proposition, ou ajoutez --recover.
error-file-missing = Le fichier { $file } manque dans { $folder } : remettez-le à sa place, ou repartez des sauvegardes avec --recover.
error-table-damaged = Une table est en partie abîmée : le MJ peut restaurer une de ses sauvegardes depuis la liste des tables.
error-format-too-new = Le fichier { $file } vient d’une version plus récente (format { $format }) et a été laissé tel quel : mettez Nocturne Bridge à jour.
error-disk-full = Le disque du MJ est plein, rien n’a été enregistré : libérez de la place, puis réessayez.
error-storage-failed = Rien n’a pu être enregistré ({ $detail }) : vérifiez le disque du MJ, puis réessayez.
error-cannot-read = Impossible de lire { $file } : vérifiez son nom, et que vous avez le droit de l’ouvrir.
error-cannot-write = Impossible d’écrire { $file } : vérifiez que son dossier existe et que vous pouvez y écrire.
error-not-bundled = Cette installation n’a pas son module : réinstallez Nocturne Bridge.

error-malformed = Le pont n’a pas compris cette demande ({ $detail }).
error-too-deep = Cette demande est imbriquée trop profondément.
error-too-large = Cette demande dépasse { $kilobytes } ko. Envoyez-la en plusieurs fois.
error-hello-first = Une connexion commence par un message « hello » qui porte le secret d’un lien.
error-hello-twice = Cette connexion a déjà sa place. Ouvrez-en une autre pour en changer.
error-bridge-too-old = Cette page ou ce programme est plus récent que le pont : le MJ doit mettre Nocturne Bridge à jour sur son ordinateur.
error-client-too-old = Le pont a été mis à jour : rechargez la page. Dans PlanarAlly ou Foundry, le MJ doit d’abord mettre à jour le mod ou le système, qu’il trouvera sur la page du pont, dans « Mes tables ». Un script a besoin de la même version de Nocturne Bridge que le pont.
error-unknown-link = Ce lien n’est pas valable ici. Demandez-en un nouveau au MJ. Si le pont est le vôtre, prenez celui que sa fenêtre affiche.
error-revoked = Le MJ a révoqué ce lien. Demandez-lui-en un nouveau.
error-owner-link-replaced = Le lien du propriétaire a été remplacé. Pour ouvrir le nouveau, lancez Nocturne Bridge une seconde fois, ou copiez-le dans sa fenêtre.
error-unknown-table = Cette table n’existe pas sur ce pont. Choisissez-en une dans la liste.
error-no-demo = Ce jeu n’a pas de table de démonstration.
error-unknown-game = Ce pont ne connaît pas le jeu « { $game } ». Une version plus récente le connaît peut-être.
error-table-archived = Cette table est aux archives. Le MJ peut l’en sortir depuis la liste des tables ; touchez ensuite cette page.
error-no-table = Ce lien ne désigne aucune table. Ouvrez une table, et prenez-y un lien de MJ.
error-owner-only = Il faut pour cela le lien du propriétaire, affiché au démarrage du pont.
error-internal = Le pont a rencontré une erreur, détaillée dans sa fenêtre. Vérifiez le journal avant de réessayer.
error-not-an-image = Ce fichier n’est pas une image PNG, JPEG, WebP ou GIF lisible.
error-image-too-large = Cette image dépasse { $megabytes } Mo. Réduisez-la, ou enregistrez-la en JPEG.
error-image-too-many-pixels = Cette image dépasse { $megapixels } millions de pixels. Réduisez-la.

cli-recover = Repartir des dernières sauvegardes ? Rien ne sera supprimé. [o/N]
cli-set-aside = Le fichier abîmé est conservé dans { $folder }
cli-unreadable = Aucune sauvegarde n’est lisible dans { $folder }
cli-no-backup = Aucune table n’a pu être restaurée. Si vous en avez exporté une, restaurez-la depuis la liste des tables.
cli-new-links = Il faudra renvoyer un lien à chaque joueur.
cli-links-kept = Les liens encore lisibles sont conservés. Renvoyez-en un à qui n’arrive plus à entrer.
cli-missing-images = { $count ->
        [one] Une de ses images manque dans les sauvegardes.
       *[other] { $count } de ses images manquent dans les sauvegardes.
    }
cli-restored = Table restaurée : { $name }, sauvegarde du { $date }.
error-bad-address = « { $address } » n’est pas une adresse. Une adresse s’écrit comme https://partie.example.org
error-bad-certificate = Le certificat { $file } ou sa clé est illisible ({ $detail }) : il faut des fichiers PEM, sans mot de passe.
error-key-without-certificate = --tls-key va avec --tls-cert.
error-backup-failed = La sauvegarde automatique a échoué ({ $detail }) : vérifiez le disque du MJ.
error-unknown-backup = Cette sauvegarde n’existe plus. Choisissez-en une autre.
error-unknown-folder = Il n’y a pas de dossier « { $folder } » sur l’ordinateur du pont. Écrivez son chemin en entier, ou choisissez-le dans la liste.
error-folder-unreadable = Le pont ne peut pas lire le dossier { $folder }. Choisissez-en un autre.
error-second-folder-is-first = Ce dossier est celui de vos campagnes. Choisissez-en un autre, sur une clé USB ou dans un cloud.
error-copy-failed = La copie a échoué ({ $detail }) : vérifiez que le dossier est là, qu’il y reste de la place et que vous pouvez y écrire.
error-no-readable-backup = Aucune sauvegarde n’est lisible dans { $folder }. Si c’est un dossier de cloud, attendez la fin de sa synchronisation.
error-nothing-to-restore = Le dossier { $folder } ne contient aucune table qui manque à ce pont.
copy-readme =
    Ce dossier est une copie de vos tables, que Nocturne Bridge tient à jour. Il contient vos secrets de MJ : ne le partagez pas avec vos joueurs.
    Pour retrouver vos tables sur un autre ordinateur, lancez-y Nocturne Bridge, puis, dans « Mes tables », cliquez sur « Retrouver mes tables » et choisissez ce dossier.
error-bad-table-file = Ce fichier n’est pas une table de Nocturne Bridge, ou il est abîmé. Rien n’a changé.
error-table-file-too-new = Ce fichier vient d’une version plus récente (format { $format }) : mettez Nocturne Bridge à jour.
error-table-file-too-large = Ce fichier dépasse { $megabytes } Mo, la taille maximale d’une table.
error-table-restored = Le MJ a restauré une sauvegarde de cette table. La partie reprend dans un instant.
error-table-busy = Le MJ range ou restaure cette table. Réessayez dans un instant.
error-hello-late = La connexion n’a pas présenté son lien à temps. Elle peut réessayer.
error-too-fast = Trop de demandes d’un coup (plus de { $limit } par seconde). Patientez un instant, puis réessayez.
error-too-many-connections = Cette place a déjà { $limit } connexions. Fermez des onglets.
error-too-many-tables = Un dossier de données compte { $limit } tables au plus. Prenez-en un autre avec --data.
error-too-many-own-images = Vos images dépassent votre part de { $megabytes } Mo, avec celles qu’une annulation peut encore ramener. Demandez au MJ d’envoyer celle-ci.
error-too-many-uploads = Cette place envoie déjà { $limit } images. Attendez la fin, puis réessayez.
error-too-many-readings = Cette place a déjà { $limit } imports ou exports en cours. Attendez la fin, puis réessayez.
error-upload-interrupted = Le fichier a cessé d’arriver. Vérifiez votre connexion, puis renvoyez-le.
error-too-many-images = Les images de cette table dépasseraient { $megabytes } Mo. { $advice }
images-ask-the-gm = Demandez au MJ de faire de la place.
images-usage = Cartes : { $maps } Mo. Documents : { $documents } Mo. Portraits : { $portraits } Mo. Gardées tant qu’une annulation peut les ramener : { $undo } Mo. Les plus lourdes : { $largest }. Retirer la carte d’une scène libère sa place aussitôt.
images-one =
    { $kind ->
        [maps] scène
        [documents] document
       *[portraits] portrait
    } « { $name } » ({ $size } Mo)

recap-and = { $first } et { $second }
recap-then = { $first } ; { $second }
recap-against = { $first } contre { $second }
recap-fight = Combat
recap-fight-sides =
    { $sides }{ $rounds ->
        [0] {""}
        [1] , en un round
       *[other] , en { $rounds } rounds
    }
recap-hits = Coups au but : { $tallies }.
recap-tally = { $name } { $hits } sur { $count }
recap-foes = leurs adversaires
recap-felled = { $name } terrasse { $victims } ({ $state }).
recap-fell =
    { $victims } { $count ->
        [1] tombe
       *[other] tombent
    } ({ $state }).
recap-up-again = de nouveau debout
recap-outcome = À la fin : { $outcome }.
recap-unharmed = { $names } sans une égratignure
recap-gift = { $giver } donne à { $recipient } : { $what }
recap-loot = { $recipient } trouve sur { $giver } : { $what }
recap-find = { $recipient } reçoit : { $what }

cli-already-running =
    Nocturne Bridge tourne déjà, dans une autre fenêtre. Sa page s’ouvre :

    {"  "}{ $link }
cli-new-link =
    Votre lien a été remplacé. Voici le nouveau :

    {"  "}{ $link }
cli-tunnel-open = Le tunnel est ouvert : vos joueurs peuvent vous rejoindre à l’adresse { $address }
cli-unknown-option = L’option { $option } n’existe pas : corrigez-la dans options.txt, ou sur la ligne de commande.
cli-bad-value = La valeur de { $option } manque ou ne convient pas : corrigez-la dans options.txt, ou sur la ligne de commande.
cli-extra-words = « { $words } » est en trop. Un chemin qui a des espaces s’écrit entre guillemets : --data "Mes campagnes"
error-not-a-token = Ce n’est pas un jeton ngrok. Sur la page « Your Authtoken », cliquez sur « Copy », puis collez ici.
error-tunnel-no-token = Le tunnel a besoin d’un jeton ngrok : collez-le sous « Ouvrir aux joueurs », ou définissez NGROK_AUTHTOKEN.
error-tunnel-bad-token = ngrok refuse ce jeton ({ $error }). Copiez-le de nouveau depuis la page « Your Authtoken » de votre compte, et collez-le.
error-tunnel-unverified = ngrok attend que vous confirmiez votre adresse e-mail ({ $error }). Ouvrez le message qu’il vous a envoyé ; le tunnel s’ouvrira ensuite tout seul.
error-tunnel-too-old = ngrok n’accepte plus cette version de son logiciel ({ $error }). Mettez Nocturne Bridge à jour ; s’il utilise votre propre Python, il en faut la version 3.12 ou plus.
error-tunnel-second-agent = Votre compte ngrok sert déjà ailleurs ({ $error }). Fermez l’autre pont ou l’autre ngrok, au besoin depuis dashboard.ngrok.com/agents ; le tunnel s’ouvrira ensuite tout seul. Juste après une coupure, il suffit d’attendre une minute.
error-tunnel-quota = Le quota gratuit de ngrok est épuisé pour ce mois ({ $error }) : vos joueurs ne peuvent pas entrer. D’ici au mois prochain, prenez une offre payante de ngrok, le même Wi-Fi, ou votre propre tunnel.
error-tunnel-bandwidth = Le volume de données gratuit de ngrok est épuisé pour ce mois ({ $error }) : vos joueurs ne peuvent pas entrer. Les grandes cartes en prennent le plus. D’ici au mois prochain, prenez une offre payante de ngrok, le même Wi-Fi, ou votre propre tunnel.
error-tunnel-anonymous = ngrok refuse l’adresse IP de cet ordinateur ({ $error }), comme celles des VPN, de Tor et de certains pays. Coupez votre VPN ou votre proxy ; le tunnel s’ouvrira ensuite tout seul.
error-tunnel-unchecked = Le tunnel est ouvert, mais le pont ne peut pas vérifier que ngrok laisse entrer vos joueurs : il ne reconnaît pas son certificat. Vérifiez la date de l’ordinateur et votre antivirus, puis « Tester mon lien ».
error-tunnel-no-internet = Le pont ne joint pas ngrok. Vérifiez votre connexion à Internet, et qu’un antivirus ne le bloque pas ; le tunnel reviendra tout seul.
error-tunnel-refused = ngrok signale l’erreur { $error }. Cherchez ce code sur ngrok.com/docs/errors ; le pont réessaie tout seul.
error-tunnel-crashed = Le programme du tunnel s’est arrêté, et le pont le relance. Si cela dure, vérifiez votre antivirus, ou réinstallez Nocturne Bridge.
error-tunnel-address-changed = L’adresse du tunnel a changé : { $former } est devenue { $address }. Les anciens liens ne s’ouvrent plus : envoyez-en un nouveau à chaque joueur, qui retrouvera sa place.
error-no-network = Cet ordinateur n’est sur aucun réseau. Connectez-le au Wi-Fi, puis réessayez.
error-online-settings-unreadable = Le fichier { $file } est illisible, et le pont reste fermé aux joueurs. Rouvrez-le, en collant de nouveau votre jeton.
error-online-settings-unsaved = Votre choix s’applique, mais le fichier { $file } n’a pas pu le retenir pour la prochaine fois. Vérifiez qu’il reste de la place sur le disque.
