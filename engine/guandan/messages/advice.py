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
        "不用拆牌就能压住，用其中最小的一手。",
        "This is the lowest play that wins and breaks up no other combination.",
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
        "炸弹留到有人快出完的时候再用，先过。",
        "Pass. Keep the bomb to stop an opponent, or to go out.",
    ),
}
