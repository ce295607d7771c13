### Everything that the page says, in English. The syntax is Fluent's: https://projectfluent.org
### A translation is a copy of this file, named for its language. docs/playing.md has more, under Languages.

## Notices

offer-undo = Undo
offer-reload = Reload
offer-from-start = Try it from the start
offer-crop = Crop
offer-write = Write it in cells
words-pasted = “{ $words }” is not a pattern.
offer-update-rule-file = Use the new version
part-not-fetched = That part of Lifeboard could not be fetched. There may be a new version. Reloading keeps your board.
no-engine = Lifeboard could not fetch its engine. Check the connection, and reload the page.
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
# Generations a second.
speed = { $number }/s
speed-max = Max
language-of-browser = As the browser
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
outlook-changes = All is settled at generation { $generation }.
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
lost-engine-board-back = The engine stopped unexpectedly. It has been restarted with the last saved board.
lost-engine-board-kept = The engine stopped unexpectedly. Your board is kept under Patterns, Yours.
lost-engine-again = The engine has stopped again. Reload the page to go on.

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
boards-seen = The last { $most } stay. Edit or name one to keep it.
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

## The messages from here on are found by their English, which must be on one line and the same as at its source.
## These are the engine's errors and names of states. A $reason is another of them, in lower case.

engine-rule = Cannot use the rule "{ $rule }": { $reason }
engine-line = On line { $line }: { $reason }
engine-no-pattern = No pattern was found{ $within }. Lifeboard reads RLE, plaintext (. for a dead cell and O for a live one), Life 1.05 and 1.06, Macrocell, MCell and apgcodes, and grids or points as text, CSV, JSON, PBM, PGM or PPM
engine-memory = The pattern is too large for the memory limit of { $megabytes } MB
engine-coordinates = The pattern would pass the limit on coordinates, 2^120 cells from the origin
engine-grown = The pattern has grown very large, so it is paused while it can still be saved.
engine-text-size = The pattern's text is larger than the limit of { $megabytes } MB
engine-history = This board's history starts at generation { $generation }
engine-census-size = A census can take at most a million cells
engine-census-rule = A census cannot tell objects apart { $reason }. Select one, and Identify can say what it is
engine-census-why = in this rule
engine-fill-size = A random fill can be at most 8192 by 8192 cells
engine-trials = An experiment can have at most { $most } trials in all, not { $count }
engine-image-size = An image may have at most { $most } pixels
engine-image-plain = The image is all of one colour, and shows no cells
engine-image-empty = The image shows a board with no live cells
engine-png = This PNG image is damaged or cut short
engine-gzip = The gzip file is damaged or cut short
engine-zip = The zip file cannot be read: { $cause }
engine-document = This is a zip archive, a workbook or a word processor's file. Open the pattern as plain text or CSV
engine-zip-empty = This zip archive, or word processor's file, has no pattern file in it. Save the pattern as plain text
engine-plaintext = Plaintext cannot hold the rule { $rule }, only B3/S23 on the unbounded plane: use RLE
engine-life106 = Life 1.06 cannot hold the { $states } states of the rule { $rule }: use RLE
engine-rewind-kind = Only still lifes, oscillators and spaceships can be rewound, and some of these cells are none
engine-rewind-far = These objects cannot be rewound so far, since they would have met on the way
engine-soup-rule-file = Soups cannot be run in { $rule }, since it comes from a rule file
engine-haul-cut = This is not a haul, or it is cut short
engine-haul-damaged = This haul is damaged
engine-stopped = The engine stopped unexpectedly
engine-unknown-rule = it is neither a rule string such as B3/S23 nor a name that Lifeboard knows. If it has a .rule file, open that first
engine-unsupported-rule = { $family } rules are not supported
engine-neighbours = a cell has at most { $most } neighbours, not { $count }
engine-board = after the colon comes P, T, K, C or S and a size, as in :T64,64
engine-board-side = a board's side is a whole number up to 2,000,000,000
engine-shift = only a torus or a Klein bottle can have a shift
engine-states = the number of states must be from 2 to 256
engine-b0 = a rule with more than two states cannot have B0
engine-soup-rule = a soup search needs two states, the nearest neighbours and an unbounded board
engine-soup-explodes = its soups explode or never settle, so they leave no ash to count
engine-experiment-board = an experiment runs on a torus of its own size, so its rules take no board
engine-rle-symbol = "{ $symbol }" is not an RLE symbol
engine-cell-symbol = "{ $symbol }" is not a cell: use . for dead and O for live
engine-whole-number = "{ $text }" is not a whole number
engine-no-cells = the cells are missing after the header
engine-cut-short = the pattern is cut short: it ends in a count
engine-two-patterns = the pattern stops here and then goes on. If these are two patterns, open one at a time
engine-point = a point takes two whole numbers, x and then y
engine-size-or-cell = this may be the board's size, or a cell. Delete it if it is a size, or else put the heading x,y above it
engine-greys = this image has greys or colours: save it in black and white
engine-state-dead = dead
engine-state-alive = alive
engine-state-dying = dying
engine-state-once-alive = once alive
engine-state-marked-alive = marked, alive
engine-state-marked-dead = marked, dead
engine-state-alive-from-start = alive from the start
engine-state-boundary = boundary
engine-state-empty = empty
engine-state-head = electron head
engine-state-tail = electron tail
engine-state-wire = wire
engine-state-white = white
engine-state-black = black

## The texts and attributes of the HTML, in its order.

html-lifeboard-conways-game-of = Lifeboard: Conway's Game of Life
html-starting = Starting…
html-paused = Paused
html-generation = Generation
html-population = Population
html-speed = Speed
html-rule = Rule
html-life = Life
html-lifeboard = Lifeboard
html-conways-game-of-life = Conway's Game of Life: cells live, die and build machines, by four small rules.
html-drag-to-draw = Drag to draw
html-press-any-key-to = , press any key to start
html-tap-play-to-start = , tap play to start
html-glider-gun = Glider gun
html-your-name = Your name
html-random-soup = Random soup
html-new-to-life-take = New to Life? Take the tour
html-the-cells-are-out = The cells are out of view.
html-show-them = Show them
html-everything-has-died = Everything has died.
html-show-the-start = Show the start
html-try-a-glider-gun = Try a glider gun
html-take-the-tour = Take the tour
html-working = Working…
html-cancel = Cancel
html-take-marks-off = Take marks off
html-density = Density
html-seed = Seed
html-in-the-catalogue = In the catalogue
html-find-a-position = Find a position…
html-where-it-eats-the = where it eats the other
html-where-both-vanish = where both vanish
html-where-the-stamp-survives = where the stamp survives
html-any-way = any way
html-north-east = north-east ↗
html-south-east = south-east ↘
html-south-west = south-west ↙
html-north-west = north-west ↖
html-a-gun = a gun
html-an-oscillator = an oscillator
html-a-block = a block
html-a-beehive = a beehive
html-a-loaf = a loaf
html-a-boat = a boat
html-a-pond = a pond
html-an-eater = an eater
html-a-blinker = a blinker
html-a-glider = a glider
html-add-or = Add (or)
html-toggle-xor = Toggle (xor)
html-replace-copy = Replace (copy)
html-size = Size
html-recent = Recent
html-looking-ahead = Looking ahead…
html-place = Place
html-patterns = Patterns
html-rule-and-board = Rule and board
html-open = Open
html-share = Share
html-explore = Explore
html-select = Select
html-pan = Pan
html-redo = Redo
html-random-fill = Random fill
html-reset = Reset
html-zoom-in = Zoom in
html-zoom-out = Zoom out
html-theme = Theme
html-help = Help
html-identify = Identify
html-census = Census
html-recent-stamps = Recent stamps
html-names = Names
html-label-each-object-as = Label each object as it settles.
html-point-at-one-for = Point at one for more
html-tap-one-for-more = Tap one for more
html-why = Why?
html-a-dot-will-be = A dot will be born, a cross will die.
html-point-at-a-cell = Point at a cell to ask
html-tap-a-cell-to = Tap a cell to ask
html-colour-by-age = Colour by age
html-cells-change-colour-as = Cells change colour as they age, and leave a trail
html-history = History
html-mark-where-cells-have = Mark where cells have been, in a two-state rule
html-follow = Follow
html-keep-a-moving-pattern = Keep a moving pattern in view
html-population-graph = Population graph
html-live-cells-births-and = Live cells, births and deaths at each generation
html-births = Births
html-deaths = Deaths
html-labels-and-arrows = Labels and arrows
html-kept-and-shared-with = Kept and shared with the board. Drag one to move it
html-add-label = Add label
html-add-arrow = Add arrow
html-part-of-lifeboard-could = Part of Lifeboard could not be fetched. Check the connection, and reload the page.
html-your-boards = Your boards
html-each-is-saved-in = Each is saved in this browser as you go.
html-save = Save
html-looked-at-lately = Looked at lately
html-the-browser-may-clear = The browser may clear these when space is short, and Safari does after seven days without a visit.
html-clearing-this-sites-data = Clearing this site's data deletes them. A download keeps them safe.
html-download-all = Download all
html-open-a-download = Open a download
html-no-pattern-matches-that = No pattern matches that.
html-well-known-rules = Well-known rules
html-another-rule = Another rule
html-show-me = Show me
html-born-with-this-many = Born with this many neighbours
html-survives-with = Survives with
html-board = Board
html-unbounded = Unbounded
html-dead-edges = Dead edges
html-torus-opposite-edges-join = Torus: opposite edges join
html-tube-endless-to-left = Tube: endless to left and right
html-tube-endless-up-and = Tube: endless up and down
html-klein-bottle-one-twist = Klein bottle: one twist
html-cross-surface-two-twists = Cross-surface: two twists
html-sphere-adjacent-edges-join = Sphere: adjacent edges join
html-width = Width
html-height = Height
html-more = More
html-shift = Shift
html-on-the-join-of = On the join of
html-top-and-bottom = top and bottom
html-left-and-right = left and right
html-100-50-dead-edges = 100 × 50, dead edges
html-64-64-torus = 64 × 64 torus
html-apply-from-the-start = Apply from the start
html-apply = Apply
html-open-a-pattern = Open a pattern
html-choose-a-file = Choose a file
html-type-text = Type text
html-any-of-lifes-formats = Any of Life's formats, a .rule file, a zip of both, a sheet, a list of points, an image or a photograph. You can also drop a file on the board.
html-or-paste-its-text = Or paste its text, or a link
html-stamp = Stamp
html-write-with-life = Write with Life
html-gliders-fly-in-on = Gliders fly in on a new board, and each pair crashes into one dot of your text. A stamp puts the dots down as they are.
html-have-gliders-write-it = Have gliders write it
html-which-pattern = Which pattern?
html-crop-the-image = Crop the image
html-drag-across-the-part = Drag across the part to keep.
html-left = Left
html-top = Top
html-right = Right
html-bottom = Bottom
html-find-the-cells = Find the cells
html-use-as-a-picture = Use as a picture
html-go-to-generation = Go to generation
html-go = Go
html-past-or-future-such = Past or future, such as 500 or 1,000,000. Powers such as 1e9 and 2^100 work too.
html-about-this-pattern = About this pattern
html-language = Language
html-translations-are-model-made = Translations are model-made. The manual says how to correct one, or to add one: each is one file.
html-touch = Touch
html-one-finger = One finger
html-draw-or-use-the = Draw, or use the chosen tool
html-two-fingers = Two fingers
html-pinch = Pinch
html-zoom = Zoom
html-in-conways-game-of = In Conway's Game of Life each square is a cell, alive or dead, with eight neighbours. At every generation four rules decide all the cells at once. Watch the outlined one.
html-loneliness = Loneliness
html-a-live-cell-with = A live cell with fewer than 2 neighbours dies.
html-survival = Survival
html-a-live-cell-with-2 = A live cell with 2 or 3 neighbours lives on.
html-overcrowding = Overcrowding
html-a-live-cell-with-more = A live cell with more than 3 neighbours dies.
html-birth = Birth
html-a-dead-cell-with = A dead cell with exactly 3 neighbours comes alive.
html-time-and-view = Time and view
html-play = Play
html-start-or-stop = Start or stop
html-step = Step
html-one-generation-on = One generation on
html-step-back = Step back
html-one-generation-back-the = One generation back; the slider goes further
html-to-the-start = To the start
html-the-cells-that-this = The cells that this board began with
html-slower = Slower
html-down-to-a-generation = Down to a generation in two seconds
html-faster = Faster
html-up-to-as-fast = Up to as fast as the machine allows
html-go-to = Go to
html-any-generation-past-or = Any generation, past or future
html-fit = Fit
html-bring-all-the-cells = Bring all the cells into view
html-name-what-is-there = Name what is there, and see why cells live or die
html-changing-the-board = Changing the board
html-draw = Draw
html-drag-to-bring-cells = Drag to bring cells to life
html-erase = Erase
html-drag-to-clear-them = Drag to clear them
html-drag-to-move-the = Drag to move the view
html-drag-round-cells-to = Drag round cells to move, turn or copy them
html-open-a-famous-one = Open a famous one, or stamp it on the board
html-a-new-board-with = A new board with a soup of random cells
html-a-new-empty-board = A new, empty board
html-undo = Undo
html-take-back-the-last = Take back the last change
html-keys = Keys
html-any-key = Any key
html-faster-slower = Faster, slower
html-one-generation-forward-back = One generation forward, back
html-undo-with-shift-redo = Undo; with Shift, redo
html-select-all = Select all
html-cut-copy-paste = Cut, copy, paste
html-open-a-file = Open a file
html-show-the-keyboard-cursor = Show the keyboard cursor
html-on-a-mac-cmd = On a Mac, Cmd does as Ctrl.
html-with-the-cursor-a = With the cursor, a selection or a stamp
html-arrows = Arrows
html-move-it-with-pan = Move it; with Pan chosen by keyboard, move the view
html-select-more-or-less = Select more or less
html-use-the-tool-at = Use the tool at the cursor; place the stamp
html-rotate = Rotate
html-flip = Flip
html-earlier-later-phase = Earlier, later phase
html-move-spaceships-back-by = Move spaceships back, by 20 generations
html-clear-outside-the-selection = Clear outside the selection
html-pin-the-stamp-or = Pin the stamp, or let it follow the mouse
html-zoom-in-out = Zoom in, out
html-move-a-whole-view = Move a whole view up, down
html-move-a-whole-view-left = Move a whole view left, right
html-shrink-the-selection-to = Shrink the selection to its cells
html-fill-at-random = Fill at random
html-clear = Clear
html-let-go-of-it = Let go of it
html-mouse = Mouse
html-left-drag = Left drag
html-right-drag = Right drag
html-right-click = Right click
html-pin-a-floating-stamp = Pin a floating stamp
html-middle-drag = Middle drag
html-wheel = Wheel
html-your-boards-are-kept = Your boards are kept in this browser as you go, under Patterns, Yours. You can put one on your own web page with one tag.
html-see-the-examples = See the examples
html-with-trails = With trails
html-aurora = Aurora
html-sunrise = Sunrise
html-plain-cells-for-drawing = Plain cells, for drawing
html-blueprint = Blueprint
html-meadow = Meadow
html-follow-the-system = Follow the system
html-light = Light
html-dark = Dark
html-black-on-white = Black on white
html-cornflower-on-black = Cornflower on black
html-experiment = Experiment
html-vary-the-density = Vary the density
html-vary-the-rule = Vary the rule
html-settings = Settings
html-rules-one-on-each = Rules, one on each line
html-from = From, %
html-to = To, %
html-every = Every, %
html-density-2 = Density, %
html-boards-side = Board's side
html-trials-of-each = Trials of each
html-generations = Generations
html-run = Run
html-final-density = Final density
html-time-to-settle = Time to settle
html-means = Means
html-settled = Settled
html-mean = Mean
html-spread = Spread
html-soups = Soups
html-a-symmetry-a-seed = A symmetry, a seed and a number name the same soup here as on Catagolue. It runs in the board's rule.
html-symmetry = Symmetry
html-number-to-open-one = Number, to open one soup
html-open-soup = Open soup
html-new-hunt = New hunt
html-hunt = Hunt
html-start = Start
html-new = New…
html-commonest = Commonest
html-rarest = Rarest
html-longest = Longest
html-show-more = Show more
html-from-the-start = From the start
html-as-it-is-now = As it is now
html-this-pattern-is-too = This pattern is too large for a link or a snippet. Download it, and send the file.
html-send = Send…
html-copy-link = Copy link
html-qr-code = QR code
html-video = Video
html-picture = Picture
html-this-link-is-too = This link is too long for a QR code. Copy the link, or make a video.
html-the-link-has-these = The link has these cells only. The rest of the timeline is too large for it.
html-this-lifeboard-is-on = This Lifeboard is on your own computer or network, so the link and the snippet will not work for people elsewhere. A video or a downloaded web page will.
html-name = Name
html-author = Author
html-pattern-file = Pattern file
html-this-board-was-edited = This board was edited later in its run. A link and a video have those edits. A file and a web page do not.
html-rle-rle = RLE (.rle)
html-plaintext-cells = Plaintext (.cells)
html-life-1-06-lif = Life 1.06 (.lif)
html-macrocell-mc = Macrocell (.mc)
html-download = Download
html-copy-as-rle = Copy as RLE
html-embed-in-a-web = Embed in a web page
html-copy = Copy
html-let-visitors-draw = Let visitors draw
html-web-page = Web page
html-present = Present
html-as-seen = As seen
html-square = Square
html-this-browser-cannot-make = This browser cannot make a video, so this will be an animated GIF.
html-make-it = Make it
html-status = Status
html-show-the-warning = Show the warning
html-getting-started = Getting started
html-dismiss = Dismiss
html-progress = Progress
html-state-to-draw = State to draw
html-what-the-stamp-would = What the stamp would do
html-find-a-position-2 = Find a position
html-that-turns-the-glider = that turns the glider
html-that-makes = that makes
html-how-it-is-placed = How it is placed
html-previous-find = Previous find
html-next-find = Next find
html-selection = Selection
html-cut = Cut
html-flip-left-to-right = Flip left to right
html-flip-top-to-bottom = Flip top to bottom
html-move-spaceships-back = Move spaceships back
html-earlier-phase = Earlier phase
html-advance-by-itself = Advance by itself
html-shrink-to-its-cells = Shrink to its cells
html-fill-selection-at-random = Fill selection at random
html-delete = Delete
html-clear-outside = Clear outside
html-deselect = Deselect
html-esc = Esc
html-menu = Menu
html-time = Time
html-any-key-2 = any key
html-down = Down
html-up = Up
html-back-to-the-start = Back to the start
html-timeline = Timeline
html-tools = Tools
html-right-drag-2 = right drag
html-middle-drag-2 = middle drag
html-close-the-guide = Close the guide
html-close-explore = Close Explore
html-say-what-the-board = Say what the board or the selection is
html-count-and-name-the = Count and name the objects
html-copy-the-census = Copy the census
html-download-the-census-as = Download the census as CSV
html-population-over-time = Population over time
html-click-to-go-to = Click to go to that generation
html-enlarge-the-graph = Enlarge the graph
html-copy-the-graph = Copy the graph
html-download-the-graph-as = Download the graph as CSV
html-stop-presenting = Stop presenting
html-close = Close
html-name-discoverer-p30-gun = Name, discoverer, p30 gun, c/4…
html-search-patterns = Search patterns
html-kind = Kind
html-a-name-for-the = A name for the board that is open
html-where-a-cell-that = Where a cell that leaves the board comes back
html-board-presets = Board presets
html-run-this-boards-starting = Run this board's starting cells under the rule, as a new board
html-text = Text
html-the-text-as-dots = The text as dots
html-description = Description
html-help-topics = Help topics
html-run-many-random-soups = Run many random soups, and plot what becomes of them
html-what-varies = What varies
html-what-is-plotted = What is plotted
html-the-trials-as-dots = The trials as dots. Arrow keys choose one, and Enter opens its soup
html-enlarge-the-plot = Enlarge the plot
html-copy-a-link-to = Copy a link to the experiment
html-download-the-plot-as = Download the plot as a picture
html-copy-the-trials = Copy the trials
html-download-the-trials-as = Download the trials as CSV
html-search-random-soups-for = Search random soups for rare objects
html-start-a-new-hunt = Start a new hunt, or open one soup
html-download-the-hunt = Download the hunt
html-best-so-far = Best so far
html-list = List
html-finds = Finds
html-what-goes-out = What goes out
html-link = Link
html-the-link-as-a = The link as a QR code
html-format = Format
html-preview = Preview
html-snippet = Snippet
html-copy-snippet = Copy snippet
html-download-one-file-that = Download one file that plays with no network
html-fill-the-screen-for = Fill the screen, for a projector
html-shape = Shape
html-length = Length
html-kind-of-file = Kind of file

## The showpieces and their labels, the patterns, the rules and their families.

data-a-working-computer = A working computer
data-this-is-a-computer = This is a computer, made of nothing but Life. It reads a symbol from its tape, looks up what to do, writes a symbol back and moves the tape along.
data-each-dotted-line-is = Each dotted line is a stream of gliders that carries a signal. Zoom in to see them fly. One step of the program takes 11,040 generations.
data-half-of-the-tape = Half of the tape
data-the-other-half = The other half
data-the-program = The program
data-these-move-the-tape = These move the tape
data-life-built-in-life = Life, built in Life
data-this-whole-machine-acts = This whole machine acts as one cell of Life. Tile the plane with copies, and they play the game themselves, taking 35,328 generations for each of their own.
data-rows-of-spaceships-light = Rows of spaceships light it while it is alive. This one has no neighbours, so watch it go dark at about generation 40,000.
data-lit-the-cell-is = Lit: the cell is alive
data-dark-the-cell-has = Dark: the cell has died
data-its-rule-is-stored = Its rule is stored here
data-fires-the-spaceships = Fires the spaceships
data-it-finds-the-primes = It finds the primes
data-this-machine-works-out = This machine works out the prime numbers. It sends a spaceship to the left for each number in turn, and an ever longer row of guns shoots down those that can be divided.
data-watch-the-ships-that = Watch the ships that get away: 2, 3, 5, 7, 11. The gaps between them are the gaps between the primes.
data-only-primes-get-out = Only primes get out
data-gliders-strike-out-the = Gliders strike out the rest
data-it-builds-guns = It builds guns
data-a-fleet-of-ten = A fleet of ten engines flies to the right and builds glider guns in its wake. Every gun then fires for ever.
data-watch-the-triangle-fill = Watch the triangle fill. This was the first pattern whose population grows as the square of time, which is as fast as Life allows.
data-the-fleet = The fleet
data-the-guns-that-it = The guns that it has built
data-their-gliders = Their gliders
data-a-knights-move = A knight's move
data-nearly-all-spaceships-fly = Nearly all spaceships fly straight or diagonally. This was the first small one to move like a knight in chess, found 48 years after Life itself.
data-every-six-generations-the = Every six generations the same 282 cells come back, two rows up and one column to the left. The view flies along with it.
data-two-up-one-across = Two up, one across
data-it-began-here = It began here
data-each-of-its-four = Each of its four cells has exactly three neighbours, so nothing ever changes.
data-a-ring-of-six = A ring of six, and after the block the still life that soups leave most often.
data-seven-cells-in-the = Seven cells in the shape of a slice of bread.
data-the-only-still-life = The only still life with five cells.
data-a-boat-with-both = A boat with both ends pointed. Despite its name, it goes nowhere.
data-four-cells-that-touch = Four cells that touch only at their corners.
data-a-ring-of-eight = A ring of eight around an empty square.
data-it-swallows-a-glider = It swallows a glider that hits it just right, and mends itself.
data-three-in-a-row = Three in a row that turn upright and back: the smallest oscillator.
data-two-offset-rows-that = Two offset rows that seem to breathe in and out.
data-two-blocks-whose-touching = Two blocks whose touching corners flash on and off.
data-six-cells-that-seem = Six cells that seem to tick round their middle.
data-large-as-it-is = Large as it is, it turns up in random soups all by itself.
data-a-loaf-with-a = A loaf with a flicker growing on its crust.
data-an-eight-sided-ring = An eight-sided ring that swells and shrinks.
data-two-blocks-nibble-at = Two blocks nibble at what lies between them, and it keeps growing back.
data-two-squares-corner-to = Two squares, corner to corner, that burst and form again.
data-four-arms-that-wind = Four arms that wind round like a spiral galaxy.
data-it-turns-itself-upside = It turns itself upside down, and then back again.
data-a-plain-row-of = A plain row of ten cells turns into this.
data-the-bee-lays-a = The bee lays a beehive at each turn, and a block clears it away.
data-a-mirrored-pair-runs = A mirrored pair runs to and fro between blocks.
data-five-cells-that-walk = Five cells that walk across the board: the smallest thing that moves.
data-the-smallest-ship-known = The smallest ship known that flies along a row.
data-one-cell-longer-than = One cell longer than the lightweight, with a spark at its side.
data-the-longest-of-its = The longest of its family that can fly without an escort.
data-a-glider-is-its = A glider is its head, and pulls the body along.
data-a-pointed-ship-that = A pointed ship that gains a row every third generation.
data-it-moves-on-two = It moves on two days out of seven.
data-a-slow-ship-that = A slow ship that pushes a loaf ahead of it.
data-small-as-it-is = Small as it is, it went unnoticed for more than forty years.
data-it-fires-gliders-for = It fires gliders for ever, and was the first proof that a pattern can grow without end.
data-a-spark-of-activity = A spark of activity circles among blocks and sheds a glider on each lap.
data-two-pairs-of-twin = Two pairs of twin bees collide, and gliders leave in opposite directions.
data-five-cells-that-boil = Five cells that boil for over a thousand generations, and throw out six gliders.
data-it-lunges-forward-before = It lunges forward before it breaks up, which makes it the engine of many machines.
data-a-little-arch-that = A little arch that blooms into a symmetric garden.
data-two-blinkers-set-just = Two blinkers, set just too close together.
data-it-struggles-for-a = It struggles for a long while, and then vanishes without a trace.
data-seven-cells-that-grow = Seven cells that grow into a forest of 633.
data-nine-cells-that-breed = Nine cells that breed and breed.
data-thirteen-cells-with-a = Thirteen cells with a very long life: turn the speed up.
data-no-fewer-cells-can = No fewer cells can grow for ever. It becomes an engine that lays blocks.
data-endless-growth-from-a = Endless growth from a square only five cells wide.
data-a-single-row-that = A single row that sends off two block-laying engines.
data-a-convoy-that-flies = A convoy that flies along, firing gliders as it goes.
data-in-highlife-it-copies = In HighLife it copies itself, again and again, along a diagonal.
data-in-seeds-no-cell = In Seeds no cell survives, yet this flies at the speed of light.
data-in-morley-it-drifts = In Morley it drifts along, pulsing.
data-in-the-rule-called = In the rule called 2x2, soups make this ship all by themselves.
data-in-brians-brain-two = In Brian's Brain two live cells flee from their own dying trail.
data-a-rare-thing-in = A rare thing in Brian's Brain: it stays where it is.
data-it-has-a-small = It has a small pattern that copies itself.
data-live-and-dead-cells = Live and dead cells behave alike.
data-almost-anything-explodes = Almost anything explodes.
data-it-grows-like-ink = It grows like ink, and sends out ladders.
data-it-grows-into-a = It grows into a maze.
data-it-is-rich-in = It is rich in slow spaceships.
data-blocks-of-two-by = Blocks of two by two stay in blocks.
data-it-forms-diamonds-with = It forms diamonds with restless edges.
data-blobs-round-off-and = Blobs round off and shrink, like drops of oil.
data-every-pattern-copies-itself = Every pattern copies itself.
data-life-with-two-small = Life with two small changes, and a new spaceship.
data-life-with-a-spaceship = Life with a spaceship that moves like a knight.
data-two-parents-give-birth = Two parents give birth, unless they touch.
data-cells-fire-once-and = Cells fire once and rest, and the board fills with spaceships.
data-spaceships-stream-between-lasting = Spaceships stream between lasting walls.
data-long-tails-curl-into = Long tails curl into blooms.
data-each-cell-has-six = Each cell has six neighbours.
data-where-the-neighbours-lie = Where the neighbours lie matters, and gliders fly six ways.
data-one-cell-grows-into = One cell grows into a snowflake.
data-a-cell-counts-the = A cell counts the 121 around it, and round bugs crawl about.
data-each-cell-joins-the = Each cell joins the majority around it.
data-a-disc-grows-into = A disc grows into lace.
data-life-with-blue-wherever = Life, with blue wherever a cell has been.
data-life-in-colours-which = Life in colours, which newborn cells take from their parents.
data-life-with-fixtures-such = Life with fixtures, such as this egg that keeps giving birth.
data-electrons-run-along-wires = Electrons run along wires. Here a clock feeds a diode.
data-it-turns-right-on = It turns right on white and left on black. After 10,000 steps it builds a road.
data-each-row-makes-the = Each row makes the next. From one cell comes chaos.
data-from-one-cell-comes = From one cell comes Sierpiński's triangle.
data-it-is-simple-and = It is simple, and can compute anything.
data-like-life = Like Life
data-by-arrangement = By arrangement
data-hexagons = Hexagons
data-larger-than-life = Larger than Life
data-with-marks = With marks
data-rule-tables = Rule tables
data-one-dimensional = One-dimensional
