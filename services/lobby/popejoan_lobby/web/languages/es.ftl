### Spanish. Model-translated from en-GB.ftl, and not checked by a native speaker.
###
### The reader is "tú", and the words are meant for both Spain and the Americas. The pack is the
### baraja francesa, whose courts are rey, reina and jota, and are printed K, Q, J.
###
### board: tablero           dress: cargar             pot: bote              counter: ficha
### hand: mano               match: partida            round: ronda           run: escalera
### stop: corte              lead: salida, salir       go out: cerrar         dealer: quien reparte
### turn-up: muestra         reward suit: palo premiado                       spare hand: mano muerta
### stock: mazo              Pope: Papisa              First out: Cierre      Matrimony: Boda
### room: sala               seat: asiento             host: anfitrión        computer: máquina
### seed: semilla            shuffle: barajado         log: registro          replay: repetición
### review: análisis         settlement: recuento      standings: clasificación      rating: nota
### give away: regalar       nonce: número aleatorio   commitment: compromiso
### score sheet: tanteo      scoreboard: marcador      all time: general      choices: acierto

## This language's own name, for the switch.

language-name = Español

## Cards. A sentence names one as CARD($card), which is card-name. If the language needs other
## forms, such as one with an article, give card-name attributes and write CARD($card, form: "the").
## Any other $card is short, as in Q♥, and is drawn as a small card.

card-rank =
    { $rank ->
        [ace] as
        [two] dos
        [three] tres
        [four] cuatro
        [five] cinco
        [six] seis
        [seven] siete
        [eight] ocho
        [nine] nueve
        [ten] diez
        [jack] jota
        [queen] reina
       *[king] rey
    }
card-suit =
    { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
card-name = { card-rank } de { card-suit }
    .el =
        { $rank ->
            [jack] la { card-name }
            [queen] la { card-name }
           *[other] el { card-name }
        }
card-letter =
    { $rank ->
        [ace] A
        [jack] J
        [queen] Q
       *[king] K
    }

## The pots. Each name must fit its compartment of the board, in about nine letters.

pot-name =
    { $pot ->
        [pope] Papisa
        [matrimony] Boda
        [intrigue] Intriga
        [ace] As
        [king] Rey
        [queen] Reina
        [jack] Jota
        [first_out] Cierre
       *[other] { $pot }
    }

## The games and their options.

game-label = Juego
game-title =
    { $game ->
        [pope-joan-hoyle] Pope Joan según Hoyle
        [newmarket] Newmarket
       *[pope-joan] Pope Joan
    }
game-summary =
    { $game ->
        [pope-joan-hoyle] Las reglas antiguas: se sale con cualquier carta, quien reparte ve el mazo y, si saca la Papisa de muestra, gana la mano.
        [newmarket] Más sencillo: baraja completa, el as por encima del rey y cuatro cartas premiadas que nunca cambian.
       *[pope-joan] Las reglas modernas: se sale con la carta más baja del palo que se elija, y hay ocho botes en juego.
    }
game-option =
    { $option ->
        [dressing] Carga del tablero
       *[other] { $option }
    }
game-option-choice =
    { $value ->
        [dealer] Paga quien reparte
        [shared] Se paga entre todos
       *[other] { $value }
    }

## The computers' levels. A host's own level keeps its name.

level-name =
    { $level ->
        [easy] fácil
        [standard] normal
        [expert] experto
       *[other] { $level }
    }
level-note =
    { $level ->
        [easy] Para niños y primeras partidas.
        [standard] Decide según su mano y los botes.
        [expert] Además recuerda lo que todos han visto: las cartas jugadas, los cortes y las salidas.
       *[other] Un nivel propio de este sitio.
    }

## What stands in place of a person's name.

name-you = Tú
name-computer = Máquina { $number }
name-computer-short = Máq
name-anonymous = Anónimo { $number }
name-player = Jugador
name-seat = Asiento { $number }
name-quoted = «{ $name }»

## Small words after a name.

status-you = tú
status-here = presente
status-away = ausente
status-awaited = por llegar
status-never-came = no llegó
status-has-left = exmiembro
status-a-bot = un bot
status-new-link = enlace nuevo
status-host = anfitrión
status-lent = prestado
status-muted = en silencio

## Words that several pages share.

common-unreachable = No se puede conectar con el servidor. Inténtalo de nuevo en un momento.
common-language-needs-cookies = Para cambiar de idioma, permite las cookies de este sitio.
common-copy = Copiar
common-qr-code = Código QR
common-share = Compartir
common-copied = Enlace copiado.
common-failed = No ha funcionado
common-try-again = Reintentar
common-more = Más
common-remove = Quitar
common-pause = Pausa
common-place = Puesto
common-private-link = Tu enlace privado
common-someone-else = Otra persona
common-i-am = Soy { $name }
common-hand = Mano { $hand }
common-hand-of = Mano { $hand } de { $hands }
common-of = { $part } de { $all }
common-won-by = Victoria: { $names }
common-new-link-for = Enlace nuevo para { $name }
common-action-on = { $label }: { $target }
common-fixed-finish =
    { $hands ->
        [one] Gana quien tenga más fichas tras { $hands } mano.
       *[other] Gana quien tenga más fichas tras { $hands } manos.
    }
common-short-lived = Este enlace deja de funcionar { $duration } después de cerrar la página del juego. Para guardar las manos, descárgalas desde la repetición.
common-refused = El servidor lo ha rechazado ({ $reason }). Recarga la página e inténtalo de nuevo.

## The home page.

home-not-a-link = Ese enlace no es de una mesa ni de un club.
home-try-game = Probar
home-no-computers = Ninguno
home-unknown-room = Una sala
home-rematch = Revancha:
home-choice-forget = Olvidar esta sala
    .outcome = Este navegador olvidará tu asiento. Sin tu enlace privado, no podrás ver su chat ni unirte a la revancha.
home-try-named-game = Probar { $game }
home-guests =
    { $guests ->
        [0] Solo tú y las máquinas.
        [one] Tú y { $guests } persona más, a la que invitarás con un enlace.
       *[other] Tú y { $guests } personas más, a las que invitarás con un enlace.
    }
home-length-note =
    { $hands ->
        [0] Puede que no todos repartan las mismas veces.
       *[other] { $hands } manos, y todos reparten las mismas veces.
    }
home-room-for = Una sala para { $seats }
home-room-with = Con { $names }
home-expired = Caducada
home-seat = asiento { $number }
home-rematch-called = Se ha pedido la revancha.
home-hand-over = La mano { $hand } ha terminado
home-turn =
    { $you ->
        [yes] Mano { $hand }: te toca
       *[no] Mano { $hand }: le toca a { $name }
    }
home-expires-in = Caduca en { $duration }

## From a link to a seat. The three greetings stand above the game's title.

joining-go-to-seat = Ir a tu asiento
joining-watch-instead = Mirar la mesa
joining-sit-again = Volver a sentarme
joining-who-is-playing = ¿Quién juega?
joining-several-seats = Este navegador ya se ha usado para sentarse a esta mesa.
joining-already-seated = Este navegador ya tiene un asiento aquí.
joining-latecomer = La partida ha empezado y una máquina juega en tu lugar. Tú entras en la próxima mano.
joining-room-ready = Ya tienes tu sala de
joining-invited = Te invitan a jugar a
joining-welcome-back = { $name }, qué bien que vuelvas a
joining-invite-used = Este enlace ya se ha usado
    .outcome = Alguien se ha sentado con él, o lo ha sustituido uno más nuevo. { joining-full.outcome }
joining-bad-invite = Este enlace no lleva a ningún asiento
    .outcome = Puede que esté incompleto. Pide que te lo envíen otra vez.
joining-bad-key = Este enlace ya no funciona
    .outcome = El asiento tiene un enlace nuevo, o este está incompleto. Pide uno nuevo a alguien de la mesa.
joining-unseated = Este enlace ya no tiene asiento
    .outcome = El asiento se dejó libre, o ha pasado a otra persona o a una máquina. Para jugar, pide un enlace al anfitrión.
joining-crowded = Hay demasiada gente mirando
    .outcome = La mesa no admite más espectadores. Inténtalo más tarde.
joining-full = Todos los asientos están ocupados
    .outcome = Si el asiento es tuyo, abre tu enlace privado, vuelve al navegador con el que te sentaste, o pide un enlace nuevo a alguien de la mesa.
joining-expired = Esta sala ha caducado
    .outcome = Una sala se cierra cuando nadie juega en ella durante { $duration }.
joining-lost-left = Has dejado la mesa
    .outcome = Tu asiento queda libre para otra persona.
joining-lost-removed = El anfitrión te ha expulsado
    .outcome = Si deberías estar jugando, pídele un enlace.
joining-lost-expelled = Ya no estás en el club
    .outcome = Una máquina juega en tu asiento. Puedes seguir mirando.
joining-lost-relinked = Este enlace ya no funciona
    .outcome = Tu asiento tiene un enlace nuevo. Para seguir jugando, pide que te lo envíen.
joining-lost-reclaimed = Han recuperado el asiento
    .outcome = Lo tenías prestado y ha vuelto a su enlace anterior. Si ese enlace es tuyo, sigue jugando con él.

## The waiting room.

waiting-title =
    { $kind ->
        [continued]
            { $count ->
                [one] Continuación: falta { $count } jugador
               *[other] Continuación: faltan { $count } jugadores
            }
        [rematch]
            { $count ->
                [one] Revancha: falta { $count } jugador
               *[other] Revancha: faltan { $count } jugadores
            }
       *[new]
            { $count ->
                [one] Falta { $count } jugador
               *[other] Faltan { $count } jugadores
            }
    }
waiting-expired = Esta sala ha caducado
waiting-nobody-came = No vino nadie en { $duration }.
waiting-deal = Las cartas se reparten en cuanto se ocupen todos los asientos.
waiting-old-links = Los demás solo tienen que abrir sus enlaces de antes.
waiting-if-late =
    { $you ->
        [yes] Si alguien se retrasa, puedes dar su asiento a una máquina hasta que llegue.
       *[no] Si alguien se retrasa, { $name } puede dar su asiento a una máquina hasta que llegue.
    }
waiting-in-club = Las máquinas ocupan los asientos que sigan vacíos a los tres minutos.
waiting-quick-play = Es juego rápido: las cartas obligadas se juegan solas.

## A room's people and links. A choice is a button, and its .outcome says what will happen.

people-fill-level = Si das un asiento a una máquina
people-fill = Máquina
people-link = Enlace
people-new-link = Enlace nuevo
people-group-link = Enlace para el grupo
people-latecomer-link = Enlace para quien llega tarde
people-latecomer-link-note = Quien se siente con él releva a una máquina desde la próxima mano.
people-seat-link-note = Sirve para una persona.
people-private-link-note = Guárdalo, porque el navegador puede olvidar tu asiento. No se lo envíes a nadie más: quien lo tenga puede ver y jugar tus cartas desde cualquier dispositivo.
people-watch-link-button = Enlace para mirar
people-watch-link = Enlace para mirar
people-watch-link-note = Con él se ve la partida, pero no las cartas que tiene cada uno.
people-show-notices = Ver los avisos ocultos
people-sending = enviando…
people-watching = Estás mirando. Para jugar, abre tu enlace privado o pide una invitación.
people-stood-in = Una máquina juega por ti.
people-take-back = Recuperar mi asiento
people-in-from-next-hand = Juegas desde la próxima mano. Una máquina termina esta.
people-stand-in = Que juegue una máquina
people-group-link-void = El grupo necesita un enlace nuevo.
people-new-group-link = Obtener el enlace
people-talk-has-moved = El chat sigue en la revancha.
people-save-link = Guarda un enlace para volver a tu asiento.
people-not-remembered = Este navegador no guarda datos del sitio, así que olvidará tu asiento cuando cierres la pestaña.
people-get-link = Mi enlace
people-restored = El servidor se ha restaurado desde una copia de seguridad. La mano en juego se reparte de nuevo, y se deshacen los cambios posteriores a la copia, como un enlace nuevo.
people-choice-leave = Dejar la mesa
    .outcome = Tu asiento quedará libre, y podrá ocuparlo otra persona.
people-choice-give-back = Dejar la mesa
    .outcome = El asiento vuelve a su enlace anterior.
people-choice-rename = Cambiar mi nombre
    .outcome = Puedes corregir tu nombre hasta el primer reparto.
people-choice-mute = Silenciar
    .outcome = Dejarás de ver sus mensajes en este navegador. No se avisa a nadie.
people-choice-unmute = Dejar de silenciar
    .outcome = Volverás a ver sus mensajes.
people-choice-free = Liberar el asiento
    .outcome = Esa persona pierde el asiento y otra puede ocuparlo. El enlace del grupo deja de funcionar y recibes uno nuevo.
people-choice-oust = Expulsar
    .outcome = Una máquina ocupa su asiento. Dejan de funcionar el enlace del grupo y los que esa persona haya prestado.
people-choice-remove-borrower = Expulsar
    .outcome = El asiento vuelve al enlace que tenía antes del préstamo. El enlace del grupo deja de funcionar.
people-choice-replace-group-link = Cambiar el enlace
    .outcome = Dejan de funcionar todos los enlaces enviados al grupo. Quienes ya se han sentado conservan su asiento.
people-link-for = Enlace para { $name }
people-link-for-seat = Enlace para el asiento { $number }
people-link-takes-over = Quien se siente con el enlace releva a esta máquina desde la próxima mano.
people-link-if-lost = Úsalo si { $name } ha perdido su enlace o su teléfono.
people-link-voids-others = Cualquier otro enlace de este asiento deja de funcionar.
people-link-only-lends = El asiento solo se presta: el enlace anterior sigue funcionando, y quien lo use recupera el asiento.
people-link-computer-plays = Una máquina juega en su lugar hasta que termine la mano en la que se siente.
people-make-link = Crear el enlace
people-lend-seat = Prestar el asiento
people-new-link-note =
    { $lent ->
        [yes] Envíaselo. Es un préstamo: el asiento se puede recuperar con el enlace anterior.
       *[no] Envíaselo. El enlace anterior ha dejado de funcionar.
    }
people-fill-seat = Dar a una máquina: { $name }
people-has-not-played =
    { $minutes ->
        [one] { $name } lleva más de un minuto sin jugar.
       *[other] { $name } lleva más de { $minutes } minutos sin jugar.
    }
people-borrowed-seat = Este asiento es prestado. Puedes jugar y chatear, pero quien tenga el enlace anterior puede recuperarlo.

## A table's connection, and the wait after a hand.

room-reconnecting = Reconectando…
room-not-reached-yet = Aún no se puede conectar con la mesa. Esta página sigue intentándolo.
room-not-sent = Un momento: la página se está reconectando.
room-no-table = Aquí no hay ninguna mesa
room-no-table-reason = Terminó y se ha borrado, o el enlace está incompleto.
room-waiting-for-computer = Esperando a una máquina. El juego sigue en cuanto responda.
room-dismiss = Ocultar
room-back-to-club = Volver al club
room-rematch = Revancha
room-join-rematch = Unirme a la revancha
room-game-is-safe = La partida está a salvo.
room-rematch-called =
    { $you ->
        [yes] Has pedido la revancha.
       *[no] { $name } ha pedido la revancha.
    }
room-next-deal = Próximo reparto en { $seconds } s.
room-next-deal-brief = En { $seconds } s
room-away = { $name } (ausente)
room-waiting-for = Esperando a { $names }.

## The table. Its tags and corners have room for a word or two.

felt-stop = Corte
felt-lead = salida
felt-stock = Mazo
felt-pots = Botes
felt-dealer = reparte
felt-away = ausente
felt-bot = bot
felt-stand-in = relevo
felt-turn-up-played = jugada
felt-turned-up = boca arriba
felt-with-you = la tienes tú
felt-quick-play = Juego rápido: las cartas obligadas se juegan solas.
felt-hint = Pista
felt-step = Avanzar
felt-level = Nivel
felt-not-your-table = En una mesa contra máquinas solo se puede jugar desde la pestaña que la abrió.
felt-play-this-deal = Jugar este reparto
felt-seed-link-note = Quien abra este enlace recibe las mismas cartas, en su propia mesa.
felt-settlement = Recuento
felt-next-hand = Otra mano
felt-next-deal = Otro reparto
felt-ready = Esperando
felt-player-column = Jugador
felt-change-column = Mano
felt-score-column = Total
felt-hand-column = Mano
felt-carried-over = Estos totales se conservaron al restaurar la sala.
felt-score-sheet-key = En negrita, quien cerró. Pulsa el número de una mano para ver su recuento.
felt-pope-turned-up = Si la muestra es la Papisa, quien reparte gana la mano sin jugarla y cobra una ficha por cada carta de los demás.
felt-turn-up-spoken = Muestra:
felt-counters-unit =
    { $counters ->
        [one] ficha
       *[other] fichas
    }
felt-cards =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
felt-wins = gana el bote { $pot }
felt-playable = se puede jugar
felt-advised = aconsejada:
felt-seed = semilla { $seed }
felt-held-by = la tiene { $name }
felt-reward-suit = Muestra { $card }
felt-your-turn-title = ● Te toca · { $game }
felt-autoplay =
    { $seconds ->
        [one] Jugar mis cartas obligadas tras { $seconds } segundo
       *[other] Jugar mis cartas obligadas tras { $seconds } segundos
    }
felt-now-playing = { $game }, contra máquinas de nivel { $level }.
felt-seed-link = Semilla { $seed }
felt-bad-seed = Una semilla es un número entero de 0 a { $most }, solo con cifras.

## What the table is waiting for, and why a card cannot be played.

prompt-sending = Enviando { CARD($card, form: "el") }…
prompt-any-card = Sales tú: empieza con cualquier carta.
prompt-raised = Sales tú: elige una carta resaltada.
prompt-lead = Sales tú: juega { CARD($card, form: "el") }.
prompt-play = Te toca: juega { CARD($card, form: "el") }.
prompt-own-computer = La máquina de tu asiento
prompt-other-to-lead = { $name } debe salir.
prompt-other-to-play = { $name } debe jugar.
prompt-away = Está ausente: una máquina podrá jugar en su lugar en { $seconds } s.
prompt-hand-over = Esta mano ha terminado.
prompt-not-yet = Todavía no te toca.
prompt-other-has-lead = No te toca: sale { $name }.
prompt-other-has-card = No te toca: { $name } tiene la siguiente carta de la escalera.
prompt-stood-in = Una máquina juega por ti. Primero recupera tu asiento.
prompt-must-follow = La escalera pide { CARD($card, form: "el") }. Tienes esa carta, así que debes jugarla.
prompt-lead-lowest = Hay que salir con la carta más baja del palo: aquí, { CARD($card, form: "el") }.

## The line under the run. Each should fit a phone's width.

news-all-dress = Todos cargan el tablero: { $counters } en total.
news-dresses =
    { $you ->
        [yes] Repartes y pones { $counters } en el tablero.
       *[no] { $name } reparte y pone { $counters } en el tablero.
    }
news-turn-up = La muestra es { $card }: premio en { $suit }.
news-turns-up-pot =
    { $you ->
        [yes] Sacas { $cards } de muestra y ganas el bote { $pot } (+{ $counters }).
       *[no] { $name } saca { $cards } de muestra y gana el bote { $pot } (+{ $counters }).
    }
news-takes-with =
    { $you ->
        [yes] Ganas el bote { $pot } con { $cards } (+{ $counters }).
       *[no] { $name } gana el bote { $pot } con { $cards } (+{ $counters }).
    }
news-pots =
    { $count ->
        [one] el bote { $pots }
       *[other] los botes { $pots }
    }
news-takes =
    { $you ->
        [yes] Ganas { news-pots } (+{ $counters }).
       *[no] { $name } gana { news-pots } (+{ $counters }).
    }
news-empty-pot = Nada por { $cards }: el bote { $pot } está vacío.
news-split-pair = { $pot } exige { $cards } de un mismo jugador.
news-stop-top = Corte en { $card }: no hay carta más alta.
news-stop =
    { $reason ->
        [removed] Corte en { $card }: no hay { $next } en la baraja.
        [played] Corte en { $card }: { $next } ya se jugó.
        [turned] Corte en { $card }: { $next } es la muestra.
       *[spare] Corte en { $card }: nadie recibió { $next }.
    }
news-out =
    { $you ->
        [yes] Ganas la mano y cobras { $counters } por las cartas.
       *[no] { $name } gana la mano y cobra { $counters } por las cartas.
    }

## The hand so far, which screen readers also hear.

history-dressed =
    { $you ->
        [yes] Mano { $hand }. Repartes y pagas { $total } para cargar el tablero.
       *[no] Mano { $hand }. { $name } reparte y paga { $total } para cargar el tablero.
    }
history-dressed-share =
    { $you ->
        [yes] Mano { $hand }. Repartes y pagas { $share } de { $total } para cargar el tablero.
       *[no] Mano { $hand }. { $name } reparte y paga { $share } de { $total } para cargar el tablero.
    }
history-turn-up = La muestra es { CARD($card, form: "el") }, así que el palo premiado es { $suit }.
history-leads =
    { $you ->
        [yes] Sales con { CARD($card, form: "el") }.
       *[no] { $name } sale con { CARD($card, form: "el") }.
    }
history-plays =
    { $you ->
        [yes] Juegas { CARD($card, form: "el") }.
       *[no] { $name } juega { CARD($card, form: "el") }.
    }
history-played-for-you = Se juega por ti { CARD($card, form: "el") }.
history-quick-play = El juego rápido echa por ti { CARD($card, form: "el") }.
history-empty-pot = El bote { $pot } ya está vacío.
history-split-pair = El bote { $pot } exige que un mismo jugador juegue las dos cartas.
history-takes =
    { $you ->
        [yes]
            { $counters ->
                [one] Ganas el bote { $pot }: { $counters } ficha.
               *[other] Ganas el bote { $pot }: { $counters } fichas.
            }
       *[no]
            { $counters ->
                [one] { $name } gana el bote { $pot }: { $counters } ficha.
               *[other] { $name } gana el bote { $pot }: { $counters } fichas.
            }
    }
history-takes-as-dealer =
    { $you ->
        [yes]
            { $counters ->
                [one] Por repartir, ganas el bote { $pot } con la muestra: { $counters } ficha.
               *[other] Por repartir, ganas el bote { $pot } con la muestra: { $counters } fichas.
            }
       *[no]
            { $counters ->
                [one] Por repartir, { $name } gana el bote { $pot } con la muestra: { $counters } ficha.
               *[other] Por repartir, { $name } gana el bote { $pot } con la muestra: { $counters } fichas.
            }
    }
history-stop-top = Corte: el { card-rank } es la carta más alta de su palo.
history-stop =
    { $reason ->
        [removed] Corte: { CARD($card, form: "el") } no está en la baraja.
        [played] Corte: { CARD($card, form: "el") } está fuera de juego, porque ya se jugó.
        [turned] Corte: { CARD($card, form: "el") } está fuera de juego, porque es la muestra.
       *[spare] Corte: { CARD($card, form: "el") } está fuera de juego, porque no le tocó a nadie.
    }
history-wins-hand =
    { $you ->
        [yes]
            { $counters ->
                [one] Ganas la mano y cobras { $counters } ficha por las cartas restantes.
               *[other] Ganas la mano y cobras { $counters } fichas por las cartas restantes.
            }
       *[no]
            { $counters ->
                [one] { $name } gana la mano y cobra { $counters } ficha por las cartas restantes.
               *[other] { $name } gana la mano y cobra { $counters } fichas por las cartas restantes.
            }
    }
history-sits =
    { $you ->
        [yes] Te sientas.
       *[no] { $name } se sienta.
    }
history-bot-sits = { $name }, un bot, se sienta.
history-computer-takes-seat = Una máquina ocupa el asiento { $number }.
history-bot-has-seat = { $name }, un bot, tiene el asiento { $number }.
history-has-seat =
    { $you ->
        [yes] Tienes el asiento { $number }.
       *[no] { $name } tiene el asiento { $number }.
    }
history-vacated = El asiento { $number } vuelve a estar libre.
history-host =
    { $you ->
        [yes] Ahora haces tú de anfitrión.
       *[no] Ahora { $name } hace de anfitrión.
    }
history-stood-in =
    { $reader ->
        [doer] Pones una máquina a jugar por { $name }.
        [target] { $by } pone una máquina a jugar por ti.
       *[neither] { $by } pone una máquina a jugar por { $name }.
    }
history-back =
    { $you ->
        [yes] Has vuelto.
       *[no] { $name } ha vuelto.
    }
history-expelled = { $name } ya no está en el club.
history-removed =
    { $reader ->
        [doer] Expulsas a { $name }.
        [target] { $by } te expulsa.
       *[neither] { $by } expulsa a { $name }.
    }
history-organiser-relinks =
    { $you ->
        [yes] El organizador te da un enlace nuevo.
       *[no] El organizador da un enlace nuevo a { $name }.
    }
history-relinks =
    { $reader ->
        [doer] Creas un enlace nuevo para { $name }.
        [target] { $by } crea un enlace nuevo para ti.
       *[neither] { $by } crea un enlace nuevo para { $name }.
    }
history-old-link-void = El anterior ya no funciona.
history-loan = Es un préstamo: el asiento se puede recuperar con el enlace anterior.
history-plays-from =
    { $you ->
        [yes] Juegas desde la mano { $hand }.
       *[no] { $name } juega desde la mano { $hand }.
    }
history-sits-by-link =
    { $you ->
        [yes] Te sientas con un enlace.
       *[no] { $name } se sienta con un enlace.
    }
history-reclaimed =
    { $you ->
        [yes] Tu asiento se prestó en tu ausencia y vuelve a ser tuyo.
       *[no] El préstamo ha terminado y el asiento vuelve a { $name }.
    }
history-erased = Quien gestiona este sitio ha borrado el nombre y los mensajes del asiento { $number }.
history-title-erased = Quien gestiona este sitio ha borrado el título de la sala.
history-expired = Esta sala ha caducado.

## Settlements and the score sheet.

settlement-turns-up-pope =
    { $you ->
        [yes] Sacas la Papisa de muestra
       *[no] { $name } saca la Papisa de muestra
    }
settlement-goes-out =
    { $you ->
        [yes] Cierras tú
       *[no] Cierra { $name }
    }
settlement-hand-and-headline = Mano { $hand }. { $headline }
settlement-wins-match =
    { $you ->
        [yes]
            { $counters ->
                [one] Ganas la partida con { $counters } ficha
               *[other] Ganas la partida con { $counters } fichas
            }
       *[no]
            { $counters ->
                [one] { $name } gana la partida con { $counters } ficha
               *[other] { $name } gana la partida con { $counters } fichas
            }
    }
settlement-win-match-together =
    { $counters ->
        [one] Victoria con { $counters } ficha: { $names }
       *[other] Victoria con { $counters } fichas: { $names }
    }
settlement-share-match =
    { $counters ->
        [one] Empate a { $counters } ficha. Comparten la victoria: { $names }
       *[other] Empate a { $counters } fichas. Comparten la victoria: { $names }
    }
settlement-dressing = carga del tablero
settlement-collected = cartas de los demás
settlement-cards-left =
    { $cards ->
        [one] { $cards } carta restante
       *[other] { $cards } cartas restantes
    }
settlement-excused =
    { $cards ->
        [one] { $cards } carta restante, gratis por tener la Papisa
       *[other] { $cards } cartas restantes, gratis por tener la Papisa
    }
settlement-bare-board = El tablero está vacío.
settlement-staying = Queda en el tablero: { $pots }.
settlement-took-over = { $name } en lugar de { $was }
settlement-no-scores = Todos empiezan con { $score } fichas. Aún no ha terminado ninguna mano.
settlement-of-hand = Recuento de la mano { $hand }
settlement-replay-best = Ver la mejor mano: { $name } { $gain } en la mano { $hand }

## The lessons of a first hand.

lesson-next = Entendido
lesson-skip = Saltar
lesson-skip-all = Saltar las lecciones
lesson-quick-play = Es juego rápido: las cartas obligadas se juegan solas, también las tuyas. Tú solo eliges con qué carta salir.
lesson-dressing =
    { $shared ->
        [yes]
            { $counters ->
                [one] Los jugadores han puesto { $counters } ficha en los botes. Para ganar un bote, juega la carta que indica. Y procura quedarte sin cartas antes que nadie.
               *[other] Los jugadores han puesto { $counters } fichas en los botes. Para ganar un bote, juega la carta que indica. Y procura quedarte sin cartas antes que nadie.
            }
       *[no]
            { $counters ->
                [one] Quien reparte ha puesto { $counters } ficha en los botes. Para ganar un bote, juega la carta que indica. Y procura quedarte sin cartas antes que nadie.
               *[other] Quien reparte ha puesto { $counters } fichas en los botes. Para ganar un bote, juega la carta que indica. Y procura quedarte sin cartas antes que nadie.
            }
    }
lesson-turn-up = La muestra es { $card }, así que el palo premiado es { $suit }. Su as, su rey, su reina y su jota tienen cada uno un bote.
lesson-turned-pot = Si la muestra es la carta de un bote, quien reparte lo gana al instante.
lesson-pot = Quien juega la carta de un bote gana todo lo que hay en él.
lesson-pair = Este bote es para quien juegue sus dos cartas.
lesson-split-pair = Las dos cartas estaban en manos distintas, así que el bote queda para otra mano.
lesson-empty-pot = Un bote vacío se vuelve a cargar en el siguiente reparto.
lesson-stop = Nadie puede seguir, así que quien jugó la última carta sale de nuevo.
lesson-out =
    { $pope ->
        [yes] Quien se queda sin cartas cierra y cobra una ficha por cada carta de los demás, pero quien tiene la Papisa no paga nada.
       *[no] Quien se queda sin cartas cierra y cobra una ficha por cada carta de los demás.
    }
lesson-followed = Tenías { $card }, la siguiente carta de la escalera. No había elección, así que el juego rápido la ha jugado por ti.
lesson-run = { $name } juega { $card } sobre { $before }. Quien tenga la siguiente carta del palo debe jugarla, esté donde esté.
lesson-follow = Tienes { $card }, la siguiente carta de la escalera, así que debes jugarla. Está resaltada en tu mano.
lesson-lead = Sales tú: empieza una escalera con tu carta más baja del palo que quieras. Esas cartas están resaltadas. Juega una.
lesson-lead-any = Sales tú: en este juego puedes empezar una escalera con cualquier carta. Juega una.
lesson-hoyle-stock = Las cartas sin repartir forman el mazo, que solo ve quien reparte. Ni ellas ni la muestra se juegan nunca, así que cortan las escaleras.
lesson-hoyle-pairs = En este juego, Intriga y Boda son para quien juegue sus dos cartas durante la mano, en cualquier orden.
lesson-newmarket-pots = En Newmarket, las mismas cuatro cartas ganan los botes en todas las manos. No hay Papisa ni muestra.
lesson-newmarket-pack = Aquí el as es la carta más alta, por encima del rey, y el 8♦ está en la baraja.

## Why one lead is better than another. $effects is a list of the reason-effect phrases.

reason-advice = El experto saldría con { $card }.
reason-effects =
    { $named ->
        [yes] Salir con { $card } { $effects }.
       *[no] Esa salida { $effects }.
    }
reason-effect-plays = encadena tus cartas hasta { $card }
reason-effect-takes = gana { news-pots }
reason-effect-goes-out = cierra la mano
reason-effect-keeps-lead = te deja volver a salir
reason-sheds-one =
    { $named ->
        [yes] Salir con { $card } solo te libra de una carta: la escalera no puede llegar a otra de las tuyas.
       *[no] Esa salida solo te libra de una carta: la escalera no puede llegar a otra de las tuyas.
    }
reason-runs-on =
    { $named ->
        [yes] Salir con { $card } puede dar paso a tu { $cards }.
       *[no] Esa salida puede dar paso a tu { $cards }.
    }
reason-runs-on-to-pot =
    { $named ->
        [yes] Salir con { $card } puede dar paso a tu { $paying }, que ganaría el bote { $pot }.
       *[no] Esa salida puede dar paso a tu { $paying }, que ganaría el bote { $pot }.
    }
reason-close = Salir con { $than } es casi igual de bueno.
reason-pot =
    { $counters ->
        [one] Esa salida gana el bote { $pot } ({ $counters } ficha) el { $chance } de las veces, frente al { $otherwise } con { $than }.
       *[other] Esa salida gana el bote { $pot } ({ $counters } fichas) el { $chance } de las veces, frente al { $otherwise } con { $than }.
    }
reason-keeps-lead = Así vuelves a salir el { $chance } de las veces, sobre todo por un corte en { $stop }, frente al { $otherwise } con { $than }.
reason-goes-out = Con esa salida se cierra el { $chance } de las veces, frente al { $otherwise } con { $than }.
reason-pays-less =
    { $counters ->
        [one] Con esa salida, el pago medio es de { $counters } ficha por las cartas que quedan en la mano, frente a { $otherwise } con { $than }.
       *[other] Con esa salida, el pago medio es de { $counters } fichas por las cartas que quedan en la mano, frente a { $otherwise } con { $than }.
    }
reason-collects-more =
    { $counters ->
        [one] Con esa salida, el cobro medio es de { $counters } ficha por las cartas de los demás, frente a { $otherwise } con { $than }.
       *[other] Con esa salida, el cobro medio es de { $counters } fichas por las cartas de los demás, frente a { $otherwise } con { $than }.
    }

## The page's own check of the shuffle.

fairness-checked = Este navegador ha comprobado el reparto.
fairness-how = ¿Cómo?
fairness-details = Detalles
fairness-not-checked = Este navegador no ha podido comprobar los repartos.
fairness-not-loaded = No se ha podido cargar. Recarga la página e inténtalo de nuevo.
fairness-taken-over = Relevaste a alguien en este asiento, y solo el primer número aleatorio de un asiento entra en el barajado.
fairness-elsewhere = Te sentaste desde otro navegador. Abre aquí el enlace privado de ese navegador para comprobar también tu número aleatorio.
fairness-proved =
    { $hands ->
        [one]
            { $basis ->
                [own] Este navegador ha comprobado { $hands } reparto: el servidor fijó sus secretos antes de ver tu número aleatorio, y juntos dan exactamente las cartas que recibiste.
                [takenOver] Este navegador ha comprobado { $hands } reparto: los secretos coinciden con el compromiso, y dan exactamente las cartas que viste.
                [elsewhere] Este navegador ha comprobado { $hands } reparto: los secretos coinciden con el compromiso, y dan exactamente las cartas que recibiste.
                [seed] Este navegador ha comprobado { $hands } reparto: la semilla de cada mano da exactamente las cartas repartidas.
               *[watching] Este navegador ha comprobado { $hands } reparto: los secretos coinciden con el compromiso, y dan exactamente las cartas que se vieron.
            }
       *[other]
            { $basis ->
                [own] Este navegador ha comprobado { $hands } repartos: el servidor fijó sus secretos antes de ver tu número aleatorio, y juntos dan exactamente las cartas que recibiste.
                [takenOver] Este navegador ha comprobado { $hands } repartos: los secretos coinciden con el compromiso, y dan exactamente las cartas que viste.
                [elsewhere] Este navegador ha comprobado { $hands } repartos: los secretos coinciden con el compromiso, y dan exactamente las cartas que recibiste.
                [seed] Este navegador ha comprobado { $hands } repartos: la semilla de cada mano da exactamente las cartas repartidas.
               *[watching] Este navegador ha comprobado { $hands } repartos: los secretos coinciden con el compromiso, y dan exactamente las cartas que se vieron.
            }
    }
fairness-will-check =
    { $own ->
        [yes] Tu número aleatorio entra en el barajado. Este navegador comprobará cada reparto al terminar su mano.
       *[no] Este navegador comprobará cada reparto al terminar su mano.
    }
fairness-alarm = No te fíes de estos repartos.
fairness-nothing = nada
fairness-wrong-sitting = El registro no contiene el compromiso que viste y el número aleatorio que enviaste.
fairness-wrong-nonces = El servidor ha añadido o cambiado un número aleatorio, lo que le permite elegir las cartas.
fairness-wrong-secret = El secreto de la mano { $hand } no es aquel al que se comprometió el servidor.
fairness-wrong-dealer = En la mano { $hand } no repartió quien debía.
fairness-wrong-earlier = La mano { $hand } no superó la comprobación de este navegador cuando se jugó.
fairness-wrong-turn-up = En la mano { $hand }, la muestra debía ser { $card }.
fairness-wrong-play =
    { $you ->
        [yes] En la mano { $hand }, jugaste { $card }, una carta que según el barajado no tenías.
       *[no] En la mano { $hand }, { $name } jugó { $card }, una carta que según el barajado no tenía.
    }
fairness-wrong-spare = En la mano { $hand }, nadie recibió { $extra }, cuando el barajado deja fuera { $missing }.
fairness-wrong-cards =
    { $you ->
        [yes] En la mano { $hand }, recibiste { $extra } en lugar de { $missing }.
       *[no] En la mano { $hand }, { $name } recibió { $extra } en lugar de { $missing }.
    }

## The dialog about the shuffle.

proof-copied = Copiado.
proof-not-copied = Está seleccionado: cópialo con el menú de tu navegador.
proof-room = Un servidor que supera esta comprobación no ha podido elegir los repartos, siempre que la última persona en sentarse no sea su cómplice. Aun así, el servidor puede ver todas las cartas.
proof-seed = La semilla es pública, así que una mesa contra máquinas no oculta nada a quien la conoce.
proof-commitment = Compromiso
proof-nonce = Tu número aleatorio
proof-key = La clave con la que este sitio firma sus registros
proof-earlier-key = La clave del sitio cuando te sentaste
proof-key-changed = El sitio ha cambiado de clave desde que te sentaste. Un registro que guardaras antes lleva la antigua, y uno que descargues ahora, la nueva. Una clave se cambia cuando se ha filtrado, así que puede que la antigua ya no pruebe nada.
proof-yourself = Compruébalo sin esta página
proof-not-yet = Cuando termine una mano, aquí habrá una comprobación que podrás ejecutar en cualquier equipo.
proof-python = Con Python
proof-whole = Comprueba toda la partida
proof-whole-link = Solo hace falta Python. El comando descarga el registro de la partida, calcula cada reparto y comprueba que cada carta jugada salió de la mano de su jugador.
proof-whole-file = Solo hace falta Python. Ejecuta el comando en la carpeta del registro guardado. El comando calcula cada reparto y comprueba que cada carta jugada salió de la mano de su jugador.
proof-every-deal = Todos los repartos
proof-rules = Comprueba también las reglas y la firma
proof-verify = Esto comprueba además cada pago y cada total, y falla si este sitio no firmó el registro.
proof-verify-unsigned = Esto comprueba además cada pago y cada total.
proof-verify-command = Con popejoan
proof-install = popejoan es el programa con el que funciona este sitio. No está en PyPI, así que nunca lo instales por su nombre. Obtenlo del código fuente de este sitio, con Python 3.11 o posterior.
proof-install-command = Para obtener popejoan
proof-no-source = Eso es para quien tenga popejoan, el programa con el que funciona este sitio. No está en PyPI, así que nunca lo instales por su nombre. Sin él, la repetición de la partida muestra el resultado de esa comprobación en el servidor.
proof-how-secrets = Antes de que nadie se siente, el servidor saca al azar un número secreto para cada mano. Publica el compromiso, una huella de esos secretos, de modo que ya no puede cambiarlos.
proof-how-nonces = Cuando alguien se sienta, su navegador añade un número aleatorio que el servidor no podía prever. Cada mano se baraja con su secreto y con todos esos números, y el secreto se muestra al terminar la mano.
proof-how-to-run = Pega esto en una terminal. El comando calcula la mano { $hand } con los números que contiene, sin usar la red, y dice si es lo que se repartió.

## The replay. $problem comes from the audit, in English.

replay-open-title = Ver una partida guardada
replay-open-text = Elige un registro, un archivo que termina en .jsonl. El servidor lo lee y no guarda nada.
replay-failed = No se puede reproducir
replay-opening = Comprobando el registro…
replay-empty = Nada que reproducir
replay-empty-reason = Una mano se puede reproducir cuando ha terminado.
replay-link = Enlace a este momento
replay-all-cards = Todas las cartas
replay-not-dealt = Resto
replay-play = Ver
replay-chart = Totales tras cada mano. El tanteo tiene las mismas cifras.
replay-no-chart = No ha terminado ninguna mano.
replay-chart-key = Últimos totales
replay-show-fault = Ver ese momento
replay-show-lead = Ver la salida anterior
replay-changed = Este registro no está como lo firmó el sitio. No te fíes de sus nombres, sus horas ni sus cartas.
replay-signed-here = Este sitio lo firmó, con sus nombres y sus horas.
replay-unsound = Incorrecto en el evento { $event }. El motivo, en inglés: { $problem }.
replay-sound =
    { $hands ->
        [one] Correcto: una partida terminada, de { $hands } mano.
       *[other] Correcto: una partida terminada, de { $hands } manos.
    }
replay-sound-so-far =
    { $hands ->
        [one] Correcto hasta ahora, y sin terminar: { $hands } mano.
       *[other] Correcto hasta ahora, y sin terminar: { $hands } manos.
    }
replay-unproved =
    { $why ->
        [unsigned] Sin garantía: este registro no tiene una firma válida, así que sus nombres, horas y salidas pueden haberse alterado.
        [replaced] Sin garantía: este sitio ha cambiado la clave que firmó este registro, así que sus nombres, horas y salidas pueden haberse alterado.
       *[foreign] Sin garantía: este registro no está firmado con la clave de este sitio, así que sus nombres, horas y salidas pueden haberse alterado.
    }
replay-signed-with = Está firmado con { $key }
replay-erased =
    { $count ->
        [one] Este registro dice que se ha borrado el nombre del asiento { $seats }.
       *[other] Este registro dice que se han borrado los nombres de los asientos { $seats }.
    }
replay-stops-before = Este registro es incorrecto. La repetición se detiene antes del evento { $event }.
replay-better-lead = Aquí la mejor salida es { CARD($card, form: "el") }.
replay-slider = Mano { $hand }, evento { $event }
replay-hand-option =
    { $best ->
        [yes] Mano { $hand }: { $name } { $gain }, la mejor
       *[no] Mano { $hand }: { $name } { $gain }
    }
replay-then = { $earlier }, luego { $name }

## The review.

review-opening = Cargando las manos…
review-failed = No se puede analizar
review-unreachable = No se ha podido cargar el análisis
review-gone = Esa mesa no existe. Puede que el enlace esté incompleto. O era una partida contra las máquinas, que se borra poco después de cerrarla.
review-nothing-yet = Aún no hay nada que analizar
review-show-all = Analizar las manos terminadas
review-progress = Manos analizadas
review-link = Enlace a este análisis
review-chart-caption = Cuanto más arriba, más acierto; cuanto más a la derecha, más suerte. Ambos se miden en fichas.
review-try-lead = Otro intento
review-see-replay = Repetición
review-answer = ¿Qué era mejor?
review-show-me = Muéstramelo
review-next-lead = Siguiente salida
review-back-to-review = Volver al análisis
review-best = mejor
review-close = casi
review-of-hand = { $title } · mano { $hand }
review-of-match = { $title } · una partida de { $hands } manos
review-of-hands = { $title } · manos { $first } a { $last }
review-latest-hands = Las últimas manos, hasta diez
review-whole-match = Toda la partida
review-match-so-far = La partida hasta ahora
review-status =
    { $status ->
        [no_worker] No hay ninguna máquina en marcha para el análisis. Esta página seguirá intentándolo.
        [unreachable] No se puede conectar con el servidor. Esta página seguirá intentándolo.
        [failed] El experto no ha podido terminar el análisis. Esta página seguirá intentándolo.
       *[thinking] El experto está mirando cada salida…
    }
review-top =
    { $span ->
        [hand] En cabeza en esta mano: { $names }.
        [hands] En cabeza en estas manos: { $names }.
       *[match] En cabeza: { $names }.
    }
review-too-few-leads = Hubo muy pocas salidas para decir quién jugó mejor.
review-nobody-best = Nadie jugó claramente mejor.
review-played-best = Con más acierto: { $names }.
review-shared-top-and-best =
    { $span ->
        [hand] En cabeza en esta mano: { $names }. Con más acierto: { $best }.
        [hands] En cabeza en estas manos: { $names }. Con más acierto: { $best }.
       *[match] En cabeza: { $names }. Con más acierto: { $best }.
    }
review-top-and-best =
    { $span ->
        [hand]
            { $lucky ->
                [yes] En cabeza en esta mano: { $names }, con más suerte y también más acierto que nadie.
               *[no] En cabeza en esta mano: { $names }, con más acierto que nadie.
            }
        [hands]
            { $lucky ->
                [yes] En cabeza en estas manos: { $names }, con más suerte y también más acierto que nadie.
               *[no] En cabeza en estas manos: { $names }, con más acierto que nadie.
            }
       *[match]
            { $lucky ->
                [yes] En cabeza: { $names }, con más suerte y también más acierto que nadie.
               *[no] En cabeza: { $names }, con más acierto que nadie.
            }
    }
review-top-but-not-best =
    { $span ->
        [hand]
            { $lucky ->
                [yes] En cabeza en esta mano: { $names }, con más suerte que nadie. Pero con más acierto: { $best }.
               *[no] En cabeza en esta mano: { $names }. Pero con más acierto: { $best }.
            }
        [hands]
            { $lucky ->
                [yes] En cabeza en estas manos: { $names }, con más suerte que nadie. Pero con más acierto: { $best }.
               *[no] En cabeza en estas manos: { $names }. Pero con más acierto: { $best }.
            }
       *[match]
            { $lucky ->
                [yes] En cabeza: { $names }, con más suerte que nadie. Pero con más acierto: { $best }.
               *[no] En cabeza: { $names }. Pero con más acierto: { $best }.
            }
    }
review-scores =
    { $final ->
        [yes] Resultado final: { $scores }.
       *[no] Totales tras la mano { $hand }: { $scores }.
    }
review-left-on-board =
    { $counters ->
        [one]
            { $each ->
                [one] Los jugadores dejaron { $counters } ficha en el tablero. «Reparto» incluye esa pérdida, de { $each } ficha por asiento.
               *[other] Los jugadores dejaron { $counters } ficha en el tablero. «Reparto» incluye esa pérdida, de { $each } fichas por asiento.
            }
       *[other]
            { $each ->
                [one] Los jugadores dejaron { $counters } fichas en el tablero. «Reparto» incluye esa pérdida, de { $each } ficha por asiento.
               *[other] Los jugadores dejaron { $counters } fichas en el tablero. «Reparto» incluye esa pérdida, de { $each } fichas por asiento.
            }
    }
review-won-from-board =
    { $counters ->
        [one]
            { $each ->
                [one] Los jugadores ganaron { $counters } ficha que las manos anteriores habían dejado en el tablero. «Reparto» incluye esa ganancia, de { $each } ficha por asiento.
               *[other] Los jugadores ganaron { $counters } ficha que las manos anteriores habían dejado en el tablero. «Reparto» incluye esa ganancia, de { $each } fichas por asiento.
            }
       *[other]
            { $each ->
                [one] Los jugadores ganaron { $counters } fichas que las manos anteriores habían dejado en el tablero. «Reparto» incluye esa ganancia, de { $each } ficha por asiento.
               *[other] Los jugadores ganaron { $counters } fichas que las manos anteriores habían dejado en el tablero. «Reparto» incluye esa ganancia, de { $each } fichas por asiento.
            }
    }
review-honour =
    { $kind ->
        [sharpest] El juego más fino
        [luckiest] La mayor suerte
        [unluckiest] Mala suerte
        [best_lead] La mejor salida
        [worst_lead] La ocasión perdida
       *[dealer] La cuenta de quien reparte
    }
review-cite-sharpest =
    { $counters ->
        [one] Las buenas salidas dieron { $counters } ficha más que la media de la mesa.
       *[other] Las buenas salidas dieron { $counters } fichas más que la media de la mesa.
    }
review-cite-luckiest =
    { $counters ->
        [one] Las cartas, y lo que los demás hicieron con las suyas, dieron { $counters } ficha.
       *[other] Las cartas, y lo que los demás hicieron con las suyas, dieron { $counters } fichas.
    }
review-cite-unluckiest =
    { $counters ->
        [one] Las cartas, y lo que los demás hicieron con las suyas, costaron { $counters } ficha.
       *[other] Las cartas, y lo que los demás hicieron con las suyas, costaron { $counters } fichas.
    }
review-cite-best-lead =
    { $counters ->
        [one] Salir con { $card } en la mano { $hand } valía { $counters } ficha más que cualquier otra salida.
       *[other] Salir con { $card } en la mano { $hand } valía { $counters } fichas más que cualquier otra salida.
    }
review-cite-worst-lead =
    { $counters ->
        [one] Salir con { $card } en la mano { $hand } fue regalar { $counters } ficha.
       *[other] Salir con { $card } en la mano { $hand } fue regalar { $counters } fichas.
    }
review-cite-dealer =
    { $counters ->
        [one] Cargar el tablero costó { $counters } ficha; a partes iguales habrían sido { $share }.
       *[other] Cargar el tablero costó { $counters } fichas; a partes iguales habrían sido { $share }.
    }
review-part =
    { $part ->
        [dealing] Reparto
        [luck] Suerte
       *[choices] Acierto
    }
review-corner-deserved-better = Merecía más
review-corner-good-and-lucky = Bien y con suerte
review-corner-to-forget = Para olvidar
review-corner-helped-by-luck = Ayudó la suerte
review-place = { $name }: suerte { $luck }, acierto { $choices }.
review-in-all = { $result } en total
review-no-choice = Nunca hubo más de una salida posible.
review-mistakes =
    { $mistakes ->
        [one]
            { $leads ->
                [one]
                    { $counters ->
                        [one] { $mistakes } error en { $leads } salida con elección, y { $counters } ficha regalada en total.
                       *[other] { $mistakes } error en { $leads } salida con elección, y { $counters } fichas regaladas en total.
                    }
               *[other]
                    { $counters ->
                        [one] { $mistakes } error en { $leads } salidas con elección, y { $counters } ficha regalada en total.
                       *[other] { $mistakes } error en { $leads } salidas con elección, y { $counters } fichas regaladas en total.
                    }
            }
       *[other]
            { $leads ->
                [one]
                    { $counters ->
                        [one] { $mistakes } errores en { $leads } salida con elección, y { $counters } ficha regalada en total.
                       *[other] { $mistakes } errores en { $leads } salida con elección, y { $counters } fichas regaladas en total.
                    }
               *[other]
                    { $counters ->
                        [one] { $mistakes } errores en { $leads } salidas con elección, y { $counters } ficha regalada en total.
                       *[other] { $mistakes } errores en { $leads } salidas con elección, y { $counters } fichas regaladas en total.
                    }
            }
    }
review-faultless =
    { $leads ->
        [one] Ningún error en { $leads } salida con elección.
       *[other] Ningún error en { $leads } salidas con elección.
    }
review-close-calls =
    { $counters ->
        [one] Las decisiones dudosas costaron { $counters } ficha.
       *[other] Las decisiones dudosas costaron { $counters } fichas.
    }
review-own-hands =
    { $own ->
        [0] Ninguna de estas manos se jugó sin ayuda.
       *[other] Estas cifras son de las manos jugadas sin ayuda: { $own } de { $all }.
    }
review-not-counted =
    { $count ->
        [one] No se cuenta una salida que hizo otro en este asiento.
       *[other] No se cuentan { $count } salidas que hizo otro en este asiento.
    }
review-costliest =
    { $you ->
        [yes] Tus salidas más caras
       *[no] Las salidas más caras de { $name }
    }
review-none-so-far = Ninguna por ahora.
review-none-to-make = Ninguna: nunca hubo que elegir.
review-none-costly =
    { $you ->
        [yes] ¡Ninguna! Cada salida tuya fue la mejor, o casi.
       *[no] ¡Ninguna! Cada salida de { $name } fue la mejor, o casi.
    }
review-mistake =
    { $you ->
        [yes]
            { $counters ->
                [one] Saliste con { $card } y regalaste cerca de { $counters } ficha.
               *[other] Saliste con { $card } y regalaste cerca de { $counters } fichas.
            }
       *[no]
            { $counters ->
                [one] { $name } salió con { $card } y regaló cerca de { $counters } ficha.
               *[other] { $name } salió con { $card } y regaló cerca de { $counters } fichas.
            }
    }
review-best-lead = La mejor salida era { $card }.
review-led-at-table = En la mesa se salió con { $card }.
review-for-lead = { $label }: { $card } en la mano { $hand }
review-your-lead =
    { $you ->
        [yes] Otra vez la misma jugada. ¿Con qué carta sales?
       *[no] Eres { $name }. ¿Con qué carta sales?
    }
review-not-a-lead = { $card } no es la carta más baja de su palo.
review-well-found = ¡Bien visto!
review-good-enough = Bien: { $card } vale casi tanto como la mejor salida.
review-same-again =
    { $counters ->
        [one] Igual que en la mesa: { $card } regala cerca de { $counters } ficha.
       *[other] Igual que en la mesa: { $card } regala cerca de { $counters } fichas.
    }
review-not-quite =
    { $counters ->
        [one] Hay una mejor: { $card } regala cerca de { $counters } ficha.
       *[other] Hay una mejor: { $card } regala cerca de { $counters } fichas.
    }
review-costs =
    { $counters ->
        [one] regala { $counters } ficha
       *[other] regala { $counters } fichas
    }
review-good-spoken =
    { $best ->
        [yes] la mejor salida
       *[no] casi tan buena como la mejor
    }

## Clubs.

club-not-reached-yet = Aún no se puede conectar con el club. Esta página sigue intentándolo.
club-reconnecting = Reconectando… Puede que lo que ves no esté al día.
club-no-club = Aquí no hay ningún club
club-no-club-reason = Se ha borrado, o el enlace está incompleto.
club-joining-link = Enlace para unirse al club
club-no-rounds = Las mesas aparecerán aquí cuando empiece la primera ronda.
club-watch = Mirar
club-replay = Repetición
club-review = Análisis
club-no-replay = Sin repetición
club-won = ganó
club-bot = un bot
club-absent = no vino
club-too-late = tarde, no cuenta
club-tables = Mesas
club-this-season = Temporada
club-all-time = General
club-no-results = La clasificación empieza al terminar la primera mano.
club-rating = Nota
club-counters = Fichas
club-gave-away = Regaló
club-show-fewer = Ver menos
club-who-is-here = Quién está aquí
club-nobody-here = Nadie todavía.
club-resume = Seguir
club-of-game = Un club de { $game }
club-no-members = Aún no hay miembros
club-members-here = Presentes: { $here } de { $all }
club-players = { $count } jugadores
club-won-last-time = Última victoria: { $names }
club-won-evening = Victoria en la velada: { $names }
club-last-evening = Última velada
club-this-evening = Esta velada
club-season = Temporada { $number }
club-round = Ronda { $round }
club-latest-round = Ronda { $round }, la última
club-round-and-table = Ronda { $round }, mesa { $table }
club-table = Mesa { $table }
club-seating = Por empezar
club-finished = Terminada
club-stopped = Detenida tras la mano { $hand }
club-not-played = No jugada
club-replay-part = Repetición, parte { $part }
club-matches =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
club-wins =
    { $count ->
        [one] { $count } ganada
       *[other] { $count } ganadas
    }
club-has-left = se dio de baja
club-a-hand = { $counters } por mano
club-show-all = Ver todo ({ $count })
club-range = { $first }–{ $last } de { $all }
club-former-member = un antiguo miembro
club-renamed = Cambió el nombre de { $was } a { $name }
club-action =
    { $kind ->
        [new_link] Creó un enlace nuevo para { $name }
        [removal] Expulsó a { $name }
        [reinstatement] Readmitió a { $name }
        [joining_link] Cambió el enlace para unirse
        [television] Cambió el enlace del televisor y el enlace para unirse
        [season] Empezó una nueva temporada: { $name }
       *[rename] Cambió el nombre de { $name }
    }
club-seat-unknown-club = Un club
club-seat-choice-forget = Olvidar este club
    .outcome = Este navegador olvidará el club. Para volver necesitarás tu enlace privado, o el del organizador.
club-seat-gave-away = regaló { $counters }
club-seat-call =
    { $seated ->
        [yes] Ronda { $round }: estás en la mesa { $table }.
       *[no] Ronda { $round }: la mesa { $table } está lista.
    }
club-seat-go =
    { $seated ->
        [yes] Volver a tu asiento
       *[no] Ir a tu asiento
    }
club-seat-on-to-round = Ir a la ronda { $round }
club-seat-organiser = Tú organizas el club.
club-seat-in-next-round = Juegas la próxima ronda.
club-seat-member = Eres miembro.
club-people-name-taken = Si ya te habías unido, abre tu enlace privado o pide uno nuevo al organizador.
club-people-dead-relink = Este enlace ya se ha usado, se ha cambiado o está incompleto. Pide otro al organizador.
club-people-bad-key = El club no reconoce este enlace privado. Puede que esté incompleto, o que lo haya sustituido uno más nuevo.
club-people-removed = Ya no eres miembro de este club.
club-people-here = Estoy aquí
club-people-leaving = Me voy
club-people-private-link-note = No se lo envíes a nadie más: quien lo tenga entra en el club con tu nombre y ve tus cartas, desde cualquier dispositivo. Guárdalo, porque el navegador puede olvidarte.
club-people-bad-organiser-key = Ese no es el enlace del organizador de este club. Puede que esté incompleto.
club-people-no-members = Aún no se ha unido nadie.
club-people-no-such-member = Nadie se llama así.
club-people-choice-rename = Cambiar el nombre
    .outcome = El nombre nuevo aparece también en los resultados anteriores.
club-people-choice-someone-else = Otra persona
    .outcome = Otra persona puede unirse o jugar en este dispositivo.
club-people-choice-forget = Olvidarme aquí
    .outcome = Si este navegador te olvida, solo podrás volver con tu enlace privado.
club-people-choice-leave = Dejar el club
    .outcome = Tus enlaces dejan de funcionar, salvo que el organizador te readmita. Tus resultados siguen en la clasificación.
club-people-at-table = Estás en la mesa { $table } de la ronda { $round }.
club-people-in-next-round = Juegas la próxima ronda. Deja esta página abierta: te mostrará tu mesa.
club-people-say-here = Pulsa «Estoy aquí» para tener mesa en la próxima ronda.
club-organiser-organiser-link = El enlace del organizador
club-organiser-organiser-link-note = Quien lo tiene dirige el club. Guárdalo bien: si este navegador olvida el club, no hay otra forma de volver.
club-organiser-television-link = Enlace para un televisor
club-organiser-television-link-note = Con él se ven las mesas y la clasificación, pero no las cartas de nadie. También se ve siempre el código vigente para unirse, así que úsalo solo en el televisor.
club-organiser-end-evening = ¿Terminar la velada?
club-organiser-still-in-play = Algunas mesas siguen jugando
club-organiser-rename = Renombrar
club-organiser-mark-here = Marcar presente
club-organiser-mark-away = Marcar ausente
club-organiser-new-link-note = Envíaselo solo a esa persona. Su enlace anterior ha dejado de funcionar.
club-organiser-reinstate = Readmitir
club-organiser-choice-new-link = Crear un enlace nuevo
    .outcome = Para quien ha perdido su teléfono o su enlace. El anterior deja de funcionar al instante, también en su mesa.
club-organiser-choice-lock-out = Expulsar y cambiar el enlace
    .outcome = Para quien molesta. Se le expulsa y se cambia el enlace para unirse, de modo que no pueda volver con él. El televisor muestra el código nuevo: si esa persona tiene el enlace del televisor, cámbialo también.
club-organiser-choice-remove = Expulsar del club
    .outcome = Sus enlaces dejan de funcionar, y una máquina termina su partida. Sus resultados se conservan, y puedes readmitir a esa persona.
club-organiser-choice-replace-invite = Cambiar el enlace
    .outcome = El enlace anterior y su código QR dejan de funcionar. Los miembros siguen siéndolo, y tu enlace y el del televisor siguen funcionando.
club-organiser-choice-end-evening = Terminar la velada
    .outcome = Todos quedan como ausentes, y la próxima ronda abre una velada nueva. Las mesas en juego pueden terminar, y sus manos cuentan.
club-organiser-choice-everyone = Sentar a todos
    .outcome = Todos los presentes reciben una mesa nueva. Cuentan las manos terminadas, y también las que aún jueguen las mesas anteriores.
club-organiser-start-round = Empezar la ronda { $round }
club-organiser-in-play =
    { $count ->
        [one] Hay { $count } mesa en juego.
       *[other] Hay { $count } mesas en juego.
    }
club-organiser-waiting =
    { $count ->
        [one] Hay { $count } persona esperando.
       *[other] Hay { $count } personas esperando.
    }
club-organiser-here =
    { $count ->
        [one] Hay { $count } persona aquí.
       *[other] Hay { $count } personas aquí.
    }
club-organiser-nobody-here = Aún no hay nadie. Comparte el enlace para unirse.
club-organiser-make-up-three = Se añadirán máquinas hasta ser tres.
club-organiser-choice-only-free = Sentar solo a quienes están libres
    .outcome =
        { $count ->
            [one] { $count } persona recibe mesa ahora, y las demás siguen jugando.
           *[other] { $count } personas reciben mesa ahora, y las demás siguen jugando.
        }
club-organiser-choice-replace-television = Cambiar los dos enlaces
    .outcome = Por si otra persona tiene el enlace del televisor. El anterior ya no mostrará códigos nuevos. Como ya reveló el enlace actual para unirse, ese también se cambia. Abre el enlace nuevo en el televisor.
club-history-overline = Veladas anteriores y campeones
club-history-no-results = Aún no hay resultados.
club-history-evening = Velada
club-history-tonight = La página del club
club-history-par = base
club-history-evening-title = Velada { $evening }, { $day }
club-history-under-way = En curso
club-history-no-winner = Sin resultados
club-history-evening-won =
    { $players ->
        [one] Victoria: { $names } · { $players } jugador
       *[other] Victoria: { $names } · { $players } jugadores
    }
club-history-career =
    { $evenings ->
        [one]
            { $won ->
                [0] { $evenings } velada, ninguna ganada
                [one] { $evenings } velada, { $won } ganada
               *[other] { $evenings } velada, { $won } ganadas
            }
       *[other]
            { $won ->
                [0] { $evenings } veladas, ninguna ganada
                [one] { $evenings } veladas, { $won } ganada
               *[other] { $evenings } veladas, { $won } ganadas
            }
    }
club-history-chart = Nota por velada: la más baja, { $lowest }; la más alta, { $highest }

## The server's refusals, by reason or else by code. English readers are shown the server's own
## sentence, so in English these are only the source for translators.

refusal-too-large = Es demasiado grande para este servidor.
refusal-too-slow = La conexión es demasiado lenta. Inténtalo de nuevo.
refusal-too-fast = Han sido demasiadas cosas a la vez. Ve un poco más despacio.
refusal-too-many-requests = Esta conexión ha hecho demasiadas peticiones. Inténtalo más tarde.
refusal-too-many-guesses = Se han probado demasiadas contraseñas incorrectas. Inténtalo dentro de un minuto.
refusal-too-many-results = Es demasiado para un solo archivo. Descarga una temporada o una velada.
refusal-not-found = No hay nada en esta dirección.
refusal-unknown-table = Esa mesa no existe. Puede que se haya borrado.
refusal-newer-table = Esta mesa o este club necesita una versión posterior de popejoan.
refusal-unreadable = Eso no se puede leer como un registro.
refusal-unavailable = Una parte del servidor no está disponible en este momento.
refusal-server-fault = El servidor ha tenido un fallo, y lo ha anotado.
refusal-password-needed = Este sitio pide su contraseña para abrir una sala, un club o una mesa.
refusal-wrong-password = Esa no es la contraseña.
refusal-unknown-game = Este sitio no tiene ese juego.
refusal-unknown-level = Este sitio no tiene ese nivel de máquina.
refusal-bad-option = El juego no tiene esa opción.
refusal-bad-seats = Una mesa tiene de 3 a 8 asientos, y al menos uno es para una persona.
refusal-bad-hands = Una partida no puede tener ese número de manos.
refusal-bad-seed = La semilla está fuera de los límites.
refusal-bad-title = Un título tiene de 1 a 60 caracteres, y ninguno invisible.
refusal-bad-key = Este enlace ya no funciona, o está incompleto.
refusal-bad-invite = Esta invitación no funciona. ¿Se copió el enlace entero?
refusal-invite-used = Este enlace ya se ha usado, o se ha cambiado por otro.
refusal-malformed-name = Un nombre tiene de 1 a 24 caracteres, y ninguno invisible.
refusal-name-reserved = Ese nombre está reservado: en inglés se confundiría con «Tú» o con una máquina. Elige otro.
refusal-name-taken = Alguien tiene ya ese nombre. Elige otro.
refusal-name-in-standings = Un antiguo miembro tiene ese nombre en la clasificación. Elige otro.
refusal-no-free-seat = Todos los asientos de esta sala están ocupados.
refusal-too-late-to-sit = La partida ha terminado. En este asiento jugó una máquina.
refusal-unseated = Ya no tienes asiento en esta mesa.
refusal-too-many-watchers = La mesa no admite más espectadores.
refusal-not-your-turn = No te toca.
refusal-computer-playing = Por ahora, en este asiento juega una máquina.
refusal-illegal-card = Esa carta no se puede jugar ahora.
refusal-no-hint = No hay ningún experto disponible para dar una pista.
refusal-seat-taken = Ese asiento no está libre.
refusal-malformed-text = Un mensaje tiene de 1 a 280 caracteres.
refusal-chat-too-fast = Has enviado demasiados mensajes en el último minuto.
refusal-room-idle = La sala ha caducado, porque nadie jugó durante demasiado tiempo.
refusal-carried-on = El servidor se ha restaurado, y la partida sigue en otra mesa.
refusal-not-allowed = No puedes hacer eso ahora.
refusal-match-begun = Eso solo se puede hacer antes del primer reparto.
refusal-match-over = La partida ha terminado.
refusal-not-host = Solo el anfitrión puede hacer eso.
refusal-not-organiser = Solo el organizador puede hacer eso.
refusal-too-soon = Es pronto para eso. Espera un minuto.
refusal-hand-not-ended = Una mano se puede analizar cuando ha terminado.
refusal-table-full = Esta mesa ha llegado a su límite de mensajes, enlaces y cambios.
refusal-too-many-hands = La mesa ha llegado a su límite de manos. Abre una nueva.
refusal-unknown-club = Ese club no existe.
refusal-unknown-member = El club no tiene ese miembro.
refusal-unknown-round = El club no tiene esa ronda.
refusal-unknown-evening = El club no tiene esa velada.
refusal-unknown-season = El club no tiene esa temporada.
refusal-removed = Ese miembro ha sido expulsado del club.
refusal-nobody-here = No hay nadie a quien sentar. Los miembros deben decir que están aquí.
refusal-club-full = El club ha llegado a su límite de miembros, enlaces, rondas o temporadas.
refusal-too-many-open-rounds = Demasiadas rondas tienen aún una mesa por terminar o caducar.

## The pages' fixed text, by template. It is HTML: keep its tags, and use no straight quotation
## marks or ampersands. CHIP("9D") draws a card.

html-ask-are-you-sure = ¿Seguro?
html-attention-notify-me-if = Avisarme si estoy en otra pestaña
html-attention-this-browser-has = Este navegador no permite notificaciones de este sitio. Permítelas en sus ajustes e inténtalo de nuevo.
html-attention-chime-turn = Sonido cuando me toque
html-attention-chime-round = Sonido cuando sea hora de jugar
html-club-downloads-download-for-spreadsheet = Descargar para hoja de cálculo
html-club-downloads-download-as-csv = Descargar como CSV
html-club-frame-title-club = Pope Joan: un club
html-club-frame-join-club-for = Únete al club para una velada de Pope Joan. Se aprende en un minuto y no hace falta registrarse.
html-club-frame-finding-club = Buscando el club…
html-club-history-seasons-and-evenings = Temporadas y veladas
html-club-history-roll-of-champions = Palmarés
html-club-history-evenings-of = Veladas: { $season }
html-club-history-no-evening-has = En esta temporada no se ha jugado ninguna velada.
html-club-you-are-organiser = Tú organizas el club
html-club-invite-people = Invitar
html-club-end-evening = Terminar la velada
html-club-start-season = Nueva temporada
html-club-organisers-link = Enlace del organizador
html-club-keep-organisers-link = Guarda el enlace del organizador, porque un navegador puede olvidar el club.
html-club-forgets-club = Este navegador no guarda datos del sitio, así que olvidará el club cuando cierres la pestaña.
html-club-join-club = Únete al club
html-club-you-join-once = Te unes una vez, y este navegador te recuerda.
html-club-playing-too = ¿Juegas también?
html-club-join-under-your = Únete con tu nombre. El organizador no tiene por qué jugar.
html-club-who-are-you = ¿Quién eres?
html-club-choose-your-name = Elige tu nombre. Un miembro nuevo se une con el enlace del club.
html-club-you-are-watching = Estás mirando
html-club-to-play-ask = Para jugar, pide el enlace del club al organizador.
html-club-this-link-to = Este enlace para unirse se ha cambiado, o está incompleto. Pide el nuevo al organizador.
html-club-new-link = Un enlace nuevo
html-club-organiser-made-this = El organizador creó este enlace para un miembro que perdió el suyo. Úsalo solo si te lo enviaron a ti.
html-club-use-this-link = Usar este enlace
html-club-it-is-not = No es mío
html-club-join = Unirme
html-club-welcome = Hola,
html-club-private-link = Enlace privado
html-club-more = Más
html-club-forgets-you = Este navegador no guarda datos del sitio, así que te olvidará cuando cierres la pestaña. Guarda tu enlace privado.
html-club-put-it-in = Ponlo en el chat del grupo, o deja que lo escaneen. Cada persona se une una vez, y vuelve con el mismo enlace.
html-club-this-browser-does = Este navegador no tiene el enlace. Está en el dispositivo que lo creó; también puedes cambiarlo.
html-club-replace-link-to = Cambiar el enlace para unirse
html-club-on-television = En un televisor
html-club-show-scoreboard = Mostrar el marcador
html-club-link-for-television = Enlace para un televisor
html-club-round = Ronda
html-club-how-standings-are = Por qué la clasificación es justa
html-club-tables-of-any = Mesas de cualquier tamaño
html-club-each-match-scores = En cada partida puntúas según la proporción de rivales a los que superas: 100 el primero y 0 el último, y un empate cuenta la mitad. Así, la media es 50, jueguen tres u ocho.
html-club-missed-rounds = Rondas sin jugar
html-club-your-rating-is = Tu <em>nota</em> es la media de tus partidas y de otras dos de 50 puntos. Faltar a una ronda no cuesta nada, y una sola partida con suerte no te pone en cabeza.
html-club-dealing-costs-counters = Repartir cuesta fichas, así que en una mesa todos reparten las mismas veces.
html-club-counters = Fichas
html-club-all-that-you = Todo lo que has ganado o perdido. Sirven para desempatar a igual nota.
html-club-gave-away = Regaló
html-club-counters-that-your = Las fichas que te costaron tus salidas, de media, frente a la elección de la máquina experta. Cuantas menos, mejor. El dato aparece justo después de cada partida y no cambia tu puesto.
html-club-every-hand-counts = Cada mano cuenta
html-club-standings-move-as = La clasificación cambia al terminar cada mano, así que abandonar una mala partida no la borra. Una partida te cuenta si te sientas a tiempo para su segunda mano. Una mano que una máquina juega por ti solo cuenta si pierdes fichas en ella. Nadie puede alterar un resultado, ni siquiera el organizador.
html-club-anyone-can-check = Cualquiera puede comprobarlo
html-club-give-this-pages = Dale la dirección de esta página a <code>popejoan verify</code>. El programa vuelve a calcular la clasificación con el registro firmado de cada mesa, y señala cualquier diferencia.
html-club-past-evenings-and = Veladas anteriores y campeones
html-club-your-results = Tus resultados
html-club-scoreboard-for-television = Marcador para un televisor
html-club-members = Miembros
html-club-find-member = Buscar un miembro
html-club-what-organiser-has = Lo que ha hecho el organizador
html-club-this-closes-and = Esto cierra la temporada actual ({ $season }) y la velada que esté en curso. Quien encabece su clasificación gana el título. No se puede deshacer.
html-club-new-seasons-name = Nombre de la nueva temporada
html-club-confirm-season = Empezar la temporada
html-club-replace-television = Cambiar el enlace del televisor
html-common-cancel = Cancelar
html-common-club-needs-javascript = Un club necesita JavaScript.
html-common-home = Inicio
html-common-standings = Clasificación
html-common-your-name = Tu nombre
html-common-one-link-for = Un enlace para todos
html-common-replace = Cambiar
html-common-tables = Mesas
html-common-deal = El reparto
html-common-close = Cerrar
html-common-is-shuffle-fair = ¿Se baraja limpiamente?
html-common-play-computers = Jugar contra las máquinas
html-common-quick-play = Juego rápido
html-common-try-again = Reintentar
html-common-start-club = Crear un club
html-common-game-needs-javascript = El juego necesita JavaScript.
html-common-this-hand = Esta mano
html-common-this-hand-so = Esta mano hasta ahora
html-common-check-it-yourself = Compruébalo tú
html-common-review = Análisis
html-common-replay = Repetición
html-felt-scores = Tanteo
html-felt-table = La mesa
html-felt-seats = Asientos
html-felt-run = La escalera
html-felt-settlement = Recuento
html-felt-score-sheet = Tanteo
html-home-play-pope-joan = Juega a Pope Joan, el juego de cartas de las familias victorianas, con amigos o contra máquinas. Gratis y sin registrarse.
html-home-round-game-for = De tres a ocho jugadores
html-home-card-game-of = El juego de cartas de los salones victorianos. Sigue la escalera, gana los botes y quédate sin cartas antes que nadie. Se aprende en un minuto y no hace falta registrarse.
html-home-open-link = Abrir un enlace
html-home-link = Enlace
html-home-paste-invitation-here = Pega aquí una invitación. Para traer un asiento de tu navegador, copia allí su enlace privado y pégalo aquí.
html-home-open = Abrir
html-home-your-rooms = Tus salas
html-home-your-clubs = Tus clubes
html-home-play-with-friends = Jugar con amigos
html-home-seats = Asientos
html-home-of-which-computers = Para máquinas
html-home-length = Duración
html-home-ten-hands-or = 10 manos o { $winning_score } fichas
html-home-everyone-deals-once = Todos reparten 1 vez
html-home-everyone-deals-twice = Todos reparten 2 veces
html-home-everyone-deals-three = Todos reparten 3 veces
html-home-title-if-you = Título (opcional)
html-home-sunday-cards = La partida del domingo
html-home-cards-with-no = Las cartas obligadas se juegan solas, así que la partida es mucho más corta.
html-home-forgets-rooms = <b>Este navegador no guarda datos del sitio.</b> Puedes jugar, pero no recordará tus salas ni tus ajustes: guarda tu enlace privado.
html-home-make-room = Crear una sala
html-home-games = Los juegos
html-home-run-club = Organiza un club
html-home-more-than-eight = ¿Más de ocho personas, o más de una velada? Un solo enlace reparte a todos en mesas y lleva la clasificación.
html-home-played-for-counters = Se juega por fichas: sin dinero y sin publicidad.
html-home-replay-saved-match = Ver una partida guardada
html-loopback-other-devices-cannot = Otros dispositivos no pueden abrir estos enlaces, porque el servidor solo escucha en este equipo. Para abrirlo al resto de tu red, inícialo con <code>--host 0.0.0.0</code>. Si tienes un túnel, abre este sitio en la dirección del túnel.
html-new-club-title-start-club = Pope Joan: crear un club
html-new-club-many-tables-many = Muchas mesas, muchas veladas y un solo marcador, con un solo enlace. Gratis y sin registrarse.
html-new-club-many-tables-one = Muchas mesas, un solo marcador
html-new-club-clubs-name = Nombre del club
html-new-club-thursday-club = El club de los jueves
html-new-club-players-at-table = Jugadores por mesa
html-new-club-about = Unos { $count }
html-new-club-everyone-deals = Todos reparten
html-new-club-once = Una vez
html-new-club-twice = Dos veces
html-new-club-three-times = Tres veces
html-new-club-cards-with-no = Las cartas obligadas se juegan solas, así que la ronda es mucho más corta.
html-new-club-start-club = Crear el club
html-new-club-how-evening-goes = Cómo es una velada
html-new-club-people-join-once = <b>Cada persona se une una vez,</b> con tu enlace o su código QR. Nadie tiene que registrarse.
html-new-club-you-start-round = <b>Tú empiezas una ronda.</b> Los presentes se distribuyen en mesas, con compañía nueva si es posible, y un toque lleva a cada uno a su asiento.
html-new-club-standings-keep-themselves = <b>La clasificación se lleva sola,</b> la de la velada y la general. Ponla en un televisor, o descárgala.
html-new-club-you-need-not = No tienes por qué jugar. No ves las cartas de nadie, y no puedes alterar ningún resultado.
html-not-found-title-no-such = Pope Joan: página no encontrada
html-not-found-there-is-no = Aquí no hay ninguna página
html-not-found-address-may-be = Puede que la dirección esté mal escrita, o que el enlace esté incompleto.
html-page-round-board-with = Un tablero redondo con ocho botes de fichas
html-page-how-to-play = Cómo jugar
html-page-high-contrast = Contraste alto
html-page-contrast = Contraste
html-page-language = Idioma
html-password-this-site-has = Este sitio tiene contraseña
html-password-password = Contraseña
html-password-ask-whoever-runs = Pídesela a quien lo gestiona. Este navegador solo la pedirá una vez, y tus invitados no la necesitarán.
html-password-continue = Continuar
html-play-rules = Reglas
html-play-what-has-just = Lo que acaba de pasar
html-play-your-hand = Tu mano
html-play-this-table = Esta mesa
html-play-this-hands-seed = Semilla de esta mano:
html-play-share = Compartir
html-play-automatic-turns = Turnos automáticos
html-play-next-deal = Otro reparto
html-play-another-table = Otra mesa
html-play-quick-play-cards = Juego rápido: las cartas obligadas se juegan solas
html-play-players = Jugadores
html-play-seed = Semilla
html-play-any = al azar
html-play-new-table = Nueva mesa
html-play-preferences = Preferencias
html-play-teach-me-rules = Enséñame las reglas mientras juego
html-play-arrows-choose-card = Elige una carta con las flechas y juégala con Intro.
html-play-announcements = Avisos
html-rename-correct-name = Corregir el nombre
html-rename-new-name = Nombre nuevo
html-rename-save = Guardar
html-replay-title-replay = Pope Joan: repetición
html-replay-match-card-by = Una partida, carta a carta.
html-replay-fetching-log = Cargando el registro…
html-replay-replay-needs-javascript = La repetición necesita JavaScript.
html-replay-open-saved-log = Abrir un registro guardado
html-replay-step-back = Un paso atrás
html-replay-play = Ver
html-replay-step-forward = Un paso adelante
html-replay-moment = Momento
html-replay-hand = Mano
html-replay-view = Vista
html-replay-link-to-this = Enlace a este momento
html-replay-link = Enlace
html-replay-this-seats-hand = La mano de este asiento
html-replay-scores-by-hand = Totales por mano
html-replay-is-it-sound = ¿Es correcto?
html-replay-who-vouches-for = Quién lo avala
html-replay-this-browsers-check = Comprobación de los repartos en este navegador
html-replay-servers-check-of = Comprobación de las reglas en el servidor
html-replay-download = Descargar
html-review-title-review = Pope Joan: análisis
html-review-who-played-well = Quién jugó bien, y quién tuvo suerte.
html-review-fetching-hands = Cargando las manos…
html-review-review-needs-javascript = El análisis necesita JavaScript.
html-review-who-played-well-and = Quién jugó bien, y quién tuvo suerte
html-review-honours = Distinciones
html-review-luck-against-skill = Suerte y acierto
html-review-where-counters-came = De dónde vinieron las fichas
html-review-whose-leads = Salidas de
html-review-how-is-this = ¿Cómo se juzga?
html-review-at-each-lead = En cada salida con elección, la máquina experta solo ve lo que ese jugador podía ver entonces. Imagina muchos repartos posibles de las demás cartas y, en cada uno, juega todas las salidas hasta el final. Así, nada se juzga sabiendo lo que pasó después.
html-review-lead-gives-away = Una salida <em>regala</em> la diferencia entre lo que vale y lo que valía la mejor. Si las dos están demasiado cerca para distinguirlas, es una decisión dudosa, no un error.
html-review-choices-is-how = <em>Acierto</em> es cuánto menos regaló un jugador que el jugador medio de la mesa, en otras tantas salidas. <em>Reparto</em> es una parte igual de lo que pagaron los botes, menos lo que el jugador puso para cargarlos, así que aquí cuentan las fichas que quedan en el tablero. <em>Suerte</em> es el resto: las cartas, y lo que los demás hicieron con las suyas. Los tres suman el resultado.
html-review-player-is-said = Solo se dice que alguien jugó con más acierto si pudo elegir cinco veces o más, y regaló claramente menos por salida que todos los demás.
html-review-hands = Manos
html-review-share-this-review = Compartir este análisis
html-review-hand = La mano
html-rules-how-to-play = Cómo jugar a Pope Joan
html-rules-rules-of-pope = Las reglas de Pope Joan, con una mano paso a paso.
html-rules-play = Jugar
html-rules-rules-of = Las reglas de
html-rules-cards-go-down = Las cartas se juegan en escalera: a cada carta le sigue la inmediata superior del mismo palo. Algunas ganan un bote de fichas al jugarse, y a quien primero se queda sin cartas le pagan todos los demás. Solo eliges con qué palo salir, y la mesa te muestra lo que puedes jugar.
html-rules-board = El tablero
html-rules-three-to-eight = Juegan de tres a ocho personas, y cada una empieza con { $starting_score } fichas. Las fichas son solo una puntuación, que puede bajar de cero. Antes de cada mano, quien reparte <em>carga el tablero</em> con 15:
html-rules-pot = Bote
html-rules-gets = Fichas
html-rules-won-by-playing = Se gana al jugar
html-rules-pope = Papisa
html-rules-who-is-pope = el { CHIP("9D") }, la papisa Juana en persona
html-rules-matrimony = Boda
html-rules-reward-queen-then = la reina y luego el rey del palo premiado
html-rules-intrigue = Intriga
html-rules-reward-jack-then = la jota y luego la reina del palo premiado
html-rules-ace-king-queen = As, Rey, Reina, Jota
html-rules-one-each = 1 por bote
html-rules-that-card-of = esa carta del palo premiado
html-rules-first-out = Cierre
html-rules-your-last-card = tu última carta antes que nadie
html-rules-matrimony-and-intrigue = Para ganar Boda o Intriga, un mismo jugador debe jugar las dos cartas, una justo después de la otra. Si nadie gana un bote, sus fichas se quedan y se suman a las de la mano siguiente, así que los botes crecen.
html-rules-is-taken-out = Se quita el { CHIP("8D") } y quedan 51 cartas. El as es la más baja. Se reparten todas, de una en una, a los jugadores y a una <em>mano muerta</em> que nadie ve. Algunos pueden tener una carta más que otros.
html-rules-last-card-is = La última carta, la <em>muestra</em>, se enseña a todos, y se la queda quien la recibió. Su palo es el <em>palo premiado</em>. Si es la Papisa, o un as, un rey, una reina o una jota, quien reparte gana ese bote al instante.
html-rules-hand-walked-through = Una mano, paso a paso
html-rules-north-east-and = Juegan Norte, Este y Oeste. Oeste ha repartido y ha sacado de muestra el { CHIP("6H") }, así que el palo premiado es corazones. Norte se sienta después de quien reparte, y sale.
html-rules-lead-is-your = <b>Se sale con la carta más baja del palo que se elija.</b> Con esta mano, Norte puede salir con el { CHIP("4C") }, el { CHIP("7D") } o el { CHIP("TH") }.
html-rules-norths-hand = La mano de Norte
html-rules-whoever-holds-next = <b>Quien tenga la siguiente carta debe jugarla,</b> esté donde esté. Norte sale con el cuatro, Oeste tiene el cinco, y Norte el seis. Nadie tiene el siete: está en la mano muerta. Eso es un <em>corte</em>.
html-rules-first-run = La primera escalera
html-rules-last-to-play = <b>Quien jugó la última carta vuelve a salir.</b> Norte sale con el { CHIP("7D") }, que siempre corta, porque no hay ocho.
html-rules-second-run = La segunda escalera
html-rules-pay-cards-win = <b>Las cartas premiadas ganan botes.</b> Norte sale de corazones y gana el bote Jota, luego el bote Reina y, por jugar la pareja, el bote Intriga.
html-rules-third-run = La tercera escalera
html-rules-last-card-ends = <b>La mano termina en cuanto alguien juega su última carta,</b> así que Este no llega a jugar el rey. Norte gana el bote Cierre, y cada rival le paga una ficha por cada carta que no haya jugado. Quien aún tenga la Papisa en la mano no paga nada.
html-rules-run-stops-at = Una escalera se corta en un rey, en el { CHIP("7D") }, o cuando la siguiente carta está fuera de juego: en la mano muerta, o ya jugada.
html-rules-match = La partida
html-rules-deal-moves-on = En cada mano reparte el jugador siguiente. En una sala, la partida suele terminar tras la mano que deja a alguien con { $winning_score } o más, o tras la décima. Gana la puntuación más alta. Repartir cuesta fichas, y en diez manos no a todos les toca las mismas veces; por eso se sortea quién reparte primero.
html-rules-room-can-be = También se puede crear una sala en la que <em>todos reparten</em> una, dos o tres veces, sin terminar en { $winning_score }. Es más justo. Cargar el tablero le cuesta 15 fichas a quien reparte, y en diez manos con cuatro jugadores, dos pagan tres veces y los otros solo dos. Cuando el reparto da la vuelta completa, todos pagan lo mismo y tienen la primera salida las mismas veces. Los clubes siempre juegan así.
html-rules-with-quick-play = Con el <em>juego rápido</em>, la mesa juega todas las cartas obligadas, y tú solo eliges tus salidas. El juego es el mismo, y mucho más corto.
html-rules-computer-table-has = Una mesa contra máquinas no tiene fin. Sus repartos salen de una <em>semilla</em>, un número que siempre da las mismas cartas, y cada reparto usa la semilla siguiente.
html-rules-hoyles-pope-joan = Pope Joan según Hoyle
html-rules-rules-above-are = Las reglas anteriores son las modernas, según David Parlett. En el siglo XIX se jugaba de forma algo distinta:
html-rules-hands-are-equal = Todos reciben el mismo número de cartas. La carta siguiente es la muestra y queda fuera de juego, así que la escalera se corta en la anterior de su palo. El resto forma el <em>mazo</em>, que solo puede mirar quien reparte.
html-rules-you-may-lead = Se puede salir con cualquier carta.
html-rules-matrimony-and-intrigue-go = Boda e Intriga son para quien juegue las dos cartas en cualquier momento de la mano.
html-rules-dealer-who-turns = Si la muestra es la Papisa, quien reparte gana los botes Papisa y Cierre, y cobra una ficha por cada carta de los demás. La mano no se juega.
html-rules-if-you-choose = Si se quiere, todos ayudan a cargar el tablero: 2 fichas cada uno, y quien reparte, el resto.
html-rules-plainer-game-that = Un juego más sencillo, que nació del Pope Joan. La baraja está completa y el as es la carta más alta, así que la escalera sigue del rey al as. No hay muestra, ni Papisa, ni bote por cerrar. Las cartas premiadas son siempre las mismas cuatro: { CHIP("AH") }, { CHIP("KC") }, { CHIP("QD") } y { CHIP("JS") }. Todos ponen una ficha en cada una, y quien reparte, dos.
html-rules-three-compared = Los tres, comparados
html-rules-hoyles = Hoyle
html-rules-pack = Baraja
html-rules-ace-low = 51, as bajo
html-rules-ace-high = 52, as alto
html-rules-pots = Botes
html-rules-eight = ocho
html-rules-four = cuatro
html-rules-paid-by = Quién paga
html-rules-dealer = quien reparte
html-rules-dealer-or-all = quien reparte, o todos
html-rules-all = todos
html-rules-turn-up = Muestra
html-rules-in-hand = en una mano
html-rules-out-of-play = fuera de juego
html-rules-none = no hay
html-rules-undealt = Resto
html-rules-unseen = oculto
html-rules-dealer-sees = lo ve quien reparte
html-rules-lead = Salida
html-rules-lowest-of-suit = la más baja de un palo
html-rules-any-card = libre
html-rules-pairs = Parejas
html-rules-two-plays-in = seguidas
html-rules-at-any-time = seguidas o no
html-rules-house-rules = Reglas de la casa
html-rules-where-books-are = Donde los libros callan o discrepan, hemos decidido:
html-rules-spare-hand-gets = La mano muerta recibe su carta después de quien reparte, en cada vuelta.
html-rules-in-hoyles-game = En el juego de Hoyle, cada uno recibe 14, 11, 9, 7, 6 o 5 cartas, según jueguen de tres a ocho; una pareja cuenta en cualquier orden, y la carga se divide como se indica arriba.
html-rules-in-newmarket-new = En Newmarket, no es obligatorio cambiar de palo al volver a salir.
html-rules-tie-for-match = Si hay empate, la victoria se comparte.
html-rules-in-room-next = En una sala, la mano siguiente se reparte cuando todos la han pedido, o a los 45 segundos. Una sala caduca cuando nadie ha jugado en ella durante { $room_hours } horas.
html-rules-at-computer-table = En una mesa contra máquinas, la semilla también decide quién reparte. La mesa se borra media hora después de que te vayas.
html-rules-before-anyone-sits = Antes de que nadie se siente en una sala, el servidor publica una huella de los secretos con los que barajará. Después, el navegador de cada jugador añade su propio número aleatorio, de modo que ni el servidor ni ningún jugador pueden elegir los repartos. El secreto de cada mano se publica cuando la mano termina, y tu navegador comprueba entonces que da las cartas que recibiste. El recuento muestra una marca si es así, y un aviso si no. En la mesa, <i>¿Se baraja limpiamente?</i> ofrece una comprobación que puedes ejecutar sin este sitio.
html-rules-north = Norte
html-rules-west = Oeste
html-share-link = Enlace
html-share-address = El enlace
html-table-take-your-seat = Toma asiento para una partida de Pope Joan. Se aprende en un minuto y no hace falta registrarse.
html-table-finding-table = Buscando la mesa…
html-table-sit-down = Sentarme
html-table-new-to-game = ¿Es tu primera vez?
html-table-someone-leads-card = Alguien sale con una carta. Quien tenga la siguiente de ese palo la juega, y así sucesivamente.
html-table-when-nobody-can = Cuando nadie puede, la escalera se corta, y quien jugó la última carta vuelve a salir.
html-table-marked-cards-win = Las cartas marcadas ganan fichas del tablero. A quien primero se queda sin cartas le pagan los demás.
html-table-most-counters-after = Gana quien tenga más fichas tras diez manos, o quien llegue antes a { $winning_score }.
html-table-this-is-quick = Es juego rápido: las cartas obligadas se juegan solas.
html-table-at-table = En la mesa
html-table-waiting = Esperando
html-table-put-it-in = Ponlo en el chat del grupo: cada persona que se sienta ocupa el siguiente asiento libre.
html-table-replace-link-for = Cambiar el enlace del grupo
html-table-seats = Asientos
html-table-or-send-each = O envía a cada persona el enlace de su propio asiento.
html-table-table-talk = Chat de la mesa
html-table-your-message = Tu mensaje
html-table-send = Enviar
html-table-only-players-see = Solo lo ven los jugadores, y quien gestiona este sitio.
html-table-room = La sala
html-television-pause = Pausa
html-television-full-screen = Pantalla completa
html-television-this-evening = Esta velada
html-television-each-match-scores = Cada partida da de 0 puntos al último a 100 al primero. Tu nota es la media de tus partidas y de otras dos de 50 puntos.
html-television-all-time = General
html-television-scan-to-join = Escanea para unirte
html-television-already-member-scan = ¿Ya eres miembro? Escanéalo y pulsa <em>Estoy aquí</em>.
