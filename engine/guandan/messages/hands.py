"""Why a hand cannot be searched or arranged."""

MESSAGES: dict[str, tuple[str, str]] = {
    "hand_is_guandan": (
        "这项功能只适用于掼蛋，不适用于浏阳炸弹。",
        "This is for Guandan, not Zhadan.",
    ),
    "not_a_game": (
        "rules 必须是一种玩法，例如 NANHU。",
        "“rules” must be a game, such as NANHU.",
    ),
    "natural_hand_needs_suits": (
        "这些牌没写花色：{cards}。五十K要看花色，请逐张写明，如♠7或7S。",
        "These cards have no suit: {cards}. A five-ten-king depends on suits. "
        "Give each card a suit, as in ♠7 or 7S.",
    ),
    "hand_needs_suits": (
        "这些牌没写花色：{cards}。逢人配和同花顺都要看花色，请逐张写明，如♠7或7S。",
        "These cards have no suit: {cards}. Wild cards and straight flushes depend on suits. "
        "Give each card a suit, as in ♠7 or 7S.",
    ),
    "hand_too_long": (
        "手牌最多{limit}张，这里有{count}张。",
        "A hand has at most {limit} cards. This has {count}.",
    ),
    "deal_bad_seed": (
        "seed必须是0到{limit}之间的整数。",
        "seed must be a whole number from 0 to {limit}.",
    ),
}
