### Everything that the page says, in French. The translation is model-made.
### en.ftl has the notes on each message.

## Notices

offer-undo = Annuler
offer-reload = Recharger
offer-from-start = Essayer dès le début
offer-crop = Recadrer
offer-write = L’écrire en cellules
words-pasted = « { $words } » n’est pas un motif.
offer-update-rule-file = Utiliser la nouvelle version
part-not-fetched = Cette partie de Lifeboard n’a pas pu être chargée. Il existe peut-être une nouvelle version. Recharger conserve votre plateau.
no-engine = Lifeboard n’a pas pu charger son moteur. Vérifiez la connexion et rechargez la page.
copied = Copié en RLE.
copy-refused = Le navigateur a refusé la copie. « Partager » permet de télécharger le motif.
folded-not-saved = Non enregistré
folded-old-rule-file = Ancienne règle
warning-unsavable-edits = Ce plateau a trop de modifications pour toutes les enregistrer. Après un rechargement, les plus anciennes manqueront à sa chronologie, mais son début et son état actuel seront conservés.
warning-old-rule-file = Ce plateau suit encore une ancienne version de son fichier de règle.
notice-reset = Le plateau a été vidé.
notice-reset-same-rule = Le plateau a été vidé. La règle est toujours { $rule }.
notice-reset-other-rule = Le plateau a été vidé. La règle est maintenant { $rule }.
notice-new-soup = Voici un nouveau plateau. Le précédent est dans Motifs, Les vôtres.
notice-marks-off = Les marques sont retirées.
notice-rule-file-updated = Le plateau suit maintenant la nouvelle version de { $name }.
notice-rule-file-unchanged = Le plateau suit déjà cette version de { $name }.
notice-rule-changed-mid-run = La règle est { $rule } à partir de la génération { $generation }.
notice-before-rule-change = Ici, la règle est { $rule }. Elle devient { $later } à la génération { $generation }.
notice-script-command-omitted = Le script de ce motif utilise { $command }, qui n’est pas exécuté. Le motif peut donc évoluer autrement que prévu.
notice-rule-from-pattern = Le motif a apporté sa règle, { $rule }, à la place de { $old }.
notice-rule-file-defined = Voici un plateau vide avec la règle { $name }. Vous pouvez maintenant ouvrir les motifs de cette règle.
notice-rule-files-defined = Voici un plateau vide avec la règle { $name }. Vous pouvez maintenant ouvrir les motifs des règles { $names }.
notice-too-large-for-chosen-board = Ce motif est trop grand pour le plateau choisi : il est donc sur le plan illimité.
notice-under-chosen-rule = Ce motif est fait pour { $own }. Il suit la règle que vous avez choisie et peut se comporter autrement.
notice-cells-without-place = Les cellules qui n’ont pas leur place dans la nouvelle règle ou le nouveau plateau ont été omises.
notice-cells-off-board = Les cellules hors du plateau ont été omises.
notice-new-board-from-start = Voici un nouveau plateau avec les cellules de départ. Celui qui a tourné est dans Motifs, Les vôtres.
notice-saved-as-copy = C’est maintenant une copie nommée « { $name } ». « { $old } » est aussi conservé.
notice-too-far-out-to-draw = Zoomez pour dessiner. D’aussi loin, glisser déplace la vue.
notice-taps-ask =
    Touchez { $lens ->
        [why] une cellule pour savoir pourquoi
       *[names] un objet pour en savoir plus
    }. Pour dessiner à nouveau, choisissez le crayon.
notice-stamp-for-other-rule = Ce motif est fait pour la règle { $rule }, et celle du plateau est { $boardRule }. Il peut se comporter autrement ici.
notice-stamp-from-image =
    { $reading ->
        [part-grid] Voici les cellules de la grille de l’image. Le reste a été omis.
        [pixels] Aucune grille n’a été trouvée dans l’image : chaque pixel est donc une cellule.
        [picture] Aucune grille de cellules n’a été trouvée dans l’image : en voici donc un dessin.
       *[grid] Voici les cellules trouvées dans l’image.
    }
notice-no-positions = Aucune des { $tried } positions voisines ne convient. Essayez ailleurs.
notice-stamp-is-empty = Ce motif n’a aucune cellule vivante.
notice-stamp-too-large = Ce motif est trop grand pour un tampon : ouvrez-le plutôt.
notice-stamp-too-large-to-position = On peut trouver une position pour un tampon de { $most } cellules au plus.
notice-text-too-long = Ce texte est trop long pour les planeurs. Raccourcissez-le ou faites-en un tampon.
notice-stamp-would-die = Le tampon disparaît à la génération suivante.
notice-no-earlier-phase = Seuls des objets séparés qui se répètent peuvent reculer, et seulement tant qu’ils ne se rencontrent pas.
notice-rule-alternates = Avec cette règle, les générations paires et impaires diffèrent : une partie ne peut donc pas être décalée du reste.
load-cells-off-board = Les cellules hors du plateau ont été omises.
load-marks-left-out = Ce motif a des marques, qui ont été omises.
load-marks-and-cells-left-out = Les marques et les cellules hors du plateau ont été omises.
load-only-first-pattern = Il y a plusieurs motifs ici, et seul le premier a été ouvert.
load-cut-short = Le motif est peut-être tronqué : il n’a pas de « ! » et a moins de lignes que ne l’annonce son en-tête.
load-pairs-as-rows = Les paires de 0 et de 1 ont été lues comme les lignes d’une grille, et non comme des points.

## The shelves of Patterns

shelf-all = Tous
shelf-yours = Les vôtres
shelf-showpieces = Merveilles
shelf-showpieces-meaning = Des constructions célèbres, chacune avec un guide.
shelf-still-lifes = Structures stables
shelf-still-lifes-meaning = Elles ne changent jamais.
shelf-oscillators = Oscillateurs
shelf-oscillators-meaning = Ils se répètent sur place, après une période de quelques générations.
shelf-spaceships = Vaisseaux
shelf-spaceships-meaning = Ils voyagent. Une vitesse de c/4, c’est une cellule toutes les quatre générations.
shelf-guns = Canons
shelf-guns-meaning = Ils émettent des vaisseaux sans fin.
shelf-methuselahs = Mathusalems
shelf-methuselahs-meaning = Minuscules au départ, ils mettent longtemps à se stabiliser.
shelf-growth = Croissance
shelf-growth-meaning = Ils grandissent sans cesse, à un rythme régulier.
shelf-parts = Pièces
shelf-parts-meaning = Mangeurs, réflecteurs et conduits pour construire. Prenez-en un comme tampon, puis « Trouver une position ».
shelf-assorted = Divers
shelf-assorted-meaning = Machines, réactions, étincelles et tout ce qui ne se range pas ailleurs.
shelf-other-rules = Autres règles
shelf-other-rules-meaning = En ouvrir un change la règle du plateau.

## The catalogue

lifewiki = LifeWiki
catalogue-fetching = Chargement du catalogue…
catalogue-count =
    { $count ->
        [one] { $count } motif
       *[other] { $count } motifs
    }
catalogue-credit = Source : les contributeurs de { $link }
catalogue-see-all = Voir les { $count }
catalogue-see-all-shelf = dans { $shelf }
catalogue-show-more = Voir plus
catalogue-best-matches = Meilleurs résultats
catalogue-search-all = Chercher partout
catalogue-no-match = Aucun motif ne correspond
catalogue-search-help = Essayez un nom anglais, un découvreur, un apgcode, « p30 gun » ou « c/4 ».
filters = Filtres
filters-clear = Effacer les filtres
filter-period = Période
filter-speed = Vitesse
filter-size = Taille
filter-size-smallest = Jusqu’à { $most } cellules
filter-size-between = { $least } à { $most } cellules
filter-size-largest = Plus de { $over } cellules

## A pattern in the catalogue

entry-spaceship = { $speed }, période { $period }
entry-gains =
    Gagne { $cells ->
        [one] { $cells } cellule
       *[other] { $cells } cellules
    } { $period ->
        [1] par génération
       *[other] en { $period } gén.
    }
entry-still = Ne change jamais
entry-period = Période { $period }
entry-settles = Stable à { $generation }
entry-lasts = Dure plus de { $generation }
entry-dies = Disparaît à { $generation }
entry-cells =
    { $count ->
        [one] { $count }{ "\u00A0" }cellule
       *[other] { $count }{ "\u00A0" }cellules
    }
entry-aliases = Aussi appelé { $names }
part-eats = Il mange un planeur.
part-turns =
    { $degrees ->
        [0] Il fait changer un planeur de voie.
       *[other] Il dévie un planeur de { $degrees }°.
    }
part-conducts = Il transmet un Herschel en { $generations } générations.
part-converts = Il change un planeur en Herschel.
entry-stamp = Prendre { $name } comme tampon
entry-in-wiki = { $name } sur LifeWiki

## The tour

tour-place = Étape { $step } sur { $steps }
tour-again = Recommencer
tour-skip = Passer
tour-next = Suivant
tour-finish = Voir les merveilles
tour-task-done = : fait
tour-slip-stray-cell = Il y a une cellule de trop. Annulez ou recommencez.
tour-slip-ran-too-soon = Le motif a été lancé avant d’être fini. Recommencez.
tour-slip-changed = Le plateau a été modifié. Annulez ou recommencez.
tour-rules-title = Quatre règles
tour-rules-text =
    { $pointer ->
        [touch] Les cellules pleines sont vivantes. Le sort de chacune dépend de ses huit voisines. Touchez-les pour trouver les quatre règles.
       *[mouse] Les cellules pleines sont vivantes. Le sort de chacune dépend de ses huit voisines. Cliquez dessus pour trouver les quatre règles.
    }
tour-rules-find-birth = Naît avec 3
tour-rules-find-survival = Vit avec 2 ou 3
tour-rules-find-loneliness = Meurt sous 2
tour-rules-find-overcrowding = Meurt à plus de 3
tour-rules-conclusion = C’est tout le jeu. Toutes les cellules suivent ces règles en même temps, et chaque tour est une génération.
tour-still-lifes-title = Structures stables
tour-still-lifes-text = Certaines formes sont en parfait équilibre.
tour-still-lifes-draw =
    { $pointer ->
        [touch] Touchez la cellule encadrée pour fermer l’anneau
       *[mouse] Cliquez sur la cellule encadrée pour fermer l’anneau
    }
tour-still-lifes-play =
    { $pointer ->
        [touch] Touchez « Lancer » et regardez passer les générations
       *[mouse] Appuyez sur « Lancer » et regardez passer les générations
    }
tour-still-lifes-conclusion = Rien ne naît et rien ne meurt. Ce sont des structures stables : un bloc, une ruche et un bateau.
tour-blinker-title = Un clignotant
tour-blinker-text = D’autres formes ne s’arrêtent jamais.
tour-blinker-draw = Dessinez les trois cellules encadrées
tour-blinker-step =
    { $pointer ->
        [touch] Touchez « Avancer »
       *[mouse] Appuyez sur « Avancer »
    }
tour-blinker-step-again =
    { $pointer ->
        [touch] Touchez encore « Avancer »
       *[mouse] Appuyez encore sur « Avancer »
    }
tour-blinker-conclusion = Toutes les deux générations, il redevient tel que vous l’avez dessiné. Une forme qui se répète est un oscillateur, ici de période 2.
tour-glider-title = Un planeur
tour-glider-text = Cinq cellules suffisent pour voyager.
tour-glider-draw = Dessinez les deux cellules encadrées
tour-glider-play =
    { $pointer ->
        [touch] Touchez « Lancer »
       *[mouse] Appuyez sur « Lancer »
    }
tour-glider-conclusion = Aucune cellule ne bouge. Toutes les quatre générations, la forme renaît une cellule plus loin. C’est un vaisseau.
tour-collision-title = Une collision
tour-collision-text = Deux planeurs foncent l’un vers l’autre.
tour-collision-play =
    { $pointer ->
        [touch] Touchez « Lancer »
       *[mouse] Appuyez sur « Lancer »
    }
tour-collision-step-back =
    { $pointer ->
        [touch] Touchez « Reculer » : le temps va dans les deux sens
       *[mouse] Appuyez sur « Reculer » : le temps va dans les deux sens
    }
tour-collision-conclusion = Ils ont formé un bloc. Bien dirigés, les planeurs peuvent presque tout construire, ou porter un signal.
tour-gun-title = Un canon
tour-gun-text = Conway offrait 50 dollars pour un motif qui grandit sans fin. Celui-ci a gagné.
tour-gun-play =
    { $pointer ->
        [touch] Touchez « Lancer »
       *[mouse] Appuyez sur « Lancer »
    }
tour-gun-faster =
    { $pointer ->
        [touch] Touchez « Plus vite », le lièvre
       *[mouse] Appuyez sur « Plus vite », le lièvre
    }
tour-gun-conclusion = Un nouveau planeur toutes les 30 générations. En croisant de tels flux, vous pouvez construire un ordinateur.

## The controls around the board

title = Lifeboard
title-named = { $name } · Lifeboard
about-unnamed = À propos du motif
running = En cours
paused = Pause
play = Lancer
pause = Pause
speed = { $number }/s
speed-max = Max
language-of-browser = Celle du navigateur
timeline-value = Génération { $generation }
greeting-drag = Glissez pour dessiner
greeting-choose-pencil = Prenez le crayon pour dessiner
state-label = { $state } : { $name }
mode-cursor = Cellule { $x }, { $y } : { $state }
mode-selection = { $width } × { $height }
mode-counted-selection = { $width } × { $height }, { $population } en vie
mode-stamp = Tampon
stamp-how-to-pin = Cliquez pour poser. Clic droit ou P pour épingler
stamp-pinned = Épinglé. Clic droit ou P pour qu’il suive la souris
photograph-width = { $width } cellules de large
stamp-again = Reprendre le tampon
recent-stamp = Tampon récent { $number }
position-number = { $number } sur { $total }

## For screen readers only

announce-paused = En pause à la génération { $generation }, population { $population }
announce-generation = Génération { $generation }, population { $population }
announce-speed = Vitesse : { $speed } générations par seconde
announce-max-speed = Vitesse maximale
announce-cursor = { $detail }. { $why }
announce-selection = Sélection : { $detail }
announce-stamp = Tampon. Les flèches le déplacent, Entrée le pose.

## Why a cell will live or die

why-counted =
    { $state ->
        [alive] Vivante
       *[dead] Morte
    }, { $counting ->
        [weighted] avec un total pondéré de { $count }
        [arrangement] { why-neighbours } dans cette disposition
       *[neighbours] { why-neighbours }
    } : elle { $fate ->
        [born] naît
        [stays-dead] reste morte
        [survives] survit
        [always-dies] meurt, comme toute cellule avec cette règle
        [loneliness] meurt de solitude
        [overcrowding] meurt de surpopulation
        [no-survival] meurt, car cette règle ne permet pas de survivre avec { $count }
       *[dies] meurt
    }.
why-neighbours =
    { $count ->
        [0] sans voisine
        [one] avec { $count } voisine
       *[other] avec { $count } voisines
    }
why-dying = Mourante : morte dans { generation-count }, quoi que fassent ses voisines.
why-state = Cette cellule est « { $state } » et { $fate }.
why-beside = Cette cellule est « { $state } » à côté de « { $beside } » et { $fate }.
why-with-neighbours = Cette cellule est « { $state } » et, avec ces voisines, elle { $fate }.
why-stays = le reste
why-becomes = devient « { $next } »

## Objects

generation-count =
    { $generations ->
        [one] { $generations } génération
       *[other] { $generations } générations
    }
compass-point =
    { $compass ->
        [n] le nord
        [ne] le nord-est
        [e] l’est
        [se] le sud-est
        [s] le sud
        [sw] le sud-ouest
        [w] l’ouest
       *[nw] le nord-ouest
    }
spaceship-compass-point = { compass-point }
object-speed =
    { $speed } { $slope ->
        [orthogonal] orthogonal
        [diagonal] diagonal
       *[oblique] oblique
    }
object-with-period =
    { $kind ->
        [spaceship] vaisseau
        [gun] canon
        [puffer] puffeur
        [rake] râteau
       *[oscillator] oscillateur
    } p{ $period }
object-plural = { $noun }
object-count = { $count } × { $noun }
object-active-cell = cellule active
object-other = autre objet
object-heading = { $objects } vers { compass-point }
behaviour-empty = aucune cellule vivante
behaviour-still-life = structure stable
behaviour-oscillator = oscillateur de période { $period }
behaviour-spaceship = vaisseau de période { $period }, allant vers { spaceship-compass-point } à { $speed }
behaviour-gun = canon de période { $period } qui tire { $output }
behaviour-puffer = puffeur de période { $period }, allant vers { compass-point } à { $speed }, qui laisse { $output }
behaviour-rake = râteau de période { $period }, allant vers { compass-point } à { $speed }, qui tire { $output }
behaviour-dies = disparaît après { generation-count }
behaviour-settles = se stabilise après { generation-count }
behaviour-undecided = ne se répète ni ne se stabilise (recherche sur { generation-count })
journey =
    Il se déplace de { $legs } { $period ->
        [one] à chaque génération
       *[other] toutes les { $period } générations
    }.
journey-leg =
    { $cells } vers { $way ->
        [left] la gauche
        [right] la droite
        [up] le haut
       *[down] le bas
    }

## What a stamp would do

outlook-pending = Prévision…
outlook-running = Mettez en pause pour voir son effet.
outlook-too-large = Impossible à dire : le plateau a trop de cellules ou grandit trop vite.
outlook-never-meet = Ils ne se rencontrent jamais.
outlook-no-meeting-soon = Ils ne se rencontrent pas dans les { $generations } prochaines générations. Au-delà, on ne sait pas.
outlook-unsettled = Ils se rencontrent et ne sont pas stabilisés { $generations } générations plus tard. L’issue est inconnue.
outlook-grows = Ils se rencontrent. Résultat : { $behaviour }.
outlook-oscillates = Ensemble, ils forment un oscillateur de période { $period }.
outlook-stamp = le tampon
outlook-named-stamp = le tampon « { $name } »
outlook-turns = L’objet « { $noun } » est dévié vers { compass-point }, et { $stamp } reste intact.
outlook-stamp-is-turned = L’objet « { $noun } » est dévié vers { compass-point }, et tout reste intact.
outlook-makes = Il produit { $objects }.
outlook-uses-up = Il consomme { $objects }.
outlook-unharmed = { $stamp } reste intact.
outlook-changes = Tout est stable à la génération { $generation }.
outlook-all-gone = Tout a disparu à la génération { $generation }.
outlook-stamp-is-eaten = Le tampon est mangé, et le reste est intact.
outlook-eats = Le tampon mange ce qu’il rencontre et survit.
outlook-eats-objects =
    { $count ->
        [one] L’objet « { $noun } » est mangé.
       *[other] Les objets « { $noun } » sont mangés.
    }
outlook-settles = Se stabilise à la génération { $generation }.
outlook-settles-into = Se stabilise à la génération { $generation } : { $objects }.

## Explore

finding-of-board = Le plateau à la génération { $generation }
finding-of-selection = La sélection à la génération { $generation }
finding-apgcode = apgcode : { $apgcode }
finding-copy = Copier pour le forum
finding-copied = Copié, avec le motif entre balises de code.
statistics = Statistiques
statistic-one = { $least }
statistic-range = { $least } à { $most }
statistic-population = Population
statistic-box = Dimensions
statistic-mod = Mod
statistic-heat = Chaleur
statistic-volatility = Volatilité
statistic-strict-volatility = Volatilité stricte
statistic-rules = Règles
statistic-isotropic-rules = Règles isotropes
period-map = Une carte de la période de chaque cellule
census-total =
    { $count ->
        [one] { $count } objet
       *[other] { $count } objets
    }
census-active-cells = Cellules actives
census-unsettled = pas encore stable
census-spaceship = vaisseau de période { $period }, { $speed }
census-unnamed-spaceship = Vaisseau de période { $period }
census-growing =
    { $kind ->
        [puffer] Puffeur
        [rake] Râteau
       *[gun] Canon
    } de période { $period }
census-file-name = { $name } recensement
table-copied = Copié. Collez-le dans un tableur.
graph-generation = Génération { $first }
graph-generations = Générations { $first } à { $last }. Le maximum est de { $peak }.
graph-working = Générations { $first } à { $last }. Calcul de celles qui ont été sautées…
graph-partly-known = Générations { $first } à { $last }. Toutes sont tracées jusqu’à { $known }, puis seulement celles qui ont été affichées. Leur maximum est de { $peak }.
graph-only-seen = Générations { $first } à { $last }. Seules celles qui ont été affichées sont tracées.
graph-file-name = { $name } population
label-new = Étiquette
label-arrow = Flèche
label-text = Texte de l’étiquette
label-move =
    { $kind ->
        [arrow] Déplacer la flèche avec les touches fléchées
       *[label] Déplacer l’étiquette avec les touches fléchées
    }
label-remove =
    { $kind ->
        [arrow] Retirer la flèche
       *[label] Retirer l’étiquette
    }

## Go to generation, Rule and board, and Share

go-to-invalid = Une génération est un nombre entier, 0 ou plus.
rule-on-board =
    { $rule }, { $board ->
        [walled] bords morts
        [tube] tube
        [klein] bouteille de Klein
        [cross] plan projectif
        [sphere] sphère
       *[torus] tore
    }
rule-read-out = Dans { $rule }, une cellule naît avec { $births } voisines et survit avec { $survivals }.
rule-read-out-no-survival = Dans { $rule }, une cellule naît avec { $births } voisines et ne survit jamais.
rule-for-example = Par exemple : { $sentence }
rule-half-typed = Il faut à une règle les nombres de naissance et de survie, comme dans B3/S23.
rule-board-without-size = Il faut à un plateau une largeur ou une hauteur, comme dans :T64,64.
rule-invalid-field =
    { $field ->
        [width] La largeur doit être un nombre entier de 1 à 2 000 000 000.
        [height] La hauteur doit être un nombre entier de 1 à 2 000 000 000.
       *[shift] Le décalage doit être un nombre entier.
    }
share-generation = génération { $generation }
share-sheet-refused = Le système n’a pas pu l’envoyer. Copiez-le ou téléchargez-le plutôt.
share-copied = Copié
share-on-clipboard =
    { $what ->
        [link] Le lien est dans le presse-papiers.
        [snippet] Le code HTML est dans le presse-papiers.
       *[rle] Le RLE est dans le presse-papiers.
    }
share-page-downloaded = La page est dans vos téléchargements. Elle fonctionne sans réseau.
share-file-downloaded = Le fichier est dans vos téléchargements.
film-title-video = Vidéo
film-title-gif = GIF animé
film-title-picture = Image
film-gif-description = Le GIF animé
film-made = { $format }, { $megabytes } Mo
film-made-loop = { $format }, { $megabytes } Mo. En boucle.
film-no-encoder = Ce navigateur n’a pas d’encodeur vidéo. Choisissez GIF, qu’il sait créer.
film-no-png = Le navigateur n’a pas pu créer l’image.

## Storage

storage-full = Le stockage de ce navigateur est plein : rien ne peut y être conservé. « Partager » permet encore de télécharger le motif.
storage-blocked = Le stockage de ce navigateur est bloqué : rien ne peut y être conservé. « Partager » permet encore de télécharger le motif.
last-board-kept = Votre dernier plateau est conservé dans Motifs, Les vôtres.
last-board-failed = Votre dernier plateau n’a pas pu être ouvert et a été conservé tel quel. { $reason }.
lost-engine-board-back = Le moteur s’est arrêté de façon inattendue. Il a été relancé avec le dernier plateau enregistré.
lost-engine-board-kept = Le moteur s’est arrêté de façon inattendue. Votre plateau est conservé dans Motifs, Les vôtres.
lost-engine-again = Le moteur s’est encore arrêté. Rechargez la page pour continuer.

## Links and files

link-damaged = Ce lien est endommagé : une partie s’est peut-être perdue en route.
link-newer = Ce lien vient d’un Lifeboard plus récent que celui-ci.
link-opened = Voici un plateau partagé. Le vôtre est conservé.
link-back-to-mine = Revenir au mien
file-unnamed = motif
file-failed = Impossible d’ouvrir { $name }. { $reason }.
image-damaged = Cette image est endommagée ou tronquée.
archive-file-name = plateaux lifeboard
archive-damaged = Ce fichier de plateaux est endommagé ou tronqué.
archive-newer = Ce fichier de plateaux vient d’un Lifeboard plus récent que celui-ci.
archive-too-large = Un fichier de plateaux ne peut pas dépasser { $megabytes } Mo.
archive-too-many = Un fichier peut contenir { $most } plateaux au plus.
archive-boards-added =
    { $count ->
        [one] { $count } plateau a été ajouté aux vôtres.
       *[other] { $count } plateaux ont été ajoutés aux vôtres.
    }
archive-boards-known =
    { $count ->
        [one] { $count } était déjà là.
       *[other] { $count } étaient déjà là.
    }
archive-hunts-added =
    { $count ->
        [one] { $count } chasse a été ajoutée.
       *[other] { $count } chasses ont été ajoutées.
    }
archive-rule-files-added =
    { $count ->
        [one] { $count } fichier de règle a été ajouté.
       *[other] { $count } fichiers de règle ont été ajoutés.
    }
archive-experiments-added =
    { $count ->
        [one] { $count } expérience a été ajoutée.
       *[other] { $count } expériences ont été ajoutées.
    }
archive-show = Voir

## The boards under Patterns, Yours

save-will-copy = Le plateau ouvert est « { $name } », enregistré au fur et à mesure. Un autre nom ici en enregistre une copie. Le crayon à côté de lui le renomme.
save-made-copy = Vous êtes maintenant sur une copie, « { $name } ». « { $old } » est aussi conservé.
boards-seen = Les { $most } derniers restent. Modifiez-en un ou nommez-le pour le garder.
board-numbered = Plateau { $number }
board-soup = Soupe aléatoire
board-shared = Plateau partagé
board-unnamed = Plateau sans nom
board-copy-name = { $title } (copie)
board-cells =
    { $count ->
        [one] { $cells } cellule
       *[other] { $cells } cellules
    }
board-generation = génération { $generation }
board-here = Ouvert ici
board-elsewhere = Ouvert dans un autre onglet
board-stamp = Prendre { $title } comme tampon
board-duplicate = Dupliquer { $title }
board-rename = Renommer { $title }
board-delete = Supprimer { $title }
board-deleted = Supprimé : { $title }
board-new-name = Nouveau nom
board-rename-submit = Renommer
board-keep-name = Garder l’ancien nom
board-record-unreadable = Un enregistrement que cette version ne sait pas lire. Il a été conservé tel quel.
board-unreadable = Il vient d’un Lifeboard plus récent, ou il est endommagé
board-open-elsewhere = Ce plateau est ouvert dans un autre onglet. Fermez-le d’abord là-bas.
board-opened-as-copy = Ce plateau est ouvert dans un autre onglet : en voici donc une copie.
board-deleted-elsewhere = Ce plateau a été supprimé dans un autre onglet.

## Experiment

experiment-run = Lancer
experiment-stop = Arrêter
experiment-again = Nouvelles soupes
experiment-of-densities = { $rule }, densité de { $least } à { $most }
experiment-of-rules = { $rules }, densité de { $density }
experiment-plan =
    { $soups ->
        [one] { $soups } soupe
       *[other] { $soups } soupes
    } sur un tore de { $size } × { $size }, pendant { generation-count }, graine { $seed }
experiment-rule = Règle
experiment-starting-density = Densité initiale
experiment-measure-density = Densité finale
experiment-measure-time = Générations avant stabilité
experiment-caption = Chaque point est une soupe. Une barre montre la moyenne et sa dispersion, un écart type de chaque côté.
experiment-unsettled =
    { $count ->
        [one] L’anneau est une soupe non stabilisée. Elle est exclue de la moyenne.
       *[other] Les anneaux sont { $count } soupes non stabilisées. Elles sont exclues des moyennes.
    }
experiment-how-to-open = Choisissez un point pour ouvrir sa soupe.
experiment-dot = { $rule }, { $density }, essai { $trial } : stable à { $generation }, population { $population }
experiment-dot-unsettled = { $rule }, { $density }, essai { $trial } : non stabilisé, population { $population }
experiment-settled = { $settled } sur { $trials }
experiment-bad-density = Une densité doit être comprise entre 0 et 100 %.
experiment-bad-steps = Les densités doivent être croissantes, et il peut y en avoir { $most } au plus.
experiment-too-many-rules = Une expérience peut comparer { $most } règles au plus.
experiment-kept = Vos expériences ({ $count })
experiment-not-kept = Ce navigateur ne peut pas conserver d’expérience. Téléchargez-la ou copiez son lien avant de partir.
experiment-file-name = expérience { $title }

## Hunt

hunt-start = Lancer
hunt-pause = Pause
hunt-go-on = Reprendre
hunt-introduction = Faites tourner des soupes aléatoires dans { $rule } jusqu’à ce qu’elles se stabilisent, et voyez ce qu’elles laissent. Rien n’est envoyé nulle part.
hunt-other-rule = Une nouvelle chasse suivrait la règle du plateau, { $rule }.
hunt-soups =
    { $count ->
        [one] { $count } soupe
       *[other] { $count } soupes
    }
hunt-soups-and-speed = { hunt-soups }, { $speed } par seconde
hunt-series = { $rule } · { $symmetry } · graine { $seed }
hunt-per-soup = { $count } par soupe
hunt-one-in = 1 pour { $soups } soupes
hunt-rarest = Le plus rare : { $rarity }
hunt-longest = La plus longue : environ { $generations } générations
hunt-lifespan = Environ { $generations } générations
hunt-soup = Soupe { $number }
hunt-soup-name = Soupe { $number } de { $seed }, { $symmetry }
hunt-open-soup = { $title } : ouvrir la soupe
hunt-on-catagolue = { $title } sur Catagolue
hunt-bad-number = Le numéro d’une soupe doit être un nombre entier de 0 à { $most }
hunt-kept = Vos chasses ({ $count })
hunt-delete = Supprimer la chasse { $series }
hunt-deleted = Chasse de { hunt-soups } supprimée
hunt-unreadable =
    { $count ->
        [one] Une chasse que cette version ne sait pas lire a été conservée telle quelle.
       *[other] { $count } chasses que cette version ne sait pas lire ont été conservées telles quelles.
    }
hunt-elsewhere = Cette chasse tourne dans un autre onglet. Mettez-la d’abord en pause là-bas.
hunt-not-kept = Ce navigateur ne peut pas conserver de chasse. Téléchargez-la avant de partir.
hunt-download-unsaved = Télécharger
hunt-file-name = récolte { $rule } { $symmetry } { $seed }
haul-too-large = Une récolte ne peut pas dépasser { $megabytes } Mo.

## The engine's errors and names of states

engine-rule = Impossible d’utiliser la règle « { $rule } » : { $reason }
engine-line = À la ligne { $line } : { $reason }
engine-no-pattern = Aucun motif trouvé{ $within }. Lifeboard lit le RLE, le texte brut (. pour une cellule morte et O pour une vivante), Life 1.05 et 1.06, Macrocell, MCell et les apgcodes, ainsi que des grilles ou des points en texte, CSV, JSON, PBM, PGM ou PPM
engine-memory = Le motif est trop grand pour la limite de mémoire de { $megabytes } Mo
engine-coordinates = Le motif dépasserait la limite des coordonnées, à 2^120 cellules de l’origine
engine-grown = Le motif est devenu très grand : il est mis en pause tant qu’il peut encore être enregistré.
engine-text-size = Le texte du motif dépasse la limite de { $megabytes } Mo
engine-history = L’historique de ce plateau commence à la génération { $generation }
engine-census-size = Un recensement peut porter sur un million de cellules au plus
engine-census-rule = Un recensement ne peut pas distinguer les objets { $reason }. Sélectionnez-en un, et « Identifier » dira ce que c’est
engine-census-why = avec cette règle
engine-fill-size = Un remplissage aléatoire ne peut pas dépasser 8192 sur 8192 cellules
engine-trials = Une expérience peut compter { $most } essais au plus en tout, et non { $count }
engine-image-size = Une image peut avoir { $most } pixels au plus
engine-image-plain = L’image est d’une seule couleur et ne montre aucune cellule
engine-image-empty = L’image montre un plateau sans cellule vivante
engine-png = Cette image PNG est endommagée ou tronquée
engine-gzip = Le fichier gzip est endommagé ou tronqué
engine-zip = Le fichier zip est illisible : { $cause }
engine-document = C’est une archive zip, un classeur ou un fichier de traitement de texte. Ouvrez le motif en texte brut ou en CSV
engine-zip-empty = Cette archive zip, ou ce fichier de traitement de texte, ne contient aucun fichier de motif. Enregistrez le motif en texte brut
engine-plaintext = Le texte brut ne peut pas contenir la règle { $rule }, seulement B3/S23 sur le plan illimité : utilisez RLE
engine-life106 = Life 1.06 ne peut pas contenir les { $states } états de la règle { $rule } : utilisez RLE
engine-rewind-kind = Seuls les structures stables, les oscillateurs et les vaisseaux peuvent reculer, et certaines de ces cellules n’en sont pas
engine-rewind-far = Ces objets ne peuvent pas reculer autant, car ils se seraient rencontrés en chemin
engine-soup-rule-file = Les soupes ne peuvent pas tourner dans { $rule }, car cette règle vient d’un fichier
engine-haul-cut = Ce n’est pas une récolte, ou elle est tronquée
engine-haul-damaged = Cette récolte est endommagée
engine-stopped = Le moteur s’est arrêté de façon inattendue
engine-unknown-rule = ce n’est ni un code de règle comme B3/S23, ni un nom que Lifeboard connaît. Si elle a un fichier .rule, ouvrez-le d’abord
engine-unsupported-rule = les règles { $family } ne sont pas prises en charge
engine-neighbours = une cellule a { $most } voisines au plus, et non { $count }
engine-board = après les deux-points viennent P, T, K, C ou S et une taille, comme dans :T64,64
engine-board-side = le côté d’un plateau est un nombre entier jusqu’à 2 000 000 000
engine-shift = seuls un tore et une bouteille de Klein peuvent avoir un décalage
engine-states = le nombre d’états doit être compris entre 2 et 256
engine-b0 = une règle à plus de deux états ne peut pas avoir B0
engine-soup-rule = une recherche de soupes demande deux états, les voisines les plus proches et un plateau illimité
engine-soup-explodes = ses soupes explosent ou ne se stabilisent jamais, et ne laissent donc pas de cendres à compter
engine-experiment-board = une expérience tourne sur un tore de sa propre taille, ses règles n’indiquent donc pas de plateau
engine-rle-symbol = « { $symbol } » n’est pas un symbole RLE
engine-cell-symbol = « { $symbol } » n’est pas une cellule : utilisez . pour une morte et O pour une vivante
engine-whole-number = « { $text } » n’est pas un nombre entier
engine-no-cells = les cellules manquent après l’en-tête
engine-cut-short = le motif est tronqué, il se termine par un nombre
engine-two-patterns = le motif s’arrête ici puis continue. S’il y a deux motifs, ouvrez-les un par un
engine-point = un point demande deux nombres entiers, x puis y
engine-size-or-cell = c’est soit la taille du plateau, soit une cellule. Si c’est une taille, supprimez-la. Sinon, mettez l’en-tête x,y au-dessus
engine-greys = cette image a des gris ou des couleurs, enregistrez-la en noir et blanc
engine-state-dead = morte
engine-state-alive = vivante
engine-state-dying = mourante
engine-state-once-alive = autrefois vivante
engine-state-marked-alive = marquée, vivante
engine-state-marked-dead = marquée, morte
engine-state-alive-from-start = vivante depuis le début
engine-state-boundary = frontière
engine-state-empty = vide
engine-state-head = tête d’électron
engine-state-tail = queue d’électron
engine-state-wire = fil
engine-state-white = blanche
engine-state-black = noire

## The texts and attributes of the HTML, in its order.

html-lifeboard-conways-game-of = Lifeboard : le jeu de la vie de Conway
html-paused = Pause
html-starting = Démarrage…
html-generation = Génération
html-population = Population
html-speed = Vitesse
html-rule = Règle
html-life = Life
html-lifeboard = Lifeboard
html-conways-game-of-life = Le jeu de la vie de Conway : des cellules vivent, meurent et bâtissent des machines, selon quatre règles.
html-drag-to-draw = Glissez pour dessiner
html-press-any-key-to = , appuyez sur une touche pour lancer
html-tap-play-to-start = , puis touchez Lancer
html-glider-gun = Canon
html-your-name = Votre nom
html-random-soup = Soupe
html-new-to-life-take = Vous débutez ? Suivez la visite
html-the-cells-are-out = Les cellules sont hors de vue.
html-show-them = Les voir
html-everything-has-died = Tout est mort.
html-show-the-start = Voir le début
html-try-a-glider-gun = Essayer un canon
html-take-the-tour = Suivre la visite
html-working = Calcul…
html-cancel = Annuler
html-take-marks-off = Retirer les marques
html-density = Densité
html-seed = Graine
html-in-the-catalogue = Dans le catalogue
html-find-a-position = Trouver une position…
html-where-it-eats-the = où il mange l’autre
html-where-both-vanish = où les deux disparaissent
html-where-the-stamp-survives = où le tampon survit
html-any-way = n’importe où
html-north-east = au nord-est ↗
html-south-east = au sud-est ↘
html-south-west = au sud-ouest ↙
html-north-west = au nord-ouest ↖
html-a-gun = un canon
html-an-oscillator = un oscillateur
html-a-block = un bloc
html-a-beehive = une ruche
html-a-loaf = un pain
html-a-boat = un bateau
html-a-pond = une mare
html-an-eater = un mangeur
html-a-blinker = un clignotant
html-a-glider = un planeur
html-add-or = Ajouter (or)
html-toggle-xor = Inverser (xor)
html-replace-copy = Remplacer (copy)
html-size = Taille
html-recent = Récents
html-looking-ahead = Prévision…
html-place = Poser
html-patterns = Motifs
html-rule-and-board = Règle et plateau
html-open = Ouvrir
html-share = Partager
html-explore = Explorer
html-select = Sélection
html-pan = Déplacer
html-redo = Rétablir
html-random-fill = Au hasard
html-reset = Vider
html-zoom-in = Zoomer
html-zoom-out = Dézoomer
html-theme = Thème
html-help = Aide
html-identify = Identifier
html-census = Recenser
html-recent-stamps = Tampons récents
html-names = Noms
html-label-each-object-as = Nomme chaque objet dès qu’il est stable.
html-point-at-one-for = Pointez-en un pour en savoir plus
html-tap-one-for-more = Touchez-en un pour en savoir plus
html-why = Pourquoi ?
html-a-dot-will-be = Un point va naître, une croix va mourir.
html-point-at-a-cell = Pointez une cellule pour savoir
html-tap-a-cell-to = Touchez une cellule pour savoir
html-colour-by-age = Couleur selon l’âge
html-cells-change-colour-as = Les cellules changent de couleur en vieillissant et laissent une trace
html-history = Historique
html-mark-where-cells-have = Marque où des cellules ont vécu, dans une règle à deux états
html-follow = Suivre
html-keep-a-moving-pattern = Garde en vue un motif qui se déplace
html-population-graph = Courbe de population
html-live-cells-births-and = Cellules vivantes, naissances et morts à chaque génération
html-births = Naissances
html-deaths = Morts
html-labels-and-arrows = Étiquettes et flèches
html-kept-and-shared-with = Conservées et partagées avec le plateau. Faites-les glisser pour les déplacer
html-add-label = + Étiquette
html-add-arrow = + Flèche
html-part-of-lifeboard-could = Une partie de Lifeboard n’a pas pu être chargée. Vérifiez la connexion et rechargez la page.
html-your-boards = Vos plateaux
html-each-is-saved-in = Chacun est enregistré dans ce navigateur au fur et à mesure.
html-save = Enregistrer
html-looked-at-lately = Vus récemment
html-the-browser-may-clear = Le navigateur peut les effacer s’il manque de place, et Safari le fait après sept jours sans visite.
html-clearing-this-sites-data = Effacer les données de ce site les supprime. Un téléchargement les met à l’abri.
html-download-all = Tout télécharger
html-open-a-download = Importer
html-no-pattern-matches-that = Aucun motif ne correspond.
html-well-known-rules = Règles connues
html-another-rule = Autre règle
html-show-me = Voir
html-born-with-this-many = Naît avec ce nombre de voisines
html-survives-with = Survit avec
html-board = Plateau
html-unbounded = Illimité
html-dead-edges = Bords morts
html-torus-opposite-edges-join = Tore : bords opposés reliés
html-tube-endless-to-left = Tube : infini à gauche et à droite
html-tube-endless-up-and = Tube : infini en haut et en bas
html-klein-bottle-one-twist = Bouteille de Klein : une torsion
html-cross-surface-two-twists = Plan projectif : deux torsions
html-sphere-adjacent-edges-join = Sphère : bords voisins reliés
html-width = Largeur
html-height = Hauteur
html-more = Plus
html-shift = Décalage
html-on-the-join-of = À la jonction
html-top-and-bottom = haut et bas
html-left-and-right = gauche et droite
html-100-50-dead-edges = 100 × 50, bords morts
html-64-64-torus = Tore 64 × 64
html-apply-from-the-start = Appliquer dès le début
html-apply = Appliquer
html-open-a-pattern = Ouvrir un motif
html-choose-a-file = Choisir un fichier
html-type-text = Saisir un texte
html-any-of-lifes-formats = Tout format du jeu de la vie, un fichier .rule, un zip des deux, un tableau, une liste de points, une image ou une photo. Vous pouvez aussi déposer un fichier sur le plateau.
html-or-paste-its-text = Ou collez son texte, ou un lien
html-stamp = Tampon
html-write-with-life = Écrire en cellules
html-gliders-fly-in-on = Des planeurs arrivent sur un nouveau plateau, et chaque paire se heurte pour former un point de votre texte. Un tampon pose les points tels quels.
html-have-gliders-write-it = Écrire par planeurs
html-which-pattern = Quel motif ?
html-crop-the-image = Recadrer l’image
html-drag-across-the-part = Glissez sur la partie à garder.
html-left = Gauche
html-top = Haut
html-right = Droite
html-bottom = Bas
html-find-the-cells = Trouver les cellules
html-use-as-a-picture = Comme image
html-go-to-generation = Aller à la génération
html-go = Aller
html-past-or-future-such = Passée ou future, comme 500 ou 1000000. Les puissances comme 1e9 et 2^100 marchent aussi.
html-about-this-pattern = À propos du motif
html-language = Langue
html-translations-are-model-made = Les traductions sont faites par un modèle de langage. Le manuel explique comment en corriger ou en ajouter une : chacune tient en un fichier.
html-touch = Écran tactile
html-one-finger = Un doigt
html-draw-or-use-the = Dessiner, ou utiliser l’outil choisi
html-two-fingers = Deux doigts
html-pinch = Pincer
html-zoom = Zoomer
html-in-conways-game-of = Dans le jeu de la vie de Conway, chaque case est une cellule, vivante ou morte, avec huit voisines. À chaque génération, quatre règles décident du sort de toutes les cellules à la fois. Observez celle qui est encadrée.
html-loneliness = Solitude
html-a-live-cell-with = Une cellule vivante qui a moins de 2 voisines meurt.
html-survival = Survie
html-a-live-cell-with-2 = Une cellule vivante qui a 2 ou 3 voisines survit.
html-overcrowding = Surpopulation
html-a-live-cell-with-more = Une cellule vivante qui a plus de 3 voisines meurt.
html-birth = Naissance
html-a-dead-cell-with = Une cellule morte qui a exactement 3 voisines prend vie.
html-time-and-view = Temps et vue
html-play = Lancer
html-start-or-stop = Lancer ou arrêter
html-step = Avancer
html-one-generation-on = Une génération en avant
html-step-back = Reculer
html-one-generation-back-the = Une génération en arrière ; la glissière va plus loin
html-to-the-start = Au début
html-the-cells-that-this = Les cellules de départ de ce plateau
html-slower = Moins vite
html-down-to-a-generation = Jusqu’à une génération en deux secondes
html-faster = Plus vite
html-up-to-as-fast = Jusqu’au maximum que permet l’appareil
html-go-to = Aller à
html-any-generation-past-or = Toute génération, passée ou future
html-fit = Cadrer
html-bring-all-the-cells = Montrer toutes les cellules
html-name-what-is-there = Nommer les objets, et voir pourquoi les cellules vivent ou meurent
html-changing-the-board = Modifier le plateau
html-draw = Dessiner
html-drag-to-bring-cells = Glissez pour donner vie aux cellules
html-erase = Gommer
html-drag-to-clear-them = Glissez pour les effacer
html-drag-to-move-the = Glissez pour déplacer la vue
html-drag-round-cells-to = Entourez des cellules pour les déplacer, les tourner ou les copier
html-open-a-famous-one = Ouvrir un motif célèbre, ou le poser sur le plateau
html-a-new-board-with = Un nouveau plateau avec une soupe de cellules aléatoires
html-a-new-empty-board = Un nouveau plateau vide
html-undo = Annuler
html-take-back-the-last = Revenir sur la dernière modification
html-keys = Touches
html-any-key = Toute touche
html-faster-slower = Plus vite, moins vite
html-one-generation-forward-back = Une génération en avant, en arrière
html-undo-with-shift-redo = Annuler ; avec Maj, rétablir
html-select-all = Tout sélectionner
html-cut-copy-paste = Couper, copier, coller
html-open-a-file = Ouvrir un fichier
html-show-the-keyboard-cursor = Afficher le curseur du clavier
html-on-a-mac-cmd = Sur Mac, Cmd remplace Ctrl.
html-with-the-cursor-a = Avec le curseur, une sélection ou un tampon
html-arrows = Flèches
html-move-it-with-pan = Le déplacer ; si « Déplacer » est choisi au clavier, déplacer la vue
html-select-more-or-less = Étendre ou réduire la sélection
html-use-the-tool-at = Utiliser l’outil au curseur ; poser le tampon
html-rotate = Pivoter
html-flip = Retourner
html-earlier-later-phase = Phase précédente, suivante
html-move-spaceships-back-by = Reculer les vaisseaux de 20 générations
html-clear-outside-the-selection = Effacer hors de la sélection
html-pin-the-stamp-or = Épingler le tampon, ou le laisser suivre la souris
html-zoom-in-out = Zoomer, dézoomer
html-move-a-whole-view = Un écran vers le haut, le bas
html-move-a-whole-view-left = Un écran vers la gauche, la droite
html-shrink-the-selection-to = Réduire la sélection à ses cellules
html-fill-at-random = Remplir au hasard
html-clear = Effacer
html-let-go-of-it = Lâcher
html-mouse = Souris
html-left-drag = Glisser, bouton gauche
html-right-drag = Glisser, bouton droit
html-right-click = Clic droit
html-pin-a-floating-stamp = Épingler un tampon flottant
html-middle-drag = Glisser, bouton central
html-wheel = Molette
html-your-boards-are-kept = Vos plateaux sont conservés au fur et à mesure dans ce navigateur, dans Motifs, Les vôtres. Une seule balise suffit pour en mettre un sur votre page web.
html-see-the-examples = Voir les exemples
html-with-trails = Avec traces
html-aurora = Aurore
html-sunrise = Soleil levant
html-plain-cells-for-drawing = Cellules simples, pour dessiner
html-blueprint = Plan bleu
html-meadow = Prairie
html-follow-the-system = Comme le système
html-light = Clair
html-dark = Sombre
html-black-on-white = Noir sur blanc
html-cornflower-on-black = Bleuet sur noir
html-experiment = Expérience
html-vary-the-density = Varier la densité
html-vary-the-rule = Varier la règle
html-settings = Réglages
html-rules-one-on-each = Règles, une par ligne
html-from = De, %
html-to = À, %
html-every = Pas, %
html-density-2 = Densité, %
html-boards-side = Côté du plateau
html-trials-of-each = Essais par valeur
html-generations = Générations
html-run = Lancer
html-final-density = Densité finale
html-time-to-settle = Stabilisation
html-means = Moyennes
html-settled = Stables
html-mean = Moyenne
html-spread = Écart type
html-soups = Soupes
html-a-symmetry-a-seed = Une symétrie, une graine et un numéro désignent ici la même soupe que sur Catagolue. Elle suit la règle du plateau.
html-symmetry = Symétrie
html-number-to-open-one = Numéro, pour ouvrir une soupe
html-open-soup = Ouvrir la soupe
html-new-hunt = Nouvelle chasse
html-hunt = Chasse
html-start = Lancer
html-new = Nouvelle…
html-commonest = Fréquents
html-rarest = Rares
html-longest = Durables
html-show-more = Voir plus
html-from-the-start = Depuis le début
html-as-it-is-now = État actuel
html-this-pattern-is-too = Ce motif est trop grand pour un lien ou un code HTML. Téléchargez-le et envoyez le fichier.
html-send = Envoyer…
html-copy-link = Copier le lien
html-qr-code = Code QR
html-video = Vidéo
html-picture = Image
html-this-link-is-too = Ce lien est trop long pour un code QR. Copiez le lien ou créez une vidéo.
html-the-link-has-these = Le lien ne contient que ces cellules. Le reste de la chronologie est trop grand pour lui.
html-this-lifeboard-is-on = Ce Lifeboard est sur votre ordinateur ou votre réseau : le lien et le code HTML ne marcheront pas ailleurs. Une vidéo ou une page web téléchargée, si.
html-name = Nom
html-author = Auteur
html-pattern-file = Fichier du motif
html-this-board-was-edited = Ce plateau a été modifié en cours de route. Un lien et une vidéo contiennent ces modifications, mais pas un fichier ni une page web.
html-rle-rle = RLE (.rle)
html-plaintext-cells = Texte brut (.cells)
html-life-1-06-lif = Life 1.06 (.lif)
html-macrocell-mc = Macrocell (.mc)
html-download = Télécharger
html-copy-as-rle = Copier en RLE
html-embed-in-a-web = Intégrer à une page web
html-copy = Copier
html-let-visitors-draw = Laisser les visiteurs dessiner
html-web-page = Page web
html-present = Présenter
html-as-seen = Comme à l’écran
html-square = Carré
html-this-browser-cannot-make = Ce navigateur ne peut pas créer de vidéo : ce sera donc un GIF animé.
html-make-it = Créer
html-status = État
html-show-the-warning = Afficher l’avertissement
html-getting-started = Premiers pas
html-dismiss = Masquer
html-progress = Progression
html-state-to-draw = État à dessiner
html-what-the-stamp-would = Ce que ferait le tampon
html-find-a-position-2 = Trouver une position
html-that-turns-the-glider = qui dévie le planeur
html-that-makes = qui produit
html-how-it-is-placed = Mode de pose
html-previous-find = Résultat précédent
html-next-find = Résultat suivant
html-selection = Sélection
html-cut = Couper
html-flip-left-to-right = Retourner de gauche à droite
html-flip-top-to-bottom = Retourner de haut en bas
html-move-spaceships-back = Reculer les vaisseaux
html-earlier-phase = Phase précédente
html-advance-by-itself = Faire avancer à part
html-shrink-to-its-cells = Réduire à ses cellules
html-fill-selection-at-random = Remplir la sélection au hasard
html-delete = Supprimer
html-clear-outside = Effacer autour
html-deselect = Désélectionner
html-esc = Échap
html-menu = Menu
html-time = Temps
html-any-key-2 = toute touche
html-down = Bas
html-up = Haut
html-back-to-the-start = Revenir au début
html-timeline = Chronologie
html-tools = Outils
html-right-drag-2 = glisser, bouton droit
html-middle-drag-2 = glisser, bouton central
html-close-the-guide = Fermer le guide
html-close-explore = Fermer « Explorer »
html-say-what-the-board = Dire ce qu’est le plateau ou la sélection
html-count-and-name-the = Compter et nommer les objets
html-copy-the-census = Copier le recensement
html-download-the-census-as = Télécharger le recensement en CSV
html-population-over-time = Population au fil du temps
html-click-to-go-to = Cliquez pour aller à cette génération
html-enlarge-the-graph = Agrandir la courbe
html-copy-the-graph = Copier la courbe
html-download-the-graph-as = Télécharger la courbe en CSV
html-stop-presenting = Quitter la présentation
html-close = Fermer
html-name-discoverer-p30-gun = Nom, découvreur, p30 gun, c/4…
html-search-patterns = Chercher des motifs
html-kind = Type
html-a-name-for-the = Un nom pour le plateau ouvert
html-where-a-cell-that = Où revient une cellule qui sort du plateau
html-board-presets = Plateaux prédéfinis
html-run-this-boards-starting = Lancer les cellules de départ de ce plateau avec la règle, sur un nouveau plateau
html-text = Texte
html-the-text-as-dots = Le texte en points
html-description = Description
html-help-topics = Rubriques d’aide
html-run-many-random-soups = Lancer de nombreuses soupes aléatoires et tracer ce qu’elles deviennent
html-what-varies = Ce qui varie
html-what-is-plotted = Ce qui est tracé
html-the-trials-as-dots = Les essais en points. Les flèches en choisissent un, Entrée ouvre sa soupe
html-enlarge-the-plot = Agrandir le graphique
html-copy-a-link-to = Copier un lien vers l’expérience
html-download-the-plot-as = Télécharger le graphique en image
html-copy-the-trials = Copier les essais
html-download-the-trials-as = Télécharger les essais en CSV
html-search-random-soups-for = Chercher des objets rares dans des soupes aléatoires
html-start-a-new-hunt = Lancer une nouvelle chasse, ou ouvrir une soupe
html-download-the-hunt = Télécharger la chasse
html-best-so-far = Records actuels
html-list = Liste
html-finds = Trouvailles
html-what-goes-out = Ce qui est partagé
html-link = Lien
html-the-link-as-a = Le lien en code QR
html-format = Format
html-preview = Aperçu
html-snippet = Code HTML
html-copy-snippet = Copier le code HTML
html-download-one-file-that = Télécharger un seul fichier qui fonctionne sans réseau
html-fill-the-screen-for = Plein écran, pour un projecteur
html-shape = Forme
html-length = Durée
html-kind-of-file = Type de fichier

## The showpieces and their labels, the patterns, the rules and their families.

data-a-working-computer = Un vrai ordinateur
data-this-is-a-computer = Voici un ordinateur, fait uniquement de cellules. Il lit un symbole sur son ruban, cherche quoi faire, écrit un symbole et fait avancer le ruban.
data-each-dotted-line-is = Chaque ligne pointillée est un flux de planeurs qui porte un signal. Zoomez pour les voir voler. Une étape du programme prend 11 040 générations.
data-half-of-the-tape = Moitié du ruban
data-the-other-half = L’autre moitié
data-the-program = Le programme
data-these-move-the-tape = Ils déplacent le ruban
data-life-built-in-life = Le jeu dans le jeu
data-this-whole-machine-acts = Toute cette machine se comporte comme une seule cellule. Pavez le plan de copies, et elles jouent elles-mêmes au jeu de la vie, en 35 328 générations pour chacune des leurs.
data-rows-of-spaceships-light = Des rangées de vaisseaux l’allument tant qu’elle vit. Celle-ci n’a pas de voisines : regardez-la s’éteindre vers la génération 40 000.
data-lit-the-cell-is = Allumée : elle vit
data-dark-the-cell-has = Éteinte : elle est morte
data-its-rule-is-stored = Sa règle est ici
data-fires-the-spaceships = Tire les vaisseaux
data-it-finds-the-primes = Les nombres premiers
data-this-machine-works-out = Cette machine calcule les nombres premiers. Elle envoie un vaisseau vers la gauche pour chaque nombre, et une rangée de canons toujours plus longue abat ceux qui sont divisibles.
data-watch-the-ships-that = Observez les vaisseaux qui s’échappent : 2, 3, 5, 7, 11. Leurs écarts sont ceux des nombres premiers.
data-only-primes-get-out = Seuls les premiers sortent
data-gliders-strike-out-the = Les planeurs ôtent le reste
data-it-builds-guns = Une usine à canons
data-a-fleet-of-ten = Une flotte de dix moteurs vole vers la droite et construit des canons à planeurs dans son sillage. Chaque canon tire ensuite sans fin.
data-watch-the-triangle-fill = Regardez le triangle se remplir. C’est le premier motif dont la population croît comme le carré du temps, le maximum que permet le jeu de la vie.
data-the-fleet = La flotte
data-the-guns-that-it = Les canons construits
data-their-gliders = Leurs planeurs
data-a-knights-move = Un saut de cavalier
data-nearly-all-spaceships-fly = Presque tous les vaisseaux volent tout droit ou en diagonale. Celui-ci est le premier de petite taille à avancer comme un cavalier aux échecs. Il a été trouvé 48 ans après le jeu lui-même.
data-every-six-generations-the = Toutes les six générations, les mêmes 282 cellules reviennent, deux lignes plus haut et une colonne plus à gauche. La vue vole avec lui.
data-two-up-one-across = Deux en haut, un de côté
data-it-began-here = Il est parti d’ici
data-each-of-its-four = Chacune de ses quatre cellules a exactement trois voisines : rien ne change jamais.
data-a-ring-of-six = Un anneau de six et, après le bloc, la structure stable que les soupes laissent le plus souvent.
data-seven-cells-in-the = Sept cellules en forme de tranche de pain.
data-the-only-still-life = La seule structure stable à cinq cellules.
data-a-boat-with-both = Un bateau pointu aux deux bouts. Malgré son nom, il ne va nulle part.
data-four-cells-that-touch = Quatre cellules qui ne se touchent que par les coins.
data-a-ring-of-eight = Un anneau de huit autour d’un carré vide.
data-it-swallows-a-glider = Il avale un planeur qui le heurte au bon endroit, puis se répare.
data-three-in-a-row = Trois cellules alignées qui se dressent et se recouchent : le plus petit oscillateur.
data-two-offset-rows-that = Deux rangées décalées qui semblent respirer.
data-two-blocks-whose-touching = Deux blocs dont les coins en contact clignotent.
data-six-cells-that-seem = Six cellules qui semblent tourner par à-coups autour de leur centre.
data-large-as-it-is = Malgré sa taille, il apparaît tout seul dans les soupes aléatoires.
data-a-loaf-with-a = Un pain dont la croûte porte un scintillement.
data-an-eight-sided-ring = Un anneau à huit côtés qui gonfle et rétrécit.
data-two-blocks-nibble-at = Deux blocs grignotent ce qui les sépare, et cela repousse sans cesse.
data-two-squares-corner-to = Deux carrés, coin contre coin, qui éclatent et se reforment.
data-four-arms-that-wind = Quatre bras qui s’enroulent comme une galaxie spirale.
data-it-turns-itself-upside = Il se met la tête en bas, puis se redresse.
data-a-plain-row-of = Une simple rangée de dix cellules devient ceci.
data-the-bee-lays-a = L’abeille dépose une ruche à chaque demi-tour, et un bloc l’enlève.
data-a-mirrored-pair-runs = Une paire en miroir va et vient entre des blocs.
data-five-cells-that-walk = Cinq cellules qui traversent le plateau : le plus petit objet mobile.
data-the-smallest-ship-known = Le plus petit vaisseau connu qui vole le long d’une ligne.
data-one-cell-longer-than = Une cellule de plus en longueur que le vaisseau léger, avec une étincelle sur le côté.
data-the-longest-of-its = Le plus long de sa famille à pouvoir voler sans escorte.
data-a-glider-is-its = Un planeur lui sert de tête et tire le corps.
data-a-pointed-ship-that = Un vaisseau pointu qui gagne une ligne toutes les trois générations.
data-it-moves-on-two = Il avance deux jours sur sept.
data-a-slow-ship-that = Un vaisseau lent qui pousse un pain devant lui.
data-small-as-it-is = Si petit soit-il, il est passé inaperçu pendant plus de quarante ans.
data-it-fires-gliders-for = Il tire des planeurs sans fin, et fut la première preuve qu’un motif peut croître indéfiniment.
data-a-spark-of-activity = Une étincelle circule entre des blocs et lâche un planeur à chaque tour.
data-two-pairs-of-twin = Deux paires d’abeilles jumelles se heurtent, et des planeurs partent en sens opposés.
data-five-cells-that-boil = Cinq cellules qui bouillonnent plus de mille générations et éjectent six planeurs.
data-it-lunges-forward-before = Il bondit en avant puis se disloque, ce qui en fait le moteur de nombreuses machines.
data-a-little-arch-that = Une petite arche qui s’épanouit en un jardin symétrique.
data-two-blinkers-set-just = Deux clignotants, placés juste un peu trop près.
data-it-struggles-for-a = Il lutte longtemps, puis disparaît sans laisser de trace.
data-seven-cells-that-grow = Sept cellules qui deviennent une forêt de 633.
data-nine-cells-that-breed = Neuf cellules qui se multiplient encore et encore.
data-thirteen-cells-with-a = Treize cellules à la très longue vie : augmentez la vitesse.
data-no-fewer-cells-can = Avec moins de cellules, rien ne croît sans fin. Il devient un moteur qui pose des blocs.
data-endless-growth-from-a = Une croissance infinie à partir d’un carré de cinq cellules de côté seulement.
data-a-single-row-that = Une seule rangée qui lance deux moteurs poseurs de blocs.
data-a-convoy-that-flies = Un convoi qui tire des planeurs tout en volant.
data-in-highlife-it-copies = Dans HighLife, il se copie encore et encore le long d’une diagonale.
data-in-seeds-no-cell = Dans Seeds, aucune cellule ne survit, et pourtant ceci vole à la vitesse de la lumière.
data-in-morley-it-drifts = Dans Morley, il dérive en palpitant.
data-in-the-rule-called = Dans la règle appelée 2x2, les soupes produisent ce vaisseau toutes seules.
data-in-brians-brain-two = Dans Brian's Brain, deux cellules vivantes fuient leur propre traîne mourante.
data-a-rare-thing-in = Chose rare dans Brian's Brain : il reste sur place.
data-it-has-a-small = Elle a un petit motif qui se copie lui-même.
data-live-and-dead-cells = Cellules vivantes et mortes se comportent de la même façon.
data-almost-anything-explodes = Presque tout explose.
data-it-grows-like-ink = Tout s’étale comme de l’encre et lance des échelles.
data-it-grows-into-a = Un labyrinthe se forme.
data-it-is-rich-in = Elle est riche en vaisseaux lents.
data-blocks-of-two-by = Les blocs de deux sur deux restent des blocs.
data-it-forms-diamonds-with = Elle forme des losanges aux bords agités.
data-blobs-round-off-and = Les taches s’arrondissent et rétrécissent, comme des gouttes d’huile.
data-every-pattern-copies-itself = Tout motif se copie lui-même.
data-life-with-two-small = Life avec deux petits changements et un nouveau vaisseau.
data-life-with-a-spaceship = Life avec un vaisseau qui avance comme un cavalier.
data-two-parents-give-birth = Deux parents donnent la vie, sauf s’ils se touchent.
data-cells-fire-once-and = Les cellules s’activent une fois puis se reposent, et le plateau se remplit de vaisseaux.
data-spaceships-stream-between-lasting = Des vaisseaux filent entre des murs durables.
data-long-tails-curl-into = De longues traînes s’enroulent en fleurs.
data-each-cell-has-six = Chaque cellule a six voisines.
data-where-the-neighbours-lie = La place des voisines compte, et les planeurs volent dans six directions.
data-one-cell-grows-into = Une cellule devient un flocon de neige.
data-a-cell-counts-the = Une cellule compte les 121 qui l’entourent, et des bestioles rondes se promènent.
data-each-cell-joins-the = Chaque cellule se rallie à la majorité qui l’entoure.
data-a-disc-grows-into = Un disque devient de la dentelle.
data-life-with-blue-wherever = Life, avec du bleu partout où une cellule a vécu.
data-life-in-colours-which = Life en couleurs, que les nouvelles cellules héritent de leurs parents.
data-life-with-fixtures-such = Life avec des éléments fixes, comme cet œuf qui donne sans cesse la vie.
data-electrons-run-along-wires = Des électrons courent le long de fils. Ici, une horloge alimente une diode.
data-it-turns-right-on = Elle tourne à droite sur le blanc et à gauche sur le noir. Après 10 000 pas, elle construit une route.
data-each-row-makes-the = Chaque ligne produit la suivante. D’une cellule naît le chaos.
data-from-one-cell-comes = D’une cellule naît le triangle de Sierpiński.
data-it-is-simple-and = Elle est simple et peut tout calculer.
data-like-life = Comme Life
data-by-arrangement = Par disposition
data-hexagons = Hexagones
data-larger-than-life = Larger than Life
data-with-marks = Avec marques
data-rule-tables = Tables de règles
data-one-dimensional = À une dimension
