### The pages' words in English, in Fluent's format: https://projectfluent.org
###
### To add a language, copy this file to one named by the language's tag, such as it.ftl, and
### translate it. Settle a glossary of the game's terms first, and put it at the top.
###
### Keep each message's parameters. $you is "yes" in a sentence about the reader, and $name is
### then not needed. A name may be anyone's, so no word may depend on its gender. Any number may
### choose between plural forms, whether or not it does in English.

## This language's own name, for the switch.

language-name = English

## Cards. A sentence names one as CARD($card), which is card-name. If the language needs other
## forms, such as one with an article, give card-name attributes and write CARD($card, form: "the").
## Any other $card is short, as in Q♥, and is drawn as a small card.

card-rank =
    { $rank ->
        [ace] ace
        [two] two
        [three] three
        [four] four
        [five] five
        [six] six
        [seven] seven
        [eight] eight
        [nine] nine
        [ten] ten
        [jack] jack
        [queen] queen
       *[king] king
    }
card-suit =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
card-name = { card-rank } of { card-suit }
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
        [pope] Pope
        [matrimony] Matrimony
        [intrigue] Intrigue
        [ace] Ace
        [king] King
        [queen] Queen
        [jack] Jack
        [first_out] First out
       *[other] { $pot }
    }

## The games and their options.

game-label = Game
game-title =
    { $game ->
        [pope-joan-hoyle] Hoyle’s Pope Joan
        [newmarket] Newmarket
       *[pope-joan] Pope Joan
    }
game-summary =
    { $game ->
        [pope-joan-hoyle] The old rules: lead any card, the dealer sees the stock, and turning up the Pope wins the hand.
        [newmarket] Simpler: a full pack, aces high, and four pay cards that never change.
       *[pope-joan] The modern rules: lead your lowest card in any suit, and play for eight pots.
    }
game-option =
    { $option ->
        [dressing] Dressing
       *[other] { $option }
    }
game-option-choice =
    { $value ->
        [dealer] The dealer pays it all
        [shared] Everyone pays a share
       *[other] { $value }
    }

## The computers' levels. A host's own level keeps its name.

level-name =
    { $level ->
        [easy] easy
        [standard] standard
        [expert] expert
       *[other] { $level }
    }
level-note =
    { $level ->
        [easy] For children and first games.
        [standard] Judges by its own hand and the pots.
        [expert] Also remembers what everyone saw: the cards played, the stops and the leads.
       *[other] This host’s own.
    }

## What stands in place of a person's name.

name-you = You
name-computer = Computer { $number }
name-computer-short = Comp
name-anonymous = Anonymous { $number }
name-player = Player
name-seat = Seat { $number }
name-quoted = “{ $name }”

## Small words after a name.

status-you = you
status-here = here
status-away = away
status-awaited = awaited
status-never-came = never came
status-has-left = has left
status-a-bot = a bot
status-new-link = new link
status-host = host
status-lent = lent
status-muted = muted

## Words that several pages share.

common-unreachable = The server cannot be reached. Try again in a moment.
common-language-needs-cookies = To change the language, allow cookies for this site.
common-copy = Copy
common-qr-code = QR code
common-share = Share
common-copied = Link copied.
common-failed = That did not work
common-try-again = Try again
common-more = More
common-remove = Remove
common-pause = Pause
common-place = Place
common-private-link = Your private link
common-someone-else = Someone else
common-i-am = I am { $name }
common-hand = Hand { $hand }
common-hand-of = Hand { $hand } of { $hands }
common-of = { $part } of { $all }
common-won-by = Won by { $names }
common-new-link-for = New link for { $name }
common-action-on = { $label }: { $target }
common-fixed-finish =
    { $hands ->
        [one] The most counters after { $hands } hand wins.
       *[other] The most counters after { $hands } hands wins.
    }
common-short-lived = This link stops working { $duration } after the game’s own page is closed. To keep the hands, download them from the replay.
common-refused = The server refused that ({ $reason }). Reload the page, and try again.

## The home page.

home-not-a-link = That is not a link to a table or a club.
home-try-game = Try
home-no-computers = None
home-unknown-room = A room
home-rematch = Rematch:
home-choice-forget = Forget this room
    .outcome = This browser will forget your seat. Without your private link, you cannot then see its chat or join its rematch.
home-try-named-game = Try { $game }
home-guests =
    { $guests ->
        [0] Just you and the computers.
        [one] You, and { $guests } friend to invite by link.
       *[other] You, and { $guests } friends to invite by link.
    }
home-length-note =
    { $hands ->
        [0] The deal may not be shared evenly.
       *[other] { $hands } hands, with the deal shared evenly.
    }
home-room-for = A room for { $seats }
home-room-with = With { $names }
home-expired = Expired
home-seat = seat { $number }
home-rematch-called = A rematch has been called.
home-hand-over = Hand { $hand } is over
home-turn =
    { $you ->
        [yes] Hand { $hand }: your turn
       *[no] Hand { $hand }: { $name }’s turn
    }
home-expires-in = Expires in { $duration }

## From a link to a seat. The three greetings stand above the game's title.

joining-go-to-seat = Go to your seat
joining-watch-instead = Look at the table
joining-sit-again = Sit down again
joining-who-is-playing = Who is playing?
joining-several-seats = This browser has been used to sit at this table.
joining-already-seated = This browser has a seat here already.
joining-latecomer = The game has begun, and a computer is playing your seat. You take over from the next hand.
joining-room-ready = Your room is ready for
joining-invited = You are invited to play
joining-welcome-back = { $name }, welcome back to
joining-invite-used = This link has been used
    .outcome = It has seated someone, or a newer link has replaced it. { joining-full.outcome }
joining-bad-invite = This link opens no seat
    .outcome = Part of it may have been lost. Ask for it to be sent again.
joining-bad-key = This link no longer works
    .outcome = The seat has a new link, or part of this one is missing. Ask someone at the table for a new link.
joining-unseated = This link no longer has a seat
    .outcome = The seat was given up, or has gone to someone else or to a computer. To play, ask the host for a link.
joining-crowded = The table is crowded
    .outcome = It has all the watchers that it may. Try again later.
joining-full = Every seat is taken
    .outcome = If the seat is yours, open your private link, go back to the browser that you sat down in, or ask someone at the table for a new link.
joining-expired = This room has expired
    .outcome = A room closes when nobody has played in it for { $duration }.
joining-lost-left = You have left the table
    .outcome = Your seat is free for someone else.
joining-lost-removed = The host has removed you
    .outcome = If you should be playing, ask the host for a link.
joining-lost-expelled = You are no longer in the club
    .outcome = A computer plays your seat. You can still watch.
joining-lost-relinked = This link no longer works
    .outcome = Your seat has been given a new link. If you are to go on playing, ask for it to be sent to you.
joining-lost-reclaimed = The seat has been taken back
    .outcome = It was lent to you, and has gone back to its old link. If that is yours, carry on there.

## The waiting room.

waiting-title =
    { $kind ->
        [continued]
            { $count ->
                [one] Carrying on: waiting for { $count } more player
               *[other] Carrying on: waiting for { $count } more players
            }
        [rematch]
            { $count ->
                [one] Rematch: waiting for { $count } more player
               *[other] Rematch: waiting for { $count } more players
            }
       *[new]
            { $count ->
                [one] Waiting for { $count } more player
               *[other] Waiting for { $count } more players
            }
    }
waiting-expired = This room has expired
waiting-nobody-came = Nobody came for { $duration }.
waiting-deal = The cards are dealt as soon as every seat is taken.
waiting-old-links = The others need only open their old links.
waiting-if-late =
    { $you ->
        [yes] If someone is late, you can give their seat to a computer until they come.
       *[no] If someone is late, { $name } can give their seat to a computer until they come.
    }
waiting-in-club = Computers take any seats that are still empty after three minutes.
waiting-quick-play = This is quick play: cards with no choice play themselves.

## A room's people and links. A choice is a button, and its .outcome says what will happen.

people-fill-level = If you give a seat to a computer
people-fill = Computer
people-link = Link
people-new-link = New link
people-group-link = Link for the group
people-latecomer-link = Link for a latecomer
people-latecomer-link-note = Whoever sits by it takes over from a computer, from the next hand.
people-seat-link-note = It seats one person.
people-private-link-note = Keep it, for a browser can forget your seat. It opens your hand on any device, so send it only to yourself.
people-watch-link-button = Watch link
people-watch-link = Link for watching
people-watch-link-note = It shows the play and nobody’s hand.
people-show-notices = Show dismissed notices
people-sending = sending…
people-watching = You are watching. To play, open your private link, or ask for an invitation.
people-stood-in = A computer is playing for you.
people-take-back = Take my seat back
people-in-from-next-hand = You play from the next hand. A computer plays this one out.
people-stand-in = Let a computer stand in
people-group-link-void = The group needs a new link.
people-new-group-link = Get the link
people-talk-has-moved = The talk has moved to the rematch.
people-save-link = Keep a link to get back to your seat.
people-not-remembered = This browser is not keeping site data, so it will forget your seat when you close the tab.
people-get-link = Get my link
people-restored = The server was restored from a backup. The hand in play is dealt afresh, and changes since the backup, such as a new link, are undone.
people-choice-leave = Leave the table
    .outcome = Your seat will be empty, and may go to someone else.
people-choice-give-back = Leave the table
    .outcome = The seat goes back to its old link.
people-choice-rename = Change my name
    .outcome = You can correct your name until the first deal.
people-choice-mute = Mute
    .outcome = Hide their chat in this browser. Nobody is told.
people-choice-unmute = Unmute
    .outcome = Show their chat again.
people-choice-free = Free the seat
    .outcome = They lose the seat, and someone else can take it. The group’s link stops working, and you get a new one.
people-choice-oust = Remove them
    .outcome = A computer takes their seat. The group’s link stops working, and so does any that they lent.
people-choice-remove-borrower = Remove them
    .outcome = The seat goes back to the link that it was lent from. The group’s link stops working.
people-choice-replace-group-link = Replace the link
    .outcome = Every link for the group that has been sent stops working. Those who have sat down keep their seats.
people-link-for = Link for { $name }
people-link-for-seat = Link for seat { $number }
people-link-takes-over = Whoever sits by the link takes over from this computer, from the next hand.
people-link-if-lost = This is for when { $name } has lost their link or their phone.
people-link-voids-others = Any other link for this seat stops working.
people-link-only-lends = It only lends the seat: the old link still works, and using it takes the seat back.
people-link-computer-plays = A computer plays for them until the hand after they sit.
people-make-link = Make the link
people-lend-seat = Lend the seat
people-new-link-note =
    { $lent ->
        [yes] Send it to them. It lends the seat, which their old link can take back.
       *[no] Send it to them. The old link has stopped working.
    }
people-fill-seat = Computer takes { $name }
people-has-not-played =
    { $minutes ->
        [one] { $name } has not played for over a minute.
       *[other] { $name } has not played for over { $minutes } minutes.
    }
people-borrowed-seat = This seat is lent to you. You can play and chat, but its old link can take it back.

## A table's connection, and the wait after a hand.

room-reconnecting = Reconnecting…
room-not-reached-yet = The table cannot be reached yet. This page keeps trying.
room-not-sent = One moment: the page is reconnecting.
room-no-table = There is no table here
room-no-table-reason = It has ended and been cleared away, or part of the link is missing.
room-waiting-for-computer = Waiting for a computer player. Play goes on as soon as one answers.
room-dismiss = Dismiss
room-back-to-club = Back to the club
room-rematch = Rematch
room-join-rematch = Join the rematch
room-game-is-safe = The game is safe.
room-rematch-called =
    { $you ->
        [yes] You have called for a rematch.
       *[no] { $name } has called for a rematch.
    }
room-next-deal = Next deal in { $seconds } s.
# It shares a line with two buttons.
room-next-deal-brief = Next deal in { $seconds } s.
room-away = { $name } (away)
room-waiting-for = Waiting for { $names }.

## The table. Its tags and corners have room for a word or two.

felt-stop = Stop
felt-lead = lead
felt-stock = Stock
felt-pots = Pots
felt-dealer = dealer
felt-away = away
felt-bot = bot
felt-stand-in = stand-in
felt-turn-up-played = played
felt-turned-up = turned up
felt-with-you = with you
felt-quick-play = Quick play: cards with no choice play themselves.
felt-hint = Hint
felt-step = Step
felt-level = Level
felt-not-your-table = A computer table can be played only in the tab that opened it.
felt-play-this-deal = Play this deal
felt-seed-link-note = Whoever opens this link is dealt the same cards, at a table of their own.
felt-settlement = Settlement
felt-next-hand = Next hand
felt-next-deal = Next deal
felt-ready = Ready
felt-player-column = Player
felt-change-column = This hand
felt-score-column = Score
felt-hand-column = Hand
felt-carried-over = These scores were carried over when the room was restored.
felt-score-sheet-key = Bold marks who went out. A hand’s number opens its settlement.
felt-pope-turned-up = A dealer who turns up the Pope wins the hand unplayed, and a counter for each card dealt to the others.
felt-turn-up-spoken = Turned up:
felt-counters-unit =
    { $counters ->
        [one] counter
       *[other] counters
    }
felt-cards =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
felt-wins = wins { $pot }
felt-playable = playable
felt-advised = advised:
felt-seed = seed { $seed }
felt-held-by = with { $name }
felt-reward-suit = Reward suit { $card }
felt-your-turn-title = ● Your turn · { $game }
felt-autoplay =
    { $seconds ->
        [one] Play my forced cards after { $seconds } second
       *[other] Play my forced cards after { $seconds } seconds
    }
felt-now-playing = { $game }, against { $level } computers.
felt-seed-link = Seed { $seed }
felt-bad-seed = A seed is a whole number from 0 to { $most }, in digits only.

## What the table is waiting for, and why a card cannot be played.

prompt-sending = Sending the { CARD($card) }…
prompt-any-card = Your lead: start a run with any card.
prompt-raised = Your lead: start a run with a raised card.
prompt-lead = Your lead: play the { CARD($card) }.
prompt-play = Your turn: play the { CARD($card) }.
prompt-own-computer = The computer in your seat
prompt-other-to-lead = { $name } to lead.
prompt-other-to-play = { $name } to play.
prompt-away = They are away: a computer can stand in after { $seconds } s.
prompt-hand-over = This hand is over.
prompt-not-yet = It is not your turn yet.
prompt-other-has-lead = It is not your turn: { $name } has the lead.
prompt-other-has-card = It is not your turn: { $name } has the next card of the run.
prompt-stood-in = A computer is playing for you. Take your seat back first.
prompt-must-follow = The run needs the { CARD($card) }. You hold it, so you must play it.
prompt-lead-lowest = A lead must be your lowest card of its suit: here, the { CARD($card) }.

## The line under the run. Each should fit a phone's width.

news-all-dress = Everyone dresses the board: { $counters } in all.
news-dresses =
    { $you ->
        [yes] You deal, and put { $counters } on the board.
       *[no] { $name } deals, and puts { $counters } on the board.
    }
news-turn-up = { $card } is turned up, so { $suit } pay.
news-turns-up-pot =
    { $you ->
        [yes] You turn up { $cards } as dealer and take { $pot } (+{ $counters }).
       *[no] { $name } turns up { $cards } as dealer and takes { $pot } (+{ $counters }).
    }
news-takes-with =
    { $you ->
        [yes] You take { $pot } with { $cards } (+{ $counters }).
       *[no] { $name } takes { $pot } with { $cards } (+{ $counters }).
    }
# $pots is a list of names, and $count says how many, for a language that needs a noun before them.
news-pots =
    { $count ->
       *[other] { $pots }
    }
news-takes =
    { $you ->
        [yes] You take { news-pots } (+{ $counters }).
       *[no] { $name } takes { news-pots } (+{ $counters }).
    }
news-empty-pot = { $cards } cannot take { $pot }: it is already taken.
news-split-pair = { $pot } needs { $cards } from one player.
news-stop-top = Stop at { $card }: it is the top of its suit.
news-stop =
    { $reason ->
        [removed] Stop at { $card }: the { $next } is not in the pack.
        [played] Stop at { $card }: the { $next } went earlier.
        [turned] Stop at { $card }: the { $next } is the turn-up.
       *[spare] Stop at { $card }: nobody was dealt the { $next }.
    }
news-out =
    { $you ->
        [yes] You win the hand, and { $counters } for the cards left.
       *[no] { $name } wins the hand, and { $counters } for the cards left.
    }

## The hand so far, which screen readers also hear.

history-dressed =
    { $you ->
        [yes] Hand { $hand }. You deal, paying { $total } to dress the board.
       *[no] Hand { $hand }. { $name } deals, paying { $total } to dress the board.
    }
history-dressed-share =
    { $you ->
        [yes] Hand { $hand }. You deal, paying { $share } of the { $total } to dress the board.
       *[no] Hand { $hand }. { $name } deals, paying { $share } of the { $total } to dress the board.
    }
history-turn-up = The turn-up is the { CARD($card) }, so { $suit } are the reward suit.
history-leads =
    { $you ->
        [yes] You lead the { CARD($card) }.
       *[no] { $name } leads the { CARD($card) }.
    }
history-plays =
    { $you ->
        [yes] You play the { CARD($card) }.
       *[no] { $name } plays the { CARD($card) }.
    }
history-played-for-you = The { CARD($card) } is played for you.
history-quick-play = Quick play lays down your { CARD($card) }.
history-empty-pot = { $pot } is already taken.
history-split-pair = { $pot } needs both cards from one player.
history-takes =
    { $you ->
        [yes]
            { $counters ->
                [one] You take { $pot }: { $counters } counter.
               *[other] You take { $pot }: { $counters } counters.
            }
       *[no]
            { $counters ->
                [one] { $name } takes { $pot }: { $counters } counter.
               *[other] { $name } takes { $pot }: { $counters } counters.
            }
    }
history-takes-as-dealer =
    { $you ->
        [yes]
            { $counters ->
                [one] As dealer, you take { $pot } for the turn-up: { $counters } counter.
               *[other] As dealer, you take { $pot } for the turn-up: { $counters } counters.
            }
       *[no]
            { $counters ->
                [one] As dealer, { $name } takes { $pot } for the turn-up: { $counters } counter.
               *[other] As dealer, { $name } takes { $pot } for the turn-up: { $counters } counters.
            }
    }
history-stop-top = Stop: the { card-rank } is the top of its suit.
history-stop =
    { $reason ->
        [removed] Stop: the { CARD($card) } is missing from the pack.
        [played] Stop: the { CARD($card) } is out of play: it went earlier.
        [turned] Stop: the { CARD($card) } is out of play: it is the turn-up.
       *[spare] Stop: the { CARD($card) } is out of play: nobody was dealt it.
    }
history-wins-hand =
    { $you ->
        [yes]
            { $counters ->
                [one] You win the hand, and { $counters } counter for the cards left.
               *[other] You win the hand, and { $counters } counters for the cards left.
            }
       *[no]
            { $counters ->
                [one] { $name } wins the hand, and { $counters } counter for the cards left.
               *[other] { $name } wins the hand, and { $counters } counters for the cards left.
            }
    }
history-sits =
    { $you ->
        [yes] You sit down.
       *[no] { $name } sits down.
    }
history-bot-sits = { $name }, a bot, sits down.
history-computer-takes-seat = A computer takes seat { $number }.
history-bot-has-seat = { $name }, a bot, has seat { $number }.
history-has-seat =
    { $you ->
        [yes] You have seat { $number }.
       *[no] { $name } has seat { $number }.
    }
history-vacated = Seat { $number } is free again.
history-host =
    { $you ->
        [yes] You are now the host.
       *[no] { $name } is now the host.
    }
history-stood-in =
    { $reader ->
        [doer] You let a computer stand in for { $name }.
        [target] { $by } lets a computer stand in for you.
       *[neither] { $by } lets a computer stand in for { $name }.
    }
history-back =
    { $you ->
        [yes] You are back.
       *[no] { $name } is back.
    }
history-expelled = { $name } is no longer in the club.
history-removed =
    { $reader ->
        [doer] You remove { $name }.
        [target] { $by } removes you.
       *[neither] { $by } removes { $name }.
    }
history-organiser-relinks =
    { $you ->
        [yes] The organiser gives you a new link.
       *[no] The organiser gives { $name } a new link.
    }
history-relinks =
    { $reader ->
        [doer] You make a new link for { $name }.
        [target] { $by } makes a new link for you.
       *[neither] { $by } makes a new link for { $name }.
    }
history-old-link-void = The old one no longer works.
history-loan = It is a loan, which the old one can take back.
history-plays-from =
    { $you ->
        [yes] You play from hand { $hand }.
       *[no] { $name } plays from hand { $hand }.
    }
history-sits-by-link =
    { $you ->
        [yes] You sit down, by a link.
       *[no] { $name } sits down, by a link.
    }
history-reclaimed =
    { $you ->
        [yes] Your seat was lent while you were away, and is yours again.
       *[no] The loan has ended, and the seat is back with { $name }.
    }
history-erased = Whoever runs this site has erased the name and the talk of seat { $number }.
history-title-erased = Whoever runs this site has erased the room’s title.
history-expired = This room has expired.

## Settlements and the score sheet.

settlement-turns-up-pope =
    { $you ->
        [yes] You turn up the Pope
       *[no] { $name } turns up the Pope
    }
settlement-goes-out =
    { $you ->
        [yes] You go out
       *[no] { $name } goes out
    }
settlement-hand-and-headline = Hand { $hand }: { $headline }
settlement-wins-match =
    { $you ->
        [yes]
            { $counters ->
                [one] You win the match with { $counters } counter
               *[other] You win the match with { $counters } counters
            }
       *[no]
            { $counters ->
                [one] { $name } wins the match with { $counters } counter
               *[other] { $name } wins the match with { $counters } counters
            }
    }
settlement-win-match-together =
    { $counters ->
        [one] { $names } win the match with { $counters } counter
       *[other] { $names } win the match with { $counters } counters
    }
settlement-share-match =
    { $counters ->
        [one] { $names } share the match with { $counters } counter each
       *[other] { $names } share the match with { $counters } counters each
    }
settlement-dressing = dressed the board
settlement-collected = others’ cards
settlement-cards-left =
    { $cards ->
        [one] { $cards } card left
       *[other] { $cards } cards left
    }
settlement-excused =
    { $cards ->
        [one] { $cards } card left, excused for holding the Pope
       *[other] { $cards } cards left, excused for holding the Pope
    }
settlement-bare-board = The board is bare.
settlement-staying = Stays on the board: { $pots }.
settlement-took-over = { $name } in place of { $was }
settlement-no-scores = Everyone starts on { $score }. No hand has ended yet.
settlement-of-hand = Settlement of hand { $hand }
settlement-replay-best = Replay the best hand: { $name } { $gain } in hand { $hand }

## The lessons of a first hand.

lesson-next = Got it
lesson-skip = Skip
lesson-skip-all = Skip the lessons
lesson-quick-play = This is quick play: a card with no choice plays itself, even from your hand. You choose only your leads.
lesson-dressing =
    { $shared ->
        [yes]
            { $counters ->
                [one] The players have put { $counters } counter in the board’s pots. Play a card shown on a pot to win it. And try to be first out of cards.
               *[other] The players have put { $counters } counters in the board’s pots. Play a card shown on a pot to win it. And try to be first out of cards.
            }
       *[no]
            { $counters ->
                [one] The dealer has put { $counters } counter in the board’s pots. Play a card shown on a pot to win it. And try to be first out of cards.
               *[other] The dealer has put { $counters } counters in the board’s pots. Play a card shown on a pot to win it. And try to be first out of cards.
            }
    }
lesson-turn-up = { $card } is turned up, which makes { $suit } the reward suit. Its ace, king, queen and jack each have a pot.
lesson-turned-pot = A dealer who turns up a pot’s card wins it at once.
lesson-pot = Whoever plays a pot’s card wins all that is in it.
lesson-pair = This pot goes to one player who plays both of its cards.
lesson-split-pair = Two players had one each, so the pot stays for another hand.
lesson-empty-pot = An empty pot is filled again at the next deal.
lesson-stop = Nobody can go on, so whoever played last leads a new run.
lesson-out =
    { $pope ->
        [yes] The first out of cards gets a counter for each card left, but the Pope’s holder pays nothing.
       *[no] The first out of cards gets a counter for each card left.
    }
lesson-followed = You held { $card }, the next card of the run. There was no choice, so quick play has played it for you.
lesson-run = { $name } follows { $before } with { $card }. Whoever holds the next card up in the suit must play it, wherever they sit.
lesson-follow = You hold { $card }, the next card of the run, so you must play it. It is raised in your hand.
lesson-lead = Your lead: start a run with your lowest card of any suit. Those cards are raised. Play one.
lesson-lead-any = Your lead: in this game you may start a run with any card. Play one.
lesson-hoyle-stock = Cards that are not dealt make the stock, which only the dealer sees. Neither they nor the turn-up are ever played, so they stop runs.
lesson-hoyle-pairs = In this game, Intrigue and Matrimony go to a player who plays both of their cards during the hand, in either order.
lesson-newmarket-pots = In Newmarket the same four cards win the pots in every hand. There is no Pope, and no turn-up.
lesson-newmarket-pack = Here the ace is the top of its suit, above the king, and the 8♦ is in the pack.

## Why one lead is better than another. $effects is a list of the reason-effect phrases.

reason-advice = The expert would lead the { $card }.
reason-effects =
    { $named ->
        [yes] The { $card } { $effects }.
       *[no] It { $effects }.
    }
reason-effect-plays = plays your cards up to the { $card }
reason-effect-takes = takes { news-pots }
reason-effect-goes-out = goes out
reason-effect-keeps-lead = keeps the lead
reason-sheds-one =
    { $named ->
        [yes] The { $card } sheds one card, and cannot run on to another of yours.
       *[no] It sheds one card, and cannot run on to another of yours.
    }
reason-runs-on =
    { $named ->
        [yes] The { $card } may run on to your { $cards }.
       *[no] It may run on to your { $cards }.
    }
reason-runs-on-to-pot =
    { $named ->
        [yes] The { $card } may run on to your { $paying }, which would take { $pot }.
       *[no] It may run on to your { $paying }, which would take { $pot }.
    }
reason-close = The { $than } is about as good.
reason-pot =
    { $counters ->
        [one] That lead wins the { $pot } pot ({ $counters } counter) { $chance } of the time, against { $otherwise } for the { $than }.
       *[other] That lead wins the { $pot } pot ({ $counters } counters) { $chance } of the time, against { $otherwise } for the { $than }.
    }
reason-keeps-lead = That keeps the lead { $chance } of the time, most often by a stop at the { $stop }, against { $otherwise } for the { $than }.
reason-goes-out = That lead goes out first { $chance } of the time, against { $otherwise } for the { $than }.
reason-pays-less =
    { $counters ->
        [one] That lead pays { $counters } counter on average for cards left in hand, against { $otherwise } for the { $than }.
       *[other] That lead pays { $counters } counters on average for cards left in hand, against { $otherwise } for the { $than }.
    }
reason-collects-more =
    { $counters ->
        [one] That lead collects { $counters } counter on average for the others’ cards, against { $otherwise } for the { $than }.
       *[other] That lead collects { $counters } counters on average for the others’ cards, against { $otherwise } for the { $than }.
    }

## The page's own check of the shuffle.

fairness-checked = This browser checked the deal.
fairness-how = How?
fairness-details = Details
fairness-not-checked = This browser could not check the deals.
fairness-not-loaded = That could not be loaded. Reload the page, and try again.
fairness-taken-over = You took over this seat, and only a seat’s first nonce goes into the shuffle.
fairness-elsewhere = You sat down in another browser. Open the private link from there to check your nonce too.
fairness-proved =
    { $hands ->
        [one]
            { $basis ->
                [own] This browser has checked { $hands } deal: the server fixed its secrets before it saw your random nonce, and together they give exactly the cards that you were dealt.
                [takenOver] This browser has checked { $hands } deal: the secrets fit the commitment, and give exactly the cards that you saw.
                [elsewhere] This browser has checked { $hands } deal: the secrets fit the commitment, and give exactly the cards that you were dealt.
                [seed] This browser has checked { $hands } deal: each hand’s seed gives exactly the cards that were dealt.
               *[watching] This browser has checked { $hands } deal: the secrets fit the commitment, and give exactly the cards that were seen.
            }
       *[other]
            { $basis ->
                [own] This browser has checked { $hands } deals: the server fixed its secrets before it saw your random nonce, and together they give exactly the cards that you were dealt.
                [takenOver] This browser has checked { $hands } deals: the secrets fit the commitment, and give exactly the cards that you saw.
                [elsewhere] This browser has checked { $hands } deals: the secrets fit the commitment, and give exactly the cards that you were dealt.
                [seed] This browser has checked { $hands } deals: each hand’s seed gives exactly the cards that were dealt.
               *[watching] This browser has checked { $hands } deals: the secrets fit the commitment, and give exactly the cards that were seen.
            }
    }
fairness-will-check =
    { $own ->
        [yes] Your random nonce is in the shuffle. This browser will check each deal when its hand ends.
       *[no] This browser will check each deal when its hand ends.
    }
fairness-alarm = Do not trust these deals.
fairness-nothing = nothing
fairness-wrong-sitting = The log does not hold the commitment that you saw and the nonce that you sent.
fairness-wrong-nonces = The server has added or changed a nonce, which lets it choose the cards.
fairness-wrong-secret = The secret of hand { $hand } is not the one that the server committed to.
fairness-wrong-dealer = Hand { $hand } had the wrong dealer.
fairness-wrong-earlier = Hand { $hand } failed this browser’s check when it was played.
fairness-wrong-turn-up = In hand { $hand }, the turn-up should have been { $card }.
fairness-wrong-play =
    { $you ->
        [yes] In hand { $hand }, you played { $card }, which the shuffle does not give you.
       *[no] In hand { $hand }, { $name } played { $card }, which the shuffle does not give them.
    }
fairness-wrong-spare = In hand { $hand }, nobody was dealt { $extra }, where the shuffle leaves out { $missing }.
fairness-wrong-cards =
    { $you ->
        [yes] In hand { $hand }, you were dealt { $extra } in place of { $missing }.
       *[no] In hand { $hand }, { $name } was dealt { $extra } in place of { $missing }.
    }

## The dialog about the shuffle.

proof-copied = Copied.
proof-not-copied = It is selected: copy it with your browser’s own menu.
proof-room = A server that passes this check cannot have chosen the deals, as long as the last person to sit is not in league with it. It can still see every card.
proof-seed = The seed is public, so a table of computers hides nothing from someone who knows it.
proof-commitment = Commitment
proof-nonce = Your nonce
proof-key = The host’s key, which signs its logs
proof-earlier-key = The host’s key when you sat down
proof-key-changed = The host has changed its key since you sat down. A log that you saved before has the old one, and a log that you fetch now has the new one. Hosts change a key that has leaked, so the old one may no longer prove anything.
proof-yourself = Check it without this page
proof-not-yet = When a hand has ended, there will be a check here that you can run on any computer.
proof-python = With Python
proof-whole = Check the whole match
proof-whole-link = This needs only Python. It fetches the match’s log, works out every deal, and checks that each card played came from its player’s hand.
proof-whole-file = This needs only Python. Run it in the saved log’s folder. It works out every deal, and checks that each card played came from its player’s hand.
proof-every-deal = Every deal
proof-rules = Check the rules and the signature too
proof-verify = This also checks every payment and score, and fails unless this host signed the log.
proof-verify-unsigned = This also checks every payment and score.
proof-verify-command = With popejoan
proof-install = popejoan is the program that runs this site. It is not on PyPI, so never install it by name. Get it from this host’s source, with Python 3.11 or later.
proof-install-command = To get popejoan
proof-no-source = That is for someone who has popejoan, the program that runs this site. It is not on PyPI, so never install it by name. Without it, the match’s replay shows the server’s own result of that check.
proof-how-secrets = Before anyone sits down, the server draws a secret number for each hand. It publishes the commitment, a fingerprint of those secrets, so it cannot change them later.
proof-how-nonces = As each person sits, their browser adds a nonce: a random number that the server could not foresee. Each hand is shuffled from its secret and all the nonces, and the secret is shown when the hand ends.
proof-how-to-run = Paste this into a terminal. It works out hand { $hand } from the numbers that it holds, with no network, and says whether that is what was dealt.

## The replay. $problem comes from the audit, in English.

replay-open-title = Replay a saved match
replay-open-text = Choose a log, a file that ends in .jsonl. The server reads it and keeps nothing.
replay-failed = That cannot be replayed
replay-opening = Checking the log…
replay-empty = Nothing to replay
replay-empty-reason = A hand can be replayed once it has ended.
replay-link = Link to this moment
replay-all-cards = All the cards
replay-not-dealt = Not dealt
replay-play = Play
replay-chart = Scores after each hand. The score sheet has the same figures.
replay-no-chart = No hand has ended.
replay-chart-key = Last scores
replay-show-fault = Show that moment
replay-show-lead = Show the earlier lead
replay-changed = This log is not as the host signed it. Do not trust its names, times or cards.
replay-signed-here = This host signed it, names and times included.
replay-unsound = Unsound at event { $event }: { $problem }.
replay-sound =
    { $hands ->
        [one] Sound: a finished match of { $hands } hand.
       *[other] Sound: a finished match of { $hands } hands.
    }
replay-sound-so-far =
    { $hands ->
        [one] Sound so far, and unfinished: { $hands } hand.
       *[other] Sound so far, and unfinished: { $hands } hands.
    }
replay-unproved =
    { $why ->
        [unsigned] Not proved: this log has no good signature, so its names, times and leads may have been changed.
        [replaced] Not proved: this host has replaced the key that signed this log, so its names, times and leads may have been changed.
       *[foreign] Not proved: this log is not signed with this host’s key, so its names, times and leads may have been changed.
    }
replay-signed-with = It is signed with { $key }
replay-erased =
    { $count ->
        [one] This log says that the name in seat { $seats } has been erased.
       *[other] This log says that the names in seats { $seats } have been erased.
    }
replay-stops-before = This log is unsound. The replay stops before event { $event }.
replay-better-lead = The better lead here is the { CARD($card) }.
replay-slider = Hand { $hand }, event { $event }
replay-hand-option =
    { $best ->
        [yes] Hand { $hand }: { $name } { $gain }, the best
       *[no] Hand { $hand }: { $name } { $gain }
    }
replay-then = { $earlier }, then { $name }

## The review.

review-opening = Fetching the hands…
review-failed = That cannot be reviewed
review-unreachable = The review could not be fetched
review-gone = There is no such table. Part of the link may be missing. Or it was a game against the computers, which is deleted soon after it is closed.
review-nothing-yet = Nothing to review yet
review-show-all = Review the hands that have ended
review-progress = Hands reviewed
review-link = Link to this review
review-chart-caption = Higher is better play, and further right is better luck. Both are in counters.
review-try-lead = Try it again
review-see-replay = Replay
review-answer = What was better?
review-show-me = Show me
review-next-lead = Next lead
review-back-to-review = Back to the review
review-best = best
review-close = close
review-of-hand = { $title } · hand { $hand }
review-of-match = { $title } · a match of { $hands } hands
review-of-hands = { $title } · hands { $first } to { $last }
review-latest-hands = The latest hands, up to ten
review-whole-match = The whole match
review-match-so-far = The match so far
review-status =
    { $status ->
        [no_worker] No computer is running to do the review. This page will keep asking.
        [unreachable] The server cannot be reached. This page will keep asking.
        [failed] The expert could not finish the review. This page will keep asking.
       *[thinking] The expert is looking at every lead…
    }
review-top =
    { $span ->
        [hand] { $names } came out on top in this hand.
        [hands] { $names } came out on top in these hands.
       *[match] { $names } came out on top.
    }
review-too-few-leads = There were too few leads to say who played best.
review-nobody-best = Nobody clearly played best.
review-played-best = { $names } played best.
review-shared-top-and-best =
    { $span ->
        [hand] { $names } came out on top in this hand, and { $best } played best.
        [hands] { $names } came out on top in these hands, and { $best } played best.
       *[match] { $names } came out on top, and { $best } played best.
    }
review-top-and-best =
    { $span ->
        [hand]
            { $lucky ->
                [yes] { $names } came out on top in this hand with the best of the luck, and played best too.
               *[no] { $names } came out on top in this hand, and played best too.
            }
        [hands]
            { $lucky ->
                [yes] { $names } came out on top in these hands with the best of the luck, and played best too.
               *[no] { $names } came out on top in these hands, and played best too.
            }
       *[match]
            { $lucky ->
                [yes] { $names } came out on top with the best of the luck, and played best too.
               *[no] { $names } came out on top, and played best too.
            }
    }
review-top-but-not-best =
    { $span ->
        [hand]
            { $lucky ->
                [yes] { $names } came out on top in this hand with the best of the luck, but { $best } played best.
               *[no] { $names } came out on top in this hand, but { $best } played best.
            }
        [hands]
            { $lucky ->
                [yes] { $names } came out on top in these hands with the best of the luck, but { $best } played best.
               *[no] { $names } came out on top in these hands, but { $best } played best.
            }
       *[match]
            { $lucky ->
                [yes] { $names } came out on top with the best of the luck, but { $best } played best.
               *[no] { $names } came out on top, but { $best } played best.
            }
    }
review-scores =
    { $final ->
        [yes] Final scores: { $scores }.
       *[no] Scores after hand { $hand }: { $scores }.
    }
review-left-on-board =
    { $counters ->
        [one]
            { $each ->
                [one] The players left { $counters } counter on the board. Dealing includes that loss, of { $each } counter a seat.
               *[other] The players left { $counters } counter on the board. Dealing includes that loss, of { $each } counters a seat.
            }
       *[other]
            { $each ->
                [one] The players left { $counters } counters on the board. Dealing includes that loss, of { $each } counter a seat.
               *[other] The players left { $counters } counters on the board. Dealing includes that loss, of { $each } counters a seat.
            }
    }
review-won-from-board =
    { $counters ->
        [one]
            { $each ->
                [one] The players won { $counters } counter that earlier hands had left on the board. Dealing includes that gain, of { $each } counter a seat.
               *[other] The players won { $counters } counter that earlier hands had left on the board. Dealing includes that gain, of { $each } counters a seat.
            }
       *[other]
            { $each ->
                [one] The players won { $counters } counters that earlier hands had left on the board. Dealing includes that gain, of { $each } counter a seat.
               *[other] The players won { $counters } counters that earlier hands had left on the board. Dealing includes that gain, of { $each } counters a seat.
            }
    }
review-honour =
    { $kind ->
        [sharpest] Sharpest play
        [luckiest] Best of the luck
        [unluckiest] Hard luck
        [best_lead] The finest lead
        [worst_lead] The one that got away
       *[dealer] The dealer’s bill
    }
review-cite-sharpest =
    { $counters ->
        [one] Good leads gained { $counters } counter on the table’s average.
       *[other] Good leads gained { $counters } counters on the table’s average.
    }
review-cite-luckiest =
    { $counters ->
        [one] The cards, and what others did with theirs, brought { $counters } counter.
       *[other] The cards, and what others did with theirs, brought { $counters } counters.
    }
review-cite-unluckiest =
    { $counters ->
        [one] The cards, and what others did with theirs, cost { $counters } counter.
       *[other] The cards, and what others did with theirs, cost { $counters } counters.
    }
review-cite-best-lead =
    { $counters ->
        [one] The { $card } in hand { $hand } was { $counters } counter better than any other.
       *[other] The { $card } in hand { $hand } was { $counters } counters better than any other.
    }
review-cite-worst-lead =
    { $counters ->
        [one] The { $card } in hand { $hand } gave away { $counters } counter.
       *[other] The { $card } in hand { $hand } gave away { $counters } counters.
    }
review-cite-dealer =
    { $counters ->
        [one] Paid { $counters } counter to dress the board, where an even share was { $share }.
       *[other] Paid { $counters } counters to dress the board, where an even share was { $share }.
    }
review-part =
    { $part ->
        [dealing] Dealing
        [luck] Luck
       *[choices] Choices
    }
review-corner-deserved-better = Deserved better
review-corner-good-and-lucky = Good and lucky
review-corner-to-forget = One to forget
review-corner-helped-by-luck = Helped by luck
review-place = { $name }: luck { $luck }, choices { $choices }.
review-in-all = { $result } in all
review-no-choice = Never had a choice of leads.
review-mistakes =
    { $mistakes ->
        [one]
            { $leads ->
                [one]
                    { $counters ->
                        [one] Made { $mistakes } mistake in { $leads } choice of lead, and gave away { $counters } counter in all.
                       *[other] Made { $mistakes } mistake in { $leads } choice of lead, and gave away { $counters } counters in all.
                    }
               *[other]
                    { $counters ->
                        [one] Made { $mistakes } mistake in { $leads } choices of lead, and gave away { $counters } counter in all.
                       *[other] Made { $mistakes } mistake in { $leads } choices of lead, and gave away { $counters } counters in all.
                    }
            }
       *[other]
            { $leads ->
                [one]
                    { $counters ->
                        [one] Made { $mistakes } mistakes in { $leads } choice of lead, and gave away { $counters } counter in all.
                       *[other] Made { $mistakes } mistakes in { $leads } choice of lead, and gave away { $counters } counters in all.
                    }
               *[other]
                    { $counters ->
                        [one] Made { $mistakes } mistakes in { $leads } choices of lead, and gave away { $counters } counter in all.
                       *[other] Made { $mistakes } mistakes in { $leads } choices of lead, and gave away { $counters } counters in all.
                    }
            }
    }
review-faultless =
    { $leads ->
        [one] Made no mistake in { $leads } choice of lead.
       *[other] Made no mistake in { $leads } choices of lead.
    }
review-close-calls =
    { $counters ->
        [one] Close calls cost { $counters } counter.
       *[other] Close calls cost { $counters } counters.
    }
review-own-hands =
    { $own ->
        [0] They played none of these hands alone.
       *[other] These figures are for the { $own } of { $all } hands that they played alone.
    }
review-not-counted =
    { $count ->
        [one] One lead that someone else made in this seat is not counted.
       *[other] { $count } leads that someone else made in this seat are not counted.
    }
review-costliest =
    { $you ->
        [yes] Your costliest leads
       *[no] { $name }’s costliest leads
    }
review-none-so-far = None so far.
review-none-to-make = None: there was never a choice to make.
review-none-costly =
    { $you ->
        [yes] None! Each of your leads was the best, or too close to call.
       *[no] None! Each lead by { $name } was the best, or too close to call.
    }
review-mistake =
    { $you ->
        [yes]
            { $counters ->
                [one] You led the { $card }, which gave away about { $counters } counter.
               *[other] You led the { $card }, which gave away about { $counters } counters.
            }
       *[no]
            { $counters ->
                [one] { $name } led the { $card }, which gave away about { $counters } counter.
               *[other] { $name } led the { $card }, which gave away about { $counters } counters.
            }
    }
review-best-lead = The best lead was the { $card }.
review-led-at-table = The { $card } was led at the table.
review-for-lead = { $label }: the { $card } in hand { $hand }
review-your-lead =
    { $you ->
        [yes] Here it is again. Which card do you lead?
       *[no] You are { $name }. Which card do you lead?
    }
review-not-a-lead = The { $card } is not the lowest card of its suit.
review-well-found = Well found!
review-good-enough = Good: the { $card } is too close to the best to call.
review-same-again =
    { $counters ->
        [one] The same as at the table: the { $card } gives away about { $counters } counter.
       *[other] The same as at the table: the { $card } gives away about { $counters } counters.
    }
review-not-quite =
    { $counters ->
        [one] Not quite: the { $card } gives away about { $counters } counter.
       *[other] Not quite: the { $card } gives away about { $counters } counters.
    }
review-costs =
    { $counters ->
        [one] gives away { $counters } counter
       *[other] gives away { $counters } counters
    }
review-good-spoken =
    { $best ->
        [yes] the best lead
       *[no] too close to the best to call
    }

## Clubs.

club-not-reached-yet = The club cannot be reached yet. This page keeps trying.
club-reconnecting = Reconnecting… What you see may be out of date.
club-no-club = There is no club here
club-no-club-reason = It has been deleted, or part of the link is missing.
club-joining-link = Link to join the club
club-no-rounds = The tables will be here when the first round starts.
club-watch = Watch
club-replay = Replay
club-review = Review
club-no-replay = No replay
club-won = won
club-bot = a bot
club-absent = did not come
club-too-late = too late to count
club-tables = Tables
club-this-season = This season
club-all-time = All time
club-no-results = The standings begin when the first hand ends.
club-rating = Rating
club-counters = Counters
club-gave-away = Gave away
club-show-fewer = Show fewer
club-who-is-here = Who is here
club-nobody-here = Nobody yet.
club-resume = Resume
club-of-game = A club for { $game }
club-no-members = No members yet
club-members-here =
    { $all ->
        [one] { $here } of { $all } member here
       *[other] { $here } of { $all } members here
    }
club-players = { $count } players
club-won-last-time = { $names } won last time
club-won-evening = { $names } won the evening
club-last-evening = Last evening
club-this-evening = This evening
club-season = Season { $number }
club-round = Round { $round }
club-latest-round = Round { $round }, the latest
club-round-and-table = Round { $round }, table { $table }
club-table = Table { $table }
club-seating = Seating
club-finished = Finished
club-stopped = Stopped after hand { $hand }
club-not-played = Not played
club-replay-part = Replay, part { $part }
club-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
club-wins = { $count } won
club-has-left = has left
club-a-hand = { $counters } a hand
club-show-all = Show all { $count }
club-range = { $first }–{ $last } of { $all }
club-former-member = a former member
club-renamed = Renamed { $was } to { $name }
club-action =
    { $kind ->
        [new_link] Made a new link for { $name }
        [removal] Removed { $name }
        [reinstatement] Let { $name } back in
        [joining_link] Replaced the link to join
        [television] Replaced the television’s link, and the link to join
        [season] Started the season { $name }
       *[rename] Changed the name of { $name }
    }
club-seat-unknown-club = A club
club-seat-choice-forget = Forget this club
    .outcome = This browser will forget the club. To get back you will need your private link, or the organiser’s.
club-seat-gave-away = gave away { $counters }
club-seat-call =
    { $seated ->
        [yes] Round { $round }: you are at table { $table }.
       *[no] Round { $round }: table { $table } is ready.
    }
club-seat-go =
    { $seated ->
        [yes] Back to your seat
       *[no] Take your seat
    }
club-seat-on-to-round = On to round { $round }
club-seat-organiser = You are the organiser.
club-seat-in-next-round = You are in the next round.
club-seat-member = You are a member.
club-people-name-taken = If you have joined before, open your private link, or ask the organiser for a new one.
club-people-dead-relink = This link has been used or replaced, or part of it is missing. Ask the organiser for another.
club-people-bad-key = The club does not know this private link. Part of it may be missing, or a newer one has replaced it.
club-people-removed = You are no longer a member of this club.
club-people-here = I’m here
club-people-leaving = I’m leaving
club-people-private-link-note = It makes any device yours at this club, and opens your hand, so send it only to yourself. Keep it, for a browser can forget you.
club-people-bad-organiser-key = That is not this club’s organiser’s link. Part of it may be missing.
club-people-no-members = Nobody has joined yet.
club-people-no-such-member = Nobody has that name.
club-people-choice-rename = Change the name
    .outcome = A new name shows in past results too.
club-people-choice-someone-else = Someone else
    .outcome = Another person can join or play on this device.
club-people-choice-forget = Forget me here
    .outcome = If this browser forgets you, only your private link leads back.
club-people-choice-leave = Leave the club
    .outcome = Your links stop working, unless the organiser lets you back in. Your results stay in the standings.
club-people-at-table = You are at table { $table } in round { $round }.
club-people-in-next-round = You are in the next round. Keep this page open: it will show your table.
club-people-say-here = Say that you are here, to get a table in the next round.
club-organiser-organiser-link = The organiser’s link
club-organiser-organiser-link-note = Whoever has it runs the club. Keep it safe: if this browser forgets the club, nothing else leads back.
club-organiser-television-link = Link for a television
club-organiser-television-link-note = It shows the tables, the standings and nobody’s cards. It always shows the latest code to join, so give it only to the television.
club-organiser-end-evening = End the evening?
club-organiser-still-in-play = Some tables are still in play
club-organiser-rename = Rename
club-organiser-mark-here = Mark here
club-organiser-mark-away = Mark away
club-organiser-new-link-note = Send it to them alone. Their old link has stopped working.
club-organiser-reinstate = Let back in
club-organiser-choice-new-link = Make a new link
    .outcome = For someone who has lost their phone or their link. The old one stops working at once, at their table too.
club-organiser-choice-lock-out = Remove, and replace the link
    .outcome = For a nuisance. They are removed, and the link to join is replaced so that they cannot come back by it. A television shows the new code, so if they have its link, replace that too.
club-organiser-choice-remove = Remove from the club
    .outcome = Their links stop working, and a computer finishes their match. Their results stay, and you can let them back in.
club-organiser-choice-replace-invite = Replace the link
    .outcome = The old link and its QR code stop working. Members stay members, and your own link and the television’s still work.
club-organiser-choice-end-evening = End the evening
    .outcome = Everyone is marked away, and the next round starts a new evening. Tables in play can finish, and their hands count.
club-organiser-choice-everyone = Seat everyone
    .outcome = Everyone who is here gets a new table. Hands that have ended count, and so do any more that the old tables play.
club-organiser-start-round = Start round { $round }
club-organiser-in-play =
    { $count ->
        [one] { $count } table is in play.
       *[other] { $count } tables are in play.
    }
club-organiser-waiting =
    { $count ->
        [one] { $count } person is waiting.
       *[other] { $count } people are waiting.
    }
club-organiser-here =
    { $count ->
        [one] { $count } person is here.
       *[other] { $count } people are here.
    }
club-organiser-nobody-here = Nobody is here yet. Share the link to join.
club-organiser-make-up-three = Computers will make up three.
club-organiser-choice-only-free = Seat only those who are free
    .outcome =
        { $count ->
            [one] { $count } person gets a table now, and the others play on.
           *[other] { $count } people get a table now, and the others play on.
        }
club-organiser-choice-replace-television = Replace both links
    .outcome = For when someone else has it. The old link learns no more codes. It knows the present link to join, so that is replaced too. Open the new link on the television.
club-history-overline = Past evenings and champions
club-history-no-results = There are no results yet.
club-history-evening = Evening
club-history-tonight = The club’s page
club-history-par = par
club-history-evening-title = Evening { $evening }, { $day }
club-history-under-way = Under way
club-history-no-winner = No results
club-history-evening-won =
    { $players ->
        [one] { $names } won · { $players } player
       *[other] { $names } won · { $players } players
    }
club-history-career =
    { $evenings ->
        [one]
            { $won ->
                [0] { $evenings } evening, none won
               *[other] { $evenings } evening, { $won } won
            }
       *[other]
            { $won ->
                [0] { $evenings } evenings, none won
               *[other] { $evenings } evenings, { $won } won
            }
    }
club-history-chart = Rating by evening, from { $lowest } at lowest to { $highest } at highest

## The server's refusals, by reason or else by code. English readers are shown the server's own
## sentence, so in English these are only the source for translators.

refusal-too-large = That is too large for this server.
refusal-too-slow = The connection is too slow. Try again.
refusal-too-fast = That was too much at once. Slow down a little.
refusal-too-many-requests = This connection has asked for too much. Try again later.
refusal-too-many-guesses = Too many wrong passwords have been tried. Try again in a minute.
refusal-too-many-results = That is too much for one file. Download a season or an evening.
refusal-not-found = There is nothing at this address.
refusal-unknown-table = There is no such table. It may have been cleared away.
refusal-newer-table = This table or club needs a later release of popejoan.
refusal-unreadable = That cannot be read as a log.
refusal-unavailable = A part of the server is not available just now.
refusal-server-fault = The server has a fault, which it has logged.
refusal-password-needed = This site asks for its password to open a room, a club or a table.
refusal-wrong-password = That is not the password.
refusal-unknown-game = This site has no such game.
refusal-unknown-level = This site has no such level of computer.
refusal-bad-option = The game has no such option.
refusal-bad-seats = A table has 3 to 8 seats, and at least one is for a person.
refusal-bad-hands = A match cannot have that number of hands.
refusal-bad-seed = The seed is out of range.
refusal-bad-title = A title has 1 to 60 characters, and none that is invisible.
refusal-bad-key = This link no longer works, or part of it is missing.
refusal-bad-invite = This invitation does not work. Was all of the link copied?
refusal-invite-used = This link has been used already, or replaced by a new one.
refusal-malformed-name = A name has 1 to 24 characters, and none that is invisible.
refusal-name-reserved = That name would pass for a computer’s, or for “You”. Choose another.
refusal-name-taken = Someone else has that name. Choose another.
refusal-name-in-standings = A former member has that name in the standings. Choose another.
refusal-no-free-seat = Every seat in this room has been taken.
refusal-too-late-to-sit = The match is over. A computer played this seat.
refusal-unseated = You no longer have a seat at this table.
refusal-too-many-watchers = The table has all the watchers that it may.
refusal-not-your-turn = It is not your turn.
refusal-computer-playing = A computer is playing this seat for now.
refusal-illegal-card = That card cannot be played now.
refusal-no-hint = No expert is available to give a hint.
refusal-seat-taken = That seat is not free.
refusal-malformed-text = A message has 1 to 280 characters.
refusal-chat-too-fast = You have sent too many messages in the last minute.
refusal-room-idle = The room has expired, because nobody played for too long.
refusal-carried-on = The server has been restored, and the match goes on at another table.
refusal-not-allowed = You cannot do that now.
refusal-match-begun = That can only be done before the first deal.
refusal-match-over = The match is over.
refusal-not-host = Only the host can do that.
refusal-not-organiser = Only the organiser can do that.
refusal-too-soon = It is too soon for that. Wait a minute.
refusal-hand-not-ended = A hand can be reviewed once it has ended.
refusal-table-full = This table has had all the talk, links and changes that it may.
refusal-too-many-hands = The table has played all the hands that it may. Start a new one.
refusal-unknown-club = There is no such club.
refusal-unknown-member = The club has no such member.
refusal-unknown-round = The club has no such round.
refusal-unknown-evening = The club has no such evening.
refusal-unknown-season = The club has no such season.
refusal-removed = That member has been removed from the club.
refusal-nobody-here = There is nobody to seat. Members must say that they are here.
refusal-club-full = The club has had all the members, links, rounds or seasons that it may.
refusal-too-many-open-rounds = Too many rounds have a table still to finish or expire.

## The pages' fixed text, by template. It is HTML: keep its tags, and use no straight quotation
## marks or ampersands. CHIP("9D") draws a card.

html-ask-are-you-sure = Are you sure?
html-attention-notify-me-if = Notify me if I am in another tab
html-attention-this-browser-has = This browser has not allowed notifications from this site. Allow them in its settings, and try again.
html-attention-chime-turn = Chime on my turn
html-attention-chime-round = Chime when it is time to play
html-club-downloads-download-for-spreadsheet = Download for a spreadsheet
html-club-downloads-download-as-csv = Download as CSV
html-club-frame-title-club = Pope Joan: a club
html-club-frame-join-club-for = Join the club for an evening of Pope Joan. It takes a minute to learn, and needs no account.
html-club-frame-finding-club = Finding the club…
html-club-history-seasons-and-evenings = Seasons and evenings
html-club-history-roll-of-champions = Roll of champions
html-club-history-evenings-of = Evenings of { $season }
html-club-history-no-evening-has = No evening has been played in this season.
html-club-you-are-organiser = You are the organiser
html-club-invite-people = Invite people
html-club-end-evening = End the evening
html-club-start-season = Start a season
html-club-organisers-link = Organiser’s link
html-club-keep-organisers-link = Keep the organiser’s link, for a browser can forget the club.
html-club-forgets-club = This browser is not keeping site data, so it will forget the club when you close the tab.
html-club-join-club = Join the club
html-club-you-join-once = You join once, and this browser remembers you.
html-club-playing-too = Playing too?
html-club-join-under-your = Join under your name. The organiser need not play.
html-club-who-are-you = Who are you?
html-club-choose-your-name = Choose your name. A new member joins by the club’s link.
html-club-you-are-watching = You are watching
html-club-to-play-ask = To play, ask the organiser for the club’s link.
html-club-this-link-to = This link to join has been replaced, or part of it is missing. Ask the organiser for the new one.
html-club-new-link = A new link
html-club-organiser-made-this = The organiser made this link for a member who has lost theirs. Use it only if it was sent to you.
html-club-use-this-link = Use this link
html-club-it-is-not = It is not mine
html-club-join = Join
html-club-welcome = Welcome,
html-club-private-link = Private link
html-club-more = More
html-club-forgets-you = This browser is not keeping site data, so it will forget you when you close the tab. Keep your private link.
html-club-put-it-in = Put it in the group chat, or let people scan it. Each joins once, and comes back by the same link.
html-club-this-browser-does = This browser does not have the link. It is on the device that made it, or you can replace it.
html-club-replace-link-to = Replace the link to join
html-club-on-television = On a television
html-club-show-scoreboard = Show the scoreboard
html-club-link-for-television = Link for a television
html-club-round = Round
html-club-how-standings-are = How the standings are made fair
html-club-tables-of-any = Tables of any size
html-club-each-match-scores = Each match scores the share of the table that you finished ahead of: 100 for first, 0 for last, and half for a tie. So par is 50 whether three play or eight.
html-club-missed-rounds = Missed rounds
html-club-your-rating-is = Your <em>rating</em> is the average of your matches and two more at par. A round that you miss costs nothing, and one lucky match does not top the list.
html-club-dealing-costs-counters = Dealing costs counters, so everyone at a table deals equally often.
html-club-counters = Counters
html-club-all-that-you = All that you have won or lost. They settle a tie on rating.
html-club-gave-away = Gave away
html-club-counters-that-your = The counters that your leads cost you, on average, against the expert computer’s choice. Less is better. It comes just after each match, and does not change your place.
html-club-every-hand-counts = Every hand counts
html-club-standings-move-as = The standings move as each hand ends, so walking away from a bad match does not undo it. A match is yours if you sit down in time for its second hand. A hand that a computer plays for you counts only if it is a loss. Nobody can alter a result, not even the organiser.
html-club-anyone-can-check = Anyone can check
html-club-give-this-pages = Give this page’s address to <code>popejoan verify</code>. It works the standings out again from the signed log of every table, and names any difference.
html-club-past-evenings-and = Past evenings and champions
html-club-your-results = Your results
html-club-scoreboard-for-television = Scoreboard for a television
html-club-members = Members
html-club-find-member = Find a member
html-club-what-organiser-has = What the organiser has done
html-club-this-closes-and = This closes { $season } and any evening that is under way. Whoever is first in its standings is champion. It cannot be undone.
html-club-new-seasons-name = The new season’s name
html-club-confirm-season = Start the season
html-club-replace-television = Replace the television’s link
html-common-cancel = Cancel
html-common-club-needs-javascript = A club needs JavaScript.
html-common-home = Home
html-common-standings = Standings
html-common-your-name = Your name
html-common-one-link-for = One link for everyone
html-common-replace = Replace
html-common-tables = Tables
html-common-deal = The deal
html-common-close = Close
html-common-is-shuffle-fair = Is the shuffle fair?
html-common-play-computers = Play the computers
html-common-quick-play = Quick play
html-common-try-again = Try again
html-common-start-club = Start a club
html-common-game-needs-javascript = The game needs JavaScript.
html-common-this-hand = This hand
html-common-this-hand-so = This hand so far
html-common-check-it-yourself = Check it yourself
html-common-review = Review
html-common-replay = Replay
html-felt-scores = Scores
html-felt-table = The table
html-felt-seats = Seats
html-felt-run = The run
html-felt-settlement = Settlement
html-felt-score-sheet = Score sheet
html-home-play-pope-joan = Play Pope Joan, the Victorian family card game, with friends or computers. Free, with no account.
html-home-round-game-for = A round game for three to eight
html-home-card-game-of = The card game of the Victorian parlour. Follow the run, win the pots and be first out of cards. It takes a minute to learn, and needs no account.
html-home-open-link = Open a link
html-home-link = Link
html-home-paste-invitation-here = Paste an invitation here. To bring a seat from your browser, copy its private link there, and paste that.
html-home-open = Open
html-home-your-rooms = Your rooms
html-home-your-clubs = Your clubs
html-home-play-with-friends = Play with friends
html-home-seats = Seats
html-home-of-which-computers = Of which computers
html-home-length = Length
html-home-ten-hands-or = Ten hands, or first to { $winning_score }
html-home-everyone-deals-once = Everyone deals once
html-home-everyone-deals-twice = Everyone deals twice
html-home-everyone-deals-three = Everyone deals three times
html-home-title-if-you = Title, if you like
html-home-sunday-cards = Sunday cards
html-home-cards-with-no = Cards with no choice play themselves, so a match is much shorter.
html-home-forgets-rooms = <b>This browser is not keeping site data.</b> You can play, but it will not remember your rooms or settings: keep your private link.
html-home-make-room = Make a room
html-home-games = The games
html-home-run-club = Run a club
html-home-more-than-eight = More than eight people, or more than one evening? One link spreads everyone over tables, and keeps the standings.
html-home-played-for-counters = Played for counters: no money, no advertising.
html-home-replay-saved-match = Replay a saved match
html-loopback-other-devices-cannot = Other devices cannot open these links, because the server listens only on this computer. To let in the rest of your network, start it with <code>--host 0.0.0.0</code>. If you have a tunnel, open this site at the tunnel’s address.
html-new-club-title-start-club = Pope Joan: start a club
html-new-club-many-tables-many = Many tables, many evenings and one scoreboard, by one link. Free, with no account.
html-new-club-many-tables-one = Many tables, one scoreboard
html-new-club-clubs-name = The club’s name
html-new-club-thursday-club = The Thursday Club
html-new-club-players-at-table = Players at a table
html-new-club-about = About { $count }
html-new-club-everyone-deals = Everyone deals
html-new-club-once = Once
html-new-club-twice = Twice
html-new-club-three-times = Three times
html-new-club-cards-with-no = Cards with no choice play themselves, so a round is much shorter.
html-new-club-start-club = Start the club
html-new-club-how-evening-goes = How an evening goes
html-new-club-people-join-once = <b>People join once,</b> by your link or its QR code. Nobody needs an account.
html-new-club-you-start-round = <b>You start a round.</b> Those who are here are spread over tables, with new company where possible, and one tap takes each to their seat.
html-new-club-standings-keep-themselves = <b>The standings keep themselves,</b> for the evening and for all time. Put them on a television, or download them.
html-new-club-you-need-not = You need not play. You see nobody’s cards, and cannot alter a result.
html-not-found-title-no-such = Pope Joan: no such page
html-not-found-there-is-no = There is no page here
html-not-found-address-may-be = The address may be mistyped, or part of the link may be missing.
html-page-round-board-with = A round board with eight pots of counters
html-page-how-to-play = How to play
html-page-high-contrast = High contrast
html-page-contrast = Contrast
html-page-language = Language
html-password-this-site-has = This site has a password
html-password-password = Password
html-password-ask-whoever-runs = Ask whoever runs it. This browser will ask only once, and those you invite will not need it.
html-password-continue = Continue
html-play-rules = Rules
html-play-what-has-just = What has just happened
html-play-your-hand = Your hand
html-play-this-table = This table
html-play-this-hands-seed = This hand’s seed:
html-play-share = Share
html-play-automatic-turns = Automatic turns
html-play-next-deal = Next deal
html-play-another-table = Another table
html-play-quick-play-cards = Quick play: cards with no choice play themselves
html-play-players = Players
html-play-seed = Seed
html-play-any = any
html-play-new-table = New table
html-play-preferences = Preferences
html-play-teach-me-rules = Teach me the rules as I play
html-play-arrows-choose-card = Arrows choose a card; Enter plays it.
html-play-announcements = Announcements
html-rename-correct-name = Correct the name
html-rename-new-name = New name
html-rename-save = Save
html-replay-title-replay = Pope Joan: replay
html-replay-match-card-by = A match, card by card.
html-replay-fetching-log = Fetching the log…
html-replay-replay-needs-javascript = A replay needs JavaScript.
html-replay-open-saved-log = Open a saved log
html-replay-step-back = Step back
html-replay-play = Play
html-replay-step-forward = Step forward
html-replay-moment = Moment
html-replay-hand = Hand
html-replay-view = View
html-replay-link-to-this = Link to this moment
html-replay-link = Link
html-replay-this-seats-hand = This seat’s hand
html-replay-scores-by-hand = Scores by hand
html-replay-is-it-sound = Is it sound?
html-replay-who-vouches-for = Who vouches for it
html-replay-this-browsers-check = This browser’s check of the deals
html-replay-servers-check-of = The server’s check of the rules
html-replay-download = Download
html-review-title-review = Pope Joan: review
html-review-who-played-well = Who played well, and who was lucky.
html-review-fetching-hands = Fetching the hands…
html-review-review-needs-javascript = A review needs JavaScript.
html-review-who-played-well-and = Who played well, and who was lucky
html-review-honours = Honours
html-review-luck-against-skill = Luck against skill
html-review-where-counters-came = Where the counters came from
html-review-whose-leads = Whose leads
html-review-how-is-this = How is this judged?
html-review-at-each-lead = At each lead with a choice, the expert computer is shown only what that player could see then. It guesses the other cards many times over, and plays every lead out on each guess. So nothing is judged with hindsight.
html-review-lead-gives-away = A lead <em>gives away</em> what the best one was worth, less its own worth. Where the two are too close to tell apart, it is a close call, and no mistake.
html-review-choices-is-how = <em>Choices</em> is how much less a player gave away than the table’s average player would have, in as many leads. <em>Dealing</em> is an even share of what the pots paid out, less what the player paid to dress them, so counters left on the board count here. <em>Luck</em> is the rest: the cards, and what others did with theirs. The three add up to the result.
html-review-player-is-said = A player is said to have played best only if they had five choices or more, and gave away clearly less for each than anyone else.
html-review-hands = Hands
html-review-share-this-review = Share this review
html-review-hand = The hand
html-rules-how-to-play = How to play Pope Joan
html-rules-rules-of-pope = The rules of Pope Joan, with a hand walked through.
html-rules-play = Play
html-rules-rules-of = The rules of
html-rules-cards-go-down = Cards go down in runs, each one higher than the last in the same suit. Some cards win a pot of counters as they are played, and the first player out of cards is paid by all the rest. Your only choice is which suit to lead, and the table shows what you may play.
html-rules-board = The board
html-rules-three-to-eight = Three to eight play, each starting with { $starting_score } counters. Counters are only a score, which may go below zero. Before each hand the dealer <em>dresses the board</em> with 15 of them:
html-rules-pot = Pot
html-rules-gets = Gets
html-rules-won-by-playing = Won by playing
html-rules-pope = Pope
html-rules-who-is-pope = the { CHIP("9D") }, who is Pope Joan herself
html-rules-matrimony = Matrimony
html-rules-reward-queen-then = the reward queen, then the king
html-rules-intrigue = Intrigue
html-rules-reward-jack-then = the reward jack, then the queen
html-rules-ace-king-queen = Ace, King, Queen, Jack
html-rules-one-each = 1 each
html-rules-that-card-of = that card of the reward suit
html-rules-first-out = First out
html-rules-your-last-card = your last card before anyone else does
html-rules-matrimony-and-intrigue = Matrimony and Intrigue need both cards from the same player, one straight after the other. A pot that nobody wins stays, and is dressed again on top, so pots grow.
html-rules-is-taken-out = The { CHIP("8D") } is taken out, leaving 51 cards. Aces are low. All are dealt, one at a time, to the players and to one <em>spare hand</em> that nobody sees. Some players may have a card more than others.
html-rules-last-card-is = The last card is <em>turned up</em> for all to see, and stays with the player who was dealt it. Its suit is the <em>reward suit</em>. If it is the Pope, or an ace, king, queen or jack, the dealer takes that pot at once.
html-rules-hand-walked-through = A hand, walked through
html-rules-north-east-and = North, East and West are playing. West has dealt and turned up the { CHIP("6H") }, so hearts pay. North sits after the dealer, and leads.
html-rules-lead-is-your = <b>A lead is your lowest card of any suit.</b> From this hand North may lead the { CHIP("4C") }, the { CHIP("7D") } or the { CHIP("TH") }.
html-rules-norths-hand = North’s hand
html-rules-whoever-holds-next = <b>Whoever holds the next card up must play it,</b> wherever they sit. North leads the four, West has the five, and North the six. Nobody has the seven: it lies in the spare hand. That is a <em>stop</em>.
html-rules-first-run = The first run
html-rules-last-to-play = <b>The last to play leads again.</b> North leads the { CHIP("7D") }, which always stops, since there is no eight.
html-rules-second-run = The second run
html-rules-pay-cards-win = <b>Pay cards win pots.</b> North leads hearts and takes Jack, then Queen, and Intrigue for playing the pair.
html-rules-third-run = The third run
html-rules-last-card-ends = <b>A last card ends the hand at once,</b> so East never gets to play the king. North takes First out, and a counter from each of the others for every card that they hold. A player left holding the Pope pays nothing.
html-rules-run-stops-at = A run stops at a king, at the { CHIP("7D") }, or when the next card is out of play: in the spare hand, or played already.
html-rules-match = The match
html-rules-deal-moves-on = The deal moves on one seat each hand. In a room, the match usually ends after the hand that leaves someone with { $winning_score } or more, or after the tenth. The highest score wins. Ten hands do not share the cost of dealing evenly, which is why the first dealer is drawn by lot.
html-rules-room-can-be = A room can be made so that <em>everyone deals</em> once, twice or three times instead, with no finish at { $winning_score }. That is fairer. Dressing the board costs the dealer 15 counters, and in ten hands with four players, two of them pay it three times and the others only twice. When the deal goes all the way round, everyone pays alike and has the first lead as often. Clubs always play this way.
html-rules-with-quick-play = With <em>quick play</em>, the table plays every card that has no choice, and you only choose your leads. The game is the same, and much shorter.
html-rules-computer-table-has = A computer table has no end. Its deals come from a <em>seed</em>, a number that always gives the same cards, and each deal takes the next seed up.
html-rules-hoyles-pope-joan = Hoyle’s Pope Joan
html-rules-rules-above-are = The rules above are the modern ones, after David Parlett. The nineteenth century played a little differently:
html-rules-hands-are-equal = Hands are equal. The next card is turned up and is out of play, so the card below it is a stop. The rest form the <em>stock</em>, which the dealer alone may look at.
html-rules-you-may-lead = You may lead any card.
html-rules-matrimony-and-intrigue-go = Matrimony and Intrigue go to a player who plays both cards at any time in the hand.
html-rules-dealer-who-turns = A dealer who turns up the Pope takes Pope and First out, and a counter for each card dealt to the others. The hand is not played.
html-rules-if-you-choose = If you choose, everyone helps to dress the board: 2 each, and the dealer the rest.
html-rules-plainer-game-that = The plainer game that Pope Joan grew into. The pack is whole and aces are high, so a run goes on past the king. There is no turn-up, no Pope and no pot for going out. Four cards always pay: the { CHIP("AH") }, { CHIP("KC") }, { CHIP("QD") } and { CHIP("JS") }. Everyone puts a counter on each, and the dealer two.
html-rules-three-compared = The three compared
html-rules-hoyles = Hoyle’s
html-rules-pack = Pack
html-rules-ace-low = 51, ace low
html-rules-ace-high = 52, ace high
html-rules-pots = Pots
html-rules-eight = eight
html-rules-four = four
html-rules-paid-by = Paid by
html-rules-dealer = the dealer
html-rules-dealer-or-all = the dealer, or all
html-rules-all = all
html-rules-turn-up = Turn-up
html-rules-in-hand = in a hand
html-rules-out-of-play = out of play
html-rules-none = none
html-rules-undealt = Undealt
html-rules-unseen = unseen
html-rules-dealer-sees = dealer sees
html-rules-lead = Lead
html-rules-lowest-of-suit = lowest of a suit
html-rules-any-card = any card
html-rules-pairs = Pairs
html-rules-two-plays-in = two plays in a row
html-rules-at-any-time = at any time
html-rules-house-rules = House rules
html-rules-where-books-are = Where the books are silent or disagree, we chose:
html-rules-spare-hand-gets = The spare hand gets its card after the dealer in each round.
html-rules-in-hoyles-game = In Hoyle’s game, three to eight players get 14, 11, 9, 7, 6 or 5 cards each, a pair counts in either order, and the shares of the dressing are as above.
html-rules-in-newmarket-new = In Newmarket, a new lead need not change suit.
html-rules-tie-for-match = A tie for the match is shared.
html-rules-in-room-next = In a room, the next hand is dealt when everyone has asked for it, or after 45 seconds. A room expires when nobody has played in it for { $room_hours } hours.
html-rules-at-computer-table = At a computer table the seed also picks the dealer. The table is deleted half an hour after you leave.
html-rules-before-anyone-sits = Before anyone sits down in a room, the server publishes a fingerprint of the secrets that it will shuffle with. Each player’s browser then adds a random number of its own, so neither the server nor any player can choose the deals. Each hand’s secret is published when the hand ends, and your own browser then checks that it gives the cards that you were dealt. The settlement shows a tick if it does, and a warning if it does not. At the table, <i>Is the shuffle fair?</i> gives a check that you can run without this site.
html-rules-north = North
html-rules-west = West
html-share-link = Link
html-share-address = The link
html-table-take-your-seat = Take your seat for a game of Pope Joan. It takes a minute to learn, and needs no account.
html-table-finding-table = Finding the table…
html-table-sit-down = Sit down
html-table-new-to-game = New to the game?
html-table-someone-leads-card = Someone leads a card. Whoever has the next one up in that suit plays it, and so on.
html-table-when-nobody-can = When nobody can, the run stops, and the last to play leads again.
html-table-marked-cards-win = Marked cards win counters from the board. The first out of cards is paid by the others.
html-table-most-counters-after = The most counters after ten hands wins, or the first to { $winning_score }.
html-table-this-is-quick = This is quick play: cards with no choice play themselves.
html-table-at-table = At the table
html-table-waiting = Waiting
html-table-put-it-in = Put it in the group chat: each person who sits takes the next free seat.
html-table-replace-link-for = Replace the link for the group
html-table-seats = Seats
html-table-or-send-each = Or send each person a link to a seat of their own.
html-table-table-talk = Table talk
html-table-your-message = Your message
html-table-send = Send
html-table-only-players-see = Only the players see this, and whoever runs this site.
html-table-room = The room
html-television-pause = Pause
html-television-full-screen = Full screen
html-television-this-evening = This evening
html-television-each-match-scores = Each match scores from 0 for last to 100 for first. Your rating is the average of yours and of two more at 50.
html-television-all-time = All time
html-television-scan-to-join = Scan to join
html-television-already-member-scan = Already a member? Scan it, and press <em>I’m here</em>.
