### Settings. A label stands under its group's heading, and a choice must fit a button on a phone.

## Presets

preset-house = House rules
preset-help-house = The group’s own rules, with results that suit the race, class and background.
preset-wild = Wild
preset-help-wild = The same numbers, but nothing is made to suit, and race is only a name.
preset-book = By the book
preset-help-book = The 2014 fifth-edition rules (SRD 5.1), as written.

## Which rows are drawn

origins-all = All
origins-bundled = Bundled
origins-own = My own

## Abilities

group-abilities = Ability scores
setting-abilities-method = Method
help-abilities-method = Share out a pool, roll dice, take 15, 14, 13, 12, 10 and 8, or spend 27 points.
choice-abilities-method-pool = Pool
choice-abilities-method-dice = Dice
choice-abilities-method-array = Array
choice-abilities-method-point_buy = Point buy
setting-abilities-pool = Pool
help-abilities-pool = The sum of the six scores, before bonuses.
setting-abilities-variance = Variance
help-abilities-variance = How far the sum may land above or below the pool.
setting-abilities-min = Lowest score
help-abilities-min = No score starts below this, before bonuses.
setting-abilities-max = Highest score
help-abilities-max = No score starts above this, before bonuses.
setting-abilities-dice = Dice
help-abilities-dice = Rolled for each score. 4d6kh3 rolls four dice and keeps the highest three.
setting-abilities-assign = Placing the scores
help-abilities-assign = Suited puts the best scores where the class needs them, and picks gear and options to match.
choice-abilities-assign-suited = Suited
choice-abilities-assign-shuffled = Shuffled
setting-abilities-bonus = Starting bonuses
help-abilities-bonus = Random adds +2 to one score and +1 to another, in place of the race’s own bonuses.
choice-abilities-bonus-random = Random
choice-abilities-bonus-race = By race
choice-abilities-bonus-none = None

## Races and racials

group-racials = Races and racials
setting-racials-source = Racial traits
help-racials-source = Exactly the race’s traits, half from the race and half from any, or all from any race.
choice-racials-source-own = Race’s own
choice-racials-source-mixed = Mixed
choice-racials-source-any = Any race
setting-racials-count = Number of racials
help-racials-count = How many different racial traits a character draws.
setting-sources-race = Races to draw
help-sources-race = Draw from all races, only the bundled ones, or only those you added.
setting-sources-racial = Racials to draw
help-sources-racial = Draw from all racial traits, only the bundled ones, or only those you added.

## Background

group-background = Background
setting-background-source = Proficiencies
help-background-source = Exactly what the background lists, or the amounts below: from its own list first, or from everything.
choice-background-source-own = As listed
choice-background-source-own_first = Own first
choice-background-source-any = Any
setting-background-skills = Skills
help-background-skills = How many new skills the background gives.
setting-background-others = Tools and languages
help-background-others = How many further picks the background gives, each a tool or a language.
weights-background-other_weights = Tool or language
help-background-other_weights = What each further pick becomes. A higher weight comes up more often.
setting-background-other_weights-tool = Tool
help-background-other_weights-tool = How often a pick is a tool.
setting-background-other_weights-language = Language
help-background-other_weights-language = How often a pick is a language.
weights-background-tool_weights = Kind of tool
help-background-tool_weights = Which kind a drawn tool is. A higher weight comes up more often.
setting-background-tool_weights-artisan = Artisan’s tools
help-background-tool_weights-artisan = How often it is a craft’s tools, such as a smith’s.
setting-background-tool_weights-gaming_set = Gaming set
help-background-tool_weights-gaming_set = How often it is a game, such as dice or cards.
setting-background-tool_weights-instrument = Instrument
help-background-tool_weights-instrument = How often it is an instrument, such as a lute.
setting-alignment = Alignment
help-alignment = Order and Morality from 1 to 10 each, or one of the nine classic alignments.
choice-alignment-scales = Two scales
choice-alignment-nine = Classic nine
setting-sources-background = Backgrounds to draw
help-sources-background = Draw from all backgrounds, only the bundled ones, or only those you added.

## Languages

group-languages = Languages
setting-languages-source = Starting languages
help-languages-source = Roll the languages and their fluency, or take the race’s own and speak every language like a native.
choice-languages-source-rolled = Rolled
choice-languages-source-race = By race
setting-languages-count = Number of languages
help-languages-count = Counts the mother tongue. Class, background, racials and feats may add more.
weights-languages-rarity_weights = Language rarity
help-languages-rarity_weights = How rare a drawn language is. A higher weight comes up more often.
setting-languages-rarity_weights-common = Common
help-languages-rarity_weights-common = How often it is an everyday language, such as Dwarvish.
setting-languages-rarity_weights-rare = Rare
help-languages-rarity_weights-rare = How often it is an exotic language, such as Draconic.
setting-languages-rarity_weights-legendary = Legendary
help-languages-rarity_weights-legendary = How often it is a language that hardly anyone knows.
setting-languages-fluency_weights-common = Fluency in common languages
help-languages-fluency_weights-common = How often a common language is known by a few words, well enough to get by, or like a native.
setting-languages-fluency_weights-rare = Fluency in rare languages
help-languages-fluency_weights-rare = How often a rare language is known by a few words, well enough to get by, or like a native.
setting-languages-fluency_weights-legendary = Fluency in legendary languages
help-languages-fluency_weights-legendary = How often a legendary language is known by a few words, well enough to get by, or like a native.
setting-languages-mother_tongue = Mother tongue
help-languages-mother_tongue = One that you name, one of the race’s own, any common one, any common or rare one, or none.
choice-languages-mother_tongue-named = Named
choice-languages-mother_tongue-race = By race
choice-languages-mother_tongue-common = Any common
choice-languages-mother_tongue-any = Any
choice-languages-mother_tongue-off = None
setting-languages-mother_tongue_name = Named language
help-languages-mother_tongue_name = The language that every character grew up with.
setting-languages-fluency_weights-mother = Fluency in the mother tongue
help-languages-fluency_weights-mother = How often the mother tongue is known by a few words, well enough to get by, or like a native.
setting-sources-language = Languages to draw
help-sources-language = Draw from all languages, only the bundled ones, or only those you added.

## Classes and levels

group-classes = Classes and levels
setting-level-min = Lowest level
help-level-min = A new character is at least of this level, unless you choose one.
setting-level-max = Highest level
help-level-max = A new character is at most of this level, unless you choose one.
setting-multiclass-min = Fewest classes
help-multiclass-min = A character has at least this many classes, but never more classes than levels.
setting-multiclass-max = Most classes
help-multiclass-max = Raise this above 1 to allow multiclassing.
setting-multiclass-weights = Odds of each class count
help-multiclass-weights = Weights for one class, two, three and so on. The last weight also holds for any more.
setting-multiclass-prerequisites = Multiclass minimums
help-multiclass-prerequisites = A character with several classes must have the ability scores that each one requires.
setting-subclass_at_first_level = Subclass from level 1
help-subclass_at_first_level = Names the subclass at once. Its features still come at their own levels.
setting-hit_points = Hit points per level
help-hit_points = After level 1, take the hit die’s average or roll it.
choice-hit_points-average = Average
choice-hit_points-rolled = Rolled
setting-sources-class = Classes to draw
help-sources-class = Draw from all classes, only the bundled ones, or only those you added.

## Feats and gear

group-feats = Feats and gear
setting-feats-starting = Starting feats
help-feats-starting = Extra feats that every character gets at level 1.
setting-feats-chance = Chance of a feat
help-feats-chance = The percentage of ability increases that are taken as a feat instead.
setting-sources-feat = Feats to draw
help-sources-feat = Draw from all feats, only the bundled ones, or only those you added.
setting-items-starting = Starting gear
help-items-starting = Gives the equipment and coins of the class and the background.
setting-items-extra = Extra items
help-items-extra = Further items drawn from the item table, such as trinkets.

## Pokémon

group-pokemon = Pokémon
setting-pokemon-boosts_per_level = Boosts per level
help-pokemon-boosts_per_level = Each level after the first gives this many boosts, each to one stat.
setting-pokemon-spread = Where boosts go
help-pokemon-spread = Every stat has the same chance, or the species’ strong stats get more.
choice-pokemon-spread-uniform = Any stat
choice-pokemon-spread-suited = Strong stats
setting-pokemon-points-hp = HP boost
help-pokemon-points-hp = What one boost adds to HP.
setting-pokemon-points-attack = Attack boost
help-pokemon-points-attack = What one boost adds to Attack.
setting-pokemon-points-defense = Defense boost
help-pokemon-points-defense = What one boost adds to Defense.
setting-pokemon-points-special_attack = Special Attack boost
help-pokemon-points-special_attack = What one boost adds to Special Attack.
setting-pokemon-points-special_defense = Special Defense boost
help-pokemon-points-special_defense = What one boost adds to Special Defense.
setting-pokemon-points-speed = Speed boost
help-pokemon-points-speed = What one boost adds to Speed.
setting-pokemon-hp_divisor = Divide base HP by
help-pokemon-hp_divisor = HP at level 1 is the species’ base HP divided by this and rounded down. 2 halves it.
setting-pokemon-max_level = Highest level
help-pokemon-max_level = No enemy goes above this level, not even a boss.
setting-pokemon-moves = Number of moves
help-pokemon-moves = How many different moves an enemy knows, if its species has that many.
setting-pokemon-move_source = Moves to draw
help-pokemon-move_source = Those learnt by its level, favouring the latest, or any that the species can ever learn.
choice-pokemon-move_source-level = By level
choice-pokemon-move_source-any = Any learnable

## The app

group-app = App
setting-app-theme = Theme
help-app-theme = Light, dark, or the same as your device.
choice-app-theme-system = Device
choice-app-theme-light = Light
choice-app-theme-dark = Dark
setting-app-language = Language
help-app-language = The language of buttons and labels. Text in the tables stays as it was written.
choice-app-language-system = Device
choice-app-language-en = English
choice-app-language-fi = Suomi
setting-app-paper = Paper size
help-app-paper = The page size of PDF sheets.
choice-app-paper-a4 = A4
choice-app-paper-letter = Letter
setting-app-network = Use the internet
help-app-network = Fetches Pokémon pictures and missing species from PokeAPI. Everything else works offline.
setting-app-units = Units
help-app-units = For height and weight. Speeds and ranges are always in feet.
choice-app-units-metric = cm, kg
choice-app-units-imperial = ft, lb
setting-abilities-array = The array
help-abilities-array = The six scores that everyone gets.
setting-abilities-points = Points to spend
help-abilities-points = As many of them are spent as the costs allow.
setting-abilities-point_costs = What each score costs
help-abilities-point_costs = Each score that can be bought, a colon, and its cost.
setting-abilities-cap = Highest with bonuses
help-abilities-cap = Bonuses and increases stop here, unless a rule names its own limit.
setting-townsfolk-score = Townsfolk’s scores
help-townsfolk-score = Someone without a class has this in all six abilities.
setting-townsfolk-hit_points = Townsfolk’s hit points
help-townsfolk-hit_points = Their Constitution modifier is added.
setting-townsfolk-hit_die = Townsfolk’s hit die
help-townsfolk-hit_die = How many sides it has.
setting-pokemon-boss_levels = A boss’s extra levels
help-pokemon-boss_levels = How far above the others a boss is.
setting-background-tool_weights-other = Other tools
help-background-tool_weights-other = How often it is any other, such as thieves’ tools or a vehicle.

## Magic items and trainers

setting-items-wealth = Wealth by level
help-items-wealth = Characters of higher levels get more coins, and magic items.
setting-items-attunement = Attuned items
help-items-attunement = How many magic items a character can be attuned to at once.
setting-pokemon-trainer_race = Trainers’ race
help-pokemon-trainer_race = The race that trainers are, such as human. If no race has that name, one is drawn.

## Scenes

group-scenes = Scenes
setting-sheet-tables = Tables on every sheet
help-sheet-tables = Every character gets a result from each of these free tables.
setting-monsters-hit_points = Monsters’ hit points
help-monsters-hit_points = Take the average of the hit dice, or roll them for each monster.
choice-monsters-hit_points-average = Average
choice-monsters-hit_points-rolled = Rolled
setting-encounters-least_spent = Least budget spent
help-encounters-least_spent = The percentage of its XP budget that a rolled encounter should at least use.
setting-encounters-kinds = Most kinds of foe
help-encounters-kinds = How many different monsters a rolled encounter may mix.
setting-encounters-foes_per_player = Most foes per player
help-encounters-foes_per_player = A rolled encounter has at most this many foes for each player.
preset-book2024 = By the book, 2024
preset-help-book2024 = The 2024 rules (SRD 5.2.1), as written.
setting-edition = Edition
help-edition = Whose classes, races, backgrounds, feats, weapons and spells are rolled. Your own rows are in both, unless they name a rulebook.
choice-edition-2014 = 2014
choice-edition-2024 = 2024
setting-rulebooks-off = Rulebooks left out
help-rulebooks-off = Rows that are only in these rulebooks are never rolled.
group-rulebooks = Edition and rulebooks

## Fights

group-fight = Fights
setting-fight-shared_initiative = Shared initiative
help-fight-shared_initiative = Those of the same name and side roll one initiative between them.
setting-fight-death_save_dc = Death save DC
help-fight-death_save_dc = The lowest roll that succeeds. A 1 always fails twice, and a 20 gives 1 hit point.
setting-fight-concentration_dc = Lowest concentration DC
help-fight-concentration_dc = The DC is this or half the damage, whichever is higher.
setting-pokemon-damage = A move’s damage
help-pokemon-damage = A formula of level, power, attack and defense. The same-type bonus and the type chart multiply its result.
setting-pokemon-same_type = Same-type bonus
help-pokemon-same_type = The percentage of its damage that a move of the user’s own type does. 100 is no bonus.
