### The fight and the players' screen.

## The log. Lines are joined with spaces, so each is a whole sentence. Of a hit or a miss, the name is the target's.

log-initiative = { $name } has initiative { $total }.
log-uses = { $name } uses { $action }.
log-uses-and-rolls = { $name } uses { $action }: { $total } on { $dice }.
log-rolled = Rolled { $total } on { $dice }.
log-hit = Hits { $name }: { $roll }.
log-sure-hit = Hits { $name }.
log-critical = Hits { $name } critically: { $roll }.
log-missed = Misses { $name }: { $roll }.
log-saved = { $name } makes the { $ability } save: { $roll }.
log-failed = { $name } fails the { $ability } save: { $roll }.
log-damage = { $name } takes { $amount }.
log-worn = { $name } is { $condition }, and takes { $amount }.
log-healed = { $name } heals { $amount }.
log-temporary = { $name } has { $amount } temporary HP.
log-falls = { $name } falls.
log-dies = { $name } dies.
log-stable = { $name } is stable.
log-death-save = { $name } makes a death save{ $face ->
    [0] .
   *[other] : { $face }.
  }
log-death-save-failed = { $name } fails a death save{ $face ->
    [0] .
   *[other] : { $face }.
  }
log-condition = { $name } is now { $condition }.
log-condition-ended = { $name } is no longer { $condition }.
log-stage = { $name } now has { $stage } { $value }.
log-recharged = { $name } rolls { $face } and recharges { $action }.
log-not-recharged = { $name } rolls { $face } and does not recharge { $action }.
log-escaped = { $name } escapes, and is kept in the library.
log-xp = The fight is over: { $xp } XP, { $each } each.

## Parts of the log's lines

log-at-level = { $action } at level { $level }
roll-against = { $sum } against { $against }
roll-accuracy = { $needs ->
    [100] Cannot miss
   *[other] Rolled { $face }, needs { $needs } or less
  }
roll-decided = no roll

## Refusals

amount-needed = Type an amount, such as 7 or 2d6+3.
bad-face = A d{ $sides } cannot show { $face }. Type a number from 1 to { $sides }.
unknown-action = It has no action called “{ $name }”. Open it again to see what it has.
target-has-no-stats = { $name } has no Pokémon stats. Type the base damage.
not-dying = { $name } is not dying, and makes no death saves.
prompt-gone = That save is no longer due.
correct-in-library = This one is kept in the library. Change its name and maximum hit points there.
nobody-shown = Nobody is being shown to the players. Choose someone first.
players-only = This link opens only the players’ screen.
cli-players-link = The players’ screen, read-only: { $url }

## Steps that can be undone. They have no full stop.

undo-action = { $name } acted
undo-area = Hit an area
undo-save = Settled a save
undo-shown = Changed what the players see

## The order

supply-reaction = Reaction
supply-legendary = Legendary actions
ui-fallen = { $count } fallen
ui-dead = dead
ui-dying = dying
ui-stable = stable
ui-of-level = level { $level }
ui-boss-mark = Boss
ui-hidden-mark = Hidden from players
ui-death-saves = Death saves: { $successes } made, { $failures } failed
ui-temp = +{ $amount } temp
ui-reacted = Reaction used
ui-ready = { $name } ready
ui-hit-points-of = HP. Damage or heal { $name }
ui-log = Log
ui-log-empty = Nothing has happened yet.
ui-before-fight = Before the fight

## The start and the end

ui-bring-party = Bring the party
ui-players-initiatives = Players’ initiatives
ui-surprise = Surprise
ui-nobody-surprised = No surprise
ui-party-surprised = Party surprised
ui-foes-surprised = Foes surprised
ui-who-escaped = Who escaped?
ui-escape-help = They go to the library with their wounds.
ui-escape-no-xp = They give no XP.
ui-xp-total = { $xp } XP
ui-xp-each = { $each } each for a party of { $count }
ui-party-keeps = The party keeps its wounds and what it has spent.
ui-clear-all = Remove everyone

## The dock

ui-actions-dock = Actions
ui-area = Area
ui-sheet = Sheet
ui-priority = Priority { $value }
ui-pp = PP { $left }/{ $most }
ui-death-save = Death save
ui-players-turn-hint = Tap a target’s HP for damage
ui-saved-roll = Saved
ui-failed = Failed
ui-roll-it = Roll
takes-attack = attack
takes-action = action
takes-bonus = bonus
takes-reaction = reaction
takes-legendary = legendary
takes-other = other

## Aiming

ui-who-is-caught = Who is caught?
ui-choose-target = Choose a target
ui-apply = Apply
ui-apply-amount = Apply { $amount }
ui-apply-to = Apply to { $count }
ui-dealt = { $action } dealt { $amount }.
ui-none-left = Not enough is left to pay for this. You can still apply it.
ui-paid-with = Paid with
ui-against-ac = against AC { $ac }
ui-other-die = other d20: { $face }
ui-two-hands = Two hands:
ui-edge = Advantage or disadvantage
ui-edge-by-conditions = Advantage: auto
edge-advantage = Advantage
edge-even = Straight roll
edge-disadvantage = Disadvantage
ui-any-damage = No type
ui-effect = Effect
ui-effect-chance = { $chance }% effect
ui-real-dice = Real dice
ui-dc = DC { $dc }
ui-no-save = No save
ui-on-a-save = On a save
ui-half-on-save = Half on a save
ui-none-on-save = None on a save
ui-hit = Hit
ui-critical = Critical
ui-miss = Miss
ui-die-rolled = Rolled
ui-die-of = The die for { $name }
ui-player-rolls = The player rolls
ui-temp-first = { $amount } temp HP go first
share-full = full
share-half = half
share-none = none
share-more = more
guard-immune = Immune to { $type }
guard-resistant = Resists { $type }
guard-vulnerable = Vulnerable to { $type }

## A move's damage, and stages

ui-takes-times = Takes ×{ $times }
ui-power-asked = Its power this time
ui-base = Base
term-move-base = Base: power { $power }, level { $level }, { $with } { $attack } against { $against } { $defense }
term-typed = Base: as typed
term-same-type = same type
term-on-type = on { $types }
term-hits = hits
stage-attack = { stat-attack }
stage-defense = { stat-defense }
stage-special_attack = { stat-special_attack }
stage-special_defense = { stat-special_defense }
stage-speed = { stat-speed }
stage-accuracy = Accuracy
stage-evasion = Evasion
stage-short-attack = { stat-short-attack }
stage-short-defense = { stat-short-defense }
stage-short-special_attack = { stat-short-special_attack }
stage-short-special_defense = { stat-short-special_defense }
stage-short-speed = { stat-short-speed }
stage-short-accuracy = Acc
stage-short-evasion = Eva

## A save that is due

ui-concentration = Concentration
ui-keeps-spell = Does { $name } keep { $spell }?
ui-keeps-concentration = Does { $name } keep concentrating?
ui-shakes-off = Does { $name } shake it off?
ui-kept-it = Kept
ui-lost-it = Lost
ui-first-of = 1 of { $count }
ui-took = Took { $amount } damage.
ui-needs = needs { $face } or more
ui-frees = If it is lost, it ends on { $names }.

## One fighter

ui-amount-or-dice = 7 or 2d6+3
ui-backspace = Erase
ui-temp-button = Temp HP
ui-spend-amount = Amount to spend: { $name }, { $left } left
ui-with-party = With the party
ui-corrections = Corrections
ui-max-hit-points = Max HP
ui-public-name = Public name
ui-share-initiative = Same initiative for its side
ui-edit-in-library = Edit in the library

## How a condition ends. The short ones follow its name.

ui-lasts = Lasts
ui-lasts-removed = Until removed
ui-lasts-rounds = Rounds
ui-lasts-start = Until a turn starts
ui-lasts-end = Until a turn ends
ui-lasts-save = Until a save
ui-whose-turn = Whose turn
ui-rounds-left =
    { $count ->
        [one] 1 rd
       *[other] { $count } rds
    }
ui-save-ends = save ends
ui-to-own-start = till its turn
ui-to-own-end = till its turn ends
ui-to-start = till { $name }’s turn
ui-to-end = till { $name }’s turn ends

## The players' screen

ui-players-screen = Players’ screen
ui-players-help = It shows the order and whomever you show. Notes, hidden foes, secret names and foes’ numbers are never sent to it.
ui-only-this-computer = This link works only on this computer. For phones, start with “hahmo serve --lan”.
ui-players-phones = Players’ phones
ui-second-window = Second window
ui-this-screen = This screen
ui-show-players = Show the players
ui-show-help = Its picture, under a public name, on the players’ screen.
ui-now-shown = Shown on the players’ screen.
ui-shown-now = Shown now
ui-caption = Caption
ui-stop-showing = Stop showing
ui-players-idle = Waiting for the game master
ui-foes-fallen =
    { $count ->
        [one] 1 foe fallen
       *[other] { $count } foes fallen
    }
ui-is-next = is next
ui-bloodied = Bloodied
ui-your-turn = Your turn
ui-attack-roll = Attack roll
ui-add-fighter = Add a player
log-stopped = { $name } cannot act: { $condition }.
