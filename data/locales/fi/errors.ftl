### Errors, problems in rows, and what the command line says.
### A message that is passed to another is a whole sentence, because it is also shown alone.
### Inserted names cannot be inflected, so they stand in the nominative or after a word that takes the ending.

## Anywhere

internal = Sovelluksessa tapahtui virhe ({ $cause }). Yritä uudelleen, ja ilmoita viasta, jos se toistuu.
name-missing = Anna nimi.
text-too-long = Teksti on liian pitkä. Lyhennä se enintään { $max } merkkiin.
nothing-to-undo = Ei mitään kumottavaa.
nothing-to-redo = Ei mitään uudelleen tehtävää.

## What a setting or a cell takes

expected-one-of = Käytä jotakin näistä: { $choices }.
expected-number = Anna kokonaisluku väliltä { $min }–{ $max }.
expected-decimal = Anna luku, joka on vähintään 0, esim. 15, 0,5 tai 5 sp. Älä erota tuhansia pilkulla.
expected-text = Anna teksti, jossa on 1–500 merkkiä.
expected-weight = Painoarvo on luku väliltä 0–{ $max }, esim. 1 tai 0,5.
expected-three-weights = Anna kolme painoarvoa, yksi kullekin kielitaidon tasolle, esim. 50,35,15.
expected-fewer-weights = Anna enintään { $max } painoarvoa.
expected-some-weight = Ainakin yhden painoarvon on oltava yli 0.
expected-color = Kirjoita väri kuudella heksanumerolla, esim. #b5553f.
expected-levels = Luettele tasoja väliltä 1–20, esim. 4, 8, 12, tai kirjoita ”none”.
expected-progression = Kirjoita joka riville nimi, kaksoispiste ja enintään 20 lukua, esim. ”rages: 2, 2, 3”.
expected-roll = Anna nopan silmäluku tai nouseva väli, esim. 7 tai 01-05. Jos taulukko-ohjelma teki siitä päivämäärän, muotoile sarake tekstiksi.
expected-bonuses = Anna jokaiselle ominaisuudelle määrä, esim. ”CON +2, CHA +1”.
expected-field = Tässä taulukossa ei ole sellaista kenttää. Jätä se pois.
expected-fewer-cells = Rivillä on enemmän soluja kuin otsikkorivillä. Laita lainausmerkkeihin teksti, jossa on erotinmerkki.

## Settings and profiles

unknown-setting = Asetusta ”{ $key }” ei ole. Komento ”hahmo settings show” luettelee kaikki.
bad-setting = Tämän asetuksen arvo ei voi olla ”{ $value }”. { $expected }
setting-unreadable = Asetuksen { $name } tallennettu arvo ei kelpaa, joten käytössä on pohjan arvo. Voit asettaa sen uudelleen.
scores-crossed = Pienin arvo ({ $min }) on suurempi kuin suurin ({ $max }). Laske pienintä tai nosta suurinta.
levels-crossed = Alin taso ({ $min }) on korkeampi kuin ylin ({ $max }). Laske alinta tai nosta ylintä.
class-counts-crossed = Luokkien vähimmäismäärä ({ $min }) ylittää enimmäismäärän ({ $max }). Laske edellistä tai nosta jälkimmäistä.
variance-too-wide = Tällä potilla ja arvoilla { $min }–{ $max } vaihtelu voi olla enintään { $most }.
pool-too-small =
    { $variance ->
        [0] Kun kuusi arvoa ovat kukin vähintään { $min }, potin on oltava vähintään { $pool }.
       *[other] Kun kuusi arvoa ovat kukin vähintään { $min } ja vaihtelu on { $variance }, potin on oltava vähintään { $pool }.
    }
pool-too-large =
    { $variance ->
        [0] Kun kuusi arvoa ovat kukin enintään { $max }, potti voi olla enintään { $pool }.
       *[other] Kun kuusi arvoa ovat kukin enintään { $max } ja vaihtelu on { $variance }, potti voi olla enintään { $pool }.
    }
weights-all-zero = Tämän ryhmän kaikki painoarvot ovat 0, joten mitään ei voisi arpoa. Nosta ainakin yhtä.
unknown-profile = Profiilia ”{ $name }” ei ole.
profile-exists = Profiili ”{ $name }” on jo olemassa. Valitse toinen nimi.
last-profile = Viimeistä profiilia ei voi poistaa. Lisää ensin toinen.

## Rolling characters

bad-level = Tason on oltava kokonaisluku väliltä 1–{ $max }, ei ”{ $text }”.
bad-count = Kerralla voi generoida 1–{ $max }.
class-pinned-twice = { $name } on valittu kahdesti. Valitse se kerran ja anna sille kaikki sen tasot.
level-against-classes =
    { $needed ->
        [one] Valitulla luokalla on { $needed } taso,
       *[other] Valitut luokat vievät { $needed } tasoa,
    } mutta hahmon taso on { $level }. Aseta tasoksi { $needed } tai muuta luokkia.
locked-scores-too-low = Lukitut ominaisuudet eivät täytä näiden luokkien moniluokkavaatimuksia: { $classes }. Avaa lukitus, jätä jokin luokka pois tai poista vaatimukset käytöstä asetuksissa.
pinned-classes-unmet = Ominaisuudet arvottiin { $tries } kertaa, mutta ne eivät täyttäneet näiden luokkien moniluokkavaatimuksia: { $classes }. Salli suuremmat arvot, jätä jokin luokka pois tai poista vaatimukset käytöstä asetuksissa.
unknown-pick = Tämä valinta ei enää kuulu hahmoon. Avaa hahmo uudelleen ja valitse uudestaan.
swap-illegal = { $name } ei käy tähän: hahmolla on se jo, tai hahmo ei täytä sen vaatimuksia. Valitse toinen.
unknown-roll = Hahmo ei ole enää historiassa. Generoi uusi tai avaa hahmo kirjastosta.
recipe-too-large = Hahmossa on liikaa kirjoitettua tekstiä tai säilytettyjä valintoja, joten sitä ei voi luoda. Generoi uusi.
bad-share-code = Tämä ei ole kokonainen jakokoodi. Kopioi koko koodi uudelleen; sen alussa on ”H1-”.
share-code-newer = Koodi on tehty uudemmalla versiolla. Päivitä Hahmo, niin voit avata sen.
share-code-needs-rules = Koodi on tehty eri taulukoilla kuin sinun. Tuo lähettäjän sääntöpaketti ja yritä uudelleen. { $cause }
bad-picture = Kuvaa ei voi lukea. Käytä PNG-, JPEG-, GIF- tai WebP-tiedostoa.

## Rolling Pokémon

species-missing = Kirjoita Pokémonin nimi tai numero.
level-missing = Anna taso väliltä 1–{ $max } tai valitse maasto, jolla on omat tasonsa.
unknown-species = Pokédexissä ei ole lajia ”{ $name }”. Tarkista kirjoitusasu tai lisää laji taulukkoon.
unknown-number = Millään Pokémonilla ei ole numeroa { $number }. Tarkista numero tai kirjoita nimi.
unknown-form = Lajilla { $family } ei ole muotoa ”{ $name }”. Valitse jokin sen muodoista.
ambiguous-species = ”{ $name }” voi tarkoittaa useaa Pokémonia. Valitse, mitä tarkoitat.
unknown-stat = ”{ $name }” ei ole Pokémonin ominaisuus. Käytä jotakin näistä: { $choices }.
boosts-need-one-level = Itse annetut korotukset sopivat vain yhdelle tasolle. Anna yksi taso, älä väliä.
boosts-do-not-fit =
    Tasolle { $level } kuuluu { $due ->
        [one] { $due } korotus
       *[other] { $due } korotusta
    }, ei { $given }. Muuta korotuksia tai tasoa.
no-species-match = Mikään Pokémon ei täytä kaikkia ehtoja. { $advice }
loosen-level = Kokeile korkeampaa tasoa.
loosen-type = Kokeile toista tyyppiä.
loosen-generation = Kokeile toista sukupolvea.
loosen-terrain = Kokeile toista maastoa.
loosen-legendary = Kokeile sallia legendaariset Pokémonit.
loosen-battle-forms = Kokeile sallia taistelumuodot, kuten megat.
loosen-several = Poista rajauksia ja tarkista, että lajitaulukossa on rivejä käytössä.

## PokeAPI

pokeapi-unreachable = Pokédexissä ei ole lajia ”{ $name }”, eikä PokeAPI-palvelusta saatu vastausta ({ $cause }). Tarkista kirjoitusasu tai yritä uudelleen, kun verkko toimii.
network-off = Verkon käyttö on estetty. Salli se asetuksissa ja käynnistä Hahmo ilman valitsinta --offline tai muuttujaa HAHMO_OFFLINE.
job-running = Lataus on jo käynnissä. Odota sen loppuun tai peruuta se.
job-cancelled = Peruutettu. Kun aloitat uudelleen, lataus jatkuu siitä, mihin se jäi.
job-unreachable = Lataus keskeytyi, koska PokeAPI-palvelusta ei saatu vastausta ({ $cause }). Kun aloitat uudelleen, se jatkuu siitä, mihin se jäi.
job-sprites-done =
    { $count ->
        [one] { $count } kuva
       *[other] { $count } kuvaa
    } on käytettävissä ilman verkkoa{ $missing ->
        [0] {"."}
       *[other] ; { $missing } jäi saamatta.
    }
job-pokedex-done =
    Pokédex päivitettiin: { $added } lisätty, { $changed } muutettu{ $missing ->
        [0] {"."}
       *[other] , { $missing } jäi saamatta.
    }

## The fight, the library and exports

fight-too-large = Taisteluun mahtuu enintään { $max } osallistujaa. Poista ensin joitakin.
unknown-combatant = Osallistuja on poistunut taistelusta, tai sillä ei ole lomaketta.
unknown-saved = Kirjastossa ei ole mitään numerolla { $id }. Se on ehkä poistettu.
nothing-to-save = Tässä ei ole vielä mitään. Generoi ensin hahmo tai vihollinen.
format-not-for-enemies =
    { $format ->
        [csv] CSV-tiedostoon mahtuu joko hahmoja tai Pokémoneja, ei molempia. Vie ne erikseen.
       *[other] Muoto { $format } on vain hahmoille. Pokémoneille käy teksti, Markdown, CSV, JSON tai PDF.
    }
format-holds-one = Muotoon { $format } mahtuu yhden hahmon muotokuva. Vie yksi kerrallaan.
format-holds-fewer = Muotoon { $format } mahtuu kerralla enintään { $max }. Vie vähemmän tai valitse CSV tai JSON.

## Rows

unknown-row = Tuntematon { $kind }: ”{ $name }”. Tarkista kirjoitusasu tai lisää se taulukkoon.
row-disabled = ”{ $name }” ({ $kind }) tai sen sääntökirja on pois käytöstä. Ota se käyttöön taulukossaan tai asetuksissa, tai valitse toinen.
row-exists = Taulukossa on jo { $kind } ”{ $name }”. Muokkaa sitä tai valitse toinen nimi.
row-changed-meanwhile = Riviä muutettiin muualla sillä aikaa, kun muokkasit sitä. Avaa se uudelleen ja tee muutoksesi uudestaan.
row-not-bundled = ”{ $name }” on oma rivisi, joten sillä ei ole palautettavaa alkuperäistä. Muutoksen voi perua kumoamalla.
bad-cell =
    { $field ->
        [name] { $expected }
       *[other] Kentän ”{ $field }” arvo ei voi olla ”{ $value }”. { $expected }
    }
bad-key = ”{ $key }” ei kelpaa avaimeksi. Käytä vain pieniä kirjaimia, numeroita ja yhdysmerkkejä.
bad-damage = ”{ $text }” ei kelpaa nopiksi. Kirjoita esim. 1d8 tai 2d6+3.
bad-caster = ”{ $text }” ei ole loitsijatyyppi. Käytä arvoa 1, 1/2, 1/3 tai pact.
unknown-ability = ”{ $name }” ei ole ominaisuus. Käytä lyhennettä str, dex, con, int, wis tai cha.
parent-missing = Riviltä puuttuu { $kind }, joten sitä ei koskaan arvota. Valitse { $kind }, johon se kuuluu.
trial-failed = Koearvonta ei onnistunut. { $cause }

## Rules

rule-unknown-verb = Säännön ensimmäinen sana on give, choose, add tai set, ei ”{ $word }”.
rule-unknown-noun = ”{ $word }” ei ole asia, jonka sääntö voi antaa tai valita. Käytä esim. sanaa skill, tool, armor, weapon, language, racial, feature, feat, item tai spell.
rule-unknown-target = Sääntö ei voi muuttaa kohdetta ”{ $name }”. Käytä ominaisuutta tai lukua, kuten hit_points, armor_class, speed, initiative, saves tai checks.
rule-incomplete = Säännöstä puuttuu osa. Kokonaisia sääntöjä ovat esim. ”give skill stealth”, ”choose 1 language” ja ”add 2 to str”.
rule-bad-levels = Luettele sanan ”at” jälkeen tasoja väliltä 1–20 ja lopeta kaksoispisteeseen, esim. ”at 4, 8:”.
rule-bad-cap = Sanan ”max” jälkeen tulee kokonaisluku, esim. 20, ei ”{ $text }”.
rule-bad-word = ”{ $word }” ei käy tähän. Käytä jotakin näistä: { $choices }.
rule-scores-only-add = Lisäominaisuuden arvoa ei voi asettaa, siihen voi vain lisätä. Kirjoita esim. ”add 2 to sanity”.
rule-sense-needs-name = Kirjoita aistin nimi sulkeisiin, esim. ”sense(darkvision)”.
rule-cycle = Säännön antama { $name } johtaa takaisin tähän riviin. Poista kehästä jokin sääntö.
rule-empty-choice = Tällä valinnalla ei ole yhtään vaihtoehtoa. Lisää siihen vaihtoehtoja tai väljennä sitä.

## Formulas

formula-unknown-name = Kaavassa ei voi käyttää nimeä ”{ $name }”. Kaavaan käyvät nopat, ominaisuudet (esim. DEX), PROF, level, class_level ja luokan tasotaulukon sarakkeet. Liikkeen vahingon kaavassa ovat level, power, attack ja defense.
formula-unexpected = Kaavaa ei voi lukea kohdasta ”{ $text }” alkaen. Katso, puuttuuko siitä merkki tai onko jokin liikaa.
formula-ends-early = Kaava loppuu kesken. Kirjoita se loppuun tai poista viimeinen merkki tai sana.
formula-unclosed = Sulje on jäänyt auki. Lisää loppusulje ”)”.
formula-only-dice = Käytä tässä vain noppia ja lukuja, esim. 4d6kh3 tai 2d6+6.
formula-bad-sides = Nopassa on oltava 1–{ $max } sivua.
formula-too-many-dice = Noppia on liikaa. Niitä voi olla enintään { $max }.
formula-too-long = Kaava on liian pitkä. Lyhennä se enintään { $max } merkkiin.
formula-too-deep = Kaavassa on yli { $max } sisäkkäistä suljeparia. Yksinkertaista sitä.

## Files and packs

cannot-read = Tiedostoa { $path } ei voi lukea ({ $cause }). Tarkista nimi ja se, että saat avata tiedoston.
cannot-create = Tiedostoa { $path } ei voi luoda ({ $cause }). Tarkista, että kansio on olemassa ja että saat kirjoittaa siihen.
cannot-write = Kirjoittaminen epäonnistui ({ $cause }). Tarkista vapaa tila tai tallenna muualle.
file-too-large = Tiedosto on liian suuri. Yläraja on { $max } Mt.
file-too-large-unpacked = Tiedosto on purettuna yli { $max } Mt. Jaa se pienempiin osiin.
file-unreadable = Tiedostoa ei voi lukea ({ $cause }). Tallenna tai vie se uudestaan ja yritä sitten uudelleen.
format-not-read = Tämä näyttää muodolta { $format }, jota Hahmo ei lue. Kopioi ja liitä itse kohdat tai tallenna ne CSV-, XLSX-, Markdown- tai tekstimuotoon.
file-not-text = Tiedosto ei ole tekstiä eikä laskentataulukko. Tallenna taulukko CSV- tai XLSX-muodossa.
not-a-pack = Tiedosto ei ole sääntöpaketti. Jos siinä on yksi taulukko, tuo se kyseiseen taulukkoon.
pack-newer = Paketti on tehty uudemmalla versiolla: sen muoto on { $found }, ja tämä versio lukee enintään muotoa { $known }. Päivitä Hahmo, niin voit tuoda sen.
bad-pack-row = Mitään ei tuotu, koska paketin { $kind } ”{ $name }” on virheellinen. { $cause }

## The database and backups

no-data-dir = Tiedoille ei löytynyt kansiota. Anna se valitsimella --data-dir tai muuttujalla HAHMO_DATA_DIR.
cannot-open-data = Kansion { $path } tietoja ei voi avata. { $cause }
database-newer = Tietosi on tallennettu uudemmalla versiolla: niiden muoto on { $found }, ja tämä versio lukee enintään muotoa { $known }. Niihin ei koskettu. Päivitä Hahmo, niin voit avata ne.
database-busy = Toinen ohjelma pitää tietoja lukittuina. Anna sen lopettaa ja yritä uudelleen.
database-failed = Tietoja ei voitu lukea tai tallentaa ({ $cause }). Yritä uudelleen, ja palauta varmuuskopio, jos vika toistuu.
disk-full = Levy on täynnä, joten mitään ei tallennettu. Vapauta tilaa ja yritä uudelleen.
damage-set-aside = Tiedot olivat vioittuneet. Kaikki lukukelpoinen on käytössä, ja vioittunut tiedosto on tallessa sen vieressä nimellä { $file }.
unknown-backup = Varmuuskopiota ”{ $id }” ei ole. Valitse jokin varmuuskopioiden luettelosta.
backup-damaged = Varmuuskopio ”{ $id }” on vioittunut ({ $cause }), joten mitään ei palautettu. Valitse toinen.
backup-restored = Varmuuskopio on palautettu. Sitä edeltänyt tilanne tallennettiin uudeksi varmuuskopioksi.
check-clean = Ongelmia ei löytynyt.
check-found =
    { $count ->
        [one] Tarkistuksessa löytyi { $count } ongelma.
       *[other] Tarkistuksessa löytyi { $count } ongelmaa.
    }

## The server

cannot-serve = Palvelin ei käynnistynyt ({ $cause }). Sulje ohjelma, joka käyttää samaa porttia, tai valitse toinen portti.
token-needed = Linkissä ei ole kelvollista pääsytunnusta. Skannaa QR-koodi uudelleen tai avaa sovelluksen näyttämä linkki kokonaisena.
foreign-origin = Sovellus vastaa vain omassa osoitteessaan. Avaa sen näyttämä linkki.
unknown-page = Sivua ei ole. Avaa sovelluksen näyttämä linkki.
unknown-command = Komentoa ”{ $name }” ei ole. Jos sovellus päivitettiin äsken, lataa sivu uudelleen.
post-only = Lähetä komennot POST-pyyntöinä, joiden runko on JSON-muotoa.
bad-request = Pyyntöä ei voi lukea ({ $cause }). Tarkista sen JSON, tai lataa sivu uudelleen, jos sovellus päivitettiin äsken.
request-too-slow = Pyynnön saapuminen kesti liian kauan. Tarkista yhteys ja yritä uudelleen.

## The command line

expected-pair = Tekstistä ”{ $text }” puuttuu ”=”. Kirjoita nimi ja arvo muodossa NIMI=ARVO.
unknown-format = Tällä komennolla ei ole muotoa ”{ $format }”. Käytä jotakin näistä: { $choices }.
binary-needs-output = Tätä muotoa ei voi näyttää päätteessä. Lisää --output TIEDOSTO tai ohjaa tuloste toiselle ohjelmalle.
cli-done = Valmis.
cli-saved = Tallennettu kirjastoon numerolla { $id }.
cli-settings-stored = Profiilin ”{ $name }” asetukset on tallennettu.
cli-suggestions = Tarkoititko: { $names }?
cli-problem = { $kind } { $key }, { $field }: { $problem }
cli-asking-pokeapi =
    { $count ->
        [0] Lajia ei ole Pokédexissä. Kysytään PokeAPI-palvelusta…
       *[other] Lajia ei ole Pokédexissä (lähimpänä: { $names }). Kysytään PokeAPI-palvelusta…
    }
cli-dry-run = Tämä oli koeajo, joten mitään ei tallennettu.
cli-bad-rows =
    { $count ->
        [one] Mitään ei tuotu, koska { $count } rivi on virheellinen. Korjaa se
       *[other] Mitään ei tuotu, koska { $count } riviä on virheellisiä. Korjaa ne
    } tai tuo muut lisäämällä --skip-bad.
cli-restore-advice = Saat tietosi takaisin komennolla ”hahmo backup restore { $id }”. Jos jatkat ilman niitä, aja ”hahmo backup dismiss”.
cli-no-backup = Ehjää varmuuskopiota ei ole. Saat tämän varoituksen pois komennolla ”hahmo backup dismiss”.
cli-serving = Avaa linkki tämän koneen selaimessa. Lopeta painamalla Ctrl+C.
cli-serving-lan = Skannaa koodi samassa verkossa olevalla puhelimella. Jokainen verkon käyttäjä, jolla on linkki, voi nähdä tietosi ja muuttaa niitä. Lopeta painamalla Ctrl+C.
expected-six-scores = kuusi arvoa väliltä 1–{ $max }, esimerkiksi 15, 14, 13, 12, 10, 8
expected-point-costs = enintään { $max } arvoa hintoineen, esimerkiksi 8:0, 9:1, 10:2
points-too-few = Kuusi halvinta arvoa maksaa { $least } pistettä. Lisää pisteitä tai laske hintaa.
requires-unreadable = { $cause } Kukaan ei täytä tätä vaatimusta, ennen kuin se on korjattu.
too-many-conditions = Yhdellä taistelijalla voi olla enintään { $max } tilaa.
too-many-cells = Tiedostossa on yli { $max } solua tyhjät mukaan lukien. Tallenna vain se osa, jossa taulukko on.
too-many-lines = Tiedostossa on yli { $max } riviä. Jaa se useaan osaan.
too-much-text = Tiedoston soluissa on yli { $max } Mt tekstiä. Jaa se useaan osaan.
picture-too-large = Kuvan koko on { $width } × { $height } pikseliä, ja raja on { $max } megapikseliä. Pienennä sitä ensin.
disk-read-only = Levy on kirjoitussuojattu, joten mitään ei tallennettu.
disk-forbidden = Tällä käyttäjällä ei ole oikeutta tietokansioon, joten mitään ei tallennettu.
disk-failed = Levy ei ottanut tietoja vastaan ({ $cause }), joten mitään ei tallennettu.
storage-unwritable = { $cause } Arpominen ja vienti toimivat silti.
backup-failed = Viimeisin varmuuskopiointi epäonnistui. { $cause }
damage-missing = Tietotiedosto puuttui tai oli tyhjä, joten sovellus aloitti puhtaalta pöydältä. Varmuuskopiot ovat tallessa.
damage-lost = Menetetty: { $what }.
damage-work-intact = Taulukot, asetukset, kirjasto ja taistelu siirtyivät kokonaan.
lost-everything = tiedoston koko sisältö
lost-rows = osa taulukoiden riveistä
lost-settings = osa profiileista tai asetuksista
lost-library = osa kirjaston tallenteista
lost-pictures = osa omista kuvista
lost-fight = osa taistelusta
lost-history = osa viimeisimmistä arvonnoista
lost-undo = kumottavissa olleet vaiheet
lost-named = { $part }, muun muassa { $names }
cli-dismiss-advice = Saat tämän varoituksen pois komennolla ”hahmo backup dismiss”.
cli-revive-advice = Saat nämä takaisin tuomalla valitsimella --revive.
cli-item-damaged = ”{ $name }” ({ $id }) on vioittunut, eikä sitä voi avata.
saved-damaged = Tallenne ”{ $name }” ({ $id }) on vioittunut: { $cause }. Tuo paketti, jossa se on, palauta varmuuskopio tai poista se.
fight-damaged = Tallennettu taistelu on vioittunut. Palauta varmuuskopio tai aloita uusi lopettamalla taistelu.
changed-meanwhile = Toinen näyttö on muuttanut tämän muotoon ”{ $text }”, joten tekstiäsi ei tallennettu.
already-done = Tämä on jo tallennettu.
step-gone = Vaihe on jo kumottu tai tehty uudelleen, tai se on liian vanha.
step-overtaken = Mitään ei tehty: ”{ $step }” koski samaa asiaa kuin ”{ $later }”, joka on sen tiellä.
step-built-on = Mitään ei tehty: myöhemmät muutokset riippuvat vaiheesta ”{ $step }”.
undo-unnamed = Aiempi muutos
undo-settings-of = Muutettu profiilin { $name } asetuksia
undo-turn = Vaihdettu vuoroa
undo-fight-ended = Lopetettu taistelu
edit-nothing = Yksikään rivi ei tarvinnut muutosta.
key-twice = Avain ”{ $key }” esiintyy kahdesti.
too-many-profiles = Paketissa on yli { $max } profiilia.
unknown-parcel = Siirto keskeytyi. Aloita se uudelleen.
pack-needs-parcel = Paketti on yli { $max } Mt eikä mahdu yhteen vastaukseen. Käytä komentoja prepare_pack ja read_parcel.
pack-changes-nothing = Paketissa ei ole tälle laitteelle mitään uutta.
pack-left-out = Yksi tallenne jäi pois. { $cause }
pack-item-skipped = Tallenne ”{ $name }” jäi pois. { $cause }
pack-setting-unreadable = { $profile }: asetusta { $key } ei voi käyttää, joten se jäi pois.
pack-row = { $name } ({ $kind })
pack-item = { $name } (kirjasto)
pack-profile = { $name } (profiili)
pack-second = { $what }: omasi säilyy, ja paketin versio saa nimen ”{ $name }”
pack-current = Käyttöön tulee profiili { $name }
pack-preset = { $name }: pohjana { $preset }
pack-setting = { $profile }: { $setting }, ennen { $from }, nyt { $to }
pack-outcome-both_kept = Muutettu kummallakin puolella, molemmat säilyvät ({ $count })
pack-outcome-removed = Poistetaan ({ $count })
pack-outcome-changed = Muuttuu ({ $count })
pack-outcome-added = Lisätään ({ $count })
pack-outcome-kept_here = Muutettu täällä, jää ennalleen ({ $count })
pack-outcome-removed_here = Poistettu täällä myöhemmin, jää pois ({ $count })
edit-imported-pack = Tuotu paketti
warning-too-busy-for-history = Hahmo tallentaa juuri muuta, joten tämä arvonta ei ole historiassa. Tallenna se, jos haluat säilyttää sen.
idle-replaced = Tämä sääntö ei nyt vaikuta, koska profiili arpoo nämä sen sijaan. Se pätee, kun { $setting } on ”{ $value }”.
idle-not-narrowed = Sulkeissa olevat sanat eivät vaikuta, koska kohdetta { $target } ei voi rajata.
idle-unknown-word = Jokin sulkeissa oleva sana ei vastaa mitään, mihin { $target } vaikuttaa. Tarkista kirjoitusasu.
idle-caster = Sillä on loitsupaikkoja, mutta mikään sääntö ei anna sille loitsuja. Lisää sääntö, esim. choose 2 spell where wizard.

## Hand edits

hand-bad-kind = Lajin ”{ $kind }” riviä ei voi lisätä eikä poistaa tässä. Käytä jotakin näistä: { $choices }.
hand-bad-number = { $value } ei käy tähän. Käytä kokonaislukua väliltä { $min }–{ $max }.
change-not-for-it = { $name }: tämä muutos ei sovi sille. Avaa se uudelleen ja valitse jokin tarjotuista muutoksista.
move-not-known = { $name } ei osaa liikettä ”{ $known }”. Valitse jokin sen liikkeistä.
townsfolk-need-class = Kyläläisellä ei ole hahmoluokkaa, jossa nousta tasoja. Anna luokka valitsimella --class.
unknown-member = Olento ei ole enää tässä kohtauksessa. Avaa kohtaus uudelleen.
unknown-supply = Sillä ei ole loitsupaikkoja eikä käyttökertoja nimellä ”{ $name }”. Avaa se uudelleen, niin näet, mitä sillä on.
expected-kind-and-key = ”{ $text }” ei ole laji ja avain. Kirjoita esim. spell:fireball.
expected-whole = Kohdassa ”{ $text }” ei ole kokonaislukua =-merkin jälkeen. Kirjoita esim. cha=18.
flag-not-for-it = Valitsin { $flag } ei sovi tällaiselle tallennetulle kohteelle. Jätä se pois.

## Monsters and encounters

deed-bad-clause = Kohtaa ”{ $text }” ei voi lukea. Kirjoita osat tapaan ”+4 to hit; reach 5 ft; 1d6+2 piercing” ja muu teksti |-merkin jälkeen.
deed-unknown = Sillä ei ole toimintoa ”{ $name }”. Tarkista nimi sanan ”makes” jäljestä tai lisää toiminto.
expected-rating = Käytä haastetasoa, kuten 0, 1/4 tai 5.
expected-span = Käytä lukua tai nousevaa väliä 1–50, esim. 2 tai 3-6.
expected-distance = ”{ $text }” ei kelpaa etäisyydeksi. Kirjoita esim. ”fly 60 ft” tai ”darkvision 60 ft”.
expected-bonus = ”{ $text }” ei ole nimi ja bonus. Kirjoita esim. ”dex +5” tai ”stealth +6”.
not-a-stat-block = Tekstistä ei löytynyt hirviön tietoja. Liitä ne kokonaan englanniksi, myös puolustus, osumapisteet ja ominaisuudet.
party-missing = Ryhmän tasot eivät ole tiedossa. Anna ne esim. muodossa 5, 5, 4 tai 4x5, tai lisää pelaajat kampanjaan.
bad-party = ”{ $text }” ei ole taso väliltä 1–20. Kirjoita ryhmä esim. 5, 5, 4, tai 4x5, jos hahmoja on neljä tasolla 5.
no-monsters-match = Mikään hirviö ei täytä kaikkia ehtoja. { $advice }
encounter-over = Valitsemasi tai lukitsemasi viholliset ylittävät jo budjetin, joten muita ei lisätty.
encounter-short = Kohtaaminen on pyydettyä helpompi, koska sopivat viholliset eivät riitä täyttämään budjettia. { $advice }
loosen-locks = Kokeile avata lukituksia tai poistaa vihollisia.
loosen-type-or-terrain = Kokeile toista tyyppiä tai maastoa.
loosen-monster-type = Kokeile toista hirviötyyppiä.
loosen-monster-terrain = Kokeile toista maastoa tai jätä maasto valitsematta.
loosen-difficulty = Kokeile toista vaikeutta tai salli asetuksissa enemmän vihollisia.

## Scenes and free tables

unknown-line = Rivi ei ole enää kohtauksessa, tai sitä ei voi muuttaa näin. Avaa kohtaus uudelleen.
nothing-in-its-place = Tämän rivin tilalle ei voi arvoa muuta. Poista se ja lisää toinen, tai arvo koko kohtaus uudelleen.
scene-too-large = Kohtaukseen mahtuu enintään { $creatures } olentoa ja { $lines } riviä. Poista ensin joitakin.
table-too-large = Taulukon ”{ $name }” kohdalla tuloksia kertyy yli { $max }. Pienennä määriä siinä tai siihen johtavissa taulukoissa.
table-too-deep = Taulukon ”{ $name }” kohdalla sisäkkäisiä taulukoita on yli { $max }. Tarkista, johtaako jokin niistä takaisin itseensä.
table-never-rolled = Taulukon nopilla ei voi saada tulosta ”{ $text }”. Muuta sen numeroita tai noppia.
expected-table-dice = Käytä muutamaa noppaa ilman lisäyksiä, esim. d20, 2d6, d66 tai d100.
expected-fewer-keys = Valitse enintään { $max } taulukkoa.
name-only-for-tables = --name nimeää vapaan taulukon, nimilistan tai maaston. Jätä se pois muilta lajeilta.
format-not-for-this = Tätä ei voi viedä muodossa { $format }. Valitse teksti, Markdown, JSON tai PDF, tai vie yksi olento kerrallaan.
party-too-large = Ryhmässä voi olla enintään { $max } jäsentä.
encounter-strangers = Mikään valittujen vihollisten seuraan kuuluva ei täytä budjettia, joten mukaan otettiin muita. Lisää määrää, jos et halua niitä.
already-in-scene = { $name } on jo mukana tai on kopio jostakusta, joka on.
idle-scores-from-background = Tässä laitoksessa ominaisuuksia nostaa tausta, joten rodun bonukset jäävät pois.
