### What a sheet says, on screen and in exports.

verbatim = { $text }

## Abilities

ability-str = Voima
ability-dex = Ketteryys
ability-con = Sitkeys
ability-int = Älykkyys
ability-wis = Viisaus
ability-cha = Karisma
short-str = Voi
short-dex = Ket
short-con = Sit
short-int = Äly
short-wis = Vii
short-cha = Kar

## Labels and headings

armor-class = Puolustus
hit-points = Osumapisteet
hit-dice = Osumanopat
speed = Nopeus
other-speeds = Muut nopeudet
initiative = Aloite
proficiency = Pätevyys
passive-perception = Passiivinen havainto
resources = Käyttökerrat
traits-heading = Piirteet
skills = Taidot
other-skills = Muut taidot
senses = Aistit
resistances = Sietokyvyt
immunities = Immuniteetit
racials = Rotupiirteet
feats = Erikoiskyvyt
features = Kyvyt
languages = Kielet
gear = Varusteet
person = Persoona
looks = Ulkonäkö
note = Huomautus
seed = Siemen
proficiencies-skill = Taidot
proficiencies-tool = Työkalut
proficiencies-armor = Haarniskat
proficiencies-weapon = Aseet

## Values

level-of = Taso { $level }
save-of = pel. { $bonus }
save-dc = { $ability } DC { $dc }
increase-of = { $ability } +{ $amount }
uses-short = { $uses } / lyhyt lepo
uses-long = { $uses } / pitkä lepo
uses-day = { $uses } / päivä
size-small = Pieni
size-medium = Keskikokoinen
size-large = Suuri
rank-none = Ei pätevyyttä
rank-half = Puolikas pätevyys
rank-proficient = Pätevä
rank-expert = Asiantuntija
rarity-common = Yleinen
rarity-rare = Harvinainen
rarity-legendary = Legendaarinen
fluency-1 = Muutama sana
fluency-2 = Tulee toimeen
fluency-3 = Syntyperäinen

## Units

feet = { $feet } ft
coins = { $coins } gp
measures-metric = { $age } v · { $height } cm · { $weight } kg
measures-imperial = { $age } v · { $feet } ft { $inches } in · { $weight } lb

## Terms of a number. Each follows its value: 12 = 10 ilman haarniskaa + 2 Ketteryys.

term-base = perusarvo
term-rolled = arvottu
term-random-bonus = satunnainen bonus
term-increase = ominaisuuskorotus
term-proficiency = pätevyys
term-expertise = asiantuntemus
term-unarmored = ilman haarniskaa
term-too-heavy = liian raskas haarniska
term-minimum = korotus alarajaan
term-one-a-level = jotta joka taso antaa ainakin 1
term-commoner = tavallinen kansalainen

## Spells

spells = Loitsut
spell-descriptions = Loitsujen kuvaukset
spell-level =
    { $level ->
        [0] Taikakonsti
       *[other] { $level }. piiri
    }
spell-concentration = Keskittyminen
spell-ritual = Rituaali
casting-numbers = pelastusheiton DC { $dc }, osuma { $attack }
slots-of =
    { $count ->
        [one] { $count } loitsupaikka
       *[other] { $count } loitsupaikkaa
    }
pact-slots-of =
    { $count ->
        [one] { $count } sopimuspaikka
       *[other] { $count } sopimuspaikkaa
    }
at-will = rajatta
mode-known = osattu
mode-book = loitsukirjassa
mode-prepared = valmisteltu
mode-always = aina valmisteltu
mode-innate = luontainen
mode-listed = luokan listalla

## The person

alignment-scales = Järjestys { $order }, moraali { $morality }
alignment-lawful-good = Lainkuuliainen hyvä
alignment-neutral-good = Neutraali hyvä
alignment-chaotic-good = Kaoottinen hyvä
alignment-lawful-neutral = Lainkuuliainen neutraali
alignment-neutral = Neutraali
alignment-chaotic-neutral = Kaoottinen neutraali
alignment-lawful-evil = Lainkuuliainen paha
alignment-neutral-evil = Neutraali paha
alignment-chaotic-evil = Kaoottinen paha
aspect-trait = Luonne
aspect-ideal = Ihanne
aspect-bond = Side
aspect-flaw = Heikkous
aspect-voice = Puhetapa
# The rest of this sentence is table text, which is English.
looks-skin = { $value } skin
looks-eyes = { $value } eyes
looks-hair = { $value } hair

## Notes on a draw that could not be made

note-exhausted = Taulukosta ”{ $kind }” loppui arvottava, joten hahmo sai pyydettyä vähemmän.
note-empty-table = Taulukossa ”{ $kind }” ei ollut arvottavaa, joten tilalla on yksinkertainen korvike.
note-choice-short = { $name }: vaihtoehdot loppuivat, joten osa valinnoista jäi tekemättä.
note-mother-tongue-missing = Äidinkieli ”{ $name }” puuttuu tai on pois käytöstä, joten tilalla on toinen yleinen kieli.
note-scores-too-low = Hahmoluokkia pyydettiin { $asked }, mutta niitä on vain { $count }, koska ominaisuudet eivät täytä useamman vaatimuksia.
note-too-few-classes = Hahmoluokkia pyydettiin { $asked }, mutta niitä on vain { $count }, koska taulukosta loppui arvottava.

## Warnings above a sheet

warning-locks-gave-way = { $part }: nämä säännöt ja asetukset eivät enää salli lukittua valintaa, joten se vaihtui.
warning-rules-changed = Taulukot ovat muuttuneet tämän hahmon luomisen jälkeen, joten muutkin kohdat ovat voineet vaihtua. Aiempi lomake on yhä historiassa.
warning-rules-differ = Koodi on tehty eri taulukoilla kuin sinun, joten hahmo voi olla erilainen. Saat saman hahmon tuomalla lähettäjän sääntöpaketin.
warning-generator-differs = Koodi on tehty sovelluksen toisella versiolla, joten hahmo voi olla erilainen.

## Pokémon

boss = Pomo
moves = Liikkeet
enemy-ability = Kyky
weak-to = Heikkoudet
resists = Kestää
move-power = teho { $power }
move-accuracy = tarkkuus { $accuracy } %
category-physical = Fyysinen
category-special = Erikois
category-status = Tila
stat-hp = HP
stat-attack = Hyökkäys
stat-defense = Puolustus
stat-special_attack = Erikoishyökkäys
stat-special_defense = Erikoispuolustus
stat-speed = Nopeus
stat-short-hp = HP
stat-short-attack = Hyö
stat-short-defense = Puo
stat-short-special_attack = EHy
stat-short-special_defense = EPu
stat-short-speed = Nop
term-lock = lukitus
note-lock-score = { $ability } on lukittu arvoon { $held }, vaikka säännöt antavat { $rolled }.
note-lock-keeps = { $part }: lukitus säilyttää sen, mitä säännöt eivät tälle hahmolle anna: { $names }.
note-lock-keeps-out = { $part }: lukitus jättää pois sen, minkä säännöt tälle hahmolle antavat: { $names }.
note-lock-classes = Lukitut ominaisuudet eivät täytä lukittujen hahmoluokkien vaatimuksia.
warning-pin-won = { $part }: kiinnitys pyytää muuta kuin lukittua, ja kiinnitys voittaa.
warning-not-in-history = Levylle ei voi kirjoittaa, joten tämä arvonta ei ole historiassa. Vie se, jos haluat säilyttää sen.
attacks = Hyökkäykset
disadvantage = haitta
action-per-action = { $count } per toiminto
action-bonus =
    { $count ->
        [one] bonustoiminto
       *[other] { $count } per bonustoiminto
    }
action-reaction =
    { $count ->
        [one] reaktio
       *[other] { $count } per reaktio
    }
action-spends = kuluttaa: { $name }
action-critical = kriittinen { $roll }–20
action-half = puolet pelastuessa
action-reach-or-range = { $reach } tai { $range }
action-two-handed = { $damage } kahdella kädellä
action-rider = lisäksi { $damage } ({ $source })
spell-slot-and-use = { $uses }, loitsupaikalla
spell-slot-or-use = { $uses } ilman loitsupaikkaa
spell-dc = DC { $dc }
spell-cast-at = loitsitaan: { $level }
spell-heals = parantaa { $amount }
looks-crest = { $value } crest
gear-rules = Varusteiden säännöt
left-out-lines =
    { $count ->
        [one] Yksi rivi ei mahtunut.
       *[other] { $count } riviä ei mahtunut.
    }
left-out-details = Vain luvut mahtuivat.
left-out-sheets =
    { $count ->
        [one] Yksi muu ei mahtunut.
       *[other] { $count } muuta ei mahtunut.
    }
file-of-many = { $names } ja { $count } muuta

## Monsters

size-tiny = Pikkuruinen
size-huge = Valtava
size-gargantuan = Jättimäinen
saving-throws = Pelastusheitot
vulnerabilities = Haavoittuvuudet
condition-immunities = Tilaimmuniteetit
challenge = Haastetaso
description = Kuvaus
legendary-uses = Käyttökertoja kierroksessa
cr-of = CR { $rating }
hover = leijuu
passive-perception-of = passiivinen havainto { $score }
deeds-traits = Piirteet
deeds-actions = Toiminnot
deeds-bonus_actions = Bonustoiminnot
deeds-reactions = Reaktiot
deeds-legendary_actions = Legendaariset toiminnot
term-stat-block = hirviön tiedoista
term-average = keskiarvo

## When a condition ends

until-0 = kunnes pelastusheitto onnistuu
until-1 = aiheuttajan seuraavan vuoron alkuun
until-2 = aiheuttajan seuraavan vuoron loppuun
until-3 = kohteen vuoron loppuun

## Scenes

difficulty-low = Helppo
difficulty-moderate = Kohtalainen
difficulty-high = Vaikea
difficulty-beyond = Ylivoimainen
rating-line = { $difficulty }: { $xp } / { $budget } XP
note-table-missing = Taulukko ”{ $name }” puuttuu tai on pois käytöstä, joten siitä ei arvottu.
note-table-empty = Taulukossa ”{ $name }” ei ole tähän sopivaa tulosta.
note-nothing-matches = Mikään ”{ $name }” ei täytä ehtoa ”{ $filter }”. Tarkista ehto sanan ”where” jäljestä.

## Kept creatures

held-item = Kantoesine
owner = Omistaja
supply-slot = { $level }. piirin loitsupaikat
supply-pact = { $level }. piirin sopimuspaikat

## Hand edits

figure-hit_points = { hit-points }
figure-armor_class = { armor-class }
figure-speed = { speed }
figure-coins = Rahat
term-hand = käsin muutettu
term-magic = taikuus
hand-number = { $name } { $value } (arvottu { $rolled })
hand-added = { $name } lisätty
hand-dropped = { $name } poistettu
hand-chosen = { $name } valittu
hand-level = Taso { $level }: { $name }
hand-in-use = { $name } käytössä
hand-put-away = { $name } pois käytöstä
hand-plus = { $name } +{ $bonus }
note-hand-past-cap = { $ability } on asetettu käsin yli ylärajan, joka on { $cap }.
note-hand-row-gone = Taulukoissa ei enää ole riviä ”{ $name }” ({ $kind }), joten sitä koskeva muutos ei vaikuta.
note-hand-breaks = { $name } on lisätty käsin sääntöjen vastaisesti. { $cause }
objection-no-caster = Mikään hahmon luokista ei loitsi.
objection-off-list = Se ei ole luokan { $class } loitsulistalla.
objection-no-slot = Hahmolla ei ole niin korkean piirin loitsupaikkaa.
objection-untrained = Hahmolla ei ole siihen pätevyyttä.
objection-attunement =
    { $max ->
        [0] Asetukset eivät salli esineisiin virittäytymistä.
        [one] Hahmo on jo virittäytynyt yhteen esineeseen.
       *[other] Hahmo on jo virittäytynyt { $max } esineeseen.
    }
objection-requires = Vaatimus: { $condition }.
effects-intro = Säännöt ovat muuttuneet hahmon luomisen jälkeen, joten muokkaus muuttaa myös nämä:
effect-number = { $what }: ennen { $from }, nyt { $to }
effect-save = Pelastusheitto ({ $ability })
effect-gains = Saa: { $names }
effect-loses = Menettää: { $names }
uses-regained = { $uses }, { $count } palautuu lyhyessä levossa
action-mastery = mestaruus: { $mastery }
masteries = Asemestaruus
