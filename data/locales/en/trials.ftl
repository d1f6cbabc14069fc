trials-need-sides = Trial fights need a party and at least one foe.
difficulty-of-pokemon = This difficulty is for wild Pokémon and trainers. An encounter of monsters has its own.
no-pokemon-party = A difficulty is measured against the party’s Pokémon. Keep them in the library and put them in the party, or roll by level.
danger-above = This group is harder than asked, as no level came nearer. Generate again, or try fewer Pokémon.
danger-below = This group is easier than asked, as no level came nearer. Generate again, or change the count.
cli-trials = In { $count } trial fights, someone drops in { $drops }% and the party falls in { $falls }%. Most last { $least } to { $most } rounds.
never-drawn = Never drawn in { $rolls } rolls. { $why }
undrawn = It may only be rare, or the profile may not draw such entries.
undrawn-orphan = It belongs to no class or race that is in play.
undrawn-with = It comes with { $name }, which was never drawn either.
undrawn-weight = Its weight is 0, and no rule gives it.
undrawn-unlisted = It is on no class’s list.
undrawn-ungiven = No rule gives it.
undrawn-requires = It may be that nobody meets “{ $requires }”.
undrawn-tagged = It may be kept out by its tag “{ $tag }”.
ui-by-level = By level
ui-trials-need-party = Put the players’ Pokémon in the party, in the library, to see how this fight would go.
ui-read-trial = Read one
ui-in-trials = In { $count } trial fights
ui-someone-drops = someone drops to 0
ui-party-falls = the party falls
ui-usual-rounds =
    { $count ->
        [one] round, in most fights
       *[other] rounds, in most fights
    }
ui-trial-number = Trial fight { $number }
ui-another-trial = Another
ui-trial-lost = The party falls in round { $rounds }.
ui-trial-costly = It ends in round { $rounds }, and someone drops.
ui-trial-won = It ends in round { $rounds }, and nobody drops.
ui-trials-help = An estimate, never a promise. Everyone does the most damage that they can pay for, and heals a fallen ally. Position, reactions, most control spells and cleverness are not played. A typed-in player is played by rolled characters of that class and level.
ui-pokemon-trials-help = An estimate, never a promise. Every Pokémon uses the move that does the most damage. Status moves, abilities, switching and cleverness are not played.
ui-what-it-does = What it does
ui-weighing = Rolling with and without it…
ui-of-characters = of { $rolls } characters of levels 1–20 have it
ui-of-pokemon = of { $rolls } random Pokémon
ui-damage-a-round = Damage a round
ui-chart-legend = Gold is this entry, dashed is as stored, and grey are the bundled ones. Damage is against AC 15, over three rounds.
setting-pokemon-danger-low = Low danger
help-pokemon-danger-low = What Pokémon of low difficulty are rolled to: the percent chance that someone drops, plus that of the party falling.
setting-pokemon-danger-moderate = Moderate danger
help-pokemon-danger-moderate = What Pokémon of moderate difficulty are rolled to: the percent chance that someone drops, plus that of the party falling.
setting-pokemon-danger-high = High danger
help-pokemon-danger-high = What Pokémon of high difficulty are rolled to: the percent chance that someone drops, plus that of the party falling.
bad-trial-count = Ask for 1 to { $max } trial fights.
