// What the package keeps in code. Effects that it has as data are added by moves.mjs, so they are not repeated here.
import { parseTable } from "./table.mjs";

export const MOVE_TEXTS = parseTable(`
acrobatics: Twice as strong while the user holds no item.
acupressure: One random stat of the user or an ally goes up 2 stages.
after-you: The target takes its turn straight after the user.
alluring-voice: Confuses a target whose stats went up this turn.
ally-switch: The user and an ally trade places. Each use in a row is a third as likely to work.
anchor-shot block mean-look spider-web spirit-shackle thousand-waves: The target cannot flee or switch out while the user stays in battle.
aqua-ring: From now on the user regains 1/16 of its max HP each turn.
aromatherapy heal-bell sparkly-swirl: Rids the user's whole party of status conditions.
assist: Performs a random move that another party member knows.
assurance: Twice as strong if the target has already been hurt this turn.
attract: A target of the opposite gender falls in love and loses its turn 50% of the time.
aura-wheel: Morpeko only: Electric when it is full, Dark when it is hangry.
aurora-veil: Only in snow or hail: the user's side takes half damage from attacks for 5 turns.
autotomize: The user sheds 100 kg.
avalanche revenge: Twice as strong if the target has hurt the user this turn.
baddy-bad reflect: For 5 turns, physical moves do half damage to the user's side.
baneful-bunker: Blocks moves aimed at the user this turn and poisons attackers that make contact. Unreliable if repeated.
barb-barrage venoshock: Twice as strong against a poisoned target.
baton-pass: Hands the user's stat stages and effects such as Substitute to its replacement.
beak-blast: Until the user strikes this turn, anyone making contact with it is burned.
beat-up: One hit for each healthy party member, with power 5 plus a tenth of that member's base Attack.
belch: Usable only once the user has eaten a berry.
belly-drum: The user pays half its max HP to set its Attack to +6 stages.
bestow: Hands the user's item to an empty-handed target.
bide: The user waits 2 turns, then pays back double the damage that it took meanwhile.
bleakwind-storm sandsear-storm wildbolt-storm: Always hits in rain.
blizzard: Always hits in snow or hail.
body-press: The user attacks with its Defense instead of its Attack.
bolt-beak fishious-rend: Twice as strong if the user acts before the target.
bounce fly: The user spends a turn in the air, out of reach of most moves, and strikes on the next.
brick-break psychic-fangs: First shatters Reflect, Light Screen and Aurora Veil on the target's side.
brine: Twice as strong against a target at half HP or less.
bug-bite pluck: The user eats the target's berry and gets its effect.
burn-up: Only a Fire type can use it, and it loses that type.
burning-bulwark: Blocks attacks on the user this turn and burns attackers that make contact. Unreliable if repeated.
burning-jealousy: Burns a target whose stats went up this turn.
camouflage: The user takes on a type that suits its surroundings.
captivate: Works only on the opposite gender.
ceaseless-edge: Leaves a layer of Spikes on the foes' side.
celebrate hold-hands splash: Does nothing in battle.
charge: The user's next Electric move is twice as strong.
chilly-reception: Brings snow for 5 turns.
chloroblast mind-blown steel-beam: Costs the user half its max HP.
clangorous-soul: Costs the user a third of its max HP.
clear-smog: Returns the target's stat stages to 0.
collision-course electro-drift: Does a third more damage when super effective.
comeuppance metal-burst: Pays back 1.5 times the damage of the last hit that the user took this turn.
conversion: The user takes on the type of its first move.
conversion-2: The user takes on a type that resists or ignores the target's last move.
copycat: Repeats the last move that anyone used.
core-enforcer: Switches off the ability of a target that has already acted this turn.
corrosive-gas: Melts the target's held item.
counter: Pays back double the damage of the last physical hit that the user took this turn.
court-change: The two sides trade their screens, hazards and other side effects.
covet thief: An empty-handed user steals the target's item.
crafty-shield: Shields the user's side from status moves this turn.
crush-grip wring-out: Power is 120 times the share of its HP that the target has left.
curse: A Ghost pays half its max HP, and the target loses 1/4 of its own each turn. Others gain 1 stage of Attack and Defense and lose 1 of Speed.
dark-void: Only Darkrai can use it.
defense-curl: The user's Rollout and Ice Ball become twice as strong.
defog: Lowers the target's evasion by 1 stage and blows away its side's screens, all hazards and the terrain.
destiny-bond: Whoever knocks the user out before its next move faints too. Fails twice in a row.
detect protect: Blocks moves aimed at the user this turn. Each use in a row is a third as likely to work.
dig: The user spends a turn underground, out of reach of most moves, and strikes on the next.
dire-claw: 50% chance to poison the target, paralyse it or put it to sleep, at random.
disable: The target cannot use its last move for 4 turns.
dive: The user spends a turn underwater, out of reach of most moves, and strikes on the next.
doodle: The user and its allies take on the target's ability.
doom-desire future-sight: The hit lands two turns later, on whoever then stands in the target's place.
double-shock: Only an Electric type can use it, and it loses that type.
dragon-cheer: An ally's critical-hit rate goes up 1 stage, or 2 for a Dragon type.
dragon-darts: Against two foes, the hits are split between them.
dragon-energy eruption water-spout: Power shrinks in step with the share of its HP that the user has left.
dream-eater: Works only on a sleeping target.
earthquake: Reaches a target that is using Dig, for double damage.
echoed-voice: Gains 40 power for each turn in a row that anyone uses it, up to 200.
eerie-spell: The target's last move loses 3 PP.
electric-terrain: For 5 turns, those on the ground cannot sleep and their Electric moves are 30% stronger.
electrify: The target's move this turn becomes Electric.
electro-ball: Power is 60, 80, 120 or 150 if the user is 1, 2, 3 or 4 times as fast as the target, and 40 if it is slower.
electro-shot: The user charges for a turn, gaining 1 stage of Special Attack, and fires on the next, or at once in rain.
embargo: The target cannot use items for 5 turns.
encore: The target must repeat its last move for 3 turns.
endeavor: Cuts the target's HP down to the user's.
endure: Attacks leave the user with at least 1 HP this turn. Each use in a row is a third as likely to work.
entrainment: The target takes on the user's ability.
expanding-force: For a user standing on Psychic Terrain, it is 50% stronger and hits every foe.
facade: Twice as strong while the user is burned, poisoned or paralysed; a burn does not weaken it.
fairy-lock: Nobody can flee or switch out next turn.
fake-out first-impression: Works only on the user's first turn in battle.
false-swipe hold-back: Never takes the target's last HP.
fell-stinger: A knockout raises the user's Attack by 3 stages.
fickle-beam: 30% chance to be twice as strong.
fillet-away: Costs the user half its max HP.
final-gambit: Does damage equal to the user's remaining HP.
fire-pledge grass-pledge water-pledge: Joined with an ally's different Pledge, it has 150 power and leaves a sea of fire, a swamp or a rainbow for 4 turns.
flail reversal: Power grows as the user's HP falls: 20 when healthy, 80 below a third, 150 below a tenth and 200 at the very last.
flame-burst: Those beside the target lose 1/16 of their max HP.
fling: Throws the user's held item, which decides the power (10 to 130) and any effect.
floral-healing: The target regains half its max HP, or two thirds on Grassy Terrain.
flower-shield: Every Grass type in battle gains 1 stage of Defense.
flying-press: Counts as both Fighting and Flying against the target's types.
focus-energy: The user's critical-hit rate goes up 2 stages.
focus-punch: Fails if an attack hurts the user earlier in the turn.
follow-me rage-powder: Draws the foes' single-target moves to the user this turn.
foresight odor-sleuth: The target's raised evasion no longer counts, and Normal and Fighting moves hit it even if it is a Ghost.
forests-curse: The target gains the Grass type on top of its own.
foul-play: The user attacks with the target's Attack instead of its own.
freeze-dry: Super effective against Water types.
freeze-shock geomancy ice-burn razor-wind sky-attack: Takes a turn to charge and goes off on the next.
freezy-frost haze: Returns everyone's stat stages to 0.
frustration: Stronger the less the user likes its trainer, up to 102 power.
fury-cutter: Power doubles with each hit in a row, up to 160.
fusion-bolt: Twice as strong straight after Fusion Flare in the same turn.
fusion-flare: Twice as strong straight after Fusion Bolt in the same turn.
gastro-acid: Switches off the target's ability.
gear-up: Those on the user's side with Plus or Minus gain 1 stage of Attack and Special Attack.
glaive-rush: Until the user next acts, attacks on it always hit and do double damage.
glitzy-glow light-screen: For 5 turns, special moves do half damage to the user's side.
grass-knot low-kick: Power is 20, or 40, 60, 80, 100 or 120 against a target of at least 10, 25, 50, 100 or 200 kg.
grassy-glide: Has +1 priority for a user standing on Grassy Terrain.
grassy-terrain: For 5 turns, those on the ground regain 1/16 of their max HP each turn and their Grass moves are 30% stronger.
grav-apple: 50% stronger under Gravity.
gravity: For 5 turns, everyone is pulled to the ground and accuracy is multiplied by 5/3.
growth: Harsh sunlight doubles the stages gained.
grudge: A move that knocks the user out before it next acts loses all its PP.
guard-split: The user and the target average their Defense, and their Special Defense.
guard-swap: The user and the target trade their stages of Defense and Special Defense.
gust twister: Reaches a target that is using Fly or Bounce, for double damage.
gyro-ball: Power is 25 times the target's Speed divided by the user's, up to 150.
hail: For 5 turns, hail takes 1/16 of max HP each turn from all but Ice types.
happy-hour: Doubles the battle's prize money.
hard-press: Power is 100 times the share of its HP that the target has left.
heal-block: The target cannot regain HP for 5 turns.
heal-pulse: The target regains half its max HP.
healing-wish: The user's replacement is fully healed and cured.
heart-swap: The user and the target trade all their stat stages.
heat-crash heavy-slam: Power is 40, or 60, 80, 100 or 120 if the user is 2, 3, 4 or 5 times as heavy as the target.
helping-hand: An ally's move is 50% stronger this turn.
hex infernal-parade: Twice as strong against a target with a status condition.
hidden-power: Its type differs from one user to the next, and can be any but Normal and Fairy.
hurricane thunder: Always hits in rain; accuracy is 50% in harsh sunlight. Reaches targets in the air.
hydro-steam: Harsh sunlight makes it 50% stronger instead of weaker.
hyper-drill mighty-cleave: Goes through Protect and its kin.
hyperspace-fury: Only Hoopa Unbound can use it.
ice-ball rollout: Repeats for 5 turns or until it misses, doubling in power each time.
ice-spinner: Clears the terrain.
imprison: Foes cannot use any move that the user also knows.
incinerate: Destroys the target's berry or gem.
ingrain: The user takes root: it regains 1/16 of its max HP each turn but cannot leave.
instruct: The target repeats its last move at once.
ion-deluge plasma-fists: Normal moves become Electric for the rest of the turn.
ivy-cudgel: Water, Fire or Rock instead if Ogerpon wears its Wellspring, Hearthflame or Cornerstone Mask.
jaw-lock: Neither the user nor the target can leave while the other stays in battle.
judgment: Takes the type of the plate that the user holds.
jungle-healing lunar-blessing: The user and its allies regain 1/4 of their max HP and lose their status conditions.
kings-shield: Blocks attacks on the user this turn; attackers that make contact lose 1 stage of Attack. Unreliable if repeated.
knock-off: Knocks the target's item away, and is 50% stronger when it does.
laser-focus: The user's attack next turn is a critical hit.
lash-out: Twice as strong if the user's stats went down this turn.
last-resort: Works only once the user has used each of its other moves.
last-respects: Gains 50 power for each time that a party member has fainted.
leech-seed sappy-seed: Each turn, 1/8 of the target's max HP drains to the user. Grass types cannot be seeded.
lock-on mind-reader: The user's move next turn cannot miss the target.
lucky-chant: The user's side takes no critical hits for 5 turns.
lunar-dance: The user's replacement is fully healed and cured, and regains all its PP.
magic-coat: This turn, most status moves aimed at the user bounce back at their source.
magic-powder: The target becomes a pure Psychic type.
magic-room: Held items do nothing for 5 turns.
magnet-rise: The user floats above Ground moves for 5 turns.
magnetic-flux: Those on the user's side with Plus or Minus gain 1 stage of Defense and Special Defense.
magnitude: Power is 10, 30, 50, 70, 90, 110 or 150, with chances of 5, 10, 20, 30, 20, 10 and 5%.
mat-block: Shields the user's side from attacks this turn. Works only on the user's first turn in battle.
me-first: Uses the attack that the target is about to make, 50% stronger. Fails if the target has already acted.
meteor-beam: The user charges for a turn, gaining 1 stage of Special Attack, and fires on the next.
metronome: Performs a random move out of nearly all that exist.
mimic: Turns into the target's last move until the user leaves battle.
minimize: Crushing moves such as Stomp and Body Slam now always hit the user, for double damage.
miracle-eye: The target's raised evasion no longer counts, and Psychic moves hit it even if it is a Dark type.
mirror-coat: Pays back double the damage of the last special hit that the user took this turn.
mirror-move: Uses the target's last move against it.
mist: For 5 turns, foes cannot lower the stats of the user's side.
misty-explosion: 50% stronger for a user standing on Misty Terrain.
misty-terrain: For 5 turns, those on the ground are safe from status conditions and confusion, and take half damage from Dragon moves.
moonlight morning-sun synthesis: The user regains half its max HP: two thirds in harsh sunlight, a quarter in other weather.
mortal-spin rapid-spin: Frees the user from binding moves and Leech Seed, and clears its side's hazards.
mud-sport: Electric moves have a third of their power for 5 turns.
multi-attack: Takes the type of the memory that the user holds.
natural-gift: Uses up the user's berry, which decides the type and the power (80 to 100).
nature-power: Becomes a move that suits the terrain, or Tri Attack on plain ground.
natures-madness ruination super-fang: Halves the target's remaining HP.
nightmare: A sleeping target loses 1/4 of its max HP each turn until it wakes.
no-retreat: Works once, and the user can no longer flee or switch out.
obstruct: Blocks attacks on the user this turn; attackers that make contact lose 2 stages of Defense. Unreliable if repeated.
octolock: The target cannot leave, and loses 1 stage of Defense and Special Defense each turn.
order-up: A Curly, Droopy or Stretchy Tatsugiri in the user's mouth gives it 1 stage of Attack, Defense or Speed respectively.
pain-split: The user and the target pool their remaining HP and share it evenly.
parting-shot: Lowers the target's Attack and Special Attack by 1 stage.
pay-day: Scatters coins worth 5 times the user's level.
payback: Twice as strong if the target has already acted this turn.
perish-song: All who hear it, the user too, faint after 3 more turns unless they switch out.
phantom-force shadow-force: The user vanishes for a turn and strikes on the next.
photon-geyser: Physical instead if the user's Attack is above its Special Attack.
pika-papow return veevee-volley: Stronger the more the user likes its trainer, up to 102 power.
pollen-puff: Aimed at an ally, it restores half that ally's max HP instead.
poltergeist: Fails unless the target holds an item.
population-bomb: Each hit rolls its own accuracy, and a miss ends the move.
powder: If the target uses a Fire move this turn, the move fails and it loses 1/4 of its max HP.
power-split: The user and the target average their Attack, and their Special Attack.
power-swap: The user and the target trade their stages of Attack and Special Attack.
power-trick: The user's Attack and Defense trade places.
power-trip stored-power: Gains 20 power for each raised stat stage that the user has.
present: Has 40, 80 or 120 power, with chances of 40, 30 and 10%; otherwise the target regains 1/4 of its max HP.
psyblade: 50% stronger on Electric Terrain.
psych-up: The user copies the target's stat stages.
psychic-noise: The target cannot regain HP for 2 turns.
psychic-terrain: For 5 turns, those on the ground are safe from foes' priority moves and their Psychic moves are 30% stronger.
psycho-shift: Moves the user's status condition onto the target.
psywave: Does random damage, from half to 1.5 times the user's level.
punishment: Power is 60, plus 20 for each raised stat stage that the target has, up to 200.
purify: Cures the target's status condition; if it had one, the user regains half its max HP.
pursuit: Catches a target that is switching out, with twice the power.
quash: The target acts last this turn.
quick-guard: Shields the user's side from priority moves this turn.
rage: Until its next move, the user gains 1 stage of Attack whenever it is hit.
rage-fist: Gains 50 power for each hit that the user has taken, up to 350.
raging-bull: First shatters the screens on the target's side. Fighting, Fire or Water for the Paldean breeds of Tauros.
rain-dance: For 5 turns, rain makes Water moves 50% stronger and Fire moves half as strong.
recycle: The user gets back the item that it last used up.
reflect-type: The user takes on the target's types.
refresh: Cures the user's burn, poison or paralysis.
relic-song: Switches Meloetta between its Aria and Pirouette forms.
rest: The user is fully healed and cured, and sleeps for 2 turns.
retaliate: Twice as strong if a party member fainted last turn.
revelation-dance: Takes the user's first type.
revival-blessing: A fainted party member comes back with half its max HP.
rising-voltage: Twice as strong against a target standing on Electric Terrain.
role-play: The user takes on the target's ability.
roost: The user is not a Flying type for the rest of the turn.
rototiller: Every Grass type on the ground gains 1 stage of Attack and Special Attack.
round: Others using it this turn follow at once, with twice the power.
safeguard: For 5 turns, others cannot give the user's side status conditions or confusion.
salt-cure: The target then loses 1/8 of its max HP each turn, or 1/4 if it is a Steel or Water type.
sandstorm: For 5 turns, sand takes 1/16 of max HP each turn from all but Rock, Ground and Steel types, and Rock types have 50% more Special Defense.
secret-power: The surroundings may swap its paralysis for another effect.
shed-tail: The user pays half its max HP to leave its replacement a decoy with a quarter of it.
sheer-cold: Ice types are immune, and accuracy is 20% unless the user is one.
shell-side-arm: Physical, and making contact, if that would do more damage.
shell-trap: Goes off only if a physical move hits the user first this turn.
shore-up: The user regains half its max HP, or two thirds in a sandstorm.
silk-trap: Blocks attacks on the user this turn; attackers that make contact lose 1 stage of Speed. Unreliable if repeated.
simple-beam: The target's ability becomes Simple.
sketch: Turns for good into the target's last move.
skill-swap: The user and the target trade abilities.
skull-bash: The user braces for a turn, gaining 1 stage of Defense, and strikes on the next.
sky-drop: Carries a target under 200 kg aloft for a turn, unable to act, then drops it. Flying types take no damage.
sky-uppercut: Reaches a target that is using Fly or Bounce.
sleep-talk: While asleep, the user performs another of its moves at random.
smack-down: Brings an airborne target to the ground, where Ground moves can hit it.
smelling-salts: Twice as strong against a paralysed target, but cures it.
snatch: Steals the next healing or boosting move that another uses this turn.
snipe-shot: Cannot be drawn to another target.
snore: Usable only while asleep.
snowscape: For 5 turns, snow gives Ice types 50% more Defense.
soak: The target becomes a pure Water type.
solar-beam solar-blade: Takes a turn to charge, except in harsh sunlight. Half as strong in rain, sand or snow.
sparkling-aria: Cures the target's burn.
spectral-thief: First steals the target's raised stat stages.
speed-swap: The user and the target trade their Speed.
spikes: Foes that enter on the ground lose 1/8, 1/6 or 1/4 of their max HP, for 1, 2 or 3 layers.
spiky-shield: Blocks moves aimed at the user this turn; attackers that make contact lose 1/8 of their max HP. Unreliable if repeated.
spit-up: Spends the user's Stockpile charges, for 100 power each.
spite: The target's last move loses 4 PP.
spotlight: Draws its opponents' single-target moves to the target this turn.
stealth-rock: Foes that enter lose 1/8 of their max HP, multiplied by how effective Rock is against them.
steel-roller: Clears the terrain, and fails if there is none.
sticky-web: Foes that enter on the ground lose 1 stage of Speed.
stockpile: Stores one of up to 3 charges for Spit Up or Swallow. Each gives 1 stage of Defense and Special Defense until spent.
stomping-tantrum temper-flare: Twice as strong if the user's last move failed.
stone-axe: Leaves Stealth Rock on the foes' side.
strength-sap: The user regains HP equal to the target's Attack, which then drops 1 stage.
struggle: A desperate blow for want of any other. The target's types do not count, and the user loses 1/4 of its max HP.
stuff-cheeks: The user eats its berry and gains 2 stages of Defense. Fails without one.
substitute: The user moves 1/4 of its max HP into a decoy that takes hits for it.
sucker-punch thunderclap: Fails unless the target is about to attack.
sunny-day: For 5 turns, harsh sunlight makes Fire moves 50% stronger and Water moves half as strong.
surf whirlpool: Reaches a target that is using Dive, for double damage.
swallow: Spends 1, 2 or 3 Stockpile charges to regain a quarter, half or all of the user's max HP.
switcheroo trick: The user and the target trade held items.
synchronoise: Hurts only those that share a type with the user.
syrup-bomb: The target loses 1 stage of Speed on each of 3 turns.
tailwind: Doubles the Speed of the user's side for 4 turns.
take-heart: Cures the user's status condition and raises its Special Attack and Special Defense by 1 stage.
tar-shot: Fire moves become twice as effective against the target.
taunt: The target cannot use status moves for 3 turns.
teatime: Everyone in battle eats the berry that they hold.
techno-blast: Takes the type of the drive that the user holds.
telekinesis: The target floats for 3 turns: Ground moves miss it, but nearly all others hit.
teleport: Ends a battle in the wild.
tera-blast: A Terastallised user gives it its Tera type, and makes it physical if its Attack is above its Special Attack.
tera-starstorm: In its Stellar form, Terapagos makes it Stellar and hits every foe.
terrain-pulse: For a user standing on a terrain, it takes that terrain's type and is twice as strong.
thousand-arrows: Hits even an airborne target, and brings it to the ground.
throat-chop: The target cannot use sound moves for 2 turns.
thunder-wave: Ground types are immune.
tidy-up: Clears all hazards and substitutes, and raises the user's Attack and Speed by 1 stage.
topsy-turvy: Turns the target's raised stat stages into lowered ones, and the reverse.
torment: The target can no longer use the same move twice in a row.
toxic: Never misses when a Poison type uses it.
toxic-spikes: Foes that enter on the ground are poisoned, badly with 2 layers. A Poison type clears them by entering.
transform: The user becomes a copy of the target in all but HP, with 5 PP for each move.
tri-attack: 20% chance to burn, freeze or paralyse the target, at random.
trick-or-treat: The target gains the Ghost type on top of its own.
trick-room: For 5 turns, the slower act before the faster.
triple-axel: The hits have 20, 40 and 60 power, and a miss ends the move.
triple-kick: The hits have 10, 20 and 30 power, and a miss ends the move.
trump-card: Power is 40, or 50, 60, 80 or 200 when it leaves 3, 2, 1 or 0 PP.
upper-hand: Fails unless the target is about to use a priority attack.
uproar: Repeats for 3 turns, during which nobody can sleep.
venom-drench: A poisoned target loses 1 stage of Attack, Special Attack and Speed.
wake-up-slap: Twice as strong against a sleeping target, but wakes it.
water-shuriken: Greninja's Ash form always throws 3, with 20 power each.
water-sport: Fire moves have a third of their power for 5 turns.
weather-ball: Twice as strong in weather, and Fire in sun, Water in rain, Rock in sand or Ice in snow.
wide-guard: Shields the user's side this turn from moves that hit several targets.
wish: At the end of next turn, whoever stands in the user's place regains half the user's max HP.
wonder-room: For 5 turns, everyone's Defense and Special Defense trade places.
worry-seed: The target's ability becomes Insomnia.
yawn: The target falls asleep at the end of next turn.
`);
