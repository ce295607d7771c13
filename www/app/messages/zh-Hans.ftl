### Everything that the page says, in Simplified Chinese. The translation is model-made.
### en.ftl has the notes on each message.

## Notices

offer-undo = 撤销
offer-reload = 重新加载
offer-from-start = 从头试试
offer-crop = 裁剪
offer-write = 用细胞写出
words-pasted = “{ $words }”不是图样。
offer-update-rule-file = 使用新版本
part-not-fetched = 无法获取 Lifeboard 的这一部分，可能已有新版本。重新加载不会丢失棋盘。
no-engine = Lifeboard 无法获取引擎。请检查网络连接，然后重新加载页面。
copied = 已复制为 RLE。
copy-refused = 浏览器不允许复制。可以改用“分享”下载图样。

folded-not-saved = 未保存
folded-old-rule-file = 旧规则文件
warning-unsavable-edits = 此棋盘的编辑太多，无法全部保存。重新加载后，时间轴会缺少最早的编辑，但起点和当前状态会保留。
warning-old-rule-file = 此棋盘仍在使用旧版规则文件。

notice-reset = 棋盘已重置。
notice-reset-same-rule = 棋盘已重置。规则仍是 { $rule }。
notice-reset-other-rule = 棋盘已重置。规则现在是 { $rule }。
notice-new-soup = 这是新棋盘。上一个在“图样”的“我的”中。
notice-marks-off = 标记已去除。
notice-rule-file-updated = 棋盘已改用新版 { $name }。
notice-rule-file-unchanged = 棋盘已在使用此版本的 { $name }。
notice-rule-changed-mid-run = 从第 { $generation } 代起，规则为 { $rule }。
notice-before-rule-change = 此处的规则是 { $rule }，到第 { $generation } 代变为 { $later }。
notice-script-command-omitted = 此图样的脚本用到了 { $command }，该命令不会执行，因此效果可能与作者的本意不同。
notice-rule-from-pattern = 图样自带的规则 { $rule } 已取代 { $old }。
notice-rule-file-defined = 这是规则为 { $name } 的空棋盘。现在可以打开该规则的图样了。
notice-rule-files-defined = 这是规则为 { $name } 的空棋盘。现在可以打开 { $names } 的图样了。
notice-too-large-for-chosen-board = 此图样太大，所选棋盘放不下，因此放在了无限平面上。
notice-under-chosen-rule = 此图样适用于 { $own }。现在用的是你选的规则，表现可能不同。
notice-cells-without-place = 新规则或新棋盘容纳不了的细胞已略去。
notice-cells-off-board = 超出棋盘边缘的细胞已略去。
notice-new-board-from-start = 这是放有初始细胞的新棋盘。运行过的棋盘在“图样”的“我的”中。
notice-saved-as-copy = 现在是名为“{ $name }”的副本。“{ $old }”也已保留。
notice-too-far-out-to-draw = 请放大后再绘制。缩得这么小时，拖动会移动视图。
notice-taps-ask =
    { $lens ->
        [why] 点按细胞可查看原因。
       *[names] 点按物体可查看详情。
    }要继续绘制，请选择铅笔。
notice-stamp-for-other-rule = 此图样适用于规则 { $rule }，而棋盘的规则是 { $boardRule }，表现可能不同。
notice-stamp-from-image =
    { $reading ->
        [part-grid] 这些是图片网格中的细胞，其他内容已略去。
        [pixels] 图片中没有找到网格，因此每个像素算作一个细胞。
        [picture] 图片中没有找到细胞网格，因此把它转成了图画。
       *[grid] 这些是在图片中找到的细胞。
    }
notice-no-positions = 附近的 { $tried } 种放法都做不到。请换个地方试试。
notice-stamp-is-empty = 该图样没有活细胞。
notice-stamp-too-large = 此图样太大，不能用作图章，请直接打开。
notice-stamp-too-large-to-position = 只能为不超过 { $most } 个细胞的图章寻找位置。
notice-text-too-long = 文字太长，滑翔机写不了。请缩短，或用作图章。
notice-stamp-would-die = 图章会在下一代消亡。
notice-no-earlier-phase = 只有彼此分开且周期重复的物体才能倒退，而且不能退到相遇。
notice-rule-alternates = 此规则下奇数代与偶数代不同，因此局部不能与其余部分错开。

load-cells-off-board = 超出棋盘边缘的细胞已略去。
load-marks-left-out = 此图样带有的标记已略去。
load-marks-and-cells-left-out = 标记和超出棋盘边缘的细胞已略去。
load-only-first-pattern = 这里有多个图样，只打开了第一个。
load-cut-short = 图样可能不完整：没有“!”，行数也比文件头所写的少。
load-pairs-as-rows = 成对的 0 和 1 已按网格的行读取，而不是按坐标。

## The shelves of Patterns

shelf-all = 全部
shelf-yours = 我的
shelf-showpieces = 精选
shelf-showpieces-meaning = 著名作品，各附导览。
shelf-still-lifes = 静物
shelf-still-lifes-meaning = 永远不变。
shelf-oscillators = 振荡器
shelf-oscillators-meaning = 在原地每隔若干代重复一次。
shelf-spaceships = 飞船
shelf-spaceships-meaning = 会移动。速度 c/4 表示每四代移动一格。
shelf-guns = 枪
shelf-guns-meaning = 不停地发射飞船。
shelf-methuselahs = 长寿图样
shelf-methuselahs-meaning = 起初很小，要很久才稳定。
shelf-growth = 增长
shelf-growth-meaning = 以稳定的速率不断增长。
shelf-parts = 零件
shelf-parts-meaning = 用于搭建的吞噬者、反射器和管道。先用作图章，再用“寻找位置”。
shelf-assorted = 其他
shelf-assorted-meaning = 机器、反应、火花，以及不属于其他类别的图样。
shelf-other-rules = 其他规则
shelf-other-rules-meaning = 打开后会改变棋盘的规则。

## The catalogue

lifewiki = LifeWiki
catalogue-fetching = 正在获取目录…
catalogue-count = { $count } 个图样
catalogue-credit = 致谢：{ $link } 的贡献者
catalogue-see-all = 查看全部 { $count } 个
catalogue-see-all-shelf = （{ $shelf }）
catalogue-show-more = 显示更多
catalogue-best-matches = 最佳匹配
catalogue-search-all = 搜索所有类别
catalogue-no-match = 没有匹配的图样
catalogue-search-help = 试试名称、发现者、apgcode、“p30 gun”或“c/4”。
filters = 筛选
filters-clear = 清除筛选
filter-period = 周期
filter-speed = 速度
filter-size = 大小
filter-size-smallest = 不超过 { $most } 个细胞
filter-size-between = { $least }～{ $most } 个细胞
filter-size-largest = 超过 { $over } 个细胞

## A pattern in the catalogue

entry-spaceship = { $speed }，周期 { $period }
entry-gains = 每 { $period } 代增加 { $cells } 个细胞
entry-still = 永远不变
entry-period = 周期 { $period }
entry-settles = 第 { $generation } 代稳定
entry-lasts = 持续超过 { $generation } 代
entry-dies = 第 { $generation } 代消亡
entry-cells = { $count }{ "\u00A0" }个细胞
entry-aliases = 又名 { $names }
part-eats = 能吞噬滑翔机。
part-turns =
    { $degrees ->
        [0] 能把滑翔机移到另一条航道。
       *[other] 能让滑翔机转向 { $degrees }°。
    }
part-conducts = 用 { $generations } 代传递一个 Herschel。
part-converts = 能把滑翔机变成 Herschel。
entry-stamp = 将 { $name } 用作图章
entry-in-wiki = 在 LifeWiki 中查看 { $name }

## The tour

tour-place = 第 { $step } 步，共 { $steps } 步
tour-again = 重来
tour-skip = 跳过
tour-next = 下一步
tour-finish = 看看精选
tour-task-done = ：已完成
tour-slip-stray-cell = 多了一个细胞。请撤销，或者重来。
tour-slip-ran-too-soon = 还没画完就运行了。请重来。
tour-slip-changed = 棋盘被改动了。请撤销，或者重来。

tour-rules-title = 四条规则
tour-rules-text =
    填色的细胞是活的。细胞的命运取决于它的八个邻居。四处{ $pointer ->
        [touch] 点按
       *[mouse] 点击
    }，找出全部四条规则。
tour-rules-find-birth = 3 个则诞生
tour-rules-find-survival = 2 或 3 个则存活
tour-rules-find-loneliness = 少于 2 个则死亡
tour-rules-find-overcrowding = 多于 3 个则死亡
tour-rules-conclusion = 这就是游戏的全部。所有细胞同时遵循这些规则，每一轮就是一代。

tour-still-lifes-title = 静物
tour-still-lifes-text = 有些形状处于完美的平衡。
tour-still-lifes-draw =
    { $pointer ->
        [touch] 点按
       *[mouse] 点击
    }框出的细胞，把环补全
tour-still-lifes-play = 按“播放”，看着一代代过去
tour-still-lifes-conclusion = 没有诞生，也没有死亡。这些就是静物：方块、蜂巢和小船。

tour-blinker-title = 闪光灯
tour-blinker-text = 另一些形状永不停歇。
tour-blinker-draw = 画出框出的三个细胞
tour-blinker-step = 按“单步”
tour-blinker-step-again = 再按一次“单步”
tour-blinker-conclusion = 每过两代，它就变回你画的样子。不断重复的形状叫振荡器，这一个的周期是 2。

tour-glider-title = 滑翔机
tour-glider-text = 五个细胞就能远行。
tour-glider-draw = 画出框出的两个细胞
tour-glider-play = 按“播放”
tour-glider-conclusion = 细胞本身并没有移动。每过四代，这个形状就在前方一格重新形成。这就是飞船。

tour-collision-title = 碰撞
tour-collision-text = 两架滑翔机正飞向对方。
tour-collision-play = 按“播放”
tour-collision-step-back = 按“后退”：时间也能倒流
tour-collision-conclusion = 它们撞出了一个方块。只要瞄得准，滑翔机几乎什么都能造，还能传递信号。

tour-gun-title = 滑翔机枪
tour-gun-text = 康威曾悬赏 50 美元，征求能永远增长的图样。获奖的就是它。
tour-gun-play = 按“播放”
tour-gun-faster = 按兔子图标“加速”
tour-gun-conclusion = 每 30 代就有一架新的滑翔机。让这样的滑翔机流相互碰撞，就能造出计算机。

## The controls around the board

title = Lifeboard
title-named = { $name } · Lifeboard
about-unnamed = 关于此图样
running = 运行中
paused = 已暂停
play = 播放
pause = 暂停
speed = { $number }/秒
speed-max = 最快
language-of-browser = 跟随浏览器
timeline-value = 第 { $generation } 代
greeting-drag = 拖动即可绘制
greeting-choose-pencil = 选择铅笔来绘制
state-label = { $state }：{ $name }

mode-cursor = 细胞 { $x }, { $y }：{ $state }
mode-selection = { $width } × { $height }
mode-counted-selection = { $width } × { $height }，{ $population } 个活细胞
mode-stamp = 图章
stamp-how-to-pin = 点击放置。按右键或 P 固定
stamp-pinned = 已固定。按右键或 P 跟随鼠标
photograph-width = 宽 { $width } 格
stamp-again = 再次使用图章
recent-stamp = 最近的图章 { $number }
position-number = { $number }/{ $total }

## For screen readers only

announce-paused = 已暂停在第 { $generation } 代，细胞数 { $population }
announce-generation = 第 { $generation } 代，细胞数 { $population }
announce-speed = 速度为每秒 { $speed } 代
announce-max-speed = 速度为最快
announce-cursor = { $detail }。{ $why }
announce-selection = 已选择 { $detail }
announce-stamp = 图章。用方向键移动，按 Enter 放置。

## Why a cell will live or die

why-counted =
    { $state ->
        [alive] 活细胞
       *[dead] 死细胞
    }，{ $counting ->
        [weighted] 加权计数为 { $count }
        [arrangement] 在这种排列下{ why-neighbours }
       *[neighbours] { why-neighbours }
    }：{ $fate ->
        [born] 将诞生
        [stays-dead] 保持死亡
        [survives] 继续存活
        [always-dies] 将死亡，此规则下所有细胞都如此
        [loneliness] 将因孤独而死
        [overcrowding] 将因拥挤而死
        [no-survival] 将死亡，因为此规则下邻居数为 { $count } 时不能存活
       *[dies] 将死亡
    }。
why-neighbours =
    { $count ->
        [0] 没有活邻居
       *[other] 有 { $count } 个活邻居
    }
why-dying = 正在衰亡：无论邻居如何，都将在 { generation-count }后死亡。
why-state = 这是“{ $state }”，{ $fate }。
why-beside = 这是“{ $beside }”旁边的“{ $state }”，{ $fate }。
why-with-neighbours = 这是“{ $state }”，在这些邻居的影响下{ $fate }。
why-stays = 将保持不变
why-becomes = 将变为“{ $next }”

## Objects

generation-count = { $generations } 代
compass-point =
    { $compass ->
        [n] 北
        [ne] 东北
        [e] 东
        [se] 东南
        [s] 南
        [sw] 西南
        [w] 西
       *[nw] 西北
    }
spaceship-compass-point = { compass-point }
object-speed =
    { $speed }（{ $slope ->
        [orthogonal] 正交
        [diagonal] 对角
       *[oblique] 斜向
    }）
object-with-period =
    p{ $period } { $kind ->
        [spaceship] 飞船
        [gun] 枪
        [puffer] 喷烟者
        [rake] 耙子
       *[oscillator] 振荡器
    }
object-plural = { $noun }
object-count = { $count } 个 { $noun }
object-active-cell = 活跃细胞
object-other = 其他物体
object-heading = { $objects }（飞向{ compass-point }）

behaviour-empty = 没有活细胞
behaviour-still-life = 静物
behaviour-oscillator = 周期为 { $period } 的振荡器
behaviour-spaceship = 周期为 { $period } 的飞船，以 { $speed }向{ spaceship-compass-point }移动
behaviour-gun = 周期为 { $period } 的枪，发射 { $output }
behaviour-puffer = 周期为 { $period } 的喷烟者，以 { $speed }向{ compass-point }移动，留下 { $output }
behaviour-rake = 周期为 { $period } 的耙子，以 { $speed }向{ compass-point }移动，发射 { $output }
behaviour-dies = { generation-count }后消亡
behaviour-settles = { generation-count }后稳定
behaviour-undecided = 在已搜索的 { generation-count }内既不重复也不稳定

journey = 每 { $period } 代移动一次：{ $legs }。
journey-leg =
    向{ $way ->
        [left] 左
        [right] 右
        [up] 上
       *[down] 下
    } { $cells } 格

## What a stamp would do

outlook-pending = 正在预测…
outlook-running = 暂停后可查看会发生什么。
outlook-too-large = 棋盘上的细胞太多或增长太快，无法预测。
outlook-never-meet = 它们永远不会相遇。
outlook-no-meeting-soon = 它们在接下来的 { $generations } 代内不会相遇，之后未知。
outlook-unsettled = 它们会相遇，{ $generations } 代后仍未稳定。结果未知。
outlook-grows = 它们会相遇，之后出现一个{ $behaviour }。
outlook-oscillates = 它们共同构成周期为 { $period } 的振荡器。
outlook-stamp = 图章
outlook-named-stamp = “{ $name }”
outlook-turns = { $noun } 转向{ compass-point }，{ $stamp }完好无损。
outlook-stamp-is-turned = { $noun } 转向{ compass-point }，一切完好无损。
outlook-makes = 生成 { $objects }。
outlook-uses-up = 消耗 { $objects }。
outlook-unharmed = { $stamp }完好无损。
outlook-changes = 到第 { $generation } 代全部稳定。
outlook-all-gone = 到第 { $generation } 代全部消失。
outlook-stamp-is-eaten = 图章被吞噬，其余完好无损。
outlook-eats = 图章吞噬遇到的物体，自身存活。
outlook-eats-objects = { $count } 个 { $noun } 被吞噬。
outlook-settles = 到第 { $generation } 代稳定。
outlook-settles-into = 到第 { $generation } 代稳定：{ $objects }。

## Explore

finding-of-board = 第 { $generation } 代的棋盘
finding-of-selection = 第 { $generation } 代的选区
finding-apgcode = apgcode：{ $apgcode }
finding-copy = 复制为论坛格式
finding-copied = 已复制，图样放在 code 标签中。
statistics = 统计
statistic-one = { $least }
statistic-range = { $least }～{ $most }
statistic-population = 细胞数
statistic-box = 包围盒
statistic-mod = 模
statistic-heat = 热度
statistic-volatility = 波动率
statistic-strict-volatility = 严格波动率
statistic-rules = 规则
statistic-isotropic-rules = 各向同性规则
period-map = 各细胞的周期分布图
census-total = { $count } 个物体
census-active-cells = 活跃细胞
census-unsettled = 尚未稳定
census-spaceship = 周期为 { $period } 的飞船，{ $speed }
census-unnamed-spaceship = 周期为 { $period } 的飞船
census-growing =
    周期为 { $period } 的{ $kind ->
        [puffer] 喷烟者
        [rake] 耙子
       *[gun] 枪
    }
census-file-name = { $name } 普查
table-copied = 已复制，可粘贴到电子表格中。
graph-generation = 第 { $first } 代
graph-generations = 第 { $first }～{ $last } 代。峰值为 { $peak }。
graph-working = 第 { $first }～{ $last } 代。正在计算跳过的各代…
graph-partly-known = 第 { $first }～{ $last } 代。到第 { $known } 代为止全部绘出，之后只绘出显示过的各代。其中峰值为 { $peak }。
graph-only-seen = 第 { $first }～{ $last } 代。只绘出显示过的各代。
graph-file-name = { $name } 细胞数
label-new = 标签
label-arrow = 箭头
label-text = 标签文字
label-move =
    用方向键移动{ $kind ->
        [arrow] 箭头
       *[label] 标签
    }
label-remove =
    { $kind ->
        [arrow] 移除箭头
       *[label] 移除标签
    }

## Go to generation, Rule and board, and Share

go-to-invalid = 代数必须是不小于 0 的整数。

rule-on-board =
    { $rule }，{ $board ->
        [walled] 死边界
        [tube] 圆筒
        [klein] 克莱因瓶
        [cross] 射影平面
        [sphere] 球面
       *[torus] 环面
    }
rule-read-out = 在 { $rule } 中，细胞有 { $births } 个活邻居时诞生，有 { $survivals } 个时存活。
rule-read-out-no-survival = 在 { $rule } 中，细胞有 { $births } 个活邻居时诞生，但从不存活到下一代。
rule-for-example = 例如：{ $sentence }
rule-half-typed = 规则需要写出诞生和存活的数字，如 B3/S23。
rule-board-without-size = 棋盘需要宽度或高度，如 :T64,64。
rule-invalid-field =
    { $field ->
        [width] 宽度必须是 1 到 2,000,000,000 的整数。
        [height] 高度必须是 1 到 2,000,000,000 的整数。
       *[shift] 偏移必须是整数。
    }

share-generation = 第 { $generation } 代
share-sheet-refused = 系统无法发送。请改为复制或下载。
share-copied = 已复制
share-on-clipboard =
    { $what ->
        [link] 链接已复制到剪贴板。
        [snippet] 嵌入代码已复制到剪贴板。
       *[rle] RLE 已复制到剪贴板。
    }
share-page-downloaded = 网页已下载，无需联网即可播放。
share-file-downloaded = 文件已下载。

film-title-video = 视频
film-title-gif = GIF 动图
film-title-picture = 图片
film-gif-description = 生成的 GIF 动图
film-made = { $format }，{ $megabytes } MB
film-made-loop = { $format }，{ $megabytes } MB。循环播放。
film-no-encoder = 此浏览器没有视频编码器，但能生成 GIF。请选择 GIF。
film-no-png = 浏览器无法生成图片。

## Storage

storage-full = 浏览器的存储空间已满，无法保存任何内容。仍可通过“分享”下载图样。
storage-blocked = 浏览器的存储已被禁用，无法保存任何内容。仍可通过“分享”下载图样。
last-board-kept = 上次的棋盘保存在“图样”的“我的”中。
last-board-failed = 无法打开上次的棋盘，已原样保留。{ $reason }。
lost-engine-board-back = 引擎意外停止，已用最后保存的棋盘重新启动。
lost-engine-board-kept = 引擎意外停止。你的棋盘保存在“图样”的“我的”中。
lost-engine-again = 引擎再次停止。请重新加载页面以继续。

## Links and files

link-damaged = 此链接已损坏，可能在传递中丢失了一部分。
link-newer = 此链接由更新版本的 Lifeboard 生成。
link-opened = 这是分享的棋盘。你自己的已保留。
link-back-to-mine = 回到我的棋盘
file-unnamed = 图样
file-failed = 无法打开 { $name }。{ $reason }。
image-damaged = 此图片已损坏或不完整。
archive-file-name = lifeboard 棋盘
archive-damaged = 此棋盘文件已损坏或不完整。
archive-newer = 此棋盘文件由更新版本的 Lifeboard 生成。
archive-too-large = 棋盘文件不能超过 { $megabytes } MB。
archive-too-many = 一个文件最多容纳 { $most } 个棋盘。
archive-boards-added = 已向“我的”添加 { $count } 个棋盘。
archive-boards-known = 有 { $count } 个已经存在。
archive-hunts-added = 已添加 { $count } 项搜寻。
archive-rule-files-added = 已添加 { $count } 个规则文件。
archive-experiments-added = 已添加 { $count } 个实验。
archive-show = 查看

## The boards under Patterns, Yours

save-will-copy = 当前棋盘是“{ $name }”，会自动保存。在此输入别的名称会保存一个副本。点它旁边的铅笔可重命名。
save-made-copy = 现在打开的是副本“{ $name }”。“{ $old }”也已保留。
boards-seen = 只保留最近 { $most } 个。编辑或命名后即可长期保留。
board-numbered = 棋盘 { $number }
board-soup = 随机汤
board-shared = 分享的棋盘
board-unnamed = 未命名棋盘
board-copy-name = { $title } 副本
board-cells =
    { $count ->
       *[other] { $cells } 个细胞
    }
board-generation = 第 { $generation } 代
board-here = 当前已打开
board-elsewhere = 已在另一标签页打开
board-stamp = 将 { $title } 用作图章
board-duplicate = 创建 { $title } 的副本
board-rename = 重命名 { $title }
board-delete = 删除 { $title }
board-deleted = 已删除 { $title }
board-new-name = 新名称
board-rename-submit = 重命名
board-keep-name = 保留原名
board-record-unreadable = 此版本无法读取这条记录，已原样保留。
board-unreadable = 它来自更新版本的 Lifeboard，或已损坏
board-open-elsewhere = 该棋盘已在另一标签页打开。请先在那里关闭。
board-opened-as-copy = 该棋盘已在另一标签页打开，因此这是它的副本。
board-deleted-elsewhere = 该棋盘已在另一标签页中删除。

## Experiment

experiment-run = 运行
experiment-stop = 停止
experiment-again = 换一批汤运行
experiment-of-densities = { $rule }，密度 { $least }～{ $most }
experiment-of-rules = { $rules }，密度 { $density }
experiment-plan = { $soups } 份汤，在 { $size } × { $size } 的环面上运行 { generation-count }，种子 { $seed }
experiment-rule = 规则
experiment-starting-density = 初始密度
experiment-measure-density = 最终密度
experiment-measure-time = 稳定所需代数
experiment-caption = 每个点是一份汤。竖条表示平均值及离散程度，上下各一个标准差。
experiment-unsettled = 圆圈是 { $count } 份尚未稳定的汤，不计入平均值。
experiment-how-to-open = 选择一个点即可打开对应的汤。
experiment-dot = { $rule }，{ $density }，第 { $trial } 次试验：第 { $generation } 代稳定，细胞数 { $population }
experiment-dot-unsettled = { $rule }，{ $density }，第 { $trial } 次试验：未稳定，细胞数 { $population }
experiment-settled = { $settled }/{ $trials }
experiment-bad-density = 密度必须在 0 到 100% 之间。
experiment-bad-steps = 密度必须递增，且最多 { $most } 个。
experiment-too-many-rules = 一个实验最多比较 { $most } 条规则。
experiment-kept = 我的实验（{ $count }）
experiment-not-kept = 此浏览器无法保存实验。离开前请下载，或复制其链接。
experiment-file-name = 实验 { $title }

## Hunt

hunt-start = 开始
hunt-pause = 暂停
hunt-go-on = 继续
hunt-introduction = 在 { $rule } 中运行随机汤直到稳定，看看会留下什么。不会向任何地方发送数据。
hunt-other-rule = 新的搜寻将使用棋盘的规则 { $rule }。
hunt-soups = { $count } 份汤
hunt-soups-and-speed = { hunt-soups }，每秒 { $speed } 份
hunt-series = { $rule } · { $symmetry } · 种子 { $seed }
hunt-per-soup = 每份汤 { $count } 个
hunt-one-in = 每 { $soups } 份汤 1 个
hunt-rarest = 最稀有：{ $rarity }
hunt-longest = 最长寿：约 { $generations } 代
hunt-lifespan = 约 { $generations } 代
hunt-soup = { $number } 号汤
hunt-soup-name = { $seed } 的 { $number } 号汤，{ $symmetry }
hunt-open-soup = { $title }：打开这份汤
hunt-on-catagolue = 在 Catagolue 上查看 { $title }
hunt-bad-number = 汤的编号必须是 0 到 { $most } 的整数
hunt-kept = 我的搜寻（{ $count }）
hunt-delete = 删除搜寻 { $series }
hunt-deleted = 已删除一项含 { hunt-soups }的搜寻
hunt-unreadable = 有 { $count } 项搜寻此版本无法读取，已原样保留。
hunt-elsewhere = 该搜寻正在另一标签页运行。请先在那里暂停。
hunt-not-kept = 此浏览器无法保存搜寻。离开前请下载。
hunt-download-unsaved = 下载
hunt-file-name = 搜寻结果 { $rule } { $symmetry } { $seed }
haul-too-large = 搜寻结果不能超过 { $megabytes } MB。

## The engine's errors and names of states

engine-rule = 无法使用规则“{ $rule }”：{ $reason }
engine-line = 第 { $line } 行：{ $reason }
engine-no-pattern = 没有找到图样{ $within }。Lifeboard 可读取 RLE、纯文本（“.”为死细胞，“O”为活细胞）、Life 1.05 和 1.06、Macrocell、MCell 和 apgcode，以及文本、CSV、JSON、PBM、PGM 或 PPM 格式的网格或坐标
engine-memory = 图样太大，超出 { $megabytes } MB 的内存上限
engine-coordinates = 图样将超出坐标上限，即距原点 2^120 格
engine-grown = 图样已变得非常大，因此趁还能保存时暂停了。
engine-text-size = 图样的文本超出 { $megabytes } MB 的上限
engine-history = 此棋盘的历史从第 { $generation } 代开始
engine-census-size = 普查最多处理一百万个细胞
engine-census-rule = 普查无法区分物体（{ $reason }）。选中一个，即可用“识别”查看它是什么
engine-census-why = 在此规则下
engine-fill-size = 随机填充最大为 8192 × 8192 格
engine-trials = 一个实验总共最多 { $most } 次试验，不能是 { $count } 次
engine-image-size = 图片最多只能有 { $most } 个像素
engine-image-plain = 图片只有一种颜色，看不到细胞
engine-image-empty = 图片中的棋盘没有活细胞
engine-png = 此 PNG 图片已损坏或不完整
engine-gzip = gzip 文件已损坏或不完整
engine-zip = 无法读取 zip 文件：{ $cause }
engine-document = 这是 zip 压缩包、工作簿或文字处理文档。请以纯文本或 CSV 格式打开图样
engine-zip-empty = 此 zip 压缩包或文字处理文档中没有图样文件。请将图样保存为纯文本
engine-plaintext = 纯文本无法保存规则 { $rule }，只支持无限平面上的 B3/S23。请使用 RLE
engine-life106 = Life 1.06 无法保存规则 { $rule } 的 { $states } 种状态。请使用 RLE
engine-rewind-kind = 只有静物、振荡器和飞船能倒退，而有些细胞不属于这几类
engine-rewind-far = 这些物体无法倒退那么远，因为途中会相遇
engine-soup-rule-file = { $rule } 来自规则文件，无法用它运行汤
engine-haul-cut = 这不是搜寻结果，或者内容不完整
engine-haul-damaged = 此搜寻结果已损坏
engine-stopped = 引擎意外停止
engine-unknown-rule = 它既不是 B3/S23 这样的规则串，也不是 Lifeboard 认识的名称。如果有 .rule 文件，请先打开该文件
engine-unsupported-rule = 不支持 { $family } 规则
engine-neighbours = 一个细胞最多有 { $most } 个邻居，不能是 { $count } 个
engine-board = 冒号后应为 P、T、K、C 或 S 及尺寸，如 :T64,64
engine-board-side = 棋盘的边长必须是不超过 2,000,000,000 的整数
engine-shift = 只有环面或克莱因瓶可以有偏移
engine-states = 状态数必须在 2 到 256 之间
engine-b0 = 多于两种状态的规则不能有 B0
engine-soup-rule = 搜寻汤要求只有两种状态、只看最近邻，且棋盘无限
engine-soup-explodes = 它的汤会爆炸式增长或永不稳定，没有可统计的灰烬
engine-experiment-board = 实验在自定尺寸的环面上运行，因此规则不能指定棋盘
engine-rle-symbol = “{ $symbol }”不是 RLE 符号
engine-cell-symbol = “{ $symbol }”不是细胞：请用“.”表示死，用“O”表示活
engine-whole-number = “{ $text }”不是整数
engine-no-cells = 文件头之后缺少细胞
engine-cut-short = 图样不完整：它以计数结尾
engine-two-patterns = 图样在此结束后又有内容。如果是两个图样，请逐个打开
engine-point = 一个坐标需要两个整数，先 x 后 y
engine-size-or-cell = 这可能是棋盘尺寸，也可能是细胞。如果是尺寸请删除，否则请在上方加上表头 x,y
engine-greys = 此图片含有灰色或彩色，请保存为黑白图片
engine-state-dead = 死
engine-state-alive = 活
engine-state-dying = 衰亡中
engine-state-once-alive = 曾经活过
engine-state-marked-alive = 有标记，活
engine-state-marked-dead = 有标记，死
engine-state-alive-from-start = 从开始一直活着
engine-state-boundary = 边界
engine-state-empty = 空
engine-state-head = 电子头
engine-state-tail = 电子尾
engine-state-wire = 导线
engine-state-white = 白
engine-state-black = 黑

## The texts and attributes of the HTML, in its order.

html-lifeboard-conways-game-of = Lifeboard：康威生命游戏
html-paused = 已暂停
html-starting = 启动中…
html-generation = 代数
html-population = 细胞数
html-speed = 速度
html-rule = 规则
html-life = Life
html-lifeboard = Lifeboard
html-conways-game-of-life = 康威生命游戏：凭四条简单的规则，细胞生生灭灭，还能造出机器。
html-drag-to-draw = 拖动即可绘制
html-press-any-key-to = ，按任意键开始
html-tap-play-to-start = ，点“播放”开始
html-glider-gun = 滑翔机枪
html-your-name = 你的名字
html-random-soup = 随机汤
html-new-to-life-take = 初次接触？看看教程
html-the-cells-are-out = 细胞在视野之外。
html-show-them = 显示
html-everything-has-died = 细胞全部死亡了。
html-show-the-start = 回到起点
html-try-a-glider-gun = 试试滑翔机枪
html-take-the-tour = 看看教程
html-working = 处理中…
html-cancel = 取消
html-take-marks-off = 去除标记
html-density = 密度
html-seed = 种子
html-in-the-catalogue = 在目录中查看
html-find-a-position = 寻找位置…
html-where-it-eats-the = 吞噬对方
html-where-both-vanish = 双方都消失
html-where-the-stamp-survives = 图章存活
html-any-way = 任意方向
html-north-east = 东北 ↗
html-south-east = 东南 ↘
html-south-west = 西南 ↙
html-north-west = 西北 ↖
html-a-gun = 枪
html-an-oscillator = 振荡器
html-a-block = 方块
html-a-beehive = 蜂巢
html-a-loaf = 面包
html-a-boat = 小船
html-a-pond = 池塘
html-an-eater = 吞噬者
html-a-blinker = 闪光灯
html-a-glider = 滑翔机
html-add-or = 叠加（or）
html-toggle-xor = 取反（xor）
html-replace-copy = 替换（copy）
html-size = 大小
html-recent = 最近
html-looking-ahead = 正在预测…
html-place = 放置
html-patterns = 图样
html-rule-and-board = 规则与棋盘
html-open = 打开
html-share = 分享
html-explore = 探索
html-select = 选择
html-pan = 平移
html-redo = 重做
html-random-fill = 随机填充
html-reset = 重置
html-zoom-in = 放大
html-zoom-out = 缩小
html-theme = 主题
html-help = 帮助
html-identify = 识别
html-census = 普查
html-recent-stamps = 最近的图章
html-names = 名称
html-label-each-object-as = 物体稳定后标出名称。
html-point-at-one-for = 指向物体可查看详情
html-tap-one-for-more = 点按物体可查看详情
html-why = 为什么？
html-a-dot-will-be = 圆点处将诞生，叉号处将死亡。
html-point-at-a-cell = 指向细胞可查看原因
html-tap-a-cell-to = 点按细胞可查看原因
html-colour-by-age = 按年龄着色
html-cells-change-colour-as = 细胞随年龄变色，并留下轨迹
html-history = 历史
html-mark-where-cells-have = 在两状态规则中，标记细胞到过的地方
html-follow = 跟随
html-keep-a-moving-pattern = 让移动的图样保持在视野内
html-population-graph = 细胞数曲线
html-live-cells-births-and = 每一代的活细胞数、诞生数和死亡数
html-births = 诞生
html-deaths = 死亡
html-labels-and-arrows = 标签与箭头
html-kept-and-shared-with = 随棋盘一起保存和分享。拖动即可移动
html-add-label = 添加标签
html-add-arrow = 添加箭头
html-part-of-lifeboard-could = 无法获取 Lifeboard 的部分内容。请检查网络连接，然后重新加载页面。
html-your-boards = 我的棋盘
html-each-is-saved-in = 每个棋盘都会自动保存在此浏览器中。
html-save = 保存
html-looked-at-lately = 最近看过
html-the-browser-may-clear = 空间不足时，浏览器可能清除这些内容；Safari 会在七天未访问后清除。
html-clearing-this-sites-data = 清除本网站的数据会删除它们。下载一份更保险。
html-download-all = 全部下载
html-open-a-download = 打开下载的文件
html-no-pattern-matches-that = 没有匹配的图样。
html-well-known-rules = 知名规则
html-another-rule = 其他规则
html-show-me = 看示例
html-born-with-this-many = 诞生所需邻居数
html-survives-with = 存活所需邻居数
html-board = 棋盘
html-unbounded = 无限
html-dead-edges = 死边界
html-torus-opposite-edges-join = 环面：对边相连
html-tube-endless-to-left = 圆筒：左右无限
html-tube-endless-up-and = 圆筒：上下无限
html-klein-bottle-one-twist = 克莱因瓶：扭转一次
html-cross-surface-two-twists = 射影平面：扭转两次
html-sphere-adjacent-edges-join = 球面：邻边相连
html-width = 宽度
html-height = 高度
html-more = 更多
html-shift = 偏移
html-on-the-join-of = 偏移的接缝
html-top-and-bottom = 上下
html-left-and-right = 左右
html-100-50-dead-edges = 100 × 50，死边界
html-64-64-torus = 64 × 64 环面
html-apply-from-the-start = 从头应用
html-apply = 应用
html-open-a-pattern = 打开图样
html-choose-a-file = 选择文件
html-type-text = 输入文字
html-any-of-lifes-formats = 支持生命游戏的各种格式、.rule 文件、含这两者的 zip、表格、坐标列表、图片或照片。也可以把文件拖放到棋盘上。
html-or-paste-its-text = 或粘贴其文本或链接
html-stamp = 图章
html-write-with-life = 用生命游戏写字
html-gliders-fly-in-on = 滑翔机会飞入新棋盘，每一对撞成文字中的一个点。图章则把这些点直接放下。
html-have-gliders-write-it = 让滑翔机来写
html-which-pattern = 选哪个图样？
html-crop-the-image = 裁剪图片
html-drag-across-the-part = 拖动框出要保留的部分。
html-left = 左
html-top = 上
html-right = 右
html-bottom = 下
html-find-the-cells = 查找细胞
html-use-as-a-picture = 用作图画
html-go-to-generation = 跳转到某一代
html-go = 跳转
html-past-or-future-such = 过去或未来均可，如 500 或 1,000,000。也可以用 1e9、2^100 这样的幂。
html-about-this-pattern = 关于此图样
html-language = 语言
html-translations-are-model-made = 译文由 AI 模型生成。手册说明了如何修正或添加译文：每种语言一个文件。
html-touch = 触控
html-one-finger = 单指
html-draw-or-use-the = 绘制，或使用所选工具
html-two-fingers = 双指
html-pinch = 捏合
html-zoom = 缩放
html-in-conways-game-of = 在康威生命游戏中，每个方格是一个细胞，或活或死，各有八个邻居。每一代，四条规则同时决定所有细胞的生死。请注意框出的那个细胞。
html-loneliness = 孤独
html-a-live-cell-with = 活细胞的活邻居少于 2 个时死亡。
html-survival = 存活
html-a-live-cell-with-2 = 活细胞有 2 或 3 个活邻居时继续存活。
html-overcrowding = 拥挤
html-a-live-cell-with-more = 活细胞的活邻居多于 3 个时死亡。
html-birth = 诞生
html-a-dead-cell-with = 死细胞恰有 3 个活邻居时变为活细胞。
html-time-and-view = 时间与视图
html-play = 播放
html-start-or-stop = 开始或停止
html-step = 单步
html-one-generation-on = 前进一代
html-step-back = 后退
html-one-generation-back-the = 后退一代；用滑块可退得更远
html-to-the-start = 回到起点
html-the-cells-that-this = 此棋盘最初的细胞
html-slower = 减速
html-down-to-a-generation = 最慢两秒一代
html-faster = 加速
html-up-to-as-fast = 最快可达设备的极限
html-go-to = 跳转
html-any-generation-past-or = 过去或未来的任意一代
html-fit = 全览
html-bring-all-the-cells = 让所有细胞进入视野
html-name-what-is-there = 辨认棋盘上的物体，查看细胞生死的原因
html-changing-the-board = 修改棋盘
html-draw = 绘制
html-drag-to-bring-cells = 拖动让细胞活起来
html-erase = 擦除
html-drag-to-clear-them = 拖动清除细胞
html-drag-to-move-the = 拖动移动视图
html-drag-round-cells-to = 拖动框选细胞，以便移动、旋转或复制
html-open-a-famous-one = 打开著名图样，或用作图章放到棋盘上
html-a-new-board-with = 新建棋盘，填入随机细胞组成的汤
html-a-new-empty-board = 新建空棋盘
html-undo = 撤销
html-take-back-the-last = 撤回上一次更改
html-keys = 按键
html-any-key = 任意键
html-faster-slower = 加速、减速
html-one-generation-forward-back = 前进、后退一代
html-undo-with-shift-redo = 撤销；加按 Shift 为重做
html-select-all = 全选
html-cut-copy-paste = 剪切、复制、粘贴
html-open-a-file = 打开文件
html-show-the-keyboard-cursor = 显示键盘光标
html-on-a-mac-cmd = 在 Mac 上，Cmd 相当于 Ctrl。
html-with-the-cursor-a = 有光标、选区或图章时
html-arrows = 方向键
html-move-it-with-pan = 移动它；用键盘选了“平移”时则移动视图
html-select-more-or-less = 扩大或缩小选区
html-use-the-tool-at = 在光标处使用工具；放置图章
html-rotate = 旋转
html-flip = 翻转
html-earlier-later-phase = 上一相位、下一相位
html-move-spaceships-back-by = 让飞船倒退 20 代
html-clear-outside-the-selection = 清除选区之外
html-pin-the-stamp-or = 固定图章，或让它跟随鼠标
html-zoom-in-out = 放大、缩小
html-move-a-whole-view = 向上、向下移动一屏
html-move-a-whole-view-left = 向左、向右移动一屏
html-shrink-the-selection-to = 将选区收缩到细胞范围
html-fill-at-random = 随机填充
html-clear = 清除
html-let-go-of-it = 取消
html-mouse = 鼠标
html-left-drag = 左键拖动
html-right-drag = 右键拖动
html-right-click = 右键点击
html-pin-a-floating-stamp = 固定浮动的图章
html-middle-drag = 中键拖动
html-wheel = 滚轮
html-your-boards-are-kept = 你的棋盘会自动保存在此浏览器中，位于“图样”的“我的”里。只需一个标签，就能把棋盘放到你自己的网页上。
html-see-the-examples = 查看示例
html-with-trails = 带轨迹
html-aurora = 极光
html-sunrise = 日出
html-plain-cells-for-drawing = 纯色细胞，适合绘制
html-blueprint = 蓝图
html-meadow = 草地
html-follow-the-system = 跟随系统
html-light = 浅色
html-dark = 深色
html-black-on-white = 白底黑色
html-cornflower-on-black = 黑底蓝色
html-experiment = 实验
html-vary-the-density = 改变密度
html-vary-the-rule = 改变规则
html-settings = 设置
html-rules-one-on-each = 规则，每行一条
html-from = 起始（%）
html-to = 结束（%）
html-every = 间隔（%）
html-density-2 = 密度（%）
html-boards-side = 棋盘边长
html-trials-of-each = 每组试验次数
html-generations = 代数
html-run = 运行
html-final-density = 最终密度
html-time-to-settle = 稳定所需时间
html-means = 平均值
html-settled = 已稳定
html-mean = 平均
html-spread = 标准差
html-soups = 汤
html-a-symmetry-a-seed = 对称性、种子和编号相同时，这里的汤与 Catagolue 上的一致。它按棋盘的规则运行。
html-symmetry = 对称性
html-number-to-open-one = 编号，用于打开一份汤
html-open-soup = 打开汤
html-new-hunt = 新建搜寻
html-hunt = 搜寻
html-start = 开始
html-new = 新建…
html-commonest = 最常见
html-rarest = 最稀有
html-longest = 最长寿
html-show-more = 显示更多
html-from-the-start = 从起点
html-as-it-is-now = 当前状态
html-this-pattern-is-too = 此图样太大，无法放入链接或嵌入代码。请下载后发送文件。
html-send = 发送…
html-copy-link = 复制链接
html-qr-code = 二维码
html-video = 视频
html-picture = 图片
html-this-link-is-too = 链接太长，无法生成二维码。请复制链接，或制作视频。
html-the-link-has-these = 链接只包含这些细胞。时间轴的其余部分太大，放不下。
html-this-lifeboard-is-on = 此 Lifeboard 运行在你自己的电脑或网络上，因此别处的人无法使用链接和嵌入代码。视频或下载的网页则可以。
html-name = 名称
html-author = 作者
html-pattern-file = 图样文件
html-this-board-was-edited = 此棋盘在运行途中被编辑过。链接和视频包含这些编辑，文件和网页则不包含。
html-rle-rle = RLE（.rle）
html-plaintext-cells = 纯文本（.cells）
html-life-1-06-lif = Life 1.06（.lif）
html-macrocell-mc = Macrocell（.mc）
html-download = 下载
html-copy-as-rle = 复制为 RLE
html-embed-in-a-web = 嵌入网页
html-copy = 复制
html-let-visitors-draw = 允许访客绘制
html-web-page = 网页
html-present = 演示
html-as-seen = 当前画面
html-square = 正方形
html-this-browser-cannot-make = 此浏览器无法制作视频，因此将生成 GIF 动图。
html-make-it = 生成
html-status = 状态
html-show-the-warning = 显示警告
html-getting-started = 入门
html-dismiss = 关闭
html-progress = 进度
html-state-to-draw = 要绘制的状态
html-what-the-stamp-would = 放置图章后会怎样
html-find-a-position-2 = 寻找位置
html-that-turns-the-glider = 让滑翔机转向
html-that-makes = 生成
html-how-it-is-placed = 放置方式
html-previous-find = 上一个结果
html-next-find = 下一个结果
html-selection = 选区
html-cut = 剪切
html-flip-left-to-right = 左右翻转
html-flip-top-to-bottom = 上下翻转
html-move-spaceships-back = 让飞船倒退
html-earlier-phase = 上一相位
html-advance-by-itself = 单独前进
html-shrink-to-its-cells = 收缩到细胞范围
html-fill-selection-at-random = 随机填充选区
html-delete = 删除
html-clear-outside = 清除外部
html-deselect = 取消选择
html-esc = Esc
html-menu = 菜单
html-time = 时间
html-any-key-2 = 任意键
html-down = 下
html-up = 上
html-back-to-the-start = 回到起点
html-timeline = 时间轴
html-tools = 工具
html-right-drag-2 = 右键拖动
html-middle-drag-2 = 中键拖动
html-close-the-guide = 关闭导览
html-close-explore = 关闭“探索”
html-say-what-the-board = 判断棋盘或选区是什么
html-count-and-name-the = 统计物体并给出名称
html-copy-the-census = 复制普查结果
html-download-the-census-as = 将普查结果下载为 CSV
html-population-over-time = 细胞数随时间的变化
html-click-to-go-to = 点击跳转到该代
html-enlarge-the-graph = 放大曲线图
html-copy-the-graph = 复制曲线图
html-download-the-graph-as = 将曲线图下载为 CSV
html-stop-presenting = 停止演示
html-close = 关闭
html-name-discoverer-p30-gun = 名称、发现者、p30 gun、c/4…
html-search-patterns = 搜索图样
html-kind = 类别
html-a-name-for-the = 当前棋盘的名称
html-where-a-cell-that = 离开棋盘的细胞从哪里回来
html-board-presets = 棋盘预设
html-run-this-boards-starting = 新建棋盘，按此规则运行当前棋盘的初始细胞
html-text = 文字
html-the-text-as-dots = 文字的点阵
html-description = 说明
html-help-topics = 帮助主题
html-run-many-random-soups = 运行许多随机汤，并把结果绘成图表
html-what-varies = 改变什么
html-what-is-plotted = 绘制什么
html-the-trials-as-dots = 每个点是一次试验。用方向键选择，按 Enter 打开对应的汤
html-enlarge-the-plot = 放大图表
html-copy-a-link-to = 复制实验的链接
html-download-the-plot-as = 将图表下载为图片
html-copy-the-trials = 复制试验数据
html-download-the-trials-as = 将试验数据下载为 CSV
html-search-random-soups-for = 在随机汤中搜寻稀有物体
html-start-a-new-hunt = 开始新的搜寻，或打开一份汤
html-download-the-hunt = 下载搜寻结果
html-best-so-far = 目前最佳
html-list = 列表
html-finds = 发现
html-what-goes-out = 分享的内容
html-link = 链接
html-the-link-as-a = 链接的二维码
html-format = 格式
html-preview = 预览
html-snippet = 嵌入代码
html-copy-snippet = 复制嵌入代码
html-download-one-file-that = 下载无需联网即可播放的单个文件
html-fill-the-screen-for = 全屏显示，适合投影
html-shape = 形状
html-length = 时长
html-kind-of-file = 文件类型

## The showpieces and their labels, the patterns, the rules and their families.

data-a-working-computer = 能运行的计算机
data-this-is-a-computer = 这是一台完全由生命游戏构成的计算机。它从纸带读取一个符号，查出该做什么，写回一个符号，再移动纸带。
data-each-dotted-line-is = 每条虚线都是传递信号的滑翔机流。放大就能看到它们飞行。程序每走一步需要 11,040 代。
data-half-of-the-tape = 一半纸带
data-the-other-half = 另一半
data-the-program = 程序
data-these-move-the-tape = 这些移动纸带
data-life-built-in-life = 生命游戏中的生命游戏
data-this-whole-machine-acts = 整台机器相当于生命游戏的一个细胞。用它铺满平面，它们自己就能运行生命游戏，每一代需要 35,328 代。
data-rows-of-spaceships-light = 它活着时，一排排飞船把它点亮。这一个没有邻居，所以会在第 40,000 代左右变暗。
data-lit-the-cell-is = 亮：细胞活着
data-dark-the-cell-has = 暗：细胞已死
data-its-rule-is-stored = 规则存在这里
data-fires-the-spaceships = 发射飞船
data-it-finds-the-primes = 它能找出素数
data-this-machine-works-out = 这台机器能算出素数。它依次为每个数向左发出一艘飞船，一排越来越长的枪会击落能被整除的那些。
data-watch-the-ships-that = 看看逃脱的飞船：2、3、5、7、11。它们之间的间隔就是素数的间隔。
data-only-primes-get-out = 只有素数能飞出
data-gliders-strike-out-the = 滑翔机击落其余的
data-it-builds-guns = 它能造枪
data-a-fleet-of-ten = 十台引擎组成的舰队向右飞行，在身后造出滑翔机枪。每把枪随后都会永远发射。
data-watch-the-triangle-fill = 看着三角形被填满。这是第一个细胞数随时间的平方增长的图样，这已是生命游戏允许的最快增长。
data-the-fleet = 舰队
data-the-guns-that-it = 造出的枪
data-their-gliders = 枪射出的滑翔机
data-a-knights-move = 马步飞行
data-nearly-all-spaceships-fly = 几乎所有飞船都沿直线或对角线飞行。这是第一艘像国际象棋的马那样移动的小型飞船，在生命游戏问世 48 年后才被发现。
data-every-six-generations-the = 每过六代，同样的 282 个细胞就会重现，上移两行、左移一列。视图会跟着它飞行。
data-two-up-one-across = 上二横一
data-it-began-here = 从这里出发
data-each-of-its-four = 四个细胞各有恰好三个邻居，所以永远不变。
data-a-ring-of-six = 六个细胞围成的环，是汤留下的静物中仅次于方块的常客。
data-seven-cells-in-the = 七个细胞，形状像一片面包。
data-the-only-still-life = 唯一由五个细胞组成的静物。
data-a-boat-with-both = 两头都尖的小船。虽然叫船，却哪儿也不去。
data-four-cells-that-touch = 四个细胞，只以角相接。
data-a-ring-of-eight = 八个细胞围着一个空的正方形。
data-it-swallows-a-glider = 它会吞下恰好撞上来的滑翔机，然后自我修复。
data-three-in-a-row = 三个细胞排成一行，横竖交替：最小的振荡器。
data-two-offset-rows-that = 错开的两行，仿佛在一呼一吸。
data-two-blocks-whose-touching = 两个方块，相接的角一闪一闪。
data-six-cells-that-seem = 六个细胞，仿佛绕着中心滴答转动。
data-large-as-it-is = 别看它大，却会在随机汤中自行出现。
data-a-loaf-with-a = 一块面包，外皮上长着闪烁的东西。
data-an-eight-sided-ring = 一胀一缩的八边形环。
data-two-blocks-nibble-at = 两个方块啃食夹在中间的东西，而它总会长回来。
data-two-squares-corner-to = 两个角对角的正方形，炸开后又重新成形。
data-four-arms-that-wind = 四条旋臂像旋涡星系一样盘绕。
data-it-turns-itself-upside = 它会上下颠倒，然后再翻回来。
data-a-plain-row-of = 普普通通的一行十个细胞就会变成它。
data-the-bee-lays-a = 蜜蜂每次掉头都留下一个蜂巢，再由方块清除。
data-a-mirrored-pair-runs = 互为镜像的一对在方块之间来回穿梭。
data-five-cells-that-walk = 五个细胞走过棋盘：会移动的最小物体。
data-the-smallest-ship-known = 已知沿横行飞行的最小飞船。
data-one-cell-longer-than = 比轻型飞船长一格，侧面带有火花。
data-the-longest-of-its = 同族中无需护航就能飞行的最长飞船。
data-a-glider-is-its = 一架滑翔机当头，拉着身体前进。
data-a-pointed-ship-that = 每三代前进一行的尖头飞船。
data-it-moves-on-two = 七天里只有两天在走。
data-a-slow-ship-that = 推着一块面包前进的慢速飞船。
data-small-as-it-is = 它虽然很小，却四十多年无人发现。
data-it-fires-gliders-for = 它不停地发射滑翔机，首次证明了图样可以无限增长。
data-a-spark-of-activity = 一团火花在方块间绕圈，每圈放出一架滑翔机。
data-two-pairs-of-twin = 两对双蜂相撞，滑翔机朝相反方向飞出。
data-five-cells-that-boil = 五个细胞翻腾一千多代，抛出六架滑翔机。
data-it-lunges-forward-before = 它在解体前会向前猛冲，因此成了许多机器的引擎。
data-a-little-arch-that = 一座小拱门，绽放成对称的花园。
data-two-blinkers-set-just = 两个闪光灯，只是靠得太近了一点。
data-it-struggles-for-a = 它挣扎许久，然后消失得无影无踪。
data-seven-cells-that-grow = 七个细胞长成 633 个细胞的森林。
data-nine-cells-that-breed = 九个细胞不断繁衍。
data-thirteen-cells-with-a = 十三个细胞，寿命极长：把速度调快吧。
data-no-fewer-cells-can = 细胞再少就无法永远增长了。它会变成一台铺设方块的引擎。
data-endless-growth-from-a = 从仅五格宽的正方形开始无限增长。
data-a-single-row-that = 仅仅一行，就能放出两台铺设方块的引擎。
data-a-convoy-that-flies = 一支边飞行边发射滑翔机的船队。
data-in-highlife-it-copies = 在 HighLife 中，它沿对角线一次次复制自己。
data-in-seeds-no-cell = 在 Seeds 中没有细胞能存活，它却能以光速飞行。
data-in-morley-it-drifts = 在 Morley 中，它一边脉动一边漂移。
data-in-the-rule-called = 在名为 2x2 的规则中，汤会自行产生这艘飞船。
data-in-brians-brain-two = 在 Brian's Brain 中，两个活细胞逃离自己正在衰亡的尾迹。
data-a-rare-thing-in = Brian's Brain 中的稀罕物：它待在原地不走。
data-it-has-a-small = 有一个能自我复制的小图样。
data-live-and-dead-cells = 活细胞与死细胞的行为相同。
data-almost-anything-explodes = 几乎什么都会爆炸式增长。
data-it-grows-like-ink = 像墨迹一样扩散，还会伸出梯子。
data-it-grows-into-a = 会长成迷宫。
data-it-is-rich-in = 有很多慢速飞船。
data-blocks-of-two-by = 2×2 的方块始终保持块状。
data-it-forms-diamonds-with = 会形成边缘不停变动的菱形。
data-blobs-round-off-and = 团块像油滴一样变圆、缩小。
data-every-pattern-copies-itself = 每个图样都会自我复制。
data-life-with-two-small = 对生命游戏做了两处小改动，多了一种新飞船。
data-life-with-a-spaceship = 带有马步飞船的生命游戏。
data-two-parents-give-birth = 两个亲代只要不相接，就能生出新细胞。
data-cells-fire-once-and = 细胞激发一次就休息，棋盘上满是飞船。
data-spaceships-stream-between-lasting = 飞船在持久的墙壁间川流不息。
data-long-tails-curl-into = 长长的尾巴卷成花朵。
data-each-cell-has-six = 每个细胞有六个邻居。
data-where-the-neighbours-lie = 邻居的位置也有影响，滑翔机可朝六个方向飞行。
data-one-cell-grows-into = 一个细胞长成一片雪花。
data-a-cell-counts-the = 细胞会统计周围的 121 格，圆圆的虫子四处爬行。
data-each-cell-joins-the = 每个细胞都跟随周围的多数。
data-a-disc-grows-into = 圆盘长成蕾丝花纹。
data-life-with-blue-wherever = 细胞到过的地方会变蓝的生命游戏。
data-life-in-colours-which = 彩色的生命游戏，新生细胞继承亲代的颜色。
data-life-with-fixtures-such = 带有固定装置的生命游戏，比如这颗不断生出细胞的蛋。
data-electrons-run-along-wires = 电子沿导线运动。这里是时钟向二极管发送信号。
data-it-turns-right-on = 遇白右转，遇黑左转。10,000 步后，它会修出一条路。
data-each-row-makes-the = 每一行生成下一行。一个细胞生出混沌。
data-from-one-cell-comes = 一个细胞生出谢尔宾斯基三角形。
data-it-is-simple-and = 它很简单，却能进行任何计算。
data-like-life = 类生命游戏
data-by-arrangement = 按排列
data-hexagons = 六边形
data-larger-than-life = 大邻域
data-with-marks = 带标记
data-rule-tables = 规则表
data-one-dimensional = 一维
