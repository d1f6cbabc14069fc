import { parseTable } from "./table.mjs";

export const ABILITY_TEXTS = parseTable(`
adaptability: Moves of its own types do 2 times their damage instead of 1.5.
aerilate: Its Normal moves turn Flying and are 20% stronger.
aftermath: Whoever knocks it out by contact loses 1/4 of their max HP.
air-lock cloud-nine: Weather does nothing while it is in battle.
analytic: Its moves are 30% stronger when it acts last in the turn.
anger-point: Taking a critical hit sets its Attack to +6 stages.
anger-shell: When a hit takes it to half HP, it gains 1 stage of Attack, Special Attack and Speed and loses 1 of both defences.
anticipation: On entering, it senses whether a foe has a super-effective or one-hit knockout move.
arena-trap: Foes on the ground cannot flee or switch out.
armor-tail dazzling queenly-majesty: Foes' priority moves fail against its side.
aroma-veil: Its side is safe from Attract, Disable, Encore, Heal Block, Taunt and Torment.
as-one-glastrier: Foes cannot eat berries, and each knockout gives it 1 stage of Attack.
as-one-spectrier: Foes cannot eat berries, and each knockout gives it 1 stage of Special Attack.
aura-break: Dark Aura and Fairy Aura weaken their moves by 25% instead of strengthening them.
bad-dreams: Sleeping foes lose 1/8 of their max HP each turn.
ball-fetch: If empty-handed, it fetches the first Poké Ball that fails to catch.
battery: Its allies' special moves are 30% stronger.
battle-armor shell-armor: It never takes a critical hit.
battle-bond: Its first knockout in a battle gives it 1 stage of Attack, Special Attack and Speed.
beads-of-ruin: Everyone else has 25% less Special Defense.
beast-boost: Each knockout raises its best stat by 1 stage.
berserk: When a hit takes it to half HP, it gains 1 stage of Special Attack.
big-pecks: Others cannot lower its Defense.
blaze: At a third of its HP or less, its Fire moves are 50% stronger.
bulletproof: Bullet moves, such as balls and bombs, do nothing to it.
cheek-pouch: Eating any berry also restores a third of its max HP.
chilling-neigh moxie: Each knockout gives it 1 stage of Attack.
chlorophyll: Twice as fast in harsh sunlight.
clear-body full-metal-body white-smoke: Others cannot lower its stats.
color-change: It takes on the type of each attack that hits it.
comatose: It counts as asleep yet acts freely, and can get no other status condition.
commander: It hides in an allied Dondozo's mouth, safe but idle, and gives it 2 stages in every stat.
competitive: When a foe lowers one of its stats, it gains 2 stages of Special Attack.
compound-eyes: Its moves are 1.3 times as accurate.
contrary: What would raise its stat stages lowers them, and the reverse.
corrosion: It can poison even Steel and Poison types.
costar: On entering, it copies an ally's stat stages.
cotton-down: When it is hit, everyone else loses 1 stage of Speed.
cud-chew: A berry that it eats works again at the end of the next turn.
curious-medicine: On entering, it returns its allies' stat stages to 0.
cursed-body: An attack that hits it has a 30% chance to be disabled for 4 turns.
cute-charm: An attacker of the opposite gender that makes contact has a 30% chance to fall in love.
damp: Nobody can explode while it is in battle, by move or by Aftermath.
dancer: It copies at once any dance move that another uses.
dark-aura: Everyone's Dark moves are a third stronger.
dauntless-shield: It gains 1 stage of Defense when it first enters a battle.
defeatist: At half HP or less, its Attack and Special Attack are halved.
defiant: When a foe lowers one of its stats, it gains 2 stages of Attack.
delta-stream: While it is in battle, strong winds replace the weather and cancel the Flying type's weaknesses.
desolate-land: While it is in battle, the sun blazes: Fire moves are 50% stronger and Water attacks fail.
disguise: The first hit only breaks its costume, which costs it 1/8 of its max HP.
download: On entering, it gains 1 stage of Attack if the foes' Defense is below their Special Defense, or else of Special Attack.
dragonize: Its Normal moves turn Dragon and are 20% stronger.
dragons-maw: Its Dragon moves are 50% stronger.
drizzle: On entering, it brings rain for 5 turns.
drought: On entering, it brings harsh sunlight for 5 turns.
dry-skin: Water moves heal it by 1/4 of its max HP and Fire does 25% more. Each turn, rain restores 1/8 and sun takes 1/8.
early-bird: It sleeps half as long.
earth-eater: Ground moves heal it by 1/4 of its max HP instead of hurting it.
eelevate: It floats above Ground moves, and each knockout raises its best stat by 1 stage.
effect-spore: An attacker that makes contact has a 30% chance to be poisoned, paralysed or put to sleep.
electric-surge: On entering, it lays Electric Terrain for 5 turns.
electromorphosis: After it is hit, its next Electric move is twice as strong.
emergency-exit wimp-out: It leaves the battle on dropping to half HP.
fairy-aura: Everyone's Fairy moves are a third stronger.
filter prism-armor solid-rock: Super-effective hits do 25% less to it.
fire-mane: Its Fire moves are 50% stronger.
flame-body: An attacker that makes contact has a 30% chance to be burned.
flare-boost: While it is burned, its special moves are 50% stronger.
flash-fire: Fire moves do not hurt it, and the first makes its own 50% stronger.
flower-gift: In harsh sunlight, its side has 50% more Attack and Special Defense.
flower-veil: Others cannot lower the stats of Grass types on its side, or give them status conditions.
fluffy: Contact moves do half damage to it, and Fire moves double.
forecast: It becomes Fire in sun, Water in rain and Ice in snow.
forewarn: On entering, it learns the foes' most powerful move.
friend-guard: Attacks do 25% less to its allies.
frisk: On entering, it sees what the foes hold.
fur-coat: Its Defense counts double.
gale-wings: At full HP, its Flying moves have +1 priority.
galvanize: Its Normal moves turn Electric and are 20% stronger.
gluttony: It eats at half HP the berries that others save for a quarter.
good-as-gold: Others' status moves do nothing to it.
gooey tangling-hair: An attacker that makes contact loses 1 stage of Speed.
gorilla-tactics: It has 50% more Attack, but must keep to the first move that it picks.
grass-pelt: It has 50% more Defense on Grassy Terrain.
grassy-surge: On entering, it lays Grassy Terrain for 5 turns.
grim-neigh: Each knockout gives it 1 stage of Special Attack.
guard-dog: It cannot be driven out, and Intimidate gives it 1 stage of Attack instead.
gulp-missile: After Surf or Dive, it spits its catch at the next attacker, who loses 1/4 of max HP and either loses 1 stage of Defense or is paralysed.
guts: With a status condition it has 50% more Attack, and a burn does not weaken it.
hadron-engine: On entering, it lays Electric Terrain for 5 turns, on which it has a third more Special Attack.
harvest: Each turn, its eaten berry has a 50% chance to grow back, or 100% in harsh sunlight.
healer: Each turn, it has a 30% chance to cure an adjacent ally's status condition.
heatproof: Fire moves and burns do half damage to it.
heavy-metal: It weighs double.
honey-gather: It may find honey after a battle.
hospitality: On entering, it restores 1/4 of an ally's max HP.
huge-power pure-power: Its Attack counts double.
hunger-switch: It flips between its Full Belly and Hangry forms after each turn.
hustle: It has 50% more Attack, but its physical moves are 0.8 times as accurate.
hydration: Rain cures its status condition at the end of each turn.
hyper-cutter: Others cannot lower its Attack.
ice-body: In snow or hail, it regains 1/16 of its max HP each turn.
ice-face: The first physical hit only breaks its ice, which forms again when snow starts.
ice-scales: Special moves do half damage to it.
illuminate keen-eye: Others cannot lower its accuracy, and it ignores its target's evasion.
illusion: It looks like the last member of its party until an attack hurts it.
immunity: It cannot be poisoned.
imposter: On entering, it transforms into the foe that it faces.
infiltrator: Its moves pass through substitutes, screens, Mist and Safeguard.
innards-out: Whoever knocks it out with a move loses as much HP as it had left.
inner-focus: It never flinches, and ignores Intimidate.
insomnia vital-spirit: It cannot fall asleep.
intimidate: On entering, it lowers adjacent foes' Attack by 1 stage.
intrepid-sword: It gains 1 stage of Attack when it first enters a battle.
iron-barbs rough-skin: An attacker that makes contact loses 1/8 of its max HP.
iron-fist: Its punch moves are 20% stronger.
justified: A Dark hit gives it 1 stage of Attack.
klutz: The item that it holds does nothing.
leaf-guard: It gets no status conditions in harsh sunlight.
levitate: It floats above Ground moves, terrains and hazards on the ground.
libero protean: Once each time it enters, it takes on the type of the move that it is about to use.
light-metal: It weighs half.
lightning-rod: It draws Electric moves to itself, and gains 1 stage of Special Attack instead of being hurt.
limber: It cannot be paralysed.
lingering-aroma mummy: An attacker that makes contact has its ability replaced by this one.
liquid-ooze: Whoever drains its HP loses that much instead of gaining it.
liquid-voice: Its sound moves turn Water.
long-reach: Its moves never make contact.
magic-bounce: Most status moves aimed at it bounce back at their source.
magic-guard: Only attacks hurt it: not weather, poison, burns, hazards or recoil.
magician: If empty-handed, it steals the item of a target that it hits.
magma-armor: It cannot be frozen.
magnet-pull: Steel foes cannot flee or switch out.
marvel-scale: With a status condition, it has 50% more Defense.
mega-launcher: Its pulse moves are 50% stronger.
mega-sol: Its moves always work as they do in harsh sunlight.
merciless: Its hits on poisoned targets are always critical.
mimicry: It takes on the type of the terrain: Electric, Grass, Fairy or Psychic.
minds-eye: Its Normal and Fighting moves hit Ghosts, it ignores evasion, and others cannot lower its accuracy.
minus plus: It has 50% more Special Attack beside an ally with Plus or Minus.
mirror-armor: Attempts to lower its stats rebound on their source.
misty-surge: On entering, it lays Misty Terrain for 5 turns.
mold-breaker teravolt turboblaze: Its targets' abilities do not protect them from its moves.
moody: Each turn, one random stat goes up 2 stages and another down 1.
motor-drive: Electric moves give it 1 stage of Speed instead of hurting it.
multiscale shadow-shield: At full HP, it takes half damage from attacks.
multitype: It has the type of the plate that it holds.
mycelium-might: Its status moves go last within their priority, but ignore the target's ability.
natural-cure: Switching out cures its status condition.
neuroforce: Its super-effective hits do 25% more.
neutralizing-gas: Other abilities do nothing while it is in battle.
no-guard: Its moves never miss, nor do those aimed at it.
normalize: All its moves turn Normal and are 20% stronger.
oblivious: It ignores Attract, Captivate, Taunt and Intimidate.
opportunist: Whenever a foe gains stat stages, it gains the same.
orichalcum-pulse: On entering, it brings harsh sunlight for 5 turns, in which it has a third more Attack.
overcoat: Sand, hail and powder moves do nothing to it.
overgrow: At a third of its HP or less, its Grass moves are 50% stronger.
own-tempo: It cannot be confused, and ignores Intimidate.
parental-bond: Its single-target attacks hit a second time, for a quarter of the damage.
pastel-veil: Its side cannot be poisoned, and its entry cures poisoned allies.
perish-body: After a contact hit on it, both it and the attacker faint in 3 turns unless they switch out.
pickpocket: If empty-handed, it steals the item of an attacker that makes contact.
pickup: If empty-handed, it picks up an item that another used this turn. It may also find items after battle.
piercing-drill: Its contact moves pierce Protect and its kin, for a quarter of the damage.
pixilate: Its Normal moves turn Fairy and are 20% stronger.
poison-heal: Poison heals it by 1/8 of its max HP each turn instead of hurting it.
poison-point: An attacker that makes contact has a 30% chance to be poisoned.
poison-puppeteer: Whoever it poisons is also confused.
poison-touch: Its contact moves have a 30% chance to poison.
power-construct: Ending a turn at half HP or less, it takes its Complete form.
power-of-alchemy receiver: It inherits the ability of an ally that faints.
power-spot: Its allies' moves are 30% stronger.
prankster: Its status moves have +1 priority, but fail against Dark foes.
pressure: Foes' moves aimed at it cost 1 more PP.
primordial-sea: While it is in battle, rain pours: Water moves are 50% stronger and Fire attacks fail.
propeller-tail stalwart: Its moves cannot be drawn to another target.
protosynthesis: In harsh sunlight or with Booster Energy, its best stat is 30% higher, or 50% if that is Speed.
psychic-surge: On entering, it lays Psychic Terrain for 5 turns.
punk-rock: Its sound moves are 30% stronger, and those of others do half damage to it.
purifying-salt: It gets no status conditions, and Ghost moves do half damage to it.
quark-drive: On Electric Terrain or with Booster Energy, its best stat is 30% higher, or 50% if that is Speed.
quick-draw: Its attacks have a 30% chance to go first within their priority.
quick-feet: With a status condition it has 50% more Speed, and paralysis does not slow it.
rain-dish: In rain, it regains 1/16 of its max HP each turn.
rattled: Intimidate and Bug, Dark or Ghost hits give it 1 stage of Speed.
reckless: Its moves that risk recoil or a crash are 20% stronger.
refrigerate: Its Normal moves turn Ice and are 20% stronger.
regenerator: Switching out restores a third of its max HP.
ripen: Berries do twice as much for it.
rivalry: Its moves are 25% stronger against its own gender and 25% weaker against the opposite one.
rks-system: It has the type of the memory that it holds.
rock-head: Its moves cause it no recoil.
rocky-payload: Its Rock moves are 50% stronger.
run-away: It can always flee a battle in the wild.
sand-force: A sandstorm does not hurt it, and makes its Rock, Ground and Steel moves 30% stronger.
sand-rush: A sandstorm does not hurt it, and doubles its Speed.
sand-spit: When it is hit, it raises a sandstorm for 5 turns.
sand-stream: On entering, it raises a sandstorm for 5 turns.
sand-veil: A sandstorm does not hurt it, and makes moves aimed at it 0.8 times as accurate.
sap-sipper: Grass moves give it 1 stage of Attack instead of affecting it.
schooling: From level 20, it takes its School form while above a quarter of its HP.
scrappy: Its Normal and Fighting moves hit Ghosts, and it ignores Intimidate.
screen-cleaner: On entering, it clears Reflect, Light Screen and Aurora Veil from both sides.
seed-sower: When it is hit, it lays Grassy Terrain for 5 turns.
serene-grace: Its moves' added effects are twice as likely.
shadow-tag: Foes without this ability cannot flee or switch out.
sharpness: Its slicing moves are 50% stronger.
shed-skin: Each turn, it has a 33% chance to lose its status condition.
sheer-force: Its moves trade their added effects for 30% more power.
shield-dust: The added effects of attacks do nothing to it.
shields-down: Above half HP it keeps its Meteor form and gets no status conditions; otherwise its Core is bare.
simple: Its stat stages rise and fall twice as far.
skill-link: Its multi-hit moves always strike as many times as they can.
slow-start: Its Attack and Speed are halved for 5 turns after it enters.
slush-rush: Twice as fast in snow or hail.
sniper: Its critical hits do 50% more than usual.
snow-cloak: In snow or hail, moves aimed at it are 0.8 times as accurate.
snow-warning: On entering, it brings snow for 5 turns.
solar-power: In harsh sunlight it has 50% more Special Attack, but loses 1/8 of its max HP each turn.
soul-heart: It gains 1 stage of Special Attack whenever anyone faints.
soundproof: Others' sound moves do nothing to it.
speed-boost: It gains 1 stage of Speed after each turn.
spicy-spray: Whoever hurts it with an attack is burned.
stakeout: It does double damage to a target that entered this turn.
stall: It goes last within its move's priority.
stamina: Each hit that it takes gives it 1 stage of Defense.
stance-change: It takes its Blade form to attack, and its Shield form to use King's Shield.
static: An attacker that makes contact has a 30% chance to be paralysed.
steadfast: Flinching gives it 1 stage of Speed.
steam-engine: A Fire or Water hit gives it 6 stages of Speed.
steelworker: Its Steel moves are 50% stronger.
steely-spirit: Its side's Steel moves are 50% stronger.
stench: Its attacks have a 10% chance to make the target flinch.
sticky-hold: Others cannot take its item.
storm-drain: It draws Water moves to itself, and gains 1 stage of Special Attack instead of being hurt.
strong-jaw: Its bite moves are 50% stronger.
sturdy: At full HP it survives any hit with 1 HP, and one-hit knockout moves always fail on it.
suction-cups: It cannot be driven out of battle.
super-luck: Its critical-hit rate is 1 stage higher.
supersweet-syrup: When it first enters a battle, foes lose 1 stage of evasion.
supreme-overlord: Its moves are 10% stronger for each party member that fainted before it entered, up to 50%.
surge-surfer: Twice as fast on Electric Terrain.
swarm: At a third of its HP or less, its Bug moves are 50% stronger.
sweet-veil: Its side cannot fall asleep.
swift-swim: Twice as fast in rain.
sword-of-ruin: Everyone else has 25% less Defense.
symbiosis: It passes its item to an ally that has used up its own.
synchronize: Whoever burns, poisons or paralyses it suffers the same.
tablets-of-ruin: Everyone else has 25% less Attack.
tangled-feet: While it is confused, moves aimed at it are half as accurate.
technician: Its moves of 60 power or less are 50% stronger.
telepathy: Its allies' attacks never hurt it.
tera-shell: At full HP, every attack that can hurt it counts as not very effective.
tera-shift: On entering, it takes its Terastal form.
teraform-zero: On taking its Stellar form, it clears the weather and the terrain.
thermal-exchange: It cannot be burned, and a Fire hit gives it 1 stage of Attack.
thick-fat: Fire and Ice moves do half damage to it.
tinted-lens: Its not very effective hits do double damage.
torrent: At a third of its HP or less, its Water moves are 50% stronger.
tough-claws: Its contact moves are 30% stronger.
toxic-boost: While it is poisoned, its physical moves are 50% stronger.
toxic-chain: Its hits have a 30% chance to poison badly.
toxic-debris: A physical hit on it scatters Toxic Spikes on the foes' side.
trace: On entering, it copies a random foe's ability.
transistor: Its Electric moves are 30% stronger.
triage: Its healing and draining moves have +3 priority.
truant: It acts only every other turn.
unaware: It ignores the other's stat stages when it attacks or is attacked.
unburden: Twice as fast once it has lost or used up its item.
unnerve: Foes cannot eat berries.
unseen-fist: Its contact moves go through Protect and its kin.
vessel-of-ruin: Everyone else has 25% less Special Attack.
victory-star: Its side's moves are 1.1 times as accurate.
volt-absorb: Electric moves heal it by 1/4 of its max HP instead of hurting it.
wandering-spirit: It trades abilities with an attacker that makes contact.
water-absorb: Water moves heal it by 1/4 of its max HP instead of hurting it.
water-bubble: Its Water moves are twice as strong, Fire moves do half damage to it, and it cannot be burned.
water-compaction: A Water hit gives it 2 stages of Defense.
water-veil: It cannot be burned.
weak-armor: A physical hit costs it 1 stage of Defense and gives it 2 of Speed.
well-baked-body: Fire moves give it 2 stages of Defense instead of hurting it.
wind-power: After a wind move hits it or Tailwind starts on its side, its next Electric move is twice as strong.
wind-rider: Wind moves do not hurt it; they and its side's Tailwind give it 1 stage of Attack.
wonder-guard: Attacks hurt it only if they are super effective.
wonder-skin: Status moves that roll accuracy against it do so at 50%.
zen-mode: Ending a turn at half HP or less, it takes its Zen form.
zero-to-hero: Once it has switched out, it returns in its Hero form.
`);
