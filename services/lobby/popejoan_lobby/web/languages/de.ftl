### German. Model-translated from en-GB.ftl, and not checked by a native speaker.
###
### The reader is "du". Courts are König, Dame and Bube: K, D, B. A card takes no article.
###
### board: Brett             dress: bestücken          pot: Topf              counter: Chip
### hand (a deal): Runde     hand (cards): Blatt       match: Partie          round: Durchgang
### run: Reihe               stop: Stopp               lead: Ausspiel         go out: fertig werden
### dealer: Geber            turn-up: aufgedeckte Karte                       reward suit: Gewinnfarbe
### spare hand: Blinde       stock: Talon              Pope: Päpstin          First out: Schluss
### room: Raum               seat: Platz               host: Gastgeber        organiser: Clubleitung
### seed: Startzahl          shuffle: Mischen          log: Protokoll         replay: Rückblick
### review: Analyse          settlement: Abrechnung    standings: Rangliste   rating: Wertung
### give away: verschenken   nonce: Zufallszahl        commitment: Festlegung
### secret: Geheimzahl       dressing: Einsatz         forced card: Pflichtkarte

## This language's own name, for the switch.

language-name = Deutsch

## Cards. A sentence names one as CARD($card), which is card-name. If the language needs other
## forms, such as one with an article, give card-name attributes and write CARD($card, form: "the").
## Any other $card is short, as in Q♥, and is drawn as a small card.

card-rank =
    { $rank ->
        [ace] Ass
        [two] Zwei
        [three] Drei
        [four] Vier
        [five] Fünf
        [six] Sechs
        [seven] Sieben
        [eight] Acht
        [nine] Neun
        [ten] Zehn
        [jack] Bube
        [queen] Dame
       *[king] König
    }
card-suit =
    { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }
card-name = { card-suit }-{ card-rank }
card-letter =
    { $rank ->
        [ace] A
        [jack] B
        [queen] D
       *[king] K
    }

## The pots. Each name must fit its compartment of the board, in about nine letters.

pot-name =
    { $pot ->
        [pope] Päpstin
        [matrimony] Hochzeit
        [intrigue] Intrige
        [ace] Ass
        [king] König
        [queen] Dame
        [jack] Bube
        [first_out] Schluss
       *[other] { $pot }
    }

## The games and their options.

game-label = Spiel
game-title =
    { $game ->
        [pope-joan-hoyle] Pope Joan nach Hoyle
        [newmarket] Newmarket
       *[pope-joan] Pope Joan
    }
game-summary =
    { $game ->
        [pope-joan-hoyle] Die alten Regeln: Jede Karte darf ausgespielt werden, der Geber sieht den Talon, und wer die Päpstin aufdeckt, gewinnt die Runde.
        [newmarket] Einfacher: Alle 52 Karten spielen mit, das Ass ist hoch, und die vier Gewinnkarten wechseln nie.
       *[pope-joan] Die modernen Regeln: Ausgespielt wird deine niedrigste Karte einer Farbe, und es geht um acht Töpfe.
    }
game-option =
    { $option ->
        [dressing] Einsatz
       *[other] { $option }
    }
game-option-choice =
    { $value ->
        [dealer] Der Geber zahlt alles
        [shared] Alle zahlen einen Teil
       *[other] { $value }
    }

## The computers' levels. A host's own level keeps its name.

level-name =
    { $level ->
        [easy] leicht
        [standard] normal
        [expert] Experte
       *[other] { $level }
    }
level-note =
    { $level ->
        [easy] Für Kinder und erste Partien.
        [standard] Entscheidet nach dem eigenen Blatt und den Töpfen.
        [expert] Merkt sich auch, was alle gesehen haben: die gespielten Karten, die Stopps und die Ausspiele.
       *[other] Eine eigene Stufe dieser Website.
    }

## What stands in place of a person's name.

name-you = Du
name-computer = Computer { $number }
name-computer-short = Comp
name-anonymous = Anonym { $number }
name-player = Spieler
name-seat = Platz { $number }
name-quoted = „{ $name }“

## Small words after a name.

status-you = du
status-here = da
status-away = nicht da
status-awaited = fehlt noch
status-never-came = nie gekommen
status-has-left = ausgetreten
status-a-bot = ein Bot
status-new-link = neuer Link
status-host = Gastgeber
status-lent = verliehen
status-muted = stumm

## Words that several pages share.

common-unreachable = Der Server ist nicht erreichbar. Versuche es gleich noch einmal.
common-language-needs-cookies = Erlaube Cookies für diese Website, um die Sprache zu ändern.
common-copy = Kopieren
common-qr-code = QR-Code
common-share = Teilen
common-copied = Link kopiert.
common-failed = Das hat nicht geklappt
common-try-again = Erneut versuchen
common-more = Mehr
common-remove = Entfernen
common-pause = Pause
common-place = Rang
common-private-link = Dein privater Link
common-someone-else = Jemand anderes
common-i-am = Ich bin { $name }
common-hand = Runde { $hand }
common-hand-of = Runde { $hand } von { $hands }
common-of = { $part } von { $all }
common-won-by = Sieg: { $names }
common-new-link-for = Neuer Link für { $name }
common-action-on = { $label }: { $target }
common-fixed-finish =
    { $hands ->
        [one] Wer nach { $hands } Runde die meisten Chips hat, gewinnt.
       *[other] Wer nach { $hands } Runden die meisten Chips hat, gewinnt.
    }
common-short-lived = Dieser Link verfällt { $duration } nach dem Schließen der Spielseite. Um die Runden zu behalten, lade sie im Rückblick herunter.
common-refused = Der Server hat das abgelehnt ({ $reason }). Lade die Seite neu und versuche es noch einmal.

## The home page.

home-not-a-link = Das ist kein Link zu einem Tisch oder Club.
home-try-game = Testen
home-no-computers = Keine
home-unknown-room = Ein Raum
home-rematch = Revanche:
home-choice-forget = Diesen Raum vergessen
    .outcome = Dieser Browser vergisst deinen Platz. Ohne deinen privaten Link kannst du dann weder den Chat lesen noch bei der Revanche mitspielen.
home-try-named-game = { $game } testen
home-guests =
    { $guests ->
        [0] Nur du und die Computer.
        [one] Du und { $guests } Person, die du per Link einlädst.
       *[other] Du und { $guests } Personen, die du per Link einlädst.
    }
home-length-note =
    { $hands ->
        [0] Nicht immer kommen alle gleich oft ans Geben.
       *[other] { $hands } Runden, und alle geben gleich oft.
    }
home-room-for = Ein Raum für { $seats }
home-room-with = Mit { $names }
home-expired = Abgelaufen
home-seat = Platz { $number }
home-rematch-called = Eine Revanche wurde gefordert.
home-hand-over = Runde { $hand } ist vorbei
home-turn =
    { $you ->
        [yes] Runde { $hand }: Du bist dran
       *[no] Runde { $hand }: { $name } ist dran
    }
home-expires-in = Läuft in { $duration } ab

## From a link to a seat. The three greetings stand above the game's title.

joining-go-to-seat = Zu deinem Platz
joining-watch-instead = Zuschauen
joining-sit-again = Wieder Platz nehmen
joining-who-is-playing = Wer spielt?
joining-several-seats = Mit diesem Browser hat schon jemand an diesem Tisch Platz genommen.
joining-already-seated = Dieser Browser hat hier schon einen Platz.
joining-latecomer = Die Partie hat begonnen, und ein Computer spielt auf deinem Platz. Du übernimmst ab der nächsten Runde.
joining-room-ready = Dein Raum ist bereit für
joining-invited = Du bist eingeladen zu
joining-welcome-back = { $name }, willkommen zurück bei
joining-invite-used = Dieser Link wurde schon benutzt
    .outcome = Jemand hat damit Platz genommen, oder ein neuerer Link hat ihn ersetzt. { joining-full.outcome }
joining-bad-invite = Dieser Link führt zu keinem Platz
    .outcome = Vielleicht fehlt ein Teil. Lass ihn dir noch einmal schicken.
joining-bad-key = Dieser Link gilt nicht mehr
    .outcome = Der Platz hat einen neuen Link, oder dieser ist unvollständig. Bitte jemanden am Tisch um einen neuen.
joining-unseated = Zu diesem Link gehört kein Platz mehr
    .outcome = Der Platz wurde aufgegeben oder ging an jemand anderen oder an einen Computer. Wenn du mitspielen möchtest, bitte den Gastgeber um einen Link.
joining-crowded = Am Tisch ist es voll
    .outcome = Es ist kein Platz für weitere Zuschauer. Versuche es später noch einmal.
joining-full = Alle Plätze sind besetzt
    .outcome = Wenn es dein Platz ist, öffne deinen privaten Link, geh zurück zu dem Browser, mit dem du Platz genommen hast, oder bitte jemanden am Tisch um einen neuen Link.
joining-expired = Dieser Raum ist abgelaufen
    .outcome = Ein Raum schließt, wenn { $duration } lang niemand darin gespielt hat.
joining-lost-left = Du hast den Tisch verlassen
    .outcome = Dein Platz ist frei für jemand anderen.
joining-lost-removed = Der Gastgeber hat dich entfernt
    .outcome = Wenn das ein Versehen war, bitte den Gastgeber um einen Link.
joining-lost-expelled = Du bist nicht mehr im Club
    .outcome = Ein Computer spielt auf deinem Platz. Du kannst weiter zuschauen.
joining-lost-relinked = Dieser Link gilt nicht mehr
    .outcome = Dein Platz hat einen neuen Link. Wenn du weiterspielen möchtest, lass ihn dir schicken.
joining-lost-reclaimed = Der Platz wurde zurückgeholt
    .outcome = Er war dir geliehen und gehört wieder zu seinem alten Link. Wenn das deiner ist, spiele dort weiter.

## The waiting room.

waiting-title =
    { $kind ->
        [continued]
            { $count ->
                [one] Fortsetzung: Es fehlt noch { $count } Person
               *[other] Fortsetzung: Es fehlen noch { $count } Personen
            }
        [rematch]
            { $count ->
                [one] Revanche: Es fehlt noch { $count } Person
               *[other] Revanche: Es fehlen noch { $count } Personen
            }
       *[new]
            { $count ->
                [one] Es fehlt noch { $count } Person
               *[other] Es fehlen noch { $count } Personen
            }
    }
waiting-expired = Dieser Raum ist abgelaufen
waiting-nobody-came = { $duration } lang ist niemand gekommen.
waiting-deal = Die Karten werden gegeben, sobald alle Plätze besetzt sind.
waiting-old-links = Die anderen müssen nur ihre alten Links öffnen.
waiting-if-late =
    { $you ->
        [yes] Verspätet sich jemand, kannst du den Platz so lange einem Computer geben.
       *[no] Verspätet sich jemand, kann { $name } den Platz so lange einem Computer geben.
    }
waiting-in-club = Computer übernehmen alle Plätze, die nach drei Minuten noch frei sind.
waiting-quick-play = Dies ist ein Schnellspiel: Pflichtkarten werden automatisch gelegt.

## A room's people and links. A choice is a button, and its .outcome says what will happen.

people-fill-level = Falls du einen Platz einem Computer gibst
people-fill = Computer
people-link = Link
people-new-link = Neuer Link
people-group-link = Link für die Gruppe
people-latecomer-link = Link für Nachzügler
people-latecomer-link-note = Wer damit Platz nimmt, löst ab der nächsten Runde einen Computer ab.
people-seat-link-note = Er gilt für eine Person.
people-private-link-note = Bewahre ihn auf, denn ein Browser kann deinen Platz vergessen. Er zeigt deine Karten auf jedem Gerät, also schicke ihn nur dir selbst.
people-watch-link-button = Zuschauer-Link
people-watch-link = Link zum Zuschauen
people-watch-link-note = Er zeigt das Spiel, aber niemandes Blatt.
people-show-notices = Ausgeblendete Hinweise zeigen
people-sending = wird gesendet…
people-watching = Du schaust zu. Zum Mitspielen öffne deinen privaten Link oder bitte um eine Einladung.
people-stood-in = Ein Computer spielt für dich.
people-take-back = Wieder selbst spielen
people-in-from-next-hand = Du spielst ab der nächsten Runde. Diese spielt ein Computer zu Ende.
people-stand-in = Computer einspringen lassen
people-group-link-void = Die Gruppe braucht einen neuen Link.
people-new-group-link = Link holen
people-talk-has-moved = Der Chat geht in der Revanche weiter.
people-save-link = Sichere dir den Link zu deinem Platz.
people-not-remembered = Dieser Browser speichert keine Websitedaten und vergisst deinen Platz, wenn du den Tab schließt.
people-get-link = Mein Link
people-restored = Der Server wurde aus einer Sicherung wiederhergestellt. Die laufende Runde wird neu gegeben, und Änderungen seit der Sicherung, etwa ein neuer Link, gelten nicht mehr.
people-choice-leave = Den Tisch verlassen
    .outcome = Dein Platz wird frei und kann an jemand anderen gehen.
people-choice-give-back = Den Tisch verlassen
    .outcome = Der Platz gehört wieder zu seinem alten Link.
people-choice-rename = Meinen Namen ändern
    .outcome = Bis zum ersten Geben kannst du deinen Namen korrigieren.
people-choice-mute = Stummschalten
    .outcome = Blendet die Nachrichten dieser Person in diesem Browser aus. Niemand erfährt davon.
people-choice-unmute = Nicht mehr stummschalten
    .outcome = Zeigt die Nachrichten dieser Person wieder.
people-choice-free = Platz freigeben
    .outcome = Die Person verliert den Platz, und jemand anderes kann ihn nehmen. Der Link der Gruppe verfällt, und du bekommst einen neuen.
people-choice-oust = Entfernen
    .outcome = Ein Computer übernimmt den Platz. Der Link der Gruppe verfällt, ebenso jeder Link, mit dem diese Person einen Platz verliehen hat.
people-choice-remove-borrower = Entfernen
    .outcome = Der Platz gehört wieder zu dem Link, von dem er geliehen war. Der Link der Gruppe verfällt.
people-choice-replace-group-link = Link ersetzen
    .outcome = Alle verschickten Links für die Gruppe verfallen. Wer schon sitzt, behält den Platz.
people-link-for = Link für { $name }
people-link-for-seat = Link für Platz { $number }
people-link-takes-over = Wer mit dem Link Platz nimmt, löst ab der nächsten Runde diesen Computer ab.
people-link-if-lost = Für den Fall, dass { $name } den Link oder das Handy verloren hat.
people-link-voids-others = Jeder andere Link zu diesem Platz verfällt.
people-link-only-lends = Der Platz wird nur verliehen: Der alte Link gilt weiter, und wer ihn öffnet, holt den Platz zurück.
people-link-computer-plays = Ein Computer springt ein. Sobald die Person wieder sitzt, spielt sie ab der nächsten Runde selbst.
people-make-link = Link erstellen
people-lend-seat = Platz verleihen
people-new-link-note =
    { $lent ->
        [yes] Schicke ihn der Person. Der Platz ist damit nur verliehen: Ihr alter Link kann ihn zurückholen.
       *[no] Schicke ihn der Person. Der alte Link gilt nicht mehr.
    }
people-fill-seat = Computer übernimmt { $name }
people-has-not-played =
    { $minutes ->
        [one] { $name } hat seit über einer Minute nicht gespielt.
       *[other] { $name } hat seit über { $minutes } Minuten nicht gespielt.
    }
people-borrowed-seat = Dieser Platz ist dir geliehen. Du kannst spielen und chatten, aber sein alter Link kann ihn zurückholen.

## A table's connection, and the wait after a hand.

room-reconnecting = Verbindungsaufbau…
room-not-reached-yet = Der Tisch ist noch nicht erreichbar. Diese Seite versucht es weiter.
room-not-sent = Einen Moment: Die Seite verbindet sich neu.
room-no-table = Diesen Tisch gibt es nicht
room-no-table-reason = Er wurde nach dem Spiel abgeräumt, oder der Link ist unvollständig.
room-waiting-for-computer = Warten auf einen Computer. Es geht weiter, sobald einer antwortet.
room-dismiss = Ausblenden
room-back-to-club = Zurück zum Club
room-rematch = Revanche
room-join-rematch = Zur Revanche
room-game-is-safe = Die Partie geht nicht verloren.
room-rematch-called =
    { $you ->
        [yes] Du forderst Revanche.
       *[no] { $name } fordert Revanche.
    }
room-next-deal = Nächste Runde in { $seconds } s.
room-next-deal-brief = Noch { $seconds } s
room-away = { $name } (nicht da)
room-waiting-for = Warten auf { $names }.

## The table. Its tags and corners have room for a word or two.

felt-stop = Stopp
felt-lead = Ausspiel
felt-stock = Talon
felt-pots = Töpfe
felt-dealer = gibt
felt-away = weg
felt-bot = Bot
felt-stand-in = Ersatz
felt-turn-up-played = gespielt
felt-turned-up = aufgedeckt
felt-with-you = bei dir
felt-quick-play = Schnellspiel: Pflichtkarten werden automatisch gelegt.
felt-hint = Tipp
felt-step = Weiter
felt-level = Stufe
felt-not-your-table = An einem Computertisch kann man nur in dem Tab spielen, der ihn geöffnet hat.
felt-play-this-deal = Diese Karten spielen
felt-seed-link-note = Wer diesen Link öffnet, bekommt dieselben Karten, an einem eigenen Tisch.
felt-settlement = Abrechnung
felt-next-hand = Nächste Runde
felt-next-deal = Neu geben
felt-ready = Bereit
felt-player-column = Spieler
felt-change-column = Runde
felt-score-column = Stand
felt-hand-column = Runde
felt-carried-over = Dieser Stand wurde übernommen, als der Raum wiederhergestellt wurde.
felt-score-sheet-key = Fett gedruckt ist, wer zuerst fertig war. Die Nummer einer Runde öffnet ihre Abrechnung.
felt-pope-turned-up = Deckt der Geber die Päpstin auf, gewinnt er die Runde kampflos und bekommt einen Chip für jede Karte der anderen.
felt-turn-up-spoken = Aufgedeckt:
felt-counters-unit =
    { $counters ->
        [one] Chip
       *[other] Chips
    }
felt-cards =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
felt-wins = gewinnt den Topf „{ $pot }“
felt-playable = spielbar
felt-advised = empfohlen:
felt-seed = Startzahl { $seed }
felt-held-by = bei { $name }
felt-reward-suit = Gewinnfarbe { $card }
felt-your-turn-title = ● Du bist dran · { $game }
felt-autoplay =
    { $seconds ->
        [one] Meine Pflichtkarten nach { $seconds } Sekunde legen
       *[other] Meine Pflichtkarten nach { $seconds } Sekunden legen
    }
felt-now-playing = { $game }, gegen Computer der Stufe „{ $level }“.
felt-seed-link = Startzahl { $seed }
felt-bad-seed = Eine Startzahl ist eine ganze Zahl von 0 bis { $most }, nur aus Ziffern.

## What the table is waiting for, and why a card cannot be played.

prompt-sending = { CARD($card) } wird gesendet…
prompt-any-card = Du spielst aus: Jede Karte ist erlaubt.
prompt-raised = Du spielst aus: Wähle eine helle Karte.
prompt-lead = Du spielst aus: Lege { CARD($card) }.
prompt-play = Du bist dran: Lege { CARD($card) }.
prompt-own-computer = Der Computer auf deinem Platz
prompt-other-to-lead = { $name } spielt aus.
prompt-other-to-play = { $name } ist dran.
prompt-away = Die Person ist nicht da: In { $seconds } s kann ein Computer einspringen.
prompt-hand-over = Diese Runde ist vorbei.
prompt-not-yet = Du bist noch nicht dran.
prompt-other-has-lead = Du bist nicht dran: { $name } spielt aus.
prompt-other-has-card = Du bist nicht dran: { $name } hat die nächste Karte der Reihe.
prompt-stood-in = Ein Computer spielt für dich. Übernimm zuerst wieder deinen Platz.
prompt-must-follow = Die Reihe geht mit { CARD($card) } weiter. Du hast die Karte, also musst du sie legen.
prompt-lead-lowest = Ausspielen darfst du nur deine niedrigste Karte einer Farbe: hier { CARD($card) }.

## The line under the run. Each should fit a phone's width.

news-all-dress = Alle bestücken das Brett: { $counters } insgesamt.
news-dresses =
    { $you ->
        [yes] Du gibst und setzt { $counters } Chips.
       *[no] { $name } gibt und setzt { $counters } Chips.
    }
news-turn-up = { $card } aufgedeckt: Gewinnfarbe ist { $suit }.
news-turns-up-pot =
    { $you ->
        [yes] Du deckst { $cards } auf und gewinnst den Topf { $pot } (+{ $counters }).
       *[no] { $name } deckt { $cards } auf und gewinnt den Topf { $pot } (+{ $counters }).
    }
news-takes-with =
    { $you ->
        [yes] Du gewinnst den Topf { $pot } mit { $cards } (+{ $counters }).
       *[no] { $name } gewinnt den Topf { $pot } mit { $cards } (+{ $counters }).
    }
news-pots =
    { $count ->
        [one] den Topf { $pots }
       *[other] die Töpfe { $pots }
    }
news-takes =
    { $you ->
        [yes] Du gewinnst { news-pots } (+{ $counters }).
       *[no] { $name } gewinnt { news-pots } (+{ $counters }).
    }
news-empty-pot = { $cards } gewinnt nichts: Der Topf „{ $pot }“ ist leer.
news-split-pair = { $pot } braucht { $cards } aus einem Blatt.
news-stop-top = Stopp bei { $card }: Höher geht es nicht.
news-stop =
    { $reason ->
        [removed] Stopp bei { $card }: { $next } fehlt im Spiel.
        [played] Stopp bei { $card }: { $next } ist schon gelegt.
        [turned] Stopp bei { $card }: { $next } ist aufgedeckt.
       *[spare] Stopp bei { $card }: Niemand bekam { $next }.
    }
news-out =
    { $you ->
        [yes] Du gewinnst die Runde: +{ $counters } für Restkarten.
       *[no] { $name } gewinnt die Runde: +{ $counters } für Restkarten.
    }

## The hand so far, which screen readers also hear.

history-dressed =
    { $you ->
        [yes] Runde { $hand }. Du gibst und bestückst das Brett mit { $total } Chips.
       *[no] Runde { $hand }. { $name } gibt und bestückt das Brett mit { $total } Chips.
    }
history-dressed-share =
    { $you ->
        [yes] Runde { $hand }. Du gibst und zahlst { $share } der { $total } Chips für das Brett.
       *[no] Runde { $hand }. { $name } gibt und zahlt { $share } der { $total } Chips für das Brett.
    }
history-turn-up = Aufgedeckt ist { CARD($card) }, also ist { $suit } die Gewinnfarbe.
history-leads =
    { $you ->
        [yes] Du spielst { CARD($card) } aus.
       *[no] { $name } spielt { CARD($card) } aus.
    }
history-plays =
    { $you ->
        [yes] Du legst { CARD($card) }.
       *[no] { $name } legt { CARD($card) }.
    }
history-played-for-you = { CARD($card) } wird für dich gelegt.
history-quick-play = Das Schnellspiel legt { CARD($card) } für dich.
history-empty-pot = Der Topf „{ $pot }“ ist schon leer.
history-split-pair = Der Topf „{ $pot }“ wird nur gewonnen, wenn dieselbe Person beide Karten legt.
history-takes =
    { $you ->
        [yes]
            { $counters ->
                [one] Du gewinnst den Topf „{ $pot }“: { $counters } Chip.
               *[other] Du gewinnst den Topf „{ $pot }“: { $counters } Chips.
            }
       *[no]
            { $counters ->
                [one] { $name } gewinnt den Topf „{ $pot }“: { $counters } Chip.
               *[other] { $name } gewinnt den Topf „{ $pot }“: { $counters } Chips.
            }
    }
history-takes-as-dealer =
    { $you ->
        [yes]
            { $counters ->
                [one] Als Geber gewinnst du mit der aufgedeckten Karte den Topf „{ $pot }“: { $counters } Chip.
               *[other] Als Geber gewinnst du mit der aufgedeckten Karte den Topf „{ $pot }“: { $counters } Chips.
            }
       *[no]
            { $counters ->
                [one] Als Geber gewinnt { $name } mit der aufgedeckten Karte den Topf „{ $pot }“: { $counters } Chip.
               *[other] Als Geber gewinnt { $name } mit der aufgedeckten Karte den Topf „{ $pot }“: { $counters } Chips.
            }
    }
history-stop-top = Stopp: Über dem { card-rank } gibt es keine Karte mehr.
history-stop =
    { $reason ->
        [removed] Stopp: { CARD($card) } fehlt im Kartenspiel.
        [played] Stopp: { CARD($card) } wurde schon gelegt und ist aus dem Spiel.
        [turned] Stopp: { CARD($card) } wurde aufgedeckt und ist aus dem Spiel.
       *[spare] Stopp: { CARD($card) } ist aus dem Spiel, denn niemand hat die Karte bekommen.
    }
history-wins-hand =
    { $you ->
        [yes]
            { $counters ->
                [one] Du gewinnst die Runde und { $counters } Chip für die Restkarten.
               *[other] Du gewinnst die Runde und { $counters } Chips für die Restkarten.
            }
       *[no]
            { $counters ->
                [one] { $name } gewinnt die Runde und { $counters } Chip für die Restkarten.
               *[other] { $name } gewinnt die Runde und { $counters } Chips für die Restkarten.
            }
    }
history-sits =
    { $you ->
        [yes] Du nimmst Platz.
       *[no] { $name } nimmt Platz.
    }
history-bot-sits = { $name }, ein Bot, nimmt Platz.
history-computer-takes-seat = Ein Computer übernimmt Platz { $number }.
history-bot-has-seat = { $name }, ein Bot, hat Platz { $number }.
history-has-seat =
    { $you ->
        [yes] Du hast Platz { $number }.
       *[no] { $name } hat Platz { $number }.
    }
history-vacated = Platz { $number } ist wieder frei.
history-host =
    { $you ->
        [yes] Du bist jetzt Gastgeber.
       *[no] { $name } ist jetzt Gastgeber.
    }
history-stood-in =
    { $reader ->
        [doer] Du lässt einen Computer für { $name } einspringen.
        [target] { $by } lässt einen Computer für dich einspringen.
       *[neither] { $by } lässt einen Computer für { $name } einspringen.
    }
history-back =
    { $you ->
        [yes] Du bist zurück.
       *[no] { $name } ist zurück.
    }
history-expelled = { $name } ist nicht mehr im Club.
history-removed =
    { $reader ->
        [doer] Du entfernst { $name }.
        [target] { $by } entfernt dich.
       *[neither] { $by } entfernt { $name }.
    }
history-organiser-relinks =
    { $you ->
        [yes] Die Clubleitung gibt dir einen neuen Link.
       *[no] Die Clubleitung gibt { $name } einen neuen Link.
    }
history-relinks =
    { $reader ->
        [doer] Du erstellst einen neuen Link für { $name }.
        [target] { $by } erstellt einen neuen Link für dich.
       *[neither] { $by } erstellt einen neuen Link für { $name }.
    }
history-old-link-void = Der alte gilt nicht mehr.
history-loan = Der Platz ist nur verliehen: Der alte Link kann ihn zurückholen.
history-plays-from =
    { $you ->
        [yes] Du spielst ab Runde { $hand }.
       *[no] { $name } spielt ab Runde { $hand }.
    }
history-sits-by-link =
    { $you ->
        [yes] Du nimmst über einen Link Platz.
       *[no] { $name } nimmt über einen Link Platz.
    }
history-reclaimed =
    { $you ->
        [yes] Dein Platz war verliehen, während du weg warst, und gehört wieder dir.
       *[no] Der Platz war verliehen und gehört wieder { $name }.
    }
history-erased = Der Betreiber dieser Website hat den Namen und die Nachrichten von Platz { $number } gelöscht.
history-title-erased = Der Betreiber dieser Website hat den Titel des Raums gelöscht.
history-expired = Dieser Raum ist abgelaufen.

## Settlements and the score sheet.

settlement-turns-up-pope =
    { $you ->
        [yes] Du deckst die Päpstin auf
       *[no] { $name } deckt die Päpstin auf
    }
settlement-goes-out =
    { $you ->
        [yes] Du bist zuerst fertig
       *[no] { $name } ist zuerst fertig
    }
settlement-hand-and-headline = Runde { $hand }: { $headline }
settlement-wins-match =
    { $you ->
        [yes]
            { $counters ->
                [one] Du gewinnst die Partie mit { $counters } Chip
               *[other] Du gewinnst die Partie mit { $counters } Chips
            }
       *[no]
            { $counters ->
                [one] { $name } gewinnt die Partie mit { $counters } Chip
               *[other] { $name } gewinnt die Partie mit { $counters } Chips
            }
    }
settlement-win-match-together =
    { $counters ->
        [one] Sieg mit { $counters } Chip: { $names }
       *[other] Sieg mit { $counters } Chips: { $names }
    }
settlement-share-match =
    { $counters ->
        [one] Geteilter Sieg mit je { $counters } Chip: { $names }
       *[other] Geteilter Sieg mit je { $counters } Chips: { $names }
    }
settlement-dressing = Einsatz
settlement-collected = Karten der anderen
settlement-cards-left =
    { $cards ->
        [one] { $cards } Restkarte
       *[other] { $cards } Restkarten
    }
settlement-excused =
    { $cards ->
        [one] { $cards } Restkarte, dank der Päpstin erlassen
       *[other] { $cards } Restkarten, dank der Päpstin erlassen
    }
settlement-bare-board = Das Brett ist leer.
settlement-staying = Auf dem Brett bleiben: { $pots }.
settlement-took-over = { $name } statt { $was }
settlement-no-scores = Alle beginnen mit { $score }. Noch ist keine Runde zu Ende.
settlement-of-hand = Abrechnung von Runde { $hand }
settlement-replay-best = Die beste Runde ansehen: { $name } { $gain } in Runde { $hand }

## The lessons of a first hand.

lesson-next = Verstanden
lesson-skip = Genug
lesson-skip-all = Genug der Erklärungen
lesson-quick-play = Dies ist ein Schnellspiel: Hast du keine Wahl, wird deine Karte automatisch gelegt. Du wählst nur, was du ausspielst.
lesson-dressing =
    { $shared ->
        [yes]
            { $counters ->
                [one] Alle zusammen haben { $counters } Chip in die Töpfe gelegt. Lege die Karte eines Topfs, um ihn zu gewinnen. Und werde deine Karten möglichst zuerst los.
               *[other] Alle zusammen haben { $counters } Chips in die Töpfe gelegt. Lege die Karte eines Topfs, um ihn zu gewinnen. Und werde deine Karten möglichst zuerst los.
            }
       *[no]
            { $counters ->
                [one] Der Geber hat { $counters } Chip in die Töpfe gelegt. Lege die Karte eines Topfs, um ihn zu gewinnen. Und werde deine Karten möglichst zuerst los.
               *[other] Der Geber hat { $counters } Chips in die Töpfe gelegt. Lege die Karte eines Topfs, um ihn zu gewinnen. Und werde deine Karten möglichst zuerst los.
            }
    }
lesson-turn-up = { $card } ist aufgedeckt, also ist { $suit } die Gewinnfarbe. Ass, König, Dame und Bube dieser Farbe haben je einen Topf.
lesson-turned-pot = Deckt der Geber die Karte eines Topfs auf, gewinnt er ihn sofort.
lesson-pot = Wer die Karte eines Topfs legt, gewinnt alles darin.
lesson-pair = Diesen Topf gewinnt, wer beide Karten des Paars legt.
lesson-split-pair = Zwei Spieler hatten je eine, also bleibt der Topf für eine spätere Runde.
lesson-empty-pot = Ein leerer Topf wird beim nächsten Geben wieder gefüllt.
lesson-stop = Niemand kann anlegen. Wer zuletzt gelegt hat, spielt neu aus.
lesson-out =
    { $pope ->
        [yes] Wer zuerst fertig ist, bekommt einen Chip je Restkarte, doch wer die Päpstin hält, zahlt nichts.
       *[no] Wer zuerst fertig ist, bekommt einen Chip je Restkarte.
    }
lesson-followed = Du hattest { $card }, die nächste Karte der Reihe. Es gab keine Wahl, also hat das Schnellspiel sie für dich gelegt.
lesson-run = { $name } legt { $card } auf { $before }. Wer die nächsthöhere Karte der Farbe hat, muss sie legen, egal auf welchem Platz.
lesson-follow = Du hast { $card }, die nächste Karte der Reihe, also musst du sie legen. Sie ist in deinem Blatt hervorgehoben.
lesson-lead = Du spielst aus: Beginne eine Reihe mit deiner niedrigsten Karte einer Farbe. Lege eine der hervorgehobenen.
lesson-lead-any = Du spielst aus: In diesem Spiel darf jede Karte eine Reihe beginnen. Lege eine.
lesson-hoyle-stock = Nicht verteilte Karten bilden den Talon, den nur der Geber sieht. Talon und aufgedeckte Karte werden nie gelegt und stoppen daher Reihen.
lesson-hoyle-pairs = In diesem Spiel gewinnt Intrige oder Hochzeit, wer im Lauf der Runde beide Karten legt, in beliebiger Reihenfolge.
lesson-newmarket-pots = Bei Newmarket gewinnen in jeder Runde dieselben vier Karten die Töpfe. Es gibt keine Päpstin und keine aufgedeckte Karte.
lesson-newmarket-pack = Hier ist das Ass die höchste Karte, über dem König, und die 8♦ ist im Spiel.

## Why one lead is better than another. $effects is a list of the reason-effect phrases.

reason-advice = Der Experte würde { $card } ausspielen.
reason-effects =
    { $named ->
        [yes] { $card } { $effects }.
       *[no] Das { $effects }.
    }
reason-effect-plays = bringt deine Karten bis { $card } auf den Tisch
reason-effect-takes = gewinnt { news-pots }
reason-effect-goes-out = beendet die Runde
reason-effect-keeps-lead = lässt dich erneut ausspielen
reason-sheds-one =
    { $named ->
        [yes] Mit { $card } wirst du nur eine Karte los: Die Reihe erreicht keine weitere von dir.
       *[no] Damit wirst du nur eine Karte los: Die Reihe erreicht keine weitere von dir.
    }
reason-runs-on =
    { $named ->
        [yes] { $card } kann in deinem Blatt zu { $cards } führen.
       *[no] Das kann in deinem Blatt zu { $cards } führen.
    }
reason-runs-on-to-pot =
    { $named ->
        [yes] { $card } kann in deinem Blatt zu { $paying } führen und so den Topf { $pot } gewinnen.
       *[no] Das kann in deinem Blatt zu { $paying } führen und so den Topf { $pot } gewinnen.
    }
reason-close = { $than } ist etwa gleich gut.
reason-pot =
    { $counters ->
        [one] Dieses Ausspiel gewinnt den Topf „{ $pot }“ ({ $counters } Chip) in { $chance } der Fälle, { $than } in { $otherwise }.
       *[other] Dieses Ausspiel gewinnt den Topf „{ $pot }“ ({ $counters } Chips) in { $chance } der Fälle, { $than } in { $otherwise }.
    }
reason-keeps-lead = Damit spielst du in { $chance } der Fälle erneut aus, meist nach einem Stopp bei { $stop }, mit { $than } in { $otherwise }.
reason-goes-out = Mit diesem Ausspiel wirst du in { $chance } der Fälle zuerst fertig, mit { $than } in { $otherwise }.
reason-pays-less =
    { $counters ->
        [one] Dieses Ausspiel kostet im Schnitt { $counters } Chip für Restkarten, { $than } dagegen { $otherwise }.
       *[other] Dieses Ausspiel kostet im Schnitt { $counters } Chips für Restkarten, { $than } dagegen { $otherwise }.
    }
reason-collects-more =
    { $counters ->
        [one] Dieses Ausspiel bringt im Schnitt { $counters } Chip für die Karten der anderen, { $than } dagegen { $otherwise }.
       *[other] Dieses Ausspiel bringt im Schnitt { $counters } Chips für die Karten der anderen, { $than } dagegen { $otherwise }.
    }

## The page's own check of the shuffle.

fairness-checked = Dieser Browser hat die Verteilung geprüft.
fairness-how = Wie?
fairness-details = Details
fairness-not-checked = Dieser Browser konnte die Verteilungen nicht prüfen.
fairness-not-loaded = Das ließ sich nicht laden. Lade die Seite neu und versuche es noch einmal.
fairness-taken-over = Du hast diesen Platz übernommen, und nur die erste Zufallszahl eines Platzes geht ins Mischen ein.
fairness-elsewhere = Du hast in einem anderen Browser Platz genommen. Öffne den privaten Link von dort, um auch deine Zufallszahl zu prüfen.
fairness-proved =
    { $hands ->
        [one]
            { $basis ->
                [own] Dieser Browser hat { $hands } Verteilung geprüft: Der Server hat seine Geheimzahlen festgelegt, bevor er deine Zufallszahl sah, und zusammen ergeben sie genau die Karten, die du bekommen hast.
                [takenOver] Dieser Browser hat { $hands } Verteilung geprüft: Die Geheimzahlen passen zur Festlegung und ergeben genau die Karten, die du gesehen hast.
                [elsewhere] Dieser Browser hat { $hands } Verteilung geprüft: Die Geheimzahlen passen zur Festlegung und ergeben genau die Karten, die du bekommen hast.
                [seed] Dieser Browser hat { $hands } Verteilung geprüft: Die Startzahl jeder Runde ergibt genau die Karten, die gegeben wurden.
               *[watching] Dieser Browser hat { $hands } Verteilung geprüft: Die Geheimzahlen passen zur Festlegung und ergeben genau die Karten, die zu sehen waren.
            }
       *[other]
            { $basis ->
                [own] Dieser Browser hat { $hands } Verteilungen geprüft: Der Server hat seine Geheimzahlen festgelegt, bevor er deine Zufallszahl sah, und zusammen ergeben sie genau die Karten, die du bekommen hast.
                [takenOver] Dieser Browser hat { $hands } Verteilungen geprüft: Die Geheimzahlen passen zur Festlegung und ergeben genau die Karten, die du gesehen hast.
                [elsewhere] Dieser Browser hat { $hands } Verteilungen geprüft: Die Geheimzahlen passen zur Festlegung und ergeben genau die Karten, die du bekommen hast.
                [seed] Dieser Browser hat { $hands } Verteilungen geprüft: Die Startzahl jeder Runde ergibt genau die Karten, die gegeben wurden.
               *[watching] Dieser Browser hat { $hands } Verteilungen geprüft: Die Geheimzahlen passen zur Festlegung und ergeben genau die Karten, die zu sehen waren.
            }
    }
fairness-will-check =
    { $own ->
        [yes] Deine Zufallszahl geht ins Mischen ein. Dieser Browser prüft jede Verteilung am Ende ihrer Runde.
       *[no] Dieser Browser prüft jede Verteilung am Ende ihrer Runde.
    }
fairness-alarm = Traue diesen Verteilungen nicht.
fairness-nothing = nichts
fairness-wrong-sitting = Das Protokoll enthält nicht die Festlegung, die du gesehen hast, und die Zufallszahl, die du gesendet hast.
fairness-wrong-nonces = Der Server hat eine Zufallszahl hinzugefügt oder geändert und kann so die Karten wählen.
fairness-wrong-secret = Die Geheimzahl von Runde { $hand } ist nicht die, auf die sich der Server festgelegt hat.
fairness-wrong-dealer = Runde { $hand } hatte den falschen Geber.
fairness-wrong-earlier = Runde { $hand } hat die Prüfung dieses Browsers nicht bestanden, als sie gespielt wurde.
fairness-wrong-turn-up = In Runde { $hand } hätte { $card } aufgedeckt werden müssen.
fairness-wrong-play =
    { $you ->
        [yes] In Runde { $hand } hast du { $card } gelegt, doch laut Mischen gehört die Karte nicht dir.
       *[no] In Runde { $hand } hat { $name } { $card } gelegt, doch laut Mischen gehört die Karte nicht zu diesem Platz.
    }
fairness-wrong-spare = In Runde { $hand } bekam niemand { $extra }, obwohl das Mischen { $missing } übrig lässt.
fairness-wrong-cards =
    { $you ->
        [yes] In Runde { $hand } hast du { $extra } statt { $missing } bekommen.
       *[no] In Runde { $hand } hat { $name } { $extra } statt { $missing } bekommen.
    }

## The dialog about the shuffle.

proof-copied = Kopiert.
proof-not-copied = Der Text ist markiert: Kopiere ihn über das Menü deines Browsers.
proof-room = Ein Server, der diese Prüfung besteht, kann die Verteilungen nicht gewählt haben, sofern die Person, die zuletzt Platz nahm, nicht mit ihm unter einer Decke steckt. Alle Karten sehen kann er trotzdem.
proof-seed = Die Startzahl ist öffentlich. Wer sie kennt, kann an einem Computertisch alle Karten herausfinden.
proof-commitment = Festlegung
proof-nonce = Deine Zufallszahl
proof-key = Der Schlüssel, mit dem diese Website ihre Protokolle signiert
proof-earlier-key = Der Schlüssel der Website, als du Platz genommen hast
proof-key-changed = Die Website hat ihren Schlüssel gewechselt, seit du Platz genommen hast. Ein früher gespeichertes Protokoll trägt den alten, ein jetzt geladenes den neuen. Man wechselt einen Schlüssel, wenn er bekannt geworden ist, daher beweist der alte vielleicht nichts mehr.
proof-yourself = Ohne diese Seite prüfen
proof-not-yet = Nach dem Ende einer Runde steht hier eine Prüfung, die du auf jedem Computer ausführen kannst.
proof-python = Mit Python
proof-whole = Die ganze Partie prüfen
proof-whole-link = Dafür genügt Python. Der Befehl lädt das Protokoll der Partie, berechnet jede Verteilung und prüft, ob jede gelegte Karte aus dem richtigen Blatt kam.
proof-whole-file = Dafür genügt Python. Führe den Befehl im Ordner des gespeicherten Protokolls aus. Er berechnet jede Verteilung und prüft, ob jede gelegte Karte aus dem richtigen Blatt kam.
proof-every-deal = Jede Verteilung
proof-rules = Auch Regeln und Signatur prüfen
proof-verify = Das prüft auch jede Zahlung und jeden Stand und schlägt fehl, wenn diese Website das Protokoll nicht signiert hat.
proof-verify-unsigned = Das prüft auch jede Zahlung und jeden Stand.
proof-verify-command = Mit popejoan
proof-install = popejoan ist das Programm hinter dieser Website. Es ist nicht auf PyPI, also installiere es nie über seinen Namen. Hole es aus der Quelle dieser Website, mit Python 3.11 oder neuer.
proof-install-command = So bekommst du popejoan
proof-no-source = Dafür braucht man popejoan, das Programm hinter dieser Website. Es ist nicht auf PyPI, also installiere es nie über seinen Namen. Auch ohne das Programm zeigt der Rückblick auf die Partie, was dieselbe Prüfung auf dem Server ergibt.
proof-how-secrets = Bevor jemand Platz nimmt, zieht der Server für jede Runde eine Geheimzahl. Er veröffentlicht die Festlegung, einen Fingerabdruck dieser Zahlen, und kann sie daher nicht mehr ändern.
proof-how-nonces = Wenn jemand Platz nimmt, fügt der Browser eine Zufallszahl hinzu, die der Server nicht vorhersehen konnte. Jede Runde wird mit ihrer Geheimzahl und allen Zufallszahlen gemischt, und am Ende der Runde wird die Geheimzahl gezeigt.
proof-how-to-run = Füge dies in ein Terminal ein. Der Befehl berechnet Runde { $hand } aus den enthaltenen Zahlen, ohne Netz, und sagt, ob so gegeben wurde.

## The replay. $problem comes from the audit, in English.

replay-open-title = Gespeicherte Partie ansehen
replay-open-text = Wähle ein Protokoll, eine Datei mit der Endung .jsonl. Der Server liest sie und behält nichts.
replay-failed = Das lässt sich nicht abspielen
replay-opening = Protokoll wird geprüft…
replay-empty = Nichts abzuspielen
replay-empty-reason = Eine Runde lässt sich abspielen, sobald sie zu Ende ist.
replay-link = Link zu diesem Moment
replay-all-cards = Alle Karten
replay-not-dealt = Rest
replay-play = Start
replay-chart = Der Stand nach jeder Runde. Der Spielzettel zeigt dieselben Zahlen.
replay-no-chart = Noch ist keine Runde zu Ende.
replay-chart-key = Letzter Stand
replay-show-fault = Diesen Moment zeigen
replay-show-lead = Das frühere Ausspiel zeigen
replay-changed = Dieses Protokoll ist nicht so, wie die Website es signiert hat. Traue seinen Namen, Zeiten und Karten nicht.
replay-signed-here = Diese Website hat es signiert, samt Namen und Zeiten.
replay-unsound = Fehlerhaft bei Ereignis { $event }. Der Grund, auf Englisch: { $problem }.
replay-sound =
    { $hands ->
        [one] In Ordnung: eine beendete Partie mit { $hands } Runde.
       *[other] In Ordnung: eine beendete Partie mit { $hands } Runden.
    }
replay-sound-so-far =
    { $hands ->
        [one] Bisher in Ordnung, aber noch nicht beendet: { $hands } Runde.
       *[other] Bisher in Ordnung, aber noch nicht beendet: { $hands } Runden.
    }
replay-unproved =
    { $why ->
        [unsigned] Nicht bewiesen: Dieses Protokoll hat keine gültige Signatur. Namen, Zeiten und Ausspiele können also geändert worden sein.
        [replaced] Nicht bewiesen: Diese Website hat den Schlüssel ersetzt, mit dem das Protokoll signiert ist. Namen, Zeiten und Ausspiele können also geändert worden sein.
       *[foreign] Nicht bewiesen: Dieses Protokoll ist nicht mit dem Schlüssel dieser Website signiert. Namen, Zeiten und Ausspiele können also geändert worden sein.
    }
replay-signed-with = Signiert ist es mit { $key }
replay-erased =
    { $count ->
        [one] Laut diesem Protokoll wurde der Name auf Platz { $seats } gelöscht.
       *[other] Laut diesem Protokoll wurden die Namen auf den Plätzen { $seats } gelöscht.
    }
replay-stops-before = Dieses Protokoll ist fehlerhaft. Der Rückblick endet vor Ereignis { $event }.
replay-better-lead = Das bessere Ausspiel ist hier { CARD($card) }.
replay-slider = Runde { $hand }, Ereignis { $event }
replay-hand-option =
    { $best ->
        [yes] Runde { $hand }: { $name } { $gain }, die beste
       *[no] Runde { $hand }: { $name } { $gain }
    }
replay-then = { $earlier }, dann { $name }

## The review.

review-opening = Runden werden geladen…
review-failed = Das lässt sich nicht analysieren
review-unreachable = Die Analyse ließ sich nicht laden
review-gone = Diesen Tisch gibt es nicht. Vielleicht ist der Link unvollständig. Oder es war ein Spiel gegen die Computer, das bald nach dem Schließen gelöscht wird.
review-nothing-yet = Noch nichts zu analysieren
review-show-all = Die beendeten Runden analysieren
review-progress = Analysierte Runden
review-link = Link zu dieser Analyse
review-chart-caption = Weiter oben heißt besser gespielt, weiter rechts mehr Glück. Beides in Chips.
review-try-lead = Nochmal
review-see-replay = Rückblick
review-answer = Was war besser?
review-show-me = Zeig es mir
review-next-lead = Nächstes Ausspiel
review-back-to-review = Zurück zur Analyse
review-best = beste
review-close = knapp
review-of-hand = { $title } · Runde { $hand }
review-of-match = { $title } · eine Partie mit { $hands } Runden
review-of-hands = { $title } · Runden { $first } bis { $last }
review-latest-hands = Die letzten Runden, bis zu zehn
review-whole-match = Die ganze Partie
review-match-so-far = Die bisherige Partie
review-status =
    { $status ->
        [no_worker] Es läuft kein Computer für die Analyse. Diese Seite fragt weiter nach.
        [unreachable] Der Server ist nicht erreichbar. Diese Seite fragt weiter nach.
        [failed] Der Experte konnte die Analyse nicht beenden. Diese Seite fragt weiter nach.
       *[thinking] Der Experte sieht sich jedes Ausspiel an…
    }
review-top =
    { $span ->
        [hand] Vorn in dieser Runde: { $names }.
        [hands] Vorn in diesen Runden: { $names }.
       *[match] Vorn: { $names }.
    }
review-too-few-leads = Es gab zu wenige Ausspiele, um zu sagen, wer am besten gespielt hat.
review-nobody-best = Niemand hat eindeutig am besten gespielt.
review-played-best = Am besten gespielt: { $names }.
review-shared-top-and-best =
    { $span ->
        [hand] Vorn in dieser Runde: { $names }. Am besten gespielt: { $best }.
        [hands] Vorn in diesen Runden: { $names }. Am besten gespielt: { $best }.
       *[match] Vorn: { $names }. Am besten gespielt: { $best }.
    }
review-top-and-best =
    { $span ->
        [hand]
            { $lucky ->
                [yes] Vorn in dieser Runde: { $names }, mit dem meisten Glück und auch dem besten Spiel.
               *[no] Vorn in dieser Runde: { $names }, mit dem besten Spiel.
            }
        [hands]
            { $lucky ->
                [yes] Vorn in diesen Runden: { $names }, mit dem meisten Glück und auch dem besten Spiel.
               *[no] Vorn in diesen Runden: { $names }, mit dem besten Spiel.
            }
       *[match]
            { $lucky ->
                [yes] Vorn: { $names }, mit dem meisten Glück und auch dem besten Spiel.
               *[no] Vorn: { $names }, mit dem besten Spiel.
            }
    }
review-top-but-not-best =
    { $span ->
        [hand]
            { $lucky ->
                [yes] Vorn in dieser Runde: { $names }, mit dem meisten Glück. Aber am besten gespielt: { $best }.
               *[no] Vorn in dieser Runde: { $names }. Aber am besten gespielt: { $best }.
            }
        [hands]
            { $lucky ->
                [yes] Vorn in diesen Runden: { $names }, mit dem meisten Glück. Aber am besten gespielt: { $best }.
               *[no] Vorn in diesen Runden: { $names }. Aber am besten gespielt: { $best }.
            }
       *[match]
            { $lucky ->
                [yes] Vorn: { $names }, mit dem meisten Glück. Aber am besten gespielt: { $best }.
               *[no] Vorn: { $names }. Aber am besten gespielt: { $best }.
            }
    }
review-scores =
    { $final ->
        [yes] Endstand: { $scores }.
       *[no] Stand nach Runde { $hand }: { $scores }.
    }
review-left-on-board =
    { $counters ->
        [one]
            { $each ->
                [one] Am Ende blieb { $counters } Chip auf dem Brett. „Geben“ enthält diesen Verlust von { $each } Chip je Platz.
               *[other] Am Ende blieb { $counters } Chip auf dem Brett. „Geben“ enthält diesen Verlust von { $each } Chips je Platz.
            }
       *[other]
            { $each ->
                [one] Am Ende blieben { $counters } Chips auf dem Brett. „Geben“ enthält diesen Verlust von { $each } Chip je Platz.
               *[other] Am Ende blieben { $counters } Chips auf dem Brett. „Geben“ enthält diesen Verlust von { $each } Chips je Platz.
            }
    }
review-won-from-board =
    { $counters ->
        [one]
            { $each ->
                [one] Die Spieler gewannen { $counters } Chip aus früheren Runden vom Brett. „Geben“ enthält diesen Gewinn von { $each } Chip je Platz.
               *[other] Die Spieler gewannen { $counters } Chip aus früheren Runden vom Brett. „Geben“ enthält diesen Gewinn von { $each } Chips je Platz.
            }
       *[other]
            { $each ->
                [one] Die Spieler gewannen { $counters } Chips aus früheren Runden vom Brett. „Geben“ enthält diesen Gewinn von { $each } Chip je Platz.
               *[other] Die Spieler gewannen { $counters } Chips aus früheren Runden vom Brett. „Geben“ enthält diesen Gewinn von { $each } Chips je Platz.
            }
    }
review-honour =
    { $kind ->
        [sharpest] Das klügste Spiel
        [luckiest] Das meiste Glück
        [unluckiest] Pech gehabt
        [best_lead] Das schönste Ausspiel
        [worst_lead] Die verpasste Chance
       *[dealer] Die Zeche des Gebers
    }
review-cite-sharpest =
    { $counters ->
        [one] Gute Ausspiele brachten { $counters } Chip mehr als der Schnitt am Tisch.
       *[other] Gute Ausspiele brachten { $counters } Chips mehr als der Schnitt am Tisch.
    }
review-cite-luckiest =
    { $counters ->
        [one] Die Karten und das Spiel der anderen brachten { $counters } Chip.
       *[other] Die Karten und das Spiel der anderen brachten { $counters } Chips.
    }
review-cite-unluckiest =
    { $counters ->
        [one] Die Karten und das Spiel der anderen kosteten { $counters } Chip.
       *[other] Die Karten und das Spiel der anderen kosteten { $counters } Chips.
    }
review-cite-best-lead =
    { $counters ->
        [one] { $card } in Runde { $hand } war um { $counters } Chip besser als jede andere Karte.
       *[other] { $card } in Runde { $hand } war um { $counters } Chips besser als jede andere Karte.
    }
review-cite-worst-lead =
    { $counters ->
        [one] { $card } in Runde { $hand } verschenkte { $counters } Chip.
       *[other] { $card } in Runde { $hand } verschenkte { $counters } Chips.
    }
review-cite-dealer =
    { $counters ->
        [one] Zahlte { $counters } Chip für das Brett; gleichmäßig verteilt wären es { $share } gewesen.
       *[other] Zahlte { $counters } Chips für das Brett; gleichmäßig verteilt wären es { $share } gewesen.
    }
review-part =
    { $part ->
        [dealing] Geben
        [luck] Glück
       *[choices] Können
    }
review-corner-deserved-better = Gut, mit Pech
review-corner-good-and-lucky = Gut, mit Glück
review-corner-to-forget = Zum Vergessen
review-corner-helped-by-luck = Glück gehabt
review-place = { $name }: Glück { $luck }, Können { $choices }.
review-in-all = { $result } insgesamt
review-no-choice = Hatte beim Ausspielen nie eine Wahl.
review-mistakes =
    { $mistakes ->
        [one]
            { $leads ->
                [one]
                    { $counters ->
                        [one] { $mistakes } Fehler bei { $leads } Entscheidung, insgesamt { $counters } Chip verschenkt.
                       *[other] { $mistakes } Fehler bei { $leads } Entscheidung, insgesamt { $counters } Chips verschenkt.
                    }
               *[other]
                    { $counters ->
                        [one] { $mistakes } Fehler bei { $leads } Entscheidungen, insgesamt { $counters } Chip verschenkt.
                       *[other] { $mistakes } Fehler bei { $leads } Entscheidungen, insgesamt { $counters } Chips verschenkt.
                    }
            }
       *[other]
            { $leads ->
                [one]
                    { $counters ->
                        [one] { $mistakes } Fehler bei { $leads } Entscheidung, insgesamt { $counters } Chip verschenkt.
                       *[other] { $mistakes } Fehler bei { $leads } Entscheidung, insgesamt { $counters } Chips verschenkt.
                    }
               *[other]
                    { $counters ->
                        [one] { $mistakes } Fehler bei { $leads } Entscheidungen, insgesamt { $counters } Chip verschenkt.
                       *[other] { $mistakes } Fehler bei { $leads } Entscheidungen, insgesamt { $counters } Chips verschenkt.
                    }
            }
    }
review-faultless =
    { $leads ->
        [one] Kein Fehler bei { $leads } Entscheidung.
       *[other] Kein Fehler bei { $leads } Entscheidungen.
    }
review-close-calls =
    { $counters ->
        [one] Knappe Fälle kosteten { $counters } Chip.
       *[other] Knappe Fälle kosteten { $counters } Chips.
    }
review-own-hands =
    { $own ->
        [0] Hat keine dieser Runden ganz selbst gespielt.
       *[other] Diese Zahlen gelten für die ganz selbst gespielten Runden: { $own } von { $all }.
    }
review-not-counted =
    { $count ->
        [one] Ein Ausspiel von jemand anderem auf diesem Platz zählt nicht.
       *[other] { $count } Ausspiele von jemand anderem auf diesem Platz zählen nicht.
    }
review-costliest =
    { $you ->
        [yes] Deine teuersten Ausspiele
       *[no] Die teuersten Ausspiele von { $name }
    }
review-none-so-far = Bisher keine.
review-none-to-make = Keine: Es gab nie eine Wahl.
review-none-costly =
    { $you ->
        [yes] Keine! Jedes Ausspiel von dir war das beste oder kaum schlechter.
       *[no] Keine! Jedes Ausspiel von { $name } war das beste oder kaum schlechter.
    }
review-mistake =
    { $you ->
        [yes]
            { $counters ->
                [one] Du hast { $card } ausgespielt und damit etwa { $counters } Chip verschenkt.
               *[other] Du hast { $card } ausgespielt und damit etwa { $counters } Chips verschenkt.
            }
       *[no]
            { $counters ->
                [one] { $name } hat { $card } ausgespielt und damit etwa { $counters } Chip verschenkt.
               *[other] { $name } hat { $card } ausgespielt und damit etwa { $counters } Chips verschenkt.
            }
    }
review-best-lead = Das beste Ausspiel war { $card }.
review-led-at-table = Am Tisch wurde { $card } ausgespielt.
review-for-lead = { $label }: { $card } in Runde { $hand }
review-your-lead =
    { $you ->
        [yes] Hier ist die Lage noch einmal. Was spielst du aus?
       *[no] Du bist { $name }. Was spielst du aus?
    }
review-not-a-lead = { $card } ist nicht deine niedrigste Karte dieser Farbe.
review-well-found = Gut erkannt!
review-good-enough = Gut: { $card } ist kaum schlechter als das beste Ausspiel.
review-same-again =
    { $counters ->
        [one] Wie am Tisch: { $card } verschenkt etwa { $counters } Chip.
       *[other] Wie am Tisch: { $card } verschenkt etwa { $counters } Chips.
    }
review-not-quite =
    { $counters ->
        [one] Nicht ganz: { $card } verschenkt etwa { $counters } Chip.
       *[other] Nicht ganz: { $card } verschenkt etwa { $counters } Chips.
    }
review-costs =
    { $counters ->
        [one] verschenkt { $counters } Chip
       *[other] verschenkt { $counters } Chips
    }
review-good-spoken =
    { $best ->
        [yes] das beste Ausspiel
       *[no] kaum schlechter als das beste
    }

## Clubs.

club-not-reached-yet = Der Club ist noch nicht erreichbar. Diese Seite versucht es weiter.
club-reconnecting = Verbindungsaufbau… Die Anzeige ist vielleicht nicht aktuell.
club-no-club = Diesen Club gibt es nicht
club-no-club-reason = Er wurde gelöscht, oder der Link ist unvollständig.
club-joining-link = Beitrittslink des Clubs
club-no-rounds = Die Tische erscheinen hier, wenn der erste Durchgang beginnt.
club-watch = Zuschauen
club-replay = Rückblick
club-review = Analyse
club-no-replay = Kein Rückblick
club-won = gewonnen
club-bot = ein Bot
club-absent = nicht gekommen
club-too-late = zu spät, zählt nicht
club-tables = Tische
club-this-season = Diese Saison
club-all-time = Gesamt
club-no-results = Die Rangliste beginnt mit dem Ende der ersten Runde.
club-rating = Wertung
club-counters = Chips
club-gave-away = Verschenkt
club-show-fewer = Weniger zeigen
club-who-is-here = Wer da ist
club-nobody-here = Noch niemand.
club-resume = Weiter
club-of-game = Ein Club für { $game }
club-no-members = Noch keine Mitglieder
club-members-here = Anwesend: { $here } von { $all }
club-players = { $count } Spieler
club-won-last-time = Sieg beim letzten Mal: { $names }
club-won-evening = Sieg des Abends: { $names }
club-last-evening = Letzter Abend
club-this-evening = Dieser Abend
club-season = Saison { $number }
club-round = Durchgang { $round }
club-latest-round = Durchgang { $round } (aktuell)
club-round-and-table = Durchgang { $round }, Tisch { $table }
club-table = Tisch { $table }
club-seating = Beginnt gleich
club-finished = Beendet
club-stopped = Nach Runde { $hand } abgebrochen
club-not-played = Nicht gespielt
club-replay-part = Rückblick, Teil { $part }
club-matches =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
club-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
club-has-left = ausgetreten
club-a-hand = { $counters } je Runde
club-show-all = Alle { $count } zeigen
club-range = { $first }–{ $last } von { $all }
club-former-member = ein früheres Mitglied
club-renamed = Umbenannt: { $was } in { $name }
club-action =
    { $kind ->
        [new_link] Neuer Link für { $name }
        [removal] Entfernt: { $name }
        [reinstatement] Wieder aufgenommen: { $name }
        [joining_link] Beitrittslink ersetzt
        [television] Fernseher-Link und Beitrittslink ersetzt
        [season] Saison begonnen: { $name }
       *[rename] Umbenannt: { $name }
    }
club-seat-unknown-club = Ein Club
club-seat-choice-forget = Diesen Club vergessen
    .outcome = Dieser Browser vergisst den Club. Zurück kommst du nur mit deinem privaten Link oder dem der Clubleitung.
club-seat-gave-away = { $counters } verschenkt
club-seat-call =
    { $seated ->
        [yes] Durchgang { $round }: Du sitzt an Tisch { $table }.
       *[no] Durchgang { $round }: Tisch { $table } ist bereit.
    }
club-seat-go =
    { $seated ->
        [yes] Zurück zum Platz
       *[no] Platz nehmen
    }
club-seat-on-to-round = Weiter zu Durchgang { $round }
club-seat-organiser = Du leitest den Club.
club-seat-in-next-round = Du bist im nächsten Durchgang dabei.
club-seat-member = Du bist Mitglied.
club-people-name-taken = Wenn du schon Mitglied bist, öffne deinen privaten Link oder bitte die Clubleitung um einen neuen.
club-people-dead-relink = Dieser Link wurde benutzt oder ersetzt, oder er ist unvollständig. Bitte die Clubleitung um einen anderen.
club-people-bad-key = Der Club kennt diesen privaten Link nicht. Vielleicht ist er unvollständig, oder ein neuerer hat ihn ersetzt.
club-people-removed = Du bist nicht mehr Mitglied dieses Clubs.
club-people-here = Ich bin da
club-people-leaving = Ich gehe
club-people-private-link-note = Er meldet dich auf jedem Gerät in diesem Club an und zeigt deine Karten, also schicke ihn nur dir selbst. Bewahre ihn auf, denn ein Browser kann dich vergessen.
club-people-bad-organiser-key = Das ist nicht der Link der Clubleitung. Vielleicht ist er unvollständig.
club-people-no-members = Noch ist niemand beigetreten.
club-people-no-such-member = Niemand heißt so.
club-people-choice-rename = Namen ändern
    .outcome = Der neue Name erscheint auch in früheren Ergebnissen.
club-people-choice-someone-else = Jemand anderes
    .outcome = Eine andere Person kann auf diesem Gerät beitreten oder spielen.
club-people-choice-forget = Mich hier vergessen
    .outcome = Wenn dieser Browser dich vergisst, führt nur dein privater Link zurück.
club-people-choice-leave = Aus dem Club austreten
    .outcome = Deine Links verfallen, außer die Clubleitung nimmt dich wieder auf. Deine Ergebnisse bleiben in der Rangliste.
club-people-at-table = Du sitzt in Durchgang { $round } an Tisch { $table }.
club-people-in-next-round = Du bist im nächsten Durchgang dabei. Lass diese Seite offen: Sie zeigt dir deinen Tisch.
club-people-say-here = Tippe auf „Ich bin da“, um im nächsten Durchgang einen Tisch zu bekommen.
club-organiser-organiser-link = Der Link der Clubleitung
club-organiser-organiser-link-note = Wer ihn hat, leitet den Club. Bewahre ihn gut auf: Vergisst dieser Browser den Club, führt nichts anderes zurück.
club-organiser-television-link = Link für einen Fernseher
club-organiser-television-link-note = Er zeigt die Tische und die Rangliste, aber niemandes Karten. Er zeigt immer den neuesten Beitrittscode, also gib ihn nur dem Fernseher.
club-organiser-end-evening = Den Abend beenden?
club-organiser-still-in-play = An einigen Tischen wird noch gespielt
club-organiser-rename = Umbenennen
club-organiser-mark-here = Anwesend melden
club-organiser-mark-away = Abwesend melden
club-organiser-new-link-note = Schicke ihn nur dieser Person. Ihr alter Link gilt nicht mehr.
club-organiser-reinstate = Wieder aufnehmen
club-organiser-choice-new-link = Neuen Link erstellen
    .outcome = Für jemanden, der Handy oder Link verloren hat. Der alte verfällt sofort, auch am Tisch.
club-organiser-choice-lock-out = Entfernen und Link ersetzen
    .outcome = Für Störenfriede. Die Person wird entfernt und der Beitrittslink ersetzt, damit sie nicht darüber zurückkommt. Ein Fernseher zeigt den neuen Code: Hat die Person den Link des Fernsehers, ersetze auch diesen.
club-organiser-choice-remove = Aus dem Club entfernen
    .outcome = Die Links der Person verfallen, und ein Computer beendet ihre Partie. Ihre Ergebnisse bleiben, und du kannst sie wieder aufnehmen.
club-organiser-choice-replace-invite = Link ersetzen
    .outcome = Der alte Link und sein QR-Code verfallen. Mitglieder bleiben Mitglieder, und dein Link und der des Fernsehers gelten weiter.
club-organiser-choice-end-evening = Abend beenden
    .outcome = Alle gelten als abwesend, und der nächste Durchgang beginnt einen neuen Abend. Laufende Partien dürfen zu Ende gespielt werden, und ihre Runden zählen.
club-organiser-choice-everyone = Alle neu setzen
    .outcome = Alle Anwesenden bekommen einen neuen Tisch. Beendete Runden zählen, ebenso alle, die die alten Tische noch spielen.
club-organiser-start-round = Durchgang { $round } starten
club-organiser-in-play =
    { $count ->
        [one] An { $count } Tisch wird gespielt.
       *[other] An { $count } Tischen wird gespielt.
    }
club-organiser-waiting =
    { $count ->
        [one] { $count } Person wartet.
       *[other] { $count } Personen warten.
    }
club-organiser-here =
    { $count ->
        [one] { $count } Person ist da.
       *[other] { $count } Personen sind da.
    }
club-organiser-nobody-here = Noch ist niemand da. Teile den Beitrittslink.
club-organiser-make-up-three = Computer ergänzen den Tisch auf drei Spieler.
club-organiser-choice-only-free = Nur setzen, wer frei ist
    .outcome =
        { $count ->
            [one] { $count } Person bekommt jetzt einen Tisch, die anderen spielen weiter.
           *[other] { $count } Personen bekommen jetzt einen Tisch, die anderen spielen weiter.
        }
club-organiser-choice-replace-television = Beide Links ersetzen
    .outcome = Für den Fall, dass jemand anderes den Link des Fernsehers hat. Der alte Link zeigt dann keine neuen Codes mehr. Weil er den jetzigen Beitrittslink verrät, wird auch dieser ersetzt. Öffne den neuen Link auf dem Fernseher.
club-history-overline = Frühere Abende und Meister
club-history-no-results = Es gibt noch keine Ergebnisse.
club-history-evening = Abend
club-history-tonight = Die Seite des Clubs
club-history-par = Mitte
club-history-evening-title = Abend { $evening }, { $day }
club-history-under-way = Läuft
club-history-no-winner = Keine Ergebnisse
club-history-evening-won = Sieg: { $names } · { $players } Spieler
club-history-career =
    { $evenings ->
        [one]
            { $won ->
                [0] { $evenings } Abend, keiner gewonnen
               *[other] { $evenings } Abend, { $won } gewonnen
            }
       *[other]
            { $won ->
                [0] { $evenings } Abende, keiner gewonnen
               *[other] { $evenings } Abende, { $won } gewonnen
            }
    }
club-history-chart = Wertung je Abend, zwischen { $lowest } und { $highest }

## The server's refusals, by reason or else by code. English readers are shown the server's own
## sentence, so in English these are only the source for translators.

refusal-too-large = Das ist zu groß für diesen Server.
refusal-too-slow = Die Verbindung ist zu langsam. Versuche es noch einmal.
refusal-too-fast = Das war zu viel auf einmal. Bitte etwas langsamer.
refusal-too-many-requests = Von dieser Verbindung kamen zu viele Anfragen. Versuche es später noch einmal.
refusal-too-many-guesses = Es gab zu viele falsche Passwörter. Versuche es in einer Minute noch einmal.
refusal-too-many-results = Das ist zu viel für eine Datei. Lade eine Saison oder einen Abend herunter.
refusal-not-found = Unter dieser Adresse gibt es nichts.
refusal-unknown-table = Diesen Tisch gibt es nicht. Vielleicht wurde er abgeräumt.
refusal-newer-table = Dieser Tisch oder Club braucht eine neuere Version von popejoan.
refusal-unreadable = Das lässt sich nicht als Protokoll lesen.
refusal-unavailable = Ein Teil des Servers ist gerade nicht verfügbar.
refusal-server-fault = Auf dem Server ist ein Fehler aufgetreten. Er wurde vermerkt.
refusal-password-needed = Diese Website verlangt ihr Passwort, um einen Raum, Club oder Tisch zu öffnen.
refusal-wrong-password = Das ist nicht das Passwort.
refusal-unknown-game = Dieses Spiel gibt es hier nicht.
refusal-unknown-level = Diese Computerstufe gibt es hier nicht.
refusal-bad-option = Das Spiel hat diese Option nicht.
refusal-bad-seats = Ein Tisch hat 3 bis 8 Plätze, und mindestens einer ist für einen Menschen.
refusal-bad-hands = Eine Partie kann nicht diese Anzahl Runden haben.
refusal-bad-seed = Die Startzahl liegt außerhalb des erlaubten Bereichs.
refusal-bad-title = Ein Titel hat 1 bis 60 Zeichen, und keines darf unsichtbar sein.
refusal-bad-key = Dieser Link gilt nicht mehr oder ist unvollständig.
refusal-bad-invite = Diese Einladung gilt nicht. Wurde der ganze Link kopiert?
refusal-invite-used = Dieser Link wurde schon benutzt oder durch einen neuen ersetzt.
refusal-malformed-name = Ein Name hat 1 bis 24 Zeichen, und keines darf unsichtbar sein.
refusal-name-reserved = Dieser Name ließe sich mit einem Computer oder mit „You“ (englisch für „Du“) verwechseln. Wähle einen anderen.
refusal-name-taken = So heißt schon jemand. Wähle einen anderen Namen.
refusal-name-in-standings = Ein früheres Mitglied steht mit diesem Namen in der Rangliste. Wähle einen anderen.
refusal-no-free-seat = Alle Plätze in diesem Raum sind besetzt.
refusal-too-late-to-sit = Die Partie ist vorbei. Auf diesem Platz hat ein Computer gespielt.
refusal-unseated = Du hast keinen Platz mehr an diesem Tisch.
refusal-too-many-watchers = An diesem Tisch können nicht noch mehr zuschauen.
refusal-not-your-turn = Du bist nicht dran.
refusal-computer-playing = Auf diesem Platz spielt gerade ein Computer.
refusal-illegal-card = Diese Karte kann jetzt nicht gelegt werden.
refusal-no-hint = Für einen Tipp steht gerade kein Experte bereit.
refusal-seat-taken = Dieser Platz ist nicht frei.
refusal-malformed-text = Eine Nachricht hat 1 bis 280 Zeichen.
refusal-chat-too-fast = Du hast in der letzten Minute zu viele Nachrichten gesendet.
refusal-room-idle = Der Raum ist abgelaufen, weil zu lange niemand gespielt hat.
refusal-carried-on = Der Server wurde wiederhergestellt, und die Partie geht an einem anderen Tisch weiter.
refusal-not-allowed = Das kannst du jetzt nicht tun.
refusal-match-begun = Das geht nur vor dem ersten Geben.
refusal-match-over = Die Partie ist vorbei.
refusal-not-host = Das kann nur der Gastgeber.
refusal-not-organiser = Das kann nur die Clubleitung.
refusal-too-soon = Dafür ist es zu früh. Warte eine Minute.
refusal-hand-not-ended = Eine Runde lässt sich analysieren, sobald sie zu Ende ist.
refusal-table-full = Dieser Tisch hat die Grenze für Nachrichten, Links und Wechsel erreicht.
refusal-too-many-hands = Der Tisch hat die Höchstzahl an Runden gespielt. Öffne einen neuen.
refusal-unknown-club = Diesen Club gibt es nicht.
refusal-unknown-member = Dieses Mitglied gibt es im Club nicht.
refusal-unknown-round = Diesen Durchgang gibt es im Club nicht.
refusal-unknown-evening = Diesen Abend gibt es im Club nicht.
refusal-unknown-season = Diese Saison gibt es im Club nicht.
refusal-removed = Dieses Mitglied wurde aus dem Club entfernt.
refusal-nobody-here = Es ist niemand da. Die Mitglieder müssen auf „Ich bin da“ tippen.
refusal-club-full = Der Club hat die Grenze für Mitglieder, Links, Durchgänge oder Saisons erreicht.
refusal-too-many-open-rounds = In zu vielen Durchgängen muss noch ein Tisch enden oder ablaufen.

## The pages' fixed text, by template. It is HTML: keep its tags, and use no straight quotation
## marks or ampersands. CHIP("9D") draws a card.

html-ask-are-you-sure = Bist du sicher?
html-attention-notify-me-if = Benachrichtigen, wenn ich in einem anderen Tab bin
html-attention-this-browser-has = Dieser Browser erlaubt dieser Website keine Benachrichtigungen. Erlaube sie in den Einstellungen und versuche es noch einmal.
html-attention-chime-turn = Ton, wenn ich dran bin
html-attention-chime-round = Ton, wenn es losgeht
html-club-downloads-download-for-spreadsheet = Als Tabelle herunterladen
html-club-downloads-download-as-csv = Als CSV herunterladen
html-club-frame-title-club = Pope Joan: ein Club
html-club-frame-join-club-for = Komm zu einem Abend Pope Joan in den Club. In einer Minute gelernt, ganz ohne Anmeldung.
html-club-frame-finding-club = Club wird gesucht…
html-club-history-seasons-and-evenings = Saisons und Abende
html-club-history-roll-of-champions = Die Meister
html-club-history-evenings-of = Abende: { $season }
html-club-history-no-evening-has = In dieser Saison gab es noch keinen Abend.
html-club-you-are-organiser = Du leitest den Club
html-club-invite-people = Einladen
html-club-end-evening = Abend beenden
html-club-start-season = Neue Saison
html-club-organisers-link = Link der Clubleitung
html-club-keep-organisers-link = Bewahre den Link der Clubleitung auf, denn ein Browser kann den Club vergessen.
html-club-forgets-club = Dieser Browser speichert keine Websitedaten und vergisst den Club, wenn du den Tab schließt.
html-club-join-club = Dem Club beitreten
html-club-you-join-once = Du trittst einmal bei, und dieser Browser merkt sich dich.
html-club-playing-too = Spielst du mit?
html-club-join-under-your = Tritt unter deinem Namen bei. Die Clubleitung muss nicht mitspielen.
html-club-who-are-you = Wer bist du?
html-club-choose-your-name = Wähle deinen Namen. Neue Mitglieder treten über den Link des Clubs bei.
html-club-you-are-watching = Du schaust zu
html-club-to-play-ask = Wenn du mitspielen möchtest, bitte die Clubleitung um den Link des Clubs.
html-club-this-link-to = Dieser Beitrittslink wurde ersetzt oder ist unvollständig. Bitte die Clubleitung um den neuen.
html-club-new-link = Ein neuer Link
html-club-organiser-made-this = Die Clubleitung hat diesen Link für ein Mitglied erstellt, das seinen verloren hat. Benutze ihn nur, wenn er für dich bestimmt ist.
html-club-use-this-link = Diesen Link benutzen
html-club-it-is-not = Er ist nicht für mich
html-club-join = Beitreten
html-club-welcome = Willkommen,
html-club-private-link = Privater Link
html-club-more = Mehr
html-club-forgets-you = Dieser Browser speichert keine Websitedaten und vergisst dich, wenn du den Tab schließt. Bewahre deinen privaten Link auf.
html-club-put-it-in = Stelle ihn in den Gruppenchat oder lass ihn scannen. Alle treten einmal bei und kommen über denselben Link wieder.
html-club-this-browser-does = Dieser Browser hat den Link nicht. Er liegt auf dem Gerät, das ihn erstellt hat. Du kannst ihn auch ersetzen.
html-club-replace-link-to = Beitrittslink ersetzen
html-club-on-television = Auf einem Fernseher
html-club-show-scoreboard = Anzeigetafel öffnen
html-club-link-for-television = Link für einen Fernseher
html-club-round = Durchgang
html-club-how-standings-are = Warum die Rangliste fair ist
html-club-tables-of-any = Tische jeder Größe
html-club-each-match-scores = In jeder Partie zählt, welchen Anteil der Mitspieler du hinter dir lässt: 100 für den ersten Rang, 0 für den letzten. Ein Gleichstand zählt halb. Die Mitte ist also 50, ob drei spielen oder acht.
html-club-missed-rounds = Verpasste Durchgänge
html-club-your-rating-is = Deine <em>Wertung</em> ist der Schnitt aus deinen Partien und zwei gedachten Partien mit je 50. Ein verpasster Durchgang kostet nichts, und eine einzige Glückspartie bringt niemanden an die Spitze.
html-club-dealing-costs-counters = Geben kostet Chips, deshalb geben an einem Tisch alle gleich oft.
html-club-counters = Chips
html-club-all-that-you = Alles, was du gewonnen oder verloren hast. Bei gleicher Wertung entscheiden sie.
html-club-gave-away = Verschenkt
html-club-counters-that-your = Die Chips, die dich deine Ausspiele im Schnitt gekostet haben, verglichen mit der Wahl des Experten. Weniger ist besser. Die Zahl kommt kurz nach jeder Partie und ändert deinen Rang nicht.
html-club-every-hand-counts = Jede Runde zählt
html-club-standings-move-as = Die Rangliste ändert sich nach jeder Runde. Eine schlechte Partie zu verlassen, macht sie also nicht ungeschehen. Eine Partie zählt für dich, wenn du rechtzeitig zur zweiten Runde Platz nimmst. Eine Runde, die ein Computer für dich spielt, zählt nur dann, wenn sie dir Verlust bringt. Niemand kann ein Ergebnis ändern, auch nicht die Clubleitung.
html-club-anyone-can-check = Alle können nachprüfen
html-club-give-this-pages = Rufe <code>popejoan verify</code> mit der Adresse dieser Seite auf. Der Befehl berechnet die Rangliste aus den signierten Protokollen aller Tische neu und nennt jede Abweichung.
html-club-past-evenings-and = Frühere Abende und Meister
html-club-your-results = Deine Ergebnisse
html-club-scoreboard-for-television = Anzeigetafel für einen Fernseher
html-club-members = Mitglieder
html-club-find-member = Mitglied suchen
html-club-what-organiser-has = Was die Clubleitung getan hat
html-club-this-closes-and = Das beendet { $season } und einen laufenden Abend. Wer die Rangliste anführt, ist Meister. Das lässt sich nicht rückgängig machen.
html-club-new-seasons-name = Name der neuen Saison
html-club-confirm-season = Saison beginnen
html-club-replace-television = Link des Fernsehers ersetzen
html-common-cancel = Abbrechen
html-common-club-needs-javascript = Ein Club braucht JavaScript.
html-common-home = Startseite
html-common-standings = Rangliste
html-common-your-name = Dein Name
html-common-one-link-for = Ein Link für alle
html-common-replace = Ersetzen
html-common-tables = Tische
html-common-deal = Das Geben
html-common-close = Schließen
html-common-is-shuffle-fair = Wird fair gemischt?
html-common-play-computers = Gegen Computer spielen
html-common-quick-play = Schnellspiel
html-common-try-again = Erneut versuchen
html-common-start-club = Club gründen
html-common-game-needs-javascript = Das Spiel braucht JavaScript.
html-common-this-hand = Diese Runde
html-common-this-hand-so = Diese Runde bisher
html-common-check-it-yourself = Selbst prüfen
html-common-review = Analyse
html-common-replay = Rückblick
html-felt-scores = Stand
html-felt-table = Der Tisch
html-felt-seats = Plätze
html-felt-run = Die Reihe
html-felt-settlement = Abrechnung
html-felt-score-sheet = Spielzettel
html-home-play-pope-joan = Spiele Pope Joan, das viktorianische Kartenspiel für die Familie, mit Freunden oder Computern. Kostenlos und ohne Anmeldung.
html-home-round-game-for = Für drei bis acht Personen
html-home-card-game-of = Das Kartenspiel der viktorianischen Salons. Setze die Reihe fort, gewinne die Töpfe und werde deine Karten zuerst los. In einer Minute gelernt, ganz ohne Anmeldung.
html-home-open-link = Einen Link öffnen
html-home-link = Link
html-home-paste-invitation-here = Füge hier eine Einladung ein. Um einen Platz aus deinem Browser zu holen, kopiere dort seinen privaten Link und füge ihn hier ein.
html-home-open = Öffnen
html-home-your-rooms = Deine Räume
html-home-your-clubs = Deine Clubs
html-home-play-with-friends = Mit Freunden spielen
html-home-seats = Plätze
html-home-of-which-computers = Davon Computer
html-home-length = Länge
html-home-ten-hands-or = 10 Runden oder bis { $winning_score }
html-home-everyone-deals-once = Alle geben einmal
html-home-everyone-deals-twice = Alle geben zweimal
html-home-everyone-deals-three = Alle geben dreimal
html-home-title-if-you = Titel, wenn du magst
html-home-sunday-cards = Karten am Sonntag
html-home-cards-with-no = Karten, bei denen es keine Wahl gibt, werden automatisch gelegt. So ist eine Partie viel kürzer.
html-home-forgets-rooms = <b>Dieser Browser speichert keine Websitedaten.</b> Du kannst spielen, aber er merkt sich weder Räume noch Einstellungen: Bewahre deinen privaten Link auf.
html-home-make-room = Raum eröffnen
html-home-games = Die Spiele
html-home-run-club = Einen Club leiten
html-home-more-than-eight = Mehr als acht Leute oder mehr als ein Abend? Ein Link verteilt alle auf Tische und führt die Rangliste.
html-home-played-for-counters = Gespielt wird um Chips: kein Geld, keine Werbung.
html-home-replay-saved-match = Gespeicherte Partie ansehen
html-loopback-other-devices-cannot = Andere Geräte können diese Links nicht öffnen, weil der Server nur auf diesem Computer erreichbar ist. Damit dein übriges Netzwerk ihn erreicht, starte ihn mit <code>--host 0.0.0.0</code>. Wenn du einen Tunnel hast, öffne diese Website unter dessen Adresse.
html-new-club-title-start-club = Pope Joan: Club gründen
html-new-club-many-tables-many = Viele Tische, viele Abende und eine Rangliste, mit einem Link. Kostenlos und ohne Anmeldung.
html-new-club-many-tables-one = Viele Tische, eine Rangliste
html-new-club-clubs-name = Name des Clubs
html-new-club-thursday-club = Der Donnerstagsclub
html-new-club-players-at-table = Spieler je Tisch
html-new-club-about = Etwa { $count }
html-new-club-everyone-deals = Alle geben
html-new-club-once = Einmal
html-new-club-twice = Zweimal
html-new-club-three-times = Dreimal
html-new-club-cards-with-no = Karten, bei denen es keine Wahl gibt, werden automatisch gelegt. So ist ein Durchgang viel kürzer.
html-new-club-start-club = Club gründen
html-new-club-how-evening-goes = So läuft ein Abend
html-new-club-people-join-once = <b>Alle treten einmal bei,</b> über deinen Link oder seinen QR-Code. Niemand braucht ein Benutzerkonto.
html-new-club-you-start-round = <b>Du startest einen Durchgang.</b> Die Anwesenden werden auf Tische verteilt, möglichst in neuer Gesellschaft, und kommen mit einem Fingertipp zu ihrem Platz.
html-new-club-standings-keep-themselves = <b>Die Rangliste führt sich selbst,</b> für den Abend und insgesamt. Zeige sie auf einem Fernseher oder lade sie herunter.
html-new-club-you-need-not = Du musst nicht mitspielen. Du siehst niemandes Karten und kannst kein Ergebnis ändern.
html-not-found-title-no-such = Pope Joan: Seite nicht gefunden
html-not-found-there-is-no = Diese Seite gibt es nicht
html-not-found-address-may-be = Vielleicht enthält die Adresse einen Tippfehler, oder der Link ist unvollständig.
html-page-round-board-with = Ein rundes Brett mit acht Töpfen voller Chips
html-page-how-to-play = Spielregeln
html-page-high-contrast = Hoher Kontrast
html-page-contrast = Kontrast
html-page-language = Sprache
html-password-this-site-has = Diese Website hat ein Passwort
html-password-password = Passwort
html-password-ask-whoever-runs = Frage den Betreiber danach. Dieser Browser fragt nur einmal, und deine Gäste brauchen es nicht.
html-password-continue = Weiter
html-play-rules = Regeln
html-play-what-has-just = Was gerade passiert ist
html-play-your-hand = Dein Blatt
html-play-this-table = Dieser Tisch
html-play-this-hands-seed = Startzahl dieser Runde:
html-play-share = Teilen
html-play-automatic-turns = Automatische Züge
html-play-next-deal = Neu geben
html-play-another-table = Ein anderer Tisch
html-play-quick-play-cards = Schnellspiel: Pflichtkarten werden automatisch gelegt
html-play-players = Spieler
html-play-seed = Startzahl
html-play-any = beliebig
html-play-new-table = Neuer Tisch
html-play-preferences = Einstellungen
html-play-teach-me-rules = Regeln beim Spielen erklären
html-play-arrows-choose-card = Pfeiltasten wählen eine Karte, die Eingabetaste legt sie.
html-play-announcements = Ansagen
html-rename-correct-name = Namen korrigieren
html-rename-new-name = Neuer Name
html-rename-save = Speichern
html-replay-title-replay = Pope Joan: Rückblick
html-replay-match-card-by = Eine Partie, Karte für Karte.
html-replay-fetching-log = Protokoll wird geladen…
html-replay-replay-needs-javascript = Der Rückblick braucht JavaScript.
html-replay-open-saved-log = Protokoll öffnen
html-replay-step-back = Schritt zurück
html-replay-play = Start
html-replay-step-forward = Schritt vor
html-replay-moment = Moment
html-replay-hand = Runde
html-replay-view = Ansicht
html-replay-link-to-this = Link zu diesem Moment
html-replay-link = Link
html-replay-this-seats-hand = Das Blatt dieses Platzes
html-replay-scores-by-hand = Stand je Runde
html-replay-is-it-sound = Ist alles in Ordnung?
html-replay-who-vouches-for = Wer dafür bürgt
html-replay-this-browsers-check = Prüfung der Verteilungen in diesem Browser
html-replay-servers-check-of = Prüfung der Regeln auf dem Server
html-replay-download = Herunterladen
html-review-title-review = Pope Joan: Analyse
html-review-who-played-well = Wer gut gespielt hat und wer Glück hatte.
html-review-fetching-hands = Runden werden geladen…
html-review-review-needs-javascript = Die Analyse braucht JavaScript.
html-review-who-played-well-and = Wer gut gespielt hat und wer Glück hatte
html-review-honours = Auszeichnungen
html-review-luck-against-skill = Glück und Können
html-review-where-counters-came = Woher die Chips kamen
html-review-whose-leads = Ausspiele von
html-review-how-is-this = Wie wird das beurteilt?
html-review-at-each-lead = Bei jedem Ausspiel mit einer Wahl sieht der Experte, ein Computer, nur das, was der Spieler damals sehen konnte. Er rät die übrigen Karten viele Male und spielt jedes Ausspiel für jede Vermutung zu Ende. Späteres Wissen fließt also nicht in das Urteil ein.
html-review-lead-gives-away = Ein Ausspiel <em>verschenkt</em> so viel, wie das beste mehr eingebracht hätte. Liegen beide zu nah beieinander, ist es ein knapper Fall und kein Fehler.
html-review-choices-is-how = <em>Können</em> gibt an, wie viel weniger jemand verschenkt hat als der Schnitt des Tisches bei gleich vielen Ausspielen. <em>Geben</em> ist ein gleicher Anteil an dem, was die Töpfe ausgezahlt haben, abzüglich des eigenen Einsatzes; Chips, die auf dem Brett bleiben, zählen also hier. <em>Glück</em> ist der Rest: die Karten und das Spiel der anderen. Alle drei ergeben zusammen das Resultat.
html-review-player-is-said = Am besten gespielt hat nur, wer mindestens fünfmal die Wahl hatte und dabei je Entscheidung deutlich weniger verschenkt hat als alle anderen.
html-review-hands = Runden
html-review-share-this-review = Diese Analyse teilen
html-review-hand = Das Blatt
html-rules-how-to-play = So spielt man Pope Joan
html-rules-rules-of-pope = Die Regeln von Pope Joan, mit einer Runde Schritt für Schritt.
html-rules-play = Spielen
html-rules-rules-of = Die Regeln von
html-rules-cards-go-down = Die Karten werden in Reihen gelegt, jede um eins höher als die vorige und in derselben Farbe. Manche Karten gewinnen beim Legen einen Topf mit Chips, und wer zuerst keine Karten mehr hat, kassiert von allen anderen. Du wählst nur, welche Farbe du ausspielst, und der Tisch zeigt dir, was du legen darfst.
html-rules-board = Das Brett
html-rules-three-to-eight = Es spielen drei bis acht Personen, und alle beginnen mit { $starting_score } Chips. Chips sind nur ein Punktestand, der auch unter null fallen kann. Vor jeder Runde <em>bestückt der Geber das Brett</em> mit 15 Chips:
html-rules-pot = Topf
html-rules-gets = Chips
html-rules-won-by-playing = Gewonnen mit
html-rules-pope = Päpstin
html-rules-who-is-pope = der { CHIP("9D") }, der Päpstin Johanna selbst
html-rules-matrimony = Hochzeit
html-rules-reward-queen-then = Dame, dann König der Gewinnfarbe
html-rules-intrigue = Intrige
html-rules-reward-jack-then = Bube, dann Dame der Gewinnfarbe
html-rules-ace-king-queen = Ass, König, Dame, Bube
html-rules-one-each = je 1
html-rules-that-card-of = dieser Karte der Gewinnfarbe
html-rules-first-out = Schluss
html-rules-your-last-card = der letzten Karte, vor allen anderen
html-rules-matrimony-and-intrigue = Für Hochzeit und Intrige muss dieselbe Person beide Karten direkt nacheinander legen. Ein Topf, den niemand gewinnt, bleibt stehen, und der neue Einsatz kommt dazu. So wachsen die Töpfe.
html-rules-is-taken-out = Die { CHIP("8D") } wird herausgenommen, es bleiben 51 Karten. Das Ass ist die niedrigste Karte. Alle Karten werden einzeln verteilt, an die Spieler und an einen <em>Blinden</em>, ein Blatt, das niemand sieht. Manche haben vielleicht eine Karte mehr als andere.
html-rules-last-card-is = Die letzte Karte wird für alle <em>aufgedeckt</em> und bleibt bei dem, der sie bekommen hat. Ihre Farbe ist die <em>Gewinnfarbe</em>. Ist es die Päpstin oder Ass, König, Dame oder Bube, gewinnt der Geber sofort diesen Topf.
html-rules-hand-walked-through = Eine Runde, Schritt für Schritt
html-rules-north-east-and = Nord, Ost und West spielen. West hat gegeben und die { CHIP("6H") } aufgedeckt, also ist Herz die Gewinnfarbe. Nord sitzt nach dem Geber und spielt aus.
html-rules-lead-is-your = <b>Ausgespielt wird die eigene niedrigste Karte einer beliebigen Farbe.</b> Mit diesem Blatt darf Nord die { CHIP("4C") }, die { CHIP("7D") } oder die { CHIP("TH") } ausspielen.
html-rules-norths-hand = Das Blatt von Nord
html-rules-whoever-holds-next = <b>Wer die nächsthöhere Karte hat, muss sie legen,</b> egal auf welchem Platz. Nord spielt die Vier aus, West hat die Fünf und Nord die Sechs. Niemand hat die Sieben: Sie liegt im Blinden. Das ist ein <em>Stopp</em>.
html-rules-first-run = Die erste Reihe
html-rules-last-to-play = <b>Wer zuletzt gelegt hat, spielt wieder aus.</b> Nord spielt die { CHIP("7D") } aus, bei der immer Stopp ist, denn die Karo-Acht fehlt.
html-rules-second-run = Die zweite Reihe
html-rules-pay-cards-win = <b>Gewinnkarten holen Töpfe.</b> Nord spielt Herz aus und gewinnt die Töpfe „Bube“ und „Dame“, für das Paar außerdem „Intrige“.
html-rules-third-run = Die dritte Reihe
html-rules-last-card-ends = <b>Legt jemand die letzte eigene Karte, endet die Runde sofort.</b> Ost wird den König also nicht mehr los. Nord gewinnt den Topf „Schluss“ und bekommt von allen anderen einen Chip für jede ihrer Karten. Wer noch die Päpstin hält, zahlt nichts.
html-rules-run-stops-at = Eine Reihe stoppt bei einem König, bei der { CHIP("7D") } oder wenn die nächste Karte aus dem Spiel ist: im Blinden oder schon gelegt.
html-rules-match = Die Partie
html-rules-deal-moves-on = Gegeben wird reihum. In einem Raum endet die Partie meist nach der Runde, in der jemand { $winning_score } oder mehr erreicht, oder nach der zehnten. Der höchste Stand gewinnt. Zehn Runden verteilen die Kosten des Gebens nicht gleichmäßig, deshalb wird der erste Geber ausgelost.
html-rules-room-can-be = Ein Raum lässt sich auch so eröffnen, dass <em>alle geben</em>: einmal, zweimal oder dreimal. Die Partie endet dann nicht bei { $winning_score }. Das ist fairer. Das Brett zu bestücken kostet den Geber 15 Chips, und bei zehn Runden zu viert zahlen zwei dreimal, die anderen nur zweimal. Geben alle gleich oft, zahlen alle gleich viel und spielen gleich oft zuerst aus. Clubs spielen immer so.
html-rules-with-quick-play = Im <em>Schnellspiel</em> legt der Tisch jede Karte, bei der es keine Wahl gibt, und du wählst nur deine Ausspiele. Das Spiel ist dasselbe, nur viel kürzer.
html-rules-computer-table-has = Ein Computertisch hat kein Ende. Seine Karten kommen aus einer <em>Startzahl</em>, die immer dieselben Karten ergibt, und jede Runde nimmt die nächsthöhere Startzahl.
html-rules-hoyles-pope-joan = Pope Joan nach Hoyle
html-rules-rules-above-are = Die Regeln oben sind die modernen, nach David Parlett. Im neunzehnten Jahrhundert spielte man etwas anders:
html-rules-hands-are-equal = Alle bekommen gleich viele Karten. Die nächste wird aufgedeckt und ist aus dem Spiel, bei der nächstniedrigeren Karte ihrer Farbe ist also Stopp. Der Rest bildet den <em>Talon</em>, den nur der Geber ansehen darf.
html-rules-you-may-lead = Jede Karte darf ausgespielt werden.
html-rules-matrimony-and-intrigue-go = Hochzeit und Intrige gewinnt, wer irgendwann in der Runde beide Karten legt.
html-rules-dealer-who-turns = Deckt der Geber die Päpstin auf, gewinnt er die Töpfe „Päpstin“ und „Schluss“, dazu einen Chip für jede Karte der anderen. Die Runde wird nicht gespielt.
html-rules-if-you-choose = Auf Wunsch bestücken alle das Brett: Die anderen zahlen je 2 Chips, der Geber den Rest.
html-rules-plainer-game-that = Das schlichtere Spiel, das aus Pope Joan entstand. Alle Karten sind dabei, und das Ass ist hoch, eine Reihe geht also über den König hinaus. Es gibt keine aufgedeckte Karte, keine Päpstin und keinen Topf fürs Fertigwerden. Die vier Gewinnkarten sind immer dieselben: { CHIP("AH") }, { CHIP("KC") }, { CHIP("QD") } und { CHIP("JS") }. Alle setzen auf jede einen Chip, der Geber zwei.
html-rules-three-compared = Die drei im Vergleich
html-rules-hoyles = Hoyle
html-rules-pack = Karten
html-rules-ace-low = 51, Ass niedrig
html-rules-ace-high = 52, Ass hoch
html-rules-pots = Töpfe
html-rules-eight = acht
html-rules-four = vier
html-rules-paid-by = Es zahlt
html-rules-dealer = der Geber
html-rules-dealer-or-all = der Geber oder jeder
html-rules-all = jeder
html-rules-turn-up = Offene Karte
html-rules-in-hand = in einem Blatt
html-rules-out-of-play = aus dem Spiel
html-rules-none = keine
html-rules-undealt = Rest
html-rules-unseen = verdeckt
html-rules-dealer-sees = sieht der Geber
html-rules-lead = Ausspiel
html-rules-lowest-of-suit = tiefste einer Farbe
html-rules-any-card = jede Karte
html-rules-pairs = Paare
html-rules-two-plays-in = direkt in Folge
html-rules-at-any-time = jederzeit
html-rules-house-rules = Hausregeln
html-rules-where-books-are = Wo die Bücher schweigen oder sich widersprechen, haben wir entschieden:
html-rules-spare-hand-gets = Der Blinde bekommt seine Karte jeweils nach dem Geber.
html-rules-in-hoyles-game = Nach Hoyle bekommen drei bis acht Spieler je 14, 11, 9, 7, 6 oder 5 Karten, ein Paar zählt in beliebiger Reihenfolge, und der Einsatz wird geteilt wie oben.
html-rules-in-newmarket-new = Bei Newmarket darf nach einem Stopp auch dieselbe Farbe wieder ausgespielt werden.
html-rules-tie-for-match = Bei Gleichstand wird der Sieg geteilt.
html-rules-in-room-next = In einem Raum wird die nächste Runde gegeben, wenn alle bereit sind, oder nach 45 Sekunden. Ein Raum läuft ab, wenn { $room_hours } Stunden lang niemand darin gespielt hat.
html-rules-at-computer-table = An einem Computertisch bestimmt die Startzahl auch den Geber. Der Tisch wird eine halbe Stunde nach dem Verlassen gelöscht.
html-rules-before-anyone-sits = Bevor in einem Raum jemand Platz nimmt, veröffentlicht der Server einen Fingerabdruck der Geheimzahlen, mit denen er mischen wird. Der Browser jedes Spielers fügt dann eine eigene Zufallszahl hinzu, sodass weder der Server noch ein Spieler die Karten wählen kann. Am Ende jeder Runde wird ihre Geheimzahl veröffentlicht, und dein Browser prüft, ob sie die Karten ergibt, die du bekommen hast. Wenn ja, zeigt die Abrechnung einen Haken, sonst eine Warnung. Am Tisch findest du unter <i>Wird fair gemischt?</i> eine Prüfung, die du ohne diese Website ausführen kannst.
html-rules-north = Nord
html-rules-west = West
html-share-link = Link
html-share-address = Der Link
html-table-take-your-seat = Nimm Platz für eine Partie Pope Joan. In einer Minute gelernt, ganz ohne Anmeldung.
html-table-finding-table = Tisch wird gesucht…
html-table-sit-down = Platz nehmen
html-table-new-to-game = Zum ersten Mal dabei?
html-table-someone-leads-card = Jemand spielt eine Karte aus. Wer die nächsthöhere dieser Farbe hat, legt sie, und so weiter.
html-table-when-nobody-can = Kann niemand anlegen, stoppt die Reihe, und wer zuletzt gelegt hat, spielt neu aus.
html-table-marked-cards-win = Markierte Karten gewinnen Chips vom Brett. Wer zuerst keine Karten mehr hat, kassiert von den anderen.
html-table-most-counters-after = Es gewinnt, wer nach zehn Runden die meisten Chips hat oder zuerst { $winning_score } erreicht.
html-table-this-is-quick = Dies ist ein Schnellspiel: Pflichtkarten werden automatisch gelegt.
html-table-at-table = Am Tisch
html-table-waiting = Warten
html-table-put-it-in = Stelle ihn in den Gruppenchat: Wer sich setzt, bekommt den nächsten freien Platz.
html-table-replace-link-for = Link für die Gruppe ersetzen
html-table-seats = Plätze
html-table-or-send-each = Oder schicke jeder Person den Link zu ihrem eigenen Platz.
html-table-table-talk = Chat
html-table-your-message = Deine Nachricht
html-table-send = Senden
html-table-only-players-see = Das sehen nur die Spieler und der Betreiber dieser Website.
html-table-room = Der Raum
html-television-pause = Pause
html-television-full-screen = Vollbild
html-television-this-evening = Dieser Abend
html-television-each-match-scores = Jede Partie zählt von 0 für den letzten bis 100 für den ersten Rang. Deine Wertung ist der Schnitt aus deinen Partien und zwei gedachten Partien mit je 50.
html-television-all-time = Gesamt
html-television-scan-to-join = Scannen und beitreten
html-television-already-member-scan = Schon Mitglied? Scanne den Code und tippe auf <em>Ich bin da</em>.
