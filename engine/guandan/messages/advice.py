"""The reasons for a computer player's move, and why advice cannot be given."""

MESSAGES: dict[str, tuple[str, str]] = {
    "why_go_out": ("这一手就能把牌出完。", "This play uses all the cards that are left."),
    "why_lead": (
        "领出时什么牌型都能出，正好按自己的需要出牌。",
        "The player who leads chooses the best combination for their hand.",
    ),
    "why_lead_weak": (
        "趁领出先走掉弱牌，大牌留着争牌权。",
        "Lead a weak play now. Keep the strong ones to win tricks.",
    ),
    "why_lead_top": (
        "对手不用炸弹就压不住这手牌，领出它，争取接着出完。",
        "An opponent needs a bomb to beat this. Lead it, then try to go out.",
    ),
    "why_lead_bomb": (
        "手里只剩炸弹，从小的出起。",
        "Only bombs are left: start with the smallest.",
    ),
    "why_lead_high": (
        "有对手只剩一张牌，从大的出起，不让对方轻易走掉。",
        "An opponent has one card. Lead a high card, so they cannot go out.",
    ),
    "why_lead_too_long": (
        "有对手只剩{count}张牌，张数不够，跟不了这种牌型。",
        "An opponent has only {count} left. That is too few for this combination.",
    ),
    "why_lead_no_pair": (
        "有对手只剩{count}张牌，可能是一对，所以出单张。",
        "An opponent has only {count} left. They may be a pair, so lead a single.",
    ),
    "why_feed": (
        "队友只剩{count}张牌，出同样张数的小牌送一送。",
        "The partner has only {count} left. A low play of that size may help them go out.",
    ),
    "why_beat": ("压住对手，争牌权。", "Beat the opponent, and try to win the lead."),
    "why_spare": (
        "不拆牌就能压住的，数这手最小。",
        "This is the lowest answer that breaks up no other combination.",
    ),
    "why_split": ("拆开大牌压住对手，争牌权。", "Split these high cards to try to win the lead."),
    "why_block": (
        "下家只剩{count}张牌，出大一点顶住。",
        "The next opponent has only {count} left. Play high to block them.",
    ),
    "why_stop": (
        "这位对手只剩{count}张牌，不能再让对方领出。",
        "That opponent has only {count} left. Do not let them lead.",
    ),
    "why_bomb": ("用炸弹争牌权。", "Play a bomb to try to win the lead."),
    "why_bomb_to_finish": (
        "剩下的弱牌不比炸弹多，现在就炸，把牌权抢过来。",
        "The hand has a bomb for each weak play. Use one now to win the lead.",
    ),
    "why_follow_partner": (
        "队友出的牌小，手里的牌还多，可以顺便走一手小牌。",
        "The partner played low and has many cards left. This is a chance to play low cards.",
    ),
    "why_partner_leads": (
        "现在是队友的牌最大，不压。",
        "The partner is winning the trick. Do not beat them.",
    ),
    "why_take_over": (
        "队友已经出完，没人压就由自己接风。",
        "The partner is out. Pass. If nobody beats their play, the lead comes to this hand.",
    ),
    "why_pass": (
        "过：可能是压不住，也可能是不值得压。",
        "A pass. The player cannot beat it, or wants to keep their cards.",
    ),
    "why_cannot_beat": ("手里没有能压住的牌，只能过。", "Nothing in the hand beats this, so pass."),
    "why_keep_shape": (
        "要压就得拆牌，不划算，先过。",
        "To beat this, you must break up a combination. So pass.",
    ),
    "why_keep_bomb": (
        "炸弹留到更要紧的时候再用，先过。",
        "Keep the bomb for when it matters more. Pass for now.",
    ),
    "why_keep_stakes": (
        "这局多半要输，出大炸会翻倍，输得更多，先过。",
        "This round looks lost, and a big bomb would multiply the loss. So pass.",
    ),
    "why_wait": (
        "压得住，但这些牌留到后面更有用，先过。",
        "You can beat this, but the cards may do more later. So pass.",
    ),
    "why_lead_best": (
        "比较了几种出法，电脑认为领出这手，剩下的牌最好打。",
        "The computer compared the leads. It likes the hand that this one leaves.",
    ),
    "why_lead_long": (
        "长牌不容易跟着别人出，趁领出一次走掉。",
        "A long play is hard to use as an answer. Lead it while you can.",
    ),
    "why_lead_sure": (
        "对手不用炸弹就压不住这手牌，多半还能接着领出。",
        "An opponent needs a bomb to beat this, so you may keep the lead.",
    ),
    "why_beat_sure": (
        "出这手牌，对手不用炸弹就压不住。",
        "An opponent needs a bomb to beat this answer.",
    ),
    "why_beat_freely": (
        "压住对手，剩下的牌照样整齐。",
        "This beats the opponent, and the rest of the hand still fits together.",
    ),
    "why_over_partner": (
        "虽然是队友的牌最大，也趁机走掉一手牌。",
        "The partner is winning, but this is a chance to get rid of a play.",
    ),
    "why_resist": (
        "亮出大王抗贡，不用进贡。",
        "Show the big jokers to resist tribute. No card is paid.",
    ),
    "why_pay": (
        "进贡要交最大的一张牌，逢人配除外。",
        "Tribute is the highest card in the hand, apart from wild cards.",
    ),
    "why_pay_suit": (
        "最大的牌有几种花色，交最用不上的一张。",
        "The highest rank has more than one suit. Pay the card that the hand needs least.",
    ),
    "why_return": (
        "收了贡牌，要还一张。",
        "A player who takes tribute returns one card.",
    ),
    "why_return_low": (
        "还给对手一张用不上的单张，越小越好。",
        "Give the opponent the lowest single that the hand does not need.",
    ),
    "why_return_high": (
        "还给队友一张自己用不上的单张，尽量挑大一点的。",
        "Give the partner the best single that the hand does not need.",
    ),
    "why_return_least": (
        "没有合适的小单张可还，拆这一张损失最小。",
        "There is no low single to return. Losing this card does the least harm.",
    ),
    "why_show": (
        "庄家先亮一张牌，再领出。",
        "The dealer shows one card, then leads.",
    ),
    "why_show_high": (
        "亮一张自己只有一张的大牌，队友手里就有另一张。",
        "Show the highest card that you hold only once. Your partner then holds the other copy.",
    ),
    "why_solo": (
        "炸弹和五十K比弱牌多，可以打密：亮一张自己有两张的牌。",
        "The hand has more bombs and five-ten-kings than weak plays. "
        "Go solo: show a card that you hold twice.",
    ),
    "why_lead_trump": (
        "领出五十K或炸弹，从小的出起。",
        "Lead the five-ten-kings and bombs now. Start with the smallest.",
    ),
    "why_lead_unbeaten": (
        "只有五十K或炸弹才压得住这手牌，领出它，争取接着出完。",
        "Only a five-ten-king or a bomb can beat this. Lead it, then try to go out.",
    ),
    "why_lead_over": (
        "有人只剩{count}张牌，可能是对手，所以从大的出起。",
        "A player who may be an opponent has only {count} left. "
        "Lead high, to make it hard to go out.",
    ),
    "why_feed_points": (
        "队友最后一个出牌，领出分牌，给队友机会捡分。",
        "The partner answers last. Lead points, so that they have a chance to take them.",
    ),
    "why_beat_for_points": (
        "这一轮有分，谁的牌最大谁捡分。",
        "There are points in this trick. The best play takes them.",
    ),
    "why_beat_for_lead": (
        "压住这手牌，争牌权。",
        "Beat the play, and try to win the lead.",
    ),
    "why_high_for_points": (
        "这一轮有分，出大牌争分。",
        "There are points in this trick. Play high to try to take them.",
    ),
    "why_trump_for_points": (
        "这一轮分多，值得用五十K或炸弹去争。",
        "This trick has many points. They are worth a five-ten-king or a bomb.",
    ),
    "why_split_high": (
        "拆开大牌压住，争牌权。",
        "Split high cards to beat this, and try to win the lead.",
    ),
    "why_block_next": (
        "下一家只剩{count}张牌，可能是对手，出大一点顶住。",
        "The next player has only {count} left and may be an opponent. Play high to block them.",
    ),
    "why_stop_player": (
        "这一家只剩{count}张牌，可能是对手，不能再让对方领出。",
        "That player has only {count} left and may be an opponent. Do not let them lead.",
    ),
    "why_trump_to_finish": (
        "剩下的弱牌不比五十K和炸弹多，现在就把牌权抢过来。",
        "The hand has a five-ten-king or a bomb for each weak play. Use one now to win the lead.",
    ),
    "why_keep_trump": (
        "这一轮分不多，五十K和炸弹留着争分，先过。",
        "Pass. Keep five-ten-kings and bombs for a trick with more points.",
    ),
    "why_last_answer": (
        "这是最后一次压牌的机会，谁的牌最大谁捡这一轮的分。",
        "This is a last answer. The best play takes the points in this trick.",
    ),
    "why_last_points": (
        "留在手里的分不算数，用分最多的一手压住。",
        "Points left in the hand count for nobody. Answer with as many points as you can.",
    ),
    "why_nothing_to_gain": (
        "压了也不能多捡分，过。",
        "Beating this would win no more points, so pass.",
    ),
    "bad_strength": (
        "strength 必须是 beginner、regular 或 expert。",
        "“strength” must be beginner, regular or expert.",
    ),
    "in_move": ("第{number}步：{cause}", "Move {number}: {cause}"),
    "impossible_move": ("这一步不合规则。{why}", "This move is not allowed. {why}"),
    "not_a_seat": ("seat 必须是0、1、2或3。", "“seat” must be 0, 1, 2 or 3."),
    "not_a_recorded_move": (
        "一步牌只能含有 seat、cards 和 as。",
        "A move is an object with “seat”, “cards” and “as”, and nothing else.",
    ),
    "across_the_round": (
        "手牌和出过的牌要合起来算。{why}",
        "The hand and all the cards played are counted together. {why}",
    ),
    "more_than_held": (
        "这一家只剩{left}张牌，出不了{count}张。",
        "This player has only {left} left, and cannot play {count}.",
    ),
    "hand_miscounted": (
        "按出牌记录，这一家应当剩{left}张牌，cards 里却有{count}张。",
        "The moves leave this seat with {left}, but “cards” has {count}.",
    ),
    "not_this_seats_turn": (
        "现在轮到座位{turn}出牌，不是座位{seat}。",
        "It is the turn of seat {turn}, not seat {seat}.",
    ),
    "advice_needs_suits": (
        "这手牌没写花色，花色不同，该出的牌也不同。请写明花色，或用 as 说明牌型。",
        "The advice depends on the suits of this play. Give them, or declare it with “as”.",
    ),
}
