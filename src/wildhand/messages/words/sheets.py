"""Words for the header, the columns and the rows of a file of hands or spots."""

from wildhand.messages.entry import Words

WORDS = {
    "output_goes_to_input": Words(
        "the output goes to the input file; to replace that, pass it to -o",
        "输出被写到了输入文件；若要替换它，请把它传给 -o",
    ),
    "unreadable_input": Words("cannot read the input: {reason}", "无法读取输入：{reason}"),
    "output_replaces_packed": Words(
        "{path} is no plain text, so the results cannot replace it; give -o another name",
        "{path} 不是纯文本，不能用结果替换；请给 -o 另一个文件名",
    ),
    "damaged_gzip": Words("the gzip file is damaged: {reason}", "gzip 文件已损坏：{reason}"),
    "file_is_a_history": Words(
        "the file is a hand history; read it with wildhand luck", "这个文件是手牌记录；请用 wildhand luck 读取"
    ),
    "file_is_another_history": Words(
        "the file is {form}; wildhand luck reads hands that are exported as Open Hand History",
        "这个文件是{form}；wildhand luck 能读取导出为 Open Hand History 的手牌",
    ),
    "line_too_long": Words("longer than {most:,} characters", "超过了 {most:,} 个字符"),
    "lines_are_no_text": Words(
        "from line {first} on, it is not all {encoding} text; name its encoding with --encoding",
        "从第 {first} 行起不全是 {encoding} 文本；请用 --encoding 指明编码",
    ),
    "wrong_count_of_bet_columns": Words(
        "give one --bets-column, or one for each of the {seats} players, not {count}",
        "请给出一个 --bets-column，或为 {seats} 位玩家各给一个，而不是 {count} 个",
    ),
    "wrong_count_in_bet_column": Words(
        "{column}: expected a bet for each of the {seats} seats, not {count}",
        "{column}：{seats} 个座位应各有一个下注额，而不是 {count} 个",
    ),
    "line_may_be_several_players": Words(
        "{given} may be several players, so the file needs a header: player1, player2 and so on; or range,"
        " above one player on each line",
        "{given} 可能是多位玩家，所以文件需要表头：player1、player2 等；若每行一位玩家，则用 range",
    ),
    "opponents_with_columns": Words(
        "--opponents is for a file with one player on each line, and this one has columns",
        "--opponents 只用于每行一位玩家的文件，而这个文件有多列",
    ),
    "cell_is_no_id": Words("{number} is no card id; ids run from 0 to 53", "{number} 不是牌的编号；编号从 0 到 53"),
    "repeated_column": Words("the header has {count} columns named {column}", "表头中有 {count} 列都名为 {column}"),
    "no_such_column": Words("there is no column {column}; the header is {header}", "没有列 {column}；表头是 {header}"),
    "no_column_of_hands": Words(
        "no column of hands is left; pick one with --cards-column", "没有剩下的手牌列；请用 --cards-column 指定"
    ),
    "cards_and_hole_columns": Words(
        "the header has both cards and hole; pick what to rank with --cards-column",
        "表头中既有 cards 又有 hole；请用 --cards-column 指定要评牌的列",
    ),
    "no_seat_columns": Words(
        "the file needs a header with player1, player2 and so on, without a gap, or a --cards-column for"
        " each player; board and dead may follow",
        "文件需要含有连续的 player1、player2 等列的表头，或为每位玩家给出一个 --cards-column；其后可以有 board 和 dead",
    ),
    "advice_ids": Words(
        "; bare numbers are read only with --ids, and then as wildhand's ids, 4 * rank + suit",
        "；只有传入 --ids 才会读取纯数字，且按 wildhand 的编号（4 * 点数 + 花色）读取",
    ),
    "too_many_columns": Words("{count:,} columns; the limit is {most:,}", "有 {count:,} 列；上限是 {most:,}"),
    "cards_after_the_fence": Words(
        "more cards follow the end of the fenced table; keep one table to a file",
        "代码块中的表格结束后还有牌；每个文件只能有一个表格",
    ),
    "sheet_row_too_long": Words(
        "a row of more than {most:,} characters, or an open quote", "这一行超过了 {most:,} 个字符，或有引号未闭合"
    ),
    "misplaced_quote": Words("a quote is misplaced or never closed", "引号位置不对或未闭合"),
    "surplus_cells": Words(
        "{count:,} cells under {width:,} named columns; quote a cell that holds the separator",
        "{width:,} 个有名称的列下却有 {count:,} 个单元格；含有分隔符的单元格请加引号",
    ),
    "and_a_board": Words(" and a board of {size}", "和 {size} 张公共牌"),
    "and_a_whole_board": Words(" and a whole board of {size}", "和完整的 {size} 张公共牌"),
    "advice_draw": Words("; for hands of five, pass --variant draw", "；五张一手的牌请传入 --variant draw"),
    "line_is_no_table": Words(
        "{count} cards are not two or more hands of {size}{board}{advice}",
        "{count} 张牌不能分成两手或更多手 {size} 张的牌{board}{advice}",
    ),
    "fold_without_header": Words(
        "a folded seat, -, needs a header with a column for each player", "表示弃牌的 - 需要表头，且每位玩家一列"
    ),
    "groups_are_no_hands": Words(
        "its groups are not hands of {size}{board}; give a header with a column for each player",
        "各组不是每手 {size} 张的牌{board}；请加上表头，每位玩家一列",
    ),
    "more_hands_than_columns": Words(
        "{count} hands, where the first lines gave the columns {seats}; pass --json",
        "有 {count} 手牌，而前面几行只给出了 {seats} 位玩家的列；请传入 --json",
    ),
    "advice_seat_columns": Words(
        "; a header needs player1, player2 and so on, without a gap", "；表头需要连续的 player1、player2 等列"
    ),
    "runs_with_several_boards": Words(
        "--runs repeats one board, and the row has {count}", "--runs 只能重复一组公共牌，而这一行有 {count} 组"
    ),
    "columns_hold_several_cards": Words(
        "{first} and {second} hold more than a card each; pick what to rank with --cards-column",
        "{first} 和 {second} 各有不止一张牌；请用 --cards-column 指定要评牌的列",
    ),
    "no_header_with_column": Words("no header with a column {column} was found", "没有找到含有列 {column} 的表头"),
    "advice_header": Words(
        "; no header with a cards or hole column was found, so each line is read as a hand",
        "；没有找到含有 cards 或 hole 列的表头，所以每行都按一手牌读取",
    ),
}
