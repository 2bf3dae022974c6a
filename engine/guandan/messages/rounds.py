"""The practice table: who is who, refused moves, and a Nanhu round."""

MESSAGES: dict[str, tuple[str, str]] = {
    # Each player is named by where they sit once the seats have changed.
    "player_0": ("你", "You"),
    "player_1": ("下家", "The player on your right"),
    "player_2": ("对家", "The player opposite"),
    "player_3": ("上家", "The player on your left"),
    "to_player_0": ("你", "you"),
    "to_player_1": ("下家", "the player on your right"),
    "to_player_2": ("对家", "the player opposite"),
    "to_player_3": ("上家", "the player on your left"),
    "your_team": ("你方", "Your team"),
    "other_team": ("对方", "The other team"),
    "sign_multiplier": ("倍数", "Multiplier"),
    "figure_points": ("{points}", "{points}"),
    "explain_wild": (
        "2比A大，比王小。{wild}是逢人配，能当大小王以外的任何牌。",
        "A 2 is above the ace and below the jokers. The {wild} is wild: it can be any card but a "
        "joker.",
    ),
    "explain_multiplier": (
        "大炸不论是谁打的，都让这一局的输赢翻倍。",
        "A big bomb multiplies the round's points, whoever plays it.",
    ),
    "explain_take_over": (
        "接风：出完牌的人最后一手没人压，就由其队友领出。",
        "Nobody beat the last play of a player who is out, so their partner leads.",
    ),
    "draw_title": ("摸牌定队友", "The draw"),
    "draw_first_you": ("你先摸到♥3，由你领出。", "You drew the first ♥3, so you lead."),
    "draw_first": ("{player}先摸到♥3，所以领出。", "{player} drew the first ♥3 and leads."),
    "draw_both_you": ("两张♥3都被你摸到，由你领出。", "You drew both ♥3s, so you lead."),
    "draw_both": ("{player}摸到了两张♥3，所以领出。", "{player} drew both ♥3s and leads."),
    "draw_seats_stay": (
        "不用换座位，坐对面的两人是队友。",
        "Nobody moves, and partners sit opposite each other.",
    ),
    "draw_second_partner": (
        "摸到另一张的是你的队友。{seating}",
        "Whoever drew the other copy is your partner. {seating}",
    ),
    "draw_second_you": (
        "你摸到另一张，你们俩是队友。{seating}",
        "You drew the other copy, so you two are partners. {seating}",
    ),
    "draw_second_opponent": (
        "摸到另一张的是他的队友。{seating}",
        "Whoever drew the other copy is their partner. {seating}",
    ),
    "draw_moved": ("座位已经换好。", "Seats have been swapped to match."),
    "draw_stayed": ("正好不用换座位。", "Nobody had to move."),
    "round_is_over": ("这一局已经结束，不能再出牌。", "Nobody may play now: the round is over."),
    "out_of_turn": ("还没轮到这一家出牌。", "It is another player's turn."),
    "leader_must_play": (
        "领出的人不能过，可以出任何合法的牌型。",
        "You may not pass when you lead. Play any combination.",
    ),
    "cards_not_held": ("手里没有这些牌。", "These cards are not in the hand."),
    "bad_table_action": (
        "action 必须是 play、pass、computer、hint、arrange 中的一种。",
        "“action” must be exactly one of: play, pass, computer, hint, arrange.",
    ),
    "not_card_codes": (
        "牌必须写成代码的列表，例如 10H、BJ。",
        "Cards must be a list of codes, such as 10H or BJ.",
    ),
    "not_a_move": (
        "一步牌必须含有 seat（0到3）和 cards，还可以有 reading 和 type。",
        "A move has “seat” (0 to 3) and “cards”. It may also have “reading” and “type”.",
    ),
    "bad_saved_move": (
        "这一局的记录在第{number}步出错，无法继续。{why}",
        "This round's record has an error at move {number}, so the round cannot continue. {why}",
    ),
    "learners_turn": ("现在轮到你，电脑不能替你出牌。", "It is your turn, not a computer's."),
}
