### French. Model-translated from en-GB.ftl, and not checked by a native speaker.
###
### The reader is "vous". Courts are roi, dame and valet: R, D, V. A short card takes no article.
### A player "gâche" counters, and a lead "coûte" them. "Le meilleur jeu" would mean the best cards.
###
### board: plateau           dress: garnir             pot: case              counter: jeton
### hand (a deal): manche    hand (cards): main        match: partie          round: ronde
### run: suite               stop: arrêt               lead: entame, entamer  go out: finir
### dealer: donneur          turn-up: retourne         reward suit: couleur payante
### spare hand: mort         stock: talon              Pope: Papesse          First out: Sortie
### room: salon              seat: place               host: hôte             computer: ordinateur
### seed: graine             shuffle: mélange          log: journal           replay: relecture
### review: analyse          settlement: décompte      standings: classement  rating: cote
### give away: gâcher        nonce: aléa               commitment: engagement

## This language's own name, for the switch.

language-name = Français

## Cards. A sentence names one as CARD($card), which is card-name. If the language needs other
## forms, such as one with an article, give card-name attributes and write CARD($card, form: "the").
## Any other $card is short, as in Q♥, and is drawn as a small card.

card-rank =
    { $rank ->
        [ace] as
        [two] deux
        [three] trois
        [four] quatre
        [five] cinq
        [six] six
        [seven] sept
        [eight] huit
        [nine] neuf
        [ten] dix
        [jack] valet
        [queen] dame
       *[king] roi
    }
card-suit =
    { $suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }
card-name = { card-rank } de { card-suit }
    .le =
        { $rank ->
            [ace] l’{ card-name }
            [queen] la { card-name }
           *[other] le { card-name }
        }
card-letter =
    { $rank ->
        [ace] A
        [jack] V
        [queen] D
       *[king] R
    }

## The pots. Each name must fit its compartment of the board, in about nine letters.

pot-name =
    { $pot ->
        [pope] Papesse
        [matrimony] Mariage
        [intrigue] Intrigue
        [ace] As
        [king] Roi
        [queen] Dame
        [jack] Valet
        [first_out] Sortie
       *[other] { $pot }
    }

## The games and their options.

game-label = Jeu
game-title =
    { $game ->
        [pope-joan-hoyle] Pope Joan selon Hoyle
        [newmarket] Newmarket
       *[pope-joan] Pope Joan
    }
game-summary =
    { $game ->
        [pope-joan-hoyle] Les règles anciennes : l’entame est libre, le donneur voit le talon, et retourner la Papesse fait gagner la manche.
        [newmarket] Plus simple : un jeu complet, l’as au-dessus du roi, et quatre cartes payantes qui ne changent jamais.
       *[pope-joan] Les règles modernes : entamez de votre plus petite carte dans une couleur, et jouez pour les jetons de huit cases.
    }
game-option =
    { $option ->
        [dressing] Mise
       *[other] { $option }
    }
game-option-choice =
    { $value ->
        [dealer] Le donneur paie tout
        [shared] Chacun paie sa part
       *[other] { $value }
    }

## The computers' levels. A host's own level keeps its name.

level-name =
    { $level ->
        [easy] facile
        [standard] normal
        [expert] expert
       *[other] { $level }
    }
level-note =
    { $level ->
        [easy] Pour les enfants et les premières parties.
        [standard] Décide d’après sa main et les cases.
        [expert] Retient aussi ce que tout le monde a vu : les cartes jouées, les arrêts et les entames.
       *[other] Un niveau propre à ce site.
    }

## What stands in place of a person's name.

name-you = Vous
name-computer = Ordinateur { $number }
name-computer-short = Ordi
name-anonymous = Anonyme { $number }
name-player = Joueur
name-seat = Place { $number }
name-quoted = « { $name } »

## Small words after a name.

status-you = vous
status-here = ici
status-away = pas là
status-awaited = en attente
status-never-came = place restée vide
status-has-left = a quitté le club
status-a-bot = un robot
status-new-link = nouveau lien
status-host = hôte
status-lent = place prêtée
status-muted = en sourdine

## Words that several pages share.

common-unreachable = Le serveur est injoignable. Réessayez dans un instant.
common-language-needs-cookies = Pour changer de langue, autorisez les cookies pour ce site.
common-copy = Copier
common-qr-code = Code QR
common-share = Partager
common-copied = Lien copié.
common-failed = Cela n’a pas fonctionné
common-try-again = Réessayer
common-more = Plus
common-remove = Retirer
common-pause = Pause
common-place = Rang
common-private-link = Votre lien privé
common-someone-else = Quelqu’un d’autre
common-i-am = Je suis { $name }
common-hand = Manche { $hand }
common-hand-of = Manche { $hand } sur { $hands }
common-of = { $part } sur { $all }
common-won-by = Victoire : { $names }
common-new-link-for = Nouveau lien pour { $name }
common-action-on = { $label } : { $target }
common-fixed-finish =
    { $hands ->
        [one] Le joueur qui a le plus de jetons après { $hands } manche gagne.
       *[other] Le joueur qui a le plus de jetons après { $hands } manches gagne.
    }
common-short-lived = Ce lien cesse de fonctionner { $duration } après la fermeture de la page du jeu. Pour garder les manches, téléchargez-les depuis la relecture.
common-refused = Le serveur a refusé ({ $reason }). Rechargez la page et réessayez.

## The home page.

home-not-a-link = Ce lien ne mène ni à une table ni à un club.
home-try-game = Essayer
home-no-computers = Aucun
home-unknown-room = Un salon
home-rematch = Revanche :
home-choice-forget = Oublier ce salon
    .outcome = Ce navigateur oubliera votre place. Sans votre lien privé, vous ne pourrez plus lire la discussion ni rejoindre la revanche.
home-try-named-game = Essayer { $game }
home-guests =
    { $guests ->
        [0] Rien que vous et les ordinateurs.
        [one] Vous, et { $guests } personne à inviter par un lien.
       *[other] Vous, et { $guests } personnes à inviter par un lien.
    }
home-length-note =
    { $hands ->
        [0] Certains donneront peut-être plus souvent que d’autres.
       *[other] { $hands } manches : chacun donne le même nombre de fois.
    }
home-room-for = Un salon pour { $seats }
home-room-with = Avec { $names }
home-expired = Expiré
home-seat = place { $number }
home-rematch-called = Une revanche est proposée.
home-hand-over = La manche { $hand } est terminée
home-turn =
    { $you ->
        [yes] Manche { $hand } : à vous de jouer
       *[no] Manche { $hand } : à { $name } de jouer
    }
home-expires-in = Expire dans { $duration }

## From a link to a seat. The three greetings stand above the game's title.

joining-go-to-seat = Aller à votre place
joining-watch-instead = Regarder la table
joining-sit-again = Reprendre place
joining-who-is-playing = Qui joue ?
joining-several-seats = On a déjà pris place à cette table avec ce navigateur.
joining-already-seated = Ce navigateur a déjà une place ici.
joining-latecomer = La partie a commencé, et un ordinateur joue à votre place. Vous prenez le relais à la prochaine manche.
joining-room-ready = Votre salon est prêt pour
joining-invited = On vous invite à jouer à
joining-welcome-back = { $name }, vous revoilà à la table de
joining-invite-used = Ce lien a déjà servi
    .outcome = Quelqu’un l’a utilisé pour prendre place, ou un lien plus récent l’a remplacé. { joining-full.outcome }
joining-bad-invite = Ce lien ne mène à aucune place
    .outcome = Il en manque peut-être une partie. Demandez qu’on vous le renvoie.
joining-bad-key = Ce lien ne fonctionne plus
    .outcome = La place a un nouveau lien, ou celui-ci est incomplet. Demandez un nouveau lien à quelqu’un de la table.
joining-unseated = Ce lien ne mène plus à une place
    .outcome = La place a été libérée, ou donnée à quelqu’un d’autre ou à un ordinateur. Pour jouer, demandez un lien à l’hôte.
joining-crowded = Il y a foule à cette table
    .outcome = Elle ne peut pas accueillir plus de spectateurs. Réessayez plus tard.
joining-full = Toutes les places sont prises
    .outcome = Si la place est la vôtre, ouvrez votre lien privé, revenez au navigateur où vous avez pris place, ou demandez un nouveau lien à quelqu’un de la table.
joining-expired = Ce salon a expiré
    .outcome = Un salon ferme quand personne n’y a joué pendant { $duration }.
joining-lost-left = Vous avez quitté la table
    .outcome = Votre place est libre pour quelqu’un d’autre.
joining-lost-removed = L’hôte vous a retiré votre place
    .outcome = Si c’est une erreur, demandez un lien à l’hôte.
joining-lost-expelled = Vous ne faites plus partie du club
    .outcome = Un ordinateur joue à votre place. Vous pouvez toujours regarder.
joining-lost-relinked = Ce lien ne fonctionne plus
    .outcome = Votre place a reçu un nouveau lien. Pour continuer à jouer, demandez qu’on vous l’envoie.
joining-lost-reclaimed = La place a été reprise
    .outcome = Elle vous était prêtée, et elle est revenue à son ancien lien. Si ce lien est le vôtre, ouvrez-le pour continuer.

## The waiting room.

waiting-title =
    { $kind ->
        [continued]
            { $count ->
                [one] Reprise : il manque encore { $count } joueur
               *[other] Reprise : il manque encore { $count } joueurs
            }
        [rematch]
            { $count ->
                [one] Revanche : il manque encore { $count } joueur
               *[other] Revanche : il manque encore { $count } joueurs
            }
       *[new]
            { $count ->
                [one] Il manque encore { $count } joueur
               *[other] Il manque encore { $count } joueurs
            }
    }
waiting-expired = Ce salon a expiré
waiting-nobody-came = Personne n’est venu pendant { $duration }.
waiting-deal = Les cartes sont distribuées dès que toutes les places sont prises.
waiting-old-links = Les autres n’ont qu’à ouvrir leur ancien lien.
waiting-if-late =
    { $you ->
        [yes] Si quelqu’un est en retard, vous pouvez confier sa place à un ordinateur en attendant.
       *[no] Si quelqu’un est en retard, { $name } peut confier sa place à un ordinateur en attendant.
    }
waiting-in-club = Des ordinateurs prennent les places encore vides au bout de trois minutes.
waiting-quick-play = C’est le jeu rapide : les cartes forcées se jouent toutes seules.

## A room's people and links. A choice is a button, and its .outcome says what will happen.

people-fill-level = Si vous confiez une place à un ordinateur
people-fill = Ordinateur
people-link = Lien
people-new-link = Nouveau lien
people-group-link = Lien pour le groupe
people-latecomer-link = Lien pour retardataire
people-latecomer-link-note = La personne qui l’utilise remplace un ordinateur à partir de la prochaine manche.
people-seat-link-note = Il ne sert qu’à une seule personne.
people-private-link-note = Gardez-le, car un navigateur peut oublier votre place. Il donne accès à vos cartes sur n’importe quel appareil : ne l’envoyez qu’à vous-même.
people-watch-link-button = Lien spectateur
people-watch-link = Lien pour regarder
people-watch-link-note = Il permet de suivre la partie, sans voir les mains des joueurs.
people-show-notices = Revoir les avis masqués
people-sending = envoi…
people-watching = Vous regardez. Pour jouer, ouvrez votre lien privé, ou demandez une invitation.
people-stood-in = Un ordinateur joue pour vous.
people-take-back = Reprendre ma place
people-in-from-next-hand = Vous jouez à partir de la prochaine manche. Un ordinateur termine celle-ci.
people-stand-in = Faire jouer un ordinateur
people-group-link-void = Le groupe a besoin d’un nouveau lien.
people-new-group-link = Obtenir le lien
people-talk-has-moved = La discussion continue dans la revanche.
people-save-link = Gardez un lien pour retrouver votre place.
people-not-remembered = Ce navigateur ne conserve pas les données du site : il oubliera votre place quand vous fermerez l’onglet.
people-get-link = Mon lien
people-restored = Le serveur a été restauré depuis une sauvegarde. La manche en cours est redistribuée, et les changements faits depuis cette sauvegarde, comme un nouveau lien, sont annulés.
people-choice-leave = Quitter la table
    .outcome = Votre place sera libre, et quelqu’un d’autre pourra la prendre.
people-choice-give-back = Quitter la table
    .outcome = La place revient à son ancien lien.
people-choice-rename = Changer mon nom
    .outcome = Vous pouvez corriger votre nom jusqu’à la première donne.
people-choice-mute = Mettre en sourdine
    .outcome = Masque ses messages dans ce navigateur. Personne n’en est informé.
people-choice-unmute = Lever la sourdine
    .outcome = Affiche de nouveau ses messages.
people-choice-free = Libérer la place
    .outcome = Cette personne perd sa place, qu’une autre peut prendre. Le lien du groupe cesse de fonctionner, et vous en recevez un nouveau.
people-choice-oust = Exclure
    .outcome = Un ordinateur prend sa place. Le lien du groupe cesse de fonctionner, ainsi que ceux que cette personne a créés pour prêter une place.
people-choice-remove-borrower = Exclure
    .outcome = La place revient au lien d’origine. Le lien du groupe cesse de fonctionner.
people-choice-replace-group-link = Remplacer le lien
    .outcome = Tous les liens déjà envoyés au groupe cessent de fonctionner. Les personnes assises gardent leur place.
people-link-for = Lien pour { $name }
people-link-for-seat = Lien pour la place { $number }
people-link-takes-over = La personne qui utilise le lien remplace cet ordinateur à partir de la prochaine manche.
people-link-if-lost = À utiliser si { $name } a perdu son lien ou son téléphone.
people-link-voids-others = Tout autre lien vers cette place cesse de fonctionner.
people-link-only-lends = Ce n’est qu’un prêt : l’ancien lien fonctionne toujours, et permet de reprendre la place.
people-link-computer-plays = Un ordinateur joue à sa place jusqu’à la manche qui suit son retour.
people-make-link = Créer le lien
people-lend-seat = Prêter la place
people-new-link-note =
    { $lent ->
        [yes] Envoyez-le-lui. C’est un prêt : son ancien lien permet de reprendre la place.
       *[no] Envoyez-le-lui. L’ancien lien ne fonctionne plus.
    }
people-fill-seat = Confier à un ordinateur : { $name }
people-has-not-played =
    { $minutes ->
        [one] { $name } n’a pas joué depuis plus d’une minute.
       *[other] { $name } n’a pas joué depuis plus de { $minutes } minutes.
    }
people-borrowed-seat = Cette place vous est prêtée. Vous pouvez jouer et discuter, mais son ancien lien permet de vous la reprendre.

## A table's connection, and the wait after a hand.

room-reconnecting = Reconnexion…
room-not-reached-yet = La table est injoignable pour l’instant. Cette page continue d’essayer.
room-not-sent = Un instant : la page se reconnecte.
room-no-table = Il n’y a pas de table ici
room-no-table-reason = Elle est terminée et a été supprimée, ou le lien est incomplet.
room-waiting-for-computer = En attente d’un ordinateur. Le jeu reprend dès qu’il répond.
room-dismiss = Masquer
room-back-to-club = Retour au club
room-rematch = Revanche
room-join-rematch = Rejoindre la revanche
room-game-is-safe = La partie est conservée.
room-rematch-called =
    { $you ->
        [yes] Vous proposez une revanche.
       *[no] { $name } propose une revanche.
    }
room-next-deal = Prochaine donne dans { $seconds } s.
room-next-deal-brief = Dans { $seconds } s
room-away = { $name } (pas là)
room-waiting-for = On attend { $names }.

## The table. Its tags and corners have room for a word or two.

felt-stop = Arrêt
felt-lead = entame
felt-stock = Talon
felt-pots = Cases
felt-dealer = donne
felt-away = pas là
felt-bot = robot
felt-stand-in = relais
felt-turn-up-played = déjà jouée
felt-turned-up = retournée
felt-with-you = chez vous
felt-quick-play = Jeu rapide : les cartes forcées se jouent seules.
felt-hint = Conseil
felt-step = Avancer
felt-level = Niveau
felt-not-your-table = Une table d’ordinateurs ne se joue que dans l’onglet qui l’a ouverte.
felt-play-this-deal = Jouer cette donne
felt-seed-link-note = Quiconque ouvre ce lien reçoit les mêmes cartes, à sa propre table.
felt-settlement = Décompte
felt-next-hand = Manche suivante
felt-next-deal = Donne suivante
felt-ready = C’est noté
felt-player-column = Joueur
felt-change-column = Manche
felt-score-column = Score
felt-hand-column = N°
felt-carried-over = Ces scores ont été reportés lors de la restauration du salon.
felt-score-sheet-key = En gras, le joueur qui a fini en premier. Le numéro d’une manche ouvre son décompte.
felt-pope-turned-up = Le donneur qui retourne la Papesse gagne la manche sans la jouer, et un jeton par carte distribuée aux autres.
felt-turn-up-spoken = Retourne :
felt-counters-unit =
    { $counters ->
        [one] jeton
       *[other] jetons
    }
felt-cards =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
felt-wins = gagne la case { $pot }
felt-playable = jouable
felt-advised = conseil :
felt-seed = graine { $seed }
felt-held-by = chez { $name }
felt-reward-suit = Retourne { $card }
felt-your-turn-title = ● À vous · { $game }
felt-autoplay =
    { $seconds ->
        [one] Jouer mes cartes forcées après { $seconds } seconde
       *[other] Jouer mes cartes forcées après { $seconds } secondes
    }
felt-now-playing = { $game }, contre des ordinateurs de niveau { $level }.
felt-seed-link = Graine { $seed }
felt-bad-seed = Une graine est un nombre entier de 0 à { $most }, en chiffres seulement.

## What the table is waiting for, and why a card cannot be played.

prompt-sending = Envoi : { CARD($card) }…
prompt-any-card = À vous d’entamer, avec la carte de votre choix.
prompt-raised = À vous : entamez d’une carte surélevée.
prompt-lead = À vous d’entamer : jouez { CARD($card, form: "le") }.
prompt-play = À vous : jouez { CARD($card, form: "le") }.
prompt-own-computer = L’ordinateur à votre place
prompt-other-to-lead = { $name } doit entamer.
prompt-other-to-play = { $name } doit jouer.
prompt-away = Cette personne est absente : un ordinateur pourra la remplacer dans { $seconds } s.
prompt-hand-over = Cette manche est terminée.
prompt-not-yet = Ce n’est pas encore votre tour.
prompt-other-has-lead = Ce n’est pas votre tour : { $name } doit entamer.
prompt-other-has-card = Ce n’est pas votre tour : { $name } a la carte suivante.
prompt-stood-in = Un ordinateur joue pour vous. Reprenez d’abord votre place.
prompt-must-follow = La suite demande { CARD($card, form: "le") }. Vous avez cette carte, vous devez donc la jouer.
prompt-lead-lowest = On entame de sa plus petite carte dans la couleur : ici, { CARD($card, form: "le") }.

## The line under the run. Each should fit a phone's width.

news-all-dress = Tous garnissent le plateau : { $counters } en tout.
news-dresses =
    { $you ->
        [yes] Vous donnez, et misez { $counters } jetons.
       *[no] { $name } donne, et mise { $counters } jetons.
    }
news-turn-up = On retourne { $card } : { $suit } paie.
news-turns-up-pot =
    { $you ->
        [yes] Vous retournez { $cards } et prenez { $pot } (+{ $counters }).
       *[no] { $name } retourne { $cards } et prend { $pot } (+{ $counters }).
    }
news-takes-with =
    { $you ->
        [yes] Vous prenez { $pot } avec { $cards } (+{ $counters }).
       *[no] { $name } prend { $pot } avec { $cards } (+{ $counters }).
    }
news-pots =
    { $count ->
        [one] la case { $pots }
       *[other] les cases { $pots }
    }
news-takes =
    { $you ->
        [yes] Vous prenez { news-pots } (+{ $counters }).
       *[no] { $name } prend { news-pots } (+{ $counters }).
    }
news-empty-pot = { $cards } ne gagne rien : la case { $pot } est vide.
news-split-pair = { $pot } exige { $cards } d’un même joueur.
news-stop-top = Arrêt à { $card } : rien au-dessus.
news-stop =
    { $reason ->
        [removed] Arrêt à { $card } : pas de { $next } dans le jeu.
        [played] Arrêt à { $card } : on a déjà joué { $next }.
        [turned] Arrêt à { $card } : { $next } est la retourne.
       *[spare] Arrêt à { $card } : personne n’a reçu { $next }.
    }
news-out =
    { $you ->
        [yes] Vous gagnez la manche : +{ $counters } pour les cartes restantes.
       *[no] { $name } gagne la manche : +{ $counters } pour les cartes restantes.
    }

## The hand so far, which screen readers also hear.

history-dressed =
    { $you ->
        [yes] Manche { $hand }. Vous donnez, et payez { $total } jetons pour garnir le plateau.
       *[no] Manche { $hand }. { $name } donne, et paie { $total } jetons pour garnir le plateau.
    }
history-dressed-share =
    { $you ->
        [yes] Manche { $hand }. Vous donnez, et payez { $share } des { $total } jetons pour garnir le plateau.
       *[no] Manche { $hand }. { $name } donne, et paie { $share } des { $total } jetons pour garnir le plateau.
    }
history-turn-up = La retourne est { CARD($card, form: "le") } : { $suit } est la couleur payante.
history-leads =
    { $you ->
        [yes] Vous entamez avec { CARD($card, form: "le") }.
       *[no] { $name } entame avec { CARD($card, form: "le") }.
    }
history-plays =
    { $you ->
        [yes] Vous jouez { CARD($card, form: "le") }.
       *[no] { $name } joue { CARD($card, form: "le") }.
    }
history-played-for-you = On joue { CARD($card, form: "le") } pour vous.
history-quick-play = Le jeu rapide pose votre { CARD($card) }.
history-empty-pot = La case { $pot } est déjà vide.
history-split-pair = La case { $pot } exige qu’un même joueur pose les deux cartes.
history-takes =
    { $you ->
        [yes]
            { $counters ->
                [one] Vous prenez la case { $pot } : { $counters } jeton.
               *[other] Vous prenez la case { $pot } : { $counters } jetons.
            }
       *[no]
            { $counters ->
                [one] { $name } prend la case { $pot } : { $counters } jeton.
               *[other] { $name } prend la case { $pot } : { $counters } jetons.
            }
    }
history-takes-as-dealer =
    { $you ->
        [yes]
            { $counters ->
                [one] En donnant, vous prenez la case { $pot } grâce à la retourne : { $counters } jeton.
               *[other] En donnant, vous prenez la case { $pot } grâce à la retourne : { $counters } jetons.
            }
       *[no]
            { $counters ->
                [one] En donnant, { $name } prend la case { $pot } grâce à la retourne : { $counters } jeton.
               *[other] En donnant, { $name } prend la case { $pot } grâce à la retourne : { $counters } jetons.
            }
    }
history-stop-top =
    { $rank ->
        [ace] Arrêt : l’{ card-rank } est la plus haute carte de sa couleur.
       *[other] Arrêt : le { card-rank } est la plus haute carte de sa couleur.
    }
history-stop =
    { $reason ->
        [removed] Arrêt : { CARD($card, form: "le") } n’est pas dans le jeu.
        [played] Arrêt : { CARD($card, form: "le") } est hors jeu, car cette carte a déjà été jouée.
        [turned] Arrêt : { CARD($card, form: "le") } est hors jeu, car c’est la retourne.
       *[spare] Arrêt : { CARD($card, form: "le") } est hors jeu, car personne n’a reçu cette carte.
    }
history-wins-hand =
    { $you ->
        [yes]
            { $counters ->
                [one] Vous gagnez la manche, et { $counters } jeton pour les cartes restantes.
               *[other] Vous gagnez la manche, et { $counters } jetons pour les cartes restantes.
            }
       *[no]
            { $counters ->
                [one] { $name } gagne la manche, et { $counters } jeton pour les cartes restantes.
               *[other] { $name } gagne la manche, et { $counters } jetons pour les cartes restantes.
            }
    }
history-sits =
    { $you ->
        [yes] Vous prenez place.
       *[no] { $name } prend place.
    }
history-bot-sits = { $name }, un robot, prend place.
history-computer-takes-seat = Un ordinateur prend la place { $number }.
history-bot-has-seat = { $name }, un robot, occupe la place { $number }.
history-has-seat =
    { $you ->
        [yes] Vous occupez la place { $number }.
       *[no] { $name } occupe la place { $number }.
    }
history-vacated = La place { $number } est de nouveau libre.
history-host =
    { $you ->
        [yes] Vous êtes maintenant l’hôte.
       *[no] { $name } est maintenant l’hôte.
    }
history-stood-in =
    { $reader ->
        [doer] Vous faites jouer un ordinateur pour { $name }.
        [target] { $by } fait jouer un ordinateur pour vous.
       *[neither] { $by } fait jouer un ordinateur pour { $name }.
    }
history-back =
    { $you ->
        [yes] Vous êtes de retour.
       *[no] { $name } est de retour.
    }
history-expelled = { $name } ne fait plus partie du club.
history-removed =
    { $reader ->
        [doer] Vous excluez { $name }.
        [target] { $by } vous exclut.
       *[neither] { $by } exclut { $name }.
    }
history-organiser-relinks =
    { $you ->
        [yes] L’organisateur vous donne un nouveau lien.
       *[no] L’organisateur donne un nouveau lien à { $name }.
    }
history-relinks =
    { $reader ->
        [doer] Vous créez un nouveau lien pour { $name }.
        [target] { $by } crée un nouveau lien pour vous.
       *[neither] { $by } crée un nouveau lien pour { $name }.
    }
history-old-link-void = L’ancien ne fonctionne plus.
history-loan = C’est un prêt : l’ancien permet de reprendre la place.
history-plays-from =
    { $you ->
        [yes] Vous jouez à partir de la manche { $hand }.
       *[no] { $name } joue à partir de la manche { $hand }.
    }
history-sits-by-link =
    { $you ->
        [yes] Vous prenez place, par un lien.
       *[no] { $name } prend place, par un lien.
    }
history-reclaimed =
    { $you ->
        [yes] Votre place a été prêtée en votre absence, et vous revient.
       *[no] Le prêt est terminé, et la place revient à { $name }.
    }
history-erased = La personne qui gère ce site a effacé le nom et les messages de la place { $number }.
history-title-erased = La personne qui gère ce site a effacé le titre du salon.
history-expired = Ce salon a expiré.

## Settlements and the score sheet.

settlement-turns-up-pope =
    { $you ->
        [yes] Vous retournez la Papesse
       *[no] { $name } retourne la Papesse
    }
settlement-goes-out =
    { $you ->
        [yes] Vous finissez en premier
       *[no] { $name } finit en premier
    }
settlement-hand-and-headline = Manche { $hand } : { $headline }
settlement-wins-match =
    { $you ->
        [yes]
            { $counters ->
                [one] Vous gagnez la partie avec { $counters } jeton
               *[other] Vous gagnez la partie avec { $counters } jetons
            }
       *[no]
            { $counters ->
                [one] { $name } gagne la partie avec { $counters } jeton
               *[other] { $name } gagne la partie avec { $counters } jetons
            }
    }
settlement-win-match-together =
    { $counters ->
        [one] Victoire avec { $counters } jeton : { $names }
       *[other] Victoire avec { $counters } jetons : { $names }
    }
settlement-share-match =
    { $counters ->
        [one] Victoire partagée, avec { $counters } jeton : { $names }
       *[other] Victoire partagée, avec { $counters } jetons : { $names }
    }
settlement-dressing = mise
settlement-collected = cartes des autres
settlement-cards-left =
    { $cards ->
        [one] { $cards } carte restante
       *[other] { $cards } cartes restantes
    }
settlement-excused =
    { $cards ->
        [one] { $cards } carte restante, rien à payer grâce à la Papesse
       *[other] { $cards } cartes restantes, rien à payer grâce à la Papesse
    }
settlement-bare-board = Le plateau est vide.
settlement-staying = Reste sur le plateau : { $pots }.
settlement-took-over = { $name } remplace { $was }
settlement-no-scores = Tout le monde commence à { $score }. Aucune manche n’est encore terminée.
settlement-of-hand = Décompte de la manche { $hand }
settlement-replay-best = Revoir la meilleure manche : { $name } { $gain } à la manche { $hand }

## The lessons of a first hand.

lesson-next = Compris
lesson-skip = Ignorer
lesson-skip-all = Ignorer les leçons
lesson-quick-play = C’est le jeu rapide : une carte forcée se joue toute seule, même si c’est la vôtre. Vous ne choisissez que vos entames.
lesson-dressing =
    { $shared ->
        [yes]
            { $counters ->
                [one] Les joueurs ont mis { $counters } jeton dans les cases. Jouez la carte d’une case pour la gagner. Et tâchez de finir vos cartes en premier.
               *[other] Les joueurs ont mis { $counters } jetons dans les cases. Jouez la carte d’une case pour la gagner. Et tâchez de finir vos cartes en premier.
            }
       *[no]
            { $counters ->
                [one] Le donneur a mis { $counters } jeton dans les cases. Jouez la carte d’une case pour la gagner. Et tâchez de finir vos cartes en premier.
               *[other] Le donneur a mis { $counters } jetons dans les cases. Jouez la carte d’une case pour la gagner. Et tâchez de finir vos cartes en premier.
            }
    }
lesson-turn-up = La retourne est { $card } : { $suit } est la couleur payante. Son as, son roi, sa dame et son valet ont chacun leur case.
lesson-turned-pot = Le donneur qui retourne la carte d’une case la gagne aussitôt.
lesson-pot = Jouer la carte d’une case en rapporte tous les jetons.
lesson-pair = Cette case va au joueur qui en pose les deux cartes.
lesson-split-pair = Deux joueurs en avaient une chacun : les jetons restent pour une autre manche.
lesson-empty-pot = Une case vide est regarnie à la donne suivante.
lesson-stop = Personne ne peut continuer : le dernier à avoir joué entame une nouvelle suite.
lesson-out =
    { $pope ->
        [yes] Le premier à finir reçoit un jeton par carte restante, mais celui qui a la Papesse ne paie rien.
       *[no] Le premier à finir reçoit un jeton par carte restante.
    }
lesson-followed = Vous aviez { $card }, la carte suivante. Il n’y avait pas le choix : le jeu rapide l’a jouée pour vous.
lesson-run = { $name } joue { $card } sur { $before }. Celui qui a la carte juste au-dessus, dans la couleur, doit la jouer, où qu’il soit assis.
lesson-follow = Vous avez { $card }, la carte suivante : vous devez la jouer. Elle est surélevée dans votre main.
lesson-lead = À vous d’entamer une suite, avec votre plus petite carte d’une couleur. Ces cartes sont surélevées. Jouez-en une.
lesson-lead-any = À vous d’entamer : dans ce jeu, toute carte peut commencer une suite. Jouez-en une.
lesson-hoyle-stock = Les cartes non distribuées forment le talon, que seul le donneur voit. Comme la retourne, elles ne sont jamais jouées, et arrêtent donc les suites.
lesson-hoyle-pairs = Dans ce jeu, Intrigue et Mariage vont au joueur qui en pose les deux cartes pendant la manche, dans n’importe quel ordre.
lesson-newmarket-pots = Au Newmarket, les quatre mêmes cartes gagnent les cases à chaque manche. Il n’y a ni Papesse ni retourne.
lesson-newmarket-pack = Ici, l’as est la plus haute carte, au-dessus du roi, et le 8♦ est dans le jeu.

## Why one lead is better than another. $effects is a list of the reason-effect phrases.

reason-advice = L’expert entamerait avec { $card }.
reason-effects =
    { $named ->
        [yes] L’entame { $card } { $effects }.
       *[no] Cette entame { $effects }.
    }
reason-effect-plays = écoule vos cartes jusqu’à { $card }
reason-effect-takes = prend { news-pots }
reason-effect-goes-out = vous fait finir
reason-effect-keeps-lead = vous laisse l’entame
reason-sheds-one =
    { $named ->
        [yes] L’entame { $card } écoule une carte, et ne peut mener à aucune autre des vôtres.
       *[no] Cette entame écoule une carte, et ne peut mener à aucune autre des vôtres.
    }
reason-runs-on =
    { $named ->
        [yes] L’entame { $card } peut mener, dans votre main, à { $cards }.
       *[no] Cette entame peut mener, dans votre main, à { $cards }.
    }
reason-runs-on-to-pot =
    { $named ->
        [yes] L’entame { $card } peut mener à votre { $paying }, qui prendrait la case { $pot }.
       *[no] Cette entame peut mener à votre { $paying }, qui prendrait la case { $pot }.
    }
reason-close = L’entame { $than } vaut à peu près autant.
reason-pot =
    { $counters ->
        [one] Cette entame gagne la case { $pot } ({ $counters } jeton) dans { $chance } des cas, contre { $otherwise } pour { $than }.
       *[other] Cette entame gagne la case { $pot } ({ $counters } jetons) dans { $chance } des cas, contre { $otherwise } pour { $than }.
    }
reason-keeps-lead = Cela vous laisse l’entame dans { $chance } des cas, le plus souvent par un arrêt à { $stop }, contre { $otherwise } pour { $than }.
reason-goes-out = Cette entame fait finir en premier dans { $chance } des cas, contre { $otherwise } pour { $than }.
reason-pays-less =
    { $counters ->
        [one] Cette entame coûte en moyenne { $counters } jeton pour les cartes restées en main, contre { $otherwise } pour { $than }.
       *[other] Cette entame coûte en moyenne { $counters } jetons pour les cartes restées en main, contre { $otherwise } pour { $than }.
    }
reason-collects-more =
    { $counters ->
        [one] Cette entame rapporte en moyenne { $counters } jeton pour les cartes des autres, contre { $otherwise } pour { $than }.
       *[other] Cette entame rapporte en moyenne { $counters } jetons pour les cartes des autres, contre { $otherwise } pour { $than }.
    }

## The page's own check of the shuffle.

fairness-checked = Ce navigateur a vérifié la donne.
fairness-how = Comment ?
fairness-details = Détails
fairness-not-checked = Ce navigateur n’a pas pu vérifier les donnes.
fairness-not-loaded = Le chargement a échoué. Rechargez la page et réessayez.
fairness-taken-over = Vous avez repris cette place, et seul le premier aléa d’une place entre dans le mélange.
fairness-elsewhere = Vous avez pris place dans un autre navigateur. Ouvrez le lien privé qu’il fournit pour vérifier aussi votre aléa.
fairness-proved =
    { $hands ->
        [one]
            { $basis ->
                [own] Ce navigateur a vérifié { $hands } donne : le serveur a fixé ses secrets avant de voir votre aléa, et ensemble ils donnent exactement les cartes que vous avez reçues.
                [takenOver] Ce navigateur a vérifié { $hands } donne : les secrets correspondent à l’engagement, et donnent exactement les cartes que vous avez vues.
                [elsewhere] Ce navigateur a vérifié { $hands } donne : les secrets correspondent à l’engagement, et donnent exactement les cartes que vous avez reçues.
                [seed] Ce navigateur a vérifié { $hands } donne : la graine de chaque manche donne exactement les cartes distribuées.
               *[watching] Ce navigateur a vérifié { $hands } donne : les secrets correspondent à l’engagement, et donnent exactement les cartes qui ont été vues.
            }
       *[other]
            { $basis ->
                [own] Ce navigateur a vérifié { $hands } donnes : le serveur a fixé ses secrets avant de voir votre aléa, et ensemble ils donnent exactement les cartes que vous avez reçues.
                [takenOver] Ce navigateur a vérifié { $hands } donnes : les secrets correspondent à l’engagement, et donnent exactement les cartes que vous avez vues.
                [elsewhere] Ce navigateur a vérifié { $hands } donnes : les secrets correspondent à l’engagement, et donnent exactement les cartes que vous avez reçues.
                [seed] Ce navigateur a vérifié { $hands } donnes : la graine de chaque manche donne exactement les cartes distribuées.
               *[watching] Ce navigateur a vérifié { $hands } donnes : les secrets correspondent à l’engagement, et donnent exactement les cartes qui ont été vues.
            }
    }
fairness-will-check =
    { $own ->
        [yes] Votre aléa fait partie du mélange. Ce navigateur vérifiera chaque donne à la fin de sa manche.
       *[no] Ce navigateur vérifiera chaque donne à la fin de sa manche.
    }
fairness-alarm = Ne vous fiez pas à ces donnes.
fairness-nothing = aucune carte
fairness-wrong-sitting = Le journal ne contient pas l’engagement que vous avez vu et l’aléa que vous avez envoyé.
fairness-wrong-nonces = Le serveur a ajouté ou modifié un aléa, ce qui lui permet de choisir les cartes.
fairness-wrong-secret = Le secret de la manche { $hand } n’est pas celui sur lequel le serveur s’était engagé.
fairness-wrong-dealer = La manche { $hand } n’a pas eu le bon donneur.
fairness-wrong-earlier = La manche { $hand } a échoué à la vérification de ce navigateur quand elle a été jouée.
fairness-wrong-turn-up = À la manche { $hand }, la retourne aurait dû être { $card }.
fairness-wrong-play =
    { $you ->
        [yes] À la manche { $hand }, vous avez joué { $card }, que le mélange ne vous donne pas.
       *[no] À la manche { $hand }, { $name } a joué { $card }, que le mélange ne lui donne pas.
    }
fairness-wrong-spare = À la manche { $hand }, les cartes non distribuées ne sont pas celles du mélange. En trop : { $extra }. En moins : { $missing }.
fairness-wrong-cards =
    { $you ->
        [yes] À la manche { $hand }, vous n’avez pas reçu les bonnes cartes. En trop : { $extra }. En moins : { $missing }.
       *[no] À la manche { $hand }, { $name } n’a pas reçu les bonnes cartes. En trop : { $extra }. En moins : { $missing }.
    }

## The dialog about the shuffle.

proof-copied = Copié.
proof-not-copied = Le texte est sélectionné : copiez-le avec le menu de votre navigateur.
proof-room = Un serveur qui réussit cette vérification n’a pas pu choisir les donnes, pourvu que la dernière personne à prendre place ne soit pas de mèche avec lui. Il voit tout de même toutes les cartes.
proof-seed = La graine est publique : une table d’ordinateurs ne cache rien à qui la connaît.
proof-commitment = Engagement
proof-nonce = Votre aléa
proof-key = La clé du site, qui signe ses journaux
proof-earlier-key = La clé du site quand vous avez pris place
proof-key-changed = Le site a changé de clé depuis que vous avez pris place. Un journal enregistré avant porte l’ancienne, et un journal téléchargé maintenant la nouvelle. On change une clé qui a fuité : l’ancienne ne prouve donc peut-être plus rien.
proof-yourself = Vérifier sans cette page
proof-not-yet = À la fin d’une manche, vous trouverez ici une vérification à lancer sur n’importe quel ordinateur.
proof-python = Avec Python
proof-whole = Vérifier toute la partie
proof-whole-link = Python suffit. Cette commande télécharge le journal de la partie, recalcule chaque donne, et vérifie que chaque carte jouée venait bien de la main de son joueur.
proof-whole-file = Python suffit. Lancez cette commande dans le dossier du journal. Elle recalcule chaque donne, et vérifie que chaque carte jouée venait bien de la main de son joueur.
proof-every-deal = Toutes les donnes
proof-rules = Vérifier aussi les règles et la signature
proof-verify = Cette commande vérifie aussi chaque paiement et chaque score, et échoue si ce site n’a pas signé le journal.
proof-verify-unsigned = Cette commande vérifie aussi chaque paiement et chaque score.
proof-verify-command = Avec popejoan
proof-install = popejoan est le programme qui fait tourner ce site. Il n’est pas sur PyPI : ne l’installez jamais par son nom. Prenez-le dans les sources de ce site, avec Python 3.11 ou plus récent.
proof-install-command = Pour obtenir popejoan
proof-no-source = Il faut pour cela popejoan, le programme qui fait tourner ce site. Il n’est pas sur PyPI : ne l’installez jamais par son nom. Sans lui, la relecture de la partie montre le résultat de cette vérification par le serveur.
proof-how-secrets = Avant que quiconque prenne place, le serveur tire un nombre secret pour chaque manche. Il publie l’engagement, une empreinte de ces secrets, et ne peut donc plus les changer.
proof-how-nonces = Quand une personne prend place, son navigateur ajoute un aléa : un nombre au hasard que le serveur ne pouvait pas prévoir. Chaque manche est mélangée à partir de son secret et de tous les aléas, et le secret est révélé à la fin de la manche.
proof-how-to-run = Collez ceci dans un terminal. La commande recalcule la manche { $hand } à partir des nombres qu’elle contient, sans réseau, et dit si c’est bien ce qui a été distribué.

## The replay. $problem comes from the audit, in English.

replay-open-title = Revoir une partie enregistrée
replay-open-text = Choisissez un journal, un fichier qui se termine par .jsonl. Le serveur le lit et ne garde rien.
replay-failed = Relecture impossible
replay-opening = Vérification du journal…
replay-empty = Rien à revoir
replay-empty-reason = On peut revoir une manche une fois qu’elle est terminée.
replay-link = Lien vers ce moment
replay-all-cards = Toutes les cartes
replay-not-dealt = Reste
replay-play = Lire
replay-chart = Scores après chaque manche. La feuille de scores donne les mêmes chiffres.
replay-no-chart = Aucune manche n’est terminée.
replay-chart-key = Derniers scores
replay-show-fault = Voir ce moment
replay-show-lead = Voir l’entame antérieure
replay-changed = Ce journal n’est pas tel que le site l’a signé. Ne vous fiez ni à ses noms, ni à ses heures, ni à ses cartes.
replay-signed-here = Ce site l’a signé, noms et heures compris.
replay-unsound = Non conforme : anomalie à l’événement { $event }. Détail, en anglais : { $problem }.
replay-sound =
    { $hands ->
        [one] Conforme : une partie terminée, en { $hands } manche.
       *[other] Conforme : une partie terminée, en { $hands } manches.
    }
replay-sound-so-far =
    { $hands ->
        [one] Conforme jusqu’ici : une partie inachevée, de { $hands } manche.
       *[other] Conforme jusqu’ici : une partie inachevée, de { $hands } manches.
    }
replay-unproved =
    { $why ->
        [unsigned] Non prouvé : ce journal n’a pas de signature valable. Ses noms, ses heures et ses entames ont donc pu être modifiés.
        [replaced] Non prouvé : ce site a remplacé la clé qui a signé ce journal. Ses noms, ses heures et ses entames ont donc pu être modifiés.
       *[foreign] Non prouvé : ce journal n’est pas signé avec la clé de ce site. Ses noms, ses heures et ses entames ont donc pu être modifiés.
    }
replay-signed-with = Il est signé avec { $key }
replay-erased =
    { $count ->
        [one] Ce journal indique que le nom de la place { $seats } a été effacé.
       *[other] Ce journal indique que les noms des places { $seats } ont été effacés.
    }
replay-stops-before = Ce journal n’est pas conforme. La relecture s’arrête avant l’événement { $event }.
replay-better-lead = Ici, la meilleure entame est { CARD($card, form: "le") }.
replay-slider = Manche { $hand }, événement { $event }
replay-hand-option =
    { $best ->
        [yes] Manche { $hand } : { $name } { $gain }, la meilleure
       *[no] Manche { $hand } : { $name } { $gain }
    }
replay-then = { $earlier }, puis { $name }

## The review.

review-opening = Chargement des manches…
review-failed = Analyse impossible
review-unreachable = L’analyse n’a pas pu être chargée
review-gone = Cette table n’existe pas. Le lien est peut-être incomplet. Ou bien c’était une partie contre les ordinateurs, supprimée peu après sa fermeture.
review-nothing-yet = Rien à analyser pour l’instant
review-show-all = Analyser les manches terminées
review-progress = Manches analysées
review-link = Lien vers cette analyse
review-chart-caption = Plus haut, on a mieux joué ; plus à droite, on a eu plus de chance. Le tout est en jetons.
review-try-lead = Rejouer
review-see-replay = Revoir
review-answer = Que valait-il mieux jouer ?
review-show-me = Montrez-moi
review-next-lead = Entame suivante
review-back-to-review = Retour à l’analyse
review-best = idéal
review-close = proche
review-of-hand = { $title } · manche { $hand }
review-of-match = { $title } · une partie en { $hands } manches
review-of-hands = { $title } · manches { $first } à { $last }
review-latest-hands = Les dernières manches, dix au plus
review-whole-match = Toute la partie
review-match-so-far = La partie jusqu’ici
review-status =
    { $status ->
        [no_worker] Aucun ordinateur n’est disponible pour l’analyse. Cette page continue d’essayer.
        [unreachable] Le serveur est injoignable. Cette page continue d’essayer.
        [failed] L’expert n’a pas pu terminer l’analyse. Cette page continue d’essayer.
       *[thinking] L’expert examine chaque entame…
    }
review-top =
    { $span ->
        [hand] En tête sur cette manche : { $names }.
        [hands] En tête sur ces manches : { $names }.
       *[match] En tête : { $names }.
    }
review-too-few-leads = Il y a eu trop peu d’entames pour dire qui a le mieux joué.
review-nobody-best = Personne n’a nettement mieux joué que les autres.
review-played-best = Meilleurs choix : { $names }.
review-shared-top-and-best =
    { $span ->
        [hand] En tête sur cette manche : { $names }. Meilleurs choix : { $best }.
        [hands] En tête sur ces manches : { $names }. Meilleurs choix : { $best }.
       *[match] En tête : { $names }. Meilleurs choix : { $best }.
    }
review-top-and-best =
    { $span ->
        [hand]
            { $lucky ->
                [yes] En tête sur cette manche : { $names }, avec le plus de chance, et aussi les meilleurs choix.
               *[no] En tête sur cette manche : { $names }, avec les meilleurs choix.
            }
        [hands]
            { $lucky ->
                [yes] En tête sur ces manches : { $names }, avec le plus de chance, et aussi les meilleurs choix.
               *[no] En tête sur ces manches : { $names }, avec les meilleurs choix.
            }
       *[match]
            { $lucky ->
                [yes] En tête : { $names }, avec le plus de chance, et aussi les meilleurs choix.
               *[no] En tête : { $names }, avec les meilleurs choix.
            }
    }
review-top-but-not-best =
    { $span ->
        [hand]
            { $lucky ->
                [yes] En tête sur cette manche : { $names }, avec le plus de chance. Mais les meilleurs choix ont été faits par { $best }.
               *[no] En tête sur cette manche : { $names }. Mais les meilleurs choix ont été faits par { $best }.
            }
        [hands]
            { $lucky ->
                [yes] En tête sur ces manches : { $names }, avec le plus de chance. Mais les meilleurs choix ont été faits par { $best }.
               *[no] En tête sur ces manches : { $names }. Mais les meilleurs choix ont été faits par { $best }.
            }
       *[match]
            { $lucky ->
                [yes] En tête : { $names }, avec le plus de chance. Mais les meilleurs choix ont été faits par { $best }.
               *[no] En tête : { $names }. Mais les meilleurs choix ont été faits par { $best }.
            }
    }
review-scores =
    { $final ->
        [yes] Scores finaux : { $scores }.
       *[no] Scores après la manche { $hand } : { $scores }.
    }
review-left-on-board =
    { $counters ->
        [one]
            { $each ->
                [one] Les joueurs ont laissé { $counters } jeton sur le plateau. Le chiffre « Donne » inclut cette perte, de { $each } jeton par place.
               *[other] Les joueurs ont laissé { $counters } jeton sur le plateau. Le chiffre « Donne » inclut cette perte, de { $each } jetons par place.
            }
       *[other]
            { $each ->
                [one] Les joueurs ont laissé { $counters } jetons sur le plateau. Le chiffre « Donne » inclut cette perte, de { $each } jeton par place.
               *[other] Les joueurs ont laissé { $counters } jetons sur le plateau. Le chiffre « Donne » inclut cette perte, de { $each } jetons par place.
            }
    }
review-won-from-board =
    { $counters ->
        [one]
            { $each ->
                [one] Les joueurs ont gagné { $counters } jeton que les manches précédentes avaient laissé sur le plateau. Le chiffre « Donne » inclut ce gain, de { $each } jeton par place.
               *[other] Les joueurs ont gagné { $counters } jeton que les manches précédentes avaient laissé sur le plateau. Le chiffre « Donne » inclut ce gain, de { $each } jetons par place.
            }
       *[other]
            { $each ->
                [one] Les joueurs ont gagné { $counters } jetons que les manches précédentes avaient laissés sur le plateau. Le chiffre « Donne » inclut ce gain, de { $each } jeton par place.
               *[other] Les joueurs ont gagné { $counters } jetons que les manches précédentes avaient laissés sur le plateau. Le chiffre « Donne » inclut ce gain, de { $each } jetons par place.
            }
    }
review-honour =
    { $kind ->
        [sharpest] Le jeu le plus fin
        [luckiest] La bonne étoile
        [unluckiest] Pas de chance
        [best_lead] La plus belle entame
        [worst_lead] L’occasion manquée
       *[dealer] L’addition du donneur
    }
review-cite-sharpest =
    { $counters ->
        [one] De bonnes entames ont rapporté { $counters } jeton de plus que la moyenne de la table.
       *[other] De bonnes entames ont rapporté { $counters } jetons de plus que la moyenne de la table.
    }
review-cite-luckiest =
    { $counters ->
        [one] Les cartes, et ce que les autres ont fait des leurs, ont rapporté { $counters } jeton.
       *[other] Les cartes, et ce que les autres ont fait des leurs, ont rapporté { $counters } jetons.
    }
review-cite-unluckiest =
    { $counters ->
        [one] Les cartes, et ce que les autres ont fait des leurs, ont coûté { $counters } jeton.
       *[other] Les cartes, et ce que les autres ont fait des leurs, ont coûté { $counters } jetons.
    }
review-cite-best-lead =
    { $counters ->
        [one] À la manche { $hand }, l’entame { $card } valait { $counters } jeton de plus que toute autre.
       *[other] À la manche { $hand }, l’entame { $card } valait { $counters } jetons de plus que toute autre.
    }
review-cite-worst-lead =
    { $counters ->
        [one] À la manche { $hand }, l’entame { $card } a coûté { $counters } jeton.
       *[other] À la manche { $hand }, l’entame { $card } a coûté { $counters } jetons.
    }
review-cite-dealer =
    { $counters ->
        [one] A payé { $counters } jeton pour garnir le plateau, alors qu’une part égale aurait été de { $share }.
       *[other] A payé { $counters } jetons pour garnir le plateau, alors qu’une part égale aurait été de { $share }.
    }
review-part =
    { $part ->
        [dealing] Donne
        [luck] Chance
       *[choices] Choix
    }
review-corner-deserved-better = Méritait mieux
review-corner-good-and-lucky = Talent et chance
review-corner-to-forget = À oublier
review-corner-helped-by-luck = Merci la chance
review-place = { $name } : chance { $luck }, choix { $choices }.
review-in-all = { $result } en tout
review-no-choice = N’a jamais eu le choix de l’entame.
review-mistakes =
    { $mistakes ->
        [one]
            { $leads ->
                [one]
                    { $counters ->
                        [one] { $mistakes } erreur sur { $leads } choix d’entame, et { $counters } jeton gâché en tout.
                       *[other] { $mistakes } erreur sur { $leads } choix d’entame, et { $counters } jetons gâchés en tout.
                    }
               *[other]
                    { $counters ->
                        [one] { $mistakes } erreur sur { $leads } choix d’entame, et { $counters } jeton gâché en tout.
                       *[other] { $mistakes } erreur sur { $leads } choix d’entame, et { $counters } jetons gâchés en tout.
                    }
            }
       *[other]
            { $leads ->
                [one]
                    { $counters ->
                        [one] { $mistakes } erreurs sur { $leads } choix d’entame, et { $counters } jeton gâché en tout.
                       *[other] { $mistakes } erreurs sur { $leads } choix d’entame, et { $counters } jetons gâchés en tout.
                    }
               *[other]
                    { $counters ->
                        [one] { $mistakes } erreurs sur { $leads } choix d’entame, et { $counters } jeton gâché en tout.
                       *[other] { $mistakes } erreurs sur { $leads } choix d’entame, et { $counters } jetons gâchés en tout.
                    }
            }
    }
review-faultless =
    { $leads ->
        [one] Aucune erreur sur { $leads } choix d’entame.
       *[other] Aucune erreur sur { $leads } choix d’entame.
    }
review-close-calls =
    { $counters ->
        [one] Les choix serrés ont coûté { $counters } jeton.
       *[other] Les choix serrés ont coûté { $counters } jetons.
    }
review-own-hands =
    { $own ->
        [0] Aucune de ces manches n’a été jouée sans remplaçant.
       *[other] Ces chiffres portent sur les manches jouées sans remplaçant : { $own } sur { $all }.
    }
review-not-counted =
    { $count ->
        [one] Une entame faite par quelqu’un d’autre à cette place n’est pas comptée.
       *[other] { $count } entames faites par quelqu’un d’autre à cette place ne sont pas comptées.
    }
review-costliest =
    { $you ->
        [yes] Vos entames les plus coûteuses
       *[no] { $name } : ses entames les plus coûteuses
    }
review-none-so-far = Aucune pour l’instant.
review-none-to-make = Aucune : il n’y a jamais eu de choix à faire.
review-none-costly =
    { $you ->
        [yes] Aucune ! Vous avez toujours trouvé la meilleure entame, ou presque.
       *[no] Aucune ! { $name } a toujours trouvé la meilleure entame, ou presque.
    }
review-mistake =
    { $you ->
        [yes]
            { $counters ->
                [one] Vous avez entamé avec { $card }, ce qui a coûté environ { $counters } jeton.
               *[other] Vous avez entamé avec { $card }, ce qui a coûté environ { $counters } jetons.
            }
       *[no]
            { $counters ->
                [one] { $name } a entamé avec { $card }, ce qui a coûté environ { $counters } jeton.
               *[other] { $name } a entamé avec { $card }, ce qui a coûté environ { $counters } jetons.
            }
    }
review-best-lead = La meilleure entame était { $card }.
review-led-at-table = À la table, l’entame était { $card }.
review-for-lead = { $label } : { $card } à la manche { $hand }
review-your-lead =
    { $you ->
        [yes] Revoici la situation. Quelle est votre entame ?
       *[no] Vous êtes { $name }. Quelle est votre entame ?
    }
review-not-a-lead = { $card } n’est pas la plus petite carte de sa couleur.
review-well-found = Bien trouvé !
review-good-enough = Bien : { $card } vaut presque la meilleure entame.
review-same-again =
    { $counters ->
        [one] Comme à la table : { $card } coûte environ { $counters } jeton.
       *[other] Comme à la table : { $card } coûte environ { $counters } jetons.
    }
review-not-quite =
    { $counters ->
        [one] Pas tout à fait : { $card } coûte environ { $counters } jeton.
       *[other] Pas tout à fait : { $card } coûte environ { $counters } jetons.
    }
review-costs =
    { $counters ->
        [one] coûte { $counters } jeton
       *[other] coûte { $counters } jetons
    }
review-good-spoken =
    { $best ->
        [yes] la meilleure entame
       *[no] presque aussi bien que la meilleure
    }

## Clubs.

club-not-reached-yet = Le club est injoignable pour l’instant. Cette page continue d’essayer.
club-reconnecting = Reconnexion… Ce que vous voyez n’est peut-être plus à jour.
club-no-club = Il n’y a pas de club ici
club-no-club-reason = Il a été supprimé, ou le lien est incomplet.
club-joining-link = Lien d’inscription au club
club-no-rounds = Les tables s’afficheront ici au début de la première ronde.
club-watch = Regarder
club-replay = Revoir
club-review = Analyse
club-no-replay = Rien à revoir
club-won = a gagné
club-bot = un robot
club-absent = forfait
club-too-late = trop tard pour compter
club-tables = Tables
club-this-season = Cette saison
club-all-time = Général
club-no-results = Le classement commence à la fin de la première manche.
club-rating = Cote
club-counters = Jetons
club-gave-away = Gâchés
club-show-fewer = Afficher moins
club-who-is-here = Qui est là
club-nobody-here = Personne pour l’instant.
club-resume = Reprendre
club-of-game = Un club de { $game }
club-no-members = Pas encore de membres
club-members-here =
    { $here ->
        [one] { $here } membre présent sur { $all }
       *[other] { $here } membres présents sur { $all }
    }
club-players = { $count } joueurs
club-won-last-time = Dernière victoire : { $names }
club-won-evening = Victoire de la soirée : { $names }
club-last-evening = Dernière soirée
club-this-evening = Ce soir
club-season = Saison { $number }
club-round = Ronde { $round }
club-latest-round = Ronde { $round }, la dernière
club-round-and-table = Ronde { $round }, table { $table }
club-table = Table { $table }
club-seating = Placement
club-finished = Terminée
club-stopped = Arrêtée après la manche { $hand }
club-not-played = Non jouée
club-replay-part = Revoir, volet { $part }
club-matches =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
club-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
club-has-left = a quitté le club
club-a-hand = { $counters } par manche
club-show-all = Tout afficher ({ $count })
club-range = { $first }–{ $last } sur { $all }
club-former-member = un ancien membre
club-renamed = A renommé { $was } en { $name }
club-action =
    { $kind ->
        [new_link] A créé un nouveau lien pour { $name }
        [removal] A exclu { $name }
        [reinstatement] A réintégré { $name }
        [joining_link] A remplacé le lien d’inscription
        [television] A remplacé le lien de la télévision et le lien d’inscription
        [season] A ouvert la saison { $name }
       *[rename] A renommé { $name }
    }
club-seat-unknown-club = Un club
club-seat-choice-forget = Oublier ce club
    .outcome = Ce navigateur oubliera le club. Pour y revenir, il vous faudra votre lien privé, ou le lien de l’organisateur.
club-seat-gave-away = a gâché { $counters }
club-seat-call =
    { $seated ->
        [yes] Ronde { $round } : vous êtes à la table { $table }.
       *[no] Ronde { $round } : la table { $table } est prête.
    }
club-seat-go =
    { $seated ->
        [yes] Retour à votre place
       *[no] Prendre place
    }
club-seat-on-to-round = Passer à la ronde { $round }
club-seat-organiser = Vous organisez ce club.
club-seat-in-next-round = Vous jouez la prochaine ronde.
club-seat-member = Vous êtes membre.
club-people-name-taken = Si vous êtes déjà membre, ouvrez votre lien privé, ou demandez-en un nouveau à l’organisateur.
club-people-dead-relink = Ce lien a déjà servi, a été remplacé, ou est incomplet. Demandez-en un autre à l’organisateur.
club-people-bad-key = Le club ne connaît pas ce lien privé. Il est peut-être incomplet, ou un lien plus récent l’a remplacé.
club-people-removed = Vous n’êtes plus membre de ce club.
club-people-here = Je suis là
club-people-leaving = Je m’en vais
club-people-private-link-note = Il vous identifie dans ce club sur n’importe quel appareil, et donne accès à vos cartes : ne l’envoyez qu’à vous-même. Gardez-le, car un navigateur peut vous oublier.
club-people-bad-organiser-key = Ce n’est pas le lien de l’organisateur de ce club. Il est peut-être incomplet.
club-people-no-members = Personne ne s’est encore inscrit.
club-people-no-such-member = Personne ne porte ce nom.
club-people-choice-rename = Changer le nom
    .outcome = Le nouveau nom apparaît aussi dans les résultats passés.
club-people-choice-someone-else = Quelqu’un d’autre
    .outcome = Une autre personne peut s’inscrire ou jouer sur cet appareil.
club-people-choice-forget = M’oublier ici
    .outcome = Si ce navigateur vous oublie, seul votre lien privé permet de revenir.
club-people-choice-leave = Quitter le club
    .outcome = Vos liens cessent de fonctionner, sauf si l’organisateur vous réintègre. Vos résultats restent au classement.
club-people-at-table = Vous êtes à la table { $table } pour la ronde { $round }.
club-people-in-next-round = Vous jouez la prochaine ronde. Gardez cette page ouverte : elle indiquera votre table.
club-people-say-here = Dites que vous êtes là, pour avoir une table à la prochaine ronde.
club-organiser-organiser-link = Le lien de l’organisateur
club-organiser-organiser-link-note = Quiconque le possède dirige le club. Gardez-le précieusement : si ce navigateur oublie le club, rien d’autre ne permet d’y revenir.
club-organiser-television-link = Lien pour une télévision
club-organiser-television-link-note = Il montre les tables et le classement, mais jamais les cartes des joueurs. Il affiche toujours le dernier code d’inscription : ne le donnez qu’à la télévision.
club-organiser-end-evening = Terminer la soirée ?
club-organiser-still-in-play = Des tables jouent encore
club-organiser-rename = Renommer
club-organiser-mark-here = Noter présent
club-organiser-mark-away = Noter absent
club-organiser-new-link-note = Ne l’envoyez qu’à cette personne. Son ancien lien ne fonctionne plus.
club-organiser-reinstate = Réintégrer
club-organiser-choice-new-link = Créer un nouveau lien
    .outcome = Pour qui a perdu son téléphone ou son lien. L’ancien cesse aussitôt de fonctionner, à sa table aussi.
club-organiser-choice-lock-out = Exclure, et remplacer le lien
    .outcome = Pour un trouble-fête. La personne est exclue, et le lien d’inscription est remplacé pour qu’elle ne puisse pas s’en resservir. La télévision affiche le nouveau code : si cette personne a le lien de la télévision, remplacez-le aussi.
club-organiser-choice-remove = Exclure du club
    .outcome = Ses liens cessent de fonctionner, et un ordinateur termine sa partie. Ses résultats restent, et vous pourrez réintégrer cette personne.
club-organiser-choice-replace-invite = Remplacer le lien
    .outcome = L’ancien lien et son code QR cessent de fonctionner. Les membres restent membres, et votre lien comme celui de la télévision fonctionnent toujours.
club-organiser-choice-end-evening = Terminer la soirée
    .outcome = Tout le monde est noté absent, et la prochaine ronde ouvre une nouvelle soirée. Les tables en cours peuvent finir, et leurs manches comptent.
club-organiser-choice-everyone = Placer tout le monde
    .outcome = Toutes les personnes présentes reçoivent une nouvelle table. Les manches terminées comptent, ainsi que celles que joueront encore les anciennes tables.
club-organiser-start-round = Lancer la ronde { $round }
club-organiser-in-play =
    { $count ->
        [one] { $count } table joue.
       *[other] { $count } tables jouent.
    }
club-organiser-waiting =
    { $count ->
        [one] { $count } personne attend.
       *[other] { $count } personnes attendent.
    }
club-organiser-here =
    { $count ->
        [one] { $count } personne est là.
       *[other] { $count } personnes sont là.
    }
club-organiser-nobody-here = Personne n’est encore là. Partagez le lien d’inscription.
club-organiser-make-up-three = Des ordinateurs compléteront la table à trois joueurs.
club-organiser-choice-only-free = Ne placer que les personnes libres
    .outcome =
        { $count ->
            [one] { $count } personne reçoit une table maintenant, et les autres continuent de jouer.
           *[other] { $count } personnes reçoivent une table maintenant, et les autres continuent de jouer.
        }
club-organiser-choice-replace-television = Remplacer les deux liens
    .outcome = À faire si quelqu’un d’autre a le lien de la télévision. L’ancien ne recevra plus de codes. Il donne accès au lien d’inscription actuel, qui est donc remplacé aussi. Ouvrez le nouveau lien sur la télévision.
club-history-overline = Soirées passées et palmarès
club-history-no-results = Il n’y a pas encore de résultats.
club-history-evening = Soirée
club-history-tonight = La page du club
club-history-par = base
club-history-evening-title = Soirée { $evening }, { $day }
club-history-under-way = En cours
club-history-no-winner = Aucun résultat
club-history-evening-won =
    { $players ->
        [one] Victoire : { $names } · { $players } joueur
       *[other] Victoire : { $names } · { $players } joueurs
    }
club-history-career =
    { $evenings ->
        [one]
            { $won ->
                [0] { $evenings } soirée, aucune victoire
                [one] { $evenings } soirée, { $won } victoire
               *[other] { $evenings } soirée, { $won } victoires
            }
       *[other]
            { $won ->
                [0] { $evenings } soirées, aucune victoire
                [one] { $evenings } soirées, { $won } victoire
               *[other] { $evenings } soirées, { $won } victoires
            }
    }
club-history-chart = Cote par soirée, de { $lowest } au plus bas à { $highest } au plus haut

## The server's refusals, by reason or else by code. English readers are shown the server's own
## sentence, so in English these are only the source for translators.

refusal-too-large = C’est trop volumineux pour ce serveur.
refusal-too-slow = La connexion est trop lente. Réessayez.
refusal-too-fast = Cela fait trop à la fois. Ralentissez un peu.
refusal-too-many-requests = Cette connexion a fait trop de demandes. Réessayez plus tard.
refusal-too-many-guesses = Trop de mots de passe erronés ont été essayés. Réessayez dans une minute.
refusal-too-many-results = C’est trop pour un seul fichier. Téléchargez une saison ou une soirée.
refusal-not-found = Il n’y a rien à cette adresse.
refusal-unknown-table = Cette table n’existe pas. Elle a peut-être été supprimée.
refusal-newer-table = Cette table ou ce club demande une version plus récente de popejoan.
refusal-unreadable = Ce fichier n’est pas un journal lisible.
refusal-unavailable = Une partie du serveur est indisponible pour le moment.
refusal-server-fault = Le serveur a rencontré une erreur, qu’il a consignée.
refusal-password-needed = Ce site demande son mot de passe pour ouvrir un salon, un club ou une table.
refusal-wrong-password = Ce n’est pas le bon mot de passe.
refusal-unknown-game = Ce site ne propose pas ce jeu.
refusal-unknown-level = Ce site ne propose pas ce niveau d’ordinateur.
refusal-bad-option = Le jeu n’a pas cette option.
refusal-bad-seats = Une table a de 3 à 8 places, dont au moins une pour une personne.
refusal-bad-hands = Une partie ne peut pas avoir ce nombre de manches.
refusal-bad-seed = La graine est hors limites.
refusal-bad-title = Un titre compte de 1 à 60 caractères, dont aucun invisible.
refusal-bad-key = Ce lien ne fonctionne plus, ou il est incomplet.
refusal-bad-invite = Cette invitation ne fonctionne pas. Le lien a-t-il été copié en entier ?
refusal-invite-used = Ce lien a déjà servi, ou a été remplacé.
refusal-malformed-name = Un nom compte de 1 à 24 caractères, dont aucun invisible.
refusal-name-reserved = En anglais, ce nom désigne un ordinateur ou signifie « vous ». Choisissez-en un autre.
refusal-name-taken = Quelqu’un porte déjà ce nom. Choisissez-en un autre.
refusal-name-in-standings = Un ancien membre porte ce nom au classement. Choisissez-en un autre.
refusal-no-free-seat = Toutes les places de ce salon sont prises.
refusal-too-late-to-sit = La partie est terminée. Un ordinateur a joué à cette place.
refusal-unseated = Vous n’avez plus de place à cette table.
refusal-too-many-watchers = La table ne peut pas accueillir plus de spectateurs.
refusal-not-your-turn = Ce n’est pas votre tour.
refusal-computer-playing = Un ordinateur joue à cette place pour le moment.
refusal-illegal-card = Cette carte ne peut pas être jouée maintenant.
refusal-no-hint = Aucun expert n’est disponible pour donner un conseil.
refusal-seat-taken = Cette place n’est pas libre.
refusal-malformed-text = Un message compte de 1 à 280 caractères.
refusal-chat-too-fast = Vous avez envoyé trop de messages en une minute.
refusal-room-idle = Le salon a expiré, car personne n’y a joué depuis trop longtemps.
refusal-carried-on = Le serveur a été restauré, et la partie continue à une autre table.
refusal-not-allowed = Vous ne pouvez pas faire cela maintenant.
refusal-match-begun = Ce n’est possible qu’avant la première donne.
refusal-match-over = La partie est terminée.
refusal-not-host = Seul l’hôte peut faire cela.
refusal-not-organiser = Seul l’organisateur peut faire cela.
refusal-too-soon = C’est trop tôt. Attendez une minute.
refusal-hand-not-ended = On peut analyser une manche une fois qu’elle est terminée.
refusal-table-full = Cette table a atteint sa limite de messages, de liens et de changements.
refusal-too-many-hands = La table a atteint sa limite de manches. Ouvrez-en une nouvelle.
refusal-unknown-club = Ce club n’existe pas.
refusal-unknown-member = Le club n’a pas ce membre.
refusal-unknown-round = Le club n’a pas cette ronde.
refusal-unknown-evening = Le club n’a pas cette soirée.
refusal-unknown-season = Le club n’a pas cette saison.
refusal-removed = Ce membre a été exclu du club.
refusal-nobody-here = Il n’y a personne à placer. Les membres doivent dire qu’ils sont là.
refusal-club-full = Le club a atteint sa limite de membres, de liens, de rondes ou de saisons.
refusal-too-many-open-rounds = Trop de rondes ont encore une table qui doit finir ou expirer.

## The pages' fixed text, by template. It is HTML: keep its tags, and use no straight quotation
## marks or ampersands. CHIP("9D") draws a card.

html-ask-are-you-sure = Confirmez-vous ?
html-attention-notify-me-if = M’avertir si je suis dans un autre onglet
html-attention-this-browser-has = Ce navigateur n’a pas autorisé les notifications de ce site. Autorisez-les dans ses réglages, et réessayez.
html-attention-chime-turn = Sonner quand c’est à moi
html-attention-chime-round = Sonner quand il est temps de jouer
html-club-downloads-download-for-spreadsheet = Télécharger pour un tableur
html-club-downloads-download-as-csv = Télécharger en CSV
html-club-frame-title-club = Pope Joan : un club
html-club-frame-join-club-for = Rejoignez le club pour une soirée de Pope Joan. Le jeu s’apprend en une minute, et se joue sans créer de compte.
html-club-frame-finding-club = Recherche du club…
html-club-history-seasons-and-evenings = Saisons et soirées
html-club-history-roll-of-champions = Palmarès
html-club-history-evenings-of = Soirées : { $season }
html-club-history-no-evening-has = Aucune soirée n’a été jouée cette saison.
html-club-you-are-organiser = Vous organisez ce club
html-club-invite-people = Inviter
html-club-end-evening = Terminer la soirée
html-club-start-season = Ouvrir une saison
html-club-organisers-link = Lien de l’organisateur
html-club-keep-organisers-link = Gardez le lien de l’organisateur, car un navigateur peut oublier le club.
html-club-forgets-club = Ce navigateur ne conserve pas les données du site : il oubliera le club quand vous fermerez l’onglet.
html-club-join-club = S’inscrire au club
html-club-you-join-once = Vous vous inscrivez une fois, et ce navigateur se souvient de vous.
html-club-playing-too = Vous jouez aussi ?
html-club-join-under-your = Inscrivez-vous sous votre nom. L’organisateur n’est pas obligé de jouer.
html-club-who-are-you = Qui êtes-vous ?
html-club-choose-your-name = Choisissez votre nom. Un nouveau membre s’inscrit par le lien du club.
html-club-you-are-watching = Vous regardez
html-club-to-play-ask = Pour jouer, demandez le lien du club à l’organisateur.
html-club-this-link-to = Ce lien d’inscription a été remplacé, ou il est incomplet. Demandez le nouveau à l’organisateur.
html-club-new-link = Un nouveau lien
html-club-organiser-made-this = L’organisateur a créé ce lien pour un membre qui a perdu le sien. Ne l’utilisez que s’il vous est destiné.
html-club-use-this-link = Utiliser ce lien
html-club-it-is-not = Il n’est pas à moi
html-club-join = S’inscrire
html-club-welcome = Bienvenue,
html-club-private-link = Lien privé
html-club-more = Plus
html-club-forgets-you = Ce navigateur ne conserve pas les données du site : il vous oubliera quand vous fermerez l’onglet. Gardez votre lien privé.
html-club-put-it-in = Envoyez-le dans la discussion du groupe, ou faites-le scanner. Chacun s’inscrit une fois, et revient par le même lien.
html-club-this-browser-does = Ce navigateur n’a pas le lien. Il se trouve sur l’appareil qui l’a créé ; vous pouvez aussi le remplacer.
html-club-replace-link-to = Remplacer le lien d’inscription
html-club-on-television = Sur une télévision
html-club-show-scoreboard = Afficher le tableau
html-club-link-for-television = Lien pour une télévision
html-club-round = Ronde
html-club-how-standings-are = Pourquoi le classement est équitable
html-club-tables-of-any = Des tables de toute taille
html-club-each-match-scores = Chaque partie est notée selon la part des adversaires que vous devancez : 100 pour le premier, 0 pour le dernier. Un adversaire à égalité compte pour moitié. La base est donc de 50, que l’on joue à trois ou à huit.
html-club-missed-rounds = Les rondes manquées
html-club-your-rating-is = Votre <em>cote</em> est la moyenne de vos notes et de deux notes fictives de 50. Une ronde manquée ne coûte rien, et une seule partie chanceuse ne vous met pas en tête.
html-club-dealing-costs-counters = Donner coûte des jetons : à une table, chacun donne donc le même nombre de fois.
html-club-counters = Jetons
html-club-all-that-you = Tout ce que vous avez gagné ou perdu. Ce total départage les cotes égales.
html-club-gave-away = Gâchés
html-club-counters-that-your = Les jetons que vos entames vous ont coûtés, en moyenne, par rapport au choix de l’ordinateur expert. Moins il y en a, mieux c’est. Ce chiffre arrive juste après chaque partie, et ne change pas votre rang.
html-club-every-hand-counts = Chaque manche compte
html-club-standings-move-as = Le classement bouge à la fin de chaque manche : quitter une mauvaise partie ne l’efface donc pas. Une partie compte pour vous si vous prenez place à temps pour sa deuxième manche. Une manche qu’un ordinateur joue pour vous ne compte que si elle est perdante. Personne ne peut modifier un résultat, pas même l’organisateur.
html-club-anyone-can-check = Tout le monde peut vérifier
html-club-give-this-pages = Donnez l’adresse de cette page à <code>popejoan verify</code>. La commande recalcule le classement à partir du journal signé de chaque table, et signale toute différence.
html-club-past-evenings-and = Soirées passées et palmarès
html-club-your-results = Vos résultats
html-club-scoreboard-for-television = Tableau pour une télévision
html-club-members = Membres
html-club-find-member = Chercher un membre
html-club-what-organiser-has = Ce qu’a fait l’organisateur
html-club-this-closes-and = Cela clôt la saison actuelle ({ $season }), ainsi que la soirée en cours s’il y en a une. La première place du classement remporte le titre. C’est définitif.
html-club-new-seasons-name = Nom de la nouvelle saison
html-club-confirm-season = Ouvrir la saison
html-club-replace-television = Remplacer le lien de la télévision
html-common-cancel = Annuler
html-common-club-needs-javascript = Un club a besoin de JavaScript.
html-common-home = Accueil
html-common-standings = Classement
html-common-your-name = Votre nom
html-common-one-link-for = Un seul lien pour tous
html-common-replace = Remplacer
html-common-tables = Tables
html-common-deal = La donne
html-common-close = Fermer
html-common-is-shuffle-fair = Le mélange est-il honnête ?
html-common-play-computers = Défier l’ordinateur
html-common-quick-play = Jeu rapide
html-common-try-again = Réessayer
html-common-start-club = Créer un club
html-common-game-needs-javascript = Le jeu a besoin de JavaScript.
html-common-this-hand = Cette manche
html-common-this-hand-so = Cette manche jusqu’ici
html-common-check-it-yourself = Vérifier soi-même
html-common-review = Analyse
html-common-replay = Revoir
html-felt-scores = Scores
html-felt-table = La table
html-felt-seats = Places
html-felt-run = La suite
html-felt-settlement = Décompte
html-felt-score-sheet = Feuille de scores
html-home-play-pope-joan = Jouez à Pope Joan, le jeu de cartes des familles victoriennes, entre amis ou contre des ordinateurs. Gratuit, et sans compte.
html-home-round-game-for = Un jeu de trois à huit joueurs
html-home-card-game-of = Le jeu de cartes des salons victoriens. Continuez la suite, raflez les jetons et finissez vos cartes en premier. Le jeu s’apprend en une minute, et se joue sans créer de compte.
html-home-open-link = Ouvrir un lien
html-home-link = Lien
html-home-paste-invitation-here = Collez une invitation ici. Pour récupérer une place prise dans votre navigateur, allez y chercher son lien privé, et collez-le ici.
html-home-open = Ouvrir
html-home-your-rooms = Vos salons
html-home-your-clubs = Vos clubs
html-home-play-with-friends = Jouer entre amis
html-home-seats = Places
html-home-of-which-computers = Dont ordinateurs
html-home-length = Durée
html-home-ten-hands-or = 10 manches/{ $winning_score } jetons
html-home-everyone-deals-once = Chacun donne 1 fois
html-home-everyone-deals-twice = Chacun donne 2 fois
html-home-everyone-deals-three = Chacun donne 3 fois
html-home-title-if-you = Titre (facultatif)
html-home-sunday-cards = Les cartes du dimanche
html-home-cards-with-no = Les cartes forcées se jouent toutes seules : une partie est bien plus courte.
html-home-forgets-rooms = <b>Ce navigateur ne conserve pas les données du site.</b> Vous pouvez jouer, mais il ne retiendra ni vos salons ni vos réglages : gardez votre lien privé.
html-home-make-room = Créer un salon
html-home-games = Les jeux
html-home-run-club = Animer un club
html-home-more-than-eight = Plus de huit personnes, ou plus d’une soirée ? Un seul lien répartit tout le monde entre les tables, et tient le classement.
html-home-played-for-counters = On joue pour des jetons : pas d’argent, pas de publicité.
html-home-replay-saved-match = Revoir une partie enregistrée
html-loopback-other-devices-cannot = Les autres appareils ne peuvent pas ouvrir ces liens, car le serveur n’écoute que sur cet ordinateur. Pour l’ouvrir au reste de votre réseau, lancez-le avec <code>--host 0.0.0.0</code>. Si vous avez un tunnel, ouvrez ce site à l’adresse du tunnel.
html-new-club-title-start-club = Pope Joan : créer un club
html-new-club-many-tables-many = Plusieurs tables, plusieurs soirées et un seul classement, par un seul lien. Gratuit, et sans compte.
html-new-club-many-tables-one = Plusieurs tables, un seul classement
html-new-club-clubs-name = Nom du club
html-new-club-thursday-club = Le club du jeudi
html-new-club-players-at-table = Joueurs par table
html-new-club-about = Env. { $count }
html-new-club-everyone-deals = Chacun donne
html-new-club-once = Une fois
html-new-club-twice = Deux fois
html-new-club-three-times = Trois fois
html-new-club-cards-with-no = Les cartes forcées se jouent toutes seules : une ronde est bien plus courte.
html-new-club-start-club = Créer le club
html-new-club-how-evening-goes = Comment se passe une soirée
html-new-club-people-join-once = <b>Chacun s’inscrit une fois,</b> par votre lien ou son code QR. Personne n’a besoin de compte.
html-new-club-you-start-round = <b>Vous lancez une ronde.</b> Les présents sont répartis entre les tables, si possible avec de nouveaux adversaires, et chacun rejoint sa place d’un geste.
html-new-club-standings-keep-themselves = <b>Le classement se tient tout seul,</b> celui de la soirée comme le général. Affichez-le sur une télévision, ou téléchargez-le.
html-new-club-you-need-not = Rien ne vous oblige à jouer. Vous ne voyez les cartes de personne, et ne pouvez modifier aucun résultat.
html-not-found-title-no-such = Pope Joan : page introuvable
html-not-found-there-is-no = Il n’y a pas de page ici
html-not-found-address-may-be = L’adresse est peut-être mal tapée, ou le lien incomplet.
html-page-round-board-with = Un plateau rond, avec huit cases de jetons
html-page-how-to-play = Règles du jeu
html-page-high-contrast = Contraste élevé
html-page-contrast = Contraste
html-page-language = Langue
html-password-this-site-has = Ce site a un mot de passe
html-password-password = Mot de passe
html-password-ask-whoever-runs = Demandez-le à la personne qui le gère. Ce navigateur ne le demandera qu’une fois, et vos invités n’en auront pas besoin.
html-password-continue = Continuer
html-play-rules = Règles
html-play-what-has-just = Ce qui vient de se passer
html-play-your-hand = Votre main
html-play-this-table = Cette table
html-play-this-hands-seed = Graine de cette manche :
html-play-share = Partager
html-play-automatic-turns = Tours automatiques
html-play-next-deal = Donne suivante
html-play-another-table = Une autre table
html-play-quick-play-cards = Jeu rapide : les cartes forcées se jouent seules
html-play-players = Joueurs
html-play-seed = Graine
html-play-any = au hasard
html-play-new-table = Nouvelle table
html-play-preferences = Préférences
html-play-teach-me-rules = M’apprendre les règles en jouant
html-play-arrows-choose-card = Les flèches choisissent une carte ; Entrée la joue.
html-play-announcements = Annonces
html-rename-correct-name = Corriger le nom
html-rename-new-name = Nouveau nom
html-rename-save = Enregistrer
html-replay-title-replay = Pope Joan : relecture
html-replay-match-card-by = Une partie, carte par carte.
html-replay-fetching-log = Chargement du journal…
html-replay-replay-needs-javascript = La relecture a besoin de JavaScript.
html-replay-open-saved-log = Ouvrir un journal enregistré
html-replay-step-back = Reculer d’un pas
html-replay-play = Lire
html-replay-step-forward = Avancer d’un pas
html-replay-moment = Moment
html-replay-hand = Manche
html-replay-view = Vue
html-replay-link-to-this = Lien vers ce moment
html-replay-link = Lien
html-replay-this-seats-hand = La main de cette place
html-replay-scores-by-hand = Scores par manche
html-replay-is-it-sound = Est-ce conforme ?
html-replay-who-vouches-for = Qui s’en porte garant
html-replay-this-browsers-check = Vérification des donnes par ce navigateur
html-replay-servers-check-of = Vérification des règles par le serveur
html-replay-download = Télécharger
html-review-title-review = Pope Joan : analyse
html-review-who-played-well = Qui a bien joué, et qui a eu de la chance.
html-review-fetching-hands = Chargement des manches…
html-review-review-needs-javascript = L’analyse a besoin de JavaScript.
html-review-who-played-well-and = Qui a bien joué, et qui a eu de la chance
html-review-honours = Distinctions
html-review-luck-against-skill = Chance et talent
html-review-where-counters-came = D’où viennent les jetons
html-review-whose-leads = Entames de
html-review-how-is-this = Comment est-ce jugé ?
html-review-at-each-lead = À chaque entame qui laisse un choix, l’ordinateur expert ne voit que ce que le joueur voyait alors. Il imagine les autres cartes un grand nombre de fois, et joue chaque entame jusqu’au bout dans chaque cas. Rien n’est donc jugé à cartes ouvertes.
html-review-lead-gives-away = Une entame <em>coûte</em> la différence entre la valeur de la meilleure et la sienne : ce sont les jetons gâchés. Quand les deux sont trop proches pour être départagées, c’est un choix serré, et non une erreur.
html-review-choices-is-how = Le chiffre <em>Choix</em> dit combien de jetons un joueur a gâchés de moins que le joueur moyen de la table, sur autant d’entames. Le chiffre <em>Donne</em> est une part égale de ce qu’ont versé les cases, moins ce que le joueur a payé pour les garnir : les jetons restés sur le plateau comptent donc ici. La <em>Chance</em> est le reste : les cartes, et ce que les autres ont fait des leurs. La somme des trois donne le résultat.
html-review-player-is-said = On ne dit qu’un joueur a le mieux joué que s’il a eu au moins cinq choix, et a gâché nettement moins de jetons par choix que tous les autres.
html-review-hands = Manches
html-review-share-this-review = Partager cette analyse
html-review-hand = La main
html-rules-how-to-play = Comment jouer à Pope Joan
html-rules-rules-of-pope = Les règles de Pope Joan, avec une manche pas à pas.
html-rules-play = Jouer
html-rules-rules-of = Les règles de
html-rules-cards-go-down = Les cartes se posent en suites, chacune juste au-dessus de la précédente, dans la même couleur. Certaines gagnent les jetons d’une case quand on les joue, et le premier joueur à finir ses cartes est payé par tous les autres. Votre seul choix est la couleur de l’entame, et la table vous montre ce que vous pouvez jouer.
html-rules-board = Le plateau
html-rules-three-to-eight = On joue de trois à huit, chacun avec { $starting_score } jetons au départ. Les jetons ne sont qu’un score, qui peut descendre sous zéro. Avant chaque manche, le donneur <em>garnit le plateau</em> de 15 jetons :
html-rules-pot = Case
html-rules-gets = Mise
html-rules-won-by-playing = Se gagne en jouant
html-rules-pope = Papesse
html-rules-who-is-pope = le { CHIP("9D") }, la papesse Jeanne en personne
html-rules-matrimony = Mariage
html-rules-reward-queen-then = la dame puis le roi de la couleur payante
html-rules-intrigue = Intrigue
html-rules-reward-jack-then = le valet puis la dame de la couleur payante
html-rules-ace-king-queen = As, Roi, Dame, Valet
html-rules-one-each = 1 par case
html-rules-that-card-of = cette carte dans la couleur payante
html-rules-first-out = Sortie
html-rules-your-last-card = sa dernière carte avant les autres
html-rules-matrimony-and-intrigue = Mariage et Intrigue exigent qu’un même joueur pose les deux cartes, l’une juste après l’autre. Une case que personne ne gagne garde ses jetons et reçoit en plus la mise suivante : la cagnotte grossit donc.
html-rules-is-taken-out = On retire le { CHIP("8D") }, ce qui laisse 51 cartes. L’as est la plus basse. Toutes sont distribuées, une par une, aux joueurs et à un <em>mort</em>, une main que personne ne voit. Certains joueurs peuvent avoir une carte de plus que les autres.
html-rules-last-card-is = La dernière carte, la <em>retourne</em>, est montrée à tous, et reste au joueur qui l’a reçue. Sa couleur est la <em>couleur payante</em>. Si c’est la Papesse, un as, un roi, une dame ou un valet, le donneur prend aussitôt cette case.
html-rules-hand-walked-through = Une manche, pas à pas
html-rules-north-east-and = Nord, Est et Ouest jouent. Ouest a donné et retourné le { CHIP("6H") } : cœur paie. Nord, placé après le donneur, entame.
html-rules-lead-is-your = <b>On entame de sa plus petite carte dans une couleur au choix.</b> Avec cette main, Nord peut entamer du { CHIP("4C") }, du { CHIP("7D") } ou du { CHIP("TH") }.
html-rules-norths-hand = La main de Nord
html-rules-whoever-holds-next = <b>Le joueur qui a la carte juste au-dessus doit la jouer,</b> quelle que soit sa place. Nord entame du quatre, Ouest a le cinq, et Nord le six. Personne n’a le sept : il est au mort. C’est un <em>arrêt</em>.
html-rules-first-run = La première suite
html-rules-last-to-play = <b>Le dernier à avoir joué entame de nouveau.</b> Nord entame du { CHIP("7D") }, qui arrête toujours la suite, puisqu’il n’y a pas de huit.
html-rules-second-run = La deuxième suite
html-rules-pay-cards-win = <b>Les cartes payantes gagnent les cases.</b> Nord entame à cœur et prend la case Valet, puis la case Dame, et la case Intrigue pour avoir joué les deux cartes.
html-rules-third-run = La troisième suite
html-rules-last-card-ends = <b>Dès qu’un joueur pose sa dernière carte, la manche est finie :</b> Est ne jouera donc jamais son roi. Nord prend la case Sortie, et les autres lui paient un jeton par carte qui leur reste. Celui qui a encore la Papesse en main ne paie rien.
html-rules-run-stops-at = Une suite s’arrête à un roi, au { CHIP("7D") }, ou quand la carte suivante est hors jeu : au mort, ou déjà jouée.
html-rules-match = La partie
html-rules-deal-moves-on = La donne avance d’une place à chaque manche. Dans un salon, la partie se termine d’ordinaire après la manche qui porte quelqu’un à { $winning_score } ou plus, ou après la dixième. Le meilleur score gagne. Dix manches ne répartissent pas équitablement le coût de la donne : c’est pourquoi le premier donneur est tiré au sort.
html-rules-room-can-be = On peut aussi créer un salon où <em>chacun donne</em> une, deux ou trois fois, et où la partie ne s’arrête pas à { $winning_score }. C’est plus juste. Garnir le plateau coûte 15 jetons au donneur, et sur dix manches à quatre, deux joueurs paient trois fois, les autres deux fois seulement. Quand la donne fait des tours complets, chacun paie autant et a la première entame le même nombre de fois. Les clubs jouent toujours ainsi.
html-rules-with-quick-play = En <em>jeu rapide</em>, la table joue toutes les cartes forcées, et vous ne choisissez que vos entames. Le jeu est le même, en bien plus court.
html-rules-computer-table-has = Une table d’ordinateurs n’a pas de fin. Ses donnes viennent d’une <em>graine</em>, un nombre qui donne toujours les mêmes cartes, et chaque donne prend la graine suivante.
html-rules-hoyles-pope-joan = Pope Joan selon Hoyle
html-rules-rules-above-are = Les règles ci-dessus sont les règles modernes, d’après David Parlett. Au dix-neuvième siècle, on jouait un peu autrement :
html-rules-hands-are-equal = Tous reçoivent le même nombre de cartes. La carte suivante est retournée et reste hors jeu : la suite s’arrête donc à la carte qui la précède dans sa couleur. Le reste forme le <em>talon</em>, que seul le donneur peut regarder.
html-rules-you-may-lead = On peut entamer de n’importe quelle carte.
html-rules-matrimony-and-intrigue-go = Mariage et Intrigue vont au joueur qui pose les deux cartes, à n’importe quel moment de la manche.
html-rules-dealer-who-turns = Le donneur qui retourne la Papesse prend les cases Papesse et Sortie, et un jeton par carte distribuée aux autres. La manche n’est pas jouée.
html-rules-if-you-choose = Si vous le voulez, tout le monde aide à garnir le plateau : 2 jetons chacun, et le reste pour le donneur.
html-rules-plainer-game-that = Un jeu plus simple, issu de Pope Joan. Le paquet est complet et l’as est la plus haute carte : une suite continue donc après le roi. Il n’y a ni retourne, ni Papesse, ni case Sortie. Quatre cartes paient toujours : { CHIP("AH") }, { CHIP("KC") }, { CHIP("QD") } et { CHIP("JS") }. Chacun mise un jeton sur chacune, et le donneur deux.
html-rules-three-compared = Les trois jeux comparés
html-rules-hoyles = Hoyle
html-rules-pack = Cartes
html-rules-ace-low = 51, as bas
html-rules-ace-high = 52, as haut
html-rules-pots = Cases
html-rules-eight = huit
html-rules-four = quatre
html-rules-paid-by = Qui mise
html-rules-dealer = le donneur
html-rules-dealer-or-all = le donneur, ou tous
html-rules-all = tous
html-rules-turn-up = Retourne
html-rules-in-hand = dans une main
html-rules-out-of-play = hors jeu
html-rules-none = aucune
html-rules-undealt = Reste
html-rules-unseen = caché
html-rules-dealer-sees = vu du donneur
html-rules-lead = Entame
html-rules-lowest-of-suit = plus petite d’une couleur
html-rules-any-card = libre
html-rules-pairs = Mariage, Intrigue
html-rules-two-plays-in = coup sur coup
html-rules-at-any-time = à tout moment
html-rules-house-rules = Règles de la maison
html-rules-where-books-are = Là où les livres se taisent ou se contredisent, nous avons choisi :
html-rules-spare-hand-gets = Le mort reçoit sa carte après le donneur, à chaque tour.
html-rules-in-hoyles-game = Dans le jeu de Hoyle, de trois à huit joueurs reçoivent 14, 11, 9, 7, 6 ou 5 cartes chacun, les deux cartes de Mariage ou d’Intrigue comptent dans n’importe quel ordre, et la mise se partage comme ci-dessus.
html-rules-in-newmarket-new = Au Newmarket, une nouvelle entame peut rester dans la même couleur.
html-rules-tie-for-match = En cas d’égalité, la victoire est partagée.
html-rules-in-room-next = Dans un salon, la manche suivante est distribuée quand tout le monde l’a demandée, ou au bout de 45 secondes. Un salon expire quand personne n’y a joué pendant { $room_hours } heures.
html-rules-at-computer-table = À une table d’ordinateurs, la graine désigne aussi le donneur. La table est supprimée une demi-heure après votre départ.
html-rules-before-anyone-sits = Avant que quiconque prenne place dans un salon, le serveur publie une empreinte des secrets qui serviront au mélange. Le navigateur de chaque joueur ajoute ensuite son propre nombre au hasard : ni le serveur ni aucun joueur ne peuvent donc choisir les donnes. Le secret de chaque manche est publié à la fin de celle-ci, et votre navigateur vérifie alors qu’il donne bien les cartes que vous avez reçues. Le décompte affiche une coche si c’est le cas, et un avertissement sinon. À la table, <i>Le mélange est-il honnête ?</i> propose une vérification à lancer sans ce site.
html-rules-north = Nord
html-rules-west = Ouest
html-share-link = Lien
html-share-address = Le lien
html-table-take-your-seat = Prenez place pour une partie de Pope Joan. Le jeu s’apprend en une minute, et se joue sans créer de compte.
html-table-finding-table = Recherche de la table…
html-table-sit-down = Prendre place
html-table-new-to-game = Vous découvrez le jeu ?
html-table-someone-leads-card = Un joueur entame. Celui qui a la carte juste au-dessus, dans la même couleur, la joue, et ainsi de suite.
html-table-when-nobody-can = Quand personne ne peut continuer, la suite s’arrête, et le dernier à avoir joué entame de nouveau.
html-table-marked-cards-win = Les cartes indiquées sur le plateau y gagnent des jetons. Le premier à finir ses cartes est payé par les autres.
html-table-most-counters-after = Le gagnant est celui qui a le plus de jetons après dix manches, ou le premier à en avoir { $winning_score }.
html-table-this-is-quick = C’est le jeu rapide : les cartes forcées se jouent toutes seules.
html-table-at-table = À la table
html-table-waiting = En attente
html-table-put-it-in = Envoyez-le dans la discussion du groupe : chaque personne prend la prochaine place libre.
html-table-replace-link-for = Remplacer le lien du groupe
html-table-seats = Places
html-table-or-send-each = Ou envoyez à chaque personne le lien de sa propre place.
html-table-table-talk = Discussion
html-table-your-message = Votre message
html-table-send = Envoyer
html-table-only-players-see = Seuls les joueurs voient cette discussion, ainsi que la personne qui gère ce site.
html-table-room = Le salon
html-television-pause = Pause
html-television-full-screen = Plein écran
html-television-this-evening = Ce soir
html-television-each-match-scores = Chaque partie est notée de 0 (dernier) à 100 (premier). Votre cote est la moyenne de vos notes et de deux notes fictives de 50.
html-television-all-time = Général
html-television-scan-to-join = Scannez pour vous inscrire
html-television-already-member-scan = Déjà membre ? Scannez, puis appuyez sur <em>Je suis là</em>.
