### Everything that the page says, in German. The translation is model-made.
### en.ftl has the notes on each message.

## Notices

offer-undo = Rückgängig
offer-reload = Neu laden
offer-from-start = Von Anfang an testen
offer-crop = Zuschneiden
offer-write = Mit Zellen schreiben
words-pasted = „{ $words }“ ist kein Muster.
offer-update-rule-file = Neue Version nutzen
part-not-fetched = Dieser Teil von Lifeboard ließ sich nicht laden. Vielleicht gibt es eine neue Version. Beim Neuladen bleibt dein Feld erhalten.
no-engine = Lifeboard konnte seine Engine nicht laden. Prüfe die Verbindung und lade die Seite neu.
copied = Als RLE kopiert.
copy-refused = Der Browser hat das Kopieren nicht erlaubt. Unter „Teilen“ kannst du das Muster herunterladen.
folded-not-saved = Ungespeichert
folded-old-rule-file = Alte Regeldatei
warning-unsavable-edits = Dieses Feld hat mehr Änderungen, als sich speichern lassen. Nach dem Neuladen fehlen die frühesten in der Zeitleiste. Der Anfang und der jetzige Stand bleiben erhalten.
warning-old-rule-file = Dieses Feld läuft noch mit einer früheren Version seiner Regeldatei.
notice-reset = Das Feld wurde geleert.
notice-reset-same-rule = Das Feld wurde geleert. Die Regel ist weiterhin { $rule }.
notice-reset-other-rule = Das Feld wurde geleert. Die Regel ist jetzt { $rule }.
notice-new-soup = Das ist ein neues Feld. Das letzte liegt unter Muster, Eigene.
notice-marks-off = Die Markierungen sind entfernt.
notice-rule-file-updated = Das Feld läuft jetzt mit der neuen Version von { $name }.
notice-rule-file-unchanged = Das Feld läuft schon mit dieser Version von { $name }.
notice-rule-changed-mid-run = Ab Generation { $generation } gilt die Regel { $rule }.
notice-before-rule-change = Hier gilt die Regel { $rule }. In Generation { $generation } wechselt sie zu { $later }.
notice-script-command-omitted = Das Skript dieses Musters nutzt { $command }, was nicht ausgeführt wird. Es läuft daher vielleicht anders als gedacht.
notice-rule-from-pattern = Das Muster hat seine Regel mitgebracht: { $rule } statt { $old }.
notice-rule-file-defined = Das ist ein leeres Feld mit der Regel { $name }. Muster in dieser Regel lassen sich jetzt öffnen.
notice-rule-files-defined = Das ist ein leeres Feld mit der Regel { $name }. Muster in { $names } lassen sich jetzt öffnen.
notice-too-large-for-chosen-board = Dieses Muster ist zu groß für das gewählte Feld und liegt daher auf der unbegrenzten Ebene.
notice-under-chosen-rule = Dieses Muster ist für { $own }. Es läuft mit der gewählten Regel und verhält sich vielleicht anders.
notice-cells-without-place = Zellen, für die die neue Regel oder das neue Feld keinen Platz hat, wurden weggelassen.
notice-cells-off-board = Die Zellen jenseits des Feldrands wurden weggelassen.
notice-new-board-from-start = Das ist ein neues Feld mit den Anfangszellen. Das bisherige liegt unter Muster, Eigene.
notice-saved-as-copy = Das ist jetzt eine Kopie namens „{ $name }“. „{ $old }“ bleibt auch erhalten.
notice-too-far-out-to-draw = Zoome zum Zeichnen heran. Aus dieser Entfernung verschiebt Ziehen die Ansicht.
notice-taps-ask =
    Tippe auf { $lens ->
        [why] eine Zelle, um den Grund zu erfahren
       *[names] ein Objekt, um mehr zu erfahren
    }. Zum Weiterzeichnen wähle den Stift.
notice-stamp-for-other-rule = Dieses Muster ist für die Regel { $rule }, auf dem Feld gilt aber { $boardRule }. Es verhält sich hier vielleicht anders.
notice-stamp-from-image =
    { $reading ->
        [part-grid] Das sind die Zellen des Gitters im Bild. Alles andere wurde weggelassen.
        [pixels] Im Bild wurde kein Gitter gefunden, daher ist jedes Pixel eine Zelle.
        [picture] Im Bild wurde kein Zellengitter gefunden, daher ist dies ein Abbild davon.
       *[grid] Das sind die Zellen, die im Bild gefunden wurden.
    }
notice-no-positions = Keine der { $tried } Positionen in der Nähe schafft das. Versuche es woanders.
notice-stamp-is-empty = Dieses Muster hat keine lebenden Zellen.
notice-stamp-too-large = Dieses Muster ist zu groß für einen Stempel. Öffne es stattdessen.
notice-stamp-too-large-to-position = Eine Position lässt sich nur für Stempel mit bis zu { $most } Zellen finden.
notice-text-too-long = Dieser Text ist zu lang für die Gleiter. Kürze oder stemple ihn.
notice-stamp-would-die = Der Stempel stirbt in der nächsten Generation aus.
notice-no-earlier-phase = Nur getrennte Objekte, die sich wiederholen, lassen sich zurückspulen, und nur solange sie sich nicht treffen.
notice-rule-alternates = In dieser Regel unterscheiden sich gerade und ungerade Generationen. Ein Teil kann daher nicht aus dem Takt laufen.
load-cells-off-board = Die Zellen jenseits des Feldrands wurden weggelassen.
load-marks-left-out = Dieses Muster hat Markierungen. Sie wurden weggelassen.
load-marks-and-cells-left-out = Die Markierungen und die Zellen jenseits des Feldrands wurden weggelassen.
load-only-first-pattern = Hier gibt es mehrere Muster. Nur das erste wurde geöffnet.
load-cut-short = Das Muster ist vielleicht unvollständig: Es hat kein ! und weniger Zeilen, als die Kopfzeile angibt.
load-pairs-as-rows = Paare aus 0 und 1 wurden als Zeilen eines Gitters gelesen, nicht als Punkte.

## The shelves of Patterns

shelf-all = Alle
shelf-yours = Eigene
shelf-showpieces = Glanzstücke
shelf-showpieces-meaning = Berühmte Bauwerke, jedes mit Erklärung.
shelf-still-lifes = Stillleben
shelf-still-lifes-meaning = Sie ändern sich nie.
shelf-oscillators = Oszillatoren
shelf-oscillators-meaning = Sie wiederholen sich am selben Ort, nach einer Periode von einigen Generationen.
shelf-spaceships = Raumschiffe
shelf-spaceships-meaning = Sie reisen. Das Tempo c/4 bedeutet eine Zelle alle vier Generationen.
shelf-guns = Kanonen
shelf-guns-meaning = Sie senden endlos Raumschiffe aus.
shelf-methuselahs = Methusalems
shelf-methuselahs-meaning = Sie fangen winzig an und kommen erst spät zur Ruhe.
shelf-growth = Wachstum
shelf-growth-meaning = Sie wachsen stetig weiter.
shelf-parts = Bauteile
shelf-parts-meaning = Fresser, Reflektoren und Leitungen zum Bauen. Nimm ein Teil als Stempel und wähle „Position finden“.
shelf-assorted = Verschiedenes
shelf-assorted-meaning = Maschinen, Reaktionen, Funken und alles, was sonst nirgends passt.
shelf-other-rules = Andere Regeln
shelf-other-rules-meaning = Beim Öffnen ändert sich die Regel des Felds.

## The catalogue

lifewiki = LifeWiki
catalogue-fetching = Katalog wird geladen…
catalogue-count = { $count } Muster
catalogue-credit = Quelle: die Mitwirkenden des { $link }
catalogue-see-all = Alle { $count } zeigen
catalogue-see-all-shelf = unter { $shelf }
catalogue-show-more = Mehr zeigen
catalogue-best-matches = Beste Treffer
catalogue-search-all = In allen Arten suchen
catalogue-no-match = Dazu passt kein Muster
catalogue-search-help = Versuche einen englischen Namen, einen Entdecker, einen apgcode, „p30 gun“ oder „c/4“.
filters = Filter
filters-clear = Filter löschen
filter-period = Periode
filter-speed = Tempo
filter-size = Größe
filter-size-smallest = Bis { $most } Zellen
filter-size-between = { $least } bis { $most } Zellen
filter-size-largest = Über { $over } Zellen

## A pattern in the catalogue

entry-spaceship = { $speed }, Periode { $period }
entry-gains =
    Wächst um { $cells ->
        [one] { $cells } Zelle
       *[other] { $cells } Zellen
    } { $period ->
        [1] pro Generation
       *[other] alle { $period } Gen.
    }
entry-still = Ändert sich nie
entry-period = Periode { $period }
entry-settles = Stabil ab { $generation }
entry-lasts = Aktiv über { $generation }
entry-dies = Stirbt bei { $generation }
entry-cells =
    { $count ->
        [one] { $count }{ "\u00A0" }Zelle
       *[other] { $count }{ "\u00A0" }Zellen
    }
entry-aliases = Auch { $names } genannt
part-eats = Es frisst einen Gleiter.
part-turns =
    { $degrees ->
        [0] Es versetzt einen Gleiter auf eine andere Bahn.
       *[other] Es lenkt einen Gleiter um { $degrees }° ab.
    }
part-conducts = Es reicht einen Herschel in { $generations } Generationen weiter.
part-converts = Es macht aus einem Gleiter einen Herschel.
entry-stamp = { $name } stempeln
entry-in-wiki = { $name } im LifeWiki

## The tour

tour-place = Schritt { $step } von { $steps }
tour-again = Von vorn
tour-skip = Auslassen
tour-next = Weiter
tour-finish = Zu den Glanzstücken
tour-task-done = : erledigt
tour-slip-stray-cell = Da ist eine Zelle zu viel. Mach das rückgängig oder fang von vorn an.
tour-slip-ran-too-soon = Es lief los, bevor es fertig war. Fang von vorn an.
tour-slip-changed = Das Feld wurde verändert. Mach das rückgängig oder fang von vorn an.
tour-rules-title = Vier Regeln
tour-rules-text =
    { $pointer ->
        [touch] Gefüllte Zellen leben. Ihre acht Nachbarn entscheiden über jede Zelle. Tippe herum und finde alle vier Regeln.
       *[mouse] Gefüllte Zellen leben. Ihre acht Nachbarn entscheiden über jede Zelle. Klicke herum und finde alle vier Regeln.
    }
tour-rules-find-birth = Geburt bei 3
tour-rules-find-survival = Lebt bei 2 oder 3
tour-rules-find-loneliness = Stirbt unter 2
tour-rules-find-overcrowding = Stirbt über 3
tour-rules-conclusion = Das ist das ganze Spiel. Alle Zellen folgen diesen Regeln gleichzeitig, und jede Runde ist eine Generation.
tour-still-lifes-title = Stillleben
tour-still-lifes-text = Manche Formen sind völlig im Gleichgewicht.
tour-still-lifes-draw =
    { $pointer ->
        [touch] Tippe auf die umrandete Zelle, um den Ring zu schließen
       *[mouse] Klicke auf die umrandete Zelle, um den Ring zu schließen
    }
tour-still-lifes-play =
    { $pointer ->
        [touch] Tippe auf „Start“ und sieh die Generationen vergehen
       *[mouse] Drücke „Start“ und sieh die Generationen vergehen
    }
tour-still-lifes-conclusion = Nichts wird geboren und nichts stirbt. Das sind Stillleben: ein Block, ein Bienenstock und ein Boot.
tour-blinker-title = Ein Blinker
tour-blinker-text = Andere Formen ruhen nie.
tour-blinker-draw = Zeichne die drei umrandeten Zellen
tour-blinker-step =
    { $pointer ->
        [touch] Tippe auf „Schritt“
       *[mouse] Drücke „Schritt“
    }
tour-blinker-step-again =
    { $pointer ->
        [touch] Tippe noch einmal auf „Schritt“
       *[mouse] Drücke noch einmal „Schritt“
    }
tour-blinker-conclusion = Alle zwei Generationen ist er wieder wie gezeichnet. Eine Form, die sich wiederholt, ist ein Oszillator. Dieser hat die Periode 2.
tour-glider-title = Ein Gleiter
tour-glider-text = Fünf Zellen reichen zum Reisen.
tour-glider-draw = Zeichne die zwei umrandeten Zellen
tour-glider-play =
    { $pointer ->
        [touch] Tippe auf „Start“
       *[mouse] Drücke „Start“
    }
tour-glider-conclusion = Keine Zelle bewegt sich. Alle vier Generationen entsteht die Form neu, eine Zelle weiter. Das ist ein Raumschiff.
tour-collision-title = Ein Zusammenstoß
tour-collision-text = Zwei Gleiter fliegen aufeinander zu.
tour-collision-play =
    { $pointer ->
        [touch] Tippe auf „Start“
       *[mouse] Drücke „Start“
    }
tour-collision-step-back =
    { $pointer ->
        [touch] Tippe auf „Schritt zurück“: Die Zeit läuft auch rückwärts
       *[mouse] Drücke „Schritt zurück“: Die Zeit läuft auch rückwärts
    }
tour-collision-conclusion = Ein Block ist entstanden. Gut gezielt können Gleiter fast alles bauen oder ein Signal tragen.
tour-gun-title = Eine Kanone
tour-gun-text = Conway bot 50 Dollar für ein Muster, das ewig wächst. Dieses hat gewonnen.
tour-gun-play =
    { $pointer ->
        [touch] Tippe auf „Start“
       *[mouse] Drücke „Start“
    }
tour-gun-faster =
    { $pointer ->
        [touch] Tippe auf „Schneller“, den Hasen
       *[mouse] Drücke „Schneller“, den Hasen
    }
tour-gun-conclusion = Alle 30 Generationen ein neuer Gleiter. Richte solche Ströme aufeinander, und du kannst einen Computer bauen.

## The controls around the board

title = Lifeboard
title-named = { $name } · Lifeboard
about-unnamed = Über dieses Muster
running = Läuft
paused = Pause
play = Start
pause = Pause
speed = { $number }/s
speed-max = Max
language-of-browser = Wie der Browser
timeline-value = Generation { $generation }
greeting-drag = Ziehe zum Zeichnen
greeting-choose-pencil = Wähle den Stift zum Zeichnen
state-label = { $state }: { $name }
mode-cursor = Zelle { $x }, { $y }: { $state }
mode-selection = { $width } × { $height }
mode-counted-selection = { $width } × { $height }, { $population } lebend
mode-stamp = Stempel
stamp-how-to-pin = Klick setzt ihn. Rechtsklick oder P heftet ihn an
stamp-pinned = Angeheftet. Mit Rechtsklick oder P folgt er der Maus
photograph-width = { $width } Zellen breit
stamp-again = Erneut stempeln
recent-stamp = Letzter Stempel { $number }
position-number = { $number } von { $total }

## For screen readers only

announce-paused = Pause bei Generation { $generation }, Population { $population }
announce-generation = Generation { $generation }, Population { $population }
announce-speed = Tempo: { $speed } Generationen pro Sekunde
announce-max-speed = Höchstes Tempo
announce-cursor = { $detail }. { $why }
announce-selection = Ausgewählt: { $detail }
announce-stamp = Stempel. Die Pfeiltasten bewegen ihn, die Eingabetaste setzt ihn.

## Why a cell will live or die

why-counted =
    { $state ->
        [alive] Lebend
       *[dead] Tot
    }, { $counting ->
        [weighted] gewichtete Summe { $count }
        [arrangement] { why-neighbours } in dieser Anordnung
       *[neighbours] { why-neighbours }
    }: { $fate ->
        [born] wird geboren
        [stays-dead] bleibt tot
        [survives] überlebt
        [always-dies] stirbt, wie jede Zelle in dieser Regel
        [loneliness] stirbt an Einsamkeit
        [overcrowding] stirbt an Überbevölkerung
        [no-survival] stirbt, da diese Regel bei { $count } kein Überleben kennt
       *[dies] stirbt
    }.
why-neighbours =
    { $count ->
        [0] keine Nachbarn
        [one] 1 Nachbar
       *[other] { $count } Nachbarn
    }
why-dying = Sterbend: in { generation-count } tot, egal was die Nachbarn tun.
why-state = Die Zelle ist „{ $state }“ und { $fate }.
why-beside = Die Zelle ist „{ $state }“ neben „{ $beside }“ und { $fate }.
why-with-neighbours = Die Zelle ist „{ $state }“. Bei diesen Nachbarn gilt: Sie { $fate }.
why-stays = bleibt so
why-becomes = wird zu „{ $next }“

## Objects

generation-count =
    { $generations ->
        [one] { $generations } Generation
       *[other] { $generations } Generationen
    }
compass-point =
    { $compass ->
        [n] Norden
        [ne] Nordosten
        [e] Osten
        [se] Südosten
        [s] Süden
        [sw] Südwesten
        [w] Westen
       *[nw] Nordwesten
    }
spaceship-compass-point = { compass-point }
object-speed =
    { $speed } { $slope ->
        [orthogonal] orthogonal
        [diagonal] diagonal
       *[oblique] schräg
    }
object-with-period =
    p{ $period }-{ $kind ->
        [spaceship] Raumschiff
        [gun] Kanone
        [puffer] Puffer
        [rake] Rechen
       *[oscillator] Oszillator
    }
object-plural = { $noun }
object-count = { $count } × { $noun }
object-active-cell = aktive Zelle
object-other = anderes Objekt
object-heading = { $objects } nach { compass-point }
behaviour-empty = keine lebenden Zellen
behaviour-still-life = Stillleben
behaviour-oscillator = Oszillator mit Periode { $period }
behaviour-spaceship = Raumschiff mit Periode { $period }, fliegt mit { $speed } nach { spaceship-compass-point }
behaviour-gun = Kanone mit Periode { $period }, feuert { $output }
behaviour-puffer = Puffer mit Periode { $period }, fliegt mit { $speed } nach { compass-point } und hinterlässt { $output }
behaviour-rake = Rechen mit Periode { $period }, fliegt mit { $speed } nach { compass-point } und feuert { $output }
behaviour-dies = stirbt nach { generation-count } aus
behaviour-settles = wird nach { generation-count } stabil
behaviour-undecided = wiederholt sich nicht und wird nicht stabil ({ generation-count } untersucht)
journey =
    Es bewegt sich { $period ->
        [one] in jeder Generation
       *[other] alle { $period } Generationen
    } um { $legs }.
journey-leg =
    { $cells } nach { $way ->
        [left] links
        [right] rechts
        [up] oben
       *[down] unten
    }

## What a stamp would do

outlook-pending = Vorschau läuft…
outlook-running = Drücke „Pause“, um die Wirkung zu sehen.
outlook-too-large = Für eine Vorschau hat das Feld zu viele Zellen, oder es wächst zu schnell.
outlook-never-meet = Sie treffen sich nie.
outlook-no-meeting-soon = In den nächsten { $generations } Generationen treffen sie sich nicht. Was danach kommt, ist offen.
outlook-unsettled = Sie treffen sich und sind nach { $generations } Generationen noch nicht stabil. Der Ausgang ist offen.
outlook-grows = Sie treffen sich. Ergebnis: { $behaviour }.
outlook-oscillates = Zusammen bilden sie einen Oszillator mit Periode { $period }.
outlook-stamp = der Stempel
outlook-named-stamp = der Stempel „{ $name }“
outlook-turns = Das Objekt „{ $noun }“ wird nach { compass-point } gelenkt, und { $stamp } bleibt heil.
outlook-stamp-is-turned = Das Objekt „{ $noun }“ wird nach { compass-point } gelenkt, und alles bleibt heil.
outlook-makes = Er erzeugt { $objects }.
outlook-uses-up = Er verbraucht { $objects }.
outlook-unharmed = { $stamp } bleibt heil.
outlook-changes = Ab Generation { $generation } ist alles stabil.
outlook-all-gone = In Generation { $generation } ist alles verschwunden.
outlook-stamp-is-eaten = Der Stempel wird gefressen, der Rest bleibt heil.
outlook-eats = Der Stempel frisst, was er trifft, und überlebt.
outlook-eats-objects =
    { $count ->
        [one] Das Objekt „{ $noun }“ wird gefressen.
       *[other] Die Objekte „{ $noun }“ werden gefressen.
    }
outlook-settles = Stabil ab Generation { $generation }.
outlook-settles-into = Stabil ab Generation { $generation }: { $objects }.

## Explore

finding-of-board = Das Feld in Generation { $generation }
finding-of-selection = Die Auswahl in Generation { $generation }
finding-apgcode = apgcode: { $apgcode }
finding-copy = Fürs Forum kopieren
finding-copied = Kopiert, mit dem Muster in Code-Tags.
statistics = Statistik
statistic-one = { $least }
statistic-range = { $least } bis { $most }
statistic-population = Population
statistic-box = Abmessungen
statistic-mod = Mod
statistic-heat = Hitze
statistic-volatility = Volatilität
statistic-strict-volatility = Strenge Volatilität
statistic-rules = Regeln
statistic-isotropic-rules = Isotrope Regeln
period-map = Eine Karte mit der Periode jeder Zelle
census-total =
    { $count ->
        [one] { $count } Objekt
       *[other] { $count } Objekte
    }
census-active-cells = Aktive Zellen
census-unsettled = noch nicht stabil
census-spaceship = Raumschiff mit Periode { $period }, { $speed }
census-unnamed-spaceship = Raumschiff mit Periode { $period }
census-growing =
    { $kind ->
        [puffer] Puffer
        [rake] Rechen
       *[gun] Kanone
    } mit Periode { $period }
census-file-name = { $name } Zählung
table-copied = Kopiert. Füge es in eine Tabelle ein.
graph-generation = Generation { $first }
graph-generations = Generationen { $first } bis { $last }. Der Höchstwert ist { $peak }.
graph-working = Generationen { $first } bis { $last }. Die übersprungenen werden berechnet…
graph-partly-known = Generationen { $first } bis { $last }. Bis { $known } sind alle eingezeichnet, danach nur die angezeigten. Ihr Höchstwert ist { $peak }.
graph-only-seen = Generationen { $first } bis { $last }. Nur die angezeigten sind eingezeichnet.
graph-file-name = { $name } Population
label-new = Notiz
label-arrow = Pfeil
label-text = Text der Notiz
label-move =
    { $kind ->
        [arrow] Pfeil mit den Pfeiltasten bewegen
       *[label] Notiz mit den Pfeiltasten bewegen
    }
label-remove =
    { $kind ->
        [arrow] Pfeil entfernen
       *[label] Notiz entfernen
    }

## Go to generation, Rule and board, and Share

go-to-invalid = Eine Generation ist eine ganze Zahl ab 0.
rule-on-board =
    { $rule }, { $board ->
        [walled] tote Ränder
        [tube] Röhre
        [klein] Kleinsche Flasche
        [cross] Kreuzhaube
        [sphere] Kugel
       *[torus] Torus
    }
rule-read-out = In { $rule } wird eine Zelle bei { $births } Nachbarn geboren und überlebt bei { $survivals }.
rule-read-out-no-survival = In { $rule } wird eine Zelle bei { $births } Nachbarn geboren und überlebt nie.
rule-for-example = Zum Beispiel: { $sentence }
rule-half-typed = Eine Regel braucht die Zahlen für Geburt und Überleben, wie in B3/S23.
rule-board-without-size = Ein Feld braucht eine Breite oder eine Höhe, wie in :T64,64.
rule-invalid-field =
    { $field ->
        [width] Die Breite muss eine ganze Zahl von 1 bis 2.000.000.000 sein.
        [height] Die Höhe muss eine ganze Zahl von 1 bis 2.000.000.000 sein.
       *[shift] Der Versatz muss eine ganze Zahl sein.
    }
share-generation = Generation { $generation }
share-sheet-refused = Das System konnte es nicht senden. Kopiere es oder lade es herunter.
share-copied = Kopiert
share-on-clipboard =
    { $what ->
        [link] Der Link ist in der Zwischenablage.
        [snippet] Der HTML-Code ist in der Zwischenablage.
       *[rle] Das RLE ist in der Zwischenablage.
    }
share-page-downloaded = Die Seite liegt in deinen Downloads. Sie läuft ohne Netz.
share-file-downloaded = Die Datei liegt in deinen Downloads.
film-title-video = Video
film-title-gif = Animiertes GIF
film-title-picture = Bild
film-gif-description = Das animierte GIF
film-made = { $format }, { $megabytes } MB
film-made-loop = { $format }, { $megabytes } MB. Läuft in Schleife.
film-no-encoder = Dieser Browser hat keinen Video-Encoder. Wähle GIF, das kann er erstellen.
film-no-png = Der Browser konnte das Bild nicht erstellen.

## Storage

storage-full = Der Speicher dieses Browsers ist voll, hier lässt sich nichts speichern. Unter „Teilen“ kannst du das Muster trotzdem herunterladen.
storage-blocked = Der Speicher dieses Browsers ist gesperrt, hier lässt sich nichts speichern. Unter „Teilen“ kannst du das Muster trotzdem herunterladen.
last-board-kept = Dein letztes Feld liegt unter Muster, Eigene.
last-board-failed = Dein letztes Feld ließ sich nicht öffnen und bleibt unverändert erhalten. { $reason }.
lost-engine-board-back = Die Engine hat unerwartet angehalten. Sie wurde mit dem zuletzt gespeicherten Feld neu gestartet.
lost-engine-board-kept = Die Engine hat unerwartet angehalten. Dein Feld liegt unter Muster, Eigene.
lost-engine-again = Die Engine hat wieder angehalten. Lade die Seite neu, um weiterzumachen.

## Links and files

link-damaged = Dieser Link ist beschädigt. Vielleicht ging unterwegs ein Teil verloren.
link-newer = Dieser Link stammt von einem neueren Lifeboard.
link-opened = Das ist ein geteiltes Feld. Deins bleibt erhalten.
link-back-to-mine = Zurück zu meinem
file-unnamed = Muster
file-failed = { $name } ließ sich nicht öffnen. { $reason }.
image-damaged = Dieses Bild ist beschädigt oder unvollständig.
archive-file-name = Lifeboard Felder
archive-damaged = Diese Datei mit Feldern ist beschädigt oder unvollständig.
archive-newer = Diese Datei mit Feldern stammt von einem neueren Lifeboard.
archive-too-large = Eine Datei mit Feldern darf höchstens { $megabytes } MB groß sein.
archive-too-many = Eine Datei fasst höchstens { $most } Felder.
archive-boards-added =
    { $count ->
        [one] { $count } Feld wurde zu deinen hinzugefügt.
       *[other] { $count } Felder wurden zu deinen hinzugefügt.
    }
archive-boards-known =
    { $count ->
        [one] { $count } war schon da.
       *[other] { $count } waren schon da.
    }
archive-hunts-added =
    { $count ->
        [one] { $count } Jagd wurde hinzugefügt.
       *[other] { $count } Jagden wurden hinzugefügt.
    }
archive-rule-files-added =
    { $count ->
        [one] { $count } Regeldatei wurde hinzugefügt.
       *[other] { $count } Regeldateien wurden hinzugefügt.
    }
archive-experiments-added =
    { $count ->
        [one] { $count } Experiment wurde hinzugefügt.
       *[other] { $count } Experimente wurden hinzugefügt.
    }
archive-show = Zeigen

## The boards under Patterns, Yours

save-will-copy = Das offene Feld heißt „{ $name }“ und wird laufend gespeichert. Ein anderer Name hier speichert eine Kopie. Der Stift daneben benennt es um.
save-made-copy = Du bist jetzt auf einer Kopie, „{ $name }“. „{ $old }“ bleibt auch erhalten.
boards-seen = Die letzten { $most } bleiben. Ändere oder benenne eins, um es zu behalten.
board-numbered = Feld { $number }
board-soup = Zufallssuppe
board-shared = Geteiltes Feld
board-unnamed = Feld ohne Namen
board-copy-name = { $title } (Kopie)
board-cells =
    { $count ->
        [one] { $cells } Zelle
       *[other] { $cells } Zellen
    }
board-generation = Generation { $generation }
board-here = Gerade geöffnet
board-elsewhere = In einem anderen Tab offen
board-stamp = { $title } stempeln
board-duplicate = { $title } duplizieren
board-rename = { $title } umbenennen
board-delete = { $title } löschen
board-deleted = { $title } gelöscht
board-new-name = Neuer Name
board-rename-submit = Umbenennen
board-keep-name = Alten Namen behalten
board-record-unreadable = Ein Eintrag, den diese Version nicht lesen kann. Er bleibt unverändert erhalten.
board-unreadable = Es stammt von einem neueren Lifeboard oder ist beschädigt
board-open-elsewhere = Dieses Feld ist in einem anderen Tab offen. Schließe es zuerst dort.
board-opened-as-copy = Dieses Feld ist in einem anderen Tab offen, daher ist das hier eine Kopie.
board-deleted-elsewhere = Dieses Feld wurde in einem anderen Tab gelöscht.

## Experiment

experiment-run = Starten
experiment-stop = Stopp
experiment-again = Mit neuen Suppen
experiment-of-densities = { $rule }, Dichte { $least } bis { $most }
experiment-of-rules = { $rules }, Dichte { $density }
experiment-plan =
    { $soups ->
        [one] { $soups } Suppe
       *[other] { $soups } Suppen
    } auf einem Torus von { $size } × { $size }, { generation-count } lang, Seed { $seed }
experiment-rule = Regel
experiment-starting-density = Anfangsdichte
experiment-measure-density = Enddichte
experiment-measure-time = Generationen bis stabil
experiment-caption = Jeder Punkt ist eine Suppe. Ein Balken zeigt Mittelwert und Streuung, eine Standardabweichung nach jeder Seite.
experiment-unsettled =
    { $count ->
        [one] Der Ring ist eine Suppe, die nicht stabil wurde. Sie zählt nicht zum Mittelwert.
       *[other] Die Ringe sind { $count } Suppen, die nicht stabil wurden. Sie zählen nicht zu den Mittelwerten.
    }
experiment-how-to-open = Wähle einen Punkt, um seine Suppe zu öffnen.
experiment-dot = { $rule }, { $density }, Versuch { $trial }: stabil ab { $generation }, Population { $population }
experiment-dot-unsettled = { $rule }, { $density }, Versuch { $trial }: nicht stabil, Population { $population }
experiment-settled = { $settled } von { $trials }
experiment-bad-density = Eine Dichte muss zwischen 0 und 100 % liegen.
experiment-bad-steps = Die Dichten müssen ansteigen, und es dürfen höchstens { $most } sein.
experiment-too-many-rules = Ein Experiment kann höchstens { $most } Regeln vergleichen.
experiment-kept = Deine Experimente ({ $count })
experiment-not-kept = In diesem Browser lässt sich kein Experiment speichern. Lade es herunter oder kopiere seinen Link, bevor du gehst.
experiment-file-name = Experiment { $title }

## Hunt

hunt-start = Start
hunt-pause = Pause
hunt-go-on = Weiter
hunt-introduction = Lass Zufallssuppen in { $rule } laufen, bis sie stabil sind, und sieh, was übrig bleibt. Es wird nichts gesendet.
hunt-other-rule = Eine neue Jagd würde die Regel des Felds nutzen, { $rule }.
hunt-soups =
    { $count ->
        [one] { $count } Suppe
       *[other] { $count } Suppen
    }
hunt-soups-and-speed = { hunt-soups }, { $speed } pro Sekunde
hunt-series = { $rule } · { $symmetry } · Seed { $seed }
hunt-per-soup = { $count } pro Suppe
hunt-one-in = 1 pro { $soups } Suppen
hunt-rarest = Am seltensten: { $rarity }
hunt-longest = Am längsten: etwa { $generations } Generationen
hunt-lifespan = Etwa { $generations } Generationen
hunt-soup = Suppe { $number }
hunt-soup-name = Suppe { $number } von { $seed }, { $symmetry }
hunt-open-soup = { $title }: Suppe öffnen
hunt-on-catagolue = { $title } auf Catagolue
hunt-bad-number = Die Nummer einer Suppe muss eine ganze Zahl von 0 bis { $most } sein
hunt-kept = Deine Jagden ({ $count })
hunt-delete = Jagd { $series } löschen
hunt-deleted = Eine Jagd mit { hunt-soups } gelöscht
hunt-unreadable =
    { $count ->
        [one] Eine Jagd, die diese Version nicht lesen kann, bleibt unverändert erhalten.
       *[other] { $count } Jagden, die diese Version nicht lesen kann, bleiben unverändert erhalten.
    }
hunt-elsewhere = Diese Jagd läuft in einem anderen Tab. Halte sie zuerst dort an.
hunt-not-kept = In diesem Browser lässt sich keine Jagd speichern. Lade sie herunter, bevor du gehst.
hunt-download-unsaved = Herunterladen
hunt-file-name = Ausbeute { $rule } { $symmetry } { $seed }
haul-too-large = Eine Ausbeute darf höchstens { $megabytes } MB groß sein.

## The engine's errors and names of states

engine-rule = Die Regel „{ $rule }“ lässt sich nicht verwenden: { $reason }
engine-line = In Zeile { $line }: { $reason }
engine-no-pattern = Kein Muster gefunden{ $within }. Lifeboard liest RLE, Plaintext (. für eine tote Zelle, O für eine lebende), Life 1.05 und 1.06, Macrocell, MCell und apgcodes sowie Gitter oder Punkte als Text, CSV, JSON, PBM, PGM oder PPM
engine-memory = Das Muster ist zu groß für die Speichergrenze von { $megabytes } MB
engine-coordinates = Das Muster würde die Grenze der Koordinaten überschreiten, 2^120 Zellen vom Ursprung
engine-grown = Das Muster ist sehr groß geworden. Es wurde angehalten, solange es sich noch speichern lässt.
engine-text-size = Der Text des Musters überschreitet die Grenze von { $megabytes } MB
engine-history = Der Verlauf dieses Felds beginnt bei Generation { $generation }
engine-census-size = Eine Zählung erfasst höchstens eine Million Zellen
engine-census-rule = Eine Zählung kann Objekte { $reason } nicht auseinanderhalten. Wähle eines aus, dann sagt dir „Bestimmen“, was es ist
engine-census-why = in dieser Regel
engine-fill-size = Eine Zufallsfüllung darf höchstens 8192 mal 8192 Zellen groß sein
engine-trials = Ein Experiment darf insgesamt höchstens { $most } Versuche haben, nicht { $count }
engine-image-size = Ein Bild darf höchstens { $most } Pixel haben
engine-image-plain = Das Bild ist einfarbig und zeigt keine Zellen
engine-image-empty = Das Bild zeigt ein Feld ohne lebende Zellen
engine-png = Dieses PNG-Bild ist beschädigt oder unvollständig
engine-gzip = Die gzip-Datei ist beschädigt oder unvollständig
engine-zip = Die ZIP-Datei lässt sich nicht lesen: { $cause }
engine-document = Das ist ein ZIP-Archiv, eine Arbeitsmappe oder eine Datei aus einer Textverarbeitung. Öffne das Muster als reinen Text oder CSV
engine-zip-empty = Dieses ZIP-Archiv oder Textdokument enthält keine Musterdatei. Speichere das Muster als reinen Text
engine-plaintext = Plaintext kann die Regel { $rule } nicht speichern, nur B3/S23 auf der unbegrenzten Ebene. Nimm RLE
engine-life106 = Life 1.06 kann die { $states } Zustände der Regel { $rule } nicht speichern. Nimm RLE
engine-rewind-kind = Nur Stillleben, Oszillatoren und Raumschiffe lassen sich zurückspulen, und manche dieser Zellen sind nichts davon
engine-rewind-far = Diese Objekte lassen sich nicht so weit zurückspulen, da sie sich unterwegs getroffen hätten
engine-soup-rule-file = In { $rule } können keine Suppen laufen, da die Regel aus einer Regeldatei stammt
engine-haul-cut = Das ist keine Ausbeute, oder sie ist unvollständig
engine-haul-damaged = Diese Ausbeute ist beschädigt
engine-stopped = Die Engine hat unerwartet angehalten
engine-unknown-rule = Das ist weder ein Regelcode wie B3/S23 noch ein Name, den Lifeboard kennt. Gibt es dazu eine .rule-Datei, öffne sie zuerst
engine-unsupported-rule = Regeln der Art { $family } werden nicht unterstützt
engine-neighbours = Eine Zelle hat höchstens { $most } Nachbarn, nicht { $count }
engine-board = Nach dem Doppelpunkt kommen P, T, K, C oder S und eine Größe, wie in :T64,64
engine-board-side = Die Seitenlänge eines Felds ist eine ganze Zahl bis 2.000.000.000
engine-shift = Nur ein Torus oder eine Kleinsche Flasche kann einen Versatz haben
engine-states = Die Zahl der Zustände muss zwischen 2 und 256 liegen
engine-b0 = Eine Regel mit mehr als zwei Zuständen kann kein B0 haben
engine-soup-rule = Eine Suppensuche braucht zwei Zustände, die nächsten Nachbarn und ein unbegrenztes Feld
engine-soup-explodes = Ihre Suppen explodieren oder werden nie stabil, also bleibt keine Asche zum Zählen
engine-experiment-board = Ein Experiment läuft auf einem Torus eigener Größe, daher dürfen seine Regeln kein Feld angeben
engine-rle-symbol = „{ $symbol }“ ist kein RLE-Zeichen
engine-cell-symbol = „{ $symbol }“ ist keine Zelle. Nimm . für tot und O für lebend
engine-whole-number = „{ $text }“ ist keine ganze Zahl
engine-no-cells = Nach der Kopfzeile fehlen die Zellen
engine-cut-short = Das Muster ist unvollständig, es endet mit einer Anzahl
engine-two-patterns = Das Muster endet hier und geht dann weiter. Wenn es zwei Muster sind, öffne sie einzeln
engine-point = Ein Punkt braucht zwei ganze Zahlen, erst x, dann y
engine-size-or-cell = Das kann die Größe des Felds sein oder eine Zelle. Ist es eine Größe, lösche sie. Sonst setze die Überschrift x,y darüber
engine-greys = Dieses Bild hat Grautöne oder Farben. Speichere es in Schwarz-Weiß
engine-state-dead = tot
engine-state-alive = lebend
engine-state-dying = sterbend
engine-state-once-alive = früher lebend
engine-state-marked-alive = markiert, lebend
engine-state-marked-dead = markiert, tot
engine-state-alive-from-start = von Anfang an lebend
engine-state-boundary = Grenze
engine-state-empty = leer
engine-state-head = Elektronenkopf
engine-state-tail = Elektronenende
engine-state-wire = Draht
engine-state-white = weiß
engine-state-black = schwarz

## The texts and attributes of the HTML, in its order.

html-lifeboard-conways-game-of = Lifeboard: Conways Spiel des Lebens
html-paused = Pause
html-starting = Startet…
html-generation = Generation
html-population = Population
html-speed = Tempo
html-rule = Regel
html-life = Life
html-lifeboard = Lifeboard
html-conways-game-of-life = Conways Spiel des Lebens: Zellen leben, sterben und bauen Maschinen, nach vier kleinen Regeln.
html-drag-to-draw = Ziehe zum Zeichnen
html-press-any-key-to = , starte mit einer beliebigen Taste
html-tap-play-to-start = , tippe dann auf Start
html-glider-gun = Kanone
html-your-name = Dein Name
html-random-soup = Zufallssuppe
html-new-to-life-take = Neu hier? Mach die Tour
html-the-cells-are-out = Die Zellen sind außer Sicht.
html-show-them = Zeigen
html-everything-has-died = Alles ist gestorben.
html-show-the-start = Anfang zeigen
html-try-a-glider-gun = Gleiterkanone testen
html-take-the-tour = Tour starten
html-working = Rechnet…
html-cancel = Abbrechen
html-take-marks-off = Markierungen entfernen
html-density = Dichte
html-seed = Seed
html-in-the-catalogue = Im Katalog
html-find-a-position = Position finden…
html-where-it-eats-the = wo er das andere frisst
html-where-both-vanish = wo beide verschwinden
html-where-the-stamp-survives = wo der Stempel überlebt
html-any-way = egal wohin
html-north-east = nach Nordosten ↗
html-south-east = nach Südosten ↘
html-south-west = nach Südwesten ↙
html-north-west = nach Nordwesten ↖
html-a-gun = eine Kanone
html-an-oscillator = ein Oszillator
html-a-block = ein Block
html-a-beehive = ein Bienenstock
html-a-loaf = ein Laib
html-a-boat = ein Boot
html-a-pond = ein Teich
html-an-eater = ein Fresser
html-a-blinker = ein Blinker
html-a-glider = ein Gleiter
html-add-or = Hinzufügen (or)
html-toggle-xor = Umkehren (xor)
html-replace-copy = Ersetzen (copy)
html-size = Größe
html-recent = Zuletzt
html-looking-ahead = Vorschau läuft…
html-place = Setzen
html-patterns = Muster
html-rule-and-board = Regel und Feld
html-open = Öffnen
html-share = Teilen
html-explore = Erkunden
html-select = Auswählen
html-pan = Schieben
html-redo = Wiederholen
html-random-fill = Zufall
html-reset = Leeren
html-zoom-in = Vergrößern
html-zoom-out = Verkleinern
html-theme = Design
html-help = Hilfe
html-identify = Bestimmen
html-census = Zählung
html-recent-stamps = Letzte Stempel
html-names = Namen
html-label-each-object-as = Benennt jedes Objekt, sobald es stabil ist.
html-point-at-one-for = Zeige auf eines, um mehr zu erfahren
html-tap-one-for-more = Tippe auf eines, um mehr zu erfahren
html-why = Warum?
html-a-dot-will-be = Ein Punkt wird geboren, ein Kreuz stirbt.
html-point-at-a-cell = Zeige zum Fragen auf eine Zelle
html-tap-a-cell-to = Tippe zum Fragen auf eine Zelle
html-colour-by-age = Farbe nach Alter
html-cells-change-colour-as = Zellen ändern mit dem Alter die Farbe und hinterlassen eine Spur
html-history = Verlauf
html-mark-where-cells-have = Markiert, wo Zellen waren, bei Regeln mit zwei Zuständen
html-follow = Folgen
html-keep-a-moving-pattern = Hält ein wanderndes Muster im Blick
html-population-graph = Populationskurve
html-live-cells-births-and = Lebende Zellen, Geburten und Tode in jeder Generation
html-births = Geburten
html-deaths = Tode
html-labels-and-arrows = Notizen und Pfeile
html-kept-and-shared-with = Werden mit dem Feld gespeichert und geteilt. Zum Verschieben ziehen
html-add-label = Neue Notiz
html-add-arrow = Neuer Pfeil
html-part-of-lifeboard-could = Ein Teil von Lifeboard ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.
html-your-boards = Deine Felder
html-each-is-saved-in = Jedes wird laufend in diesem Browser gespeichert.
html-save = Speichern
html-looked-at-lately = Zuletzt angesehen
html-the-browser-may-clear = Der Browser kann sie bei Platzmangel löschen. Safari tut das nach sieben Tagen ohne Besuch.
html-clearing-this-sites-data = Mit den Daten dieser Website werden auch sie gelöscht. Ein Download sichert sie.
html-download-all = Alle herunterladen
html-open-a-download = Download öffnen
html-no-pattern-matches-that = Dazu passt kein Muster.
html-well-known-rules = Bekannte Regeln
html-another-rule = Andere Regel
html-show-me = Zeigen
html-born-with-this-many = Geburt bei so vielen Nachbarn
html-survives-with = Überlebt bei
html-board = Feld
html-unbounded = Unbegrenzt
html-dead-edges = Tote Ränder
html-torus-opposite-edges-join = Torus: Gegenseiten verbunden
html-tube-endless-to-left = Röhre: links und rechts endlos
html-tube-endless-up-and = Röhre: oben und unten endlos
html-klein-bottle-one-twist = Kleinsche Flasche: einmal verdreht
html-cross-surface-two-twists = Kreuzhaube: zweimal verdreht
html-sphere-adjacent-edges-join = Kugel: Nachbarseiten verbunden
html-width = Breite
html-height = Höhe
html-more = Mehr
html-shift = Versatz
html-on-the-join-of = An der Naht von
html-top-and-bottom = oben und unten
html-left-and-right = links und rechts
html-100-50-dead-edges = 100 × 50, tote Ränder
html-64-64-torus = Torus 64 × 64
html-apply-from-the-start = Ab Anfang anwenden
html-apply = Anwenden
html-open-a-pattern = Muster öffnen
html-choose-a-file = Datei wählen
html-type-text = Text eingeben
html-any-of-lifes-formats = Jedes Life-Format, eine .rule-Datei, ein ZIP mit beidem, eine Tabelle, eine Punktliste, ein Bild oder ein Foto. Du kannst eine Datei auch aufs Feld ziehen.
html-or-paste-its-text = Oder füge seinen Text oder einen Link ein
html-stamp = Stempel
html-write-with-life = Mit Zellen schreiben
html-gliders-fly-in-on = Auf einem neuen Feld fliegen Gleiter heran, und jedes Paar prallt zu einem Punkt deines Texts zusammen. Ein Stempel setzt die Punkte direkt.
html-have-gliders-write-it = Mit Gleitern schreiben
html-which-pattern = Welches Muster?
html-crop-the-image = Bild zuschneiden
html-drag-across-the-part = Ziehe über den Teil, der bleiben soll.
html-left = Links
html-top = Oben
html-right = Rechts
html-bottom = Unten
html-find-the-cells = Zellen finden
html-use-as-a-picture = Als Bild nutzen
html-go-to-generation = Gehe zu Generation
html-go = Los
html-past-or-future-such = Vergangen oder künftig, etwa 500 oder 1000000. Auch Potenzen wie 1e9 und 2^100 gehen.
html-about-this-pattern = Über dieses Muster
html-language = Sprache
html-translations-are-model-made = Die Übersetzungen stammen von einem Sprachmodell. Das Handbuch erklärt, wie du eine verbesserst oder hinzufügst: Jede ist eine Datei.
html-touch = Touchscreen
html-one-finger = Ein Finger
html-draw-or-use-the = Zeichnen oder das gewählte Werkzeug nutzen
html-two-fingers = Zwei Finger
html-pinch = Spreizen
html-zoom = Zoomen
html-in-conways-game-of = In Conways Spiel des Lebens ist jedes Kästchen eine Zelle, lebend oder tot, mit acht Nachbarn. In jeder Generation entscheiden vier Regeln über alle Zellen zugleich. Achte auf die umrandete.
html-loneliness = Einsamkeit
html-a-live-cell-with = Eine lebende Zelle mit weniger als 2 Nachbarn stirbt.
html-survival = Überleben
html-a-live-cell-with-2 = Eine lebende Zelle mit 2 oder 3 Nachbarn lebt weiter.
html-overcrowding = Überbevölkerung
html-a-live-cell-with-more = Eine lebende Zelle mit mehr als 3 Nachbarn stirbt.
html-birth = Geburt
html-a-dead-cell-with = Eine tote Zelle mit genau 3 Nachbarn wird lebendig.
html-time-and-view = Zeit und Ansicht
html-play = Start
html-start-or-stop = Starten oder anhalten
html-step = Schritt
html-one-generation-on = Eine Generation weiter
html-step-back = Schritt zurück
html-one-generation-back-the = Eine Generation zurück; der Regler reicht weiter
html-to-the-start = Zum Anfang
html-the-cells-that-this = Die Zellen, mit denen dieses Feld begann
html-slower = Langsamer
html-down-to-a-generation = Bis zu einer Generation in zwei Sekunden
html-faster = Schneller
html-up-to-as-fast = Bis so schnell, wie das Gerät kann
html-go-to = Gehe zu
html-any-generation-past-or = Jede Generation, vergangen oder künftig
html-fit = Einpassen
html-bring-all-the-cells = Alle Zellen ins Bild holen
html-name-what-is-there = Objekte benennen und sehen, warum Zellen leben oder sterben
html-changing-the-board = Das Feld ändern
html-draw = Zeichnen
html-drag-to-bring-cells = Ziehen erweckt Zellen zum Leben
html-erase = Radieren
html-drag-to-clear-them = Ziehen löscht sie
html-drag-to-move-the = Ziehen verschiebt die Ansicht
html-drag-round-cells-to = Umrahme Zellen, um sie zu bewegen, zu drehen oder zu kopieren
html-open-a-famous-one = Ein berühmtes öffnen oder aufs Feld stempeln
html-a-new-board-with = Ein neues Feld mit einer Suppe aus zufälligen Zellen
html-a-new-empty-board = Ein neues, leeres Feld
html-undo = Rückgängig
html-take-back-the-last = Die letzte Änderung zurücknehmen
html-keys = Tasten
html-any-key = Beliebige Taste
html-faster-slower = Schneller, langsamer
html-one-generation-forward-back = Eine Generation vor, zurück
html-undo-with-shift-redo = Rückgängig; mit Shift wiederholen
html-select-all = Alles auswählen
html-cut-copy-paste = Ausschneiden, kopieren, einfügen
html-open-a-file = Datei öffnen
html-show-the-keyboard-cursor = Tastaturcursor zeigen
html-on-a-mac-cmd = Auf dem Mac wirkt Cmd wie Ctrl (Strg).
html-with-the-cursor-a = Mit Cursor, Auswahl oder Stempel
html-arrows = Pfeiltasten
html-move-it-with-pan = Bewegen; ist „Schieben“ per Tastatur gewählt, die Ansicht bewegen
html-select-more-or-less = Mehr oder weniger auswählen
html-use-the-tool-at = Werkzeug am Cursor nutzen; Stempel setzen
html-rotate = Drehen
html-flip = Spiegeln
html-earlier-later-phase = Frühere, spätere Phase
html-move-spaceships-back-by = Raumschiffe um 20 Generationen zurücksetzen
html-clear-outside-the-selection = Außerhalb der Auswahl löschen
html-pin-the-stamp-or = Stempel anheften oder der Maus folgen lassen
html-zoom-in-out = Vergrößern, verkleinern
html-move-a-whole-view = Eine ganze Ansicht nach oben, unten
html-move-a-whole-view-left = Eine ganze Ansicht nach links, rechts
html-shrink-the-selection-to = Auswahl auf ihre Zellen verkleinern
html-fill-at-random = Zufällig füllen
html-clear = Löschen
html-let-go-of-it = Loslassen
html-mouse = Maus
html-left-drag = Linke Taste ziehen
html-right-drag = Rechte Taste ziehen
html-right-click = Rechtsklick
html-pin-a-floating-stamp = Schwebenden Stempel anheften
html-middle-drag = Mittlere Taste ziehen
html-wheel = Mausrad
html-your-boards-are-kept = Deine Felder werden laufend in diesem Browser gespeichert, unter Muster, Eigene. Mit einem einzigen HTML-Tag bringst du eins auf deine eigene Webseite.
html-see-the-examples = Beispiele ansehen
html-with-trails = Mit Spuren
html-aurora = Polarlicht
html-sunrise = Morgenrot
html-plain-cells-for-drawing = Schlichte Zellen, zum Zeichnen
html-blueprint = Blaupause
html-meadow = Wiese
html-follow-the-system = Wie das System
html-light = Hell
html-dark = Dunkel
html-black-on-white = Schwarz auf Weiß
html-cornflower-on-black = Kornblume auf Schwarz
html-experiment = Experiment
html-vary-the-density = Dichte variieren
html-vary-the-rule = Regel variieren
html-settings = Einstellungen
html-rules-one-on-each = Regeln, eine pro Zeile
html-from = Von, %
html-to = Bis, %
html-every = Schritt, %
html-density-2 = Dichte, %
html-boards-side = Seitenlänge
html-trials-of-each = Versuche je Wert
html-generations = Generationen
html-run = Starten
html-final-density = Enddichte
html-time-to-settle = Zeit bis stabil
html-means = Mittelwerte
html-settled = Stabil
html-mean = Mittel
html-spread = Streuung
html-soups = Suppen
html-a-symmetry-a-seed = Symmetrie, Seed und Nummer ergeben hier dieselbe Suppe wie auf Catagolue. Sie läuft mit der Regel des Felds.
html-symmetry = Symmetrie
html-number-to-open-one = Nummer, um eine Suppe zu öffnen
html-open-soup = Suppe öffnen
html-new-hunt = Neue Jagd
html-hunt = Jagd
html-start = Start
html-new = Neu…
html-commonest = Häufigste
html-rarest = Seltenste
html-longest = Längste
html-show-more = Mehr zeigen
html-from-the-start = Von Anfang an
html-as-it-is-now = Wie es jetzt ist
html-this-pattern-is-too = Dieses Muster ist zu groß für einen Link oder HTML-Code. Lade es herunter und sende die Datei.
html-send = Senden…
html-copy-link = Link kopieren
html-qr-code = QR-Code
html-video = Video
html-picture = Bild
html-this-link-is-too = Dieser Link ist zu lang für einen QR-Code. Kopiere den Link oder erstelle ein Video.
html-the-link-has-these = Der Link enthält nur diese Zellen. Der Rest der Zeitleiste ist dafür zu groß.
html-this-lifeboard-is-on = Dieses Lifeboard läuft auf deinem eigenen Computer oder in deinem Netzwerk. Link und HTML-Code funktionieren daher anderswo nicht. Ein Video oder eine heruntergeladene Webseite schon.
html-name = Name
html-author = Autor
html-pattern-file = Musterdatei
html-this-board-was-edited = Dieses Feld wurde später im Lauf geändert. Link und Video enthalten diese Änderungen, Datei und Webseite nicht.
html-rle-rle = RLE (.rle)
html-plaintext-cells = Plaintext (.cells)
html-life-1-06-lif = Life 1.06 (.lif)
html-macrocell-mc = Macrocell (.mc)
html-download = Download
html-copy-as-rle = Als RLE kopieren
html-embed-in-a-web = In eine Webseite einbetten
html-copy = Kopieren
html-let-visitors-draw = Besucher dürfen zeichnen
html-web-page = Webseite
html-present = Vorführen
html-as-seen = Wie angezeigt
html-square = Quadrat
html-this-browser-cannot-make = Dieser Browser kann kein Video erstellen, daher wird es ein animiertes GIF.
html-make-it = Erstellen
html-status = Status
html-show-the-warning = Warnung zeigen
html-getting-started = Erste Schritte
html-dismiss = Ausblenden
html-progress = Fortschritt
html-state-to-draw = Zustand zum Zeichnen
html-what-the-stamp-would = Was der Stempel bewirken würde
html-find-a-position-2 = Position finden
html-that-turns-the-glider = wo er den Gleiter ablenkt
html-that-makes = wo dies entsteht
html-how-it-is-placed = Wie er gesetzt wird
html-previous-find = Voriger Fund
html-next-find = Nächster Fund
html-selection = Auswahl
html-cut = Ausschneiden
html-flip-left-to-right = Links und rechts spiegeln
html-flip-top-to-bottom = Oben und unten spiegeln
html-move-spaceships-back = Raumschiffe zurücksetzen
html-earlier-phase = Frühere Phase
html-advance-by-itself = Allein einen Schritt weiter
html-shrink-to-its-cells = Auf die Zellen verkleinern
html-fill-selection-at-random = Auswahl zufällig füllen
html-delete = Löschen
html-clear-outside = Außerhalb löschen
html-deselect = Auswahl aufheben
html-esc = Esc
html-menu = Menü
html-time = Zeit
html-any-key-2 = beliebige Taste
html-down = Runter
html-up = Hoch
html-back-to-the-start = Zurück zum Anfang
html-timeline = Zeitleiste
html-tools = Werkzeuge
html-right-drag-2 = rechte Taste ziehen
html-middle-drag-2 = mittlere Taste ziehen
html-close-the-guide = Erklärung schließen
html-close-explore = „Erkunden“ schließen
html-say-what-the-board = Sagt, was das Feld oder die Auswahl ist
html-count-and-name-the = Objekte zählen und benennen
html-copy-the-census = Zählung kopieren
html-download-the-census-as = Zählung als CSV herunterladen
html-population-over-time = Population im Lauf der Zeit
html-click-to-go-to = Klicke, um zu dieser Generation zu gehen
html-enlarge-the-graph = Kurve vergrößern
html-copy-the-graph = Kurve kopieren
html-download-the-graph-as = Kurve als CSV herunterladen
html-stop-presenting = Vorführung beenden
html-close = Schließen
html-name-discoverer-p30-gun = Name, Entdecker, p30 gun, c/4…
html-search-patterns = Muster suchen
html-kind = Art
html-a-name-for-the = Ein Name für das offene Feld
html-where-a-cell-that = Wo eine Zelle zurückkommt, die das Feld verlässt
html-board-presets = Feldvorlagen
html-run-this-boards-starting = Die Anfangszellen dieses Felds mit der Regel laufen lassen, als neues Feld
html-text = Text
html-the-text-as-dots = Der Text als Punkte
html-description = Beschreibung
html-help-topics = Hilfethemen
html-run-many-random-soups = Viele Zufallssuppen laufen lassen und darstellen, was aus ihnen wird
html-what-varies = Was variiert
html-what-is-plotted = Was dargestellt wird
html-the-trials-as-dots = Die Versuche als Punkte. Die Pfeiltasten wählen einen, die Eingabetaste öffnet seine Suppe
html-enlarge-the-plot = Diagramm vergrößern
html-copy-a-link-to = Link zum Experiment kopieren
html-download-the-plot-as = Diagramm als Bild herunterladen
html-copy-the-trials = Versuche kopieren
html-download-the-trials-as = Versuche als CSV herunterladen
html-search-random-soups-for = Zufallssuppen nach seltenen Objekten durchsuchen
html-start-a-new-hunt = Neue Jagd starten oder eine Suppe öffnen
html-download-the-hunt = Jagd herunterladen
html-best-so-far = Bisher beste Funde
html-list = Liste
html-finds = Funde
html-what-goes-out = Was geteilt wird
html-link = Link
html-the-link-as-a = Der Link als QR-Code
html-format = Format
html-preview = Vorschau
html-snippet = HTML-Code
html-copy-snippet = HTML-Code kopieren
html-download-one-file-that = Eine einzelne Datei herunterladen, die ohne Netz läuft
html-fill-the-screen-for = Vollbild, für einen Beamer
html-shape = Form
html-length = Länge
html-kind-of-file = Dateityp

## The showpieces and their labels, the patterns, the rules and their families.

data-a-working-computer = Ein echter Computer
data-this-is-a-computer = Das ist ein Computer, nur aus Zellen gebaut. Er liest ein Zeichen von seinem Band, schlägt nach, was zu tun ist, schreibt ein Zeichen zurück und schiebt das Band weiter.
data-each-dotted-line-is = Jede gepunktete Linie ist ein Strom von Gleitern, der ein Signal trägt. Zoome heran, um sie fliegen zu sehen. Ein Programmschritt dauert 11.040 Generationen.
data-half-of-the-tape = Eine Bandhälfte
data-the-other-half = Die andere Hälfte
data-the-program = Das Programm
data-these-move-the-tape = Sie bewegen das Band
data-life-built-in-life = Das Spiel im Spiel
data-this-whole-machine-acts = Diese ganze Maschine verhält sich wie eine einzige Zelle. Pflastert man die Ebene mit Kopien, spielen sie selbst das Spiel des Lebens. Jede ihrer Generationen dauert 35.328 gewöhnliche.
data-rows-of-spaceships-light = Reihen von Raumschiffen lassen sie leuchten, solange sie lebt. Diese hat keine Nachbarn: Sieh zu, wie sie etwa bei Generation 40.000 erlischt.
data-lit-the-cell-is = Hell: Die Zelle lebt
data-dark-the-cell-has = Dunkel: Die Zelle ist tot
data-its-rule-is-stored = Hier steht ihre Regel
data-fires-the-spaceships = Feuert die Raumschiffe
data-it-finds-the-primes = Findet Primzahlen
data-this-machine-works-out = Diese Maschine berechnet die Primzahlen. Für jede Zahl schickt sie ein Raumschiff nach links, und eine immer längere Reihe von Kanonen schießt die teilbaren ab.
data-watch-the-ships-that = Achte auf die Schiffe, die entkommen: 2, 3, 5, 7, 11. Ihre Abstände sind die Abstände der Primzahlen.
data-only-primes-get-out = Nur Primzahlen entkommen
data-gliders-strike-out-the = Gleiter streichen den Rest
data-it-builds-guns = Baut Kanonen
data-a-fleet-of-ten = Eine Flotte aus zehn Triebwerken fliegt nach rechts und baut hinter sich Gleiterkanonen. Jede Kanone feuert dann ewig.
data-watch-the-triangle-fill = Sieh zu, wie sich das Dreieck füllt. Das war das erste Muster, dessen Population mit dem Quadrat der Zeit wächst. Schneller geht es im Spiel des Lebens nicht.
data-the-fleet = Die Flotte
data-the-guns-that-it = Die gebauten Kanonen
data-their-gliders = Ihre Gleiter
data-a-knights-move = Ein Springerzug
data-nearly-all-spaceships-fly = Fast alle Raumschiffe fliegen gerade oder diagonal. Dies war das erste kleine, das wie ein Springer im Schach zieht. Es wurde 48 Jahre nach dem Spiel selbst gefunden.
data-every-six-generations-the = Alle sechs Generationen kehren dieselben 282 Zellen wieder, zwei Zeilen höher und eine Spalte weiter links. Die Ansicht fliegt mit.
data-two-up-one-across = Zwei hoch, eins zur Seite
data-it-began-here = Hier fing es an
data-each-of-its-four = Jede seiner vier Zellen hat genau drei Nachbarn, daher ändert sich nie etwas.
data-a-ring-of-six = Ein Ring aus sechs Zellen und nach dem Block das häufigste Stillleben in Suppen.
data-seven-cells-in-the = Sieben Zellen in Form einer Brotscheibe.
data-the-only-still-life = Das einzige Stillleben mit fünf Zellen.
data-a-boat-with-both = Ein Boot mit zwei spitzen Enden. Trotz seines Namens fährt es nirgendwohin.
data-four-cells-that-touch = Vier Zellen, die sich nur an den Ecken berühren.
data-a-ring-of-eight = Ein Ring aus acht Zellen um ein leeres Quadrat.
data-it-swallows-a-glider = Er schluckt einen Gleiter, der ihn genau richtig trifft, und heilt sich selbst.
data-three-in-a-row = Drei in einer Reihe, die sich aufrichten und wieder hinlegen: der kleinste Oszillator.
data-two-offset-rows-that = Zwei versetzte Reihen, die ein- und auszuatmen scheinen.
data-two-blocks-whose-touching = Zwei Blöcke, die dort blinken, wo sich ihre Ecken berühren.
data-six-cells-that-seem = Sechs Zellen, die um ihre Mitte zu ticken scheinen.
data-large-as-it-is = Trotz seiner Größe entsteht er in Zufallssuppen ganz von selbst.
data-a-loaf-with-a = Ein Laib, auf dessen Kruste etwas flackert.
data-an-eight-sided-ring = Ein achteckiger Ring, der anschwillt und schrumpft.
data-two-blocks-nibble-at = Zwei Blöcke knabbern an dem, was zwischen ihnen liegt, und es wächst immer nach.
data-two-squares-corner-to = Zwei Quadrate, Ecke an Ecke, die zerplatzen und neu entstehen.
data-four-arms-that-wind = Vier Arme, die sich wie eine Spiralgalaxie winden.
data-it-turns-itself-upside = Er stellt sich auf den Kopf und wieder zurück.
data-a-plain-row-of = Eine einfache Reihe aus zehn Zellen wird zu diesem Muster.
data-the-bee-lays-a = Die Biene legt bei jeder Wende einen Bienenstock ab, und ein Block räumt ihn weg.
data-a-mirrored-pair-runs = Ein gespiegeltes Paar läuft zwischen Blöcken hin und her.
data-five-cells-that-walk = Fünf Zellen, die übers Feld wandern: das Kleinste, was sich bewegt.
data-the-smallest-ship-known = Das kleinste bekannte Schiff, das entlang einer Zeile fliegt.
data-one-cell-longer-than = Eine Zelle länger als das leichte Raumschiff, mit einem Funken an der Seite.
data-the-longest-of-its = Das längste seiner Familie, das ohne Begleitung fliegen kann.
data-a-glider-is-its = Ein Gleiter ist sein Kopf und zieht den Körper mit.
data-a-pointed-ship-that = Ein spitzes Schiff, das jede dritte Generation eine Zeile vorankommt.
data-it-moves-on-two = Es bewegt sich an zwei von sieben Tagen.
data-a-slow-ship-that = Ein langsames Schiff, das einen Laib vor sich herschiebt.
data-small-as-it-is = Obwohl es so klein ist, blieb es über vierzig Jahre unentdeckt.
data-it-fires-gliders-for = Sie feuert ewig Gleiter und war der erste Beweis, dass ein Muster endlos wachsen kann.
data-a-spark-of-activity = Ein Funke kreist zwischen Blöcken und wirft in jeder Runde einen Gleiter ab.
data-two-pairs-of-twin = Zwei Paare von Zwillingsbienen stoßen zusammen, und Gleiter fliegen in entgegengesetzte Richtungen davon.
data-five-cells-that-boil = Fünf Zellen, die über tausend Generationen lang brodeln und sechs Gleiter ausstoßen.
data-it-lunges-forward-before = Es schnellt vor, ehe es zerfällt. Darum treibt es viele Maschinen an.
data-a-little-arch-that = Ein kleiner Bogen, der zu einem symmetrischen Garten erblüht.
data-two-blinkers-set-just = Zwei Blinker, ein wenig zu dicht beieinander.
data-it-struggles-for-a = Es kämpft lange und verschwindet dann spurlos.
data-seven-cells-that-grow = Sieben Zellen, die zu einem Wald aus 633 wachsen.
data-nine-cells-that-breed = Neun Zellen, die sich immer weiter vermehren.
data-thirteen-cells-with-a = Dreizehn Zellen mit sehr langem Leben: Erhöhe das Tempo.
data-no-fewer-cells-can = Mit weniger Zellen wächst nichts ewig. Es wird zu einer Maschine, die Blöcke legt.
data-endless-growth-from-a = Endloses Wachstum aus einem nur fünf Zellen breiten Quadrat.
data-a-single-row-that = Eine einzige Reihe, die zwei Blöcke legende Maschinen losschickt.
data-a-convoy-that-flies = Ein Konvoi, der im Flug Gleiter abfeuert.
data-in-highlife-it-copies = In HighLife kopiert es sich immer wieder entlang einer Diagonale.
data-in-seeds-no-cell = In Seeds überlebt keine Zelle, und doch fliegt dies mit Lichtgeschwindigkeit.
data-in-morley-it-drifts = In Morley treibt es pulsierend dahin.
data-in-the-rule-called = In der Regel namens 2x2 bringen Suppen dieses Schiff ganz von selbst hervor.
data-in-brians-brain-two = In Brian's Brain fliehen zwei lebende Zellen vor ihrer eigenen sterbenden Spur.
data-a-rare-thing-in = Eine Seltenheit in Brian's Brain: Es bleibt, wo es ist.
data-it-has-a-small = Hier gibt es ein kleines Muster, das sich selbst kopiert.
data-live-and-dead-cells = Lebende und tote Zellen verhalten sich gleich.
data-almost-anything-explodes = Fast alles explodiert.
data-it-grows-like-ink = Es breitet sich aus wie Tinte und treibt Leitern aus.
data-it-grows-into-a = Es wächst zu einem Labyrinth.
data-it-is-rich-in = Hier gibt es viele langsame Raumschiffe.
data-blocks-of-two-by = Blöcke aus zwei mal zwei Zellen bleiben Blöcke.
data-it-forms-diamonds-with = Es bilden sich Rauten mit unruhigen Rändern.
data-blobs-round-off-and = Kleckse runden sich ab und schrumpfen, wie Öltropfen.
data-every-pattern-copies-itself = Jedes Muster kopiert sich selbst.
data-life-with-two-small = Life mit zwei kleinen Änderungen und einem neuen Raumschiff.
data-life-with-a-spaceship = Life mit einem Raumschiff, das wie ein Springer zieht.
data-two-parents-give-birth = Zwei Eltern bekommen Nachwuchs, außer sie berühren sich.
data-cells-fire-once-and = Zellen feuern einmal und ruhen dann, und das Feld füllt sich mit Raumschiffen.
data-spaceships-stream-between-lasting = Raumschiffe strömen zwischen festen Mauern.
data-long-tails-curl-into = Lange Schweife ringeln sich zu Blüten.
data-each-cell-has-six = Jede Zelle hat sechs Nachbarn.
data-where-the-neighbours-lie = Die Lage der Nachbarn zählt, und Gleiter fliegen in sechs Richtungen.
data-one-cell-grows-into = Eine Zelle wächst zu einer Schneeflocke.
data-a-cell-counts-the = Eine Zelle zählt die 121 in ihrer Umgebung, und runde Käfer krabbeln umher.
data-each-cell-joins-the = Jede Zelle schließt sich der Mehrheit ringsum an.
data-a-disc-grows-into = Eine Scheibe wächst zu einem Spitzendeckchen.
data-life-with-blue-wherever = Life, mit Blau überall, wo eine Zelle war.
data-life-in-colours-which = Life in Farben, die neue Zellen von ihren Eltern erben.
data-life-with-fixtures-such = Life mit festen Teilen, wie diesem Ei, das immer neue Zellen gebiert.
data-electrons-run-along-wires = Elektronen laufen durch Drähte. Hier speist ein Taktgeber eine Diode.
data-it-turns-right-on = Sie dreht auf Weiß nach rechts und auf Schwarz nach links. Nach 10.000 Schritten baut sie eine Straße.
data-each-row-makes-the = Jede Zeile erzeugt die nächste. Aus einer Zelle entsteht Chaos.
data-from-one-cell-comes = Aus einer Zelle entsteht das Sierpiński-Dreieck.
data-it-is-simple-and = Sie ist einfach und kann alles berechnen.
data-like-life = Wie Life
data-by-arrangement = Nach Anordnung
data-hexagons = Sechsecke
data-larger-than-life = Larger than Life
data-with-marks = Mit Markierungen
data-rule-tables = Regeltabellen
data-one-dimensional = Eindimensional
