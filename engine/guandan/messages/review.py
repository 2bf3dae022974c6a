"""What was wrong with a move, in the review of a round."""

MESSAGES: dict[str, tuple[str, str]] = {
    "fault_stayed_in": ("你错过了出完牌的机会。", "You missed a chance to go out."),
    "fault_kept_bomb": (
        "你留着炸弹没用，放过了对手。",
        "You kept your bomb, and did not stop the opponent.",
    ),
    "fault_let_through": (
        "你压得住，却放过了对手。",
        "You could beat the opponent, but passed.",
    ),
    "fault_passed": (
        "不出，手里还有{own}手牌；顺走一手，就只剩{other}手。",
        "Passing leaves you {own} plays to make. The better move leaves {other}.",
    ),
    "fault_beat_partner": (
        "你压了自己的队友，白白用掉了牌。",
        "You spent cards to beat your own partner.",
    ),
    "fault_broke_up": ("你拆掉了{play}。", "You broke up your {play}."),
    "fault_broke_flush": (
        "你拆掉了同花顺。",
        "You used a card that a straight flush needed.",
    ),
    "fault_spent_bomb": (
        "你用掉了一个炸弹，后面可能还用得上。",
        "You spent a bomb that you may need later.",
    ),
    "fault_needless_bomb": ("这手牌不用炸也压得住。", "You did not need a bomb to beat this."),
    "fault_spent_wild": (
        "你用掉了一张可以省下的逢人配。",
        "You spent a wild card that you could have kept.",
    ),
    "fault_way_out": (
        "有对手正好剩{count}张，可能顺着你这手牌走掉。",
        "An opponent with {count} left might go out on your play.",
    ),
    "fault_no_feed": (
        "这手牌和队友剩的张数对不上，送不走队友。",
        "This lead does not match your partner's card count.",
    ),
    "fault_more_plays": (
        "这样出还剩{own}手牌，本来可以只剩{other}手。",
        "This leaves {own} plays to make. The better move leaves {other}.",
    ),
    "fault_spent_cards": (
        "你用掉的牌，后面也许更用得上。",
        "You spent cards that you may need later.",
    ),
    "fault_high": ("你出大了，小一点的就行。", "You played higher than you had to."),
    "fault_low": ("你出小了，容易被压住。", "Your play was easier to beat."),
    "fault_led_high": (
        "你先把大牌出了，本可以留着收回牌权。",
        "You led high cards that could have won the lead back later.",
    ),
    "fault_short_lead": (
        "这次领出只走了{own}张，本来可以走{other}张。",
        "You could have led {other} cards, and led only {own}.",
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
