## 按键

key-choose = 选择
key-select = 确定
key-change = 更改
key-start = 开始
key-back = 返回
key-go-on = 继续
key-yes = 是
key-no = 否
key-help = 帮助
key-quit = 退出
key-menu = 菜单
key-scroll = 滚动
key-page = 翻页
key-game = 换游戏
key-advice = 提示
key-undo = 悔牌
key-claim = 摊牌
key-sort = 排序
key-type = 输入
key-erase = 删除
key-play = 出牌
key-cancel = 取消
key-hurry = 跳过停顿
key-skip = 直接看结果
key-next-deal = 下一局
key-new-match = 再来一场

## 主界面与新比赛

home-motto = 终端里的牌室
home-continue = 继续{ $game }
home-saved = 第 { $deal } 局 · { $level }
home-quit = 退出
new-title = { $game }：新比赛
new-rules = 规则
new-start = 发牌
new-abandons = { $game ->
    [holdem] 开始后即放弃存档中的比赛，已下的筹码不退。
   *[other] 开始后即放弃存档中的比赛。
}
settings-title = 设置

## 牌桌

title-deal = 第 { $deal } 局
title-deal-of = 第 { $deal }/{ $deals } 局
advice-label = 提示
advice-line = { $choice }：{ $reason }
advice-thinking = 思考中……
ending-again = 按 Enter 再来一场。
ending-bonuses = 总分已含终场奖励。
sheet-title = 记分表
sheet-deal = 局
sheet-last = 上一局
sheet-total = 总分
log-title = 本局记录
log-empty = 还没有记录。
menu-title = 菜单
menu-go-on = 继续
menu-log = 本局记录
menu-resign = 认输
menu-new-match = 新比赛
menu-home = 主界面

## 帮助与通知

help-title = 帮助
help-keys = 按键
help-more-keys = h j k l 等同方向键；也都可以用鼠标点击。
notice-title = 请注意
button-go-on = 继续
button-yes = 是
button-no = 否
switch-input = 字母键要切到英文输入法才能用。方向键和 Enter 不受影响。
other-encoding = 系统区域设置的编码是 { $encoding }，所以只能显示英文和简单字符。想看花色和中文，请改用 UTF-8，比如 LANG=zh_CN.UTF-8。
too-small = 窗口太小：{ $width }×{ $height }。cardroom 需要 { $columns }×{ $rows }。

## 统计

stats-title = 统计
stats-all-matches = 全部比赛
stats-won-of = { $matches } 场，胜 { $wins } 场
stats-abandoned-short = 放弃 { $count } 场
stats-recent = 最近的比赛
stats-lead-chart = { $unit ->
    [big_blinds] 最近各局赢了几个大盲
    [water] 最近各局领先多少水
   *[points] 最近各局领先多少分
}
stats-legend = ░ 有辅助
