### Everything that the page's scripts say, in English. The syntax is Fluent's: https://projectfluent.org

## Notices

offer-undo = Undo
offer-reload = Reload
offer-from-start = Try it from the start
offer-crop = Crop
offer-write = Write it in cells
words-pasted = “{ $words }” is not a pattern.
offer-update-rule-file = Use the new version
part-not-fetched = That part of Lifeboard could not be fetched. There may be a new version. Reloading keeps your board.
engine-not-fetched = Lifeboard could not fetch its engine. Check the connection, and reload the page.
copied = Copied as RLE.
copy-refused = The browser did not allow copying. Share can download the pattern instead.

# A warning that has been dismissed folds into a button with one of these labels.
folded-not-saved = Not saved
folded-old-rule-file = Old rule file
warning-unsavable-edits = This board has more edits than can be saved. After a reload its timeline will lack the earliest, though its start and its present are kept.
warning-old-rule-file = This board still runs under an earlier version of its rule file.

notice-reset = The board was reset.
notice-reset-same-rule = The board was reset. The rule is still { $rule }.
notice-reset-other-rule = The board was reset. The rule is now { $rule }.
notice-new-soup = This is a new board. The last is under Patterns, Yours.
notice-marks-off = The marks are off.
notice-rule-file-updated = The board now runs under the new version of { $name }.
notice-rule-file-unchanged = The board already runs under this version of { $name }.
notice-rule-changed-mid-run = The rule is { $rule } from generation { $generation } on.
notice-before-rule-change = The rule here is { $rule }. It changes to { $later } at generation { $generation }.
notice-script-command-omitted = This pattern's script uses { $command }, which is not carried out, so it may not run as its author meant.
notice-rule-from-pattern = The pattern has brought its rule, { $rule }, in place of { $old }.
notice-rule-file-defined = This is an empty board under { $name }. Patterns in that rule can now be opened.
notice-rule-files-defined = This is an empty board under { $name }. Patterns in { $names } can now be opened.
notice-too-large-for-chosen-board = This pattern is too large for the board that you chose, so it is on the unbounded plane.
notice-under-chosen-rule = This pattern is for { $own }. It is under the rule that you chose, and may behave differently.
notice-cells-without-place = Cells that the new rule or board has no place for were left out.
notice-cells-off-board = The cells beyond the edge of the board were left out.
notice-new-board-from-start = This is a new board with the starting cells. The one that had run is under Patterns, Yours.
notice-saved-as-copy = This is now a copy called “{ $name }”. “{ $old }” is kept too.
notice-too-far-out-to-draw = Zoom in to draw. From this far out, a drag moves the view.
notice-taps-ask =
    Tap { $lens ->
        [why] a cell to ask why
       *[names] an object for more
    }. To draw again, choose the pencil.
notice-stamp-for-other-rule = This pattern is for the rule { $rule }, and the board's rule is { $boardRule }. It may behave differently here.
notice-stamp-from-image =
    { $reading ->
        [part-grid] These are the cells of the grid in the image. Other things in it were left out.
        [pixels] No grid was found in the image, so each pixel is a cell.
        [picture] No grid of cells was found in the image, so this is a picture of it.
       *[grid] These are the cells that were found in the image.
    }
notice-no-positions = None of the { $tried } nearby placings does that. Try it somewhere else.
notice-stamp-is-empty = That pattern has no live cells.
notice-stamp-too-large = This pattern is too large for a stamp: open it instead.
notice-stamp-too-large-to-position = A position can be found for a stamp of up to { $most } cells.
notice-text-too-long = That text is too long for gliders to write. Shorten it, or stamp it.
notice-stamp-would-die = The stamp dies out in the next generation.
notice-no-earlier-phase = Only separate objects that repeat can be taken back, and only as far as they do not meet.
notice-rule-alternates = Under this rule odd and even generations differ, so a part cannot be out of step with the rest.

load-cells-off-board = The cells beyond the edge of the board were left out.
load-marks-left-out = This pattern has marks, which were left out.
load-marks-and-cells-left-out = The marks, and the cells beyond the edge of the board, were left out.
load-only-first-pattern = There is more than one pattern here, and only the first was opened.
load-cut-short = The pattern may be cut short: it has no ! and fewer rows than its header says.
load-pairs-as-rows = Pairs of 0 and 1 were read as the rows of a grid, not as points.

## The shelves of Patterns

shelf-all = All
shelf-yours = Yours
shelf-showpieces = Showpieces
shelf-showpieces-meaning = Famous builds, each with a guide.
shelf-still-lifes = Still lifes
shelf-still-lifes-meaning = They never change.
shelf-oscillators = Oscillators
shelf-oscillators-meaning = They repeat in place, after a period of some generations.
shelf-spaceships = Spaceships
shelf-spaceships-meaning = They travel. A speed of c/4 is one cell every four generations.
shelf-guns = Guns
shelf-guns-meaning = They send out spaceships for ever.
shelf-methuselahs = Methuselahs
shelf-methuselahs-meaning = They start tiny, and take a long time to settle.
shelf-growth = Growth
shelf-growth-meaning = They keep on growing, at a steady rate.
shelf-parts = Parts
shelf-parts-meaning = Eaters, reflectors and conduits to build with. Stamp one, then Find a position.
shelf-assorted = Assorted
shelf-assorted-meaning = Machines, reactions, sparks, and all that fits no other shelf.
shelf-other-rules = Other rules
shelf-other-rules-meaning = Opening one changes the board's rule.

## The catalogue

lifewiki = LifeWiki
catalogue-fetching = Fetching the catalogue…
catalogue-count =
    { $count ->
        [one] { $count } pattern
       *[other] { $count } patterns
    }
# $link is a link to LifeWiki.
catalogue-credit = Credit: { $link }'s contributors
catalogue-see-all = See all { $count }
# A screen reader reads this after catalogue-see-all.
catalogue-see-all-shelf = under { $shelf }
catalogue-show-more = Show more
catalogue-best-matches = Best matches
catalogue-search-all = Search all kinds
catalogue-no-match = No pattern matches that
catalogue-search-help = Try a name, a discoverer, an apgcode, “p30 gun” or “c/4”.
filters = Filters
filters-clear = Clear filters
filter-period = Period
filter-speed = Speed
filter-size = Size
filter-size-smallest = Up to { $most } cells
filter-size-between = { $least } to { $most } cells
filter-size-largest = Over { $over } cells

## A pattern in the catalogue

entry-spaceship = { $speed }, period { $period }
entry-gains =
    Gains { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    } every { $period ->
        [1] generation
       *[other] { $period }
    }
entry-still = Never changes
entry-period = Period { $period }
entry-settles = Settles at { $generation }
entry-lasts = Lasts over { $generation }
entry-dies = Gone at { $generation }
entry-cells =
    { $count ->
        [one] { $count }{ "\u00A0" }cell
       *[other] { $count }{ "\u00A0" }cells
    }
entry-aliases = Also called { $names }
part-eats = It eats a glider.
part-turns =
    { $degrees ->
        [0] It moves a glider to another lane.
       *[other] It turns a glider by { $degrees }°.
    }
part-conducts = It passes a Herschel on in { $generations } generations.
part-converts = It makes a Herschel of a glider.
entry-stamp = Stamp { $name }
entry-in-wiki = { $name } in LifeWiki

## The tour. Each step has a title, a text, its tasks and a conclusion. $pointer is "touch" or "mouse".

tour-place = Step { $step } of { $steps }
tour-again = Start again
tour-skip = Skip
tour-next = Next
tour-finish = See the showpieces
# A screen reader reads this after a task.
tour-task-done = : done
tour-slip-stray-cell = There is a cell too many. Undo it, or start again.
tour-slip-ran-too-soon = It ran before it was finished. Start again.
tour-slip-changed = The board has been changed. Undo that, or start again.

tour-rules-title = Four rules
tour-rules-text =
    { $pointer ->
        [touch] Filled cells are alive. A cell's fate depends on its eight neighbours. Tap around to find all four rules.
       *[mouse] Filled cells are alive. A cell's fate depends on its eight neighbours. Click around to find all four rules.
    }
tour-rules-find-birth = Born with 3
tour-rules-find-survival = Lives with 2 or 3
tour-rules-find-loneliness = Dies under 2
tour-rules-find-overcrowding = Dies over 3
tour-rules-conclusion = That is the whole game. Every cell follows these rules at once, and each round is a generation.

tour-still-lifes-title = Still lifes
tour-still-lifes-text = Some shapes are in perfect balance.
tour-still-lifes-draw =
    { $pointer ->
        [touch] Tap the outlined cell to close the ring
       *[mouse] Click the outlined cell to close the ring
    }
tour-still-lifes-play =
    { $pointer ->
        [touch] Tap Play, and watch the generations pass
       *[mouse] Press Play, and watch the generations pass
    }
tour-still-lifes-conclusion = Nothing is born and nothing dies. These are still lifes: a block, a beehive and a boat.

tour-blinker-title = A blinker
tour-blinker-text = Other shapes never rest.
tour-blinker-draw = Draw the three outlined cells
tour-blinker-step =
    { $pointer ->
        [touch] Tap Step
       *[mouse] Press Step
    }
tour-blinker-step-again =
    { $pointer ->
        [touch] Tap Step again
       *[mouse] Press Step again
    }
tour-blinker-conclusion = Every two generations it is back as you drew it. A shape that repeats is an oscillator, and this one's period is 2.

tour-glider-title = A glider
tour-glider-text = Five cells are enough to travel.
tour-glider-draw = Draw the two outlined cells
tour-glider-play =
    { $pointer ->
        [touch] Tap Play
       *[mouse] Press Play
    }
tour-glider-conclusion = No cell moves. Each four generations the shape is made anew, one cell further on. That is a spaceship.

tour-collision-title = A collision
tour-collision-text = Two gliders are heading for each other.
tour-collision-play =
    { $pointer ->
        [touch] Tap Play
       *[mouse] Press Play
    }
tour-collision-step-back =
    { $pointer ->
        [touch] Tap Step back: time runs both ways
       *[mouse] Press Step back: time runs both ways
    }
tour-collision-conclusion = They made a block. With the right aim, gliders can build almost anything, or carry a signal.

tour-gun-title = A gun
tour-gun-text = Conway offered $50 for a pattern that grows for ever. This one won.
tour-gun-play =
    { $pointer ->
        [touch] Tap Play
       *[mouse] Press Play
    }
tour-gun-faster =
    { $pointer ->
        [touch] Tap Faster, the hare
       *[mouse] Press Faster, the hare
    }
tour-gun-conclusion = A new glider every 30 generations. Aim such streams at each other, and you can build a computer.

## The controls around the board

title = Lifeboard
title-named = { $name } · Lifeboard
about-unnamed = About this pattern
running = Running
paused = Paused
play = Play
pause = Pause
speed-reached = { $reached } of { $asked }
timeline-value = Generation { $generation }
greeting-drag = Drag to draw
greeting-choose-pencil = Choose the pencil to draw
state-label = { $state }: { $name }

mode-cursor = Cell { $x }, { $y }: { $state }
mode-selection = { $width } × { $height }
mode-counted-selection = { $width } × { $height }, { $population } live
mode-stamp = Stamp
stamp-how-to-pin = Click to place. Right-click or P pins it
stamp-pinned = Pinned. Right-click or P lets it follow the mouse
photograph-width = { $width } cells wide
stamp-again = Stamp again
recent-stamp = Recent stamp { $number }
position-number = { $number } of { $total }

## For screen readers only

announce-paused = Paused at generation { $generation }, population { $population }
announce-generation = At generation { $generation }, population { $population }
announce-speed = Speed { $speed } generations a second
announce-max-speed = Speed Max
announce-cursor = { $detail }. { $why }
announce-selection = Selected { $detail }
announce-stamp = Stamp. Arrows move it, and Enter places it.

## Why a cell will live or die

why-counted =
    { $state ->
        [alive] Alive
       *[dead] Dead
    }, with { $counting ->
        [weighted] a weighted count of { $count }
        [arrangement] { why-neighbours } in this arrangement
       *[neighbours] { why-neighbours }
    }: { $fate ->
        [born] is born
        [stays-dead] stays dead
        [survives] survives
        [always-dies] dies, as every cell does under this rule
        [loneliness] dies of loneliness
        [overcrowding] dies of overcrowding
        [no-survival] dies, since this rule has no survival on { $count }
       *[dies] dies
    }.
why-neighbours =
    { $count ->
        [0] no neighbours
        [one] 1 neighbour
       *[other] { $count } neighbours
    }
why-dying = Dying: dead in { generation-count }, whatever its neighbours do.
why-state = This is "{ $state }", and { $fate }.
why-beside = This is "{ $state }" beside "{ $beside }", and { $fate }.
why-with-neighbours = This is "{ $state }", and with these neighbours it { $fate }.
why-stays = stays so
why-becomes = becomes "{ $next }"

## Objects

generation-count =
    { $generations ->
        [one] 1 generation
       *[other] { $generations } generations
    }
compass-point =
    { $compass ->
        [n] north
        [ne] north-east
        [e] east
        [se] south-east
        [s] south
        [sw] south-west
        [w] west
       *[nw] north-west
    }
spaceship-compass-point =
    { $compass ->
        [ne] northeast
        [se] southeast
        [sw] southwest
        [nw] northwest
       *[other] { compass-point }
    }
object-speed =
    { $speed } { $slope ->
        [orthogonal] orthogonal
        [diagonal] diagonal
       *[oblique] oblique
    }
object-with-period =
    p{ $period } { $kind ->
        [spaceship] spaceship
        [gun] gun
        [puffer] puffer
        [rake] rake
       *[oscillator] oscillator
    }
# $stem is the noun without its last letter. An awkward ending is a digit or an s.
object-plural =
    { $ending ->
        [f] { $stem }ves
        [awkward] { $noun } objects
       *[other] { $noun }s
    }
object-count =
    { $count ->
        [1] one { $noun }
        [2] two { $nouns }
        [3] three { $nouns }
        [4] four { $nouns }
        [5] five { $nouns }
        [6] six { $nouns }
        [7] seven { $nouns }
        [8] eight { $nouns }
        [9] nine { $nouns }
       *[other] { $count } { $nouns }
    }
object-active-cell = active cell
object-other = other object
object-heading = { $objects } to the { compass-point }

behaviour-empty = no live cells
behaviour-still-life = still life
behaviour-oscillator = oscillator with period { $period }
behaviour-spaceship = spaceship with period { $period }, moving { spaceship-compass-point } at { $speed }
behaviour-gun = gun of period { $period } that fires { $output }
behaviour-puffer = puffer of period { $period }, moving { compass-point } at { $speed }, that leaves { $output }
behaviour-rake = rake of period { $period }, moving { compass-point } at { $speed }, that fires { $output }
behaviour-dies = dies out after { generation-count }
behaviour-settles = settles after { generation-count }
behaviour-undecided = neither repeats nor settles in the { generation-count } searched

journey =
    It moves { $legs } every { $period ->
        [one] generation
       *[other] { $period } generations
    }.
journey-leg =
    { $cells } { $way ->
        [left] left
        [right] right
        [up] up
       *[down] down
    }

## What a stamp would do

outlook-pending = Looking ahead…
outlook-running = Pause to see what it would do.
outlook-too-large = There are too many cells on the board to tell, or it grows too fast.
outlook-never-meet = They never meet.
outlook-no-meeting-soon = They do not meet in the next { $generations } generations. Beyond that it is not known.
outlook-unsettled = They meet, and have not settled { $generations } generations on. The outcome is not known.
outlook-grows = They meet. Afterwards there is a { $behaviour }.
outlook-oscillates = Together they make an oscillator with period { $period }.
# $stamp is one of these two.
outlook-stamp = the stamp
outlook-named-stamp = the { $name }
outlook-turns = The { $noun } is turned to the { compass-point }, and { $stamp } is unharmed.
outlook-stamp-is-turned = The { $noun } is turned to the { compass-point }, and nothing is harmed.
outlook-makes = It makes { $objects }.
outlook-uses-up = It uses up { $objects }.
outlook-unharmed = { $stamp } is unharmed.
outlook-all-gone = Everything is gone at generation { $generation }.
outlook-stamp-is-eaten = The stamp is eaten, and the rest is unharmed.
outlook-eats = The stamp eats what it meets, and survives.
outlook-eats-objects =
    { $count ->
        [one] The { $noun } is eaten.
       *[other] The { $nouns } are eaten.
    }
outlook-settles = Settles at generation { $generation }.
outlook-settles-into = Settles at generation { $generation }: { $objects }.

## Explore

finding-of-board = The board at generation { $generation }
finding-of-selection = The selection at generation { $generation }
finding-apgcode = apgcode: { $apgcode }
finding-copy = Copy for the forum
finding-copied = Copied, with the pattern in code tags.
statistics = Statistics
statistic-one = { $least }
statistic-range = { $least } to { $most }
statistic-population = Population
statistic-box = Bounding box
statistic-mod = Mod
statistic-heat = Heat
statistic-volatility = Volatility
statistic-strict-volatility = Strict volatility
statistic-rules = Rules
statistic-isotropic-rules = Isotropic rules
period-map = A map of each cell's period
census-total =
    { $count ->
        [one] 1 object
       *[other] { $count } objects
    }
census-active-cells = Active cells
census-unsettled = not settled yet
census-spaceship = spaceship with period { $period }, { $speed }
census-unnamed-spaceship = Spaceship with period { $period }
census-growing =
    { $kind ->
        [puffer] Puffer
        [rake] Rake
       *[gun] Gun
    } of period { $period }
census-file-name = { $name } census
table-copied = Copied. Paste it into a spreadsheet.
graph-generation = Generation { $first }
graph-generations = Generations { $first } to { $last }. The peak is { $peak }.
graph-working = Generations { $first } to { $last }. Working out those that were skipped…
graph-partly-known = Generations { $first } to { $last }. All are drawn up to { $known }, and after that only those that were shown. The peak among them is { $peak }.
graph-only-seen = Generations { $first } to { $last }. Only those that were shown are drawn.
graph-file-name = { $name } population
label-new = Label
label-arrow = Arrow
label-text = Label's text
label-move =
    { $kind ->
        [arrow] Move arrow with the arrow keys
       *[label] Move label with the arrow keys
    }
label-remove =
    { $kind ->
        [arrow] Remove arrow
       *[label] Remove label
    }

## Go to generation, Rule and board, and Share

go-to-invalid = A generation is a whole number, 0 or more.

rule-on-board =
    { $rule }, { $board ->
        [walled] dead edges
        [tube] tube
        [klein] Klein bottle
        [cross] cross-surface
        [sphere] sphere
       *[torus] torus
    }
rule-read-out = In { $rule } a cell is born with { $births } neighbours, and survives with { $survivals }.
rule-read-out-no-survival = In { $rule } a cell is born with { $births } neighbours, and never survives.
rule-for-example = For example: { $sentence }
rule-half-typed = A rule needs the numbers for birth and survival, as in B3/S23.
rule-board-without-size = A board needs a width or a height, as in :T64,64.
rule-invalid-field =
    { $field ->
        [width] The width must be a whole number, from 1 to 2,000,000,000.
        [height] The height must be a whole number, from 1 to 2,000,000,000.
       *[shift] The shift must be a whole number.
    }

share-generation = generation { $generation }
share-sheet-refused = The system could not send it. Copy it or download it instead.
share-copied = Copied
share-on-clipboard =
    { $what ->
        [link] The link is on the clipboard.
        [snippet] The snippet is on the clipboard.
       *[rle] The RLE is on the clipboard.
    }
share-page-downloaded = The page is in your downloads. It plays with no network.
share-file-downloaded = The file is in your downloads.

film-title-video = Video
film-title-gif = Animated GIF
film-title-picture = Picture
film-gif-description = The animated GIF
film-made = { $format }, { $megabytes } MB
film-made-loop = { $format }, { $megabytes } MB. It loops.
film-no-encoder = This browser has no encoder for a video. Choose GIF, which it can make.
film-no-png = The browser could not make the picture.

## Storage

storage-full = This browser's storage is full, so nothing can be kept here. Share can still download the pattern.
storage-blocked = This browser's storage is blocked, so nothing can be kept here. Share can still download the pattern.
last-board-kept = Your last board is kept under Patterns, Yours.
last-board-failed = Your last board could not be opened, and has been kept as it is. { $reason }.
engine-lost-board-back = The engine stopped unexpectedly. It has been restarted with the last saved board.
engine-lost-board-kept = The engine stopped unexpectedly. Your board is kept under Patterns, Yours.
engine-lost-again = The engine has stopped again. Reload the page to go on.

## Links and files

link-damaged = This link is damaged: part of it may have been lost on the way.
link-newer = This link was made by a newer Lifeboard than this one.
link-opened = This is a shared board. Yours is kept.
link-back-to-mine = Back to mine
# The name of a downloaded file whose pattern has no name.
file-unnamed = pattern
file-failed = { $name } could not be opened. { $reason }.
image-damaged = This image is damaged or cut short.
archive-file-name = lifeboard boards
archive-damaged = This file of boards is damaged or cut short.
archive-newer = This file of boards was made by a newer Lifeboard than this one.
archive-too-large = A file of boards can be at most { $megabytes } MB.
archive-too-many = A file can hold at most { $most } boards.
archive-boards-added =
    { $count ->
        [one] { $count } board was added to yours.
       *[other] { $count } boards were added to yours.
    }
archive-boards-known =
    { $count ->
        [one] { $count } was here already.
       *[other] { $count } were here already.
    }
archive-hunts-added =
    { $count ->
        [one] { $count } hunt was added.
       *[other] { $count } hunts were added.
    }
archive-rule-files-added =
    { $count ->
        [one] { $count } rule file was added.
       *[other] { $count } rule files were added.
    }
archive-experiments-added =
    { $count ->
        [one] { $count } experiment was added.
       *[other] { $count } experiments were added.
    }
archive-show = Show

## The boards under Patterns, Yours

save-will-copy = The open board is “{ $name }”, and is saved as you go. Another name here saves a copy. The pencil beside it renames it.
save-made-copy = You are now on a copy, “{ $name }”. “{ $old }” is kept too.
board-numbered = Board { $number }
board-soup = Random soup
board-shared = Shared board
board-unnamed = Unnamed board
board-copy-name = { $title } copy
# $cells is $count as it is written, with a power of ten if it is long.
board-cells =
    { $count ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
board-generation = generation { $generation }
board-here = On the board now
board-elsewhere = Open in another tab
board-stamp = Stamp { $title }
board-duplicate = Duplicate { $title }
board-rename = Rename { $title }
board-delete = Delete { $title }
board-deleted = Deleted { $title }
board-new-name = New name
board-rename-submit = Rename
board-keep-name = Keep the old name
board-record-unreadable = A record that this version cannot read. It has been kept as it is.
board-unreadable = It is from a newer Lifeboard, or damaged
board-open-elsewhere = That board is open in another tab. Close it there first.
board-opened-as-copy = That board is open in another tab, so this is a copy of it.
board-deleted-elsewhere = That board has been deleted in another tab.

## Experiment

experiment-run = Run
experiment-stop = Stop
experiment-again = Run with new soups
experiment-of-densities = { $rule }, from { $least } to { $most } full
experiment-of-rules = { $rules }, { $density } full
experiment-plan =
    { $soups ->
        [one] { $soups } soup
       *[other] { $soups } soups
    } on a { $size } × { $size } torus, for { generation-count }, seed { $seed }
experiment-rule = Rule
experiment-starting-density = Starting density
experiment-measure-density = Final density
experiment-measure-time = Generations to settle
experiment-caption = Each dot is a soup. A bar is the mean and its spread, one standard deviation each way.
experiment-unsettled =
    { $count ->
        [one] The ring is a soup that has not settled. It is left out of the mean.
       *[other] The rings are { $count } soups that have not settled. They are left out of the means.
    }
experiment-how-to-open = Choose a dot to open its soup.
experiment-dot = { $rule }, { $density }, trial { $trial }: settled at { $generation }, population { $population }
experiment-dot-unsettled = { $rule }, { $density }, trial { $trial }: not settled, population { $population }
experiment-settled = { $settled } of { $trials }
experiment-bad-density = A density must be from 0 to 100%.
experiment-bad-steps = The densities must go upwards, and there can be at most { $most } of them.
experiment-too-many-rules = An experiment can compare at most { $most } rules.
experiment-kept = Your experiments ({ $count })
experiment-not-kept = An experiment cannot be kept in this browser. Download it or copy its link before you leave.
experiment-file-name = experiment { $title }

## Hunt

hunt-start = Start
hunt-pause = Pause
hunt-go-on = Go on
hunt-introduction = Run random soups in { $rule } until they settle, and see what they leave. Nothing is sent anywhere.
hunt-other-rule = A new hunt would be in the board's rule, { $rule }.
hunt-soups =
    { $count ->
        [one] { $count } soup
       *[other] { $count } soups
    }
hunt-soups-and-speed = { hunt-soups }, { $speed } a second
hunt-series = { $rule } · { $symmetry } · seed { $seed }
hunt-per-soup = { $count } a soup
hunt-one-in = 1 per { $soups } soups
hunt-rarest = Rarest: { $rarity }
hunt-longest = Longest: about { $generations } generations
hunt-lifespan = About { $generations } generations
hunt-soup = Soup { $number }
hunt-soup-name = Soup { $number } of { $seed }, { $symmetry }
hunt-open-soup = { $title }: open the soup
hunt-on-catagolue = { $title } on Catagolue
hunt-bad-number = A soup's number must be a whole number from 0 to { $most }
hunt-kept = Your hunts ({ $count })
hunt-delete = Delete the hunt { $series }
hunt-deleted = Deleted a hunt of { hunt-soups }
hunt-unreadable =
    { $count ->
        [one] A hunt that this version cannot read has been kept as it is.
       *[other] { $count } hunts that this version cannot read have been kept as they are.
    }
hunt-elsewhere = That hunt is running in another tab. Pause it there first.
hunt-not-kept = A hunt cannot be kept in this browser. Download it before you leave.
hunt-download-unsaved = Download it
hunt-file-name = haul { $rule } { $symmetry } { $seed }
haul-too-large = A haul can be at most { $megabytes } MB.
