trials-need-sides = Koetaistelut tarvitsevat ryhmän ja ainakin yhden vastustajan.
difficulty-of-pokemon = Tämä vaikeus on villeille Pokémoneille ja kouluttajille. Hirviökohtaamisella on omansa.
no-pokemon-party = Vaikeus mitataan ryhmän Pokémoneja vastaan. Tallenna ne kirjastoon ja lisää ryhmään, tai arvo tason mukaan.
danger-above = Tämä joukko on pyydettyä vaikeampi, koska mikään taso ei osunut lähemmäs. Generoi uudelleen tai vähennä Pokémoneja.
danger-below = Tämä joukko on pyydettyä helpompi, koska mikään taso ei osunut lähemmäs. Generoi uudelleen tai muuta määrää.
cli-trials = { $count } koetaistelussa joku kaatuu { $drops } %:ssa ja koko ryhmä { $falls } %:ssa. Useimmat kestävät { $least }–{ $most } kierrosta.
never-drawn = Ei osunut kertaakaan { $rolls } arvonnassa. { $why }
undrawn = Se voi olla vain harvinainen, tai profiili ei arvo tällaisia.
undrawn-orphan = Se ei kuulu mihinkään käytössä olevaan luokkaan tai rotuun.
undrawn-with = Sen antaa { $name }, jota ei myöskään arvottu.
undrawn-weight = Sen paino on 0, eikä mikään sääntö anna sitä.
undrawn-unlisted = Se ei ole minkään luokan listalla.
undrawn-ungiven = Mikään sääntö ei anna sitä.
undrawn-requires = Ehkä kukaan ei täytä vaatimusta ”{ $requires }”.
undrawn-tagged = Tunniste ”{ $tag }” voi pitää sen poissa.
ui-by-level = Tason mukaan
ui-trials-need-party = Lisää pelaajien Pokémonit kirjastossa ryhmään, niin näet, miten tämä taistelu menisi.
ui-read-trial = Lue yksi
ui-in-trials = { $count } koetaistelussa
ui-someone-drops = joku kaatuu
ui-party-falls = ryhmä kaatuu
ui-usual-rounds =
    { $count ->
        [one] kierros useimmiten
       *[other] kierrosta useimmiten
    }
ui-trial-number = Koetaistelu { $number }
ui-another-trial = Toinen
ui-trial-lost = Ryhmä kaatuu kierroksella { $rounds }.
ui-trial-costly = Taistelu päättyy kierroksella { $rounds }, ja joku kaatuu.
ui-trial-won = Taistelu päättyy kierroksella { $rounds }, eikä kukaan kaadu.
ui-trials-help = Arvio, ei lupaus. Jokainen tekee suurimman vahingon, johon on varaa, ja parantaa kaatuneen toverin. Sijaintia, reaktioita, useimpia hallintaloitsuja ja oveluutta ei pelata. Käsin lisättyä pelaajaa edustavat saman luokan ja tason arvotut hahmot.
ui-pokemon-trials-help = Arvio, ei lupaus. Jokainen Pokémon käyttää liikettä, joka tekee eniten vahinkoa. Tilaliikkeitä, kykyjä, vaihtoja ja oveluutta ei pelata.
ui-what-it-does = Vaikutus
ui-weighing = Arvotaan sen kanssa ja ilman…
ui-of-characters = { $rolls } hahmosta (tasot 1–20) saa sen
ui-of-pokemon = { $rolls } satunnaisesta Pokémonista
ui-damage-a-round = Vahinko kierroksessa
ui-chart-legend = Kulta on tämä rivi, katkoviiva tallennettu ja harmaat mukana tulevat. Vahinko on kolmen kierroksen keskiarvo AC 15:tä vastaan.
setting-pokemon-danger-low = Helpon vaara
help-pokemon-danger-low = Helpon Pokémon-kohtaamisen tavoite: prosenttitodennäköisyys, että joku kaatuu, plus se, että koko ryhmä kaatuu.
setting-pokemon-danger-moderate = Kohtalaisen vaara
help-pokemon-danger-moderate = Kohtalaisen Pokémon-kohtaamisen tavoite: prosenttitodennäköisyys, että joku kaatuu, plus se, että koko ryhmä kaatuu.
setting-pokemon-danger-high = Vaikean vaara
help-pokemon-danger-high = Vaikean Pokémon-kohtaamisen tavoite: prosenttitodennäköisyys, että joku kaatuu, plus se, että koko ryhmä kaatuu.
bad-trial-count = Pyydä 1–{ $max } koetaistelua.
