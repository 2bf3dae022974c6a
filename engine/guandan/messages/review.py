"""What was wrong with a move, in the review of a round."""

MESSAGES: dict[str, tuple[str, str]] = {
    "fault_stayed_in": ("你错过了出完牌的机会。", "You missed a chance to go out."),
    "fault_kept_bomb": (
        "你留着炸弹没用，放过了对手。",
        "You kept your bomb, and let the opponent's play stand.",
    ),
    "fault_let_through": (
        "你压得住，却放过了对手。",
        "You could beat the opponent, but let their play stand.",
    ),
    "fault_passed": (
        "过了，你还要{own}手才能出完；跟一手，就只剩{other}手。",
        "Passing leaves you {own} plays to make. This answer leaves {other}.",
    ),
    "fault_beat_partner": (
        "这一轮本来就是你们的牌最大，白白用掉了牌。",
        "You spent cards on a trick that your team was already winning.",
    ),
    "fault_broke_bomb": ("你拆掉了{bomb}。", "You broke up your {bomb}."),
    "fault_broke_flush": (
        "你用掉了能组成同花顺的牌。",
        "You used a card that a straight flush needed.",
    ),
    "fault_spent_bomb": (
        "你在这里用掉了一个炸弹，后面就少一个。",
        "You spent a bomb that you may need later.",
    ),
    "fault_spent_wild": (
        "你用掉了一张可以省下的逢人配。",
        "You spent a wild card that you could have kept.",
    ),
    "fault_way_out": (
        "有对手正好剩{count}张，可能跟着你这手牌走掉。",
        "An opponent with {count} left might go out on your play.",
    ),
    "fault_no_feed": (
        "你出的张数，和队友剩的对不上。",
        "This lead does not match your partner's card count.",
    ),
    "fault_more_plays": (
        "你这样出，剩下的牌要{own}手才能出完；本来只要{other}手。",
        "This leaves {own} plays to make. The better move leaves {other}.",
    ),
    "fault_spent_cards": (
        "你用掉的牌，后面也许更用得上。",
        "You spent cards that you may need later.",
    ),
    "fault_high": ("你出大了，小一点的就行。", "You played higher than you had to."),
    "fault_low": ("你出小了，容易被压住。", "Your play was easier to beat."),
    "fault_led_high": (
        "你领出的大牌，本可以留着收回牌权。",
        "You led high cards that could have won the lead back later.",
    ),
    "no_review": (
        "只有打完的掼蛋牌局才能复盘。",
        "Only a finished round of Guandan can be reviewed.",
    ),
    "bad_weighed": (
        "weighed 必须是0或正整数。",
        "“weighed” must be a whole number, 0 or more.",
    ),
}
