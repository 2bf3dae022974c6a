"""What the command line prints: its help, and replies as lines of text."""

from collections.abc import Iterator
from typing import Any

from guandan import parse_cards
from guandan.messages import say

Json = dict[str, Any]

_TABLE = {
    "about": (
        "掼蛋助手：验牌、算分、运行网站。",
        "Check Guandan plays, score rounds, run the site.",
    ),
    "lang": ("回答所用的语言（默认跟随系统）", "language of the reply (default: the locale's)"),
    "json": ("输出完整的 JSON 回答", "print the whole reply as JSON"),
    "check": ("判断牌型，以及能否压过另一手牌", "say what cards are, and whether they beat a play"),
    "cards": ("要出的牌，如“三个10带一对5”", 'the cards played, such as "10 J Q K A"'),
    "against": ("要压的牌", "the cards to beat"),
    "as": ("声明按列出的第 N 种牌型出牌", "declare that the cards count as play N in the list"),
    "against_as": (
        "声明要压的牌按列出的第 N 种牌型算",
        "declare that the cards to beat count as play N in the list",
    ),
    "rules": ("玩法：{}（默认第一种）", "the game: {} (default: the first)"),
    "house": (
        "本桌规则，如 cap=24 或 factors.6=3，可重复",
        "a house rule, such as cap=24 or factors.6=3; repeat for each",
    ),
    "house_rules": ("本桌规则：{}", "House rules: {}"),
    "level": ("标准掼蛋打几：2到A（默认2）", "the level in standard Guandan: 2 (default) to A"),
    "last": ("浏阳炸弹：这是最后一手牌", "in Zhadan, these are the player's last cards"),
    "card_points": ("这些牌里有 {} 分", "Points in these cards: {}"),
    "score": ("计算一局的得分", "score a round"),
    "partner": ("头游队友的名次：2、3或4", "the place of the partner of the first out: 2, 3 or 4"),
    "bomb": (
        "打出的炸弹：4到10或 joker，可重复",
        "a bomb played: 4 to 10 or joker; repeat for each",
    ),
    "foul": ("本局因犯规结束", "the round ended in a foul"),
    "points": (
        "浏阳炸弹：先出完一方的得分，和另一方的得分",
        "Zhadan: the finishing team's points, then the other team's",
    ),
    "ending": (
        "浏阳炸弹的结局：neither_out、second_out、first_out 或 solo",
        "Zhadan: neither_out, second_out, first_out or solo",
    ),
    "per_chip": (
        "浏阳炸弹：多少分一个筹码，常见的是20（默认）或40",
        "Zhadan: points for one chip, often 20 (default) or 40",
    ),
    "chip_payment": ("{from} 付给 {to} {points} 个筹码", "Chips from {from} to {to}: {points}"),
    "ledger": ("读取记分表，列出排名和结算", "print a score sheet's standings and who pays whom"),
    "file": ("JSON 或 CSV 文件；“-”表示标准输入", "a JSON or CSV file, or - for standard input"),
    "rounds": ("共 {} 局", "Rounds: {}"),
    "adjustments": ("调整 {} 次", "Adjustments: {}"),
    "payment": ("{from} 付给 {to} {points} 分", "{from} pays {to} {points}"),
    "match_won": ("{} 过 {}，赢下比赛", "{} won the match at level {}"),
    "next_level": ("下一局打 {}（{}）", "Next round: level {} ({})"),
    "uncounted": ("比赛结束后还有 {} 局，未计入", "Rounds after the end, not counted: {}"),
    "start_levels": ("起始级数：{} 比 {}", "Starting levels: {} and {}"),
    "between_sentences": ("", " "),
    "noted": ("{}（{}）", "{} ({})"),
    "match_ended": (
        "比赛结束，{} 级数高，获胜",
        "The match has ended. {} won with the higher level",
    ),
    "match_drawn": ("比赛结束，平局", "The match has ended in a draw"),
    "match_points": ("场分 {} 比 {}，级差 {}", "Match points: {} to {}. Level difference: {}"),
    "standings": ("汇总多张记分表，列出总排名", "rank the players or teams of many score sheets"),
    "join": (
        "这两个名字是同一个人，按第一个显示；可重复",
        "these two names are one person, shown as the first; repeat for more",
    ),
    "sheets": ("共 {} 张记分表", "Sheets: {}"),
    "player_record": ("（{rounds} 局，赢 {wins} 局）", " (won {wins} of {rounds})"),
    "pair_record": (
        "（级差 {}；{matches} 场，赢 {wins} 场）",
        " (level difference {}; won {wins} of {matches})",
    ),
    "no_results": (
        "还没有成绩。比赛结束后才计入。",
        "No results yet. A match counts once it has ended.",
    ),
    "alike": (
        "“{}”和“{}”可能是同一个人，可用 --join 合并",
        "“{}” and “{}” may be one person. If so, use --join",
    ),
    "api": ("每行读入一个 JSON 请求，输出一行回答", "answer one JSON request per line of input"),
    "serve": ("在本机运行网站", "serve the site on this computer"),
    "port": ("端口（默认 %(default)s）", "port to listen on (default: %(default)s)"),
    "host": (
        "本机的 IP 地址；填 Wi-Fi 地址，手机就能访问（默认 %(default)s，仅限本机）",
        "this computer's IP address: its Wi-Fi address lets phones in "
        "(default: %(default)s, this computer only)",
    ),
    "version": ("显示版本号", "print the version"),
    "cannot_write": ("无法写入{}（{}）。", "Cannot write to {} ({})."),
    "stdout": ("标准输出", "standard output"),
    "build": ("生成静态网站", "build the static site"),
    "target": ("输出目录", "folder to write it in"),
    "played": ("出的牌：{}", "Cards: {}"),
    "to_beat": ("要压的牌：{}", "Against: {}"),
    "wilds": ("（逢人配当 {}）", " (wild as {})"),
    "multiplies": ("，本局×{}", ", round ×{}"),
    "cited": ("{}（{}）", "{} ({})"),
    "interpreted": ("{}（{}，本站解释）", "{} ({}, our interpretation)"),
    "by_house": ("{}（本桌规则）", "{} (house rule)"),
    "option": ("  {}：{}", "  {}: {}"),
    "pays": ("赢家每人 +{0}，输家每人 −{0}", "Each winner +{0}, each loser −{0}"),
}
WORDS = {
    language: {key: pair[index] for key, pair in _TABLE.items()}
    for index, language in enumerate(("zh", "en"))
}


def describe_check(reply: Json, language: str) -> Iterator[str]:
    words = WORDS[language]
    for label, play in (("played", reply), ("to_beat", reply.get("against", {}))):
        if "cards" in play:
            yield words[label].format(_faces(play["cards"], language))
            yield from _readings(play, language)
    if "why" in reply:
        yield _cited(reply["why"], language)
    if "points" in reply:
        yield words["card_points"].format(reply["points"])
    for note in reply.get("assumed", ()):
        label = "played" if note["field"] == "cards" else "to_beat"
        cited = _cited(note, language)
        yield words[label].format(cited) if "against" in reply else cited
        for option in note["options"]:
            yield words["option"].format(option[language], option["cards"])


def describe_score(reply: Json, language: str) -> Iterator[str]:
    if reply["ok"]:
        yield from (_cited(step, language) for step in reply["steps"])
        yield reply["sum"][language]
        if "points" in reply:
            yield WORDS[language]["pays"].format(reply["points"])


def _readings(play: Json, language: str) -> Iterator[str]:
    words = WORDS[language]
    for index, details in enumerate(play["details"]):
        line = f"{'>' if index == play['chosen'] else ' '} {index + 1}. {details['name'][language]}"
        if details["wilds"]:
            line += words["wilds"].format(_faces([w["as"] for w in details["wilds"]], language))
        if details["multiplier"] > 1:
            line += words["multiplies"].format(details["multiplier"])
        yield line


def _faces(codes: list[str], language: str) -> str:
    return say("cards", cards=tuple(parse_cards(code)[0] for code in codes))[language]


def _cited(item: Json, language: str) -> str:
    source = "interpreted" if item.get("interpretation") else "cited"
    template = WORDS[language]["by_house" if item.get("house") else source]
    return template.format(item[language], item["clause"])
