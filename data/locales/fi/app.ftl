### The frontend.

ui-decimal-mark = ,
ui-percent = { $number } %

## Views

ui-views = Näkymät
ui-character = Hahmo
ui-characters = Hahmot
ui-pokemon = Pokémon
ui-library = Kirjasto
ui-settings = Asetukset
ui-tables = Taulukot
ui-connection-lost = Yhteyttä Hahmoon ei ole, joten tätä ei tehty.
ui-damaged = Tietokanta oli vioittunut tai kadonnut.
ui-see-backups = Näytä varmuuskopiot
ui-scene = Kohtaus
ui-fight = Taistelu

## Everyday words

ui-add = Lisää
ui-amount = Määrä
ui-back = Takaisin
ui-cancel = Peruuta
ui-clear = Tyhjennä
ui-close = Sulje
ui-copy = Kopioi
ui-count = Määrä
ui-discard = Hylkää
ui-done = Valmis
ui-export = Vie
ui-import = Tuo
ui-level = Taso
ui-open = Avaa
ui-remove = Poista
ui-restore = Palauta
ui-save = Tallenna
ui-saved = Tallennettu
ui-search = Hae
ui-undo = Kumoa
ui-redo = Tee uudelleen
ui-undo-step = Kumoa: { $step }
ui-redo-step = Tee uudelleen: { $step }
ui-less = { $name }: vähemmän
ui-more = { $name }: enemmän
ui-remove-name = Poista { $name }
ui-rename-name = Nimeä uudelleen: { $name }
ui-duplicate-name = Tee kopio: { $name }
ui-no-matches = Ei hakutuloksia.
ui-whole-numbers = Käytä kokonaislukuja, esim. 12.
ui-edit = Muokkaa
ui-choose = Valitse
ui-details = Tiedot
ui-text = Teksti
ui-or = tai
ui-open-name = Avaa { $name }
ui-show-more-of = Näytä lisää (yhteensä { $count })

## Keeping a roll

ui-to-table = Taisteluun
ui-saved-to-library = Tallennettu kirjastoon.
ui-sent-to-table =
    { $count ->
        [one] Lisätty taisteluun.
       *[other] Taisteluun lisättiin { $count } osallistujaa.
    }
ui-copied = Kopioitu.
ui-copy-failed = Selain ei sallinut kopiointia. Vie sisältö sen sijaan pelkkänä tekstinä.
ui-file-saved = Tallennettu { $name }.
ui-cannot-read = Tiedostoa { $name } ei voitu lukea.
ui-cannot-download = Selain ei sallinut latausta.
ui-format-pdf = PDF
ui-format-help-pdf = Tulostettavaksi, kaikki kuvaukset mukana.
ui-format-text = Pelkkä teksti
ui-format-help-text = Nimet ja luvut mihin tahansa muistioon.
ui-format-markdown = Markdown
ui-format-help-markdown = Kuvauksineen, muistiinpanoihin ja wikeihin.
ui-format-json = JSON
ui-format-help-json = Kaikki tiedot, ohjelmia varten.
ui-format-csv = CSV
ui-format-help-csv = Rivi kustakin, taulukko-ohjelmaan.
ui-format-svg = Muotokuva (SVG)
ui-format-help-svg = Terävä joka koossa.
ui-format-png = Muotokuva (PNG)
ui-format-help-png = 1024 pikselin neliö.
ui-format-token = Pelimerkki
ui-format-help-token = Pyöreä muotokuva virtuaalipöytiin.
ui-format-homebrewery = Homebrewery
ui-format-help-homebrewery = Statblokki liitettäväksi omaan tekstiin.
ui-format-statblock = Fantasy Statblocks
ui-format-help-statblock = Statblokki Obsidianiin.
ui-format-improved-initiative = Improved Initiative
ui-format-help-improved-initiative = Tiedosto, jonka voi tuoda siihen.
ui-keep = Tallenna
ui-in-the-fight = Lisätty taisteluun.

## The main view

ui-generate = Generoi
ui-welcome = Kuka astuu sisään?
ui-welcome-help = Valitse, millä säännöillä arvotaan, ja paina Generoi.
ui-previous-roll = Edellinen arvonta
ui-next-roll = Seuraava arvonta
ui-pins = Kiinnitykset
ui-pins-help = Kiinnittämäsi valinnat pätevät joka arvonnassa. Loput ratkaisee sattuma.
ui-class = Luokka
ui-any-level = Mikä vain taso
ui-any-race = Mikä vain rotu
ui-any-class = Mikä vain luokka
ui-any-background = Mikä vain tausta
ui-rules = Säännöt
ui-share-code = Jakokoodi
ui-share-help = Tällä koodilla saa saman hahmon millä tahansa laitteella, jossa on samat taulukot.
ui-open-share-code = Avaa jakokoodi
ui-party = Ryhmä
ui-townsfolk = Kyläläiset
ui-any-trade = Mikä vain ammatti

## The sheet

ui-part-race = Rotu
ui-part-classes = Luokat
ui-part-background = Tausta
ui-part-scores = Ominaisuudet
ui-part-racials = Rotupiirteet
ui-part-languages = Kielet
ui-part-skills = Taidot
ui-part-features = Kyvyt
ui-part-feats = Erikoiskyvyt
ui-part-spells = Loitsut
ui-part-gear = Varusteet
ui-part-alignment = Vakaumus
ui-part-name = Nimi
ui-part-looks = Ulkonäkö
ui-part-personality = Persoonallisuus
ui-part-portrait = Muotokuva
ui-source-class = Luokka
ui-source-race = Rotu
ui-source-background = Tausta
ui-source-feat = Erikoiskyky
ui-source-settings = Kotisääntö
ui-lock = Lukitse: { $part }
ui-lock-it = Lukitse
ui-unlock-it = Avaa lukitus
ui-reroll = Arvo uusi
ui-reroll-part = Arvo uudelleen: { $part }
ui-edit-part = Muokkaa: { $part }
ui-swap = Vaihda
ui-swap-for = Vaihda: { $name }
ui-nothing-to-swap = Säännöt eivät salli tähän muuta.
ui-type-over = Kirjoita itse
ui-type-over-help = Saat arvotun takaisin tyhjentämällä kentän.
ui-level-up = Nosta tasoa
ui-level-down = Laske tasoa
ui-portrait-of = Muotokuva: { $name }
ui-own-picture = Oma kuva
ui-own-picture-help = Muotokuvaksi rajataan neliö kuvan keskeltä. Saat piirretyn takaisin arpomalla muotokuvan uudelleen.
ui-choose-picture = Valitse kuva
ui-scales-help = Järjestyksen asteikko on 1 (kaoottinen) – 10 (lainkuuliainen) ja moraalin 1 (paha) – 10 (hyvä).
ui-abilities = Ominaisuudet
ui-score = Arvo
ui-saving-throw = Pelastusheitto
ui-save-word = pel.
ui-save-with = Pelastusheitto ({ $ability })
ui-save-dc = Pelastus-DC
ui-to-hit = Osumabonus
ui-damage-bonus = Vahinkobonus
ui-damage-of = Vahinko ({ $name })
ui-roll-what = Heitä { $what }: { $dice }
ui-short-ac = AC
ui-short-hp = HP
ui-short-dc = DC
ui-short-initiative = Aloite
ui-vitals-line = AC { $ac } · { $hp } HP
ui-slots = Paikat
ui-pact = sopimus
ui-spell-level =
    { $level ->
        [0] Konstit
       *[other] { $level }.
    }
ui-book-legend = vain loitsukirjassa
ui-show-all = Näytä kaikki { $count }
ui-show-trained = Näytä vähemmän
ui-training = Pätevyydet ja aistit
ui-in-use = Käytössä
ui-mother-tongue = Äidinkieli
ui-part-tables = Taulukot
ui-source-hand = Käsin lisätty
ui-summons = Olennot

## Hand edits

ui-by-hand = Omat muutokset
ui-set-by-hand = Asetettu käsin
ui-rolled-was = Arvottu { $number }
ui-reset-name = Palauta: { $name }
ui-what-to-add = Mitä lisätään
ui-add-kind = Lisää: { $kind }
ui-add-spell = Loitsu
ui-add-item = Esine
ui-add-feat = Erikoiskyky
ui-add-racial = Rotupiirre
ui-add-feature = Kyky
ui-add-proficiency = Pätevyys
ui-add-language = Kieli
ui-add-subclass = Alaluokka
ui-add-class = Luokkataso
ui-found =
    { $count ->
        [one] { $count } hakutulos
       *[other] { $count } hakutulosta
    }
ui-one-off-text = Tai kuvaile oma
ui-add-one-off = Lisää ”{ $name }”
ui-next-level-in = Seuraava taso luokkaan…
ui-give-class = Anna luokka
ui-wield-name = Ota käteen: { $name }
ui-wielded = Kädessä
ui-worn = Yllä
ui-attuned = Virittäydytty
ui-magic-bonus = Taikabonus
ui-rules-have-changed = Säännöt ovat muuttuneet
ui-leave-as-it-is = Jätä ennalleen
ui-change-anyway = Muuta silti

## Pokémon

ui-one-enemy = Yksi
ui-many-enemies = Joukko
ui-encounter = Kohtaaminen
ui-species = Laji
ui-submit = Luo
ui-pokemon-empty = Valitse laji
ui-pokemon-help = Mikä tahansa nimi tai numero käy: Pichu, Alolan Sandshrew, #172. Anna taso ja paina Luo.
ui-asking-pokeapi = Kysytään PokeAPI-palvelusta…
ui-stats = Ominaisuudet
ui-start = Alku
ui-boosts =
    { $count ->
        [one] { $count } korotus
       *[other] { $count } korotusta
    }
ui-no-moves = Se ei osaa yhtään liikettä.
ui-other-forms = Muut muodot
ui-move-boosts = Siirrä korotuksia
ui-boosts-left =
    { $count ->
        [0] Kaikki korotukset on jaettu.
        [one] Yksi korotus on jakamatta, ja se arvotaan.
       *[other] { $count } korotusta on jakamatta, ja ne arvotaan.
    }
ui-encounter-empty = Huoneellinen vihollisia
ui-encounter-help = Arvo jopa 50 kerralla: yhtä lajia tai satunnaisesti maaston, tyypin tai sukupolven mukaan.
ui-lowest-level = Alin taso
ui-highest-level = Ylin taso
ui-filters = Rajaukset
ui-any-species = Mikä tahansa laji
ui-species-blank = Mikä vain
ui-terrain = Maasto
ui-any-terrain = Mikä vain maasto
ui-terrain-help = Jos jätät määrän tyhjäksi, käytetään maaston omaa, mikäli sillä on sellainen.
ui-type = Tyyppi
ui-any-type = Mikä vain tyyppi
ui-generation = Sukupolvi
ui-any-generation = Mikä vain sukupolvi
ui-generation-of = { $number }. sukupolvi
ui-legendary = Legendaariset
ui-battle-forms = Taistelumuodot
ui-with-boss = Yksi pomo
ui-wild = Villit
ui-trainer = Kouluttaja
ui-trainer-help = Jos et valitse lajia, maastoa tai tyyppiä, joukkueen tyyppi arvotaan.
ui-enemy-part-boosts = Korotukset
ui-enemy-part-moves = Liikkeet
ui-enemy-part-ability = Kyky
ui-nickname = Lempinimi
ui-other-item = Muu esine
ui-learnt-at = opitaan tasolla { $level }
ui-cannot-learn = ei kuulu lajin liikkeisiin
ui-too-many-moves =
    { $count ->
        [one] Säännöt sallivat vain yhden liikkeen.
       *[other] Säännöt sallivat vain { $count } liikettä.
    }
ui-level-up-to = { $name } nousee tasolle { $level }
ui-on-offer = Tarjolla
ui-place-boosts =
    { $count ->
        [one] Jaa { $count } korotus
       *[other] Jaa { $count } korotusta
    }
ui-left = { $count } jäljellä
ui-new-move = Uusi liike
ui-learn = Opettele
ui-in-place-of = Valitse unohdettava liike
ui-ready-to-evolve = Valmis kehittymään
ui-evolve = Kehitä
ui-evolution-keeps = Lempinimi, korotukset ja liikkeet säilyvät

## Scenes

ui-scene-empty = Mitä seuraavaksi?
ui-scene-help = Valitse kohtaaminen, ryhmä, paikka tai oma taulukko ja paina Generoi.
ui-our-tables = Omat taulukot
ui-new-table = Uusi taulukko
ui-difficulty = Vaikeus
ui-any-difficulty = Mikä vain vaikeus
ui-sort = Laji
ui-any-sort = Mikä vain laji
ui-town = Paikkakunnan koko
ui-town-1 = Pikkukylä
ui-town-2 = Kylä
ui-town-3 = Kaupunki
ui-town-4 = Suurkaupunki
ui-the-party = Ryhmä
ui-party-level = Ryhmän taso
ui-party-levels = Hahmojen tasot pilkuilla erotettuina
ui-levels-are = Tasot { $levels }
ui-use-standing-party = Käytä kirjaston ryhmää
ui-no-party-help = Kun lisäät pelaajasi kirjastoon, kohtaamiset mitoitetaan heidän tasojensa mukaan.
ui-add-to-scene = Lisää kohtaukseen
ui-rolled-adventurer = Arvo seikkailija
ui-rolled-rival = Arvo kilpailija
ui-rolled-townsperson = Arvo kyläläinen
ui-add-foes = Lisää vihollisia
ui-add-foes-example = 4 bandit, 1 ogre
ui-xp = { $xp } XP
ui-adds-xp = Tuo lisää { $xp } XP · { $difficulty }
ui-to-spare = varaa vielä { $xp }
ui-past-high = { $xp } yli ylimmän rajan

## Monsters

ui-change-this-one = Muokkaa tätä
ui-weaker = Heikompi
ui-stronger = Vahvempi
ui-roll-hit-points = Heitä osumapisteet
ui-at-will = Rajatta
ui-each-per-day =
    { $count ->
        [one] Kukin kerran päivässä
       *[other] Kukin { $count } kertaa päivässä
    }
ui-for-rounds = { $count } kierroksen ajan
ui-deed-targets =
    { $count ->
        [one] Yksi kohde
       *[other] Enintään { $count } kohdetta
    }
ui-deed-two-handed = Kahdella kädellä { $dice }
ui-deed-extra = Lisävahinko { $damage } (ehto: { $when })
ui-deed-escape = Irtautumisen DC { $dc }
ui-deed-failed = Jos pelastusheitto epäonnistuu: { $what }
ui-deed-half = Onnistunut pelastusheitto puolittaa vahingon
ui-deed-heals = Parantaa { $dice }
ui-deed-recharge =
    { $least ->
        [6] Latautuu heitolla 6
       *[other] Latautuu heitolla { $least }–6
    }
ui-deed-costs =
    { $count ->
        [one] Vie yhden toiminnon
       *[other] Vie { $count } toimintoa
    }

## The fight

ui-table-empty = Taistelussa ei ole ketään
ui-table-help = Paina olennon kohdalla ”Taisteluun” tai kohtauksessa ”Aloita taistelu” ja lisää pelaajasi nimeltä.
ui-round = Kierros { $round }
ui-start-fight = Aloita taistelu
ui-next-turn = Seuraava: { $name }
ui-previous-turn = Edellinen vuoro
ui-turn-of = Vuorossa { $name }
ui-down = Kaatunut
ui-damage = Vahinko
ui-heal = Paranna
ui-sheet-and-dice = Lomake ja nopat
ui-roll-initiative = Heitä aloite uudelleen
ui-end-fight = Lopeta taistelu
ui-fight-ended = Taistelu on päättynyt.
ui-add-player = Pelaaja
ui-initiative-or-speed = Aloite tai nopeus
ui-join-help = Pelkkä nimi riittää.
ui-joined = { $name } liittyi mukaan.
ui-spend = Käytä yksi: { $name }
ui-regain = Palauta yksi: { $name }
ui-conditions = Tilat
ui-own-condition = Jokin muu
ui-condition-asleep = Unessa
ui-condition-blinded = Sokaistu
ui-condition-burned = Palanut
ui-condition-charmed = Lumottu
ui-condition-concentrating = Keskittyy
ui-condition-confused = Hämmentynyt
ui-condition-deafened = Kuuroutunut
ui-condition-exhausted = Uupunut
ui-condition-flinching = Säikähtänyt
ui-condition-frightened = Peloissaan
ui-condition-frozen = Jäätynyt
ui-condition-grappled = Otteessa
ui-condition-hidden = Piilossa
ui-condition-incapacitated = Toimintakyvytön
ui-condition-invisible = Näkymätön
ui-condition-paralyzed = Halvaantunut
ui-condition-poisoned = Myrkytetty
ui-condition-prone = Maassa
ui-condition-restrained = Sidottu
ui-condition-stunned = Tyrmistynyt
ui-condition-surprised = Yllätetty
ui-condition-unconscious = Tajuton
ui-condition-petrified = Kivettynyt

## The library

ui-library-empty = Ei vielä tallennettuja
ui-library-help = Tallenna hahmo, Pokémon tai kohtaus tai lisää pelaaja. Tallennettu säilyy sellaisenaan, vaikka taulukot muuttuisivat.
ui-search-library = Hae kirjastosta
ui-saved-character = Hahmo
ui-saved-party = Ryhmä
ui-saved-enemy = Vihollinen
ui-saved-encounter = Kohtaaminen
ui-open-in-generator = Muokkaa kopiota
ui-tags = Tunnisteet pilkuilla erotettuina
ui-notes = Muistiinpanot
ui-saved-monster = Hirviö
ui-saved-player = Pelaaja
ui-saved-scene = Kohtaus
ui-saved-campaign = Kampanja
ui-saved-trainer = Kouluttaja
ui-shelf-party = Ryhmä
ui-shelf-people = Henkilöt
ui-people-and-pokemon = Henkilöt ja Pokémonit
ui-shelf-scenes = Kohtaukset
ui-campaigns = Kampanjat
ui-no-campaign = Ei kampanjaa
ui-new-campaign = Uusi kampanja
ui-remove-campaign = Poista kampanja
ui-kept-count =
    { $count ->
        [one] { $count } tallennettu
       *[other] { $count } tallennettua
    }
ui-in-the-party = Kuuluu ryhmään
ui-perception = Havainto
ui-new-face = Uudet kasvot
ui-history = Historia
ui-history-help =
    { $count ->
        [0] Aiempia versioita ei ole.
        [one] Yksi aiempi versio. Palauta se valitsemalla.
       *[other] { $count } aiempaa versiota. Valitse palautettava.
    }
ui-version-until = Voimassa { $date } asti. Seuraava muutos: { $change }
ui-state = Vointi
ui-short-rest = Lyhyt lepo
ui-long-rest = Pitkä lepo
ui-rest = Lepää
ui-short-rest-help = Valitse, montako osumanoppaa kukin käyttää. Hahmo heittää ne, ellet kirjoita palautuvia osumapisteitä itse.
ui-wounds-and-dice =
    { $wounds } HP menetetty · { $dice ->
        [one] yksi osumanoppa
       *[other] { $dice } osumanoppaa
    } jäljellä
ui-dice = Nopat
ui-healed-by = Palautuvat osumapisteet: { $name }

## Settings

ui-page-profiles = Profiilit
ui-page-data = Tiedot ja varmuuskopiot
ui-page-pokeapi = PokeAPI
ui-page-phone = Avaa puhelimella
ui-page-about = Tietoa sovelluksesta
ui-edit-tables = Muokkaa taulukoita
ui-reset = Palauta
ui-reset-all = Palauta kaikki
ui-was-reset = Oletusasetukset on palautettu.
ui-class-count =
    { $count ->
        [one] { $count } luokka
       *[other] { $count } luokkaa
    }
ui-odds = Todennäköisyydet
ui-trial-rolls = Perustuu { $count } koearvontaan.
ui-odds-scores = Yksittäiset arvot, prosentteina
ui-odds-sums = Arvojen summa, prosentteina
ui-odds-slots = Mitä lisävalinnasta tulee
ui-odds-rarity = Arvotun kielen harvinaisuus
ui-odds-fluency = Arvotun kielen taito
ui-odds-classes = Luokkien määrä
ui-odds-none = Näillä asetuksilla ei arvota mitään.
ui-odds-range-help = Yhdeksän arvontaa kymmenestä osuu näille väleille.
ui-profiles-help = Jokainen profiili muistaa omat kotisääntönsä. Taulukot ja kirjasto ovat yhteisiä.
ui-profile-line =
    { $count ->
        [0] { $preset }, ei muutoksia
        [one] { $preset }, yksi muutos
       *[other] { $preset }, { $count } muutosta
    }
ui-use = Käytä
ui-new-profile = Uusi profiili
ui-new-profile-help = Valitse profiilille pohja.
ui-profile-name = Profiilin nimi
ui-packs = Siirto toiselle laitteelle
ui-packs-help = ”Vie kaikki” kokoaa taulukot, profiilit ja kirjaston yhteen tiedostoon. Sääntöpaketista kirjasto jää pois, joten se sopii jaettavaksi peliporukalle.
ui-export-everything = Vie kaikki
ui-export-pack = Vie sääntöpaketti
ui-import-pack = Tuo tiedosto
ui-backups = Varmuuskopiot
ui-backups-help = Varmuuskopio tehdään, kun työ keskeytyy tai päättyy, sekä ennen jokaista tuontia ja palautusta.
ui-kilobytes = { $count } kt
ui-back-up = Varmuuskopioi nyt
ui-backed-up = Varmuuskopio on tehty ja tarkistettu.
ui-backup-manual = Itse tehty
ui-backup-daily = Automaattinen
ui-backup-import = Ennen tuontia
ui-backup-restore = Ennen palautusta
ui-backup-migration = Ennen päivitystä
ui-restore-help = Kaikki palautetaan hetkeen { $date }. Nykyinen tilanne varmuuskopioidaan ensin.
ui-restore-newest = Palauta varmuuskopio { $date }
ui-go-on-without = Jatka palauttamatta
ui-check = Tarkista tietokanta
ui-check-help = Etsii tiedostosta vioittuneita kohtia ja sääntöjä, joita ei voi käyttää.
ui-pokeapi-help = Hahmo tuntee kaikki lajit ilman verkkoakin. PokeAPI tuo niille kuvat sekä tätä versiota uudemmat lajit.
ui-started-offline = Hahmo käynnistettiin offline-tilassa, joten se ei hae mitään verkosta.
ui-cache-holds =
    { $count ->
        [one] Tallessa on yksi kuva ({ $kilobytes } kt).
       *[other] Tallessa on { $count } kuvaa ({ $kilobytes } kt).
    }
ui-download-sprites = Lataa kaikki kuvat
ui-update-pokedex = Päivitä Pokédex
ui-clear-cache = Tyhjennä välimuisti
ui-progress = Edistyminen
ui-pokeapi-jobs-help = Peruutettu lataus jatkuu siitä, mihin se jäi. Päivitys voi muuttaa vanhojen siementen tuloksia, muttei koskaan omia muokkauksiasi.
ui-phone-help = Samassa verkossa oleva puhelin saa selaimeensa koko sovelluksen ja samat tiedot.
ui-phone-warning = Jokainen, jolla on tämä koodi, voi nähdä tietosi ja muuttaa niitä, kunnes lopetat jakamisen tai suljet Hahmon.
ui-qr-code = Alla olevan osoitteen QR-koodi
ui-stop-sharing = Lopeta jakaminen
ui-about = Hahmoja ja vihollisia pelipöytään omilla kotisäännöilläsi.
ui-unofficial = Hahmo on epävirallinen fanityökalu. Wizards of the Coast, Nintendo, Game Freak ja The Pokémon Company eivät ole tehneet tai hyväksyneet sitä. Ne omistavat omat nimensä ja tavaramerkkinsä.
ui-credits = Tietojen lähteet ovat Pokémon Showdown, PokeAPI ja 5e-database. Fontit ovat Alegreya, Alegreya Sans ja DejaVu Sans, ja kuvakkeet ovat Lucide-kokoelmasta. Hahmon oma koodi, tekstit ja piirrokset ovat MIT-lisenssin alaisia.
ui-shortcuts = Pikanäppäimet
ui-shortcuts-help = Yksittäiset näppäimet toimivat aina, kun et kirjoita kenttään.
ui-key-next-turn = Seuraava vuoro

## The table editor

ui-editor-help = Valitse rivi, luo uusi tai tuo kokonainen taulukko.
ui-new-row = Uusi rivi
ui-origin-own = Oma
ui-origin-edited = Muokattu
ui-draft = Luonnos
ui-off = Pois
ui-show = Näytä
ui-all-rows = Kaikki
ui-removed-rows = Poistetut ({ $count })
ui-order = Järjestys
ui-order-name = Nimen mukaan
ui-order-weight = Painoarvon mukaan
ui-order-origin = Omat ensin
ui-order-enabled = Pois päältä ensin
ui-select-many = Muuta monta kerralla
ui-selected = { $count } valittu
ui-all-shown = Kaikki näkyvät ({ $count })
ui-enable = Ota käyttöön
ui-disable = Pois käytöstä
ui-set-weight = Aseta painoarvo
ui-used-by =
    { $count ->
        [0] Mikään muu rivi ei käytä tätä.
        [one] Tätä käyttää yksi rivi, joka arvotaan jatkossa ilman sitä:
       *[other] Tätä käyttää { $count } riviä, jotka arvotaan jatkossa ilman sitä:
    }
ui-restore-original = Palauta alkuperäinen
ui-further-fields = Lisää kenttiä
ui-help-on = Ohje: { $name }
ui-unsaved = Säilyy luonnoksena, kunnes tallennat.
ui-live-roll = Koearvonta
ui-roll-again = Arvo uusi
ui-no-problems = Ei ongelmia
ui-add-to = Lisää: { $name }
ui-count-of = Määrä: { $name }
ui-either = { $first } tai { $second }
ui-search-or-create = Hae tai kirjoita uusi nimi
ui-search-for-more = Loput löydät hakemalla.
ui-create = Luo ”{ $name }”
ui-column-name = Uusi sarake, esim. rages tai slots_1
ui-parts-help = Valitse yksi, tai useita, joista arvotaan. Jos et valitse mitään, käytetään tavallisia osia.
ui-slot-head = Pää
ui-slot-build = Ruumiinrakenne
ui-slot-ears = Korvat
ui-slot-horns = Sarvet
ui-slot-tusks = Torahampaat
ui-slot-eyes = Silmät
ui-slot-brows = Kulmakarvat
ui-slot-nose = Nenä
ui-slot-mouth = Suu
ui-slot-age = Ikä
ui-slot-outfit = Asu
ui-slot-headgear = Päähine
ui-slot-prop = Esine
ui-slot-backdrop = Tausta
ui-slot-hair = Hiukset
ui-slot-beard = Parta
ui-slot-mark = Tuntomerkki
ui-slot-figure = Olemus
ui-remove-with-race =
    { $count ->
        [one] Poista myös alarotu
       *[other] Poista myös { $count } alarotua
    }
ui-remove-with-class =
    { $count ->
        [one] Poista myös alaluokka
       *[other] Poista myös { $count } alaluokkaa
    }
ui-paste-stat-block = Liitä statblokki
ui-paste-help = Statblokin teksti
ui-line-unused = Jäi käyttämättä: { $text }
ui-fill-the-form = Täytä lomake

## Rules as sentences

ui-add-rule = Lisää sääntö
ui-add-rule-help = Aloita sopivimmasta. Sen jokaista osaa voi muuttaa.
ui-rules-as-text = Näytä tekstinä
ui-rule-number = Sääntö { $number }
ui-rule-verb = Mitä sääntö tekee
ui-rule-noun = Mitä sääntö koskee
ui-rule-which = mikä
ui-rule-parts = Lisää tai poista säännön osa
ui-at-level = Tasolla
ui-template-feature = Kyky tietyllä tasolla
ui-template-saves = Pelastusheitot
ui-template-skills = Valinnaiset taidot
ui-template-skill = Tietty taito
ui-template-armor = Haarniskapätevyys
ui-template-weapons = Asepätevyys
ui-template-racial = Rotupiirteet
ui-template-language = Kielet
ui-template-items = Varusteet
ui-template-spells = Valinnaiset loitsut
ui-template-score = Ominaisuusbonus
ui-template-number = Puolustus tai muu luku
ui-noun-feature = kykyjä
ui-noun-racial = rotupiirteitä
ui-noun-feat = erikoiskykyjä
ui-noun-skill = taitoja
ui-noun-tool = työkaluja
ui-noun-armor = haarniskapätevyyksiä
ui-noun-weapon = asepätevyyksiä
ui-noun-proficiency = pätevyyksiä
ui-noun-save = pelastusheittoja
ui-noun-language = kieliä
ui-noun-item = esineitä
ui-noun-spell = loitsuja
ui-noun-coins = kultarahoja
ui-noun-resistance = sietokykyjä
ui-noun-immunity = immuniteetteja
ui-noun-ability = ominaisuuksia
ui-noun-bundle = varustepaketti
ui-target-hit_points = osumapisteet
ui-target-armor_class = puolustus
ui-target-speed = nopeus
ui-target-sense = aistin kantama
ui-target-initiative = aloite
ui-target-passive_perception = passiivinen havainto
ui-target-saves = pelastusheitot
ui-target-checks = ominaisuusheitot
ui-target-untrained = heitot ilman pätevyyttä
ui-target-attacks = hyökkäykset per toiminto
ui-target-to_hit = hyökkäysheitot
ui-target-damage = vahinko
ui-target-damage_die = vahinkonoppa
ui-target-attack_modifier = hyökkäysmuuttuja
ui-target-spell_dc = loitsujen DC
ui-target-spell_attack = loitsuhyökkäykset
ui-target-uses = käyttökerrat
ui-target-armor_strength = voima haarniskaa varten
ui-target-preference = varustemieltymys
ui-per-short = lyhyt lepo
ui-per-long = pitkä lepo
ui-per-day = päivä
ui-if-starting_class = ensimmäinen luokka
ui-if-wearing-armor = haarniskassa
ui-if-not-wearing-armor = ilman haarniskaa
ui-if-wearing-shield = kilpi kädessä
ui-if-not-wearing-heavy = ilman raskasta haarniskaa
ui-template-uses = Käyttökerrat lepojen välillä
ui-template-table = Arvonta taulukosta
ui-noun-table = taulukkoarvontoja

## Import and export

ui-or-paste = Tai liitä tähän
ui-reading = Luetaan…
ui-columns = Sarakkeet
ui-column = Sarake { $number }
ui-unused = Älä käytä
ui-imported = { $added } lisätty ja { $changed } muutettu.
ui-table-format-csv = Kaikkiin taulukko-ohjelmiin.
ui-table-format-xlsx = Exceliin ja LibreOfficeen.
ui-table-format-json = Ohjelmia varten.
ui-reconnecting = Yhteys Hahmoon katkesi. Yritetään uudelleen…
ui-unsent =
    { $count ->
        [one] Muutosta ei ole vielä tallennettu: Hahmo ei vastannut.
       *[other] { $count } muutosta on vielä tallentamatta: Hahmo ei vastannut.
    }
ui-given-up = Hahmo ei vastannut, ja muutoksesta luovuttiin.
ui-try-again = Yritä uudelleen
ui-store-mine = Tallenna silti omani
ui-text-not-stored = { $name } jäi tallentamatta ja odottaa luonnoksena. { $cause }
ui-not-stored = { $name }: näkyvää arvoa ei ole tallennettu.
ui-panicked = Hahmon näkymä pysähtyi omaan virheeseensä ({ $place }). Tallennetut tiedot ovat turvassa. Lataa sivu uudelleen tai käynnistä sovellus uudestaan.
ui-packing = Pakataan…
ui-revive = Palauta täällä poistetut
ui-item-damaged = Vioittunut
ui-share-without-picture = Oma kuvasi ei kulje mukana: koodi antaa piirretyn muotokuvan. ”Vie kaikki” siirtää tallennettujen hahmojen kuvat.
ui-select-all-shown = Kaikki listan { $count }
ui-with-size = { $label } (noin { $megabytes } Mt)
ui-backend-restarted = Hahmo kohtasi virheen ja käynnistyi uudelleen. Kaikki tallennettu on tallessa. ({ $cause })
ui-elsewhere = Hahmo on auki muualla
ui-elsewhere-help = Tiedot voivat olla auki vain yhdessä välilehdessä tai ikkunassa kerrallaan.
ui-use-here = Käytä tässä
ui-install = Asenna Hahmo
ui-update-ready = Uusi versio on valmis.
ui-update = Päivitä
ui-later = Myöhemmin
ui-send-to-device = Lähetä toiselle laitteelleni
ui-never-exported = Kaikkea ei ole vielä viety täältä.
ui-last-export =
    Kaikki vietiin viimeksi { $date }. { $count ->
        [0] Sen jälkeen mikään ei ole muuttunut.
        [one] Sen jälkeen on tehty yksi muutos.
       *[other] Sen jälkeen on tehty { $count } muutosta.
    }
ui-unexported =
    { $count ->
        [one] Yksi muutos
       *[other] { $count } muutosta
    } on vain tässä selaimessa.
ui-on-this-device = Tällä laitteella
ui-on-this-device-help = Tietosi ja niiden varmuuskopiot ovat tässä selaimessa. Sivustotietojen tyhjentäminen poistaa ne kaikki.
ui-storage-kept = Selain on luvannut säilyttää ne, vaikka tila kävisi vähiin.
ui-storage-not-kept = Selain ei ole luvannut säilyttää niitä, ja voi poistaa ne tilan käydessä vähiin. Lupauksen saa yleensä asentamalla Hahmon.
ui-ask-again = Pyydä uudelleen
ui-format-foundry = Foundry VTT
ui-format-help-foundry = NPC sen Import Data -toimintoon.
ui-noun-action = toimintoja
ui-target-range = kantama
ui-target-critical_range = kriittisen osuman alue
ui-target-disadvantage = haitta
ui-target-healing = parannus
ui-target-slot_level = loitsimistaso
ui-slot-wings = Siivet
ui-slot-gills = Kidukset
ui-slot-whiskers = Tuntokarvat
ui-slot-quills = Piikit
ui-short-disadvantage = haitta
ui-reset-house-rules = Palauta sääntöjen oletukset
ui-rules-of = Säännöt { $edition }
ui-own-edition = Profiilin laitos
ui-part-species = Laji
ui-target-regains = lyhyessä levossa palautuvat käyttökerrat
ui-target-masteries = hallitut aseet
ui-new-rulebook = Uusi sääntökirja
ui-deed-against = Kohteena vain: { $targets }
ui-table-named-Dungeon-floor = Luolaston kerros
ui-table-named-Shop = Kauppa
ui-table-named-Tavern = Taverna
ui-table-named-Treasure = Aarre
