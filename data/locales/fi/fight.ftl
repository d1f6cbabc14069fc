### The fight and the players' screen.

## The log. Lines are joined with spaces, so each is a whole sentence. Of a hit or a miss, the name is the target's.

log-initiative = { $name } saa aloitteen { $total }.
log-uses = { $name } käyttää: { $action }.
log-uses-and-rolls = { $name } käyttää: { $action }, tulos { $total } ({ $dice }).
log-rolled = Heiton tulos on { $total } ({ $dice }).
log-hit = { $name } saa osuman: { $roll }.
log-sure-hit = { $name } saa osuman.
log-critical = { $name } saa kriittisen osuman: { $roll }.
log-missed = { $name } välttää osuman: { $roll }.
log-saved = { $name } onnistuu pelastusheitossa ({ $ability }): { $roll }.
log-failed = { $name } epäonnistuu pelastusheitossa ({ $ability }): { $roll }.
log-damage = { $name } ottaa { $amount } vahinkoa.
log-worn = { $name } ottaa { $amount } vahinkoa ({ $condition }).
log-healed = { $name } paranee { $amount } HP.
log-temporary = { $name } saa tilapäisiä osumapisteitä, nyt { $amount }.
log-falls = { $name } kaatuu.
log-dies = { $name } kuolee.
log-stable = { $name } on vakaa.
log-death-save = { $name } onnistuu kuolinheitossa{ $face ->
    [0] .
   *[other] : { $face }.
  }
log-death-save-failed = { $name } epäonnistuu kuolinheitossa{ $face ->
    [0] .
   *[other] : { $face }.
  }
log-condition = { $name } saa tilan { $condition }.
log-condition-ended = { $name } ei ole enää tilassa { $condition }.
log-stage = { $name }: { $stage } on nyt { $value }.
log-recharged = { $name } heittää { $face }, ja { $action } latautuu.
log-not-recharged = { $name } heittää { $face }, eikä { $action } lataudu.
log-escaped = { $name } pakenee ja tallentuu kirjastoon.
log-xp = Taistelu on päättynyt: { $xp } XP, kullekin { $each }.

## Parts of the log's lines

log-at-level = { $action } ({ $level }. piiri)
roll-against = { $sum }, raja { $against }
roll-accuracy = { $needs ->
    [100] Ei voi mennä ohi
   *[other] Heitto { $face }, saa olla enintään { $needs }
  }
roll-decided = ei heittoa

## Refusals

amount-needed = Kirjoita määrä, esim. 7 tai 2d6+3.
bad-face = Nopalla d{ $sides } ei voi saada tulosta { $face }. Kirjoita luku väliltä 1–{ $sides }.
unknown-action = Sillä ei ole toimintoa ”{ $name }”. Avaa se uudelleen, niin näet, mitä sillä on.
target-has-no-stats = { $name } on vailla Pokémonin arvoja. Kirjoita perusvahinko.
not-dying = { $name } ei ole kuolemaisillaan eikä heitä kuolinheittoja.
prompt-gone = Tätä pelastusheittoa ei enää tarvita.
correct-in-library = Tämä on tallennettu kirjastoon. Muuta nimeä ja osumapisteiden enimmäismäärää siellä.
nobody-shown = Pelaajille ei näytetä ketään. Valitse ensin joku.
players-only = Tämä linkki avaa vain pelaajien näytön.
cli-players-link = Pelaajien näyttö, vain katseluun: { $url }

## Steps that can be undone. They have no full stop.

undo-action = { $name } toimi
undo-area = Osuttu alueeseen
undo-save = Ratkaistu pelastusheitto
undo-shown = Muutettu pelaajien näyttöä

## The order

supply-reaction = Reaktio
supply-legendary = Legendaariset toiminnot
ui-fallen = { $count } kaatui
ui-dead = kuollut
ui-dying = kuolemaisillaan
ui-stable = vakaa
ui-of-level = taso { $level }
ui-boss-mark = Pomo
ui-hidden-mark = Piilossa pelaajilta
ui-death-saves = Kuolinheitot: { $successes } onnistui, { $failures } epäonnistui
ui-temp = +{ $amount } tilap.
ui-reacted = Reaktio käytetty
ui-ready = { $name } valmiina
ui-hit-points-of = HP. Vahingoita tai paranna: { $name }
ui-log = Loki
ui-log-empty = Mitään ei ole vielä tapahtunut.
ui-before-fight = Ennen taistelua

## The start and the end

ui-bring-party = Tuo ryhmä
ui-players-initiatives = Pelaajien aloitteet
ui-surprise = Yllätys
ui-nobody-surprised = Ei yllätystä
ui-party-surprised = Ryhmä yllättyy
ui-foes-surprised = Viholliset yllättyvät
ui-who-escaped = Kuka pakeni?
ui-escape-help = Paenneet tallentuvat kirjastoon haavoineen.
ui-escape-no-xp = Heistä ei saa XP:tä.
ui-xp-total = { $xp } XP
ui-xp-each = { $each } kullekin, kun jakajia on { $count }
ui-party-keeps = Ryhmän haavat ja kulutetut käyttökerrat säilyvät.
ui-clear-all = Poista kaikki

## The dock

ui-actions-dock = Toiminnot
ui-area = Alue
ui-sheet = Lomake
ui-priority = Etusija { $value }
ui-pp = PP { $left }/{ $most }
ui-death-save = Kuolinheitto
ui-players-turn-hint = Vahinko: paina kohteen HP:tä
ui-saved-roll = Onnistui
ui-failed = Epäonnistui
ui-roll-it = Heitä
takes-attack = hyökkäys
takes-action = toiminto
takes-bonus = bonus
takes-reaction = reaktio
takes-legendary = legendaarinen
takes-other = muu

## Aiming

ui-who-is-caught = Keihin osuu?
ui-choose-target = Valitse kohde
ui-apply = Toteuta
ui-apply-amount = Toteuta { $amount }
ui-apply-to = Toteuta { $count } kohteeseen
ui-dealt = { $action } teki { $amount } vahinkoa.
ui-none-left = Käyttökerrat eivät riitä. Voit silti toteuttaa sen.
ui-paid-with = Kuluttaa
ui-against-ac = vastassa AC { $ac }
ui-other-die = toinen d20: { $face }
ui-two-hands = Kahdella kädellä:
ui-edge = Etu tai haitta
ui-edge-by-conditions = Etu: automaattinen
edge-advantage = Etu
edge-even = Tavallinen heitto
edge-disadvantage = Haitta
ui-any-damage = Ei tyyppiä
ui-effect = Vaikutus
ui-effect-chance = Vaikutus { $chance } %
ui-real-dice = Omat nopat
ui-dc = DC { $dc }
ui-no-save = Ei pelastusta
ui-on-a-save = Jos pelastus onnistuu
ui-half-on-save = Pelastus puolittaa
ui-none-on-save = Pelastus estää
ui-hit = Osui
ui-critical = Kriittinen
ui-miss = Ohi
ui-die-rolled = Heitto
ui-die-of = Nopan silmäluku: { $name }
ui-player-rolls = Pelaaja heittää
ui-temp-first = Ensin { $amount } tilap. HP
share-full = täysi
share-half = puolet
share-none = nolla
share-more = lisää
guard-immune = Immuuni: { $type }
guard-resistant = Kestää: { $type }
guard-vulnerable = Altis: { $type }

## A move's damage, and stages

ui-takes-times = Ottaa ×{ $times }
ui-power-asked = Teho tällä kertaa
ui-base = Perus
term-move-base = Perus: teho { $power }, taso { $level }, { $with } { $attack } vastaan { $against } { $defense }
term-typed = Perus: annettu käsin
term-same-type = sama tyyppi
term-on-type = kohde { $types }
term-hits = osumat
stage-attack = { stat-attack }
stage-defense = { stat-defense }
stage-special_attack = { stat-special_attack }
stage-special_defense = { stat-special_defense }
stage-speed = { stat-speed }
stage-accuracy = Tarkkuus
stage-evasion = Väistö
stage-short-attack = { stat-short-attack }
stage-short-defense = { stat-short-defense }
stage-short-special_attack = { stat-short-special_attack }
stage-short-special_defense = { stat-short-special_defense }
stage-short-speed = { stat-short-speed }
stage-short-accuracy = Tar
stage-short-evasion = Väi

## A save that is due

ui-concentration = Keskittyminen
ui-keeps-spell = Pitääkö { $name } yllä loitsun { $spell }?
ui-keeps-concentration = Jatkaako { $name } keskittymistä?
ui-shakes-off = Pääseekö { $name } tilasta eroon?
ui-kept-it = Pysyi
ui-lost-it = Katkesi
ui-first-of = 1/{ $count }
ui-took = Otti { $amount } vahinkoa.
ui-needs = vähintään { $face }
ui-frees = Jos se katkeaa, vaikutuksesta vapautuu { $names }.

## One fighter

ui-amount-or-dice = 7 tai 2d6+3
ui-backspace = Pyyhi
ui-temp-button = Tilap. HP
ui-spend-amount = Käytettävä määrä: { $name }, jäljellä { $left }
ui-with-party = Ryhmän puolella
ui-corrections = Korjaukset
ui-max-hit-points = Enimmäis-HP
ui-public-name = Julkinen nimi
ui-share-initiative = Sama aloite koko puolelle
ui-edit-in-library = Muokkaa kirjastossa

## How a condition ends. The short ones follow its name.

ui-lasts = Kesto
ui-lasts-removed = Kunnes poistetaan
ui-lasts-rounds = Kierroksia
ui-lasts-start = Vuoron alkuun
ui-lasts-end = Vuoron loppuun
ui-lasts-save = Kunnes pelastus onnistuu
ui-whose-turn = Kenen vuoro
ui-rounds-left = { $count } kierr.
ui-save-ends = pelastus päättää
ui-to-own-start = omaan vuoroon
ui-to-own-end = oman vuoron loppuun
ui-to-start = kunnes { $name } aloittaa
ui-to-end = kunnes { $name } lopettaa

## The players' screen

ui-players-screen = Pelaajien näyttö
ui-players-help = Siinä näkyvät vuorojärjestys ja se, jonka näytät. Muistiinpanoja, piilotettuja vihollisia, salaisia nimiä ja vihollisten lukuja ei lähetetä sinne.
ui-only-this-computer = Linkki toimii vain tällä koneella. Puhelimia varten käynnistä komennolla ”hahmo serve --lan”.
ui-players-phones = Pelaajien puhelimet
ui-second-window = Toinen ikkuna
ui-this-screen = Tämä näyttö
ui-show-players = Näytä pelaajille
ui-show-help = Kuva ja julkinen nimi pelaajien näytölle.
ui-now-shown = Näkyy pelaajien näytöllä.
ui-shown-now = Nyt näkyvissä
ui-caption = Kuvateksti
ui-stop-showing = Piilota
ui-players-idle = Odotetaan pelinjohtajaa
ui-foes-fallen =
    { $count ->
        [one] 1 vihollinen kaatunut
       *[other] { $count } vihollista kaatunut
    }
ui-is-next = on seuraava
ui-bloodied = Verissään
ui-your-turn = Sinun vuorosi
ui-attack-roll = Hyökkäysheitto
ui-add-fighter = Lisää pelaaja
log-stopped = { $name } ei voi toimia: { $condition }.
