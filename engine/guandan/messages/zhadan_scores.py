"""The steps of a Zhadan score, and why a round cannot have happened."""

MESSAGES: dict[str, tuple[str, str]] = {
    "points_counted": (
        "每张5算5分，每张10和 K 算10分：{values} = {total}。",
        "Each 5 is worth 5 points. Each 10 or K is worth 10: {values} = {total}.",
    ),
    "zhadan_neither_out": (
        "对方两人都没出完：罚{penalty}分给先出完的一方。",
        "Neither opponent went out. They pay the finishing team a penalty of {penalty} points.",
    ),
    "zhadan_second_out": (
        "对方有一人出完，是中游：罚{penalty}分给先出完的一方。",
        "One opponent was second out, so the penalty is {penalty} points.",
    ),
    "zhadan_first_out": (
        "对方有一人是上游，上抵下：不罚分。",
        "One opponent was first out, so there is no penalty.",
    ),
    "zhadan_solo": (
        "打密：输的一方罚{penalty}分，赢的一方算先出完。",
        "In a solo, the losers pay a penalty of {penalty} points. The winners count as the "
        "finishing team.",
    ),
    "zhadan_margin": (
        "分差是两方得分之差，加两倍罚分：{working}。",
        "The margin is the difference in points plus twice the penalty: {working}.",
    ),
    "zhadan_negative_margin": (
        "分差是负数，所以由先出完的一方付筹码。",
        "The margin is negative, so the finishing team pays.",
    ),
    "zhadan_negative_no_chips": (
        "分差是负数，但不够一个筹码，所以双方都不用为分差付筹码。",
        "The margin is negative, but it is less than one chip. Neither team pays for it.",
    ),
    "zhadan_chips": (
        "每{per_chip}分一个筹码，零头不计：每人输赢{chips}个。",
        "One chip is {per_chip} points, and we round down. Each player wins or loses {chips}.",
    ),
    "zhadan_solo_chips": (
        "每{per_chip}分一个筹码，零头不计：庄家和另外三人各结算{chips}个。",
        "One chip is {per_chip} points, and we round down. The dealer wins or loses {chips} with "
        "each of the other three.",
    ),
    "zhadan_sum": (
        "{working}；{margin} ÷ {per_chip} → {chips}个筹码",
        "{working}; {margin} ÷ {per_chip} → {chips} chips",
    ),
    "zhadan_sum_one": (
        "{working}；{margin} ÷ {per_chip} → {chips}个筹码",
        "{working}; {margin} ÷ {per_chip} → {chips} chip",
    ),
    "zhadan_and": ("{first}；{second}", "{first}; {second}"),
    "zhadan_solo_bonus": ("密钱每家{chips}个", "solo bonus {chips} each"),
    "zhadan_bonus": ("“{name}”{hand}，每家给{chips}个", "{name}, {hand}: {chips} from each"),
    "zhadan_hand_6": ("六张", "6-card bomb"),
    "zhadan_hand_7": ("七张", "7-card bomb"),
    "zhadan_hand_8": ("八张", "8-card bomb"),
    "zhadan_hand_joker": ("四王", "four jokers"),
    "zhadan_two_points": (
        "得分要写两个整数：先出完一方的，和另一方的。",
        "The points must be two whole numbers: the finishing team's and the other team's.",
    ),
    "zhadan_negative_points": (
        "得分不能是负数。只填捡到的分，罚分会另外算。",
        "Points cannot be negative. Enter only the points won in tricks. We add the penalty for "
        "you.",
    ),
    "zhadan_side_over": (
        "两副牌一共只有{limit}分。只填捡到的分，罚分会另外算。",
        "Two decks have only {limit} points. Enter only the points won in tricks. We add the "
        "penalty for you.",
    ),
    "zhadan_sides_over": (
        "{ours} + {theirs} = {total}，但两副牌一共只有{limit}分。请重数一遍。",
        "{ours} + {theirs} = {total}, but two decks have only {limit} points. Count again.",
    ),
    "zhadan_odd_points": (
        "{points}不是5的倍数：5算5分，10和 K 各算10分。",
        "{points} is not a multiple of 5: a 5 is worth 5, and a 10 or a K is worth 10.",
    ),
    "zhadan_bad_rate": (
        "一个筹码的分数必须是5的倍数，从5到200。常见的是20或40。",
        "A chip is worth a multiple of 5 points, from 5 to 200. Common values are 20 and 40.",
    ),
    "zhadan_bad_amounts": (
        "amounts 必须是对象，键只能是：{choices}。",
        "“amounts” must be an object. Its keys can be: {choices}.",
    ),
    "zhadan_bad_amount": (
        "喜和密钱的筹码数必须是0到{limit}的整数。",
        "A bonus must be a whole number of chips from 0 to {limit}.",
    ),
    "zhadan_bad_bonuses": (
        "喜要按名字列出，每个是6、7、8或“joker”。",
        "Bonuses are listed by name, and each is 6, 7, 8 or “joker”.",
    ),
    "zhadan_jokers_twice": (
        "两副牌只有四张王，一局最多一个四王的喜。",
        "Two decks have four jokers, so their bonus is paid at most once in a round.",
    ),
    "zhadan_hand_over": (
        "“{name}”的喜加起来有{cards}张，但手牌只有{limit}张。",
        "The bonuses of “{name}” need {cards} cards, but a player draws only {limit}.",
    ),
    "zhadan_too_many_ranks": (
        "只有{limit}种点数，每种最多出一个喜。",
        "There are only {limit} ranks. Each rank can give only one bonus.",
    ),
    "zhadan_no_such_deal": (
        "这些喜不可能同时出现：剩下的牌放不进其他人的手里。",
        "These bonuses cannot all happen in one round. The other cards do not fit in the other "
        "hands.",
    ),
    "zhadan_bonus_off_table": (
        "“{name}”这一局没上桌，不能有喜。",
        "“{name}” did not play this round, so they cannot have a bonus.",
    ),
    "zhadan_solo_sides": ("打密必须是一人对三人。", "A solo is one player against three."),
    "zhadan_partner_sides": (
        "不是打密时，必须是两人对两人。",
        "A round is two players against two, except in a solo.",
    ),
}
