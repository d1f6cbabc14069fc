edit-imported = { $count ->
        [one] Tuotiin rivi
       *[other] Tuotiin { $count } riviä
    }
in-file = { $file }: { $cause }
in-part = Osa { $number }: { $cause }
too-many-files = Tuo kerralla enintään { $max } tiedostoa.
too-many-parts = Tiedostoissa on yli { $max } osiota, välilehteä tai taulukkoa. Tuo ne pienemmissä erissä.
unknown-part = Osaa { $number } ei ole. Viimeinen on { $count }.
no-such-header = Rivi { $line } ei kuulu taulukkoon, joten se ei voi olla otsikkorivi.
kind-not-in-file = Tiedostossa ei ole lajia ”{ $kind }”. Siinä on: { $kinds }.
nothing-to-import = Hahmossa ei ole taulukkoa tiedoston sisällölle: { $names }.
expected-speeds = Anna kukin liikkumistapa jalkoina, esimerkiksi swim 30 ft.
expected-feet = Anna etäisyys jalkoina, esimerkiksi 60.
import-encoding = Tiedosto ei ole UTF-8:aa, joten se luettiin merkistöllä { $encoding }. Siinä on silloin sana ”{ $word }”. Jos se näyttää väärältä, tallenna tiedosto UTF-8-muodossa ja tuo se uudelleen.
import-sheet-skipped = Välilehti ”{ $name }” on piilotettu tai kaavio, eikä sitä lueta.
import-flag-cell = Se kertoo, että vaatimus on olemassa, mutta ei sitä, mikä se on.
import-second-header = Rivi { $line } näyttää toisen taulukon otsikkoriviltä. Siirrä kukin taulukko omalle välilehdelleen tai omaan tiedostoonsa.
import-flag-column = Sarakkeessa ”{ $column }” on vain kyllä ja ei. Niistä ei synny sääntöä, joten saraketta ei käytetä.
import-weight-is-mass = Sarake ”{ $column }” luetaan massaksi eikä todennäköisyydeksi.
import-dice-assumed = Taulukko ei nimeä noppia. Sen luvut sopivat heittoon { $dice }, jonka todennäköisyyksiä käytetään.
import-names-only = Nimilistaan jäävät vain nimet ja niiden sukupuolet.
import-table-needs-name = Taulukko tarvitsee nimen. Komentorivillä se annetaan valitsimella --name.
import-some-rules = Joistakin tuoduista säännöistä: { $problem }
import-of-owned = { $name }: { $problem }
import-figures-missing = Tiedostosta puuttuu { $fields }, joten käytetään arvoa { $usual }.
import-never-weight = Sen paino on 0, joten sitä ei koskaan arvota.
import-never-spell = Se ei ole minkään luokan listalla, joten kukaan ei opi sitä ennen kuin se lisätään jollekin.
import-never-given = Mikään tiedostossa ei anna sitä. Hahmo saa sen vasta, kun jonkin rivin sääntö antaa.
import-never-learnt = Mikään tiedoston laji ei opi sitä. Lisää se lajin liikkeisiin, jotta se arvotaan.
import-empty-names = Listassa ei ole nimiä.
import-empty-terrain = Siellä ei elä mitään, joten sitä ei voi arpoa.
import-weapon-harmless = Aseella ei ole vahinkoa.
import-armor-bare = Haarniskalla ei ole puolustusarvoa.
unused-property = Ei luettu: { $name }
unused-list = Hahmossa ei ole taulukkoa listalle ”{ $name }” ({ $count })
unused-markup = Sivun muotoilua
unused-text = Tekstiä, joka ei kuulu mihinkään kohtaan
unused-title = Otsikko
unused-comment = Kommentti
unused-totals = Summarivi
unused-not-an-item = Ei listan kohta
unused-part = Tämä osa jätetään pois
unused-kind-unknown = Sisältöä ei tunnistettu
unused-until-answered = Odottaa vastausta
unused-other-kind = Toista lajia: { $kind }
unused-repeat = { $name } on jo rivillä { $first }, ja sitä käytetään
note-text-only = Säilyy tekstinä eikä muuta lukuja: { $name }
note-copy-missing = Se kopioi kohdan ”{ $name }”, jota tiedostossa ei ole, joten vain sen omat osat luetaan.
ask-kind = Mitä nämä kohdat ovat?
ask-commas = Erottavatko pilkut sarakkeita rivillä ”{ $text }”?
ask-weight = Mitä { $column } tarkoittaa tässä?
ask-name-column = Missä sarakkeessa nimet ovat?
ask-header = Onko taulukossa otsikkorivi?
ask-twin = Onko { $name } sama kuin { $other }?
answer-leave-out = Jätä ne pois
answer-layout-list = Eivät, jokainen rivi on yksi kohta
answer-layout-table = Kyllä, se on taulukko
answer-mass = Kuinka painava se on
answer-odds = Kuinka usein se arvotaan
answer-no-header = Ei otsikkoriviä
answer-header = Rivi { $line } on otsikkorivi
answer-same = Kyllä, se on { $other }
answer-new = Ei, se on uusi
example-pounds = { $name } painaa { $value } paunaa.
example-kilograms = { $name } painaa { $value } kg.
example-unused = Saraketta ei silloin käytetä.
example-odds = { $name } arvotaan { $value } kertaa niin usein kuin kohta, jonka paino on 1.
example-usual-odds = { $name } arvotaan yhtä usein kuin tavallinen kohta.
example-columns = Sarakkeet ovat: { $fields }
otherwise-part = Ilman vastausta osa jätetään pois.
otherwise-column = Ilman vastausta sarake jätetään pois.
otherwise-entry = Ilman vastausta { $name } jätetään pois.
cli-questions = { $count ->
        [one] Mitään ei tuotu. Lisää valitsin, joka vastaa kysymykseen.
       *[other] Mitään ei tuotu. Lisää valitsimet, jotka vastaavat { $count } kysymykseen.
    }
cli-bad-flag = { $flag } ei hyväksy arvoa ”{ $value }”. Se hyväksyy: { $expected }.
cli-import-spared = { $count } muiden sääntökirjojen riviä jää ennalleen, ellet lisää --replace
cli-import-line = Rivi { $place }: { $text }
cli-import-part = Osa { $number }: { $how }
cli-import-change = { $name }, { $field }: ”{ $old }” → ”{ $new }”
cli-import-change-spared = { $name }, { $field }: pysyy ”{ $old }”, tiedostossa ”{ $new }”
cli-import-unused = Käyttämättä. { $why }: ”{ $text }”
ui-import-help = Taulukot (CSV, TSV, XLSX, ODS), Markdown-muistiinpanot, listat, noppataulukot, JSON sekä 5etools- ja Foundry-tiedostot. Näet, mitä luettiin, ennen kuin mitään tallennetaan.
ui-import-clear = Aloita alusta
ui-another-file = Toinen tiedosto
ui-choose-files = Valitse tiedostot
ui-your-file = Tiedostosi
ui-what-was-read = Mitä luettiin
ui-show-more = Näytä lisää ({ $count })
ui-part = Osa { $number }
ui-more-entries = Lisäksi { $count } uutta tai ennallaan olevaa.
ui-layout-is = Asettelu: { $layout }
ui-header-on = Otsikot: rivi { $line }
ui-part-kind = Sisältö
ui-left-out = Jätetään pois
ui-layout = Asettelu
ui-header = Otsikkorivi
ui-blank = tyhjä
ui-with-owned = Mukana { $count }: { $names }
ui-replace = Korvaa
ui-read-anyway = Lue silti
ui-nothing-to-import = Ei tuotavaa
ui-add-count = Lisää { $added }
ui-replace-count = Korvaa { $changed }
ui-add-and-replace = Lisää { $added }, korvaa { $changed }
ui-import-sum = Yhteenveto
ui-in-tables = { $count ->
        [one] yhteen taulukkoon
       *[other] { $count } taulukkoon
    }
ui-switched-on = { $count } korvataan
ui-lines = { $count ->
        [one] rivi
       *[other] riviä
    }
ui-into-rulebook = Sääntökirjaan
ui-no-rulebook = Ei mihinkään: aina käytössä
ui-one-undo = Yksi kumoaminen peruu kaiken.
ui-unanswered = { $count } kysymyksen kohteet jätetään pois.
ui-questions = { $count ->
        [one] Yksi kysymys
       *[other] { $count } kysymystä
    }
ui-line = rivi { $line }
ui-remove-with-rulebook = { $count ->
        [one] Poista myös sen rivi
       *[other] Poista myös sen { $count } riviä
    }
layout-table = taulukko
layout-sideways = kohta sarakkeessa
layout-halves = puoliskot rinnakkain
layout-groups = ryhmä sarakkeessa
layout-names = vain nimiä
layout-list = lista
layout-headings = kohta otsikon alla
layout-note = yksi kohta
fate-new = Uusi
fate-changed = Muuttuu
fate-same = Ennallaan
fate-bad = Virhe
fate-asked = Kysytään
fate-unused = Ohitetaan
fate-heading = Otsikko
fate-result = Tulos
unused-feature = Tämä piirre ei kuulu millekään tiedoston luokalle tai alaluokalle.
unused-lore = Taustatekstiä ei käytetty, koska sen kohteella on oma kuvaus tai kohde puuttuu tiedostosta.
too-many-copies = Tiedoston kohteet kopioivat toisiaan liian monta kertaa. Jaa tiedosto osiin.
note-rows-missing = Nämä jätettiin pois, koska niitä ei ole tiedostossa eikä taulukoissa: { $name }.
note-parent-missing = Se kuuluu riville ”{ $name }”, jota ei ole tiedostossa eikä taulukoissa. Tuo se ensin.
note-description-cut = Kuvaus lyhennettiin { $max } merkkiin.
note-level-guessed = Tiedosto ei kerro piirteen ”{ $name }” tasoa, joten sen saa tasolla { $level }.
note-spell-ability-missing = Tiedosto ei kerro loitsuominaisuutta. Aseta se muokkaimessa.
note-spell-list-missing = Tiedostossa ei ole sille loitsulistaa, joten se valitsee kaikista loitsuista.
note-spell-count-missing = Tiedosto ei kerro loitsujen määrää, joten se valmistelee niitä tasonsa ja loitsuominaisuutensa mukaan.
note-rating-missing = Tiedosto ei kerro haastetasoa, joten se on 1.
note-deeds-too-long = Sen piirteet ja toiminnot ovat liian pitkiä luettaviksi.
unused-document = Hahmossa ei ole taulukkoa tällaiselle Foundryn dokumentille.
unused-other-game = Se on tehty toiselle pelijärjestelmälle ({ $name }).
unused-deleted = Se on poistettu kokoelmasta.
unused-replaced = Rivillä { $line } on siitä uudempi versio.
unused-result = Taulukon ”{ $name }” tuloksesta { $number } puuttuu teksti tai lukuväli, joten se jäi pois.
note-odds-by-width = Heiton ”{ $formula }” todennäköisyyksiä ei voitu laskea, joten kaikki luvut ovat yhtä todennäköisiä.
note-never-rolled = Heitto ”{ $formula }” ei yllä kaikkiin taulukon lukuihin. Tulos, jota sillä ei voi saada, saa painon 0.
note-looked-up = Kohteen ”{ $name }” tekstissä on kohtia, jotka Foundry täydentää. Tarkista sen kuvaus.
note-numbers-of-base = Sen vahinko, ominaisuudet ja puolustus tulevat perusesineestä ”{ $name }”.
note-grants-missing =
    { $count ->
        [one] Yksi sen antama asia jäi pois. Tuo se tiedostosta, jossa sekin on mukana.
       *[other] { $count } sen antamaa asiaa jäi pois. Tuo se tiedostosta, jossa nekin ovat mukana.
    }
note-draws-all-spells = Foundryn hahmoluokassa ei ole loitsulistaa, joten loitsut arvotaan kaikista loitsuista. Rajaa valintaa sen säännöissä.
note-no-parent = Teksti ei kerro, mihin rotuun tai luokkaan tämä kuuluu. Täydennä tieto tuonnin jälkeen.
note-parent-guessed = Teksti ei kerro suoraan, mihin rotuun tai luokkaan tämä kuuluu. Valinnaksi tuli ”{ $name }”, joka mainitaan siinä useimmin.
note-no-features = Tasoihin sidottuja piirteitä ei löytynyt, joten koko teksti on kuvauksessa.
note-level-inherited = Näiden tasoa ei mainita, joten käytetään edellisen piirteen tasoa: { $names }.
note-unknown-spells = Näitä loitsuja ei ole loitsutaulukossa, joten ne jätettiin pois: { $names }.
note-no-spell-ability = Teksti ei kerro loitsimisominaisuutta. Täydennä se tuonnin jälkeen.
note-no-spell-list = Loitsulistaa ei löytynyt, joten loitsut valitaan kaikkien loitsujen joukosta.
note-no-spell-slots = Tasotaulukosta ei löytynyt loitsupaikkoja, joten niitä ei ole.
unused-reference-table = Taulukko, jossa ei ole noppia
note-damage-unread = Kuvauksessa mainittua vahinkoa ei luettu, vaan se on pelkkää tekstiä. Täytä vahinko, jos haluat, että se heitetään.
note-lore-guessed = Teksti kohdasta ”{ $text }…” alkaen luettiin kuvaukseksi. Jos se kuuluu viimeiseen toimintoon, siirrä se sinne.
note-heading-cut = Otsikosta luettiin nimi ”{ $name }” ja kuvauksen alku.
note-subraces-unmarked = ”{ $name }” esiintyy kahdesti, joten nämä piirteet voivat kuulua alaroduille: { $names }. Ne kaikki annettiin rodulle. Erota alarotu kirjoittamalla sen nimen eteen ###.
