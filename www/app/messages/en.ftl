### Everything that the page's scripts say, in English. The syntax is Fluent's: https://projectfluent.org

## Notices

offer-undo = Undo
offer-reload = Reload
offer-from-start = Try it from the start
offer-update-rule-file = Use the new version
part-not-fetched = That part of Lifeboard could not be fetched. There may be a new version. Reloading keeps your board.
engine-not-fetched = Lifeboard could not fetch its engine. Check the connection, and reload the page.
copied = Copied as RLE.
copy-refused = The browser did not allow copying. Share can download the pattern instead.

# A warning that has been dismissed folds into a button with one of these labels.
folded-not-saved = Not saved
folded-old-rule-file = Old rule file
warning-unsavable-edits = This board has more edits than can be saved. A reload would keep only its start and its present.
warning-old-rule-file = This board still runs under an earlier version of its rule file.

notice-reset = The board was reset.
notice-reset-same-rule = The board was reset. The rule is still { $rule }.
notice-reset-other-rule = The board was reset. The rule is now { $rule }.
notice-new-soup = This is a new board. The last is under Patterns, Yours.
notice-marks-off = The marks are off.
notice-rule-file-updated = The board now runs under the new version of { $name }.
notice-rule-changed-mid-run = The rule is { $rule } from generation { $generation } on.
notice-before-rule-change = The rule here is { $rule }. It changes to { $later } at generation { $generation }.
notice-script-command-omitted = This pattern's script has a command, { $command }, that was left out.
notice-rule-from-pattern = The pattern has brought its rule, { $rule }, in place of { $old }.
notice-rule-file-defined = This is an empty board under { $name }. Patterns in that rule can now be opened.
notice-too-large-for-chosen-board = This pattern is too large for the board that you chose, so it is on the unbounded plane.
notice-under-chosen-rule = This pattern is for { $own }. It is under the rule that you chose, and may behave differently.
notice-cells-without-place = Cells that the new rule or board has no place for were left out.
notice-cells-off-board = The cells beyond the edge of the board were left out.
notice-new-board-from-start = This is a new board with the starting cells. The one that had run is under Patterns, Yours.
notice-saved-as-copy = This is now a copy called “{ $name }”. “{ $old }” is kept too.
notice-too-far-out-to-draw = Zoom in to draw.
notice-taps-ask =
    Tap { $lens ->
        [why] a cell to ask why
       *[names] an object for more
    }. To draw again, choose the pencil.
notice-stamp-for-other-rule = This pattern is for the rule { $rule }, and the board's rule is { $boardRule }. It may behave differently here.
notice-stamp-from-image = These are the cells that were found in the image. Place them, or press Escape.
notice-no-positions = None of the { $tried } nearby placings does that. Try it somewhere else.
notice-stamp-is-empty = That pattern has no live cells.
notice-stamp-too-large = This pattern is too large for a stamp: open it instead.
notice-stamp-too-large-to-position = A position can be found for a stamp of up to { $most } cells.
notice-stamp-would-die = The stamp dies out in the next generation.
notice-no-earlier-phase = This stamp does not repeat, so it has no earlier phase.
notice-rule-alternates = Under this rule odd and even generations differ, so a part cannot be out of step with the rest.

load-cells-off-board = The cells beyond the edge of the board were left out.
load-marks-left-out = This pattern has marks, which were left out.
load-marks-and-cells-left-out = The marks, and the cells beyond the edge of the board, were left out.
load-only-first-pattern = ONLYFIRST
load-cut-short = CUTSHORT
load-pairs-as-rows = PAIRSASROWS
