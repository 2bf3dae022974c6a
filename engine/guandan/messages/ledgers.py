"""A sheet's rounds and players, and where in a sheet a fault lies."""

MESSAGES: dict[str, tuple[str, str]] = {
    "sum_void": ("本局作废，不记分", "Canceled: no points"),
    "sum_adjust": ("裁判调整", "Referee's adjustment"),
    "in_round": ("第{number}局：{cause}", "Round {number}: {cause}"),
    "in_adjustment": (
        "第{number}局之后的调整：{cause}",
        "The adjustment after round {number}: {cause}",
    ),
    "in_first_adjustment": (
        "第{number}局之前的调整：{cause}",
        "The adjustment before round {number}: {cause}",
    ),
    "in_row": ("第{number}行：{cause}", "Row {number}: {cause}"),
    "in_sheet": ("第{number}张记分表：{cause}", "Sheet {number}: {cause}"),
    "sheet_not_an_object": ("记分表必须是一个 JSON 对象。", "A sheet must be a JSON object."),
    "unknown_game": (
        "没有“{name}”这种玩法的记分表。可用的玩法：{choices}。",
        "There is no sheet for the game “{name}”. The games are: {choices}.",
    ),
    "too_many_sheets": ("一次最多汇总{limit}张记分表。", "Standings take at most {limit} sheets."),
    "mixed_games": (
        "这张记分表的玩法和其他的不同，不同玩法的成绩不能加在一起。",
        "This sheet is for another game. Standings add up sheets of one game only.",
    ),
    "bad_join": (
        'join 必须是列表，每一项是同一个人的几个名字，如 [["王明", "小王"]]。',
        '“join” must be a list. Each item lists one person\'s names, such as [["Ann Lee", "Ann"]].',
    ),
    "joined_on_one_sheet": (
        "“{name}”和“{other}”都在这张记分表上，是两个人，不能合并。",
        "“{name}” and “{other}” are both on this sheet, so they cannot be joined as one person.",
    ),
    "text_expected": ("{field} 必须是文本。", "“{field}” must be text."),
    "field_too_long": (
        "{field} 里的文字不能超过{limit}个字符。",
        "Text in “{field}” holds at most {limit} characters.",
    ),
    "half_a_character": (
        "{field} 里有残缺的字符，请重新输入。",
        "“{field}” has a broken character. Type it again.",
    ),
    "too_many_players": ("一张记分表最多{limit}人。", "A sheet holds at most {limit} players."),
    "too_many_rounds": ("一张记分表最多{limit}局。", "A sheet holds at most {limit} rounds."),
    "name_not_text": ("第{number}位玩家的名字必须是文本。", "Player {number}'s name must be text."),
    "blank_name": ("第{number}位玩家没有名字。", "Player {number} has no name."),
    "duplicate_name": (
        "有两位玩家都叫“{name}”，请给其中一位换个名字。",
        "Two players are called “{name}”. Give one of them another name.",
    ),
    "names_expected": ("{field} 里的名字必须是文本。", "The names in “{field}” must be text."),
    "unknown_player": ("玩家名单里没有“{name}”。", "“{name}” is not one of the players."),
    "repeated_player": (
        "“{name}”出现了不止一次，一局要有四位不同的玩家。",
        "“{name}” appears more than once. A round needs four different players.",
    ),
    "two_winners": ("赢家必须正好是两个人。", "There must be exactly two winners."),
    "two_losers": ("输家必须正好是两个人。", "There must be exactly two losers."),
    "points_expected": (
        "{field} 必须是按名字列出分数的对象。",
        "“{field}” must be an object that gives points by name.",
    ),
    "bad_points": (
        "“{name}”的分数必须是整数，正负不超过{limit}。",
        "The points of “{name}” must be a whole number from −{limit} to {limit}.",
    ),
    "adjust_not_zero_sum": (
        "调整的分数加起来必须是0，现在是 {total}。",
        "An adjustment must add up to 0. This one adds up to {total}.",
    ),
    "start_not_zero_sum": (
        "起始分加起来必须是0，现在是 {total}。",
        "The starting totals must add up to 0. These add up to {total}.",
    ),
    "round_not_an_object": ("每一局必须是一个 JSON 对象。", "A round must be a JSON object."),
    "stray_round_field": (
        "这样的一局不能有“{name}”这个字段。",
        "This round cannot have the field “{name}”.",
    ),
}
