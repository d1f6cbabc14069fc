### The rule tables: their kinds and fields, editing and importing.
### Examples that are typed into a field stay in English, as the rules and the bundled rows are.

## Kinds. The singular stands inside sentences, so it is in lower case.

kind-race = rotu
kinds-race = Rodut
about-kind-race = Kansat, joihin hahmo voi kuulua, sekä niiden koko, nopeus ja ulkonäkö.
kind-subrace = alarotu
kinds-subrace = Alarodut
about-kind-subrace = Rodun haarat, kuten kukkulakääpiöt.
kind-racial = rotupiirre
kinds-racial = Rotupiirteet
about-kind-racial = Synnynnäiset piirteet, kuten pimeänäkö, jotka tulevat rodusta tai arvotaan.
kind-class = hahmoluokka
kinds-class = Hahmoluokat
about-kind-class = Seikkailijan kutsumus ja se, mitä kukin taso antaa.
kind-subclass = alaluokka
kinds-subclass = Alaluokat
about-kind-subclass = Hahmoluokan suuntaukset, kuten soturin erikoistumiset.
kind-feature = kyky
kinds-feature = Kyvyt
about-kind-feature = Luokkien ja taustojen antamat kyvyt sekä vaihtoehdot, kuten taistelutyylit.
kind-background = tausta
kinds-background = Taustat
about-kind-background = Mitä hahmo teki ennen seikkailujaan ja mitä taitoja ja varusteita siitä jäi.
kind-feat = erikoiskyky
kinds-feat = Erikoiskyvyt
about-kind-feat = Erityiset lahjat, jotka saadaan alussa tai ominaisuuskorotuksen sijaan.
kind-proficiency = pätevyys
kinds-proficiency = Pätevyydet
about-kind-proficiency = Taidot, työkalut, haarniskat ja aseet, joihin hahmo voi olla harjaantunut.
kind-language = kieli
kinds-language = Kielet
about-kind-language = Maailmasi kielet ja niiden harvinaisuus.
kind-item = esine
kinds-item = Esineet
about-kind-item = Aseet, haarniskat, varusteet ja pikkuesineet.
kind-spell = loitsu
kinds-spell = Loitsut
about-kind-spell = Taikakonstit ja loitsut sekä luokat, jotka voivat oppia ne.
kind-trade = ammatti
kinds-trade = Ammatit
about-kind-trade = Millä tavallinen väki elättää itsensä.
kind-names = nimilista
kinds-names = Nimet
about-kind-names = Etu- ja sukunimilistat, joista kunkin rodun nimet arvotaan.
kind-look = ulkonäön piirre
kinds-look = Ulkonäkö
about-kind-look = Sukupuolet, värit, kampaukset, parrat ja tuntomerkit lomakkeeseen ja muotokuvaan.
kind-personality = luonteenpiirre
kinds-personality = Persoonallisuus
about-kind-personality = Luonteet, ihanteet, siteet, heikkoudet ja puhetavat hahmon pelaamisen tueksi.
kind-species = laji
kinds-species = Lajit
about-kind-species = Pokédex: jokaisen Pokémonin tyypit, perusarvot ja liikkeet.
kind-move = liike
kinds-move = Liikkeet
about-kind-move = Mitä Pokémonit tekevät taistelussa, tehoineen ja tarkkuuksineen.
kind-ability = Pokémon-kyky
kinds-ability = Pokémon-kyvyt
about-kind-ability = Pokémonien kyvyt, kuten Static. Viholliselle arvotaan yksi sen lajin kyvyistä.
kind-type = tyyppi
kinds-type = Tyypit
about-kind-type = Pokémonien tyypit ja se, mille kukin on heikko ja mitä se kestää.
kind-terrain = maasto
kinds-terrain = Maastot
about-kind-terrain = Satunnaiskohtaamisten paikat ja niissä elävät Pokémonit.

## Fields of every row. A field that several kinds have shares its label and help.

field-key = Avain
field-help-key = Lyhyt nimi, jolla säännöt viittaavat riviin, esim. hill-dwarf. Tyhjäksi jätettynä se tehdään nimestä.
field-name = Nimi
field-help-name = Lomakkeella näkyvä nimi, esim. Kukkulakääpiö. Muuta ei tarvita.
field-description = Kuvaus
field-help-description = Näkyy, kun nimeä osoittaa tai napauttaa. Hahmojen taulukoissa kaava aaltosulkeissa, esim. {"{"}8 + PROF{"}"}, näkyy lukuna.
field-weight = Painoarvo
field-help-weight = Kuinka usein rivi arvotaan: 2 on kaksi kertaa niin usein kuin 1, ja 0 ei koskaan.
field-enabled = Käytössä
field-help-enabled = Käytöstä poistettu rivi pysyy taulukossa, mutta sitä ei arvota eikä anneta.
field-tags = Tunnisteet
field-help-tags = Sanat, joiden perusteella säännöt voivat valita rivejä, esim. martial, melee.
field-requires = Vaatimus
field-help-requires = Mitä hahmolta vaaditaan, jotta rivi voidaan arpoa, esim. Strength >= 13. Luokalla tämä on moniluokkavaatimus.
field-suits = Kenelle sopii
field-help-suits = Ehto, esim. has spell. Kun tulokset sovitetaan hahmoon, muille rivi arvotaan vain paremman puutteessa.
field-rules = Säännöt
field-help-rules = Mitä se antaa tai muuttaa, yksi sääntö riviä kohti, esim. give skill stealth.

## Races

field-size = Koko
field-help-size = Rodun koko, esim. pieni. Oletus on keskikokoinen.
field-speed = Nopeus
field-help-speed = Rodun kävelynopeus jalkoina, esim. 30, tai Pokémonin perusnopeus, esim. 60.
field-names = Nimet
field-help-names = Rodun käyttämä nimilista, esim. general, tai sukupuolen käyttämät etunimet, esim. feminiiniset.
field-adult_age = Aikuisikä
field-help-adult_age = Nuorimman seikkailijan ikä, esim. 18.
field-max_age = Korkein ikä
field-help-max_age = Vanhimman seikkailijan ikä, esim. 70.
field-min_height = Lyhyin
field-help-min_height = Pienin pituus senttimetreinä, esim. 152.
field-max_height = Pisin
field-help-max_height = Suurin pituus senttimetreinä, esim. 196.
field-min_weight = Kevyin
field-help-min_weight = Lyhyimpien tyypillinen paino kiloina, esim. 50.
field-max_weight = Painavin
field-help-max_weight = Pisimpien tyypillinen paino kiloina, esim. 100.
field-looks = Ulkonäkö
field-help-looks = Mahdollisten ulkonäön piirteiden avaimet tai tunnisteet, esim. natural-skin, fey-eyes. Oletuksena rotu näyttää ihmiseltä.
field-parts = Muotokuvan osat
field-help-parts = Osat, joista muotokuva piirretään, esim. horns/curled. Jos samaan kohtaan on useita, niistä arvotaan yksi.
field-race = Rotu
field-help-race = Rotu, jonka haara tämä on, esim. dwarf.

## Classes

field-hit_die = Osumanoppa
field-help-hit_die = Osumanopan sivujen määrä, esim. 10, kun noppa on d10. Oletus on 8.
field-priorities = Pääominaisuudet
field-help-priorities = Luokan tarvitsemat ominaisuudet tärkein ensin, esim. str/dex, con. Kauttaviiva tarkoittaa jompaakumpaa.
field-increases = Ominaisuuskorotukset
field-help-increases = Luokan tasot, joilla korotuksen saa, esim. 4, 8, 12, 16, 19, tai sana none.
field-subclass_level = Alaluokan taso
field-help-subclass_level = Luokan taso, jolla alaluokka alkaa, esim. 2. Oletus on 3.
field-spell_ability = Loitsuominaisuus
field-help-spell_ability = Ominaisuus, jota loitsut käyttävät, esim. velholla älykkyys.
field-caster = Loitsijatyyppi
field-help-caster = Kuinka nopeasti loitsupaikkoja kertyy: 1 kuten velholla, 1/2 kuten paladiinilla, 1/3 tai pact kuten warlockilla.
field-caster_rounding = Loitsijatason pyöristys
field-help-caster_rounding = Pyöristys moniluokkaisella hahmolla: viisi tasoa kertoimella 1/2 on alas pyöristäen 2 ja ylös 3.
field-progression = Tasotaulukko
field-help-progression = Sääntöjen käyttämät luvut tasoille 1–20, yksi nimetty lista riviä kohti, esim. ”rages: 2, 2, 3”.
field-backdrop = Taustaväri
field-help-backdrop = Muotokuvan taustan väri, esim. #b5553f.
field-cloth = Vaatteiden värit
field-help-cloth = Asun väri arvotaan näistä, esim. #3f6480, #6f9488.
field-class = Hahmoluokka
field-help-class = Luokka, jonka suuntaus tämä on, esim. cleric.

## Proficiencies, languages and items

field-type = Tyyppi
field-help-type = Mitä lajia se on, esim. taito, ase tai liikkeellä Fire.
field-ability = Ominaisuus
field-help-ability = Ominaisuus, jota taito käyttää, esim. hiiviskelyssä ketteryys.
field-group = Työkalun laji
field-help-group = Millainen työkalu on kyseessä, esim. luuttu on soitin.
field-covers = Kattaa
field-help-covers = Haarniskat tai aseet, joita sillä osaa käyttää, esim. martial and weapon.
field-rarity = Harvinaisuus
field-help-rarity = Kuinka harva kieltä puhuu, esim. lohikäärmeiden kieli on harvinainen. Oletus on yleinen.
field-cost = Hinta
field-help-cost = Hinta kultarahoina, esim. 15 tai 0,5.
field-damage = Vahinko
field-help-damage = Vahinkonopat, esim. 1d8. Loitsulla sen alimman piirin mukaan.
field-damage_type = Vahinkotyyppi
field-help-damage_type = Millaista vahinkoa se tekee, esim. slashing tai fire.
field-versatile = Vahinko kahdella kädellä
field-help-versatile = Monikäyttöisen aseen nopat kahden käden otteella, esim. 1d10.
field-range = Kantama
field-help-range = Kuinka kauas se yltää, esim. 20/60 ft tai kosketus.
field-armor_class = Puolustus
field-help-armor_class = Haarniskan arvo ilman ketteryyttä, esim. 14, tai kilven bonus, esim. 2.
field-max_dex = Ketteryyden yläraja
field-help-max_dex = Paljonko ketteryys enintään lisää tässä haarniskassa, esim. 2. Oletuksena rajaa ei ole.
field-min_strength = Voimavaatimus
field-help-min_strength = Jos käyttäjän voima on alle tämän, esim. 13, hän on 10 jalkaa hitaampi.
field-from_level = Saatavilla tasolta
field-help-from_level = Taso, josta alkaen hahmolla on varaa vaihtaa tähän haarniskaan, esim. 5.

## Spells

field-level = Piiri
field-help-level = Loitsun piiri 1–9, tai taikakonstilla 0.
field-school = Koulukunta
field-help-school = Taikuuden koulukunta, esim. evocation.
field-casting_time = Loitsimisaika
field-help-casting_time = Kauanko loitsiminen kestää, esim. 1 toiminto.
field-duration = Kesto
field-help-duration = Kauanko loitsu vaikuttaa, esim. 1 minuutti.
field-components = Komponentit
field-help-components = Mitä loitsiminen vaatii, esim. V, S, M.
field-concentration = Keskittyminen
field-help-concentration = Vaatiiko loitsun ylläpito keskittymistä, kuten Bless.
field-ritual = Rituaali
field-help-ritual = Voiko sen loitsia rituaalina, kuten loitsun Detect Magic.
field-lists = Hahmoluokat
field-help-lists = Luokat, joiden loitsulistalla se on, esim. wizard, sorcerer.
field-attack = Hyökkäys
field-help-attack = Loitsun hyökkäysheitto, lähi- tai kaukohyökkäys, tai Pokémonin perushyökkäys, esim. 40.
field-save = Pelastusheitto
field-help-save = Ominaisuus, jolla kohde heittää pelastusheiton, esim. ketteryys.
field-scaling = Taikakonstin kasvu
field-help-scaling = Mitä taikakonsti saa tasoilla 5, 11 ja 17: lisää noppia kuten Fire Bolt tai lisää säteitä kuten Eldritch Blast.

## Names, looks and personality

field-feminine = Feminiiniset nimet
field-help-feminine = Etunimet pilkuilla erotettuina, esim. Aino, Kyllikki.
field-masculine = Maskuliiniset nimet
field-help-masculine = Etunimet pilkuilla erotettuina, esim. Ahti, Untamo.
field-neutral = Neutraalit nimet
field-help-neutral = Kenelle tahansa sopivat etunimet, esim. Kaino, Tuisku.
field-family_start = Sukunimien alut
field-help-family_start = Kokonaisia sukunimiä tai niiden alkuosia, esim. Rauta, Tammi.
field-family_end = Sukunimien loput
field-help-family_end = Alkuosiin liitettävät loppuosat, esim. koura, korpi.
field-feature = Mitä kuvaa
field-help-feature = Mikä ulkonäön osa tämä on, esim. silmät.
field-color = Väri
field-help-color = Väri muotokuvassa tai tyypin merkissä, esim. #4c7896.
field-part = Muotokuvan osa
field-help-part = Osa, jolla se piirretään, esim. beard/short. Ilman osaa ei piirretä mitään.
field-genders = Sukupuolet
field-help-genders = Sukupuolet, joilla se voi olla, esim. man, nonbinary. Oletuksena kaikilla.
field-aspect = Osa-alue
field-help-aspect = Minkä persoonallisuuden kohdan se täyttää, esim. heikkouden.

## Pokémon

field-types = Tyypit
field-help-types = Lajin tyypit, esim. grass, poison.
field-hp = HP
field-help-hp = Perus-HP pelien mukaan, esim. 45. Se jaetaan asetusten jakajalla.
field-defense = Puolustus
field-help-defense = Puolustuksen perusarvo, esim. 49.
field-special_attack = Erikoishyökkäys
field-help-special_attack = Erikoishyökkäyksen perusarvo, esim. 65.
field-special_defense = Erikoispuolustus
field-help-special_defense = Erikoispuolustuksen perusarvo, esim. 65.
field-number = Numero
field-help-number = Pokédex-numero, esim. 25. Saman lajin muodoilla on sama numero.
field-family = Kantalaji
field-help-family = Laji, jonka muoto tämä on, esim. Alolan Vulpixilla vulpix.
field-default_form = Perusmuoto
field-help-default_form = Tarkoittaako lajin pelkkä nimi, esim. Vulpix, tätä muotoa.
field-generation = Sukupolvi
field-help-generation = Sukupolvi, jossa laji esiintyi ensi kerran, esim. 1.
field-abilities = Kyvyt
field-help-abilities = Viholliselle arvotaan yksi näistä, esim. overgrow, chlorophyll.
field-min_level = Alin taso
field-help-min_level = Alin taso, jolla satunnainen vihollinen voi olla tätä lajia tai tulla vastaan tässä maastossa, esim. 16.
field-max_level = Ylin taso
field-help-max_level = Maaston vihollisten ylin taso, kun et anna tasoa itse, esim. 12.
field-level_moves = Liikkeet tasoittain
field-help-level_moves = Ensin oppimistaso ja sitten liike, esim. ”1: Tackle, 3: Vine Whip”.
field-other_moves = Muut liikkeet
field-help-other_moves = Muilla tavoin opittavat liikkeet, esim. Cut, Body Slam.
field-category = Luokka
field-help-category = Fyysinen kuten Tackle, erikoisliike kuten Ember tai tilaliike kuten Growl.
field-power = Teho
field-help-power = Kuinka kovaa liike iskee, esim. 40. Jätä tyhjäksi, jos se ei tee vahinkoa.
field-accuracy = Tarkkuus
field-help-accuracy = Osumisen todennäköisyys prosentteina, esim. 95. Jätä tyhjäksi, jos liike osuu aina.
field-pp = PP
field-help-pp = Montako kertaa liikettä voi käyttää, esim. 25.
field-weak_to = Heikkoudet
field-help-weak_to = Tyypit, jotka tekevät sille kaksinkertaista vahinkoa, esim. water, rock.
field-resists = Kestää
field-help-resists = Tyypit, jotka tekevät sille puolet vahingosta, esim. grass, ice.
field-immune_to = Immuniteetit
field-help-immune_to = Tyypit, jotka eivät tee sille vahinkoa, esim. ghost.
field-species = Lajit
field-help-species = Täällä elävät Pokémonit, halutessasi painoarvoineen, esim. ”Zubat: 5, Geodude”.
field-min_count = Pienin ryhmä
field-help-min_count = Montako vihollista kohdataan kerralla vähintään, esim. 2.
field-max_count = Suurin ryhmä
field-help-max_count = Montako vihollista kohdataan kerralla enintään, esim. 6.

## Columns that an import turns into weights or rules

field-roll = Nopanheitto
field-help-roll = Noppataulukon luvut, esim. 01-05. Leveämpi väli antaa suuremman painoarvon.
field-bonuses = Ominaisuusbonukset
field-help-bonuses = Muutokset ominaisuuksiin, esim. CON +2, CHA +1.
field-str = Voimabonus
field-help-str = Lisäys voimaan, esim. +2.
field-dex = Ketteryysbonus
field-help-dex = Lisäys ketteryyteen, esim. +2.
field-con = Sitkeysbonus
field-help-con = Lisäys sitkeyteen, esim. +2.
field-int = Älykkyysbonus
field-help-int = Lisäys älykkyyteen, esim. +2.
field-wis = Viisausbonus
field-help-wis = Lisäys viisauteen, esim. +2.
field-cha = Karismabonus
field-help-cha = Lisäys karismaan, esim. +2.
field-languages = Kielet
field-help-languages = Sen antamat kielet, esim. Common ja yksi vapaavalintainen.
field-skills = Taidot
field-help-skills = Sen antamat taidot, esim. ”Valitse 2: Arcana, History, Nature”.
field-tools = Työkalut
field-help-tools = Sen antamat työkalupätevyydet, esim. Thieves’ Tools.
field-armor = Haarniskat
field-help-armor = Sen antamat haarniskapätevyydet, esim. Light Armor, Shields.
field-weapons = Aseet
field-help-weapons = Sen antamat asepätevyydet, esim. Simple Weapons.
field-proficiencies = Pätevyydet
field-help-proficiencies = Mitä tahansa pätevyyksiä, esim. Stealth, Lute.
field-saves = Pelastusheitot
field-help-saves = Pelastusheitot, joihin se antaa pätevyyden, esim. dex, wis.
field-racials = Rotupiirteet
field-help-racials = Sen antamat rotupiirteet, esim. Darkvision.
field-features = Kyvyt
field-help-features = Sen antamat kyvyt, myöhemmin saatavat tason kanssa, esim. ”Rage, 2: Reckless Attack”.
field-feats = Erikoiskyvyt
field-help-feats = Sen antamat erikoiskyvyt, esim. Grappler.
field-equipment = Varusteet
field-help-equipment = Sen antamat esineet, esim. Dagger x2, Shield.
field-spells = Loitsut
field-help-spells = Sen antamat loitsut, esim. Light, Bless.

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
option-down = Alas
option-up = Ylös
option-skill = Taito
option-tool = Työkalu
option-armor = Haarniska
option-weapon = Ase
option-shield = Kilpi
option-gear = Varuste
option-trinket = Pikkuesine
option-artisan = Käsityökalut
option-gaming_set = Pelivälineet
option-instrument = Soitin
option-other = Muu
option-common = { rarity-common }
option-rare = { rarity-rare }
option-legendary = { rarity-legendary }
option-melee = Lähihyökkäys
option-ranged = Kaukohyökkäys
option-dice = Lisää noppia
option-beams = Lisää säteitä
option-gender = Sukupuoli
option-eyes = Silmät
option-hair = Hiusten väri
option-skin = Iho
option-hair_style = Kampaus
option-beard = Parta
option-mark = Tuntomerkki
option-feminine = Feminiiniset
option-masculine = Maskuliiniset
option-neutral = Neutraalit
option-trait = { aspect-trait }
option-ideal = { aspect-ideal }
option-bond = { aspect-bond }
option-flaw = { aspect-flaw }
option-voice = { aspect-voice }
option-physical = { category-physical }
option-special = { category-special }
option-status = { category-status }

## A rule's parts in the editor. The rule's own text is English in every language.

verb-give = Anna
verb-choose = Valitse
verb-add = Lisää
verb-set = Aseta
clause-to = →
clause-from = joukosta
clause-where = rajauksella
clause-prefer = mieluiten
clause-by = määrällä
clause-repeat = saa toistua
clause-as = tapa
clause-using = loitsuominaisuus
clause-uses = käyttökertoja
clause-per = per
clause-max = enintään
clause-if = jos

## Steps that can be undone. They also stand inside other messages, so they have no full stop.

edit-added = Lisätty { $name }
edit-changed = Muutettu { $name }
edit-duplicated = Kopioitu { $name }
edit-rows =
    { $count ->
        [one] { $name }
       *[other] { $count } riviä
    }
edit-enabled = Otettu käyttöön { $rows }
edit-disabled = Poistettu käytöstä { $rows }
edit-weighed = Painoarvo muutettu: { $rows }
edit-removed = Poistettu { $rows }
edit-restored = Palautettu { $rows }
edit-imported =
    Tuotu { $count ->
        [one] { $count } rivi
       *[other] { $count } riviä
    } taulukkoon ”{ $kind }”
undo-pokedex = Päivitetty Pokédex
undo-settings = Muutettu asetuksia
undo-fight = Muutettu taistelua
undone = Kumottu: { $step }
redone = Tehty uudelleen: { $step }

## An import's report. A colon and the rows' names may follow the first three.

import-added = { $count } lisätty
import-changed = { $count } muutettu
import-unchanged = { $count } ennallaan
import-skipped =
    { $count ->
        [one] { $count } virheellinen rivi jää pois.
       *[other] { $count } virheellistä riviä jää pois.
    }
import-bad-cell = Rivi { $line }, sarake { $column }, arvo ”{ $value }”: { $expected }
import-row-warning = Rivi { $line }, { $name }: { $problem }
import-repeated = Rivi { $line }: { $name } on myös rivillä { $first }. Rivit yhdistetään, ja myöhemmät arvot jäävät voimaan.
import-unused-column = Saraketta ”{ $column }” ei käytetä. Valitse sille kenttä, jos haluat tuoda sen.
import-not-an-item = Rivi { $line } ei ole luettelon kohta, joten se jää pois: ”{ $text }”
import-other-table = Rivillä { $line } alkavassa taulukossa on eri sarakkeet, joten se jää pois. Tuo se erikseen.
import-totals = Rivi { $line } on summarivi, joten se jätetään pois.
import-one-sheet = Työkirjassa on useita välilehtiä, ja niistä luetaan vain ”{ $name }”.
pack-imported = Paketti on tuotu. Lisättyjä tai muutettuja rivejä { $rows }, poistettuja { $removals }, profiileja { $profiles } ja kirjaston tallenteita { $saved }.

## Files that cannot be imported

table-empty = Tiedostossa ei ole rivejä. Lisää siihen ainakin yksi nimi.
no-name-column = Missään sarakkeessa ei ole nimiä. Anna yhdelle otsikoksi ”Nimi” tai valitse sen kentäksi nimi.
unknown-column = Tiedostossa ei ole saraketta ”{ $name }”. Käytä sarakkeen otsikkoa tai järjestysnumeroa, joka alkaa ykkösestä.
unknown-field = Tässä taulukossa ei ole kenttää ”{ $name }”. Käytä jotakin näistä: { $fields }.
too-many-rows = Tiedostossa on yli { $max } riviä. Jaa se pienempiin osiin.
too-many-columns = Rivillä { $line } on yli { $max } saraketta. Poista tarpeettomat.
unclosed-quote = Rivillä { $line } alkava lainaus ei pääty. Lisää loppuun lainausmerkki tai poista se alusta.
bad-json = JSON-tiedoston rivillä { $line } on virhe ({ $cause }). Korjaa se ja tuo uudelleen.
json-several-tables = Tiedostossa on useita taulukoita: { $names }. Tallenna kukin omaan tiedostoonsa.
pack-as-table = Tiedosto on kokonainen sääntöpaketti eikä yksi taulukko. Tuo se pakettina.
kind-condition = tila
kinds-condition = Tilat
about-kind-condition = Tilat, joita pelipöydässä voi merkitä taistelijalle.
field-offered_to = Tarjotaan
field-help-offered_to = Kenen korteissa tilaa tarjotaan. Tyhjä tarjoaa sitä kaikille.
option-character = Hahmoille ja pelaajille
option-enemy = Pokémoneille
kind-action = toiminto
kinds-action = Toiminnot
about-kind-action = Kykyjen antamat hyökkäykset ja niiden muihin hyökkäyksiin lisäämä vahinko.
option-action = Toiminnon
option-attack = Hyökkäyksen
option-bonus = Bonustoiminnon
option-reaction = Reaktion
option-rider = Ei mitään: lisävahinko
field-takes = Vie
field-help-takes = Mitä se maksaa, esim. bonustoiminnon. Lisävahinko vain lisätään muihin hyökkäyksiin.
field-made_with = Ase
field-help-made_with = Aseet, joilla se tehdään tai joihin se lisätään, esim. melee and light.
field-times = Kertoja
field-help-times = Montako kertaa se tehdään samalla hinnalla, esim. 2.
field-to_hit = Osumabonus
field-help-to_hit = Aseettoman toiminnon osumabonus, esim. PROF + CON.
field-dc = Pelastusheiton DC
field-help-dc = Esim. 8 + PROF + CON. Tyhjänä loitsujen DC.
field-half = Puolet pelastuessa
field-help-half = Aiheuttaako se puolet vahingosta, vaikka pelastusheitto onnistuu.
field-area = Alue
field-help-area = Minkä alueen se täyttää, esim. 15 ft cone.
field-condition = Aiheuttaa
field-help-condition = Osuman tai epäonnistuneen pelastusheiton tuoma tila, esim. prone.
field-when = Milloin
field-help-when = Milloin sitä voi käyttää, esim. once a turn. Tyhjänä aina.
field-spends = Kuluttaa
field-help-spends = Rivi, jonka käyttökertoja se kuluttaa, esim. ki.
field-beams = Hyökkäysheittoja
field-help-beams = Montako yksi loitsiminen tekee, esim. 3 Scorching Raylle.
field-healing = Parannus
field-help-healing = Paljonko se parantaa alimmalla tasollaan, esim. 1d8.
field-upcast = Per loitsutaso
field-help-upcast = Mitä jokainen korkeampi loitsupaikan taso lisää, esim. 1d6.
field-look = Näkyy
field-help-look = Mitä se lisää ulkonäköön, esim. gills behind the jaw.
field-alignments = Sopivat vakaumukset
field-help-alignments = Sille sopivat, esim. lawful-good, neutral-good. Tyhjänä kaikki.
field-needs = Vaatii
field-help-needs = Se arvotaan vain jonkin näistä liikkeistä rinnalle, esim. stockpile.
