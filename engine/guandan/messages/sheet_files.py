"""Score sheet files that cannot be read, and how to mend them."""

MESSAGES: dict[str, tuple[str, str]] = {
    "text_or_bytes": (
        "text 和 bytes 必须给出一个，且只能给一个，内容是文本。",
        "Give either “text” or “bytes”, as a string.",
    ),
    "not_base64": ("bytes 必须是 base64 编码。", "“bytes” must be base64."),
    "no_such_file": ("找不到文件“{name}”。", "There is no file “{name}”."),
    "cannot_open": ("打不开“{name}”（{cause}）。", "“{name}” cannot be opened ({cause})."),
    "in_file": ("“{number}”：{cause}", "{number}: {cause}"),
    "copies_differ": (
        "“{other}”里也有这张记分表，但内容不同。请只留下正确的一份。",
        "“{other}” has the same sheet with different contents. Give only the right copy.",
    ),
    "empty_file": ("文件是空的。", "The file is empty."),
    "file_too_large": ("记分表文件最大{limit} MB。", "A sheet file holds at most {limit} MB."),
    "table_too_large": ("CSV 文件最大{limit} MB。", "A CSV file holds at most {limit} MB."),
    "workbook": (
        "这是 Excel 或 WPS 工作簿（.xlsx、.xls、.et）或压缩包。请打开后“另存为” CSV，再导入。",
        "This is a workbook (.xlsx, .xls, .et) or a zip file. Open it and save it as CSV. Then "
        "import the CSV file.",
    ),
    "unknown_encoding": (
        "这不是文本文件，或者编码无法识别。请另存为“CSV UTF-8”。",
        "This is not text, or its encoding is unknown. Save it as “CSV UTF-8”.",
    ),
    "bad_version": (
        "格式版本必须是从1起的整数。",
        "The format version must be a whole number, 1 or more.",
    ),
    "newer_version": (
        "文件的格式版本是{version}，这里只能读到版本{known}。请联网刷新网站或升级程序后再试。",
        "This file has format version {version}. We can read only up to version {known}. Reload "
        "the site while online, or update the program.",
    ),
    "not_a_sheet_file": ("这不是掼蛋记分表文件。", "This is not a Guandan score sheet file."),
    "no_sheets": ("文件里没有记分表。", "The file has no sheets."),
    "broken_json": (
        "JSON 在第{line}行第{column}个字符处中断或有误。如果是从聊天里复制的，请完整地再复制一次。",
        "The JSON is incomplete or damaged at line {line}, character {column}. If it came from a "
        "chat, copy the whole message again.",
    ),
    "impossible_number": ("JSON 里有过大或无效的数。", "The JSON has a huge or invalid number."),
    "repeated_key": ("JSON 的同一个对象里有两个“{name}”。", "A JSON object has “{name}” twice."),
    "several_files": (
        "这里有不止一份 JSON，请一次导入一份。",
        "There is more than one piece of JSON here. Import one at a time.",
    ),
    "bad_date": (
        "看不懂日期“{text}”，请写成2026-12-25这样。",
        "“{text}” is not a date. Write it like 2026-12-25.",
    ),
    "ambiguous_date": (
        "日期“{text}”有不止一种读法，请写成2026-12-25这样。",
        "“{text}” could be more than one date. Write it like 2026-12-25.",
    ),
    "no_header": (
        "找不到记分表的表头（局、结果、赢家1……）。请使用从本站导出的 CSV 或 JSON 文件；"
        "自己做的表格也行：第一行写名字，下面每行写一局的分数。",
        "No score sheet header (Round, Result, Winner 1, …) was found. Use a CSV or JSON file "
        "exported from this site. Or use your own table: names across the top, then a row of "
        "points for each round.",
    ),
    "saved_as_question_marks": (
        "保存时，文件里的汉字变成了问号。请重新导出，在表格软件里另存为“CSV UTF-8”。",
        "When this file was saved, its Chinese became question marks. Export it again, and save it "
        "as “CSV UTF-8”.",
    ),
    "question_mark_heading": (
        "表头“{name}”里有问号或乱码，多半是保存时丢了汉字。请把原来的表格另存为“CSV UTF-8”；"
        "如果本来就有问号，请删掉问号。",
        "The heading “{name}” has a question mark. Characters may have been lost when the file was "
        "saved. Save the original as “CSV UTF-8”. If you typed the mark, remove it.",
    ),
    "unclear_column": (
        "看不出“{name}”这一列是不是玩家。如果是，请核对名字和分数；如果不是，请删掉这一列，"
        "或者把表头改成“备注”。",
        "It is not clear whether the column “{name}” is a player. If it is, check the name and the "
        "points. If not, delete the column or name it “Note”.",
    ),
    "pointless_column": (
        "“{name}”这一列没有输赢，看不出是不是玩家。请删掉这一列；如果是玩家，导入后再添加。",
        "The column “{name}” has no points, so it may not be a player. Delete the column. If it is "
        "a player, add them after the import.",
    ),
    "row_not_zero_sum": (
        "一局里各人的分数加起来必须是0，这一行是 {total}。每人一列，每局一行。",
        "The points of a round must add up to 0. This row adds up to {total}. Use a column for "
        "each player and a row for each round.",
    ),
    "round_or_totals": (
        "看不出这一行是一局还是合计。请在名字左边的“局”一列（没有就加一列）写上局数或“合计”。",
        "This row could be a round or the totals. Write its number or “Total” in a “Round” column, "
        "to the left of the names.",
    ),
    "broken_quotes": (
        "引号不成对，或者单元格太长。",
        "A quotation mark is missing, or a cell is too long.",
    ),
    "repeated_fact": ("“{name}”填了两次，内容不同。", "“{name}” has two different values."),
    "damaged_keepsake": (
        "这一行网站数据被改动了。删掉这一行即可，不影响分数。",
        "The site data in this row was changed. Delete the row: no score depends on it.",
    ),
    "missing_column": ("表头缺少“{name}”这一列。", "The header has no column “{name}”."),
    "repeated_column": ("表头有两列“{name}”。", "The header has two “{name}” columns."),
    "lost_characters": (
        "保存时有几位玩家的名字都变成了“{name}”。请重新填写名字，并另存为“CSV UTF-8”。",
        "When the file was saved, several names became “{name}”. Type them again and save as "
        "“CSV UTF-8”.",
    ),
    "no_such_column": (
        "表头里找不到玩家“{name}”。请核对名字，或者为这位玩家加一列。",
        "“{name}” is not a player in the header. Check the spelling, or add a column for them.",
    ),
    "stray_cell": (
        "“{text}”不属于记分表的任何一项。请删掉，或者移到“备注”列。",
        "“{text}” is not part of the sheet. Delete it, or move it to the Note column.",
    ),
    "bad_result": (
        "“结果”必须是以下之一：{choices}。",
        "The result must be one of: {choices}.",
    ),
    "described_adjustment": (
        "“调整”行只填各人的分数和备注，其余各列请留空。",
        "An adjustment takes only points and a note. Clear its other cells.",
    ),
    "bad_bombs_cell": (
        "看不懂炸弹“{text}”，可能被表格软件改成了数字或日期。请写成“6炸 7炸 王炸”这样。",
        "“{text}” is not a list of bombs. A spreadsheet may have changed it to a number or a "
        "date. Write it like “6-bomb 7-bomb joker-bomb”.",
    ),
    "bad_points_cell": (
        "“{name}”的分数“{text}”必须是整数，不带千位分隔符。",
        "“{text}” under “{name}” must be a whole number of points, with no thousands separator.",
    ),
    "points_disagree": (
        "“{name}”记的是 {found} 分，按这一局的情况应是 {derived} 分。请改正，"
        "或者清空这一行的分数，由程序重算；要另外加减分，请加一行“调整”。",
        "“{name}” has {found} points, but the result gives {derived}. Correct the row, or clear "
        "its points and we will calculate them. To give other points, add an “adjustment” row.",
    ),
    "match_bad_side": (
        "表头上方要有一行“{name}”，后面两格是这一方两位玩家的名字。",
        "Above the header, there must be a row “{name}”. Put that team's two names in two cells.",
    ),
    "match_bad_switch": ("这里请填“是”或“否”。", "Write “yes” or “no” here."),
    "match_bad_winners": (
        "请填上赢家，两位赢家必须是同一方的。",
        "Name the winners. They must be on the same team.",
    ),
    "match_bad_award_row": (
        "裁判升降级要单独写一行：“结果”填“升降级”，再填各方升几级，不填赢家。",
        "An award needs its own row, with “award” as its result. Give the levels that a team "
        "gains, and no winners.",
    ),
    "match_award_count_disagrees": (
        "这里写着{found}次升降级，下面却有{derived}次。如果你增删过，请删掉这一行；"
        "否则文件可能不完整。",
        "This says {found} awards, but the file has {derived}. If you added or removed an award, "
        "delete this row. If not, the file may be incomplete.",
    ),
    "match_levels_disagree": (
        "级数记的是“{found}”，按各局的结果应是{derived}。请改正，或者清空级数，由程序重算。",
        "A level is “{found}”, but the results give {derived}. Correct the row, or clear the "
        "levels and we will calculate them.",
    ),
    "match_count_disagrees": (
        "这里写着{found}局，下面却有{derived}局。如果你增删过某一局，请删掉这一行；"
        "否则文件可能不完整。",
        "This says {found} rounds, but the file has {derived}. If you added or removed a round, "
        "delete this row. If not, the file may be incomplete.",
    ),
    "totals_disagree": (
        "“{name}”的合计是 {found} 分，各局加起来却是 {derived} 分。如果你增删或改过某一局，"
        "请删掉“合计”这一行；否则文件可能不完整。",
        "The total for “{name}” is {found}, but the rounds add up to {derived}. If you added, "
        "removed or changed a round, delete the Total row. If not, the file may be incomplete.",
    ),
    "bad_ending_cell": ("结局只能是：{choices}。", "The ending must be one of: {choices}."),
    "zhadan_four_players": ("一局的四个人都要填。", "Name all four players of the round."),
    "bad_number_cell": (
        "“{column}”要填整数，现在是“{text}”。",
        "“{column}” must be a whole number, and it is “{text}”.",
    ),
    "bad_bonus_cell": (
        "看不懂“{text}”是什么喜。请写成“6张 7张 四王”这样。",
        "“{text}” is not a list of bonuses. Write them like “6-alike 7-alike jokers”.",
    ),
}
