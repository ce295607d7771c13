### Everything that the page says, in Spanish. The translation is model-made.
### en.ftl has the notes on each message.

## Notices

offer-undo = Deshacer
offer-reload = Recargar
offer-from-start = Probar desde el inicio
offer-crop = Recortar
offer-write = Escribirlo con células
words-pasted = «{ $words }» no es un patrón.
offer-update-rule-file = Usar la nueva versión
part-not-fetched = No se pudo cargar esa parte de Lifeboard. Puede que haya una versión nueva. Si recargas, tu tablero se conserva.
no-engine = Lifeboard no pudo cargar su motor. Revisa la conexión y recarga la página.
copied = Copiado como RLE.
copy-refused = El navegador no permitió copiar. Puedes descargar el patrón desde Compartir.

folded-not-saved = Sin guardar
folded-old-rule-file = Regla antigua
warning-unsavable-edits = Este tablero tiene más cambios de los que se pueden guardar. Al recargar, faltarán los primeros en la línea de tiempo, aunque se conservan el inicio y el estado actual.
warning-old-rule-file = Este tablero aún usa una versión anterior de su archivo de regla.

notice-reset = Se reinició el tablero.
notice-reset-same-rule = Se reinició el tablero. La regla sigue siendo { $rule }.
notice-reset-other-rule = Se reinició el tablero. Ahora la regla es { $rule }.
notice-new-soup = Este es un tablero nuevo. El anterior está en Patrones, Tuyos.
notice-marks-off = Se quitaron las marcas.
notice-rule-file-updated = El tablero usa ahora la nueva versión de { $name }.
notice-rule-file-unchanged = El tablero ya usa esta versión de { $name }.
notice-rule-changed-mid-run = La regla es { $rule } a partir de la generación { $generation }.
notice-before-rule-change = Aquí la regla es { $rule }. Cambia a { $later } en la generación { $generation }.
notice-script-command-omitted = El script de este patrón usa { $command }, que no se ejecuta, así que quizá no funcione como quería su autor.
notice-rule-from-pattern = El patrón trae su propia regla, { $rule }, que sustituye a { $old }.
notice-rule-file-defined = Este es un tablero vacío con la regla { $name }. Ya puedes abrir patrones de esa regla.
notice-rule-files-defined = Este es un tablero vacío con la regla { $name }. Ya puedes abrir patrones de { $names }.
notice-too-large-for-chosen-board = Este patrón no cabe en el tablero que elegiste, así que está en el plano infinito.
notice-under-chosen-rule = Este patrón es para { $own }. Con la regla que elegiste puede comportarse de otra forma.
notice-cells-without-place = Se omitieron las células que no tienen cabida en la nueva regla o el nuevo tablero.
notice-cells-off-board = Se omitieron las células que quedaban fuera del tablero.
notice-new-board-from-start = Este es un tablero nuevo con las células iniciales. El que ya había avanzado está en Patrones, Tuyos.
notice-saved-as-copy = Ahora esto es una copia llamada «{ $name }». También se conserva «{ $old }».
notice-too-far-out-to-draw = Acércate para dibujar. Desde tan lejos, arrastrar mueve la vista.
notice-taps-ask =
    Toca { $lens ->
        [why] una célula para saber por qué
       *[names] un objeto para saber más
    }. Para volver a dibujar, elige el lápiz.
notice-stamp-for-other-rule = Este patrón es para la regla { $rule }, y la del tablero es { $boardRule }. Aquí puede comportarse de otra forma.
notice-stamp-from-image =
    { $reading ->
        [part-grid] Estas son las células de la cuadrícula de la imagen. Se omitió todo lo demás.
        [pixels] No se encontró una cuadrícula en la imagen, así que cada píxel es una célula.
        [picture] No se encontró una cuadrícula de células en la imagen, así que esto es un dibujo de ella.
       *[grid] Estas son las células que se encontraron en la imagen.
    }
notice-no-positions = Ninguna de las { $tried } posiciones cercanas lo consigue. Prueba en otro lugar.
notice-stamp-is-empty = Ese patrón no tiene células vivas.
notice-stamp-too-large = Este patrón es demasiado grande para un sello: mejor ábrelo.
notice-stamp-too-large-to-position = Solo se puede buscar posición para sellos de hasta { $most } células.
notice-text-too-long = Ese texto es demasiado largo para escribirlo con planeadores. Acórtalo o estámpalo.
notice-stamp-would-die = El sello se extingue en la siguiente generación.
notice-no-earlier-phase = Solo pueden retroceder objetos separados que se repiten, y solo mientras no se toquen.
notice-rule-alternates = Con esta regla las generaciones pares e impares son distintas, así que una parte no puede ir desfasada del resto.

load-cells-off-board = Se omitieron las células que quedaban fuera del tablero.
load-marks-left-out = Este patrón tiene marcas, que se omitieron.
load-marks-and-cells-left-out = Se omitieron las marcas y las células que quedaban fuera del tablero.
load-only-first-pattern = Aquí hay más de un patrón, y solo se abrió el primero.
load-cut-short = Puede que el patrón esté incompleto: le falta el signo ! y tiene menos filas de las que indica su cabecera.
load-pairs-as-rows = Los pares de 0 y 1 se leyeron como filas de una cuadrícula, no como puntos.

## The shelves of Patterns

shelf-all = Todos
shelf-yours = Tuyos
shelf-showpieces = Maravillas
shelf-showpieces-meaning = Construcciones famosas, cada una con su guía.
shelf-still-lifes = Vidas estáticas
shelf-still-lifes-meaning = Nunca cambian.
shelf-oscillators = Osciladores
shelf-oscillators-meaning = Se repiten en su sitio tras un periodo de varias generaciones.
shelf-spaceships = Naves espaciales
shelf-spaceships-meaning = Viajan. Una velocidad de c/4 es una casilla cada cuatro generaciones.
shelf-guns = Cañones
shelf-guns-meaning = Disparan naves sin parar.
shelf-methuselahs = Matusalenes
shelf-methuselahs-meaning = Empiezan diminutos y tardan mucho en estabilizarse.
shelf-growth = Crecimiento
shelf-growth-meaning = Crecen sin fin, a ritmo constante.
shelf-parts = Piezas
shelf-parts-meaning = Devoradores, reflectores y conductos para construir. Estampa uno y usa Buscar posición.
shelf-assorted = Varios
shelf-assorted-meaning = Máquinas, reacciones, chispas y todo lo que no encaja en otra sección.
shelf-other-rules = Otras reglas
shelf-other-rules-meaning = Al abrir uno cambia la regla del tablero.

## The catalogue

lifewiki = LifeWiki
catalogue-fetching = Cargando el catálogo…
catalogue-count =
    { $count ->
        [one] { $count } patrón
       *[other] { $count } patrones
    }
catalogue-credit = Créditos: colaboradores de { $link }
catalogue-see-all = Ver todo ({ $count })
catalogue-see-all-shelf = en { $shelf }
catalogue-show-more = Ver más
catalogue-best-matches = Mejores resultados
catalogue-search-all = Buscar en todos los tipos
catalogue-no-match = Ningún patrón coincide
catalogue-search-help = Prueba con un nombre en inglés, un descubridor, un apgcode, «p30 gun» o «c/4».
filters = Filtros
filters-clear = Quitar filtros
filter-period = Periodo
filter-speed = Velocidad
filter-size = Tamaño
filter-size-smallest = Hasta { $most } células
filter-size-between = De { $least } a { $most } células
filter-size-largest = Más de { $over } células

## A pattern in the catalogue

entry-spaceship = { $speed }, periodo { $period }
entry-gains =
    Gana { $cells ->
        [one] { $cells } célula
       *[other] { $cells } células
    } cada { $period ->
        [1] generación
       *[other] { $period } gen.
    }
entry-still = Nunca cambia
entry-period = Periodo { $period }
entry-settles = Estable en la gen. { $generation }
entry-lasts = Dura más de { $generation } gen.
entry-dies = Muere en la gen. { $generation }
entry-cells =
    { $count ->
        [one] { $count }{ "\u00A0" }célula
       *[other] { $count }{ "\u00A0" }células
    }
entry-aliases = También se llama { $names }
part-eats = Devora un planeador.
part-turns =
    { $degrees ->
        [0] Cambia un planeador de carril.
       *[other] Desvía un planeador { $degrees }°.
    }
part-conducts = Transmite un Herschel en { $generations } generaciones.
part-converts = Convierte un planeador en un Herschel.
entry-stamp = Estampar { $name }
entry-in-wiki = { $name } en LifeWiki

## The tour

tour-place = Paso { $step } de { $steps }
tour-again = Repetir
tour-skip = Saltar
tour-next = Siguiente
tour-finish = Ver las maravillas
tour-task-done = : hecho
tour-slip-stray-cell = Sobra una célula. Deshaz el cambio o repite este paso.
tour-slip-ran-too-soon = Se puso en marcha antes de tiempo. Repite este paso.
tour-slip-changed = El tablero ha cambiado. Deshaz el cambio o repite este paso.

tour-rules-title = Cuatro reglas
tour-rules-text =
    { $pointer ->
        [touch] Las células rellenas están vivas. El destino de cada una depende de sus ocho vecinas. Toca varias hasta hallar las cuatro reglas.
       *[mouse] Las células rellenas están vivas. El destino de cada una depende de sus ocho vecinas. Haz clic en varias hasta hallar las cuatro reglas.
    }
tour-rules-find-birth = Nace con 3
tour-rules-find-survival = Vive con 2 o 3
tour-rules-find-loneliness = Muere con 0 o 1
tour-rules-find-overcrowding = Muere con 4 o más
tour-rules-conclusion = Ese es todo el juego. Todas las células siguen estas reglas a la vez, y cada ronda es una generación.

tour-still-lifes-title = Vidas estáticas
tour-still-lifes-text = Algunas formas están en perfecto equilibrio.
tour-still-lifes-draw =
    { $pointer ->
        [touch] Toca la célula señalada para cerrar el anillo
       *[mouse] Haz clic en la célula señalada para cerrar el anillo
    }
tour-still-lifes-play =
    { $pointer ->
        [touch] Toca Iniciar y mira pasar las generaciones
       *[mouse] Pulsa Iniciar y mira pasar las generaciones
    }
tour-still-lifes-conclusion = Nada nace y nada muere. Son vidas estáticas: un bloque, una colmena y un bote.

tour-blinker-title = Un parpadeador
tour-blinker-text = Otras formas nunca descansan.
tour-blinker-draw = Dibuja las tres células señaladas
tour-blinker-step =
    { $pointer ->
        [touch] Toca Avanzar
       *[mouse] Pulsa Avanzar
    }
tour-blinker-step-again =
    { $pointer ->
        [touch] Toca Avanzar otra vez
       *[mouse] Pulsa Avanzar otra vez
    }
tour-blinker-conclusion = Cada dos generaciones vuelve a estar como lo dibujaste. Una forma que se repite es un oscilador, y el periodo de este es 2.

tour-glider-title = Un planeador
tour-glider-text = Bastan cinco células para viajar.
tour-glider-draw = Dibuja las dos células señaladas
tour-glider-play =
    { $pointer ->
        [touch] Toca Iniciar
       *[mouse] Pulsa Iniciar
    }
tour-glider-conclusion = Ninguna célula se mueve. Cada cuatro generaciones la forma se rehace una casilla más allá. Eso es una nave espacial.

tour-collision-title = Un choque
tour-collision-text = Dos planeadores van a encontrarse.
tour-collision-play =
    { $pointer ->
        [touch] Toca Iniciar
       *[mouse] Pulsa Iniciar
    }
tour-collision-step-back =
    { $pointer ->
        [touch] Toca Retroceder: el tiempo va en ambos sentidos
       *[mouse] Pulsa Retroceder: el tiempo va en ambos sentidos
    }
tour-collision-conclusion = Han formado un bloque. Con buena puntería, los planeadores pueden construir casi cualquier cosa o llevar una señal.

tour-gun-title = Un cañón
tour-gun-text = Conway ofreció 50 dólares por un patrón que creciera sin fin. Ganó este.
tour-gun-play =
    { $pointer ->
        [touch] Toca Iniciar
       *[mouse] Pulsa Iniciar
    }
tour-gun-faster =
    { $pointer ->
        [touch] Toca Más rápido, la liebre
       *[mouse] Pulsa Más rápido, la liebre
    }
tour-gun-conclusion = Un planeador nuevo cada 30 generaciones. Cruzando chorros como este puedes construir una computadora.

## The controls around the board

title = Lifeboard
title-named = { $name } · Lifeboard
about-unnamed = Sobre este patrón
running = En marcha
paused = En pausa
play = Iniciar
pause = Pausar
speed = { $number }/s
speed-max = Máx.
language-of-browser = El del navegador
timeline-value = Generación { $generation }
greeting-drag = Arrastra para dibujar
greeting-choose-pencil = Elige el lápiz para dibujar
state-label = { $state }: { $name }

mode-cursor = Célula { $x }, { $y }: { $state }
mode-selection = { $width } × { $height }
mode-counted-selection = { $width } × { $height }, vivas: { $population }
mode-stamp = Sello
stamp-how-to-pin = Clic para ponerlo. Clic derecho o P lo fija
stamp-pinned = Fijado. Con clic derecho o P sigue al ratón
photograph-width = { $width } células de ancho
stamp-again = Estampar otra vez
recent-stamp = Sello reciente { $number }
position-number = { $number } de { $total }

## For screen readers only

announce-paused = En pausa en la generación { $generation }, población { $population }
announce-generation = En la generación { $generation }, población { $population }
announce-speed = Velocidad: { $speed } generaciones por segundo
announce-max-speed = Velocidad máxima
announce-cursor = { $detail }. { $why }
announce-selection = Selección: { $detail }
announce-stamp = Sello. Las flechas lo mueven y Enter lo pone.

## Why a cell will live or die

why-counted =
    { $state ->
        [alive] Viva
       *[dead] Muerta
    }, con { $counting ->
        [weighted] una suma ponderada de { $count }
        [arrangement] { why-neighbours } en esta disposición
       *[neighbours] { why-neighbours }
    }: { $fate ->
        [born] nace
        [stays-dead] sigue muerta
        [survives] sobrevive
        [always-dies] muere, como todas con esta regla
        [loneliness] muere de soledad
        [overcrowding] muere por sobrepoblación
        [no-survival] muere, porque en esta regla no se sobrevive con { $count }
       *[dies] muere
    }.
why-neighbours =
    { $count ->
        [one] 1 vecina
       *[other] { $count } vecinas
    }
why-dying = Moribunda: morirá en { generation-count }, hagan lo que hagan sus vecinas.
why-state = Su estado es «{ $state }», y { $fate }.
why-beside = Su estado es «{ $state }», está junto a «{ $beside }» y { $fate }.
why-with-neighbours = Su estado es «{ $state }», y con estas vecinas { $fate }.
why-stays = sigue igual
why-becomes = pasa a «{ $next }»

## Objects

generation-count =
    { $generations ->
        [one] 1 generación
       *[other] { $generations } generaciones
    }
compass-point =
    { $compass ->
        [n] norte
        [ne] noreste
        [e] este
        [se] sureste
        [s] sur
        [sw] suroeste
        [w] oeste
       *[nw] noroeste
    }
spaceship-compass-point = { compass-point }
object-speed =
    { $speed } { $slope ->
        [orthogonal] ortogonal
        [diagonal] diagonal
       *[oblique] oblicua
    }
object-with-period =
    { $kind ->
        [spaceship] nave
        [gun] cañón
        [puffer] locomotora
        [rake] rastrillo
       *[oscillator] oscilador
    } p{ $period }
object-plural = { $noun }
object-count = { $count } × { $noun }
object-active-cell = célula activa
object-other = objeto de otro tipo
object-heading = { $objects } hacia el { compass-point }

behaviour-empty = sin células vivas
behaviour-still-life = vida estática
behaviour-oscillator = oscilador de periodo { $period }
behaviour-spaceship = nave espacial de periodo { $period } que va hacia el { spaceship-compass-point } a velocidad { $speed }
behaviour-gun = cañón de periodo { $period } que dispara { $output }
behaviour-puffer = locomotora de periodo { $period } que va hacia el { compass-point } a velocidad { $speed } y deja { $output }
behaviour-rake = rastrillo de periodo { $period } que va hacia el { compass-point } a velocidad { $speed } y dispara { $output }
behaviour-dies = se extingue tras { generation-count }
behaviour-settles = se estabiliza tras { generation-count }
behaviour-undecided = no se repite ni se estabiliza en el tramo examinado, de { generation-count }

journey =
    Se mueve { $legs } cada { $period ->
        [one] generación
       *[other] { $period } generaciones
    }.
journey-leg =
    { $cells } { $way ->
        [left] a la izquierda
        [right] a la derecha
        [up] hacia arriba
       *[down] hacia abajo
    }

## What a stamp would do

outlook-pending = Calculando…
outlook-running = Pon en pausa para ver qué haría.
outlook-too-large = No se puede saber: el tablero tiene demasiadas células o crece muy rápido.
outlook-never-meet = Nunca se encuentran.
outlook-no-meeting-soon = No se encuentran en las próximas { $generations } generaciones. Más allá no se sabe.
outlook-unsettled = Se encuentran, y { $generations } generaciones después siguen sin estabilizarse. No se sabe el resultado.
outlook-grows = Se encuentran. Resultado: { $behaviour }.
outlook-oscillates = Juntos forman un oscilador de periodo { $period }.
outlook-stamp = el sello
outlook-named-stamp = el sello «{ $name }»
outlook-turns = El objeto «{ $noun }» se desvía hacia el { compass-point }, y { $stamp } queda intacto.
outlook-stamp-is-turned = El objeto «{ $noun }» se desvía hacia el { compass-point }, y nada se daña.
outlook-makes = Crea { $objects }.
outlook-uses-up = Consume { $objects }.
outlook-unharmed = { $stamp } queda intacto.
outlook-changes = Todo se estabiliza en la generación { $generation }.
outlook-all-gone = Todo desaparece en la generación { $generation }.
outlook-stamp-is-eaten = El sello es devorado, y lo demás queda intacto.
outlook-eats = El sello devora lo que encuentra y sobrevive.
outlook-eats-objects =
    { $count ->
        [one] El objeto «{ $noun }» es devorado.
       *[other] Los objetos «{ $noun }» son devorados.
    }
outlook-settles = Se estabiliza en la generación { $generation }.
outlook-settles-into = Se estabiliza en la generación { $generation }: { $objects }.

## Explore

finding-of-board = El tablero en la generación { $generation }
finding-of-selection = La selección en la generación { $generation }
finding-apgcode = apgcode: { $apgcode }
finding-copy = Copiar para el foro
finding-copied = Copiado, con el patrón entre etiquetas de código.
statistics = Estadísticas
statistic-one = { $least }
statistic-range = { $least } a { $most }
statistic-population = Población
statistic-box = Dimensiones
statistic-mod = Mod
statistic-heat = Calor
statistic-volatility = Volatilidad
statistic-strict-volatility = Volatilidad estricta
statistic-rules = Reglas
statistic-isotropic-rules = Reglas isótropas
period-map = Mapa del periodo de cada célula
census-total =
    { $count ->
        [one] 1 objeto
       *[other] { $count } objetos
    }
census-active-cells = Células activas
census-unsettled = aún sin estabilizarse
census-spaceship = nave de periodo { $period }, { $speed }
census-unnamed-spaceship = Nave de periodo { $period }
census-growing =
    { $kind ->
        [puffer] Locomotora
        [rake] Rastrillo
       *[gun] Cañón
    } de periodo { $period }
census-file-name = censo de { $name }
table-copied = Copiado. Pégalo en una hoja de cálculo.
graph-generation = Generación { $first }
graph-generations = Generaciones { $first } a { $last }. El máximo es { $peak }.
graph-working = Generaciones { $first } a { $last }. Calculando las que se saltaron…
graph-partly-known = Generaciones { $first } a { $last }. Aparecen todas hasta la { $known }, y después solo las que se mostraron. Entre ellas, el máximo es { $peak }.
graph-only-seen = Generaciones { $first } a { $last }. Solo aparecen las que se mostraron.
graph-file-name = población de { $name }
label-new = Etiqueta
label-arrow = Flecha
label-text = Texto de la etiqueta
label-move =
    { $kind ->
        [arrow] Mover la flecha con las teclas de dirección
       *[label] Mover la etiqueta con las teclas de dirección
    }
label-remove =
    { $kind ->
        [arrow] Quitar flecha
       *[label] Quitar etiqueta
    }

## Go to generation, Rule and board, and Share

go-to-invalid = Una generación es un número entero, de 0 en adelante.

rule-on-board =
    { $rule }, { $board ->
        [walled] bordes muertos
        [tube] tubo
        [klein] botella de Klein
        [cross] plano proyectivo
        [sphere] esfera
       *[torus] toro
    }
rule-read-out = En { $rule }, una célula nace si sus vecinas suman { $births }, y sobrevive si suman { $survivals }.
rule-read-out-no-survival = En { $rule }, una célula nace si sus vecinas suman { $births }, y nunca sobrevive.
rule-for-example = Por ejemplo: { $sentence }
rule-half-typed = Una regla necesita los números de nacimiento y supervivencia, como en B3/S23.
rule-board-without-size = Un tablero necesita un ancho o un alto, como en :T64,64.
rule-invalid-field =
    { $field ->
        [width] El ancho debe ser un número entero, de 1 a 2 000 000 000.
        [height] El alto debe ser un número entero, de 1 a 2 000 000 000.
       *[shift] El desfase debe ser un número entero.
    }

share-generation = generación { $generation }
share-sheet-refused = El sistema no pudo enviarlo. Cópialo o descárgalo.
share-copied = Copiado
share-on-clipboard =
    { $what ->
        [link] El enlace está en el portapapeles.
        [snippet] El código está en el portapapeles.
       *[rle] El RLE está en el portapapeles.
    }
share-page-downloaded = La página está en tus descargas. Funciona sin conexión.
share-file-downloaded = El archivo está en tus descargas.

film-title-video = Video
film-title-gif = GIF animado
film-title-picture = Imagen
film-gif-description = El GIF animado
film-made = { $format }, { $megabytes } MB
film-made-loop = { $format }, { $megabytes } MB. Se repite en bucle.
film-no-encoder = Este navegador no tiene codificador de video. Elige GIF, que sí puede crear.
film-no-png = El navegador no pudo crear la imagen.

## Storage

storage-full = El almacenamiento de este navegador está lleno, así que aquí no se puede guardar nada. Aún puedes descargar el patrón desde Compartir.
storage-blocked = El almacenamiento de este navegador está bloqueado, así que aquí no se puede guardar nada. Aún puedes descargar el patrón desde Compartir.
last-board-kept = Tu último tablero está guardado en Patrones, Tuyos.
last-board-failed = No se pudo abrir tu último tablero, y se conserva tal cual. { $reason }.
lost-engine-board-back = El motor se detuvo de forma inesperada. Se ha reiniciado con el último tablero guardado.
lost-engine-board-kept = El motor se detuvo de forma inesperada. Tu tablero está guardado en Patrones, Tuyos.
lost-engine-again = El motor se ha vuelto a detener. Recarga la página para seguir.

## Links and files

link-damaged = Este enlace está dañado: puede que se haya perdido una parte por el camino.
link-newer = Este enlace se creó con una versión más reciente de Lifeboard.
link-opened = Este es un tablero compartido. El tuyo se conserva.
link-back-to-mine = Volver al mío
file-unnamed = patrón
file-failed = No se pudo abrir { $name }. { $reason }.
image-damaged = Esta imagen está dañada o incompleta.
archive-file-name = tableros de lifeboard
archive-damaged = Este archivo de tableros está dañado o incompleto.
archive-newer = Este archivo de tableros se creó con una versión más reciente de Lifeboard.
archive-too-large = Un archivo de tableros puede ocupar { $megabytes } MB como máximo.
archive-too-many = Un archivo puede contener { $most } tableros como máximo.
archive-boards-added =
    { $count ->
        [one] Se añadió { $count } tablero a los tuyos.
       *[other] Se añadieron { $count } tableros a los tuyos.
    }
archive-boards-known =
    { $count ->
        [one] { $count } ya estaba aquí.
       *[other] { $count } ya estaban aquí.
    }
archive-hunts-added =
    { $count ->
        [one] Se añadió { $count } búsqueda.
       *[other] Se añadieron { $count } búsquedas.
    }
archive-rule-files-added =
    { $count ->
        [one] Se añadió { $count } archivo de regla.
       *[other] Se añadieron { $count } archivos de regla.
    }
archive-experiments-added =
    { $count ->
        [one] Se añadió { $count } experimento.
       *[other] Se añadieron { $count } experimentos.
    }
archive-show = Ver

## The boards under Patterns, Yours

save-will-copy = El tablero abierto es «{ $name }» y se guarda solo. Si escribes otro nombre aquí, se guarda una copia. Para renombrarlo, usa el lápiz que tiene al lado.
save-made-copy = Ahora estás en una copia, «{ $name }». También se conserva «{ $old }».
boards-seen = Quedan los últimos { $most }. Edita uno o ponle nombre para conservarlo.
board-numbered = Tablero { $number }
board-soup = Sopa al azar
board-shared = Tablero compartido
board-unnamed = Tablero sin nombre
board-copy-name = Copia de { $title }
board-cells =
    { $count ->
        [one] { $cells } célula
       *[other] { $cells } células
    }
board-generation = generación { $generation }
board-here = Abierto ahora
board-elsewhere = Abierto en otra pestaña
board-stamp = Estampar { $title }
board-duplicate = Duplicar { $title }
board-rename = Renombrar { $title }
board-delete = Eliminar { $title }
board-deleted = Se eliminó { $title }
board-new-name = Nuevo nombre
board-rename-submit = Renombrar
board-keep-name = Dejar el nombre anterior
board-record-unreadable = Un registro que esta versión no puede leer. Se conserva tal cual.
board-unreadable = Es de un Lifeboard más reciente o está dañado
board-open-elsewhere = Ese tablero está abierto en otra pestaña. Ciérralo allí primero.
board-opened-as-copy = Ese tablero está abierto en otra pestaña, así que esto es una copia.
board-deleted-elsewhere = Ese tablero se eliminó en otra pestaña.

## Experiment

experiment-run = Ejecutar
experiment-stop = Parar
experiment-again = Repetir con otras sopas
experiment-of-densities = { $rule }, densidad del { $least } al { $most }
experiment-of-rules = { $rules }, densidad del { $density }
experiment-plan =
    { $soups ->
        [one] { $soups } sopa
       *[other] { $soups } sopas
    } en un toro de { $size } × { $size }, durante { generation-count }, semilla { $seed }
experiment-rule = Regla
experiment-starting-density = Densidad inicial
experiment-measure-density = Densidad final
experiment-measure-time = Generaciones hasta estabilizarse
experiment-caption = Cada punto es una sopa. Cada barra es la media y su dispersión: una desviación estándar a cada lado.
experiment-unsettled =
    { $count ->
        [one] El anillo es una sopa que no se ha estabilizado. No cuenta para la media.
       *[other] Los anillos son { $count } sopas que no se han estabilizado. No cuentan para las medias.
    }
experiment-how-to-open = Elige un punto para abrir su sopa.
experiment-dot = { $rule }, { $density }, ensayo { $trial }: estable en la generación { $generation }, población { $population }
experiment-dot-unsettled = { $rule }, { $density }, ensayo { $trial }: sin estabilizarse, población { $population }
experiment-settled = { $settled } de { $trials }
experiment-bad-density = La densidad debe estar entre 0 y 100 %.
experiment-bad-steps = Las densidades deben ir en aumento, y puede haber { $most } como máximo.
experiment-too-many-rules = Un experimento puede comparar { $most } reglas como máximo.
experiment-kept = Tus experimentos ({ $count })
experiment-not-kept = En este navegador no se puede guardar un experimento. Descárgalo o copia su enlace antes de salir.
experiment-file-name = experimento { $title }

## Hunt

hunt-start = Empezar
hunt-pause = Pausar
hunt-go-on = Seguir
hunt-introduction = Ejecuta sopas al azar en { $rule } hasta que se estabilicen y mira qué dejan. No se envía nada a ningún sitio.
hunt-other-rule = Una búsqueda nueva usaría la regla del tablero, { $rule }.
hunt-soups =
    { $count ->
        [one] { $count } sopa
       *[other] { $count } sopas
    }
hunt-soups-and-speed = { hunt-soups }, { $speed } por segundo
hunt-series = { $rule } · { $symmetry } · semilla { $seed }
hunt-per-soup = { $count } por sopa
hunt-one-in = 1 cada { $soups } sopas
hunt-rarest = Lo más raro: { $rarity }
hunt-longest = La más larga: unas { $generations } generaciones
hunt-lifespan = Unas { $generations } generaciones
hunt-soup = Sopa { $number }
hunt-soup-name = Sopa { $number } de { $seed }, { $symmetry }
hunt-open-soup = { $title }: abrir la sopa
hunt-on-catagolue = { $title } en Catagolue
hunt-bad-number = El número de una sopa debe ser un entero de 0 a { $most }
hunt-kept = Tus búsquedas ({ $count })
hunt-delete = Eliminar la búsqueda { $series }
hunt-deleted = Se eliminó una búsqueda de { hunt-soups }
hunt-unreadable =
    { $count ->
        [one] Se conserva tal cual una búsqueda que esta versión no puede leer.
       *[other] Se conservan tal cual { $count } búsquedas que esta versión no puede leer.
    }
hunt-elsewhere = Esa búsqueda está en marcha en otra pestaña. Páusala allí primero.
hunt-not-kept = En este navegador no se puede guardar una búsqueda. Descárgala antes de salir.
hunt-download-unsaved = Descargarla
hunt-file-name = hallazgos { $rule } { $symmetry } { $seed }
haul-too-large = Un archivo de hallazgos puede ocupar { $megabytes } MB como máximo.

## The engine's errors and names of states

engine-rule = No se puede usar la regla «{ $rule }»: { $reason }
engine-line = En la línea { $line }: { $reason }
engine-no-pattern = No se encontró ningún patrón{ $within }. Lifeboard lee RLE, texto plano (. para una célula muerta y O para una viva), Life 1.05 y 1.06, Macrocell, MCell y apgcodes, y cuadrículas o puntos en texto, CSV, JSON, PBM, PGM o PPM
engine-memory = El patrón es demasiado grande para el límite de memoria de { $megabytes } MB
engine-coordinates = El patrón superaría el límite de las coordenadas, a 2^120 casillas del origen
engine-grown = El patrón ha crecido mucho, así que se ha pausado ahora que aún se puede guardar.
engine-text-size = El texto del patrón supera el límite de { $megabytes } MB
engine-history = El historial de este tablero empieza en la generación { $generation }
engine-census-size = Un censo admite un millón de células como máximo
engine-census-rule = Un censo no puede distinguir los objetos { $reason }. Selecciona uno, e Identificar te dirá qué es
engine-census-why = con esta regla
engine-fill-size = Un relleno al azar puede medir 8192 por 8192 células como máximo
engine-trials = Un experimento admite como máximo { $most } ensayos en total, no { $count }
engine-image-size = Una imagen puede tener { $most } píxeles como máximo
engine-image-plain = La imagen es de un solo color y no muestra células
engine-image-empty = La imagen muestra un tablero sin células vivas
engine-png = Esta imagen PNG está dañada o incompleta
engine-gzip = El archivo gzip está dañado o incompleto
engine-zip = No se puede leer el archivo zip: { $cause }
engine-document = Esto es un archivo zip, una hoja de cálculo o un documento de un procesador de textos. Abre el patrón como texto plano o CSV
engine-zip-empty = Este archivo zip, o documento de un procesador de textos, no contiene ningún archivo de patrón. Guarda el patrón como texto plano
engine-plaintext = El texto plano no admite la regla { $rule }, solo B3/S23 en el plano infinito: usa RLE
engine-life106 = Life 1.06 no admite los { $states } estados de la regla { $rule }: usa RLE
engine-rewind-kind = Solo pueden retroceder vidas estáticas, osciladores y naves, y algunas de estas células no son nada de eso
engine-rewind-far = Estos objetos no pueden retroceder tanto, porque se habrían encontrado por el camino
engine-soup-rule-file = No se pueden ejecutar sopas en { $rule }, porque viene de un archivo de regla
engine-haul-cut = Esto no es un archivo de hallazgos, o está incompleto
engine-haul-damaged = Este archivo de hallazgos está dañado
engine-stopped = El motor se detuvo de forma inesperada
engine-unknown-rule = no es una regla escrita como B3/S23 ni un nombre que Lifeboard conozca. Si tiene un archivo .rule, ábrelo primero
engine-unsupported-rule = no se admiten las reglas de tipo { $family }
engine-neighbours = una célula tiene como máximo { $most } vecinas, no { $count }
engine-board = tras los dos puntos van P, T, K, C o S y un tamaño, como en :T64,64
engine-board-side = el lado de un tablero es un número entero de hasta 2 000 000 000
engine-shift = solo un toro o una botella de Klein pueden tener desfase
engine-states = el número de estados debe estar entre 2 y 256
engine-b0 = una regla con más de dos estados no puede tener B0
engine-soup-rule = una búsqueda de sopas necesita dos estados, las vecinas más cercanas y un tablero infinito
engine-soup-explodes = sus sopas explotan o nunca se estabilizan, así que no dejan cenizas que contar
engine-experiment-board = un experimento usa un toro con su propio tamaño, así que sus reglas no llevan tablero
engine-rle-symbol = «{ $symbol }» no es un símbolo de RLE
engine-cell-symbol = «{ $symbol }» no es una célula: usa . para las muertas y O para las vivas
engine-whole-number = «{ $text }» no es un número entero
engine-no-cells = faltan las células después de la cabecera
engine-cut-short = el patrón está incompleto: termina en un número
engine-two-patterns = el patrón termina aquí y luego sigue. Si son dos patrones, ábrelos de uno en uno
engine-point = un punto lleva dos números enteros, primero x y luego y
engine-size-or-cell = esto puede ser el tamaño del tablero o una célula. Si es un tamaño, bórralo; si no, pon encima el encabezado x,y
engine-greys = esta imagen tiene grises o colores: guárdala en blanco y negro
engine-state-dead = muerta
engine-state-alive = viva
engine-state-dying = moribunda
engine-state-once-alive = estuvo viva
engine-state-marked-alive = marcada, viva
engine-state-marked-dead = marcada, muerta
engine-state-alive-from-start = viva desde el inicio
engine-state-boundary = frontera
engine-state-empty = vacía
engine-state-head = cabeza de electrón
engine-state-tail = cola de electrón
engine-state-wire = cable
engine-state-white = blanca
engine-state-black = negra

## The texts and attributes of the HTML, in its order.

html-lifeboard-conways-game-of = Lifeboard: el juego de la vida de Conway
html-paused = En pausa
html-starting = Iniciando…
html-generation = Generación
html-population = Población
html-speed = Ritmo
html-rule = Regla
html-life = Life
html-lifeboard = Lifeboard
html-conways-game-of-life = El juego de la vida de Conway: con cuatro reglas simples, las células viven, mueren y construyen máquinas.
html-drag-to-draw = Arrastra para dibujar
html-press-any-key-to = , pulsa una tecla para empezar
html-tap-play-to-start = , toca Iniciar para empezar
html-glider-gun = Cañón
html-your-name = Tu nombre
html-random-soup = Sopa al azar
html-new-to-life-take = ¿Primera vez? Haz el tutorial
html-the-cells-are-out = Las células están fuera de la vista.
html-show-them = Verlas
html-everything-has-died = Todo ha muerto.
html-show-the-start = Ver el inicio
html-try-a-glider-gun = Probar un cañón
html-take-the-tour = Hacer el tutorial
html-working = Calculando…
html-cancel = Cancelar
html-take-marks-off = Quitar marcas
html-density = Densidad
html-seed = Semilla
html-in-the-catalogue = En el catálogo
html-find-a-position = Buscar posición…
html-where-it-eats-the = donde devore al otro
html-where-both-vanish = donde ambos desaparezcan
html-where-the-stamp-survives = donde el sello sobreviva
html-any-way = a cualquier lado
html-north-east = al noreste ↗
html-south-east = al sureste ↘
html-south-west = al suroeste ↙
html-north-west = al noroeste ↖
html-a-gun = un cañón
html-an-oscillator = un oscilador
html-a-block = un bloque
html-a-beehive = una colmena
html-a-loaf = un pan
html-a-boat = un bote
html-a-pond = un estanque
html-an-eater = un devorador
html-a-blinker = un parpadeador
html-a-glider = un planeador
html-add-or = Añadir (or)
html-toggle-xor = Invertir (xor)
html-replace-copy = Sustituir (copy)
html-size = Tamaño
html-recent = Recientes
html-looking-ahead = Calculando…
html-place = Poner
html-patterns = Patrones
html-rule-and-board = Regla y tablero
html-open = Abrir
html-share = Compartir
html-explore = Explorar
html-select = Seleccionar
html-pan = Mover
html-redo = Rehacer
html-random-fill = Llenar al azar
html-reset = Reiniciar
html-zoom-in = Acercar
html-zoom-out = Alejar
html-theme = Tema
html-help = Ayuda
html-identify = Identificar
html-census = Censo
html-recent-stamps = Sellos recientes
html-names = Nombres
html-label-each-object-as = Nombra cada objeto cuando se estabiliza.
html-point-at-one-for = Señala uno para saber más
html-tap-one-for-more = Toca uno para saber más
html-why = ¿Por qué?
html-a-dot-will-be = Un punto nacerá; una cruz morirá.
html-point-at-a-cell = Señala una célula para preguntar
html-tap-a-cell-to = Toca una célula para preguntar
html-colour-by-age = Color por edad
html-cells-change-colour-as = Las células cambian de color al envejecer y dejan una estela
html-history = Historial
html-mark-where-cells-have = Marca dónde hubo células, en reglas de dos estados
html-follow = Seguir
html-keep-a-moving-pattern = Mantiene a la vista un patrón que se mueve
html-population-graph = Gráfica de población
html-live-cells-births-and = Células vivas, nacimientos y muertes en cada generación
html-births = Nacimientos
html-deaths = Muertes
html-labels-and-arrows = Etiquetas y flechas
html-kept-and-shared-with = Se guardan y se comparten con el tablero. Arrastra una para moverla
html-add-label = Añadir etiqueta
html-add-arrow = Añadir flecha
html-part-of-lifeboard-could = No se pudo cargar una parte de Lifeboard. Revisa la conexión y recarga la página.
html-your-boards = Tus tableros
html-each-is-saved-in = Se guardan solos en este navegador.
html-save = Guardar
html-looked-at-lately = Vistos hace poco
html-the-browser-may-clear = El navegador puede borrarlos si falta espacio, y Safari lo hace tras siete días sin visitas.
html-clearing-this-sites-data = Si borras los datos de este sitio, se eliminan. Descárgalos para tenerlos a salvo.
html-download-all = Descargar todo
html-open-a-download = Abrir una descarga
html-no-pattern-matches-that = Ningún patrón coincide.
html-well-known-rules = Reglas conocidas
html-another-rule = Otra regla
html-show-me = Ver ejemplo
html-born-with-this-many = Nace con este número de vecinas
html-survives-with = Sobrevive con
html-board = Tablero
html-unbounded = Infinito
html-dead-edges = Bordes muertos
html-torus-opposite-edges-join = Toro: une bordes opuestos
html-tube-endless-to-left = Tubo: sin fin a los lados
html-tube-endless-up-and = Tubo: sin fin arriba y abajo
html-klein-bottle-one-twist = Botella de Klein: una torsión
html-cross-surface-two-twists = Plano proyectivo: dos torsiones
html-sphere-adjacent-edges-join = Esfera: une bordes contiguos
html-width = Ancho
html-height = Alto
html-more = Más
html-shift = Desfase
html-on-the-join-of = En la unión de
html-top-and-bottom = arriba y abajo
html-left-and-right = izquierda y derecha
html-100-50-dead-edges = 100 × 50, bordes muertos
html-64-64-torus = Toro de 64 × 64
html-apply-from-the-start = Aplicar desde el inicio
html-apply = Aplicar
html-open-a-pattern = Abrir un patrón
html-choose-a-file = Elegir archivo
html-type-text = Escribir texto
html-any-of-lifes-formats = Cualquier formato del juego de la vida, un archivo .rule, un zip con ambos, una hoja de cálculo, una lista de puntos, una imagen o una foto. También puedes soltar un archivo en el tablero.
html-or-paste-its-text = O pega su texto o un enlace
html-stamp = Estampar
html-write-with-life = Escribir con células
html-gliders-fly-in-on = En un tablero nuevo llegan planeadores, y cada pareja choca y forma un punto de tu texto. Un sello pone los puntos tal cual.
html-have-gliders-write-it = Escribir con planeadores
html-which-pattern = ¿Qué patrón?
html-crop-the-image = Recortar la imagen
html-drag-across-the-part = Arrastra sobre la parte que quieras conservar.
html-left = Izquierda
html-top = Arriba
html-right = Derecha
html-bottom = Abajo
html-find-the-cells = Buscar células
html-use-as-a-picture = Usar como dibujo
html-go-to-generation = Ir a la generación
html-go = Ir
html-past-or-future-such = Pasada o futura, como 500 o 1000000. También valen potencias como 1e9 y 2^100.
html-about-this-pattern = Sobre este patrón
html-language = Idioma
html-translations-are-model-made = Las traducciones las ha hecho un modelo de IA. El manual explica cómo corregir o añadir una: cada una es un solo archivo.
html-touch = Pantalla táctil
html-one-finger = Un dedo
html-draw-or-use-the = Dibujar o usar la herramienta elegida
html-two-fingers = Dos dedos
html-pinch = Pellizcar
html-zoom = Zoom
html-in-conways-game-of = En el juego de la vida de Conway cada casilla es una célula, viva o muerta, con ocho vecinas. En cada generación, cuatro reglas deciden el destino de todas a la vez. Fíjate en la señalada.
html-loneliness = Soledad
html-a-live-cell-with = Una célula viva con menos de 2 vecinas muere.
html-survival = Supervivencia
html-a-live-cell-with-2 = Una célula viva con 2 o 3 vecinas sigue viva.
html-overcrowding = Sobrepoblación
html-a-live-cell-with-more = Una célula viva con más de 3 vecinas muere.
html-birth = Nacimiento
html-a-dead-cell-with = Una célula muerta con exactamente 3 vecinas nace.
html-time-and-view = Tiempo y vista
html-play = Iniciar
html-start-or-stop = Poner en marcha o parar
html-step = Avanzar
html-one-generation-on = Una generación adelante
html-step-back = Retroceder
html-one-generation-back-the = Una generación atrás; el deslizador llega más lejos
html-to-the-start = Al inicio
html-the-cells-that-this = Las células con las que empezó este tablero
html-slower = Más lento
html-down-to-a-generation = Hasta una generación cada dos segundos
html-faster = Más rápido
html-up-to-as-fast = Hasta donde permita tu equipo
html-go-to = Ir a
html-any-generation-past-or = Cualquier generación, pasada o futura
html-fit = Ajustar
html-bring-all-the-cells = Poner todas las células a la vista
html-name-what-is-there = Nombrar lo que hay y ver por qué viven o mueren las células
html-changing-the-board = Cambiar el tablero
html-draw = Dibujar
html-drag-to-bring-cells = Arrastra para dar vida a las células
html-erase = Borrar
html-drag-to-clear-them = Arrastra para borrarlas
html-drag-to-move-the = Arrastra para mover la vista
html-drag-round-cells-to = Rodea células arrastrando para moverlas, girarlas o copiarlas
html-open-a-famous-one = Abre uno famoso o estámpalo en el tablero
html-a-new-board-with = Un tablero nuevo con una sopa de células al azar
html-a-new-empty-board = Un tablero nuevo y vacío
html-undo = Deshacer
html-take-back-the-last = Anular el último cambio
html-keys = Teclas
html-any-key = Cualquier tecla
html-faster-slower = Más rápido, más lento
html-one-generation-forward-back = Una generación adelante, atrás
html-undo-with-shift-redo = Deshacer; con Shift, rehacer
html-select-all = Seleccionar todo
html-cut-copy-paste = Cortar, copiar, pegar
html-open-a-file = Abrir un archivo
html-show-the-keyboard-cursor = Mostrar el cursor del teclado
html-on-a-mac-cmd = En un Mac, Cmd equivale a Ctrl.
html-with-the-cursor-a = Con el cursor, una selección o un sello
html-arrows = Flechas
html-move-it-with-pan = Moverlo; si eliges Mover con el teclado, mover la vista
html-select-more-or-less = Seleccionar más o menos
html-use-the-tool-at = Usar la herramienta en el cursor; poner el sello
html-rotate = Girar
html-flip = Voltear
html-earlier-later-phase = Fase anterior, siguiente
html-move-spaceships-back-by = Hacer retroceder las naves 20 generaciones
html-clear-outside-the-selection = Borrar fuera de la selección
html-pin-the-stamp-or = Fijar el sello o dejar que siga al ratón
html-zoom-in-out = Acercar, alejar
html-move-a-whole-view = Subir, bajar una pantalla
html-move-a-whole-view-left = Ir una pantalla a la izquierda, a la derecha
html-shrink-the-selection-to = Ceñir la selección a sus células
html-fill-at-random = Llenar al azar
html-clear = Borrar
html-let-go-of-it = Soltar
html-mouse = Ratón
html-left-drag = Arrastre izquierdo
html-right-drag = Arrastre derecho
html-right-click = Clic derecho
html-pin-a-floating-stamp = Fijar un sello flotante
html-middle-drag = Arrastre central
html-wheel = Rueda
html-your-boards-are-kept = Tus tableros se guardan solos en este navegador, en Patrones, Tuyos. Puedes poner uno en tu propia página web con una sola etiqueta.
html-see-the-examples = Ver los ejemplos
html-with-trails = Con estelas
html-aurora = Aurora
html-sunrise = Amanecer
html-plain-cells-for-drawing = Células lisas, para dibujar
html-blueprint = Plano
html-meadow = Pradera
html-follow-the-system = Como el sistema
html-light = Claro
html-dark = Oscuro
html-black-on-white = Negro sobre blanco
html-cornflower-on-black = Azul sobre negro
html-experiment = Experimento
html-vary-the-density = Variar densidad
html-vary-the-rule = Variar regla
html-settings = Ajustes
html-rules-one-on-each = Reglas, una por línea
html-from = Desde, %
html-to = Hasta, %
html-every = Cada, %
html-density-2 = Densidad, %
html-boards-side = Lado del tablero
html-trials-of-each = Ensayos por caso
html-generations = Generaciones
html-run = Ejecutar
html-final-density = Densidad final
html-time-to-settle = Duración
html-means = Medias
html-settled = Estables
html-mean = Media
html-spread = Dispersión
html-soups = Sopas
html-a-symmetry-a-seed = Una simetría, una semilla y un número dan la misma sopa aquí que en Catagolue. Se ejecuta con la regla del tablero.
html-symmetry = Simetría
html-number-to-open-one = Número, para abrir una sopa
html-open-soup = Abrir sopa
html-new-hunt = Nueva búsqueda
html-hunt = Búsqueda
html-start = Empezar
html-new = Nueva…
html-commonest = Comunes
html-rarest = Raros
html-longest = Longevos
html-show-more = Ver más
html-from-the-start = Desde el inicio
html-as-it-is-now = Como está ahora
html-this-pattern-is-too = Este patrón es demasiado grande para un enlace o un código para insertar. Descárgalo y envía el archivo.
html-send = Enviar…
html-copy-link = Copiar enlace
html-qr-code = Código QR
html-video = Video
html-picture = Imagen
html-this-link-is-too = Este enlace es demasiado largo para un código QR. Copia el enlace o crea un video.
html-the-link-has-these = El enlace solo lleva estas células. El resto de la línea de tiempo no cabe.
html-this-lifeboard-is-on = Este Lifeboard está en tu propio equipo o red, así que el enlace y el código no funcionarán desde fuera. Un video o una página web descargada, sí.
html-name = Nombre
html-author = Autor
html-pattern-file = Archivo del patrón
html-this-board-was-edited = Este tablero se editó después de empezar. Un enlace y un video incluyen esos cambios. Un archivo y una página web, no.
html-rle-rle = RLE (.rle)
html-plaintext-cells = Texto plano (.cells)
html-life-1-06-lif = Life 1.06 (.lif)
html-macrocell-mc = Macrocell (.mc)
html-download = Descargar
html-copy-as-rle = Copiar como RLE
html-embed-in-a-web = Insertar en una web
html-copy = Copiar
html-let-visitors-draw = Dejar dibujar a los visitantes
html-web-page = Página web
html-present = Presentar
html-as-seen = Como se ve
html-square = Cuadrado
html-this-browser-cannot-make = Este navegador no puede crear un video, así que será un GIF animado.
html-make-it = Crear
html-status = Estado
html-show-the-warning = Ver el aviso
html-getting-started = Primeros pasos
html-dismiss = Cerrar
html-progress = Progreso
html-state-to-draw = Estado para dibujar
html-what-the-stamp-would = Qué haría el sello
html-find-a-position-2 = Buscar posición
html-that-turns-the-glider = que desvíe el planeador
html-that-makes = que cree
html-how-it-is-placed = Cómo se pone
html-previous-find = Resultado anterior
html-next-find = Resultado siguiente
html-selection = Selección
html-cut = Cortar
html-flip-left-to-right = Voltear en horizontal
html-flip-top-to-bottom = Voltear en vertical
html-move-spaceships-back = Hacer retroceder las naves
html-earlier-phase = Fase anterior
html-advance-by-itself = Avanzar por separado
html-shrink-to-its-cells = Ceñir a sus células
html-fill-selection-at-random = Llenar la selección al azar
html-delete = Eliminar
html-clear-outside = Borrar lo de fuera
html-deselect = Deseleccionar
html-esc = Esc
html-menu = Menú
html-time = Tiempo
html-any-key-2 = cualquier tecla
html-down = Abajo
html-up = Arriba
html-back-to-the-start = Volver al inicio
html-timeline = Línea de tiempo
html-tools = Herramientas
html-right-drag-2 = arrastre derecho
html-middle-drag-2 = arrastre central
html-close-the-guide = Cerrar la guía
html-close-explore = Cerrar Explorar
html-say-what-the-board = Decir qué es el tablero o la selección
html-count-and-name-the = Contar y nombrar los objetos
html-copy-the-census = Copiar el censo
html-download-the-census-as = Descargar el censo como CSV
html-population-over-time = Población a lo largo del tiempo
html-click-to-go-to = Haz clic para ir a esa generación
html-enlarge-the-graph = Ampliar la gráfica
html-copy-the-graph = Copiar la gráfica
html-download-the-graph-as = Descargar la gráfica como CSV
html-stop-presenting = Dejar de presentar
html-close = Cerrar
html-name-discoverer-p30-gun = Nombre, descubridor, p30 gun, c/4…
html-search-patterns = Buscar patrones
html-kind = Tipo
html-a-name-for-the = Un nombre para el tablero abierto
html-where-a-cell-that = Por dónde vuelve una célula que sale del tablero
html-board-presets = Tableros predefinidos
html-run-this-boards-starting = Ejecutar con esta regla las células iniciales, en un tablero nuevo
html-text = Texto
html-the-text-as-dots = El texto en puntos
html-description = Descripción
html-help-topics = Temas de ayuda
html-run-many-random-soups = Ejecuta muchas sopas al azar y mira en una gráfica cómo acaban
html-what-varies = Qué varía
html-what-is-plotted = Qué se representa
html-the-trials-as-dots = Los ensayos, como puntos. Las flechas eligen uno y Enter abre su sopa
html-enlarge-the-plot = Ampliar la gráfica
html-copy-a-link-to = Copiar un enlace al experimento
html-download-the-plot-as = Descargar la gráfica como imagen
html-copy-the-trials = Copiar los ensayos
html-download-the-trials-as = Descargar los ensayos como CSV
html-search-random-soups-for = Busca objetos raros en sopas al azar
html-start-a-new-hunt = Empezar otra búsqueda o abrir una sopa
html-download-the-hunt = Descargar la búsqueda
html-best-so-far = Lo mejor hasta ahora
html-list = Lista
html-finds = Hallazgos
html-what-goes-out = Qué se comparte
html-link = Enlace
html-the-link-as-a = El enlace como código QR
html-format = Formato
html-preview = Vista previa
html-snippet = Código
html-copy-snippet = Copiar código
html-download-one-file-that = Descargar un solo archivo que funciona sin conexión
html-fill-the-screen-for = Pantalla completa, para un proyector
html-shape = Forma
html-length = Duración
html-kind-of-file = Tipo de archivo

## The showpieces and their labels, the patterns, the rules and their families.

data-a-working-computer = Una computadora real
data-this-is-a-computer = Esto es una computadora hecha solo con el juego de la vida. Lee un símbolo de su cinta, consulta qué hacer, escribe un símbolo y mueve la cinta.
data-each-dotted-line-is = Cada línea de puntos es un chorro de planeadores que lleva una señal. Acércate para verlos volar. Un paso del programa tarda 11 040 generaciones.
data-half-of-the-tape = Media cinta
data-the-other-half = La otra mitad
data-the-program = El programa
data-these-move-the-tape = Mueven la cinta
data-life-built-in-life = El juego dentro del juego
data-this-whole-machine-acts = Toda esta máquina actúa como una sola célula. Si cubres el plano con copias, ellas mismas juegan al juego de la vida, y cada generación suya tarda 35 328 de las normales.
data-rows-of-spaceships-light = Unas filas de naves la iluminan mientras está viva. Esta no tiene vecinas: mira cómo se apaga hacia la generación 40 000.
data-lit-the-cell-is = Encendida: está viva
data-dark-the-cell-has = Apagada: ha muerto
data-its-rule-is-stored = Aquí guarda su regla
data-fires-the-spaceships = Dispara las naves
data-it-finds-the-primes = Encuentra los primos
data-this-machine-works-out = Esta máquina calcula los números primos. Envía una nave a la izquierda por cada número, y una fila de cañones cada vez más larga derriba los que se pueden dividir.
data-watch-the-ships-that = Fíjate en las naves que escapan: 2, 3, 5, 7, 11. Los huecos entre ellas son los huecos entre los primos.
data-only-primes-get-out = Solo salen los primos
data-gliders-strike-out-the = Los planeadores tachan el resto
data-it-builds-guns = Construye cañones
data-a-fleet-of-ten = Una flota de diez locomotoras vuela hacia la derecha y construye cañones de planeadores a su paso. Luego cada cañón dispara sin parar.
data-watch-the-triangle-fill = Mira cómo se llena el triángulo. Fue el primer patrón cuya población crece con el cuadrado del tiempo, lo más rápido que permite el juego.
data-the-fleet = La flota
data-the-guns-that-it = Los cañones construidos
data-their-gliders = Sus planeadores
data-a-knights-move = Salto de caballo
data-nearly-all-spaceships-fly = Casi todas las naves vuelan en horizontal, vertical o diagonal. Esta fue la primera pequeña en moverse como un caballo de ajedrez, y se halló 48 años después de inventarse el juego.
data-every-six-generations-the = Cada seis generaciones vuelven las mismas 282 células, dos filas más arriba y una columna a la izquierda. La vista vuela con ella.
data-two-up-one-across = Dos arriba, una al lado
data-it-began-here = Empezó aquí
data-each-of-its-four = Cada una de sus cuatro células tiene justo tres vecinas, así que nada cambia nunca.
data-a-ring-of-six = Un anillo de seis. Tras el bloque, es la vida estática que más dejan las sopas.
data-seven-cells-in-the = Siete células con forma de rebanada de pan.
data-the-only-still-life = La única vida estática de cinco células.
data-a-boat-with-both = Un bote con los dos extremos en punta. Pese a su nombre, no va a ninguna parte.
data-four-cells-that-touch = Cuatro células que solo se tocan por las esquinas.
data-a-ring-of-eight = Un anillo de ocho alrededor de un cuadrado vacío.
data-it-swallows-a-glider = Se traga un planeador que le llegue en el punto justo, y luego se repara.
data-three-in-a-row = Tres en fila que se ponen de pie y se vuelven a acostar: el oscilador más pequeño.
data-two-offset-rows-that = Dos filas desplazadas que parecen respirar.
data-two-blocks-whose-touching = Dos bloques cuyas esquinas en contacto se encienden y se apagan.
data-six-cells-that-seem = Seis células que parecen girar como un reloj.
data-large-as-it-is = Pese a su tamaño, aparece por sí solo en sopas al azar.
data-a-loaf-with-a = Un pan al que le crece un parpadeo en la corteza.
data-an-eight-sided-ring = Un anillo de ocho lados que se hincha y se encoge.
data-two-blocks-nibble-at = Dos bloques mordisquean lo que hay entre ellos, que siempre vuelve a crecer.
data-two-squares-corner-to = Dos cuadrados, esquina con esquina, que estallan y se rehacen.
data-four-arms-that-wind = Cuatro brazos que se enroscan como una galaxia espiral.
data-it-turns-itself-upside = Se pone cabeza abajo y luego se endereza.
data-a-plain-row-of = Una simple fila de diez células se convierte en esto.
data-the-bee-lays-a = La abeja deja una colmena en cada giro, y un bloque la retira.
data-a-mirrored-pair-runs = Una pareja simétrica va y viene entre bloques.
data-five-cells-that-walk = Cinco células que caminan por el tablero: lo más pequeño que se mueve.
data-the-smallest-ship-known = La nave más pequeña conocida que vuela a lo largo de una fila.
data-one-cell-longer-than = Una casilla más larga que la nave ligera, con una chispa al costado.
data-the-longest-of-its = La más larga de su familia que puede volar sin escolta.
data-a-glider-is-its = Su cabeza es un planeador, que tira del cuerpo.
data-a-pointed-ship-that = Una nave puntiaguda que avanza una fila cada tres generaciones.
data-it-moves-on-two = Se mueve dos días de cada siete.
data-a-slow-ship-that = Una nave lenta que va empujando un pan.
data-small-as-it-is = Con lo pequeña que es, pasó inadvertida más de cuarenta años.
data-it-fires-gliders-for = Dispara planeadores sin parar, y fue la primera prueba de que un patrón puede crecer sin fin.
data-a-spark-of-activity = Una chispa de actividad circula entre bloques y suelta un planeador en cada vuelta.
data-two-pairs-of-twin = Chocan dos pares de abejas gemelas, y salen planeadores en sentidos opuestos.
data-five-cells-that-boil = Cinco células que hierven más de mil generaciones y lanzan seis planeadores.
data-it-lunges-forward-before = Se lanza hacia delante antes de deshacerse, y por eso es el motor de muchas máquinas.
data-a-little-arch-that = Un pequeño arco que florece en un jardín simétrico.
data-two-blinkers-set-just = Dos parpadeadores, un poco más cerca de lo debido.
data-it-struggles-for-a = Resiste mucho tiempo y luego desaparece sin dejar rastro.
data-seven-cells-that-grow = Siete células que crecen hasta formar un bosque de 633.
data-nine-cells-that-breed = Nueve células que no paran de multiplicarse.
data-thirteen-cells-with-a = Trece células con una vida muy larga: sube la velocidad.
data-no-fewer-cells-can = Con menos células no se puede crecer sin fin. Se convierte en una locomotora que deja bloques.
data-endless-growth-from-a = Crecimiento sin fin desde un cuadrado de solo cinco casillas de lado.
data-a-single-row-that = Una sola fila de la que salen dos locomotoras que dejan bloques.
data-a-convoy-that-flies = Un convoy que va disparando planeadores mientras vuela.
data-in-highlife-it-copies = En HighLife se copia una y otra vez a lo largo de una diagonal.
data-in-seeds-no-cell = En Seeds no sobrevive ninguna célula, pero esto vuela a la velocidad de la luz.
data-in-morley-it-drifts = En Morley avanza a la deriva, latiendo.
data-in-the-rule-called = En la regla llamada 2x2, las sopas crean esta nave por sí solas.
data-in-brians-brain-two = En Brian's Brain, dos células vivas huyen de su propia estela moribunda.
data-a-rare-thing-in = Algo raro en Brian's Brain: se queda donde está.
data-it-has-a-small = Tiene un patrón pequeño que se copia a sí mismo.
data-live-and-dead-cells = Las células vivas y las muertas se comportan igual.
data-almost-anything-explodes = Casi todo explota.
data-it-grows-like-ink = Se extiende como la tinta y lanza escaleras.
data-it-grows-into-a = Crece formando un laberinto.
data-it-is-rich-in = Abundan las naves lentas.
data-blocks-of-two-by = Los bloques de dos por dos siguen formando bloques.
data-it-forms-diamonds-with = Forma rombos de bordes inquietos.
data-blobs-round-off-and = Las manchas se redondean y se encogen, como gotas de aceite.
data-every-pattern-copies-itself = Todo patrón se copia a sí mismo.
data-life-with-two-small = Life con dos pequeños cambios y una nave nueva.
data-life-with-a-spaceship = Life con una nave que se mueve como un caballo de ajedrez.
data-two-parents-give-birth = De dos células nace otra, salvo que se toquen.
data-cells-fire-once-and = Las células se activan una vez y descansan, y el tablero se llena de naves.
data-spaceships-stream-between-lasting = Las naves fluyen entre muros duraderos.
data-long-tails-curl-into = Largas colas se enroscan formando flores.
data-each-cell-has-six = Cada célula tiene seis vecinas.
data-where-the-neighbours-lie = Importa dónde están las vecinas, y los planeadores vuelan en seis direcciones.
data-one-cell-grows-into = Una célula crece hasta ser un copo de nieve.
data-a-cell-counts-the = Cada célula cuenta las 121 de su entorno, y se pasean bichos redondos.
data-each-cell-joins-the = Cada célula se suma a la mayoría que la rodea.
data-a-disc-grows-into = Un disco crece formando un encaje.
data-life-with-blue-wherever = Life, con azul allí donde hubo una célula.
data-life-in-colours-which = Life en colores, que las células nuevas heredan de sus madres.
data-life-with-fixtures-such = Life con piezas fijas, como este huevo que no para de dar vida.
data-electrons-run-along-wires = Los electrones corren por cables. Aquí un reloj alimenta un diodo.
data-it-turns-right-on = Gira a la derecha en blanco y a la izquierda en negro. Tras 10 000 pasos construye una carretera.
data-each-row-makes-the = Cada fila crea la siguiente. De una célula surge el caos.
data-from-one-cell-comes = De una célula surge el triángulo de Sierpiński.
data-it-is-simple-and = Es sencilla y puede calcular cualquier cosa.
data-like-life = Como Life
data-by-arrangement = Por disposición
data-hexagons = Hexágonos
data-larger-than-life = Larger than Life
data-with-marks = Con marcas
data-rule-tables = Tablas de reglas
data-one-dimensional = Unidimensionales
