"""Liuyang Zhadan at the practice table: the shown card, the teams, points and the result."""

MESSAGES: dict[str, tuple[str, str]] = {
    "opening_dealer_title": ("定庄家", "The dealer"),
    "opening_you_deal": (
        "这局你是庄家：先亮一张牌，再领出。",
        "You are the dealer. Show a card, then lead.",
    ),
    "opening_dealer": (
        "这局{player}是庄家：先亮一张牌，再领出。",
        "{player} is the dealer. They show a card, then lead.",
    ),
    "sign_shown": ("亮的牌", "Shown"),
    "sign_trick_points": ("本轮分", "Points"),
    "tag_dealer": ("庄家", "Dealer"),
    "tag_solo": ("打密", "Solo"),
    "tag_points": ("{points}分", "{points} points"),
    "prompt_show": (
        "亮一张牌找队友。如果这张牌你有两张，就是打密，一打三。",
        "Show a card to get a partner. If you have both copies, you go solo.",
    ),
    "waiting_to_show": ("{player}正在选要亮的牌……", "{player} is choosing a card to show…"),
    "button_show": ("亮牌", "Show"),
    "move_show": ("亮牌", "shown card"),
    "must_show": ("庄家要先亮出一张牌，只亮一张。", "The dealer must first show exactly one card."),
    "told_show": ("{player}亮出{card}。", "{player} showed the {card}."),
    "told_twin": (
        "{player}打出另一张{card}，是庄家的队友。",
        "{player} played the other {card}, as the dealer's partner.",
    ),
    "told_solo": (
        "{player}打出了两张{card}：这局是打密。",
        "{player} played both copies of the {card}. This is a solo.",
    ),
    "told_points": ("{player}捡到{points}分。", "{player} took {points} points."),
    "told_last_answers": (
        "{player}出完，名次已定。另一方每人还能压一次。",
        "{player} went out, which ends the round. That last play may still be beaten.",
    ),
    "explain_show": (
        "庄家亮出一张牌。谁拿着另一张同样的牌，谁就是庄家的暗队友。",
        "The dealer shows a card. Whoever has the other copy is the dealer's secret partner.",
    ),
    "explain_solo": (
        "两张都在庄家手里就是打密，一个人打三个人。别人事先并不知道。",
        "A dealer who has both copies goes solo, one against three. The others are not told.",
    ),
    "explain_your_partner": (
        "拿着另一张{card}的人是你的队友。那张牌打出来，你才知道是谁。",
        "Your partner has the other {card}. You find out who it is when they play it.",
    ),
    "explain_you_are_partner": (
        "另一张{card}在你手里，你就是庄家的暗队友。你不打出它，别人就不知道。",
        "You have the other {card}, so you are the dealer's partner. It is a secret until you "
        "play that card.",
    ),
    "explain_against_dealer": (
        "你没有{card}，所以庄家是你的对手。另一张打出来，才知道谁和你一边。",
        "You have no {card}, so you play against the dealer. The other copy will show who is on "
        "your team.",
    ),
    "explain_your_solo": (
        "两张{card}都在你手里，你在打密：一打三，第一个出完才算赢。",
        "You have both copies of the {card}, so you play solo. You must be first out to win.",
    ),
    "explain_teams_known": (
        "另一张牌打出来了，两边就此明确。队友两人捡的分合在一起算。",
        "The other copy has been played, so everyone knows the teams. Partners add their points "
        "together.",
    ),
    "explain_solo_known": (
        "庄家没有队友，另外三人是一边。只要有人出完，这一局就结束。",
        "The dealer has no partner, and the other three are a team. The round ends when any "
        "player is out.",
    ),
    "explain_points": (
        "5算5分，10和K各算10分。一轮里的分，归这一轮牌最大的人。",
        "A 5 is worth 5 points. A 10 or a K is worth 10. The highest play in a trick takes all "
        "its points.",
    ),
    "explain_partner_leads": (
        "赢下这一轮的人已经出完。两边已经明确，由其队友接风。",
        "The winner of the trick is out. The teams are known, so their partner leads.",
    ),
    "explain_next_leads": (
        "赢下这一轮的人已经出完。队友还没暴露，所以由下一家领出。",
        "The winner of the trick is out. The teams are still secret, so the next player leads.",
    ),
    "explain_last_answers": (
        "最后一手打出后，没出完的一方每人还可以压一次，争这一轮的分。名次和罚分不再改变。",
        "Each player of the team that did not finish gets one more turn, to win this trick's "
        "points. The places and the penalty stay the same.",
    ),
    "finished_first": ("{team}两人先出完。", "{team} finished first: both players are out."),
    "solo_dealer_out": (
        "庄家第一个出完，打密成功。",
        "The dealer was first out, and wins the solo.",
    ),
    "solo_other_out": (
        "{player}第一个出完，庄家打密失败。",
        "{player} went out first, so the dealer loses the solo.",
    ),
    "points_by_team": (
        "你方捡到{ours}分，对方捡到{theirs}分。",
        "Your team took {ours} points, and the other team took {theirs}.",
    ),
    "points_burned": (
        "还有{points}分留在手里，烧死，哪一方都不算。",
        "Nobody gets the {points} points that were never played.",
    ),
    "penalty_neither_out": (
        "{team}两人都没出完，罚{penalty}分。",
        "{team} had nobody out, and pays a penalty of {penalty} points.",
    ),
    "penalty_second_out": (
        "{team}有一人是中游，罚{penalty}分。",
        "{team} had the second out, and pays a penalty of {penalty} points.",
    ),
    "penalty_first_out": (
        "{team}有一人是上游，上抵下，不罚分。",
        "{team} had the first out, and pays no penalty.",
    ),
    "penalty_solo": (
        "打密输的一方罚{penalty}分，这局是{team}。",
        "{team} lost the solo, and pays a penalty of {penalty} points.",
    ),
    "solo_bonus_won": (
        "密钱：另外三人各给庄家{chips}个筹码。",
        "Solo bonus: each of the other three pays the dealer {chips} chips.",
    ),
    "solo_bonus_lost": (
        "密钱：庄家给另外三人各{chips}个筹码。",
        "Solo bonus: the dealer pays each of the other three {chips} chips.",
    ),
    "bonus_drawn": (
        "喜：{player}摸到{bomb}，另外三人各给{chips}个筹码。",
        "Bonus for the {bomb} that {player} drew: {chips} chips from each other player.",
    ),
    "sum_with_bonuses": (
        "{sum}。加上另算的筹码，你合计：{chips}",
        "{sum}. With bonuses, your total is {chips}",
    ),
    "figure_chips": ("{chips}个筹码", "{chips} chips"),
    "figure_chip": ("{chips}个筹码", "{chips} chip"),
}
