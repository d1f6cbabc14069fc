### The rule tables: their kinds and fields, editing and importing.

## Kinds. The singular stands inside sentences, so it is in lower case.

kind-race = race
kinds-race = Races
about-kind-race = The peoples that a character can belong to, with their size, speed and looks.
kind-subrace = subrace
kinds-subrace = Subraces
about-kind-subrace = Branches of a race, such as the hill dwarf.
kind-racial = racial
kinds-racial = Racials
about-kind-racial = Inborn traits, such as darkvision, that a race gives or a character draws.
kind-class = class
kinds-class = Classes
about-kind-class = An adventurer’s calling, and what it gives at each level.
kind-subclass = subclass
kinds-subclass = Subclasses
about-kind-subclass = Paths within a class, such as a cleric’s domain.
kind-feature = feature
kinds-feature = Features
about-kind-feature = What classes and backgrounds let a character do, and options such as fighting styles.
kind-background = background
kinds-background = Backgrounds
about-kind-background = What a character did before adventuring, and the skills and gear left from it.
kind-feat = feat
kinds-feat = Feats
about-kind-feat = Special talents, taken at the start or in place of an ability increase.
kind-proficiency = proficiency
kinds-proficiency = Proficiencies
about-kind-proficiency = The skills, tools, armor and weapons that a character can be trained in.
kind-language = language
kinds-language = Languages
about-kind-language = The languages of your world, and how rare each one is.
kind-item = item
kinds-item = Items
about-kind-item = Weapons, armor, gear, trinkets and magic items.
kind-spell = spell
kinds-spell = Spells
about-kind-spell = Cantrips and spells, and which classes can learn them.
kind-trade = trade
kinds-trade = Trades
about-kind-trade = What townsfolk do for a living.
kind-names = name list
kinds-names = Names
about-kind-names = Lists of first names and family names for the races to draw from.
kind-look = look
kinds-look = Looks
about-kind-look = Genders, colours, hair styles, beards and marks, for the sheet and the portrait.
kind-personality = personality
kinds-personality = Personality
about-kind-personality = Traits, ideals, bonds, flaws and voices to play a character by.
kind-species = species
kinds-species = Species
about-kind-species = The Pokédex: each Pokémon’s types, base stats and moves.
kind-move = move
kinds-move = Moves
about-kind-move = What Pokémon do in a fight, with power and accuracy.
kind-ability = ability
kinds-ability = Abilities
about-kind-ability = Pokémon abilities, such as Static. An enemy draws one of its species’ own.
kind-type = type
kinds-type = Types
about-kind-type = Pokémon types, and what each is weak to or resists.
kind-terrain = terrain
kinds-terrain = Terrains
about-kind-terrain = Places for random encounters, and which Pokémon and monsters live there.

## Fields of every row. A field that several kinds have shares its label and help.

field-key = Key
field-help-key = The short name that rules use for this row, such as hill-dwarf. Left empty, it is made from the name.
field-name = Name
field-help-name = What the sheet shows, such as Hill Dwarf. Nothing else is required.
field-description = Description
field-help-description = Shown when the name is pointed at or tapped. In character tables, a formula in braces, such as {"{"}8 + PROF{"}"}, shows as its number.
field-weight = Weight
field-help-weight = How often it is drawn: 2 is twice as often as 1, and 0 is never.
field-enabled = In use
field-help-enabled = A row that is turned off stays in the table, but is never drawn or given.
field-tags = Tags
field-help-tags = Words that rules can pick rows by, such as: martial, melee.
field-requires = Requires
field-help-requires = What a character needs to draw it, such as Strength >= 13. For a class, its multiclass minimum.
field-suits = Suits
field-help-suits = Whom it fits, such as: has spell. When results are suited, others draw it only as a last resort.
field-rules = Rules
field-help-rules = What it gives or changes, one rule a line, such as: give skill stealth.

## Races

field-size = Size
field-help-size = How big the race or the monster is, such as Small. Left empty, Medium.
field-speed = Speed
field-help-speed = A race’s walking speed in feet, such as 30, a monster’s speeds, such as “30 ft, fly 60 ft”, or a Pokémon’s base Speed.
field-names = Names
field-help-names = The name list that a race uses, such as general, or the first names that a gender uses, such as feminine.
field-adult_age = Adult at
field-help-adult_age = The age of the youngest adventurer, such as 18.
field-max_age = Oldest age
field-help-max_age = The age of the oldest adventurer, such as 70.
field-min_height = Shortest
field-help-min_height = The least height in centimetres, such as 152.
field-max_height = Tallest
field-help-max_height = The greatest height in centimetres, such as 196.
field-min_weight = Lightest
field-help-min_weight = What the shortest typically weigh in kilograms, such as 50.
field-max_weight = Heaviest
field-help-max_weight = What the tallest typically weigh in kilograms, such as 100.
field-looks = Looks
field-help-looks = Keys or tags of the looks that it can have, such as: natural-skin, fey-eyes. Left empty, it looks human.
field-parts = Portrait parts
field-help-parts = The pieces that its portrait is drawn with, such as horns/curled. Of several for one place, one is drawn.
field-race = Race
field-help-race = The race that this is a branch of, such as dwarf.

## Classes

field-hit_die = Hit die
field-help-hit_die = The sides of its hit die, such as 10 for a d10. Left empty, 8.
field-priorities = Key abilities
field-help-priorities = The abilities that it needs, best first, such as: str/dex, con. A slash means either one.
field-increases = Ability increases
field-help-increases = The class levels that give one, such as 4, 8, 12, 16, 19, or the word none.
field-subclass_level = Subclass level
field-help-subclass_level = The class level at which the subclass begins, such as 2. Left empty, 3.
field-spell_ability = Spellcasting ability
field-help-spell_ability = The ability that its spells use, such as Intelligence for a wizard.
field-caster = Caster
field-help-caster = How fast it gains spell slots: 1 like a wizard, 1/2 like a paladin, 1/3, or pact like a warlock.
field-caster_rounding = Caster rounding
field-help-caster_rounding = How its caster levels round in a multiclass: five levels at 1/2 count as 2 down, or 3 up.
field-progression = Level table
field-help-progression = Numbers for levels 1 to 20 that rules can use, one named list a line, such as “rages: 2, 2, 3”.
field-backdrop = Backdrop colour
field-help-backdrop = The colour behind the portrait, such as #b5553f.
field-cloth = Clothing colours
field-help-cloth = One of these is drawn for the outfit, such as: #3f6480, #6f9488.
field-class = Class
field-help-class = The class that this is a path of, such as cleric.

## Proficiencies, languages and items

field-type = Type
field-help-type = What sort it is, such as a skill, a weapon, undead for a monster, or Fire for a move.
field-ability = Ability
field-help-ability = The ability that a skill uses, such as Dexterity for Stealth.
field-group = Tool group
field-help-group = Which kind of tool it is, such as an instrument for a lute.
field-covers = Covers
field-help-covers = The armor or weapons that it lets a character use, such as: martial and weapon.
field-rarity = Rarity
field-help-rarity = How seldom a language is spoken (left empty, Common), or an item found. An item with a rarity is magic.
field-cost = Cost
field-help-cost = Its price in gold pieces, such as 15 or 0.5.
field-damage = Damage
field-help-damage = Its damage dice, such as 1d8. For a spell, at its lowest level. For a challenge rating, a round’s typical damage.
field-damage_type = Damage type
field-help-damage_type = The kind of harm that it does, such as slashing or fire.
field-versatile = Two-handed damage
field-help-versatile = A versatile weapon’s dice in two hands, such as 1d10.
field-range = Range
field-help-range = How far it reaches, such as 20/60 ft or Touch.
field-armor_class = Armor Class
field-help-armor_class = Armor’s value before Dexterity, such as 14, a shield’s bonus, such as 2, or a monster’s whole Armor Class.
field-max_dex = Dexterity limit
field-help-max_dex = The most that Dexterity adds in this armor, such as 2. Left empty, all of it counts.
field-min_strength = Strength needed
field-help-min_strength = A wearer with less Strength than this, such as 13, is 10 feet slower.
field-from_level = Affordable from
field-help-from_level = The level from which a character may have this armor as an upgrade, such as 5.

## Spells

field-level = Level
field-help-level = A spell’s level from 1 to 9, or 0 for a cantrip. For a budget, the characters’ level.
field-school = School
field-help-school = Its school of magic, such as evocation.
field-casting_time = Casting time
field-help-casting_time = How long it takes to cast, such as 1 action.
field-duration = Duration
field-help-duration = How long it lasts, such as 1 minute.
field-components = Components
field-help-components = What casting it takes, such as V, S, M.
field-concentration = Concentration
field-help-concentration = Whether the caster must concentrate to keep it going, as with Bless.
field-ritual = Ritual
field-help-ritual = Whether it can be cast as a ritual, as Detect Magic can.
field-lists = Classes
field-help-lists = The classes whose spell list it is on, such as: wizard, sorcerer.
field-attack = Attack
field-help-attack = A spell’s attack roll, melee or ranged, or a Pokémon’s base Attack, such as 40.
field-save = Saving throw
field-help-save = The ability that the target saves with, such as Dexterity.
field-scaling = Cantrip growth
field-help-scaling = What a cantrip gains at levels 5, 11 and 17: more dice like Fire Bolt, or more beams like Eldritch Blast.

## Names, looks and personality

field-feminine = Feminine names
field-help-feminine = First names with commas between them, such as: Calla, Edda.
field-masculine = Masculine names
field-help-masculine = First names with commas between them, such as: Ansel, Doran.
field-neutral = Neutral names
field-help-neutral = First names that suit anyone, such as: Ash, Wren.
field-family_start = Family name starts
field-help-family_start = Whole family names, or first halves such as: Iron, Oak.
field-family_end = Family name endings
field-help-family_end = Second halves to join to the starts, such as: hand, wood.
field-feature = Describes
field-help-feature = Which part of a person’s looks this is, such as the eyes.
field-color = Colour
field-help-color = The colour in the portrait, or of a type’s badge, such as #4c7896.
field-part = Portrait part
field-help-part = The piece that draws it, such as beard/short. Left empty, nothing is drawn.
field-genders = Genders
field-help-genders = The genders that can have it, such as: man, nonbinary. Left empty, all can.
field-aspect = Aspect
field-help-aspect = Which line of the personality it fills, such as the flaw.

## Pokémon

field-types = Types
field-help-types = Its types, such as: grass, poison.
field-hp = HP
field-help-hp = Its base HP as the games give it, such as 45. The settings divide it.
field-defense = Defense
field-help-defense = Its base Defense, such as 49.
field-special_attack = Special Attack
field-help-special_attack = Its base Special Attack, such as 65.
field-special_defense = Special Defense
field-help-special_defense = Its base Special Defense, such as 65.
field-number = Number
field-help-number = Its Pokédex number, such as 25. Forms of one species share it.
field-family = Form of
field-help-family = The species that this is a form of, such as vulpix for Alolan Vulpix.
field-default_form = Usual form
field-help-default_form = Whether the species’ plain name, such as Vulpix, means this form.
field-generation = Generation
field-help-generation = The generation that it first appeared in, such as 1.
field-abilities = Abilities
field-help-abilities = A background raises these, such as: str, dex, con. A Pokémon draws one of its own, such as: overgrow, chlorophyll.
field-min_level = Lowest level
field-help-min_level = The lowest level at which a random enemy is this species, or is met in this terrain, such as 16.
field-max_level = Highest level
field-help-max_level = The highest level of enemies here when you give no level, such as 12.
field-level_moves = Moves by level
field-help-level_moves = Each move after the level that teaches it, such as “1: Tackle, 3: Vine Whip”.
field-other_moves = Other moves
field-help-other_moves = Moves that it learns in other ways, such as: Cut, Body Slam.
field-category = Category
field-help-category = Physical like Tackle, special like Ember, or status like Growl.
field-power = Power
field-help-power = How hard it hits, such as 40. Leave it empty for a move that does no damage.
field-accuracy = Accuracy
field-help-accuracy = Its chance to hit in percent, such as 95. Leave it empty if it never misses.
field-pp = PP
field-help-pp = How many times it can be used, such as 25.
field-weak_to = Weak to
field-help-weak_to = The types that do double damage to it, such as: water, rock.
field-resists = Resists
field-help-resists = The types that do half damage to it, such as: grass, ice.
field-immune_to = Immune to
field-help-immune_to = The types that do no damage to it, such as ghost.
field-species = Species
field-help-species = The Pokémon that live here, with a weight if you like, such as “Zubat: 5, Geodude”.
field-min_count = Smallest group
field-help-min_count = The fewest enemies met at once, such as 2.
field-max_count = Largest group
field-help-max_count = The most enemies met at once, such as 6.

## Columns that an import turns into weights or rules

field-roll = Die roll
field-help-roll = A dice table’s numbers, such as 01-05. A wider range gives a higher weight.
field-bonuses = Ability bonuses
field-help-bonuses = Changes to the scores, such as: CON +2, CHA +1.
field-str = Strength
field-help-str = A monster’s score, such as 14. In other tables, what the row adds to Strength, such as +2.
field-dex = Dexterity
field-help-dex = A monster’s score, such as 14. In other tables, what the row adds to Dexterity, such as +2.
field-con = Constitution
field-help-con = A monster’s score, such as 14. In other tables, what the row adds to Constitution, such as +2.
field-int = Intelligence
field-help-int = A monster’s score, such as 14. In other tables, what the row adds to Intelligence, such as +2.
field-wis = Wisdom
field-help-wis = A monster’s score, such as 14. In other tables, what the row adds to Wisdom, such as +2.
field-cha = Charisma
field-help-cha = A monster’s score, such as 14. In other tables, what the row adds to Charisma, such as +2.
field-languages = Languages
field-help-languages = The languages that it gives, such as: Common and one of your choice. For a monster, those that it knows.
field-skills = Skills
field-help-skills = The skills that it gives, such as “Choose 2: Arcana, History, Nature”, or a monster’s bonuses, such as “stealth +6”.
field-tools = Tools
field-help-tools = The tool proficiencies that it gives, such as Thieves’ Tools.
field-armor = Armor
field-help-armor = The armor proficiencies that it gives, such as: Light Armor, Shields. For a monster, what it wears.
field-weapons = Weapons
field-help-weapons = The weapon proficiencies that it gives, such as Simple Weapons.
field-proficiencies = Proficiencies
field-help-proficiencies = Proficiencies of any kind, such as: Stealth, Lute.
field-saves = Saving throws
field-help-saves = The saving throws that it is proficient in, such as: dex, wis. For a monster, with bonuses: dex +5, con +4.
field-racials = Racials
field-help-racials = The racial traits that it gives, such as Darkvision.
field-features = Features
field-help-features = The features that it gives, with a level if they come later, such as “Rage, 2: Reckless Attack”.
field-feats = Feats
field-help-feats = The feats that it gives, such as Grappler.
field-equipment = Equipment
field-help-equipment = The items that it gives, such as: Dagger x2, Shield.
field-spells = Spells
field-help-spells = The spells that it gives, such as: Light, Bless.

## Values of choice fields

option-small = { size-small }
option-medium = { size-medium }
option-large = { size-large }
option-str = { ability-str }
option-dex = { ability-dex }
option-con = { ability-con }
option-int = { ability-int }
option-wis = { ability-wis }
option-cha = { ability-cha }
option-down = Down
option-up = Up
option-skill = Skill
option-tool = Tool
option-armor = Armor
option-weapon = Weapon
option-shield = Shield
option-gear = Gear
option-trinket = Trinket
option-artisan = Artisan’s tools
option-gaming_set = Gaming set
option-instrument = Instrument
option-other = Other
option-common = { rarity-common }
option-rare = { rarity-rare }
option-legendary = { rarity-legendary }
option-melee = Melee
option-ranged = Ranged
option-dice = More dice
option-beams = More beams
option-gender = Gender
option-eyes = Eyes
option-hair = Hair colour
option-skin = Skin
option-hair_style = Hair style
option-beard = Beard
option-mark = Mark
option-feminine = Feminine
option-masculine = Masculine
option-neutral = Neutral
option-trait = { aspect-trait }
option-ideal = { aspect-ideal }
option-bond = { aspect-bond }
option-flaw = { aspect-flaw }
option-voice = { aspect-voice }
option-physical = { category-physical }
option-special = { category-special }
option-status = { category-status }

## A rule's parts in the editor. The rule's own text is English in every language.

verb-give = Give
verb-choose = Choose
verb-add = Add
verb-set = Set
clause-to = to
clause-from = from
clause-where = matching
clause-prefer = preferring
clause-by = by
clause-repeat = repeats allowed
clause-as = as
clause-using = cast with
clause-uses = uses
clause-per = per
clause-max = up to
clause-if = if

## Steps that can be undone. They also stand inside other messages, so they have no full stop.

edit-added = Added { $name }
edit-changed = Changed { $name }
edit-duplicated = Copied { $name }
edit-rows =
    { $count ->
        [one] { $name }
       *[other] { $count } entries
    }
edit-enabled = Turned on { $rows }
edit-disabled = Turned off { $rows }
edit-weighed = Changed the weight of { $rows }
edit-removed = Removed { $rows }
edit-restored = Restored { $rows }
undo-pokedex = Updated the Pokédex
undo-settings = Changed the settings
undo-fight = Changed the fight
undone = Undone: { $step }
redone = Redone: { $step }

## An import's report. A colon and the rows' names may follow the first three.

import-added = { $count } added
import-changed = { $count } changed
import-unchanged = { $count } unchanged
import-skipped =
    { $count ->
        [one] { $count } row has a fault and is left out.
       *[other] { $count } rows have faults and are left out.
    }
import-bad-cell = Line { $line }, column { $column }, value “{ $value }”: { $expected }
import-unused-column = The column “{ $column }” is not used. Choose a field for it to import it.
pack-imported =
    The pack is imported: { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } added or changed, { $removals } removed, { $profiles ->
        [one] { $profiles } profile
       *[other] { $profiles } profiles
    } and { $saved ->
        [one] { $saved } library entry
       *[other] { $saved } library entries
    }.

## Files that cannot be imported

table-empty = The file has no rows. Put at least one name in it.
unknown-column = The file has no column “{ $name }”. Use a column’s header, or its number counted from 1.
unknown-field = This table has no field “{ $name }”. Use one of these: { $fields }.
too-many-rows = The file has more than { $max } rows. Split it into smaller files.
too-many-columns = Line { $line } has more than { $max } columns. Remove those that you do not need.
unclosed-quote = A quotation mark on line { $line } is never closed. Close it or remove it.
bad-json = The JSON has a fault on line { $line } ({ $cause }). Fix it and import again.
pack-as-table = This file is a whole rule pack, not one table. Import it as a pack.
kind-condition = condition
kinds-condition = Conditions
about-kind-condition = What the Fight view offers to mark on a fighter.
field-offered_to = Offered to
field-help-offered_to = Whose cards offer it. Blank offers it to everyone.
option-character = Characters and players
option-enemy = Pokémon
kind-action = action
kinds-action = Actions
about-kind-action = Attacks that features give, and damage that they add to other attacks.
option-action = An action
option-attack = An attack
option-bonus = A bonus action
option-reaction = A reaction
option-rider = Nothing: it is a rider
field-takes = Takes
field-help-takes = What it costs, such as a bonus action. A rider only adds damage to other attacks.
field-made_with = Made with
field-help-made_with = The weapons that it is made with or adds to, such as: melee and light.
field-times = Times
field-help-times = How many times it is made for that cost, such as 2.
field-to_hit = To hit
field-help-to_hit = The attack bonus of one that needs no weapon, such as PROF + CON, or a challenge rating’s typical one.
field-dc = Save DC
field-help-dc = Such as 8 + PROF + CON. Left empty, the spell save DC.
field-half = Half on a save
field-help-half = Whether a successful save still takes half the damage.
field-area = Area
field-help-area = What it fills, such as 15 ft cone.
field-condition = Inflicts
field-help-condition = The condition from a hit or a failed save, such as prone.
field-when = When
field-help-when = When it can be used, such as once a turn. Left empty, always.
field-spends = Spends
field-help-spends = The row whose uses it spends, such as ki.
field-beams = Attack rolls
field-help-beams = How many one casting makes, such as 3 for Scorching Ray.
field-healing = Healing
field-help-healing = What a spell heals at its lowest level, or one use heals its user, such as 1d8. For a move, percent of full HP, such as 50.
field-upcast = Per slot level
field-help-upcast = What each higher slot level adds, such as 1d6.
field-look = Shows as
field-help-look = What it adds to the looks, such as: gills behind the jaw.
field-alignments = Fitting alignments
field-help-alignments = Those that suit it, such as: lawful-good, neutral-good. Left empty, all do.
field-needs = Needs
field-help-needs = It is drawn only beside one of these moves, such as stockpile.

## Kinds for house rules, monsters and scenes

kind-score = extra score
kinds-score = Extra scores
about-kind-score = Scores that your group has beside the usual six, such as Sanity.
kind-held = held item
kinds-held = Held items
about-kind-held = What a Pokémon can hold, such as a berry.
kind-monster = monster
kinds-monster = Monsters
about-kind-monster = Stat blocks of foes and beasts, and where they are met.
kind-trait = monster trait
kinds-trait = Monster traits
about-kind-trait = Traits that several monsters share, such as Pack Tactics.
kind-challenge = challenge rating
kinds-challenge = Challenge ratings
about-kind-challenge = Each rating’s XP and typical numbers, which fill a monster’s empty fields and scale it.
kind-budget = budget
kinds-budget = Encounter budgets
about-kind-budget = How much XP an encounter may hold for one character of each level.
kind-shape = encounter shape
kinds-shape = Encounter shapes
about-kind-shape = How an encounter is made up, such as a lone foe or a pack.
kind-table = free table
kinds-table = Free tables
about-kind-table = Anything to roll on, such as rumours, loot or a whole tavern.

## Extra scores and free tables

field-dice = Dice
field-help-dice = What is rolled for a score, such as 3d6, or on a table whose results are numbered, such as 2d6.
field-short = Short name
field-help-short = What the sheet shows, and formulas call its modifier, such as SAN. Left empty, the name’s first three letters.
field-score = Extra score
field-help-score = The extra score that a skill uses in place of an ability, such as sanity.
field-results = Results
field-help-results = One a line, after a weight if you like, such as “3: Rain”. {"{"}2d6{"}"} is rolled, and [[rumour]] rolls on that table.
field-layout = Layout
field-help-layout = The lines of a whole scene, in place of results, such as “title: The inn”, “# Guests” and “3 x [[townsfolk]]”.

## Monsters and encounters

field-cr = Challenge rating
field-help-cr = How dangerous it is, such as 1/4 or 5. Numbers left empty follow from it.
field-subtype = Subtype
field-help-subtype = Shown in brackets after its type, such as goblinoid.
field-alignment = Alignment
field-help-alignment = As its stat block shows it, such as neutral evil.
field-xp = XP
field-help-xp = What it is worth in an encounter, such as 450. Left empty, a monster has its rating’s.
field-hit_dice = Hit dice
field-help-hit_dice = The dice of its hit points, such as 5d8+10.
field-hit_points = Hit points
field-help-hit_points = Such as 32. Left empty, a monster has the average of its hit dice.
field-vulnerabilities = Vulnerabilities
field-help-vulnerabilities = The damage types that do double damage to it, such as: fire, radiant.
field-resistances = Resistances
field-help-resistances = The damage types that do half damage to it, such as “cold; slashing from nonmagical attacks”.
field-immunities = Immunities
field-help-immunities = The damage types that do no damage to it, such as: fire, poison.
field-condition_immunities = Condition immunities
field-help-condition_immunities = The conditions that it cannot have, such as: charmed, poisoned.
field-senses = Senses
field-help-senses = Its special senses, such as: blindsight 10 ft, darkvision 60 ft.
field-passive_perception = Passive Perception
field-help-passive_perception = Such as 14. Left empty, 10 plus its Perception.
field-traits = Traits
field-help-traits = One a line: a shared trait, such as Pack Tactics, or its own, such as “Amphibious: | Breathes air and water.”
field-actions = Actions
field-help-actions = One a line, such as “Bite: +4 to hit; reach 5 ft; 1d6+2 piercing”. Other text goes after a “|”.
field-bonus_actions = Bonus actions
field-help-bonus_actions = One a line, written like actions, such as “Dart: | Moves 15 ft.”
field-reactions = Reactions
field-help-reactions = One a line, written like actions, such as “Parry: | Adds 2 to its AC against one attack.”
field-legendary_uses = Legendary action uses
field-help-legendary_uses = How many it can spend each round, such as 3.
field-legendary_actions = Legendary actions
field-help-legendary_actions = One a line, written like actions, such as “Lash: makes Tail; costs 2”.
field-terrains = Terrains
field-help-terrains = Where it is met, such as: cave, forest.
field-keeps = Keeps
field-help-keeps = The monsters that may come with it as servants or pets, such as: wolf, worg.
field-max_group = Largest group
field-help-max_group = The most of them in a rolled encounter, such as 4. Left empty, 8.
field-doing = Found doing
field-help-doing = What it may be doing when it is met, one a line, such as: Arguing over the loot.
field-dressed_as = Dressed as
field-help-dressed_as = The class whose outfit a person’s portrait wears, such as wizard.
field-terms = Clauses
field-help-terms = Its numbers, written as in a monster’s action, such as “3 per day” or “heals 10”.
field-proficiency = Proficiency bonus
field-help-proficiency = The bonus of a monster of this rating, such as 2.
field-save_dc = Save DC
field-help-save_dc = The typical DC at this rating, such as 13.
field-attacks = Attacks
field-help-attacks = How many attacks a round’s damage is typically split into, such as 2.
field-low = Low
field-help-low = The XP for one character in an encounter of low difficulty, such as 50.
field-moderate = Moderate
field-help-moderate = The XP for one character in an encounter of moderate difficulty, such as 75.
field-high = High
field-help-high = The XP for one character in an encounter of high difficulty, such as 100.
field-rival = As a rival
field-help-rival = The XP that a character of this level is worth as a foe, such as 100.
field-leaders = Leaders
field-help-leaders = How many there are of the first kind of monster, such as 1 or 3-6.
field-followers = Followers
field-help-followers = How many there are of a second kind, such as 2-8. Left empty, none.
field-companions = Companions
field-help-companions = How many there are of a third kind, such as 1-2. Left empty, none.
field-titles = Titles
field-help-titles = One of these starts an encounter’s title, such as: Ambush, Bad company.
field-monsters = Monsters
field-help-monsters = Monsters that are met here, besides those that name this terrain, such as: goblin, wolf.
field-spots = Spots
field-help-spots = One of these ends an encounter’s title, such as: at the dry well, by the split oak.

## Magic items and spells’ effects

field-attunement = Attunement
field-help-attunement = Whether it works only for someone who is attuned to it.
field-attuned_by = Attuned by
field-help-attuned_by = Who can attune to it, in words, such as a spellcaster.
field-variant_of = Variant of
field-help-variant_of = The item that this is one version of, such as potion-of-healing.
field-base = Enchants
field-help-base = The plain weapons or armor that it can be, such as: martial and melee.
field-plus = Magic bonus
field-help-plus = What it adds to a weapon’s attack and damage, or to Armor Class, such as 1.
field-targets = Targets
field-help-targets = How many creatures it affects, when more than one and it has no area, such as 3.
field-until = Until
field-help-until = What ends the condition, such as a save. “Its” turn is that of whoever caused it.
field-temporary = Temporary hit points
field-help-temporary = The dice of those that it gives, such as 1d4+4.
field-material_cost = Material cost
field-help-material_cost = What the components of one casting cost in gold pieces, such as 300.
field-summons = Summons
field-help-summons = The monsters that it calls or turns into, such as “imp, quasit”, or “beast up to 2” for a highest rating.

## Pokémon’s evolutions and moves’ effects

field-evolves_to = Evolves to
field-help-evolves_to = Each species with the level or the thing that it takes, such as “charmeleon:16, flareon:Fire Stone”.
field-priority = Priority
field-help-priority = Above 0 it goes before other moves, and below 0 after them, such as 1 for Quick Attack.
field-target = Target
field-help-target = Whether it is used on the user or on several at once. Left empty, on one other.
field-stages = Stat stages
field-help-stages = How it changes the target’s stats, such as: attack -1.
field-own_stages = Own stat stages
field-help-own_stages = How it changes the user’s stats, such as: speed +2.
field-status = Status
field-help-status = The condition that it inflicts, such as poisoned.
field-chance = Effect chance
field-help-chance = The chance of its status or stat changes in percent, such as 10. Left empty, 100.
field-hits = Hits
field-help-hits = How many times it hits, such as 2 or 2-5.
field-drain = Drain
field-help-drain = The percentage of the damage that heals the user, such as 50. Below 0, it is recoil.

## More values of choice fields

option-tiny = { size-tiny }
option-huge = { size-huge }
option-gargantuan = { size-gargantuan }
option-uncommon = Uncommon
option-very-rare = Very rare
option-artifact = Artifact
option-varies = Varies
option-self = The user
option-all = Several at once
option-saved = a save succeeds

## Rests, as steps that can be undone

edit-short-rest = Took a short rest
edit-long-rest = Took a long rest
option-its-next-turn-starts = its next turn starts
option-its-next-turn-ends = its next turn ends
option-the-target-s-turn-ends = the target’s turn ends
kind-rulebook = rulebook
kinds-rulebook = Rulebooks
about-kind-rulebook = A set of rows that a profile can leave out. Its own rules apply to every character.
field-books = Rulebooks
field-help-books = The row is in play when any of these is. Leave it blank for always.
field-edition = Edition
field-help-edition = The rulebook is in play under this edition alone. Leave it blank for both.
field-scores_from = Score bonuses from
field-help-scores_from = Whether the race or the background raises the scores.
field-race_term = Word for race
field-help-race_term = What the sheet calls a race.
field-options = Options
field-help-options = Words, or rows such as “spell where wizard and cantrip”. One is picked, and stands wherever the row says $option.
field-other_size = Other size
field-help-other_size = One in ten is of this size.
field-mastery = Mastery
field-help-mastery = The action that one who has mastered the weapon can use with it, such as Topple.
option-mastery = Mastery
option-race = Race
option-background = Background
option-species = Species
field-pounds = Pounds
field-kilograms = Kilograms
field-properties = Properties
field-stealth = Stealth
field-form = Form
field-gender = Gender
field-list = Name list
field-levels = Levels
field-rate = How often
field-speeds = Other speeds
field-darkvision = Darkvision

## What conditions and riders do in a fight

field-max_slot = Highest slot
field-help-max_slot = A slot above this level adds nothing more.
field-stops = Incapacitates
field-help-stops = It ends its bearer’s concentration. The turn is not skipped.
field-own_attacks = Its attacks
field-help-own_attacks = Whether its bearer attacks with advantage or disadvantage.
field-attacks_on_it = Attacks on it
field-help-attacks_on_it = Whether attacks on its bearer have advantage or disadvantage.
field-fails_saves = Fails saves
field-help-fails_saves = The abilities whose saves its bearer always fails, such as str, dex.
field-wears = Damage a turn
field-help-wears = A Pokémon loses its maximum HP divided by this at the end of its turn: 16 is a sixteenth.
field-physical_damage = Physical damage
field-help-physical_damage = The percentage of their damage that a Pokémon’s physical moves do.
field-speed_percent = Speed left
field-help-speed_percent = The percentage of its Speed that a Pokémon keeps.
field-wears_off = Wears off
field-help-wears_off = The percent chance that it ends at the start of a Pokémon’s turn.
field-spares = Spares
field-help-spares = The Pokémon types that no move can give it to.
option-advantage = Advantage
option-disadvantage = Disadvantage
option-near = Advantage in melee, disadvantage at range
field-help-pounds = How heavy it is, in pounds.
field-help-kilograms = How heavy it is, in kilograms.
