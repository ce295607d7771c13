### Everything that the page says, in Japanese. The translation is model-made.
### en.ftl has the notes on each message.

## Notices

offer-undo = 元に戻す
offer-reload = 再読み込み
offer-from-start = 最初から試す
offer-crop = 切り抜く
offer-write = セルで書く
words-pasted = 「{ $words }」はパターンではありません。
offer-update-rule-file = 新しい版を使う
part-not-fetched = Lifeboardのこの部分を取得できませんでした。新しい版が出ているかもしれません。再読み込みしても盤面は残ります。
no-engine = Lifeboardのエンジンを取得できませんでした。接続を確認して、ページを再読み込みしてください。
copied = RLEとしてコピーしました。
copy-refused = ブラウザーがコピーを許可しませんでした。代わりに「共有」からパターンをダウンロードできます。

folded-not-saved = 未保存
folded-old-rule-file = 旧ルールファイル
warning-unsavable-edits = この盤面は編集が多く、すべては保存できません。再読み込みすると古い編集がタイムラインから消えますが、最初と現在の状態は残ります。
warning-old-rule-file = この盤面は、古い版のルールファイルで動いています。

notice-reset = 盤面をリセットしました。
notice-reset-same-rule = 盤面をリセットしました。ルールは{ $rule }のままです。
notice-reset-other-rule = 盤面をリセットしました。ルールは{ $rule }になりました。
notice-new-soup = 新しい盤面です。前の盤面は「パターン」の「マイ盤面」にあります。
notice-marks-off = マークを消しました。
notice-rule-file-updated = 盤面は新しい版の{ $name }で動くようになりました。
notice-rule-file-unchanged = 盤面はすでにこの版の{ $name }で動いています。
notice-rule-changed-mid-run = 第{ $generation }世代から、ルールは{ $rule }です。
notice-before-rule-change = ここでのルールは{ $rule }です。第{ $generation }世代で{ $later }に変わります。
notice-script-command-omitted = このパターンのスクリプトにある{ $command }は実行されないため、作者の意図どおりに動かないことがあります。
notice-rule-from-pattern = パターンに合わせて、ルールが{ $old }から{ $rule }に変わりました。
notice-rule-file-defined = ルールが{ $name }の空の盤面です。このルールのパターンを開けるようになりました。
notice-rule-files-defined = ルールが{ $name }の空の盤面です。{ $names }のパターンを開けるようになりました。
notice-too-large-for-chosen-board = このパターンは選んだ盤面に収まらないため、無限の平面に置きました。
notice-under-chosen-rule = これは{ $own }用のパターンです。選んだルールでは、動きが変わることがあります。
notice-cells-without-place = 新しいルールや盤面に置けないセルは省きました。
notice-cells-off-board = 盤面の外にはみ出したセルは省きました。
notice-new-board-from-start = 最初のセルを置いた新しい盤面です。動かしていた盤面は「パターン」の「マイ盤面」にあります。
notice-saved-as-copy = これは「{ $name }」という名前のコピーです。「{ $old }」も残っています。
notice-too-far-out-to-draw = 描くには拡大してください。この倍率では、ドラッグで表示が動きます。
notice-taps-ask =
    { $lens ->
        [why] セルをタップすると理由がわかります。
       *[names] 物体をタップすると詳しくわかります。
    }また描くには、鉛筆を選んでください。
notice-stamp-for-other-rule = これはルール{ $rule }用のパターンですが、盤面のルールは{ $boardRule }です。動きが変わることがあります。
notice-stamp-from-image =
    { $reading ->
        [part-grid] 画像のマス目にあるセルです。それ以外のものは省きました。
        [pixels] 画像にマス目が見つからないため、1ピクセルを1セルにしました。
        [picture] 画像にセルのマス目が見つからないため、絵として取り込みました。
       *[grid] 画像から見つかったセルです。
    }
notice-no-positions = 近くの置き方を{ $tried }通り試しましたが、見つかりません。別の場所で試してください。
notice-stamp-is-empty = そのパターンには生きたセルがありません。
notice-stamp-too-large = このパターンはスタンプには大きすぎます。代わりに開いてください。
notice-stamp-too-large-to-position = 位置を探せるのは、{ $most }セルまでのスタンプです。
notice-text-too-long = グライダーで書くには長すぎます。短くするか、スタンプにしてください。
notice-stamp-would-die = このスタンプは次の世代で消滅します。
notice-no-earlier-phase = 戻せるのは、互いに離れていて動きを繰り返す物体だけです。ぶつからない範囲で戻せます。
notice-rule-alternates = このルールでは奇数と偶数の世代が異なるため、一部だけ世代をずらすことはできません。

load-cells-off-board = 盤面の外にはみ出したセルは省きました。
load-marks-left-out = このパターンにあるマークは省きました。
load-marks-and-cells-left-out = マークと、盤面の外にはみ出したセルは省きました。
load-only-first-pattern = パターンが複数あるため、最初のものだけを開きました。
load-cut-short = パターンが途中で切れているかもしれません。「!」がなく、行数もヘッダーの値より少なくなっています。
load-pairs-as-rows = 0と1の組は、座標ではなくマス目の行として読みました。

## The shelves of Patterns

shelf-all = すべて
shelf-yours = マイ盤面
shelf-showpieces = 名作
shelf-showpieces-meaning = 有名な作品を、ガイド付きで紹介します。
shelf-still-lifes = 固定物体
shelf-still-lifes-meaning = ずっと変わりません。
shelf-oscillators = 振動子
shelf-oscillators-meaning = その場で、何世代かの周期で繰り返します。
shelf-spaceships = 宇宙船
shelf-spaceships-meaning = 移動します。速さc/4は、4世代で1セル進むという意味です。
shelf-guns = 銃
shelf-guns-meaning = 宇宙船をいつまでも撃ち出します。
shelf-methuselahs = 長寿型
shelf-methuselahs-meaning = 小さく始まり、安定するまで長くかかります。
shelf-growth = 成長型
shelf-growth-meaning = 一定のペースで増え続けます。
shelf-parts = 部品
shelf-parts-meaning = 組み立てに使うイーター、反射器、導管です。スタンプにして「位置を探す」を使いましょう。
shelf-assorted = その他
shelf-assorted-meaning = 機械、反応、火花など、ほかの分類に入らないものです。
shelf-other-rules = 別のルール
shelf-other-rules-meaning = 開くと盤面のルールが変わります。

## The catalogue

lifewiki = LifeWiki
catalogue-fetching = カタログを取得中…
catalogue-count = { $count }件のパターン
catalogue-credit = 出典：{ $link }の執筆者
catalogue-see-all = 全{ $count }件を見る
catalogue-see-all-shelf = （{ $shelf }）
catalogue-show-more = もっと見る
catalogue-best-matches = よく合うもの
catalogue-search-all = 全種類から検索
catalogue-no-match = 一致するパターンはありません
catalogue-search-help = 名前、発見者、apgcode、「p30 gun」、「c/4」などで検索できます。
filters = 絞り込み
filters-clear = 絞り込みを解除
filter-period = 周期
filter-speed = 速さ
filter-size = 大きさ
filter-size-smallest = { $most }セル以下
filter-size-between = { $least }～{ $most }セル
filter-size-largest = { $over }セル超

## A pattern in the catalogue

entry-spaceship = { $speed }、周期{ $period }
entry-gains = { $period }世代ごとに{ $cells }セル増加
entry-still = 変化なし
entry-period = 周期{ $period }
entry-settles = 第{ $generation }世代で安定
entry-lasts = 寿命{ $generation }世代超
entry-dies = 第{ $generation }世代で消滅
entry-cells = { $count }セル
entry-aliases = 別名：{ $names }
part-eats = グライダーを食べます。
part-turns =
    { $degrees ->
        [0] グライダーを別のレーンに移します。
       *[other] グライダーの向きを{ $degrees }°変えます。
    }
part-conducts = Herschelを{ $generations }世代で先へ送ります。
part-converts = グライダーをHerschelに変えます。
entry-stamp = { $name }をスタンプにする
entry-in-wiki = LifeWikiで{ $name }を見る

## The tour

tour-place = ステップ{ $step }／{ $steps }
tour-again = もう一度
tour-skip = スキップ
tour-next = 次へ
tour-finish = 名作を見る
tour-task-done = ：完了
tour-slip-stray-cell = 余分なセルがあります。「元に戻す」か「もう一度」を押してください。
tour-slip-ran-too-soon = 描き終わる前に動き出しました。「もう一度」を押してください。
tour-slip-changed = 盤面が変わっています。「元に戻す」か「もう一度」を押してください。

tour-rules-title = 4つのルール
tour-rules-text =
    塗られたセルは生きています。セルの運命は、周りの8つのセルで決まります。あちこち{ $pointer ->
        [touch] タップ
       *[mouse] クリック
    }して、4つのルールを見つけましょう。
tour-rules-find-birth = 3個で誕生
tour-rules-find-survival = 2個か3個で生存
tour-rules-find-loneliness = 1個以下で死滅
tour-rules-find-overcrowding = 4個以上で死滅
tour-rules-conclusion = ルールはこれだけです。すべてのセルが一斉にこのルールに従います。その1回分が1世代です。

tour-still-lifes-title = 固定物体
tour-still-lifes-text = ぴったりつり合った形があります。
tour-still-lifes-draw =
    枠の付いたセルを{ $pointer ->
        [touch] タップ
       *[mouse] クリック
    }して、輪を閉じましょう
tour-still-lifes-play = 「再生」を押して、世代が進む様子を見ましょう
tour-still-lifes-conclusion = 何も生まれず、何も死にません。これが固定物体です。ブロック、蜂の巣、ボートといいます。

tour-blinker-title = ブリンカー
tour-blinker-text = 休まず動き続ける形もあります。
tour-blinker-draw = 枠の付いた3つのセルを描きましょう
tour-blinker-step = 「進む」を押しましょう
tour-blinker-step-again = もう一度「進む」を押しましょう
tour-blinker-conclusion = 2世代ごとに、描いた形に戻ります。繰り返す形を振動子といい、この形の周期は2です。

tour-glider-title = グライダー
tour-glider-text = セルが5つあれば旅ができます。
tour-glider-draw = 枠の付いた2つのセルを描きましょう
tour-glider-play = 「再生」を押しましょう
tour-glider-conclusion = セル自体は動きません。4世代ごとに、同じ形が1セル先にできるのです。これが宇宙船です。

tour-collision-title = 衝突
tour-collision-text = 2つのグライダーが互いに近づいていきます。
tour-collision-play = 「再生」を押しましょう
tour-collision-step-back = 「戻る」を押しましょう。時間は逆にも進められます
tour-collision-conclusion = ブロックができました。うまく狙えば、グライダーでほとんど何でも作れ、信号も運べます。

tour-gun-title = グライダー銃
tour-gun-text = コンウェイは、永遠に増え続けるパターンに50ドルの賞金をかけました。勝ち取ったのがこれです。
tour-gun-play = 「再生」を押しましょう
tour-gun-faster = ウサギの「速く」を押しましょう
tour-gun-conclusion = 30世代ごとに新しいグライダーが出ます。この流れをぶつけ合わせると、コンピューターも作れます。

## The controls around the board

title = Lifeboard
title-named = { $name } · Lifeboard
about-unnamed = このパターンについて
running = 実行中
paused = 停止中
play = 再生
pause = 一時停止
speed = { $number }/秒
speed-max = 最速
language-of-browser = ブラウザーと同じ
timeline-value = 第{ $generation }世代
greeting-drag = ドラッグで描画
greeting-choose-pencil = 鉛筆を選んで描画
state-label = { $state }：{ $name }

mode-cursor = セル { $x }, { $y }：{ $state }
mode-selection = { $width } × { $height }
mode-counted-selection = { $width } × { $height }、{ $population }セル
mode-stamp = スタンプ
stamp-how-to-pin = クリックで配置。右クリックかPで固定
stamp-pinned = 固定中。右クリックかPでマウスに追従
photograph-width = 幅{ $width }セル
stamp-again = もう一度スタンプ
recent-stamp = 最近のスタンプ{ $number }
position-number = { $number }／{ $total }

## For screen readers only

announce-paused = 第{ $generation }世代で一時停止、セル数{ $population }
announce-generation = 第{ $generation }世代、セル数{ $population }
announce-speed = 速さは毎秒{ $speed }世代
announce-max-speed = 速さは最速
announce-cursor = { $detail }。{ $why }
announce-selection = { $detail }を選択しました
announce-stamp = スタンプ。矢印キーで動かし、Enterで配置します。

## Why a cell will live or die

why-counted =
    { $state ->
        [alive] 生きたセル
       *[dead] 死んだセル
    }で、{ $counting ->
        [weighted] 重み付きの合計は{ $count }
        [arrangement] この並び方で{ why-neighbours }
       *[neighbours] { why-neighbours }
    }です。{ $fate ->
        [born] 誕生します
        [stays-dead] 死んだままです
        [survives] 生き残ります
        [always-dies] このルールではどのセルも死ぬため、死にます
        [loneliness] 過疎で死にます
        [overcrowding] 過密で死にます
        [no-survival] このルールでは{ $count }だと生き残れないため、死にます
       *[dies] 死にます
    }。
why-neighbours = 周りの生きたセルは{ $count }個
why-dying = 死にかけています。周りに関係なく、あと{ generation-count }で死にます。
why-state = これは「{ $state }」で、{ $fate }。
why-beside = これは「{ $beside }」の隣の「{ $state }」で、{ $fate }。
why-with-neighbours = これは「{ $state }」で、周りがこの状態なら{ $fate }。
why-stays = そのまま変わりません
why-becomes = 「{ $next }」になります

## Objects

generation-count = { $generations }世代
compass-point =
    { $compass ->
        [n] 北
        [ne] 北東
        [e] 東
        [se] 南東
        [s] 南
        [sw] 南西
        [w] 西
       *[nw] 北西
    }
spaceship-compass-point = { compass-point }
object-speed =
    { $speed }（{ $slope ->
        [orthogonal] 縦横
        [diagonal] 対角
       *[oblique] 斜行
    }）
object-with-period =
    p{ $period }の{ $kind ->
        [spaceship] 宇宙船
        [gun] 銃
        [puffer] パファー
        [rake] レーキ
       *[oscillator] 振動子
    }
object-plural = { $noun }
object-count = { $noun } { $count }個
object-active-cell = 活動中のセル
object-other = その他の物体
object-heading = { compass-point }へ進む{ $objects }

behaviour-empty = 生きたセルなし
behaviour-still-life = 固定物体
behaviour-oscillator = 周期{ $period }の振動子
behaviour-spaceship = { spaceship-compass-point }へ{ $speed }で進む、周期{ $period }の宇宙船
behaviour-gun = { $output }を撃ち出す、周期{ $period }の銃
behaviour-puffer = { compass-point }へ{ $speed }で進みながら{ $output }を残す、周期{ $period }のパファー
behaviour-rake = { compass-point }へ{ $speed }で進みながら{ $output }を撃ち出す、周期{ $period }のレーキ
behaviour-dies = { generation-count }後に消滅
behaviour-settles = { generation-count }後に安定
behaviour-undecided = 調べた{ generation-count }の間には繰り返しも安定もなし

journey = { $period }世代ごとに{ $legs }動きます。
journey-leg =
    { $way ->
        [left] 左
        [right] 右
        [up] 上
       *[down] 下
    }へ{ $cells }セル

## What a stamp would do

outlook-pending = 先を予測中…
outlook-running = 一時停止すると、どうなるかがわかります。
outlook-too-large = 盤面のセルが多すぎるか、増え方が速すぎて予測できません。
outlook-never-meet = ぶつかることはありません。
outlook-no-meeting-soon = この先{ $generations }世代はぶつかりません。その先はわかりません。
outlook-unsettled = ぶつかり、{ $generations }世代たっても安定しません。結果はわかりません。
outlook-grows = ぶつかります。その後、{ $behaviour }ができます。
outlook-oscillates = 合わせて周期{ $period }の振動子になります。
outlook-stamp = スタンプ
outlook-named-stamp = { $name }
outlook-turns = { $noun }は{ compass-point }へ向きを変え、{ $stamp }は無傷です。
outlook-stamp-is-turned = { $noun }は{ compass-point }へ向きを変え、何も壊れません。
outlook-makes = { $objects }ができます。
outlook-uses-up = { $objects }がなくなります。
outlook-unharmed = { $stamp }は無傷です。
outlook-changes = 第{ $generation }世代ですべて安定します。
outlook-all-gone = 第{ $generation }世代ですべて消えます。
outlook-stamp-is-eaten = スタンプは食べられ、ほかは無傷です。
outlook-eats = スタンプはぶつかったものを食べて、生き残ります。
outlook-eats-objects = { $noun } { $count }個が食べられます。
outlook-settles = 第{ $generation }世代で安定します。
outlook-settles-into = 第{ $generation }世代で安定し、{ $objects }が残ります。

## Explore

finding-of-board = 第{ $generation }世代の盤面
finding-of-selection = 第{ $generation }世代の選択範囲
finding-apgcode = apgcode：{ $apgcode }
finding-copy = フォーラム用にコピー
finding-copied = パターンをcodeタグで囲んでコピーしました。
statistics = 統計
statistic-one = { $least }
statistic-range = { $least }～{ $most }
statistic-population = セル数
statistic-box = 外接矩形
statistic-mod = モッド
statistic-heat = ヒート
statistic-volatility = 変動率
statistic-strict-volatility = 厳密な変動率
statistic-rules = ルール
statistic-isotropic-rules = 等方的ルール
period-map = 各セルの周期のマップ
census-total = 物体{ $count }個
census-active-cells = 活動中のセル
census-unsettled = まだ安定していません
census-spaceship = 周期{ $period }の宇宙船、{ $speed }
census-unnamed-spaceship = 周期{ $period }の宇宙船
census-growing =
    周期{ $period }の{ $kind ->
        [puffer] パファー
        [rake] レーキ
       *[gun] 銃
    }
census-file-name = { $name } 集計
table-copied = コピーしました。表計算ソフトに貼り付けてください。
graph-generation = 第{ $first }世代
graph-generations = 第{ $first }～{ $last }世代。最大は{ $peak }です。
graph-working = 第{ $first }～{ $last }世代。飛ばした世代を計算中…
graph-partly-known = 第{ $first }～{ $last }世代。第{ $known }世代まではすべて、その後は表示した世代だけを描いています。その中の最大は{ $peak }です。
graph-only-seen = 第{ $first }～{ $last }世代。表示した世代だけを描いています。
graph-file-name = { $name } セル数
label-new = ラベル
label-arrow = 矢印
label-text = ラベルの文字
label-move =
    矢印キーで{ $kind ->
        [arrow] 矢印
       *[label] ラベル
    }を移動
label-remove =
    { $kind ->
        [arrow] 矢印を削除
       *[label] ラベルを削除
    }

## Go to generation, Rule and board, and Share

go-to-invalid = 世代は0以上の整数で指定してください。

rule-on-board =
    { $rule }、{ $board ->
        [walled] 壁あり
        [tube] 円筒
        [klein] クラインの壺
        [cross] 射影平面
        [sphere] 球面
       *[torus] トーラス
    }
rule-read-out = { $rule }では、周りの生きたセルが{ $births }個なら誕生し、{ $survivals }個なら生き残ります。
rule-read-out-no-survival = { $rule }では、周りの生きたセルが{ $births }個なら誕生し、生き残ることはありません。
rule-for-example = 例：{ $sentence }
rule-half-typed = ルールには、B3/S23のように誕生と生存の数が必要です。
rule-board-without-size = 盤面には、:T64,64のように幅か高さが必要です。
rule-invalid-field =
    { $field ->
        [width] 幅は1～2,000,000,000の整数にしてください。
        [height] 高さは1～2,000,000,000の整数にしてください。
       *[shift] ずれは整数にしてください。
    }

share-generation = 第{ $generation }世代
share-sheet-refused = 送信できませんでした。代わりにコピーかダウンロードをしてください。
share-copied = コピー済み
share-on-clipboard =
    { $what ->
        [link] リンクをクリップボードにコピーしました。
        [snippet] 埋め込みコードをクリップボードにコピーしました。
       *[rle] RLEをクリップボードにコピーしました。
    }
share-page-downloaded = ページをダウンロードしました。ネットワークがなくても再生できます。
share-file-downloaded = ファイルをダウンロードしました。

film-title-video = 動画
film-title-gif = GIFアニメ
film-title-picture = 画像
film-gif-description = 作成したGIFアニメ
film-made = { $format }、{ $megabytes } MB
film-made-loop = { $format }、{ $megabytes } MB。ループ再生します。
film-no-encoder = このブラウザーには動画のエンコーダーがありません。GIFなら作れますので、GIFを選んでください。
film-no-png = ブラウザーが画像を作成できませんでした。

## Storage

storage-full = ブラウザーの保存領域がいっぱいで、何も保存できません。「共有」からパターンをダウンロードすることはできます。
storage-blocked = ブラウザーの保存領域がブロックされていて、何も保存できません。「共有」からパターンをダウンロードすることはできます。
last-board-kept = 前回の盤面は「パターン」の「マイ盤面」にあります。
last-board-failed = 前回の盤面を開けなかったため、そのまま残してあります。{ $reason }。
lost-engine-board-back = エンジンが予期せず停止しました。最後に保存した盤面で再起動しました。
lost-engine-board-kept = エンジンが予期せず停止しました。盤面は「パターン」の「マイ盤面」にあります。
lost-engine-again = エンジンがまた停止しました。続けるにはページを再読み込みしてください。

## Links and files

link-damaged = このリンクは壊れています。途中で一部が失われたのかもしれません。
link-newer = このリンクは、より新しいLifeboardで作られています。
link-opened = 共有された盤面です。自分の盤面は残っています。
link-back-to-mine = 自分の盤面へ
file-unnamed = パターン
file-failed = { $name }を開けませんでした。{ $reason }。
image-damaged = この画像は壊れているか、途中で切れています。
archive-file-name = lifeboard 盤面
archive-damaged = この盤面ファイルは壊れているか、途中で切れています。
archive-newer = この盤面ファイルは、より新しいLifeboardで作られています。
archive-too-large = 盤面ファイルは{ $megabytes } MBまでです。
archive-too-many = 1つのファイルに入る盤面は{ $most }件までです。
archive-boards-added = 「マイ盤面」に{ $count }件を追加しました。
archive-boards-known = { $count }件はすでにありました。
archive-hunts-added = 探索を{ $count }件追加しました。
archive-rule-files-added = ルールファイルを{ $count }件追加しました。
archive-experiments-added = 実験を{ $count }件追加しました。
archive-show = 表示

## The boards under Patterns, Yours

save-will-copy = 開いている盤面は「{ $name }」で、自動で保存されます。ここに別の名前を入れるとコピーを保存します。名前の変更は、盤面の横の鉛筆でできます。
save-made-copy = 今はコピーの「{ $name }」を開いています。「{ $old }」も残っています。
boards-seen = 最近の{ $most }件が残ります。編集するか名前を付けると保存されます。
board-numbered = 盤面{ $number }
board-soup = ランダムスープ
board-shared = 共有された盤面
board-unnamed = 名前のない盤面
board-copy-name = { $title }のコピー
board-cells =
    { $count ->
       *[other] { $cells }セル
    }
board-generation = 第{ $generation }世代
board-here = 表示中
board-elsewhere = 別のタブで表示中
board-stamp = { $title }をスタンプにする
board-duplicate = { $title }を複製
board-rename = { $title }の名前を変更
board-delete = { $title }を削除
board-deleted = { $title }を削除しました
board-new-name = 新しい名前
board-rename-submit = 変更
board-keep-name = 元の名前のままにする
board-record-unreadable = この版では読めないデータです。そのまま残してあります。
board-unreadable = より新しいLifeboardのものか、壊れています
board-open-elsewhere = その盤面は別のタブで開いています。先にそちらを閉じてください。
board-opened-as-copy = その盤面は別のタブで開いているため、コピーを開きました。
board-deleted-elsewhere = その盤面は別のタブで削除されました。

## Experiment

experiment-run = 実行
experiment-stop = 中止
experiment-again = 新しいスープで実行
experiment-of-densities = { $rule }、密度{ $least }～{ $most }
experiment-of-rules = { $rules }、密度{ $density }
experiment-plan = { $size } × { $size }のトーラスでスープ{ $soups }個を{ generation-count }実行、シード{ $seed }
experiment-rule = ルール
experiment-starting-density = 最初の密度
experiment-measure-density = 最後の密度
experiment-measure-time = 安定までの世代数
experiment-caption = 点はそれぞれ1つのスープです。棒は平均とばらつき（上下に標準偏差1つ分）を表します。
experiment-unsettled = 白抜きの丸は、安定しなかったスープ{ $count }個です。平均には含みません。
experiment-how-to-open = 点を選ぶと、そのスープが開きます。
experiment-dot = { $rule }、{ $density }、試行{ $trial }：第{ $generation }世代で安定、セル数{ $population }
experiment-dot-unsettled = { $rule }、{ $density }、試行{ $trial }：安定せず、セル数{ $population }
experiment-settled = { $settled }／{ $trials }
experiment-bad-density = 密度は0～100%にしてください。
experiment-bad-steps = 密度は小さいほうから順に、{ $most }段階までにしてください。
experiment-too-many-rules = 1回の実験で比べられるルールは{ $most }個までです。
experiment-kept = 保存した実験（{ $count }）
experiment-not-kept = このブラウザーには実験を保存できません。閉じる前に、ダウンロードするかリンクをコピーしてください。
experiment-file-name = 実験 { $title }

## Hunt

hunt-start = 開始
hunt-pause = 一時停止
hunt-go-on = 再開
hunt-introduction = { $rule }でランダムなスープを安定するまで動かし、何が残るかを調べます。データはどこにも送りません。
hunt-other-rule = 新しい探索は、盤面のルール{ $rule }で行います。
hunt-soups = スープ{ $count }個
hunt-soups-and-speed = { hunt-soups }、毎秒{ $speed }個
hunt-series = { $rule } · { $symmetry } · シード{ $seed }
hunt-per-soup = 1スープに{ $count }個
hunt-one-in = { $soups }スープに1個
hunt-rarest = 最も珍しい：{ $rarity }
hunt-longest = 最も長寿：約{ $generations }世代
hunt-lifespan = 約{ $generations }世代
hunt-soup = スープ{ $number }
hunt-soup-name = { $seed }のスープ{ $number }、{ $symmetry }
hunt-open-soup = { $title }：スープを開く
hunt-on-catagolue = Catagolueで{ $title }を見る
hunt-bad-number = スープの番号は0～{ $most }の整数にしてください
hunt-kept = 保存した探索（{ $count }）
hunt-delete = 探索「{ $series }」を削除
hunt-deleted = { hunt-soups }の探索を削除しました
hunt-unreadable = この版では読めない探索{ $count }件を、そのまま残してあります。
hunt-elsewhere = その探索は別のタブで実行中です。先にそちらで一時停止してください。
hunt-not-kept = このブラウザーには探索を保存できません。閉じる前にダウンロードしてください。
hunt-download-unsaved = ダウンロード
hunt-file-name = 探索結果 { $rule } { $symmetry } { $seed }
haul-too-large = 探索結果は{ $megabytes } MBまでです。

## The engine's errors and names of states

engine-rule = ルール「{ $rule }」は使えません：{ $reason }
engine-line = { $line }行目：{ $reason }
engine-no-pattern = パターンが見つかりません{ $within }。Lifeboardが読めるのは、RLE、プレーンテキスト（死んだセルは「.」、生きたセルは「O」）、Life 1.05と1.06、Macrocell、MCell、apgcodeのほか、テキスト、CSV、JSON、PBM、PGM、PPMで書いたマス目や座標です
engine-memory = パターンが大きすぎて、メモリーの上限{ $megabytes } MBを超えます
engine-coordinates = パターンが座標の上限（原点から2^120セル）を超えてしまいます
engine-grown = パターンがとても大きくなったため、保存できるうちに一時停止しました。
engine-text-size = パターンのテキストが上限の{ $megabytes } MBを超えています
engine-history = この盤面の履歴は第{ $generation }世代からです
engine-census-size = 集計できるのは100万セルまでです
engine-census-rule = 「集計」では物体を区別できません（{ $reason }）。1つ選択すれば「識別」で調べられます
engine-census-why = このルールの場合
engine-fill-size = ランダムに埋められるのは8192 × 8192セルまでです
engine-trials = 実験の試行は合計{ $most }回までです。{ $count }回はできません
engine-image-size = 画像は{ $most }ピクセルまでです
engine-image-plain = 画像は全体が1色で、セルがありません
engine-image-empty = 画像の盤面には生きたセルがありません
engine-png = このPNG画像は壊れているか、途中で切れています
engine-gzip = gzipファイルが壊れているか、途中で切れています
engine-zip = zipファイルを読めません：{ $cause }
engine-document = これはzip、表計算ソフト、またはワープロのファイルです。パターンはプレーンテキストかCSVで開いてください
engine-zip-empty = このzipまたはワープロのファイルには、パターンファイルがありません。パターンをプレーンテキストで保存してください
engine-plaintext = プレーンテキストではルール{ $rule }を保存できません。保存できるのは無限の平面のB3/S23だけです。RLEを使ってください
engine-life106 = Life 1.06ではルール{ $rule }の{ $states }個の状態を保存できません。RLEを使ってください
engine-rewind-kind = 巻き戻せるのは固定物体、振動子、宇宙船だけですが、それ以外のセルが含まれています
engine-rewind-far = 途中でぶつかってしまうため、これらの物体はそこまで巻き戻せません
engine-soup-rule-file = { $rule }はルールファイルのルールなので、スープを実行できません
engine-haul-cut = これは探索結果ではないか、途中で切れています
engine-haul-damaged = この探索結果は壊れています
engine-stopped = エンジンが予期せず停止しました
engine-unknown-rule = B3/S23のようなルール文字列でも、Lifeboardが知っている名前でもありません。.ruleファイルがあれば、先に開いてください
engine-unsupported-rule = { $family }のルールには対応していません
engine-neighbours = 周りのセルは最大{ $most }個で、{ $count }個にはなりません
engine-board = コロンの後には、:T64,64のようにP、T、K、C、Sのどれかと大きさを書きます
engine-board-side = 盤面の1辺は2,000,000,000以下の整数です
engine-shift = ずれを指定できるのは、トーラスとクラインの壺だけです
engine-states = 状態の数は2～256にしてください
engine-b0 = 状態が3つ以上のルールではB0を使えません
engine-soup-rule = スープの探索には、状態が2つで、すぐ隣のセルだけを数えるルールと、無限の盤面が必要です
engine-soup-explodes = スープが爆発的に増えるか安定しないため、数えられる残骸がありません
engine-experiment-board = 実験は専用の大きさのトーラスで行うため、ルールに盤面は指定できません
engine-rle-symbol = 「{ $symbol }」はRLEの記号ではありません
engine-cell-symbol = 「{ $symbol }」はセルではありません。死んだセルには「.」、生きたセルには「O」を使ってください
engine-whole-number = 「{ $text }」は整数ではありません
engine-no-cells = ヘッダーの後にセルがありません
engine-cut-short = パターンが途中で切れていて、個数で終わっています
engine-two-patterns = パターンがここで終わった後、また続いています。2つのパターンなら、1つずつ開いてください
engine-point = 座標には、x、yの順に2つの整数が必要です
engine-size-or-cell = これは盤面の大きさとも、セルとも読めます。大きさなら削除し、セルなら上に見出し「x,y」を付けてください
engine-greys = この画像には灰色やカラーがあります。白黒で保存してください
engine-state-dead = 死
engine-state-alive = 生
engine-state-dying = 死にかけ
engine-state-once-alive = 生きた跡
engine-state-marked-alive = マーク付き、生
engine-state-marked-dead = マーク付き、死
engine-state-alive-from-start = 最初から生存
engine-state-boundary = 境界
engine-state-empty = 空
engine-state-head = 電子の頭
engine-state-tail = 電子の尾
engine-state-wire = 導線
engine-state-white = 白
engine-state-black = 黒

## The texts and attributes of the HTML, in its order.

html-lifeboard-conways-game-of = Lifeboard：コンウェイのライフゲーム
html-paused = 停止中
html-starting = 起動中…
html-generation = 世代
html-population = セル数
html-speed = 速さ
html-rule = ルール
html-life = Life
html-lifeboard = Lifeboard
html-conways-game-of-life = コンウェイのライフゲーム：4つの簡単なルールで、セルが生まれ、死に、機械を作ります。
html-drag-to-draw = ドラッグで描画
html-press-any-key-to = 、好きなキーで開始
html-tap-play-to-start = 、「再生」で開始
html-glider-gun = グライダー銃
html-your-name = 名前
html-random-soup = ランダム
html-new-to-life-take = 初めての方はツアーへ
html-the-cells-are-out = セルは画面の外にあります。
html-show-them = 表示する
html-everything-has-died = すべて死に絶えました。
html-show-the-start = 最初を表示
html-try-a-glider-gun = グライダー銃を試す
html-take-the-tour = ツアーを見る
html-working = 処理中…
html-cancel = キャンセル
html-take-marks-off = マークを消す
html-density = 密度
html-seed = シード
html-in-the-catalogue = カタログで見る
html-find-a-position = 位置を探す…
html-where-it-eats-the = 相手を食べる位置
html-where-both-vanish = 両方が消える位置
html-where-the-stamp-survives = スタンプが残る位置
html-any-way = どの向きでも
html-north-east = 北東 ↗
html-south-east = 南東 ↘
html-south-west = 南西 ↙
html-north-west = 北西 ↖
html-a-gun = 銃
html-an-oscillator = 振動子
html-a-block = ブロック
html-a-beehive = 蜂の巣
html-a-loaf = パン
html-a-boat = ボート
html-a-pond = 池
html-an-eater = イーター
html-a-blinker = ブリンカー
html-a-glider = グライダー
html-add-or = 追加（or）
html-toggle-xor = 反転（xor）
html-replace-copy = 置換（copy）
html-size = 大きさ
html-recent = 最近
html-looking-ahead = 先を予測中…
html-place = 配置
html-patterns = パターン
html-rule-and-board = ルールと盤面
html-open = 開く
html-share = 共有
html-explore = 調べる
html-select = 選択
html-pan = 移動
html-redo = やり直す
html-random-fill = ランダム
html-reset = リセット
html-zoom-in = 拡大
html-zoom-out = 縮小
html-theme = テーマ
html-help = ヘルプ
html-identify = 識別
html-census = 集計
html-recent-stamps = 最近のスタンプ
html-names = 名前
html-label-each-object-as = 安定した物体に名前を表示します。
html-point-at-one-for = マウスを合わせると詳しく表示
html-tap-one-for-more = タップすると詳しく表示
html-why = なぜ？
html-a-dot-will-be = 点のセルは生まれ、×のセルは死にます。
html-point-at-a-cell = セルにマウスを合わせると理由を表示
html-tap-a-cell-to = セルをタップすると理由を表示
html-colour-by-age = 年齢で色分け
html-cells-change-colour-as = セルの色が年齢で変わり、跡が残ります
html-history = 履歴
html-mark-where-cells-have = 2状態のルールで、セルがいた場所をマークします
html-follow = 追跡
html-keep-a-moving-pattern = 動くパターンを画面内に保ちます
html-population-graph = セル数のグラフ
html-live-cells-births-and = 世代ごとの生きたセル、誕生、死滅の数
html-births = 誕生
html-deaths = 死滅
html-labels-and-arrows = ラベルと矢印
html-kept-and-shared-with = 盤面と一緒に保存・共有されます。ドラッグで動かせます
html-add-label = ラベルを追加
html-add-arrow = 矢印を追加
html-part-of-lifeboard-could = Lifeboardの一部を取得できませんでした。接続を確認して、ページを再読み込みしてください。
html-your-boards = マイ盤面
html-each-is-saved-in = このブラウザーに自動で保存されます。
html-save = 保存
html-looked-at-lately = 最近見たもの
html-the-browser-may-clear = 空き容量が少ないと、ブラウザーが消すことがあります。Safariでは、7日間アクセスしないと消えます。
html-clearing-this-sites-data = このサイトのデータを消去すると削除されます。ダウンロードしておくと安心です。
html-download-all = すべてダウンロード
html-open-a-download = ファイルを開く
html-no-pattern-matches-that = 一致するパターンはありません。
html-well-known-rules = 有名なルール
html-another-rule = ほかのルール
html-show-me = 例を見る
html-born-with-this-many = 誕生する周りのセル数
html-survives-with = 生き残る周りのセル数
html-board = 盤面
html-unbounded = 無限
html-dead-edges = 壁あり
html-torus-opposite-edges-join = トーラス：向かいの辺がつながる
html-tube-endless-to-left = 円筒：左右に無限
html-tube-endless-up-and = 円筒：上下に無限
html-klein-bottle-one-twist = クラインの壺：ひねり1回
html-cross-surface-two-twists = 射影平面：ひねり2回
html-sphere-adjacent-edges-join = 球面：隣の辺がつながる
html-width = 幅
html-height = 高さ
html-more = その他
html-shift = ずれ
html-on-the-join-of = ずらすつなぎ目
html-top-and-bottom = 上と下
html-left-and-right = 左と右
html-100-50-dead-edges = 100 × 50、壁あり
html-64-64-torus = 64 × 64 トーラス
html-apply-from-the-start = 最初から適用
html-apply = 適用
html-open-a-pattern = パターンを開く
html-choose-a-file = ファイルを選ぶ
html-type-text = 文字を入力
html-any-of-lifes-formats = ライフゲームの各形式、.ruleファイル、それらのzip、表、座標のリスト、画像、写真を開けます。盤面にファイルをドロップしても開けます。
html-or-paste-its-text = またはテキストかリンクを貼り付け
html-stamp = スタンプ
html-write-with-life = ライフゲームで書く
html-gliders-fly-in-on = 新しい盤面にグライダーが飛んできて、2つずつぶつかり、文字の点になります。スタンプなら、点をそのまま置きます。
html-have-gliders-write-it = グライダーで書く
html-which-pattern = どのパターンにしますか？
html-crop-the-image = 画像の切り抜き
html-drag-across-the-part = 残す部分をドラッグしてください。
html-left = 左
html-top = 上
html-right = 右
html-bottom = 下
html-find-the-cells = セルを探す
html-use-as-a-picture = 絵として使う
html-go-to-generation = 世代へジャンプ
html-go = ジャンプ
html-past-or-future-such = 500や1,000,000など、過去にも未来にも行けます。1e9や2^100のような累乗も使えます。
html-about-this-pattern = このパターンについて
html-language = 言語
html-translations-are-model-made = 翻訳はAIモデルによるものです。修正や追加の方法はマニュアルにあります。1言語につき1ファイルです。
html-touch = タッチ
html-one-finger = 1本指
html-draw-or-use-the = 描く、または選んだツールを使う
html-two-fingers = 2本指
html-pinch = ピンチ
html-zoom = 拡大・縮小
html-in-conways-game-of = コンウェイのライフゲームでは、1つのマスが1つのセルです。セルには生と死の状態があり、周りに8つのセルがあります。世代ごとに、4つのルールですべてのセルの生死が一斉に決まります。枠の付いたセルに注目してください。
html-loneliness = 過疎
html-a-live-cell-with = 生きたセルは、周りの生きたセルが1個以下だと死にます。
html-survival = 生存
html-a-live-cell-with-2 = 生きたセルは、周りの生きたセルが2個か3個だと生き残ります。
html-overcrowding = 過密
html-a-live-cell-with-more = 生きたセルは、周りの生きたセルが4個以上だと死にます。
html-birth = 誕生
html-a-dead-cell-with = 死んだセルは、周りの生きたセルがちょうど3個だと誕生します。
html-time-and-view = 時間と表示
html-play = 再生
html-start-or-stop = 開始・停止
html-step = 進む
html-one-generation-on = 1世代進む
html-step-back = 戻る
html-one-generation-back-the = 1世代戻る。スライダーならもっと前へ
html-to-the-start = 最初へ
html-the-cells-that-this = この盤面の最初のセル
html-slower = 遅く
html-down-to-a-generation = 最も遅いと2秒に1世代
html-faster = 速く
html-up-to-as-fast = 端末の限界まで速く
html-go-to = ジャンプ
html-any-generation-past-or = 過去や未来の好きな世代へ
html-fit = 全体
html-bring-all-the-cells = すべてのセルを画面に収める
html-name-what-is-there = 物体の名前や、セルの生死の理由を見る
html-changing-the-board = 盤面の編集
html-draw = 描く
html-drag-to-bring-cells = ドラッグでセルを誕生させる
html-erase = 消す
html-drag-to-clear-them = ドラッグでセルを消す
html-drag-to-move-the = ドラッグで表示を動かす
html-drag-round-cells-to = ドラッグでセルを囲み、移動・回転・コピーする
html-open-a-famous-one = 有名なパターンを開く、またはスタンプにして置く
html-a-new-board-with = ランダムなセルのスープで新しい盤面を作る
html-a-new-empty-board = 空の新しい盤面を作る
html-undo = 元に戻す
html-take-back-the-last = 直前の変更を取り消す
html-keys = キー
html-any-key = どのキーでも
html-faster-slower = 速く、遅く
html-one-generation-forward-back = 1世代進む、戻る
html-undo-with-shift-redo = 元に戻す。Shiftも押すとやり直す
html-select-all = すべて選択
html-cut-copy-paste = 切り取り、コピー、貼り付け
html-open-a-file = ファイルを開く
html-show-the-keyboard-cursor = キーボードカーソルを表示
html-on-a-mac-cmd = Macでは、Ctrlの代わりにCmdを使えます。
html-with-the-cursor-a = カーソル、選択範囲、スタンプがあるとき
html-arrows = 矢印キー
html-move-it-with-pan = 動かす。キーボードで「移動」を選んだときは表示を動かす
html-select-more-or-less = 選択範囲を広げる、狭める
html-use-the-tool-at = カーソルの位置でツールを使う。スタンプを配置する
html-rotate = 回転
html-flip = 反転
html-earlier-later-phase = 前の位相、次の位相
html-move-spaceships-back-by = 宇宙船を20世代分戻す
html-clear-outside-the-selection = 選択範囲の外を消去
html-pin-the-stamp-or = スタンプを固定する、またはマウスに追従させる
html-zoom-in-out = 拡大、縮小
html-move-a-whole-view = 1画面分、上、下へ動かす
html-move-a-whole-view-left = 1画面分、左、右へ動かす
html-shrink-the-selection-to = 選択範囲をセルに合わせて縮める
html-fill-at-random = ランダムに埋める
html-clear = 消去
html-let-go-of-it = 解除
html-mouse = マウス
html-left-drag = 左ドラッグ
html-right-drag = 右ドラッグ
html-right-click = 右クリック
html-pin-a-floating-stamp = 配置前のスタンプを固定
html-middle-drag = 中ドラッグ
html-wheel = ホイール
html-your-boards-are-kept = 盤面はこのブラウザーに自動で保存され、「パターン」の「マイ盤面」に入ります。タグ1つで自分のウェブページにも載せられます。
html-see-the-examples = 例を見る
html-with-trails = 軌跡あり
html-aurora = オーロラ
html-sunrise = 朝焼け
html-plain-cells-for-drawing = 描画向けのシンプルなセル
html-blueprint = 青写真
html-meadow = 草原
html-follow-the-system = システムと同じ
html-light = ライト
html-dark = ダーク
html-black-on-white = 白地に黒
html-cornflower-on-black = 黒地に青
html-experiment = 実験
html-vary-the-density = 密度を変える
html-vary-the-rule = ルールを変える
html-settings = 設定
html-rules-one-on-each = ルール（1行に1つ）
html-from = 開始（%）
html-to = 終了（%）
html-every = 刻み（%）
html-density-2 = 密度（%）
html-boards-side = 盤面の1辺
html-trials-of-each = 各試行回数
html-generations = 世代数
html-run = 実行
html-final-density = 最後の密度
html-time-to-settle = 安定までの時間
html-means = 平均値
html-settled = 安定
html-mean = 平均
html-spread = ばらつき
html-soups = スープ
html-a-symmetry-a-seed = 対称性、シード、番号が同じなら、Catagolueと同じスープになります。盤面のルールで実行します。
html-symmetry = 対称性
html-number-to-open-one = 番号（スープを1つ開く場合）
html-open-soup = スープを開く
html-new-hunt = 新しい探索
html-hunt = 探索
html-start = 開始
html-new = 新規…
html-commonest = 多い順
html-rarest = 珍しい順
html-longest = 長寿順
html-show-more = もっと見る
html-from-the-start = 最初から
html-as-it-is-now = 今の状態
html-this-pattern-is-too = このパターンは、リンクや埋め込みコードには大きすぎます。ダウンロードして、ファイルを送ってください。
html-send = 送る…
html-copy-link = リンクをコピー
html-qr-code = QRコード
html-video = 動画
html-picture = 画像
html-this-link-is-too = このリンクはQRコードには長すぎます。リンクをコピーするか、動画を作ってください。
html-the-link-has-these = リンクに入るのはこれらのセルだけです。タイムラインの残りは大きすぎて入りません。
html-this-lifeboard-is-on = このLifeboardは手元のコンピューターかネットワークで動いているため、リンクと埋め込みコードは外部の人には使えません。動画やダウンロードしたウェブページなら使えます。
html-name = 名前
html-author = 作者
html-pattern-file = パターンファイル
html-this-board-was-edited = この盤面は実行の途中で編集されています。その編集はリンクと動画には入りますが、ファイルとウェブページには入りません。
html-rle-rle = RLE（.rle）
html-plaintext-cells = プレーンテキスト（.cells）
html-life-1-06-lif = Life 1.06（.lif）
html-macrocell-mc = Macrocell（.mc）
html-download = ダウンロード
html-copy-as-rle = RLEでコピー
html-embed-in-a-web = ウェブページに埋め込む
html-copy = コピー
html-let-visitors-draw = 閲覧者も描けるようにする
html-web-page = ウェブページ
html-present = 発表
html-as-seen = 表示どおり
html-square = 正方形
html-this-browser-cannot-make = このブラウザーでは動画を作れないため、GIFアニメになります。
html-make-it = 作成
html-status = 状態
html-show-the-warning = 警告を表示
html-getting-started = はじめに
html-dismiss = 閉じる
html-progress = 進行状況
html-state-to-draw = 描く状態
html-what-the-stamp-would = スタンプを置くとどうなるか
html-find-a-position-2 = 位置を探す
html-that-turns-the-glider = グライダーの向きを変える
html-that-makes = 次のものを作る
html-how-it-is-placed = 配置の方法
html-previous-find = 前の候補
html-next-find = 次の候補
html-selection = 選択範囲
html-cut = 切り取り
html-flip-left-to-right = 左右反転
html-flip-top-to-bottom = 上下反転
html-move-spaceships-back = 宇宙船を戻す
html-earlier-phase = 前の位相
html-advance-by-itself = ここだけ進める
html-shrink-to-its-cells = セルに合わせて縮める
html-fill-selection-at-random = 選択範囲をランダムに埋める
html-delete = 削除
html-clear-outside = 外側を消去
html-deselect = 選択を解除
html-esc = Esc
html-menu = メニュー
html-time = 時間
html-any-key-2 = どのキーでも
html-down = 下
html-up = 上
html-back-to-the-start = 最初に戻る
html-timeline = タイムライン
html-tools = ツール
html-right-drag-2 = 右ドラッグ
html-middle-drag-2 = 中ドラッグ
html-close-the-guide = ガイドを閉じる
html-close-explore = 「調べる」を閉じる
html-say-what-the-board = 盤面や選択範囲が何かを調べる
html-count-and-name-the = 物体を数えて名前を表示
html-copy-the-census = 集計をコピー
html-download-the-census-as = 集計をCSVでダウンロード
html-population-over-time = セル数の推移
html-click-to-go-to = クリックでその世代へジャンプ
html-enlarge-the-graph = グラフを拡大
html-copy-the-graph = グラフをコピー
html-download-the-graph-as = グラフをCSVでダウンロード
html-stop-presenting = 発表を終了
html-close = 閉じる
html-name-discoverer-p30-gun = 名前、発見者、p30 gun、c/4…
html-search-patterns = パターンを検索
html-kind = 種類
html-a-name-for-the = 開いている盤面の名前
html-where-a-cell-that = 盤面の外に出たセルが戻ってくる場所
html-board-presets = 盤面のプリセット
html-run-this-boards-starting = この盤面の最初のセルを、新しい盤面としてこのルールで動かす
html-text = 文字
html-the-text-as-dots = 点で表した文字
html-description = 説明
html-help-topics = ヘルプの項目
html-run-many-random-soups = ランダムなスープをたくさん動かし、結果をグラフにする
html-what-varies = 変える条件
html-what-is-plotted = グラフにする値
html-the-trials-as-dots = 各試行を表す点。矢印キーで選び、Enterでそのスープを開きます
html-enlarge-the-plot = グラフを拡大
html-copy-a-link-to = 実験のリンクをコピー
html-download-the-plot-as = グラフを画像でダウンロード
html-copy-the-trials = 試行結果をコピー
html-download-the-trials-as = 試行結果をCSVでダウンロード
html-search-random-soups-for = ランダムなスープから珍しい物体を探す
html-start-a-new-hunt = 新しい探索を始める、またはスープを1つ開く
html-download-the-hunt = 探索結果をダウンロード
html-best-so-far = これまでのベスト
html-list = 一覧
html-finds = 見つかったもの
html-what-goes-out = 共有する内容
html-link = リンク
html-the-link-as-a = リンクのQRコード
html-format = 形式
html-preview = プレビュー
html-snippet = 埋め込みコード
html-copy-snippet = 埋め込みコードをコピー
html-download-one-file-that = ネットワークなしで再生できる1つのファイルをダウンロード
html-fill-the-screen-for = プロジェクター向けに全画面で表示
html-shape = 形
html-length = 長さ
html-kind-of-file = ファイルの種類

## The showpieces and their labels, the patterns, the rules and their families.

data-a-working-computer = 本当に動くコンピューター
data-this-is-a-computer = ライフゲームだけでできたコンピューターです。テープから記号を読み、することを調べ、記号を書き戻して、テープを動かします。
data-each-dotted-line-is = 点線はどれも、信号を運ぶグライダーの流れです。拡大すると飛ぶ様子が見えます。プログラムの1ステップに11,040世代かかります。
data-half-of-the-tape = テープの半分
data-the-other-half = もう半分
data-the-program = プログラム
data-these-move-the-tape = テープを動かす部分
data-life-built-in-life = ライフで作ったライフ
data-this-whole-machine-acts = この機械全体が、ライフゲームの1つのセルとして働きます。平面に敷き詰めると、それ自体がライフゲームになり、35,328世代かけて1世代進みます。
data-rows-of-spaceships-light = 生きている間は、宇宙船の列が光らせます。このセルには隣がいないので、40,000世代ごろに暗くなります。
data-lit-the-cell-is = 点灯：生きている
data-dark-the-cell-has = 消灯：死んだ
data-its-rule-is-stored = ルールはここに記憶
data-fires-the-spaceships = 宇宙船を発射
data-it-finds-the-primes = 素数を見つける
data-this-machine-works-out = 素数を求める機械です。数ごとに宇宙船を1つずつ左へ送り、伸び続ける銃の列が、割り切れる数を撃ち落とします。
data-watch-the-ships-that = 逃げ切る宇宙船を見てください。2、3、5、7、11です。その間隔が素数の間隔になっています。
data-only-primes-get-out = 素数だけが抜ける
data-gliders-strike-out-the = 残りはグライダーが消す
data-it-builds-guns = 銃を作る
data-a-fleet-of-ten = 10台のエンジンの船団が右へ飛び、通った跡にグライダー銃を作ります。どの銃も永遠に撃ち続けます。
data-watch-the-triangle-fill = 三角形が埋まる様子を見てください。セル数が時間の2乗で増える初めてのパターンで、これはライフゲームで可能な最速の増え方です。
data-the-fleet = 船団
data-the-guns-that-it = 作られた銃
data-their-gliders = 銃のグライダー
data-a-knights-move = ナイトの動き
data-nearly-all-spaceships-fly = ほとんどの宇宙船は、まっすぐか対角線に沿って飛びます。これはチェスのナイトのように動く初めての小型宇宙船で、ライフゲーム誕生の48年後に見つかりました。
data-every-six-generations-the = 6世代ごとに、同じ282個のセルが上へ2行、左へ1列ずれて現れます。表示も一緒に動きます。
data-two-up-one-across = 上に2、横に1
data-it-began-here = ここから出発
data-each-of-its-four = 4つのセルのどれも周りにちょうど3個のセルがあるので、ずっと変わりません。
data-a-ring-of-six = 6セルの輪です。スープに残る固定物体では、ブロックの次に多い形です。
data-seven-cells-in-the = パン1切れの形をした7セルです。
data-the-only-still-life = 5セルでできた唯一の固定物体です。
data-a-boat-with-both = 両端がとがったボートです。船という名前ですが、どこへも行きません。
data-four-cells-that-touch = 角だけで接する4セルです。
data-a-ring-of-eight = 空の正方形を囲む8セルの輪です。
data-it-swallows-a-glider = うまく当たったグライダーを飲み込み、元の形に戻ります。
data-three-in-a-row = 1列の3セルが、縦になったり横になったりします。最小の振動子です。
data-two-offset-rows-that = ずれた2列が、呼吸するように動きます。
data-two-blocks-whose-touching = 2つのブロックの接する角が点滅します。
data-six-cells-that-seem = 6セルが、中心の周りをカチカチ回るように見えます。
data-large-as-it-is = こんなに大きいのに、ランダムなスープから自然に現れます。
data-a-loaf-with-a = パンの皮に、ちらつくものが生えています。
data-an-eight-sided-ring = ふくらんだり縮んだりする八角形の輪です。
data-two-blocks-nibble-at = 2つのブロックが間のものをかじりますが、何度でも元に戻ります。
data-two-squares-corner-to = 角で接する2つの正方形が、はじけてはまた元に戻ります。
data-four-arms-that-wind = 4本の腕が、渦巻銀河のように回ります。
data-it-turns-itself-upside = 逆さまになり、また元に戻ります。
data-a-plain-row-of = ただ1列に並べた10セルが、これになります。
data-the-bee-lays-a = 蜂が折り返すたびに蜂の巣を残し、ブロックがそれを片付けます。
data-a-mirrored-pair-runs = 鏡写しの一対が、ブロックの間を行き来します。
data-five-cells-that-walk = 盤面を歩いていく5セルです。動くものの中で最小です。
data-the-smallest-ship-known = 横にまっすぐ飛ぶ宇宙船では、知られている中で最小です。
data-one-cell-longer-than = 軽量級より1セル長く、脇に火花が出ます。
data-the-longest-of-its = この仲間のうち、護衛なしで飛べる最長のものです。
data-a-glider-is-its = グライダーが頭になって、胴体を引っぱります。
data-a-pointed-ship-that = 3世代ごとに1行進む、とがった宇宙船です。
data-it-moves-on-two = 7日のうち2日だけ進みます。
data-a-slow-ship-that = パンを押して進む、遅い宇宙船です。
data-small-as-it-is = こんなに小さいのに、40年以上も見つかりませんでした。
data-it-fires-gliders-for = グライダーを永遠に撃ち出します。パターンが限りなく増えうることの、最初の証明になりました。
data-a-spark-of-activity = 火花がブロックの間を回り、1周ごとにグライダーを放ちます。
data-two-pairs-of-twin = 2組の双子の蜂がぶつかり、グライダーが反対方向へ飛び出します。
data-five-cells-that-boil = 5セルが1000世代以上も沸き立ち、6つのグライダーを放ちます。
data-it-lunges-forward-before = 崩れる前に前へ突き進むので、多くの機械のエンジンになっています。
data-a-little-arch-that = 小さなアーチが、対称な花園に咲き広がります。
data-two-blinkers-set-just = 少しだけ近すぎる2つのブリンカーです。
data-it-struggles-for-a = 長い間もがいた末に、跡形もなく消えます。
data-seven-cells-that-grow = 7セルが、633セルの森に育ちます。
data-nine-cells-that-breed = 9セルが、どんどん増えていきます。
data-thirteen-cells-with-a = とても長生きする13セルです。速さを上げてみましょう。
data-no-fewer-cells-can = 永遠に増え続けるには、最低でもこれだけのセルが必要です。ブロックを残していくエンジンになります。
data-endless-growth-from-a = 幅わずか5セルの正方形から、限りなく増えます。
data-a-single-row-that = たった1列から、ブロックを残すエンジンが2つ飛び出します。
data-a-convoy-that-flies = グライダーを撃ちながら飛ぶ船団です。
data-in-highlife-it-copies = HighLifeで、対角線に沿って何度も自分を複製します。
data-in-seeds-no-cell = Seedsではどのセルも生き残れませんが、これは光速で飛びます。
data-in-morley-it-drifts = Morleyで、脈打ちながら漂います。
data-in-the-rule-called = 2x2というルールでは、スープからこの宇宙船が自然に生まれます。
data-in-brians-brain-two = Brian's Brainで、2つの生きたセルが、消えていく自分の跡から逃げます。
data-a-rare-thing-in = Brian's Brainでは珍しく、その場にとどまります。
data-it-has-a-small = 自分を複製する小さなパターンがあります。
data-live-and-dead-cells = 生きたセルと死んだセルが同じように振る舞います。
data-almost-anything-explodes = ほとんど何でも爆発的に増えます。
data-it-grows-like-ink = インクのように広がり、はしごを伸ばします。
data-it-grows-into-a = 迷路に育ちます。
data-it-is-rich-in = 遅い宇宙船がたくさんあります。
data-blocks-of-two-by = 2×2のブロックは、ブロックのまま変化します。
data-it-forms-diamonds-with = 縁が揺れ動くひし形ができます。
data-blobs-round-off-and = かたまりが油のしずくのように丸くなり、縮みます。
data-every-pattern-copies-itself = どのパターンも自分を複製します。
data-life-with-two-small = ライフゲームを2か所だけ変えたルールで、新しい宇宙船があります。
data-life-with-a-spaceship = ナイトのように動く宇宙船があるライフゲームです。
data-two-parents-give-birth = 接していない2つの親から、セルが生まれます。
data-cells-fire-once-and = セルは一度発火して休み、盤面は宇宙船でいっぱいになります。
data-spaceships-stream-between-lasting = 消えない壁の間を、宇宙船が流れます。
data-long-tails-curl-into = 長い尾が巻いて、花になります。
data-each-cell-has-six = どのセルも、周りのセルは6つです。
data-where-the-neighbours-lie = 周りのセルの並び方が影響し、グライダーは6方向に飛びます。
data-one-cell-grows-into = 1つのセルが雪の結晶に育ちます。
data-a-cell-counts-the = セルは周囲の121セルを数え、丸い虫がはい回ります。
data-each-cell-joins-the = どのセルも、周りの多数派に従います。
data-a-disc-grows-into = 円盤がレース模様に育ちます。
data-life-with-blue-wherever = セルがいた場所が青くなるライフゲームです。
data-life-in-colours-which = 色付きのライフゲームです。生まれたセルは親の色を受け継ぎます。
data-life-with-fixtures-such = セルを生み続けるこの卵のような、仕掛けのあるライフゲームです。
data-electrons-run-along-wires = 電子が導線を走ります。ここではクロックがダイオードに信号を送ります。
data-it-turns-right-on = 白で右に、黒で左に曲がります。10,000歩を過ぎると道を作り始めます。
data-each-row-makes-the = 各行から次の行ができます。1つのセルからカオスが生まれます。
data-from-one-cell-comes = 1つのセルから、シェルピンスキーの三角形が生まれます。
data-it-is-simple-and = 単純ですが、どんな計算もできます。
data-like-life = ライフ系
data-by-arrangement = 並び方で決まる
data-hexagons = 六角形
data-larger-than-life = 広い近傍
data-with-marks = マーク付き
data-rule-tables = ルール表
data-one-dimensional = 1次元
