### Settings. A label stands under its group's heading, and a choice must fit a button on a phone.

## Presets

preset-house = Kotisäännöt
preset-help-house = Peliporukan omat säännöt. Tulokset sopivat rotuun, hahmoluokkaan ja taustaan.
preset-wild = Villi
preset-help-wild = Samat luvut, mutta mitään ei soviteta yhteen, ja rotu on pelkkä nimi.
preset-book = Kirjan mukaan
preset-help-book = Viidennen laitoksen vuoden 2014 säännöt (SRD 5.1) sellaisinaan.

## Which rows are drawn

origins-all = Kaikki
origins-bundled = Valmiit
origins-own = Omat

## Abilities

group-abilities = Ominaisuudet
setting-abilities-method = Menetelmä
help-abilities-method = Jaa pistepotti, heitä nopat, käytä sarjaa 15, 14, 13, 12, 10 ja 8 tai osta arvot 27 pisteellä.
choice-abilities-method-pool = Potti
choice-abilities-method-dice = Nopat
choice-abilities-method-array = Sarja
choice-abilities-method-point_buy = Pisteosto
setting-abilities-pool = Potti
help-abilities-pool = Kuuden ominaisuuden summa ennen bonuksia.
setting-abilities-variance = Vaihtelu
help-abilities-variance = Kuinka paljon summa voi ylittää tai alittaa potin.
setting-abilities-min = Pienin arvo
help-abilities-min = Mikään ominaisuus ei ole tätä pienempi ennen bonuksia.
setting-abilities-max = Suurin arvo
help-abilities-max = Mikään ominaisuus ei ole tätä suurempi ennen bonuksia.
setting-abilities-dice = Nopat
help-abilities-dice = Heitetään joka ominaisuudelle. 4d6kh3 heittää neljä noppaa ja pitää kolme parasta.
setting-abilities-assign = Arvojen sijoittelu
help-abilities-assign = Sopiva laittaa parhaat arvot sinne, missä luokka niitä tarvitsee, ja sovittaa myös varusteet ja valinnat.
choice-abilities-assign-suited = Sopiva
choice-abilities-assign-shuffled = Sekoitettu
setting-abilities-bonus = Aloitusbonukset
help-abilities-bonus = Satunnaiset antaa rodun bonusten sijaan +2 yhteen ominaisuuteen ja +1 toiseen.
choice-abilities-bonus-random = Satunnaiset
choice-abilities-bonus-race = Rodun omat
choice-abilities-bonus-none = Ei mitään

## Races and racials

group-racials = Rodut ja rotupiirteet
setting-racials-source = Rotupiirteet
help-racials-source = Täsmälleen rodun piirteet, puolet rodulta ja puolet miltä tahansa, tai kaikki miltä tahansa rodulta.
choice-racials-source-own = Rodun omat
choice-racials-source-mixed = Sekaisin
choice-racials-source-any = Kaikista
setting-racials-count = Rotupiirteiden määrä
help-racials-count = Montako eri rotupiirrettä hahmolle arvotaan.
setting-sources-race = Arvottavat rodut
help-sources-race = Arvo kaikista roduista, vain valmiista tai vain itse lisäämistäsi.
setting-sources-racial = Arvottavat rotupiirteet
help-sources-racial = Arvo kaikista rotupiirteistä, vain valmiista tai vain itse lisäämistäsi.

## Background

group-background = Tausta
setting-background-source = Pätevyydet
help-background-source = Täsmälleen taustan omat, tai alla olevat määrät joko ensin sen omalta listalta tai kaikista.
choice-background-source-own = Taustan omat
choice-background-source-own_first = Omat ensin
choice-background-source-any = Kaikista
setting-background-skills = Taidot
help-background-skills = Montako uutta taitoa tausta antaa.
setting-background-others = Työkalut ja kielet
help-background-others = Montako lisävalintaa tausta antaa. Kukin on työkalu tai kieli.
weights-background-other_weights = Työkalu vai kieli
help-background-other_weights = Kumpi lisävalinnasta tulee. Suurempi painoarvo osuu useammin.
setting-background-other_weights-tool = Työkalu
help-background-other_weights-tool = Kuinka usein valinta on työkalu.
setting-background-other_weights-language = Kieli
help-background-other_weights-language = Kuinka usein valinta on kieli.
weights-background-tool_weights = Työkalun laji
help-background-tool_weights = Millainen arvottu työkalu on. Suurempi painoarvo osuu useammin.
setting-background-tool_weights-artisan = Käsityökalut
help-background-tool_weights-artisan = Kuinka usein tulee käsityöläisen, kuten sepän, työkalut.
setting-background-tool_weights-gaming_set = Pelivälineet
help-background-tool_weights-gaming_set = Kuinka usein tulee peli, kuten nopat tai kortit.
setting-background-tool_weights-instrument = Soitin
help-background-tool_weights-instrument = Kuinka usein tulee soitin, kuten luuttu.
setting-alignment = Vakaumus
help-alignment = Järjestys ja moraali asteikolla 1–10, tai yksi yhdeksästä perinteisestä vakaumuksesta.
choice-alignment-scales = Asteikot
choice-alignment-nine = Perinteinen
setting-sources-background = Arvottavat taustat
help-sources-background = Arvo kaikista taustoista, vain valmiista tai vain itse lisäämistäsi.

## Languages

group-languages = Kielet
setting-languages-source = Aloituskielet
help-languages-source = Arvo kielet ja kielitaito, tai käytä rodun omia kieliä, jolloin hahmo puhuu kaikkia kieliään kuin syntyperäinen.
choice-languages-source-rolled = Arvotut
choice-languages-source-race = Rodun omat
setting-languages-count = Kielten määrä
help-languages-count = Äidinkieli lasketaan mukaan. Luokka, tausta, rotupiirteet ja erikoiskyvyt voivat antaa lisää.
weights-languages-rarity_weights = Kielen harvinaisuus
help-languages-rarity_weights = Kuinka harvinainen arvottu kieli on. Suurempi painoarvo osuu useammin.
setting-languages-rarity_weights-common = Yleinen
help-languages-rarity_weights-common = Kuinka usein tulee arkinen kieli, kuten kääpiökieli.
setting-languages-rarity_weights-rare = Harvinainen
help-languages-rarity_weights-rare = Kuinka usein tulee eksoottinen kieli, kuten lohikäärmeiden kieli.
setting-languages-rarity_weights-legendary = Legendaarinen
help-languages-rarity_weights-legendary = Kuinka usein tulee kieli, jota tuskin kukaan osaa.
setting-languages-fluency_weights-common = Yleisten kielten taito
help-languages-fluency_weights-common = Kuinka usein hahmo osaa yleistä kieltä muutaman sanan, auttavasti tai kuin syntyperäinen.
setting-languages-fluency_weights-rare = Harvinaisten kielten taito
help-languages-fluency_weights-rare = Kuinka usein hahmo osaa harvinaista kieltä muutaman sanan, auttavasti tai kuin syntyperäinen.
setting-languages-fluency_weights-legendary = Legendaaristen kielten taito
help-languages-fluency_weights-legendary = Kuinka usein hahmo osaa legendaarista kieltä muutaman sanan, auttavasti tai kuin syntyperäinen.
setting-languages-mother_tongue = Äidinkieli
help-languages-mother_tongue = Nimeämäsi kieli, jokin rodun omista, jokin yleinen, mikä vain yleinen tai harvinainen, tai ei mitään.
choice-languages-mother_tongue-named = Nimetty
choice-languages-mother_tongue-race = Rodun
choice-languages-mother_tongue-common = Yleinen
choice-languages-mother_tongue-any = Mikä vain
choice-languages-mother_tongue-off = Ei ole
setting-languages-mother_tongue_name = Nimetty kieli
help-languages-mother_tongue_name = Kieli, jonka jokainen hahmo on oppinut lapsena.
setting-languages-fluency_weights-mother = Äidinkielen taito
help-languages-fluency_weights-mother = Kuinka usein hahmo osaa äidinkieltään muutaman sanan, auttavasti tai kuin syntyperäinen.
setting-sources-language = Arvottavat kielet
help-sources-language = Arvo kaikista kielistä, vain valmiista tai vain itse lisäämistäsi.

## Classes and levels

group-classes = Hahmoluokat ja tasot
setting-level-min = Alin taso
help-level-min = Uusi hahmo on vähintään tällä tasolla, ellet valitse tasoa itse.
setting-level-max = Ylin taso
help-level-max = Uusi hahmo on enintään tällä tasolla, ellet valitse tasoa itse.
setting-multiclass-min = Luokkia vähintään
help-multiclass-min = Hahmolla on ainakin näin monta luokkaa, muttei koskaan enempää kuin tasoja.
setting-multiclass-max = Luokkia enintään
help-multiclass-max = Yhtä suurempi luku sallii moniluokkaiset hahmot.
setting-multiclass-weights = Luokkamäärien painoarvot
help-multiclass-weights = Painoarvot yhdelle, kahdelle, kolmelle luokalle ja niin edelleen. Viimeinen pätee myös suuremmille määrille.
setting-multiclass-prerequisites = Moniluokkavaatimukset
help-multiclass-prerequisites = Moniluokkaisen hahmon ominaisuuksien on täytettävä jokaisen luokan vaatimukset.
setting-subclass_at_first_level = Alaluokka tasolta 1
help-subclass_at_first_level = Alaluokka nimetään heti. Sen kyvyt tulevat silti omilla tasoillaan.
setting-hit_points = Osumapisteet tasoa kohti
help-hit_points = Ensimmäisen tason jälkeen käytetään osumanopan keskiarvoa tai heitetään noppaa.
choice-hit_points-average = Keskiarvo
choice-hit_points-rolled = Heitto
setting-sources-class = Arvottavat hahmoluokat
help-sources-class = Arvo kaikista hahmoluokista, vain valmiista tai vain itse lisäämistäsi.

## Feats and gear

group-feats = Erikoiskyvyt ja varusteet
setting-feats-starting = Erikoiskyvyt alussa
help-feats-starting = Ylimääräiset erikoiskyvyt, jotka jokainen hahmo saa tasolla 1.
setting-feats-chance = Erikoiskyvyn todennäköisyys
help-feats-chance = Montako prosenttia ominaisuuskorotuksista vaihdetaan erikoiskykyyn.
setting-sources-feat = Arvottavat erikoiskyvyt
help-sources-feat = Arvo kaikista erikoiskyvyistä, vain valmiista tai vain itse lisäämistäsi.
setting-items-starting = Aloitusvarusteet
help-items-starting = Hahmo saa luokkansa ja taustansa varusteet ja rahat.
setting-items-extra = Lisäesineet
help-items-extra = Esinetaulukosta arvottavat lisätavarat, kuten pikkuesineet.

## Pokémon

group-pokemon = Pokémon
setting-pokemon-boosts_per_level = Korotuksia tasoa kohti
help-pokemon-boosts_per_level = Jokainen taso ensimmäisen jälkeen antaa näin monta korotusta, kunkin yhteen ominaisuuteen.
setting-pokemon-spread = Korotusten jakauma
help-pokemon-spread = Kaikilla ominaisuuksilla on sama mahdollisuus, tai lajin vahvuudet saavat enemmän.
choice-pokemon-spread-uniform = Tasainen
choice-pokemon-spread-suited = Vahvuuksiin
setting-pokemon-points-hp = HP:n korotus
help-pokemon-points-hp = Paljonko yksi korotus lisää osumapisteitä.
setting-pokemon-points-attack = Hyökkäyksen korotus
help-pokemon-points-attack = Paljonko yksi korotus lisää hyökkäystä.
setting-pokemon-points-defense = Puolustuksen korotus
help-pokemon-points-defense = Paljonko yksi korotus lisää puolustusta.
setting-pokemon-points-special_attack = Erikoishyökkäyksen korotus
help-pokemon-points-special_attack = Paljonko yksi korotus lisää erikoishyökkäystä.
setting-pokemon-points-special_defense = Erikoispuolustuksen korotus
help-pokemon-points-special_defense = Paljonko yksi korotus lisää erikoispuolustusta.
setting-pokemon-points-speed = Nopeuden korotus
help-pokemon-points-speed = Paljonko yksi korotus lisää nopeutta.
setting-pokemon-hp_divisor = Perus-HP:n jakaja
help-pokemon-hp_divisor = Tason 1 HP on lajin perus-HP jaettuna tällä ja pyöristettynä alas. 2 puolittaa sen.
setting-pokemon-max_level = Ylin taso
help-pokemon-max_level = Mikään vihollinen ei ylitä tätä tasoa, ei edes pomo.
setting-pokemon-moves = Liikkeiden määrä
help-pokemon-moves = Montako eri liikettä vihollinen osaa, jos lajilla on niin monta.
setting-pokemon-move_source = Arvottavat liikkeet
help-pokemon-move_source = Omaan tasoon mennessä opitut uusimpia suosien, tai kaikki, jotka laji voi oppia.
choice-pokemon-move_source-level = Tason mukaan
choice-pokemon-move_source-any = Kaikki

## The app

group-app = Sovellus
setting-app-theme = Teema
help-app-theme = Vaalea, tumma tai sama kuin laitteessa.
choice-app-theme-system = Laitteen
choice-app-theme-light = Vaalea
choice-app-theme-dark = Tumma
setting-app-language = Kieli
help-app-language = Painikkeiden ja otsikoiden kieli. Taulukoiden tekstejä ei käännetä.
choice-app-language-system = Laitteen
choice-app-language-en = English
choice-app-language-fi = Suomi
setting-app-paper = Paperikoko
help-app-paper = PDF-lomakkeiden sivukoko.
choice-app-paper-a4 = A4
choice-app-paper-letter = Letter
setting-app-network = Käytä verkkoa
help-app-network = Hakee Pokémonien kuvat ja puuttuvat lajit PokeAPI-palvelusta. Kaikki muu toimii ilman verkkoa.
setting-app-units = Yksiköt
help-app-units = Pituudelle ja painolle. Nopeudet ja kantamat ovat aina jalkoina.
choice-app-units-metric = cm, kg
choice-app-units-imperial = ft, lb
setting-abilities-array = Valmiit arvot
help-abilities-array = Kuusi arvoa, jotka jokainen saa.
setting-abilities-points = Ostopisteet
help-abilities-points = Pisteitä käytetään niin monta kuin hinnat sallivat.
setting-abilities-point_costs = Arvojen hinnat
help-abilities-point_costs = Jokainen ostettava arvo, kaksoispiste ja sen hinta.
setting-abilities-cap = Suurin arvo bonuksineen
help-abilities-cap = Bonukset ja korotukset pysähtyvät tähän, ellei sääntö mainitse omaa rajaansa.
setting-townsfolk-score = Kyläläisten arvot
help-townsfolk-score = Luokattomalla hahmolla on tämä arvo kaikissa kuudessa ominaisuudessa.
setting-townsfolk-hit_points = Kyläläisten osumapisteet
help-townsfolk-hit_points = Tähän lisätään kestävyyden muuttuja.
setting-townsfolk-hit_die = Kyläläisten osumanoppa
help-townsfolk-hit_die = Nopan sivujen määrä.
setting-pokemon-boss_levels = Pomon lisätasot
help-pokemon-boss_levels = Kuinka monta tasoa muita ylempänä pomo on.
setting-background-tool_weights-other = Muut työkalut
help-background-tool_weights-other = Kuinka usein tulee jokin muu, kuten varkaan työkalut tai kulkuneuvo.

## Magic items and trainers

setting-items-wealth = Varallisuus tason mukaan
help-items-wealth = Korkeamman tason hahmot saavat lisää rahaa ja taikaesineitä.
setting-items-attunement = Viritetyt esineet
help-items-attunement = Kuinka moneen taikaesineeseen hahmo voi olla virittäytynyt kerralla.
setting-pokemon-trainer_race = Kouluttajien rotu
help-pokemon-trainer_race = Kouluttajien rotu, esim. human. Jos sen nimistä rotua ei ole, rotu arvotaan.

## Scenes

group-scenes = Kohtaukset
setting-sheet-tables = Taulukot joka lomakkeelle
help-sheet-tables = Jokainen hahmo saa tuloksen kustakin näistä vapaista taulukoista.
setting-monsters-hit_points = Hirviöiden osumapisteet
help-monsters-hit_points = Käytä osumanoppien keskiarvoa tai heitä ne jokaiselle hirviölle.
choice-monsters-hit_points-average = Keskiarvo
choice-monsters-hit_points-rolled = Heitto
setting-encounters-least_spent = Budjetista vähintään
help-encounters-least_spent = Kuinka monta prosenttia XP-budjetistaan arvotun kohtaamisen pitää vähintään käyttää.
setting-encounters-kinds = Vihollislajeja enintään
help-encounters-kinds = Kuinka montaa eri hirviölajia arvotussa kohtaamisessa voi olla.
setting-encounters-foes_per_player = Vihollisia pelaajaa kohti
help-encounters-foes_per_player = Arvotussa kohtaamisessa on enintään näin monta vihollista kutakin pelaajaa kohti.
preset-book2024 = Kirjan mukaan, 2024
preset-help-book2024 = Vuoden 2024 säännöt (SRD 5.2.1) sellaisinaan.
setting-edition = Laitos
help-edition = Minkä laitoksen hahmoluokat, rodut, taustat, erikoiskyvyt, aseet ja loitsut arvotaan. Omat rivisi ovat molemmissa, elleivät ne nimeä sääntökirjaa.
choice-edition-2014 = 2014
choice-edition-2024 = 2024
setting-rulebooks-off = Pois jätetyt sääntökirjat
help-rulebooks-off = Rivejä, jotka ovat vain näissä sääntökirjoissa, ei arvota.
group-rulebooks = Laitos ja sääntökirjat

## Fights

group-fight = Taistelut
setting-fight-shared_initiative = Yhteinen aloite
help-fight-shared_initiative = Samannimiset, jotka ovat samalla puolella, heittävät yhden yhteisen aloitteen.
setting-fight-death_save_dc = Kuolinheiton DC
help-fight-death_save_dc = Pienin onnistuva heitto. Ykkönen on aina kaksi epäonnistumista, ja 20 antaa yhden osumapisteen.
setting-fight-concentration_dc = Keskittymisen pienin DC
help-fight-concentration_dc = DC on tämä tai puolet vahingosta sen mukaan, kumpi on suurempi.
setting-pokemon-damage = Liikkeen vahinko
help-pokemon-damage = Kaava, jossa voi käyttää sanoja level, power, attack ja defense. Tulos kerrotaan saman tyypin bonuksella ja tyyppitaulukon kertoimella.
setting-pokemon-same_type = Saman tyypin bonus
help-pokemon-same_type = Montako prosenttia vahingostaan käyttäjän oman tyypin liike tekee. 100 ei anna bonusta.
