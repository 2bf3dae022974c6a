"""Standard Guandan at the practice table: levels, tribute and the result."""

MESSAGES: dict[str, tuple[str, str]] = {
    "opening_match_round": ("第{number}局：打{level}", "Round {number}: level {level}"),
    "opening_one_round": ("单打一局：打{level}", "One round at level {level}"),
    "opening_turned_card": (
        "{player}摸到明牌，获得领出。",
        "{player} drew the face-up card and got the lead.",
    ),
    "opening_our_level": ("这局打你方的级。", "This round is at your team's level."),
    "opening_their_level": ("这局打对方的级。", "This round is at the other team's level."),
    "opening_wild": ("两张{wild}是逢人配。", "Both copies of the {wild} are wild."),
    "sign_level": ("级牌", "Level"),
    "sign_wild": ("逢人配", "Wild"),
    "sign_our_level": ("我方", "Us"),
    "sign_their_level": ("对方", "Them"),
    "sign_our_failures": ("我方没过", "Our failures"),
    "sign_their_failures": ("对方没过", "Their failures"),
    "explain_level": (
        "这局打{level}：{level}是级牌，比A大，比王小。在顺子、三连对和钢板里，它仍在原来的位置。",
        "The level is {level}. In this round, each {level} is above the ace and below the jokers. "
        "In a straight, tube or plate, it keeps its usual place.",
    ),
    "explain_level_wild": (
        "红桃级牌{wild}是逢人配，能当大小王以外的任何牌。",
        "The level card in hearts, the {wild}, is wild. It can be any card but a joker.",
    ),
    "explain_going_up": (
        "头游的一方升级，队友出完得越早，升得越多。先打过{target}的一方赢下比赛。",
        "The team of the first out goes up. The sooner the partner is out, the more levels they "
        "gain. A team wins the match by winning at level {target}.",
    ),
    "explain_target": (
        "打{target}的一方要拿到头游，而且队友不是下游，才能赢下比赛。",
        "The team at level {target} can win the match now. One of them must be first out, and "
        "the other must not be last.",
    ),
    "lead_after_single": (
        "还贡完毕，由进贡的人领出，也就是{player}。",
        "The tribute is done. The lead goes to {player}, who paid it.",
    ),
    "lead_after_double": (
        "还贡完毕，由向头游进贡的人领出，也就是{player}。",
        "The tribute is done. The lead goes to {player}, who paid the first out.",
    ),
    "prompt_pay": (
        "该你进贡：选出最大的一张牌，逢人配除外。",
        "Pay tribute: pick your highest card that is not wild.",
    ),
    "prompt_return": (
        "该你还贡：选一张10或10以下的牌还给{to}。",
        "Return a card of 10 or lower to {to}.",
    ),
    "prompt_return_any": ("该你还贡：任选一张牌还给{to}。", "Return any card to {to}."),
    "prompt_return_lowest": (
        "该你还贡：没有10或10以下的牌，就把最小的一张还给{to}。",
        "You have no card of 10 or lower. Return your lowest card to {to}.",
    ),
    "prompt_resist": (
        "可以抗贡：亮出你手里的大王。",
        "Resist tribute: show each big joker that you have.",
    ),
    "waiting_to_pay": ("{player}正在进贡……", "{player} is paying tribute…"),
    "waiting_to_return": ("{player}正在还贡……", "{player} is returning a card…"),
    "waiting_to_resist": ("{player}要抗贡……", "{player} is resisting tribute…"),
    "button_pay": ("进贡", "Pay"),
    "button_return": ("还贡", "Return"),
    "button_resist": ("抗贡", "Resist"),
    "move_pay": ("进贡", "tribute"),
    "move_return": ("还贡", "return card"),
    "move_resist": ("抗贡", "shown to resist tribute"),
    "told_pay": ("{player}把{card}进贡给{to}。", "{player} paid the {card} to {to}."),
    "told_return": ("{player}把{card}还给{to}。", "{player} returned the {card} to {to}."),
    "told_resist": ("{player}亮出一张大王抗贡。", "{player} showed a big joker to resist tribute."),
    "told_resist_both": (
        "{player}亮出两张大王抗贡。",
        "{player} showed both big jokers to resist tribute.",
    ),
    "must_pay": (
        "要进贡一张牌，而且是逢人配以外最大的一张。级牌比A大。",
        "Pay one card: your highest that is not wild. A level card is higher than an ace.",
    ),
    "must_pay_no_wild": (
        "逢人配不用进贡，请选其余牌里最大的一张。",
        "You keep a wild card. Pay the highest of your other cards.",
    ),
    "must_return": (
        "还贡要还10或10以下的牌；没有这样的牌，就还最小的一张。",
        "Return a card of 10 or lower. If you have none, return your lowest card.",
    ),
    "must_return_one": ("还贡要还一张牌，不多不少。", "Return exactly one card."),
    "must_return_no_level": (
        "{level}是级牌，比A还大，不能用来还贡。",
        "The {level} is the level card, and is higher than the ace. You may not return it.",
    ),
    "must_resist": (
        "抗贡要亮出手里所有的大王，不亮别的牌。",
        "To resist, show each big joker that you have, and no other card.",
    ),
    "first_out_wins": ("{team}拿到头游，赢下这一局。", "{team} was first out, and wins the round."),
    "finish_2": ("头游加二游", "First and second out"),
    "finish_3": ("头游加三游", "First and third out"),
    "finish_4": ("头游加下游", "First out and last"),
    "worth_levels": (
        "{finish}，在比赛里可以升{levels}。",
        "{finish} is worth {levels} in a match.",
    ),
    "sum_rise": ("{finish}：升{levels}", "{finish}: up {levels}"),
    "sum_levels": (
        "你方的级数是{ours}，对方是{theirs}。下一局打{level}。",
        "Your team is at {ours}, and the other team at {theirs}. Next round: level {level}.",
    ),
    "sum_match_won": ("{team}过{target}，赢下比赛。", "{team} wins the match at level {target}."),
    "figure_up": ("升{count}级", "up {count}"),
    "figure_stays": ("不升级", "same level"),
    "figure_back_to_two": ("退回2", "back to 2"),
    "figure_match_won": ("赢下比赛", "match won"),
    "earlier_with_level": (
        "指定了 level 就只打一局，不能再给 earlier。",
        "With “level”, there is only one round. Leave out “earlier”.",
    ),
    "bad_earlier_round": (
        "这场比赛第{number}局的记录不是完整的名次，无法继续。",
        "The record of round {number} is not an order of finishing, so the match cannot continue.",
    ),
    "earlier_ended_match": (
        "这场比赛在第{number}局已经结束。",
        "This match ended with round {number}.",
    ),
}
