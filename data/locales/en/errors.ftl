### Errors, problems in rows, and what the command line says.
### A message that is passed to another is a whole sentence, because it is also shown alone.

## Anywhere

internal = Something went wrong inside Hahmo ({ $cause }). Try again, and report it if it keeps happening.
name-missing = Give it a name.
text-too-long = The text is too long. Shorten it to { $max } characters or fewer.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.

## What a setting or a cell takes

expected-one-of = Use one of these: { $choices }.
expected-number = Use a whole number from { $min } to { $max }.
expected-decimal = Use a number of 0 or more, such as 15, 0.5 or 5 sp, with no comma between thousands.
expected-text = Use a text of 1 to 500 characters.
expected-weight = A weight is a number from 0 to { $max }, such as 1 or 0.5.
expected-three-weights = Give three weights, one for each fluency, such as 50,35,15.
expected-fewer-weights = Give at most { $max } weights.
expected-some-weight = At least one weight must be above 0.
expected-color = Write the colour as six hex digits, such as #b5553f.
expected-levels = List levels from 1 to 20, such as 4, 8, 12, or write “none”.
expected-progression = On each line write a name, a colon and up to 20 numbers, such as “rages: 2, 2, 3”.
expected-roll = Use a die’s number or a rising range, such as 7 or 01-05. If the spreadsheet made a date of it, format the column as text.
expected-bonuses = Give each ability with its amount, such as “CON +2, CHA +1”.
expected-field = This table has no such field. Leave it out.
expected-fewer-cells = The line has more cells than the header. Put quotes around any text that has the separator in it.

## Settings and profiles

unknown-setting = There is no setting called “{ $key }”. “hahmo settings show” lists them all.
bad-setting = This setting cannot be “{ $value }”. { $expected }
setting-unreadable = The stored value of { $name } could not be used, so the preset holds. Set it again to change that.
scores-crossed = The lowest score, { $min }, is above the highest, { $max }. Lower the one or raise the other.
levels-crossed = The lowest level, { $min }, is above the highest, { $max }. Lower the one or raise the other.
class-counts-crossed = The fewest classes, { $min }, is more than the most, { $max }. Lower the one or raise the other.
variance-too-wide = With this pool and scores from { $min } to { $max }, the variance can be at most { $most }.
pool-too-small =
    { $variance ->
        [0] Six scores of at least { $min } need a pool of { $pool } or more.
       *[other] Six scores of at least { $min } need a pool of { $pool } or more when the variance is { $variance }.
    }
pool-too-large =
    { $variance ->
        [0] Six scores of at most { $max } need a pool of { $pool } or less.
       *[other] Six scores of at most { $max } need a pool of { $pool } or less when the variance is { $variance }.
    }
weights-all-zero = Every weight in this group is 0, so nothing could be drawn. Raise at least one.
unknown-profile = There is no profile called “{ $name }”.
profile-exists = There is already a profile called “{ $name }”. Choose another name.
last-profile = The last profile cannot be removed. Add another one first.

## Rolling characters

bad-level = The level must be a whole number from 1 to { $max }, not “{ $text }”.
bad-count = Roll from 1 to { $max } at a time.
class-pinned-twice = { $name } is chosen twice. Choose it once, with all of its levels.
level-against-classes =
    { $needed ->
        [one] The chosen class has { $needed } level,
       *[other] The chosen classes take { $needed } levels,
    } but the character’s level is { $level }. Set the level to { $needed }, or change the classes.
locked-scores-too-low = The locked scores do not meet the multiclass minimums of these classes: { $classes }. Unlock the scores, drop a class, or turn the minimums off in the settings.
pinned-classes-unmet = In { $tries } tries, no scores met the multiclass minimums of these classes: { $classes }. Allow higher scores, drop a class, or turn the minimums off in the settings.
unknown-pick = That choice is no longer part of this character. Open the character again and pick anew.
swap-illegal = { $name } does not fit here: the character has it already, or does not qualify for it. Pick another.
unknown-roll = That character is no longer in the history. Generate one, or open one from the library.
recipe-too-large = This character holds too much typed text or too many kept choices to be rolled. Generate a new one.
bad-share-code = That is not a whole share code. Copy all of it again; it starts with “H1-”.
share-code-newer = This code is from a newer version of Hahmo. Update Hahmo to open it.
share-code-needs-rules = This code was made with other tables than yours. Import the sender’s rule pack and try again. { $cause }
bad-picture = The picture cannot be read. Use a PNG, JPEG, GIF or WebP file.

## Rolling Pokémon

species-missing = Type a Pokémon’s name or number.
level-missing = Give a level from 1 to { $max }, or choose a terrain that has its own levels.
unknown-species = The Pokédex has no “{ $name }”. Check the spelling, or add it to the species table.
unknown-number = No Pokémon has the number { $number }. Check the number, or type the name.
unknown-form = { $family } has no form that matches “{ $name }”. Choose one of its forms.
ambiguous-species = “{ $name }” could be more than one Pokémon. Choose which you mean.
unknown-stat = “{ $name }” is not a stat. Use one of these: { $choices }.
boosts-need-one-level = Boosts that you give fit only one level. Give a single level, not a range.
boosts-do-not-fit =
    Level { $level } takes { $due ->
        [one] { $due } boost
       *[other] { $due } boosts
    }, not { $given }. Change the boosts or the level.
no-species-match = No Pokémon fits all of that. { $advice }
loosen-level = Try a higher level.
loosen-type = Try another type.
loosen-generation = Try another generation.
loosen-terrain = Try another terrain.
loosen-legendary = Try allowing legendary Pokémon.
loosen-battle-forms = Try allowing battle forms, such as megas.
loosen-several = Clear some filters, and check that the species table has rows in use.

## PokeAPI

pokeapi-unreachable = The Pokédex has no “{ $name }”, and PokeAPI could not be asked ({ $cause }). Check the spelling, or try again when you are online.
network-off = Hahmo is set to stay offline. Allow the internet in the settings, and start it without --offline or HAHMO_OFFLINE.
job-running = A download is already running. Wait for it, or cancel it.
job-cancelled = Cancelled. Start again to go on from where it stopped.
job-unreachable = Stopped, because PokeAPI could not be reached ({ $cause }). Start again to go on from where it stopped.
job-sprites-done =
    { $count ->
        [one] { $count } picture is
       *[other] { $count } pictures are
    } ready for offline use{ $missing ->
        [0] {"."}
       *[other] ; { $missing } could not be fetched.
    }
job-pokedex-done =
    The Pokédex was updated: { $added } added, { $changed } changed{ $missing ->
        [0] {"."}
       *[other] , { $missing } could not be fetched.
    }

## The fight, the library and exports

fight-too-large = A fight holds at most { $max } combatants. Remove some first.
unknown-combatant = That combatant has left the fight, or has no sheet.
unknown-saved = The library has nothing with the number { $id }. It may have been removed.
nothing-to-save = There is nothing here yet. Roll a character or an enemy first.
format-not-for-enemies =
    { $format ->
        [csv] A CSV file holds characters or Pokémon, not both. Export them separately.
       *[other] The { $format } format is only for characters. For Pokémon, use text, Markdown, CSV, JSON or PDF.
    }
format-holds-one = A { $format } file holds one character’s portrait. Export one at a time.
format-holds-fewer = The { $format } format holds at most { $max } at once. Export fewer, or use CSV or JSON.

## Rows

unknown-row = There is no { $kind } “{ $name }”. Check the spelling, or add it to its table.
row-disabled = The { $kind } “{ $name }” is turned off, or its rulebook is not in use. Turn it on in its table or in Settings, or choose another.
row-exists = The { $kind } “{ $name }” is there already. Edit that row, or choose another name.
row-changed-meanwhile = This row was changed elsewhere while you were editing it. Open it again and redo your change.
row-not-bundled = “{ $name }” is your own row, so it has no original to restore. Use undo to take back a change.
bad-cell =
    { $field ->
        [name] { $expected }
       *[other] The field “{ $field }” cannot be “{ $value }”. { $expected }
    }
bad-key = “{ $key }” cannot be a key. Use only lower-case letters, digits and hyphens.
bad-damage = “{ $text }” cannot be read as dice. Write them like 1d8 or 2d6+3.
bad-caster = “{ $text }” is not a kind of caster. Use 1, 1/2, 1/3 or pact.
unknown-ability = “{ $name }” is not an ability. Use str, dex, con, int, wis or cha.
parent-missing = This row names no { $kind }, so it is never drawn. Choose the { $kind } that it belongs to.
trial-failed = The test roll could not be made. { $cause }

## Rules

rule-unknown-verb = A rule starts with give, choose, add or set, not “{ $word }”.
rule-unknown-noun = A rule cannot give or choose “{ $word }”. Use a word such as skill, tool, armor, weapon, language, racial, feature, feat, item or spell.
rule-unknown-target = A rule cannot change “{ $name }”. Use an ability, or a number such as hit_points, armor_class, speed, initiative, saves or checks.
rule-incomplete = Part of the rule is missing. Whole rules look like “give skill stealth”, “choose 1 language” and “add 2 to str”.
rule-bad-levels = After “at”, list levels from 1 to 20 and end with a colon, such as “at 4, 8:”.
rule-bad-cap = After “max” comes a whole number such as 20, not “{ $text }”.
rule-bad-word = “{ $word }” does not fit here. Use one of these: { $choices }.
rule-scores-only-add = An extra score cannot be set, only added to. Write it like “add 2 to sanity”.
rule-sense-needs-name = Name the sense in brackets, such as “sense(darkvision)”.
rule-cycle = Giving { $name } leads back to this row. Remove one of the rules in that circle.
rule-empty-choice = This choice has nothing to pick from. Add options to it, or widen it.

## Formulas

formula-unknown-name = A formula cannot use “{ $name }”. Use dice, an ability such as DEX, PROF, level, class_level or a column of a class’s level table. A move’s damage has level, power, attack and defense.
formula-unexpected = The formula cannot be read from “{ $text }” on. Look there for a missing or an extra sign.
formula-ends-early = The formula ends too soon. Finish it, or remove its last sign or word.
formula-unclosed = A bracket is left open. Add the closing “)”.
formula-only-dice = Use only dice and numbers here, such as 4d6kh3 or 2d6+6.
formula-bad-sides = A die must have from 1 to { $max } sides.
formula-too-many-dice = That is too many dice. Use { $max } or fewer.
formula-too-long = The formula is too long. Shorten it to { $max } characters or fewer.
formula-too-deep = The formula has more than { $max } brackets inside one another. Make it simpler.

## Files and packs

cannot-read = Cannot read { $path } ({ $cause }). Check the name, and that you may open the file.
cannot-create = Cannot create { $path } ({ $cause }). Check that the folder exists and that you may write to it.
cannot-write = Writing failed ({ $cause }). Check the free space, or save somewhere else.
file-too-large = The file is too large. The limit is { $max } MB.
file-too-large-unpacked = The file unpacks to more than { $max } MB. Split it into smaller files.
file-unreadable = The file cannot be read ({ $cause }). Save or export it anew, and try again.
format-not-read = This looks like { $format }, which Hahmo does not read. Copy the entries themselves and paste them, or save them as CSV, XLSX, Markdown or plain text.
file-not-text = The file is neither text nor a spreadsheet. Save the table as CSV or XLSX.
not-a-pack = This file is not a Hahmo rule pack. If it holds one table, import it into that table.
pack-newer = This pack is from a newer Hahmo: it has format { $found }, and this version reads up to { $known }. Update Hahmo to import it.
bad-pack-row = Nothing was imported, because the pack’s { $kind } “{ $name }” has a fault. { $cause }

## The database and backups

no-data-dir = Hahmo found no folder for its data. Name one with --data-dir or HAHMO_DATA_DIR.
cannot-open-data = Cannot open the data in { $path }. { $cause }
database-newer = Your data was saved by a newer Hahmo: it has format { $found }, and this version reads up to { $known }. It was left untouched. Update Hahmo to open it.
database-busy = Another program is keeping Hahmo’s data locked. Let it finish, and try again.
database-failed = Hahmo’s data could not be read or saved ({ $cause }). Try again, and restore a backup if it keeps happening.
disk-full = The disk is full, so nothing was stored. Free some space and try again.
damage-set-aside = Hahmo’s data was damaged. All that could be read is in use, and the damaged file is kept beside it as { $file }.
unknown-backup = There is no backup “{ $id }”. Choose one from the list of backups.
backup-damaged = The backup “{ $id }” is damaged ({ $cause }), so nothing was restored. Choose another one.
backup-restored = The backup is restored. What you had before it was saved as a new backup.
check-clean = No problems were found.
check-found =
    { $count ->
        [one] The check found { $count } problem.
       *[other] The check found { $count } problems.
    }

## The server

cannot-serve = The server could not start ({ $cause }). Close any program that is using its port, or choose another port.
token-needed = This link has no valid access token. Scan the QR code again, or open the whole link that Hahmo shows.
foreign-origin = Hahmo answers only at its own address. Open the link that Hahmo shows.
unknown-page = There is no such page. Open the link that Hahmo shows.
unknown-command = There is no command called “{ $name }”. If Hahmo was just updated, reload the page.
post-only = Send commands as POST requests with a JSON body.
bad-request = The request cannot be read ({ $cause }). Check its JSON, or reload the page if Hahmo was just updated.
request-too-slow = The request took too long to arrive. Check the connection and try again.

## The command line

expected-pair = “{ $text }” has no “=”. Write the name and the value like NAME=VALUE.
unknown-format = This command has no format “{ $format }”. Use one of these: { $choices }.
binary-needs-output = This format cannot be shown in a terminal. Add --output FILE, or pipe it to a program.
cli-done = Done.
cli-saved = Saved in the library as number { $id }.
cli-settings-stored = The settings of the profile “{ $name }” are saved.
cli-suggestions = Did you mean: { $names }?
cli-problem = { $kind } { $key }, { $field }: { $problem }
cli-asking-pokeapi =
    { $count ->
        [0] That is not in the Pokédex. Asking PokeAPI…
       *[other] That is not in the Pokédex (nearest: { $names }). Asking PokeAPI…
    }
cli-dry-run = This was a dry run, so nothing was stored.
cli-bad-rows =
    { $count ->
        [one] Nothing was imported, because { $count } row has a fault. Fix it,
       *[other] Nothing was imported, because { $count } rows have faults. Fix them,
    } or add --skip-bad to import the rest.
cli-restore-advice = To get your data back, run “hahmo backup restore { $id }”. To go on without it, run “hahmo backup dismiss”.
cli-no-backup = There is no sound backup to restore. To stop this warning, run “hahmo backup dismiss”.
cli-serving = Open the link in a browser on this computer. Press Ctrl+C to stop.
cli-serving-lan = Scan the code with a phone on the same network. Anyone there who has the link can see and change your data. Press Ctrl+C to stop.
expected-six-scores = six scores from 1 to { $max }, such as 15, 14, 13, 12, 10, 8
expected-point-costs = up to { $max } scores with their costs, such as 8:0, 9:1, 10:2
points-too-few = Six of the cheapest score cost { $least } points. Raise the points, or lower a cost.
requires-unreadable = { $cause } Until that is mended, nobody meets this prerequisite.
too-many-conditions = One fighter can have at most { $max } conditions.
too-many-cells = The file has more than { $max } cells, blank ones included. Save only the part that holds the table.
too-many-lines = The file has more than { $max } lines. Split it into several.
too-much-text = The file’s cells hold more than { $max } MB of text. Split it into several.
picture-too-large = The picture is { $width } × { $height } pixels, and the limit is { $max } megapixels. Make it smaller first.
disk-read-only = The disk is read-only, so nothing was stored.
disk-forbidden = This account may not use the data folder, so nothing was stored.
disk-failed = The disk refused ({ $cause }), so nothing was stored.
storage-unwritable = { $cause } Rolling and exporting still work.
backup-failed = The last backup failed. { $cause }
damage-missing = Hahmo’s data file was missing or empty, so it started afresh. Its backups are still there.
damage-lost = Lost: { $what }.
damage-work-intact = Your tables, settings, library and fight were all carried over.
lost-everything = everything in the file
lost-rows = some of the tables’ rows
lost-settings = some profiles or settings
lost-library = some saved items
lost-pictures = some of your own pictures
lost-fight = part of the fight
lost-history = some of the latest rolls
lost-undo = the steps that undo could take back
lost-named = { $part }, among them { $names }
cli-dismiss-advice = To stop this warning, run “hahmo backup dismiss”.
cli-revive-advice = To bring these back, import with --revive.
cli-item-damaged = “{ $name }” ({ $id }) is damaged and cannot be opened.
saved-damaged = The saved item “{ $name }” ({ $id }) is damaged: { $cause }. Import a pack that has it, restore a backup, or remove it.
fight-damaged = The stored fight is damaged. Restore a backup, or end the fight to start a new one.
changed-meanwhile = Another screen has changed this to “{ $text }”, so your text was not stored.
already-done = That was stored already.
step-gone = That step has been taken back or redone already, or is too old.
step-overtaken = Nothing was done: “{ $step }” touched the same thing as “{ $later }”, which stands in the way.
step-built-on = Nothing was done: later changes depend on “{ $step }”.
undo-unnamed = An earlier change
undo-settings-of = Changed the settings of { $name }
undo-turn = Changed the turn
undo-fight-ended = Ended the fight
edit-nothing = No row needed changing.
key-twice = The key “{ $key }” stands twice.
too-many-profiles = The pack has more than { $max } profiles.
unknown-parcel = The transfer was interrupted. Start it again.
pack-needs-parcel = The pack is over { $max } MB, too large for one reply. Use prepare_pack and read_parcel.
pack-changes-nothing = The pack has nothing new for this device.
pack-left-out = One item was left out. { $cause }
pack-item-skipped = The saved item “{ $name }” was left out. { $cause }
pack-setting-unreadable = { $profile }: the setting { $key } cannot be used, and was left out.
pack-row = { $name } ({ $kind })
pack-item = { $name } (library)
pack-profile = { $name } (profile)
pack-second = { $what }: yours stays, and the pack’s is named “{ $name }”
pack-current = The profile in use becomes { $name }
pack-preset = { $name }: based on { $preset }
pack-setting = { $profile }: { $setting }, from { $from } to { $to }
pack-outcome-both_kept = Changed on both sides, so both are kept ({ $count })
pack-outcome-removed = Removed ({ $count })
pack-outcome-changed = Changed ({ $count })
pack-outcome-added = Added ({ $count })
pack-outcome-kept_here = Changed here, and left as you have it ({ $count })
pack-outcome-removed_here = Removed here since, and left out ({ $count })
edit-imported-pack = Imported a pack
warning-too-busy-for-history = Hahmo is busy storing something else, so this roll is not in the history. Save it to keep it.
idle-replaced = This rule does nothing now, as the profile rolls these in its place. It applies when { $setting } is “{ $value }”.
idle-not-narrowed = The words in brackets do nothing, as { $target } cannot be narrowed.
idle-unknown-word = A word in brackets matches nothing that { $target } applies to. Check its spelling.
idle-caster = It has spell slots, but no rule gives it spells. Add one, such as: choose 2 spell where wizard.

## Hand edits

hand-bad-kind = A row of the kind “{ $kind }” cannot be added or removed here. Use one of these: { $choices }.
hand-bad-number = { $value } does not fit here. Use a whole number from { $min } to { $max }.
change-not-for-it = That change does not apply to { $name }. Open it again, and choose one that it offers.
move-not-known = { $name } does not know “{ $known }”. Choose one of its moves.
townsfolk-need-class = Townsfolk have no class to gain levels in. Name one with --class.
unknown-member = That creature is no longer in this scene. Open the scene again.
unknown-supply = It has no slots or uses called “{ $name }”. Open it again to see what it has.
expected-kind-and-key = “{ $text }” is not a kind and a key. Write it like spell:fireball.
expected-whole = “{ $text }” has no whole number after “=”. Write it like cha=18.
flag-not-for-it = { $flag } does not apply to this kind of saved item. Leave it out.

## Monsters and encounters

deed-bad-clause = “{ $text }” cannot be read. Write clauses like “+4 to hit; reach 5 ft; 1d6+2 piercing”, and put other text after a “|”.
deed-unknown = It has no action called “{ $name }”. Check the name after “makes”, or add the action.
expected-rating = Use a challenge rating such as 0, 1/4 or 5.
expected-span = Use a number or a rising range from 1 to 50, such as 2 or 3-6.
expected-distance = “{ $text }” cannot be read as a distance. Write it like “fly 60 ft” or “darkvision 60 ft”.
expected-bonus = “{ $text }” is not a name with a bonus. Write it like “dex +5” or “stealth +6”.
not-a-stat-block = No stat block was found in the text. Paste all of it, with its Armor Class, hit points and ability scores.
party-missing = The party’s levels are not known. Give them like 5, 5, 4 or 4x5, or add the players to the campaign.
bad-party = “{ $text }” is not a level from 1 to 20. Write the party like 5, 5, 4, or 4x5 for four of level 5.
no-monsters-match = No monsters fit all of that. { $advice }
encounter-over = The foes that you chose or locked are already over the budget, so none were added.
encounter-short = This is easier than you asked for, because nothing that fits fills the budget. { $advice }
loosen-locks = Try unlocking or removing some foes.
loosen-type-or-terrain = Try another type or terrain.
loosen-monster-type = Try another type of monster.
loosen-monster-terrain = Try another terrain, or any terrain.
loosen-difficulty = Try another difficulty, or allow more foes in the settings.

## Scenes and free tables

unknown-line = That line has left the scene, or cannot be changed in that way. Open the scene again.
nothing-in-its-place = Nothing else can be rolled in this line’s place. Remove it and add another, or roll the whole scene again.
scene-too-large = A scene holds at most { $creatures } creatures and { $lines } lines. Remove some first.
table-too-large = “{ $name }” takes the roll past { $max } results. Lower the counts in it, or in the tables that lead to it.
table-too-deep = At “{ $name }”, tables roll on one another more than { $max } deep. Look for one that leads back to itself.
table-never-rolled = The table’s dice never give “{ $text }”. Change its numbers, or the dice.
expected-table-dice = Use a few plain dice with nothing added, such as d20, 2d6, d66 or d100.
expected-fewer-keys = Choose at most { $max } tables.
name-only-for-tables = --name names a free table, a name list or a terrain. Leave it out for other kinds.
format-not-for-this = The { $format } format cannot hold this. Use text, Markdown, JSON or PDF, or export one creature at a time.
party-too-large = A party can have at most { $max } members.
encounter-strangers = Nothing that belongs with the chosen foes fills the budget, so others were added. Raise a count to do without them.
already-in-scene = { $name } is here already, or is a copy of someone who is.
idle-scores-from-background = Under this edition the background raises the scores, so a race’s bonuses are left out.
