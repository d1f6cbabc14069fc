### The frontend.

ui-decimal-mark = .
ui-percent = { $number }%

## Views

ui-views = Views
ui-character = Character
ui-characters = Characters
ui-pokemon = Pokémon
ui-library = Library
ui-settings = Settings
ui-tables = Tables
ui-connection-lost = There is no connection to Hahmo, so that was not done.
ui-damaged = The database was damaged or missing.
ui-see-backups = See backups
ui-scene = Scene
ui-fight = Fight

## Everyday words

ui-add = Add
ui-amount = Amount
ui-back = Back
ui-cancel = Cancel
ui-clear = Clear
ui-close = Close
ui-copy = Copy
ui-count = Count
ui-discard = Discard
ui-done = Done
ui-export = Export
ui-import = Import
ui-level = Level
ui-open = Open
ui-remove = Remove
ui-restore = Restore
ui-save = Save
ui-saved = Saved
ui-search = Search
ui-undo = Undo
ui-redo = Redo
ui-undo-step = Undo: { $step }
ui-redo-step = Redo: { $step }
ui-less = { $name }: less
ui-more = { $name }: more
ui-remove-name = Remove { $name }
ui-rename-name = Rename { $name }
ui-duplicate-name = Duplicate { $name }
ui-no-matches = Nothing here matches.
ui-whole-numbers = Use whole numbers, such as 12.
ui-edit = Edit
ui-choose = Choose
ui-details = Details
ui-text = Text
ui-or = or
ui-open-name = Open { $name }
ui-show-more-of = Show more ({ $count } in all)

## Keeping a roll

ui-to-table = To fight
ui-saved-to-library = Saved to the library.
ui-sent-to-table =
    { $count ->
        [one] Sent to the fight.
       *[other] Sent { $count } to the fight.
    }
ui-copied = Copied.
ui-copy-failed = The browser did not allow copying. Export it as plain text instead.
ui-file-saved = Saved { $name }.
ui-cannot-read = The file { $name } could not be read.
ui-cannot-download = The browser did not allow the download.
ui-format-pdf = PDF
ui-format-help-pdf = For print, with every description.
ui-format-text = Plain text
ui-format-help-text = Names and numbers, for any notebook.
ui-format-markdown = Markdown
ui-format-help-markdown = With descriptions, for notes and wikis.
ui-format-json = JSON
ui-format-help-json = Everything, for programs.
ui-format-csv = CSV
ui-format-help-csv = One row each, for a spreadsheet.
ui-format-svg = Portrait as SVG
ui-format-help-svg = Sharp at any size.
ui-format-png = Portrait as PNG
ui-format-help-png = A square of 1024 pixels.
ui-format-token = Token
ui-format-help-token = A round portrait for virtual tabletops.
ui-format-homebrewery = Homebrewery
ui-format-help-homebrewery = A stat block to paste into a brew.
ui-format-statblock = Fantasy Statblocks
ui-format-help-statblock = A stat block for Obsidian.
ui-format-improved-initiative = Improved Initiative
ui-format-help-improved-initiative = A file for its import.
ui-keep = Keep
ui-in-the-fight = Sent to the fight.

## The main view

ui-generate = Generate
ui-welcome = Who walks in?
ui-welcome-help = Choose whose rules to roll by, then press Generate.
ui-previous-roll = Previous roll
ui-next-roll = Next roll
ui-pins = Pins
ui-pins-help = What you pin holds for every roll. The rest is left to chance.
ui-class = Class
ui-any-level = Any level
ui-any-race = Any race
ui-any-class = Any class
ui-any-background = Any background
ui-rules = Rules
ui-share-code = Share code
ui-share-help = This code gives the same character on any device that has the same tables.
ui-open-share-code = Open a share code
ui-party = Party
ui-townsfolk = Townsfolk
ui-any-trade = Any trade

## The sheet

ui-part-race = Race
ui-part-classes = Classes
ui-part-background = Background
ui-part-scores = Scores
ui-part-racials = Racials
ui-part-languages = Languages
ui-part-skills = Skills
ui-part-features = Features
ui-part-feats = Feats
ui-part-spells = Spells
ui-part-gear = Gear
ui-part-alignment = Alignment
ui-part-name = Name
ui-part-looks = Looks
ui-part-personality = Personality
ui-part-portrait = Portrait
ui-source-class = Class
ui-source-race = Race
ui-source-background = Background
ui-source-feat = Feat
ui-source-settings = House rule
ui-lock = Lock: { $part }
ui-lock-it = Lock
ui-unlock-it = Unlock
ui-reroll = Reroll
ui-reroll-part = Reroll: { $part }
ui-edit-part = Edit: { $part }
ui-swap = Swap
ui-swap-for = Swap: { $name }
ui-nothing-to-swap = Nothing else is legal here.
ui-type-over = Type over
ui-type-over-help = Empty a field to bring back what was rolled.
ui-level-up = Level up
ui-level-down = Level down
ui-portrait-of = Portrait of { $name }
ui-own-picture = Your own picture
ui-own-picture-help = The middle square of the picture becomes the portrait. Reroll the portrait to go back to a drawn one.
ui-choose-picture = Choose a picture
ui-scales-help = Order runs from 1 (chaotic) to 10 (lawful), and Morality from 1 (evil) to 10 (good).
ui-abilities = Abilities
ui-score = Score
ui-saving-throw = Saving throw
ui-save-word = save
ui-save-with = { $ability } save
ui-save-dc = Save DC
ui-to-hit = To hit
ui-damage-bonus = Damage bonus
ui-damage-of = { $name } damage
ui-roll-what = Roll { $what }: { $dice }
ui-short-ac = AC
ui-short-hp = HP
ui-short-dc = DC
ui-short-initiative = Init
ui-vitals-line = AC { $ac } · { $hp } hit points
ui-slots = Slots
ui-pact = pact
ui-spell-level =
    { $level ->
        [0] Cantrips
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $level }th
    }
ui-book-legend = in the book only
ui-show-all = Show all { $count }
ui-show-trained = Show fewer
ui-training = Training and senses
ui-in-use = In use
ui-mother-tongue = Mother tongue
ui-part-tables = Tables
ui-source-hand = By hand
ui-summons = Creatures

## Hand edits

ui-by-hand = By hand
ui-set-by-hand = Set by hand
ui-rolled-was = Rolled { $number }
ui-reset-name = Reset: { $name }
ui-what-to-add = What to add
ui-add-kind = Add: { $kind }
ui-add-spell = Spell
ui-add-item = Item
ui-add-feat = Feat
ui-add-racial = Racial
ui-add-feature = Feature
ui-add-proficiency = Proficiency
ui-add-language = Language
ui-add-subclass = Subclass
ui-add-class = Class level
ui-found = { $count } found
ui-one-off-text = Or describe your own
ui-add-one-off = Add “{ $name }”
ui-next-level-in = Next level in…
ui-give-class = Give a class
ui-wield-name = Wield { $name }
ui-wielded = Wielded
ui-worn = Worn
ui-attuned = Attuned
ui-magic-bonus = Magic bonus
ui-rules-have-changed = The rules have changed
ui-leave-as-it-is = Leave as it is
ui-change-anyway = Change anyway

## Pokémon

ui-one-enemy = Single
ui-many-enemies = Group
ui-encounter = Encounter
ui-species = Species
ui-submit = Submit
ui-pokemon-empty = Name a species
ui-pokemon-help = Any name or number works: Pichu, Alolan Sandshrew, #172. Give a level, and press Submit.
ui-asking-pokeapi = Asking PokeAPI…
ui-stats = Stats
ui-start = Start
ui-boosts =
    { $count ->
        [one] { $count } boost
       *[other] { $count } boosts
    }
ui-no-moves = It knows no moves.
ui-other-forms = Other forms
ui-move-boosts = Move boosts
ui-boosts-left =
    { $count ->
        [0] Every boost is placed.
        [one] One boost is not placed, and will be rolled.
       *[other] { $count } boosts are not placed, and will be rolled.
    }
ui-encounter-empty = A room of enemies
ui-encounter-help = Roll up to 50 at once: of one species, or at random by terrain, type or generation.
ui-lowest-level = Lowest level
ui-highest-level = Highest level
ui-filters = Filters
ui-any-species = Any species
ui-species-blank = Any
ui-terrain = Terrain
ui-any-terrain = Any terrain
ui-terrain-help = Leave the count empty to use the terrain’s own, if it has one.
ui-type = Type
ui-any-type = Any type
ui-generation = Generation
ui-any-generation = Any generation
ui-generation-of = Generation { $number }
ui-legendary = Legendaries
ui-battle-forms = Battle forms
ui-with-boss = One boss
ui-wild = Wild
ui-trainer = Trainer
ui-trainer-help = With no species, terrain or type chosen, the team’s type is rolled.
ui-enemy-part-boosts = Boosts
ui-enemy-part-moves = Moves
ui-enemy-part-ability = Ability
ui-nickname = Nickname
ui-other-item = Another item
ui-learnt-at = learned at level { $level }
ui-cannot-learn = not a move of this species
ui-too-many-moves =
    { $count ->
        [one] The rules allow only one move.
       *[other] The rules allow only { $count } moves.
    }
ui-level-up-to = { $name } reaches level { $level }
ui-on-offer = On offer
ui-place-boosts =
    { $count ->
        [one] Place { $count } boost
       *[other] Place { $count } boosts
    }
ui-left = { $count } left
ui-new-move = New move
ui-learn = Learn
ui-in-place-of = Learned in place of
ui-ready-to-evolve = Ready to evolve
ui-evolve = Evolve
ui-evolution-keeps = Keeps its nickname, boosts and moves

## Scenes

ui-scene-empty = Set the scene
ui-scene-help = Choose an encounter, a party, a place or a table of your own, then press Generate.
ui-our-tables = Our tables
ui-new-table = New table
ui-difficulty = Difficulty
ui-any-difficulty = Any difficulty
ui-sort = Kind
ui-any-sort = Any kind
ui-town = Size of town
ui-town-1 = Hamlet
ui-town-2 = Village
ui-town-3 = Town
ui-town-4 = City
ui-the-party = The party
ui-party-level = The party’s level
ui-party-levels = Each character’s level, with commas between
ui-levels-are = Levels { $levels }
ui-use-standing-party = Use the party in the library
ui-no-party-help = Add your players in the Library, and encounters follow their levels.
ui-add-to-scene = Add to the scene
ui-rolled-adventurer = Roll an adventurer
ui-rolled-rival = Roll a rival
ui-rolled-townsperson = Roll a townsperson
ui-add-foes = Add foes
ui-add-foes-example = 4 bandit, 1 ogre
ui-xp = { $xp } XP
ui-adds-xp = Adds { $xp } XP · { $difficulty }
ui-to-spare = with { $xp } to spare
ui-past-high = { $xp } over the highest budget

## Monsters

ui-change-this-one = Change this one
ui-weaker = Weaker
ui-stronger = Stronger
ui-roll-hit-points = Roll hit points
ui-at-will = At will
ui-each-per-day =
    { $count ->
        [one] Once a day each
       *[other] { $count } times a day each
    }
ui-for-rounds =
    { $count ->
        [one] for { $count } round
       *[other] for { $count } rounds
    }
ui-deed-targets =
    { $count ->
        [one] One target
       *[other] Up to { $count } targets
    }
ui-deed-two-handed = { $dice } with two hands
ui-deed-extra = An extra { $damage } when { $when }
ui-deed-escape = Escape DC { $dc }
ui-deed-failed = On a failed save: { $what }
ui-deed-half = Half on a save
ui-deed-heals = Heals { $dice }
ui-deed-recharge =
    { $least ->
        [6] Comes back on a 6
        [5] Comes back on a 5 or 6
       *[other] Comes back on { $least }–6
    }
ui-deed-costs =
    { $count ->
        [one] Costs one action
       *[other] Costs { $count } actions
    }

## The fight

ui-table-empty = Nobody in the fight
ui-table-help = Press “To fight” on any creature, or “Start fight” on a scene, and add your players by name.
ui-round = Round { $round }
ui-start-fight = Start fight
ui-next-turn = Next: { $name }
ui-previous-turn = Previous turn
ui-turn-of = { $name } acts
ui-down = Down
ui-damage = Damage
ui-heal = Heal
ui-sheet-and-dice = Sheet and dice
ui-roll-initiative = Reroll initiative
ui-end-fight = End the fight
ui-fight-ended = The fight is over.
ui-add-player = Player
ui-initiative-or-speed = Initiative or Speed
ui-join-help = Only the name is needed.
ui-joined = { $name } joined.
ui-spend = Spend one: { $name }
ui-regain = Regain one: { $name }
ui-conditions = Conditions
ui-own-condition = Another condition
ui-condition-asleep = Asleep
ui-condition-blinded = Blinded
ui-condition-burned = Burned
ui-condition-charmed = Charmed
ui-condition-concentrating = Concentrating
ui-condition-confused = Confused
ui-condition-deafened = Deafened
ui-condition-exhausted = Exhausted
ui-condition-flinching = Flinching
ui-condition-frightened = Frightened
ui-condition-frozen = Frozen
ui-condition-grappled = Grappled
ui-condition-hidden = Hidden
ui-condition-incapacitated = Incapacitated
ui-condition-invisible = Invisible
ui-condition-paralyzed = Paralyzed
ui-condition-poisoned = Poisoned
ui-condition-prone = Prone
ui-condition-restrained = Restrained
ui-condition-stunned = Stunned
ui-condition-surprised = Surprised
ui-condition-unconscious = Unconscious
ui-condition-petrified = Petrified

## The library

ui-library-empty = Nothing saved yet
ui-library-help = Save a character, a Pokémon or a scene, or add a player. What you keep stays as it is, whatever happens to the tables.
ui-search-library = Search names, notes and tags
ui-saved-character = Character
ui-saved-party = Party
ui-saved-enemy = Enemy
ui-saved-encounter = Encounter
ui-open-in-generator = Edit a copy
ui-tags = Tags, with commas between
ui-notes = Notes
ui-saved-monster = Monster
ui-saved-player = Player
ui-saved-scene = Scene
ui-saved-campaign = Campaign
ui-saved-trainer = Trainer
ui-shelf-party = The party
ui-shelf-people = People
ui-people-and-pokemon = People and Pokémon
ui-shelf-scenes = Scenes
ui-campaigns = Campaigns
ui-no-campaign = No campaign
ui-new-campaign = New campaign
ui-remove-campaign = Remove the campaign
ui-kept-count = { $count } kept
ui-in-the-party = In the party
ui-perception = Perception
ui-new-face = New face
ui-history = History
ui-history-help =
    { $count ->
        [0] There are no earlier versions.
        [one] One earlier version. Choose it to go back.
       *[other] { $count } earlier versions. Choose one to go back to it.
    }
ui-version-until = Until { $date }. Next change: { $change }
ui-state = Health
ui-short-rest = Short rest
ui-long-rest = Long rest
ui-rest = Rest
ui-short-rest-help = Choose how many hit dice each one spends. Hahmo rolls them, unless you type the hit points regained.
ui-wounds-and-dice =
    { $wounds } HP lost · { $dice ->
        [one] one hit die
       *[other] { $dice } hit dice
    } left
ui-dice = Dice
ui-healed-by = Hit points regained: { $name }

## Settings

ui-page-profiles = Profiles
ui-page-data = Data and backups
ui-page-pokeapi = PokeAPI
ui-page-phone = Open on phone
ui-page-about = About
ui-edit-tables = Edit tables
ui-reset = Reset
ui-reset-all = Reset all
ui-was-reset = The settings are reset.
ui-class-count =
    { $count ->
        [one] { $count } class
       *[other] { $count } classes
    }
ui-odds = Odds
ui-trial-rolls = From { $count } trial rolls.
ui-odds-scores = Each score, in percent
ui-odds-sums = Their sum, in percent
ui-odds-slots = What a further pick becomes
ui-odds-rarity = Rarity of a drawn language
ui-odds-fluency = Its fluency
ui-odds-classes = Number of classes
ui-odds-none = Nothing is drawn with these settings.
ui-odds-range-help = Nine rolls in ten fall within these ranges.
ui-profiles-help = Each profile remembers its own house rules. The tables and the library are shared.
ui-profile-line =
    { $count ->
        [0] { $preset }, unchanged
        [one] { $preset } with one change
       *[other] { $preset } with { $count } changes
    }
ui-use = Use
ui-new-profile = New profile
ui-new-profile-help = Choose what it starts from.
ui-profile-name = The profile’s name
ui-packs = Move to another device
ui-packs-help = “Everything” is your tables, profiles and library in one file. A rule pack leaves the library out, for sharing with your group.
ui-export-everything = Export everything
ui-export-pack = Export a rule pack
ui-import-pack = Import a file
ui-backups = Backups
ui-backups-help = One is made when work pauses or ends, and before every import and restore.
ui-kilobytes = { $count } kB
ui-back-up = Back up now
ui-backed-up = Backed up and verified.
ui-backup-manual = Made by hand
ui-backup-daily = Automatic
ui-backup-import = Before an import
ui-backup-restore = Before a restore
ui-backup-migration = Before an upgrade
ui-restore-help = Everything goes back to how it was on { $date }. The present state is backed up first.
ui-restore-newest = Restore the backup of { $date }
ui-go-on-without = Go on without restoring
ui-check = Check database
ui-check-help = Looks for damage in the file, and for rules that cannot be used.
ui-pokeapi-help = Hahmo knows every species without a network. PokeAPI adds their pictures, and species newer than this version.
ui-started-offline = Hahmo was started offline, so it makes no requests.
ui-cache-holds =
    { $count ->
        [0] No pictures are stored.
        [one] One picture is stored ({ $kilobytes } kB).
       *[other] { $count } pictures are stored ({ $kilobytes } kB).
    }
ui-download-sprites = Download every picture
ui-update-pokedex = Update the Pokédex
ui-clear-cache = Clear the cache
ui-progress = Progress
ui-pokeapi-jobs-help = A cancelled download goes on from where it stopped. An update may change what old seeds roll, but never your own edits.
ui-phone-help = A phone on the same network gets the whole app in its browser, with the same data.
ui-phone-warning = Anyone who has this code can read and change your data until you stop sharing or close Hahmo.
ui-qr-code = QR code of the address below
ui-stop-sharing = Stop sharing
ui-about = Characters and enemies for the table, by your own house rules.
ui-unofficial = Hahmo is an unofficial fan tool. It is not made or endorsed by Wizards of the Coast, Nintendo, Game Freak or The Pokémon Company, who own their names and trademarks.
ui-credits = Facts come from Pokémon Showdown, PokeAPI and 5e-database. The fonts are Alegreya, Alegreya Sans and DejaVu Sans, and the icons are Lucide’s. Hahmo’s own code, text and drawings are under the MIT licence.
ui-shortcuts = Keyboard shortcuts
ui-shortcuts-help = Single keys work whenever you are not typing in a field.
ui-key-next-turn = Next turn

## The table editor

ui-editor-help = Choose an entry, make a new one, or import a whole sheet.
ui-new-row = New entry
ui-origin-own = Yours
ui-origin-edited = Edited
ui-draft = Draft
ui-off = Off
ui-show = Show
ui-all-rows = All
ui-removed-rows = Removed ({ $count })
ui-order = Order
ui-order-name = By name
ui-order-weight = By weight
ui-order-origin = Yours first
ui-order-enabled = Off first
ui-select-many = Change many at once
ui-selected = { $count } selected
ui-all-shown = All { $count } shown
ui-enable = Turn on
ui-disable = Turn off
ui-set-weight = Set weight
ui-used-by =
    { $count ->
        [0] No other entry uses this.
        [one] Used by one entry, which will roll without it:
       *[other] Used by { $count } entries, which will roll without it:
    }
ui-restore-original = Restore the original
ui-further-fields = More fields
ui-help-on = Help: { $name }
ui-unsaved = Kept as a draft until you save.
ui-live-roll = Live test roll
ui-roll-again = Roll again
ui-no-problems = No problems
ui-add-to = Add: { $name }
ui-count-of = How many: { $name }
ui-either = { $first } or { $second }
ui-search-or-create = Search, or type a new name
ui-search-for-more = Search to see the rest.
ui-create = Create “{ $name }”
ui-column-name = New column, such as rages or slots_1
ui-parts-help = Choose one, or several to draw from. With none, the usual ones are used.
ui-slot-head = Head
ui-slot-build = Build
ui-slot-ears = Ears
ui-slot-horns = Horns
ui-slot-tusks = Tusks
ui-slot-eyes = Eyes
ui-slot-brows = Brows
ui-slot-nose = Nose
ui-slot-mouth = Mouth
ui-slot-age = Age
ui-slot-outfit = Outfit
ui-slot-headgear = Headgear
ui-slot-prop = Prop
ui-slot-backdrop = Backdrop
ui-slot-hair = Hair
ui-slot-beard = Beard
ui-slot-mark = Mark
ui-slot-figure = Figure
ui-remove-with-race =
    { $count ->
        [one] Remove with its subrace
       *[other] Remove with its { $count } subraces
    }
ui-remove-with-class =
    { $count ->
        [one] Remove with its subclass
       *[other] Remove with its { $count } subclasses
    }
ui-paste-stat-block = Paste a stat block
ui-paste-help = The stat block’s text
ui-line-unused = Not used: { $text }
ui-fill-the-form = Fill the form

## Rules as sentences

ui-add-rule = Add rule
ui-add-rule-help = Start from the nearest. Every part of it can be changed.
ui-rules-as-text = Show as text
ui-rule-number = Rule { $number }
ui-rule-verb = What the rule does
ui-rule-noun = What it is about
ui-rule-which = which
ui-rule-parts = Add or remove a part of the rule
ui-at-level = At level
ui-template-feature = A feature at a level
ui-template-saves = Saving throws
ui-template-skills = A choice of skills
ui-template-skill = A fixed skill
ui-template-armor = Armor training
ui-template-weapons = Weapon training
ui-template-racial = Racials
ui-template-language = Languages
ui-template-items = Equipment
ui-template-spells = A choice of spells
ui-template-score = An ability bonus
ui-template-number = Armor class or another number
ui-noun-feature = features
ui-noun-racial = racials
ui-noun-feat = feats
ui-noun-skill = skills
ui-noun-tool = tools
ui-noun-armor = armor training
ui-noun-weapon = weapon training
ui-noun-proficiency = proficiencies
ui-noun-save = saves
ui-noun-language = languages
ui-noun-item = items
ui-noun-spell = spells
ui-noun-coins = gold pieces
ui-noun-resistance = resistances
ui-noun-immunity = immunities
ui-noun-ability = abilities
ui-noun-bundle = set of gear
ui-target-hit_points = hit points
ui-target-armor_class = armor class
ui-target-speed = speed
ui-target-sense = a sense’s range
ui-target-initiative = initiative
ui-target-passive_perception = passive Perception
ui-target-saves = saves
ui-target-checks = checks
ui-target-untrained = untrained checks
ui-target-attacks = attacks per action
ui-target-to_hit = attack rolls
ui-target-damage = damage
ui-target-damage_die = damage die
ui-target-attack_modifier = attack modifier
ui-target-spell_dc = spell save DC
ui-target-spell_attack = spell attacks
ui-target-uses = uses
ui-target-armor_strength = Strength for armor
ui-target-preference = taste in gear
ui-per-short = short rest
ui-per-long = long rest
ui-per-day = day
ui-if-starting_class = first class
ui-if-wearing-armor = in armor
ui-if-not-wearing-armor = unarmored
ui-if-wearing-shield = with a shield
ui-if-not-wearing-heavy = not in heavy armor
ui-template-uses = Uses per rest
ui-template-table = A roll on a table
ui-noun-table = table rolls

## Import and export

ui-or-paste = Or paste it here
ui-reading = Reading…
ui-columns = Columns
ui-column = Column { $number }
ui-unused = Leave unused
ui-imported = Added { $added } and changed { $changed }.
ui-table-format-csv = For any spreadsheet.
ui-table-format-xlsx = For Excel and LibreOffice.
ui-table-format-json = For programs.
ui-reconnecting = The connection to Hahmo is lost. Trying again…
ui-unsent =
    { $count ->
        [one] A change is not stored yet: Hahmo did not answer.
       *[other] { $count } changes are not stored yet: Hahmo did not answer.
    }
ui-given-up = Hahmo did not answer, and the change was given up.
ui-try-again = Try again
ui-store-mine = Store mine anyway
ui-text-not-stored = { $name } was not stored, and waits as a draft. { $cause }
ui-not-stored = { $name } shows a value that is not stored.
ui-panicked = Hahmo’s screen has stopped on a fault of its own ({ $place }). What is stored is safe. Reload the page, or start the app again.
ui-packing = Packing…
ui-revive = Bring back what was removed here
ui-item-damaged = Damaged
ui-share-without-picture = Your own picture stays behind: the code gives a drawn portrait. “Export everything” carries the pictures of saved characters.
ui-select-all-shown = All { $count } in the list
ui-with-size = { $label } (about { $megabytes } MB)
ui-backend-restarted = Hahmo met a fault and restarted itself. All that was stored is safe. ({ $cause })
ui-elsewhere = Hahmo is open elsewhere
ui-elsewhere-help = Only one tab or window can have the data at a time.
ui-use-here = Use it here
ui-install = Install Hahmo
ui-update-ready = A new version is ready.
ui-update = Update
ui-later = Later
ui-send-to-device = Send to my other device
ui-never-exported = Everything has not been exported from here yet.
ui-last-export =
    Everything was last exported on { $date }. { $count ->
        [0] Nothing has changed since.
        [one] One change has been made since.
       *[other] { $count } changes have been made since.
    }
ui-unexported =
    { $count ->
        [one] One change is
       *[other] { $count } changes are
    } only in this browser.
ui-on-this-device = On this device
ui-on-this-device-help = Your data and its backups are in this browser. Clearing the browser’s site data erases them all.
ui-storage-kept = The browser has promised to keep them, even when space runs low.
ui-storage-not-kept = The browser has not promised to keep them, and may clear them when space runs low. Installing Hahmo usually earns that promise.
ui-ask-again = Ask again
ui-format-foundry = Foundry VTT
ui-format-help-foundry = An NPC for its Import Data.
ui-noun-action = actions
ui-target-range = range
ui-target-critical_range = critical range
ui-target-disadvantage = disadvantage
ui-target-healing = healing
ui-target-slot_level = level of casting
ui-slot-wings = Wings
ui-slot-gills = Gills
ui-slot-whiskers = Whiskers
ui-slot-quills = Quills
ui-short-disadvantage = dis.
ui-reset-house-rules = Reset all house rules
ui-rules-of = { $edition } rules
ui-own-edition = Profile’s edition
ui-part-species = Species
ui-target-regains = uses back on a short rest
ui-target-masteries = mastered weapons
ui-new-rulebook = New rulebook
ui-deed-against = Only against { $targets }
ui-table-named-Dungeon-floor = Dungeon floor
ui-table-named-Shop = Shop
ui-table-named-Tavern = Tavern
ui-table-named-Treasure = Treasure
