"""The steps of a standard Guandan match, and requests that do not describe one."""

MESSAGES: dict[str, tuple[str, str]] = {
    "match_partner_2": (
        "输家双下，赢家升{rise}级：{start} → {end}。",
        "A one-two finish is worth {rise} levels: {start} → {end}.",
    ),
    "match_partner_3": (
        "赢家是头游和三游，升2级：{start} → {end}。",
        "First and third out is worth 2 levels: {start} → {end}.",
    ),
    "match_partner_4": (
        "赢家是头游和下游，升1级：{start} → {end}。",
        "First out and last is worth 1 level: {start} → {end}.",
    ),
    "match_stops_at_ace": (
        "{target}必须打，不能跳过。",
        "Every team must play level {target}, so they stop there.",
    ),
    "match_passed": (
        "打自己的{target}拿到头游，队友不是下游：过{target}，赢下比赛。",
        "They were first out at their own level {target}, and the partner was not last. They win "
        "the match.",
    ),
    "match_passed_anyway": (
        "已经升到{target}，拿到头游且队友不是下游。本桌不论打谁的级都算过{target}，赢下比赛。",
        "They are at level {target}. They were first out, and the partner was not last. At this "
        "table, that counts in either team's round. They win the match.",
    ),
    "match_partner_last": (
        "拿到头游，但队友是下游，没有过{target}。",
        "They were first out, but the partner was last. So they do not win at level {target}.",
    ),
    "match_not_own_round": (
        "这局打的不是赢家的级，赢了也不算过{target}；下一局打赢家的{target}。",
        "This round was at the losers' level, so it does not win the match. The next round "
        "is at the winners' own level {target}.",
    ),
    "match_failure": (
        "打{target}的一方第{count}次没过，满3次退回2。",
        "This is failure {count} of 3 for the team that played its level {target}.",
    ),
    "match_back_to_two": (
        "打{target}的一方三次没过，退回2。",
        "The team that played its level {target} has failed three times. It goes back to 2.",
    ),
    "match_forfeit": (
        "对方被判负，按对方双下计。同一方两人张数都不对（S23），或出牌后才发现贡错、还错（S24），"
        "都这样处理。各赛事的罚法不尽相同，以赛事规程为准。",
        "The other team forfeits. This counts as a one-two finish. It is the penalty when both "
        "partners have the wrong number of cards (S23). It also applies when a wrong tribute or "
        "return card is found after play begins (S24). Some events use other penalties.",
    ),
    "match_void": ("本局作废，级数不变。", "Canceled: the levels stay the same."),
    "match_over": (
        "比赛在此之前已经结束，本局保留，但不计入。",
        "The match had already ended. This round is kept, but not counted.",
    ),
    "team_0": ("甲方", "Team 1"),
    "team_1": ("乙方", "Team 2"),
    "levels": ("{count}级", "{count} levels"),
    "levels_one": ("{count}级", "{count} level"),
    "award_up": (
        "裁判判{team}升{levels}：{start} → {end}。",
        "The referee moves {team} up {levels}: {start} → {end}.",
    ),
    "award_down": (
        "裁判判{team}降{levels}：{start} → {end}。",
        "The referee moves {team} down {levels}: {start} → {end}.",
    ),
    "award_stops": (
        "裁判调整后，级数最低是2，最高是{target}。",
        "An award cannot take a team below 2 or above {target}.",
    ),
    "award_clears_failures": (
        "这一方已不在{target}，没过的次数清零。",
        "They are no longer at level {target}, so their failures are cleared.",
    ),
    "award_none": ("双方级数不变。", "The levels stay the same."),
    "award_too_late": (
        "比赛在此之前已经结束，这次调整保留，但不计入。",
        "The match had already ended. This award is kept, but not counted.",
    ),
    "result_passed": ("{team}过{high}，赢下比赛。", "{team} won the match at level {high}."),
    "result_above_target": (
        "过{high}算比{high}再高一级，对方是{low}，级差{difference}。",
        "A win at level {high} counts as one level above {high}. The other team is at {low}, so "
        "the level difference is {difference}.",
    ),
    "result_higher": (
        "比赛结束时{team}是{high}，对方是{low}：级数高的一方获胜，级差{difference}。",
        "The match ended with {team} at level {high} and the other team at {low}. The higher "
        "level wins. The level difference is {difference}.",
    ),
    "result_points": (
        "场分：赢家{win}分，输家{loss}分。",
        "Match points: {win} for the winners and {loss} for the losers.",
    ),
    "result_draw": (
        "比赛结束时双方都是{level}：平局，场分各{points}分。",
        "The match ended with both teams at level {level}. It is a tie. Each team gets "
        "{points} match point.",
    ),
    "match_bad_award": (
        "adjust_levels 必须是双方各升几级，如 [0, 2]；降级写负数。须是整数，正负不超过{limit}。",
        "“adjust_levels” must give the levels that each team gains, such as [0, 2]. Each is a "
        "whole number from −{limit} to {limit}.",
    ),
    "match_four_players": (
        "一场比赛正好四个人，按出牌顺序排列：第1、3位是一方，第2、4位是另一方。",
        "A match needs exactly four players, in playing order. The first and third are partners.",
    ),
    "match_bad_levels": (
        '{field} 必须是双方的级数，各为2到{target}，如 ["2", "3"]。',
        '“{field}” must give both teams\' levels, each from 2 to {target}, such as ["2", "3"].',
    ),
    "match_bad_failures": (
        "failures 必须是双方打{target}没过的次数，各为0到2；还没到{target}的一方只能是0。",
        "“failures” must give both teams' failures at {target}, each 0 to 2. Give 0 for a team "
        "below that level.",
    ),
    "match_other_level": (
        "这里打的是{level}，由双方的级数决定，请去掉 level。",
        "The teams' levels make this round's level {level}. Leave out “level”.",
    ),
}
