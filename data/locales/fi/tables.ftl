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
about-kind-item = Aseet, haarniskat, varusteet, pikkuesineet ja taikaesineet.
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
about-kind-terrain = Satunnaiskohtaamisten paikat ja niissä elävät Pokémonit ja hirviöt.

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
field-help-size = Rodun tai hirviön koko, esim. pieni. Oletus on keskikokoinen.
field-speed = Nopeus
field-help-speed = Rodun kävelynopeus jalkoina, esim. 30, hirviön nopeudet, esim. ”30 ft, fly 60 ft”, tai Pokémonin perusnopeus.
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
field-help-type = Mitä lajia se on, esim. taito, ase, hirviöllä undead tai liikkeellä Fire.
field-ability = Ominaisuus
field-help-ability = Ominaisuus, jota taito käyttää, esim. hiiviskelyssä ketteryys.
field-group = Työkalun laji
field-help-group = Millainen työkalu on kyseessä, esim. luuttu on soitin.
field-covers = Kattaa
field-help-covers = Haarniskat tai aseet, joita sillä osaa käyttää, esim. martial and weapon.
field-rarity = Harvinaisuus
field-help-rarity = Kuinka harvinainen kieli (oletus on yleinen) tai esine on. Esine, jolla on harvinaisuus, on taikaesine.
field-cost = Hinta
field-help-cost = Hinta kultarahoina, esim. 15 tai 0,5.
field-damage = Vahinko
field-help-damage = Vahinkonopat, esim. 1d8. Loitsulla sen alimman piirin mukaan, haastetasolla kierroksen tyypillinen vahinko.
field-damage_type = Vahinkotyyppi
field-help-damage_type = Millaista vahinkoa se tekee, esim. slashing tai fire.
field-versatile = Vahinko kahdella kädellä
field-help-versatile = Monikäyttöisen aseen nopat kahden käden otteella, esim. 1d10.
field-range = Kantama
field-help-range = Kuinka kauas se yltää, esim. 20/60 ft tai kosketus.
field-armor_class = Puolustus
field-help-armor_class = Haarniskan arvo ilman ketteryyttä, esim. 14, kilven bonus, esim. 2, tai hirviön koko puolustus.
field-max_dex = Ketteryyden yläraja
field-help-max_dex = Paljonko ketteryys enintään lisää tässä haarniskassa, esim. 2. Oletuksena rajaa ei ole.
field-min_strength = Voimavaatimus
field-help-min_strength = Jos käyttäjän voima on alle tämän, esim. 13, hän on 10 jalkaa hitaampi.
field-from_level = Saatavilla tasolta
field-help-from_level = Taso, josta alkaen hahmolla on varaa vaihtaa tähän haarniskaan, esim. 5.

## Spells

field-level = Piiri tai taso
field-help-level = Loitsun piiri 1–9, tai taikakonstilla 0. Budjetilla hahmojen taso.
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
field-help-abilities = Tausta nostaa näitä, esim. str, dex, con. Pokémonille arvotaan yksi omistaan, esim. overgrow, chlorophyll.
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
field-str = Voima
field-help-str = Hirviön arvo, esim. 14. Muissa taulukoissa lisäys voimaan, esim. +2.
field-dex = Ketteryys
field-help-dex = Hirviön arvo, esim. 14. Muissa taulukoissa lisäys ketteryyteen, esim. +2.
field-con = Sitkeys
field-help-con = Hirviön arvo, esim. 14. Muissa taulukoissa lisäys sitkeyteen, esim. +2.
field-int = Älykkyys
field-help-int = Hirviön arvo, esim. 14. Muissa taulukoissa lisäys älykkyyteen, esim. +2.
field-wis = Viisaus
field-help-wis = Hirviön arvo, esim. 14. Muissa taulukoissa lisäys viisauteen, esim. +2.
field-cha = Karisma
field-help-cha = Hirviön arvo, esim. 14. Muissa taulukoissa lisäys karismaan, esim. +2.
field-languages = Kielet
field-help-languages = Sen antamat kielet, esim. Common ja yksi vapaavalintainen. Hirviöllä sen osaamat kielet.
field-skills = Taidot
field-help-skills = Sen antamat taidot, esim. ”Valitse 2: Arcana, History, Nature”, tai hirviön bonukset, esim. ”stealth +6”.
field-tools = Työkalut
field-help-tools = Sen antamat työkalupätevyydet, esim. Thieves’ Tools.
field-armor = Haarniskat
field-help-armor = Sen antamat haarniskapätevyydet, esim. Light Armor, Shields. Hirviöllä se, mikä sitä suojaa.
field-weapons = Aseet
field-help-weapons = Sen antamat asepätevyydet, esim. Simple Weapons.
field-proficiencies = Pätevyydet
field-help-proficiencies = Mitä tahansa pätevyyksiä, esim. Stealth, Lute.
field-saves = Pelastusheitot
field-help-saves = Pelastusheitot, joihin se antaa pätevyyden, esim. dex, wis. Hirviöllä bonuksineen: dex +5, con +4.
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
import-unused-column = Saraketta ”{ $column }” ei käytetä. Valitse sille kenttä, jos haluat tuoda sen.
pack-imported = Paketti on tuotu. Lisättyjä tai muutettuja rivejä { $rows }, poistettuja { $removals }, profiileja { $profiles } ja kirjaston tallenteita { $saved }.

## Files that cannot be imported

table-empty = Tiedostossa ei ole rivejä. Lisää siihen ainakin yksi nimi.
unknown-column = Tiedostossa ei ole saraketta ”{ $name }”. Käytä sarakkeen otsikkoa tai järjestysnumeroa, joka alkaa ykkösestä.
unknown-field = Tässä taulukossa ei ole kenttää ”{ $name }”. Käytä jotakin näistä: { $fields }.
too-many-rows = Tiedostossa on yli { $max } riviä. Jaa se pienempiin osiin.
too-many-columns = Rivillä { $line } on yli { $max } saraketta. Poista tarpeettomat.
unclosed-quote = Rivillä { $line } alkava lainaus ei pääty. Lisää loppuun lainausmerkki tai poista se alusta.
bad-json = JSON-tiedoston rivillä { $line } on virhe ({ $cause }). Korjaa se ja tuo uudelleen.
pack-as-table = Tiedosto on kokonainen sääntöpaketti eikä yksi taulukko. Tuo se pakettina.
kind-condition = tila
kinds-condition = Tilat
about-kind-condition = Tilat, joita Taistelu-näkymässä voi merkitä taistelijalle.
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
field-help-to_hit = Aseettoman toiminnon osumabonus, esim. PROF + CON, tai haastetason tyypillinen osumabonus.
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
field-help-healing = Paljonko loitsu parantaa alimmalla tasollaan tai yksi käyttökerta käyttäjäänsä, esim. 1d8. Liikkeellä prosentteina täydestä HP:stä, esim. 50.
field-upcast = Per loitsutaso
field-help-upcast = Mitä jokainen korkeampi loitsupaikan taso lisää, esim. 1d6.
field-look = Näkyy
field-help-look = Mitä se lisää ulkonäköön, esim. gills behind the jaw.
field-alignments = Sopivat vakaumukset
field-help-alignments = Sille sopivat, esim. lawful-good, neutral-good. Tyhjänä kaikki.
field-needs = Vaatii
field-help-needs = Se arvotaan vain jonkin näistä liikkeistä rinnalle, esim. stockpile.

## Kinds for house rules, monsters and scenes

kind-score = lisäominaisuus
kinds-score = Lisäominaisuudet
about-kind-score = Ryhmäsi omat ominaisuudet tavallisten kuuden lisäksi, kuten mielenterveys.
kind-held = kantoesine
kinds-held = Kantoesineet
about-kind-held = Esineet, joita Pokémon voi kantaa, kuten marjat.
kind-monster = hirviö
kinds-monster = Hirviöt
about-kind-monster = Vihollisten ja eläinten tiedot sekä paikat, joissa niitä kohtaa.
kind-trait = hirviön piirre
kinds-trait = Hirviöiden piirteet
about-kind-trait = Usean hirviön yhteiset piirteet, kuten Pack Tactics.
kind-challenge = haastetaso
kinds-challenge = Haastetasot
about-kind-challenge = Kunkin haastetason XP ja tyypilliset luvut, joilla hirviön tyhjät kentät täytetään ja sen voimaa säädetään.
kind-budget = budjetti
kinds-budget = Kohtaamisten budjetit
about-kind-budget = Paljonko XP:tä kohtaamiseen mahtuu yhtä kunkin tason hahmoa kohti.
kind-shape = kokoonpano
kinds-shape = Kohtaamisten kokoonpanot
about-kind-shape = Mistä kohtaaminen koostuu, kuten yksinäisestä vihollisesta tai laumasta.
kind-table = vapaa taulukko
kinds-table = Vapaat taulukot
about-kind-table = Mitä tahansa arvottavaa, kuten huhuja, saalista tai kokonainen taverna.

## Extra scores and free tables

field-dice = Nopat
field-help-dice = Millä ominaisuus heitetään, esim. 3d6, tai numeroidun taulukon nopat, esim. 2d6.
field-short = Lyhenne
field-help-short = Näkyy lomakkeella ja tarkoittaa kaavoissa ominaisuuden bonusta, esim. SAN. Oletus on nimen kolme ensimmäistä kirjainta.
field-score = Lisäominaisuus
field-help-score = Lisäominaisuus, jota taito käyttää tavallisen sijaan, esim. sanity.
field-results = Tulokset
field-help-results = Yksi kullekin riville, halutessasi painoarvon kanssa, esim. ”3: Sade”. {"{"}2d6{"}"} heitetään, ja [[rumour]] arpoo sen nimisestä taulukosta.
field-layout = Rakenne
field-help-layout = Kokonaisen kohtauksen rivit tulosten sijaan, esim. ”title: Majatalo”, ”# Vieraat” ja ”3 x [[townsfolk]]”.

## Monsters and encounters

field-cr = Haastetaso
field-help-cr = Kuinka vaarallinen se on, esim. 1/4 tai 5. Tyhjiksi jätetyt luvut määräytyvät sen mukaan.
field-subtype = Alatyyppi
field-help-subtype = Näkyy sulkeissa tyypin perässä, esim. goblinoid.
field-alignment = Vakaumus
field-help-alignment = Sellaisena kuin se näkyy hirviön tiedoissa, esim. neutral evil.
field-xp = XP
field-help-xp = Sen arvo kohtaamisessa, esim. 450. Hirviöllä oletus tulee haastetasosta.
field-hit_dice = Osumanopat
field-help-hit_dice = Osumapisteiden nopat, esim. 5d8+10.
field-hit_points = Osumapisteet
field-help-hit_points = Esim. 32. Hirviöllä oletus on osumanoppien keskiarvo.
field-vulnerabilities = Haavoittuvuudet
field-help-vulnerabilities = Vahinkotyypit, jotka tekevät siihen kaksinkertaisen vahingon, esim. fire, radiant.
field-resistances = Sietokyvyt
field-help-resistances = Vahinkotyypit, jotka tekevät siihen puolet vahingosta, esim. ”cold; slashing from nonmagical attacks”.
field-immunities = Immuniteetit
field-help-immunities = Vahinkotyypit, jotka eivät vahingoita sitä, esim. fire, poison.
field-condition_immunities = Tilaimmuniteetit
field-help-condition_immunities = Tilat, joihin se ei voi joutua, esim. charmed, poisoned.
field-senses = Aistit
field-help-senses = Sen erityiset aistit, esim. blindsight 10 ft, darkvision 60 ft.
field-passive_perception = Passiivinen havainto
field-help-passive_perception = Esim. 14. Oletus on 10 + sen havaintobonus.
field-traits = Piirteet
field-help-traits = Yksi kullekin riville: yhteinen piirre, esim. Pack Tactics, tai oma, esim. ”Amphibious: | Hengittää ilmaa ja vettä.”
field-actions = Toiminnot
field-help-actions = Yksi kullekin riville, esim. ”Bite: +4 to hit; reach 5 ft; 1d6+2 piercing”. Muu teksti tulee |-merkin jälkeen.
field-bonus_actions = Bonustoiminnot
field-help-bonus_actions = Yksi kullekin riville kuten toiminnot, esim. ”Dart: | Liikkuu 15 ft.”
field-reactions = Reaktiot
field-help-reactions = Yksi kullekin riville kuten toiminnot, esim. ”Parry: | Puolustus +2 yhtä hyökkäystä vastaan.”
field-legendary_uses = Legendaariset käyttökerrat
field-help-legendary_uses = Montako legendaarista toimintoa se voi käyttää kierroksessa, esim. 3.
field-legendary_actions = Legendaariset toiminnot
field-help-legendary_actions = Yksi kullekin riville kuten toiminnot, esim. ”Lash: makes Tail; costs 2”.
field-terrains = Maastot
field-help-terrains = Missä sen voi kohdata, esim. cave, forest.
field-keeps = Seuralaiset
field-help-keeps = Hirviöt, joita sillä voi olla palvelijoina tai lemmikkeinä, esim. wolf, worg.
field-max_group = Suurin ryhmä
field-help-max_group = Montako niitä on enintään arvotussa kohtaamisessa, esim. 4. Oletus on 8.
field-doing = Puuhat
field-help-doing = Mitä se voi olla tekemässä kohdattaessa, yksi kullekin riville, esim. Riitelee saaliista.
field-dressed_as = Asu
field-help-dressed_as = Hahmoluokka, jonka asu henkilöllä on muotokuvassa, esim. wizard.
field-terms = Luvut
field-help-terms = Piirteen luvut kuten hirviön toiminnossa, esim. ”3 per day” tai ”heals 10”.
field-proficiency = Pätevyysbonus
field-help-proficiency = Tämän haastetason hirviön bonus, esim. 2.
field-save_dc = Pelastusheiton DC
field-help-save_dc = Tämän haastetason tyypillinen DC, esim. 13.
field-attacks = Hyökkäyksiä
field-help-attacks = Moneenko hyökkäykseen kierroksen vahinko yleensä jakautuu, esim. 2.
field-low = Helppo
field-help-low = Helpon kohtaamisen XP yhtä hahmoa kohti, esim. 50.
field-moderate = Kohtalainen
field-help-moderate = Kohtalaisen kohtaamisen XP yhtä hahmoa kohti, esim. 75.
field-high = Vaikea
field-help-high = Vaikean kohtaamisen XP yhtä hahmoa kohti, esim. 100.
field-rival = Vastustajana
field-help-rival = Tämän tason hahmon XP-arvo vihollisena, esim. 100.
field-leaders = Johtajat
field-help-leaders = Ensimmäisen hirviölajin määrä, esim. 1 tai 3-6.
field-followers = Alaiset
field-help-followers = Toisen hirviölajin määrä, esim. 2-8. Tyhjänä niitä ei ole.
field-companions = Kumppanit
field-help-companions = Kolmannen hirviölajin määrä, esim. 1-2. Tyhjänä niitä ei ole.
field-titles = Otsikot
field-help-titles = Jokin näistä aloittaa kohtaamisen otsikon, esim. Väijytys, Huonoa seuraa.
field-monsters = Hirviöt
field-help-monsters = Täällä kohdattavat hirviöt niiden lisäksi, joille tämä maasto on merkitty, esim. goblin, wolf.
field-spots = Paikat
field-help-spots = Jokin näistä päättää kohtaamisen otsikon, esim. kuivalla kaivolla, tammen juurella.

## Magic items and spells’ effects

field-attunement = Virittäytyminen
field-help-attunement = Toimiiko esine vain sillä, joka on virittäytynyt siihen.
field-attuned_by = Kuka voi virittäytyä
field-help-attuned_by = Sanallinen kuvaus siitä, kuka voi virittäytyä esineeseen, esim. loitsija.
field-variant_of = Kantaesine
field-help-variant_of = Esine, jonka muunnelma tämä on, esim. potion-of-healing.
field-base = Perusesine
field-help-base = Tavalliset aseet tai haarniskat, joita se voi olla, esim. martial and melee.
field-plus = Taikabonus
field-help-plus = Lisäys aseen osumaan ja vahinkoon tai puolustukseen, esim. 1.
field-targets = Kohteita
field-help-targets = Moneenko olentoon se vaikuttaa, jos kohteita on useita eikä aluetta ole, esim. 3.
field-until = Päättyy
field-help-until = Mikä päättää tilan, esim. pelastusheitto. ”Its” viittaa tilan aiheuttajaan.
field-temporary = Väliaikaiset osumapisteet
field-help-temporary = Sen antamat väliaikaiset osumapisteet noppina, esim. 1d4+4.
field-material_cost = Tarvikkeiden hinta
field-help-material_cost = Yhden loitsimiskerran tarvikkeiden hinta kultarahoina, esim. 300.
field-summons = Kutsuu
field-help-summons = Hirviöt, joita se kutsuu tai joiksi sillä muututaan, esim. ”imp, quasit”, tai haastetason ylärajan kanssa ”beast up to 2”.

## Pokémon’s evolutions and moves’ effects

field-evolves_to = Kehittyy lajiksi
field-help-evolves_to = Kukin laji ja sen vaatima taso tai muu ehto, esim. ”charmeleon:16, flareon:Fire Stone”.
field-priority = Etusija
field-help-priority = Positiivinen toimii ennen muita liikkeitä ja negatiivinen niiden jälkeen, esim. Quick Attackilla 1.
field-target = Kohde
field-help-target = Kohdistuuko liike käyttäjään vai moneen kerralla. Oletus on yksi muu kohde.
field-stages = Kohteen muutokset
field-help-stages = Miten se muuttaa kohteen arvoja, esim. attack -1.
field-own_stages = Käyttäjän muutokset
field-help-own_stages = Miten se muuttaa käyttäjän arvoja, esim. speed +2.
field-status = Tila
field-help-status = Sen aiheuttama tila, esim. poisoned.
field-chance = Vaikutuksen todennäköisyys
field-help-chance = Tilan tai arvojen muutoksen todennäköisyys prosentteina, esim. 10. Oletus on 100.
field-hits = Osumia
field-help-hits = Montako kertaa se osuu, esim. 2 tai 2-5.
field-drain = Imu
field-help-drain = Montako prosenttia vahingosta parantaa käyttäjää, esim. 50. Negatiivinen luku on rekyyliä.

## More values of choice fields

option-tiny = { size-tiny }
option-huge = { size-huge }
option-gargantuan = { size-gargantuan }
option-uncommon = Epätavallinen
option-very-rare = Hyvin harvinainen
option-artifact = Artefakti
option-varies = Vaihtelee
option-self = Käyttäjä
option-all = Monta kerralla
option-saved = pelastusheitto onnistuu

## Rests, as steps that can be undone

edit-short-rest = Pidetty lyhyt lepo
edit-long-rest = Pidetty pitkä lepo
option-its-next-turn-starts = aiheuttajan seuraava vuoro alkaa
option-its-next-turn-ends = aiheuttajan seuraava vuoro päättyy
option-the-target-s-turn-ends = kohteen vuoro päättyy
kind-rulebook = sääntökirja
kinds-rulebook = Sääntökirjat
about-kind-rulebook = Joukko rivejä, jonka profiili voi jättää pois. Sen omat säännöt koskevat jokaista hahmoa.
field-books = Sääntökirjat
field-help-books = Rivi on käytössä, kun jokin näistä on. Tyhjä tarkoittaa aina.
field-edition = Laitos
field-help-edition = Sääntökirja on käytössä vain tässä laitoksessa. Tyhjä tarkoittaa molempia.
field-scores_from = Ominaisuusbonusten lähde
field-help-scores_from = Nostaako ominaisuuksia rotu vai tausta.
field-race_term = Rodun nimitys
field-help-race_term = Millä nimellä lomake kutsuu rotua.
field-options = Vaihtoehdot
field-help-options = Sanoja tai rivejä, esim. ”spell where wizard and cantrip”. Niistä valitaan yksi, ja se tulee jokaiseen kohtaan, jossa rivillä lukee $option.
field-other_size = Toinen koko
field-help-other_size = Joka kymmenes on tämän kokoinen.
field-mastery = Mestaruus
field-help-mastery = Toiminto, jota aseen hallitseva voi sillä käyttää, esim. Topple.
option-mastery = Mestaruus
option-race = Rotu
option-background = Tausta
option-species = Laji
field-pounds = Paunaa
field-kilograms = Kilogrammaa
field-properties = Ominaisuudet
field-stealth = Hiipiminen
field-form = Muoto
field-gender = Sukupuoli
field-list = Nimilista
field-levels = Tasot
field-rate = Yleisyys
field-speeds = Muut nopeudet
field-darkvision = Pimeänäkö

## What conditions and riders do in a fight

field-max_slot = Korkein loitsupaikka
field-help-max_slot = Tätä korkeampi loitsupaikka ei lisää enää mitään.
field-stops = Estää toiminnan
field-help-stops = Tila katkaisee keskittymisen. Vuoroa ei ohiteta.
field-own_attacks = Omat hyökkäykset
field-help-own_attacks = Hyökkääkö tilassa oleva edulla vai haitalla.
field-attacks_on_it = Hyökkäykset sitä vastaan
field-help-attacks_on_it = Onko tilassa olevaa vastaan hyökkäävällä etu vai haitta.
field-fails_saves = Epäonnistuvat pelastusheitot
field-help-fails_saves = Ominaisuudet, joiden pelastusheitot epäonnistuvat aina, esim. str, dex.
field-wears = Vahinko vuorossa
field-help-wears = Pokémon menettää vuoronsa lopussa enimmäis-HP:nsä jaettuna tällä: 16 on kuudestoistaosa.
field-physical_damage = Fyysinen vahinko
field-help-physical_damage = Montako prosenttia vahingostaan Pokémonin fyysiset liikkeet tekevät.
field-speed_percent = Nopeutta jäljellä
field-help-speed_percent = Montako prosenttia Pokémonin nopeudesta jää jäljelle.
field-wears_off = Menee ohi
field-help-wears_off = Todennäköisyys prosentteina, että tila päättyy Pokémonin vuoron alussa.
field-spares = Ei tehoa
field-help-spares = Pokémon-tyypit, joille mikään liike ei aiheuta tätä tilaa.
option-advantage = Etu
option-disadvantage = Haitta
option-near = Läheltä etu, kaukaa haitta
field-help-pounds = Sen paino paunoina.
field-help-kilograms = Sen paino kilogrammoina.
