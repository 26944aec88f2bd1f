## Importing hand histories

import-done = 导入了 { $count } 手牌。
import-skipped = 跳过 { $count } 手：{ $cause }。
import-next = 运行 cardroom，选“我的实战”；或运行：cardroom stats --imported --grade
import-nothing = 一手能用的也没有。
import-bad-file = 导入不了 { $path }。{ $cause }
import-too-large = 文件超过 { $size } GiB，请拆开再导入。
import-long-line = 有一行超过 { $bytes } 字节，后面的没有读。
import-other-site = 这是 { $site } 的记录。目前只能读 PokerStars、GGPoker 和 PHH。
import-archive = 这是压缩包。请先解压，再导入文件夹。
import-no-hands = 里面没有 PokerStars、GGPoker 或 PHH 的手牌，也不是牌谱。
import-no-such-hand = 找不到 { $number } 这手牌。
import-first-of-several = 这是文件里的第一手。用 --hand 编号 选别的。
skip-other-game = 玩的是 { $game }，不是无限注或底池限注德州
skip-cause = { $cause ->
    [language] 不是英文记录，请在客户端里改存英文
    [seats] 超过九人
    [blinds] 没有盲注，如炸弹底池
    [run_outs] 发了三次牌
    [stacks] 没写各家筹码
    [cancelled] 被平台取消了
    [cut_short] 记录不完整
    [illegal] 牌或下注不合规则
    [pot] 下注总数和底池对不上
    [hero] 没有你的底牌，可用 --player 名字 说明你是谁
    [known] 以前导入过
   *[unreadable] 有一行读不懂
}

## Imported hands

imported-title = 导入的手牌
imported-blurb = 来自 PokerStars、GGPoker 或 PHH
imported-none = 还没导入过手牌。请运行：cardroom import 文件
imported-count = 共导入 { $count } 手
imported-latest = 共导入 { $count } 手，这里是最近 { $listed } 手
imported-number = #{ $number }
imported-ungraded = 还有 { $count } 手没评分，加上 --grade 即可。
imported-lacking = 再导入 { $count } 手就有等级分
imported-costliest = 亏得最多的手牌：输赢，和失误损失的大盲
imported-hint = 复盘某一手：cardroom replay --hand 编号

## Commands

cli-import = 导入 PokerStars、GGPoker 或 PHH 的德州手牌，供复盘
cli-import-files = 手牌记录，或存放记录的文件夹
cli-import-player = 你在牌桌上的名字；文件里看不出是谁的牌时用
cli-import-records = 不保存，每行输出一份牌谱
cli-import-examples =
    cardroom import FOLDER          # 文件夹里的全部记录
    cardroom import FILE --records  # 转成牌谱，供程序读取
cli-replay-hand = 手牌编号：已导入的，或手牌记录里的
cli-review-hand = { cli-replay-hand }
cli-stats-imported = 看导入的手牌，亏得最多的在前
