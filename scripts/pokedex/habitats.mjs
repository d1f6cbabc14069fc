// Where the Pokémon live. An evolution lives where its first stage does, unless it is listed itself.

/**
 * @typedef {object} Habitat
 * @property {string} name
 * @property {string} description
 * @property {string} [draws] Types and egg groups that place a family which no terrain lists.
 * @property {string} common The terrain's typical residents.
 * @property {string} others
 */

/** @type {Habitat[]} */
export const HABITATS = [
  {
    name: "Cave",
    description: "Dark tunnels, old mines and underground pools.",
    common: "zubat geodude diglett onix roggenrola woobat aron",
    others: `paras sandshrew machop cubone whismur makuhita nosepass sableye mawile dunsparce wynaut shuckle larvitar
      lunatone solrock chingling bronzor gible drilbur ferroseed joltik tynamo axew druddigon durant deino carbink
      noibat rolycoly glimmet nacli geodude-alola diglett-alola stunfisk-galar beldum teddiursa klink`,
  },
  {
    name: "Desert",
    description: "Dunes, dry canyons and sun-baked scrub.",
    common: "sandshrew trapinch cacnea sandile hippopotas silicobra",
    others: `ekans diglett cubone onix gligar phanpy numel baltoy skorupi gible darumaka maractus dwebble scraggy
      sigilyph yamask vullaby larvesta helioptile bramblin rellor flittle orthworm capsakid klawf stonjourner cufant`,
  },
  {
    name: "Forest",
    description: "Deep woods, tangled undergrowth and sunlit glades.",
    draws: "Bug Grass",
    common: "caterpie weedle oddish hoothoot wurmple seedot shroomish sewaddle skwovet",
    others: `pidgey pichu mankey aipom murkrow teddiursa stantler bonsly slakoth taillow ralts kecleon buneary
      pachirisu chatot munchlax pansage pansear panpour munna zorua emolga deerling pancham spritzee pikipek stufful
      comfey oranguru passimian komala nickit hatenna impidimp ponyta-galar shroodle togepi fennekin farfetchd-galar
      voltorb-hisui spinarak paras joltik ferroseed nincada foongus ursaluna-bloodmoon indeedee-male indeedee-female
      natu zangoose seviper tangela phantump chimchar leafeon poochyena`,
  },
  {
    name: "Grassland",
    description: "Open plains, flowering meadows and farmland.",
    draws: "Normal Field Fairy Flying Electric",
    common: "pidgey rattata sentret zigzagoon mareep hoppip starly patrat wooloo lechonk",
    others: `ekans nidoran-f nidoran-m growlithe vulpix ponyta abra drowzee oddish bellsprout scyther sunkern ledyba
      phanpy ralts gulpin budew kricketot combee cherubi cottonee petilil skiddo scatterbug cutiefly gossifleur smoliv
      nymble eevee lillipup yamper fletchling pichu igglybuff happiny rhyhorn bidoof zangoose seviper deerling natu
      cufant sprigatito chikorita volbeat illumise flittle torchic tauros-paldea-combat-breed
      tauros-paldea-blaze-breed tauros-paldea-aqua-breed floette-eternal poochyena litleo mudbray`,
  },
  {
    name: "Lake",
    description: "Lakes, rivers and their reedy banks.",
    draws: "Water",
    common: "magikarp psyduck poliwag goldeen lotad bidoof buizel",
    others: `slowpoke dratini azurill wooper surskit barboach corphish feebas tympole ducklett chewtle arrokuda dewpider
      yanma farfetchd volbeat illumise dondozo tatsugiri-curly veluza flamigo tadbulb dreepy tynamo totodile mudkip
      cramorant tauros-paldea-aqua-breed vaporeon squirtle panpour`,
  },
  {
    name: "Mountain",
    description: "Crags, scree and windswept passes.",
    draws: "Rock Fighting Dragon Ground",
    common: "geodude machop spearow rockruff meditite rookidee swablu",
    others: `mankey onix rhyhorn cleffa aerodactyl gligar skarmory larvitar teddiursa bonsly shuckle makuhita nosepass
      aron spoink spinda absol bagon chingling rufflet vullaby axew skiddo noibat drampa klawf bombirdier nacli
      tinkatink growlithe-hisui sneasel-hisui elekid geodude-alola houndour duraludon castform drifloon charmander
      togedemaru tyrogue`,
  },
  {
    name: "Ruins",
    description: "Crumbling temples, tombs and haunted halls.",
    draws: "Ghost Psychic",
    common: "gastly unown duskull bronzor baltoy yamask golett litwick",
    others: `zubat cubone natu murkrow sableye lunatone solrock sigilyph pawniard tinkatink falinks stonjourner klefki
      aerodactyl omanyte kabuto cranidos shieldon archen tyrunt dracozolt phantump dreepy drifloon charcadet
      marowak-alola zorua-hisui houndour abra chingling honedge yamask-galar`,
  },
  {
    name: "Sea",
    description: "Beaches, reefs and the open ocean.",
    common: "tentacool magikarp wingull krabby shellder horsea staryu wailmer finizen",
    others: `slowpoke slowpoke-galar seel lapras omanyte kabuto chinchou qwilfish qwilfish-hisui corsola corsola-galar
      remoraid mantyke carvanha lileep anorith spheal clamperl relicanth luvdisc shellos finneon tirtouga frillish-male
      alomomola inkay binacle skrelp clauncher popplio crabrawler wishiwashi-solo mareanie wimpod sandygast pyukumuku
      bruxish dhelmise cramorant arrokuda clobbopus pincurchin dracovish arctovish wiglett wattrel veluza piplup
      squirtle dwebble exeggutor-alola raichu-alola`,
  },
  {
    name: "Snow",
    description: "Snowfields, glaciers and frozen shores.",
    draws: "Ice",
    common: "swinub snorunt snover sneasel cubchoo bergmite snom",
    others: "seel spheal lapras piplup absol zorua-hisui arctovish crabominable glaceon mr-mime-galar",
  },
  {
    name: "Swamp",
    description: "Bogs, mangroves and poisonous mires.",
    draws: "Poison",
    common: "wooper wooper-paldea croagunk tympole lotad barboach gulpin",
    others: `ekans poliwag bellsprout grimer koffing tangela yanma totodile mudkip surskit carvanha shellos skorupi
      carnivine stunfisk stunfisk-galar karrablast shelmet foongus goomy dewpider chewtle tadbulb flamigo toedscool
      slowpoke-galar lickitung spinarak`,
  },
  {
    name: "Town",
    description: "Streets, gardens, workshops and back alleys.",
    draws: "Steel Dark",
    common: "rattata meowth pidove trubbish magnemite lillipup purrloin tandemaus",
    others: `pidgey rattata-alola meowth-alola meowth-galar growlithe grimer grimer-alola koffing voltorb abra drowzee
      machop eevee ditto porygon snubbull smeargle murkrow elekid igglybuff happiny mime-jr skitty shuppet plusle minun
      glameow stunky rotom rotom-heat rotom-wash rotom-frost rotom-fan rotom-mow audino timburr scraggy minccino gothita
      klink fletchling furfrou espurr spritzee swirlix dedenne klefki litten togedemaru mimikyu-disguised scorbunny
      yamper nickit toxel milcery sinistea morpeko-full-belly indeedee-male indeedee-female fidough maschiff varoom
      squawkabilly-green-plumage shroodle cyclizar tyrogue zigzagoon-galar`,
  },
  {
    name: "Volcano",
    description: "Lava fields, ash slopes and steaming vents.",
    draws: "Fire",
    common: "slugma numel magby salandit torkoal",
    others: `charmander vulpix growlithe growlithe-hisui ponyta geodude koffing rhyhorn houndour spoink spinda skarmory
      darumaka pansear larvesta rolycoly charcadet marowak-alola flareon torchic chimchar litten`,
  },
];
