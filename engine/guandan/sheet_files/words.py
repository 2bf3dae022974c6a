"""The words of a CSV. A game's book names its columns and results by these keys."""

from guandan.sheet_files.cells import Spellings

_SEATS = (1, 2, 3, 4)

# In both languages, so that the Chinese shows which encoding a spreadsheet saved in.
BANNER = ("Guandan score sheet", "掼蛋记分表")
FACTS: dict[str, Spellings] = {
    "version": ("格式版本", "Format version"),
    "rules": ("玩法", "Game"),
    "house": ("本桌规则", "House rules"),
    "title": ("标题", "Title"),
    "date": ("日期", "Date"),
    "side_0": ("甲方", "Side 1"),
    "side_1": ("乙方", "Side 2"),
    "three_failures": ("三次不过A退回2", "Three failures at A"),
    "start_levels": ("起始级数", "Starting levels"),
    "ended": ("比赛已结束", "Match ended"),
    "round_count": ("已记局数", "Rounds recorded"),
    "award_count": ("已记升降级次数", "Awards recorded"),
    "keepsake": ("网站数据（请勿修改）", "Site data (do not edit)"),
}
COMMON_COLUMNS: dict[str, Spellings] = {
    "round": ("局", "Round", "局数", "局次"),
    "result": ("结果", "Result"),
    "note": ("备注", "Note", "Notes"),
}
COLUMNS: dict[str, Spellings] = {
    **COMMON_COLUMNS,
    **{f"winner_{seat}": (f"赢家{seat}", f"Winner {seat}") for seat in (1, 2)},
    **{f"loser_{seat}": (f"输家{seat}", f"Loser {seat}") for seat in (1, 2)},
    "partner": ("队友名次", "Partner's place"),
    "bombs": ("炸弹", "Bombs"),
    "award_0": ("甲方升降", "Side 1 award"),
    "award_1": ("乙方升降", "Side 2 award"),
    "level_0": ("甲方级数", "Side 1 level"),
    "level_1": ("乙方级数", "Side 2 level"),
    "ending": ("结局", "Ending"),
    **{f"player_{seat}": (f"第{seat}人", f"Player {seat}") for seat in _SEATS},
    "ours": ("先出完一方得分", "Finishing side's points"),
    "theirs": ("另一方得分", "Other side's points"),
    **{f"bonus_{seat}": (f"第{seat}人的喜", f"Player {seat} bonuses") for seat in _SEATS},
    "per_chip": ("每筹码分数", "Points per chip"),
    "amount_6": ("六张筹码", "Chips for six"),
    "amount_7": ("七张筹码", "Chips for seven"),
    "amount_8": ("八张筹码", "Chips for eight"),
    "amount_joker": ("四王筹码", "Chips for jokers"),
    "amount_solo": ("密钱筹码", "Chips for solo"),
}
RESULTS: dict[str, Spellings] = {
    "played": ("正常", "played"),
    "foul": ("犯规", "foul"),
    "forfeit": ("对方判负", "by forfeit", "判负", "forfeit", "犯规", "foul"),
    "void": ("作废", "void"),
    "adjust": ("调整", "adjustment", "adjust"),
    "award": ("升降级", "award"),
}
PLACES: dict[str, Spellings] = {
    "2": ("二游", "第二", "2nd", "second"),
    "3": ("三游", "第三", "3rd", "third"),
    "4": ("下游", "末游", "第四", "4th", "fourth", "last"),
}
ENDINGS: dict[str, Spellings] = {
    "neither_out": ("都没出完", "neither out"),
    "second_out": ("一人中游", "second out"),
    "first_out": ("一人上游", "first out", "上抵下"),
    "solo_won": ("打密赢", "solo won"),
    "solo_lost": ("打密输", "solo lost"),
}
SWITCH: dict[str, Spellings] = {"on": ("是", "yes", "true"), "off": ("否", "no", "false")}
TOTAL: Spellings = ("合计", "Total", "总计", "总分", "Totals")
# Headings that people add, none of which is a player. We never write them.
ADDED: dict[str, Spellings] = {
    "sum": (
        *TOTAL,
        *[
            "小计",
            "累计",
            "共计",
            "总和",
            "求和",
            "合计分",
            "总积分",
            "总成绩",
            "校验",
            "核对",
            "验算",
            "合計",
            "總計",
            "總分",
            "小計",
        ],
        *[
            "Sum",
            "Sums",
            "Subtotal",
            "GrandTotal",
            "RowTotal",
            "RowSum",
            "Check",
            "Checksum",
            "SumCheck",
            "Net",
            "Σ",
        ],
    ),
    "remarks": (
        *COMMON_COLUMNS["note"],
        *[
            "说明",
            "附注",
            "注",
            "注释",
            "备注栏",
            "備註",
            "備注",
            "說明",
            "Remark",
            "Remarks",
            "Comment",
            "Comments",
            "Memo",
        ],
    ),
    "label": (
        *COMMON_COLUMNS["round"],
        *[
            "局号",
            "轮",
            "轮次",
            "副",
            "副数",
            "盘",
            "盘数",
            "场次",
            "回合",
            "序号",
            "编号",
            "日期",
            "时间",
            "姓名",
            "局數",
            "序號",
        ],
        *[
            "Rounds",
            "Rd",
            "Rnd",
            "Game",
            "Hand",
            "Deal",
            "No",
            "No.",
            "#",
            "Number",
            "Index",
            "Date",
            "Time",
            "Name",
            "Player",
        ],
    ),
}


def both(spellings: Spellings) -> dict[str, str]:
    """A word as a message takes it."""
    return {"zh": spellings[0], "en": spellings[1]}
