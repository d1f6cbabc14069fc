edit-imported = { $count ->
        [one] Imported a row
       *[other] Imported { $count } rows
    }
in-file = { $file }: { $cause }
in-part = Part { $number }: { $cause }
too-many-files = Import at most { $max } files at a time.
too-many-parts = The files have more than { $max } sections, sheets or tables. Import them in smaller lots.
unknown-part = There is no part { $number }. The last one is { $count }.
no-such-header = Line { $line } is not in the table, so it cannot be its header.
kind-not-in-file = The file has no { $kind }. It holds: { $kinds }.
nothing-to-import = Hahmo has no table for what the file holds: { $names }.
expected-speeds = Give each way to move with its feet, such as swim 30 ft.
expected-feet = Give the distance in feet, such as 60.
import-encoding = The file is not UTF-8, so it was read as { $encoding }, in which it has the word “{ $word }”. If that looks wrong, save the file as UTF-8 and import it again.
import-sheet-skipped = The sheet “{ $name }” is hidden or a chart, and is not read.
import-flag-cell = It says that there is a prerequisite, but not what it is.
import-second-header = Line { $line } looks like the header of another table. Put each table in a sheet or a file of its own.
import-flag-column = The column “{ $column }” has only yes and no, which make no rule, so it is not used.
import-weight-is-mass = The column “{ $column }” is read as how heavy each is, and not as odds.
import-dice-assumed = The table names no dice. Its numbers are those of { $dice }, whose odds are used.
import-names-only = A name list keeps only the names and their genders.
import-table-needs-name = The table needs a name. On the command line, give it with --name.
import-some-rules = Of some imported rules: { $problem }
import-of-owned = { $name }: { $problem }
import-figures-missing = The file does not give { $fields }, so { $usual } is used.
import-never-weight = Its weight is 0, so it is never drawn.
import-never-spell = It is on no class’s list, so nobody learns it until it is given one.
import-never-given = Nothing in the file gives it. A character has it only once some row’s rule does.
import-never-learnt = No species in the file learns it. Add it to a species’ moves to have it drawn.
import-empty-names = The list has no names.
import-empty-terrain = Nothing lives there, so it cannot be rolled.
import-weapon-harmless = The weapon has no damage.
import-armor-bare = The armour has no armour class.
unused-property = Not read: { $name }
unused-list = Hahmo has no table for “{ $name }” ({ $count })
unused-markup = Page markup
unused-text = Text that belongs to no entry
unused-title = A title
unused-comment = A comment
unused-totals = A row of totals
unused-not-an-item = Not a list item
unused-part = This part is left out
unused-kind-unknown = It is not known what this holds
unused-until-answered = Waits for an answer
unused-other-kind = Of another kind: { $kind }
unused-repeat = { $name } is already on line { $first }, which is the one that is used
note-text-only = Kept as text, and changes no number: { $name }
note-copy-missing = It copies “{ $name }”, which is not in the file, so only its own parts are read.
ask-kind = What kind of entries are these?
ask-commas = Do the commas in “{ $text }” part columns?
ask-weight = What does { $column } mean here?
ask-name-column = Which column has the names?
ask-header = Does the table have a header?
ask-twin = Is { $name } the same as { $other }?
answer-leave-out = Leave them out
answer-layout-list = No, each line is one entry
answer-layout-table = Yes, it is a table
answer-mass = How heavy it is
answer-odds = How often it is rolled
answer-no-header = No header
answer-header = Line { $line } is the header
answer-same = Yes, it is { $other }
answer-new = No, it is new
example-pounds = { $name } weighs { $value } lb.
example-kilograms = { $name } weighs { $value } kg.
example-unused = The column is then not used.
example-odds = { $name } turns up { $value } times as often as an entry of weight 1.
example-usual-odds = { $name } turns up as often as an ordinary entry.
example-columns = The columns are: { $fields }
otherwise-part = With no answer, that part is left out.
otherwise-column = With no answer, the column is left out.
otherwise-entry = With no answer, { $name } is left out.
cli-questions = { $count ->
        [one] Nothing was imported. Add the flag that answers the question.
       *[other] Nothing was imported. Add the flags that answer the { $count } questions.
    }
cli-bad-flag = { $flag } does not take “{ $value }”. It takes { $expected }.
cli-import-spared = { $count } of other rulebooks left as they are, unless you add --replace
cli-import-line = Line { $place }: { $text }
cli-import-part = Part { $number }: { $how }
cli-import-change = { $name }, { $field }: “{ $old }” → “{ $new }”
cli-import-change-spared = { $name }, { $field }: stays “{ $old }”, and the file has “{ $new }”
cli-import-unused = Unused. { $why }: “{ $text }”
ui-import-help = Spreadsheets (CSV, TSV, XLSX, ODS), Markdown notes, lists, dice tables, JSON, 5etools homebrew and Foundry exports. You see what was read before anything is stored.
ui-import-clear = Start over
ui-another-file = Another file
ui-choose-files = Choose files
ui-your-file = Your file
ui-what-was-read = What was read
ui-show-more = Show more ({ $count })
ui-part = Part { $number }
ui-more-entries = And { $count } more that are new or the same.
ui-layout-is = Layout: { $layout }
ui-header-on = Header: line { $line }
ui-part-kind = What it holds
ui-left-out = Left out
ui-layout = Layout
ui-header = Header line
ui-blank = blank
ui-with-owned = With { $count }: { $names }
ui-replace = Replace
ui-read-anyway = Read it anyway
ui-nothing-to-import = Nothing to import
ui-add-count = Add { $added }
ui-replace-count = Replace { $changed }
ui-add-and-replace = Add { $added }, replace { $changed }
ui-import-sum = Summary
ui-in-tables = { $count ->
        [one] in one table
       *[other] in { $count } tables
    }
ui-switched-on = { $count } switched on
ui-lines = { $count ->
        [one] line
       *[other] lines
    }
ui-into-rulebook = Into the rulebook
ui-no-rulebook = None: always in play
ui-one-undo = One Undo takes it all back.
ui-unanswered = What the { $count } questions ask about is left out.
ui-questions = { $count ->
        [one] One question
       *[other] { $count } questions
    }
ui-line = line { $line }
ui-remove-with-rulebook = { $count ->
        [one] Remove with its row
       *[other] Remove with its { $count } rows
    }
layout-table = table
layout-sideways = an entry a column
layout-halves = halves side by side
layout-groups = a column a group
layout-names = names only
layout-list = list
layout-headings = an entry a heading
layout-note = one entry
fate-new = New
fate-changed = Changed
fate-same = Same
fate-bad = Bad
fate-asked = Asked
fate-unused = Unused
fate-heading = Heading
fate-result = Result
unused-feature = No class or subclass in the file has this feature.
unused-lore = This lore was not used, as its entry has a description of its own or is not in the file.
too-many-copies = The file’s entries copy one another too many times. Split the file.
note-rows-missing = Left out, as neither the file nor the tables have them: { $name }.
note-parent-missing = It belongs to “{ $name }”, which is neither in the file nor in the tables. Import that first.
note-description-cut = A description was cut to { $max } characters.
note-level-guessed = The file gives no level for “{ $name }”, so it comes at level { $level }.
note-spell-ability-missing = The file names no spellcasting ability. Set one in the editor.
note-spell-list-missing = The file has no spell list for it, so it picks from all spells.
note-spell-count-missing = The file does not say how many spells it has, so it prepares them by its level and spellcasting modifier.
note-rating-missing = The file gives no challenge rating, so it counts as 1.
note-deeds-too-long = Its traits and actions are too long to read.
unused-document = Hahmo has no table for a Foundry document of this kind.
unused-other-game = It was made for another game system, { $name }.
unused-deleted = It has been deleted from the pack.
unused-replaced = Line { $line } is a later version of it.
unused-result = Result { $number } of “{ $name }” has no text or no range, and was left out.
note-odds-by-width = The odds of “{ $formula }” could not be worked out, so every number counts the same.
note-never-rolled = “{ $formula }” does not reach all of the table’s numbers. A result that it cannot roll has the weight 0.
note-looked-up = The text of “{ $name }” has parts that Foundry fills in. Check its description.
note-numbers-of-base = Its damage, properties and armour class are those of the base item “{ $name }”.
note-grants-missing =
    { $count ->
        [one] One thing that it grants was left out. Import it from a file that also holds that.
       *[other] { $count } things that it grants were left out. Import it from a file that also holds them.
    }
note-draws-all-spells = A Foundry class holds no spell list, so it draws from all spells. Narrow the choice in its rules.
note-no-parent = The text does not say which race or class this belongs to. Fill that in after the import.
note-parent-guessed = The text does not say outright which race or class this belongs to. It was put under “{ $name }”, which it mentions most.
note-no-features = No features with levels were found, so all of the text is in the description.
note-level-inherited = No level is named for { $names }, so the level of the feature before is used.
note-unknown-spells = These spells are not in the spell table and were left out: { $names }.
note-no-spell-ability = The text names no spellcasting ability. Fill it in after the import.
note-no-spell-list = No spell list was found, so it chooses among all spells.
note-no-spell-slots = No spell slots were found in its level table, so it has none.
unused-reference-table = A table without dice
note-damage-unread = The damage in its description was not read, and is only text. To have it rolled, fill in its damage.
note-lore-guessed = The text from “{ $text }…” on was read as the description. If it belongs to the last action, move it there.
note-heading-cut = The heading was read as the name “{ $name }” and the start of the description.
note-subraces-unmarked = “{ $name }” comes twice, so these traits may be those of subraces: { $names }. The race was given them all. To set a subrace apart, write ### before its name.
