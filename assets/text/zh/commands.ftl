## 帮助

cli = 终端里的牌室。不带命令时打开主界面。
cli-heading-usage = 用法：
cli-heading-commands = 命令
cli-heading-arguments = 参数
cli-heading-options = 选项
cli-heading-examples = 示例
cli-lang = 语言，优先于设置
cli-home = 另用一个配置目录；也可以设置 CARDROOM_HOME
cli-help = 显示帮助
cli-version = 显示版本
cli-play = 直接上桌；有存档就接着玩
cli-play-game = 可选 { $values }
cli-play-new = 放弃存档，开始新的比赛
cli-play-level = 可选 { $values }；也可以用逗号分隔，给每位对手各指定一个
cli-play-seed = 用这个种子发牌，开始新的比赛
cli-play-pace = 可选 { $values }
cli-play-plain = 用纯文本玩，适合读屏软件和管道
cli-train = 练习十三水分墩、德州扑克翻前，或你自己的失误
cli-train-seed = 用这个种子发牌
cli-train-hand = 从这十三张牌开始
cli-train-drill = 可选 { $values }
cli-train-preset = 这次不按设置，改按这套算法：{ $values }
cli-train-rule = { cli-arena-rule }
cli-train-plain = 用纯文本练习，适合读屏软件和管道
cli-train-mistakes = 练习你自己的失误，可以只练一种游戏：{ $values }
cli-train-preflop = 练习德州扑克的翻前，人数和筹码按你的设置
cli-replay = 在牌桌上逐步回看打完的一局，附教练的评分
cli-replay-file = 牌谱或手牌记录，- 表示标准输入；不写就是你最近的一局
cli-replay-last = 你倒数第 N 局
cli-replay-seat = 从哪个座位看，从 0 数起
cli-review = 输出教练对一局牌的复盘
cli-review-file = { cli-replay-file }
cli-review-last = { cli-replay-last }
cli-review-seat = { cli-replay-seat }
cli-review-json = 输出 JSON
cli-review-export = 不复盘，只输出这一局的牌谱
cli-review-working = 不复盘，只输出第 N 次决定的详解
cli-review-chart = 德州扑克：不复盘，只输出第 N 次决定时各家的范围
cli-advise = 给没打完的牌谱支招：列出轮到的一家每种打法的得失
cli-advise-file = 牌谱文件，可以有没见过的牌；不写就读标准输入
cli-advise-json = 输出 JSON
cli-stats-grade = 先给教练还没看过的牌局评分
cli-stats = 显示你的统计
cli-stats-json = 输出 JSON
cli-stats-csv = 输出 CSV，每局一行
cli-solve = 求一手牌的最佳牌组、最佳分墩、最少手数或最大的五张
cli-solve-game = 可选 { $values }
cli-solve-cards = 手牌，例如 As 2s 3s 10h；斗地主只写点数，例如 33345678
cli-solve-split = 要评分的分法，写成“前墩 / 中墩 / 后墩”
cli-solve-preset = 用一套预设规则代替你的设置：{ $values }
cli-solve-rule = { cli-arena-rule }
cli-solve-json = 输出 JSON
cli-equity = 计算德州扑克中各手牌应得的底池份额
cli-equity-hands = 两到六手牌或范围，例如 AsKd、QQ+,AKs 或 random
cli-equity-board = 三、四或五张公共牌
cli-equity-dead = 死牌：不在任何人手里，也不会再发出
cli-equity-json = 输出 JSON
cli-arena = 让电脑用换位复式牌对打
cli-arena-game = 可选 { $values }
cli-arena-levels = 依次入座的难度：{ $values }
cli-arena-deals = 洗多少副牌，每副都换位重打（默认 1000）
cli-arena-seed = 决定发什么牌（默认 1）
cli-arena-preset = 一套预设规则（如果游戏有）：{ $values }
cli-arena-rule = 游戏的一个选项，写法同 config.toml；可以重复
cli-arena-trace = 记下每个决定的备选和评分
cli-arena-json = 输出 JSON，每行一个对象
cli-engine = 逐行回答关于牌谱的 JSON 请求
cli-config = 查找或检查设置文件
cli-config-action = 显示路径、检查文件，或显示默认设置
cli-completions = 输出命令行的自动补全脚本
cli-completions-shell = 可选 { $values }
cli-man = 输出手册页
man-heading-name = 名称
man-heading-synopsis = 用法
man-heading-files = 文件
man-files = 设置、存档和历史都在配置目录里，用“cardroom config path”可以查看位置。设置 CARDROOM_HOME 可以另用一个目录，设置 NO_COLOR 可以关闭颜色。
man-heading-status = 退出状态
man-status = 成功为 0，失败为 1，用法有误为 2。

## 示例

cli-examples =
    cardroom                           # 主界面
    cardroom play hearts --level hard  # 直接上桌
    cardroom train                     # 练习十三水
    cardroom play --help               # 查看一个命令的用法
cli-play-examples =
    cardroom play gin                            # 接着玩
    cardroom play hearts --level easy,hard,hard  # 难度各不相同的一桌
    cardroom play doudizhu --seed 7 --plain      # 用纯文本玩指定的牌
cli-train-examples =
    cardroom train --drill two_pair   # 只练一类牌
    cardroom train --preflop          # 德州扑克的翻前
    cardroom train --mistakes hearts  # 练自己的失误
cli-replay-examples =
    cardroom replay                    # 最近的一局
    cardroom replay --last 2 --seat 1  # 再前一局，换个座位看
cli-review-examples =
    cardroom review           # 最近的一局
    cardroom review --export  # 导出牌谱，可以发给朋友
cli-advise-examples =
    cardroom advise RECORD.json         # 轮到的一家该怎么打
    cardroom advise RECORD.json --json  # 同上，供程序读取
cli-stats-examples =
    cardroom stats --grade  # 先给每一局评分
    cardroom stats --csv    # 给电子表格用
cli-solve-examples =
    cardroom solve gin 7h 7d 7c 8c 9c As 2s 3s 10d Kh
    cardroom solve thirteen Ah Kh Qd Jc Th 9s 8d 7c 6h 5d 4c 3h 2d
    cardroom solve doudizhu 3334 10jqka br
cli-equity-examples =
    cardroom equity AhKh QQ+ --board 2h 7h 9c
    cardroom equity AsKd random
cli-arena-examples =
    cardroom arena gin medium easy --deals 100
    cardroom arena holdem medium easy --rule seats=2 --json
cli-engine-examples =
    cardroom engine  # 每行一个请求，直到输入结束
cli-config-examples =
    cardroom config check    # 找出设置里的错误
    cardroom config default  # 所有的键及其默认值
cli-completions-examples =
    cardroom completions bash > ~/.local/share/bash-completion/completions/cardroom
    cardroom completions fish > ~/.config/fish/completions/cardroom.fish
cli-man-examples =
    cardroom man | man -l -

## 错误

usage-choice = { $argument } 不能是“{ $value }”，可选 { $values }。
usage-value = { $argument } 不能是“{ $value }”。
usage-no-value = { $argument } 需要一个值。
usage-missing = 缺少 { $argument }。
usage-unknown = 这里不认识“{ $argument }”。
usage-conflict = { $argument } 不能和 { $other } 同时使用。
usage-other = 命令行有误：{ $detail }。
usage-nearest = 是不是想写“{ $nearest }”？
usage-see-help = 请参看 --help。
cli-io = 输入或输出失败。{ $cause }
play-no-terminal = 界面需要终端。想用纯文本玩，请运行：cardroom play GAME --plain
play-too-many-levels = --level 给了 { $got } 个难度，但这个游戏只有 { $opponents } 位对手。
train-no-terminal = 界面需要终端。想用纯文本练习，请运行：cardroom train --plain
replay-no-terminal = 界面需要终端。想看文字版的复盘，请运行：cardroom review
usage-no-preset = { $game }没有“{ $preset }”这套预设。
usage-only-thirteen = --split 只能用于 thirteen。
engine-too-long = 请求超过了 { $bytes } 字节。
engine-bad-seed = “seed”只能是 64 位以内的整数，不能是 { $seed }。

## 输出

config-sound = { $path } 没有问题。
config-absent = { $path } 不存在，使用默认设置。
arena-too-many = 给了 { $got } 个难度，但这个游戏只有 { $seats } 个座位。
arena-title = { $game }，{ $deals } 副复式牌，种子 { $seed }
arena-level = 难度
arena-points = 每局得分
arena-gain = 领先
arena-think = 思考毫秒
arena-p99 = 99% 不超过
arena-note = “领先”是比其他座位的平均好多少。区间为 95%；思考时间按单核计。
arena-trace = 第 { $deal }.{ $rotation } 副 第 { $at } 步 { $seat } 号位 { $level }：{ $choice }；{ $reason } [{ $moves }]
arena-lead = 评分比 { $next } 高 { $lead }
arena-no-other = 没有考虑别的走法

## 专项练习和每日牌局

cli-drill = 专项练习：每题的最好一手都对应一个要领
cli-drill-game = { cli-play-game }
cli-drill-concept = 只练一个要领，如 feeds；不写就全都练，短板优先
cli-drill-list = 列出这种牌的要领和你的进度
cli-drill-plain = 用纯文字练习，适合读屏软件和管道
cli-drill-examples =
    cardroom drill hearts      # 综合练习，短板优先
    cardroom drill gin --list  # 列出要领
    cardroom drill gin feeds   # 只练一个
cli-daily = 每日牌局：所有人打同样的牌
cli-daily-game = 可选 { $values }；不写就看日历
cli-daily-date = 打别的日子的牌
cli-daily-pace = { cli-play-game }
cli-daily-plain = { cli-play-plain }
cli-daily-examples =
    cardroom daily hearts                 # 今天的牌
    cardroom daily gin --date 2026-01-31  # 别的日子的牌
    cardroom daily --plain                # 连续天数和日历
cli-stats-leaks = 列出每个短板的要领、你的例子和练习
cli-review-report = 不打印复盘，改为打印这局所在比赛的小结
drill-no-terminal = 图形界面需要终端。想用纯文字练习，请运行：cardroom drill GAME --plain
