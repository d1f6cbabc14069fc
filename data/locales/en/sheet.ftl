### What a sheet says, on screen and in exports.

verbatim = { $text }

## Abilities. Exports to other tools use the English names and short forms as field names, so those must not change.

ability-str = Strength
ability-dex = Dexterity
ability-con = Constitution
ability-int = Intelligence
ability-wis = Wisdom
ability-cha = Charisma
short-str = Str
short-dex = Dex
short-con = Con
short-int = Int
short-wis = Wis
short-cha = Cha

## Labels and headings

armor-class = Armor Class
hit-points = Hit points
hit-dice = Hit dice
speed = Speed
other-speeds = Other speeds
initiative = Initiative
proficiency = Proficiency
passive-perception = Passive Perception
resources = Limited uses
traits-heading = Traits
skills = Skills
other-skills = Other skills
senses = Senses
resistances = Resistances
immunities = Immunities
racials = Racials
feats = Feats
features = Features
languages = Languages
gear = Gear
person = Person
looks = Looks
note = Note
seed = Seed
proficiencies-skill = Skills
proficiencies-tool = Tools
proficiencies-armor = Armor
proficiencies-weapon = Weapons

## Values

level-of = Level { $level }
save-of = save { $bonus }
save-dc = { $ability } DC { $dc }
increase-of = { $ability } +{ $amount }
uses-short = { $uses } per short rest
uses-long = { $uses } per long rest
uses-day = { $uses } per day
size-small = Small
size-medium = Medium
size-large = Large
rank-none = Not proficient
rank-half = Half proficiency
rank-proficient = Proficient
rank-expert = Expert
rarity-common = Common
rarity-rare = Rare
rarity-legendary = Legendary
fluency-1 = A few words
fluency-2 = Gets by
fluency-3 = Native-like

## Units

feet = { $feet } ft
coins = { $coins } gp
measures-metric =
    { $age ->
        [one] { $age } year
       *[other] { $age } years
    } · { $height } cm · { $weight } kg
measures-imperial =
    { $age ->
        [one] { $age } year
       *[other] { $age } years
    } · { $feet } ft { $inches } in · { $weight } lb

## Terms of a number. Each follows its value: 12 = 10 unarmored + 2 Dexterity.

term-base = base
term-rolled = rolled
term-random-bonus = random bonus
term-increase = ability increase
term-proficiency = proficiency
term-expertise = expertise
term-unarmored = unarmored
term-too-heavy = armor too heavy
term-minimum = to reach the minimum
term-one-a-level = to gain at least 1 a level
term-commoner = commoner

## Spells

spells = Spells
spell-descriptions = Spell descriptions
spell-level =
    { $level ->
        [0] Cantrip
        [1] 1st level
        [2] 2nd level
        [3] 3rd level
       *[other] { $level }th level
    }
spell-concentration = Concentration
spell-ritual = Ritual
casting-numbers = save DC { $dc }, { $attack } to hit
slots-of =
    { $count ->
        [one] { $count } slot
       *[other] { $count } slots
    }
pact-slots-of =
    { $count ->
        [one] { $count } pact slot
       *[other] { $count } pact slots
    }
at-will = at will
mode-known = known
mode-book = in spellbook
mode-prepared = prepared
mode-always = always prepared
mode-innate = innate
mode-listed = on the class list

## The person

alignment-scales = Order { $order }, Morality { $morality }
alignment-lawful-good = Lawful good
alignment-neutral-good = Neutral good
alignment-chaotic-good = Chaotic good
alignment-lawful-neutral = Lawful neutral
alignment-neutral = Neutral
alignment-chaotic-neutral = Chaotic neutral
alignment-lawful-evil = Lawful evil
alignment-neutral-evil = Neutral evil
alignment-chaotic-evil = Chaotic evil
aspect-trait = Trait
aspect-ideal = Ideal
aspect-bond = Bond
aspect-flaw = Flaw
aspect-voice = Voice
looks-skin = { $value } skin
looks-eyes = { $value } eyes
looks-hair = { $value } hair

## Notes on a draw that could not be made

note-exhausted = The { $kind } table had nothing more to draw, so this character got fewer than asked for.
note-empty-table = The { $kind } table had nothing to draw, so a plain stand-in is used.
note-choice-short = { $name } had too few options left, so some of its choices were not made.
note-mother-tongue-missing = The mother tongue “{ $name }” is missing or turned off, so another common language takes its place.
note-scores-too-low = The scores meet the multiclass minimums for only { $count } of the { $asked } classes asked for.
note-too-few-classes = The class table had enough for only { $count } of the { $asked } classes asked for.

## Warnings above a sheet

warning-locks-gave-way = { $part }: these rules and settings no longer allow what was locked, so it changed.
warning-rules-changed = The tables have changed since this character was rolled, so other parts may have changed too. The earlier sheet is still in the history.
warning-rules-differ = This code was made with other tables than yours, so the character may differ. Import the sender’s rule pack to get the same one.
warning-generator-differs = This code was made with another version of Hahmo, so the character may differ.

## Pokémon

boss = Boss
moves = Moves
enemy-ability = Ability
weak-to = Weak to
resists = Resists
move-power = power { $power }
move-accuracy = accuracy { $accuracy }%
category-physical = Physical
category-special = Special
category-status = Status
stat-hp = HP
stat-attack = Attack
stat-defense = Defense
stat-special_attack = Special Attack
stat-special_defense = Special Defense
stat-speed = Speed
stat-short-hp = HP
stat-short-attack = Atk
stat-short-defense = Def
stat-short-special_attack = SpA
stat-short-special_defense = SpD
stat-short-speed = Spe
term-lock = lock
note-lock-score = { $ability } is locked at { $held }, where the rules give { $rolled }.
note-lock-keeps = { $part }: the lock keeps what the rules do not give this character: { $names }.
note-lock-keeps-out = { $part }: the lock leaves out what the rules give this character: { $names }.
note-lock-classes = The locked scores do not meet the multiclass minimums of the locked classes.
warning-pin-won = { $part }: a pin asks for something other than what was locked, and the pin wins.
warning-not-in-history = The disk takes nothing, so this roll is not in the history. Export it to keep it.
attacks = Attacks
disadvantage = disadvantage
action-per-action = { $count } per action
action-bonus =
    { $count ->
        [one] bonus action
       *[other] { $count } per bonus action
    }
action-reaction =
    { $count ->
        [one] reaction
       *[other] { $count } per reaction
    }
action-spends = spends { $name }
action-critical = critical on { $roll }–20
action-half = half on a save
action-reach-or-range = { $reach } or { $range }
action-two-handed = { $damage } in two hands
action-rider = plus { $damage } ({ $source })
spell-slot-and-use = { $uses }, with a slot
spell-slot-or-use = { $uses } without a slot
spell-dc = DC { $dc }
spell-cast-at = cast as { $level }
spell-heals = heals { $amount }
looks-crest = { $value } crest
gear-rules = Gear’s rules
left-out-lines =
    { $count ->
        [one] One line did not fit.
       *[other] { $count } lines did not fit.
    }
left-out-details = Only their numbers fit.
left-out-sheets =
    { $count ->
        [one] One more did not fit.
       *[other] { $count } more did not fit.
    }
file-of-many = { $names } and { $count } more

## Monsters

size-tiny = Tiny
size-huge = Huge
size-gargantuan = Gargantuan
saving-throws = Saving throws
vulnerabilities = Vulnerabilities
condition-immunities = Condition immunities
challenge = Challenge
description = Description
legendary-uses = Legendary action uses
cr-of = CR { $rating }
hover = hover
passive-perception-of = passive Perception { $score }
deeds-traits = Traits
deeds-actions = Actions
deeds-bonus_actions = Bonus actions
deeds-reactions = Reactions
deeds-legendary_actions = Legendary actions
term-stat-block = stat block
term-average = average

## When a condition ends. Each follows the condition’s name.

until-0 = until saved
until-1 = until its next turn starts
until-2 = until its next turn ends
until-3 = until the target’s turn ends

## Scenes

difficulty-low = Low
difficulty-moderate = Moderate
difficulty-high = High
difficulty-beyond = Beyond high
rating-line = { $difficulty }: { $xp } of { $budget } XP
note-table-missing = The table “{ $name }” is missing or turned off, so it was not rolled on.
note-table-empty = The table “{ $name }” has no result that can come up here.
note-nothing-matches = No { $name } matches “{ $filter }”. Check the words after “where”.

## Kept creatures

held-item = Held item
owner = Owner
supply-slot = Level { $level } slots
supply-pact = Level { $level } pact slots

## Hand edits

figure-hit_points = { hit-points }
figure-armor_class = { armor-class }
figure-speed = { speed }
figure-coins = Coins
term-hand = by hand
term-magic = magic
hand-number = { $name } { $value } (rolled { $rolled })
hand-added = { $name } added
hand-dropped = { $name } removed
hand-chosen = { $name } chosen
hand-level = Level { $level }: { $name }
hand-in-use = { $name } in use
hand-put-away = { $name } put away
hand-plus = { $name } +{ $bonus }
note-hand-past-cap = { $ability } is set by hand above the limit of { $cap }.
note-hand-row-gone = The { $kind } “{ $name }” is no longer in the tables, so the hand edit that names it does nothing.
note-hand-breaks = { $name } is added by hand, against the rules. { $cause }
objection-no-caster = No class of theirs casts spells.
objection-off-list = It is not on the { $class } spell list.
objection-no-slot = They have no spell slot that high.
objection-untrained = They are not proficient with it.
objection-attunement =
    { $max ->
        [0] The settings allow no attuned items.
        [one] They are attuned to one item already.
       *[other] They are attuned to { $max } items already.
    }
objection-requires = It requires: { $condition }.
effects-intro = The rules have changed since this character was rolled, so the edit also changes these:
effect-number = { $what }: from { $from } to { $to }
effect-save = { $ability } save
effect-gains = Gains: { $names }
effect-loses = Loses: { $names }
uses-regained = { $uses }, { $count } back on a short rest
action-mastery = mastery: { $mastery }
masteries = Weapon mastery
